package memory

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/alias"
	"gob/compiler/optimiser/ssa"
)

const (
	mostJoined    = 4  // ways into a block
	furthestAhead = 16 // instructions from a block's start to a load
	furthestBack  = 24 // and from the end of a way in to where the load's place was last accessed
)

// ForwardAcrossJoins removes partly redundant loads. If a block starts with a load whose value is at hand on all ways
// in but one, the load moves to that way and a phi takes its place. No path then loads more than it did. At a loop's
// header, this carries round in a register what one trip stores and the next reads.
func ForwardAcrossJoins(g *ssa.Graph) bool {
	g.FindDominators()
	alias.FindEscapes(g)
	for _, b := range g.Order {
		count := len(g.Blocks[b].Preds)
		if count < 2 || count > mostJoined {
			continue
		}
		v := g.FirstOrdinary(b)
		for left := furthestAhead; left > 0 && !g.HasEffect(&g.At(v).Inst) && g.Op(v) != ir.Call; left-- {
			next := g.Next(v)
			if g.Op(v) == ir.Load && g.TypeOf(v) < ir.F80 {
				forwardInto(g, b, v)
			}
			v = next
		}
	}
	return false
}

func forwardInto(g *ssa.Graph, b ir.BlockID, v ir.Value) {
	load, preds := g.Inst(v), g.Blocks[b].Preds
	if g.At(load.A).Block == b && g.Op(load.A) != ir.Phi {
		return
	}
	var inputs [mostJoined]ir.Value
	missing := -1
	for i, pred := range preds {
		own := load
		own.A = g.PhiTranslate(load.A, b, uint32(i))
		source := lastAccess(g, pred.Block, &own)
		switch {
		case g.Op(source) == ir.Store:
			inputs[i] = g.Inst(source).B
		case source != ir.None && source != v:
			inputs[i] = source
		case missing >= 0 || source == v || g.Terminator(pred.Block).Op != ir.Jump || g.IsRetreating(pred.Block, b):
			return
		default:
			missing = i
		}
	}
	if missing >= 0 {
		load.A = g.PhiTranslate(load.A, b, uint32(missing))
		inputs[missing] = g.Insert(load, g.Blocks[preds[missing].Block].Last)
	}
	phi := g.NewPhi(b, load.Type)
	copy(g.Operands(phi), inputs[:len(preds)])
	g.Replace(v, phi)
}

// lastAccess gives a load or store whose value is what a load would read at the end of b, or none.
func lastAccess(g *ssa.Graph, b ir.BlockID, load *ir.Inst) ir.Value {
	place := alias.PlaceThrough(g, load, load.A)
	v := g.Blocks[b].Last
	for range furthestBack {
		inst := g.Inst(v)
		switch {
		case inst.Op == ir.Label && len(g.Blocks[g.At(v).Block].Preds) == 1:
			v = g.Blocks[g.Blocks[g.At(v).Block].Preds[0].Block].Last
			continue
		case inst == *load:
			return v
		case inst.Op == ir.Store && inst.Aux == load.Aux && inst.A == load.A && inst.C == load.C &&
			load.Aux.Width() == ir.Full && g.TypeOf(inst.B) == load.Type:
			return v
		case inst.Op == ir.Label || v == load.A || ssa.WritesAnything(g, &inst):
			return ir.None
		case inst.Op >= ir.Store && inst.Op <= ir.Zero:
			written := alias.PlaceOf(g, v)
			if alias.Relate(g, &place, &written) == alias.Overlapping {
				return ir.None
			}
		}
		v = g.At(v).Prev
	}
	return ir.None
}
