// Package x86 holds the one table of amd64 instruction forms, and encodes and
// prints instructions from it, for the compiler and the assembler alike.
//
// Mnemonics are AT&T's without the size suffix (MOVZB under size 4 is movzbl,
// MOVSL under size 8 is movslq, CQTO, FLDT), but operands come destination
// first, as in the processor manuals. The forms*.txt files list every form;
// table.go is the same as static data. The encoder picks the form that GNU as picks.
package x86

//go:generate go run ./gen

// Op is a mnemonic.
type Op uint16

func (op Op) String() string { return mnemonics[op].name }

// Size is the width in bytes of an operation on general registers: 1, 2, 4 or
// 8. For an extension it is the destination's width, and for a conversion the
// integer's. Instructions of only one size (SSE, x87, SETcc, CALL, JMP, RET)
// ignore it, and PUSH and POP are 8 bytes unless it is 2.
type Size uint8

// Prefix is a set of instruction prefixes.
type Prefix uint8

// Prefixes.
const (
	Lock Prefix = 1 << iota
	Rep
)

// Inst is one instruction.
type Inst struct {
	Op     Op
	Size   Size
	Prefix Prefix
	Args   [4]Operand // destination first
}

// Cond is a condition code. Cond^1 is its opposite.
type Cond uint8

// Condition codes.
const (
	Overflow Cond = iota
	NoOverflow
	Below
	AboveEqual
	Equal
	NotEqual
	BelowEqual
	Above
	Sign
	NoSign
	Parity
	NoParity
	Less
	GreaterEqual
	LessEqual
	Greater
)

// Not returns the opposite condition.
func (c Cond) Not() Cond { return c ^ 1 }

// Jump returns the Jcc that tests c.
func (c Cond) Jump() Op { return JO + Op(c) }

// Set returns the SETcc that tests c.
func (c Cond) Set() Op { return SETO + Op(c) }

// Move returns the CMOVcc that tests c.
func (c Cond) Move() Op { return CMOVO + Op(c) }

// form is one encoding of a mnemonic.
type form struct {
	signature uint16
	sizes     uint8 // the Sizes that it serves, and noSize
	suffixes  uint8 // the Sizes that may be written after the mnemonic
	prefix    byte
	escape    byte // the opcode map: 0 for none, then 0F, 0F38 and 0F3A
	opcode    byte
	extra     byte // ModRM.reg, or with hasTail the byte after the operands
	flags     formFlags

	// Only the assembler reads the rest.
	memory  uint8 // the bytes in a memory operand, operationSize, or 0 for any number
	element uint8 // the bytes that are broadcast, or else that scale an 8-bit displacement
	traits  traits
}

const (
	noSize        = 16
	operationSize = 255
	firstXOPMap   = 8
)

// traits are the attributes that only the assembler needs. forms.txt explains them.
type traits uint16

const (
	evex traits = 1 << iota
	long512
	unmasked
	broadcasts
	rounds
	sae
	stated
	assumed
	swapped
	unreversed
	addr32
	data16
	sib
)

type formFlags uint8

const (
	sized formFlags = 1 << iota // the Size decides prefixes and opcode
	hasTail
	wide
	long
	vex
	reversible
	unsuffixed
)

// signature is a list of operands that forms share.
type signature struct {
	accept            uint64 // a set of classes for each operand
	slots             [4]slot
	reg, rm, vex, imm uint8 // which operand goes in each field (the last, for imm), or absent
}

const absent = 4

// slot says how one operand is encoded.
type slot struct {
	role  role
	width width
}

type role uint8

const (
	_ role = iota
	inReg
	inRM
	inRegAndRM
	inVEX
	inOpcode
	inOffset
	inImmediate
	implied
	impliedCX
	impliedDX
	impliedBX
	impliedFS
	impliedGS
	impliedXMM0
	impliedSI // the address (%rsi)
	impliedDI
	impliedTable // the address (%rbx)
)

// width is the width of a general register or an immediate, or what else
// tells operands of one class apart.
type width uint8

const (
	wAny width = iota
	w8
	w16
	w32
	w64
	wHigh // %ah, %ch, %dh or %bh, held as register 4 to 7
	wOp   // the instruction's Size
	wLong // 32 or 64 bits, with the same encoding
	wZMM
	wMask
	wControl
	wDebug
	wTile
	wIndexX // an address with an XMM index
	wIndexY
	wIndexZ
)

// under resolves wOp.
func (w width) under(size Size) width {
	if w == wOp {
		return width("\x00\x01\x02\x00\x03\x00\x00\x00\x04\x00\x00\x00\x00\x00\x00\x00"[size&15])
	}
	return w
}

func (w width) size() Size { return 1 << (w - w8) }

// classes returns the set of classes that the signature accepts at position i.
func (s *signature) classes(i int) uint16 { return uint16(s.accept >> (16 * i)) }

// classSets holds the set of each class alone, which is quicker than a shift.
var classSets = [16]uint64{
	1, 1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 5, 1 << 6, 1 << 7, 1 << 8, 1 << 9, 1 << 10,
	1 << 11, 1 << 12, 1 << 13, 1 << 14, 1 << 15,
}

func (in *Inst) classes() uint64 {
	a := &in.Args
	return classSets[a[0].bits&15] | classSets[a[1].bits&15]<<16 | classSets[a[2].bits&15]<<32 |
		classSets[a[3].bits&15]<<48
}

// narrowedClasses is classes after rewriting immediates such as 0xffffffff as
// the negative numbers that they are under the instruction's size.
func (in *Inst) narrowedClasses() uint64 {
	if in.Size&7 != 0 {
		unused := 64 - 8*in.Size
		for i := range 3 {
			a := &in.Args[i]
			if a.IsImm() && a.ref() == noRef && fitsBytes(a.value, in.Size) {
				*a = Imm(a.value << unused >> unused)
			}
		}
	}
	return in.classes()
}

// find returns the index of the first form that fits, or -1.
func (in *Inst) find() int {
	const eitherSource = 1<<16 | 1<<32
	classes, size := in.classes(), uint8(in.Size)
	if classes&(isImm64*eitherSource) != 0 || size < 4 && classes&(isImm32*eitherSource) != 0 {
		classes = in.narrowedClasses()
	}
	if size == 0 {
		size = noSize
	}
	m := &mnemonics[in.Op]
	candidates := forms[m.first:m.end]
	for i := range candidates {
		f := &candidates[i]
		if classes&^signatures[f.signature].accept == 0 && f.sizes&size != 0 && !in.becomesNop(f) {
			return int(m.first) + i
		}
	}
	return -1
}

// becomesNop reports whether the form would encode xchg %eax,%eax as 90, which
// does not clear the upper half of %rax.
func (in *Inst) becomesNop(f *form) bool {
	return f.opcode == 0x90 && in.Op == XCHG && in.Size == 4 && in.Args[0].reg() == in.Args[1].reg()
}

// fitsBytes reports whether cutting value to size bytes drops only zeros or
// only ones, which lets ~0x80 be a byte.
func fitsBytes(value int64, size Size) bool {
	dropped := value >> (8 * size)
	return dropped == 0 || dropped == -1
}
