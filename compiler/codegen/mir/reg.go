package mir

import (
	"math/bits"

	"gob/compiler/ir"
)

// Reg is an operand: a virtual register, a physical one, a frame slot, or an IR
// leaf that is computed afresh wherever it is wanted.
type Reg uint32

// None is the absent operand.
const None Reg = 0

// The top two bits of a Reg give its kind; a virtual register has neither.
const (
	Physical Reg = 1 << 30
	memory   Reg = 2 << 30
	leaf     Reg = 3 << 30
	kindMask Reg = 3 << 30
)

// FirstFloat is the number of the first floating-point register. Integer registers come before it.
const FirstFloat = 32

// InSlot is the operand that lives in a frame slot.
func InSlot(slot SlotID) Reg { return memory | Reg(slot) }

// Leaf is the operand that stands for an IR leaf.
func Leaf(v ir.Value) Reg { return leaf | Reg(v) }

// IsVirtual reports whether r awaits allocation.
func (r Reg) IsVirtual() bool { return r-1 < Physical-1 }

// IsPhysical reports whether r is one of the machine's registers.
func (r Reg) IsPhysical() bool { return r&kindMask == Physical }

// IsMemory reports whether r lives in a slot.
func (r Reg) IsMemory() bool { return r&kindMask == memory }

// IsLeaf reports whether r stands for an IR leaf.
func (r Reg) IsLeaf() bool { return r >= leaf }

// IsFloat reports whether the physical register r is a floating-point one.
func (r Reg) IsFloat() bool { return r&FirstFloat != 0 }

// Number is a physical register's place in a RegSet.
func (r Reg) Number() uint { return uint(r & 63) }

// Set holds only the physical register r.
func (r Reg) Set() RegSet { return 1 << r.Number() }

// Slot is where a memory operand lives.
func (r Reg) Slot() SlotID { return SlotID(r &^ kindMask) }

// Value is the IR value of a leaf operand.
func (r Reg) Value() ir.Value { return ir.Value(r &^ kindMask) }

// RegSet is a set of physical registers.
type RegSet uint64

// The two register classes.
const (
	Ints   RegSet = 1<<FirstFloat - 1
	Floats RegSet = ^Ints
)

// ClassOf is the class that holds values of type t.
func ClassOf(t ir.Type) RegSet {
	if t.IsInt() {
		return Ints
	}
	return Floats
}

// Has reports whether s holds the physical register r.
func (s RegSet) Has(r Reg) bool { return s&r.Set() != 0 }

// First is the lowest register of a set that is not empty.
func (s RegSet) First() Reg { return Physical | Reg(bits.TrailingZeros64(uint64(s))) }

// Last is the highest register of a set that is not empty.
func (s RegSet) Last() Reg { return Physical | Reg(bits.Len64(uint64(s))-1) }

// Count is the number of registers in s.
func (s RegSet) Count() int { return bits.OnesCount64(uint64(s)) }

// All yields the registers in ascending order.
func (s RegSet) All(yield func(Reg) bool) {
	for ; s != 0 && yield(s.First()); s &= s - 1 {
	}
}

// Machine is what shared code knows of an architecture's registers and calls.
// Registers left out of Allocatable are the encoder's to use within one instruction.
type Machine struct {
	Allocatable RegSet // includes FramePointer and BasePointer, which a function may withhold
	CalleeSaved RegSet
	Reservable  RegSet // those that no call or instruction insists on
	Demanded    RegSet // by some instructions, beyond the first four of IntArgs, so no variable may stay in one
	HalfSaved   RegSet // those of CalleeSaved whose upper 8 bytes a call does not keep

	StackPointer, FramePointer Reg
	BasePointer                Reg // reaches the slots of a frame that is both over-aligned and dynamic

	IntArgs, FloatArgs       []Reg
	IntResults, FloatResults []Reg
	ResultPointer            Reg

	BareAsmAddresses bool // a memory operand of inline assembly must be a register alone
	ExtendsSigns     bool // an I32 is always sign-extended in its register, rather than usually zero-extended
	WholePrologue    bool // the frame is built at the entry or not at all, as Windows' unwinder needs
	NoTailCalls      bool
	WordCallSites    bool // GNU as cannot put the distance between two labels in a ULEB128
	TracksTableJumps bool // under ProtectBranches, the targets of a jump table need marks

	HomeBytes        uint32 // that a caller leaves above the return address, for any callee
	StackAlign       uint32
	InstructionAlign uint32
	FunctionAlign    uint32 // in release code
	LoopAlign        uint32
	FetchLine        uint32 // if not zero, a short loop runs faster for spanning fewer lines of this size
}

// ArgRegister is the register that carries an argument, or None.
func (m *Machine) ArgRegister(at ir.Location) Reg { return m.register(at, m.IntArgs, m.FloatArgs) }

// ResultRegister is the register that carries a result, or None.
func (m *Machine) ResultRegister(at ir.Location) Reg {
	return m.register(at, m.IntResults, m.FloatResults)
}

func (m *Machine) register(at ir.Location, ints, floats []Reg) Reg {
	switch at.Kind {
	case ir.IntRegister:
		return ints[at.Index]
	case ir.FloatRegister:
		return floats[at.Index]
	case ir.ResultPointer:
		return m.ResultPointer
	}
	return None
}

// MoveSize is how many bytes a Move of a value of type t carries. Integers
// always move whole, so a 32-bit result keeps its zero upper half through any spill.
func MoveSize(t ir.Type) uint8 {
	switch t {
	case ir.I32:
		return 8
	case ir.F80:
		return 10
	}
	return uint8(t.Size())
}
