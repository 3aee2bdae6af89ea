package optimiser

import (
	"slices"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// looper holds what the loop passes share.
type looper struct {
	*graph
	effects  loopEffects
	shapes   []loopShape // by loop
	nextIn   []blockID   // by block, the next in order of those directly in its loop
	sources  []edge
	region   []blockID
	counters []counter
	scratch  []value

	narrowIndexes []narrowIndex
	unrollings    []unrollPlan
	spared        bool // unroll has left a loop to the vectoriser
	lateStores    []lateStore
}

// loopShape describes a loop with one way in and one way round.
type loopShape struct {
	regular     bool
	preheader   blockID // jumps only to the header
	latch       blockID
	entry, back uint32  // their indexes among the header's preds
	mustRun     blockID // whatever dominates this runs before the loop is left or goes round
}

// edgesInto gives the header's ways round, or else its ways in.
func (l *looper) edgesInto(header blockID, round bool) []edge {
	l.sources = l.sources[:0]
	for _, pred := range l.blocks[header].preds {
		if l.dominates(header, pred.block) == round {
			l.sources = append(l.sources, pred)
		}
	}
	return l.sources
}

// prepare makes the loops regular, where their edges allow, and describes them.
func (l *looper) prepare() bool {
	if l.findLoops(); len(l.loops) == 1 {
		return false
	}
	for id := 1; id < len(l.loops); id++ {
		header := l.loops[id].Header
		if l.blocks[header].symbol != 0 {
			continue
		}
		// A new block has the entry's rank, so it counts as outside the loop.
		if entries := l.edgesInto(header, false); len(entries) > 1 {
			l.gather(header, entries)
		} else if l.terminator(entries[0].block).Op != ir.Jump {
			l.splitEdge(entries[0])
		}
		if rounds := l.edgesInto(header, true); len(rounds) > 1 {
			l.gather(header, rounds)
		}
	}
	l.findLoops()
	l.shapes, l.nextIn = reuse.Zeroed(l.shapes, len(l.loops)), reuse.Zeroed(l.nextIn, len(l.blocks))
	for id := 1; id < len(l.loops); id++ {
		header := &l.blocks[l.loops[id].Header]
		if shape := &l.shapes[id]; header.symbol == 0 && len(header.preds) == 2 {
			if l.inLoop(header.preds[0].block, loopID(id)) {
				shape.entry = 1
			}
			shape.regular, shape.back = true, 1-shape.entry
			shape.preheader, shape.latch = header.preds[shape.entry].block, header.preds[shape.back].block
			shape.mustRun = shape.latch
		}
	}
	for _, b := range slices.Backward(l.order) {
		id := l.blocks[b].loop
		if header := l.loops[id].Header; id != noLoop && b != header {
			l.nextIn[b], l.nextIn[header] = l.nextIn[header], b
		}
		for _, succ := range l.blocks[b].succs {
			for left := id; !l.inLoop(succ.block, left); left = l.loops[left].Parent {
				l.shapes[left].mustRun = l.commonDominator(l.shapes[left].mustRun, b)
			}
		}
	}
	return true
}

// ownBlocks gives, in order, the blocks of a loop that are in no inner one.
func (l *looper) ownBlocks(id loopID) []blockID {
	l.region = l.region[:0]
	for b := l.loops[id].Header; b != ir.Entry; b = l.nextIn[b] {
		l.region = append(l.region, b)
	}
	return l.region
}

// exitOf gives the way out of b's Branch that leaves the loop.
func (l *looper) exitOf(b blockID, id loopID) (way uint32, exits bool) {
	for i, succ := range l.blocks[b].succs {
		if l.terminator(b).Op == ir.Branch && !l.inLoop(succ.block, id) {
			return uint32(i), true
		}
	}
	return 0, false
}

const maxRotatedCost = 16

// rotate moves a loop's test from its top to its bottom, by copying it in
// front. That saves a jump each time round, and makes the body sure to run.
func (l *looper) rotate() bool {
	if l.options.PreferSize || !l.prepare() {
		return false
	}
	l.startRegions()
	l.sources = l.sources[:0]
	for id := loopID(1); int(id) < len(l.loops); id++ {
		header, shape := l.loops[id].Header, &l.shapes[id]
		_, testsFirst := l.exitOf(header, id)
		if _, testsLast := l.exitOf(shape.latch, id); !shape.regular || !testsFirst || testsLast ||
			l.blockCost(header, maxRotatedCost) > maxRotatedCost || !l.canDuplicate(header) {
			continue
		}
		l.regionOf[header] = uint32(header)
		l.sources = append(l.sources, edge{shape.preheader, 0})
	}
	if len(l.sources) == 0 {
		return false
	}
	l.isolate()
	for i, entry := range l.sources {
		l.duplicate([]blockID{l.target(entry).block}, l.sources[i:i+1])
	}
	l.buildSSA()
	return true
}
