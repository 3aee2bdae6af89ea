package parser

import (
	"cmp"
	"slices"

	"gob/compiler/c/scope"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/sema"
	"gob/compiler/sema/attribute"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
)

// enumSpecifier parses a use or definition of an enumeration (6.7.2.2), which C23 lets have a type of its own.
func (p *typeParser) enumSpecifier() ctype.Type {
	var attrs attribute.Set
	_, tag, pos := p.tagHead(&attrs)
	fixed := ctype.Invalid
	if p.in.Tok.Kind == token.Colon && p.startsTypeName(p.in.Peek(1)) {
		p.env.Since(token.C23, p.in.Take(), "a type for an enumeration")
		s := specifiers{}
		p.specifiers(&s)
		fixed = p.types.Canonical(s.typ)
		if fixed < ctype.Bool || fixed > ctype.UnsignedLongLong {
			p.env.Errorf(s.pos, "%s cannot be the type of an enumeration", p.env.Quote(s.typ))
			fixed = ctype.Int
		}
	}
	t := p.taggedType(token.KwEnum, tag, pos,
		p.in.Tok.Kind == token.LBrace || p.in.Tok.Kind == token.Semicolon && fixed != ctype.Invalid)
	if fixed != ctype.Invalid && p.env.IsComplete(t) && p.types.Underlying(t) != fixed {
		sema.NotePrevious(p.env.Errorf(pos, "%s was declared with a different type", p.env.Quote(t)),
			p.types.TagPos(t))
	} else if fixed != ctype.Invalid {
		p.types.SetUnderlying(t, fixed)
	}
	if !p.in.Accept(token.LBrace) {
		if !p.env.IsComplete(t) {
			p.env.Extension(pos, "naming an enumeration before its definition")
		}
		return t
	}
	first := len(p.enumerators)
	again := p.types.Enum(t).Defined
	lowest, highest := p.enumeratorList(t, again, fixed != ctype.Invalid || p.env.IsComplete(t) && !again)
	members := p.enumerators[first:]
	p.attrSyntax.gnuAttributes(&attrs)
	if !again {
		p.types.Enum(t).Pos = pos
		p.types.DefineEnum(t, members)
		if !p.env.IsComplete(t) {
			p.chooseEnumType(t, &attrs, lowest, highest)
		}
		if p.env.Std >= token.C23 && tag != 0 {
			p.matchOuterEnum(t, tag)
		}
	} else if p.env.Std < token.C23 || !sameEnumerators(members, p.types.Enumerators(t)) {
		sema.NotePrevious(p.env.Errorf(pos, "redefinition of %s", p.env.Quote(t)), p.types.TagPos(t))
	}
	p.enumerators = p.enumerators[:first]
	return t
}

// matchOuterEnum makes t compatible with the enumeration that it hides, if they are alike.
func (p *typeParser) matchOuterEnum(t ctype.Type, tag token.Name) {
	tt := p.types
	outer := p.scopes.HiddenType(t, tag)
	if outer != ctype.Invalid && tt.Underlying(t) == tt.Underlying(outer) &&
		sameEnumerators(tt.Enumerators(t), tt.Enumerators(outer)) {
		tt.Enum(outer).SameAs = cmp.Or(tt.Enum(outer).SameAs, outer)
		tt.Enum(t).SameAs = tt.Enum(outer).SameAs
	}
}

// sameEnumerators ignores their order.
func sameEnumerators(a, b []ctype.Enumerator) bool {
	byName := func(x, y ctype.Enumerator) int { return cmp.Compare(x.Name, y.Name) }
	return slices.Equal(slices.SortedFunc(slices.Values(a), byName), slices.SortedFunc(slices.Values(b), byName))
}

// enumeratorList parses the enumerators of t up to the closing brace, declares
// them unless this is a second definition, and returns their range.
func (p *typeParser) enumeratorList(t ctype.Type, again, fixed bool) (lowest, highest constant.Bits) {
	e := enumerator{value: constant.Int(-1), typ: ctype.Int}
	for more := true; more; more = p.in.Accept(token.Comma) && p.in.Tok.Kind != token.RBrace {
		e.name, e.pos = p.in.Identifier()
		var attrs attribute.Set
		p.attrSyntax.attributes(&attrs)
		p.nextValue(&e, fixed)
		p.chooseEnumeratorType(&e, t, fixed)
		if e.value.Less(lowest, true) {
			lowest = e.value
		} else if highest.Less(e.value, true) {
			highest = e.value
		}
		p.enumerators = append(p.enumerators, ctype.Enumerator{Name: e.name, Value: int64(e.value.Low)})
		if !again {
			p.scopes.BindNew(scope.Binding{
				Name: e.name, Pos: e.pos, Kind: scope.Enumerator, Type: e.typ, ID: uint32(len(p.constants)),
				Standing: attrs.Traits.Standing(),
			})
			p.constants = append(p.constants, enumConstant{e.value, t})
		}
	}
	if p.in.Tokens[max(p.in.At-1, 0)].Kind == token.Comma {
		p.env.Since(token.C99, p.in.Previous(), "a comma after the last enumerator")
	}
	p.in.Expect(token.RBrace)
	return lowest, highest
}

// enumerator is the one being parsed. It starts with the value and type of the one before.
type enumerator struct {
	name  token.Name
	pos   source.Pos
	value constant.Bits
	typ   ctype.Type
}

// nextValue parses the value of e, or else gives it one more than the last had (6.7.2.2p3).
func (p *typeParser) nextValue(e *enumerator, fixed bool) {
	e.value = e.value.Add(constant.Int(1))
	if p.in.Accept(token.Assign) {
		n := p.exprs.constantExpression("the value of an enumerator")
		if n != tree.Bad {
			e.value = p.tree.Bits(n)
			e.typ = p.types.Promote(p.tree.TypeOf(n))
		}
	} else if !fixed && !p.tree.Fits(e.value, e.typ) {
		e.typ = p.types.IntegerOfSize(8, true)
		if p.env.Std < token.C23 || !p.tree.Fits(e.value, e.typ) {
			p.env.Errorf(e.pos, "the value of '%s' overflows", p.env.Spell(e.name))
		}
	}
}

// chooseEnumeratorType gives e the type that it has until its enumeration t is complete.
func (p *typeParser) chooseEnumeratorType(e *enumerator, t ctype.Type, fixed bool) {
	switch {
	case fixed:
		e.typ = t
		if !p.tree.Fits(e.value, t) {
			underlying := p.env.Quote(p.types.Underlying(t))
			p.env.Errorf(e.pos, "the value of '%s' does not fit in %s", p.env.Spell(e.name), underlying)
		}
	case p.tree.Fits(e.value, ctype.Int):
		e.typ = ctype.Int
	default:
		p.env.Since(token.C23, e.pos, "an enumerator outside the range of 'int'")
	}
}

// chooseEnumType gives t the type that GCC would: unsigned unless a value is
// negative, and as narrow as its attributes allow.
func (p *typeParser) chooseEnumType(t ctype.Type, attrs *attribute.Set, lowest, highest constant.Bits) {
	size := int64(4)
	if attrs.Mode != 0 {
		size = p.types.Size(p.attrs.Reshape(ctype.Int, attrs))
	} else if attrs.Has(attribute.Packed) || p.env.Options.ShortEnums {
		size = 1
	}
	base := p.types.IntegerOfSize(size, lowest.IsNegative())
	for ; !p.tree.Fits(lowest, base) || !p.tree.Fits(highest, base); base = p.types.IntegerOfSize(size,
		lowest.IsNegative()) {
		size *= 2
		if size > 8 {
			p.env.Errorf(p.types.TagPos(t), "the values of %s do not fit in 64 bits", p.env.Quote(t))
			break
		}
	}
	p.types.SetUnderlying(t, base)
	if p.tree.Fits(lowest, ctype.Int) && p.tree.Fits(highest, ctype.Int) {
		return
	}
	for _, e := range p.types.Enumerators(t) {
		b := p.scopes.Lookup(e.Name)
		if b.Kind == scope.Enumerator && (b.Type != ctype.Int || p.env.Std >= token.C23) {
			b.Type = t
		}
	}
}
