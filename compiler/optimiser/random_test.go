package optimiser_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gob/compiler/ir"
	"gob/compiler/ir/irtext"
)

// interpret runs a function of integers, which may use its slots but not call.
func interpret(t *rapid.T, f *ir.Func, arguments []int64) int64 {
	const slotSpacing = 64
	values := make([]int64, len(f.Insts))
	memory := make([]byte, slotSpacing*len(f.Slots))
	for v, inst := range f.Insts {
		switch inst.Op {
		case ir.Const:
			values[v] = inst.Bits()
		case ir.SlotAddr:
			values[v] = slotSpacing * int64(inst.Slot())
		}
	}
	at, block := ir.Value(1), ir.Entry
	goTo := func(next ir.BlockID) {
		before := append([]int64(nil), values...)
		for v := f.Blocks[next].Start + 1; f.Insts[v].Op == ir.Phi || f.Insts[v].Op.IsLeaf(); v++ {
			if f.Insts[v].Op != ir.Phi {
				continue
			}
			for _, arg := range f.List(&f.Insts[v]) {
				if ir.BlockID(arg.At.Index) == block {
					values[v] = before[arg.Value]
				}
			}
		}
		at, block = f.Blocks[next].Start, next
	}
	for steps := 0; steps < 1e6; steps, at = steps+1, at+1 {
		inst := &f.Insts[at]
		var a, b int64
		if inst.Op.Fields()&ir.FieldA != 0 {
			a = values[inst.A]
		}
		if inst.Op.Fields()&ir.FieldB != 0 {
			b = values[inst.B]
		}
		switch inst.Op {
		case ir.Label, ir.Const, ir.SlotAddr, ir.Undefined, ir.Phi:
		case ir.Param:
			values[at] = arguments[inst.Location().Index]
		case ir.Select:
			values[at] = b
			if a == 0 {
				values[at] = values[inst.C]
			}
		case ir.Load:
			var bits int64
			for i, part := range memory[a+int64(inst.Offset()):][:inst.Aux.Width().Bytes(inst.Type)] {
				bits |= int64(part) << (8 * i)
			}
			narrowed := ir.ConstInst(inst.Type, inst.Aux.Width().Apply(bits))
			values[at] = narrowed.Bits()
		case ir.Store:
			for i := range int64(inst.Aux.Width().Bytes(f.Insts[inst.B].Type)) {
				memory[a+int64(inst.Offset())+i] = byte(b >> (8 * i))
			}
		case ir.Copy:
			copy(memory[a:], memory[b:][:inst.Length()])
		case ir.Zero:
			clear(memory[a:][:inst.Length()])
		case ir.Jump:
			goTo(inst.Block())
		case ir.Branch:
			if a != 0 {
				goTo(inst.Then())
			} else {
				goTo(inst.Else())
			}
		case ir.Switch:
			next := f.Switches[inst.B].Default
			for _, c := range f.CasesOf(&f.Switches[inst.B]) {
				if c.Low <= a && a <= c.High {
					next = c.Target
				}
			}
			goTo(next)
		case ir.Return:
			return values[f.List(inst)[0].Value]
		default:
			var ok bool
			values[at], ok = ir.FoldInt(inst.Op, inst.Type, inst.Aux, a, b)
			if !ok {
				t.Fatalf("cannot run %s of %d and %d in\n%s", inst.Op, a, b, irtext.Func(f))
			}
		}
	}
	t.Fatalf("does not end:\n%s", irtext.Func(f))
	return 0
}

var awkward = rapid.OneOf(
	rapid.Int64Range(-2, 9), rapid.Int64(),
	rapid.SampledFrom([]int64{
		8, 16, 24, 31, 32, 48, 56, 63, 255, 0xff00, 0xffff, 0xffffffff, math.MaxInt32,
		math.MinInt32, math.MaxInt64, math.MinInt64,
	}),
)

func literal(t ir.Type, k int64) string {
	if t == ir.I32 {
		return fmt.Sprint(int32(k))
	}
	return fmt.Sprint(k, "L")
}

// author writes a random function in the front end's manner. Its variables are
// the overlapping parts of three slots, and its flow of control is any graph,
// cut short by a count of the backward jumps.
type author struct {
	*rapid.T
	strings.Builder
	count  int
	recent [ir.I64 + 1][]string // the current block's values, by type
}

func pick[T any](a *author, choices ...T) T { return rapid.SampledFrom(choices).Draw(a.T, "") }

func (a *author) upTo(n int) int { return rapid.IntRange(0, n).Draw(a.T, "") }

func (a *author) line(format string, args ...any) { fmt.Fprintf(a, format+"\n", args...) }

func (a *author) define(op string, t ir.Type, format string, args ...any) string {
	a.count++
	name := fmt.Sprint("v", a.count)
	a.line("%s = %s.%s %s", name, op, t, fmt.Sprintf(format, args...))
	a.recent[t] = append(a.recent[t], name)
	return name
}

// address picks a place in a slot. The last slot is indexed by a variable, so it stays in memory.
func (a *author) address() string {
	slot := a.upTo(2)
	if slot == 2 && a.upTo(2) == 0 {
		address := a.define("add", ir.I64, "&s2, %s", a.define("and", ir.I64, "%s, 7L", a.expression(ir.I64, 0)))
		a.recent[ir.I64] = a.recent[ir.I64][:len(a.recent[ir.I64])-1] // slots are renumbered, so it is no data
		return address
	}
	return fmt.Sprintf("&s%d+%d", slot, pick(a, 0, 8, 0, 8, 4, 1, 2, 3))
}

func (a *author) expression(t ir.Type, depth int) string {
	anyType := pick(a, ir.I32, ir.I64)
	constant := literal(t, awkward.Draw(a.T, ""))
	kind := a.upTo(11)
	switch {
	case kind == 0:
		return constant
	case kind <= 2 && len(a.recent[t]) > 0:
		return pick(a, a.recent[t]...)
	case depth == 0 || kind == 3:
		return a.define("load", t, "%s %s", pick(a, "", "", "", "u8", "s8", "u16", "s16"), a.address())
	case kind <= 7:
		operand := a.expression(t, depth-1)
		if a.upTo(1) == 0 {
			constant = a.expression(t, depth-1)
		}
		return a.define(pick(a, "add", "sub", "and", "or", "xor", "shl", "ushr", "sshr", "mul"),
			t, "%s, %s", operand, constant)
	case kind == 8 && t == ir.I64:
		return a.define("extend", t, "%s %s", pick(a, "s32", "u32", "u8", "s8", "u16", "s16"),
			a.expression(anyType, depth-1))
	case kind == 8:
		return a.define("truncate", t, "%s", a.expression(ir.I64, depth-1))
	case kind == 9:
		return a.define(pick(a, "neg", "not", "bswap"), t, "%s", a.expression(t, depth-1))
	case kind == 10 && t == ir.I32:
		return a.comparison(depth - 1)
	}
	return a.define("select", t, "%s, %s, %s", a.comparison(depth-1), a.expression(t, depth-1), constant)
}

func (a *author) comparison(depth int) string {
	t := pick(a, ir.I32, ir.I64)
	left := a.expression(t, depth)
	right := literal(t, awkward.Draw(a.T, ""))
	if a.upTo(3) == 0 {
		right = a.expression(t, depth)
	}
	return a.define("compare", ir.I32, "%s %s, %s",
		pick(a, "eq", "ne", "slt", "sge", "sgt", "sle", "ult", "uge", "ugt", "ule"), left, right)
}

func (a *author) statement() {
	switch a.upTo(9) {
	case 0:
		from := a.upTo(2)
		a.line("copy &s%d, &s%d, %d", (from+1+a.upTo(1))%3, from, a.upTo(16))
	case 1:
		a.line("zero &s%d, %d", a.upTo(2), a.upTo(16))
	default:
		contents := a.expression(pick(a, ir.I32, ir.I64), a.upTo(3))
		a.line("store %s %s, %s", pick(a, "", "", "", "u8", "u16"), a.address(), contents)
	}
}

func (a *author) function() string {
	a.line("func @f {")
	for slot := range 4 {
		a.line("slot s%d size=16 align=8", slot)
	}
	a.line("b0:")
	for i := range 6 {
		a.define("param", ir.I64, "r%d", i)
	}
	for i := range 6 {
		a.line("store &s%d+%d, v%d", i/2, i%2*8, i+1)
	}
	a.line("store &s3, 0\njump b1")
	// Block 2n-1 does the work, and block 2n counts a backward jump to it.
	blocks := 1 + a.upTo(8)
	end := 2*blocks + 1
	for b := 1; b < end; b += 2 {
		a.recent = [ir.I64 + 1][]string{}
		a.line("b%d:", b)
		for range a.upTo(2) {
			a.statement()
		}
		target := func() int {
			if a.upTo(4) == 0 {
				return 2 + 2*a.upTo(b/2)
			}
			return min(b+2+2*a.upTo(2), end)
		}
		switch a.upTo(5) {
		case 0:
			a.line("jump b%d", target())
		case 1:
			a.line("switch %s, b%d, 0:b%d, 1/3:b%d", a.expression(ir.I32, 1), target(), target(), target())
		default:
			a.line("branch %s, b%d, b%d", a.comparison(a.upTo(1)), target(), target())
		}
		a.line("b%d:", b+1)
		trips := a.define("add", ir.I32, "nsw %s, 1", a.define("load", ir.I32, "&s3"))
		a.line("store &s3, %s", trips)
		a.line("store &s0+8, %s", a.define("mul", ir.I64, "%s, 24L", a.define("extend", ir.I64, "s32 %s", trips)))
		a.line("branch %s, b%d, b%d", a.define("compare", ir.I32, "slt %s, %d", trips, pick(a, 3, 20)), b, end)
	}
	a.line("b%d:", end)
	hash := "0L"
	for i := range 6 {
		hash = a.define("add", ir.I64, "%s, %s", a.define("mul", ir.I64, "%s, 1000003L", hash),
			a.define("load", ir.I64, "&s%d+%d", i/2, i%2*8))
	}
	a.line("return (r0:%s)\n}", hash)
	return a.String()
}

func checkSameResults(outer *testing.T, t *rapid.T, text string, arguments func() []int64) {
	_, before := parse(outer, text)
	after := &optimise(outer, text)[0].IR
	for range 8 {
		given := arguments()
		want := interpret(t, before[0], given)
		got := interpret(t, after, given)
		if got != want {
			t.Fatalf("of %v got %d, want %d\n%s\n%s", given, got, want, irtext.Func(before[0]), irtext.Func(after))
		}
	}
}

func TestRandomFunctionsKeepTheirMeaning(outer *testing.T) {
	for range 10 {
		rapid.Check(outer, func(t *rapid.T) {
			checkSameResults(outer, t, (&author{T: t}).function(), func() []int64 {
				return rapid.SliceOfN(awkward, 6, 6).Draw(t, "arguments")
			})
		})
	}
}

func TestDivisionByAConstantIsExact(outer *testing.T) {
	for _, op := range []string{"sdiv", "udiv", "srem", "urem"} {
		for _, typ := range []ir.Type{ir.I32, ir.I64} {
			rapid.Check(outer, func(t *rapid.T) {
				divisor := awkward.Filter(func(d int64) bool {
					return int32(d) != 0 && int32(d) != -1
				}).Draw(t, "divisor")
				mask := literal(typ,
					rapid.SampledFrom([]int64{-1, -1, 0xffff, math.MaxInt32, math.MaxInt64}).Draw(t, "mask"))
				const format = "func @f {\nb0:\nv1 = param.%[1]s r0\nv2 = and.%[1]s v1, %s\n" +
					"v3 = %s.%[1]s v2, %[4]s\nreturn (r0:v3)\n}"
				text := fmt.Sprintf(format, typ, mask, op, literal(typ, divisor))
				after := irtext.Func(&optimise(outer, text)[0].IR)
				if strings.Contains(after, op) {
					t.Fatalf("still divides:\n%s", after)
				}
				checkSameResults(outer, t, text, func() []int64 {
					// An error shows first just below a large multiple.
					near := awkward.Draw(t, "dividend")
					if rapid.Bool().Draw(t, "snap") {
						near = near/divisor*divisor - 1
					}
					dividend := ir.ConstInst(typ, near)
					return []int64{dividend.Bits()}
				})
			})
		}
	}
}
