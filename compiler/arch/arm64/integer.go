package arm64

import (
	"math/bits"

	"gob/compiler/arch/arm64/a64"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// modified is a value with the shift or extension that an instruction can apply on the way in.
type modified struct {
	value    ir.Value
	modifier a64.Modifier
	amount   uint8
}

var (
	shifts = [ir.OpCount]a64.Modifier{
		ir.Shl: a64.ShiftLSL, ir.UnsignedShr: a64.ShiftLSR, ir.SignedShr: a64.ShiftASR, ir.RotateRight: a64.ShiftROR,
	}
	shiftOps = [...]a64.Op{
		a64.ShiftLSL: a64.LSL, a64.ShiftLSR: a64.LSR, a64.ShiftASR: a64.ASR, a64.ShiftROR: a64.ROR,
	}
	extensions = [...]a64.Modifier{
		ir.Signed8: a64.ExtendSXTB, ir.Unsigned8: a64.ExtendUXTB, ir.Signed16: a64.ExtendSXTH,
		ir.Unsigned16: a64.ExtendUXTH, ir.Signed32: a64.ExtendSXTW, ir.Unsigned32: a64.ExtendUXTW,
	}
)

// constantShift gives the count of a shift by a constant.
func (s *selector) constantShift(inst *ir.Inst) (count uint8, ok bool) {
	if shifts[inst.Op] == 0 {
		return 0, false
	}
	c, ok := s.Const(inst.B)
	return uint8(c) & (8*sizeOf(inst.Type) - 1), ok
}

// shifted looks through a shift of v by a constant.
func (s *selector) shifted(v ir.Value, rotation bool) modified {
	inst := s.Shared(v)
	count, ok := s.constantShift(inst)
	if ok && (rotation || inst.Op != ir.RotateRight) {
		return modified{inst.A, shifts[inst.Op], count}
	}
	return modified{value: v}
}

// extended is shifted, but also looks through an extension under a small left shift.
func (s *selector) extended(v ir.Value) modified {
	m := s.shifted(v, false)
	inst := s.Shared(m.value)
	if inst.Op == ir.Extend && (m.modifier == 0 || m.modifier == a64.ShiftLSL && m.amount <= 4) &&
		s.Load(inst.A) == nil {
		return modified{inst.A, extensions[inst.Aux.Width()], m.amount}
	}
	return m
}

// combine adds dst = a op m.
func (s *selector) combine(op a64.Op, t ir.Type, dst mir.Reg, a ir.Value, m modified) {
	s.Emit(mir.Inst{
		Op: plain(op), Size: sizeOf(t), Mode: uint8(m.modifier), Scale: m.amount, Dst: dst,
		Src: [3]mir.Reg{s.Reg(a), s.Reg(m.value)},
	})
}

// constantSecond puts a constant operand of a commutative instruction second.
func (s *selector) constantSecond(inst *ir.Inst) (a, b ir.Value) {
	_, ok := s.Const(inst.A)
	if ok && inst.Op != ir.Sub {
		return inst.B, inst.A
	}
	return inst.A, inst.B
}

func (s *selector) selectSum(v ir.Value, inst *ir.Inst) {
	op, fused, t := a64.ADD, a64.MADD, inst.Type
	if inst.Op == ir.Sub {
		op, fused = a64.SUB, a64.MSUB
	}
	a, b := s.constantSecond(inst)
	c, ok := s.Const(b)
	if ok && op == a64.ADD && s.Def(a).Op == ir.SlotAddr {
		at := s.offsetAddress(a, c)
		if at.anchor == mir.SlotAnchor {
			s.addressOf(s.Reg(v), at)
			return
		}
	} else if ok && a64.IsAddImm(c) {
		s.withImm(op, t, s.Reg(v), s.Reg(a), c)
		return
	}
	if op == a64.ADD && s.Sole(b).Op != ir.Mul &&
		(s.Sole(a).Op == ir.Mul || s.extended(b).modifier == 0 && s.extended(a).modifier != 0) {
		a, b = b, a
	}
	product := s.Sole(b)
	if product.Op == ir.Mul {
		s.emit(fused, t, s.Reg(v), s.Reg(product.A), s.Reg(product.B), s.Reg(a))
	} else {
		s.combine(op, t, s.Reg(v), a, s.extended(b))
	}
}

var logicalOps = [ir.OpCount]struct{ plain, inverting a64.Op }{
	ir.And: {a64.AND, a64.BIC}, ir.Or: {a64.ORR, a64.ORN}, ir.Xor: {a64.EOR, a64.EON},
}

func (s *selector) selectLogical(v ir.Value, inst *ir.Inst) {
	ops, t := logicalOps[inst.Op], inst.Type
	a, b := s.constantSecond(inst)
	c, ok := s.Const(b)
	if ok && a64.IsLogicalImm(c, int(t.Size())) {
		m, width := s.shifted(a, false), uint8(bits.Len64(uint64(c)))
		if inst.Op == ir.And && c > 0 && c&(c+1) == 0 && m.modifier > a64.ShiftLSL && m.amount+width <= 8*sizeOf(t) {
			s.field(a64.UBFX, t, v, m.value, m.amount, width)
		} else {
			s.withImm(ops.plain, t, s.Reg(v), s.Reg(a), c)
		}
		return
	}
	if s.Sole(b).Op != ir.Not &&
		(s.Sole(a).Op == ir.Not || s.shifted(b, true).modifier == 0 && s.shifted(a, true).modifier != 0) {
		a, b = b, a
	}
	inverted := s.Sole(b)
	if inverted.Op == ir.Not {
		s.combine(ops.inverting, t, s.Reg(v), a, s.shifted(inverted.A, true))
	} else {
		s.combine(ops.plain, t, s.Reg(v), a, s.shifted(b, true))
	}
}

func (s *selector) field(op a64.Op, t ir.Type, v, from ir.Value, position, width uint8) {
	s.Emit(mir.Inst{
		Op: plain(op), Flags: bitField, Size: sizeOf(t), Dst: s.Reg(v), Src: [3]mir.Reg{s.Reg(from)},
		Imm: int32(position), Disp: int32(width),
	})
}

func (s *selector) selectShift(v ir.Value, inst *ir.Inst) {
	op, t := shiftOps[shifts[inst.Op]], inst.Type
	count, constant := s.constantShift(inst)
	if !constant {
		s.emit(op, t, s.Reg(v), s.Reg(inst.A), s.Reg(inst.B))
		return
	}
	inner := s.Sole(inst.A)
	if inst.Op == ir.Shl && inner.Op == ir.Extend && s.Load(inner.A) == nil {
		w, insert := inner.Aux.Width(), a64.UBFIZ
		if w.IsSigned() {
			insert = a64.SBFIZ
		}
		s.field(insert, t, v, inner.A, count, min(uint8(8*w.Bytes(t)), 8*sizeOf(t)-count))
		return
	}
	s.withImm(op, t, s.Reg(v), s.Reg(inst.A), int64(count))
}

func (s *selector) selectRemainder(v ir.Value, inst *ir.Inst) {
	op, quotient := a64.SDIV, s.Out.NewReg(inst.Type)
	if inst.Op == ir.UnsignedRem {
		op = a64.UDIV
	}
	s.emit(op, inst.Type, quotient, s.Reg(inst.A), s.Reg(inst.B))
	s.emit(a64.MSUB, inst.Type, s.Reg(v), quotient, s.Reg(inst.B), s.Reg(inst.A))
}

func (s *selector) selectExtend(v ir.Value, inst *ir.Inst) {
	w, t := inst.Aux.Width(), inst.Type
	load := s.Load(inst.A)
	if load != nil {
		loaded := load.Aux.Width()
		have, want := loaded.Bytes(load.Type), w.Bytes(t)
		switch {
		case have >= want: // the low bytes come first
			s.selectLoad(s.Reg(v), t, w, load)
			return
		case w.IsSigned() || !loaded.IsSigned():
			s.selectLoad(s.Reg(v), t, loaded, load)
			return
		}
	}
	op := a64.UBFX
	width := uint8(8 * w.Bytes(t))
	from := modified{value: inst.A}
	if w.IsSigned() {
		op = a64.SBFX
	}
	m := s.shifted(inst.A, false)
	if m.modifier > a64.ShiftLSL && m.amount+width <= 8*min(sizeOf(t), sizeOf(s.Def(inst.A).Type)) {
		from = m
	}
	s.field(op, t, v, from.value, from.amount, width)
}
