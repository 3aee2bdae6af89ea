package optimiser

import "gob/compiler/ir"

const (
	maxUnrolledTrips = 16
	maxUnrolledCost  = 120
)

type unrollPlan struct {
	loop  loopID
	trips int
}

// unroll writes out the small innermost loops that run a few times, a number known
// now. It puts that many copies in front, and simplify finds that the loop is dead.
// Unless isLast, it spares those that the vectoriser may do better with.
func (l *looper) unroll(isLast bool) bool {
	spared := l.spared
	if l.spared = false; l.options.PreferSize || isLast && !spared || !l.prepare() {
		return false
	}
	l.startRegions()
	l.unrollings = l.unrollings[:0]
	for id := loopID(1); int(id) < len(l.loops); id++ {
		if trips := l.tripCount(id); trips > 0 && l.isSmall(id, maxUnrolledCost/trips) && (isLast || !l.mayVectorise(id, trips)) {
			l.unrollings = append(l.unrollings, unrollPlan{id, trips})
			for _, b := range l.region {
				l.regionOf[b] = uint32(id)
			}
		}
	}
	if len(l.unrollings) == 0 {
		return false
	}
	l.isolate()
	for _, plan := range l.unrollings {
		region, shape := l.ownBlocks(plan.loop), &l.shapes[plan.loop]
		for range plan.trips {
			preds := l.blocks[region[0]].preds
			entry := preds[0]
			if entry.block == shape.latch {
				entry = preds[1]
			}
			l.duplicate(region, []edge{entry})
		}
	}
	l.buildSSA()
	return true
}

// mayVectorise reports whether a loop of one block stores whole vectors' worth, and
// uses neither slots nor constant data, whose elements unrolling could do away with.
func (l *looper) mayVectorise(id loopID, trips int) (stores bool) {
	b := l.loops[id].Header
	l.narrowIndexes = l.narrowIndexes[:0]
	for v := l.first(b); v != none && l.shapes[id].latch == b && trips >= 2*fewestVectorised; v = l.next(v) {
		if op := l.op(v); op == ir.Load || op == ir.Store {
			p := l.placeOf(v)
			if p.root == anyRoot || l.op(p.root) == ir.SlotAddr || l.isReadOnly(&p) || !l.walksArray(&p, id) || int(p.size)*trips%vectorBytes != 0 {
				return false
			}
			stores = stores || op == ir.Store
		}
	}
	l.spared = l.spared || stores
	return stores
}

func (l *looper) isSmall(id loopID, limit int) bool {
	const control = 2 // the count and its test go
	cost := -control
	for _, b := range l.ownBlocks(id) {
		if cost += l.blockCost(b, limit+control); cost > limit || !l.canDuplicate(b) {
			return false
		}
		for v := l.first(b); v != none; v = l.next(v) {
			if l.op(v) == ir.Call {
				return false
			}
		}
	}
	return true
}

// tripCount gives how often an innermost loop runs at most, or zero if that is unknown or too many.
func (l *looper) tripCount(id loopID) int {
	latch := l.shapes[id].latch
	way, exits := l.exitOf(latch, id)
	if !l.shapes[id].regular || l.loops[id].Count > 1 || !exits {
		return 0
	}
	l.findCounters(id)
	for trip := range maxUnrolledTrips {
		const deepest = 4
		test, known := l.valueInTrip(l.inst(l.blocks[latch].last).A, int64(trip), deepest)
		if !known {
			break
		}
		if (test != 0) == (way == 0) {
			return trip + 1
		}
	}
	return 0
}

// valueInTrip evaluates v, if it depends only on constants and counters that do.
func (l *looper) valueInTrip(v value, trip int64, depth int) (int64, bool) {
	inst := l.inst(v)
	if c := l.counterAt(v); c != nil {
		start, startKnown := l.constantOf(c.start)
		step, stepKnown := l.constantOf(c.step)
		sum, _ := ir.FoldInt(ir.Add, inst.Type, 0, start, trip*step)
		return sum, startKnown && stepKnown
	}
	if inst.Op == ir.Const || v == none {
		return inst.Bits(), inst.Type.IsInt() || v == none
	}
	if depth == 0 || !isPure(inst.Op) || l.arity[inst.Op] == 0 || !inst.Type.IsInt() {
		return 0, false
	}
	a, aKnown := l.valueInTrip(inst.A, trip, depth-1)
	b, bKnown := l.valueInTrip(inst.B, trip, depth-1)
	if !aKnown || !bKnown {
		return 0, false
	}
	return ir.FoldInt(inst.Op, inst.Type, inst.Aux, a, b)
}
