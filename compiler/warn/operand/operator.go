package operand

import (
	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
)

// Binary looks at "x op y", which is worked out in the type common.
func (c Checker[E, T]) Binary(op ast.Op, x, y E, common T, pos source.Pos) {
	switch {
	case op.IsComparison():
		c.comparison(op, c.look(x), c.look(y), common, pos)
	case op == ast.Div:
		c.elementCount(x, y, pos)
	case op == ast.Shl && !c.CXX:
		left := c.look(x)
		if left.isInteger() && left.Value.IsNegative() {
			c.Warnf(diag.ShiftNegativeValue, pos, "shifting a negative value left is undefined")
		}
	case (op == ast.LogAnd || op == ast.LogOr) && !pos.InMacro() && c.Wants(diag.LogicalOp):
		c.logical(c.look(x), c.look(y), pos)
	}
}

// Constants looks at "a op b" in a signed type t. As with gcc, a bit may be shifted into the sign.
func (c Checker[E, T]) Constants(op ast.Op, a, b constant.Bits, t T, pos source.Pos) {
	width := c.Type(t).Width
	var exact constant.Bits
	switch {
	case width > 64:
	case op == ast.Add:
		exact = a.Add(b)
	case op == ast.Sub:
		exact = a.Sub(b)
	case op == ast.Mul:
		exact = a.Mul(b)
	case op == ast.Shl && !a.IsNegative() && b.Len() < 7 && int(b.Low) < width && a.Len()+int(b.Low) > width:
		c.Warnf(diag.ShiftOverflow, pos, "the result needs %d bits, but %s has %d",
			a.Len()+int(b.Low)+1, c.Quote(t), width)
	}
	if exact.Truncate(width, true) != exact {
		c.Warnf(diag.Overflow, pos, "the result, %s, does not fit in %s", exact.Big(true), c.Quote(t))
	}
}

func (c Checker[E, T]) logical(x, y operand[E, T], pos source.Pos) {
	switch {
	case !x.isVariable():
	case c.equal(x.id, y.id, maxDepth):
		c.Warnf(diag.LogicalOp, pos, "both operands are the same")
	case y.isInteger() && y.Value.Len() > 1 && !y.Pos.InMacro() && x.is.isInteger() && !x.isBoolean():
		c.Warnf(diag.LogicalOp, pos, "a logical operator is applied to the constant %s", y.Value.Big(true))
	}
}

// elementCount looks at sizeof a / sizeof b.
func (c Checker[E, T]) elementCount(x, y E, pos source.Pos) {
	_, whole, isSize := c.Measured(x)
	_, part, isPartSize := c.Measured(y)
	if !isSize || !isPartSize {
		return
	}
	t := c.Type(whole)
	switch {
	case t.Kind == ctype.KindPointer && c.Same(t.Elem, part):
		c.Warnf(diag.SizeofPointerDiv, pos, "this divides the size of the pointer %s, so it counts no elements",
			c.Quote(whole))
	case t.Kind != ctype.KindArray || c.Node(y).Flags&Parenthesized != 0:
	default:
		elem := c.Type(t.Elem)
		if elem.Size > 1 && elem.Kind != ctype.KindArray && elem.Size != c.Type(part).Size {
			c.Warnf(diag.SizeofArrayDiv, pos, "the elements of this array are %s, not %s",
				c.Quote(t.Elem), c.Quote(part))
		}
	}
}

// Complement looks at ~x.
func (c Checker[E, T]) Complement(x E, pos source.Pos) {
	o := c.look(x)
	if o.isBoolean() && o.is.Kind != ctype.KindVector {
		c.Warnf(diag.BoolOperation, pos, "'~' of a truth value is always true; did you mean '!'?").
			Replace(pos, "~", "!")
	}
}

// Condition looks at an expression whose truth is tested.
func (c Checker[E, T]) Condition(x E) {
	o := c.look(x)
	switch {
	case o.Pos.InMacro() || o.Flags&Opaque != 0:
	case o.Op == ast.Mul && o.is.isInteger():
		c.Warnf(diag.IntInBoolContext, o.Pos, "a product is used as a truth value; did you mean '&&'?")
	case o.Op == ast.Shl && o.is.Signed:
		c.Warnf(diag.IntInBoolContext, o.Pos, "a shift is used as a truth value; did you mean '<'?")
	case o.Op == ast.Cond:
		yes, no := c.look(o.B), c.look(o.C)
		isNumber := func(arm *operand[E, T]) bool { return arm.isInteger() && !arm.isZero() }
		if isNumber(&yes) && isNumber(&no) && yes.Value.Or(no.Value) != constant.Int(1) {
			c.Warnf(diag.IntInBoolContext, o.Pos, "both results of this '?:' are true")
		}
	default:
		c.neverNull(o, o.Pos)
	}
}
