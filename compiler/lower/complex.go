package lower

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// complexArithmetic applies Add to Div. One operand may be real, with no second
// part; treating that part as zero would lose signs and make NaNs of infinities.
func (l *operators) complexArithmetic(op ast.Op, t ctype.Type, a, b value) value {
	elem := l.types.Elem(t)
	do := func(op ast.Op, x, y ir.Value) ir.Value { return l.arithmetic(op, 0, elem, scalar(x), scalar(y)).lo }
	additive := op == ast.Add || op == ast.Sub
	switch {
	case additive && b.hi == ir.None:
		return value{do(op, a.lo, b.lo), a.hi}
	case op == ast.Add && a.hi == ir.None:
		return value{do(op, a.lo, b.lo), b.hi}
	case op == ast.Sub && a.hi == ir.None:
		return value{do(op, a.lo, b.lo), l.negate(ast.Neg, elem, scalar(b.hi)).lo}
	case additive:
		return value{do(op, a.lo, b.lo), do(op, a.hi, b.hi)}
	case b.hi == ir.None:
		return value{do(op, a.lo, b.lo), do(op, a.hi, b.lo)}
	case op == ast.Mul && a.hi == ir.None:
		return value{do(op, a.lo, b.lo), do(op, a.lo, b.hi)}
	case a.hi == ir.None:
		a.hi = l.literal(elem, 0, 0).lo
	}
	if l.isFormat(elem, ctype.Binary16) {
		wider := l.types.ComplexOf(ctype.Float)
		return l.convert(l.complexArithmetic(op, wider, l.convert(a, t, wider), l.convert(b, t, wider)), wider, t)
	}
	multiply := func(b value) value {
		return value{
			do(ast.Sub, do(ast.Mul, a.lo, b.lo), do(ast.Mul, a.hi, b.hi)),
			do(ast.Add, do(ast.Mul, a.lo, b.hi), do(ast.Mul, a.hi, b.lo)),
		}
	}
	if l.types.Kind(elem) != ctype.KindFloat {
		if op == ast.Mul {
			return multiply(b)
		}
		norm := do(ast.Add, do(ast.Mul, b.lo, b.lo), do(ast.Mul, b.hi, b.hi))
		return l.complexArithmetic(ast.Div, t, multiply(l.negate(ast.BitNot, t, b)), scalar(norm))
	}
	exact := func() value {
		part := func(v ir.Value) argument { return argument{scalar(v), elem} }
		return l.callRuntime("__"+floatOps[op].name+modes[l.types.Format(elem)]+"c3", t,
			part(a.lo), part(a.hi), part(b.lo), part(b.hi))
	}
	if op == ast.Div || l.isSoftFloat(elem) {
		return exact()
	}
	// The textbook product is right unless it has a NaN, which may stand for an infinity.
	product := multiply(b)
	result := l.newJoin(t)
	repair := l.newBlock()
	done := l.newBlock()
	l.put(&result, product)
	l.branch(l.compare(ir.FloatUnordered, product.lo, product.hi), repair, done, ir.Unlikely)
	l.land(repair)
	l.put(&result, exact())
	l.land(done)
	return l.take(&result)
}
