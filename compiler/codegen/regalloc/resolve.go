package regalloc

import (
	"cmp"
	"slices"
	"sort"

	"gob/compiler/codegen/mir"
	"gob/compiler/internal/reuse"
)

// Once a web is split, it may be in different places at the two ends of an edge. Resolution, as in
// linear scan, finds those edges and the copies that they need, along with those of phis. It also
// decides for each interval whether to store a value as soon as it is written or only as it
// leaves its register, by which happens less often.

// span is a segment during which a web is in a register.
type span struct {
	segment
	interval       intervalID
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
	crossings []crossing
	rewriting
}

// crossing is an edge on which a web passes from one interval to another; noInterval stands for its slot.
type crossing struct {
	edge     uint32
	from, to intervalID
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
	a.edgeMoves, a.onEdge = a.edgeMoves[:0], reuse.Zeroed(a.onEdge, len(f.Edges))
	for r := range a.webs {
		w := &a.webs[r]
		if w.split {
			a.connect(w)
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
	a.spans = reuse.Emptied(a.spans, len(a.intervals))
	add := func(id int) {
		p := &a.intervals[id]
		a.f.Written |= p.reg.Set()
		a.webs[p.web].spills = a.webs[p.web].spills || p.saves > 0
		for _, s := range a.segmentsOf(p.segments) {
			a.spans = append(a.spans, span{segment: s, interval: intervalID(id), web: p.web, reg: p.reg})
		}
	}
	for i := range a.intervals {
		p := &a.intervals[i]
		if p.reg != mir.None && a.webs[p.web].split {
			add(i)
		}
	}
	slices.SortFunc(a.spans, func(x, y span) int {
		return cmp.Or(cmp.Compare(x.web, y.web), cmp.Compare(x.from, y.from))
	})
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
	for i := range a.intervals {
		p := &a.intervals[i]
		w := &a.webs[p.web]
		if p.reg != mir.None && !w.split {
			add(i)
			w.whole, p.eager = intervalID(i), w.stores < p.saves && w.home == mir.None
		}
	}
}

// findHomes gives slots to the webs that need them. Webs whose lives lie wholly apart share.
func (a *Global) findHomes() {
	const recent = 32
	a.spilled, a.shared = a.spilled[:0], a.shared[:0]
	for r := range a.webs {
		w := &a.webs[r]
		if w.spills && w.home == mir.None {
			a.spilled = append(a.spilled, mir.Reg(r))
		}
	}
	start := func(r mir.Reg) position { return a.segments[a.webs[r].segments.first].from }
	slices.SortFunc(a.spilled, func(x, y mir.Reg) int {
		return cmp.Or(cmp.Compare(start(x), start(y)), cmp.Compare(x, y))
	})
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

// intervalAt gives the interval that has a live web in a register, or noInterval.
func (a *Global) intervalAt(w *web, at position) intervalID {
	if !w.split {
		return w.whole
	}
	spans := a.spans[w.spans.first:w.spans.end]
	i := sort.Search(len(spans), func(i int) bool { return spans[i].to > at })
	if i < len(spans) && spans[i].from <= at {
		return spans[i].interval
	}
	return noInterval
}

// placeOf gives the location of a web in an interval, and whether its slot is up to date between the interval's
// blocks.
func (a *Global) placeOf(w *web, id intervalID) (place mir.Reg, stored bool) {
	if id == noInterval {
		return w.home, true
	}
	return a.intervals[id].reg, a.intervals[id].eager
}

func (a *Global) moveOnEdge(edge uint32, dst, src mir.Reg, size uint8) {
	if dst != src && !dst.IsLeaf() {
		a.edgeMoves = append(a.edgeMoves, edgeMove{move{dst, src, size}, a.onEdge[edge]})
		a.onEdge[edge] = uint32(len(a.edgeMoves))
	}
}

// connect adds the copies where a web changes place between blocks.
func (a *Global) connect(w *web) {
	f := a.f
	a.crossings = a.crossings[:0]
	for _, s := range a.segmentsOf(w.segments) {
		for at := s.from; at < s.to && !w.alwaysSpilled; {
			b := a.blockAt[at/2]
			if at/2 == f.Blocks[b].First {
				a.findCrossings(w, b, at%2 == 1)
			}
			at = 2 * f.Blocks[b].End
		}
	}
	if w.home.IsMemory() {
		a.chooseStores(w)
	}
	for _, c := range a.crossings {
		from, stored := a.placeOf(w, c.from)
		a.carry(c.edge, w, c.to, from, stored)
	}
}

// findCrossings looks at the edges into a block. Those of a phi are only counted, as connectPhi makes their copies.
func (a *Global) findCrossings(w *web, b mir.BlockID, isPhi bool) {
	to := a.intervalAt(w, 2*a.f.Blocks[b].First+1)
	for _, p := range a.predsOf(b) {
		from := a.intervalAt(w, 2*a.f.Blocks[p.from].End-1)
		frequency := a.frequency[p.edge]
		switch {
		case from == to:
			continue
		case to == noInterval:
			a.intervals[from].saves += frequency
		case from != noInterval:
			a.intervals[from].exits += frequency
			a.intervals[to].entries += frequency
		}
		if !isPhi {
			a.crossings = append(a.crossings, crossing{p.edge, from, to})
		}
	}
}

// chooseStores decides which intervals of a split web store it as soon as they write
// it, and which only as it leaves their register. The web as a whole sets the
// rule, and an interval departs from it if that pays for the stores at its edges.
func (a *Global) chooseStores(w *web) {
	a.queue = a.queue[:0]
	var saves float32
	for _, s := range a.spans[w.spans.first:w.spans.end] {
		p, block := &a.intervals[s.interval], &a.f.Blocks[a.blockAt[(s.to-1)/2]]
		if s.from == a.segments[p.segments.first].from {
			a.queue, saves = append(a.queue, s.interval), saves+p.saves
		}
		if s.stores && (s.from <= 2*block.First+1 || !s.loads || s.to%2 == 0) {
			p.saves, saves = p.saves+block.Frequency, saves+block.Frequency
		}
	}
	for _, id := range a.queue {
		p := &a.intervals[id]
		var stores float32
		for _, t := range a.referencesOf(p.references) {
			if t.kind&writes != 0 {
				stores += t.weight
			}
		}
		p.eager = stores+p.entries < p.saves
		if w.stores < saves {
			p.eager = stores <= p.saves+p.exits
		}
		p.eager = p.eager && p.region != framelessRegion
	}
}

// carry brings a value along an edge into an interval of a web, whose slot may hold it already.
func (a *Global) carry(edge uint32, w *web, to intervalID, from mir.Reg, stored bool) {
	place, mustBeStored := a.placeOf(w, to)
	if place.IsPhysical() {
		a.moveOnEdge(edge, place, from, w.size)
	}
	if mustBeStored && !stored {
		a.moveOnEdge(edge, w.home, from, w.size)
	}
}

func (a *Global) connectPhi(c mir.Copy, from mir.BlockID, edge uint32) {
	f, src := a.f, c.Src
	if !c.Dst.IsVirtual() { // a long double, whose source is no register either
		a.moveOnEdge(edge, c.Dst, src, c.Size)
		return
	}
	w, stored := &a.webs[a.webs[c.Dst].joined], false
	if src.IsVirtual() {
		source := &a.webs[a.webs[src].joined]
		src, stored = a.placeOf(source, a.intervalAt(source, 2*f.Blocks[from].End-1))
		stored = stored && source == w
	}
	a.carry(edge, w, a.intervalAt(w, 2*f.Blocks[c.To].First+1), src, stored)
}
