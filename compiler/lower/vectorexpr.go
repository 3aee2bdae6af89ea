package lower

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// uniformShift does a shift of v whose count is a scalar. For any other node it gives None, and evaluates nothing.
func (l *Lowerer) uniformShift(n *ast.Node, v value) ir.Value {
	counts := l.tree.Node(n.B)
	if counts.Op != ast.Splat || n.Op != ast.Shl && n.Op != ast.Shr {
		return ir.None
	}
	shape, op := l.nativeShape(n.Type), ir.LaneShl
	if shape.machine == ir.Void {
		return ir.None
	}
	if n.Op == ast.Shr {
		op = ir.LaneSignedShr
	}
	return l.lanes(shape.aux(op, 0), shape.machine, v.lo, l.resize(l.expr(counts.A).lo, ir.I32, false))
}

func (l *Lowerer) shuffle(t ctype.Type, args []ast.NodeID) value {
	index := func(i int64) int64 { return max(l.intConstant(args[2+i]), 0) } // -1 asks for any lane
	shape := l.nativeShape(t)
	if shape.machine != ir.Void && shape.machine != ir.V256 && shape == l.nativeShape(l.tree.Node(args[0]).Type) {
		a, b := l.expr(args[0]).lo, l.expr(args[1]).lo
		return scalar(l.emit(l.shuffleInst(shape, a, b, func(i, _ uint32) uint32 { return uint32(index(int64(i))) })))
	}
	sources := [2]place{l.place(args[0]), l.place(args[1])}
	length := l.types.Length(sources[0].typ)
	return l.buildVector(t, func(i int64) value { return l.lane(sources[index(i)/length], index(i)%length) })
}

func (l *Lowerer) convertVector(t ctype.Type, id ast.NodeID) value {
	from, to := l.nativeShape(l.tree.Node(id).Type), l.nativeShape(t)
	aux := from.aux(ir.LaneConvert, uint32(to.lane))
	isUnsignedOfFloat := from.lane.IsFloat() && to.unsigned
	switch {
	case from.machine == ir.Void || to.machine == ir.Void:
	case from.lane == to.lane:
		return l.expr(id)
	case aux.Portable() && !isUnsignedOfFloat && (from.machine != ir.V256 || to.machine == ir.V256):
		return scalar(l.lanes(aux, to.machine, l.expr(id).lo, ir.None))
	}
	source := l.place(id)
	return l.buildVector(t, func(i int64) value {
		return l.convert(l.lane(source, i), l.types.Elem(source.typ), l.types.Elem(t))
	})
}

// initializeVector puts a vector variable together in a register, if its initializer is a list of lanes. A load that
// spans several fresh stores would stall. It reports whether it did so.
func (l *Lowerer) initializeVector(whole place, items []ast.InitItem) bool {
	shape := l.nativeShape(whole.typ)
	if shape.machine == ir.Void {
		return false
	}
	size := shape.lane.Size()
	for _, item := range items {
		if l.types.Kind(l.tree.Node(item.Value).Type) == ctype.KindVector {
			return false
		}
	}
	var constants ir.Vector
	var scalars [32]ir.Value
	for _, item := range items {
		v, i := l.expr(item.Value).lo, uint32(item.Offset)/size
		bits, constant := l.constantOf(v)
		if constant {
			constants.SetLane(size, i, uint64(bits))
			v = ir.None
		}
		scalars[i] = v
	}
	l.store(whole, scalar(l.vectorOfLanes(shape, constants, scalars[:shape.machine.Size()/size])))
	return true
}
