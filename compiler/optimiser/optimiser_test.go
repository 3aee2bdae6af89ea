package optimiser_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
	"github.com/rogpeppe/go-internal/txtar"

	"gob/compiler/ir"
	"gob/compiler/ir/irtext"
	"gob/compiler/ir/verify"
	"gob/compiler/optimiser"
	"gob/compiler/optimiser/program"
)

var update = flag.Bool("update", false, "rewrite the expected IR in testdata")

func parse(t testing.TB, text string) (*ir.Unit, []*ir.Func) {
	t.Helper()
	unit, funcs, err := irtext.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range funcs {
		err := verify.Func(f)
		if err != nil {
			t.Fatal(err)
		}
	}
	return unit, funcs
}

// optimise takes a unit through every pass, verifying after each.
func optimise(t testing.TB, text string) []program.Function {
	t.Helper()
	unit, funcs := parse(t, text)
	var builder program.Builder
	for _, f := range funcs {
		builder.Add(f)
	}
	p := program.Program{
		Units: []program.Unit{{Module: builder.Finish(unit)}}, KeepIR: true, Buffers: new(program.Buffers),
		Generate: func(int, *ir.Func) ([]byte, error) { return nil, nil },
		Inspect: func(pass string, f *ir.Func) {
			err := verify.Func(f)
			if err != nil {
				t.Errorf("after %s: %v\n%s", pass, err, irtext.Func(f))
			}
		},
	}
	result := p.Optimise()[0]
	var functions []program.Function
	for i := range result.Count() {
		f := result.Function(i)
		functions = append(functions, f)
		if f.Err != nil {
			t.Fatal(f.Err)
		}
	}
	return functions
}

// golden checks that the section "after" of an archive is what transform makes of its section "before".
func golden(t *testing.T, path string, transform func(before string) string) {
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	got := []byte(transform(string(archive.Files[0].Data)))
	if *update {
		archive.Files = append(archive.Files[:1], txtar.File{Name: "after", Data: got})
		err := os.WriteFile(path, txtar.Format(archive), 0o644)
		if err != nil {
			t.Fatal(err)
		}
	}
	changes := diff.Diff("want", archive.Files[1].Data, "got", got)
	if changes != nil {
		t.Errorf("%s", changes)
	}
}

func TestPasses(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no test data")
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			golden(t, path, func(before string) (after string) {
				for _, f := range optimise(t, before) {
					after += irtext.Func(&f.IR)
				}
				return after
			})
		})
	}
}

func TestInlineAlwaysKeepsTheFrontEndsForm(t *testing.T) {
	golden(t, "testdata/debug/always.txtar", func(before string) string {
		_, funcs := parse(t, before)
		var o optimiser.Optimiser
		var out optimiser.Func
		o.InlineAlways(funcs[0], func(id ir.SymbolID) *ir.Func {
			for _, f := range funcs {
				if f.Refs[0].ID == id && f.Inlining == ir.AlwaysInline && optimiser.CanInline(f) {
					return f
				}
			}
			return nil
		}, &out)
		err := verify.FrontEndForm(&out.Func)
		if err != nil {
			t.Error(err)
		}
		return irtext.Func(&out.Func)
	})
}
