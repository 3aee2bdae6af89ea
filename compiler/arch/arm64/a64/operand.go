package a64

import (
	"math"
	"math/bits"

	"gob/linker/object"
)

// Reg is a register, without a width. Its low five bits are the number that
// instructions hold.
type Reg uint8

// Registers: X0+3 is x3 or w3, and V0+3 is v3, q3, d3 and so on.
const (
	X0 Reg = 0
	FP Reg = 29
	LR Reg = 30
	SP Reg = 31
	V0 Reg = 32
	ZR Reg = 64 + 31
)

// IsVector reports whether r is one of V0 to V0+31.
func (r Reg) IsVector() bool { return r&^31 == V0 }

// DWARF returns the register's number in unwind tables and debug information.
func (r Reg) DWARF() int {
	if r.IsVector() {
		return 64 + int(r-V0)
	}
	return int(r & 31)
}

// Shape is what forms are matched by: the kind of an operand and, for a
// register, how much of it is meant.
type Shape uint8

const (
	shapeNone Shape = iota
	shapeW
	shapeX
	shapeB
	shapeH
	shapeS
	shapeD
	shapeQ
)

// The arrangements of a vector: B16 is sixteen bytes, written .16b.
const (
	B8 Shape = shapeQ + 1 + iota
	B16
	H4
	H8
	S2
	S4
	D1
	D2
	_
	Q1
)

const (
	laneB Shape = Q1 + 1 + iota
	laneH
	laneS
	laneD
	lane4B
	shapeImm
	shapeMem
	shapeTarget

	// The kinds of name.
	shapeCond
	shapeBarrier
	shapePrefetch
	shapeSystem
	shapeState
	shapeLanding
	shapeSync
	shapeControl // c0 to c15

	// The operations of system instructions. The whole ones take no register.
	shapeDataCache
	shapeCodeCache
	shapeWholeCodeCache
	shapeTranslation
	shapeInvalidation
	shapeWholeInvalidation

	isList Shape = 64 // added to an arrangement or a lane
)

// Arrangement returns the shape of a vector of 8 or 16 bytes whose elements have
// the given size.
func Arrangement(elementSize, vectorSize int) Shape {
	return B8 + Shape(2*log2(elementSize)+vectorSize/16)
}

func log2(size int) int { return bits.TrailingZeros(uint(size)) }

// Modifier is a shift or an extension of an operand.
type Modifier uint8

// Modifiers.
const (
	noModifier Modifier = iota
	ShiftLSL
	ShiftLSR
	ShiftASR
	ShiftROR
	ShiftMSL
	isFloat // marks an immediate that holds a float64's bits
	_
	ExtendUXTB
	ExtendUXTH
	ExtendUXTW
	ExtendUXTX
	ExtendSXTB
	ExtendSXTH
	ExtendSXTW
	ExtendSXTX
)

// Cond is a condition code. Cond^1 is its opposite.
type Cond uint8

// Condition codes.
const (
	EQ Cond = iota
	NE
	HS
	LO
	MI
	PL
	VS
	VC
	HI
	LS
	GE
	LT
	GT
	LE
)

// Not returns the opposite condition.
func (c Cond) Not() Cond { return c ^ 1 }

// Branch returns the B.cond that tests c.
func (c Cond) Branch() Op { return BEQ + Op(c) }

// mode says when an address's offset is added to its base.
type mode uint8

const (
	offsetMode mode = iota
	preMode
	postMode
	postRegisterMode
)

// Operand is a register, an immediate, an address, a branch target or a name.
// The zero value is no operand. It is two words so that it travels in
// registers, and it can be compared with ==.
type Operand struct {
	value int64 // an immediate, an offset, an index's shift, a list's length or a name's number
	bits  uint64
}

// Where each part of an Operand sits in its bits, above the shape.
const (
	regShift      = 7  // the register, or an address's base
	auxShift      = 14 // a modifier's amount, a lane's index or an address's index register
	modifierShift = 21
	modeShift     = 25
	refShift      = 27
	symbolShift   = 32
)

func (o Operand) shape() Shape            { return Shape(o.bits & 127) }
func (o Operand) reg() Reg                { return Reg(o.bits >> regShift & 127) }
func (o Operand) aux() uint32             { return uint32(o.bits >> auxShift & 127) }
func (o Operand) modifier() Modifier      { return Modifier(o.bits >> modifierShift & 15) }
func (o Operand) mode() mode              { return mode(o.bits >> modeShift & 3) }
func (o Operand) ref() Ref                { return Ref(o.bits >> refShift & 31) }
func (o Operand) symbol() object.SymbolID { return object.SymbolID(o.bits >> symbolShift) }

func (o Operand) with(part uint64, shift int) Operand {
	o.bits |= part << shift
	return o
}

func register(r Reg, s Shape) Operand { return Operand{0, uint64(s) | uint64(r)<<regShift} }

// X is a general register's 64 bits.
func X(r Reg) Operand { return register(r, shapeX) }

// W is a general register's low 32 bits.
func W(r Reg) Operand { return register(r, shapeW) }

// R is any register at a size in bytes: w up to 4 and x for 8, or b, h, s, d or q.
func R(r Reg, size int) Operand {
	if r.IsVector() {
		return register(r, shapeB+Shape(log2(size)))
	}
	return register(r, shapeW+Shape(size>>3))
}

// Vector is a register taken as several elements, such as v0.4s.
func Vector(r Reg, arrangement Shape) Operand { return register(r, arrangement) }

// Lane is one element of a register, such as v0.s[1].
func Lane(r Reg, elementSize, index int) Operand {
	return register(r, laneB+Shape(log2(elementSize))).with(uint64(index), auxShift)
}

// List makes a Vector or a Lane the first of count consecutive ones, in braces.
func (o Operand) List(count int) Operand {
	o.value = int64(count)
	return o.with(uint64(isList), 0)
}

// Imm is an immediate. With a w register it may be sign- or zero-extended.
func Imm(value int64) Operand { return Operand{value, uint64(shapeImm)} }

// Float is a floating-point immediate.
func Float(f float64) Operand {
	return Imm(int64(math.Float64bits(f))).with(uint64(isFloat), modifierShift)
}

// With shifts or extends a register, or shifts an immediate, by 0 to 63.
func (o Operand) With(m Modifier, amount int) Operand {
	return o.with(uint64(m), modifierShift).with(uint64(amount), auxShift)
}

// If is a condition as an operand.
func If(c Cond) Operand { return Operand{int64(c), uint64(shapeCond)} }

// Mem is the address [base, #offset]. LDR and its kin take a scaled or an
// unscaled offset, whichever fits.
func Mem(base Reg, offset int64) Operand {
	o := register(base, shapeMem)
	o.value = offset
	return o
}

// Pre is [base, #offset]!.
func Pre(base Reg, offset int64) Operand { return Mem(base, offset).with(uint64(preMode), modeShift) }

// Post is [base], #offset.
func Post(base Reg, offset int64) Operand { return Mem(base, offset).with(uint64(postMode), modeShift) }

// PostBy is [base], step.
func PostBy(base, step Reg) Operand {
	return Mem(base, 0).with(uint64(postRegisterMode), modeShift).with(uint64(step), auxShift)
}

// Indexed is [base, index, m #amount]. The modifier is ShiftLSL or ExtendSXTX for an x
// index and ExtendUXTW or ExtendSXTW for a w one; the amount is 0 or the log of the size.
func Indexed(base, index Reg, m Modifier, amount int) Operand {
	return Mem(base, int64(amount)).With(m, int(index))
}

// Target is a symbol that a branch, ADR, ADRP or a literal load refers to.
func Target(symbol object.SymbolID, ref Ref, addend int64) Operand {
	return Relative(addend).Plus(symbol, ref)
}

// Relative is a target at a distance in bytes from the instruction.
func Relative(distance int64) Operand { return Operand{distance, uint64(shapeTarget)} }

// Plus adds part of a symbol's address to an immediate or an address's offset:
// Imm(8).Plus(s, Lo12) is #:lo12:s+8.
func (o Operand) Plus(symbol object.SymbolID, ref Ref) Operand {
	return o.with(uint64(ref), refShift).with(uint64(symbol), symbolShift)
}

// Offset adds to an immediate, an address's offset or a target.
func (o Operand) Offset(delta int64) Operand {
	o.value += delta
	return o
}

// Operands that compiled code needs by name.

// InnerShareable is DMB's ish.
func InnerShareable() Operand { return Operand{11, uint64(shapeBarrier)} }

// InnerShareableLoads is DMB's ishld.
func InnerShareableLoads() Operand { return Operand{9, uint64(shapeBarrier)} }

// ThreadPointer is MRS's tpidr_el0.
func ThreadPointer() Operand { return Operand{threadPointer, uint64(shapeSystem)} }
