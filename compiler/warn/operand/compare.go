package operand

import (
	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
)

// Signs looks at a comparison that is made in the type common. It is a part of Binary that suits templates too.
func (c Checker[E, T]) Signs(op ast.Op, x, y E, common T, pos source.Pos) {
	w := c.pick(diag.SignCompare, diag.CXXSignCompare)
	t := c.Type(common)
	if !c.Wants(w) || !t.isInteger() || t.Signed {
		return
	}
	signed, other := c.look(x), c.look(y)
	if !c.mayBeNegative(signed) {
		signed, other = other, signed
	}
	if !c.mayBeNegative(signed) || !other.is.isInteger() || other.is.Signed {
		return
	}
	// A negative number becomes a huge one, which equals nothing small.
	isSmall := other.Flags&Opaque != 0 || other.is.IsEnum && (c.CXX || other.Width != 0) ||
		other.Op == ast.Const && rangeOfWidth(t.Width, true).holds(interval{other.Value, other.Value})
	if op >= ast.Lt || !isSmall {
		c.Warnf(w, pos, "comparison of integers of different signs: %s and %s",
			c.Quote(c.Node(x).Type), c.Quote(c.Node(y).Type))
	}
}

func (c Checker[E, T]) mayBeNegative(o operand[E, T]) bool {
	return o.is.isInteger() && o.is.Signed && o.Flags&Opaque == 0 && !c.valueRange(o, maxDepth).isNatural()
}

// Choice looks at the arms of ?:, which are converted to the type common.
func (c Checker[E, T]) Choice(yes, no E, common T, pos source.Pos) {
	t := c.Type(common)
	if c.CXX || !t.isInteger() || t.Signed || !c.Wants(diag.SignCompare) {
		return
	}
	for _, arm := range [...]operand[E, T]{c.look(yes), c.look(no)} {
		if c.mayBeNegative(arm) {
			c.Warnf(diag.SignCompare, pos, "'?:' turns %s into %s", c.Quote(arm.Type), c.Quote(common))
		}
	}
}

func (c Checker[E, T]) comparison(op ast.Op, x, y operand[E, T], common T, pos source.Pos) {
	c.Signs(op, x.id, y.id, common, pos)
	c.negatedLeft(op, x, y, pos)
	t := c.Type(common)
	switch {
	case t.Kind == ctype.KindFloat:
		if op <= ast.Ne {
			c.Warnf(diag.FloatEqual, pos, "floating-point numbers are compared for exact equality")
		}
	case c.differ(x.enumeration(), y.enumeration()):
		c.Warnf(diag.EnumCompare, pos, "comparison of the different enumerations %s and %s",
			c.Quote(x.enumeration()), c.Quote(y.enumeration()))
	case x.isVariable() && y.Op == ast.Const:
		c.withConstant(op, x, y, &t, pos)
	case y.isVariable() && x.Op == ast.Const:
		c.withConstant(mirrored(op), y, x, &t, pos)
	case c.isWholeArray(x) && c.isWholeArray(y):
		c.Warnf(diag.ArrayCompare, pos, "this compares the addresses of two arrays, not their elements")
	case x.isVariable() && !pos.InMacro() && !c.HidesCast && c.Wants(diag.TautologicalCompare) &&
		c.equal(x.id, y.id, maxDepth):
		c.Warnf(diag.TautologicalCompare, pos, "a comparison of something with itself is always %t",
			op == ast.Eq || op == ast.Le || op == ast.Ge)
	}
}

// mirrored gives the comparison that has the same answer when the operands change places.
func mirrored(op ast.Op) ast.Op {
	if op < ast.Lt {
		return op
	}
	return ast.Lt + (op-ast.Lt+2)%4
}

// decayed returns the array that o is, or has decayed from.
func (c Checker[E, T]) decayed(o operand[E, T]) (array operand[E, T], ok bool) {
	if o.Op == ast.Addr {
		inner := c.look(o.A)
		return inner, inner.is.Kind == ctype.KindArray && c.Same(inner.is.Elem, o.is.Elem)
	}
	return o, o.is.Kind == ctype.KindArray
}

func (c Checker[E, T]) isWholeArray(o operand[E, T]) bool {
	array, ok := c.decayed(o)
	return ok && array.Op == ast.Local
}

// withConstant looks at "x op k", which is worked out in the type t.
func (c Checker[E, T]) withConstant(op ast.Op, x, k operand[E, T], t *Type[T], pos source.Pos) {
	if t.Kind == ctype.KindPointer {
		if op <= ast.Ne && k.Value.IsZero() && !pos.InMacro() {
			c.neverNull(x, pos)
		}
		return
	}
	if !t.isInteger() || !x.is.isInteger() || !k.isInteger() || x.is.IsEnum {
		return
	}
	value := k.Value.Truncate(t.Width, t.Signed)
	if x.isBoolean() {
		answer, decided := interval{high: constant.Int(1)}.decides(op, value)
		if decided {
			c.Warnf(diag.BoolCompare, pos, "a comparison of a truth value with %s is always %t",
				k.Value.Big(true), answer)
		}
		return
	}
	bounds := x.typeRange()
	answer, decided := bounds.decides(op, value)
	switch {
	case !decided || !rangeOfType(t).holds(bounds):
		c.maskedEquality(op, x, value, pos)
	case x.Op == ast.Convert && !c.unwidened(x).is.isInteger(), x.Width != 0:
	case !t.Signed && value.IsZero():
		c.Warnf(diag.TypeLimits, pos, "this is always %t, since %s is never negative", answer, c.Quote(x.Type))
	case x.is.Width < t.Width && x.Op != ast.Convert:
		c.Warnf(diag.TypeLimits, pos, "this is always %t, because of the range of %s", answer, c.Quote(x.Type))
	}
}

// maskedEquality finds (x & 4) == 3 and (x | 4) == 3.
func (c Checker[E, T]) maskedEquality(op ast.Op, x operand[E, T], k constant.Bits, pos source.Pos) {
	if op > ast.Ne || x.Op != ast.And && x.Op != ast.Or || pos.InMacro() || x.Pos.InMacro() {
		return
	}
	mask := c.look(x.B)
	if !mask.isInteger() || mask.Value.IsNegative() || k.IsNegative() || mask.Pos.InMacro() {
		return
	}
	if x.Op == ast.And && k.And(mask.Value) != k || x.Op == ast.Or && k.Or(mask.Value) != k {
		c.Warnf(diag.TautologicalCompare, pos, "this is always %t, since the mask rules out %s",
			op == ast.Ne, k.Big(true))
	}
}

// neverNull looks at a pointer that is tested.
func (c Checker[E, T]) neverNull(x operand[E, T], pos source.Pos) {
	if x.Flags&Nonnull != 0 {
		c.Warnf(diag.NonnullCompare, pos, "this parameter is declared nonnull, so the test may be dropped")
	}
	object := x
	if x.Op == ast.Addr {
		object = c.look(x.A)
	} else if x.is.Kind != ctype.KindArray {
		return
	}
	isNamed := object.Op == ast.Local || object.Op == ast.Member && object.is.Kind == ctype.KindArray
	if isNamed && object.Flags&Weak == 0 && !x.Pos.InMacro() && object.is.Kind != ctype.KindFunction {
		c.Warnf(diag.Address, pos, "this tests the address of an object, which is never null")
	}
}

// negatedLeft finds !a == b.
func (c Checker[E, T]) negatedLeft(op ast.Op, x, y operand[E, T], pos source.Pos) {
	if x.Op != ast.Not || x.Flags&Parenthesized != 0 || y.isBoolean() || op <= ast.Ne && y.isZero() {
		return
	}
	negated := c.look(x.A)
	if c.CXX && negated.Op == ast.Convert {
		negated = c.look(negated.A)
	}
	if !negated.isBoolean() {
		c.Warnf(diag.LogicalNotParentheses, pos, "'!' applies only to the left side of this comparison")
	}
}
