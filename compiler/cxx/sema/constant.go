package sema

import (
	"math"

	"gob/compiler/constant"
	"gob/compiler/cxx/eval"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// constants evaluates what must be, or may be, a constant expression ([expr.const]).
type constants struct{ *analyser }

// shownCalls is how many of the calls that led to what is not constant are listed.
const shownCalls = 3

func clampToInt64(bits constant.Bits) int64 {
	n := int64(bits.Low)
	if bits == constant.Int(n) {
		return n
	}
	if bits.IsNegative() {
		return math.MinInt64
	}
	return math.MaxInt64
}

// fits reports whether an integer is a value of a type.
func (a constants) fits(bits constant.Bits, signed bool, t *model.Type) bool {
	if t.Underlying().Is(syntax.Bool) {
		return bits.High == 0 && bits.Low <= 1
	}
	if bits.IsNegative() && signed != a.abi.IsSigned(t) {
		return false
	}
	return bits.Truncate(a.abi.Width(t), a.abi.IsSigned(t)) == bits
}

// require returns the value of a prvalue or the address of a glvalue, or fails.
func (a constants) require(e *model.Expr) *model.Value {
	value, failed := a.eval.Value(e, eval.Required)
	if failed != nil {
		a.failEvaluation(failed, e.At, "this is not a constant: %s", failed)
	}
	a.noteAddresses(e)
	return value
}

func (a constants) failEvaluation(failed *eval.Failure, at syntax.Index, format string, args ...any) {
	notes := func() (notes []note) {
		if len(failed.Calls) > 0 {
			notes = append(notes, note{failed.At, "evaluation stops here", nil})
		}
		for _, call := range failed.Calls[:min(len(failed.Calls), shownCalls)] {
			notes = append(notes, note{call.At, "in this call of '%s'", []any{call.Function}})
		}
		return notes
	}
	a.failWith(notes, at, format, args...)
}

// try is require, but returns nil for what is not constant.
func (a constants) try(e *model.Expr) *model.Value {
	if isSurelyVariable(e) {
		return nil
	}
	value, _ := a.eval.Value(e, eval.Required)
	return value
}

// isSurelyVariable spares the evaluator the commonest expressions that are not constant.
func isSurelyVariable(e *model.Expr) bool {
	switch e.Kind {
	case model.This, model.New, model.Throw:
		return true
	case model.Load:
		return e.X.Kind == model.VariableRef && e.X.Variable.Storage == model.Automatic && !e.X.Variable.Usable &&
			!e.Type.IsClass() && !e.Type.Is(syntax.NullptrT) || isSurelyVariable(e.X)
	case model.Call, model.Construct:
		return !e.Function.Is(model.Constexpr) || e.X != nil && isSurelyVariable(e.X)
	case model.Binary, model.Compare, model.PointerAdd, model.PointerDifference:
		return isSurelyVariable(e.X) || isSurelyVariable(e.Y)
	case model.Convert, model.Unary, model.Member, model.Dereference, model.ToBase, model.Conditional, model.Logical:
		return isSurelyVariable(e.X)
	}
	return false
}

// integral returns the value and type of an integral constant expression.
func (a constants) integral(e *syntax.Expr, scope *model.Scope) (constant.Bits, *model.Type) {
	outer := a.unevaluated
	a.unevaluated = true
	checked := a.conversions.toIntegral(a.exprs.of(e, scope), site{scope, e.At})
	a.unevaluated = outer
	if checked.Type.Kind == model.EnumType && checked.Type.Enum.Scoped {
		a.fail(e.At, "an integer is needed here, and this has type '%s'", checked.Type)
	}
	return a.require(checked).Bits, checked.Type
}

func (a constants) integer(e *syntax.Expr, scope *model.Scope) int64 {
	bits, _ := a.integral(e, scope)
	return clampToInt64(bits)
}

// condition evaluates an expression that is contextually converted to bool.
func (a constants) condition(e *syntax.Expr, scope *model.Scope) bool {
	outer := a.unevaluated
	a.unevaluated = true
	checked := a.conversions.toBool(a.exprs.operand(e, scope), site{scope, e.At})
	a.unevaluated = outer
	return !a.require(checked).Bits.IsZero()
}

// converted evaluates a converted constant expression of type t.
func (a constants) converted(e *model.Expr, t *model.Type, s site) *model.Value {
	if !t.IsIntegral() || e.Kind == model.BracedList {
		init := a.inits.copy(t, e, s)
		moves := init.Kind == model.MemberPointerConvert || init.Kind == model.ToBase && t.IsPointer()
		if moves && e.Type.Unqualified != t.Unqualified && init != e {
			a.fail(s.at, "a constant '%s' cannot be converted to the '%s' of another class", e, t)
		}
		return a.require(init)
	}
	if e.Type.IsClass() {
		r := a.conversions.candidates(e, t, 0, s)
		e = a.conversions.through(a.inits.chooseConversion(&r, e, t), e, s)
	}
	e = a.exprs.value(e)
	if !e.Type.IsIntegral() && !e.Type.IsUnscopedEnum() {
		a.fail(s.at, "'%s' cannot be converted to a constant '%s'", e, t)
	}
	value := a.require(e)
	if a.fits(value.Bits, a.abi.IsSigned(e.Type), t) {
		return value
	}
	if a.std >= 2011 {
		a.permit(s.at, "the value %s does not fit in '%s'", a.unit.ValueString(e.Type, value), t)
	}
	return a.exprs.convert(a.exprs.constant(value, e.Type, e.At), t).Value
}

// mayBeUsable reports whether a variable is usable in constant expressions if it is constant-initialised.
func mayBeUsable(v *model.Variable) bool {
	return v.Constexpr || v.Type.IsReference() || v.Type.Qualifiers == syntax.Const && v.Type.IsIntegralOrEnum()
}

// ofVariable returns the value of an object that is usable in constant expressions, and otherwise nil.
func (a constants) ofVariable(v *model.Variable) *model.Value {
	if v.Type.IsReference() || !mayBeUsable(v) {
		return nil
	}
	if v.Storage != model.Automatic && v.Initializing == model.NotStarted {
		a.variables.initialize(v)
	}
	if v.Initializing == model.Failed {
		a.failQuietly()
	}
	if !v.Usable {
		return nil
	}
	return v.Constant
}

// initialize finds the value of a variable that is constant-initialised ([basic.start.static]).
func (a constants) initialize(v *model.Variable) {
	required := v.Constexpr || v.Constinit
	if !required && isSurelyVariable(v.Init) {
		return
	}
	if !required && v.Storage == model.Automatic && (!mayBeUsable(v) || v.Type.IsReference() && !namesStatic(v.Init)) {
		return
	}
	value, failed := a.eval.Initialize(v)
	if failed == nil {
		v.Constant, v.Usable = value, mayBeUsable(v)
	} else if required || failed.Limit && mayBeUsable(v) {
		a.failEvaluation(failed, v.At, "the initialiser of '%s' is not a constant: %s", v.Name, failed)
	}
}

// namesStatic reports whether a glvalue is plainly a function, or part of an object that is not automatic.
func namesStatic(e *model.Expr) bool {
	for e.Kind == model.Member || e.Kind == model.ToBase || e.Kind == model.Retype {
		e = e.X
	}
	if e.Kind == model.VariableRef {
		return e.Variable.Storage == model.StaticStorage || e.Variable.Usable && e.Variable.Type.IsReference()
	}
	return e.Kind == model.FunctionRef || e.Kind == model.String
}
