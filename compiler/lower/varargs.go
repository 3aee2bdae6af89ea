package lower

import (
	"gob/compiler/abi"
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// vaStart makes a va_list lead to the arguments after those that named has assigned.
func (l *objects) vaStart(list ir.Value, named *abi.Assigner) {
	stack := l.immediate(ir.Add, l.emit(ir.Inst{Op: ir.IncomingStack, Type: ir.I64}), int64(named.StackBytes))
	if named.IsMicrosoft() {
		l.storeWord(list, 0, stack)
		return
	}
	convention := abi.ConventionOf(l.target)
	if convention.PointerList {
		l.storeWord(list, 0, l.immediate(ir.Add, stack, int64(homeOffset(convention, named.Ints))))
		return
	}
	layout := abi.VaListOf(l.target)
	saved := l.emit(ir.Inst{Op: ir.SavedRegisters, Type: ir.I64})
	l.storeWord(list, layout.StackField, stack)
	for i, used := range [...]uint32{named.Ints, named.Floats} {
		c := layout.Cursors[i]
		if i == 0 || c.BaseField != layout.Cursors[0].BaseField {
			l.storeWord(list, c.BaseField, l.immediate(ir.Add, saved, c.Base))
		}
		l.storeWord(list, c.OffsetField, l.constant(ir.I32, c.First+int64(used)*c.Stride))
	}
}

// homeOffset is where a function with a PointerList keeps an argument register, from its stack arguments.
func homeOffset(convention abi.Convention, register uint32) int32 {
	return -abi.IntStride * int32(convention.Ints-register)
}

func (l *objects) vaCopy(to, from ir.Value) {
	l.copyBytes(to, from, extent{abi.VaListOf(l.target).Size, 8}, 0)
}

// registerClaim is what one argument takes of one kind of saved register.
type registerClaim struct {
	abi.VaCursor
	count  int64
	offset ir.Value // of the first
}

func (l *objects) alignUp(v ir.Value, align int64) ir.Value {
	return l.immediate(ir.And, l.immediate(ir.Add, v, align-1), -align)
}

// vaArg fetches the next argument from the saved registers if it was passed in
// them, and otherwise from the stack.
func (l *objects) vaArg(list ir.Value, t ctype.Type) value {
	t = t.Unqualified()
	var passing abi.Passing
	wanted := abi.Assigner{Types: l.types, Unnamed: true}
	wanted.Argument(t, &passing)
	if passing.Mode == abi.ByReference {
		return l.load(place{base: l.vaArg(list, ctype.VoidPointer).lo, typ: t})
	}
	if len(passing.Pieces()) == 0 {
		return l.load(l.temporary(t))
	}
	layout, align := abi.VaListOf(l.target), abi.ArgumentAlign(l.types, t)
	address := l.newJoin(ctype.VoidPointer)
	onStack := l.newBlock()
	done := l.newBlock()
	if passing.Mode == abi.InRegisters && !abi.ConventionOf(l.target).PointerList {
		claims := [...]registerClaim{
			ir.IntRegister:   {VaCursor: layout.Cursors[ir.IntRegister], count: int64(wanted.Ints)},
			ir.FloatRegister: {VaCursor: layout.Cursors[ir.FloatRegister], count: int64(wanted.Floats)},
		}
		l.claimRegisters(list, &claims, layout.Exhausts, layout.Exhausts && align == 16 && wanted.Ints == 2, onStack)
		l.put(&address, scalar(l.gatherSaved(list, &claims, passing.Pieces(), t)))
		l.jump(done)
		l.land(onStack)
	}
	next := l.loadWord(ir.I64, list, layout.StackField)
	if align > 8 {
		next = l.alignUp(next, align)
	}
	l.storeWord(list, layout.StackField, l.immediate(ir.Add, next, (l.types.Size(t)+7)&^7))
	l.put(&address, scalar(next))
	l.land(done)
	return l.load(place{base: l.take(&address).lo, typ: t})
}

// claimRegisters advances the cursors, or jumps to onStack if too few registers are left.
func (l *objects) claimRegisters(list ir.Value, claims *[2]registerClaim, exhausts, evenPair bool,
	onStack ir.BlockID) {
	var ends [2]ir.Value
	for i := range claims {
		c := &claims[i]
		if c.count == 0 {
			continue
		}
		c.offset = l.loadWord(ir.I32, list, c.OffsetField)
		if evenPair {
			c.offset = l.alignUp(c.offset, 16)
		}
		ends[i] = l.immediate(ir.Add, c.offset, c.count*c.Stride)
		if exhausts {
			l.storeWord(list, c.OffsetField, ends[i])
		}
		fits := l.newBlock()
		l.branch(l.compareTo(ir.SignedLessEqual, ends[i], c.Limit), fits, onStack, 0)
		l.land(fits)
	}
	for i, c := range claims {
		if c.count != 0 && !exhausts {
			l.storeWord(list, c.OffsetField, ends[i])
		}
	}
}

// gatherSaved gives the address of an argument that arrived in registers.
func (l *objects) gatherSaved(list ir.Value, claims *[2]registerClaim, pieces []abi.Piece, t ctype.Type) ir.Value {
	saved := func(piece abi.Piece) ir.Value {
		c := claims[piece.At.Kind]
		first := l.binary(ir.Add, l.loadWord(ir.I64, list, c.BaseField), l.resize(c.offset, ir.I64, true))
		return l.immediate(ir.Add, first, int64(piece.At.Index)*c.Stride)
	}
	if int64(pieces[0].Size) == l.types.Size(t) {
		return saved(pieces[0])
	}
	whole := l.temporary(t)
	for _, piece := range pieces {
		to := whole.part(int64(piece.Offset), ctype.Void)
		l.copyBytes(l.address(to), saved(piece), extent{int64(piece.Size), l.knownAlignment(to)}, 0)
	}
	return whole.base
}
