package x86

import "gob/linker/object"

// Use is how the processor reads a field.
type Use uint8

// Uses.
const (
	Unsigned Use = iota
	Signed
	Relative // to the field's own address
)

// Reloc returns the relocation that puts this reference in a field of the given
// length, or object.NoReloc if there is none.
func (r Ref) Reloc(length int, use Use) object.RelocKind {
	if length == 4 && use == Relative && r <= PLT { // nearly all of a compiler's
		return [...]object.RelocKind{Direct: object.PC32, PLT: object.AMD64PLT32}[r]
	}
	var byLength [9]object.RelocKind
	switch {
	case r == Direct && use == Relative:
		byLength = [9]object.RelocKind{1: object.PC8, 2: object.PC16, 4: object.PC32, 8: object.PC64}
	case r == Direct && use == Signed && length == 4:
		return object.AMD64Abs32S
	case r == Direct:
		byLength = [9]object.RelocKind{1: object.Abs8, 2: object.Abs16, 4: object.Abs32, 8: object.Abs64}
	case r == PLT:
		byLength[4] = object.AMD64PLT32
	case r == GOTPCREL:
		byLength[4], byLength[8] = object.AMD64GOTPCRel, object.AMD64GOTPCRel64
	case r == GOTTPOFF:
		byLength[4] = object.AMD64GOTTPOff
	case r == TLSGD:
		byLength[4] = object.AMD64TLSGD
	case r == TLSLD:
		byLength[4] = object.AMD64TLSLD
	case r == TLSDESC:
		byLength[4] = object.AMD64GOTTLSDesc
	case use == Relative: // what remains has no relative form
	case r == TPOFF:
		byLength[4], byLength[8] = object.AMD64TPOff32, object.AMD64TPOff64
	case r == DTPOFF:
		byLength[4], byLength[8] = object.AMD64DTPOff32, object.AMD64DTPOff64
	case r == GOT:
		byLength[4], byLength[8] = object.AMD64GOT32, object.AMD64GOT64
	case r == SIZE:
		byLength[4], byLength[8] = object.AMD64Size32, object.AMD64Size64
	case r == GOTPLT:
		byLength[8] = object.AMD64GOTPLT64
	case r == GOTOFF:
		byLength[8] = object.AMD64GOTOff64
	case r == PLTOFF:
		byLength[8] = object.AMD64PLTOff64
	}
	return byLength[length]
}

// addRelocs gives the instruction that Code ends with a relocation for each
// operand with a symbol. Their fields come last: the address's, then the immediate.
func (e *Encoder) addRelocs(in *Inst, f *form, rex byte) {
	s := &signatures[f.signature]
	after := 0 // bytes after the address
	if s.imm != absent {
		after = 1
		if in.Args[s.imm].class() > classMem {
			after = s.slots[s.imm].immediateLength(in.Size)
		}
	} else if f.flags&hasTail != 0 {
		after = 1
	}
	m := in.Args[s.rm&3]
	switch {
	case s.rm == absent || m.ref() == noRef:
	case s.slots[s.rm].role == inOffset:
		e.relocate(8, 8, m, m.ref().Reloc(8, Unsigned), 0)
	default:
		kind, bias := displacementReloc(in, f, m, rex, 4+after)
		e.relocate(4+after, 4, m, kind, bias)
	}
	imm := in.Args[s.imm&3]
	if s.imm != absent && imm.ref() != noRef {
		kind, bias := immediateReloc(in, imm, after)
		e.relocate(after, after, imm, kind, bias)
	}
}

// relocate moves an operand's value into a relocation from its field, which
// starts fromEnd bytes before the end of Code.
func (e *Encoder) relocate(fromEnd, length int, o Operand, kind object.RelocKind, bias int) {
	offset := len(e.Code) - fromEnd
	if o.value != 0 {
		clear(e.Code[offset : offset+length])
	}
	e.Relocs = append(e.Relocs, object.Reloc{
		Offset: uint64(offset), Kind: kind, Symbol: o.symbol(), Addend: o.value - int64(bias),
	})
}

// displacementReloc returns the relocation for an address's displacement, and
// what to take from the addend. toEnd counts from the field to the next
// instruction.
func displacementReloc(in *Inst, f *form, m Operand, rex byte, toEnd int) (kind object.RelocKind, bias int) {
	switch {
	case m.reg() != RIP && (m.bits&addr32Bit != 0 || in.Op == LEA && in.Size != 8):
		return m.ref().Reloc(4, Unsigned), 0
	case m.reg() != RIP:
		return m.ref().Reloc(4, Signed), 0
	case m.ref() != GOTPCREL || !relaxable(in, f):
		return m.ref().Reloc(4, Relative), toEnd
	case rex != 0:
		return object.AMD64RexGOTPCRelX, toEnd
	}
	return object.AMD64GOTPCRelX, toEnd
}

// relaxable reports whether the linker may rewrite this read of the GOT to use
// the symbol's address directly.
func relaxable(in *Inst, f *form) bool {
	if in.Op == CALL || in.Op == JMP {
		return true
	}
	return f.escape == 0 && in.Size >= 4 && (f.opcode == 0x8B || f.opcode == 0x85 || f.opcode&0xC7 == 0x03)
}

func immediateReloc(in *Inst, imm Operand, length int) (kind object.RelocKind, bias int) {
	switch {
	case imm.class() == classTarget && length == 1: // too short to reach the PLT
		return object.PC8, length
	case imm.class() == classTarget:
		return imm.ref().Reloc(length, Relative), length
	case in.Size == 8 || in.Op == PUSH:
		return imm.ref().Reloc(length, Signed), 0
	}
	return imm.ref().Reloc(length, Unsigned), 0
}

// Field returns the length of the field that one of Reloc's results patches,
// and whether its value counts from there.
func Field(kind object.RelocKind) (length int, relative bool) {
	switch kind {
	case object.Abs8, object.PC8:
		return 1, kind == object.PC8
	case object.Abs16, object.PC16:
		return 2, kind == object.PC16
	case object.Abs32, object.AMD64Abs32S, object.AMD64TPOff32, object.AMD64DTPOff32, object.AMD64GOT32,
		object.AMD64Size32:
		return 4, false
	case object.Abs64, object.AMD64TPOff64, object.AMD64DTPOff64, object.AMD64GOT64, object.AMD64GOTOff64,
		object.AMD64PLTOff64, object.AMD64GOTPLT64, object.AMD64Size64:
		return 8, false
	case object.PC64, object.AMD64GOTPCRel64:
		return 8, true
	}
	return 4, true
}
