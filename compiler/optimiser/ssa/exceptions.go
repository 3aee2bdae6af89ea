package ssa

import (
	"encoding/binary"
	"slices"

	"gob/compiler/ir"
)

// Most passes need not know of exceptions: to them an Invoke is a terminator that they cannot
// decide, and its call is a call like any other. One may therefore remove that call, or put
// arithmetic between it and the Invoke. RepairInvokes follows each pass, and restores the form.

// The successors of an Invoke.
const (
	Returned uint32 = iota
	Threw
)

// clauseKey identifies a clause.
type clauseKey struct {
	kind  ir.ClauseKind
	next  ir.ClauseID
	types string
}

// clauseTable holds the lists of clauses. Equal ones are one.
type clauseTable struct {
	Clauses   []ir.Clause
	clauseIDs map[clauseKey]ir.ClauseID
}

// Clause gives a clause.
func (t *clauseTable) Clause(id ir.ClauseID) *ir.Clause { return &t.Clauses[id-1] }

// InternClause finds or adds a clause.
func (t *clauseTable) InternClause(clause ir.Clause) ir.ClauseID {
	var types []byte
	for _, ref := range clause.Types {
		types = binary.AppendUvarint(types, uint64(ref))
	}
	key := clauseKey{clause.Kind, clause.Next, string(types)}
	id, known := t.clauseIDs[key]
	if known {
		return id
	}
	if t.clauseIDs == nil {
		t.clauseIDs = map[clauseKey]ir.ClauseID{}
	}
	t.Clauses = append(t.Clauses, clause)
	t.clauseIDs[key] = ir.ClauseID(len(t.Clauses))
	return t.clauseIDs[key]
}

// spliceClauses adds the clauses of a function that is being copied into the graph.
func spliceClauses(g *Graph, f *Func) {
	g.Attributes.Personality = max(g.Attributes.Personality, f.Personality)
	g.clauseMap = append(g.clauseMap[:0], 0)
	for _, clause := range f.Clauses {
		clause.Next, clause.Types = g.clauseMap[clause.Next], slices.Clone(clause.Types)
		for i, ref := range clause.Types {
			clause.Types[i] = g.refMap[ref]
		}
		g.clauseMap = append(g.clauseMap, g.InternClause(clause))
	}
}

// clause gives the number in the output of a clause, after those that it leads to.
func (e *Exporter) clause(id ir.ClauseID) ir.ClauseID {
	if id == 0 {
		return 0
	}
	if e.clauseNumber[id-1] == 0 {
		clause := *e.Clause(id)
		clause.Next, clause.Types = e.clause(clause.Next), slices.Clone(clause.Types)
		for i, ref := range clause.Types {
			clause.Types[i] = e.ref(ref)
		}
		e.out.Clauses = append(e.out.Clauses, clause)
		e.clauseNumber[id-1] = ir.ClauseID(len(e.out.Clauses))
	}
	return e.clauseNumber[id-1]
}

// IsInvoked reports whether a call has an exception edge.
func (g *Graph) IsInvoked(call ir.Value) bool {
	exit := g.Terminator(g.At(call).Block)
	return exit.Op == ir.Invoke && exit.A == call
}

// SetUnwinding changes what becomes of a call's exceptions. Unless they propagate, it loses any exception edge.
func (g *Graph) SetUnwinding(call ir.Value, unwinding ir.Unwinding) {
	g.At(call).Aux = g.At(call).Aux.With(unwinding)
	if unwinding != ir.Propagates && g.IsInvoked(call) {
		g.KeepSuccessor(g.At(call).Block, Returned)
	}
}

// RepairInvokes makes each Invoke follow its call at once, or become a jump if the call has gone.
func RepairInvokes(g *Graph) {
	if len(g.Clauses) == 0 {
		return
	}
	for b := range ir.BlockID(len(g.Blocks)) {
		exit := g.Terminator(b)
		switch {
		case exit.Op != ir.Invoke || len(g.Blocks[b].Succs) == 0: // the latter has been merged into another
		case g.Op(exit.A) != ir.Call:
			g.KeepSuccessor(b, Returned)
		case g.After(exit.A) != g.Blocks[b].Last:
			clearInvoke(g, b)
		}
	}
}

// clearInvoke moves away what stands between a call and its Invoke. What needs a result can
// serve only the path on which the call returns; the rest can as well come before the call.
func clearInvoke(g *Graph, b ir.BlockID) {
	call, returned := g.Terminator(b).A, b
	needsResult := func(operand ir.Value) bool {
		n := g.At(operand)
		return n.Op == ir.Result && n.A == call || returned != b && n.Block == returned
	}
	for v := g.After(call); v != g.Blocks[b].Last; v = g.After(call) {
		switch {
		case !IsPure(g.Op(v)):
			panic("optimiser: " + g.Op(v).String() + " stands between a call and its invoke")
		case slices.ContainsFunc(g.Operands(v), needsResult):
			if returned == b {
				returned = g.SplitEdge(Edge{b, Returned})
			}
			g.Move(v, g.Blocks[returned].Last)
		default:
			g.Move(v, call)
		}
	}
}
