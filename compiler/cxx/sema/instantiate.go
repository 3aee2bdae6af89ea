package sema

import (
	"slices"

	"gob/compiler/cxx/journal"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// This file makes specialisations: implicit ([temp.inst]) and explicit ([temp.explicit], [temp.expl.spec]).

func madeFor(t *model.Template, args *model.ArgList) model.Entity {
	made, _ := t.Instances.Get(args.ID)
	return made
}

// instance returns what has been remembered, or nil, and whether a replay has got to its making only just now.
func (a *analyser) instance(t *model.Template, args *model.ArgList) (known model.Entity, fresh bool) {
	known = madeFor(t, args)
	return known, a.replaying && known != nil && a.recall(instanceKey(t, args))
}

// remember ends the work of making a specialisation.
func (a *analyser) remember(t *model.Template, args *model.ArgList, instance model.Entity, w work) {
	a.endAs(instanceKey(t, args), w)
	t.Instances.Set(args.ID, instance)
}

func instanceOf(t *model.Template, args *model.ArgList) model.Instance {
	return model.Instance{Specialisation: model.ImplicitInstantiation, Template: t, Args: args}
}

// typeFor returns the type that a template-id names.
func (a templates) typeFor(t *model.Template, written []model.WrittenArg, s site) *model.Type {
	if t.Kind == model.ParamTemplate || t.Kind == model.MemberTemplate {
		return a.table.Intern(model.Type{Kind: model.ParamInstanceType, Template: t, Args: a.loose(written)})
	}
	args, complete := a.convert(t, written, s)
	if t.Kind == model.ClassTemplate {
		shown := 0
		if len(written) < len(args.List) {
			shown = len(written)
		}
		return a.classShowing(t, args, shown, s.at).Type
	}
	known, _ := a.instance(t, args)
	switch {
	case known != nil:
		return typeOf(known)
	case !complete:
		return a.table.Intern(model.Type{Kind: model.ParamInstanceType, Template: t, Args: args})
	}
	w := a.start(t, args)
	a.constraints.require(t, args, s.at)
	a.deeper(s.at)
	alias := a.types.of(t.Pattern.Decl.Type, a.scopes.instantiate(t.Pattern, args.List))
	if t.Pattern.Decl.Attributes != nil {
		alias = a.attributes.onType(alias, t.Pattern.Decl.Attributes, a.scopes.instantiate(t.Pattern, args.List))
	}
	a.nesting--
	a.remember(t, args, a.table.TypeArg(alias), w)
	return alias
}

// class returns a class template's specialisation, which is not instantiated until it is opened.
func (a templates) class(t *model.Template, args *model.ArgList, at syntax.Index) *model.Class {
	return a.classShowing(t, args, 0, at)
}

// classShowing is class, where shown is what WrittenArgs is to be if the class is new.
func (a templates) classShowing(t *model.Template, args *model.ArgList, shown int, at syntax.Index) *model.Class {
	known, fresh := a.instance(t, args)
	c, _ := known.(*model.Class)
	if fresh && c.WrittenArgs != shown {
		panic(journal.Divergence{})
	}
	if c != nil {
		return c
	}
	w := a.start(t, args)
	a.constraints.require(t, args, at)
	c, _ = madeFor(t, args).(*model.Class)
	if c != nil {
		return c
	}
	c = a.slabs.classes.NewIn(a.arena)
	c.Declaration, c.Instance, c.Key = t.Declaration, instanceOf(t, args), t.Pattern.Decl.Specifiers.Class.Key
	c.Attributes, c.WrittenArgs = nil, shown
	a.attributes.merge(&c.Declaration, t.Attributes)
	c.Dependent = args.Dependent || t.InDependentScope
	a.table.DeclareClass(c)
	a.remember(t, args, c, w)
	return c
}

// findSpecialisations analyses whatever could specialise or define a template.
func (a templates) findSpecialisations(t *model.Template) {
	a.namespaces.forceAll(t.Entry)
	owner := t.Owner()
	if owner != nil && owner.Body != nil {
		before := everywhere
		if owner.Visible != 0 {
			before = owner.Visible
		}
		a.classes.written(owner, t.Name, before)
		a.outside.apply(owner, t.Name)
	}
}

// choose returns the partial specialisation that fits the arguments best, with its own, or else nil.
func (a templates) choose(t *model.Template, args *model.ArgList, at syntax.Index) (*model.Pattern, []*model.Arg) {
	type match struct {
		pattern *model.Pattern
		args    []*model.Arg
	}
	var buffer [4]match
	matches := buffer[:0]
	for i := 0; i < len(t.Partials); i++ {
		deduced := a.deducer.forPartial(t.Partials[i], args, at)
		if deduced != nil {
			matches = append(matches, match{t.Partials[i], deduced})
		}
	}
	if len(matches) == 0 {
		return nil, args.List
	}
	best := champion(len(matches), func(i, j int) bool {
		return a.ordering.partials(matches[i].pattern, matches[j].pattern) > 0
	})
	if best >= 0 {
		return matches[best].pattern, matches[best].args
	}
	kept := slices.Clone(matches)
	notes := func() (notes []note) {
		for _, m := range kept {
			notes = append(notes, note{specialisationName(m.pattern).At, "this one fits", nil})
		}
		return notes
	}
	a.failWith(notes, at, "more than one partial specialisation of '%s' fits, and none is best", t)
	return nil, nil
}

// champion returns the one of n that beats all the others, or -1.
func champion(n int, beats func(i, j int) bool) int {
	best := 0
	for i := 1; i < n; i++ {
		if !beats(best, i) {
			best = i
		}
	}
	for i := range best {
		if !beats(best, i) {
			return -1
		}
	}
	return best
}

// chooseDefinition gives a specialisation the syntax that it is instantiated from, if there is any.
func (a templates) chooseDefinition(c *model.Class) {
	t := c.Template
	if t.Owner() != nil {
		c.Stage = model.Unopened
		a.findSpecialisations(t)
		if c.Syntax != nil || !c.Specialisation.Instantiated() {
			return
		}
		c.Stage = model.Opening
	}
	pattern, args := a.choose(t, c.Args, a.request.At)
	if pattern == nil {
		pattern = t.Definition
	}
	if pattern == nil || pattern.Decl.Specifiers.Class.Body == 0 {
		return
	}
	spec := pattern.Decl.Specifiers.Class
	c.Pattern, c.PatternArgs, c.Syntax, c.Key, c.At = pattern, args, spec, spec.Key, spec.Name.At
	c.Outer = a.scopes.instantiate(pattern, args)
	c.System = a.inSystemHeader(spec.At)
	a.attributes.apply(c, spec.Attributes, c.Outer)
}

// variable returns a variable template's specialisation.
func (a templates) variable(t *model.Template, args *model.ArgList, at syntax.Index) *model.Variable {
	known, _ := a.instance(t, args)
	if known != nil {
		return known.(*model.Variable)
	}
	w := a.start(t, args)
	a.findSpecialisations(t)
	v, _ := madeFor(t, args).(*model.Variable)
	if v != nil {
		a.remember(t, args, v, w)
		return v
	}
	a.constraints.require(t, args, at)
	request := a.requestFor(t, at)
	declare := func() {
		pattern, own := a.choose(t, args, at)
		if pattern == nil {
			pattern = t.Pattern
		}
		scope := a.scopes.instantiate(pattern, own)
		d, dc := pattern.Decl, pattern.Declarator
		p := place{scope: scope, access: t.Access}
		base := a.types.specified(&d.Specifiers, place{scope: a.scopes.lead(pattern, scope)}, false)
		declared, _ := a.variables.declaredType(d, dc, base, p)
		v = a.variables.create(d, dc, declared, p)
		v.Parent, v.Instance, v.Request = t.Parent, instanceOf(t, args), request
		v.Static = t.Owner() == nil && d.Specifiers.Flags&syntax.Static != 0
		if definesVariable(pattern) {
			v.Definition = model.Definition{Decl: d, Declarator: dc, Scope: scope}
		}
		request.Entity = v
	}
	if a.soft { // as in g++, its type is part of the immediate context
		outer := a.mode
		a.request, a.ranking = request, false
		declare()
		a.mode = outer
	} else if !a.isolate(request, declare) {
		a.failQuietly()
	}
	a.remember(t, args, v, w)
	return v
}

// findVariableDefinition is for a variable template that was declared before it was defined.
func (a templates) findVariableDefinition(v *model.Variable) {
	pattern := v.Template.Definition
	if pattern != nil {
		scope := a.scopes.instantiate(pattern, v.Args.List)
		v.Definition = model.Definition{Decl: pattern.Decl, Declarator: pattern.Declarator, Scope: scope}
	}
}

// function returns a function template's specialisation, substituting into its declaration ([temp.deduct.general]).
func (a templates) function(t *model.Template, args *model.ArgList, at syntax.Index) *model.Function {
	known, _ := a.instance(t, args)
	f, _ := known.(*model.Function)
	if f != nil {
		return f
	}
	w := a.start(t, args)
	outer := a.mode
	a.request, a.unevaluated, a.ranking = a.requestFor(t, at), true, false
	pattern := t.Pattern
	scope := a.scopes.instantiate(pattern, args.List)
	afterwards := a.constraints.requireBeforeSubstitution(pattern, scope, at)
	f = a.buildFunction(pattern, scope, t.Owner())
	f.Parent, f.Access, f.Instance = t.Parent, t.Access, instanceOf(t, args)
	f.Flags |= t.Generic.Flags & (model.Inline | model.Static | model.Deleted)
	if afterwards != nil && !a.constraints.holds(afterwards, f.Prototype) {
		a.constraints.failUnsatisfied(t, at)
	}
	f.Constraints = model.Finished
	a.mode = outer
	earlier, _ := madeFor(t, args).(*model.Function)
	if earlier != nil {
		f = earlier
	}
	a.remember(t, args, f, w)
	return f
}

// matchSpecialisation finds the specialisation that a declaration names ([temp.deduct.decl]).
func (a templates) matchSpecialisation(
	f *model.Function, name *syntax.Name, members []model.Meaning, scope *model.Scope,
) *model.Function {
	set := &model.OverloadSet{Name: name.Key, HasArgs: name.HasArgs, Args: a.written(name.Args, scope)}
	var matches []*model.Function
	for _, m := range members {
		t, isTemplate := m.Entity.(*model.Template)
		if !isTemplate || t.Kind != model.FunctionTemplate {
			continue
		}
		wanted := f.Type
		if t.Generic.Is(model.Constexpr) && a.std == 2011 {
			wanted = a.types.changed(wanted, func(s *model.Signature) {
				s.Qualifiers = t.Generic.Signature().Qualifiers
			})
		}
		g := a.deducer.forType(t, set, wanted, site{a.scopes.trusted(scope), name.At})
		if g != nil && slices.Equal(g.Signature().Params, f.Signature().Params) &&
			declaredResult(g) == declaredResult(f) {
			matches = addOnce(matches, g)
		}
	}
	if len(matches) == 0 {
		a.fail(name.At, "this matches no declaration of a template '%s'", name)
	}
	best := a.ordering.mostSpecialised(matches)
	if best == nil {
		a.fail(name.At, "this matches more than one template '%s'", name)
	}
	return best
}

// markSpecialised cuts a function off from its template, whose definition and specifiers no longer apply.
func (a templates) markSpecialised(f *model.Function) {
	if f.Specialisation == model.ExplicitSpecialisation {
		return
	}
	f.Specialisation, f.Definition = model.ExplicitSpecialisation, model.Definition{}
	f.Flags &^= model.Inline | model.Constexpr | model.Consteval | model.Deleted
}

// declaredFunction analyses the declarator of an explicit specialisation or instantiation.
func (a templates) declaredFunction(d *syntax.Decl, p place) *model.Function {
	dc := d.Declarators[0]
	base := a.types.specified(&d.Specifiers, place{scope: a.scopes.trusted(p.leadScope())}, false)
	if functionPart(dc) == nil {
		t := a.types.derived(base, dc.Parts, a.scopes.trusted(p.scope))
		if !t.IsFunction() {
			return nil
		}
		return a.functions.fromType(d, dc, t, p)
	}
	return a.functions.build(d, dc, base, a.scopes.trusted(p.scope), p.class())
}

// visibleTemplates returns what the name in an explicit specialisation or instantiation can mean.
func (a templates) visibleTemplates(name *syntax.Name, p place) []model.Meaning {
	if p.scope.Kind != model.NamespaceScope {
		return a.declarations.candidates(name, p)
	}
	return a.lookups.inNamespace(p.scope.Namespace, query{name.Key, name.At, anything}).members
}

// namedClass returns the specialisation that "class X<...>" names in a declaration of its own.
func (a templates) namedClass(name *syntax.Name, p place) *model.Class {
	lead := a.scopes.trusted(p.leadScope())
	t := a.earlier(model.ClassTemplate, name, p)
	return a.typeFor(t, a.written(name.Args, lead), site{lead, name.At}).Class
}

func (a templates) variableArgs(name *syntax.Name, p place) (*model.Template, *model.ArgList) {
	lead := a.scopes.trusted(p.leadScope())
	t := a.earlier(model.VariableTemplate, name, p)
	args, _ := a.convert(t, a.written(name.Args, lead), site{lead, name.At})
	return t, args
}

func (a templates) explicitSpecialisation(d *syntax.Decl, p place) {
	spec := d.Specifiers.Class
	switch {
	case d.Kind != syntax.SimpleDecl:
		a.fail(d.At, "this cannot be specialised")
	case len(d.Declarators) == 0 && spec != nil && spec.Name != nil && spec.Name.HasArgs:
		a.specialiseClass(a.namedClass(spec.Name, p), spec, p)
		return
	case len(d.Declarators) == 0 || d.Declarators[0].Name == nil:
		a.fail(d.At, "an explicit specialisation needs template arguments")
	}
	a.amend(d.At)
	dc := d.Declarators[0]
	declared := a.declaredFunction(d, p)
	if declared == nil {
		a.specialiseVariable(d, dc, p)
		return
	}
	f := a.matchSpecialisation(declared, dc.Name, a.visibleTemplates(dc.Name, p), p.leadScope())
	if declared.Is(model.Deleted) && f.Specialisation == model.ExplicitSpecialisation {
		a.failAbout(f, dc.At, "'%s' must be deleted on its first declaration", f)
	}
	if f.Specialisation.Instantiated() && (f.Defining != model.NotStarted || f.Queued && !a.inSystemHeader(dc.At)) {
		a.fail(dc.At, "'%s' is specialised after it has been instantiated", f)
	}
	a.markSpecialised(f)
	a.functions.merge(f, declared)
	a.functions.noteDefinition(f, model.Definition{Decl: d, Declarator: dc, Scope: p.scope}, p)
}

func (a templates) specialiseClass(c *model.Class, spec *syntax.ClassSpecifier, p place) {
	if c.Specialisation.Instantiated() && c.Stage != model.Unopened {
		a.fail(spec.Name.At, "'%s' is specialised after it has been instantiated", c)
	}
	c.Specialisation = model.ExplicitSpecialisation
	a.attributes.apply(c, spec.Attributes, p.scope)
	if spec.Body == 0 {
		return
	}
	outer := p.scope
	if outer.Kind == model.NamespaceScope {
		outer = namespaceOf(c).Scope
	}
	a.classes.define(c, spec, outer)
}

func (a templates) specialiseVariable(d *syntax.Decl, dc *syntax.InitDeclarator, p place) {
	if !dc.Name.HasArgs {
		a.fail(dc.At, "an explicit specialisation needs template arguments")
	}
	t, args := a.variableArgs(dc.Name, p)
	base := a.types.specified(&d.Specifiers, place{scope: p.leadScope()}, false)
	declared, _ := a.variables.declaredType(d, dc, base, p)
	v, _ := madeFor(t, args).(*model.Variable)
	switch {
	case v == nil:
		v = a.variables.create(d, dc, declared, p)
		v.Parent, v.Access, v.Instance = t.Parent, t.Access, instanceOf(t, args)
		a.remember(t, args, v, a.start(t, args))
	case v.Initializing != model.NotStarted:
		a.fail(dc.At, "'%s' is specialised after it has been instantiated", v)
	}
	v.Specialisation, v.Definition = model.ExplicitSpecialisation, model.Definition{}
	if dc.Init.Expr != nil || t.Owner() == nil && d.Specifiers.Flags&syntax.Extern == 0 {
		v.Definition = model.Definition{Decl: d, Declarator: dc, Scope: p.scope}
		a.variables.noteDefinition(v)
	}
}

func (a templates) explicitInstantiation(d *syntax.Decl, p place) {
	a.amend(d.At)
	kind := model.ExplicitInstantiation
	if d.Specifiers.Flags&syntax.Extern != 0 {
		kind = model.ExternInstantiation
	}
	spec := d.Specifiers.Class
	if len(d.Declarators) == 0 && spec != nil && spec.Name != nil {
		a.instantiateClass(spec, kind, p)
		return
	}
	if len(d.Declarators) != 1 || d.Declarators[0].Name == nil {
		a.fail(d.At, "this cannot be instantiated")
	}
	name := d.Declarators[0].Name
	var entity model.Entity
	var instance *model.Instance
	declared := a.declaredFunction(d, p)
	if declared != nil {
		f := a.instantiatedFunction(declared, name, p)
		a.attributes.merge(&f.Declaration, declared.Attributes)
		entity, instance = f, &f.Instance
	} else {
		v := a.instantiatedVariable(name, p)
		entity, instance = v, &v.Instance
	}
	if instance.Specialisation == model.NotInstantiated {
		a.failAbout(entity, name.At, "'%s' does not come from a template", entity)
	}
	if a.request == nil {
		a.requestAt(entity, name.At)
	}
	if setInstantiation(instance, kind) && kind == model.ExplicitInstantiation {
		a.explicitOthers = append(a.explicitOthers, entity)
	}
}

func (a templates) requestAt(entity model.Entity, at syntax.Index) {
	f, isFunction := entity.(*model.Function)
	if isFunction && f.Request == nil {
		f.Request = a.requestFor(f, at)
	}
}

// setInstantiation reports whether an explicit instantiation has any effect.
func setInstantiation(instance *model.Instance, kind model.Specialisation) bool {
	if !instance.Specialisation.Instantiated() || instance.Specialisation == model.ExplicitInstantiation {
		return false
	}
	instance.Specialisation = kind
	return true
}

func (a templates) instantiatedFunction(declared *model.Function, name *syntax.Name, p place) *model.Function {
	members := a.visibleTemplates(name, p)
	for _, m := range members {
		f, isFunction := m.Entity.(*model.Function)
		if isFunction && p.class() != nil && !name.HasArgs && haveSameParameters(f, declared) &&
			a.constraints.satisfiedFunction(f) {
			return f
		}
	}
	return a.matchSpecialisation(declared, name, members, p.leadScope())
}

func (a templates) instantiatedVariable(name *syntax.Name, p place) *model.Variable {
	if name.HasArgs {
		t, args := a.variableArgs(name, p)
		return a.variable(t, args, name.At)
	}
	for _, m := range a.declarations.candidates(name, p) {
		v, isVariable := m.Entity.(*model.Variable)
		if isVariable {
			return v
		}
	}
	a.fail(name.At, "'%s' is not a static member of a class template", name)
	return nil
}

func (a templates) instantiateClass(spec *syntax.ClassSpecifier, kind model.Specialisation, p place) {
	t := a.types.namedAmong(spec.Name, a.scopes.trusted(p.leadScope()), typesOnly)
	if !t.IsClass() || t.Class.Specialisation == model.NotInstantiated {
		a.fail(spec.Name.At, "'%s' does not come from a class template", t)
	}
	c := t.Class
	a.attributes.apply(c, spec.Attributes, p.scope)
	if !setInstantiation(&c.Instance, kind) || kind == model.ExternInstantiation {
		return
	}
	a.types.requireComplete(t, spec.Name.At)
	a.explicit = append(a.explicit, c)
}

// instantiateMembers defines what the explicit instantiation of a class asks for.
func (a templates) instantiateMembers(c *model.Class) {
	a.addRoot(c)
	for i, m := range c.Body.Members {
		if m.Outline.Heads == 0 && m.Outline.Flags&syntax.Friend == 0 {
			a.classes.declareMember(c, int32(i))
		}
	}
	var members []model.Meaning
	for _, entry := range c.Entries {
		members = append(members, entry.Members...)
	}
	slices.SortStableFunc(members, func(x, y model.Meaning) int { return int(x.At - y.At) })
	for _, m := range members {
		if m.Entity.Declared().Owner() != c {
			continue
		}
		switch e := m.Entity.(type) {
		case *model.Function:
			a.functions.settle(e)
			if e.Is(model.Defaulted) {
				a.specials.examine(e)
			}
			if !e.Is(model.Implicit|model.Deleted|model.Trivial) && a.constraints.satisfiedFunction(e) {
				a.instantiateMember(e, &e.Instance)
			}
		case *model.Variable:
			a.variables.settle(e)
			a.instantiateMember(e, &e.Instance)
		case *model.Class:
			if a.classes.complete(e, c.At) && setInstantiation(&e.Instance, model.ExplicitInstantiation) {
				a.instantiateMembers(e)
			}
		}
	}
}

func (a templates) instantiateMember(entity model.Entity, instance *model.Instance) {
	if setInstantiation(instance, model.ExplicitInstantiation) {
		a.defineExplicitly(entity)
	}
}

// defineExplicitly makes an explicitly instantiated function or variable a root, if it has a definition.
func (a templates) defineExplicitly(entity model.Entity) {
	defined := false
	switch e := entity.(type) {
	case *model.Function:
		defined = a.functions.define(e)
	case *model.Variable:
		defined = a.variables.initialize(e)
	}
	if defined {
		a.addRoot(entity)
	}
}
