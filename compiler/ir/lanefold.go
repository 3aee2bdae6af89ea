package ir

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// Vector is the bytes of a constant of any type, lowest first, with zeros past its size.
type Vector [32]byte

// VectorOf gives the bytes of a Const of type t.
func VectorOf(t Type, value int64) (v Vector) {
	v.SetLane(t.Size(), 0, uint64(value))
	return v
}

// Lane gives lane i, zero-extended from size bytes.
func (v *Vector) Lane(size, i uint32) uint64 {
	var word [8]byte
	copy(word[:size], v[i*size:])
	return binary.LittleEndian.Uint64(word[:])
}

// SetLane sets lane i to the low size bytes of value.
func (v *Vector) SetLane(size, i uint32, value uint64) {
	var word [8]byte
	binary.LittleEndian.PutUint64(word[:], value)
	copy(v[i*size:], word[:size])
}

// Splat gives the vector of type t with value in each lane of a size.
func Splat(t Type, size uint32, value uint64) (v Vector) {
	for i := range t.Size() / size {
		v.SetLane(size, i, value)
	}
	return v
}

// FoldLanes evaluates a vector operation with a result of type t, whose first operand has type first. It declines
// whatever is undefined, would raise a flag other than inexact, or takes or gives a float that is not a normal
// number or zero, since the processor's modes bear on those. Floats are rounded to nearest.
func FoldLanes(aux Aux, t, first Type, a, b, c Vector) (result Vector, ok bool) {
	op, lane, index := aux.Lanes()
	size := lane.Size()
	switch op {
	case LaneSplat:
		return Splat(t, size, a.Lane(size, 0)), true
	case LaneExtract:
		result.SetLane(size, 0, a.Lane(size, index))
	case LaneInsert:
		result = a
		result.SetLane(size, index, b.Lane(size, 0))
	case LaneHalf:
		copy(result[:t.Size()], a[index*t.Size():])
	case LaneJoin:
		result = a
		copy(result[first.Size():], b[:first.Size()])
	case LaneSignMask:
		for i := range first.Size() / size {
			result[i/8] |= a[(i+1)*size-1] >> 7 << (i % 8)
		}
	case LaneShuffle, LaneLookUp, LaneLookUpMasked:
		for i := range t.Size() {
			result[i] = pickByte(op, i, &a, &b, &c)
		}
	case LanePack, LaneUnsignedPack:
		return foldPack(op, t, size, [2]Vector{a, b}), true
	case LaneMulEven, LaneUnsignedMulEven, LaneMulAddPairs, LaneSumDifferences:
		return foldAcross(op, t, &a, &b), true
	case LaneConvert, LaneUnsignedConvert:
		to := Lane(index)
		for i := range min(first.Size()/size, t.Size()/to.Size()) {
			converted, ok := convertLane(lane, to, op == LaneConvert, a.Lane(size, i))
			if !ok {
				return result, false
			}
			result.SetLane(to.Size(), i, converted)
		}
	default:
		for i := range t.Size() / size {
			y := b.Lane(size, i)
			if op.Form() == ShiftForm {
				y = b.Lane(4, 0)
			}
			value, ok := foldLane(op, lane, a.Lane(size, i), y, c.Lane(size, i))
			if !ok {
				return result, false
			}
			result.SetLane(size, i, value)
		}
	}
	return result, true
}

func pickByte(op LaneOp, i uint32, a, b, c *Vector) byte {
	half := i &^ 15
	switch {
	case op == LaneShuffle && c[i%16] >= 16:
		return b[half+uint32(c[i%16]%16)]
	case op == LaneShuffle:
		return a[half+uint32(c[i%16])]
	case b[i] >= 128 || op == LaneLookUp && b[i] >= 16:
		return 0
	}
	return a[half+uint32(b[i]%16)]
}

func signExtend(x uint64, size uint32) int64 { return int64(x) << (64 - 8*size) >> (64 - 8*size) }

func foldPack(op LaneOp, t Type, size uint32, sources [2]Vector) (result Vector) {
	width := 4 * size
	low, high := int64(-1)<<(width-1), int64(1)<<(width-1)-1
	if op == LaneUnsignedPack {
		low, high = 0, 1<<width-1
	}
	count := 16 / size // that one source gives to 16 bytes of the result
	for i := range 2 * t.Size() / size {
		x := signExtend(sources[i/count%2].Lane(size, i/(2*count)*count+i%count), size)
		result.SetLane(size/2, i, uint64(min(max(x, low), high)))
	}
	return result
}

// foldAcross handles the operations that make one wide lane of several.
func foldAcross(op LaneOp, t Type, a, b *Vector) (result Vector) {
	product := func(size, i uint32) uint64 {
		return uint64(signExtend(a.Lane(size, i), size) * signExtend(b.Lane(size, i), size))
	}
	for i := range t.Size() / 8 {
		var value uint64
		switch op {
		case LaneMulEven:
			value = product(4, 2*i)
		case LaneUnsignedMulEven:
			value = a.Lane(4, 2*i) * b.Lane(4, 2*i)
		case LaneMulAddPairs:
			value = uint64(uint32(product(2, 4*i) + product(2, 4*i+1)))
			value |= (product(2, 4*i+2) + product(2, 4*i+3)) << 32
		default:
			for j := 8 * i; j < 8*i+8; j++ {
				value += uint64(max(a[j], b[j]) - min(a[j], b[j]))
			}
		}
		result.SetLane(8, i, value)
	}
	return result
}

func maskIf(holds bool) uint64 {
	if holds {
		return math.MaxUint64
	}
	return 0
}

// foldLane evaluates one lane, whose operands are zero-extended. Bits above the lane are left over in the result.
func foldLane(op LaneOp, lane Lane, a, b, c uint64) (uint64, bool) {
	top := uint64(1) << (8*lane.Size() - 1)
	switch {
	case op == LaneAnd:
		return a & b, true
	case op == LaneOr:
		return a | b, true
	case op == LaneXor:
		return a ^ b, true
	case op == LaneAndNot:
		return a &^ b, true
	case op == LaneSelectBits:
		return a&c | b&^c, true
	case op == LaneBlend:
		return b ^ (a^b)&maskIf(c&top != 0), true
	case !lane.IsFloat():
		return foldIntegerLane(op, lane.Size(), a, b)
	case op == LaneNeg:
		return a ^ top, true
	case op == LaneAbs:
		return a &^ top, true
	}
	return foldFloatLane(op, lane, a, b)
}

func foldIntegerLane(op LaneOp, size uint32, a, b uint64) (uint64, bool) {
	width := uint64(8 * size)
	x, y := signExtend(a, size), signExtend(b, size)
	most := uint64(math.MaxUint64) >> (64 - width)
	switch op {
	case LaneAdd:
		return a + b, true
	case LaneSub:
		return a - b, true
	case LaneMul:
		return a * b, true
	case LaneEqual:
		return maskIf(a == b), true
	case LaneGreater:
		return maskIf(x > y), true
	case LaneGreaterEqual:
		return maskIf(x >= y), true
	case LaneUnsignedGreater:
		return maskIf(a > b), true
	case LaneUnsignedGreaterEqual:
		return maskIf(a >= b), true
	case LaneMin:
		return uint64(min(x, y)), true
	case LaneMax:
		return uint64(max(x, y)), true
	case LaneUnsignedMin:
		return min(a, b), true
	case LaneUnsignedMax:
		return max(a, b), true
	case LaneSaturatingAdd, LaneSaturatingSub:
		sum, mayOverflow := signExtend(a+b, size), (x < 0) == (y < 0)
		if op == LaneSaturatingSub {
			sum, mayOverflow = signExtend(a-b, size), !mayOverflow
		}
		if mayOverflow && (sum < 0) != (x < 0) {
			return most>>1 ^ maskIf(x < 0), true
		}
		return uint64(sum), true
	case LaneUnsignedSaturatingAdd:
		return a + min(b, most-a), true
	case LaneUnsignedSaturatingSub:
		return a - min(a, b), true
	case LaneUnsignedAverage:
		return (a + b + 1) / 2, true
	case LaneMulHigh:
		return uint64(x * y >> width), true
	case LaneUnsignedMulHigh:
		return a * b >> width, true
	case LaneShl, LaneShlEach:
		return a << b, op == LaneShl || b < width
	case LaneUnsignedShr, LaneUnsignedShrEach:
		return a >> b, op == LaneUnsignedShr || b < width
	case LaneSignedShr, LaneSignedShrEach:
		return uint64(x >> b), op == LaneSignedShr || b < width
	case LaneAbs:
		return uint64(max(x, -x)), true
	}
	return 0, false
}

// floatIn gives the number in a lane, if that is normal or zero.
func floatIn(lane Lane, value uint64) (x float64, ok bool) {
	x, least := math.Float64frombits(value), 0x1p-1022
	if lane == Float32 {
		x, least = float64(math.Float32frombits(uint32(value))), 0x1p-126
	}
	return x, x == 0 || math.Abs(x) >= least && !math.IsInf(x, 0)
}

// laneFor rounds x to a lane, if it is then normal or was zero. A double has enough digits that
// rounding the result of one operation twice gives the right float.
func laneFor(lane Lane, x float64) (value uint64, ok bool) {
	value = math.Float64bits(x)
	if lane == Float32 {
		value = uint64(math.Float32bits(float32(x)))
	}
	rounded, ok := floatIn(lane, value)
	return value, ok && (rounded != 0 || x == 0)
}

func foldFloatLane(op LaneOp, lane Lane, a, b uint64) (uint64, bool) {
	x, xOK := floatIn(lane, a)
	y, yOK := floatIn(lane, b)
	if !xOK || !yOK {
		return 0, false
	}
	switch op {
	case LaneAdd:
		return laneFor(lane, x+y)
	case LaneSub:
		return laneFor(lane, x-y)
	case LaneMul, LaneDiv:
		exact := x * y
		if op == LaneDiv {
			exact = x / y
		}
		value, ok := laneFor(lane, exact)
		return value, ok && (exact != 0 || x == 0 || y == 0)
	case LaneSqrt:
		return laneFor(lane, math.Sqrt(x))
	case LaneEqual:
		return maskIf(x == y), true
	case LaneGreater:
		return maskIf(x > y), true
	case LaneGreaterEqual:
		return maskIf(x >= y), true
	case LaneUnordered:
		return 0, true
	case LaneMin:
		return laneFor(lane, min(x, y))
	case LaneMax:
		return laneFor(lane, max(x, y))
	case LanePickLess:
		return b ^ (a^b)&maskIf(x < y), true
	case LanePickGreater:
		return b ^ (a^b)&maskIf(x > y), true
	}
	return 0, false
}

func convertLane(from, to Lane, signed bool, value uint64) (uint64, bool) {
	if !from.IsFloat() {
		if signed {
			value = uint64(signExtend(value, from.Size()))
		}
		if !to.IsFloat() {
			return value, true
		}
		// Only what a double holds exactly is rounded just once.
		if signed && int64(value) < 0 {
			converted, _ := laneFor(to, float64(int64(value)))
			return converted, bits.Len64(-value) <= 53
		}
		converted, _ := laneFor(to, float64(value))
		return converted, bits.Len64(value) <= 53
	}
	x, ok := floatIn(from, value)
	if to.IsFloat() {
		converted, fits := laneFor(to, x)
		return converted, ok && fits
	}
	inRange := math.Abs(x) < math.Ldexp(1, int(8*to.Size()-1)) && (signed || x >= 0)
	return uint64(int64(x)), ok && inRange
}
