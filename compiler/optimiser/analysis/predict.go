package analysis

import (
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// Branch probabilities come from heuristics in the manner of Ball and Larus: the first that tells a branch's two
// successors apart decides. Frequencies then flow along the forward edges, in order, and each loop header
// multiplies its own by a guess at the trip count. What training measured takes the place of the heuristics.

const (
	assumedTrips = 8
	coldShare    = 0.001
)

// Predict finds the loops, and guesses how often each block runs and which are
// cold: those that lead only to a call that does not return or is rare, and those
// that the source says are not expected, or that only exceptions reach.
func Predict(g *ssa.Graph) {
	g.FindLoops()
	for _, b := range g.Order {
		g.Blocks[b].Cold, g.Blocks[b].Frequency = false, 0
	}
	for rank := len(g.Order) - 1; rank >= 0; rank-- {
		g.Blocks[g.Order[rank]].Cold = leadsToCold(g, g.Order[rank])
	}
	allCold := g.Blocks[ir.Entry].Cold
	g.Blocks[ir.Entry].Frequency = 1
	for _, b := range g.Order {
		block := &g.Blocks[b]
		block.Cold = b != ir.Entry && (block.Cold && !allCold || !hasWarmEntry(g, b))
		// The exits of a loop add up to too much, so its entry gives a bound.
		bound := g.Blocks[block.Idom].Frequency
		for left := g.Blocks[block.Idom].Loop; !g.InLoop(b, left); left = g.Loops[left].Parent {
			bound = g.Blocks[g.Loops[left].Header].Frequency / assumedTrips
		}
		block.Frequency = min(block.Frequency, bound)
		if g.IsHeader(b) {
			block.Frequency = min(block.Frequency*assumedTrips, 1e9)
		}
		var chance float32
		for i, succ := range block.Succs {
			if i == 1 && g.Terminator(b).Op == ir.Branch {
				chance = 1 - chance
			} else {
				chance = Probability(g, b, i)
			}
			if !g.IsRetreating(b, succ.Block) {
				g.Blocks[succ.Block].Frequency += block.Frequency * chance
			}
		}
	}
}

func leadsToCold(g *ssa.Graph, b ir.BlockID) bool {
	block := &g.Blocks[b]
	allCold := g.Terminator(b).Op != ir.Return
	for i, succ := range block.Succs {
		allCold = allCold && (g.Blocks[succ.Block].Cold || isExceptionEdge(g, b, uint32(i)))
	}
	for v := g.First(b); v != ir.None && !allCold; v = g.Next(v) {
		allCold = g.Op(v) == ir.Call && g.Callee(v) != nil && g.Callee(v).Cold
	}
	return allCold
}

func isExceptionEdge(g *ssa.Graph, b ir.BlockID, index uint32) bool {
	return index == ssa.Threw && g.Terminator(b).Op == ir.Invoke
}

func hasWarmEntry(g *ssa.Graph, b ir.BlockID) bool {
	for _, pred := range g.Blocks[b].Preds {
		n := g.Terminator(pred.Block)
		unexpected := n.Op == ir.Branch && n.Aux == ir.Unlikely-ir.Aux(pred.Index) &&
			g.Blocks[pred.Block].Loop == g.Blocks[b].Loop && !g.IsHeader(b)
		unexpected = unexpected || isExceptionEdge(g, pred.Block, pred.Index) || wasRare(g, pred, b)
		if !g.IsRetreating(pred.Block, b) && !g.Blocks[pred.Block].Cold && !unexpected {
			return true
		}
	}
	return false
}

// wasRare reports whether training seldom took an edge to b, which is then best kept out of the way. That would also
// hold for the loops that b leads to, so only an edge that was never taken may lead to much.
func wasRare(g *ssa.Graph, edge ssa.Edge, b ir.BlockID) bool {
	const rareShare, few, enoughRuns = 0.08, 12, 30
	from, to := &g.Blocks[edge.Block], &g.Blocks[b]
	if from.Heat == ir.Unmeasured || from.Heat.Weight() < enoughRuns || from.Loop != to.Loop || g.IsHeader(b) {
		return false
	}
	if to.Heat == ir.Never {
		return true
	}
	branch := g.Terminator(edge.Block)
	dominated := g.Order[to.Rank:to.SubtreeEnd]
	return branch.Op == ir.Branch && branch.Aux.IsMeasured() && len(to.Preds) == 1 && len(dominated) <= few &&
		Probability(g, edge.Block, int(edge.Index)) < rareShare && !slices.ContainsFunc(dominated, g.IsHeader)
}

// Probability guesses how likely b is to take its successor at index.
func Probability(g *ssa.Graph, b ir.BlockID, index int) float32 {
	succs := g.Blocks[b].Succs
	switch {
	case isExceptionEdge(g, b, uint32(index)):
		return coldShare
	case g.Terminator(b).Op == ir.Invoke:
		return 1 - coldShare
	case g.Terminator(b).Op != ir.Branch && len(succs) > 1 && g.Blocks[b].Heat > ir.Never &&
		g.Blocks[succs[index].Block].Heat != ir.Unmeasured:
		return min(g.Blocks[succs[index].Block].Heat.Weight()/g.Blocks[b].Heat.Weight(), 1)
	case g.Terminator(b).Op != ir.Branch && len(succs) > 1 && g.Blocks[succs[index].Block].Cold:
		return coldShare
	case g.Terminator(b).Op != ir.Branch:
		return 1 / float32(len(succs))
	case index == 0:
		return ChanceOfThen(g, b)
	}
	return 1 - ChanceOfThen(g, b)
}

func ChanceOfThen(g *ssa.Graph, b ir.BlockID) float32 {
	block, branch := &g.Blocks[b], g.Terminator(b)
	then := block.Succs[0].Block
	otherwise := block.Succs[1].Block
	favour := func(takesThen bool, chance float32) float32 {
		if takesThen {
			return chance
		}
		return 1 - chance
	}
	staysThen := g.InLoop(then, block.Loop)
	staysElse := g.InLoop(otherwise, block.Loop)
	switch {
	case branch.Aux.IsMeasured():
		return branch.Aux.Chance()
	case branch.Aux != 0:
		return favour(branch.Aux == ir.Likely, 0.95)
	case g.Blocks[then].Cold != g.Blocks[otherwise].Cold:
		return favour(g.Blocks[otherwise].Cold, 1-coldShare)
	case staysThen != staysElse:
		return favour(staysThen, 1-1.0/assumedTrips)
	case entersLoop(g, b, then) != entersLoop(g, b, otherwise):
		return favour(entersLoop(g, b, then), 0.75)
	case isCallArm(g, then) != isCallArm(g, otherwise):
		return favour(isCallArm(g, otherwise), 0.67)
	}
	// Things are seldom equal or negative, and pointers seldom null.
	test := g.At(g.Resolve(branch.A))
	switch {
	case test.Op != ir.Compare && test.Type == ir.I64:
		return 0.7
	case test.Op != ir.Compare:
	case test.Aux.Condition() <= ir.NotEqual:
		return favour(test.Aux.Condition() == ir.NotEqual, 0.6)
	case g.IsConstant(test.B, 0) && test.Aux.Condition() <= ir.SignedLessEqual:
		return favour(test.Aux.Condition().Holds(1, 0), 0.7)
	}
	return 0.5
}

// entersLoop reports whether going from b to next starts a loop.
func entersLoop(g *ssa.Graph, b, next ir.BlockID) bool {
	succs := g.Blocks[next].Succs
	if len(succs) == 1 && len(g.Blocks[next].Preds) == 1 {
		next = succs[0].Block
	}
	return g.IsHeader(next) && !g.IsRetreating(b, next)
}

// isCallArm reports whether b is entered only one way, and soon makes a call.
func isCallArm(g *ssa.Graph, b ir.BlockID) bool {
	const soon = 12
	if len(g.Blocks[b].Preds) != 1 {
		return false
	}
	for v, left := g.First(b), soon; v != ir.None && left > 0; v, left = g.Next(v), left-1 {
		if g.Op(v) == ir.Call {
			return true
		}
	}
	return false
}
