package scalar

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// The rules for vectors. They make only portable operations, and no shuffle that the source did not have, since
// one that is not an instruction can cost more than the two that it would replace.

// bytesOf gives the bytes of a constant. Those of an Undefined are zeros, as are an absent operand's.
func (s *simplifier) bytesOf(v ir.Value) (bytes ir.Vector, ok bool) {
	n := s.At(v)
	switch n.Op {
	case ir.Const:
		return ir.VectorOf(n.Type, n.Bits()), true
	case ir.WideConst:
		return s.Wides[n.A], true
	}
	return bytes, v == ir.None || n.Op == ir.Undefined
}

// knownBytes is bytesOf, but also sees through a load of read-only data. That is no dearer than a constant, so
// it is replaced only as part of a result.
func (s *simplifier) knownBytes(v ir.Value) (bytes ir.Vector, ok bool) {
	load := s.Inst(v)
	if !ssa.IsPlainLoad(&load) || load.Type < ir.V128 {
		return s.bytesOf(v)
	}
	symbol := s.SymbolAt(load.A)
	if symbol == nil || !symbol.ReadOnly {
		return bytes, false
	}
	for i := range load.Type.Size() / 8 {
		contents, ok := s.World.Contents(symbol.ID, int64(load.Offset())+8*int64(i), 8)
		if !ok || contents.IsAddress {
			return bytes, false
		}
		bytes.SetLane(8, i, uint64(contents.Bits))
	}
	return bytes, true
}

func (s *simplifier) constantWith(t ir.Type, bytes ir.Vector) ir.Value {
	if t >= ir.V128 {
		return s.WideConstant(t, bytes)
	}
	return s.Constant(t, int64(bytes.Lane(t.Size(), 0)))
}

// isSplat reports whether v is a constant with value in every byte.
func (s *simplifier) isSplat(v ir.Value, value byte) bool {
	bytes, ok := s.bytesOf(v)
	return ok && bytes == ir.Splat(s.TypeOf(v), 1, uint64(value))
}

// laneDef gives the instruction that defines v, if it is op.
func (s *simplifier) laneDef(v ir.Value, op ir.LaneOp) (def ir.Inst, ok bool) {
	def = s.Inst(v)
	actual, _, _ := def.Aux.Lanes()
	return def, def.Op.IsLanes() && actual == op
}

func (s *simplifier) rewriteLanes(inst *ir.Inst) ir.Value {
	folded := s.foldLanes(inst)
	if folded != ir.None {
		return folded
	}
	op, lane, _ := inst.Aux.Lanes()
	switch op.Form() {
	case ir.BinaryForm:
		if op.IsLogic() || !lane.IsFloat() {
			return s.rewriteLaneArithmetic(inst)
		}
	case ir.ShiftForm:
		if s.IsConstant(inst.B, 0) {
			return inst.A
		}
	case ir.ShuffleForm:
		return s.rewriteShuffle(inst)
	case ir.ExtractForm:
		return s.rewriteExtract(inst)
	case ir.InsertForm:
		return s.rewriteInsert(inst)
	case ir.SplatForm:
		inst.A = s.forLane(inst.A, lane)
	case ir.HalfForm, ir.JoinForm:
		return s.rewriteHalves(inst)
	}
	return ir.None
}

func (s *simplifier) foldLanes(inst *ir.Inst) ir.Value {
	if s.Options.RoundingMath && inst.Aux.UsesFloatEnvironment() {
		return ir.None
	}
	var operands [3]ir.Vector
	for i, v := range [...]ir.Value{inst.A, inst.B, inst.C} {
		bytes, ok := s.knownBytes(v)
		if !ok {
			return ir.None
		}
		operands[i] = bytes
	}
	result, ok := ir.FoldLanes(inst.Aux, inst.Type, s.TypeOf(inst.A), operands[0], operands[1], operands[2])
	if !ok {
		return ir.None
	}
	return s.constantWith(inst.Type, result)
}

// rewriteLaneArithmetic handles integers, and logic. It puts the operands of a commutative operation in order,
// with any constant second.
func (s *simplifier) rewriteLaneArithmetic(inst *ir.Inst) ir.Value {
	op, lane, _ := inst.Aux.Lanes()
	_, firstIsConstant := s.bytesOf(inst.A)
	second, secondIsConstant := s.bytesOf(inst.B)
	if op.IsCommutative() && !secondIsConstant && (firstIsConstant || inst.A > inst.B) {
		inst.A, inst.B = inst.B, inst.A
		second, secondIsConstant = s.bytesOf(inst.B)
	}
	t, a, b := inst.Type, inst.A, inst.B
	zeros, ones := s.isSplat(b, 0), s.isSplat(b, 0xFF)
	switch {
	case zeros && (op == ir.LaneAdd || op == ir.LaneSub || op.IsLogic() && op != ir.LaneAnd),
		ones && op == ir.LaneAnd, a == b && (op == ir.LaneAnd || op == ir.LaneOr),
		op == ir.LaneMul && secondIsConstant && second == ir.Splat(t, lane.Size(), 1):
		return a
	case zeros && (op == ir.LaneAnd || op == ir.LaneMul), ones && op == ir.LaneAndNot,
		a == b && (op == ir.LaneSub || op == ir.LaneXor || op == ir.LaneAndNot):
		return s.Zero(t)
	case ones && op == ir.LaneOr, a == b && op == ir.LaneEqual:
		return s.constantWith(t, ir.Splat(t, 1, 0xFF))
	}
	inner, isSame := s.laneDef(a, op)
	innerIsConstant := isSame && s.Op(inner.B).IsLeaf()
	isAssociative := op.IsLogic() && op != ir.LaneAndNot || op == ir.LaneAdd && inner.Aux == inst.Aux
	if isAssociative && secondIsConstant && innerIsConstant {
		return ssa.Lanes(s.Graph, inst.Aux, t, inner.A, ssa.Lanes(s.Graph, inst.Aux, t, inner.B, b))
	}
	for range 2 {
		complement, ok := s.laneDef(b, ir.LaneXor)
		if op == ir.LaneAnd && ok && s.isSplat(complement.B, 0xFF) {
			return ssa.Lanes(s.Graph, ir.LaneAndNot.Aux(lane, 0), t, a, complement.A)
		}
		a, b = b, a
	}
	return ir.None
}

func (s *simplifier) maskOf(shuffle *ir.Inst) ir.Shuffle {
	return ir.ShuffleIn(s.Wides[s.At(shuffle.C).A])
}

// rewriteShuffle removes a shuffle that changes nothing, or that undoes the one before.
func (s *simplifier) rewriteShuffle(inst *ir.Inst) ir.Value {
	t := inst.Type
	mask, a, b := s.maskOf(inst).Canonical(t, inst.A, inst.B)
	inst.A, inst.B = a, b
	inst.C = s.WideConstant(ir.V128, mask.Bits())
	identity := ir.ShuffleLanes(t, 1, ir.Identity)
	if mask == identity {
		return a
	}
	inner, ok := s.laneDef(a, ir.LaneShuffle)
	if !ok || a != b {
		return ir.None
	}
	innerMask := s.maskOf(&inner)
	for i := range min(t.Size(), 16) {
		mask[i] = innerMask[mask[i]]
	}
	mask, source, _ := mask.Canonical(t, inner.A, inner.B)
	if mask == identity {
		return source
	}
	return ir.None
}

// forLane gives the simplest scalar at hand that would fill a lane as v does.
func (s *simplifier) forLane(v ir.Value, lane ir.Lane) ir.Value {
	if lane > ir.Int16 {
		return v
	}
	return analysis.DemandedBits(s.Graph, v, ssa.LowBits(8*int64(lane.Size())))
}

// rewriteExtract follows a lane back to where it came from, through a few instructions that only move it.
func (s *simplifier) rewriteExtract(inst *ir.Inst) ir.Value {
	const deepest = 16
	_, lane, index := inst.Aux.Lanes()
	size, vector := lane.Size(), inst.A
	for range deepest {
		def := s.Inst(vector)
		op, moved, at := def.Aux.Lanes()
		if !def.Op.IsLanes() {
			break
		}
		scalar := ir.None
		switch {
		case op == ir.LaneSplat && moved.Size() == size:
			scalar = def.A
		case op == ir.LaneInsert && moved.Size() == size && at == index:
			scalar = def.B
		case op == ir.LaneInsert && at*moved.Size()/max(size, moved.Size()) != index*size/max(size, moved.Size()):
			vector = def.A
			continue
		case op == ir.LaneHalf && def.Type == ir.F64:
			vector, index = def.A, index+at*8/size
			continue
		case op == ir.LaneShuffle:
			start, whole := s.maskOf(&def).Source(index*size, size)
			if whole {
				vector, index = [...]ir.Value{def.A, def.B}[start/16], start%16/size
				continue
			}
		}
		if scalar != ir.None {
			return s.Reinterpret(scalar, 0, inst.Type, ssa.UnsignedWidth(size, inst.Type))
		}
		break
	}
	if vector == inst.A {
		return ir.None
	}
	inst.A, inst.Aux = vector, ir.LaneExtract.Aux(lane, index)
	return s.foldLanes(inst)
}

func (s *simplifier) rewriteInsert(inst *ir.Inst) ir.Value {
	_, lane, index := inst.Aux.Lanes()
	inst.B = s.forLane(inst.B, lane)
	extract := s.Inst(inst.B)
	if extract.Op == ir.LaneUnary && extract.Aux == ir.LaneExtract.Aux(lane, index) && extract.A == inst.A {
		return inst.A
	}
	earlier, ok := s.laneDef(inst.A, ir.LaneInsert)
	if ok && earlier.Aux == inst.Aux {
		inst.A = earlier.A
	}
	// One scalar may have been put in every lane, in order.
	for link := *inst; link.Op == ir.LaneBinary && link.B == inst.B; link = s.Inst(link.A) {
		if link.Aux != ir.LaneInsert.Aux(lane, index) {
			break
		}
		if index == 0 && inst.Aux == ir.LaneInsert.Aux(lane, inst.Type.Size()/lane.Size()-1) {
			return ssa.Lanes(s.Graph, ir.LaneSplat.Aux(lane, 0), inst.Type, inst.B, ir.None)
		}
		index--
	}
	return ir.None
}

func (s *simplifier) rewriteHalves(inst *ir.Inst) ir.Value {
	op, _, index := inst.Aux.Lanes()
	inst.Aux = op.Aux(ir.Int8, index) // the lanes do not matter
	if op == ir.LaneHalf {
		join, ok := s.laneDef(inst.A, ir.LaneJoin)
		if ok {
			return [...]ir.Value{join.A, join.B}[index]
		}
		return ir.None
	}
	low, lowOK := s.laneDef(inst.A, ir.LaneHalf)
	high, highOK := s.laneDef(inst.B, ir.LaneHalf)
	if lowOK && highOK && low.A == high.A && low.Aux < high.Aux {
		return low.A
	}
	splat, ok := s.laneDef(inst.A, ir.LaneSplat)
	if ok && inst.A == inst.B {
		return ssa.Lanes(s.Graph, splat.Aux, inst.Type, splat.A, ir.None)
	}
	return ir.None
}
