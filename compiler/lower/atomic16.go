package lower

import (
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// An aligned atomic object of 16 bytes is always accessed by compare-and-swap, as the runtime accesses it too.
// Where the processor has none so wide, the runtime takes a lock.

func (l *objects) isAtomicPair(t ctype.Type) bool {
	return l.types.Size(t) == 16 && l.types.Align(t) == 16 && l.options.Asm.PairSwap.Template != ""
}

// swapPair stores desired in p if that holds expected, and gives what it held. It is a full barrier.
func (l *objects) swapPair(p place, expected, desired value) value {
	code := &l.options.Asm.PairSwap
	asm := ir.InlineAsm{Template: code.Template, Clobbers: code.Clobbers, Volatile: true, Memory: true}
	values, mark := [...]ir.Value{2: l.address(p), expected.lo, expected.hi, desired.lo, desired.hi}, len(l.pending)
	for i, v := range values {
		operand := ir.AsmOperand{Type: ir.I64, Size: 8, Constraint: code.Constraints[i]}
		if v == ir.None {
			operand.Role, operand.EarlyClobber = ir.AsmOutput, code.EarlyClobber
		}
		asm.Operands = append(asm.Operands, operand)
		l.pending = append(l.pending, ir.Arg{Value: v, At: asmSlot(i)})
	}
	statement := l.assemble(ir.Asm, asm, mark)
	half := func(i int) ir.Value { return l.emit(ir.LocatedInst(ir.Result, ir.I64, statement, asmSlot(i))) }
	return value{half(0), half(1)}
}

func (l *objects) loadPair(p place) value {
	zero := value{l.long(0), l.long(0)}
	return l.fromPair(l.swapPair(p, zero, zero), p.typ)
}

func (l *objects) exchangePair(p place, v value) value {
	before, _ := l.atomicUpdate(p, ir.Sequential, func(value) value { return v })
	return before
}

// compareSwapPair is compareSwap for such an object.
func (l *objects) compareSwapPair(p, expected place, desired value) ir.Value {
	bits := expected.part(0, pairType)
	before := l.load(bits)
	found := l.swapPair(p, before, l.toPair(desired, p.typ))
	l.store(bits, found)
	differences := l.binary(ir.Or, l.binary(ir.Xor, found.lo, before.lo), l.binary(ir.Xor, found.hi, before.hi))
	return l.compareTo(ir.Equal, differences, 0)
}

const pairType = ctype.UnsignedInt128

// toPair gives the two words of a value of 16 bytes.
func (l *objects) toPair(v value, t ctype.Type) value {
	if l.types.Kind(t).IsInteger() {
		return v
	}
	return l.reinterpret(v, t.Unqualified(), pairType)
}

func (l *objects) fromPair(v value, t ctype.Type) value {
	if l.types.Kind(t).IsInteger() {
		return l.normalize(v, t)
	}
	return l.reinterpret(v, pairType, t.Unqualified())
}
