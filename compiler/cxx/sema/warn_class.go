package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
)

// This file has the warnings about classes.

// class looks at one of the user's that has just been completed.
func (a warnings) class(c *model.Class) {
	if !c.Polymorphic {
		return
	}
	isDestructor := func(f *model.Function) bool { return f.Kind == model.Destructor }
	if a.reporter.Enabled(diag.NonVirtualDestructor) && !c.Final && !slices.ContainsFunc(c.Virtuals, isDestructor) {
		written := a.classes.written(c, a.keys.Destructor, everywhere)
		if len(written) == 0 || written[0].Entity.Declared().Access == syntax.Public {
			const message = "'%s' has virtual functions, and a public destructor that is not"
			a.warn(diag.NonVirtualDestructor, c.At, message, c)
		}
	}
	for _, f := range c.Virtuals {
		if len(f.Overrides) > 0 && !f.WrittenOverride && !f.Is(model.Final) && !isDestructor(f) {
			a.warn(diag.SuggestOverride, f.At, "'%s' overrides a function, and could be marked so", f)
		}
	}
	if a.reporter.Enabled(diag.OverloadedVirtual) {
		a.hiddenVirtuals(c, c)
	}
}

// hiddenVirtuals finds the virtual functions of the bases of in, whose names mean only other functions in c.
func (a warnings) hiddenVirtuals(c, in *model.Class) {
	for _, base := range in.Bases {
		for _, f := range base.Class.Virtuals {
			_, isDeclared := c.Body.Slots[f.Name]
			if !isDeclared || f.Kind != model.OrdinaryFunction {
				continue
			}
			keepsIt := func(m model.Meaning) bool {
				g, isFunction := m.Entity.(*model.Function)
				return !isFunction || haveSameParameters(f, g)
			}
			members := a.classes.written(c, f.Name, everywhere)
			if len(members) > 0 && !slices.ContainsFunc(members, keepsIt) {
				a.warn(diag.OverloadedVirtual, members[0].At, "'%s' hides the virtual '%s'", members[0].Entity, f)
			}
		}
		a.hiddenVirtuals(c, base.Class)
	}
}

// order looks at two consecutive mem-initializers, which run in the order of their declarations.
func (a warnings) order(c *model.Class, first, second explicitInit, at syntax.Index) {
	position := func(init explicitInit) int {
		isIt := func(b *model.Base) bool { return b.Class == init.class }
		virtual := slices.IndexFunc(c.VirtualBases, isIt)
		switch {
		case init.field != nil:
			return len(c.VirtualBases) + len(c.Bases) + int(init.field.At)
		case virtual >= 0:
			return virtual
		}
		return len(c.VirtualBases) + slices.IndexFunc(c.Bases, isIt)
	}
	if position(second) < position(first) {
		a.warn(diag.Reorder, at, "'%s' is initialised before '%s', since it is declared first",
			second.entity(), first.entity())
	}
}

func (e explicitInit) entity() model.Entity {
	if e.field != nil {
		return e.field
	}
	return e.class
}
