package lower

import (
	"gob/compiler/instrument/sanitize"
	"gob/compiler/ir"
)

func (l *operators) countBits(op ir.Op, v ir.Value) value {
	if l.checks.Has(sanitize.Builtin) && op != ir.PopCount {
		l.checkZerosCounted(op, v)
	}
	return scalar(l.resize(l.unary(op, l.typeOf(v), v), ir.I32, false))
}

func (l *operators) popCount(v ir.Value) value {
	if l.options.PopCount || l.avx || l.target.Code.PopCount && !l.fn.GeneralRegistersOnly() {
		return l.countBits(ir.PopCount, v)
	}
	// Sum neighbouring bits, then pairs, then nibbles; the product adds up the bytes.
	const ones = 0x0101010101010101
	masked := func(v ir.Value, shift, pattern int64) ir.Value {
		return l.immediate(ir.And, l.immediate(ir.UnsignedShr, v, shift), pattern*ones)
	}
	v = l.binary(ir.Sub, v, masked(v, 1, 0x55))
	v = l.binary(ir.Add, masked(v, 0, 0x33), masked(v, 2, 0x33))
	v = masked(l.binary(ir.Add, v, l.immediate(ir.UnsignedShr, v, 4)), 0, 0x0f)
	top := 8*int64(l.typeOf(v).Size()) - 8
	return scalar(l.resize(l.immediate(ir.UnsignedShr, l.immediate(ir.Mul, v, ones), top), ir.I32, false))
}

func (l *operators) sumOverflows(subtract, signed bool, a, b ir.Value) ir.Value {
	switch {
	case !signed && subtract:
		return l.compare(ir.UnsignedLess, a, b)
	case !signed:
		return l.compare(ir.UnsignedLess, l.binary(ir.Add, a, b), a)
	case subtract:
		a, b = b, l.binary(ir.Sub, a, b) // a-b overflows exactly when adding b back does
	}
	sum := l.binary(ir.Add, a, b)
	return l.compareTo(ir.SignedLess, l.binary(ir.And, l.binary(ir.Xor, sum, a), l.binary(ir.Xor, sum, b)), 0)
}

func (l *operators) productOverflows(signed bool, a, b ir.Value) ir.Value {
	switch {
	case l.typeOf(a) == ir.I32:
		exact := l.binary(ir.Mul, l.resize(a, ir.I64, signed), l.resize(b, ir.I64, signed))
		return l.compare(ir.NotEqual, exact, l.resize(l.resize(exact, ir.I32, signed), ir.I64, signed))
	case signed:
		return l.compare(ir.NotEqual, l.binary(ir.SignedMulHigh, a, b),
			l.immediate(ir.SignedShr, l.binary(ir.Mul, a, b), 63))
	}
	return l.compareTo(ir.NotEqual, l.binary(ir.UnsignedMulHigh, a, b), 0)
}
