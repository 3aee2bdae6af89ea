package riscv64

import (
	"gob/compiler/arch/riscv64/rv"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// These operations have no instruction in RV64GC.

func (s *selector) selectRotate(dst mir.Reg, inst *ir.Inst) {
	t, value := inst.Type, s.low(inst.A)
	right, left := shiftOps[ir.UnsignedShr], shiftOps[ir.Shl]
	count, isConstant := s.Const(inst.B)
	if isConstant {
		mask := widthOf(t) - 1
		low := s.stepImm(right.constant.of(t), value, count&mask)
		s.emit(rv.OR, dst, low, s.stepImm(left.constant.of(t), value, -count&mask))
		return
	}
	by := s.low(inst.B)
	low := s.step(right.registers.of(t), value, by)
	s.emit(rv.OR, dst, low, s.step(left.registers.of(t), value, s.step(rv.NEG, by)))
}

const exponentBias = 1023

// exponent gives the place of an integer's highest bit, plus exponentBias. The conversion must be exact, so that it
// neither follows the rounding mode nor raises a flag.
func (s *selector) exponent(convert rv.Op, value mir.Reg) mir.Reg {
	const fractionBits = 52
	number := s.Out.NewReg(ir.F64)
	s.emit(convert, number, value)
	return s.stepImm(rv.SRLI, s.step(rv.FMVXD, number), fractionBits)
}

func (s *selector) selectTrailingZeros(dst mir.Reg, inst *ir.Inst) {
	value := s.low(inst.A)
	lowest := s.step(rv.AND, value, s.step(rv.NEG, value))
	s.withImm(rv.ADDI, dst, s.exponent(sized{rv.FCVTDWU, rv.FCVTDLU}.of(inst.Type), lowest), -exponentBias)
}

func (s *selector) selectLeadingZeros(dst mir.Reg, inst *ir.Inst) {
	value := s.low(inst.A)
	var highest mir.Reg
	if inst.Type == ir.I32 {
		highest = s.exponent(rv.FCVTDWU, value)
	} else {
		// A double cannot hold 64 bits, so the upper half stands for the whole unless it is zero.
		shift := s.stepImm(rv.SLLI, s.step(rv.SNEZ, s.stepImm(rv.SRLI, value, 32)), 5)
		highest = s.step(rv.ADD, s.exponent(rv.FCVTDWU, s.step(rv.SRL, value, shift)), shift)
	}
	s.emit(rv.SUB, dst, s.constant(exponentBias+widthOf(inst.Type)-1), highest)
}

// selectByteSwap exchanges neighbouring bytes, then pairs of them, and at last the halves.
func (s *selector) selectByteSwap(dst mir.Reg, inst *ir.Inst) {
	t, value := inst.Type, s.low(inst.A)
	masks := []int64{0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF}
	if t == ir.I32 {
		masks = []int64{0x00FF00FF}
	}
	for i, bits := range masks {
		mask, distance := s.constant(bits), int64(8)<<i
		down := s.step(rv.AND, s.stepImm(rv.SRLI, value, distance), mask)
		value = s.step(rv.OR, down, s.stepImm(rv.SLLI, s.step(rv.AND, value, mask), distance))
	}
	half := widthOf(t) / 2
	down := s.stepImm(shiftOps[ir.UnsignedShr].constant.of(t), value, half)
	s.emit(rv.OR, dst, down, s.stepImm(shiftOps[ir.Shl].constant.of(t), value, half))
}
