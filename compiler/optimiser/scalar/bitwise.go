package scalar

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// The rules for logic and shifts.

func (s *simplifier) rewriteAnd(inst *ir.Inst) ir.Value {
	t := inst.Type
	k, ok := s.ConstantOf(inst.B)
	if !ok {
		if inst.A == inst.B {
			return inst.A
		}
		return ir.None
	}
	mask := uint64(k) & ssa.MaskOf(t)
	if analysis.PossibleBits(s.Graph, inst.A)&^mask == 0 {
		return inst.A
	}
	simpler := analysis.DemandedBits(s.Graph, inst.A, mask)
	if simpler != inst.A {
		return s.Binary(ir.And, simpler, inst.B)
	}
	if analysis.PossibleBits(s.Graph, inst.A)&mask == 0 {
		return s.Zero(t)
	}
	x, j, ok := s.WithConstant(inst.A, ir.And)
	if ok {
		return s.Immediate(ir.And, x, j&k)
	}
	_, j, ok = s.WithConstant(inst.A, ir.Or)
	if ok && j&k == k {
		return inst.B
	}
	for size := uint32(1); size < t.Size(); size *= 2 {
		if mask == ssa.LowBits(8*int64(size)) {
			return s.Extend(t, ssa.UnsignedWidth(size, t), inst.A)
		}
	}
	return ir.None
}

// rewriteOr handles Or and Xor.
func (s *simplifier) rewriteOr(inst *ir.Inst) ir.Value {
	a, isXor := s.At(inst.A).Inst, inst.Op == ir.Xor
	k, isConstant := s.ConstantOf(inst.B)
	switch {
	case isConstant && k == 0, inst.A == inst.B && !isXor:
		return inst.A
	case inst.A == inst.B:
		return s.Zero(inst.Type)
	case isXor && a.Op == ir.Xor && a.B == inst.B:
		return a.A
	case isXor && a.Op == ir.Xor && a.A == inst.B:
		return a.B
	case !isConstant:
		x := nanTested(s.Graph, inst.A)
		y := nanTested(s.Graph, inst.B)
		if !isXor && x != ir.None && s.TypeOf(x) == s.TypeOf(y) {
			return s.Compare(ir.FloatUnordered, x, y)
		}
		return s.rotation(inst)
	case k == -1 && isXor:
		return s.Unary(ir.Not, inst.Type, inst.A)
	case k == -1:
		return inst.B
	case k == 1 && isXor && a.Op == ir.Compare:
		return s.Compare(a.Aux.Condition().Negated(), a.A, a.B)
	case a.Op == inst.Op && s.Op(a.B) == ir.Const:
		return s.Binary(a.Op, a.A, s.Binary(a.Op, a.B, inst.B))
	case !isXor:
		simpler := analysis.DemandedBits(s.Graph, inst.A, ^uint64(k)&ssa.MaskOf(inst.Type))
		if simpler != inst.A {
			return s.Binary(ir.Or, simpler, inst.B)
		}
	}
	return ir.None
}

// rotation recognises two opposite shifts of one value that an Or, Xor or Add joins.
func (s *simplifier) rotation(inst *ir.Inst) ir.Value {
	left, right := s.At(inst.A).Inst, s.At(inst.B).Inst
	if left.Op != ir.Shl {
		left, right = right, left
	}
	if left.Op != ir.Shl || right.Op != ir.UnsignedShr || left.A != right.A {
		return ir.None
	}
	width := ssa.BitsIn(inst.Type)
	negates := func(a, b ir.Value) bool {
		n := s.At(a)
		return n.Op == ir.Neg && s.plainCount(n.A, width) == b ||
			n.Op == ir.Sub && s.plainCount(n.B, width) == b && s.IsConstant(n.A, width)
	}
	up, upKnown := s.ConstantOf(left.B)
	down, downKnown := s.ConstantOf(right.B)
	// With a count of zero, only an Or gives the value back.
	byConstants := upKnown && downKnown && up+down == width
	if byConstants || inst.Op == ir.Or && (negates(left.B, right.B) || negates(right.B, left.B)) {
		return s.Binary(ir.RotateRight, right.A, right.B)
	}
	return ir.None
}

// plainCount strips from a shift's count what does not change it modulo width.
func (s *simplifier) plainCount(count ir.Value, width int64) ir.Value {
	for {
		count = analysis.DemandedBits(s.Graph, count, uint64(width-1))
		n := s.At(count)
		if n.Op == ir.Extend || n.Op == ir.Truncate {
			count = n.A
		} else {
			return count
		}
	}
}

func (s *simplifier) rewriteShift(inst *ir.Inst) ir.Value {
	t, width := inst.Type, ssa.BitsIn(inst.Type)
	inst.B = s.plainCount(inst.B, width)
	k, ok := s.ConstantOf(inst.B)
	k &= width - 1
	switch {
	case ok && k == 0, s.IsConstant(inst.A, 0), s.IsConstant(inst.A, -1) && inst.Op >= ir.SignedShr:
		return inst.A
	case inst.Op == ir.SignedShr && analysis.IsNonNegative(s.Graph, inst.A):
		return s.Binary(ir.UnsignedShr, inst.A, inst.B)
	case !ok || inst.Op == ir.RotateRight:
		return ir.None
	}
	inst.B = s.Constant(ir.I32, k)
	kept := ssa.MaskOf(t) >> k
	if inst.Op != ir.Shl {
		kept <<= k
	}
	if analysis.PossibleBits(s.Graph, inst.A)&kept == 0 {
		return s.Zero(t)
	}
	simpler := analysis.DemandedBits(s.Graph, inst.A, kept)
	if simpler != inst.A {
		return s.Binary(inst.Op, simpler, inst.B)
	}
	a := s.At(inst.A).Inst
	j, innerKnown := int64(0), false
	if a.Op >= ir.Shl && a.Op <= ir.SignedShr {
		j, innerKnown = s.ConstantOf(a.B)
	}
	switch {
	case !innerKnown && inst.Op == ir.Shl:
		return s.scale(inst.A, 1<<k)
	case !innerKnown:
		return ir.None
	case a.Op == inst.Op && j+k < width:
		return s.Emit(ir.Inst{Op: a.Op, Type: t, Aux: a.Aux & inst.Aux, A: a.A, B: s.Constant(ir.I32, j+k)})
	case j != k || a.Op == inst.Op:
		return ir.None
	case inst.Op == ir.Shl:
		return s.Immediate(ir.And, a.A, -1<<k)
	case a.Op == ir.Shl && inst.Op == ir.UnsignedShr:
		return s.Immediate(ir.And, a.A, int64(ssa.MaskOf(t)>>k))
	case a.Op == ir.Shl && (width-k == 8 || width-k == 16 || width-k == 32):
		return s.Extend(t, ssa.UnsignedWidth(uint32(width-k)/8, t)-1, a.A) // its signed twin
	}
	return ir.None
}
