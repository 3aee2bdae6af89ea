package scalar

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// The rules for integer comparisons and selects.

func (s *simplifier) rewriteCompare(inst *ir.Inst) ir.Value {
	c := inst.Aux.Condition()
	if s.Op(inst.A) == ir.Const {
		c, inst.A, inst.B = c.Swapped(), inst.B, inst.A
		inst.Aux = ir.Aux(c)
	}
	holds, known := s.facts.Decide(s.Graph, c, inst.A, inst.B)
	if known {
		return s.Boolean(holds)
	}
	a, b := s.At(inst.A).Inst, s.At(inst.B).Inst
	// Widening keeps both orders if it copies the sign, and the unsigned one otherwise.
	w := a.Aux.Width()
	if a.Op == ir.Extend && w >= ir.Signed32 && s.TypeOf(a.A) == ir.I32 {
		narrow := c
		if w == ir.Unsigned32 && c >= ir.SignedLess && c < ir.UnsignedLess {
			narrow += ir.UnsignedLess - ir.SignedLess
		}
		if b.Op == ir.Const && w.Apply(b.Bits()) == b.Bits() {
			return s.Compare(narrow, a.A, s.Constant(ir.I32, b.Bits()))
		}
		if b.Op == ir.Extend && b.Aux == a.Aux && s.TypeOf(b.A) == ir.I32 {
			return s.Compare(narrow, a.A, b.A)
		}
	}
	if b.Op == ir.Const {
		return s.compareWithConstant(c, inst.A, b.Bits())
	}
	if c <= ir.NotEqual && a.Op == ir.ByteSwap && b.Op == ir.ByteSwap {
		return s.Compare(c, a.A, b.A)
	}
	if c <= ir.NotEqual {
		x, j := s.SplitOffset(inst.A)
		y, k := s.SplitOffset(inst.B)
		if x == y {
			return s.Boolean(c.Holds(j, k))
		}
	}
	return ir.None
}

func (s *simplifier) compareWithConstant(c ir.Condition, v ir.Value, k int64) ir.Value {
	a := s.At(v).Inst
	zero := s.Zero(a.Type)
	switch {
	case k == 1 && c == ir.UnsignedLess, k == 0 && c == ir.UnsignedLessEqual:
		return s.Compare(ir.Equal, v, zero)
	case k == 1 && c == ir.UnsignedGreaterEqual, k == 0 && c == ir.UnsignedGreater:
		return s.Compare(ir.NotEqual, v, zero)
	case a.Op == ir.Select && s.Op(a.B) == ir.Const && s.Op(a.C) == ir.Const:
		then := s.Boolean(c.Holds(s.At(a.B).Bits(), k))
		otherwise := s.Boolean(c.Holds(s.At(a.C).Bits(), k))
		return s.Emit(ir.Inst{Op: ir.Select, Type: ir.I32, A: a.A, B: then, C: otherwise})
	case c > ir.NotEqual:
		return ir.None
	case a.Op == ir.ByteSwap:
		return s.Compare(c, a.A, s.Unary(ir.ByteSwap, a.Type, s.Constant(a.Type, k)))
	case k != 0:
		_, single := ssa.ExactLog2(k, a.Type)
		if single && analysis.PossibleBits(s.Graph, v) == uint64(k)&ssa.MaskOf(a.Type) {
			return s.Compare(c.Negated(), v, zero)
		}
	case a.Op == ir.Xor:
		return s.Compare(c, a.A, a.B)
	case a.Op == ir.Neg:
		return s.Compare(c, a.A, zero)
	case a.Op == ir.Sub && s.isThreeWay(a.A, a.B):
		return s.Compare(c, s.At(a.A).A, s.At(a.A).B)
	case a.Op == ir.Compare && c == ir.Equal:
		return s.Compare(a.Aux.Condition().Negated(), a.A, a.B)
	case c == ir.NotEqual && a.Type == ir.I32 && analysis.IsBoolean(s.Graph, v):
		return v
	case a.Op == ir.And && s.Op(a.B) == ir.Const:
		// A bit-field is tested where it lies.
		mask := s.At(a.B).Bits()
		x, n, ok := s.WithConstant(a.A, ir.UnsignedShr)
		if ok && n < 31 && mask > 0 && mask < 1<<(31-n) {
			return s.Compare(c, s.Immediate(ir.And, x, mask<<n), zero)
		}
	}
	return ir.None
}

// isThreeWay reports whether above and below are x > y and x < y, as unsigned numbers.
func (s *simplifier) isThreeWay(above, below ir.Value) bool {
	opposite := s.At(above).Inst
	opposite.Aux = ir.Aux(ir.UnsignedLess)
	return opposite.Op == ir.Compare && s.At(above).Aux.Condition() == ir.UnsignedGreater &&
		opposite == s.At(below).Inst
}

func (s *simplifier) rewriteSelect(inst *ir.Inst) ir.Value {
	condition, negated := s.plainCondition(inst.A)
	inst.A = condition
	if negated {
		inst.B, inst.C = inst.C, inst.B
	}
	holds, known := s.facts.Truth(s.Graph, condition)
	switch {
	case known && holds, inst.B == inst.C, s.Op(inst.C) == ir.Undefined:
		return inst.B
	case known, s.Op(inst.B) == ir.Undefined:
		return inst.C
	case !inst.Type.IsInt():
		return ir.None
	}
	// Values that differ by one need no choice.
	flag := func(c ir.Condition) ir.Value {
		v := s.Compare(c, condition, s.Zero(s.TypeOf(condition)))
		if inst.Type == ir.I64 {
			return s.Extend(ir.I64, ir.Unsigned32, v)
		}
		return v
	}
	then, otherwise := s.At(inst.B).Inst, s.At(inst.C).Inst
	bothConstant := then.Op == ir.Const && otherwise.Op == ir.Const
	switch {
	case bothConstant && then.Bits() == otherwise.Bits()+1,
		then.Op == ir.Add && then.A == inst.C && s.IsConstant(then.B, 1):
		return s.Binary(ir.Add, inst.C, flag(ir.NotEqual))
	case bothConstant && then.Bits()+1 == otherwise.Bits(),
		otherwise.Op == ir.Add && otherwise.A == inst.B && s.IsConstant(otherwise.B, 1):
		return s.Binary(ir.Add, inst.B, flag(ir.Equal))
	case inst.Type == ir.I32 && s.IsConstant(inst.C, 0) && analysis.IsBoolean(s.Graph, inst.B):
		return s.Binary(ir.And, flag(ir.NotEqual), inst.B)
	case inst.Type == ir.I32 && s.IsConstant(inst.B, 1) && analysis.IsBoolean(s.Graph, inst.C):
		return s.Binary(ir.Or, flag(ir.NotEqual), inst.C)
	}
	return ir.None
}
