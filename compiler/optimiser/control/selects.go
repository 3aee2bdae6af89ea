package control

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// The most that doing both arms of a branch, and choosing, may cost.
const (
	maxSpeculated    = 4
	maxUnpredictable = 16 // for a branch that is likely to be mispredicted often
)

// FormSelects is if-conversion: where both arms of a branch are a few speculatable instructions that meet again, it
// does both and selects among their results, which cannot be mispredicted. It works from the last block backward,
// so that a nested choice has become straight code when the one round it is seen. A branch that the source says is
// likely or unlikely stays, and so does one that nearly always went one way in training.
func FormSelects(g *ssa.Graph) bool {
	g.FindLoops()
	for rank := len(g.Order) - 1; rank >= 0; rank-- {
		b := g.Order[rank]
		if g.IsLive(b) && g.Terminator(b).Op == ir.Branch && !isPredictable(g.Terminator(b).Aux) {
			factorFloats(g, b)
			convertBranch(g, b, budgetFor(g, b))
		}
	}
	return !g.DominatorsValid
}

func isPredictable(branch ir.Aux) bool {
	const rare = 0.02
	if branch.IsMeasured() {
		return min(branch.Chance(), 1-branch.Chance()) < rare
	}
	return branch != 0
}

// budgetFor gives the most that converting b's branch may cost. A test of which of two changing values is less, to
// choose between two pieces of work, goes by the data, unless training saw it mostly go one way.
func budgetFor(g *ssa.Graph, b ir.BlockID) int {
	const often = 0.2
	block, branch := &g.Blocks[b], g.Inst(g.Blocks[b].Last)
	test := g.Inst(branch.A)
	c := test.Aux.Condition()
	isFixed := func(v ir.Value) bool {
		return g.Op(v).IsLeaf() || block.Loop != ssa.NoLoop && g.IsInvariant(v, block.Loop)
	}
	switch {
	case g.Options.PreferSize:
		return maxSpeculated
	case branch.Aux.IsMeasured() && min(branch.Aux.Chance(), 1-branch.Aux.Chance()) < often:
		return maxSpeculated
	case test.Op != ir.Compare || c <= ir.NotEqual || c >= ir.FloatEqual:
		return maxSpeculated
	case isFixed(test.A) || isFixed(test.B):
		return maxSpeculated
	case isArm(g, block.Succs[0].Block) && isArm(g, block.Succs[1].Block):
		return maxUnpredictable
	}
	return maxSpeculated
}

func isArm(g *ssa.Graph, b ir.BlockID) bool {
	return len(g.Blocks[b].Preds) == 1 && g.Terminator(b).Op == ir.Jump && g.Blocks[b].Symbol == 0
}

// armOf gives the edge by which b's successor at index reaches a block with other
// predecessors, and the cost of the block on the way, if there is one.
func armOf(g *ssa.Graph, b ir.BlockID, index, budget int) (join ssa.Edge, cost int) {
	next := g.Blocks[b].Succs[index]
	if !isArm(g, next.Block) {
		return next, 0
	}
	for v := g.First(next.Block); g.Op(v) != ir.Jump && cost <= budget; v = g.Next(v) {
		switch {
		case ssa.IsSpeculatable(&g.At(v).Inst):
			cost += ssa.CostOf(g, v)
		case !isPlainAccess(g, v): // pairAccesses judges those
			cost += budget + 1
		}
	}
	return g.Blocks[next.Block].Succs[0], cost
}

func convertBranch(g *ssa.Graph, b ir.BlockID, budget int) {
	then, thenCost := armOf(g, b, 0, budget)
	otherwise, elseCost := armOf(g, b, 1, budget)
	join, cost := then.Block, thenCost+elseCost
	if join != otherwise.Block || g.IsRetreating(b, join) || cost > budget {
		return
	}
	choices, paired := pairAccesses(g, b, join)
	if !paired || guardsSaturation(g, b) {
		return
	}
	cost += choices
	for phi := g.First(join); g.Op(phi) == ir.Phi && cost <= budget; phi = g.Next(phi) {
		if g.Input(phi, then.Index) == g.Input(phi, otherwise.Index) {
			continue
		}
		cost++
		if g.Options.Lacks.Selects && (cost > 1 || !isTruthValue(g, phi, then, otherwise)) {
			return
		}
		x, y := g.Input(phi, then.Index), g.Input(phi, otherwise.Index)
		if !g.TypeOf(phi).IsInt() && !picksMinOrMax(g, b, x, y) && (g.Op(x) != ir.Const || g.Op(y) != ir.Const) {
			return
		}
	}
	if cost > budget {
		return
	}
	branch := g.Blocks[b].Last
	g.Notes.ForgetChoice(b)
	for _, succ := range g.Blocks[b].Succs {
		if succ.Block != join {
			g.Notes.ForgetBlock(succ.Block, branch)
		}
	}
	raiseArms(g, b, join)
	for phi := g.First(join); g.Op(phi) == ir.Phi; phi = g.Next(phi) {
		x := g.Input(phi, then.Index)
		y := g.Input(phi, otherwise.Index)
		g.SetInput(phi, then.Index, choose(g, branch, x, y))
	}
	dropped := g.Blocks[b].Succs[1].Block
	g.KeepSuccessor(b, 0)
	if dropped != join {
		g.EndWith(dropped, ir.Unreachable)
	}
	// Joining what is left lets an enclosing branch see one arm. A long block is left to Simplify.
	for ssa.BlockCost(g, g.Blocks[b].Succs[0].Block, maxSpeculated) <= maxSpeculated {
		if !joinWithNext(g, b) || g.Terminator(b).Op != ir.Jump {
			break
		}
	}
}

// guardsSaturation reports whether b tests that a value is within a range, and chooses a bound if it is not. That
// seldom happens, so the branch is quicker than two selections.
func guardsSaturation(g *ssa.Graph, b ir.BlockID) bool {
	branch := g.Terminator(b)
	test := g.Inst(g.Resolve(branch.A))
	c := test.Aux.Condition()
	if test.Op != ir.Compare || c < ir.UnsignedLess || c >= ir.FloatEqual || g.Op(test.B) != ir.Const ||
		branch.Aux != 0 {
		return false
	}
	outside := g.Blocks[b].Succs[0].Block
	if !c.Holds(1, 0) {
		outside = g.Blocks[b].Succs[1].Block
	}
	for v := g.First(outside); isArm(g, outside) && v != ir.None; v = g.Next(v) {
		n := g.Inst(v)
		if n.Op == ir.Select && g.Op(n.B) == ir.Const && g.Op(n.C) == ir.Const {
			return true
		}
	}
	return false
}

// isTruthValue reports whether a phi gets 1 by one edge and 0 by the other, which takes no choosing.
func isTruthValue(g *ssa.Graph, phi ir.Value, then, otherwise ssa.Edge) bool {
	x, isConstant := g.ConstantOf(g.Input(phi, then.Index))
	y, isAlsoConstant := g.ConstantOf(g.Input(phi, otherwise.Index))
	return isConstant && isAlsoConstant && x|y == 1
}

// picksMinOrMax reports whether choosing between two floats by b's Branch gives their minimum or maximum.
func picksMinOrMax(g *ssa.Graph, b ir.BlockID, x, y ir.Value) bool {
	test := g.Inst(g.Inst(g.Blocks[b].Last).A)
	c := test.Aux.Condition() &^ 1
	isOrder := test.Op == ir.Compare && (c == ir.FloatLess || c == ir.FloatGreater)
	picksOperand := test.A == x && test.B == y || test.A == y && test.B == x
	return isOrder && picksOperand && g.TypeOf(x) <= ir.F64
}
