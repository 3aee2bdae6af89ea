package amd64

import (
	"encoding/binary"
	"fmt"
	"slices"

	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
	"gob/linker/object"
)

const tlsGetAddr = emit.FirstHelper

// encoder writes allocated instructions.
type encoder struct {
	x86.Encoder
	listing   x86.Listing
	b         *emit.Buffer
	f         *mir.Func
	frame     frame
	isWindows bool
	scratch   mir.Reg   // see scratchOf
	wide      bool      // the function uses 256-bit registers, so its vector moves are VEX-encoded
	flagsBy   *mir.Inst // the latest instruction that left the zero and sign flags true of its Dst

	toZero    mir.RegSet // before each return
	x87ToZero int

	x87Inputs []mir.Reg // the slots of the current assembly statement, from the top of the stack down
}

// Begin starts a function.
func (e *encoder) Begin(b *emit.Buffer) {
	e.b, e.f, e.flagsBy = b, b.F, nil
	e.scratch = scratchOf(b.F)
	e.chooseZeroing()
	if e.isWindows {
		e.frame = layOutWindowsFrame(b.F)
	} else {
		e.frame = layOutFrame(b.F)
	}
	e.wide = slices.Contains(b.F.Types, ir.V256)
	e.Code, e.Relocs, e.Listing = e.Code[:0], e.Relocs[:0], nil
	if b.Options.Text {
		e.listing = x86.Listing{Text: e.listing.Text[:0], Name: emit.SymbolText}
		e.Listing = &e.listing
	}
	b.Streams = emit.Streams{Code: &e.Code, Relocs: &e.Relocs, Text: &e.listing.Text}
}

// operand converts a register or a slot.
func (e *encoder) operand(r mir.Reg) x86.Operand {
	if r.IsPhysical() {
		return x86.R(register(r))
	}
	return x86.Mem(e.frame.base, int32(e.f.Slots[r.Slot()].Offset))
}

// sized is operand, as a 256-bit register if size calls for one.
func (e *encoder) sized(r mir.Reg, size uint8) x86.Operand {
	if size == 32 && r.IsPhysical() {
		return x86.R(register(r) - x86.XMM0 + x86.YMM0)
	}
	return e.operand(r)
}

func (e *encoder) address(inst *mir.Inst) x86.Operand {
	base, disp := x86.NoReg, inst.Disp
	switch inst.Anchor {
	case mir.NoAnchor:
		if inst.Src[1] != mir.None {
			base = register(inst.Src[1])
		}
	case mir.SlotAnchor:
		base, disp = e.frame.base, disp+int32(e.f.Slots[inst.Target].Offset)
	case mir.SymbolAnchor:
		return x86.Rip(object.SymbolID(inst.Target), x86.Direct, disp)
	case mir.ConstantAnchor:
		return x86.Rip(emit.OwnData, x86.Direct, e.b.ConstantOf(ir.Value(inst.Target)))
	case mir.TableAnchor:
		return x86.Rip(emit.OwnData, x86.Direct, e.b.Table(inst.Target))
	case mir.IncomingAnchor:
		return e.incoming(disp)
	case mir.OutgoingAnchor:
		base = x86.RSP
	}
	if inst.Src[2] == mir.None {
		return x86.Mem(base, disp)
	}
	return x86.Indexed(base, register(inst.Src[2]), inst.Scale, disp)
}

// source is the second operand of an instruction that is not toMemory, leaving aside any immediate.
func (e *encoder) source(inst *mir.Inst) x86.Operand {
	switch {
	case inst.Flags&fromMemory != 0:
		return e.address(inst)
	case inst.Src[1] != mir.None:
		return e.operand(inst.Src[1])
	}
	return x86.Operand{}
}

// Encode writes block[i].
func (e *encoder) Encode(block []mir.Inst, i int) {
	inst := &block[i]
	if inst.Op >= firstVector {
		e.vectorInst(inst)
		return
	}
	if inst.Op >= firstPlain {
		e.plain(inst, x86.Op(inst.Op-firstPlain))
		return
	}
	size := x86.Size(inst.Size)
	switch inst.Op {
	case mir.Move:
		e.move(block, i)
	case mir.Swap:
		e.swap(inst)
	case opAdd:
		e.add(inst)
	case opTest:
		e.test(inst, &block[i-1])
	case opCall:
		e.call(inst)
	case mir.Return:
		if !e.isWindows { // where nothing may come between the pops and the return
			e.leaveWideState(inst)
			e.zeroRegisters()
		}
		e.Emit0(x86.RET, 8)
	case opSet:
		e.set(inst)
	case opMoveIf:
		e.moveIf(inst)
	case opMulImm:
		e.Emit3(x86.IMUL, size, e.operand(inst.Dst), e.source(inst), x86.Imm(int64(inst.Imm)))
	case opShiftByCL:
		e.Emit2(x86.ROL+x86.Op(inst.Mode), size, e.operand(inst.Dst), x86.R(x86.RCX))
	case opThreeOperands:
		e.Emit3(x86.Op(inst.Imm), size, e.operand(inst.Dst), e.operand(inst.Src[0]), e.operand(inst.Src[1]))
	case opDivide:
		e.divide(inst)
	case opConstant:
		e.loadInt(e.operand(inst.Dst), int64(inst.Disp)<<32|int64(uint32(inst.Imm)))
	case opChangeSign:
		e.changeSign(inst)
	case opClear:
		e.clearVector(inst.Dst)
	case opJumpIndexed:
		if e.f.ProtectBranches {
			e.raw("\x3E", "\tnotrack")
		}
		e.Emit1(x86.JMP, 8, e.operand(inst.Src[0]))
	case opAlloca:
		e.alloca(inst)
	case opSetStack:
		e.Emit2(x86.MOV, 8, x86.R(x86.RSP), e.operand(inst.Src[0]))
	case opFramePointer:
		e.Emit2(x86.MOV, 8, e.operand(inst.Dst), x86.R(x86.RBP))
	case opThreadPointer:
		e.threadPointer(inst.Dst)
	case opThreadAddr:
		e.threadAddr(inst)
	case opCompareX87:
		e.Emit2(x86.FUCOMIP, 0, x86.R(x86.ST0), x86.R(x86.ST0+1))
		e.Emit1(x86.FSTP, 0, x86.R(x86.ST0))
	case mir.Asm:
		e.inlineAsm(inst)
	default:
		panic(fmt.Sprintf("amd64: cannot encode opcode %d", inst.Op))
	}
}

func (e *encoder) plain(inst *mir.Inst, op x86.Op) {
	out := x86.Inst{Op: op, Size: x86.Size(inst.Size)}
	first, second := &out.Args[0], &out.Args[1]
	flags := inst.Flags
	if flags&toMemory != 0 {
		*first = e.address(inst)
		if flags&immediate == 0 {
			*second = e.sized(inst.Src[0], inst.Size)
		}
	} else {
		switch {
		case inst.Dst != mir.None:
			*first = e.sized(inst.Dst, inst.Size)
		case inst.Src[0] != mir.None:
			*first = e.operand(inst.Src[0])
		default:
			second = first
		}
		*second = e.source(inst)
	}
	if flags&immediate != 0 {
		*second = x86.Imm(int64(inst.Imm))
	}
	if flags&(locked|repeated|merges) != 0 {
		switch {
		case flags&locked != 0:
			out.Prefix = x86.Lock
		case flags&repeated != 0:
			out.Prefix = x86.Rep
		case inst.Dst != inst.Src[1]:
			e.clearVector(inst.Dst)
		}
	}
	if inst.Dst.IsFloat() || inst.Src[0].IsPhysical() && inst.Src[0].IsFloat() {
		if op != x86.CVTSI2SS && op != x86.CVTSI2SD {
			out.Size = 0
		}
		out.Op = e.vector(op)
	} else if op == x86.ADD || op == x86.SUB || op == x86.AND || op == x86.OR || op == x86.XOR || op == x86.NEG {
		e.flagsBy = inst
	}
	e.Emit(&out)
}

// raw writes bytes that the instruction table has no row for, and their text.
func (e *encoder) raw(code, text string) {
	e.Code = append(e.Code, code...)
	e.b.Print(text)
}

func (e *encoder) add(inst *mir.Inst) {
	if inst.Dst == inst.Src[0] {
		e.plain(inst, x86.ADD)
		return
	}
	sum := x86.Mem(register(inst.Src[0]), inst.Imm)
	if inst.Flags&immediate == 0 {
		sum = x86.Indexed(register(inst.Src[0]), register(inst.Src[1]), 1, 0)
	}
	e.Emit2(x86.LEA, x86.Size(inst.Size), e.operand(inst.Dst), sum)
}

func (e *encoder) test(inst, previous *mir.Inst) {
	value := e.operand(inst.Src[0])
	switch {
	case value.IsMem():
		e.Emit2(x86.CMP, x86.Size(inst.Size), value, x86.Imm(0))
	case previous != e.flagsBy || previous.Dst != inst.Src[0] || previous.Size != inst.Size || inst.Mode != 0:
		e.Emit2(x86.TEST, x86.Size(inst.Size), value, value)
	}
}

func (e *encoder) divide(inst *mir.Inst) {
	op := x86.IDIV
	switch {
	case inst.Mode == 0:
		op = x86.DIV
		e.Emit2(x86.XOR, 4, x86.R(x86.RDX), x86.R(x86.RDX))
	case inst.Size == 4:
		e.Emit0(x86.CLTD, 0)
	default:
		e.Emit0(x86.CQTO, 0)
	}
	e.Emit1(op, x86.Size(inst.Size), e.source(inst))
}

func (e *encoder) changeSign(inst *mir.Inst) {
	var mask [16]byte
	op, bits := x86.XORPS, uint64(1)<<(8*inst.Size-1)
	if inst.Mode == 1 {
		op, bits = x86.ANDPS, bits-1
	}
	binary.LittleEndian.PutUint64(mask[:], bits)
	e.Emit2(op, 0, e.operand(inst.Dst), x86.Rip(emit.OwnData, x86.Direct, e.b.Constant(mask[:])))
}

// leaveWideState spares the code that runs next the cost of mixing SSE with live upper halves.
func (e *encoder) leaveWideState(exit *mir.Inst) {
	if e.wide && exit.Size != 32 {
		e.Emit0(x86.VZEROUPPER, 0)
	}
}

func (e *encoder) call(inst *mir.Inst) {
	if e.isWindows {
		e.windowsCall(inst)
		return
	}
	e.leaveWideState(inst)
	if inst.Mode == 1 {
		e.loadInt(x86.R(x86.RAX), int64(inst.Imm))
	}
	op, callee := x86.CALL, x86.R(x86.R11)
	if inst.Flags&mir.Leaves != 0 {
		op = x86.JMP
	}
	if e.f.CallsThroughGOT(inst) {
		callee = x86.Rip(object.SymbolID(inst.Target), x86.GOTPCREL, 0)
	} else if inst.Anchor == mir.SymbolAnchor {
		callee = x86.Target(object.SymbolID(inst.Target), x86.PLT)
	}
	e.Emit1(op, 0, callee)
	if inst.IsResumed() {
		e.BranchTarget(emit.ByJump)
	}
}

func (e *encoder) threadPointer(dst mir.Reg) {
	e.Emit2(x86.MOV, 8, e.operand(dst), x86.Mem(x86.NoReg, 0).In(x86.FS))
}

// threadAddr writes the sequences of the TLS ABI, which linkers recognise and rewrite byte for byte.
func (e *encoder) threadAddr(inst *mir.Inst) {
	symbol := object.SymbolID(inst.Target)
	switch e.f.Source.Refs[inst.Target].Reach {
	case ir.GeneralDynamic:
		e.raw("\x66", "\t.byte 0x66\n")
		e.Emit2(x86.LEA, 8, x86.R(x86.RDI), x86.Rip(symbol, x86.TLSGD, 0))
		e.raw("\x66\x66\x48", "\t.byte 0x66, 0x66, 0x48\n")
		e.Emit1(x86.CALL, 0, x86.Target(tlsGetAddr, x86.PLT))
	case ir.InitialExec:
		e.threadPointer(inst.Dst)
		e.Emit2(x86.ADD, 8, e.operand(inst.Dst), x86.Rip(symbol, x86.GOTTPOFF, 0))
	default:
		e.threadPointer(inst.Dst)
		e.Emit2(x86.LEA, 8, e.operand(inst.Dst), x86.Mem(register(inst.Dst), 0).Plus(symbol, x86.TPOFF))
	}
}

// BranchTarget marks a place that an indirect branch may reach.
func (e *encoder) BranchTarget(emit.Arrival) { e.Emit0(x86.ENDBR64, 0) }

// AppendPadding adds instructions that do nothing.
func (e *encoder) AppendPadding(code []byte, length int) []byte { return x86.AppendNops(code, length) }
