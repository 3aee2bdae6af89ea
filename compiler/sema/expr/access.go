package expr

import (
	"cmp"

	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
)

// Subscript is base[index] (6.5.2.1). The base is as written, since a lane of a vector may be an lvalue.
func (ch *Checker) Subscript(base, index ast.NodeID, pos source.Pos) ast.NodeID {
	t := ch.tree.TypeOf(base)
	if ch.types.Kind(t) == ctype.KindVector && ch.tree.Kind(index).IsInteger() {
		return ch.tree.Add(ast.Lane, ch.types.Elem(t).With(t.Qualifiers()), pos, base,
			ch.tree.Convert(index, ch.types.PtrdiffT))
	}
	base = ch.Value(base)
	if ch.tree.Kind(index) == ctype.KindPointer {
		base, index = index, base
	}
	switch {
	case base == tree.Bad || index == tree.Bad:
	case ch.tree.Kind(base) != ctype.KindPointer:
		ch.env.Errorf(pos, "%s cannot be subscripted: it is not an array or a pointer",
			ch.tree.QuoteTypeOf(base)).Range(ch.tree.Span(base))
	case !ch.tree.Kind(index).IsInteger():
		ch.env.Errorf(ch.tree.FirstPos(index), "a subscript must be an integer, not %s",
			ch.tree.QuoteTypeOf(index))
	default:
		if ch.types.Canonical(ch.tree.TypeOf(index)) == ctype.Char && !ch.tree.IsConstant(index) {
			ch.env.Warnf(diag.CharSubscripts, ch.tree.FirstPos(index),
				"this subscript has type 'char', which may be signed")
		}
		element := ch.offsetPointer(ast.Add, base, index, pos)
		if ch.tree.Node(element).Op == ast.PtrAdd {
			ch.tree.Node(element).Flags |= ast.Stated
		}
		return ch.Dereference(element, pos)
	}
	return tree.Bad
}

// Dereference is *n (6.5.3.2).
func (ch *Checker) Dereference(n ast.NodeID, pos source.Pos) ast.NodeID {
	t := ch.tree.TypeOf(n)
	if ch.types.Kind(t) == ctype.KindPointer && t.Unqualified() != ctype.NullPointer {
		object := ch.tree.Add(ast.Deref, ch.types.Elem(t), pos, n, 0)
		ch.tree.Node(object).Flags = ast.Stated
		return object
	}
	if n != tree.Bad {
		ch.env.Errorf(pos, "%s cannot be dereferenced: it is not a pointer", ch.env.Quote(t)).Range(ch.tree.Span(n))
	}
	return tree.Bad
}

// MemberNamed selects a member of the record n, through any anonymous ones.
func (ch *Checker) MemberNamed(n ast.NodeID, name token.Name, pos source.Pos) ast.NodeID {
	for {
		record := *ch.tree.Node(n)
		id, ok := ch.members.RequireField(record.Type, name, pos)
		if !ok || ch.types.Field(id).Type == ctype.Invalid {
			return tree.Bad
		}
		f := ch.types.Field(id)
		n = ch.tree.Add(ast.Member, f.Type.With(record.Type.Qualifiers()&(ctype.Const|ctype.Volatile)),
			pos, n, ast.NodeID(id))
		ch.tree.Node(n).Flags = record.Flags & ast.Constexpr
		if f.Name == name {
			return n
		}
	}
}

// AddressOf is &n (6.5.3.2), for n as written.
func (ch *Checker) AddressOf(n ast.NodeID, pos source.Pos) ast.NodeID {
	switch {
	case n == tree.Bad:
	case !ch.tree.IsLvalue(n):
		ch.env.Errorf(pos, "cannot take the address of a value that is not an lvalue").Range(ch.tree.Span(n))
	case ch.tree.BitField(n) != nil:
		ch.env.Errorf(pos, "cannot take the address of the bit-field '%s'", ch.env.Spell(ch.tree.BitField(n).Name))
	case ch.tree.Node(n).Op == ast.Member && ch.types.Field(ctype.FieldID(ch.tree.Node(n).B)).Bits.Swapped &&
		!ch.tree.Kind(n).IsArray():
		ch.env.Errorf(pos, "cannot take the address of the big-endian member %s", ch.tree.Describe(n))
	default:
		return ch.pointerTo(n, ch.types.PointerTo(ch.tree.TypeOf(n)), pos)
	}
	return tree.Bad
}

// pointerTo returns the address of n as the pointer type t.
func (ch *Checker) pointerTo(n ast.NodeID, t ctype.Type, pos source.Pos) ast.NodeID {
	// The traditional offsetof is a member's address from a constant pointer.
	whole := ch.TakeAddress(n, pos)
	if whole.Op == ast.Deref && ch.tree.IsConstant(whole.A) {
		address := ch.tree.Bits(whole.A)
		part := ch.tree.Node(n)
		for ; part.Op == ast.Member; part = ch.tree.Node(part.A) {
			address = address.Add(constant.Int(ch.types.Field(ctype.FieldID(part.B)).Offset))
		}
		if part == whole {
			return ch.tree.Wrapped(address, t, pos)
		}
	}
	return ch.tree.Add(ast.Addr, t, pos, n, 0)
}

// TakeAddress notes that n must be in memory, and returns the whole of which it is a part.
func (ch *Checker) TakeAddress(n ast.NodeID, pos source.Pos) *ast.Node {
	whole := ch.tree.Whole(n)
	id := whole.A
	if whole.Op == ast.Literal {
		id = ch.tree.Node(id).A
	} else if whole.Op != ast.Local {
		return whole
	}
	ch.tree.Func.Locals[id].AddressTaken = true
	if ch.tree.Locals[id].Register && !ch.tree.Kind(n).IsArray() {
		ch.env.Errorf(pos, "cannot take the address of the register variable '%s'",
			ch.env.Spell(ch.tree.Func.Locals[id].Name))
	} else if ch.tree.Locals[id].Register && ch.tree.Unevaluated == 0 {
		ch.env.Extension(pos, "using a register array")
	}
	return whole
}

// AlignmentOf returns the alignment of the object n, if it is one, or else of t.
func (ch *Checker) AlignmentOf(n ast.NodeID, t ctype.Type) int64 {
	node := ch.tree.Node(n)
	switch node.Op {
	case ast.Local:
		return cmp.Or(int64(ch.tree.Locals[node.A].Align), ch.types.Align(t))
	case ast.Global:
		return cmp.Or(int64(ch.tree.Symbol(ast.SymbolID(node.A)).Align), ch.types.Align(t))
	case ast.Deref:
		address := ch.tree.Node(node.A)
		if address.Op == ast.Addr && ch.tree.TypeOf(address.A) == t {
			return ch.AlignmentOf(address.A, t)
		}
	case ast.Member:
		return int64(ch.types.Field(ctype.FieldID(node.B)).Align)
	}
	return ch.types.Align(t)
}
