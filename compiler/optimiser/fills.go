package optimiser

import "gob/compiler/ir"

// shortestFill is how many elements it takes for a call to beat the loop.
const shortestFill = 16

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

// replaceFill puts memset or memcpy in front of a loop of one block that only
// fills or copies an array. The loop stays, for when the array is short.
func (l *looper) replaceFill(id loopID) bool {
	b, preheader := l.loops[id].Header, l.shapes[id].preheader
	store, load := l.soleAccesses(b)
	if store == none || l.options.NoBuiltin || l.options.Omit.LoopCalls {
		return false
	}
	l.narrowIndexes = l.narrowIndexes[:0]
	written := l.placeOf(store)
	size, function, source := uint32(written.size), Memcpy, none
	if size > 8 {
		return false
	}
	if load == none {
		function, source = Memset, l.fillerOf(l.at(store).B, size, id)
	} else if read := l.placeOf(load); read.size == written.size && l.walksArray(&read, id) && !l.mayShareRoot(read.root, written.root) {
		source = load
	}
	if source == none || !l.walksArray(&written, id) {
		return false
	}
	l.cursor = l.blocks[preheader].last
	left := l.tripsLeft(id)
	if left == none {
		return false
	}
	ref, ok := l.world.Library(function)
	if !ok {
		return false
	}
	startOf := func(access value) value {
		p := l.placeOf(access)
		return l.immediate(ir.Add, l.startOf(p.base, id), int64(p.offset))
	}
	isLong := l.binary(ir.And, l.staysLinear(left, id), l.compare(ir.SignedGreaterEqual, left, l.constant(ir.I64, shortestFill)))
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
	l.branchTo(preheader, isLong, shortcut)
	l.swapSuccs(preheader, 0, 1)
	return true
}
