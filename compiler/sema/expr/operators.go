package expr

import (
	"math/big"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
)

// operatorTexts spells the operators that Binary takes.
var operatorTexts = [...]string{
	ast.Add: "+", ast.Sub: "-", ast.Mul: "*", ast.Div: "/", ast.Rem: "%",
	ast.And: "&", ast.Or: "|", ast.Xor: "^", ast.Shl: "<<", ast.Shr: ">>",
	ast.Eq: "==", ast.Ne: "!=", ast.Lt: "<", ast.Le: "<=", ast.Gt: ">", ast.Ge: ">=",
}

// Binary applies one of Add to Shr, or a comparison, to two values.
func (ch *Checker) Binary(op ast.Op, left, right ast.NodeID, pos source.Pos) ast.NodeID {
	l, r := ch.tree.Kind(left), ch.tree.Kind(right)
	switch {
	case l == ctype.KindPointer || r == ctype.KindPointer:
		n, valid := ch.pointerOperation(op, left, right, pos)
		if valid {
			return n
		}
	default:
		t := ch.OperationType(op, left, right)
		if t == ctype.Invalid {
			break
		}
		if op.IsComparison() && ch.types.Kind(t) == ctype.KindInteger && !ch.types.IsSigned(t) {
			ch.warnSignCompare(op, left, right, pos)
		} else if op >= ast.Div && op <= ast.Shr && ch.tree.IsConstant(right) {
			ch.warnBadOperand(op, t, right, pos)
		}
		work := ch.types.EvaluationType(t)
		left, right = ch.operandAs(left, work, op), ch.operandAs(right, work, op)
		if (ch.tree.InConstant || ch.tree.InStatic) && ch.tree.IsConstant(left) && ch.tree.IsConstant(right) {
			ch.checkConstantOperation(op, work, left, right, pos)
		}
		n := ch.tree.Operate(op, work, left, right, pos)
		if work != t && !op.IsComparison() {
			return ch.tree.WithExcess(n, t)
		}
		return n
	}
	return ch.invalidOperands(op, left, right, pos)
}

func (ch *Checker) invalidOperands(op ast.Op, left, right ast.NodeID, pos source.Pos) ast.NodeID {
	if left != tree.Bad && right != tree.Bad {
		ch.env.Errorf(pos, "'%s' cannot be applied to %s and %s", operatorTexts[op],
			ch.env.Quote(ch.tree.TypeOf(left).Unqualified()), ch.env.Quote(ch.tree.TypeOf(right).Unqualified())).
			Range(ch.tree.Span(left)).Range(ch.tree.Span(right))
	}
	return tree.Bad
}

// OperationType returns the type in which op combines two values that are not
// pointers, or Invalid if it cannot.
func (ch *Checker) OperationType(op ast.Op, left, right ast.NodeID) ctype.Type {
	tt := ch.types
	a, b := ch.tree.PromotedType(left), ch.tree.PromotedType(right)
	l, r := tt.Kind(a), tt.Kind(b)
	integral := op >= ast.Rem && op <= ast.Shr
	switch {
	case l.IsInteger() && r.IsInteger() && (op == ast.Shl || op == ast.Shr):
		return a
	case l.IsInteger() && r.IsInteger(), l.IsReal() && r.IsReal() && !integral:
		return tt.Common(a, b)
	case l.IsArithmetic() && r.IsArithmetic() && !integral && op < ast.Lt:
		part := tt.Common(ch.types.RealType(a), ch.types.RealType(b))
		if ch.types.CanBeComplex(part) {
			return tt.ComplexOf(part)
		}
	case r == ctype.KindVector && l != ctype.KindVector:
		a, b, l, r = b, a, r, l
	}
	if l != ctype.KindVector {
		return ctype.Invalid
	}
	floating := tt.Kind(tt.Elem(a)) == ctype.KindFloat
	if (r == ctype.KindVector && ch.vectorsMix(a, b) || r.IsInteger() || r == ctype.KindFloat && floating) &&
		(!integral || !floating) {
		return a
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

func (ch *Checker) pointerOperation(op ast.Op, left, right ast.NodeID, pos source.Pos) (n ast.NodeID, valid bool) {
	l, r := ch.tree.Kind(left), ch.tree.Kind(right)
	switch {
	case op.IsComparison():
		return ch.comparePointers(op, left, right, pos)
	case (op == ast.Add || op == ast.Sub) && r.IsInteger():
		return ch.offsetPointer(op, left, right, pos), true
	case op == ast.Add && l.IsInteger():
		return ch.offsetPointer(op, right, left, pos), true
	case op != ast.Sub || l != r ||
		!ch.types.Interchangeable(ch.types.Elem(ch.tree.TypeOf(left)), ch.types.Elem(ch.tree.TypeOf(right))):
		return tree.Bad, false
	}
	size := ch.stride(left, pos)
	n = ch.tree.Operate(ast.Sub, ch.types.PtrdiffT, ch.tree.Convert(left, ch.types.PtrdiffT),
		ch.tree.Convert(right, ch.types.PtrdiffT), pos)
	if size == tree.Bad {
		return tree.Bad, true
	}
	if ch.tree.IsConstant(size) && ch.tree.Bits(size).Low <= 1 {
		return n, true
	}
	n = ch.tree.Operate(ast.Div, ch.types.PtrdiffT, n, size, pos)
	if !ch.tree.IsConstant(n) {
		ch.tree.Node(n).Flags |= ast.Exact
	}
	return n, true
}

// stride returns the size of what a pointer points to, as a long.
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

func (ch *Checker) comparePointers(op ast.Op, left, right ast.NodeID, pos source.Pos) (n ast.NodeID, valid bool) {
	tt := ch.types
	pointer, other := left, right
	if ch.tree.Kind(left) != ctype.KindPointer {
		pointer, other = right, left
	}
	a, b := ch.tree.TypeOf(pointer), ch.tree.TypeOf(other)
	kind := tt.Kind(b)
	switch {
	case kind == ctype.KindPointer:
		x, y := tt.Elem(a), tt.Elem(b)
		if tt.Kind(x) > ctype.KindVoid && tt.Kind(y) > ctype.KindVoid && !tt.Interchangeable(x, y) {
			ch.env.Warnf(diag.CompareDistinctPointerTypes, pos, "comparison of the distinct pointer types %s and %s",
				ch.env.Quote(a), ch.env.Quote(b))
		} else {
			ch.checkComparison(op, pointer, other, pos)
		}
	case !kind.IsInteger():
		return tree.Bad, false
	case !ch.tree.IsNullConstant(other):
		ch.env.Warnf(diag.IntConversion, pos, "comparison between a pointer and an integer")
	case op >= ast.Lt:
		ch.env.Extension(pos, "an ordered comparison of a pointer with the integer zero")
	}
	if (op == ast.Eq || op == ast.Ne) && ch.tree.StringAt(pointer) != nil != (ch.tree.StringAt(other) != nil) &&
		!ch.tree.IsNullConstant(other) && !ch.tree.IsNullConstant(pointer) && !pos.InMacro() {
		ch.env.Warnf(diag.Address, pos, "this compares addresses, not the text of strings")
	}
	return ch.tree.Operate(op, a.Unqualified(), ch.tree.Convert(left, a), ch.tree.Convert(right, a), pos), true
}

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

// checkComparison reports what C17 6.5.8 and 6.5.9 forbid of pointers to compatible types, or to void.
func (ch *Checker) checkComparison(op ast.Op, left, right ast.NodeID, pos source.Pos) {
	a, b := ch.tree.TypeOf(left), ch.tree.TypeOf(right)
	x, y := ch.types.Kind(ch.types.Elem(a)), ch.types.Kind(ch.types.Elem(b))
	null := ch.tree.IsNullConstant(left) || ch.tree.IsNullConstant(right)
	switch {
	case x == ctype.KindInvalid || y == ctype.KindInvalid:
	case op < ast.Lt:
		if !null {
			ch.checkPointerKinds(a, b, pos)
		}
	case x != y && (x == ctype.KindVoid || y == ctype.KindVoid):
		ch.env.Warnf(diag.CompareDistinctPointerTypes, pos, "comparison of the distinct pointer types %s and %s",
			ch.env.Quote(a), ch.env.Quote(b))
	case x == ctype.KindFunction:
		ch.env.Extension(pos, "an ordered comparison of pointers to functions")
	case null:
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
