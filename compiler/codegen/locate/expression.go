package locate

import (
	"gob/compiler/codegen/mir"
	"gob/compiler/dwarf"
	"gob/compiler/ir"
)

// DWARF's stack has 64-bit numbers. As in a register, the upper half of an I32 there holds anything.

// deepest bounds the operations between a variable and the values that it is recomputed from.
const deepest = 4

// describe writes the location of a part that has a value, or nothing if there is none. If that is just a place,
// it says which, and prefers the one given.
func (l *Locator) describe(part *ir.Part, value ir.Operand, preferred placeID) (direct holding) {
	isAddress := part.Indirect || part.Within != 0
	switch {
	case part.Slot != ir.NoSlot:
		if value != ir.Unknown || !l.pushSlot(mir.SlotID(part.Slot)) {
			return direct
		}
		if isAddress {
			l.write(dwarf.OpDeref)
		}
	case value == ir.Unknown:
		return direct
	case !isAddress && l.inPlace(value, preferred, &direct):
		return direct
	case !l.push(value, deepest):
		l.expression = l.expression[:0]
		return direct
	case !isAddress:
		l.write(dwarf.OpStackValue)
	}
	if part.Within != 0 {
		l.write(dwarf.OpPlusUconst)
		l.expression = dwarf.AppendULEB(l.expression, uint64(part.Within))
		if part.Indirect {
			l.write(dwarf.OpDeref)
		}
	}
	return direct
}

func (l *Locator) write(operations ...byte) { l.expression = append(l.expression, operations...) }

// find gives a place that holds an operand.
func (l *Locator) find(o ir.Operand, preferred placeID) (h holding, ok bool) {
	switch {
	case o.Kind() == ir.ValueOperand && l.f.Trail.Registers[o].IsVirtual():
		h.value = l.places.same[l.f.Trail.Registers[o]]
	case definition(l.source, o).Op == ir.Param && o.Kind() == ir.TermOperand:
		at := l.f.Machine.ArgRegister(definition(l.source, o).Location())
		if at == mir.None {
			return h, false
		}
		h.value = l.places.argument(at)
	default:
		return h, false
	}
	l.consulted |= h.value.filter()
	h.place, ok = preferred, true
	if !l.places.holds(h) {
		h.place, ok = l.places.find(h.value)
	}
	return h, ok
}

// inPlace writes the place that holds an operand, if there is one.
func (l *Locator) inPlace(o ir.Operand, preferred placeID, direct *holding) bool {
	h, ok := l.find(o, preferred)
	if ok && h.place >= firstSlot {
		ok = l.pushSlot(mir.SlotID(h.place - firstSlot))
	} else if ok {
		l.expression = dwarf.AppendRegister(l.expression, l.numbering.DWARF(mir.Physical|mir.Reg(h.place)))
	}
	if ok {
		*direct = h
	}
	return ok
}

// pushSlot writes the address of a slot, if it has one now.
func (l *Locator) pushSlot(id mir.SlotID) bool {
	l.consulted |= frameFilter
	slot := &l.f.Slots[id]
	if !l.framed || !slot.Used {
		return false
	}
	l.expression = dwarf.AppendRegisterPlus(l.expression, l.numbering.FrameBase(), slot.Offset)
	return true
}

// push writes operations that leave an operand on the stack, and reports whether it could.
func (l *Locator) push(o ir.Operand, depth int) bool {
	inst := definition(l.source, o)
	if inst.Op == ir.Const {
		l.constant(inst.Bits())
		return true
	}
	if !inst.Type.IsInt() {
		return false
	}
	h, ok := l.find(o, 0)
	switch {
	case ok && h.place >= firstSlot:
		ok = l.pushSlot(mir.SlotID(h.place - firstSlot))
		l.write(dwarf.OpDeref)
		return ok
	case ok && h.place < mir.FirstFloat:
		l.expression = dwarf.AppendRegisterPlus(l.expression, l.numbering.DWARF(mir.Physical|mir.Reg(h.place)), 0)
		return true
	case inst.Op == ir.SlotAddr:
		return l.pushSlot(mir.SlotID(inst.Slot()))
	}
	return depth > 0 && inst.Op.IsRecomputable() && l.recompute(inst, depth-1)
}

func (l *Locator) constant(value int64) { l.expression = dwarf.AppendConstant(l.expression, value) }

var operations = [ir.OpCount]byte{
	ir.Add: dwarf.OpPlus, ir.Sub: dwarf.OpMinus, ir.Mul: dwarf.OpMul, ir.And: dwarf.OpAnd, ir.Or: dwarf.OpOr,
	ir.Xor: dwarf.OpXor, ir.Shl: dwarf.OpShl, ir.UnsignedShr: dwarf.OpShr, ir.SignedShr: dwarf.OpShra,
	ir.Neg: dwarf.OpNeg, ir.Not: dwarf.OpNot,
}

var comparisons = [ir.ConditionCount]byte{
	ir.Equal: dwarf.OpEq, ir.NotEqual: dwarf.OpNe,
	ir.SignedLess: dwarf.OpLt, ir.SignedGreaterEqual: dwarf.OpGe,
	ir.SignedGreater: dwarf.OpGt, ir.SignedLessEqual: dwarf.OpLe,
	ir.UnsignedLess: dwarf.OpLt, ir.UnsignedGreaterEqual: dwarf.OpGe,
	ir.UnsignedGreater: dwarf.OpGt, ir.UnsignedLessEqual: dwarf.OpLe,
}

func (l *Locator) recompute(inst *ir.Inst, depth int) bool {
	a, b := ir.Operand(inst.A), ir.Operand(inst.B)
	if inst.Op == ir.Compare {
		return l.compare(inst.Aux.Condition(), a, b, depth)
	}
	if !l.push(a, depth) {
		return false
	}
	switch inst.Op {
	case ir.Truncate:
		return true
	case ir.Extend:
		width := inst.Aux.Width()
		l.widen(width.Bytes(inst.Type), width == ir.Signed8 || width == ir.Signed16 || width == ir.Signed32)
		return true
	case ir.Shl, ir.UnsignedShr, ir.SignedShr:
		if inst.Op != ir.Shl {
			l.widen(inst.Type.Size(), inst.Op == ir.SignedShr)
		}
		mask, count := 8*int64(inst.Type.Size())-1, definition(l.source, b)
		switch {
		case count.Op == ir.Const:
			l.constant(count.Bits() & mask)
		case l.push(b, depth):
			l.constant(mask)
			l.write(dwarf.OpAnd)
		default:
			return false
		}
	case ir.Neg, ir.Not:
	default:
		if !l.push(b, depth) {
			return false
		}
	}
	l.write(operations[inst.Op])
	return true
}

// compare has only signed comparisons to work with, so it flips the top bits of unsigned operands.
func (l *Locator) compare(c ir.Condition, a, b ir.Operand, depth int) bool {
	if comparisons[c] == 0 {
		return false
	}
	size, isSigned := definition(l.source, a).Type.Size(), c < ir.UnsignedLess
	for _, operand := range [...]ir.Operand{a, b} {
		if !l.push(operand, depth) {
			return false
		}
		l.widen(size, isSigned)
		if !isSigned && size == 8 {
			l.constant(-1 << 63)
			l.write(dwarf.OpXor)
		}
	}
	l.write(comparisons[c])
	return true
}

// widen extends the low bytes of the number on top of the stack.
func (l *Locator) widen(size uint32, isSigned bool) {
	spare := 64 - 8*int64(size)
	switch {
	case spare == 0:
	case isSigned:
		l.constant(spare)
		l.write(dwarf.OpShl)
		l.constant(spare)
		l.write(dwarf.OpShra)
	default:
		l.constant(1<<(8*size) - 1)
		l.write(dwarf.OpAnd)
	}
}
