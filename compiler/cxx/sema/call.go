package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// calls checks function calls ([expr.call]).
type calls struct{ *analyser }

func (a calls) expression(e *syntax.Expr, s site) *model.Expr {
	callee := e.X
	switch {
	case callee.Kind == syntax.ID && callee.Name.Kind != syntax.Destructor:
		return a.named(e, s)
	case callee.Kind == syntax.ID:
		return a.destructor(a.names.self(s), callee.Name, e, s)
	case callee.Kind == syntax.Member && callee.Name.Kind == syntax.Destructor:
		object := a.object(a.exprs.of(callee.X, s.scope), callee.Op == syntax.OpArrow, s)
		return a.destructor(object, callee.Name, e, s)
	case callee.Kind == syntax.Member:
		s.at = callee.Name.At
	}
	function := a.exprs.unresolved(callee, s.scope)
	return a.call(function, a.exprs.list(e.List, s.scope), s)
}

// named is for a call whose callee is a name, which may be a type's or a builtin's.
func (a calls) named(e *syntax.Expr, s site) *model.Expr {
	name := e.X.Name
	s.at = name.At
	result, owner := a.lookups.name(name, s.scope, anything)
	if result.entity != nil && !isFunctions(result.entity) {
		t := a.types.ifType(result, owner, name, s.scope)
		if t != nil {
			return a.casts.functional(t, initializer{directInit, a.exprs.list(e.List, s.scope)}, s)
		}
	}
	if result.entity == nil && owner.typ == nil && a.builtins.exists(name.Key) {
		return a.builtins.call(name.Key, e, s)
	}
	if name.Qualifier != nil || !allowsLookupByArguments(result, s.scope) {
		function := a.names.fromLookup(result, owner, name, s.scope)
		return a.call(function, a.exprs.list(e.List, s.scope), s)
	}
	set := a.names.setOf(result, name, s.scope)
	args := a.exprs.list(e.List, s.scope)
	set.Members = a.lookups.byArguments(s, name.Key, args, set.Members)
	if len(set.Members) == 0 && s.scope.Templated && (a.options.Permissive || a.inSystemHeader(s.at)) && !a.soft {
		set.Members = a.lookups.unqualified(s.scope, query{name.Key, everywhere, anything}).members
	}
	if len(set.Members) == 0 || !isFunctions(set.Members[0].Entity) {
		a.lookups.failUndeclared(name, owner, "function")
	}
	return a.overloaded(set, nil, false, args, s)
}

// allowsLookupByArguments is [basic.lookup.argdep]/1.
func allowsLookupByArguments(result found, scope *model.Scope) bool {
	if result.entity == nil {
		return true
	}
	f, isFunction := result.entity.(*model.Function)
	declaredInBlock := isFunction && f.Hidden && scope.Body != nil
	return result.class == nil && isFunctions(result.entity) && !declaredInBlock
}

// unqualified calls a function that only argument-dependent lookup finds.
func (a calls) unqualified(name token.Name, args []*model.Expr, s site) *model.Expr {
	set := &model.OverloadSet{Name: name, Members: a.lookups.byArguments(s, name, args, nil)}
	return a.overloaded(set, nil, false, args, s)
}

// member calls a member function by its name.
func (a calls) member(object *model.Expr, name token.Name, args []*model.Expr, s site) *model.Expr {
	function := a.names.member(a.object(object, false, s), &syntax.Name{Key: name, At: s.at}, s.scope)
	return a.call(function, args, s)
}

// object returns the glvalue before a dot, or the one that an arrow leads to ([over.ref]).
func (a calls) object(e *model.Expr, arrow bool, s site) *model.Expr {
	if !arrow {
		if e.Type.IsVoid() {
			return e
		}
		return a.exprs.materialize(e, s)
	}
	var seen []*model.Type
	for e.Type.IsClass() {
		if slices.Contains(seen, e.Type) || len(seen) > a.options.TemplateDepth {
			a.fail(s.at, "the operator-> of '%s' never gives a pointer", e.Type)
		}
		seen = append(seen, e.Type)
		e = a.member(e, a.keys.Operators[syntax.OpArrow], nil, s)
	}
	e = a.exprs.value(e)
	if !e.Type.IsPointer() {
		a.fail(s.at, "'->' needs a pointer, and this has type '%s'", e.Type)
	}
	return a.exprs.dereference(e)
}

// call applies any callee to its arguments.
func (a calls) call(callee *model.Expr, args []*model.Expr, s site) *model.Expr {
	switch {
	case callee.Kind == model.Overloads:
		return a.overloaded(callee.Set, callee.X, callee.Is(model.Qualified), args, s)
	case callee.Kind == model.BoundMember:
		e := a.indirect(model.CallByPointer, callee.Y.Type.Elem.Signature, args, s)
		e.X, e.Y = callee.X, callee.Y
		return e
	case callee.Type.IsClass():
		return a.functionObject(callee, args, s)
	}
	pointer := a.exprs.value(callee)
	if !pointer.Type.IsPointer() || !pointer.Type.Elem.IsFunction() {
		a.fail(s.at, "'%s' cannot be called", callee.Type)
	}
	e := a.indirect(model.CallIndirect, pointer.Type.Elem.Signature, args, s)
	e.X = pointer
	return e
}

func (a calls) indirect(kind model.ExprKind, signature *model.Signature, args []*model.Expr, s site) *model.Expr {
	if len(args) < len(signature.Params) || len(args) > len(signature.Params) && !signature.Variadic {
		a.fail(s.at, "this call has %d arguments, but the function takes %d", len(args), len(signature.Params))
	}
	t, category := resultOf(signature.Result)
	e := a.exprs.new(kind, t, category, s.at)
	e.List = a.arguments(nil, signature, args, s)
	return e
}

// overloaded chooses among functions, and calls the best. object is nil unless one is written.
func (a calls) overloaded(
	set *model.OverloadSet, object *model.Expr, qualified bool, args []*model.Expr, s site,
) *model.Expr {
	r := a.overloads.start(s, args)
	r.set, r.class = set, set.Found
	forRanking := object
	if set.Implicit {
		forRanking = a.exprs.declval(a.table.LValueRef(s.scope.This), s.at)
	}
	r.addAll(set.Members, forRanking)
	best := r.choose()
	if best == nil {
		r.fail("no function '%s' takes the arguments (%s)", set.Name, args)
	}
	f := best.function
	switch {
	case !f.Is(model.Method | model.ExplicitObject):
	case set.Implicit:
		object = a.names.self(s)
	case object == nil:
		a.failAbout(f, s.at, "'%s' is not static, and needs an object", f)
	}
	return a.chosen(best, set, object, qualified, args, s)
}

// chosen calls the winner of overload resolution, which set has found.
func (a calls) chosen(
	best *candidate, set *model.OverloadSet, object *model.Expr, qualified bool, args []*model.Expr, s site,
) *model.Expr {
	f := best.function
	if set != nil && set.Found != nil {
		var on *model.Class
		if f.Is(model.Method) {
			on = object.Type.Class
		}
		a.access.check(s, f, best.access, set.Found, set.Naming, on)
	}
	if f.Is(model.ExplicitObject) {
		return a.direct(f, nil, append([]*model.Expr{object}, args...), s)
	}
	if !f.Is(model.Method) {
		e := a.direct(f, nil, args, s)
		if object != nil {
			return a.names.after(object, e, s.scope)
		}
		return e
	}
	object = a.exprs.materialize(object, s)
	exact := isCompleteObject(object) && object.Type.Class == f.Owner()
	final := f.Is(model.Final) || f.Owner().Final
	e := a.direct(f, a.names.toOwner(object, set.Naming, set.Found, f.Owner(), s), args, s)
	if e.Kind == model.Call && !qualified && !final && !exact && a.isVirtual(f, s.at) {
		e.Flags |= model.Dispatch
	}
	return e
}

// isVirtual completes a class, since that is when its overriders are found.
func (a calls) isVirtual(f *model.Function, at syntax.Index) bool {
	if !a.unevaluated || len(f.Owner().Bases) > 0 {
		a.classes.complete(f.Owner(), at)
	}
	return f.Is(model.Virtual)
}

// isCompleteObject reports whether a glvalue's dynamic type is surely its static one.
func isCompleteObject(e *model.Expr) bool {
	switch e.Kind {
	case model.VariableRef:
		return !e.Variable.Type.IsReference()
	case model.Member:
		return !e.Field.Type.IsReference()
	}
	return e.Kind == model.Materialize
}

// direct calls a function, on a glvalue of its own class if it is a method.
func (a calls) direct(f *model.Function, object *model.Expr, args []*model.Expr, s site) *model.Expr {
	a.functions.use(f, s.at)
	list := a.arguments(f, f.Signature(), args, s)
	t, category := resultOf(f.Signature().Result)
	if f.Is(model.Trivial) && f.Op == syntax.OpAssign {
		return a.exprs.pair(model.Assign, t, model.LValue, object, list[0])
	}
	if f.Is(model.Main) {
		a.tolerate(s.at, "main cannot be called")
	}
	e := a.exprs.new(model.Call, t, category, s.at)
	e.Function, e.X, e.List = f, object, list
	return a.immediate(e, s)
}

// immediate replaces a call of a consteval function with its value ([expr.const]).
func (a calls) immediate(e *model.Expr, s site) *model.Expr {
	if !e.Function.Is(model.Consteval) || a.unevaluated || isImmediateContext(s.scope) {
		return e
	}
	value := a.constants.require(e)
	if e.Type.IsVoid() {
		return a.exprs.nothing(e.At)
	}
	result := a.exprs.constant(value, e.Type, e.At)
	result.Category = e.Category
	return result
}

func isImmediateContext(scope *model.Scope) bool {
	return scope.Immediate || scope.Body != nil && scope.Body.Function.Is(model.Consteval)
}

// arguments initialises a call's parameters. f is nil if the function is not known.
func (a calls) arguments(f *model.Function, signature *model.Signature, args []*model.Expr, s site) []*model.Expr {
	n := max(len(args), len(signature.Params))
	if n == 0 {
		return nil
	}
	list := make([]*model.Expr, n)
	for i := range list {
		switch {
		case i >= len(signature.Params):
			list[i] = a.forEllipsis(args[i], s)
			continue
		case i >= len(args):
			list[i] = a.functions.defaultArgument(f, i, s)
		default:
			list[i] = a.inits.copy(signature.Params[i], args[i], site{s.scope, args[i].At})
		}
		if signature.Params[i].IsClass() {
			a.specials.requireDestructor(signature.Params[i], s)
		}
	}
	return list
}

// forEllipsis applies the default argument promotions ([expr.call]).
func (a calls) forEllipsis(e *model.Expr, s site) *model.Expr {
	e = a.exprs.value(a.exprs.resolved(e, s))
	t := e.Type
	switch {
	case t.IsVoid():
		a.fail(e.At, "an argument cannot have the type 'void'")
	case t.IsClass() && a.unevaluated:
		return e
	case t.IsClass():
		a.specials.requireDestructor(t, s)
		return a.inits.copy(t.Unqualified, e, s)
	case t.Is(syntax.Float):
		return a.exprs.convert(e, a.common.double)
	case t.Is(syntax.NullptrT):
		return a.exprs.convert(e, a.common.voidPointer)
	case t.Kind == model.EnumType && t.Enum.Scoped:
		e = a.exprs.convert(e, t.Enum.Underlying)
	}
	return a.conversions.promote(e)
}

// functionObject is [over.call.object].
func (a calls) functionObject(object *model.Expr, args []*model.Expr, s site) *model.Expr {
	c := object.Type.Class
	a.types.requireComplete(c.Type, s.at)
	set := a.operators.members(c, syntax.OpCall, s)
	r := a.overloads.start(s, args)
	r.class = set.Found
	r.addAll(set.Members, object)
	if c.Closure == nil || len(r.viable) == 0 {
		for _, conversion := range a.conversions.functionsOf(c, s.at) {
			r.addSurrogate(conversion, object)
		}
	}
	best := r.choose()
	switch {
	case best == nil:
		r.fail("'%s' cannot be called with the arguments (%s)", object.Type, args)
	case best.surrogate != nil:
		return a.call(a.conversions.through(best, object, s), args, s)
	}
	return a.chosen(best, &set, object, false, args, s)
}

// destructor is an explicit call of one, or of a pseudo-destructor ([expr.prim.id.dtor]).
func (a calls) destructor(object *model.Expr, name *syntax.Name, call *syntax.Expr, s site) *model.Expr {
	t := a.destroyedType(object.Type.Unqualified, name, s.scope)
	if len(a.exprs.list(call.List, s.scope)) > 0 {
		a.fail(s.at, "a destructor takes no arguments")
	}
	if name.Qualifier != nil && a.access.isDerived(object.Type, t, s.at) {
		object = a.names.asBase(object, t.Class, s, true)
	}
	if t != object.Type.Unqualified || !t.IsClass() && !t.IsScalar() {
		a.fail(name.At, "the object has type '%s', and this names the destructor of '%s'", object.Type, t)
	}
	if !t.IsClass() {
		return a.exprs.over(model.Convert, a.common.void, model.PRValue, object)
	}
	a.types.requireComplete(t, s.at)
	f := a.specials.usableDestructor(t.Class, s, name.Qualifier != nil)
	if f == nil {
		return a.exprs.discard(object, s.scope)
	}
	e := a.exprs.over(model.Call, a.common.void, model.PRValue, object)
	e.Function, e.At = f, s.at
	if name.Qualifier == nil && f.Is(model.Virtual) && !t.Class.Final {
		e.Flags = model.Dispatch
	}
	return e
}

// destroyedType resolves the name after ~, which may be found in the object's class or around the call.
func (a calls) destroyedType(object *model.Type, name *syntax.Name, scope *model.Scope) (t *model.Type) {
	target := name.Target
	owner := qualifier{typ: object}
	if object.IsClass() {
		a.types.requireComplete(object, name.At)
	}
	if name.Qualifier != nil && object.IsClass() {
		owner = a.names.memberQualifier(object.Class, name.Qualifier, scope)
	} else if name.Qualifier != nil {
		owner = a.lookups.qualifier(name.Qualifier, scope)
	}
	if target.Kind == syntax.Identifier && (owner.namespace != nil || owner.typ.IsClass()) {
		result := a.lookups.within(owner, query{target.Key, target.At, typesOnly})
		t = a.types.ifType(result, owner, target, scope)
	}
	if t == nil && name.Qualifier != nil && name.Qualifier.Key == target.Key && owner.typ != nil {
		t = owner.typ
	}
	if t == nil {
		return a.types.named(target, scope).Unqualified
	}
	if t.Unqualified != object && name.Qualifier == nil {
		a.attempt(func() { t = a.types.named(target, scope) })
	}
	return t.Unqualified
}
