package optimiser

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// placer decides where instructions and blocks finally stand.
type placer struct {
	*graph
	laid    []blockID
	waiting []int32     // by block, its ways in from blocks that are not yet placed
	ready   [][]blockID // by loop, a stack of the blocks that may go next
	kept    []blockID
	leader  []blockID // by header, the latch that goes in front of it

	wanted      []blockID // these three by value
	firstUser   []value
	addressUses []uint32
}

// layOut orders the blocks so that the likelier way out of each falls through.
// A loop's blocks stay together, and cold blocks go last.
func (p *placer) layOut() []blockID {
	p.predict()
	p.waiting = reuse.Zeroed(p.waiting, len(p.blocks))
	p.ready = reuse.Extended(p.ready, len(p.loops)) // every stack ends up empty
	p.laid = p.laid[:0]
	for _, b := range p.order {
		for _, pred := range p.blocks[b].preds {
			if !p.isRetreating(pred.block, b) && !p.blocks[pred.block].cold {
				p.waiting[b]++
			}
		}
	}
	p.ready[noLoop] = append(p.ready[noLoop], ir.Entry)
	for current := noLoop; current != noLoop || len(p.ready[noLoop]) > 0; {
		if len(p.ready[current]) == 0 {
			current = p.loops[current].Parent
			continue
		}
		b := pop(&p.ready[current])
		current = p.blocks[b].loop
		p.laid = append(p.laid, b)
		p.release(b)
	}
	p.raiseLatches()
	for _, b := range p.order {
		if p.blocks[b].cold {
			p.laid = append(p.laid, b)
		}
	}
	return p.laid
}

// raiseLatches puts in front of its header the last block of a loop, if that is
// mostly jumped to anyway. It then falls into the header, which saves a jump each time round.
func (p *placer) raiseLatches() {
	p.leader = reuse.Zeroed(p.leader, len(p.blocks))
	kept := p.kept
	for i, b := range p.laid {
		block := &p.blocks[b]
		header := p.loops[block.loop].Header
		isLast := i+1 == len(p.laid) || !p.inLoop(p.laid[i+1], block.loop)
		if block.loop != noLoop && b != header && isLast && len(block.succs) <= 2 && p.flowBetween(p.laid[i-1], b) < 0.6*p.flowBetween(b, header) {
			p.leader[header] = b
		} else {
			kept = append(kept, b)
		}
	}
	p.laid = p.laid[:0]
	for _, b := range kept {
		if p.leader[b] != ir.Entry {
			p.laid = append(p.laid, p.leader[b])
		}
		p.laid = append(p.laid, b)
	}
	p.kept = kept[:0]
}

// flowBetween guesses how often control passes straight from one block to another.
func (p *placer) flowBetween(from, to blockID) (flow float32) {
	for i, succ := range p.blocks[from].succs {
		if succ.block == to {
			flow += p.blocks[from].frequency * p.probability(from, i)
		}
	}
	return flow
}

// release makes ready the successors of b that waited only for it, the likeliest on top.
func (p *placer) release(b blockID) {
	succs := p.blocks[b].succs
	thenFirst := true
	if p.terminator(b).Op == ir.Branch {
		chance := p.chanceOfThen(b)
		thenFirst = chance > 0.5 || chance == 0.5 && succs[0].block < succs[1].block
	}
	for i := range succs {
		if thenFirst {
			i = len(succs) - 1 - i
		}
		next := succs[i].block
		if p.isRetreating(b, next) || p.blocks[next].cold {
			continue
		}
		if p.waiting[next]--; p.waiting[next] != 0 {
			continue
		}
		home := p.blocks[next].loop
		if p.isHeader(next) {
			home = p.loops[home].Parent
		}
		p.ready[home] = append(p.ready[home], next)
	}
}
