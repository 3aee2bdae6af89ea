package parser

import (
	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

func (p *Parser) postfix(n ast.NodeID) ast.NodeID {
	for {
		switch kind := p.tok.Kind; kind {
		case token.LBracket:
			pos := p.take()
			n = p.subscript(n, p.value(p.expression()), pos)
			p.expect(token.RBracket)
		case token.LParen:
			n = p.call(n)
		case token.Dot, token.Arrow:
			n = p.selectMember(n)
		case token.Inc, token.Dec:
			n = p.increment(kind, n, p.take(), ast.Postfix)
		default:
			return n
		}
		p.lengthen(1)
	}
}

func (p *Parser) subscript(base, index ast.NodeID, pos source.Pos) ast.NodeID {
	if t := p.typeOf(base); p.types.Kind(t) == ctype.KindVector && p.kind(index).IsInteger() {
		return p.add(ast.Lane, p.types.Elem(t).With(t.Qualifiers()), pos, base, p.convert(index, ctype.Long))
	}
	if base = p.value(base); p.kind(index) == ctype.KindPointer {
		base, index = index, base
	}
	switch {
	case base == bad || index == bad:
	case p.kind(base) != ctype.KindPointer:
		p.errorf(pos, "%s cannot be subscripted: it is not an array or a pointer", p.quote(p.typeOf(base))).Range(p.first(base), p.last(base))
	case !p.kind(index).IsInteger():
		p.errorf(p.first(index), "a subscript must be an integer, not %s", p.quote(p.typeOf(index)))
	default:
		if p.types.Canonical(p.typeOf(index)) == ctype.Char && !p.isConstant(index) {
			p.warnf(diag.CharSubscripts, p.first(index), "this subscript has type 'char', which may be signed")
		}
		if p.isConstant(index) && p.node(base).Op == ast.Addr {
			p.warnOutOfBounds(p.node(base).A, index)
		}
		return p.dereference(p.offsetPointer(ast.Add, base, index, pos), pos)
	}
	return bad
}

func (p *Parser) dereference(n ast.NodeID, pos source.Pos) ast.NodeID {
	t := p.typeOf(n)
	if p.types.Kind(t) == ctype.KindPointer && t.Unqualified() != ctype.NullPointer {
		return p.add(ast.Deref, p.types.Elem(t), pos, n, 0)
	}
	if n != bad {
		p.errorf(pos, "%s cannot be dereferenced: it is not a pointer", p.quote(t)).Range(p.first(n), p.last(n))
	}
	return bad
}

func (p *Parser) selectMember(n ast.NodeID) ast.NodeID {
	arrow := p.tok.Kind == token.Arrow
	at := p.take()
	name, pos := p.identifier()
	kind := p.kind(n)
	if indirect := kind == ctype.KindPointer || kind.IsArray(); indirect && p.types.Kind(p.types.Elem(p.typeOf(n))).IsRecord() {
		if !arrow {
			p.errorf(at, "%s is a pointer; did you mean '->'?", p.quote(p.typeOf(p.value(n))))
		}
		n = p.dereference(p.value(n), at)
	} else if arrow && kind.IsRecord() {
		p.errorf(at, "%s is not a pointer; did you mean '.'?", p.quote(p.typeOf(n)))
	}
	switch t := p.typeOf(n); {
	case t == ctype.Invalid:
	case !p.types.Kind(t).IsRecord():
		p.errorf(at, "%s has no members: it is not a structure or a union", p.quote(t)).Range(p.first(n), p.last(n))
	case !p.isComplete(t):
		p.errorf(at, "%s is incomplete, so its members are unknown", p.quote(t)).Notef(p.tagPos(t), "it is declared here")
	default:
		return p.memberNamed(n, name, pos)
	}
	return bad
}

// memberNamed selects a member of the record n, through any anonymous ones.
func (p *Parser) memberNamed(n ast.NodeID, name token.Name, pos source.Pos) ast.NodeID {
	for {
		record := *p.node(n)
		id, ok := p.requireField(record.Type, name, pos)
		if !ok || p.types.Field(id).Type == ctype.Invalid {
			return bad
		}
		f := p.types.Field(id)
		n = p.add(ast.Member, f.Type.With(record.Type.Qualifiers()&(ctype.Const|ctype.Volatile)), pos, n, ast.NodeID(id))
		p.node(n).Flags = record.Flags & ast.Constexpr
		if f.Name == name {
			return n
		}
	}
}

// bitField returns the bit-field that n designates, or nil.
func (p *Parser) bitField(n ast.NodeID) *ctype.Field {
	if node := p.node(n); node.Op == ast.Member {
		if f := p.types.Field(ctype.FieldID(node.B)); f.IsBitField {
			return f
		}
	}
	return nil
}

// whole returns the outermost object or value of which n is a part.
func (p *Parser) whole(id ast.NodeID) *ast.Node {
	n := p.node(id)
	for n.Op >= ast.Member && n.Op <= ast.Imag {
		n = p.node(n.A)
	}
	return n
}

func (p *Parser) isLvalue(n ast.NodeID) bool {
	op := p.whole(n).Op
	return op >= ast.Local && op <= ast.Literal
}

func (p *Parser) addressOf(n ast.NodeID, pos source.Pos) ast.NodeID {
	switch {
	case n == bad:
	case !p.isLvalue(n):
		p.errorf(pos, "cannot take the address of a value that is not an lvalue").Range(p.first(n), p.last(n))
	case p.bitField(n) != nil:
		p.errorf(pos, "cannot take the address of the bit-field '%s'", p.spell(p.bitField(n).Name))
	case p.node(n).Op == ast.Member && p.types.Field(ctype.FieldID(p.node(n).B)).Bits.Swapped && !p.kind(n).IsArray():
		p.errorf(pos, "cannot take the address of the big-endian member %s", p.describe(n))
	default:
		return p.pointerTo(n, p.types.PointerTo(p.typeOf(n)), pos)
	}
	return bad
}

// pointerTo returns the address of n as the pointer type t.
func (p *Parser) pointerTo(n ast.NodeID, t ctype.Type, pos source.Pos) ast.NodeID {
	// The traditional offsetof is a member's address from a constant pointer.
	if whole := p.takeAddress(n, pos); whole.Op == ast.Deref && p.isConstant(whole.A) {
		address := p.bits(whole.A)
		part := p.node(n)
		for ; part.Op == ast.Member; part = p.node(part.A) {
			address = address.Add(constant.Int(p.types.Field(ctype.FieldID(part.B)).Offset))
		}
		if part == whole {
			return p.wrapped(address, t, pos)
		}
	}
	return p.add(ast.Addr, t, pos, n, 0)
}

// takeAddress notes that n must be in memory, and returns p.whole(n).
func (p *Parser) takeAddress(n ast.NodeID, pos source.Pos) *ast.Node {
	whole := p.whole(n)
	id := whole.A
	if whole.Op == ast.Literal {
		id = p.node(id).A
	} else if whole.Op != ast.Local {
		return whole
	}
	p.tree.Locals[id].AddressTaken, p.locals[id].assigned = true, true
	if p.locals[id].register && !p.kind(n).IsArray() {
		p.errorf(pos, "cannot take the address of the register variable '%s'", p.spell(p.tree.Locals[id].Name))
	} else if p.locals[id].register && p.unevaluated == 0 {
		p.extension(pos, "using a register array")
	}
	return whole
}

func (p *Parser) call(callee ast.NodeID) ast.NodeID {
	callee = p.value(callee)
	open, first := p.take(), len(p.stack)
	p.arguments()
	if t := p.typeOf(callee); p.types.Kind(t) != ctype.KindPointer || p.types.Kind(p.types.Elem(t)) != ctype.KindFunction {
		if callee != bad {
			p.errorf(open, "%s cannot be called: it is not a function", p.quote(t)).Range(p.first(callee), p.last(callee))
		}
		p.stack = p.stack[:first]
		return bad
	}
	return p.finishCall(callee, first, p.pos(callee))
}

// arguments pushes the values of a call's arguments, and consumes the closing parenthesis.
func (p *Parser) arguments() {
	for more := p.tok.Kind != token.RParen; more; more = p.accept(token.Comma) {
		n := p.value(p.assignment())
		p.stack = append(p.stack, n)
	}
	p.expect(token.RParen)
}

// calledSymbol returns the function that a callee names directly, or zero.
func (p *Parser) calledSymbol(callee ast.NodeID) ast.SymbolID {
	if n := p.node(callee); n.Op == ast.Addr && p.node(n.A).Op == ast.Global {
		return ast.SymbolID(p.node(n.A).A)
	}
	return 0
}

// finishCall converts the arguments p.stack[first:], and calls the function pointer callee.
func (p *Parser) finishCall(callee ast.NodeID, first int, pos source.Pos) ast.NodeID {
	t, id, forwards := p.types.Elem(p.typeOf(callee)), p.calledSymbol(callee), p.unpack(first)
	params, signature, count := p.types.Params(t), p.types.Signature(t), len(p.stack)-first
	if count < len(params) || count > len(params) && signature.Prototyped && !signature.Variadic {
		p.wrongArgumentCount(id, pos, count, len(params), signature.Variadic)
	}
	info := &p.symbols[id]
	if id != 0 && info.library == unclassified {
		p.classifyCallee(id)
	}
	if (info.format != (formatSpec{}) || info.nonnull != 0) && !forwards {
		p.checkArguments(id, p.stack[first:], params)
	}
	for i := range count {
		var n ast.NodeID
		if i < len(params) {
			n = p.assignable(p.stack[first+i], params[i], use{kind: passing, argument: int32(i + 1), callee: id})
		} else {
			n = p.promoteArgument(p.stack[first+i])
		}
		p.stack[first+i] = n
	}
	result := p.types.Elem(t).Unqualified()
	if !p.isComplete(result) && p.types.Kind(result) != ctype.KindVoid {
		p.errorf(pos, "the function returns the incomplete type %s", p.quote(result))
		result = ctype.Invalid
	}
	if result == ctype.Invalid {
		p.stack = p.stack[:first]
		return bad
	}
	p.reachable = p.reachable && !signature.NoReturn
	if id != 0 {
		if n := p.specialCall(id, p.stack[first:], result, pos); n != bad {
			p.stack = p.stack[:first]
			p.node(n).Flags |= ast.Explicit
			return n
		}
		if body := p.symbols[id].body; body != nil && body.forwards && count >= len(params) {
			callee = p.variantFor(id, p.stack[first+len(params):], pos)
		}
	}
	return p.popList(ast.Call, result, pos, callee, first)
}

func (p *Parser) wrongArgumentCount(id ast.SymbolID, pos source.Pos, count, wanted int, variadic bool) {
	problem, what, atLeast := "few", "the function", ""
	if count > wanted {
		problem = "many"
	}
	if id != 0 {
		what = "'" + p.spell(p.symbol(id).Name) + "'"
	}
	if variadic {
		atLeast = "at least "
	}
	report := p.errorf(pos, "too %s arguments: %s takes %s%d, but has %d", problem, what, atLeast, wanted, count)
	if sym := p.symbol(id); sym.Pos != source.NoPos && !p.symbols[id].predeclared {
		report.Notef(sym.Pos, "it is declared here")
	}
}

func (p *Parser) promoteArgument(n ast.NodeID) ast.NodeID {
	if p.kind(n) == ctype.KindVoid {
		p.errorf(p.first(n), "an argument cannot have type 'void'")
		return bad
	}
	n = p.promote(n)
	return p.convert(n, p.types.PromoteArgument(p.typeOf(n)))
}

func (p *Parser) compoundLiteral(s *specifiers, t ctype.Type, sizes ast.NodeID, pos source.Pos) ast.NodeID {
	if kind := p.types.Kind(t); kind == ctype.KindVLA || kind == ctype.KindFunction {
		p.errorf(pos, "a compound literal cannot have type %s", p.quote(t))
		t = ctype.Invalid
	}
	if s.storage != 0 && s.storage != token.KwStatic && s.storage != token.KwRegister {
		p.errorf(s.pos, "a compound literal cannot be '%s'", s.storage)
	}
	p.since(token.C99, pos, "compound literals")
	if s.constexpr {
		t = t.With(ctype.Const)
	}
	init := initializer{present: true, refs: len(p.refs)}
	if (p.inBody || p.inPrototype || p.unevaluated > 0) && !p.inStatic && s.storage != token.KwStatic && !s.constexpr {
		id := p.newLocal(t, pos)
		n := p.initializeLocal(id, &init)
		if t == ctype.Invalid {
			return bad
		}
		n = p.add(ast.Literal, p.tree.Locals[id].Type, pos, n, 0)
		if sizes != 0 {
			return p.dereference(p.sequence(sizes, p.addressOf(n, pos)), pos)
		}
		return n
	}
	var id ast.SymbolID
	if p.inBody {
		id = p.newStaticLocal(0, &declarator{pos: pos, typ: t})
	} else {
		id = p.newSymbol(ast.Symbol{Pos: pos, Type: t, Kind: ast.Variable, Flags: ast.Internal | ast.Defined})
	}
	if s.threadLocal {
		p.symbol(id).Flags |= ast.ThreadLocal
	}
	p.symbols[id].constexpr = s.constexpr
	if p.initializeStatic(id, &init); t == ctype.Invalid {
		return bad
	}
	return p.symbolNode(id, p.symbol(id).Type, pos)
}
