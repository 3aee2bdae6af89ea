package regalloc

import (
	"slices"

	"gob/compiler/codegen/mir"
	"gob/compiler/internal/loopnest"
	"gob/compiler/internal/reuse"
)

// loopID indexes flow.loops. Zero is the whole function.
type loopID = loopnest.ID

type loop struct {
	header    mir.BlockID
	parent    loopID
	depth     int32
	trips     float32 // runs of the header for each entry
	irregular bool    // can be entered other than at its header
	tight     bool    // has more values than registers
}

type predecessor struct {
	from mir.BlockID
	edge uint32 // in Func.Edges
}

type flowBlock struct {
	firstPred, predEnd uint32
	number, last       uint32 // in depth-first order from one, and the last of its descendants
	rank               uint32 // in the layout
	loop               loopID
	calls              bool
}

// flow is the shape of a function: predecessors, loops and how often each edge is taken.
type flow struct {
	blocks    []flowBlock
	preds     []predecessor
	preorder  []mir.BlockID
	order     []mir.BlockID // reverse postorder
	forest    loopnest.Forest[mir.BlockID]
	loops     []loop    // beside the forest's
	frequency []float32 // by edge

	stack []mir.BlockID
	next  []uint32
}

func (g *flow) predsOf(b mir.BlockID) []predecessor {
	return g.preds[g.blocks[b].firstPred:g.blocks[b].predEnd]
}

// descends reports whether b lies below ancestor in the depth-first tree, or is it.
func (g *flow) descends(b, ancestor mir.BlockID) bool {
	n := g.blocks[b].number
	return n != 0 && n >= g.blocks[ancestor].number && n <= g.blocks[ancestor].last
}

// childAround gives the loop directly within outer that holds b, or outer if there is none.
func (g *flow) childAround(outer loopID, b mir.BlockID) loopID {
	l := g.blocks[b].loop
	for l != outer && l != 0 && g.loops[l].parent != outer {
		l = g.loops[l].parent
	}
	return l
}

func (g *flow) contains(l loopID, b mir.BlockID) bool {
	return g.forest.Contains(l, g.blocks[b].loop)
}

func (g *flow) analyse(f *mir.Func) {
	g.findPredecessors(f)
	g.search(f)
	g.findLoops()
	g.weighEdges(f)
	g.estimateFrequencies(f)
}

func (g *flow) findPredecessors(f *mir.Func) {
	g.blocks = reuse.Zeroed(g.blocks, len(f.Blocks))
	for _, id := range f.Layout {
		for _, edge := range f.Successors(id) {
			g.blocks[edge.To].predEnd++
		}
	}
	total := uint32(0)
	for rank, id := range f.Layout {
		b, block := &g.blocks[id], &f.Blocks[id]
		b.firstPred, b.predEnd, total = total, total, total+b.predEnd
		b.rank = uint32(rank)
		for at := block.First; at < block.End && !b.calls; at++ {
			b.calls = f.Insts[at].Flags&mir.Calls != 0
		}
	}
	g.preds = reuse.Zeroed(g.preds, int(total))
	for _, id := range f.Layout {
		for e := f.Blocks[id].FirstEdge; e < f.Blocks[id].EdgeEnd; e++ {
			to := &g.blocks[f.Edges[e].To]
			g.preds[to.predEnd] = predecessor{id, e}
			to.predEnd++
		}
	}
}

func (g *flow) search(f *mir.Func) {
	g.preorder = g.preorder[:0]
	g.order = g.order[:0]
	g.stack = g.stack[:0]
	g.next = g.next[:0]
	enter := func(b mir.BlockID) {
		g.preorder = append(g.preorder, b)
		g.stack = append(g.stack, b)
		g.next = append(g.next, f.Blocks[b].FirstEdge)
		g.blocks[b].number = uint32(len(g.preorder))
	}
	for enter(f.Layout[0]); len(g.stack) > 0; {
		top := len(g.stack) - 1
		b, e := g.stack[top], g.next[top]
		if e == f.Blocks[b].EdgeEnd {
			g.blocks[b].last = uint32(len(g.preorder))
			g.order = append(g.order, b)
			g.stack = g.stack[:top]
			g.next = g.next[:top]
			continue
		}
		g.next[top]++
		if g.blocks[f.Edges[e].To].number == 0 {
			enter(f.Edges[e].To)
		}
	}
	slices.Reverse(g.order)
}

// AppendPredecessorsBelow shows the depth-first tree to package loopnest.
func (g *flow) AppendPredecessorsBelow(list []mir.BlockID, b, header mir.BlockID) (_ []mir.BlockID, hasOthers bool) {
	for _, p := range g.predsOf(b) {
		if g.descends(p.from, header) {
			list = append(list, p.from)
		} else if g.blocks[p.from].number != 0 {
			hasOthers = true
		}
	}
	return list, hasOthers
}

func (g *flow) findLoops() {
	const unknownTrips = 4
	g.forest.Find(g, g.preorder, len(g.blocks))
	g.loops = append(g.loops[:0], loop{trips: 1})
	for _, l := range g.forest.Loops[1:] {
		g.loops = append(g.loops, loop{
			header: l.Header, parent: l.Parent, depth: int32(l.Depth), trips: unknownTrips, irregular: l.Irreducible,
		})
	}
	for b, innermost := range g.forest.Innermost {
		g.blocks[b].loop = innermost
	}
}

// weighEdges turns the edges' weights into probabilities, by what their targets do.
func (g *flow) weighEdges(f *mir.Func) {
	const cold, leavesLoop, calls = 1.0 / 1000, 1.0 / 12, 1.0 / 2
	for _, id := range f.Layout {
		edges := f.Successors(id)
		var total float32
		for i := range edges {
			edge := &edges[i]
			if f.Blocks[id].Measured {
				total += edge.Weight
				continue
			}
			if f.Blocks[edge.To].Cold && !f.Blocks[id].Cold || f.Terminator(edge.To).Op == mir.Unreachable {
				edge.Weight *= cold
			}
			if !g.contains(g.blocks[id].loop, edge.To) {
				edge.Weight *= leavesLoop
			}
			if g.blocks[edge.To].calls && len(g.predsOf(edge.To)) == 1 {
				edge.Weight *= calls
			}
			total += edge.Weight
		}
		for i := range edges {
			edges[i].Weight /= total
		}
	}
}

// estimateFrequencies, after Wu and Larus, finds the trip counts of loops from the deepest outward:
// each pass sends one run in at the headers of one depth, and sees how much comes back.
func (g *flow) estimateFrequencies(f *mir.Func) {
	const deepest, mostTrips, least, most = 6, 100, 1e-6, 1e12
	g.frequency = reuse.Zeroed(g.frequency, len(f.Edges))
	var depth int32
	for _, l := range g.loops {
		depth = max(depth, min(l.depth, deepest))
	}
	for ; depth >= 0; depth-- {
		clear(g.frequency)
		for i, id := range g.order {
			l := &g.loops[g.blocks[id].loop]
			if l.depth < depth {
				continue
			}
			runs, isHeader := g.arrivals(id), l.depth > 0 && l.header == id
			switch {
			case i == 0 || isHeader && l.depth == depth:
				runs = 1
			case isHeader:
				runs *= l.trips
			}
			block := &f.Blocks[id]
			block.Frequency = min(max(runs, least), most)
			for e := block.FirstEdge; e < block.EdgeEnd; e++ {
				g.frequency[e] = block.Frequency * f.Edges[e].Weight
			}
		}
		for i := range g.loops {
			l := &g.loops[i]
			if l.depth == depth && depth > 0 {
				var back float32
				for _, p := range g.predsOf(l.header) {
					if g.descends(p.from, l.header) {
						back += g.frequency[p.edge]
					}
				}
				l.trips = 1 / max(1-back, 1.0/mostTrips)
			}
		}
	}
}

func (g *flow) arrivals(b mir.BlockID) (runs float32) {
	for _, p := range g.predsOf(b) {
		runs += g.frequency[p.edge]
	}
	return runs
}

// entrance gives the only block from which a loop is entered, if there is just one.
func (g *flow) entrance(id loopID) (from mir.BlockID, ok bool) {
	l, entries := &g.loops[id], 0
	for _, p := range g.predsOf(l.header) {
		if !g.descends(p.from, l.header) {
			from, entries = p.from, entries+1
		}
	}
	return from, entries == 1 && !l.irregular
}
