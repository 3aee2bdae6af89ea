package amd64

import (
	"math"

	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
	"gob/linker/object"
)

func (e *encoder) move(block []mir.Inst, i int) {
	inst := &block[i]
	dst, src := inst.Dst, inst.Src[0]
	if inst.Size == mir.MoveSize(ir.F80) {
		e.moveX87(dst, src)
		return
	}
	if !src.IsLeaf() {
		e.copy(dst, src, inst.Size)
		return
	}
	leaf := &e.f.Source.Insts[src.Value()]
	switch {
	case leaf.Op == ir.Undefined:
	case dst.IsMemory():
		e.leafToSlot(dst, src, leaf)
	case dst.IsFloat():
		e.leafToVector(dst, src, leaf)
	case leaf.Op == ir.Const && leaf.Bits() == 0 && !flagsWanted(block[i+1:]):
		e.Emit2(x86.XOR, 4, e.operand(dst), e.operand(dst))
	default:
		e.leafToInt(dst, leaf)
	}
}

// moveX87 copies a long double by the instructions that wrote it, so that the store is forwarded.
func (e *encoder) moveX87(dst, src mir.Reg) {
	switch {
	case !src.IsLeaf():
		e.Emit1(x86.FLDT, 0, e.operand(src))
	case e.f.Source.Insts[src.Value()].Op == ir.Undefined:
		return
	default:
		e.Emit1(x86.FLDT, 0, x86.Rip(emit.OwnData, x86.Direct, e.b.ConstantOf(src.Value())))
	}
	e.Emit1(x86.FSTPT, 0, e.operand(dst))
}

// flagsWanted reports whether the instructions that follow read the flags before they set them.
func flagsWanted(rest []mir.Inst) bool {
	const patience = 16
	for i := range min(len(rest), patience) {
		op := rest[i].Op
		if op != mir.Move && op != mir.Swap {
			return op == opBranch || op == opSet || op == opMoveIf || op == plain(x86.ADC) || op == plain(x86.SBB)
		}
	}
	return true
}

// vector gives the VEX form of a move in a function that uses 256-bit registers.
func (e *encoder) vector(op x86.Op) x86.Op {
	switch {
	case e.wide && op == x86.MOVAPS:
		return x86.VMOVAPS
	case e.wide && op == x86.MOVUPS:
		return x86.VMOVUPS
	}
	return op
}

// copy moves between registers and slots.
func (e *encoder) copy(dst, src mir.Reg, size uint8) {
	to, from := e.sized(dst, size), e.sized(src, size)
	switch {
	case dst.IsMemory() && src.IsMemory() && e.frame.spare != e.scratch:
		e.copy(e.frame.spare, rax, 8)
		e.copy(rax, src, 8)
		e.copy(dst, rax, 8)
		e.copy(rax, e.frame.spare, 8)
	case dst.IsMemory() && src.IsMemory():
		e.copy(e.scratch, src, size)
		e.copy(dst, e.scratch, size)
	case dst.IsPhysical() && !dst.IsFloat() && (src.IsMemory() || !src.IsFloat()), dst.IsMemory() && !src.IsFloat():
		e.Emit2(x86.MOV, 8, to, from)
	case dst.IsMemory() || src.IsMemory():
		e.Emit2(e.vector(transfer(size)), 0, to, from)
	case dst.IsFloat() && src.IsFloat():
		e.Emit2(e.vector(x86.MOVAPS), 0, to, from)
	default:
		e.Emit2(x86.MOVQ, 0, to, from)
	}
}

func (e *encoder) swap(inst *mir.Inst) {
	a, b := inst.Dst, inst.Src[0]
	if !a.IsFloat() {
		e.Emit2(x86.XCHG, 8, e.operand(a), e.operand(b))
		return
	}
	e.copy(e.scratch, a, inst.Size)
	e.copy(a, b, inst.Size)
	e.copy(b, e.scratch, inst.Size)
}

func (e *encoder) loadInt(dst x86.Operand, value int64) {
	if uint64(value) <= math.MaxUint32 {
		e.Emit2(x86.MOV, 4, dst, x86.Imm(value))
	} else {
		e.Emit2(x86.MOV, 8, dst, x86.Imm(value))
	}
}

// registerBits is a constant as a register holds it: an I32 has a zero upper half.
func registerBits(leaf *ir.Inst) int64 {
	if leaf.Type.Size() == 4 {
		return int64(uint32(leaf.Bits()))
	}
	return leaf.Bits()
}

func (e *encoder) leafToInt(r mir.Reg, leaf *ir.Inst) {
	dst := e.operand(r)
	switch leaf.Op {
	case ir.Const:
		e.loadInt(dst, registerBits(leaf))
	case ir.SlotAddr:
		offset := e.f.Slots[leaf.Slot()].Offset
		if offset == int64(int32(offset)) {
			e.Emit2(x86.LEA, 8, dst, x86.Mem(e.frame.base, int32(offset)))
		} else {
			e.loadInt(dst, offset)
			e.Emit2(x86.LEA, 8, dst, x86.Indexed(e.frame.base, register(r), 1, 0))
		}
	default:
		symbol := object.SymbolID(leaf.Ref())
		switch {
		case e.f.Model == mir.LargeModel:
			e.wholeAddress(dst, symbol)
		case e.f.Source.Refs[symbol].Reach == ir.Near:
			e.Emit2(x86.LEA, 8, dst, x86.Rip(symbol, x86.Direct, 0))
		case e.isWindows:
			e.Emit2(x86.MOV, 8, dst, x86.Rip(e.b.PointerTo(leaf.Ref()), x86.Direct, 0))
		default:
			e.Emit2(x86.MOV, 8, dst, x86.Rip(symbol, x86.GOTPCREL, 0))
		}
	}
}

func (e *encoder) wholeAddress(dst x86.Operand, symbol object.SymbolID) {
	e.Emit2(x86.MOVABS, 8, dst, x86.Imm(0).Plus(symbol, x86.Direct))
}

func (e *encoder) clearVector(r mir.Reg) {
	dst := e.operand(r)
	if e.wide {
		e.Emit3(x86.VXORPS, 0, dst, dst, dst)
	} else {
		e.Emit2(x86.XORPS, 0, dst, dst)
	}
}

func (e *encoder) leafToVector(dst, src mir.Reg, leaf *ir.Inst) {
	if leaf.Op == ir.Const && leaf.Bits() == 0 || leaf.Op == ir.WideConst && e.f.Source.Wides[leaf.A] == [32]byte{} {
		e.clearVector(dst)
		return
	}
	size := sizeOf(leaf.Type)
	e.Emit2(e.vector(transfer(size)), 0, e.sized(dst, size),
		x86.Rip(emit.OwnData, x86.Direct, e.b.ConstantOf(src.Value())))
}

func (e *encoder) leafToSlot(dst, src mir.Reg, leaf *ir.Inst) {
	slot := e.operand(dst)
	bits := registerBits(leaf)
	switch {
	case leaf.Op == ir.Const && bits == int64(int32(bits)):
		e.Emit2(x86.MOV, 8, slot, x86.Imm(bits))
	case leaf.Op == ir.WideConst:
		e.leafToVector(e.scratch, src, leaf)
		e.copy(dst, e.scratch, sizeOf(leaf.Type))
	default:
		e.copy(e.frame.spare, rax, 8)
		e.leafToInt(rax, leaf)
		e.copy(dst, rax, 8)
		e.copy(rax, e.frame.spare, 8)
	}
}
