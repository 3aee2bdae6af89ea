package optimiser

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// dominance is the order of the blocks, and the space for working it out.
type dominance struct {
	analysed bool // no edge has changed since analyse
	// order has the reachable blocks in preorder of the dominator tree, with
	// every edge but those that close a cycle going forward.
	order []blockID

	number    []uint32 // by block, its place in vertices, or zero
	vertices  []vertex
	postorder []blockID
	path      []uint32
}

// vertex is a block in the depth-first search. Its links are places in vertices.
type vertex struct {
	block                             blockID
	parent, ancestor, semi, best, dom uint32
	visited                           int // how many of its succs
}

func (g *graph) dominates(a, b blockID) bool {
	outer, rank := &g.blocks[a], g.blocks[b].rank
	return outer.rank <= rank && rank < outer.end
}

// isRetreating reports whether an edge between the blocks closes a cycle.
func (g *graph) isRetreating(from, to blockID) bool { return g.blocks[from].rank >= g.blocks[to].rank }

// closesCycle reports whether a retreating edge leads to b.
func (g *graph) closesCycle(b blockID) bool {
	for _, pred := range g.blocks[b].preds {
		if g.isRetreating(pred.block, b) {
			return true
		}
	}
	return false
}

// analyse cuts off the blocks that cannot be reached and finds the dominators
// of the rest, by the semi-NCA algorithm.
func (g *graph) analyse() {
	if g.analysed {
		return
	}
	g.search()
	for b := range g.blocks {
		if g.number[b] == 0 && len(g.blocks[b].succs) > 0 {
			g.endWith(blockID(b), ir.Unreachable)
		}
	}
	vertices := g.vertices
	for w := uint32(len(vertices) - 1); w > 1; w-- {
		semi := vertices[w].parent
		for _, pred := range g.blocks[vertices[w].block].preds {
			if v := g.number[pred.block]; v > w {
				semi = min(semi, g.leastSemi(v, w))
			} else {
				semi = min(semi, v)
			}
		}
		vertices[w].semi, vertices[w].best = semi, semi
	}
	for w := 2; w < len(vertices); w++ {
		dom := vertices[w].parent
		for dom > vertices[w].semi {
			dom = vertices[dom].dom
		}
		vertices[w].dom = dom
		g.blocks[vertices[w].block].idom = vertices[dom].block
	}

	// A block's end first counts its subtree; then, in reverse postorder, it is
	// the next free rank within that subtree.
	for _, b := range g.postorder {
		if g.blocks[b].end++; b != ir.Entry {
			g.blocks[g.blocks[b].idom].end += g.blocks[b].end
		}
	}
	g.order = reuse.Zeroed(g.order, len(g.postorder))
	g.blocks[ir.Entry].rank, g.blocks[ir.Entry].end = 0, 1
	for i := len(g.postorder) - 2; i >= 0; i-- {
		b := &g.blocks[g.postorder[i]]
		parent := &g.blocks[b.idom]
		b.rank = parent.end
		parent.end += b.end
		b.end = b.rank + 1
		g.order[b.rank] = g.postorder[i]
	}
	g.analysed, g.loopsFound = true, false
}

// search numbers the blocks depth first. It takes a block's last way out first,
// so that the reverse postorder follows the first.
func (g *graph) search() {
	g.number, g.postorder = reuse.Zeroed(g.number, len(g.blocks)), g.postorder[:0]
	g.vertices = append(g.vertices[:0], vertex{}, vertex{block: ir.Entry})
	g.number[ir.Entry] = 1
	for at := uint32(1); at != 0; {
		v := &g.vertices[at]
		b := &g.blocks[v.block]
		if v.visited == len(b.succs) {
			g.postorder, b.end, at = append(g.postorder, v.block), 0, v.parent
			continue
		}
		v.visited++
		if next := b.succs[len(b.succs)-v.visited].block; g.number[next] == 0 {
			g.vertices = append(g.vertices, vertex{block: next, parent: at, ancestor: at})
			at = uint32(len(g.vertices) - 1)
			g.number[next] = at
		}
	}
}

// leastSemi gives the least semidominator among v and its ancestors numbered above w.
func (g *graph) leastSemi(v, w uint32) uint32 {
	vertices := g.vertices
	for ; vertices[v].ancestor > w; v = vertices[v].ancestor {
		g.path = append(g.path, v)
	}
	for len(g.path) > 0 {
		above := &vertices[v]
		v = pop(&g.path)
		vertices[v].best, vertices[v].ancestor = min(vertices[v].best, above.best), above.ancestor
	}
	return vertices[v].best
}

// commonDominator gives the nearest block that dominates both.
func (g *graph) commonDominator(a, b blockID) blockID {
	for !g.dominates(a, b) {
		a = g.blocks[a].idom
	}
	return a
}
