package sema

import (
	"gob/compiler/cxx/journal"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// outside handles declarations with qualified names, which define or specialise what was declared elsewhere
// ([dcl.meaning], [temp.class]).
//
// The definition of a member of a class template is not matched with the template. It is filed under the member's
// name, and when an instantiated class needs a definition of that name, each one on file is tried: its template
// heads are bound to the class's arguments, and it applies if its qualifier then names that class.
type outside struct{ *analyser }

// outOfLine is a qualified declaration that waits to be tried.
type outOfLine struct {
	pending *model.Pending // if it has not been parsed
	decl    *syntax.Decl
	place   place
	owner   token.Name // the name of the class, or zero if that is not known
}

// postpone files a system header's qualified declaration unparsed, unless it is qualified by a namespace.
func (a outside) postpone(p *model.Pending) {
	var d syntax.Declared
	for _, d = range p.Outline.Declared {
		if d.Qualified && d.Role != syntax.MentionedRole {
			break
		}
	}
	owner := a.lookups.unqualified(p.Scope, query{d.Owner, d.At, typesAndNamespaces}).entity
	_, isNamespace := owner.(*model.Namespace)
	_, isTypedef := owner.(*model.Typedef)
	// A specialisation of a member template changes what its name means, so it is wanted with the name.
	if isNamespace || d.Owner == 0 || owner == nil && p.Outline.Heads == 0 || len(p.Outline.Declared) > 2 {
		a.namespaces.analyse(p)
		return
	}
	if isTypedef {
		d.Owner = 0
	}
	a.outOfLine[d.Key] = append(a.outOfLine[d.Key], outOfLine{pending: p, place: placeOf(p), owner: d.Owner})
}

func declaredName(d *syntax.Decl) *syntax.Name {
	qualifier := qualifierOf(d)
	spec := &d.Specifiers
	switch {
	case spec.Kind == syntax.ClassType && spec.Class.Name != nil && spec.Class.Name.Qualifier == qualifier:
		return spec.Class.Name
	case spec.Kind == syntax.EnumType && spec.Enum.Name != nil && spec.Enum.Name.Qualifier == qualifier:
		return spec.Enum.Name
	}
	return d.Declarators[0].Name
}

// declare handles a qualified declaration now, unless its qualifier is dependent.
func (a outside) declare(d *syntax.Decl, p place) {
	name := declaredName(d)
	owner := a.lookups.qualifier(name.Qualifier, a.scopes.trusted(a.bindGenerically(d.Heads, p.scope)))
	switch {
	case owner.namespace != nil:
		a.checkEncloses(p.scope.Namespace, owner.namespace, name)
		p.lead, p.scope = p.scope, owner.namespace.Scope
		a.declarations.declareHere(d, p)
	case owner.typ.Dependent:
		waiting := outOfLine{decl: d, place: p}
		a.rules.outsideTemplateMember(d, owner.typ, name)
		a.previews.note(preview{decl: d, scope: p.scope})
		if owner.typ.IsClass() {
			waiting.owner = owner.typ.Class.Name
			a.checkHasMember(d, name, p.scope)
		}
		a.outOfLine[name.Key] = append(a.outOfLine[name.Key], waiting)
	case !owner.typ.IsClass():
		a.fail(name.At, "'%s' is not a class or namespace", owner.typ)
	case !a.classes.open(owner.typ.Class, name.At):
		a.classes.failIncomplete(owner.typ, name.At)
	default:
		if len(d.Heads) > 0 && len(d.Heads[0].Params) > 0 && owner.typ.Class.Specialisation.Instantiated() {
			a.fail(d.At, "a member of '%s' is specialised with 'template <>'", owner.typ)
		}
		a.checkEncloses(p.scope.Namespace, namespaceOf(owner.typ.Class), name)
		a.declarations.declareHere(d, a.enter(owner.typ.Class, d.Heads, p).place)
	}
}

func (a outside) checkEncloses(here, there *model.Namespace, name *syntax.Name) {
	if !encloses(here, there) {
		a.permit(name.At, "'%s' can be declared only in a namespace that encloses '%s'", name, there)
	}
}

// checkHasMember finds a misspelt member of a class template without waiting for an instantiation.
func (a outside) checkHasMember(d *syntax.Decl, name *syntax.Name, scope *model.Scope) {
	class := enclosingClass(a.genericScope(d.Heads, name.Qualifier, scope))
	if class == nil || class.Body == nil {
		return
	}
	_, declared := class.Body.Slots.Get(name.Key)
	if !declared {
		a.fail(name.At, "'%s' has no member named '%s'", class.Type, name.Key)
	}
}

func (a outside) bindGenerically(heads []*syntax.TemplateHead, scope *model.Scope) *model.Scope {
	for _, head := range heads {
		if len(head.Params) > 0 {
			scope = a.scopes.bind(head.Params, a.templates.placeholders(head.Params, scope.Depth), scope)
		}
	}
	return scope
}

// entrance is the place inside a class from which an outside declaration of a member is read.
type entrance struct {
	place
	mismatch bool // its heads do not fit the class's arguments
}

// enter rebuilds the scopes around a class's members, with the declaration's own names for the template parameters.
func (a outside) enter(c *model.Class, heads []*syntax.TemplateHead, p place) entrance {
	e := entrance{place: p}
	e.heads, e.lead = heads, p.scope
	e.scope = a.rebuild(c, &e)
	e.lead = a.scopes.on(c, e.lead)
	return e
}

func (a outside) rebuild(c *model.Class, e *entrance) *model.Scope {
	parent := c.Outer
	switch up := c.Parent.(type) {
	case *model.Class:
		parent = a.rebuild(up, e)
	case *model.Namespace:
		parent = up.Scope
	}
	if c.Template != nil && c.Specialisation != model.ExplicitSpecialisation && len(e.heads) > 0 {
		params := e.heads[0].Params
		e.heads = e.heads[1:]
		if len(params) == 0 {
			e.specialises = true
		} else {
			e.mismatch = e.mismatch || !fits(params, c.PatternArgs)
			parent = a.scopes.bind(params, c.PatternArgs, parent)
			e.lead = a.scopes.bind(params, c.PatternArgs, e.lead)
		}
	}
	return a.scopes.ofClass(c, parent)
}

func fits(params []*syntax.TemplateParam, args []*model.Arg) bool {
	if len(params) != len(args) {
		return false
	}
	for i, param := range params {
		if (param.Pack != nil) != (args[i].Kind == model.PackArg) {
			return false
		}
		if param.Pack == nil && kindOfArg(args[i]) != param.Kind {
			return false
		}
	}
	return true
}

// apply tries the outside declarations of a name against a class, each once.
func (a outside) apply(c *model.Class, name token.Name) {
	if c == nil || c.Phantom || c.Body == nil || len(a.outOfLine[name]) == 0 {
		return
	}
	keyFor := func(i int32) journal.Key { return journal.Key{Subject: c, Detail: uint64(name)<<32 | uint64(i)} }
	if a.replaying {
		for i, tried := range a.outOfLine[name][:a.classes.entry(c, name).Applied] {
			if tried.mayBeFor(c) {
				a.recall(keyFor(int32(i)))
			}
		}
	}
	for {
		entry, list := a.classes.entry(c, name), a.outOfLine[name]
		for int(entry.Applied) < len(list) && !list[entry.Applied].mayBeFor(c) {
			entry.Applied++
		}
		if int(entry.Applied) == len(list) {
			return
		}
		waiting, key := list[entry.Applied], keyFor(entry.Applied)
		entry.Applied++
		w := a.start(c, nil)
		a.isolate(a.request, func() { a.try(waiting, c) })
		a.endAs(key, w)
	}
}

func (o *outOfLine) mayBeFor(c *model.Class) bool { return o.owner == 0 || o.owner == c.Name }

func (a outside) try(waiting outOfLine, c *model.Class) {
	d := waiting.decl
	if d == nil {
		d = a.parser.Declaration(waiting.pending.Outline, a.oracle(waiting.place.scope))
	}
	e := a.enter(c, d.Heads, waiting.place)
	if e.mismatch || len(e.heads) > 1 {
		return
	}
	qualifier := qualifierOf(d)
	applies := false
	a.succeeds(func() { applies = a.isNameOf(qualifier, c, a.scopes.trusted(e.lead)) })
	if applies && a.isForSamePattern(d, qualifier, c, waiting.place.scope) {
		a.declarations.declareHere(d, e.place)
	}
}

// isNameOf reports whether a qualifier names a class. It goes from the outside in, so as to instantiate no other.
func (a outside) isNameOf(name *syntax.Name, c *model.Class, scope *model.Scope) bool {
	switch {
	case name.Qualifier == nil:
	case c.Owner() != nil && name.Qualifier.Key != name.Key && !a.isNameOf(name.Qualifier, c.Owner(), scope):
		return false
	case c.Owner() == nil && name.Qualifier.HasArgs:
		return false
	}
	return a.lookups.qualifier(name, scope).typ == c.Type
}

// isForSamePattern tells apart the members of partial specialisations that differ only in their constraints.
func (a outside) isForSamePattern(d *syntax.Decl, qualifier *syntax.Name, c *model.Class, scope *model.Scope) bool {
	if c.Template == nil || len(c.Template.Partials) == 0 || c.Owner() != nil || c.Pattern == nil {
		return true
	}
	if len(d.Heads) == 0 || len(d.Heads[0].Params) == 0 {
		return true
	}
	head := &model.Pattern{Params: d.Heads[0].Params, Requires: d.Heads[0].Requires, Scope: scope}
	if !a.constraints.any(head) && !a.constraints.any(c.Pattern) {
		return true
	}
	return qualifier.HasArgs && a.constraints.key(head) == a.constraints.key(c.Pattern)
}

// genericScope returns the scope after a qualified declarator-id, where its template parameters are placeholders.
func (a outside) genericScope(heads []*syntax.TemplateHead, name *syntax.Name, scope *model.Scope) *model.Scope {
	bound := a.scopes.trusted(a.bindGenerically(heads, scope))
	owner := a.lookups.qualifier(name, bound)
	if owner.namespace != nil {
		return a.bindGenerically(heads, owner.namespace.Scope)
	}
	var head *model.Pattern
	if len(heads) > 0 {
		head = &model.Pattern{Params: heads[0].Params, Requires: heads[0].Requires, Scope: scope}
	}
	class := a.patternClass(owner.typ, head, name.At)
	if class == nil {
		return bound
	}
	return a.bindGenerically(heads, class.Scope)
}

// patternClass returns a class whose members can be looked up, for a type that may be dependent, or nil. head, if
// not nil, chooses among partial specialisations that differ only in their constraints.
func (a outside) patternClass(t *model.Type, head *model.Pattern, at syntax.Index) *model.Class {
	var class *model.Class
	switch {
	case t.Kind == model.MemberType:
		owner := a.patternClass(t.Owner, head, at)
		if owner == nil {
			return nil
		}
		switch member := a.lookups.member(owner, t.Name, typesOnly).entity.(type) {
		case *model.Class:
			class = member
		case *model.Template:
			class = a.guides.genericClass(member)
		}
	case !t.IsClass():
	case t.Dependent && t.Class.Template != nil:
		template := t.Class.Template
		a.namespaces.forceAll(template.Entry)
		class = a.guides.genericClass(template)
		for _, partial := range template.Partials {
			if partial.Args == t.Class.Args && partial.Decl.Specifiers.Class.Body != 0 &&
				(head == nil || template.Owner() != nil || a.constraints.key(head) == a.constraints.key(partial)) {
				class = a.guides.phantom(t, partial, a.scopes.generic(partial))
			}
		}
	default:
		class = t.Class
	}
	if class == nil || !a.classes.open(class, at) {
		return nil
	}
	return class
}
