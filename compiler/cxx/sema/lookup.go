package sema

import (
	"slices"
	"strings"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/token"
)

// lookups finds what names mean ([basic.lookup]).
type lookups struct{ *analyser }

// filter says which declarations a lookup considers.
type filter uint8

const (
	anything filter = iota
	typesOnly
	typesAndNamespaces // before ::
	namespacesOnly
)

// query is a name to look up, and the place of its use. Later declarations are not seen.
type query struct {
	name   token.Name
	at     syntax.Index
	filter filter
}

// found is the result of a lookup.
type found struct {
	entity  model.Entity    // the first, or nil
	members []model.Meaning // all, if they are functions
	// class has them, and naming is the class that they were looked for in.
	class, naming *model.Class
	access        syntax.Access
	injected      bool // it is an injected-class-name
	ambiguous     bool
	packCategory  syntax.Category // what the elements of a template parameter pack are
}

func isFunctions(entity model.Entity) bool {
	switch e := entity.(type) {
	case *model.Function:
		return true
	case *model.Template:
		return e.Kind == model.FunctionTemplate
	}
	return false
}

func isTag(entity model.Entity) bool {
	switch entity.(type) {
	case *model.Class, *model.Enum:
		return true
	}
	return false
}

// typeOf returns the type that an entity is, or nil.
func typeOf(entity model.Entity) *model.Type {
	switch e := entity.(type) {
	case *model.Typedef:
		return e.Type
	case *model.Class:
		return e.Type
	case *model.Enum:
		return e.Type
	case *model.Arg:
		if e.Kind == model.TypeArg {
			return e.Type
		}
	}
	return nil
}

// typeTemplateOf returns the template of types that an entity is, or nil.
func typeTemplateOf(entity model.Entity) *model.Template {
	switch e := entity.(type) {
	case *model.Template:
		if e.Kind == model.ClassTemplate || e.Kind == model.AliasTemplate {
			return e
		}
	case *model.Arg:
		return e.Template
	}
	return nil
}

func (f filter) admits(entity model.Entity) bool {
	if f == anything {
		return true
	}
	_, isNamespace := entity.(*model.Namespace)
	if isNamespace || f == namespacesOnly {
		return isNamespace && f != typesOnly
	}
	_, isParameter := entity.(*model.Arg)
	return isParameter || typeOf(entity) != nil || typeTemplateOf(entity) != nil
}

// pick chooses among one scope's declarations of a name. Others hide a class or enumeration ([basic.scope.hiding]).
func pick(members []model.Meaning, q query) found {
	var result found
	for i := range members {
		m := &members[i]
		switch {
		case m.At > q.at || !q.filter.admits(m.Entity):
		case result.entity == nil || isTag(result.entity) && typeOf(m.Entity) == nil:
			result = found{entity: m.Entity, access: m.Access, members: members[i : i+1 : i+1]}
		case !isFunctions(m.Entity):
			_, isTypedef := result.entity.(*model.Typedef)
			if isTypedef && isTag(m.Entity) {
				result.entity = m.Entity
			}
		case i > 0 && &result.members[len(result.members)-1] == &members[i-1]:
			result.members = members[i-len(result.members) : i+1 : i+1]
		default:
			result.members = append(result.members, *m)
		}
	}
	return result
}

// merge adds what another namespace has.
func (f *found) merge(other found) {
	switch {
	case other.entity == nil:
	case f.entity == nil:
		*f = other
	case isFunctions(f.entity) && isFunctions(other.entity):
		before := f.members
		for _, m := range other.members {
			if !slices.ContainsFunc(before, func(old model.Meaning) bool { return old.Entity == m.Entity }) {
				f.members = append(f.members, m)
			}
		}

	case f.entity == other.entity || typeOf(f.entity) != nil && typeOf(f.entity) == typeOf(other.entity):
	default:
		f.ambiguous = true
	}
}

// local looks in a scope that is no class or namespace.
func (a lookups) local(s *model.Scope, q query) found {
	switch s.Kind {
	case model.TemplateScope:
		for i, arg := range s.Args {
			// A parameter that is a constant does not hide a type or namespace before :: ([basic.lookup.qual]).
			if i < len(s.Params) && s.Params[i].Name == q.name &&
				(q.filter == anything || s.Params[i].Kind != syntax.ValueParam) {
				return found{entity: arg, packCategory: categoryOfParam[s.Params[i].Kind]}
			}
		}
	case model.PrototypeScope:
		if q.filter != anything {
			break
		}
		for i, param := range s.Prototype.Syntax.Params[:s.Prototype.Visible] {
			if param.Name == q.name {
				return found{entity: a.scopes.parameter(s, i)}
			}
		}
	default:
		if len(s.Locals) > 0 {
			return pick(localsNamed(s, q.name), q)
		}
	}
	return found{}
}

// unqualified is [basic.lookup.unqual].
func (a lookups) unqualified(scope *model.Scope, q query) found {
	completeClass := false
	s := scope
	for ; s.Kind != model.NamespaceScope; s = s.Parent {
		var result found
		completeClass = completeClass || s.CompleteClass
		if s.Kind == model.ClassScope {
			inClass := q
			if completeClass {
				inClass.at = everywhere
			}
			limit := model.SurelyDependent
			if s.Templated {
				limit = model.Independent
			}
			result = a.inClass(s.Class, inClass, limit, completeClass)
			result.naming = s.Class
		} else {
			result = a.local(s, q)
		}
		if result.entity != nil {
			return result
		}
	}
	result := a.inEnclosingNamespaces(scope, s.Namespace, q)
	if result.entity == nil && a.namespaces.revealElaborated(q) {
		result = a.inEnclosingNamespaces(scope, s.Namespace, q)
	}
	if result.entity == nil && scope.Templated {
		return a.inDoubtfulBases(scope, q)
	}
	return result
}

// inDoubtfulBases is the last resort: the bases that may or may not have been dependent.
func (a lookups) inDoubtfulBases(scope *model.Scope, q query) found {
	limit := model.PerhapsDependent
	q.at = everywhere
	for s := scope; s != nil; s = s.Parent {
		if s.Kind != model.ClassScope || !slices.Contains(s.Class.Dependences, limit) {
			continue
		}
		result := a.inBases(s.Class, q, limit)
		if result.entity != nil {
			result.naming = s.Class
			return result
		}
	}
	return found{}
}

// inEnclosingNamespaces goes outward from a namespace. What a using-directive nominates appears in the nearest
// namespace that encloses both it and the directive ([namespace.udir]).
func (a lookups) inEnclosingNamespaces(scope *model.Scope, from *model.Namespace, q query) found {
	first := a.namespaces.entriesNamed(q.name)
	if first == nil {
		return found{}
	}
	for ns := from; ns != nil; ns = ns.Enclosing {
		var result found
		for entry := first; entry != nil; entry = entry.Next {
			if inlineWithin(entry.Namespace, ns) || a.appearsIn(entry.Namespace, ns, scope, q.at) {
				result.merge(a.inEntry(entry, q))
			}
		}
		if result.entity != nil {
			return result
		}
	}
	return found{}
}

func (a lookups) inEntry(entry *model.Entry, q query) found {
	a.namespaces.force(entry, q.at)
	if a.replaying {
		a.checkHorizon(entry, q.at)
	}
	return pick(entry.Members, q)
}

// inlineWithin reports whether inner is outer, or in its inline namespace set.
func inlineWithin(inner, outer *model.Namespace) bool {
	for inner != outer && inner.Inline {
		inner = inner.Enclosing
	}
	return inner == outer
}

func encloses(outer, inner *model.Namespace) bool {
	for inner != nil && inner != outer {
		inner = inner.Enclosing
	}
	return inner != nil
}

// appearsIn reports whether a directive between scope and level makes the names of ns visible at that level.
func (a lookups) appearsIn(ns, level *model.Namespace, scope *model.Scope, at syntax.Index) bool {
	nominated := ns
	for !nominated.Nominated && nominated.Inline {
		nominated = nominated.Enclosing
	}
	if !nominated.Nominated || !encloses(level, ns) {
		return false
	}
	mark := a.newMark()
	for s := scope; ; s = s.Parent {
		if nominates(s.Directives, ns, at, mark) {
			return true
		}
		if s == level.Scope {
			return false
		}
	}
}

func nominates(directives []model.Directive, ns *model.Namespace, at syntax.Index, mark uint32) bool {
	for _, d := range directives {
		if d.At > at || d.Namespace.Mark == mark {
			continue
		}
		d.Namespace.Mark = mark
		if inlineWithin(ns, d.Namespace) || nominates(d.Namespace.Scope.Directives, ns, at, mark) {
			return true
		}
	}
	return false
}

// inNamespace is [namespace.qual].
func (a lookups) inNamespace(ns *model.Namespace, q query) found {
	result := a.inInlineSet(ns, q)
	if result.entity == nil && a.namespaces.revealElaborated(q) {
		result = a.inInlineSet(ns, q)
	}
	if result.entity != nil || len(ns.Scope.Directives) == 0 {
		return result
	}
	searched := []*model.Namespace{ns}
	empty := []*model.Namespace{ns}
	for len(empty) > 0 {
		directives := empty[0].Scope.Directives
		empty = empty[1:]
		for _, d := range directives {
			if d.At > q.at || slices.Contains(searched, d.Namespace) {
				continue
			}
			searched = append(searched, d.Namespace)
			there := a.inInlineSet(d.Namespace, q)
			if there.entity == nil {
				empty = append(empty, d.Namespace)
			}
			result.merge(there)
		}
	}
	return result
}

func (a lookups) inInlineSet(ns *model.Namespace, q query) found {
	var result found
	for entry := a.namespaces.entriesNamed(q.name); entry != nil; entry = entry.Next {
		if inlineWithin(entry.Namespace, ns) {
			result.merge(a.inEntry(entry, q))
		}
	}
	return result
}

// member is [class.member.lookup], in a class that has been opened.
func (a lookups) member(c *model.Class, name token.Name, f filter) found {
	result := a.inClass(c, query{name, everywhere, f}, model.SurelyDependent, false)
	result.naming = c
	return result
}

// inClass looks in a class, and then in those of its bases that are no more dependent than limit.
func (a lookups) inClass(c *model.Class, q query, limit model.Dependence, completeClass bool) found {
	if c.Visible != 0 && !completeClass {
		q.at = min(q.at, c.Visible)
	}
	result := pick(a.classes.declared(c, q.name, q.at), q)
	if result.entity == nil && c.Phantom && c.Dependent {
		result.entity = a.previews.inherited(c, q)
	}
	if result.entity == nil && q.name == c.Name && q.filter != namespacesOnly {
		result = found{entity: c, injected: true, access: syntax.Public}
	}
	if result.entity != nil {
		result.class = c
		return result
	}
	q.at = everywhere
	return a.inBases(c, q, limit)
}

func (a lookups) inBases(c *model.Class, q query, limit model.Dependence) found {
	var result found
	for i, base := range c.Bases {
		if c.Dependences != nil && c.Dependences[i] > limit {
			continue
		}
		other := a.inClass(base.Class, q, model.SurelyDependent, false)
		switch {
		case other.entity == nil || result.class == other.class:
			result.ambiguous = result.ambiguous || other.ambiguous
		case result.entity == nil || dominates(other.class, result.class):
			result = other
		case dominates(result.class, other.class):
		case result.entity == other.entity && len(result.members) == len(other.members):
		case typeOf(result.entity) == nil || typeOf(result.entity) != typeOf(other.entity):
			result.ambiguous = true
		}
	}
	return result
}

// dominates reports whether one class's declarations hide another's, which it reaches through a virtual base.
func dominates(derived, base *model.Class) bool {
	for _, virtual := range derived.VirtualBases {
		if virtual.Class == base || derivesFrom(virtual.Class, base) {
			return true
		}
	}
	return false
}

// qualifier is what a nested-name-specifier stands for: a namespace or a type.
type qualifier struct {
	namespace *model.Namespace
	typ       *model.Type
}

func (q qualifier) isDependent() bool { return q.typ != nil && q.typ.Dependent }

// qualifier resolves a nested-name-specifier ([basic.lookup.qual]).
func (a lookups) qualifier(name *syntax.Name, scope *model.Scope) qualifier {
	switch name.Kind {
	case syntax.Global:
		return qualifier{namespace: a.unit.Global}
	case syntax.Decltype:
		return qualifier{typ: a.types.decltype(name.Expr, scope).Unqualified}
	}
	result, owner := a.name(name, scope, typesAndNamespaces)
	ns, isNamespace := result.entity.(*model.Namespace)
	if isNamespace {
		return qualifier{namespace: ns}
	}
	return qualifier{typ: a.types.fromLookup(result, owner, name, scope).Unqualified}
}

// name looks up a name that may be qualified. It finds nothing if the qualifier, which it returns too, is dependent.
func (a lookups) name(name *syntax.Name, scope *model.Scope, f filter) (found, qualifier) {
	var result found
	var owner qualifier
	if name.Qualifier == nil {
		result = a.unqualified(scope, query{name.Key, name.At, f})
	} else {
		owner = a.qualifier(name.Qualifier, scope)
		if owner.isDependent() {
			return found{}, owner
		}
		result = a.within(owner, query{name.Key, name.At, f})
	}
	a.accept(result, name, scope)
	return result, owner
}

// accept checks that a lookup had one answer, and one that may be used here. Functions are checked once chosen.
func (a lookups) accept(result found, name *syntax.Name, scope *model.Scope) {
	// All conversion functions have one key, and are told apart later.
	if result.ambiguous && (!result.injected || !name.HasArgs) && name.Kind != syntax.Conversion {
		a.failAbout(result.entity, name.At, "the name '%s' is ambiguous", name)
	}
	if result.class != nil && !isFunctions(result.entity) {
		a.access.check(site{scope, name.At}, result.entity, result.access, result.class, result.naming, nil)
	}
	if result.entity != nil && result.entity.Declared().Attributes != nil && !isFunctions(result.entity) &&
		(!scope.Dependent || !name.HasArgs) {
		a.noteUse(result.entity, name.At)
	}
}

// noteUse warns of the use of a deprecated entity.
func (a lookups) noteUse(entity model.Entity, at syntax.Index) {
	attrs := entity.Declared().Attrs()
	switch {
	case attrs.Has(model.Unavailable):
		a.failAbout(entity, at, "'%s' is unavailable%s", entity, strings.TrimSuffix(": "+attrs.Message, ": "))
	case !attrs.Has(model.Deprecated) || a.request != nil:
	case attrs.Message != "":
		a.warn(diag.DeprecatedDeclarations, at, "'%s' is deprecated: %s", entity, attrs.Message)
	default:
		a.warn(diag.DeprecatedDeclarations, at, "'%s' is deprecated", entity)
	}
}

// within looks in what a qualifier names.
func (a lookups) within(owner qualifier, q query) found {
	switch {
	case owner.namespace != nil:
		return a.inNamespace(owner.namespace, q)
	case owner.typ.Kind == model.EnumType:
		return pick(localsNamed(a.enums.scopeOf(owner.typ.Enum), q.name), query{q.name, everywhere, q.filter})
	case !owner.typ.IsClass():
		a.fail(q.at, "'%s' is not a class, namespace or enumeration", owner.typ)
	case !a.classes.open(owner.typ.Class, q.at):
		a.classes.failIncomplete(owner.typ, q.at)
	}
	return a.member(owner.typ.Class, q.name, q.filter)
}

// failUndeclared says that a name was not found as what it had to be.
func (a lookups) failUndeclared(name *syntax.Name, owner qualifier, what string) {
	switch {
	case a.poisoned[name.Key]:
		a.failQuietly()
	case owner.namespace != nil && owner.namespace != a.unit.Global:
		a.fail(name.At, "there is no %s named '%s' in namespace '%s'", what, name.Key, owner.namespace)
	case owner.typ != nil:
		a.fail(name.At, "there is no %s named '%s' in '%s'", what, name.Key, owner.typ)
	}
	a.fail(name.At, "'%s' has not been declared", name)
}

// inStd finds a declaration of the library's that the language needs.
func (a lookups) inStd(name string) model.Entity {
	return a.inNamespace(a.common.std, query{a.intern(name), everywhere, anything}).entity
}

// stdType is inStd for a type that a header must have declared.
func (a lookups) stdType(name, header string, at syntax.Index) *model.Type {
	t := typeOf(a.inStd(name))
	if t == nil {
		a.fail(at, "this needs std::%s: include <%s>", name, header)
	}
	return t
}
