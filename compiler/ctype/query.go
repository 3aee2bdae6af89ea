package ctype

import (
	"slices"

	"gob/compiler/source"
	"gob/compiler/target"
)

// InnermostElement returns t without its array derivations.
func (tt *Table) InnermostElement(t Type) Type {
	for tt.Kind(t).IsArray() {
		t = tt.Elem(t)
	}
	return t
}

// RealType returns the type of the parts of t, or t itself if it is real.
func (tt *Table) RealType(t Type) Type {
	if tt.Kind(t) == KindComplex {
		return tt.Elem(t)
	}
	return t
}

// CanBeComplex reports whether there is a complex type of part. Those of integers are a GNU extension.
func (tt *Table) CanBeComplex(part Type) bool {
	return tt.Kind(part) == KindFloat || tt.Kind(part) == KindInteger && tt.Size(part) <= 8
}

// With FLT_EVAL_METHOD 0, operations and constants of type _Float16 have the range and precision of float, until a
// cast or an assignment removes the excess (C23 H.3, 5.2.5.3.3). Such a value is a Convert marked Excess.

// EvaluationType returns the type in which an operation of type t is carried out.
func (tt *Table) EvaluationType(t Type) Type {
	switch {
	case tt.Canonical(t) == Float16:
		return Float
	case tt.Kind(t) == KindComplex && tt.Elem(t) == Float16:
		return tt.ComplexOf(Float)
	}
	return t
}

// TagPos returns where a structure, union or enumeration was declared.
func (tt *Table) TagPos(t Type) source.Pos {
	e := tt.Enum(t)
	if e != nil {
		return e.Pos
	}
	return tt.Record(t).Pos
}

// EndsFlexibly reports whether t is a structure with a flexible array member, or a union that holds one.
func (tt *Table) EndsFlexibly(t Type) bool {
	switch tt.Kind(t) {
	case KindStruct:
		return tt.Record(t).Flexible
	case KindUnion:
		return slices.ContainsFunc(tt.Fields(t), func(f Field) bool { return tt.EndsFlexibly(f.Type) })
	}
	return false
}

// SameRecord reports whether two records have the same members in the same places (C23 6.2.7p1).
func (tt *Table) SameRecord(a, b Type) bool {
	xs, ys := tt.Fields(a), tt.Fields(b)
	if len(xs) != len(ys) || tt.Align(a) != tt.Align(b) {
		return false
	}
	for i, x := range xs {
		y := ys[i]
		if x.Name != y.Name || x.Offset != y.Offset || x.Bits != y.Bits {
			return false
		}
		anonymous := x.IsAnonymous() && tt.Kind(x.Type) == tt.Kind(y.Type)
		if !tt.Compatible(x.Type, y.Type) && (!anonymous || !tt.SameRecord(x.Type, y.Type)) {
			return false
		}
	}
	return true
}

// IsAnonymous reports whether f is an anonymous structure or union (C17 6.7.2.1p13).
func (f *Field) IsAnonymous() bool { return f.Name == 0 && !f.IsBitField }

// Standard returns one of the integer types that a target's data model names.
func Standard(i target.Integer) Type { return SignedChar + Type(i-target.SignedChar)<<qualifierBits }

// IntegerOfSize returns the integer type of 1, 2, 4, 8 or 16 bytes that <stdint.h> would.
func (tt *Table) IntegerOfSize(size int64, signed bool) Type {
	t := [...]Type{SignedChar, Short, Int, Standard(tt.Target.Int64Type), Int128}[log2(size)]
	if !signed {
		t += 1 << qualifierBits
	}
	return t
}
