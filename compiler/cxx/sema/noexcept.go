package sema

import (
	"slices"

	"gob/compiler/cxx/model"
)

// This file tells what may throw ([except.spec]), from its checked tree.

// anyPart reports whether test holds for an expression, or for anything that is evaluated with it.
func anyPart(e *model.Expr, test func(*model.Expr) bool) bool {
	if e == nil {
		return false
	}
	holds := func(part *model.Expr) bool { return anyPart(part, test) }
	if test(e) || holds(e.X) || holds(e.Y) || holds(e.Z) || slices.ContainsFunc(e.List, holds) {
		return true
	}
	switch e.Kind {
	case model.Let:
		return holds(e.Variable.Init)
	case model.New:
		n := e.Allocation
		return holds(n.Count) || holds(n.Init) ||
			slices.ContainsFunc(n.Elements, holds) || slices.ContainsFunc(n.Placement, holds)
	}
	return false
}

// canThrow reports whether an expression is potentially-throwing.
func (a traits) canThrow(e *model.Expr) bool { return anyPart(e, a.throwsItself) }

func (a traits) throwsItself(e *model.Expr) bool {
	switch e.Kind {
	case model.Call, model.Construct:
		return !a.functions.cannotThrow(e.Function) || a.parametersCanThrow(e.List)
	case model.CallIndirect:
		return !e.X.Type.Elem.Signature.Noexcept || a.parametersCanThrow(e.List)
	case model.CallByPointer:
		return !e.Y.Type.Elem.Signature.Noexcept || a.parametersCanThrow(e.List)
	case model.Materialize:
		return a.destructionCanThrow(e.Type)
	case model.Throw:
		return true
	case model.DynamicCast:
		return e.IsGLValue()
	case model.Typeid:
		return e.X != nil && e.X.Kind == model.Dereference
	case model.New:
		return !a.functions.cannotThrow(e.Allocation.Allocate)
	case model.Delete:
		free := e.Allocation.Deallocate
		return free != nil && !a.functions.cannotThrow(free) || a.destructionCanThrow(e.Allocation.Type)
	case model.StatementExpr:
		return a.statementCanThrow(e.Body)
	}
	return false
}

// parametersCanThrow reports whether destroying the parameters that arguments initialise can.
func (a traits) parametersCanThrow(args []*model.Expr) bool {
	return slices.ContainsFunc(args, func(e *model.Expr) bool {
		return !e.IsGLValue() && a.destructionCanThrow(e.Type)
	})
}

func (a traits) destructionCanThrow(t *model.Type) bool {
	t = t.Innermost()
	if !t.IsClass() || !a.types.isComplete(t, t.Class.At) {
		return false
	}
	destructor := a.specials.nonTrivialDestructor(t.Class)
	return destructor != nil && !a.functions.cannotThrow(destructor)
}

func (a traits) statementCanThrow(s *model.Stmt) bool {
	if s == nil {
		return false
	}
	if s.Kind == model.Declare && (a.canThrow(s.Variable.Init) || a.destructionCanThrow(s.Variable.Type)) {
		return true
	}
	handlerCanThrow := func(h model.Handler) bool { return a.statementCanThrow(h.Body) }
	return a.canThrow(s.Expr) || a.canThrow(s.Step) || a.statementCanThrow(s.Body) || a.statementCanThrow(s.Else) ||
		slices.ContainsFunc(s.List, a.statementCanThrow) || slices.ContainsFunc(s.Handlers, handlerCanThrow)
}
