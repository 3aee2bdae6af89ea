package sema

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/token"
)

// warnings finds what is valid but probably not meant. It changes nothing, and instantiates nothing.
//
// Builds use -Werror, so it must be silent wherever g++ is. Expressions and statements are looked at only outside
// templates, where what is pointless for one set of arguments may be needed for another.
type warnings struct{ *analyser }

// applyIn reports whether code in a scope is the user's own, and will run.
func (a warnings) applyIn(scope *model.Scope) bool {
	return scope.Body != nil && scope.Body.Scrutinised && !scope.Templated && !a.unevaluated && !a.discarded
}

func (a warnings) inMacro(at syntax.Index) bool { return a.unit.Pos(at).InMacro() }

// unusedValue looks at an expression statement.
func (a warnings) unusedValue(written *syntax.Expr, e *model.Expr) {
	for written.Kind == syntax.Paren {
		written = written.X
	}
	switch written.Kind {
	case syntax.Call:
		a.ignoredResult(e)
	case syntax.Binary, syntax.Prefix, syntax.ID, syntax.Member, syntax.Subscript:
		switch {
		case a.inMacro(written.At) || e.Type.IsVolatile() || e.Type.IsVoid():
		case e.Kind == model.Compare:
			a.warn(diag.UnusedValue, written.At, "the result of this comparison is not used")
		case e.Kind == model.Binary || e.Kind == model.Unary || e.Kind == model.VariableRef ||
			e.Kind == model.Member || e.Kind == model.Dereference && !e.Type.IsClass():
			a.warn(diag.UnusedValue, written.At, "the result of this expression is not used")
		}
	}
}

// ignoredResult is [dcl.attr.nodiscard].
func (a warnings) ignoredResult(e *model.Expr) {
	if e.Kind != model.Call || e.Type.IsVoid() {
		return
	}
	isPrecious := e.Type.IsClass() && !e.IsGLValue() && e.Type.Class.Attrs().Has(model.NoDiscard)
	if isPrecious || e.Function.Attrs().Has(model.NoDiscard) {
		a.warn(diag.UnusedResult, e.At, "the result of '%s' should not be ignored", e.Function)
	}
}

// binary looks at what an operator has made of its operands.
func (a warnings) binary(made, x, y *model.Expr) {
	switch made.Kind {
	case model.Binary:
		a.rightOperand(made, made.Type)
	case model.CompoundAssign:
		a.rightOperand(made, made.Operand)
	case model.Compare:
		a.comparison(made, x, y)
	case model.Assign:
		a.truncation(y, made.Type)
	}
}

func isKnownInteger(e *model.Expr) bool {
	return e.Kind == model.Constant && e.Value.Kind == model.IntegerValue && e.Type.IsIntegralOrEnum()
}

// rightOperand looks at a division or shift in type t. One by a named constant may be in a branch that it rules out.
func (a warnings) rightOperand(e *model.Expr, t *model.Type) {
	if !isKnownInteger(e.Y) || !t.IsIntegral() || !a.isLiteral(e.Y.At) {
		return
	}
	count := clampToInt64(e.Y.Value.Bits)
	switch {
	case (e.Op == syntax.OpSlash || e.Op == syntax.OpPercent) && count == 0:
		a.warn(diag.DivByZero, e.At, "division by zero")
	case (e.Op == syntax.OpShl || e.Op == syntax.OpShr) && count >= int64(a.abi.Width(t)):
		a.warn(diag.ShiftCountOverflow, e.At, "the shift count is at least the width of '%s'", t)
	}
}

func (a warnings) isLiteral(at syntax.Index) bool {
	return a.parser.Tokens[at].Kind == token.Number && !a.inMacro(at)
}

// truncation looks at a literal that is implicitly converted to t, and fits it neither as signed nor as unsigned.
func (a warnings) truncation(e *model.Expr, t *model.Type) {
	if !isKnownInteger(e) || !t.IsIntegral() || t.Is(syntax.Bool) || !a.isLiteral(e.At) {
		return
	}
	bits, width := e.Value.Bits, a.abi.Width(t)
	if bits.Truncate(width, true) != bits && bits.Truncate(width, false) != bits {
		signed := a.abi.IsSigned(t)
		a.warn(diag.Overflow, e.At, "conversion to '%s' changes %s to %s", t.Unqualified, bits.Big(true),
			bits.Truncate(width, signed).Big(signed))
	}
}

func (a warnings) comparison(made, x, y *model.Expr) {
	common := made.X.Type
	if (x.Kind == model.String) != (y.Kind == model.String) && x.Type.Elem != nil && y.Type.Elem != nil {
		a.warn(diag.Address, made.At, "this compares addresses, not the text of strings")
	}
	if !common.IsIntegral() || a.abi.IsSigned(common) || !a.reporter.Enabled(diag.CXXSignCompare) {
		return
	}
	// No negative value can be mistaken for a small constant.
	isEquality := made.Op == syntax.OpEq || made.Op == syntax.OpNotEq
	if isEquality && (!isSurelyUnknown(x) || !isSurelyUnknown(y)) {
		return
	}
	if a.mayBeNegative(x) || a.mayBeNegative(y) {
		a.warn(diag.CXXSignCompare, made.At, "comparison of integers of different signs: '%s' and '%s'",
			x.Type.Unqualified, y.Type.Unqualified)
	}
}

// isSurelyUnknown reports whether an expression plainly has no value until the program runs.
func isSurelyUnknown(e *model.Expr) bool {
	switch e.Kind {
	case model.VariableRef:
		return e.Variable.IsParam || !e.Type.IsConst()
	case model.Call:
		return !e.Function.Is(model.Constexpr)
	case model.Load, model.Member, model.Dereference, model.Convert, model.ToBase, model.Unary:
		return isSurelyUnknown(e.X)
	case model.Binary, model.PointerAdd, model.PointerDifference:
		return isSurelyUnknown(e.X) || isSurelyUnknown(e.Y)
	}
	return e.Kind == model.This || e.Kind == model.CompoundAssign
}

func (a warnings) mayBeNegative(e *model.Expr) bool {
	if !e.Type.IsIntegral() || !a.abi.IsSigned(e.Type) || !isSurelyUnknown(e) {
		return false
	}
	switch e.Kind {
	case model.Convert, model.Load:
		return a.mayBeNegative(e.X)
	case model.Binary:
		return (e.Op == syntax.OpPlus || e.Op == syntax.OpMinus) && (a.mayBeNegative(e.X) || a.mayBeNegative(e.Y))
	}
	return true
}

// subscript looks at x[index].
func (a warnings) subscript(made, x *model.Expr, indexes []*model.Expr) {
	if made.Kind != model.Dereference || len(indexes) != 1 {
		return
	}
	index := indexes[0]
	if index.Type.Is(syntax.Char) && index.Kind != model.Constant {
		a.warn(diag.CharSubscripts, index.At, "this subscript is a 'char', which may be negative")
	}
	// One past the end passes, since its address may be wanted.
	isWhole := x.Kind == model.VariableRef && x.Type.IsArray() && x.Type.Length > 0
	if isWhole && isKnownInteger(index) && a.isLiteral(index.At) && clampToInt64(index.Value.Bits) > x.Type.Length {
		a.warn(diag.ArrayBounds, index.At, "index %d is outside '%s', which has %d elements",
			clampToInt64(index.Value.Bits), x.Variable.Name, x.Type.Length)
	}
}

// condition looks at an expression whose truth is tested.
func (a warnings) condition(e *model.Expr) {
	switch {
	case e.Is(model.Parenthesised) || a.inMacro(e.At):
	case e.Kind == model.Assign:
		a.warn(diag.Parentheses, e.At, "this assignment is used as a condition; did you mean '=='?")
	case e.Kind == model.FunctionRef && !e.Function.Attrs().Has(model.Weak):
		a.warn(diag.Address, e.At, "the address of '%s' is always true; is a call missing?", e.Function.Name)
	}
}

// cast looks at (type) e.
func (a warnings) cast(t *model.Type, at syntax.Index) {
	if !t.IsVoid() {
		a.warn(diag.OldStyleCast, at, "this cast to '%s' is in the style of C", t)
	}
}

// deletion looks at the delete of one object of a complete class, which has this destructor unless that is trivial.
func (a warnings) deletion(c *model.Class, destructor *model.Function, at syntax.Index) {
	if c.Polymorphic && !c.Final && (destructor == nil || !destructor.Is(model.Virtual)) {
		a.warn(diag.DeleteNonVirtualDestructor, at, "this deletes a polymorphic '%s', whose destructor is not virtual",
			c)
	}
}
