package tree

import (
	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/source"
)

// PromotedType returns the type of n after the integer promotions (6.3.1.1p2), which go by the width of a bit-
// field.
func (tb *Builder) PromotedType(id ast.NodeID) ctype.Type {
	n := tb.Node(id)
	t := n.Type
	for n.Op == ast.Comma || n.Op == ast.StmtExpr {
		n = tb.Node(n.B)
	}
	if n.Op == ast.Assign || n.Op == ast.AssignOp {
		n = tb.Node(n.A)
	}
	if n.Op == ast.Member {
		f := tb.Types.Field(ctype.FieldID(n.B))
		if f.IsBitField && f.Bits.Width <= 32 && tb.Types.Kind(t) == ctype.KindInteger {
			return tb.Types.IntegerOfSize(4, f.Bits.Width < 32 || tb.Types.IsSigned(t))
		}
	}
	return tb.Types.Promote(t)
}

// Promote applies the integer promotions.
func (tb *Builder) Promote(n ast.NodeID) ast.NodeID { return tb.Convert(n, tb.PromotedType(n)) }

// Convert makes an implicit conversion that is known to be valid.
func (tb *Builder) Convert(n ast.NodeID, to ctype.Type) ast.NodeID {
	from := tb.TypeOf(n)
	if tb.Types.Canonical(from) == tb.Types.Canonical(to) || n == Bad {
		return n
	}
	if tb.Types.Kind(from) == ctype.KindPointer && tb.Types.Kind(to) == ctype.KindPointer {
		return n
	}
	return tb.Retype(n, to.Unqualified(), tb.Pos(n))
}

// Retype is Convert, except that the result is always a new value of exactly the type to.
func (tb *Builder) Retype(n ast.NodeID, to ctype.Type, pos source.Pos) ast.NodeID {
	n = tb.Unrounded(n)
	op := tb.Node(n).Op
	if to == ctype.Invalid || n == Bad {
		return Bad
	}
	if op == ast.Const || op == ast.MakeComplex {
		folded := tb.foldConversion(n, to, pos)
		if folded != Bad {
			return folded
		}
	}
	return tb.Add(ast.Convert, to, pos, n, 0)
}

// Rvalue returns n as something that is not an lvalue, with the equivalent type t.
func (tb *Builder) Rvalue(n ast.NodeID, t ctype.Type) ast.NodeID {
	pos := tb.Pos(n)
	if tb.Types.Kind(t).IsScalar() {
		return tb.Retype(n, t, pos)
	} else if tb.IsLvalue(n) {
		return tb.Add(ast.Comma, t, pos, tb.Boolean(false, pos), n)
	}
	return n
}

func (tb *Builder) foldConversion(n ast.NodeID, to ctype.Type, pos source.Pos) ast.NodeID {
	tt, from := &tb.Types, tb.TypeOf(n)
	fromKind, toKind := tt.Kind(from), tt.Kind(to)
	if fromKind != ctype.KindFloat && fromKind != ctype.KindComplex &&
		(toKind == ctype.KindInteger || toKind == ctype.KindBitInteger || toKind == ctype.KindPointer) {
		return tb.Wrapped(tb.Bits(n), to, pos)
	}
	truth, known := tb.Truth(n)
	switch {
	case !known || toKind == ctype.KindVoid:
		return Bad
	case toKind == ctype.KindBool && truth:
		return tb.Integer(1, to, pos)
	case toKind == ctype.KindBool:
		return tb.Zero(to, pos)
	case toKind == ctype.KindComplex:
		re, im := tb.parts(n)
		return tb.Add(ast.MakeComplex, to, pos, tb.Convert(re, tt.Elem(to)), tb.Convert(im, tt.Elem(to)))
	case fromKind == ctype.KindComplex:
		return tb.Retype(tb.Node(n).A, to, pos)
	case fromKind != ctype.KindFloat:
		if tb.RoundsAtRunTime() && !constant.IntegerFits(tb.Bits(n), tt.IsSigned(from), tt.Format(to)) {
			return Bad
		}
		return tb.Constant(constant.FromInteger(tb.Bits(n), tt.IsSigned(from), tt.Format(to)).Bits, to, pos)
	case toKind == ctype.KindFloat:
		if tb.RoundsAtRunTime() && !tb.Float(n).Fits(tt.Format(to)) {
			return Bad
		}
		return tb.Constant(tb.Float(n).Convert(tt.Format(to)).Bits, to, pos)
	}
	return tb.Constant(tb.Float(n).Integer(tt.Width(to), tt.IsSigned(to)), to, pos)
}
