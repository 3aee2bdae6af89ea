package ctype

import (
	"cmp"
	"fmt"

	"gob/compiler/source"
	"gob/compiler/target"
	"gob/compiler/token"
)

// Record is a structure or union.
type Record struct {
	Tag         token.Name // zero if it has none
	Pos         source.Pos
	First       FieldID // its fields are First to First+Count-1
	Count       uint32
	HasConst    bool // some member, at any depth, is const
	HasVolatile bool
	Designated  bool // it has the designated_init attribute
	Flexible    bool // it ends in an array of unknown length
	// ReturnedInMemory is as in GivenLayout.
	ReturnedInMemory bool
	// Empty says that a record of a given layout holds no data at any depth, whatever its size.
	Empty bool
	// SameAs, if set, is shared by the records that C23 makes compatible.
	SameAs Type
}

// FieldID names a field of any record in a Table.
type FieldID uint32

// Field is a member of a record. A nameless one is padding if it is a
// bit-field, and otherwise an anonymous structure or union.
type Field struct {
	Offset     int64 // in bytes; for a bit-field, of the first of Bits.Bytes
	Name       token.Name
	Pos        source.Pos
	Type       Type
	Align      uint32 // given: what attributes ask for, or zero; laid out: its alignment
	Bits       BitField
	IsBitField bool // true also for a width of zero
	Packed     bool
}

// BitField locates a bit-field: it is Width bits from bit Shift of the
// little-endian integer of Bytes bytes at its offset, which may be unaligned.
// Those bytes hold no member other than adjacent bit-fields. Bytes is 1, 2, 4
// or 8 wherever that is possible, and otherwise anything up to 17.
// A Width of zero stands for an ordinary member.
type BitField struct {
	Shift, Width, Bytes uint8
	// Swapped says that the integer is big-endian after all; or the ordinary member, or each of its elements.
	Swapped bool
}

// Layout holds what changes a record's layout from outside its fields.
type Layout struct {
	Align       int64                // the aligned attribute, or zero
	MaxAlign    int64                // #pragma pack, or zero
	BitFields   target.BitFieldRules // or zero for the target's
	Packed      bool
	MayAlias    bool
	Transparent bool
}

// NewRecord returns a new incomplete KindStruct or KindUnion.
func (tt *Table) NewRecord(kind Kind, tag token.Name, pos source.Pos) Type {
	tt.records = append(tt.records, Record{Tag: tag, Pos: pos})
	return tt.add(entry{kind: kind, flags: flagIncomplete, detail: uint32(len(tt.records) - 1)})
}

// Record describes a structure or union.
func (tt *Table) Record(t Type) *Record { return &tt.records[tt.at(t).detail] }

// Fields returns a record's fields in order.
func (tt *Table) Fields(t Type) []Field {
	r := tt.Record(t)
	return tt.fields[r.First : uint32(r.First)+r.Count]
}

// Field returns one field.
func (tt *Table) Field(id FieldID) *Field { return &tt.fields[id] }

// DefineRecord completes t with a copy of fields, laid out by the target's
// rules. It reports false if the size would pass MaxSize.
func (tt *Table) DefineRecord(t Type, fields []Field, layout Layout) bool {
	r, e := tt.Record(t), tt.at(tt.Canonical(t))
	r.First = FieldID(len(tt.fields))
	r.Count = uint32(len(fields))
	tt.fields = append(tt.fields, fields...)
	fields = tt.fields[r.First:]

	rules := cmp.Or(layout.BitFields, tt.Target.BitFields)
	paddingAligns := tt.paddingAligns(rules)
	var run MicrosoftRun
	var end int64 // in bits
	align, fits := max(layout.Align, 1), true
	for i := range fields {
		f := &fields[i]
		f.Packed = f.Packed || layout.Packed
		start := end
		if e.kind == KindUnion {
			start, run = 0, MicrosoftRun{}
		}
		var size int64
		if rules == target.MicrosoftBitFields {
			start, size = tt.placeMicrosoft(&run, f, start, layout.MaxAlign)
		} else {
			start, size = tt.place(f, start, layout.MaxAlign)
		}
		end = max(end, start+size)
		if end > MaxSize*8 {
			end, fits = 0, false
		}
		if !f.IsBitField || f.Name != 0 || paddingAligns {
			align = max(align, int64(f.Align))
		}
		tt.inherit(r, f.Type)
		e.inner = tt.addParts(e.inner, f.Type)
	}
	if e.kind != KindUnion {
		end = run.End(end)
	}
	e.size, e.alignLog = roundUp((end+7)/8, align), log2(align)
	if layout.MayAlias {
		e.flags |= flagMayAlias
	}
	if layout.Transparent {
		e.flags |= flagTransparent
	}
	chooseAccessUnits(fields, e.size, e.kind == KindUnion)
	tt.complete(t)
	return fits
}

// paddingAligns reports whether a bit-field without a name aligns its record.
func (tt *Table) paddingAligns(rules target.BitFieldRules) bool {
	switch rules {
	case target.SysVBitFields:
		return false
	case target.AAPCSBitFields, target.MicrosoftBitFields:
		return true
	}
	panic(fmt.Sprintf("ctype: no rules for the bit-fields of %v", tt.Target))
}

// place puts f at the first bit it may take from start, and returns that bit and the number it fills. C leaves
// most of this to the ABI (C17 6.7.2.1p11). A bit-field follows the one before it, unless it would then cross a
// boundary of its type's alignment; packing, by attribute or pragma, lifts that rule. One of width zero moves to
// the next such boundary whatever the packing.
func (tt *Table) place(f *Field, start, maxAlign int64) (first, size int64) {
	natural := tt.Align(f.Type)
	asked := int64(f.Align)
	align := max(natural, asked)
	if f.Packed {
		align = max(asked, 1)
	}
	if maxAlign != 0 {
		align, asked = min(align, maxAlign), min(asked, maxAlign)
	}
	size = int64(f.Bits.Width)
	switch {
	case !f.IsBitField:
		start = roundUp(start, align*8)
		size = tt.Size(f.Type) * 8
	case size == 0:
		align = max(natural, int64(f.Align))
		start = roundUp(start, align*8)
	default:
		if asked != 0 {
			start = roundUp(start, asked*8)
		}
		if maxAlign != 0 {
			align = max(align, min(natural, maxAlign))
		} else if !f.Packed && start%(natural*8)+size > tt.Size(f.Type)*8 {
			start = roundUp(start, natural*8)
		}
	}
	f.Offset = start / 8
	f.Bits.Shift = uint8(start % 8)
	f.Align = uint32(align)
	return start, size
}

// inherit notes in r what a member of type t implies for it.
func (tt *Table) inherit(r *Record, t Type) {
	r.Flexible = !tt.IsComplete(t)
	for tt.Kind(t).IsArray() {
		t = tt.Elem(t)
	}
	r.HasConst = r.HasConst || t.Has(Const)
	r.HasVolatile = r.HasVolatile || t.Has(Volatile)
	if tt.Kind(t).IsRecord() {
		inner := tt.Record(t)
		r.HasConst = r.HasConst || inner.HasConst
		r.HasVolatile = r.HasVolatile || inner.HasVolatile
	}
}

// chooseAccessUnits picks the bytes through which each bit-field is accessed.
// A run of bit-fields is one memory location to other threads; its neighbours
// are not, so a store must leave them alone.
func chooseAccessUnits(fields []Field, size int64, union bool) {
	for i := 0; i < len(fields); {
		run := i
		for run < len(fields) && fields[run].Bits.Width != 0 {
			run++
		}
		low, high := fields[i].Offset, size
		if run < len(fields) && !union {
			high = fields[run].Offset
		}
		for ; i < run; i++ {
			fields[i].widenWithin(low, high)
		}
		i++
	}
}

func (f *Field) widenWithin(low, high int64) {
	needed := (int64(f.Bits.Shift) + int64(f.Bits.Width) + 7) / 8
	f.Bits.Bytes = uint8(needed)
	unit := int64(4)
	if needed > unit {
		unit = 8
	}
	if needed <= 2 || needed >= unit || high-low < unit {
		return
	}
	start := f.Offset &^ (unit - 1)
	if start < low || start+unit < f.Offset+needed || start+unit > high {
		start = min(f.Offset, high-unit)
	}
	f.Bits.Shift += uint8(f.Offset-start) * 8
	f.Offset = start
	f.Bits.Bytes = uint8(unit)
}

func roundUp(n, align int64) int64 { return (n + align - 1) &^ (align - 1) }

// Enum is an enumeration. Its integer type is Table.Underlying.
type Enum struct {
	Tag          token.Name
	Pos          source.Pos
	SameAs       Type // as for a Record
	Defined      bool // its list of enumerators has been seen
	first, count uint32
}

// Enumerator is a constant of an enumeration.
type Enumerator struct {
	Name  token.Name
	Value int64 // the bits, if the enumeration is unsigned
}

// NewEnum returns a new incomplete enumeration.
func (tt *Table) NewEnum(tag token.Name, pos source.Pos) Type {
	tt.enums = append(tt.enums, Enum{Tag: tag, Pos: pos})
	return tt.add(entry{
		kind: KindInteger, size: 4, alignLog: 2, width: 32, elem: UnsignedInt,
		flags: flagIncomplete | flagEnum, detail: uint32(len(tt.enums) - 1),
	})
}

// Enum returns the enumeration that t is, or nil.
func (tt *Table) Enum(t Type) *Enum {
	e := tt.at(t)
	if e.flags&flagEnum != 0 {
		return &tt.enums[e.detail]
	}
	return nil
}

// Enumerators returns an enumeration's constants in order.
func (tt *Table) Enumerators(t Type) []Enumerator {
	e := tt.Enum(t)
	return tt.members[e.first : e.first+e.count]
}

// SetUnderlying completes the enumeration t as the integer type base.
func (tt *Table) SetUnderlying(t, base Type) {
	base = tt.Underlying(base)
	e, b := tt.at(tt.Canonical(t)), tt.at(base)
	e.kind = b.kind
	e.size = b.size
	e.alignLog = b.alignLog
	e.width = b.width
	e.elem = base
	e.flags = e.flags&^flagSigned | b.flags&flagSigned
	tt.complete(t)
}

// DefineEnum gives the enumeration t a copy of members.
func (tt *Table) DefineEnum(t Type, members []Enumerator) {
	e := tt.Enum(t)
	e.Defined = true
	e.first = uint32(len(tt.members))
	e.count = uint32(len(members))
	tt.members = append(tt.members, members...)
}
