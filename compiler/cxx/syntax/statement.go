package syntax

import "gob/compiler/token"

// stmtReader holds the methods that parse statements. The statement's end is known: it is the reader's limit.
type stmtReader struct{ declReader }

// stmtRole is the grammar of a LazyStmt.
type stmtRole uint8

const (
	anyStatement     stmtRole = iota
	initStatement             // an expression or declaration, with its semicolon
	condition                 // an expression, or a declaration with an initialiser
	bareExpression            // the condition of a do statement
	rangeDeclaration          // what comes before the colon of a range-based for
)

func (r stmtReader) read(role stmtRole) *Stmt {
	s := r.nodes.stmts.NewIn(r.arena)
	s.At, s.End = r.pos, r.limit
	switch {
	case role == anyStatement:
		r.statement(s)
	case role == initStatement:
		r.simpleStatement(s)
	case role == rangeDeclaration:
		s.Kind, s.Decl = DeclStmt, r.conditionDeclaration(false)
	case role == condition && r.hasInitializer():
		r.declarationOrExpression(s, role)
	default:
		s.Kind, s.Expr = ExprStmt, r.expression()
	}
	return s
}

// hasInitializer reports whether a condition has the = or braces without which it declares nothing.
func (r stmtReader) hasInitializer() bool {
	return r.find(r.pos, token.Assign) < r.limit || r.at(r.limit-1) == token.RBrace
}

func (r stmtReader) statement(s *Stmt) {
	label := r.labelEnd(r.pos)
	if label != 0 && label < r.limit {
		s.Kind, s.List = Block, r.statements(r.limit)
		return
	}
	start := r.place
	s.Attributes = r.attributes(nil)
	switch r.kind {
	case token.LBrace:
		end := r.match[r.advance()]
		for IsPadding(r.toks[r.pos]) {
			r.seek(r.pos + 1)
		}
		s.Kind, s.List = Block, r.statements(end)
		r.expect(token.RBrace)
	case token.KwIf:
		r.ifStatement(s)
	case token.KwSwitch, token.KwWhile:
		s.Kind = While
		if r.kind == token.KwSwitch {
			s.Kind = Switch
		}
		r.advance()
		r.header(s, condition)
		s.Body = r.substatement(r.limit)
	case token.KwDo:
		r.advance()
		s.Kind, s.Body = Do, r.substatement(r.statementEnd(r.pos))
		r.expect(token.KwWhile)
		r.header(s, bareExpression)
		r.expect(token.Semicolon)
	case token.KwFor:
		r.forStatement(s)
	case token.KwTry:
		r.advance()
		s.Kind, s.Body = Try, r.lazyBlock()
		s.Handlers = r.handlers()
	case token.KwBreak, token.KwContinue, token.KwReturn, token.KwCoReturn, token.KwGoto:
		r.jump(s)
	case token.KwAsm:
		s.Kind, s.Asm = AsmStmt, r.asm()
	case token.KwLabel:
		s.Kind = LocalLabels
		r.advance()
		for more := true; more; more = r.accept(token.Comma) {
			s.Labels = append(s.Labels, r.identifier())
		}
		r.expect(token.Semicolon)
	case token.KwElse:
		r.fail(r.pos, "'else' without a previous 'if'")
	case token.KwCatch:
		r.fail(r.pos, "'catch' without a previous 'try'")
	default:
		if label != 0 || r.kind == token.KwDefault {
			r.label(s)
			return
		}
		r.rewind(start)
		r.simpleStatement(s)
	}
}

// statements lists the statements and labels from here up to end.
func (r stmtReader) statements(end Index) []LazyStmt {
	mark := r.nodes.stmtLists.mark()
	for i := r.pos; i < end; {
		next := r.labelEnd(i)
		if next == 0 {
			next = r.statementEnd(i)
		}
		r.nodes.stmtLists.push(LazyStmt{At: i, End: next})
		i = next
	}
	r.seek(end)
	return r.nodes.stmtLists.take(r.arena, mark)
}

// lazy passes the tokens up to end, which are parsed later.
func (r stmtReader) lazy(end Index, role stmtRole) *LazyStmt {
	s := r.nodes.lazyStmts.NewIn(r.arena)
	s.At, s.End, s.role = r.pos, end, role
	r.seek(end)
	return s
}

func (r stmtReader) substatement(end Index) *LazyStmt {
	if end <= r.pos {
		r.expected("a statement")
	}
	return r.lazy(end, anyStatement)
}

func (r stmtReader) label(s *Stmt) {
	switch {
	case r.accept(token.KwDefault):
		s.Kind = Default
	case r.accept(token.KwCase):
		s.Kind, s.Expr = Case, r.conditional()
		if r.accept(token.Ellipsis) {
			s.High = r.conditional()
		}
	default:
		s.Kind, s.Label = Label, r.identifier()
	}
	r.expect(token.Colon)
}

func (r stmtReader) ifStatement(s *Stmt) {
	r.advance()
	negated := r.kind == token.Not && r.peek(1) == token.KwConsteval && r.accept(token.Not)
	switch {
	case r.accept(token.KwConsteval):
		s.Kind, s.Body = IfConsteval, r.lazyBlock()
	case r.accept(token.KwConstexpr):
		s.Kind = IfConstexpr
	default:
		s.Kind = If
	}
	if s.Kind != IfConsteval {
		r.header(s, condition)
		s.Body = r.substatement(r.statementEnd(r.pos))
	}
	if r.pos < r.limit && r.accept(token.KwElse) {
		s.Else = r.substatement(r.limit)
	}
	if negated {
		s.Body, s.Else = s.Else, s.Body
	}
}

// header parses the parentheses of an if, switch, while or do.
func (r stmtReader) header(s *Stmt, role stmtRole) {
	r.expect(token.LParen)
	end := r.find(r.pos, token.Semicolon)
	if r.at(end) == token.Semicolon && s.Kind != While && s.Kind != Do {
		s.Init = r.initStatement(end)
		end = r.find(r.pos, token.Semicolon)
	}
	if end == r.pos {
		r.expected("an expression")
	}
	s.Condition = r.lazy(end, role)
	r.expect(token.RParen)
}

// initStatement passes the statement that ends in a semicolon, and returns nil if it is empty.
func (r stmtReader) initStatement(semicolon Index) *LazyStmt {
	if r.accept(token.Semicolon) {
		return nil
	}
	return r.lazy(semicolon+1, initStatement)
}

func (r stmtReader) forStatement(s *Stmt) {
	r.advance()
	r.expect(token.LParen)
	end := r.find(r.pos, token.Semicolon)
	if r.at(end) == token.Semicolon {
		s.Init = r.initStatement(end)
		end = r.find(r.pos, token.Semicolon)
	}
	colon := r.freeColon(r.pos)
	if r.at(end) != token.Semicolon && r.at(colon) == token.Colon {
		s.Kind, s.Condition = RangeFor, r.lazy(colon, rangeDeclaration)
		r.advance()
		s.Step = r.lazyUpTo(end)
	} else {
		s.Kind = For
		if end > r.pos {
			s.Condition = r.lazy(end, condition)
		}
		r.expect(token.Semicolon)
		if r.kind != token.RParen {
			s.Step = r.lazyUpTo(r.find(r.pos, token.RParen))
		}
	}
	r.expect(token.RParen)
	s.Body = r.substatement(r.limit)
}

var jumpOf = [token.NumKinds]StmtKind{
	token.KwBreak: Break, token.KwContinue: Continue, token.KwReturn: Return, token.KwCoReturn: CoReturn,
	token.KwGoto: Goto,
}

func (r stmtReader) jump(s *Stmt) {
	s.Kind = jumpOf[r.kind]
	r.advance()
	switch {
	case s.Kind == Goto && r.accept(token.Star):
		s.Expr = r.expression()
	case s.Kind == Goto:
		s.Label = r.identifier()
	case (s.Kind == Return || s.Kind == CoReturn) && r.kind != token.Semicolon:
		s.Expr = r.expressionOrBraced()
	}
	r.expect(token.Semicolon)
}

// simpleStatement parses an empty statement, an expression statement or a declaration.
func (r stmtReader) simpleStatement(s *Stmt) {
	if r.at(r.skipAttributes(r.pos)) == token.Semicolon {
		s.Attributes = r.attributes(nil)
		r.expect(token.Semicolon)
		return
	}
	r.declarationOrExpression(s, anyStatement)
}

// declarationOrExpression follows [stmt.ambig]: whatever can be a declaration is one.
func (r stmtReader) declarationOrExpression(s *Stmt, role stmtRole) {
	start := r.place
	r.seek(r.skipAttributes(r.pos))
	for r.accept(token.KwExtension) {
	}
	answer := r.startsDeclaration()
	r.rewind(start)
	var asDeclaration fault
	if answer != no {
		r.doubtful = answer == inDoubt
		s.Kind, s.Attributes = DeclStmt, nil
		if role == condition {
			s.Decl = r.conditionDeclaration(true)
		} else {
			s.Decl = r.declaration()
		}
		if answer == yes || !r.failed() && r.pos == r.limit {
			return
		}
		asDeclaration = r.fault
		r.rewind(start)
		r.doubtful, r.locals = false, r.locals[:0]
	}
	s.Kind, s.Decl = ExprStmt, nil
	s.Attributes = r.attributes(nil)
	s.Expr = r.expression()
	if role != condition {
		r.expect(token.Semicolon)
	}
	if r.failed() && asDeclaration.at > r.fault.at {
		r.fault = asDeclaration
	}
}

// startsDeclaration judges a statement by its first specifier and what follows that. It may move the cursor.
func (r stmtReader) startsDeclaration() verdict {
	switch r.kind {
	case token.KwUsing, token.KwNamespace, token.KwStaticAssert, token.KwTemplate, token.KwAlignas:
		return yes
	}
	if is(r.kind, typeOnlyWord|flagWord) {
		return yes
	}
	if r.startsName() {
		return r.nameStartsDeclaration()
	}
	if !is(r.kind, simpleTypeWord) && r.traitAt(r.pos) != typeTrait {
		return no
	}
	var first Specifiers
	r.simpleType(&first)
	switch r.kind {
	case token.LParen:
		return inDoubt
	case token.LBrace:
		return no
	}
	return yes
}

func (r stmtReader) nameStartsDeclaration() verdict {
	memo := r.peekName()
	next := memo.end
	switch {
	case memo.name.Kind != Identifier && memo.name.Kind != Decltype:
	case next.kind == token.Ident:
		// A name that starts a line may only follow a statement that lacks its semicolon.
		if r.toks[next.pos].Flags&token.LineStart == 0 || r.isType(memo) || memo.category != Value {
			return yes
		}
	case is(next.kind, specifierWord) || next.kind == token.KwOperator || r.isAttribute(next.pos):
		return yes
	case isPointerOperator(next.kind) && r.isType(memo):
		return yes
	case next.kind == token.LParen && r.mayBeDeclarator(next.pos) && r.isType(memo):
		return inDoubt
	}
	return no
}

// mayBeDeclarator is false for most calls' parentheses, which spares looking up what is called.
func (s *scanner) mayBeDeclarator(open Index) bool {
	next := s.at(s.match[open] + 1)
	if next != token.Semicolon && next != token.Assign && next != token.Comma && !isOpening(next) &&
		next != token.KwAttribute {
		return false
	}
	if s.at(open+1) != token.Ident {
		return isPointerOperator(s.at(open+1)) || s.at(open+1) == token.LParen || s.memberPointerEnd(open+1) != 0
	}
	second := s.at(open + 2)
	return second == token.RParen || second == token.LParen || second == token.LBracket ||
		s.memberPointerEnd(open+1) != 0
}

// conditionDeclaration parses the declaration in a condition, or one with no initialiser in a range-based for.
func (r stmtReader) conditionDeclaration(initialised bool) *Decl {
	d := r.newDecl()
	d.Kind, d.Attributes = SimpleDecl, r.attributes(nil)
	r.specifiers(&d.Specifiers, ofParameter)
	item := r.declarator(d, false)
	if initialised {
		if r.kind != token.Assign && r.kind != token.LBrace {
			r.expected("an initializer")
		}
		item.Init = r.initializer()
	}
	d.Declarators, d.End = []*InitDeclarator{item}, r.pos
	return d
}

func (r stmtReader) asm() *Asm {
	a := &Asm{}
	r.advance()
	for r.kind == token.KwVolatile || r.kind == token.KwGoto || r.kind == token.KwInline {
		a.Volatile = a.Volatile || r.kind == token.KwVolatile
		a.Goto = a.Goto || r.kind == token.KwGoto
		r.advance()
	}
	r.expect(token.LParen)
	a.Template = r.stringLiteral()
	a.Basic = r.kind == token.RParen
	for section := 0; r.kind == token.Colon || r.kind == token.ColonColon; {
		section++
		if r.kind == token.ColonColon {
			section++
		}
		r.advance()
		more := r.kind != token.Colon && r.kind != token.ColonColon && r.kind != token.RParen
		for ; more; more = r.accept(token.Comma) {
			r.asmItem(a, section)
		}
	}
	r.expect(token.RParen)
	r.expect(token.Semicolon)
	return a
}

// asmItem parses one entry of the list that follows so many colons.
func (r stmtReader) asmItem(a *Asm, section int) {
	switch section {
	case 1:
		a.Outputs = append(a.Outputs, r.asmOperand())
	case 2:
		a.Inputs = append(a.Inputs, r.asmOperand())
	case 3:
		a.Clobbers = append(a.Clobbers, r.stringLiteral())
	case 4:
		a.Labels = append(a.Labels, r.expect(token.Ident))
	default:
		r.expect(token.RParen)
	}
}

func (r stmtReader) asmOperand() (operand AsmOperand) {
	if r.accept(token.LBracket) {
		operand.Name = r.identifier()
		r.expect(token.RBracket)
	}
	operand.Constraint = r.stringLiteral()
	operand.Value = r.parenthesisedExpression()
	return operand
}
