package amd64

import (
	"encoding/binary"

	"gob/linker/elflink/psabi"
)

// putDisplacement completes the instruction that ends at out[end], out being at base.
func putDisplacement(out []byte, end int, base, target uint64) {
	binary.LittleEndian.PutUint32(out[end-4:], uint32(target-base-uint64(end)))
}

func pltFormat(landingPads bool) psabi.PLTFormat {
	const pushSlot, jumpSlot = "\xff\x35" + zero32, "\xff\x25" + zero32
	if landingPads {
		// With a landing pad there is no room to push the index, so it travels in %r11.
		return psabi.PLTFormat{
			HeaderSize: 32, EntrySize: 16,
			WriteHeader: func(out []byte, plt, gotPLT uint64) {
				copy(out, endbr64+"\x41\x53"+pushSlot+jumpSlot+nop6+nop6+"\x66\x90")
				putDisplacement(out, 12, plt, gotPLT+8)
				putDisplacement(out, 18, plt, gotPLT+16)
			},
			WriteEntry: func(out []byte, _, entry, slot uint64, index uint32) {
				copy(out, endbr64+"\x41\xbb"+zero32+jumpSlot)
				binary.LittleEndian.PutUint32(out[6:], index)
				putDisplacement(out, 16, entry, slot)
			},
			Unbound: func(plt, _ uint64) uint64 { return plt },
		}
	}
	return psabi.PLTFormat{
		HeaderSize: 16, EntrySize: 16,
		WriteHeader: func(out []byte, plt, gotPLT uint64) {
			copy(out, pushSlot+jumpSlot+"\x0f\x1f\x40\x00")
			putDisplacement(out, 6, plt, gotPLT+8)
			putDisplacement(out, 12, plt, gotPLT+16)
		},
		WriteEntry: func(out []byte, plt, entry, slot uint64, index uint32) {
			copy(out, jumpSlot+"\x68"+zero32+"\xe9") // jmp *slot; push $index; jmp plt
			putDisplacement(out, 6, entry, slot)
			binary.LittleEndian.PutUint32(out[7:], index)
			putDisplacement(out, 16, entry, plt)
		},
		Unbound: func(_, entry uint64) uint64 { return entry + 6 },
	}
}
