package regalloc

import (
	"cmp"
	"slices"

	"gob/compiler/codegen/mir"
)

// span is a segment during which a web is in a register.
type span struct {
	segment
	web, reg       mir.Reg
	loads, stores  bool   // the web is live, in memory, just before it or just after, in the same block
	starts, finish uint32 // one more than the index of the next span on each list
}

// edgeMove is a copy that happens on an edge.
type edgeMove struct {
	move
	next uint32 // one more than the index of the edge's next
}

type resolution struct {
	spans     []span
	edgeMoves []edgeMove
	onEdge    []uint32 // by edge: one more than the index of its first move
	spilled   []mir.Reg
	shared    []sharedSlot
	leaving   []leaving
	rewriting
}

// leaving is an edge on which a web may have to be stored from a register.
type leaving struct {
	edge            uint32
	reg             mir.Reg
	ifEager, ifLate bool
}

type sharedSlot struct {
	slot   mir.Reg
	size   uint8
	freeAt position
}

// resolve works out where each web is, and the copies that edges need.
func (a *Global) resolve() {
	f := a.f
	a.findSpans()
	a.findHomes()
	a.edgeMoves, a.onEdge = a.edgeMoves[:0], mir.Zeroed(a.onEdge, len(f.Edges))
	for r := range a.webs {
		if w := &a.webs[r]; w.split || w.spills {
			a.connect(mir.Reg(r))
		}
	}
	if len(f.Copies) == 0 {
		return
	}
	for _, id := range f.Layout {
		for e := f.Blocks[id].FirstEdge; e < f.Blocks[id].EdgeEnd; e++ {
			for _, c := range f.CopiesOn(id, f.Edges[e].To) {
				a.connectPhi(c, id, e)
			}
		}
	}
}

func (a *Global) findSpans() {
	a.spans = mir.Emptied(a.spans, len(a.pieces))
	add := func(p *piece) {
		a.f.Written |= p.reg.Set()
		a.webs[p.web].spills = a.webs[p.web].spills || p.saves > 0
		for _, s := range a.segmentsOf(p.segments) {
			a.spans = append(a.spans, span{segment: s, web: p.web, reg: p.reg})
		}
	}
	for i := range a.pieces {
		if p := &a.pieces[i]; p.reg != mir.None && a.webs[p.web].split {
			add(p)
		}
	}
	slices.SortFunc(a.spans, func(x, y span) int { return cmp.Or(cmp.Compare(x.web, y.web), cmp.Compare(x.from, y.from)) })
	for i := range a.spans {
		s := &a.spans[i]
		w := &a.webs[s.web]
		if w.spans.end == 0 {
			w.spans.first = uint32(i)
		}
		w.spans.end = uint32(i + 1)
		segments := a.segmentsOf(w.segments)
		whole := segments[firstAfter(segments, s.from)]
		s.loads = whole.from < s.from && s.from != 2*a.f.Blocks[a.blockAt[s.from/2]].First
		s.stores = s.to < whole.to && s.to != 2*a.f.Blocks[a.blockAt[(s.to-1)/2]].End
	}
	for i := range a.pieces {
		p := &a.pieces[i]
		if p.reg != mir.None && !a.webs[p.web].split {
			add(p)
		}
		if p.reg != mir.None {
			a.webs[p.web].lateStores += p.saves
		}
	}
}

// findHomes gives slots to the webs that need them. Webs whose lives lie wholly apart share.
func (a *Global) findHomes() {
	const recent = 32
	a.spilled, a.shared = a.spilled[:0], a.shared[:0]
	for r := range a.webs {
		if w := &a.webs[r]; w.spills && w.home == mir.None {
			a.spilled = append(a.spilled, mir.Reg(r))
		}
	}
	start := func(r mir.Reg) position { return a.segments[a.webs[r].segments.first].from }
	slices.SortFunc(a.spilled, func(x, y mir.Reg) int { return cmp.Or(cmp.Compare(start(x), start(y)), cmp.Compare(x, y)) })
	for _, r := range a.spilled {
		w := &a.webs[r]
		size, candidates := max(w.size, 8), a.shared[max(0, len(a.shared)-recent):]
		i := slices.IndexFunc(candidates, func(s sharedSlot) bool { return s.size == size && s.freeAt < start(r) })
		if i < 0 || a.f.Source.CallsSetjmp {
			a.shared = append(a.shared, sharedSlot{slot: a.f.NewSlot(uint32(size)), size: size})
			candidates, i = a.shared, len(a.shared)-1
		}
		w.home, candidates[i].freeAt = candidates[i].slot, a.segments[w.segments.end-1].to
	}
}

// placeAt gives the location of a live web.
func (a *Global) placeAt(w *web, at position) mir.Reg {
	if !w.split {
		return w.reg
	}
	spans := a.spans[w.spans.first:w.spans.end]
	i, _ := slices.BinarySearchFunc(spans, at+1, func(s span, to position) int { return cmp.Compare(s.to, to) })
	if i < len(spans) && spans[i].from <= at {
		return spans[i].reg
	}
	return w.home
}

func (a *Global) moveOnEdge(edge uint32, dst, src mir.Reg, size uint8) {
	if dst != src && !dst.IsLeaf() {
		a.edgeMoves = append(a.edgeMoves, edgeMove{move{dst, src, size}, a.onEdge[edge]})
		a.onEdge[edge] = uint32(len(a.edgeMoves))
	}
}

// connect adds the copies where a web changes place between blocks, and decides when it is stored.
func (a *Global) connect(r mir.Reg) {
	f, w := a.f, &a.webs[r]
	a.leaving = a.leaving[:0]
	for _, s := range a.segmentsOf(w.segments) {
		for at := s.from; at < s.to && w.split && !w.homebound; {
			b := a.blockAt[at/2]
			if at/2 == f.Blocks[b].First {
				a.connectBlock(w, b, at%2 == 1)
			}
			at = 2 * f.Blocks[b].End
		}
	}
	for _, s := range a.spans[w.spans.first:w.spans.end] {
		if block := &f.Blocks[a.blockAt[(s.to-1)/2]]; s.stores && (s.from <= 2*block.First+1 || !s.loads || s.to%2 == 0) {
			w.lateStores += block.Frequency
		}
	}
	w.eager = w.home.IsMemory() && w.stores < w.lateStores
	for _, l := range a.leaving {
		if w.eager && l.ifEager || !w.eager && l.ifLate {
			a.moveOnEdge(l.edge, w.home, l.reg, w.size)
		}
	}
}

// connectBlock handles the edges into a block. The copies for a phi are left to connectPhi.
func (a *Global) connectBlock(w *web, b mir.BlockID, isPhi bool) {
	to := a.placeAt(w, 2*a.f.Blocks[b].First+1)
	for _, p := range a.predsOf(b) {
		from, fromBare := a.placeAt(w, 2*a.f.Blocks[p.from].End-1), a.f.Blocks[p.from].Bare
		leaves := from != to && !to.IsPhysical()
		if leaves {
			w.lateStores += a.frequency[p.edge]
		}
		if isPhi {
			continue
		}
		if enters := fromBare && !a.f.Blocks[b].Bare && from.IsPhysical(); leaves || enters {
			a.leaving = append(a.leaving, leaving{p.edge, from, fromBare, leaves})
		}
		if !leaves {
			a.moveOnEdge(p.edge, to, from, w.size)
		}
	}
}

func (a *Global) connectPhi(c mir.Copy, from mir.BlockID, edge uint32) {
	f, src := a.f, c.Src
	var source *web
	if src.IsVirtual() {
		source = &a.webs[a.webs[src].joined]
		src = a.placeAt(source, 2*f.Blocks[from].End-1)
	}
	if !c.Dst.IsVirtual() {
		a.moveOnEdge(edge, c.Dst, src, c.Size)
		return
	}
	w := &a.webs[a.webs[c.Dst].joined]
	dst := a.placeAt(w, 2*f.Blocks[c.To].First+1)
	if dst.IsPhysical() {
		a.moveOnEdge(edge, dst, src, c.Size)
	}
	isStored := w.eager && w == source && !f.Blocks[from].Bare
	if !isStored && (!dst.IsPhysical() || w.eager && !f.Blocks[c.To].Bare) {
		a.moveOnEdge(edge, w.home, src, c.Size)
	}
}
