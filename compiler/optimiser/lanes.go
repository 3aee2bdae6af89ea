package optimiser

import (
	"cmp"
	"encoding/binary"
	"slices"

	"gob/compiler/ir"
)

// The body of a vectorised loop. A lane holds the low bytes of its trip's value. An integer
// wider than a lane therefore serves only where its high bits cannot matter.

// startLoop begins a new loop with lanes of a size. Its latch is round, or else its header if that is the entry.
func (z *vectoriser) startLoop(size uint32, round blockID) {
	where := z.terminator(z.block).where
	z.size, z.unsupported, z.offsets = size, false, [len(z.offsets)]value{}
	z.setUp, z.wide = z.newBlock(where), z.newBlock(where)
	z.round, z.cursor = cmp.Or(round, z.wide), z.blocks[z.wide].last
	z.connect(z.setUp, z.wide)
	z.connect(z.round, z.wide)
	for v := range z.notes {
		z.setVector(v, none)
	}
}

func (z *vectoriser) setVector(v, vector value) { z.note(v, func(m *member) { m.vector = vector }) }

// buildLoop writes the new loop of one block, and reports whether all its operations exist.
func (z *vectoriser) buildLoop(size uint32) bool {
	z.startLoop(size, ir.Entry)
	for _, v := range z.members {
		if z.notes[v].wanted && !z.unsupported {
			z.at(z.cursor).where = z.at(v).where
			z.setVector(v, z.widenMember(v))
		}
	}
	z.at(z.cursor).where = z.terminator(z.block).where
	for _, t := range z.totals {
		if z.require(z.typeOf(t.phi).Size() == size); !z.unsupported {
			z.setInput(z.notes[t.phi].vector, 1, z.notes[t.next].vector)
		}
	}
	return !z.unsupported && z.offsets != [len(z.offsets)]value{}
}

func (z *vectoriser) require(holds bool) { z.unsupported = z.unsupported || !holds }

// beforehand runs emit with the cursor in front of the new loop.
func (z *vectoriser) beforehand(emit func() value) value {
	cursor := z.cursor
	z.cursor = z.blocks[z.setUp].last
	v := emit()
	z.cursor = cursor
	return v
}

func integerLane(size uint32) ir.Lane {
	n, _ := exponent(int64(size), ir.I64)
	return ir.Int8 + ir.Lane(n)
}

// laneOf gives the lanes that hold values of type t.
func (z *vectoriser) laneOf(t ir.Type) ir.Lane {
	if t.IsInt() {
		z.require(t.Size() >= z.size)
		return integerLane(z.size)
	}
	if z.require(t.Size() == z.size); t == ir.F32 {
		return ir.Float32
	}
	return ir.Float64
}

// wholeLane is laneOf for an operation that needs every bit.
func (z *vectoriser) wholeLane(t ir.Type) ir.Lane {
	z.require(t.Size() == z.size)
	return z.laneOf(t)
}

func (z *vectoriser) lanes(op ir.LaneOp, lane ir.Lane, a, b value) value {
	z.require(op.Suits(lane))
	inst := ir.Inst{Op: ir.LaneBinary, Aux: op.Aux(lane, 0), A: a, B: b}
	if inst.Type, _, _ = op.Types(lane); b == none {
		inst.Op = ir.LaneUnary
	}
	return z.emit(inst)
}

// sequence gives the constant whose lanes start at first and go up by step.
func (z *vectoriser) sequence(first, step int64) value {
	var bits [32]byte
	for at := uint32(0); at < vectorBytes; at, first = at+z.size, first+step {
		copy(bits[at:at+z.size], binary.LittleEndian.AppendUint64(nil, uint64(first)))
	}
	return z.wideConstant(ir.V128, bits)
}

func (z *vectoriser) repeated(k int64) value { return z.sequence(k, 0) }

func (z *vectoriser) signBits() value { return z.repeated(1 << (8*z.size - 1)) }

// splat emits a vector with a scalar in every lane.
func (z *vectoriser) splat(v value) value {
	lane := z.laneOf(z.typeOf(v))
	if k, ok := z.constantOf(v); ok || z.unsupported {
		return z.repeated(k)
	}
	if z.size < 4 {
		low := z.extend(ir.I32, unsignedWidth(z.size, ir.I32), v)
		v, lane = z.immediate(ir.Mul, low, int64(maskOf(ir.I32)/lowBits(8*int64(z.size)))), ir.Int32
	}
	return z.lanes(ir.LaneSplat, lane, z.reinterpret(v, 0, lane.Scalar(), ir.Full), none)
}

// vectorOf gives the lanes of an operand.
func (z *vectoriser) vectorOf(v value) value {
	m := z.notes[v]
	vector := m.vector
	switch {
	case vector != none:
	case z.isInvariant(v, z.id):
		vector = z.beforehand(func() value { return z.splat(v) })
	case m.steady:
		if vector = z.splat(m.scalar); m.stride != 0 {
			vector = z.lanes(ir.LaneAdd, z.laneOf(z.typeOf(v)), vector, z.sequence(0, m.stride))
		}
	default: // a nest's counter whose step is no constant
		z.unsupported = true
	}
	if z.setVector(v, vector); !z.isMask(v) {
		return vector
	}
	if z.at(v).Aux.Condition()&1 != 0 {
		return z.lanes(ir.LaneAdd, z.laneOf(ir.I32), vector, z.repeated(1))
	}
	return z.lanes(ir.LaneSub, z.laneOf(ir.I32), z.repeated(0), vector)
}

func (z *vectoriser) isMask(v value) bool {
	return z.op(v) == ir.Compare && !z.isInvariant(v, z.id) && !z.notes[v].steady
}

// sameInLanes maps the binary operations that lanes do just as scalars do.
var sameInLanes = [ir.OpCount]ir.LaneOp{
	ir.Add: ir.LaneAdd, ir.Sub: ir.LaneSub, ir.Mul: ir.LaneMul, ir.And: ir.LaneAnd, ir.Or: ir.LaneOr, ir.Xor: ir.LaneXor,
	ir.FloatAdd: ir.LaneAdd, ir.FloatSub: ir.LaneSub, ir.FloatMul: ir.LaneMul, ir.FloatDiv: ir.LaneDiv,
}

// widenMember emits what does the work of v in every lane.
func (z *vectoriser) widenMember(v value) value {
	inst := z.inst(v)
	switch inst.Op {
	case ir.Phi:
		return z.widenPhi(v)
	case ir.Load, ir.Store:
		if w := walkOf(z.accesses, v); w.stride != 0 {
			return z.widenAccess(w, z.walkedTo(w))
		}
		return z.beforehand(func() value { return z.splat(z.emit(inst)) })
	case ir.Compare:
		return z.mask(inst.Aux.Condition()&^1, inst.A, inst.B)
	case ir.Select:
		return z.blend(&inst)
	case ir.ThreadAddr, ir.ThreadPointer:
		z.unsupported = true
		return none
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
		return z.lanes(ir.LaneXor, lane, a, z.signBits())
	case ir.FloatAbs:
		return z.lanes(ir.LaneAnd, lane, a, z.repeated(int64(lowBits(8*int64(z.size)-1))))
	case ir.FloatSqrt:
		return z.lanes(ir.LaneSqrt, lane, a, none)
	case ir.SignedToFloat:
		return z.lanes(ir.LaneToFloat, z.wholeLane(z.typeOf(inst.A)), a, none)
	case ir.FloatToSigned:
		z.wholeLane(inst.Type)
		return z.lanes(ir.LaneToSigned, z.laneOf(z.typeOf(inst.A)), a, none)
	case ir.Shl, ir.UnsignedShr, ir.SignedShr:
		return z.shift(&inst, lane, a)
	case ir.Extend:
		return z.extendLanes(inst.Aux.Width(), lane, a)
	}
	z.require(inst.Op == ir.Truncate || inst.Op == ir.Bitcast)
	return a
}

func (z *vectoriser) shift(inst *ir.Inst, lane ir.Lane, a value) value {
	z.require(z.isInvariant(inst.B, z.id) && (inst.Op == ir.Shl || inst.Type.Size() == z.size))
	count := z.beforehand(func() value {
		return z.immediate(ir.And, z.reinterpret(inst.B, 0, ir.I32, ir.Full), bitsIn(inst.Type)-1)
	})
	return z.lanes(ir.LaneShl+ir.LaneOp(inst.Op-ir.Shl), lane, a, count)
}

func (z *vectoriser) extendLanes(w ir.Width, lane ir.Lane, a value) value {
	kept := w.Bytes(ir.I64)
	switch {
	case kept >= z.size:
		return a
	case !w.IsSigned():
		return z.lanes(ir.LaneAnd, lane, a, z.repeated(int64(lowBits(8*int64(kept)))))
	}
	spare := z.constant(ir.I32, 8*int64(z.size-kept))
	return z.lanes(ir.LaneSignedShr, lane, z.lanes(ir.LaneShl, lane, a, spare), spare)
}

// mask has all ones in the lanes where a condition that is not negated holds.
func (z *vectoriser) mask(c ir.Condition, a, b value) value {
	if c == ir.SignedLess || c == ir.UnsignedLess || c == ir.FloatLess || c == ir.FloatLessEqual {
		c, a, b = c.Swapped(), b, a
	}
	lane, x, y, op := z.wholeLane(z.typeOf(a)), z.vectorOf(a), z.vectorOf(b), ir.LaneGreater
	switch c {
	case ir.Equal, ir.FloatEqual:
		op = ir.LaneEqual
	case ir.FloatGreaterEqual:
		op = ir.LaneGreaterEqual
	case ir.UnsignedGreater:
		x, y = z.lanes(ir.LaneXor, lane, x, z.signBits()), z.lanes(ir.LaneXor, lane, y, z.signBits())
	case ir.FloatUnordered:
		z.unsupported = true
	}
	return z.lanes(op, lane, x, y)
}

func (z *vectoriser) blend(choice *ir.Inst) value {
	mask, negated := z.notes[choice.A].vector, z.at(choice.A).Aux.Condition()&1 != 0
	if !z.isMask(choice.A) {
		mask, negated = z.mask(ir.Equal, choice.A, z.zero(z.typeOf(choice.A))), true
	}
	lane, then, otherwise := z.laneOf(choice.Type), z.vectorOf(choice.B), z.vectorOf(choice.C)
	if negated {
		then, otherwise = otherwise, then
	}
	return z.lanes(ir.LaneXor, lane, z.lanes(ir.LaneAnd, lane, z.lanes(ir.LaneXor, lane, then, otherwise), mask), otherwise)
}

// widenPhi starts a total's lanes, or gives each lane its own trip's value of a counter.
func (z *vectoriser) widenPhi(phi value) value {
	start, lane := z.input(phi, z.shapes[z.id].entry), z.laneOf(z.typeOf(phi))
	vector, c := z.newPhi(z.wide, ir.V128), z.counterAt(phi)
	first := z.beforehand(func() value {
		if c == nil {
			t := z.totals[slices.IndexFunc(z.totals, func(t total) bool { return t.phi == phi })]
			if t.op == ir.Add || t.op == ir.Xor {
				return z.repeated(0)
			}
			return z.splat(start)
		}
		step, ok := z.constantOf(c.step)
		z.require(ok)
		return z.lanes(ir.LaneAdd, lane, z.splat(start), z.sequence(0, step))
	})
	if z.setInput(vector, 0, first); c != nil {
		next := z.lanes(ir.LaneAdd, lane, vector, z.repeated(z.at(c.step).Bits()*int64(vectorBytes/z.size)))
		z.setInput(vector, 1, next)
	}
	return vector
}

// offsetFor gives how many bytes the new loop has gone through arrays of elements of a size.
func (z *vectoriser) offsetFor(element uint32) value {
	if z.offsets[element] == none {
		offset := z.newPhi(z.wide, ir.I64)
		step := z.constant(ir.I64, int64(element*vectorBytes/z.size))
		next := z.insert(ir.Inst{Op: ir.Add, Type: ir.I64, A: offset, B: step}, z.blocks[z.wide].last)
		z.setInput(offset, 0, z.zero(ir.I64))
		z.setInput(offset, 1, next)
		z.offsets[element] = offset
	}
	return z.offsets[element]
}

// walkedTo gives the base of a walk in the first lane.
func (z *vectoriser) walkedTo(w *walk) value {
	start := z.beforehand(func() value { return z.startOf(w.base, z.id) })
	return z.binary(ir.Add, start, z.offsetFor(uint32(w.size)))
}

func (z *vectoriser) widenAccess(w *walk, base value) value {
	inst, size := z.inst(w.access), uint32(w.size)
	z.require(size == z.size || size < z.size && z.size == 4)
	access := ir.Inst{Op: inst.Op, Aux: w.class.Aux(), A: base, C: value(w.offset)}
	if w.isStore {
		if access.B = z.vectorOf(inst.B); size < z.size {
			access.B = z.lanes(ir.LaneNarrow, integerLane(size), access.B, none)
		}
		return z.emit(access)
	}
	if z.laneOf(inst.Type); size >= z.size {
		access.Type = ir.V128
		return z.emit(access)
	}
	op := ir.LaneWidenUnsigned
	if inst.Aux.Width().IsSigned() {
		op = ir.LaneWidenSigned
	}
	_, access.Type, _ = op.Types(integerLane(size))
	return z.lanes(op, integerLane(size), z.emit(access), none)
}
