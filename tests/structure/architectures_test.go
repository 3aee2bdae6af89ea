package structure

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gob/compiler/target"
)

// Code asks the target for a property, or looks its architecture up in a table, which fails loudly
// if it has no entry. A comparison would take a new architecture for "the other one".
func TestNoCodeTestsItsArchitecture(t *testing.T) {
	for _, f := range sources(t) {
		if mayNameArchitecture(f.path) {
			continue
		}
		for _, pos := range architectureTests(f.syntax) {
			t.Errorf("%v: this tests the architecture; ask for a property of the target", positions.Position(pos))
		}
	}
}

func TestArchitectureTestsAreFound(t *testing.T) {
	for code, want := range map[string]int{
		`if t.Arch == target.AMD64 {}`:                          1,
		`switch arch { case target.ARM64: }`:                    1,
		`switch arch { case target.AMD64, target.ARM64: }`:      2,
		`other := target.ARM64; _ = arch != other`:              1,
		`_ = arch.String() == "arm64"`:                          1,
		`switch arch.GNUName() { case "x86_64": }`:              1,
		`_ = target.PerArch[int]{target.AMD64: 1}.Of(t.Arch)`:   0,
		`_ = t.Convention == target.SysV; _ = target.AMD64Like`: 0,
	} {
		syntax, err := parser.ParseFile(token.NewFileSet(), "", "package p; func f() {"+code+"}", 0)
		if err != nil {
			t.Fatal(err)
		}
		got := len(architectureTests(syntax))
		if got != want {
			t.Errorf("%s: found %d, want %d", code, got, want)
		}
	}
}

// mayNameArchitecture reports whether a file is in the target table or in a package named
// after an architecture, or is one of the assembler's operand parsers, which are named likewise.
func mayNameArchitecture(file string) bool {
	folder, name := path.Split(file)
	parts := strings.Split(folder, "/")
	if folder == "compiler/assembler/" {
		stem, _, _ := strings.Cut(strings.TrimSuffix(name, ".go"), "_")
		parts = append(parts, stem)
	}
	return within(file, "compiler/target") || slices.ContainsFunc(parts, isArchitectureName)
}

func isArchitectureName(name string) bool {
	_, known := target.ParseArch(name)
	return known
}

// architectureTests finds an architecture's constant anywhere but as a key of a table, and its name where it is
// compared.
func architectureTests(file *ast.File) (found []token.Pos) {
	compared := func(operands ...ast.Expr) {
		for _, operand := range operands {
			literal, isLiteral := operand.(*ast.BasicLit)
			if !isLiteral {
				continue
			}
			text, _ := strconv.Unquote(literal.Value)
			if isArchitectureName(text) {
				found = append(found, literal.Pos())
			}
		}
	}
	keys := map[ast.Expr]bool{}
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.KeyValueExpr:
			keys[n.Key] = true
		case *ast.BinaryExpr:
			if n.Op == token.EQL || n.Op == token.NEQ {
				compared(n.X, n.Y)
			}
		case *ast.CaseClause:
			compared(n.List...)
		case *ast.SelectorExpr:
			name := n.Sel.Name
			if name == strings.ToUpper(name) && isArchitectureName(strings.ToLower(name)) && !keys[n] {
				found = append(found, n.Pos())
			}
		}
		return true
	})
	return found
}
