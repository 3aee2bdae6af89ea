package arm64

import (
	"gob/compiler/arch/arm64/a64"
	"gob/compiler/codegen/isel"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// address is an anchor or a base, plus either a displacement or an index.
type address struct {
	anchor      mir.Anchor
	target      uint32
	base, index mir.Reg
	modifier    a64.Modifier
	amount      uint8
	disp        int32
}

func (a address) plus(offset uint32) address {
	a.disp += int32(offset)
	return a
}

// at emits an instruction that has an address.
func (s *selector) at(out mir.Inst, a address) {
	out.Anchor = a.anchor
	out.Target = a.target
	out.Src[1] = a.base
	out.Src[2] = a.index
	out.Disp = a.disp
	out.Scale = uint8(a.modifier)<<4 | a.amount
	s.Emit(out)
}

// offsetAddress is the address v+offset, without an index.
func (s *selector) offsetAddress(v ir.Value, offset int64) address {
	if !isel.FitsOffset(offset) {
		sum := s.Out.NewReg(ir.I64)
		s.withConstant(a64.ADD, ir.I64, sum, s.Reg(v), offset)
		return address{base: sum}
	}
	v, offset = s.SplitOffset(v, offset)
	return s.based(v, offset)
}

func (s *selector) based(v ir.Value, offset int64) address {
	def := s.Def(v)
	if def.Op == ir.SlotAddr {
		return address{anchor: mir.SlotAnchor, target: s.Slot(def), disp: int32(offset)}
	}
	return address{base: s.Reg(v), disp: int32(offset)}
}

// address is the address v+offset, for an access of size bytes.
func (s *selector) address(v ir.Value, offset int64, size uint8) address {
	sum := s.Shared(v)
	if sum.Op != ir.Add || offset != 0 || s.Def(sum.B).Op == ir.Const {
		return s.offsetAddress(v, offset)
	}
	base, index := sum.A, s.index(sum.B, size)
	other := s.index(sum.A, size)
	if index.value == sum.B && other.value != sum.A {
		base, index = sum.B, other
	}
	return address{base: s.Reg(base), index: s.Reg(index.value), modifier: index.modifier, amount: index.amount}
}

// index looks through what an access of size bytes can do to its index.
func (s *selector) index(v ir.Value, size uint8) modified {
	for _, m := range [...]modified{s.extended(v), s.shifted(v, false)} {
		if (m.amount == 0 || 1<<m.amount == int64(size)) &&
			(m.modifier == a64.ShiftLSL || m.modifier == a64.ExtendSXTW || m.modifier == a64.ExtendUXTW) {
			return m
		}
	}
	return modified{value: v, modifier: a64.ShiftLSL}
}

func (s *selector) addressOf(dst mir.Reg, a address) { s.at(mir.Inst{Op: opAddress, Dst: dst}, a) }

func (s *selector) load(dst mir.Reg, size uint8, w ir.Width, a address) {
	s.at(mir.Inst{Op: opLoad, Size: size, Mode: uint8(w), Dst: dst}, a)
}

// selectLoad reads from the address of a Load, at another type or width if need be.
func (s *selector) selectLoad(dst mir.Reg, t ir.Type, w ir.Width, inst *ir.Inst) {
	s.load(dst, sizeOf(t), w, s.address(inst.A, int64(inst.Offset()), uint8(w.Bytes(t))))
}

func (s *selector) store(a address, size uint8, v ir.Value) {
	out := mir.Inst{Op: opStore, Size: size}
	inst := s.Sole(v)
	if inst.Op == ir.Extend && inst.Aux.Width().Bytes(inst.Type) >= uint32(size) {
		v = inst.A
	}
	if !s.isZero(v) {
		out.Src[0] = s.Reg(v)
	}
	s.at(out, a)
}

// settled computes just once a base that many instructions will use.
func (s *selector) settled(a address) address {
	if a.base.IsLeaf() {
		base := s.Out.NewReg(ir.I64)
		s.Move(base, a.base, ir.I64)
		a.base = base
	}
	return a
}

// largestMove is how many bytes one instruction may write, at an address of which nothing is known.
func (s *selector) largestMove(needsRegister bool) uint32 {
	switch {
	case s.Out.StrictAlign:
		return 1
	case needsRegister && s.IR.GeneralRegistersOnly():
		return 8
	}
	return 16
}

func (s *selector) copyBytes(to, from address, length uint32) {
	to, from = s.settled(to), s.settled(from)
	isel.Chunks(length, s.largestMove(true), func(offset uint32, size uint8) {
		t, w := ir.V128, ir.Full
		if size < 16 {
			t, w = ir.I64, isel.UnsignedWidth(size)
		}
		r := s.Out.NewReg(t)
		s.load(r, sizeOf(t), w, from.plus(offset))
		s.at(mir.Inst{Op: opStore, Size: size, Src: [3]mir.Reg{r}}, to.plus(offset))
	})
}

func (s *selector) zeroBytes(to address, length uint32) {
	to = s.settled(to)
	isel.Chunks(length, s.largestMove(false), func(offset uint32, size uint8) {
		s.at(mir.Inst{Op: opStore, Size: size}, to.plus(offset))
	})
}

func (s *selector) selectAtomic(v ir.Value, inst *ir.Inst) {
	out := mir.Inst{
		Op: opAtomic, Flags: mir.EarlyDst, Imm: int32(inst.Op), Mode: uint8(inst.Aux.Order()),
	}
	t := inst.Type
	if inst.Op == ir.AtomicStore {
		out.Flags, t = 0, s.Def(inst.B).Type
	} else {
		out.Dst = s.Reg(v)
	}
	out.Size = uint8(inst.Aux.Width().Bytes(t))
	sources := out.Src[:0]
	s.IR.Operands(inst, func(operand *ir.Value) { sources = append(sources, s.Reg(*operand)) })
	s.Emit(out)
}
