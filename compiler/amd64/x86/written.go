package x86

import (
	"errors"
	"math/bits"
	"slices"
	"strings"
)

// This file serves instructions that people wrote. Unlike the compiler's they
// may be wrong, leave out their size, and name registers at a width.

// IsBranch reports whether a bare address after the mnemonic is where it goes
// rather than what it reads.
func (op Op) IsBranch() bool {
	return signatures[forms[mnemonics[op].first].signature].classes(0) == isTarget
}

// IsJump reports whether AppendJump takes the mnemonic.
func (op Op) IsJump() bool { return op == JMP || op >= JO && op <= JG }

// LookupRef returns the reference that an @ suffix names.
func LookupRef(name string) (Ref, bool) {
	i := slices.IndexFunc(refNames[:], func(s string) bool { return strings.EqualFold(s, name) })
	return Ref(i), i > int(Direct)
}

// LookupReg returns the register with the given lower-case name, without its %.
// The operand remembers a general register's width. "st" is the top of the stack.
func LookupReg(name string) (Operand, bool) {
	if len(name) < 2 {
		return Operand{}, false
	}
	if r, w := lookupGeneral(name); w != wAny {
		return R(r).withWidth(w), true
	}
	switch segment := strings.IndexByte(segmentLetters, name[0]); {
	case name == "rip":
		return Operand{0, uint64(RIP) << regShift}.withWidth(w64), true
	case name == "st":
		return R(ST0), true
	case name[1:] == "s" && segment >= 0:
		return R(ES + Reg(segment)), true
	}
	for file, prefix := range filePrefixes {
		if digits, ok := strings.CutPrefix(name, prefix); ok && prefix != "" {
			n, rest := cutRegisterNumber(digits)
			return R(Reg(file<<4) + n&15), rest == "" && n < 16 && (n < 8 || file != int(MM0>>4))
		}
	}
	return Operand{}, false
}

func lookupGeneral(name string) (Reg, width) {
	if n, rest := cutRegisterNumber(name[1:]); name[0] == 'r' && n >= R8 && n <= R15 {
		switch len(rest) {
		case 0:
			return n, w64
		case 1:
			return n, width(strings.IndexByte("bwd", rest[0]) + 1)
		}
	}
	if len(name) == 3 && (name[0] == 'r' || name[0] == 'e') {
		if r := legacyRegister(name[1:]); r != NoReg && name[0] == 'r' {
			return r, w64
		} else if r != NoReg {
			return r, w32
		}
	}
	for _, w := range [...]width{w8, w16, wHigh} {
		if r := slices.Index(generalNames[w][:8], name); r >= 0 {
			return Reg(r), w
		}
	}
	return NoReg, wAny
}

// legacyRegister looks up the two letters of ax to di.
func legacyRegister(name string) Reg {
	switch {
	case name[1] == 'x' && name[0]-'a' < 4:
		return [...]Reg{RAX, RBX, RCX, RDX}[name[0]-'a']
	case name == "sp":
		return RSP
	case name == "bp":
		return RBP
	case name == "si":
		return RSI
	case name == "di":
		return RDI
	}
	return NoReg
}

// cutRegisterNumber reads one or two digits; it gives NoReg for none.
func cutRegisterNumber(s string) (Reg, string) {
	switch {
	case s == "" || s[0]-'0' > 9:
		return NoReg, s
	case len(s) > 1 && s[0] == '1' && s[1]-'0' <= 9:
		return Reg(10 + s[1] - '0'), s[2:]
	}
	return Reg(s[0] - '0'), s[1:]
}

func (o Operand) withWidth(w width) Operand {
	o.bits |= uint64(w) << widthShift
	return o
}

// DWARF returns the unwind-table number of a register from LookupReg.
func (o Operand) DWARF() int { return o.reg().DWARF() }

// Address builds an address from registers that LookupReg returned, or the zero
// Operand for one left out.
func Address(base, index Operand, scale, disp int64) (Operand, error) {
	b, x := NoReg, NoReg
	w := base.width()
	if base != (Operand{}) {
		if b = base.reg(); w != w32 && w != w64 {
			return Operand{}, errors.New("a base must be a 32- or 64-bit general register or %rip")
		}
	}
	if index != (Operand{}) {
		switch x = index.reg(); {
		case b == RIP:
			return Operand{}, errors.New("an address based on %rip cannot have an index")
		case x.file() == XMM0 || x.file() == YMM0:
		case x == RSP || x == RIP || index.width() != w32 && index.width() != w64:
			return Operand{}, errors.New("an index must be a 32- or 64-bit general register other than %rsp")
		case w != wAny && w != index.width():
			return Operand{}, errors.New("base and index differ in width")
		default:
			w = index.width()
		}
	}
	if scale < 1 || scale > 8 || scale&(scale-1) != 0 {
		return Operand{}, errors.New("the scale must be 1, 2, 4 or 8")
	}
	m := Indexed(b, x, uint8(scale), 0).Offset(disp)
	if w == w32 {
		m.bits |= addr32Bit
	}
	return m, nil
}

// Why Assemble refuses an instruction.
var (
	ErrOperands     = errors.New("no form takes these operands")
	errWidth        = errors.New("a register has the wrong width")
	errSuffix       = errors.New("the size suffix does not go with these operands")
	errImmediate    = errors.New("the immediate does not fit")
	errDisplacement = errors.New("the displacement does not fit in 32 signed bits")
	errHighByte     = errors.New("%ah, %bh, %ch and %dh cannot be used where a REX prefix is needed")
)

// Assemble appends an instruction whose Size is its written suffix, or 0.
// guessed reports that nothing said what size to use, so that it took 32 bits
// as GNU as does.
func (e *Encoder) Assemble(in *Inst) (guessed bool, err error) {
	index, err := in.findWritten(0)
	if index < 0 && in.Size == 0 {
		index, _ = in.findWritten(4)
		guessed = true
	}
	if index < 0 {
		return false, err
	}
	if e.Listing != nil {
		e.Listing.add(in, &forms[index])
	}
	rex := e.encode(in, index)
	for i := range in.Args {
		if rex != 0 && in.Args[i].width() == wHigh {
			return false, errHighByte
		}
	}
	return guessed, nil
}

// findWritten returns the first form that fits exactly, having set in.Size, or
// -1 and the reason that the nearest one did not.
func (in *Inst) findWritten(defaultSize Size) (int, error) {
	const immediates = (isOne | isImm8 | isImm32 | isImm64) * (1 | 1<<16 | 1<<32 | 1<<48)
	err := ErrOperands
	classes := in.classes() &^ immediates
	m := &mnemonics[in.Op]
	for i := m.first; i < m.end; i++ {
		f := &forms[i]
		s := &signatures[f.signature]
		if classes&^s.accept != 0 {
			continue
		}
		try := *in
		if try.Size == 0 && f.flags&sized != 0 {
			try.Size = try.inferSize(s, defaultSize)
		}
		if try.narrowedClasses()&^s.accept != 0 {
			if try.classes()&immediates&^s.accept != 0 && s.imm != absent && try.Args[s.imm].IsImm() {
				err = errImmediate
			}
			continue
		}
		if (try.Size != 0 || f.flags&sized != 0) && f.suffixes&uint8(try.Size) == 0 {
			if err == ErrOperands { //nolint:errorlint // never wrapped here
				err = errSuffix
			}
			continue
		}
		if reason := try.checkOperands(s); reason != nil {
			err = reason
		} else if !try.becomesNop(f) {
			*in = try
			return int(i), nil
		}
	}
	return -1, err
}

func (in *Inst) inferSize(s *signature, otherwise Size) Size {
	for i, slot := range s.slots {
		if w := in.Args[i].width(); slot.width == wOp && w != wAny {
			if w == wHigh {
				return 1
			}
			return w.size()
		}
	}
	return otherwise
}

// checkOperands checks what classes do not tell apart.
func (in *Inst) checkOperands(s *signature) error {
	for i, slot := range s.slots {
		switch o := &in.Args[i]; {
		case o.class() == classNone:
			return nil
		case o.IsMem():
			if err := in.checkAddress(o, slot); err != nil {
				return err
			}
		case o.IsImm():
			if slot.role == inImmediate && !fitsBytes(o.value, Size(slot.immediateLength(in.Size))) && o.ref() == noRef {
				return errImmediate
			}
		case slot.role == impliedCL && o.reg() != RCX, slot.role == impliedDX && o.reg() != RDX, slot.role == impliedXMM0 && o.reg() != XMM0:
			return ErrOperands
		case o.width() != wAny && !slot.width.under(in.Size).allows(o.width()):
			return errWidth
		}
	}
	return nil
}

func (w width) allows(written width) bool {
	return w == written || w == w8 && written == wHigh || w == wLong && (written == w32 || written == w64)
}

func (in *Inst) checkAddress(m *Operand, s slot) error {
	vectorIndex := wAny
	switch m.index().file() {
	case XMM0:
		vectorIndex = wIndexX
	case YMM0:
		vectorIndex = wIndexY
	}
	if (vectorIndex != wAny || s.width >= wIndexX) && vectorIndex != s.width {
		return ErrOperands
	}
	if s.role == impliedSI && *m != Mem(RSI, 0) || s.role == impliedDI && *m != Mem(RDI, 0) {
		return ErrOperands
	}
	if s.role == inOffset {
		if m.reg() != NoReg || m.index() != NoReg {
			return ErrOperands
		}
		return nil
	}
	// A 32-bit result wraps, so the unsigned constants of hash functions may be added with lea.
	if (m.bits&addr32Bit != 0 || in.Op == LEA && in.Size != 8) && bits.Len64(uint64(m.value)) <= 32 {
		m.value = int64(int32(m.value))
	}
	if m.value != int64(int32(m.value)) {
		return errDisplacement
	}
	return nil
}

// IsPrefix reports whether an instruction's first byte is a legacy, REX or VEX prefix.
func IsPrefix(b byte) bool {
	return b&0xF0 == rexPresent || strings.IndexByte("\x26\x2E\x36\x3E\x64\x65\x66\x67\xC4\xC5\xF0\xF2\xF3", b) >= 0
}
