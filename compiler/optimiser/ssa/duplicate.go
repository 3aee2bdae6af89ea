package ssa

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// Copying blocks takes three steps. Isolate routes through variables every value
// that is used outside the region that defines it; Duplicate then copies regions
// any number of times; and BuildSSA removes the variables.

type duplicator struct {
	RegionOf   []uint32     // by block; zero for one that will not be copied
	variableOf []VariableID // by value
	copyOf     []ir.Value
	blockCopy  []ir.BlockID
}

// StartRegions puts every block in no region.
func StartRegions(g *Graph) { g.RegionOf = reuse.Zeroed(g.RegionOf, len(g.Blocks)) }

// CanDuplicate reports whether b may exist twice.
func CanDuplicate(g *Graph, b ir.BlockID) bool {
	for v := g.First(b); v != ir.None; v = g.Next(v) {
		n := g.At(v)
		if n.Op == ir.IndirectJump || n.Op == ir.AsmGoto || n.Op == ir.Asm && g.HasEffect(&n.Inst) {
			return false
		}
	}
	return g.Blocks[b].Symbol == 0
}

func Isolate(g *Graph) {
	g.FindDominators()
	g.RegionOf = reuse.Extended(g.RegionOf, len(g.Blocks))
	g.variableOf = reuse.Zeroed(g.variableOf, len(g.Nodes))
	if g.Notes.active {
		g.Notes.isolate()
	}
	for _, b := range g.Order {
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			for i := range g.Operands(v) {
				operand := g.StaleOperands(v)[i]
				region := g.RegionOf[g.At(operand).Block]
				if region == 0 {
					continue
				}
				site := v
				if g.Op(v) == ir.Phi {
					site = g.Blocks[g.Blocks[b].Preds[i].Block].Last
				}
				if g.RegionOf[g.At(site).Block] == region {
					continue
				}
				if g.variableOf[operand] == 0 {
					g.variableOf[operand] = g.NewVariable(g.TypeOf(operand))
					g.WriteVariable(g.variableOf[operand], operand, g.After(operand))
				}
				read := g.ReadVariable(g.variableOf[operand], site)
				g.StaleOperands(v)[i] = read
			}
		}
	}
}

// Duplicate copies a region that is entered only through its first block, and
// sends the given edges into that block to its copy, which it returns. Edges
// from the copies back to the first block go to the original.
func Duplicate(g *Graph, region []ir.BlockID, sources []Edge) ir.BlockID {
	g.copyOf = reuse.Extended(g.copyOf, len(g.Nodes))
	g.blockCopy = reuse.Extended(g.blockCopy, len(g.Blocks))
	for _, b := range region {
		g.blockCopy[b] = copyBlock(g, b)
	}
	mapped := func(v ir.Value) ir.Value {
		b := g.At(v).Block
		if int(b) < len(g.blockCopy) && g.blockCopy[b] != ir.Entry {
			return g.copyOf[v]
		}
		return v
	}
	head := region[0]
	for _, b := range region {
		for v := g.FirstOrdinary(g.blockCopy[b]); v != ir.None; v = g.Next(v) {
			operands := g.Operands(v)
			for i, operand := range operands {
				operands[i] = mapped(operand)
			}
		}
		if g.Notes.active {
			g.Notes.duplicate(b, g.blockCopy[b], mapped)
		}
		for i, succ := range g.Blocks[b].Succs {
			to := succ.Block
			if to != head && g.blockCopy[to] != ir.Entry {
				to = g.blockCopy[to]
			}
			g.Connect(g.blockCopy[b], to)
			g.Notes.setOn(g.Blocks[g.blockCopy[b]].Succs[i], g.Notes.translated(g.Notes.on(succ), mapped))
			for phi, twin := g.First(succ.Block), g.First(to); g.Op(phi) == ir.Phi; phi, twin = g.Next(phi),
				g.Next(twin) {
				g.AddInput(twin, mapped(g.Input(phi, succ.Index)))
			}
		}
	}
	entry := g.blockCopy[head]
	for _, source := range sources {
		old := g.Target(source)
		for phi := g.First(head); g.Op(phi) == ir.Phi; phi = g.Next(phi) {
			g.AddInput(g.copyOf[phi], g.Input(phi, old.Index))
		}
		redirect(g, source, entry)
	}
	for _, b := range region {
		g.blockCopy[b] = ir.Entry
	}
	return entry
}

// copyBlock copies the instructions of b as they are, except that phis have no inputs.
func copyBlock(g *Graph, b ir.BlockID) ir.BlockID {
	twin := g.NewBlock(g.Terminator(b).Where)
	g.Blocks[twin].Heat = g.Blocks[b].Heat
	last := g.Blocks[twin].Last
	for v := g.First(b); v != ir.None; v = g.Next(v) {
		inst := g.Inst(v)
		if inst.Op == ir.Phi {
			inst.A, inst.B, inst.C = 0, 0, 0
		} else if g.Arity[inst.Op] == hasList {
			inst.B = g.NewList(int(inst.C))
			copy(g.Lists[inst.B:], g.Operands(v))
			copy(g.Locations[inst.B:], g.LocationsOf(v))
		}
		if v == g.Blocks[b].Last {
			g.At(last).Inst = inst
			g.At(last).Where = g.At(v).Where
			break
		}
		g.copyOf[v] = g.Insert(inst, last)
		g.At(g.copyOf[v]).Where = g.At(v).Where
	}
	return twin
}
