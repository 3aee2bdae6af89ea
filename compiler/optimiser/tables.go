package optimiser

import (
	"math/bits"
	"slices"

	"gob/compiler/ir"
)

// A switch that only chooses among constants needs no jump that is hard to
// predict: the constants are packed into a few words, and one is shifted out.

const (
	maxTableWords  = 4
	maxTableLength = 64 * maxTableWords
	maxTablePhis   = 2
	fewestTabled   = 4 // ways out
)

// table holds what one phi gets for each value of a switch's operand, less base, in fields of a width.
type table struct {
	words       [maxTableWords]uint64
	base, width int64
}

func (g *graph) formTables() bool {
	g.analyse()
	for _, b := range g.order {
		if g.terminator(b).Op == ir.Switch && len(g.blocks[b].succs) >= fewestTabled {
			g.joinReturns(b)
			g.formTable(b)
		}
	}
	return !g.analysed
}

// joinReturns lets the cases of b's Switch share a Return, if all return an integer constant.
func (g *graph) joinReturns(b blockID) {
	succs := g.blocks[b].succs
	returned := func(succ edge) value {
		if v := g.first(succ.block); g.op(v) == ir.Return && len(g.operands(v)) == 1 && g.locationsOf(v)[0] == (ir.Location{}) {
			return g.operands(v)[0]
		}
		return none
	}
	t := g.typeOf(returned(succs[1]))
	isOther := func(succ edge) bool { return g.op(returned(succ)) != ir.Const || g.typeOf(returned(succ)) != t }
	if slices.ContainsFunc(succs[1:], isOther) { // the first is the default
		return
	}
	join := g.newBlock(g.terminator(b).where)
	phi, list := g.newPhi(join, t), g.newList(1)
	g.lists[list], g.terminator(join).Inst = phi, ir.Inst{Op: ir.Return, B: list, C: 1}
	for _, succ := range succs {
		if !isOther(succ) {
			g.addInput(phi, returned(succ))
			g.terminator(succ.block).Inst = ir.Inst{Op: ir.Jump}
			g.connect(succ.block, join)
		}
	}
}

// arrival gives where b's Switch leads for k, past a block that does nothing.
func (g *graph) arrival(b blockID, k int64) edge {
	next := g.blocks[b].succs[g.caseFor(b, k)]
	if g.op(g.first(next.block)) == ir.Jump {
		return g.blocks[next.block].succs[0]
	}
	return next
}

func (g *graph) formTable(b blockID) {
	branch := g.inst(g.blocks[b].last)
	described := g.switches[branch.B]
	if described.Count == 0 {
		return
	}
	low := g.cases[described.First].Low
	last := uint64(g.cases[described.First+described.Count-1].High - low)
	if last >= maxTableLength {
		return
	}
	var entries [maxTableLength]uint32 // among the preds of join
	join := g.arrival(b, low).block
	for i := range last + 1 {
		at := g.arrival(b, low+int64(i))
		if entries[i] = at.index; at.block != join {
			return
		}
	}
	var tables [maxTablePhis]table
	count := 0
	for phi := g.first(join); g.op(phi) == ir.Phi; phi = g.next(phi) {
		if g.isSameOn(phi, entries[:last+1]) {
			continue
		}
		if count == maxTablePhis || !g.fillTable(&tables[count], phi, entries[:last+1]) {
			return
		}
		count++
	}

	g.cursor = g.blocks[b].last
	index := g.immediate(ir.Add, branch.A, -low)
	outside := g.compare(ir.UnsignedGreater, index, g.constant(g.typeOf(index), int64(last)))
	inside := g.newBlock(g.terminator(b).where)
	g.cursor, count = g.blocks[inside].last, 0
	g.connect(inside, join)
	for phi := g.first(join); g.op(phi) == ir.Phi; phi = g.next(phi) {
		input := g.input(phi, entries[0])
		if !g.isSameOn(phi, entries[:last+1]) {
			input, count = g.lookUp(&tables[count], g.reinterpret(index, 0, ir.I32, ir.Full), int64(last), g.typeOf(phi)), count+1
		}
		g.addInput(phi, input)
	}
	g.keepOnly(b, uint32(described.Default))
	g.branchTo(b, outside, inside)
}

func (g *graph) isSameOn(phi value, entries []uint32) bool {
	for _, entry := range entries {
		if g.input(phi, entry) != g.input(phi, entries[0]) {
			return false
		}
	}
	return true
}

// fillTable packs a phi's inputs, if they are integer constants that fit.
func (g *graph) fillTable(t *table, phi value, entries []uint32) bool {
	t.base = g.at(g.input(phi, entries[0])).Bits()
	top := t.base
	for _, entry := range entries {
		k, ok := g.constantOf(g.input(phi, entry))
		if !ok || !g.typeOf(phi).IsInt() {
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
		t.words[at/64] |= uint64(g.at(g.input(phi, entry)).Bits()-t.base) << (at % 64)
	}
	return true
}

// lookUp emits the entry at an I32 index, which is at most last.
func (g *graph) lookUp(t *table, index value, last int64, result ir.Type) value {
	word, perWord := g.constant(ir.I64, int64(t.words[0])), 64/t.width
	for i := int64(1); i*perWord <= last; i++ {
		reaches := g.compare(ir.UnsignedGreaterEqual, index, g.constant(ir.I32, i*perWord))
		word = g.emit(ir.Inst{Op: ir.Select, Type: ir.I64, A: reaches, B: g.constant(ir.I64, int64(t.words[i])), C: word})
	}
	field := g.immediate(ir.And, g.binary(ir.UnsignedShr, word, g.immediate(ir.Mul, index, t.width)), int64(lowBits(t.width)))
	return g.immediate(ir.Add, g.reinterpret(field, 0, result, ir.Full), t.base)
}
