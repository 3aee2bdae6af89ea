package loops

import (
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/alias"
	"gob/compiler/optimiser/ssa"
)

// An inner loop that sums floats must keep its order, but several trips of the loop
// round it can go side by side, as in a matrix product or a convolution.
//
// The new nest follows one path through the old. It stores only at the end of a trip,
// and tests each load against those stores as it goes. On meeting one it has changed
// nothing yet, and leaves the rest to the old nest.

// nest is what the vectoriser knows of a loop that holds another.
type nest struct {
	inner       ssa.LoopID // or NoLoop
	path        []ssa.Edge // the way into each block but the header
	assumptions []ssa.Edge // the ways that invariant branches must go
	loads       []arrayAccess
	fallback    ir.BlockID // leads to the old nest
}

const maxLoadTests = 6

func (z *vectoriser) vectoriseNest() {
	if !z.findPath() || !z.surveyNest() || !z.findOverlaps() {
		return
	}
	z.Cursor = z.Blocks[z.shapes[z.id].preheader].Last
	left := z.tripsLeft(z.id)
	if left == ir.None || !z.findStrides() {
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
	inner := z.Loops[z.inner].Header
	for b := z.block; b != z.shapes[z.id].latch; b = z.path[len(z.path)-1].Block {
		succs, way := z.Blocks[b].Succs, uint32(0)
		last := z.Inst(z.Blocks[b].Last)
		switch {
		case b == inner && last.Op == ir.Branch:
			way, _ = z.exitOf(b, z.inner)
		case last.Op == ir.Branch && z.IsInvariant(last.A, z.id):
			if !z.Dominates(succs[0].Block, inner) {
				way = 1
			}
			z.assumptions = append(z.assumptions, ssa.Edge{Block: b, Index: way})
		case last.Op != ir.Jump:
			return false
		}
		z.path = append(z.path, succs[way])
		if len(z.path) > longest || !z.InLoop(succs[way].Block, z.id) {
			return false
		}
	}
	return z.shapes[z.inner].canonical && z.shapes[z.inner].latch == inner && z.shapes[z.id].latch != inner &&
		slices.ContainsFunc(z.path, func(e ssa.Edge) bool { return e.Block == inner })
}

// surveyNest lists the instructions on the path, and its stores as the accesses.
func (z *vectoriser) surveyNest() bool {
	if !z.listMembers(z.block) || slices.ContainsFunc(z.path, func(e ssa.Edge) bool {
		return !z.listMembers(e.Block)
	}) {
		return false
	}
	z.size = 0
	for _, v := range z.members {
		n := z.At(v)
		switch {
		case n.Op == ir.Phi && n.Block == z.block && z.inductionAt(v) == nil:
			return false
		case n.Op == ir.Phi && z.isInner(v) && n.Type.IsFloat():
			z.size = n.Type.Size()
		case n.Op == ir.Store:
			w := arrayAccess{Place: alias.PlaceOf(z.Graph, v), access: v, isStore: true}
			w.stride = int64(w.Size)
			if !z.isUnitStride(&w.Place, z.id) {
				return false
			}
			z.accesses = append(z.accesses, w)
		}
	}
	z.countUses()
	return (z.size == 4 || z.size == 8) && len(z.accesses) > 0
}

func (z *vectoriser) isInner(v ir.Value) bool { return z.At(v).Block == z.Loops[z.inner].Header }

// entering gives what a phi past the header is when the path reaches it.
func (z *vectoriser) entering(phi ir.Value) ir.Value {
	return z.Input(phi, z.path[slices.IndexFunc(z.path, func(e ssa.Edge) bool {
		return e.Block == z.At(phi).Block
	})].Index)
}

// findStrides finds the values that differ by a constant from one lane to the next,
// which the new nest keeps as scalars. Addresses and the inner loop's test must be among them.
func (z *vectoriser) findStrides() bool {
	z.loads = z.loads[:0]
	for _, v := range z.members {
		stride, steady := z.laneStride(v)
		if z.Op(v) == ir.Load {
			w := arrayAccess{Place: alias.PlaceOf(z.Graph, v), access: v}
			w.stride, steady = z.knownStride(w.Base)
			if !steady || w.stride != 0 && w.stride != int64(w.Size) {
				return false
			}
			z.loads, steady = append(z.loads, w), w.stride == 0
		}
		z.note(v, func(m *member) { m.stride, m.affine = stride, steady })
	}
	return z.isUniform(z.Inst(z.Blocks[z.Loops[z.inner].Header].Last).A)
}

func (z *vectoriser) knownStride(v ir.Value) (stride int64, ok bool) {
	return z.notes[v].stride, z.notes[v].affine || z.IsInvariant(v, z.id)
}

func (z *vectoriser) isUniform(v ir.Value) bool {
	stride, ok := z.knownStride(v)
	return ok && stride == 0
}

func (z *vectoriser) laneStride(v ir.Value) (stride int64, ok bool) {
	inst := z.Inst(v)
	switch {
	case inst.Op == ir.Phi && z.At(v).Block == z.block:
		return z.strideOf(v, z.id)
	case inst.Op == ir.Phi:
		if z.isInner(v) {
			next := z.Inst(z.Input(v, z.shapes[z.inner].back))
			if next.Op != ir.Add || next.A != v || z.InLoop(z.At(next.B).Block, z.inner) || !z.isUniform(next.B) {
				return 0, false
			}
		}
		return z.knownStride(z.entering(v))
	case !ssa.IsPure(inst.Op):
		return 0, false
	case !slices.ContainsFunc(z.Operands(v), func(operand ir.Value) bool { return !z.isUniform(operand) }):
		return 0, true
	default:
		return strideFrom(z.Graph, &inst, z.knownStride)
	}
}

// scalarOf gives an affine value in the new nest's first lane.
func (z *vectoriser) scalarOf(v ir.Value) ir.Value {
	if z.IsInvariant(v, z.id) {
		return v
	}
	return z.notes[v].scalar
}

func (z *vectoriser) buildNest() bool {
	where := z.Terminator(z.block).Where
	z.startLoop(z.size, z.NewBlock(where))
	z.fallback = z.NewBlock(where)
	z.continueInNewBlock() // the header is for what the tests of loads share
	index, tests := z.offsetFor(1), 0
	body := ir.Entry // the start of the new inner loop
	for _, v := range z.members {
		z.At(z.Cursor).Where = z.At(v).Where
		op := z.Op(v)
		switch {
		case z.unsupported:
			return false
		case op == ir.Phi && z.At(v).Block == z.block:
			z.setScalar(v, z.valueAfter(v, index))
		case op == ir.Phi && z.isInner(v):
			if body == ir.Entry {
				body = z.continueInNewBlock()
			}
			z.enterPhi(v, body)
		case op == ir.Branch && z.isInner(v):
			z.closeInner(body)
		case op == ir.Load:
			tests += z.loadInNest(findAccess(z.loads, v))
		case op == ir.Phi && z.notes[v].affine:
			z.setScalar(v, z.scalarOf(z.entering(v)))
		case op == ir.Phi && z.notes[v].wanted:
			z.setVector(v, z.vectorOf(z.entering(v)))
		case z.notes[v].affine:
			z.copyScalar(v)
		case z.notes[v].wanted && op != ir.Store:
			z.setVector(v, z.widenMember(v))
		}
	}
	for i := range z.accesses {
		w := &z.accesses[i]
		if !slices.ContainsFunc(z.accesses[i+1:], func(later arrayAccess) bool { return later.Covers(&w.Place) }) {
			z.widenAccess(w, z.currentBase(w))
		}
	}
	z.Connect(z.At(z.Cursor).Block, z.newLatch)
	if z.unsupported || tests > maxLoadTests {
		return false
	}
	z.Cursor = z.Blocks[z.fallback].Last
	z.resume(z.fallback, index)
	return true
}

func (z *vectoriser) setScalar(v, scalar ir.Value) { z.note(v, func(m *member) { m.scalar = scalar }) }

func (z *vectoriser) copyScalar(v ir.Value) {
	copied := z.Emit(z.Inst(v))
	for i, operand := range z.Operands(copied) {
		z.StaleOperands(copied)[i] = z.scalarOf(operand)
	}
	z.setScalar(v, copied)
}

// continueInNewBlock moves the cursor to a new block, which the current one jumps to.
func (z *vectoriser) continueInNewBlock() ir.BlockID {
	next := z.NewBlock(z.At(z.Cursor).Where)
	z.Connect(z.At(z.Cursor).Block, next)
	z.Cursor = z.Blocks[next].Last
	return next
}

// enterPhi gives the new inner loop its twin of a phi, with the input from outside.
func (z *vectoriser) enterPhi(phi ir.Value, body ir.BlockID) {
	z.Cursor = z.Blocks[z.Blocks[body].Preds[0].Block].Last
	if z.notes[phi].affine {
		z.setScalar(phi, z.NewPhi(body, z.TypeOf(phi)))
		z.SetInput(z.scalarOf(phi), 0, z.scalarOf(z.entering(phi)))
	} else {
		z.laneOf(z.TypeOf(phi))
		z.setVector(phi, z.NewPhi(body, ir.V128))
		z.SetInput(z.notes[phi].vector, 0, z.vectorOf(z.entering(phi)))
	}
	z.Cursor = z.Blocks[body].Last
}

func (z *vectoriser) closeInner(body ir.BlockID) {
	old := z.Loops[z.inner].Header
	latch := z.At(z.Cursor).Block
	for phi := z.First(old); z.Op(phi) == ir.Phi; phi = z.Next(phi) {
		next := z.Input(phi, z.shapes[z.inner].back)
		if z.notes[phi].affine {
			z.AddInput(z.scalarOf(phi), z.scalarOf(next))
		} else {
			z.AddInput(z.notes[phi].vector, z.vectorOf(next))
		}
	}
	z.continueInNewBlock()
	z.BranchTo(latch, z.scalarOf(z.Inst(z.Blocks[old].Last).A), body)
	way, _ := z.exitOf(old, z.inner)
	if way != 0 {
		z.SwapSuccs(latch, 0, 1)
	}
}

// loadInNest emits a load, after tests that it reads nothing that the trips in hand store. It gives their number.
func (z *vectoriser) loadInNest(w *arrayAccess) (tests int) {
	lanes := int64(vectorBytes / z.size)
	base := z.scalarOf(w.Base)
	length := max(lanes*w.stride, int64(w.Size))
	isEarly := !z.isInner(w.access) &&
		slices.Index(z.members, w.access) < slices.Index(z.members, z.accesses[0].access)
	for i := range z.accesses {
		store := &z.accesses[i]
		isSame := func(other arrayAccess) bool { return other.Covers(&store.Place) && other.Size == store.Size }
		if !z.areRelated(w, store) || isEarly && isSame(*w) || slices.ContainsFunc(z.accesses[:i],
			func(other arrayAccess) bool { return isSame(other) && other.Class == store.Class }) {
			continue
		}
		cursor := z.Cursor
		z.Cursor = z.Blocks[z.newHeader].Last
		least := z.Immediate(ir.Add, z.currentBase(store), int64(store.Offset)-int64(w.Offset)-length+1)
		z.Cursor = cursor
		from := z.At(cursor).Block
		apart := z.Compare(ir.UnsignedGreaterEqual, z.Binary(ir.Sub, base, least),
			z.Constant(ir.I64, length+lanes*store.stride-1))
		z.continueInNewBlock()
		z.BranchTo(from, apart, z.fallback)
		z.Terminator(from).Aux, tests = ir.Likely, tests+1
	}
	if w.stride == 0 {
		z.copyScalar(w.access)
	} else if z.notes[w.access].wanted {
		z.setVector(w.access, z.widenAccess(w, base))
	}
	return tests
}
