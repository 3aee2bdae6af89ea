package sema

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// This file has the built-in operators ([expr.unary] to [expr.comma]), with GNU's vectors and complex numbers.

func (a operators) node(
	kind model.ExprKind, op syntax.OperatorKind, t *model.Type, x, y *model.Expr, s site,
) *model.Expr {
	e := a.exprs.new(kind, t, model.PRValue, s.at)
	e.Op, e.X, e.Y = op, x, y
	return e
}

func (a operators) failOperands(op syntax.OperatorKind, s site, operands ...*model.Expr) *model.Expr {
	a.fail(s.at, "no operator%s takes the operands (%s)", op, operands)
	return nil
}

func (a operators) builtinPrefix(op syntax.OperatorKind, x *model.Expr, s site) *model.Expr {
	switch op {
	case syntax.OpAmp:
		if x.Category != model.LValue || bitFieldOf(x) != nil {
			a.fail(s.at, "only an lvalue that is no bit-field has an address")
		}
		return a.exprs.addressOf(x)
	case syntax.OpInc, syntax.OpDec:
		return a.step(op, x, false, s)
	case syntax.OpReal, syntax.OpImag:
		return a.complexPart(op, x, s)
	case syntax.OpNot:
		if x.Type.Kind == model.VectorType {
			return a.builtinBinary(syntax.OpEq, x, a.literals.zero(s.at), s)
		}
		return a.node(model.Unary, op, a.common.bool, a.conversions.toBool(x, s), nil, s)
	}
	x = a.exprs.value(x)
	t := x.Type
	isPacked := t.Kind == model.VectorType || t.Kind == model.ComplexType
	switch {
	case op == syntax.OpStar && t.IsPointer() && (!t.Elem.IsVoid() || !a.soft):
		e := a.exprs.dereference(x)
		e.At = s.at
		return e
	case op == syntax.OpPlus && (t.IsPointer() || isNumber(t) || isPacked):
		return a.casts.anonymous(a.conversions.promote(x))
	case op == syntax.OpMinus && (isNumber(t) || isPacked) || op == syntax.OpTilde && (isInteger(t) || isPacked):
		x = a.conversions.promote(x)
		return a.node(model.Unary, op, x.Type, x, nil, s)
	}
	return a.failOperands(op, s, x)
}

func (a operators) complexPart(op syntax.OperatorKind, x *model.Expr, s site) *model.Expr {
	switch {
	case !isNumber(x.Type):
		return a.failOperands(op, s, x)
	case x.Type.Kind != model.ComplexType && op == syntax.OpReal:
		return x
	case x.Type.Kind != model.ComplexType:
		return a.builtinBinary(syntax.OpComma, x, a.inits.byValue(x.Type, construction{}, s), s)
	}
	kind := model.Real
	if op == syntax.OpImag {
		kind = model.Imag
	}
	return a.exprs.over(kind, a.table.Qualified(x.Type.Elem, x.Type.Qualifiers), x.Category, x)
}

func (a operators) requireModifiable(x *model.Expr, s site) {
	switch {
	case x.Category != model.LValue || x.Type.IsArray() || x.Type.IsFunction() || x.Type == a.common.unknown:
		a.fail(s.at, "this '%s' cannot be changed, since it is not an lvalue of scalar type", x)
	case x.Type.IsConst():
		a.fail(s.at, "this '%s' cannot be changed, since it is const", x)
	}
}

// step is ++ or --.
func (a operators) step(op syntax.OperatorKind, x *model.Expr, postfix bool, s site) *model.Expr {
	if x.Type.Kind == model.EnumType || x.Type.Is(syntax.Bool) && (a.std >= 2017 || op == syntax.OpDec) {
		return a.failOperands(op, s, x)
	}
	e := a.compound(op-syntax.OpInc+syntax.OpPlus, x, a.exprs.integer(1, a.common.int, s.at), s)
	if postfix {
		e.Type, e.Category, e.Flags = e.Type.Unqualified, model.PRValue, model.Postfix
	}
	return e
}

// compound is "x op= y".
func (a operators) compound(op syntax.OperatorKind, x, y *model.Expr, s site) *model.Expr {
	a.requireModifiable(x, s)
	combined := a.builtinBinary(op, a.exprs.over(model.Load, x.Type.Unqualified, model.PRValue, x), y, s)
	if x.Type.Kind == model.EnumType || !x.Type.IsPointer() && combined.Kind != model.Binary {
		a.conversions.apply(combined, x.Type, 0, s)
	}
	if combined.Kind != model.Binary && (combined.Kind != model.PointerAdd || !x.Type.IsPointer()) {
		return a.failOperands(op-syntax.OpPlus+syntax.OpPlusAssign, s, x, y)
	}
	e := a.node(model.CompoundAssign, op, x.Type, x, combined.Y, s)
	e.Category, e.Rare = model.LValue, &model.Rare{Operand: combined.Type}
	return e
}

// element is [expr.sub].
func (a operators) element(x, index *model.Expr, s site) *model.Expr {
	if x.Type.Kind == model.VectorType && isInteger(index.Type) {
		x = a.exprs.materialize(x, s)
		lane := a.exprs.convert(a.exprs.value(index), a.common.ptrdiff)
		return a.exprs.pair(model.Element, a.table.Qualified(x.Type.Elem, x.Type.Qualifiers), x.Category, x, lane)
	}
	if isInteger(x.Type) {
		x, index = index, x
	}
	if !x.Type.IsArray() && !x.Type.IsPointer() || !isInteger(index.Type) {
		return a.failOperands(syntax.OpSubscript, s, x, index)
	}
	e := a.exprs.dereference(a.advance(syntax.OpPlus, a.exprs.value(x), a.exprs.value(index), s))
	e.Flags |= model.Subscripted
	if x.Type.IsArray() && x.Category != model.LValue {
		e.Category = model.XValue
	}
	return e
}

func (a operators) requireSized(pointer *model.Type, s site) {
	if pointer.Elem.IsVoid() || pointer.Elem.IsFunction() {
		a.tolerate(s.at, "arithmetic on '%s' is a GNU extension", pointer)
		return
	}
	a.types.requireComplete(pointer.Elem, s.at)
}

func (a operators) advance(op syntax.OperatorKind, pointer, count *model.Expr, s site) *model.Expr {
	a.requireSized(pointer.Type, s)
	return a.node(model.PointerAdd, op, pointer.Type, pointer, a.exprs.convert(count, a.common.ptrdiff), s)
}

func (a operators) builtinBinary(op syntax.OperatorKind, x, y *model.Expr, s site) *model.Expr {
	switch {
	case op == syntax.OpAssign:
		a.requireModifiable(x, s)
		e := a.node(model.Assign, op, x.Type, x, a.inits.copy(x.Type.Unqualified, y, s), s)
		e.Category = model.LValue
		return e
	case isAssignment(op):
		return a.compound(plainOf(op), x, y, s)
	case op == syntax.OpComma:
		y = a.exprs.resolved(y, s)
		return a.exprs.pair(model.Comma, y.Type, y.Category, a.exprs.discard(x, s.scope), y)
	case op == syntax.OpDotStar || op == syntax.OpArrowStar:
		return a.memberByPointer(op, x, y, s)
	case isLogical(op) && x.Type.Kind == model.VectorType:
		return a.logicalLanes(op, x, y, s)
	case isLogical(op):
		return a.node(model.Logical, op, a.common.bool, a.conversions.toBool(x, s), a.conversions.toBool(y, s), s)
	}
	x, y = a.exprs.value(x), a.exprs.value(y)
	left, right := x.Type, y.Type
	switch {
	case left.Kind == model.VectorType || right.Kind == model.VectorType:
		return a.lanes(op, x, y, s)
	case op == syntax.OpSpaceship:
		return a.threeWay(x, y, s)
	case isComparison(op):
		x, y = a.comparable(op, x, y, s)
		return a.node(model.Compare, op, a.common.bool, x, y, s)
	case (op == syntax.OpShl || op == syntax.OpShr) && isInteger(left) && isInteger(right):
		x = a.conversions.promote(x)
		return a.node(model.Binary, op, x.Type, x, a.conversions.promote(y), s)
	case isInteger(left) && isInteger(right) || isNumber(left) && isNumber(right) && !needsIntegers(op):
		x, y = a.balanced(x, y)
		return a.node(model.Binary, op, x.Type, x, y, s)
	case left.IsPointer() && isInteger(right) && (op == syntax.OpPlus || op == syntax.OpMinus):
		return a.advance(op, x, y, s)
	case right.IsPointer() && isInteger(left) && op == syntax.OpPlus:
		return a.advance(op, y, x, s)
	case op == syntax.OpMinus && left.IsPointer() && right.IsPointer() && areSimilar(left.Elem, right.Elem):
		a.requireSized(left, s)
		return a.node(model.PointerDifference, op, a.common.ptrdiff, x, y, s)
	}
	return a.failOperands(op, s, x, y)
}

// balanced applies the usual arithmetic conversions.
func (a operators) balanced(x, y *model.Expr) (*model.Expr, *model.Expr) {
	x, y = a.conversions.promote(x), a.conversions.promote(y)
	t := a.conversions.commonArithmetic(x.Type, y.Type)
	return a.exprs.convert(x, t), a.exprs.convert(y, t)
}

// comparable gives the operands of a comparison one type ([expr.rel], [expr.eq]).
func (a operators) comparable(op syntax.OperatorKind, x, y *model.Expr, s site) (*model.Expr, *model.Expr) {
	orders := op != syntax.OpEq && op != syntax.OpNotEq
	switch {
	case x.Type == y.Type && x.Type.Kind == model.EnumType:
		underlying := x.Type.Enum.Underlying
		if underlying != nil {
			return a.balanced(a.exprs.convert(x, underlying), a.exprs.convert(y, underlying))
		}
	case isNumber(x.Type) && isNumber(y.Type):
		x, y = a.balanced(x, y)
		if !orders || x.Type.Kind != model.ComplexType {
			return x, y
		}
	}
	common := a.conversions.compositePointer(x, y, s.at)
	if common == nil && a.options.Permissive && x.Type.IsPointer() && (y.Type.IsPointer() || isInteger(y.Type)) {
		common = x.Type
	}
	if common == nil || orders && (!common.IsPointer() || x.Type.Kind != y.Type.Kind) {
		a.failOperands(op, s, x, y)
	}
	return a.conversions.apply(x, common, 0, s), a.conversions.apply(y, common, 0, s)
}

// threeWay is [expr.spaceship].
func (a operators) threeWay(x, y *model.Expr, s site) *model.Expr {
	left, right := x, y
	x, y = a.comparable(syntax.OpLess, x, y, s)
	if left.Type.Is(syntax.Bool) != right.Type.Is(syntax.Bool) || x.Type.IsPointer() && x.Type.Elem.IsFunction() {
		return a.failOperands(syntax.OpSpaceship, s, left, right)
	}
	category := "strong_ordering"
	if x.Type.IsFloating() {
		category = "partial_ordering"
	} else {
		a.inits.checkNarrowing(left, x.Type, s)
		a.inits.checkNarrowing(right, x.Type, s)
	}
	first, second := a.variables.hidden(x.Type, x, s), a.variables.hidden(y.Type, y, s)
	test := func(op syntax.OperatorKind) *model.Expr {
		p, q := a.exprs.value(a.names.reference(first, s.at)), a.exprs.value(a.names.reference(second, s.at))
		return a.node(model.Compare, op, a.common.bool, p, q, s)
	}
	t := a.lookups.stdType(category, "compare", s.at)
	return a.let(first,
		a.let(second, a.ordering(t, test(syntax.OpEq), test(syntax.OpLess), test(syntax.OpGreater), s)))
}

func (a operators) let(v *model.Variable, body *model.Expr) *model.Expr {
	e := a.exprs.over(model.Let, body.Type, body.Category, body)
	e.Variable = v
	return e
}

// category names one of the values of a comparison category.
func (a operators) category(t *model.Type, name string, s site) *model.Expr {
	a.types.requireComplete(t, s.at)
	var v *model.Variable
	if t.IsClass() {
		v, _ = a.lookups.member(t.Class, a.intern(name), anything).entity.(*model.Variable)
	}
	if v == nil {
		a.fail(s.at, "'%s' is not a comparison category", t)
	}
	return a.names.variable(v, s)
}

// ordering chooses a value of the comparison category t by three tests.
func (a operators) ordering(t *model.Type, equal, less, greater *model.Expr, s site) *model.Expr {
	t = t.Unqualified
	value := func(name string) *model.Expr { return a.inits.copy(t, a.category(t, name, s), s) }
	if !t.IsClass() {
		a.fail(s.at, "'%s' is not a comparison category", t)
	}
	rest := value("greater")
	if a.text(t.Class.Name) == "partial_ordering" {
		rest = a.choice(greater, rest, value("unordered"))
	}
	return a.choice(equal, value("equivalent"), a.choice(less, value("less"), rest))
}

// memberByPointer is [expr.mptr.oper].
func (a operators) memberByPointer(op syntax.OperatorKind, x, y *model.Expr, s site) *model.Expr {
	y = a.exprs.value(y)
	if op == syntax.OpArrowStar && !x.Type.IsClass() {
		x = a.calls.object(x, true, s)
	} else if op == syntax.OpArrowStar {
		return a.failOperands(op, s, x, y)
	}
	if y.Type.Kind != model.MemberPointerType || !a.inits.isOrDerives(x, y.Type.Owner, s.at) {
		return a.failOperands(op, s, x, y)
	}
	x = a.names.asBase(a.exprs.materialize(x, s), y.Type.Owner.Class, s, true)
	member := y.Type.Elem
	if !member.IsFunction() {
		return a.exprs.pair(model.MemberByPointer, a.table.Qualified(member, x.Type.Qualifiers), x.Category, x, y)
	}
	signature := member.Signature
	isLValue := x.Category == model.LValue
	if x.Type.Qualifiers&^signature.Qualifiers != 0 || signature.Ref == syntax.RValueRef && isLValue ||
		signature.Ref == syntax.LValueRef && !isLValue && (signature.Qualifiers != syntax.Const || a.std < 2020) {
		a.fail(s.at, "'%s' cannot be called on '%s'", y.Type, a.types.withCategory(x))
	}
	return a.exprs.pair(model.BoundMember, a.common.unknown, model.PRValue, x, y)
}

// maskFor returns the vector of signed integers that comparing two of a type gives.
func (a operators) maskFor(t *model.Type) *model.Type {
	lane := a.conversions.integerOfSize(a.abi.Size(t.Elem), true)
	return a.table.Intern(model.Type{Kind: model.VectorType, Elem: lane, Length: t.Length})
}

// asVector gives an operand the type of the other, or returns nil.
func (a operators) asVector(e *model.Expr, t *model.Type, s site) *model.Expr {
	switch {
	case e.Type == t:
		return e
	case a.conversions.standard(e, t, 0, s.at).kind != noConversion:
		return a.exprs.convert(e, t)
	case isInteger(e.Type) || e.Type.IsFloating() && t.Elem.IsFloating():
		return a.exprs.over(model.Splat, t, model.PRValue, a.exprs.convert(e, t.Elem))
	}
	return nil
}

// lanes is a binary operator on GNU's vectors.
func (a operators) lanes(op syntax.OperatorKind, x, y *model.Expr, s site) *model.Expr {
	t := x.Type
	if t.Kind != model.VectorType {
		t = y.Type
	}
	left, right := a.asVector(x, t, s), a.asVector(y, t, s)
	switch {
	case left == nil || right == nil || op == syntax.OpSpaceship || needsIntegers(op) && t.Elem.IsFloating():
		return a.failOperands(op, s, x, y)
	case isComparison(op):
		return a.node(model.Compare, op, a.maskFor(t), left, right, s)
	}
	return a.node(model.Binary, op, t, left, right, s)
}

func (a operators) logicalLanes(op syntax.OperatorKind, x, y *model.Expr, s site) *model.Expr {
	bitwise := syntax.OpAmp
	if op == syntax.OpOrOr {
		bitwise = syntax.OpPipe
	}
	isSet := func(e *model.Expr) *model.Expr { return a.builtinBinary(syntax.OpNotEq, e, a.literals.zero(s.at), s) }
	mask := isSet(x)
	if y.Type.Kind == model.VectorType {
		return a.lanes(bitwise, mask, isSet(y), s)
	}
	return a.lanes(bitwise, mask, a.builtinPrefix(syntax.OpMinus, a.conversions.toBool(y, s), s), s)
}
