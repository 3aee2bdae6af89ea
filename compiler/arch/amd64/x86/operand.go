package x86

import (
	"math/bits"

	"gob/linker/object"
)

// Reg is a register. Its low four bits are the number that instructions hold.
// A general register has no width of its own: the instruction gives it one.
type Reg uint8

// General registers.
const (
	RAX Reg = iota
	RCX
	RDX
	RBX
	RSP
	RBP
	RSI
	RDI
	R8
	R9
	R10
	R11
	R12
	R13
	R14
	R15
)

// The first register of each other file: XMM0+3 is %xmm3.
const (
	XMM0 Reg = 16 * (iota + 1)
	YMM0
	ZMM0
	ST0
	MM0
	ES // then CS, SS, DS, FS and GS
	CR0
	DR0
	K0
	TMM0
	XMM16
	YMM16
	ZMM16
	RIP
	NoReg
)

// The other segments. Only FS and GS have a base address.
const (
	CS = ES + 1
	SS = ES + 2
	DS = ES + 3
	FS = ES + 4
	GS = ES + 5
)

func (r Reg) number() byte { return byte(r & 15) }
func (r Reg) file() Reg    { return r &^ 15 }

// isUpper reports whether the register is one of those from 16 up, which only EVEX can name.
func (r Reg) isUpper() bool { return r-XMM16 < RIP-XMM16 }

// lower returns the register 16 below an upper one, and any other unchanged.
func (r Reg) lower() Reg {
	if r.isUpper() {
		return r - XMM16 + XMM0
	}
	return r
}

// DWARF returns the register's number in unwind tables and debug information.
func (r Reg) DWARF() int {
	switch r.file() {
	case RAX:
		return int("\x00\x02\x01\x03\x07\x06\x04\x05\x08\x09\x0a\x0b\x0c\x0d\x0e\x0f"[r])
	case XMM0, YMM0, ZMM0:
		return 17 + int(r.number())
	case XMM16, YMM16, ZMM16:
		return 67 + int(r.number())
	case K0:
		return 118 + int(r.number())
	case ST0:
		return 33 + int(r.number())
	case MM0:
		return 41 + int(r.number())
	case ES:
		return 50 + int(r.number())
	}
	return 16 // the return address
}

// Ref says which of a symbol's addresses an operand wants. The encoder picks
// the relocation from it and from the field that the operand lands in.
type Ref uint8

// The references, named after the assembler's @ suffixes.
const (
	noRef Ref = iota
	Direct
	PLT
	GOTPCREL
	GOTTPOFF
	TPOFF
	DTPOFF
	TLSGD
	TLSLD
	GOTOFF
	GOT
	PLTOFF
	GOTPLT
	SIZE
	TLSDESC
	TLSCALL // marks an instruction, and fills no field
)

// class is what forms are matched by. Each operand is of exactly one.
type class uint8

const (
	classNone class = iota
	classAcc
	classGPR
	classXMM
	classYMM
	classST0
	classST
	classMMX
	classSegment
	classSpecial // ZMM, mask, tile, control and debug registers, which the compiler never uses
	classMem
	classOne
	classImm8
	classImm32
	classImm64
	classTarget
)

// Sets of classes.
const (
	isNone = 1 << iota
	isAcc
	isGPR
	isXMM
	isYMM
	isST0
	isST
	isMMX
	isSegment
	isSpecial
	isMem
	isOne
	isImm8
	isImm32
	isImm64
	isTarget
)

// Operand is a register, an immediate, a memory address or a branch target.
// The zero value is no operand. It is two words so that it travels in
// registers, and it can be compared with ==.
type Operand struct {
	value int64 // the immediate, displacement or addend
	bits  uint64
}

// Where each part of an Operand sits in its bits, above the class.
const (
	refShift     = 4
	regShift     = 8 // the register, or an address's base
	indexShift   = 16
	scaleShift   = 24
	widthShift   = 26 // the width that a register was written with, if any
	segmentShift = 29
	addr32Bit    = 1 << 31
	symbolShift  = 32
)

func (o Operand) class() class            { return class(o.bits & 15) }
func (o Operand) ref() Ref                { return Ref(o.bits >> refShift & 15) }
func (o Operand) reg() Reg                { return Reg(o.bits >> regShift) }
func (o Operand) index() Reg              { return Reg(o.bits >> indexShift) }
func (o Operand) scaleLog() byte          { return byte(o.bits >> scaleShift & 3) }
func (o Operand) width() width            { return width(o.bits >> widthShift & 7) }
func (o Operand) symbol() object.SymbolID { return object.SymbolID(o.bits >> symbolShift) }

// segment returns FS, GS, or DS for neither.
func (o Operand) segment() Reg { return FS - 1 + Reg(o.bits>>segmentShift&3) }

// R is a register operand.
func R(r Reg) Operand {
	const classOfFile = "\x02\x03\x04\x09\x06\x07\x08\x09\x09\x09\x09\x03\x04\x09\x00\x00"
	c := classOfFile[r>>4]
	if r == RAX || r == ST0 {
		c--
	}
	return Operand{0, uint64(c) | uint64(r)<<regShift}
}

// Imm is an immediate. Under a size below 8 it may be given sign- or
// zero-extended; under size 8 only MOV takes one that is not an int32.
func Imm(value int64) Operand {
	c := classImm64
	switch value {
	case 1:
		c = classOne
	case int64(int8(value)):
		c = classImm8
	case int64(int32(value)):
		c = classImm32
	}
	return Operand{value, uint64(c)}
}

// Mem is the address base+disp. The base may be NoReg.
func Mem(base Reg, disp int32) Operand {
	return Operand{int64(disp), uint64(classMem) | uint64(base)<<regShift | uint64(NoReg)<<indexShift}
}

// Indexed is the address base+index*scale+disp, where scale is 1, 2, 4 or 8.
// Either register may be NoReg, and the index is never RSP.
func Indexed(base, index Reg, scale uint8, disp int32) Operand {
	return Operand{
		int64(disp), uint64(classMem) | uint64(base)<<regShift | uint64(index)<<indexShift |
			uint64(bits.TrailingZeros8(scale)&3)<<scaleShift,
	}
}

// Rip is the address symbol@ref+addend(%rip).
func Rip(symbol object.SymbolID, ref Ref, addend int32) Operand {
	return Mem(RIP, addend).Plus(symbol, ref)
}

// Target is the destination of a direct call or jump. Its ref is PLT or Direct.
func Target(symbol object.SymbolID, ref Ref) Operand {
	return Operand{0, uint64(classTarget)}.Plus(symbol, ref)
}

// Plus adds a symbol to an immediate or to an address's displacement.
func (o Operand) Plus(symbol object.SymbolID, ref Ref) Operand {
	c := o.class()
	if c == classOne || c == classImm8 {
		o.bits += uint64(classImm32 - c)
	}
	o.bits |= uint64(ref)<<refShift | uint64(symbol)<<symbolShift
	return o
}

// Offset moves an address or a target on by delta bytes.
func (o Operand) Offset(delta int64) Operand {
	o.value += delta
	return o
}

// In makes an address relative to the segment FS or GS.
func (o Operand) In(segment Reg) Operand {
	o.bits |= uint64(segment-FS+1) << segmentShift
	return o
}

// IsMem reports whether the operand is a memory address.
func (o Operand) IsMem() bool { return o.class() == classMem }

// IsImm reports whether the operand is an immediate.
func (o Operand) IsImm() bool { return o.class() >= classOne && o.class() <= classImm64 }

// Reg returns the register that the operand is, or NoReg.
func (o Operand) Reg() Reg {
	c := o.class()
	if c == classNone || c >= classMem {
		return NoReg
	}
	return o.reg()
}
