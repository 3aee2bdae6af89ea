package inline

import (
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// An exception that left the callee used to come out of the call. Once the callee is inlined, each
// of its calls that may throw must do what that call did. If it had a landing pad, calls without one
// get it; the callee's own lists of clauses are continued by the call's, since the unwinder must learn
// of all a frame's handlers at once; and where the callee went on unwinding, it jumps to the pad.

// throwSite is what a call does with an exception.
type throwSite struct {
	unwinding ir.Unwinding
	clauses   ir.ClauseID // zero if it has no landing pad
	pad       ir.BlockID  // has no phis
}

// hasRoomForClauses reports whether the graph can take a body's clauses, and a continued copy of each.
func hasRoomForClauses(g *ssa.Graph, body *ssa.Func) bool {
	return len(g.Clauses)+2*len(body.Clauses) < ir.MaxClauses
}

// detachSite describes a call, and takes away its exception edge.
func detachSite(g *ssa.Graph, call ir.Value) throwSite {
	site := throwSite{unwinding: g.At(call).Aux.Unwinding()}
	if !g.IsInvoked(call) {
		return site
	}
	b := g.At(call).Block
	site.clauses, site.pad = g.Terminator(b).Clause(), g.Blocks[b].Succs[ssa.Threw].Block
	if g.HasPhis(site.pad) {
		site.pad = g.SplitEdge(ssa.Edge{Block: b, Index: ssa.Threw})
	}
	g.KeepSuccessor(b, ssa.Returned)
	return site
}

// adopt makes a site's exceptions those of the calls in an inlined block. It appends to
// order the block and the pieces that it has been cut into.
func (site throwSite) adopt(g *ssa.Graph, b ir.BlockID, order []ir.BlockID) []ir.BlockID {
	order = append(order, b)
	if site.clauses == 0 && site.unwinding == ir.Propagates {
		return order
	}
	// The last call first, so that the block is not moved once for each.
	first := len(order)
	for v := g.Blocks[b].Last; v != ir.None; v = g.At(v).Prev {
		if g.Op(v) != ir.Call || !g.At(v).Aux.Unwinding().MayThrow() {
			continue
		}
		switch {
		case g.IsInvoked(v):
			exit := g.Terminator(b)
			exit.Aux = ir.Aux(site.continued(g, exit.Clause()))
		case site.clauses == 0:
			g.SetUnwinding(v, site.unwinding)
		case g.At(v).Aux.Unwinding() == ir.Resumes:
			site.resumeAtPad(g, v)
		default:
			rest := g.SplitBefore(g.After(v))
			g.Terminator(b).Inst = ir.Inst{Op: ir.Invoke, Aux: ir.Aux(site.clauses), A: v}
			g.Connect(b, rest)
			g.Connect(b, site.pad)
			order = append(order, rest)
		}
	}
	slices.Reverse(order[first:])
	return order
}

// resumeAtPad turns a call of _Unwind_Resume, and the Unreachable after it, into a jump to the site's pad.
func (site throwSite) resumeAtPad(g *ssa.Graph, call ir.Value) {
	operands, b := g.Operands(call), g.At(call).Block
	g.At(call).Inst = ir.Inst{Op: ir.SetException, A: operands[1], B: operands[2]}
	g.EndWith(b, ir.Jump)
	g.Connect(b, site.pad)
}

// continued gives a list of the callee's with the site's clauses at its end.
func (site throwSite) continued(g *ssa.Graph, list ir.ClauseID) ir.ClauseID {
	if list == 0 && site.unwinding == ir.Terminates {
		return g.InternClause(ir.Clause{Kind: ir.TerminateClause})
	}
	if list == 0 {
		return site.clauses
	}
	clause := *g.Clause(list)
	if clause.Kind.IsFinal() {
		return list
	}
	clause.Next = site.continued(g, clause.Next)
	if clause.Kind == ir.CleanupClause && clause.Next != 0 && g.Clause(clause.Next).Kind == ir.CleanupClause {
		return clause.Next
	}
	return g.InternClause(clause)
}
