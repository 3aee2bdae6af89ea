package itanium

import (
	"cmp"
	"math/bits"

	"gob/compiler/ctype"
	"gob/compiler/cxx/model"
	"gob/compiler/target"
)

// FieldLayout is the place of a field.
type FieldLayout struct {
	Offset int64
	Align  int64 // as packing and attributes have made it
	// A bit-field is Width bits from bit Shift, which is below 8, of the byte at Offset. Width is no more than its
	// type has, since the rest is padding.
	Shift, Width uint8
	// Empty says that it is an empty class under [[no_unique_address]], and may lie over other members.
	Empty bool
}

// canPack reports whether a class's packed attribute reaches a member of type t. g++ spares what is not a POD.
func (a *ABI) canPack(t *model.Type) bool {
	if t.IsClass() {
		return a.Layout(t.Class).packed || a.unit.Analyser.IsLayoutPOD(t.Class)
	}
	return !t.IsReference()
}

func (b *layoutBuilder) isPacked(f *model.Field) bool {
	return f.Attrs().Has(model.Packed) || b.class.Attrs().Has(model.Packed) && b.abi.canPack(f.Type.Innermost())
}

func (b *layoutBuilder) mayOverlap(f *model.Field) bool {
	return f.Type.IsClass() && f.Attrs().Has(model.NoUniqueAddress) && !b.class.IsUnion()
}

func (b *layoutBuilder) placeField(f *model.Field) FieldLayout {
	if f.BitField {
		return b.placeBitField(f)
	}
	align := max(f.Attrs().Align, 1)
	if !b.isPacked(f) {
		align = max(align, b.abi.Align(f.Type))
	}
	align = b.capped(align)
	part := component{t: f.Type}
	size := b.abi.Size(f.Type)
	if b.mayOverlap(f) {
		inner := b.abi.Layout(f.Type.Class)
		if inner.Empty {
			align = max(inner.Align, f.Attrs().Align)
			return FieldLayout{Offset: b.placeEmpty(part, align), Align: align, Empty: true}
		}
		size = inner.overlapSize
	}
	b.endRun()
	return FieldLayout{Offset: b.placeData(part, size, align, b.abi.Align(f.Type)), Align: align}
}

// BitFieldRules are those that a class is laid out by. Microsoft's have no field that is wider than its type.
func (a *ABI) BitFieldRules(c *model.Class) target.BitFieldRules {
	switch {
	case c.Attrs().Has(model.MicrosoftStruct):
		return target.MicrosoftBitFields
	case c.Attrs().Has(model.GCCStruct):
		return target.SysVBitFields
	}
	return cmp.Or(a.options.BitFields, a.unit.Target.BitFields)
}

// endRun passes over the rest of the unit that Microsoft's rules have given to the last bit-fields, and
// returns how many bits that was.
func (b *layoutBuilder) endRun() (skipped int64) {
	if b.run != (ctype.MicrosoftRun{}) && !b.class.IsUnion() {
		skipped = b.run.End(0)
		b.extendBits(8*b.DataSize - b.spareBits + skipped)
	}
	b.run = ctype.MicrosoftRun{}
	return skipped
}

// placeBitField follows the platform's C ABI.
func (b *layoutBuilder) placeBitField(f *model.Field) FieldLayout {
	unit := b.abi.Size(f.Type) // which is also its alignment
	if f.Width > 8*unit {
		return b.placeWideBitField(f)
	}
	start := 8*b.DataSize - b.spareBits
	if b.class.IsUnion() {
		start, b.run = 0, ctype.MicrosoftRun{}
	}
	if b.abi.BitFieldRules(b.class) == target.MicrosoftBitFields {
		start, align := b.run.Place(ctype.MicrosoftMember{
			Size: unit, Natural: unit, Asked: f.Attrs().Align, MaxAlign: b.class.MaxAlign, Width: f.Width,
			IsBitField: true, Packed: b.isPacked(f),
		}, start)
		b.Align = max(b.Align, align)
		b.extendBits(start + f.Width)
		return FieldLayout{Offset: start / 8, Align: align, Shift: uint8(start % 8), Width: uint8(f.Width)}
	}
	asked := f.Attrs().Align
	align := max(unit, asked)
	if f.Width == 0 {
		start = roundUp(start, 8*align)
	} else {
		if asked != 0 {
			start = roundUp(start, 8*b.capped(asked))
		}
		switch {
		case b.class.MaxAlign != 0:
			align = b.capped(align)
		case b.isPacked(f):
			align = max(asked, 1)
		case start%(8*unit)+f.Width > 8*unit:
			start = roundUp(start, 8*unit)
		}
	}
	if f.Name != 0 || b.abi.BitFieldRules(b.class) == target.AAPCSBitFields {
		b.Align = max(b.Align, align)
	}
	b.extendBits(start + f.Width)
	return FieldLayout{Offset: start / 8, Align: align, Shift: uint8(start % 8), Width: uint8(f.Width)}
}

// placeWideBitField aligns one that is wider than its type like the widest integer that it can hold (ABI 2.4 II.1).
func (b *layoutBuilder) placeWideBitField(f *model.Field) FieldLayout {
	const widestInteger = 16
	unit := b.abi.Size(f.Type)
	align := b.capped(min(widestInteger, int64(1)<<(bits.Len64(uint64(f.Width/8))-1)))
	if b.isPacked(f) {
		align = 1
	}
	if b.class.MaxAlign != 0 {
		b.Align = max(b.Align, b.capped(unit))
	}
	offset := b.placeData(component{t: f.Type}, 0, align, align)
	b.extendBits(8*offset + min(f.Width, tooLarge))
	return FieldLayout{Offset: offset, Align: align, Width: uint8(8 * unit)}
}

func (b *layoutBuilder) extendBits(end int64) {
	b.extendData((end + 7) / 8)
	b.spareBits = -end & 7
}
