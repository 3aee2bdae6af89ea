package tree

import (
	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/source"
)

// RoundsAtRunTime reports whether the expression being parsed must follow the rounding mode of the moment. Static
// initialisers and integer constant expressions never do (C17 F.8.4, F.8.5).
func (tb *Builder) RoundsAtRunTime() bool {
	if !tb.InBody || tb.InStatic || tb.InConstant {
		return false
	}
	return tb.Options.RoundingMath || tb.Symbol(tb.Func.Symbol).Options&ast.RoundingMath != 0
}

// parts returns the real and imaginary parts of a constant.
func (tb *Builder) parts(id ast.NodeID) (re, im ast.NodeID) {
	n := tb.Node(id)
	if n.Op == ast.MakeComplex {
		return n.A, n.B
	}
	return id, tb.Zero(tb.TypeOf(id), tb.Pos(id))
}

// Operate applies op to operands that have been converted to t, folding if it can.
func (tb *Builder) Operate(op ast.Op, t ctype.Type, left, right ast.NodeID, pos source.Pos) ast.NodeID {
	kind := tb.Types.Kind(t)
	if tb.IsConstant(left) && tb.IsConstant(right) || kind == ctype.KindComplex {
		n := tb.foldBinary(op, t, left, right, pos)
		if n != Bad {
			return n
		}
	}
	if op.IsComparison() && kind == ctype.KindVector {
		t = tb.Types.VectorOf(tb.Types.IntegerOfSize(tb.Types.Size(tb.Types.Elem(t)), true), tb.Types.Length(t))
	} else if op.IsComparison() {
		t = ctype.Int
	}
	return tb.Add(op, t, pos, left, right)
}

// Negate applies Neg or BitNot to a promoted value.
func (tb *Builder) Negate(op ast.Op, n ast.NodeID, pos source.Pos) ast.NodeID {
	t := tb.TypeOf(n).Unqualified()
	_, known := tb.Truth(n)
	switch {
	case !known:
		return tb.Add(op, t, pos, n, 0)
	case tb.Kind(n) == ctype.KindComplex:
		re, im := tb.parts(n)
		if op == ast.Neg {
			re = tb.Negate(op, re, pos)
		}
		return tb.Add(ast.MakeComplex, t, pos, re, tb.Negate(ast.Neg, im, pos))
	case tb.Kind(n) == ctype.KindFloat:
		x := tb.Float(n)
		return tb.Constant(x.WithSign(!x.IsNegative()).Bits, t, pos)
	case op == ast.Neg:
		return tb.Wrapped(tb.Bits(n).Neg(), t, pos)
	}
	return tb.Wrapped(tb.Bits(n).Not(), t, pos)
}

// Not is !n, for a condition.
func (tb *Builder) Not(n ast.NodeID, pos source.Pos) ast.NodeID {
	truth, known := tb.Truth(n)
	if known {
		return tb.Boolean(!truth, pos)
	} else if n == Bad {
		return Bad
	} else if tb.isStringAddress(n) {
		return tb.Boolean(false, pos) // so that control is known to stop at assert(!"reason")
	}
	return tb.Add(ast.Not, ctype.Int, pos, n, 0)
}

// CombineConditions is LogAnd or LogOr of two conditions.
func (tb *Builder) CombineConditions(op ast.Op, left, right ast.NodeID, pos source.Pos) ast.NodeID {
	if left == Bad || right == Bad {
		return Bad
	}
	truth, known := tb.Truth(left)
	if known {
		if truth == (op == ast.LogOr) {
			return tb.Boolean(truth, pos)
		}
		truth, known = tb.Truth(right)
		if known {
			return tb.Boolean(truth, pos)
		}
	}
	return tb.Add(op, ctype.Int, pos, left, right)
}

// ComplexPart applies __real__ or __imag__.
func (tb *Builder) ComplexPart(op ast.Op, n ast.NodeID, pos source.Pos) ast.NodeID {
	node := *tb.Node(n)
	_, known := tb.Truth(n)
	kind := tb.Kind(n)
	switch {
	case tb.HasExcess(n):
		return tb.WithExcess(tb.ComplexPart(op, node.A, pos), tb.Types.RealType(node.Type))
	case kind == ctype.KindComplex && known && op == ast.Real:
		return node.A
	case kind == ctype.KindComplex && known:
		return node.B
	case kind == ctype.KindComplex:
		return tb.Add(op, tb.Types.Elem(node.Type).With(node.Type.Qualifiers()&^ctype.Atomic), pos, n, 0)
	case !kind.IsReal():
		if n != Bad {
			tb.Errorf(pos, "%s has no real or imaginary part", tb.Quote(node.Type))
		}
		return Bad
	case op == ast.Real:
		return n
	case known:
		return tb.Zero(node.Type, pos)
	}
	return tb.Sequence(n, tb.Zero(node.Type, pos))
}

func (tb *Builder) foldBinary(op ast.Op, t ctype.Type, left, right ast.NodeID, pos source.Pos) ast.NodeID {
	switch tb.Types.Kind(t) {
	case ctype.KindComplex:
		return tb.foldComplex(op, t, left, right, pos)
	case ctype.KindFloat:
		return tb.foldFloat(op, t, tb.Float(left), tb.Float(right), pos)
	}
	a := tb.Bits(left)
	b := tb.Bits(right)
	signed := tb.Types.IsSigned(t)
	if tb.Options.Sanitize != 0 && tb.InBody && !tb.InStatic && !tb.InConstant && tb.mayBeReported(op, t, a, b) {
		return Bad
	}
	switch op {
	case ast.Add, ast.PtrAdd:
		a = a.Add(b)
	case ast.Sub:
		a = a.Sub(b)
	case ast.Mul:
		a = a.Mul(b)
	case ast.Div, ast.Rem:
		if b.IsZero() {
			return Bad
		}
		a, b = a.DivRem(b, signed)
		if op == ast.Rem {
			a = b
		}
	case ast.And:
		a = a.And(b)
	case ast.Or:
		a = a.Or(b)
	case ast.Xor:
		a = a.Xor(b)
	case ast.Shl:
		a = a.Shl(uint(min(b.Low, 128)))
	case ast.Shr:
		a = a.Shr(uint(min(b.Low, 128)), signed)
	default:
		return tb.Boolean(holds(op, a.Less(b, signed), a == b), pos)
	}
	return tb.Wrapped(a, t, pos)
}

// mayBeReported reports whether a sanitizer might object to an operation on integers, which must then be left to run.
func (tb *Builder) mayBeReported(op ast.Op, t ctype.Type, a, b constant.Bits) bool {
	width, signed := tb.Types.Width(t), tb.Types.IsSigned(t)
	switch op {
	case ast.Shl, ast.Shr:
		overflows := op == ast.Shl && signed && (a.IsNegative() || a.Len()+int(b.Low) >= width)
		return tb.Options.Sanitize.Has(sanitize.ShiftBase|sanitize.ShiftExponent) &&
			(b.Len() > 8 || int(b.Low) >= width || overflows)
	case ast.Div, ast.Rem:
		return tb.Options.Sanitize.Has(sanitize.SignedOverflow) && signed && b.Not().IsZero()
	}
	return false
}

// holds evaluates a comparison of ordered values.
func holds(op ast.Op, less, equal bool) bool {
	switch op {
	case ast.Eq:
		return equal
	case ast.Ne:
		return !equal
	case ast.Lt:
		return less
	case ast.Le:
		return less || equal
	case ast.Gt:
		return !less && !equal
	}
	return !less
}

func (tb *Builder) foldFloat(op ast.Op, t ctype.Type, x, y constant.Float, pos source.Pos) ast.NodeID {
	if op.IsComparison() {
		if x.IsNaN() || y.IsNaN() {
			return tb.Boolean(op == ast.Ne, pos)
		}
		order := x.Compare(y)
		return tb.Boolean(holds(op, order < 0, order == 0), pos)
	}
	operator := "+-*/"[op-ast.Add]
	if tb.RoundsAtRunTime() && !x.IsExact(operator, y) {
		return Bad
	}
	result := x.Arithmetic(operator, y)
	// Code such as 0.0/0.0 is written to raise an exception when it runs.
	if !result.IsFinite() && x.IsFinite() && y.IsFinite() && tb.InBody && !tb.InStatic {
		return Bad
	}
	return tb.Constant(result.Bits, t, pos)
}

// foldComplex folds an operation of which either operand may be real. That one has no imaginary part, not even a
// zero, which matters for signs and infinities (G.5).
func (tb *Builder) foldComplex(op ast.Op, t ctype.Type, left, right ast.NodeID, pos source.Pos) ast.NodeID {
	_, leftKnown := tb.Truth(left)
	_, rightKnown := tb.Truth(right)
	if !leftKnown || !rightKnown {
		return Bad
	}
	elem := tb.Types.Elem(t)
	do := func(op ast.Op, x, y ast.NodeID) ast.NodeID { return tb.Operate(op, elem, x, y, pos) }
	a, b := tb.parts(left)
	c, d := tb.parts(right)
	leftReal, rightReal := a == left, c == right
	var re, im ast.NodeID
	switch {
	case op == ast.Eq:
		return tb.CombineConditions(ast.LogAnd, do(op, a, c), do(op, b, d), pos)
	case op == ast.Ne:
		return tb.CombineConditions(ast.LogOr, do(op, a, c), do(op, b, d), pos)
	case op <= ast.Sub && rightReal:
		re, im = do(op, a, c), b
	case op == ast.Add && leftReal:
		re, im = do(op, a, c), d
	case op == ast.Sub && leftReal:
		re = do(op, a, c)
		im = tb.Negate(ast.Neg, d, pos)
	case op <= ast.Sub:
		re, im = do(op, a, c), do(op, b, d)
	case rightReal:
		re, im = do(op, a, c), do(op, b, c)
	case op == ast.Mul && leftReal:
		re, im = do(op, a, c), do(op, a, d)
	case tb.InBody && !tb.InStatic:
		return Bad // the library's routines take more care over infinities
	default:
		re, im = tb.foldComplexProduct(op, elem, [...]ast.NodeID{a, b, c, d}, pos)
	}
	if !tb.IsConstant(re) || !tb.IsConstant(im) {
		return Bad
	}
	return tb.Add(ast.MakeComplex, t, pos, re, im)
}

// foldComplexProduct multiplies or divides a+bi by c+di, with precision to spare.
func (tb *Builder) foldComplexProduct(op ast.Op, elem ctype.Type, parts [4]ast.NodeID,
	pos source.Pos) (re, im ast.NodeID) {
	wide := elem
	if tb.Types.Kind(elem) == ctype.KindFloat {
		wide = ctype.Float128
	}
	do := func(op ast.Op, x, y ast.NodeID) ast.NodeID {
		return tb.Operate(op, wide, tb.Convert(x, wide), tb.Convert(y, wide), pos)
	}
	a := parts[0]
	b := parts[1]
	c := parts[2]
	d := parts[3]
	if op == ast.Mul {
		re = do(ast.Sub, do(op, a, c), do(op, b, d))
		im = do(ast.Add, do(op, a, d), do(op, b, c))
	} else {
		norm := do(ast.Add, do(ast.Mul, c, c), do(ast.Mul, d, d))
		re = do(op, do(ast.Add, do(ast.Mul, a, c), do(ast.Mul, b, d)), norm)
		im = do(op, do(ast.Sub, do(ast.Mul, b, c), do(ast.Mul, a, d)), norm)
	}
	return tb.Convert(re, elem), tb.Convert(im, elem)
}
