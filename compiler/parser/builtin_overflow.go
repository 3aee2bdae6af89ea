package parser

import (
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/source"
)

// findOverflow recognises add_overflow, add_overflow_p, saddl_overflow and their kin.
func findOverflow(c *builtinCall) builtinSpec {
	op, suffix, _ := strings.Cut(c.stem, "_overflow")
	if len(op) > 3 && suffix == "" && (op[0] == 's' || op[0] == 'u') && strings.HasPrefix("ll", op[4:]) {
		c.typ = [...]ctype.Type{ctype.Int, ctype.Long, ctype.LongLong}[len(op)-4]
		if op[0] == 'u' {
			c.typ = [...]ctype.Type{ctype.UnsignedInt, ctype.UnsignedLong, ctype.UnsignedLongLong}[len(op)-4]
		}
		op = op[1:4]
	}
	if op != "add" && op != "sub" && op != "mul" || suffix != "" && suffix != "_p" {
		return builtinSpec{}
	}
	c.stem = op
	return builtinSpec{(*Parser).overflow, 3, 3}
}

func (p *Parser) overflow(c *builtinCall) ast.NodeID {
	tt, pos, stores := &p.types, c.pos, !strings.HasSuffix(c.name, "_p")
	if c.typ != ctype.Invalid {
		c.args[0], c.args[1], c.args[2] = p.argument(c, 0, c.typ), p.argument(c, 1, c.typ), p.retype(p.argument(c, 2, tt.PointerTo(c.typ)), tt.PointerTo(c.typ), pos)
	}
	t := p.typeOf(c.args[2])
	if stores && (tt.Kind(t) != ctype.KindPointer || !tt.Kind(tt.Elem(t)).IsInteger() || tt.Elem(t).Has(ctype.Const)) {
		return p.wrongArgument(c, 2, "a pointer to a modifiable integer")
	} else if stores {
		t = tt.Elem(t)
	} else if f := p.bitField(c.args[2]); f != nil {
		t = tt.BitInt(int(f.Bits.Width), tt.IsSigned(t))
	}
	for i, t := range [...]ctype.Type{p.typeOf(c.args[0]), p.typeOf(c.args[1]), t} {
		if !tt.Kind(t).IsInteger() {
			return p.wrongArgument(c, i, "an integer")
		}
	}
	op := ast.Add + ast.Op(strings.Index("addsubmul", c.stem)/3)
	var before ast.NodeID
	a, b := p.once(&before, c.args[0]), p.once(&before, c.args[1])
	result, overflowed := p.checked(op, a, b, t.Unqualified(), &before, pos)
	if stores {
		before = p.sequence(before, p.assign(p.dereference(c.args[2], pos), result, pos))
	} else if !p.isConstant(c.args[2]) && !p.isLvalue(c.args[2]) {
		before = p.sequence(before, c.args[2])
	}
	return p.after(before, p.convert(overflowed, ctype.Bool))
}

// alwaysFits reports whether t can hold every value that n may have.
func (p *Parser) alwaysFits(n ast.NodeID, t ctype.Type) bool {
	tt, from := &p.types, p.typeOf(n)
	if p.isConstant(n) && tt.Size(from) <= 8 {
		return p.fits(p.bits(n), t)
	}
	return tt.IsSigned(from) == tt.IsSigned(t) && tt.Width(from) <= tt.Width(t) || !tt.IsSigned(from) && tt.Width(from) < tt.Width(t)
}

// checked returns a op b wrapped to t, and whether that differs from the exact
// result. The operands may be evaluated any number of times.
func (p *Parser) checked(op ast.Op, a, b ast.NodeID, t ctype.Type, before *ast.NodeID, pos source.Pos) (result, overflowed ast.NodeID) {
	tt := &p.types
	in := func(t ctype.Type, op ast.Op, x, y ast.NodeID) ast.NodeID {
		return p.operate(op, t, p.convert(x, t), p.convert(y, t), pos)
	}
	if size := tt.Size(t); (size == 4 || size == 8) && tt.Kind(t) == ctype.KindInteger && p.alwaysFits(a, t) && p.alwaysFits(b, t) && (!p.isConstant(a) || !p.isConstant(b)) {
		id := ast.AddOverflows + ast.BuiltinID(op-ast.Add)
		return p.convert(in(tt.Unsigned(t), op, a, b), t), p.builtinNode(id, ctype.Bool, pos, p.convert(a, tt.Underlying(t)), p.convert(b, tt.Underlying(t)))
	}

	// Otherwise the exact result is high*2^width + low, in a width that holds every type here.
	wide := ctype.UnsignedInt128
	operandSize := max(tt.Size(p.typeOf(a)), tt.Size(p.typeOf(b)))
	if operandSize <= 4 && tt.Size(t) <= 8 {
		wide = ctype.UnsignedLong
	}
	zero := p.boolean(false, pos)
	negative := func(n ast.NodeID) ast.NodeID {
		if !tt.IsSigned(p.typeOf(n)) {
			return zero
		}
		return in(tt.Promote(p.typeOf(n)), ast.Lt, n, zero)
	}
	low := p.once(before, in(wide, op, a, b))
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
				return p.once(before, p.choose(negative(n), in(wide, ast.Sub, zero, n), p.convert(n, wide), pos))
			}
			x, y := magnitude(a), magnitude(b)
			lost := p.combineConditions(ast.LogAnd, x, in(wide, ast.Ne, in(wide, ast.Div, in(wide, ast.Mul, x, y), x), y), pos)
			borrow = p.choose(lost, p.integer(2, ctype.Int, pos), borrow, pos)
		}
	}
	result = p.convert(low, t)
	return result, in(ctype.Int, ast.Or, in(wide, ast.Ne, result, low), in(ctype.Int, ast.Ne, borrow, negative(result)))
}
