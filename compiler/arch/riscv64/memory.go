package riscv64

import (
	"math/bits"

	"gob/compiler/arch/riscv64/rv"
	"gob/compiler/codegen/isel"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// address is an anchor or a base, plus a displacement.
type address struct {
	anchor mir.Anchor
	target uint32
	base   mir.Reg
	disp   int32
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
	out.Disp = a.disp
	s.Emit(out)
}

// isAnchored reports whether the address v+offset is best reached with no register. A symbol takes an auipc each
// time, so in a loop its address is better worked out once.
func (s *selector) isAnchored(v ir.Value, offset int64) bool {
	def := s.Def(v)
	isNear := def.Op == ir.SymbolAddr && s.IR.Refs[def.Ref()].Reach == ir.Near
	return isel.FitsOffset(offset) && (def.Op == ir.SlotAddr || isNear && !s.InLoop())
}

func (s *selector) anchored(v ir.Value, offset int64) address {
	def := s.Def(v)
	if def.Op == ir.SlotAddr {
		return address{anchor: mir.SlotAnchor, target: s.Slot(def), disp: int32(offset)}
	}
	return address{anchor: mir.SymbolAnchor, target: uint32(def.Ref()), disp: int32(offset)}
}

// address is the address v+offset.
func (s *selector) address(v ir.Value, offset int64) address {
	if !isel.FitsOffset(offset) {
		return address{base: s.step(rv.ADD, s.Reg(v), s.constant(offset))}
	}
	base, sum := s.SplitOffset(v, offset)
	switch {
	case s.isAnchored(base, sum):
		return s.anchored(base, sum)
	case rv.IsImm(sum) || !rv.IsImm(offset):
		return address{base: s.Reg(base), disp: int32(sum)}
	}
	return address{base: s.Reg(v), disp: int32(offset)}
}

func (s *selector) addressOf(dst mir.Reg, a address) { s.at(mir.Inst{Op: opAddress, Dst: dst}, a) }

func loadOf(t ir.Type, w ir.Width) rv.Op {
	switch {
	case w != ir.Full:
		return [...]rv.Op{rv.LB, rv.LBU, rv.LH, rv.LHU, rv.LW, rv.LWU}[w-ir.Signed8]
	case t.IsInt():
		return sized{rv.LW, rv.LD}.of(t)
	}
	return sized{rv.FLW, rv.FLD}.of(t)
}

func storeOf(isFloat bool, size uint32) rv.Op {
	if isFloat {
		return [...]rv.Op{rv.FSW, rv.FSD}[size/8]
	}
	return [...]rv.Op{rv.SB, rv.SH, rv.SW, rv.SD}[bits.TrailingZeros32(size)]
}

func (s *selector) load(op rv.Op, dst mir.Reg, a address) {
	s.at(mir.Inst{Op: opAccess, Imm: int32(op), Dst: dst}, a)
}

// selectLoad reads from the address of a Load, at another type or width if need be.
func (s *selector) selectLoad(dst mir.Reg, t ir.Type, w ir.Width, inst *ir.Inst) {
	s.load(loadOf(t, w), dst, s.address(inst.A, int64(inst.Offset())))
}

func (s *selector) storeRegister(op rv.Op, a address, r mir.Reg) {
	s.at(mir.Inst{Op: opAccess, Imm: int32(op), Src: [3]mir.Reg{r}}, a)
}

// store writes the low size bytes of v's register.
func (s *selector) store(a address, size uint32, v ir.Value) {
	inst := s.Sole(v)
	if inst.Op == ir.Extend && inst.Aux.Width().Bytes(inst.Type) >= size {
		v = inst.A
	}
	if size < 8 {
		v = s.untruncated(v)
	}
	def := s.Def(v)
	if def.Op == ir.Const && def.Bits() == 0 {
		s.storeRegister(storeOf(false, size), a, mir.None)
	} else {
		s.storeRegister(storeOf(def.Type.IsFloat(), size), a, s.Reg(v))
	}
}

// settled computes just once a base that the accesses of length bytes will share.
func (s *selector) settled(a address, length uint32) address {
	isFar := a.anchor == mir.NoAnchor && (!rv.IsImm(int64(a.disp)) || !rv.IsImm(int64(a.disp)+int64(length)))
	if length <= 8 && length&(length-1) == 0 {
		return a
	}
	base := a.base
	switch {
	case a.anchor == mir.SymbolAnchor || isFar:
		base = s.Out.NewReg(ir.I64)
		s.addressOf(base, a)
		return address{base: base}
	case a.base.IsLeaf():
		a.base = s.Out.NewReg(ir.I64)
		s.Move(a.base, base, ir.I64)
	}
	return a
}

// eachPiece covers length bytes with ever smaller pieces. None overlaps another, since a misaligned access may trap
// to the kernel.
func eachPiece(length uint32, visit func(offset, size uint32)) {
	for offset, size := uint32(0), uint32(8); offset < length; size /= 2 {
		for ; offset+size <= length; offset += size {
			visit(offset, size)
		}
	}
}

func (s *selector) copyBytes(to, from address, length uint32) {
	to, from = s.settled(to, length), s.settled(from, length)
	eachPiece(length, func(offset, size uint32) {
		r := s.Out.NewReg(ir.I64)
		s.load(loadOf(ir.I64, isel.UnsignedWidth(uint8(size))), r, from.plus(offset))
		s.storeRegister(storeOf(false, size), to.plus(offset), r)
	})
}

func (s *selector) zeroBytes(to address, length uint32) {
	to = s.settled(to, length)
	eachPiece(length, func(offset, size uint32) { s.storeRegister(storeOf(false, size), to.plus(offset), mir.None) })
}
