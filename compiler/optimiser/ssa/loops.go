package ssa

import (
	"gob/compiler/internal/loopnest"
	"gob/compiler/ir"
)

// LoopID indexes Graph.Loops, which are the natural loops. A cycle with several entries is not one.
type LoopID = loopnest.ID

// NoLoop stands for the function outside all its loops.
const NoLoop = loopnest.None

type loopForest struct {
	loopsFound bool
	Loops      []loopnest.Loop[ir.BlockID]
	forest     loopnest.Forest[ir.BlockID]
}

// FindLoops finds the dominators, and assigns the blocks to loops.
func (g *Graph) FindLoops() {
	g.FindDominators()
	if g.loopsFound {
		return
	}
	g.forest.Find((*dominatorTree)(g), g.Order, len(g.Blocks))
	g.loopsFound, g.Loops = true, g.forest.Loops
	for _, b := range g.Order {
		g.Blocks[b].Loop = g.forest.Innermost[b]
	}
}

// dominatorTree shows the graph to package loopnest.
type dominatorTree Graph

func (t *dominatorTree) AppendPredecessorsBelow(list []ir.BlockID,
	b, header ir.BlockID) (_ []ir.BlockID, hasOthers bool) {
	g := (*Graph)(t)
	for _, pred := range g.Blocks[b].Preds {
		if g.Dominates(header, pred.Block) {
			list = append(list, pred.Block)
		} else {
			hasOthers = true
		}
	}
	return list, hasOthers
}

// InLoop reports whether b is in the loop or one nested in it.
func (g *Graph) InLoop(b ir.BlockID, id LoopID) bool {
	return g.forest.Contains(id, g.Blocks[b].Loop)
}

func (g *Graph) IsHeader(b ir.BlockID) bool {
	id := g.Blocks[b].Loop
	return id != NoLoop && g.Loops[id].Header == b
}

func (g *Graph) IsInvariant(v ir.Value, id LoopID) bool { return !g.InLoop(g.At(v).Block, id) }
