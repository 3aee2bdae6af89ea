package ssa

import (
	"slices"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// Edge is one end of a control-flow edge: the block at the other end, and the
// edge's index in that block's preds or succs. Two blocks may be joined more
// than once, but then phis have the same input on each of those edges.
type Edge struct {
	Block ir.BlockID
	Index uint32
}

type Block struct {
	label, Last  ir.Value // the ends of its list; last is the terminator
	Preds, Succs []Edge
	Symbol       ir.RefID // these two as in ir.Block
	Heat         ir.Heat
	arrivals     []noteID // beside Preds; it may be short

	// From FindDominators.
	Rank, SubtreeEnd uint32 // it dominates order[rank:end]
	Idom             ir.BlockID
	// From FindLoops.
	Loop LoopID // the innermost that holds it
	// From analysis.Predict.
	Cold      bool
	Frequency float32 // for each call of the function
}

func (g *Graph) First(b ir.BlockID) ir.Value { return g.Nodes[g.Blocks[b].label].next }

func (g *Graph) Terminator(b ir.BlockID) *Node { return &g.Nodes[g.Blocks[b].Last] }

// FirstOrdinary gives the first instruction of b that is no Phi or Param.
func (g *Graph) FirstOrdinary(b ir.BlockID) ir.Value { return g.After(g.Blocks[b].label) }

func (g *Graph) HasPhis(b ir.BlockID) bool { return g.Op(g.First(b)) == ir.Phi }

// IsHot reports whether training spent much of its time in b.
func (g *Graph) IsHot(b ir.BlockID) bool {
	return g.Attributes.HotFrom != ir.Unmeasured && g.Blocks[b].Heat >= g.Attributes.HotFrom
}

// IsLive reports whether b may still be reached.
func (g *Graph) IsLive(b ir.BlockID) bool { return b == ir.Entry || len(g.Blocks[b].Preds) > 0 }

// addBlock adds a block that has no list yet.
func (g *Graph) addBlock() ir.BlockID {
	id := len(g.Blocks)
	g.Blocks = slices.Grow(g.Blocks, 1)[:id+1]
	b := &g.Blocks[id]
	*b = Block{Preds: b.Preds[:0], Succs: b.Succs[:0], arrivals: b.arrivals[:0]}
	g.DominatorsValid = false
	return ir.BlockID(id)
}

// NewBlock adds a block that holds only a Jump, as yet to nowhere.
func (g *Graph) NewBlock(where ir.PositionID) ir.BlockID {
	b := g.addBlock()
	where |= aside
	label := ir.Value(len(g.Nodes))
	g.Nodes = append(g.Nodes,
		Node{Inst: ir.Inst{Op: ir.Label}, next: label + 1, Block: b, Where: where},
		Node{Inst: ir.Inst{Op: ir.Jump}, Prev: label, Block: b, Where: where})
	g.Blocks[b].label, g.Blocks[b].Last = label, label+1
	return b
}

// NewPhi adds a phi to the front of b, with an unset input for each predecessor.
func (g *Graph) NewPhi(b ir.BlockID, t ir.Type) ir.Value {
	count := len(g.Blocks[b].Preds)
	return g.Insert(ir.Inst{
		Op: ir.Phi, Type: t, A: ir.Value(count), B: g.NewList(count), C: ir.Value(count),
	}, g.First(b))
}

func (g *Graph) Input(phi ir.Value, index uint32) ir.Value {
	return g.Resolve(g.Lists[g.Nodes[phi].B+ir.Value(index)])
}

func (g *Graph) SetInput(phi ir.Value, index uint32, v ir.Value) {
	g.Lists[g.Nodes[phi].B+ir.Value(index)] = v
}

func (g *Graph) AddInput(phi, v ir.Value) {
	n := &g.Nodes[phi]
	if n.C == n.A {
		n.A = 2*n.A + 1
		start := g.NewList(int(n.A))
		copy(g.Lists[start:], g.Lists[n.B:n.B+n.C])
		n.B = start
	}
	g.Lists[n.B+n.C] = v
	n.C++
}

// PhiTranslate gives what v, as seen in b, is on the way in by b's pred at index.
func (g *Graph) PhiTranslate(v ir.Value, b ir.BlockID, index uint32) ir.Value {
	n := &g.Nodes[v]
	if n.Op == ir.Phi && n.Block == b {
		return g.Input(v, index)
	}
	return v
}

// Connect adds an edge. The caller adds the inputs of to's phis.
func (g *Graph) Connect(from, to ir.BlockID) {
	b := &g.Blocks[from]
	b.Succs = append(b.Succs, Edge{})
	g.attach(Edge{from, uint32(len(b.Succs) - 1)}, to)
}

// attach makes the edge that source names lead to the block to, as its last pred.
func (g *Graph) attach(source Edge, to ir.BlockID) {
	b := &g.Blocks[to]
	g.Blocks[source.Block].Succs[source.Index] = Edge{to, uint32(len(b.Preds))}
	b.Preds = append(b.Preds, source)
	g.DominatorsValid = false
}

// detach removes the pred that target names, with its phi inputs. The last pred takes its place.
func (g *Graph) detach(target Edge) {
	b := &g.Blocks[target.Block]
	moved := reuse.Pop(&b.Preds)
	if len(b.arrivals) > 0 {
		g.Notes.setOn(target, g.Notes.on(Edge{target.Block, uint32(len(b.Preds))}))
		b.arrivals = b.arrivals[:min(len(b.arrivals), len(b.Preds))]
	}
	if int(target.Index) < len(b.Preds) {
		b.Preds[target.Index] = moved
		g.Blocks[moved.Block].Succs[moved.Index].Index = target.Index
	}
	for phi := g.First(target.Block); g.Op(phi) == ir.Phi; phi = g.Next(phi) {
		n := &g.Nodes[phi]
		n.C--
		g.Lists[n.B+ir.Value(target.Index)] = g.Lists[n.B+n.C]
	}
	g.DominatorsValid = false
}

// redirect sends an edge to another block, as its last pred.
func redirect(g *Graph, source Edge, to ir.BlockID) {
	notes := g.Notes.on(g.Target(source))
	g.detach(g.Target(source))
	g.attach(source, to)
	g.Notes.setOn(g.Target(source), notes)
}

func (g *Graph) Target(source Edge) Edge { return g.Blocks[source.Block].Succs[source.Index] }

// Bypass makes source, which leads to some block, go straight to where that
// block's successor at index does. The phis there get what they would have got.
func (g *Graph) Bypass(source Edge, index uint32) {
	via := g.Target(source)
	onward := g.Blocks[via.Block].Succs[index]
	for phi := g.First(onward.Block); g.Op(phi) == ir.Phi; phi = g.Next(phi) {
		g.AddInput(phi, g.PhiTranslate(g.Input(phi, onward.Index), via.Block, via.Index))
	}
	g.attach(source, onward.Block)
	g.Notes.setOn(g.Target(source), g.Notes.bypassed(via, onward))
	g.detach(via)
}

// EndWith removes b's successors and gives it a terminator that has none.
func (g *Graph) EndWith(b ir.BlockID, op ir.Op) {
	for succs := &g.Blocks[b].Succs; len(*succs) > 0; reuse.Pop(succs) {
		g.detach((*succs)[len(*succs)-1])
	}
	g.Terminator(b).Inst = ir.Inst{Op: op}
}

// KeepSuccessor turns b's terminator into a jump along its successor at index.
func (g *Graph) KeepSuccessor(b ir.BlockID, index uint32) {
	g.SwapSuccs(b, 0, index)
	for succs := &g.Blocks[b].Succs; len(*succs) > 1; reuse.Pop(succs) {
		g.detach((*succs)[len(*succs)-1])
	}
	g.Terminator(b).Inst = ir.Inst{Op: ir.Jump}
}

func (g *Graph) SwapSuccs(b ir.BlockID, i, j uint32) {
	succs := g.Blocks[b].Succs
	succs[i], succs[j] = succs[j], succs[i]
	g.Blocks[succs[i].Block].Preds[succs[i].Index].Index = i
	g.Blocks[succs[j].Block].Preds[succs[j].Index].Index = j
}

// BranchTo turns b's Jump into a Branch that goes the old way if v is not zero, and otherwise to a new target.
func (g *Graph) BranchTo(b ir.BlockID, v ir.Value, otherwise ir.BlockID) {
	g.Terminator(b).Inst = ir.Inst{Op: ir.Branch, A: v}
	g.Notes.append(g.Notes.takeFrom(g.Blocks[b].Succs[0]), g.Blocks[b].Last)
	g.Connect(b, otherwise)
}

// InvertBranch swaps the targets of b's Branch, for a caller who negates its operand.
func (g *Graph) InvertBranch(b ir.BlockID) {
	g.SwapSuccs(b, 0, 1)
	n := g.Terminator(b)
	n.Aux = n.Aux.Opposite()
}

// isIndirect reports whether an edge is taken by address, and so cannot be sent elsewhere.
func (g *Graph) isIndirect(source Edge) bool { return g.Terminator(source.Block).Op == ir.IndirectJump }

// SplitEdge puts a new block on an edge.
func (g *Graph) SplitEdge(source Edge) ir.BlockID {
	target := g.Target(source)
	b := g.NewBlock(g.Terminator(source.Block).Where)
	g.Blocks[b].Heat = min(g.Blocks[source.Block].Heat, g.Blocks[target.Block].Heat)
	g.attach(source, b)
	g.Blocks[b].Succs = append(g.Blocks[b].Succs, target)
	g.Blocks[target.Block].Preds[target.Index] = Edge{b, 0}
	if g.isIndirect(source) {
		g.Blocks[b].Symbol, g.Blocks[target.Block].Symbol = g.Blocks[target.Block].Symbol, 0
	}
	return b
}

// MergeEdges makes the given edges, which all lead to b, meet in a new block first.
func (g *Graph) MergeEdges(b ir.BlockID, sources []Edge) ir.BlockID {
	meeting := g.NewBlock(g.At(g.First(b)).Where)
	g.Connect(meeting, b)
	for phi := g.First(b); g.Op(phi) == ir.Phi; phi = g.Next(phi) {
		merged := g.Insert(ir.Inst{Op: ir.Phi, Type: g.TypeOf(phi)}, g.Blocks[meeting].Last)
		for _, source := range sources {
			g.AddInput(merged, g.Input(phi, g.Target(source).Index))
		}
		g.AddInput(phi, merged)
	}
	for _, source := range sources {
		redirect(g, source, meeting)
	}
	return meeting
}

// takeSuccs moves all the outgoing edges of from to the block to, which has none.
func (g *Graph) takeSuccs(to, from ir.BlockID) {
	heir, old := &g.Blocks[to], &g.Blocks[from]
	heir.Succs, old.Succs = old.Succs, heir.Succs[:0]
	for _, e := range heir.Succs {
		g.Blocks[e.Block].Preds[e.Index].Block = to
	}
	g.DominatorsValid = false
}

// SplitBefore moves v and all after it to a new block, and ends the old one
// with a Jump that as yet leads nowhere.
func (g *Graph) SplitBefore(v ir.Value) ir.BlockID {
	head := g.At(v).Block
	tail := g.NewBlock(g.At(v).Where)
	g.Blocks[tail].Heat = g.Blocks[head].Heat
	label := g.Blocks[tail].label
	jump := g.Blocks[tail].Last
	before := g.At(v).Prev
	g.At(before).next, g.At(jump).Prev, g.At(jump).Block = jump, before, head
	g.At(label).next, g.At(v).Prev = v, label
	g.Blocks[tail].Last, g.Blocks[head].Last = g.Blocks[head].Last, jump
	for ; v != ir.None; v = g.Next(v) {
		g.At(v).Block = tail
	}
	g.takeSuccs(tail, head)
	return tail
}

// removeSolePhis replaces the phis of a block that has one predecessor by their inputs.
func (g *Graph) removeSolePhis(b ir.BlockID) {
	for phi := g.First(b); g.Op(phi) == ir.Phi; phi = g.Next(phi) {
		g.Replace(phi, g.Input(phi, 0))
	}
}

// MergeSuccessor appends to b the block that it jumps to, which has no other predecessor.
func (g *Graph) MergeSuccessor(b ir.BlockID) {
	tail := g.Blocks[b].Succs[0].Block
	g.removeSolePhis(tail)
	first, before := g.First(tail), g.Terminator(b).Prev
	g.Notes.prepend(g.Notes.takeFrom(Edge{tail, 0}), first)
	g.Notes.Pass(g.Blocks[b].Last, first)
	g.Blocks[tail].arrivals = g.Blocks[tail].arrivals[:0]
	g.At(before).next, g.At(first).Prev = first, before
	for v := first; v != ir.None; v = g.Next(v) {
		g.At(v).Block = b
	}
	g.Blocks[b].Last = g.Blocks[tail].Last
	g.Blocks[tail].Preds = g.Blocks[tail].Preds[:0]
	g.takeSuccs(b, tail)
}

// DropCases removes from b's Switch the cases that can never be taken, and the edges that only they used.
func DropCases(g *Graph, b ir.BlockID, isImpossible func(ir.Case) bool) {
	old := g.Switches[g.Terminator(b).B]
	if !slices.ContainsFunc(g.Cases[old.First:old.First+old.Count], isImpossible) {
		return
	}
	// Copies of a block share its table, so this one gets a new one.
	table := ir.SwitchTable{First: uint32(len(g.Cases))}
	const unused = -1
	renumbered := slices.Repeat([]int{unused}, len(g.Blocks[b].Succs))
	var kept []Edge
	keep := func(target ir.BlockID) ir.BlockID {
		if renumbered[target] == unused {
			renumbered[target] = len(kept)
			kept = append(kept, Edge{b, uint32(target)})
		}
		return ir.BlockID(renumbered[target])
	}
	table.Default = keep(old.Default)
	for _, c := range g.Cases[old.First : old.First+old.Count] {
		if !isImpossible(c) {
			c.Target = keep(c.Target)
			g.Cases = append(g.Cases, c)
			table.Count++
		}
	}
	for i, index := range renumbered {
		if index == unused {
			g.detach(g.Blocks[b].Succs[i])
		}
	}
	for i, source := range kept {
		kept[i] = g.Target(source)
		g.Blocks[kept[i].Block].Preds[kept[i].Index].Index = uint32(i)
	}
	g.Blocks[b].Succs = append(g.Blocks[b].Succs[:0], kept...)
	g.Terminator(b).B = ir.Value(len(g.Switches))
	g.Switches = append(g.Switches, table)
}

// CaseFor gives the successor that b's Switch takes for k.
func CaseFor(g *Graph, b ir.BlockID, k int64) uint32 {
	table := g.Switches[g.Terminator(b).B]
	cases := g.Cases[table.First : table.First+table.Count]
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
