package optimiser

import (
	"slices"

	"gob/compiler/ir"
)

// An inner loop that totals floats must keep its order, but several trips of the loop
// round it can go side by side, as in a matrix product or a convolution.
//
// The new nest follows one path through the old. It stores only at the end of a trip,
// and tests each load against those stores as it goes. On meeting one it has changed
// nothing yet, and leaves the rest to the old nest.

// nest is what the vectoriser knows of a loop that holds another.
type nest struct {
	inner       loopID // or noLoop
	path        []edge // the way into each block but the header
	assumptions []edge // the ways that invariant branches must go
	loads       []walk
	retreat     blockID // leads to the old nest
}

const maxLoadTests = 6

func (z *vectoriser) vectoriseNest() {
	if !z.findPath() || !z.surveyNest() || !z.findOverlaps() {
		return
	}
	z.cursor = z.blocks[z.shapes[z.id].preheader].last
	left := z.tripsLeft(z.id)
	if left == none || !z.findStrides() {
		return
	}
	z.markWanted()
	if z.buildNest() {
		z.attachLoop(left)
	}
}

// findPath goes from the header through the inner loop to the latch.
func (z *vectoriser) findPath() bool {
	const longest = 8
	z.path, z.assumptions = z.path[:0], z.assumptions[:0]
	inner := z.loops[z.inner].Header
	for b := z.block; b != z.shapes[z.id].latch; b = z.path[len(z.path)-1].block {
		succs, way := z.blocks[b].succs, uint32(0)
		switch last := z.inst(z.blocks[b].last); {
		case b == inner && last.Op == ir.Branch:
			way, _ = z.exitOf(b, z.inner)
		case last.Op == ir.Branch && z.isInvariant(last.A, z.id):
			if !z.dominates(succs[0].block, inner) {
				way = 1
			}
			z.assumptions = append(z.assumptions, edge{b, way})
		case last.Op != ir.Jump:
			return false
		}
		if z.path = append(z.path, succs[way]); len(z.path) > longest || !z.inLoop(succs[way].block, z.id) {
			return false
		}
	}
	return z.shapes[z.inner].regular && z.shapes[z.inner].latch == inner && z.shapes[z.id].latch != inner &&
		slices.ContainsFunc(z.path, func(e edge) bool { return e.block == inner })
}

// surveyNest lists the instructions on the path, and its stores as the accesses.
func (z *vectoriser) surveyNest() bool {
	if !z.listMembers(z.block) || slices.ContainsFunc(z.path, func(e edge) bool { return !z.listMembers(e.block) }) {
		return false
	}
	z.size = 0
	for _, v := range z.members {
		switch n := z.at(v); {
		case n.Op == ir.Phi && n.block == z.block && z.counterAt(v) == nil:
			return false
		case n.Op == ir.Phi && z.isInner(v) && n.Type.IsFloat():
			z.size = n.Type.Size()
		case n.Op == ir.Store:
			w := walk{place: z.placeOf(v), access: v, isStore: true}
			if w.stride = int64(w.size); !z.walksArray(&w.place, z.id) {
				return false
			}
			z.accesses = append(z.accesses, w)
		}
	}
	z.countUses()
	return (z.size == 4 || z.size == 8) && len(z.accesses) > 0
}

func (z *vectoriser) isInner(v value) bool { return z.at(v).block == z.loops[z.inner].Header }

// entering gives what a phi past the header is when the path reaches it.
func (z *vectoriser) entering(phi value) value {
	return z.input(phi, z.path[slices.IndexFunc(z.path, func(e edge) bool { return e.block == z.at(phi).block })].index)
}

// findStrides finds the values that differ by a constant from one lane to the next,
// which the new nest keeps as scalars. Addresses and the inner loop's test must be among them.
func (z *vectoriser) findStrides() bool {
	z.loads = z.loads[:0]
	for _, v := range z.members {
		stride, steady := z.laneStride(v)
		if z.op(v) == ir.Load {
			w := walk{place: z.placeOf(v), access: v}
			if w.stride, steady = z.knownStride(w.base); !steady || w.stride != 0 && w.stride != int64(w.size) {
				return false
			}
			z.loads, steady = append(z.loads, w), w.stride == 0
		}
		z.note(v, func(m *member) { m.stride, m.steady = stride, steady })
	}
	return z.isUniform(z.inst(z.blocks[z.loops[z.inner].Header].last).A)
}

func (z *vectoriser) knownStride(v value) (stride int64, ok bool) {
	return z.notes[v].stride, z.notes[v].steady || z.isInvariant(v, z.id)
}

func (z *vectoriser) isUniform(v value) bool {
	stride, ok := z.knownStride(v)
	return ok && stride == 0
}

func (z *vectoriser) laneStride(v value) (stride int64, ok bool) {
	switch inst := z.inst(v); {
	case inst.Op == ir.Phi && z.at(v).block == z.block:
		return z.strideOf(v, z.id)
	case inst.Op == ir.Phi:
		if z.isInner(v) {
			next := z.inst(z.input(v, z.shapes[z.inner].back))
			if next.Op != ir.Add || next.A != v || z.inLoop(z.at(next.B).block, z.inner) || !z.isUniform(next.B) {
				return 0, false
			}
		}
		return z.knownStride(z.entering(v))
	case !isPure(inst.Op):
		return 0, false
	case !slices.ContainsFunc(z.operands(v), func(operand value) bool { return !z.isUniform(operand) }):
		return 0, true
	default:
		return z.strideFrom(&inst, z.knownStride)
	}
}

// scalarOf gives a steady value in the new nest's first lane.
func (z *vectoriser) scalarOf(v value) value {
	if z.isInvariant(v, z.id) {
		return v
	}
	return z.notes[v].scalar
}

func (z *vectoriser) buildNest() bool {
	where := z.terminator(z.block).where
	z.startLoop(z.size, z.newBlock(where))
	z.retreat = z.newBlock(where)
	z.goOn() // the header is for what the tests of loads share
	index, tests := z.offsetFor(1), 0
	body := ir.Entry // the start of the new inner loop
	for _, v := range z.members {
		z.at(z.cursor).where = z.at(v).where
		switch op := z.op(v); {
		case z.unsupported:
			return false
		case op == ir.Phi && z.at(v).block == z.block:
			z.setScalar(v, z.valueAfter(v, index))
		case op == ir.Phi && z.isInner(v):
			if body == ir.Entry {
				body = z.goOn()
			}
			z.enterPhi(v, body)
		case op == ir.Branch && z.isInner(v):
			z.closeInner(body)
		case op == ir.Load:
			tests += z.loadInNest(walkOf(z.loads, v))
		case op == ir.Phi && z.notes[v].steady:
			z.setScalar(v, z.scalarOf(z.entering(v)))
		case op == ir.Phi && z.notes[v].wanted:
			z.setVector(v, z.vectorOf(z.entering(v)))
		case z.notes[v].steady:
			z.copyScalar(v)
		case z.notes[v].wanted && op != ir.Store:
			z.setVector(v, z.widenMember(v))
		}
	}
	for i := range z.accesses {
		if w := &z.accesses[i]; !slices.ContainsFunc(z.accesses[i+1:], func(later walk) bool { return later.covers(&w.place) }) {
			z.widenAccess(w, z.walkedTo(w))
		}
	}
	if z.connect(z.at(z.cursor).block, z.round); z.unsupported || tests > maxLoadTests {
		return false
	}
	z.cursor = z.blocks[z.retreat].last
	z.resume(z.retreat, index)
	return true
}

func (z *vectoriser) setScalar(v, scalar value) { z.note(v, func(m *member) { m.scalar = scalar }) }

func (z *vectoriser) copyScalar(v value) {
	copied := z.emit(z.inst(v))
	for i, operand := range z.operands(copied) {
		z.staleOperands(copied)[i] = z.scalarOf(operand)
	}
	z.setScalar(v, copied)
}

// goOn moves the cursor to a new block, which the current one jumps to.
func (z *vectoriser) goOn() blockID {
	next := z.newBlock(z.at(z.cursor).where)
	z.connect(z.at(z.cursor).block, next)
	z.cursor = z.blocks[next].last
	return next
}

// enterPhi gives the new inner loop its twin of a phi, with the input from outside.
func (z *vectoriser) enterPhi(phi value, body blockID) {
	z.cursor = z.blocks[z.blocks[body].preds[0].block].last
	if z.notes[phi].steady {
		z.setScalar(phi, z.newPhi(body, z.typeOf(phi)))
		z.setInput(z.scalarOf(phi), 0, z.scalarOf(z.entering(phi)))
	} else {
		z.laneOf(z.typeOf(phi))
		z.setVector(phi, z.newPhi(body, ir.V128))
		z.setInput(z.notes[phi].vector, 0, z.vectorOf(z.entering(phi)))
	}
	z.cursor = z.blocks[body].last
}

func (z *vectoriser) closeInner(body blockID) {
	old, latch := z.loops[z.inner].Header, z.at(z.cursor).block
	for phi := z.first(old); z.op(phi) == ir.Phi; phi = z.next(phi) {
		if next := z.input(phi, z.shapes[z.inner].back); z.notes[phi].steady {
			z.addInput(z.scalarOf(phi), z.scalarOf(next))
		} else {
			z.addInput(z.notes[phi].vector, z.vectorOf(next))
		}
	}
	z.goOn()
	z.branchTo(latch, z.scalarOf(z.inst(z.blocks[old].last).A), body)
	if way, _ := z.exitOf(old, z.inner); way != 0 {
		z.swapSuccs(latch, 0, 1)
	}
}

// loadInNest emits a load, after tests that it reads nothing that the trips in hand store. It gives their number.
func (z *vectoriser) loadInNest(w *walk) (tests int) {
	lanes, base := int64(vectorBytes/z.size), z.scalarOf(w.base)
	length := max(lanes*w.stride, int64(w.size))
	isEarly := !z.isInner(w.access) && slices.Index(z.members, w.access) < slices.Index(z.members, z.accesses[0].access)
	for i := range z.accesses {
		store := &z.accesses[i]
		isSame := func(other walk) bool { return other.covers(&store.place) && other.size == store.size }
		if !z.areRelated(w, store) || isEarly && isSame(*w) || slices.ContainsFunc(z.accesses[:i], func(other walk) bool { return isSame(other) && other.class == store.class }) {
			continue
		}
		cursor := z.cursor
		z.cursor = z.blocks[z.wide].last
		least := z.immediate(ir.Add, z.walkedTo(store), int64(store.offset)-int64(w.offset)-length+1)
		z.cursor = cursor
		from := z.at(cursor).block
		apart := z.compare(ir.UnsignedGreaterEqual, z.binary(ir.Sub, base, least), z.constant(ir.I64, length+lanes*store.stride-1))
		z.goOn()
		z.branchTo(from, apart, z.retreat)
		z.terminator(from).Aux, tests = ir.Likely, tests+1
	}
	if w.stride == 0 {
		z.copyScalar(w.access)
	} else if z.notes[w.access].wanted {
		z.setVector(w.access, z.widenAccess(w, base))
	}
	return tests
}
