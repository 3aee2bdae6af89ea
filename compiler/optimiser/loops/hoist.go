package loops

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/alias"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// Hoist is loop-invariant code motion. It takes inner loops first, and blocks in dominator order, so that a whole
// expression moves out, and through several loops, in one run. An instruction that can trap moves only if it is
// sure to run, and a load only if none of the loop's writes can reach it. Memory that an innermost loop updates at
// a fixed place is then kept in a value (promote.go). Hoist reports whether there are loops.
func Hoist(g *ssa.Graph, space *Workspace) bool {
	l := space.optimiserFor(g)
	if !l.canonicalise() {
		return false
	}
	ssa.RemoveDeadCode(l.Graph)
	l.effects.Find(l.Graph)
	alias.FindEscapes(l.Graph)
	analysis.Predict(l.Graph)
	for id := ssa.LoopID(1); int(id) < len(l.Loops); id++ {
		if !l.shapes[id].canonical {
			continue
		}
		landing := l.Blocks[l.shapes[id].preheader].Last
		for _, b := range l.ownBlocks(id) {
			var next ir.Value
			for v := l.FirstOrdinary(b); v != l.Blocks[b].Last; v = next {
				next = l.After(v)
				if !l.shouldHoist(v, id) {
					l.reassociateAddress(v, id)
					continue
				}
				for v != next { // with its results
					following := l.Next(v)
					l.Move(v, landing)
					v = following
				}
			}
		}
		effects := &l.effects[id]
		if l.Loops[id].Count == 1 && !effects.Overflowed {
			for _, write := range effects.Writes[:effects.Count] {
				l.promoteLocation(write, id)
			}
		}
	}
	l.sinkStores()
	ssa.BuildSSA(l.Graph)
	return true
}

// alwaysExecutes reports whether b runs whenever the loop is entered.
func (l *loopOptimiser) alwaysExecutes(b ir.BlockID, id ssa.LoopID) bool {
	return l.Dominates(b, l.shapes[id].mustRun) && !l.effects[id].Calls
}

// isHot reports whether b runs often enough that a value moved out of it earns
// a register throughout the loop. Those that survive calls are few.
func (l *loopOptimiser) isHot(b ir.BlockID, id ssa.LoopID) bool {
	share := float32(0.2)
	if l.effects[id].Calls {
		share = 0.6
	}
	return l.Blocks[b].Frequency >= share*l.Blocks[l.Loops[id].Header].Frequency
}

func (l *loopOptimiser) shouldHoist(v ir.Value, id ssa.LoopID) bool {
	n, effects := l.At(v), &l.effects[id]
	if !l.CanMove(&n.Inst) && (n.Op != ir.Load && n.Op != ir.Call && n.Op != ir.Asm || l.HasEffect(&n.Inst)) {
		return false
	}
	for _, operand := range l.Operands(v) {
		if !l.IsInvariant(operand, id) {
			return false
		}
	}
	switch {
	case !l.isHot(n.Block, id), n.Op == ir.Add && l.Op(n.B) == ir.Const && effects.Calls:
		return false
	case n.Op == ir.Load:
		p := alias.PlaceOf(l.Graph, v)
		return l.effects.Relate(l.Graph, id, &p) != alias.Overlapping && l.isSafeToRead(&p, n.Block, id)
	case n.Op == ir.Call:
		return l.alwaysExecutes(n.Block, id) &&
			(ssa.ReadsNothing(l.Graph, v) || effects.Count == 0 && !effects.Overflowed)
	case ssa.IsDivision(n.Op), n.Op == ir.Asm:
		return l.alwaysExecutes(n.Block, id)
	}
	return ssa.IsSpeculatable(&n.Inst) || n.Op == ir.ThreadAddr || l.Dominates(n.Block, l.shapes[id].mustRun)
}

// reassociateAddress adds up the invariant parts of an address before the loop:
// a + (b+i)<<k becomes (a + b<<k) + i<<k.
func (l *loopOptimiser) reassociateAddress(v ir.Value, id ssa.LoopID) {
	split := func(sum ir.Value) (fixed, varying ir.Value, ok bool) {
		inst := l.Inst(sum)
		if inst.Op != ir.Add || inst.Type != ir.I64 {
			return ir.None, ir.None, false
		}
		if !l.IsInvariant(inst.A, id) {
			inst.A, inst.B = inst.B, inst.A
		}
		return inst.A, inst.B, l.IsInvariant(inst.A, id) && l.Op(inst.A) != ir.Const && !l.IsInvariant(inst.B, id)
	}
	outer, part, ok := split(v)
	if !ok || !l.isHot(l.At(v).Block, id) {
		return
	}
	sum, shift, scaled := l.WithConstant(part, ir.Shl)
	if !scaled {
		sum = part
	}
	inner, index, ok := split(l.Resolve(sum))
	if !ok || !scaled && !l.UsedOnce(part) {
		return
	}
	l.Cursor = v
	if scaled {
		index = l.Immediate(ir.Shl, index, shift)
	}
	l.Cursor = l.Blocks[l.shapes[id].preheader].Last
	if scaled {
		inner = l.Immediate(ir.Shl, inner, shift)
	}
	base := l.Binary(ir.Add, outer, inner)
	l.At(v).Inst = ir.Inst{Op: ir.Add, Type: ir.I64, A: base, B: index}
}

// isSafeToRead reports whether p, which the loop accesses in b, can be read before the loop.
func (l *loopOptimiser) isSafeToRead(p *alias.Place, b ir.BlockID, id ssa.LoopID) bool {
	return alias.IsReadable(l.Graph, p) || l.alwaysExecutes(b, id)
}
