package ssa

import (
	"slices"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// A pass that moves memory into registers, or copies blocks, says what it means
// with variables that it gets and sets freely. BuildSSA then turns those into
// values, with phis on the iterated dominance frontiers of the sets.

type VariableID = ir.Value

type variable struct {
	typ              ir.Type
	sets, gets       uint32     // lists of the blocks that set it, and that get it before any set
	lastSet, lastGet ir.BlockID // one more than the head of each list
	current          ir.Value

	firstPart, endParts ir.PartID // what it holds of the source's variables
}

// blockLink is a cell of a list of blocks. Cell zero ends every list.
type blockLink struct {
	block ir.BlockID
	next  uint32
}

// blockMarks record the last variable for which each fact held of a block.
type blockMarks struct {
	sets, live, merges, walked VariableID
	frontier                   uint32 // a list
}

type ssaBuilder struct {
	Variables []variable
	links     []blockLink
	marks     []blockMarks
	phiOwners []VariableID
	undo      []undoneSet
	pending   []ir.BlockID
	// frontierBudget is how many more entries the frontiers may have. Once it is negative, they are not used.
	frontierBudget int
}

type undoneSet struct {
	variable VariableID
	previous ir.Value
	until    uint32 // the rank at which it goes out of scope
}

func (g *Graph) NewVariable(t ir.Type) VariableID {
	if len(g.Variables) == 0 {
		g.Variables = append(g.Variables, variable{}) // zero marks nothing
	}
	g.Variables = append(g.Variables, variable{typ: t})
	return VariableID(len(g.Variables) - 1)
}

func (g *Graph) ReadVariable(id VariableID, before ir.Value) ir.Value {
	return g.Insert(ir.Inst{Op: GetVariable, Type: g.Variables[id].typ, B: id}, before)
}

func (g *Graph) WriteVariable(id VariableID, to, before ir.Value) {
	g.Insert(ir.Inst{Op: SetVariable, A: to, B: id}, before)
}

func push(g *Graph, list *uint32, b ir.BlockID) {
	g.links = append(g.links, blockLink{b, *list})
	*list = uint32(len(g.links) - 1)
}

// BuildSSA removes every variable.
func BuildSSA(g *Graph) {
	if len(g.Variables) == 0 {
		return
	}
	g.FindDominators()
	g.links = append(g.links[:0], blockLink{})
	g.marks = reuse.Zeroed(g.marks, len(g.Blocks))
	g.frontierBudget = frontiersPerBlock * len(g.Order)
	for _, b := range g.Order {
		noteFrontiers(g, b)
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			n := g.At(v)
			if n.Op < GetVariable {
				continue
			}
			x := &g.Variables[n.B]
			switch {
			case x.lastSet == b+1:
			case n.Op == SetVariable:
				x.lastSet = b + 1
				push(g, &x.sets, b)
			case x.lastGet != b+1:
				x.lastGet = b + 1
				push(g, &x.gets, b)
			}
		}
	}
	firstPhi := ir.Value(len(g.Nodes))
	g.phiOwners = g.phiOwners[:0]
	for id := range g.Variables {
		if needsPhis(g, &g.Variables[id]) {
			placePhis(g, VariableID(id))
		}
	}
	rename(g, firstPhi)
	g.Variables = g.Variables[:0]
}

// frontiersPerBlock bounds the average size of a frontier. Nested cleanups make a ladder of
// exception edges, whose frontiers together grow with the square of its length.
const frontiersPerBlock = 32

// noteFrontiers adds b to the dominance frontiers that it is in.
func noteFrontiers(g *Graph, b ir.BlockID) {
	for _, pred := range g.Blocks[b].Preds {
		for at := pred.Block; at != g.Blocks[b].Idom && g.frontierBudget >= 0; at = g.Blocks[at].Idom {
			frontier := &g.marks[at].frontier
			if g.links[*frontier].block == b {
				break
			}
			push(g, frontier, b)
			g.frontierBudget--
		}
	}
}

func needsPhis(g *Graph, x *variable) bool {
	if x.sets == 0 || x.gets == 0 {
		return false
	}
	only := g.links[x.sets]
	for at := x.gets; at != 0; at = g.links[at].next {
		b := g.links[at].block
		if only.next != 0 || b == only.block || !g.Dominates(only.block, b) {
			return true
		}
	}
	return false
}

func placePhis(g *Graph, id VariableID) {
	x := &g.Variables[id]
	for at := x.sets; at != 0; at = g.links[at].next {
		g.marks[g.links[at].block].sets = id
	}
	pruned := markLive(g, id)
	for at := x.sets; at != 0; at = g.links[at].next {
		g.pending = append(g.pending, g.links[at].block)
	}
	merge := func(b ir.BlockID) {
		marks := &g.marks[b]
		if marks.merges == id || pruned && marks.live != id {
			return
		}
		marks.merges = id
		g.NewPhi(b, x.typ)
		g.phiOwners = append(g.phiOwners, id)
		if marks.sets != id {
			g.pending = append(g.pending, b)
		}
	}
	if g.frontierBudget < 0 {
		walkFrontiers(g, id, merge)
	}
	for len(g.pending) > 0 {
		for at := g.marks[reuse.Pop(&g.pending)].frontier; at != 0; at = g.links[at].next {
			merge(g.links[at].block)
		}
	}
}

// walkFrontiers visits the frontier of each pending block, as Sreedhar and Gao do without storing any: it is the
// targets of the edges that leave the block's subtree of the dominator tree, or lead back to its root. Taking the
// last block in order first, a subtree that has been walked can be skipped, so one variable costs one pass.
func walkFrontiers(g *Graph, id VariableID, visit func(ir.BlockID)) {
	var roots []uint32 // ranks, ascending
	for len(g.pending) > 0 || len(roots) > 0 {
		for len(g.pending) > 0 {
			rank := g.Blocks[reuse.Pop(&g.pending)].Rank
			at, _ := slices.BinarySearch(roots, rank)
			roots = slices.Insert(roots, at, rank)
		}
		root := g.Order[reuse.Pop(&roots)]
		for rank := g.Blocks[root].Rank; rank < g.Blocks[root].SubtreeEnd; rank++ {
			b := g.Order[rank]
			if g.marks[b].walked == id {
				rank = g.Blocks[b].SubtreeEnd - 1
				continue
			}
			for _, succ := range g.Blocks[b].Succs {
				if succ.Block == root || !g.Dominates(root, succ.Block) {
					visit(succ.Block)
				}
			}
		}
		g.marks[root].walked = id
	}
}

// markLive marks the blocks at whose start a variable is live. It gives up on a
// long life: few of such a variable's phis would be spared.
func markLive(g *Graph, id VariableID) bool {
	budget := 400
	for at := g.Variables[id].gets; at != 0; at = g.links[at].next {
		g.marks[g.links[at].block].live = id
		g.pending = append(g.pending, g.links[at].block)
	}
	for len(g.pending) > 0 {
		preds := g.Blocks[reuse.Pop(&g.pending)].Preds
		budget -= len(preds)
		if budget < 0 {
			g.pending = g.pending[:0]
			return false
		}
		for _, pred := range preds {
			marks := &g.marks[pred.Block]
			if marks.live != id && marks.sets != id {
				marks.live = id
				g.pending = append(g.pending, pred.Block)
			}
		}
	}
	return true
}

// rename walks the dominator tree with each variable's current value. The new
// phis are numbered from firstPhi, and stand first in their blocks.
func rename(g *Graph, firstPhi ir.Value) {
	current := func(id VariableID) ir.Value {
		x := &g.Variables[id]
		if x.current != ir.None {
			return x.current
		}
		return g.Undefined(g.Variables[id].typ)
	}
	g.undo = g.undo[:0]
	for rank, b := range g.Order {
		for len(g.undo) > 0 && g.undo[len(g.undo)-1].until <= uint32(rank) {
			undone := reuse.Pop(&g.undo)
			g.Variables[undone.variable].current = undone.previous
		}
		assign := func(id VariableID, v ir.Value) {
			g.undo = append(g.undo, undoneSet{id, g.Variables[id].current, g.Blocks[b].SubtreeEnd})
			g.Variables[id].current = v
		}
		var merged noteID
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			n := g.At(v)
			if merged != 0 && n.Op != ir.Phi {
				g.Notes.prepend(merged, v)
				merged = 0
			}
			switch {
			case v >= firstPhi:
				assign(g.phiOwners[v-firstPhi], v)
				merged = g.Notes.joined(merged, g.Notes.assigned(&g.Variables[g.phiOwners[v-firstPhi]], v))
			case n.Op == GetVariable:
				g.Replace(v, current(n.B))
			case n.Op == SetVariable:
				assign(n.B, g.Resolve(n.A))
				g.Notes.append(g.Notes.assigned(&g.Variables[n.B], n.A), v)
				g.Remove(v)
			}
		}
		for _, succ := range g.Blocks[b].Succs {
			for phi := g.First(succ.Block); phi >= firstPhi; phi = g.Next(phi) {
				g.SetInput(phi, succ.Index, current(g.phiOwners[phi-firstPhi]))
			}
		}
	}
}
