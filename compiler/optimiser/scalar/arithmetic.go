package scalar

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/alias"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// The rules for sums and products. They move constants outward, where those
// meet each other or become the offsets of loads and stores. A constant operand
// of a commutative operation is always B.

// offsetPart matches the I64 v against a value plus a constant that an access could hold.
func (s *simplifier) offsetPart(v ir.Value) (x ir.Value, k int64, ok bool) {
	x, k, ok = s.WithConstant(v, ir.Add)
	return x, k, ok && s.TypeOf(v) == ir.I64 && ssa.FitsOffset(k)
}

func (s *simplifier) rewriteAdd(inst *ir.Inst) ir.Value {
	a, b := s.At(inst.A).Inst, s.At(inst.B).Inst
	k, ok := s.ConstantOf(inst.B)
	if ok {
		if k == 0 {
			return inst.A
		}
		x, j, ok := s.WithConstant(inst.A, ir.Add)
		if ok {
			sum := ir.Inst{Op: ir.Add, Type: inst.Type, A: x, B: s.Constant(inst.Type, j+k)}
			if ssa.FitsOffset(j) && ssa.FitsOffset(k) {
				sum.Aux = inst.Aux & a.Aux
			}
			return s.Emit(sum)
		}
		if a.Op == ir.Sub && s.Op(a.A) == ir.Const {
			return s.Binary(ir.Sub, s.Immediate(ir.Add, a.A, k), a.B)
		}
		return ir.None
	}
	x, k, ok := s.offsetPart(inst.A)
	if ok {
		return s.Immediate(ir.Add, s.Binary(ir.Add, x, inst.B), k)
	}
	y, k, ok := s.offsetPart(inst.B)
	if ok {
		return s.Immediate(ir.Add, s.Binary(ir.Add, inst.A, y), k)
	}
	switch {
	case a.Op == ir.Sub && a.B == inst.B:
		return a.A
	case b.Op == ir.Sub && b.B == inst.A:
		return b.A
	case b.Op == ir.Neg && alias.RootOf(s.Graph, inst.A) == ir.None: // RootOf cannot follow a Sub
		return s.Binary(ir.Sub, inst.A, b.A)
	}
	return s.rotation(inst)
}

func (s *simplifier) rewriteSub(inst *ir.Inst) ir.Value {
	a, b := s.At(inst.A).Inst, s.At(inst.B).Inst
	switch {
	case b.Op == ir.Const:
		sum := ir.Inst{Op: ir.Add, Type: inst.Type, A: inst.A, B: s.Constant(inst.Type, -b.Bits())}
		if ssa.FitsOffset(b.Bits()) {
			sum.Aux = inst.Aux
		}
		return s.Emit(sum)
	case inst.A == inst.B:
		return s.Zero(inst.Type)
	case s.IsConstant(inst.A, 0):
		return s.Emit(ir.Inst{Op: ir.Neg, Type: inst.Type, Aux: inst.Aux, A: inst.B})
	case b.Op == ir.Neg:
		return s.Binary(ir.Add, inst.A, b.A)
	case a.Op == ir.Add && a.A == inst.B:
		return a.B
	case a.Op == ir.Add && a.B == inst.B:
		return a.A
	case b.Op == ir.Sub && b.A == inst.A:
		return b.B
	case b.Op == ir.Add && b.A == inst.A:
		return s.Unary(ir.Neg, inst.Type, b.B)
	}
	y, k, ok := s.WithConstant(inst.B, ir.Add)
	if ok && (a.Op == ir.Const || a.Op == ir.Add && s.Op(a.B) == ir.Const && (a.A == y || inst.Type == ir.I64)) {
		return s.Binary(ir.Sub, s.Immediate(ir.Add, inst.A, -k), y)
	}
	return ir.None
}

func (s *simplifier) rewriteMul(inst *ir.Inst) ir.Value {
	k, ok := s.ConstantOf(inst.B)
	switch {
	case !ok:
		return ir.None
	case k == 0:
		return inst.B
	case k == -1:
		return s.Unary(ir.Neg, inst.Type, inst.A)
	}
	n, ok := ssa.ExactLog2(k, inst.Type)
	if ok {
		shift := ir.Inst{Op: ir.Shl, Type: inst.Type, A: inst.A, B: s.Constant(ir.I32, n)}
		if k > 0 {
			shift.Aux = inst.Aux
		}
		return s.Emit(shift)
	}
	return s.scale(inst.A, k)
}

// scale gives a simpler form of v times k, or none.
func (s *simplifier) scale(v ir.Value, k int64) ir.Value {
	x, j, ok := s.WithConstant(v, ir.Mul)
	if ok {
		return s.Immediate(ir.Mul, x, j*k)
	}
	x, n, ok := s.WithConstant(v, ir.Shl)
	if ok && k&(k-1) != 0 {
		return s.Immediate(ir.Mul, x, k<<n)
	}
	difference := s.At(v).Inst
	if difference.Op == ir.Sub && difference.Type == ir.I64 { // the neighbours of a[j - i] then share an address
		j, ok = s.ConstantOf(difference.A)
		if ok && ssa.FitsOffset(j) && ssa.FitsOffset(k) && ssa.FitsOffset(j*k) {
			return s.Immediate(ir.Add, s.Immediate(ir.Mul, s.Unary(ir.Neg, ir.I64, difference.B), k), j*k)
		}
	}
	x, j, ok = s.offsetPart(v)
	if ok && ssa.FitsOffset(k) && ssa.FitsOffset(j*k) {
		return s.Immediate(ir.Add, s.Immediate(ir.Mul, x, k), j*k)
	}
	return ir.None
}

func (s *simplifier) rewriteExtend(inst *ir.Inst) ir.Value {
	t, w := inst.Type, inst.Aux.Width()
	size := w.Bytes(t)
	covered := ssa.LowBits(8 * int64(size))
	inst.A = analysis.DemandedBits(s.Graph, inst.A, covered)
	a := s.At(inst.A).Inst
	inner := a.Aux.Width()
	switch {
	case a.Op == ir.Const:
		return s.Constant(t, w.Apply(a.Bits()))
	case a.Op == ir.Truncate, a.Op == ir.Extend && inner.Bytes(a.Type) >= size:
		return s.Extend(t, w, a.A)
	case a.Op == ir.Extend && (w.IsSigned() || !inner.IsSigned()):
		return s.Extend(t, inner, a.A)
	case a.Op == ir.Add && ssa.HasNoWrap(&a) && a.Type == ir.I32 && w == ir.Signed32 && s.Op(a.B) == ir.Const:
		return s.Emit(ir.Inst{
			Op: ir.Add, Type: t, Aux: a.Aux, A: s.Extend(t, w, a.A), B: s.Constant(t, s.At(a.B).Bits()),
		})
	}
	possible := analysis.PossibleBits(s.Graph, inst.A)
	if w.IsSigned() && possible&covered <= covered>>1 {
		return s.Extend(t, ssa.UnsignedWidth(size, t), inst.A)
	}
	// The operand may be widened this way already.
	if !w.IsSigned() && possible <= covered || a.Op == ir.Load && w.IsSigned() && inner.IsSigned() && inner <= w {
		switch {
		case a.Type == t:
			return inst.A
		case t == ir.I32:
			return s.Unary(ir.Truncate, t, inst.A)
		case w.IsSigned():
			inst.Aux = ir.Aux(ir.Signed32)
		default:
			inst.Aux = ir.Aux(ir.Unsigned32)
		}
	}
	return ir.None
}

func (s *simplifier) rewriteTruncate(inst *ir.Inst) ir.Value {
	inst.A = analysis.DemandedBits(s.Graph, inst.A, ssa.MaskOf(ir.I32))
	isNarrow := func(v ir.Value) bool {
		return s.Op(v) == ir.Const || s.Op(v) == ir.Extend && s.TypeOf(s.At(v).A) == ir.I32
	}
	a := s.At(inst.A).Inst
	switch a.Op {
	case ir.Const:
		return s.Constant(ir.I32, a.Bits())
	case ir.Extend:
		if a.Aux.Width() < ir.Signed32 {
			return s.Extend(ir.I32, a.Aux.Width(), a.A)
		}
		return s.Reinterpret(a.A, 0, ir.I32, ir.Full)
	case ir.Add, ir.Sub, ir.And, ir.Or, ir.Xor:
		if isNarrow(a.A) && isNarrow(a.B) {
			return s.Binary(a.Op, s.Unary(ir.Truncate, ir.I32, a.A), s.Unary(ir.Truncate, ir.I32, a.B))
		}
	}
	return ir.None
}
