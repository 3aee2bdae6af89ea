package optimiser

import "gob/compiler/ir"

// counter is a header's phi that changes by the same step each time round.
type counter struct {
	phi, start, step, next value
	wide                   value // its 64-bit twin, once there is one
}

const (
	maxCounters    = 16
	deepestLinear  = 4
	maxNewCounters = 4
)

func (l *looper) findCounters(id loopID) {
	l.counters = l.counters[:0]
	shape := &l.shapes[id]
	for phi := l.first(l.loops[id].Header); shape.regular && l.op(phi) == ir.Phi && len(l.counters) < maxCounters; phi = l.next(phi) {
		next := l.input(phi, shape.back)
		sum := l.inst(next)
		if sum.B == phi {
			sum.A, sum.B = sum.B, sum.A
		}
		if sum.Op == ir.Add && sum.A == phi && l.isInvariant(sum.B, id) {
			l.counters = append(l.counters, counter{phi: phi, start: l.input(phi, shape.entry), step: sum.B, next: next})
		}
	}
}

func (l *looper) counterAt(v value) *counter {
	for i := range l.counters {
		if l.counters[i].phi == v {
			return &l.counters[i]
		}
	}
	return nil
}

// isLinear reports whether v is a sum of invariants and invariant multiples of
// counters. If exact, no part of it may wrap.
func (l *looper) isLinear(v value, id loopID, exact bool, depth int) bool {
	if l.isInvariant(v, id) {
		return true
	}
	if c := l.counterAt(v); c != nil {
		return !exact || noWrap(&l.at(c.next).Inst)
	}
	inst := l.inst(v)
	switch {
	case depth == 0 || exact && !noWrap(&inst):
		return false
	case inst.Op == ir.Add || inst.Op == ir.Sub:
	case inst.Op == ir.Mul && (l.isInvariant(inst.A, id) || l.isInvariant(inst.B, id)):
	case inst.Op == ir.Shl && l.op(inst.B) == ir.Const:
	default:
		return false
	}
	return l.isLinear(inst.A, id, exact, depth-1) && l.isLinear(inst.B, id, exact, depth-1)
}

// newCounter adds a counter to a loop, whose next value is worked out before an instruction.
func (l *looper) newCounter(id loopID, start, step value, aux ir.Aux, before value) value {
	phi := l.newPhi(l.loops[id].Header, l.typeOf(start))
	l.setInput(phi, l.shapes[id].entry, start)
	l.setInput(phi, l.shapes[id].back, l.insert(ir.Inst{Op: ir.Add, Type: l.typeOf(start), Aux: aux, A: phi, B: step}, before))
	return phi
}

// widen makes 64 bits wide the 32-bit counters that are used to index memory,
// so that no sign extension is left in the loop.
func (l *looper) widen() bool {
	changed := false
	for id := loopID(1); int(id) < len(l.loops); id++ {
		if l.findCounters(id); len(l.counters) == 0 {
			continue
		}
		l.scratch = l.scratch[:0]
		for _, b := range l.ownBlocks(id) {
			for v := l.first(b); v != none; v = l.next(v) {
				switch n := l.inst(v); {
				case n.Op == ir.Compare && l.typeOf(n.A) == ir.I32:
					l.scratch = append(l.scratch, v)
				case n.Op == ir.Extend && n.Aux.Width() == ir.Signed32 && l.typeOf(n.A) == ir.I32 &&
					!l.isInvariant(n.A, id) && l.isLinear(n.A, id, true, deepestLinear):
					l.replace(v, l.widened(n.A, id))
					changed = true
				}
			}
		}
		for _, test := range l.scratch {
			l.widenTest(test, id)
		}
		for _, c := range l.counters {
			if c.wide != none {
				l.replace(c.next, l.insert(ir.Inst{Op: ir.Truncate, Type: ir.I32, A: l.input(c.wide, l.shapes[id].back)}, c.next))
				l.replace(c.phi, l.insert(ir.Inst{Op: ir.Truncate, Type: ir.I32, A: c.wide}, l.after(c.phi)))
			}
		}
	}
	return changed
}

// widened gives the sign extension of v, which is exactly linear.
func (l *looper) widened(v value, id loopID) value {
	if l.isInvariant(v, id) {
		l.cursor = l.blocks[l.shapes[id].preheader].last
		return l.extend(ir.I64, ir.Signed32, v)
	}
	if c := l.counterAt(v); c != nil {
		if c.wide == none {
			c.wide = l.newCounter(id, l.widened(c.start, id), l.widened(c.step, id), ir.NoSignedWrap, c.next)
		}
		return c.wide
	}
	inst := l.inst(v)
	inst.Type, inst.A, inst.B = ir.I64, l.widened(inst.A, id), l.widened(inst.B, id)
	return l.insert(inst, v)
}

// widenTest compares the wide twin of a counter instead. Sign extension keeps every order.
func (l *looper) widenTest(test value, id loopID) {
	isWide := func(v value) bool {
		for _, c := range l.counters {
			if c.wide != none && (v == c.phi || v == c.next) {
				return true
			}
		}
		return false
	}
	inst := l.inst(test)
	if a, b := isWide(inst.A), isWide(inst.B); (a || b) && (a || l.isInvariant(inst.A, id)) && (b || l.isInvariant(inst.B, id)) {
		inst.A, inst.B = l.widened(inst.A, id), l.widened(inst.B, id)
		l.at(test).Inst = inst
	}
}

// reduce gives a counter of its own to each product of a counter that an address cannot scale.
func (l *looper) reduce() bool {
	if !l.prepare() {
		return false
	}
	l.removeDeadCode()
	l.predict()
	changed := false
	for id := loopID(1); int(id) < len(l.loops); id++ {
		if l.findCounters(id); len(l.counters) == 0 || l.loops[id].Count > 1 {
			continue
		}
		// A product's one use, in a sum with an invariant, is done away with too.
		l.scratch = l.scratch[:0]
		for _, b := range l.ownBlocks(id) {
			for v := l.first(b); v != none && l.blocks[b].frequency >= l.blocks[l.loops[id].Header].frequency/2; v = l.next(v) {
				n := l.inst(v)
				for i, product := range l.scratch {
					if n.Op == ir.Add && l.usedOnce(product) && (n.A == product && l.isInvariant(n.B, id) || n.B == product && l.isInvariant(n.A, id)) {
						l.scratch[i] = v
					}
				}
				costly := n.Op == ir.Mul || n.Op == ir.Shl && l.op(n.B) == ir.Const && l.at(n.B).Bits() > 3
				if costly && len(l.scratch) < maxNewCounters && !l.isInvariant(v, id) && l.isLinear(v, id, false, deepestLinear) {
					l.scratch = append(l.scratch, v)
				}
			}
		}
		for len(l.scratch) > 0 {
			v := pop(&l.scratch)
			l.cursor = l.blocks[l.shapes[id].preheader].last
			start, step := l.startAndStep(v, id)
			phi := l.newCounter(id, start, step, 0, l.blocks[l.shapes[id].latch].last)
			l.counters = append(l.counters, counter{phi: phi, start: start, step: step})
			l.replace(v, phi)
			changed = true
		}
	}
	return changed
}

// shortenChains regroups (total + a) + b as total + (a + b), so that one trip
// of a loop waits for only one operation of the trip before.
func (l *looper) shortenChains() bool {
	if l.findLoops(); len(l.loops) == 1 {
		return false
	}
	l.removeDeadCode()
	for _, b := range l.order {
		for v := l.first(b); v != none && l.blocks[b].loop != noLoop; v = l.next(v) {
			outer := l.at(v).Inst
			if outer.Op != ir.Add && outer.Op != ir.Xor && outer.Op != ir.Or || l.op(outer.B) == ir.Const {
				continue
			}
			for range 2 {
				outer.A, outer.B = outer.B, outer.A
				inner := l.at(outer.A).Inst
				if inner.Op != outer.Op || !l.usedOnce(outer.A) || l.at(outer.A).block != b {
					continue
				}
				if l.isTotal(inner.B, v) {
					inner.A, inner.B = inner.B, inner.A
				}
				if l.isTotal(inner.A, v) && l.op(inner.B) != ir.Const {
					l.move(outer.A, v)
					l.at(outer.A).Inst = ir.Inst{Op: outer.Op, Type: outer.Type, A: inner.B, B: outer.B}
					l.at(v).Inst = ir.Inst{Op: outer.Op, Type: outer.Type, A: inner.A, B: outer.A}
					break
				}
			}
		}
	}
	return false
}

// isTotal reports whether v is a phi of the header of user's loop that serves for nothing but one operation.
func (l *looper) isTotal(v, user value) bool {
	return l.op(v) == ir.Phi && l.at(v).block == l.loops[l.blocks[l.at(user).block].loop].Header && l.usedOnce(v)
}

// startAndStep emits the first value of the linear v, and what it grows by.
func (l *looper) startAndStep(v value, id loopID) (start, step value) {
	if l.isInvariant(v, id) {
		return v, l.zero(l.typeOf(v))
	}
	if c := l.counterAt(v); c != nil {
		return c.start, c.step
	}
	inst := l.inst(v)
	a, aStep := l.startAndStep(inst.A, id)
	b, bStep := l.startAndStep(inst.B, id)
	switch {
	case inst.Op == ir.Add || inst.Op == ir.Sub:
		step = l.binary(inst.Op, aStep, bStep)
	case l.isInvariant(inst.B, id):
		step = l.binary(inst.Op, aStep, b)
	default:
		step = l.binary(inst.Op, a, bStep)
	}
	return l.binary(inst.Op, a, b), step
}
