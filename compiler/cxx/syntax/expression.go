package syntax

import "gob/compiler/token"

// precedence orders the binary operators that bind more tightly than ?: does.
var precedence = [NumOperators]uint8{
	OpOrOr: 1, OpAndAnd: 2, OpPipe: 3, OpCaret: 4, OpAmp: 5, OpEq: 6, OpNotEq: 6,
	OpLess: 7, OpGreater: 7, OpLessEq: 7, OpGreaterEq: 7, OpSpaceship: 8, OpShl: 9, OpShr: 9,
	OpPlus: 10, OpMinus: 10, OpStar: 11, OpSlash: 11, OpPercent: 11, OpDotStar: 12, OpArrowStar: 12,
}

func isAssignment(op OperatorKind) bool { return op >= OpPlusAssign && op <= OpAssign }

func isFoldOperator(k token.Kind) bool {
	op := operatorOf[k]
	return precedence[op] != 0 && op != OpSpaceship || isAssignment(op) || op == OpComma
}

func (r *reader) newExpr(kind ExprKind) *Expr {
	e := r.nodes.exprs.NewIn(r.arena)
	e.Kind, e.At = kind, r.pos
	return e
}

// ended records that e ends here.
func (r *reader) ended(e *Expr) *Expr {
	e.End = r.end()
	return e
}

// infix returns the operator that stands here, unless it ends a template argument or belongs to a fold.
func (r *reader) infix() OperatorKind {
	op := operatorOf[r.kind]
	if op == NoOperator || r.peek(1) == token.Ellipsis {
		return NoOperator
	}
	if r.inAngles && r.atClosingAngle() {
		isOperator := op == OpGreaterEq && !r.isSplit() || op == OpShr && r.parser.dialect.Std() < token.CXX11
		if !isOperator {
			return NoOperator
		}
	}
	return op
}

func (r *reader) expression() *Expr {
	x := r.assignment()
	for r.infix() == OpComma && r.pos != r.limit {
		e := r.newExpr(Binary)
		r.advance()
		e.Op, e.X, e.Y = OpComma, x, r.assignment()
		x = r.ended(e)
	}
	return x
}

func (r *reader) parenthesisedExpression() *Expr {
	outer := r.open(token.LParen)
	e := r.expression()
	r.close(token.RParen, outer)
	return e
}

func (r *reader) expressionOrBraced() *Expr {
	if r.kind == token.LBrace {
		return r.braced()
	}
	return r.expression()
}

func (r *reader) initializerClause() *Expr {
	if r.kind == token.LBrace {
		return r.braced()
	}
	return r.assignment()
}

func (r *reader) assignment() *Expr {
	var e *Expr
	switch r.kind {
	case token.KwThrow:
		e = r.newExpr(Throw)
		if !is(r.peek(1), operandOnly|operandOrInfix) {
			r.advance()
			return r.ended(e)
		}
	case token.KwCoYield:
		e = r.newExpr(Yield)
	default:
		x := r.conditional()
		op := r.infix()
		if !isAssignment(op) || r.inWidth {
			return x
		}
		e = r.newExpr(Binary)
		e.Op, e.X = op, x
	}
	r.advance()
	r.descend()
	operand := r.initializerClause()
	r.ascend()
	if e.Kind == Binary {
		e.Y = operand
	} else {
		e.X = operand
	}
	return r.ended(e)
}

func (r *reader) conditional() *Expr {
	x := r.binary(1)
	if r.kind != token.Question {
		return x
	}
	e := r.newExpr(Conditional)
	r.advance()
	r.descend()
	e.X = x
	if r.kind != token.Colon {
		e.Y = r.expression()
	}
	r.expect(token.Colon)
	e.Z = r.assignment()
	r.ascend()
	return r.ended(e)
}

// binary parses operands joined by operators of at least some precedence.
func (r *reader) binary(lowest uint8) *Expr {
	x := r.cast()
	for {
		op := r.infix()
		if precedence[op] < lowest {
			return x
		}
		e := r.newExpr(Binary)
		r.advance()
		e.Op, e.X, e.Y = op, x, r.binary(precedence[op]+1)
		x = r.ended(e)
	}
}

// cast parses a cast-expression.
func (r *reader) cast() *Expr {
	r.descend()
	start := r.pos
	t := r.castType()
	if t == nil {
		e := r.unary()
		r.ascend()
		return e
	}
	e := r.newExpr(Cast)
	e.At, e.Type = start, t
	if r.kind == token.LBrace {
		e.X = r.braced()
		e = r.postfix(r.ended(e), start)
	} else {
		e.X = r.cast()
		r.ended(e)
	}
	r.ascend()
	return e
}

// castType parses the "( type-id )" of a cast, if one stands here.
func (r *reader) castType() *TypeID {
	if r.kind != token.LParen {
		return nil
	}
	after := r.match[r.pos] + 1
	lone := lookUpLoneName
	next := r.at(after)
	switch {
	case is(next, operandOnly):
		// (x) y is a cast unless the line merely lacks its semicolon.
		if r.toks[after].Flags&token.LineStart == 0 {
			lone = takeLoneName
		}
	case !is(next, operandOrInfix) && !r.isOnlyType(r.pos+1):
		return nil
	case next == token.LParen && r.at(after+1) == token.RParen:
		return nil
	}
	start := r.place
	t := r.typeInParentheses(lone)
	if t != nil && len(t.Parts) > 0 && t.Parts[len(t.Parts)-1].Kind == FunctionTypePart {
		r.rewind(start) // nothing is cast to a function type: this is (T()) + 1
		return nil
	}
	return t
}

func (r *reader) unary() *Expr {
	primaries := primaryReader{r}
	switch r.kind {
	case token.Plus, token.Minus, token.Star, token.Amp, token.Not, token.Tilde, token.Inc, token.Dec,
		token.KwCoAwait, token.KwReal, token.KwImag:
		e := r.newExpr(Prefix)
		e.Op = operatorOf[r.kind]
		r.advance()
		e.X = r.cast()
		return r.ended(e)
	case token.KwExtension:
		r.advance()
		return r.cast()
	case token.AndAnd:
		if r.peek(1) == token.Ident {
			e := r.newExpr(LabelAddress)
			r.advance()
			e.Name = r.simpleName()
			return r.ended(e)
		}
	case token.KwSizeof, token.KwAlignof, token.KwGNUAlignof:
		return primaries.sizeOf()
	case token.KwNoexcept:
		e := r.newExpr(Noexcept)
		r.advance()
		e.X = r.parenthesisedExpression()
		return r.ended(e)
	case token.KwNew, token.KwDelete:
		return primaries.allocation()
	case token.ColonColon:
		if !r.startsName() {
			return primaries.allocation()
		}
	}
	start := r.pos
	return r.postfix(primaries.operand(), start)
}

// sizeOperand parses what follows sizeof, alignof or typeof. A lone name loses its parentheses.
func (r *reader) sizeOperand() Arg {
	if r.kind != token.LParen {
		return Arg{Expr: r.cast()}
	}
	start := r.place
	isTypeof := r.at(r.pos-1) == token.KwTypeof
	if !isTypeof && r.at(r.match[r.pos]+1) == token.LBrace && !r.inWidth {
		return Arg{Expr: r.cast()} // a compound literal
	}
	t := r.typeInParentheses(leaveLoneName)
	if t != nil {
		return Arg{Type: t}
	}
	e := primaryReader{r}.primary()
	if !isTypeof && (!r.inWidth || r.kind != token.LBrace) {
		e = r.postfix(e, start.pos)
	}
	if e.Kind == Paren && e.X.Kind == ID {
		e = e.X
	}
	return Arg{Expr: e}
}

// postfix applies the postfix operators that follow x, whose first token is at first.
func (r *reader) postfix(x *Expr, first Index) *Expr {
	for {
		var e *Expr
		switch r.kind {
		case token.LParen:
			e = r.newExpr(Call)
			e.List = r.expressionList(token.LParen)
		case token.LBracket:
			if r.isStandardAttribute(r.pos) {
				return x
			}
			e = r.newExpr(Subscript)
			e.List = r.expressionList(token.LBracket)
		case token.Dot, token.Arrow:
			e = r.newExpr(Member)
			e.Op = operatorOf[r.kind]
			r.advance()
			e.Name = r.memberName(lookingUp, access{object: x, first: first, arrow: e.Op == OpArrow})
			if e.Name.Kind == Decltype {
				r.expect(token.ColonColon)
			}
		case token.Inc, token.Dec:
			e = r.newExpr(Postfix)
			e.Op = operatorOf[r.kind]
			r.advance()
		default:
			return x
		}
		e.X = x
		x = r.ended(e)
	}
}

func (r *reader) idExpression(mode nameMode) *Expr {
	e := r.newExpr(ID)
	e.Name = r.name(mode)
	if e.Name.Kind == Decltype {
		r.expected("'(' or '{'")
	}
	return r.ended(e)
}

func (r *reader) expressionList(opener token.Kind) []*Expr {
	outer := r.open(opener)
	mark := r.nodes.exprLists.mark()
	for more := r.kind != opener+1; more; more = r.accept(token.Comma) {
		r.nodes.exprLists.push(r.listItem())
	}
	r.close(opener+1, outer)
	return r.nodes.exprLists.take(r.arena, mark)
}

func (r *reader) listItem() *Expr {
	start := r.pos
	x := r.initializerClause()
	if r.kind != token.Ellipsis {
		return x
	}
	e := r.newExpr(PackExpansion)
	e.X, e.Expansion = x, r.expansionIfAny(start)
	return r.ended(e)
}

// directInitializer parses a Braced or Parenthesised list.
func (r *reader) directInitializer() *Expr {
	if r.kind == token.LBrace {
		return r.braced()
	}
	e := r.newExpr(Parenthesised)
	if r.kind != token.LParen {
		r.expected("'(' or '{'")
	}
	e.List = r.expressionList(token.LParen)
	return r.ended(e)
}

// initializer parses the initialiser that stands here, if any.
func (r *reader) initializer() Initializer {
	if r.accept(token.Assign) {
		return Initializer{Expr: r.initializerClause(), Copy: true}
	}
	if r.kind == token.LBrace || r.kind == token.LParen {
		return Initializer{Expr: r.directInitializer()}
	}
	return Initializer{}
}

func (r *reader) braced() *Expr {
	e := r.newExpr(Braced)
	r.descend()
	outer := r.open(token.LBrace)
	mark := r.nodes.exprLists.mark()
	for more := true; more && r.kind != token.RBrace; more = r.accept(token.Comma) {
		r.nodes.exprLists.push(r.bracedItem())
	}
	if r.kind != token.RBrace {
		r.expected("',' or '}'")
	}
	r.close(token.RBrace, outer)
	r.ascend()
	e.List = r.nodes.exprLists.take(r.arena, mark)
	return r.ended(e)
}

func (r *reader) bracedItem() *Expr {
	var e *Expr
	switch {
	case r.kind == token.Dot:
		e = r.newExpr(Designated)
		r.advance()
		e.Name = r.simpleName()
		if r.kind != token.LBrace {
			r.expect(token.Assign)
		}
	case r.kind == token.Ident && r.peek(1) == token.Colon:
		e = r.newExpr(Designated)
		e.Name = r.simpleName()
		r.advance()
	case r.kind == token.LBracket && r.at(r.match[r.pos]+1) == token.Assign:
		e = r.newExpr(Designated)
		r.advance()
		e.Y = r.conditional()
		r.expect(token.RBracket)
		r.advance()
	default:
		return r.listItem()
	}
	e.X = r.initializerClause()
	return r.ended(e)
}

func (r *reader) stringLiteral() *Expr {
	e := r.newExpr(StringLiteral)
	if r.kind != token.String {
		r.expected("a string literal")
	}
	for r.accept(token.String) {
	}
	return r.ended(e)
}

// traitOperands parses the operands of the trait that has just been named.
func (r *reader) traitOperands(trait *Name) []Arg {
	if r.kind == token.Less {
		var arguments Name
		r.templateArguments(&arguments)
		return arguments.Args
	}
	typeAt, mixed := typeOperandOf(r.names.Text(trait.Key))
	if !mixed {
		return r.operands(r.typeArgument)
	}
	position := 0
	return r.operands(func() Arg {
		position++
		if position == typeAt {
			return Arg{Type: r.typeID(plainType)}
		}
		return Arg{Expr: r.assignment()}
	})
}
