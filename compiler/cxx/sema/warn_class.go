package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/token"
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
			_, isDeclared := c.Body.Slots.Get(f.Name)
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

// missingField looks at the first member that a list leaves out.
func (a warnings) missingField(field *model.Field, s site) {
	isEmpty := field.Type.IsClass() && len(field.Type.Class.Fields) == 0 && len(field.Type.Class.Bases) == 0
	if field.Name != 0 && !isEmpty && !a.isPreviewing {
		a.warn(diag.MissingFieldInitializers, s.at, "the member '%s' has no initialiser", field)
	}
}

// isZeroList reports whether a list is {0}, which stands for any zeroed object.
func isZeroList(items []*model.Expr) bool {
	return len(items) == 1 && items[0].Kind == model.Constant && items[0].Value.Bits.IsZero()
}

// provided reports whether a class declares a copy operation with this name, and does not default or delete it.
func (a warnings) provided(c *model.Class, name token.Name, kind model.SpecialKind) bool {
	return slices.ContainsFunc(a.classes.written(c, name, everywhere), func(m model.Meaning) bool {
		f, isFunction := m.Entity.(*model.Function)
		return isFunction && f.Special == kind && !f.Is(model.Implicit|model.Defaulted|model.Deleted)
	})
}

// copyConstruction looks at a use of an implicit copy constructor, which [depr.impldec] may deprecate.
func (a warnings) copyConstruction(c *model.Class, s site) {
	if a.reporter.Enabled(diag.DeprecatedCopy) && a.isUsers(s.scope) && !c.System && a.std >= 2011 &&
		a.provided(c, a.keys.Operators[syntax.OpAssign], model.CopyAssignment) {
		a.warn(diag.DeprecatedCopy, s.at,
			"the implicit copy constructor of '%s' is deprecated: it has its own assignment", c)
	}
}

// uncopiedBase looks at a base that the constructor f does not mention.
func (a warnings) uncopiedBase(f *model.Function, base *model.Class, scope *model.Scope) {
	if f.Special != model.CopyConstructor || !a.reporter.Enabled(diag.Extra) || !a.isUsers(scope) {
		return
	}
	takesArguments := func(m model.Meaning) bool {
		g, isFunction := m.Entity.(*model.Function)
		return isFunction && len(g.Signature().Params) > 0 && !g.Is(model.Implicit|model.Defaulted|model.Deleted)
	}
	if slices.ContainsFunc(a.classes.written(base, a.keys.Constructor, everywhere), takesArguments) {
		a.warn(diag.Extra, f.At, "this copy constructor does not copy the base '%s'", base)
	}
}

// copyAssignment looks at x = y, which may use an implicit operator that [depr.impldec] deprecates.
func (a warnings) copyAssignment(x, y *model.Expr, s site) {
	if x.Type == nil || y.Type == nil || !x.Type.IsClass() || x.Type.Class != y.Type.Class ||
		!a.reporter.Enabled(diag.DeprecatedCopy) || !a.isUsers(s.scope) || x.Type.Class.System || a.std < 2011 {
		return
	}
	c := x.Type.Class
	isWritten := func(m model.Meaning) bool {
		f, isFunction := m.Entity.(*model.Function)
		return !isFunction || !f.Is(model.Implicit)
	}
	if a.provided(c, a.keys.Constructor, model.CopyConstructor) &&
		!slices.ContainsFunc(a.classes.written(c, a.keys.Operators[syntax.OpAssign], everywhere), isWritten) {
		a.warn(diag.DeprecatedCopy, s.at,
			"the implicit assignment of '%s' is deprecated: it has its own copy constructor", c)
	}
}

// rawAccess finds memset or memcpy on an object of a class that is not trivial. A cast of the pointer excuses it.
func (a warnings) rawAccess(written *syntax.Expr, made *model.Expr) {
	if made.Kind != model.Call || !made.Function.Is(model.CLinkage) || len(made.List) != 3 ||
		made.List[0].Kind != model.Convert || !a.reporter.Enabled(diag.ClassMemaccess) {
		return
	}
	name, t := a.text(made.Function.Name), made.List[0].X.Type
	form := written.List[0].Kind
	isPlain := form == syntax.ID || form == syntax.Prefix || form == syntax.Member || form == syntax.Binary
	if !isPlain || !t.IsPointer() || !t.Elem.IsClass() || !t.Elem.Class.Complete {
		return
	}
	c := t.Elem.Class
	isRaw := name == "memcpy" || name == "memmove" || name == "memset"
	if isRaw && !a.traits.fact(c, triviallyCopyable) || name == "memset" && !a.traits.fact(c, triviallyMade) {
		a.warn(diag.ClassMemaccess, made.At, "'%s' overwrites an object of '%s', which is not trivial", name, c)
	}
}
