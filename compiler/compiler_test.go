package compiler_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"gob/compiler"
	"gob/compiler/diag"
	"gob/compiler/target"
)

type files map[string][]byte

func (f files) ReadFile(path string) ([]byte, error) {
	text, ok := f[path]
	if ok {
		return text, nil
	}
	return nil, fs.ErrNotExist
}

type poolFunc func(work func()) bool

func (p poolFunc) TryGo(work func()) bool { return p(work) }

// largeUnit has enough IR that the compiler looks for other workers.
func largeUnit(functions, statements int, pool compiler.Pool) compiler.Request {
	var text []byte
	for i := range functions {
		text = fmt.Appendf(text, "int f%d(int x) { { static int y; int z = y; x += z; } %s return x; }\n", i,
			strings.Repeat(fmt.Sprintf("x = x * 3 + %d;\n", i), statements))
	}
	options := &compiler.Options{Debug: compiler.DebugFull}
	options.Target = target.Of(target.AMD64, target.Linux)
	return compiler.Request{Path: "large.c", Options: options, Files: files{"large.c": text}, Pool: pool}
}

func TestOtherWorkersChangeNoByte(t *testing.T) {
	recruited := 0
	eager := poolFunc(func(work func()) bool {
		recruited++
		go work()
		return true
	})
	alone := compiler.NewSession(false).Compile(largeUnit(300, 50, nil))
	helped := compiler.NewSession(false).Compile(largeUnit(300, 50, eager))
	if alone.Failed || recruited == 0 || helped.Functions != 300 || !bytes.Equal(alone.Object, helped.Object) {
		t.Errorf("%d workers, %d functions, objects of %d and %d bytes: %v", recruited,
			helped.Functions, len(alone.Object), len(helped.Object), alone.Diagnostics)
	}
}

func TestReadingAheadChangesNoMessage(t *testing.T) {
	for _, late := range []string{
		"#warning late",
		"#error late",
		"#pragma GCC diagnostic error \"-Wunused-variable\"\nint g(void) { int unused; return 0; }",
		"#line 7 \"other.c\"\nint g(void) { return undeclared; }",
		"#define M(x) x + undeclared\nint g(void) { return M(1); }",
		"#include \"late.h\"",
	} {
		compile := func(pool compiler.Pool) string {
			request := largeUnit(200, 50, pool)
			text := request.Files.(files)["large.c"]
			request.Files = files{
				"large.c": fmt.Appendf(text, "%s\nint last;\n", late),
				"late.h":  []byte("int g(void) { return undeclared; }"),
			}
			return diag.Render(compiler.NewSession(false).Compile(request).Diagnostics, false)
		}
		alone, helped := compile(nil), compile(poolFunc(func(work func()) bool {
			go work()
			return true
		}))
		if alone == "" || helped != alone {
			t.Errorf("%s\nalone:\n%s\nhelped:\n%s", late, alone, helped)
		}
	}
}

func TestPanicFailsOneUnit(t *testing.T) {
	session := compiler.NewSession(true)
	result := session.Compile(largeUnit(1, 5000, poolFunc(func(func()) bool { panic("broken") })))
	if !result.Failed || len(result.Diagnostics) != 1 || result.Diagnostics[0].Path != "large.c" ||
		!strings.HasPrefix(result.Diagnostics[0].Message,
			"internal compiler error in function 'f0': broken (at compiler_test.go:") {
		t.Errorf("got %+v", result.Diagnostics)
	}
	next := session.Compile(largeUnit(1, 1, nil))
	if next.Failed || next.Object == nil {
		t.Errorf("the next unit failed: %v", next.Diagnostics)
	}
}
