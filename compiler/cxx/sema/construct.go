package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// This file calls constructors, and makes the initialisers of their bases and members ([class.init]).

// construction says how a constructor is chosen and called.
type construction struct {
	noExplicit     bool
	isBase         bool // it makes a base class subobject
	mayBeAggregate bool // if no constructor is viable
	first          allowance
}

// constructors lists those of a complete class, with the ones that it inherits.
func (a inits) constructors(c *model.Class) []model.Meaning {
	members := a.classes.declared(c, a.keys.Constructor, everywhere)
	for _, base := range c.Inherits {
		members = append(slices.Clip(members), a.constructors(base)...)
	}
	return members
}

// construct initialises a class from arguments in parentheses, or from one of its own class ([over.match.ctor]).
func (a inits) construct(t *model.Type, args []*model.Expr, how construction, s site) *model.Expr {
	c := t.Class
	a.requireInstance(t, how, s)
	if len(args) == 1 && args[0].Type.Class == c {
		source := args[0]
		if !source.IsGLValue() && (!how.isBase || canBuildBase(source, s.scope)) {
			return a.as(t, source)
		}
		if !source.Type.IsVolatile() && a.traits.fact(c, plainlyCopied) {
			return a.load(t, a.exprs.materialize(source, s))
		}
	}
	r := a.overloads.start(s, args)
	r.class, r.noExplicit, r.first = c, how.noExplicit, how.first
	if !how.noExplicit && len(args) == 1 {
		r.firstToClass = explicitToo
	}
	r.addAll(a.constructors(c), nil)
	if len(r.viable) == 0 && how.mayBeAggregate && a.isAggregate(t, s.at) {
		return a.parenthesised(t, args, s)
	}
	best := r.choose()
	if best == nil {
		r.fail("no constructor of '%s' takes the arguments (%s)", c, args)
	}
	if best.function.Special == model.CopyConstructor && best.function.Is(model.Implicit) {
		a.warnings.copyConstruction(c, s)
	}
	return a.callConstructor(t, best, args, how, s)
}

func (a inits) requireInstance(t *model.Type, how construction, s site) {
	if how.isBase {
		a.types.requireComplete(t, s.at)
	} else {
		a.types.requireObject(t, s.at)
	}
}

// canBuildBase reports whether a prvalue can initialise a base in place. A function's result is a complete object, and
// may overwrite tail padding in which a virtual base has been built.
func canBuildBase(e *model.Expr, scope *model.Scope) bool {
	if e.Kind == model.Construct || e.Kind == model.Aggregate {
		return true
	}
	return len(e.Type.Class.VirtualBases) == 0 && (scope.This == nil || len(scope.This.Class.VirtualBases) == 0)
}

// as gives a prvalue of class type other qualifiers.
func (a inits) as(t *model.Type, e *model.Expr) *model.Expr {
	if e.Type == t {
		return e
	}
	e = a.exprs.clone(e)
	e.Type = t
	return e
}

func (a inits) load(t *model.Type, source *model.Expr) *model.Expr {
	return a.exprs.over(model.Load, t, model.PRValue, source)
}

func (a inits) callConstructor(
	t *model.Type, best *candidate, args []*model.Expr, how construction, s site,
) *model.Expr {
	a.deeper(s.at) // passing an argument may call the same constructor
	defer func() { a.nesting-- }()
	f, c := best.function, t.Class
	copies := f.Special == model.CopyConstructor || f.Special == model.MoveConstructor
	if copies && len(args) == 1 && f.Owner() == c && args[0].Type.Class != c && args[0].Kind != model.BracedList {
		// As in g++, what a conversion makes is the object itself (CWG 2327).
		bound := a.bind(f.Signature().Params[0], args[0], explicitToo, s)
		if bound.Kind == model.Materialize && bound.Type.Class == c && !how.isBase {
			return a.as(t, bound.X)
		}
		args = []*model.Expr{bound}
	}
	object := f.Owner()
	if how.isBase || f.Owner() != c {
		object = nil
	}
	if f.Owner() == c || !a.access.isInsider(s.scope, c) {
		a.access.check(s, f, best.access, f.Owner(), f.Owner(), object)
	}
	if f.Owner() != c {
		f = a.specials.inheriting(c, f)
	}
	a.functions.use(f, s.at)
	list := a.calls.arguments(f, f.Signature(), args, s)
	switch {
	case f.Is(model.Trivial) && copies:
		return a.load(t, list[0])
	case f.Is(model.Trivial):
		return a.exprs.new(model.Uninitialised, t, model.PRValue, s.at)
	}
	e := a.exprs.new(model.Construct, t, model.PRValue, s.at)
	e.Function, e.List = f, list
	return a.calls.immediate(e, s)
}

// copyElements copies or moves a glvalue as a defaulted constructor does, an array element by element.
func (a inits) copyElements(t *model.Type, from *model.Expr, how construction, s site) *model.Expr {
	if !t.IsArray() {
		return a.directly(t, []*model.Expr{from}, how, s)
	}
	element := a.variables.hidden(a.table.LValueRef(from.Type.Elem), nil, s)
	source := a.exprs.retype(a.names.reference(element, s.at), from.Type.Elem, from.Category)
	each := a.copyElements(t.Elem, source, how, s)
	if each.Kind == model.Load {
		return a.load(t, from)
	}
	loop := a.exprs.pair(model.ArrayLoop, t, model.PRValue, from, each)
	loop.Variable = element
	return loop
}

// defaultSubobject default-initialises a base or a member that has no initialiser of its own.
func (a inits) defaultSubobject(part subobject, c *model.Class, s site) *model.Expr {
	if part.field != nil && part.typ.IsReference() {
		a.failAbout(part.field, s.at, "the reference '%s' is not initialised", part.field)
	}
	if part.typ.IsConst() && !c.IsUnion() && !a.isConstDefaultConstructible(part.typ.Innermost(), s.at) {
		a.permit(s.at, "the const member '%s' is not initialised", part.field)
	}
	return a.byDefault(part.typ, s, part.base != nil)
}

// defaultMemberInit returns a field's own initialiser, analysing it on first use ([class.mem.general]).
func (a inits) defaultMemberInit(field *model.Field, at syntax.Index) *model.Expr {
	switch field.Initializing {
	case model.Finished:
		return field.Default
	case model.Underway:
		a.failAbout(field, at, "the initialiser of '%s' depends on itself", field)
	case model.Failed:
		a.failQuietly()
	}
	c := field.Owner()
	if c.Visible != 0 {
		a.failAbout(field, at, "the initialiser of '%s' is needed before the end of its class", field)
	}
	w, redone := begin(a.analyser, field, &field.Initializing)
	if redone {
		return field.Default
	}
	field.Initializing = model.Underway
	request := a.request
	if c.Specialisation.Instantiated() {
		request = a.requestFor(field, at)
	}
	ok := a.isolate(request, func() {
		scope := a.scopes.on(field, c.Scope)
		scope.This, scope.CompleteClass = outermostOf(c).Type, true
		written := field.Declarator.Init
		written.Expr = a.parser.Expression(field.Declarator.MemberInit, a.oracle(scope))
		init := a.initialize(field.Type, a.fromSyntax(written, scope), site{scope, field.At})
		field.Default = a.exprs.over(model.DefaultMemberInit, init.Type, init.Category, init)
	})
	if !ok {
		field.Initializing = model.Failed
		a.failQuietly()
	}
	field.Initializing = model.Finished
	a.end(w)
	return field.Default
}

// explicitInit is a checked mem-initializer: of a base, of a field, or of the constructor's own class.
type explicitInit struct {
	class *model.Class
	field *model.Field
	init  *model.Expr
}

// memberInitializers checks a constructor's written initialisers ([class.base.init]).
func (a inits) memberInitializers(
	f *model.Function, written []syntax.MemberInitializer, scope *model.Scope,
) (list []explicitInit) {
	for _, w := range written {
		a.packs.expandOrOnce(w.Expansion, scope, func(inner *model.Scope, _ bool) {
			one := a.memberInitializer(f.Owner(), w, inner)
			if slices.ContainsFunc(list,
				func(e explicitInit) bool { return e.class == one.class && e.field == one.field }) {
				a.fail(w.Name.At, "'%s' is initialised twice", w.Name)
			}
			if len(list) > 0 && one.class != f.Owner() {
				a.warnings.order(f.Owner(), list[len(list)-1], one, w.Name.At)
			}
			list = append(list, one)
		})
		a.lambdas.finishCaptures(scope)
	}
	return list
}

func (a inits) memberInitializer(c *model.Class, w syntax.MemberInitializer, scope *model.Scope) explicitInit {
	s := site{scope, w.Name.At}
	init := a.fromSyntax(syntax.Initializer{Expr: w.Init}, scope)
	if w.Name.Kind == syntax.Identifier && w.Name.Qualifier == nil && !w.Name.HasArgs {
		var field *model.Field
		switch member := pick(a.classes.declared(c, w.Name.Key, everywhere),
			query{w.Name.Key, everywhere, anything}).entity.(type) {
		case *model.Field:
			field = member
		case *model.IndirectField:
			field = member.Path[len(member.Path)-1]
		}
		if field != nil {
			if field.Owner().Anonymous == (field.Owner() == c) {
				a.fail(s.at, "'%s' is a member of a base, which must initialise it", w.Name)
			}
			return explicitInit{field: field, init: a.initialize(field.Type, init, s)}
		}
	}
	result, _ := a.lookups.name(w.Name, a.scopes.trusted(scope), typesOnly)
	if result.entity == nil && w.Name.Kind == syntax.Identifier {
		a.fail(s.at, "'%s' has no base or member named '%s'", c, w.Name)
	}
	t := a.types.namedAmong(w.Name, scope, typesOnly).Unqualified
	isIt := func(b *model.Base) bool { return b.Class == t.Class }
	if t.Class != c && !slices.ContainsFunc(c.Bases, isIt) && !slices.ContainsFunc(c.VirtualBases, isIt) {
		a.fail(s.at, "'%s' is not a direct or virtual base of '%s'", t, c)
	}
	how := construction{isBase: true}
	if init.isList() {
		return explicitInit{class: t.Class, init: a.classFromList(t, init.args[0], how, s)}
	}
	return explicitInit{class: t.Class, init: a.directly(t, init.args, how, s)}
}

// constructor gives a constructor the initialisers of all its bases and members.
func (a inits) constructor(f *model.Function, given []explicitInit, scope *model.Scope) {
	c := f.Owner()
	s := site{scope, f.At}
	if slices.ContainsFunc(given, func(e explicitInit) bool { return e.class == c }) {
		if len(given) > 1 {
			a.fail(f.At, "a constructor that delegates initialises nothing else")
		}
		if given[0].init.Function == f {
			a.fail(given[0].init.At, "this constructor delegates to itself")
		}
		f.Inits = []model.MemberInit{{Init: given[0].init}}
		return
	}
	for _, part := range subobjects(c, true) {
		if part.base == nil {
			continue
		}
		at := slices.IndexFunc(given, func(e explicitInit) bool { return e.class == part.base.Class })
		switch {
		case part.base.Virtual && c.Abstract:
			continue
		case at >= 0:
			f.Inits = append(f.Inits, memberInit(part, nil, given[at].init))
		default:
			a.warnings.uncopiedBase(f, part.base.Class, scope)
			f.Inits = append(f.Inits, memberInit(part, nil, a.defaultSubobject(part, c, s)))
		}
		a.specials.usableDestructor(part.base.Class, s, true)
	}
	a.fieldInits(f, c, nil, given, s)
}

// fieldInits adds the initialisers of the members of c, which is the constructor's class or anonymous within it.
func (a inits) fieldInits(f *model.Function, c *model.Class, within []*model.Field, given []explicitInit, s site) {
	mentioned := 0
	for _, field := range c.Fields {
		if isMentioned(field, given) {
			mentioned++
		}
	}
	if c.IsUnion() && mentioned > 1 {
		a.fail(s.at, "more than one member of a union is initialised")
	}
	for _, field := range c.Fields {
		part := subobject{field: field, typ: field.Type}
		at := slices.IndexFunc(given, func(e explicitInit) bool { return e.field == field })
		var init *model.Expr
		switch {
		case at >= 0:
			init = given[at].init
		case isUnnamedBitField(field) || field.Type.IsArray() && field.Type.Length <= 0:
		case c.IsUnion() && !isMentioned(field, given) && (mentioned > 0 || !hasDefaultInit(field)):
		case isAnonymous(field):
			a.fieldInits(f, field.Type.Class, append(slices.Clip(within), field), given, s)
		case field.Declarator != nil:
			init = a.defaultMemberInit(field, s.at)
		default:
			init = a.defaultSubobject(part, c, s)
		}
		if init == nil {
			continue
		}
		f.Inits = append(f.Inits, memberInit(part, within, init))
		if !c.IsUnion() {
			a.specials.requireDestructor(field.Type, s)
		}
	}
}

// isMentioned reports whether a mem-initializer names a field, or a member of it if it is anonymous.
func isMentioned(field *model.Field, given []explicitInit) bool {
	if isAnonymous(field) {
		return slices.ContainsFunc(field.Type.Class.Fields, func(f *model.Field) bool { return isMentioned(f, given) })
	}
	return slices.ContainsFunc(given, func(e explicitInit) bool { return e.field == field })
}

func hasDefaultInit(field *model.Field) bool {
	return field.Declarator != nil ||
		isAnonymous(field) && slices.ContainsFunc(field.Type.Class.Fields, hasDefaultInit)
}
