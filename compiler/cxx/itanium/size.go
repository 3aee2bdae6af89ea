package itanium

import (
	"gob/compiler/ctype"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/target"
)

// MaxSize is the largest size of an object. Size gives more than this for any type that is too large.
const MaxSize = 1<<59 - 1

const tooLarge = MaxSize + 1

// fundamental describes a fundamental type, whose alignment is its size.
type fundamental struct {
	size   uint8
	signed bool
	format ctype.Format
}

type fundamentals [syntax.NumFundamentals]fundamental

func describeFundamentals(t *target.Target, options Options) fundamentals {
	long := uint8(t.LongSize)
	all := fundamentals{
		syntax.Void:             {size: 1},
		syntax.Bool:             {size: 1},
		syntax.WChar:            {size: 4, signed: t.WcharType.Signed()},
		syntax.Char8:            {size: 1},
		syntax.Char16:           {size: 2},
		syntax.Char32:           {size: 4},
		syntax.Char:             {size: 1, signed: !options.UnsignedChar},
		syntax.SignedChar:       {size: 1, signed: true},
		syntax.UnsignedChar:     {size: 1},
		syntax.Short:            {size: 2, signed: true},
		syntax.UnsignedShort:    {size: 2},
		syntax.Int:              {size: 4, signed: true},
		syntax.UnsignedInt:      {size: 4},
		syntax.Long:             {size: long, signed: true},
		syntax.UnsignedLong:     {size: long},
		syntax.LongLong:         {size: 8, signed: true},
		syntax.UnsignedLongLong: {size: 8},
		syntax.Int128:           {size: 16, signed: true},
		syntax.UnsignedInt128:   {size: 16},
		syntax.Float16:          {size: 2, format: ctype.Binary16},
		syntax.Float:            {size: 4, format: ctype.Binary32},
		syntax.Double:           {size: 8, format: ctype.Binary64},
		syntax.Float128:         {size: 16, format: ctype.Binary128},
		syntax.NullptrT:         {size: uint8(t.PointerSize)},
	}
	if options.ShortWchar || t.WcharType == target.UnsignedShort {
		all[syntax.WChar] = all[syntax.UnsignedShort]
	}
	switch t.LongDouble {
	case target.Binary64:
		all[syntax.LongDouble] = all[syntax.Double]
	case target.X87:
		all[syntax.LongDouble] = fundamental{size: 16, format: ctype.X87}
	case target.Binary128:
		all[syntax.LongDouble] = all[syntax.Float128]
	}
	return all
}

// fundamentalOf returns that which t is, or which lies under it. An enumeration that has none yet counts as int.
func fundamentalOf(t *model.Type) syntax.Fundamental {
	switch {
	case t.Kind != model.EnumType:
		return t.Fundamental
	case t.Enum.Underlying == nil:
		return syntax.Int
	}
	return t.Enum.Underlying.Fundamental
}

// Size returns that of a type, completing it if need be. A reference has a pointer's, void and a function 1, and an
// array of unknown or variable length 0.
func (a *ABI) Size(t *model.Type) int64 {
	switch t.Kind {
	case model.FundamentalType, model.EnumType:
		return int64(a.fundamentals[fundamentalOf(t)].size)
	case model.PointerType, model.LValueReference, model.RValueReference:
		return a.pointerSize
	case model.MemberPointerType:
		if t.Elem.IsFunction() {
			return 2 * a.pointerSize
		}
		return a.pointerSize
	case model.ComplexType:
		return 2 * a.Size(t.Elem)
	case model.ArrayType, model.VectorType:
		each := a.Size(t.Elem)
		if each != 0 && t.Length > MaxSize/each {
			return tooLarge
		}
		return each * max(t.Length, 0)
	case model.ClassType:
		return a.Layout(t.Class).Size
	}
	return 1
}

// Align returns the alignment of a type.
func (a *ABI) Align(t *model.Type) int64 {
	switch t.Kind {
	case model.MemberPointerType:
		return a.pointerSize
	case model.ComplexType, model.ArrayType:
		return a.Align(t.Elem)
	case model.VectorType:
		return min(a.Size(t), a.unit.Target.MaxVectorAlign)
	case model.ClassType:
		return a.Layout(t.Class).Align
	}
	return a.Size(t)
}

// DataSize returns the bytes that a trivial assignment may write: Size, less tail padding that others may use.
func (a *ABI) DataSize(t *model.Type) int64 {
	if t.IsClass() {
		return a.Layout(t.Class).DataSize
	}
	return a.Size(t)
}

// IsSigned reports whether t is an integer type or an enumeration that has negative values.
func (a *ABI) IsSigned(t *model.Type) bool { return a.fundamentals[fundamentalOf(t)].signed }

// Width returns the number of value bits of an integer type or an enumeration, with the sign. That of bool is 1.
func (a *ABI) Width(t *model.Type) int {
	f := fundamentalOf(t)
	if f == syntax.Bool {
		return 1
	}
	return 8 * int(a.fundamentals[f].size)
}

// Format returns that of a real floating type.
func (a *ABI) Format(t *model.Type) ctype.Format { return a.fundamentals[t.Fundamental].format }

// CookieSize returns the bytes before the elements of a new array that has a cookie. The count is in the last
// size_t of them (ABI 2.7).
func (a *ABI) CookieSize(element *model.Type) int64 { return max(a.pointerSize, a.Align(element)) }

func roundUp(n, align int64) int64 { return (n + align - 1) &^ (align - 1) }
