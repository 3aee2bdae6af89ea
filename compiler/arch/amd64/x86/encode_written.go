package x86

import (
	"encoding/binary"
	"slices"
)

// This file encodes Written instructions. They can need much that the compiler's
// never do, which encode is spared.

const maxInstructionLength = 15

func (e *Encoder) encodeWritten(w *Written, f *form) error {
	s := &signatures[f.signature]
	start := len(e.Code)
	rex := w.rexBits(f, s)
	isLegacy := f.flags&vex == 0 && f.traits&evex == 0
	if isLegacy && w.Encoding == WithREX {
		rex |= rexPresent
	}
	if rex != 0 && slices.ContainsFunc(w.Args[:], func(o Operand) bool { return o.width() == wHigh }) {
		return errHighByte
	}
	if !isLegacy && [4]byte(w.Prefixes[operandGroup:]) != [4]byte{} {
		return errPrefix
	}
	rex |= w.Prefixes[rexGroup]
	e.appendLegacyPrefixes(w, f, s, isLegacy)

	e.Code = slices.Grow(e.Code, room)
	b, n := (*buffer)(e.Code[len(e.Code):][:room]), 0
	switch {
	case isLegacy:
		n = b.putEscape(0, f, rex)
	case f.traits&evex != 0:
		n = b.putEVEX(w, f, s, rex)
	default:
		n = b.putVEX(0, &w.Inst, f, rex, w.Encoding == WithVEX3)
	}
	n = b.putOperation(n, w, f, s)
	hasTwoImmediates := s.imm != absent && s.imm > 0 && s.slots[s.imm-1].role == inImmediate
	if hasTwoImmediates {
		n = b.putImmediate(n, w.Args[s.imm-1], s.slots[s.imm-1], w.Size)
	}
	if s.imm != absent {
		n = b.putImmediate(n, w.Args[s.imm], s.slots[s.imm], w.Size)
	}
	e.Code = e.Code[:len(e.Code)+n]
	if hasTwoImmediates && w.Args[s.imm-1].ref() != noRef {
		first, length := w.Args[s.imm-1], s.slots[s.imm-1].immediateLength(w.Size)
		e.relocate(length+1, length, first, first.ref().Reloc(length, Unsigned), 0)
	}
	if (w.Args[s.rm&3].bits|w.Args[s.imm&3].bits)&(15<<refShift) != 0 {
		e.addRelocs(&w.Inst, f, rex)
	}
	if len(e.Code)-start > maxInstructionLength {
		return errTooLong
	}
	return nil
}

// rexBits returns the bits that REX holds, or VEX or EVEX in its place.
func (w *Written) rexBits(f *form, s *signature) (rex byte) {
	if s.reg != absent {
		rex = w.Args[s.reg].reg().number()>>3*rexR | w.byteRegisterREX(s, s.reg)
	}
	if s.rm != absent {
		rm := &w.Args[s.rm]
		rex |= rm.reg().number() >> 3 * rexB
		if rm.IsMem() {
			rex |= rm.index().number() >> 3 * rexX
		} else {
			rex |= w.byteRegisterREX(s, s.rm)
		}
	}
	if w.Size == 8 && f.flags&sized != 0 || f.flags&wide != 0 {
		rex |= rexW
	}
	return rex
}

// appendLegacyPrefixes appends those that are written and those that the form and the operands need.
func (e *Encoder) appendLegacyPrefixes(w *Written, f *form, s *signature, isLegacy bool) {
	prefixes := w.Prefixes
	prefixes[rexGroup] = 0
	add := func(prefix byte) {
		displaced := prefixes.Add(prefix)
		if displaced != 0 && (displaced != prefix || prefix == 0x66) { // data16 may be there as padding
			e.Code = append(e.Code, displaced)
		}
	}
	if f.prefix == fwait {
		e.Code = append(e.Code, fwait)
	} else if f.prefix != 0 && isLegacy {
		add(f.prefix)
	}
	if w.Size == 2 && f.flags&sized != 0 || f.traits&data16 != 0 {
		add(0x66)
	}
	if f.traits&addr32 != 0 || (w.Args[0].bits|w.Args[1].bits|w.Args[2].bits|w.Args[3].bits)&addr32Bit != 0 {
		add(0x67)
	}
	if w.Segments != [4]Reg{} {
		for i, segment := range w.Segments {
			if segment != 0 && segment != defaultSegment(w.Args[i], s.slots[i]) {
				add(SegmentPrefix(segment))
			}
		}
	}
	e.Code = prefixes.Append(e.Code)
}

// defaultSegment returns the segment that an address is in without a prefix (SDM volume 1, table 3-5).
func defaultSegment(m Operand, s slot) Reg {
	switch {
	case s.role == impliedDI:
		return ES
	case m.reg() == RSP || m.reg() == RBP:
		return SS
	}
	return DS
}

// putEVEX writes the four bytes of SDM volume 2, figure 2-11. The bits that extend register numbers are inverted.
func (b *buffer) putEVEX(w *Written, f *form, s *signature, rex byte) int {
	const upperReg, upperVVVV, embedded, zeroing, lengthShift = 1 << 4, 1 << 3, 1 << 4, 1 << 7, 5
	rm := w.Args[s.rm&3]
	if rm.Reg().isUpper() {
		rex |= rexX
	}
	first, last := ^rex<<5|upperReg|f.escape, upperVVVV|w.Mask.number()
	if s.reg != absent && w.Args[s.reg].reg().isUpper() {
		first &^= upperReg
	}
	if s.vex != absent && w.Args[s.vex].reg().isUpper() || rm.IsMem() && rm.index().isUpper() {
		last &^= upperVVVV
	}
	if w.Zeroing {
		last |= zeroing
	}
	if w.Broadcast != 0 || w.Rounding != 0 {
		last |= embedded
	}
	switch {
	case w.Rounding != 0:
		last |= byte(w.Rounding-ToNearest) & 3 << lengthShift
	case f.traits&long512 != 0:
		last |= 2 << lengthShift
	case f.flags&long != 0:
		last |= 1 << lengthShift
	}
	b[0], b[1], b[2], b[3] = 0x62, first, rex&rexW<<4|w.vexFields(f)|4, last
	return 4
}

// putOperation writes from the opcode up to the immediates.
func (b *buffer) putOperation(n int, w *Written, f *form, s *signature) int {
	opcode, field, tail := f.opcode, f.extra, f.extra
	if w.Size == 1 && f.flags&sized != 0 && f.sizes != 1 {
		opcode &^= 1
	}
	if s.reg != absent {
		field = w.Args[s.reg].reg().number() & 7
	}
	if w.Intel && f.traits&swapped != 0 {
		field, tail = field^1, tail^1<<3
	}
	rm, role := w.Args[s.rm&3], s.slots[s.rm&3].role
	switch {
	case s.rm == absent && s.reg != absent:
		n = b.put(b.put(n, opcode), 0xC0|field<<3)
	case s.rm == absent:
		n = b.put(n, opcode)
	case role == inOpcode:
		n = b.put(n, opcode+rm.reg().number()&7)
	case role == inOffset:
		n = b.put(n, opcode)
		binary.LittleEndian.PutUint64(b[n:], uint64(rm.value))
		n += 8
	case rm.IsMem():
		n = b.putWrittenAddress(b.put(n, opcode), field<<3, rm, w, f)
	default:
		n = b.put(b.put(n, opcode), 0xC0|field<<3|rm.reg().number()&7)
	}
	if f.flags&hasTail != 0 {
		n = b.put(n, tail)
	}
	return n
}

// putWrittenAddress is putAddress with a choice of the displacement's length, and with
// EVEX's scaling of a short one (SDM volume 2, section 2.7.5).
func (b *buffer) putWrittenAddress(n int, field byte, m Operand, w *Written, f *form) int {
	if f.traits&sib != 0 && m.index() == NoReg {
		m.bits ^= uint64(NoReg^RSP) << indexShift // which means no index
	}
	if m.reg() >= RIP || m.ref() != noRef || f.traits&evex == 0 && w.Displacement == 0 {
		return b.putAddress(n, field, m)
	}
	scale := int64(1)
	switch {
	case f.traits&(evex|broadcasts) == evex && f.element != 0:
		scale = int64(f.element)
	case f.traits&evex != 0:
		scale = int64(w.memorySize(f))
	}
	scaled := m.value / scale
	switch {
	case w.Displacement == 4 || scaled*scale != m.value || scaled != int64(int8(scaled)):
		return b.putAddress(n, field, m.Plus(0, Direct)) // a symbol always gets four bytes
	case w.Displacement == 1 && scaled == 0:
		n = b.putAddress(n, field, m.Offset(1))
		b[n-1] = 0
		return n
	}
	return b.putAddress(n, field, m.Offset(scaled-m.value))
}
