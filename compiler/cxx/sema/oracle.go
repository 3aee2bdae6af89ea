package sema

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// oracle answers the parser's questions. A tree serves every instantiation, so what hangs on a template parameter
// is called dependent even where this instantiation could tell.
type oracle struct {
	a     *analyser
	scope *model.Scope
	// heads and within stand for a qualified declarator's scope, which is found only if a question comes.
	heads  []*syntax.TemplateHead
	within *syntax.Name
}

func (a *analyser) oracle(scope *model.Scope) syntax.Scope {
	return a.slabs.oracles.PutIn(a.arena, oracle{a: a, scope: scope})
}

func (o *oracle) Within(heads []*syntax.TemplateHead, qualifier *syntax.Name) syntax.Scope {
	return &oracle{o.a, o.scope, heads, qualifier}
}

func (o *oracle) resolved() *model.Scope {
	if o.within != nil {
		qualifier := o.within
		o.within = nil
		o.a.attempt(func() { o.scope = o.a.outside.genericScope(o.heads, qualifier, o.scope) })
	}
	return o.scope
}

func (o *oracle) Classify(name *syntax.Name) syntax.Category {
	scope := o.resolved()
	if name.Qualifier == nil {
		return categoryOf(o.a.lookups.unqualified(scope, query{name.Key, name.At, anything}))
	}
	if scope.Templated && o.mentionsParameter(name.Qualifier, scope) && !o.isCurrentInstantiation(name, scope) {
		return syntax.Dependent
	}
	category := syntax.Dependent
	o.a.succeeds(func() {
		owner := o.a.lookups.qualifier(name.Qualifier, o.a.scopes.trusted(scope))
		if !owner.isDependent() {
			category = categoryOf(o.a.lookups.within(owner, query{name.Key, name.At, anything}))
		}
	})
	return category
}

// mentionsParameter reports whether a qualifier, which ends before the next component, names a template parameter.
func (o *oracle) mentionsParameter(qualifier *syntax.Name, scope *model.Scope) bool {
	first := qualifier
	for first.Qualifier != nil {
		first = first.Qualifier
	}
	end := qualifier.At + 1
	if qualifier.HasArgs || qualifier.Kind == syntax.Decltype {
		end = o.a.terms.endOfComponent(qualifier.At)
	}
	return o.a.terms.dependenceOf(first.At, end, scope) == model.SurelyDependent
}

// isCurrentInstantiation reports whether a name's qualifier starts with the name of a class that encloses it.
func (o *oracle) isCurrentInstantiation(name *syntax.Name, scope *model.Scope) bool {
	for name.Qualifier != nil && name.Qualifier.Kind == syntax.Identifier {
		name = name.Qualifier
		for s := scope; s != nil; s = s.Parent {
			if s.Kind == model.ClassScope && s.Class.Name == name.Key && o.names(name, s.Class, scope) {
				return true
			}
		}
	}
	return false
}

func (o *oracle) names(name *syntax.Name, class *model.Class, scope *model.Scope) bool {
	same := false
	o.a.succeeds(func() { same = o.a.lookups.qualifier(name, scope).typ == class.Type })
	return same
}

func (o *oracle) ClassifyMember(object *syntax.Expr, arrow bool, name *syntax.Name) syntax.Category {
	scope := o.resolved()
	if name.Qualifier != nil {
		return o.Classify(name)
	}
	category := syntax.Dependent
	a := o.a
	a.succeeds(func() {
		if a.terms.isDependent(object, scope) {
			return
		}
		inner := a.scopes.trusted(scope)
		if scope.Kind == model.ClassScope {
			inner.This = scope.Class.Type // it is in the declarator of a member function
		}
		e := a.calls.object(a.exprs.of(object, inner), arrow, site{inner, name.At})
		category = syntax.Value
		if e.Type.IsClass() && a.classes.open(e.Type.Class, name.At) {
			category = categoryOf(a.lookups.member(e.Type.Class, name.Key, anything))
		}
	})
	if category == syntax.Undeclared || category == syntax.Dependent {
		// [basic.lookup.qual]: it may start a qualifier.
		outer := o.Classify(name)
		if outer == syntax.TypeTemplate && category == syntax.Undeclared {
			return outer
		}
	}
	return category
}

func categoryOf(result found) syntax.Category {
	entity := result.entity
	arg, isArg := entity.(*model.Arg)
	if isArg && arg.Kind == model.PackArg {
		return result.packCategory
	}
	class, _ := entity.(*model.Class)
	switch {
	case entity == nil:
		return syntax.Undeclared
	case result.injected && class.Template != nil:
		return syntax.InjectedClass
	case typeOf(entity) != nil:
		return syntax.Type
	case typeTemplateOf(entity) != nil:
		return syntax.TypeTemplate
	}
	_, isNamespace := entity.(*model.Namespace)
	if isNamespace {
		return syntax.Namespace
	}
	for _, m := range result.members {
		t, isTemplate := m.Entity.(*model.Template)
		if isTemplate && t.Kind == model.ConceptTemplate {
			return syntax.Concept
		}
		if isTemplate {
			return syntax.ValueTemplate
		}
	}
	if isFunctions(entity) {
		return syntax.Functions
	}
	return syntax.Value
}

var categoryOfParam = [...]syntax.Category{
	syntax.TypeParam:             syntax.Type,
	syntax.ValueParam:            syntax.Value,
	syntax.TemplateTemplateParam: syntax.TypeTemplate,
}
