package a64

// slot says how one operand is encoded.
type slot struct {
	field     field
	parameter uint8
}

// field is a way of holding an operand in an instruction. Where a comment says
// "at", the parameter is the bit position; otherwise it is the log of a size.
type field uint8

const (
	inNothing field = iota

	inD // registers at bits 0, 5, 16 and 10, where 31 is zr
	inN
	inM
	inA
	inDSP // where 31 is sp
	inNSP
	inNAndM
	inShifted    // Rm with lsl, lsr or asr
	inRotated    // or with ror
	inPartner    // the odd register after the previous operand
	inExtended   // Rm with an extension
	inLane       // a register at, with its lane in imm5
	inSourceLane // Rn with its lane in imm4
	inElement    // Rm with its lane in H, L and M
	inUpper      // d[1] of a register at
	inTable
	inList     // of as many registers as the parameter, or for 0 of any number
	inLaneList // likewise

	inName // at
	inStateBit
	inOpposite
	inFullBarrier

	inJump
	inCall
	inBranch
	inTestBranch
	inAdr
	inLiteral
	inPage

	inBase
	inScaled
	inUnscaled
	inWriteback
	inIndexed
	inPair
	inPairOffset
	inStructure
	inReplicated

	inAddImm // this one and the next four may have a modifier
	inNegatedImm
	inWideImm
	inVectorByte
	inOnesShifted
	inZero // this one and the next two may be floating-point
	inFloat
	inVectorFloat
	inLogicalImm
	inInvertedImm
	inMoveImm
	inMoveInverted
	inPosition // a bit's number, at
	inInsertAt
	inInsertWidth
	inExtractWidth
	inLeftShift
	inBit
	inOneBit    // at
	inThreeBits // at
	inNibble    // at
	inFiveBits  // at
	inHalfword  // at
	inHint
	inFraction // of the operand whose index is the parameter
	inRightShift
	inElementShift
	inElementBits
	inIntegerZero
	inByteIndex
	inByteMask
)

// width is the number of bits that the instruction works on.
func (in *Inst) width() uint32 { return in.Args[0].width() }

func (o Operand) width() uint32 {
	if o.shape() == shapeW {
		return 32
	}
	return 64
}

// unsigned and signed put a multiple of 1<<scale in a field of a length, at a bit.
func unsigned(value int64, scale, length, at uint8) (uint32, bool) {
	n := value >> scale
	return uint32(n) << at, n<<scale == value && uint64(n)>>length == 0
}

func signed(value int64, scale, length, at uint8) (uint32, bool) {
	n := value >> scale
	return uint32(n) & (1<<length - 1) << at, n<<scale == value && uint64(n+1<<(length-1))>>length == 0
}

// registerPlaces holds what a register's number is multiplied by to put it in a field.
var registerPlaces = [...]uint32{
	inD: 1, inN: 1 << 5, inM: 1 << 16, inA: 1 << 10, inDSP: 1, inNSP: 1 << 5, inNAndM: 1<<5 | 1<<16,
	inShifted: 1 << 16, inRotated: 1 << 16,
}

// unusable returns whichever of SP and ZR the number 31 does not mean in a field.
func (f field) unusable() Reg {
	if f == inDSP || f == inNSP {
		return ZR
	}
	return SP
}

// otherBits encodes operand i if it is no immediate, address, symbol or plain register.
func (s slot) otherBits(in *Inst, i int) (uint32, bool) {
	o := in.Args[i]
	switch {
	case s.field == inPage || s.field < inShifted:
		return 0, false
	case s.field >= inJump:
		return s.field.distanceBits(o.value)
	case s.field == inName:
		return uint32(o.value) << s.parameter, true
	case s.field == inStateBit:
		return stateBit(o.value)
	case s.field == inOpposite:
		return uint32(o.value^1) << 12, o.value <= int64(LE)
	case s.field == inFullBarrier:
		return 0, o.value == 15
	case s.field >= inLane:
		return s.vectorBits(o)
	}
	return s.registerBits(in, i)
}

func (s slot) registerBits(in *Inst, i int) (uint32, bool) {
	o := in.Args[i]
	number := uint32(o.reg() & 31)
	modifier := o.modifier()
	amount := o.aux()
	switch s.field {
	case inPartner:
		return 0, modifier == noModifier && o.reg() != SP && number == uint32(in.Args[i-1].reg()&31)+1 && number&1 == 1
	case inExtended:
		if modifier <= ShiftLSL { // stands for the extension that does nothing, or for uxtw of a w register
			modifier = ExtendUXTW + Modifier(o.width()/64)
			if in.Args[0].reg() != SP && in.Args[i-1].reg() != SP {
				return 0, false
			}
		}
		return number<<16 | uint32(modifier-ExtendUXTB)<<13 | amount<<10,
			o.reg() != SP && modifier >= ExtendUXTB && amount <= 4 &&
				(in.width() == 32 || (modifier&3 == 3) == (o.width() == 64))
	}
	return number<<16 | uint32(modifier-ShiftLSL)<<22 | amount<<10,
		o.reg() != SP && amount < o.width() && (modifier <= ShiftASR || modifier == ShiftROR && s.field == inRotated)
}

// elementLog returns the log of the size of a vector's or a lane's elements.
func (s Shape) elementLog() uint32 {
	s &^= isList
	switch {
	case s == lane4B:
		return 2
	case s >= laneB:
		return uint32(s - laneB)
	}
	return uint32(s-B8) / 2
}

func (s slot) vectorBits(o Operand) (uint32, bool) {
	number := uint32(o.reg() & 31)
	size := o.shape().elementLog()
	count := uint32(o.value)
	offset := o.aux() << size // of the lane, in bytes
	ok := offset < 16 && o.modifier() == noModifier && (o.shape()&isList == 0 || count-1 < 4)
	switch s.field {
	case inLane:
		return number<<s.parameter | offset<<17, ok
	case inSourceLane:
		return number<<5 | offset<<11, ok
	case inElement:
		return number<<16 | offset>>3<<11 | offset>>1&3<<20, ok && (size > 1 || number < 16)
	case inUpper:
		return number << s.parameter, ok && offset == 8
	case inTable:
		return number<<5 | (count-1)<<13, ok
	case inList:
		if s.parameter == 0 {
			return number | uint32("\x02\x07\x0A\x06"[count&3])<<12, ok
		}
		return number, ok && count == uint32(s.parameter)
	}
	return number | offset>>3<<30 | offset&7<<10 | min(size, 2)<<14 | size/3<<10, ok && count == uint32(s.parameter)
}

func (s slot) addressBits(in *Inst, o Operand) (uint32, bool) {
	mode, modifier := o.mode(), o.modifier()
	if (modifier != noModifier) != (s.field == inIndexed) {
		return 0, false
	}
	var bits uint32
	ok := o.value == 0
	switch s.field {
	case inScaled:
		bits, ok = unsigned(o.value, s.parameter, 12, 10)
	case inUnscaled:
		bits, ok = signed(o.value, 0, 9, 12)
	case inPairOffset:
		bits, ok = signed(o.value, s.parameter, 7, 15)
	case inWriteback:
		bits, ok = signed(o.value, 0, 9, 12)
		return bits | uint32("\x00\x03\x01\x00"[mode])<<10, ok && (mode == preMode || mode == postMode)
	case inPair:
		bits, ok = signed(o.value, s.parameter, 7, 15)
		return bits | uint32("\x02\x03\x01\x00"[mode])<<23, ok && mode != postRegisterMode
	case inIndexed:
		ok = (o.value == 0 || o.value == int64(s.parameter)) && Reg(o.aux()) != SP &&
			(modifier == ShiftLSL || modifier == ExtendUXTW || modifier == ExtendSXTW || modifier == ExtendSXTX)
		if modifier == ShiftLSL {
			modifier = ExtendUXTX
		}
		bits = o.aux()&31<<16 | uint32(modifier-ExtendUXTB)<<13 | uint32(min(o.value, 1))<<12
	case inStructure, inReplicated:
		const postIndexed = 1 << 23
		if mode == postRegisterMode {
			return postIndexed | o.aux()<<16, Reg(o.aux()) < SP
		}
		if mode == postMode {
			return postIndexed | 31<<16, o.value == s.transferred(in.Args[0])
		}
	}
	return bits, ok && mode == offsetMode
}

// transferred returns how many bytes a structure load or store moves.
func (s slot) transferred(list Operand) int64 {
	shape := list.shape() &^ isList
	if s.field == inStructure && shape < laneB {
		return list.value * 8 << ((shape - B8) & 1)
	}
	return list.value << list.shape().elementLog()
}
