package sema

import (
	"gob/compiler/ctype"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// maxPaddedSize bounds the objects whose padding can be cleared, since each gap takes code.
const maxPaddedSize = 1 << 16

// clearPadding zeroes the bits of an object that are no part of its value, as std::atomic does before it compares.
func (a builtins) clearPadding(call *syntax.Expr, s site) *model.Expr {
	pointer := a.argument('*', a.exactly(1, call, s)[0], nil, s)
	if !pointer.Type.IsPointer() || pointer.Type.Elem.IsConst() || pointer.Type.Elem.IsFunction() {
		a.fail(pointer.At, "this must be a pointer to an object that can be changed, and is '%s'", pointer.Type)
	}
	t := pointer.Type.Elem
	a.types.requireComplete(t, s.at)
	if a.abi.Size(t) > maxPaddedSize || t.Innermost().IsClass() && t.Innermost().Class.IsDynamic() {
		a.fail(s.at, "padding can be cleared only in an object of up to %d bytes, with no virtual table",
			maxPaddedSize)
	}
	mask := make([]byte, a.abi.Size(t))
	a.markValueBits(mask, t)
	byteType := a.table.Fundamental(syntax.UnsignedChar)
	bytes := a.variables.hidden(a.table.Pointer(byteType), a.exprs.convert(pointer, a.table.Pointer(byteType)), s)
	cleared := a.exprs.nothing(s.at)
	for i, kept := range mask {
		if kept == 0xff {
			continue
		}
		op := syntax.OpAmpAssign
		if kept == 0 {
			op = syntax.OpAssign
		}
		place := a.operators.element(a.names.reference(bytes, s.at), a.exprs.integer(int64(i), a.common.ptrdiff, s.at),
			s)
		store := a.operators.binary(op, place, a.exprs.integer(int64(kept), byteType, s.at), s)
		cleared = a.exprs.pair(model.Comma, a.common.void, model.PRValue, a.exprs.discard(store, s.scope), cleared)
	}
	e := a.exprs.over(model.Let, a.common.void, model.PRValue, cleared)
	e.Variable = bytes
	return e
}

// markValueBits sets the bits that hold the value of an object at the start of mask.
func (a builtins) markValueBits(mask []byte, t *model.Type) {
	switch {
	case t.IsArray() || t.Kind == model.VectorType || t.Kind == model.ComplexType:
		for at := int64(0); at < a.abi.Size(t); at += a.abi.Size(t.Elem) {
			a.markValueBits(mask[at:], t.Elem)
		}
	case t.IsClass():
		for _, part := range subobjects(t.Class, false) {
			a.markSubobject(mask, part)
		}
	case t.IsReference():
		setBits(mask, 0, 8*a.options.Target.PointerSize)
	case t.IsFloating() && a.abi.Format(t) == ctype.X87:
		setBits(mask, 0, 80)
	default:
		setBits(mask, 0, 8*a.abi.Size(t))
	}
}

func (a builtins) markSubobject(mask []byte, part subobject) {
	switch {
	case part.base != nil:
		a.markValueBits(mask[a.abi.BaseOffset(part.base):], part.typ)
	case part.field.BitField:
		place := a.abi.Layout(part.field.Owner()).Fields[part.field.Index]
		setBits(mask, 8*place.Offset+int64(place.Shift), int64(place.Width))
	default:
		a.markValueBits(mask[a.abi.FieldOffset(part.field):], part.typ)
	}
}

func setBits(mask []byte, first, count int64) {
	for bit := first; bit < first+count; bit++ {
		mask[bit/8] |= 1 << (bit % 8)
	}
}
