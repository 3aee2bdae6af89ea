package sema

import (
	"slices"
	"strings"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// traits answers the builtins with which the library asks about types ([meta]).
type traits struct{ *analyser }

// value returns that of a TraitExpr.
func (a traits) value(e *syntax.Expr, s site) *model.Expr {
	name := strings.TrimPrefix(a.text(e.Name.Key), "__")
	switch name {
	case "builtin_va_arg", "builtin_bit_cast", "builtin_convertvector", "builtin_gob_lanes", "integer_pack":
		return a.builtins.special(e, s)
	}
	var buffer [4]*model.Type
	operands := buffer[:0]
	for _, arg := range e.Args {
		if arg.Expansion == nil {
			operands = append(operands, a.types.of(arg.Type, s.scope))
			continue
		}
		for _, w := range a.templates.expanded(&arg, s.scope) {
			operands = append(operands, a.typeIn(w))
		}
	}
	// [meta.unary.prop]: access is checked as if in a context unrelated to any of the types.
	s = site{a.unit.Global.Scope, e.At}
	var holds, known bool
	switch {
	case len(operands) == 0:
	case strings.HasSuffix(name, "constructible") || strings.HasSuffix(name, "invocable"):
		holds, known = a.canDo(name, operands[0], operands[1:], s), true
	case len(operands) == 1 && name == "array_rank":
		return a.exprs.integer(rankOf(operands[0]), a.common.size, e.At)
	case len(operands) == 1:
		holds, known = a.unary(name, operands[0], s)
	case len(operands) == 2:
		holds, known = a.binary(name, operands[0], operands[1], s)
	}
	if !known {
		a.fail(e.At, "'%s' cannot take %d types", e.Name, len(operands))
	}
	return a.exprs.boolean(holds, e.At)
}

func (a traits) typeIn(w model.WrittenArg) *model.Type {
	if w.Arg == nil || w.Arg.Kind != model.TypeArg {
		a.fail(w.At, "this must be a type")
	}
	return w.Arg.Type
}

func rankOf(t *model.Type) (rank int64) {
	for ; t.IsArray(); t = t.Elem {
		rank++
	}
	return rank
}

// requireKnown fails for a class, or an array of them, that is incomplete.
func (a traits) requireKnown(t *model.Type, s site) {
	if t.Innermost().IsClass() {
		a.types.requireComplete(t.Innermost(), s.at)
	}
}

// typeCategory answers the traits that never need a complete type ([meta.unary.cat], [meta.unary.comp]).
func typeCategory(name string, t *model.Type) (holds, known bool) {
	switch name {
	case "is_array":
		return t.IsArray() && t.Length != 0, true
	case "is_bounded_array":
		return t.IsArray() && t.Length > 0, true
	case "is_unbounded_array":
		return t.IsArray() && t.Length == model.UnknownLength, true
	case "is_class":
		return t.IsClass() && !t.Class.IsUnion(), true
	case "is_union":
		return t.IsClass() && t.Class.IsUnion(), true
	case "is_enum":
		return t.Kind == model.EnumType, true
	case "is_scoped_enum":
		return t.Kind == model.EnumType && t.Enum.Scoped, true
	case "is_const":
		return t.IsConst(), true
	case "is_volatile":
		return t.IsVolatile(), true
	case "is_function":
		return t.IsFunction(), true
	case "is_member_pointer":
		return t.Kind == model.MemberPointerType, true
	case "is_member_function_pointer":
		return t.IsMemberFunctionPointer(), true
	case "is_member_object_pointer":
		return t.Kind == model.MemberPointerType && !t.Elem.IsFunction(), true
	case "is_object":
		return !t.IsVoid() && !t.IsFunction() && !t.IsReference(), true
	case "is_pointer":
		return t.IsPointer(), true
	case "is_reference":
		return t.IsReference(), true
	}
	return false, false
}

func (a traits) unary(name string, t *model.Type, s site) (holds, known bool) {
	holds, known = typeCategory(name, t)
	if known {
		return holds, true
	}
	switch name {
	case "is_abstract", "is_empty", "is_final", "is_polymorphic", "has_virtual_destructor":
		if !t.IsClass() || t.Class.IsUnion() && name != "is_final" {
			return false, true
		}
		a.requireKnown(t, s)
		return a.classProperty(name, t.Class), true
	case "is_aggregate":
		if !t.IsClass() {
			return t.IsArray() || t.Kind == model.VectorType, true
		}
	}
	a.requireKnown(t, s)
	switch name {
	case "is_aggregate":
		return a.fact(t.Class, aggregateClass), true
	case "is_trivially_copyable":
		return a.has(t, triviallyCopyable), true
	case "is_trivial":
		return a.has(t, triviallyCopyable) && a.has(t, triviallyMade), true
	case "is_standard_layout":
		return a.has(t, standardLayout), true
	case "is_pod":
		if a.std < 2011 {
			return a.has(t, layoutPOD), true
		}
		return a.has(t, standardLayout) && a.has(t, triviallyCopyable) && a.has(t, triviallyMade), true
	case "is_literal_type":
		return t.IsReference() || t.IsVoid() || a.has(t, literalClass), true
	case "has_unique_object_representations":
		return a.hasUniqueRepresentations(t), true
	case "has_trivial_destructor":
		return t.IsReference() || a.has(t, triviallyDestroyed), true
	case "has_trivial_constructor":
		return a.has(t, triviallyMade), true
	case "is_destructible", "is_nothrow_destructible", "is_trivially_destructible":
		return a.isDestructible(name, t, s), true
	case "builtin_is_implicit_lifetime":
		return a.isImplicitLifetime(t), true
	}
	return a.oldProperty(name, t.Innermost())
}

func (a traits) isDestructible(name string, t *model.Type, s site) bool {
	switch {
	case t.IsVoid() || t.IsFunction() || t.IsArray() && t.Length == model.UnknownLength:
		return false
	case !t.Innermost().IsClass():
		return true
	case !a.succeeds(func() { a.specials.requireDestructor(t, s) }):
		return false
	case name == "is_nothrow_destructible":
		return a.has(t, plainlyDestroyed) || a.functions.cannotThrow(a.specials.destructor(t.Innermost().Class))
	}
	return name == "is_destructible" || a.has(t, triviallyDestroyed)
}

func (a traits) classProperty(name string, c *model.Class) bool {
	switch name {
	case "is_abstract":
		return c.Abstract
	case "is_empty":
		return a.abi.IsEmpty(c)
	case "is_final":
		return c.Final
	case "is_polymorphic":
		return c.Polymorphic
	}
	return c.Polymorphic && a.specials.destructor(c).Is(model.Virtual)
}

// oldProperty answers the traits of TR1, which ask about special members and not about expressions.
func (a traits) oldProperty(name string, t *model.Type) (holds, known bool) {
	var kind model.SpecialKind
	switch name {
	case "has_nothrow_constructor":
		kind = model.DefaultConstructor
	case "has_trivial_copy", "has_nothrow_copy":
		kind = model.CopyConstructor
	case "has_trivial_assign", "has_nothrow_assign":
		kind = model.CopyAssignment
	default:
		return false, false
	}
	switch {
	case kind == model.CopyAssignment && t.IsConst():
		return false, true
	case !t.IsClass():
		return t.IsScalar() || t.IsReference() && kind == model.CopyConstructor, true
	case a.isTrivialMember(t.Class, kind):
		return true, true
	}
	members := a.eligible(t.Class, kind)
	throws := func(f *model.Function) bool { return !a.functions.cannotThrow(f) }
	return strings.Contains(name, "nothrow") && len(members) > 0 && !slices.ContainsFunc(members, throws), true
}

// isTrivialMember reports whether a special member is trivial, or would be if it were not deleted.
func (a traits) isTrivialMember(c *model.Class, kind model.SpecialKind) bool {
	if kind == model.DefaultConstructor {
		return a.fact(c, triviallyMade)
	}
	return !c.IsDynamic() && !a.provides(c, kind) &&
		!slices.ContainsFunc(subobjects(c, false), func(p subobject) bool {
			return p.typ.Innermost().IsClass() && !a.isTrivialMember(p.typ.Innermost().Class, kind)
		})
}

// isImplicitLifetime is [class.prop]/9.
func (a traits) isImplicitLifetime(t *model.Type) bool {
	if !t.IsClass() {
		return t.IsScalar() || t.IsArray()
	}
	c := t.Class
	destructor := a.specials.destructor(c)
	if a.fact(c, aggregateClass) && !isUserProvided(destructor) {
		return true
	}
	for kind := model.DefaultConstructor; kind <= model.MoveConstructor; kind++ {
		for _, f := range a.eligible(c, kind) {
			if f.Is(model.Defaulted) {
				a.specials.examine(f)
			}
			if f.Is(model.Trivial) {
				return destructor.Is(model.Trivial)
			}
		}
	}
	return false
}

func (a traits) binary(name string, x, y *model.Type, s site) (holds, known bool) {
	switch name {
	case "is_same", "is_same_as":
		return x == y, true
	case "is_base_of", "builtin_is_virtual_base_of", "is_pointer_interconvertible_base_of":
		return x.IsClass() && y.IsClass() && !x.Class.IsUnion() && !y.Class.IsUnion() &&
			a.isBase(name, x.Class, y.Class, s), true
	case "is_layout_compatible":
		a.requireKnown(x, s)
		a.requireKnown(y, s)
		return a.areLayoutCompatible(x, y), true
	case "is_assignable", "is_trivially_assignable", "is_nothrow_assignable", "is_convertible",
		"is_nothrow_convertible", "reference_constructs_from_temporary", "reference_converts_from_temporary":
		return a.canDo(name, x, []*model.Type{y}, s), true
	}
	return false, false
}

func (a traits) isBase(name string, base, derived *model.Class, s site) bool {
	if base == derived {
		return name != "builtin_is_virtual_base_of"
	}
	if !a.classes.open(derived, s.at) || derived.Visible != 0 && !derived.System {
		a.classes.failIncomplete(derived.Type, s.at)
	}
	switch name {
	case "builtin_is_virtual_base_of":
		return slices.ContainsFunc(derived.VirtualBases, func(b *model.Base) bool { return b.Class == base })
	case "is_pointer_interconvertible_base_of":
		return derivesFrom(derived, base) && a.fact(derived, standardLayout)
	}
	return derivesFrom(derived, base)
}

// canDo answers a trait that asks whether an expression is valid, and perhaps whether it is trivial or cannot throw.
func (a traits) canDo(name string, t *model.Type, others []*model.Type, s site) (holds bool) {
	if strings.HasSuffix(name, "convertible") && others[0].IsVoid() {
		return t.IsVoid()
	}
	if t.IsVoid() || slices.ContainsFunc(others, func(other *model.Type) bool { return !isReferenceable(other) }) {
		return false
	}
	if strings.HasSuffix(name, "constructible") || strings.HasSuffix(name, "assignable") {
		a.requireKnown(t, s)
	}
	a.succeeds(func() {
		a.ranking = false
		e := a.trial(name, t, others, s)
		switch {
		case e == nil:
		case strings.HasPrefix(name, "is_trivially_"):
			holds = !anyPart(e, a.isNonTrivial)
		case strings.HasPrefix(name, "is_nothrow_"):
			holds = !a.canThrow(e)
		case strings.HasPrefix(name, "reference_"):
			holds = bindsTemporary(e)
		default:
			holds = true
		}
	})
	return holds
}

// trial makes the expression that a trait asks about, with the destruction of what it makes. It fails or returns
// nil if there is none.
func (a traits) trial(name string, t *model.Type, others []*model.Type, s site) *model.Expr {
	args := make([]*model.Expr, len(others))
	for i, other := range others {
		args[i] = a.declval(other, s)
	}
	var e *model.Expr
	switch {
	case strings.HasSuffix(name, "assignable"):
		e = a.operators.binary(syntax.OpAssign, a.declval(t, s), args[0], s)
	case strings.HasSuffix(name, "invocable"):
		e = a.invoke(a.declval(t, s), args, s)
	case strings.HasSuffix(name, "convertible"):
		to := others[0]
		if to.IsArray() || to.IsFunction() {
			return nil
		}
		a.types.requireObject(a.objectOf(to), s.at)
		e = a.inits.copy(to, a.declval(t, s), s)
	case strings.HasSuffix(name, "from_temporary"):
		return a.bindTrial(name, t, others[0], args[0], s)
	case t.IsReference() && len(args) != 1:
		return nil
	default:
		a.types.requireObject(a.objectOf(t), s.at)
		e = a.inits.direct(t, args, s)
	}
	if e.IsGLValue() || !e.Type.Innermost().IsClass() {
		return e
	}
	return a.exprs.materialize(e, s)
}

// objectOf returns the type that must be complete for a variable of type t to be defined.
func (a traits) objectOf(t *model.Type) *model.Type {
	if t.IsReference() {
		return a.common.voidPointer
	}
	return t
}

func (a traits) declval(t *model.Type, s site) *model.Expr {
	return a.exprs.declval(a.types.referenceTo(t, true, s.at), s.at)
}

// bindTrial binds a reference to VAL<from>, which is a prvalue unless from is a reference ([meta.unary.prop]).
func (a traits) bindTrial(name string, reference, from *model.Type, value *model.Expr, s site) *model.Expr {
	if !reference.IsReference() {
		return nil
	}
	if !from.IsReference() && !from.IsFunction() {
		value = a.exprs.declval(from, s.at)
	}
	if name == "reference_converts_from_temporary" {
		return a.inits.copy(reference, value, s)
	}
	return a.inits.direct(reference, []*model.Expr{value}, s)
}

func bindsTemporary(e *model.Expr) bool {
	for e.Kind == model.ToBase || e.Kind == model.Retype {
		e = e.X
	}
	return e.Kind == model.Materialize
}

// isNonTrivial reports whether a node calls something. Trivial special members are never called in a checked tree.
func (a traits) isNonTrivial(e *model.Expr) bool {
	switch e.Kind {
	case model.Call, model.CallIndirect, model.CallByPointer, model.Construct:
		return true
	case model.Materialize:
		return !a.has(e.Type, triviallyDestroyed)
	}
	return false
}

// invoke is INVOKE ([func.require]).
func (a traits) invoke(callee *model.Expr, args []*model.Expr, s site) *model.Expr {
	if callee.Type.Kind != model.MemberPointerType {
		return a.calls.call(callee, args, s)
	}
	if len(args) == 0 || len(args) > 1 && !callee.Type.Elem.IsFunction() {
		a.fail(s.at, "'%s' cannot be invoked with %d arguments", callee.Type, len(args))
	}
	object, owner := args[0], callee.Type.Owner
	t := object.Type
	switch {
	case t.Unqualified == owner || a.access.isDerived(t, owner, s.at):
	case t.IsClass() && t.Class.Template != nil &&
		model.Entity(t.Class.Template) == a.lookups.inStd("reference_wrapper"):
		object = a.exprs.declval(a.table.LValueRef(t.Class.Args.List[0].Type), s.at)
	default:
		object = a.operators.prefix(syntax.OpStar, object, s)
	}
	member := a.operators.binary(syntax.OpDotStar, object, callee, s)
	if callee.Type.Elem.IsFunction() {
		return a.calls.call(member, args[1:], s)
	}
	return member
}

// transformation returns the type that a TraitType stands for ([meta.trans]).
func (a traits) transformation(spec *syntax.Specifiers, scope *model.Scope) *model.Type {
	written := a.templates.written(spec.Operands, scope)
	if slices.ContainsFunc(written, func(w model.WrittenArg) bool { return w.Arg != nil && w.Arg.Dependent }) {
		return a.table.Intern(model.Type{Kind: model.TraitType, Name: spec.Name.Key, Args: a.templates.loose(written)})
	}
	name, at := a.text(spec.Name.Key), spec.Name.At
	if name == "__type_pack_element" && len(written) > 0 {
		return a.packElement(written, site{scope, at})
	}
	if len(written) != 1 {
		a.fail(at, "'%s' cannot take %d types", name, len(written))
	}
	t := a.typeIn(written[0])
	switch name {
	case "__underlying_type":
		if t.Kind != model.EnumType || t.Enum.Underlying == nil {
			a.fail(at, "'%s' is not a complete enumeration", t)
		}
		return t.Enum.Underlying
	case "__bases", "__direct_bases":
		a.fail(at, "'%s' is not supported", name)
	}
	return a.transformed(name, t)
}

func (a traits) packElement(written []model.WrittenArg, s site) *model.Type {
	index := written[0].Expr
	if index == nil && written[0].Arg.Kind == model.ValueArg {
		index = a.names.ofValue(written[0].Arg, s.at)
	}
	if index == nil {
		a.fail(s.at, "the index of a pack's element must be a constant")
	}
	n := a.constants.converted(index, a.common.size, s).Bits.Low
	if n >= uint64(len(written)-1) {
		a.fail(s.at, "there is no element %d in a pack of %d", n, len(written)-1)
	}
	return a.typeIn(written[n+1])
}

func (a traits) transformed(name string, t *model.Type) *model.Type {
	switch {
	case name == "__remove_cv":
		return t.Unqualified
	case name == "__remove_reference":
		return t.Referent()
	case name == "__remove_cvref":
		return t.Referent().Unqualified
	case name == "__remove_all_extents":
		return t.Innermost()
	case name == "__remove_extent" && t.IsArray(), name == "__remove_pointer" && t.IsPointer():
		return t.Elem
	case isQualifiedFunction(t):
	case name == "__decay":
		return a.types.decay(t.Referent())
	case name == "__add_pointer":
		return a.table.Pointer(t.Referent())
	case name == "__add_lvalue_reference" && !t.IsVoid():
		return a.table.LValueRef(t)
	case name == "__add_rvalue_reference" && !t.IsVoid():
		return a.table.RValueRef(t)
	}
	return t
}
