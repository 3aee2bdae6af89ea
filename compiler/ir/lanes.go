package ir

// Operations on vectors. A vector is a V128, a V256, or 8 bytes in an F64, and each instruction says how it
// divides that into lanes. Those that are Portable work everywhere. The others stand for instructions that some
// processor has: they come only from its intrinsics, and no pass makes one that the source did not ask for.

// Lane is how an operation divides the bits of a vector.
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

// LaneOf gives the lane of a size in bytes, which must exist.
func LaneOf(size uint32, float bool) Lane {
	if float {
		return [...]Lane{4: Float32, 8: Float64}[size]
	}
	return [...]Lane{1: Int8, 2: Int16, 4: Int32, 8: Int64}[size]
}

// IsVector reports whether t can hold lanes.
func (t Type) IsVector() bool { return t == F64 || t >= V128 }

// Half is the type of half of a V128 or V256, and Void for any other type.
func (t Type) Half() Type { return [...]Type{V128: F64, V256: V128}[t] }

// IsLanes reports whether op is one whose Aux.Lanes() says what it does.
func (op Op) IsLanes() bool { return op >= LaneBinary && op <= LaneTernary }

// LaneOp is what an instruction does to vectors.
type LaneOp uint8

// Lane operations. Unless noted, the operands have the result's type, and each lane is worked out alone.
const (
	LaneAdd LaneOp = iota
	LaneSub
	LaneMul
	LaneDiv
	LaneAnd // for logic the lane is only a hint, of which execution unit has the operands
	LaneOr
	LaneXor
	LaneAndNot // A & ~B

	LaneEqual   // all ones where it holds, else zero
	LaneGreater // of signed numbers, or floats
	LaneGreaterEqual
	LaneUnsignedGreater
	LaneUnsignedGreaterEqual
	LaneUnordered

	LaneMin // of signed numbers, or of floats, where a NaN wins and -0 is less than +0
	LaneMax
	LaneUnsignedMin
	LaneUnsignedMax
	LanePickLess    // A < B ? A : B, of floats
	LanePickGreater // A > B ? A : B
	LaneSaturatingAdd
	LaneSaturatingSub
	LaneUnsignedSaturatingAdd
	LaneUnsignedSaturatingSub
	LaneUnsignedAverage // rounded up
	LaneMulHigh
	LaneUnsignedMulHigh
	LaneShlEach // by the unsigned count in B's lane, which must be less than the lane's width
	LaneUnsignedShrEach
	LaneSignedShrEach

	// These give lanes of another size.

	LaneMulEven         // the whole products of the even lanes
	LaneUnsignedMulEven // likewise
	LaneMulAddPairs     // the sum of each two neighbouring signed products
	LaneSumDifferences  // the sum of |A-B| over each eight unsigned bytes

	// These treat each 16 bytes of a V256 alone.

	LanePack         // the signed lanes of A and then of B, saturated to half their size
	LaneUnsignedPack // likewise, to unsigned lanes
	LaneLookUp       // the byte of A that B's numbers, or zero if that is 16 or more
	LaneLookUpMasked // the byte of A that the low four bits of B's number, or zero if its top bit is set
	LaneShuffle      // the bytes of A and B that the V128 WideConst C picks: see Shuffle

	// Shifts take an I32 count B, and one past the lane's width shifts everything out. If it is not a constant,
	// only a count below 128 is portable.

	LaneShl
	LaneUnsignedShr
	LaneSignedShr

	LaneSqrt
	LaneNeg // of floats
	LaneAbs

	LaneSelectBits // the bits of A where C's are set, and elsewhere those of B
	LaneBlend      // the lanes of A where C's have their top bit set, and elsewhere those of B

	// Conversions change the low lanes of A to the Lane that is their index, as C would, and zero any others.
	// Operand and result may differ in size, and either may be an F32.

	LaneConvert // with any integers signed
	LaneUnsignedConvert

	LaneSplat    // the scalar A in every lane
	LaneExtract  // the scalar in the lane at the index, zero-extended; not of a V256
	LaneInsert   // A with the scalar B in the lane at the index; likewise
	LaneSignMask // an I32 with the top bit of each lane
	LaneHalf     // the low half of A, or with index 1 the high one
	LaneJoin     // the vector whose halves are A and B

	LaneOpCount
)

// LaneForm says what operands an operation takes.
type LaneForm uint8

// Forms.
const (
	BinaryForm LaneForm = iota
	UnaryForm
	TernaryForm
	ShiftForm
	ShuffleForm
	ConvertForm
	SplatForm
	ExtractForm
	InsertForm
	SignMaskForm
	HalfForm
	JoinForm
)

// laneSet has a bit for each Lane.
type laneSet uint8

const (
	narrowLanes laneSet = 1<<Int8 | 1<<Int16
	smallLanes          = narrowLanes | 1<<Int32
	intLanes            = smallLanes | 1<<Int64
	floatLanes  laneSet = 1<<Float32 | 1<<Float64
	allLanes            = intLanes | floatLanes
)

var laneOps = [LaneOpCount]struct {
	name        string
	form        LaneForm
	lanes       laneSet // on which it has a meaning
	portable    laneSet
	commutative bool
}{
	LaneAdd:    {"add", BinaryForm, allLanes, allLanes, true},
	LaneSub:    {"sub", BinaryForm, allLanes, allLanes, false},
	LaneMul:    {"mul", BinaryForm, allLanes, smallLanes | floatLanes, true},
	LaneDiv:    {"div", BinaryForm, floatLanes, floatLanes, false},
	LaneAnd:    {"and", BinaryForm, allLanes, allLanes, true},
	LaneOr:     {"or", BinaryForm, allLanes, allLanes, true},
	LaneXor:    {"xor", BinaryForm, allLanes, allLanes, true},
	LaneAndNot: {"andnot", BinaryForm, allLanes, allLanes, false},

	LaneEqual:                {"eq", BinaryForm, allLanes, allLanes, true},
	LaneGreater:              {"gt", BinaryForm, allLanes, allLanes, false},
	LaneGreaterEqual:         {"ge", BinaryForm, allLanes, allLanes, false},
	LaneUnsignedGreater:      {"ugt", BinaryForm, intLanes, intLanes, false},
	LaneUnsignedGreaterEqual: {"uge", BinaryForm, intLanes, intLanes, false},
	LaneUnordered:            {"unordered", BinaryForm, floatLanes, 0, true},

	LaneMin:                   {"min", BinaryForm, allLanes, 0, true},
	LaneMax:                   {"max", BinaryForm, allLanes, 0, true},
	LaneUnsignedMin:           {"umin", BinaryForm, intLanes, 0, true},
	LaneUnsignedMax:           {"umax", BinaryForm, intLanes, 0, true},
	LanePickLess:              {"pickless", BinaryForm, floatLanes, 0, false},
	LanePickGreater:           {"pickgreater", BinaryForm, floatLanes, 0, false},
	LaneSaturatingAdd:         {"addsat", BinaryForm, intLanes, 0, true},
	LaneSaturatingSub:         {"subsat", BinaryForm, intLanes, 0, false},
	LaneUnsignedSaturatingAdd: {"uaddsat", BinaryForm, intLanes, 0, true},
	LaneUnsignedSaturatingSub: {"usubsat", BinaryForm, intLanes, 0, false},
	LaneUnsignedAverage:       {"uaverage", BinaryForm, smallLanes, 0, true},
	LaneMulHigh:               {"mulhi", BinaryForm, 1 << Int16, 0, true},
	LaneUnsignedMulHigh:       {"umulhi", BinaryForm, 1 << Int16, 0, true},
	LaneShlEach:               {"shleach", BinaryForm, intLanes, 0, false},
	LaneUnsignedShrEach:       {"ushreach", BinaryForm, intLanes, 0, false},
	LaneSignedShrEach:         {"sshreach", BinaryForm, intLanes, 0, false},

	LaneMulEven:         {"muleven", BinaryForm, 1 << Int32, 0, true},
	LaneUnsignedMulEven: {"umuleven", BinaryForm, 1 << Int32, 0, true},
	LaneMulAddPairs:     {"muladdpairs", BinaryForm, 1 << Int16, 0, true},
	LaneSumDifferences:  {"sumdifferences", BinaryForm, 1 << Int8, 0, true},

	LanePack:         {"pack", BinaryForm, 1<<Int16 | 1<<Int32, 0, false},
	LaneUnsignedPack: {"upack", BinaryForm, 1<<Int16 | 1<<Int32, 0, false},
	LaneLookUp:       {"lookup", BinaryForm, 1 << Int8, 0, false},
	LaneLookUpMasked: {"lookupmasked", BinaryForm, 1 << Int8, 0, false},
	LaneShuffle:      {"shuffle", ShuffleForm, allLanes, allLanes, false},

	LaneShl:         {"shl", ShiftForm, intLanes, intLanes, false},
	LaneUnsignedShr: {"ushr", ShiftForm, intLanes, intLanes, false},
	LaneSignedShr:   {"sshr", ShiftForm, intLanes, intLanes, false},

	LaneSqrt:       {"sqrt", UnaryForm, floatLanes, floatLanes, false},
	LaneNeg:        {"neg", UnaryForm, floatLanes, floatLanes, false},
	LaneAbs:        {"abs", UnaryForm, allLanes, floatLanes, false},
	LaneSelectBits: {"selectbits", TernaryForm, allLanes, allLanes, false},
	LaneBlend:      {"blend", TernaryForm, allLanes, 0, false},

	LaneConvert:         {"convert", ConvertForm, allLanes, 0, false},
	LaneUnsignedConvert: {"uconvert", ConvertForm, allLanes, 0, false},

	LaneSplat:    {"splat", SplatForm, allLanes, allLanes, false},
	LaneExtract:  {"extract", ExtractForm, allLanes, allLanes, false},
	LaneInsert:   {"insert", InsertForm, allLanes, allLanes, false},
	LaneSignMask: {"signmask", SignMaskForm, allLanes, 0, false},
	LaneHalf:     {"half", HalfForm, allLanes, allLanes, false},
	LaneJoin:     {"join", JoinForm, allLanes, allLanes, false},
}

func (op LaneOp) String() string { return laneOps[op].name }

// Form says what operands op takes.
func (op LaneOp) Form() LaneForm { return laneOps[op].form }

// IsCommutative reports whether op's operands may change places, but for which NaN comes out.
func (op LaneOp) IsCommutative() bool { return laneOps[op].commutative }

// IsLogic reports whether op treats every bit alike.
func (op LaneOp) IsLogic() bool { return op >= LaneAnd && op <= LaneAndNot || op == LaneSelectBits }

// Aux gives the modifiers that ask for op on such lanes. The index is zero unless op's documentation has one.
func (op LaneOp) Aux(l Lane, index uint32) Aux { return Aux(l) | Aux(op)<<3 | Aux(index)<<10 }

// Lanes gives the modifiers of an instruction that IsLanes.
func (a Aux) Lanes() (op LaneOp, l Lane, index uint32) {
	return LaneOp(a >> 3 & 127), Lane(a & 7), uint32(a >> 10)
}

// LaneInst makes the instruction that aux describes, with None for the operands that it lacks.
func LaneInst(aux Aux, t Type, a, b, c Value) Inst {
	inst := Inst{Op: LaneTernary, Type: t, Aux: aux, A: a, B: b, C: c}
	if b == None {
		inst.Op = LaneUnary
	} else if c == None {
		inst.Op = LaneBinary
	}
	return inst
}

// Portable reports whether every target can do the operation, on the sizes of vector that it has.
func (a Aux) Portable() bool {
	op, from, index := a.Lanes()
	if op.Form() != ConvertForm {
		return laneOps[op].portable>>from&1 != 0
	}
	to := Lane(index)
	if from.IsFloat() || to.IsFloat() {
		return op == LaneConvert && (from == Int32 && to == Float32 || from == Float32 && to == Int32)
	}
	return to > from || from == Int32 && to < from
}

// UsesFloatEnvironment reports whether the operation may obey the rounding mode, or raise a floating-point flag.
func (a Aux) UsesFloatEnvironment() bool {
	op, lane, index := a.Lanes()
	switch op.Form() {
	case BinaryForm:
		return lane.IsFloat() && !op.IsLogic()
	case ConvertForm:
		return lane.IsFloat() || Lane(index).IsFloat()
	}
	return op == LaneSqrt
}

// LaneTypesAgree reports whether the operation can give a t from operands of those types, Void where it has none.
func (a Aux) LaneTypesAgree(t Type, operands [3]Type) bool {
	op, lane, index := a.Lanes()
	if op >= LaneOpCount || laneOps[op].lanes>>lane&1 == 0 {
		return false
	}
	first, valid := operands[0], index == 0 && t.IsVector()
	var wanted [3]Type
	switch op.Form() {
	case UnaryForm:
		wanted = [3]Type{t}
	case BinaryForm:
		wanted = [3]Type{t, t}
	case TernaryForm:
		wanted = [3]Type{t, t, t}
	case ShiftForm:
		wanted = [3]Type{t, I32}
	case ShuffleForm:
		wanted = [3]Type{t, t, V128}
	case SplatForm:
		wanted = [3]Type{lane.Scalar()}
	case JoinForm:
		wanted = [3]Type{t.Half(), t.Half()}
		valid = valid && t != F64
	case InsertForm:
		wanted = [3]Type{t, lane.Scalar()}
		valid = hasLane(t, lane, index)
	case ExtractForm:
		wanted = [3]Type{first}
		valid = t == lane.Scalar() && hasLane(first, lane, index)
	case SignMaskForm:
		wanted = [3]Type{first}
		valid = t == I32 && first.IsVector() && index == 0
	case HalfForm:
		wanted = [3]Type{first}
		valid = first >= V128 && t == first.Half() && index < 2
	case ConvertForm:
		wanted = [3]Type{first}
		valid = (t == F32 || t.IsVector()) && (first == F32 || first.IsVector())
		valid = valid && Lane(index) < LaneCount && Lane(index) != lane
	}
	return valid && operands == wanted
}

func hasLane(t Type, l Lane, index uint32) bool {
	return (t == F64 || t == V128) && index < t.Size()/l.Size()
}
