package lower

import (
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// __builtin_gob_lanes(type, name, operands...) is how the intrinsics headers ask for the IR's vector operations.
// The lanes are those of the first operand, or of the result if that operand is a scalar. The names are the IR's
// for signed lanes; unsigned ones choose the unsigned operation. Where the IR has an index, that is a last operand.
// A shuffle takes two vectors, and then an index for each lane of 16 bytes, unless its name gives a pattern.

// unsignedLaneOps has the twin of each operation to which the sign matters.
var unsignedLaneOps = map[ir.LaneOp]ir.LaneOp{
	ir.LaneGreater:       ir.LaneUnsignedGreater,
	ir.LaneGreaterEqual:  ir.LaneUnsignedGreaterEqual,
	ir.LaneMin:           ir.LaneUnsignedMin,
	ir.LaneMax:           ir.LaneUnsignedMax,
	ir.LaneSaturatingAdd: ir.LaneUnsignedSaturatingAdd,
	ir.LaneSaturatingSub: ir.LaneUnsignedSaturatingSub,
	ir.LaneMulHigh:       ir.LaneUnsignedMulHigh,
	ir.LaneMulEven:       ir.LaneUnsignedMulEven,
	ir.LaneSignedShr:     ir.LaneUnsignedShr,
	ir.LaneSignedShrEach: ir.LaneUnsignedShrEach,
	ir.LaneConvert:       ir.LaneUnsignedConvert,
}

// vectorShape is how the IR sees a vector type.
type vectorShape struct {
	machine  ir.Type // Void if it has no such vectors
	lane     ir.Lane
	unsigned bool
}

func (l *operators) shapeOf(t ctype.Type) (shape vectorShape) {
	if l.types.Kind(t) != ctype.KindVector {
		return shape
	}
	elem := l.types.Elem(t)
	size, float := uint32(l.types.Size(elem)), l.types.Kind(elem) == ctype.KindFloat
	if size > 8 || float && size < 4 {
		return shape
	}
	shape = vectorShape{l.machineType(t), ir.LaneOf(size, float), !float && !l.types.IsSigned(elem)}
	if l.types.Size(t) == 8 {
		shape.machine = ir.F64 // even with one lane, when it is otherwise kept in memory
	}
	return shape
}

// aux asks for op, or its unsigned twin, on vectors of this shape.
func (s vectorShape) aux(op ir.LaneOp, index uint32) ir.Aux {
	twin, hasTwin := unsignedLaneOps[op]
	if s.unsigned && hasTwin {
		op = twin
	}
	return op.Aux(s.lane, index)
}

func (l *operators) vectorConstant(t ir.Type, bits ir.Vector) ir.Value {
	if t == ir.F64 {
		return l.constant(t, int64(bits.Lane(8, 0)))
	}
	return l.wideConstant(t, bits)
}

func (l *operators) lanes(aux ir.Aux, t ir.Type, a, b ir.Value) ir.Value {
	return l.emit(ir.LaneInst(aux, t, a, b, ir.None))
}

func (l *operators) shuffleInst(shape vectorShape, a, b ir.Value, pick func(i, count uint32) uint32) ir.Inst {
	mask := l.wideConstant(ir.V128, ir.ShuffleLanes(shape.machine, shape.lane.Size(), pick).Bits())
	return ir.LaneInst(shape.aux(ir.LaneShuffle, 0), shape.machine, a, b, mask)
}

var shufflePatterns = map[string]func(i, count uint32) uint32{
	"ziplow": ir.ZipLow, "ziphigh": ir.ZipHigh, "unzipeven": ir.UnzipEven, "unzipodd": ir.UnzipOdd,
	"transposeeven": ir.TransposeEven, "transposeodd": ir.TransposeOdd,
}

// namedLaneInst makes the instruction for a use of the builtin, whose types are yet to be checked, or says why not.
func (l *operators) namedLaneInst(name string, source, result vectorShape, operands []ir.Value) (ir.Inst, string) {
	if name == "shuffle" || name == "window" || name == "reverse" || shufflePatterns[name] != nil {
		return l.namedShuffle(name, source, result.machine, operands)
	}
	op := ir.LaneOp(0)
	for op < ir.LaneOpCount && op.String() != name {
		op++
	}
	if op == ir.LaneOpCount {
		return ir.Inst{}, "does not exist"
	}
	var index int64
	switch op.Form() {
	case ir.SplatForm:
		source = result
	case ir.ConvertForm:
		index = int64(result.lane)
		source.unsigned = source.unsigned || source.lane.IsFloat() && result.unsigned
	case ir.ExtractForm, ir.InsertForm, ir.HalfForm:
		var known bool
		index, known = l.constantOf(operands[len(operands)-1])
		if !known || index < 0 || index >= 16 {
			return ir.Inst{}, "needs a constant index that is in range"
		}
		operands = operands[:len(operands)-1]
	}
	var fields [3]ir.Value
	if copy(fields[:], operands) < len(operands) || source.machine == ir.Void {
		return ir.Inst{}, "cannot take such operands"
	}
	return ir.LaneInst(source.aux(op, uint32(index)), result.machine, fields[0], fields[1], fields[2]), ""
}

// namedShuffle also knows "window", which takes the first lane, and "reverse", which takes the bytes in a group.
func (l *operators) namedShuffle(name string, shape vectorShape, t ir.Type, operands []ir.Value) (ir.Inst, string) {
	if len(operands) < 2 || shape.machine == ir.Void || shape.machine != t {
		return ir.Inst{}, "cannot take such operands"
	}
	size := shape.lane.Size()
	count := min(t.Size(), 16) / size
	var numbers []uint32
	for _, operand := range operands[2:] {
		k, known := l.constantOf(operand)
		if !known || k < 0 || k >= 32 {
			return ir.Inst{}, "needs constant indexes that are in range"
		}
		numbers = append(numbers, uint32(k))
	}
	pick := shufflePatterns[name]
	switch {
	case name == "shuffle" && len(numbers) == int(count):
		pick = func(i, _ uint32) uint32 { return numbers[i] % (2 * count) }
	case name == "window" && len(numbers) == 1 && numbers[0] <= count:
		pick = ir.Window(numbers[0])
	case name == "reverse" && len(numbers) == 1 && numbers[0] >= size && numbers[0] <= count*size:
		pick = ir.Reverse(numbers[0] / size)
	case pick == nil || len(numbers) > 0 || count == 1:
		return ir.Inst{}, "cannot take such indexes"
	}
	return l.shuffleInst(shape, operands[0], operands[1], pick), ""
}
