package optimiser

import (
	"cmp"
	"slices"

	"gob/compiler/ir"
)

// combineStores makes one store of neighbouring ones that write constants, or the bytes of one word.
func (c *combiner) combineStores() bool {
	const longestRun = 32
	if c.options.Omit.StoreMerging {
		return false
	}
	c.analyse()
	for _, b := range c.order {
		for v := c.first(b); v != none; v = c.next(v) {
			if c.op(v) <= ir.Select {
				continue
			}
			inst := c.inst(v)
			joins := inst.Op == ir.Store && inst.Aux&ir.Volatile == 0
			if len(c.run) > 0 && (!joins || inst.A != c.at(c.run[0]).A || len(c.run) == longestRun || c.overlapsRun(v)) {
				c.cursor = v
				c.combineRun()
			}
			if joins {
				c.run = append(c.run, v)
			}
		}
	}
	return false
}

func (c *combiner) overlapsRun(store value) bool {
	p := c.placeOf(store)
	return slices.ContainsFunc(c.run, func(other value) bool {
		q := c.placeOf(other)
		return c.alias(&p, &q) != disjoint
	})
}

// combineRun empties the run. Its stores are disjoint, so each may move to the cursor.
func (c *combiner) combineRun() {
	slices.SortFunc(c.run, func(a, b value) int { return cmp.Compare(c.at(a).Offset(), c.at(b).Offset()) })
	for rest := c.run; len(rest) > 1; {
		taken := 0
		for size := uint32(8); size > 1 && taken == 0; size /= 2 {
			taken = c.combineWord(rest, size)
		}
		rest = rest[max(taken, 1):]
	}
	c.run = c.run[:0]
}

// combineWord tries for the first size bytes that stores write, and gives how many of them it replaced.
func (c *combiner) combineWord(stores []value, size uint32) int {
	first := c.at(stores[0]).Inst
	count, filled := 0, uint32(0)
	for ; filled < size; count++ {
		if count == len(stores) || c.at(stores[count]).Offset() != first.Offset()+int32(filled) || !c.typeOf(c.at(stores[count]).B).IsInt() {
			return 0
		}
		length, _ := c.accessSize(&c.at(stores[count]).Inst)
		filled += length
	}
	if filled != size || count == 1 {
		return 0
	}
	word := c.wordStored(stores[:count], size)
	if word == none {
		return 0
	}
	c.emit(ir.Inst{Op: ir.Store, Aux: ir.Aux(unsignedWidth(size, c.typeOf(word))), A: first.A, B: word, C: first.C})
	for _, store := range stores[:count] {
		c.remove(store)
	}
	return count
}

// wordStored gives a value whose low size bytes are what the stores write, or none.
func (c *combiner) wordStored(stores []value, size uint32) value {
	var bytes origins
	var bits uint64
	filled, constants := uint32(0), 0
	for _, store := range stores {
		inst := c.at(store).Inst
		length, _ := c.accessSize(&inst)
		if k, ok := c.constantOf(inst.B); ok {
			bits, constants = bits|uint64(k)&lowBits(8*int64(length))<<(8*filled), constants+1
		}
		c.budget = 8
		part := c.trace(inst.B)
		filled += uint32(copy(bytes[filled:], part[:length]))
	}
	t, source := intOfSize(size), bytes[0].source
	if constants == len(stores) && (size < 8 || len(stores) > 2 || int64(bits) == int64(int32(bits))) {
		return c.constant(t, int64(bits))
	}
	rising, falling := source != none && constants == 0, source != none && constants == 0
	for i, b := range bytes[:size] {
		rising, falling = rising && b == origin{source, uint8(i)}, falling && b == origin{source, uint8(int(size) - 1 - i)}
	}
	switch {
	case rising:
		return source
	case falling && size > 2:
		return c.unary(ir.ByteSwap, t, c.reinterpret(source, 0, t, ir.Full))
	}
	return none
}
