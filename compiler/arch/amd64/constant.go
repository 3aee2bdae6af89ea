package amd64

import "encoding/binary"

// FindConstant gives the offset of each field in some code that may be the operand of a MOV r32, imm32 (B8+rd id) with
// that value. Unoptimised code loads every positive int argument so.
func FindConstant(code []byte, value uint32) (offsets []int) {
	for at := 1; at+4 <= len(code); at++ {
		if code[at-1]&^7 == 0xB8 && binary.LittleEndian.Uint32(code[at:]) == value {
			offsets = append(offsets, at)
		}
	}
	return offsets
}
