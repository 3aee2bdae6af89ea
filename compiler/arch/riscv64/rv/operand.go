// Package rv encodes and prints RISC-V instructions, by "The RISC-V Instruction Set Manual, Volume I" and the
// "RISC-V Assembly Programmer's Manual".
//
// forms.txt lists each instruction once, as a word of 32 bits. The C extension adds no operations, so Compress turns
// a finished word into its 16-bit form wherever there is one.
package rv

import "gob/linker/object"

//go:generate go run ./gen

// Reg is a register, numbered as in DWARF: x0 to x31, then f0 to f31.
type Reg uint8

// The registers that code names.
const (
	Zero Reg = iota
	RA
	SP
	GP
	TP
	T0
	T1
	T2
	S0
	S1
	A0
	F0 Reg = 32
)

// IsFloat reports whether r is one of f0 to f31.
func (r Reg) IsFloat() bool { return r >= F0 }

// Kind is a kind of operand.
type Kind uint8

// The kinds of operand.
const (
	Register Kind = iota + 1
	Number        // Value, or some Part of Symbol+Value
	Memory        // Reg plus such a number
)

// Part says which part of a symbol's address a number stands for.
type Part uint8

// The parts. All but the first two are written as operators, such as %hi.
const (
	NoSymbol Part = iota
	Whole
	High
	Low
	RelativeHigh
	RelativeLow // its symbol labels the auipc that has the other part
	GOTHigh
	ThreadHigh
	ThreadLow
	ThreadAdd
	InitialExecHigh
	GeneralDynamicHigh

	partCount
)

// Operand is one operand of an instruction.
type Operand struct {
	Kind   Kind
	Reg    Reg
	Part   Part
	Symbol object.SymbolID
	Value  int64
}

// R is a register.
func R(r Reg) Operand { return Operand{Kind: Register, Reg: r} }

// Imm is a constant. As the target of a jump, it counts from the jump.
func Imm(value int64) Operand { return Operand{Kind: Number, Value: value} }

// Mem is the memory at base+offset.
func Mem(base Reg, offset int64) Operand { return Operand{Kind: Memory, Reg: base, Value: offset} }

// Address is part of symbol+addend.
func Address(part Part, symbol object.SymbolID, addend int64) Operand {
	return Operand{Kind: Number, Part: part, Symbol: symbol, Value: addend}
}

// TowardZero is the rounding mode of C's conversions to integers.
const TowardZero = 1

// The accesses that a fence orders, beside input and output.
const (
	Writes = 1 << iota
	Reads
)

func fitsSigned(value int64, bits uint) bool { return value<<(64-bits)>>(64-bits) == value }

// IsImm reports whether an instruction's immediate, or an access's offset, can be value.
func IsImm(value int64) bool { return fitsSigned(value, 12) }

// Split gives value as high<<12 + low, where low is an immediate.
func Split(value int64) (high, low int64) {
	low = value << 52 >> 52
	return (value - low) >> 12, low
}

// UpperMask has the bits of the immediate of lui and auipc.
const UpperMask = 1<<20 - 1
