package arm64

import (
	"math/bits"

	"gob/compiler/arch/arm64/a64"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// addOffset sets dst to base+offset. It may use addressScratch, unless base is that.
func (e *encoder) addOffset(dst, base a64.Reg, offset int64) {
	const low = 1<<12 - 1
	to, from := a64.X(dst), a64.X(base)
	high := offset / (low + 1) * (low + 1)
	switch {
	case offset == 0 && dst == base:
	case a64.IsAddImm(offset):
		e.Emit3(a64.ADD, to, from, a64.Imm(offset))
	case a64.IsAddImm(high):
		e.Emit3(a64.ADD, to, from, a64.Imm(high))
		e.Emit3(a64.ADD, to, to, a64.Imm(offset-high))
	default:
		e.loadInt(addressScratch, 8, offset)
		e.Emit3(a64.ADD, to, from, a64.X(addressScratch).With(a64.ExtendUXTX, 0))
	}
}

// reach gives an operand for size bytes at base+offset, however far that is.
func (e *encoder) reach(base a64.Reg, offset int64, size uint8) a64.Operand {
	if a64.IsOffset(offset, int(size)) {
		return a64.Mem(base, offset)
	}
	rest := offset & (1<<12 - 1)
	if !a64.IsOffset(rest, int(size)) {
		rest = 0
	}
	e.addOffset(addressScratch, base, offset-rest)
	return a64.Mem(addressScratch, rest)
}

func (e *encoder) slot(r mir.Reg, size uint8) a64.Operand {
	return e.reach(e.frame.base, e.f.Slots[r.Slot()].Offset, size)
}

// baseAndOffset resolves the address of an instruction that has no index.
func (e *encoder) baseAndOffset(inst *mir.Inst) (a64.Reg, int64) {
	disp := int64(inst.Disp)
	switch inst.Anchor {
	case mir.SlotAnchor:
		return e.frame.base, e.f.Slots[inst.Target].Offset + disp
	case mir.IncomingAnchor:
		base, offset := e.incoming()
		return base, offset + disp
	case mir.OutgoingAnchor:
		return a64.SP, disp
	}
	return register(inst.Src[1]), disp
}

func (e *encoder) memory(inst *mir.Inst, size uint8) a64.Operand {
	if inst.Src[2] != mir.None {
		return a64.Indexed(register(inst.Src[1]), register(inst.Src[2]), a64.Modifier(inst.Scale>>4),
			int(inst.Scale&15))
	}
	base, offset := e.baseAndOffset(inst)
	return e.reach(base, offset, size)
}

func (e *encoder) address(inst *mir.Inst) {
	if inst.Anchor == mir.TableAnchor {
		e.nearAddress(register(inst.Dst), emit.OwnData, int64(e.b.Table(inst.Target)))
		return
	}
	base, offset := e.baseAndOffset(inst)
	e.addOffset(register(inst.Dst), base, offset)
}

var loads = [...]a64.Op{
	ir.Full: a64.LDR, ir.Signed8: a64.LDRSB, ir.Unsigned8: a64.LDRB, ir.Signed16: a64.LDRSH, ir.Unsigned16: a64.LDRH,
	ir.Signed32: a64.LDRSW, ir.Unsigned32: a64.LDR,
}

func (e *encoder) load(inst *mir.Inst) {
	w, size, bytes := ir.Width(inst.Mode), inst.Size, inst.Size
	if w != ir.Full {
		bytes = uint8(w.Bytes(ir.I64))
		if !w.IsSigned() {
			size = 4
		}
	}
	e.Emit2(loads[w], sized(inst.Dst, size), e.memory(inst, bytes))
}

// bySize picks among the byte, halfword and full forms of an access.
func bySize(size uint8, ops ...a64.Op) a64.Op { return ops[min(bits.TrailingZeros8(size), 2)] }

func (e *encoder) store(inst *mir.Inst) {
	size, zero := inst.Size, a64.X(a64.ZR)
	switch {
	case inst.Src[0] != mir.None:
		e.Emit2(bySize(size, a64.STRB, a64.STRH, a64.STR), sized(inst.Src[0], size), e.memory(inst, size))
	case size < 16:
		e.Emit2(bySize(size, a64.STRB, a64.STRH, a64.STR), a64.R(a64.ZR, int(size)), e.memory(inst, size))
	default:
		base, offset := e.baseAndOffset(inst)
		if offset%8 != 0 || offset < -512 || offset >= 512 {
			e.addOffset(addressScratch, base, offset)
			base, offset = addressScratch, 0
		}
		e.Emit3(a64.STP, zero, zero, a64.Mem(base, offset))
	}
}

func (e *encoder) fence(order ir.Order) {
	switch order {
	case ir.Relaxed:
	case ir.Consume, ir.Acquire:
		e.Emit1(a64.DMB, a64.InnerShareableLoads())
	default:
		e.Emit1(a64.DMB, a64.InnerShareable())
	}
}

// atomic writes a read-modify-write as one exclusive loop, which no spill can interrupt.
func (e *encoder) atomic(inst *mir.Inst) {
	op := ir.Op(inst.Imm)
	order := ir.Order(inst.Mode)
	size := inst.Size
	at := a64.Mem(register(inst.Src[0]), 0)
	old := sized(inst.Dst, size)
	operand := sized(inst.Src[1], size)
	switch {
	case op == ir.AtomicLoad && order == ir.Relaxed:
		e.Emit2(bySize(size, a64.LDRB, a64.LDRH, a64.LDR), old, at)
		return
	case op == ir.AtomicLoad:
		e.Emit2(bySize(size, a64.LDARB, a64.LDARH, a64.LDAR), old, at)
		return
	case op == ir.AtomicStore && order == ir.Relaxed:
		e.Emit2(bySize(size, a64.STRB, a64.STRH, a64.STR), operand, at)
		return
	case op == ir.AtomicStore:
		e.Emit2(bySize(size, a64.STLRB, a64.STLRH, a64.STLR), operand, at)
		return
	}
	load, store := bySize(size, a64.LDAXRB, a64.LDAXRH, a64.LDAXR), bySize(size, a64.STLXRB, a64.STLXRH, a64.STLXR)
	if order == ir.Relaxed {
		load, store = bySize(size, a64.LDXRB, a64.LDXRH, a64.LDXR), bySize(size, a64.STXRB, a64.STXRH, a64.STXR)
	}
	retry, done := e.b.NewLabel(), e.b.NewLabel()
	e.b.Bind(retry)
	e.Emit2(load, old, at)
	switch op {
	case ir.AtomicAdd:
		e.Emit3(a64.ADD, sized(intScratch, size), old, operand)
		operand = sized(intScratch, size)
	case ir.CompareSwap:
		if size < 4 {
			operand = operand.With(a64.ExtendUXTB+a64.Modifier(size-1), 0)
		}
		e.Emit2(a64.CMP, old, operand)
		e.jump(branch{op: a64.NE.Branch()}, done)
		operand = sized(inst.Src[2], size)
	}
	e.Emit3(store, a64.W(addressScratch), operand, at)
	e.jump(branch{op: a64.CBNZ, register: addressScratch}, retry)
	e.b.Bind(done)
	if order == ir.Sequential {
		e.fence(order) // the __sync builtins are full barriers, which acquire and release together are not
	}
}
