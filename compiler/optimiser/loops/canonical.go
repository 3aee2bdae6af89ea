package loops

import (
	"slices"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
	"gob/compiler/optimiser/alias"
	"gob/compiler/optimiser/ssa"
)

// loopOptimiser holds what the loop passes share.
type loopOptimiser struct {
	*ssa.Graph
	effects    alias.LoopEffects
	shapes     []loopShape  // by loop
	nextIn     []ir.BlockID // by block, the next in order of those directly in its loop
	sources    []ssa.Edge
	region     []ir.BlockID
	inductions []inductionVariable
	scratch    []ir.Value
	ready      []uint32 // by value, for Reassociate

	narrowIndexes []narrowIndex
	unrollings    []unrollPlan
	spared        bool // unroll has left a loop to the vectoriser
	sunkStores    []sunkStore
}

// loopShape describes a loop with one entry edge and one back edge.
type loopShape struct {
	canonical   bool
	preheader   ir.BlockID // jumps only to the header
	latch       ir.BlockID
	entry, back uint32     // their indexes among the header's preds
	mustRun     ir.BlockID // whatever dominates this runs before the loop is left or goes round
}

// edgesInto gives the header's back edges, or else its entry edges.
func (l *loopOptimiser) edgesInto(header ir.BlockID, round bool) []ssa.Edge {
	l.sources = l.sources[:0]
	for _, pred := range l.Blocks[header].Preds {
		if l.Dominates(header, pred.Block) == round {
			l.sources = append(l.sources, pred)
		}
	}
	return l.sources
}

// canonicalise gives each loop a preheader and a single latch, unless its header's address is taken, and describes
// the result in shapes. It reports whether there are any loops.
func (l *loopOptimiser) canonicalise() bool {
	l.FindLoops()
	if len(l.Loops) == 1 {
		return false
	}
	for id := 1; id < len(l.Loops); id++ {
		header := l.Loops[id].Header
		if l.Blocks[header].Symbol != 0 {
			continue
		}
		// A new block has the entry's rank, so it counts as outside the loop.
		entries := l.edgesInto(header, false)
		if len(entries) > 1 {
			l.MergeEdges(header, entries)
		} else if l.Terminator(entries[0].Block).Op != ir.Jump {
			l.SplitEdge(entries[0])
		}
		rounds := l.edgesInto(header, true)
		if len(rounds) > 1 {
			l.MergeEdges(header, rounds)
		}
	}
	l.FindLoops()
	l.shapes = reuse.Zeroed(l.shapes, len(l.Loops))
	l.nextIn = reuse.Zeroed(l.nextIn, len(l.Blocks))
	for id := 1; id < len(l.Loops); id++ {
		header := &l.Blocks[l.Loops[id].Header]
		shape := &l.shapes[id]
		if header.Symbol == 0 && len(header.Preds) == 2 {
			if l.InLoop(header.Preds[0].Block, ssa.LoopID(id)) {
				shape.entry = 1
			}
			shape.canonical, shape.back = true, 1-shape.entry
			shape.preheader = header.Preds[shape.entry].Block
			shape.latch = header.Preds[shape.back].Block
			shape.mustRun = shape.latch
		}
	}
	for _, b := range slices.Backward(l.Order) {
		id := l.Blocks[b].Loop
		header := l.Loops[id].Header
		if id != ssa.NoLoop && b != header {
			l.nextIn[b], l.nextIn[header] = l.nextIn[header], b
		}
		for _, succ := range l.Blocks[b].Succs {
			for left := id; !l.InLoop(succ.Block, left); left = l.Loops[left].Parent {
				l.shapes[left].mustRun = l.CommonDominator(l.shapes[left].mustRun, b)
			}
		}
	}
	return true
}

// ownBlocks gives, in order, the blocks of a loop that are in no inner one.
func (l *loopOptimiser) ownBlocks(id ssa.LoopID) []ir.BlockID {
	l.region = l.region[:0]
	for b := l.Loops[id].Header; b != ir.Entry; b = l.nextIn[b] {
		l.region = append(l.region, b)
	}
	return l.region
}

// forgetLoop says that the code from an instruction on does a loop's work, but not its assignments.
func (l *loopOptimiser) forgetLoop(id ssa.LoopID, before ir.Value) {
	for b := l.Loops[id].Header; b != ir.Entry; b = l.nextIn[b] {
		l.Notes.ForgetBlock(b, before)
	}
}

// exitOf gives the successor of b's Branch that leaves the loop.
func (l *loopOptimiser) exitOf(b ir.BlockID, id ssa.LoopID) (way uint32, exits bool) {
	for i, succ := range l.Blocks[b].Succs {
		if l.Terminator(b).Op == ir.Branch && !l.InLoop(succ.Block, id) {
			return uint32(i), true
		}
	}
	return 0, false
}
