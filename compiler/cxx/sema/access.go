package sema

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// access checks who may use a member or a base ([class.access]), and finds the ways from a class to its bases.
type access struct{ *analyser }

// noAccess is that of a private member of a base.
const noAccess = syntax.Private + 1

// waived reports whether access need not be checked. A library's own code is trusted, unless the answer may
// choose an overload.
func (a access) waived(s site) bool {
	return s.scope.Trusted || s.scope.Dependent || a.options.NoAccessControl || !a.soft && a.inSystemHeader(s.at)
}

// check fails unless a member of declaring, looked for in naming, may be used. For a non-static member, object is
// the class that it is used on.
func (a access) check(s site, entity model.Entity, level syntax.Access, declaring, naming, object *model.Class) {
	if level <= syntax.Public && declaring == naming || a.waived(s) {
		return
	}
	if a.reachable(s.scope, level, declaring, naming, object) {
		return
	}
	switch level {
	case syntax.Private:
		a.failAbout(entity, s.at, "'%s' is private", entity)
	case syntax.Protected:
		a.failAbout(entity, s.at, "'%s' is protected", entity)
	}
	a.fail(s.at, "'%s' is inaccessible here, since '%s' is not a public base of '%s'", entity, declaring, naming)
}

// reachable is [class.access.base]/5.
func (a access) reachable(scope *model.Scope, level syntax.Access, declaring, naming, object *model.Class) bool {
	if a.allows(scope, effectiveAccess(level, declaring, naming), naming, object) {
		return true
	}
	for _, base := range naming.Bases {
		if base.Class != declaring && !derivesFrom(base.Class, declaring) {
			continue
		}
		if a.allows(scope, base.Access, naming, nil) && a.reachable(scope, level, declaring, base.Class, object) {
			return true
		}
	}
	return false
}

// effectiveAccess is that of a member of declaring as a member of naming, by the most open path.
func effectiveAccess(level syntax.Access, declaring, naming *model.Class) syntax.Access {
	if declaring == naming {
		return level
	}
	best := noAccess
	for _, base := range naming.Bases {
		inBase := effectiveAccess(level, declaring, base.Class)
		if inBase < syntax.Private {
			best = min(best, max(inBase, base.Access))
		}
	}
	return best
}

// allows reports whether code in a scope may use a member of c that has the given access.
func (a access) allows(scope *model.Scope, level syntax.Access, c, object *model.Class) bool {
	switch {
	case level <= syntax.Public:
		return true
	case level == noAccess:
		return false
	case a.isInsider(scope, c):
		return true
	case level == syntax.Private:
		return false
	}
	// [class.protected]: the object must be of the derived class that gives the right.
	if object != nil {
		return a.isInsiderBetween(scope, object, c)
	}
	for s := scope; s != nil; s = s.Parent {
		for e := s.Entity; e != nil; e = e.Declared().Parent {
			derived, isClass := e.(*model.Class)
			if isClass && derivesFrom(derived, c) {
				return true
			}
		}
	}
	return false
}

func (a access) isInsiderBetween(scope *model.Scope, derived, base *model.Class) bool {
	if !derivesFrom(derived, base) {
		return false
	}
	if a.isInsider(scope, derived) {
		return true
	}
	for _, next := range derived.Bases {
		if a.isInsiderBetween(scope, next.Class, base) {
			return true
		}
	}
	return false
}

// isInsider reports whether a scope is in a member or a friend of c.
func (a access) isInsider(scope *model.Scope, c *model.Class) bool {
	for s := scope; s != nil; s = s.Parent {
		for e := s.Entity; e != nil; e = e.Declared().Parent {
			if e == model.Entity(c) {
				return true
			}
		}
	}
	a.friends.force(c, 0)
	for s := scope; s != nil && len(c.Friends) > 0; s = s.Parent {
		for e := s.Entity; e != nil; e = e.Declared().Parent {
			if a.friends.includes(c, e) {
				return true
			}
		}
	}
	return false
}

// derivesFrom reports whether base is a direct or indirect base of a class that has been opened.
func derivesFrom(derived, base *model.Class) bool {
	for _, b := range derived.Bases {
		if b.Class == base || derivesFrom(b.Class, base) {
			return true
		}
	}
	return false
}

// isDerived reports whether one type is a class derived from another, instantiating it if need be.
func (a access) isDerived(derived, base *model.Type, at syntax.Index) bool {
	if !derived.IsClass() || !base.IsClass() || derived.Class == base.Class {
		return false
	}
	return a.classes.open(derived.Class, at) && derivesFrom(derived.Class, base.Class)
}

// pathsTo returns the distinct subobjects of a base, stopping at two, each as the path that ToBase wants.
func pathsTo(derived, base *model.Class) [][]*model.Base {
	var paths [][]*model.Base
	var walk func(from *model.Class, path []*model.Base)
	walk = func(from *model.Class, path []*model.Base) {
		if from == base {
			paths = append(paths, append([]*model.Base(nil), path...))
			return
		}
		for _, b := range from.Bases {
			if !b.Virtual && len(paths) < 2 {
				walk(b.Class, append(path, b))
			}
		}
	}
	var buffer [8]*model.Base
	walk(derived, buffer[:0])
	for _, virtual := range derived.VirtualBases {
		walk(virtual.Class, append(buffer[:0], virtual))
	}
	return paths
}

// path returns the way to a base, which must be unambiguous, and accessible if checked.
func (a access) path(s site, derived, base *model.Class, checked bool) []*model.Base {
	paths := pathsTo(derived, base)
	if len(paths) == 0 {
		a.fail(s.at, "'%s' is not a base of '%s'", base, derived)
	}
	if len(paths) > 1 {
		a.fail(s.at, "'%s' is an ambiguous base of '%s'", base, derived)
	}
	if checked && !a.waived(s) && !a.reachable(s.scope, syntax.Public, base, derived, nil) {
		a.fail(s.at, "'%s' is an inaccessible base of '%s'", base, derived)
	}
	return paths[0]
}
