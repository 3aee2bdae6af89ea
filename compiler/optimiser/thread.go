package optimiser

import (
	"cmp"
	"slices"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// threader finds the edges into a small block that settle which way it goes out,
// and gives them a copy of it without the test.
type threader struct {
	*graph
	facts    facts
	eligible []bool // by block
	plans    []threadPlan
	sources  []edge
}

type threadPlan struct {
	rank   uint32 // of the block that is entered
	way    uint32
	source edge
}

const maxThreadedCost = 10

func (t *threader) thread() bool {
	t.analyse()
	t.eligible, t.plans = reuse.Zeroed(t.eligible, len(t.blocks)), t.plans[:0]
	limit := maxThreadedCost
	if t.options.PreferSize {
		limit = 2
	}
	found := false
	for _, b := range t.order {
		// Going past a loop's header would give the loop a second entry.
		op := t.terminator(b).Op
		t.eligible[b] = (op == ir.Branch || op == ir.Switch && len(t.blocks[b].succs) <= 16) && len(t.blocks[b].preds) > 1 &&
			!t.closesCycle(b) && t.blockCost(b, limit+20)-t.costOf(t.blocks[b].last) <= limit && t.canDuplicate(b)
		found = found || t.eligible[b]
	}
	if !found {
		return false
	}
	t.facts.reset(t.graph)
	t.startRegions()
	for _, b := range t.order {
		t.facts.enter(t.graph, b)
		for i, succ := range t.blocks[b].succs {
			if source := (edge{b, uint32(i)}); t.eligible[succ.block] {
				t.facts.assumeEdge(t.graph, source, 0)
				if way, known := t.wayOut(succ); known {
					t.plans = append(t.plans, threadPlan{t.blocks[succ.block].rank, way, source})
					t.regionOf[succ.block] = uint32(succ.block)
				}
				t.facts.expire(0)
			}
		}
	}
	if len(t.plans) == 0 {
		return false
	}
	t.isolate()
	// Later blocks first, so that copies of earlier ones inherit the new edges.
	slices.SortStableFunc(t.plans, func(a, b threadPlan) int { return cmp.Or(cmp.Compare(b.rank, a.rank), cmp.Compare(a.way, b.way)) })
	for i, plan := range t.plans {
		t.sources = append(t.sources, plan.source)
		if i+1 == len(t.plans) || t.plans[i+1].rank != plan.rank || t.plans[i+1].way != plan.way {
			t.keepOnly(t.duplicate([]blockID{t.order[plan.rank]}, t.sources), plan.way)
			t.sources = t.sources[:0]
		}
	}
	t.buildSSA()
	return true
}

// wayOut works out how a block is left after it is entered by the pred that entry names.
func (t *threader) wayOut(entry edge) (way uint32, known bool) {
	last := t.inst(t.blocks[entry.block].last)
	const deepest = 3
	v := t.valueOn(entry, last.A, deepest)
	if v == none {
		return 0, false
	}
	if last.Op == ir.Switch {
		r := t.facts.bounds(t.graph, v)
		return t.caseFor(entry.block, r.low), r.low == r.high
	}
	holds, known := t.facts.truth(t.graph, v)
	if test := t.inst(v); !known && test.Op == ir.Compare && t.typeOf(test.A).IsInt() {
		holds, known = t.facts.decide(t.graph, test.Aux.Condition(), test.A, test.B)
	}
	if holds {
		return 0, known
	}
	return 1, known
}

// valueOn gives what v will be after entry, in terms of what exists before it, or none.
func (t *threader) valueOn(entry edge, v value, depth int) value {
	inst := t.inst(v)
	if t.at(v).block != entry.block || inst.Op == ir.Phi {
		return t.translate(v, entry.block, entry.index)
	}
	if depth == 0 || !isPure(inst.Op) || t.arity[inst.Op] == 0 || inst.Op == ir.Select || !t.typeOf(inst.A).IsInt() {
		return none
	}
	a, b := t.valueOn(entry, inst.A, depth-1), t.zero(ir.I32)
	if inst.B != none {
		b = t.valueOn(entry, inst.B, depth-1)
	}
	if inst.Op == ir.Compare && a != none && b != none {
		if holds, known := t.facts.decide(t.graph, inst.Aux.Condition(), a, b); known {
			return t.boolean(holds)
		}
	}
	if t.op(a) == ir.Const && t.op(b) == ir.Const && inst.Type.IsInt() {
		if result, ok := ir.FoldInt(inst.Op, inst.Type, inst.Aux, t.at(a).Bits(), t.at(b).Bits()); ok {
			return t.constant(inst.Type, result)
		}
	}
	return none
}
