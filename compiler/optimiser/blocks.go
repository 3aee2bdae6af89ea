package optimiser

import (
	"slices"

	"gob/compiler/ir"
)

// edge is one end of a control-flow edge: the block at the other end, and the
// edge's index in that block's preds or succs. Two blocks may be joined more
// than once, but then phis have the same input on each of those edges.
type edge struct {
	block blockID
	index uint32
}

type block struct {
	label, last  value // the ends of its list; last is the terminator
	preds, succs []edge
	symbol       ir.RefID // as in ir.Block

	// From analyse.
	rank, end uint32 // it dominates order[rank:end]
	idom      blockID
	// From findLoops.
	loop loopID // the innermost that holds it
	// From predict.
	cold      bool
	frequency float32 // for each call of the function
}

func (g *graph) first(b blockID) value { return g.nodes[g.blocks[b].label].next }

func (g *graph) terminator(b blockID) *node { return &g.nodes[g.blocks[b].last] }

// body gives the first instruction of b that is no Phi or Param.
func (g *graph) body(b blockID) value { return g.after(g.blocks[b].label) }

func (g *graph) hasPhis(b blockID) bool { return g.op(g.first(b)) == ir.Phi }

// isLive reports whether b may still be reached.
func (g *graph) isLive(b blockID) bool { return b == ir.Entry || len(g.blocks[b].preds) > 0 }

// addBlock adds a block that has no list yet.
func (g *graph) addBlock() blockID {
	id := len(g.blocks)
	g.blocks = slices.Grow(g.blocks, 1)[:id+1]
	b := &g.blocks[id]
	*b = block{preds: b.preds[:0], succs: b.succs[:0]}
	g.analysed = false
	return blockID(id)
}

// newBlock adds a block that holds only a Jump, as yet to nowhere.
func (g *graph) newBlock(where ir.PositionID) blockID {
	b := g.addBlock()
	label := value(len(g.nodes))
	g.nodes = append(g.nodes,
		node{Inst: ir.Inst{Op: ir.Label}, next: label + 1, block: b, where: where},
		node{Inst: ir.Inst{Op: ir.Jump}, prev: label, block: b, where: where})
	g.blocks[b].label, g.blocks[b].last = label, label+1
	return b
}

// newPhi adds a phi to the front of b, with an unset input for each predecessor.
func (g *graph) newPhi(b blockID, t ir.Type) value {
	count := len(g.blocks[b].preds)
	return g.insert(ir.Inst{Op: ir.Phi, Type: t, A: value(count), B: g.newList(count), C: value(count)}, g.first(b))
}

func (g *graph) input(phi value, index uint32) value {
	return g.resolve(g.lists[g.nodes[phi].B+value(index)])
}

func (g *graph) setInput(phi value, index uint32, v value) { g.lists[g.nodes[phi].B+value(index)] = v }

func (g *graph) addInput(phi, v value) {
	n := &g.nodes[phi]
	if n.C == n.A {
		n.A = 2*n.A + 1
		start := g.newList(int(n.A))
		copy(g.lists[start:], g.lists[n.B:n.B+n.C])
		n.B = start
	}
	g.lists[n.B+n.C] = v
	n.C++
}

// translate gives what v, as seen in b, is on the way in by b's pred at index.
func (g *graph) translate(v value, b blockID, index uint32) value {
	if n := &g.nodes[v]; n.Op == ir.Phi && n.block == b {
		return g.input(v, index)
	}
	return v
}

// connect adds an edge. The caller adds the inputs of to's phis.
func (g *graph) connect(from, to blockID) {
	b := &g.blocks[from]
	b.succs = append(b.succs, edge{})
	g.attach(edge{from, uint32(len(b.succs) - 1)}, to)
}

// attach makes the way out that source names lead to the block to, as its last pred.
func (g *graph) attach(source edge, to blockID) {
	b := &g.blocks[to]
	g.blocks[source.block].succs[source.index] = edge{to, uint32(len(b.preds))}
	b.preds = append(b.preds, source)
	g.analysed = false
}

// detach removes the pred that target names, with its phi inputs. The last pred takes its place.
func (g *graph) detach(target edge) {
	b := &g.blocks[target.block]
	if moved := pop(&b.preds); int(target.index) < len(b.preds) {
		b.preds[target.index] = moved
		g.blocks[moved.block].succs[moved.index].index = target.index
	}
	for phi := g.first(target.block); g.op(phi) == ir.Phi; phi = g.next(phi) {
		n := &g.nodes[phi]
		n.C--
		g.lists[n.B+value(target.index)] = g.lists[n.B+n.C]
	}
	g.analysed = false
}

func (g *graph) target(source edge) edge { return g.blocks[source.block].succs[source.index] }

// bypass makes source, which leads to some block, go straight to where that
// block's way out at index does. The phis there get what they would have got.
func (g *graph) bypass(source edge, index uint32) {
	via := g.target(source)
	onward := g.blocks[via.block].succs[index]
	for phi := g.first(onward.block); g.op(phi) == ir.Phi; phi = g.next(phi) {
		g.addInput(phi, g.translate(g.input(phi, onward.index), via.block, via.index))
	}
	g.attach(source, onward.block)
	g.detach(via)
}

// endWith removes b's ways out and gives it a terminator that has none.
func (g *graph) endWith(b blockID, op ir.Op) {
	for succs := &g.blocks[b].succs; len(*succs) > 0; pop(succs) {
		g.detach((*succs)[len(*succs)-1])
	}
	g.terminator(b).Inst = ir.Inst{Op: op}
}

// keepOnly turns b's terminator into a jump along its way out at index.
func (g *graph) keepOnly(b blockID, index uint32) {
	g.swapSuccs(b, 0, index)
	for succs := &g.blocks[b].succs; len(*succs) > 1; pop(succs) {
		g.detach((*succs)[len(*succs)-1])
	}
	g.terminator(b).Inst = ir.Inst{Op: ir.Jump}
}

func (g *graph) swapSuccs(b blockID, i, j uint32) {
	succs := g.blocks[b].succs
	succs[i], succs[j] = succs[j], succs[i]
	g.blocks[succs[i].block].preds[succs[i].index].index = i
	g.blocks[succs[j].block].preds[succs[j].index].index = j
}

// branchTo turns b's Jump into a Branch that goes the old way if v is not zero, and otherwise to a new target.
func (g *graph) branchTo(b blockID, v value, otherwise blockID) {
	g.terminator(b).Inst = ir.Inst{Op: ir.Branch, A: v}
	g.connect(b, otherwise)
}

// invertBranch swaps the targets of b's Branch, for a caller who negates its operand.
func (g *graph) invertBranch(b blockID) {
	g.swapSuccs(b, 0, 1)
	if n := g.terminator(b); n.Aux != 0 {
		n.Aux = ir.Likely + ir.Unlikely - n.Aux
	}
}

// isIndirect reports whether an edge is taken by address, and so cannot be sent elsewhere.
func (g *graph) isIndirect(source edge) bool { return g.terminator(source.block).Op == ir.IndirectJump }

// splitEdge puts a new block on an edge.
func (g *graph) splitEdge(source edge) blockID {
	target := g.target(source)
	b := g.newBlock(g.terminator(source.block).where)
	g.attach(source, b)
	g.blocks[b].succs = append(g.blocks[b].succs, target)
	g.blocks[target.block].preds[target.index] = edge{b, 0}
	if g.isIndirect(source) {
		g.blocks[b].symbol, g.blocks[target.block].symbol = g.blocks[target.block].symbol, 0
	}
	return b
}

// gather makes the given edges, which all lead to b, meet in a new block first.
func (g *graph) gather(b blockID, sources []edge) blockID {
	meeting := g.newBlock(g.at(g.first(b)).where)
	g.connect(meeting, b)
	for phi := g.first(b); g.op(phi) == ir.Phi; phi = g.next(phi) {
		merged := g.insert(ir.Inst{Op: ir.Phi, Type: g.typeOf(phi)}, g.blocks[meeting].last)
		for _, source := range sources {
			g.addInput(merged, g.input(phi, g.target(source).index))
		}
		g.addInput(phi, merged)
	}
	for _, source := range sources {
		g.detach(g.target(source))
		g.attach(source, meeting)
	}
	return meeting
}

// takeSuccs moves all the ways out of from to the block to, which has none.
func (g *graph) takeSuccs(to, from blockID) {
	heir, old := &g.blocks[to], &g.blocks[from]
	heir.succs, old.succs = old.succs, heir.succs[:0]
	for _, e := range heir.succs {
		g.blocks[e.block].preds[e.index].block = to
	}
	g.analysed = false
}

// splitBefore moves v and all after it to a new block, and ends the old one
// with a Jump that as yet leads nowhere.
func (g *graph) splitBefore(v value) blockID {
	head := g.at(v).block
	tail := g.newBlock(g.at(v).where)
	label, jump, before := g.blocks[tail].label, g.blocks[tail].last, g.at(v).prev
	g.at(before).next, g.at(jump).prev, g.at(jump).block = jump, before, head
	g.at(label).next, g.at(v).prev = v, label
	g.blocks[tail].last, g.blocks[head].last = g.blocks[head].last, jump
	for ; v != none; v = g.next(v) {
		g.at(v).block = tail
	}
	g.takeSuccs(tail, head)
	return tail
}

// removeSolePhis replaces the phis of a block that has one predecessor by their inputs.
func (g *graph) removeSolePhis(b blockID) {
	for phi := g.first(b); g.op(phi) == ir.Phi; phi = g.next(phi) {
		g.replace(phi, g.input(phi, 0))
	}
}

// absorb appends to b the block that it jumps to, which has no other predecessor.
func (g *graph) absorb(b blockID) {
	tail := g.blocks[b].succs[0].block
	g.removeSolePhis(tail)
	first, before := g.first(tail), g.terminator(b).prev
	g.at(before).next, g.at(first).prev = first, before
	for v := first; v != none; v = g.next(v) {
		g.at(v).block = b
	}
	g.blocks[b].last = g.blocks[tail].last
	g.blocks[tail].preds = g.blocks[tail].preds[:0]
	g.takeSuccs(b, tail)
}

// caseFor gives the way out that b's Switch takes for k.
func (g *graph) caseFor(b blockID, k int64) uint32 {
	table := g.switches[g.terminator(b).B]
	cases := g.cases[table.First : table.First+table.Count]
	i, _ := slices.BinarySearchFunc(cases, k, func(c ir.Case, k int64) int {
		if c.High < k {
			return -1
		}
		return 1
	})
	if i < len(cases) && cases[i].Low <= k {
		return uint32(cases[i].Target)
	}
	return uint32(table.Default)
}
