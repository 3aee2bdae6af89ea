package amd64

import (
	"math"
	"math/bits"

	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/isel"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// commuted orders the operands of a commutative operation so that the second is the better to fold.
func (s *selector) commuted(a, b ir.Value) (ir.Value, ir.Value) {
	if s.Def(b).Op != ir.Const &&
		(s.Def(a).Op.IsLeaf() || s.wholeLoad(b) == nil && s.wholeLoad(a) != nil && !s.IsNeeded(b)) {
		return b, a
	}
	return a, b
}

// binary selects a two-address operation.
func (s *selector) binary(op mir.Opcode, flags mir.Flags, v ir.Value, inst *ir.Inst) {
	a, b := inst.A, inst.B
	if flags&mir.Commutative != 0 {
		a, b = s.commuted(a, b)
	}
	out := mir.Inst{
		Op: op, Flags: flags | mir.TwoAddress, Size: sizeOf(inst.Type), Dst: s.Reg(v), Src: [3]mir.Reg{s.Reg(a)},
	}
	s.sourceOrImm(&out, b)
	s.Emit(out)
}

func (s *selector) selectAdd(v ir.Value, inst *ir.Inst) {
	size := sizeOf(inst.Type)
	c, ok := s.Const(inst.B)
	if ok {
		a := s.Sole(inst.A)
		switch {
		case !isel.FitsOffset(c):
		case s.Def(inst.A).Op == ir.SlotAddr && inst.Type == ir.I64,
			s.Def(inst.A).Op == ir.SymbolAddr && inst.Type == ir.I64:
			s.lea(s.Reg(v), size, s.address(inst.A, c))
			return
		case a.Op == ir.Add && s.Def(a.B).Op != ir.Const && s.wholeLoad(a.A) == nil && s.wholeLoad(a.B) == nil:
			s.lea(s.Reg(v), size, s.indexed(a, c))
			return
		case a.Op == ir.Shl:
			index, scale := s.scaled(inst.A)
			if scale > 1 {
				s.lea(s.Reg(v), size, address{index: s.Reg(index), scale: scale, disp: int32(c)})
				return
			}
		}
	} else if s.addCarry(v, inst.A, inst.B) || s.addCarry(v, inst.B, inst.A) {
		return
	} else if s.suitsLea(inst.A) || s.suitsLea(inst.B) {
		s.lea(s.Reg(v), size, s.indexed(inst, 0))
		return
	}
	s.binary(opAdd, mir.Commutative|mir.MayUntie, v, inst)
}

// addCarry selects v as a + (x < y) or a - (x < y), for unsigned x and y, if bit is such a comparison.
func (s *selector) addCarry(v, a, bit ir.Value) bool {
	test := s.Sole(bit)
	if test.Op == ir.Extend {
		test = s.Sole(test.A)
	}
	if test.Op != ir.Compare || test.Aux.Condition() != ir.UnsignedLess || s.Def(test.A).Op.IsLeaf() ||
		s.Def(test.B).Op.IsLeaf() {
		return false
	}
	cmp := mir.Inst{Op: plain(x86.CMP), Size: sizeOf(s.Def(test.A).Type), Src: [3]mir.Reg{s.Reg(test.A)}}
	s.source(&cmp, test.B)
	s.Emit(cmp)
	inst, upper := s.Def(v), s.Sole(a)
	op, flags := x86.ADC, mir.Commutative
	if inst.Op == ir.Sub {
		op, flags = x86.SBB, 0
	}
	if upper.Op == inst.Op {
		s.binary(plain(op), flags, v, upper)
	} else {
		s.withImm(op, sizeOf(inst.Type), s.Reg(v), s.Reg(a), 0)
	}
	return true
}

// suitsLea reports whether lea would save the instruction that computes an operand of an addition.
func (s *selector) suitsLea(v ir.Value) bool {
	_, scale := s.scaled(v)
	sum := s.Sole(v)
	if sum.Op == ir.Add {
		c, ok := s.Const(sum.B)
		return ok && isel.FitsOffset(c)
	}
	return scale > 1 || s.Def(v).Op == ir.SlotAddr
}

func (s *selector) addImm(size uint8, dst, src mir.Reg, imm int32) {
	s.Emit(mir.Inst{
		Op: opAdd, Flags: mir.TwoAddress | mir.MayUntie | immediate, Size: size, Dst: dst,
		Src: [3]mir.Reg{src}, Imm: imm,
	})
}

func (s *selector) selectSub(v ir.Value, inst *ir.Inst) {
	c, ok := s.imm32(inst.B)
	if ok && c != math.MinInt32 {
		s.addImm(sizeOf(inst.Type), s.Reg(v), s.Reg(inst.A), -c)
		return
	}
	if !s.selectTopBit(v, inst.B, inst.A) && !s.addCarry(v, inst.A, inst.B) {
		s.binary(plain(x86.SUB), 0, v, inst)
	}
}

// selectTopBit selects top - zeros, or top ^ zeros, if that is the index of the highest bit that is set.
func (s *selector) selectTopBit(v, zeros, top ir.Value) bool {
	count := s.Sole(zeros)
	for count.Op == ir.Truncate || count.Op == ir.Extend {
		count = s.Sole(count.A)
	}
	c, ok := s.Const(top)
	// With lzcnt, the count has a meaning for zero too.
	if !ok || count.Op != ir.LeadingZeros || c != 8*int64(count.Type.Size())-1 || s.Has("lzcnt") {
		return false
	}
	s.convert(x86.BSR, sizeOf(count.Type), s.Reg(v), s.Reg(count.A))
	return true
}

// selectScaledField selects (x >> down & mask) << up with one shift, if field is such a part of a 32-bit x.
func (s *selector) selectScaledField(v, field ir.Value, up int32) bool {
	def, mask := s.Sole(field), int64(math.MaxUint32)
	for {
		c, ok := int64(0), false
		if def.Op == ir.And {
			c, ok = s.Const(def.B)
		} else if def.Op == ir.Extend && !def.Aux.Width().IsSigned() {
			c, ok = def.Aux.Width().Apply(-1), true
		}
		if !ok {
			break
		}
		def, mask = s.Sole(def.A), mask&c
	}
	if def.Op != ir.UnsignedShr || def.Type != ir.I32 || mask == math.MaxUint32 {
		return false
	}
	down, ok := s.Const(def.B)
	if !ok || down <= int64(up) || down > 31 {
		return false
	}
	shifted := s.Out.NewReg(ir.I32)
	s.withImm(x86.SHR, 4, shifted, s.Reg(def.A), int32(down)-up)
	s.withImm(x86.AND, 4, s.Reg(v), shifted, int32(mask<<up))
	return true
}

func (s *selector) selectAnd(v ir.Value, inst *ir.Inst) {
	c, ok := s.Const(inst.B)
	switch {
	case ok && c == math.MaxUint8:
		s.extend(s.Reg(v), inst.Type, ir.Unsigned8, inst.A)
	case ok && c == math.MaxUint16:
		s.extend(s.Reg(v), inst.Type, ir.Unsigned16, inst.A)
	case ok && c == math.MaxUint32:
		s.extend(s.Reg(v), inst.Type, ir.Unsigned32, inst.A)
	case ok && c >= 0 && c <= math.MaxUint32: // the 32-bit form is shorter, and clears the rest
		s.withImm(x86.AND, 4, s.Reg(v), s.Reg(inst.A), int32(c))
	case s.Sole(inst.A).Op == ir.Not && s.Has("bmi"):
		s.threeOperands(x86.ANDN, mir.MemorySrc1, v, s.Def(inst.A).A, inst.B)
	case s.Sole(inst.B).Op == ir.Not && s.Has("bmi"):
		s.threeOperands(x86.ANDN, mir.MemorySrc1, v, s.Def(inst.B).A, inst.A)
	default:
		s.binary(plain(x86.AND), mir.Commutative, v, inst)
	}
}

func (s *selector) selectMul(v ir.Value, inst *ir.Inst) {
	a, b := s.commuted(inst.A, inst.B)
	c, ok := s.imm32(b)
	if !ok {
		s.binary(plain(x86.IMUL), mir.Commutative, v, inst)
		return
	}
	size, shift := sizeOf(inst.Type), int32(bits.TrailingZeros32(uint32(c)))
	odd := c >> shift
	switch {
	case odd == 1 && shift > 0:
		s.shiftLeft(size, s.Reg(v), s.Reg(a), shift)
	case odd == 3 || odd == 5 || odd == 9:
		product := s.Reg(v)
		if shift > 0 {
			product = s.Out.NewReg(inst.Type)
		}
		s.lea(product, size, address{base: s.Reg(a), index: s.Reg(a), scale: uint8(odd - 1)})
		if shift > 0 {
			s.shiftLeft(size, s.Reg(v), product, shift)
		}
	default:
		out := mir.Inst{Op: opMulImm, Size: size, Dst: s.Reg(v), Imm: c}
		s.source(&out, a)
		s.Emit(out)
	}
}

func (s *selector) shiftLeft(size uint8, dst, src mir.Reg, count int32) {
	if count == 1 {
		s.Emit(mir.Inst{
			Op: opAdd, Flags: mir.TwoAddress | mir.MayUntie, Size: size, Dst: dst, Src: [3]mir.Reg{src, src},
		})
	} else {
		s.withImm(x86.SHL, size, dst, src, count)
	}
}

// selectWholeProduct gets both halves of an unsigned product from one instruction, if they
// stand side by side. The later half is met first, and leaves the work to the earlier.
func (s *selector) selectWholeProduct(v ir.Value, inst *ir.Inst) bool {
	if s.laterHalf == ir.None {
		other := s.Inner(v - 1)
		isPair := inst.Op == ir.Mul && other.Op == ir.UnsignedMulHigh ||
			inst.Op == ir.UnsignedMulHigh && other.Op == ir.Mul
		if !isPair || (other.A != inst.A || other.B != inst.B) && (other.A != inst.B || other.B != inst.A) {
			return false
		}
		s.Reg(v - 1)
		s.laterHalf = v
		return true
	}
	low, high := v, s.laterHalf
	s.laterHalf = ir.None
	if inst.Op != ir.Mul {
		low, high = high, low
	}
	out := mir.Inst{
		Op: plain(x86.MUL), Flags: mir.MemorySrc1, Size: 8, Src: [3]mir.Reg{1: s.Reg(inst.A)}, Fixed: s.NewFixed(0),
	}
	s.Input(s.Reg(inst.B), rax)
	s.Output(s.Reg(low), rax)
	s.Output(s.Reg(high), rdx)
	s.Emit(out)
	return true
}

func (s *selector) selectMulHigh(v ir.Value, inst *ir.Inst) {
	out := mir.Inst{Op: plain(x86.MUL), Size: sizeOf(inst.Type)}
	if inst.Op == ir.SignedMulHigh {
		out.Op = plain(x86.IMUL)
	}
	a, b := inst.A, inst.B
	if s.Def(b).Op == ir.Const {
		a, b = b, a
	}
	s.source(&out, b)
	out.Fixed = s.NewFixed(0)
	s.Input(s.Reg(a), rax)
	s.Output(s.Reg(v), rdx)
	s.Emit(out)
}

func (s *selector) selectDivide(v ir.Value, inst *ir.Inst) {
	c, ok := s.imm32(inst.B)
	if ok && c > 1 && c&(c-1) == 0 && inst.Op != ir.SignedRem {
		s.divideByPowerOfTwo(v, inst, int32(bits.TrailingZeros32(uint32(c))))
		return
	}
	out := mir.Inst{Op: opDivide, Size: sizeOf(inst.Type)}
	if inst.Op == ir.SignedDiv || inst.Op == ir.SignedRem {
		out.Mode = 1
	}
	s.source(&out, inst.B)
	out.Fixed = s.NewFixed(rdx.Set())
	s.Input(s.Reg(inst.A), rax)
	if inst.Op == ir.SignedDiv || inst.Op == ir.UnsignedDiv {
		s.Output(s.Reg(v), rax)
	} else {
		s.Output(s.Reg(v), rdx)
	}
	s.Emit(out)
}

// divideByPowerOfTwo serves debug code, whose divisions no optimiser has expanded.
func (s *selector) divideByPowerOfTwo(v ir.Value, inst *ir.Inst, shift int32) {
	size, dst, a := sizeOf(inst.Type), s.Reg(v), s.Reg(inst.A)
	switch inst.Op {
	case ir.UnsignedDiv:
		s.withImm(x86.SHR, size, dst, a, shift)
	case ir.UnsignedRem:
		s.withImm(x86.AND, size, dst, a, 1<<shift-1)
	default:
		sign := s.Out.NewReg(inst.Type)
		bias := s.Out.NewReg(inst.Type)
		sum := s.Out.NewReg(inst.Type)
		s.withImm(x86.SAR, size, sign, a, 8*int32(size)-1)
		s.withImm(x86.SHR, size, bias, sign, 8*int32(size)-shift)
		s.Emit(mir.Inst{
			Op: opAdd, Flags: mir.TwoAddress | mir.MemorySrc1, Size: size, Dst: sum, Src: [3]mir.Reg{bias, a},
		})
		s.withImm(x86.SAR, size, dst, sum, shift)
	}
}

func shiftOp(op ir.Op) x86.Op {
	return [...]x86.Op{x86.SHL, x86.SHR, x86.SAR, x86.ROR}[op-ir.Shl]
}

func (s *selector) selectShift(v ir.Value, inst *ir.Inst) {
	size, op := sizeOf(inst.Type), shiftOp(inst.Op)
	mask := 8*int64(size) - 1
	c, ok := s.Const(inst.B)
	if ok {
		count := int32(c & mask)
		switch {
		case count == 0:
			s.convert(x86.MOV, size, s.Reg(v), s.Reg(inst.A))
		case count == 16 && inst.Op == ir.UnsignedShr && size == 4 && s.Sole(inst.A).Op == ir.ByteSwap:
			low := s.Out.NewReg(ir.I32)
			s.extend(low, ir.I32, ir.Unsigned16, s.Def(inst.A).A)
			s.withImm(x86.ROL, 2, s.Reg(v), low, 8)
		case inst.Op == ir.Shl && s.Release && s.selectScaledField(v, inst.A, count):
		case inst.Op == ir.Shl:
			s.shiftLeft(size, s.Reg(v), s.Reg(inst.A), count)
		default:
			s.withImm(op, size, s.Reg(v), s.Reg(inst.A), count)
		}
		return
	}
	if inst.Op != ir.RotateRight && s.Has("bmi2") {
		op = [...]x86.Op{x86.SHLX, x86.SHRX, x86.SARX}[inst.Op-ir.Shl]
		s.threeOperands(op, mir.MemorySrc0, v, inst.A, s.lowBits(inst.B, mask))
		return
	}
	out := mir.Inst{
		Op: opShiftByCL, Flags: mir.TwoAddress, Size: size, Mode: uint8(op - x86.ROL),
		Dst: s.Reg(v), Src: [3]mir.Reg{s.Reg(inst.A)},
	}
	out.Fixed = s.NewFixed(0)
	s.Input(s.Reg(s.lowBits(inst.B, mask)), rcx)
	s.Emit(out)
}

func (s *selector) threeOperands(op x86.Op, flags mir.Flags, v, a, b ir.Value) {
	s.Emit(mir.Inst{
		Op: opThreeOperands, Flags: flags, Size: sizeOf(s.Def(v).Type), Imm: int32(op),
		Dst: s.Reg(v), Src: [3]mir.Reg{s.Reg(a), s.Reg(b)},
	})
}

// lowBits skips the operations that leave the bits of mask, which is all ones, as they are.
func (s *selector) lowBits(v ir.Value, mask int64) ir.Value {
	for {
		def := s.Shared(v)
		switch def.Op {
		case ir.And:
			c, ok := s.Const(def.B)
			if !ok || c&mask != mask {
				return v
			}
		case ir.Extend:
			if mask>>(8*def.Aux.Width().Bytes(def.Type)) != 0 {
				return v
			}
		case ir.Truncate:
		default:
			return v
		}
		v = def.A
	}
}

func (s *selector) selectUnary(v ir.Value, inst *ir.Inst) {
	size, dst, a := sizeOf(inst.Type), s.Reg(v), s.Reg(inst.A)
	inPlace := func(op x86.Op) {
		s.Emit(mir.Inst{Op: plain(op), Flags: mir.TwoAddress, Size: size, Dst: dst, Src: [3]mir.Reg{a}})
	}
	switch inst.Op {
	case ir.Neg:
		inPlace(x86.NEG)
	case ir.Not:
		inPlace(x86.NOT)
	case ir.ByteSwap:
		inPlace(x86.BSWAP)
	case ir.TrailingZeros: // processors without tzcnt run it as bsf
		s.convert(x86.TZCNT, size, dst, a)
	case ir.PopCount:
		s.convert(x86.POPCNT, size, dst, a)
	case ir.LeadingZeros:
		if s.Has("lzcnt") {
			s.convert(x86.LZCNT, size, dst, a)
			return
		}
		highest := s.Out.NewReg(inst.Type)
		s.convert(x86.BSR, size, highest, a)
		s.withImm(x86.XOR, 4, dst, highest, 8*int32(size)-1)
	}
}

// widening gives the instruction that reads w bits as an integer of type t.
func widening(t ir.Type, w ir.Width) (op x86.Op, size uint8) {
	op = [...]x86.Op{x86.MOV, x86.MOVSB, x86.MOVZB, x86.MOVSW, x86.MOVZW, x86.MOVSL, x86.MOV}[w]
	if w == ir.Full || w.IsSigned() {
		return op, sizeOf(t)
	}
	return op, 4
}

func (s *selector) selectExtend(v ir.Value, inst *ir.Inst) {
	s.extend(s.Reg(v), inst.Type, inst.Aux.Width(), inst.A)
}

func (s *selector) extend(dst mir.Reg, t ir.Type, w ir.Width, v ir.Value) {
	load := s.Load(v)
	if load != nil {
		loaded := load.Aux.Width()
		switch {
		case loaded.Bytes(load.Type) >= w.Bytes(t):
			s.load(dst, t, w, s.access(load))
			return
		case w.IsSigned() || !loaded.IsSigned():
			s.load(dst, t, loaded, s.access(load))
			return
		}
	}
	op, size := widening(t, w)
	s.convert(op, size, dst, s.Reg(v))
}
