package control

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// wrappedRange is the integers from start to start+length, going round if need be.
type wrappedRange struct{ start, length uint64 }

// rangeTested gives the value that b's Branch tests against a constant, and for which it goes the given way.
func rangeTested(g *ssa.Graph, b ir.BlockID, way uint32) (subject ir.Value, taken wrappedRange, ok bool) {
	if g.Terminator(b).Op != ir.Branch {
		return ir.None, wrappedRange{}, false
	}
	subject = g.Inst(g.Blocks[b].Last).A
	c, k := ir.NotEqual, int64(0)
	test := g.Inst(subject)
	if test.Op == ir.Compare && g.Op(test.B) == ir.Const && g.TypeOf(test.A).IsInt() {
		subject = test.A
		c = test.Aux.Condition()
		k = g.At(test.B).Bits()
	}
	mask := ssa.MaskOf(g.TypeOf(subject))
	at, lowest := uint64(k), uint64(0)
	if c >= ir.SignedLess && c < ir.UnsignedLess {
		lowest = mask>>1 + 1
	}
	switch c &^ 1 {
	case ir.Equal:
		taken = wrappedRange{at, 0}
	case ir.SignedLess, ir.UnsignedLess:
		taken = wrappedRange{lowest, (at - lowest - 1) & mask}
	default:
		taken = wrappedRange{at + 1, (lowest - at - 2) & mask}
	}
	if taken.length == mask { // it was empty
		return ir.None, wrappedRange{}, false
	}
	if uint32(c&1) != way {
		taken = wrappedRange{taken.start + taken.length + 1, mask - taken.length - 1}
	}
	subject, offset := g.SplitOffset(subject)
	return g.Resolve(subject), wrappedRange{(taken.start - uint64(offset)) & mask, taken.length}, true
}

// union joins two ranges if the second starts within the first, or just after it.
func (a wrappedRange) union(b wrappedRange, mask uint64) (wrappedRange, bool) {
	gap := (b.start - a.start) & mask
	return wrappedRange{a.start, max(a.length, gap+b.length)}, gap <= a.length+1 && gap < mask-b.length
}

// MergeRangeTests makes one unsigned comparison of two tests in a row of the same value, as in c >= 'a' && c <=
// 'z'. Any comparison with a constant, signed or not, picks out a range of the integers modulo 2^n. If two branches
// lead to one block for ranges that touch, their union is a range too, which x - start <= length tests.
func MergeRangeTests(g *ssa.Graph) bool {
	g.FindDominators()
	for _, b := range g.Order {
		for merged := true; merged && g.IsLive(b); {
			merged = mergeRangeTest(g, b, 0) || mergeRangeTest(g, b, 1)
		}
	}
	return !g.DominatorsValid
}

// mergeRangeTest tries for the block that b's other way leads to, which must share the target of way.
func mergeRangeTest(g *ssa.Graph, b ir.BlockID, way uint32) bool {
	if g.Terminator(b).Op != ir.Branch {
		return false
	}
	shared := g.Blocks[b].Succs[way]
	second := g.Blocks[b].Succs[1-way].Block
	if len(g.Blocks[second].Preds) != 1 || g.Terminator(second).Op != ir.Branch || g.Blocks[second].Symbol != 0 {
		return false
	}
	test := g.First(second)
	if test != g.Blocks[second].Last && (g.Op(test) != ir.Compare || g.Next(test) != g.Blocks[second].Last) {
		return false
	}
	secondWay := uint32(0)
	if g.Blocks[second].Succs[0].Block != shared.Block {
		secondWay = 1
	}
	alsoShared := g.Blocks[second].Succs[secondWay]
	subject, first, ok := rangeTested(g, b, way)
	same, other, alsoOK := rangeTested(g, second, secondWay)
	if !ok || !alsoOK || subject != same || alsoShared.Block != shared.Block {
		return false
	}
	for phi := g.First(shared.Block); g.Op(phi) == ir.Phi; phi = g.Next(phi) {
		if g.Input(phi, shared.Index) != g.Input(phi, alsoShared.Index) {
			return false
		}
	}
	mask := ssa.MaskOf(g.TypeOf(subject))
	both, ok := first.union(other, mask)
	if !ok {
		both, ok = other.union(first, mask)
		if !ok {
			return false
		}
	}
	inside := secondWay == 0
	if both.length > mask>>1 { // its complement has the smaller constant
		both = wrappedRange{both.start + both.length + 1, mask - both.length - 1}
		inside = !inside
	}
	c := ir.UnsignedGreater
	if inside {
		c = ir.UnsignedLessEqual
	}
	// The second test's line may not be reached, so the merged one has the first's.
	g.Terminator(second).Where = g.Terminator(b).Where
	g.Notes.ForgetEdge(ssa.Edge{Block: b, Index: way}, g.Blocks[b].Last)
	g.Notes.ForgetEdge(ssa.Edge{Block: b, Index: 1 - way}, g.Blocks[b].Last)
	g.Notes.ForgetBlock(second, g.Blocks[b].Last)
	g.Cursor = g.Blocks[second].Last
	if both.start&mask != 0 {
		subject = g.Immediate(ir.Add, subject, -int64(both.start))
	}
	test = g.Compare(c, subject, g.Constant(g.TypeOf(subject), int64(both.length)))
	g.Terminator(second).A = test
	if g.Terminator(second).Aux.IsMeasured() {
		g.Terminator(second).Aux = 0 // its odds were those of a part of the range
	}
	g.KeepSuccessor(b, 1-way)
	g.MergeSuccessor(b)
	return true
}
