package syntax

import "gob/compiler/token"

// primaryReader holds the methods that parse operands.
type primaryReader struct{ *reader }

var literalOf = [token.NumKinds]ExprKind{
	token.Number: NumberLiteral, token.Char: CharLiteral, token.KwTrue: True, token.KwFalse: False,
	token.KwNullptr: Nullptr, token.KwNull: GNUNull, token.KwThis: This,
}

// operand parses a postfix-expression, up to its postfix operators.
func (r primaryReader) operand() *Expr {
	switch {
	case r.kind == token.KwDecltype && r.startsName() && r.peekName().name.Kind != Decltype:
		return r.nameOperand()
	case is(r.kind, simpleTypeWord):
		return r.construct()
	case r.kind == token.Ident || r.kind == token.ColonColon:
		switch r.traitAt(r.pos) {
		case notTrait:
			return r.nameOperand()
		case typeTrait:
			return r.construct()
		}
	case namedCastOf[r.kind] != 0:
		e := r.newExpr(namedCastOf[r.kind])
		r.advance()
		outer := r.openAngle()
		e.Type = r.typeID(plainType)
		r.closeAngle(outer)
		e.X = r.parenthesisedExpression()
		return r.ended(e)
	case r.kind == token.KwTypeid:
		e := r.newExpr(Typeid)
		r.advance()
		e.Type = r.typeInParentheses(leaveLoneName)
		if e.Type == nil {
			e.X = r.parenthesisedExpression()
		}
		return r.ended(e)
	}
	return r.primary()
}

// nameOperand parses an id-expression, or the name{...} that starts like one.
func (r primaryReader) nameOperand() *Expr {
	start := r.place
	e := r.idExpression(lookingUp)
	if r.kind != token.LBrace || e.Name.Kind != Identifier {
		return e
	}
	if r.inWidth {
		end := r.place
		r.rewind(start)
		isType := r.isType(r.peekName())
		r.place = end
		if !isType {
			return e
		}
	}
	e.Kind, e.Type = Construct, r.nodes.types.NewIn(r.arena)
	e.Type.Specifiers = Specifiers{At: e.At, Kind: NamedType, Name: e.Name}
	e.Name, e.X = nil, r.braced()
	return r.ended(e)
}

func (r primaryReader) construct() *Expr {
	e := r.newExpr(Construct)
	e.Type = r.nodes.types.NewIn(r.arena)
	e.Type.Specifiers.At = r.pos
	r.simpleType(&e.Type.Specifiers)
	if r.kind != token.LParen && r.kind != token.LBrace {
		r.failOn(e.At, "expected an expression before '%s'")
	}
	e.X = r.directInitializer()
	return r.ended(e)
}

// primary parses a primary-expression that does not start with an ordinary name.
func (r primaryReader) primary() *Expr {
	switch r.kind {
	case token.String:
		return r.stringLiteral()
	case token.LParen:
		return r.parenthesised()
	case token.LBracket:
		return r.lambda()
	case token.KwRequires:
		return r.requiresExpression()
	case token.KwOperator:
		return r.idExpression(lookingUp)
	case token.Ident:
		return r.trait()
	}
	e := r.newExpr(literalOf[r.kind])
	if e.Kind == 0 {
		r.expected("an expression")
	}
	r.advance()
	return r.ended(e)
}

func (r primaryReader) trait() *Expr {
	if r.traitAt(r.pos) == offsetofForm {
		return r.offsetOf()
	}
	e := r.newExpr(TraitExpr)
	e.Name = r.simpleName()
	e.Args = r.traitOperands(e.Name)
	return r.ended(e)
}

func (r primaryReader) offsetOf() *Expr {
	e := r.newExpr(Offsetof)
	r.advance()
	outer := r.open(token.LParen)
	e.Type = r.typeID(plainType)
	r.expect(token.Comma)
	start := r.pos
	e.X = r.postfix(r.idExpression(neverAsking), start)
	r.close(token.RParen, outer)
	return r.ended(e)
}

// parenthesised parses an expression in parentheses, a fold or a statement expression.
func (r primaryReader) parenthesised() *Expr {
	e := r.newExpr(Paren)
	r.descend()
	outer := r.open(token.LParen)
	switch r.kind {
	case token.LBrace:
		e.Kind, e.Body = StatementExpr, r.lazyBlock()
	case token.Ellipsis:
		r.fold(e)
	default:
		e.X = r.expression()
		if isFoldOperator(r.kind) && r.peek(1) == token.Ellipsis {
			r.fold(e)
		}
	}
	r.close(token.RParen, outer)
	r.ascend()
	return r.ended(e)
}

// fold parses the rest of a fold-expression, whose left operand, if any, is already in e.
func (r primaryReader) fold(e *Expr) {
	open := e.At
	e.Kind = Fold
	if e.X != nil {
		if e.X.Kind == Binary || e.X.Kind == Conditional {
			r.fail(e.X.At, "an operand of a fold needs parentheses around this operator")
		}
		e.Op = operatorOf[r.kind]
		r.advance()
	}
	ellipsis := r.advance()
	if e.X != nil {
		e.Expansion = r.expansion(ellipsis, open+1, ellipsis)
	}
	if e.X == nil || r.kind != token.RParen {
		if !isFoldOperator(r.kind) {
			r.expected("a binary operator")
		}
		if e.X != nil && operatorOf[r.kind] != e.Op {
			r.fail(r.pos, "the two operators of a fold must be the same")
		}
		e.Op = operatorOf[r.kind]
		start := r.advance() + 1
		e.Y = r.cast()
		right := r.expansion(ellipsis, start, r.pos)
		if e.X == nil {
			e.Expansion = right
		} else {
			e.RightFold = right
		}
	}
	if !r.failed() {
		r.match[ellipsis] = open
	}
}

func (r primaryReader) sizeOf() *Expr {
	e := r.newExpr(Alignof)
	if r.kind == token.KwSizeof {
		e.Kind = Sizeof
	}
	r.advance()
	if e.Kind == Sizeof && r.accept(token.Ellipsis) {
		e.Kind = SizeofPack
		r.expect(token.LParen)
		e.Name = r.simpleName()
		r.expect(token.RParen)
		return r.ended(e)
	}
	operand := r.sizeOperand()
	e.Type, e.X = operand.Type, operand.Expr
	return r.ended(e)
}

// allocation parses a new-expression or delete-expression.
func (r primaryReader) allocation() *Expr {
	e := r.newExpr(New)
	e.Global = r.accept(token.ColonColon)
	if r.accept(token.KwDelete) {
		e.Kind, e.Op = Delete, OpDelete
		if r.kind == token.LBracket && r.peek(1) == token.RBracket {
			e.Op = OpDeleteArray
			r.skipGroup(token.LBracket)
		}
		e.X = r.cast()
		return r.ended(e)
	}
	r.advance()
	if r.kind == token.LParen {
		r.placementOrType(e)
	}
	if e.Type == nil && r.kind == token.LParen {
		e.Type = r.parenthesisedType()
	} else if e.Type == nil {
		e.Type = r.typeID(newType)
	}
	if r.kind == token.LParen || r.kind == token.LBrace {
		e.X = r.directInitializer()
	}
	return r.ended(e)
}

// placementOrType parses the parentheses that follow "new".
func (r primaryReader) placementOrType(e *Expr) {
	next := r.at(r.match[r.pos] + 1)
	switch {
	case next == token.LParen:
		e.Type = r.typeInParentheses(lookUpLoneName)
	case next != token.Ident && next != token.ColonColon && !is(next, specifierWord):
		e.Type = r.parenthesisedType()
	}
	if e.Type == nil {
		e.List = r.expressionList(token.LParen)
	}
}

func (r *reader) lazyBlock() *LazyStmt {
	block := r.nodes.lazyStmts.NewIn(r.arena)
	block.At, block.End = r.skipGroup(token.LBrace)
	return block
}

func (r primaryReader) lambda() *Expr {
	e := r.newExpr(LambdaExpr)
	l := &Lambda{At: r.pos}
	e.Lambda = l
	locals := len(r.locals)
	outer := r.open(token.LBracket)
	r.captures(l)
	r.expect(token.RBracket)
	declarators := declaratorReader(r)
	if r.kind == token.Less {
		l.Head = declarators.templateHead(r.pos)
	}
	l.Attributes = r.attributes(nil)
	if r.kind == token.LParen {
		l.Function = declarators.parameters()
	} else {
		l.Function = r.nodes.functions.NewIn(r.arena)
		l.Function.At = r.pos
	}
	r.lambdaSpecifiers(l)
	if r.accept(token.Arrow) {
		l.Function.Result = r.typeID(trailingType)
	}
	if r.accept(token.KwRequires) {
		l.Function.Requires = declarators.constraint(OpOrOr)
	}
	l.Body = r.nodes.bodies.NewIn(r.arena)
	l.Body.Block = r.lazyBlock()
	r.context, r.locals = outer, r.locals[:locals]
	return r.ended(e)
}

func (r primaryReader) lambdaSpecifiers(l *Lambda) {
	var s Specifiers
	l.Attributes = r.attributes(l.Attributes)
	for flagOf[r.kind]&(Mutable|Constexpr|Consteval|Static) != 0 {
		r.flag(&s)
	}
	l.Flags = s.Flags
	l.Attributes = r.attributes(l.Attributes)
	declaratorReader(r).exceptionSpecification(l.Function)
	l.Attributes = r.attributes(l.Attributes)
}

func (r primaryReader) captures(l *Lambda) {
	more := r.kind != token.RBracket
	alone := r.peek(1) == token.Comma || r.peek(1) == token.RBracket
	if alone && (r.kind == token.Amp || r.kind == token.Assign) {
		l.Default = CaptureByCopy
		if r.kind == token.Amp {
			l.Default = CaptureByReference
		}
		r.advance()
		more = r.accept(token.Comma)
	}
	for ; more; more = r.accept(token.Comma) {
		l.Captures = append(l.Captures, r.capture())
	}
	for _, c := range l.Captures {
		if c.Init.Expr != nil {
			r.declare(c.Name, Value)
		}
	}
}

func (r primaryReader) capture() Capture {
	c := Capture{At: r.pos}
	if r.kind == token.KwThis || r.kind == token.Star {
		c.ByReference = !r.accept(token.Star)
		r.expect(token.KwThis)
		return c
	}
	c.ByReference = r.accept(token.Amp)
	ellipsis := r.pos
	isPack := r.accept(token.Ellipsis)
	c.At = r.pos
	c.Name = r.identifier()
	c.Init = r.initializer()
	switch {
	case isPack && c.Init.Expr == nil:
		r.expected("an initializer")
	case isPack:
		c.Expansion = r.expansion(ellipsis, c.At+1, r.pos)
	case c.Init.Expr == nil:
		c.Expansion = r.expansionIfAny(c.At)
	}
	return c
}

func (r primaryReader) requiresExpression() *Expr {
	e := r.newExpr(RequiresExpr)
	e.Requires = &Requires{}
	r.advance()
	r.descend()
	locals, outer := len(r.locals), r.context
	r.context = context{}
	if r.kind == token.LParen {
		e.Requires.Params = declaratorReader(r).parameters().Params
	}
	r.expect(token.LBrace)
	for r.kind != token.RBrace && !r.failed() {
		e.Requires.Requirements = append(e.Requires.Requirements, r.requirement())
		r.expect(token.Semicolon)
	}
	r.close(token.RBrace, outer)
	r.locals = r.locals[:locals]
	r.ascend()
	return r.ended(e)
}

func (r primaryReader) requirement() Requirement {
	q := Requirement{At: r.pos}
	start := r.place
	switch {
	case r.accept(token.LBrace):
		q.Kind, q.Expr = CompoundRequirement, r.expression()
		r.expect(token.RBrace)
		q.Noexcept = r.accept(token.KwNoexcept)
		if r.accept(token.Arrow) {
			q.Name = r.name(neverAsking)
		}
		return q
	case r.accept(token.KwRequires):
		q.Kind = NestedRequirement
	case r.accept(token.KwTypename):
		name := r.name(neverAsking)
		if r.kind == token.Semicolon {
			q.Kind, q.Name = TypeRequirement, name
			return q
		}
		r.rewind(start)
	}
	q.Expr = r.expression()
	return q
}
