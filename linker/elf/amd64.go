package elf

import (
	"debug/elf"

	"gob/linker/object"
)

// Relocations on amd64, named and numbered as in the x86-64 psABI.
const (
	R_X86_64_64                     RelocType = 1
	R_X86_64_PC32                   RelocType = 2
	R_X86_64_GOT32                  RelocType = 3
	R_X86_64_PLT32                  RelocType = 4
	R_X86_64_COPY                   RelocType = 5
	R_X86_64_GLOB_DAT               RelocType = 6
	R_X86_64_JUMP_SLOT              RelocType = 7
	R_X86_64_RELATIVE               RelocType = 8
	R_X86_64_GOTPCREL               RelocType = 9
	R_X86_64_32                     RelocType = 10
	R_X86_64_32S                    RelocType = 11
	R_X86_64_16                     RelocType = 12
	R_X86_64_PC16                   RelocType = 13
	R_X86_64_8                      RelocType = 14
	R_X86_64_PC8                    RelocType = 15
	R_X86_64_DTPMOD64               RelocType = 16
	R_X86_64_DTPOFF64               RelocType = 17
	R_X86_64_TPOFF64                RelocType = 18
	R_X86_64_TLSGD                  RelocType = 19
	R_X86_64_TLSLD                  RelocType = 20
	R_X86_64_DTPOFF32               RelocType = 21
	R_X86_64_GOTTPOFF               RelocType = 22
	R_X86_64_TPOFF32                RelocType = 23
	R_X86_64_PC64                   RelocType = 24
	R_X86_64_GOTOFF64               RelocType = 25
	R_X86_64_GOTPC32                RelocType = 26
	R_X86_64_GOT64                  RelocType = 27
	R_X86_64_GOTPCREL64             RelocType = 28
	R_X86_64_GOTPC64                RelocType = 29
	R_X86_64_GOTPLT64               RelocType = 30
	R_X86_64_PLTOFF64               RelocType = 31
	R_X86_64_SIZE32                 RelocType = 32
	R_X86_64_SIZE64                 RelocType = 33
	R_X86_64_GOTPC32_TLSDESC        RelocType = 34
	R_X86_64_TLSDESC_CALL           RelocType = 35
	R_X86_64_TLSDESC                RelocType = 36
	R_X86_64_IRELATIVE              RelocType = 37
	R_X86_64_GOTPCRELX              RelocType = 41
	R_X86_64_REX_GOTPCRELX          RelocType = 42
	R_X86_64_CODE_4_GOTPCRELX       RelocType = 43
	R_X86_64_CODE_4_GOTTPOFF        RelocType = 44
	R_X86_64_CODE_4_GOTPC32_TLSDESC RelocType = 45
	R_X86_64_CODE_5_GOTPCRELX       RelocType = 46
	R_X86_64_CODE_5_GOTTPOFF        RelocType = 47
	R_X86_64_CODE_6_GOTPCRELX       RelocType = 49
	R_X86_64_CODE_6_GOTTPOFF        RelocType = 50
)

var amd64Relocs = RelocTypes{
	name: func(number RelocType) string { return elf.R_X86_64(number).String() },
	byKind: [object.RelocLimit]RelocType{
		object.Abs64:             R_X86_64_64,
		object.PC32:              R_X86_64_PC32,
		object.AMD64GOT32:        R_X86_64_GOT32,
		object.AMD64PLT32:        R_X86_64_PLT32,
		object.AMD64GOTPCRel:     R_X86_64_GOTPCREL,
		object.Abs32:             R_X86_64_32,
		object.AMD64Abs32S:       R_X86_64_32S,
		object.Abs16:             R_X86_64_16,
		object.PC16:              R_X86_64_PC16,
		object.Abs8:              R_X86_64_8,
		object.PC8:               R_X86_64_PC8,
		object.AMD64DTPOff64:     R_X86_64_DTPOFF64,
		object.AMD64TPOff64:      R_X86_64_TPOFF64,
		object.AMD64TLSGD:        R_X86_64_TLSGD,
		object.AMD64TLSLD:        R_X86_64_TLSLD,
		object.AMD64DTPOff32:     R_X86_64_DTPOFF32,
		object.AMD64GOTTPOff:     R_X86_64_GOTTPOFF,
		object.AMD64TPOff32:      R_X86_64_TPOFF32,
		object.PC64:              R_X86_64_PC64,
		object.AMD64GOTOff64:     R_X86_64_GOTOFF64,
		object.AMD64GOTPC32:      R_X86_64_GOTPC32,
		object.AMD64GOT64:        R_X86_64_GOT64,
		object.AMD64GOTPCRel64:   R_X86_64_GOTPCREL64,
		object.AMD64GOTPC64:      R_X86_64_GOTPC64,
		object.AMD64GOTPLT64:     R_X86_64_GOTPLT64,
		object.AMD64PLTOff64:     R_X86_64_PLTOFF64,
		object.AMD64Size32:       R_X86_64_SIZE32,
		object.AMD64Size64:       R_X86_64_SIZE64,
		object.AMD64GOTTLSDesc:   R_X86_64_GOTPC32_TLSDESC,
		object.AMD64TLSDescCall:  R_X86_64_TLSDESC_CALL,
		object.AMD64GOTPCRelX:    R_X86_64_GOTPCRELX,
		object.AMD64RexGOTPCRelX: R_X86_64_REX_GOTPCRELX,
	},
}
