package optimiser

import "gob/compiler/ir"

const (
	assumedTrips = 8
	coldShare    = 0.001
)

// predict finds the loops, and guesses how often each block runs and which are
// cold: those that lead only to a call that does not return or is rare, and those
// that the source says are not expected.
func (g *graph) predict() {
	g.findLoops()
	for _, b := range g.order {
		g.blocks[b].cold, g.blocks[b].frequency = false, 0
	}
	for rank := len(g.order) - 1; rank >= 0; rank-- {
		g.blocks[g.order[rank]].cold = g.leadsToCold(g.order[rank])
	}
	allCold := g.blocks[ir.Entry].cold
	g.blocks[ir.Entry].frequency = 1
	for _, b := range g.order {
		block := &g.blocks[b]
		block.cold = b != ir.Entry && (block.cold && !allCold || !g.hasWarmEntry(b))
		// The ways out of a loop add up to too much, so its way in gives a bound.
		bound := g.blocks[block.idom].frequency
		for left := g.blocks[block.idom].loop; !g.inLoop(b, left); left = g.loops[left].Parent {
			bound = g.blocks[g.loops[left].Header].frequency / assumedTrips
		}
		if block.frequency = min(block.frequency, bound); g.isHeader(b) {
			block.frequency = min(block.frequency*assumedTrips, 1e9)
		}
		for i, succ := range block.succs {
			if !g.isRetreating(b, succ.block) {
				g.blocks[succ.block].frequency += block.frequency * g.probability(b, i)
			}
		}
	}
}

func (g *graph) leadsToCold(b blockID) bool {
	block := &g.blocks[b]
	allCold := g.terminator(b).Op != ir.Return
	for _, succ := range block.succs {
		allCold = allCold && g.blocks[succ.block].cold
	}
	for v := g.first(b); v != none && !allCold; v = g.next(v) {
		allCold = g.op(v) == ir.Call && g.callee(v) != nil && g.callee(v).Cold
	}
	return allCold
}

func (g *graph) hasWarmEntry(b blockID) bool {
	for _, pred := range g.blocks[b].preds {
		n := g.terminator(pred.block)
		unexpected := n.Op == ir.Branch && n.Aux == ir.Unlikely-ir.Aux(pred.index) && g.blocks[pred.block].loop == g.blocks[b].loop && !g.isHeader(b)
		if !g.isRetreating(pred.block, b) && !g.blocks[pred.block].cold && !unexpected {
			return true
		}
	}
	return false
}

// probability guesses how likely b is to take its way out at index.
func (g *graph) probability(b blockID, index int) float32 {
	succs := g.blocks[b].succs
	switch {
	case g.terminator(b).Op != ir.Branch && len(succs) > 1 && g.blocks[succs[index].block].cold:
		return coldShare
	case g.terminator(b).Op != ir.Branch:
		return 1 / float32(len(succs))
	case index == 0:
		return g.chanceOfThen(b)
	}
	return 1 - g.chanceOfThen(b)
}

func (g *graph) chanceOfThen(b blockID) float32 {
	block, branch := &g.blocks[b], g.terminator(b)
	then, otherwise := block.succs[0].block, block.succs[1].block
	favour := func(takesThen bool, chance float32) float32 {
		if takesThen {
			return chance
		}
		return 1 - chance
	}
	switch staysThen, staysElse := g.inLoop(then, block.loop), g.inLoop(otherwise, block.loop); {
	case branch.Aux != 0:
		return favour(branch.Aux == ir.Likely, 0.95)
	case g.blocks[then].cold != g.blocks[otherwise].cold:
		return favour(g.blocks[otherwise].cold, 1-coldShare)
	case staysThen != staysElse:
		return favour(staysThen, 1-1.0/assumedTrips)
	case g.entersLoop(b, then) != g.entersLoop(b, otherwise):
		return favour(g.entersLoop(b, then), 0.75)
	case g.isCallArm(then) != g.isCallArm(otherwise):
		return favour(g.isCallArm(otherwise), 0.67)
	}
	// Things are seldom equal or negative, and pointers seldom null.
	switch test := g.at(g.resolve(branch.A)); {
	case test.Op != ir.Compare && test.Type == ir.I64:
		return 0.7
	case test.Op != ir.Compare:
	case test.Aux.Condition() <= ir.NotEqual:
		return favour(test.Aux.Condition() == ir.NotEqual, 0.6)
	case g.isConstant(test.B, 0) && test.Aux.Condition() <= ir.SignedLessEqual:
		return favour(test.Aux.Condition().Holds(1, 0), 0.7)
	}
	return 0.5
}

// entersLoop reports whether going from b to next starts a loop.
func (g *graph) entersLoop(b, next blockID) bool {
	if succs := g.blocks[next].succs; len(succs) == 1 && len(g.blocks[next].preds) == 1 {
		next = succs[0].block
	}
	return g.isHeader(next) && !g.isRetreating(b, next)
}

// isCallArm reports whether b is entered only one way, and soon makes a call.
func (g *graph) isCallArm(b blockID) bool {
	const soon = 12
	for v, left := g.first(b), soon; v != none && left > 0 && len(g.blocks[b].preds) == 1; v, left = g.next(v), left-1 {
		if g.op(v) == ir.Call {
			return true
		}
	}
	return false
}
