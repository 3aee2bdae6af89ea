package lower

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// Operators on GNU vectors become the IR's portable vector operations. Where there is none, or the target
// has no vectors of that size, they work a lane at a time, through memory.

// nativeShape is shapeOf, but with a Void machine type unless the function may do arithmetic on such vectors.
func (l *operators) nativeShape(t ctype.Type) vectorShape {
	shape := l.shapeOf(t)
	isHalf := shape.machine == ir.F64
	if l.types.Target.VectorSize == 0 || isHalf && (l.inMemory(t) || !l.types.Target.HalfVectors) ||
		shape.machine == ir.V256 && !shape.lane.IsFloat() && !l.avx2 {
		shape.machine = ir.Void
	}
	return shape
}

func (l *operators) lane(vector place, i int64) value {
	elem := l.types.Elem(vector.typ)
	return l.load(vector.part(i*l.types.Size(elem), elem))
}

func (l *operators) buildVector(t ctype.Type, lane func(i int64) value) value {
	result, elem := l.temporary(t), l.types.Elem(t)
	if l.types.Length(t) > ast.MaxLanes {
		l.exceeds("the lanes of a vector operation", ast.MaxLanes)
		return l.load(result)
	}
	for i := range l.types.Length(t) {
		l.store(result.part(i*l.types.Size(elem), elem), lane(i))
	}
	return l.load(result)
}

func (l *operators) splat(t ctype.Type, lane value) value {
	shape := l.nativeShape(t)
	bits, constant := l.constantOf(lane.lo)
	switch {
	case shape.machine == ir.Void:
		return l.buildVector(t, func(int64) value { return lane })
	case constant:
		return scalar(l.vectorConstant(shape.machine, ir.Splat(shape.machine, shape.lane.Size(), uint64(bits))))
	}
	return scalar(l.lanes(shape.aux(ir.LaneSplat, 0), shape.machine, lane.lo, ir.None))
}

// complement flips every bit of a vector.
func (l *operators) complement(shape vectorShape, v ir.Value) ir.Value {
	ones := l.vectorConstant(shape.machine, ir.Splat(shape.machine, 1, 0xFF))
	return l.lanes(shape.aux(ir.LaneXor, 0), shape.machine, v, ones)
}

// negateVector applies Neg or BitNot.
func (l *operators) negateVector(op ast.Op, t ctype.Type, v value) value {
	shape := l.nativeShape(t)
	switch {
	case shape.machine == ir.Void:
		lanes := l.materialize(v, t)
		return l.buildVector(t, func(i int64) value { return l.negate(op, l.types.Elem(t), l.lane(lanes, i)) })
	case op == ast.BitNot:
		return scalar(l.complement(shape, v.lo))
	case shape.lane.IsFloat():
		return scalar(l.lanes(shape.aux(ir.LaneNeg, 0), shape.machine, v.lo, ir.None))
	}
	return scalar(l.lanes(shape.aux(ir.LaneSub, 0), shape.machine, l.vectorConstant(shape.machine, ir.Vector{}), v.lo))
}

var vectorOperators = map[ast.Op]ir.LaneOp{
	ast.Add: ir.LaneAdd,
	ast.Sub: ir.LaneSub,
	ast.Mul: ir.LaneMul,
	ast.Div: ir.LaneDiv,
	ast.And: ir.LaneAnd,
	ast.Or:  ir.LaneOr,
	ast.Xor: ir.LaneXor,
	ast.Shl: ir.LaneShlEach,
	ast.Shr: ir.LaneSignedShrEach,
}

func (l *operators) vectorArithmetic(op ast.Op, t ctype.Type, a, b value) value {
	shape := l.nativeShape(t)
	laneOp, exists := vectorOperators[op]
	aux := shape.aux(laneOp, 0)
	if exists && shape.machine != ir.Void && (aux.Portable() || l.shiftsEachLane(op, shape)) {
		return scalar(l.lanes(aux, shape.machine, a.lo, b.lo))
	}
	left := l.materialize(a, t)
	right := l.materialize(b, t)
	elem := l.types.Elem(t)
	return l.buildVector(t, func(i int64) value {
		return l.arithmetic(op, 0, elem, l.lane(left, i), l.lane(right, i))
	})
}

// shiftsEachLane reports whether op is a shift that the function can do with a count for each lane.
func (l *operators) shiftsEachLane(op ast.Op, shape vectorShape) bool {
	withAVX2 := shape.lane == ir.Int32 || shape.lane == ir.Int64 && (op == ast.Shl || shape.unsigned)
	return (op == ast.Shl || op == ast.Shr) && (l.types.Target.ShiftsEachLane || l.avx2 && withAVX2)
}

func (l *operators) compareVectors(op ast.Op, operands, result ctype.Type, a, b value) value {
	shape := l.nativeShape(operands)
	if shape.machine == ir.Void {
		left, right := l.materialize(a, operands), l.materialize(b, operands)
		return l.buildVector(result, func(i int64) value {
			holds := l.relation(op, l.types.Elem(operands), l.lane(left, i), l.lane(right, i))
			return l.convert(scalar(l.unary(ir.Neg, ir.I32, holds)), ctype.Int, l.types.Elem(result))
		})
	}
	test := ir.LaneEqual
	switch op {
	case ast.Lt, ast.Gt:
		test = ir.LaneGreater
	case ast.Le, ast.Ge:
		test = ir.LaneGreaterEqual
	}
	if op == ast.Lt || op == ast.Le {
		a, b = b, a
	}
	mask := l.lanes(shape.aux(test, 0), shape.machine, a.lo, b.lo)
	if op == ast.Ne {
		mask = l.complement(shape, mask)
	}
	return scalar(mask)
}

// vectorOfLanes gives the vector with the scalars that are not None, and otherwise the lanes of a constant.
func (l *operators) vectorOfLanes(shape vectorShape, constants ir.Vector, scalars []ir.Value) ir.Value {
	t, variable := shape.machine, 0
	for _, v := range scalars {
		if v != ir.None {
			variable++
		}
	}
	if variable > 0 && t == ir.V256 {
		var low, high ir.Vector
		copy(low[:], constants[:16])
		copy(high[:], constants[16:])
		half, count := vectorShape{ir.V128, shape.lane, shape.unsigned}, len(scalars)/2
		a, b := l.vectorOfLanes(half, low, scalars[:count]), l.vectorOfLanes(half, high, scalars[count:])
		return l.lanes(shape.aux(ir.LaneJoin, 0), t, a, b)
	}
	vector := l.vectorConstant(t, constants)
	if variable == len(scalars) {
		vector = l.fn.Append(ir.Inst{Op: ir.Undefined, Type: t}, 0)
	}
	for i, v := range scalars {
		if v != ir.None {
			vector = l.lanes(shape.aux(ir.LaneInsert, uint32(i)), t, vector, v)
		}
	}
	return vector
}
