package optimiser

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// combiner recognises a word that is put together byte by byte, from memory or
// from another word, and makes it one load or byte swap.
type combiner struct {
	*graph
	epoch  []uint32 // by load; two have the same if they see the same memory
	budget int
	run    []value // stores through one address, with no other access between
}

// origin says where one byte of a value comes from: the byte at index in a
// value, or in what a load read. The zero origin is a byte that is zero.
type origin struct {
	source value
	index  uint8
}

type origins [8]origin

func (c *combiner) combineBytes() bool {
	c.analyse()
	c.epoch = reuse.Zeroed(c.epoch, len(c.nodes))
	epoch, changed := uint32(0), false
	for _, b := range c.order {
		for v := c.first(b); v != none; v = c.next(v) {
			switch n := c.at(v); {
			case isPlainLoad(&n.Inst):
				c.epoch[v] = epoch + 1
			case c.hasEffect(&n.Inst):
				epoch++
			}
		}
		// Backwards, to meet the whole of a word before its parts.
		for v := c.blocks[b].last; v != none; v = c.at(v).prev {
			if op := c.op(v); op != ir.Or && op != ir.Add || c.op(c.at(v).B) == ir.Const {
				continue
			}
			if whole := c.combine(v); whole != none {
				c.replace(v, whole)
				changed = true
			}
		}
	}
	return changed
}

// trace finds the origins of v's bytes. Whatever it cannot see through is its own origin.
func (c *combiner) trace(v value) (bytes origins) {
	inst := c.inst(v)
	size := int64(inst.Type.Size())
	c.budget--
	k, isConstant := int64(0), false
	if c.arity[inst.Op] == 2 {
		k, isConstant = c.constantOf(inst.B)
	}
	switch {
	case c.budget < 0:
	case (inst.Op == ir.Or || inst.Op == ir.Add) && !isConstant:
		bytes = c.trace(inst.A)
		other, separate := c.trace(inst.B), true
		for i := range other {
			if other[i].source != none {
				bytes[i], separate = other[i], separate && bytes[i].source == none
			}
		}
		if separate {
			return bytes
		}
	case (inst.Op == ir.Shl || inst.Op == ir.UnsignedShr) && isConstant && k%8 == 0 && k > 0 && k < 8*size:
		if inner := c.trace(inst.A); inst.Op == ir.Shl {
			copy(bytes[k/8:size], inner[:])
		} else {
			copy(bytes[:], inner[k/8:])
		}
		return bytes
	case inst.Op == ir.And && isConstant:
		bytes = c.trace(inst.A)
		whole := true
		for i := range size {
			if mask := uint8(k >> (8 * i)); mask == 0 {
				bytes[i] = origin{}
			} else {
				whole = whole && mask == 0xff
			}
		}
		if whole {
			return bytes
		}
	case inst.Op == ir.Truncate, inst.Op == ir.Extend && !inst.Aux.Width().IsSigned():
		bytes = c.trace(inst.A)
		clear(bytes[inst.Aux.Width().Bytes(inst.Type):])
		return bytes
	}
	if inst.Op == ir.Load && !inst.Aux.Width().IsSigned() {
		size = int64(inst.Aux.Width().Bytes(inst.Type))
	}
	bytes = origins{}
	for i := range size {
		bytes[i] = origin{v, uint8(i)}
	}
	return bytes
}

// combine gives a cheaper form of v, or none.
func (c *combiner) combine(v value) value {
	// Most sums are no such thing, and show it at once.
	if n := c.inst(v); n.Op == ir.Add && c.possibleBits(n.A)&c.possibleBits(n.B) != 0 {
		return none
	}
	c.budget = 48
	bytes, t := c.trace(v), c.typeOf(v)
	size := uint32(8)
	for size > 0 && bytes[size-1].source == none {
		size--
	}
	first := bytes[0].source
	if size < 2 || size != chunkSize(size) || first == v || first == none {
		return none
	}
	// Each byte's position, in the one word that they all come from, or else in memory.
	var positions [8]int64
	oneWord, inMemory := true, true
	for _, b := range bytes[:size] {
		n := c.at(b.source)
		oneWord = oneWord && b.source == first
		inMemory = inMemory && n.Op == ir.Load && int(b.source) < len(c.epoch) && c.epoch[b.source] != 0 &&
			c.epoch[b.source] == c.epoch[first] && n.A == c.at(first).A && uint32(b.index) < n.Aux.Width().Bytes(n.Type)
	}
	rising, falling := oneWord || inMemory, oneWord || inMemory
	for i, b := range bytes[:size] {
		if positions[i] = int64(b.index); !oneWord {
			positions[i] += int64(c.at(b.source).Offset())
		}
		rising, falling = rising && positions[i] == positions[0]+int64(i), falling && positions[i] == positions[0]-int64(i)
	}
	lowest, wordType := min(positions[0], positions[size-1]), intOfSize(size)
	if !rising && !falling || oneWord && lowest != 0 {
		return none
	}
	var word value
	if c.cursor = v; oneWord {
		word = c.reinterpret(first, 0, wordType, unsignedWidth(size, wordType))
	} else {
		word = c.insert(ir.Inst{Op: ir.Load, Type: wordType, Aux: ir.Aux(unsignedWidth(size, wordType)), A: c.at(first).A, C: value(lowest)}, first)
	}
	if falling {
		word = c.immediate(ir.UnsignedShr, c.unary(ir.ByteSwap, wordType, word), bitsIn(wordType)-8*int64(size))
	}
	if wordType != t {
		return c.extend(t, ir.Unsigned32, word)
	}
	return word
}
