// Package scaffold writes a first Build.hcl. It never replaces a file.
package scaffold

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"gob/config"
)

const hello = `#include <stdio.h>

int main(void) {
    puts("Hello, world!");
    return 0;
}
`

// clangd looks for compile_commands.json only beside the sources unless it is told.
const clangd = "CompileFlags:\n  CompilationDatabase: " + config.OutputDir + "\n"

// Init makes dir a project, and returns the files that it wrote.
func Init(dir string) (written []string, err error) {
	_, err = os.Lstat(filepath.Join(dir, config.FileName))
	if err == nil {
		return nil, fmt.Errorf("%s exists already", filepath.Join(dir, config.FileName))
	}
	absolute, err := filepath.Abs(dir)
	err = errors.Join(err, os.MkdirAll(dir, 0o777))
	if err != nil {
		return nil, err
	}
	create := func(name, content string) error {
		name = filepath.Join(dir, name)
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			return nil
		}
		if err != nil {
			return err
		}
		written = append(written, name)
		_, err = file.WriteString(content)
		return errors.Join(err, file.Close())
	}
	tree, err := survey(os.DirFS(dir))
	if err == nil && len(tree.sources) == 0 {
		err = create("main.c", hello)
		if err == nil {
			tree, err = survey(os.DirFS(dir))
		}
	}
	if err != nil {
		return written, err
	}
	buildFile, err := config.Format(config.FileName, []byte(tree.describe(dir, Label(filepath.Base(absolute)))))
	if err == nil {
		err = errors.Join(create(config.FileName, string(buildFile)), create(".clangd", clangd))
	}
	return written, err
}

// Label makes a name fit for a block.
func Label(name string) string {
	name = strings.Trim(regexp.MustCompile(`[\x00-\x1f:/]`).ReplaceAllString(name, "-"), ".-")
	if name == "" {
		return "app"
	}
	return name
}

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

// list writes an attribute that holds strings, or nothing if there are none.
func list(name string, texts []string) string {
	if len(texts) == 0 {
		return ""
	}
	return name + " = " + Tuple(config.Mapped(texts, config.QuoteHCL)) + "\n"
}

// Tuple writes a list of expressions, on several lines if it is long.
func Tuple(elements []string) string {
	line := strings.Join(elements, ", ")
	if len(line) < 90 {
		return "[" + line + "]"
	}
	text, width := []byte("[\n"), 0
	for _, element := range elements {
		width += len(element) + 2
		if width > 100 && width > len(element)+2 {
			text = append(text, '\n')
			width = len(element) + 2
		}
		text = append(text, element+", "...)
	}
	return string(text) + "\n]"
}

func listSources(dir string, files []string) string {
	sources, exclude := (&Folder{Path: dir}).Patterns(files)
	return list("sources", sources) + list("exclude", exclude)
}

// A Folder finds patterns for the files below it. It lists each subfolder once.
type Folder struct {
	Path    string
	matches map[family][]string
}

// A family is what a pattern such as src/*.c matches.
type family struct{ dir, extension string }

func (root *Folder) all(f family) []string {
	cached, known := root.matches[f]
	if known {
		return cached
	}
	if root.matches == nil {
		root.matches = map[family][]string{}
	}
	entries, _ := os.ReadDir(config.Join(root.Path, f.dir)) // then no pattern fits
	var names []string
	for _, entry := range entries {
		if path.Ext(entry.Name()) == f.extension && !entry.IsDir() && entry.Name()[0] != '.' {
			names = append(names, config.Join(f.dir, entry.Name()))
		}
	}
	root.matches[f] = names
	return names
}

// Patterns returns sources and exclude for exactly the given files, with a pattern for each folder where that is
// shorter.
func (root *Folder) Patterns(files []string) (sources, exclude []string) {
	var order []family
	members, wanted := map[family][]string{}, map[string]bool{}
	for _, name := range files {
		f := family{path.Dir(name), path.Ext(name)}
		if members[f] == nil {
			order = append(order, f)
		}
		members[f] = append(members[f], name)
		wanted[name] = true
	}
	for _, f := range order {
		all, count := root.all(f), len(members[f])
		if (len(all) == count || 1+len(all)-count < count) && config.EscapePattern(f.dir) == f.dir {
			others := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return wanted[name] })
			if len(others) == len(all)-count {
				sources = append(sources, config.Join(f.dir, "*"+f.extension))
				exclude = append(exclude, config.Mapped(others, config.EscapePattern)...)
				continue
			}
		}
		sources = append(sources, members[f]...)
	}
	return sources, exclude
}

// describe makes one program of a tree with one main. Otherwise the rest is a library, which each main is linked with.
func (t *tree) describe(dir, name string) string {
	text := "project " + config.QuoteHCL(name) + " {\nversion = \"0.1.0\"\n" +
		list("includes", t.includes) + list("libs", t.libs) + "}\n"
	block := func(kind, label, body string) {
		text += "\n" + kind + " " + config.QuoteHCL(label) + " {\n" + body + "}\n"
	}
	if len(t.mains) == 1 && !isTest(t.mains[0]) {
		block("executable", name, listSources(dir, t.sources))
		return text
	}
	deps := ""
	shared := slices.DeleteFunc(slices.Clone(t.sources), func(source string) bool {
		return slices.Contains(t.mains, source)
	})
	if len(shared) > 0 {
		block("library", name, listSources(dir, shared))
		deps = "deps = [" + Reference("library", name) + "]\n"
	}
	taken := map[string]bool{}
	for _, source := range t.mains {
		whole := strings.TrimSuffix(source, path.Ext(source))
		label := Label(path.Base(whole))
		if label == "main" && path.Dir(source) != "." && path.Dir(source) != "src" {
			label = Label(path.Base(path.Dir(source)))
		} else if label == "main" {
			label = name
		}
		if taken[label] {
			label = Label(source)
		}
		taken[label] = true
		kind := "executable"
		if isTest(source) {
			kind = "test"
		}
		block(kind, label, list("sources", []string{source})+deps)
	}
	return text
}

// Reference spells a reference to a target.
func Reference(kind, label string) string {
	if hclsyntax.ValidIdentifier(label) {
		return kind + "." + label
	}
	return kind + "[" + config.QuoteHCL(label) + "]"
}

func isTest(source string) bool {
	return regexp.MustCompile(`(^|[/_-])tests?[/_.-]`).MatchString(source)
}
