package memory

import (
	"cmp"
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/alias"
	"gob/compiler/optimiser/ssa"
)

// CombineStores makes one store of neighbouring ones that write constants, or the bytes of one word. It gathers
// runs of disjoint stores through one address with no other access between, which may therefore be done in any
// order, and sorts each by offset. It runs late, since a merged store has no type for alias analysis.
func CombineStores(g *ssa.Graph, space *Workspace) bool {
	c := space.combinerFor(g)
	const longestRun = 32
	if c.Options.Omit.StoreMerging || c.Options.KeepsAlignment() {
		return false
	}
	c.FindDominators()
	for _, b := range c.Order {
		for v := c.First(b); v != ir.None; v = c.Next(v) {
			if c.Op(v) <= ir.Select {
				continue
			}
			inst := c.Inst(v)
			joins := inst.Op == ir.Store && inst.Aux&ir.Volatile == 0
			continues := len(c.run) > 0 && len(c.run) < longestRun && joins && inst.A == c.At(c.run[0]).A
			if len(c.run) > 0 && (!continues || c.overlapsRun(v)) {
				c.Cursor = v
				c.combineRun()
			}
			if joins {
				c.run = append(c.run, v)
			}
		}
	}
	return false
}

func (c *combiner) overlapsRun(store ir.Value) bool {
	p := alias.PlaceOf(c.Graph, store)
	return slices.ContainsFunc(c.run, func(other ir.Value) bool {
		q := alias.PlaceOf(c.Graph, other)
		return alias.Relate(c.Graph, &p, &q) != alias.Disjoint
	})
}

// combineRun empties the run. Its stores are disjoint, so each may move to the cursor.
func (c *combiner) combineRun() {
	slices.SortFunc(c.run, func(a, b ir.Value) int { return cmp.Compare(c.At(a).Offset(), c.At(b).Offset()) })
	address, delayed := c.At(c.run[0]).A, false
	for rest := c.run; len(rest) > 1; {
		taken := 0
		for size := uint32(8); size > 1 && taken == 0; size /= 2 {
			taken = c.combineWord(rest, size)
		}
		rest, delayed = rest[max(taken, 1):], delayed || taken > 0
	}
	if delayed {
		c.outdate(address, c.Cursor, c.Cursor)
	}
	c.run = c.run[:0]
}

// outdate tells a debugger of a delayed store, if that is to a slot.
func (c *combiner) outdate(address, from, until ir.Value) {
	root := alias.RootOf(c.Graph, address)
	if root != alias.AnyRoot && c.Op(root) == ir.SlotAddr {
		c.Notes.Outdate(c.At(root).Slot(), from, until)
	}
}

// combineWord tries for the first size bytes that stores write, and gives how many of them it replaced.
func (c *combiner) combineWord(stores []ir.Value, size uint32) int {
	first := c.At(stores[0]).Inst
	count, filled := 0, uint32(0)
	for ; filled < size; count++ {
		if count == len(stores) || c.At(stores[count]).Offset() != first.Offset()+int32(filled) ||
			!c.TypeOf(c.At(stores[count]).B).IsInt() {
			return 0
		}
		length, _ := ssa.AccessSize(c.Graph, &c.At(stores[count]).Inst)
		filled += length
	}
	if filled != size || count == 1 {
		return 0
	}
	word := c.wordStored(stores[:count], size)
	if word == ir.None {
		return 0
	}
	merged := c.Emit(ir.Inst{
		Op: ir.Store, Aux: ir.Aux(ssa.UnsignedWidth(size, c.TypeOf(word))), A: first.A, B: word, C: first.C,
	})
	c.At(merged).Where = ssa.Aside(c.At(stores[0]).Where)
	for _, store := range stores[:count] {
		c.outdate(first.A, store, ir.None)
		c.Remove(store)
	}
	return count
}

// wordStored gives a value whose low size bytes are what the stores write, or none.
func (c *combiner) wordStored(stores []ir.Value, size uint32) ir.Value {
	var bytes origins
	var bits uint64
	filled, constants := uint32(0), 0
	for _, store := range stores {
		inst := c.At(store).Inst
		length, _ := ssa.AccessSize(c.Graph, &inst)
		k, ok := c.ConstantOf(inst.B)
		if ok {
			bits = bits | uint64(k)&ssa.LowBits(8*int64(length))<<(8*filled)
			constants = constants + 1
		}
		c.budget = 8
		part := c.trace(inst.B)
		filled += uint32(copy(bytes[filled:], part[:length]))
	}
	t, source := ssa.IntOfSize(size), bytes[0].source
	if constants == len(stores) && (size < 8 || len(stores) > 2 || int64(bits) == int64(int32(bits))) {
		return c.Constant(t, int64(bits))
	}
	rising := source != ir.None && constants == 0
	falling := source != ir.None && constants == 0
	for i, b := range bytes[:size] {
		rising = rising && b == origin{source, uint8(i)}
		falling = falling &&
			b == origin{source, uint8(int(size) - 1 - i)}
	}
	switch {
	case rising:
		return source
	case falling && size > 2:
		return c.Unary(ir.ByteSwap, t, c.Reinterpret(source, 0, t, ir.Full))
	}
	return ir.None
}
