package ssa

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// Dominators come from the semi-NCA algorithm (Georgiadis). A depth-first search numbers the blocks. In reverse of
// that order each gets its semidominator, by Lengauer and Tarjan's evaluation with path compression. A block's
// immediate dominator is then the nearest ancestor, in the tree built so far, whose number is no greater than its
// semidominator's. Numbering that tree in preorder makes Dominates two comparisons.

// dominance is the order of the blocks, and the space for working it out.
type dominance struct {
	DominatorsValid bool // no edge has changed since FindDominators
	// Order has the reachable blocks in preorder of the dominator tree, with
	// every edge but those that close a cycle going forward.
	Order []ir.BlockID

	number    []uint32 // by block, its place in vertices, or zero
	vertices  []vertex
	postorder []ir.BlockID
	path      []uint32
}

// vertex is a block in the depth-first search. Its links are places in vertices.
type vertex struct {
	block                             ir.BlockID
	parent, ancestor, semi, best, dom uint32
	visited                           int // how many of its succs
}

func (g *Graph) Dominates(a, b ir.BlockID) bool {
	outer, rank := &g.Blocks[a], g.Blocks[b].Rank
	return outer.Rank <= rank && rank < outer.SubtreeEnd
}

// IsRetreating reports whether an edge between the blocks closes a cycle.
func (g *Graph) IsRetreating(from, to ir.BlockID) bool {
	return g.Blocks[from].Rank >= g.Blocks[to].Rank
}

// ClosesCycle reports whether a retreating edge leads to b.
func (g *Graph) ClosesCycle(b ir.BlockID) bool {
	for _, pred := range g.Blocks[b].Preds {
		if g.IsRetreating(pred.Block, b) {
			return true
		}
	}
	return false
}

// FindDominators cuts off the blocks that cannot be reached and finds the dominators
// of the rest, by the semi-NCA algorithm.
func (g *Graph) FindDominators() {
	if g.DominatorsValid {
		return
	}
	search(g)
	for b := range g.Blocks {
		if g.number[b] == 0 && len(g.Blocks[b].Succs) > 0 {
			g.EndWith(ir.BlockID(b), ir.Unreachable)
		}
	}
	vertices := g.vertices
	for w := uint32(len(vertices) - 1); w > 1; w-- {
		semi := vertices[w].parent
		for _, pred := range g.Blocks[vertices[w].block].Preds {
			v := g.number[pred.Block]
			if v > w {
				semi = min(semi, leastSemi(g, v, w))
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
		g.Blocks[vertices[w].block].Idom = vertices[dom].block
	}

	// A block's end first counts its subtree; then, in reverse postorder, it is
	// the next free rank within that subtree.
	for _, b := range g.postorder {
		g.Blocks[b].SubtreeEnd++
		if b != ir.Entry {
			g.Blocks[g.Blocks[b].Idom].SubtreeEnd += g.Blocks[b].SubtreeEnd
		}
	}
	g.Order = reuse.Zeroed(g.Order, len(g.postorder))
	g.Blocks[ir.Entry].Rank = 0
	g.Blocks[ir.Entry].SubtreeEnd = 1
	for i := len(g.postorder) - 2; i >= 0; i-- {
		b := &g.Blocks[g.postorder[i]]
		parent := &g.Blocks[b.Idom]
		b.Rank = parent.SubtreeEnd
		parent.SubtreeEnd += b.SubtreeEnd
		b.SubtreeEnd = b.Rank + 1
		g.Order[b.Rank] = g.postorder[i]
	}
	g.DominatorsValid, g.loopsFound = true, false
}

// search numbers the blocks depth first. It takes a block's last successor first,
// so that the reverse postorder follows the first.
func search(g *Graph) {
	g.number = reuse.Zeroed(g.number, len(g.Blocks))
	g.postorder = g.postorder[:0]
	g.vertices = append(g.vertices[:0], vertex{}, vertex{block: ir.Entry})
	g.number[ir.Entry] = 1
	for at := uint32(1); at != 0; {
		v := &g.vertices[at]
		b := &g.Blocks[v.block]
		if v.visited == len(b.Succs) {
			g.postorder = append(g.postorder, v.block)
			b.SubtreeEnd = 0
			at = v.parent
			continue
		}
		v.visited++
		next := b.Succs[len(b.Succs)-v.visited].Block
		if g.number[next] == 0 {
			g.vertices = append(g.vertices, vertex{block: next, parent: at, ancestor: at})
			at = uint32(len(g.vertices) - 1)
			g.number[next] = at
		}
	}
}

// leastSemi gives the least semidominator among v and its ancestors numbered above w.
func leastSemi(g *Graph, v, w uint32) uint32 {
	vertices := g.vertices
	for ; vertices[v].ancestor > w; v = vertices[v].ancestor {
		g.path = append(g.path, v)
	}
	for len(g.path) > 0 {
		above := &vertices[v]
		v = reuse.Pop(&g.path)
		vertices[v].best = min(vertices[v].best, above.best)
		vertices[v].ancestor = above.ancestor
	}
	return vertices[v].best
}

// CommonDominator gives the nearest block that dominates both.
func (g *Graph) CommonDominator(a, b ir.BlockID) ir.BlockID {
	for !g.Dominates(a, b) {
		a = g.Blocks[a].Idom
	}
	return a
}
