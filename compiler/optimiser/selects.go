package optimiser

import "gob/compiler/ir"

// maxSpeculated is the most that doing both arms of a branch, and choosing, may cost.
const maxSpeculated = 4

// formSelects replaces branches round a few harmless instructions by selects.
func (g *graph) formSelects() bool {
	g.analyse()
	for rank := len(g.order) - 1; rank >= 0; rank-- {
		if b := g.order[rank]; g.isLive(b) && g.terminator(b).Op == ir.Branch && g.terminator(b).Aux == 0 {
			g.convertBranch(b)
		}
	}
	return !g.analysed
}

// arm gives the edge by which b's way out at index reaches a block with other
// predecessors, and the cost of the block on the way, if there is one.
func (g *graph) arm(b blockID, index int) (join edge, cost int) {
	next := g.blocks[b].succs[index]
	if block := &g.blocks[next.block]; len(block.preds) > 1 || g.terminator(next.block).Op != ir.Jump || block.symbol != 0 {
		return next, 0
	}
	for v := g.first(next.block); g.op(v) != ir.Jump && cost <= maxSpeculated; v = g.next(v) {
		if cost += g.costOf(v); !isHarmless(&g.at(v).Inst) {
			cost += maxSpeculated + 1
		}
	}
	return g.blocks[next.block].succs[0], cost
}

func (g *graph) convertBranch(b blockID) {
	then, thenCost := g.arm(b, 0)
	otherwise, elseCost := g.arm(b, 1)
	join, cost := then.block, thenCost+elseCost
	if join != otherwise.block || g.isRetreating(b, join) {
		return
	}
	for phi := g.first(join); g.op(phi) == ir.Phi && cost <= maxSpeculated; phi = g.next(phi) {
		if g.input(phi, then.index) == g.input(phi, otherwise.index) {
			continue
		}
		if cost++; !g.typeOf(phi).IsInt() && !g.picksExtreme(b, g.input(phi, then.index), g.input(phi, otherwise.index)) {
			return
		}
	}
	if cost > maxSpeculated {
		return
	}
	branch := g.blocks[b].last
	for _, succ := range g.blocks[b].succs {
		for succ.block != join && g.op(g.first(succ.block)) != ir.Jump {
			g.move(g.first(succ.block), branch)
		}
	}
	for phi := g.first(join); g.op(phi) == ir.Phi; phi = g.next(phi) {
		if x, y := g.input(phi, then.index), g.input(phi, otherwise.index); x != y {
			g.setInput(phi, then.index, g.insert(ir.Inst{Op: ir.Select, Type: g.typeOf(phi), A: g.at(branch).A, B: x, C: y}, branch))
		}
	}
	dropped := g.blocks[b].succs[1].block
	if g.keepOnly(b, 0); dropped != join {
		g.endWith(dropped, ir.Unreachable)
	}
	// Joining what is left lets an enclosing branch see one arm. A long block is left to tidy.
	for g.blockCost(g.blocks[b].succs[0].block, maxSpeculated) <= maxSpeculated && g.joinWithNext(b) && g.terminator(b).Op == ir.Jump {
	}
}

// picksExtreme reports whether choosing between two floats by b's Branch gives their minimum or maximum.
func (g *graph) picksExtreme(b blockID, x, y value) bool {
	test := g.inst(g.inst(g.blocks[b].last).A)
	c := test.Aux.Condition() &^ 1
	return test.Op == ir.Compare && g.typeOf(x) <= ir.F64 && (c == ir.FloatLess || c == ir.FloatGreater) && (test.A == x && test.B == y || test.A == y && test.B == x)
}

// arc is the integers from start to start+length, going round if need be.
type arc struct{ start, length uint64 }

// arcTested gives the value that b's Branch tests against a constant, and for which it goes the given way.
func (g *graph) arcTested(b blockID, way uint32) (subject value, taken arc, ok bool) {
	if g.terminator(b).Op != ir.Branch {
		return none, arc{}, false
	}
	subject = g.inst(g.blocks[b].last).A
	c, k := ir.NotEqual, int64(0)
	if test := g.inst(subject); test.Op == ir.Compare && g.op(test.B) == ir.Const && g.typeOf(test.A).IsInt() {
		subject, c, k = test.A, test.Aux.Condition(), g.at(test.B).Bits()
	}
	mask := maskOf(g.typeOf(subject))
	at, lowest := uint64(k), uint64(0)
	if c >= ir.SignedLess && c < ir.UnsignedLess {
		lowest = mask>>1 + 1
	}
	switch c &^ 1 {
	case ir.Equal:
		taken = arc{at, 0}
	case ir.SignedLess, ir.UnsignedLess:
		taken = arc{lowest, (at - lowest - 1) & mask}
	default:
		taken = arc{at + 1, (lowest - at - 2) & mask}
	}
	if taken.length == mask { // it was empty
		return none, arc{}, false
	}
	if uint32(c&1) != way {
		taken = arc{taken.start + taken.length + 1, mask - taken.length - 1}
	}
	subject, offset := g.splitOffset(subject)
	return g.resolve(subject), arc{(taken.start - uint64(offset)) & mask, taken.length}, true
}

// union joins two arcs if the second starts within the first, or just after it.
func (a arc) union(b arc, mask uint64) (arc, bool) {
	gap := (b.start - a.start) & mask
	return arc{a.start, max(a.length, gap+b.length)}, gap <= a.length+1 && gap < mask-b.length
}

// mergeRangeTests makes one unsigned comparison of two tests in a row of the same value.
func (g *graph) mergeRangeTests() bool {
	g.analyse()
	for _, b := range g.order {
		for g.isLive(b) && (g.mergeRangeTest(b, 0) || g.mergeRangeTest(b, 1)) {
		}
	}
	return !g.analysed
}

// mergeRangeTest tries for the block that b's other way leads to, which must share the target of way.
func (g *graph) mergeRangeTest(b blockID, way uint32) bool {
	if g.terminator(b).Op != ir.Branch {
		return false
	}
	shared, second := g.blocks[b].succs[way], g.blocks[b].succs[1-way].block
	if len(g.blocks[second].preds) != 1 || g.terminator(second).Op != ir.Branch || g.blocks[second].symbol != 0 {
		return false
	}
	if test := g.first(second); test != g.blocks[second].last && (g.op(test) != ir.Compare || g.next(test) != g.blocks[second].last) {
		return false
	}
	secondWay := uint32(0)
	if g.blocks[second].succs[0].block != shared.block {
		secondWay = 1
	}
	alsoShared := g.blocks[second].succs[secondWay]
	subject, first, ok := g.arcTested(b, way)
	same, other, alsoOK := g.arcTested(second, secondWay)
	if !ok || !alsoOK || subject != same || alsoShared.block != shared.block {
		return false
	}
	for phi := g.first(shared.block); g.op(phi) == ir.Phi; phi = g.next(phi) {
		if g.input(phi, shared.index) != g.input(phi, alsoShared.index) {
			return false
		}
	}
	mask := maskOf(g.typeOf(subject))
	both, ok := first.union(other, mask)
	if !ok {
		if both, ok = other.union(first, mask); !ok {
			return false
		}
	}
	inside := secondWay == 0
	if both.length > mask>>1 { // its complement has the smaller constant
		both, inside = arc{both.start + both.length + 1, mask - both.length - 1}, !inside
	}
	c := ir.UnsignedGreater
	if inside {
		c = ir.UnsignedLessEqual
	}
	g.cursor = g.blocks[second].last
	if both.start&mask != 0 {
		subject = g.immediate(ir.Add, subject, -int64(both.start))
	}
	test := g.compare(c, subject, g.constant(g.typeOf(subject), int64(both.length)))
	g.terminator(second).A = test
	g.keepOnly(b, 1-way)
	g.absorb(b)
	return true
}
