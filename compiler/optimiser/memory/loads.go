package memory

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// combiner is the state of CombineLoads and CombineStores.
type combiner struct {
	*ssa.Graph
	epoch  []uint32 // by load; two have the same if they see the same memory
	budget int
	run    []ir.Value // stores through one address, with no other access between
}

// origin says where one byte of a value comes from: the byte at index in a
// value, or in what a load read. The zero origin is a byte that is zero.
type origin struct {
	source ir.Value
	index  uint8
}

type origins [8]origin

// CombineLoads recognises a word that is put together byte by byte, as portable code reads one of a given byte
// order. From each Or or Add it traces where every byte comes from, through shifts and masks. If they are
// consecutive bytes of one word, or of memory that nothing wrote between their loads, that is one load, with a byte
// swap if they run backward.
func CombineLoads(g *ssa.Graph, space *Workspace) bool {
	c := space.combinerFor(g)
	c.FindDominators()
	c.epoch = reuse.Zeroed(c.epoch, len(c.Nodes))
	epoch, changed := uint32(0), false
	for _, b := range c.Order {
		for v := c.First(b); v != ir.None; v = c.Next(v) {
			n := c.At(v)
			switch {
			case ssa.IsPlainLoad(&n.Inst):
				c.epoch[v] = epoch + 1
			case c.HasEffect(&n.Inst):
				epoch++
			}
		}
		// Backwards, to meet the whole of a word before its parts.
		for v := c.Blocks[b].Last; v != ir.None; v = c.At(v).Prev {
			op := c.Op(v)
			joins := (op == ir.Or || op == ir.Add) && c.Op(c.At(v).B) != ir.Const
			if !joins && op != ir.RotateRight {
				continue
			}
			whole := c.combine(v)
			if whole != ir.None {
				c.Replace(v, whole)
				changed = true
			}
		}
	}
	return changed
}

// trace finds the origins of v's bytes. Whatever it cannot see through is its own origin.
func (c *combiner) trace(v ir.Value) (bytes origins) {
	inst := c.Inst(v)
	size := int64(inst.Type.Size())
	c.budget--
	k, isConstant := int64(0), false
	if c.Arity[inst.Op] == 2 {
		k, isConstant = c.ConstantOf(inst.B)
	}
	switch {
	case c.budget < 0:
	case (inst.Op == ir.Or || inst.Op == ir.Add) && !isConstant:
		bytes = c.trace(inst.A)
		other, separate := c.trace(inst.B), true
		for i := range other {
			if other[i].source != ir.None {
				bytes[i], separate = other[i], separate && bytes[i].source == ir.None
			}
		}
		if separate {
			return bytes
		}
	case (inst.Op == ir.Shl || inst.Op == ir.UnsignedShr) && isConstant && k%8 == 0 && k > 0 && k < 8*size:
		inner := c.trace(inst.A)
		if inst.Op == ir.Shl {
			copy(bytes[k/8:size], inner[:])
		} else {
			copy(bytes[:], inner[k/8:])
		}
		return bytes
	case inst.Op == ir.RotateRight && isConstant && k%8 == 0 && k > 0 && k < 8*size:
		inner := c.trace(inst.A)
		copy(bytes[copy(bytes[:], inner[k/8:size]):size], inner[:])
		return bytes
	case inst.Op == ir.And && isConstant:
		bytes = c.trace(inst.A)
		whole := true
		for i := range size {
			mask := uint8(k >> (8 * i))
			if mask == 0 {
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

// isLoadedWith reports whether a byte is read through the same address as a load, from the same state of memory.
func (c *combiner) isLoadedWith(b origin, load ir.Value) bool {
	n := c.At(b.source)
	if n.Op != ir.Load || int(b.source) >= len(c.epoch) || c.epoch[b.source] == 0 {
		return false
	}
	return c.epoch[b.source] == c.epoch[load] && n.A == c.At(load).A && uint32(b.index) < n.Aux.Width().Bytes(n.Type)
}

// combine gives a cheaper form of v, or none.
func (c *combiner) combine(v ir.Value) ir.Value {
	// Most sums are no such thing, and show it at once.
	n := c.Inst(v)
	if n.Op == ir.Add && analysis.PossibleBits(c.Graph, n.A)&analysis.PossibleBits(c.Graph, n.B) != 0 {
		return ir.None
	}
	c.budget = 48
	bytes, t := c.trace(v), c.TypeOf(v)
	size := uint32(8)
	for size > 0 && bytes[size-1].source == ir.None {
		size--
	}
	first := bytes[0].source
	if size < 2 || size != ssa.ChunkSize(size) || first == v || first == ir.None {
		return ir.None
	}
	// Each byte's position, in the one word that they all come from, or else in memory.
	var positions [8]int64
	oneWord, inMemory := true, true
	for _, b := range bytes[:size] {
		oneWord = oneWord && b.source == first
		inMemory = inMemory && c.isLoadedWith(b, first)
	}
	rising := oneWord || inMemory
	falling := oneWord || inMemory
	for i, b := range bytes[:size] {
		positions[i] = int64(b.index)
		if !oneWord {
			positions[i] += int64(c.At(b.source).Offset())
		}
		rising = rising && positions[i] == positions[0]+int64(i)
		falling = falling &&
			positions[i] == positions[0]-int64(i)
	}
	lowest := min(positions[0], positions[size-1])
	wordType := ssa.IntOfSize(size)
	if !rising && !falling || oneWord && lowest != 0 || !oneWord && c.Options.KeepsAlignment() {
		return ir.None
	}
	var word ir.Value
	c.Cursor = v
	if oneWord {
		word = c.Reinterpret(first, 0, wordType, ssa.UnsignedWidth(size, wordType))
	} else {
		word = c.Insert(ir.Inst{
			Op: ir.Load, Type: wordType, Aux: ir.Aux(ssa.UnsignedWidth(size, wordType)),
			A: c.At(first).A, C: ir.Value(lowest),
		}, first)
	}
	if falling {
		word = c.Immediate(ir.UnsignedShr, c.Unary(ir.ByteSwap, wordType, word), ssa.BitsIn(wordType)-8*int64(size))
	}
	if wordType != t {
		return c.Extend(t, ir.Unsigned32, word)
	}
	return word
}
