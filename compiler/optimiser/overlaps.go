package optimiser

import "gob/compiler/ir"

// overlap says when two walks through memory are too close for their trips to be
// done together: when the second's base, less the first's, is strictly between low and high.
type overlap struct {
	first, second value
	low, high     int64
	// Walks of different strides must never meet, so each trip widens the gap by these.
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

// areRelated reports whether the order of two walks, of which the new loop does x first, may matter.
// Types tell only if x is a load, which then moves up, or if y is a load that is repeated after each store.
func (z *vectoriser) areRelated(x, y *walk) bool {
	if x.base == y.base {
		return true
	}
	typesTell := !x.isStore || y.stride == 0
	return z.mayShareRoot(x.root, y.root) && (!typesTell || x.class.MayAlias(y.class))
}

// addOverlap considers two accesses, of which x comes first in each trip.
func (z *vectoriser) addOverlap(x, y *walk) bool {
	// In step, all goes well unless y gets somewhere that x reaches a few trips later.
	o := overlap{first: x.base, second: y.base, high: leastDistance}
	if x.stride != y.stride {
		o.low, o.high, o.firstStride, o.secondStride = -int64(y.size), int64(x.size), x.stride, y.stride
	}
	shift := int64(x.offset) - int64(y.offset)
	o.low, o.high = o.low+shift, o.high+shift
	if x.base == y.base {
		isBehindStore := !y.isStore && shift > 0 && shift < leastDistance
		return (o.low >= 0 || o.high <= 0) && !isBehindStore
	}
	for i := range z.overlaps {
		if old := &z.overlaps[i]; old.first == o.first && old.second == o.second {
			old.low, old.high = min(old.low, o.low), max(old.high, o.high)
			return true
		}
	}
	z.overlaps = append(z.overlaps, o)
	return len(z.overlaps) <= maxOverlaps
}

// areApart emits a test that no overlap happens, with left trips after the first.
func (z *vectoriser) areApart(left value) value {
	holds := z.boolean(true)
	for _, o := range z.overlaps {
		least := z.binary(ir.Sub, z.constant(ir.I64, o.low+1), z.immediate(ir.Mul, left, o.secondStride))
		span := z.immediate(ir.Add, z.immediate(ir.Mul, left, o.firstStride+o.secondStride), o.high-o.low-1)
		distance := z.binary(ir.Sub, z.startOf(o.second, z.id), z.startOf(o.first, z.id))
		holds = z.binary(ir.And, holds, z.compare(ir.UnsignedGreaterEqual, z.binary(ir.Sub, distance, least), span))
	}
	return holds
}
