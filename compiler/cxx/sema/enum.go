package sema

import (
	"gob/compiler/constant"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// enums declares enumerations ([dcl.enum]).
type enums struct{ *analyser }

func (a enums) specifier(spec *syntax.EnumSpecifier, p place, alone bool) *model.Type {
	isOpaque := alone && (spec.Scoped || spec.Base != nil)
	if !spec.HasBody && !isOpaque {
		t := a.types.namedAmong(spec.Name, p.leadScope(), typesOnly)
		if t.Kind != model.EnumType && !t.Dependent {
			a.fail(spec.Name.At, "'%s' is not an enumeration", spec.Name)
		}
		return t
	}
	var underlying *model.Type
	switch {
	case spec.Base != nil:
		underlying = a.types.of(spec.Base, p.scope).Unqualified
		if !underlying.IsIntegral() && !underlying.Dependent {
			a.fail(spec.Base.Specifiers.At, "the underlying type of an enumeration cannot be '%s'", underlying)
		}
	case spec.Scoped:
		underlying = a.common.int
	}
	e := a.earlier(spec, underlying, p)
	if e == nil {
		e = &model.Enum{Declaration: p.declaration(spec.Name, spec.At), Scoped: spec.Scoped}
		a.table.DeclareEnum(e, p.scope.Dependent)
		a.scopes.discriminate(&e.Declaration)
		e.Scope = a.scopes.block(p.scope)
		if underlying != nil {
			e.Underlying, e.Fixed = underlying, true
			if !e.Scoped && !underlying.Dependent {
				e.Promoted = a.conversions.promoted(underlying)
			}
		}
		a.scopes.declare(p.scope, e)
	}
	a.attributes.apply(e, spec.Attributes, p.scope)
	if spec.HasBody {
		a.define(e, spec, p)
	}
	return e.Type
}

func (a enums) earlier(spec *syntax.EnumSpecifier, underlying *model.Type, p place) *model.Enum {
	if spec.Name == nil {
		return nil
	}
	for _, m := range a.declarations.candidates(spec.Name, p) {
		e, isEnum := m.Entity.(*model.Enum)
		switch {
		case !isEnum && typesAndNamespaces.admits(m.Entity) && m.At < spec.Name.At:
			a.declarations.failConflict(m.Entity, spec.Name.At)
		case !isEnum:
		case e.Defined && spec.HasBody:
			a.declarations.failRedefinition(e, spec.Name.At)
		case e.Scoped != spec.Scoped || e.Underlying != underlying:
			a.declarations.failConflict(e, spec.Name.At)
		default:
			a.amend(spec.Name.At)
			return e
		}
	}
	if p.lead != nil {
		a.fail(spec.Name.At, "'%s' has not been declared as an enumeration", spec.Name)
	}
	return nil
}

// scopeOf returns the scope of an enumeration's enumerators, which a later declaration may have to fill.
func (a enums) scopeOf(e *model.Enum) *model.Scope {
	ns, inNamespace := e.Parent.(*model.Namespace)
	switch {
	case e.Defined:
	case inNamespace:
		a.namespaces.forceAll(a.namespaces.entry(ns, e.Name))
	default:
		a.outside.apply(e.Owner(), e.Name)
	}
	return e.Scope
}

func (a enums) define(e *model.Enum, spec *syntax.EnumSpecifier, p place) {
	e.Defined = true
	e.Scope = a.scopes.block(p.scope)
	var previous *model.Enumerator
	for i := range spec.Enumerators {
		written := &spec.Enumerators[i]
		declaration := model.Declaration{Name: written.Name, At: written.At, Access: e.Access, Parent: e}
		enumerator := &model.Enumerator{Declaration: declaration, Type: e.Type}
		if !p.scope.Dependent {
			a.evaluate(enumerator, written.Value, previous, e)
		}
		a.attributes.apply(enumerator, written.Attributes, e.Scope)
		a.declarations.checkNew(e.Scope, &enumerator.Declaration)
		a.scopes.declare(e.Scope, enumerator)
		if !e.Scoped {
			a.declarations.checkNew(p.scope, &enumerator.Declaration)
			a.scopes.declare(p.scope, enumerator)
		}
		e.Enumerators = append(e.Enumerators, enumerator)
		previous = enumerator
	}
	if !e.Fixed {
		a.chooseUnderlying(e)
	}
	for _, enumerator := range e.Enumerators {
		enumerator.Type = e.Type
	}
}

// evaluate gives an enumerator its value, and the type that it has until the closing brace.
func (a enums) evaluate(enumerator *model.Enumerator, value *syntax.Expr, previous *model.Enumerator, e *model.Enum) {
	switch {
	case value != nil && e.Fixed:
		operand := a.exprs.of(value, e.Scope)
		enumerator.Type = e.Underlying
		enumerator.Value = a.constants.converted(operand, e.Underlying, site{e.Scope, value.At}).Bits
	case value != nil:
		enumerator.Value, enumerator.Type = a.constants.integral(value, e.Scope)
	case previous == nil && e.Fixed:
		enumerator.Type = e.Underlying
	case previous == nil:
		enumerator.Type = a.common.int
	default:
		enumerator.Type, enumerator.Value = previous.Type, previous.Value.Add(constant.Int(1))
		for !a.constants.fits(enumerator.Value, true, enumerator.Type) {
			if e.Fixed || enumerator.Type.Is(syntax.UnsignedInt128) {
				a.fail(enumerator.At, "the value of '%s' does not fit in '%s'", enumerator.Name, enumerator.Type)
			}
			enumerator.Type = a.table.Fundamental(max(enumerator.Type.Underlying().Fundamental+1, syntax.Int))
		}
	}
}

// chooseUnderlying follows gcc: the first type from int on that holds every value, unsigned if none is negative.
func (a enums) chooseUnderlying(e *model.Enum) {
	negative := false
	for _, enumerator := range e.Enumerators {
		negative = negative || enumerator.Value.IsNegative() && a.abi.IsSigned(enumerator.Type)
	}
	first := func(from syntax.Fundamental, step syntax.Fundamental) *model.Type {
		for f := from; f <= syntax.UnsignedInt128; f += step {
			t := a.table.Fundamental(f)
			all := true
			for _, enumerator := range e.Enumerators {
				all = all && (e.Type.Dependent ||
					a.constants.fits(enumerator.Value, a.abi.IsSigned(enumerator.Type), t))
			}
			if all {
				return t
			}
		}
		a.fail(e.At, "no integer type holds all the values of '%s'", e)
		return nil
	}
	smallest := syntax.Int
	if a.options.ShortEnums || e.Attrs().Has(model.Packed) {
		smallest = syntax.SignedChar
	}
	if !negative {
		smallest++
	}
	e.Underlying, e.Promoted = first(smallest, 2), first(syntax.Int, 1)
}

// using is [enum.udecl].
func (a enums) using(name *syntax.Name, p place) {
	t := a.types.namedAmong(name, p.scope, typesOnly)
	if t.Kind != model.EnumType {
		a.fail(name.At, "'%s' is not an enumeration", name)
	}
	for _, m := range a.scopeOf(t.Enum).Locals {
		a.scopes.add(p.scope, model.Meaning{Entity: m.Entity, Name: m.Name, At: name.At, Access: p.access})
	}
}
