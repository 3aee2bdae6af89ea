package parser

import (
	"gob/compiler/ast"
	"gob/compiler/c/scope"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/attribute"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
)

// attrParser finds attributes in the text. It is the attribute.Arguments through which they are read.
type attrParser struct{ parts }

func (p *attrParser) atStandardAttribute() bool {
	return p.in.Tok.Kind == token.LBracket && p.in.Peek(1).Kind == token.LBracket
}

func (p *attrParser) atAttribute() bool {
	return p.in.Tok.Kind == token.KwAttribute || p.atStandardAttribute()
}

// attributes parses any attributes at the cursor, and reports whether there were some.
func (p *attrParser) attributes(a *attribute.Set) bool {
	return (p.in.Tok.Kind == token.KwAttribute || p.in.Tok.Kind == token.LBracket) && p.attributeLists(a)
}

func (p *attrParser) attributeLists(a *attribute.Set) bool {
	start := p.in.At
	for p.gnuAttributes(a); p.atStandardAttribute(); p.gnuAttributes(a) {
		p.env.Since(token.C23, p.in.Take(), "'[[' attributes")
		p.in.Next()
		for more := true; more; more = p.in.Accept(token.Comma) {
			if p.in.Tok.Kind.IsName() {
				p.standardAttribute(a)
			}
		}
		p.in.Expect(token.RBracket)
		p.in.Expect(token.RBracket)
	}
	return p.in.At != start
}

func (p *attrParser) gnuAttributes(a *attribute.Set) {
	for p.in.Accept(token.KwAttribute) {
		p.in.Expect(token.LParen)
		p.in.Expect(token.LParen)
		for more := true; more; more = p.in.Accept(token.Comma) {
			if p.in.Tok.Kind.IsName() {
				p.attribute(a)
			}
		}
		p.in.Expect(token.RParen)
		p.in.Expect(token.RParen)
	}
}

func (p *attrParser) standardAttribute(a *attribute.Set) {
	pos := p.in.Tok.Pos
	name := p.env.Spell(p.in.Tok.Name())
	known := attribute.StandardVersion(name) != 0
	after := p.in.Peek(1).Kind
	if after == token.ColonColon || after == token.Colon {
		p.in.Next()
		if !p.in.Accept(token.ColonColon) {
			p.in.Next()
			p.in.Expect(token.Colon)
		}
		if !p.in.Tok.Kind.IsName() {
			p.in.Expected("an attribute")
			return
		}
		known = token.BareName(name) == "gnu"
		name = name + "::" + p.env.Spell(p.in.Tok.Name())
	}
	if known {
		p.attribute(a)
		return
	}
	p.env.Warnf(diag.Attributes, pos, "unknown attribute '%s' is ignored", name)
	p.in.Next()
	if p.in.Tok.Kind == token.LParen {
		p.in.SkipBalanced()
	}
}

// attribute parses one attribute with its arguments.
func (p *attrParser) attribute(a *attribute.Set) {
	name := p.in.Tok.Name()
	pos := p.in.Take()
	hasParentheses := p.in.Tok.Kind == token.LParen
	if p.attrs.Add(a, name, pos, hasParentheses && p.in.Peek(1).Kind != token.RParen) {
		p.in.Next()
		p.attrs.AddWith(a, name, pos, p)
		p.in.Expect(token.RParen)
	} else if hasParentheses {
		p.in.SkipBalanced()
	}
}

func (p *attrParser) Pos() source.Pos                      { return p.in.Tok.Pos }
func (p *attrParser) More() bool                           { return p.in.Accept(token.Comma) }
func (p *attrParser) Comma()                               { p.in.Expect(token.Comma) }
func (p *attrParser) Identifier() (token.Name, source.Pos) { return p.in.Identifier() }
func (p *attrParser) Text() string                         { return p.in.PlainString() }
func (p *attrParser) Integer(what string) (int64, bool)    { return p.exprs.IntegerConstant(what) }

func (p *attrParser) Option() (string, bool) {
	tok := p.in.Tok
	if tok.Kind == token.String {
		return p.in.PlainString(), true
	}
	if p.in.Accept(token.Number) {
		return p.env.Names.Spelling(tok), true
	}
	return "", false
}

func (p *attrParser) Function() (ast.SymbolID, source.Pos) {
	name, pos := p.in.Identifier()
	b := p.scopes.Lookup(name)
	if b.Kind != scope.Symbol || p.types.Kind(b.Type) != ctype.KindFunction {
		return 0, pos
	}
	return ast.SymbolID(b.ID), pos
}

func (p *attrParser) Model() (*ast.Symbol, attribute.Facts) {
	n := p.exprs.conditionalOperand(assigns, true)
	for p.tree.Node(n).Op == ast.Addr {
		n = p.tree.Node(n).A
	}
	if p.tree.Node(n).Op == ast.Global {
		id := ast.SymbolID(p.tree.Node(n).A)
		return p.tree.Symbol(id), p.tree.Symbols[id].Facts
	}
	if n != tree.Bad {
		p.env.Errorf(p.tree.FirstPos(n), "'copy' is supported only from a function or a static variable")
	}
	return nil, attribute.Facts{}
}
