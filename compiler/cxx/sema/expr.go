package sema

import (
	"gob/compiler/constant"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// exprs checks expressions ([expr]), and has the constructors of their nodes.
type exprs struct{ *analyser }

func (a exprs) new(kind model.ExprKind, t *model.Type, category model.Category, at syntax.Index) *model.Expr {
	e := a.slabs.exprs.NewIn(a.arena)
	e.Kind, e.Type, e.Category, e.At = kind, t, category, at
	return e
}

// over makes a node with one operand.
func (a exprs) over(kind model.ExprKind, t *model.Type, category model.Category, x *model.Expr) *model.Expr {
	e := a.new(kind, t, category, x.At)
	e.X = x
	return e
}

func (a exprs) pair(kind model.ExprKind, t *model.Type, category model.Category, x, y *model.Expr) *model.Expr {
	e := a.over(kind, t, category, x)
	e.Y = y
	return e
}

func (a exprs) clone(e *model.Expr) *model.Expr {
	copied := a.slabs.exprs.NewIn(a.arena)
	*copied = *e
	return copied
}

func (a exprs) constant(value *model.Value, t *model.Type, at syntax.Index) *model.Expr {
	e := a.new(model.Constant, t, model.PRValue, at)
	e.Value = value
	return e
}

// smallIntegers are shared by all units, since a Value never changes.
var smallIntegers = func() (values [256]model.Value) {
	for i := range values {
		values[i] = model.Value{Kind: model.IntegerValue, Bits: constant.Int(int64(i))}
	}
	return values
}()

var nullValue = &model.Value{Kind: model.NullValue}

func integerValue(bits constant.Bits) *model.Value {
	if bits.High == 0 && bits.Low < uint64(len(smallIntegers)) {
		return &smallIntegers[bits.Low]
	}
	return model.Integer(bits)
}

func boolValue(b bool) *model.Value {
	if b {
		return &smallIntegers[1]
	}
	return &smallIntegers[0]
}

func (a exprs) integer(n int64, t *model.Type, at syntax.Index) *model.Expr {
	return a.constant(integerValue(constant.Int(n)), t, at)
}

func (a exprs) boolean(b bool, at syntax.Index) *model.Expr {
	return a.constant(boolValue(b), a.common.bool, at)
}

// resultOf gives the type and category of a call of a function that returns t, or of a cast to t ([expr.type]).
func resultOf(t *model.Type) (*model.Type, model.Category) {
	switch {
	case t.Kind == model.LValueReference || t.Kind == model.RValueReference && t.Elem.IsFunction():
		return t.Elem, model.LValue
	case t.Kind == model.RValueReference:
		return t.Elem, model.XValue
	case t.IsClass() || t.IsArray():
		return t, model.PRValue
	}
	return t.Unqualified, model.PRValue
}

// declval stands for the result of a function that returns t, in what is never evaluated.
func (a exprs) declval(t *model.Type, at syntax.Index) *model.Expr {
	t, category := resultOf(t)
	return a.new(model.Uninitialised, t, category, at)
}

// retype gives a glvalue another type or category, if it needs one.
func (a exprs) retype(e *model.Expr, t *model.Type, category model.Category) *model.Expr {
	if e.Type == t && e.Category == category {
		return e
	}
	return a.over(model.Retype, t, category, e)
}

// moved makes an lvalue an xvalue.
func (a exprs) moved(e *model.Expr) *model.Expr {
	if e.Category != model.LValue || e.Type.IsFunction() {
		return e
	}
	return a.over(model.Retype, e.Type, model.XValue, e)
}

// toBase converts a glvalue or a pointer along a path.
func (a exprs) toBase(e *model.Expr, path []*model.Base) *model.Expr {
	if len(path) == 0 {
		return e
	}
	base := path[len(path)-1].Class.Type
	var t *model.Type
	if e.Type.IsPointer() {
		t = a.table.Pointer(a.table.Qualified(base, e.Type.Elem.Qualifiers))
		a.types.requireBases(e.Type.Elem, e.At)
	} else {
		t = a.table.Qualified(base, e.Type.Qualifiers)
		a.types.requireBases(e.Type, e.At)
	}
	converted := a.over(model.ToBase, t, e.Category, e)
	converted.Rare = &model.Rare{Path: path}
	if e.Kind == model.This || e.Kind == model.AddressOf {
		converted.Flags = model.NonNull
	}
	return converted
}

// materialize is [conv.rval]. It leaves a glvalue alone.
func (a exprs) materialize(e *model.Expr, s site) *model.Expr {
	if e.IsGLValue() {
		return e
	}
	return a.temporary(e, e.Type, s)
}

// temporary makes an object of type t, which differs from the prvalue's at most in its qualifiers.
func (a exprs) temporary(e *model.Expr, t *model.Type, s site) *model.Expr {
	if t.IsClass() || t.IsArray() {
		a.specials.requireDestructor(t, s)
	}
	return a.over(model.Materialize, t, model.XValue, e)
}

func (a exprs) addressOf(e *model.Expr) *model.Expr {
	return a.over(model.AddressOf, a.table.Pointer(e.Type), model.PRValue, e)
}

func (a exprs) dereference(pointer *model.Expr) *model.Expr {
	return a.over(model.Dereference, pointer.Type.Elem, model.LValue, pointer)
}

// value applies the lvalue-to-rvalue, array-to-pointer and function-to-pointer conversions to what is no class.
func (a exprs) value(e *model.Expr) *model.Expr {
	t := e.Type
	switch {
	case t == a.common.unknown:
		return a.value(a.resolved(e, site{a.unit.Global.Scope, e.At}))
	case t.IsArray():
		e = a.materialize(e, site{a.scopes.trusted(a.unit.Global.Scope), e.At})
		return a.over(model.AddressOf, a.table.Pointer(t.Elem), model.PRValue, e)
	case t.IsFunction():
		return a.addressOf(e)
	case !e.IsGLValue() || t.IsClass():
		return e
	case t.IsVoid():
		a.fail(e.At, "an expression of type 'void' has no value")
	}
	markFolded(e)
	if e.Kind == model.VariableRef && t.Qualifiers == syntax.Const && t.Kind <= model.MemberPointerType {
		known := a.constants.ofVariable(e.Variable)
		if known != nil {
			return a.constant(known, t.Unqualified, e.At)
		}
	}
	return a.over(model.Load, t.Unqualified, model.PRValue, e)
}

// markFolded marks the variables among an expression's potential results ([basic.def.odr]).
func markFolded(e *model.Expr) {
	switch e.Kind {
	case model.VariableRef:
		e.Flags |= model.Folded
	case model.Member:
		if !e.Field.Mutable && !e.Field.Type.IsReference() {
			markFolded(e.X)
		}
	case model.ToBase, model.MemberByPointer:
		markFolded(e.X)
	case model.Conditional:
		markFolded(e.Y)
		markFolded(e.Z)
	case model.Comma:
		markFolded(e.Y)
	case model.Dereference:
		array := subscripted(e)
		if array != nil {
			markFolded(array)
		}
	}
}

// subscripted returns the array that a Dereference is an element of, or nil.
func subscripted(e *model.Expr) *model.Expr {
	if e.X.Kind == model.PointerAdd && e.X.X.Kind == model.AddressOf && e.X.X.X.Type.IsArray() {
		return e.X.X.X
	}
	return nil
}

// convert converts a scalar prvalue as C would.
func (a exprs) convert(e *model.Expr, t *model.Type) *model.Expr {
	t = t.Unqualified
	switch {
	case e.Type == t:
		return e
	case e.Kind != model.Constant:
	case e.Value.Kind == model.IntegerValue && t.Is(syntax.Bool):
		return a.boolean(!e.Value.Bits.IsZero(), e.At)
	case e.Value.Kind == model.IntegerValue && t.IsIntegral():
		return a.constant(integerValue(e.Value.Bits.Truncate(a.abi.Width(t), a.abi.IsSigned(t))), t, e.At)
	}
	return a.over(model.Convert, t, model.PRValue, e)
}

// discard makes a discarded-value expression, which is void ([expr.context]).
func (a exprs) discard(e *model.Expr, scope *model.Scope) *model.Expr {
	s := site{scope, e.At}
	e = a.resolved(e, s)
	switch {
	case e.Type.IsVoid() && !e.IsGLValue():
		return e
	case e.Type.IsClass() || e.Type.IsArray():
		e = a.materialize(e, s)
	case e.Type.IsVolatile() && e.Type.IsScalar() && isReadWhenDiscarded(e):
		e = a.value(e)
	}
	markFolded(e)
	return a.over(model.Convert, a.common.void, model.PRValue, e)
}

func isReadWhenDiscarded(e *model.Expr) bool {
	switch e.Kind {
	case model.VariableRef:
		return !e.Variable.Type.IsReference()
	case model.Member, model.Dereference, model.MemberByPointer:
		return true
	case model.Conditional:
		return isReadWhenDiscarded(e.Y) && isReadWhenDiscarded(e.Z)
	}
	return e.Kind == model.Comma && isReadWhenDiscarded(e.Y)
}

// bitFieldOf returns the bit-field that a glvalue may designate, or nil.
func bitFieldOf(e *model.Expr) *model.Field {
	switch e.Kind {
	case model.Member:
		if e.Field.BitField {
			return e.Field
		}
	case model.Assign, model.CompoundAssign, model.Retype:
		return bitFieldOf(e.X)
	case model.Comma:
		return bitFieldOf(e.Y)
	case model.Conditional:
		first := bitFieldOf(e.Y)
		if first != nil {
			return first
		}
		return bitFieldOf(e.Z)
	}
	return nil
}

// of checks an expression that must have a type of its own.
func (a exprs) of(e *syntax.Expr, scope *model.Scope) *model.Expr {
	return a.resolved(a.operand(e, scope), site{scope, e.At})
}

func (a exprs) unevaluatedOf(e *syntax.Expr, scope *model.Scope) *model.Expr {
	outer := a.unevaluated
	a.unevaluated = true
	checked := a.of(e, scope)
	// Only the result of a call need not be destructible ([dcl.type.decltype]).
	if checked.Kind >= model.Construct && checked.Kind <= model.Uninitialised && !checked.IsGLValue() {
		a.specials.requireDestructor(checked.Type, site{scope, e.At})
	}
	a.unevaluated = outer
	return checked
}

// resolved gives a type to an operand that nothing else has, or fails.
func (a exprs) resolved(e *model.Expr, s site) *model.Expr {
	if e.Type != a.common.unknown {
		return e
	}
	switch e.Kind {
	case model.Overloads:
		f := a.overloads.only(e, s)
		if f == nil {
			a.fail(e.At, "nothing here says which function '%s' means", e.Set.Name)
		}
		return a.overloads.chosen(f, e, s)
	case model.BoundMember:
		a.fail(e.At, "a bound member function can only be called")
	}
	a.fail(e.At, "a list in braces is not an expression")
	return nil
}

// operand checks what may also be a list in braces, or the name of several functions.
func (a exprs) operand(e *syntax.Expr, scope *model.Scope) *model.Expr {
	checked := a.unresolved(e, scope)
	if checked.Kind != model.Overloads || len(checked.Set.Members) != 1 || checked.Set.HasArgs {
		return checked
	}
	f, isFunction := checked.Set.Members[0].Entity.(*model.Function)
	if !isFunction || f.Is(model.Method) && !checked.Set.Address {
		return checked
	}
	return a.resolved(checked, site{scope, e.At})
}

// list checks the elements of a list, expanding its packs.
func (a exprs) list(items []*syntax.Expr, scope *model.Scope) []*model.Expr {
	if len(items) == 0 {
		return nil
	}
	list := make([]*model.Expr, 0, len(items))
	for _, item := range items {
		if item.Kind == syntax.PackExpansion {
			list = append(list, a.expanded(item, scope)...)
		} else {
			list = append(list, a.operand(item, scope))
		}
	}
	return list
}

func (a exprs) expanded(item *syntax.Expr, scope *model.Scope) (list []*model.Expr) {
	if item.X.Kind == syntax.TraitExpr && item.X.Name.Key == a.words.integerPack {
		for _, w := range a.templates.integerPack(item.X, scope) {
			list = append(list, a.names.ofValue(w.Arg, w.At))
		}
		return list
	}
	a.packs.expandOrOnce(item.Expansion, scope, func(s *model.Scope, _ bool) {
		list = append(list, a.operand(item.X, s))
	})
	return list
}

// unresolved is operand, but leaves even the name of one function as a set.
func (a exprs) unresolved(e *syntax.Expr, scope *model.Scope) *model.Expr {
	s := site{scope, e.At}
	switch e.Kind {
	case syntax.ID:
		result, owner := a.lookups.name(e.Name, scope, anything)
		return a.names.fromLookup(result, owner, e.Name, scope)
	case syntax.Call:
		made := a.calls.expression(e, s)
		if a.warnings.applyIn(scope) {
			a.warnings.call(made)
			a.warnings.rawAccess(e, made)
		}
		return made
	case syntax.Member:
		return a.names.member(a.calls.object(a.of(e.X, scope), e.Op == syntax.OpArrow, s), e.Name, scope)
	case syntax.Binary:
		x, y := a.operand(e.X, scope), a.operand(e.Y, scope)
		made := a.operators.binary(e.Op, x, y, s)
		if a.warnings.applyIn(scope) {
			a.warnings.binary(made, x, y)
		}
		a.warnings.operands(e, made, x, y, scope)
		a.warnings.precedence(e, made, scope)
		if e.Op == syntax.OpAssign {
			a.warnings.copyAssignment(x, y, s)
		}
		return made
	case syntax.Prefix:
		made := a.operators.prefixExpression(e, s)
		if a.warnings.applyIn(scope) {
			a.warnings.prefix(made)
		}
		return made
	case syntax.Postfix:
		return a.operators.postfix(e.Op, a.of(e.X, scope), s)
	case syntax.Subscript:
		x, indexes := a.of(e.X, scope), a.list(e.List, scope)
		made := a.operators.subscript(x, indexes, s)
		if a.warnings.applyIn(scope) {
			a.warnings.subscript(made, indexes)
		}
		return made
	case syntax.Conditional:
		return a.operators.conditional(e, s)
	case syntax.Paren:
		inner := a.unresolved(e.X, scope)
		inner.Flags |= model.Parenthesised
		return inner
	case syntax.NumberLiteral:
		return a.literals.number(s)
	case syntax.CharLiteral:
		return a.literals.character(s)
	case syntax.StringLiteral:
		return a.literals.text(e, s)
	case syntax.True, syntax.False:
		return a.boolean(e.Kind == syntax.True, e.At)
	case syntax.This:
		return a.names.this(s)
	case syntax.Construct:
		t := a.types.withPlaceholder(e.Type, scope)
		return a.casts.functional(t, a.inits.fromSyntax(syntax.Initializer{Expr: e.X}, scope), s)
	case syntax.Cast, syntax.StaticCast, syntax.DynamicCast, syntax.ReinterpretCast, syntax.ConstCast:
		return a.casts.expression(e, s)
	}
	return a.rarer(e, s)
}

func (a exprs) rarer(e *syntax.Expr, s site) *model.Expr {
	scope := s.scope
	switch e.Kind {
	case syntax.Nullptr:
		return a.constant(nullValue, a.common.nullptr, e.At)
	case syntax.GNUNull:
		null := a.integer(0, a.common.ptrdiff, e.At)
		null.Flags = model.NullConstant
		return null
	case syntax.Braced, syntax.Parenthesised:
		list := a.new(model.BracedList, a.common.unknown, model.PRValue, e.At)
		list.List = a.list(e.List, scope)
		return list
	case syntax.Designated:
		designated := a.new(model.Designated, a.common.unknown, model.PRValue, e.At)
		designated.X, designated.Rare = a.operand(e.X, scope), &model.Rare{Syntax: e}
		if e.Y != nil {
			designated.Y = a.integer(a.constants.integer(e.Y, scope), a.common.ptrdiff, e.At)
		}
		return designated
	case syntax.Sizeof, syntax.Alignof:
		return a.measure(e, s)
	case syntax.SizeofPack:
		n, _ := a.packs.size(e.Name, scope)
		return a.integer(int64(n), a.common.size, e.At)
	case syntax.Typeid:
		return a.typeid(e, s)
	case syntax.Noexcept:
		outer := a.unevaluated
		a.unevaluated = true
		throws := a.traits.canThrow(a.discard(a.of(e.X, scope), scope))
		a.unevaluated = outer
		return a.boolean(!throws, e.At)
	case syntax.New:
		return a.allocations.allocate(e, s)
	case syntax.Delete:
		return a.allocations.free(e, s)
	case syntax.Throw:
		return a.throw(e, s)
	case syntax.Yield:
		return a.coroutines.expression(e, s)
	case syntax.Fold:
		return a.fold(e, s)
	case syntax.LambdaExpr:
		return a.lambdas.expression(e, scope)
	case syntax.RequiresExpr:
		return a.boolean(a.constraints.requires(e.Requires, scope), e.At)
	case syntax.TraitExpr:
		return a.traits.value(e, s)
	case syntax.Offsetof:
		return a.builtins.special(e, s)
	case syntax.StatementExpr:
		return a.stmts.expression(e, s)
	case syntax.LabelAddress:
		return a.stmts.labelAddress(e, s)
	}
	a.fail(e.At, "a pack cannot be expanded here")
	return nil
}
