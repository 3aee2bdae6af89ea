package optimiser

import (
	"math"

	"gob/compiler/ir"
)

// The rules for floating point. Each gives the very bits that the machine
// would. Whatever yields an infinity or a NaN is left to raise its flag.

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
		if xKnown && yKnown && !math.IsNaN(x) && !math.IsNaN(y) {
			c := inst.Aux.Condition()
			holds := [...]bool{x == y, x < y, x > y, x <= y, x >= y, false}[(c-ir.FloatEqual)/2]
			return s.boolean(holds != (c&1 != 0))
		}
	case ir.FloatMul:
		if xKnown && !yKnown && x == 2 {
			return s.binary(ir.FloatAdd, inst.B, inst.B)
		}
		if yKnown && !xKnown && y == 2 {
			return s.binary(ir.FloatAdd, inst.A, inst.A)
		}
	case ir.FloatDiv:
		// The reciprocal of a power of two is exact.
		if fraction, power := math.Frexp(y); yKnown && !xKnown && math.Abs(fraction) == 0.5 && power > -100 && power < 100 {
			return s.binary(ir.FloatMul, inst.A, s.floatConstant(t, 1/y))
		}
	case ir.FloatConvert:
		if a.Op == ir.FloatConvert && s.typeOf(a.A) == t && a.Type > t {
			return a.A
		}
	}
	if s.options.RoundingMath {
		return none
	}
	return s.foldRounded(inst)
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
