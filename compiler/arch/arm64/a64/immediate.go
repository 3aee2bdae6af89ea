package a64

import (
	"math"
	"math/bits"
)

func (s slot) immediateBits(in *Inst, i int) (uint32, bool) {
	o := in.Args[i]
	switch {
	case s.field <= inOnesShifted:
		return s.shiftedBits(in, o)
	case s.field <= inVectorFloat:
		return s.floatBits(o)
	case o.modifier() != noModifier:
		return 0, false
	case s.field <= inMoveInverted:
		return s.patternBits(o.value, in.width())
	}
	width, element := int64(in.width()), int64(8)<<(s.parameter&3)
	v, n := o.value, uint32(o.value)
	within := func(low, high int64) bool { return v >= low && v <= high }
	switch s.field {
	case inPosition:
		return n << s.parameter, within(0, width-1)
	case inInsertAt:
		return -n & uint32(width-1) << 16, within(0, width-1)
	case inInsertWidth:
		return (n - 1) << 10, within(1, width-in.Args[i-1].value)
	case inExtractWidth:
		return (uint32(in.Args[i-1].value) + n - 1) << 10, within(1, width-in.Args[i-1].value)
	case inLeftShift:
		return -n&uint32(width-1)<<16 | (uint32(width-1)-n)<<10, within(0, width-1)
	case inBit:
		return n>>5<<31 | n&31<<19, within(0, width-1)
	case inOneBit:
		return unsigned(v, 0, 1, s.parameter)
	case inThreeBits:
		return unsigned(v, 0, 3, s.parameter)
	case inNibble:
		return unsigned(v, 0, 4, s.parameter)
	case inFiveBits:
		return unsigned(v, 0, 5, s.parameter)
	case inHalfword:
		return unsigned(v, 0, 16, s.parameter)
	case inHint:
		return unsigned(v, 0, 7, 5)
	case inFraction:
		return (64 - n) << 10, within(1, int64(in.Args[s.parameter].width()))
	case inRightShift:
		return uint32(element-v) << 16, within(1, element)
	case inElementShift:
		return n << 16, within(0, element-1)
	case inElementBits:
		return 0, v == element
	case inIntegerZero:
		return 0, v == 0
	case inByteIndex:
		return n << 11, within(0, 8<<(in.Args[0].shape()-B8)-1)
	}
	return byteMask(uint64(v))
}

func (s slot) shiftedBits(in *Inst, o Operand) (uint32, bool) {
	v, shift, modifier := o.value, o.aux(), o.modifier()
	if s.field == inOnesShifted {
		return splitByte(uint32(v)) | shift/16<<12,
			modifier == ShiftMSL && (shift == 8 || shift == 16) && uint64(v) <= 255
	}
	if modifier > ShiftLSL {
		return 0, false
	}
	switch s.field {
	case inWideImm:
		bits, ok := unsigned(v, 0, 16, 5)
		return bits | shift/16<<21, ok && shift%16 == 0 && shift < in.width()
	case inVectorByte:
		return splitByte(uint32(v)) | shift/8<<13, v >= -128 && v <= 255 && shift%8 == 0 && shift < 8<<s.parameter
	case inNegatedImm:
		v = -v
	}
	if modifier == noModifier && v > 0xFFF && v&0xFFF == 0 {
		v, shift = v>>12, 12
	}
	bits, ok := unsigned(v, 0, 12, 10)
	return bits | shift/12<<22, ok && (shift == 0 || shift == 12)
}

// splitByte places a vector immediate's bits abc and defgh.
func splitByte(b uint32) uint32 { return b>>5&7<<16 | b&31<<5 }

func byteMask(v uint64) (uint32, bool) {
	const lowBits = 0x0101010101010101
	var b uint32
	for i := range 8 {
		b |= uint32(v>>(8*i)&1) << i
	}
	return splitByte(b), v&lowBits*0xFF == v
}

func (s slot) floatBits(o Operand) (uint32, bool) {
	pattern := uint64(o.value)
	switch o.modifier() {
	case noModifier:
		pattern = math.Float64bits(float64(o.value))
	case isFloat:
	default:
		return 0, false
	}
	if s.field == inZero {
		return 0, pattern == 0
	}
	// What fits is a sign, an exponent from -3 to 4, and four bits of fraction.
	exponent := int(pattern>>52&0x7FF) - 1023
	ok := exponent >= -3 && exponent <= 4 && pattern<<16 == 0
	b := uint32(pattern>>63<<7 | pattern>>48&0x7F)
	if s.field == inVectorFloat {
		return splitByte(b), ok
	}
	return b << 13, ok
}

// patternBits encodes the immediates that stand for a whole register's bits.
func (s slot) patternBits(value int64, width uint32) (uint32, bool) {
	v := uint64(value)
	if s.field == inInvertedImm || s.field == inMoveInverted {
		v = ^v
	}
	if width == 32 {
		high := value >> 32
		if high != 0 && high != -1 {
			return 0, false
		}
		v = uint64(uint32(v))
	}
	if s.field <= inInvertedImm {
		return logicalBits(v, width)
	}
	shift := uint32(bits.TrailingZeros64(v)) & 48
	return uint32(v>>shift)<<5 | shift/16<<21, v>>shift <= 0xFFFF
}

// logicalBits encodes a value that repeats one rotated run of ones, as N:immr:imms.
func logicalBits(v uint64, width uint32) (uint32, bool) {
	if width == 32 {
		v = v&math.MaxUint32 | v<<32
	}
	if v == 0 || v == math.MaxUint64 {
		return 0, false
	}
	// Rotate a run's start to bit 0. That run and the zeros at the top make one element.
	rotation := bits.TrailingZeros64(v&(v+1)) & 63
	v = bits.RotateLeft64(v, -rotation)
	ones := bits.TrailingZeros64(^v)
	element := ones + bits.LeadingZeros64(v)
	if bits.RotateLeft64(v, element) != v {
		return 0, false
	}
	return uint32(element>>6<<22 | -rotation&(element-1)<<16 | (-2*element|(ones-1))&63<<10), true
}

// IsLogicalImm reports whether AND, ORR, EOR and TST of size bytes can take a value.
func IsLogicalImm(value int64, size int) bool {
	_, ok := logicalBits(uint64(value), uint32(8*max(size, 4)))
	return ok
}

// IsAddImm reports whether ADD, SUB and CMP can take a value. A negative one
// makes them the opposite instruction.
func IsAddImm(value int64) bool {
	magnitude := uint64(max(value, -value))
	return magnitude&^0xFFF == 0 || magnitude&^0xFFF000 == 0
}

// IsFloatImm reports whether FMOV can take a value. It cannot take zero.
func IsFloatImm(f float64) bool {
	_, ok := slot{field: inFloat}.floatBits(Float(f))
	return ok
}

// IsOffset reports whether a single load or store of size bytes can take an offset.
func IsOffset(offset int64, size int) bool {
	_, scaled := unsigned(offset, uint8(log2(size)), 12, 0)
	_, unscaled := signed(offset, 0, 9, 0)
	return scaled || unscaled
}
