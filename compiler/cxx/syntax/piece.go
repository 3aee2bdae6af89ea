package syntax

import "gob/compiler/token"

const unwritten = "this part of the C++ parser is not written yet"

// Outline outlines the declaration at a token that is neither a closing brace nor EOF. class is the name of the
// enclosing class: zero in a namespace, and Keys.Constructor if it has none.
func (p *Parser) Outline(at Index, scope Scope, class token.Name) *Outline {
	panic(p.errorAt(at, unwritten))
}

// Declaration parses an outlined declaration.
func (p *Parser) Declaration(o *Outline, scope Scope) *Decl { panic(p.errorAt(o.At, unwritten)) }

// Statement parses a statement or condition.
func (p *Parser) Statement(s *LazyStmt, scope Scope) *Stmt { panic(p.errorAt(s.At, unwritten)) }

// Expression parses an expression or braced list.
func (p *Parser) Expression(e *LazyExpr, scope Scope) *Expr { panic(p.errorAt(e.At, unwritten)) }

// MemberInitializers parses a function's ctor-initializer, if it has one.
func (p *Parser) MemberInitializers(body *FunctionBody, scope Scope) []MemberInitializer {
	panic(p.errorAt(body.Initializers, unwritten))
}

// HandlerParam parses what a handler catches, which is nil for an ellipsis.
func (p *Parser) HandlerParam(h *Handler, scope Scope) *Param { panic(p.errorAt(h.At, unwritten)) }

// AttributeArgs parses an attribute's arguments.
func (p *Parser) AttributeArgs(a *Attribute, scope Scope) []Arg { panic(p.errorAt(a.At, unwritten)) }
