package syntax

import (
	"gob/compiler/token"
	"gob/internal/slab"
)

// reader parses one piece. Each piece in progress has its own, which is what makes the Parser re-entrant.
// Its methods cover names, types and expressions, which all contain one another.
type reader struct {
	cursor
	limit Index // the end of the piece, if it is known

	lookup     lookup
	locals     []local
	localIndex map[token.Name][]int
	memos      []nameMemo

	class   token.Name // as given to Parser.Outline
	inBlock bool
	heads   []*TemplateHead // of the declaration

	nodes nodes
}

// nodes holds a reader's slabs.
type nodes struct {
	exprs          slab.Slab[Expr]
	names          slab.Slab[Name]
	types          slab.Slab[TypeID]
	functions      slab.Slab[FunctionPart]
	params         slab.Slab[Param]
	templateParams slab.Slab[TemplateParam]
	heads          slab.Slab[TemplateHead]
	decls          slab.Slab[Decl]
	declarators    slab.Slab[InitDeclarator]
	bodies         slab.Slab[FunctionBody]
	stmts          slab.Slab[Stmt]
	lazyStmts      slab.Slab[LazyStmt]
	lazyExprs      slab.Slab[LazyExpr]
	expansions     slab.Slab[Expansion]

	exprLists          lists[*Expr]
	argLists           lists[Arg]
	partLists          lists[Part]
	paramLists         lists[*Param]
	templateParamLists lists[*TemplateParam]
	declaratorLists    lists[*InitDeclarator]
	stmtLists          lists[LazyStmt]
	attributeLists     lists[Attribute]
	mentionLists       lists[Index]
}

// begin returns a reader that stands at the start of a piece.
func (p *Parser) begin(at, limit Index, scope Scope) *reader {
	var r *reader
	if len(p.idle) > 0 {
		r = p.idle[len(p.idle)-1]
		p.idle = p.idle[:len(p.idle)-1]
	} else {
		r = &reader{cursor: cursor{scanner: p.scanner, parser: p}}
	}
	r.start, r.reached, r.steps, r.limit = at, at, 0, limit
	r.lookup = lookup{scope: scope}
	r.locals, r.localIndex, r.memos = r.locals[:0], nil, r.memos[:0]
	r.class, r.inBlock, r.heads = 0, false, nil
	r.seek(at)
	return r
}

// finish reports a piece's fault, or else checks that all of it was read.
func (p *Parser) finish(r *reader) {
	if r.limit != 0 && r.pos < r.limit {
		r.expect(r.at(r.limit))
	}
	if r.limit != 0 && r.pos != r.limit {
		r.failOn(r.limit, "cannot tell whether this '%s' ends what comes before it; add parentheses")
	}
	if r.failed() {
		panic(p.report(r.fault))
	}
	p.idle = append(p.idle, r)
}

// Declaration parses an outlined declaration.
func (p *Parser) Declaration(o *Outline, scope Scope) *Decl {
	if o.decl == nil {
		r := p.begin(o.At, o.End, scope)
		r.class = o.class
		decl := declReader{r}.declaration()
		p.finish(r)
		if o.class == 0 && o.Heads == 0 {
			o.decl = decl // nothing else will ask for it
		} else {
			keep(p, o.At, &o.decl, decl)
		}
	}
	return o.decl
}

// Statement parses a statement or condition.
func (p *Parser) Statement(s *LazyStmt, scope Scope) *Stmt {
	if s.stmt == nil {
		r := p.begin(s.At, s.End, scope)
		r.inBlock = true
		stmt := stmtReader{declReader{r}}.read(s.role)
		p.finish(r)
		keep(p, s.At, &s.stmt, stmt)
	}
	return s.stmt
}

// Expression parses an expression or braced list.
func (p *Parser) Expression(e *LazyExpr, scope Scope) *Expr {
	if e.expr == nil {
		r := p.begin(e.At, e.End, scope)
		expr := r.expressionOrBraced()
		p.finish(r)
		keep(p, e.At, &e.expr, expr)
	}
	return e.expr
}

// MemberInitializers parses a function's ctor-initializer, if it has one.
func (p *Parser) MemberInitializers(body *FunctionBody, scope Scope) []MemberInitializer {
	if body.initializers == nil && body.Initializers != 0 {
		r := p.begin(body.Initializers+1, body.Block.At, scope)
		list := declReader{r}.memberInitializers()
		p.finish(r)
		keep(p, body.Initializers, &body.initializers, list)
	}
	return body.initializers
}

// HandlerParam parses what a handler catches, which is nil for an ellipsis.
func (p *Parser) HandlerParam(h *Handler, scope Scope) *Param {
	catchesAll := p.at(h.At+1) == token.Ellipsis && p.at(h.At+2) == token.RParen
	if h.param == nil && !catchesAll {
		r := p.begin(h.At+1, p.match[h.At], scope)
		param := r.parameter()
		p.finish(r)
		keep(p, h.At, &h.param, param)
	}
	return h.param
}

// AttributeArgs parses an attribute's arguments.
func (p *Parser) AttributeArgs(a *Attribute, scope Scope) []Arg {
	if a.args == nil && a.Args != 0 {
		r := p.begin(a.Args, p.match[a.Args]+1, scope)
		args := r.operands(r.argument)
		p.finish(r)
		a.args = args
	}
	return a.args
}
