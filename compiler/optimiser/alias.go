package optimiser

import "gob/compiler/ir"

// Alias analysis goes by addresses first, and then by types. Types say less than they seem to. A store
// gives allocated memory a new effective type (C17 6.5p6), so accesses of different types can well touch
// the same bytes. All that is ruled out is a load that sees a store of another type (6.5p7). Hence:
//
//   - a load may move up past a store of another type, or take its value from before that store;
//   - a store is not kept alive by a later load of another type;
//   - a store never moves past another store, or up past a load, because of their types.
//
// The type that counts is always that of the very load, or the very store that is to be removed.

// place is the memory that an access touches.
type place struct {
	base   value // the address, less constants
	root   value // as rootOf gives it
	offset int32
	size   uint8
	class  ir.AliasClass
}

// anyRoot is the root of an address that may have been made from any slot or symbol.
const anyRoot = ^value(0)

// rootOf gives the slot or symbol to whose address v adds, or none if v starts
// from some other pointer.
func (g *graph) rootOf(v value) value {
	const deepest = 5
	return g.rootWithin(v, deepest)
}

func (g *graph) rootWithin(v value, depth int) value {
	switch n := g.at(v); n.Op {
	case ir.SlotAddr, ir.SymbolAddr:
		return v
	case ir.Add:
		if depth == 0 {
			return anyRoot
		}
		a, b := g.rootWithin(g.resolve(n.A), depth-1), g.rootWithin(g.resolve(n.B), depth-1)
		if a != none && b != none {
			return anyRoot
		}
		return a | b
	}
	return none
}

// findEscapes finds the slots and symbols whose address goes anywhere that rootOf cannot follow.
func (g *graph) findEscapes() {
	hopeful := len(g.slots) > 0
	for i := range g.slots {
		g.slots[i].escapes = g.attributes.CallsSetjmp
	}
	for i := range g.symbols {
		g.symbols[i].escapes, hopeful = !g.symbols[i].Unseen, hopeful || g.symbols[i].Unseen
	}
	if !hopeful {
		return
	}
	for _, b := range g.order {
		for v := g.first(b); v != none; v = g.next(v) {
			op := g.op(v)
			for i, operand := range g.operands(v) {
				if kind := g.op(operand); kind != ir.SlotAddr && kind != ir.SymbolAddr && kind != ir.Add || isAddressOperand(op, i) || op == ir.Compare {
					continue
				}
				root := g.rootOf(operand)
				switch {
				case root == none || root == anyRoot || op == ir.Add && g.rootOf(v) == root:
				case g.op(root) == ir.SlotAddr:
					g.slots[g.at(root).Slot()].escapes = true
				default:
					g.symbolAt(root).escapes = true
				}
			}
		}
	}
}

// isPrivate reports whether root is a slot that no call and no other pointer can reach.
func (g *graph) isPrivate(root value) bool {
	return root != anyRoot && g.op(root) == ir.SlotAddr && !g.slots[g.at(root).Slot()].escapes
}

func (g *graph) isReadOnly(p *place) bool {
	return p.root != anyRoot && g.op(p.root) == ir.SymbolAddr && g.symbolAt(p.root).ReadOnly
}

// placeOf gives what a Load reads, or a Store, Copy or Zero writes.
func (g *graph) placeOf(access value) place {
	inst := g.inst(access)
	return g.placeThrough(&inst, inst.A)
}

// placeThrough gives what an access touches through one of its addresses.
func (g *graph) placeThrough(access *ir.Inst, address value) place {
	size, offset := g.accessSize(access)
	if base, k, ok := g.withConstant(address, ir.Add); ok && fitsOffset(k+int64(offset)) {
		address, offset = g.resolve(base), offset+int32(k)
	}
	return place{address, g.rootOf(address), offset, uint8(size), access.Aux.AliasClass()}
}

// fitsOffset leaves room for adding an access's size.
func fitsOffset(offset int64) bool { return offset > -1<<30 && offset < 1<<30 }

// covers reports whether every byte of q is certainly in p.
func (p *place) covers(q *place) bool {
	return p.base == q.base && p.offset <= q.offset && q.end() <= p.end()
}

func (p *place) end() int64 { return int64(p.offset) + int64(p.size) }

// aliasing is how two accesses are related. The greater is the closer.
type aliasing uint8

const (
	disjoint    aliasing = iota // they share no byte
	otherType                   // they may, but if the second is a load, it cannot see what the first stored
	overlapping                 // they may
)

// alias relates two places. A base that both use must have the same value at both accesses.
func (g *graph) alias(p, q *place) aliasing {
	switch {
	case p.base == q.base:
		if int64(p.offset) >= q.end() || int64(q.offset) >= p.end() {
			return disjoint
		}
	case !g.mayShareRoot(p.root, q.root):
		return disjoint
	case !p.class.MayAlias(q.class):
		return otherType
	}
	return overlapping
}

// typedPlace is a place about which something has been learned, perhaps with the help of its type.
type typedPlace struct {
	place
	byType bool // an access of another type has been passed since
}

// survives reports whether what is known still holds past an access that is so related to the place.
func (t *typedPlace) survives(a aliasing) bool {
	t.byType = t.byType || a == otherType
	return a != overlapping
}

// answers reports whether what is known applies to an access of p.
func (t *typedPlace) answers(p *place) bool {
	return t.covers(p) && (!t.byType || t.class.Includes(p.class))
}

func (g *graph) mayShareRoot(a, b value) bool {
	switch {
	case a == b || a == anyRoot || b == anyRoot:
		return true
	case a == none || b == none:
		symbol := g.symbolAt(a | b)
		return !g.isPrivate(a|b) && (symbol == nil || symbol.escapes)
	}
	first, second := g.symbolAt(a), g.symbolAt(b)
	return first != nil && second != nil && (!first.Distinct || !second.Distinct)
}

// writesAnything reports whether inst may change, or show another thread's
// changes to, any memory that is not private.
func (g *graph) writesAnything(inst *ir.Inst) bool {
	switch op := inst.Op; op {
	case ir.Call:
		return inst.Aux&withoutWrites == 0
	case ir.Asm, ir.AsmGoto:
		return g.touchesMemory(inst)
	default:
		return op >= ir.AtomicLoad && op <= ir.Fence || op == ir.StackRestore
	}
}

// isReadable reports whether a load from p can never fault.
func (g *graph) isReadable(p *place) bool {
	var size uint64
	switch n := g.at(p.base); n.Op {
	case ir.SlotAddr:
		size = g.slots[n.Slot()].Size
	case ir.SymbolAddr:
		size = g.symbols[n.Ref()].Size
	}
	return p.offset >= 0 && uint64(p.end()) <= size
}
