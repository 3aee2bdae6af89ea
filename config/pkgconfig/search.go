package pkgconfig

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"gob/config/sysroot"
)

// UseSystem sets the folders as pkgconf would on a system. getenv is nil unless that is this machine.
func (f *Finder) UseSystem(system *sysroot.Sysroot, getenv func(string) string) {
	f.Root, f.SystemDirs = system.Root, slices.Clone(system.Includes)
	var local, distributed []string
	for _, dir := range system.Libraries {
		// The compiler searches /usr/local first, but the linker does not. So those folders must stay named.
		if strings.HasPrefix(dir, system.Root+"/usr/local/") {
			local = append(local, dir+"/pkgconfig")
		} else {
			distributed = append(distributed, dir+"/pkgconfig")
			f.SystemDirs = append(f.SystemDirs, dir)
		}
	}
	if getenv != nil || system.Root != "" {
		local = append(local, system.Root+"/usr/local/share/pkgconfig")
		distributed = append(distributed, system.Root+"/usr/share/pkgconfig")
	}
	f.Dirs = slices.Concat(local, distributed)
	if getenv == nil {
		return
	}
	replacement := getenv("PKG_CONFIG_LIBDIR")
	if replacement != "" {
		f.Dirs = filepath.SplitList(replacement)
	}
	first := slices.DeleteFunc(filepath.SplitList(getenv("PKG_CONFIG_PATH")), func(dir string) bool {
		return dir == ""
	})
	f.Dirs = slices.Concat(first, f.Dirs)
	f.InstalledOnly = getenv("PKG_CONFIG_DISABLE_UNINSTALLED") != ""
}

// load finds a package by its name, or else among those that others provide.
func (f *Finder) load(name string) (*pcFile, error) {
	// Packages require these to ask for features of the format, which gob reads as this version does.
	if name == "pkgconf" || name == "pkg-config" {
		return parse([]byte("Version: 1.8.1"), "", name)
	}
	names := []string{name + "-uninstalled", name}
	if f.InstalledOnly {
		names = names[1:]
	}
	for _, dir := range f.Dirs {
		for _, name := range names {
			file, err := f.read(dir, name)
			if !errors.Is(err, fs.ErrNotExist) {
				return file, err
			}
		}
	}
	provider := f.findProvider(name)
	switch {
	case provider != nil:
		return provider, nil
	case f.Root != "":
		return nil, fmt.Errorf("there is no %s.pc in the sysroot %s", name, f.Root)
	}
	return nil, fmt.Errorf("there is no %s.pc in %s", name, strings.Join(f.Dirs, ", "))
}

func (f *Finder) read(dir, name string) (*pcFile, error) {
	text, err := f.ReadFile(dir + "/" + name + ".pc")
	if err != nil {
		return nil, err
	}
	return parse(text, dir, name)
}

// findProvider returns the first file that provides a name, with the version that it gives that name.
// Other packages' files may be unreadable or broken, which is no fault of this search.
func (f *Finder) findProvider(name string) *pcFile {
	for _, dir := range f.Dirs {
		entries, _ := f.ReadDir(dir)
		for _, entry := range entries {
			stem, isPC := strings.CutSuffix(entry.Name(), ".pc")
			if !isPC {
				continue
			}
			file, err := f.read(dir, stem)
			if err != nil {
				continue
			}
			for _, provided := range file.relations("provides") {
				if provided.name != name {
					continue
				}
				version, exact := strings.CutPrefix(provided.constraint, "=")
				if exact {
					file.fields["version"] = []field{{value: strings.TrimSpace(version)}}
				}
				return file
			}
		}
	}
	return nil
}
