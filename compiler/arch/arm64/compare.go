package arm64

import (
	"math/bits"

	"gob/compiler/arch/arm64/a64"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// conditions gives the code of each even ir.Condition. An odd one is the opposite, in both numberings.
var conditions = [ir.ConditionCount]a64.Cond{
	ir.Equal: a64.EQ, ir.SignedLess: a64.LT, ir.SignedGreater: a64.GT, ir.UnsignedLess: a64.LO,
	ir.UnsignedGreater: a64.HI,
	ir.FloatEqual:      a64.EQ, ir.FloatLess: a64.MI, ir.FloatGreater: a64.GT, ir.FloatLessEqual: a64.LS,
	ir.FloatGreaterEqual: a64.GE,
	ir.FloatUnordered:    a64.VS,
}

func conditionCode(c ir.Condition) a64.Cond { return conditions[c&^1] ^ a64.Cond(c&1) }

func (s *selector) isZero(v ir.Value) bool {
	def := s.Def(v)
	return def.Op == ir.Const && def.Bits() == 0
}

// compare sets the flags for a Compare, and gives the condition that it holds.
func (s *selector) compare(inst *ir.Inst) a64.Cond {
	a, b, cond := inst.A, inst.B, inst.Aux.Condition()
	if s.Def(a).Op == ir.Const {
		a, b, cond = b, a, cond.Swapped()
	}
	t := s.Def(a).Type
	c, constant := s.Const(b)
	switch {
	case t.IsFloat() && s.isZero(b):
		s.withImm(a64.FCMP, t, mir.None, s.Reg(a), 0)
	case t.IsFloat():
		s.emit(a64.FCMP, t, mir.None, s.Reg(a), s.Reg(b))
	case constant && c == 0 && cond <= ir.NotEqual:
		return s.test(a) ^ a64.Cond(ir.NotEqual-cond)
	case constant && a64.IsAddImm(c):
		s.withImm(a64.CMP, t, mir.None, s.Reg(a), c)
	default:
		s.combine(a64.CMP, t, mir.None, a, s.extended(b))
	}
	return conditionCode(cond)
}

// test sets the flags for an integer, and gives the condition that it is not zero.
func (s *selector) test(v ir.Value) a64.Cond {
	t := s.Def(v).Type
	inst := s.Shared(v)
	switch inst.Op {
	case ir.Compare:
		return s.compare(inst)
	case ir.And:
		a, b := s.constantSecond(inst)
		c, ok := s.Const(b)
		if ok && a64.IsLogicalImm(c, int(t.Size())) {
			s.withImm(a64.TST, t, mir.None, s.Reg(a), c)
		} else {
			s.combine(a64.TST, t, mir.None, a, s.shifted(b, true))
		}
	default:
		s.withImm(a64.CMP, t, mir.None, s.Reg(v), 0)
	}
	return a64.NE
}

func (s *selector) branchIf(cond a64.Cond) {
	s.Emit(mir.Inst{Op: opBranchIf, Flags: mir.Conditional, Mode: uint8(cond)})
}

// branchOn emits opBranchZero or opBranchBit.
func (s *selector) branchOn(op mir.Opcode, t ir.Type, r mir.Reg, bit int, set bool) {
	out := mir.Inst{Op: op, Flags: mir.Conditional, Size: sizeOf(t), Src: [3]mir.Reg{r}, Imm: int32(bit)}
	if set {
		out.Mode = 1
	}
	s.Emit(out)
}

// selectBranch prefers the branches that need no flags: on zero, a sign, or one bit.
func (s *selector) selectBranch(v ir.Value) {
	nonzero := true
	for inst := s.Shared(v); inst.Op == ir.Compare; inst = s.Shared(v) {
		t, cond := s.Def(inst.A).Type, inst.Aux.Condition()
		switch {
		case !s.isZero(inst.B) || cond > ir.SignedGreaterEqual:
			code := s.compare(inst)
			if nonzero {
				s.branchIf(code)
			} else {
				s.branchIf(code.Not())
			}
			return
		case cond >= ir.SignedLess:
			s.branchOn(opBranchBit, t, s.Reg(inst.A), 8*int(t.Size())-1, nonzero == (cond == ir.SignedLess))
			return
		}
		v, nonzero = inst.A, nonzero == (cond == ir.NotEqual)
	}
	t := s.Def(v).Type
	inst := s.Shared(v)
	if inst.Op == ir.And {
		c, ok := s.Const(inst.B)
		if ok && bits.OnesCount64(uint64(c)) == 1 {
			s.branchOn(opBranchBit, t, s.Reg(inst.A), bits.TrailingZeros64(uint64(c)), nonzero)
			return
		}
	}
	s.branchOn(opBranchZero, t, s.Reg(v), 0, nonzero)
}

func (s *selector) selectSelect(v ir.Value, inst *ir.Inst) {
	cond, yes, no := s.test(inst.A), inst.B, inst.C
	out := mir.Inst{Flags: conditional, Size: sizeOf(inst.Type), Dst: s.Reg(v)}
	if inst.Type.IsFloat() {
		out.Op, out.Mode, out.Src = plain(a64.FCSEL), uint8(cond), [3]mir.Reg{s.Reg(yes), s.Reg(no)}
		s.Emit(out)
		return
	}
	other, _ := s.alternative(yes)
	if other != a64.CSEL {
		yes, no, cond = no, yes, cond.Not()
	}
	op, no := s.alternative(no)
	if no == ir.None {
		out.Flags |= zeroSrc1
	} else {
		out.Src[1] = s.Reg(no)
	}
	if s.isZero(yes) {
		out.Flags |= zeroSrc0
	} else {
		out.Src[0] = s.Reg(yes)
	}
	out.Op, out.Mode = plain(op), uint8(cond)
	s.Emit(out)
}

// alternative finds the selection that can make v of its second source, which is None for zero.
func (s *selector) alternative(v ir.Value) (a64.Op, ir.Value) {
	c, ok := s.Const(v)
	if ok && c >= -1 && c <= 1 {
		return [...]a64.Op{a64.CSINV, a64.CSEL, a64.CSINC}[c+1], ir.None
	}
	inst := s.Sole(v)
	switch inst.Op {
	case ir.Neg:
		return a64.CSNEG, inst.A
	case ir.Not:
		return a64.CSINV, inst.A
	case ir.Add:
		c, ok := s.Const(inst.B)
		if ok && c == 1 {
			return a64.CSINC, inst.A
		}
	}
	return a64.CSEL, v
}

// withConstant adds dst = src op value, for ADD, SUB or CMP.
func (s *selector) withConstant(op a64.Op, t ir.Type, dst, src mir.Reg, value int64) {
	if t == ir.I32 {
		value = int64(int32(value))
	}
	if a64.IsAddImm(value) {
		s.withImm(op, t, dst, src, value)
	} else {
		s.emit(op, t, dst, src, s.constant(t, value))
	}
}

// Rebase gives r-low.
func (s *selector) Rebase(t ir.Type, r mir.Reg, low int64) mir.Reg {
	if low == 0 && t == ir.I64 {
		return r
	}
	index := s.Out.NewReg(t)
	s.withConstant(a64.SUB, t, index, r, low)
	return index
}

// BranchOnConst ends a block with a comparison.
func (s *selector) BranchOnConst(t ir.Type, r mir.Reg, cond ir.Condition, value int64) {
	if value == 0 && cond == ir.Equal {
		s.branchOn(opBranchZero, t, r, 0, false)
		return
	}
	s.withConstant(a64.CMP, t, mir.None, r, value)
	s.branchIf(conditionCode(cond))
}

// BranchOnBit ends a block with a test of one bit of mask.
func (s *selector) BranchOnBit(mask uint64, index mir.Reg) {
	shifted := s.Out.NewReg(ir.I64)
	s.emit(a64.LSR, ir.I64, shifted, s.constant(ir.I64, int64(mask)), index)
	s.branchOn(opBranchBit, ir.I64, shifted, 0, true)
}

// JumpThrough ends a block with a jump through a table.
func (s *selector) JumpThrough(table uint32, index mir.Reg) {
	base := s.Out.NewReg(ir.I64)
	distance := s.Out.NewReg(ir.I64)
	target := s.Out.NewReg(ir.I64)
	s.addressOf(base, address{anchor: mir.TableAnchor, target: table})
	s.load(distance, 8, ir.Signed32, address{base: base, index: index, modifier: a64.ShiftLSL, amount: 2})
	s.emit(a64.ADD, ir.I64, target, base, distance)
	s.emit(a64.BR, ir.I64, mir.None, target)
}
