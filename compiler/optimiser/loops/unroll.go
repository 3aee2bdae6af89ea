package loops

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/alias"
	"gob/compiler/optimiser/ssa"
)

const (
	maxUnrolledTrips = 16
	maxUnrolledCost  = 120
)

type unrollPlan struct {
	loop  ssa.LoopID
	trips int
}

// Unroll writes out the small innermost loops that make a few trips, a number found by evaluating the exit test for
// each. It peels that many copies off the front, and leaves scalar.Simplify to find that the loop is dead. It
// spares those that the vectoriser may do better with.
func Unroll(g *ssa.Graph, space *Workspace) bool { return space.optimiserFor(g).unroll(false) }

// UnrollSpared unrolls the loops that Unroll spared, if the vectoriser has left them as they were.
func UnrollSpared(g *ssa.Graph, space *Workspace) bool { return space.optimiserFor(g).unroll(true) }

func (l *loopOptimiser) unroll(isLast bool) bool {
	spared := l.spared
	l.spared = false
	if l.Options.PreferSize || isLast && !spared || !l.canonicalise() {
		return false
	}
	ssa.StartRegions(l.Graph)
	l.unrollings = l.unrollings[:0]
	for id := ssa.LoopID(1); int(id) < len(l.Loops); id++ {
		trips := l.tripCount(id)
		if trips > 0 && l.isSmall(id, maxUnrolledCost/trips) && (isLast || !l.mayVectorise(id, trips)) {
			l.unrollings = append(l.unrollings, unrollPlan{id, trips})
			for _, b := range l.region {
				l.RegionOf[b] = uint32(id)
			}
		}
	}
	if len(l.unrollings) == 0 {
		return false
	}
	ssa.Isolate(l.Graph)
	for _, plan := range l.unrollings {
		region := l.ownBlocks(plan.loop)
		shape := &l.shapes[plan.loop]
		for range plan.trips {
			preds := l.Blocks[region[0]].Preds
			entry := preds[0]
			if entry.Block == shape.latch {
				entry = preds[1]
			}
			ssa.Duplicate(l.Graph, region, []ssa.Edge{entry})
		}
	}
	ssa.BuildSSA(l.Graph)
	return true
}

// mayVectorise reports whether a loop of one block stores whole vectors' worth, and
// uses neither slots nor constant data, whose elements unrolling could do away with.
func (l *loopOptimiser) mayVectorise(id ssa.LoopID, trips int) (stores bool) {
	b := l.Loops[id].Header
	l.narrowIndexes = l.narrowIndexes[:0]
	for v := l.First(b); v != ir.None && l.shapes[id].latch == b && trips >= 2*fewestVectorised; v = l.Next(v) {
		op := l.Op(v)
		if op == ir.Load || op == ir.Store {
			p := alias.PlaceOf(l.Graph, v)
			mayVanish := p.Root == alias.AnyRoot || l.Op(p.Root) == ir.SlotAddr || alias.IsReadOnly(l.Graph, &p)
			if mayVanish || !l.isUnitStride(&p, id) || int(p.Size)*trips%vectorBytes != 0 {
				return false
			}
			stores = stores || op == ir.Store
		}
	}
	l.spared = l.spared || stores
	return stores
}

func (l *loopOptimiser) isSmall(id ssa.LoopID, limit int) bool {
	const control = 2 // the count and its test go
	cost := -control
	for _, b := range l.ownBlocks(id) {
		cost += ssa.BlockCost(l.Graph, b, limit+control)
		if cost > limit || !ssa.CanDuplicate(l.Graph, b) {
			return false
		}
		for v := l.First(b); v != ir.None; v = l.Next(v) {
			if l.Op(v) == ir.Call {
				return false
			}
		}
	}
	return true
}

// tripCount gives how often an innermost loop runs at most, or zero if that is unknown or too many.
func (l *loopOptimiser) tripCount(id ssa.LoopID) int {
	latch := l.shapes[id].latch
	way, exits := l.exitOf(latch, id)
	if !l.shapes[id].canonical || l.Loops[id].Count > 1 || !exits {
		return 0
	}
	l.findInductions(id)
	for trip := range maxUnrolledTrips {
		const deepest = 4
		test, known := l.valueInTrip(l.Inst(l.Blocks[latch].Last).A, int64(trip), deepest)
		if !known {
			break
		}
		if (test != 0) == (way == 0) {
			return trip + 1
		}
	}
	return 0
}

// valueInTrip evaluates v, if it depends only on constants and induction variables that do.
func (l *loopOptimiser) valueInTrip(v ir.Value, trip int64, depth int) (int64, bool) {
	inst := l.Inst(v)
	c := l.inductionAt(v)
	if c != nil {
		start, startKnown := l.ConstantOf(c.start)
		step, stepKnown := l.ConstantOf(c.step)
		sum, _ := ir.FoldInt(ir.Add, inst.Type, 0, start, trip*step)
		return sum, startKnown && stepKnown
	}
	if inst.Op == ir.Const || v == ir.None {
		return inst.Bits(), inst.Type.IsInt() || v == ir.None
	}
	if depth == 0 || !ssa.IsPure(inst.Op) || l.Arity[inst.Op] == 0 || !inst.Type.IsInt() {
		return 0, false
	}
	a, aKnown := l.valueInTrip(inst.A, trip, depth-1)
	b, bKnown := l.valueInTrip(inst.B, trip, depth-1)
	if !aKnown || !bKnown {
		return 0, false
	}
	return ir.FoldInt(inst.Op, inst.Type, inst.Aux, a, b)
}
