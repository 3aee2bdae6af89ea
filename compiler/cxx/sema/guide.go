package sema

import (
	"slices"

	"gob/compiler/cxx/journal"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// guides deduces the arguments of class templates ([over.match.class.deduct]).
//
// A constructor's guide is a function template whose parameters are the class's and then the constructor's. Its
// declarator is read inside a phantom: a class that has the primary template's members for some arguments, but is
// no type, so that reading it instantiates nothing.
type guides struct{ *analyser }

// declare adds a deduction guide to its template. pattern is nil if the guide is no template.
func (a guides) declare(d *syntax.Decl, pattern *model.Pattern, p place) {
	dc := d.Declarators[0]
	t := a.templates.earlier(model.ClassTemplate, &syntax.Name{Key: dc.Name.Key, At: dc.At, HasArgs: true}, p)
	if t.Parent != parentFor(p.scope) && !a.inSystemHeader(dc.At) {
		a.failAbout(t, dc.At, "a deduction guide must be in the same scope as its template")
	}
	var guide model.Entity
	if pattern == nil {
		f := a.functions.build(d, dc, nil, p.scope, nil)
		f.Parent = t.Parent
		guide = f
	} else {
		template := a.templates.create(model.FunctionTemplate, dc.Name, pattern, p)
		template.Generic = a.templates.buildFunction(pattern, a.scopes.generic(pattern), nil)
		template.Generic.Parent = t.Parent
		guide = template
	}
	a.amend(dc.At)
	t.Guides = append(t.Guides, model.Meaning{Entity: guide, At: dc.At})
}

// phantom returns the scope-only class for a specialisation of a pattern, given the scope that binds its parameters.
func (a guides) phantom(t *model.Type, pattern *model.Pattern, outer *model.Scope) *model.Class {
	c := a.phantoms[t]
	if c != nil && c.Pattern == pattern {
		a.recall(journal.Key{Subject: &c.Phantom})
		return c
	}
	actual := t.Class
	w := a.start(actual, nil)
	c = &model.Class{Declaration: actual.Declaration, Type: t, Key: actual.Key, Dependent: actual.Dependent}
	c.Instance = instanceOf(actual.Template, actual.Args)
	c.Phantom, c.System, c.Pattern, c.PatternArgs = true, true, pattern, outer.Args
	c.Syntax, c.Outer = pattern.Decl.Specifiers.Class, a.scopes.trusted(outer)
	a.phantoms[t] = c
	c.Stage = model.Opening
	a.classes.read(c)
	a.endAs(journal.Key{Subject: &c.Phantom}, w)
	return c
}

// genericClass returns the phantom of a class template for its own parameters, or nil if it has no definition.
func (a guides) genericClass(t *model.Template) *model.Class {
	a.templates.findSpecialisations(t)
	if t.Definition == nil {
		return nil
	}
	scope := a.scopes.generic(t.Definition)
	return a.phantom(a.templates.class(t, a.table.List(scope.Args), t.At).Type, t.Definition, scope)
}

// realMember returns the true nested class or enumeration that a name in a phantom stands for.
func (a guides) realMember(phantom *model.Class, name *syntax.Name) *model.Type {
	owner := qualifier{typ: phantom.Type}
	var result found
	if !owner.isDependent() {
		result = a.lookups.within(owner, query{name.Key, name.At, typesOnly})
	}
	return a.types.fromLookup(result, owner, name, phantom.Scope)
}

func (a guides) newGuide(t *model.Template, pattern *model.Pattern, defaults []model.TemplateDefault) *model.Template {
	guide := &model.Template{Declaration: t.Declaration, Kind: model.FunctionTemplate, ParamNames: t.ParamNames}
	guide.Attributes, guide.Access = nil, syntax.Public
	guide.Pattern, guide.Defaults, guide.ClassParams = pattern, defaults, len(t.Pattern.Params)
	pattern.Template = guide
	guide.Generic = pattern.Build(a.scopes.generic(pattern))
	guide.Generic.Parent = t.Parent
	return guide
}

// madeUp returns a guide that has no syntax, whose parameters' types are given by params.
func (a guides) madeUp(t *model.Template, params func(*model.Type, *model.Scope) []*model.Type) *model.Template {
	primary := t.Pattern
	if t.Definition != nil {
		primary = t.Definition
	}
	pattern := &model.Pattern{Params: primary.Params, Requires: primary.Requires, Scope: primary.Scope,
		Decl: primary.Decl}
	pattern.Build = func(scope *model.Scope) *model.Function {
		result := a.templates.class(t, a.table.List(scope.Args), t.At).Type
		f := &model.Function{Declaration: t.Declaration, Kind: model.DeductionGuide, Flags: model.Implicit}
		f.Attributes = nil
		f.Type = a.table.Function(model.Signature{Result: result, Params: params(result, scope)})
		countRequired(f)
		return f
	}
	return a.newGuide(t, pattern, t.Defaults)
}

// fromConstructor makes the guide for a constructor or a constructor template of the generic phantom.
func (a guides) fromConstructor(t *model.Template, member model.Entity, d *syntax.Decl) *model.Template {
	class := t.Definition
	n := len(class.Params)
	pattern := &model.Pattern{Scope: class.Scope, Decl: d, Declarator: d.Declarators[0], Also: class}
	// The class's constraints are checked through Also.
	for _, param := range class.Params {
		plain := *param
		plain.Constraint = nil
		pattern.Params = append(pattern.Params, &plain)
	}
	defaults := make([]model.TemplateDefault, n)
	copy(defaults, t.Defaults)
	template, isTemplate := member.(*model.Template)
	if isTemplate {
		pattern.Params = append(pattern.Params, template.Pattern.Params...)
		pattern.Requires = template.Pattern.Requires
		for _, param := range template.Pattern.Params {
			defaults = append(defaults, model.TemplateDefault{Arg: param.Default, Pattern: pattern})
		}
	}
	pattern.Bind = func(args []*model.Arg) *model.Scope {
		scope := a.scopes.instantiate(class, args[:min(n, len(args))])
		if len(args) < n {
			return scope
		}
		phantom := a.phantom(a.templates.class(t, a.table.List(args[:n]), t.At).Type, class, scope)
		// The class's parameters are hidden here by nameless ones, so that its members come first.
		params := slices.Concat(slices.Repeat([]*syntax.TemplateParam{{}}, n), pattern.Params[n:])
		return a.scopes.bind(params, args, phantom.Scope)
	}
	pattern.Build = func(scope *model.Scope) *model.Function {
		f := a.functions.build(d, pattern.Declarator, nil, scope, nil)
		f.Kind = model.DeductionGuide
		f.Flags |= model.Implicit
		f.Flags &^= model.Deleted
		f.Type = a.types.changed(f.Type, func(s *model.Signature) { s.Result = enclosingClass(scope).Type })
		return f
	}
	guide := a.newGuide(t, pattern, defaults)
	guide.At, guide.FromTemplate = member.Declared().At, isTemplate
	return guide
}

func (a guides) implicit(t *model.Template) []model.Meaning {
	if t.ImplicitGuides != nil {
		return t.ImplicitGuides
	}
	w, redone := begin(a.analyser, t, &t.ImplicitGuides)
	if redone {
		return t.ImplicitGuides
	}
	var list []model.Meaning
	add := func(guide *model.Template) { list = append(list, model.Meaning{Entity: guide}) }
	phantom := a.genericClass(t)
	if phantom != nil {
		for _, m := range a.classes.written(phantom, a.keys.Constructor, everywhere) {
			at := slices.IndexFunc(phantom.Body.Members, func(b model.BodyMember) bool { return b.Outline.End > m.At })
			d := a.parser.Declaration(phantom.Body.Members[at].Outline, a.oracle(phantom.Scope))
			a.attempt(func() { add(a.fromConstructor(t, m.Entity, d)) })
		}
	}
	if len(list) == 0 {
		add(a.madeUp(t, func(*model.Type, *model.Scope) []*model.Type { return nil }))
	}
	copying := a.madeUp(t, func(result *model.Type, _ *model.Scope) []*model.Type { return []*model.Type{result} })
	copying.CopyGuide = true
	add(copying)
	if phantom != nil {
		t.ImplicitGuides = list
		a.end(w)
	}
	return list
}

// forAggregate makes C++20's guide from the bases and members that the arguments initialise, or returns nil.
func (a guides) forAggregate(t *model.Template, args []*model.Expr) (guide *model.Template) {
	generic := a.genericClass(t)
	if a.std < 2020 || generic == nil || len(t.Guides) > 0 || len(args) == 0 ||
		len(a.classes.written(generic, a.keys.Constructor, everywhere)) > 0 {
		return nil
	}
	params := func(result *model.Type, scope *model.Scope) []*model.Type {
		elements, fields := a.elements(a.phantom(result, t.Definition, scope))
		var list []*model.Type
		for i, arg := range args {
			if arg.Kind == model.Designated {
				i = slices.IndexFunc(fields, func(f *model.Field) bool { return f.Name == arg.Syntax.Name.Key })
				i += len(elements) - len(fields)
				arg = arg.X
			}
			if i < 0 || i >= len(elements) {
				if len(list) > 0 && list[len(list)-1].Kind == model.ExpansionType {
					break
				}
				a.fail(arg.At, "there are too many initialisers")
			}
			element := elements[i]
			switch {
			case element.IsArray() && arg.Kind == model.BracedList:
				list = append(list, a.table.RValueRef(element))
			case element.IsArray():
				list = append(list, a.table.LValueRef(a.table.Qualified(element, syntax.Const)))
			default:
				list = append(list, element.Unqualified)
			}
		}
		return list
	}
	a.attempt(func() { guide = a.madeUp(t, params) })
	return guide
}

func (a guides) elements(c *model.Class) ([]*model.Type, []*model.Field) {
	var elements []*model.Type
	for _, base := range c.Syntax.Bases {
		a.packs.expandOrOnce(base.Expansion, c.Outer, func(s *model.Scope, open bool) {
			t := a.classes.baseType(base.Type, s)
			if open {
				t = a.table.Intern(model.Type{Kind: model.ExpansionType, Elem: t})
			}
			elements = append(elements, t)
		})
	}
	for i, m := range c.Body.Members {
		if m.Outline.Decl == syntax.SimpleDecl && isNeededToComplete(m.Outline, c) {
			a.classes.declareMember(c, int32(i))
		}
	}
	slices.SortStableFunc(c.Fields, func(x, y *model.Field) int { return int(x.At - y.At) })
	for _, field := range c.Fields {
		elements = append(elements, field.Type)
	}
	return elements, c.Fields
}

// deduce returns the specialisation that an initialiser asks for.
func (a guides) deduce(t *model.Template, init initializer, s site) *model.Type {
	if t.Kind == model.AliasTemplate {
		return a.throughAlias(t, init, s)
	}
	return a.deduceAs(t, nil, init, s)
}

// narrowed gives a guide the arguments that follow from its result being like an alias's type.
func (a guides) narrowed(m model.Meaning, aliased *model.Type) model.Meaning {
	guide, isTemplate := m.Entity.(*model.Template)
	if !isTemplate {
		return m
	}
	d := a.deducer.start(guide.Pattern, m.At)
	if !d.typ(guide.Generic.Signature().Result, aliased, 0) {
		return m
	}
	narrower := *guide
	narrower.Instances, narrower.Preset = model.HashTable[uint32, model.Entity]{}, d.values
	for i, value := range d.values {
		if value != nil && (value.Dependent || value.Kind == model.PackArg) {
			narrower.Preset[i] = nil
		}
	}
	m.Entity = &narrower
	return m
}

// deduceAs deduces for a class template. aliased, unless it is nil, is the type of the alias that names it.
func (a guides) deduceAs(t *model.Template, aliased *model.Type, init initializer, s site) *model.Type {
	a.templates.findSpecialisations(t)
	members := slices.Concat(a.implicit(t), t.Guides)
	args := init.args
	var list *model.Expr
	if init.form == directListInit || init.form == copyListInit {
		list = args[0]
		args = list.List
	}
	aggregate := a.forAggregate(t, args)
	if aggregate != nil {
		members = append(members, model.Meaning{Entity: aggregate})
		args = slices.Clone(args)
		for i, arg := range args {
			if arg.Kind == model.Designated {
				args[i] = arg.X
			}
		}
	}
	for i := 0; aliased != nil && i < len(members); i++ {
		members[i] = a.narrowed(members[i], aliased)
	}
	r := a.overloads.start(s, args)
	r.noExplicit = init.form == copyInit
	if list != nil && len(args) > 0 && (len(args) > 1 || !a.isSpecialisation(args[0].Type, t, s.at)) {
		byList := a.overloads.start(s, init.args)
		for _, m := range members {
			if a.inits.isListConstructor(declarationOf(m.Entity)) {
				byList.add(m, nil)
			}
		}
		if len(byList.viable) > 0 {
			r, members = byList, nil
		}
	}
	r.addAll(members, nil)
	best := r.choose()
	if best == nil {
		r.fail("the template arguments of '%s' cannot be deduced from (%s)", t, args)
	}
	if best.function.Is(model.Explicit) && init.form == copyListInit {
		a.failAbout(best.function, s.at, "copy-list-initialisation has chosen an explicit deduction guide")
	}
	return best.function.Signature().Result
}

// isSpecialisation reports whether a type is one of a template's, or derives from one.
func (a guides) isSpecialisation(t *model.Type, template *model.Template, at syntax.Index) bool {
	if !t.IsClass() || t.Class.Template == template {
		return t.IsClass()
	}
	return a.classes.open(t.Class, at) && slices.ContainsFunc(t.Class.Bases, func(b *model.Base) bool {
		return a.isSpecialisation(b.Class.Type, template, at)
	})
}

// throughAlias deduces for the class template under an alias, and requires that the alias can name the result.
func (a guides) throughAlias(t *model.Template, init initializer, s site) *model.Type {
	generic := a.types.of(t.Pattern.Decl.Type, a.scopes.generic(t.Pattern))
	if a.std < 2020 || !generic.IsClass() || generic.Class.Template == nil {
		a.failAbout(t, s.at, "the template '%s' needs arguments here", t)
	}
	result := a.deduceAs(generic.Class.Template, generic, init, s)
	d := a.deducer.start(t.Pattern, s.at)
	if !d.typ(generic, result, 0) {
		a.failAbout(t, s.at, "the deduced type '%s' is not one that '%s' can name", result, t)
	}
	return result
}
