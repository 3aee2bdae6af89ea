package x86

import (
	"errors"
	"math/bits"
)

// This file finds the form of a Written instruction.

// Mismatch is why a form does not fit. Of several, the greatest is the one to report.
type Mismatch uint8

// Mismatches.
const (
	fits Mismatch = iota
	NoSuchOperands
	wrongEncoding
	upperRegister
	wrongSuffix
	wrongWidth
	wrongMemorySize
	unstatedSize
	wideImmediate
	wideDisplacement
	noDecorations
	wrongBroadcast
	wrongRounding
	wrongMask
	wrongZeroing
	missingMask
	wrongSegment
)

func (m Mismatch) Error() string {
	return [...]string{
		NoSuchOperands:   "no form takes these operands",
		wrongEncoding:    "it does not have the encoding that the pseudo-prefix asks for",
		upperRegister:    "it cannot use vector registers above 15",
		wrongSuffix:      "the size suffix does not go with these operands",
		wrongWidth:       "a register has the wrong width",
		wrongMemorySize:  "the memory operand has the wrong size",
		unstatedSize:     "the size of the memory operand must be stated",
		wideImmediate:    "the immediate does not fit",
		wideDisplacement: "the displacement does not fit in 32 signed bits",
		noDecorations:    "it takes no mask, broadcast or rounding mode",
		wrongBroadcast:   "the broadcast does not go with these operands",
		wrongRounding:    "the rounding mode or {sae} does not go with these operands",
		wrongMask:        "it takes no mask",
		wrongZeroing:     "{z} needs a mask, and a vector register as the destination of other than a gather",
		missingMask:      "a gather or scatter needs a mask",
		wrongSegment:     "the destination of a string instruction is always in %es",
	}[m]
}

var (
	errHighByte = errors.New("%ah, %bh, %ch and %dh cannot be used where a REX prefix is needed")
	errPrefix   = errors.New("only a segment or address-size prefix can come before VEX or EVEX")
	errTooLong  = errors.New("it is longer than 15 bytes")
)

// Assemble appends an instruction. If nothing says what size it has, it takes
// the one that GNU as does, and returns it.
func (e *Encoder) Assemble(w *Written) (guessed Size, err error) {
	w.substitute()
	index, mismatch := w.find(0)
	if index < 0 && w.Size == 0 && w.MemorySize == 0 {
		index, guessed = w.findByPrefix()
	}
	if index < 0 {
		return 0, mismatch
	}
	f := &forms[index]
	if w.Intel && guessed != 0 && w.hasMemory() {
		return 0, unstatedSize
	}
	if f.traits&assumed != 0 && f.flags&sized == 0 && w.MemorySize == 0 {
		guessed = Size(f.memory)
	}
	if f.flags&reversible != 0 && w.Preferences == (Preferences{}) && w.gainsByReversing(f) {
		f = &forms[index+1]
	}
	return guessed, e.encodeWritten(w, f)
}

// findByPrefix is find for the size that a prefix gives, or else for a guess of 32 bits, which it returns.
func (w *Written) findByPrefix() (index int, guessed Size) {
	switch {
	case w.Prefixes[rexGroup]&rexW != 0:
		index, _ = w.find(8)
	case w.Prefixes[operandGroup] != 0:
		index, _ = w.find(2)
		w.Prefixes[operandGroup] = 0 // the size brings it back
	default:
		index, _ = w.find(4)
		guessed = 4
	}
	return index, guessed
}

// substitute handles the few spellings that GNU as reads as other instructions.
func (w *Written) substitute() {
	switch {
	case w.Op == PUSH && w.Size == 0 && w.Args[0].IsImm() && w.MemorySize == 2:
		w.Size = 2
	case w.Op == INT && w.Size == 0 && w.Args == [4]Operand{Imm(3)}:
		w.Inst = Inst{Op: INT3}
	case w.Op == XCHG && w.Size&7 == 0 && w.Args == [4]Operand{R(RAX).withWidth(w64), R(RAX).withWidth(w64)}:
		w.Inst = Inst{Op: NOP}
	}
}

func (w *Written) hasMemory() bool {
	return w.classes()&(isMem*(1|1<<16|1<<32|1<<48)) != 0
}

// gainsByReversing reports whether the next form would spare VEX its third byte.
func (w *Written) gainsByReversing(f *form) bool {
	s := &signatures[f.signature]
	return w.Args[s.rm&3].Reg()&8 > w.Args[s.reg&3].reg()&8
}

// find returns the first form that fits, preferring one of the wanted direction,
// and sets the Size. Otherwise it returns -1 and what is wrong with the nearest.
func (w *Written) find(defaultSize Size) (index int, nearest Mismatch) {
	direction := w.Direction
	if direction == Swapped {
		usual := *w
		index, _ = usual.findIn(0, defaultSize)
		direction = Load
		if index >= 0 && signatures[forms[index].signature].reg == 0 {
			direction = Store
		}
	}
	if direction != 0 {
		index, _ = w.findIn(direction, defaultSize)
		if index >= 0 {
			return index, fits
		}
	}
	return w.findIn(0, defaultSize)
}

const anyImmediate = isOne | isImm8 | isImm32 | isImm64

func (w *Written) findIn(direction Direction, defaultSize Size) (index int, nearest Mismatch) {
	nearest = NoSuchOperands
	classes := w.classes() &^ (anyImmediate * (1 | 1<<16 | 1<<32 | 1<<48))
	m := &mnemonics[w.Op]
	for i := int(m.first); i < int(m.end); i++ {
		f := &forms[i]
		s := &signatures[f.signature]
		if classes&^s.accept != 0 || s.goesAgainst(direction) {
			continue
		}
		asWritten := w.Inst
		mismatch := w.check(f, s, defaultSize)
		if mismatch == fits {
			return i, fits
		}
		w.Inst, nearest = asWritten, max(nearest, mismatch)
	}
	return -1, nearest
}

func (s *signature) goesAgainst(direction Direction) bool {
	return direction == Load && s.rm == 0 && s.reg != absent || direction == Store && s.reg == 0 && s.rm != absent
}

// check settles the Size and the immediates for a form whose classes fit.
func (w *Written) check(f *form, s *signature, defaultSize Size) Mismatch {
	if w.Size == 0 && f.flags&sized != 0 {
		w.Size = w.inferSize(f, s, defaultSize)
	}
	if w.narrowedClasses()&^s.accept != 0 {
		if s.imm != absent && w.Args[s.imm].IsImm() {
			return wideImmediate
		}
		return NoSuchOperands
	}
	if w.Size == 0 && f.flags&sized != 0 || w.Size != 0 && f.suffixes&uint8(w.Size) == 0 {
		return wrongSuffix
	}
	for i := 0; i < len(s.slots) && s.slots[i].role != 0; i++ {
		mismatch := w.checkOperand(i, f, s.slots[i])
		if mismatch != fits {
			return mismatch
		}
	}
	switch {
	case w.becomesNop(f):
		return NoSuchOperands
	case w.VectorSuffix != 0 && (f.traits&stated == 0 || f.memory != w.VectorSuffix):
		return wrongSuffix
	case f.traits&evex != 0:
		return w.checkEVEX(f, s)
	case w.Encoding == WithEVEX, w.Encoding >= WithVEX && f.flags&vex == 0:
		return wrongEncoding
	case w.Decorations != Decorations{}:
		return noDecorations
	}
	return fits
}

func (w *Written) inferSize(f *form, s *signature, otherwise Size) Size {
	for i, slot := range s.slots {
		written := w.Args[i].width()
		switch {
		case slot.width != wOp || written == wAny:
		case written == wHigh:
			return 1
		default:
			return written.size()
		}
	}
	if f.memory == operationSize && w.MemorySize <= 8 && bits.OnesCount8(w.MemorySize) == 1 {
		return Size(w.MemorySize)
	}
	return otherwise
}

// checkOperand checks what classes do not tell apart.
func (w *Written) checkOperand(i int, f *form, s slot) Mismatch {
	o := &w.Args[i]
	r := o.reg()
	switch {
	case o.IsMem():
		return w.checkMemory(i, f, s)
	case o.IsImm():
		if s.role == inImmediate && o.ref() == noRef && !fitsBytes(o.value, Size(s.immediateLength(w.Size))) {
			return wideImmediate
		}
	case o.class() == classTarget:
	case s.role > implied && r != s.role.register(), o.class() == classSpecial && r.lower().file() != s.width.file():
		return NoSuchOperands
	case r.isUpper() && f.traits&evex == 0:
		return upperRegister
	case o.width() != wAny && !s.width.under(w.Size).allows(o.width()):
		return wrongWidth
	}
	return fits
}

// register returns the register that an implied operand is, or that is its address.
func (r role) register() Reg {
	return [...]Reg{
		impliedCX: RCX, impliedDX: RDX, impliedBX: RBX, impliedFS: FS, impliedGS: GS, impliedXMM0: XMM0,
		impliedSI: RSI, impliedDI: RDI, impliedTable: RBX,
	}[r]
}

// file returns the file of a special register or of a vector index.
func (w width) file() Reg {
	return [...]Reg{
		wZMM: ZMM0, wMask: K0, wControl: CR0, wDebug: DR0, wTile: TMM0, wIndexX: XMM0, wIndexY: YMM0, wIndexZ: ZMM0,
	}[w]
}

func (w width) allows(written width) bool {
	return w == written || w == w8 && written == wHigh || w == wLong && (written == w32 || written == w64)
}

// memorySize returns the bytes that the form reads or writes there, or 0 for any number.
func (w *Written) memorySize(f *form) uint8 {
	switch {
	case w.Broadcast != 0 && f.traits&broadcasts != 0:
		return f.element
	case f.memory == operationSize:
		return uint8(w.Size)
	}
	return f.memory
}

func (w *Written) checkMemory(i int, f *form, s slot) Mismatch {
	m := &w.Args[i]
	index, size := m.index(), w.memorySize(f)
	isStated := w.VectorSuffix != 0 || w.Broadcast != AnyBroadcast && (w.MemorySize != 0 || w.Broadcast != 0)
	switch {
	case (index.isVector() || s.width >= wIndexX) && (s.width < wIndexX || index.lower().file() != s.width.file()):
		return NoSuchOperands
	case s.role > implied && (m.reg() != s.role.register() || index != NoReg || m.value != 0 || m.ref() != noRef):
		return NoSuchOperands
	case s.role == inOffset && (m.reg() != NoReg || index != NoReg || w.Prefixes[addressGroup] != 0):
		return NoSuchOperands
	case f.traits&sib != 0 && m.reg() == RIP:
		return NoSuchOperands
	case f.traits&addr32 != 0 && m.bits&addr32Bit == 0:
		return wrongWidth
	case index.isUpper() && f.traits&evex == 0:
		return upperRegister
	case s.role == impliedDI && w.Segments[i] != 0 && w.Segments[i] != ES:
		return wrongSegment
	case w.MemorySize != 0 && size != 0 && w.MemorySize != size:
		return wrongMemorySize
	case f.traits&stated != 0 && !isStated && (w.Intel || f.traits&assumed == 0):
		return unstatedSize
	case s.role == inOffset:
		return fits
	}
	// A 32-bit result wraps, so the unsigned constants of hash functions may be added with lea.
	if (m.bits&addr32Bit != 0 || w.Op == LEA && w.Size != 8) && bits.Len64(uint64(m.value)) <= 32 {
		m.value = int64(int32(m.value))
	}
	if m.value != int64(int32(m.value)) {
		return wideDisplacement
	}
	return fits
}

func (w *Written) checkEVEX(f *form, s *signature) Mismatch {
	inMemory, isIndexed := w.Args[s.rm&3].IsMem(), s.slots[s.rm&3].width >= wIndexX
	copiesFit := f.traits&broadcasts != 0 && (w.Broadcast == AnyBroadcast || w.Broadcast == f.memory/f.element)
	switch {
	case w.Encoding == WithVEX || w.Encoding == WithVEX3:
		return wrongEncoding
	case w.Broadcast != 0 && !copiesFit:
		return wrongBroadcast
	case w.Rounding != 0 && inMemory:
		return wrongRounding
	case w.Rounding == SuppressOnly && f.traits&sae == 0, w.Rounding%SuppressOnly != 0 && f.traits&rounds == 0:
		return wrongRounding
	case w.Mask != 0 && f.traits&unmasked != 0:
		return wrongMask
	case w.Zeroing && (w.Mask == 0 || isIndexed || !w.Args[0].Reg().isVector()):
		return wrongZeroing
	case w.Mask == 0 && isIndexed:
		return missingMask
	}
	return fits
}
