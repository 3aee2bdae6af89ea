package parser

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gob/compiler/ast"
	"gob/compiler/c/cursor"
	"gob/compiler/diag"
)

// Each diagnostic is written as a comment on its line: // COLUMN error: MESSAGE
func TestDiagnostics(t *testing.T) {
	annotation := regexp.MustCompile(` // \d+ (error|warning): .*`)
	paths, _ := filepath.Glob("testdata/diagnostics/*.c")
	if len(paths) == 0 {
		t.Fatal("no test data")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text := annotation.ReplaceAll(readFile(t, path), nil)
			_, list := newBuild(memoryFiles{path: text}, nil).run(path, flagsOf(text), nil)
			lines := strings.Split(string(text), "\n")
			for _, d := range list {
				lines[d.Line-1] += fmt.Sprintf(" // %d %s: %s", d.Column, d.Severity, d.Message)
			}
			compare(t, path, strings.Join(lines, "\n"))
		})
	}
}

// Each line, in which \n ends a directive, is a unit that gcc refuses under -std=c17 -pedantic-errors.
func TestInvalidC(t *testing.T) {
	for line := range strings.Lines(string(readFile(t, "testdata/invalid.txt"))) {
		text := strings.ReplaceAll(line, `\n`, "\n") + "int last;\n"
		_, list := newBuild(memoryFiles{"t.c": []byte(text)}, nil).run("t.c", "-pedantic-errors", nil)
		if !slices.ContainsFunc(list, func(d diag.Diagnostic) bool { return d.Severity == diag.SeverityError }) {
			t.Errorf("accepted: %s", line)
		}
	}
}

// Each source's .txt holds its trees and symbols, or its messages in full.
func TestDumps(t *testing.T) {
	for _, name := range []string{"tree", "inline", "messages"} {
		t.Run(name, func(t *testing.T) {
			text := readFile(t, "testdata/"+name+".c")
			compare(t, "testdata/"+name+".txt", newBuild(memoryFiles{"t.c": text}, nil).dump("t.c", flagsOf(text)))
		})
	}
}

func TestNestingLimit(t *testing.T) {
	for _, c := range []struct{ prefix, open, middle, close, suffix string }{
		{"int x = ", "(", "1", ")", ";"},
		{"int x = ", "- ", "1", "", ";"},
		{"int x = ", "(int)", "1", "", ";"},
		{"int x = ", "0 ? 0 : ", "1", "", ";"},
		{"int x = ", "{", "1", "}", ";"},
		{"int ", "(", "x", ")", ";"},
		{"int ", "*", "x", "", ";"},
		{"int x", "[1]", "", "", ";"},
		{"void f(", "void (*)(", "void", ")", ");"},
		{"", "struct {", "int x;", "} y;", ""},
		{"", "typeof(", "int", ")", " x;"},
		{"void f(int x) {", "x = ", "1;", "", "}"},
		{"void f(int x) {", "{", "", "}", "}"},
		{"void f(int x) {", "if (x) ", ";", "", "}"},
	} {
		for depth, want := range map[int]string{
			cursor.MaxNesting - 10: "", 3 * cursor.MaxNesting: "nested too deeply: the limit is 10000 levels",
		} {
			text := c.prefix + strings.Repeat(c.open, depth) + c.middle + strings.Repeat(c.close, depth) + c.suffix
			_, list := newBuild(memoryFiles{"t.c": []byte(text)}, nil).run("t.c", "", nil)
			got := ""
			for _, d := range list {
				got += d.Message
			}
			if got != want {
				t.Errorf("%d of %q: got %.100q, want %q", depth, c.open, got, want)
			}
		}
	}
}

// longInputs repeat something n times in a way that is not nesting.
var longInputs = []struct{ name, prefix, item, suffix string }{
	{"else-if", "int f(int x) {", "if (x == #) return #; else ", "return -1; }"},
	{"cases", "int f(int x) { switch (x) {", "case #: ", "return 1; } return 0; }"},
	{"sum", "int f(int x) { return 0", " + x * #", "; }"},
	{"labels", "void f(void) {", "goto l#; l#: ", "; }"},
	{"locals", "int f(void) {", "int v# = #; ", "return v0; }"},
	{"numbers", "int a[] = {", "#,", "};"},
	{"overrides", "char *a[] = {[0 ... 200000] = \"\",", "[200000 - #] = \"#\",", "};"},
	{"enumerators", "enum {", "e#,", "};"},
	{"members", "struct {", "int m#;", "} s = {.m0 = 1};"},
	{"functions", "", "static inline int f#(void) { return #; } int (*p#)(void) = f#;", ""},
}

func longInput(prefix, item, suffix string, n int) []byte {
	text := []byte(prefix)
	for i := range n {
		text = append(text, strings.ReplaceAll(item, "#", fmt.Sprint(i))+"\n"...)
	}
	return append(text, suffix...)
}

func TestLongInputs(t *testing.T) {
	for _, c := range longInputs {
		_, list := newBuild(memoryFiles{"t.c": longInput(c.prefix, c.item, c.suffix, 2*cursor.MaxNesting)},
			nil).run("t.c", "", nil)
		if len(list) > 0 {
			t.Errorf("%s: %s", c.name, list[0].Message)
		}
	}
}

// The time for each item should not grow with their number.
func BenchmarkLongInputs(b *testing.B) {
	for _, c := range longInputs {
		for _, n := range []int{10_000, 100_000} {
			b.Run(fmt.Sprintf("%s/%d", c.name, n), func(b *testing.B) {
				build := newBuild(memoryFiles{"t.c": longInput(c.prefix, c.item, c.suffix, n)}, nil)
				for b.Loop() {
					build.run("t.c", "", nil)
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*n), "ns/item")
			})
		}
	}
}

func BenchmarkEmptyUnit(b *testing.B) {
	build := newBuild(memoryFiles{"t.c": []byte("int x;")}, nil)
	for b.Loop() {
		build.run("t.c", "", nil)
	}
}

// FuzzParse checks that no text upsets the parser, that what it hands over is
// whole, and that one unit leaves nothing behind for the next.
func FuzzParse(f *testing.F) {
	paths, _ := filepath.Glob("testdata/diagnostics/*.c")
	for _, path := range append(paths, "testdata/tree.c", "testdata/inline.c") {
		f.Add(readFile(f, path), false)
		f.Add(readFile(f, path), true)
	}
	f.Fuzz(func(t *testing.T, text []byte, c23 bool) {
		flags := "-Wall -Wextra -Wshadow"
		if c23 {
			flags += " -std=c23 -O2"
		}
		b := newBuild(memoryFiles{"t.c": append([]byte("\n"), text...)}, nil)
		first := b.dump("t.c", flags)
		b.run("t.c", flags, func(u *ast.Unit, fn *ast.Func) {
			tree := string(ast.AppendFunc(nil, u, fn))
			if strings.Contains(tree, ": <error>") {
				t.Errorf("a tree with an error was handed over:\n%s", tree)
			}
		})
		compareText(t, "the second run", b.dump("t.c", flags), first)
	})
}
