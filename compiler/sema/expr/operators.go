package expr

import (
	"math/big"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/compiler/warn/operand"
)

// operatorTexts spells the operators that Binary takes.
var operatorTexts = [...]string{
	ast.Add: "+", ast.Sub: "-", ast.Mul: "*", ast.Div: "/", ast.Rem: "%",
	ast.And: "&", ast.Or: "|", ast.Xor: "^", ast.Shl: "<<", ast.Shr: ">>",
	ast.Eq: "==", ast.Ne: "!=", ast.Lt: "<", ast.Le: "<=", ast.Gt: ">", ast.Ge: ">=",
}

// Binary applies one of Add to Shr, or a comparison, to two values (6.5.5 to 6.5.12).
func (ch *Checker) Binary(op ast.Op, left, right ast.NodeID, pos source.Pos) ast.NodeID {
	tb := ch.tree
	if tb.Kind(left) == ctype.KindPointer || tb.Kind(right) == ctype.KindPointer {
		return ch.pointerOperation(op, left, right, pos)
	}
	t := ch.OperationType(op, left, right)
	if t == ctype.Invalid {
		return ch.invalidOperands(op, left, right, pos)
	}
	if op >= ast.Div && op <= ast.Shr && tb.IsConstant(right) {
		ch.warnBadOperand(op, t, right, pos)
	}
	evaluation := ch.types.EvaluationType(t)
	left = ch.operandAs(left, evaluation, op)
	right = ch.operandAs(right, evaluation, op)
	if (tb.InConstant || tb.InStatic) && tb.IsConstant(left) && tb.IsConstant(right) {
		ch.checkConstantOperation(op, evaluation, left, right, pos)
	}
	n := tb.Operate(op, evaluation, left, right, pos)
	if evaluation != t && !op.IsComparison() {
		return tb.WithExcess(n, t)
	}
	return n
}

// WrittenBinary is Binary for an operator of the source, which may deserve a warning.
func (ch *Checker) WrittenBinary(op ast.Op, left, right ast.NodeID, pos source.Pos) ast.NodeID {
	n := ch.Binary(op, left, right, pos)
	if ch.tree.IsConstant(n) && ch.tree.Kind(n) == ctype.KindInteger && ch.types.IsSigned(ch.tree.TypeOf(n)) &&
		ch.tree.Kind(left) == ctype.KindInteger && ch.tree.Kind(right) == ctype.KindInteger &&
		ch.tree.Unevaluated == 0 {
		ch.Judge.Constants(op, ch.tree.Bits(left), ch.tree.Bits(right), ch.tree.TypeOf(n), pos)
	}
	if n == tree.Bad || !ch.Judges(&operatorWarnings) {
		return n
	}
	common := ch.tree.TypeOf(left)
	if ch.tree.Kind(right) == ctype.KindPointer {
		common = ch.tree.TypeOf(right)
	} else if ch.tree.Kind(left) != ctype.KindPointer {
		common = ch.OperationType(op, left, right)
		if ch.Judges(&arithmeticWarnings) {
			ch.Judge.Operands(op, left, right, common, pos)
		}
	}
	ch.Judge.Binary(op, left, right, common, pos)
	return n
}

var (
	arithmeticWarnings = diag.SetOf(diag.Conversion, diag.SignConversion, diag.FloatConversion, diag.DoublePromotion)
	operatorWarnings   = operand.BinaryWarnings.Union(arithmeticWarnings)
)

func (ch *Checker) invalidOperands(op ast.Op, left, right ast.NodeID, pos source.Pos) ast.NodeID {
	tb := ch.tree
	if left != tree.Bad && right != tree.Bad {
		report := tb.Errorf(pos, "'%s' cannot be applied to %s and %s",
			operatorTexts[op], tb.QuoteValueType(left), tb.QuoteValueType(right))
		report.Range(tb.Span(left)).Range(tb.Span(right))
	}
	return tree.Bad
}

// OperationType returns the type in which op combines two values that are not pointers, or Invalid
// if it cannot. For numbers, that comes of the usual arithmetic conversions (6.3.1.8).
func (ch *Checker) OperationType(op ast.Op, left, right ast.NodeID) ctype.Type {
	tt := ch.types
	a, b := ch.tree.PromotedType(left), ch.tree.PromotedType(right)
	l, r := tt.Kind(a), tt.Kind(b)
	needsIntegers := op >= ast.Rem && op <= ast.Shr
	switch {
	case l.IsInteger() && r.IsInteger() && (op == ast.Shl || op == ast.Shr):
		return a
	case l.IsInteger() && r.IsInteger(), l.IsReal() && r.IsReal() && !needsIntegers:
		return tt.Common(a, b)
	case l.IsArithmetic() && r.IsArithmetic() && !needsIntegers && op < ast.Lt:
		part := tt.Common(tt.RealType(a), tt.RealType(b))
		if tt.CanBeComplex(part) {
			return tt.ComplexOf(part)
		}
	case l == ctype.KindVector:
		return ch.vectorOperationType(a, b, needsIntegers)
	case r == ctype.KindVector:
		return ch.vectorOperationType(b, a, needsIntegers)
	}
	return ctype.Invalid
}

// vectorOperationType is OperationType for a vector and another like it, or a scalar for every lane.
func (ch *Checker) vectorOperationType(vector, other ctype.Type, needsIntegers bool) ctype.Type {
	kind := ch.types.Kind(other)
	floating := ch.types.Kind(ch.types.Elem(vector)) == ctype.KindFloat
	switch {
	case needsIntegers && floating:
	case kind.IsInteger(), kind == ctype.KindFloat && floating,
		kind == ctype.KindVector && ch.vectorsMix(vector, other):
		return vector
	}
	return ctype.Invalid
}

// operandAs converts an operand of op to the operation's type t.
func (ch *Checker) operandAs(n ast.NodeID, t ctype.Type, op ast.Op) ast.NodeID {
	kind := ch.types.Kind(t)
	switch {
	case kind < ctype.KindComplex:
	case kind == ctype.KindComplex:
		if ch.tree.Kind(n) != ctype.KindComplex && op <= ast.Div {
			t = ch.types.Elem(t)
		}
	case ch.tree.Kind(n) != ctype.KindVector:
		return ch.tree.Add(ast.Splat, t, ch.tree.Pos(n), ch.tree.Convert(n, ch.types.Elem(t)), 0)
	case ch.types.Canonical(ch.tree.TypeOf(n)) != ch.types.Canonical(t):
		return ch.tree.Add(ast.Bitcast, t, ch.tree.Pos(n), n, 0)
	}
	return ch.tree.Convert(n, t)
}

// pointerOperation is Binary where an operand is a pointer.
func (ch *Checker) pointerOperation(op ast.Op, left, right ast.NodeID, pos source.Pos) ast.NodeID {
	tt := ch.types
	a, b := ch.tree.TypeOf(left), ch.tree.TypeOf(right)
	switch {
	case op.IsComparison():
		return ch.comparePointers(op, left, right, pos)
	case (op == ast.Add || op == ast.Sub) && tt.Kind(b).IsInteger():
		return ch.offsetPointer(op, left, right, pos)
	case op == ast.Add && tt.Kind(a).IsInteger():
		return ch.offsetPointer(op, right, left, pos)
	case op == ast.Sub && tt.Kind(a) == tt.Kind(b) && tt.Interchangeable(tt.Elem(a), tt.Elem(b)):
		return ch.subtractPointers(left, right, pos)
	}
	return ch.invalidOperands(op, left, right, pos)
}

// subtractPointers counts the elements between two pointers (6.5.6p9).
func (ch *Checker) subtractPointers(left, right ast.NodeID, pos source.Pos) ast.NodeID {
	tb := ch.tree
	t := ch.types.PtrdiffT
	size := ch.stride(left, pos)
	if size == tree.Bad {
		return tree.Bad
	}
	bytes := tb.Operate(ast.Sub, t, tb.Convert(left, t), tb.Convert(right, t), pos)
	if tb.IsConstant(size) && tb.Bits(size).Low <= 1 {
		return bytes
	}
	elements := tb.Operate(ast.Div, t, bytes, size, pos)
	if !tb.IsConstant(elements) {
		tb.Node(elements).Flags |= ast.Exact
	}
	return elements
}

// stride returns the size of what a pointer points to, as a ptrdiff_t.
func (ch *Checker) stride(pointer ast.NodeID, pos source.Pos) ast.NodeID {
	t := ch.tree.TypeOf(pointer)
	elem := ch.types.Elem(t)
	kind := ch.types.Kind(elem)
	switch {
	case kind == ctype.KindVLA:
		return ch.tree.Convert(ch.tree.SizeOf(elem, pos), ch.types.PtrdiffT)
	case t.Unqualified() == ctype.NullPointer, kind != ctype.KindVoid && !ch.env.IsComplete(elem):
		ch.env.Errorf(pos, "arithmetic on a pointer to the incomplete type %s",
			ch.env.Quote(elem)).Range(ch.tree.Span(pointer))
		return tree.Bad
	case (kind == ctype.KindVoid || kind == ctype.KindFunction) && !ch.env.Excused && ch.env.Wants(diag.PointerArith):
		ch.env.Warnf(diag.PointerArith, pos, "arithmetic on a pointer to %s is a GNU extension", ch.env.Quote(elem))

	}
	return ch.tree.Integer(ch.types.Size(elem), ch.types.PtrdiffT, pos)
}

// byteOffset returns how far adding or subtracting index moves pointer.
func (ch *Checker) byteOffset(op ast.Op, pointer, index ast.NodeID, pos source.Pos) ast.NodeID {
	size := ch.stride(pointer, pos)
	if size == tree.Bad {
		return tree.Bad
	}
	index = ch.tree.Convert(index, ch.types.PtrdiffT)
	if !ch.tree.IsConstant(size) || ch.tree.Node(size).Low() != 1 {
		index = ch.tree.Operate(ast.Mul, ch.types.PtrdiffT, index, size, ch.tree.Pos(index))
		if !ch.tree.IsConstant(index) {
			ch.tree.Node(index).Flags |= ast.Exact
		}
	}
	if op == ast.Sub {
		return ch.tree.Negate(ast.Neg, index, ch.tree.Pos(index))
	}
	return index
}

func (ch *Checker) offsetPointer(op ast.Op, pointer, index ast.NodeID, pos source.Pos) ast.NodeID {
	offset := ch.byteOffset(op, pointer, index, pos)
	if offset == tree.Bad {
		return tree.Bad
	}
	return ch.tree.Operate(ast.PtrAdd, ch.tree.TypeOf(pointer).Unqualified(), pointer, offset, pos)
}

// comparePointers compares a pointer with another, or with an integer (6.5.8, 6.5.9).
func (ch *Checker) comparePointers(op ast.Op, left, right ast.NodeID, pos source.Pos) ast.NodeID {
	tb := ch.tree
	pointer, other := left, right
	if tb.Kind(left) != ctype.KindPointer {
		pointer, other = right, left
	}
	switch {
	case tb.Kind(other) == ctype.KindPointer:
		ch.checkComparison(op, pointer, other, pos)
	case !tb.Kind(other).IsInteger():
		return ch.invalidOperands(op, left, right, pos)
	case !tb.IsNullConstant(other):
		tb.Warnf(diag.IntConversion, pos, "comparison between a pointer and an integer")
	case op >= ast.Lt:
		tb.Extension(pos, "an ordered comparison of a pointer with the integer zero")
		if !tb.Wants(diag.Pedantic) {
			tb.Warnf(diag.Extra, pos, "an ordered comparison of a pointer with the integer zero")
		}
	}
	if op == ast.Eq || op == ast.Ne {
		ch.warnStringComparison(pointer, other, pos)
	}
	t := tb.TypeOf(pointer)
	return tb.Operate(op, t.Unqualified(), tb.Convert(left, t), tb.Convert(right, t), pos)
}

// ArithmeticPrefix applies unary +, - or ~ (6.5.3.3).
func (ch *Checker) ArithmeticPrefix(kind token.Kind, n ast.NodeID, pos source.Pos) ast.NodeID {
	t := ch.tree.PromotedType(n)
	operand := ch.types.Kind(t)
	if operand == ctype.KindVector {
		operand = ch.types.Kind(ch.types.Elem(t))
	}
	switch {
	case n == tree.Bad:
		return tree.Bad
	case !operand.IsArithmetic() || kind == token.Tilde && operand == ctype.KindFloat:
		ch.env.Errorf(pos, "'%s' cannot be applied to %s", kind, ch.env.Quote(t)).Range(ch.tree.Span(n))
		return tree.Bad
	case ch.tree.HasExcess(n):
		return ch.tree.WithExcess(ch.ArithmeticPrefix(kind, ch.tree.Unrounded(n), pos), t)
	case kind == token.Plus:
		return ch.tree.Rvalue(n, t)
	case kind == token.Minus:
		return ch.tree.Negate(ast.Neg, ch.tree.Convert(n, t), pos)
	}
	if ch.env.Wants(diag.BoolOperation) {
		ch.Judge.Complement(n, pos)
	}
	if operand == ctype.KindComplex {
		ch.env.Extension(pos, "'~' for a complex conjugate")
	}
	return ch.tree.Negate(ast.BitNot, ch.tree.Convert(n, t), pos)
}

// checkPointerKinds reports a conversion between pointers to a function and to an object.
func (ch *Checker) checkPointerKinds(from, to ctype.Type, pos source.Pos) {
	x, y := ch.types.Kind(ch.types.Elem(from)), ch.types.Kind(ch.types.Elem(to))
	if (x == ctype.KindFunction) != (y == ctype.KindFunction) {
		ch.env.Extension(pos, "converting between a function pointer and an object pointer")
	}
}

// checkComparison reports what 6.5.8p2 and 6.5.9p2 forbid of two pointers.
func (ch *Checker) checkComparison(op ast.Op, left, right ast.NodeID, pos source.Pos) {
	tt := ch.types
	a, b := ch.tree.TypeOf(left), ch.tree.TypeOf(right)
	x, y := tt.Kind(tt.Elem(a)), tt.Kind(tt.Elem(b))
	if x == ctype.KindInvalid || y == ctype.KindInvalid {
		return
	}
	isOrdered := op >= ast.Lt
	distinct := isOrdered && x != y
	if x != ctype.KindVoid && y != ctype.KindVoid {
		distinct = !tt.Interchangeable(tt.Elem(a), tt.Elem(b))
	}
	hasNull := ch.tree.IsNullConstant(left) || ch.tree.IsNullConstant(right)
	switch {
	case distinct:
		ch.env.Warnf(diag.CompareDistinctPointerTypes, pos, "comparison of the distinct pointer types %s and %s",
			ch.env.Quote(a), ch.env.Quote(b))
	case !isOrdered && !hasNull:
		ch.checkPointerKinds(a, b, pos)
	case isOrdered && x == ctype.KindFunction:
		ch.env.Extension(pos, "an ordered comparison of pointers to functions")
	case isOrdered && hasNull:
		ch.env.Extension(pos, "an ordered comparison with a null pointer")
	}
}

// isIntegerConstantNeeded reports whether what is being evaluated must be an integer constant expression.
func (ch *Checker) isIntegerConstantNeeded() bool {
	return ch.tree.Unevaluated == 0 &&
		(ch.tree.InInteger || ch.tree.InConstant && !ch.tree.InBody && !ch.tree.InPrototype)
}

// checkConstantOperation reports what C17 6.6 forbids of an operation on two constants of type t.
func (ch *Checker) checkConstantOperation(op ast.Op, t ctype.Type, left, right ast.NodeID, pos source.Pos) {
	integer := ch.isIntegerConstantNeeded()
	if !integer && (!ch.tree.InStatic || ch.tree.Unevaluated > 0) || !ch.env.Wants(diag.Pedantic) {
		return
	}
	if ch.types.Kind(t) == ctype.KindFloat && integer {
		ch.env.Extension(pos, "floating arithmetic in an integer constant expression")
	}
	if !ch.types.Kind(t).IsInteger() || !ch.types.IsSigned(t) {
		return
	}
	exact := ch.tree.Bits(left).Big(true)
	operand := ch.tree.Bits(right).Big(true)
	switch {
	case op == ast.Add:
		exact.Add(exact, operand)
	case op == ast.Sub:
		exact.Sub(exact, operand)
	case op == ast.Mul:
		exact.Mul(exact, operand)
	case op == ast.Div && operand.Sign() != 0:
		exact.Quo(exact, operand)
	case op == ast.Shl && integer:
		exact.Lsh(exact, uint(min(ch.tree.Bits(right).Low, ctype.MaxBitIntWidth)))
	}
	if exact.Sign() < 0 {
		exact.Not(exact)
	}
	if exact.Cmp(new(big.Int).Lsh(big.NewInt(1), uint(ch.types.Width(t)-1))) >= 0 {
		ch.env.Extension(pos, "overflow in a constant expression")
	}
}
