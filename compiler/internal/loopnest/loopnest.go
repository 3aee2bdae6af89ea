// Package loopnest finds the loops of a control-flow graph, and how they nest.
//
// The caller supplies a tree that spans the reachable blocks. An edge to an ancestor in that tree is a back edge,
// and its target is a loop's header. The dominator tree gives natural loops. A depth-first tree also gives the
// cycles that have several entries, which are marked Irreducible.
//
// The algorithm is Tarjan's, as extended by Havlak. Headers are taken in reverse preorder, so inner loops come first.
// From the source of each back edge a search goes backward as far as the header. When it meets a loop that has been
// found, it adopts that whole and goes on from its header; union-find keeps this nearly linear.
package loopnest

import (
	"slices"

	"gob/compiler/internal/reuse"
)

// ID indexes Forest.Loops. A loop's ID is less than its parent's, unless that is None.
type ID uint32

// None stands for the function outside all its loops.
const None ID = 0

// Loop is a header and the blocks on the cycles through it.
type Loop[Block ~uint32] struct {
	Header      Block
	Parent      ID
	Depth       uint32 // one for an outermost loop
	Count       uint32 // of the loops within it, and itself
	Irreducible bool   // it, or a loop within it, can be entered other than at its header

	first uint32 // its number in a preorder of the forest
	root  ID     // for union-find: itself, or a loop that holds it
}

// Graph is a control-flow graph with a spanning tree.
type Graph[Block ~uint32] interface {
	// AppendPredecessorsBelow appends the predecessors of b that are header or its descendants.
	// It reports whether b has other predecessors that can be reached.
	AppendPredecessorsBelow(list []Block, b, header Block) (longer []Block, hasOthers bool)
}

// Forest holds the loops of one function. The zero value is ready for use, and Find reuses its storage.
type Forest[Block ~uint32] struct {
	Loops     []Loop[Block]
	Innermost []ID // by block
	pending   []Block
}

// Find analyses a graph whose blocks are numbered below blockCount. preorder is that of the spanning tree.
func (f *Forest[Block]) Find(g Graph[Block], preorder []Block, blockCount int) {
	f.Loops = append(f.Loops[:0], Loop[Block]{})
	f.Innermost = reuse.Zeroed(f.Innermost, blockCount)
	for _, header := range slices.Backward(preorder) {
		f.pending, _ = g.AppendPredecessorsBelow(f.pending, header, header)
		if len(f.pending) > 0 {
			f.collect(g, header)
		}
	}
	f.number()
}

// Contains reports whether inner is outer, or is nested in it.
func (f *Forest[Block]) Contains(outer, inner ID) bool {
	l := &f.Loops[outer]
	return f.Loops[inner].first-l.first < l.Count
}

// collect makes a loop of the blocks on the way back from the pending ones to header.
func (f *Forest[Block]) collect(g Graph[Block], header Block) {
	id := ID(len(f.Loops))
	f.Loops = append(f.Loops, Loop[Block]{Header: header, root: id})
	f.Innermost[header] = id
	irreducible := false
	for len(f.pending) > 0 {
		b := reuse.Pop(&f.pending)
		if f.Innermost[b] == None {
			f.Innermost[b] = id
		} else {
			outermost := f.outermost(f.Innermost[b])
			if outermost == id {
				continue
			}
			inner := &f.Loops[outermost]
			inner.Parent, inner.root = id, id
			irreducible = irreducible || inner.Irreducible
			b = inner.Header
		}
		var isEntry bool
		f.pending, isEntry = g.AppendPredecessorsBelow(f.pending, b, header)
		irreducible = irreducible || isEntry
	}
	f.Loops[id].Irreducible = irreducible
}

// outermost gives the largest loop yet found round id, and halves the path to it.
func (f *Forest[Block]) outermost(id ID) ID {
	for f.Loops[id].root != id {
		l := &f.Loops[id]
		l.root = f.Loops[l.root].root
		id = l.root
	}
	return id
}

// number gives each loop its depth, and an interval that holds those of the loops within it.
func (f *Forest[Block]) number() {
	for id := 1; id < len(f.Loops); id++ {
		l := &f.Loops[id]
		l.Count++
		f.Loops[l.Parent].Count += l.Count
	}
	// From the outside in, each Count starts again at one and grows back as the loop's children take their places.
	f.Loops[None].Count = 1
	for id := len(f.Loops) - 1; id > 0; id-- {
		l := &f.Loops[id]
		parent := &f.Loops[l.Parent]
		l.Depth = parent.Depth + 1
		l.first = parent.first + parent.Count
		parent.Count += l.Count
		l.Count = 1
	}
}
