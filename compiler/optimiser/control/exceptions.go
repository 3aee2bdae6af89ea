package control

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// PruneExceptions removes the exception edges that do nothing: those of calls that cannot throw,
// and those whose landing pad only passes the exception on, as it does once its cleanups have been
// optimised away. It asks the World only about calls for which the answer changes the code.
func PruneExceptions(g *ssa.Graph) bool {
	if g.Attributes.Personality == ir.NoPersonality {
		return false
	}
	ssa.RemoveDeadCode(g)
	for _, b := range g.Order {
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			if g.Op(v) == ir.Call && (g.IsInvoked(v) || g.At(v).Aux.Unwinding() == ir.Terminates) {
				pruneCall(g, v)
			}
		}
	}
	return !g.DominatorsValid
}

func pruneCall(g *ssa.Graph, call ir.Value) {
	callee, b := g.Callee(call), g.At(call).Block
	switch {
	case callee != nil && !g.World.MayThrow(callee.ID):
		g.SetUnwinding(call, ir.NoThrow)
	case g.IsInvoked(call) && onlyCleansUp(g, g.Terminator(b).Clause()):
		resume := idleResume(g, g.Blocks[b].Succs[ssa.Threw].Block)
		if resume == ir.None {
			return
		}
		if g.At(resume).Aux.Unwinding() == ir.Terminates {
			g.SetUnwinding(call, ir.Terminates)
		} else {
			g.KeepSuccessor(b, ssa.Returned)
		}
	}
}

func onlyCleansUp(g *ssa.Graph, list ir.ClauseID) bool {
	for ; list != 0; list = g.Clause(list).Next {
		kind := g.Clause(list).Kind
		if kind != ir.CleanupClause && kind != ir.TerminateClause {
			return false
		}
	}
	return true
}

// idleResume gives the call of _Unwind_Resume that a landing pad comes to with nothing done on the way, or none.
func idleResume(g *ssa.Graph, pad ir.BlockID) ir.Value {
	const budget = 64
	v := g.FirstOrdinary(pad)
	for range budget {
		op := g.Op(v)
		switch {
		case op == ir.Jump:
			v = g.FirstOrdinary(g.Blocks[g.At(v).Block].Succs[0].Block)
		case op == ir.Call && g.Callee(v) != nil && g.Callee(v).Name == ir.ResumeFunction:
			return v
		case op == ir.Exception || op == ir.Selector || op == ir.SetException || op == ir.Boundary:
			v = g.Next(v)
		default:
			return ir.None
		}
	}
	return ir.None
}

// DropSelectors takes the selector from each call that Resumes. Only a caller that inlined the function could use it.
func DropSelectors(g *ssa.Graph) bool {
	if g.Attributes.Personality == ir.NoPersonality {
		return false
	}
	g.FindDominators()
	const calleeAndException = 2
	for _, b := range g.Order {
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			n := g.At(v)
			if n.Op == ir.Call && n.Aux.Unwinding() == ir.Resumes {
				n.C = calleeAndException
			}
		}
	}
	return true
}
