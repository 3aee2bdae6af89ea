package amd64

import (
	"math/bits"

	"gob/compiler/codegen/isel"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// address is anchor + base + index*scale + disp.
type address struct {
	base, index mir.Reg
	disp        int32
	target      uint32
	anchor      mir.Anchor
	scale       uint8
}

func (a address) plus(offset uint32) address {
	a.disp += int32(offset)
	return a
}

// in makes a the memory operand of inst, under toMemory or fromMemory.
func (a address) in(inst *mir.Inst, direction mir.Flags) {
	inst.Flags |= direction
	inst.Src[1] = a.base
	inst.Src[2] = a.index
	inst.Scale = a.scale
	inst.Disp = a.disp
	inst.Anchor = a.anchor
	inst.Target = a.target
}

func slotAddress(slot mir.Reg) address {
	return address{anchor: mir.SlotAnchor, target: uint32(slot.Slot())}
}

// maxSymbolOffset keeps symbol+offset within reach wherever the symbol itself is.
const maxSymbolOffset = 1 << 24

// access gives the address of a Load or Store.
func (s *selector) access(inst *ir.Inst) address { return s.address(inst.A, int64(inst.Offset())) }

// address matches v+offset to an addressing mode.
func (s *selector) address(v ir.Value, offset int64) address {
	def := s.Def(v)
	if def.Op == ir.SlotAddr && !s.Out.Huge && isel.FitsOffset(offset) {
		return address{anchor: mir.SlotAnchor, target: s.Slot(def), disp: int32(offset)}
	}
	if !isel.FitsOffset(offset) {
		return address{base: s.Reg(v), disp: int32(offset)}
	}
	v, offset = s.SplitOffset(v, offset)
	sum := s.Shared(v)
	if sum.Op == ir.Add && s.Def(sum.B).Op != ir.Const {
		return s.indexed(sum, offset)
	}
	def = s.Def(v)
	if def.Op == ir.SymbolAddr && s.IR.Refs[def.Ref()].Reach == ir.Near && offset > -maxSymbolOffset &&
		offset < maxSymbolOffset {
		return address{anchor: mir.SymbolAnchor, target: uint32(def.Ref()), disp: int32(offset)}
	}
	return s.based(v, address{disp: int32(offset)})
}

func (s *selector) based(base ir.Value, a address) address {
	def := s.Def(base)
	if def.Op == ir.SlotAddr && !s.Out.Huge {
		a.anchor, a.target = mir.SlotAnchor, s.Slot(def)
	} else {
		a.base = s.Reg(base)
	}
	return a
}

// scaled sees v as a value times 1, 2, 4 or 8.
func (s *selector) scaled(v ir.Value) (index ir.Value, scale uint8) {
	def := s.Shared(v)
	if def.Op != ir.Shl && def.Op != ir.Mul {
		return v, 1
	}
	c, ok := s.Const(def.B)
	switch {
	case ok && def.Op == ir.Shl && c >= 0 && c <= 3:
		return def.A, 1 << c
	case ok && def.Op == ir.Mul && c > 0 && c <= 8 && bits.OnesCount64(uint64(c)) == 1:
		return def.A, uint8(c)
	}
	return v, 1
}

// indexed matches sum+offset, where neither operand of the sum is a constant.
func (s *selector) indexed(sum *ir.Inst, offset int64) address {
	base := sum.A
	index, scale := s.scaled(sum.B)
	if scale == 1 {
		other, otherScale := s.scaled(sum.A)
		if otherScale > 1 || s.Def(index).Op == ir.SlotAddr {
			base, index, scale = sum.B, other, otherScale
		}
	}
	base, offset = s.SplitOffset(base, offset)
	bare, extra := s.SplitOffset(index, 0)
	if isel.FitsOffset(offset + extra*int64(scale)) {
		index, offset = bare, offset+extra*int64(scale)
	}
	return s.based(base, address{index: s.Reg(index), scale: scale, disp: int32(offset)})
}

// imm32 gives v's value if it can be an immediate.
func (s *selector) imm32(v ir.Value) (int32, bool) {
	c, ok := s.Const(v)
	return int32(c), ok && c == int64(int32(c))
}

// wholeLoad is Load for one that needs no widening.
func (s *selector) wholeLoad(v ir.Value) *ir.Inst {
	load := s.Load(v)
	if load != nil && load.Aux.Width() == ir.Full {
		return load
	}
	return nil
}

// source makes v the second operand of inst: in memory if it is there already, or else in a register.
func (s *selector) source(inst *mir.Inst, v ir.Value) {
	load := s.wholeLoad(v)
	if load != nil {
		s.access(load).in(inst, fromMemory)
		inst.Flags &^= mir.Commutative | mir.MayUntie
	} else {
		def := s.Def(v)
		if def.Op == ir.Const && !def.Type.IsInt() {
			address{anchor: mir.ConstantAnchor, target: uint32(v)}.in(inst, fromMemory)
			inst.Flags &^= mir.Commutative
		} else {
			inst.Src[1] = s.Reg(v)
			inst.Flags |= mir.MemorySrc1
		}
	}
}

// sourceOrImm is source for an instruction that also takes an immediate.
func (s *selector) sourceOrImm(inst *mir.Inst, v ir.Value) {
	c, ok := s.imm32(v)
	if ok {
		inst.Flags, inst.Imm = inst.Flags&^mir.Commutative|immediate, c
	} else {
		s.source(inst, v)
	}
}
