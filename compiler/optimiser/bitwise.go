package optimiser

import "gob/compiler/ir"

// The rules for logic and shifts.

func (s *simplifier) rewriteAnd(inst *ir.Inst) value {
	t := inst.Type
	k, ok := s.constantOf(inst.B)
	if !ok {
		if inst.A == inst.B {
			return inst.A
		}
		return none
	}
	mask := uint64(k) & maskOf(t)
	if s.possibleBits(inst.A)&^mask == 0 {
		return inst.A
	}
	if simpler := s.forBits(inst.A, mask); simpler != inst.A {
		return s.binary(ir.And, simpler, inst.B)
	}
	if s.possibleBits(inst.A)&mask == 0 {
		return s.zero(t)
	}
	if x, j, ok := s.withConstant(inst.A, ir.And); ok {
		return s.immediate(ir.And, x, j&k)
	}
	if _, j, ok := s.withConstant(inst.A, ir.Or); ok && j&k == k {
		return inst.B
	}
	for size := uint32(1); size < t.Size(); size *= 2 {
		if mask == lowBits(8*int64(size)) {
			return s.extend(t, unsignedWidth(size, t), inst.A)
		}
	}
	return none
}

// rewriteOr handles Or and Xor.
func (s *simplifier) rewriteOr(inst *ir.Inst) value {
	a, isXor := s.at(inst.A).Inst, inst.Op == ir.Xor
	k, isConstant := s.constantOf(inst.B)
	switch {
	case isConstant && k == 0, inst.A == inst.B && !isXor:
		return inst.A
	case inst.A == inst.B:
		return s.zero(inst.Type)
	case isXor && a.Op == ir.Xor && a.B == inst.B:
		return a.A
	case isXor && a.Op == ir.Xor && a.A == inst.B:
		return a.B
	case !isConstant:
		if x, y := s.nanTested(inst.A), s.nanTested(inst.B); !isXor && x != none && s.typeOf(x) == s.typeOf(y) {
			return s.compare(ir.FloatUnordered, x, y)
		}
		return s.rotation(inst)
	case k == -1 && isXor:
		return s.unary(ir.Not, inst.Type, inst.A)
	case k == -1:
		return inst.B
	case k == 1 && isXor && a.Op == ir.Compare:
		return s.compare(a.Aux.Condition().Negated(), a.A, a.B)
	case a.Op == inst.Op && s.op(a.B) == ir.Const:
		return s.binary(a.Op, a.A, s.binary(a.Op, a.B, inst.B))
	case !isXor:
		if simpler := s.forBits(inst.A, ^uint64(k)&maskOf(inst.Type)); simpler != inst.A {
			return s.binary(ir.Or, simpler, inst.B)
		}
	}
	return none
}

// rotation recognises two opposite shifts of one value that an Or, Xor or Add joins.
func (s *simplifier) rotation(inst *ir.Inst) value {
	left, right := s.at(inst.A).Inst, s.at(inst.B).Inst
	if left.Op != ir.Shl {
		left, right = right, left
	}
	if left.Op != ir.Shl || right.Op != ir.UnsignedShr || left.A != right.A {
		return none
	}
	width := bitsIn(inst.Type)
	negates := func(a, b value) bool {
		n := s.at(a)
		return n.Op == ir.Neg && s.plainCount(n.A, width) == b || n.Op == ir.Sub && s.plainCount(n.B, width) == b && s.isConstant(n.A, width)
	}
	up, upKnown := s.constantOf(left.B)
	down, downKnown := s.constantOf(right.B)
	// With a count of zero, only an Or gives the value back.
	if upKnown && downKnown && up+down == width || inst.Op == ir.Or && (negates(left.B, right.B) || negates(right.B, left.B)) {
		return s.binary(ir.RotateRight, right.A, right.B)
	}
	return none
}

// plainCount strips from a shift's count what does not change it modulo width.
func (s *simplifier) plainCount(count value, width int64) value {
	for {
		count = s.forBits(count, uint64(width-1))
		if n := s.at(count); n.Op == ir.Extend || n.Op == ir.Truncate {
			count = n.A
		} else {
			return count
		}
	}
}

func (s *simplifier) rewriteShift(inst *ir.Inst) value {
	t, width := inst.Type, bitsIn(inst.Type)
	inst.B = s.plainCount(inst.B, width)
	k, ok := s.constantOf(inst.B)
	k &= width - 1
	switch {
	case ok && k == 0, s.isConstant(inst.A, 0), s.isConstant(inst.A, -1) && inst.Op >= ir.SignedShr:
		return inst.A
	case inst.Op == ir.SignedShr && s.isNonNegative(inst.A):
		return s.binary(ir.UnsignedShr, inst.A, inst.B)
	case !ok || inst.Op == ir.RotateRight:
		return none
	}
	inst.B = s.constant(ir.I32, k)
	kept := maskOf(t) >> k
	if inst.Op != ir.Shl {
		kept <<= k
	}
	if s.possibleBits(inst.A)&kept == 0 {
		return s.zero(t)
	}
	if simpler := s.forBits(inst.A, kept); simpler != inst.A {
		return s.binary(inst.Op, simpler, inst.B)
	}
	a := s.at(inst.A).Inst
	j, innerKnown := int64(0), false
	if a.Op >= ir.Shl && a.Op <= ir.SignedShr {
		j, innerKnown = s.constantOf(a.B)
	}
	switch {
	case !innerKnown && inst.Op == ir.Shl:
		return s.scale(inst.A, 1<<k)
	case !innerKnown:
		return none
	case a.Op == inst.Op && j+k < width:
		return s.emit(ir.Inst{Op: a.Op, Type: t, Aux: a.Aux & inst.Aux, A: a.A, B: s.constant(ir.I32, j+k)})
	case j != k || a.Op == inst.Op:
		return none
	case inst.Op == ir.Shl:
		return s.immediate(ir.And, a.A, -1<<k)
	case a.Op == ir.Shl && inst.Op == ir.UnsignedShr:
		return s.immediate(ir.And, a.A, int64(maskOf(t)>>k))
	case a.Op == ir.Shl && (width-k == 8 || width-k == 16 || width-k == 32):
		return s.extend(t, unsignedWidth(uint32(width-k)/8, t)-1, a.A) // its signed twin
	}
	return none
}
