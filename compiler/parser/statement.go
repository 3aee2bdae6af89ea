package parser

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// emit adds a statement, unless it is empty, to the block being parsed.
func (p *Parser) emit(n ast.NodeID) {
	if n != 0 {
		p.stack = append(p.stack, n)
	}
}

// popList moves p.stack[first:] into a new node's list.
func (p *Parser) popList(op ast.Op, t ctype.Type, pos source.Pos, a ast.NodeID, first int) ast.NodeID {
	n := p.add3(op, t, pos, a, ast.NodeID(len(p.tree.Lists)), ast.NodeID(len(p.stack)-first))
	p.tree.Lists = append(p.tree.Lists, p.stack[first:]...)
	p.stack = p.stack[:first]
	return n
}

// group makes one statement of those emitted since first.
func (p *Parser) group(first int) ast.NodeID {
	switch len(p.stack) - first {
	case 0:
		return 0
	case 1:
		n := p.stack[first]
		p.stack = p.stack[:first]
		return n
	}
	return p.popList(ast.Block, ctype.Void, p.pos(p.stack[first]), 0, first)
}

// openedBlock is what closeBlock restores.
type openedBlock struct {
	outer   uint32
	guard   guardID
	first   int32
	locals  int32
	hidden  int32
	statics int32
}

func (p *Parser) openBlock() openedBlock {
	p.tree.Scopes = append(p.tree.Scopes, ast.Scope{Parent: p.scope, Entry: p.cleanup})
	p.scope = ast.ScopeID(len(p.tree.Scopes) - 1)
	return openedBlock{
		p.openScope(), p.guard, int32(len(p.stack)), int32(len(p.locals)),
		int32(len(p.hidden)), int32(len(p.tree.Statics)),
	}
}

func (p *Parser) closeBlock(b openedBlock, pos source.Pos) ast.NodeID {
	id := p.scope
	scope := &p.tree.Scopes[id]
	scope.Exit, p.cleanup, p.scope = p.cleanup, scope.Entry, scope.Parent
	p.closeGuards(b.guard)
	p.closeScope(b.outer)
	p.closeLocalLabels(int(b.hidden))
	declaresNothing := len(p.locals) == int(b.locals) && len(p.tree.Statics) == int(b.statics)
	if declaresNothing && int(id) == len(p.tree.Scopes)-1 && id > 1 {
		p.tree.Scopes, id = p.tree.Scopes[:id], 0
	}
	return p.popList(ast.Block, ctype.Void, pos, ast.NodeID(id), int(b.first))
}

func (p *Parser) compoundStatement() ast.NodeID {
	pos, block := p.take(), p.openBlock()
	p.blockItems()
	return p.closeBlock(block, pos)
}

// blockItems parses the rest of a block, through its closing brace.
func (p *Parser) blockItems() {
	for p.tok.Kind == token.KwLabel {
		p.localLabels()
	}
	statements := false
	for p.until(token.RBrace) {
		start, excused, entries := p.at, p.excused, p.entries
		p.statementPrefixes()
		switch {
		case p.tok.Kind == token.RBrace:
			if p.entries != entries {
				p.since(token.C23, p.previous(), "a label at the end of a block")
			}
		case p.startsDeclaration():
			if p.entries != entries {
				p.since(token.C23, p.tok.Pos, "a label before a declaration")
			} else if statements {
				p.sinceC99(diag.DeclarationAfterStatement, p.tok.Pos, "a declaration after a statement")
			}
			if statements && p.wants(diag.DeclarationAfterStatement) {
				p.warnf(diag.DeclarationAfterStatement, p.tok.Pos, "declaration after a statement")
			}
			p.declaration()
			statements = false
		default:
			p.unlabeledStatement()
			statements = true
		}
		if p.excused = excused; p.failed {
			p.recover(start)
		}
	}
}

// statementPrefixes parses the labels, pragmas and attributes before a statement.
func (p *Parser) statementPrefixes() {
	for {
		switch p.tok.Kind {
		case token.Ident:
			if p.peek(1).Kind != token.Colon {
				return
			}
			p.namedLabel()
		case token.KwCase, token.KwDefault:
			p.caseLabel()
		case token.Pragma:
			p.pragma()
		case token.KwExtension:
			p.acceptExtensions()
		case token.KwAttribute, token.LBracket:
			// Those that lead a declaration are left for it.
			start, noWarnings, noErrors := p.at, p.noWarnings, p.noErrors
			p.noWarnings, p.noErrors = true, true
			p.skipAttributes()
			p.noWarnings, p.noErrors, p.failed = noWarnings, noErrors, false
			declares := p.startsDeclaration()
			if p.seek(start); declares || !p.attributes(&attributes{}) {
				return
			}
		default:
			return
		}
	}
}

func (p *Parser) skipAttributes() {
	for p.atAttribute() {
		p.accept(token.KwAttribute)
		p.skipBalanced()
	}
}

// statement parses the statement that an if, loop or switch governs.
func (p *Parser) statement() ast.NodeID {
	first := len(p.stack)
	p.statementPrefixes()
	if p.tok.Kind != token.Ident && p.startsDeclaration() || p.isTypedefName(p.tok) {
		p.errorf(p.tok.Pos, "a declaration cannot stand here without braces round it")
		p.fail()
	}
	p.unlabeledStatement()
	return p.group(first)
}

func (p *Parser) unlabeledStatement() {
	p.nest()
	switch p.tok.Kind {
	case token.LBrace:
		p.emit(p.compoundStatement())
	case token.Semicolon:
		p.next()
	case token.KwIf:
		p.ifStatement()
	case token.KwWhile, token.KwFor, token.KwDo:
		p.loop()
	case token.KwSwitch:
		p.switchStatement()
	case token.KwGoto:
		p.gotoStatement()
	case token.KwBreak:
		p.leave(&p.breakTo, "'break' is not in a loop or switch")
	case token.KwContinue:
		p.leave(&p.continueTo, "'continue' is not in a loop")
	case token.KwReturn:
		p.returnStatement()
	case token.KwAsm:
		p.asmStatement()
	case token.KwElse:
		p.errorf(p.take(), "'else' has no 'if'")
	default:
		n := p.expression()
		p.endWithSemicolon("an expression")
		// The last one of a statement expression may be its value.
		if p.tok.Kind != token.RBrace || p.peek(1).Kind != token.RParen {
			p.discard(n)
		}
		p.lastExpression = p.value(n)
		p.emit(p.lastExpression)
	}
	p.unnest()
}

func (p *Parser) parenthesizedCondition() ast.NodeID {
	p.expect(token.LParen)
	n := p.condition(p.expression())
	p.expect(token.RParen)
	return n
}

// ifStatement parses a whole chain of else-ifs in a loop, so that its length is
// not nesting.
func (p *Parser) ifStatement() {
	outer, chain := p.openScope(), p.beginChain()
	var last ast.NodeID
	link := func(n ast.NodeID) {
		if last == 0 {
			p.emit(n)
		} else {
			p.node(last).C = n
		}
	}
	leaves, decided := false, false
	for {
		pos := p.take()
		cond := p.parenthesizedCondition()
		truth, constant := p.truth(cond)
		entered := p.reachable
		if p.tok.Kind == token.Semicolon && p.peek(1).Kind != token.KwElse {
			p.warnf(diag.EmptyBody, p.tok.Pos, "this 'if' has an empty body")
		}
		n := p.add(ast.If, ctype.Void, pos, cond, p.branch(decided || constant && !truth))
		link(n)
		last, decided = n, decided || constant && truth
		leaves, p.reachable = leaves || p.reachable, entered && !decided
		if !p.accept(token.KwElse) {
			break
		}
		if p.tok.Kind != token.KwIf {
			link(p.branch(decided))
			break
		}
		p.lengthen(1)
	}
	p.endChain(chain)
	p.reachable = p.reachable || leaves
	p.closeScope(outer)
}

// branch parses an arm of an if. One that can never run is dropped, with its
// claim on the symbols it names, unless a jump could enter it.
func (p *Parser) branch(dead bool) ast.NodeID {
	if !dead {
		return p.statement()
	}
	refs, entries := p.beginUnevaluated(), p.entries
	p.reachable = false
	n := p.statement()
	if p.endUnevaluated(refs, p.entries != entries); p.entries != entries {
		return n
	}
	return 0
}

func (p *Parser) loop() {
	keyword, pos := p.takeKind()
	block := p.openBlock()
	var cond, step ast.NodeID
	if keyword == token.KwFor {
		p.forInitializer()
	}
	p.joins++
	switch keyword {
	case token.KwWhile:
		cond = p.parenthesizedCondition()
	case token.KwFor:
		if p.tok.Kind != token.Semicolon {
			cond = p.condition(p.expression())
		}
		p.expect(token.Semicolon)
		if reachable := p.reachable; p.tok.Kind != token.RParen {
			step = p.expression()
			p.discard(step)
			step, p.reachable = p.value(step), reachable
		}
		p.expect(token.RParen)
	}

	entered := p.reachable
	exit := jumpTarget{exists: true, cleanup: p.cleanup}
	breakTo, continueTo := p.breakTo, p.continueTo
	p.breakTo, p.continueTo = exit, exit
	first := len(p.stack)
	p.emit(p.statement())
	p.place(p.continueTo, p.previous())
	body := p.group(first)
	exit, p.breakTo, p.continueTo = p.breakTo, breakTo, continueTo

	var flags ast.Flags
	if keyword == token.KwDo {
		p.expect(token.KwWhile)
		cond, flags, entered = p.parenthesizedCondition(), ast.PostTest, false
		p.endWithSemicolon("do-while")
	}
	truth, constant := p.truth(cond)
	if constant && !truth && keyword == token.KwDo {
		p.emit(body)
	} else {
		if constant && truth {
			cond = 0
		}
		n := p.add3(ast.Loop, ctype.Void, pos, cond, body, step)
		p.node(n).Flags = flags
		p.emit(n)
	}
	p.reachable = cond != 0 && (entered || p.reachable)
	p.place(exit, p.previous())
	p.emit(p.closeBlock(block, pos))
}

func (p *Parser) forInitializer() {
	p.expect(token.LParen)
	p.acceptExtensions()
	if p.startsDeclaration() {
		p.since(token.C99, p.tok.Pos, "a declaration in a 'for' loop")
		if kind := p.tok.Kind; kind >= token.KwTypedef && kind <= token.KwStatic && p.std < token.C23 {
			p.errorf(p.tok.Pos, "a 'for' loop cannot declare something '%s' until C23", kind)
		}
		first := len(p.blocks)
		p.declaration()
		for _, b := range p.blocks[first:] {
			if b.kind == bindTag || b.kind == bindEnumerator || p.types.Kind(b.typ) == ctype.KindFunction {
				p.since(token.C23, b.pos, "a 'for' loop to declare anything but variables")
			}
		}
		return
	}
	if p.tok.Kind != token.Semicolon {
		n := p.expression()
		p.discard(n)
		p.emit(p.value(n))
	}
	p.expect(token.Semicolon)
}

func (p *Parser) returnStatement() {
	pos, result := p.take(), p.tree.Result
	kind, name := p.types.Kind(result), p.symbol(p.tree.Symbol).Name
	var n ast.NodeID
	switch {
	case p.tok.Kind == token.Semicolon:
		if kind != ctype.KindVoid && kind != ctype.KindInvalid && p.std >= token.C99 {
			p.warnf(diag.ReturnMismatch, pos, "'%s' should return a value", p.spell(name))
		}
	case kind == ctype.KindVoid:
		n = p.value(p.expression())
		if p.kind(n) > ctype.KindVoid {
			p.warnf(diag.ReturnMismatch, p.first(n), "the void function '%s' should not return a value", p.spell(name))
		} else {
			p.extension(pos, "returning an expression from a void function")
		}
		n = p.convert(n, ctype.Void)
	default:
		n = p.value(p.expression())
		if kind == ctype.KindPointer {
			p.warnReturnedLocal(n)
		}
		n = p.assignable(n, result, use{kind: returning})
	}
	p.endWithSemicolon("a return statement")
	p.emit(p.add(ast.Return, ctype.Void, pos, n, ast.NodeID(p.cleanup)))
	p.reachable = false
}

// statementExpression parses ({ ... }) from its brace.
func (p *Parser) statementExpression(pos source.Pos) ast.NodeID {
	if !p.inBody {
		p.errorf(pos, "a statement expression is allowed only inside a function")
		p.skipBalanced()
		return bad
	}
	p.extension(pos, "statement expressions")
	outer, guard := p.context, p.guard
	p.inStatic, p.inPrototype, p.inInteger, p.sizes = false, false, false, 0
	p.addGuard(pos, "a statement expression")
	block := p.compoundStatement()
	p.closeGuards(guard)
	p.context = outer
	list := p.tree.List(p.node(block))
	if len(list) == 0 || list[len(list)-1] != p.lastExpression {
		return p.add(ast.StmtExpr, ctype.Void, pos, block, 0)
	}
	if len(list) == 1 && p.inStatic && p.isConstant(list[0]) {
		return list[0]
	}
	return p.add(ast.StmtExpr, p.typeOf(p.lastExpression).Unqualified(), pos, block, p.lastExpression)
}
