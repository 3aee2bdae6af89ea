package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// packs expands parameter packs ([temp.variadic]).
//
// A pattern is analysed once for each element, in a scope that binds the name of each of its packs to that
// element. In a dependent scope an element may itself be an expansion, of unknown length; it is then called open,
// and what the pattern makes of it is an expansion too.
type packs struct{ *analyser }

// find returns the pack that a name stands for, or nil. It looks past any expansion of it that is under way.
func (a packs) find(name token.Name, at syntax.Index, scope *model.Scope) model.Entity {
	for s := scope; s.Kind != model.NamespaceScope; s = s.Parent {
		if s.Kind == model.ClassScope || s.Kind == model.ExpansionScope {
			continue
		}
		switch entity := a.lookups.local(s, query{name, at, anything}).entity.(type) {
		case nil:
		case *model.Pack:
			return entity
		case *model.Arg:
			if entity.Kind == model.PackArg {
				return entity
			}
			return nil
		default:
			return nil
		}
	}
	return nil
}

func lengthOf(pack model.Entity) int {
	arg, isArg := pack.(*model.Arg)
	if isArg {
		return len(arg.Pack.List)
	}
	return len(pack.(*model.Pack).Elements)
}

func elementOf(pack model.Entity, i int) (element model.Entity, open bool) {
	arg, isArg := pack.(*model.Arg)
	if !isArg {
		v := pack.(*model.Pack).Elements[i]
		return v, v.Open
	}
	if arg.Pack.List[i].Kind == model.ExpansionArg {
		return arg.Pack.List[i].Pattern, true
	}
	return arg.Pack.List[i], false
}

func hasOpenElement(pack model.Entity) bool {
	for i := range lengthOf(pack) {
		_, open := elementOf(pack, i)
		if open {
			return true
		}
	}
	return false
}

// named returns the packs that an expansion expands.
func (a packs) named(e *syntax.Expansion, invented *syntax.TemplateParam, scope *model.Scope) (found []model.Meaning) {
	if !scope.Templated {
		return nil
	}
	consider := func(name token.Name, at syntax.Index) {
		pack := a.find(name, at, scope)
		if pack != nil && !slices.ContainsFunc(found, func(m model.Meaning) bool { return m.Name == name }) {
			found = append(found, model.Meaning{Entity: pack, Name: name})
		}
	}
	for _, at := range e.Mentions {
		consider(a.nameAt(at), at)
	}
	if invented != nil {
		consider(invented.Name, everywhere)
	}
	return found
}

// expand calls visit for each element of an expansion, and reports whether it names any pack. In the expansion of a
// parameter that is declared with auto, invented is the pack that that stands for.
func (a packs) expand(
	e *syntax.Expansion, invented *syntax.TemplateParam, scope *model.Scope, visit func(s *model.Scope, open bool),
) bool {
	packs := a.named(e, invented, scope)
	if len(packs) == 0 {
		return false
	}
	if !inStep(packs) {
		if !slices.ContainsFunc(packs, func(m model.Meaning) bool { return hasOpenElement(m.Entity) }) {
			a.fail(e.At, "the packs '%s' and '%s' have different lengths", packs[0].Name, packs[len(packs)-1].Name)
		}
		visit(a.standIns(packs, scope), true)
		return true
	}
	for i := range lengthOf(packs[0].Entity) {
		s := a.scopes.open(model.ExpansionScope, scope)
		s.Locals = slices.Clone(packs)
		open := false
		for n := range s.Locals {
			s.Locals[n].Entity, open = elementOf(packs[n].Entity, i)
		}
		visit(s, open)
	}
	return true
}

// inStep reports whether packs have the same length, with their open elements in the same places.
func inStep(packs []model.Meaning) bool {
	first := packs[0].Entity
	for _, other := range packs[1:] {
		if lengthOf(other.Entity) != lengthOf(first) {
			return false
		}
		for i := range lengthOf(first) {
			_, open := elementOf(first, i)
			_, otherOpen := elementOf(other.Entity, i)
			if open != otherOpen {
				return false
			}
		}
	}
	return true
}

// standIns is for packs that cannot be expanded together until all are known. A pack that is not one open element
// is bound to something dependent that identifies it, and from which nothing is deduced.
func (a packs) standIns(packs []model.Meaning, scope *model.Scope) *model.Scope {
	s := a.scopes.open(model.ExpansionScope, scope)
	s.Dependent = true
	for _, m := range packs {
		arg, isArg := m.Entity.(*model.Arg)
		switch {
		case lengthOf(m.Entity) == 1 && hasOpenElement(m.Entity):
			m.Entity, _ = elementOf(m.Entity, 0)
		case isArg && a.isPackOfTypes(m.Name, scope):
			opaque := model.Type{Kind: model.TraitType, Name: a.words.pack, Args: a.table.List([]*model.Arg{arg})}
			m.Entity = a.table.TypeArg(a.table.Intern(opaque))
		case isArg:
			m.Entity = a.table.TermArg(model.Term{Kind: model.OpaqueTerm, Dependent: true, Operands: arg.Pack})
		default:
			m.Entity = a.table.TermArg(model.Term{Kind: model.OpaqueTerm, Dependent: true,
				Operands: a.table.List(nil)})
		}
		s.Locals = append(s.Locals, m)
	}
	return s
}

func (a packs) isPackOfTypes(name token.Name, scope *model.Scope) bool {
	for s := scope; s != nil; s = s.Parent {
		if s.Kind == model.TemplateScope {
			result := a.lookups.local(s, query{name: name})
			if result.entity != nil {
				return result.packCategory == syntax.Type
			}
		}
	}
	return false
}

// expandOrOnce calls visit for each element of an expansion, or once if there is no ellipsis.
func (a packs) expandOrOnce(e *syntax.Expansion, scope *model.Scope, visit func(s *model.Scope, open bool)) {
	if e == nil {
		visit(scope, false)
	} else if !a.expand(e, nil, scope, visit) {
		a.failNoPacks(e)
	}
}

func (a packs) failNoPacks(e *syntax.Expansion) {
	a.fail(e.At, "there is no parameter pack for this '...' to expand")
}

func (a packs) failUnexpanded(name *syntax.Name) {
	a.fail(name.At, "the parameter pack '%s' must be expanded with '...'", name)
}

// size is sizeof... . It reports false if the length is not known.
func (a packs) size(name *syntax.Name, scope *model.Scope) (int, bool) {
	pack := a.find(name.Key, name.At, scope)
	if pack == nil {
		a.fail(name.At, "'%s' is not a parameter pack", name)
	}
	return lengthOf(pack), !hasOpenElement(pack)
}
