package lower

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// wideArithmetic applies an operator to 128-bit integers.
func (l *operators) wideArithmetic(op ast.Op, t ctype.Type, a, b value) value {
	signed := l.types.IsSigned(t)
	switch op {
	case ast.Add:
		lo := l.binary(ir.Add, a.lo, b.lo)
		carry := l.resize(l.compare(ir.UnsignedLess, lo, a.lo), ir.I64, false)
		return value{lo, l.binary(ir.Add, l.binary(ir.Add, a.hi, b.hi), carry)}
	case ast.Sub:
		borrow := l.resize(l.compare(ir.UnsignedLess, a.lo, b.lo), ir.I64, false)
		return value{l.binary(ir.Sub, a.lo, b.lo), l.binary(ir.Sub, l.binary(ir.Sub, a.hi, b.hi), borrow)}
	case ast.Mul:
		hi := l.binary(ir.UnsignedMulHigh, a.lo, b.lo)
		for _, cross := range [...]value{{a.lo, b.hi}, {b.lo, a.hi}} {
			n, constant := l.constantOf(cross.hi)
			if !constant || n != 0 {
				hi = l.binary(ir.Add, hi, l.binary(ir.Mul, cross.lo, cross.hi))
			}
		}
		return value{l.binary(ir.Mul, a.lo, b.lo), hi}
	case ast.Div, ast.Rem:
		name, whole := "divti3", l.types.IntegerOfSize(16, signed)
		if op == ast.Rem {
			name = "modti3"
		}
		if !signed {
			name = "u" + name
		}
		return l.callRuntime("__"+name, whole, argument{a, whole}, argument{b, whole})
	case ast.Shl:
		lo, hi := l.wideShift(ir.Shl, ir.Shl, ir.UnsignedShr, a.lo, a.hi, b.lo)
		return value{lo, hi}
	case ast.Shr:
		leading := ir.UnsignedShr
		if signed {
			leading = ir.SignedShr
		}
		hi, lo := l.wideShift(leading, ir.UnsignedShr, ir.Shl, a.hi, a.lo, b.lo)
		return value{lo, hi}
	}
	return value{l.binary(unsignedOps[op], a.lo, b.lo), l.binary(unsignedOps[op], a.hi, b.hi)}
}

// wideShift moves bits out of the half from, by the shift leading, into the
// half to. along is the plain shift in that direction, and against the other.
func (l *operators) wideShift(leading, along, against ir.Op, from, to, count ir.Value) (newFrom, newTo ir.Value) {
	// The crossing bits move in two steps, since a count of 64 would act as 0.
	crossing := l.binary(against, l.immediate(against, from, 1), l.unary(ir.Not, ir.I64, count))
	near := l.binary(ir.Or, l.binary(along, to, count), crossing)
	moved, fill := l.binary(leading, from, count), l.long(0)
	if leading == ir.SignedShr {
		fill = l.immediate(ir.SignedShr, from, 63)
	}
	far := l.immediate(ir.And, count, 64)
	return l.choose(far, fill, moved), l.choose(far, moved, near)
}
