package scaffold

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"gob/config"
)

// DefinesMain guesses from a source's text, without preprocessing it.
func DefinesMain(text []byte) bool {
	for rest := text; ; {
		before, after, found := bytes.Cut(rest, []byte("main"))
		if !found {
			return false
		}
		start := len(text) - len(rest) + len(before)
		line := text[bytes.LastIndexByte(text[:start], '\n')+1 : min(len(text), start+400)]
		if bytes.HasPrefix(bytes.TrimSpace(after[:min(len(after), 8)]), []byte("(")) &&
			regexp.MustCompile(`^[ \t]*((int|void)\s+(\w+\s+)?)?main\s*\([^)]*\)[^;{]*(\{|;[^{(]*\n\{)`).Match(line) {
			return true
		}
		rest = after
	}
}

// A tree is what can be told about sources by reading them.
type tree struct {
	sources, mains, includes, libs []string
}

func survey(files fs.FS) (*tree, error) {
	t := &tree{}
	var headers []string
	included := map[string][]string{} // by whom
	include := regexp.MustCompile(`(?m)^\s*#\s*include\s*["<]([^">\n]+)`)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && strings.HasPrefix(path.Base(name), ".")
		if err == nil && entry.IsDir() &&
			(hidden || slices.Contains([]string{config.OutputDir, "CMakeFiles", "meson-private"}, entry.Name())) {
			return fs.SkipDir
		}
		language := config.LanguageOf(name)
		header := strings.HasPrefix(path.Ext(name), ".h")
		if err != nil || entry.IsDir() || hidden ||
			!header && (language == config.NotCompiled || language == config.Prebuilt || path.Ext(name) == ".i") {
			return err
		}
		text, err := fs.ReadFile(files, name)
		for _, match := range include.FindAllSubmatch(text, -1) {
			included[string(match[1])] = append(included[string(match[1])], name)
		}
		if header {
			headers = append(headers, name)
		} else {
			t.sources = append(t.sources, name)
			if DefinesMain(text) {
				t.mains = append(t.mains, name)
			}
		}
		return err
	})
	byBase := map[string][]string{}
	for _, name := range slices.Concat(headers, t.sources) {
		byBase[path.Base(name)] = append(byBase[path.Base(name)], name)
	}
	parts := map[string]bool{} // sources that others include
	libraries := map[string]string{"math.h": "m", "complex.h": "m", "zlib.h": "z"}
	for spelled, includers := range included {
		candidates := byBase[path.Base(spelled)]
		library := libraries[spelled]
		if library != "" && len(candidates) == 0 {
			t.libs = append(t.libs, library)
		}
		for _, includer := range includers {
			found := path.Join(path.Dir(includer), spelled)
			if !slices.Contains(candidates, found) {
				i := slices.IndexFunc(candidates, func(name string) bool {
					return strings.HasSuffix("/"+name, "/"+spelled)
				})
				// A project's own stdint.h or the like is usually a stand-in for another system's.
				_, err := os.Stat("/usr/include/" + spelled)
				if i < 0 || err == nil && strings.Contains(candidates[i], "/") &&
					!strings.Contains(candidates[i], "include/") {
					continue
				}
				found = candidates[i]
				t.includes = append(t.includes, path.Clean(strings.TrimSuffix(found, spelled)))
			}
			parts[found] = true
		}
	}
	t.sources = slices.DeleteFunc(t.sources, func(name string) bool {
		return parts[name] && !slices.Contains(t.mains, name)
	})
	t.includes = slices.Compact(slices.Sorted(slices.Values(t.includes)))
	t.libs = slices.Compact(slices.Sorted(slices.Values(t.libs)))
	return t, err
}
