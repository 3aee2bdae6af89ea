package riscv64

import (
	"slices"

	"gob/compiler/arch/riscv64/rv"
	"gob/compiler/codegen/mir"
)

// hardware gives the register that each of mir's numbers stands for. The allocators prefer low numbers, so each
// class starts with the registers that compressed instructions can name.
var hardware = [2 * mir.FirstFloat]rv.Reg{
	10, 11, 12, 13, 14, 15, 16, 17, // a0 to a7
	7, 28, 29, 30, 31, // t2 to t6
	8, 9, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, // s0 to s11
	rv.T0, rv.T1, rv.RA, rv.SP, rv.GP, rv.TP, rv.Zero,
	42, 43, 44, 45, 46, 47, 48, 49, // fa0 to fa7
	32, 33, 34, 35, 36, 37, 38, 39, 60, 61, 62, // ft0 to ft10
	40, 41, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, // fs0 to fs11
	63,
}

// Registers, by mir's numbers.
const (
	a0  = mir.Physical
	fa0 = mir.Physical + mir.FirstFloat

	calleeAddress = a0 + 8
	framePointer  = a0 + 13
	basePointer   = a0 + 14
	intScratch    = a0 + 26
	linkRegister  = a0 + 27
	stackPointer  = a0 + 28
	floatScratch  = fa0 + 31

	// addressScratch holds an address for one access; the others hold values.
	addressScratch = rv.T0
)

const (
	generalRegisters mir.RegSet = 1<<25 - 1
	floatRegisters   mir.RegSet = (1<<31 - 1) << mir.FirstFloat
	scratchRegisters mir.RegSet = 3<<25 | 1<<(mir.FirstFloat+31)
	savedInts        mir.RegSet = (1<<12 - 1) << 13
	savedFloats      mir.RegSet = (1<<12 - 1) << (mir.FirstFloat + 19)
	argumentSet      mir.RegSet = 0xFF | 0xFF<<mir.FirstFloat
	callerSaved                 = (generalRegisters | floatRegisters) &^ (savedInts | savedFloats)
)

func newMachine() mir.Machine {
	eight := func(first mir.Reg) []mir.Reg {
		return []mir.Reg{first, first + 1, first + 2, first + 3, first + 4, first + 5, first + 6, first + 7}
	}
	const allocatable = generalRegisters | floatRegisters
	return mir.Machine{
		Allocatable: allocatable, CalleeSaved: savedInts | savedFloats,
		Reservable:   allocatable &^ (argumentSet | calleeAddress.Set() | framePointer.Set()),
		StackPointer: stackPointer, FramePointer: framePointer, BasePointer: basePointer,
		IntArgs: eight(a0), FloatArgs: eight(fa0), IntResults: eight(a0)[:2], FloatResults: eight(fa0)[:2],
		StackAlign: 16, InstructionAlign: 2, FunctionAlign: 4, LoopAlign: 2,
		BareAsmAddresses: true, ExtendsSigns: true, WordCallSites: true,
	}
}

// register converts a physical register. An absent source is zero.
func register(r mir.Reg) rv.Reg {
	if r == mir.None {
		return rv.Zero
	}
	return hardware[r.Number()]
}

func physical(r rv.Reg) mir.Reg { return mir.Physical + mir.Reg(slices.Index(hardware[:], r)) }

// Operations that are more than one row of the instruction table. An address is the anchor, or else Src[1], plus Disp.
const (
	opAccess   = mir.FirstTargetOp + iota // the rv.Op Imm, a load of Dst or else a store of Src[0]
	opAddress                             // Dst = the address
	opConstant                            // Dst = Disp<<32 | Imm
	opBranch                              // if the integer ir.Condition Mode holds of Src[0] and Src[1]
	opSelect                              // Dst = Src[1] if that holds of Src[2] and zero, else Src[0]
	opCall                                // the anchor, or calleeAddress

	// Atomics have the ir.Order Mode, and Size bytes.
	opCompareSwap  // Src[2] into Src[0] if that holds Src[1]
	opNarrowAtomic // the ir.Op Imm; see narrowAddress
	opFence        // orders the accesses Imm before the accesses Disp

	opAlloca     // Src[0] bytes aligned to 1<<Mode
	opSetStack   // sp = Src[0]
	opThreadAddr // of the symbol Target
	opThreadPointer
	firstPlain
)

// plain is the opcode that encodes as op alone. Its operands are Dst if it has one, Mode sources, and what its flags
// add.
func plain(op rv.Op) mir.Opcode { return firstPlain + mir.Opcode(op) }

const (
	immediate  = mir.FirstTargetFlag << iota // Imm
	truncating                               // the rounding mode toward zero
	indirect                                 // the last source is an address
)
