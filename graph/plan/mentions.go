package plan

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gob/config"
	"gob/config/sysroot"
	"gob/graph"
)

// mentions are the files and folders that a command's arguments and environment name. They count as inputs, since
// forgetting to declare one would leave its outputs stale.
type mentions struct{ files, folders []string }

func (b *builder) mentions(c *config.Command, dir string) (found mentions) {
	absolute := func(name string) string { return config.Join(b.root, name) }
	words, env := spell(c, absolute, func(config.Piece) string { return "\n" })
	if !strings.Contains(words[0], "/") {
		words = words[1:] // it is looked up in PATH
	}
	for _, setting := range env {
		name, value, _ := strings.Cut(setting, "=")
		if !slices.Contains([]string{"PATH", "HOME", "TMPDIR", "PWD"}, name) {
			words = append(words, value)
		}
	}
	for _, word := range words {
		for _, spelled := range possiblePaths(word) {
			name := config.Join(".", strings.TrimPrefix(config.Join(dir, spelled)+"/", b.root+"/"))
			// Looking through the recorder would store the name.
			if strings.HasPrefix(name, "/dev/") || strings.HasPrefix(name, "/proc/") ||
				b.build.Secrets().In(name) && !sysroot.Exists(name) {
				continue
			}
			info, err := b.host.Stat(name)
			switch {
			case err != nil:
			case !info.IsDir():
				found.files = append(found.files, name)
			case b.holdsInputs(name):
				found.folders = append(found.folders, name)
			}
		}
	}
	return mentions{config.Unique(found.files), config.Unique(found.folders)}
}

// possiblePaths are the parts of a word that may name a file, as in "x", "--in=x", "-ix", "@x", "x,y" and "x:y".
func possiblePaths(word string) []string {
	const longestPath = 4096
	if len(word) >= longestPath || strings.ContainsAny(word, "\n\x00") {
		return nil
	}
	parts := []string{word, strings.TrimPrefix(word, "@")}
	option, value, _ := strings.Cut(word, "=")
	if !strings.Contains(option, " ") { // or else it is a line of some script
		parts = append(parts, value)
	}
	if len(word) > 2 && word[0] == '-' && word[1] != '-' {
		parts = append(parts, word[2:])
	}
	separates := func(r rune) bool { return strings.ContainsRune(",:=@", r) }
	for _, part := range parts {
		if !strings.Contains(part, " ") && !strings.Contains(part, "://") {
			parts = append(parts, strings.FieldsFunc(part, separates)...)
		}
	}
	return slices.DeleteFunc(config.Unique(parts), func(part string) bool { return part == "" })
}

// holdsInputs tells a folder of sources or data from one that is named as a place, as in "--prefix=/usr/local".
func (b *builder) holdsInputs(dir string) bool {
	dir = realPath(config.Join(b.root, dir))
	within := func(outer string) bool { return strings.HasPrefix(dir+"/", outer+"/") }
	switch {
	case within(b.store.Dir):
		return true
	case within(realPath(filepath.Dir(b.store.Dir))): // the rest of the cache
		return false
	case within(b.root):
		return true
	case strings.Count(dir, "/") == 1, strings.HasPrefix(b.root, dir+"/"):
		return false
	case dir == os.TempDir(), dir == os.Getenv("HOME"):
		return false
	}
	return !slices.ContainsFunc([]string{"/usr", "/etc", "/var", "/run", "/sys", "/proc", "/dev"}, within)
}

// dependOnFolders records the names in folders at any depth, and with contents the files' bytes too.
func (b *builder) dependOnFolders(task *graph.Task, folders []string, contents bool) {
	seen := map[string]bool{}
	var visit func(dir string)
	visit = func(dir string) {
		resolved := realPath(config.Join(b.root, dir))
		if seen[resolved] || !b.holdsInputs(dir) {
			return
		}
		seen[resolved] = true
		entries, _ := task.ReadDir(dir) // what gob cannot read, the command cannot either
		for _, entry := range entries {
			name := config.Join(dir, entry.Name())
			isFolder := entry.IsDir()
			if entry.Type()&fs.ModeSymlink != 0 {
				info, err := task.Stat(name)
				isFolder = err == nil && info.IsDir()
			}
			switch {
			case slices.Contains([]string{".git", ".hg", ".svn", "__pycache__"}, entry.Name()):
			case isFolder:
				visit(name)
			case contents:
				_ = task.Depend(name)
			}
		}
	}
	for _, dir := range folders {
		visit(dir)
	}
}
