package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// This file has the expressions that start with sizeof, alignof, typeid or throw, and folds.

// measure is [expr.sizeof] and [expr.alignof].
func (a exprs) measure(e *syntax.Expr, s site) *model.Expr {
	t := a.types.operand(e.Type, e.X, s.scope)
	var operand *model.Expr
	if t == nil {
		operand = a.unevaluatedOf(e.X, s.scope)
		t = operand.Type
		if operand.Kind == model.Member && operand.Field.BitField {
			a.fail(e.At, "a bit-field has no size or alignment")
		}
	}
	t = t.Referent()
	switch {
	case t.IsVoid() || t.IsFunction():
		a.tolerate(e.At, "'%s' has no size or alignment", t)
		return a.integer(1, a.common.size, e.At)
	case e.Kind == syntax.Alignof:
		return a.integer(a.declaredAlignment(t, operand, e, s), a.common.size, e.At)
	case operand != nil && variableArrayOf(operand) != nil:
		each := a.integer(a.abi.Size(t.Elem), a.common.size, e.At)
		return a.operators.binary(syntax.OpStar, a.names.lengthOf(variableArrayOf(operand), s), each, s)
	}
	a.types.requireComplete(t, e.At)
	size := a.integer(a.abi.Size(t), a.common.size, e.At)
	a.warnings.measured(size, operand, t, s.scope)
	return size
}

func (a exprs) alignment(t *model.Type, at syntax.Index) int64 {
	t = t.Referent().Innermost()
	a.types.requireComplete(t, at)
	return a.abi.Align(t)
}

// declaredAlignment also looks at the declaration that the operand names, as GNU's __alignof__ does.
func (a exprs) declaredAlignment(t *model.Type, operand *model.Expr, e *syntax.Expr, s site) int64 {
	var declared model.Declaration
	switch {
	case operand != nil && operand.Kind == model.VariableRef:
		declared = operand.Variable.Declaration
	case operand != nil && operand.Kind == model.Member:
		declared = operand.Field.Declaration
	case e.Type != nil:
		a.attributes.inheritAlignment(&declared, &e.Type.Specifiers, e.Type.Parts, s.scope)
	case operand == nil && e.X.Kind == syntax.ID:
		a.attributes.inheritAlignment(&declared, &syntax.Specifiers{Kind: syntax.NamedType, Name: e.X.Name}, nil,
			s.scope)
	}
	return max(a.alignment(t, e.At), declared.Attrs().Align)
}

// typeid is [expr.typeid].
func (a exprs) typeid(e *syntax.Expr, s site) *model.Expr {
	if !a.options.RTTI {
		a.fail(e.At, "typeid cannot be used with -fno-rtti")
	}
	info := a.table.Qualified(a.lookups.stdType("type_info", "typeinfo", e.At), syntax.Const)
	result := a.new(model.Typeid, info, model.LValue, e.At)
	t := a.types.operand(e.Type, e.X, s.scope)
	var operand *model.Expr
	if t == nil {
		operand = a.unevaluatedOf(e.X, s.scope)
		t = operand.Type
	}
	t = t.Referent().Unqualified
	if isQualifiedFunction(t) {
		a.fail(e.At, "'%s' has no type_info", t)
	}
	if t.IsClass() {
		a.types.requireComplete(t, e.At)
		if operand != nil && operand.IsGLValue() && t.Class.Polymorphic {
			result.X = a.of(e.X, s.scope)
		}
	}
	result.Rare = &model.Rare{Operand: t}
	return result
}

// throw is [expr.throw].
func (a exprs) throw(e *syntax.Expr, s site) *model.Expr {
	if !a.options.Exceptions && !a.unevaluated {
		a.fail(e.At, "throw cannot be used with -fno-exceptions")
	}
	result := a.new(model.Throw, a.common.void, model.PRValue, e.At)
	result.Rare = &model.Rare{}
	if e.X == nil {
		return result
	}
	operand := a.of(e.X, s.scope)
	t := a.types.decay(operand.Type)
	a.types.requireObject(t, e.At)
	if t.IsPointer() && t.Elem.IsClass() {
		a.types.requireComplete(t.Elem, e.At)
	}
	a.specials.requireDestructor(t, s)
	result.Operand = t
	if t.IsClass() && a.std >= 2011 && endsWithThrow(operand, s.scope) {
		a.attempt(func() { result.X = a.inits.copy(t, a.moved(operand), s) })
	}
	if result.X == nil {
		result.X = a.inits.copy(t, operand, s)
	}
	return result
}

// endsWithThrow reports whether an operand is a local variable that no handler can see ([class.copy.elision]).
func endsWithThrow(operand *model.Expr, scope *model.Scope) bool {
	v := operand.Variable
	if operand.Kind != model.VariableRef || v.Storage != model.Automatic || v.Type.Kind == model.LValueReference ||
		operand.Type.IsVolatile() {
		return false
	}
	if scope.Body == nil || v.Parent != model.Entity(scope.Body.Function) {
		return false
	}
	// Each try block has a barrier, as has each later initialisation, which errs on the side of copying.
	barrier := scope.Body.Barrier
	for barrier != nil && barrier.At > v.At && barrier.What == initialisationBarrier {
		barrier = barrier.Parent
	}
	return barrier == nil || barrier.At <= v.At && !v.IsParam
}

// fold is [expr.prim.fold].
func (a exprs) fold(e *syntax.Expr, s site) *model.Expr {
	a.rules.since(2017, e.At, "a fold")
	pattern, init, expansion, right := a.packs.foldParts(e, s.scope)
	var operands []*model.Expr
	if init != nil && !right {
		operands = append(operands, a.operand(init, s.scope))
	}
	a.packs.expandOrOnce(expansion, s.scope, func(inner *model.Scope, _ bool) {
		operands = append(operands, a.operand(pattern, inner))
	})
	if init != nil && right {
		operands = append(operands, a.operand(init, s.scope))
	}
	if len(operands) == 0 {
		return a.emptyFold(e)
	}
	if right {
		slices.Reverse(operands)
	}
	result := operands[0]
	for _, next := range operands[1:] {
		if right {
			result = a.operators.binary(e.Op, next, result, s)
		} else {
			result = a.operators.binary(e.Op, result, next, s)
		}
	}
	result.Flags |= model.Parenthesised
	return result
}

func (a exprs) emptyFold(e *syntax.Expr) *model.Expr {
	switch e.Op {
	case syntax.OpAndAnd, syntax.OpOrOr:
		return a.boolean(e.Op == syntax.OpAndAnd, e.At)
	case syntax.OpComma:
		return a.nothing(e.At)
	}
	a.fail(e.At, "a fold over '%s' has no value for an empty pack", e.Op)
	return nil
}

// nothing is void().
func (a exprs) nothing(at syntax.Index) *model.Expr {
	return a.over(model.Convert, a.common.void, model.PRValue, a.boolean(false, at))
}
