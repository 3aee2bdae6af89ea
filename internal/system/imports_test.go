package system

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestNoOtherPackageMakesSystemCalls(t *testing.T) {
	const root = "../.."
	signalOrError := regexp.MustCompile(`^(SIG[A-Z0-9]+|E[A-Z0-9]+|Errno)$`)
	files := token.NewFileSet()
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if path == root+"/internal/system" || entry.Name() == "testdata" || entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.ImportSpec:
				if strings.Contains(node.Path.Value, "golang.org/x/sys/") {
					t.Errorf("%s imports %s", path, node.Path.Value)
				}
			case *ast.SelectorExpr:
				from, isName := node.X.(*ast.Ident)
				if isName && from.Name == "syscall" && !signalOrError.MatchString(node.Sel.Name) {
					t.Errorf("%s uses syscall.%s", files.Position(node.Pos()), node.Sel.Name)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
