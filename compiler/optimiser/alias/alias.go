// Package alias says whether two accesses can touch the same memory, and what a loop may write.
//
// Its answers about slots and symbols are as good as the last FindEscapes, which a pass calls first.
package alias

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// Alias analysis goes by addresses first, and then by types. Types say less than they seem to. A store
// gives allocated memory a new effective type (C17 6.5p6), so accesses of different types can well touch
// the same bytes. All that is ruled out is a load that sees a store of another type (6.5p7). Hence:
//
//   - a load may move up past a store of another type, or take its value from before that store;
//   - a store is not kept alive by a later load of another type;
//   - a store never moves past another store, or up past a load, because of their types.
//
// The type that counts is always that of the very load, or the very store that is to be removed.

// Place is the memory that an access touches.
type Place struct {
	Base   ir.Value // the address, less constants
	Root   ir.Value // as RootOf gives it
	Offset int32
	Size   uint8
	Class  ir.AliasClass
}

// AnyRoot is the root of an address that may have been made from any slot or symbol.
const AnyRoot = ^ir.Value(0)

// RootOf gives the slot or symbol to whose address v adds, or none if v starts
// from some other pointer.
func RootOf(g *ssa.Graph, v ir.Value) ir.Value {
	const deepest = 5
	return rootWithin(g, v, deepest)
}

func rootWithin(g *ssa.Graph, v ir.Value, depth int) ir.Value {
	n := g.At(v)
	switch n.Op {
	case ir.SlotAddr, ir.SymbolAddr:
		return v
	case ir.Add:
		if depth == 0 {
			return AnyRoot
		}
		a := rootWithin(g, g.Resolve(n.A), depth-1)
		b := rootWithin(g, g.Resolve(n.B), depth-1)
		if a != ir.None && b != ir.None {
			return AnyRoot
		}
		return a | b
	}
	return ir.None
}

// FindEscapes finds the slots and symbols whose address goes anywhere that RootOf cannot follow.
func FindEscapes(g *ssa.Graph) {
	hopeful := g.HasSlots()
	for i := range g.Slots {
		g.Slots[i].Escapes = g.Attributes.CallsSetjmp
	}
	for i := range g.Symbols {
		g.Symbols[i].Escapes = !g.Symbols[i].Unseen
		hopeful = hopeful || g.Symbols[i].Unseen
	}
	if !hopeful {
		return
	}
	for _, b := range g.Order {
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			op := g.Op(v)
			for i, operand := range g.Operands(v) {
				kind := g.Op(operand)
				mayHaveRoot := kind == ir.SlotAddr || kind == ir.SymbolAddr || kind == ir.Add
				if !mayHaveRoot || ssa.IsAddressOperand(op, i) || op == ir.Compare {
					continue
				}
				root := RootOf(g, operand)
				switch {
				case root == ir.None || root == AnyRoot || op == ir.Add && RootOf(g, v) == root:
				case g.Op(root) == ir.SlotAddr:
					g.Slots[g.At(root).Slot()].Escapes = true
				default:
					g.SymbolAt(root).Escapes = true
				}
			}
		}
	}
}

// IsPrivate reports whether root is a slot that no call and no other pointer can reach.
func IsPrivate(g *ssa.Graph, root ir.Value) bool {
	return root != AnyRoot && g.Op(root) == ir.SlotAddr && !g.Slots[g.At(root).Slot()].Escapes
}

func IsReadOnly(g *ssa.Graph, p *Place) bool {
	return p.Root != AnyRoot && g.Op(p.Root) == ir.SymbolAddr && g.SymbolAt(p.Root).ReadOnly
}

// PlaceOf gives what a Load reads, or a Store, Copy or Zero writes.
func PlaceOf(g *ssa.Graph, access ir.Value) Place {
	inst := g.Inst(access)
	return PlaceThrough(g, &inst, inst.A)
}

// PlaceThrough gives what an access touches through one of its addresses.
func PlaceThrough(g *ssa.Graph, access *ir.Inst, address ir.Value) Place {
	size, offset := ssa.AccessSize(g, access)
	base, k, ok := g.WithConstant(address, ir.Add)
	if ok && ssa.FitsOffset(k+int64(offset)) {
		address, offset = g.Resolve(base), offset+int32(k)
	}
	return Place{address, RootOf(g, address), offset, uint8(size), access.Aux.AliasClass()}
}

// Covers reports whether every byte of q is certainly in p.
func (p *Place) Covers(q *Place) bool {
	return p.Base == q.Base && p.Offset <= q.Offset && q.end() <= p.end()
}

func (p *Place) end() int64 { return int64(p.Offset) + int64(p.Size) }

// Relation is how two accesses are related. The greater is the closer.
type Relation uint8

const (
	Disjoint    Relation = iota // they share no byte
	OtherType                   // they may, but if the second is a load, it cannot see what the first stored
	Overlapping                 // they may
)

// Relate relates two places. A base that both use must have the same value at both accesses.
func Relate(g *ssa.Graph, p, q *Place) Relation {
	switch {
	case p.Base == q.Base:
		if int64(p.Offset) >= q.end() || int64(q.Offset) >= p.end() {
			return Disjoint
		}
	case !MayShareRoot(g, p.Root, q.Root):
		return Disjoint
	case !p.Class.MayAlias(q.Class):
		return OtherType
	}
	return Overlapping
}

// TypedPlace is a place about which something has been learned, perhaps with the help of its type.
type TypedPlace struct {
	Place
	ByType bool // an access of another type has been passed since
}

// Survives reports whether what is known still holds past an access that is so related to the place.
func (t *TypedPlace) Survives(a Relation) bool {
	t.ByType = t.ByType || a == OtherType
	return a != Overlapping
}

// AppliesTo reports whether what is known applies to an access of p.
func (t *TypedPlace) AppliesTo(p *Place) bool {
	return t.Covers(p) && (!t.ByType || t.Class.Includes(p.Class))
}

func MayShareRoot(g *ssa.Graph, a, b ir.Value) bool {
	switch {
	case a == b || a == AnyRoot || b == AnyRoot:
		return true
	case a == ir.None || b == ir.None:
		symbol := g.SymbolAt(a | b)
		return !IsPrivate(g, a|b) && (symbol == nil || symbol.Escapes)
	}
	first, second := g.SymbolAt(a), g.SymbolAt(b)
	return first != nil && second != nil && (!first.Distinct || !second.Distinct)
}

// IsReadable reports whether a load from p can never fault.
func IsReadable(g *ssa.Graph, p *Place) bool {
	var size uint64
	n := g.At(p.Base)
	switch n.Op {
	case ir.SlotAddr:
		size = g.Slots[n.Slot()].Size
	case ir.SymbolAddr:
		size = g.Symbols[n.Ref()].Size
	}
	return p.Offset >= 0 && uint64(p.end()) <= size
}
