package arm64

import (
	"gob/linker/elf"
	"gob/linker/elflink/psabi"
)

var howtos = [...]psabi.Howto{
	elf.NoReloc:          {Quantity: psabi.Nothing},
	elf.R_AARCH64_ABS64:  {Quantity: psabi.Address, Size: 8},
	elf.R_AARCH64_ABS32:  {Quantity: psabi.Address, Size: 4, Bits: 32, Sign: psabi.EitherSign},
	elf.R_AARCH64_ABS16:  {Quantity: psabi.Address, Size: 2, Bits: 16, Sign: psabi.EitherSign},
	elf.R_AARCH64_PREL64: {Quantity: psabi.Address, Anchor: psabi.FromPlace, Size: 8},
	elf.R_AARCH64_PREL32: {
		Quantity: psabi.Address, Anchor: psabi.FromPlace, Size: 4, Bits: 32, Sign: psabi.EitherSign,
	},
	elf.R_AARCH64_PREL16: {
		Quantity: psabi.Address, Anchor: psabi.FromPlace, Size: 2, Bits: 16, Sign: psabi.EitherSign,
	},
	elf.R_AARCH64_MOVW_UABS_G0: {
		Quantity: psabi.Address, Field: imm16, Size: 4, Bits: 16, Sign: psabi.Unsigned,
	},
	elf.R_AARCH64_MOVW_UABS_G0_NC: {Quantity: psabi.Address, Field: imm16, Size: 4},
	elf.R_AARCH64_MOVW_UABS_G1: {
		Quantity: psabi.Address, Field: imm16, Size: 4, Shift: 16, Bits: 32, Sign: psabi.Unsigned,
	},
	elf.R_AARCH64_MOVW_UABS_G1_NC: {Quantity: psabi.Address, Field: imm16, Size: 4, Shift: 16},
	elf.R_AARCH64_MOVW_UABS_G2: {
		Quantity: psabi.Address, Field: imm16, Size: 4, Shift: 32, Bits: 48, Sign: psabi.Unsigned,
	},
	elf.R_AARCH64_MOVW_UABS_G2_NC: {Quantity: psabi.Address, Field: imm16, Size: 4, Shift: 32},
	elf.R_AARCH64_MOVW_UABS_G3:    {Quantity: psabi.Address, Field: imm16, Size: 4, Shift: 48},
	elf.R_AARCH64_MOVW_SABS_G0:    {Quantity: psabi.Address, Field: signedImm16, Size: 4, Bits: 17},
	elf.R_AARCH64_MOVW_SABS_G1:    {Quantity: psabi.Address, Field: signedImm16, Size: 4, Shift: 16, Bits: 33},
	elf.R_AARCH64_MOVW_SABS_G2:    {Quantity: psabi.Address, Field: signedImm16, Size: 4, Shift: 32, Bits: 49},
	elf.R_AARCH64_LD_PREL_LO19: {
		Quantity: psabi.Address, Anchor: psabi.FromPlace, Field: imm19, Size: 4, Shift: 2, Bits: 21,
	},
	elf.R_AARCH64_ADR_PREL_LO21: {
		Quantity: psabi.Address, Anchor: psabi.FromPlace, Field: immADR, Size: 4, Bits: 21,
	},
	elf.R_AARCH64_ADR_PREL_PG_HI21: {
		Quantity: psabi.Address, Anchor: psabi.FromPage, Field: immADR, Size: 4, Shift: 12, Bits: 33,
	},
	elf.R_AARCH64_ADR_PREL_PG_HI21_NC: {
		Quantity: psabi.Address, Anchor: psabi.FromPage, Field: immADR, Size: 4, Shift: 12,
	},
	elf.R_AARCH64_ADD_ABS_LO12_NC:   {Quantity: psabi.Address, Anchor: psabi.InPage, Field: imm12, Size: 4},
	elf.R_AARCH64_LDST8_ABS_LO12_NC: {Quantity: psabi.Address, Anchor: psabi.InPage, Field: imm12, Size: 4},
	elf.R_AARCH64_LDST16_ABS_LO12_NC: {
		Quantity: psabi.Address, Anchor: psabi.InPage, Field: imm12, Size: 4, Shift: 1,
	},
	elf.R_AARCH64_LDST32_ABS_LO12_NC: {
		Quantity: psabi.Address, Anchor: psabi.InPage, Field: imm12, Size: 4, Shift: 2,
	},
	elf.R_AARCH64_LDST64_ABS_LO12_NC: {
		Quantity: psabi.Address, Anchor: psabi.InPage, Field: imm12, Size: 4, Shift: 3,
	},
	elf.R_AARCH64_LDST128_ABS_LO12_NC: {
		Quantity: psabi.Address, Anchor: psabi.InPage, Field: imm12, Size: 4, Shift: 4,
	},
	elf.R_AARCH64_TSTBR14: {
		Quantity: psabi.CallTarget, Anchor: psabi.FromPlace, Field: imm14, Size: 4, Shift: 2, Bits: 16,
	},
	elf.R_AARCH64_CONDBR19: {
		Quantity: psabi.CallTarget, Anchor: psabi.FromPlace, Field: imm19, Size: 4, Shift: 2, Bits: 21,
	},
	elf.R_AARCH64_JUMP26: {
		Quantity: psabi.CallTarget, Anchor: psabi.FromPlace, Field: imm26, Size: 4, Shift: 2, Bits: 28, Thunked: true,
	},
	elf.R_AARCH64_CALL26: {
		Quantity: psabi.CallTarget, Anchor: psabi.FromPlace, Field: imm26, Size: 4, Shift: 2, Bits: 28, Thunked: true,
	},
	elf.R_AARCH64_PLT32: {
		Quantity: psabi.CallTarget, Anchor: psabi.FromPlace, Size: 4, Bits: 32,
	},
	elf.R_AARCH64_GOTPCREL32: {Quantity: psabi.GOTEntry, Anchor: psabi.FromPlace, Size: 4, Bits: 32},
	elf.R_AARCH64_GOT_LD_PREL19: {
		Quantity: psabi.GOTEntry, Anchor: psabi.FromPlace, Field: imm19, Size: 4, Shift: 2, Bits: 21,
	},
	elf.R_AARCH64_ADR_GOT_PAGE: {
		Quantity: psabi.GOTEntry, Anchor: psabi.FromPage, Field: immADR, Size: 4, Shift: 12, Bits: 33, Relaxable: true,
	},
	elf.R_AARCH64_LD64_GOT_LO12_NC: {
		Quantity: psabi.GOTEntry, Anchor: psabi.InPage, Field: imm12, Size: 4, Shift: 3, Relaxable: true,
	},
	elf.R_AARCH64_LD64_GOTPAGE_LO15: {
		Quantity: psabi.GOTEntry, Anchor: psabi.FromGOTPage, Field: imm12, Size: 4, Shift: 3,
		Bits: 15, Sign: psabi.Unsigned,
	},
	elf.R_AARCH64_TLSGD_ADR_PAGE21: {
		Quantity: psabi.TLSGDEntry, Anchor: psabi.FromPage, Field: immADR, Size: 4, Shift: 12, Bits: 33,
	},
	elf.R_AARCH64_TLSGD_ADD_LO12_NC: {
		Quantity: psabi.TLSGDEntry, Anchor: psabi.InPage, Field: imm12, Size: 4,
	},
	elf.R_AARCH64_TLSLD_ADR_PAGE21: {
		Quantity: psabi.TLSLDEntry, Anchor: psabi.FromPage, Field: immADR, Size: 4, Shift: 12, Bits: 33,
	},
	elf.R_AARCH64_TLSLD_ADD_LO12_NC: {
		Quantity: psabi.TLSLDEntry, Anchor: psabi.InPage, Field: imm12, Size: 4,
	},
	elf.R_AARCH64_TLSLD_ADD_DTPREL_HI12: {
		Quantity: psabi.DTPOffset, Field: imm12, Size: 4, Shift: 12, Bits: 24, Sign: psabi.Unsigned,
	},
	elf.R_AARCH64_TLSLD_ADD_DTPREL_LO12: {
		Quantity: psabi.DTPOffset, Field: imm12, Size: 4, Bits: 12, Sign: psabi.Unsigned,
	},
	elf.R_AARCH64_TLSLD_ADD_DTPREL_LO12_NC: {
		Quantity: psabi.DTPOffset, Anchor: psabi.InPage, Field: imm12, Size: 4,
	},
	elf.R_AARCH64_TLSLE_ADD_TPREL_HI12: {
		Quantity: psabi.TPOffset, Field: imm12, Size: 4, Shift: 12, Bits: 24, Sign: psabi.Unsigned,
	},
	elf.R_AARCH64_TLSLE_ADD_TPREL_LO12: {
		Quantity: psabi.TPOffset, Field: imm12, Size: 4, Bits: 12, Sign: psabi.Unsigned,
	},
	elf.R_AARCH64_TLSLE_ADD_TPREL_LO12_NC: {Quantity: psabi.TPOffset, Anchor: psabi.InPage, Field: imm12, Size: 4},
	elf.R_AARCH64_TLSLE_MOVW_TPREL_G2: {
		Quantity: psabi.TPOffset, Field: imm16, Size: 4, Shift: 32, Bits: 48, Sign: psabi.Unsigned,
	},
	elf.R_AARCH64_TLSLE_MOVW_TPREL_G1: {
		Quantity: psabi.TPOffset, Field: imm16, Size: 4, Shift: 16, Bits: 32, Sign: psabi.Unsigned,
	},
	elf.R_AARCH64_TLSLE_MOVW_TPREL_G1_NC: {Quantity: psabi.TPOffset, Field: imm16, Size: 4, Shift: 16},
	elf.R_AARCH64_TLSLE_MOVW_TPREL_G0: {
		Quantity: psabi.TPOffset, Field: imm16, Size: 4, Bits: 16, Sign: psabi.Unsigned,
	},
	elf.R_AARCH64_TLSLE_MOVW_TPREL_G0_NC: {Quantity: psabi.TPOffset, Field: imm16, Size: 4},
	elf.R_AARCH64_TLSLE_LDST8_TPREL_LO12: {
		Quantity: psabi.TPOffset, Field: imm12, Size: 4, Bits: 12, Sign: psabi.Unsigned,
	},
	elf.R_AARCH64_TLSLE_LDST8_TPREL_LO12_NC: {Quantity: psabi.TPOffset, Anchor: psabi.InPage, Field: imm12, Size: 4},
	elf.R_AARCH64_TLSLE_LDST16_TPREL_LO12: {
		Quantity: psabi.TPOffset, Field: imm12, Size: 4, Shift: 1, Bits: 12, Sign: psabi.Unsigned,
	},
	elf.R_AARCH64_TLSLE_LDST16_TPREL_LO12_NC: {
		Quantity: psabi.TPOffset, Anchor: psabi.InPage, Field: imm12, Size: 4, Shift: 1,
	},
	elf.R_AARCH64_TLSLE_LDST32_TPREL_LO12: {
		Quantity: psabi.TPOffset, Field: imm12, Size: 4, Shift: 2, Bits: 12, Sign: psabi.Unsigned,
	},
	elf.R_AARCH64_TLSLE_LDST32_TPREL_LO12_NC: {
		Quantity: psabi.TPOffset, Anchor: psabi.InPage, Field: imm12, Size: 4, Shift: 2,
	},
	elf.R_AARCH64_TLSLE_LDST64_TPREL_LO12: {
		Quantity: psabi.TPOffset, Field: imm12, Size: 4, Shift: 3, Bits: 12, Sign: psabi.Unsigned,
	},
	elf.R_AARCH64_TLSLE_LDST64_TPREL_LO12_NC: {
		Quantity: psabi.TPOffset, Anchor: psabi.InPage, Field: imm12, Size: 4, Shift: 3,
	},
	elf.R_AARCH64_TLSLE_LDST128_TPREL_LO12: {
		Quantity: psabi.TPOffset, Field: imm12, Size: 4, Shift: 4, Bits: 12, Sign: psabi.Unsigned,
	},
	elf.R_AARCH64_TLSLE_LDST128_TPREL_LO12_NC: {
		Quantity: psabi.TPOffset, Anchor: psabi.InPage, Field: imm12, Size: 4, Shift: 4,
	},
	elf.R_AARCH64_TLSIE_ADR_GOTTPREL_PAGE21: {
		Quantity: psabi.GOTTPEntry, Anchor: psabi.FromPage, Field: immADR, Size: 4, Shift: 12, Bits: 33,
	},
	elf.R_AARCH64_TLSIE_LD64_GOTTPREL_LO12_NC: {
		Quantity: psabi.GOTTPEntry, Anchor: psabi.InPage, Field: imm12, Size: 4, Shift: 3,
	},
	elf.R_AARCH64_TLSIE_LD_GOTTPREL_PREL19: {
		Quantity: psabi.GOTTPEntry, Anchor: psabi.FromPlace, Field: imm19, Size: 4, Shift: 2, Bits: 21,
	},
	elf.R_AARCH64_TLSDESC_ADR_PAGE21: {
		Quantity: psabi.TLSDescEntry, Anchor: psabi.FromPage, Field: immADR, Size: 4, Shift: 12,
		Bits: 33, Relaxable: true,
	},
	elf.R_AARCH64_TLSDESC_LD64_LO12_NC: {
		Quantity: psabi.TLSDescEntry, Anchor: psabi.InPage, Field: imm12, Size: 4, Shift: 3, Relaxable: true,
	},
	elf.R_AARCH64_TLSDESC_ADD_LO12_NC: {
		Quantity: psabi.TLSDescEntry, Anchor: psabi.InPage, Field: imm12, Size: 4, Relaxable: true,
	},
	elf.R_AARCH64_TLSDESC_CALL: {Quantity: psabi.Nothing, Relaxable: true},
	elf.R_AARCH64_TLS_DTPREL64: {Quantity: psabi.DTPOffset, Size: 8},
}

// The immediate fields of instructions, by the Arm Architecture Reference Manual's names.

func imm12(word uint32, value uint64) uint32 { return insert(word, value, 12, 10) }

func imm14(word uint32, value uint64) uint32 { return insert(word, value, 14, 5) }

func imm16(word uint32, value uint64) uint32 { return insert(word, value, 16, 5) }

func imm19(word uint32, value uint64) uint32 { return insert(word, value, 19, 5) }

func imm26(word uint32, value uint64) uint32 { return insert(word, value, 26, 0) }

// immADR is the 21 bits of adr and adrp, split into immlo and immhi.
func immADR(word uint32, value uint64) uint32 { return imm19(insert(word, value, 2, 29), value>>2) }

func insert(word uint32, value uint64, width, position uint8) uint32 {
	mask := uint32(1<<width-1) << position
	return word&^mask | uint32(value)<<position&mask
}

// signedImm16 makes the instruction a MOVZ of a positive value, or a MOVN of the complement of a negative one.
func signedImm16(word uint32, value uint64) uint32 {
	const isMOVZ = 1 << 30
	if value&(1<<16) != 0 {
		return imm16(word&^isMOVZ, ^value)
	}
	return imm16(word|isMOVZ, value)
}
