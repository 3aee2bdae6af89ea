package arm64

import (
	"fmt"

	"gob/compiler/arch/arm64/a64"
	"gob/compiler/codegen/isel"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// selector chooses A64 instructions for IR.
type selector struct {
	*isel.Selection
}

func sizeOf(t ir.Type) uint8 { return uint8(t.Size()) }

// direct holds the operations that are one instruction on their operands as they are.
var direct = [ir.OpCount]a64.Op{
	ir.Mul: a64.MUL, ir.SignedMulHigh: a64.SMULH, ir.UnsignedMulHigh: a64.UMULH,
	ir.SignedDiv: a64.SDIV, ir.UnsignedDiv: a64.UDIV,
	ir.Neg: a64.NEG, ir.Not: a64.MVN, ir.LeadingZeros: a64.CLZ, ir.ByteSwap: a64.REV,
	ir.FloatAdd: a64.FADD, ir.FloatSub: a64.FSUB, ir.FloatMul: a64.FMUL, ir.FloatDiv: a64.FDIV,
	ir.FloatNeg: a64.FNEG, ir.FloatAbs: a64.FABS, ir.FloatSqrt: a64.FSQRT, ir.FloatConvert: a64.FCVT,
	ir.Bitcast:       a64.FMOV,
	ir.SignedToFloat: a64.SCVTF, ir.UnsignedToFloat: a64.UCVTF, ir.FloatToSigned: a64.FCVTZS,
	ir.FloatToUnsigned: a64.FCVTZU,
}

// Select handles one instruction.
func (s *selector) Select(v ir.Value, inst *ir.Inst) {
	op := direct[inst.Op]
	if op != 0 {
		out := mir.Inst{Op: plain(op), Size: sizeOf(inst.Type), Target: s.Def(inst.A).Type.Size(), Dst: s.Reg(v)}
		out.Src[0] = s.Reg(inst.A)
		if inst.Op.Fields()&ir.FieldB != 0 {
			out.Src[1] = s.Reg(inst.B)
		}
		s.Emit(out)
		return
	}
	switch inst.Op {
	case ir.Load:
		s.selectLoad(s.Reg(v), inst.Type, inst.Aux.Width(), inst)
	case ir.Store:
		size := uint8(inst.Aux.Width().Bytes(s.Def(inst.B).Type))
		s.store(s.address(inst.A, int64(inst.Offset()), size), size, inst.B)
	case ir.Add, ir.Sub:
		s.selectSum(v, inst)
	case ir.And, ir.Or, ir.Xor:
		s.selectLogical(v, inst)
	case ir.Shl, ir.UnsignedShr, ir.SignedShr, ir.RotateRight:
		s.selectShift(v, inst)
	case ir.SignedRem, ir.UnsignedRem:
		s.selectRemainder(v, inst)
	case ir.Extend:
		s.selectExtend(v, inst)
	case ir.TrailingZeros:
		reversed := s.Out.NewReg(inst.Type)
		s.emit(a64.RBIT, inst.Type, reversed, s.Reg(inst.A))
		s.emit(a64.CLZ, inst.Type, s.Reg(v), reversed)
	case ir.PopCount:
		s.Emit(mir.Inst{Op: opPopCount, Size: sizeOf(inst.Type), Dst: s.Reg(v), Src: [3]mir.Reg{s.Reg(inst.A)}})
	case ir.Branch:
		s.selectBranch(inst.A)
	case ir.Compare:
		s.Emit(mir.Inst{Op: plain(a64.CSET), Flags: conditional, Mode: uint8(s.compare(inst)), Size: 4, Dst: s.Reg(v)})
	case ir.Select:
		s.selectSelect(v, inst)
	case ir.Call:
		s.selectCall(inst)
	case ir.Return:
		s.Emit(mir.Inst{Op: mir.Return, Fixed: s.BindReturn(inst)})
	case ir.Param:
		s.selectStackParam(v, inst)
	case ir.LaneBinary, ir.LaneUnary, ir.LaneTernary:
		s.selectLanes(v, inst)
	case ir.Copy:
		s.copyBytes(s.offsetAddress(inst.A, 0), s.offsetAddress(inst.B, 0), inst.Length())
	case ir.Zero:
		s.zeroBytes(s.offsetAddress(inst.A, 0), inst.Length())
	case ir.AtomicLoad, ir.AtomicStore, ir.AtomicSwap, ir.AtomicAdd, ir.CompareSwap:
		s.selectAtomic(v, inst)
	default:
		s.selectSpecial(v, inst)
	}
}

// selectSpecial handles the rare operations on the stack, the thread and the processor.
func (s *selector) selectSpecial(v ir.Value, inst *ir.Inst) {
	switch inst.Op {
	case ir.Fence:
		s.Emit(mir.Inst{Op: opFence, Mode: uint8(inst.Aux.Order())})
	case ir.Prefetch:
		// By locality: streaming, then kept in the third, second or first cache. 16 more is for a store.
		operation := [...]int32{1, 4, 2, 0}[inst.Aux&3] + 4*int32(inst.Aux&4)
		s.at(mir.Inst{Op: opPrefetch, Size: 8, Imm: operation}, s.address(inst.A, 0, 8))
	case ir.ThreadAddr:
		s.selectThreadAddr(v, inst)
	case ir.ThreadPointer:
		s.Emit(mir.Inst{Op: opThreadPointer, Dst: s.Reg(v)})
	case ir.FrameAddr:
		s.frameRecord(s.Reg(v))
	case ir.ReturnAddr:
		s.selectReturnAddr(v)
	case ir.SavedRegisters:
		s.addressOf(s.Reg(v), address{anchor: mir.SlotAnchor, target: s.SaveArea()})
	case ir.IncomingStack:
		s.addressOf(s.Reg(v), address{anchor: mir.IncomingAnchor})
	case ir.Alloca:
		s.Emit(mir.Inst{Op: opAlloca, Mode: uint8(inst.Aux), Dst: s.Reg(v), Src: [3]mir.Reg{s.Reg(inst.A)}})
	case ir.StackSave:
		s.addressOf(s.Reg(v), address{anchor: mir.OutgoingAnchor})
	case ir.StackRestore:
		s.Emit(mir.Inst{Op: opSetStack, Src: [3]mir.Reg{s.Reg(inst.A)}})
	case ir.IndirectJump:
		s.Emit(mir.Inst{Op: plain(a64.BR), Flags: mir.Computed, Size: 8, Src: [3]mir.Reg{s.Reg(inst.A)}})
	case ir.Trap:
		// the number that debuggers know as __builtin_trap
		s.Emit(mir.Inst{Op: plain(a64.BRK), Flags: immediate, Imm: 1000})
	default:
		panic(fmt.Sprintf("arm64: no instruction for %v", inst.Op))
	}
}

func (s *selector) selectReturnAddr(v ir.Value) {
	record := s.Out.NewReg(ir.I64)
	s.frameRecord(record)
	if s.Out.ProtectReturns == mir.ProtectNoReturns {
		s.load(s.Reg(v), 8, ir.Full, address{base: record, disp: 8})
		return
	}
	signed := s.Out.NewReg(ir.I64)
	s.load(signed, 8, ir.Full, address{base: record, disp: 8})
	s.Emit(mir.Inst{Op: opStripSignature, Flags: mir.Calls, Dst: s.Reg(v), Src: [3]mir.Reg{signed}})
}

func (s *selector) frameRecord(dst mir.Reg) {
	s.Out.HasCalls = true // so that there is one
	s.Emit(mir.Inst{Op: opFrameRecord, Flags: mir.Calls, Dst: dst})
}

func (s *selector) selectThreadAddr(v ir.Value, inst *ir.Inst) {
	out := mir.Inst{Op: opThreadAddr, Target: uint32(inst.Ref())}
	if s.IR.Refs[inst.Ref()].Reach == ir.GeneralDynamic {
		// A descriptor's function keeps every register but its result.
		out.Flags, out.Fixed, s.Out.HasCalls = mir.Calls, s.NewFixed((x0 + 1).Set()), true
		s.Output(s.Reg(v), x0)
	} else {
		out.Dst = s.Reg(v)
	}
	s.Emit(out)
}

func (s *selector) selectStackParam(v ir.Value, inst *ir.Inst) {
	at := inst.Location()
	a := (address{anchor: mir.IncomingAnchor, disp: int32(at.Index)})
	if at.Kind == ir.StackBytes {
		s.addressOf(s.Reg(v), a)
	} else {
		s.load(s.Reg(v), sizeOf(inst.Type), ir.Full, a)
	}
}

func (s *selector) selectCall(inst *ir.Inst) {
	for _, arg := range s.IR.List(inst) {
		a := (address{anchor: mir.OutgoingAnchor, disp: int32(arg.At.Index)})
		switch arg.At.Kind {
		case ir.Stack:
			s.store(a, sizeOf(s.Def(arg.Value).Type), arg.Value)
		case ir.StackBytes:
			s.copyBytes(a, s.offsetAddress(arg.Value, 0), arg.At.Size)
		}
	}
	out, callee := s.NewCall(opCall, inst), calleeAddress
	def := s.Def(inst.A)
	if def.Op == ir.SymbolAddr {
		out.Anchor, out.Target, callee = mir.SymbolAnchor, uint32(def.Ref()), mir.None
	}
	out.Fixed = s.BindCall(inst, callee)
	s.Emit(out)
}

// emit adds dst = op of the sources, all of type t.
func (s *selector) emit(op a64.Op, t ir.Type, dst mir.Reg, sources ...mir.Reg) {
	out := mir.Inst{Op: plain(op), Size: sizeOf(t), Dst: dst}
	copy(out.Src[:], sources)
	s.Emit(out)
}

// withImm adds dst = src op value.
func (s *selector) withImm(op a64.Op, t ir.Type, dst, src mir.Reg, value int64) {
	out := mir.Inst{Op: plain(op), Flags: immediate, Size: sizeOf(t), Dst: dst, Src: [3]mir.Reg{src}}
	setImmediate(&out, value)
	s.Emit(out)
}

// constant gives a register that holds value.
func (s *selector) constant(t ir.Type, value int64) mir.Reg {
	out := mir.Inst{Op: opConstant, Size: sizeOf(t), Dst: s.Out.NewReg(t)}
	setImmediate(&out, value)
	s.Emit(out)
	return out.Dst
}
