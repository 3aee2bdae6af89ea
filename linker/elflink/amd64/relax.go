package amd64

import (
	"gob/linker/elf"
	"gob/linker/elflink/psabi"
)

// Relaxation follows the psABI's appendix "Linker Optimization" for loads from the GOT, and "ELF Handling for
// Thread-Local Storage" for the rest: in an executable, general and local dynamic become local exec, or initial exec
// for a library's variable. Each rewrite first checks the bytes about the relocation, and leaves a sequence that it
// does not know as it is.

func relax(c psabi.RelaxContext, relocs []elf.Rela) (psabi.Edit, bool) {
	rel := relocs[0]
	switch {
	case rel.Kind == elf.R_X86_64_GOTPCRELX || rel.Kind == elf.R_X86_64_REX_GOTPCRELX,
		rel.Kind == elf.R_X86_64_CODE_4_GOTPCRELX:
		return relaxGOTLoad(&c, rel)
	case !c.Executable:
		return psabi.Edit{}, false
	case rel.Kind == elf.R_X86_64_TLSGD || rel.Kind == elf.R_X86_64_TLSLD:
		return relaxTLSCall(&c, relocs)
	case rel.Kind == elf.R_X86_64_CODE_4_GOTPC32_TLSDESC: // lea -> mov, to go with the call that is removed
		rel.Kind = elf.R_X86_64_CODE_4_GOTTPOFF
		return psabi.NewEdit(rel.Offset-2, "\x8b", rel), c.Before(rel.Offset-1, "\x8d")
	case rel.Kind == elf.R_X86_64_TLSDESC_CALL:
		// call *(%rax) -> nop
		return psabi.NewEdit(rel.Offset, "\x66\x90", elf.Rela{}), c.Before(rel.Offset+2, "\xff\x10")
	}
	return relaxTLSLoad(&c, rel)
}

func relaxGOTLoad(c *psabi.RelaxContext, rel elf.Rela) (psabi.Edit, bool) {
	at := rel.Offset - 2
	if !c.Direct || rel.Addend != -4 || rel.Offset < 2 || rel.Offset > uint64(len(c.Code)) {
		return psabi.Edit{}, false
	}
	plain := rel.Kind == elf.R_X86_64_GOTPCRELX
	rel.Kind = elf.R_X86_64_PC32
	switch {
	case c.Code[at] == 0x8b: // mov -> lea
		return psabi.NewEdit(at, "\x8d", rel), true
	case plain && c.Before(rel.Offset, "\xff\x15"): // call * -> addr32 call
		return psabi.NewEdit(at, "\x67\xe8", rel), true
	case plain && c.Before(rel.Offset, "\xff\x25"): // jmp * -> nop; jmp
		return psabi.NewEdit(at, "\x90\xe9", rel), true
	}
	return psabi.Edit{}, false
}

// relaxTLSLoad handles the instructions that bring a thread pointer offset, or
// a descriptor's address, from the GOT into a register.
func relaxTLSLoad(c *psabi.RelaxContext, rel elf.Rela) (psabi.Edit, bool) {
	const mov, add, lea = 0x8b, 0x03, 0x8d
	if rel.Offset < 3 || rel.Offset > uint64(len(c.Code)) {
		return psabi.Edit{}, false
	}
	at := rel.Offset - 3
	rex, opcode, modRM := c.Code[at], c.Code[at+1], c.Code[at+2]
	isDescriptor := rel.Kind == elf.R_X86_64_GOTPC32_TLSDESC
	switch {
	case rex&^4 != 0x48 || modRM&0xc7 != 5 || isDescriptor != (opcode == lea):
		return psabi.Edit{}, false
	case c.Preemptible:
		rel.Kind = elf.R_X86_64_GOTTPOFF
		return psabi.NewEdit(at+1, "\x8b", rel), isDescriptor
	}
	rel.Kind, rel.Addend = elf.R_X86_64_TPOFF32, rel.Addend+4
	e := psabi.NewEdit(at, "\x48\xc7\xc0", rel) // mov $offset, %reg
	e.Code[0] |= rex >> 2 & 1
	e.Code[2] |= modRM >> 3
	if opcode == add {
		e.Code[1] = 0x81
	}
	return e, opcode == mov || opcode == add || opcode == lea
}

// relaxTLSCall removes a call of __tls_get_addr, which may go through the PLT,
// through the GOT or, in the large model, through a register.
func relaxTLSCall(c *psabi.RelaxContext, relocs []elf.Rela) (psabi.Edit, bool) {
	rel := relocs[0]
	if len(relocs) < 2 || !c.Before(rel.Offset, leaToRDI) {
		return psabi.Edit{}, false
	}
	start, call, end := rel.Offset-3, relocs[1].Offset, relocs[1].Offset+4
	general := rel.Kind == elf.R_X86_64_TLSGD
	distance := call - rel.Offset
	switch {
	case relocs[1].Kind == elf.R_X86_64_PLTOFF64 && distance == 6 && c.Before(call+13, "\xff\xd0"):
		end = call + 13
	case general && distance == 8 && c.Before(start, "\x66") &&
		(c.Before(call, "\x48\xe8") || c.Before(call, "\x48\xff\x15")):
		start--
	case !general && (distance == 5 && c.Before(call, "\xe8") || distance == 6 && c.Before(call, "\xff\x15")):
	default:
		return psabi.Edit{}, false
	}
	var code string
	switch {
	case !general: // xor %eax, %eax; mov %fs:(%rax), %rax; add $start, %rax
		code = "\x31\xc0\x64\x48\x8b\x00\x48\x05"
		rel.Kind = tlsBlock
		rel.Addend = 0
	case c.Preemptible: // add offset@gottpoff(%rip), %rax
		code = loadThreadPointer + "\x48\x03\x05"
		rel.Kind = elf.R_X86_64_GOTTPOFF
	default: // lea offset(%rax), %rax
		code = loadThreadPointer + "\x48\x8d\x80"
		rel.Kind = elf.R_X86_64_TPOFF32
		rel.Addend = rel.Addend + 4
	}
	rel.Offset = start + uint64(len(code))
	e := psabi.NewEdit(start, code, rel)
	e.Size, e.Absorbed = uint8(end-start), 1
	for i := len(code) + 4; i < int(e.Size); i++ {
		e.Code[i] = 0x90
	}
	return e, end <= uint64(len(c.Code))
}
