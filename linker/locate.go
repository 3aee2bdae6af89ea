package linker

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"gob/linker/archive"
	"gob/linker/object"
)

// inSysroot expands a leading "=" or "$SYSROOT".
func (l *link) inSysroot(path string) string {
	for _, prefix := range [...]string{"=", "$SYSROOT"} {
		if rest, ok := strings.CutPrefix(path, prefix); ok {
			return l.Sysroot + rest
		}
	}
	return path
}

// systemDirs are the folders that GNU ld searches unbidden.
func (o *Options) systemDirs() (dirs []string) {
	triple := [...]string{object.AMD64: "x86_64-linux-gnu", object.ARM64: "aarch64-linux-gnu"}[o.Arch]
	for _, lib := range [...]string{"/lib/" + triple, "/lib64", "/lib"} {
		for _, prefix := range [...]string{"/usr/local", "", "/usr"} {
			dirs = append(dirs, strings.TrimSuffix(o.Sysroot, "/")+prefix+lib)
		}
	}
	return append(dirs, strings.TrimSuffix(o.Sysroot, "/")+"/usr/"+triple+"/lib")
}

// findLibrary turns a -l name into a path and its contents.
func (l *link) findLibrary(in *Input, from *scriptFrame) error {
	names := []string{"lib" + in.Library + ".so", "lib" + in.Library + ".a"}
	if exact, ok := strings.CutPrefix(in.Library, ":"); ok {
		names = []string{exact}
	} else if in.Static || l.Static || l.Kind == Relocatable {
		names = names[1:]
	}
	dirs := l.LibraryDirs
	for ; from != nil; from = from.outer {
		dirs = slices.Concat(dirs, from.dirs)
	}
	if l.SearchSystem {
		dirs = slices.Concat(dirs, l.systemDirs())
	}
	var passedOver string
	for _, dir := range dirs {
		for _, name := range names {
			candidate := Input{Path: strings.TrimSuffix(l.inSysroot(dir), "/") + "/" + name}
			if err := l.read(&candidate); errors.Is(err, fs.ErrNotExist) {
				continue
			} else if err != nil {
				return err
			}
			if arch, foreign := archOf(candidate.Data); foreign || arch != 0 && arch != l.Arch {
				passedOver += fmt.Sprintf("\n  %s is not for %s", candidate.Path, l.Arch)
				continue
			}
			in.Path, in.Data = candidate.Path, candidate.Data
			return nil
		}
	}
	if l.host.AdviseOnLibrary != nil {
		advice := l.host.AdviseOnLibrary(in.Library)
		if advice != "" {
			passedOver += "\n  " + advice
		}
	}
	return fmt.Errorf("library not found: -l%s\n  looked for %s in %s%s", in.Library, strings.Join(names, " and "),
		cmp.Or(strings.Join(dirs, ", "), "no folder, since -L names none"), passedOver)
}

// locate decides which file a script means by a name.
func (l *link) locate(in *Input, name, scriptPath string) {
	if library, ok := strings.CutPrefix(name, "-l"); ok {
		in.Library = library
		return
	}
	if in.Path = l.inSysroot(name); in.Path != name {
		return
	}
	if filepath.IsAbs(name) {
		if l.Sysroot != "" && isUnder(scriptPath, l.Sysroot) {
			in.Path = strings.TrimSuffix(l.Sysroot, "/") + name
			// Unpacked packages lack the link from /lib to /usr/lib, which their scripts count on.
			merged := Input{Path: strings.TrimSuffix(l.Sysroot, "/") + "/usr" + name}
			if strings.HasPrefix(name, "/lib") && errors.Is(l.read(in), fs.ErrNotExist) && l.read(&merged) == nil {
				in.Path = merged.Path
			}
		}
		return
	}
	for _, in.Path = range [...]string{archive.MemberPath(scriptPath, name), name} {
		if l.read(in) == nil {
			return
		}
	}
	in.Library = ":" + name
}

func isUnder(path, dir string) bool {
	path, _ = filepath.Abs(path)
	dir, _ = filepath.Abs(dir)
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}
