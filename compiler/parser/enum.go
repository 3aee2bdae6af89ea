package parser

import (
	"cmp"
	"slices"

	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/token"
)

func (p *Parser) enumSpecifier() ctype.Type {
	var attrs attributes
	_, tag, pos := p.tagHead(&attrs)
	fixed := ctype.Invalid
	if p.tok.Kind == token.Colon && p.startsTypeName(p.peek(1)) {
		p.since(token.C23, p.take(), "a type for an enumeration")
		s := specifiers{}
		p.specifiers(&s)
		if fixed = p.types.Canonical(s.typ); fixed < ctype.Bool || fixed > ctype.UnsignedLongLong {
			p.errorf(s.pos, "%s cannot be the type of an enumeration", p.quote(s.typ))
			fixed = ctype.Int
		}
	}
	t := p.taggedType(token.KwEnum, tag, pos, p.tok.Kind == token.LBrace || p.tok.Kind == token.Semicolon && fixed != ctype.Invalid)
	if fixed != ctype.Invalid && p.isComplete(t) && p.types.Underlying(t) != fixed {
		notePrevious(p.errorf(pos, "%s was declared with a different type", p.quote(t)), p.tagPos(t))
	} else if fixed != ctype.Invalid {
		p.types.SetUnderlying(t, fixed)
	}
	if !p.accept(token.LBrace) {
		if !p.isComplete(t) {
			p.extension(pos, "naming an enumeration before its definition")
		}
		return t
	}
	first, again := len(p.enumerators), p.types.Enum(t).Defined
	lowest, highest := p.enumeratorList(t, again, fixed != ctype.Invalid || p.isComplete(t) && !again)
	members := p.enumerators[first:]
	p.gnuAttributes(&attrs)
	if !again {
		p.types.Enum(t).Pos = pos
		p.types.DefineEnum(t, members)
		if !p.isComplete(t) {
			p.chooseEnumType(t, &attrs, lowest, highest)
		}
		if p.std >= token.C23 && tag != 0 {
			p.matchOuterEnum(t, tag)
		}
	} else if p.std < token.C23 || !sameEnumerators(members, p.types.Enumerators(t)) {
		notePrevious(p.errorf(pos, "redefinition of %s", p.quote(t)), p.tagPos(t))
	}
	p.enumerators = p.enumerators[:first]
	return t
}

// matchOuterEnum makes t compatible with the enumeration that it hides, if they are alike.
func (p *Parser) matchOuterEnum(t ctype.Type, tag token.Name) {
	tt, outer := &p.types, p.hiddenType(t, tag)
	if outer != ctype.Invalid && tt.Underlying(t) == tt.Underlying(outer) && sameEnumerators(tt.Enumerators(t), tt.Enumerators(outer)) {
		tt.Enum(outer).SameAs = cmp.Or(tt.Enum(outer).SameAs, outer)
		tt.Enum(t).SameAs = tt.Enum(outer).SameAs
	}
}

// sameEnumerators ignores their order.
func sameEnumerators(a, b []ctype.Enumerator) bool {
	byName := func(x, y ctype.Enumerator) int { return cmp.Compare(x.Name, y.Name) }
	return slices.Equal(slices.SortedFunc(slices.Values(a), byName), slices.SortedFunc(slices.Values(b), byName))
}

// fits reports whether the integer type t can hold v, a signed 128-bit number.
func (p *Parser) fits(v constant.Bits, t ctype.Type) bool {
	signed := p.types.IsSigned(t)
	return v.Truncate(p.types.Width(t), signed) == v && (signed || !v.IsNegative())
}

// enumeratorList parses the enumerators of t up to the closing brace, declares
// them unless this is a second definition, and returns their range.
func (p *Parser) enumeratorList(t ctype.Type, again, fixed bool) (lowest, highest constant.Bits) {
	value, typ := constant.Int(-1), ctype.Int
	for first := true; first || p.accept(token.Comma) && p.tok.Kind != token.RBrace; first = false {
		name, pos := p.identifier()
		var attrs attributes
		p.attributes(&attrs)
		value = value.Add(constant.Int(1))
		if p.accept(token.Assign) {
			if n := p.constantExpression("the value of an enumerator"); n != bad {
				value, typ = p.bits(n), p.types.Promote(p.typeOf(n))
			}
		} else if !fixed && !p.fits(value, typ) {
			if typ = ctype.Long; p.std < token.C23 || !p.fits(value, typ) {
				p.errorf(pos, "the value of '%s' overflows", p.spell(name))
			}
		}
		if fixed {
			if typ = t; !p.fits(value, t) {
				p.errorf(pos, "the value of '%s' does not fit in %s", p.spell(name), p.quote(p.types.Underlying(t)))
			}
		} else if p.fits(value, ctype.Int) {
			typ = ctype.Int
		} else {
			p.since(token.C23, pos, "an enumerator outside the range of 'int'")
		}
		if value.Less(lowest, true) {
			lowest = value
		} else if highest.Less(value, true) {
			highest = value
		}
		p.enumerators = append(p.enumerators, ctype.Enumerator{Name: name, Value: int64(value.Low)})
		if !again {
			p.bindNew(binding{
				name: name, pos: pos, kind: bindEnumerator, typ: typ, id: uint32(len(p.constants)),
				standing: attrs.traits.standing(),
			})
			p.constants = append(p.constants, value)
		}
	}
	if p.toks[max(p.at-1, 0)].Kind == token.Comma {
		p.since(token.C99, p.previous(), "a comma after the last enumerator")
	}
	p.expect(token.RBrace)
	return lowest, highest
}

// chooseEnumType gives t the type that GCC would: unsigned unless a value is
// negative, and as narrow as its attributes allow.
func (p *Parser) chooseEnumType(t ctype.Type, attrs *attributes, lowest, highest constant.Bits) {
	size := int64(4)
	if attrs.mode != 0 {
		size = p.types.Size(p.reshape(ctype.Int, attrs))
	} else if attrs.has(isPacked) || p.in.Options.ShortEnums {
		size = 1
	}
	base := ctype.IntegerOfSize(size, lowest.IsNegative())
	for ; !p.fits(lowest, base) || !p.fits(highest, base); base = ctype.IntegerOfSize(size, lowest.IsNegative()) {
		if size *= 2; size > 8 {
			p.errorf(p.tagPos(t), "the values of %s do not fit in 64 bits", p.quote(t))
			break
		}
	}
	p.types.SetUnderlying(t, base)
	if p.fits(lowest, ctype.Int) && p.fits(highest, ctype.Int) {
		return
	}
	for _, e := range p.types.Enumerators(t) {
		if b := p.lookup(e.Name); b.kind == bindEnumerator && (b.typ != ctype.Int || p.std >= token.C23) {
			b.typ = t
		}
	}
}
