package sema

import (
	"slices"

	"gob/compiler/constant"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/token"
)

// This file has the warnings about statements.

func (a warnings) emptyBody(s *syntax.Stmt) {
	if s.Else == nil && a.parser.Tokens[s.Body.At].Kind == token.Semicolon {
		a.warn(diag.EmptyBody, s.Body.At, "this 'if' has an empty body")
	} else if s.Else != nil && a.parser.Tokens[s.Else.At].Kind == token.Semicolon {
		a.warn(diag.EmptyBody, s.Else.At, "this 'else' has an empty body")
	}
}

// missingCases looks at a switch on a value of type t, before its promotion.
func (a warnings) missingCases(s *model.Stmt, t *model.Type) {
	warning := diag.Switch
	if hasDefault(s) {
		warning = diag.SwitchEnum
	}
	if t.Kind != model.EnumType || !a.reporter.Enabled(warning) {
		return
	}
	handled := map[constant.Bits]bool{}
	for _, label := range s.Cases {
		if label.High != nil {
			return
		}
		if !label.Default {
			handled[label.Low.Bits] = true
		}
	}
	var missing []string
	for _, e := range t.Enum.Enumerators {
		if !handled[e.Value] && !e.Attrs().Has(model.Unused) {
			missing = append(missing, a.text(e.Name))
		}
	}
	if len(missing) > 0 {
		a.warn(warning, s.At, "this switch does not handle %s", diag.SomeOf(missing))
	}
}

// foreignCases finds those that are no constant of the enumeration t.
func (a warnings) foreignCases(s *model.Stmt, t *model.Type) {
	if t.Kind != model.EnumType || len(t.Enum.Enumerators) == 0 || !a.reporter.Enabled(diag.Switch) {
		return
	}
	known := map[constant.Bits]bool{}
	for _, e := range t.Enum.Enumerators {
		known[e.Value] = true
	}
	for _, label := range s.Cases {
		if !label.Default && !known[label.Low.Bits] {
			a.warn(diag.Switch, label.At, "this case is no constant of '%s'", t.Unqualified)
		}
	}
}

func hasDefault(s *model.Stmt) bool { return len(s.Cases) > 0 && s.Cases[len(s.Cases)-1].Default }

// returned looks at the operand of a return statement, and at the result that it was converted to.
func (a warnings) returned(written *syntax.Expr, result *model.Expr, f *model.Function) {
	t, e := f.Signature().Result, result
	if t.IsClass() {
		a.needlessMove(written, result, f)
	}
	if t.IsPointer() && e.Kind == model.AddressOf {
		e = e.X
	} else if !t.IsReference() {
		return
	}
	for e.Kind == model.Retype || e.Kind == model.ToBase || e.Kind == model.Member && !e.Field.Type.IsReference() {
		e = e.X
	}
	if e.Kind == model.Materialize {
		a.warn(diag.ReturnLocalAddr, written.At, "this returns a reference to a temporary")
	} else if e.Kind == model.VariableRef && isOwnObject(e.Variable, f) {
		a.warn(diag.ReturnLocalAddr, e.At, "this returns the address of the local variable '%s'", e.Variable.Name)
	}
}

func isOwnObject(v *model.Variable, f *model.Function) bool {
	return v.Storage == model.Automatic && !v.Type.IsReference() && v.Parent == model.Entity(f) && v.Name != 0
}

// needlessMove finds "return std::move(local)", which keeps the copy from being elided.
func (a warnings) needlessMove(written *syntax.Expr, result *model.Expr, f *model.Function) {
	if written.Kind != syntax.Call || written.X.Kind != syntax.ID || a.spell(written.X.Name) != "std::move" ||
		result.Kind != model.Construct || len(result.List) != 1 {
		return
	}
	call := result.List[0]
	if call.Kind != model.Call || len(call.List) != 1 {
		return
	}
	moved := call.List[0]
	switch {
	case moved.Kind != model.VariableRef || !isOwnObject(moved.Variable, f) || moved.Type != result.Type:
	case moved.Variable.IsParam:
		a.warn(diag.RedundantMove, written.At, "'%s' would be moved without std::move", moved.Variable.Name)
	default:
		a.warn(diag.PessimizingMove, written.At, "'%s' would need no move without std::move", moved.Variable.Name)
	}
}

// rangeVariable looks at the declaration of a range-based for, which is the first of list.
func (a warnings) rangeVariable(list []*model.Stmt) {
	if len(list) == 0 || list[0].Variable == nil || list[0].Variable.Init == nil {
		return
	}
	v := list[0].Variable
	init := v.Init
	isCopy := init.Kind == model.Construct && init.Function.Special == model.CopyConstructor
	switch {
	case v.Type.IsConst() && isCopy && init.List[0].Category == model.LValue:
		a.warn(diag.RangeLoopConstruct, v.At, "'%s' copies each element; a reference would not", v.Name)
	case v.Type.Kind == model.LValueReference && init.Kind == model.Materialize && init.X.Kind == model.Construct &&
		len(init.X.List) == 1 && init.X.List[0].Category == model.LValue:
		a.warn(diag.RangeLoopConstruct, v.At, "'%s' refers to a temporary, since the elements are '%s'", v.Name,
			init.X.List[0].Type)
	}
}

// caught looks at the declared type of a handler.
func (a warnings) caught(t *model.Type, at syntax.Index) {
	if t.IsClass() && t.Class.Polymorphic {
		a.warn(diag.CatchValue, at, "this catches the polymorphic '%s' by value, which slices it", t)
	}
}

// missingReturn looks at the end of a function.
func (a warnings) missingReturn(f *model.Function) {
	isExempt := f.Signature().Result.IsVoid() || f.Is(model.Main) || f.Coroutine != nil || f.Attrs().Has(model.Naked)
	if !isExempt && (&flow{}).completes(f.Body, true) {
		a.warn(diag.CXXReturnType, f.End, "control reaches the end of '%s' without returning a value", f)
	}
}

// flow follows control through statements. When in doubt, it says that control does not get there.
type flow struct {
	entered bool // the innermost switch is reached
	breaks  bool // a break of the innermost loop or switch is reached
}

// completes reports whether the end of a statement is reached, given whether its start is.
func (f *flow) completes(s *model.Stmt, reached bool) bool {
	if s == nil {
		return reached
	}
	reached = reached && returns(s.Expr)
	switch s.Kind {
	case model.Block:
		for _, inner := range s.List {
			reached = f.completes(inner, reached)
		}
		return reached
	case model.Declare:
		return reached && returns(s.Variable.Init) && !endsProgram(s.Variable.Type)
	case model.If:
		reached = reached && isSurelyUnknown(comparedIn(s.Expr))
		then, otherwise := f.completes(s.Body, reached), f.completes(s.Else, reached)
		return then || otherwise
	case model.Loop:
		inner := flow{entered: f.entered}
		end := inner.completes(s.Body, reached)
		mayStop := s.Expr != nil && isSurelyUnknown(comparedIn(s.Expr))
		return inner.breaks || mayStop && (end || reached && !s.PostTest)
	case model.Switch:
		inner := flow{entered: reached && isSurelyUnknown(s.Expr)}
		return inner.completes(s.Body, false) || inner.breaks || inner.entered && !hasDefault(s) && isOpen(s.Expr)
	case model.Place:
		return reached || f.entered && s.Label.Name == 0
	case model.Break:
		f.breaks = f.breaks || reached
	case model.Try:
		return f.completes(s.Body, reached)
	}
	return reached && s.Kind == model.Evaluate
}

// comparedIn returns the operand that a condition depends on, if any does.
func comparedIn(e *model.Expr) *model.Expr {
	if e.Kind != model.Compare {
		return e
	}
	if isSurelyUnknown(e.X) && !e.X.Type.IsIntegral() || e.Y.Kind == model.Constant && e.Op == syntax.OpEq {
		return e.X
	}
	if e.Y.Kind == model.Constant && e.Y.Value.Bits.IsZero() && e.Op != syntax.OpGreater && e.Op != syntax.OpNotEq {
		return e.Y // its answer may follow from a type
	}
	return e.X
}

// isOpen reports whether the operand of a switch has more values than anyone would list.
func isOpen(e *model.Expr) bool {
	if e.Kind == model.Convert && e.X.Type.Kind == model.EnumType {
		e = e.X
	}
	if e.Type.Kind == model.EnumType {
		return !e.Type.Enum.Underlying.Is(syntax.Bool) && len(e.Type.Enum.Enumerators) < 256
	}
	return e.Kind == model.Load && e.Type.IsIntegral()
}

// returns reports whether nothing in an expression, which may be nil, could keep it from ending.
func returns(e *model.Expr) bool {
	if e == nil {
		return true
	}
	switch e.Kind {
	case model.Throw, model.Builtin, model.StatementExpr, model.CallIndirect:
		return false
	case model.Call, model.Construct:
		if e.Function.Attrs().Has(model.NoReturn) {
			return false
		}
	}
	stops := func(operand *model.Expr) bool { return !returns(operand) }
	return !endsProgram(e.Type) && returns(e.X) && returns(e.Y) && returns(e.Z) && !slices.ContainsFunc(e.List, stops)
}

func endsProgram(t *model.Type) bool {
	return t.IsClass() && t.Class.Destructor != nil && t.Class.Destructor.Attrs().Has(model.NoReturn)
}
