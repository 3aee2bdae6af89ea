package sema

import (
	"cmp"
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/token"
)

// This file has the selection and iteration statements ([stmt.select], [stmt.iter]).

// header is what the parentheses of a statement declare.
type header struct {
	scope *model.Scope
	own   *model.Scope // the same, once it has been opened for this statement
	list  []*model.Stmt
}

func (a stmts) openHeader(h *header) place {
	if h.own == nil {
		h.own = a.scopes.block(h.scope)
		h.scope = h.own
	}
	return place{scope: h.own, out: &h.list}
}

// withHeader analyses a statement that may declare variables, and puts them in a block around it.
func (a stmts) withHeader(s *syntax.Stmt, scope *model.Scope) *model.Stmt {
	h := &header{scope: scope}
	state := a.enter(scope)
	if s.Init != nil {
		p := a.openHeader(h)
		a.statement(a.parse(s.Init, p.scope), p.scope, p.out)
	}
	var made *model.Stmt
	switch s.Kind {
	case syntax.If:
		made = a.new(model.If, s.At)
		made.Expr = a.test(s.Condition, h)
		made.Body = a.substatement(s.Body, h.scope, h.own)
		made.Else = a.substatement(s.Else, h.scope, h.own)
		if a.warnings.applyIn(scope) {
			a.warnings.emptyBody(s)
		}
	case syntax.IfConstexpr:
		made = a.ifConstexpr(s, h)
	case syntax.Switch:
		made = a.switchStatement(s, h)
	case syntax.RangeFor:
		made = a.rangeFor(s, h)
	default:
		made = a.loop(s, h)
	}
	a.warnings.guards(s, scope)
	a.leave(scope, state)
	if len(h.list) == 0 {
		return made
	}
	block := a.blockOf(s.At, append(h.list, made)...)
	block.End = s.End - 1
	return block
}

// condition returns the expression of a condition, or the variable that it declares.
func (a stmts) condition(lazy *syntax.LazyStmt, h *header) *model.Expr {
	s := a.parse(lazy, h.scope)
	if s.Kind == syntax.ExprStmt {
		return a.exprs.of(s.Expr, h.scope)
	}
	before := len(h.list)
	a.declarations.declare(s.Decl, a.openHeader(h))
	if len(h.list) != before+1 || h.list[before].Variable.Type.IsArray() || s.Decl.Declarators[0].Name == nil {
		a.fail(s.At, "a condition can declare only one variable, which is no array")
	}
	v := h.list[before].Variable
	writable(&v.Declaration).Flags |= model.Unused // the test uses it
	return a.names.reference(v, v.At)
}

// test returns a condition as a bool.
func (a stmts) test(lazy *syntax.LazyStmt, h *header) *model.Expr {
	e := a.condition(lazy, h)
	if a.warnings.applyIn(h.scope) {
		a.warnings.condition(e)
	}
	return a.conversions.toBool(e, site{h.scope, lazy.At})
}

// ifConstexpr is [stmt.if]/2. Outside templates, the statement that it discards is still checked.
func (a stmts) ifConstexpr(s *syntax.Stmt, h *header) *model.Stmt {
	taken, discarded := s.Body, s.Else
	condition := a.test(s.Condition, h)
	if a.constants.require(condition).Bits.IsZero() {
		taken, discarded = discarded, taken
	}
	const what = "the condition of an 'if constexpr'"
	if !h.scope.Templated {
		outer := a.discarded
		h.scope.Body.Discarded++
		a.discarded = true
		a.guarded(discarded, h.scope, s.At, what)
		a.discarded = outer
		h.scope.Body.Discarded--
	}
	return a.guarded(taken, h.scope, s.At, what)
}

func (a stmts) ifConsteval(s *syntax.Stmt, scope *model.Scope) *model.Stmt {
	const what = "the start of an 'if consteval'"
	made := a.new(model.IfConsteval, s.At)
	immediate := a.scopes.block(scope)
	immediate.Immediate = true
	made.Body = a.guarded(s.Body, immediate, s.At, what)
	made.Else = a.guarded(s.Else, scope, s.At, what)
	return made
}

// loop analyses a while or for statement.
func (a stmts) loop(s *syntax.Stmt, h *header) *model.Stmt {
	made := a.new(model.Loop, s.At)
	made.End = s.End - 1
	if s.Condition != nil {
		once := len(h.list)
		made.Expr = a.test(s.Condition, h)
		made.List, h.list = slices.Clone(h.list[once:]), h.list[:once]
	}
	if s.Step != nil {
		step := a.parser.Expression(s.Step, a.oracle(h.scope))
		made.Step = a.exprs.discard(a.exprs.of(step, h.scope), h.scope)
	}
	made.Body = a.loopBody(s.Body, h.scope, h.own)
	return made
}

func (a stmts) loopBody(lazy *syntax.LazyStmt, scope, header *model.Scope) *model.Stmt {
	scope.Body.Loops++
	scope.Body.Breaks++
	made := a.substatement(lazy, scope, header)
	scope.Body.Loops--
	scope.Body.Breaks--
	return made
}

func (a stmts) doLoop(s *syntax.Stmt, scope *model.Scope) *model.Stmt {
	made := a.new(model.Loop, s.At)
	made.End, made.PostTest = s.End-1, true
	made.Body = a.loopBody(s.Body, scope, nil)
	made.Expr = a.test(s.Condition, &header{scope: scope})
	return made
}

// unnamed declares a variable that has no name, and returns it.
func (a stmts) unnamed(t *model.Type, e *model.Expr, at syntax.Index, p place) *model.Variable {
	v := &model.Variable{Declaration: model.Declaration{At: at}, Type: t}
	a.variables.declareLocal(v, p)
	a.variables.finishLocal(v, copying(e), model.Definition{Scope: p.scope}, p)
	return v
}

// rangeFor is [stmt.ranged].
func (a stmts) rangeFor(written *syntax.Stmt, h *header) *model.Stmt {
	p := a.openHeader(h)
	s := site{p.scope, written.Step.At}
	declaration := a.parse(written.Condition, p.scope).Decl
	operand := a.exprs.operand(a.parser.Expression(written.Step, a.oracle(p.scope)), p.scope)
	whole := a.unnamed(a.table.RValueRef(a.common.auto), operand, s.at, p)
	first, last := a.rangeBounds(whole, operand, s)
	begin := a.unnamed(a.common.auto, first, s.at, p)
	end := a.unnamed(a.common.auto, last, s.at, p)
	position := func() *model.Expr { return a.names.reference(begin, s.at) }

	loop := a.new(model.Loop, written.At)
	loop.End = written.End - 1
	loop.Expr = a.conversions.toBool(a.operators.binary(syntax.OpNotEq, position(), a.names.reference(end, s.at), s),
		s)
	loop.Step = a.exprs.discard(a.operators.prefix(syntax.OpInc, position(), s), p.scope)
	loop.Body = a.new(model.Block, written.At)
	loop.Body.End = loop.End
	inner := place{scope: a.scopes.block(p.scope), out: &loop.Body.List}
	a.rangeVariable(declaration, copying(a.operators.prefix(syntax.OpStar, position(), s)), inner)
	if a.warnings.applyIn(inner.scope) {
		a.warnings.rangeVariable(loop.Body.List)
	}
	loop.Body.List = append(loop.Body.List, a.loopBody(written.Body, inner.scope, inner.scope))
	return loop
}

func (a stmts) rangeBounds(whole *model.Variable, operand *model.Expr, s site) (first, last *model.Expr) {
	object := func() *model.Expr { return a.names.reference(whole, s.at) }
	t := whole.Type.Elem
	if variableArrayOf(operand) != nil {
		return object(), a.operators.binary(syntax.OpPlus, object(), a.names.lengthOf(variableArrayOf(operand), s), s)
	}
	a.types.requireComplete(t, s.at)
	has := func(name token.Name) bool { return a.lookups.member(t.Class, name, anything).entity != nil }
	switch {
	case t.IsArray():
		length := a.exprs.integer(t.Length, a.common.ptrdiff, s.at)
		return object(), a.operators.binary(syntax.OpPlus, object(), length, s)
	case t.IsClass() && has(a.words.begin) && has(a.words.end):
		return a.calls.member(object(), a.words.begin, nil, s), a.calls.member(object(), a.words.end, nil, s)
	}
	first = a.calls.unqualified(a.words.begin, []*model.Expr{object()}, s)
	return first, a.calls.unqualified(a.words.end, []*model.Expr{object()}, s)
}

func (a stmts) rangeVariable(d *syntax.Decl, init initializer, p place) {
	dc := d.Declarators[0]
	if d.Specifiers.Flags&^syntax.Constexpr != 0 {
		a.fail(d.At, "the variable of a range-based for takes no storage class")
	}
	if dc.Bindings != nil {
		a.variables.decompose(d, init, p)
		return
	}
	base := a.types.specified(&d.Specifiers, p, false)
	if base == nil || dc.Name == nil || dc.Name.Qualifier != nil {
		a.fail(d.At, "a range-based for must declare a variable")
	}
	t, _ := a.variables.declaredType(d, dc, base, p)
	v := a.variables.create(d, dc, t, p)
	a.variables.declareLocal(v, p)
	a.variables.finishLocal(v, init, model.Definition{Decl: d, Declarator: dc, Scope: p.scope}, p)
}

// switchStatement is [stmt.switch].
func (a stmts) switchStatement(s *syntax.Stmt, h *header) *model.Stmt {
	e := a.condition(s.Condition, h)
	if e.Type.IsClass() {
		e = a.conversions.toIntegral(e, site{h.scope, s.Condition.At})
	}
	if !e.Type.IsIntegralOrEnum() {
		a.fail(s.Condition.At, "a switch needs an integer or an enumeration, and this is '%s'", e.Type)
	}
	unpromoted := e.Type
	e = a.conversions.promote(a.exprs.value(e))
	body := h.scope.Body
	outer := body.Enclosing
	state := &model.SwitchState{Type: e.Type, Barrier: body.Barrier}
	body.Switch = state
	body.Breaks++
	made := a.new(model.Switch, s.At)
	made.Expr, made.Body = e, a.substatement(s.Body, h.scope, h.own)
	body.Enclosing = outer
	made.Cases = a.sortCases(state)
	if !hasDefault(made) && a.warnings.isUsers(h.scope) {
		a.warn(diag.SwitchDefault, s.At, "this switch has no default")
	}
	if a.warnings.applyIn(h.scope) && isSurelyUnknown(e) {
		a.warnings.missingCases(made, unpromoted)
		a.warnings.foreignCases(made, unpromoted)
	}
	return made
}

func (a stmts) placeCase(s *syntax.Stmt, scope *model.Scope) *model.Stmt {
	state := scope.Body.Switch
	if state == nil {
		a.fail(s.At, "this label is not inside a switch")
	}
	label := &model.Label{Declaration: model.Declaration{At: s.At}, Default: s.Kind == syntax.Default}
	label.Barrier = scope.Body.Barrier
	label.Announced, scope.Body.Announced = scope.Body.Announced, false
	a.checkJump(model.Jump{At: s.At, Label: label, Barrier: state.Barrier})
	value := func(e *syntax.Expr) *model.Value {
		return a.constants.converted(a.exprs.of(e, scope), state.Type, site{scope, e.At})
	}
	if s.Expr != nil {
		label.Low = value(s.Expr)
	}
	if s.High != nil {
		label.High = value(s.High)
		if label.High.Bits.Less(label.Low.Bits, a.abi.IsSigned(state.Type)) {
			a.warn(diag.General, s.At, "this range of cases is empty")
			return nil
		}
	}
	state.Cases = append(state.Cases, label)
	made := a.new(model.Place, s.At)
	made.Label = label
	return made
}

// sortCases puts cases in ascending order with the default last, and fails if two overlap.
func (a stmts) sortCases(state *model.SwitchState) []*model.Label {
	signed := a.abi.IsSigned(state.Type)
	cases := state.Cases
	slices.SortStableFunc(cases, func(x, y *model.Label) int {
		if x.Default || y.Default {
			return prefer(x.Default, y.Default)
		}
		return prefer(y.Low.Bits.Less(x.Low.Bits, signed), x.Low.Bits.Less(y.Low.Bits, signed))
	})
	for i := 1; i < len(cases); i++ {
		before, next := cases[i-1], cases[i]
		if before.Default || !next.Default && !cmp.Or(before.High, before.Low).Bits.Less(next.Low.Bits, signed) {
			notes := func() []note { return []note{{min(before.At, next.At), "the other is here", nil}} }
			a.failWith(notes, max(before.At, next.At), "this case is in its switch twice")
		}
	}
	return cases
}
