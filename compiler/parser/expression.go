package parser

import (
	"cmp"
	"math"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// The functions that parse expressions return them as written: an lvalue or an
// array is still one until it is given to value.

// operator describes a token that can follow an operand.
type operator struct {
	op         ast.Op
	precedence uint8
}

const (
	assigns  = 1
	asks     = 2
	lowestOr = 3
)

var operators = [256]operator{
	token.Star: {ast.Mul, 12}, token.Slash: {ast.Div, 12}, token.Percent: {ast.Rem, 12},
	token.Plus: {ast.Add, 11}, token.Minus: {ast.Sub, 11}, token.Shl: {ast.Shl, 10}, token.Shr: {ast.Shr, 10},
	token.Less: {ast.Lt, 9}, token.Greater: {ast.Gt, 9}, token.LessEq: {ast.Le, 9}, token.GreaterEq: {ast.Ge, 9},
	token.Eq: {ast.Eq, 8}, token.NotEq: {ast.Ne, 8}, token.Amp: {ast.And, 7}, token.Caret: {ast.Xor, 6},
	token.Pipe: {ast.Or, 5}, token.AndAnd: {ast.LogAnd, 4}, token.OrOr: {ast.LogOr, lowestOr},
	token.Question: {ast.Cond, asks}, token.Assign: {ast.Assign, assigns},
	token.StarAssign: {ast.Mul, assigns}, token.SlashAssign: {ast.Div, assigns}, token.PercentAssign: {ast.Rem, assigns},
	token.PlusAssign: {ast.Add, assigns}, token.MinusAssign: {ast.Sub, assigns}, token.ShlAssign: {ast.Shl, assigns},
	token.ShrAssign: {ast.Shr, assigns}, token.AmpAssign: {ast.And, assigns}, token.CaretAssign: {ast.Xor, assigns},
	token.PipeAssign: {ast.Or, assigns},
}

func (p *Parser) expression() ast.NodeID {
	outer := p.beginChain()
	n := p.assignment()
	for p.tok.Kind == token.Comma {
		p.discard(n)
		left, pos := p.value(n), p.tok.Pos
		p.acceptComma()
		p.lengthen(1)
		n = p.value(p.assignment())
		if n != bad {
			n = p.comma(left, n, pos)
		}
	}
	p.endChain(outer)
	return n
}

func (p *Parser) assignment() ast.NodeID { return p.operand(assigns) }

// operand parses an expression whose operators have at least the given precedence.
func (p *Parser) operand(lowest uint8) ast.NodeID {
	p.nest()
	outer := p.beginChain()
	left := p.unary()
	for {
		o := operators[p.tok.Kind]
		if o.precedence < lowest {
			p.endChain(outer)
			p.unnest()
			return left
		}
		p.lengthen(1)
		switch pos := p.take(); {
		case o.precedence == assigns && o.op == ast.Assign:
			left = p.assign(left, p.assignment(), pos)
		case o.precedence == assigns:
			left = p.compoundAssign(o.op, left, p.assignment(), pos, 0)
		case o.op == ast.Cond:
			left = p.conditional(left, pos)
		case o.op == ast.LogAnd || o.op == ast.LogOr:
			left = p.logical(o, left, pos)
		default:
			left = p.value(left)
			left = p.binary(o.op, left, p.value(p.operand(o.precedence+1)), pos)
		}
	}
}

// guarded parses an operand that runs only sometimes, or never if it is dead.
// Precedence zero admits commas.
func (p *Parser) guarded(precedence uint8, dead bool) ast.NodeID {
	reachable, refs := p.reachable, 0
	if dead {
		refs = p.beginUnevaluated()
	}
	var n ast.NodeID
	if precedence == 0 {
		n = p.value(p.expression())
	} else {
		n = p.value(p.operand(precedence))
	}
	if dead {
		p.endUnevaluated(refs, false)
	}
	p.reachable = p.reachable && !dead
	p.armReturns, p.reachable = p.reachable, reachable
	return n
}

func (p *Parser) logical(o operator, left ast.NodeID, pos source.Pos) ast.NodeID {
	left = p.condition(left)
	truth, known := p.truth(left)
	decided := known && truth == (o.op == ast.LogOr)
	right := p.condition(p.guarded(o.precedence+1, decided))
	if known && !decided && !p.armReturns {
		p.reachable = false
	}
	return p.combineConditions(o.op, left, right, pos)
}

func (p *Parser) combineConditions(op ast.Op, left, right ast.NodeID, pos source.Pos) ast.NodeID {
	if left == bad || right == bad {
		return bad
	}
	if truth, known := p.truth(left); known {
		if truth == (op == ast.LogOr) {
			return p.boolean(truth, pos)
		}
		if truth, known = p.truth(right); known {
			return p.boolean(truth, pos)
		}
	}
	return p.add(op, ctype.Int, pos, left, right)
}

func (p *Parser) conditional(cond ast.NodeID, pos source.Pos) ast.NodeID {
	var before, yes ast.NodeID
	written := cond
	cond = p.condition(cond)
	truth, known := p.truth(cond)
	returns := !known || truth
	if p.tok.Kind != token.Colon {
		yes = p.guarded(0, known && !truth)
		returns = p.armReturns
	} else if p.extension(pos, "'?:' without a middle operand"); p.inStatic {
		yes = cond
	} else {
		cond = p.once(&before, p.promote(cond))
		yes = cond
	}
	if yes == cond && p.hasExcess(written) {
		yes = p.withExcess(yes, p.typeOf(written))
	}
	p.expect(token.Colon)
	no := p.guarded(asks, known && truth)
	p.reachable = p.reachable && (returns || p.armReturns)
	return p.after(before, p.choose(cond, yes, no, pos))
}

// constantOperand parses a value that must be, or had better be, a constant.
func (p *Parser) constantOperand(precedence uint8) ast.NodeID {
	inConstant := p.inConstant
	p.inConstant = true
	n := p.value(p.operand(precedence))
	p.inConstant = inConstant
	return n
}

// constantExpression parses an integer constant expression, and returns a Const or bad.
func (p *Parser) constantExpression(what string) ast.NodeID {
	refs, pos := len(p.refs), p.tok.Pos
	inInteger := p.inInteger
	p.inInteger = true
	n := p.constantOperand(asks)
	p.inInteger = inInteger
	if !p.isConstant(n) {
		// As with gcc, what is known of addresses counts too, and in an optimised function so do constant objects.
		p.noLoads = !p.inBody || !p.in.Options.Optimize
		if n = p.evaluate(n); p.isConstant(n) {
			p.cannotDefer()
			p.extension(pos, "this in an integer constant expression")
		}
		p.noLoads = false
	}
	p.refs = p.refs[:refs]
	if n != bad && (!p.isConstant(n) || !p.kind(n).IsInteger()) {
		p.errorf(pos, "%s must be an integer constant", what).Range(pos, p.previous())
		return bad
	}
	return n
}

// integerConstant is constantExpression as a number, saturated to 64 bits.
func (p *Parser) integerConstant(what string) (int64, bool) {
	n := p.constantExpression(what)
	if n == bad {
		return 0, false
	}
	return p.saturated(n), true
}

func (p *Parser) saturated(n ast.NodeID) int64 {
	switch v := p.bits(n); {
	case v.IsNegative() && p.types.IsSigned(p.typeOf(n)):
		if v.Truncate(64, true) == v {
			return int64(v.Low)
		}
		return math.MinInt64
	case v.Len() < 64:
		return int64(v.Low)
	}
	return math.MaxInt64
}

// unary parses a cast expression, and so any unary or postfix one.
func (p *Parser) unary() ast.NodeID {
	var n ast.NodeID
	switch tok := p.tok; tok.Kind {
	case token.Ident:
		n = p.name()
	case token.Number:
		if v, ok := tok.SmallInt(); ok {
			n = p.add(ast.Const, ctype.Int, p.take(), ast.NodeID(v), 0)
		} else {
			n = p.number()
		}
	case token.LParen:
		if p.startsCast() {
			return p.castOrLiteral()
		}
		if p.next(); p.tok.Kind == token.LBrace {
			n = p.statementExpression(tok.Pos)
		} else {
			n = p.expression()
		}
		p.expect(token.RParen)
		p.node(n).Flags |= ast.Parenthesized
	case token.String:
		n = p.stringLiteral()
	case token.Char:
		n = p.character()
	case token.Embed:
		n = p.integer(int64(p.takeEmbedded(1)[0]), ctype.Int, tok.Pos)
	case token.KwTrue:
		n = p.add(ast.Const, ctype.Bool, p.take(), 1, 0)
	case token.KwFalse:
		n = p.add(ast.Const, ctype.Bool, p.take(), 0, 0)
	case token.KwNullptr:
		n = p.add(ast.Const, ctype.NullPointer, p.take(), 0, 0)
	case token.KwGeneric:
		p.checkKeyword()
		n = p.genericSelection()
	default:
		p.nest()
		n = p.prefixed()
		p.unnest()
		return n
	}
	return p.postfix(n)
}

// startsCast reports whether a type name follows the parenthesis at the cursor.
func (p *Parser) startsCast() bool {
	tok := p.peek(1)
	if tok.Kind == token.Ident {
		kind := p.lookup(tok.Name()).kind
		// A lone unknown name is taken for a type only if nothing else could be meant.
		return kind == bindTypedef || kind == unbound && p.peek(2).Kind == token.Star && p.peek(3).Kind == token.RParen
	}
	return tok.Kind >= token.KwVoid && tok.Kind <= token.KwAttribute
}

func (p *Parser) prefixed() ast.NodeID {
	switch kind, pos := p.tok.Kind, p.tok.Pos; kind {
	case token.KwSizeof, token.KwAlignof, token.KwGNUAlignof:
		p.checkKeyword()
		return p.sizeOrAlignment()
	case token.AndAnd:
		p.next()
		if !p.inBody {
			p.errorf(pos, "the address of a label can be taken only inside a function")
			p.identifier()
			return bad
		}
		p.extension(pos, "the address of a label")
		id := p.useLabel()
		p.tree.Labels[id].AddressTaken = true
		return p.add(ast.LabelAddr, ctype.VoidPointer, pos, ast.NodeID(id), 0)
	case token.KwExtension:
		excused := p.excused
		p.acceptExtensions()
		n := p.unary()
		p.excused = excused
		return n
	case token.Amp, token.Star, token.Plus, token.Minus, token.Tilde, token.Not,
		token.Inc, token.Dec, token.KwReal, token.KwImag:
		p.next()
		return p.applyPrefix(kind, p.unary(), pos)
	}
	p.expected("an expression")
	return bad
}

func (p *Parser) applyPrefix(kind token.Kind, n ast.NodeID, pos source.Pos) ast.NodeID {
	switch kind {
	case token.Amp:
		return p.addressOf(n, pos)
	case token.Star:
		return p.dereference(p.value(n), pos)
	case token.Plus, token.Minus, token.Tilde:
		return p.arithmeticPrefix(kind, p.value(n), pos)
	case token.Not:
		return p.not(p.scalar(p.value(n)), pos)
	case token.Inc, token.Dec:
		return p.increment(kind, n, pos, 0)
	case token.KwReal:
		return p.complexPart(ast.Real, n, pos)
	}
	return p.complexPart(ast.Imag, n, pos)
}

func (p *Parser) castOrLiteral() ast.NodeID {
	pos := p.take()
	var s specifiers
	t, sizes := p.typeNameWithStorage(&s)
	p.expect(token.RParen)
	if p.tok.Kind == token.LBrace {
		return p.postfix(p.compoundLiteral(&s, t, sizes, pos))
	}
	p.checkNoStorage(&s)
	p.nest()
	n := p.unary()
	p.unnest()
	if p.types.Kind(t) == ctype.KindVoid {
		p.noteAssigned(n)
	}
	return p.after(sizes, p.cast(p.value(n), t, pos))
}

func (p *Parser) sizeOrAlignment() ast.NodeID {
	keyword := p.tok
	pos := p.take()
	refs := p.beginUnevaluated()
	reachable := p.reachable
	var t ctype.Type
	var n, before ast.NodeID
	if p.tok.Kind == token.LParen && p.startsCast() {
		open := p.take()
		t, before = p.typeName()
		if p.expect(token.RParen); p.tok.Kind == token.LBrace {
			t = p.typeOf(p.postfix(p.compoundLiteral(&specifiers{}, t, before, open)))
		}
	} else {
		if keyword.Kind == token.KwAlignof {
			p.extension(pos, "'_Alignof' of an expression")
		}
		n = p.unary()
		t = p.typeOf(n)
	}
	kind, isSize := p.types.Kind(t), keyword.Kind == token.KwSizeof
	p.endUnevaluated(refs, isSize && kind == ctype.KindVLA)
	p.reachable = reachable
	if (kind == ctype.KindVoid || kind == ctype.KindFunction) && !p.excused {
		p.warnf(diag.PointerArith, pos, "the size or alignment of %s is a GNU extension", p.quote(t))
	}
	switch {
	case kind == ctype.KindInvalid:
	case p.bitField(n) != nil:
		p.errorf(pos, "'%s' cannot be applied to a bit-field", p.spell(keyword.Name()))
	case !p.isComplete(t) && kind != ctype.KindVoid && (isSize || kind != ctype.KindArray):
		p.errorf(pos, "'%s' cannot be applied to the incomplete type %s", p.spell(keyword.Name()), p.quote(t))
	case !isSize:
		if kind == ctype.KindArray && !p.isComplete(t) && n == bad {
			p.extension(pos, "the alignment of an incomplete type")
		}
		align := p.alignmentOf(n, t)
		if keyword.Kind == token.KwAlignof && kind == ctype.KindVector && p.types.Typedef(t) == nil {
			align = min(align, 16)
		}
		return p.integer(align, ctype.SizeT, pos)
	case kind == ctype.KindVLA:
		if n != bad {
			before = p.value(n)
		}
		return p.sequence(before, p.sizeOf(t, pos))
	default:
		if node := p.node(n); node.Op == ast.Local && p.locals[node.A].wasArray {
			p.warnf(diag.SizeofArrayArgument, node.Pos, "'%s' is a parameter, so this is the size of a pointer, not of an array", p.spell(p.tree.Locals[node.A].Name))
		}
		return p.sizeOf(t, pos)
	}
	return bad
}

// sizeOf returns the size of t as an expression.
func (p *Parser) sizeOf(t ctype.Type, pos source.Pos) ast.NodeID {
	if p.types.Kind(t) == ctype.KindVLA {
		size := p.add(ast.Local, ctype.SizeT, pos, ast.NodeID(p.types.VLA(t).SizeLocal), 0)
		return p.add(ast.Convert, ctype.SizeT, pos, size, 0)
	}
	return p.integer(p.types.Size(t), ctype.SizeT, pos)
}

// alignmentOf returns the alignment of the object n, if it is one, or else of t.
func (p *Parser) alignmentOf(n ast.NodeID, t ctype.Type) int64 {
	switch node := p.node(n); node.Op {
	case ast.Local:
		return cmp.Or(int64(p.locals[node.A].align), p.types.Align(t))
	case ast.Global:
		return cmp.Or(int64(p.symbol(ast.SymbolID(node.A)).Align), p.types.Align(t))
	case ast.Deref:
		address := p.node(node.A)
		if address.Op == ast.Addr && p.typeOf(address.A) == t {
			return p.alignmentOf(address.A, t)
		}
	case ast.Member:
		return int64(p.types.Field(ctype.FieldID(node.B)).Align)
	}
	return p.types.Align(t)
}

func (p *Parser) genericSelection() ast.NodeID {
	pos := p.take()
	p.expect(token.LParen)
	var control ctype.Type
	if p.startsTypeName(p.tok) {
		p.extension(pos, "a type as the operand of _Generic")
		control, _ = p.typeName()
	} else {
		control = p.typeOf(p.guarded(assigns, true)).Unqualified()
	}
	var chosen, fallback ast.NodeID
	matched, hasDefault, reachable := false, false, p.reachable
	first := len(p.paramTypes)
	for p.expect(token.Comma); ; {
		at := p.tok.Pos
		isDefault, matches := p.accept(token.KwDefault), false
		if isDefault && hasDefault {
			p.errorf(at, "this _Generic already has a default")
		} else if !isDefault {
			t := p.associationType(first)
			matches = p.types.Compatible(control, t)
		}
		p.expect(token.Colon)
		refs := p.beginUnevaluated()
		if matches {
			p.unevaluated--
			chosen, matched = p.assignment(), true
			p.unevaluated++
		} else if n := p.assignment(); isDefault {
			fallback, hasDefault = n, true
		}
		p.endUnevaluated(refs, matches || isDefault && !matched)
		if !p.accept(token.Comma) {
			break
		}
	}
	p.expect(token.RParen)
	p.paramTypes, p.reachable = p.paramTypes[:first], reachable
	if matched {
		return chosen
	}
	if !hasDefault && control != ctype.Invalid {
		p.errorf(pos, "this _Generic has no association for %s", p.quote(control))
	}
	return fallback
}

// associationType parses the type of one association of a _Generic, whose
// earlier types are p.paramTypes[first:].
func (p *Parser) associationType(first int) ctype.Type {
	pos := p.tok.Pos
	t, _ := p.typeName()
	if p.types.IsVariablyModified(t) {
		p.errorf(pos, "an association cannot have the variably modified type %s", p.quote(t))
	}
	if !p.isComplete(t) || p.types.Kind(t) == ctype.KindFunction {
		p.extension(pos, "an association for anything but a complete object type")
	}
	for _, earlier := range p.paramTypes[first:] {
		if t != ctype.Invalid && p.types.Compatible(earlier, t) {
			p.errorf(pos, "this _Generic already has an association for %s", p.quote(earlier))
		}
	}
	p.paramTypes = append(p.paramTypes, t)
	return t
}
