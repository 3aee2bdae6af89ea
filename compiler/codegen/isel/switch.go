package isel

import (
	"cmp"
	"slices"

	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// A switch is cut, from its lowest case up, into clusters that one test can dispatch: a dense run
// becomes a jump table, a narrow one with few targets becomes tests of bits in a mask, and the rest
// stay single cases. A binary search then finds the cluster, until so few are left that trying each is quicker.

const (
	minTableCases  = 5
	entriesPerCase = 10 // that a table may spend
	minBitCases    = 3
	maxBitTargets  = 3
	maxChain       = 3 // clusters that are tested in turn rather than halved
)

type switchScratch struct {
	clusters []cluster
	targets  []ir.BlockID
	edges    []mir.Edge
	edgeOf   []uint32 // by block: one more than its index in edges, while a table is built
}

type clusterKind uint8

const (
	oneCase clusterKind = iota
	bitTests
	jumpTable
)

// cluster is a run of cases that one test dispatches.
type cluster struct {
	kind  clusterKind
	cases []ir.Case
}

func span(cases []ir.Case) uint64 { return uint64(cases[len(cases)-1].High - cases[0].Low) }

// switchLowering is one Switch on its way to a search tree.
type switchLowering struct {
	*Selection
	t          ir.Type
	value      mir.Reg
	otherwise  mir.BlockID
	isIndex    bool // the value has no bits above its own
	exhaustive bool // the default cannot happen
}

func (s *Selection) selectSwitch(inst *ir.Inst) {
	table := &s.IR.Switches[inst.B]
	s.clusters = s.clusters[:0]
	for cases := s.IR.CasesOf(table); len(cases) > 0; {
		next := firstCluster(cases, !s.Out.NoJumpTables)
		s.clusters, cases = append(s.clusters, next), cases[len(next.cases):]
	}
	block := s.block
	l := switchLowering{
		Selection: s, t: s.Def(inst.A).Type, value: s.Reg(inst.A), otherwise: mir.BlockID(table.Default),
	}
	l.isIndex = l.t == ir.I64 || s.Out.Machine.ExtendsSigns || s.IsZeroExtended(inst.A)
	l.exhaustive = s.Release && s.Def(s.following(s.IR.Blocks[table.Default].Start)).Op == ir.Unreachable
	l.search(s.clusters)
	s.block = block
}

func firstCluster(cases []ir.Case, tables bool) cluster {
	dense := 1
	for tables && dense < len(cases) && span(cases[:dense+1]) < uint64(dense+4)*entriesPerCase {
		dense++
	}
	var targets [maxBitTargets]ir.BlockID
	narrow, distinct := 0, 0
	for ; narrow < len(cases) && span(cases[:narrow+1]) < 64; narrow++ {
		target := cases[narrow].Target
		if !slices.Contains(targets[:distinct], target) {
			if distinct == maxBitTargets {
				break
			}
			targets[distinct] = target
			distinct++
		}
	}
	switch {
	case narrow >= minBitCases+2*(distinct-1) && narrow >= dense:
		return cluster{bitTests, cases[:narrow]}
	case dense >= minTableCases:
		return cluster{jumpTable, cases[:dense]}
	}
	return cluster{oneCase, cases[:1]}
}

// weight is how likely the clusters are to match: by the heats of their targets, or else by their number of cases.
func (l *switchLowering) weight(clusters ...cluster) (sum float32) {
	for _, c := range clusters {
		if !l.isMeasured() {
			sum += float32(len(c.cases))
			continue
		}
		for _, one := range c.cases {
			sum += l.IR.Blocks[one.Target].Heat.Weight()
		}
	}
	return sum
}

func (l *switchLowering) open(b mir.BlockID) {
	l.block = b
	l.Emit(mir.Inst{Op: mir.Label, Target: uint32(b)})
}

// branch ends the current block with a comparison.
func (l *switchLowering) branch(t ir.Type, r mir.Reg, cond ir.Condition, value int64, then, otherwise mir.Edge) {
	if then.To == otherwise.To {
		l.jump(then.To)
		return
	}
	l.Out.SetSuccessors(l.block, then, otherwise)
	l.selector.BranchOnConst(t, r, cond, value)
}

func (l *switchLowering) search(clusters []cluster) {
	if len(clusters) == 0 {
		l.jump(l.otherwise)
		return
	}
	if len(clusters) > maxChain {
		low, high := clusters[:len(clusters)/2], clusters[len(clusters)/2:]
		below, above := l.Out.NewBlock(l.block), l.Out.NewBlock(l.block)
		l.branch(l.t, l.value, ir.SignedLess, high[0].cases[0].Low, mir.Edge{To: below, Weight: l.weight(low...)},
			mir.Edge{To: above, Weight: l.weight(high...)})
		l.open(below)
		l.search(low)
		l.open(above)
		l.search(high)
		return
	}
	slices.SortStableFunc(clusters, func(a, b cluster) int { return cmp.Compare(l.weight(b), l.weight(a)) })
	unmatched := float32(1)
	if l.isMeasured() {
		unmatched = l.IR.Blocks[l.otherwise].Heat.Weight()
	}
	for i, c := range clusters {
		miss := mir.Edge{To: l.otherwise, Weight: l.weight(clusters[i+1:]...) + unmatched}
		last := i == len(clusters)-1
		if !last {
			miss.To = l.Out.NewBlock(l.block)
		}
		l.test(c, miss, last && l.exhaustive)
		if !last {
			l.open(miss.To)
		}
	}
}

// test dispatches the values of one cluster, and sends the others to miss unless it is certain to match.
func (l *switchLowering) test(c cluster, miss mir.Edge, certain bool) {
	first := c.cases[0]
	hit := mir.Edge{To: mir.BlockID(first.Target), Weight: l.weight(c)}
	switch {
	case c.kind == oneCase && certain:
		l.jump(hit.To)
		return
	case c.kind == oneCase && first.Low == first.High:
		l.branch(l.t, l.value, ir.Equal, first.Low, hit, miss)
		return
	}
	low, high := first.Low, c.cases[len(c.cases)-1].High
	// Starting from zero spares a subtraction. It must not swallow another cluster's values.
	if len(l.clusters) == 1 && low > 0 && (c.kind == jumpTable && low <= 4 || c.kind == bitTests && high < 64) {
		low = 0
	}
	index := l.value
	if low != 0 || !l.isIndex {
		index = l.selector.Rebase(l.t, l.value, low)
	}
	if c.kind == oneCase {
		l.branch(l.t, index, ir.UnsignedLessEqual, high-low, hit, miss)
		return
	}
	if !certain {
		hit.To = l.Out.NewBlock(l.block)
		l.branch(l.t, index, ir.UnsignedLessEqual, high-low, hit, miss)
		l.open(hit.To)
	}
	if c.kind == bitTests {
		l.testBits(c.cases, low, index)
	} else {
		l.jumpThroughTable(c.cases, low, index)
	}
}

func (l *switchLowering) testBits(cases []ir.Case, low int64, index mir.Reg) {
	l.targets = l.targets[:0]
	for _, c := range cases {
		if !slices.Contains(l.targets, c.Target) {
			l.targets = append(l.targets, c.Target)
		}
	}
	for _, target := range l.targets {
		var mask uint64
		for _, c := range cases {
			if c.Target == target {
				mask |= (2<<uint64(c.High-c.Low) - 1) << uint64(c.Low-low)
			}
		}
		next := l.Out.NewBlock(l.block)
		l.Out.SetSuccessors(l.block, mir.Edge{To: mir.BlockID(target), Weight: 1}, mir.Edge{To: next, Weight: 1})
		l.selector.BranchOnBit(mask, index)
		l.open(next)
	}
	l.jump(l.otherwise)
}

func (l *switchLowering) jumpThroughTable(cases []ir.Case, low int64, index mir.Reg) {
	out := l.Out
	if len(l.edgeOf) < len(l.IR.Blocks) {
		l.edgeOf = make([]uint32, 2*len(l.IR.Blocks))
	}
	l.edges = l.edges[:0]
	table := mir.Table{Block: l.block, First: uint32(len(out.Entries))}
	fill := func(target mir.BlockID, end int64) {
		for int64(len(out.Entries))-int64(table.First) < end {
			if l.edgeOf[target] == 0 {
				l.edges = append(l.edges, mir.Edge{To: target, Weight: 1})
				l.edgeOf[target] = uint32(len(l.edges))
			}
			out.Entries = append(out.Entries, l.edgeOf[target]-1)
		}
	}
	for _, c := range cases {
		fill(l.otherwise, c.Low-low)
		fill(mir.BlockID(c.Target), c.High-low+1)
	}
	for _, edge := range l.edges {
		l.edgeOf[edge.To] = 0
	}
	table.End = uint32(len(out.Entries))
	out.Tables = append(out.Tables, table)
	l.setWeighedSuccessors(l.edges)
	l.selector.JumpThrough(uint32(len(out.Tables)-1), index)
}
