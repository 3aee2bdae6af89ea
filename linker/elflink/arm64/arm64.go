// Package arm64 describes AArch64 to the ELF linker, after "ELF for the Arm 64-bit Architecture" (AAELF64).
//
// An address takes two instructions: adrp finds its 4 KiB page within
// 4 GiB, and an add, load or store supplies the low 12 bits. The compiler may
// schedule the two apart, so each is relaxed by itself, on grounds that hold for
// both. Calls reach 128 MiB, beyond which they go through a thunk; x16 and x17
// are the linker's to use. The executable's TLS block follows the two words at
// the thread pointer.
package arm64

import (
	"encoding/binary"

	"gob/linker/elf"
	"gob/linker/elflink/psabi"
	"gob/linker/object"
)

// Machine is the description.
var Machine = psabi.Machine{
	Howtos:           howtos[:],
	Relax:            relax,
	CanRelaxGOT:      loadsOnlyPointers,
	SkipsAbsentCalls: true,

	Abs64:     elf.R_AARCH64_ABS64,
	Abs32:     elf.R_AARCH64_ABS32,
	Relative:  elf.R_AARCH64_RELATIVE,
	GlobDat:   elf.R_AARCH64_GLOB_DAT,
	JumpSlot:  elf.R_AARCH64_JUMP_SLOT,
	Copy:      elf.R_AARCH64_COPY,
	IRelative: elf.R_AARCH64_IRELATIVE,
	DTPMod:    elf.R_AARCH64_TLS_DTPMOD64,
	DTPOff:    elf.R_AARCH64_TLS_DTPREL64,
	TPOff:     elf.R_AARCH64_TLS_TPREL64,
	TLSDesc:   elf.R_AARCH64_TLSDESC,

	Nop:            "\x1f\x20\x03\xd5",
	ThreadPointer:  threadPointer,
	PLT:            pltFormat,
	VariantCallTag: elf.TagARM64VariantPCS,
	TailCall:       tailCall,

	FeatureProperty: 0xc0000000, // GNU_PROPERTY_AARCH64_FEATURE_1_AND
	Features:        []string{"BTI"},
	FeatureFlag:     "-mbranch-protection",

	Thunks: &psabi.Thunks{Size: 12, Align: 4, SafeSize: 120 << 20, Spacing: 32 << 20, Write: writeThunk},
	Errata: &psabi.Errata{Find: findPageEndAccesses, FindOnRequest: findMultiplies, Branch: branchBetween},
}

func threadPointer(tls elf.Segment) uint64 { return tls.Addr - max(16, tls.Align) }

func tailCall(callee, argument object.SymbolID) ([]byte, []object.Reloc) {
	return elf.Bytes([]uint32{btiC, adrp, addImmediate, branch}), []object.Reloc{
		{Offset: 4, Kind: object.ARM64Page21, Symbol: argument},
		{Offset: 8, Kind: object.ARM64AddLo12, Symbol: argument},
		{Offset: 12, Kind: object.ARM64Jump26, Symbol: callee},
	}
}

func writeThunk(out []byte, from, to uint64) {
	copy(out, elf.Bytes([]uint32{pageToX16(from, to), addToX16(to), branchRegister | 16<<5}))
}

// Instructions, with x0 for every register and zero for every immediate.
const (
	adrp           = 0x90000000
	addImmediate   = 0x91000000
	loadPointer    = 0xf9400000
	moveHigh       = 0xd2a00000 // movz x0, #0, lsl 16
	keepLow        = 0xf2800000 // movk x0, #0
	branch         = 0x14000000
	branchRegister = 0xd61f0000
	nop            = 0xd503201f
	btiC           = 0xd503245f
	saveX16AndLink = 0xa9bf7bf0 // stp x16, x30, [sp, #-16]!

	opcodeMask   = 0xffc00000
	registerMask = 0x3ff
)

// loadsOnlyPointers checks that every load from the GOT is into an integer
// register, and so can become an add. Its adrp cannot be told from the others.
func loadsOnlyPointers(code []byte, relocs []elf.Rela) bool {
	for _, rel := range relocs {
		if rel.Kind != elf.R_AARCH64_LD64_GOT_LO12_NC {
			continue
		}
		word, ok := instructionAt(code, rel.Offset)
		if !ok || word&opcodeMask != loadPointer {
			return false
		}
	}
	return true
}

func instructionAt(code []byte, offset uint64) (word uint32, ok bool) {
	if offset > uint64(len(code)) || uint64(len(code))-offset < 4 {
		return 0, false
	}
	return binary.LittleEndian.Uint32(code[offset:]), true
}

func relax(c psabi.RelaxContext, relocs []elf.Rela) (psabi.Edit, bool) {
	rel := relocs[0]
	word, ok := instructionAt(c.Code, rel.Offset)
	allowed := c.Executable
	// The four instructions that call a TLS descriptor leave the offset in x0.
	kind := rel.Kind
	switch {
	case kind == elf.R_AARCH64_ADR_GOT_PAGE:
		allowed, rel.Kind = c.Direct, elf.R_AARCH64_ADR_PREL_PG_HI21
	case kind == elf.R_AARCH64_LD64_GOT_LO12_NC:
		allowed = c.Direct
		rel.Kind = elf.R_AARCH64_ADD_ABS_LO12_NC
		word = addImmediate | word&registerMask
	case kind == elf.R_AARCH64_TLSDESC_ADD_LO12_NC && c.Preemptible:
		rel.Kind, word = elf.R_AARCH64_TLSIE_ADR_GOTTPREL_PAGE21, adrp
	case kind == elf.R_AARCH64_TLSDESC_CALL && c.Preemptible:
		rel.Kind = elf.R_AARCH64_TLSIE_LD64_GOTTPREL_LO12_NC
		word = loadPointer
	case kind == elf.R_AARCH64_TLSDESC_ADD_LO12_NC:
		rel.Kind, word = elf.R_AARCH64_TLSLE_MOVW_TPREL_G1, moveHigh
	case kind == elf.R_AARCH64_TLSDESC_CALL:
		rel.Kind, word = elf.R_AARCH64_TLSLE_MOVW_TPREL_G0_NC, keepLow
	default:
		rel.Kind, word = elf.NoReloc, nop
	}
	e := psabi.Edit{At: rel.Offset, Size: 4, Reloc: rel}
	binary.LittleEndian.PutUint32(e.Code[:], word)
	return e, ok && allowed
}

func pageToX16(from, to uint64) uint32 { return immADR(adrp|16, to>>12-from>>12) }

func addToX16(target uint64) uint32 { return imm12(addImmediate|16<<5|16, target&0xfff) }

func pltFormat(landingPads bool) psabi.PLTFormat {
	// write fills out with a prologue and a jump through a slot, whose address it leaves in x16.
	write := func(out []byte, at, slot uint64, prologue ...uint32) {
		words := elf.View[uint32](out)[:0]
		if landingPads {
			words = append(words, btiC)
		}
		words = append(words, prologue...)
		words = append(words, pageToX16(at+4*uint64(len(words)), slot),
			imm12(loadPointer|16<<5|17, slot&0xfff>>3), addToX16(slot), branchRegister|17<<5)
		for len(words) < cap(words) {
			words = append(words, nop)
		}
	}
	format := psabi.PLTFormat{
		HeaderSize: 32, EntrySize: 16,
		WriteHeader: func(out []byte, plt, gotPLT uint64) { write(out, plt, gotPLT+16, saveX16AndLink) },
		WriteEntry:  func(out []byte, _, entry, slot uint64, _ uint32) { write(out, entry, slot) },
		Unbound:     func(plt, _ uint64) uint64 { return plt },
	}
	if landingPads {
		format.EntrySize = 24
	}
	return format
}
