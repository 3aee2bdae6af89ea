package loops

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// Guesses at the cycle of its block in which a value is ready. The processor runs ahead on induction variables, but
// must wait for whatever else a loop carries round, and most of all for a total.
const (
	carriedDelay = 8
	totalDelay   = 64
	loadLatency  = 4
	mulLatency   = 3
)

// Reassociate regroups (late + a) + b as late + (a + b), so that only one operation waits for the operand that is
// ready last. Repeating that on the inner sum sorts a chain by insertion. The new sums may overflow where the old did
// not, so they promise nothing.
func Reassociate(g *ssa.Graph, space *Workspace) bool {
	l := space.optimiserFor(g)
	l.FindLoops()
	ssa.RemoveDeadCode(l.Graph)
	l.ready = reuse.Zeroed(l.ready, len(l.Nodes))
	for _, b := range l.Order {
		for v := l.First(b); v != ir.None; v = l.Next(v) {
			const deepest = 4
			l.regroup(v, deepest)
		}
	}
	return false
}

// regroup gives v its latest operand last, and notes when it is then ready.
func (l *loopOptimiser) regroup(v ir.Value, depth int) {
	outer := l.At(v).Inst
	b := l.At(v).Block
	isAssociative := outer.Op == ir.Add || outer.Op == ir.Xor || outer.Op == ir.Or
	for turn := 0; turn < 2 && isAssociative && depth > 0; turn++ {
		outer.A, outer.B = outer.B, outer.A
		inner := l.At(outer.A).Inst
		if inner.Op != outer.Op || !l.UsedOnce(outer.A) || l.At(outer.A).Block != b {
			continue
		}
		if l.readyIn(b, inner.B) > l.readyIn(b, inner.A) {
			inner.A, inner.B = inner.B, inner.A
		}
		if l.readyIn(b, inner.A) <= max(l.readyIn(b, inner.B), l.readyIn(b, outer.B)) ||
			l.mayBeAddress(&outer, inner.A, inner.B, outer.B) {
			continue
		}
		if l.Op(inner.B) == ir.Const {
			inner.B, outer.B = outer.B, inner.B
		}
		l.Notes.Disown(outer.A)
		l.Move(outer.A, v)
		l.At(outer.A).Inst = ir.Inst{Op: outer.Op, Type: outer.Type, A: inner.B, B: outer.B}
		l.At(v).Inst = ir.Inst{Op: outer.Op, Type: outer.Type, A: inner.A, B: outer.A}
		l.regroup(outer.A, depth-1)
		break
	}
	l.ready[v] = l.whenReady(v)
}

// mayBeAddress reports whether a sum of three terms may be one that an access would get for nothing as it stands.
func (l *loopOptimiser) mayBeAddress(sum *ir.Inst, late, a, b ir.Value) bool {
	isPart := func(v ir.Value) bool {
		_, count, isShift := l.WithConstant(v, ir.Shl)
		k, isConstant := l.ConstantOf(v)
		return isShift && count <= 3 || l.Op(v).IsLeaf() && (!isConstant || ssa.FitsOffset(k))
	}
	isTotal := l.Op(late) == ir.Phi && l.ready[late] == totalDelay
	if l.Op(a).IsLeaf() || l.Op(b).IsLeaf() {
		return sum.Op == ir.Add && (isPart(a) || isPart(b)) || l.Op(a).IsLeaf() && l.Op(b).IsLeaf()
	}
	return sum.Op == ir.Add && sum.Type == ir.I64 && !isTotal && (isPart(late) || isPart(a) || isPart(b))
}

// readyIn gives the cycle of b in which v is ready.
func (l *loopOptimiser) readyIn(b ir.BlockID, v ir.Value) uint32 {
	n := l.At(v)
	if n.Block == b || n.Op == ir.Phi && l.Blocks[n.Block].Loop == l.Blocks[b].Loop {
		return l.ready[v]
	}
	return 0
}

func (l *loopOptimiser) whenReady(v ir.Value) (cycle uint32) {
	n := l.At(v)
	if n.Op == ir.Phi {
		return l.delayOf(v)
	}
	for _, operand := range l.StaleOperands(v) {
		cycle = max(cycle, l.readyIn(n.Block, operand))
	}
	switch n.Op {
	case ir.Param, ir.Truncate:
		return cycle
	case ir.Load:
		return cycle + loadLatency
	case ir.Mul, ir.SignedMulHigh, ir.UnsignedMulHigh:
		return cycle + mulLatency
	}
	return cycle + 1
}

func (l *loopOptimiser) delayOf(phi ir.Value) uint32 {
	if !l.IsHeader(l.At(phi).Block) {
		return 0
	}
	for _, input := range l.StaleOperands(phi) {
		stepped, _, ok := l.WithConstant(input, ir.Add)
		if ok && stepped == phi {
			return 0
		}
	}
	if l.UsedOnce(phi) {
		return totalDelay
	}
	return carriedDelay
}
