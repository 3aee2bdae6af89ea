// Package structure holds the source tree to the rules of docs/architecture.md, and checks the manual's links.
package structure

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
)

// sourceFile is one of the product's Go files.
type sourceFile struct {
	path   string // from the top of the repository
	syntax *ast.File
}

func (f sourceFile) folder() string { return path.Dir(f.path) }

var positions = token.NewFileSet()

var parseSources = sync.OnceValues(func() (files []sourceFile, err error) {
	repository := os.DirFS("../..")
	err = fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name == "tests", entry.IsDir() && (entry.Name() == "testdata" || len(name) > 1 && name[0] == '.'):
			return fs.SkipDir
		case path.Ext(name) != ".go", strings.HasSuffix(name, "_test.go"):
			return nil
		}
		text, err := fs.ReadFile(repository, name)
		if err != nil {
			return err
		}
		syntax, err := parser.ParseFile(positions, name, text, parser.SkipObjectResolution)
		files = append(files, sourceFile{name, syntax})
		return err
	})
	return files, err
})

// sources returns every Go file but the tests.
func sources(t *testing.T) []sourceFile {
	files, err := parseSources()
	if err != nil || len(files) == 0 {
		t.Fatal("cannot read the sources: ", err)
	}
	return files
}

// within reports whether name is one of places, or lies under one.
func within(name string, places ...string) bool {
	return slices.ContainsFunc(places, func(place string) bool {
		return name == place || strings.HasPrefix(name, place+"/")
	})
}
