package arm64

import (
	"math"

	"gob/compiler/arch/arm64/a64"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
	"gob/linker/object"
)

// scratchLike is the scratch register of r's class.
func scratchLike(r mir.Reg) mir.Reg {
	if r.IsFloat() {
		return floatScratch
	}
	return intScratch
}

// move copies a register, slot or leaf to a register or slot.
func (e *encoder) move(dst, src mir.Reg, size uint8) {
	switch {
	case src.IsLeaf() && e.f.Source.Insts[src.Value()].Op == ir.Undefined:
	case dst.IsMemory():
		if !src.IsPhysical() {
			through := intScratch
			if size > 8 {
				through = floatScratch
			}
			e.move(through, src, size)
			src = through
		}
		e.Emit2(a64.STR, sized(src, size), e.slot(dst, size))
	case src.IsMemory():
		e.Emit2(a64.LDR, sized(dst, size), e.slot(src, size))
	case src.IsLeaf() && dst.IsFloat():
		e.leafToFloat(dst, src.Value())
	case src.IsLeaf():
		e.leafToInt(register(dst), &e.f.Source.Insts[src.Value()])
	case dst.IsFloat() && src.IsFloat():
		e.Emit2(a64.MOV, a64.Vector(register(dst), a64.B16), a64.Vector(register(src), a64.B16))
	case dst.IsFloat() || src.IsFloat():
		e.Emit2(a64.FMOV, sized(dst, 8), sized(src, 8))
	default:
		e.Emit2(a64.MOV, x(dst), x(src))
	}
}

// loadInt starts from all zeros or all ones, whichever leaves fewer halfwords to set.
func (e *encoder) loadInt(r a64.Reg, size uint8, value int64) {
	if uint64(value) <= math.MaxUint32 || size == 4 {
		size, value = 4, int64(uint32(value))
	}
	dst := a64.R(r, int(size))
	if e.Try(&a64.Inst{Op: a64.MOV, Args: [a64.MaxOperands]a64.Operand{dst, a64.Imm(value)}}) == nil {
		return
	}
	halfword := func(i int) int64 { return value >> (16 * i) & 0xFFFF }
	balance := 0
	for i := range int(size / 2) {
		if halfword(i) == 0 {
			balance--
		} else if halfword(i) == 0xFFFF {
			balance++
		}
	}
	op, background := a64.MOVZ, int64(0)
	if balance > 0 {
		op, background = a64.MOVN, 0xFFFF
	}
	for i := range int(size / 2) {
		bits := halfword(i)
		if bits != background {
			if op == a64.MOVN {
				bits ^= 0xFFFF
			}
			e.Emit2(op, dst, a64.Imm(bits).With(a64.ShiftLSL, 16*i))
			op = a64.MOVK
		}
	}
}

func (e *encoder) nearAddress(r a64.Reg, symbol object.SymbolID, offset int64) {
	if e.f.Model == mir.TinyModel {
		e.Emit2(a64.ADR, a64.X(r), a64.Target(symbol, a64.Direct, offset))
		return
	}
	e.Emit2(a64.ADRP, a64.X(r), a64.Target(symbol, a64.Direct, offset))
	e.Emit3(a64.ADD, a64.X(r), a64.X(r), a64.Imm(offset).Plus(symbol, a64.Lo12))
}

func (e *encoder) leafToInt(r a64.Reg, leaf *ir.Inst) {
	symbol := object.SymbolID(leaf.Ref())
	switch {
	case leaf.Op == ir.Const:
		e.loadInt(r, sizeOf(leaf.Type), leaf.Bits())
	case leaf.Op == ir.SlotAddr:
		e.addOffset(r, e.frame.base, e.f.Slots[leaf.Slot()].Offset)
	case e.f.Model == mir.LargeModel:
		e.Emit2(a64.MOVZ, a64.X(r), a64.Imm(0).Plus(symbol, a64.AbsG3))
		for _, part := range [...]a64.Ref{a64.AbsG2NC, a64.AbsG1NC, a64.AbsG0NC} {
			e.Emit2(a64.MOVK, a64.X(r), a64.Imm(0).Plus(symbol, part))
		}
	case e.f.Source.Refs[symbol].Reach == ir.Near:
		e.nearAddress(r, symbol, 0)
	default:
		e.loadFromGOT(r, symbol)
	}
}

func (e *encoder) loadFromGOT(r a64.Reg, symbol object.SymbolID) {
	if e.f.Model == mir.TinyModel {
		e.Emit2(a64.LDR, a64.X(r), a64.Target(symbol, a64.GOT, 0))
		return
	}
	e.Emit2(a64.ADRP, a64.X(r), a64.Target(symbol, a64.GOT, 0))
	e.Emit2(a64.LDR, a64.X(r), a64.Mem(r, 0).Plus(symbol, a64.GOTLo12))
}

func (e *encoder) leafToFloat(dst mir.Reg, v ir.Value) {
	leaf := &e.f.Source.Insts[v]
	size, number := sizeOf(leaf.Type), math.Float64frombits(uint64(leaf.Bits()))
	if leaf.Type == ir.F32 {
		number = float64(math.Float32frombits(uint32(leaf.Bits())))
	}
	switch {
	case leaf.Op == ir.Const && leaf.Bits() == 0, leaf.Op == ir.WideConst && e.f.Source.Wides[leaf.A] == [32]byte{}:
		e.Emit2(a64.MOVI, a64.Vector(register(dst), a64.D2), a64.Imm(0))
	case leaf.Op == ir.WideConst && e.moveImmediate(dst, e.f.Source.Wides[leaf.A], leaf.Type):
	case leaf.Type == ir.F64 && e.moveImmediate(dst, ir.VectorOf(ir.F64, leaf.Bits()), ir.F64):
	case leaf.Op == ir.Const && leaf.Type.IsFloat() && a64.IsFloatImm(number):
		e.Emit2(a64.FMOV, sized(dst, size), a64.Float(number))
	case e.f.Model == mir.TinyModel:
		e.nearAddress(addressScratch, emit.OwnData, int64(e.b.ConstantOf(v)))
		e.Emit2(a64.LDR, sized(dst, size), a64.Mem(addressScratch, 0))
	default:
		offset := int64(e.b.ConstantOf(v))
		e.Emit2(a64.ADRP, a64.X(addressScratch), a64.Target(emit.OwnData, a64.Direct, offset))
		e.Emit2(a64.LDR, sized(dst, size), a64.Mem(addressScratch, offset).Plus(emit.OwnData, a64.Lo12))
	}
}
