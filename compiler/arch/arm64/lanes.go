package arm64

import (
	"gob/compiler/arch/arm64/a64"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// laneInstructions holds the instruction for each operation on integer lanes, and on float ones.
var laneInstructions = [ir.LaneOpCount]struct{ integer, float a64.Op }{
	ir.LaneAdd: {a64.ADD, a64.FADD}, ir.LaneSub: {a64.SUB, a64.FSUB}, ir.LaneMul: {a64.MUL, a64.FMUL}, ir.LaneDiv: {float: a64.FDIV},
	ir.LaneAnd: {a64.AND, a64.AND}, ir.LaneOr: {a64.ORR, a64.ORR}, ir.LaneXor: {a64.EOR, a64.EOR},
	ir.LaneEqual: {a64.CMEQ, a64.FCMEQ}, ir.LaneGreater: {a64.CMGT, a64.FCMGT}, ir.LaneGreaterEqual: {float: a64.FCMGE},
	ir.LaneShl: {integer: a64.SHL}, ir.LaneUnsignedShr: {integer: a64.USHR}, ir.LaneSignedShr: {integer: a64.SSHR},
	ir.LaneSqrt: {float: a64.FSQRT}, ir.LaneToFloat: {integer: a64.SCVTF}, ir.LaneToSigned: {float: a64.FCVTZS},
	ir.LaneWidenSigned: {integer: a64.SXTL}, ir.LaneWidenUnsigned: {integer: a64.UXTL},
}

func (s *selector) selectLanes(v ir.Value, inst *ir.Inst) {
	op, lane, _ := inst.Aux.Lanes()
	out := mir.Inst{Op: opLanes, Target: uint32(inst.Aux), Dst: s.Reg(v), Src: [3]mir.Reg{s.Reg(inst.A)}}
	switch count, known := s.Const(inst.B); {
	case inst.Op == ir.LaneUnary:
	case !op.IsShift():
		out.Src[1] = s.Reg(inst.B)
	case known && count > 0 && count < 8*int64(lane.Size()):
		out.Imm = int32(count)
	default: // by a register, only the low byte of each lane counts, and a negative one shifts right
		signed := s.Reg(inst.B)
		if op != ir.LaneShl {
			signed = s.Out.NewReg(ir.I32)
			s.emit(a64.NEG, ir.I32, signed, s.Reg(inst.B))
		}
		out.Src[1] = s.Out.NewReg(ir.V128)
		s.Emit(mir.Inst{Op: opLanes, Target: uint32(ir.LaneSplat.Aux(ir.Int8, 0)), Dst: out.Src[1], Src: [3]mir.Reg{signed}})
	}
	s.Emit(out)
}

func (e *encoder) lanes(inst *mir.Inst) {
	op, lane, index := ir.Aux(inst.Target).Lanes()
	instruction, size := laneInstructions[op].integer, int(lane.Size())
	if lane.IsFloat() {
		instruction = laneInstructions[op].float
	}
	if op >= ir.LaneAnd && op <= ir.LaneXor {
		size = 1
	}
	as := func(r mir.Reg, shape a64.Shape) a64.Operand { return a64.Vector(register(r), shape) }
	whole, dst, a := a64.Arrangement(size, 16), inst.Dst, inst.Src[0]
	switch {
	case op == ir.LaneSplat && lane.IsFloat():
		e.Emit2(a64.DUP, as(dst, whole), a64.Lane(register(a), size, 0))
	case op == ir.LaneSplat:
		e.Emit2(a64.DUP, as(dst, whole), sized(a, uint8(max(size, 4))))
	case op == ir.LaneExtract:
		e.Emit2(a64.UMOV, sized(dst, uint8(size)), a64.Lane(register(a), size, int(index)))
	case op == ir.LaneWidenSigned || op == ir.LaneWidenUnsigned:
		if lane == ir.Int8 {
			e.Emit2(instruction, as(dst, a64.H8), as(a, a64.B8))
			a = dst
		}
		e.Emit2(instruction, as(dst, a64.S4), as(a, a64.H4))
	case op == ir.LaneNarrow:
		if e.Emit2(a64.XTN, as(dst, a64.H4), as(a, a64.S4)); lane == ir.Int8 {
			e.Emit2(a64.XTN, as(dst, a64.B8), as(dst, a64.H8))
		}
	case op >= ir.LaneSqrt:
		e.Emit2(instruction, as(dst, whole), as(a, whole))
	case inst.Src[1] == mir.None:
		e.Emit3(instruction, as(dst, whole), as(a, whole), a64.Imm(int64(inst.Imm)))
	default:
		if op == ir.LaneSignedShr {
			instruction = a64.SSHL
		} else if op.IsShift() {
			instruction = a64.USHL
		}
		e.Emit3(instruction, as(dst, whole), as(a, whole), as(inst.Src[1], whole))
	}
}
