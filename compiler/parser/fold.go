package parser

import (
	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/source"
)

// A constant is a Const, or a MakeComplex of two. The fold functions return bad
// for what they must leave to run time.

func (p *Parser) zero(t ctype.Type, pos source.Pos) ast.NodeID {
	return p.constant(constant.Bits{}, t.Unqualified(), pos)
}

// roundsAtRunTime reports whether the expression being parsed must follow the rounding mode of the moment. Static
// initialisers and integer constant expressions never do (C17 F.8.4, F.8.5).
func (p *Parser) roundsAtRunTime() bool {
	if !p.inBody || p.inStatic || p.inConstant {
		return false
	}
	return p.in.Options.RoundingMath || p.symbol(p.tree.Symbol).Options&ast.RoundingMath != 0
}

// parts returns the real and imaginary parts of a constant.
func (p *Parser) parts(id ast.NodeID) (re, im ast.NodeID) {
	if n := p.node(id); n.Op == ast.MakeComplex {
		return n.A, n.B
	}
	return id, p.zero(p.typeOf(id), p.pos(id))
}

func (p *Parser) foldConversion(n ast.NodeID, to ctype.Type, pos source.Pos) ast.NodeID {
	tt, from := &p.types, p.typeOf(n)
	fromKind, toKind := tt.Kind(from), tt.Kind(to)
	if fromKind != ctype.KindFloat && fromKind != ctype.KindComplex && (toKind == ctype.KindInteger || toKind == ctype.KindBitInteger || toKind == ctype.KindPointer) {
		return p.wrapped(p.bits(n), to, pos)
	}
	truth, known := p.truth(n)
	switch {
	case !known || toKind == ctype.KindVoid:
		return bad
	case toKind == ctype.KindBool && truth:
		return p.integer(1, to, pos)
	case toKind == ctype.KindBool:
		return p.zero(to, pos)
	case toKind == ctype.KindComplex:
		re, im := p.parts(n)
		return p.add(ast.MakeComplex, to, pos, p.convert(re, tt.Elem(to)), p.convert(im, tt.Elem(to)))
	case fromKind == ctype.KindComplex:
		return p.retype(p.node(n).A, to, pos)
	case fromKind != ctype.KindFloat:
		if p.roundsAtRunTime() && !constant.IntegerFits(p.bits(n), tt.IsSigned(from), tt.Format(to)) {
			return bad
		}
		return p.constant(constant.FromInteger(p.bits(n), tt.IsSigned(from), tt.Format(to)).Bits, to, pos)
	case toKind == ctype.KindFloat:
		if p.roundsAtRunTime() && !p.float(n).Fits(tt.Format(to)) {
			return bad
		}
		return p.constant(p.float(n).Convert(tt.Format(to)).Bits, to, pos)
	}
	return p.constant(p.float(n).Integer(tt.Width(to), tt.IsSigned(to)), to, pos)
}

// negate applies Neg or BitNot to a promoted value.
func (p *Parser) negate(op ast.Op, n ast.NodeID, pos source.Pos) ast.NodeID {
	t := p.typeOf(n).Unqualified()
	switch _, known := p.truth(n); {
	case !known:
		return p.add(op, t, pos, n, 0)
	case p.kind(n) == ctype.KindComplex:
		re, im := p.parts(n)
		if op == ast.Neg {
			re = p.negate(op, re, pos)
		}
		return p.add(ast.MakeComplex, t, pos, re, p.negate(ast.Neg, im, pos))
	case p.kind(n) == ctype.KindFloat:
		x := p.float(n)
		return p.constant(x.WithSign(!x.IsNegative()).Bits, t, pos)
	case op == ast.Neg:
		return p.wrapped(p.bits(n).Neg(), t, pos)
	}
	return p.wrapped(p.bits(n).Not(), t, pos)
}

func (p *Parser) foldBinary(op ast.Op, t ctype.Type, left, right ast.NodeID, pos source.Pos) ast.NodeID {
	switch p.types.Kind(t) {
	case ctype.KindComplex:
		return p.foldComplex(op, t, left, right, pos)
	case ctype.KindFloat:
		return p.foldFloat(op, t, p.float(left), p.float(right), pos)
	}
	a, b, signed := p.bits(left), p.bits(right), p.types.IsSigned(t)
	switch op {
	case ast.Add, ast.PtrAdd:
		a = a.Add(b)
	case ast.Sub:
		a = a.Sub(b)
	case ast.Mul:
		a = a.Mul(b)
	case ast.Div, ast.Rem:
		if b.IsZero() {
			return bad
		}
		if a, b = a.DivRem(b, signed); op == ast.Rem {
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
		return p.boolean(holds(op, a.Less(b, signed), a == b), pos)
	}
	return p.wrapped(a, t, pos)
}

// holds evaluates a comparison of ordered values.
func holds(op ast.Op, less, equal bool) bool {
	return [...]bool{equal, !equal, less, less || equal, !less && !equal, !less}[op-ast.Eq]
}

func (p *Parser) foldFloat(op ast.Op, t ctype.Type, x, y constant.Float, pos source.Pos) ast.NodeID {
	if op.IsComparison() {
		if x.IsNaN() || y.IsNaN() {
			return p.boolean(op == ast.Ne, pos)
		}
		order := x.Compare(y)
		return p.boolean(holds(op, order < 0, order == 0), pos)
	}
	operator := "+-*/"[op-ast.Add]
	if p.roundsAtRunTime() && !x.IsExact(operator, y) {
		return bad
	}
	result := x.Arithmetic(operator, y)
	// Code such as 0.0/0.0 is written to raise an exception when it runs.
	if !result.IsFinite() && x.IsFinite() && y.IsFinite() && p.inBody && !p.inStatic {
		return bad
	}
	return p.constant(result.Bits, t, pos)
}

func (p *Parser) foldComplex(op ast.Op, t ctype.Type, left, right ast.NodeID, pos source.Pos) ast.NodeID {
	_, leftKnown := p.truth(left)
	_, rightKnown := p.truth(right)
	if !leftKnown || !rightKnown {
		return bad
	}
	elem := p.types.Elem(t)
	do := func(op ast.Op, x, y ast.NodeID) ast.NodeID { return p.operate(op, elem, x, y, pos) }
	a, b := p.parts(left)
	c, d := p.parts(right)
	leftReal, rightReal := a == left, c == right
	var re, im ast.NodeID
	switch {
	case op == ast.Eq:
		return p.combineConditions(ast.LogAnd, do(op, a, c), do(op, b, d), pos)
	case op == ast.Ne:
		return p.combineConditions(ast.LogOr, do(op, a, c), do(op, b, d), pos)
	case op <= ast.Sub && rightReal:
		re, im = do(op, a, c), b
	case op == ast.Add && leftReal:
		re, im = do(op, a, c), d
	case op == ast.Sub && leftReal:
		re, im = do(op, a, c), p.negate(ast.Neg, d, pos)
	case op <= ast.Sub:
		re, im = do(op, a, c), do(op, b, d)
	case rightReal:
		re, im = do(op, a, c), do(op, b, c)
	case op == ast.Mul && leftReal:
		re, im = do(op, a, c), do(op, a, d)
	case p.inBody && !p.inStatic:
		return bad // the library's routines take more care over infinities
	default:
		re, im = p.foldComplexProduct(op, elem, [...]ast.NodeID{a, b, c, d}, pos)
	}
	if !p.isConstant(re) || !p.isConstant(im) {
		return bad
	}
	return p.add(ast.MakeComplex, t, pos, re, im)
}

// foldComplexProduct multiplies or divides a+bi by c+di, with precision to spare.
func (p *Parser) foldComplexProduct(op ast.Op, elem ctype.Type, parts [4]ast.NodeID, pos source.Pos) (re, im ast.NodeID) {
	wide := elem
	if p.types.Kind(elem) == ctype.KindFloat {
		wide = ctype.Float128
	}
	do := func(op ast.Op, x, y ast.NodeID) ast.NodeID {
		return p.operate(op, wide, p.convert(x, wide), p.convert(y, wide), pos)
	}
	a, b, c, d := parts[0], parts[1], parts[2], parts[3]
	if op == ast.Mul {
		re, im = do(ast.Sub, do(op, a, c), do(op, b, d)), do(ast.Add, do(op, a, d), do(op, b, c))
	} else {
		norm := do(ast.Add, do(ast.Mul, c, c), do(ast.Mul, d, d))
		re = do(op, do(ast.Add, do(ast.Mul, a, c), do(ast.Mul, b, d)), norm)
		im = do(op, do(ast.Sub, do(ast.Mul, b, c), do(ast.Mul, a, d)), norm)
	}
	return p.convert(re, elem), p.convert(im, elem)
}
