package riscv64

import (
	"encoding/binary"

	"gob/linker/elf"
	"gob/linker/elflink/psabi"
)

// roundUp makes the high part of a value one more where the low part, which has a sign, is negative.
const roundUp = 0x800

var howtos = [...]psabi.Howto{
	elf.NoReloc:           {Quantity: psabi.Nothing},
	elf.R_RISCV_RELAX:     {Quantity: psabi.Nothing},
	elf.R_RISCV_ALIGN:     {Quantity: psabi.Nothing},
	elf.R_RISCV_TPREL_ADD: {Quantity: psabi.Nothing},

	elf.R_RISCV_64:           {Quantity: psabi.Address, Size: 8},
	elf.R_RISCV_32:           {Quantity: psabi.Address, Size: 4, Bits: 32, Sign: psabi.EitherSign},
	elf.R_RISCV_32_PCREL:     {Quantity: psabi.Address, Anchor: psabi.FromPlace, Size: 4, Bits: 32},
	elf.R_RISCV_PLT32:        {Quantity: psabi.CallTarget, Anchor: psabi.FromPlace, Size: 4, Bits: 32},
	elf.R_RISCV_GOT32_PCREL:  {Quantity: psabi.GOTEntry, Anchor: psabi.FromPlace, Size: 4, Bits: 32},
	elf.R_RISCV_TLS_DTPREL32: {Quantity: psabi.DTPOffset, Size: 4, Bits: 32, Sign: psabi.EitherSign},
	elf.R_RISCV_TLS_DTPREL64: {Quantity: psabi.DTPOffset, Size: 8},

	elf.R_RISCV_BRANCH: {
		Quantity: psabi.CallTarget, Anchor: psabi.FromPlace, Field: branchField, Size: 4, Shift: 1, Bits: 13,
	},
	elf.R_RISCV_JAL: {
		Quantity: psabi.CallTarget, Anchor: psabi.FromPlace, Field: jumpField, Size: 4, Shift: 1, Bits: 21,
		Thunked: true,
	},
	elf.R_RISCV_RVC_BRANCH: {
		Quantity: psabi.CallTarget, Anchor: psabi.FromPlace, Store: storeShortBranch, Size: 2, Shift: 1, Bits: 9,
	},
	elf.R_RISCV_RVC_JUMP: {
		Quantity: psabi.CallTarget, Anchor: psabi.FromPlace, Store: storeShortJump, Size: 2, Shift: 1, Bits: 12,
	},
	elf.R_RISCV_CALL: {
		Quantity: psabi.CallTarget, Anchor: psabi.FromPlace, Store: storeCall, Size: 8, Bias: roundUp, Bits: 32,
	},
	elf.R_RISCV_CALL_PLT: {
		Quantity: psabi.CallTarget, Anchor: psabi.FromPlace, Store: storeCall, Size: 8, Bias: roundUp, Bits: 32,
	},

	elf.R_RISCV_PCREL_HI20: {
		Quantity: psabi.Address, Anchor: psabi.FromPlace, Field: upper, Size: 4, Bias: roundUp, Shift: 12, Bits: 32,
	},
	elf.R_RISCV_GOT_HI20: {
		Quantity: psabi.GOTEntry, Anchor: psabi.FromPlace, Field: upper, Size: 4, Bias: roundUp, Shift: 12, Bits: 32,
	},
	elf.R_RISCV_TLS_GOT_HI20: {
		Quantity: psabi.GOTTPEntry, Anchor: psabi.FromPlace, Field: upper, Size: 4, Bias: roundUp, Shift: 12, Bits: 32,
	},
	elf.R_RISCV_TLS_GD_HI20: {
		Quantity: psabi.TLSGDEntry, Anchor: psabi.FromPlace, Field: upper, Size: 4, Bias: roundUp, Shift: 12, Bits: 32,
	},
	elf.R_RISCV_HI20: {
		Quantity: psabi.Address, Field: upper, Size: 4, Bias: roundUp, Shift: 12, Bits: 32,
	},
	elf.R_RISCV_TPREL_HI20: {
		Quantity: psabi.TPOffset, Field: upper, Size: 4, Bias: roundUp, Shift: 12, Bits: 32,
	},
	elf.R_RISCV_PCREL_LO12_I: {Quantity: psabi.Partner, Field: lowI, Size: 4},
	elf.R_RISCV_PCREL_LO12_S: {Quantity: psabi.Partner, Field: lowS, Size: 4},
	elf.R_RISCV_LO12_I:       {Quantity: psabi.Address, Anchor: psabi.InPage, Field: lowI, Size: 4},
	elf.R_RISCV_LO12_S:       {Quantity: psabi.Address, Anchor: psabi.InPage, Field: lowS, Size: 4},
	elf.R_RISCV_TPREL_LO12_I: {Quantity: psabi.TPOffset, Field: lowI, Size: 4},
	elf.R_RISCV_TPREL_LO12_S: {Quantity: psabi.TPOffset, Field: lowS, Size: 4},

	elf.R_RISCV_ADD8: {Quantity: psabi.Address, Anchor: psabi.FromOtherTerm, Store: add8, Size: 1},
	elf.R_RISCV_SUB8: {
		Quantity: psabi.Address, Anchor: psabi.FromOtherTerm, Store: subtract8, Size: 1,
	},
	elf.R_RISCV_ADD16: {Quantity: psabi.Address, Anchor: psabi.FromOtherTerm, Store: add16, Size: 2},
	elf.R_RISCV_SUB16: {
		Quantity: psabi.Address, Anchor: psabi.FromOtherTerm, Store: subtract16, Size: 2,
	},
	elf.R_RISCV_ADD32: {Quantity: psabi.Address, Anchor: psabi.FromOtherTerm, Store: add32, Size: 4},
	elf.R_RISCV_SUB32: {
		Quantity: psabi.Address, Anchor: psabi.FromOtherTerm, Store: subtract32, Size: 4,
	},
	elf.R_RISCV_ADD64: {Quantity: psabi.Address, Anchor: psabi.FromOtherTerm, Store: add64, Size: 8},
	elf.R_RISCV_SUB64: {
		Quantity: psabi.Address, Anchor: psabi.FromOtherTerm, Store: subtract64, Size: 8,
	},
	elf.R_RISCV_SET8:  {Quantity: psabi.Address, Anchor: psabi.FromOtherTerm, Size: 1},
	elf.R_RISCV_SET16: {Quantity: psabi.Address, Anchor: psabi.FromOtherTerm, Size: 2},
	elf.R_RISCV_SET32: {Quantity: psabi.Address, Anchor: psabi.FromOtherTerm, Size: 4},
	elf.R_RISCV_SET6:  {Quantity: psabi.Address, Anchor: psabi.FromOtherTerm, Store: set6, Size: 1},
	elf.R_RISCV_SUB6: {
		Quantity: psabi.Address, Anchor: psabi.FromOtherTerm, Store: subtract6, Size: 1,
	},
	elf.R_RISCV_SET_ULEB128: {
		Quantity: psabi.Address, Anchor: psabi.FromOtherTerm, Store: setULEB, Size: 1,
	},
	elf.R_RISCV_SUB_ULEB128: {
		Quantity: psabi.Address, Anchor: psabi.FromOtherTerm, Store: subtractULEB, Size: 1,
	},
}

func upper(word uint32, value uint64) uint32 { return word&0xFFF | uint32(value)<<12 }

func lowI(word uint32, value uint64) uint32 { return word&0xFFFFF | uint32(value)<<20 }

func lowS(word uint32, value uint64) uint32 {
	return word&0x01FFF07F | uint32(value)>>5<<25 | uint32(value)&31<<7
}

func branchField(word uint32, halfwords uint64) uint32 {
	n := uint32(halfwords)
	return word&0x01FFF07F | n>>11<<31 | n>>4&63<<25 | n&15<<8 | n>>10&1<<7
}

func jumpField(word uint32, halfwords uint64) uint32 {
	n := uint32(halfwords)
	return word&0xFFF | n>>19<<31 | n&1023<<21 | n>>10&1<<20 | n>>11&255<<12
}

func storeShortBranch(out []byte, distance uint64) {
	n := uint16(distance)
	bits := n>>8&1<<12 | n>>3&3<<10 | n>>6&3<<5 | n>>1&3<<3 | n>>5&1<<2
	binary.LittleEndian.PutUint16(out, binary.LittleEndian.Uint16(out)&0xE383|bits)
}

func storeShortJump(out []byte, distance uint64) {
	n := uint16(distance)
	bits := n>>11&1<<12 | n>>4&1<<11 | n>>8&3<<9 | n>>10&1<<8 | n>>6&1<<7 | n>>7&1<<6 | n>>1&7<<3 | n>>5&1<<2
	binary.LittleEndian.PutUint16(out, binary.LittleEndian.Uint16(out)&0xE003|bits)
}

func storeCall(out []byte, rounded uint64) {
	binary.LittleEndian.PutUint32(out, upper(binary.LittleEndian.Uint32(out), rounded>>12))
	binary.LittleEndian.PutUint32(out[4:], lowI(binary.LittleEndian.Uint32(out[4:]), rounded-roundUp))
}

func add(field []byte, value uint64) {
	var word [8]byte
	copy(word[:], field)
	binary.LittleEndian.PutUint64(word[:], binary.LittleEndian.Uint64(word[:])+value)
	copy(field, word[:])
}

func add8(out []byte, value uint64)       { add(out[:1], value) }
func subtract8(out []byte, value uint64)  { add(out[:1], -value) }
func add16(out []byte, value uint64)      { add(out[:2], value) }
func subtract16(out []byte, value uint64) { add(out[:2], -value) }
func add32(out []byte, value uint64)      { add(out[:4], value) }
func subtract32(out []byte, value uint64) { add(out[:4], -value) }
func add64(out []byte, value uint64)      { add(out[:8], value) }
func subtract64(out []byte, value uint64) { add(out[:8], -value) }

func set6(out []byte, value uint64)      { out[0] = out[0]&0xC0 | byte(value)&0x3F }
func subtract6(out []byte, value uint64) { set6(out, uint64(out[0])-value) }

// setULEB keeps the number's length, and as many bits as that holds. The difference fits, since relaxation only
// shortens what the assembler measured.
func setULEB(out []byte, value uint64) {
	for i, more := 0, true; more && i < len(out); i++ {
		more = out[i]&0x80 != 0
		out[i] = out[i]&0x80 | byte(value)&0x7F
		value >>= 7
	}
}

func subtractULEB(out []byte, value uint64) {
	old, _ := binary.Uvarint(out)
	setULEB(out, old-value)
}
