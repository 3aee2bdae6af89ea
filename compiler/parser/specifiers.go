package parser

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// specifiers is what precedes the declarators of a declaration.
type specifiers struct {
	attrs       attributes
	typ         ctype.Type
	pos         source.Pos
	storage     token.Kind // KwTypedef to KwRegister, or zero
	threadLocal bool
	constexpr   bool
	inline      bool
	noReturn    bool // the keyword
	inferred    bool // the initialiser gives the type
	implicit    bool // no type was written, so it is int
	tagged      bool // the type was written with struct, union or enum
}

// typeWords is a set of the keywords that combine into an arithmetic type.
type typeWords uint8

const (
	wordShort typeWords = 1 << iota
	wordLong
	wordLongLong
	wordSigned
	wordUnsigned
	wordComplex
)

// startsTypeName reports whether tok can begin a type name.
func (p *Parser) startsTypeName(tok token.Token) bool {
	if tok.Kind == token.Ident {
		return p.lookup(tok.Name()).kind == bindTypedef
	}
	return tok.Kind >= token.KwVoid && tok.Kind <= token.KwAtomic || tok.Kind == token.KwAttribute || tok.Kind == token.KwAlignas
}

// startsDeclaration reports whether a declaration begins at the cursor.
func (p *Parser) startsDeclaration() bool {
	switch kind := p.tok.Kind; kind {
	case token.Ident:
		b := p.lookup(p.tok.Name())
		return b.kind == bindTypedef || b.kind == unbound && p.looksLikeType()
	case token.LBracket:
		return p.atStandardAttribute()
	default:
		return kind >= token.KwVoid && kind <= token.KwStaticAssert && kind != token.KwExtension
	}
}

// looksLikeType guesses whether an undeclared identifier was meant as a type.
func (p *Parser) looksLikeType() bool {
	n := 1
	for p.peek(n).Kind == token.Star {
		n++
	}
	after := p.peek(n).Kind
	if n > 1 && after == token.Ident && p.inBody {
		return p.lookup(p.peek(n).Name()).kind == unbound
	}
	return after == token.Ident || after >= token.KwVoid && after <= token.KwInline || n > 1 && (!p.inBody || after == token.RParen)
}

func qualifierOf(kind token.Kind) ctype.Qualifiers {
	return ctype.Const << (kind - token.KwConst)
}

// specifiers parses declaration specifiers into s.
func (p *Parser) specifiers(s *specifiers) {
	var (
		words      typeWords
		base       ctype.Type
		hasBase    bool
		named      bool // base came from a typedef or the like, and takes no other word
		qualifiers ctype.Qualifiers
	)
	s.pos = p.tok.Pos
	for {
		tok := p.tok
		var t ctype.Type
		if tok.Kind > token.Ident {
			p.checkKeyword()
		}
		switch tok.Kind {
		case token.Ident:
			if hasBase || words != 0 || (s.inferred || s.storage == token.KwAuto) && p.peek(1).Kind == token.Assign {
				goto done
			}
			if b := p.lookup(tok.Name()); b.kind == bindTypedef {
				t = b.typ
				if b.standing != current {
					p.warnDeprecated(b, tok.Pos)
				}
			} else if s.inferred || !p.looksLikeType() {
				goto done
			} else {
				p.unknownType()
			}
			if p.next(); t == ctype.Invalid && p.startsTypeName(p.tok) && p.tok.Kind != token.KwAttribute && (p.tok.Kind < token.KwConst || p.tok.Kind > token.KwAtomic) {
				continue // the unknown name was more likely meant as a macro
			}
			named = true
		case token.KwShort, token.KwLong, token.KwSigned, token.KwUnsigned, token.KwComplex:
			words = p.addWord(words)
			continue
		case token.KwConst, token.KwVolatile, token.KwRestrict, token.KwAtomic:
			if p.next(); tok.Kind != token.KwAtomic || p.tok.Kind != token.LParen {
				qualifiers |= qualifierOf(tok.Kind)
				continue
			}
			t = p.parenthesizedType()
			if t.Qualifiers() != 0 {
				p.nonconforming(tok.Pos, "_Atomic cannot be applied to a qualified type")
			}
			t, named = p.qualify(t, ctype.Atomic, tok.Pos), true
		case token.KwInt:
			t = ctype.Int
			p.next()
		case token.KwStruct, token.KwUnion:
			t, named, s.tagged = p.recordSpecifier(), true, true
		case token.KwEnum:
			t, named, s.tagged = p.enumSpecifier(), true, true
		case token.KwTypeof, token.KwTypeofUnqual:
			t, named = p.typeofSpecifier(), true
		case token.KwBitInt:
			t = p.bitIntSpecifier()
		case token.KwImaginary, token.KwDecimal:
			p.errorf(p.take(), "'%s' is not supported", p.spell(tok.Name()))
		default:
			if t = keywordType(tok.Kind); t != ctype.Invalid {
				p.next()
			} else if p.otherSpecifier(s) {
				continue
			} else {
				goto done
			}
		}
		if hasBase {
			p.secondType(s, tok)
		}
		base, hasBase = t, true
	}
done:
	switch {
	case words != 0:
		base = p.combineWords(words, base, hasBase, named, s.pos)
	case !hasBase:
		s.inferred = s.inferred || s.storage == token.KwAuto && p.std >= token.C23
		base, s.implicit = ctype.Int, !s.inferred
	case s.inferred:
		p.errorf(s.pos, "an inferred type cannot be combined with another type")
		s.inferred = false
	}
	if s.attrs.mode != 0 || s.attrs.vectorSize != 0 {
		base = p.reshape(base, &s.attrs)
	}
	if s.typ = base.With(qualifiers); qualifiers > ctype.Const|ctype.Volatile {
		s.typ = p.qualify(base, qualifiers, s.pos)
	}
}

func (p *Parser) secondType(s *specifiers, tok token.Token) {
	if s.tagged {
		p.errorf(tok.Pos, "two types in one declaration; is a ';' missing before '%s'?", p.spell(tok.Name()))
	} else {
		p.errorf(tok.Pos, "'%s' cannot be combined with the type before it", p.spell(tok.Name()))
	}
}

func (p *Parser) unknownType() {
	name := p.tok.Name()
	if p.lookup(name).kind == bindUndeclared {
		return
	}
	suggestion := p.closestName(name, true)
	if t, _ := p.lookupTag(name); t != ctype.Invalid {
		suggestion = ctype.Printer{Types: &p.types, Names: p.names}.String(t)
	}
	p.suggestHeader(p.errorf(p.tok.Pos, "unknown type name '%s'", p.spell(name)), name, suggestion)
	if g := p.ownGlobal(name); g.ordinary.kind == unbound {
		g.ordinary = binding{name: name, kind: bindTypedef}
	}
}

func keywordType(kind token.Kind) ctype.Type {
	if kind < token.KwVoid || kind > token.KwFloat64x {
		return ctype.Invalid
	}
	return keywordTypes[kind-token.KwVoid]
}

var keywordTypes = [...]ctype.Type{
	0: ctype.Void, token.KwBool - token.KwVoid: ctype.Bool, token.KwChar - token.KwVoid: ctype.Char,
	token.KwFloat - token.KwVoid: ctype.Float, token.KwDouble - token.KwVoid: ctype.Double,
	token.KwInt128 - token.KwVoid: ctype.Int128, token.KwFloat16 - token.KwVoid: ctype.Float16,
	token.KwFloat32 - token.KwVoid: ctype.Float32, token.KwFloat64 - token.KwVoid: ctype.Float64,
	token.KwFloat128 - token.KwVoid: ctype.Float128, token.KwFloat32x - token.KwVoid: ctype.Float32x,
	token.KwFloat64x - token.KwVoid: ctype.Float64x,
}

func (p *Parser) addWord(words typeWords) typeWords {
	var word, conflicts typeWords
	switch p.tok.Kind {
	case token.KwShort:
		word, conflicts = wordShort, wordShort|wordLong
	case token.KwLong:
		word, conflicts = wordLong|words&wordLong<<1, wordShort|wordLongLong
	case token.KwSigned:
		word, conflicts = wordSigned, wordSigned|wordUnsigned
	case token.KwUnsigned:
		word, conflicts = wordUnsigned, wordSigned|wordUnsigned
	default:
		word, conflicts = wordComplex, wordComplex
	}
	if words&conflicts != 0 {
		p.errorf(p.tok.Pos, "'%s' cannot be combined with the type before it", p.spell(p.tok.Name()))
		word = 0
	}
	p.next()
	return words | word
}

// combineWords applies short, long, signed, unsigned and _Complex to base.
func (p *Parser) combineWords(words typeWords, base ctype.Type, hasBase, named bool, pos source.Pos) ctype.Type {
	switch {
	case !hasBase && words == wordComplex:
		base = ctype.Double
	case !hasBase:
		base = ctype.Int
	case base == ctype.Invalid:
		return base
	}
	t, valid := base, !named
	switch size := words & (wordShort | wordLong | wordLongLong); {
	case size == 0:
	case size == wordLong && base == ctype.Double:
		t = ctype.LongDouble
	case base != ctype.Int:
		valid = false
	case size == wordShort:
		t = ctype.Short
	case size == wordLong:
		t = ctype.Long
	default:
		t = ctype.LongLong
	}
	kind := p.types.Kind(t)
	switch {
	case words&(wordSigned|wordUnsigned) == 0:
	case kind != ctype.KindInteger && kind != ctype.KindBitInteger:
		valid = false
	case words&wordUnsigned != 0:
		t = p.types.Unsigned(t)
	case t == ctype.Char:
		t = ctype.SignedChar
	}
	if words&wordLongLong != 0 {
		p.sinceC99(diag.LongLong, pos, "'long long'")
	}
	if words&wordComplex != 0 {
		if valid = valid && p.canBeComplex(t); kind != ctype.KindFloat || !hasBase {
			p.extension(pos, "'_Complex' without a floating type")
		}
		t = p.types.ComplexOf(t)
	}
	if !valid {
		p.errorf(pos, "invalid combination of type specifiers with %s", p.quote(base))
		return ctype.Invalid
	}
	if kind == ctype.KindBitInteger && p.types.IsSigned(t) && p.types.Width(t) == 1 {
		p.errorf(pos, "a signed _BitInt needs at least 2 bits")
	}
	return t
}

// otherSpecifier parses a specifier that is no part of the type, if one is next.
func (p *Parser) otherSpecifier(s *specifiers) bool {
	switch kind := p.tok.Kind; kind {
	case token.KwTypedef, token.KwExtern, token.KwStatic, token.KwAuto, token.KwRegister:
		switch {
		case s.storage == 0:
			s.storage = kind
		case p.std >= token.C23 && kind != s.storage && kind == token.KwAuto:
			s.inferred = true
		case p.std >= token.C23 && kind != s.storage && s.storage == token.KwAuto:
			s.storage, s.inferred = kind, true
		default:
			p.errorf(p.tok.Pos, "'%s' cannot be combined with '%s'", kind, s.storage)
		}
	case token.KwThreadLocal:
		s.threadLocal = true
	case token.KwConstexpr:
		s.constexpr = true
	case token.KwInline:
		s.inline = true
	case token.KwNoreturn:
		s.noReturn = true
		s.attrs.flags |= ast.NoReturn
	case token.KwAutoType:
		s.inferred = true
	case token.KwExtension:
		p.excused = true
	case token.KwAlignas:
		p.alignas(&s.attrs)
		return true
	default:
		return p.attributes(&s.attrs)
	}
	p.next()
	return true
}

func (p *Parser) alignas(a *attributes) {
	a.alignas = p.take()
	if p.tok.Kind == token.LParen && p.startsTypeName(p.peek(1)) {
		t := p.parenthesizedType()
		if !p.isComplete(t) {
			p.errorf(a.alignas, "_Alignas cannot be applied to the incomplete type %s", p.quote(t))
		}
		a.align = max(a.align, uint32(p.types.Align(t)))
		return
	}
	p.expect(token.LParen)
	a.align = max(a.align, p.alignment())
	p.expect(token.RParen)
}

// maxAlignment is the most that ELF toolchains accept.
const maxAlignment = 1 << 28

// alignment parses a constant that is zero or a valid alignment.
func (p *Parser) alignment() uint32 {
	pos := p.tok.Pos
	n, _ := p.integerConstant("an alignment")
	if n < 0 || n&(n-1) != 0 || n > maxAlignment {
		p.errorf(pos, "an alignment must be a power of 2, at most %d", maxAlignment)
		return 0
	}
	return uint32(n)
}

// qualify adds qualifiers to t, checking that they suit it.
func (p *Parser) qualify(t ctype.Type, q ctype.Qualifiers, pos source.Pos) ctype.Type {
	kind := p.types.Kind(t)
	if q&ctype.Atomic != 0 && (kind.IsArray() || kind == ctype.KindFunction) {
		p.errorf(pos, "_Atomic cannot be applied to %s", p.quote(t))
		return t
	}
	if q&ctype.Restrict != 0 {
		if elem := p.innermostElement(t); elem != ctype.Invalid && p.types.Kind(elem) != ctype.KindPointer {
			p.errorf(pos, "restrict needs a pointer, not %s", p.quote(t))
		}
	}
	return t.With(q)
}

func (p *Parser) innermostElement(t ctype.Type) ctype.Type {
	for p.types.Kind(t).IsArray() {
		t = p.types.Elem(t)
	}
	return t
}

func (p *Parser) bitIntSpecifier() ctype.Type {
	pos := p.take()
	p.expect(token.LParen)
	width, ok := p.integerConstant("the width of a _BitInt")
	p.expect(token.RParen)
	if ok && (width < 1 || width > ctype.MaxBitIntWidth) {
		p.errorf(pos, "the width of a _BitInt must be from 1 to %d", ctype.MaxBitIntWidth)
	} else if ok {
		return p.types.BitInt(int(width), true)
	}
	return ctype.Invalid
}

func (p *Parser) parenthesizedType() ctype.Type {
	p.expect(token.LParen)
	t, sizes := p.typeName()
	p.sizes = p.sequence(p.sizes, sizes)
	p.expect(token.RParen)
	return t
}

func (p *Parser) typeofSpecifier() ctype.Type {
	unqualified := p.tok.Kind == token.KwTypeofUnqual
	p.next()
	var t ctype.Type
	if p.startsTypeName(p.peek(1)) {
		t = p.parenthesizedType()
	} else {
		p.expect(token.LParen)
		if !p.inBody {
			p.cannotDefer() // a later declaration may add to a symbol's type
		}
		refs := p.beginUnevaluated()
		n := p.expression()
		t = p.typeOf(n)
		evaluated := p.types.IsVariablyModified(t)
		if p.endUnevaluated(refs, evaluated); evaluated {
			p.sizes = p.sequence(p.sizes, p.value(n))
		}
		if p.bitField(n) != nil {
			p.errorf(p.pos(n), "typeof cannot be applied to a bit-field")
		}
		p.expect(token.RParen)
	}
	if unqualified {
		return t.Unqualified()
	}
	return t
}

// warnImplicitInt reports a declaration that gave no type.
func (p *Parser) warnImplicitInt(name token.Name, pos source.Pos) {
	p.cannotDefer()
	what := "a type name"
	if name != 0 {
		what = "the declaration of '" + p.spell(name) + "'"
	}
	if p.std >= token.C99 {
		p.warnf(diag.ImplicitInt, pos, "type defaults to 'int' in %s", what)
	}
}
