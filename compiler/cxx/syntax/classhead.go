package syntax

import "gob/compiler/token"

// isFinal reports whether the token at i is the "final" of a class head, and not a variable of that name.
func (s *scanner) isFinal(i Index) bool {
	return s.isWord(i, s.words.final) && (s.at(i+1) == token.LBrace || s.at(i+1) == token.Colon)
}

func (r declReader) classSpecifier(use specifierUse) *ClassSpecifier {
	c := &ClassSpecifier{At: r.pos}
	switch r.kind {
	case token.KwClass:
		c.Key = Class
	case token.KwUnion:
		c.Key = Union
	}
	r.advance()
	c.Attributes = r.attributes(nil)
	if r.startsName() || r.kind == token.Ident {
		c.Name = r.typeName()
	}
	if r.isFinal(r.pos) {
		c.Final = true
		r.advance()
	}
	if use == ofTypeBefore || r.kind != token.LBrace && r.kind != token.Colon {
		if c.Name == nil {
			r.expected("a name or '{'")
		}
		return c
	}
	r.declareEntity(c.Name, Type, TypeTemplate)
	outer := r.lookup
	r.enterQualifier(c.Name)
	for more := r.accept(token.Colon); more; more = r.accept(token.Comma) {
		c.Bases = append(c.Bases, r.baseSpecifier())
	}
	r.lookup = outer
	c.Body, _ = r.skipGroup(token.LBrace)
	c.Attributes = r.attributesWhile(c.Attributes, r.isGNUAttribute)
	return c
}

// typeName parses a name that ends in an identifier or template-id.
func (r declReader) typeName() *Name {
	n := r.name(neverAsking)
	if n.Kind != Identifier {
		r.failOn(n.At, "expected an identifier before '%s'")
	}
	return n
}

func (r declReader) baseSpecifier() BaseSpecifier {
	base := BaseSpecifier{Type: r.nodes.types.NewIn(r.arena)}
	s := &base.Type.Specifiers
	s.Attributes = r.attributes(nil)
	base.Virtual = r.accept(token.KwVirtual)
	base.Access = accessOf[r.kind]
	if base.Access != DefaultAccess {
		r.advance()
		base.Virtual = base.Virtual || r.accept(token.KwVirtual)
	}
	s.At = r.pos
	if r.kind != token.Ident && !r.startsName() {
		r.expected("a base class")
	}
	r.simpleType(s)
	base.Expansion = r.expansionIfAny(s.At)
	return base
}

// isEnumBase tells the colon of an enum-base from that of an unnamed bit-field.
func (s *scanner) isEnumBase(i Index) bool {
	next := s.at(i + 1)
	return s.at(i) == token.Colon && (next == token.Ident || next == token.ColonColon || is(next, specifierWord))
}

func (r declReader) enumSpecifier(use specifierUse) *EnumSpecifier {
	e := &EnumSpecifier{At: r.advance()}
	e.Scoped = r.accept(token.KwClass) || r.accept(token.KwStruct)
	e.Attributes = r.attributes(nil)
	if r.startsName() {
		e.Name = r.typeName()
	}
	outer := r.lookup
	r.enterQualifier(e.Name)
	if use != ofTypeBefore && r.isEnumBase(r.pos) {
		r.advance()
		e.Base = r.nodes.types.NewIn(r.arena)
		r.descend()
		r.specifiers(&e.Base.Specifiers, ofTypeBefore)
		r.ascend()
	}
	e.HasBody = use != ofTypeBefore && r.kind == token.LBrace
	if e.HasBody {
		r.declareEntity(e.Name, Type, Type)
		r.enumerators(e)
		e.Attributes = r.attributesWhile(e.Attributes, r.isGNUAttribute)
	} else if e.Name == nil {
		r.expected("a name or '{'")
	} else if e.Base != nil && r.kind != token.Semicolon {
		r.expected("';' or '{'")
	}
	r.lookup = outer
	return e
}

func (r declReader) enumerators(e *EnumSpecifier) {
	outer := r.open(token.LBrace)
	locals := len(r.locals)
	for r.kind != token.RBrace && !r.failed() {
		item := Enumerator{At: r.pos}
		item.Name = r.identifier()
		item.Attributes = r.attributes(nil)
		if r.accept(token.Assign) {
			item.Value = r.conditional()
		}
		r.declare(item.Name, Value)
		e.Enumerators = append(e.Enumerators, item)
		if !r.accept(token.Comma) && r.kind != token.RBrace {
			r.expected("',' or '}'")
		}
	}
	if e.Scoped {
		r.locals = r.locals[:locals]
	}
	r.close(token.RBrace, outer)
}
