package lower

import (
	"gob/compiler/ctype"
	"gob/compiler/ir"
	"gob/compiler/target"
)

// An aligned atomic object of 16 bytes is always accessed by compare-and-swap, as the runtime accesses it too.

func (l *Lowerer) isAtomicPair(t ctype.Type) bool {
	return l.types.Size(t) == 16 && l.types.Align(t) == 16
}

// pairSwaps has the operands: what was found (0, 1), the address (2), what is expected (3, 4) and
// what is desired (5, 6). On arm64 a pair of loads is atomic only if the store after it succeeds.
var pairSwaps = [...]struct {
	template string
	letters  [7]string
	clobbers []string
}{
	target.AMD64: {"lock cmpxchg16b (%2)", [...]string{"a", "d", "r", "a", "d", "b", "c"}, nil},
	target.ARM64: {
		"1: ldaxp %0, %1, [%2]; cmp %0, %3; ccmp %1, %4, 0, eq; csel x14, %5, %0, eq; csel x15, %6, %1, eq; " +
			"stlxp w16, x14, x15, [%2]; cbnz w16, 1b; dmb ish",
		[...]string{"r", "r", "r", "r", "r", "r", "r"}, []string{"x14", "x15"},
	},
}

// swapPair stores desired in p if that holds expected, and gives what it held. It is a full barrier.
func (l *Lowerer) swapPair(p place, expected, desired value) value {
	code := &pairSwaps[l.arch]
	asm := ir.InlineAsm{Template: code.template, Clobbers: code.clobbers, Volatile: true, Memory: true}
	values, mark := [...]ir.Value{2: l.address(p), expected.lo, expected.hi, desired.lo, desired.hi}, len(l.pending)
	for i, v := range values {
		operand := ir.AsmOperand{Type: ir.I64, Size: 8, Constraint: code.letters[i]}
		if v == ir.None {
			operand.Role, operand.EarlyClobber = ir.AsmOutput, l.arch == target.ARM64
		}
		asm.Operands = append(asm.Operands, operand)
		l.pending = append(l.pending, ir.Arg{Value: v, At: asmSlot(i)})
	}
	statement := l.assemble(ir.Asm, asm, mark)
	half := func(i int) ir.Value { return l.emit(ir.LocatedInst(ir.Result, ir.I64, statement, asmSlot(i))) }
	return value{half(0), half(1)}
}

func (l *Lowerer) loadPair(p place) value {
	zero := value{l.long(0), l.long(0)}
	return l.fromPair(l.swapPair(p, zero, zero), p.typ)
}

func (l *Lowerer) exchangePair(p place, v value) value {
	before, _ := l.atomicUpdate(p, ir.Sequential, func(value) value { return v })
	return before
}

// compareSwapPair is compareSwap for such an object.
func (l *Lowerer) compareSwapPair(p, expected place, desired value) ir.Value {
	bits := expected.part(0, pairType)
	before := l.load(bits)
	found := l.swapPair(p, before, l.toPair(desired, p.typ))
	l.store(bits, found)
	differences := l.binary(ir.Or, l.binary(ir.Xor, found.lo, before.lo), l.binary(ir.Xor, found.hi, before.hi))
	return l.compareTo(ir.Equal, differences, 0)
}

var pairType = ctype.IntegerOfSize(16, false)

// toPair gives the two words of a value of 16 bytes.
func (l *Lowerer) toPair(v value, t ctype.Type) value {
	if l.types.Kind(t).IsInteger() {
		return v
	}
	return l.reinterpret(v, t.Unqualified(), pairType)
}

func (l *Lowerer) fromPair(v value, t ctype.Type) value {
	if l.types.Kind(t).IsInteger() {
		return l.normalize(v, t)
	}
	return l.reinterpret(v, pairType, t.Unqualified())
}
