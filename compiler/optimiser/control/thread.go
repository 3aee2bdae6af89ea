package control

import (
	"cmp"
	"slices"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// threader is the state of ThreadJumps.
type threader struct {
	*ssa.Graph
	facts    analysis.Facts
	eligible []bool // by block
	plans    []threadPlan
	sources  []ssa.Edge
}

type threadPlan struct {
	rank      uint32 // of the block that is entered
	successor uint32
	source    ssa.Edge
}

const maxThreadedCost = 10

// ThreadJumps lets an edge skip a test whose outcome it settles. For each edge into a small block that ends in a
// Branch or Switch, it evaluates the test with that edge's phi inputs and the facts that hold on it. The edges that
// lead to the same successor then share a copy of the block that just jumps there.
func ThreadJumps(g *ssa.Graph, space *Workspace) bool {
	t := space.threaderFor(g)
	t.FindDominators()
	t.eligible = reuse.Zeroed(t.eligible, len(t.Blocks))
	t.plans = t.plans[:0]
	limit := maxThreadedCost
	if t.Options.PreferSize {
		limit = 2
	}
	found := false
	for _, b := range t.Order {
		t.eligible[b] = t.isEligible(b, limit)
		found = found || t.eligible[b]
	}
	if !found {
		return false
	}
	t.facts.Reset(t.Graph)
	ssa.StartRegions(t.Graph)
	for _, b := range t.Order {
		t.facts.Enter(t.Graph, b)
		for i, succ := range t.Blocks[b].Succs {
			source := (ssa.Edge{Block: b, Index: uint32(i)})
			if t.eligible[succ.Block] {
				t.facts.AssumeEdge(t.Graph, source, 0)
				way, known := t.successorTaken(succ)
				if known {
					t.plans = append(t.plans, threadPlan{t.Blocks[succ.Block].Rank, way, source})
					t.RegionOf[succ.Block] = uint32(succ.Block)
				}
				t.facts.Expire(0)
			}
		}
	}
	if len(t.plans) == 0 {
		return false
	}
	ssa.Isolate(t.Graph)
	// Later blocks first, so that copies of earlier ones inherit the new edges.
	slices.SortStableFunc(t.plans, func(a, b threadPlan) int {
		return cmp.Or(cmp.Compare(b.rank, a.rank), cmp.Compare(a.successor, b.successor))
	})
	for i, plan := range t.plans {
		t.sources = append(t.sources, plan.source)
		if i+1 == len(t.plans) || t.plans[i+1].rank != plan.rank || t.plans[i+1].successor != plan.successor {
			t.KeepSuccessor(ssa.Duplicate(t.Graph, []ir.BlockID{t.Order[plan.rank]}, t.sources), plan.successor)
			t.sources = t.sources[:0]
		}
	}
	ssa.BuildSSA(t.Graph)
	return true
}

// isEligible reports whether b joins several paths, ends in a test, and may be copied at no more than a given cost.
func (t *threader) isEligible(b ir.BlockID, limit int) bool {
	const mostCases, costliestTest = 16, 20
	block, op := &t.Blocks[b], t.Terminator(b).Op
	tests := op == ir.Branch || op == ir.Switch && len(block.Succs) <= mostCases
	// Going past a loop's header would give the loop a second entry.
	if !tests || len(block.Preds) <= 1 || t.ClosesCycle(b) {
		return false
	}
	cost := ssa.BlockCost(t.Graph, b, limit+costliestTest) - ssa.CostOf(t.Graph, block.Last)
	return cost <= limit && ssa.CanDuplicate(t.Graph, b)
}

// successorTaken works out how a block is left after it is entered by the pred that entry names.
func (t *threader) successorTaken(entry ssa.Edge) (way uint32, known bool) {
	last := t.Inst(t.Blocks[entry.Block].Last)
	const deepest = 3
	v := t.valueOn(entry, last.A, deepest)
	if v == ir.None {
		return 0, false
	}
	if last.Op == ir.Switch {
		r := t.facts.Bounds(t.Graph, v)
		return ssa.CaseFor(t.Graph, entry.Block, r.Low), r.Low == r.High
	}
	holds, known := t.facts.Truth(t.Graph, v)
	test := t.Inst(v)
	if !known && test.Op == ir.Compare && t.TypeOf(test.A).IsInt() {
		holds, known = t.facts.Decide(t.Graph, test.Aux.Condition(), test.A, test.B)
	}
	if holds {
		return 0, known
	}
	return 1, known
}

// valueOn gives what v will be after entry, in terms of what exists before it, or none.
func (t *threader) valueOn(entry ssa.Edge, v ir.Value, depth int) ir.Value {
	inst := t.Inst(v)
	if t.At(v).Block != entry.Block || inst.Op == ir.Phi {
		return t.PhiTranslate(v, entry.Block, entry.Index)
	}
	isArithmetic := ssa.IsPure(inst.Op) && t.Arity[inst.Op] > 0 && inst.Op != ir.Select
	if depth == 0 || !isArithmetic || !t.TypeOf(inst.A).IsInt() {
		return ir.None
	}
	a := t.valueOn(entry, inst.A, depth-1)
	b := t.Zero(ir.I32)
	if inst.B != ir.None {
		b = t.valueOn(entry, inst.B, depth-1)
	}
	if inst.Op == ir.Compare && a != ir.None && b != ir.None {
		holds, known := t.facts.Decide(t.Graph, inst.Aux.Condition(), a, b)
		if known {
			return t.Boolean(holds)
		}
	}
	if t.Op(a) == ir.Const && t.Op(b) == ir.Const && inst.Type.IsInt() {
		result, ok := ir.FoldInt(inst.Op, inst.Type, inst.Aux, t.At(a).Bits(), t.At(b).Bits())
		if ok {
			return t.Constant(inst.Type, result)
		}
	}
	return ir.None
}
