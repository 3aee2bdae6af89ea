package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// operators gives an operator its built-in meaning or chooses a function for it ([over.match.oper]).
type operators struct{ *analyser }

func isOverloadable(e *model.Expr) bool { return e.Type.IsClass() || e.Type.Kind == model.EnumType }

func isAssignment(op syntax.OperatorKind) bool {
	return op >= syntax.OpPlusAssign && op <= syntax.OpAssign
}

// isMemberOnly reports whether only a class's own members can overload an operator.
func isMemberOnly(op syntax.OperatorKind) bool {
	return op == syntax.OpAssign || op == syntax.OpSubscript
}

func (a operators) binary(op syntax.OperatorKind, x, y *model.Expr, s site) *model.Expr {
	if op == syntax.OpDotStar || !isOverloadable(x) && !isOverloadable(y) ||
		op == syntax.OpAssign && !x.Type.IsClass() {
		return a.builtinBinary(op, x, y, s)
	}
	if op == syntax.OpAssign && y.Type.Class == x.Type.Class && x.Category == model.LValue {
		plain := a.plainAssignment(x, y, s)
		if plain != nil {
			return plain
		}
	}
	return a.overloaded(op, []*model.Expr{x, y}, s)
}

// plainAssignment spares declaring the operators of a class that is like C's. It returns nil for any other.
func (a operators) plainAssignment(x, y *model.Expr, s site) *model.Expr {
	c := x.Type.Class
	if x.Type.Qualifiers != 0 || y.Type.IsVolatile() || !a.classes.complete(c, s.at) || !a.isPlainlyAssigned(c) {
		return nil
	}
	return a.exprs.pair(model.Assign, x.Type, model.LValue, x, a.exprs.materialize(y, s))
}

func (a operators) isPlainlyAssigned(c *model.Class) bool {
	if c.Body.DeclaresSpecial || c.IsDynamic() || c.Closure != nil || len(c.Bases) > 0 {
		return false
	}
	return !slices.ContainsFunc(c.Fields, func(f *model.Field) bool {
		t := f.Type.Innermost()
		return t.IsReference() || t.Qualifiers != 0 || t.IsClass() && !a.isPlainlyAssigned(t.Class)
	})
}

func (a operators) prefixExpression(e *syntax.Expr, s site) *model.Expr {
	switch e.Op {
	case syntax.OpCoAwait:
		return a.coroutines.expression(e, s)
	case syntax.OpAmp:
		return a.address(e, s)
	}
	return a.prefix(e.Op, a.exprs.of(e.X, s.scope), s)
}

// address is unary &, which may make a pointer to member ([expr.unary.op]).
func (a operators) address(e *syntax.Expr, s site) *model.Expr {
	var x *model.Expr
	if e.X.Kind == syntax.ID && e.X.Name.Qualifier != nil {
		result, owner := a.lookups.name(e.X.Name, s.scope, anything)
		pointer := a.pointerToField(result, s)
		if pointer != nil {
			return pointer
		}
		x = a.names.fromLookup(result, owner, e.X.Name, s.scope)
	} else {
		x = a.exprs.unresolved(e.X, s.scope)
	}
	if x.Kind != model.Overloads || x.Set.Address {
		return a.prefix(syntax.OpAmp, a.exprs.resolved(x, s), s)
	}
	x.Set.Address = true
	if x.Is(model.Parenthesised) {
		x.Flags &^= model.Qualified | model.Parenthesised
	}
	return x
}

func (a operators) pointerToField(result found, s site) *model.Expr {
	field, _ := result.entity.(*model.Field)
	indirect, isIndirect := result.entity.(*model.IndirectField)
	if isIndirect && indirect.Object == nil {
		field = indirect.Path[len(indirect.Path)-1]
	}
	if field == nil {
		return nil
	}
	if field.BitField || field.Type.IsReference() {
		a.failAbout(field, s.at, "there is no pointer to '%s', which is a bit-field or a reference", field)
	}
	a.access.check(s, result.entity, result.access, result.class, result.naming, result.naming)
	owner := outermostOf(field.Owner())
	if !a.unevaluated {
		a.classes.complete(owner, s.at)
	}
	t := a.table.MemberPointer(owner.Type, field.Type)
	return a.exprs.constant(&model.Value{Kind: model.MemberValue, Member: field}, t, s.at)
}

func (a operators) prefix(op syntax.OperatorKind, x *model.Expr, s site) *model.Expr {
	if isOverloadable(x) && op < syntax.OpDotStar {
		return a.overloaded(op, []*model.Expr{x}, s)
	}
	return a.builtinPrefix(op, x, s)
}

func (a operators) postfix(op syntax.OperatorKind, x *model.Expr, s site) *model.Expr {
	if isOverloadable(x) {
		return a.overloaded(op, []*model.Expr{x, a.exprs.integer(0, a.common.int, s.at)}, s)
	}
	return a.step(op, x, true, s)
}

func (a operators) subscript(x *model.Expr, indices []*model.Expr, s site) *model.Expr {
	if len(indices) > 1 && a.std < 2023 {
		for _, next := range indices[1:] {
			indices[0] = a.binary(syntax.OpComma, indices[0], next, s)
		}
		indices = indices[:1]
	}
	if len(indices) == 1 && !x.Type.IsClass() && !indices[0].Type.IsClass() {
		return a.element(x, indices[0], s)
	}
	return a.overloaded(syntax.OpSubscript, append([]*model.Expr{x}, indices...), s)
}

// members returns a class's functions for an operator.
func (a operators) members(c *model.Class, op syntax.OperatorKind, s site) model.OverloadSet {
	set := model.OverloadSet{Name: a.keys.Operators[op], Naming: c}
	if !a.classes.open(c, s.at) {
		return set
	}
	result := a.lookups.member(c, set.Name, anything)
	if result.ambiguous {
		a.failAbout(result.entity, s.at, "the name '%s' is ambiguous", set.Name)
	}
	set.Members, set.Found = result.members, result.class
	return set
}

// nonMembers is unqualified lookup that passes over classes, and then lookup by the operands.
func (a operators) nonMembers(op syntax.OperatorKind, args []*model.Expr, s site) []model.Meaning {
	q := query{a.keys.Operators[op], s.at, anything}
	var result found
	for scope := s.scope; scope.Kind != model.NamespaceScope && result.entity == nil; scope = scope.Parent {
		if scope.Kind == model.BlockScope {
			result = a.lookups.local(scope, q)
		}
	}
	if result.entity == nil {
		result = a.lookups.inEnclosingNamespaces(s.scope, s.scope.Namespace, q)
	}
	return a.lookups.byArguments(s, q.name, args, result.members)
}

func (a operators) addFunctions(r *resolution, op syntax.OperatorKind, nonMembers []model.Meaning) {
	object := r.args[0]
	if r.reversed {
		object = r.args[1]
	}
	var members []model.Meaning
	if object.Type.IsClass() {
		set := a.members(object.Type.Class, op, r.s)
		members, r.class = set.Members, set.Found
	}
	switch {
	case len(members) == 0:
		r.addAll(nonMembers, nil)
	case len(nonMembers) == 0:
		r.addAll(members, nil)
	default:
		r.addAll(slices.Concat(members, nonMembers), nil)
	}
}

// resolve gathers the member, non-member and rewritten candidates.
func (a operators) resolve(op syntax.OperatorKind, args []*model.Expr, rewrite bool, s site) resolution {
	r := a.overloads.start(s, args)
	r.isOperator = true
	var nonMembers []model.Meaning
	if !isMemberOnly(op) {
		nonMembers = a.nonMembers(op, args, s)
	}
	a.addFunctions(&r, op, nonMembers)
	if !rewrite || a.std < 2020 || !isComparison(op) || r.hasPerfectMatch() {
		return r
	}
	basis := syntax.OpSpaceship
	if op == syntax.OpEq || op == syntax.OpNotEq {
		basis = syntax.OpEq
	}
	r.rewritten = true
	if basis != op {
		nonMembers = a.nonMembers(basis, args, s)
		a.addFunctions(&r, basis, nonMembers)
	}
	// With operands that are alike, the reverse of a function is never better than it.
	if args[0].Type != args[1].Type || args[0].Category != args[1].Category {
		r.reversed = true
		a.addFunctions(&r, basis, nonMembers)
	}
	r.rewritten, r.reversed = false, false
	return r
}

func (a operators) overloaded(op syntax.OperatorKind, args []*model.Expr, s site) *model.Expr {
	return a.overloadedOrRewritten(op, args, true, s)
}

func (a operators) overloadedOrRewritten(
	op syntax.OperatorKind, args []*model.Expr, rewrite bool, s site,
) *model.Expr {
	r := a.resolve(op, args, rewrite, s)
	hasClass := slices.ContainsFunc(args, func(e *model.Expr) bool { return e.Type.IsClass() })
	if len(r.viable) == 0 && (!hasClass || op == syntax.OpComma || op == syntax.OpAmp && len(args) == 1) {
		return a.builtin(op, args, s)
	}
	if !r.hasPerfectMatch() {
		a.addBuiltins(&r, op)
	}
	best := r.choose()
	if best == nil && slices.ContainsFunc(r.viable, func(c candidate) bool { return c.reversed }) {
		// Like g++, keep accepting what was valid before C++20 reversed operands.
		r.viable = slices.DeleteFunc(r.viable, func(c candidate) bool { return c.reversed })
		best = r.choose()
	}
	switch {
	case best == nil:
		r.fail("no operator%s takes the operands (%s)", op, args)
	case best.function == nil:
		return a.builtin(op, a.asOperands(best, op, args, s), s)
	case best.rewritten:
		return a.rewritten(op, best, args, s)
	}
	e := a.callOperator(best, args, s)
	if isAssignment(op) && e.Kind == model.Call {
		e.Flags |= model.Reverse
	}
	return e
}

func (a operators) callOperator(best *candidate, args []*model.Expr, s site) *model.Expr {
	if best.function.Owner() == nil {
		return a.calls.chosen(best, nil, nil, false, args, s)
	}
	set := model.OverloadSet{Naming: args[0].Type.Class, Found: best.from}
	return a.calls.chosen(best, &set, args[0], false, args[1:], s)
}

// rewritten makes a comparison out of operator== or operator<=>.
func (a operators) rewritten(op syntax.OperatorKind, best *candidate, args []*model.Expr, s site) *model.Expr {
	if best.reversed {
		args = []*model.Expr{args[1], args[0]}
	}
	e := a.callOperator(best, args, s)
	if best.reversed && e.Kind == model.Call {
		e.Flags |= model.Reverse
	}
	if best.function.Op == syntax.OpEq {
		if !e.Type.Is(syntax.Bool) {
			a.failAbout(best.function, s.at, "'%s' must return bool to be used for this comparison", best.function)
		}
		if op == syntax.OpEq {
			return a.exprs.value(e)
		}
		return a.builtinPrefix(syntax.OpNot, e, s)
	}
	operands := []*model.Expr{e, a.literals.zero(s.at)}
	if best.reversed {
		slices.Reverse(operands)
	}
	if !isOverloadable(e) {
		return a.builtin(op, operands, s)
	}
	return a.overloadedOrRewritten(op, operands, false, s)
}

func (a operators) builtin(op syntax.OperatorKind, args []*model.Expr, s site) *model.Expr {
	switch {
	case op == syntax.OpSubscript && len(args) != 2:
		a.fail(s.at, "a built-in subscript has one index")
	case len(args) == 1:
		return a.builtinPrefix(op, args[0], s)
	case op == syntax.OpInc || op == syntax.OpDec:
		return a.step(op, args[0], true, s)
	case op == syntax.OpSubscript:
		return a.element(args[0], args[1], s)
	}
	return a.builtinBinary(op, args[0], args[1], s)
}

func isLogical(op syntax.OperatorKind) bool {
	return op == syntax.OpAndAnd || op == syntax.OpOrOr || op == syntax.OpNot
}

// asOperands applies the user-defined conversions that a built-in candidate needs, but not what follows them.
func (a operators) asOperands(best *candidate, op syntax.OperatorKind, args []*model.Expr, s site) []*model.Expr {
	if isLogical(op) {
		return args
	}
	converted := slices.Clone(args)
	for i, e := range args {
		t := best.operands[i]
		switch {
		case !e.Type.IsClass() || t.Referent().IsClass():
		case t.IsReference():
			converted[i] = a.inits.copy(t, e, s)
		default:
			r := a.conversions.candidates(e, t, 0, s)
			converted[i] = a.conversions.through(a.inits.chooseConversion(&r, e, t), e, s)
		}
	}
	return converted
}

// addBuiltins adds the candidates of [over.built] that the operands' types and conversion functions suggest.
func (a operators) addBuiltins(r *resolution, op syntax.OperatorKind) {
	if isLogical(op) {
		a.addBuiltin(r, a.common.bool, a.common.bool, explicitToo)
		return
	}
	if len(r.args) > 2 || op == syntax.OpAssign {
		return
	}
	first := a.operandTypes(r.args[0], r.s)
	second := []*model.Type{a.common.int}
	if len(r.args) == 2 && len(first) > 0 {
		second = a.operandTypes(r.args[1], r.s)
	}
	if len(r.args) == 2 && isComparison(op) {
		// A conversion function template can give whatever the other operand is.
		first = append(first, a.ifConvertsToAny(r.args[0], r.args[1], r.s)...)
		second = append(a.operandTypes(r.args[1], r.s), a.ifConvertsToAny(r.args[1], r.args[0], r.s)...)
	}
	for _, x := range first {
		for _, y := range second {
			p, q := a.builtinParameters(op, len(r.args), x, y, r.s.at)
			if p != nil {
				a.addBuiltin(r, p, q, 0)
			}
		}
	}
}

func (a operators) operandTypes(e *model.Expr, s site) []*model.Type {
	switch {
	case e.Type.IsClass():
		return a.conversions.resultTypes(e, s)
	case e.Type == a.common.unknown:
		return nil
	}
	return []*model.Type{a.types.withCategory(e)}
}

func (a operators) ifConvertsToAny(e, other *model.Expr, s site) []*model.Type {
	isTemplate := func(c model.Conversion) bool { return declarationOf(c.Entity) != c.Entity }
	if !e.Type.IsClass() || !other.Type.IsScalar() ||
		!slices.ContainsFunc(a.conversions.functionsOf(e.Type.Class, s.at), isTemplate) {
		return nil
	}
	return []*model.Type{other.Type}
}

func (a operators) addBuiltin(r *resolution, first, second *model.Type, allowed allowance) {
	c := candidate{operands: [2]*model.Type{first, second}}
	for i := range r.viable {
		if r.viable[i].operands == c.operands {
			return
		}
	}
	for i, e := range r.args {
		converted := a.conversions.implicit(e, c.operands[i], allowed, r.s)
		if converted.kind == noConversion {
			return
		}
		c.conversions = append(c.conversions, converted)
	}
	r.viable = append(r.viable, c)
}

func isNumber(t *model.Type) bool {
	return t.IsArithmetic() || t.IsUnscopedEnum() || t.Kind == model.ComplexType
}

func isInteger(t *model.Type) bool { return t.IsIntegral() || t.IsUnscopedEnum() }

// needsIntegers reports whether a binary operator takes no other operands.
func needsIntegers(op syntax.OperatorKind) bool { return op >= syntax.OpPercent && op <= syntax.OpShr }

// plainOf returns the operator that a compound assignment applies.
func plainOf(op syntax.OperatorKind) syntax.OperatorKind {
	return op - syntax.OpPlusAssign + syntax.OpPlus
}

// builtinParameters returns those of the built-in operator for operands that can become x and y, or nil.
func (a operators) builtinParameters(
	op syntax.OperatorKind, operands int, left, right *model.Type, at syntax.Index,
) (p, q *model.Type) {
	x, y := a.types.decay(left.Referent()), a.types.decay(right.Referent())
	promoted := a.conversions.promoted
	switch {
	case op == syntax.OpInc || op == syntax.OpDec || isAssignment(op):
		if left.Kind != model.LValueReference || left.Elem.IsConst() || !isNumber(y) {
			return nil, nil
		}
		if x.IsPointer() && isAssignment(op) {
			return left, a.common.ptrdiff
		}
		if x.IsArithmetic() || x.IsPointer() {
			return left, promoted(y)
		}
	case operands == 1 && x.IsPointer() && (op == syntax.OpStar || op == syntax.OpPlus):
		return x, nil
	case operands == 1:
		if isNumber(x) && (op == syntax.OpPlus || op == syntax.OpMinus) || isInteger(x) && op == syntax.OpTilde {
			return promoted(x), nil
		}
	case isComparison(op):
		return a.comparedAs(op, x, y, at)
	case op == syntax.OpArrowStar:
		if x.IsPointer() && y.Kind == model.MemberPointerType {
			return x, y
		}
	case x.IsPointer() && isNumber(y) && (op == syntax.OpPlus || op == syntax.OpMinus || op == syntax.OpSubscript):
		return x, a.common.ptrdiff
	case y.IsPointer() && isNumber(x) && (op == syntax.OpPlus || op == syntax.OpSubscript):
		return a.common.ptrdiff, y
	case x.IsPointer() && y.IsPointer() && op == syntax.OpMinus:
		return a.comparedAs(op, x, y, at)
	case op > syntax.OpShr:
	case isInteger(x) && isInteger(y) || isNumber(x) && isNumber(y) && !needsIntegers(op):
		return promoted(x), promoted(y)
	}
	return nil, nil
}

func (a operators) comparedAs(op syntax.OperatorKind, x, y *model.Type, at syntax.Index) (p, q *model.Type) {
	switch {
	case x == y && x.Kind == model.EnumType:
		return x, x
	case isNumber(x) && isNumber(y):
		return a.conversions.promoted(x), a.conversions.promoted(y)
	}
	// An integer may be a null pointer constant.
	stand := func(t *model.Type) *model.Expr {
		if t.IsIntegral() {
			return a.literals.zero(at)
		}
		return a.exprs.declval(t, at)
	}
	common := a.conversions.compositePointer(stand(x), stand(y), at)
	if common != nil && !common.IsPointer() && op != syntax.OpEq && op != syntax.OpNotEq {
		return nil, nil
	}
	return common, common
}

// assignSubobject is what a defaulted assignment operator does for a base or member ([class.copy.assign]).
func (a operators) assignSubobject(to, from *model.Expr, isBase bool, s site) *model.Expr {
	if !to.Type.IsClass() {
		return a.builtinBinary(syntax.OpAssign, to, from, s)
	}
	plain := a.plainAssignment(to, from, s)
	if plain != nil {
		return plain
	}
	set := a.members(to.Type.Class, syntax.OpAssign, s)
	args := []*model.Expr{from}
	r := a.overloads.start(s, args)
	r.class = set.Found
	r.addAll(set.Members, to)
	best := r.choose()
	if best == nil {
		r.fail("no operator= of '%s' takes '%s'", to.Type, from)
	}
	if isBase {
		a.access.check(s, best.function, best.access, set.Found, set.Naming, nil)
		s.scope = a.scopes.trusted(s.scope)
	}
	return a.calls.chosen(best, &set, to, true, args, s)
}
