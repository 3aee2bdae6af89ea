package x86

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"gob/linker/object"
)

// Encoder appends machine code to a buffer. The zero value is ready, and once
// its slices have grown it does not allocate. The Emit methods panic when no
// form fits, which is a fault in the caller.
type Encoder struct {
	Code    []byte
	Relocs  []object.Reloc // one for each operand with a symbol, at offsets in Code
	Listing *Listing       // if not nil, receives the text of all that is emitted
}

// Emit0 appends an instruction without operands.
func (e *Encoder) Emit0(op Op, size Size) {
	e.Emit(&Inst{Op: op, Size: size})
}

// Emit1 appends an instruction with one operand.
func (e *Encoder) Emit1(op Op, size Size, a Operand) {
	in := Inst{Op: op, Size: size}
	in.Args[0] = a
	e.Emit(&in)
}

// Emit2 appends an instruction with two operands.
func (e *Encoder) Emit2(op Op, size Size, dst, src Operand) {
	in := Inst{Op: op, Size: size}
	in.Args[0], in.Args[1] = dst, src
	e.Emit(&in)
}

// Emit3 appends an instruction with three operands.
func (e *Encoder) Emit3(op Op, size Size, dst, a, b Operand) {
	in := Inst{Op: op, Size: size}
	in.Args[0], in.Args[1], in.Args[2] = dst, a, b
	e.Emit(&in)
}

// Emit appends an instruction of the kinds that a compiler uses; Assemble takes
// any. A direct call or jump gets a 32-bit displacement; AppendJump makes short ones.
func (e *Encoder) Emit(in *Inst) {
	index := in.find()
	if index < 0 {
		panic(fmt.Sprintf("x86: no form of %v takes size %d and operand classes %#x", in.Op, in.Size, in.classes()))
	}
	if e.Listing != nil {
		e.Listing.add(in, &forms[index])
	}
	e.encode(in, index)
}

// The bits of a REX prefix.
const (
	rexB = 1 << iota
	rexX
	rexR
	rexW
	rexPresent = 0x40
)

// room holds the longest instruction and what whole-word stores write past it.
// Indexes are masked with room-1, which spares the bounds checks.
const room = 32

type buffer [room]byte

func (b *buffer) put(n int, value byte) int {
	b[n&(room-1)] = value
	return n + 1
}

// encode appends in by the given form.
// What few instructions need is left to other functions, to keep this one lean.
func (e *Encoder) encode(in *Inst, index int) {
	if cap(e.Code)-len(e.Code) < room {
		e.Code = slices.Grow(e.Code, max(room, len(e.Code)))
	}
	f := &forms[index]
	s := &signatures[f.signature]
	if f.flags&reversible != 0 && in.Args[s.rm&3].Reg()&8 > in.Args[s.reg&3].reg()&8 {
		f = &forms[index+1]
		s = &signatures[f.signature]
	}
	field, opcode, rex := f.extra, f.opcode, byte(0)
	if s.reg != absent {
		field = in.Args[s.reg&3].reg().number()
		rex = field>>3*rexR | in.byteRegisterREX(s, s.reg)
	}
	var rm Operand
	if s.rm != absent {
		rm = in.Args[s.rm&3]
		rex |= rm.reg().number() >> 3 * rexB
		if rm.IsMem() {
			rex |= rm.index().number() >> 3 * rexX
		} else {
			rex |= in.byteRegisterREX(s, s.rm)
		}
	}
	size := in.Size
	if f.flags&sized == 0 {
		size = 0
	}
	if size == 8 || f.flags&wide != 0 {
		rex |= rexW
	} else if size == 1 && f.sizes != 1 {
		opcode &^= 1
	}

	b, n := (*buffer)(e.Code[len(e.Code):][:room]), 0
	if uint64(f.flags&vex)|uint64(size&2)|uint64(in.Prefix)|uint64(f.prefix|f.escape)|
		rm.bits&(3<<segmentShift|addr32Bit) != 0 {
		n = b.putPrefixes(in, f, rm, rex)
	} else if rex != 0 {
		n = b.put(0, rex|rexPresent)
	}
	role := s.slots[s.rm&3].role
	switch {
	case s.rm == absent:
		n = b.put(n, opcode)
	case role == inOpcode:
		n = b.put(n, opcode+rm.reg().number()&7)
	case role == inOffset:
		n = b.put(n, opcode)
		binary.LittleEndian.PutUint64(b[n&15:], uint64(rm.value))
		n += 8
	case rm.IsMem():
		n = b.putAddress(b.put(n, opcode), field&7<<3, rm)
	default:
		n = b.put(b.put(n, opcode), 0xC0|field&7<<3|rm.reg().number()&7)
	}
	if f.flags&hasTail != 0 {
		n = b.put(n, f.extra)
	}
	if s.imm != absent {
		n = b.putImmediate(n, in.Args[s.imm&3], s.slots[s.imm&3], in.Size)
	}
	e.Code = e.Code[:len(e.Code)+n]
	if (rm.bits|in.Args[s.imm&3].bits)&(15<<refShift) != 0 {
		e.addRelocs(in, f, rex)
	}
}

// byteRegisterREX returns the empty REX prefix that tells %spl to %dil from
// %ah to %bh, if operand i needs it.
func (in *Inst) byteRegisterREX(s *signature, i uint8) byte {
	o, w := &in.Args[i&3], s.slots[i&3].width
	if (w == w8 || w == wOp && in.Size == 1) && o.reg()&^3 == RSP && o.width() != wHigh {
		return rexPresent
	}
	return 0
}

// fwait is really an instruction, so it precedes every prefix.
const fwait = 0x9B

// putPrefixes writes all that comes before the opcode.
func (b *buffer) putPrefixes(in *Inst, f *form, rm Operand, rex byte) (n int) {
	if f.prefix == fwait {
		n = b.put(n, fwait)
	}
	segment := rm.segment()
	if segment >= FS {
		n = b.put(n, 0x64+byte(segment-FS))
	}
	if rm.bits&addr32Bit != 0 {
		n = b.put(n, 0x67)
	}
	if in.Size == 2 && f.flags&sized != 0 {
		n = b.put(n, 0x66)
	}
	if in.Prefix&Rep != 0 {
		n = b.put(n, 0xF3)
	}
	if in.Prefix&Lock != 0 {
		n = b.put(n, 0xF0)
	}
	if f.flags&vex != 0 {
		return b.putVEX(n, in, f, rex, false)
	}
	if f.prefix != 0 && f.prefix != fwait {
		n = b.put(n, f.prefix)
	}
	return b.putEscape(n, f, rex)
}

// putEscape writes the REX prefix and the bytes that select the opcode map.
func (b *buffer) putEscape(n int, f *form, rex byte) int {
	if rex != 0 {
		n = b.put(n, rex|rexPresent)
	}
	if f.escape != 0 {
		n = b.put(n, 0x0F)
		if f.escape > 1 {
			n = b.put(n, 0x38+2*(f.escape-2))
		}
	}
	return n
}

// vexFields returns vvvv and pp, which VEX, XOP and EVEX hold in the same places.
func (in *Inst) vexFields(f *form) byte {
	last := byte(15 << 3)
	s := &signatures[f.signature]
	if s.vex != absent {
		last ^= in.Args[s.vex&3].reg().number() << 3
	}
	switch f.prefix {
	case 0x66:
		last |= 1
	case 0xF3:
		last |= 2
	case 0xF2:
		last |= 3
	}
	return last
}

func (b *buffer) putVEX(n int, in *Inst, f *form, rex byte, threeBytes bool) int {
	first, last := byte(0xC4), in.vexFields(f)
	if f.flags&long != 0 {
		last |= 4
	}
	if f.escape == 1 && rex&^rexR == 0 && !threeBytes {
		return b.put(b.put(n, 0xC5), ^rex&rexR<<5|last)
	}
	if f.escape >= firstXOPMap {
		first = 0x8F
	}
	n = b.put(b.put(n, first), ^rex<<5|f.escape)
	return b.put(n, rex&rexW<<4|last)
}

// putAddress writes ModRM, SIB and displacement; field is ModRM.reg in place.
func (b *buffer) putAddress(n int, field byte, m Operand) int {
	const needsSIB, noIndex, noBase = 4, 4 << 3, 5
	base, index := m.reg(), m.index()
	low := base.number() & 7
	length := 4
	switch {
	case base >= RIP:
		low = noBase
	case m.ref() != noRef || m.value != int64(int8(m.value)):
		field |= 0x80
	case m.value != 0 || low == noBase:
		field |= 0x40
		length = 1
	default:
		length = 0
	}
	switch {
	case index != NoReg:
		n = b.put(b.put(n, field|needsSIB), m.scaleLog()<<6|index.number()&7<<3|low)
	case low == needsSIB || base == NoReg:
		n = b.put(b.put(n, field|needsSIB), noIndex|low)
	default:
		n = b.put(n, field|low)
	}
	binary.LittleEndian.PutUint32(b[n&15:], uint32(m.value))
	return n + length
}

func (b *buffer) putImmediate(n int, imm Operand, s slot, size Size) int {
	if imm.class() < classMem {
		return b.put(n, imm.reg().number()<<4)
	}
	binary.LittleEndian.PutUint64(b[n&15:], uint64(imm.value))
	return n + s.immediateLength(size)
}

func (s slot) immediateLength(size Size) int {
	if s.width == wOp {
		return int(min(size, 4))
	}
	return int(s.width.size())
}

// Lengths of the jumps that AppendJump makes.
const (
	ShortJumpLength    = 2
	NearJumpLength     = 5
	NearCondJumpLength = 6
)

// AppendJump appends JMP or a Jcc whose displacement, counted from the jump's
// end, is its last byte if short and otherwise its last four.
func AppendJump(code []byte, op Op, short bool, displacement int32) []byte {
	switch {
	case short && op == JMP:
		return append(code, 0xEB, byte(displacement))
	case short:
		return append(code, 0x70+byte(op-JO), byte(displacement))
	case op == JMP:
		code = append(code, 0xE9)
	default:
		code = append(code, 0x0F, 0x80+byte(op-JO))
	}
	return binary.LittleEndian.AppendUint32(code, uint32(displacement))
}

// AppendNops appends length bytes of instructions that do nothing.
func AppendNops(code []byte, length int) []byte {
	nops := [...]string{
		"\x90", "\x66\x90", "\x0F\x1F\x00", "\x0F\x1F\x40\x00", "\x0F\x1F\x44\x00\x00", "\x66\x0F\x1F\x44\x00\x00",
		"\x0F\x1F\x80\x00\x00\x00\x00", "\x0F\x1F\x84\x00\x00\x00\x00\x00", "\x66\x0F\x1F\x84\x00\x00\x00\x00\x00",
		"\x66\x2E\x0F\x1F\x84\x00\x00\x00\x00\x00", "\x66\x66\x2E\x0F\x1F\x84\x00\x00\x00\x00\x00",
	}
	if length >= 8*len(nops) { // quicker to jump over
		short := length-ShortJumpLength <= math.MaxInt8
		length -= ShortJumpLength
		if !short {
			length -= NearJumpLength - ShortJumpLength
		}
		code = AppendJump(code, JMP, short, int32(length))
	}
	for ; length > 0; length -= len(nops) {
		code = append(code, nops[min(length, len(nops))-1]...)
	}
	return code
}
