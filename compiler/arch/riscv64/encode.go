package riscv64

import (
	"fmt"

	"gob/compiler/arch/riscv64/rv"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
	"gob/linker/object"
)

// encoder writes allocated instructions.
type encoder struct {
	rv.Encoder
	listing rv.Listing
	b       *emit.Buffer
	f       *mir.Func
	frame   frame
	toZero  mir.RegSet // before each return
}

// Begin starts a function.
func (e *encoder) Begin(b *emit.Buffer) {
	e.b, e.f = b, b.F
	e.frame.layOut(b.F)
	e.toZero = b.F.RegistersToZero(scratchRegisters)
	e.Encoder = rv.Encoder{Code: e.Code[:0], Relocs: e.Relocs[:0]}
	if b.Options.Text {
		e.listing = rv.Listing{Text: e.listing.Text[:0], Name: symbolText}
		e.Listing = &e.listing
	}
	b.Streams = emit.Streams{Code: &e.Code, Relocs: &e.Relocs, Text: &e.listing.Text}
}

func r(reg mir.Reg) rv.Operand { return rv.R(register(reg)) }

func whole(symbol object.SymbolID, addend int64) rv.Operand {
	return rv.Address(rv.Whole, symbol, addend)
}

// Encode writes block[i].
func (e *encoder) Encode(block []mir.Inst, i int) {
	inst := &block[i]
	if inst.Op >= firstPlain {
		e.plain(inst)
		return
	}
	switch inst.Op {
	case mir.Move:
		e.move(inst.Dst, inst.Src[0], inst.Size)
	case mir.Swap:
		through := intScratch
		if inst.Dst.IsFloat() {
			through = floatScratch
		}
		e.move(through, inst.Dst, inst.Size)
		e.move(inst.Dst, inst.Src[0], inst.Size)
		e.move(inst.Src[0], through, inst.Size)
	case opAccess:
		e.access(inst)
	case opAddress:
		e.address(inst)
	case opConstant:
		e.loadInt(register(inst.Dst), int64(inst.Disp)<<32|int64(uint32(inst.Imm)))
	case opSelect:
		done := e.b.NewLabel()
		e.jump(branch{ir.Condition(inst.Mode).Negated(), register(inst.Src[2]), rv.Zero}, done)
		e.copyRegister(register(inst.Dst), register(inst.Src[1]))
		e.b.Bind(done)
	case opCall:
		e.call(inst)
	case mir.Return:
		for r := range e.toZero.All {
			e.copyRegister(register(r), rv.Zero)
		}
		e.Emit(rv.RET)
	case opCompareSwap:
		e.compareSwap(inst)
	case opNarrowAtomic:
		e.narrowAtomic(inst)
	case opFence:
		e.Emit(rv.FENCE, rv.Imm(int64(inst.Imm)), rv.Imm(int64(inst.Disp)))
	case opAlloca:
		e.alloca(inst)
	case opSetStack:
		e.copyRegister(rv.SP, register(inst.Src[0]))
	case opThreadPointer:
		e.copyRegister(register(inst.Dst), rv.TP)
	case opThreadAddr:
		e.threadAddr(inst)
	case mir.Asm:
		e.inlineAsm(inst)
	default:
		panic(fmt.Sprintf("riscv64: cannot encode opcode %d", inst.Op))
	}
}

func (e *encoder) plain(inst *mir.Inst) {
	operands := make([]rv.Operand, 0, rv.MaxOperands)
	if inst.Dst != mir.None {
		operands = append(operands, r(inst.Dst))
	}
	for _, source := range inst.Src[:inst.Mode] {
		operands = append(operands, r(source))
	}
	switch {
	case inst.Flags&immediate != 0:
		operands = append(operands, rv.Imm(int64(inst.Imm)))
	case inst.Flags&truncating != 0:
		operands = append(operands, rv.Imm(rv.TowardZero))
	case inst.Flags&indirect != 0:
		operands[len(operands)-1].Kind = rv.Memory
	}
	e.Emit(rv.Op(inst.Op-firstPlain), operands...)
}

func (e *encoder) call(inst *mir.Inst) {
	far, near, indirect := rv.CALL, rv.JAL, rv.JALR
	if inst.Flags&mir.Leaves != 0 {
		far, near, indirect = rv.TAIL, rv.J, rv.JR
	}
	callee := whole(object.SymbolID(inst.Target), 0)
	switch {
	case e.f.CallsThroughGOT(inst):
		e.Emit(rv.LA, r(intScratch), callee)
		e.Emit(indirect, r(intScratch))
	case inst.Anchor != mir.SymbolAnchor:
		e.Emit(indirect, r(calleeAddress))
	case e.f.ShortCalls && e.f.Source.Section == "" && len(e.f.Source.Asms) == 0 && !e.mayExceed(thunkReach):
		e.Emit(near, callee)
	default:
		e.Emit(far, callee)
	}
}

// thunkReach bounds a function whose calls are sure to reach a thunk beside it.
const thunkReach = 1 << 19

// threadAddr writes the sequences of the psABI's "Thread Local Storage".
func (e *encoder) threadAddr(inst *mir.Inst) {
	symbol, dst := object.SymbolID(inst.Target), r(inst.Dst)
	switch e.f.Source.Refs[inst.Target].Reach {
	case ir.GeneralDynamic:
		e.Emit(rv.LATLSGD, r(a0), whole(symbol, 0))
		e.Emit(rv.CALL, whole(tlsGetAddr, 0))
	case ir.InitialExec:
		e.Emit(rv.LATLSIE, dst, whole(symbol, 0))
		e.Emit(rv.ADD, dst, dst, rv.R(rv.TP))
	default:
		e.Emit(rv.LUI, dst, rv.Address(rv.ThreadHigh, symbol, 0))
		e.Emit(rv.ADD, dst, dst, rv.R(rv.TP))
		e.Emit(rv.ADDI, dst, dst, rv.Address(rv.ThreadLow, symbol, 0))
	}
}

// BranchTarget has nothing to write: no flag turns on the protection of branches here.
func (e *encoder) BranchTarget(emit.Arrival) {}

// AppendPadding adds instructions that do nothing.
func (e *encoder) AppendPadding(code []byte, length int) []byte { return rv.AppendNops(code, length) }
