package riscv64

import (
	"fmt"

	"gob/compiler/arch/riscv64/rv"
	"gob/compiler/codegen/isel"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// selector chooses RISC-V instructions for IR.
type selector struct {
	*isel.Selection
}

// sized is an operation for each size of operand.
type sized struct{ single, double rv.Op }

func (o sized) of(t ir.Type) rv.Op {
	if t.Size() == 4 {
		return o.single
	}
	return o.double
}

// direct holds the operations that are one instruction, chosen by the type of the result.
var direct = [ir.OpCount]sized{
	ir.Sub: {rv.SUBW, rv.SUB}, ir.Neg: {rv.NEGW, rv.NEG}, ir.Mul: {rv.MULW, rv.MUL},
	ir.SignedMulHigh: {double: rv.MULH}, ir.UnsignedMulHigh: {double: rv.MULHU},
	ir.SignedDiv: {rv.DIVW, rv.DIV}, ir.UnsignedDiv: {rv.DIVUW, rv.DIVU},
	ir.SignedRem: {rv.REMW, rv.REM}, ir.UnsignedRem: {rv.REMUW, rv.REMU},
	ir.FloatAdd: {rv.FADDS, rv.FADDD}, ir.FloatSub: {rv.FSUBS, rv.FSUBD},
	ir.FloatMul: {rv.FMULS, rv.FMULD}, ir.FloatDiv: {rv.FDIVS, rv.FDIVD},
	ir.FloatNeg: {rv.FNEGS, rv.FNEGD}, ir.FloatAbs: {rv.FABSS, rv.FABSD}, ir.FloatSqrt: {rv.FSQRTS, rv.FSQRTD},
	ir.FloatConvert: {rv.FCVTSD, rv.FCVTDS}, ir.UnsignedToFloat: {rv.FCVTSLU, rv.FCVTDLU},
}

// Select handles one instruction.
func (s *selector) Select(v ir.Value, inst *ir.Inst) {
	switch inst.Op {
	case ir.Load:
		s.selectLoad(s.Reg(v), inst.Type, inst.Aux.Width(), inst)
	case ir.Store:
		size := inst.Aux.Width().Bytes(s.Def(inst.B).Type)
		s.store(s.address(inst.A, int64(inst.Offset())), size, inst.B)
	case ir.Add, ir.Sub:
		s.selectSum(s.Reg(v), inst.Type, inst)
	case ir.And, ir.Or, ir.Xor:
		s.selectLogical(s.Reg(v), inst)
	case ir.Not:
		s.emit(rv.NOT, s.Reg(v), s.Reg(inst.A))
	case ir.Shl, ir.UnsignedShr, ir.SignedShr:
		s.selectShift(s.Reg(v), inst)
	case ir.Extend:
		s.selectExtend(s.Reg(v), inst)
	case ir.Truncate:
		s.selectTruncate(s.Reg(v), inst.A)
	case ir.RotateRight:
		s.selectRotate(s.Reg(v), inst)
	case ir.LeadingZeros:
		s.selectLeadingZeros(s.Reg(v), inst)
	case ir.TrailingZeros:
		s.selectTrailingZeros(s.Reg(v), inst)
	case ir.ByteSwap:
		s.selectByteSwap(s.Reg(v), inst)
	case ir.SignedToFloat, ir.FloatToSigned, ir.FloatToUnsigned, ir.Bitcast:
		s.selectConversion(s.Reg(v), inst)
	case ir.Branch:
		s.selectBranch(inst.A)
	case ir.Compare:
		s.selectCompare(s.Reg(v), inst)
	case ir.Select:
		s.selectSelect(s.Reg(v), inst)
	case ir.Call:
		s.selectCall(inst)
	case ir.Return:
		s.Emit(mir.Inst{Op: mir.Return, Fixed: s.BindReturn(inst)})
	case ir.Param:
		s.selectStackParam(s.Reg(v), inst)
	case ir.Copy:
		s.copyBytes(s.address(inst.A, 0), s.address(inst.B, 0), inst.Length())
	case ir.Zero:
		s.zeroBytes(s.address(inst.A, 0), inst.Length())
	case ir.AtomicLoad, ir.AtomicStore, ir.AtomicSwap, ir.AtomicAdd, ir.CompareSwap:
		s.selectAtomic(v, inst)
	default:
		s.selectOther(v, inst)
	}
}

func (s *selector) selectOther(v ir.Value, inst *ir.Inst) {
	op := direct[inst.Op].of(inst.Type)
	switch {
	case op == 0:
		s.selectSpecial(v, inst)
	case inst.Op.Fields()&ir.FieldB != 0:
		s.emit(op, s.Reg(v), s.low(inst.A), s.low(inst.B))
	default:
		s.emit(op, s.Reg(v), s.low(inst.A))
	}
}

// selectSpecial handles the rare operations on the stack, the thread and the processor.
func (s *selector) selectSpecial(v ir.Value, inst *ir.Inst) {
	record := address{anchor: mir.IncomingAnchor, disp: -int32(homeBytes(s.IR))}
	switch inst.Op {
	case ir.Fence:
		s.selectFence(inst.Aux.Order())
	case ir.Prefetch: // RV64GC has none
	case ir.ThreadAddr:
		s.selectThreadAddr(s.Reg(v), inst)
	case ir.ThreadPointer:
		s.Emit(mir.Inst{Op: opThreadPointer, Dst: s.Reg(v)})
	case ir.FrameAddr:
		s.addressOf(s.Reg(v), record)
	case ir.ReturnAddr:
		s.Out.HasCalls = true // so that it is saved
		record.disp -= 8
		s.load(rv.LD, s.Reg(v), record)
	case ir.IncomingStack:
		s.addressOf(s.Reg(v), address{anchor: mir.IncomingAnchor})
	case ir.Alloca:
		s.Emit(mir.Inst{Op: opAlloca, Mode: uint8(inst.Aux), Dst: s.Reg(v), Src: [3]mir.Reg{s.Reg(inst.A)}})
	case ir.StackSave:
		s.addressOf(s.Reg(v), address{anchor: mir.OutgoingAnchor})
	case ir.StackRestore:
		s.Emit(mir.Inst{Op: opSetStack, Src: [3]mir.Reg{s.Reg(inst.A)}})
	case ir.IndirectJump:
		s.Emit(mir.Inst{Op: plain(rv.JR), Flags: mir.Computed, Mode: 1, Src: [3]mir.Reg{s.Reg(inst.A)}})
	case ir.Trap:
		s.emit(rv.EBREAK, mir.None)
	case ir.LaneBinary, ir.LaneUnary, ir.LaneTernary:
		s.Out.Fail(s.IR.Where[v], "riscv64 has no vector operations")
	default:
		panic(fmt.Sprintf("riscv64: no instruction for %v", inst.Op))
	}
}

func (s *selector) selectConversion(dst mir.Reg, inst *ir.Inst) {
	from, to := s.Def(inst.A).Type, inst.Type
	out := mir.Inst{Mode: 1, Dst: dst, Src: [3]mir.Reg{s.low(inst.A)}}
	var op rv.Op
	switch {
	case inst.Op == ir.Bitcast && to.IsInt():
		op = sized{rv.FMVXW, rv.FMVXD}.of(to)
	case inst.Op == ir.Bitcast:
		op = sized{rv.FMVWX, rv.FMVDX}.of(to)
	case inst.Op == ir.SignedToFloat && from == ir.I32:
		op = sized{rv.FCVTSW, rv.FCVTDW}.of(to)
	case inst.Op == ir.SignedToFloat:
		op = sized{rv.FCVTSL, rv.FCVTDL}.of(to)
	case inst.Op == ir.FloatToUnsigned:
		op, out.Flags = sized{rv.FCVTLUS, rv.FCVTLUD}.of(from), truncating
	case to == ir.I32:
		op, out.Flags = sized{rv.FCVTWS, rv.FCVTWD}.of(from), truncating
	default:
		op, out.Flags = sized{rv.FCVTLS, rv.FCVTLD}.of(from), truncating
	}
	out.Op = plain(op)
	s.Emit(out)
}

func (s *selector) selectThreadAddr(dst mir.Reg, inst *ir.Inst) {
	out := mir.Inst{Op: opThreadAddr, Target: uint32(inst.Ref())}
	if s.IR.Refs[inst.Ref()].Reach == ir.GeneralDynamic {
		s.Out.HasCalls = true
		out.Flags, out.Fixed = mir.Calls, s.NewFixed(callerSaved&^s.Out.Reserved)
		s.Output(dst, a0)
	} else {
		out.Dst = dst
	}
	s.Emit(out)
}

func (s *selector) selectStackParam(dst mir.Reg, inst *ir.Inst) {
	at := inst.Location()
	a := address{anchor: mir.IncomingAnchor, disp: int32(at.Index)}
	if at.Kind == ir.StackBytes {
		s.addressOf(dst, a)
	} else {
		s.load(loadOf(inst.Type, ir.Full), dst, a)
	}
}

func (s *selector) selectCall(inst *ir.Inst) {
	for _, arg := range s.IR.List(inst) {
		a := address{anchor: mir.OutgoingAnchor, disp: int32(arg.At.Index)}
		switch arg.At.Kind {
		case ir.Stack: // an integer is extended there as it is in a register
			s.store(a, uint32(mir.MoveSize(s.Def(arg.Value).Type)), arg.Value)
		case ir.StackBytes:
			s.copyBytes(a, s.address(arg.Value, 0), arg.At.Size)
		}
	}
	out, callee := s.NewCall(opCall, inst), calleeAddress
	def := s.Def(inst.A)
	if def.Op == ir.SymbolAddr {
		out.Anchor = mir.SymbolAnchor
		out.Target = uint32(def.Ref())
		callee = mir.None
	}
	out.Fixed = s.BindCall(inst, callee)
	s.Emit(out)
}

// emit adds dst = op of the sources.
func (s *selector) emit(op rv.Op, dst mir.Reg, sources ...mir.Reg) {
	out := mir.Inst{Op: plain(op), Dst: dst, Mode: uint8(len(sources))}
	copy(out.Src[:], sources)
	s.Emit(out)
}

// withImm adds dst = src op value.
func (s *selector) withImm(op rv.Op, dst, src mir.Reg, value int64) {
	s.Emit(mir.Inst{Op: plain(op), Flags: immediate, Mode: 1, Dst: dst, Src: [3]mir.Reg{src}, Imm: int32(value)})
}

// step is emit for an integer on the way to another, which it gives.
func (s *selector) step(op rv.Op, sources ...mir.Reg) mir.Reg {
	dst := s.Out.NewReg(ir.I64)
	s.emit(op, dst, sources...)
	return dst
}

// stepImm is withImm likewise.
func (s *selector) stepImm(op rv.Op, src mir.Reg, value int64) mir.Reg {
	dst := s.Out.NewReg(ir.I64)
	s.withImm(op, dst, src, value)
	return dst
}

// constant gives a source that holds value.
func (s *selector) constant(value int64) mir.Reg {
	if value == 0 {
		return mir.None
	}
	dst := s.Out.NewReg(ir.I64)
	s.Emit(mir.Inst{Op: opConstant, Dst: dst, Imm: int32(value), Disp: int32(value >> 32)})
	return dst
}

// source gives v for an instruction that can read the zero register.
func (s *selector) source(v ir.Value) mir.Reg {
	c, ok := s.Const(v)
	if ok && c == 0 {
		return mir.None
	}
	return s.Reg(v)
}

// untruncated gives the I64 that v is the low half of, if nothing else wants v, and otherwise v.
func (s *selector) untruncated(v ir.Value) ir.Value {
	inst := s.Unneeded(v)
	if inst.Op == ir.Truncate {
		return inst.A
	}
	return v
}

// low is source for an instruction that reads only the low half of an I32.
func (s *selector) low(v ir.Value) mir.Reg { return s.source(s.untruncated(v)) }
