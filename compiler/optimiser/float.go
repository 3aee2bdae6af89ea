package optimiser

import (
	"cmp"
	"math"

	"gob/compiler/ir"
)

// The rules for floating point. Each gives the very bits that the machine
// would, but for a signalling NaN without RoundingMath.
// Whatever yields an infinity or a NaN is left to raise its flag.

// floatOf gives the value of an F32 or F64 constant.
func (g *graph) floatOf(v value) (x float64, ok bool) {
	n := g.at(v)
	if n.Type == ir.F32 {
		return float64(math.Float32frombits(uint32(n.Bits()))), n.Op == ir.Const
	}
	return math.Float64frombits(uint64(n.Bits())), n.Op == ir.Const && n.Type == ir.F64
}

// floatConstant rounds x to type t, and gives none if the result is not finite.
func (g *graph) floatConstant(t ir.Type, x float64) value {
	bits := math.Float64bits(x)
	if t == ir.F32 {
		bits, x = uint64(math.Float32bits(float32(x))), float64(float32(x))
	}
	if t == ir.F80 || math.IsNaN(x) || math.IsInf(x, 0) {
		return none
	}
	return g.constant(t, int64(bits))
}

// floatOutcomes gives the ways in which a may compare with b, going by their definitions alone.
func (g *graph) floatOutcomes(a, b value) (possible outcomes) {
	limit, ok := g.floatOf(b)
	if !ok && a == b {
		return equal | unordered
	} else if !ok {
		return anyFloatOutcome
	}
	low, high := math.Inf(-1), math.Inf(1)
	if x, ok := g.floatOf(a); ok {
		low, high = x, x
	} else if possible = unordered; g.op(a) == ir.FloatAbs {
		low = 0
	}
	if low < limit {
		possible |= less
	}
	if high > limit {
		possible |= greater
	}
	if low <= limit && limit <= high {
		possible |= equal
	}
	return cmp.Or(possible, unordered)
}

// nanTested gives x if v says whether x is a NaN, and otherwise none.
func (g *graph) nanTested(v value) value {
	if n := g.at(v); n.Op == ir.Compare && n.Aux.Condition() == ir.FloatUnordered && n.A == n.B {
		return n.A
	}
	return none
}

func (s *simplifier) rewriteFloat(inst *ir.Inst) value {
	t, a := inst.Type, s.at(inst.A).Inst
	x, xKnown := s.floatOf(inst.A)
	y, yKnown := s.floatOf(inst.B)
	switch inst.Op {
	case ir.Bitcast:
		if a.Op == ir.Const {
			return s.constant(t, int64(uint64(a.Bits())&maskOf(t)))
		}
		if a.Op == ir.Bitcast {
			return a.A
		}
	case ir.FloatNeg:
		if xKnown {
			return s.floatConstant(t, -x)
		}
		if a.Op == ir.FloatNeg {
			return a.A
		}
	case ir.FloatAbs:
		if xKnown {
			return s.floatConstant(t, math.Abs(x))
		}
	case ir.FloatToSigned:
		if xKnown && math.Abs(x) < math.Ldexp(1, int(bitsIn(t))-1) {
			return s.constant(t, int64(x))
		}
	case ir.Compare:
		if holds, known := s.facts.decide(s.graph, inst.Aux.Condition(), inst.A, inst.B); known {
			return s.boolean(holds)
		}
		if c := inst.Aux.Condition(); inst.A == inst.B && c&^1 == ir.FloatEqual {
			inst.Aux = ir.Aux(ir.FloatOrdered ^ c&1)
		}
	case ir.FloatMul:
		switch {
		case xKnown && !yKnown:
			return s.multiplyBy(inst.B, x)
		case yKnown && !xKnown:
			return s.multiplyBy(inst.A, y)
		}
	case ir.FloatDiv:
		// The reciprocal of a power of two is exact.
		if fraction, power := math.Frexp(y); yKnown && !xKnown && math.Abs(fraction) == 0.5 && power > -100 && power < 100 {
			return s.binary(ir.FloatMul, inst.A, s.floatConstant(t, 1/y))
		}
	case ir.FloatConvert:
		if a.Op == ir.FloatConvert && s.typeOf(a.A) == t && a.Type > t && !s.options.RoundingMath {
			return a.A
		}
	}
	if s.options.RoundingMath {
		return none
	}
	return s.foldRounded(inst)
}

// multiplyBy gives a simpler form of v times a constant, or none.
func (s *simplifier) multiplyBy(v value, factor float64) value {
	switch factor {
	case 1:
		if !s.options.RoundingMath {
			return v
		}
	case 2:
		return s.binary(ir.FloatAdd, v, v)
	}
	return none
}

// foldRounded evaluates an operation whose result depends on the rounding mode.
// A double has enough digits that rounding twice gives the right float.
func (s *simplifier) foldRounded(inst *ir.Inst) value {
	t := inst.Type
	if k, ok := s.constantOf(inst.A); ok && inst.Op == ir.SignedToFloat && k > -1<<53 && k < 1<<53 {
		return s.floatConstant(t, float64(k))
	}
	x, xKnown := s.floatOf(inst.A)
	y, yKnown := s.floatOf(inst.B)
	if !xKnown || !yKnown && inst.B != none {
		return none
	}
	switch inst.Op {
	case ir.FloatAdd:
		return s.floatConstant(t, x+y)
	case ir.FloatSub:
		return s.floatConstant(t, x-y)
	case ir.FloatMul:
		return s.floatConstant(t, x*y)
	case ir.FloatDiv:
		return s.floatConstant(t, x/y)
	case ir.FloatSqrt:
		return s.floatConstant(t, math.Sqrt(x))
	case ir.FloatConvert:
		return s.floatConstant(t, x)
	}
	return none
}
