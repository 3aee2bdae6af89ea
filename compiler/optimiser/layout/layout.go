package layout

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// placer decides where instructions and blocks finally stand.
type placer struct {
	*ssa.Graph
	laid    []ir.BlockID
	waiting []int32        // by block, its edges from blocks that are not yet placed
	ready   [][]ir.BlockID // by loop, a stack of the blocks that may go next
	kept    []ir.BlockID
	leaders []run // by header, the blocks that go in front of it

	wanted      []ir.BlockID // these three by value
	firstUser   []ir.Value
	addressUses []uint32
}

// OrderBlocks orders the blocks so that the likelier successor of each falls through. It is a topological sort of
// the forward edges, in which a block is ready once its warm predecessors are placed. Each loop has its own stack
// of ready blocks, which is emptied before its parent's, so a loop's blocks stay together. Cold blocks go last.
func OrderBlocks(g *ssa.Graph, space *Workspace) []ir.BlockID {
	p := space.placerFor(g)
	analysis.Predict(p.Graph)
	p.waiting = reuse.Zeroed(p.waiting, len(p.Blocks))
	p.ready = reuse.Extended(p.ready, len(p.Loops)) // every stack ends up empty
	p.laid = p.laid[:0]
	for _, b := range p.Order {
		for _, pred := range p.Blocks[b].Preds {
			if !p.IsRetreating(pred.Block, b) && !p.Blocks[pred.Block].Cold {
				p.waiting[b]++
			}
		}
	}
	p.ready[ssa.NoLoop] = append(p.ready[ssa.NoLoop], ir.Entry)
	for current := ssa.NoLoop; current != ssa.NoLoop || len(p.ready[ssa.NoLoop]) > 0; {
		if len(p.ready[current]) == 0 {
			current = p.Loops[current].Parent
			continue
		}
		b := reuse.Pop(&p.ready[current])
		current = p.Blocks[b].Loop
		p.laid = append(p.laid, b)
		p.release(b)
	}
	p.raiseLatches()
	for _, b := range p.Order {
		if p.Blocks[b].Cold {
			p.laid = append(p.laid, b)
		}
	}
	return p.laid
}

// raiseLatches puts in front of its header the last few blocks of a loop, if they are
// mostly jumped to anyway. They then fall into the header, which saves a jump each time round.
func (p *placer) raiseLatches() {
	p.leaders = reuse.Zeroed(p.leaders, len(p.Blocks))
	kept := append(p.kept[:0], p.laid...)
	for i, b := range kept {
		id := p.Blocks[b].Loop
		if id != ssa.NoLoop && (i+1 == len(kept) || !p.InLoop(kept[i+1], id)) && len(p.Blocks[b].Succs) <= 2 {
			p.leaders[p.Loops[id].Header] = run{p.bestCut(i), i + 1}
		}
	}
	p.laid = p.laid[:0]
	for i, b := range kept {
		own, led := p.leaders[p.Loops[p.Blocks[b].Loop].Header], p.leaders[b]
		p.laid = append(p.laid, kept[led.first:led.end]...)
		if i < own.first || i >= own.end {
			p.laid = append(p.laid, b)
		}
	}
	p.kept = kept
}

// run is a range of places in the layout.
type run struct{ first, end int }

// bestCut gives the place from which to raise the end of a loop, whose last block is at last.
func (p *placer) bestCut(last int) int {
	const longest = 4
	id := p.Blocks[p.laid[last]].Loop
	header := p.Loops[id].Header
	cut, least := last+1, 0.6*p.flowBetween(p.laid[last], header)
	for i := last; i > last-longest && p.laid[i] != header && p.Blocks[p.laid[i]].Loop == id; i-- {
		lost := p.flowBetween(p.laid[i-1], p.laid[i])
		if lost < least {
			cut, least = i, lost
		}
	}
	return cut
}

// flowBetween guesses how often control passes straight from one block to another.
func (p *placer) flowBetween(from, to ir.BlockID) (flow float32) {
	for i, succ := range p.Blocks[from].Succs {
		if succ.Block == to {
			flow += p.Blocks[from].Frequency * analysis.Probability(p.Graph, from, i)
		}
	}
	return flow
}

// release makes ready the successors of b that waited only for it, the likeliest on top.
func (p *placer) release(b ir.BlockID) {
	succs := p.Blocks[b].Succs
	thenFirst := true
	if p.Terminator(b).Op == ir.Branch {
		chance := analysis.ChanceOfThen(p.Graph, b)
		thenFirst = chance > 0.5 || chance == 0.5 && succs[0].Block < succs[1].Block
	}
	for i := range succs {
		if thenFirst {
			i = len(succs) - 1 - i
		}
		next := succs[i].Block
		if p.IsRetreating(b, next) || p.Blocks[next].Cold {
			continue
		}
		p.waiting[next]--
		if p.waiting[next] != 0 {
			continue
		}
		home := p.Blocks[next].Loop
		if p.IsHeader(next) {
			home = p.Loops[home].Parent
		}
		p.ready[home] = append(p.ready[home], next)
	}
}
