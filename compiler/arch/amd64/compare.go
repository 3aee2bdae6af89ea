package amd64

import (
	"math"
	"math/bits"

	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// intCondition gives the flags that hold after cmp a, b when cond holds of a and b.
func intCondition(cond ir.Condition) condition {
	return [...]condition{x86.Equal, x86.Less, x86.Greater, x86.Below, x86.Above}[cond/2] ^ condition(cond&1)
}

// test sets the flags, and gives the condition that holds when v is not zero.
func (s *selector) test(v ir.Value) condition {
	def := s.Inner(v)
	if def.Op == ir.Compare && (s.Sole(v) == def || s.Release && s.cheapToRepeat(def)) {
		return s.compare(def)
	}
	return s.compareZero(v, ir.NotEqual)
}

// cheapToRepeat reports whether each user of a comparison may make it for itself.
func (s *selector) cheapToRepeat(compare *ir.Inst) bool { return s.Def(compare.A).Type != ir.F80 }

// compare sets the flags, and gives the condition that a Compare stands for.
func (s *selector) compare(inst *ir.Inst) condition {
	a, b, cond := inst.A, inst.B, inst.Aux.Condition()
	if cond >= ir.FloatEqual {
		return s.compareFloats(a, b, cond)
	}
	if s.Def(a).Op == ir.Const || s.Def(b).Op != ir.Const && s.wholeLoad(a) != nil && s.wholeLoad(b) == nil {
		a, b, cond = b, a, cond.Swapped()
	}
	c, isImm := s.imm32(b)
	switch {
	case isImm && c == 0:
		return s.compareZero(a, cond)
	case isImm:
		return s.compareImm(a, cond, c)
	}
	out := mir.Inst{Op: plain(x86.CMP), Size: sizeOf(s.Def(a).Type)}
	size, narrow := s.compareNarrowLoads(a, b, cond)
	if narrow {
		out.Size, out.Src[0] = size, s.Reg(a)
		s.access(s.Load(b)).in(&out, fromMemory)
	} else {
		out.Src[0] = s.Reg(a)
		s.source(&out, b)
	}
	s.Emit(out)
	return intCondition(cond)
}

// compareNarrowLoads reports whether a, widened from memory, can be compared for equality with b where it lies.
func (s *selector) compareNarrowLoads(a, b ir.Value, cond ir.Condition) (size uint8, ok bool) {
	first, second := s.Def(a), s.Load(b)
	if cond > ir.NotEqual || second == nil || first.Op != ir.Load || first.Aux.Width() != second.Aux.Width() {
		return 0, false
	}
	return uint8(second.Aux.Width().Bytes(second.Type)), true
}

func (s *selector) compareImm(a ir.Value, cond ir.Condition, c int32) condition {
	load := s.Load(a)
	if load != nil {
		// A 16-bit immediate would stall the decoder.
		w := load.Aux.Width()
		size := uint8(w.Bytes(load.Type))
		if w.Apply(int64(c)) == int64(c) && (size != 2 || c == int32(int8(c))) {
			if w != ir.Full && !w.IsSigned() && cond >= ir.SignedLess && cond <= ir.SignedLessEqual {
				cond += ir.UnsignedLess - ir.SignedLess
			}
			s.immTo(x86.CMP, size, s.access(load), narrowImm(int64(c), size))
			return intCondition(cond)
		}
	}
	return s.compareRegImm(sizeOf(s.Def(a).Type), s.Reg(a), cond, c)
}

func (s *selector) compareRegImm(size uint8, r mir.Reg, cond ir.Condition, c int32) condition {
	out := mir.Inst{Op: plain(x86.CMP), Flags: immediate | mir.MemorySrc0, Size: size, Src: [3]mir.Reg{r}, Imm: c}
	result := intCondition(cond)
	if c == 0 {
		out.Op = opTest
		switch cond &^ 1 {
		case ir.Equal:
		case ir.SignedLess:
			result = x86.Sign ^ condition(cond&1)
		default:
			out.Mode = 1
		}
	}
	s.Emit(out)
	return result
}

func (s *selector) compareZero(v ir.Value, cond ir.Condition) condition {
	if cond > ir.NotEqual {
		return s.compareImm(v, cond, 0)
	}
	notZero := x86.NotEqual
	def := s.Sole(v)
	switch {
	case def.Op == ir.Compare:
		notZero = s.compare(def)
	case def.Op == ir.And:
		notZero = s.testBits(def)
	case def.Op == ir.Extend && s.Load(def.A) == nil:
		s.compareRegImm(uint8(def.Aux.Width().Bytes(def.Type)), s.Reg(def.A), ir.Equal, 0)
	default:
		s.compareImm(v, ir.Equal, 0)
	}
	if cond == ir.Equal {
		return notZero.Not()
	}
	return notZero
}

// testBits sets the flags by an And, and gives the condition that holds when its result is not zero.
func (s *selector) testBits(and *ir.Inst) condition {
	a, b := s.commuted(and.A, and.B)
	size := sizeOf(and.Type)
	mask, isConst := s.Const(b)
	if and.Type == ir.I32 {
		mask = int64(uint32(mask))
	}
	bitTest := func(value, index ir.Value) condition {
		s.Emit(mir.Inst{Op: plain(x86.BT), Size: size, Src: [3]mir.Reg{s.Reg(value), s.Reg(index)}})
		return x86.Below
	}
	shift := s.Sole(a)
	if isConst && mask == 1 && (shift.Op == ir.UnsignedShr || shift.Op == ir.SignedShr) &&
		s.Def(shift.B).Op != ir.Const {
		return bitTest(shift.A, shift.B)
	}
	for _, pair := range [...][2]ir.Value{{a, b}, {b, a}} {
		shift := s.Sole(pair[1])
		if shift.Op == ir.Shl {
			one, ok := s.Const(shift.A)
			if ok && one == 1 {
				return bitTest(pair[0], shift.B)
			}
		}
	}
	load := s.Load(a)
	if load != nil && isConst && mask != 0 {
		skipped := uint32(bits.TrailingZeros64(uint64(mask))) / 8
		inByte := uint64(mask) >> (8 * skipped)
		if inByte <= math.MaxUint8 && skipped < load.Aux.Width().Bytes(load.Type) && load.Offset() < math.MaxInt32-8 {
			s.immTo(x86.TEST, 1, s.access(load).plus(skipped), int32(int8(inByte)))
			return x86.NotEqual
		}
	}
	out := mir.Inst{Op: plain(x86.TEST), Size: size, Src: [3]mir.Reg{s.Reg(a)}}
	switch {
	case isConst && uint64(mask) <= math.MaxUint8:
		out.Flags = immediate | mir.MemorySrc0
		out.Size = 1
		out.Imm = int32(int8(mask))
	case isConst && uint64(mask) <= math.MaxUint32:
		out.Flags = immediate | mir.MemorySrc0
		out.Size = 4
		out.Imm = int32(mask)
	default:
		s.sourceOrImm(&out, b)
	}
	s.Emit(out)
	return x86.NotEqual
}

func (s *selector) compareFloats(a, b ir.Value, cond ir.Condition) condition {
	// Only "above" and "above or equal" are false when the operands are unordered.
	relation := cond &^ 1
	if relation == ir.FloatLess || relation == ir.FloatLessEqual {
		a, b, cond = b, a, cond.Swapped()
	}
	t := s.Def(a).Type
	if t == ir.F80 {
		s.pushX87(b)
		s.pushX87(a)
		s.Emit(mir.Inst{Op: opCompareX87})
	} else {
		out := mir.Inst{Op: byPrecision(t, x86.UCOMISS, x86.UCOMISD), Src: [3]mir.Reg{s.Reg(a)}}
		s.source(&out, b)
		s.Emit(out)
	}
	result := x86.Parity
	switch cond &^ 1 {
	case ir.FloatEqual:
		result = floatEqual
	case ir.FloatGreater:
		result = x86.Above
	case ir.FloatGreaterEqual:
		result = x86.AboveEqual
	}
	return result ^ condition(cond&1)
}

func (s *selector) selectSelect(v ir.Value, inst *ir.Inst) {
	if !inst.Type.IsInt() && s.selectMinMax(v, inst) {
		return
	}
	cond := s.test(inst.A)
	kept, taken := inst.C, inst.B
	// The operand that is overwritten had better be one that is not wanted afterwards.
	if s.Def(taken).Op.IsLeaf() || !s.Def(kept).Op.IsLeaf() && s.IsNeeded(kept) && !s.IsNeeded(taken) {
		kept, taken, cond = taken, kept, cond.Not()
	}
	if cond == floatEqual {
		kept, taken, cond = taken, kept, floatNotEqual
	}
	s.Emit(mir.Inst{
		Op: opMoveIf, Flags: mir.TwoAddress | mir.MemorySrc1, Size: sizeOf(inst.Type), Mode: uint8(cond),
		Dst: s.Reg(v), Src: [3]mir.Reg{s.Reg(kept), s.Reg(taken)},
	})
}

// selectMinMax matches a < b ? a : b and its kin, which minsd and maxsd compute exactly.
func (s *selector) selectMinMax(v ir.Value, inst *ir.Inst) bool {
	compare := s.Inner(inst.A)
	if compare.Op != ir.Compare {
		return false
	}
	a, b, cond := compare.A, compare.B, compare.Aux.Condition()
	first, second := inst.B, inst.C
	if cond&1 != 0 {
		first, second, cond = second, first, cond.Negated()
	}
	if !s.SameValue(a, first) {
		a, b, cond = b, a, cond.Swapped()
	}
	if !s.SameValue(a, first) || !s.SameValue(b, second) || cond != ir.FloatLess && cond != ir.FloatGreater {
		return false
	}
	out := mir.Inst{
		Op: byPrecision(inst.Type, x86.MINSS, x86.MINSD), Flags: mir.TwoAddress, Dst: s.Reg(v),
		Src: [3]mir.Reg{s.Reg(a)},
	}
	if cond == ir.FloatGreater {
		out.Op = byPrecision(inst.Type, x86.MAXSS, x86.MAXSD)
	}
	s.source(&out, b)
	s.Emit(out)
	return true
}

// Rebase gives r-low, zero-extended.
func (s *selector) Rebase(t ir.Type, r mir.Reg, low int64) mir.Reg {
	index := s.Out.NewReg(ir.I64)
	switch {
	case low == 0:
		s.convert(x86.MOV, sizeOf(t), index, r)
	case t == ir.I32 || -low == int64(int32(-low)):
		s.addImm(sizeOf(t), index, r, int32(-low))
	default:
		s.Emit(mir.Inst{
			Op: plain(x86.SUB), Flags: mir.TwoAddress, Size: 8, Dst: index, Src: [3]mir.Reg{r, s.constant(low)},
		})
	}
	return index
}

// BranchOnConst ends a block with a comparison of r and value.
func (s *selector) BranchOnConst(t ir.Type, r mir.Reg, cond ir.Condition, value int64) {
	holds := intCondition(cond)
	if t == ir.I32 || value == int64(int32(value)) {
		holds = s.compareRegImm(sizeOf(t), r, cond, int32(value))
	} else {
		s.Emit(mir.Inst{Op: plain(x86.CMP), Size: 8, Src: [3]mir.Reg{r, s.constant(value)}})
	}
	s.Emit(mir.Inst{Op: opBranch, Flags: mir.Conditional, Mode: uint8(holds)})
}

// BranchOnBit ends a block with a test of one bit of mask.
func (s *selector) BranchOnBit(mask uint64, index mir.Reg) {
	s.Emit(mir.Inst{Op: plain(x86.BT), Size: 8, Src: [3]mir.Reg{s.constant(int64(mask)), index}})
	s.Emit(mir.Inst{Op: opBranch, Flags: mir.Conditional, Mode: uint8(x86.Below)})
}

// JumpThrough ends a block with a jump through a table of 32-bit distances from the table.
func (s *selector) JumpThrough(table uint32, index mir.Reg) {
	base := s.Out.NewReg(ir.I64)
	distance := s.Out.NewReg(ir.I64)
	target := s.Out.NewReg(ir.I64)
	s.lea(base, 8, address{anchor: mir.TableAnchor, target: table})
	s.from(x86.MOVSL, 8, distance, address{base: base, index: index, scale: 4})
	s.Emit(mir.Inst{
		Op: opAdd, Flags: mir.TwoAddress | mir.MemorySrc1, Size: 8, Dst: target, Src: [3]mir.Reg{distance, base},
	})
	s.Emit(mir.Inst{Op: opJumpIndexed, Src: [3]mir.Reg{target}})
}
