package parser

import (
	"flag"
	"io/fs"
	"os"
	"strings"
	"testing"

	"gob/compiler/ast"
	"gob/compiler/diag"
	"gob/compiler/preprocessor"
	"gob/compiler/sema"
	"gob/compiler/sema/attribute"
	"gob/compiler/sema/builtin"
	"gob/compiler/target"
	"gob/compiler/token"
)

var update = flag.Bool("update", false, "rewrite the expected results in testdata")

// memoryFiles serves its own files, and the system's headers.
type memoryFiles map[string][]byte

func (m memoryFiles) ReadFile(path string) ([]byte, error) {
	if m[path] == nil && strings.HasPrefix(path, "/usr/") {
		m[path], _ = os.ReadFile(path) // nil is a miss
	}
	if m[path] == nil {
		return nil, fs.ErrNotExist
	}
	return m[path], nil
}

// build parses units as one build does.
type build struct {
	files   memoryFiles
	session *preprocessor.Session
	parser  *Parser
	shared  *Shared
	target  *target.Target // unless a flag chooses
}

func newBuild(files memoryFiles, shared *Shared) *build {
	session := preprocessor.NewSession(preprocessor.Features{
		Builtin: builtin.Exists, Attribute: attribute.Exists, CAttribute: attribute.StandardVersion,
	}, true)
	return &build{files, session, New(session.Names), shared, target.Of(target.AMD64, target.Linux)}
}

// run parses a unit with flags such as "-Wall -std=c23", and gives visit each function.
func (b *build) run(path, flags string, visit func(*ast.Unit, *ast.Func)) (*ast.Unit, []diag.Diagnostic) {
	o := preprocessor.Options{
		Warnings:     diag.Options{MaxErrors: 1000},
		StandardDirs: []string{"/usr/include/x86_64-linux-gnu", "/usr/include"},
	}
	o.Target = b.target
	for _, f := range strings.Fields(flags) {
		switch {
		case f == "-std=c23":
			o.Dialect.Year = token.C23
		case f == "--target=arm64":
			o.Target = target.Of(target.ARM64, target.Linux)
		case f == "-pedantic-errors":
			o.Warnings.PedanticErrors = o.Warnings.Set("pedantic")
		case f == "-O2":
			o.Optimize = true
		case !o.Warnings.Set(strings.TrimPrefix(f, "-W")):
			panic("unknown flag " + f)
		}
	}
	u := b.session.Open(path, &o, b.files)
	defer u.Close()
	unit := b.parser.Parse(Input{
		Tokens: u, Positions: u.Positions, Reporter: u.Reporter, Shared: b.shared, Function: visit,
		Options: sema.Options{
			Target: o.Target, UnsignedChar: o.Target.UnsignedChar, Dialect: o.Dialect, Optimize: o.Optimize,
		},
	})
	return unit, u.Reporter.Diagnostics()
}

// dump returns a unit's diagnostics, and its trees and symbols if it has no errors.
func (b *build) dump(path, flags string) string {
	var out []byte
	unit, list := b.run(path, flags, func(u *ast.Unit, f *ast.Func) { out = ast.AppendFunc(out, u, f) })
	text := diag.Render(list, false)
	if strings.Contains(text, "error: ") {
		return text
	}
	return text + string(ast.AppendUnit(out, unit))
}

func readFile(t testing.TB, path string) []byte {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// flagsOf returns what follows "// flags:" on a source's first line.
func flagsOf(text []byte) string {
	line, _, _ := strings.Cut(string(text), "\n")
	flags, ok := strings.CutPrefix(line, "// flags:")
	if ok {
		return flags
	}
	return ""
}

// compare checks got against a file, line by line.
func compare(t *testing.T, path, got string) {
	if *update {
		err := os.WriteFile(path, []byte(got), 0o644)
		if err != nil {
			t.Fatal(err)
		}
	}
	compareText(t, path, got, string(readFile(t, path)))
}

func compareText(t *testing.T, name, got, want string) {
	gotLines := strings.Split(got+"\n(end)", "\n")
	wantLines := strings.Split(want+"\n(end)", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("%s:%d:\n got %s\nwant %s", name, i+1, gotLines[i], wantLines[i])
		}
	}
}
