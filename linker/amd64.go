package linker

import (
	"encoding/binary"

	"gob/linker/elf"
	"gob/linker/object"
)

// On amd64 nearly every relocation is a 32-bit displacement at the end of an
// instruction, hence the usual addend of -4, and it reaches 2 GiB, so calls need
// no thunks. The thread pointer, %fs:0, points just past the executable's TLS
// block. The compiler emits the general sequence for reaching a symbol, in a
// fixed form, and the linker overwrites it with a cheaper one of the same length.

func amd64() *machine {
	return &machine{
		howtos: amd64Howtos[:], relax: relaxAMD64, canRelaxGOT: func(*objectFile) bool { return true },

		absolute: elf.R_X86_64_64, absolute32: elf.R_X86_64_32, relative: elf.R_X86_64_RELATIVE, globalData: elf.R_X86_64_GLOB_DAT,
		jumpSlot: elf.R_X86_64_JUMP_SLOT, copy: elf.R_X86_64_COPY, indirect: elf.R_X86_64_IRELATIVE,
		tlsModule: elf.R_X86_64_DTPMOD64, tlsOffset: elf.R_X86_64_DTPOFF64,
		tpOffset: elf.R_X86_64_TPOFF64, tlsDescriptor: elf.R_X86_64_TLSDESC,

		pageSize: 4096, nop: "\x90", featureProperty: 0xc0000002, gotBaseIsPLT: true,
		threadPointer: func(tls elf.Segment) uint64 { return elf.AlignUp(tls.Addr+tls.MemSize, tls.Align) },
		plt:           amd64PLT,
		tailCall: func(callee, argument object.SymbolID) ([]byte, []object.Reloc) {
			return []byte(endbr64 + leaToRDI + zero32 + "\xe9" + zero32), []object.Reloc{ // lea argument(%rip), %rdi; jmp callee
				{Offset: 7, Kind: object.PC32, Symbol: argument, Addend: -4},
				{Offset: 12, Kind: object.AMD64PLT32, Symbol: callee, Addend: -4},
			}
		},
	}
}

// amd64ModuleStart is a relocation that only relaxation makes. It borrows a
// number that the ABI has withdrawn.
const amd64ModuleStart elf.RelocType = 39

var amd64Howtos = [...]howto{
	elf.NoReloc:                  {quantity: nothing},
	elf.R_X86_64_64:              {quantity: address, size: 8},
	elf.R_X86_64_32:              {quantity: address, size: 4, bits: 32, sign: unsigned},
	elf.R_X86_64_32S:             {quantity: address, size: 4, bits: 32},
	elf.R_X86_64_16:              {quantity: address, size: 2, bits: 16, sign: eitherSign},
	elf.R_X86_64_8:               {quantity: address, size: 1, bits: 8, sign: eitherSign},
	elf.R_X86_64_PC64:            {quantity: address, anchor: fromPlace, size: 8},
	elf.R_X86_64_PC32:            {quantity: address, anchor: fromPlace, size: 4, bits: 32},
	elf.R_X86_64_PC16:            {quantity: address, anchor: fromPlace, size: 2, bits: 16},
	elf.R_X86_64_PC8:             {quantity: address, anchor: fromPlace, size: 1, bits: 8},
	elf.R_X86_64_GOTOFF64:        {quantity: address, anchor: fromGOT, size: 8},
	elf.R_X86_64_PLT32:           {quantity: callTarget, anchor: fromPlace, size: 4, bits: 32},
	elf.R_X86_64_PLTOFF64:        {quantity: callTarget, anchor: fromGOT, size: 8},
	elf.R_X86_64_GOT32:           {quantity: gotEntry, anchor: fromGOT, size: 4, bits: 32},
	elf.R_X86_64_GOT64:           {quantity: gotEntry, anchor: fromGOT, size: 8},
	elf.R_X86_64_GOTPLT64:        {quantity: gotEntry, anchor: fromGOT, size: 8},
	elf.R_X86_64_GOTPCREL:        {quantity: gotEntry, anchor: fromPlace, size: 4, bits: 32},
	elf.R_X86_64_GOTPCRELX:       {quantity: gotEntry, anchor: fromPlace, size: 4, bits: 32, relaxable: true},
	elf.R_X86_64_REX_GOTPCRELX:   {quantity: gotEntry, anchor: fromPlace, size: 4, bits: 32, relaxable: true},
	elf.R_X86_64_GOTPCREL64:      {quantity: gotEntry, anchor: fromPlace, size: 8},
	elf.R_X86_64_GOTPC32:         {quantity: gotStart, anchor: fromPlace, size: 4, bits: 32},
	elf.R_X86_64_GOTPC64:         {quantity: gotStart, anchor: fromPlace, size: 8},
	elf.R_X86_64_SIZE32:          {quantity: symbolSize, size: 4, bits: 32, sign: unsigned},
	elf.R_X86_64_SIZE64:          {quantity: symbolSize, size: 8},
	elf.R_X86_64_TLSGD:           {quantity: pairEntry, anchor: fromPlace, size: 4, bits: 32, relaxable: true},
	elf.R_X86_64_TLSLD:           {quantity: moduleEntry, anchor: fromPlace, size: 4, bits: 32, relaxable: true},
	elf.R_X86_64_GOTTPOFF:        {quantity: tpEntry, anchor: fromPlace, size: 4, bits: 32, relaxable: true},
	elf.R_X86_64_GOTPC32_TLSDESC: {quantity: descriptorEntry, anchor: fromPlace, size: 4, bits: 32, relaxable: true},
	elf.R_X86_64_TLSDESC_CALL:    {quantity: nothing, relaxable: true},
	elf.R_X86_64_DTPOFF32:        {quantity: moduleOffset, size: 4, bits: 32},
	elf.R_X86_64_DTPOFF64:        {quantity: moduleOffset, size: 8},
	elf.R_X86_64_TPOFF32:         {quantity: tpOffset, size: 4, bits: 32},
	elf.R_X86_64_TPOFF64:         {quantity: tpOffset, size: 8},
	amd64ModuleStart:             {quantity: moduleStart, size: 4, bits: 32},

	elf.R_X86_64_CODE_4_GOTPCRELX:       {quantity: gotEntry, anchor: fromPlace, size: 4, bits: 32, relaxable: true},
	elf.R_X86_64_CODE_5_GOTPCRELX:       {quantity: gotEntry, anchor: fromPlace, size: 4, bits: 32},
	elf.R_X86_64_CODE_6_GOTPCRELX:       {quantity: gotEntry, anchor: fromPlace, size: 4, bits: 32},
	elf.R_X86_64_CODE_4_GOTTPOFF:        {quantity: tpEntry, anchor: fromPlace, size: 4, bits: 32},
	elf.R_X86_64_CODE_5_GOTTPOFF:        {quantity: tpEntry, anchor: fromPlace, size: 4, bits: 32},
	elf.R_X86_64_CODE_6_GOTTPOFF:        {quantity: tpEntry, anchor: fromPlace, size: 4, bits: 32},
	elf.R_X86_64_CODE_4_GOTPC32_TLSDESC: {quantity: descriptorEntry, anchor: fromPlace, size: 4, bits: 32, relaxable: true},
}

const (
	zero32            = "\x00\x00\x00\x00"
	endbr64           = "\xf3\x0f\x1e\xfa"
	loadThreadPointer = "\x64\x48\x8b\x04\x25" + zero32 // mov %fs:0, %rax
	leaToRDI          = "\x48\x8d\x3d"
	nop6              = "\x66\x0f\x1f\x44\x00\x00"
)

func relaxAMD64(c relaxContext, relocs []elf.Rela) (edit, bool) {
	rel := relocs[0]
	switch {
	case rel.Kind == elf.R_X86_64_GOTPCRELX || rel.Kind == elf.R_X86_64_REX_GOTPCRELX,
		rel.Kind == elf.R_X86_64_CODE_4_GOTPCRELX:
		return relaxGOTLoad(&c, rel)
	case !c.program:
		return edit{}, false
	case rel.Kind == elf.R_X86_64_TLSGD || rel.Kind == elf.R_X86_64_TLSLD:
		return relaxTLSCall(&c, relocs)
	case rel.Kind == elf.R_X86_64_CODE_4_GOTPC32_TLSDESC: // lea -> mov, to go with the call that is removed
		rel.Kind = elf.R_X86_64_CODE_4_GOTTPOFF
		return newEdit(rel.Offset-2, "\x8b", rel), c.before(rel.Offset-1, "\x8d")
	case rel.Kind == elf.R_X86_64_TLSDESC_CALL:
		return newEdit(rel.Offset, "\x66\x90", elf.Rela{}), c.before(rel.Offset+2, "\xff\x10") // call *(%rax) -> nop
	}
	return relaxTLSLoad(&c, rel)
}

func relaxGOTLoad(c *relaxContext, rel elf.Rela) (edit, bool) {
	at := rel.Offset - 2
	if !c.direct || rel.Addend != -4 || rel.Offset < 2 || rel.Offset > uint64(len(c.code)) {
		return edit{}, false
	}
	plain := rel.Kind == elf.R_X86_64_GOTPCRELX
	rel.Kind = elf.R_X86_64_PC32
	switch {
	case c.code[at] == 0x8b: // mov -> lea
		return newEdit(at, "\x8d", rel), true
	case plain && c.before(rel.Offset, "\xff\x15"): // call * -> addr32 call
		return newEdit(at, "\x67\xe8", rel), true
	case plain && c.before(rel.Offset, "\xff\x25"): // jmp * -> nop; jmp
		return newEdit(at, "\x90\xe9", rel), true
	}
	return edit{}, false
}

// relaxTLSLoad handles the instructions that bring a thread pointer offset, or
// a descriptor's address, from the GOT into a register.
func relaxTLSLoad(c *relaxContext, rel elf.Rela) (edit, bool) {
	const mov, add, lea = 0x8b, 0x03, 0x8d
	if rel.Offset < 3 || rel.Offset > uint64(len(c.code)) {
		return edit{}, false
	}
	at := rel.Offset - 3
	rex, opcode, modRM := c.code[at], c.code[at+1], c.code[at+2]
	isDescriptor := rel.Kind == elf.R_X86_64_GOTPC32_TLSDESC
	switch {
	case rex&^4 != 0x48 || modRM&0xc7 != 5 || isDescriptor != (opcode == lea):
		return edit{}, false
	case c.imported:
		rel.Kind = elf.R_X86_64_GOTTPOFF
		return newEdit(at+1, "\x8b", rel), isDescriptor
	}
	rel.Kind, rel.Addend = elf.R_X86_64_TPOFF32, rel.Addend+4
	e := newEdit(at, "\x48\xc7\xc0", rel) // mov $offset, %reg
	e.code[0] |= rex >> 2 & 1
	e.code[2] |= modRM >> 3
	if opcode == add {
		e.code[1] = 0x81
	}
	return e, opcode == mov || opcode == add || opcode == lea
}

// relaxTLSCall removes a call of __tls_get_addr, which may go through the PLT,
// through the GOT or, in the large model, through a register.
func relaxTLSCall(c *relaxContext, relocs []elf.Rela) (edit, bool) {
	rel := relocs[0]
	if len(relocs) < 2 || !c.before(rel.Offset, leaToRDI) {
		return edit{}, false
	}
	start, call, end := rel.Offset-3, relocs[1].Offset, relocs[1].Offset+4
	general := rel.Kind == elf.R_X86_64_TLSGD
	switch distance := call - rel.Offset; {
	case relocs[1].Kind == elf.R_X86_64_PLTOFF64 && distance == 6 && c.before(call+13, "\xff\xd0"):
		end = call + 13
	case general && distance == 8 && c.before(start, "\x66") && (c.before(call, "\x48\xe8") || c.before(call, "\x48\xff\x15")):
		start--
	case !general && (distance == 5 && c.before(call, "\xe8") || distance == 6 && c.before(call, "\xff\x15")):
	default:
		return edit{}, false
	}
	var code string
	switch {
	case !general: // xor %eax, %eax; mov %fs:(%rax), %rax; add $start, %rax
		code, rel.Kind, rel.Addend = "\x31\xc0\x64\x48\x8b\x00\x48\x05", amd64ModuleStart, 0
	case c.imported: // add offset@gottpoff(%rip), %rax
		code, rel.Kind = loadThreadPointer+"\x48\x03\x05", elf.R_X86_64_GOTTPOFF
	default: // lea offset(%rax), %rax
		code, rel.Kind, rel.Addend = loadThreadPointer+"\x48\x8d\x80", elf.R_X86_64_TPOFF32, rel.Addend+4
	}
	rel.Offset = start + uint64(len(code))
	e := newEdit(start, code, rel)
	e.size, e.absorbed = uint8(end-start), 1
	for i := len(code) + 4; i < int(e.size); i++ {
		e.code[i] = 0x90
	}
	return e, end <= uint64(len(c.code))
}

// putDisplacement completes the instruction that ends at out[end], out being at base.
func putDisplacement(out []byte, end int, base, target uint64) {
	binary.LittleEndian.PutUint32(out[end-4:], uint32(target-base-uint64(end)))
}

func amd64PLT(guarded bool) pltFormat {
	const pushSlot, jumpSlot = "\xff\x35" + zero32, "\xff\x25" + zero32
	if guarded {
		// With a landing pad there is no room to push the index, so it travels in %r11.
		return pltFormat{
			headerSize: 32, entrySize: 16,
			writeHeader: func(out []byte, plt, gotPLT uint64) {
				copy(out, endbr64+"\x41\x53"+pushSlot+jumpSlot+nop6+nop6+"\x66\x90")
				putDisplacement(out, 12, plt, gotPLT+8)
				putDisplacement(out, 18, plt, gotPLT+16)
			},
			writeEntry: func(out []byte, _, entry, slot uint64, index uint32) {
				copy(out, endbr64+"\x41\xbb"+zero32+jumpSlot)
				binary.LittleEndian.PutUint32(out[6:], index)
				putDisplacement(out, 16, entry, slot)
			},
			unbound: func(plt, _ uint64) uint64 { return plt },
		}
	}
	return pltFormat{
		headerSize: 16, entrySize: 16,
		writeHeader: func(out []byte, plt, gotPLT uint64) {
			copy(out, pushSlot+jumpSlot+"\x0f\x1f\x40\x00")
			putDisplacement(out, 6, plt, gotPLT+8)
			putDisplacement(out, 12, plt, gotPLT+16)
		},
		writeEntry: func(out []byte, plt, entry, slot uint64, index uint32) {
			copy(out, jumpSlot+"\x68"+zero32+"\xe9") // jmp *slot; push $index; jmp plt
			putDisplacement(out, 6, entry, slot)
			binary.LittleEndian.PutUint32(out[7:], index)
			putDisplacement(out, 16, entry, plt)
		},
		unbound: func(_, entry uint64) uint64 { return entry + 6 },
	}
}
