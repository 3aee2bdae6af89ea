package lower

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// Operators on GNU vectors that have no instruction work a lane at a time, through memory.

func (l *Lowerer) lane(vector place, i int64) value {
	elem := l.types.Elem(vector.typ)
	return l.load(vector.part(i*l.types.Size(elem), elem))
}

func (l *Lowerer) buildVector(t ctype.Type, lane func(i int64) value) value {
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

func (l *Lowerer) splat(t ctype.Type, lane value) value {
	bits, constant := l.constantOf(lane.lo)
	if machine := l.machineType(t); constant && lane.hi == ir.None && machine >= ir.V128 {
		var bytes [32]byte
		for i := range int64(machine.Size()) {
			bytes[i] = byte(bits >> (i % l.types.Size(l.types.Elem(t)) * 8))
		}
		return scalar(l.wideConstant(machine, bytes))
	}
	return l.buildVector(t, func(int64) value { return lane })
}

// uniformShift shifts a vector in one instruction if every lane goes by the same constant, or gives None.
func (l *Lowerer) uniformShift(n *ast.Node, v value) ir.Value {
	counts := l.tree.Node(n.B)
	if counts.Op != ast.Splat || n.Op != ast.Shl && n.Op != ast.Shr {
		return ir.None
	}
	count := l.tree.Node(counts.A)
	if count.Op != ast.Const || count.Low() == 0 || count.Low() >= uint64(l.types.Width(count.Type)) {
		return ir.None
	}
	return l.simd(n.Op, n.Type, v.lo, l.long(int64(count.Low())))
}

func (l *Lowerer) vectorArithmetic(op ast.Op, t ctype.Type, a, b value) value {
	if v := l.simd(op, t, a.lo, b.lo); v != ir.None {
		return scalar(v)
	}
	left, right, elem := l.materialize(a, t), l.materialize(b, t), l.types.Elem(t)
	return l.buildVector(t, func(i int64) value { return l.arithmetic(op, 0, elem, l.lane(left, i), l.lane(right, i)) })
}

func (l *Lowerer) compareVectors(op ast.Op, operands, result ctype.Type, a, b value) value {
	if v := l.simd(op, operands, a.lo, b.lo); v != ir.None {
		return scalar(v)
	}
	left, right := l.materialize(a, operands), l.materialize(b, operands)
	return l.buildVector(result, func(i int64) value {
		holds := l.relation(op, l.types.Elem(operands), l.lane(left, i), l.lane(right, i))
		return l.convert(scalar(l.unary(ir.Neg, ir.I32, holds)), ctype.Int, l.types.Elem(result))
	})
}

func (l *Lowerer) shuffle(t ctype.Type, args []ast.NodeID) value {
	sources := [2]place{l.place(args[0]), l.place(args[1])}
	length := l.types.Length(sources[0].typ)
	return l.buildVector(t, func(i int64) value {
		index := max(l.intConstant(args[2+i]), 0) // -1 asks for any lane
		return l.lane(sources[index/length], index%length)
	})
}

func (l *Lowerer) convertVector(t ctype.Type, id ast.NodeID) value {
	source := l.place(id)
	return l.buildVector(t, func(i int64) value {
		return l.convert(l.lane(source, i), l.types.Elem(source.typ), l.types.Elem(t))
	})
}

func (l *Lowerer) laneBuiltin(t ctype.Type, _ []ast.NodeID) value {
	l.fail("there is no such vector operation")
	return l.undefined(t)
}
