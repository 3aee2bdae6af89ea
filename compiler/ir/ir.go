// Package ir defines the typed, language-neutral form of a function that
// stands between the front end and code generation.
//
// A Func is one flat run of 16-byte instructions in layout order, and an
// instruction's index is the SSA value that it defines. A Label opens a block
// and a terminator closes it. Leaves (constants and addresses known at link
// time) belong to no block: they may stand anywhere, and are usable everywhere.
// Every other value dominates its uses.
//
// The calling convention is already decided: parameters, arguments and results
// carry their Location. Integers are 32 or 64 bits wide, and pointers are I64;
// narrower ones exist only in memory. Anything wider than a register is split
// by the front end.
//
// Fresh from the front end, a function has no Phi, keeps its variables in
// slots, and defines each value before its uses in layout order. The debug
// driver depends on that, so what runs before it must keep it true.
//
// A Func refers to nothing outside itself but symbols, and its lines are
// relative to its start, so it can be compiled on any goroutine, cached alone
// and inlined into another unit.
package ir

// Value names the result of the instruction at that index of Func.Insts.
type Value uint32

// None is the absent operand. Insts[None] is a Nop.
const None Value = 0

// Type is the machine type of a value.
type Type uint8

// Types. F80 is the x87 format. V128 and V256 are opaque bits that live in
// floating-point registers: vectors, and quad floats on their way to a call.
const (
	Void Type = iota
	I32
	I64
	F32
	F64
	F80
	V128
	V256
)

// IsInt reports whether values of t live in integer registers.
func (t Type) IsInt() bool { return t == I32 || t == I64 }

// IsFloat reports whether floating-point operations apply to t.
func (t Type) IsFloat() bool { return t >= F32 && t <= F80 }

// Size is the number of bytes that a value of t occupies in memory.
func (t Type) Size() uint32 { return uint32(typeSizes[t]) }

func (t Type) String() string { return typeNames[t] }

var (
	typeSizes = [...]uint8{I32: 4, I64: 8, F32: 4, F64: 8, F80: 16, V128: 16, V256: 32}
	typeNames = [...]string{"void", "i32", "i64", "f32", "f64", "f80", "v128", "v256"}
)

// Inst is one instruction. Op's documentation says what the other fields hold;
// those that are not values are read through the methods below.
type Inst struct {
	Op      Op
	Type    Type // of the result
	Aux     Aux
	A, B, C Value
}

// ConstInst makes a Const. An I32 is kept sign-extended, and a float as its bits.
func ConstInst(t Type, bits int64) Inst {
	if t == I32 {
		bits = int64(int32(bits))
	}
	return Inst{Op: Const, Type: t, B: Value(bits), C: Value(bits >> 32)}
}

// Bits is a Const's value.
func (i *Inst) Bits() int64 { return int64(i.B) | int64(i.C)<<32 }

// Offset is what a Load or Store adds to its address.
func (i *Inst) Offset() int32 { return int32(i.C) }

// Length is the number of bytes that a Copy or Zero writes.
func (i *Inst) Length() uint32 { return uint32(i.C) & (1<<lengthBits - 1) }

// Seams has bit n set if a Copy is best made in pieces, of which one ends after n+1 bytes. It is only advice.
func (i *Inst) Seams() uint32 { return uint32(i.C) >> lengthBits }

// SetSeams advises on a Copy. No seam may lie beyond LastSeam.
func (i *Inst) SetSeams(seams uint32) { i.C = Value(i.Length() | seams<<lengthBits) }

const (
	lengthBits = 8
	// LastSeam is the greatest offset that Seams can name.
	LastSeam = 32 - lengthBits
)

// Slot is the slot of a SlotAddr.
func (i *Inst) Slot() SlotID { return SlotID(i.A) }

// Ref is the symbol of a SymbolAddr or ThreadAddr.
func (i *Inst) Ref() RefID { return RefID(i.A) }

// Block is the block that a Label opens or a Jump goes to.
func (i *Inst) Block() BlockID { return BlockID(i.A) }

// Then is where a Branch goes when its operand is not zero. An Invoke and a Catch have one too, and an Else.
func (i *Inst) Then() BlockID { return BlockID(i.B) }

// Else is where a Branch goes when its operand is zero.
func (i *Inst) Else() BlockID { return BlockID(i.C) }

// LocatedInst makes a Param or Result.
func LocatedInst(op Op, t Type, source Value, at Location) Inst {
	return Inst{
		Op: op, Type: t, Aux: Aux(at.Kind) | Aux(at.AlignLog2)<<8, A: source, B: Value(at.Index), C: Value(at.Size),
	}
}

// Location is where a Param or Result arrives.
func (i *Inst) Location() Location {
	return Location{Kind: LocationKind(i.Aux), AlignLog2: uint8(i.Aux >> 8), Index: uint32(i.B), Size: uint32(i.C)}
}

// LocationKind is a class of places that carry values across a call.
type LocationKind uint8

// Location kinds. Registers are counted along the convention's list for
// arguments, or its list for results, whichever is being passed.
const (
	IntRegister   LocationKind = iota
	FloatRegister              // also vectors
	X87Register                // results only: st(Index)
	ResultPointer              // arm64's x8
	Stack                      // a scalar, Index bytes above the stack pointer at the call
	StackBytes                 // Size bytes there; the value is the address to copy from, or of the callee's copy
	AsmSlot                    // operand Index of an Asm
	Edge                       // a Phi's input from block Index
)

// Location is where one value is passed.
type Location struct {
	Kind      LocationKind
	AlignLog2 uint8 // what a Stack or StackBytes argument needs of the stack pointer
	Index     uint32
	Size      uint32
}

// Arg is one entry of an instruction's operand list.
type Arg struct {
	Value Value
	At    Location
}
