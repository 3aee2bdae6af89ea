package amd64

import (
	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

func byPrecision(t ir.Type, single, double x86.Op) mir.Opcode {
	if t == ir.F32 {
		return plain(single)
	}
	return plain(double)
}

func (s *selector) selectFloat(v ir.Value, inst *ir.Inst) {
	t := inst.Type
	if t == ir.F80 {
		s.selectX87(v, inst)
		return
	}
	switch inst.Op {
	case ir.FloatAdd:
		s.binary(byPrecision(t, x86.ADDSS, x86.ADDSD), mir.Commutative, v, inst)
	case ir.FloatSub:
		s.binary(byPrecision(t, x86.SUBSS, x86.SUBSD), 0, v, inst)
	case ir.FloatMul:
		s.binary(byPrecision(t, x86.MULSS, x86.MULSD), mir.Commutative, v, inst)
	case ir.FloatDiv:
		s.binary(byPrecision(t, x86.DIVSS, x86.DIVSD), 0, v, inst)
	case ir.FloatSqrt:
		s.convertValue(byPrecision(t, x86.SQRTSS, x86.SQRTSD), merges, 0, v, inst.A)
	default:
		out := mir.Inst{
			Op: opChangeSign, Flags: mir.TwoAddress, Size: sizeOf(t), Dst: s.Reg(v), Src: [3]mir.Reg{s.Reg(inst.A)},
		}
		if inst.Op == ir.FloatAbs {
			out.Mode = 1
		}
		s.Emit(out)
	}
}

func (s *selector) convertValue(op mir.Opcode, flags mir.Flags, size uint8, v, from ir.Value) {
	out := mir.Inst{Op: op, Flags: flags, Size: size, Dst: s.Reg(v)}
	s.source(&out, from)
	s.Emit(out)
}

func (s *selector) selectConvert(v ir.Value, inst *ir.Inst) {
	from, to := s.Def(inst.A).Type, inst.Type
	switch {
	case from == to:
		s.Move(s.Reg(v), s.Reg(inst.A), to)
	case to == ir.F80:
		s.pushConverted(inst.A)
		s.popX87(s.Reg(v))
	case from == ir.F80:
		s.convertFromX87(v, inst.A, to)
	case inst.Op == ir.FloatConvert:
		s.convertValue(byPrecision(from, x86.CVTSS2SD, x86.CVTSD2SS), merges, 0, v, inst.A)
	case inst.Op == ir.SignedToFloat:
		s.convertValue(byPrecision(to, x86.CVTSI2SS, x86.CVTSI2SD), merges, sizeOf(from), v, inst.A)
	default:
		s.convertValue(byPrecision(from, x86.CVTTSS2SI, x86.CVTTSD2SI), 0, sizeOf(to), v, inst.A)
	}
}

func (s *selector) selectBitcast(v ir.Value, inst *ir.Inst) {
	load := s.wholeLoad(inst.A)
	if load != nil {
		s.load(s.Reg(v), inst.Type, ir.Full, s.access(load))
		return
	}
	s.Emit(mir.Inst{Op: plain(moveBetweenClasses(inst.Type)), Dst: s.Reg(v), Src: [3]mir.Reg{1: s.Reg(inst.A)}})
}

// An F80 lives in a slot, and the x87 stack is empty between IR instructions.

// pushX87 loads an F80 onto the x87 stack. An expression whose parts have no
// other users is evaluated there, up to a depth that the stack can hold.
func (s *selector) pushX87(v ir.Value) { s.pushX87Within(v, 3) }

func (s *selector) pushX87Within(v ir.Value, depth int) {
	def := s.Sole(v)
	load := s.Load(v)
	switch {
	case load != nil:
		s.onMemory(x86.FLDT, s.access(load))
	case depth > 0 && def.Op >= ir.FloatAdd && def.Op <= ir.FloatSqrt:
		s.computeX87(def, depth-1)
	case s.widensToX87(def):
		s.pushConverted(def.A)
	case s.Release && s.widensToX87(s.Unneeded(v)): // quicker each time than ten bytes through memory
		s.pushFromRegister(s.Def(v).A)
	case s.Def(v).Op == ir.WideConst:
		s.onMemory(x86.FLDT, address{anchor: mir.ConstantAnchor, target: uint32(v)})
	case s.Def(v).Op == ir.Undefined:
		s.Emit(mir.Inst{Op: plain(x86.FLDZ)})
	default:
		s.onMemory(x86.FLDT, slotAddress(s.Reg(v)))
	}
}

// widensToX87 reports whether the instruction that defines an F80 converts a narrower value, which is exact.
func (s *selector) widensToX87(def *ir.Inst) bool {
	return def.Op == ir.SignedToFloat || def.Op == ir.FloatConvert && s.Def(def.A).Type != ir.F80
}

func (s *selector) popX87(slot mir.Reg) { s.onMemory(x86.FSTPT, slotAddress(slot)) }

func (s *selector) selectX87(v ir.Value, inst *ir.Inst) {
	s.computeX87(inst, 3)
	s.popX87(s.Reg(v))
}

func (s *selector) computeX87(inst *ir.Inst, depth int) {
	if inst.Op <= ir.FloatDiv {
		s.pushX87Within(inst.B, depth)
	}
	s.pushX87Within(inst.A, depth)
	// In AT&T syntax, fsubp and fdivp take st(0) as their left operand.
	ops := [...]x86.Op{x86.FADDP, x86.FSUBP, x86.FMULP, x86.FDIVP, x86.FCHS, x86.FABS, x86.FSQRT}
	s.Emit(mir.Inst{Op: plain(ops[inst.Op-ir.FloatAdd])})
}

// pushConverted loads an integer, a float or a double onto the x87 stack.
func (s *selector) pushConverted(v ir.Value) {
	load := s.wholeLoad(v)
	if load != nil {
		s.onMemory(x87Load(load.Type), s.access(load))
		return
	}
	s.pushFromRegister(v)
}

func (s *selector) pushFromRegister(v ir.Value) {
	t := s.Def(v).Type
	temporary := slotAddress(s.Out.NewSlot(8))
	s.store(temporary, sizeOf(t), v)
	s.onMemory(x87Load(t), temporary)
}

func x87Load(t ir.Type) x86.Op {
	return [...]x86.Op{ir.I32: x86.FILDL, ir.I64: x86.FILDQ, ir.F32: x86.FLDS, ir.F64: x86.FLDL, ir.F80: x86.FLDT}[t]
}

func x87Store(t ir.Type) x86.Op {
	return [...]x86.Op{
		ir.I32: x86.FISTPL, ir.I64: x86.FISTPQ, ir.F32: x86.FSTPS, ir.F64: x86.FSTPL, ir.F80: x86.FSTPT,
	}[t]
}

func (s *selector) convertFromX87(v, source ir.Value, to ir.Type) {
	result := slotAddress(s.Out.NewSlot(16))
	s.pushX87(source)
	if to.IsInt() {
		const towardZero = 0xC00
		usual, truncating := result.plus(8), result.plus(10)
		s.onMemory(x86.FNSTCW, usual)
		s.onMemory(x86.FNSTCW, truncating)
		s.immTo(x86.OR, 2, truncating, towardZero)
		s.onMemory(x86.FLDCW, truncating)
		s.onMemory(x87Store(to), result)
		s.onMemory(x86.FLDCW, usual)
	} else {
		s.onMemory(x87Store(to), result)
	}
	s.load(s.Reg(v), to, ir.Full, result)
}
