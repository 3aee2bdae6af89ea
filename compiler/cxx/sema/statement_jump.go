package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// This file has labels and the jump statements ([stmt.label], [stmt.jump]).

// barrier marks a place that no jump may pass on its way into the rest of the block.
func (a stmts) barrier(scope *model.Scope, at syntax.Index, what string) {
	scope.Body.Barrier = &model.Barrier{At: at, What: what, Parent: scope.Body.Barrier}
}

// checkJump is [stmt.dcl]/2: every barrier before the label must be before the jump too.
func (a stmts) checkJump(jump model.Jump) {
	passed := jump.Label.Barrier
	if passed == nil {
		return
	}
	for b := jump.Barrier; b != nil; b = b.Parent {
		if b == passed {
			return
		}
	}
	notes := func() []note { return []note{{passed.At, "which is here", nil}} }
	a.failWith(notes, jump.At, "this jump goes past %s", passed.What)
}

// checkJumps is for the end of a function, when all its labels are known.
func (a stmts) checkJumps(body *model.Body) {
	for _, jump := range body.Jumps {
		if !jump.Label.Placed {
			a.fail(jump.At, "there is no label '%s' in this function", jump.Label.Name)
		}
		if !jump.Indirect {
			a.checkJump(jump)
		}
	}
}

func (a stmts) label(name token.Name, at syntax.Index, body *model.Body) *model.Label {
	label := body.Labels[name]
	if label != nil {
		return label
	}
	if body.Labels == nil {
		body.Labels = map[token.Name]*model.Label{}
	}
	label = &model.Label{Declaration: model.Declaration{Name: name, At: at, Parent: body.Function}}
	body.Labels[name] = label
	return label
}

// declareLocalLabels is GNU's __label__, which hides the labels of those names to the end of the block.
func (a stmts) declareLocalLabels(s *syntax.Stmt, body *model.Body) {
	for _, name := range s.Labels {
		body.HiddenLabels = append(body.HiddenLabels, a.label(name, s.At, body))
		delete(body.Labels, name)
	}
}

func (a stmts) dropLocalLabels(body *model.Body, kept int) {
	for _, label := range slices.Backward(body.HiddenLabels[kept:]) {
		body.Labels[label.Name] = label
	}
	body.HiddenLabels = body.HiddenLabels[:kept]
}

func (a stmts) placeLabel(s *syntax.Stmt, scope *model.Scope) *model.Stmt {
	label := a.label(s.Label, s.At, scope.Body)
	if label.Placed {
		notes := func() []note { return []note{{label.At, "the other is here", nil}} }
		a.failWith(notes, s.At, "there are two labels named '%s'", s.Label)
	}
	label.At, label.Placed, label.Barrier = s.At, true, scope.Body.Barrier
	if s.Attributes == nil {
		scope.Body.Unmarked = append(scope.Body.Unmarked, label)
	}
	made := a.new(model.Place, s.At)
	made.Label = label
	return made
}

func (a stmts) jumpTo(name token.Name, at syntax.Index, body *model.Body) *model.Label {
	label := a.label(name, at, body)
	body.Jumps = append(body.Jumps, model.Jump{At: at, Label: label, Barrier: body.Barrier})
	return label
}

func (a stmts) gotoStatement(s *syntax.Stmt, scope *model.Scope) *model.Stmt {
	made := a.new(model.Goto, s.At)
	if s.Expr == nil {
		made.Label = a.jumpTo(s.Label, s.At, scope.Body)
		return made
	}
	target := a.table.Pointer(a.table.Qualified(a.common.void, syntax.Const))
	made.Expr = a.inits.copy(target, a.exprs.of(s.Expr, scope), site{scope, s.At})
	return made
}

// labelAddress is GNU's && label.
func (a stmts) labelAddress(e *syntax.Expr, s site) *model.Expr {
	body := s.scope.Body
	if body == nil {
		a.fail(e.At, "the address of a label can be taken only inside a function")
	}
	label := a.label(e.Name.Key, e.At, body)
	label.AddressTaken = true
	body.Jumps = append(body.Jumps, model.Jump{At: e.At, Label: label, Indirect: true})
	made := a.exprs.new(model.LabelAddress, a.common.voidPointer, model.PRValue, e.At)
	made.Rare = &model.Rare{Label: label}
	return made
}

func (a stmts) breakOrContinue(s *syntax.Stmt, scope *model.Scope) *model.Stmt {
	if s.Kind == syntax.Continue {
		if scope.Body.Loops == 0 {
			a.fail(s.At, "this 'continue' is not inside a loop")
		}
		return a.new(model.Continue, s.At)
	}
	if scope.Body.Breaks == 0 {
		a.fail(s.At, "this 'break' is not inside a loop or a switch")
	}
	return a.new(model.Break, s.At)
}

// returning makes a return statement whose operand has been converted.
func (a stmts) returning(e *model.Expr) *model.Stmt {
	made := a.new(model.Return, e.At)
	made.Expr = e
	return made
}

// returnStatement is [stmt.return].
func (a stmts) returnStatement(written *syntax.Stmt, scope *model.Scope) *model.Stmt {
	body, s := scope.Body, site{scope, written.At}
	f := body.Function
	var e *model.Expr
	if written.Expr != nil {
		e = a.exprs.operand(written.Expr, scope)
	}
	if f.DeclaredResult != nil && body.Discarded > 0 {
		return nil
	}
	local := a.movable(e, scope)
	if local != nil && a.std >= 2023 {
		e = a.asExpiring(e)
	}
	if f.DeclaredResult != nil {
		a.deduceResult(f, e, s)
	}
	made := a.new(model.Return, s.at)
	result := f.Signature().Result
	switch {
	case f.Kind == model.Constructor && body.InFunctionHandler:
		a.fail(s.at, "a handler of a constructor's function-try-block cannot return")
	case e == nil && !result.IsVoid():
		a.permit(s.at, "'%s' must return a value", f)
	case e == nil:
	case f.Kind == model.Constructor || f.Kind == model.Destructor:
		a.fail(s.at, "a constructor or destructor cannot return a value")
	case result.IsVoid():
		if !e.Type.IsVoid() {
			a.permit(s.at, "'%s' returns void, and cannot return a value", f)
		}
		made.Expr = a.exprs.discard(e, scope)
	default:
		made.Expr = a.copyOrMove(result, e, local != nil, site{scope, e.At})
		if a.warnings.applyIn(scope) {
			a.warnings.returned(written.Expr, made.Expr, f)
		}
	}
	if body.Discarded == 0 {
		body.Returns = append(body.Returns, model.Returned{Stmt: made, Variable: local})
	}
	return made
}

// movable returns the implicitly movable entity that an operand names, or nil ([class.copy.elision]).
func (a stmts) movable(e *model.Expr, scope *model.Scope) *model.Variable {
	if e == nil || e.Kind != model.VariableRef || scope.Body == nil {
		return nil
	}
	v := e.Variable
	isObject := !v.Type.IsReference() || v.Type.Kind == model.RValueReference && a.std >= 2020
	isOwn := v.Storage == model.Automatic && v.Name != 0 && v.Parent == model.Entity(scope.Body.Function)
	if !isOwn || !isObject || e.Type.IsVolatile() || e.Type.IsFunction() {
		return nil
	}
	return v
}

// asExpiring makes a variable an xvalue, which decltype(auto) still sees as its name.
func (a stmts) asExpiring(e *model.Expr) *model.Expr {
	moved := a.exprs.moved(e)
	if !e.Is(model.Parenthesised) {
		return a.names.declaredAs(moved, e.Variable.Type)
	}
	return moved
}

// copyOrMove copy-initialises a result, trying a movable operand as an rvalue first.
func (a stmts) copyOrMove(t *model.Type, e *model.Expr, movable bool, s site) (made *model.Expr) {
	mayMove := movable && a.std >= 2011 && !t.IsReference() && (t.IsClass() || e.Type.IsClass())
	if mayMove && a.attempt(func() { made = a.inits.copy(t, a.exprs.moved(e), s) }) == nil {
		return made
	}
	return a.inits.copy(t, e, s)
}

// deduceResult is [dcl.spec.auto.general], for a return of e, which may be nil.
func (a stmts) deduceResult(f *model.Function, e *model.Expr, s site) {
	declared, deduced := f.DeclaredResult, a.common.void
	switch {
	case e != nil && e.Kind == model.BracedList:
		a.fail(s.at, "a return type cannot be deduced from a braced list")
	case e != nil && !e.Type.IsVoid():
		deduced = a.inits.deduce(declared, resultSpecifiers(f), copying(e), s)
	case declared.Elem != nil:
		a.fail(s.at, "the return type '%s' cannot be deduced from void", declared)
	default:
		a.constraints.checkPlaceholder(resultSpecifiers(f), deduced, s.scope)
	}
	if f.Type.Undeduced {
		f.Type = a.types.changed(f.Type, func(signature *model.Signature) { signature.Result = deduced })
	} else if f.Signature().Result != deduced {
		a.fail(s.at, "the return type is deduced as both '%s' and '%s'", f.Signature().Result, deduced)
	}
}

// resultSpecifiers returns those that hold the placeholder of a function's return type.
func resultSpecifiers(f *model.Function) *syntax.Specifiers {
	trailing := functionPart(f.Definition.Declarator).Result
	if trailing != nil {
		return &trailing.Specifiers
	}
	return &f.Definition.Decl.Specifiers
}

// elideResultCopy builds a local in the place of the result if every return statement returns it
// ([class.copy.elision]).
func (a stmts) elideResultCopy(body *model.Body) {
	f := body.Function
	if len(body.Returns) == 0 || !f.Signature().Result.IsClass() {
		return
	}
	v := body.Returns[0].Variable
	if v == nil || v.IsParam || v.IsHandler || v.Constexpr || v.Type.Unqualified != f.Signature().Result.Unqualified {
		return
	}
	returnsAnother := func(r model.Returned) bool { return r.Variable != v }
	if v.Attrs().Align != 0 || v.Attrs().Cleanup != nil || slices.ContainsFunc(body.Returns, returnsAnother) {
		return
	}
	f.ResultVariable = v
	for _, r := range body.Returns {
		r.Stmt.Expr = nil
	}
}
