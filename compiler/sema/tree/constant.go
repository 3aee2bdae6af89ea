package tree

import (
	"math"

	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/source"
)

// IsConstant reports whether n is a Const.
func (tb *Builder) IsConstant(n ast.NodeID) bool { return tb.Func.Nodes[n].Op == ast.Const }

// Constant makes a Const of v, which is already a value of type t.
func (tb *Builder) Constant(v constant.Bits, t ctype.Type, pos source.Pos) ast.NodeID {
	var high ast.NodeID
	if tb.Types.Size(t) > 8 {
		high = ast.NodeID(len(tb.Func.High))
		tb.Func.High = append(tb.Func.High, v.High)
	}
	return tb.Add3(ast.Const, t, pos, ast.NodeID(v.Low), ast.NodeID(v.Low>>32), high)
}

// Wrapped makes a Const of the integer or pointer type t from the low bits of v.
func (tb *Builder) Wrapped(v constant.Bits, t ctype.Type, pos source.Pos) ast.NodeID {
	return tb.Constant(v.Truncate(tb.Types.Width(t), tb.Types.IsSigned(t)), t, pos)
}

// Integer makes a Const of the integer or pointer type t, wrapping v to fit.
func (tb *Builder) Integer(v int64, t ctype.Type, pos source.Pos) ast.NodeID {
	return tb.Wrapped(constant.Int(v), t, pos)
}

// Boolean makes the int 0 or 1.
func (tb *Builder) Boolean(v bool, pos source.Pos) ast.NodeID {
	if v {
		return tb.Add(ast.Const, ctype.Int, pos, 1, 0)
	}
	return tb.Add(ast.Const, ctype.Int, pos, 0, 0)
}

// A constant is a Const, or a MakeComplex of two. The fold functions return Bad
// for what they must leave to run time.

// Zero makes the zero of a real or pointer type.
func (tb *Builder) Zero(t ctype.Type, pos source.Pos) ast.NodeID {
	return tb.Constant(constant.Bits{}, t.Unqualified(), pos)
}

// Bits returns the value of a Const.
func (tb *Builder) Bits(id ast.NodeID) constant.Bits {
	n := tb.Node(id)
	switch {
	case n.C != 0:
		return constant.Bits{Low: n.Low(), High: tb.Func.High[n.C]}
	case int32(n.B) < 0 && tb.Types.IsSigned(n.Type) && tb.Types.Kind(n.Type) != ctype.KindFloat:
		return constant.Int(int64(n.Low()))
	}
	return constant.Uint(n.Low())
}

// Float returns the value of a floating Const.
func (tb *Builder) Float(n ast.NodeID) constant.Float {
	return constant.Float{Bits: tb.Bits(n), Format: tb.Types.Format(tb.TypeOf(n))}
}

// Truth returns the value of a condition, if it is constant.
func (tb *Builder) Truth(n ast.NodeID) (value, known bool) {
	node := tb.Node(n)
	switch node.Op {
	case ast.Const:
		if tb.Kind(n) == ctype.KindFloat {
			return !tb.Float(n).IsZero(), true
		}
		return !tb.Bits(n).IsZero(), true
	case ast.MakeComplex:
		re, reKnown := tb.Truth(node.A)
		im, imKnown := tb.Truth(node.B)
		return re || im, reKnown && imKnown
	}
	return false, false
}

// Saturated returns the value of an integer Const, or the nearest that an int64 has.
func (tb *Builder) Saturated(n ast.NodeID) int64 {
	v := tb.Bits(n)
	switch {
	case v.IsNegative() && tb.Types.IsSigned(tb.TypeOf(n)):
		if v.Truncate(64, true) == v {
			return int64(v.Low)
		}
		return math.MinInt64
	case v.Len() < 64:
		return int64(v.Low)
	}
	return math.MaxInt64
}

// IsNullConstant reports whether n is a null pointer constant (6.3.2.3p3), or has type nullptr_t.
func (tb *Builder) IsNullConstant(n ast.NodeID) bool {
	t := tb.TypeOf(n)
	if tb.Types.Canonical(t) == ctype.NullPointer {
		return true
	}
	if !tb.IsConstant(n) || !tb.Bits(n).IsZero() {
		return false
	}
	if tb.Types.Kind(t) == ctype.KindPointer {
		elem := tb.Types.Elem(t)
		return tb.Types.Kind(elem) == ctype.KindVoid && elem.Qualifiers() == 0 && tb.Node(n).Flags&ast.Recast == 0
	}
	return tb.Types.Kind(t).IsInteger()
}

// SizeOf returns the size of t as an expression.
func (tb *Builder) SizeOf(t ctype.Type, pos source.Pos) ast.NodeID {
	if tb.Types.Kind(t) == ctype.KindVLA {
		size := tb.Add(ast.Local, tb.Types.SizeT, pos, ast.NodeID(tb.Types.VLA(t).SizeLocal), 0)
		return tb.Add(ast.Convert, tb.Types.SizeT, pos, size, 0)
	}
	return tb.Integer(tb.Types.Size(t), tb.Types.SizeT, pos)
}

// Fits reports whether the integer type t can hold v, a signed 128-bit number.
func (tb *Builder) Fits(v constant.Bits, t ctype.Type) bool {
	signed := tb.Types.IsSigned(t)
	return v.Truncate(tb.Types.Width(t), signed) == v && (signed || !v.IsNegative())
}
