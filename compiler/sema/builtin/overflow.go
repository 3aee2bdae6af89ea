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
	if len(op) > 3 && suffix == "" && (op[0] == 's' || op[0] == 'u') && strings.HasPrefix("ll", op[4:]) {
		c.typ = [...]ctype.Type{ctype.Int, ctype.Long, ctype.LongLong}[len(op)-4]
		if op[0] == 'u' {
			c.typ = [...]ctype.Type{ctype.UnsignedInt, ctype.UnsignedLong, ctype.UnsignedLongLong}[len(op)-4]
		}
		op = op[1:4]
	}
	if op != "add" && op != "sub" && op != "mul" || suffix != "" && suffix != "_p" {
		return spec{}
	}
	c.stem = op
	return takes(3, 3, (*Expander).overflow)
}

func (ex *Expander) overflow(c *Use) ast.NodeID {
	tt := ex.types
	pos := c.Pos
	stores := !strings.HasSuffix(c.Name, "_p")
	if c.typ != ctype.Invalid {
		c.Args[0], c.Args[1], c.Args[2] = ex.argument(c, 0, c.typ), ex.argument(c, 1, c.typ),
			ex.tree.Retype(ex.argument(c, 2, tt.PointerTo(c.typ)), tt.PointerTo(c.typ), pos)
	}
	t := ex.tree.TypeOf(c.Args[2])
	if stores && (tt.Kind(t) != ctype.KindPointer || !tt.Kind(tt.Elem(t)).IsInteger() || tt.Elem(t).Has(ctype.Const)) {
		return ex.wrongArgument(c, 2, "a pointer to a modifiable integer")
	} else if stores {
		t = tt.Elem(t)
	} else {
		f := ex.tree.BitField(c.Args[2])
		if f != nil {
			t = tt.BitInt(int(f.Bits.Width), tt.IsSigned(t))
		}
	}
	for i, t := range [...]ctype.Type{ex.tree.TypeOf(c.Args[0]), ex.tree.TypeOf(c.Args[1]), t} {
		if !tt.Kind(t).IsInteger() {
			return ex.wrongArgument(c, i, "an integer")
		}
	}
	op := ast.Add + ast.Op(strings.Index("addsubmul", c.stem)/3)
	var before ast.NodeID
	a, b := ex.tree.Once(&before, c.Args[0]), ex.tree.Once(&before, c.Args[1])
	result, overflowed := ex.checked(op, a, b, t.Unqualified(), &before, pos)
	if stores {
		before = ex.tree.Sequence(before, ex.check.Assign(ex.check.Dereference(c.Args[2], pos), result, pos))
	} else if !ex.tree.IsConstant(c.Args[2]) && !ex.tree.IsLvalue(c.Args[2]) {
		before = ex.tree.Sequence(before, c.Args[2])
	}
	return ex.tree.After(before, ex.tree.Convert(overflowed, ctype.Bool))
}

// alwaysFits reports whether t can hold every value that n may have.
func (ex *Expander) alwaysFits(n ast.NodeID, t ctype.Type) bool {
	tt, from := ex.types, ex.tree.TypeOf(n)
	if ex.tree.IsConstant(n) && tt.Size(from) <= 8 {
		return ex.tree.Fits(ex.tree.Bits(n), t)
	}
	return tt.IsSigned(from) == tt.IsSigned(t) && tt.Width(from) <= tt.Width(t) ||
		!tt.IsSigned(from) && tt.Width(from) < tt.Width(t)
}

// checked returns a op b wrapped to t, and whether that differs from the exact
// result. The operands may be evaluated any number of times.
func (ex *Expander) checked(op ast.Op, a, b ast.NodeID, t ctype.Type, before *ast.NodeID,
	pos source.Pos) (result, overflowed ast.NodeID) {
	tt := ex.types
	in := func(t ctype.Type, op ast.Op, x, y ast.NodeID) ast.NodeID {
		return ex.tree.Operate(op, t, ex.tree.Convert(x, t), ex.tree.Convert(y, t), pos)
	}
	size := tt.Size(t)
	if (size == 4 || size == 8) && tt.Kind(t) == ctype.KindInteger && ex.alwaysFits(a, t) &&
		ex.alwaysFits(b, t) && (!ex.tree.IsConstant(a) || !ex.tree.IsConstant(b)) {
		id := ast.AddOverflows + ast.BuiltinID(op-ast.Add)
		return ex.tree.Convert(in(tt.Unsigned(t), op, a, b), t), ex.tree.Builtin(id, ctype.Bool,
			pos, ex.tree.Convert(a, tt.Underlying(t)), ex.tree.Convert(b, tt.Underlying(t)))
	}

	// Otherwise the exact result is high*2^width + low, in a width that holds every type here.
	wide := ctype.UnsignedInt128
	operandSize := max(tt.Size(ex.tree.TypeOf(a)), tt.Size(ex.tree.TypeOf(b)))
	if operandSize <= 4 && tt.Size(t) <= 8 {
		wide = tt.IntegerOfSize(8, false)
	}
	zero := ex.tree.Boolean(false, pos)
	negative := func(n ast.NodeID) ast.NodeID {
		if !tt.IsSigned(ex.tree.TypeOf(n)) {
			return zero
		}
		return in(tt.Promote(ex.tree.TypeOf(n)), ast.Lt, n, zero)
	}
	low := ex.tree.Once(before, in(wide, op, a, b))
	var borrow ast.NodeID // -high
	switch op {
	case ast.Add:
		borrow = in(ctype.Int, ast.Sub, in(ctype.Int, ast.Add, negative(a), negative(b)), in(wide, ast.Lt, low, a))
	case ast.Sub:
		borrow = in(ctype.Int, ast.Add, in(ctype.Int, ast.Sub, negative(a), negative(b)), in(wide, ast.Lt, a, b))
	default:
		borrow = in(ctype.Int, ast.And, in(ctype.Int, ast.Xor, negative(a), negative(b)), in(wide, ast.Ne, low, zero))
		if operandSize > 8 {
			magnitude := func(n ast.NodeID) ast.NodeID {
				return ex.tree.Once(before,
					ex.check.Choose(negative(n), in(wide, ast.Sub, zero, n), ex.tree.Convert(n, wide), pos))
			}
			x, y := magnitude(a), magnitude(b)
			lost := ex.tree.CombineConditions(ast.LogAnd, x,
				in(wide, ast.Ne, in(wide, ast.Div, in(wide, ast.Mul, x, y), x), y), pos)
			borrow = ex.check.Choose(lost, ex.tree.Integer(2, ctype.Int, pos), borrow, pos)
		}
	}
	result = ex.tree.Convert(low, t)
	return result,
		in(ctype.Int, ast.Or, in(wide, ast.Ne, result, low), in(ctype.Int, ast.Ne, borrow, negative(result)))
}
