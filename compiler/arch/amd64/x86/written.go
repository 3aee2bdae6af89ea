package x86

import "slices"

// Written is an instruction that a person wrote. Unlike the compiler's it may be
// wrong, leave out its size, and name registers at a width. Its Size is its
// suffix or 0, and Prefixes stands in for its Prefix.
type Written struct {
	Inst
	Prefixes Prefixes
	Segments [4]Reg // what each operand's address is relative to, or 0

	Intel        bool  // the syntax, which decides what fsub and fdiv mean and whether a size may be guessed
	MemorySize   uint8 // in bytes, if the text states it
	VectorSuffix uint8 // the bytes that a suffix x, y or z stands for

	Decorations
	Preferences
}

// Decorations are what only EVEX encodes (SDM volume 2, section 2.7).
type Decorations struct {
	Mask      Reg // or 0
	Zeroing   bool
	Broadcast uint8 // the N of {1toN}, AnyBroadcast, or 0
	Rounding  Rounding
}

// AnyBroadcast leaves the number of copies to the other operands.
const AnyBroadcast = 255

// Rounding is a static rounding mode, or only the suppression of exceptions.
type Rounding uint8

// Roundings, in the order of their encodings.
const (
	ToNearest Rounding = iota + 1
	Down
	Up
	TowardZero
	SuppressOnly
)

// Preferences choose among encodings of the same instruction, as GNU's pseudo-prefixes do.
type Preferences struct {
	Encoding     Encoding
	Direction    Direction
	Displacement uint8 // its length in bytes, if it can have that; or 0
}

// Encoding is a demand for one kind of prefix.
type Encoding uint8

// Encodings.
const (
	WithREX Encoding = iota + 1 // where there can be one
	WithVEX
	WithVEX3
	WithEVEX
)

// Direction says where the destination of an operation on two registers is encoded.
type Direction uint8

// Directions.
const (
	Load    Direction = iota + 1 // in ModRM.reg
	Store                        // in ModRM.rm
	Swapped                      // not where it would be
)

// Prefixes holds a byte or 0 for each group of prefixes, in the order that GNU as writes them.
type Prefixes [6]byte

const (
	segmentGroup = iota
	addressGroup
	operandGroup
	repeatGroup
	lockGroup
	rexGroup
)

// Add records a legacy or REX prefix, and returns the one that it displaces or 0.
func (p *Prefixes) Add(prefix byte) (displaced byte) {
	group := segmentGroup
	switch {
	case prefix&0xF0 == rexPresent:
		p[rexGroup] |= prefix
		return 0
	case prefix == 0x67:
		group = addressGroup
	case prefix == 0x66:
		group = operandGroup
	case prefix == 0xF2 || prefix == 0xF3:
		group = repeatGroup
	case prefix == 0xF0:
		group = lockGroup
	}
	displaced, p[group] = p[group], prefix
	return displaced
}

// Append appends the prefixes to code.
func (p *Prefixes) Append(code []byte) []byte {
	if *p == (Prefixes{}) {
		return code
	}
	for _, prefix := range p {
		if prefix != 0 {
			code = append(code, prefix)
		}
	}
	return code
}

// SegmentPrefix returns the prefix that selects a segment, or 0 for any other register.
func SegmentPrefix(r Reg) byte {
	if r < ES || r > GS {
		return 0
	}
	return "\x26\x2E\x36\x3E\x64\x65"[r-ES]
}

func (op Op) forms() []form { return forms[mnemonics[op].first:mnemonics[op].end] }

// IsBranch reports whether a bare address after the mnemonic is where it goes
// rather than what it reads.
func (op Op) IsBranch() bool {
	return op != 0 && signatures[op.forms()[0].signature].classes(0) == isTarget
}

// IsJump reports whether AppendJump takes the mnemonic.
func (op Op) IsJump() bool { return op == JMP || op >= JO && op <= JG }

// IsFar reports whether the mnemonic is a branch to another segment.
func (op Op) IsFar() bool { return op == LJMP || op == LCALL }

// TakesPort reports whether %dx may name an I/O port.
func (op Op) TakesPort() bool { return op == IN || op == OUT || op == INS || op == OUTS }

// TakesDwordSuffix reports whether Intel's manuals name the 32-bit form with a d.
func (op Op) TakesDwordSuffix() bool {
	return slices.Contains([]Op{MOVS, CMPS, STOS, LODS, SCAS, INS, OUTS, IRET, LRET, SYSRET, SYSEXIT}, op)
}

// IsUnreversed reports whether AT&T syntax keeps the manuals' order of operands.
func (op Op) IsUnreversed() bool {
	return slices.ContainsFunc(op.forms(), func(f form) bool { return f.traits&unreversed != 0 })
}

// TakesVectorSuffix reports whether x, y or z may follow the mnemonic.
func (op Op) TakesVectorSuffix() bool {
	return slices.ContainsFunc(op.forms(), func(f form) bool { return f.traits&stated != 0 && f.memory >= 16 })
}
