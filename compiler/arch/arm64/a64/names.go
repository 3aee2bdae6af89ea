package a64

import (
	"slices"
	"strings"
)

// name is a word that an instruction takes as an operand.
type name struct {
	text   string
	shape  Shape
	number int64
}

// A system register's number is op0<<14 | op1<<11 | CRn<<7 | CRm<<3 | op2.
const (
	userRegisters  = 3<<14 | 3<<11
	threadPointer  = userRegisters | 13<<7 | 2
	processorState = 3 << 11
)

// names lists the preferred spelling of each number first.
var names = [...]name{
	{"eq", shapeCond, 0}, {"ne", shapeCond, 1}, {"cs", shapeCond, 2}, {"cc", shapeCond, 3},
	{"mi", shapeCond, 4}, {"pl", shapeCond, 5},
	{"vs", shapeCond, 6}, {"vc", shapeCond, 7}, {"hi", shapeCond, 8}, {"ls", shapeCond, 9},
	{"ge", shapeCond, 10}, {"lt", shapeCond, 11},
	{"gt", shapeCond, 12}, {"le", shapeCond, 13}, {"al", shapeCond, 14}, {"nv", shapeCond, 15},
	{"hs", shapeCond, 2}, {"lo", shapeCond, 3},

	{"oshld", shapeBarrier, 1}, {"oshst", shapeBarrier, 2}, {"osh", shapeBarrier, 3}, {"nshld", shapeBarrier, 5},
	{"nshst", shapeBarrier, 6}, {"nsh", shapeBarrier, 7}, {"ishld", shapeBarrier, 9}, {"ishst", shapeBarrier, 10},
	{"ish", shapeBarrier, 11}, {"ld", shapeBarrier, 13}, {"st", shapeBarrier, 14}, {"sy", shapeBarrier, 15},

	{"pldl1keep", shapePrefetch, 0}, {"pldl1strm", shapePrefetch, 1}, {"pldl2keep", shapePrefetch, 2},
	{"pldl2strm", shapePrefetch, 3},
	{"pldl3keep", shapePrefetch, 4}, {"pldl3strm", shapePrefetch, 5}, {"plil1keep", shapePrefetch, 8},
	{"plil1strm", shapePrefetch, 9},
	{"plil2keep", shapePrefetch, 10}, {"plil2strm", shapePrefetch, 11}, {"plil3keep", shapePrefetch, 12},
	{"plil3strm", shapePrefetch, 13},
	{"pstl1keep", shapePrefetch, 16}, {"pstl1strm", shapePrefetch, 17}, {"pstl2keep", shapePrefetch, 18},
	{"pstl2strm", shapePrefetch, 19},
	{"pstl3keep", shapePrefetch, 20}, {"pstl3strm", shapePrefetch, 21},

	{"c", shapeLanding, 1}, {"j", shapeLanding, 2}, {"jc", shapeLanding, 3},
	{"csync", shapeSync, 0},
	{"daifset", shapeState, processorState | 6}, {"daifclr", shapeState, processorState | 7},
}

// Syntax says what a bare word means at each of a mnemonic's operands, since a
// symbol may be called x0 or eq.
type Syntax struct {
	accepted [MaxOperands]uint64 // sets of shapes from shapeTarget up
}

// Syntax works out the mnemonic's Syntax, at some cost.
func (op Op) Syntax() (s Syntax) {
	for _, f := range forms[mnemonics[op].first:mnemonics[op].end] {
		for i, shape := range signatures[f.signature].shapes[:MaxOperands] {
			if shape >= shapeTarget && shape < isList {
				s.accepted[i] |= 1 << shape
			}
		}
	}
	return s
}

// IsTarget reports whether operand i is an address in the program.
func (s *Syntax) IsTarget(i int) bool { return s.accepted[i]&(1<<shapeTarget) != 0 }

// Name returns the operand that a lower-case word is at position i, if any.
func (s *Syntax) Name(i int, text string) (Operand, bool) {
	if s.accepted[i] == 0 {
		return Operand{}, false
	}
	for _, n := range &names {
		if n.text == text && s.accepted[i]&(1<<n.shape) != 0 {
			return Operand{n.number, uint64(n.shape)}, true
		}
	}
	return systemName(text, s.accepted[i])
}

// LookupRef returns the reference that a lower-case :operator: names.
func LookupRef(text string) (Ref, bool) {
	if text == "pg_hi21" {
		return Direct, true
	}
	for ref := Lo12; int(ref) < len(references); ref++ {
		if references[ref].name == text {
			return ref, true
		}
	}
	return noRef, false
}

var modifierNames = [...]string{
	ShiftLSL: "lsl", ShiftLSR: "lsr", ShiftASR: "asr", ShiftROR: "ror", ShiftMSL: "msl",
	ExtendUXTB: "uxtb", ExtendUXTH: "uxth", ExtendUXTW: "uxtw", ExtendUXTX: "uxtx",
	ExtendSXTB: "sxtb", ExtendSXTH: "sxth", ExtendSXTW: "sxtw", ExtendSXTX: "sxtx",
}

// LookupModifier returns the shift or extension with a lower-case name.
func LookupModifier(text string) (Modifier, bool) {
	i := slices.Index(modifierNames[:], text)
	return Modifier(i), i > 0
}

// shapeNames holds the letters before a register's number, or after its dot.
var shapeNames = [...]string{
	shapeW: "w", shapeX: "x", shapeB: "b", shapeH: "h", shapeS: "s", shapeD: "d", shapeQ: "q",
	B8: "8b", B16: "16b", H4: "4h", H8: "8h", S2: "2s", S4: "4s", D1: "1d", D2: "2d", Q1: "1q",
	laneB: "b", laneH: "h", laneS: "s", laneD: "d", lane4B: "4b",
}

// LookupReg returns the register with a lower-case name that has no dot. A bare
// v3 is no operand until Suffixed has given it a shape.
func LookupReg(text string) (Operand, bool) {
	if len(text) == 2 && text[1]-'0' <= 9 || len(text) == 3 && text[1]-'1' <= 2 && text[2]-'0' <= 9 {
		number := Reg(text[len(text)-1] - '0')
		if len(text) == 3 {
			number += 10 * Reg(text[1]-'0')
		}
		shape := Shape(strings.IndexByte("vwxbhsdq", text[0]))
		switch shape {
		case shapeW, shapeX:
			return register(number, shape), number < SP
		default:
			return register(V0+number&31, shape&7), number < 32 && shape <= shapeQ
		}
	}
	switch text {
	case "sp":
		return X(SP), true
	case "wsp":
		return W(SP), true
	case "xzr":
		return X(ZR), true
	case "wzr":
		return W(ZR), true
	case "fp":
		return X(FP), true
	case "lr":
		return X(LR), true
	case "ip0", "ip1":
		return X(16 + Reg(text[2]-'0')), true
	}
	return Operand{}, false
}

// Reg returns the register that the operand is, or that an address is based on.
func (o Operand) Reg() Reg { return o.reg() }

// IsX reports whether the operand is a general register's 64 bits.
func (o Operand) IsX() bool { return o.shape() == shapeX }

// IsW reports whether the operand is a general register's low 32 bits.
func (o Operand) IsW() bool { return o.shape() == shapeW }

// NeedsSuffix reports whether the operand is a bare v register.
func (o Operand) NeedsSuffix() bool { return o.shape() == shapeNone }

// Size returns the bytes in a w, x, b, h, s, d or q register, and otherwise 0.
func (o Operand) Size() int {
	if o.shape() > shapeQ {
		return 0
	}
	return int("\x00\x04\x08\x01\x02\x04\x08\x10"[o.shape()])
}

// Suffixed returns a vector register with the lower-case text after its dot.
// lane is the index in brackets after that, or -1.
func Suffixed(r Reg, suffix string, lane int) (Operand, bool) {
	first, end := B8, laneB
	if lane >= 0 {
		first, end = laneB, lane4B+1
		if suffix != "4b" {
			suffix = strings.TrimLeft(suffix, "12468") // v0.4s[1] is v0.s[1]
		}
	}
	i := slices.Index(shapeNames[first:end], suffix)
	return register(r, first+Shape(max(i, 0))).with(uint64(max(lane, 0)), auxShift), i >= 0 && suffix != ""
}
