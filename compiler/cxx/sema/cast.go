package sema

import (
	"strconv"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// casts checks explicit conversions ([expr.type.conv] to [expr.const.cast], [expr.cast]).
// Each kind of cast returns nil where it does not apply, so that a C-style one can try them in turn.
type casts struct{ *analyser }

func (a casts) expression(e *syntax.Expr, s site) *model.Expr {
	a.rules.noDefinition(&e.Type.Specifiers, "a cast")
	t := a.types.of(e.Type, s.scope)
	operand := a.exprs.operand(e.X, s.scope)
	if e.Kind == syntax.Cast && operand.Kind == model.BracedList {
		return a.compoundLiteral(t, operand, s)
	}
	var result *model.Expr
	name := ""
	switch e.Kind {
	case syntax.Cast:
		if a.warnings.applyIn(s.scope) {
			a.warnings.cast(t, s.at)
			a.warnings.pointerCast(operand, t, s.at)
		}
		return a.cStyle(t, operand, s)
	case syntax.StaticCast:
		name, result = "static_cast", a.static(t, operand, false, s)
	case syntax.ConstCast:
		name, result = "const_cast", a.constant(t, a.exprs.resolved(operand, s), s)
	case syntax.ReinterpretCast:
		name, result = "reinterpret_cast", a.reinterpret(t, a.exprs.resolved(operand, s), false, s)
	case syntax.DynamicCast:
		name, result = "dynamic_cast", a.dynamic(t, a.exprs.resolved(operand, s), s)
	}
	if result == nil {
		a.fail(s.at, "%s cannot convert '%s' to '%s'", name, operand, t)
	}
	if e.Kind == syntax.ReinterpretCast && a.warnings.applyIn(s.scope) {
		a.warnings.pointerCast(operand, t, s.at)
	}
	return a.finished(t, result)
}

// compoundLiteral is C's. As in g++, a constant array is static.
func (a casts) compoundLiteral(t *model.Type, list *model.Expr, s site) *model.Expr {
	e := a.inits.fromList(t, list, true, s)
	if !t.IsArray() || s.scope.Body != nil || a.unevaluated {
		return a.finished(t, e)
	}
	v := &model.Variable{Declaration: model.Declaration{At: s.at, Parent: a.unit.Global}, Type: e.Type, Init: e}
	const stem = "__compound_literal"
	v.Name = a.intern(stem + strconv.Itoa(int(a.scopes.number(numberingKey{name: a.intern(stem)}))))
	v.Storage, v.Static, v.Defined, v.Initializing = model.StaticStorage, true, true, model.Finished
	a.constants.initialize(v)
	push(a.analyser, &a.unit.Variables, v)
	return a.names.reference(v, s.at)
}

// anonymous keeps the result of an operation that did nothing from passing for the literal or name that it was.
func (a casts) anonymous(e *model.Expr) *model.Expr {
	if e.Is(model.NullConstant | model.Named) {
		e = a.exprs.clone(e)
		e.Flags &^= model.NullConstant | model.Named
	}
	return e
}

// finished gives the result of a cast to t its type and category.
func (a casts) finished(t *model.Type, e *model.Expr) *model.Expr {
	if !t.IsReference() {
		return a.anonymous(e)
	}
	referent, category := resultOf(t)
	if referent.IsArray() && referent.Length < 0 && e.Type.IsArray() && e.Kind == model.Materialize {
		referent = e.Type
	}
	return a.exprs.over(model.Retype, referent, category, e)
}

// functional is T(args) or T{args}.
func (a casts) functional(t *model.Type, init initializer, s site) *model.Expr {
	if t.Undeduced {
		t = a.inits.deduce(t, nil, init, s)
	}
	switch {
	case init.form == directInit && len(init.args) == 1 && init.args[0].Kind != model.BracedList:
		return a.cStyle(t, init.args[0], s)
	case t.IsVoid() && (len(init.args) == 0 || init.isList() && len(init.args[0].List) == 0):
		return a.exprs.nothing(s.at)
	}
	return a.finished(t, a.inits.initialize(t, init, s))
}

func (a casts) cStyle(t *model.Type, e *model.Expr, s site) *model.Expr {
	var result *model.Expr
	if e.Type != a.common.unknown && t.Elem != nil {
		result = a.constant(t, e, s)
	}
	if result == nil {
		result = a.static(t, e, true, s)
	}
	if result == nil && t.Kind == model.VectorType && e.Type.IsClass() {
		// Intrinsics that are macros cast their operands, which may be wrappers of vectors.
		isVector := func(t *model.Type) bool { return t.Kind == model.VectorType }
		e = a.conversions.contextually(e, isVector, "a vector", s)
	}
	if result == nil {
		result = a.reinterpret(t, a.exprs.resolved(e, s), true, s)
	}
	if result == nil {
		a.fail(s.at, "'%s' cannot be cast to '%s'", e, t)
	}
	return a.finished(t, result)
}

// castsAwayConst is [expr.const.cast]/7, for what two pointers point to.
func castsAwayConst(from, to *model.Type) bool {
	isLevel := func(t *model.Type) bool { return t.IsPointer() || t.Kind == model.MemberPointerType }
	constSoFar := true
	for {
		if from.IsFunction() || to.IsFunction() {
			return false
		}
		if from.Qualifiers&^to.Qualifiers != 0 || from.Qualifiers != to.Qualifiers && !constSoFar {
			return true
		}
		constSoFar = constSoFar && to.IsConst()
		from, to = from.Innermost(), to.Innermost()
		if !isLevel(from) || !isLevel(to) {
			return false
		}
		from, to = from.Elem, to.Elem
	}
}

func (a casts) constant(t *model.Type, e *model.Expr, s site) *model.Expr {
	if t.IsReference() {
		fits := e.Category == model.LValue || t.Kind == model.RValueReference && (e.IsGLValue() || e.Type.IsClass())
		if !fits || !areSimilar(t.Elem, e.Type) || t.Elem.IsFunction() || bitFieldOf(e) != nil {
			return nil
		}
		return a.exprs.materialize(e, s)
	}
	isPointer := t.IsPointer() || t.Kind == model.MemberPointerType
	if !isPointer || t.Elem.IsFunction() || !areSimilar(t, a.types.decay(e.Type)) {
		return nil
	}
	return a.exprs.convert(a.exprs.value(e), t)
}

// static is [expr.static.cast]. A C-style cast may also drop qualifiers, and use a base that is not accessible.
func (a casts) static(t *model.Type, e *model.Expr, cStyle bool, s site) *model.Expr {
	from := a.types.decay(e.Type)
	switch {
	case t.IsVoid():
		return a.exprs.discard(e, s.scope)
	case t.IsClass() || t.IsArray():
		return a.inits.direct(t, []*model.Expr{e}, s)
	case t.IsReference():
		return a.staticReference(t, e, cStyle, s)
	case (t.IsArithmetic() || t.Kind == model.EnumType) && (from.IsArithmetic() || from.Kind == model.EnumType):
		a.types.requireComplete(t, s.at)
		return a.exprs.convert(a.exprs.value(e), t)
	case t.IsPointer() && from.IsPointer():
		converted := a.staticPointer(t, a.exprs.value(e), cStyle, s)
		if converted != nil {
			return converted
		}
	case t.Kind == model.MemberPointerType && (from.Kind == t.Kind || e.Kind == model.Overloads):
		return a.staticMember(t, e, cStyle, s)
	case t.IsArithmetic() && from.Kind == model.ComplexType:
		return a.exprs.convert(a.exprs.value(e), t)
	}
	if a.conversions.implicit(e, t, explicitToo, s).kind != noConversion {
		return a.inits.scalar(t, e, explicitToo, s)
	}
	if cStyle && from.IsClass() && t.IsPointer() {
		widest := a.table.Pointer(a.table.Qualified(t.Elem, syntax.Const|syntax.Volatile))
		if a.conversions.implicit(e, widest, explicitToo, s).kind != noConversion {
			return a.exprs.convert(a.inits.scalar(widest, e, explicitToo, s), t)
		}
	}
	return nil
}

// toDerived is the inverse of the conversion to a base, for a pointer or a glvalue.
func (a casts) toDerived(e *model.Expr, t *model.Type, cStyle bool, s site) *model.Expr {
	derived := classEnd(t)
	a.types.requireComplete(derived, s.at)
	path := a.access.path(s, derived.Class, classEnd(e.Type).Class, !cStyle)
	if path[0].Virtual {
		a.fail(s.at, "'%s' is a virtual base, and cannot be cast to '%s'", path[0].Class, derived)
	}
	result := a.exprs.over(model.ToDerived, t, e.Category, e)
	result.Rare = &model.Rare{Path: path}
	if e.Kind == model.This || e.Kind == model.AddressOf {
		result.Flags = model.NonNull
	}
	return result
}

func (a casts) staticReference(t *model.Type, e *model.Expr, cStyle bool, s site) *model.Expr {
	referent := t.Elem
	keeps := cStyle || e.Type.Qualifiers&^referent.Qualifiers == 0
	categoryFits := e.Category == model.LValue || bindsTemporaries(t)
	related, compatible := a.conversions.relation(referent, e.Type, s.at)
	switch {
	case (compatible || related && cStyle) && categoryFits && bitFieldOf(e) == nil:
		e = a.exprs.materialize(e, s)
		if referent.IsClass() {
			return a.names.asBase(e, referent.Class, s, !cStyle)
		}
		return e
	case related && bitFieldOf(e) != nil && bindsTemporaries(t):
		return a.inits.bind(t, a.exprs.value(e), 0, s)
	case !related && keeps && (e.Category == model.LValue || t.Kind == model.RValueReference) &&
		a.access.isDerived(referent, e.Type, s.at):
		return a.toDerived(a.exprs.materialize(e, s), referent, cStyle, s)
	case a.conversions.implicit(e, t, explicitToo, s).kind != noConversion:
		return a.inits.bind(t, e, explicitToo, s)
	}
	return nil
}

func (a casts) staticPointer(t *model.Type, e *model.Expr, cStyle bool, s site) *model.Expr {
	from, to := e.Type.Elem, t.Elem
	switch {
	case !cStyle && from.Qualifiers&^to.Qualifiers != 0:
		return nil
	case from.IsVoid() && !to.IsFunction() || to.IsVoid() && !from.IsFunction():
		return a.exprs.convert(e, t)
	case a.access.isDerived(from, to, s.at):
		return a.exprs.convert(a.exprs.toBase(e, a.access.path(s, from.Class, to.Class, !cStyle)), t)
	case a.access.isDerived(to, from, s.at):
		return a.toDerived(e, t.Unqualified, cStyle, s)
	}
	return nil
}

func (a casts) staticMember(t *model.Type, e *model.Expr, cStyle bool, s site) *model.Expr {
	if e.Kind == model.Overloads {
		f := a.overloads.forTarget(e, t, s)
		if f == nil {
			return nil
		}
		e = a.overloads.chosen(f, e, s)
	}
	e = a.exprs.value(e)
	from := e.Type
	t = t.Unqualified
	switch {
	case !a.conversions.qualifies(from.Elem, t.Elem) && (!cStyle || from.Elem.Unqualified != t.Elem.Unqualified):
		return nil
	case from.Owner == t.Owner:
		return a.exprs.convert(e, t)
	case a.access.isDerived(t.Owner, from.Owner, s.at):
		return a.conversions.moveMember(e, t, a.access.path(s, t.Owner.Class, from.Owner.Class, !cStyle), false)
	case a.access.isDerived(from.Owner, t.Owner, s.at):
		return a.conversions.moveMember(e, t, a.access.path(s, from.Owner.Class, t.Owner.Class, !cStyle), true)
	}
	return nil
}

// reinterpret is [expr.reinterpret.cast].
func (a casts) reinterpret(t *model.Type, e *model.Expr, cStyle bool, s site) *model.Expr {
	if t.IsReference() {
		if !e.IsGLValue() || bitFieldOf(e) != nil || !cStyle && castsAwayConst(e.Type, t.Elem) {
			return nil
		}
		return e
	}
	if e.Type.IsClass() || e.Type.IsVoid() || !t.IsScalar() {
		return nil
	}
	e = a.exprs.value(e)
	from := e.Type
	t = t.Unqualified
	possible := false
	switch {
	case from == t:
		possible = !t.IsFloating()
	case from.Kind == model.VectorType || t.Kind == model.VectorType:
		isBits := func(t *model.Type) bool { return t.Kind == model.VectorType || t.IsIntegralOrEnum() }
		if isBits(from) && isBits(t) && a.abi.Size(from) == a.abi.Size(t) {
			return a.exprs.over(model.BitCast, t, model.PRValue, e)
		}
	case t.IsIntegral():
		possible = from.IsPointer() || from.Is(syntax.NullptrT)
		if possible && a.abi.Size(t) < a.abi.Size(from) {
			a.permit(s.at, "'%s' is too small for '%s'", t, from)
		}
	case t.IsPointer() && from.IsIntegralOrEnum():
		possible = true
	case t.IsPointer() && from.IsPointer(),
		t.Kind == model.MemberPointerType && from.Kind == t.Kind && from.Elem.IsFunction() == t.Elem.IsFunction():
		possible = cStyle || !castsAwayConst(from.Elem, t.Elem)
	}
	if !possible {
		return nil
	}
	return a.exprs.convert(e, t)
}

// dynamic is [expr.dynamic.cast].
func (a casts) dynamic(t *model.Type, e *model.Expr, s site) *model.Expr {
	from := e.Type
	switch {
	case t.IsPointer() && a.types.decay(from).IsPointer():
		e = a.exprs.value(e)
		from = e.Type.Elem
	case t.Kind == model.RValueReference || t.Kind == model.LValueReference && e.Category == model.LValue:
		e = a.exprs.materialize(e, s)
	default:
		return nil
	}
	to := t.Elem
	if !from.IsClass() || !to.IsClass() && (!to.IsVoid() || !t.IsPointer()) || from.Qualifiers&^to.Qualifiers != 0 {
		return nil
	}
	a.types.requireComplete(from, s.at)
	if from.Class == to.Class || a.access.isDerived(from, to, s.at) {
		return a.static(t, e, false, s)
	}
	if to.IsClass() {
		a.types.requireComplete(to, s.at)
	}
	switch {
	case !from.Class.Polymorphic:
		a.fail(s.at, "dynamic_cast needs a polymorphic class, and '%s' is none", from)
	case !a.options.RTTI && to.IsClass():
		a.fail(s.at, "this dynamic_cast cannot be used with -fno-rtti")
	}
	result, category := resultOf(t)
	return a.exprs.over(model.DynamicCast, result, category, e)
}
