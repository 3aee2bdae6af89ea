package optimiser

import (
	"math"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// facts remembers, during a walk of the blocks in order, the comparisons that
// had to hold for control to get to the current one.
type facts struct {
	newest []uint32 // by value, its newest entry in list
	list   []fact   // a stack; entry zero is unused
}

// fact says that subject stands in a relation to other.
type fact struct {
	subject, other value
	condition      ir.Condition
	older          uint32 // the subject's entry before this one
	until          uint32 // the rank at which it stops holding
}

// factsConsulted bounds how many of a value's facts are looked at.
const factsConsulted = 8

func (f *facts) reset(g *graph) {
	f.newest, f.list = reuse.Zeroed(f.newest, len(g.nodes)), append(f.list[:0], fact{until: math.MaxUint32})
}

// expire drops the facts that do not hold at rank.
func (f *facts) expire(rank uint32) {
	for f.list[len(f.list)-1].until <= rank {
		old := pop(&f.list)
		f.newest[old.subject] = old.older
	}
}

// enter moves on to b.
func (f *facts) enter(g *graph, b blockID) {
	block := &g.blocks[b]
	if f.expire(block.rank); len(block.preds) == 1 && !g.isRetreating(block.preds[0].block, b) {
		f.assumeEdge(g, block.preds[0], block.end)
	}
}

// assumeEdge adds what taking an edge shows.
func (f *facts) assumeEdge(g *graph, source edge, until uint32) {
	if n := g.terminator(source.block); n.Op == ir.Branch {
		f.assume(g, g.resolve(n.A), source.index == 0, until)
	}
}

func (f *facts) assume(g *graph, v value, holds bool, until uint32) {
	inst, condition := g.inst(v), ir.Equal
	if holds {
		condition = ir.NotEqual
	}
	f.add(fact{subject: v, other: g.zero(inst.Type), condition: condition, until: until})
	if inst.Op != ir.Compare {
		return
	}
	if condition = inst.Aux.Condition(); !holds {
		condition = condition.Negated()
	}
	f.add(fact{subject: inst.A, other: inst.B, condition: condition, until: until})
	if g.op(inst.B) != ir.Const {
		f.add(fact{subject: inst.B, other: inst.A, condition: condition.Swapped(), until: until})
	}
}

func (f *facts) add(news fact) {
	f.newest = reuse.Extended(f.newest, int(news.subject)+1)
	news.older, f.newest[news.subject] = f.newest[news.subject], uint32(len(f.list))
	f.list = append(f.list, news)
}

func (f *facts) about(v value) uint32 {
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
	low, high   int64
	least, most uint64
}

// narrow adds that the integer stands in relation c to k.
func (r *interval) narrow(c ir.Condition, k int64) {
	switch u := uint64(k); {
	case c == ir.Equal:
		*r = interval{k, k, u, u}
	case c == ir.NotEqual && k == r.low && k < r.high:
		r.low++
	case c == ir.NotEqual && u == r.least && u < r.most:
		r.least++
	case c == ir.SignedLess && k > math.MinInt64:
		r.high = min(r.high, k-1)
	case c == ir.SignedLessEqual:
		r.high = min(r.high, k)
	case c == ir.SignedGreater && k < math.MaxInt64:
		r.low = max(r.low, k+1)
	case c == ir.SignedGreaterEqual:
		r.low = max(r.low, k)
	case c == ir.UnsignedLess && u > 0:
		r.most = min(r.most, u-1)
	case c == ir.UnsignedLessEqual:
		r.most = min(r.most, u)
	case c == ir.UnsignedGreater && u < math.MaxUint64:
		r.least = max(r.least, u+1)
	case c == ir.UnsignedGreaterEqual:
		r.least = max(r.least, u)
	}
	if r.low >= 0 || r.most <= math.MaxInt64 {
		r.least, r.most = max(r.least, uint64(max(r.low, 0))), min(r.most, uint64(max(r.high, 0)))
		r.low, r.high = int64(r.least), int64(r.most)
	}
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
	rule(ir.Equal, r.low <= k && k <= r.high && r.least <= u && u <= r.most)
	rule(ir.SignedLess, r.low < k)
	rule(ir.SignedGreater, r.high > k)
	rule(ir.UnsignedLess, r.least < u)
	rule(ir.UnsignedGreater, r.most > u)
	return possible
}

// bounds gives what is known of the range of v.
func (f *facts) bounds(g *graph, v value) interval {
	n := g.at(v)
	if n.Op == ir.Const {
		return interval{n.Bits(), n.Bits(), uint64(n.Bits()), uint64(n.Bits())}
	}
	top := int64(maskOf(n.Type) >> 1)
	r := interval{^top, top, 0, math.MaxUint64}
	if bits := g.possibleBits(v); bits <= uint64(top) {
		r.narrow(ir.UnsignedLessEqual, int64(bits))
	} else if w := n.Aux.Width(); (n.Op == ir.Extend || n.Op == ir.Load) && w.IsSigned() {
		r.high = int64(lowBits(8*int64(w.Bytes(n.Type)) - 1))
		r.low = ^r.high
	} else if g.isNeverNull(v) {
		r.least = 1
	}
	if x, k, ok := g.withConstant(v, ir.Add); ok && f.about(x) != 0 && g.op(x) != ir.Add && fitsOffset(k) {
		if from := f.bounds(g, x); from.low >= ^top-min(k, 0) && from.high <= top-max(k, 0) {
			r.narrow(ir.SignedGreaterEqual, from.low+k)
			r.narrow(ir.SignedLessEqual, from.high+k)
		}
	}
	for at, left := f.about(v), factsConsulted; at != 0 && left > 0; at, left = f.list[at].older, left-1 {
		if k, ok := g.constantOf(f.list[at].other); ok {
			r.narrow(f.list[at].condition, k)
		}
	}
	return r
}

func (g *graph) isNeverNull(v value) bool {
	if base, k, ok := g.withConstant(v, ir.Add); ok && k > 0 && fitsOffset(k) {
		v = base
	}
	symbol := g.symbolAt(v)
	return g.op(v) == ir.SlotAddr || symbol != nil && symbol.NotNull && !g.options.NullIsValid
}

// decide evaluates a comparison, if what is known settles it.
func (f *facts) decide(g *graph, c ir.Condition, a, b value) (holds, known bool) {
	if g.op(a) == ir.Const {
		c, a, b = c.Swapped(), b, a
	}
	possible := anyOutcome
	if c >= ir.FloatEqual {
		possible = g.floatOutcomes(a, b)
	} else if k, ok := g.constantOf(b); ok {
		r := f.bounds(g, a)
		possible = r.against(k)
	} else if a == b {
		possible = equal
	}
	for at, left := f.about(a), factsConsulted; at != 0 && left > 0; at, left = f.list[at].older, left-1 {
		if f.list[at].other == b {
			possible &= outcomesOf(f.list[at].condition)
		}
	}
	wanted := outcomesOf(c)
	return possible&wanted != 0, possible&wanted == 0 || possible&^wanted == 0
}

// truth reports whether the integer v is known to be zero or not.
func (f *facts) truth(g *graph, v value) (holds, known bool) {
	return f.decide(g, ir.NotEqual, v, g.zero(g.typeOf(v)))
}
