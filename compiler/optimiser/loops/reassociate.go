package loops

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// ReassociateReductions regroups (total + a) + b as total + (a + b), so that one trip of a loop waits for only one
// operation of the trip before. The new sums may overflow where the old did not, so they promise nothing.
func ReassociateReductions(g *ssa.Graph, space *Workspace) bool {
	l := space.optimiserFor(g)
	l.FindLoops()
	if len(l.Loops) == 1 {
		return false
	}
	ssa.RemoveDeadCode(l.Graph)
	for _, b := range l.Order {
		for v := l.First(b); v != ir.None && l.Blocks[b].Loop != ssa.NoLoop; v = l.Next(v) {
			outer := l.At(v).Inst
			if outer.Op != ir.Add && outer.Op != ir.Xor && outer.Op != ir.Or || l.Op(outer.B) == ir.Const {
				continue
			}
			for range 2 {
				outer.A, outer.B = outer.B, outer.A
				inner := l.At(outer.A).Inst
				if inner.Op != outer.Op || !l.UsedOnce(outer.A) || l.At(outer.A).Block != b {
					continue
				}
				if l.isAccumulator(inner.B, v) {
					inner.A, inner.B = inner.B, inner.A
				}
				if l.isAccumulator(inner.A, v) && l.Op(inner.B) != ir.Const {
					l.Notes.Disown(outer.A)
					l.Move(outer.A, v)
					l.At(outer.A).Inst = ir.Inst{Op: outer.Op, Type: outer.Type, A: inner.B, B: outer.B}
					l.At(v).Inst = ir.Inst{Op: outer.Op, Type: outer.Type, A: inner.A, B: outer.A}
					break
				}
			}
		}
	}
	return false
}

// isAccumulator reports whether v is a phi of the header of user's loop that serves for nothing but one operation.
func (l *loopOptimiser) isAccumulator(v, user ir.Value) bool {
	return l.Op(v) == ir.Phi && l.At(v).Block == l.Loops[l.Blocks[l.At(user).Block].Loop].Header && l.UsedOnce(v)
}
