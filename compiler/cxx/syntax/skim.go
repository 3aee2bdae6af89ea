package syntax

import "gob/compiler/token"

// skimmer outlines a declaration from its tokens alone. When it is in doubt it moves to index zero, where the dummy
// token, a semicolon, stops every loop.
type skimmer struct {
	*Parser
	o     *Outline
	i     Index
	doubt bool
	// typed says that the specifiers have a type, and void that it is void.
	typed, void bool
}

// skimmed is a name that has been passed.
type skimmed struct {
	Declared
	kind NameKind
}

// skim outlines the declaration at i, or returns false.
func (p *Parser) skim(o *Outline, i Index) bool {
	s := skimmer{Parser: p, o: o, i: i}
	s.heads()
	s.attributes()
	switch s.kind() {
	case token.KwUsing:
		s.using()
	case token.KwStaticAssert:
		o.Decl = StaticAssert
		s.i = s.skipIf(s.i+1, token.LParen)
		s.expect(token.Semicolon)
	case token.KwConcept:
		o.Decl = ConceptDecl
		s.i++
		s.declare(s.name(), ConceptRole)
		s.i = s.find(s.i, token.Semicolon)
		s.expect(token.Semicolon)
	case token.Semicolon:
		s.require(s.i == i)
		s.expect(token.Semicolon)
	default:
		s.simpleDeclaration()
	}
	o.Declared, o.End = p.declared.take(p.arena, 0), s.i
	return !s.doubt
}

func (s *skimmer) kind() token.Kind { return s.at(s.i) }

func (s *skimmer) require(sure bool) {
	if !sure || s.doubt {
		s.doubt, s.i = true, 0
	}
}

func (s *skimmer) accept(kind token.Kind) bool {
	if s.kind() != kind || s.doubt {
		return false
	}
	s.i++
	return true
}

func (s *skimmer) expect(kind token.Kind) { s.require(s.accept(kind)) }

func (s *skimmer) group(opener token.Kind) {
	s.require(s.kind() == opener)
	s.i = s.skipIf(s.i, opener)
}

func (s *skimmer) angles(head bool) {
	s.i = s.skipAngles(s.i, head)
	s.require(s.i != 0)
}

func (s *skimmer) declare(n skimmed, role Role) {
	n.Role = role
	s.declared.push(n.Declared)
}

func (s *skimmer) attributes() {
	for s.isAttribute(s.i) {
		s.o.Attributed = s.o.Attributed || s.isEagerAttribute(s.i)
		if s.kind() == token.LBracket {
			s.group(token.LBracket)
		} else {
			s.i++
			s.group(token.LParen)
		}
	}
}

func (s *skimmer) heads() {
	if s.kind() == token.KwExtern && s.at(s.i+1) == token.KwTemplate {
		s.o.Flags = Extern
		s.i++
	}
	for s.accept(token.KwTemplate) {
		if s.kind() != token.Less {
			s.o.Instantiation = true
			return
		}
		s.o.Heads++
		s.o.Specialisation = s.at(s.i+1) == token.Greater
		s.angles(true)
		if s.accept(token.KwRequires) {
			s.constraint()
		}
	}
}

func (s *skimmer) constraint() {
	for more := true; more; more = s.accept(token.AndAnd) || s.accept(token.OrOr) {
		switch {
		case s.accept(token.KwRequires):
			s.i = s.skipIf(s.i, token.LParen)
			s.group(token.LBrace)
		case s.kind() == token.LParen:
			s.group(token.LParen)
		case s.traitAt(s.i) != notTrait:
			s.i++
			s.group(token.LParen)
		default:
			s.name()
		}
	}
}

func (s *skimmer) name() (n skimmed) {
	n.Qualified = s.accept(token.ColonColon)
	for {
		if n.Qualified {
			s.accept(token.KwTemplate)
		}
		n.At, n.HasArgs, n.kind = s.i, false, Identifier
		switch {
		case s.accept(token.Ident):
			n.Key = s.toks[n.At].Name()
		case s.accept(token.KwDecltype):
			n.Key, n.kind = 0, Decltype
			s.group(token.LParen)
		case s.accept(token.Tilde):
			n.Key, n.kind = s.Keys.Destructor, Destructor
			s.expect(token.Ident)
			return n
		default:
			s.expect(token.KwOperator)
			s.operatorName(&n)
		}
		if s.kind() == token.Less {
			n.HasArgs = true
			s.angles(false)
		}
		if s.kind() != token.ColonColon || s.at(s.i+1) == token.Star || n.kind != Identifier && n.kind != Decltype {
			return n
		}
		n.Qualified, n.Owner = true, n.Key
		s.i++
	}
}

func (s *skimmer) operatorName(n *skimmed) {
	op, end := s.operatorAt(s.i)
	switch {
	case op != NoOperator:
		n.kind, n.Key, s.i = Operator, s.Keys.Operators[op], end
	case s.kind() == token.String:
		suffix, end := s.literalSuffixAt(s.i)
		n.kind, n.Key, s.i = LiteralOperator, s.LiteralKey(suffix), end
		s.require(suffix != 0)
	default:
		n.kind, n.Key = Conversion, s.Keys.Conversion
		s.typeWords()
	}
}

// typeWords passes the specifiers and pointer operators of a type that no declarator-id follows.
func (s *skimmer) typeWords() {
	for {
		kind := s.kind()
		switch {
		case kind == token.Less:
			s.angles(false)
		case kind == token.KwDecltype || kind == token.KwTypeof || kind == token.Ident && s.traitAt(s.i) != notTrait:
			s.i++
			s.group(token.LParen)
		case kind == token.KwAttribute:
			s.attributes()
		case kind == token.Ident && s.isVirtSpecifier(s.i) && s.at(s.i-1) != token.Arrow:
			return
		case kind == token.Ident || kind == token.ColonColon || kind == token.KwTemplate:
			s.i++
		case is(kind, simpleTypeWord|typeOnlyWord) || isPointerOperator(kind):
			s.i++
		default:
			return
		}
	}
}

func (s *skimmer) isVirtSpecifier(i Index) bool {
	return s.isWord(i, s.words.override) || s.isWord(i, s.words.final)
}

func (s *skimmer) using() {
	s.i++
	switch {
	case s.accept(token.KwNamespace):
		s.o.Decl = UsingDirective
		s.name()
	case s.kind() == token.Ident && s.at(s.skipAttributes(s.i+1)) == token.Assign:
		s.o.Decl = AliasDecl
		s.declare(s.name(), TypedefRole)
		s.attributes()
		s.i++
		// A class or enumeration here may declare names of its own.
		for ; !is(s.kind(), groupEnd); s.i = s.after(s.i) {
			if is(s.kind(), typeOnlyWord) && qualifierOf[s.kind()] == 0 {
				s.require(false)
				break
			}
		}
	default:
		s.o.Decl = UsingDecl
		typename := s.accept(token.KwTypename)
		n := s.name()
		if s.o.class != 0 && n.kind == Identifier && n.Key == n.Owner && !typename {
			n.Key = s.Keys.Constructor
		}
		s.require(n.Qualified)
		s.declare(n, UsingRole)
	}
	s.expect(token.Semicolon)
}

func (s *skimmer) simpleDeclaration() {
	s.o.Decl = SimpleDecl
	tagged := s.specifiers()
	if s.kind() == token.Semicolon {
		s.require(tagged || s.o.Flags&Friend != 0)
		s.expect(token.Semicolon)
		return
	}
	for more := true; more; more = s.accept(token.Comma) {
		if s.initDeclarator() {
			return
		}
	}
	s.expect(token.Semicolon)
}

// specifiers passes them, and reports whether they have a class key or "enum".
func (s *skimmer) specifiers() (tagged bool) {
	for {
		kind := s.kind()
		switch {
		case is(kind, fundamentalWord):
			s.require(!tagged && (kind != token.KwComplex || s.at(s.i+1) != token.Ident || s.typed))
			s.typed, s.void = true, kind == token.KwVoid
			s.accept(kind)
		case is(kind, flagWord):
			s.o.Flags |= s.flagAt(s.i)
			s.i++
			if kind == token.KwExplicit && s.isExplicitCondition(s.i, s.o.class) {
				s.group(token.LParen)
			}
		case qualifierOf[kind] != 0 || kind == token.KwExtension:
			s.i++
		case s.isAttribute(s.i):
			s.attributes()
		case kind == token.KwAuto || s.isDecltypeAuto(s.i):
			s.require(s.dialect.Std() >= token.CXX11)
			s.typed = true
			s.accept(kind)
			if kind != token.KwAuto {
				s.group(token.LParen)
			}
		case s.typed:
			return tagged
		case is(kind, typeOnlyWord):
			s.typed, tagged = true, true
			s.tag()
		case !s.namedType():
			return tagged
		}
	}
}

// namedType passes a type that has a name or an operand, if one stands here.
func (s *skimmer) namedType() bool {
	start := s.i
	kind := s.kind()
	switch {
	case kind == token.KwTypeof || kind == token.Ident && s.traitAt(s.i) == typeTrait:
		s.i++
		s.group(token.LParen)
	case s.accept(token.KwTypename):
		s.name()
	case kind == token.Ident || kind == token.ColonColon || kind == token.KwDecltype:
		n := s.name()
		declared := n.kind != Identifier || s.declaresWithoutType(n.Key, s.owner(n), s.i, s.o.Flags)
		if declared && n.kind != Decltype && !s.doubt {
			s.i = start
			return false
		}
	default:
		return false
	}
	s.typed = true
	return true
}

func (s *skimmer) owner(n skimmed) token.Name {
	if n.Qualified {
		return n.Owner
	}
	return s.o.class
}

// tag passes a class or enumeration specifier.
func (s *skimmer) tag() {
	isEnum := s.kind() == token.KwEnum
	s.i++
	scoped := isEnum && (s.accept(token.KwClass) || s.accept(token.KwStruct))
	s.attributes()
	var n skimmed
	if s.kind() != token.LBrace && s.kind() != token.Colon {
		n = s.name()
		s.require(n.kind == Identifier)
	}
	if !isEnum && s.isFinal(s.i) {
		s.i++
	}
	if s.kind() == token.Colon && (!isEnum || s.isEnumBase(s.i)) {
		s.bases()
	}
	body := s.i
	s.i = s.skipIf(s.i, token.LBrace)
	alone := s.at(s.skipAttributes(s.i)) == token.Semicolon
	introduces := s.i != body || alone
	switch {
	case n.At == 0:
		s.require(s.i != body)
		s.o.Anonymous = alone && !isEnum
	case isEnum && introduces:
		s.declare(n, EnumRole)
	case introduces:
		s.declare(n, ClassRole)
	case !isEnum:
		s.declare(n, MentionedRole)
	}
	if isEnum && !scoped && s.at(body) == token.LBrace {
		s.enumerators(body)
	}
}

// bases passes a base-clause or enum-base.
func (s *skimmer) bases() {
	for s.i++; s.kind() != token.LBrace && !is(s.kind(), groupEnd); {
		if s.kind() == token.Less {
			s.angles(false)
		} else {
			s.i = s.after(s.i)
		}
	}
}

func (s *skimmer) enumerators(body Index) {
	for i, end := body+1, s.match[body]; i < end; i++ {
		if s.at(i) != token.Ident {
			s.require(false)
			return
		}
		s.declared.push(Declared{Key: s.toks[i].Name(), At: i, Role: EnumeratorRole})
		i = s.initializerEnd(i+1, false)
	}
}

// derivation is the part of a declarator that is nearest to its name, and so says what is declared.
type derivation uint8

const (
	underived derivation = iota
	derivesFunction
	derivesObject
)

// initDeclarator passes a declarator and its initialiser, or else returns true after a function's body.
func (s *skimmer) initDeclarator() (defined bool) {
	s.attributes()
	n := skimmed{Declared: Declared{At: s.i}}
	shape := derivesObject
	if s.kind() != token.Colon || s.o.class == 0 {
		shape = s.declarator(&n, 0)
	}
	function := shape == derivesFunction
	if !s.typed {
		s.withoutType(&n, function)
	}
	s.declare(n, s.o.roleOf(function))
	s.trailers()
	kind := s.kind()
	switch {
	case function && (kind == token.LBrace || kind == token.Colon || kind == token.KwTry):
		s.functionBody()
		return true
	case kind == token.Assign && (function || s.o.Flags&Virtual != 0):
		s.i++
		s.o.Defines = s.o.Defines || s.kind() == token.KwDefault
		s.require(s.accept(token.KwDefault) || s.accept(token.KwDelete) || s.accept(token.Number))
	case kind == token.Colon:
		end := s.initializerEnd(s.i+1, false)
		s.require(s.o.class != 0 && s.at(end-1) != token.RBrace && s.find(s.i, token.Assign) >= end)
		s.i = end
	case kind == token.Assign && s.o.Heads > 0:
		s.o.Defines, s.i = true, s.find(s.i, token.Semicolon)
	case kind == token.Assign:
		s.o.Defines, s.i = true, s.initializerEnd(s.i+1, false)
	case kind == token.LBrace || kind == token.LParen:
		s.o.Defines = true
		s.group(kind)
	}
	return false
}

func (s *skimmer) withoutType(n *skimmed, function bool) {
	s.require(function)
	switch {
	case n.kind == Destructor || n.kind == Conversion:
	case n.kind == Identifier && n.Key == s.owner(*n):
		n.Key = s.Keys.Constructor
	case n.kind == Identifier && !n.Qualified && s.at(s.after(n.At+1)) == token.Arrow:
		s.o.Decl = DeductionGuide
	default:
		s.require(false)
	}
}

func (s *skimmer) declarator(n *skimmed, depth int) (shape derivation) {
	pointer := s.pointerOperators()
	if s.accept(token.LParen) {
		s.require(depth < MaxDepth/2)
		s.attributes()
		shape = s.declarator(n, depth+1)
		s.expect(token.RParen)
	} else {
		*n = s.name()
		s.require(n.kind != Decltype)
	}
	mayInitialise := depth == 0 && s.typed && s.o.class == 0 && s.o.Flags&Typedef == 0 && !s.o.Instantiation &&
		n.kind == Identifier
	for {
		s.attributes()
		suffix := derivesObject
		switch {
		case s.kind() == token.LBracket:
			s.group(token.LBracket)
		case s.kind() == token.LParen && (!mayInitialise || s.parametersFollow(shape == underived && !pointer)):
			suffix = derivesFunction
			s.group(token.LParen)
			s.functionQualifiers()
		case pointer && shape == underived:
			return derivesObject
		default:
			return shape
		}
		if shape == underived {
			shape = suffix
		}
	}
}

func (s *skimmer) pointerOperators() (found bool) {
	for {
		kind := s.kind()
		switch {
		case isPointerOperator(kind) || found && qualifierOf[kind] != 0:
			s.i++
		case found && s.isAttribute(s.i):
			s.attributes()
		default:
			end := s.memberPointerEnd(s.i)
			if end == 0 {
				return found
			}
			s.i = end
		}
		found = true
	}
}

// parametersFollow tells parameters from an initialiser. direct says that no part lies between name and specifiers.
func (s *skimmer) parametersFollow(direct bool) bool {
	if direct && s.void {
		return true
	}
	answer := s.holdsParameters(s.i)
	s.require(answer != inDoubt)
	return answer == yes
}

func (s *skimmer) functionQualifiers() {
	for {
		kind := s.kind()
		switch {
		case qualifierOf[kind] != 0 || kind == token.Amp || kind == token.AndAnd:
			s.i++
		case kind == token.KwNoexcept || kind == token.KwThrow:
			s.i = s.skipIf(s.i+1, token.LParen)
		case s.isAttribute(s.i):
			s.attributes()
		case s.accept(token.Arrow):
			s.typeWords()
			s.require(s.kind() != token.LParen && s.kind() != token.LBracket)
			return
		default:
			return
		}
	}
}

func (s *skimmer) trailers() {
	for {
		switch {
		case s.isAttribute(s.i):
			s.attributes()
		case s.accept(token.KwAsm):
			s.group(token.LParen)
		case s.accept(token.KwRequires):
			s.constraint()
		case s.isVirtSpecifier(s.i):
			s.o.Flags |= Virtual
			s.i++
		default:
			return
		}
	}
}

func (s *skimmer) functionBody() {
	s.o.Defines = true
	tries := s.accept(token.KwTry)
	if s.kind() == token.Colon {
		s.i = s.bodyAfterInitializers(s.i)
	}
	s.group(token.LBrace)
	if tries {
		s.i = s.handlersEnd(s.i)
	}
}
