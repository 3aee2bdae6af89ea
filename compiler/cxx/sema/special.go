package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// specials declares and defines the special member functions ([special]).
//
// Whether a defaulted function is deleted or trivial is found by writing its definition on trial.
type specials struct{ *analyser }

// otherParams returns the types of a function's parameters, but for an explicit object parameter.
func otherParams(f *model.Function) []*model.Type {
	if f.Is(model.ExplicitObject) {
		return f.Signature().Params[1:]
	}
	return f.Signature().Params
}

// kindOf says which special member a member function is.
func (a specials) kindOf(f *model.Function) model.SpecialKind {
	params := otherParams(f)
	own := len(params) > 0 && (f.Required <= 1 || f.Op == syntax.OpAssign) &&
		params[0].Referent().Unqualified == f.Owner().Type
	moves := own && params[0].Kind == model.RValueReference
	switch {
	case f.Kind == model.Destructor:
		return model.SpecialDestructor
	case f.Kind == model.Constructor && moves:
		return model.MoveConstructor
	case f.Kind == model.Constructor && own:
		return model.CopyConstructor
	case f.Kind == model.Constructor && f.Required == 0:
		return model.DefaultConstructor
	case f.Op == syntax.OpAssign && moves:
		return model.MoveAssignment
	case f.Op == syntax.OpAssign && own:
		return model.CopyAssignment
	}
	return model.NotSpecial
}

func isComparison(op syntax.OperatorKind) bool { return op >= syntax.OpEq && op <= syntax.OpSpaceship }

// markDefaulted is for "= default" on a first declaration ([dcl.fct.def.default]).
func (a specials) markDefaulted(f *model.Function) {
	if !isComparison(f.Op) && (f.Special == model.NotSpecial || f.Defaults != nil || f.Is(model.ExplicitObject)) {
		a.fail(f.At, "'%s' cannot be defaulted", f)
	}
	f.Flags |= model.Defaulted | model.Constexpr | model.Inline
}

// declare adds an implicit special member. source is the type of its parameter, if it has one.
func (a specials) declare(c *model.Class, kind model.SpecialKind, source *model.Type) *model.Function {
	f := &model.Function{Declaration: model.Declaration{At: c.At, Access: syntax.Public, Parent: c}}
	f.Flags = model.Method | model.Inline | model.InlineInClass | model.Constexpr | model.Defaulted | model.Implicit
	f.Special = kind
	signature := model.Signature{Result: a.common.void}
	if source != nil {
		signature.Params, f.Required = []*model.Type{source}, 1
	}
	switch kind {
	case model.SpecialDestructor:
		f.Name, f.Kind = a.keys.Destructor, model.Destructor
	case model.CopyAssignment, model.MoveAssignment:
		f.Name, f.Kind, f.Op = a.keys.Operators[syntax.OpAssign], model.OperatorFunction, syntax.OpAssign
		signature.Result = a.table.LValueRef(c.Type)
	default:
		f.Name, f.Kind = a.keys.Constructor, model.Constructor
	}
	f.Type = a.table.Function(signature)
	entry := a.classes.entry(c, f.Name)
	entry.Members = slices.DeleteFunc(slices.Clone(entry.Members), func(m model.Meaning) bool {
		return m.Entity.Declared().Owner() != c && a.functions.hides(f, m.Entity)
	})
	entry.Members = append(entry.Members, model.Meaning{Entity: f, Name: f.Name, Access: syntax.Public})
	return f
}

// declareImplicit adds the implicit members of a name, once the class is complete.
func (a specials) declareImplicit(c *model.Class, name token.Name) {
	if c.Phantom || c.Dependent || c.Implicits && name != a.keys.Destructor || !a.classes.complete(c, c.At) {
		return
	}
	if name == a.keys.Destructor {
		if len(a.classes.written(c, name, everywhere)) == 0 {
			a.declare(c, model.SpecialDestructor, nil)
		}
		return
	}
	var has [model.NumSpecialKinds]bool
	hasConstructor := false
	for _, key := range [...]token.Name{a.keys.Constructor, a.keys.Operators[syntax.OpAssign]} {
		for _, m := range a.classes.written(c, key, everywhere) {
			f, isFunction := m.Entity.(*model.Function)
			hasConstructor = hasConstructor || key == a.keys.Constructor
			if isFunction && f.Owner() == c {
				has[f.Special] = true
			}
		}
	}
	if c.Implicits {
		return
	}
	w, redone := begin(a.analyser, c, &c.Implicits)
	if !redone {
		c.Implicits = true
		a.declareMissing(c, has, hasConstructor)
		a.end(w)
	}
}

func (a specials) declareMissing(c *model.Class, has [model.NumSpecialKinds]bool, hasConstructor bool) {
	// [expr.prim.lambda.closure]
	restricted := c.Closure != nil && (a.std < 2020 || hasCaptures(c.Closure.Syntax))
	if !hasConstructor && !restricted {
		a.declare(c, model.DefaultConstructor, nil)
	}
	moves := has[model.MoveConstructor] || has[model.MoveAssignment]
	for _, kind := range [...]model.SpecialKind{model.CopyConstructor, model.CopyAssignment} {
		if has[kind] {
			continue
		}
		source := c.Type
		if a.copiesFromConst(c, kind) {
			source = a.table.Qualified(source, syntax.Const)
		}
		f := a.declare(c, kind, a.table.LValueRef(source))
		if moves || restricted && kind == model.CopyAssignment {
			f.Flags |= model.Deleted
		}
	}
	if a.std < 2011 || moves || has[model.CopyConstructor] || has[model.CopyAssignment] || a.declaresDestructor(c) {
		return
	}
	a.declare(c, model.MoveConstructor, a.table.RValueRef(c.Type))
	if !restricted {
		a.declare(c, model.MoveAssignment, a.table.RValueRef(c.Type))
	}
}

func (a specials) declaresDestructor(c *model.Class) bool {
	slot, known := c.Body.Slots.Get(a.keys.Destructor)
	return known && len(c.Body.Declaring[slot]) > 0
}

// copiesFromConst reports whether an implicit copy operation can take a const source ([class.copy.ctor]).
func (a specials) copiesFromConst(c *model.Class, kind model.SpecialKind) bool {
	key := a.keys.Constructor
	if kind == model.CopyAssignment {
		key = a.keys.Operators[syntax.OpAssign]
	}
	for _, part := range subobjects(c, kind == model.CopyConstructor) {
		t := part.typ.Innermost()
		if !t.IsClass() || a.traits.fact(t.Class, plainlyCopied) {
			continue
		}
		takesConst := func(m model.Meaning) bool {
			f, isFunction := m.Entity.(*model.Function)
			if !isFunction || f.Special != kind || f.Owner() != t.Class {
				return false
			}
			source := f.Signature().Params[0]
			return !source.IsReference() || source.Elem.IsConst()
		}
		if !slices.ContainsFunc(a.classes.declared(t.Class, key, everywhere), takesConst) {
			return false
		}
	}
	return true
}

// subobject is a base or a member.
type subobject struct {
	base  *model.Base
	field *model.Field
	typ   *model.Type
}

// subobjects lists a class's bases and members in order: as a constructor has them, or only the direct ones.
func subobjects(c *model.Class, constructing bool) []subobject {
	list := make([]subobject, 0, len(c.Bases)+len(c.Fields))
	if constructing {
		for _, base := range c.VirtualBases {
			list = append(list, subobject{base: base, typ: base.Class.Type})
		}
	}
	for _, base := range c.Bases {
		if !base.Virtual || !constructing {
			list = append(list, subobject{base: base, typ: base.Class.Type})
		}
	}
	for _, field := range c.Fields {
		if !isUnnamedBitField(field) && (!field.Type.IsArray() || field.Type.Length > 0) {
			list = append(list, subobject{field: field, typ: field.Type})
		}
	}
	return list
}

// of returns a subobject of a glvalue.
func (a specials) of(object *model.Expr, part subobject) *model.Expr {
	if part.field != nil {
		return a.names.field(object, part.field, object.At)
	}
	return a.exprs.toBase(object, []*model.Base{part.base})
}

// examine decides whether a function that is defaulted on its first declaration is deleted or trivial.
func (a specials) examine(f *model.Function) {
	if f.Examining != model.NotStarted || f.Is(model.Deleted) {
		return
	}
	if isComparison(f.Op) {
		a.examineComparison(f)
		return
	}
	c := f.Owner()
	if !a.classes.complete(c, f.At) {
		return
	}
	w, redone := begin(a.analyser, f, &f.Examining)
	if redone {
		return
	}
	save(a.analyser, f, &f.Flags)
	f.Examining = model.Underway
	a.isolate(a.requestFor(f, a.functions.whereWanted(f)), func() {
		scope := a.scopes.on(f, c.Scope)
		scope.This = c.Type
		trivial := false
		if !a.succeeds(func() { trivial = a.tryOut(f, site{scope, f.At}) }) {
			f.Flags |= model.Deleted
		} else if trivial && !f.Is(model.Virtual) && (!c.IsDynamic() || f.Kind == model.Destructor) {
			f.Flags |= model.Trivial
		}
	})
	f.Examining = model.Finished
	a.end(w)
}

// tryOut fails if a defaulted function cannot be defined, and reports whether all that it does is trivial.
func (a specials) tryOut(f *model.Function, s site) bool {
	c := f.Owner()
	var source *model.Expr
	if len(f.Signature().Params) > 0 {
		source = a.exprs.declval(f.Signature().Params[0], s.at)
	}
	hasDefault := slices.ContainsFunc(c.Fields, hasDefaultInit)
	trivial := true
	for _, part := range subobjects(c, f.Op != syntax.OpAssign) {
		if part.base != nil && part.base.Virtual && c.Abstract && f.Op != syntax.OpAssign {
			continue
		}
		simple := true
		switch f.Special {
		case model.DefaultConstructor:
			switch {
			case part.field != nil && hasDefaultInit(part.field):
				trivial = false
			case c.IsUnion() && hasDefault:
			default:
				simple = a.inits.defaultSubobject(part, c, s).Kind == model.Uninitialised
			}
		case model.CopyConstructor, model.MoveConstructor:
			init := a.copySubobject(source, part, s)
			simple = init.Kind == model.Load || part.typ.IsReference() || init.Kind == model.Constant
		case model.CopyAssignment, model.MoveAssignment:
			simple = a.assignSubobject(source, part, s).Kind == model.Evaluate && !a.callsAssignment
		}
		inner := part.typ.Innermost()
		if inner.IsClass() && f.Op != syntax.OpAssign {
			destructor := a.usableDestructor(inner.Class, s, part.base != nil)
			simple = simple && (destructor == nil || f.Kind != model.Destructor)
		}
		if !simple && c.IsUnion() {
			a.fail(s.at, "a member of this union is not trivial")
		}
		trivial = trivial && simple
	}
	return trivial
}

func (a specials) copySubobject(source *model.Expr, part subobject, s site) *model.Expr {
	from := a.of(source, part)
	if part.typ.Kind == model.RValueReference {
		if source.Category == model.LValue {
			a.fail(s.at, "an rvalue reference cannot be copied")
		}
		from = a.exprs.moved(from)
	}
	return a.inits.copyElements(part.typ, from, construction{isBase: part.base != nil}, s)
}

// assignSubobject notes in callsAssignment whether the statement that it makes calls a function.
func (a specials) assignSubobject(source *model.Expr, part subobject, s site) *model.Stmt {
	if part.typ.IsReference() {
		a.fail(s.at, "a reference cannot be assigned")
	}
	return a.assign(a.of(a.names.self(s), part), a.of(source, part), part.base != nil, s)
}

func (a specials) assign(to, from *model.Expr, isBase bool, s site) *model.Stmt {
	if !to.Type.IsArray() {
		e := a.operators.assignSubobject(to, from, isBase, s)
		a.callsAssignment = e.Kind != model.Assign
		return a.stmts.evaluate(e, s.scope)
	}
	index := a.variables.hidden(a.common.ptrdiff, a.exprs.integer(0, a.common.ptrdiff, s.at), s)
	current := func() *model.Expr { return a.exprs.value(a.names.reference(index, s.at)) }
	body := a.assign(a.operators.element(to, current(), s), a.operators.element(from, current(), s), false, s)
	if !a.callsAssignment {
		return a.stmts.evaluate(a.exprs.pair(model.Assign, to.Type, model.LValue, to, from), s.scope)
	}
	length := a.exprs.integer(to.Type.Length, a.common.ptrdiff, s.at)
	loop := a.stmts.new(model.Loop, s.at)
	loop.Expr, loop.Body = a.operators.binary(syntax.OpLess, current(), length, s), body
	loop.Step = a.exprs.discard(a.operators.prefix(syntax.OpInc, a.names.reference(index, s.at), s), s.scope)
	return a.stmts.blockOf(s.at, a.stmts.declaration(index), loop)
}

// define writes the body of a defaulted function.
func (a specials) define(f *model.Function, scope *model.Scope) {
	s := site{scope, f.At}
	c := f.Owner()
	f.Body = a.stmts.blockOf(f.At)
	if isComparison(f.Op) {
		a.defineComparison(f, scope)
		return
	}
	if f.Special == model.NotSpecial {
		a.fail(f.At, "'%s' cannot be defaulted", f)
	}
	var source *model.Expr
	if len(f.Params) > 0 {
		source = a.names.reference(f.Params[0], f.At)
		if f.Params[0].Type.Kind == model.RValueReference {
			source = a.exprs.moved(source)
		}
	}
	switch f.Special {
	case model.DefaultConstructor:
		a.inits.constructor(f, nil, scope)
	case model.CopyConstructor, model.MoveConstructor:
		for _, part := range subobjects(c, true) {
			if part.base == nil || !part.base.Virtual || !c.Abstract {
				f.Inits = append(f.Inits, memberInit(part, nil, a.copySubobject(source, part, s)))
			}
		}
	case model.CopyAssignment, model.MoveAssignment:
		self := a.names.self(s)
		if c.IsUnion() {
			f.Body.List = append(f.Body.List,
				a.stmts.evaluate(a.exprs.pair(model.Assign, c.Type, model.LValue, self, source), scope))
		} else {
			for _, part := range subobjects(c, false) {
				f.Body.List = append(f.Body.List, a.assignSubobject(source, part, s))
			}
		}
		f.Body.List = append(f.Body.List, a.stmts.returning(self))
	}
}

func memberInit(part subobject, within []*model.Field, init *model.Expr) model.MemberInit {
	if part.field == nil {
		return model.MemberInit{Base: part.base, Init: init}
	}
	return model.MemberInit{Field: append(slices.Clip(within), part.field), Init: init}
}

// cannotThrow gives the exception specification of a function that takes it from what it calls ([except.spec]).
func (a specials) cannotThrow(f *model.Function) bool {
	if f.Is(model.Defaulted) {
		a.examine(f)
	}
	if f.Is(model.Trivial | model.Deleted) {
		return true
	}
	if f.Kind == model.Destructor {
		a.classes.complete(f.Owner(), f.At)
		for _, part := range subobjects(f.Owner(), true) {
			t := part.typ.Innermost()
			if t.IsClass() && !f.Owner().IsUnion() && a.traits.destructionCanThrow(t) {
				return false
			}
		}
		return true
	}
	if !a.functions.define(f) {
		a.failQuietly()
	}
	throws := func(init model.MemberInit) bool { return a.traits.canThrow(init.Init) }
	return !slices.ContainsFunc(f.Inits, throws) && !a.traits.statementCanThrow(f.Body)
}

// destructor returns a complete class's selected destructor ([class.dtor]).
func (a specials) destructor(c *model.Class) *model.Function {
	if c.Destructor != nil {
		return c.Destructor
	}
	w, redone := begin(a.analyser, c, &c.Destructor)
	if redone {
		return c.Destructor
	}
	var best *model.Function
	for _, m := range a.classes.declared(c, a.keys.Destructor, everywhere) {
		f := m.Entity.(*model.Function)
		if !a.constraints.satisfiedFunction(f) {
			continue
		}
		if best == nil || a.constraints.compare(a.constraints.normalFormOf(f), a.constraints.normalFormOf(best)) > 0 {
			best = f
		}
	}
	if best == nil {
		a.fail(c.At, "'%s' has no destructor that can be used", c)
	}
	if best.Is(model.Defaulted) {
		a.examine(best)
	}
	c.Destructor = best
	a.end(w)
	return best
}

// nonTrivialDestructor returns the destructor that has to be called, or nil.
func (a specials) nonTrivialDestructor(c *model.Class) *model.Function {
	if a.traits.fact(c, plainlyDestroyed) || c.Anonymous {
		return nil
	}
	f := a.destructor(c)
	if f.Is(model.Trivial | model.Deleted) {
		return nil
	}
	if !f.Settled || a.replaying && isPlain(f) {
		a.functions.settle(f)
	}
	return f
}

// usableDestructor fails unless a class can be destroyed here, and returns its destructor unless that is trivial.
func (a specials) usableDestructor(c *model.Class, s site, isBase bool) *model.Function {
	if a.traits.fact(c, plainlyDestroyed) {
		return nil
	}
	f := a.destructor(c)
	object := c
	if isBase {
		object = nil
	}
	a.access.check(s, f, f.Access, c, c, object)
	a.functions.use(f, s.at)
	if f.Is(model.Trivial) {
		return nil
	}
	return f
}

// requireDestructor fails unless an object of a type can be destroyed here.
func (a specials) requireDestructor(t *model.Type, s site) {
	t = t.Innermost()
	if t.IsClass() && !t.Class.Anonymous {
		a.types.requireComplete(t, s.at)
		a.usableDestructor(t.Class, s, false)
	}
}

// checkClass finds what is wrong with a class's functions once it is known which are virtual.
func (a specials) checkClass(c *model.Class) {
	if c.System {
		return
	}
	for _, entry := range c.Entries {
		for _, m := range entry.Members {
			f, isFunction := m.Entity.(*model.Function)
			switch {
			case !isFunction || f.Owner() != c:
			case f.WrittenOverride && len(f.Overrides) == 0:
				a.fail(f.At, "'%s' is marked override, but overrides nothing", f)
			case f.Is(model.Pure|model.Final) && !f.Is(model.Virtual):
				a.fail(f.At, "'%s' is pure or final, but not virtual", f)
			}
		}
	}
	if a.classes.isEager(c) && !c.Scope.Templated {
		a.warnings.class(c)
	}
}

// inheriting returns the constructor of c that stands for one that it inherits ([class.inhctor.init]).
func (a specials) inheriting(c *model.Class, inherited *model.Function) *model.Function {
	f := c.Inheriting[inherited]
	if f != nil {
		return f
	}
	at := slices.IndexFunc(c.Inherits, func(base *model.Class) bool {
		return base == inherited.Owner() || derivesFrom(base, inherited.Owner())
	})
	base := c.Inherits[at]
	target := inherited
	if base != inherited.Owner() {
		target = a.inheriting(base, inherited)
	}
	f = &model.Function{Declaration: inherited.Declaration, Kind: model.Constructor, Type: inherited.Type}
	f.Parent, f.Inherited, f.Attributes = c, inherited, nil
	f.Flags = model.Method | model.Inline | model.Implicit
	f.Flags |= inherited.Flags & (model.Constexpr | model.Explicit | model.Deleted)
	f.Defaults, f.Required = inherited.Defaults, inherited.Required
	f.Synthesize = func(scope *model.Scope) {
		construct := a.exprs.new(model.Construct, base.Type, model.PRValue, f.At)
		construct.Function = target
		a.functions.use(target, f.At)
		for _, param := range f.Params {
			construct.List = append(construct.List, a.lambdas.passOn(param, site{scope, f.At}))
		}
		a.inits.constructor(f, []explicitInit{{class: base, init: construct}}, scope)
		f.Body = a.stmts.blockOf(f.At)
	}
	if c.Inheriting == nil {
		c.Inheriting = map[*model.Function]*model.Function{}
	}
	c.Inheriting[inherited] = f
	return f
}
