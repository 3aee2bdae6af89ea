package loops

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/alias"
)

// overlap says when two accesses are too close for their trips to be
// done together: when the second's base, less the first's, is strictly between low and high.
type overlap struct {
	first, second ir.Value
	low, high     int64
	// Accesses of different strides must never meet, so each trip widens the gap by these.
	firstStride, secondStride int64
}

const (
	maxOverlaps = 12
	// A load that partly covers a recent store has to wait for it, so this is more than one vector.
	leastDistance = 4 * vectorBytes
)

// findOverlaps lists the tests that the loop needs, unless they are too many or are sure to fail.
func (z *vectoriser) findOverlaps() bool {
	z.overlaps = z.overlaps[:0]
	for i := range z.accesses {
		for j := range i {
			x, y := &z.accesses[j], &z.accesses[i]
			if (x.isStore || y.isStore) && z.areRelated(x, y) && !z.addOverlap(x, y) {
				return false
			}
		}
	}
	return true
}

// areRelated reports whether the order of two accesses, of which the new loop does x first, may matter.
// Types tell only if x is a load, which then moves up, or if y is a load that is repeated after each store.
func (z *vectoriser) areRelated(x, y *arrayAccess) bool {
	if x.Base == y.Base {
		return true
	}
	typesTell := !x.isStore || y.stride == 0
	return alias.MayShareRoot(z.Graph, x.Root, y.Root) && (!typesTell || x.Class.MayAlias(y.Class))
}

// addOverlap considers two accesses, of which x comes first in each trip.
func (z *vectoriser) addOverlap(x, y *arrayAccess) bool {
	// In step, all goes well unless y gets somewhere that x reaches a few trips later.
	o := overlap{first: x.Base, second: y.Base, high: leastDistance}
	if x.stride != y.stride {
		o.low, o.high = -int64(y.Size), int64(x.Size)
		o.firstStride, o.secondStride = x.stride, y.stride
	}
	shift := int64(x.Offset) - int64(y.Offset)
	o.low, o.high = o.low+shift, o.high+shift
	if x.Base == y.Base {
		isBehindStore := !y.isStore && shift > 0 && shift < leastDistance
		return (o.low >= 0 || o.high <= 0) && !isBehindStore
	}
	for i := range z.overlaps {
		old := &z.overlaps[i]
		if old.first == o.first && old.second == o.second {
			old.low = min(old.low, o.low)
			old.high = max(old.high, o.high)
			return true
		}
	}
	z.overlaps = append(z.overlaps, o)
	return len(z.overlaps) <= maxOverlaps
}

// areApart emits a test that no overlap happens, with left trips after the first.
func (z *vectoriser) areApart(left ir.Value) ir.Value {
	holds := z.Boolean(true)
	for _, o := range z.overlaps {
		least := z.Binary(ir.Sub, z.Constant(ir.I64, o.low+1), z.Immediate(ir.Mul, left, o.secondStride))
		span := z.Immediate(ir.Add, z.Immediate(ir.Mul, left, o.firstStride+o.secondStride), o.high-o.low-1)
		distance := z.Binary(ir.Sub, z.startOf(o.second, z.id), z.startOf(o.first, z.id))
		holds = z.Binary(ir.And, holds, z.Compare(ir.UnsignedGreaterEqual, z.Binary(ir.Sub, distance, least), span))
	}
	return holds
}
