package x86

import (
	"errors"
	"slices"
	"strings"
)

// This file turns the names that people write into operands.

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
	if name[0] != 'r' && name[len(name)-1]-'0' <= 9 {
		r := lookupNumbered(name)
		return R(r), r != NoReg
	}
	r, w := lookupGeneral(name)
	if w != wAny {
		return R(r).withWidth(w), true
	}
	segment := strings.IndexByte(segmentLetters, name[0])
	switch {
	case name == "rip":
		return Operand{0, uint64(RIP) << regShift}.withWidth(w64), true
	case name == "eip":
		return Operand{0, uint64(RIP) << regShift}.withWidth(w32), true
	case name == "st":
		return R(ST0), true
	case name[1:] == "s" && segment >= 0:
		return R(ES + Reg(segment)), true
	}
	return Operand{}, false
}

// lookupNumbered looks up a name such as xmm17.
func lookupNumbered(name string) Reg {
	letters := len(name) - 1
	if letters > 1 && name[letters-1]-'0' <= 9 {
		letters--
	}
	n, rest := cutRegisterNumber(name[letters:])
	file, count := NoReg, Reg(0)
	switch name[:letters] {
	case "xmm":
		file, count = XMM0, 32
	case "ymm":
		file, count = YMM0, 32
	case "zmm":
		file, count = ZMM0, 32
	case "mm":
		file, count = MM0, 8
	case "k":
		file, count = K0, 8
	case "tmm":
		file, count = TMM0, 8
	case "cr":
		file, count = CR0, 16
	case "dr", "db":
		file, count = DR0, 16
	}
	switch {
	case n >= count || rest != "":
		return NoReg
	case n >= 16:
		return file - XMM0 + XMM16 + n&15
	}
	return file + n
}

func lookupGeneral(name string) (Reg, width) {
	n, rest := cutRegisterNumber(name[1:])
	if name[0] == 'r' && n >= R8 && n <= R15 {
		switch len(rest) {
		case 0:
			return n, w64
		case 1:
			return n, width(strings.IndexByte("bwd", rest[0]) + 1)
		}
	}
	r, w := NoReg, wAny
	switch {
	case len(name) == 3 && name[0] == 'r':
		r, w = legacyRegister(name[1:]), w64
	case len(name) == 3 && name[0] == 'e':
		r, w = legacyRegister(name[1:]), w32
	case len(name) == 3 && name[2] == 'l' && name[1] != 'x':
		r, w = legacyRegister(name[:2]), w8
	case len(name) != 2:
	case name[1] == 'l' && name[0]-'a' < 4:
		r, w = lettered(name[0]), w8
	case name[1] == 'h' && name[0]-'a' < 4:
		r, w = lettered(name[0])+4, wHigh
	default:
		r, w = legacyRegister(name), w16
	}
	if r == NoReg {
		return NoReg, wAny
	}
	return r, w
}

// lettered returns the register for a letter from a to d.
func lettered(letter byte) Reg { return [...]Reg{RAX, RBX, RCX, RDX}[letter-'a'] }

// legacyRegister looks up the two letters of ax to di.
func legacyRegister(name string) Reg {
	switch {
	case name[1] == 'x' && name[0]-'a' < 4:
		return lettered(name[0])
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
	case len(s) > 1 && s[0] != '0' && s[1]-'0' <= 9:
		return Reg(10*(s[0]-'0') + s[1] - '0'), s[2:]
	}
	return Reg(s[0] - '0'), s[1:]
}

func (o Operand) withWidth(w width) Operand {
	o.bits |= uint64(w) << widthShift
	return o
}

// DWARF returns the unwind-table number of a register from LookupReg.
func (o Operand) DWARF() int { return o.reg().DWARF() }

func (r Reg) isVector() bool { return r.lower()-XMM0 < ST0-XMM0 }

// IsPort reports whether a register from LookupReg is %dx, which AT&T syntax may put in parentheses.
func (o Operand) IsPort() bool { return o == R(RDX).withWidth(w16) }

// IsRIP reports whether the operand is %rip or %eip itself.
func (o Operand) IsRIP() bool { return o.class() == classNone && o.reg() == RIP }

// Identity returns a number that differs between any two registers from LookupReg.
func (o Operand) Identity() int64 { return int64(o.bits) }

// IsOnlyIndex reports whether a register can be an address's index but not its base.
func (o Operand) IsOnlyIndex() bool { return o.reg().isVector() }

// Address builds an address from registers that LookupReg returned, or the zero
// Operand for one left out.
func Address(base, index Operand, scale, disp int64) (Operand, error) {
	b, x := NoReg, NoReg
	w := base.width()
	if base != (Operand{}) {
		b = base.reg()
		if w != w32 && w != w64 {
			return Operand{}, errors.New("a base must be a 32- or 64-bit general register or %rip")
		}
	}
	if index != (Operand{}) {
		x = index.reg()
		switch {
		case b == RIP:
			return Operand{}, errors.New("an address based on %rip cannot have an index")
		case x.isVector():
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
