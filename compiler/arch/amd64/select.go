package amd64

import (
	"fmt"

	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/isel"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// selector chooses x86-64 instructions for IR.
type selector struct {
	*isel.Selection
	vectorState
	isWindows bool
	laterHalf ir.Value // of the product whose other half is next to be selected
}

func sizeOf(t ir.Type) uint8 { return uint8(t.Size()) }

// Select handles one instruction.
func (s *selector) Select(v ir.Value, inst *ir.Inst) {
	switch inst.Op {
	case ir.Load:
		s.load(s.Reg(v), inst.Type, inst.Aux.Width(), s.access(inst))
	case ir.Store:
		s.selectStore(inst)
	case ir.Branch:
		s.Emit(mir.Inst{Op: opBranch, Flags: mir.Conditional, Mode: uint8(s.test(inst.A))})
	case ir.Compare:
		s.Emit(mir.Inst{Op: opSet, Mode: uint8(s.compare(inst)), Dst: s.Reg(v)})
	case ir.Select:
		s.selectSelect(v, inst)
	case ir.Call:
		s.selectCall(v, inst)
	case ir.Return:
		s.selectReturn(inst)
	case ir.Param:
		s.selectStackParam(v, inst)
	case ir.Add:
		s.selectAdd(v, inst)
	case ir.Sub:
		s.selectSub(v, inst)
	case ir.And:
		s.selectAnd(v, inst)
	case ir.Or:
		s.binary(plain(x86.OR), mir.Commutative, v, inst)
	case ir.Xor:
		if !s.selectTopBit(v, inst.A, inst.B) {
			s.binary(plain(x86.XOR), mir.Commutative, v, inst)
		}
	case ir.Mul:
		if inst.Type == ir.I32 || !s.selectWholeProduct(v, inst) {
			s.selectMul(v, inst)
		}
	case ir.SignedMulHigh, ir.UnsignedMulHigh:
		if !s.selectWholeProduct(v, inst) {
			s.selectMulHigh(v, inst)
		}
	case ir.SignedDiv, ir.UnsignedDiv, ir.SignedRem, ir.UnsignedRem:
		s.selectDivide(v, inst)
	case ir.Shl, ir.UnsignedShr, ir.SignedShr, ir.RotateRight:
		s.selectShift(v, inst)
	case ir.Neg, ir.Not, ir.ByteSwap, ir.LeadingZeros, ir.TrailingZeros, ir.PopCount:
		s.selectUnary(v, inst)
	case ir.Extend:
		s.selectExtend(v, inst)
	case ir.FloatAdd, ir.FloatSub, ir.FloatMul, ir.FloatDiv, ir.FloatNeg, ir.FloatAbs, ir.FloatSqrt:
		s.selectFloat(v, inst)
	case ir.FloatConvert, ir.SignedToFloat, ir.FloatToSigned:
		s.selectConvert(v, inst)
	case ir.Bitcast:
		s.selectBitcast(v, inst)
	case ir.LaneBinary, ir.LaneUnary, ir.LaneTernary:
		s.selectLanes(v, inst)
	case ir.Copy:
		s.copyBytes(s.address(inst.A, 0), s.address(inst.B, 0), inst.Length())
	case ir.Zero:
		s.zeroBytes(s.address(inst.A, 0), inst.Length())
	case ir.AtomicLoad, ir.AtomicStore, ir.AtomicSwap, ir.AtomicAdd, ir.CompareSwap, ir.Fence:
		s.selectAtomic(v, inst)
	default:
		s.selectSpecial(v, inst)
	}
}

// selectSpecial handles the rare operations on the stack, the thread and the processor.
func (s *selector) selectSpecial(v ir.Value, inst *ir.Inst) {
	switch inst.Op {
	case ir.Prefetch:
		hints := [...]x86.Op{x86.PREFETCHNTA, x86.PREFETCHT2, x86.PREFETCHT1, x86.PREFETCHT0}
		s.onMemory(hints[inst.Aux&3], s.address(inst.A, 0))
	case ir.ThreadAddr:
		s.selectThreadAddr(v, inst)
	case ir.ThreadPointer:
		s.Emit(mir.Inst{Op: opThreadPointer, Dst: s.Reg(v)})
	case ir.FrameAddr:
		if s.isWindows { // where setjmp passes it to the unwinder, which knows a frame by its pointer
			s.Emit(mir.Inst{Op: opFramePointer, Dst: s.Reg(v)})
		} else {
			s.lea(s.Reg(v), 8, address{anchor: mir.IncomingAnchor, disp: -16})
		}
	case ir.ReturnAddr:
		s.load(s.Reg(v), ir.I64, ir.Full, address{anchor: mir.IncomingAnchor, disp: -8})
	case ir.SavedRegisters:
		s.lea(s.Reg(v), 8, address{anchor: mir.SlotAnchor, target: s.SaveArea()})
	case ir.IncomingStack:
		s.lea(s.Reg(v), 8, address{anchor: mir.IncomingAnchor})
	case ir.Alloca:
		s.Emit(mir.Inst{
			Op: opAlloca, Flags: mir.TwoAddress, Mode: uint8(inst.Aux), Dst: s.Reg(v), Src: [3]mir.Reg{s.Reg(inst.A)},
		})
	case ir.StackSave:
		s.lea(s.Reg(v), 8, address{anchor: mir.OutgoingAnchor})
	case ir.StackRestore:
		s.Emit(mir.Inst{Op: opSetStack, Src: [3]mir.Reg{s.Reg(inst.A)}})
	case ir.IndirectJump:
		s.Emit(mir.Inst{
			Op: plain(x86.JMP), Flags: mir.Computed | mir.MemorySrc0, Size: 8, Src: [3]mir.Reg{s.Reg(inst.A)},
		})
	case ir.Trap:
		s.Emit(mir.Inst{Op: plain(x86.UD2)})
	default:
		panic(fmt.Sprintf("amd64: no instruction for %v", inst.Op))
	}
}

func (s *selector) selectThreadAddr(v ir.Value, inst *ir.Inst) {
	out := mir.Inst{Op: opThreadAddr, Target: uint32(inst.Ref())}
	if s.IR.Refs[inst.Ref()].Reach == ir.GeneralDynamic {
		machine := s.Out.Machine
		out.Flags, out.Fixed, s.Out.HasCalls = mir.Calls, s.NewFixed(machine.Allocatable&^machine.CalleeSaved), true
		s.Output(s.Reg(v), rax)
	} else {
		out.Dst = s.Reg(v)
	}
	s.Emit(out)
}

// from emits dst = op of the memory at a.
func (s *selector) from(op x86.Op, size uint8, dst mir.Reg, a address) {
	out := mir.Inst{Op: plain(op), Size: size, Dst: dst}
	a.in(&out, fromMemory)
	s.Emit(out)
}

// to emits op with the memory at a as its destination.
func (s *selector) to(op x86.Op, size uint8, a address, src mir.Reg) {
	out := mir.Inst{Op: plain(op), Size: size, Src: [3]mir.Reg{src}}
	a.in(&out, toMemory)
	s.Emit(out)
}

// immTo emits op with the memory at a as its destination and an immediate as its source.
func (s *selector) immTo(op x86.Op, size uint8, a address, imm int32) {
	out := mir.Inst{Op: plain(op), Flags: immediate, Size: size, Imm: imm}
	a.in(&out, toMemory)
	s.Emit(out)
}

// onMemory emits an instruction whose one operand is memory.
func (s *selector) onMemory(op x86.Op, a address) { s.from(op, 0, mir.None, a) }

func (s *selector) lea(dst mir.Reg, size uint8, a address) { s.from(x86.LEA, size, dst, a) }

// withImm emits dst = src op imm.
func (s *selector) withImm(op x86.Op, size uint8, dst, src mir.Reg, imm int32) {
	s.Emit(mir.Inst{
		Op: plain(op), Flags: mir.TwoAddress | immediate, Size: size, Dst: dst, Src: [3]mir.Reg{src}, Imm: imm,
	})
}

// convert emits dst = op src, where op does not read dst.
func (s *selector) convert(op x86.Op, size uint8, dst, src mir.Reg) {
	s.Emit(mir.Inst{Op: plain(op), Flags: mir.MemorySrc1, Size: size, Dst: dst, Src: [3]mir.Reg{1: src}})
}

// constant gives a register that holds value.
func (s *selector) constant(value int64) mir.Reg {
	r := s.Out.NewReg(ir.I64)
	s.Emit(mir.Inst{Op: opConstant, Dst: r, Imm: int32(value), Disp: int32(value >> 32)})
	return r
}
