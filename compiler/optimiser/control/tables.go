package control

import (
	"math/bits"
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// A switch that only chooses among constants needs no jump that is hard to
// predict: the constants are packed into a few words, and one is shifted out.

const (
	maxTableWords  = 4
	maxTableLength = 64 * maxTableWords
	maxTablePhis   = 2
	fewestTabled   = 4 // successors
)

// table holds what one phi gets for each value of a switch's operand, less base, in fields of a width.
type table struct {
	words       [maxTableWords]uint64
	base, width int64
}

// FormTables replaces each Switch whose cases meet at once, with different constants, by a range test and a
// look-up.
func FormTables(g *ssa.Graph) bool {
	g.FindDominators()
	for _, b := range g.Order {
		if g.Terminator(b).Op == ir.Switch && len(g.Blocks[b].Succs) >= fewestTabled {
			joinReturns(g, b)
			formTable(g, b)
		}
	}
	return !g.DominatorsValid
}

// joinReturns lets the cases of b's Switch share a Return, if all return an integer constant.
func joinReturns(g *ssa.Graph, b ir.BlockID) {
	succs := g.Blocks[b].Succs
	returned := func(succ ssa.Edge) ir.Value {
		v := g.First(succ.Block)
		if g.Op(v) == ir.Return && len(g.Operands(v)) == 1 && g.LocationsOf(v)[0] == (ir.Location{}) {
			return g.Operands(v)[0]
		}
		return ir.None
	}
	t := g.TypeOf(returned(succs[1]))
	isOther := func(succ ssa.Edge) bool { return g.Op(returned(succ)) != ir.Const || g.TypeOf(returned(succ)) != t }
	if slices.ContainsFunc(succs[1:], isOther) { // the first is the default
		return
	}
	join := g.NewBlock(g.Terminator(b).Where)
	phi, list := g.NewPhi(join, t), g.NewList(1)
	g.Lists[list] = phi
	g.Terminator(join).Inst = ir.Inst{Op: ir.Return, B: list, C: 1}
	for _, succ := range succs {
		if !isOther(succ) {
			g.AddInput(phi, returned(succ))
			g.Terminator(succ.Block).Inst = ir.Inst{Op: ir.Jump}
			g.Connect(succ.Block, join)
		}
	}
}

// arrival gives where b's Switch leads for k, past a block that does nothing.
func arrival(g *ssa.Graph, b ir.BlockID, k int64) ssa.Edge {
	next := g.Blocks[b].Succs[ssa.CaseFor(g, b, k)]
	if g.Op(g.First(next.Block)) == ir.Jump {
		return g.Blocks[next.Block].Succs[0]
	}
	return next
}

func formTable(g *ssa.Graph, b ir.BlockID) {
	branch := g.Inst(g.Blocks[b].Last)
	described := g.Switches[branch.B]
	if described.Count == 0 {
		return
	}
	low := g.Cases[described.First].Low
	last := uint64(g.Cases[described.First+described.Count-1].High - low)
	if last >= maxTableLength {
		return
	}
	var entries [maxTableLength]uint32 // among the preds of join
	join := arrival(g, b, low).Block
	for i := range last + 1 {
		at := arrival(g, b, low+int64(i))
		entries[i] = at.Index
		if at.Block != join {
			return
		}
	}
	var tables [maxTablePhis]table
	count := 0
	for phi := g.First(join); g.Op(phi) == ir.Phi; phi = g.Next(phi) {
		if isSameOn(g, phi, entries[:last+1]) {
			continue
		}
		if count == maxTablePhis || !fillTable(g, &tables[count], phi, entries[:last+1]) {
			return
		}
		count++
	}

	g.Cursor = g.Blocks[b].Last
	g.Notes.ForgetChoice(b)
	for _, succ := range g.Blocks[b].Succs {
		if g.Op(g.First(succ.Block)) == ir.Jump {
			g.Notes.ForgetBlock(succ.Block, g.Cursor)
		}
	}
	index := g.Immediate(ir.Add, branch.A, -low)
	outside := g.Compare(ir.UnsignedGreater, index, g.Constant(g.TypeOf(index), int64(last)))
	inside := g.NewBlock(g.Terminator(b).Where)
	g.Cursor, count = g.Blocks[inside].Last, 0
	g.Connect(inside, join)
	for phi := g.First(join); g.Op(phi) == ir.Phi; phi = g.Next(phi) {
		input := g.Input(phi, entries[0])
		if !isSameOn(g, phi, entries[:last+1]) {
			input = lookUp(g, &tables[count], g.Reinterpret(index, 0, ir.I32, ir.Full),
				int64(last), g.TypeOf(phi))
			count = count + 1
		}
		g.AddInput(phi, input)
	}
	g.KeepSuccessor(b, uint32(described.Default))
	g.BranchTo(b, outside, inside)
}

func isSameOn(g *ssa.Graph, phi ir.Value, entries []uint32) bool {
	for _, entry := range entries {
		if g.Input(phi, entry) != g.Input(phi, entries[0]) {
			return false
		}
	}
	return true
}

// fillTable packs a phi's inputs, if they are integer constants that fit.
func fillTable(g *ssa.Graph, t *table, phi ir.Value, entries []uint32) bool {
	t.base = g.At(g.Input(phi, entries[0])).Bits()
	top := t.base
	for _, entry := range entries {
		k, ok := g.ConstantOf(g.Input(phi, entry))
		if !ok || !g.TypeOf(phi).IsInt() {
			return false
		}
		t.base, top = min(t.base, k), max(top, k)
	}
	t.width = 1 << bits.Len(uint(bits.Len64(uint64(top-t.base))-1))
	if t.width > 32 || t.width*int64(len(entries)) > 64*maxTableWords {
		return false
	}
	for i, entry := range entries {
		at := int64(i) * t.width
		t.words[at/64] |= uint64(g.At(g.Input(phi, entry)).Bits()-t.base) << (at % 64)
	}
	return true
}

// lookUp emits the entry at an I32 index, which is at most last.
func lookUp(g *ssa.Graph, t *table, index ir.Value, last int64, result ir.Type) ir.Value {
	word := g.Constant(ir.I64, int64(t.words[0]))
	perWord := 64 / t.width
	for i := int64(1); i*perWord <= last; i++ {
		reaches := g.Compare(ir.UnsignedGreaterEqual, index, g.Constant(ir.I32, i*perWord))
		word = g.Emit(ir.Inst{
			Op: ir.Select, Type: ir.I64, A: reaches, B: g.Constant(ir.I64, int64(t.words[i])), C: word,
		})
	}
	field := g.Immediate(ir.And, g.Binary(ir.UnsignedShr, word, g.Immediate(ir.Mul, index, t.width)),
		int64(ssa.LowBits(t.width)))
	return g.Immediate(ir.Add, g.Reinterpret(field, 0, result, ir.Full), t.base)
}
