package sema

import (
	"math"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// scopes makes scopes and puts names in them ([basic.scope]).
type scopes struct{ *analyser }

// everywhere is a place after all tokens, from which every declaration is visible.
const everywhere = syntax.Index(math.MaxInt32)

// manyLocals is where a block starts to index its names.
const manyLocals = 24

func (a scopes) open(kind model.ScopeKind, parent *model.Scope) *model.Scope {
	s := a.slabs.scopes.NewIn(a.arena)
	s.Kind, s.Parent, s.Inherited = kind, parent, parent.Inherited
	return s
}

func (a scopes) block(parent *model.Scope) *model.Scope { return a.open(model.BlockScope, parent) }

// on returns a scope that adds an entity's access rights to its parent's.
func (a scopes) on(entity model.Entity, parent *model.Scope) *model.Scope {
	s := a.block(parent)
	s.Entity = entity
	return s
}

func (a scopes) trusted(parent *model.Scope) *model.Scope {
	s := a.block(parent)
	s.Trusted = true
	return s
}

func (a scopes) ofClass(c *model.Class, parent *model.Scope) *model.Scope {
	s := a.open(model.ClassScope, parent)
	s.Class, s.Entity = c, c
	s.This, s.Body, s.CompleteClass = nil, nil, false
	s.Dependent = s.Dependent || c.Dependent
	return s
}

// bind gives template parameters their arguments.
func (a scopes) bind(params []*syntax.TemplateParam, args []*model.Arg, parent *model.Scope) *model.Scope {
	s := a.open(model.TemplateScope, parent)
	s.Params, s.Args, s.Templated = params, args, true
	for _, arg := range args {
		if arg.Dependent {
			s.Dependent = true
			s.Depth = parent.Depth + 1
			break
		}
	}
	return s
}

// instantiate returns the scope in which a pattern's syntax means the specialisation for args.
func (a scopes) instantiate(p *model.Pattern, args []*model.Arg) *model.Scope {
	if p.Bind != nil {
		return p.Bind(args)
	}
	s := a.bind(p.Params, args, p.Scope)
	if p.Template != nil {
		s.Entity = p.Template
	}
	return s
}

// lead is instantiate for what comes before a pattern's declarator-id, given the scope of the rest.
func (a scopes) lead(p *model.Pattern, rest *model.Scope) *model.Scope {
	if p.Lead == nil {
		return rest
	}
	s := a.bind(p.Params, rest.Args, p.Lead)
	s.Entity = rest.Entity
	return s
}

// generic returns a pattern's scope with its parameters as placeholders.
func (a scopes) generic(p *model.Pattern) *model.Scope {
	if p.Generic == nil {
		p.Generic = a.instantiate(p, a.templates.placeholders(p.Params, p.Scope.Depth))
	}
	return p.Generic
}

// add declares a name in a block, class or namespace.
func (a scopes) add(s *model.Scope, m model.Meaning) {
	switch s.Kind {
	case model.NamespaceScope:
		entry := a.namespaces.entry(s.Namespace, m.Name)
		entry.Members = a.slabs.meanings.AppendIn(a.arena, entry.Members, m)
	case model.ClassScope:
		if a.journal != nil {
			a.saveMembers(s.Class, m.Name)
		}
		entry := a.classes.entry(s.Class, m.Name)
		entry.Members = a.slabs.meanings.AppendIn(a.arena, entry.Members, m)
	default:
		s.Locals = a.slabs.meanings.AppendIn(a.arena, s.Locals, m)
		if s.Index != nil {
			s.Index[m.Name] = append(s.Index[m.Name], m)
		} else if len(s.Locals) > manyLocals {
			s.Index = map[token.Name][]model.Meaning{}
			for _, local := range s.Locals {
				s.Index[local.Name] = append(s.Index[local.Name], local)
			}
		}
	}
}

// declare adds an entity under its own name, from its own place on.
func (a scopes) declare(s *model.Scope, entity model.Entity) {
	d := entity.Declared()
	if d.Name != 0 {
		a.add(s, model.Meaning{Entity: entity, Name: d.Name, At: d.At, Access: d.Access})
	}
}

// declared returns what a name has been declared as in that very scope, before a place.
func (a scopes) declared(s *model.Scope, name token.Name, before syntax.Index) []model.Meaning {
	switch s.Kind {
	case model.NamespaceScope:
		entry := a.namespaces.entry(s.Namespace, name)
		a.namespaces.force(entry, before)
		return entry.Members
	case model.ClassScope:
		return a.classes.declared(s.Class, name, before)
	}
	return localsNamed(s, name)
}

func localsNamed(s *model.Scope, name token.Name) []model.Meaning {
	if s.Index != nil {
		return s.Index[name]
	}
	var members []model.Meaning
	for i := range s.Locals {
		switch {
		case s.Locals[i].Name != name:
		case members == nil:
			members = s.Locals[i : i+1 : i+1]
		default:
			members = append(members, s.Locals[i])
		}
	}
	return members
}

// parentFor returns the entity that what is declared in a scope belongs to.
func parentFor(s *model.Scope) model.Entity {
	for ; ; s = s.Parent {
		switch {
		case s.Kind == model.NamespaceScope:
			return s.Namespace
		case s.Kind == model.ClassScope:
			return s.Class
		case s.Body != nil:
			return s.Body.Function
		}
	}
}

// enclosingClass returns the innermost class that a scope is in, or nil.
func enclosingClass(s *model.Scope) *model.Class {
	for ; s != nil; s = s.Parent {
		if s.Kind == model.ClassScope {
			return s.Class
		}
	}
	return nil
}

// namespaceOf returns the innermost namespace that encloses an entity.
func namespaceOf(entity model.Entity) *model.Namespace {
	for {
		entity = entity.Declared().Parent
		ns, ok := entity.(*model.Namespace)
		if ok {
			return ns
		}
	}
}

// parameter returns what a written parameter's name stands for: a variable or a pack.
func (a scopes) parameter(s *model.Scope, written int) model.Entity {
	proto := s.Prototype
	if proto.Entities == nil {
		proto.Entities = make([]model.Entity, len(proto.Syntax.Params))
	}
	if proto.Entities[written] != nil {
		return proto.Entities[written]
	}
	param := proto.Syntax.Params[written]
	declaration := model.Declaration{Name: param.Name, At: param.At}
	var elements []*model.Variable
	for _, p := range proto.Params {
		if p.Written != written {
			continue
		}
		v := &model.Variable{Declaration: declaration, Type: p.Type, IsParam: true}
		v.Written = uint16(written)
		if p.Type.Kind == model.ExpansionType {
			v.Type, v.Open = p.Type.Elem, true
		}
		elements = append(elements, v)
	}
	isEllipsis := proto.Variadic && param.Name == 0 && written == len(proto.Syntax.Params)-1 && len(elements) == 1
	if param.Pack != nil && !isEllipsis || len(elements) == 0 {
		proto.Entities[written] = &model.Pack{Declaration: declaration, Elements: elements}
	} else {
		proto.Entities[written] = elements[0]
	}
	return proto.Entities[written]
}

// numberingKey names one sequence of discriminators.
type numberingKey struct {
	parent    model.Entity
	name      token.Name
	signature *model.Type
}

func (a scopes) number(key numberingKey) int32 {
	if a.journal != nil {
		a.journal.Bar(a.owners.within(key.parent))
	}
	n := a.numbering[key]
	a.numbering[key] = n + 1
	return n
}

// discriminate numbers a local or unnamed entity for mangling (Itanium C++ ABI 5.1.6).
func (a scopes) discriminate(d *model.Declaration) {
	_, local := d.Parent.(*model.Function)
	if local || d.Name == 0 {
		d.Discriminator = a.number(numberingKey{parent: d.Parent, name: d.Name})
	}
}
