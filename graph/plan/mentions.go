package plan

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/kballard/go-shellquote"

	"gob/config"
	"gob/config/sysroot"
	"gob/graph"
	"gob/graph/inputs"
	"gob/internal/saved"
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
			words = append(words, wordsOf(value)...)
		}
	}
	expanded := map[string]bool{}
	for ; len(words) > 0; words = words[1:] {
		word := words[0]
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
				if word == "@"+spelled && info.Mode().IsRegular() && !expanded[name] {
					expanded[name] = true
					words = append(words, b.listedIn(name)...)
				}
			case b.holdsInputs(name):
				found.folders = append(found.folders, name)
			}
		}
	}
	return mentions{config.Unique(found.files), config.Unique(found.folders)}
}

// listedIn returns the words of a response file.
func (b *builder) listedIn(file string) []string {
	const largest = 1 << 20
	text, _ := b.host.ReadFile(file)
	if len(text) > largest || bytes.IndexByte(text, 0) >= 0 {
		return nil // it is data
	}
	return wordsOf(saved.Text(string(text)))
}

// wordsOf splits a list as a shell would, or else at blanks.
func wordsOf(list string) []string {
	words, err := shellquote.Split(list)
	if err != nil {
		return strings.Fields(list)
	}
	return words
}

// possiblePaths are the parts of a word that may name a file, as in "x", "--in=x", "-ix", "@x", "x,y" and "x:y".
func possiblePaths(word string) []string {
	const longestPath = 4096
	if strings.ContainsAny(word, "\n\x00") {
		return nil
	}
	parts := []string{word, strings.TrimPrefix(word, "@")}
	option, value, _ := strings.Cut(word, "=")
	if !strings.Contains(option, " ") { // or else it is a line of some script
		parts = append(parts, value)
		if strings.HasPrefix(option, "-") {
			parts = append(parts, wordsOf(value)...)
		}
	}
	separates := func(r rune) bool { return strings.ContainsRune(",:;=@", r) }
	for _, part := range parts {
		local, isLocal := strings.CutPrefix(part, "file://")
		blank := strings.IndexByte(part, ' ')
		switch {
		case isLocal:
			parts = append(parts, local)
		case strings.Contains(part, "://"):
		case blank < 0 || strings.ContainsFunc(part[:blank], separates):
			parts = append(parts, strings.FieldsFunc(part, separates)...)
		}
	}
	for _, part := range parts {
		parts = append(parts, joinedValues(part)...)
	}
	impossible := func(part string) bool { return part == "" || len(part) >= longestPath }
	return slices.DeleteFunc(config.Unique(parts), impossible)
}

// joinedValues are what may follow the letters of an option, as in "-ix", "-vfx" and "-isystemx".
func joinedValues(word string) (values []string) {
	const mostLetters = 4
	if !strings.HasPrefix(word, "-") {
		return nil
	}
	for end := 2; end < len(word) && end <= 1+mostLetters && unicode.IsLetter(rune(word[end-1])); end++ {
		values = append(values, word[end:])
	}
	for _, option := range []string{"-isystem", "-iquote", "-idirafter", "-include", "-imacros"} {
		value, joined := strings.CutPrefix(word, option)
		if joined {
			values = append(values, value)
		}
	}
	return values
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
	case strings.Count(b.root, "/") > 2 && within(filepath.Dir(b.root)):
		return true // a neighbour of /usr/src/app or /var/lib/ci/app is no part of the system
	}
	return !slices.ContainsFunc([]string{"/usr", "/etc", "/var", "/run", "/sys", "/proc", "/dev"}, within)
}

// dependOnMode records whether a file may be run, which a command such as tar copies.
func dependOnMode(task *graph.Task, file string) {
	task.Record(task.Current(inputs.Program, file), false)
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
				dependOnMode(task, name)
			}
		}
	}
	for _, dir := range folders {
		visit(dir)
	}
}
