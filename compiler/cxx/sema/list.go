package sema

import (
	"slices"

	"gob/compiler/constant"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
)

// This file has list-initialisation ([dcl.init.list]), and its ranking ([over.ics.list]).

// listElement returns E for a std::initializer_list<E>, and otherwise nil.
func (a inits) listElement(t *model.Type) *model.Type {
	if !t.IsClass() || t.Class.Name != a.words.initializerList || t.Class.Template == nil ||
		namespaceOf(t.Class) != a.common.std || len(t.Class.Args.List) != 1 {
		return nil
	}
	return t.Class.Args.List[0].Type
}

// listOf returns std::initializer_list<elem>.
func (a inits) listOf(elem *model.Type, s site) *model.Type {
	template := typeTemplateOf(a.lookups.inStd("initializer_list"))
	if template == nil {
		a.fail(s.at, "this needs std::initializer_list: include <initializer_list>")
	}
	return a.templates.typeFor(template, []model.WrittenArg{{Arg: a.table.TypeArg(elem), At: s.at}}, s)
}

func (a inits) isListConstructor(f *model.Function) bool {
	params := f.Signature().Params
	return len(params) > 0 && f.Required <= 1 && a.listElement(params[0].Referent()) != nil
}

func isDesignated(list *model.Expr) bool {
	return slices.ContainsFunc(list.List, func(e *model.Expr) bool { return e.Kind == model.Designated })
}

// loneElement returns the one element of a list if that is an expression, and otherwise nil.
func loneElement(list *model.Expr) *model.Expr {
	if len(list.List) != 1 || list.List[0].Kind == model.BracedList || list.List[0].Kind == model.Designated {
		return nil
	}
	return list.List[0]
}

// isOrDerives reports whether an expression has a class type or one derived from it.
func (a inits) isOrDerives(e *model.Expr, t *model.Type, at syntax.Index) bool {
	return e != nil && t.IsClass() && (e.Type.Class == t.Class || a.access.isDerived(e.Type, t, at))
}

func (a inits) fromList(t *model.Type, list *model.Expr, direct bool, s site) *model.Expr {
	lone := loneElement(list)
	var allowed allowance
	if direct {
		allowed = explicitToo
	}
	switch {
	case t.IsClass():
		return a.classFromList(t, list, construction{noExplicit: !direct}, s)
	case t.IsArray() && lone != nil && a.initialisesArray(t, lone):
		return a.array(t, lone, s)
	case t.IsArray() || t.Kind == model.VectorType && (lone == nil || lone.Type.Kind != model.VectorType),
		t.Kind == model.ComplexType && len(list.List) == 2:
		return a.aggregate(t, list, s)
	case t.IsReference():
		return a.bindList(t, list, allowed, s)
	case len(list.List) == 0:
		return a.byValue(t, construction{}, s)
	case lone == nil && len(list.List) == 1 && list.List[0].Kind == model.BracedList:
		a.permit(list.At, "'%s' takes only one pair of braces", t)
		return a.fromList(t, list.List[0], direct, s)
	case lone == nil:
		a.fail(list.At, "'%s' cannot be initialised with this list", t)
	case direct && t.Kind == model.EnumType && t.Enum.Fixed && a.std >= 2017 && lone.Type.IsScalar() &&
		lone.Type.Unqualified != t.Unqualified:
		return a.exprs.convert(a.unnarrowed(t.Enum.Underlying, lone, 0, s), t)
	}
	return a.unnarrowed(t, lone, allowed, s)
}

func (a inits) bindList(t *model.Type, list *model.Expr, allowed allowance, s site) *model.Expr {
	lone := loneElement(list)
	if lone != nil {
		related, _ := a.conversions.relation(t.Elem, lone.Type, s.at)
		if related || lone.Kind == model.Overloads && t.Elem.IsFunction() {
			return a.bind(t, lone, allowed, s)
		}
	}
	if !bindsTemporaries(t) {
		a.fail(list.At, "'%s' cannot be bound to the temporary that a list makes", t)
	}
	init := a.fromList(t.Elem, list, false, s)
	return a.exprs.temporary(init, a.table.Qualified(init.Type, t.Elem.Qualifiers), s)
}

func (a inits) classFromList(t *model.Type, list *model.Expr, how construction, s site) *model.Expr {
	a.requireInstance(t, how, s)
	lone := loneElement(list)
	isAggregate := a.isAggregate(t, s.at)
	elem := a.listElement(t)
	switch {
	case (isAggregate || elem != nil) && a.isOrDerives(lone, t, s.at):
		return a.construct(t, list.List, how, s)
	case isAggregate:
		return a.aggregate(t, list, s)
	case isDesignated(list):
		a.fail(list.At, "'%s' is not an aggregate, and so takes no designators", t)
	case elem != nil:
		return a.initializerList(t, elem, list, s)
	}
	r := a.constructorsFor(t.Class, list, !how.noExplicit, s)
	best := r.choose()
	switch {
	case best == nil:
		r.fail("no constructor of '%s' takes the list %s", t.Class, list)
	case how.noExplicit && best.function.Is(model.Explicit):
		a.failAbout(best.function, list.At, "this list would call the explicit constructor '%s'", best.function)
	case len(r.args) == 0:
		how.noExplicit = false
		return a.byValue(t, how, s)
	case lone != nil && r.args[0] == lone && lone.Type.Class == t.Class && !lone.IsGLValue() && !how.isBase:
		return a.as(t, lone)
	}
	for i, param := range best.function.Signature().Params[:min(len(r.args), len(best.function.Signature().Params))] {
		a.checkNarrowing(r.args[i], param.Referent(), s)
	}
	return a.callConstructor(t, best, r.args, how, s)
}

// constructorsFor is [over.match.list].
func (a inits) constructorsFor(c *model.Class, list *model.Expr, direct bool, s site) resolution {
	members := a.constructors(c)
	isDefault := func(m model.Meaning) bool { return declarationOf(m.Entity).Required == 0 }
	if len(list.List) > 0 || !slices.ContainsFunc(members, isDefault) {
		r := a.overloads.start(s, []*model.Expr{list})
		r.class = c
		for _, m := range members {
			if a.isListConstructor(declarationOf(m.Entity)) {
				r.add(m, nil)
			}
		}
		if len(r.viable) > 0 {
			return r
		}
	}
	r := a.overloads.start(s, list.List)
	r.class = c
	if len(list.List) == 1 && list.List[0].Kind == model.BracedList {
		r.firstToClass = noUserConversion
	} else if len(list.List) == 1 && direct {
		r.firstToClass = explicitToo // [over.match.copy]
	}
	r.addAll(members, nil)
	return r
}

// initializerList makes one from its backing array, as a pointer and a length.
func (a inits) initializerList(t, elem *model.Type, list *model.Expr, s site) *model.Expr {
	fields := t.Class.Fields
	if len(fields) != 2 || !fields[0].Type.IsPointer() || !fields[1].Type.IsIntegral() {
		a.failAbout(t.Class, s.at, "this definition of std::initializer_list is not a pointer and a length")
	}
	first := a.exprs.constant(nullValue, fields[0].Type, list.At)
	if len(list.List) > 0 {
		elem = a.table.Qualified(elem, syntax.Const)
		array := a.exprs.new(model.Aggregate, a.table.Array(elem, int64(len(list.List))), model.PRValue, list.At)
		array.List = make([]*model.Expr, len(list.List))
		for i, item := range list.List {
			array.List[i] = a.element(elem, item, s)
		}
		first = a.exprs.value(a.exprs.materialize(array, s))
	}
	e := a.exprs.new(model.Aggregate, t, model.PRValue, list.At)
	e.List = []*model.Expr{first, a.exprs.integer(int64(len(list.List)), fields[1].Type.Unqualified, list.At)}
	return e
}

// element copy-initialises from one element of a list, which may not narrow.
func (a inits) element(t *model.Type, e *model.Expr, s site) *model.Expr {
	s.at = e.At
	if t.IsScalar() && e.Kind != model.BracedList {
		return a.unnarrowed(t, e, 0, s)
	}
	a.checkNarrowing(e, t.Referent(), s)
	return a.copy(t, e, s)
}

func (a inits) unnarrowed(t *model.Type, e *model.Expr, allowed allowance, s site) *model.Expr {
	if e.Type.IsClass() {
		r := a.conversions.candidates(e, t, allowed, s)
		e = a.conversions.through(a.chooseConversion(&r, e, t), e, s)
	}
	a.checkNarrowing(e, t, s)
	return a.conversions.apply(e, t, allowed, s)
}

// checkNarrowing is [dcl.init.list]/7. As in g++, it is only a warning if the value is not known.
func (a inits) checkNarrowing(e *model.Expr, to *model.Type, s site) {
	from := a.types.decay(e.Type)
	if from == to.Unqualified || !to.IsArithmetic() || a.std < 2011 || !a.mayNarrow(e, to) {
		return
	}
	var value *model.Value
	if !from.IsPointer() && from.Kind != model.MemberPointerType {
		value = a.constants.try(a.exprs.value(e))
	}
	switch {
	case value != nil && a.keepsValue(value, from, to):
	case a.soft || value != nil && !a.inSystemHeader(e.At) && !a.reporter.Declined(diag.Narrowing):
		a.permit(e.At, "converting this '%s' to '%s' narrows it", from, to.Unqualified)
	default:
		a.warn(diag.Narrowing, e.At, "converting this '%s' to '%s' narrows it", from, to.Unqualified)
	}
}

func (a inits) mayNarrow(e *model.Expr, to *model.Type) bool {
	from := a.types.decay(e.Type)
	switch {
	case from.IsPointer() || from.Kind == model.MemberPointerType:
		return to.Is(syntax.Bool)
	case from.IsFloating():
		return to.Fundamental < from.Fundamental
	case !from.IsIntegral() && !from.IsUnscopedEnum() || from.Is(syntax.Bool):
		return false
	case to.IsFloating() || to.Is(syntax.Bool):
		return true
	case from.Kind == model.EnumType && !from.Enum.Fixed:
		return slices.ContainsFunc(from.Enum.Enumerators, func(e *model.Enumerator) bool {
			return !a.constants.fits(e.Value, a.abi.IsSigned(from), to)
		})
	}
	width := a.abi.Width(from)
	if e.IsGLValue() && bitFieldOf(e) != nil {
		width = min(width, int(bitFieldOf(e).Width))
	}
	if a.abi.IsSigned(from) == a.abi.IsSigned(to) {
		return width > a.abi.Width(to)
	}
	return a.abi.IsSigned(from) || width >= a.abi.Width(to)
}

func (a inits) keepsValue(value *model.Value, from, to *model.Type) bool {
	switch {
	case from.IsFloating() && to.IsFloating():
		x := constant.Float{Bits: value.Bits, Format: a.abi.Format(from)}
		return !x.IsFinite() || x.Convert(a.abi.Format(to)).IsFinite()
	case from.IsFloating():
		return false
	case to.IsFloating():
		return constant.IntegerFits(value.Bits, a.abi.IsSigned(from), a.abi.Format(to))
	}
	return a.constants.fits(value.Bits, a.abi.IsSigned(from), to)
}

// ofList ranks the conversion of a list in braces.
func (a conversions) ofList(list *model.Expr, to *model.Type, allowed allowance, s site) conversion {
	lone := loneElement(list)
	elem := a.inits.listElement(to)
	switch {
	case to.IsReference():
		return a.ofListReference(list, to, allowed, s)
	case to.IsArray() && lone != nil && a.inits.initialisesArray(to, lone):
		return conversion{kind: standardConversion, to: to}
	case to.IsArray():
		return a.ofListArray(list, to, s)
	case elem != nil && !a.inits.isOrDerives(lone, to, s.at):
		c := a.worst(list, elem, s)
		c.list = initializerListTarget
		return c
	case to.IsClass():
		return a.ofListClass(list, to, allowed, s)
	case len(list.List) == 0 && to.IsScalar():
		return conversion{kind: standardConversion, to: to}
	case to.Kind == model.VectorType && (lone == nil || lone.Type.Kind != model.VectorType):
		return a.worst(list, to.Elem, s)
	case lone != nil:
		return a.implicit(lone, to, allowed, s)
	}
	return conversion{}
}

func (a conversions) ofListReference(list *model.Expr, to *model.Type, allowed allowance, s site) conversion {
	lone := loneElement(list)
	if lone != nil {
		related, _ := a.relation(to.Elem, lone.Type, s.at)
		if related {
			return a.ofReference(lone, to, allowed, s)
		}
	}
	if !bindsTemporaries(to) {
		return conversion{}
	}
	c := a.ofList(list, to.Elem, allowed, s)
	c.reference, c.bindsRValue, c.to = to.Kind, true, to.Elem
	return c
}

func (a conversions) ofListArray(list *model.Expr, to *model.Type, s site) conversion {
	n := int64(len(list.List))
	if to.Length >= 0 && n > to.Length || n == 0 && to.Length < 0 {
		return conversion{}
	}
	empty := a.exprs.new(model.BracedList, a.common.unknown, model.PRValue, list.At)
	if n < to.Length && !a.exists(empty, to.Elem, s) {
		return conversion{}
	}
	c := a.worst(list, to.Elem, s)
	c.list, c.from = arrayTarget, a.table.Array(to.Elem.Unqualified, max(n, to.Length))
	return c
}

// worst returns the worst of the conversions of a list's elements.
func (a conversions) worst(list *model.Expr, elem *model.Type, s site) conversion {
	worst := conversion{kind: standardConversion}
	for i, item := range list.List {
		c := a.implicit(item, elem, 0, s)
		if c.kind == noConversion {
			return c
		}
		c.list = otherTarget
		if i == 0 || a.compare(&c, &worst) < 0 {
			worst = c
		}
	}
	return worst
}

func (a conversions) ofListClass(list *model.Expr, to *model.Type, allowed allowance, s site) conversion {
	lone := loneElement(list)
	if !a.types.isComplete(to, s.at) {
		return conversion{}
	}
	isAggregate := a.inits.isAggregate(to, s.at)
	if isAggregate && a.inits.isOrDerives(lone, to, s.at) {
		return a.implicit(lone, to, allowed, s)
	}
	if allowed&noUserConversion != 0 {
		return conversion{}
	}
	c := conversion{kind: userConversion, from: to.Unqualified, to: to.Unqualified}
	if isAggregate {
		c.user = to.Class
		if !a.inits.fitsAggregate(to, list, s) {
			return conversion{}
		}
		return c
	}
	if isDesignated(list) {
		return conversion{}
	}
	r := a.inits.constructorsFor(to.Class, list, false, s)
	best := r.choose()
	switch {
	case len(r.viable) == 0:
		return conversion{}
	case best == nil:
	case lone != nil && r.args[0] == lone && a.inits.isOrDerives(lone, to, s.at):
		return a.implicit(lone, to, allowed, s)
	default:
		c.user = best.function
	}
	return c
}
