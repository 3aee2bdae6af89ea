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
	"gob/compiler/warn/operand"
)

// exprParser parses expressions (6.5).
type exprParser struct {
	parts
	armReturns bool // whether the last conditional operand can finish
	argPack    argumentPack
	// lastOperator is the token of the outermost binary operator of the operand just parsed, or zero.
	lastOperator int
}

// The functions that parse expressions return them as written: an lvalue or an
// array is still one until it is given to Checker.Value.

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
	token.StarAssign: {ast.Mul, assigns}, token.SlashAssign: {ast.Div, assigns},
	token.PercentAssign: {ast.Rem, assigns},
	token.PlusAssign:    {ast.Add, assigns}, token.MinusAssign: {ast.Sub, assigns},
	token.ShlAssign: {ast.Shl, assigns},
	token.ShrAssign: {ast.Shr, assigns}, token.AmpAssign: {ast.And, assigns}, token.CaretAssign: {ast.Xor, assigns},
	token.PipeAssign: {ast.Or, assigns},
}

func (p *exprParser) expression() ast.NodeID {
	outer := p.in.BeginChain()
	n := p.Assignment()
	for p.in.Tok.Kind == token.Comma {
		p.check.Discard(n)
		left, pos := p.check.Value(n), p.in.Tok.Pos
		p.in.AcceptComma()
		p.in.Lengthen(1)
		n = p.check.Value(p.Assignment())
		if n != tree.Bad {
			n = p.tree.Comma(left, n, pos)
		}
	}
	p.in.EndChain(outer)
	return n
}

func (p *exprParser) Assignment() ast.NodeID { return p.operand(assigns) }

// Skip parses an assignment expression that never runs.
func (p *exprParser) Skip() { p.conditionalOperand(assigns, true) }

// operand parses an expression whose operators have at least the given precedence. It climbs precedences: one loop
// takes all the operators of 6.5.5 to 6.5.16, and calls itself only for a right operand, where the grammar would
// descend through a dozen levels for each.
func (p *exprParser) operand(lowest uint8) ast.NodeID {
	p.in.Nest()
	outer := p.in.BeginChain()
	first, inner := p.in.At, 0
	left := p.unary()
	for {
		o, at := operators[p.in.Tok.Kind], p.in.At
		if o.precedence < lowest {
			p.lastOperator = inner
			p.in.EndChain(outer)
			p.in.Unnest()
			return left
		}
		p.in.Lengthen(1)
		pos := p.in.Take()
		switch {
		case o.precedence == assigns && o.op == ast.Assign:
			left = p.check.Assign(left, p.Assignment(), pos)
		case o.precedence == assigns:
			left = p.check.CompoundAssign(o.op, left, p.Assignment(), pos, 0)
		case o.op == ast.Cond:
			left = p.conditional(left, pos)
		case o.op == ast.LogAnd || o.op == ast.LogOr:
			left = p.logical(o, left, pos)
		default:
			left = p.check.Value(left)
			left = p.check.WrittenBinary(o.op, left, p.check.Value(p.operand(o.precedence+1)), pos)
		}
		if inner|p.lastOperator != 0 && o.precedence >= lowestOr && p.wantsLayout(diag.Parentheses) {
			p.warnPrecedence(first, inner, at)
		}
		inner = at
	}
}

// conditionalOperand parses an operand that runs only sometimes, or never if it is dead.
// Precedence zero admits commas.
func (p *exprParser) conditionalOperand(precedence uint8, dead bool) ast.NodeID {
	reachable, refs := p.tree.Reachable, 0
	if dead {
		refs = p.tree.BeginUnevaluated()
	}
	var n ast.NodeID
	if precedence == 0 {
		n = p.check.Value(p.expression())
	} else {
		n = p.check.Value(p.operand(precedence))
	}
	if dead {
		p.tree.EndUnevaluated(refs, false)
	}
	p.tree.Reachable = p.tree.Reachable && !dead
	p.armReturns = p.tree.Reachable
	p.tree.Reachable = reachable
	return n
}

func (p *exprParser) logical(o operator, left ast.NodeID, pos source.Pos) ast.NodeID {
	left = p.check.Condition(left)
	truth, known := p.tree.Truth(left)
	decided := known && truth == (o.op == ast.LogOr)
	right := p.check.Condition(p.conditionalOperand(o.precedence+1, decided))
	if known && !decided && !p.armReturns {
		p.tree.Reachable = false
	}
	if p.env.Wants(diag.LogicalOp) && p.check.Judges(&operand.BinaryWarnings) {
		p.check.Judge.Binary(o.op, left, right, ctype.Int, pos)
	}
	return p.tree.CombineConditions(o.op, left, right, pos)
}

func (p *exprParser) conditional(cond ast.NodeID, pos source.Pos) ast.NodeID {
	var before, yes ast.NodeID
	written := cond
	cond = p.check.Condition(cond)
	truth, known := p.tree.Truth(cond)
	returns := !known || truth
	first := p.in.At
	if p.in.Tok.Kind != token.Colon {
		yes = p.conditionalOperand(0, known && !truth)
		returns = p.armReturns
	} else {
		p.env.Extension(pos, "'?:' without a middle operand")
		if p.tree.InStatic {
			yes = cond
		} else {
			cond = p.tree.Once(&before, p.tree.Promote(cond))
			yes = cond
		}
	}
	if yes == cond && p.tree.HasExcess(written) {
		yes = p.tree.WithExcess(yes, p.tree.TypeOf(written))
	}
	middle := p.since(first)
	p.in.Expect(token.Colon)
	no := p.conditionalOperand(asks, known && truth)
	if !known && p.wantsLayout(diag.DuplicatedBranches) {
		p.layout().Branches(first-1, middle, p.since(middle.End+1))
	}
	p.tree.Reachable = p.tree.Reachable && (returns || p.armReturns)
	return p.tree.After(before, p.check.Choose(cond, yes, no, pos))
}

// constantOperand parses a value that must be, or had better be, a constant.
func (p *exprParser) constantOperand(precedence uint8) ast.NodeID {
	inConstant := p.tree.InConstant
	p.tree.InConstant = true
	n := p.check.Value(p.operand(precedence))
	p.tree.InConstant = inConstant
	return n
}

// constantExpression parses an integer constant expression (6.6p6), and returns a Const or Bad.
func (p *exprParser) constantExpression(what string) ast.NodeID {
	refs, pos := len(p.tree.Refs), p.in.Tok.Pos
	inInteger := p.tree.InInteger
	p.tree.InInteger = true
	n := p.constantOperand(asks)
	p.tree.InInteger = inInteger
	if !p.tree.IsConstant(n) {
		// As with gcc, what is known of addresses counts too, and in an optimised function so do constant objects.
		if p.tree.InBody && p.env.Options.Optimize {
			n = p.static.Evaluate(n)
		} else {
			n = p.static.EvaluateAddresses(n)
		}
		if p.tree.IsConstant(n) {
			p.env.CannotDefer()
			p.env.Extension(pos, "this in an integer constant expression")
		}
	}
	p.tree.Refs = p.tree.Refs[:refs]
	if n != tree.Bad && (!p.tree.IsConstant(n) || !p.tree.Kind(n).IsInteger()) {
		p.env.Errorf(pos, "%s must be an integer constant", what).Range(pos, p.in.Previous())
		return tree.Bad
	}
	return n
}

// IntegerConstant is constantExpression as a number, saturated to 64 bits.
func (p *exprParser) IntegerConstant(what string) (int64, bool) {
	n := p.constantExpression(what)
	if n == tree.Bad {
		return 0, false
	}
	return p.tree.Saturated(n), true
}

// unary parses a cast expression, and so any unary or postfix one.
func (p *exprParser) unary() ast.NodeID {
	var n ast.NodeID
	tok := p.in.Tok
	switch tok.Kind {
	case token.Ident:
		n = p.name()
	case token.Number:
		v, ok := tok.SmallInt()
		if ok {
			n = p.tree.Add(ast.Const, ctype.Int, p.in.Take(), ast.NodeID(v), 0)
		} else {
			n = p.number()
		}
	case token.LParen:
		if p.startsCast() {
			return p.castOrLiteral()
		}
		p.in.Next()
		if p.in.Tok.Kind == token.LBrace {
			n = p.stmts.statementExpression(tok.Pos)
		} else {
			n = p.expression()
		}
		p.in.Expect(token.RParen)
		p.tree.Node(n).Flags |= ast.Parenthesized
	case token.String:
		n = p.stringLiteral()
	case token.Char:
		n = p.character()
	case token.Embed:
		n = p.tree.Integer(int64(p.in.TakeEmbedded(1)[0]), ctype.Int, tok.Pos)
	case token.KwTrue:
		n = p.tree.Add(ast.Const, ctype.Bool, p.in.Take(), 1, 0)
	case token.KwFalse:
		n = p.tree.Add(ast.Const, ctype.Bool, p.in.Take(), 0, 0)
	case token.KwNullptr:
		n = p.tree.Add(ast.Const, ctype.NullPointer, p.in.Take(), 0, 0)
	case token.KwGeneric:
		p.typing.checkKeyword()
		n = p.genericSelection()
	default:
		p.in.Nest()
		n = p.prefixed()
		p.in.Unnest()
		return n
	}
	return p.postfix(n)
}

// startsCast reports whether a type name follows the parenthesis at the cursor.
func (p *exprParser) startsCast() bool {
	tok := p.in.Peek(1)
	if tok.Kind == token.Ident {
		kind := p.scopes.Lookup(tok.Name()).Kind
		// A lone unknown name is taken for a type only if nothing else could be meant.
		return kind == scope.Typedef ||
			kind == scope.Unbound && p.in.Peek(2).Kind == token.Star && p.in.Peek(3).Kind == token.RParen
	}
	return tok.Kind >= token.KwVoid && tok.Kind <= token.KwAttribute
}

func (p *exprParser) prefixed() ast.NodeID {
	kind, pos := p.in.Tok.Kind, p.in.Tok.Pos
	switch kind {
	case token.KwSizeof, token.KwAlignof, token.KwGNUAlignof:
		p.typing.checkKeyword()
		return p.sizeOrAlignment()
	case token.AndAnd:
		p.in.Next()
		if !p.tree.InBody {
			p.env.Errorf(pos, "the address of a label can be taken only inside a function")
			p.in.Identifier()
			return tree.Bad
		}
		p.env.Extension(pos, "the address of a label")
		id := p.stmts.useLabel()
		p.tree.Func.Labels[id].AddressTaken = true
		return p.tree.Add(ast.LabelAddr, ctype.VoidPointer, pos, ast.NodeID(id), 0)
	case token.KwExtension:
		excused := p.env.Excused
		p.in.AcceptExtensions()
		n := p.unary()
		p.env.Excused = excused
		return n
	case token.Amp, token.Star, token.Plus, token.Minus, token.Tilde, token.Not,
		token.Inc, token.Dec, token.KwReal, token.KwImag:
		p.in.Next()
		return p.applyPrefix(kind, p.unary(), pos)
	}
	p.in.Expected("an expression")
	return tree.Bad
}

func (p *exprParser) applyPrefix(kind token.Kind, n ast.NodeID, pos source.Pos) ast.NodeID {
	switch kind {
	case token.Amp:
		return p.check.AddressOf(n, pos)
	case token.Star:
		p.check.WarnPunning(n, pos)
		return p.check.Dereference(p.check.Value(n), pos)
	case token.Plus, token.Minus, token.Tilde:
		return p.check.ArithmeticPrefix(kind, p.check.Value(n), pos)
	case token.Not:
		n = p.check.Value(n)
		if p.check.Judges(&operand.ConditionWarnings) {
			p.check.Judge.Condition(n)
		}
		return p.tree.Not(p.check.Scalar(n), pos)
	case token.Inc, token.Dec:
		return p.check.Increment(kind, n, pos, 0)
	case token.KwReal:
		return p.tree.ComplexPart(ast.Real, n, pos)
	}
	return p.tree.ComplexPart(ast.Imag, n, pos)
}

func (p *exprParser) castOrLiteral() ast.NodeID {
	pos := p.in.Take()
	var s specifiers
	t, sizes := p.typing.typeNameWithStorage(&s)
	p.in.Expect(token.RParen)
	if p.in.Tok.Kind == token.LBrace {
		return p.postfix(p.compoundLiteral(&s, t, sizes, pos))
	}
	p.typing.checkNoStorage(&s)
	p.in.Nest()
	n := p.unary()
	p.in.Unnest()
	return p.tree.After(sizes, p.check.Cast(p.check.Value(n), t, pos))
}

// sizeOrAlignment parses sizeof or _Alignof (6.5.3.4). The operand runs only if it is a VLA whose size is wanted.
func (p *exprParser) sizeOrAlignment() ast.NodeID {
	keyword := p.in.Tok
	p.in.Next()
	refs := p.tree.BeginUnevaluated()
	reachable := p.tree.Reachable
	t, n, sizes := p.measuredOperand(keyword)
	isSize := keyword.Kind == token.KwSizeof
	p.tree.EndUnevaluated(refs, isSize && p.types.Kind(t) == ctype.KindVLA)
	p.tree.Reachable = reachable
	switch {
	case !p.canMeasure(keyword, t, n):
		return tree.Bad
	case isSize:
		return p.sizeOf(t, n, sizes, keyword.Pos)
	}
	return p.alignOf(keyword, t, n)
}

// measuredOperand parses an expression n, or a type in parentheses with the sizes that it needs.
func (p *exprParser) measuredOperand(keyword token.Token) (t ctype.Type, n, sizes ast.NodeID) {
	if p.in.Tok.Kind != token.LParen || !p.startsCast() {
		if keyword.Kind == token.KwAlignof {
			p.env.Extension(keyword.Pos, "'_Alignof' of an expression")
		}
		n = p.unary()
		return p.tree.TypeOf(n), n, 0
	}
	open := p.in.Take()
	t, sizes = p.typing.typeName()
	p.in.Expect(token.RParen)
	if p.in.Tok.Kind == token.LBrace {
		t = p.tree.TypeOf(p.postfix(p.compoundLiteral(&specifiers{}, t, sizes, open)))
	}
	return t, 0, sizes
}

// canMeasure reports whether an operand has a size or alignment (6.5.3.4p1), with an error if not.
func (p *exprParser) canMeasure(keyword token.Token, t ctype.Type, n ast.NodeID) bool {
	kind := p.types.Kind(t)
	if (kind == ctype.KindVoid || kind == ctype.KindFunction) && !p.env.Excused {
		p.env.Warnf(diag.PointerArith, keyword.Pos, "the size or alignment of %s is a GNU extension", p.env.Quote(t))
	}
	mayBeIncomplete := kind == ctype.KindVoid || kind == ctype.KindArray && keyword.Kind != token.KwSizeof
	switch {
	case kind == ctype.KindInvalid:
	case p.tree.BitField(n) != nil:
		p.env.Errorf(keyword.Pos, "'%s' cannot be applied to a bit-field", p.env.Spell(keyword.Name()))
	case !p.env.IsComplete(t) && !mayBeIncomplete:
		p.env.Errorf(keyword.Pos, "'%s' cannot be applied to the incomplete type %s",
			p.env.Spell(keyword.Name()), p.env.Quote(t))
	default:
		return true
	}
	return false
}

func (p *exprParser) sizeOf(t ctype.Type, n, sizes ast.NodeID, pos source.Pos) ast.NodeID {
	if p.types.Kind(t) == ctype.KindVLA {
		if n != 0 {
			sizes = p.check.Value(n)
		}
		return p.tree.Sequence(sizes, p.tree.SizeOf(t, pos))
	}
	node := p.tree.Node(n)
	if node.Op == ast.Local && p.tree.Locals[node.A].WasArray {
		name := p.env.Spell(p.tree.Func.Locals[node.A].Name)
		p.env.Warnf(diag.SizeofArrayArgument, node.Pos,
			"'%s' is a parameter, so this is the size of a pointer, not of an array", name)
	}
	size := p.tree.SizeOf(t, pos)
	p.check.NoteSizeof(size, n, t)
	return size
}

func (p *exprParser) alignOf(keyword token.Token, t ctype.Type, n ast.NodeID) ast.NodeID {
	kind := p.types.Kind(t)
	if kind == ctype.KindArray && !p.env.IsComplete(t) && n == 0 {
		p.env.Extension(keyword.Pos, "the alignment of an incomplete type")
	}
	align := p.check.AlignmentOf(n, t)
	if keyword.Kind == token.KwAlignof && kind == ctype.KindVector && p.types.Typedef(t) == nil {
		align = min(align, attribute.BiggestAlignment) // as with gcc, unlike __alignof__
	}
	return p.tree.Integer(align, p.types.SizeT, keyword.Pos)
}

// genericSelection parses _Generic (6.5.1.1). Every association is checked, but only the chosen one refers to
// symbols.
func (p *exprParser) genericSelection() ast.NodeID {
	pos := p.in.Take()
	p.in.Expect(token.LParen)
	var control ctype.Type
	if p.typing.startsTypeName(p.in.Tok) {
		p.env.Extension(pos, "a type as the operand of _Generic")
		control, _ = p.typing.typeName()
	} else {
		control = p.tree.TypeOf(p.conditionalOperand(assigns, true)).Unqualified()
	}
	var chosen, fallback ast.NodeID
	matched := false
	hasDefault := false
	reachable := p.tree.Reachable
	first := len(p.typing.paramTypes)
	for p.in.Expect(token.Comma); ; {
		at := p.in.Tok.Pos
		isDefault := p.in.Accept(token.KwDefault)
		matches := false
		if isDefault && hasDefault {
			p.env.Errorf(at, "this _Generic already has a default")
		} else if !isDefault {
			t := p.associationType(first)
			matches = p.types.Compatible(control, t)
		}
		p.in.Expect(token.Colon)
		refs := p.tree.BeginUnevaluated()
		if matches {
			p.tree.Unevaluated--
			chosen, matched = p.Assignment(), true
			p.tree.Unevaluated++
		} else {
			n := p.Assignment()
			if isDefault {
				fallback, hasDefault = n, true
			}
		}
		p.tree.EndUnevaluated(refs, matches || isDefault && !matched)
		if !p.in.Accept(token.Comma) {
			break
		}
	}
	p.in.Expect(token.RParen)
	p.typing.paramTypes = p.typing.paramTypes[:first]
	p.tree.Reachable = reachable
	if matched {
		return chosen
	}
	if !hasDefault && control != ctype.Invalid {
		p.env.Errorf(pos, "this _Generic has no association for %s", p.env.Quote(control))
	}
	return fallback
}

// associationType parses the type of one association of a _Generic, whose
// earlier types are p.paramTypes[first:].
func (p *exprParser) associationType(first int) ctype.Type {
	pos := p.in.Tok.Pos
	t, _ := p.typing.typeName()
	if p.types.IsVariablyModified(t) {
		p.env.Errorf(pos, "an association cannot have the variably modified type %s", p.env.Quote(t))
	}
	if !p.env.IsComplete(t) || p.types.Kind(t) == ctype.KindFunction {
		p.env.Extension(pos, "an association for anything but a complete object type")
	}
	for _, earlier := range p.typing.paramTypes[first:] {
		if t != ctype.Invalid && p.types.Compatible(earlier, t) {
			p.env.Errorf(pos, "this _Generic already has an association for %s", p.env.Quote(earlier))
		}
	}
	p.typing.paramTypes = append(p.typing.paramTypes, t)
	return t
}
