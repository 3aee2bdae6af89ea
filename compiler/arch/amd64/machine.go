package amd64

import (
	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/mir"
)

// Registers, numbered as instructions number them.
const (
	rax mir.Reg = mir.Physical + iota
	rcx
	rdx
	rbx
	rsp
	rbp
	rsi
	rdi
	r8
	r9
	r10
	r11
	r12
	r13
	r14
	r15

	xmm0 = mir.Physical + mir.FirstFloat
)

const (
	generalRegisters mir.RegSet = 0xFFFF &^ (1 << (rsp - rax))
	vectorRegisters  mir.RegSet = 0x7FFF << mir.FirstFloat // the last is the encoder's
)

func newMachine() mir.Machine {
	return mir.Machine{
		Allocatable:  generalRegisters | vectorRegisters,
		CalleeSaved:  rbx.Set() | rbp.Set() | r12.Set() | r13.Set() | r14.Set() | r15.Set(),
		Reservable:   rbx.Set() | rbp.Set() | r10.Set() | 0xF000 | 0x7F00<<mir.FirstFloat,
		StackPointer: rsp, FramePointer: rbp, BasePointer: rbx,
		IntArgs:      []mir.Reg{rdi, rsi, rdx, rcx, r8, r9},
		FloatArgs:    []mir.Reg{xmm0, xmm0 + 1, xmm0 + 2, xmm0 + 3, xmm0 + 4, xmm0 + 5, xmm0 + 6, xmm0 + 7},
		IntResults:   []mir.Reg{rax, rdx},
		FloatResults: []mir.Reg{xmm0, xmm0 + 1},
		StackAlign:   16, InstructionAlign: 1, FunctionAlign: 16, LoopAlign: 16, FetchLine: 64,
	}
}

// register converts a physical register.
func register(r mir.Reg) x86.Reg { return x86.Reg(r&15 | r&mir.FirstFloat>>1) }

// Operations that are more than one row of the instruction table. An opcode
// from firstPlain on is that row: see plain.
const (
	opAdd       = mir.FirstTargetOp + iota // becomes lea when untied
	opMulImm                               // Dst = second operand * Imm
	opShiftByCL                            // Mode is the x86.Op less ROL
	// Dst = Src[0] op Src[1], by the x86.Op in Imm, which overwrites neither
	opThreeOperands
	opDivide // of rax by the second operand; Mode is 1 if signed
	// of Src[0] with itself; Mode is 0 if only the zero and sign flags are wanted
	opTest
	opBranch     // on the condition Mode
	opSet        // Dst = 1 if the condition Mode holds, else 0
	opMoveIf     // Dst = Src[1] if the condition Mode holds
	opChangeSign // Mode is 1 to clear the sign of a float, and 0 to flip it
	opClear      // a vector register
	// the anchor, or r11; Imm goes in al if Mode is 1; Size is 32 if it passes a V256
	opCall
	opJumpIndexed // to Src[0], from a jump table
	opAlloca      // Src[0] bytes aligned to 1<<Mode
	opSetStack    // rsp = Src[0]
	opThreadAddr  // of the symbol Target
	opThreadPointer
	opFramePointer
	opConstant   // Dst = Disp<<32 + the bits of Imm
	opCompareX87 // st(0) with st(1), popping both

	firstPlain
)

// plain is the opcode that encodes as op alone. Its first operand is the
// address under toMemory, or else Dst, or else Src[0]. Its second is Imm under
// immediate, Src[0] under toMemory, the address under fromMemory, or else Src[1].
// An address is the anchor + Src[1] + Src[2]*Scale + Disp.
func plain(op x86.Op) mir.Opcode { return firstPlain + mir.Opcode(op) }

const (
	fromMemory = mir.FirstTargetFlag << iota
	toMemory
	immediate
	locked
	repeated
	merges // writes only part of Dst, which is cleared first to break the dependency
)

// condition is an x86.Cond, or one of the two that take a pair of flags. Flipping its low bit negates it.
type condition = x86.Cond

const (
	floatEqual condition = 16 + iota
	floatNotEqual
)
