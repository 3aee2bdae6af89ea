package desugar

import (
	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// values turns prvalues into nodes. One of class type must be of a class that is trivial for calls.
type values struct{ *Desugarer }

var operators = [syntax.NumOperators]ast.Op{
	syntax.OpPlus: ast.Add, syntax.OpMinus: ast.Sub, syntax.OpStar: ast.Mul, syntax.OpSlash: ast.Div,
	syntax.OpPercent: ast.Rem, syntax.OpCaret: ast.Xor, syntax.OpAmp: ast.And, syntax.OpPipe: ast.Or,
	syntax.OpShl: ast.Shl, syntax.OpShr: ast.Shr, syntax.OpEq: ast.Eq, syntax.OpNotEq: ast.Ne,
	syntax.OpLess: ast.Lt, syntax.OpGreater: ast.Gt, syntax.OpLessEq: ast.Le, syntax.OpGreaterEq: ast.Ge,
	syntax.OpAndAnd: ast.LogAnd, syntax.OpOrOr: ast.LogOr,
}

// of returns the value of a prvalue that is not void.
func (v *values) of(e *model.Expr) ast.NodeID {
	if e.Kind == model.This {
		return v.frame.this
	}
	outer := v.moveTo(e.At)
	from := v.mark()
	n := v.then(from, v.compute(e))
	v.pos = outer
	return n
}

// compute emits what must precede the value that it returns.
func (v *values) compute(e *model.Expr) ast.NodeID {
	switch e.Kind {
	case model.Load:
		return v.load(e.X)
	case model.Call, model.CallIndirect, model.CallByPointer:
		computed := v.wrappers.instead(e)
		if computed != nil {
			return v.of(computed)
		}
		return v.calls.of(e, 0)
	case model.Constant:
		return v.constant(e.Type, e.Value)
	case model.Convert:
		return v.conversion(e)
	case model.AddressOf:
		return v.places.address(e.X)
	case model.ToBase, model.ToDerived:
		return v.places.castPointer(e)
	case model.DynamicCast:
		return v.places.dynamicPointer(e)
	case model.MemberPointerConvert:
		return v.members.move(e)
	case model.Unary, model.Binary, model.PointerAdd, model.PointerDifference, model.Compare, model.Logical:
		return v.operation(e)
	case model.CompoundAssign:
		return v.modify(e, false)
	case model.Comma, model.Let:
		return v.of(v.prelude(e))
	case model.LabelAddress:
		return v.labelAddress(e.Label)
	case model.Builtin:
		return v.builtins.of(e)
	case model.New:
		return v.heap.allocate(e.Allocation)
	}
	return v.compose(e, v.types.value(e.Type))
}

// compose is compute for the rarer kinds.
func (v *values) compose(e *model.Expr, t ctype.Type) ast.NodeID {
	switch {
	case e.Type.IsClass():
	case e.Kind == model.Conditional:
		return v.add3(ast.Cond, t, v.of(e.X), v.branch(e.Y, t, v.of), v.branch(e.Z, t, v.of))
	case e.Kind == model.Real:
		return v.add(ast.Real, t, v.of(e.X), 0)
	case e.Kind == model.Imag:
		return v.add(ast.Imag, t, v.of(e.X), 0)
	case e.Kind == model.Splat:
		return v.add(ast.Splat, t, v.convert(v.of(e.X), v.ctypes.Elem(t)), 0)
	case e.Kind == model.Zero && v.ctypes.Kind(t).IsScalar() && e.Type.Kind != model.ComplexType:
		return v.constant(e.Type, &nullValue)
	case e.Kind == model.BitCast && castsInRegisters(e):
		return v.add(ast.Bitcast, t, v.read(e.X), 0)
	}
	result := v.newLocal(t)
	v.objects.build(object{at: result, typ: e.Type}, e)
	return result
}

var nullValue = model.Value{Kind: model.NullValue}

func castsInRegisters(e *model.Expr) bool {
	from, to := e.X.Type, e.Type
	if from.Kind != model.VectorType {
		from, to = to, from
	}
	return from.Kind == model.VectorType && (to.Kind == model.VectorType || to.IsIntegral() && !to.Is(syntax.Bool))
}

// branch returns one arm of a conditional expression of type t, which may be a throw-expression.
func (v *values) branch(e *model.Expr, t ctype.Type, value func(*model.Expr) ast.NodeID) ast.NodeID {
	if !e.Type.IsVoid() {
		return value(e)
	}
	from := v.mark()
	v.discard(e)
	return v.then(from, v.newLocal(t))
}

// read returns the value of an expression of any category.
func (v *values) read(e *model.Expr) ast.NodeID {
	if !e.IsGLValue() {
		return v.of(e)
	}
	from := v.mark()
	return v.then(from, v.load(e))
}

// load emits what must precede the value of a glvalue, which it returns. It takes no address that it need not:
// a bit-field has none, and a constant may have no definition.
func (v *values) load(e *model.Expr) ast.NodeID {
	t := e.Type
	switch {
	case t.IsClass():
		v.types.define(t.Class)
	case t.Is(syntax.NullptrT):
		v.discard(e)
		return v.integer(0, ctype.NullPointer)
	case e.Kind == model.VariableRef && t.IsConst() && v.isKnown(e.Variable):
		return v.constant(t, e.Variable.Constant)
	case e.Kind == model.Assign || e.Kind == model.CompoundAssign:
		return v.modify(e, false)
	case e.Kind == model.Comma || e.Kind == model.Let:
		return v.load(v.prelude(e))
	case e.Kind == model.Retype && e.X.Type.Unqualified == t.Unqualified && !t.IsVolatile():
		return v.load(e.X)
	case e.Kind == model.Conditional:
		result := v.types.value(t)
		return v.add3(ast.Cond, result, v.of(e.X), v.branch(e.Y, result, v.read), v.branch(e.Z, result, v.read))
	}
	return v.checks.enumerated(v.places.of(e), t)
}

// isKnown reports whether a scalar variable always has its Constant.
func (v *values) isKnown(variable *model.Variable) bool {
	if !variable.Type.IsConst() || variable.Type.IsVolatile() || variable.Attrs().Has(model.Weak) {
		return false
	}
	if variable.Storage != model.Automatic {
		v.analyser.Initialize(variable)
	}
	return variable.Constant != nil
}

// prelude emits the first part of a Comma or a Let, and returns the rest.
func (v *values) prelude(e *model.Expr) *model.Expr {
	if e.Kind == model.Comma {
		v.discard(e.X)
		return e.Y
	}
	v.objects.initialize(v.frame.allocate(e.Variable), e.Variable.Init)
	return e.X
}

// discard emits an expression of any category for its effects.
func (v *values) discard(e *model.Expr) {
	outer := v.moveTo(e.At)
	switch e.Kind {
	case model.Constant, model.String, model.FunctionRef, model.This, model.Zero, model.Uninitialised:
	case model.VariableRef:
		if e.Variable.Storage == model.ThreadStorage {
			v.startup.reachThreadLocal(e.Variable)
		}
	case model.Convert, model.Retype:
		v.discard(e.X)
	case model.Call, model.CallIndirect, model.CallByPointer:
		if v.wrappers.instead(e) != nothing {
			v.emit(v.calls.of(e, 0))
		}
	case model.Builtin:
		v.emit(v.builtins.of(e))
	case model.Assign, model.CompoundAssign:
		v.emit(v.modify(e, false))
	case model.Comma, model.Let:
		v.discard(v.prelude(e))
	case model.Conditional:
		v.either(e, v.discard)
	case model.Suspend:
		v.coroutines.suspend(e)
	case model.Delete:
		v.heap.free(e)
	case model.Throw:
		v.exceptions.throw(e)
	case model.StatementExpr:
		v.statements.expression(e, v.discard)
	default:
		v.emit(v.effects(e))
	}
	v.pos = outer
}

// effects returns a node that has the effects of an expression, and does not read what a glvalue designates.
func (v *values) effects(e *model.Expr) ast.NodeID {
	if !e.IsGLValue() {
		return v.of(e)
	}
	lvalue := v.places.of(e)
	for isPart(v.node(lvalue).Op) && v.node(lvalue).Op != ast.Lane {
		lvalue = v.node(lvalue).A
	}
	if v.isPinned(lvalue) {
		return 0
	}
	return v.addr(lvalue)
}

// either emits a conditional expression, with what run emits for each of its arms.
func (v *values) either(e *model.Expr, run func(*model.Expr)) {
	test, from := v.of(e.X), v.mark()
	run(e.Y)
	first := v.arm(from)
	run(e.Z)
	v.emit(v.choose(test, first, v.arm(from)))
}

// constant emits what must precede a constant's node, which it returns.
func (v *values) constant(t *model.Type, value *model.Value) ast.NodeID {
	representation := v.types.value(t)
	switch {
	case value.Kind == model.AddressValue:
		return v.convert(v.address(value), representation)
	case isDataMemberPointer(t):
		return v.long(v.abi.MemberPointer(value, t).Pointer)
	case t.Kind <= model.PointerType:
		return v.literal(value.Bits, representation)
	case t.Kind == model.ComplexType && value.Kind == model.AggregateValue:
		re, im := v.constant(t.Elem, value.Element(0)), v.constant(t.Elem, value.Element(1))
		return v.add(ast.MakeComplex, representation, re, im)
	}
	result := v.newLocal(representation)
	v.objects.constant(object{at: result, typ: t}, value)
	return result
}

// address returns a constant pointer.
func (v *values) address(value *model.Value) ast.NodeID {
	a := value.Address
	switch {
	case value.Kind != model.AddressValue:
		return v.literal(constant.Uint(value.Bits.Low), ctype.VoidPointer)
	case a.Literal != nil && a.Literal.Kind == model.LabelAddress:
		return v.offset(v.labelAddress(a.Literal.Label), a.Offset)
	case a.Variable != nil && a.Variable.Storage == model.Automatic:
		return v.offset(v.addr(v.places.variable(a.Variable)), a.Offset)
	}
	return v.offset(v.symbolAddress(v.data.addressed(a)), a.Offset)
}

func (v *values) labelAddress(l *model.Label) ast.NodeID {
	return v.add(ast.LabelAddr, ctype.VoidPointer, ast.NodeID(v.statements.takenLabel(l)), 0)
}

func (v *values) conversion(e *model.Expr) ast.NodeID {
	from, to := e.X.Type, e.Type
	switch {
	case from.Kind == model.MemberPointerType && to.Kind == model.MemberPointerType:
		return v.of(e.X)
	case from.Kind == model.MemberPointerType:
		return v.members.isSet(e.X)
	case to.Kind == model.MemberPointerType:
		v.discard(e.X)
		return v.constant(to, &nullValue)
	case from.Kind == model.VectorType && from.Unqualified != to.Unqualified:
		return v.add(ast.Bitcast, v.types.value(to), v.of(e.X), 0)
	}
	return v.convert(v.of(e.X), v.types.of(to))
}

func (v *values) operation(e *model.Expr) ast.NodeID {
	if e.Kind == model.Compare && e.X.Type.Kind == model.MemberPointerType {
		return v.members.equality(e)
	}
	t, x := v.types.value(e.Type), v.of(e.X)
	switch e.Kind {
	case model.Unary:
		return v.add(unaryOperators[e.Op], t, x, 0)
	case model.PointerAdd:
		return v.add(ast.PtrAdd, t, x, v.distance(e, e.Type))
	case model.PointerDifference:
		bytes := v.add(ast.Sub, wordType, v.convert(x, wordType), v.convert(v.of(e.Y), wordType))
		size := v.abi.Size(e.X.Type.Elem)
		if size <= 1 {
			return bytes
		}
		count := v.operateWith(ast.Div, bytes, size)
		v.node(count).Flags = ast.Exact
		return count
	case model.Binary:
		return v.shared.Operate(operators[e.Op], t, x, v.operand(e.Y, t), v.pos)
	}
	return v.add(operators[e.Op], t, x, v.of(e.Y))
}

var unaryOperators = [syntax.NumOperators]ast.Op{
	syntax.OpPlus: ast.Convert, syntax.OpMinus: ast.Neg, syntax.OpTilde: ast.BitNot, syntax.OpNot: ast.Not,
}

// operand gives the right operand of an operation that operation's type, which a shift's count need not have.
func (v *values) operand(e *model.Expr, t ctype.Type) ast.NodeID {
	n := v.of(e)
	switch {
	case v.ctypes.Kind(t) != ctype.KindVector:
		return v.convert(n, t)
	case e.Type.Kind != model.VectorType:
		return v.add(ast.Splat, t, v.convert(n, v.ctypes.Elem(t)), 0)
	case v.typeOf(n).Unqualified() != t:
		return v.add(ast.Bitcast, t, n, 0)
	}
	return n
}

// distance is the number of bytes by which e moves a pointer.
func (v *values) distance(e *model.Expr, pointer *model.Type) ast.NodeID {
	size := v.abi.Size(pointer.Elem)
	if e.Op == syntax.OpMinus {
		size = -size
	}
	return v.scale(v.convert(v.of(e.Y), wordType), size)
}

// modify emits what precedes an assignment and returns it; or if designates, emits it and returns its left operand.
func (v *values) modify(e *model.Expr, designates bool) ast.NodeID {
	if e.Type.IsClass() || e.Type.IsArray() {
		return v.objects.assign(e, designates)
	}
	var operand ast.NodeID
	switch {
	case e.Kind == model.Assign:
		operand = v.of(e.Y)
	case e.X.Type.IsPointer():
		operand = v.distance(e, e.X.Type)
	default:
		operand = v.operand(e.Y, v.types.value(e.Operand))
	}
	if choosesBitField(e.X) {
		return v.modifyChosen(e, e.X, v.keep(operand))
	}
	target := v.places.of(e.X)
	if !designates {
		return v.update(e, target, operand)
	}
	if !v.isPinned(target) {
		operand = v.keep(operand)
		target = v.pin(target)
	}
	v.emit(v.update(e, target, operand))
	return target
}

func (v *values) update(e *model.Expr, target, operand ast.NodeID) ast.NodeID {
	if e.Kind == model.Assign {
		return v.assignment(target, operand)
	}
	t := v.typeOf(target).Unqualified()
	op, work := ast.PtrAdd, t
	if !e.X.Type.IsPointer() {
		op, work = operators[e.Op], v.types.value(e.Operand)
	}
	n := v.add3(ast.AssignOp, t, target, operand, ast.NodeID(work))
	v.node(n).Sub = op
	if e.Is(model.Postfix) {
		v.node(n).Flags = ast.Postfix
	}
	return n
}

// choosesBitField reports whether a glvalue is a conditional expression that may designate a bit-field.
func choosesBitField(e *model.Expr) bool {
	if e.Kind == model.Comma {
		return choosesBitField(e.Y)
	}
	return e.Kind == model.Conditional && (isBitField(e.Y) || isBitField(e.Z))
}

func isBitField(e *model.Expr) bool {
	switch e.Kind {
	case model.Assign, model.CompoundAssign, model.Retype:
		return isBitField(e.X)
	case model.Comma:
		return isBitField(e.Y)
	}
	return e.Kind == model.Member && e.Field.BitField || choosesBitField(e)
}

// modifyChosen makes an assignment in each arm of a conditional expression, since no pointer can carry the choice.
func (v *values) modifyChosen(e, target *model.Expr, operand ast.NodeID) ast.NodeID {
	from := v.mark()
	for target.Kind == model.Comma {
		target = v.prelude(target)
	}
	if target.Kind != model.Conditional {
		return v.then(from, v.update(e, v.places.of(target), operand))
	}
	t := v.types.value(e.Type)
	arm := func(chosen *model.Expr) ast.NodeID { return v.modifyChosen(e, chosen, operand) }
	return v.then(from, v.add3(ast.Cond, t, v.of(target.X), v.branch(target.Y, t, arm), v.branch(target.Z, t, arm)))
}
