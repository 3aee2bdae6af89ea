package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// inits initialises objects and references ([dcl.init]). What it returns is a prvalue of the object's type, or the
// glvalue to bind.
type inits struct{ *analyser }

// initForm is the way in which an initialiser is written.
type initForm uint8

const (
	defaultInit    initForm = iota
	copyInit                // = e
	directInit              // ( args )
	directListInit          // { ... }, which is the one argument, as for the next
	copyListInit            // = { ... }
)

// initializer is one whose operands have been checked.
type initializer struct {
	form initForm
	args []*model.Expr
}

func (init initializer) isList() bool { return init.form >= directListInit }

func (a inits) fromSyntax(init syntax.Initializer, scope *model.Scope) initializer {
	switch {
	case init.Expr == nil:
		return initializer{}
	case init.Expr.Kind == syntax.Parenthesised:
		return initializer{directInit, a.exprs.list(init.Expr.List, scope)}
	}
	args := []*model.Expr{a.exprs.operand(init.Expr, scope)}
	switch {
	case init.Expr.Kind != syntax.Braced:
		return initializer{copyInit, args}
	case init.Copy:
		return initializer{copyListInit, args}
	}
	return initializer{directListInit, args}
}

func (a inits) initialize(t *model.Type, init initializer, s site) *model.Expr {
	switch init.form {
	case defaultInit:
		a.checkConstDefault(t, s)
		return a.byDefault(t, s, false)
	case copyInit:
		return a.copy(t, init.args[0], s)
	case directInit:
		return a.direct(t, init.args, s)
	}
	return a.fromList(t, init.args[0], init.form == directListInit, s)
}

// checkConstDefault refuses to leave a const object with no value ([dcl.init.general]).
func (a inits) checkConstDefault(t *model.Type, s site) {
	if t.IsConst() && !a.isConstDefaultConstructible(t.Innermost(), s.at) {
		a.permit(s.at, "'%s' needs an initialiser", t)
	}
}

func (a inits) isConstDefaultConstructible(t *model.Type, at syntax.Index) bool {
	if !t.IsClass() || !a.classes.complete(t.Class, at) {
		return false
	}
	isProvided := func(m model.Meaning) bool {
		f := declarationOf(m.Entity)
		return f.Required == 0 && !f.Is(model.Defaulted)
	}
	if slices.ContainsFunc(a.constructors(t.Class), isProvided) {
		return true
	}
	parts := subobjects(t.Class, true)
	initialised := 0
	for _, part := range parts {
		if part.field != nil && part.field.Declarator != nil ||
			a.isConstDefaultConstructible(part.typ.Innermost(), at) {
			initialised++
		}
	}
	return initialised == len(parts) || t.Class.IsUnion() && initialised > 0
}

// forEach makes an array's initialiser from that of every element.
func (a inits) forEach(array *model.Type, element *model.Expr) *model.Expr {
	if element.Kind != model.Uninitialised && element.Kind != model.Zero && element.Kind != model.Construct {
		return a.exprs.over(model.Aggregate, array, model.PRValue, element)
	}
	e := a.exprs.clone(element)
	e.Type = array
	return e
}

func (a inits) byDefault(t *model.Type, s site, isBase bool) *model.Expr {
	switch {
	case t.IsReference():
		a.fail(s.at, "a reference needs an initialiser")
	case t.IsArray():
		return a.forEach(t, a.byDefault(t.Elem, s, false))
	case t.IsClass():
		return a.construct(t, nil, construction{isBase: isBase}, s)
	}
	return a.exprs.new(model.Uninitialised, t.Unqualified, model.PRValue, s.at)
}

// byValue is value-initialisation.
func (a inits) byValue(t *model.Type, how construction, s site) *model.Expr {
	switch {
	case t.IsReference() || t.IsFunction() || t.IsVoid():
		a.fail(s.at, "'%s' needs an initialiser", t)
	case t.IsArray():
		a.types.requireComplete(t, s.at)
		return a.forEach(t, a.byValue(t.Elem, how, s))
	case t.IsClass():
		e := a.construct(t, nil, how, s)
		if e.Kind == model.Uninitialised {
			e.Kind = model.Zero
		} else if e.Kind == model.Construct && e.Function.Is(model.Defaulted) {
			e.Flags |= model.ZeroFirst
		}
		return e
	case t.IsIntegralOrEnum():
		return a.exprs.integer(0, t.Unqualified, s.at)
	}
	return a.exprs.new(model.Zero, t.Unqualified, model.PRValue, s.at)
}

// copy is copy-initialisation.
func (a inits) copy(t *model.Type, e *model.Expr, s site) *model.Expr {
	switch {
	case e.Kind == model.BracedList:
		return a.fromList(t, e, false, s)
	case t.IsReference():
		return a.bind(t, e, 0, s)
	case t.IsArray():
		return a.array(t, e, s)
	case !t.IsClass():
		a.warnings.conversion(e, t, s.scope)
		return a.scalar(t, e, 0, s)
	case e.Type.Class == t.Class || a.access.isDerived(e.Type, t, s.at):
		return a.construct(t, []*model.Expr{e}, construction{noExplicit: true}, s)
	}
	a.types.requireObject(t, s.at)
	r := a.conversions.candidates(e, t, 0, s)
	best := a.chooseConversion(&r, e, t)
	if best.function.Kind == model.Constructor {
		return a.callConstructor(t, best, r.args, construction{}, s)
	}
	return a.construct(t, []*model.Expr{a.conversions.through(best, e, s)}, construction{first: noUserConversion}, s)
}

func (a inits) chooseConversion(r *resolution, e *model.Expr, t *model.Type) *candidate {
	best := r.choose()
	if best == nil && len(r.viable) > 0 {
		kept := *r
		a.failWith(kept.rivals, r.s.at, "the conversion from '%s' to '%s' is ambiguous", e, t)
	}
	if best == nil {
		a.fail(r.s.at, "'%s' cannot be converted to '%s'", e, t)
	}
	return best
}

// scalar initialises what is no class, array or reference.
func (a inits) scalar(t *model.Type, e *model.Expr, allowed allowance, s site) *model.Expr {
	if e.Type.IsClass() {
		r := a.conversions.candidates(e, t, allowed, s)
		e = a.conversions.through(a.chooseConversion(&r, e, t), e, s)
	}
	return a.conversions.apply(e, t, allowed, s)
}

// function resolves the name of several functions for the type that it initialises.
func (a inits) function(e *model.Expr, t *model.Type, s site) *model.Expr {
	f := a.overloads.forTarget(e, t, s)
	if f == nil {
		a.fail(e.At, "no one function '%s' can be converted to '%s'", e.Set.Name, t)
	}
	return a.overloads.chosen(f, e, s)
}

// direct is direct-initialisation.
func (a inits) direct(t *model.Type, args []*model.Expr, s site) *model.Expr {
	return a.directly(t, args, construction{}, s)
}

func (a inits) directly(t *model.Type, args []*model.Expr, how construction, s site) *model.Expr {
	switch {
	case len(args) == 0:
		return a.byValue(t, how, s)
	case t.IsClass():
		how.mayBeAggregate = a.std >= 2020
		return a.construct(t, args, how, s)
	case t.IsArray() && a.std >= 2020 && !a.initialisesArray(t, args[0]):
		return a.parenthesised(t, args, s)
	case len(args) > 1:
		a.fail(s.at, "'%s' is initialised with one expression, and there are %d", t, len(args))
	case args[0].Kind == model.BracedList:
		a.tolerate(s.at, "a list for what is no class should not be in parentheses")
		return a.fromList(t, args[0], true, s)
	case t.IsReference():
		return a.bind(t, args[0], explicitToo, s)
	case t.IsArray():
		return a.array(t, args[0], s)
	}
	return a.scalar(t, args[0], explicitToo, s)
}

// initialisesArray reports whether an expression is a string literal that an array can hold ([dcl.init.string]).
func (a inits) initialisesArray(t *model.Type, e *model.Expr) bool {
	if e.Kind != model.String {
		return false
	}
	unit, elem := e.Type.Elem.Fundamental, t.Elem.Fundamental
	isByte := elem == syntax.Char || elem == syntax.UnsignedChar
	return unit == elem || unit == syntax.Char && (isByte || elem == syntax.SignedChar) ||
		unit == syntax.Char8 && isByte
}

func (a inits) array(t *model.Type, e *model.Expr, s site) *model.Expr {
	if e.Type.Unqualified == t.Unqualified && !e.IsGLValue() {
		return e
	}
	if !a.initialisesArray(t, e) {
		a.fail(s.at, "an array of '%s' cannot be initialised with '%s'", t.Elem, e)
	}
	text := e.Text
	if t.Length == model.UnknownLength {
		t = a.table.Array(t.Elem, e.Type.Length)
	} else if t.Length >= 0 && t.Length < e.Type.Length {
		a.permit(s.at, "this string, with its terminator, is too long for '%s'", t)
		text = text[:t.Length*a.abi.Size(t.Elem)]
	}
	init := a.exprs.new(model.StringInit, t, model.PRValue, e.At)
	init.Rare = &model.Rare{Text: text}
	return init
}

// bind is [dcl.init.ref].
func (a inits) bind(t *model.Type, e *model.Expr, allowed allowance, s site) *model.Expr {
	referent := t.Elem
	if e.Kind == model.Overloads && !referent.IsClass() {
		e = a.function(e, t, s)
	}
	related, compatible := a.conversions.relation(referent, e.Type, s.at)
	needsCopy := e.IsGLValue() && (bitFieldOf(e) != nil || e.Kind == model.Element && bindsTemporaries(t))
	if compatible && !needsCopy && bindsDirectly(t, e.Category) {
		if !e.IsGLValue() {
			e = a.exprs.temporary(e, a.table.Qualified(e.Type, referent.Qualifiers), s)
		}
		if referent.IsClass() {
			e = a.names.asBase(e, referent.Class, s, true)
		}
		if e.Type.Unqualified == referent.Unqualified {
			return e
		}
		return a.exprs.retype(e, referent, e.Category)
	}
	if !related && e.Type.IsClass() {
		r := a.conversions.candidatesToBind(e, t, allowed, s)
		if len(r.viable) > 0 {
			return a.bind(t, a.conversions.through(a.chooseConversion(&r, e, t), e, s), 0, s)
		}
	}
	switch {
	case related && e.Type.Qualifiers&^referent.Qualifiers != 0:
		a.fail(s.at, "binding '%s' to '%s' would drop its qualifiers", t, e.Type)
	case related && t.Kind == model.RValueReference && e.Category == model.LValue:
		a.fail(s.at, "'%s' cannot be bound to an lvalue", t)
	case !bindsTemporaries(t) && related && needsCopy:
		a.fail(s.at, "'%s' cannot be bound to a bit-field", t)
	case !bindsTemporaries(t) && related:
		a.fail(s.at, "'%s' cannot be bound to an rvalue", t)
	case !bindsTemporaries(t) || referent.IsArray() || referent.IsFunction():
		a.fail(s.at, "'%s' cannot be bound to '%s'", t, e)
	}
	return a.exprs.temporary(a.copy(referent, e, s), referent, s)
}

// deduce replaces the placeholder in a declared type ([dcl.type.auto.deduct], [dcl.type.class.deduct]).
func (a inits) deduce(t *model.Type, spec *syntax.Specifiers, init initializer, s site) *model.Type {
	if t.Kind == model.DeducedClassType {
		return a.table.Qualified(a.guides.deduce(t.Template, init, s), t.Qualifiers)
	}
	args := init.args
	if init.form == directListInit {
		args = args[0].List
	}
	if len(args) != 1 {
		a.fail(s.at, "'auto' is deduced from one expression, and there are %d", len(args))
	}
	e := args[0]
	if t.Kind == model.DecltypeAutoType {
		deduced := a.types.declaredType(a.exprs.resolved(e, s))
		a.constraints.checkPlaceholder(spec, deduced, s.scope)
		return deduced
	}
	innermost := t
	for innermost.Elem != nil {
		innermost = innermost.Elem
	}
	if innermost.Kind == model.DeducedClassType || innermost.Kind == model.DecltypeAutoType {
		a.types.failUndeduced(t, s.at)
	}
	var deduced *model.Type
	if e.Kind == model.BracedList && init.form == copyListInit && t.Referent().Kind == model.AutoType {
		deduced = a.listOf(a.commonElement(e), s)
	} else if e.Kind != model.BracedList {
		deduced = a.deducer.forAuto(t, e)
	}
	if deduced == nil {
		a.fail(s.at, "'%s' cannot be deduced from '%s'", t, e)
	}
	a.constraints.checkPlaceholder(spec, deduced, s.scope)
	return a.deducer.replaceAuto(t, deduced, s.at)
}

func (a inits) commonElement(list *model.Expr) (common *model.Type) {
	for _, item := range list.List {
		t := a.deducer.forAuto(a.common.auto, item)
		if t != nil && common != nil && t != common {
			a.fail(item.At, "this list has both '%s' and '%s'", common, t)
		}
		if t != nil {
			common = t
		}
	}
	if common == nil {
		a.fail(list.At, "no type can be deduced from this list")
	}
	return common
}

// extender gives the temporaries that a variable's initialiser binds the life of that variable ([class.temporary]).
type extender struct {
	a     *analyser
	v     *model.Variable
	scope *model.Scope
	count int32
}

func (a inits) extendLifetimes(init *model.Expr, v *model.Variable, scope *model.Scope, isReference bool) {
	x := extender{a: a.analyser, v: v, scope: scope}
	if isReference {
		x.bound(init)
	} else {
		x.within(init)
	}
}

// bound looks for the temporary that a glvalue is, or is part of.
func (x *extender) bound(e *model.Expr) {
	switch e.Kind {
	case model.Materialize:
		hidden := &model.Variable{Declaration: model.Declaration{At: e.At, Parent: x.v.Parent}, Type: e.Type}
		hidden.Storage, hidden.ExtendedBy, hidden.Defined, hidden.Initializing = x.v.Storage, x.v, true, model.Finished
		if hidden.Storage == model.Automatic {
			x.a.variables.adopt(hidden, x.scope)
		}
		hidden.Discriminator = x.count
		x.count++
		e.Variable = hidden
		x.within(e.X)
	case model.Member:
		if !e.Field.Type.IsReference() {
			x.bound(e.X)
		}
	case model.ToBase, model.ToDerived, model.Retype, model.MemberByPointer, model.Real, model.Imag, model.Element,
		model.Let:
		x.bound(e.X)
	case model.Dereference:
		array := subscripted(e)
		if array != nil {
			x.bound(array)
		}
	case model.Conditional:
		x.bound(e.Y)
		x.bound(e.Z)
	case model.Comma:
		x.bound(e.Y)
	}
}

// within looks for the references that a prvalue initialises.
func (x *extender) within(e *model.Expr) {
	switch {
	case e.Kind == model.Conditional:
		x.within(e.Y)
		x.within(e.Z)
	case e.Kind == model.Comma:
		x.within(e.Y)
	case e.Kind == model.Let:
		x.within(e.X)
	case e.Kind != model.Aggregate || e.Is(model.Unextended):
	case x.a.inits.listElement(e.Type) != nil:
		if e.List[0].Kind == model.AddressOf {
			x.bound(e.List[0].X)
		}
	default:
		for _, element := range e.List {
			if element != nil && element.IsGLValue() {
				x.bound(element)
			} else if element != nil {
				x.within(element)
			}
		}
	}
}
