package syntax

import "gob/compiler/token"

// specifierUse is where a sequence of specifiers stands.
type specifierUse uint8

const (
	ofDeclaration specifierUse = iota // it may have no type
	ofParameter
	ofType       // it has no flags
	ofTypeBefore // nor does it define a class, since a brace or colon after it belongs to something else
)

// specifiers parses a decl-specifier-seq or type-specifier-seq.
func (r *reader) specifiers(s *Specifiers, use specifierUse) {
	s.At = r.pos
	var keywords fundamentalWords
	for r.specifier(s, &keywords, use) {
	}
	if keywords.any {
		r.setFundamental(s, keywords)
	}
	if s.Kind == NoType && use != ofDeclaration {
		r.expected("a type")
	}
}

// specifier parses one specifier, if there is one.
func (r *reader) specifier(s *Specifiers, keywords *fundamentalWords, use specifierUse) bool {
	kind := r.kind
	switch {
	case qualifierOf[kind] != 0:
		s.Qualifiers = r.qualifiers(s.Qualifiers)
	case is(kind, flagWord):
		if use >= ofType {
			return false
		}
		r.flag(s)
	case s.definesType() && is(kind, simpleTypeWord|typeOnlyWord) && kind != token.KwAttribute:
		r.expect(token.Semicolon)
	case is(kind, fundamentalWord):
		if s.Kind != NoType && kind == token.KwComplex {
			s.Complex = true // as glibc applies it to __float128
		} else if s.Kind != NoType || !keywords.add(kind) {
			r.failOn(r.pos, "'%s' cannot be combined with the type before it")
		}
		r.advance()
	case r.isAttribute(r.pos):
		s.Attributes = r.attributes(s.Attributes)
	case kind == token.KwExtension, kind == token.KwAuto && r.parser.dialect.Std() < token.CXX11:
		r.advance()
	case kind == token.Ident || kind == token.ColonColon || kind == token.KwDecltype:
		if s.Kind != NoType || keywords.any && !keywords.onlyComplex(r.peek(1)) {
			return false
		}
		s.Complex, *keywords = keywords.complex, fundamentalWords{}
		return r.namedSpecifier(s, use)
	case !is(kind, simpleTypeWord|typeOnlyWord):
		return false
	case s.Kind != NoType || keywords.any:
		r.failOn(r.pos, "'%s' cannot be combined with the type before it")
	case kind == token.KwEnum:
		s.Kind, s.Enum = EnumType, declReader{r}.enumSpecifier(use)
	case is(kind, typeOnlyWord):
		s.Kind, s.Class = ClassType, declReader{r}.classSpecifier(use)
	default:
		r.simpleType(s)
	}
	return true
}

func (s *Specifiers) definesType() bool {
	return s.Kind == ClassType && s.Class.Body != 0 || s.Kind == EnumType && s.Enum.HasBody
}

func (r *reader) qualifiers(set Qualifiers) Qualifiers {
	for qualifierOf[r.kind] != 0 {
		if set&qualifierOf[r.kind] != 0 {
			r.failOn(r.pos, "duplicate '%s'")
		}
		set |= qualifierOf[r.kind]
		r.advance()
	}
	return set
}

func (r *reader) flag(s *Specifiers) {
	flag := r.flagAt(r.pos)
	if s.Flags&flag != 0 {
		r.failOn(r.pos, "duplicate '%s'")
	}
	s.Flags |= flag
	r.advance()
	if flag == Explicit && r.isExplicitCondition(r.pos, r.class) {
		s.Explicit = r.parenthesisedExpression()
	}
}

// isExplicitCondition tells explicit(condition) from the older "explicit (Class)(parameters)".
func (s *scanner) isExplicitCondition(i Index, class token.Name) bool {
	return s.at(i) == token.LParen && (!s.isWord(i+1, class) || s.at(i+2) != token.RParen)
}

// namedSpecifier parses a type that starts with a name, unless the name is the one being declared.
func (r *reader) namedSpecifier(s *Specifiers, use specifierUse) bool {
	start := r.place
	r.simpleType(s)
	if s.Kind != NamedType || r.failed() {
		return true
	}
	n := s.Name
	if use == ofDeclaration && (n.Kind != Identifier || r.declaresWithoutType(n.Key, r.owner(n), r.pos, s.Flags)) {
		s.Kind, s.Name = NoType, nil
		r.rewind(start)
		return false
	}
	if n.Kind != Identifier {
		r.failOn(n.At, "expected a type before '%s'")
	}
	return true
}

// owner returns the name that n has if it is a constructor's.
func (r *reader) owner(n *Name) token.Name {
	if n.Qualifier != nil {
		return n.Qualifier.Key
	}
	return r.class
}

// simpleType parses one simple-type-specifier or typename-specifier.
func (r *reader) simpleType(s *Specifiers) {
	switch {
	case is(r.kind, fundamentalWord):
		var keywords fundamentalWords
		keywords.add(r.kind)
		r.advance()
		r.setFundamental(s, keywords)
	case r.kind == token.KwAuto || r.isDecltypeAuto(r.pos):
		r.placeholder(s)
	case r.accept(token.KwTypeof):
		s.Kind = TypeofType
		r.descend()
		operand := r.sizeOperand()
		r.ascend()
		s.Operands = []Arg{operand}
	case r.traitAt(r.pos) == typeTrait:
		s.Kind, s.Name = TraitType, r.simpleName()
		s.Operands = r.traitOperands(s.Name)
	default:
		s.Typename = r.accept(token.KwTypename)
		s.Kind, s.Name = NamedType, r.name(neverAsking)
		if s.Name.Kind == Decltype {
			s.Kind, s.Expr, s.Name = DecltypeType, s.Name.Expr, nil
		} else if r.kind == token.KwAuto || r.isDecltypeAuto(r.pos) {
			r.placeholder(s)
		}
	}
}

func (r *reader) placeholder(s *Specifiers) {
	s.Kind = AutoType
	if r.kind == token.KwDecltype {
		s.Kind = DecltypeAuto
		r.advance()
		r.skipGroup(token.LParen)
		return
	}
	r.advance()
}

// fundamentalWords gathers the keywords of a fundamental type.
type fundamentalWords struct {
	base, sign   token.Kind
	longs        uint8
	short        bool
	complex, any bool
}

// add returns false if a keyword conflicts with those before it.
func (w *fundamentalWords) add(kind token.Kind) bool {
	before := *w
	w.any = true
	switch kind {
	case token.KwLong:
		w.longs++
	case token.KwShort:
		w.short = true
	case token.KwComplex:
		w.complex = true
	case token.KwSigned, token.KwUnsigned:
		if w.sign != 0 {
			return false
		}
		w.sign = kind
	default:
		if w.base != 0 {
			return false
		}
		w.base = kind
	}
	return *w != before && w.resolve() != 0
}

// onlyComplex reports whether an identifier after these keywords, and before next, is the real type's name.
func (w *fundamentalWords) onlyComplex(next token.Kind) bool {
	return *w == fundamentalWords{complex: true, any: true} && next == token.Ident
}

var unmodified = [token.NumKinds]Fundamental{
	token.KwVoid: Void, token.KwBool: Bool, token.KwWChar: WChar, token.KwChar8: Char8, token.KwChar16: Char16,
	token.KwChar32: Char32, token.KwChar: Char, token.KwFloat16: Float16, token.KwFloat: Float, token.KwDouble: Double,
}

// resolve returns the type, or zero if the keywords make none ([dcl.type.simple]).
func (w *fundamentalWords) resolve() Fundamental {
	sized := w.short || w.longs > 0
	var signed Fundamental
	switch {
	case !sized && w.sign == 0 && unmodified[w.base] != 0:
		return unmodified[w.base]
	case !sized && w.sign == 0 && w.base == 0:
		return Double // _Complex alone
	case w.base == token.KwDouble && w.longs == 1 && !w.short && w.sign == 0:
		return LongDouble
	case w.base == token.KwChar && !sized:
		signed = SignedChar
	case w.base == token.KwInt128 && !sized:
		signed = Int128
	case w.base != 0 && w.base != token.KwInt, w.longs > 2, w.short && w.longs > 0:
		return 0
	case w.short:
		signed = Short
	default:
		signed = Int + 2*Fundamental(w.longs)
	}
	if w.sign == token.KwUnsigned {
		return signed + 1
	}
	return signed
}

func (r *reader) setFundamental(s *Specifiers, w fundamentalWords) {
	s.Kind, s.Fundamental, s.Complex = FundamentalType, w.resolve(), w.complex
}
