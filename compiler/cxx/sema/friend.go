package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// friends handles friend declarations ([class.friend], [temp.friend]).
//
// What only a friend declaration has declared belongs to its namespace, but is kept in the table of signatures
// and not under its name, so that lookup misses it and a later declaration still finds it.
type friends struct{ *analyser }

// force analyses a class's friend declarations of a name, or with zero all of them.
func (a friends) force(c *model.Class, name token.Name) {
	if c.Body == nil || c.Dependent {
		return
	}
	for _, i := range c.Body.Friends {
		if int(i) < len(c.Started) && c.Started[i] && !a.replaying {
			continue
		}
		o := c.Body.Members[i].Outline
		declares := func(d syntax.Declared) bool {
			return d.Key == name && !d.HasArgs && !d.Qualified ||
				name == a.keys.Operators[syntax.OpEq] && d.Key == a.keys.Operators[syntax.OpSpaceship]
		}
		if (name == 0 || slices.ContainsFunc(o.Declared, declares)) && (c.Visible == 0 || o.At < c.Visible) {
			a.classes.declareMember(c, i)
		}
	}
}

// findDefiner reads the friends of each class that has been put off and might define a function.
func (a friends) findDefiner(f *model.Function) {
	for _, p := range a.lazyClasses {
		a.noteDefinitions(p)
	}
	a.lazyClasses = a.lazyClasses[:0]
	name := f.Name
	if f.Kind != model.OrdinaryFunction {
		name = 0
	}
	for _, p := range a.definers[name] {
		if model.Entity(p.Scope.Namespace) != f.Parent {
			continue
		}
		q := query{p.Outline.Declared[0].Key, everywhere, typesOnly}
		c, isClass := a.lookups.inNamespace(p.Scope.Namespace, q).entity.(*model.Class)
		if isClass && a.classes.open(c, f.At) {
			a.force(c, f.Name)
		}
		if f.Definition.Decl != nil {
			return
		}
	}
}

// noteDefinitions files a class under each name in the declaration of a friend that it defines. Operators go under 0.
func (a friends) noteDefinitions(class *model.Pending) {
	var names []token.Name
	inFriend := false
	for _, t := range a.parser.Tokens[class.Outline.At:class.Outline.End] {
		switch {
		case t.Kind == token.KwFriend:
			names, inFriend = names[:0], true
		case !inFriend:
		case t.Kind == token.Ident:
			names = append(names, t.Name())
		case t.Kind == token.KwOperator:
			names = append(names, 0)
		case t.Kind == token.Semicolon:
			inFriend = false
		case t.Kind == token.LBrace || t.Kind == token.KwDefault:
			for _, name := range names {
				a.definers[name] = addOnce(a.definers[name], class)
			}
			inFriend = false
		}
	}
}

// includes reports whether an entity is one of a class's friends.
func (a friends) includes(c *model.Class, entity model.Entity) bool {
	var template *model.Template
	switch e := entity.(type) {
	case *model.Class:
		template = e.Template
	case *model.Function:
		template = e.Template
	case *model.Namespace:
		return false
	}
	for _, friend := range c.Friends {
		if friend == entity || template != nil && friend == model.Entity(template) {
			return true
		}
		switch f := friend.(type) {
		case *model.IndirectField:
			// A member of any specialisation of a class template, known only by its name.
			if f.Name == entity.Declared().Name {
				return true
			}
		case *model.Function:
			// Its signature is being substituted into, so the specialisation does not exist yet.
			if f.Template != nil && model.Entity(f.Template) == entity {
				return true
			}
		}
	}
	return false
}

func (a friends) add(c *model.Class, friend model.Entity) { c.Friends = addOnce(c.Friends, friend) }

func (a friends) declare(d *syntax.Decl, p place) {
	c := p.class()
	if c == nil {
		a.fail(d.At, "'friend' belongs in a class")
	}
	if c.Dependent || c.Phantom {
		return
	}
	if d.Specifiers.Flags&(syntax.Static|syntax.Extern|syntax.Virtual|syntax.Typedef|syntax.Mutable) != 0 {
		a.fail(d.At, "this specifier cannot be used on a friend")
	}
	qualifier := qualifierOf(d)
	if qualifier != nil && len(d.Heads) > 0 {
		generic := a.scopes.trusted(a.outside.bindGenerically(d.Heads, p.scope))
		if a.lookups.qualifier(qualifier, generic).isDependent() {
			a.add(c, &model.IndirectField{Declaration: model.Declaration{Name: declaredName(d).Key, Parent: c}})
			return
		}
	}
	if len(d.Declarators) == 0 {
		a.class(d, p)
		return
	}
	for _, dc := range d.Declarators {
		a.function(d, dc, p)
	}
}

func (a friends) class(d *syntax.Decl, p place) {
	spec := d.Specifiers.Class
	switch {
	case spec != nil && spec.Body != 0:
		a.fail(spec.At, "a class cannot be defined in a friend declaration")
	case spec != nil && len(d.Heads) > 0 && spec.Name.HasArgs:
		a.fail(spec.Name.At, "a friend cannot be a partial specialisation")
	case spec == nil || len(d.Heads) == 0 && (spec.Name.Qualifier != nil || spec.Name.HasArgs):
		t := a.types.specified(&d.Specifiers, place{scope: p.scope}, false)
		if t != nil && t.IsClass() {
			a.add(p.class(), t.Class)
		}
		return
	}
	name := spec.Name
	result, owner := a.lookups.name(name, a.scopes.trusted(p.scope), typesOnly)
	entity := result.entity
	home := p.scope.Namespace
	if entity != nil && name.Qualifier == nil && !a.isWithin(entity, home) {
		entity = nil
	}
	if result.injected && len(d.Heads) > 0 {
		entity = result.class.Template
	}
	if entity == nil && name.Qualifier != nil {
		a.lookups.failUndeclared(name, owner, "class")
	}
	if entity == nil {
		entity = a.hiddenClass(d, name, p)
	}
	t := typeOf(entity)
	if t != nil && t.IsClass() {
		entity = t.Class
	}
	if (typeTemplateOf(entity) != nil) != (len(d.Heads) > 0) {
		a.declarations.failConflict(entity, name.At)
	}
	a.add(p.class(), entity)
}

// isWithin reports whether a friend declaration can mean an entity: its lookup stops at the innermost namespace.
func (a friends) isWithin(entity model.Entity, home *model.Namespace) bool {
	if entity.Declared().Parent == nil {
		return true
	}
	there := namespaceOf(entity)
	return there == home || !encloses(there, home)
}

func (a friends) hiddenClass(d *syntax.Decl, name *syntax.Name, p place) model.Entity {
	home := p.scope
	for home.Kind != model.NamespaceScope && home.Kind != model.BlockScope {
		home = home.Parent
	}
	if home.Body == nil {
		home = home.Namespace.Scope
	}
	later := pick(a.scopes.declared(home, name.Key, everywhere), query{name.Key, everywhere, typesOnly}).entity
	if later != nil {
		return later
	}
	key := signatureKey{parent: parentFor(home), name: name.Key}
	if len(a.signatures[key]) > 0 {
		return a.signatures[key][0]
	}
	var entity model.Entity
	if len(d.Heads) == 0 {
		entity = a.classes.create(name.Key, name.At, d.Specifiers.Class.Key, home)
	} else {
		pattern := a.templates.pattern(d, nil, p)
		entity = a.templates.create(model.ClassTemplate, name, pattern, place{scope: home})
	}
	a.signatures[key] = []model.Entity{entity}
	return entity
}

// reveal returns the class or class template that only a friend has declared under a name, and makes it visible.
func (a friends) reveal(scope *model.Scope, name *syntax.Name) model.Entity {
	key := signatureKey{parent: parentFor(scope), name: name.Key}
	hidden := a.signatures[key]
	if len(hidden) == 0 {
		return nil
	}
	delete(a.signatures, key)
	a.scopes.add(scope, model.Meaning{Entity: hidden[0], Name: name.Key, At: name.At})
	return hidden[0]
}

func (a friends) function(d *syntax.Decl, dc *syntax.InitDeclarator, p place) {
	a.rules.friendFunction(d, dc)
	c := p.class()
	name := dc.Name
	target := place{scope: p.scope.Namespace.Scope, heads: p.heads}
	if name.Qualifier != nil {
		owner := a.lookups.qualifier(name.Qualifier, p.scope)
		target.lead = p.scope
		if owner.namespace != nil {
			target.scope = owner.namespace.Scope
		} else if a.lookups.within(owner, query{name.Key, name.At, anything}).entity != nil && owner.typ.IsClass() {
			target.scope = owner.typ.Class.Scope
		} else {
			a.lookups.failUndeclared(name, owner, "function")
		}
	}
	if target.scope.Kind == model.NamespaceScope {
		a.namespaces.forceAll(a.namespaces.entry(target.scope.Namespace, name.Key))
	}
	if len(p.heads) > 0 || a.templates.hasAutoParams(dc) {
		pattern := a.templates.pattern(d, dc, p)
		t := a.templates.declareFunction(pattern, target, true)
		a.noteFriend(t.Generic, c)
		a.add(c, t)
		return
	}
	base := a.types.specified(&d.Specifiers, place{scope: p.scope}, false)
	var f *model.Function
	if functionPart(dc) != nil {
		f = a.functions.build(d, dc, base, p.scope, target.class())
	} else {
		t := a.types.derived(base, dc.Parts, p.scope)
		if !t.IsFunction() {
			a.fail(dc.At, "a friend must be a class or a function")
		}
		f = a.functions.fromType(d, dc, t, target)
	}
	if name.HasArgs || name.Qualifier != nil {
		f = a.existing(f, name, target, p.scope)
		if f.Owner() != nil && f.Owner().Visible == 0 {
			a.access.check(site{p.scope, name.At}, f, f.Access, f.Owner(), f.Owner(), nil)
		}
		a.add(c, f)
		return
	}
	f = a.functions.redeclare(f, target, true)
	a.noteFriend(f, c)
	a.add(c, f)
	a.functions.noteDefinition(f, model.Definition{Decl: d, Declarator: dc, Scope: p.scope}, p)
	a.specials.declareEquality(f, p)
}

// existing finds the function or specialisation that a friend with a qualifier or template arguments names.
func (a friends) existing(f *model.Function, name *syntax.Name, target place, scope *model.Scope) *model.Function {
	q := query{name.Key, name.At, anything}
	var members []model.Meaning
	switch {
	case name.Qualifier == nil:
		members = a.lookups.unqualified(scope.Namespace.Scope, q).members
	case target.class() != nil:
		members = a.classes.declared(target.class(), name.Key, everywhere)
	default:
		members = a.lookups.inNamespace(target.scope.Namespace, q).members
	}
	for _, m := range members {
		other, isFunction := m.Entity.(*model.Function)
		if isFunction && !name.HasArgs && haveSameParameters(f, other) {
			return other
		}
	}
	return a.templates.matchSpecialisation(f, name, members, scope)
}
