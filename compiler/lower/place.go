package lower

import (
	"cmp"

	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// place is the object that an lvalue designates.
type place struct {
	base    ir.Value
	typ     ctype.Type
	offset  int64
	bits    ctype.BitField
	typed   bool   // the rules of strict aliasing apply to it
	checked bool   // a sanitizer need not look at an access of it
	member  uint16 // its alias tag, if it is a member of a structure

	// If it is part of another object, these are that one's type, and the low bits of the offsets on the way from
	// there.
	within uint8
	whole  ctype.Type
}

// part is the object of type t at an offset inside p.
func (p place) part(offset int64, t ctype.Type) place {
	return place{
		base: p.base, offset: p.offset + offset, typ: t.With(p.typ.Qualifiers() & ctype.Volatile),
		whole: cmp.Or(p.whole, p.typ), within: p.within | uint8(offset),
	}
}

func (l *objects) address(p place) ir.Value { return l.immediate(ir.Add, p.base, p.offset) }

// temporary makes an object that lasts until the end of the current scope.
func (l *objects) temporary(t ctype.Type) place {
	slot := ir.Slot{Size: uint64(l.types.Size(t)), Align: uint32(l.types.Align(t)), Scope: l.scope}
	return place{base: l.newSlot(slot), typ: t.Unqualified()}
}

// materialize gives a place that holds v, which must not be written.
func (l *objects) materialize(v value, t ctype.Type) place {
	if l.inMemory(t) {
		return place{base: v.lo, typ: t.Unqualified()}
	}
	return l.snapshot(v, t)
}

// snapshot copies v to a new temporary.
func (l *objects) snapshot(v value, t ctype.Type) place {
	p := l.temporary(t)
	l.store(p, v)
	return p
}

func (l *objects) advance(p place, bytes ir.Value) place {
	constant, ok := l.constantOf(bytes)
	if ok {
		p.offset += constant
		p.within |= uint8(constant)
	} else {
		p.base = l.binary(ir.Add, p.base, bytes)
	}
	return p
}

// The kinds of ir.AliasClass. A plain character access has none, but a
// character member is only that member.
const (
	aliasByteMember ir.AliasClass = 1 + iota
	aliasShort
	aliasInt
	aliasLong
	aliasFloat
	aliasDouble
	aliasPointer
)

func (l *objects) aliasClass(p place) ir.AliasClass {
	if l.types.MayAlias(p.typ) {
		return 0
	}
	var class ir.AliasClass
	kind, size := l.types.Kind(p.typ), l.types.Size(p.typ)
	switch {
	case kind == ctype.KindPointer:
		class = aliasPointer
	case kind == ctype.KindFloat && size == 4:
		class = aliasFloat
	case kind == ctype.KindFloat && size == 8:
		class = aliasDouble
	case !kind.IsInteger() || size == 1 && p.member == 0:
		return 0
	default:
		class = [...]ir.AliasClass{1: aliasByteMember, 2: aliasShort, 4: aliasInt, 8: aliasLong}[size]
	}
	return class | ir.AliasClass(p.member)<<3
}
