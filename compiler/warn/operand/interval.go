package operand

import (
	"gob/compiler/ast"
	"gob/compiler/constant"
)

// interval bounds an integer of up to 64 bits. Its ends are signed numbers of 128.
type interval struct{ low, high constant.Bits }

func less(a, b constant.Bits) bool { return a.Less(b, true) }

func rangeOfWidth(width int, signed bool) interval {
	one := constant.Int(1)
	if signed {
		half := one.Shl(uint(width - 1))
		return interval{half.Neg(), half.Sub(one)}
	}
	return interval{high: one.Shl(uint(width)).Sub(one)}
}

func rangeOfType[T comparable](t *Type[T]) interval { return rangeOfWidth(t.Width, t.Signed) }

func (i interval) holds(other interval) bool {
	return !less(other.low, i.low) && !less(i.high, other.high)
}

func (i interval) isNatural() bool { return !i.low.IsNegative() }

func (i interval) union(other interval) interval {
	if less(other.low, i.low) {
		i.low = other.low
	}
	if less(i.high, other.high) {
		i.high = other.high
	}
	return i
}

// decides reports whether "x op k" has one answer for every x in i.
func (i interval) decides(op ast.Op, k constant.Bits) (answer, decided bool) {
	below, above := less(i.high, k), less(k, i.low)
	switch op {
	case ast.Eq, ast.Ne:
		return op == ast.Ne, below || above
	case ast.Lt, ast.Ge:
		return below == (op == ast.Lt), below || !less(i.low, k)
	}
	return above == (op == ast.Gt), above || !less(k, i.high)
}

// typeRange is what the type of an integer allows, or its width as a bit-field.
func (o *operand[E, T]) typeRange() interval {
	if o.Width != 0 {
		return rangeOfWidth(int(o.Width), o.is.Signed)
	}
	return rangeOfType(&o.is)
}

// valueRange bounds an integer by how it is computed.
func (c Checker[E, T]) valueRange(o operand[E, T], depth int) interval {
	whole := o.typeRange()
	bounds := whole
	switch {
	case o.Op == ast.Const:
		return interval{o.Value, o.Value}
	case o.isBoolean():
		return interval{high: constant.Int(1)}
	case depth == 0:
	case o.Op == ast.Convert:
		bounds = c.rangeOf(o.A, whole, depth)
	case o.Op == ast.Comma, o.Op == ast.Assign:
		bounds = c.rangeOf(o.B, whole, depth)
	case o.Op == ast.Cond:
		bounds = c.rangeOf(o.B, whole, depth).union(c.rangeOf(o.C, whole, depth))
	case c.precise && (o.Op >= ast.Add && o.Op <= ast.Mul || o.Op == ast.Shl):
		bounds = compute(o.Op, c.rangeOf(o.A, whole, depth), c.rangeOf(o.B, whole, depth), whole)
	case o.Op >= ast.Mul && o.Op <= ast.Shr && o.Op != ast.Shl:
		bounds = combine(o.Op, c.rangeOf(o.A, whole, depth), c.rangeOf(o.B, whole, depth), whole)
	case o.Op == ast.Add:
		a, b := c.look(o.A), c.look(o.B)
		if a.Op == ast.Convert && b.Op == ast.Convert {
			x, y := c.rangeOf(o.A, whole, depth), c.rangeOf(o.B, whole, depth)
			bounds = interval{x.low.Add(y.low), x.high.Add(y.high)}
		}
	}
	if whole.holds(bounds) {
		return bounds
	}
	return whole
}

// rangeOf is valueRange for an operand, which need not be an integer.
func (c Checker[E, T]) rangeOf(e E, otherwise interval, depth int) interval {
	o := c.look(e)
	switch {
	case !o.is.isInteger():
		return otherwise
	case o.Flags&Opaque != 0:
		return interval{}
	}
	return c.valueRange(o, depth-1)
}

// compute bounds the result of an operator that can overflow.
func compute(op ast.Op, a, b, whole interval) interval {
	switch {
	case op == ast.Add:
		return interval{a.low.Add(b.low), a.high.Add(b.high)}
	case op == ast.Sub:
		return interval{a.low.Sub(b.high), a.high.Sub(b.low)}
	case !a.isNatural() || !b.isNatural() || a.high.Len() > 63:
	case op == ast.Mul:
		return interval{a.low.Mul(b.low), a.high.Mul(b.high)}
	case b.high.Len() < 7:
		return interval{a.low, a.high.Shl(uint(b.high.Low))}
	}
	return whole
}

// combine bounds the result of op, in a type whose range is whole.
func combine(op ast.Op, a, b, whole interval) interval {
	switch {
	case op == ast.And && b.isNatural() && (!a.isNatural() || less(b.high, a.high)):
		return interval{high: b.high}
	case op == ast.Shr && b.low == b.high && b.low.Len() < 7:
		return interval{a.low.Shr(uint(b.low.Low), true), a.high.Shr(uint(b.low.Low), true)}
	case !a.isNatural():
	case op == ast.Rem && b.isNatural() && less(b.high, a.high):
		return interval{high: b.high.Sub(constant.Int(1))}
	case op == ast.And, op == ast.Rem, op == ast.Shr, op == ast.Div && b.isNatural():
		return interval{high: a.high}
	case !b.isNatural():
	case op == ast.Mul:
		return interval{high: whole.high}
	default:
		return rangeOfWidth(max(a.high.Len(), b.high.Len()), false)
	}
	return whole
}
