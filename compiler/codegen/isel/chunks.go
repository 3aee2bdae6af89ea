package isel

import (
	"math/bits"

	"gob/compiler/ir"
)

// Chunks covers length bytes with pieces of one size, up to largest; the last may overlap the one before.
func Chunks(length, largest uint32, visit func(offset uint32, size uint8)) {
	if length == 0 {
		return
	}
	size := min(uint32(1)<<(bits.Len32(length)-1), largest)
	offset := uint32(0)
	for ; offset+size <= length; offset += size {
		visit(offset, uint8(size))
	}
	rest := length - offset
	if rest > 0 {
		size = 1 << bits.Len32(rest-1)
		visit(length-size, uint8(size))
	}
}

// UnsignedWidth is the width of a piece of up to 8 bytes in an I64.
func UnsignedWidth(size uint8) ir.Width {
	return [...]ir.Width{1: ir.Unsigned8, 2: ir.Unsigned16, 4: ir.Unsigned32, 8: ir.Full}[size]
}
