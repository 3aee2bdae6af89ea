package optimiser

import "gob/compiler/ir"

// tidy removes dead code, takes edges past blocks that do nothing, and joins
// blocks that always run one after the other.
func (g *graph) tidy() bool {
	g.removeDeadCode()
	// Later blocks first, so that a chain of empty ones is walked once.
	for rank := len(g.order) - 1; rank > 0; rank-- {
		if b := g.order[rank]; g.op(g.body(b)) == ir.Jump && g.canDissolve(b) {
			for i := len(g.blocks[b].preds) - 1; i >= 0; i-- {
				if i < len(g.blocks[b].preds) {
					g.skipEmpty(b, g.blocks[b].preds[i])
				}
			}
			if !g.isLive(b) {
				g.endWith(b, ir.Unreachable)
			}
		}
	}
	for _, b := range g.order {
		for g.isLive(b) && g.joinWithNext(b) {
		}
	}
	return !g.analysed
}

// canDissolve reports whether b, which holds only phis and a jump, may be bypassed.
func (g *graph) canDissolve(b blockID) bool {
	block := &g.blocks[b]
	onward := block.succs[0]
	if onward.block == b || len(g.blocks[onward.block].preds) == 1 {
		return false
	}
	// Loops keep their own headers, and have one way in and one way round.
	if len(block.preds) > 1 && (g.closesCycle(b) || g.isRetreating(b, onward.block) || g.manyPredsOrCycle(onward.block)) {
		return false
	}
	// Its phis must feed only those of the next block.
	unseen := 0
	for phi := g.first(b); g.op(phi) == ir.Phi; phi = g.next(phi) {
		unseen += int(g.uses[phi])
	}
	for phi := g.first(onward.block); unseen > 0 && g.op(phi) == ir.Phi; phi = g.next(phi) {
		if n := g.at(g.input(phi, onward.index)); n.Op == ir.Phi && n.block == b {
			unseen--
		}
	}
	return unseen == 0
}

// manyPredsOrCycle is closesCycle within a budget, erring towards true.
func (g *graph) manyPredsOrCycle(b blockID) bool {
	const budget = 256
	return len(g.blocks[b].preds) > budget || g.closesCycle(b)
}

// skipEmpty sends an edge that leads to the empty block b past it, if phis allow.
func (g *graph) skipEmpty(b blockID, source edge) {
	onward, via := g.blocks[b].succs[0], g.target(source)
	switch g.terminator(source.block).Op {
	case ir.IndirectJump:
		return
	case ir.Switch, ir.AsmGoto:
		if g.hasPhis(onward.block) {
			return
		}
	case ir.Branch:
		other := g.blocks[source.block].succs[1-source.index]
		if other.block != onward.block {
			break
		}
		for phi := g.first(onward.block); g.op(phi) == ir.Phi; phi = g.next(phi) {
			if g.translate(g.input(phi, onward.index), b, via.index) != g.input(phi, other.index) {
				return
			}
		}
		g.keepOnly(source.block, 1-source.index)
		return
	}
	g.bypass(source, 0)
	added := uint32(len(g.blocks[onward.block].preds) - 1)
	for phi := g.first(onward.block); g.op(phi) == ir.Phi; phi = g.next(phi) {
		g.uses[g.input(phi, added)]++
	}
}

func (g *graph) joinWithNext(b blockID) bool {
	succs := g.blocks[b].succs
	if op := g.terminator(b).Op; op == ir.Branch || op == ir.Switch {
		for _, succ := range succs {
			if succ.block != succs[0].block {
				return false
			}
		}
		g.keepOnly(b, 0)
	}
	if g.terminator(b).Op != ir.Jump {
		return false
	}
	next := &g.blocks[succs[0].block]
	if len(next.preds) != 1 || next.symbol != 0 || succs[0].block == b {
		return false
	}
	g.absorb(b)
	return true
}
