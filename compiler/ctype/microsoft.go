package ctype

// Microsoft's rules keep bit-fields in whole units of their declared types. A run of fields whose types have one size
// shares a unit for as long as each fits; any other member starts after the unit's end. The corners are gcc's.

// MicrosoftRun is what those rules remember from one member to the next.
type MicrosoftRun struct {
	hasWidth bool  // the last member was a bit-field, and its width is not zero
	unit     int64 // the bits in its type
	left     int64 // of the current unit
}

// MicrosoftMember is what they need to know of a member. Sizes and alignments are in bytes.
type MicrosoftMember struct {
	Size, Natural int64 // of its type
	Asked         int64 // by attributes, or zero
	MaxAlign      int64 // by #pragma pack, or zero
	Width         int64
	IsBitField    bool
	Packed        bool
}

// Place returns the bit at which a member goes, given the end of the one before, and the alignment that it gives its
// record.
func (run *MicrosoftRun) Place(m MicrosoftMember, end int64) (start, align int64) {
	capped := func(align int64) int64 {
		if m.MaxAlign != 0 {
			return min(align, m.MaxAlign)
		}
		return align
	}
	ofType := m.Natural
	if m.Packed {
		ofType = 1
	}
	own, hasWidth := capped(max(m.Asked, 1)), m.IsBitField && m.Width != 0
	switch {
	case !m.IsBitField:
		own = capped(max(ofType, m.Asked))
		align = own
	case hasWidth && !m.Packed, !hasWidth && run.hasWidth:
		align = capped(max(m.Natural, m.Asked))
	default:
		align = 1
	}

	before := *run
	if hasWidth && run.hasWidth && run.unit == 8*m.Size {
		if run.left >= m.Width {
			run.left -= m.Width
			return end, align
		}
		run.left = run.unit - m.Width
		return alignEnd(end+before.left, end, own), align
	}
	start = alignEnd(run.End(end), end, own)
	startsUnit := hasWidth
	if before.hasWidth {
		startsUnit = before.unit != 8*m.Size
	}
	if startsUnit || !m.IsBitField {
		start = roundUp(start, 8*capped(ofType))
	}
	*run = MicrosoftRun{hasWidth: hasWidth, unit: 8 * m.Size, left: 8*m.Size - m.Width}
	return start, align
}

// alignEnd aligns the end of a unit, unless the last field in it happened to end aligned: gcc decides before it skips
// the rest of the unit.
func alignEnd(unitEnd, fieldEnd, align int64) int64 {
	if fieldEnd%(8*align) == 0 {
		return unitEnd
	}
	return roundUp(unitEnd, 8*align)
}

// End returns the end of the unit in which a bit-field ends.
func (run *MicrosoftRun) End(end int64) int64 {
	if run.hasWidth {
		return end + run.left
	}
	return end
}

// placeMicrosoft is Table.place for these rules. The alignment that it gives f is the one that f gives its record.
func (tt *Table) placeMicrosoft(run *MicrosoftRun, f *Field, end, maxAlign int64) (start, size int64) {
	size = int64(f.Bits.Width)
	start, align := run.Place(MicrosoftMember{
		Size: tt.Size(f.Type), Natural: tt.Align(f.Type), Asked: int64(f.Align), MaxAlign: maxAlign, Width: size,
		IsBitField: f.IsBitField, Packed: f.Packed,
	}, end)
	if !f.IsBitField {
		size = 8 * tt.Size(f.Type)
	}
	f.Offset, f.Bits.Shift, f.Align = start/8, uint8(start%8), uint32(align)
	return start, size
}
