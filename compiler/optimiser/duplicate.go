package optimiser

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// Copying blocks takes three steps. isolate routes through variables every value
// that is used outside the region that defines it; duplicate then copies regions
// any number of times; and buildSSA removes the variables.

type duplicator struct {
	regionOf   []uint32     // by block; zero for one that will not be copied
	variableOf []variableID // by value
	copyOf     []value
	blockCopy  []blockID
}

// startRegions puts every block in no region.
func (g *graph) startRegions() { g.regionOf = reuse.Zeroed(g.regionOf, len(g.blocks)) }

// canDuplicate reports whether b may exist twice.
func (g *graph) canDuplicate(b blockID) bool {
	for v := g.first(b); v != none; v = g.next(v) {
		if n := g.at(v); n.Op == ir.IndirectJump || n.Op == ir.AsmGoto || n.Op == ir.Asm && g.hasEffect(&n.Inst) {
			return false
		}
	}
	return g.blocks[b].symbol == 0
}

func (g *graph) isolate() {
	g.analyse()
	g.regionOf, g.variableOf = reuse.Extended(g.regionOf, len(g.blocks)), reuse.Zeroed(g.variableOf, len(g.nodes))
	for _, b := range g.order {
		for v := g.first(b); v != none; v = g.next(v) {
			for i := range g.operands(v) {
				operand := g.staleOperands(v)[i]
				region := g.regionOf[g.at(operand).block]
				if region == 0 {
					continue
				}
				site := v
				if g.op(v) == ir.Phi {
					site = g.blocks[g.blocks[b].preds[i].block].last
				}
				if g.regionOf[g.at(site).block] == region {
					continue
				}
				if g.variableOf[operand] == 0 {
					g.variableOf[operand] = g.newVariable(g.typeOf(operand))
					g.set(g.variableOf[operand], operand, g.after(operand))
				}
				read := g.get(g.variableOf[operand], site)
				g.staleOperands(v)[i] = read
			}
		}
	}
}

// duplicate copies a region that is entered only through its first block, and
// sends the given edges into that block to its copy, which it returns. Edges
// from the copies back to the first block go to the original.
func (g *graph) duplicate(region []blockID, sources []edge) blockID {
	g.copyOf, g.blockCopy = reuse.Extended(g.copyOf, len(g.nodes)), reuse.Extended(g.blockCopy, len(g.blocks))
	for _, b := range region {
		g.blockCopy[b] = g.copyBlock(b)
	}
	mapped := func(v value) value {
		if b := g.at(v).block; int(b) < len(g.blockCopy) && g.blockCopy[b] != ir.Entry {
			return g.copyOf[v]
		}
		return v
	}
	head := region[0]
	for _, b := range region {
		for v := g.body(g.blockCopy[b]); v != none; v = g.next(v) {
			operands := g.operands(v)
			for i, operand := range operands {
				operands[i] = mapped(operand)
			}
		}
		for _, succ := range g.blocks[b].succs {
			to := succ.block
			if to != head && g.blockCopy[to] != ir.Entry {
				to = g.blockCopy[to]
			}
			g.connect(g.blockCopy[b], to)
			for phi, twin := g.first(succ.block), g.first(to); g.op(phi) == ir.Phi; phi, twin = g.next(phi), g.next(twin) {
				g.addInput(twin, mapped(g.input(phi, succ.index)))
			}
		}
	}
	entry := g.blockCopy[head]
	for _, source := range sources {
		old := g.target(source)
		for phi := g.first(head); g.op(phi) == ir.Phi; phi = g.next(phi) {
			g.addInput(g.copyOf[phi], g.input(phi, old.index))
		}
		g.detach(old)
		g.attach(source, entry)
	}
	for _, b := range region {
		g.blockCopy[b] = ir.Entry
	}
	return entry
}

// copyBlock copies the instructions of b as they are, except that phis have no inputs.
func (g *graph) copyBlock(b blockID) blockID {
	twin := g.newBlock(g.terminator(b).where)
	last := g.blocks[twin].last
	for v := g.first(b); v != none; v = g.next(v) {
		inst := g.inst(v)
		if inst.Op == ir.Phi {
			inst.A, inst.B, inst.C = 0, 0, 0
		} else if g.arity[inst.Op] == hasList {
			inst.B = g.newList(int(inst.C))
			copy(g.lists[inst.B:], g.operands(v))
			copy(g.locations[inst.B:], g.locationsOf(v))
		}
		if v == g.blocks[b].last {
			g.at(last).Inst = inst
			break
		}
		g.copyOf[v] = g.insert(inst, last)
		g.at(g.copyOf[v]).where = g.at(v).where
	}
	return twin
}
