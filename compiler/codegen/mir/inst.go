// Package mir holds a function as machine instructions, between selection and encoding.
//
// Instructions are flat and pointer-free. Shared code sees only their operands
// and the few flags that constrain allocation; opcodes from FirstTargetOp on,
// and the addressing fields, mean something to one architecture alone.
//
// Selection leaves virtual registers in SSA form. Allocation replaces them with
// physical registers, and with slots where a flag allows that. The moves that it
// inserts may stand between any two instructions, so encoding a Move or a Swap
// must preserve any condition flags that are still wanted.
package mir

import "gob/compiler/ir"

// Opcode is an operation.
type Opcode uint16

// The operations that every architecture has.
const (
	Label       Opcode = iota // opens block Target
	Move                      // Size bytes from Src[0], of any kind, to Dst, a register or slot
	Swap                      // exchanges the registers Dst and Src[0], of one class
	Entry                     // its fixed outputs are the parameters
	Asm                       // Func.Asms[Target]; a terminator if its block has successors and it stands last
	Jump                      // to the only successor; Mode is 1 if it is ir.Stated
	Invoke                    // to its first successor, or its second on an exception; Target is a dwarf.Action
	Return                    // its fixed inputs are the results
	Nop                       // no code
	EnterFrame                // the prologue, where that is not at the function's start
	LeaveFrame                // the epilogue, on the way to a Frameless block
	Unreachable               // ends a block with no code

	FirstTargetOp
)

// Flags tell shared code about an instruction.
type Flags uint16

// Instruction flags.
const (
	// TwoAddress has allocation copy Src[0] into Dst first, and name Dst for both.
	TwoAddress Flags = 1 << iota
	// Commutative lets a TwoAddress instruction's first two sources change places.
	Commutative
	// MayUntie spares the copy when the sources are all in registers, as there is a three-address form.
	MayUntie
	// EarlyDst keeps Dst apart from every source.
	EarlyDst
	// MemorySrc0 and MemorySrc1 let that source stay in its spill slot.
	MemorySrc0
	MemorySrc1
	// Conditional marks a terminator that goes to its first successor or else its second.
	Conditional
	// Computed marks a terminator that jumps to the address of a successor's symbol.
	Computed
	// Calls marks an instruction that needs the stack as a call does.
	Calls
	// Leaves marks a tail call, which the epilogue precedes as it does a Return.
	Leaves

	// FirstTargetFlag and the bits above it are the architecture's.
	FirstTargetFlag
)

// Anchor says what an instruction's address is relative to, besides its registers.
type Anchor uint8

// Anchors.
const (
	NoAnchor       Anchor = iota
	SlotAnchor            // the slot Target
	SymbolAnchor          // the symbol whose ir.RefID is Target
	ConstantAnchor        // the bytes of the constant whose ir.Value is Target
	TableAnchor           // the jump table Target
	IncomingAnchor        // the function's stack arguments
	OutgoingAnchor        // the stack arguments of the next call
)

// Inst is one instruction.
type Inst struct {
	Op     Opcode
	Flags  Flags
	Size   uint8 // of the operands, in bytes
	Mode   uint8 // a condition, or a variant of the operation
	Scale  uint8
	Anchor Anchor

	Dst Reg
	Src [3]Reg

	Imm, Disp int32
	Target    uint32
	Fixed     FixedID
	Where     ir.PositionID
}

// FixedID indexes Func.Fixed. Zero means that the instruction has no such needs.
type FixedID uint32

// Fixed describes the particular registers that an instruction works on. Its
// inputs are all copied into place just before it, and its outputs out of place
// just after. Its ordinary operands are kept out of Clobbers.
type Fixed struct {
	Clobbers        RegSet // includes every bound register
	First           uint32 // in Func.Bindings: the inputs, then the outputs
	Inputs, Outputs uint16
}

// Binding ties a value to a physical register for one instruction.
type Binding struct {
	Value, At Reg
}

// ReadsLate reports whether source k must survive the writing of Dst.
func (i *Inst) ReadsLate(k int) bool {
	return i.Flags&(TwoAddress|Commutative) == TwoAddress && i.Src[k] != i.Src[0]
}

// TakesLeaf reports whether source k is only ever copied, so that it may be a leaf.
func (i *Inst) TakesLeaf(k int) bool {
	return k == 0 && (i.Op == Move || i.Flags&(TwoAddress|Commutative) == TwoAddress)
}

// TakesMemory reports whether source k may be a slot.
func (i *Inst) TakesMemory(k int) bool {
	return k < 2 && i.Flags&(MemorySrc0<<k) != 0 || k == 0 && (i.Op == Move || i.Flags&TwoAddress != 0)
}

// Error is a fault in the source that only code generation can see.
type Error struct {
	Where   ir.PositionID
	Message string
}
