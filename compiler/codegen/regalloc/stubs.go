package regalloc

import (
	"slices"

	"gob/compiler/codegen/mir"
	"gob/compiler/internal/reuse"
)

// stub is a block that holds the copies of an edge.
type stub struct {
	id, from mir.BlockID
	edge     uint32
	spare    mir.RegSet // free on that edge
	placed   bool
}

// neighbours are the stubs that stand just before a block and just after it, if not nil.
type neighbours struct {
	before, after *stub
}

type stubbing struct {
	stubs     []stub
	beside    []neighbours // by block
	layout    []mir.BlockID
	returning []float32 // by block: how often jumps come back to it
}

// addStubs puts each stub just before its target, or failing that just after its
// source, if it is taken more often than the path that would fall through there. The rest go at the end.
func (a *Global) addStubs() {
	f := a.f
	if len(a.stubs) == 0 {
		return
	}
	a.beside = reuse.Zeroed(a.beside, len(f.Blocks))
	claim := func(place **stub, s *stub, rival float32) {
		if *place != nil {
			rival = max(rival, a.frequency[(*place).edge])
		}
		if a.frequency[s.edge] >= rival {
			if *place != nil {
				(*place).placed = false
			}
			*place, s.placed = s, true
		}
	}
	for i := range a.stubs {
		s := &a.stubs[i]
		to := f.Edges[s.edge].To
		claim(&a.beside[to].before, s, a.fallingFrom(f.Layout[a.blocks[to].rank-1]))
	}
	for i := range a.stubs {
		s := &a.stubs[i]
		if !s.placed && len(f.Successors(s.from)) == 2 {
			claim(&a.beside[s.from].after, s, a.fallingFrom(s.from))
		}
	}
	for i := range a.stubs {
		a.writeStub(&a.stubs[i])
	}
	a.layout = a.layout[:0]
	for _, id := range f.Layout {
		s := a.beside[id].before
		if s != nil {
			a.layout = append(a.layout, s.id)
		}
		a.layout = append(a.layout, id)
		s = a.beside[id].after
		if s != nil {
			a.layout = append(a.layout, s.id)
		}
	}
	for _, s := range a.stubs {
		if !s.placed {
			a.layout = append(a.layout, s.id)
		}
	}
	f.Layout, a.layout = a.layout, f.Layout
}

// fallingFrom is how often a block falls through, to the next or to the stub before that.
func (a *Global) fallingFrom(b mir.BlockID) float32 {
	f := a.f
	block, rank := &f.Blocks[b], int(a.blocks[b].rank)
	if block.EdgeEnd-block.FirstEdge > 2 || rank+1 == len(f.Layout) {
		return 0
	}
	next := f.Layout[rank+1]
	for e := block.FirstEdge; e < block.EdgeEnd; e++ {
		before := a.beside[next].before
		if f.Edges[e].To == next && (before == nil || before.edge == e) {
			return a.frequency[e]
		}
	}
	return 0
}

func (a *Global) writeStub(s *stub) {
	f := a.f
	to, terminator := f.Edges[s.edge].To, a.out[f.Blocks[s.from].End-1]
	s.id = f.NewBlock(s.from)
	f.Edges[s.edge].To = s.id
	f.SetSuccessors(s.id, mir.Edge{To: to, Weight: 1})
	block := &f.Blocks[s.id]
	if terminator.Flags&mir.Computed != 0 {
		block.Symbol, f.Blocks[to].Symbol = f.Blocks[to].Symbol, 0
	}
	block.Frequency = a.frequency[s.edge]
	block.Frameless = f.Blocks[s.from].Frameless
	block.First = uint32(len(a.out))
	a.where = terminator.Where
	a.out = append(a.out, mir.Inst{Op: mir.Label, Target: uint32(s.id)})
	a.crossEdge(s.edge, block.Frameless, f.Blocks[to].Frameless, s.spare)
	a.out = append(a.out, mir.Inst{Op: mir.Jump, Where: a.where})
	block.End = uint32(len(a.out))
}

// alignLoops marks the busy blocks that are mostly reached by jumping back.
func (a *Global) alignLoops() {
	const busy = 4
	f := a.f
	if len(a.loops) == 1 {
		return
	}
	a.returning = reuse.Zeroed(a.returning, len(f.Blocks))
	for _, id := range slices.Backward(f.Layout) {
		block := &f.Blocks[id]
		for _, edge := range f.Successors(id) {
			a.returning[edge.To] += block.Frequency * edge.Weight
		}
		// Nothing else gains so much from it as a loop of one block.
		isTight := !block.Cold && slices.ContainsFunc(f.Successors(id), func(e mir.Edge) bool { return e.To == id })
		block.Aligned = (a.returning[id] >= busy || isTight && a.returning[id] >= busy/8.0) &&
			a.returning[id] >= 0.6*block.Frequency
	}
}
