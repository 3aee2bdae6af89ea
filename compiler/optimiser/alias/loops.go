package alias

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// LoopEffects has what each loop writes, by its ID.
type LoopEffects []writes

// writes sums up what a loop does to memory.
type writes struct {
	Calls      bool // something in it may write whatever has escaped
	Overflowed bool // it has more writes than are listed
	Count      uint8
	Writes     [24]ir.Value // its Store, Copy and Zero instructions
}

func (e *writes) add(write ir.Value) {
	e.Overflowed = e.Overflowed || int(e.Count) == len(e.Writes)
	if !e.Overflowed {
		e.Writes[e.Count] = write
		e.Count++
	}
}

// Find finds the loops and what each of them writes.
func (e *LoopEffects) Find(g *ssa.Graph) {
	g.FindLoops()
	all := reuse.Zeroed(*e, len(g.Loops))
	*e = all
	for _, b := range g.Order {
		if g.Blocks[b].Loop == ssa.NoLoop {
			continue
		}
		effects := &all[g.Blocks[b].Loop]
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			inst := &g.At(v).Inst
			switch inst.Op {
			case ir.Store, ir.Copy, ir.Zero:
				effects.add(v)
			default:
				effects.Calls = effects.Calls || ssa.WritesAnything(g, inst)
			}
		}
	}
	for id := 1; id < len(g.Loops); id++ {
		inner, outer := &all[id], &all[g.Loops[id].Parent]
		outer.Calls = outer.Calls || inner.Calls
		outer.Overflowed = outer.Overflowed || inner.Overflowed
		for _, write := range inner.Writes[:inner.Count] {
			outer.add(write)
		}
	}
}

// Relate gives the closest that any of a loop's writes comes to p.
func (e LoopEffects) Relate(g *ssa.Graph, id ssa.LoopID, p *Place) Relation {
	effects := &e[id]
	if IsReadOnly(g, p) {
		return Disjoint
	}
	if effects.Overflowed || effects.Calls && !IsPrivate(g, p.Root) {
		return Overlapping
	}
	closest := Disjoint
	for _, write := range effects.Writes[:effects.Count] {
		written := PlaceOf(g, write)
		closest = max(closest, Relate(g, p, &written))
		if closest == Overlapping {
			break
		}
	}
	return closest
}
