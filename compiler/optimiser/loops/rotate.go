package loops

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

const maxRotatedCost = 16

// Rotate turns "while (c) body" into "if (c) do body while (c)", by copying the header onto the entry edge. That
// saves a jump each trip, and makes the body sure to run once the loop is entered, so that loads can be hoisted
// from it.
func Rotate(g *ssa.Graph, space *Workspace) bool {
	l := space.optimiserFor(g)
	if l.Options.PreferSize || !l.canonicalise() {
		return false
	}
	ssa.StartRegions(l.Graph)
	l.sources = l.sources[:0]
	for id := ssa.LoopID(1); int(id) < len(l.Loops); id++ {
		header, shape := l.Loops[id].Header, &l.shapes[id]
		_, testsFirst := l.exitOf(header, id)
		_, testsLast := l.exitOf(shape.latch, id)
		if !shape.canonical || !testsFirst || testsLast {
			continue
		}
		if ssa.BlockCost(l.Graph, header, maxRotatedCost) > maxRotatedCost || !ssa.CanDuplicate(l.Graph, header) {
			continue
		}
		l.RegionOf[header] = uint32(header)
		l.sources = append(l.sources, ssa.Edge{Block: shape.preheader, Index: 0})
	}
	if len(l.sources) == 0 {
		return false
	}
	ssa.Isolate(l.Graph)
	for i, entry := range l.sources {
		ssa.Duplicate(l.Graph, []ir.BlockID{l.Target(entry).Block}, l.sources[i:i+1])
	}
	ssa.BuildSSA(l.Graph)
	return true
}
