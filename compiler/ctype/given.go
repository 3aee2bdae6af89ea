package ctype

// GivenLayout describes a record that a front end has laid out itself, such as a C++ class.
type GivenLayout struct {
	Size, Align int64
	// DataSize is its size without the tail padding, where a derived class may put members
	// (dsize in the Itanium C++ ABI). No store to a bit-field reaches past it.
	DataSize int64
	// ReturnedInMemory says that it is non-trivial for the purposes of calls: a function builds such
	// a result at an address that the caller passes. It must never be an argument; pass a pointer.
	ReturnedInMemory bool
	MayAlias         bool
}

// DefineGivenRecord completes t with a copy of fields, which ascend by offset and may overlap.
//
// Each has its Offset; a bit-field has that of the byte with its first bit, and its Bits.Shift
// (0 to 7) and Bits.Width. An Align of zero stands for that of its type. Bases and the vtable
// pointer are fields like any other, since the calling convention looks at them; empty bases
// may be left out. A record with no data is then passed as g++ passes an empty class: in no
// register on amd64, and like any other on arm64.
func (tt *Table) DefineGivenRecord(t Type, fields []Field, layout GivenLayout) {
	r, e := tt.Record(t), tt.at(tt.Canonical(t))
	r.First = FieldID(len(tt.fields))
	r.Count = uint32(len(fields))
	tt.fields = append(tt.fields, fields...)
	fields = tt.fields[r.First:]

	r.ReturnedInMemory = layout.ReturnedInMemory
	r.Empty = true
	for i := range fields {
		f := &fields[i]
		if f.Align == 0 {
			f.Align = uint32(tt.Align(f.Type))
		}
		r.Empty = r.Empty && !tt.holdsData(f)
		tt.inherit(r, f.Type)
		e.inner = tt.addParts(e.inner, f.Type)
	}
	e.size, e.alignLog = layout.Size, log2(layout.Align)
	if layout.MayAlias {
		e.flags |= flagMayAlias
	}
	chooseAccessUnits(fields, layout.DataSize, e.kind == KindUnion)
	tt.complete(t)
}

// IsEmpty reports whether t is a record that is Empty.
func (tt *Table) IsEmpty(t Type) bool { return tt.Kind(t).IsRecord() && tt.Record(t).Empty }

func (tt *Table) holdsData(f *Field) bool {
	if f.IsBitField {
		return f.Name != 0
	}
	t := f.Type
	for tt.Kind(t) == KindArray {
		t = tt.Elem(t)
	}
	return !tt.IsEmpty(t)
}
