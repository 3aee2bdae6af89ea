package analysis

import (
	"cmp"
	"math"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// Facts remembers, during a walk of the blocks in order, the comparisons that
// had to hold for control to get to the current one.
type Facts struct {
	newest []uint32 // by value, its newest entry in list
	list   []fact   // a stack; entry zero is unused
}

// fact says that subject stands in a relation to other.
type fact struct {
	subject, other ir.Value
	condition      ir.Condition
	older          uint32 // the subject's entry before this one
	until          uint32 // the rank at which it stops holding
}

// factsConsulted bounds how many of a value's facts are looked at.
const factsConsulted = 8

func (f *Facts) Reset(g *ssa.Graph) {
	f.newest = reuse.Zeroed(f.newest, len(g.Nodes))
	f.list = append(f.list[:0], fact{until: math.MaxUint32})
}

// Expire drops the facts that do not hold at rank.
func (f *Facts) Expire(rank uint32) {
	for f.list[len(f.list)-1].until <= rank {
		old := reuse.Pop(&f.list)
		f.newest[old.subject] = old.older
	}
}

// Enter moves on to b.
func (f *Facts) Enter(g *ssa.Graph, b ir.BlockID) {
	block := &g.Blocks[b]
	f.Expire(block.Rank)
	if len(block.Preds) == 1 && !g.IsRetreating(block.Preds[0].Block, b) {
		f.AssumeEdge(g, block.Preds[0], block.SubtreeEnd)
	}
}

// AssumeEdge adds what taking an edge shows.
func (f *Facts) AssumeEdge(g *ssa.Graph, source ssa.Edge, until uint32) {
	n := g.Terminator(source.Block)
	if n.Op == ir.Branch {
		f.assume(g, g.Resolve(n.A), source.Index == 0, until)
	}
}

func (f *Facts) assume(g *ssa.Graph, v ir.Value, holds bool, until uint32) {
	inst, condition := g.Inst(v), ir.Equal
	if holds {
		condition = ir.NotEqual
	}
	f.add(fact{subject: v, other: g.Zero(inst.Type), condition: condition, until: until})
	if inst.Op != ir.Compare {
		return
	}
	condition = inst.Aux.Condition()
	if !holds {
		condition = condition.Negated()
	}
	f.add(fact{subject: inst.A, other: inst.B, condition: condition, until: until})
	if g.Op(inst.B) != ir.Const {
		f.add(fact{subject: inst.B, other: inst.A, condition: condition.Swapped(), until: until})
	}
}

func (f *Facts) add(news fact) {
	f.newest = reuse.Extended(f.newest, int(news.subject)+1)
	news.older = f.newest[news.subject]
	f.newest[news.subject] = uint32(len(f.list))
	f.list = append(f.list, news)
}

func (f *Facts) about(v ir.Value) uint32 {
	if int(v) < len(f.newest) {
		return f.newest[v]
	}
	return 0
}

// outcomes is a set of the five ways in which two integers can compare, or the four for floats.
type outcomes uint8

const (
	equal     outcomes = 1 << iota
	lessBelow          // less as signed numbers, and below as unsigned ones
	lessAbove
	greaterBelow
	greaterAbove
	less // these three are of floats
	greater
	unordered

	anyOutcome      = equal | lessBelow | lessAbove | greaterBelow | greaterAbove
	anyFloatOutcome = equal | less | greater | unordered
)

func outcomesOf(c ir.Condition) outcomes {
	set := [...]outcomes{
		equal, lessBelow | lessAbove, greaterBelow | greaterAbove, lessBelow | greaterBelow, lessAbove | greaterAbove,
		equal, less, greater, less | equal, greater | equal, unordered,
	}[c/2]
	switch {
	case c&1 == 0:
		return set
	case c >= ir.FloatEqual:
		return anyFloatOutcome &^ set
	}
	return anyOutcome &^ set
}

// interval bounds an integer, as Const keeps it, both as a signed and as an unsigned number.
type interval struct {
	Low, High   int64
	least, most uint64
}

// narrow adds that the integer stands in relation c to k.
func (r *interval) narrow(c ir.Condition, k int64) {
	u := uint64(k)
	switch {
	case c == ir.Equal:
		*r = interval{k, k, u, u}
	case c == ir.NotEqual && k == r.Low && k < r.High:
		r.Low++
	case c == ir.NotEqual && u == r.least && u < r.most:
		r.least++
	case c == ir.SignedLess && k > math.MinInt64:
		r.High = min(r.High, k-1)
	case c == ir.SignedLessEqual:
		r.High = min(r.High, k)
	case c == ir.SignedGreater && k < math.MaxInt64:
		r.Low = max(r.Low, k+1)
	case c == ir.SignedGreaterEqual:
		r.Low = max(r.Low, k)
	case c == ir.UnsignedLess && u > 0:
		r.most = min(r.most, u-1)
	case c == ir.UnsignedLessEqual:
		r.most = min(r.most, u)
	case c == ir.UnsignedGreater && u < math.MaxUint64:
		r.least = max(r.least, u+1)
	case c == ir.UnsignedGreaterEqual:
		r.least = max(r.least, u)
	}
	if r.Low >= 0 || r.most <= math.MaxInt64 {
		r.least, r.most = max(r.least, uint64(max(r.Low, 0))), min(r.most, uint64(max(r.High, 0)))
		r.Low, r.High = int64(r.least), int64(r.most)
	}
}

// Excludes reports whether the integer is none of a case's values.
func (r *interval) Excludes(c ir.Case) bool {
	isOutside := uint64(c.High) < r.least || uint64(c.Low) > r.most
	return c.High < r.Low || c.Low > r.High || c.Low >= 0 && isOutside
}

// against gives the ways in which the integer may compare with k.
func (r *interval) against(k int64) outcomes {
	possible := anyOutcome
	rule := func(c ir.Condition, can bool) {
		if !can {
			possible &^= outcomesOf(c)
		}
	}
	u := uint64(k)
	rule(ir.Equal, r.Low <= k && k <= r.High && r.least <= u && u <= r.most)
	rule(ir.SignedLess, r.Low < k)
	rule(ir.SignedGreater, r.High > k)
	rule(ir.UnsignedLess, r.least < u)
	rule(ir.UnsignedGreater, r.most > u)
	return possible
}

// Bounds gives what is known of the range of v.
func (f *Facts) Bounds(g *ssa.Graph, v ir.Value) interval {
	n := g.At(v)
	if n.Op == ir.Const {
		return interval{n.Bits(), n.Bits(), uint64(n.Bits()), uint64(n.Bits())}
	}
	top := int64(ssa.MaskOf(n.Type) >> 1)
	r := interval{^top, top, 0, math.MaxUint64}
	bits := PossibleBits(g, v)
	if bits <= uint64(top) {
		r.narrow(ir.UnsignedLessEqual, int64(bits))
	} else {
		w := n.Aux.Width()
		if (n.Op == ir.Extend || n.Op == ir.Load) && w.IsSigned() {
			r.High = int64(ssa.LowBits(8*int64(w.Bytes(n.Type)) - 1))
			r.Low = ^r.High
		} else if isNeverNull(g, v) {
			r.least = 1
		}
	}
	x, k, ok := g.WithConstant(v, ir.Add)
	if ok && f.about(x) != 0 && g.Op(x) != ir.Add && ssa.FitsOffset(k) {
		from := f.Bounds(g, x)
		if from.Low >= ^top-min(k, 0) && from.High <= top-max(k, 0) {
			r.narrow(ir.SignedGreaterEqual, from.Low+k)
			r.narrow(ir.SignedLessEqual, from.High+k)
		}
	}
	for at, left := f.about(v), factsConsulted; at != 0 && left > 0; at, left = f.list[at].older, left-1 {
		k, ok := g.ConstantOf(f.list[at].other)
		if ok {
			r.narrow(f.list[at].condition, k)
		}
	}
	return r
}

func isNeverNull(g *ssa.Graph, v ir.Value) bool {
	base, k, ok := g.WithConstant(v, ir.Add)
	if ok && k > 0 && ssa.FitsOffset(k) {
		v = base
	}
	symbol := g.SymbolAt(v)
	return g.Op(v) == ir.SlotAddr || symbol != nil && symbol.NotNull && !g.Options.NullIsValid
}

// Decide evaluates a comparison, if what is known settles it.
func (f *Facts) Decide(g *ssa.Graph, c ir.Condition, a, b ir.Value) (holds, known bool) {
	if g.Op(a) == ir.Const {
		c, a, b = c.Swapped(), b, a
	}
	possible := anyOutcome
	if c >= ir.FloatEqual {
		possible = floatOutcomes(g, a, b)
	} else {
		k, ok := g.ConstantOf(b)
		if ok {
			r := f.Bounds(g, a)
			possible = r.against(k)
		} else if a == b {
			possible = equal
		}
	}
	for at, left := f.about(a), factsConsulted; at != 0 && left > 0; at, left = f.list[at].older, left-1 {
		if f.list[at].other == b {
			possible &= outcomesOf(f.list[at].condition)
		}
	}
	wanted := outcomesOf(c)
	return possible&wanted != 0, possible&wanted == 0 || possible&^wanted == 0
}

// Truth reports whether the integer v is known to be zero or not.
func (f *Facts) Truth(g *ssa.Graph, v ir.Value) (holds, known bool) {
	return f.Decide(g, ir.NotEqual, v, g.Zero(g.TypeOf(v)))
}

// floatOutcomes gives the ways in which a may compare with b, going by their definitions alone.
func floatOutcomes(g *ssa.Graph, a, b ir.Value) (possible outcomes) {
	limit, ok := g.FloatOf(b)
	if !ok && a == b {
		return equal | unordered
	} else if !ok {
		return anyFloatOutcome
	}
	low, high := math.Inf(-1), math.Inf(1)
	x, ok := g.FloatOf(a)
	if ok {
		low, high = x, x
	} else {
		possible = unordered
		if g.Op(a) == ir.FloatAbs {
			low = 0
		}
	}
	if low < limit {
		possible |= less
	}
	if high > limit {
		possible |= greater
	}
	if low <= limit && limit <= high {
		possible |= equal
	}
	return cmp.Or(possible, unordered)
}
