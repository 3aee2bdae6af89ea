package ssa

import (
	"cmp"
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
	"slices"
)

// Copying a function's ir.Tracking into the graph, and out again.

// aside, in a node's Where, says that its position is Aside.
const aside ir.PositionID = 1 << 31

// Aside gives a Where like another, for an instruction that is no place for a breakpoint.
func Aside(where ir.PositionID) ir.PositionID { return where | aside }

// PositionOf gives the source position of an instruction.
func PositionOf(g *Graph, v ir.Value) ir.Position { return g.Debug.Positions[g.At(v).Where&^aside] }

// spliceRegions adds f's regions below that of the call, and gives the first. A function that has none, or whose
// caller has none, becomes part of the call's region.
func spliceRegions(g *Graph, f *Func, call ir.Value) (first ir.RegionID, hasOwn bool) {
	d := &g.Debug
	var parent ir.RegionID
	if call != ir.None {
		parent = PositionOf(g, call).Region
	}
	if !g.Notes.active || len(f.Regions) == 0 {
		return parent, false
	}
	first = ir.RegionID(len(d.Regions))
	for _, region := range f.Regions {
		region.Parent += first
		region.File = g.fileMap[region.File]
		region.Call += ir.PositionID(len(d.Positions))
		d.Regions = append(d.Regions, region)
	}
	if call != ir.None {
		d.Regions[first].Parent = parent
		d.Regions[first].Call = g.At(call).Where &^ aside
	}
	return first, true
}

// spliced says where the tables of a function have been put.
type spliced struct {
	base   ir.Value // what is added to its values
	entry  ir.BlockID
	slot   ir.SlotID
	region ir.RegionID
}

// splice adds f's variables, once its blocks and edges are there.
func (n *Notes) splice(f *Func, at spliced) {
	g := n.g
	firstPart := ir.PartID(len(n.parts))
	firstTerm := ir.Operand(len(n.terms))
	for _, p := range f.Parts {
		p.Region += at.region
		added := part{Part: p}
		if p.Slot != ir.NoSlot {
			added.Slot += at.slot
			s := &g.Slots[added.Slot]
			added.sibling, s.firstPart = s.firstPart, ir.PartID(len(n.parts)+1)
		}
		n.parts = append(n.parts, added)
	}
	offsets := [...]ir.Operand{
		ir.ValueOperand: ir.Operand(at.base), ir.TermOperand: firstTerm, ir.PartOperand: ir.Operand(firstPart),
		ir.MarkOperand: 0,
	}
	moved := func(o ir.Operand) ir.Operand {
		if o == ir.Unknown {
			return o
		}
		return o + offsets[o.Kind()]
	}
	for _, term := range f.Terms {
		if term.Op == ir.SlotAddr {
			term.A += ir.Value(at.slot)
		}
		n.terms = append(n.terms, withOperands(term, moved))
	}
	indexed := ir.None // the label whose preds succIndex describes
	for _, b := range f.Bindings {
		list, v := n.single(firstPart+b.Part, moved(b.Value)), at.base+b.At
		if b.From == 0 {
			n.append(list, v)
			continue
		}
		block := g.At(v).Block
		for i := 0; v != indexed && i < len(g.Blocks[block].Preds); i++ {
			g.succIndex[g.Blocks[block].Preds[i].Block-at.entry] = uint32(i)
		}
		indexed = v
		target := Edge{block, g.succIndex[g.blockMap[b.From-1]-at.entry]}
		n.setOn(target, n.joined(n.on(target), list))
	}
}

// trackingExporter is the part of an Exporter that writes ir.Tracking.
type trackingExporter struct {
	*Exporter
	regionNumber []ir.RegionID
	partNumber   []ir.PartID
	edgesFrom    []uint8 // by block, how many lead to the one being written, up to two
}

func (e *trackingExporter) region(id ir.RegionID) ir.RegionID {
	if e.regionNumber[id] != 0 {
		return e.regionNumber[id] - 1
	}
	region := e.Debug.Regions[id]
	call := region.Call
	region.Call = 0
	if id != 0 {
		region.Parent = e.region(region.Parent)
	}
	if id != 0 && region.Scope == 0 {
		region.Call = e.position(call)
	}
	region.File = e.file(region.File)
	e.out.Regions = append(e.out.Regions, region)
	e.regionNumber[id] = ir.RegionID(len(e.out.Regions))
	return e.regionNumber[id] - 1
}

// variables writes the parts whose regions have code, and their bindings. It follows the instructions.
func (e *trackingExporter) variables(order []ir.BlockID) {
	n, out := &e.Notes, e.out
	e.partNumber = reuse.Zeroed(e.partNumber, len(n.parts))
	e.edgesFrom = reuse.Zeroed(e.edgesFrom, len(e.Blocks))
	for id := range n.parts {
		p := n.parts[id].Part
		inSlot := p.Slot != ir.NoSlot && e.slotNumber[p.Slot] != 0
		if e.regionNumber[p.Region] == 0 || !inSlot && p.Size == 0 {
			continue
		}
		p.Region = e.regionNumber[p.Region] - 1
		if inSlot {
			p.Slot = ir.SlotID(e.slotNumber[p.Slot] - 1)
		}
		out.Parts = append(out.Parts, p)
		e.partNumber[id] = ir.PartID(len(out.Parts))
	}
	for _, b := range order {
		if len(e.Blocks[b].arrivals) > 0 {
			e.arrivals(b)
		}
		for v := e.First(b); v != ir.None; v = e.Next(v) {
			list := n.before(v)
			if list != 0 {
				e.list(list, ir.Binding{At: e.valueMap[v]}, false)
			}
		}
	}
}

// arrivals writes the notes on the edges into b. Two edges from one block cannot be told apart outside the graph,
// so what is assigned on either becomes unknown.
func (e *trackingExporter) arrivals(b ir.BlockID) {
	block := &e.Blocks[b]
	for _, pred := range block.Preds {
		e.edgesFrom[pred.Block] = min(e.edgesFrom[pred.Block]+1, 2)
	}
	label, first := e.out.Blocks[e.blockNumber[b]].Start, len(e.out.Bindings)
	for i, list := range block.arrivals {
		from := block.Preds[i].Block
		if e.edgesFrom[from] == 1 {
			e.list(list, ir.Binding{At: label, From: e.blockNumber[from] + 1}, false)
		}
	}
	slices.SortStableFunc(e.out.Bindings[first:], func(a, b ir.Binding) int { return cmp.Compare(a.From, b.From) })
	for i, list := range block.arrivals {
		if e.edgesFrom[block.Preds[i].Block] > 1 {
			e.list(list, ir.Binding{At: e.valueMap[e.FirstOrdinary(b)]}, true)
		}
	}
	for _, pred := range block.Preds {
		e.edgesFrom[pred.Block] = 0
	}
}

// list writes a binding like place for each note.
func (e *trackingExporter) list(list noteID, place ir.Binding, isUnknown bool) {
	n, out := &e.Notes, e.out
	bind := func(id ir.PartID, value ir.Operand) {
		if e.partNumber[id] == 0 {
			return
		}
		place.Part, place.Value = e.partNumber[id]-1, ir.Unknown
		if !isUnknown {
			place.Value = e.operand(value, deepestTerm)
		}
		out.Bindings = append(out.Bindings, place)
	}
	for at := n.after(0, list); at != 0; at = n.after(at, list) {
		id, value := n.notes[at].part, n.notes[at].value
		bind(id, value)
		// A store that went before its slot was promoted has left no binding.
		for piece := n.parts[id].firstPiece; value == ir.Stale && piece < n.parts[id].endPieces; piece++ {
			bind(piece, ir.Unknown)
		}
	}
}

func (e *trackingExporter) operand(o ir.Operand, depth int) ir.Operand {
	o = e.Notes.resolved(o)
	term, isTerm := e.Notes.termOf(o)
	switch {
	case isTerm:
	case o.Kind() == ir.MarkOperand:
		return o
	case o.Kind() == ir.PartOperand:
		return ir.NewOperand(ir.PartOperand, int(e.partNumber[o.Index()]-1))
	case e.valueMap[o] != ir.None:
		return ir.Operand(e.valueMap[o])
	case e.Op(ir.Value(o)) == ir.Const || e.Op(ir.Value(o)) == ir.SlotAddr:
		term = e.At(ir.Value(o)).Inst
	}
	if term.Op == ir.SlotAddr {
		if e.slotNumber[term.A] == 0 {
			return ir.Unknown
		}
		term.A = ir.Value(e.slotNumber[term.A] - 1)
	}
	if depth == 0 {
		return ir.Unknown
	}
	count := len(e.out.Terms)
	term = withOperands(term, func(operand ir.Operand) ir.Operand { return e.operand(operand, depth-1) })
	if term.Op == ir.Nop {
		e.out.Terms = e.out.Terms[:count]
		return ir.Unknown
	}
	e.out.Terms = append(e.out.Terms, term)
	return ir.NewOperand(ir.TermOperand, len(e.out.Terms)-1)
}
