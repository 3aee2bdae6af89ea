package riscv64

import (
	"math"
	"math/bits"

	"gob/compiler/arch/riscv64/rv"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

func widthOf(t ir.Type) int64 { return 8 * int64(t.Size()) }

// constantSecond puts a constant operand of a commutative instruction second.
func (s *selector) constantSecond(inst *ir.Inst) (a, b ir.Value) {
	_, ok := s.Const(inst.A)
	if ok && inst.Op != ir.Sub {
		return inst.B, inst.A
	}
	return inst.A, inst.B
}

// selectSum adds or subtracts in type t, which may be narrower than the instruction's.
func (s *selector) selectSum(dst mir.Reg, t ir.Type, inst *ir.Inst) {
	a, b := s.constantSecond(inst)
	c, isConstant := s.Const(b)
	op, addImm := sized{rv.ADDW, rv.ADD}.of(t), sized{rv.ADDIW, rv.ADDI}.of(t)
	if inst.Op == ir.Sub {
		op, c = direct[ir.Sub].of(t), -c
	}
	switch {
	case isConstant && t == ir.I64 && s.isAnchored(a, c):
		s.addressOf(dst, s.anchored(a, c))
	case isConstant && rv.IsImm(c):
		s.withImm(addImm, dst, s.low(a), c)
	case isConstant && rv.IsImm(c-c/2) && !s.InLoop():
		s.withImm(addImm, dst, s.stepImm(rv.ADDI, s.low(a), c/2), c-c/2)
	default:
		s.emit(op, dst, s.low(a), s.low(b))
	}
}

var logicalOps = [ir.OpCount]struct{ registers, constant rv.Op }{
	ir.And: {rv.AND, rv.ANDI}, ir.Or: {rv.OR, rv.ORI}, ir.Xor: {rv.XOR, rv.XORI},
}

func (s *selector) selectLogical(dst mir.Reg, inst *ir.Inst) {
	ops := logicalOps[inst.Op]
	a, b := s.constantSecond(inst)
	c, isConstant := s.Const(b)
	isMask := isConstant && inst.Op == ir.And
	if isMask && c >= 0 {
		a = s.untruncated(a) // the mask clears the upper half
	}
	switch {
	case isMask && c > 0 && c&(c+1) == 0 && s.extract(dst, a, int64(bits.Len64(uint64(c))), false):
	case isConstant && rv.IsImm(c):
		s.withImm(ops.constant, dst, s.Reg(a), c)
	case isMask && c > 0 && c&(c+1) == 0 && !s.InLoop():
		s.field(dst, s.Reg(a), 0, int64(bits.Len64(uint64(c))), false)
	case isMask && c < 0 && -c&(-c-1) == 0 && c < math.MinInt32 && !s.InLoop():
		zeros := int64(bits.TrailingZeros64(uint64(c)))
		s.withImm(rv.SLLI, dst, s.stepImm(rv.SRLI, s.Reg(a), zeros), zeros)
	default:
		s.emit(ops.registers, dst, s.Reg(a), s.Reg(b))
	}
}

// field extends the width bits of src that start at position.
func (s *selector) field(dst, src mir.Reg, position, width int64, signed bool) {
	down, downW := rv.SRLI, rv.SRLIW
	if signed {
		down, downW = rv.SRAI, rv.SRAIW
	}
	switch {
	case position == 0 && !signed && rv.IsImm(1<<width-1):
		s.withImm(rv.ANDI, dst, src, 1<<width-1)
	case position+width == 64:
		s.withImm(down, dst, src, position)
	case position+width == 32 && (position > 0 || signed):
		s.withImm(downW, dst, src, position)
	default:
		s.withImm(down, dst, s.stepImm(rv.SLLI, src, 64-position-width), 64-width)
	}
}

// extract extends the low bits of v, if it is a right shift by a constant that that can absorb.
func (s *selector) extract(dst mir.Reg, v ir.Value, width int64, signed bool) bool {
	inst := s.Sole(v)
	if inst.Op != ir.UnsignedShr && inst.Op != ir.SignedShr {
		return false
	}
	count, ok := s.Const(inst.B)
	if !ok || count <= 0 || count+width > widthOf(inst.Type) {
		return false
	}
	s.field(dst, s.low(inst.A), count, width, signed)
	return true
}

var shiftOps = [ir.OpCount]struct{ registers, constant sized }{
	ir.Shl:         {sized{rv.SLLW, rv.SLL}, sized{rv.SLLIW, rv.SLLI}},
	ir.UnsignedShr: {sized{rv.SRLW, rv.SRL}, sized{rv.SRLIW, rv.SRLI}},
	ir.SignedShr:   {sized{rv.SRAW, rv.SRA}, sized{rv.SRAIW, rv.SRAI}},
}

func (s *selector) selectShift(dst mir.Reg, inst *ir.Inst) {
	ops, t := shiftOps[inst.Op], inst.Type
	count, isConstant := s.Const(inst.B)
	if !isConstant {
		s.emit(ops.registers.of(t), dst, s.low(inst.A), s.shiftCount(inst.B))
		return
	}
	count &= widthOf(t) - 1

	// An extension without a sign goes up and down, and can stop on its way down.
	inner := s.Shared(inst.A)
	if inst.Op == ir.Shl && inner.Op == ir.Extend && inner.Aux.Width() >= ir.Unsigned16 && s.Load(inner.A) == nil {
		w := inner.Aux.Width()
		width := 8 * int64(w.Bytes(t))
		if !w.IsSigned() && width+count < widthOf(t) && s.activeBits(inner.A) >= width {
			s.withImm(rv.SRLI, dst, s.stepImm(rv.SLLI, s.low(inner.A), 64-width), 64-width-count)
			return
		}
	}
	s.withImm(ops.constant.of(t), dst, s.low(inst.A), count)
}

// shiftCount looks through what changes none of the six bits that a shift reads.
func (s *selector) shiftCount(v ir.Value) mir.Reg {
	inst := s.Sole(v)
	if inst.Op == ir.Extend {
		v = inst.A
	}
	return s.low(v)
}

// activeBits bounds the bits of v, as it is in its register, below the zeros that lead it.
func (s *selector) activeBits(v ir.Value) int64 {
	const depth = 4
	return s.activeBitsWithin(v, depth)
}

func (s *selector) activeBitsWithin(v ir.Value, depth int) int64 {
	const unknown = 64
	inst := s.Def(v)
	if depth == 0 {
		return unknown
	}
	of := func(operand ir.Value) int64 { return s.activeBitsWithin(operand, depth-1) }
	active := int64(unknown)
	switch inst.Op {
	case ir.Const:
		active = int64(bits.Len64(uint64(inst.Bits())))
	case ir.Compare:
		active = 1
	case ir.LeadingZeros, ir.TrailingZeros: // whatever they make of zero, nothing may depend on it
		active = 7
	case ir.Load, ir.Extend:
		w := inst.Aux.Width()
		if w != ir.Full && !w.IsSigned() {
			active = 8 * int64(w.Bytes(ir.I64))
		}
	case ir.Truncate, ir.UnsignedDiv, ir.UnsignedRem:
		active = of(inst.A)
	case ir.And:
		active = min(of(inst.A), of(inst.B))
	case ir.Or, ir.Xor:
		active = max(of(inst.A), of(inst.B))
	case ir.Add:
		active = max(of(inst.A), of(inst.B)) + 1
	case ir.Shl, ir.UnsignedShr:
		count, ok := s.Const(inst.B)
		count &= widthOf(inst.Type) - 1
		switch {
		case inst.Op == ir.UnsignedShr && ok:
			active = max(min(of(inst.A), widthOf(inst.Type))-count, 0)
		case inst.Op == ir.UnsignedShr:
			active = of(inst.A)
		case ok:
			active = of(inst.A) + count
		}
	}
	if active >= widthOf(inst.Type) {
		return unknown
	}
	return active
}

func (s *selector) selectExtend(dst mir.Reg, inst *ir.Inst) {
	w, t := inst.Aux.Width(), inst.Type
	load := s.Load(inst.A)
	if load != nil {
		loaded := load.Aux.Width()
		switch {
		case loaded.Bytes(load.Type) >= w.Bytes(t): // the low bytes come first
			s.selectLoad(dst, t, w, load)
			return
		case w.IsSigned() || !loaded.IsSigned():
			s.selectLoad(dst, t, loaded, load)
			return
		}
	}
	width := 8 * int64(w.Bytes(t))
	active := s.activeBits(inst.A)
	switch {
	case active < width || active == width && !w.IsSigned():
		s.Move(dst, s.Reg(inst.A), t)
	case !s.extract(dst, s.untruncated(inst.A), width, w.IsSigned()):
		s.field(dst, s.low(inst.A), 0, width, w.IsSigned())
	}
}

func (s *selector) selectTruncate(dst mir.Reg, v ir.Value) {
	def, load := s.Def(v), s.Load(v)
	isNarrow := (def.Op == ir.Extend || def.Op == ir.Load) && def.Aux.Width().IsSigned()
	sum := s.Sole(v)
	switch {
	case isNarrow || s.activeBits(v) < 32:
		s.Move(dst, s.Reg(v), ir.I32)
	case load != nil:
		s.selectLoad(dst, ir.I32, ir.Full, load)
	case sum.Op == ir.Add || sum.Op == ir.Sub:
		s.selectSum(dst, ir.I32, sum)
	case !s.extract(dst, v, 32, true):
		s.emit(rv.SEXTW, dst, s.Reg(v))
	}
}
