package optimiser

import "gob/compiler/ir"

// shortestFill is how many elements it takes for a call to beat the loop.
const shortestFill = 16

// replaceFills puts memset or memcpy in front of each loop of one block that
// only fills or copies an array. The loop stays, for when the array is short.
func (l *looper) replaceFills() bool {
	if l.options.NoBuiltin || l.options.PreferSize || !l.prepare() {
		return false
	}
	l.findEscapes()
	l.removeDeadCode()
	for id := loopID(1); int(id) < len(l.loops); id++ {
		if l.shapes[id].regular && l.shapes[id].latch == l.loops[id].header {
			l.replaceFill(id)
		}
	}
	return !l.analysed
}

// soleAccesses gives the one store of a block, and the load of what it stores, if
// the block does nothing else and no other block uses its values.
func (l *looper) soleAccesses(b blockID) (store, load value) {
	outsideUses := -1 // its terminator counts as used
	for v := l.first(b); v != none; v = l.next(v) {
		switch n := l.at(v); {
		case int(v) >= len(l.uses):
			return none, none
		case n.Op == ir.Store && n.Aux&ir.Volatile == 0 && store == none:
			store, outsideUses = v, outsideUses-1
		case isPlainLoad(&n.Inst) && load == none:
			load = v
		case n.Op != ir.Phi && n.Op != ir.Branch && !isHarmless(&n.Inst):
			return none, none
		}
		outsideUses += int(l.uses[v])
		for _, operand := range l.operands(v) {
			if l.at(operand).block == b {
				outsideUses--
			}
		}
	}
	if outsideUses != 0 || load != none && (store == none || l.at(store).B != load || !l.usedOnce(load)) {
		return none, none
	}
	return store, load
}

// stepOf gives what the linear v grows by each time round, if that is a constant.
func (l *looper) stepOf(v value, id loopID) (step int64, ok bool) {
	if l.isInvariant(v, id) {
		return 0, true
	}
	if c := l.counterAt(v); c != nil {
		return l.constantOf(c.step)
	}
	inst := l.inst(v)
	step, ok = l.stepOf(inst.A, id)
	if k, isConstant := l.constantOf(inst.B); isConstant && inst.Op == ir.Shl {
		return step << k, ok
	}
	other, alsoOK := l.stepOf(inst.B, id)
	return step + other, ok && alsoOK && inst.Op == ir.Add
}

// walksArray reports whether an access moves on by size bytes each time round.
func (l *looper) walksArray(access value, size uint32, id loopID) bool {
	inst := l.inst(access)
	if own, _ := l.accessSize(&inst); own != size || !l.isLinear(inst.A, id, false, deepestLinear) {
		return false
	}
	step, ok := l.stepOf(inst.A, id)
	return ok && step == int64(size)
}

// tripsLeft emits, at the cursor, how often a loop goes round after its first trip, as an
// I64 that is right wherever it is positive. It gives none unless the loop counts by one.
func (l *looper) tripsLeft(id loopID) value {
	latch := l.shapes[id].latch
	way, exits := l.exitOf(latch, id)
	if !exits {
		return none
	}
	tested := l.inst(l.blocks[latch].last).A
	c, limit := ir.NotEqual, l.zero(l.typeOf(tested))
	if test := l.inst(tested); test.Op == ir.Compare {
		c, tested, limit = test.Aux.Condition(), test.A, test.B
	}
	if way == 0 {
		c = c.Negated()
	}
	if l.isInvariant(tested, id) {
		c, tested, limit = c.Swapped(), limit, tested
	}
	if !l.typeOf(tested).IsInt() || !l.isInvariant(limit, id) || !l.isLinear(tested, id, false, deepestLinear) {
		return none
	}
	step, ok := l.stepOf(tested, id)
	if ok && step == -1 {
		c = c.Swapped()
	}
	if !ok || step != 1 && step != -1 || !c.Holds(1, 2) {
		return none
	}
	low, _ := l.startAndStep(tested, id)
	high := limit
	if step == -1 {
		low, high = high, low
	}
	distance := l.binary(ir.Sub, high, low)
	if l.typeOf(distance) == ir.I32 {
		distance = l.extend(ir.I64, ir.Unsigned32, distance)
	}
	if c.Holds(1, 1) {
		distance = l.immediate(ir.Add, distance, 1)
	}
	return l.emit(ir.Inst{Op: ir.Select, Type: ir.I64, A: l.compare(c, low, high), B: distance, C: l.zero(ir.I64)})
}

// fillerOf gives the byte that a store repeats, or none.
func (l *looper) fillerOf(stored value, size uint32, id loopID) value {
	k, isConstant := l.constantOf(stored)
	if mask := lowBits(8 * int64(size)); isConstant && uint64(k)&mask == uint64(uint8(k))*0x0101010101010101&mask {
		return l.constant(ir.I32, int64(uint8(k)))
	}
	if size == 1 && l.typeOf(stored) == ir.I32 && l.isInvariant(stored, id) {
		return stored
	}
	return none
}

func (l *looper) replaceFill(id loopID) {
	b, preheader := l.loops[id].header, l.shapes[id].preheader
	store, load := l.soleAccesses(b)
	if store == none {
		return
	}
	l.findCounters(id)
	written := l.placeOf(store)
	size, function, source := uint32(written.size), Memcpy, none
	if size > 8 {
		return
	}
	if load == none {
		function, source = Memset, l.fillerOf(l.at(store).B, size, id)
	} else if read := l.placeOf(load); l.walksArray(load, size, id) && !l.mayShareRoot(read.root, written.root) {
		source = load
	}
	if source == none || !l.walksArray(store, size, id) {
		return
	}
	l.cursor = l.blocks[preheader].last
	left := l.tripsLeft(id)
	if left == none {
		return
	}
	ref, ok := l.world.Library(function)
	if !ok {
		return
	}
	startOf := func(access value) value {
		start, _ := l.startAndStep(l.at(access).A, id)
		return l.immediate(ir.Add, start, int64(l.at(access).Offset()))
	}
	isLong := l.compare(ir.SignedGreaterEqual, left, l.constant(ir.I64, shortestFill))
	shortcut := l.newBlock(l.at(store).where)
	l.cursor = l.blocks[shortcut].last
	if load != none {
		source = startOf(load)
	}
	l.emitCall(ref, startOf(store), source, l.immediate(ir.Mul, l.immediate(ir.Add, left, 1), int64(size)))
	way, _ := l.exitOf(b, id)
	exit := l.blocks[b].succs[way]
	l.connect(shortcut, exit.block)
	for phi := l.first(exit.block); l.op(phi) == ir.Phi; phi = l.next(phi) {
		l.addInput(phi, l.input(phi, exit.index))
	}
	l.connect(preheader, shortcut)
	l.swapSuccs(preheader, 0, 1)
	l.terminator(preheader).Inst = ir.Inst{Op: ir.Branch, A: isLong}
}
