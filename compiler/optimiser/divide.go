package optimiser

import (
	"math/bits"

	"gob/compiler/ir"
)

// Division by a constant becomes multiplication by its scaled reciprocal, after
// Granlund and Montgomery: if m is 2^p/d rounded up, and m*d exceeds 2^p by e,
// then x*m>>p is x/d for every x with x*e < 2^p.

func (s *simplifier) rewriteDivision(inst *ir.Inst) value {
	x, t := inst.A, inst.Type
	signed, remainder := inst.Op == ir.SignedDiv || inst.Op == ir.SignedRem, inst.Op >= ir.SignedRem
	d, ok := s.constantOf(inst.B)
	if !ok {
		switch b := s.at(inst.B).Inst; {
		case signed || b.Op != ir.Shl || !s.isConstant(b.A, 1):
			return s.shareDivision(*inst, remainder)
		case remainder:
			return s.binary(ir.And, x, s.immediate(ir.Add, inst.B, -1))
		default:
			return s.binary(ir.UnsignedShr, x, b.B)
		}
	}
	if d == 0 {
		return none
	}
	var quotient value
	if signed && (d < 0 || s.facts.bounds(s.graph, x).low < 0) {
		quotient = s.divideSigned(x, d)
	} else if _, ok := exponent(d, t); ok && remainder {
		return s.immediate(ir.And, x, d-1)
	} else {
		most := s.possibleBits(x)
		if signed {
			most &= maskOf(t) >> 1
		}
		quotient = s.divideUnsigned(x, uint64(d)&maskOf(t), bits.Len64(most))
	}
	if remainder {
		return s.binary(ir.Sub, x, s.immediate(ir.Mul, quotient, d))
	}
	return quotient
}

// shareDivision works a remainder out from the quotient, where both are wanted. Otherwise it gives none.
func (s *simplifier) shareDivision(inst ir.Inst, isRemainder bool) value {
	const toRemainder = ir.SignedRem - ir.SignedDiv
	other := inst
	if other.Op += toRemainder; isRemainder {
		other.Op = inst.Op - toRemainder
	}
	earlier := *s.numbered.find(s.nodes, other)
	switch {
	case earlier == none || !s.dominates(s.at(earlier).block, s.at(s.cursor).block):
		return none
	case isRemainder:
		return s.binary(ir.Sub, inst.A, s.binary(ir.Mul, earlier, inst.B))
	}
	quotient := s.insert(inst, earlier)
	product := s.insert(ir.Inst{Op: ir.Mul, Type: inst.Type, A: quotient, B: inst.B}, earlier)
	s.at(earlier).Inst = ir.Inst{Op: ir.Sub, Type: inst.Type, A: inst.A, B: product}
	return quotient
}

// reciprocal finds the least p, from least up, at which 2^p/d rounded up serves
// for all dividends of the given bits. It fails if that needs more than 64 bits.
func reciprocal(d uint64, dividendBits, least int) (m uint64, p int64, ok bool) {
	for p := max(least, dividendBits); p < 64+bits.Len64(d); p++ {
		high, low := uint64(0), uint64(1)<<p
		if p >= 64 {
			high = 1 << (p - 64)
		}
		quotient, rest := bits.Div64(high, low, d)
		if slack := p - dividendBits; slack >= 64 || d-rest <= 1<<slack {
			return quotient + 1, int64(p), true
		}
	}
	return 0, 0, false
}

// divideUnsigned divides x, which has at most dividendBits, by d.
func (s *simplifier) divideUnsigned(x value, d uint64, dividendBits int) value {
	t := s.typeOf(x)
	if n, ok := exponent(int64(d), t); ok {
		return s.immediate(ir.UnsignedShr, x, n)
	}
	wide := x
	if t == ir.I32 {
		wide = s.extend(ir.I64, ir.Unsigned32, x)
	}
	var quotient value
	if m, p, ok := reciprocal(d, dividendBits, 0); ok && p < 64 && dividendBits+bits.Len64(m) <= 64 {
		quotient = s.immediate(ir.UnsignedShr, s.immediate(ir.Mul, wide, int64(m)), p)
	} else if m, p, ok := reciprocal(d, dividendBits, 64); ok {
		quotient = s.immediate(ir.UnsignedShr, s.immediate(ir.UnsignedMulHigh, wide, int64(m)), p-64)
	} else if zeros := bits.TrailingZeros64(d); zeros > 0 {
		quotient = s.divideUnsigned(s.immediate(ir.UnsignedShr, wide, int64(zeros)), d>>zeros, dividendBits-zeros)
	} else {
		// The multiplier has 65 bits. Its top one adds x, by halves so as not to overflow.
		length := bits.Len64(d)
		low, _ := bits.Div64(1<<length-d, 0, d)
		part := s.immediate(ir.UnsignedMulHigh, wide, int64(low+1))
		half := s.immediate(ir.UnsignedShr, s.binary(ir.Sub, wide, part), 1)
		quotient = s.immediate(ir.UnsignedShr, s.binary(ir.Add, half, part), int64(length-1))
	}
	return s.reinterpret(quotient, 0, t, ir.Full)
}

func (s *simplifier) divideSigned(x value, d int64) value {
	t := s.typeOf(x)
	width, size := bitsIn(t), uint64(max(d, -d))
	quotient := x
	if n, ok := exponent(int64(size), t); !ok {
		if t == ir.I32 {
			m, p, _ := reciprocal(size, 31, 0)
			product := s.immediate(ir.Mul, s.extend(ir.I64, ir.Signed32, x), int64(m))
			quotient = s.unary(ir.Truncate, t, s.immediate(ir.SignedShr, product, p))
		} else {
			m, p, _ := reciprocal(size, 63, 64)
			if quotient = s.immediate(ir.SignedMulHigh, x, int64(m)); int64(m) < 0 {
				quotient = s.binary(ir.Add, quotient, x)
			}
			quotient = s.immediate(ir.SignedShr, quotient, p-64)
		}
		quotient = s.binary(ir.Sub, quotient, s.immediate(ir.SignedShr, x, width-1))
	} else if n > 0 {
		// A negative dividend is biased, so that the shift rounds toward zero.
		sign := x
		if n > 1 {
			sign = s.immediate(ir.SignedShr, x, width-1)
		}
		quotient = s.immediate(ir.SignedShr, s.binary(ir.Add, x, s.immediate(ir.UnsignedShr, sign, width-n)), n)
	}
	if d < 0 {
		return s.unary(ir.Neg, t, quotient)
	}
	return quotient
}
