// Package style holds the Go sources to the rules that no linter has.
package style

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
)

// crowded returns the statements that stand in the header of an if or a switch, or on the line of another.
func crowded(positions *token.FileSet, file *ast.File) (places []token.Position) {
	for node := range ast.Preorder(file) {
		var header ast.Stmt
		var list []ast.Stmt
		switch node := node.(type) {
		case *ast.IfStmt:
			header = node.Init
		case *ast.SwitchStmt:
			header = node.Init
		case *ast.TypeSwitchStmt:
			header = node.Init
		case *ast.BlockStmt:
			list = node.List // gofmt lets a short function keep several on a line
		}
		if header != nil {
			places = append(places, positions.Position(header.Pos()))
		}
		for i := 1; i < len(list); i++ {
			start := positions.Position(list[i].Pos())
			if start.Line == positions.Position(list[i-1].End()).Line {
				places = append(places, start)
			}
		}
	}
	return places
}

func TestCrowdedStatementsAreFound(t *testing.T) {
	for body, want := range map[string]int{
		"if x := f(); x {}":               1,
		"if x {} else if f(); x {}":       1,
		"switch x := f(); {}":             1,
		"switch f(); x := y.(type) {}":    1,
		"g(func() { f(); f() })":          1,
		"switch x := y.(type) {}":         0,
		"for i := 0; i < n; i++ { f(i) }": 0,
	} {
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, "", "package p\nfunc _() {\n"+body+"\n}", 0)
		if err != nil {
			t.Fatal(err)
		}
		got := len(crowded(positions, file))
		if got != want {
			t.Errorf("%s: found %d, want %d", body, got, want)
		}
	}
}

func TestOneStatementALine(t *testing.T) {
	repository := os.DirFS("../..")
	positions := token.NewFileSet()
	checked := 0
	err := fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || name != "." && strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case path.Ext(name) != ".go":
			return nil
		}
		text, err := fs.ReadFile(repository, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(positions, name, text, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil || ast.IsGenerated(file) {
			return err
		}
		checked++
		for _, place := range crowded(positions, file) {
			t.Errorf("%v: give this statement a line of its own", place)
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatal("cannot read the sources: ", err)
	}
}
