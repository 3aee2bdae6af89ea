package sema

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
)

// This file applies the standard conversions ([conv]).

func (a conversions) integerOfSize(bytes int64, signed bool) *model.Type {
	f := syntax.SignedChar
	for a.abi.Size(a.table.Fundamental(f)) < bytes {
		f += 2
	}
	if !signed {
		f++
	}
	return a.table.Fundamental(f)
}

// promoted is [conv.prom], and leaves any other type alone.
func (a conversions) promoted(t *model.Type) *model.Type {
	t = t.Unqualified
	switch {
	case t.IsUnscopedEnum() && t.Enum.Promoted != nil:
		return t.Enum.Promoted
	case !t.IsIntegral() || t.Fundamental >= syntax.Int:
		return t
	case a.abi.Size(t) < a.abi.Size(a.common.int) || a.abi.IsSigned(t):
		return a.common.int
	}
	return a.table.Fundamental(syntax.UnsignedInt)
}

// promotedBitField returns the type that a narrow bit-field promotes to, or nil for any other glvalue.
func (a conversions) promotedBitField(e *model.Expr) *model.Type {
	field := bitFieldOf(e)
	width := int64(a.abi.Width(a.common.int))
	switch {
	case field == nil || !field.Type.IsIntegral() || field.Width > width:
		return nil
	case field.Width < width || a.abi.IsSigned(field.Type) || int64(a.abi.Width(field.Type)) < width:
		return a.common.int
	}
	return a.table.Fundamental(syntax.UnsignedInt)
}

// promote applies the integral promotions to a prvalue.
func (a conversions) promote(e *model.Expr) *model.Expr {
	if e.Kind == model.Load || e.Kind == model.CompoundAssign {
		narrow := a.promotedBitField(e.X)
		if narrow != nil {
			return a.exprs.convert(e, narrow)
		}
	}
	return a.exprs.convert(e, a.promoted(e.Type))
}

// commonArithmetic is [expr.arith.conv], for types that have been promoted.
func (a conversions) commonArithmetic(x, y *model.Type) *model.Type {
	if x == y {
		return x
	}
	if x.Kind == model.ComplexType || y.Kind == model.ComplexType {
		real := a.commonArithmetic(a.promoted(realPart(x)), a.promoted(realPart(y)))
		return a.table.Intern(model.Type{Kind: model.ComplexType, Elem: real})
	}
	if x.Fundamental < y.Fundamental {
		x, y = y, x
	}
	if x.IsIntegral() && a.abi.IsSigned(x) && !a.abi.IsSigned(y) && a.abi.Size(x) == a.abi.Size(y) {
		return a.table.Fundamental(x.Fundamental + 1)
	}
	return x
}

func realPart(t *model.Type) *model.Type {
	if t.Kind == model.ComplexType {
		return t.Elem
	}
	return t
}

// apply does a standard conversion to a type that is no class, or fails.
func (a conversions) apply(e *model.Expr, to *model.Type, allowed allowance, s site) *model.Expr {
	to = to.Unqualified
	if e.Type.Unqualified == to && to.IsScalar() {
		return a.exprs.value(e)
	}
	if e.Kind == model.Overloads {
		e = a.inits.function(e, to, s)
	}
	c := a.standard(e, to, allowed, s.at)
	if c.kind == noConversion {
		return a.invalid(e, to, s)
	}
	if c.rank == deprecatedRank && a.std >= 2011 {
		a.warn(diag.CXXWriteStrings, s.at, "a string literal should not be converted to '%s'", to)
	}
	e = a.exprs.value(e)
	from := e.Type
	switch {
	case (to.IsPointer() || to.Kind == model.MemberPointerType || to.Is(syntax.NullptrT)) && from.Kind != to.Kind:
		return a.null(e, to)
	case to.Is(syntax.NullptrT):
		return a.null(e, to)
	case c.rank != conversionRank:
	case to.IsPointer() && to.Elem.IsClass():
		e = a.exprs.toBase(e, a.access.path(s, from.Elem.Class, to.Elem.Class, true))
	case to.Kind == model.MemberPointerType:
		return a.moveMember(e, to, a.access.path(s, to.Owner.Class, from.Owner.Class, true), false)
	}
	return a.exprs.convert(e, to)
}

// null converts a null pointer constant.
func (a conversions) null(e *model.Expr, to *model.Type) *model.Expr {
	if e.Kind == model.Constant || e.Type.IsIntegral() {
		return a.exprs.constant(nullValue, to, e.At)
	}
	return a.exprs.convert(e, to)
}

// moveMember converts a pointer to member between a class and its base ([conv.mem]).
func (a conversions) moveMember(e *model.Expr, to *model.Type, path []*model.Base, toBase bool) *model.Expr {
	if path[0].Virtual {
		a.fail(e.At, "a pointer to member cannot be converted through the virtual base '%s'", path[0].Class)
	}
	a.types.requireComplete(path[0].Derived.Type, e.At)
	moved := a.exprs.over(model.MemberPointerConvert, to, model.PRValue, e)
	moved.Rare = &model.Rare{Path: path}
	if toBase {
		moved.Flags = model.Reverse
	}
	return moved
}

// invalid refuses a conversion, unless it is one of C's and -fpermissive is given.
func (a conversions) invalid(e *model.Expr, to *model.Type, s site) *model.Expr {
	from := a.types.decay(e.Type)
	isWord := func(t *model.Type) bool { return t.IsPointer() || t.IsIntegral() || t.IsUnscopedEnum() }
	if !isWord(from) || !isWord(to) || !a.options.Permissive {
		a.fail(s.at, "'%s' cannot be converted to '%s'", e, to)
	}
	a.permit(s.at, "'%s' cannot be converted to '%s'", e, to)
	return a.exprs.convert(a.exprs.value(e), to)
}

// toBool converts contextually ([conv.general]).
func (a conversions) toBool(e *model.Expr, s site) *model.Expr {
	if e.Kind == model.BracedList {
		a.exprs.resolved(e, s)
	}
	return a.inits.scalar(a.common.bool, e, explicitToo, s)
}

// toIntegral converts contextually to an integer or an enumeration.
func (a conversions) toIntegral(e *model.Expr, s site) *model.Expr {
	return a.contextually(e, (*model.Type).IsIntegralOrEnum, "an integer", s)
}

// contextually converts to the one type of some kind that an expression has a conversion to ([conv.general]).
func (a conversions) contextually(e *model.Expr, admits func(*model.Type) bool, what string, s site) *model.Expr {
	if e.Type.IsClass() {
		var only *model.Type
		for _, t := range a.resultTypes(e, s) {
			t = a.types.decay(t.Referent())
			if admits(t) && only != nil && only != t {
				a.fail(s.at, "'%s' converts to both '%s' and '%s'", e, only, t)
			}
			if admits(t) {
				only = t
			}
		}
		if only != nil {
			return a.inits.copy(only, e, s)
		}
	}
	e = a.exprs.value(e)
	if !admits(e.Type) {
		a.fail(s.at, "%s is needed here, and this has type '%s'", what, e)
	}
	return e
}

// resultTypes lists what an object's conversion functions return, but for those that are explicit or templates.
func (a conversions) resultTypes(e *model.Expr, s site) (types []*model.Type) {
	for _, m := range a.functionsOf(e.Type.Class, s.at) {
		f, isFunction := m.Entity.(*model.Function)
		if !isFunction || f.Is(model.Explicit) || !a.constraints.satisfiedFunction(f) {
			continue
		}
		if f.Type.Undeduced {
			a.functions.deduceResult(f, s.at)
		}
		types = addOnce(types, f.Signature().Result)
	}
	return types
}

// compositePointer is [expr.type]. It returns nil if two operands have no such type.
func (a conversions) compositePointer(x, y *model.Expr, at syntax.Index) *model.Type {
	s, t := a.types.decay(x.Type), a.types.decay(y.Type)
	isPointer := func(t *model.Type) bool {
		return t.IsPointer() || t.Kind == model.MemberPointerType || t.Is(syntax.NullptrT)
	}
	switch {
	case s == t && isPointer(s):
		return s
	case isPointer(s) && (!s.Is(syntax.NullptrT) || !isPointer(t)) && a.isNullConstant(y):
		return s
	case isPointer(t) && a.isNullConstant(x):
		return t
	case s.Kind != t.Kind || !isPointer(s):
		return nil
	case s.Kind == model.MemberPointerType:
		elem := a.combined(s.Elem, t.Elem)
		if elem != nil && a.access.isDerived(t.Owner, s.Owner, at) {
			return a.table.MemberPointer(t.Owner, elem)
		}
		if elem != nil && (s.Owner == t.Owner || a.access.isDerived(s.Owner, t.Owner, at)) {
			return a.table.MemberPointer(s.Owner, elem)
		}
		return nil
	}
	s, t = s.Elem, t.Elem
	elem := a.combined(s, t)
	switch {
	case elem != nil:
		return a.table.Pointer(elem)
	case s.IsVoid() && !t.IsFunction() || a.access.isDerived(t, s, at):
		return a.table.Pointer(a.table.Qualified(s, t.Qualifiers))
	case t.IsVoid() && !s.IsFunction() || a.access.isDerived(s, t, at):
		return a.table.Pointer(a.table.Qualified(t, s.Qualifiers))
	}
	return nil
}

// combined returns the qualification-combined type of what two pointers point to, or nil ([conv.qual]).
func (a conversions) combined(s, t *model.Type) *model.Type {
	qualifiers := s.Qualifiers | t.Qualifiers
	switch {
	case s.Unqualified == t.Unqualified:
		return a.table.Qualified(s, qualifiers)
	case s.IsFunction() && a.types.withoutNoexcept(s) == a.types.withoutNoexcept(t):
		return a.types.withoutNoexcept(s)
	case !haveSameLevel(s, t) || s.Elem.IsFunction():
		return nil
	}
	elem := a.combined(s.Elem, t.Elem)
	switch {
	case elem == nil:
		return nil
	case s.IsArray():
		return a.table.Array(elem, min(s.Length, t.Length))
	case s.IsPointer():
		return a.table.Qualified(a.table.Pointer(elem), qualifiers|syntax.Const)
	}
	return a.table.Qualified(a.table.MemberPointer(s.Owner, elem), qualifiers|syntax.Const)
}
