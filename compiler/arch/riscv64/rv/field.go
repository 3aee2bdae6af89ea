package rv

import "gob/linker/object"

// Field is a place for an operand in an instruction.
type Field uint8

// The fields.
const (
	InRD Field = iota + 1
	InRS1
	InRS2
	InRDS1 // rd and rs1 both
	InFD
	InFS1
	InFS2
	InFS3
	InFS12 // rs1 and rs2 both

	InLoad  // offset(rs1), in the I format
	InStore // offset(rs1), in the S format
	InBase  // (rs1)

	InImm
	InUpper
	InShift
	InShiftW
	InSmall // five unsigned bits in place of rs1
	InCSR
	InBranch
	InJump
	InSymbol // one that an auipc and this instruction reach together
	InMark   // %tprel_add(symbol), which changes no bit

	InRounding
	InBefore // the accesses on one side of a fence
	InAfter
)

// The lowest bits of the registers' fields.
const (
	rdShift  = 7
	rs1Shift = 15
	rs2Shift = 20
	rs3Shift = 27
)

// registerPlaces has, for each field of registers, a multiplier that copies a number to its places.
var registerPlaces = [...]uint32{
	InRD: 1 << rdShift, InRS1: 1 << rs1Shift, InRS2: 1 << rs2Shift, InRDS1: 1<<rdShift | 1<<rs1Shift,
	InFD: 1 << rdShift, InFS1: 1 << rs1Shift, InFS2: 1 << rs2Shift, InFS3: 1 << rs3Shift,
	InFS12: 1<<rs1Shift | 1<<rs2Shift,
}

// unsignedFields describes those that hold a plain unsigned number.
var unsignedFields = [InAfter + 1]struct{ shift, bits uint8 }{
	InUpper: {12, 20}, InShift: {20, 6}, InShiftW: {20, 5}, InSmall: {15, 5}, InCSR: {20, 12},
	InRounding: {12, 3}, InBefore: {24, 4}, InAfter: {20, 4},
}

// Kind is the kind of operand that the field takes.
func (f Field) Kind() Kind {
	switch {
	case f <= InFS12:
		return Register
	case f <= InBase:
		return Memory
	}
	return Number
}

// TakesOnlyNames reports whether no expression may stand for the field's number.
func (f Field) TakesOnlyNames() bool { return f >= InRounding }

// Accepts reports whether a field of registers can hold r.
func (f Field) Accepts(r Reg) bool { return r.IsFloat() == (f >= InFD && f <= InFS12) }

// Bits gives an operand in its place in the word, and reports whether it can be there.
func (f Field) Bits(o *Operand) (uint32, bool) {
	switch {
	case o.Kind != f.Kind():
		return 0, false
	case o.Kind == Register:
		return uint32(o.Reg%F0) * registerPlaces[f], f.Accepts(o.Reg)
	}
	var base uint32
	if o.Kind == Memory {
		base = uint32(o.Reg) << rs1Shift
	}
	switch {
	case o.Reg.IsFloat():
		return 0, false
	case o.Part != NoSymbol:
		return base, f.relocation(o.Part) != object.NoReloc
	}
	bits, ok := f.number(o.Value)
	return base | bits, ok
}

// number places a constant, as the manual's section "Immediate Encoding Variants" shows.
func (f Field) number(value int64) (uint32, bool) {
	n := uint32(value)
	switch f {
	case InImm, InLoad:
		return n << 20, IsImm(value)
	case InStore:
		return n>>5<<25 | n&31<<7, IsImm(value)
	case InBase:
		return 0, value == 0
	case InBranch:
		return n>>12<<31 | n>>5&63<<25 | n>>1&15<<8 | n>>11&1<<7, fitsSigned(value, 13) && n%2 == 0
	case InJump:
		return n>>20<<31 | n>>1&1023<<21 | n>>11&1<<20 | n&0xFF000, fitsSigned(value, 21) && n%2 == 0
	}
	place := unsignedFields[f]
	return n << place.shift, place.bits != 0 && uint64(value)>>place.bits == 0
}

var upperRelocs = [partCount]object.RelocKind{
	High: object.RISCVHigh, RelativeHigh: object.RISCVRelativeHigh, GOTHigh: object.RISCVGOTHigh,
	ThreadHigh: object.RISCVThreadHigh, InitialExecHigh: object.RISCVInitialExecHigh,
	GeneralDynamicHigh: object.RISCVGeneralDynamicHigh,
}

var loadRelocs = [partCount]object.RelocKind{
	Low: object.RISCVLowI, RelativeLow: object.RISCVRelativeLowI, ThreadLow: object.RISCVThreadLowI,
}

var storeRelocs = [partCount]object.RelocKind{
	Low: object.RISCVLowS, RelativeLow: object.RISCVRelativeLowS, ThreadLow: object.RISCVThreadLowS,
}

// relocation is the kind that puts part of an address in the field, if any does. A form's style may refine it.
func (f Field) relocation(part Part) object.RelocKind {
	switch {
	case f == InUpper:
		return upperRelocs[part]
	case f == InImm || f == InLoad:
		return loadRelocs[part]
	case f == InStore:
		return storeRelocs[part]
	case f == InMark && part == ThreadAdd:
		return object.RISCVThreadAdd
	case part != Whole:
		return object.NoReloc
	case f == InBranch:
		return object.RISCVBranch
	case f == InJump:
		return object.RISCVJump
	case f == InSymbol:
		return object.RISCVLoadPair
	}
	return object.NoReloc
}
