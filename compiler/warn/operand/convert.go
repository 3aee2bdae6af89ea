package operand

import (
	"cmp"
	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
)

// Operands looks at the conversion of an arithmetic operator's operands to the type common.
func (c Checker[E, T]) Operands(op ast.Op, x, y E, common T, pos source.Pos) {
	t := c.Type(common)
	if op == ast.Shl || op == ast.Shr {
		return
	}
	for _, o := range [...]operand[E, T]{c.look(x), c.look(y)} {
		switch {
		case o.is.Format == ctype.Binary32 && t.Format == ctype.Binary64:
			c.Promotion(o.id, pos)
		case op.IsComparison() && t.isInteger():
		default:
			c.convert(o, common, 0, pos)
		}
	}
}

// Promotion looks at a value that becomes a double if it is a float.
func (c Checker[E, T]) Promotion(x E, pos source.Pos) {
	if c.look(x).is.Format == ctype.Binary32 {
		c.Warnf(diag.DoublePromotion, pos, "a 'float' is implicitly converted to 'double'")
	}
}

// Conversion looks at a value that is converted as if by assignment.
func (c Checker[E, T]) Conversion(x E, to T, pos source.Pos) {
	o := c.look(x)
	if c.Type(to).IsEnum && c.differ(o.enumeration(), to) {
		c.Warnf(diag.EnumConversion, pos, "%s is implicitly converted to %s", c.Quote(o.enumeration()), c.Quote(to))
		return
	}
	c.convert(o, to, 0, pos)
}

// BitField looks at a value that is assigned to one.
func (c Checker[E, T]) BitField(target, x E, pos source.Pos) {
	field := c.Node(target)
	c.convert(c.look(x), field.Type, field.Width, pos)
}

// Update looks at "x op= y", which is worked out in the type common.
func (c Checker[E, T]) Update(op ast.Op, x, y E, common T, pos source.Pos) {
	c.Operands(op, x, y, common, pos)
	target := c.look(x)
	result := operand[E, T]{Node: Node[E, T]{Op: op, Type: common, A: x, B: y}, is: c.Type(common)}
	c.convert(result, target.Type, target.Width, pos)
}

// convert looks at the conversion of o to a type, of which a bit-field keeps only width bits.
func (c Checker[E, T]) convert(o operand[E, T], to T, width uint8, pos source.Pos) {
	t := c.Type(to)
	t.Width, c.precise = cmp.Or(int(width), t.Width), true
	if t.Kind == ctype.KindBool || t.IsEnum {
		return
	}
	switch c.loss(o, &t, maxDepth) {
	case losesSign:
		c.Warnf(c.pick(diag.SignConversion, diag.CXXSignConversion), pos,
			"conversion from %s to %s may change the sign",
			c.Quote(o.Type), c.Quote(to))
	case losesBits:
		c.Warnf(diag.Conversion, pos, "conversion from %s to %s may change the value", c.Quote(o.Type), c.Quote(to))
	case losesFraction:
		c.Warnf(diag.FloatConversion, pos, "conversion from %s to %s may change the value",
			c.Quote(o.Type), c.Quote(to))
	}
}

type loss uint8

const (
	losesNothing loss = iota
	losesSign
	losesBits
	losesFraction
)

// loss says what converting o may do. As with gcc, arithmetic is excused if each of its operands would be.
func (c Checker[E, T]) loss(o operand[E, T], to *Type[T], depth int) loss {
	o = c.unwidened(o)
	whole := c.plainLoss(o, to)
	excused := func(e E) bool {
		operand := c.look(e)
		if operand.Op == ast.Convert && c.look(operand.A).is.Size < operand.is.Size {
			operand = c.look(operand.A)
		}
		return c.loss(operand, to, depth-1) == losesNothing
	}
	switch {
	case whole == losesNothing || depth == 0:
	case o.Op == ast.Cond:
		return max(c.loss(c.look(o.B), to, depth-1), c.loss(c.look(o.C), to, depth-1))
	case o.Op == ast.Shl, o.Op == ast.Shr, o.Op == ast.Neg, o.Op == ast.BitNot:
		if excused(o.A) {
			return losesNothing
		}
	case o.Op >= ast.Add && o.Op <= ast.Xor && excused(o.A) && excused(o.B):
		return losesNothing
	}
	return whole
}

func (c Checker[E, T]) plainLoss(o operand[E, T], to *Type[T]) loss {
	switch {
	case o.Flags&Opaque != 0:
	case o.is.Kind == ctype.KindFloat:
		return c.floatLoss(o, to)
	case !o.is.isInteger() || o.is.IsEnum && o.Op != ast.Const:
	case to.Kind == ctype.KindFloat:
		bounds := c.valueRange(o, maxDepth)
		if !constant.IntegerFits(bounds.high, true, to.Format) {
			return losesBits
		}
	case to.isInteger():
		return c.integerLoss(o, to)
	}
	return losesNothing
}

func (c Checker[E, T]) integerLoss(o operand[E, T], to *Type[T]) loss {
	bounds := c.valueRange(o, maxDepth)
	switch {
	case rangeOfType(to).holds(bounds):
		return losesNothing
	case o.Op != ast.Const && o.is.Width > to.Width:
		return losesBits
	case o.Op != ast.Const, rangeOfWidth(to.Width, !to.Signed).holds(bounds) && o.is.Signed != to.Signed:
		return losesSign
	case rangeOfWidth(to.Width, !to.Signed).holds(bounds):
		return losesBits
	}
	return losesNothing // -Woverflow has it
}

func (c Checker[E, T]) floatLoss(o operand[E, T], to *Type[T]) loss {
	if o.Op == ast.Convert {
		inner := c.look(o.A)
		isWidened := inner.is.isInteger() || inner.is.Kind == ctype.KindFloat && inner.is.Format < o.is.Format
		if isWidened && c.plainLoss(inner, to) == losesNothing {
			return losesNothing
		}
	}
	value := constant.Float{Bits: o.Value, Format: o.is.Format}
	switch {
	case to.isInteger() && o.Op == ast.Const:
		back := constant.FromInteger(value.Integer(to.Width, to.Signed), true, value.Format)
		if !value.IsFinite() || back.Compare(value) == 0 {
			return losesNothing
		}
	case to.isInteger():
	case to.Kind != ctype.KindFloat || to.Format >= o.is.Format, o.Op == ast.Const && value.Fits(to.Format):
		return losesNothing
	}
	return losesFraction
}
