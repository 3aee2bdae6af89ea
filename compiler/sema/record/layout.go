package record

import (
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
)

// CanBeTransparent reports whether transparent_union suits t, with a warning if not.
func (ms *Members) CanBeTransparent(t ctype.Type, pos source.Pos) bool {
	if ms.types.Kind(t) == ctype.KindUnion && len(ms.types.Fields(t)) > 0 {
		return true
	}
	ms.env.Warnf(diag.Attributes, pos, "'transparent_union' applies only to a union with members")
	return false
}

// MakeBigEndian marks the numbers among the members of a record that has been laid out.
func (ms *Members) MakeBigEndian(t ctype.Type) {
	ms.env.HasBigEndian = true
	ms.env.CannotDefer()
	for i := range ms.types.Fields(t) {
		f := &ms.types.Fields(t)[i]
		elem := ms.types.InnermostElement(f.Type)
		kind := ms.types.Kind(elem)
		size := ms.types.Size(elem)
		if f.IsBitField {
			size = int64(f.Bits.Bytes)
			f.Bits.Shift = 8*f.Bits.Bytes - f.Bits.Shift - f.Bits.Width
		}
		f.Bits.Swapped = kind.IsArithmetic() && size > 1
		if !f.Bits.Swapped {
			continue
		}
		if size > 8 || size&(size-1) != 0 || kind == ctype.KindComplex || elem.Has(ctype.Atomic) {
			ms.env.Errorf(f.Pos,
				"a big-endian member must be a real number that fits one access of 2, 4 or 8 bytes, and not atomic")
		}
	}
}
