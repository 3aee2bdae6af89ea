package optimiser

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// A pass that moves memory into registers, or copies blocks, says what it means
// with variables that it gets and sets freely. buildSSA then turns those into
// values, with phis on the iterated dominance frontiers of the sets.

type variableID = value

type variable struct {
	typ              ir.Type
	sets, gets       uint32  // lists of the blocks that set it, and that get it before any set
	lastSet, lastGet blockID // one more than the head of each list
	current          value
}

// blockLink is a cell of a list of blocks. Cell zero ends every list.
type blockLink struct {
	block blockID
	next  uint32
}

// blockMarks record the last variable for which each fact held of a block.
type blockMarks struct {
	sets, live, merges variableID
	frontier           uint32 // a list
}

type ssaBuilder struct {
	variables []variable
	links     []blockLink
	marks     []blockMarks
	phiOwners []variableID
	undo      []undoneSet
	pending   []blockID
}

type undoneSet struct {
	variable variableID
	previous value
	until    uint32 // the rank at which it goes out of scope
}

func (g *graph) newVariable(t ir.Type) variableID {
	if len(g.variables) == 0 {
		g.variables = append(g.variables, variable{}) // zero marks nothing
	}
	g.variables = append(g.variables, variable{typ: t})
	return variableID(len(g.variables) - 1)
}

func (g *graph) get(id variableID, before value) value {
	return g.insert(ir.Inst{Op: getVariable, Type: g.variables[id].typ, B: id}, before)
}

func (g *graph) set(id variableID, to, before value) {
	g.insert(ir.Inst{Op: setVariable, A: to, B: id}, before)
}

func (g *graph) push(list *uint32, b blockID) {
	g.links = append(g.links, blockLink{b, *list})
	*list = uint32(len(g.links) - 1)
}

// buildSSA removes every variable.
func (g *graph) buildSSA() {
	if len(g.variables) == 0 {
		return
	}
	g.analyse()
	g.links, g.marks = append(g.links[:0], blockLink{}), reuse.Zeroed(g.marks, len(g.blocks))
	for _, b := range g.order {
		g.noteFrontiers(b)
		for v := g.first(b); v != none; v = g.next(v) {
			n := g.at(v)
			if n.Op < getVariable {
				continue
			}
			switch x := &g.variables[n.B]; {
			case x.lastSet == b+1:
			case n.Op == setVariable:
				x.lastSet = b + 1
				g.push(&x.sets, b)
			case x.lastGet != b+1:
				x.lastGet = b + 1
				g.push(&x.gets, b)
			}
		}
	}
	firstPhi := value(len(g.nodes))
	g.phiOwners = g.phiOwners[:0]
	for id := range g.variables {
		if g.needsPhis(&g.variables[id]) {
			g.placePhis(variableID(id))
		}
	}
	g.rename(firstPhi)
	g.variables = g.variables[:0]
}

// noteFrontiers adds b to the dominance frontiers that it is in.
func (g *graph) noteFrontiers(b blockID) {
	for _, pred := range g.blocks[b].preds {
		for at := pred.block; at != g.blocks[b].idom; at = g.blocks[at].idom {
			frontier := &g.marks[at].frontier
			if g.links[*frontier].block == b {
				break
			}
			g.push(frontier, b)
		}
	}
}

func (g *graph) needsPhis(x *variable) bool {
	if x.sets == 0 || x.gets == 0 {
		return false
	}
	only := g.links[x.sets]
	for at := x.gets; at != 0; at = g.links[at].next {
		if b := g.links[at].block; only.next != 0 || b == only.block || !g.dominates(only.block, b) {
			return true
		}
	}
	return false
}

func (g *graph) placePhis(id variableID) {
	x := &g.variables[id]
	for at := x.sets; at != 0; at = g.links[at].next {
		g.marks[g.links[at].block].sets = id
	}
	pruned := g.markLive(id)
	for at := x.sets; at != 0; at = g.links[at].next {
		g.pending = append(g.pending, g.links[at].block)
	}
	for len(g.pending) > 0 {
		for at := g.marks[pop(&g.pending)].frontier; at != 0; at = g.links[at].next {
			b := g.links[at].block
			marks := &g.marks[b]
			if marks.merges == id || pruned && marks.live != id {
				continue
			}
			marks.merges = id
			g.newPhi(b, x.typ)
			g.phiOwners = append(g.phiOwners, id)
			if marks.sets != id {
				g.pending = append(g.pending, b)
			}
		}
	}
}

// markLive marks the blocks at whose start a variable is live. It gives up on a
// long life: few of such a variable's phis would be spared.
func (g *graph) markLive(id variableID) bool {
	budget := 400
	for at := g.variables[id].gets; at != 0; at = g.links[at].next {
		g.marks[g.links[at].block].live = id
		g.pending = append(g.pending, g.links[at].block)
	}
	for len(g.pending) > 0 {
		preds := g.blocks[pop(&g.pending)].preds
		if budget -= len(preds); budget < 0 {
			g.pending = g.pending[:0]
			return false
		}
		for _, pred := range preds {
			if marks := &g.marks[pred.block]; marks.live != id && marks.sets != id {
				marks.live = id
				g.pending = append(g.pending, pred.block)
			}
		}
	}
	return true
}

// rename walks the dominator tree with each variable's current value. The new
// phis are numbered from firstPhi, and stand first in their blocks.
func (g *graph) rename(firstPhi value) {
	current := func(id variableID) value {
		if x := &g.variables[id]; x.current != none {
			return x.current
		}
		return g.undefined(g.variables[id].typ)
	}
	g.undo = g.undo[:0]
	for rank, b := range g.order {
		for len(g.undo) > 0 && g.undo[len(g.undo)-1].until <= uint32(rank) {
			undone := pop(&g.undo)
			g.variables[undone.variable].current = undone.previous
		}
		assign := func(id variableID, v value) {
			g.undo = append(g.undo, undoneSet{id, g.variables[id].current, g.blocks[b].end})
			g.variables[id].current = v
		}
		for v := g.first(b); v != none; v = g.next(v) {
			switch n := g.at(v); {
			case v >= firstPhi:
				assign(g.phiOwners[v-firstPhi], v)
			case n.Op == getVariable:
				g.replace(v, current(n.B))
			case n.Op == setVariable:
				assign(n.B, g.resolve(n.A))
				g.remove(v)
			}
		}
		for _, succ := range g.blocks[b].succs {
			for phi := g.first(succ.block); phi >= firstPhi; phi = g.next(phi) {
				g.setInput(phi, succ.index, current(g.phiOwners[phi-firstPhi]))
			}
		}
	}
}
