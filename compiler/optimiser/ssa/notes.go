package ssa

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// A binding of a variable (see ir.Tracking) is no node, so no pass sees one or makes other code because of it. It is a
// note on the instruction that it precedes, or on an edge. Notes belong to a place in the flow of control: when their
// instruction goes or moves they stay behind, and an instruction that is put in front of theirs takes them over.
//
// The graph's own edits keep notes right. A pass must help in three cases: with Forget where it makes one path do the
// work of several, with Outdate where it drops or delays a store, and with Disown where it changes what a node means.

// note is an ir.Binding in a ring. A ValueOperand names a node.
type note struct {
	part  ir.PartID
	value ir.Operand
	next  noteID
}

// noteID names a note, or the list that ends in it. Zero is the empty list.
type noteID uint32

// remark is what Notes knows of a node.
type remark struct {
	before   noteID
	formerOp ir.Op // of a dead node that a debugger can work out
	disowned bool
}

// part is an ir.Part that may have been promoted.
type part struct {
	ir.Part
	sibling               ir.PartID // one more than the next in its slot
	firstPiece, endPieces ir.PartID // what promotion has made of it
}

// Notes holds a graph's bindings. Its methods do nothing unless the function's variables are described.
type Notes struct {
	g        *Graph
	active   bool
	notes    []note
	remarks  []remark // by node; it may be short
	parts    []part
	terms    []ir.Inst   // a Nop among them stands for its operand A
	standIns []ir.PartID // by node, one more than the part that carries it out of a region that is being copied
	// overflowed says that copies of notes have outgrown the function. None of its variables is then located.
	overflowed bool
}

func (n *Notes) reset(g *Graph, active bool) {
	*n = Notes{
		g: g, active: active, notes: append(n.notes[:0], note{}), remarks: n.remarks[:0], parts: n.parts[:0],
		terms: n.terms[:0], standIns: n.standIns,
	}
}

func (n *Notes) remarkOn(v ir.Value) *remark {
	if int(v) >= len(n.remarks) {
		n.remarks = reuse.Extended(n.remarks, len(n.g.Nodes))
	}
	return &n.remarks[v]
}

func (n *Notes) before(v ir.Value) noteID {
	if int(v) >= len(n.remarks) {
		return 0
	}
	return n.remarks[v].before
}

// single makes a list of one note.
func (n *Notes) single(id ir.PartID, value ir.Operand) noteID {
	made := noteID(len(n.notes))
	n.notes = append(n.notes, note{id, value, made})
	return made
}

// joined makes one list of two, which must not be used again.
func (n *Notes) joined(first, second noteID) noteID {
	if first == 0 || second == 0 {
		return first + second
	}
	n.notes[first].next, n.notes[second].next = n.notes[second].next, n.notes[first].next
	return second
}

// after steps through a list, starting from zero, and gives zero at its end.
func (n *Notes) after(at, list noteID) noteID {
	switch at {
	case list:
		return 0
	case 0:
		return n.notes[list].next
	}
	return n.notes[at].next
}

// prepend puts a list ahead of the notes that an instruction has.
func (n *Notes) prepend(list noteID, v ir.Value) {
	if list != 0 {
		r := n.remarkOn(v)
		r.before = n.joined(list, r.before)
	}
}

// append puts a list just before an instruction.
func (n *Notes) append(list noteID, v ir.Value) {
	if list != 0 {
		r := n.remarkOn(v)
		r.before = n.joined(r.before, list)
	}
}

// Pass moves the notes of one instruction ahead of another's.
func (n *Notes) Pass(from, to ir.Value) {
	list := n.before(from)
	if list != 0 {
		n.remarks[from].before = 0
		n.prepend(list, to)
	}
}

// on gives the notes of the edge that target names.
func (n *Notes) on(target Edge) noteID {
	arrivals := n.g.Blocks[target.Block].arrivals
	if int(target.Index) >= len(arrivals) {
		return 0
	}
	return arrivals[target.Index]
}

func (n *Notes) setOn(target Edge, list noteID) {
	b := &n.g.Blocks[target.Block]
	if list != 0 && int(target.Index) >= len(b.arrivals) {
		b.arrivals = reuse.Extended(b.arrivals, int(target.Index)+1)
	}
	if int(target.Index) < len(b.arrivals) {
		b.arrivals[target.Index] = list
	}
}

func (n *Notes) takeFrom(target Edge) noteID {
	list := n.on(target)
	n.setOn(target, 0)
	return list
}

// copied gives a list like another, with what change makes of each value.
func (n *Notes) copied(list noteID, change func(ir.Operand) ir.Operand) (made noteID) {
	const notesPerNode, leeway = 8, 1 << 16
	n.overflowed = n.overflowed || len(n.notes) > notesPerNode*len(n.g.Nodes)+leeway
	for at := n.after(0, list); at != 0 && !n.overflowed; at = n.after(at, list) {
		made = n.joined(made, n.single(n.notes[at].part, change(n.notes[at].value)))
	}
	return made
}

// translated copies a list, with other nodes in place of those that it mentions.
func (n *Notes) translated(list noteID, replacement func(ir.Value) ir.Value) noteID {
	if list == 0 {
		return 0
	}
	return n.copied(list, func(o ir.Operand) ir.Operand { return n.rewritten(o, replacement, deepestTerm) })
}

// bypassed gives the notes of the way into an empty block by via, and out of it by onward.
func (n *Notes) bypassed(via, onward Edge) noteID {
	translate := func(v ir.Value) ir.Value { return n.g.PhiTranslate(v, via.Block, via.Index) }
	within := n.translated(n.before(n.g.Blocks[via.Block].Last), translate)
	return n.joined(n.joined(n.on(via), within), n.translated(n.on(onward), translate))
}

// forget makes unknown, before an instruction, the variables that a list binds. If erases is set, the list itself
// then binds them to nothing.
func (n *Notes) forget(list noteID, before ir.Value, erases bool) {
	for at := n.after(0, list); at != 0 && erases; at = n.after(at, list) {
		n.notes[at].value = ir.Unknown
	}
	n.append(n.copied(list, func(ir.Operand) ir.Operand { return ir.Unknown }), before)
}

// ForgetEdge says that from an instruction on, control may not go the way that it would have, so that what is
// assigned on an edge is unknown.
func (n *Notes) ForgetEdge(source Edge, before ir.Value) {
	if n.active {
		n.forget(n.on(n.g.Target(source)), before, true)
	}
}

// ForgetBlock is ForgetEdge for a block and the edges out of it. What is assigned there stays known if several ways
// lead there, as the others are taken to be unchanged.
func (n *Notes) ForgetBlock(b ir.BlockID, before ir.Value) {
	if !n.active {
		return
	}
	erases := len(n.g.Blocks[b].Preds) == 1
	for v := n.g.First(b); v != ir.None; v = n.g.Next(v) {
		n.forget(n.before(v), before, erases)
	}
	for _, succ := range n.g.Blocks[b].Succs {
		n.forget(n.on(succ), before, erases)
	}
}

// ForgetChoice is ForgetEdge for all the ways out of b.
func (n *Notes) ForgetChoice(b ir.BlockID) {
	for i := range n.g.Blocks[b].Succs {
		n.ForgetEdge(Edge{b, uint32(i)}, n.g.Blocks[b].Last)
	}
}

// Outdate says that a slot lacks the effect of a store from there until a later instruction, if that is not none.
func (n *Notes) Outdate(slot ir.SlotID, store, until ir.Value) {
	for id := n.g.Slots[slot].firstPart; id != 0; id = n.parts[id-1].sibling {
		n.append(n.single(id-1, ir.Stale), store)
		if until != ir.None {
			n.append(n.single(id-1, ir.Unknown), until)
		}
	}
}

// Abandon says that a slot no longer holds its variable anywhere.
func (n *Notes) Abandon(slot ir.SlotID) {
	for id := n.g.Slots[slot].firstPart; id != 0; id = n.parts[id-1].sibling {
		n.parts[id-1].Slot = ir.NoSlot
	}
	n.g.Slots[slot].firstPart = 0
}

// Disown says that a node is about to hold another value than it did.
func (n *Notes) Disown(v ir.Value) {
	if n.active {
		n.remarkOn(v).disowned = true
	}
}

// Promote says that some bytes of a slot become a variable, whose sets and phis BuildSSA will then make notes of.
// A slot's pieces must be given together, and be followed by Abandon.
func (n *Notes) Promote(slot ir.SlotID, offset, size int, to VariableID) {
	s, x := &n.g.Slots[slot], &n.g.Variables[to]
	x.firstPart = ir.PartID(len(n.parts))
	for id := s.firstPart; id != 0; id = n.parts[id-1].sibling {
		whole := &n.parts[id-1]
		piece := whole.Part
		isAddress := piece.Indirect || piece.Within != 0
		if isAddress && uint64(size) != s.Size {
			continue
		}
		piece.Slot = ir.NoSlot
		piece.Offset, piece.Size, piece.Total = uint16(offset), uint16(size), uint16(s.Size)
		if whole.endPieces == 0 {
			whole.firstPiece = ir.PartID(len(n.parts))
		}
		whole.endPieces = ir.PartID(len(n.parts) + 1)
		n.parts = append(n.parts, part{Part: piece})
	}
	x.endParts = ir.PartID(len(n.parts))
}

// assigned gives the notes that a variable of BuildSSA has a value.
func (n *Notes) assigned(x *variable, v ir.Value) (list noteID) {
	for id := x.firstPart; id < x.endParts; id++ {
		list = n.joined(list, n.single(id, ir.Operand(v)))
	}
	return list
}

// isolate does for notes what Isolate does for operands, but makes no phis. A value that is bound outside its region
// is first bound to a stand-in inside it. That note is copied with the region, and code generation finds the phi, if
// any, where the copies meet.
func (n *Notes) isolate() {
	g := n.g
	n.standIns = reuse.Zeroed(n.standIns, len(g.Nodes))
	for _, b := range g.Order {
		for i, list := range g.Blocks[b].arrivals {
			n.isolateList(list, g.Blocks[b].Preds[i].Block)
		}
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			n.isolateList(n.before(v), b)
		}
	}
}

func (n *Notes) isolateList(list noteID, site ir.BlockID) {
	if list == 0 {
		return
	}
	g := n.g
	ifAvailable := func(v ir.Value) ir.Value {
		region := g.RegionOf[g.At(v).Block]
		if region != 0 && region != g.RegionOf[site] {
			return ir.None
		}
		return v
	}
	for at := n.after(0, list); at != 0; at = n.after(at, list) {
		old := n.resolved(n.notes[at].value)
		kept := old
		switch {
		case old.Kind() != ir.ValueOperand || g.Op(ir.Value(old)) == ir.Nop:
			kept = n.rewritten(old, ifAvailable, deepestTerm)
		case ifAvailable(ir.Value(old)) == ir.None:
			kept = n.standInFor(ir.Value(old))
		}
		n.notes[at].value = kept
	}
}

func (n *Notes) standInFor(v ir.Value) ir.Operand {
	if n.standIns[v] == 0 {
		size := uint16(n.g.TypeOf(v).Size())
		n.parts = append(n.parts, part{Part: ir.Part{Variable: ir.StandIn, Slot: ir.NoSlot, Size: size, Total: size}})
		n.standIns[v] = ir.PartID(len(n.parts))
		n.prepend(n.single(n.standIns[v]-1, ir.Operand(v)), n.g.After(v))
	}
	return ir.NewOperand(ir.PartOperand, int(n.standIns[v]-1))
}

// duplicate gives the copy of a block the notes of its instructions.
func (n *Notes) duplicate(b, twin ir.BlockID, mapped func(ir.Value) ir.Value) {
	g := n.g
	for v, copied := g.First(b), g.First(twin); v != ir.None; v, copied = g.Next(v), g.Next(copied) {
		n.append(n.translated(n.before(v), mapped), copied)
	}
}
