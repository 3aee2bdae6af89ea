package optimiser

import "gob/compiler/ir"

// The rules for integer comparisons and selects.

func (g *graph) boolean(holds bool) value {
	if holds {
		return g.constant(ir.I32, 1)
	}
	return g.zero(ir.I32)
}

func (s *simplifier) rewriteCompare(inst *ir.Inst) value {
	c := inst.Aux.Condition()
	if s.op(inst.A) == ir.Const {
		c, inst.A, inst.B = c.Swapped(), inst.B, inst.A
		inst.Aux = ir.Aux(c)
	}
	if holds, known := s.facts.decide(s.graph, c, inst.A, inst.B); known {
		return s.boolean(holds)
	}
	a, b := s.at(inst.A).Inst, s.at(inst.B).Inst
	// Widening keeps both orders if it copies the sign, and the unsigned one otherwise.
	if w := a.Aux.Width(); a.Op == ir.Extend && w >= ir.Signed32 && s.typeOf(a.A) == ir.I32 {
		narrow := c
		if w == ir.Unsigned32 && c >= ir.SignedLess && c < ir.UnsignedLess {
			narrow += ir.UnsignedLess - ir.SignedLess
		}
		if b.Op == ir.Const && w.Apply(b.Bits()) == b.Bits() {
			return s.compare(narrow, a.A, s.constant(ir.I32, b.Bits()))
		}
		if b.Op == ir.Extend && b.Aux == a.Aux && s.typeOf(b.A) == ir.I32 {
			return s.compare(narrow, a.A, b.A)
		}
	}
	if b.Op == ir.Const {
		return s.compareWithConstant(c, inst.A, b.Bits())
	}
	if c <= ir.NotEqual && a.Op == ir.ByteSwap && b.Op == ir.ByteSwap {
		return s.compare(c, a.A, b.A)
	}
	if c <= ir.NotEqual {
		x, j := s.splitOffset(inst.A)
		if y, k := s.splitOffset(inst.B); x == y {
			return s.boolean(c.Holds(j, k))
		}
	}
	return none
}

// splitOffset gives v as a value plus a constant, which may be zero.
func (g *graph) splitOffset(v value) (base value, offset int64) {
	if x, k, ok := g.withConstant(v, ir.Add); ok {
		return x, k
	}
	return v, 0
}

func (s *simplifier) compareWithConstant(c ir.Condition, v value, k int64) value {
	a := s.at(v).Inst
	zero := s.zero(a.Type)
	switch {
	case k == 1 && c == ir.UnsignedLess, k == 0 && c == ir.UnsignedLessEqual:
		return s.compare(ir.Equal, v, zero)
	case k == 1 && c == ir.UnsignedGreaterEqual, k == 0 && c == ir.UnsignedGreater:
		return s.compare(ir.NotEqual, v, zero)
	case a.Op == ir.Select && s.op(a.B) == ir.Const && s.op(a.C) == ir.Const:
		then, otherwise := s.boolean(c.Holds(s.at(a.B).Bits(), k)), s.boolean(c.Holds(s.at(a.C).Bits(), k))
		return s.emit(ir.Inst{Op: ir.Select, Type: ir.I32, A: a.A, B: then, C: otherwise})
	case c > ir.NotEqual:
		return none
	case a.Op == ir.ByteSwap:
		return s.compare(c, a.A, s.unary(ir.ByteSwap, a.Type, s.constant(a.Type, k)))
	case k != 0:
		if _, single := exponent(k, a.Type); single && s.possibleBits(v) == uint64(k)&maskOf(a.Type) {
			return s.compare(c.Negated(), v, zero)
		}
	case a.Op == ir.Xor:
		return s.compare(c, a.A, a.B)
	case a.Op == ir.Neg:
		return s.compare(c, a.A, zero)
	case a.Op == ir.Sub && s.isThreeWay(a.A, a.B):
		return s.compare(c, s.at(a.A).A, s.at(a.A).B)
	case a.Op == ir.Compare && c == ir.Equal:
		return s.compare(a.Aux.Condition().Negated(), a.A, a.B)
	case c == ir.NotEqual && a.Type == ir.I32 && s.isBoolean(v):
		return v
	case a.Op == ir.And && s.op(a.B) == ir.Const:
		// A bit-field is tested where it lies.
		mask := s.at(a.B).Bits()
		if x, n, ok := s.withConstant(a.A, ir.UnsignedShr); ok && n < 31 && mask > 0 && mask < 1<<(31-n) {
			return s.compare(c, s.immediate(ir.And, x, mask<<n), zero)
		}
	}
	return none
}

// isThreeWay reports whether above and below are x > y and x < y, as unsigned numbers.
func (s *simplifier) isThreeWay(above, below value) bool {
	opposite := s.at(above).Inst
	opposite.Aux = ir.Aux(ir.UnsignedLess)
	return opposite.Op == ir.Compare && s.at(above).Aux.Condition() == ir.UnsignedGreater && opposite == s.at(below).Inst
}

func (s *simplifier) rewriteSelect(inst *ir.Inst) value {
	condition, negated := s.plainCondition(inst.A)
	if inst.A = condition; negated {
		inst.B, inst.C = inst.C, inst.B
	}
	holds, known := s.facts.truth(s.graph, condition)
	switch {
	case known && holds, inst.B == inst.C, s.op(inst.C) == ir.Undefined:
		return inst.B
	case known, s.op(inst.B) == ir.Undefined:
		return inst.C
	case !inst.Type.IsInt():
		return none
	}
	// Values that differ by one need no choice.
	flag := func(c ir.Condition) value {
		v := s.compare(c, condition, s.zero(s.typeOf(condition)))
		if inst.Type == ir.I64 {
			return s.extend(ir.I64, ir.Unsigned32, v)
		}
		return v
	}
	then, otherwise := s.at(inst.B).Inst, s.at(inst.C).Inst
	bothConstant := then.Op == ir.Const && otherwise.Op == ir.Const
	switch {
	case bothConstant && then.Bits() == otherwise.Bits()+1, then.Op == ir.Add && then.A == inst.C && s.isConstant(then.B, 1):
		return s.binary(ir.Add, inst.C, flag(ir.NotEqual))
	case bothConstant && then.Bits()+1 == otherwise.Bits(), otherwise.Op == ir.Add && otherwise.A == inst.B && s.isConstant(otherwise.B, 1):
		return s.binary(ir.Add, inst.B, flag(ir.Equal))
	case inst.Type == ir.I32 && s.isConstant(inst.C, 0) && s.isBoolean(inst.B):
		return s.binary(ir.And, flag(ir.NotEqual), inst.B)
	case inst.Type == ir.I32 && s.isConstant(inst.B, 1) && s.isBoolean(inst.C):
		return s.binary(ir.Or, flag(ir.NotEqual), inst.C)
	}
	return none
}
