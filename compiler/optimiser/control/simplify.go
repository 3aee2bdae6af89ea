package control

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// Simplify cleans up the control-flow graph after other passes. It removes dead code, takes edges past blocks that
// hold only phis and a jump, and joins blocks that always run one after the other. It keeps the blocks that give a
// loop a single entry edge and a single back edge.
func Simplify(g *ssa.Graph) bool {
	ssa.RemoveDeadCode(g)
	// Later blocks first, so that a chain of empty ones is walked once.
	for rank := len(g.Order) - 1; rank > 0; rank-- {
		b := g.Order[rank]
		if g.Op(g.FirstOrdinary(b)) == ir.Jump && canBypass(g, b) {
			for i := len(g.Blocks[b].Preds) - 1; i >= 0; i-- {
				if i < len(g.Blocks[b].Preds) {
					skipEmpty(g, b, g.Blocks[b].Preds[i])
				}
			}
			if !g.IsLive(b) {
				g.EndWith(b, ir.Unreachable)
			}
		}
	}
	for _, b := range g.Order {
		for joined := true; joined && g.IsLive(b); {
			joined = joinWithNext(g, b)
		}
	}
	return !g.DominatorsValid
}

// canBypass reports whether b, which holds only phis and a jump, may be bypassed.
func canBypass(g *ssa.Graph, b ir.BlockID) bool {
	block := &g.Blocks[b]
	onward := block.Succs[0]
	if onward.Block == b || len(g.Blocks[onward.Block].Preds) == 1 {
		return false
	}
	// Loops keep their own headers, and have one entry edge and one back edge.
	if len(block.Preds) > 1 &&
		(g.ClosesCycle(b) || g.IsRetreating(b, onward.Block) || mayCloseCycle(g, onward.Block)) {
		return false
	}
	// Its phis must feed only those of the next block.
	unseen := 0
	for phi := g.First(b); g.Op(phi) == ir.Phi; phi = g.Next(phi) {
		unseen += int(g.Uses[phi])
	}
	for phi := g.First(onward.Block); unseen > 0 && g.Op(phi) == ir.Phi; phi = g.Next(phi) {
		n := g.At(g.Input(phi, onward.Index))
		if n.Op == ir.Phi && n.Block == b {
			unseen--
		}
	}
	return unseen == 0
}

// mayCloseCycle is ClosesCycle within a budget, erring towards true.
func mayCloseCycle(g *ssa.Graph, b ir.BlockID) bool {
	const budget = 256
	return len(g.Blocks[b].Preds) > budget || g.ClosesCycle(b)
}

// skipEmpty sends an edge that leads to the empty block b past it, if phis allow.
func skipEmpty(g *ssa.Graph, b ir.BlockID, source ssa.Edge) {
	onward, via := g.Blocks[b].Succs[0], g.Target(source)
	switch g.Terminator(source.Block).Op {
	case ir.IndirectJump:
		return
	case ir.Switch, ir.AsmGoto:
		if g.HasPhis(onward.Block) {
			return
		}
	case ir.Invoke, ir.Catch:
		if g.Blocks[source.Block].Succs[1-source.Index].Block == onward.Block {
			return
		}
	case ir.Branch:
		other := g.Blocks[source.Block].Succs[1-source.Index]
		if other.Block != onward.Block {
			break
		}
		for phi := g.First(onward.Block); g.Op(phi) == ir.Phi; phi = g.Next(phi) {
			if g.PhiTranslate(g.Input(phi, onward.Index), b, via.Index) != g.Input(phi, other.Index) {
				return
			}
		}
		g.Notes.ForgetChoice(source.Block)
		g.Notes.ForgetBlock(b, g.Blocks[source.Block].Last)
		g.KeepSuccessor(source.Block, 1-source.Index)
		return
	}
	g.Bypass(source, 0)
	added := uint32(len(g.Blocks[onward.Block].Preds) - 1)
	for phi := g.First(onward.Block); g.Op(phi) == ir.Phi; phi = g.Next(phi) {
		g.Uses[g.Input(phi, added)]++
	}
}

func joinWithNext(g *ssa.Graph, b ir.BlockID) bool {
	succs := g.Blocks[b].Succs
	op := g.Terminator(b).Op
	if op == ir.Branch || op == ir.Switch {
		for _, succ := range succs {
			if succ.Block != succs[0].Block {
				return false
			}
		}
		g.Notes.ForgetChoice(b)
		g.KeepSuccessor(b, 0)
	}
	if g.Terminator(b).Op != ir.Jump {
		return false
	}
	next := &g.Blocks[succs[0].Block]
	if len(next.Preds) != 1 || next.Symbol != 0 || succs[0].Block == b {
		return false
	}
	g.MergeSuccessor(b)
	return true
}
