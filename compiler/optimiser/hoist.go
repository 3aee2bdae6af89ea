package optimiser

import "gob/compiler/ir"

// hoist moves what a loop does not change to its preheader, and keeps in a value
// the memory that it reads and writes at a fixed place. It reports whether there are loops.
func (l *looper) hoist() bool {
	if !l.prepare() {
		return false
	}
	l.removeDeadCode()
	l.effects.find(l.graph)
	l.findEscapes()
	l.predict()
	for id := loopID(1); int(id) < len(l.loops); id++ {
		if !l.shapes[id].regular {
			continue
		}
		landing := l.blocks[l.shapes[id].preheader].last
		for _, b := range l.ownBlocks(id) {
			var next value
			for v := l.body(b); v != l.blocks[b].last; v = next {
				if next = l.after(v); !l.shouldHoist(v, id) {
					l.regroup(v, id)
					continue
				}
				for v != next { // with its results
					following := l.next(v)
					l.move(v, landing)
					v = following
				}
			}
		}
		if effects := &l.effects[id]; l.loops[id].Count == 1 && !effects.overflowed {
			for _, write := range effects.writes[:effects.count] {
				l.carry(write, id)
			}
		}
	}
	l.sinkStores()
	l.buildSSA()
	return true
}

// surelyRuns reports whether b runs whenever the loop is entered.
func (l *looper) surelyRuns(b blockID, id loopID) bool {
	return l.dominates(b, l.shapes[id].mustRun) && !l.effects[id].calls
}

// isBusy reports whether b runs often enough that a value moved out of it earns
// a register throughout the loop. Those that survive calls are few.
func (l *looper) isBusy(b blockID, id loopID) bool {
	share := float32(0.2)
	if l.effects[id].calls {
		share = 0.6
	}
	return l.blocks[b].frequency >= share*l.blocks[l.loops[id].Header].frequency
}

func (l *looper) shouldHoist(v value, id loopID) bool {
	n, effects := l.at(v), &l.effects[id]
	if !l.canMove(n.Op) && (n.Op != ir.Load && n.Op != ir.Call && n.Op != ir.Asm || l.hasEffect(&n.Inst)) {
		return false
	}
	for _, operand := range l.operands(v) {
		if !l.isInvariant(operand, id) {
			return false
		}
	}
	switch {
	case !l.isBusy(n.block, id), n.Op == ir.Add && l.op(n.B) == ir.Const && effects.calls:
		return false
	case n.Op == ir.Load:
		p := l.placeOf(v)
		return l.effects.aliasInLoop(l.graph, id, &p) != overlapping && l.isSafeToRead(&p, n.block, id)
	case n.Op == ir.Call:
		return l.surelyRuns(n.block, id) && (l.readsNothing(v) || effects.count == 0 && !effects.overflowed)
	case isDivision(n.Op), n.Op == ir.Asm:
		return l.surelyRuns(n.block, id)
	}
	return isHarmless(&n.Inst) || n.Op == ir.ThreadAddr || l.dominates(n.block, l.shapes[id].mustRun)
}

// regroup adds up the invariant parts of an address before the loop:
// a + (b+i)<<k becomes (a + b<<k) + i<<k.
func (l *looper) regroup(v value, id loopID) {
	split := func(sum value) (fixed, varying value, ok bool) {
		inst := l.inst(sum)
		if inst.Op != ir.Add || inst.Type != ir.I64 {
			return none, none, false
		}
		if !l.isInvariant(inst.A, id) {
			inst.A, inst.B = inst.B, inst.A
		}
		return inst.A, inst.B, l.isInvariant(inst.A, id) && l.op(inst.A) != ir.Const && !l.isInvariant(inst.B, id)
	}
	outer, part, ok := split(v)
	if !ok || !l.isBusy(l.at(v).block, id) {
		return
	}
	sum, shift, scaled := l.withConstant(part, ir.Shl)
	if !scaled {
		sum = part
	}
	inner, index, ok := split(l.resolve(sum))
	if !ok || !scaled && !l.usedOnce(part) {
		return
	}
	if l.cursor = v; scaled {
		index = l.immediate(ir.Shl, index, shift)
	}
	if l.cursor = l.blocks[l.shapes[id].preheader].last; scaled {
		inner = l.immediate(ir.Shl, inner, shift)
	}
	base := l.binary(ir.Add, outer, inner)
	l.at(v).Inst = ir.Inst{Op: ir.Add, Type: ir.I64, A: base, B: index}
}

// isSafeToRead reports whether p, which the loop accesses in b, can be read before the loop.
func (l *looper) isSafeToRead(p *place, b blockID, id loopID) bool {
	return l.isReadable(p) || l.surelyRuns(b, id)
}
