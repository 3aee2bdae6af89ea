package riscv64

import (
	"encoding/binary"

	"gob/compiler/arch/riscv64/rv"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
	"gob/linker/object"
)

// addOffset sets dst to base+offset. It may use addressScratch, unless base is that.
func (e *encoder) addOffset(dst, base rv.Reg, offset int64) {
	switch {
	case offset == 0 && dst == base:
	case rv.IsImm(offset):
		e.Emit(rv.ADDI, rv.R(dst), rv.R(base), rv.Imm(offset))
	case rv.IsImm(offset-offset/2) && dst != rv.SP:
		e.Emit(rv.ADDI, rv.R(dst), rv.R(base), rv.Imm(offset/2))
		e.Emit(rv.ADDI, rv.R(dst), rv.R(dst), rv.Imm(offset-offset/2))
	default:
		e.LoadImm(addressScratch, offset)
		e.Emit(rv.ADD, rv.R(dst), rv.R(base), rv.R(addressScratch))
	}
}

// reach gives an operand for base+offset, however far that is.
func (e *encoder) reach(base rv.Reg, offset int64) rv.Operand {
	_, low := rv.Split(offset)
	if low == offset {
		return rv.Mem(base, offset)
	}
	e.addOffset(addressScratch, base, offset-low)
	return rv.Mem(addressScratch, low)
}

func (e *encoder) slot(r mir.Reg) rv.Operand {
	return e.reach(e.frame.base, e.f.Slots[r.Slot()].Offset)
}

// baseAndOffset resolves an address that is no symbol's.
func (e *encoder) baseAndOffset(inst *mir.Inst) (rv.Reg, int64) {
	disp := int64(inst.Disp)
	switch inst.Anchor {
	case mir.SlotAnchor:
		return e.frame.base, e.f.Slots[inst.Target].Offset + disp
	case mir.IncomingAnchor:
		base, offset := e.incoming()
		return base, offset + disp
	case mir.OutgoingAnchor:
		return rv.SP, disp
	}
	return register(inst.Src[1]), disp
}

func (e *encoder) access(inst *mir.Inst) {
	op, data := rv.Op(inst.Imm), r(max(inst.Dst, inst.Src[0])) // it has at most one of them
	symbol := whole(object.SymbolID(inst.Target), int64(inst.Disp))
	switch {
	case inst.Anchor != mir.SymbolAnchor:
		e.Emit(op, data, e.reach(e.baseAndOffset(inst)))
	case inst.Dst != mir.None && !inst.Dst.IsFloat():
		e.Emit(op, data, symbol)
	default:
		e.Emit(op, data, symbol, rv.R(addressScratch))
	}
}

func (e *encoder) address(inst *mir.Inst) {
	switch inst.Anchor {
	case mir.TableAnchor:
		e.Emit(rv.LLA, r(inst.Dst), whole(emit.OwnData, int64(e.b.Table(inst.Target))))
	case mir.SymbolAnchor:
		e.Emit(rv.LLA, r(inst.Dst), whole(object.SymbolID(inst.Target), int64(inst.Disp)))
	default:
		base, offset := e.baseAndOffset(inst)
		e.addOffset(register(inst.Dst), base, offset)
	}
}

func typeOfMove(r mir.Reg, size uint8) ir.Type {
	switch {
	case r.IsFloat() && size == 4:
		return ir.F32
	case r.IsFloat():
		return ir.F64
	case size == 4:
		return ir.I32
	}
	return ir.I64
}

// move copies a register, slot or leaf to a register or slot.
func (e *encoder) move(dst, src mir.Reg, size uint8) {
	switch {
	case src.IsLeaf():
		e.moveLeaf(dst, src.Value(), size)
	case dst.IsMemory():
		if src.IsMemory() {
			e.move(intScratch, src, size)
			src = intScratch
		}
		e.Emit(storeOf(src.IsFloat(), uint32(size)), r(src), e.slot(dst))
	case src.IsMemory():
		e.Emit(loadOf(typeOfMove(dst, size), ir.Full), r(dst), e.slot(src))
	default:
		e.copyRegister(register(dst), register(src))
	}
}

// copyRegister copies all 64 bits.
func (e *encoder) copyRegister(dst, src rv.Reg) {
	op := rv.MV
	switch {
	case dst.IsFloat() && src.IsFloat():
		op = rv.FMVD
	case dst.IsFloat():
		op = rv.FMVDX
	case src.IsFloat():
		op = rv.FMVXD
	}
	e.Emit(op, rv.R(dst), rv.R(src))
}

func (e *encoder) moveLeaf(dst mir.Reg, v ir.Value, size uint8) {
	leaf := &e.f.Source.Insts[v]
	symbol := object.SymbolID(leaf.Ref())
	switch {
	case leaf.Op == ir.Undefined:
	case dst.IsMemory() && leaf.Op == ir.Const && leaf.Bits() == 0:
		e.Emit(storeOf(false, uint32(size)), rv.R(rv.Zero), e.slot(dst))
	case dst.IsMemory():
		e.moveLeaf(intScratch, v, size)
		e.move(dst, intScratch, size)
	case dst.IsFloat():
		e.loadFloat(dst, v)
	case leaf.Op == ir.Const:
		e.loadInt(register(dst), leaf.Bits())
	case leaf.Op == ir.SlotAddr:
		e.addOffset(register(dst), e.frame.base, e.f.Slots[leaf.Slot()].Offset)
	case e.f.Source.Refs[symbol].Reach == ir.Near:
		e.Emit(rv.LLA, r(dst), whole(symbol, 0))
	default:
		e.Emit(rv.LA, r(dst), whole(symbol, 0))
	}
}

// longestRecipe is the most instructions that make an integer sooner than two would load it.
const longestRecipe = 3

func (e *encoder) loadInt(dst rv.Reg, value int64) {
	recipe := rv.RecipeFor(value)
	if recipe.Count <= longestRecipe {
		e.Follow(dst, &recipe)
		return
	}
	offset := e.b.Constant(binary.LittleEndian.AppendUint64(nil, uint64(value)))
	e.Emit(rv.LD, rv.R(dst), whole(emit.OwnData, int64(offset)))
}

func (e *encoder) loadFloat(dst mir.Reg, v ir.Value) {
	leaf := &e.f.Source.Insts[v]
	fromBits := sized{rv.FMVWX, rv.FMVDX}.of(leaf.Type)
	switch {
	case leaf.Bits() == 0:
		e.Emit(fromBits, r(dst), rv.R(rv.Zero))
	case leaf.Type == ir.F32 && leaf.Bits()&0xFFF == 0:
		e.LoadImm(addressScratch, int64(int32(leaf.Bits())))
		e.Emit(fromBits, r(dst), rv.R(addressScratch))
	default:
		e.Emit(loadOf(leaf.Type, ir.Full), r(dst), whole(emit.OwnData, int64(e.b.ConstantOf(v))), rv.R(addressScratch))
	}
}
