package scalar

import (
	"math/bits"

	"gob/compiler/ir"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// Division by a constant becomes multiplication by its scaled reciprocal, after
// Granlund and Montgomery: if m is 2^p/d rounded up, and m*d exceeds 2^p by e,
// then x*m>>p is x/d for every x with x*e < 2^p.

func (s *simplifier) rewriteDivision(inst *ir.Inst) ir.Value {
	x, t := inst.A, inst.Type
	signed := inst.Op == ir.SignedDiv || inst.Op == ir.SignedRem
	remainder := inst.Op >= ir.SignedRem
	d, ok := s.ConstantOf(inst.B)
	if !ok {
		b := s.At(inst.B).Inst
		switch {
		case signed || b.Op != ir.Shl || !s.IsConstant(b.A, 1):
			return s.shareDivision(*inst, remainder)
		case remainder:
			return s.Binary(ir.And, x, s.Immediate(ir.Add, inst.B, -1))
		default:
			return s.Binary(ir.UnsignedShr, x, b.B)
		}
	}
	if d == 0 {
		return ir.None
	}
	var quotient ir.Value
	if signed && (d < 0 || s.facts.Bounds(s.Graph, x).Low < 0) {
		quotient = s.divideSigned(x, d)
	} else {
		_, ok := ssa.ExactLog2(d, t)
		if ok && remainder {
			return s.Immediate(ir.And, x, d-1)
		} else {
			most := analysis.PossibleBits(s.Graph, x)
			if signed {
				most &= ssa.MaskOf(t) >> 1
			}
			quotient = s.divideUnsigned(x, uint64(d)&ssa.MaskOf(t), bits.Len64(most))
		}
	}
	if remainder {
		return s.Binary(ir.Sub, x, s.Immediate(ir.Mul, quotient, d))
	}
	return quotient
}

// shareDivision works a remainder out from the quotient, where both are wanted. Otherwise it gives none.
func (s *simplifier) shareDivision(inst ir.Inst, isRemainder bool) ir.Value {
	const toRemainder = ir.SignedRem - ir.SignedDiv
	other := inst
	other.Op += toRemainder
	if isRemainder {
		other.Op = inst.Op - toRemainder
	}
	earlier := *s.numbered.Find(s.Nodes, other)
	switch {
	case earlier == ir.None || !s.Dominates(s.At(earlier).Block, s.At(s.Cursor).Block):
		return ir.None
	case isRemainder:
		return s.Binary(ir.Sub, inst.A, s.Binary(ir.Mul, earlier, inst.B))
	}
	quotient := s.Insert(inst, earlier)
	product := s.Insert(ir.Inst{Op: ir.Mul, Type: inst.Type, A: quotient, B: inst.B}, earlier)
	s.At(earlier).Inst = ir.Inst{Op: ir.Sub, Type: inst.Type, A: inst.A, B: product}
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
		slack := p - dividendBits
		if slack >= 64 || d-rest <= 1<<slack {
			return quotient + 1, int64(p), true
		}
	}
	return 0, 0, false
}

// divideUnsigned divides x, which has at most dividendBits, by d.
func (s *simplifier) divideUnsigned(x ir.Value, d uint64, dividendBits int) ir.Value {
	t := s.TypeOf(x)
	n, ok := ssa.ExactLog2(int64(d), t)
	if ok {
		return s.Immediate(ir.UnsignedShr, x, n)
	}
	wide := x
	if t == ir.I32 {
		wide = s.Extend(ir.I64, ir.Unsigned32, x)
	}
	var quotient ir.Value
	m, p, ok := reciprocal(d, dividendBits, 0)
	if ok && p < 64 && dividendBits+bits.Len64(m) <= 64 {
		quotient = s.Immediate(ir.UnsignedShr, s.Immediate(ir.Mul, wide, int64(m)), p)
	} else {
		m, p, ok := reciprocal(d, dividendBits, 64)
		if ok {
			quotient = s.Immediate(ir.UnsignedShr, s.Immediate(ir.UnsignedMulHigh, wide, int64(m)), p-64)
		} else {
			zeros := bits.TrailingZeros64(d)
			if zeros > 0 {
				quotient = s.divideUnsigned(s.Immediate(ir.UnsignedShr, wide, int64(zeros)),
					d>>zeros, dividendBits-zeros)
			} else {
				// The multiplier has 65 bits. Its top one adds x, by halves so as not to overflow.
				length := bits.Len64(d)
				low, _ := bits.Div64(1<<length-d, 0, d)
				part := s.Immediate(ir.UnsignedMulHigh, wide, int64(low+1))
				half := s.Immediate(ir.UnsignedShr, s.Binary(ir.Sub, wide, part), 1)
				quotient = s.Immediate(ir.UnsignedShr, s.Binary(ir.Add, half, part), int64(length-1))
			}
		}
	}
	return s.Reinterpret(quotient, 0, t, ir.Full)
}

func (s *simplifier) divideSigned(x ir.Value, d int64) ir.Value {
	t := s.TypeOf(x)
	width, size := ssa.BitsIn(t), uint64(max(d, -d))
	quotient := x
	n, ok := ssa.ExactLog2(int64(size), t)
	if !ok {
		if t == ir.I32 {
			m, p, _ := reciprocal(size, 31, 0)
			product := s.Immediate(ir.Mul, s.Extend(ir.I64, ir.Signed32, x), int64(m))
			quotient = s.Unary(ir.Truncate, t, s.Immediate(ir.SignedShr, product, p))
		} else {
			m, p, _ := reciprocal(size, 63, 64)
			quotient = s.Immediate(ir.SignedMulHigh, x, int64(m))
			if int64(m) < 0 {
				quotient = s.Binary(ir.Add, quotient, x)
			}
			quotient = s.Immediate(ir.SignedShr, quotient, p-64)
		}
		quotient = s.Binary(ir.Sub, quotient, s.Immediate(ir.SignedShr, x, width-1))
	} else if n > 0 {
		// A negative dividend is biased, so that the shift rounds toward zero.
		sign := x
		if n > 1 {
			sign = s.Immediate(ir.SignedShr, x, width-1)
		}
		quotient = s.Immediate(ir.SignedShr, s.Binary(ir.Add, x, s.Immediate(ir.UnsignedShr, sign, width-n)), n)
	}
	if d < 0 {
		return s.Unary(ir.Neg, t, quotient)
	}
	return quotient
}
