package sema

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// stmts analyses statements and the bodies of functions ([stmt.stmt]).
//
// Each statement is parsed just before it is analysed, when the declarations before it are known. A scope is opened
// only where something may be declared, so that a long chain of else-ifs does not slow lookup.
type stmts struct{ *analyser }

func (a stmts) new(kind model.StmtKind, at syntax.Index) *model.Stmt {
	s := a.slabs.stmts.NewIn(a.arena)
	s.Kind, s.At = kind, at
	return s
}

func (a stmts) blockOf(at syntax.Index, list ...*model.Stmt) *model.Stmt {
	block := a.new(model.Block, at)
	block.List = list
	return block
}

func (a stmts) declaration(v *model.Variable) *model.Stmt {
	s := a.new(model.Declare, v.At)
	s.Variable = v
	return s
}

// evaluate makes an expression statement.
func (a stmts) evaluate(e *model.Expr, scope *model.Scope) *model.Stmt {
	s := a.new(model.Evaluate, e.At)
	s.Expr = a.exprs.discard(e, scope)
	return s
}

func (a stmts) parse(lazy *syntax.LazyStmt, scope *model.Scope) *syntax.Stmt {
	return a.parser.Statement(lazy, a.oracle(scope))
}

// blockState is what a block must leave as it found it.
type blockState struct {
	barrier     *model.Barrier
	localLabels int
}

func (a stmts) enter(scope *model.Scope) blockState {
	return blockState{scope.Body.Barrier, len(scope.Body.HiddenLabels)}
}

func (a stmts) leave(scope *model.Scope, state blockState) {
	scope.Body.Barrier = state.barrier
	a.dropLocalLabels(scope.Body, state.localLabels)
}

// compound analyses a block, whose names go in scope.
func (a stmts) compound(s *syntax.Stmt, scope *model.Scope) *model.Stmt {
	block := a.new(model.Block, s.At)
	block.End = s.End - 1
	state := a.enter(scope)
	block.List = a.sequence(s.List, scope)
	a.leave(scope, state)
	return block
}

// sequence analyses the statements of a block, and goes on after one that has an error.
func (a stmts) sequence(list []syntax.LazyStmt, scope *model.Scope) []*model.Stmt {
	out := make([]*model.Stmt, 0, len(list))
	for i := range list {
		if a.soft {
			a.statement(a.parse(&list[i], scope), scope, &out)
			continue
		}
		var parsed *syntax.Stmt
		enclosing := scope.Body.Enclosing
		ok := a.recovering(func() {
			parsed = a.parse(&list[i], scope)
			a.statement(parsed, scope, &out)
		})
		if !ok {
			scope.Body.Enclosing = enclosing
			a.poison(parsed)
		}
	}
	return out
}

// poison keeps the names of a faulty declaration from causing more errors.
func (a stmts) poison(s *syntax.Stmt) {
	if s == nil || s.Decl == nil {
		return
	}
	if s.Decl.Name != nil {
		a.poisoned[s.Decl.Name.Key] = true
	}
	for _, dc := range s.Decl.Declarators {
		if dc.Name != nil {
			a.poisoned[dc.Name.Key] = true
		}
		for _, at := range dc.Bindings {
			a.poisoned[a.nameAt(at)] = true
		}
	}
}

// statement adds what a statement makes to out.
func (a stmts) statement(s *syntax.Stmt, scope *model.Scope, out *[]*model.Stmt) {
	if s.Kind == syntax.DeclStmt {
		a.declarations.declare(s.Decl, place{scope: scope, out: out})
		return
	}
	made := a.single(s, scope)
	if made != nil {
		*out = append(*out, made)
	}
}

// single analyses a statement that is no declaration.
func (a stmts) single(s *syntax.Stmt, scope *model.Scope) *model.Stmt {
	switch s.Kind {
	case syntax.ExprStmt:
		e := a.exprs.of(s.Expr, scope)
		if a.warnings.applyIn(scope) {
			a.warnings.unusedValue(s.Expr, e)
		}
		made := a.evaluate(e, scope)
		made.At = s.At
		return made
	case syntax.Block:
		return a.compound(s, a.scopes.block(scope))
	case syntax.If, syntax.IfConstexpr, syntax.Switch, syntax.While, syntax.For, syntax.RangeFor:
		return a.withHeader(s, scope)
	case syntax.IfConsteval:
		return a.ifConsteval(s, scope)
	case syntax.Do:
		return a.doLoop(s, scope)
	case syntax.Label:
		return a.placeLabel(s, scope)
	case syntax.Case, syntax.Default:
		return a.placeCase(s, scope)
	case syntax.Break, syntax.Continue:
		return a.breakOrContinue(s, scope)
	case syntax.Return:
		return a.returnStatement(s, scope)
	case syntax.CoReturn:
		return a.coroutines.coReturn(s, scope)
	case syntax.Goto:
		return a.gotoStatement(s, scope)
	case syntax.Try:
		return a.tryBlock(s, scope)
	case syntax.AsmStmt:
		return a.asm(s, scope)
	case syntax.EmptyStmt:
		scope.Body.Announced = scope.Body.Announced || s.End > s.At+1
	case syntax.LocalLabels:
		a.declareLocalLabels(s, scope.Body)
	}
	return nil
}

// substatement analyses one that is a block whether or not it has braces ([stmt.pre]). It may not redeclare the names
// in header, the scope of what its statement declares, which may be nil.
func (a stmts) substatement(lazy *syntax.LazyStmt, scope, header *model.Scope) *model.Stmt {
	if lazy == nil {
		return nil
	}
	s := a.parse(lazy, scope)
	if s.Kind != syntax.Block && s.Kind != syntax.DeclStmt {
		return a.single(s, scope)
	}
	inner := a.scopes.block(scope)
	var block *model.Stmt
	if s.Kind == syntax.Block {
		block = a.compound(s, inner)
	} else {
		block = a.new(model.Block, s.At)
		block.End = s.End - 1
		state := a.enter(scope)
		a.statement(s, inner, &block.List)
		a.leave(scope, state)
	}
	if header != nil {
		a.checkRedeclared(header, inner)
	}
	return block
}

// checkRedeclared is [basic.scope.block]/2.
func (a stmts) checkRedeclared(header, block *model.Scope) {
	for _, m := range header.Locals {
		for _, again := range localsNamed(block, m.Name) {
			if !isTag(m.Entity) && !isTag(again.Entity) {
				a.declarations.failConflict(m.Entity, again.At)
			}
		}
	}
}

// expression analyses GNU's statement expression, whose value is that of its last statement.
func (a stmts) expression(e *syntax.Expr, s site) *model.Expr {
	if s.scope.Body == nil {
		a.fail(e.At, "a statement expression is allowed only inside a function")
	}
	scope := a.scopes.block(s.scope)
	written := a.parse(e.Body, scope)
	block := a.new(model.Block, written.At)
	block.End = written.End - 1
	made := a.exprs.new(model.StatementExpr, a.common.void, model.PRValue, e.At)
	made.Rare = &model.Rare{Body: block}
	if len(written.List) == 0 {
		return made
	}
	state := a.enter(scope)
	a.barrier(scope, e.At, "the start of a statement expression")
	n := len(written.List) - 1
	block.List = a.sequence(written.List[:n], scope)
	last := a.parse(&written.List[n], scope)
	if last.Kind != syntax.ExprStmt {
		a.statement(last, scope, &block.List)
	} else {
		a.setValue(made, a.exprs.of(last.Expr, scope), site{scope, last.At})
	}
	a.leave(scope, state)
	return made
}

func (a stmts) setValue(statementExpr, value *model.Expr, s site) {
	if value.Type.IsVoid() {
		statementExpr.Body.List = append(statementExpr.Body.List, a.evaluate(value, s.scope))
		return
	}
	statementExpr.Type = a.types.decay(value.Type)
	statementExpr.X = a.inits.copy(statementExpr.Type, value, s)
}

func (a stmts) tryBlock(s *syntax.Stmt, scope *model.Scope) *model.Stmt {
	made := a.new(model.Try, s.At)
	made.Body = a.guarded(s.Body, scope, s.At, "the start of a try block")
	made.Handlers = a.handlers(s.Handlers, scope)
	return made
}

// guarded analyses a substatement that no jump may enter.
func (a stmts) guarded(lazy *syntax.LazyStmt, scope *model.Scope, at syntax.Index, what string) *model.Stmt {
	state := a.enter(scope)
	a.barrier(scope, at, what)
	made := a.substatement(lazy, scope, nil)
	a.leave(scope, state)
	return made
}

// handlers is [except.handle].
func (a stmts) handlers(written []*syntax.Handler, outer *model.Scope) []model.Handler {
	if !a.options.Exceptions {
		a.fail(written[0].At, "exceptions are turned off by -fno-exceptions")
	}
	list := make([]model.Handler, len(written))
	for i, h := range written {
		scope := a.scopes.block(outer)
		state := a.enter(scope)
		list[i].At = h.At
		param := a.parser.HandlerParam(h, a.oracle(scope))
		if param != nil {
			a.catchParameter(&list[i], param, scope)
		} else if i < len(written)-1 {
			a.permit(h.At, "a handler for '...' must be the last of its try block")
		}
		a.barrier(scope, h.At, "the start of a handler")
		scope.Body.Handlers++
		list[i].Body = a.substatement(h.Body, scope, scope)
		scope.Body.Handlers--
		a.leave(scope, state)
	}
	return list
}

func (a stmts) catchParameter(h *model.Handler, param *syntax.Param, scope *model.Scope) {
	s := site{scope, param.At}
	a.rules.noDefinition(&param.Type.Specifiers, "a handler")
	t := a.types.parameterType(param, scope)
	if t.Kind == model.RValueReference {
		a.fail(s.at, "an exception cannot be caught by rvalue reference")
	}
	h.Type = t.Referent().Unqualified
	if !h.Type.IsPointer() {
		a.types.requireComplete(h.Type, s.at)
	} else if !h.Type.Elem.IsVoid() {
		a.types.requireComplete(h.Type.Elem, s.at)
	}
	if a.warnings.applyIn(scope) {
		a.warnings.caught(t, s.at)
	}
	h.Exception = a.variables.hidden(a.table.LValueRef(h.Type), nil, s)
	h.Variable = &model.Variable{Declaration: model.Declaration{Name: param.Name, At: s.at}, Type: t}
	h.Variable.IsHandler = true
	a.attributes.apply(h.Variable, param.Attributes, scope)
	p := place{scope: scope, out: new([]*model.Stmt)}
	a.variables.declareLocal(h.Variable, p)
	init := copying(a.names.reference(h.Exception, s.at))
	a.variables.finishLocal(h.Variable, init, model.Definition{Scope: scope}, p)
}

// copying returns the initialiser "= e".
func copying(e *model.Expr) initializer {
	if e.Kind == model.BracedList {
		return initializer{copyListInit, []*model.Expr{e}}
	}
	return initializer{copyInit, []*model.Expr{e}}
}

func (a stmts) asm(s *syntax.Stmt, scope *model.Scope) *model.Stmt {
	written := s.Asm
	made := &model.AsmStatement{Basic: written.Basic, Volatile: written.Volatile}
	made.Template = a.literals.plainText(written.Template)
	for _, operand := range written.Outputs {
		output := a.asmOperand(operand, scope)
		if output.Value.Category != model.LValue || output.Value.Type.IsConst() {
			a.fail(operand.Value.At, "an output of an asm statement must be a modifiable lvalue")
		}
		made.Outputs = append(made.Outputs, output)
	}
	for _, operand := range written.Inputs {
		input := a.asmOperand(operand, scope)
		if input.Value.Type.IsFunction() {
			input.Value = a.exprs.value(input.Value)
		}
		made.Inputs = append(made.Inputs, input)
	}
	for _, clobber := range written.Clobbers {
		made.Clobbers = append(made.Clobbers, a.literals.plainText(clobber))
	}
	for _, at := range written.Labels {
		made.Labels = append(made.Labels, a.jumpTo(a.nameAt(at), at, scope.Body))
	}
	stmt := a.new(model.Asm, s.At)
	stmt.Asm = made
	return stmt
}

func (a stmts) asmOperand(written syntax.AsmOperand, scope *model.Scope) model.AsmOperand {
	operand := model.AsmOperand{Constraint: a.literals.plainText(written.Constraint)}
	if written.Name != 0 {
		operand.Name = a.text(written.Name)
	}
	operand.Value = a.exprs.of(written.Value, scope)
	a.types.requireComplete(operand.Value.Type.Innermost(), written.Value.At)
	return operand
}
