// Package scaffold writes a first Build.hcl. It never replaces a file.
package scaffold

import (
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
