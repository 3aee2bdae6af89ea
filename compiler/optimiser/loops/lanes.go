package loops

import (
	"cmp"
	"encoding/binary"
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// The body of a vectorised loop. A lane holds the low bytes of its trip's value. An integer
// wider than a lane therefore serves only where its high bits cannot matter.

// startLoop begins a new loop with lanes of a size. Its latch is round, or else its header if that is the entry.
func (z *vectoriser) startLoop(size uint32, round ir.BlockID) {
	where := z.Terminator(z.block).Where
	z.size = size
	z.unsupported = false
	z.offsets = [len(z.offsets)]ir.Value{}
	z.newPreheader, z.newHeader = z.NewBlock(where), z.NewBlock(where)
	z.newLatch = cmp.Or(round, z.newHeader)
	z.Cursor = z.Blocks[z.newHeader].Last
	z.Connect(z.newPreheader, z.newHeader)
	z.Connect(z.newLatch, z.newHeader)
	for v := range z.notes {
		z.setVector(v, ir.None)
	}
}

func (z *vectoriser) setVector(v, vector ir.Value) { z.note(v, func(m *member) { m.vector = vector }) }

// buildLoop writes the new loop of one block, and reports whether all its operations exist.
func (z *vectoriser) buildLoop(size uint32) bool {
	z.startLoop(size, ir.Entry)
	for _, v := range z.members {
		if z.notes[v].wanted && !z.unsupported {
			z.At(z.Cursor).Where = z.At(v).Where
			z.setVector(v, z.widenMember(v))
		}
	}
	z.At(z.Cursor).Where = z.Terminator(z.block).Where
	for _, t := range z.reductions {
		z.require(z.TypeOf(t.phi).Size() == size || z.wideTotalOf(t.phi) != nil)
		if !z.unsupported {
			z.SetInput(z.notes[t.phi].vector, 1, z.notes[t.next].vector)
		}
	}
	return !z.unsupported && z.offsets != [len(z.offsets)]ir.Value{}
}

func (z *vectoriser) require(holds bool) { z.unsupported = z.unsupported || !holds }

// inPreheader runs emit with the cursor in front of the new loop.
func (z *vectoriser) inPreheader(emit func() ir.Value) ir.Value {
	cursor := z.Cursor
	z.Cursor = z.Blocks[z.newPreheader].Last
	v := emit()
	z.Cursor = cursor
	return v
}

// laneOf gives the lanes that hold values of type t.
func (z *vectoriser) laneOf(t ir.Type) ir.Lane {
	if t.IsInt() {
		z.require(t.Size() >= z.size)
		return ir.LaneOf(z.size, false)
	}
	z.require(t.Size() == z.size)
	if t == ir.F32 {
		return ir.Float32
	}
	return ir.Float64
}

// wholeLane is laneOf for an operation that needs every bit.
func (z *vectoriser) wholeLane(t ir.Type) ir.Lane {
	z.require(t.Size() == z.size)
	return z.laneOf(t)
}

func (z *vectoriser) lanes(op ir.LaneOp, lane ir.Lane, a, b ir.Value) ir.Value {
	z.require(op.Aux(lane, 0).Portable() && isCheap(op, lane))
	return ssa.Lanes(z.Graph, op.Aux(lane, 0), ir.V128, a, b)
}

// isCheap reports whether every target does a portable operation in so few instructions that a loop gains by it.
func isCheap(op ir.LaneOp, lane ir.Lane) bool {
	switch op {
	case ir.LaneEqual, ir.LaneGreater, ir.LaneUnsignedGreater:
		return lane != ir.Int64
	case ir.LaneMul, ir.LaneShl, ir.LaneUnsignedShr:
		return lane != ir.Int8
	case ir.LaneSignedShr:
		return lane == ir.Int16 || lane == ir.Int32
	}
	return true
}

// convert emits a conversion of four lanes, or gives up on the loop.
func (z *vectoriser) convert(op ir.LaneOp, from, to ir.Lane, a ir.Value) ir.Value {
	aux := op.Aux(from, uint32(to))
	z.require(aux.Portable() && z.size == 4)
	return ssa.Lanes(z.Graph, aux, fourLanes(to.Size()), a, ir.None)
}

// fourLanes gives the type that holds four lanes of a size.
func fourLanes(size uint32) ir.Type {
	return [...]ir.Type{1: ir.F32, 2: ir.F64, 4: ir.V128, 8: ir.V256}[size]
}

// sequence gives the constant whose lanes start at first and go up by step.
func (z *vectoriser) sequence(first, step int64) ir.Value {
	var bits [32]byte
	for at := uint32(0); at < vectorBytes; at, first = at+z.size, first+step {
		copy(bits[at:at+z.size], binary.LittleEndian.AppendUint64(nil, uint64(first)))
	}
	return z.WideConstant(ir.V128, bits)
}

func (z *vectoriser) repeated(k int64) ir.Value { return z.sequence(k, 0) }

// splat emits a vector with a scalar in every lane.
func (z *vectoriser) splat(v ir.Value) ir.Value {
	lane := z.laneOf(z.TypeOf(v))
	k, ok := z.ConstantOf(v)
	if ok || z.unsupported {
		return z.repeated(k)
	}
	return z.lanes(ir.LaneSplat, lane, z.Reinterpret(v, 0, lane.Scalar(), ir.Full), ir.None)
}

// vectorOf gives the lanes of an operand.
func (z *vectoriser) vectorOf(v ir.Value) ir.Value {
	m := z.notes[v]
	vector := m.vector
	switch {
	case vector != ir.None:
	case z.IsInvariant(v, z.id):
		vector = z.inPreheader(func() ir.Value { return z.splat(v) })
	case m.affine:
		vector = z.splat(m.scalar)
		if m.stride != 0 {
			vector = z.lanes(ir.LaneAdd, z.laneOf(z.TypeOf(v)), vector, z.sequence(0, m.stride))
		}
	default: // a nest's induction variable whose step is no constant
		z.unsupported = true
	}
	z.setVector(v, vector)
	if !z.isMask(v) {
		return vector
	}
	if z.At(v).Aux.Condition()&1 != 0 {
		return z.lanes(ir.LaneAdd, z.laneOf(ir.I32), vector, z.repeated(1))
	}
	return z.lanes(ir.LaneSub, z.laneOf(ir.I32), z.repeated(0), vector)
}

func (z *vectoriser) isMask(v ir.Value) bool {
	return z.Op(v) == ir.Compare && !z.IsInvariant(v, z.id) && !z.notes[v].affine
}

// sameInLanes maps the binary operations that lanes do just as scalars do.
var sameInLanes = [ir.OpCount]ir.LaneOp{
	ir.Add: ir.LaneAdd, ir.Sub: ir.LaneSub, ir.Mul: ir.LaneMul, ir.And: ir.LaneAnd,
	ir.Or: ir.LaneOr, ir.Xor: ir.LaneXor,
	ir.FloatAdd: ir.LaneAdd, ir.FloatSub: ir.LaneSub, ir.FloatMul: ir.LaneMul, ir.FloatDiv: ir.LaneDiv,
}

// widenMember emits what does the work of v in every lane.
func (z *vectoriser) widenMember(v ir.Value) ir.Value {
	inst, total := z.Inst(v), z.wideTotalOf(v)
	if total != nil && inst.Op != ir.Phi {
		return z.addToWideTotal(total, v)
	}
	switch inst.Op {
	case ir.Phi:
		return z.widenPhi(v)
	case ir.Load, ir.Store:
		w := findAccess(z.accesses, v)
		if w.stride != 0 {
			return z.widenAccess(w, z.currentBase(w))
		}
		return z.inPreheader(func() ir.Value { return z.splat(z.Emit(inst)) })
	case ir.Compare:
		return z.mask(inst.Aux.Condition()&^1, inst.A, inst.B)
	case ir.Select:
		return z.blend(&inst)
	case ir.ThreadAddr, ir.ThreadPointer:
		z.unsupported = true
		return ir.None
	}
	lane, a := z.laneOf(inst.Type), z.vectorOf(inst.A)
	switch inst.Op {
	case ir.Add, ir.Sub, ir.Mul, ir.And, ir.Or, ir.Xor, ir.FloatAdd, ir.FloatSub, ir.FloatMul, ir.FloatDiv:
		return z.lanes(sameInLanes[inst.Op], lane, a, z.vectorOf(inst.B))
	case ir.Neg:
		return z.lanes(ir.LaneSub, lane, z.repeated(0), a)
	case ir.Not:
		return z.lanes(ir.LaneXor, lane, a, z.repeated(-1))
	case ir.FloatNeg:
		return z.lanes(ir.LaneNeg, lane, a, ir.None)
	case ir.FloatAbs:
		return z.lanes(ir.LaneAbs, lane, a, ir.None)
	case ir.FloatSqrt:
		return z.lanes(ir.LaneSqrt, lane, a, ir.None)
	case ir.SignedToFloat:
		return z.convert(ir.LaneConvert, z.wholeLane(z.TypeOf(inst.A)), lane, a)
	case ir.FloatToSigned:
		return z.convert(ir.LaneConvert, z.laneOf(z.TypeOf(inst.A)), z.wholeLane(inst.Type), a)
	case ir.Shl, ir.UnsignedShr, ir.SignedShr:
		return z.shift(&inst, lane, a)
	case ir.Extend:
		return z.extendLanes(inst.Aux.Width(), lane, a)
	}
	z.require(inst.Op == ir.Truncate || inst.Op == ir.Bitcast)
	return a
}

func (z *vectoriser) shift(inst *ir.Inst, lane ir.Lane, a ir.Value) ir.Value {
	z.require(z.IsInvariant(inst.B, z.id) && (inst.Op == ir.Shl || inst.Type.Size() == z.size))
	count := z.inPreheader(func() ir.Value {
		return z.Immediate(ir.And, z.Reinterpret(inst.B, 0, ir.I32, ir.Full), ssa.BitsIn(inst.Type)-1)
	})
	return z.lanes(ir.LaneShl+ir.LaneOp(inst.Op-ir.Shl), lane, a, count)
}

func (z *vectoriser) extendLanes(w ir.Width, lane ir.Lane, a ir.Value) ir.Value {
	kept := w.Bytes(ir.I64)
	switch {
	case kept >= z.size:
		return a
	case !w.IsSigned():
		return z.lanes(ir.LaneAnd, lane, a, z.repeated(int64(ssa.LowBits(8*int64(kept)))))
	}
	spare := z.Constant(ir.I32, 8*int64(z.size-kept))
	return z.lanes(ir.LaneSignedShr, lane, z.lanes(ir.LaneShl, lane, a, spare), spare)
}

// mask has all ones in the lanes where a condition that is not negated holds.
func (z *vectoriser) mask(c ir.Condition, a, b ir.Value) ir.Value {
	if c == ir.SignedLess || c == ir.UnsignedLess || c == ir.FloatLess || c == ir.FloatLessEqual {
		c, a, b = c.Swapped(), b, a
	}
	lane := z.wholeLane(z.TypeOf(a))
	x := z.vectorOf(a)
	y := z.vectorOf(b)
	op := ir.LaneGreater
	switch c {
	case ir.Equal, ir.FloatEqual:
		op = ir.LaneEqual
	case ir.FloatGreaterEqual:
		op = ir.LaneGreaterEqual
	case ir.UnsignedGreater:
		op = ir.LaneUnsignedGreater
	case ir.FloatUnordered:
		z.unsupported = true
	}
	return z.lanes(op, lane, x, y)
}

func (z *vectoriser) blend(choice *ir.Inst) ir.Value {
	mask := z.notes[choice.A].vector
	negated := z.At(choice.A).Aux.Condition()&1 != 0
	if !z.isMask(choice.A) {
		mask = z.mask(ir.Equal, choice.A, z.Zero(z.TypeOf(choice.A)))
		negated = true
	}
	lane := z.laneOf(choice.Type)
	then := z.vectorOf(choice.B)
	otherwise := z.vectorOf(choice.C)
	if negated {
		then, otherwise = otherwise, then
	}
	return z.Emit(ir.LaneInst(ir.LaneSelectBits.Aux(lane, 0), ir.V128, then, otherwise, mask))
}

// widenPhi starts a reduction's lanes, or gives each lane its own trip's value of an induction variable.
func (z *vectoriser) widenPhi(phi ir.Value) ir.Value {
	start := z.Input(phi, z.shapes[z.id].entry)
	lane := z.laneOf(z.TypeOf(phi))
	vector := z.NewPhi(z.newHeader, ir.V128)
	c := z.inductionAt(phi)
	first := z.inPreheader(func() ir.Value {
		if c == nil {
			t := z.reductions[slices.IndexFunc(z.reductions, func(t reduction) bool { return t.phi == phi })]
			if t.op == ir.Add || t.op == ir.Xor {
				return z.repeated(0)
			}
			return z.splat(start)
		}
		step, ok := z.ConstantOf(c.step)
		z.require(ok)
		return z.lanes(ir.LaneAdd, lane, z.splat(start), z.sequence(0, step))
	})
	z.SetInput(vector, 0, first)
	if c != nil {
		next := z.lanes(ir.LaneAdd, lane, vector, z.repeated(z.At(c.step).Bits()*int64(vectorBytes/z.size)))
		z.SetInput(vector, 1, next)
	}
	return vector
}

// offsetFor gives how many bytes the new loop has gone through arrays of elements of a size.
func (z *vectoriser) offsetFor(element uint32) ir.Value {
	if z.offsets[element] == ir.None {
		offset := z.NewPhi(z.newHeader, ir.I64)
		step := z.Constant(ir.I64, int64(element*vectorBytes/z.size))
		next := z.Insert(ir.Inst{Op: ir.Add, Type: ir.I64, A: offset, B: step}, z.Blocks[z.newHeader].Last)
		z.SetInput(offset, 0, z.Zero(ir.I64))
		z.SetInput(offset, 1, next)
		z.offsets[element] = offset
	}
	return z.offsets[element]
}

// currentBase gives the base of an access in the first lane.
func (z *vectoriser) currentBase(w *arrayAccess) ir.Value {
	start := z.inPreheader(func() ir.Value { return z.startOf(w.Base, z.id) })
	return z.Binary(ir.Add, start, z.offsetFor(uint32(w.Size)))
}

func (z *vectoriser) widenAccess(w *arrayAccess, base ir.Value) ir.Value {
	inst, size := z.Inst(w.access), uint32(w.Size)
	z.require(size == z.size || size < z.size && z.size == 4)
	access := ir.Inst{Op: inst.Op, Aux: w.Class.Aux(), A: base, C: ir.Value(w.Offset)}
	if w.isStore {
		access.B = z.vectorOf(inst.B)
		if size < z.size {
			access.B = z.convert(ir.LaneConvert, ir.Int32, ir.LaneOf(size, false), access.B)
		}
		return z.Emit(access)
	}
	z.laneOf(inst.Type)
	if size >= z.size {
		access.Type = ir.V128
		return z.Emit(access)
	}
	op := ir.LaneUnsignedConvert
	if inst.Aux.Width().IsSigned() {
		op = ir.LaneConvert
	}
	access.Type = fourLanes(size)
	return z.convert(op, ir.LaneOf(size, false), ir.Int32, z.Emit(access))
}
