package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// conversions finds and ranks implicit conversions ([over.best.ics]), and applies the standard ones ([conv]).
// Ranking makes no nodes and reports no errors: initialising does the work again for the function that has won.
type conversions struct{ *analyser }

// conversionKind is the form of an implicit conversion sequence. A lower one is better.
type conversionKind uint8

const (
	noConversion conversionKind = iota
	standardConversion
	userConversion
	ellipsisConversion
	anyObject // of a static member, which is as good as any other
)

// rank is that of a standard conversion sequence ([over.ics.scs]).
type rank uint8

const (
	exactRank rank = iota
	promotionRank
	conversionRank
	// complexRank is that of a real number's to one of GNU's complex types.
	complexRank
	// deprecatedRank is that of a string literal's to a plain char *.
	deprecatedRank
)

// conversion is an implicit conversion sequence. But for kind, user and list, it describes the last standard one.
type conversion struct {
	kind    conversionKind
	rank    rank
	adjusts bool // it changes the qualifiers under a pointer, or drops noexcept
	toBool  bool // from a pointer
	// reference is the kind of one that is bound, or zero. unqualifiedObject is for a member with no ref-qualifier.
	reference         model.TypeKind
	bindsRValue       bool
	unqualifiedObject bool
	list              listTarget
	from, to          *model.Type
	// user is the function or, for an aggregate, the class. It is nil if the choice is ambiguous.
	user model.Entity
}

// listTarget says what a list in braces initialises.
type listTarget uint8

const (
	otherTarget listTarget = iota
	arrayTarget
	initializerListTarget
)

// allowance varies which conversions are considered.
type allowance uint8

const (
	noUserConversion allowance = 1 << iota // [over.best.ics]/4
	explicitToo                            // for direct-initialisation
)

// isImperfect reports whether some other parameter could have a better conversion from the same argument.
func (c conversion) isImperfect() bool {
	switch {
	case c.kind == anyObject:
		return false
	case c.kind != standardConversion || c.rank != exactRank || c.adjusts || c.list != otherTarget || c.from == nil:
		return true
	case c.reference == 0:
		return false
	}
	return c.from != c.to || !c.unqualifiedObject && c.bindsRValue != (c.reference == model.RValueReference)
}

// exists reports whether an expression converts implicitly.
func (a conversions) exists(e *model.Expr, to *model.Type, s site) bool {
	return a.implicit(e, to, 0, s).kind != noConversion
}

func (a conversions) implicit(e *model.Expr, to *model.Type, allowed allowance, s site) conversion {
	switch {
	case e.Kind == model.BracedList:
		return a.ofList(e, to, allowed, s)
	case to.IsReference():
		return a.ofReference(e, to, allowed, s)
	case to.IsClass():
		switch {
		case e.Type.Class == to.Class:
			return conversion{kind: standardConversion, from: to.Unqualified, to: to.Unqualified}
		case a.access.isDerived(e.Type, to, s.at):
			return conversion{kind: standardConversion, rank: conversionRank, from: e.Type, to: to}
		}
	case e.Kind == model.Overloads:
		return a.standard(a.standIn(e, to, s), to, allowed, s.at)
	case !e.Type.IsClass():
		return a.standard(e, to, allowed, s.at)
	}
	if allowed&noUserConversion != 0 {
		return conversion{}
	}
	r := a.candidates(e, to, allowed, s)
	return r.asConversion()
}

// standIn returns something like what the name of several functions means for a target, or the name itself.
func (a conversions) standIn(e *model.Expr, to *model.Type, s site) *model.Expr {
	f := a.overloads.forTarget(e, to, s)
	if f == nil || f.Is(model.Method) && !e.Set.Address {
		return e
	}
	t := a.overloads.typeOfChoice(f, e)
	if t.IsFunction() {
		t = a.table.LValueRef(t)
	}
	return a.exprs.declval(t, e.At)
}

func (r *resolution) asConversion() conversion {
	if len(r.viable) == 0 {
		return conversion{}
	}
	best := r.choose()
	if best == nil {
		return conversion{kind: userConversion}
	}
	c := best.result
	c.kind, c.user = userConversion, best.function
	return c
}

// isNullConstant is [conv.ptr]. Before C++11, any integral constant expression of zero is one.
func (a conversions) isNullConstant(e *model.Expr) bool {
	if e.Is(model.NullConstant) || e.Type.Is(syntax.NullptrT) {
		return true
	}
	if a.std >= 2011 || !e.Type.IsIntegral() {
		return false
	}
	value := a.constants.try(a.exprs.value(e))
	return value != nil && value.Kind == model.IntegerValue && value.Bits.IsZero()
}

// standard ranks a standard conversion sequence between types that are not classes.
func (a conversions) standard(e *model.Expr, to *model.Type, allowed allowance, at syntax.Index) conversion {
	from := a.types.decay(e.Type)
	to = to.Unqualified
	c := conversion{kind: standardConversion, rank: conversionRank, from: from, to: to}
	isNumber := from.IsArithmetic() || from.IsUnscopedEnum()
	possible := false
	switch {
	case from == to:
		c.rank, possible = exactRank, !to.IsVoid()
	case isNumber && to.IsArithmetic():
		possible = true
		if a.promotes(e, from, to) {
			c.rank = promotionRank
		}
	case to.Is(syntax.Bool):
		c.toBool = true
		possible = from.IsPointer() || from.Kind == model.MemberPointerType || from.Kind == model.ComplexType ||
			from.Is(syntax.NullptrT) && allowed&explicitToo != 0
	case to.IsPointer() && from.IsPointer():
		possible = a.betweenPointers(&c, e, at)
	case to.Kind == model.MemberPointerType && from.Kind == model.MemberPointerType:
		if from.Owner == to.Owner {
			c.rank, c.adjusts = exactRank, true
		}
		possible = a.qualifies(from.Elem, to.Elem) &&
			(from.Owner == to.Owner || a.access.isDerived(to.Owner, from.Owner, at))
	case to.IsPointer() || to.Kind == model.MemberPointerType || to.Is(syntax.NullptrT):
		possible = a.isNullConstant(e)
	case to.Kind == model.ComplexType:
		possible = isNumber || from.Kind == model.ComplexType
		if isNumber {
			c.rank = complexRank
		}
	case to.Kind == model.VectorType && from.Kind == model.VectorType:
		possible = from.Length == to.Length && a.abi.Size(from) == a.abi.Size(to) &&
			from.Elem.IsFloating() == to.Elem.IsFloating()
	}
	if !possible {
		return conversion{}
	}
	return c
}

func (a conversions) promotes(e *model.Expr, from, to *model.Type) bool {
	switch {
	case from.IsFloating():
		return from.Is(syntax.Float) && to.Is(syntax.Double)
	case from.Kind == model.EnumType && from.Enum.Fixed && to == from.Enum.Underlying:
		return true
	}
	return to == a.promoted(from) || e.IsGLValue() && to == a.promotedBitField(e) && from.Fundamental <= syntax.Int
}

func (a conversions) betweenPointers(c *conversion, e *model.Expr, at syntax.Index) bool {
	from, to := c.from.Elem, c.to.Elem
	keeps := from.Qualifiers&^to.Qualifiers == 0
	switch {
	case a.qualifies(from, to):
		c.rank, c.adjusts = exactRank, true
		return true
	case e.Kind == model.String && from.Unqualified == to:
		c.rank = deprecatedRank
		return !a.soft || a.std < 2011
	case to.IsVoid():
		return keeps && !from.IsFunction()
	}
	return keeps && a.access.isDerived(from, to, at)
}

// qualifies reports whether a pointer to from converts to one to to by [conv.qual] or [conv.fctptr].
func (a conversions) qualifies(from, to *model.Type) bool {
	if from.IsFunction() {
		return from == to || a.types.withoutNoexcept(from) == to
	}
	constSoFar := true
	for from != to {
		if from.Qualifiers&^to.Qualifiers != 0 || from.Qualifiers != to.Qualifiers && !constSoFar {
			return false
		}
		if from.Unqualified == to.Unqualified {
			return true
		}
		if !haveSameLevel(from, to) || from.IsArray() && from.Length != to.Length && (from.Length < 0 || !constSoFar) {
			return false
		}
		if !from.IsArray() {
			constSoFar = constSoFar && to.IsConst()
		}
		from, to = from.Elem, to.Elem
	}
	return true
}

// haveSameLevel reports whether two types are both pointers, pointers to members of one class, or arrays.
func haveSameLevel(x, y *model.Type) bool {
	if x.Kind != y.Kind {
		return false
	}
	if x.IsArray() {
		return x.Length == y.Length || x.Length == model.UnknownLength || y.Length == model.UnknownLength
	}
	return x.IsPointer() || x.Kind == model.MemberPointerType && x.Owner == y.Owner
}

// areSimilar is [conv.qual].
func areSimilar(x, y *model.Type) bool {
	for haveSameLevel(x, y) {
		x, y = x.Elem, y.Elem
	}
	return x.Unqualified == y.Unqualified
}

// relation says whether a reference to one type is related to and compatible with another ([dcl.init.ref]).
func (a conversions) relation(referent, from *model.Type, at syntax.Index) (related, compatible bool) {
	keeps := from.Qualifiers&^referent.Qualifiers == 0
	switch {
	case referent.Unqualified == from.Unqualified:
		return true, keeps
	case referent.IsClass():
		related = a.access.isDerived(from, referent, at)
		return related, related && keeps
	case referent.IsFunction():
		compatible = a.qualifies(from, referent)
		return compatible, compatible
	case !areSimilar(referent, from):
		return false, false
	}
	return true, a.qualifies(from, referent)
}

// bindsTemporaries reports whether a reference can be bound to an rvalue.
func bindsTemporaries(reference *model.Type) bool {
	return reference.Kind == model.RValueReference || reference.Elem.Qualifiers == syntax.Const
}

// bindsDirectly reports whether a reference can be bound to a compatible expression of a category.
func bindsDirectly(reference *model.Type, category model.Category) bool {
	if category == model.LValue {
		return reference.Kind == model.LValueReference || reference.Elem.IsFunction()
	}
	return bindsTemporaries(reference)
}

// ofReference is [over.ics.ref].
func (a conversions) ofReference(e *model.Expr, to *model.Type, allowed allowance, s site) conversion {
	referent := to.Elem
	if e.Kind == model.Overloads && !referent.IsClass() {
		e = a.standIn(e, to, s)
	}
	related, compatible := a.relation(referent, e.Type, s.at)
	if compatible {
		if !bindsDirectly(to, e.Category) {
			return conversion{}
		}
		return binding(e.Type, e.Category, to)
	}
	if !related && e.Type.IsClass() && allowed&noUserConversion == 0 {
		r := a.candidatesToBind(e, to, allowed, s)
		if len(r.viable) > 0 {
			return r.asConversion()
		}
	}
	if !bindsTemporaries(to) || related && (e.Type.Qualifiers&^referent.Qualifiers != 0 || referent.IsClass() ||
		to.Kind == model.RValueReference && e.Category == model.LValue) {
		return conversion{}
	}
	c := a.implicit(e, referent, allowed&^explicitToo, s)
	c.reference, c.bindsRValue, c.to = to.Kind, true, referent
	f, isFunction := c.user.(*model.Function)
	if isFunction && to.Kind == model.RValueReference && f.Signature().Result.Kind == model.LValueReference {
		related, _ = a.relation(referent, f.Signature().Result.Elem, s.at)
		if related {
			return conversion{}
		}
	}
	return c
}

// binding ranks the direct binding of a reference.
func binding(from *model.Type, category model.Category, to *model.Type) conversion {
	c := conversion{kind: standardConversion, reference: to.Kind, bindsRValue: category != model.LValue}
	c.from, c.to = from, to.Elem
	switch {
	case from.Unqualified == to.Elem.Unqualified:
	case from.IsClass():
		c.rank = conversionRank
	default:
		c.adjusts = true
	}
	return c
}

// ofObject ranks the conversion to the implicit object parameter of a member of class ([over.match.funcs.general]).
func (a conversions) ofObject(object *model.Expr, f *model.Function, class *model.Class) conversion {
	if object == nil || !f.Is(model.Method) || f.Kind == model.Constructor {
		return conversion{kind: anyObject}
	}
	signature := f.Signature()
	to := a.table.LValueRef(a.table.Qualified(class.Type, signature.Qualifiers))
	if signature.Ref == syntax.RValueRef {
		to = a.table.RValueRef(to.Elem)
	}
	if object.Type.Qualifiers&^signature.Qualifiers != 0 ||
		signature.Ref != syntax.NoRef && !bindsDirectly(to, object.Category) {
		return conversion{}
	}
	c := binding(object.Type, object.Category, to)
	c.unqualifiedObject = signature.Ref == syntax.NoRef
	return c
}

// functionsOf returns the conversion functions that a class has or inherits ([class.conv.fct]).
func (a conversions) functionsOf(c *model.Class, at syntax.Index) []model.Conversion {
	if c.Conversions != nil || !a.classes.open(c, at) {
		return c.Conversions
	}
	w, redone := begin(a.analyser, c, &c.Conversions)
	if redone {
		return c.Conversions
	}
	list := []model.Conversion{}
	for _, m := range a.classes.declared(c, a.keys.Conversion, everywhere) {
		list = append(list, model.Conversion{Meaning: m, From: c})
	}
	own := len(list)
	for _, base := range c.Bases {
		for _, inherited := range a.functionsOf(base.Class, at) {
			result := declaredResult(declarationOf(inherited.Entity))
			hides := func(other model.Conversion) bool { return declaredResult(declarationOf(other.Entity)) == result }
			known := slices.ContainsFunc(list[own:], func(other model.Conversion) bool {
				return other.Entity == inherited.Entity || hides(other) && dominates(other.From, inherited.From)
			})
			if !known && !slices.ContainsFunc(list[:own], hides) {
				list = slices.DeleteFunc(list, func(other model.Conversion) bool {
					return hides(other) && dominates(inherited.From, other.From)
				})
				list = append(list, inherited)
			}
		}
	}
	if c.Visible == 0 && (c.Closure == nil || c.Complete) {
		c.Conversions = list
		a.end(w)
	}
	return list
}

// candidates finds the user-defined conversions to what is no reference ([over.match.copy], [over.match.conv]).
func (a conversions) candidates(e *model.Expr, to *model.Type, allowed allowance, s site) resolution {
	r := a.overloads.start(s, nil)
	if to.IsClass() && e.Kind != model.BoundMember && !e.Type.IsVoid() && a.types.isComplete(to, s.at) {
		r.args, r.class, r.noExplicit, r.first = []*model.Expr{e}, to.Class, true, noUserConversion
		r.addAll(a.inits.constructors(to.Class), nil)
		for i := range r.viable {
			// The argument is compared with a conversion function's object.
			r.viable[i].conversions = r.viable[i].conversions[1:]
			r.viable[i].result = conversion{kind: standardConversion, from: to.Unqualified, to: to.Unqualified}
		}
	}
	if !e.Type.IsClass() {
		return r
	}
	r.addConversions(e, to.Unqualified, allowed, func(result *model.Expr) conversion {
		return a.implicit(result, to, noUserConversion|allowed, s)
	})
	return r
}

// candidatesToBind finds the conversion functions to whose result a reference binds directly ([over.match.ref]).
func (a conversions) candidatesToBind(e *model.Expr, to *model.Type, allowed allowance, s site) resolution {
	r := a.overloads.start(s, nil)
	for _, lvalues := range [...]bool{true, false} {
		category := model.XValue
		if lvalues {
			category = model.LValue
		}
		if len(r.viable) > 0 || !bindsDirectly(to, category) {
			continue
		}
		r.addConversions(e, to, allowed, func(result *model.Expr) conversion {
			_, compatible := a.relation(to.Elem, result.Type, s.at)
			if !compatible || lvalues != (result.Category == model.LValue) {
				return conversion{}
			}
			return binding(result.Type, result.Category, to)
		})
	}
	return r
}

// addConversions considers an object's conversion functions, where rest ranks what must follow each.
func (r *resolution) addConversions(
	object *model.Expr, to *model.Type, allowed allowance, rest func(result *model.Expr) conversion,
) {
	a := r.a
	for _, m := range a.conversions.functionsOf(object.Type.Class, r.s.at) {
		f := declarationOf(m.Entity)
		first := a.conversions.ofObject(object, f, object.Type.Class)
		if first.kind == noConversion || f.Is(model.Explicit) && allowed&explicitToo == 0 {
			continue
		}
		template, isTemplate := m.Entity.(*model.Template)
		switch {
		case f.Is(model.ExplicitObject):
			f, first = r.withExplicitObject(m.Meaning, object)
			isTemplate = false
		case isTemplate:
			f = a.deducer.forConversion(template, to, r.s)
		}
		if f == nil || !a.constraints.satisfiedFunction(f) || f.Is(model.Explicit) && allowed&explicitToo == 0 {
			continue
		}
		if f.Type.Undeduced {
			a.functions.deduceResult(f, r.s.at)
		}
		second := rest(a.exprs.declval(f.Signature().Result, r.s.at))
		mustBeExact := isTemplate || f.Is(model.Explicit) && !to.Referent().IsClass()
		if second.kind == standardConversion && (second.rank == exactRank || !mustBeExact) {
			r.viable = append(r.viable, candidate{
				function: f, access: m.Access, from: m.From, conversions: []conversion{first}, result: second,
			})
		}
	}
}

// withExplicitObject returns the conversion function that takes an object as its parameter, and how, or else nil.
func (r *resolution) withExplicitObject(m model.Meaning, object *model.Expr) (*model.Function, conversion) {
	alone := r.a.overloads.start(r.s, nil)
	alone.first = noUserConversion
	alone.add(m, object)
	if len(alone.viable) == 0 {
		return nil, conversion{}
	}
	return alone.viable[0].function, alone.viable[0].conversions[0]
}

// through calls the conversion function that has been chosen.
func (a conversions) through(best *candidate, object *model.Expr, s site) *model.Expr {
	set := model.OverloadSet{Naming: object.Type.Class, Found: best.from}
	return a.calls.chosen(best, &set, object, false, nil, s)
}

// compare is positive if x is the better conversion sequence, and negative if y is ([over.ics.rank]).
func (a conversions) compare(x, y *conversion) int {
	switch {
	case x.kind == anyObject || y.kind == anyObject:
		return 0
	case x.list != y.list && max(x.list, y.list) == initializerListTarget:
		return prefer(x.list > y.list, y.list > x.list)
	case x.list == arrayTarget && y.list == arrayTarget && x.from.Elem == y.from.Elem && x.from != y.from:
		return prefer(x.from.Length < y.from.Length, y.from.Length < x.from.Length)
	case x.kind != y.kind:
		return prefer(x.kind < y.kind, y.kind < x.kind)
	case x.kind == ellipsisConversion || x.kind == userConversion && (x.user != y.user || x.user == nil):
		return 0
	case x.rank != y.rank:
		return prefer(x.rank < y.rank, y.rank < x.rank)
	case x.adjusts != y.adjusts:
		return prefer(y.adjusts, x.adjusts)
	case x.toBool != y.toBool:
		return prefer(y.toBool, x.toBool)
	case x.to == nil || y.to == nil:
		return 0
	}
	order := compareDistances(x, y)
	if order != 0 {
		return order
	}
	bothReferences := x.reference != 0 && y.reference != 0
	if bothReferences && x.reference != y.reference && !x.unqualifiedObject && !y.unqualifiedObject {
		if x.to.IsFunction() {
			return prefer(x.reference == model.LValueReference, y.reference == model.LValueReference)
		}
		return prefer(x.reference == model.RValueReference && x.bindsRValue,
			y.reference == model.RValueReference && y.bindsRValue)
	}
	s, t := x.to, y.to
	if s.Unqualified != t.Unqualified && s.Elem != nil && haveSameLevel(s, t) && !s.IsArray() {
		return prefer(a.qualifies(s.Elem, t.Elem), a.qualifies(t.Elem, s.Elem))
	}
	if bothReferences && areSimilar(s, t) {
		return prefer(a.qualifies(s, t), a.qualifies(t, s))
	}
	return 0
}

// compareDistances is [over.ics.rank]/4, for two sequences of one rank.
func compareDistances(x, y *conversion) int {
	if x.from == nil || y.from == nil || x.rank == exactRank {
		return 0
	}
	if x.rank == promotionRank {
		isUnderlying := func(c *conversion) bool {
			return c.from.Kind == model.EnumType && c.from.Enum.Fixed && c.to.Unqualified == c.from.Enum.Underlying
		}
		return prefer(isUnderlying(x), isUnderlying(y))
	}
	from1, to1, from2, to2 := classEnd(x.from), classEnd(x.to), classEnd(y.from), classEnd(y.to)
	if !from1.IsClass() || !from2.IsClass() || x.to.Kind != y.to.Kind {
		return 0
	}
	derives := func(derived, base *model.Type) bool {
		return derived.IsClass() && (base.IsVoid() || base.IsClass() && derivesFrom(derived.Class, base.Class))
	}
	order := 0
	switch {
	case from1 == from2:
		order = prefer(derives(to1, to2), derives(to2, to1))
	case to1 == to2:
		order = prefer(derives(from2, from1), derives(from1, from2))
	}
	if x.to.Kind == model.MemberPointerType {
		return -order
	}
	return order
}

// classEnd returns the type at one end of a conversion between classes, or pointers to them or to their members.
func classEnd(t *model.Type) *model.Type {
	switch t.Kind {
	case model.PointerType:
		return t.Elem.Unqualified
	case model.MemberPointerType:
		return t.Owner
	}
	return t.Unqualified
}
