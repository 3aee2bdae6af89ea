package sema

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/token"
	"gob/compiler/warn/operand"
	"slices"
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
		if isKnownInteger(x) && isKnownInteger(y) && a.isLiteral(y.At) && a.abi.IsSigned(made.Type) {
			a.judge().Constants(shownOperators[made.Op], x.Value.Bits, y.Value.Bits, made.Type, a.unit.Pos(made.At))
		}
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
	if a.reporter.Enabled(diag.ZeroAsNullPointer) {
		a.nullConstant(x, y.Type)
		a.nullConstant(y, x.Type)
	}
	if (x.Kind == model.String) != (y.Kind == model.String) && x.Type.Elem != nil && y.Type.Elem != nil {
		a.warn(diag.Address, made.At, "this compares addresses, not the text of strings")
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

// subscript looks at what x[index] has made.
func (a warnings) subscript(made *model.Expr, indexes []*model.Expr) {
	if made.Kind != model.Dereference || len(indexes) != 1 {
		return
	}
	index := indexes[0]
	if index.Type.Is(syntax.Char) && index.Kind != model.Constant {
		a.warn(diag.CharSubscripts, index.At, "this subscript is a 'char', which may be negative")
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
	if a.reporter.AnyEnabled(&operand.ConditionWarnings) {
		a.judge().Condition(e)
	}
}

// cast looks at (type) e.
func (a warnings) cast(t *model.Type, at syntax.Index) {
	if !t.IsVoid() {
		a.warn(diag.OldStyleCast, at, "this cast to '%s' is in the style of C", t)
	}
}

// pointerCast looks at one that reinterprets e as the type to.
func (a warnings) pointerCast(e *model.Expr, to *model.Type, at syntax.Index) {
	if e.Type == nil || !to.IsPointer() || !e.Type.IsPointer() && !e.Type.IsArray() {
		return
	}
	given, wanted := e.Type.Elem, to.Elem
	if given.IsFunction() && wanted.IsFunction() && a.reporter.Enabled(diag.CastFunctionType) &&
		!a.callsAlike(given.Signature, wanted.Signature) {
		a.warn(diag.CastFunctionType, at, "cast between the incompatible function types '%s' and '%s'", e.Type, to)
	}
	if given.Qualifiers&^wanted.Qualifiers&(syntax.Const|syntax.Volatile) != 0 {
		a.warn(diag.CastQual, at, "the cast from '%s' to '%s' discards qualifiers", e.Type, to)
	}
	isSized := func(t *model.Type) bool { return t.IsScalar() || t.IsClass() && t.Class.Complete }
	isStrict := a.reporter.Levels().StrictAlign || a.options.Target.Code.Lacks.MisalignedAccess
	if isStrict && a.reporter.Enabled(diag.CastAlign) && isSized(given) && isSized(wanted) &&
		(!given.IsClass() || !wanted.IsClass()) && a.abi.Align(wanted) > a.abi.Align(given) {
		a.warn(diag.CastAlign, at, "the cast from '%s' to '%s' raises the alignment from %d to %d", e.Type, to,
			a.abi.Align(given), a.abi.Align(wanted))
	}
}

// callsAlike reports whether a function of one signature can be called by the other. As with g++, void () matches any.
func (a warnings) callsAlike(f, g *model.Signature) bool {
	isGeneric := func(s *model.Signature) bool { return s.Variadic || s.Result.IsVoid() && len(s.Params) == 0 }
	alike := func(x, y *model.Type) bool {
		if x.IsIntegralOrEnum() && y.IsIntegralOrEnum() {
			return a.abi.Size(x) == a.abi.Size(y)
		}
		return x.Unqualified == y.Unqualified || x.Elem != nil && y.Elem != nil
	}
	return isGeneric(f) || isGeneric(g) || alike(f.Result, g.Result) && slices.EqualFunc(f.Params, g.Params, alike)
}

// prefix looks at what a prefix operator has made.
func (a warnings) prefix(made *model.Expr) {
	if made.Kind == model.Unary && made.Op == syntax.OpTilde && made.X.Kind == model.Convert &&
		a.reporter.Enabled(diag.BoolOperation) {
		a.judge().Complement(made.X.X, a.unit.Pos(made.At))
	}
}

// deletion looks at the delete of one object of a complete class, which has this destructor unless that is trivial.
func (a warnings) deletion(c *model.Class, destructor *model.Function, at syntax.Index) {
	if c.Polymorphic && !c.Final && (destructor == nil || !destructor.Is(model.Virtual)) {
		a.warn(diag.DeleteNonVirtualDestructor, at, "this deletes a polymorphic '%s', whose destructor is not virtual",
			c)
	}
}
