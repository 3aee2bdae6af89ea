package control

import (
	"slices"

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
	resumes := idleResumes(g)
	for _, b := range g.Order {
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			if g.Op(v) == ir.Call && (g.IsInvoked(v) || g.At(v).Aux.Unwinding() == ir.Terminates) {
				pruneCall(g, v, resumes)
			}
		}
	}
	return !g.DominatorsValid
}

func pruneCall(g *ssa.Graph, call ir.Value, resumes []ir.Value) {
	callee, b := g.Callee(call), g.At(call).Block
	switch {
	case callee != nil && !g.World.MayThrow(callee.ID):
		g.SetUnwinding(call, ir.NoThrow)
	case g.IsInvoked(call) && onlyCleansUp(g, g.Terminator(b).Clause()):
		resume := resumes[g.Blocks[b].Succs[ssa.Threw].Block]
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

// idleResumes gives, by block, the call of _Unwind_Resume that it comes to with nothing done on the way, or none.
func idleResumes(g *ssa.Graph) []ir.Value {
	resumes := make([]ir.Value, len(g.Blocks))
	for _, b := range slices.Backward(g.Order) {
		v := g.FirstOrdinary(b)
		for onlyCarriesException(g.Op(v)) {
			v = g.Next(v)
		}
		switch {
		case g.Op(v) == ir.Jump:
			resumes[b] = resumes[g.Blocks[b].Succs[0].Block]
		case g.Op(v) == ir.Call && g.Callee(v) != nil && g.Callee(v).Name == ir.ResumeFunction:
			resumes[b] = v
		}
	}
	return resumes
}

func onlyCarriesException(op ir.Op) bool {
	return op == ir.Exception || op == ir.Selector || op == ir.SetException || op == ir.Boundary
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
