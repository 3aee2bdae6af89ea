package amd64

import (
	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// Operations on lanes need only SSE2. Its memory operands must be aligned, so no load is folded.

// laneInstructions holds those that are one instruction. Floats are compared the other way round.
var laneInstructions = [ir.LaneOpCount][ir.LaneCount]x86.Op{
	ir.LaneAdd:          {x86.PADDB, x86.PADDW, x86.PADDD, x86.PADDQ, x86.ADDPS, x86.ADDPD},
	ir.LaneSub:          {x86.PSUBB, x86.PSUBW, x86.PSUBD, x86.PSUBQ, x86.SUBPS, x86.SUBPD},
	ir.LaneMul:          {ir.Int16: x86.PMULLW, ir.Float32: x86.MULPS, x86.MULPD},
	ir.LaneDiv:          {ir.Float32: x86.DIVPS, x86.DIVPD},
	ir.LaneAnd:          {x86.PAND, x86.PAND, x86.PAND, x86.PAND, x86.ANDPS, x86.ANDPS},
	ir.LaneOr:           {x86.POR, x86.POR, x86.POR, x86.POR, x86.ORPS, x86.ORPS},
	ir.LaneXor:          {x86.PXOR, x86.PXOR, x86.PXOR, x86.PXOR, x86.XORPS, x86.XORPS},
	ir.LaneEqual:        {ir.Int32: x86.PCMPEQD, ir.Float32: x86.CMPEQPS, x86.CMPEQPD},
	ir.LaneGreater:      {ir.Int32: x86.PCMPGTD, ir.Float32: x86.CMPLTPS, x86.CMPLTPD},
	ir.LaneGreaterEqual: {ir.Float32: x86.CMPLEPS, x86.CMPLEPD},
	ir.LaneShl:          {ir.Int16: x86.PSLLW, x86.PSLLD, x86.PSLLQ},
	ir.LaneUnsignedShr:  {ir.Int32: x86.PSRLD, x86.PSRLQ},
	ir.LaneSignedShr:    {ir.Int32: x86.PSRAD},
	ir.LaneSqrt:         {ir.Float32: x86.SQRTPS, x86.SQRTPD},
	ir.LaneToFloat:      {ir.Int32: x86.CVTDQ2PS},
	ir.LaneToSigned:     {ir.Float32: x86.CVTTPS2DQ},
}

func (s *selector) selectLanes(v ir.Value, inst *ir.Inst) {
	op, lane, index := inst.Aux.Lanes()
	instruction, dst, a := laneInstructions[op][lane], s.Reg(v), s.Reg(inst.A)
	spareBits := 32 - 8*int32(lane.Size()) // when a narrow lane is widened
	switch op {
	case ir.LaneAdd, ir.LaneMul, ir.LaneAnd, ir.LaneOr, ir.LaneXor, ir.LaneEqual:
		if op == ir.LaneMul && lane == ir.Int32 {
			s.multiplyInt32(dst, a, s.Reg(inst.B))
		} else {
			s.packed(instruction, mir.Commutative, dst, a, s.Reg(inst.B))
		}
	case ir.LaneSub, ir.LaneDiv, ir.LaneGreater, ir.LaneGreaterEqual:
		b := s.Reg(inst.B)
		if op >= ir.LaneGreater && lane.IsFloat() {
			a, b = b, a
		}
		s.packed(instruction, 0, dst, a, b)
	case ir.LaneShl, ir.LaneUnsignedShr, ir.LaneSignedShr:
		if count, ok := s.imm32(inst.B); ok {
			s.withImm(instruction, 0, dst, a, count)
		} else {
			s.packed(instruction, 0, dst, a, s.between(x86.MOVD, s.newVector(), s.Reg(inst.B)))
		}
	case ir.LaneSplat:
		if !lane.IsFloat() {
			a = s.between(moveBetweenClasses(lane.Size()), s.newVector(), a)
		}
		s.shuffle(dst, a, repeating(lane, 0))
	case ir.LaneExtract:
		if index != 0 {
			a = s.shuffle(s.newVector(), a, repeating(lane, index))
		}
		s.between(moveBetweenClasses(lane.Size()), dst, a)
	case ir.LaneWidenSigned, ir.LaneWidenUnsigned:
		if a = s.between(x86.MOVAPS, s.newVector(), a); lane == ir.Int8 {
			a = s.packed(x86.PUNPCKLBW, 0, s.newVector(), a, a)
		}
		shift := x86.PSRLD
		if op == ir.LaneWidenSigned {
			shift = x86.PSRAD
		}
		s.withImm(shift, 0, dst, s.packed(x86.PUNPCKLWD, 0, s.newVector(), a, a), spareBits)
	case ir.LaneNarrow: // packing saturates, so each lane is first made to fit
		raised, fitted := s.newVector(), s.newVector()
		s.withImm(x86.PSLLD, 0, raised, a, spareBits)
		s.withImm(x86.PSRAD, 0, fitted, raised, spareBits)
		if a = s.packed(x86.PACKSSDW, 0, s.newVector(), fitted, fitted); lane == ir.Int8 {
			a = s.packed(x86.PACKSSWB, 0, s.newVector(), a, a)
		}
		s.between(x86.MOVAPS, dst, a)
	default:
		s.between(instruction, dst, a)
	}
}

// multiplyInt32 multiplies the even lanes and the odd ones, and interleaves the products' low halves.
func (s *selector) multiplyInt32(dst, a, b mir.Reg) {
	const oddLanes, lowHalves = 0b11_11_01_01, 0b00_00_10_00
	odd := s.packed(x86.PMULUDQ, mir.Commutative, s.newVector(), s.shuffle(s.newVector(), a, oddLanes), s.shuffle(s.newVector(), b, oddLanes))
	even := s.packed(x86.PMULUDQ, mir.Commutative, s.newVector(), a, b)
	s.packed(x86.PUNPCKLDQ, 0, dst, s.shuffle(s.newVector(), even, lowHalves), s.shuffle(s.newVector(), odd, lowHalves))
}

// repeating gives the shuffle that copies one lane to all.
func repeating(lane ir.Lane, index uint32) int32 {
	if lane.Size() == 8 {
		return 0b01_00_01_00 + 0b10_10_10_10*int32(index)
	}
	return 0b01_01_01_01 * int32(index)
}

func moveBetweenClasses(size uint32) x86.Op {
	if size == 4 {
		return x86.MOVD
	}
	return x86.MOVQ
}

func (s *selector) newVector() mir.Reg { return s.Out.NewReg(ir.V128) }

// packed emits dst = a op b, and gives dst.
func (s *selector) packed(op x86.Op, flags mir.Flags, dst, a, b mir.Reg) mir.Reg {
	s.Emit(mir.Inst{Op: plain(op), Flags: flags | mir.TwoAddress, Dst: dst, Src: [3]mir.Reg{a, b}})
	return dst
}

// between emits dst = op src, both in registers, and gives dst.
func (s *selector) between(op x86.Op, dst, src mir.Reg) mir.Reg {
	s.Emit(mir.Inst{Op: plain(op), Dst: dst, Src: [3]mir.Reg{1: src}})
	return dst
}

func (s *selector) shuffle(dst, src mir.Reg, order int32) mir.Reg {
	s.Emit(mir.Inst{Op: opShuffle, Dst: dst, Src: [3]mir.Reg{src}, Imm: order})
	return dst
}
