package control

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// maxSpeculated is the most that doing both arms of a branch, and choosing, may cost.
const maxSpeculated = 4

// FormSelects is if-conversion: where both arms of a branch are a few speculatable instructions that meet again, it
// does both and selects among their results, which cannot be mispredicted. It works from the last block backward,
// so that a nested choice has become straight code when the one round it is seen. A branch that the source says is
// likely or unlikely stays, and so does one that nearly always went one way in training.
func FormSelects(g *ssa.Graph) bool {
	g.FindDominators()
	for rank := len(g.Order) - 1; rank >= 0; rank-- {
		b := g.Order[rank]
		if g.IsLive(b) && g.Terminator(b).Op == ir.Branch && !isPredictable(g.Terminator(b).Aux) {
			convertBranch(g, b)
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

// armOf gives the edge by which b's successor at index reaches a block with other
// predecessors, and the cost of the block on the way, if there is one.
func armOf(g *ssa.Graph, b ir.BlockID, index int) (join ssa.Edge, cost int) {
	next := g.Blocks[b].Succs[index]
	block := &g.Blocks[next.Block]
	if len(block.Preds) > 1 || g.Terminator(next.Block).Op != ir.Jump || block.Symbol != 0 {
		return next, 0
	}
	for v := g.First(next.Block); g.Op(v) != ir.Jump && cost <= maxSpeculated; v = g.Next(v) {
		cost += ssa.CostOf(g, v)
		if !ssa.IsSpeculatable(&g.At(v).Inst) {
			cost += maxSpeculated + 1
		}
	}
	return g.Blocks[next.Block].Succs[0], cost
}

func convertBranch(g *ssa.Graph, b ir.BlockID) {
	then, thenCost := armOf(g, b, 0)
	otherwise, elseCost := armOf(g, b, 1)
	join, cost := then.Block, thenCost+elseCost
	if join != otherwise.Block || g.IsRetreating(b, join) {
		return
	}
	for phi := g.First(join); g.Op(phi) == ir.Phi && cost <= maxSpeculated; phi = g.Next(phi) {
		if g.Input(phi, then.Index) == g.Input(phi, otherwise.Index) {
			continue
		}
		cost++
		if g.Options.Lacks.Selects && (cost > 1 || !isTruthValue(g, phi, then, otherwise)) {
			return
		}
		if !g.TypeOf(phi).IsInt() && !picksMinOrMax(g, b, g.Input(phi, then.Index), g.Input(phi, otherwise.Index)) {
			return
		}
	}
	if cost > maxSpeculated {
		return
	}
	branch := g.Blocks[b].Last
	g.Notes.ForgetChoice(b)
	for _, succ := range g.Blocks[b].Succs {
		if succ.Block != join {
			g.Notes.ForgetBlock(succ.Block, branch)
		}
		for succ.Block != join && g.Op(g.First(succ.Block)) != ir.Jump {
			g.Move(g.First(succ.Block), branch)
		}
	}
	for phi := g.First(join); g.Op(phi) == ir.Phi; phi = g.Next(phi) {
		x := g.Input(phi, then.Index)
		y := g.Input(phi, otherwise.Index)
		if x != y {
			g.SetInput(phi, then.Index,
				g.Insert(ir.Inst{Op: ir.Select, Type: g.TypeOf(phi), A: g.At(branch).A, B: x, C: y}, branch))
		}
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
