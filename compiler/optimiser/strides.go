package optimiser

import (
	"math"
	"slices"

	"gob/compiler/ir"
)

// What a loop will do, worked out before it starts: how many trips
// it makes, and where it walks in memory. The answers hold only if no 32-bit
// index wraps on the way, which staysLinear checks at run time.

// narrowIndex is an Extend that is taken to grow steadily.
type narrowIndex struct {
	extend value
	stride int64
}

// strideOf gives what v grows by each time round, if that is a small constant.
func (l *looper) strideOf(v value, id loopID) (stride int64, ok bool) {
	const deepest = 7
	return l.strideWithin(v, id, deepest)
}

func (l *looper) strideWithin(v value, id loopID, depth int) (stride int64, ok bool) {
	if l.isInvariant(v, id) {
		return 0, true
	}
	if c := l.counterAt(v); c != nil {
		stride, ok = l.constantOf(c.step)
		return stride, ok && fitsOffset(stride)
	}
	inst := l.inst(v)
	deeper := func(operand value) (int64, bool) { return l.strideWithin(operand, id, depth-1) }
	switch {
	case depth == 0:
		return 0, false
	case inst.Op != ir.Extend || inst.Aux.Width() < ir.Signed32:
		return l.strideFrom(&inst, deeper)
	}
	if stride, ok = deeper(inst.A); !ok || stride <= 0 {
		return 0, false
	}
	if index := (narrowIndex{v, stride}); !slices.Contains(l.narrowIndexes, index) {
		l.narrowIndexes = append(l.narrowIndexes, index)
	}
	return stride, true
}

// strideFrom works out the stride of a linear operation from those of its operands.
func (g *graph) strideFrom(inst *ir.Inst, strideOf func(value) (int64, bool)) (stride int64, ok bool) {
	if inst.Op < ir.Add || inst.Op > ir.Truncate {
		return 0, false
	}
	if stride, ok = strideOf(inst.A); !ok {
		return 0, false
	}
	switch k, isConstant := g.constantOf(inst.B); {
	case inst.Op == ir.Add || inst.Op == ir.Sub:
		var other int64
		other, ok = strideOf(inst.B)
		stride, _ = ir.FoldInt(inst.Op, ir.I64, 0, stride, other)
	case inst.Op == ir.Mul && isConstant && fitsOffset(k):
		stride *= k
	case inst.Op == ir.Shl && isConstant && k >= 0 && k < 30:
		stride <<= k
	default:
		ok = inst.Op == ir.Truncate
	}
	return stride, ok && fitsOffset(stride)
}

// startOf emits the first value of v, which has a stride.
func (l *looper) startOf(v value, id loopID) value {
	if v == none || l.isInvariant(v, id) {
		return v
	}
	if c := l.counterAt(v); c != nil {
		return c.start
	}
	inst := l.inst(v)
	inst.A, inst.B = l.startOf(inst.A, id), l.startOf(inst.B, id)
	return l.emit(inst)
}

// walksArray reports whether an access moves on by its own size each time round.
func (l *looper) walksArray(p *place, id loopID) bool {
	stride, ok := l.strideOf(p.base, id)
	return ok && stride == int64(p.size)
}

// staysLinear emits a test that no narrow index wraps within left trips after the first.
func (l *looper) staysLinear(left value, id loopID) value {
	holds := l.boolean(true)
	for _, index := range l.narrowIndexes {
		top := int64(math.MaxUint32)
		if l.at(index.extend).Aux.Width().IsSigned() {
			top = math.MaxInt32
		}
		room := l.binary(ir.Sub, l.constant(ir.I64, top), l.startOf(index.extend, id))
		holds = l.binary(ir.And, holds, l.compare(ir.UnsignedLessEqual, left, l.immediate(ir.UnsignedDiv, room, index.stride)))
	}
	return holds
}

// tripsLeft emits how often a loop that walks an array goes round after its first trip, as an
// I64 that is right wherever it is positive. It gives none unless the loop counts by a power of
// two. Such a count can step over its limit only by missing it for ever, and so leaving the array.
func (l *looper) tripsLeft(id loopID) value {
	latch := l.shapes[id].latch
	way, exits := l.exitOf(latch, id)
	if !exits {
		return none
	}
	tested := l.inst(l.blocks[latch].last).A
	c, limit := ir.NotEqual, l.zero(l.typeOf(tested))
	if test := l.inst(tested); test.Op == ir.Compare {
		c, tested, limit = test.Aux.Condition(), test.A, test.B
	}
	if way == 0 {
		c = c.Negated()
	}
	if l.isInvariant(tested, id) {
		c, tested, limit = c.Swapped(), limit, tested
	}
	if !l.typeOf(tested).IsInt() || !l.isInvariant(limit, id) {
		return none
	}
	step, ok := l.strideOf(tested, id)
	if step < 0 {
		c = c.Swapped()
	}
	size := max(step, -step)
	if _, even := exponent(size, ir.I64); !ok || !even || !c.Holds(1, 2) {
		return none
	}
	low, high := l.startOf(tested, id), limit
	if step < 0 {
		low, high = high, low
	}
	distance := l.binary(ir.Sub, high, low)
	if l.typeOf(distance) == ir.I32 {
		distance = l.extend(ir.I64, ir.Unsigned32, distance)
	}
	slack := size - 1
	if c.Holds(1, 1) {
		slack++
	}
	trips := l.immediate(ir.UnsignedDiv, l.immediate(ir.Add, distance, slack), size)
	return l.emit(ir.Inst{Op: ir.Select, Type: ir.I64, A: l.compare(c, low, high), B: trips, C: l.zero(ir.I64)})
}
