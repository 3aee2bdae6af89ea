package lower

import (
	"gob/compiler/abi"
	"gob/compiler/ctype"
	"gob/compiler/ir"
	"gob/compiler/target"
)

// The fields of a va_list. On amd64 the offsets count up through one save area.
// On arm64 each kind of register has its own, and they count up to zero from its end.
const (
	sysvIntOffset, sysvFloatOffset, sysvStack, sysvSaved, sysvListSize = 0, 4, 8, 16, 24

	aapcsStack, aapcsIntTop, aapcsFloatTop, aapcsIntOffset, aapcsFloatOffset, aapcsListSize = 0, 8, 16, 24, 28, 32
)

// The bytes that each saved register takes.
const intStride, floatStride = 8, 16

func (l *Lowerer) vaStart(list ir.Value) {
	named := &l.frame.named
	stack := l.immediate(ir.Add, l.emit(ir.Inst{Op: ir.IncomingStack, Type: ir.I64}), int64(named.StackBytes))
	if named.Microsoft {
		l.storeWord(list, 0, stack)
		return
	}
	saved := l.emit(ir.Inst{Op: ir.SavedRegisters, Type: ir.I64})
	ints, floats := abi.Registers(l.arch)
	intBytes, floatBytes := int64(ints*intStride), int64(floats*floatStride)
	usedInts, usedFloats := int64(named.Ints*intStride), int64(named.Floats*floatStride)
	if l.arch == target.AMD64 {
		l.storeWord(list, sysvIntOffset, l.constant(ir.I32, usedInts))
		l.storeWord(list, sysvFloatOffset, l.constant(ir.I32, intBytes+usedFloats))
		l.storeWord(list, sysvStack, stack)
		l.storeWord(list, sysvSaved, saved)
		return
	}
	l.storeWord(list, aapcsStack, stack)
	l.storeWord(list, aapcsIntTop, l.immediate(ir.Add, saved, intBytes))
	l.storeWord(list, aapcsFloatTop, l.immediate(ir.Add, saved, intBytes+floatBytes))
	l.storeWord(list, aapcsIntOffset, l.constant(ir.I32, usedInts-intBytes))
	l.storeWord(list, aapcsFloatOffset, l.constant(ir.I32, usedFloats-floatBytes))
}

func (l *Lowerer) vaCopy(to, from ir.Value) {
	size := int64(sysvListSize)
	if l.arch == target.ARM64 {
		size = aapcsListSize
	}
	l.copyBytes(to, from, size, 0)
}

// registerCursor is the part of a va_list that walks one kind of saved register.
type registerCursor struct {
	offsetField, baseField int32
	stride, limit, need    int64
	offset                 ir.Value
}

func (l *Lowerer) cursors(wanted *abi.Assigner) [2]registerCursor {
	ints := registerCursor{offsetField: aapcsIntOffset, baseField: aapcsIntTop, stride: intStride, need: int64(wanted.Ints)}
	floats := registerCursor{offsetField: aapcsFloatOffset, baseField: aapcsFloatTop, stride: floatStride, need: int64(wanted.Floats)}
	if l.arch == target.AMD64 {
		intCount, floatCount := abi.Registers(l.arch)
		ints.offsetField, ints.baseField, ints.limit = sysvIntOffset, sysvSaved, int64(intCount*intStride)
		floats.offsetField, floats.baseField, floats.limit = sysvFloatOffset, sysvSaved, ints.limit+int64(floatCount*floatStride)
	}
	return [...]registerCursor{ir.IntRegister: ints, ir.FloatRegister: floats}
}

func (l *Lowerer) alignUp(v ir.Value, align int64) ir.Value {
	return l.immediate(ir.And, l.immediate(ir.Add, v, align-1), -align)
}

// vaArg fetches the next argument from the saved registers if it was passed in
// them, and otherwise from the stack.
func (l *Lowerer) vaArg(list ir.Value, t ctype.Type) value {
	t = t.Unqualified()
	var passing abi.Passing
	wanted := abi.Assigner{Types: l.types}
	if wanted.Argument(t, &passing); passing.Mode == abi.ByReference {
		return l.load(place{base: l.vaArg(list, ctype.VoidPointer).lo, typ: t})
	}
	if len(passing.Pieces()) == 0 {
		return l.load(l.temporary(t))
	}
	stackField, align := int32(sysvStack), l.types.Align(l.types.Canonical(t))
	if l.arch == target.ARM64 {
		stackField, align = aapcsStack, abi.NaturalAlign(l.types, t)
	}
	address, onStack, done := l.newJoin(ctype.VoidPointer), l.newBlock(), l.newBlock()
	if passing.Mode == abi.InRegisters {
		cursors := l.cursors(&wanted)
		l.claimRegisters(list, &cursors, l.arch == target.ARM64 && align == 16 && wanted.Ints == 2, onStack)
		l.put(&address, scalar(l.gatherSaved(list, &cursors, passing.Pieces(), t)))
		l.jump(done)
		l.land(onStack)
	}
	next := l.loadWord(ir.I64, list, stackField)
	if align > 8 {
		next = l.alignUp(next, align)
	}
	l.storeWord(list, stackField, l.immediate(ir.Add, next, (l.types.Size(t)+7)&^7))
	l.put(&address, scalar(next))
	l.land(done)
	return l.load(place{base: l.take(&address).lo, typ: t})
}

// claimRegisters advances the cursors, or jumps to onStack if too few registers are left.
func (l *Lowerer) claimRegisters(list ir.Value, cursors *[2]registerCursor, evenPair bool, onStack ir.BlockID) {
	var ends [2]ir.Value
	for i := range cursors {
		c := &cursors[i]
		if c.need == 0 {
			continue
		}
		if c.offset = l.loadWord(ir.I32, list, c.offsetField); evenPair {
			c.offset = l.alignUp(c.offset, 16)
		}
		if ends[i] = l.immediate(ir.Add, c.offset, c.need*c.stride); l.arch == target.ARM64 {
			l.storeWord(list, c.offsetField, ends[i]) // what does not fit also uses up the registers that are left
		}
		fits := l.newBlock()
		l.branch(l.compareTo(ir.SignedLessEqual, ends[i], c.limit), fits, onStack, 0)
		l.land(fits)
	}
	for i, c := range cursors {
		if c.need != 0 && l.arch == target.AMD64 {
			l.storeWord(list, c.offsetField, ends[i])
		}
	}
}

// gatherSaved gives the address of an argument that arrived in registers.
func (l *Lowerer) gatherSaved(list ir.Value, cursors *[2]registerCursor, pieces []abi.Piece, t ctype.Type) ir.Value {
	saved := func(piece abi.Piece) ir.Value {
		c := cursors[piece.At.Kind]
		first := l.binary(ir.Add, l.loadWord(ir.I64, list, c.baseField), l.resize(c.offset, ir.I64, true))
		return l.immediate(ir.Add, first, int64(piece.At.Index)*c.stride)
	}
	if int64(pieces[0].Size) == l.types.Size(t) {
		return saved(pieces[0])
	}
	whole := l.temporary(t)
	for _, piece := range pieces {
		l.copyBytes(l.immediate(ir.Add, whole.base, int64(piece.Offset)), saved(piece), int64(piece.Size), 0)
	}
	return whole.base
}
