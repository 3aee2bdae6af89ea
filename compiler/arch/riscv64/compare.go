package riscv64

import (
	"math/bits"

	"gob/compiler/arch/riscv64/rv"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// relation is a condition on two sources, either of which may be the zero register.
type relation struct {
	cond ir.Condition
	a, b mir.Reg
}

// ordered gives a Compare's operands with any constant second.
func (s *selector) ordered(inst *ir.Inst) (a, b ir.Value, cond ir.Condition) {
	if s.Def(inst.A).Op == ir.Const {
		return inst.B, inst.A, inst.Aux.Condition().Swapped()
	}
	return inst.A, inst.B, inst.Aux.Condition()
}

var floatTests = [ir.ConditionCount]sized{
	ir.FloatEqual: {rv.FEQS, rv.FEQD}, ir.FloatLess: {rv.FLTS, rv.FLTD}, ir.FloatLessEqual: {rv.FLES, rv.FLED},
	ir.FloatGreater: {rv.FGTS, rv.FGTD}, ir.FloatGreaterEqual: {rv.FGES, rv.FGED},
}

// isInverted reports whether testFloats gives the opposite of a condition.
func isInverted(cond ir.Condition) bool { return cond&1 != 0 != (cond >= ir.FloatUnordered) }

// testFloats sets dst to whether a Compare of floats holds, or its opposite.
func (s *selector) testFloats(dst mir.Reg, inst *ir.Inst) {
	t, cond := s.Def(inst.A).Type, inst.Aux.Condition()
	a, b := s.Reg(inst.A), s.Reg(inst.B)
	equal := floatTests[ir.FloatEqual].of(t)
	switch {
	case cond < ir.FloatUnordered:
		s.emit(floatTests[cond&^1].of(t), dst, a, b)
	case a == b:
		s.emit(equal, dst, a, a)
	default:
		s.emit(rv.AND, dst, s.step(equal, a, a), s.step(equal, b, b))
	}
}

// test gives the relation that holds when the integer v is not zero.
func (s *selector) test(v ir.Value) relation {
	inst := s.Shared(v)
	switch {
	case inst.Op == ir.And:
		return s.testBits(v, inst)
	case inst.Op != ir.Compare:
		return relation{ir.NotEqual, s.Reg(v), mir.None}
	case s.Def(inst.A).Type.IsFloat():
		r := relation{ir.NotEqual, s.Out.NewReg(ir.I32), mir.None}
		s.testFloats(r.a, inst)
		if isInverted(inst.Aux.Condition()) {
			r.cond = ir.Equal
		}
		return r
	}
	a, b, cond := s.ordered(inst)
	c, isConstant := s.Const(b)
	if isConstant {
		cond, c = towardZero(cond, c)
	}
	switch {
	case !isConstant || c != 0:
		return relation{cond, s.Reg(a), s.Reg(b)}
	case cond == ir.NotEqual:
		return s.test(a)
	case cond == ir.Equal:
		r := s.test(a)
		r.cond = r.cond.Negated()
		return r
	}
	return relation{cond, s.Reg(a), mir.None}
}

// towardZero restates a comparison with 1 or -1 as one with zero, where that is possible.
func towardZero(cond ir.Condition, c int64) (ir.Condition, int64) {
	negation := cond & 1
	switch {
	case c == 1 && cond&^1 == ir.SignedLess:
		return ir.SignedLessEqual ^ negation, 0
	case c == 1 && cond&^1 == ir.UnsignedLess:
		return ir.Equal ^ negation, 0
	case c == -1 && cond&^1 == ir.SignedGreater:
		return ir.SignedGreaterEqual ^ negation, 0
	}
	return cond, c
}

// testBits is test for an And. A shift does for a mask that no immediate holds, if that is one bit or reaches an end.
func (s *selector) testBits(v ir.Value, and *ir.Inst) relation {
	a, b := s.constantSecond(and)
	c, isConstant := s.Const(b)
	mask := uint64(c)
	switch {
	case !isConstant || rv.IsImm(c):
	case mask&(mask-1) == 0:
		return relation{ir.SignedLess, s.stepImm(rv.SLLI, s.low(a), int64(bits.LeadingZeros64(mask))), mir.None}
	case mask&(mask+1) == 0:
		return relation{ir.NotEqual, s.stepImm(rv.SLLI, s.low(a), int64(bits.LeadingZeros64(mask))), mir.None}
	case -mask&(-mask-1) == 0:
		return relation{ir.NotEqual, s.stepImm(rv.SRLI, s.Reg(a), int64(bits.TrailingZeros64(mask))), mir.None}
	}
	return relation{ir.NotEqual, s.Reg(v), mir.None}
}

func (s *selector) branch(r relation) {
	s.Emit(mir.Inst{Op: opBranch, Flags: mir.Conditional, Mode: uint8(r.cond), Src: [3]mir.Reg{r.a, r.b}})
}

func (s *selector) selectBranch(v ir.Value) { s.branch(s.test(v)) }

// lessOps gives the instructions that test a strict order.
func lessOps(cond ir.Condition) (registers, constant rv.Op) {
	if cond >= ir.UnsignedLess {
		return rv.SLTU, rv.SLTIU
	}
	return rv.SLT, rv.SLTI
}

func isGreater(cond ir.Condition) bool {
	return cond&^1 == ir.SignedGreater || cond&^1 == ir.UnsignedGreater
}

func (s *selector) selectCompare(dst mir.Reg, inst *ir.Inst) {
	a, b, cond := s.ordered(inst)
	c, isConstant := s.Const(b)
	less, lessImm := lessOps(cond)
	// Where the instruction gives the opposite, its answer is flipped at the end.
	answer := dst
	invertIf := func(inverted bool) {
		if inverted {
			answer = s.Out.NewReg(ir.I32)
		}
	}
	switch {
	case cond >= ir.FloatEqual:
		invertIf(isInverted(cond))
		s.testFloats(answer, inst)
	case cond == ir.Equal:
		s.emit(rv.SEQZ, dst, s.difference(a, b))
	case cond == ir.NotEqual:
		s.emit(rv.SNEZ, dst, s.difference(a, b))
	case isConstant && rv.IsImm(c) && !isGreater(cond):
		invertIf(cond&1 != 0)
		s.withImm(lessImm, answer, s.Reg(a), c)
	case isConstant && rv.IsImm(c+1) && c != -1 && isGreater(cond) && cond&1 != 0:
		s.withImm(lessImm, dst, s.Reg(a), c+1)
	case isGreater(cond):
		invertIf(cond&1 != 0)
		s.emit(less, answer, s.source(b), s.Reg(a))
	default:
		invertIf(cond&1 != 0)
		s.emit(less, answer, s.Reg(a), s.source(b))
	}
	if answer != dst {
		s.withImm(rv.XORI, dst, answer, 1)
	}
}

// difference gives a register that is zero just if two integers are equal.
func (s *selector) difference(a, b ir.Value) mir.Reg {
	c, isConstant := s.Const(b)
	switch {
	case isConstant && c == 0:
		return s.Reg(a)
	case isConstant && rv.IsImm(-c):
		return s.stepImm(rv.ADDI, s.Reg(a), -c)
	}
	return s.step(rv.XOR, s.Reg(a), s.Reg(b))
}

// selectSelect branches over a move, which is shorter than masking and is what cores fuse.
func (s *selector) selectSelect(dst mir.Reg, inst *ir.Inst) {
	r := s.test(inst.A)
	less, _ := lessOps(r.cond)
	switch {
	case r.b == mir.None:
	case r.cond <= ir.NotEqual:
		r.a = s.step(rv.XOR, r.a, r.b)
	case isGreater(r.cond):
		r.a, r.cond = s.step(less, r.b, r.a), ir.NotEqual^r.cond&1
	default:
		r.a, r.cond = s.step(less, r.a, r.b), ir.NotEqual^r.cond&1
	}
	yes, no := inst.B, inst.C
	if s.Def(yes).Op.IsLeaf() { // the first source is copied, so it need not be in a register
		yes, no = no, yes
		r.cond = r.cond.Negated()
	}
	s.Emit(mir.Inst{
		Op: opSelect, Flags: mir.TwoAddress, Mode: uint8(r.cond), Size: mir.MoveSize(inst.Type), Dst: dst,
		Src: [3]mir.Reg{s.Reg(no), s.source(yes), r.a},
	})
}

// Rebase gives r-low. An index in range is positive, so its extension by sign serves as one by zeros.
func (s *selector) Rebase(t ir.Type, r mir.Reg, low int64) mir.Reg {
	switch {
	case low == 0:
		return r
	case rv.IsImm(-low):
		return s.stepImm(sized{rv.ADDIW, rv.ADDI}.of(t), r, -low)
	}
	return s.step(direct[ir.Sub].of(t), r, s.constant(low))
}

// BranchOnConst ends a block with a comparison.
func (s *selector) BranchOnConst(t ir.Type, r mir.Reg, cond ir.Condition, value int64) {
	if t == ir.I32 {
		value = int64(int32(value))
	}
	cond, value = towardZero(cond, value)
	s.branch(relation{cond, r, s.constant(value)})
}

// BranchOnBit ends a block with a test of one bit of mask.
func (s *selector) BranchOnBit(mask uint64, index mir.Reg) {
	shifted := s.step(rv.SRL, s.constant(int64(mask)), index)
	s.branch(relation{ir.NotEqual, s.stepImm(rv.ANDI, shifted, 1), mir.None})
}

// JumpThrough ends a block with a jump through a table.
func (s *selector) JumpThrough(table uint32, index mir.Reg) {
	base := s.Out.NewReg(ir.I64)
	distance := s.Out.NewReg(ir.I64)
	s.addressOf(base, address{anchor: mir.TableAnchor, target: table})
	s.load(rv.LW, distance, address{base: s.step(rv.ADD, s.stepImm(rv.SLLI, index, 2), base)})
	s.emit(rv.JR, mir.None, s.step(rv.ADD, distance, base))
}
