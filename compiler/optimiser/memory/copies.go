package memory

import (
	"math/bits"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// SplitCopies makes a load and a store for each piece of a Copy that has seams. The two ends of a Copy are equal or
// disjoint, so no piece's store can change what another's load reads.
func SplitCopies(g *ssa.Graph) bool {
	if g.Options.PreferSize || g.Options.KeepsAlignment() {
		return false
	}
	g.FindDominators()
	for _, b := range g.Order {
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			n := g.At(v)
			if n.Op == ir.Copy && n.Seams() != 0 && n.Aux&ir.Volatile == 0 {
				splitCopy(g, v)
			}
		}
	}
	return false
}

func splitCopy(g *ssa.Graph, v ir.Value) {
	whole := g.Inst(v)
	ends := uint64(whole.Seams()) | 1<<(whole.Length()-1)
	for at, size := uint32(0), uint32(0); at < whole.Length(); at += size {
		// Padding is cut from its small end, so that each piece is aligned.
		size = min(ssa.ChunkSize(uint32(bits.TrailingZeros64(ends>>at))+1), 1<<bits.TrailingZeros32(at|8))
		t := ssa.IntOfSize(size)
		width := ir.Aux(ssa.UnsignedWidth(size, t))
		piece := g.Insert(ir.Inst{Op: ir.Load, Type: t, Aux: width, A: whole.B, C: ir.Value(at)}, v)
		g.Insert(ir.Inst{Op: ir.Store, Aux: width, A: whole.A, B: piece, C: ir.Value(at)}, v)
	}
	g.Remove(v)
}
