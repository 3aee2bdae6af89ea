package sema

import (
	"slices"

	"gob/compiler/cxx/journal"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// This file finds the properties of classes ([class.prop]). Where the outline of a body can tell, it declares no
// member.

// classFact is a property of a complete class. Each is a bit of model.ClassFacts.
type classFact uint16

const (
	// plainlyDestroyed says that no destructor is written in it or in any subobject.
	plainlyDestroyed classFact = 1 << iota
	// plainlyCopied says that it is like a struct of C: copying and assigning it are trivial and allowed, and neither
	// it nor any subobject has a constructor, destructor or operator= written.
	plainlyCopied
	trivialForCalls // Itanium C++ ABI 3.1.2.3
	layoutPOD       // Itanium C++ ABI 1.1
	triviallyCopyable
	triviallyDestroyed
	triviallyMade // it has a default constructor, and that is trivial if it is not deleted
	standardLayout
	aggregateClass
	literalClass
)

// fact reports whether a class has a property. One that is not complete has none.
func (a traits) fact(c *model.Class, fact classFact) bool {
	bit := uint16(fact)
	if c.Facts.Known&bit == 0 {
		if !c.Complete && !a.classes.complete(c, c.At) {
			return false
		}
		a.learn(c, fact)
	}
	return c.Facts.Values&bit != 0
}

func (a traits) learn(c *model.Class, fact classFact) {
	bit := uint16(fact)
	w, redone := begin(a.analyser, c, &c.Facts)
	if redone {
		if c.Facts.Known&bit == 0 {
			panic(journal.Divergence{})
		}
		return
	}
	if a.find(c, fact) {
		c.Facts.Values |= bit
	}
	c.Facts.Known |= bit
	a.end(w)
}

// has extends a fact to arrays, and to the scalars, which have them all.
func (a traits) has(t *model.Type, fact classFact) bool {
	t = t.Innermost()
	return t.IsScalar() || t.IsClass() && a.fact(t.Class, fact)
}

// partsHave reports whether each base, and each member that is no reference, has a fact.
func (a traits) partsHave(c *model.Class, fact classFact) bool {
	baseLacks := func(b *model.Base) bool { return !a.fact(b.Class, fact) }
	fieldLacks := func(f *model.Field) bool { return !f.Type.IsReference() && !a.has(f.Type, fact) }
	return !slices.ContainsFunc(c.Bases, baseLacks) && !slices.ContainsFunc(c.Fields, fieldLacks)
}

func (a traits) find(c *model.Class, fact classFact) bool {
	switch fact {
	case plainlyDestroyed:
		return !a.specials.declaresDestructor(c) && a.partsHave(c, fact)
	case plainlyCopied:
		restricts := func(f *model.Field) bool { return f.Type.IsReference() || f.Type.Qualifiers != 0 }
		return !c.Body.DeclaresSpecial && !c.IsDynamic() && c.Closure == nil &&
			!slices.ContainsFunc(c.Fields, restricts) && a.partsHave(c, fact)
	case trivialForCalls:
		return a.isTrivialForCalls(c)
	case layoutPOD:
		return a.isLayoutPOD(c)
	case triviallyCopyable:
		return !c.IsDynamic() && a.fact(c, triviallyDestroyed) && a.partsHave(c, fact) &&
			!a.provides(c, model.CopyConstructor, model.MoveConstructor, model.CopyAssignment, model.MoveAssignment)
	case triviallyDestroyed:
		if a.fact(c, plainlyDestroyed) {
			return true
		}
		destructor := a.specials.destructor(c)
		return !isUserProvided(destructor) && !destructor.Is(model.Virtual) && a.partsHave(c, fact)
	case triviallyMade:
		return !c.IsDynamic() && !slices.ContainsFunc(c.Fields, hasDefaultInit) && a.partsHave(c, fact) &&
			!a.provides(c, model.DefaultConstructor) && len(a.eligible(c, model.DefaultConstructor)) > 0
	case standardLayout:
		return a.isStandardLayout(c)
	case aggregateClass:
		return a.isAggregate(c)
	}
	return a.isLiteral(c)
}

func isUserProvided(f *model.Function) bool {
	return !f.Is(model.Defaulted | model.Deleted | model.Implicit)
}

func (a traits) keyOf(kind model.SpecialKind) token.Name {
	if kind == model.CopyAssignment || kind == model.MoveAssignment {
		return a.keys.Operators[syntax.OpAssign]
	}
	return a.keys.Constructor
}

// eligible returns a class's special members of one kind whose constraints are met and are not outdone ([special]).
// They may be deleted.
func (a traits) eligible(c *model.Class, kind model.SpecialKind) []*model.Function {
	var all []*model.Function
	for _, m := range a.classes.declared(c, a.keyOf(kind), everywhere) {
		f, isFunction := m.Entity.(*model.Function)
		if isFunction && f.Special == kind && f.Owner() == c && a.constraints.satisfiedFunction(f) {
			all = append(all, f)
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(f *model.Function) bool {
		return slices.ContainsFunc(all, func(g *model.Function) bool {
			return g != f && haveSameParameters(f, g) &&
				a.constraints.compare(a.constraints.normalFormOf(g), a.constraints.normalFormOf(f)) > 0
		})
	})
}

// provides reports whether a special member of one of the kinds is user-provided.
func (a traits) provides(c *model.Class, kinds ...model.SpecialKind) bool {
	return c.Body.DeclaresSpecial && slices.ContainsFunc(kinds, func(kind model.SpecialKind) bool {
		return a.anyWritten(c, a.keyOf(kind), a.isProvidedOutline) &&
			slices.ContainsFunc(a.eligible(c, kind), isUserProvided)
	})
}

// anyWritten reports whether a test holds for the outline of some member of a name.
func (a traits) anyWritten(c *model.Class, name token.Name, test func(*syntax.Outline) bool) bool {
	slot, known := c.Body.Slots.Get(name)
	return known && slices.ContainsFunc(c.Body.Declaring[slot], func(d model.Declaring) bool {
		return test(c.Body.Members[d.Member].Outline)
	})
}

// isProvidedOutline reports whether a declaration does not end with "= default;" or "= delete;".
func (a traits) isProvidedOutline(o *syntax.Outline) bool {
	kind := a.parser.Tokens[o.End-2].Kind
	return kind != token.KwDefault && kind != token.KwDelete
}

func (a traits) isTrivialForCalls(c *model.Class) bool {
	switch {
	case a.fact(c, plainlyCopied):
		return true
	case c.IsDynamic() || !a.fact(c, triviallyDestroyed):
		return false
	}
	copies := false
	for _, f := range slices.Concat(a.eligible(c, model.CopyConstructor), a.eligible(c, model.MoveConstructor)) {
		if f.Is(model.Defaulted) {
			a.specials.examine(f)
		}
		if !f.Is(model.Deleted | model.Trivial) {
			return false
		}
		copies = copies || !f.Is(model.Deleted)
	}
	return copies
}

// isLayoutPOD follows g++, for which it matters that C++20 narrowed what an aggregate is.
func (a traits) isLayoutPOD(c *model.Class) bool {
	disqualifies := func(f *model.Field) bool {
		return f.Type.IsReference() || hasDefaultInit(f) || f.Attrs().Has(model.NoUniqueAddress)
	}
	return len(c.Bases) == 0 && a.fact(c, aggregateClass) && !slices.ContainsFunc(c.Fields, disqualifies) &&
		a.partsHave(c, layoutPOD) && !a.anyWritten(c, a.keys.Destructor, a.isProvidedOutline) &&
		!a.provides(c, model.CopyAssignment)
}

// isAggregate is [dcl.init.aggr].
func (a traits) isAggregate(c *model.Class) bool {
	barsBase := func(b *model.Base) bool { return a.std < 2017 || b.Access != syntax.Public }
	barsField := func(f *model.Field) bool {
		return f.Access > syntax.Public && !isUnnamedBitField(f) || a.std < 2014 && hasDefaultInit(f)
	}
	barsConstructor := func(o *syntax.Outline) bool {
		return a.std >= 2020 || o.Flags&syntax.Explicit != 0 || a.isProvidedOutline(o)
	}
	return !c.IsDynamic() && c.Closure == nil && !slices.ContainsFunc(c.Bases, barsBase) &&
		!slices.ContainsFunc(c.Fields, barsField) && !a.anyWritten(c, a.keys.Constructor, barsConstructor)
}

// isLiteral is [basic.types.general].
func (a traits) isLiteral(c *model.Class) bool {
	destroyed := a.fact(c, triviallyDestroyed) || a.std >= 2020 && a.specials.destructor(c).Is(model.Constexpr)
	isVolatile := func(f *model.Field) bool { return f.Type.IsVolatile() }
	switch {
	case !destroyed || len(c.VirtualBases) > 0:
		return false
	case c.IsUnion():
	case !a.partsHave(c, literalClass) || slices.ContainsFunc(c.Fields, isVolatile):
		return false
	}
	if c.Closure != nil {
		return a.std >= 2017
	}
	return a.fact(c, aggregateClass) || len(c.Inherits) > 0 ||
		slices.ContainsFunc(a.classes.declared(c, a.keys.Constructor, everywhere), func(m model.Meaning) bool {
			f := declarationOf(m.Entity)
			return f.Is(model.Constexpr) && f.Special != model.CopyConstructor && f.Special != model.MoveConstructor
		})
}

// dataMembers returns the fields of a standard-layout class, which one of its bases may have declared.
func dataMembers(c *model.Class) []*model.Field {
	for _, base := range c.Bases {
		fields := dataMembers(base.Class)
		if len(fields) > 0 {
			return fields
		}
	}
	return c.Fields
}

// isStandardLayout is [class.prop]/3.
func (a traits) isStandardLayout(c *model.Class) bool {
	if c.IsDynamic() || !a.partsHave(c, standardLayout) {
		return false
	}
	level := syntax.DefaultAccess
	for _, field := range c.Fields {
		switch {
		case isUnnamedBitField(field):
		case field.Type.IsReference() || level != syntax.DefaultAccess && field.Access != level:
			return false
		default:
			level = field.Access
		}
	}
	bases := allBases(c, nil)
	withFields := min(len(c.Fields), 1)
	for i, base := range bases {
		withFields += min(len(base.Fields), 1)
		if slices.Contains(bases[:i], base) {
			return false
		}
	}
	return withFields <= 1 && !a.startsWithAny(c, bases)
}

func allBases(c *model.Class, list []*model.Class) []*model.Class {
	for _, base := range c.Bases {
		list = allBases(base.Class, append(list, base.Class))
	}
	return list
}

// startsWithAny reports whether a member at the very start of a class, at any depth, is one of some classes.
func (a traits) startsWithAny(c *model.Class, classes []*model.Class) bool {
	for i, field := range dataMembers(c) {
		t := field.Type.Innermost()
		if len(classes) == 0 || !t.IsClass() || i > 0 && !c.IsUnion() && !field.Attrs().Has(model.NoUniqueAddress) {
			continue
		}
		if slices.Contains(classes, t.Class) || a.startsWithAny(t.Class, classes) {
			return true
		}
	}
	return false
}

// areLayoutCompatible is [basic.types.general]/11.
func (a traits) areLayoutCompatible(x, y *model.Type) bool {
	switch {
	case x.Unqualified == y.Unqualified:
		return true
	case x.Kind == model.EnumType && y.Kind == model.EnumType:
		return x.Underlying() == y.Underlying()
	case !x.IsClass() || !y.IsClass() || x.Class.IsUnion() != y.Class.IsUnion():
		return false
	case !a.fact(x.Class, standardLayout) || !a.fact(y.Class, standardLayout):
		return false
	}
	first, second := dataMembers(x.Class), dataMembers(y.Class)
	if !x.Class.IsUnion() {
		return len(first) == len(second) && a.commonInitialSequence(first, second) == len(first)
	}
	unmatched := slices.Clone(second)
	for _, f := range first {
		at := slices.IndexFunc(unmatched, func(g *model.Field) bool { return a.correspond(f, g) })
		if at < 0 {
			return false
		}
		unmatched = slices.Delete(unmatched, at, at+1)
	}
	return len(unmatched) == 0
}

// commonInitialSequence returns the length of that of two structs ([class.mem.general]).
func (a traits) commonInitialSequence(x, y []*model.Field) int {
	n := 0
	for n < min(len(x), len(y)) && a.correspond(x[n], y[n]) {
		n++
	}
	return n
}

func (a traits) correspond(f, g *model.Field) bool {
	return a.areLayoutCompatible(f.Type, g.Type) && f.BitField == g.BitField && f.Width == g.Width &&
		f.Attrs().Has(model.NoUniqueAddress) == g.Attrs().Has(model.NoUniqueAddress) &&
		a.abi.FieldOffset(f) == a.abi.FieldOffset(g)
}

// valueBits returns how many bits of an object tell its value, or -1 if some value has two representations.
func (a traits) valueBits(t *model.Type) int64 {
	switch {
	case t.IsArray() || t.Kind == model.VectorType || t.Kind == model.ComplexType:
		if !a.hasUniqueRepresentations(t.Elem) {
			return -1
		}
		return 8 * a.abi.Size(t)
	case t.IsReference():
		return 8 * a.options.Target.PointerSize
	case t.IsFloating() || t.Is(syntax.NullptrT):
		return -1
	case !t.IsClass():
		return 8 * a.abi.Size(t)
	}
	var total int64
	for _, part := range subobjects(t.Class, false) {
		bits := a.valueBits(part.typ)
		switch {
		case bits < 0:
			return -1
		case part.field != nil && part.field.BitField:
			bits = min(bits, part.field.Width)
		}
		if !t.Class.IsUnion() {
			total += bits
		} else if total == 0 || bits < total {
			total = bits
		}
	}
	return total
}

// hasUniqueRepresentations is [meta.unary.prop].
func (a traits) hasUniqueRepresentations(t *model.Type) bool {
	t = t.Innermost()
	return a.has(t, triviallyCopyable) && a.valueBits(t) == 8*a.abi.Size(t)
}
