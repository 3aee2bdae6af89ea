package constant

// Truncated returns the integer part of x, and whether an integer of the given width can hold it.
func (x Float) Truncated(width int, signed bool) (Bits, bool) {
	if !x.IsFinite() {
		return Bits{}, false
	}
	whole, _ := x.exact().Int(nil)
	bits := FromBig(whole).Truncate(width, signed)
	return bits, bits.Big(signed).Cmp(whole) == 0
}
