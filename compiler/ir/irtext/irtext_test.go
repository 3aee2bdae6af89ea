package irtext

import (
	"errors"
	"testing"

	"gob/compiler/ir/verify"
)

const everything = `symbol @table data global hidden keep readonly kind=1 align=8 size=16 section=".t" bytes="a\x00b"
  reloc @.1 offset=8 size=4 addend=-2 minus=@.1
symbol @.1 block
symbol @"odd name" alias weak target=@table
symbol @f code global
symbol @g code weak group="key"
asm "nop\n"
func @f inline variadic align=16 {
  slot s0 size=16 align=8 guard
b0:
  v1 = param.i32 r0
  v2 = param.i64 bytes8/24/3
  v3 = add.i32 nsw v1, -5
  store u8 volatile class=9 &s0+-4, v3
  v4 = load.f80 v2+16
  v5 = fadd.f80 v4, wide.f80:0000000000000080ff3f000000000000
  copy &s0, @table:far, 16
  v6 = call variadic readsonly @g (r0:7L, f0:1.5f, f1:1e30d, f2:bits.f64:0x7ff8000000000000, stack0:undefined.i32)
  v7 = result.i32 v6 r0
  v8 = asm "mov %1, %0" volatile clobber="rax" [output i32 early size=4 constraint="r"] ` +
	`[input i32 size=4 register="rdx"] (asm0:none, asm1:v7)
  v9 = result.i32 v8 asm0
  v10 = compareswap.i32 u16 acquire v2, v9, 1
  switch v10, b1, -1:b2, 3/9:b1
b1: cold @.1
  v11 = phi.i32 (b0:v1, b1:v12)
  v12 = compare.i32 ult v11, 3
  branch unlikely v12, b1, b2
b2:
  return (r0:v3)
}
func @g cxxpersonality {
  clause c1 terminate
  clause c2 filter @table @.1 next=c1
  clause c3 catch @table next=c2
b0:
  v1 = call @f ()
  invoke c3 v1, b1, b2
b1:
  v2 = call terminates @f ()
  setexception 0L, 1
  jump b2
b2:
  v3 = exception.i64
  v4 = selector.i32
  catch c3 v4, b1, b3
b3:
  v5 = call noreturn resumes @f (r0:v3, r1:v4)
  unreachable
}
`

func TestTextSurvivesARoundTrip(t *testing.T) {
	unit, funcs, err := Parse(everything)
	if err != nil {
		t.Fatal(err)
	}
	err = errors.Join(verify.Func(funcs[0]), verify.Func(funcs[1]))
	if err != nil {
		t.Error(err)
	}
	got := string(AppendUnit(nil, unit)) + Func(funcs[0]) + Func(funcs[1])
	if got != everything {
		t.Errorf("got:\n%s", got)
	}
}

func TestErrorsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"func @f {\n  frob\n}":           `line 2: unknown operation "frob"`,
		"func @f {\n  return (r0:v9)\n}": "line 3: v9 is never defined",
		"func @f {\n  jump 3\n}":         `line 2: expected b and a number, found "3"`,
		"func @f {\n":                    "line 1: missing }",
		"fun":                            `line 1: unexpected "fun"`,
	} {
		_, _, err := Parse(text)
		if err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
