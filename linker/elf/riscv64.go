package elf

import (
	"debug/elf"

	"gob/linker/object"
)

// Relocations on riscv64, named and numbered as in the RISC-V psABI.
const (
	R_RISCV_32           RelocType = 1
	R_RISCV_64           RelocType = 2
	R_RISCV_RELATIVE     RelocType = 3
	R_RISCV_COPY         RelocType = 4
	R_RISCV_JUMP_SLOT    RelocType = 5
	R_RISCV_TLS_DTPMOD64 RelocType = 7
	R_RISCV_TLS_DTPREL32 RelocType = 8
	R_RISCV_TLS_DTPREL64 RelocType = 9
	R_RISCV_TLS_TPREL64  RelocType = 11
	R_RISCV_BRANCH       RelocType = 16
	R_RISCV_JAL          RelocType = 17
	R_RISCV_CALL         RelocType = 18
	R_RISCV_CALL_PLT     RelocType = 19
	R_RISCV_GOT_HI20     RelocType = 20
	R_RISCV_TLS_GOT_HI20 RelocType = 21
	R_RISCV_TLS_GD_HI20  RelocType = 22
	R_RISCV_PCREL_HI20   RelocType = 23
	R_RISCV_PCREL_LO12_I RelocType = 24
	R_RISCV_PCREL_LO12_S RelocType = 25
	R_RISCV_HI20         RelocType = 26
	R_RISCV_LO12_I       RelocType = 27
	R_RISCV_LO12_S       RelocType = 28
	R_RISCV_TPREL_HI20   RelocType = 29
	R_RISCV_TPREL_LO12_I RelocType = 30
	R_RISCV_TPREL_LO12_S RelocType = 31
	R_RISCV_TPREL_ADD    RelocType = 32
	R_RISCV_ADD8         RelocType = 33
	R_RISCV_ADD16        RelocType = 34
	R_RISCV_ADD32        RelocType = 35
	R_RISCV_ADD64        RelocType = 36
	R_RISCV_SUB8         RelocType = 37
	R_RISCV_SUB16        RelocType = 38
	R_RISCV_SUB32        RelocType = 39
	R_RISCV_SUB64        RelocType = 40
	R_RISCV_GOT32_PCREL  RelocType = 41
	R_RISCV_ALIGN        RelocType = 43
	R_RISCV_RVC_BRANCH   RelocType = 44
	R_RISCV_RVC_JUMP     RelocType = 45
	R_RISCV_RELAX        RelocType = 51
	R_RISCV_SUB6         RelocType = 52
	R_RISCV_SET6         RelocType = 53
	R_RISCV_SET8         RelocType = 54
	R_RISCV_SET16        RelocType = 55
	R_RISCV_SET32        RelocType = 56
	R_RISCV_32_PCREL     RelocType = 57
	R_RISCV_IRELATIVE    RelocType = 58
	R_RISCV_PLT32        RelocType = 59
	R_RISCV_SET_ULEB128  RelocType = 60
	R_RISCV_SUB_ULEB128  RelocType = 61
)

var riscv64Relocs = RelocTypes{
	byKind: [object.RelocLimit]RelocType{
		object.Abs32:                   R_RISCV_32,
		object.Abs64:                   R_RISCV_64,
		object.PC8:                     R_RISCV_ADD8,
		object.PC16:                    R_RISCV_ADD16,
		object.PC32:                    R_RISCV_32_PCREL,
		object.PC64:                    R_RISCV_ADD64,
		object.RISCVBranch:             R_RISCV_BRANCH,
		object.RISCVJump:               R_RISCV_JAL,
		object.RISCVShortBranch:        R_RISCV_RVC_BRANCH,
		object.RISCVShortJump:          R_RISCV_RVC_JUMP,
		object.RISCVCall:               R_RISCV_CALL_PLT,
		object.RISCVHigh:               R_RISCV_HI20,
		object.RISCVLowI:               R_RISCV_LO12_I,
		object.RISCVLowS:               R_RISCV_LO12_S,
		object.RISCVRelativeHigh:       R_RISCV_PCREL_HI20,
		object.RISCVRelativeLowI:       R_RISCV_PCREL_LO12_I,
		object.RISCVRelativeLowS:       R_RISCV_PCREL_LO12_S,
		object.RISCVGOTHigh:            R_RISCV_GOT_HI20,
		object.RISCVLoadPair:           R_RISCV_PCREL_HI20,
		object.RISCVStorePair:          R_RISCV_PCREL_HI20,
		object.RISCVGOTPair:            R_RISCV_GOT_HI20,
		object.RISCVThreadHigh:         R_RISCV_TPREL_HI20,
		object.RISCVThreadLowI:         R_RISCV_TPREL_LO12_I,
		object.RISCVThreadLowS:         R_RISCV_TPREL_LO12_S,
		object.RISCVThreadAdd:          R_RISCV_TPREL_ADD,
		object.RISCVInitialExecHigh:    R_RISCV_TLS_GOT_HI20,
		object.RISCVGeneralDynamicHigh: R_RISCV_TLS_GD_HI20,
		object.RISCVInitialExecPair:    R_RISCV_TLS_GOT_HI20,
		object.RISCVGeneralDynamicPair: R_RISCV_TLS_GD_HI20,
		object.RISCVModuleOffset32:     R_RISCV_TLS_DTPREL32,
		object.RISCVModuleOffset64:     R_RISCV_TLS_DTPREL64,
	},
	seconds: &[object.RelocLimit]secondReloc{
		object.PC8:  {R_RISCV_SUB8, 0},
		object.PC16: {R_RISCV_SUB16, 0},
		object.PC64: {R_RISCV_SUB64, 0},

		object.RISCVLoadPair:           {R_RISCV_PCREL_LO12_I, 4},
		object.RISCVStorePair:          {R_RISCV_PCREL_LO12_S, 4},
		object.RISCVGOTPair:            {R_RISCV_PCREL_LO12_I, 4},
		object.RISCVInitialExecPair:    {R_RISCV_PCREL_LO12_I, 4},
		object.RISCVGeneralDynamicPair: {R_RISCV_PCREL_LO12_I, 4},
	},
	name: riscv64RelocName,
}

func riscv64RelocName(number RelocType) string {
	newer := [...]string{
		"IRELATIVE", "PLT32", "SET_ULEB128", "SUB_ULEB128",
		"TLSDESC_HI20", "TLSDESC_LOAD_LO12", "TLSDESC_ADD_LO12", "TLSDESC_CALL",
	}
	switch {
	case number == R_RISCV_GOT32_PCREL:
		return "R_RISCV_GOT32_PCREL"
	case int(number-R_RISCV_IRELATIVE) < len(newer):
		return "R_RISCV_" + newer[number-R_RISCV_IRELATIVE]
	}
	return elf.R_RISCV(number).String()
}
