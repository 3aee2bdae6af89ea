package arm64

import (
	"gob/compiler/arch/arm64/a64"
	"gob/compiler/codegen/mir"
)

// Registers, numbered as a64 numbers them.
const (
	x0 = mir.Physical
	v0 = mir.Physical + mir.FirstFloat

	calleeAddress = x0 + 9
	basePointer   = x0 + 19
	framePointer  = x0 + 29
	linkRegister  = x0 + 30
	stackPointer  = x0 + 31

	// addressScratch holds an address for one access; the others hold values.
	addressScratch = a64.X0 + 16
	intScratch     = x0 + 17
	floatScratch   = v0 + 31
)

const (
	generalRegisters mir.RegSet = (1<<30 - 1) &^ (3 << 16)
	vectorRegisters  mir.RegSet = (1<<31 - 1) << mir.FirstFloat
	scratchRegisters mir.RegSet = 3<<16 | 1<<(mir.FirstFloat+31)
	savedInts        mir.RegSet = (1<<11 - 1) << 19
	savedFloats      mir.RegSet = 0xFF00 << mir.FirstFloat
)

func newMachine() mir.Machine {
	eight := func(first mir.Reg) []mir.Reg {
		return []mir.Reg{first, first + 1, first + 2, first + 3, first + 4, first + 5, first + 6, first + 7}
	}
	return mir.Machine{
		Allocatable: generalRegisters | vectorRegisters,
		CalleeSaved: savedInts | savedFloats, HalfSaved: savedFloats,
		Reservable:   (generalRegisters | vectorRegisters) &^ (1<<10 - 1 | framePointer.Set() | 0xFF<<mir.FirstFloat),
		StackPointer: stackPointer, FramePointer: framePointer, BasePointer: basePointer,
		IntArgs: eight(x0), FloatArgs: eight(v0), IntResults: eight(x0), FloatResults: eight(v0),
		ResultPointer: x0 + 8,
		StackAlign:    16, InstructionAlign: 4, FunctionAlign: 16, LoopAlign: 8,
		BareAsmAddresses: true, TracksTableJumps: true,
	}
}

// register converts a physical register.
func register(r mir.Reg) a64.Reg { return a64.Reg(r.Number()) }

// Operations that are more than one row of the instruction table. An address is
// the anchor, or else Src[1], plus either Disp or Src[2] as modified by Scale.
const (
	opLoad       = mir.FirstTargetOp + iota // Size bytes of Dst from the address, at the ir.Width Mode
	opStore                                 // Size bytes of Src[0], or zeros without one
	opAddress                               // Dst = the address
	opPrefetch                              // the address, for the operation numbered Imm
	opConstant                              // Dst = the immediate
	opBranchIf                              // on the condition Mode
	opBranchZero                            // if Src[0] is zero, or with Mode 1 if it is not
	opBranchBit                             // likewise for its bit Imm
	opCall                                  // the anchor, or calleeAddress
	opPopCount                              // of Src[0]
	opVector                                // see vector.go
	// the ir.Op Imm at Src[0], with Src[1] and Src[2], in the ir.Order Mode
	opAtomic
	opFence          // in the ir.Order Mode
	opAlloca         // Src[0] bytes aligned to 1<<Mode
	opSetStack       // sp = Src[0]
	opFrameRecord    // Dst = the address where x29 and x30 are saved
	opThreadAddr     // of the symbol Target
	opStripSignature // Dst = the return address Src[0], unsigned
	opThreadPointer

	firstPlain
)

// plain is the opcode that encodes as op alone. Its operands are whichever of
// Dst and Src it has, then what its flags add. Sources have the size Target if
// that is set, and the last one is shifted or extended by Mode and Scale.
func plain(op a64.Op) mir.Opcode { return firstPlain + mir.Opcode(op) }

const (
	immediate   = mir.FirstTargetFlag << iota // see setImmediate; zero for a float
	bitField                                  // Imm and Disp are its position and width
	conditional                               // Mode is a condition, and modifies nothing
	zeroSrc0                                  // that source is the zero register
	zeroSrc1
)

func setImmediate(inst *mir.Inst, value int64) { inst.Imm, inst.Disp = int32(value), int32(value>>32) }

func immediateOf(inst *mir.Inst) int64 { return int64(inst.Disp)<<32 | int64(uint32(inst.Imm)) }
