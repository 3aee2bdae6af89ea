package optimiser

import (
	"math/bits"

	"gob/compiler/ir"
)

// The rules for sums and products. They move constants outward, where those
// meet each other or become the offsets of loads and stores. A constant operand
// of a commutative operation is always B.

func noWrap(inst *ir.Inst) bool { return inst.Aux&ir.NoSignedWrap != 0 }

// exponent gives n if k, as an unsigned number of type t, is 1<<n.
func exponent(k int64, t ir.Type) (n int64, ok bool) {
	u := uint64(k) & maskOf(t)
	return int64(bits.TrailingZeros64(u)), bits.OnesCount64(u) == 1
}

// offsetPart matches the I64 v against a value plus a constant that an access could hold.
func (s *simplifier) offsetPart(v value) (x value, k int64, ok bool) {
	x, k, ok = s.withConstant(v, ir.Add)
	return x, k, ok && s.typeOf(v) == ir.I64 && fitsOffset(k)
}

func (s *simplifier) rewriteAdd(inst *ir.Inst) value {
	a, b := s.at(inst.A).Inst, s.at(inst.B).Inst
	if k, ok := s.constantOf(inst.B); ok {
		if k == 0 {
			return inst.A
		}
		if x, j, ok := s.withConstant(inst.A, ir.Add); ok {
			sum := ir.Inst{Op: ir.Add, Type: inst.Type, A: x, B: s.constant(inst.Type, j+k)}
			if fitsOffset(j) && fitsOffset(k) {
				sum.Aux = inst.Aux & a.Aux
			}
			return s.emit(sum)
		}
		if a.Op == ir.Sub && s.op(a.A) == ir.Const {
			return s.binary(ir.Sub, s.immediate(ir.Add, a.A, k), a.B)
		}
		return none
	}
	if x, k, ok := s.offsetPart(inst.A); ok {
		return s.immediate(ir.Add, s.binary(ir.Add, x, inst.B), k)
	}
	if y, k, ok := s.offsetPart(inst.B); ok {
		return s.immediate(ir.Add, s.binary(ir.Add, inst.A, y), k)
	}
	switch {
	case a.Op == ir.Sub && a.B == inst.B:
		return a.A
	case b.Op == ir.Sub && b.B == inst.A:
		return b.A
	case b.Op == ir.Neg && s.rootOf(inst.A) == none: // rootOf cannot follow a Sub
		return s.binary(ir.Sub, inst.A, b.A)
	}
	return s.rotation(inst)
}

func (s *simplifier) rewriteSub(inst *ir.Inst) value {
	a, b := s.at(inst.A).Inst, s.at(inst.B).Inst
	switch {
	case b.Op == ir.Const:
		sum := ir.Inst{Op: ir.Add, Type: inst.Type, A: inst.A, B: s.constant(inst.Type, -b.Bits())}
		if fitsOffset(b.Bits()) {
			sum.Aux = inst.Aux
		}
		return s.emit(sum)
	case inst.A == inst.B:
		return s.zero(inst.Type)
	case s.isConstant(inst.A, 0):
		return s.emit(ir.Inst{Op: ir.Neg, Type: inst.Type, Aux: inst.Aux, A: inst.B})
	case b.Op == ir.Neg:
		return s.binary(ir.Add, inst.A, b.A)
	case a.Op == ir.Add && a.A == inst.B:
		return a.B
	case a.Op == ir.Add && a.B == inst.B:
		return a.A
	case b.Op == ir.Sub && b.A == inst.A:
		return b.B
	case b.Op == ir.Add && b.A == inst.A:
		return s.unary(ir.Neg, inst.Type, b.B)
	}
	if y, k, ok := s.withConstant(inst.B, ir.Add); ok && (a.Op == ir.Const || a.Op == ir.Add && s.op(a.B) == ir.Const && (a.A == y || inst.Type == ir.I64)) {
		return s.binary(ir.Sub, s.immediate(ir.Add, inst.A, -k), y)
	}
	return none
}

func (s *simplifier) rewriteMul(inst *ir.Inst) value {
	k, ok := s.constantOf(inst.B)
	switch {
	case !ok:
		return none
	case k == 0:
		return inst.B
	case k == -1:
		return s.unary(ir.Neg, inst.Type, inst.A)
	}
	if n, ok := exponent(k, inst.Type); ok {
		shift := ir.Inst{Op: ir.Shl, Type: inst.Type, A: inst.A, B: s.constant(ir.I32, n)}
		if k > 0 {
			shift.Aux = inst.Aux
		}
		return s.emit(shift)
	}
	return s.scale(inst.A, k)
}

// scale gives a simpler form of v times k, or none.
func (s *simplifier) scale(v value, k int64) value {
	if x, j, ok := s.withConstant(v, ir.Mul); ok {
		return s.immediate(ir.Mul, x, j*k)
	}
	if x, n, ok := s.withConstant(v, ir.Shl); ok && k&(k-1) != 0 {
		return s.immediate(ir.Mul, x, k<<n)
	}
	if x, j, ok := s.offsetPart(v); ok && fitsOffset(k) && fitsOffset(j*k) {
		return s.immediate(ir.Add, s.immediate(ir.Mul, x, k), j*k)
	}
	return none
}

func (s *simplifier) rewriteExtend(inst *ir.Inst) value {
	t, w := inst.Type, inst.Aux.Width()
	size := w.Bytes(t)
	covered := lowBits(8 * int64(size))
	inst.A = s.forBits(inst.A, covered)
	a := s.at(inst.A).Inst
	inner := a.Aux.Width()
	switch {
	case a.Op == ir.Const:
		return s.constant(t, w.Apply(a.Bits()))
	case a.Op == ir.Truncate, a.Op == ir.Extend && inner.Bytes(a.Type) >= size:
		return s.extend(t, w, a.A)
	case a.Op == ir.Extend && (w.IsSigned() || !inner.IsSigned()):
		return s.extend(t, inner, a.A)
	case a.Op == ir.Add && noWrap(&a) && a.Type == ir.I32 && w == ir.Signed32 && s.op(a.B) == ir.Const:
		return s.emit(ir.Inst{Op: ir.Add, Type: t, Aux: a.Aux, A: s.extend(t, w, a.A), B: s.constant(t, s.at(a.B).Bits())})
	}
	possible := s.possibleBits(inst.A)
	if w.IsSigned() && possible&covered <= covered>>1 {
		return s.extend(t, unsignedWidth(size, t), inst.A)
	}
	// The operand may be widened this way already.
	if !w.IsSigned() && possible <= covered || a.Op == ir.Load && w.IsSigned() && inner.IsSigned() && inner <= w {
		switch {
		case a.Type == t:
			return inst.A
		case t == ir.I32:
			return s.unary(ir.Truncate, t, inst.A)
		case w.IsSigned():
			inst.Aux = ir.Aux(ir.Signed32)
		default:
			inst.Aux = ir.Aux(ir.Unsigned32)
		}
	}
	return none
}

func (s *simplifier) rewriteTruncate(inst *ir.Inst) value {
	inst.A = s.forBits(inst.A, maskOf(ir.I32))
	isNarrow := func(v value) bool {
		return s.op(v) == ir.Const || s.op(v) == ir.Extend && s.typeOf(s.at(v).A) == ir.I32
	}
	switch a := s.at(inst.A).Inst; a.Op {
	case ir.Const:
		return s.constant(ir.I32, a.Bits())
	case ir.Extend:
		if a.Aux.Width() < ir.Signed32 {
			return s.extend(ir.I32, a.Aux.Width(), a.A)
		}
		return s.reinterpret(a.A, 0, ir.I32, ir.Full)
	case ir.Add, ir.Sub, ir.And, ir.Or, ir.Xor:
		if isNarrow(a.A) && isNarrow(a.B) {
			return s.binary(a.Op, s.unary(ir.Truncate, ir.I32, a.A), s.unary(ir.Truncate, ir.I32, a.B))
		}
	}
	return none
}
