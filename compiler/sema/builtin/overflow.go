package builtin

import (
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/source"
)

// findOverflow recognises add_overflow, add_overflow_p, saddl_overflow and their kin.
func findOverflow(c *Use) spec {
	op, suffix, _ := strings.Cut(c.stem, "_overflow")
	isTyped := len(op) > 3 && suffix == "" && (op[0] == 's' || op[0] == 'u') && strings.HasPrefix("ll", op[4:])
	if isTyped {
		longs := len(op) - len("sadd")
		c.typ = [...]ctype.Type{ctype.Int, ctype.Long, ctype.LongLong}[longs]
		if op[0] == 'u' {
			c.typ = [...]ctype.Type{ctype.UnsignedInt, ctype.UnsignedLong, ctype.UnsignedLongLong}[longs]
		}
		op = op[1:4]
	}
	if op != "add" && op != "sub" && op != "mul" || suffix != "" && suffix != "_p" {
		return spec{}
	}
	c.stem = op
	return takes(3, 3, (*Expander).overflow)
}

// overflow expands a builtin that works as if with infinite precision, and says whether the result fits its type.
func (ex *Expander) overflow(c *Use) ast.NodeID {
	tb := ex.tree
	if c.typ != ctype.Invalid {
		pointer := ex.types.PointerTo(c.typ)
		c.Args[0] = ex.argument(c, 0, c.typ)
		c.Args[1] = ex.argument(c, 1, c.typ)
		c.Args[2] = tb.Retype(ex.argument(c, 2, pointer), pointer, c.Pos)
	}
	stores := !strings.HasSuffix(c.Name, "_p")
	t := ex.overflowResultType(c.Args[2], stores)
	if t == ctype.Invalid && stores {
		return ex.wrongArgument(c, 2, "a pointer to a modifiable integer")
	}
	for i, operand := range [...]ctype.Type{tb.TypeOf(c.Args[0]), tb.TypeOf(c.Args[1]), t} {
		if !ex.types.Kind(operand).IsInteger() {
			return ex.wrongArgument(c, i, "an integer")
		}
	}
	o := checkedOperation{ex: ex, op: ast.Mul, t: t.Unqualified(), pos: c.Pos}
	switch c.stem {
	case "add":
		o.op = ast.Add
	case "sub":
		o.op = ast.Sub
	}
	o.a = tb.Once(&o.before, c.Args[0])
	o.b = tb.Once(&o.before, c.Args[1])
	result, overflowed := o.expand()
	if stores {
		o.before = tb.Sequence(o.before, ex.check.Assign(ex.check.Dereference(c.Args[2], c.Pos), result, c.Pos))
	} else if !tb.IsConstant(c.Args[2]) && !tb.IsLvalue(c.Args[2]) {
		o.before = tb.Sequence(o.before, c.Args[2])
	}
	return tb.After(o.before, tb.Convert(overflowed, ctype.Bool))
}

// overflowResultType returns the type that the third argument gives, or Invalid for one that cannot be stored through.
func (ex *Expander) overflowResultType(n ast.NodeID, stores bool) ctype.Type {
	tt := ex.types
	t := ex.tree.TypeOf(n)
	field := ex.tree.BitField(n)
	switch {
	case !stores && field != nil:
		return tt.BitInt(int(field.Bits.Width), tt.IsSigned(t))
	case !stores:
		return t
	case tt.Kind(t) != ctype.KindPointer || !tt.Kind(tt.Elem(t)).IsInteger() || tt.Elem(t).Has(ctype.Const):
		return ctype.Invalid
	}
	return tt.Elem(t)
}

// checkedOperation is a op b, whose result is wanted in the type t. The operands may be evaluated any number of times.
type checkedOperation struct {
	ex     *Expander
	op     ast.Op
	a, b   ast.NodeID
	t      ctype.Type
	pos    source.Pos
	before ast.NodeID // must run first
}

// expand returns the result wrapped to t, and whether that differs from the exact one.
//
// Where both operands fit t and the machine has that size, its own overflow flag says. Otherwise the
// operation is done modulo 2^w, in an unsigned type of w bits that is as wide as any type here. That gives
// the low part of the exact result, low - borrow*2^w, and the borrow follows from the operands' signs and
// the carry. The result fits if wrapping it to t keeps low, and the borrow is 1 for a negative one or else 0.
func (o *checkedOperation) expand() (result, overflowed ast.NodeID) {
	tb, tt := o.ex.tree, o.ex.types
	if o.suitsMachine() {
		id := ast.AddOverflows + ast.BuiltinID(o.op-ast.Add)
		plain := tt.Underlying(o.t)
		result = tb.Convert(o.in(tt.Unsigned(o.t), o.op, o.a, o.b), o.t)
		return result, tb.Builtin(id, ctype.Bool, o.pos, tb.Convert(o.a, plain), tb.Convert(o.b, plain))
	}
	wide := ctype.UnsignedInt128
	if o.operandSize() <= 4 && tt.Size(o.t) <= 8 {
		wide = tt.IntegerOfSize(8, false)
	}
	low := tb.Once(&o.before, o.in(wide, o.op, o.a, o.b))
	borrow := o.borrow(wide, low)
	result = tb.Convert(low, o.t)
	truncated := o.in(wide, ast.Ne, result, low)
	wrongSign := o.in(ctype.Int, ast.Ne, borrow, o.isNegative(result))
	return result, o.in(ctype.Int, ast.Or, truncated, wrongSign)
}

func (o *checkedOperation) suitsMachine() bool {
	tb, tt := o.ex.tree, o.ex.types
	isWord := tt.Kind(o.t) == ctype.KindInteger && (tt.Size(o.t) == 4 || tt.Size(o.t) == 8)
	folds := tb.IsConstant(o.a) && tb.IsConstant(o.b)
	return isWord && !folds && o.alwaysFits(o.a) && o.alwaysFits(o.b)
}

// alwaysFits reports whether t can hold every value that n may have.
func (o *checkedOperation) alwaysFits(n ast.NodeID) bool {
	tb, tt := o.ex.tree, o.ex.types
	from := tb.TypeOf(n)
	switch {
	case tb.IsConstant(n) && tt.Size(from) <= 8:
		return tb.Fits(tb.Bits(n), o.t)
	case tt.IsSigned(from) == tt.IsSigned(o.t):
		return tt.Width(from) <= tt.Width(o.t)
	}
	return !tt.IsSigned(from) && tt.Width(from) < tt.Width(o.t)
}

func (o *checkedOperation) operandSize() int64 {
	tb, tt := o.ex.tree, o.ex.types
	return max(tt.Size(tb.TypeOf(o.a)), tt.Size(tb.TypeOf(o.b)))
}

// borrow returns how many times 2^w the exact result lies below low.
func (o *checkedOperation) borrow(wide ctype.Type, low ast.NodeID) ast.NodeID {
	tb := o.ex.tree
	signs := func(op ast.Op) ast.NodeID { return o.in(ctype.Int, op, o.isNegative(o.a), o.isNegative(o.b)) }
	switch o.op {
	case ast.Add:
		return o.in(ctype.Int, ast.Sub, signs(ast.Add), o.in(wide, ast.Lt, low, o.a))
	case ast.Sub:
		return o.in(ctype.Int, ast.Add, signs(ast.Sub), o.in(wide, ast.Lt, o.a, o.b))
	}
	isNegative := o.in(ctype.Int, ast.And, signs(ast.Xor), o.in(wide, ast.Ne, low, o.zero()))
	if o.operandSize() <= 8 {
		return isNegative
	}
	// A product of such operands may itself wrap, which dividing it shows. No result that fits has a borrow of 2.
	x := o.magnitude(wide, o.a)
	y := o.magnitude(wide, o.b)
	quotient := o.in(wide, ast.Div, o.in(wide, ast.Mul, x, y), x)
	wrapped := tb.CombineConditions(ast.LogAnd, x, o.in(wide, ast.Ne, quotient, y), o.pos)
	return o.ex.check.Choose(wrapped, tb.Integer(2, ctype.Int, o.pos), isNegative, o.pos)
}

func (o *checkedOperation) magnitude(wide ctype.Type, n ast.NodeID) ast.NodeID {
	tb := o.ex.tree
	negated := o.in(wide, ast.Sub, o.zero(), n)
	return tb.Once(&o.before, o.ex.check.Choose(o.isNegative(n), negated, tb.Convert(n, wide), o.pos))
}

func (o *checkedOperation) isNegative(n ast.NodeID) ast.NodeID {
	t := o.ex.tree.TypeOf(n)
	if !o.ex.types.IsSigned(t) {
		return o.zero()
	}
	return o.in(o.ex.types.Promote(t), ast.Lt, n, o.zero())
}

func (o *checkedOperation) zero() ast.NodeID { return o.ex.tree.Zero(ctype.Int, o.pos) }

// in converts two operands to t, and combines them.
func (o *checkedOperation) in(t ctype.Type, op ast.Op, x, y ast.NodeID) ast.NodeID {
	tb := o.ex.tree
	return tb.Operate(op, t, tb.Convert(x, t), tb.Convert(y, t), o.pos)
}
