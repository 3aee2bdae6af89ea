package scalar

import (
	"math"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// The rules for floating point. Each gives the very bits that the machine
// would, but for a signalling NaN without RoundingMath.
// Whatever yields an infinity or a NaN is left to raise its flag.

// nanTested gives x if v says whether x is a NaN, and otherwise none.
func nanTested(g *ssa.Graph, v ir.Value) ir.Value {
	n := g.At(v)
	if n.Op == ir.Compare && n.Aux.Condition() == ir.FloatUnordered && n.A == n.B {
		return n.A
	}
	return ir.None
}

func (s *simplifier) rewriteFloat(inst *ir.Inst) ir.Value {
	t, a := inst.Type, s.At(inst.A).Inst
	x, xKnown := s.FloatOf(inst.A)
	y, yKnown := s.FloatOf(inst.B)
	switch inst.Op {
	case ir.Bitcast:
		if a.Op == ir.Const {
			return s.Constant(t, int64(uint64(a.Bits())&ssa.MaskOf(t)))
		}
		if a.Op == ir.Bitcast {
			return a.A
		}
	case ir.FloatNeg:
		if xKnown {
			return s.FloatConstant(t, -x)
		}
		if a.Op == ir.FloatNeg {
			return a.A
		}
	case ir.FloatAbs:
		if xKnown {
			return s.FloatConstant(t, math.Abs(x))
		}
	case ir.FloatToSigned:
		if xKnown && math.Abs(x) < math.Ldexp(1, int(ssa.BitsIn(t))-1) {
			return s.Constant(t, int64(x))
		}
	case ir.Compare:
		holds, known := s.facts.Decide(s.Graph, inst.Aux.Condition(), inst.A, inst.B)
		if known {
			return s.Boolean(holds)
		}
		c := inst.Aux.Condition()
		if inst.A == inst.B && c&^1 == ir.FloatEqual {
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
		fraction, power := math.Frexp(y)
		if yKnown && !xKnown && math.Abs(fraction) == 0.5 && power > -100 && power < 100 {
			return s.Binary(ir.FloatMul, inst.A, s.FloatConstant(t, 1/y))
		}
	case ir.FloatConvert:
		if a.Op == ir.FloatConvert && s.TypeOf(a.A) == t && a.Type > t && !s.Options.RoundingMath {
			return a.A
		}
		if a.Op == ir.FloatAbs && !s.Options.RoundingMath { // (float)fabs(x) of a float
			widened := s.Inst(a.A)
			if widened.Op == ir.FloatConvert && s.TypeOf(widened.A) == t && a.Type > t {
				return s.Unary(ir.FloatAbs, t, widened.A)
			}
		}
	}
	if s.Options.RoundingMath {
		return ir.None
	}
	return s.foldRounded(inst)
}

// multiplyBy gives a simpler form of v times a constant, or none.
func (s *simplifier) multiplyBy(v ir.Value, factor float64) ir.Value {
	switch factor {
	case 1:
		if !s.Options.RoundingMath {
			return v
		}
	case 2:
		return s.Binary(ir.FloatAdd, v, v)
	}
	return ir.None
}

// foldRounded evaluates an operation whose result depends on the rounding mode.
// A double has enough digits that rounding twice gives the right float.
func (s *simplifier) foldRounded(inst *ir.Inst) ir.Value {
	t := inst.Type
	k, ok := s.ConstantOf(inst.A)
	if ok && inst.Op == ir.SignedToFloat && k > -1<<53 && k < 1<<53 {
		return s.FloatConstant(t, float64(k))
	}
	x, xKnown := s.FloatOf(inst.A)
	y, yKnown := s.FloatOf(inst.B)
	if !xKnown || !yKnown && inst.B != ir.None {
		return ir.None
	}
	switch inst.Op {
	case ir.FloatAdd:
		return s.FloatConstant(t, x+y)
	case ir.FloatSub:
		return s.FloatConstant(t, x-y)
	case ir.FloatMul:
		return s.FloatConstant(t, x*y)
	case ir.FloatDiv:
		return s.FloatConstant(t, x/y)
	case ir.FloatSqrt:
		return s.FloatConstant(t, math.Sqrt(x))
	case ir.FloatConvert:
		return s.FloatConstant(t, x)
	}
	return ir.None
}
