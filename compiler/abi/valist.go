package abi

import (
	"gob/compiler/ctype"
	"gob/compiler/target"
)

// The bytes that each argument register takes where a variadic function saves them.
const (
	IntStride   = 8
	FloatStride = 16
)

// VaList is the layout of a va_list. The registers are saved in one area, the integer ones first.
type VaList struct {
	Size       int64
	StackField int32 // points to the next argument on the stack
	// Cursors walk the saved registers, by ir.LocationKind: the integer ones, then the floats.
	Cursors [2]VaCursor
	// Exhausts says that an argument which does not fit uses up the registers that are left,
	// and that one aligned to 16 bytes starts at an even integer register.
	Exhausts bool
}

// VaCursor is the fields of a va_list for one kind of register. The next one is at the base plus the offset.
type VaCursor struct {
	BaseField, OffsetField int32
	Base                   int64 // what the base adds to the address of the area
	First, Limit, Stride   int64 // the offsets of the first register and of the end, and from one to the next
}

// VaListOf describes the va_list of a function that names no convention.
func VaListOf(t *target.Target) VaList {
	convention := ConventionOf(t)
	ints, floats := int64(convention.Ints*IntStride), int64(convention.Floats*FloatStride)
	switch t.Convention {
	case target.SysV: // psABI 3.5.7: the offsets count up from the area's start
		return VaList{Size: 24, StackField: 8, Cursors: [2]VaCursor{
			{BaseField: 16, OffsetField: 0, Limit: ints, Stride: IntStride},
			{BaseField: 16, OffsetField: 4, First: ints, Limit: ints + floats, Stride: FloatStride},
		}}
	case target.AAPCS64: // its appendix on variable argument lists: each counts up to zero, the end of its own part
		return VaList{Size: 32, StackField: 0, Exhausts: true, Cursors: [2]VaCursor{
			{BaseField: 8, OffsetField: 24, Base: ints, First: -ints, Stride: IntStride},
			{BaseField: 16, OffsetField: 28, Base: ints + floats, First: -floats, Stride: FloatStride},
		}}
	case target.LP64D:
		return VaList{Size: 8}
	}
	panic(unknownConvention(t))
}

// ArgumentAlign is the alignment by which an argument of type t is placed.
func ArgumentAlign(types *ctype.Table, t ctype.Type) int64 {
	if types.Target.Convention == target.AAPCS64 {
		return naturalAlign(types, t)
	}
	return types.Align(types.Canonical(t))
}
