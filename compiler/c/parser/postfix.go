package parser

import (
	"gob/compiler/ast"
	"gob/compiler/c/initializer"
	"gob/compiler/ctype"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
)

func (p *exprParser) postfix(n ast.NodeID) ast.NodeID {
	for {
		kind := p.in.Tok.Kind
		switch kind {
		case token.LBracket:
			pos := p.in.Take()
			n = p.check.Subscript(n, p.check.Value(p.expression()), pos)
			p.in.Expect(token.RBracket)
		case token.LParen:
			n = p.call(n)
		case token.Dot, token.Arrow:
			n = p.selectMember(n)
		case token.Inc, token.Dec:
			n = p.check.Increment(kind, n, p.in.Take(), ast.Postfix)
		default:
			return n
		}
		p.in.Lengthen(1)
	}
}

func (p *exprParser) selectMember(n ast.NodeID) ast.NodeID {
	arrow := p.in.Tok.Kind == token.Arrow
	at := p.in.Take()
	name, pos := p.in.Identifier()
	kind := p.tree.Kind(n)
	indirect := kind == ctype.KindPointer || kind.IsArray()
	if indirect && p.types.Kind(p.types.Elem(p.tree.TypeOf(n))).IsRecord() {
		if !arrow {
			p.env.Errorf(at, "%s is a pointer; did you mean '->'?", p.env.Quote(p.tree.TypeOf(p.check.Value(n)))).
				Replace(at, ".", "->")
		}
		n = p.check.Dereference(p.check.Value(n), at)
	} else if arrow && kind.IsRecord() {
		p.env.Errorf(at, "%s is not a pointer; did you mean '.'?", p.tree.QuoteTypeOf(n)).Replace(at, "->", ".")
	}
	t := p.tree.TypeOf(n)
	switch {
	case t == ctype.Invalid:
	case !p.types.Kind(t).IsRecord():
		p.env.Errorf(at, "%s has no members: it is not a structure or a union", p.env.Quote(t)).Range(p.tree.Span(n))
	case !p.env.IsComplete(t):
		p.env.Errorf(at, "%s is incomplete, so its members are unknown", p.env.Quote(t)).Notef(p.types.TagPos(t),
			"it is declared here")
	default:
		return p.check.MemberNamed(n, name, pos)
	}
	return tree.Bad
}

func (p *exprParser) call(callee ast.NodeID) ast.NodeID {
	callee = p.check.Value(callee)
	open := p.in.Take()
	first := len(p.tree.Stack)
	lines := p.arguments()
	count := len(p.tree.Stack) - first
	t := p.tree.TypeOf(callee)
	if p.types.Kind(t) != ctype.KindPointer || p.types.Kind(p.types.Elem(t)) != ctype.KindFunction {
		if callee != tree.Bad {
			p.env.Errorf(open, "%s cannot be called: it is not a function", p.env.Quote(t)).Range(p.tree.Span(callee))
		}
		p.tree.Stack = p.tree.Stack[:first]
		return tree.Bad
	}
	n := p.finishCall(callee, first, p.tree.Pos(callee))
	if lines != 0 {
		p.funcs.markLines(n, callee, count, lines)
	}
	return n
}

// finishCall calls the function pointer callee with the arguments Stack[first:].
func (p *exprParser) finishCall(callee ast.NodeID, first int, pos source.Pos) ast.NodeID {
	var n ast.NodeID
	if p.unpack(first) {
		n = p.builtins.CallForwarding(callee, first, pos)
	} else {
		n = p.builtins.Call(callee, first, pos)
	}
	if p.funcs.anyForwards {
		p.funcs.redirectToVariant(n, callee)
	}
	return n
}

// arguments pushes the values of a call's arguments, and consumes the closing parenthesis.
// It gives a bit for each that is just __LINE__.
func (p *exprParser) arguments() (lines uint64) {
	bit := uint64(1)
	for more := p.in.Tok.Kind != token.RParen; more; more = p.in.Accept(token.Comma) {
		const line = token.FromLine | token.Small
		isLine, start := p.in.Tok.Flags&line == line, p.in.At
		n := p.check.Value(p.Assignment())
		p.tree.Stack = append(p.tree.Stack, n)
		if isLine && p.in.At == start+1 {
			lines |= bit
		}
		bit <<= 1
	}
	p.in.Expect(token.RParen)
	return lines
}

// compoundLiteral parses the braces of a compound literal (6.5.2.5), which is a local in a function and a nameless
// static object outside.
func (p *exprParser) compoundLiteral(s *specifiers, t ctype.Type, sizes ast.NodeID, pos source.Pos) ast.NodeID {
	kind := p.types.Kind(t)
	if kind == ctype.KindVLA || kind == ctype.KindFunction {
		p.env.Errorf(pos, "a compound literal cannot have type %s", p.env.Quote(t))
		t = ctype.Invalid
	}
	if s.storage != 0 && s.storage != token.KwStatic && s.storage != token.KwRegister {
		p.env.Errorf(s.pos, "a compound literal cannot be '%s'", s.storage)
	}
	p.env.Since(token.C99, pos, "compound literals")
	if s.constexpr {
		t = t.With(ctype.Const)
	}
	init := initializer.State{Present: true, Refs: len(p.tree.Refs)}
	if (p.tree.InBody || p.tree.InPrototype || p.tree.Unevaluated > 0) && !p.tree.InStatic &&
		s.storage != token.KwStatic && !s.constexpr {
		id := p.tree.NewLocal(t, pos)
		n := p.inits.InitializeLocal(id, &init)
		if t == ctype.Invalid {
			return tree.Bad
		}
		n = p.tree.Add(ast.Literal, p.tree.Func.Locals[id].Type, pos, n, 0)
		if sizes != 0 {
			return p.check.Dereference(p.tree.Sequence(sizes, p.check.AddressOf(n, pos)), pos)
		}
		return n
	}
	var id ast.SymbolID
	if p.tree.InBody {
		id = p.decls.newStaticLocal(0, &declarator{pos: pos, typ: t})
	} else {
		id = p.tree.NewSymbol(ast.Symbol{Pos: pos, Type: t, Kind: ast.Variable, Flags: ast.Internal | ast.Defined})
	}
	if s.threadLocal {
		p.tree.Symbol(id).Flags |= ast.ThreadLocal
	}
	p.tree.Symbols[id].Constexpr = s.constexpr
	p.inits.InitializeStatic(id, &init)
	if t == ctype.Invalid {
		return tree.Bad
	}
	return p.tree.Reference(id, pos)
}
