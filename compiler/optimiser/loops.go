package optimiser

import "gob/compiler/ir"

// loopID indexes loopForest.loops. A loop's id is less than its parent's.
type loopID uint32

// noLoop stands for the function outside all its loops.
const noLoop loopID = 0

// loop is a natural loop. Cycles with several entries are not loops.
type loop struct {
	header    blockID
	parent    loopID
	depth     uint32
	outermost loopID // while loops are being found, some loop that holds it
	first     uint32 // the loops within it, and itself, have a first in first..first+count
	count     uint32
	effects   loopEffects
}

type loopForest struct {
	loopsFound bool
	loops      []loop
	pending    []blockID
}

// findLoops analyses the function and assigns its blocks to loops.
func (g *graph) findLoops() {
	if g.analyse(); g.loopsFound {
		return
	}
	g.loopsFound, g.loops = true, append(g.loops[:0], loop{})
	for _, b := range g.order {
		g.blocks[b].loop = noLoop
	}
	for rank := len(g.order) - 1; rank > 0; rank-- {
		header := g.order[rank]
		for _, pred := range g.blocks[header].preds {
			if g.dominates(header, pred.block) {
				g.pending = append(g.pending, pred.block)
			}
		}
		if len(g.pending) > 0 {
			g.fillLoop(header)
		}
	}
	for id := 1; id < len(g.loops); id++ {
		g.loops[id].count++
		g.loops[g.loops[id].parent].count += g.loops[id].count
	}
	g.loops[noLoop].count = 1
	for id := len(g.loops) - 1; id > 0; id-- {
		l := &g.loops[id]
		parent := &g.loops[l.parent]
		l.depth, l.first = parent.depth+1, parent.first+parent.count
		parent.count += l.count
		l.count = 1
	}
}

// fillLoop makes a loop of the blocks on the way back from the pending ones to header.
func (g *graph) fillLoop(header blockID) {
	id := loopID(len(g.loops))
	g.loops = append(g.loops, loop{header: header, outermost: id})
	g.blocks[header].loop = id
	for len(g.pending) > 0 {
		b := pop(&g.pending)
		if inner := g.blocks[b].loop; inner == noLoop {
			g.blocks[b].loop = id
		} else {
			top := inner
			for g.loops[top].outermost != top {
				top, g.loops[top].outermost = g.loops[top].outermost, id
			}
			if top == id {
				continue
			}
			g.loops[top].parent, g.loops[top].outermost, b = id, id, g.loops[top].header
		}
		for _, pred := range g.blocks[b].preds {
			g.pending = append(g.pending, pred.block)
		}
	}
}

// inLoop reports whether b is in the loop or one nested in it.
func (g *graph) inLoop(b blockID, id loopID) bool {
	l := &g.loops[id]
	return g.loops[g.blocks[b].loop].first-l.first < l.count
}

func (g *graph) isHeader(b blockID) bool {
	id := g.blocks[b].loop
	return id != noLoop && g.loops[id].header == b
}

func (g *graph) isInvariant(v value, id loopID) bool { return !g.inLoop(g.at(v).block, id) }

// loopEffects sums up what a loop does to memory.
type loopEffects struct {
	calls      bool // something in it may write whatever has escaped
	overflowed bool // it has more writes than are listed
	count      uint8
	writes     [24]value // its Store, Copy and Zero instructions
}

func (e *loopEffects) add(write value) {
	if e.overflowed = e.overflowed || int(e.count) == len(e.writes); !e.overflowed {
		e.writes[e.count] = write
		e.count++
	}
}

// findLoopEffects finds the loops and what each of them writes.
func (g *graph) findLoopEffects() {
	g.findLoops()
	for id := range g.loops {
		g.loops[id].effects = loopEffects{}
	}
	for _, b := range g.order {
		if g.blocks[b].loop == noLoop {
			continue
		}
		effects := &g.loops[g.blocks[b].loop].effects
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
		inner, outer := &g.loops[id].effects, &g.loops[g.loops[id].parent].effects
		outer.calls, outer.overflowed = outer.calls || inner.calls, outer.overflowed || inner.overflowed
		for _, write := range inner.writes[:inner.count] {
			outer.add(write)
		}
	}
}

// aliasInLoop gives the closest that any of a loop's writes comes to p.
func (g *graph) aliasInLoop(id loopID, p *place) aliasing {
	effects := &g.loops[id].effects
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
