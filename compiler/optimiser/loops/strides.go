package loops

import (
	"math"
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/alias"
	"gob/compiler/optimiser/ssa"
)

// What a loop will do, worked out before it starts: how many trips
// it makes, and where it walks in memory. The answers hold only if no 32-bit
// index wraps on the way, which staysLinear checks at run time.

// narrowIndex is an Extend that is taken to grow steadily.
type narrowIndex struct {
	extend ir.Value
	stride int64
}

// strideOf gives what v grows by each time round, if that is a small constant.
func (l *loopOptimiser) strideOf(v ir.Value, id ssa.LoopID) (stride int64, ok bool) {
	const deepest = 7
	return l.strideWithin(v, id, deepest)
}

func (l *loopOptimiser) strideWithin(v ir.Value, id ssa.LoopID, depth int) (stride int64, ok bool) {
	if l.IsInvariant(v, id) {
		return 0, true
	}
	c := l.inductionAt(v)
	if c != nil {
		stride, ok = l.ConstantOf(c.step)
		return stride, ok && ssa.FitsOffset(stride)
	}
	inst := l.Inst(v)
	deeper := func(operand ir.Value) (int64, bool) { return l.strideWithin(operand, id, depth-1) }
	switch {
	case depth == 0:
		return 0, false
	case inst.Op != ir.Extend || inst.Aux.Width() < ir.Signed32:
		return strideFrom(l.Graph, &inst, deeper)
	}
	stride, ok = deeper(inst.A)
	if !ok || stride <= 0 {
		return 0, false
	}
	index := (narrowIndex{v, stride})
	if !slices.Contains(l.narrowIndexes, index) {
		l.narrowIndexes = append(l.narrowIndexes, index)
	}
	return stride, true
}

// strideFrom works out the stride of a linear operation from those of its operands.
func strideFrom(g *ssa.Graph, inst *ir.Inst, strideOf func(ir.Value) (int64, bool)) (stride int64, ok bool) {
	if inst.Op < ir.Add || inst.Op > ir.Truncate {
		return 0, false
	}
	stride, ok = strideOf(inst.A)
	if !ok {
		return 0, false
	}
	k, isConstant := g.ConstantOf(inst.B)
	switch {
	case inst.Op == ir.Add || inst.Op == ir.Sub:
		var other int64
		other, ok = strideOf(inst.B)
		stride, _ = ir.FoldInt(inst.Op, ir.I64, 0, stride, other)
	case inst.Op == ir.Mul && isConstant && ssa.FitsOffset(k):
		stride *= k
	case inst.Op == ir.Shl && isConstant && k >= 0 && k < 30:
		stride <<= k
	default:
		ok = inst.Op == ir.Truncate
	}
	return stride, ok && ssa.FitsOffset(stride)
}

// startOf emits the first value of v, which has a stride.
func (l *loopOptimiser) startOf(v ir.Value, id ssa.LoopID) ir.Value {
	if v == ir.None || l.IsInvariant(v, id) {
		return v
	}
	c := l.inductionAt(v)
	if c != nil {
		return c.start
	}
	inst := l.Inst(v)
	inst.A, inst.B = l.startOf(inst.A, id), l.startOf(inst.B, id)
	return l.Emit(inst)
}

// isUnitStride reports whether an access moves on by its own size each time round.
func (l *loopOptimiser) isUnitStride(p *alias.Place, id ssa.LoopID) bool {
	stride, ok := l.strideOf(p.Base, id)
	return ok && stride == int64(p.Size)
}

// staysLinear emits a test that no narrow index wraps within left trips after the first.
func (l *loopOptimiser) staysLinear(left ir.Value, id ssa.LoopID) ir.Value {
	holds := l.Boolean(true)
	for _, index := range l.narrowIndexes {
		top := int64(math.MaxUint32)
		if l.At(index.extend).Aux.Width().IsSigned() {
			top = math.MaxInt32
		}
		room := l.Binary(ir.Sub, l.Constant(ir.I64, top), l.startOf(index.extend, id))
		holds = l.Binary(ir.And, holds,
			l.Compare(ir.UnsignedLessEqual, left, l.Immediate(ir.UnsignedDiv, room, index.stride)))
	}
	return holds
}

// tripsLeft emits how often a loop that walks an array goes round after its first trip, as an
// I64 that is right wherever it is positive. It gives none unless the loop counts by a power of
// two. Such a count can step over its limit only by missing it for ever, and so leaving the array.
func (l *loopOptimiser) tripsLeft(id ssa.LoopID) ir.Value {
	latch := l.shapes[id].latch
	way, exits := l.exitOf(latch, id)
	if !exits {
		return ir.None
	}
	tested := l.Inst(l.Blocks[latch].Last).A
	c, limit := ir.NotEqual, l.Zero(l.TypeOf(tested))
	test := l.Inst(tested)
	if test.Op == ir.Compare {
		c, tested, limit = test.Aux.Condition(), test.A, test.B
	}
	if way == 0 {
		c = c.Negated()
	}
	if l.IsInvariant(tested, id) {
		c, tested, limit = c.Swapped(), limit, tested
	}
	if !l.TypeOf(tested).IsInt() || !l.IsInvariant(limit, id) {
		return ir.None
	}
	step, ok := l.strideOf(tested, id)
	if step < 0 {
		c = c.Swapped()
	}
	size := max(step, -step)
	_, even := ssa.ExactLog2(size, ir.I64)
	if !ok || !even || !c.Holds(1, 2) {
		return ir.None
	}
	low, high := l.startOf(tested, id), limit
	if step < 0 {
		low, high = high, low
	}
	distance := l.Binary(ir.Sub, high, low)
	if l.TypeOf(distance) == ir.I32 {
		distance = l.Extend(ir.I64, ir.Unsigned32, distance)
	}
	slack := size - 1
	if c.Holds(1, 1) {
		slack++
	}
	trips := l.Immediate(ir.UnsignedDiv, l.Immediate(ir.Add, distance, slack), size)
	return l.Emit(ir.Inst{Op: ir.Select, Type: ir.I64, A: l.Compare(c, low, high), B: trips, C: l.Zero(ir.I64)})
}
