package optimiser

import (
	"gob/compiler/internal/loopnest"
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// loopID indexes Graph.Loops, which are the natural loops. A cycle with several entries is not one.
type loopID = loopnest.ID

// noLoop stands for the function outside all its loops.
const noLoop = loopnest.None

type loopForest struct {
	loopsFound bool
	loops      []loopnest.Loop[blockID]
	forest     loopnest.Forest[blockID]
}

// findLoops finds the dominators, and assigns the blocks to loops.
func (g *graph) findLoops() {
	g.analyse()
	if g.loopsFound {
		return
	}
	g.forest.Find((*dominatorTree)(g), g.order, len(g.blocks))
	g.loopsFound, g.loops = true, g.forest.Loops
	for _, b := range g.order {
		g.blocks[b].loop = g.forest.Innermost[b]
	}
}

// dominatorTree shows the graph to package loopnest.
type dominatorTree graph

func (t *dominatorTree) AppendPredecessorsBelow(list []blockID, b, header blockID) (_ []blockID, hasOthers bool) {
	g := (*graph)(t)
	for _, pred := range g.blocks[b].preds {
		if g.dominates(header, pred.block) {
			list = append(list, pred.block)
		} else {
			hasOthers = true
		}
	}
	return list, hasOthers
}

// inLoop reports whether b is in the loop or one nested in it.
func (g *graph) inLoop(b blockID, id loopID) bool {
	return g.forest.Contains(id, g.blocks[b].loop)
}

func (g *graph) isHeader(b blockID) bool {
	id := g.blocks[b].loop
	return id != noLoop && g.loops[id].Header == b
}

func (g *graph) isInvariant(v value, id loopID) bool { return !g.inLoop(g.at(v).block, id) }

// loopEffects has what each loop writes, by its ID.
type loopEffects []writes

// writes sums up what a loop does to memory.
type writes struct {
	calls      bool // something in it may write whatever has escaped
	overflowed bool // it has more writes than are listed
	count      uint8
	writes     [24]value // its Store, Copy and Zero instructions
}

func (e *writes) add(write value) {
	if e.overflowed = e.overflowed || int(e.count) == len(e.writes); !e.overflowed {
		e.writes[e.count] = write
		e.count++
	}
}

// find finds the loops and what each of them writes.
func (e *loopEffects) find(g *graph) {
	g.findLoops()
	all := reuse.Zeroed(*e, len(g.loops))
	*e = all
	for _, b := range g.order {
		if g.blocks[b].loop == noLoop {
			continue
		}
		effects := &all[g.blocks[b].loop]
		for v := g.first(b); v != none; v = g.next(v) {
			switch inst := &g.at(v).Inst; inst.Op {
			case ir.Store, ir.Copy, ir.Zero:
				effects.add(v)
			default:
				effects.calls = effects.calls || g.writesAnything(inst)
			}
		}
	}
	for id := 1; id < len(g.loops); id++ {
		inner, outer := &all[id], &all[g.loops[id].Parent]
		outer.calls, outer.overflowed = outer.calls || inner.calls, outer.overflowed || inner.overflowed
		for _, write := range inner.writes[:inner.count] {
			outer.add(write)
		}
	}
}

// aliasInLoop gives the closest that any of a loop's writes comes to p.
func (e loopEffects) aliasInLoop(g *graph, id loopID, p *place) aliasing {
	effects := &e[id]
	if g.isReadOnly(p) {
		return disjoint
	}
	if effects.overflowed || effects.calls && !g.isPrivate(p.root) {
		return overlapping
	}
	closest := disjoint
	for _, write := range effects.writes[:effects.count] {
		written := g.placeOf(write)
		closest = max(closest, g.alias(p, &written))
		if closest == overlapping {
			break
		}
	}
	return closest
}
