package compiler_test

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"gob/compiler"
	"gob/compiler/diag"
	"gob/compiler/target"
)

// numbered repeats item, with its number in place of # and the next in place of @.
func numbered(item string, count int) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(strings.ReplaceAll(strings.ReplaceAll(item, "#", strconv.Itoa(i)), "@", strconv.Itoa(i+1)))
	}
	return text.String()
}

// doubled defines macros that each repeat the one before twice.
func doubled(prefix string, count int) string {
	return strings.ReplaceAll(numbered("%define "+prefix+"@ "+prefix+"# "+prefix+"#\n", count), "%", "#")
}

func compileText(text string, data []byte, optimize bool) compiler.Result {
	options := &compiler.Options{}
	options.Target = target.Of(target.AMD64, target.Linux)
	options.Optimize = optimize
	return compiler.NewSession(false).Compile(compiler.Request{
		Path: "t.c", Options: options, Files: files{"t.c": []byte(text), "data": data},
	})
}

func TestLimits(t *testing.T) {
	const (
		chain        = "or of 'else if' is limited to 250000"
		parts        = "a type is limited to 1048576 parts"
		initializers = "1 GiB"
	)
	data := make([]byte, 9<<20)
	longStrings := `#define S0 "` + strings.Repeat("a", 1<<16) + "\"\n" + doubled("S", 13) + "char *s = S13;"
	manyPragmas := "#define P0 _Pragma(\"\")\n" + doubled("P", 16) + strings.Repeat("P16\n", 99)
	for text, want := range map[string]string{
		longStrings: "256 MiB of text",
		manyPragmas: "add too much",

		"int f(int x) { return x" + strings.Repeat("+x", 250001) + "; }":                               chain,
		"int f(int x) { return (x" + strings.Repeat(",x", 150000) + ")" + strings.Repeat("|x", 150000): chain,
		"struct s { struct s *n; } *x; int y = sizeof x" + strings.Repeat("->n", 250001) + ";":         chain,
		"void f(int x) {" + strings.Repeat("if (x); else ", 250002) + "; }":                            chain,
		"union u0 { int x; };" + numbered("union u@ { union u# a, b; };", 60):                          parts,
		"typedef void f0(int);" + numbered("typedef void f@(f# *, f# *);", 60):                         parts,
		"char a[] = {[2000000000] = 1};":                                                               initializers,
		"char a[] = {[600000000] = 0}, b[] = {[600000000] = 0};":                                       initializers,

		"char *a[] = {[0 ... 99999999] = \"\"};":              "can repeat at most 2097152",
		"void f(int x) { int a[] = {[0 ... 99999999] = x}; }": "can repeat at most 2097152",
		"void f(void) { int a[] = {\n#embed \"data\"\n}; }":   "a function is limited to 8388608",
		"const char a[1L << 40] = {1};":                       "'a' brings this file's data above 1024 MiB",
		numbered("char a# __attribute__((aligned(1 << 28))) = 1;",
			9): "'a3' brings this file's data above 1024 MiB",
		"char __attribute__((vector_size(1 << 28))) v; void f(void) { __builtin_shuffle(v, v); }": "limited to 4096",
		"void f(int x) {" + strings.Repeat("x /= 0;\n", 10001) +
			"y; }": "no more warnings are shown after 10000",
	} {

		result := compileText(text, data, false)
		got := diag.Render(result.Diagnostics[max(len(result.Diagnostics)-2, 0):], false)
		if !result.Failed || !strings.Contains(got, want) {
			t.Errorf("%.70s: got %.300s", text, got)
		}
	}
}

// A long initialiser reaches the parser in pieces, and #embed as one token.
func TestLongInitializers(t *testing.T) {
	var data, listed []byte
	for i := range 100000 {
		data = append(data, byte(i*i>>3))
		listed = fmt.Appendf(listed, "%d,", data[i])
	}
	for _, text := range []string{
		"unsigned char a[] = {%s 1};",
		"signed char a[][1000] = {7, %s [3][5] = 9};",
		"struct { char a[100]; int b; char c[70]; } a[] = {%s};",
		"char a[10] = {%s};",
		"char a[1][1] = {{1}, {%s}}; int b = 1;",
		"short a[] = {sizeof (%s 4L), 6};",
	} {
		want := compileText(fmt.Sprintf(text, listed), nil, false)
		got := compileText(fmt.Sprintf(text, "\n#embed \"data\" suffix(,)\n"), data, false)
		if want.Object == nil || !bytes.Equal(got.Object, want.Object) {
			t.Errorf("%s: objects of %d and %d bytes", text, len(got.Object), len(want.Object))
		}
	}
	result := compileText("unsigned char a[] = {"+string(listed)+"};", nil, false)
	if !bytes.Contains(result.Object, data) {
		t.Error("the object lacks the bytes listed")
	}
	for _, text := range []string{"int a[] = {1 2, %s %[1]s}; int b;", "int a[] = {%s 1 2, %[1]s}; int b;"} {
		list := compileText(fmt.Sprintf(text, listed), nil, false).Diagnostics
		if len(list) != 1 || list[0].Message != "expected ',' or '}', found '2'" {
			t.Errorf("%s: got %.300s", text, diag.Render(list, false))
		}
	}
}

// Inline functions are parsed when first needed, which must not take a level of nesting for each caller.
func TestLongChainOfInlineFunctions(t *testing.T) {
	text := "static int f0(void) { return 0; }" + numbered("static inline int f@(void) { return f#() + 1; }", 12000) +
		"void *p = f12000;"
	result := compileText(text, nil, false)
	if result.Failed || result.Functions != 12001 {
		t.Errorf("%d functions: %.300s", result.Functions, diag.Render(result.Diagnostics, false))
	}
}

// The time for each item should not grow with their number.
func BenchmarkLongInputs(b *testing.B) {
	for _, c := range []struct{ name, prefix, item, suffix string }{
		{"functions", "", "int f#(int x) { return x + #; }\n", ""},
		{
			"inline-chain", "static int f0(int x) { return x; }",
			"static inline int f@(int x) { return f#(x) + 1; }\n", "void *p = f10000;",
		},
		{"sum", "int f(int x, int *p) { return 0", " + x * p[#]", "; }"},
		{"else-if", "int g(int); int f(int x) {", "if (x == #) return g(#); else ", "return 0; }"},
		{"strings", "char *a[] = {", `"s#",`, "};"},
		{"aliases", "int a0;", `extern int a@ __attribute__((alias("a#")));`, ""},
		{"undeclared", "void f(void) {", "call#();\n", "}"},
	} {
		for _, n := range []int{10_000, 100_000} {
			for _, optimize := range []bool{false, true} {
				b.Run(fmt.Sprintf("%s/%d/optimize=%v", c.name, n, optimize), func(b *testing.B) {
					text := c.prefix + numbered(c.item, n) + c.suffix
					for b.Loop() {
						if compileText(text, nil, optimize).Failed {
							b.Fatal("failed")
						}
					}
					b.ReportMetric(float64(b.Elapsed())/float64(b.N*n), "ns/item")
				})
			}
		}
	}
}
