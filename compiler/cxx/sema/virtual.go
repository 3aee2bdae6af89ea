package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// findVirtuals decides which of a class's functions override what ([class.virtual]).
func (a classes) findVirtuals(c *model.Class) {
	var names []token.Name
	for _, base := range c.Bases {
		names = a.virtualNames(c, base.Class, names)
	}
	var implicit *model.Function
	for _, name := range names {
		if name == a.keys.Destructor && len(a.written(c, name, everywhere)) == 0 {
			implicit = a.specials.declare(c, model.SpecialDestructor, nil)
		}
		for _, m := range a.written(c, name, everywhere) {
			f, isFunction := m.Entity.(*model.Function)
			if isFunction && f.Owner() == c {
				a.findOverridden(f, c)
			}
		}
	}
	place := func(f *model.Function) syntax.Index {
		switch {
		case f == implicit:
			return everywhere
		case f.Prototype != nil: // At may have moved to a definition outside the class
			return f.Prototype.Prototype.Syntax.At
		}
		return f.At
	}
	slices.SortStableFunc(c.Virtuals, func(x, y *model.Function) int { return int(place(x) - place(y)) })
	c.Polymorphic = c.Polymorphic || len(c.Virtuals) > 0
	c.Abstract = len(a.pureFunctions(c)) > 0
	if c.IsUnion() {
		a.fail(c.At, "a union has no virtual functions")
	}
}

// assignsVirtually reports whether a base of in has a virtual operator= that takes a c.
func assignsVirtually(in, c *model.Class) bool {
	takesIt := func(f *model.Function) bool {
		return f.Kind == model.OperatorFunction && f.Op == syntax.OpAssign &&
			f.Signature().Params[0].Referent().Class == c
	}
	return slices.ContainsFunc(in.Bases, func(b *model.Base) bool {
		return b.Class.Polymorphic && (slices.ContainsFunc(b.Class.Virtuals, takesIt) || assignsVirtually(b.Class, c))
	})
}

// findImplicitOverriders does for the implicit operator= of a complete class what findVirtuals has for the rest.
func (a classes) findImplicitOverriders(c *model.Class) {
	for _, m := range a.declared(c, a.keys.Operators[syntax.OpAssign], everywhere) {
		f, isFunction := m.Entity.(*model.Function)
		if isFunction && f.Owner() == c && f.Is(model.Implicit) {
			a.findOverridden(f, c)
		}
	}
	c.Abstract = len(a.pureFunctions(c)) > 0
}

// virtualNames adds the names of a base's virtual functions that c also declares.
func (a classes) virtualNames(c, base *model.Class, names []token.Name) []token.Name {
	if !base.Polymorphic {
		return names
	}
	for _, f := range base.Virtuals {
		_, declares := c.Body.Slots.Get(f.Name)
		if declares || f.Kind == model.Destructor {
			names = addOnce(names, f.Name)
		}
	}
	for _, next := range base.Bases {
		names = a.virtualNames(c, next.Class, names)
	}
	return names
}

func (a classes) findOverridden(f *model.Function, in *model.Class) {
	for _, base := range in.Bases {
		at := slices.IndexFunc(base.Class.Virtuals, func(other *model.Function) bool {
			return other.Name == f.Name && haveSameParameters(f, other)
		})
		if at < 0 {
			a.findOverridden(f, base.Class)
			continue
		}
		overridden := base.Class.Virtuals[at]
		a.checkOverride(f, overridden)
		f.Overrides = addOnce(f.Overrides, overridden)
		f.Flags |= model.Virtual
		f.Owner().Virtuals = addOnce(f.Owner().Virtuals, f)
	}
}

// haveSameParameters reports whether two functions of one name cannot overload each other.
func haveSameParameters(f, g *model.Function) bool {
	x, y := f.Signature(), g.Signature()
	if f.Kind == model.ConversionFunction && declaredResult(f) != declaredResult(g) {
		return false
	}
	return x.Variadic == y.Variadic && x.Qualifiers == y.Qualifiers && x.Ref == y.Ref &&
		slices.Equal(x.Params, y.Params)
}

func declaredResult(f *model.Function) *model.Type {
	if f.DeclaredResult != nil {
		return f.DeclaredResult
	}
	return f.Signature().Result
}

func (a classes) checkOverride(f, overridden *model.Function) {
	switch {
	case !f.Is(model.Method):
		a.failAbout(overridden, f.At, "'%s' cannot be static, since a base has it as a virtual function", f)
	case overridden.Is(model.Final):
		a.failAbout(overridden, f.At, "'%s' overrides a final function", f)
	case !f.Is(model.Defaulted) && !overridden.Is(model.Defaulted) &&
		f.Is(model.Deleted) != overridden.Is(model.Deleted):
		a.failAbout(overridden, f.At, "'%s' and the function that it overrides must both be deleted, or neither", f)
	}
	mine, theirs := f.Signature().Result, overridden.Signature().Result
	if mine != theirs && !a.isCovariant(mine, theirs, f) {
		a.failAbout(overridden, f.At, "'%s' returns '%s', but overrides a function that returns '%s'", f, mine, theirs)
	}
	if a.isEager(f.Owner()) {
		a.later(func() {
			if a.functions.cannotThrow(overridden) && !a.functions.cannotThrow(f) && !f.Is(model.Deleted) {
				a.failAbout(overridden, f.At, "'%s' may throw, but overrides a function that may not", f)
			}
		})
	}
}

func (a classes) isCovariant(mine, theirs *model.Type, f *model.Function) bool {
	if mine.Kind != theirs.Kind || !mine.IsPointer() && !mine.IsReference() {
		return false
	}
	derived, base := mine.Elem, theirs.Elem
	if !derived.IsClass() || !base.IsClass() || derived.Qualifiers&^base.Qualifiers != 0 {
		return false
	}
	if derived.Class == base.Class {
		return true
	}
	if !a.access.isDerived(derived, base, f.At) {
		return false
	}
	a.access.path(site{f.Owner().Scope, f.At}, derived.Class, base.Class, true)
	return true
}

// pureFunctions returns the pure virtual functions that are final overriders in a class ([class.abstract]).
func (a classes) pureFunctions(c *model.Class) []*model.Function {
	var pure []*model.Function
	for _, f := range c.Virtuals {
		if f.Is(model.Pure) {
			pure = append(pure, f)
		}
	}
	for _, base := range c.Bases {
		if !base.Class.Abstract {
			continue
		}
		for _, f := range a.pureFunctions(base.Class) {
			if !overridesDirectly(c, f) && !isOverriddenBySibling(c, f) {
				pure = addOnce(pure, f)
			}
		}
	}
	return pure
}

func overridesDirectly(c *model.Class, f *model.Function) bool {
	return slices.ContainsFunc(c.Virtuals, func(g *model.Function) bool {
		return g.Name == f.Name && haveSameParameters(f, g)
	})
}

// isOverriddenBySibling reports whether a function of a virtual base is overridden on another path to it.
func isOverriddenBySibling(c *model.Class, f *model.Function) bool {
	return slices.ContainsFunc(c.Bases, func(b *model.Base) bool {
		return dominates(b.Class, f.Owner()) && (overridesDirectly(b.Class, f) || isOverriddenBySibling(b.Class, f))
	})
}
