package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// byArguments adds to members the functions that argument-dependent lookup finds ([basic.lookup.argdep]).
// In an instantiation it sees every declaration so far.
func (a lookups) byArguments(s site, name token.Name, args []*model.Expr, members []model.Meaning) []model.Meaning {
	var namespaces [8]*model.Namespace
	var classes [8]*model.Class
	set := model.Associated{Namespaces: namespaces[:0], Classes: classes[:0]}
	for _, arg := range args {
		a.associateOperand(&set, arg)
	}
	at := s.at
	if s.scope.Templated || at == 0 {
		at = everywhere
	}
	// All that could analyse declarations comes first, since that may start another lookup, with another mark.
	var buffer [8]*model.Entry
	entries := buffer[:0]
	for entry := a.namespaces.entriesNamed(name); entry != nil; entry = entry.Next {
		if slices.Contains(set.Namespaces, outermostInline(entry.Namespace)) {
			a.namespaces.force(entry, at)
			if a.replaying {
				a.checkHorizon(entry, at)
			}
			entries = append(entries, entry)
		}
	}
	for _, class := range set.Classes {
		a.friends.force(class, name)
	}
	mark := a.newMark()
	for _, m := range members {
		markOnce(m.Entity, mark)
	}
	members = slices.Clip(members)
	for _, entry := range entries {
		members = slices.Grow(members, len(entry.Members))
		for _, m := range entry.Members {
			if m.At <= at && markOnce(m.Entity, mark) {
				members = append(members, m)
			}
		}
	}
	for _, class := range set.Classes {
		for _, friend := range class.Friends {
			d := friend.Declared()
			if d.Name == name && d.Owner() == nil && isFindableFriend(friend) && markOnce(friend, mark) {
				members = append(members, model.Meaning{Entity: friend, Name: name})
			}
		}
	}
	return members
}

// isFindableFriend leaves out a friend that names one specialisation of a template, and so declares nothing.
func isFindableFriend(friend model.Entity) bool {
	f, isFunction := friend.(*model.Function)
	return !isFunction || f.Template == nil
}

// markOnce marks a function or function template, and reports whether it is one that had no such mark.
func markOnce(entity model.Entity, mark uint32) bool {
	var slot *uint32
	switch e := entity.(type) {
	case *model.Function:
		slot = &e.Mark
	case *model.Template:
		if e.Kind != model.FunctionTemplate {
			return false
		}
		slot = &e.Mark
	default:
		return false
	}
	fresh := *slot != mark
	*slot = mark
	return fresh
}

func outermostInline(ns *model.Namespace) *model.Namespace {
	for ns.Inline {
		ns = ns.Enclosing
	}
	return ns
}

func addOnce[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

func (a lookups) associateOperand(set *model.Associated, e *model.Expr) {
	if e.Kind != model.Overloads {
		a.associateType(set, e.Type, e.At, true)
		return
	}
	for _, m := range e.Set.Members {
		signature := declarationOf(m.Entity).Signature()
		for _, t := range append(slices.Clip(signature.Params), signature.Result) {
			if !t.Dependent {
				a.associateType(set, t, e.At, true)
			}
		}
	}
}

// associateType adds what a type brings. Only an argument's own class is instantiated for its bases.
func (a lookups) associateType(set *model.Associated, t *model.Type, at syntax.Index, direct bool) {
	switch t.Kind {
	case model.ClassType:
		other := a.associated(t.Class, at, direct)
		for _, ns := range other.Namespaces {
			set.Namespaces = addOnce(set.Namespaces, ns)
		}
		for _, class := range other.Classes {
			set.Classes = addOnce(set.Classes, class)
		}
	case model.EnumType:
		a.associateMember(set, t.Enum)
	case model.FunctionType:
		a.associateType(set, t.Signature.Result, at, direct)
		for _, param := range t.Signature.Params {
			a.associateType(set, param, at, direct)
		}
	case model.MemberPointerType:
		a.associateType(set, t.Owner, at, direct)
		a.associateType(set, t.Elem, at, direct)
	case model.PointerType, model.ArrayType, model.LValueReference, model.RValueReference:
		a.associateType(set, t.Elem, at, direct)
	}
}

func (a lookups) associateMember(set *model.Associated, entity model.Entity) {
	if entity.Declared().Parent == nil {
		return
	}
	set.Namespaces = addOnce(set.Namespaces, outermostInline(namespaceOf(entity)))
	addClass(set, entity.Declared().Owner())
}

func addClass(set *model.Associated, c *model.Class) {
	if c != nil && c.Body != nil && len(c.Body.Friends) > 0 {
		set.Classes = addOnce(set.Classes, c)
	}
}

func (a lookups) associated(c *model.Class, at syntax.Index, instantiate bool) *model.Associated {
	if c.Associated != nil {
		return c.Associated
	}
	opened := c.Stage >= model.Opened || instantiate && a.classes.open(c, at)
	if !opened {
		return a.findAssociated(c, at)
	}
	w, redone := begin(a.analyser, c, &c.Associated)
	if !redone {
		c.Associated = a.findAssociated(c, at)
		a.end(w)
	}
	return c.Associated
}

func (a lookups) findAssociated(c *model.Class, at syntax.Index) *model.Associated {
	set := &model.Associated{}
	a.associateMember(set, c)
	a.associateBases(set, c)
	if c.Args != nil {
		a.associateArgs(set, c.Args, at)
	}
	return set
}

func (a lookups) associateBases(set *model.Associated, c *model.Class) {
	set.Namespaces = addOnce(set.Namespaces, outermostInline(namespaceOf(c)))
	addClass(set, c)
	for _, base := range c.Bases {
		a.associateBases(set, base.Class)
	}
}

func (a lookups) associateArgs(set *model.Associated, args *model.ArgList, at syntax.Index) {
	for _, arg := range args.List {
		switch arg.Kind {
		case model.TypeArg:
			a.associateType(set, arg.Type, at, true)
		case model.TemplateArg:
			a.associateMember(set, arg.Template)
		case model.PackArg:
			a.associateArgs(set, arg.Pack, at)
		}
	}
}
