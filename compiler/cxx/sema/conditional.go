package sema

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// conditional is [expr.cond].
func (a operators) conditional(e *syntax.Expr, s site) *model.Expr {
	test := a.exprs.of(e.X, s.scope)
	if e.Y == nil {
		// GNU's x ?: z evaluates x once.
		expiring := test.Category == model.XValue
		if test.Type.IsClass() {
			test = a.exprs.materialize(test, s)
		}
		v := a.variables.hidden(a.types.withCategory(test), test, s)
		again := func() *model.Expr { return a.exprs.retype(a.names.reference(v, s.at), test.Type, model.LValue) }
		y := again()
		if !test.IsGLValue() {
			y = a.exprs.value(y)
		} else if expiring {
			y = a.exprs.retype(y, test.Type, model.XValue)
		}
		return a.let(v, a.choose(a.conversions.toBool(again(), s), y, a.exprs.of(e.Z, s.scope), s))
	}
	y, z := a.exprs.of(e.Y, s.scope), a.exprs.of(e.Z, s.scope)
	if test.Type.Kind == model.VectorType {
		return a.blend(test, a.exprs.value(y), a.exprs.value(z), s)
	}
	return a.choose(a.conversions.toBool(test, s), y, z, s)
}

// choice makes a conditional whose arms agree, but for one that throws.
func (a operators) choice(test, y, z *model.Expr) *model.Expr {
	like := y
	if y.Kind == model.Throw {
		like = z
	}
	e := a.exprs.pair(model.Conditional, like.Type, like.Category, test, y)
	e.Z = z
	return e
}

func (a operators) choose(test, y, z *model.Expr, s site) *model.Expr {
	switch {
	case y.Kind == model.Throw || z.Kind == model.Throw || y.Type.IsVoid() && z.Type.IsVoid():
		return a.choice(test, y, z)
	case y.Type.IsVoid() || z.Type.IsVoid():
		return a.failArms(y, z, s)
	}
	differOnlyInQualifiers := y.IsGLValue() && y.Category == z.Category && y.Type.Unqualified == z.Type.Unqualified
	if y.Type != z.Type && (y.Type.IsClass() || z.Type.IsClass() || differOnlyInQualifiers) {
		likeZ, likeY := a.matchingType(y, z, s), a.matchingType(z, y, s)
		switch {
		case likeZ != nil && likeY != nil:
			a.fail(s.at, "each of '%s' and '%s' converts to the other", y, z)
		case likeZ != nil:
			y = a.armAs(likeZ, y, s)
		case likeY != nil:
			z = a.armAs(likeY, z, s)
		}
	}
	if y.Type == z.Type && y.Category == z.Category && y.IsGLValue() {
		return a.choice(test, y, z)
	}
	if y.Type.IsClass() && y.Type.Class == z.Type.Class {
		t := a.table.Qualified(y.Type, z.Type.Qualifiers)
		return a.choice(test, a.inits.copy(t, y, s), a.inits.copy(t, z, s))
	}
	if y.Type.IsClass() || z.Type.IsClass() {
		y, z = a.throughBuiltin(y, z, s)
	}
	y, z = a.exprs.value(y), a.exprs.value(z)
	switch {
	case y.Type == z.Type:
	case isNumber(y.Type) && isNumber(z.Type):
		y, z = a.balanced(y, z)
	case y.Type.Kind == model.VectorType:
		z = a.conversions.apply(z, y.Type, 0, s)
	default:
		common := a.conversions.compositePointer(y, z, s.at)
		if common == nil {
			return a.failArms(y, z, s)
		}
		y, z = a.conversions.apply(y, common, 0, s), a.conversions.apply(z, common, 0, s)
	}
	return a.choice(test, y, z)
}

func (a operators) failArms(y, z *model.Expr, s site) *model.Expr {
	a.fail(s.at, "the arms of this conditional have the types '%s' and '%s'", y, z)
	return nil
}

// matchingType returns the type to convert one arm to so that it matches the other, or nil ([expr.cond]/4).
func (a operators) matchingType(e, other *model.Expr, s site) *model.Type {
	if other.IsGLValue() {
		reference := a.types.withCategory(other)
		related, compatible := a.conversions.relation(other.Type, e.Type, s.at)
		if compatible && e.Category == other.Category {
			return reference
		}
		if !related && e.Type.IsClass() {
			r := a.conversions.candidatesToBind(e, reference, 0, s)
			best := r.choose()
			if best != nil && best.function.Signature().Result.Kind == reference.Kind {
				return reference
			}
		}
	}
	if !e.Type.IsClass() && !other.Type.IsClass() {
		return nil
	}
	if a.inits.isOrDerives(e, other.Type, s.at) {
		if e.Type.Qualifiers&^other.Type.Qualifiers != 0 {
			return nil
		}
		return other.Type
	}
	t := other.Type
	if !t.IsClass() {
		t = a.types.decay(t)
	}
	if a.inits.isOrDerives(other, e.Type, s.at) || !a.conversions.exists(e, t, s) {
		return nil
	}
	return t
}

func (a operators) armAs(t *model.Type, e *model.Expr, s site) *model.Expr {
	if t.IsReference() && t.Elem.Unqualified == e.Type.Unqualified {
		return a.exprs.retype(e, t.Elem, e.Category)
	}
	e = a.inits.copy(t, e, s)
	if t.IsReference() {
		return a.exprs.retype(e, t.Elem, e.Category)
	}
	return e
}

// throughBuiltin converts arms of class type as the built-in candidates ask ([over.built]).
func (a operators) throughBuiltin(y, z *model.Expr, s site) (*model.Expr, *model.Expr) {
	r := a.overloads.start(s, []*model.Expr{y, z})
	a.addBuiltins(&r, syntax.OpEq)
	best := r.choose()
	if best == nil {
		a.failArms(y, z, s)
	}
	return a.inits.copy(best.operands[0], y, s), a.inits.copy(best.operands[1], z, s)
}

// blend is the conditional on GNU's vectors, which evaluates both arms and chooses lane by lane.
func (a operators) blend(test, y, z *model.Expr, s site) *model.Expr {
	mask := a.builtinBinary(syntax.OpNotEq, test, a.literals.zero(s.at), s)
	t := mask.Type
	if y.Type.Kind == model.VectorType {
		t = y.Type
	} else if z.Type.Kind == model.VectorType {
		t = z.Type
	} else if y.Type.IsFloating() {
		t = a.table.Intern(model.Type{Kind: model.VectorType, Elem: y.Type, Length: t.Length})
	}
	first, second := a.asVector(y, t, s), a.asVector(z, t, s)
	if first == nil || second == nil || a.maskFor(t) != mask.Type {
		return a.failArms(y, z, s)
	}
	v := a.variables.hidden(mask.Type, mask, s)
	bits := func(e *model.Expr) *model.Expr { return a.exprs.over(model.BitCast, mask.Type, model.PRValue, e) }
	kept := a.builtinBinary(syntax.OpAmp, bits(first), a.names.reference(v, s.at), s)
	others := a.builtinBinary(syntax.OpAmp, bits(second),
		a.builtinPrefix(syntax.OpTilde, a.names.reference(v, s.at), s),
		s)
	return a.let(v, a.exprs.over(model.BitCast, t, model.PRValue, a.builtinBinary(syntax.OpPipe, kept, others, s)))
}
