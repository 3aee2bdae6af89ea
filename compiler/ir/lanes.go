package ir

// Lane is how an operation divides the bits of a V128.
type Lane uint8

// Lanes.
const (
	Int8 Lane = iota
	Int16
	Int32
	Int64
	Float32
	Float64
	LaneCount
)

// Size is the number of bytes in one lane.
func (l Lane) Size() uint32 { return uint32([...]uint8{1, 2, 4, 8, 4, 8}[l]) }

// IsFloat reports whether the lanes hold floats.
func (l Lane) IsFloat() bool { return l >= Float32 }

// Scalar is the type of a value that fills one lane.
func (l Lane) Scalar() Type { return [...]Type{I32, I32, I32, I64, F32, F64}[l] }

// LaneOp is what a LaneBinary or a LaneUnary does to each lane.
type LaneOp uint8

// Lane operations. Operands and results are V128 unless noted.
const (
	LaneAdd LaneOp = iota
	LaneSub
	LaneMul
	LaneDiv
	LaneAnd
	LaneOr
	LaneXor
	LaneEqual   // all ones where it holds, else zero
	LaneGreater // as signed numbers
	LaneGreaterEqual
	LaneShl // shifts take an I32 count B, less than 64; shifting past the lane's width gives zero
	LaneUnsignedShr
	LaneSignedShr

	LaneSqrt // the unary ones start here
	LaneToFloat
	LaneToSigned
	LaneSplat         // the scalar A in every lane
	LaneExtract       // the scalar in the lane at the index
	LaneWidenSigned   // the four lanes that fill the F32 or F64 A, as Int32
	LaneWidenUnsigned // likewise
	LaneNarrow        // the low bits of four Int32, as the lanes of an F32 or F64
	LaneOpCount
)

// Suits reports whether every architecture can do op on such lanes.
func (op LaneOp) Suits(l Lane) bool {
	const (
		narrow = 1<<Int8 | 1<<Int16
		wide   = 1<<Int32 | 1<<Int64
		floats = 1<<Float32 | 1<<Float64
		all    = narrow | wide | floats
	)
	return [LaneOpCount]uint8{
		LaneAdd: all, LaneSub: all, LaneMul: 1<<Int16 | 1<<Int32 | floats, LaneDiv: floats,
		LaneAnd: all, LaneOr: all, LaneXor: all,
		LaneEqual: 1<<Int32 | floats, LaneGreater: 1<<Int32 | floats, LaneGreaterEqual: floats,
		LaneShl: 1<<Int16 | wide, LaneUnsignedShr: wide, LaneSignedShr: 1 << Int32,
		LaneSqrt: floats, LaneToFloat: 1 << Int32, LaneToSigned: 1 << Float32,
		LaneSplat: wide | floats, LaneExtract: wide,
		LaneWidenSigned: narrow, LaneWidenUnsigned: narrow, LaneNarrow: narrow,
	}[op]>>l&1 != 0
}

// IsShift reports whether op's second operand is a count.
func (op LaneOp) IsShift() bool { return op >= LaneShl && op <= LaneSignedShr }

// Types gives the types of op's result and operands, with Void for a second operand that it lacks.
func (op LaneOp) Types(l Lane) (result, a, b Type) {
	fourLanes := F32
	if l == Int16 {
		fourLanes = F64
	}
	switch {
	case op.IsShift():
		return V128, V128, I32
	case op < LaneSqrt:
		return V128, V128, V128
	case op == LaneSplat:
		return V128, l.Scalar(), Void
	case op == LaneExtract:
		return l.Scalar(), V128, Void
	case op == LaneWidenSigned || op == LaneWidenUnsigned:
		return V128, fourLanes, Void
	case op == LaneNarrow:
		return fourLanes, V128, Void
	}
	return V128, V128, Void
}

// Aux gives the modifiers that ask for op on such lanes. Only LaneExtract has an index.
func (op LaneOp) Aux(l Lane, index uint32) Aux { return Aux(l) | Aux(op)<<3 | Aux(index)<<8 }

// Lanes gives the modifiers of a LaneBinary or a LaneUnary.
func (a Aux) Lanes() (op LaneOp, l Lane, index uint32) {
	return LaneOp(a >> 3 & 31), Lane(a & 7), uint32(a >> 8)
}
