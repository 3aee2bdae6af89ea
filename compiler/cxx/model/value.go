package model

import (
	"slices"

	"gob/compiler/constant"
)

// ValueKind is the form of a constant. Its comment says which fields of Value it uses.
type ValueKind uint8

// The forms of constant.
const (
	Indeterminate ValueKind = iota
	IntegerValue            // Bits, extended by the type's sign; also a bool or an enumeration
	FloatValue              // Bits, in the type's format
	NullValue               // a null pointer or member pointer; Bits is not zero for an integer cast to a pointer
	AddressValue            // Address; also the value of a reference
	MemberValue             // a pointer to Member, converted along Path
	// AggregateValue has Elements in the order of an Aggregate expression's List, and Filler for the rest of an array.
	// A union has its active Field, if any, in Elements[0].
	AggregateValue
)

// Value is the result of constant evaluation. It is immutable once the evaluator has returned it.
type Value struct {
	Kind     ValueKind
	Bits     constant.Bits
	Elements []*Value
	Filler   *Value
	Field    *Field
	Address  *Address
	// Member is a *Field or a *Function. Path leads between its class and the pointer's, from the derived one to the
	// base; Reverse says that the pointer's class is the base.
	Member  Entity
	Path    []*Base
	Reverse bool
}

// Address designates a function, or an object with static storage or a part of one.
type Address struct {
	// One of these is set. Literal is a String, a Typeid or a LabelAddress.
	Variable *Variable
	Function *Function
	Literal  *Expr
	// Path leads to the subobject, and PastEnd says that the pointer is just after it.
	Path    []Step
	PastEnd bool
	// Offset is the same distance in bytes.
	Offset int64
}

// Step is a base, a field, or with neither an index into an array.
type Step struct {
	Base  *Base
	Field *Field
	Index int64
}

// Integer returns an integer constant.
func Integer(bits constant.Bits) *Value { return &Value{Kind: IntegerValue, Bits: bits} }

// Equivalent reports whether two values of one type are template-argument-equivalent ([temp.type]).
func (v *Value) Equivalent(w *Value) bool {
	if v == nil || w == nil {
		return v == w
	}
	if v.Kind != w.Kind || v.Bits != w.Bits || v.Field != w.Field || v.Member != w.Member {
		return false
	}
	if v.Kind == AddressValue {
		a, b := v.Address, w.Address
		return a.Variable == b.Variable && a.Function == b.Function && a.Literal == b.Literal &&
			a.PastEnd == b.PastEnd && slices.Equal(a.Path, b.Path)
	}
	for i := range max(len(v.Elements), len(w.Elements)) {
		if !v.Element(i).Equivalent(w.Element(i)) {
			return false
		}
	}
	return v.Filler == nil || w.Filler == nil || v.Filler.Equivalent(w.Filler)
}

// Element returns one element of an aggregate.
func (v *Value) Element(i int) *Value {
	if i < len(v.Elements) {
		return v.Elements[i]
	}
	return v.Filler
}
