package abi

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"gob/compiler/ctype"
	"gob/compiler/ir"
	"gob/compiler/target"
)

const classes = `
struct Empty {};
struct Wide { Empty many[40]; };
struct Derived : Empty { float a, b; };
struct Holder { Empty e; float a; };
struct Overlaid { [[no_unique_address]] Empty e; double a; };
struct Pinned { long a; Pinned(); Pinned(const Pinned &); };
`

func givenClasses(types *ctype.Table) map[string]ctype.Type {
	class := func(layout ctype.GivenLayout, fields ...ctype.Field) ctype.Type {
		t := types.NewRecord(ctype.KindStruct, 0, 0)
		layout.DataSize = layout.Size
		types.DefineGivenRecord(t, fields, layout)
		return t
	}
	at := func(offset int64, t ctype.Type) ctype.Field { return ctype.Field{Offset: offset, Type: t} }
	empty := class(ctype.GivenLayout{Size: 1, Align: 1})
	return map[string]ctype.Type{
		"Empty":    empty,
		"Wide":     class(ctype.GivenLayout{Size: 40, Align: 1}, at(0, types.ArrayOf(empty, 40))),
		"Derived":  class(ctype.GivenLayout{Size: 8, Align: 4}, at(0, empty), at(0, ctype.Float), at(4, ctype.Float)),
		"Holder":   class(ctype.GivenLayout{Size: 8, Align: 4}, at(0, empty), at(4, ctype.Float)),
		"Overlaid": class(ctype.GivenLayout{Size: 8, Align: 8}, at(0, empty), at(0, ctype.Double)),
		"Pinned":   class(ctype.GivenLayout{Size: 8, Align: 8, ReturnedInMemory: true}, at(0, ctype.Long)),
	}
}

// The registers that carry the first integer arguments, as g++ spells them.
var firstRegisters = map[target.Convention][]string{
	target.SysV:    {"%rdi", "%rsi", "%rdx"},
	target.AAPCS64: {"x0", "x1", "x2"},
	target.LP64D:   {"a0", "a1", "a2"},
}

// TestGivenRecordsTravelAsInGxx finds what a class takes from where g++ expects the argument after it.
func TestGivenRecordsTravelAsInGxx(t *testing.T) {
	for _, platform := range target.All() {
		var types ctype.Table
		types.Reset(platform, platform.UnsignedChar)
		source, wanted := classes, map[string]string{}
		expect := func(function string, a Assigner) {
			var next Passing
			a.Argument(ctype.VoidPointer, &next)
			if next.Pieces()[0].At.Kind != ir.IntRegister {
				t.Fatalf("%s leaves no register", function)
			}
			wanted[function] = firstRegisters[platform.Convention][next.Pieces()[0].At.Index]
		}
		for name, class := range givenClasses(&types) {
			var passing Passing
			returning := Assigner{Types: &types}
			returning.Result(class, &passing)
			expect("gives"+name, returning)
			source += fmt.Sprintf(`extern "C" %s gives%[1]s(long *p) { *p = 0; __builtin_trap(); }`, name)
			if name != "Pinned" {
				taking := Assigner{Types: &types}
				taking.Argument(class, &passing)
				expect("takes"+name, taking)
				source += fmt.Sprintf(`extern "C" void takes%s(%[1]s, long *p) { *p = 0; }`, name)
			}
		}
		command := exec.Command(platform.Triple+"-g++", "-std=c++20", "-O2", "-fno-ipa-icf",
			"-w", "-S", "-xc++", "-", "-o-")
		command.Stdin = strings.NewReader(source)
		text, err := command.Output()
		if err != nil {
			t.Fatal(err)
		}
		for function, want := range wanted {
			store := regexp.MustCompile(`(?s)\n` + function + `:.*?[(\[](%r\w\w|[xa]\d)[)\]]`).FindSubmatch(text)
			if store == nil || string(store[1]) != want {
				t.Errorf("%v: %s has its pointer in %s, but g++ gives %q", platform, function, want, store)
			}
		}
	}
}
