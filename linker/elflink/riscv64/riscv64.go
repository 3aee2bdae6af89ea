// Package riscv64 describes RV64 to the ELF linker, after the "RISC-V ELF psABI".
//
// An address takes two instructions: an auipc finds it within 2 KiB, and an addition, load or store supplies the
// rest. The second's relocation names not the symbol but a label on the first. A call is such a pair, or a jal that
// reaches 1 MiB and beyond that goes through a thunk; t1 and t3 are the linker's to use. The executable's TLS block
// starts at the thread pointer.
package riscv64

import (
	"gob/linker/elf"
	"gob/linker/elflink/psabi"
	"gob/linker/object"
)

// Machine is the description.
var Machine = psabi.Machine{
	Howtos:           howtos[:],
	Shorten:          shorten,
	ConventionFlags:  flagsFloatABI | flagEmbedded,
	SkipsAbsentCalls: true,

	Abs64:     elf.R_RISCV_64,
	Abs32:     elf.R_RISCV_32,
	Relative:  elf.R_RISCV_RELATIVE,
	GlobDat:   elf.R_RISCV_64,
	JumpSlot:  elf.R_RISCV_JUMP_SLOT,
	Copy:      elf.R_RISCV_COPY,
	IRelative: elf.R_RISCV_IRELATIVE,
	DTPMod:    elf.R_RISCV_TLS_DTPMOD64,
	DTPOff:    elf.R_RISCV_TLS_DTPREL64,
	TPOff:     elf.R_RISCV_TLS_TPREL64,

	Nop:            shortNop,
	ThreadPointer:  func(tls elf.Segment) uint64 { return tls.Addr },
	DTPBias:        0x800,
	PLT:            pltFormat,
	VariantCallTag: 0x70000001, // DT_RISCV_VARIANT_CC
	TailCall:       tailCall,

	FeatureProperty: 0xc0000000, // GNU_PROPERTY_RISCV_FEATURE_1_AND

	Thunks: &psabi.Thunks{Size: 8, Align: 4, SafeSize: safeReach, Spacing: 256 << 10, Write: writeThunk},
}

// safeReach is what a jal reaches, less room for the PLT and thunks.
const safeReach = 768 << 10

// Bits of e_flags.
const (
	flagCompressed = 0x1
	flagsFloatABI  = 0x6
	flagEmbedded   = 0x8
)

// Registers, and instructions with zero for every register and immediate.
const (
	ra, tp, t0, t1, t2, a0, t3 = 1, 4, 5, 6, 7, 10, 28

	auipc = 0x17
	addi  = 0x13
	srli  = 0x5013
	sub   = 0x40000033
	ld    = 0x3003
	jal   = 0x6F
	jalr  = 0x67
	nop   = addi

	shortNop = "\x01\x00"
)

func highPart(rd uint32, distance uint64) uint32 { return upper(auipc|rd<<7, (distance+roundUp)>>12) }

func withImmediate(op, rd, rs1 uint32, value uint64) uint32 { return lowI(op|rd<<7|rs1<<15, value) }

func tailCall(callee, argument object.SymbolID) ([]byte, []object.Reloc) {
	code := []uint32{highPart(a0, 0), withImmediate(addi, a0, a0, 0), highPart(t1, 0), withImmediate(jalr, 0, t1, 0)}
	return elf.Bytes(code), []object.Reloc{
		{Kind: object.RISCVLoadPair, Symbol: argument},
		{Offset: 8, Kind: object.RISCVCall, Symbol: callee},
	}
}

func writeThunk(out []byte, from, to uint64) {
	copy(out, elf.Bytes([]uint32{highPart(t1, to-from), withImmediate(jalr, 0, t1, to-from)}))
}

const pltHeaderSize = 32

// pltFormat is the psABI's "Procedure Linkage Table". The header works out the entry's number from where its jalr
// would return to, in t1, and the unbound slot's value, in t3, which is the header's own address.
func pltFormat(bool) psabi.PLTFormat {
	return psabi.PLTFormat{
		HeaderSize: pltHeaderSize, EntrySize: 16,
		WriteHeader: func(out []byte, plt, gotPLT uint64) {
			const toFirstEntry = -(pltHeaderSize + 12) & 0xFFF
			copy(out, elf.Bytes([]uint32{
				highPart(t2, gotPLT-plt),
				sub | t1<<7 | t1<<15 | t3<<20,
				withImmediate(ld, t3, t2, gotPLT-plt),
				withImmediate(addi, t1, t1, toFirstEntry),
				withImmediate(addi, t0, t2, gotPLT-plt),
				withImmediate(srli, t1, t1, 1),
				withImmediate(ld, t0, t0, 8),
				withImmediate(jalr, 0, t3, 0),
			}))
		},
		WriteEntry: func(out []byte, _, entry, slot uint64, _ uint32) {
			copy(out, elf.Bytes([]uint32{
				highPart(t3, slot-entry), withImmediate(ld, t3, t3, slot-entry), withImmediate(jalr, t1, t3, 0), nop,
			}))
		},
		Unbound: func(plt, _ uint64) uint64 { return plt },
	}
}
