package parser

import (
	"slices"

	"gob/compiler/c/scope"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema"
	"gob/compiler/sema/attribute"
	"gob/compiler/source"
	"gob/compiler/token"
)

// tagKind returns the keyword that declares t.
func (p *typeParser) tagKind(t ctype.Type) token.Kind {
	switch p.types.Kind(t) {
	case ctype.KindStruct:
		return token.KwStruct
	case ctype.KindUnion:
		return token.KwUnion
	}
	return token.KwEnum
}

func (p *typeParser) newTagged(keyword token.Kind, tag token.Name, pos source.Pos) ctype.Type {
	switch keyword {
	case token.KwStruct:
		return p.types.NewRecord(ctype.KindStruct, tag, pos)
	case token.KwUnion:
		return p.types.NewRecord(ctype.KindUnion, tag, pos)
	}
	return p.types.NewEnum(tag, pos)
}

// taggedType finds or declares the type that a keyword and tag name (6.7.2.3). With declares set, one from an
// outer scope will not do.
func (p *typeParser) taggedType(keyword token.Kind, tag token.Name, pos source.Pos, declares bool) ctype.Type {
	if tag != 0 {
		t, here := p.scopes.LookupTag(tag)
		if t != ctype.Invalid && (here || !declares) {
			if p.tagKind(t) == keyword {
				if declares && p.scopes.AtFileScope() && (p.in.Tok.Kind == token.LBrace || keyword == token.KwEnum) {
					p.scopes.OwnGlobal(tag)
				}
				return t
			}
			sema.NotePrevious(p.env.Errorf(pos, "'%s' was declared with '%s', not '%s'",
				p.env.Spell(tag), p.tagKind(t), keyword), p.types.TagPos(t))
			return p.newTagged(keyword, tag, pos)
		}
		if p.tree.InPrototype {
			p.env.Warnf(diag.General, pos, "'%s %s' is declared in a parameter list, and is not visible outside it",
				keyword, p.env.Spell(tag))
		}
	}
	t := p.newTagged(keyword, tag, pos)
	p.scopes.Bind(scope.Binding{Name: tag, Pos: pos, Kind: scope.Tag, Type: t})
	return t
}

// tagHead parses struct, union or enum, with any attributes and tag.
func (p *typeParser) tagHead(attrs *attribute.Set) (keyword token.Kind, tag token.Name, pos source.Pos) {
	keyword, pos = p.in.TakeKind()
	p.attrSyntax.attributes(attrs)
	if p.in.Tok.Kind == token.Ident {
		tag, pos = p.in.Identifier()
	} else if p.in.Tok.Kind != token.LBrace && (keyword != token.KwEnum || p.in.Tok.Kind != token.Colon) {
		p.in.Expected("a tag or '{'")
	}
	return keyword, tag, pos
}

// recordSpecifier parses a use or definition of a structure or union (6.7.2.1).
func (p *typeParser) recordSpecifier() ctype.Type {
	var attrs attribute.Set
	keyword, tag, pos := p.tagHead(&attrs)
	t := p.taggedType(keyword, tag, pos, p.in.Tok.Kind == token.LBrace || p.in.Tok.Kind == token.Semicolon)
	if !p.in.Accept(token.LBrace) {
		return t
	}
	p.in.Nest()
	first := len(p.fields)
	for p.in.Until(token.RBrace) {
		start, excused := p.in.At, p.env.Excused
		p.memberDeclaration()
		p.env.Excused = excused
		if p.env.Failed {
			p.in.Recover(start)
		}
	}
	p.in.Unnest()
	layout := ctype.Layout{MaxAlign: p.pragmas.state.Pack}
	p.attrSyntax.gnuAttributes(&attrs)
	layout.Align = int64(attrs.Align)
	layout.BitFields = attrs.BitFields(p.env.Options.BitFields)
	layout.Packed = attrs.Has(attribute.Packed)
	layout.MayAlias = attrs.Has(attribute.MayAlias)
	fields := p.fields[first:]
	p.types.Record(t).Designated = attrs.Has(attribute.DesignatedInit)
	layout.Transparent = attrs.Has(attribute.Transparent) && keyword == token.KwUnion && len(fields) > 0
	p.checkMembers(fields, keyword == token.KwUnion)
	if len(fields) == 0 {
		p.env.Extension(pos, "a structure or union without members")
	} else if !slices.ContainsFunc(fields, func(f ctype.Field) bool { return f.Name != 0 || !f.IsBitField }) {
		p.env.Extension(pos, "a structure or union without named members")
	}

	defined, again := t, p.env.IsComplete(t)
	if again {
		defined = p.newTagged(keyword, tag, pos)
	}
	if !p.types.DefineRecord(defined, fields, layout) {
		p.env.Errorf(pos, "%s is too large", p.env.Quote(t))
	}
	p.types.Record(defined).Pos = pos
	p.checkParts(defined, pos)
	if attrs.Has(attribute.BigEndian) || p.pragmas.state.BigEndian && !attrs.Has(attribute.LittleEndian) {
		p.members.MakeBigEndian(defined)
	}
	p.fields = p.fields[:first]
	if again && (p.env.Std < token.C23 || !p.types.SameRecord(t, defined)) {
		sema.NotePrevious(p.env.Errorf(pos, "redefinition of %s", p.env.Quote(t)), p.types.TagPos(t))
	} else if p.env.Std >= token.C23 && tag != 0 {
		p.matchOuterRecord(t, tag)
	}
	return t
}

// matchOuterRecord makes t compatible with the record that it hides, if they
// have the same members.
func (p *typeParser) matchOuterRecord(t ctype.Type, tag token.Name) {
	outer := p.scopes.HiddenType(t, tag)
	if outer == ctype.Invalid {
		return
	}
	inner, hidden := p.types.Record(t), p.types.Record(outer)
	if hidden.SameAs == ctype.Invalid {
		hidden.SameAs = outer
	}
	// Members may point to the record itself, so assume the answer first.
	inner.SameAs = hidden.SameAs
	if !p.types.SameRecord(t, outer) {
		inner.SameAs = ctype.Invalid
	}
}

func (p *typeParser) memberDeclaration() {
	p.in.AcceptExtensions()
	switch p.in.Tok.Kind {
	case token.Semicolon:
		p.env.Extension(p.in.Take(), "an extra ';' among members")
		return
	case token.KwStaticAssert:
		p.decls.staticAssert()
		return
	case token.Pragma:
		p.pragmas.pragma()
		return
	}
	var s specifiers
	start := p.in.At
	p.specifiers(&s)
	if p.in.At == start {
		p.in.Expected("a member's type")
		return
	}
	if s.storage != 0 || s.threadLocal || s.constexpr || s.inline || s.inferred {
		p.env.Errorf(s.pos, "a member cannot have a storage class")
	}
	if p.in.Accept(token.Semicolon) {
		if p.types.Kind(s.typ).IsRecord() &&
			(s.tagged && p.types.Record(s.typ).Tag == 0 || p.env.Options.MSExtensions && p.env.IsComplete(s.typ)) {
			p.env.Since(token.C11, s.pos, "anonymous structures and unions")
			p.fields = append(p.fields, ctype.Field{
				Pos: s.pos, Type: s.typ, Align: s.attrs.Align, Packed: s.attrs.Has(attribute.Packed),
			})
		} else if p.types.Enum(s.typ) == nil && s.typ != ctype.Invalid {
			p.env.Warnf(diag.Nonconforming, s.pos, "this declares no member")
		} else {
			p.env.Extension(s.pos, "an enumeration among members without a declarator")
		}
		return
	}
	for more := true; more; more = p.in.Accept(token.Comma) {
		p.member(&s)
	}
	if p.in.Tok.Kind == token.RBrace {
		p.env.Warnf(diag.Nonconforming, p.in.EndOfPrevious(), "expected ';' after the last member")
	} else {
		p.in.EndWithSemicolon("a member")
	}
}

func (p *typeParser) member(s *specifiers) {
	d := declarator{attrs: s.attrs, typ: s.typ, pos: p.in.Tok.Pos}
	p.attrSyntax.attributes(&d.attrs)
	if p.in.Tok.Kind != token.Colon {
		p.declarator(&d, s.typ, named)
		p.attrSyntax.attributes(&d.attrs)
	}
	isBitField := p.in.Accept(token.Colon)
	width := int64(0)
	if isBitField {
		var ok bool
		width, ok = p.exprs.IntegerConstant("the width of a bit-field")
		if !ok {
			d.typ = ctype.Invalid
		}
	}
	p.finishDeclarator(s, &d)
	p.decls.checkAlignas(&d)
	if isBitField && d.attrs.Alignas != 0 {
		p.env.Nonconforming(d.attrs.Alignas, "_Alignas cannot be applied to a bit-field")
	}
	if p.types.IsVariablyModified(d.typ) {
		p.env.Extension(d.pos, "a member of variably modified type")
	}
	f := ctype.Field{
		Name: d.name, Pos: d.pos, Type: d.typ, Align: d.attrs.Align,
		Packed: d.attrs.Has(attribute.Packed), IsBitField: isBitField,
	}
	p.members.Check(&f, width)
	// After a syntax error it may lack its name, and would pass for an anonymous structure.
	if !f.IsAnonymous() {
		p.fields = append(p.fields, f)
	}
}

func (p *typeParser) checkMembers(fields []ctype.Field, union bool) {
	p.scopes.ClearMarks()
	p.checkDuplicates(fields)
	for i := range fields {
		f := &fields[i]
		switch {
		case p.env.IsComplete(f.Type):
			if !union && p.types.Kind(f.Type).IsRecord() && p.env.Wants(diag.Pedantic) &&
				p.types.EndsFlexibly(f.Type) {
				p.env.Extension(f.Pos, "a member that has a flexible array member")
			}
		case union:
			p.env.Errorf(f.Pos, "a union cannot have a flexible array member")
		case i != len(fields)-1:
			p.env.Errorf(f.Pos, "flexible array member '%s' is not the last member", p.env.Spell(f.Name))
		case i == 0:
			p.env.Errorf(f.Pos, "flexible array member '%s' is the only member", p.env.Spell(f.Name))
		default:
			p.env.Since(token.C99, f.Pos, "flexible array members")
		}
	}
}

func (p *typeParser) checkDuplicates(fields []ctype.Field) {
	for i := range fields {
		f := &fields[i]
		switch {
		case f.IsAnonymous():
			p.checkDuplicates(p.types.Fields(f.Type))
		case f.Name != 0 && p.scopes.IsMarked(f.Name):
			p.env.Errorf(f.Pos, "duplicate member '%s'", p.env.Spell(f.Name))
		default:
			p.scopes.Mark(f.Name)
		}
	}
}
