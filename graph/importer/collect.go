package importer

import (
	"bytes"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gob/config"
	"gob/config/sysroot"
)

// What outlasts a workspace: the files that configuring wrote, with its paths changed to lasting ones.

// relocate spells the lasting folders wherever text has the workspace's.
func (w *workspace) relocate(text string) string {
	if !w.changed {
		text = strings.ReplaceAll(text, w.path(sourceFolder), w.absolute(w.Dir))
	}
	return strings.ReplaceAll(text, w.dir, w.absolute(w.OutputDir))
}

// place turns a path of the translation into one of the build file.
func (w *workspace) place(file string) string {
	rest, isSource := strings.CutPrefix(file+"/", sourceFolder+"/")
	switch {
	case path.IsAbs(file), strings.HasPrefix(file, "="):
		return file
	case isSource && !w.changed:
		return config.Join(".", rest)
	}
	return config.ConfiguredFolder + file
}

// collect keeps what compiles may read of the files that configuring wrote.
func (w *workspace) collect(result *Result, libraries []*target) error {
	names := w.listFiles(buildFolder, nil)
	if w.changed {
		names = append(names, w.listFiles(sourceFolder, nil)...)
	}
	for _, made := range libraries {
		named := slices.Concat(made.objects, made.libs)
		for _, u := range made.units {
			named = append(append(named, u.source), u.settings.ForcedIncludes...)
		}
		for _, name := range named {
			if strings.HasPrefix(name, buildFolder+"/") {
				names = append(names, name)
			}
		}
	}
	result.Outputs = slices.Compact(slices.Sorted(slices.Values(names)))
	for _, name := range result.Outputs {
		content, err := os.ReadFile(w.path(name))
		if err != nil {
			return err
		}
		if bytes.IndexByte(content, 0) < 0 {
			content = []byte(w.relocate(string(content)))
		}
		result.Files = append(result.Files, content)
	}
	return nil
}

// listFiles follows links, but not to a folder that it is in already.
func (w *workspace) listFiles(dir string, outer []string) (names []string) {
	resolved, _ := filepath.EvalSymlinks(w.path(dir))
	if slices.Contains(outer, resolved) {
		return nil
	}
	entries, _ := os.ReadDir(resolved) // what cannot be read is no input of a compile either
	for _, entry := range entries {
		name := dir + "/" + entry.Name()
		info, err := os.Stat(w.path(name))
		switch {
		case err != nil, strings.HasPrefix(name, buildFolder) && isBookkeeping(entry.Name()):
		case info.IsDir():
			names = append(names, w.listFiles(name, append(slices.Clip(outer), resolved))...)
		case info.Mode().IsRegular():
			names = append(names, name)
		}
	}
	return names
}

// isBookkeeping recognises the files and folders that only a build system or a linker reads.
func isBookkeeping(name string) bool {
	return isPrivate(name) || name[0] == '.' || sysroot.KindOfFile(name) != sysroot.OtherFile ||
		slices.Contains([]string{".cmake", ".ninja", ".d"}, path.Ext(name)) ||
		slices.Contains(strings.Fields(`CMakeCache.txt compile_commands.json
			meson-info meson-logs meson-uninstalled`), name)
}
