package parser

import (
	"gob/compiler/ast"
	"gob/compiler/c/scope"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/attribute"
	"gob/compiler/sema/expr"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/compiler/warn/layout"
)

// stmtParser parses statements (6.8).
type stmtParser struct {
	parts
	controlFlow
}

// controlFlow is what is known of the jumps of the function being parsed.
type controlFlow struct {
	labels          []labelInfo // parallel to Func.Labels
	protectedScopes []protectedScope
	jumps           []jump
	cases           []pendingCase
	hidden          []hiddenLabel

	protected           protectedID
	breakTo, continueTo jumpTarget
	inSwitch            switchState

	announced      bool       // a fallthrough attribute has come since the last case
	innerElse      int        // the token after the last if statement that had an else
	entries        uint32     // counts the labels and cases so far
	lastExpression ast.NodeID // the last expression statement
}

// reset prepares for the next function, keeping its storage.
func (f *controlFlow) reset() {
	*f = controlFlow{
		labels:          append(f.labels[:0], labelInfo{}),
		protectedScopes: append(f.protectedScopes[:0], protectedScope{}),
		jumps:           f.jumps[:0],
		cases:           f.cases[:0],
		hidden:          f.hidden[:0],
	}
}

// openedBlock is what closeBlock restores.
type openedBlock struct {
	outer     uint32
	protected protectedID
	first     int32
	locals    int32
	hidden    int32
	statics   int32
}

func (p *stmtParser) openBlock() openedBlock {
	p.tree.Func.Scopes = append(p.tree.Func.Scopes, ast.Scope{Parent: p.tree.Scope, Entry: p.tree.Cleanup})
	p.tree.Scope = ast.ScopeID(len(p.tree.Func.Scopes) - 1)
	return openedBlock{
		p.scopes.Open(), p.protected, int32(len(p.tree.Stack)), int32(len(p.tree.Locals)),
		int32(len(p.hidden)), int32(len(p.tree.Func.Statics)),
	}
}

func (p *stmtParser) closeBlock(b openedBlock, pos source.Pos) ast.NodeID {
	id := p.tree.Scope
	scope := &p.tree.Func.Scopes[id]
	scope.Exit = p.tree.Cleanup
	p.tree.Cleanup = scope.Entry
	p.tree.Scope = scope.Parent
	p.endProtected(b.protected)
	p.scopes.Close(b.outer)
	p.closeLocalLabels(int(b.hidden))
	declaresNothing := len(p.tree.Locals) == int(b.locals) && len(p.tree.Func.Statics) == int(b.statics)
	if declaresNothing && int(id) == len(p.tree.Func.Scopes)-1 && id > 1 {
		p.tree.Func.Scopes = p.tree.Func.Scopes[:id]
		id = 0
	}
	return p.tree.PopList(ast.Block, ctype.Void, pos, ast.NodeID(id), int(b.first))
}

func (p *stmtParser) compoundStatement() ast.NodeID {
	pos, block := p.in.Take(), p.openBlock()
	p.blockItems()
	return p.closeBlock(block, pos)
}

// blockItems parses the rest of a block, through its closing brace.
func (p *stmtParser) blockItems() {
	for p.in.Tok.Kind == token.KwLabel {
		p.localLabels()
	}
	statements := false
	for p.in.Until(token.RBrace) {
		start := p.in.At
		excused := p.env.Excused
		entries := p.entries
		p.statementPrefixes()
		switch {
		case p.in.Tok.Kind == token.RBrace:
			if p.entries != entries {
				p.env.Since(token.C23, p.in.Previous(), "a label at the end of a block")
			}
		case p.typing.startsDeclaration():
			if p.entries != entries {
				p.env.Since(token.C23, p.in.Tok.Pos, "a label before a declaration")
			} else if statements {
				p.env.SinceC99(diag.DeclarationAfterStatement, p.in.Tok.Pos, "a declaration after a statement")
			}
			if statements && p.env.Wants(diag.DeclarationAfterStatement) {
				p.env.Warnf(diag.DeclarationAfterStatement, p.in.Tok.Pos, "declaration after a statement")
			}
			p.decls.declaration()
			statements = false
		default:
			p.unlabeledStatement()
			statements = true
		}
		p.env.Excused = excused
		if p.env.Failed {
			p.in.Recover(start)
		}
	}
}

// statementPrefixes parses the labels, pragmas and attributes before a statement.
func (p *stmtParser) statementPrefixes() {
	for {
		switch p.in.Tok.Kind {
		case token.Ident:
			if p.in.Peek(1).Kind != token.Colon {
				return
			}
			p.namedLabel()
		case token.KwCase, token.KwDefault:
			p.caseLabel()
		case token.Pragma:
			p.pragmas.pragma()
		case token.KwExtension:
			p.in.AcceptExtensions()
		case token.KwAttribute, token.LBracket:
			// Those that lead a declaration are left for it.
			start := p.in.At
			noWarnings := p.env.NoWarnings
			noErrors := p.env.NoErrors
			p.env.NoWarnings = true
			p.env.NoErrors = true
			p.skipAttributes()
			p.env.NoWarnings = noWarnings
			p.env.NoErrors = noErrors
			p.env.Failed = false
			declares := p.typing.startsDeclaration()
			p.in.Seek(start)
			if declares || !p.attrSyntax.attributes(&attribute.Set{}) {
				return
			}
			p.announced = p.announced || p.in.Tok.Kind == token.Semicolon
		default:
			return
		}
	}
}

func (p *stmtParser) skipAttributes() {
	for p.attrSyntax.atAttribute() {
		p.in.Accept(token.KwAttribute)
		p.in.SkipBalanced()
	}
}

// statement parses the statement that an if, loop or switch governs.
func (p *stmtParser) statement() ast.NodeID {
	first := len(p.tree.Stack)
	p.statementPrefixes()
	if p.in.Tok.Kind != token.Ident && p.typing.startsDeclaration() || p.scopes.IsTypedefName(p.in.Tok) {
		p.env.Errorf(p.in.Tok.Pos, "a declaration cannot stand here without braces round it")
		p.in.Fail()
	}
	p.unlabeledStatement()
	return p.tree.Group(first)
}

func (p *stmtParser) unlabeledStatement() {
	p.in.Nest()
	switch p.in.Tok.Kind {
	case token.LBrace:
		p.tree.Emit(p.compoundStatement())
	case token.Semicolon:
		p.in.Next()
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
		p.env.Errorf(p.in.Take(), "'else' has no 'if'")
	default:
		n := p.exprs.expression()
		p.in.EndWithSemicolon("an expression")
		// The last one of a statement expression may be its value.
		if p.in.Tok.Kind != token.RBrace || p.in.Peek(1).Kind != token.RParen {
			p.check.Discard(n)
		}
		p.lastExpression = p.check.Value(n)
		p.tree.Emit(p.lastExpression)
	}
	p.in.Unnest()
}

func (p *stmtParser) parenthesizedCondition() ast.NodeID {
	p.in.Expect(token.LParen)
	n := p.check.Condition(p.exprs.expression())
	p.in.Expect(token.RParen)
	return n
}

// ifStatement parses a whole chain of else-ifs (6.8.4.1) in a loop, so that its length is not nesting.
func (p *stmtParser) ifStatement() {
	outer := p.scopes.Open()
	chain := p.in.BeginChain()
	var last ast.NodeID
	link := func(n ast.NodeID) {
		if last == 0 {
			p.tree.Emit(n)
		} else {
			p.tree.Node(last).C = n
		}
	}
	leaves, decided := false, false
	var conditions []layout.Extent
	for first := true; ; first = false {
		guard := p.in.At
		pos := p.in.Take()
		cond := p.parenthesizedCondition()
		body := p.in.At
		if p.wantsLayout(diag.DuplicatedCond) && !p.tree.IsConstant(cond) {
			conditions = p.layout().Condition(conditions, layout.Extent{First: guard + 2, End: body - 1})
		}
		truth, constant := p.tree.Truth(cond)
		entered := p.tree.Reachable
		if p.in.Tok.Kind == token.Semicolon && p.in.Peek(1).Kind != token.KwElse {
			p.env.Warnf(diag.EmptyBody, p.in.Tok.Pos, "this 'if' has an empty body")
		}
		n := p.tree.Add(ast.If, ctype.Void, pos, cond, p.branch(decided || constant && !truth))
		p.guarded(guard, body)
		link(n)
		last, decided = n, decided || constant && truth
		leaves = leaves || p.tree.Reachable
		p.tree.Reachable = entered && !decided
		then := p.since(body)
		if !p.in.Accept(token.KwElse) {
			p.endWithoutElse(guard, body, first)
			break
		}
		if p.in.Tok.Kind != token.KwIf {
			link(p.elseBranch(guard, then, decided))
			break
		}
		p.in.Lengthen(1)
	}
	p.in.EndChain(chain)
	p.tree.Reachable = p.tree.Reachable || leaves
	p.scopes.Close(outer)
}

// endWithoutElse ends a chain of ifs, whose last keyword and body start at those tokens.
func (p *stmtParser) endWithoutElse(guard, body int, isAlone bool) {
	if p.innerElse == p.in.At && p.in.Tokens[body].Kind != token.LBrace && p.wantsLayout(diag.DanglingElse) {
		p.layout().DanglingElse(guard)
	}
	p.innerElse = 0
	if !isAlone {
		p.innerElse = p.in.At
	}
}

// elseBranch parses what follows the else of the if at the token guard.
func (p *stmtParser) elseBranch(guard int, then layout.Extent, dead bool) ast.NodeID {
	body := p.in.At
	if p.in.Tok.Kind == token.Semicolon {
		p.env.Warnf(diag.EmptyBody, p.in.Tok.Pos, "this 'else' has an empty body")
	}
	n := p.branch(dead)
	p.guarded(body-1, body)
	if p.wantsLayout(diag.DuplicatedBranches) {
		p.layout().Branches(guard, then, p.since(body))
	}
	p.innerElse = p.in.At
	return n
}

// branch parses an arm of an if. One that can never run is dropped, with its
// claim on the symbols it names, unless a jump could enter it.
func (p *stmtParser) branch(dead bool) ast.NodeID {
	if !dead {
		return p.statement()
	}
	refs := p.tree.BeginUnevaluated()
	entries := p.entries
	p.tree.Reachable = false
	n := p.statement()
	p.tree.EndUnevaluated(refs, p.entries != entries)
	if p.entries != entries {
		return n
	}
	return 0
}

// loop parses while, do or for (6.8.5). Each is a block of its own, and all become one kind of node.
func (p *stmtParser) loop() {
	guard := p.in.At
	keyword, pos := p.in.TakeKind()
	block := p.openBlock()
	var cond, step ast.NodeID
	if keyword == token.KwFor {
		p.forInitializer()
	}
	p.tree.Loops++
	switch keyword {
	case token.KwWhile:
		cond = p.parenthesizedCondition()
	case token.KwFor:
		if p.in.Tok.Kind != token.Semicolon {
			cond = p.check.Condition(p.exprs.expression())
		}
		p.in.Expect(token.Semicolon)
		reachable := p.tree.Reachable
		if p.in.Tok.Kind != token.RParen {
			step = p.exprs.expression()
			p.check.Discard(step)
			step = p.check.Value(step)
			p.tree.Reachable = reachable
		}
		p.in.Expect(token.RParen)
	}

	entered := p.tree.Reachable
	exit := jumpTarget{exists: true, cleanup: p.tree.Cleanup}
	breakTo, continueTo := p.breakTo, p.continueTo
	p.breakTo, p.continueTo = exit, exit
	first, start := len(p.tree.Stack), p.in.At
	p.tree.Emit(p.statement())
	if keyword != token.KwDo {
		p.guarded(guard, start)
	}
	p.place(p.continueTo, p.in.Previous())
	body := p.tree.Group(first)
	exit = p.breakTo
	p.breakTo = breakTo
	p.continueTo = continueTo

	var flags ast.Flags
	if keyword == token.KwDo {
		p.in.Expect(token.KwWhile)
		cond = p.parenthesizedCondition()
		flags = ast.PostTest
		entered = false
		p.in.EndWithSemicolon("do-while")
	}
	truth, constant := p.tree.Truth(cond)
	if constant && !truth && keyword == token.KwDo {
		p.tree.Emit(body)
	} else {
		if constant && truth {
			cond = 0
		}
		n := p.tree.Add3(ast.Loop, ctype.Void, pos, cond, body, step)
		p.tree.Node(n).Flags = flags
		p.tree.Emit(n)
	}
	p.tree.Reachable = cond != 0 && (entered || p.tree.Reachable)
	p.place(exit, p.in.Previous())
	p.tree.Emit(p.closeBlock(block, pos))
}

func (p *stmtParser) forInitializer() {
	p.in.Expect(token.LParen)
	p.in.AcceptExtensions()
	if p.typing.startsDeclaration() {
		p.env.Since(token.C99, p.in.Tok.Pos, "a declaration in a 'for' loop")
		kind := p.in.Tok.Kind
		if kind >= token.KwTypedef && kind <= token.KwStatic && p.env.Std < token.C23 {
			p.env.Errorf(p.in.Tok.Pos, "a 'for' loop cannot declare something '%s' until C23", kind)
		}
		first := p.scopes.Depth()
		p.decls.declaration()
		for _, b := range p.scopes.Since(first) {
			if b.Kind == scope.Tag || b.Kind == scope.Enumerator || p.types.Kind(b.Type) == ctype.KindFunction {
				p.env.Since(token.C23, b.Pos, "a 'for' loop to declare anything but variables")
			}
		}
		return
	}
	if p.in.Tok.Kind != token.Semicolon {
		n := p.exprs.expression()
		p.check.Discard(n)
		p.tree.Emit(p.check.Value(n))
	}
	p.in.Expect(token.Semicolon)
}

func (p *stmtParser) returnStatement() {
	pos := p.in.Take()
	result := p.tree.Func.Result
	kind := p.types.Kind(result)
	name := p.tree.Symbol(p.tree.Func.Symbol).Name
	var n ast.NodeID
	switch {
	case p.in.Tok.Kind == token.Semicolon:
		if kind != ctype.KindVoid && kind != ctype.KindInvalid && p.env.Std >= token.C99 {
			p.env.Warnf(diag.ReturnMismatch, pos, "'%s' should return a value", p.env.Spell(name))
		}
	case kind == ctype.KindVoid:
		n = p.check.Value(p.exprs.expression())
		if p.tree.Kind(n) > ctype.KindVoid {
			p.env.Warnf(diag.ReturnMismatch, p.tree.FirstPos(n), "the void function '%s' should not return a value",
				p.env.Spell(name))
		} else {
			p.env.Extension(pos, "returning an expression from a void function")
		}
		n = p.tree.Convert(n, ctype.Void)
	default:
		n = p.check.Value(p.exprs.expression())
		if kind == ctype.KindPointer {
			p.check.WarnReturnedLocal(n)
		}
		n = p.check.Assignable(n, result, expr.Use{Kind: expr.Returning})
	}
	p.in.EndWithSemicolon("a return statement")
	p.tree.Emit(p.tree.Add(ast.Return, ctype.Void, pos, n, ast.NodeID(p.tree.Cleanup)))
	p.tree.Reachable = false
}

// statementExpression parses ({ ... }) from its brace.
func (p *stmtParser) statementExpression(pos source.Pos) ast.NodeID {
	if !p.tree.InBody {
		p.env.Errorf(pos, "a statement expression is allowed only inside a function")
		p.in.SkipBalanced()
		return tree.Bad
	}
	p.env.Extension(pos, "statement expressions")
	outer, protected := p.context(), p.protected
	p.tree.InStatic = false
	p.tree.InPrototype = false
	p.tree.InInteger = false
	p.typing.sizes = 0
	p.beginProtected(pos, "a statement expression")
	block := p.compoundStatement()
	p.endProtected(protected)
	p.setContext(outer)
	list := p.tree.Func.List(p.tree.Node(block))
	if len(list) == 0 || list[len(list)-1] != p.lastExpression {
		return p.tree.Add(ast.StmtExpr, ctype.Void, pos, block, 0)
	}
	if len(list) == 1 && p.tree.InStatic && p.tree.IsConstant(list[0]) {
		return list[0]
	}
	return p.tree.Add(ast.StmtExpr, p.tree.TypeOf(p.lastExpression).Unqualified(), pos, block, p.lastExpression)
}
