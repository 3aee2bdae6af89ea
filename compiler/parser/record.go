package parser

import (
	"slices"

	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// tagKind returns the keyword that declares t.
func (p *Parser) tagKind(t ctype.Type) token.Kind {
	switch p.types.Kind(t) {
	case ctype.KindStruct:
		return token.KwStruct
	case ctype.KindUnion:
		return token.KwUnion
	}
	return token.KwEnum
}

func (p *Parser) tagPos(t ctype.Type) source.Pos {
	if e := p.types.Enum(t); e != nil {
		return e.Pos
	}
	return p.types.Record(t).Pos
}

func (p *Parser) newTagged(keyword token.Kind, tag token.Name, pos source.Pos) ctype.Type {
	switch keyword {
	case token.KwStruct:
		return p.types.NewRecord(ctype.KindStruct, tag, pos)
	case token.KwUnion:
		return p.types.NewRecord(ctype.KindUnion, tag, pos)
	}
	return p.types.NewEnum(tag, pos)
}

// taggedType finds or declares the type that a keyword and tag name. With
// declares set, one from an outer scope will not do.
func (p *Parser) taggedType(keyword token.Kind, tag token.Name, pos source.Pos, declares bool) ctype.Type {
	if tag != 0 {
		if t, here := p.lookupTag(tag); t != ctype.Invalid && (here || !declares) {
			if p.tagKind(t) == keyword {
				if declares && p.atFileScope() && (p.tok.Kind == token.LBrace || keyword == token.KwEnum) {
					p.ownGlobal(tag)
				}
				return t
			}
			notePrevious(p.errorf(pos, "'%s' was declared with '%s', not '%s'", p.spell(tag), p.tagKind(t), keyword), p.tagPos(t))
			return p.newTagged(keyword, tag, pos)
		}
		if p.inPrototype {
			p.warnf(diag.General, pos, "'%s %s' is declared in a parameter list, and is not visible outside it", keyword, p.spell(tag))
		}
	}
	t := p.newTagged(keyword, tag, pos)
	p.bind(binding{name: tag, pos: pos, kind: bindTag, typ: t})
	return t
}

// tagHead parses struct, union or enum, with any attributes and tag.
func (p *Parser) tagHead(attrs *attributes) (keyword token.Kind, tag token.Name, pos source.Pos) {
	keyword, pos = p.takeKind()
	p.attributes(attrs)
	if p.tok.Kind == token.Ident {
		tag, pos = p.identifier()
	} else if p.tok.Kind != token.LBrace && (keyword != token.KwEnum || p.tok.Kind != token.Colon) {
		p.expected("a tag or '{'")
	}
	return keyword, tag, pos
}

func (p *Parser) recordSpecifier() ctype.Type {
	var attrs attributes
	keyword, tag, pos := p.tagHead(&attrs)
	t := p.taggedType(keyword, tag, pos, p.tok.Kind == token.LBrace || p.tok.Kind == token.Semicolon)
	if !p.accept(token.LBrace) {
		return t
	}
	p.nest()
	first := len(p.fields)
	for p.until(token.RBrace) {
		start, excused := p.at, p.excused
		p.memberDeclaration()
		if p.excused = excused; p.failed {
			p.recover(start)
		}
	}
	p.unnest()
	layout := ctype.Layout{MaxAlign: p.pack}
	p.gnuAttributes(&attrs)
	layout.Align, layout.Packed, layout.MayAlias = int64(attrs.align), attrs.has(isPacked), attrs.has(isMayAlias)
	fields := p.fields[first:]
	layout.Transparent = attrs.has(isTransparent) && keyword == token.KwUnion && len(fields) > 0
	if p.checkMembers(fields, keyword == token.KwUnion); len(fields) == 0 {
		p.extension(pos, "a structure or union without members")
	} else if !slices.ContainsFunc(fields, func(f ctype.Field) bool { return f.Name != 0 || !f.IsBitField }) {
		p.extension(pos, "a structure or union without named members")
	}

	defined, again := t, p.isComplete(t)
	if again {
		defined = p.newTagged(keyword, tag, pos)
	}
	if !p.types.DefineRecord(defined, fields, layout) {
		p.errorf(pos, "%s is too large", p.quote(t))
	}
	p.types.Record(defined).Pos = pos
	p.checkParts(defined, pos)
	if attrs.has(isBigEndian) || p.bigEndian && !attrs.has(isLittleEndian) {
		p.makeBigEndian(defined)
	}
	p.fields = p.fields[:first]
	if again && (p.std < token.C23 || !p.sameRecord(t, defined)) {
		notePrevious(p.errorf(pos, "redefinition of %s", p.quote(t)), p.tagPos(t))
	} else if p.std >= token.C23 && tag != 0 {
		p.matchOuterRecord(t, tag)
	}
	return t
}

// hiddenType returns the complete type of t's kind that its tag hides, or Invalid.
func (p *Parser) hiddenType(t ctype.Type, tag token.Name) ctype.Type {
	if p.atFileScope() {
		return ctype.Invalid
	}
	outer := p.global(tag).tag
	if i := p.blocks[p.slots[tag].blockTag].shadowed; i > p.floor {
		outer = p.blocks[i].typ
	}
	if p.types.Kind(outer) != p.types.Kind(t) || !p.isComplete(outer) {
		return ctype.Invalid
	}
	return outer
}

// matchOuterRecord makes t compatible with the record that it hides, if they
// have the same members.
func (p *Parser) matchOuterRecord(t ctype.Type, tag token.Name) {
	outer := p.hiddenType(t, tag)
	if outer == ctype.Invalid {
		return
	}
	inner, hidden := p.types.Record(t), p.types.Record(outer)
	if hidden.SameAs == ctype.Invalid {
		hidden.SameAs = outer
	}
	// Members may point to the record itself, so assume the answer first.
	if inner.SameAs = hidden.SameAs; !p.sameRecord(t, outer) {
		inner.SameAs = ctype.Invalid
	}
}

func (p *Parser) sameRecord(a, b ctype.Type) bool {
	xs, ys := p.types.Fields(a), p.types.Fields(b)
	if len(xs) != len(ys) || p.types.Align(a) != p.types.Align(b) {
		return false
	}
	for i, x := range xs {
		y := ys[i]
		if x.Name != y.Name || x.Offset != y.Offset || x.Bits != y.Bits {
			return false
		}
		anonymous := isAnonymous(&x) && p.types.Kind(x.Type) == p.types.Kind(y.Type)
		if !p.types.Compatible(x.Type, y.Type) && (!anonymous || !p.sameRecord(x.Type, y.Type)) {
			return false
		}
	}
	return true
}

func isAnonymous(f *ctype.Field) bool { return f.Name == 0 && !f.IsBitField }

func (p *Parser) memberDeclaration() {
	p.acceptExtensions()
	switch p.tok.Kind {
	case token.Semicolon:
		p.extension(p.take(), "an extra ';' among members")
		return
	case token.KwStaticAssert:
		p.staticAssert()
		return
	case token.Pragma:
		p.pragma()
		return
	}
	var s specifiers
	start := p.at
	if p.specifiers(&s); p.at == start {
		p.expected("a member's type")
		return
	}
	if s.storage != 0 || s.threadLocal || s.constexpr || s.inline || s.inferred {
		p.errorf(s.pos, "a member cannot have a storage class")
	}
	if p.accept(token.Semicolon) {
		if p.types.Kind(s.typ).IsRecord() && (s.tagged && p.types.Record(s.typ).Tag == 0 || p.in.Options.MSExtensions && p.isComplete(s.typ)) {
			p.since(token.C11, s.pos, "anonymous structures and unions")
			p.fields = append(p.fields, ctype.Field{Pos: s.pos, Type: s.typ, Align: s.attrs.align, Packed: s.attrs.has(isPacked)})
		} else if p.types.Enum(s.typ) == nil && s.typ != ctype.Invalid {
			p.warnf(diag.Nonconforming, s.pos, "this declares no member")
		} else {
			p.extension(s.pos, "an enumeration among members without a declarator")
		}
		return
	}
	for first := true; first || p.accept(token.Comma); first = false {
		p.member(&s)
	}
	if p.tok.Kind == token.RBrace {
		p.warnf(diag.Nonconforming, p.endOfPrevious(), "expected ';' after the last member")
	} else {
		p.endWithSemicolon("a member")
	}
}

func (p *Parser) member(s *specifiers) {
	d := declarator{attrs: s.attrs, typ: s.typ, pos: p.tok.Pos}
	if p.attributes(&d.attrs); p.tok.Kind != token.Colon {
		p.declarator(&d, s.typ, named)
		p.attributes(&d.attrs)
	}
	isBitField, width := p.accept(token.Colon), int64(0)
	if isBitField {
		var ok bool
		if width, ok = p.integerConstant("the width of a bit-field"); !ok {
			d.typ = ctype.Invalid
		}
	}
	p.finishDeclarator(s, &d)
	p.checkAlignas(&d)
	if isBitField && d.attrs.alignas != 0 {
		p.nonconforming(d.attrs.alignas, "_Alignas cannot be applied to a bit-field")
	}
	if p.types.IsVariablyModified(d.typ) {
		p.extension(d.pos, "a member of variably modified type")
	}
	kind, problem := p.types.Kind(d.typ), ""
	switch {
	case kind == ctype.KindInvalid:
	case kind == ctype.KindFunction:
		problem = "cannot be a function"
	case kind == ctype.KindVLA || kind == ctype.KindArray && p.types.Kind(p.types.Elem(d.typ)) == ctype.KindVLA:
		problem = "is a variable-length array, which is not supported"
	case !p.isComplete(d.typ) && kind != ctype.KindArray:
		problem = "has the incomplete type " + p.quote(d.typ).String()
	case !isBitField:
	case !kind.IsInteger() || d.typ.Has(ctype.Atomic):
		problem = "cannot be a bit-field of type " + p.quote(d.typ).String()
	case width < 0:
		problem = "has a negative width"
	case width > int64(p.types.Width(d.typ)):
		problem = "is wider than its type"
	case width == 0 && d.name != 0:
		problem = "has a name, so its width cannot be zero"
	}
	if problem != "" && d.name == 0 {
		p.errorf(d.pos, "this bit-field %s", problem)
	} else if problem != "" {
		p.errorf(d.pos, "member '%s' %s", p.spell(d.name), problem)
	}
	if problem != "" || kind == ctype.KindInvalid {
		d.typ, width, isBitField = ctype.Invalid, 0, d.name == 0
	}
	p.fields = append(p.fields, ctype.Field{
		Name: d.name, Pos: d.pos, Type: d.typ, Align: d.attrs.align, Packed: d.attrs.has(isPacked),
		IsBitField: isBitField, Bits: ctype.BitField{Width: uint8(width)},
	})
}

func (p *Parser) checkMembers(fields []ctype.Field, union bool) {
	p.mark++
	p.checkDuplicates(fields)
	for i := range fields {
		f := &fields[i]
		switch {
		case p.isComplete(f.Type):
			if !union && p.types.Kind(f.Type).IsRecord() && p.wants(diag.Pedantic) && p.endsFlexibly(f.Type) {
				p.extension(f.Pos, "a member that has a flexible array member")
			}
		case union:
			p.errorf(f.Pos, "a union cannot have a flexible array member")
		case i != len(fields)-1:
			p.errorf(f.Pos, "flexible array member '%s' is not the last member", p.spell(f.Name))
		case i == 0:
			p.errorf(f.Pos, "flexible array member '%s' is the only member", p.spell(f.Name))
		default:
			p.since(token.C99, f.Pos, "flexible array members")
		}
	}
}

func (p *Parser) checkDuplicates(fields []ctype.Field) {
	for i := range fields {
		switch f := &fields[i]; {
		case isAnonymous(f):
			p.checkDuplicates(p.types.Fields(f.Type))
		case f.Name != 0 && p.slots[f.Name].mark == p.mark:
			p.errorf(f.Pos, "duplicate member '%s'", p.spell(f.Name))
		default:
			p.slots[f.Name].mark = p.mark
		}
	}
}

func (p *Parser) canBeTransparent(t ctype.Type, pos source.Pos) bool {
	if p.types.Kind(t) == ctype.KindUnion && len(p.types.Fields(t)) > 0 {
		return true
	}
	p.warnf(diag.Attributes, pos, "'transparent_union' applies only to a union with members")
	return false
}

// memberKey names a member in the index that is kept for wide records. The
// entry with no name says that a record has been indexed.
type memberKey struct {
	first ctype.FieldID
	name  token.Name
}

// wideRecord is the number of fields beyond which hashing beats searching.
const wideRecord = 96

// findField returns the field of the record t that is called name, or else the
// anonymous one that holds it.
func (p *Parser) findField(t ctype.Type, name token.Name) (ctype.FieldID, bool) {
	first, fields := p.types.Record(t).First, p.types.Fields(t)
	if len(fields) > wideRecord {
		if _, indexed := p.wide[memberKey{first, 0}]; !indexed {
			p.wide[memberKey{first, 0}] = 0
			for i := range fields {
				p.eachMember(fields[i:i+1], func(name token.Name) { p.wide[memberKey{first, name}] = first + ctype.FieldID(i) })
			}
		}
		id, ok := p.wide[memberKey{first, name}]
		return id, ok
	}
	for i := range fields {
		f := &fields[i]
		found := f.Name == name
		if isAnonymous(f) {
			_, found = p.findField(f.Type, name)
		}
		if found {
			return first + ctype.FieldID(i), true
		}
	}
	return 0, false
}

// eachMember visits the names that fields make visible.
func (p *Parser) eachMember(fields []ctype.Field, visit func(token.Name)) {
	for i := range fields {
		if f := &fields[i]; isAnonymous(f) {
			p.eachMember(p.types.Fields(f.Type), visit)
		} else if f.Name != 0 {
			visit(f.Name)
		}
	}
}

// requireField is findField, with an error if there is none.
func (p *Parser) requireField(t ctype.Type, name token.Name, pos source.Pos) (ctype.FieldID, bool) {
	if name == 0 {
		return 0, false
	}
	id, ok := p.findField(t, name)
	if !ok {
		p.errorf(pos, "%s has no member named '%s'", p.quote(t.Unqualified()), p.spell(name)).
			Suggest(diag.Closest(p.spell(name), func(yield func(string) bool) {
				more := true
				p.eachMember(p.types.Fields(t), func(name token.Name) { more = more && yield(p.spell(name)) })
			}))
	}
	return id, ok
}
