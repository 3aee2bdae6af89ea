// Package amd64 describes x86-64 to the ELF linker, after the System V x86-64 psABI.
//
// Nearly every relocation is a 32-bit displacement at the end of an
// instruction, hence the usual addend of -4, and it reaches 2 GiB, so calls need
// no thunks. The thread pointer, %fs:0, points just past the executable's TLS
// block. The compiler emits the general sequence for reaching a symbol, in a
// fixed form, and the linker overwrites it with a cheaper one of the same length.
package amd64

import (
	"gob/linker/elf"
	"gob/linker/elflink/psabi"
	"gob/linker/object"
)

// Machine is the description.
var Machine = psabi.Machine{
	Howtos: howtos[:],
	Relax:  relax,

	Displacements: [...]elf.RelocType{elf.R_X86_64_PC32, elf.R_X86_64_PLT32},

	Abs64:     elf.R_X86_64_64,
	Abs32:     elf.R_X86_64_32,
	Relative:  elf.R_X86_64_RELATIVE,
	GlobDat:   elf.R_X86_64_GLOB_DAT,
	JumpSlot:  elf.R_X86_64_JUMP_SLOT,
	Copy:      elf.R_X86_64_COPY,
	IRelative: elf.R_X86_64_IRELATIVE,
	DTPMod:    elf.R_X86_64_DTPMOD64,
	DTPOff:    elf.R_X86_64_DTPOFF64,
	TPOff:     elf.R_X86_64_TPOFF64,
	TLSDesc:   elf.R_X86_64_TLSDESC,

	Nop:           "\x90",
	GOTBaseIsPLT:  true,
	ThreadPointer: threadPointer,
	PLT:           pltFormat,
	TailCall:      tailCall,

	FeatureProperty: 0xc0000002, // GNU_PROPERTY_X86_FEATURE_1_AND
	Features:        []string{"IBT", "SHSTK"},
	FeatureFlag:     "-fcf-protection",
	LevelsProperty:  0xc0008002, // GNU_PROPERTY_X86_ISA_1_NEEDED
}

func threadPointer(tls elf.Segment) uint64 { return elf.AlignUp(tls.Addr+tls.MemSize, tls.Align) }

// tailCall is lea argument(%rip), %rdi; jmp callee.
func tailCall(callee, argument object.SymbolID) ([]byte, []object.Reloc) {
	return []byte(endbr64 + leaToRDI + zero32 + "\xe9" + zero32), []object.Reloc{
		{Offset: 7, Kind: object.PC32, Symbol: argument, Addend: -4},
		{Offset: 12, Kind: object.AMD64PLT32, Symbol: callee, Addend: -4},
	}
}

// tlsBlock is a relocation that only relaxation makes. It borrows a
// number that the ABI has withdrawn.
const tlsBlock elf.RelocType = 39

var howtos = [...]psabi.Howto{
	elf.NoReloc:           {Quantity: psabi.Nothing},
	elf.R_X86_64_64:       {Quantity: psabi.Address, Size: 8},
	elf.R_X86_64_32:       {Quantity: psabi.Address, Size: 4, Bits: 32, Sign: psabi.Unsigned},
	elf.R_X86_64_32S:      {Quantity: psabi.Address, Size: 4, Bits: 32},
	elf.R_X86_64_16:       {Quantity: psabi.Address, Size: 2, Bits: 16, Sign: psabi.EitherSign},
	elf.R_X86_64_8:        {Quantity: psabi.Address, Size: 1, Bits: 8, Sign: psabi.EitherSign},
	elf.R_X86_64_PC64:     {Quantity: psabi.Address, Anchor: psabi.FromPlace, Size: 8},
	elf.R_X86_64_PC32:     {Quantity: psabi.Address, Anchor: psabi.FromPlace, Size: 4, Bits: 32},
	elf.R_X86_64_PC16:     {Quantity: psabi.Address, Anchor: psabi.FromPlace, Size: 2, Bits: 16},
	elf.R_X86_64_PC8:      {Quantity: psabi.Address, Anchor: psabi.FromPlace, Size: 1, Bits: 8},
	elf.R_X86_64_GOTOFF64: {Quantity: psabi.Address, Anchor: psabi.FromGOT, Size: 8},
	elf.R_X86_64_PLT32:    {Quantity: psabi.CallTarget, Anchor: psabi.FromPlace, Size: 4, Bits: 32},
	elf.R_X86_64_PLTOFF64: {Quantity: psabi.CallTarget, Anchor: psabi.FromGOT, Size: 8},
	elf.R_X86_64_GOT32:    {Quantity: psabi.GOTEntry, Anchor: psabi.FromGOT, Size: 4, Bits: 32},
	elf.R_X86_64_GOT64:    {Quantity: psabi.GOTEntry, Anchor: psabi.FromGOT, Size: 8},
	elf.R_X86_64_GOTPLT64: {Quantity: psabi.GOTEntry, Anchor: psabi.FromGOT, Size: 8},
	elf.R_X86_64_GOTPCREL: {Quantity: psabi.GOTEntry, Anchor: psabi.FromPlace, Size: 4, Bits: 32},
	elf.R_X86_64_GOTPCRELX: {
		Quantity: psabi.GOTEntry, Anchor: psabi.FromPlace, Size: 4, Bits: 32, Relaxable: true,
	},
	elf.R_X86_64_REX_GOTPCRELX: {
		Quantity: psabi.GOTEntry, Anchor: psabi.FromPlace, Size: 4, Bits: 32, Relaxable: true,
	},
	elf.R_X86_64_GOTPCREL64: {Quantity: psabi.GOTEntry, Anchor: psabi.FromPlace, Size: 8},
	elf.R_X86_64_GOTPC32:    {Quantity: psabi.GOTStart, Anchor: psabi.FromPlace, Size: 4, Bits: 32},
	elf.R_X86_64_GOTPC64:    {Quantity: psabi.GOTStart, Anchor: psabi.FromPlace, Size: 8},
	elf.R_X86_64_SIZE32:     {Quantity: psabi.SymbolSize, Size: 4, Bits: 32, Sign: psabi.Unsigned},
	elf.R_X86_64_SIZE64:     {Quantity: psabi.SymbolSize, Size: 8},
	elf.R_X86_64_TLSGD: {
		Quantity: psabi.TLSGDEntry, Anchor: psabi.FromPlace, Size: 4, Bits: 32, Relaxable: true,
	},
	elf.R_X86_64_TLSLD: {
		Quantity: psabi.TLSLDEntry, Anchor: psabi.FromPlace, Size: 4, Bits: 32, Relaxable: true,
	},
	elf.R_X86_64_GOTTPOFF: {
		Quantity: psabi.GOTTPEntry, Anchor: psabi.FromPlace, Size: 4, Bits: 32, Relaxable: true,
	},
	elf.R_X86_64_GOTPC32_TLSDESC: {
		Quantity: psabi.TLSDescEntry, Anchor: psabi.FromPlace, Size: 4, Bits: 32, Relaxable: true,
	},
	elf.R_X86_64_TLSDESC_CALL: {Quantity: psabi.Nothing, Relaxable: true},
	elf.R_X86_64_DTPOFF32:     {Quantity: psabi.DTPOffset, Size: 4, Bits: 32},
	elf.R_X86_64_DTPOFF64:     {Quantity: psabi.DTPOffset, Size: 8},
	elf.R_X86_64_TPOFF32:      {Quantity: psabi.TPOffset, Size: 4, Bits: 32},
	elf.R_X86_64_TPOFF64:      {Quantity: psabi.TPOffset, Size: 8},
	tlsBlock:                  {Quantity: psabi.TLSBlock, Size: 4, Bits: 32},

	elf.R_X86_64_CODE_4_GOTPCRELX: {
		Quantity: psabi.GOTEntry, Anchor: psabi.FromPlace, Size: 4, Bits: 32, Relaxable: true,
	},
	elf.R_X86_64_CODE_5_GOTPCRELX: {Quantity: psabi.GOTEntry, Anchor: psabi.FromPlace, Size: 4, Bits: 32},
	elf.R_X86_64_CODE_6_GOTPCRELX: {Quantity: psabi.GOTEntry, Anchor: psabi.FromPlace, Size: 4, Bits: 32},
	elf.R_X86_64_CODE_4_GOTTPOFF:  {Quantity: psabi.GOTTPEntry, Anchor: psabi.FromPlace, Size: 4, Bits: 32},
	elf.R_X86_64_CODE_5_GOTTPOFF:  {Quantity: psabi.GOTTPEntry, Anchor: psabi.FromPlace, Size: 4, Bits: 32},
	elf.R_X86_64_CODE_6_GOTTPOFF:  {Quantity: psabi.GOTTPEntry, Anchor: psabi.FromPlace, Size: 4, Bits: 32},
	elf.R_X86_64_CODE_4_GOTPC32_TLSDESC: {
		Quantity: psabi.TLSDescEntry, Anchor: psabi.FromPlace, Size: 4, Bits: 32, Relaxable: true,
	},
}

const (
	zero32            = "\x00\x00\x00\x00"
	endbr64           = "\xf3\x0f\x1e\xfa"
	loadThreadPointer = "\x64\x48\x8b\x04\x25" + zero32 // mov %fs:0, %rax
	leaToRDI          = "\x48\x8d\x3d"
	nop6              = "\x66\x0f\x1f\x44\x00\x00"
)
