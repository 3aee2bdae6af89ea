package parser

import (
	"gob/compiler/ast"
	"gob/compiler/c/scope"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/attribute"
	"gob/compiler/source"
	"gob/compiler/token"
)

// typeParser parses what makes a type: specifiers, tags, declarators and type names.
type typeParser struct {
	parts
	sizes     ast.NodeID // evaluates the VLA sizes of the type being parsed
	constants []enumConstant

	// Stacks that nested constructs share.
	derivations []derivation
	paramTypes  []ctype.Type
	fields      []ctype.Field
	enumerators []ctype.Enumerator
}

// enumConstant is the value of an enumerator, and its enumeration.
type enumConstant struct {
	value constant.Bits
	of    ctype.Type
}

func (p *typeParser) begin() {
	p.sizes = 0
	p.constants = p.constants[:0]
}

// specifiers is what precedes the declarators of a declaration.
type specifiers struct {
	attrs       attribute.Set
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
func (p *typeParser) startsTypeName(tok token.Token) bool {
	if tok.Kind == token.Ident {
		return p.scopes.Lookup(tok.Name()).Kind == scope.Typedef
	}
	return tok.Kind >= token.KwVoid && tok.Kind <= token.KwAtomic || tok.Kind == token.KwAttribute ||
		tok.Kind == token.KwAlignas
}

// startsDeclaration reports whether a declaration begins at the cursor.
func (p *typeParser) startsDeclaration() bool {
	kind := p.in.Tok.Kind
	switch kind {
	case token.Ident:
		b := p.scopes.Lookup(p.in.Tok.Name())
		return b.Kind == scope.Typedef || b.Kind == scope.Unbound && p.looksLikeType()
	case token.LBracket:
		return p.attrSyntax.atStandardAttribute()
	default:
		return kind >= token.KwVoid && kind <= token.KwStaticAssert && kind != token.KwExtension
	}
}

// looksLikeType guesses whether an undeclared identifier was meant as a type.
func (p *typeParser) looksLikeType() bool {
	n := 1
	for p.in.Peek(n).Kind == token.Star {
		n++
	}
	after := p.in.Peek(n).Kind
	if n > 1 && after == token.Ident && p.tree.InBody {
		return p.scopes.Lookup(p.in.Peek(n).Name()).Kind == scope.Unbound
	}
	return after == token.Ident || after >= token.KwVoid && after <= token.KwInline ||
		n > 1 && (!p.tree.InBody || after == token.RParen)
}

func qualifierOf(kind token.Kind) ctype.Qualifiers {
	return ctype.Const << (kind - token.KwConst)
}

// typeSoFar is what the specifiers of a declaration have said of its type.
type typeSoFar struct {
	base       ctype.Type
	words      typeWords
	qualifiers ctype.Qualifiers
	hasBase    bool
	isNamed    bool // base came from a typedef or the like, and takes no other word
}

// specifiers parses declaration specifiers (6.7p1), which may come in any order, into s.
func (p *typeParser) specifiers(s *specifiers) {
	var seen typeSoFar
	s.pos = p.in.Tok.Pos
	for more := true; more; {
		tok := p.in.Tok
		if tok.Kind > token.Ident {
			p.checkKeyword()
		}
		switch tok.Kind {
		case token.Ident:
			more = !seen.hasBase && seen.words == 0 && p.typedefName(s, &seen)
		case token.KwShort, token.KwLong, token.KwSigned, token.KwUnsigned, token.KwComplex:
			seen.words = p.addWord(seen.words)
		case token.KwConst, token.KwVolatile, token.KwRestrict, token.KwAtomic:
			p.in.Next()
			if tok.Kind == token.KwAtomic && p.in.Tok.Kind == token.LParen {
				seen.isNamed = true
				p.setBase(s, &seen, p.atomicSpecifier(tok.Pos), tok)
			} else {
				if seen.qualifiers&qualifierOf(tok.Kind) != 0 {
					p.warnRepeatedQualifier(tok)
				}
				seen.qualifiers |= qualifierOf(tok.Kind)
			}
		case token.KwStruct, token.KwUnion:
			seen.isNamed, s.tagged = true, true
			p.setBase(s, &seen, p.recordSpecifier(), tok)
		case token.KwEnum:
			seen.isNamed, s.tagged = true, true
			p.setBase(s, &seen, p.enumSpecifier(), tok)
		case token.KwTypeof, token.KwTypeofUnqual:
			seen.isNamed = true
			p.setBase(s, &seen, p.typeofSpecifier(), tok)
		case token.KwBitInt:
			p.setBase(s, &seen, p.bitIntSpecifier(), tok)
		case token.KwImaginary, token.KwDecimal:
			p.env.Errorf(p.in.Take(), "'%s' is not supported", p.env.Spell(tok.Name()))
			p.setBase(s, &seen, ctype.Invalid, tok)
		default:
			t := keywordType(tok.Kind)
			if t == ctype.Invalid {
				if seen != (typeSoFar{}) {
					p.warnLateSpecifier(tok)
				}
				more = p.otherSpecifier(s)
			} else {
				p.in.Next()
				p.setBase(s, &seen, t, tok)
			}
		}
	}
	p.finishSpecifiers(s, &seen)
}

// setBase takes t, which was written from tok on, for the type that the other words modify.
func (p *typeParser) setBase(s *specifiers, seen *typeSoFar, t ctype.Type, tok token.Token) {
	if seen.hasBase {
		p.secondType(s, tok)
	}
	seen.base, seen.hasBase = t, true
}

// typedefName consumes the identifier at the cursor if it is, or was probably meant as, a type.
func (p *typeParser) typedefName(s *specifiers, seen *typeSoFar) bool {
	tok := p.in.Tok
	if (s.inferred || s.storage == token.KwAuto) && p.in.Peek(1).Kind == token.Assign {
		return false
	}
	t := ctype.Invalid
	b := p.scopes.Lookup(tok.Name())
	switch {
	case b.Kind == scope.Typedef:
		t = b.Type
		if b.Standing != attribute.Current {
			p.scopes.WarnDeprecated(b, tok.Pos)
		}
	case s.inferred || !p.looksLikeType():
		return false
	default:
		p.unknownType()
	}
	p.in.Next()
	if t != ctype.Invalid || !p.atTypeSpecifier() { // or else the unknown name was more likely meant as a macro
		seen.base, seen.hasBase, seen.isNamed = t, true, true
	}
	return true
}

func (p *typeParser) atTypeSpecifier() bool {
	kind := p.in.Tok.Kind
	isQualifier := kind >= token.KwConst && kind <= token.KwAtomic
	return p.startsTypeName(p.in.Tok) && kind != token.KwAttribute && !isQualifier
}

// atomicSpecifier parses the parentheses of _Atomic(type) (6.7.2.4).
func (p *typeParser) atomicSpecifier(pos source.Pos) ctype.Type {
	t := p.parenthesizedType()
	if t.Qualifiers() != 0 {
		p.env.Nonconforming(pos, "_Atomic cannot be applied to a qualified type")
	}
	return p.qualify(t, ctype.Atomic, pos)
}

// finishSpecifiers works out the type that the specifiers add up to (6.7.2p2).
func (p *typeParser) finishSpecifiers(s *specifiers, seen *typeSoFar) {
	t := seen.base
	switch {
	case seen.words != 0:
		t = p.combineWords(seen.words, t, seen.hasBase, seen.isNamed, s.pos)
	case !seen.hasBase:
		t = ctype.Int
		s.inferred = s.inferred || s.storage == token.KwAuto && p.env.Std >= token.C23
		s.implicit = !s.inferred
	case s.inferred:
		p.env.Errorf(s.pos, "an inferred type cannot be combined with another type")
		s.inferred = false
	}
	if s.attrs.Mode != 0 || s.attrs.VectorSize != 0 {
		t = p.attrs.Reshape(t, &s.attrs)
	}
	s.typ = t.With(seen.qualifiers)
	if seen.qualifiers&(ctype.Restrict|ctype.Atomic) != 0 {
		s.typ = p.qualify(t, seen.qualifiers, s.pos)
	}
}

func (p *typeParser) secondType(s *specifiers, tok token.Token) {
	if s.tagged {
		p.env.Errorf(tok.Pos, "two types in one declaration; is a ';' missing before '%s'?", p.env.Spell(tok.Name()))
	} else {
		p.env.Errorf(tok.Pos, "'%s' cannot be combined with the type before it", p.env.Spell(tok.Name()))
	}
}

func (p *typeParser) unknownType() {
	name := p.in.Tok.Name()
	if p.scopes.Lookup(name).Kind == scope.Undeclared {
		return
	}
	suggestion := p.scopes.ClosestName(name, true)
	t, _ := p.scopes.LookupTag(name)
	if t != ctype.Invalid {
		suggestion = ctype.Printer{Types: p.types, Names: p.env.Names}.String(t)
	}
	p.exprs.suggestHeader(p.env.Errorf(p.in.Tok.Pos, "unknown type name '%s'", p.env.Spell(name)), name, suggestion)
	g := p.scopes.OwnGlobal(name)
	if g.Ordinary.Kind == scope.Unbound {
		g.Ordinary = scope.Binding{Name: name, Kind: scope.Typedef}
	}
}

func keywordType(kind token.Kind) ctype.Type {
	if kind < token.KwVoid || kind > token.KwFloat64x {
		return ctype.Invalid
	}
	return keywordTypes[kind-token.KwVoid]
}

var keywordTypes = [...]ctype.Type{
	0: ctype.Void, token.KwInt - token.KwVoid: ctype.Int,
	token.KwBool - token.KwVoid: ctype.Bool, token.KwChar - token.KwVoid: ctype.Char,
	token.KwFloat - token.KwVoid: ctype.Float, token.KwDouble - token.KwVoid: ctype.Double,
	token.KwInt128 - token.KwVoid: ctype.Int128, token.KwFloat16 - token.KwVoid: ctype.Float16,
	token.KwFloat32 - token.KwVoid: ctype.Float32, token.KwFloat64 - token.KwVoid: ctype.Float64,
	token.KwFloat128 - token.KwVoid: ctype.Float128, token.KwFloat32x - token.KwVoid: ctype.Float32x,
	token.KwFloat64x - token.KwVoid: ctype.Float64x,
}

func (p *typeParser) addWord(words typeWords) typeWords {
	var word, conflicts typeWords
	switch p.in.Tok.Kind {
	case token.KwShort:
		word, conflicts = wordShort, wordShort|wordLong
	case token.KwLong:
		word = wordLong | words&wordLong<<1
		conflicts = wordShort | wordLongLong
	case token.KwSigned:
		word, conflicts = wordSigned, wordSigned|wordUnsigned
	case token.KwUnsigned:
		word, conflicts = wordUnsigned, wordSigned|wordUnsigned
	default:
		word, conflicts = wordComplex, wordComplex
	}
	if words&conflicts != 0 {
		p.env.Errorf(p.in.Tok.Pos, "'%s' cannot be combined with the type before it", p.env.Spell(p.in.Tok.Name()))
		word = 0
	}
	p.in.Next()
	return words | word
}

// combineWords applies short, long, signed, unsigned and _Complex to base.
func (p *typeParser) combineWords(words typeWords, base ctype.Type, hasBase, named bool, pos source.Pos) ctype.Type {
	switch {
	case !hasBase && words == wordComplex:
		base = ctype.Double
	case !hasBase:
		base = ctype.Int
	case base == ctype.Invalid:
		return base
	}
	t, valid := base, !named
	size := words & (wordShort | wordLong | wordLongLong)
	switch {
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
		p.env.SinceC99(diag.LongLong, pos, "'long long'")
	}
	if words&wordComplex != 0 {
		valid = valid && p.types.CanBeComplex(t)
		if kind != ctype.KindFloat || !hasBase {
			p.env.Extension(pos, "'_Complex' without a floating type")
		}
		t = p.types.ComplexOf(t)
	}
	if !valid {
		p.env.Errorf(pos, "invalid combination of type specifiers with %s", p.env.Quote(base))
		return ctype.Invalid
	}
	if kind == ctype.KindBitInteger && p.types.IsSigned(t) && p.types.Width(t) == 1 {
		p.env.Errorf(pos, "a signed _BitInt needs at least 2 bits")
	}
	return t
}

// otherSpecifier parses a specifier that is no part of the type, if one is next.
func (p *typeParser) otherSpecifier(s *specifiers) bool {
	kind := p.in.Tok.Kind
	switch kind {
	case token.KwTypedef, token.KwExtern, token.KwStatic, token.KwAuto, token.KwRegister:
		switch {
		case s.storage == 0:
			s.storage = kind
		case p.env.Std >= token.C23 && kind != s.storage && kind == token.KwAuto:
			s.inferred = true
		case p.env.Std >= token.C23 && kind != s.storage && s.storage == token.KwAuto:
			s.storage, s.inferred = kind, true
		default:
			p.env.Errorf(p.in.Tok.Pos, "'%s' cannot be combined with '%s'", kind, s.storage)
		}
	case token.KwThreadLocal:
		s.threadLocal = true
	case token.KwConstexpr:
		s.constexpr = true
	case token.KwInline:
		s.inline = true
	case token.KwNoreturn:
		s.noReturn = true
		s.attrs.Flags |= ast.NoReturn
	case token.KwAutoType:
		s.inferred = true
	case token.KwExtension:
		p.env.Excused = true
	case token.KwAlignas:
		p.alignas(&s.attrs)
		return true
	default:
		return p.attrSyntax.attributes(&s.attrs)
	}
	p.in.Next()
	return true
}

func (p *typeParser) alignas(a *attribute.Set) {
	a.Alignas = p.in.Take()
	if p.in.Tok.Kind == token.LParen && p.startsTypeName(p.in.Peek(1)) {
		t := p.parenthesizedType()
		if !p.env.IsComplete(t) {
			p.env.Errorf(a.Alignas, "_Alignas cannot be applied to the incomplete type %s", p.env.Quote(t))
		}
		a.Align = max(a.Align, uint32(p.types.Align(t)))
		return
	}
	p.in.Expect(token.LParen)
	a.Align = max(a.Align, p.attrs.Alignment(p.attrSyntax))
	p.in.Expect(token.RParen)
}

// qualify adds qualifiers to t, checking that they suit it.
func (p *typeParser) qualify(t ctype.Type, q ctype.Qualifiers, pos source.Pos) ctype.Type {
	kind := p.types.Kind(t)
	if q&ctype.Atomic != 0 && (kind.IsArray() || kind == ctype.KindFunction) {
		p.env.Errorf(pos, "_Atomic cannot be applied to %s", p.env.Quote(t))
		return t
	}
	if q&ctype.Restrict != 0 {
		elem := p.types.InnermostElement(t)
		if elem != ctype.Invalid && p.types.Kind(elem) != ctype.KindPointer {
			p.env.Errorf(pos, "restrict needs a pointer, not %s", p.env.Quote(t))
		}
	}
	return t.With(q)
}

func (p *typeParser) bitIntSpecifier() ctype.Type {
	pos := p.in.Take()
	p.in.Expect(token.LParen)
	width, ok := p.exprs.IntegerConstant("the width of a _BitInt")
	p.in.Expect(token.RParen)
	if ok && (width < 1 || width > ctype.MaxBitIntWidth) {
		p.env.Errorf(pos, "the width of a _BitInt must be from 1 to %d", ctype.MaxBitIntWidth)
	} else if ok {
		return p.types.BitInt(int(width), true)
	}
	return ctype.Invalid
}

func (p *typeParser) parenthesizedType() ctype.Type {
	p.in.Expect(token.LParen)
	t, sizes := p.typeName()
	p.sizes = p.tree.Sequence(p.sizes, sizes)
	p.in.Expect(token.RParen)
	return t
}

func (p *typeParser) typeofSpecifier() ctype.Type {
	unqualified := p.in.Tok.Kind == token.KwTypeofUnqual
	p.in.Next()
	var t ctype.Type
	if p.startsTypeName(p.in.Peek(1)) {
		t = p.parenthesizedType()
	} else {
		p.in.Expect(token.LParen)
		if !p.tree.InBody {
			p.env.CannotDefer() // a later declaration may add to a symbol's type
		}
		refs := p.tree.BeginUnevaluated()
		n := p.exprs.expression()
		t = p.tree.TypeOf(n)
		evaluated := p.types.IsVariablyModified(t)
		p.tree.EndUnevaluated(refs, evaluated)
		if evaluated {
			p.sizes = p.tree.Sequence(p.sizes, p.check.Value(n))
		}
		if p.tree.BitField(n) != nil {
			p.env.Errorf(p.tree.Pos(n), "typeof cannot be applied to a bit-field")
		}
		p.in.Expect(token.RParen)
	}
	if unqualified {
		return t.Unqualified()
	}
	return t
}

// warnImplicitInt reports a declaration that gave no type.
func (p *typeParser) warnImplicitInt(name token.Name, pos source.Pos) {
	p.env.CannotDefer()
	what := "a type name"
	if name != 0 {
		what = "the declaration of '" + p.env.Spell(name) + "'"
	}
	if p.env.Std >= token.C99 {
		p.env.Warnf(diag.ImplicitInt, pos, "type defaults to 'int' in %s", what)
	}
}

// checkKeyword reports the keyword at the cursor if the unit's edition lacks it.
func (p *typeParser) checkKeyword() {
	var std token.Std
	switch p.in.Tok.Kind {
	case token.KwInt128, token.KwLabel:
		p.env.Extension(p.in.Tok.Pos, "'"+p.env.Spell(p.in.Tok.Name())+"'")
		return
	case token.KwBool, token.KwComplex:
		std = token.C99
	case token.KwAlignas, token.KwAlignof, token.KwAtomic, token.KwGeneric, token.KwNoreturn,
		token.KwStaticAssert, token.KwThreadLocal:
		std = token.C11
	case token.KwBitInt, token.KwFloat16, token.KwFloat32, token.KwFloat64, token.KwFloat128,
		token.KwFloat32x, token.KwFloat64x:
		std = token.C23
	}
	if p.env.Std < std && p.env.Spell(p.in.Tok.Name()) != "__thread" {
		p.env.Since(std, p.in.Tok.Pos, "'"+p.env.Spell(p.in.Tok.Name())+"'")
	}
}
