package arm64

import (
	"slices"

	"gob/linker/elf"
	"gob/linker/elflink/psabi"
)

const accessMask, access = 0x0a000000, 0x08000000 // any load or store

// findPageEndAccesses is for the Cortex-A53's erratum 843419. It may use the wrong address when an adrp in the last
// two words of a 4 KiB page is followed by a load or store and then, next or next but one, by another that is based
// on the adrp's register. That last one is returned.
func findPageEndAccesses(code []byte, addr uint64, relocs []elf.Rela) (offsets []uint64) {
	for pageEnd := addr | 0xfff + 1; pageEnd < addr+uint64(len(code)); pageEnd += 4096 {
		for _, at := range [...]uint64{pageEnd - 8 - addr, pageEnd - 4 - addr} {
			// Data in a code section may look like an adrp, but has no relocation like one.
			relocatesPage := func(rel elf.Rela) bool {
				isADR := howtos[rel.Kind].Anchor == psabi.FromPage || rel.Kind == elf.R_AARCH64_ADR_PREL_LO21
				return rel.Offset == at && isADR
			}
			offset, risky := riskyAccess(code, at)
			if risky && slices.ContainsFunc(relocs, relocatesPage) {
				offsets = append(offsets, offset)
				break
			}
		}
	}
	return offsets
}

// riskyAccess finds the end of a sequence that starts at an offset. It errs towards
// finding one, since a needless veneer is harmless.
func riskyAccess(code []byte, at uint64) (offset uint64, found bool) {
	const adrpMask, indexedMask, indexed = 0x9f000000, 0x3b000000, 0x39000000
	first, _ := instructionAt(code, at)
	second, _ := instructionAt(code, at+4)
	if first&adrpMask != adrp || second&accessMask != access {
		return 0, false
	}
	for _, offset := range [...]uint64{at + 8, at + 12} {
		word, _ := instructionAt(code, offset)
		if word&indexedMask == indexed && word>>5&31 == first&31 {
			return offset, true
		}
	}
	return 0, false
}

// findMultiplies is for erratum 835769: a 64-bit multiply-accumulate straight after a load or store may be wrong.
func findMultiplies(code []byte) (offsets []uint64) {
	const threeSources, zeroRegister = 0x9b, 31
	for at := uint64(4); at+4 <= uint64(len(code)); at += 4 {
		previous, _ := instructionAt(code, at-4)
		word, _ := instructionAt(code, at)
		isHighHalf := word>>22&1 != 0 // smulh and umulh add nothing
		accumulates := word>>24 == threeSources && !isHighHalf && word>>10&31 != zeroRegister
		if accumulates && previous&accessMask == access {
			offsets = append(offsets, at)
		}
	}
	return offsets
}

func branchBetween(from, to uint64) (word uint32, ok bool) {
	jump := &howtos[elf.R_AARCH64_JUMP26]
	return imm26(branch, (to-from)>>2), jump.Fits(to-from) && jump.Fits(from-to)
}
