package target

// CodeRules is what lowering must know of a target's instructions, and of gcc's habits there.
type CodeRules struct {
	// UnsignedConversions says that there are instructions to convert between floats and unsigned 64-bit integers.
	UnsignedConversions bool
	// PopCount says that every processor can count the set bits of a word.
	PopCount bool
	// CopyRelocations says that an executable reaches a library's variable as its own, which the linker arranges.
	CopyRelocations bool
	// LastArgumentFirst says that gcc evaluates a call's arguments from right to left, as some programs expect.
	LastArgumentFirst bool
	// CanaryOffset is where the stack protector's secret lies from the thread pointer, or 0 if it is
	// __stack_chk_guard.
	CanaryOffset int64
	// ShadowOffset is where AddressSanitizer's runtime keeps its shadow memory.
	ShadowOffset int64
	// SignallingOrders says that testing the order of two floats raises "invalid" if either is a NaN.
	SignallingOrders bool
	// FrameRecord is where a frame holds its caller's frame pointer, from its own. The return address comes next.
	FrameRecord int32
	// ShortCalls says that there is a quicker call than the usual one, which may need a thunk from the linker.
	ShortCalls bool

	// EmulatedTLS says that a thread's variable is found by a call of __emutls_get_address, as gcc has it on Windows.
	EmulatedTLS bool

	Aggregates AggregateAlignment
	Lacks      Lacks
}

// Lacks is what the optimiser takes to be cheap, unless a target says otherwise here.
type Lacks struct {
	Selects          bool // choosing between two values without a branch
	ScaledIndexes    bool // an address that adds a second register, shifted or not
	MisalignedAccess bool
	FreeTruncation   bool // a 64-bit register serves as a 32-bit one as it is
}

// AggregateAlignment says how gcc aligns a variable that is an array or a record, beyond what its type needs.
type AggregateAlignment uint8

// The ways to align aggregates.
const (
	// AlignBySize gives 16 bytes to one of that size (System V x86-64 psABI 3.1.2), and more to a larger one.
	AlignBySize AggregateAlignment = iota + 1
	// AlignToWord gives each 8 bytes.
	AlignToWord
)

// EntryFrame is the state of a frame just after a call, with registers numbered as in DWARF.
type EntryFrame struct {
	StackPointer  int
	ReturnAddress int // its column in the unwind table
	CFAOffset     int // what the call pushed
}

// EntryFrame is the same on every system of an architecture.
func (a Arch) EntryFrame() EntryFrame {
	frames := [ArchLimit]EntryFrame{
		AMD64:   {StackPointer: 7, ReturnAddress: 16, CFAOffset: 8},
		ARM64:   {StackPointer: 31, ReturnAddress: 30},
		RISCV64: {StackPointer: 2, ReturnAddress: 1},
	}
	if frames[a] == (EntryFrame{}) {
		panic("target: no entry frame for " + a.String())
	}
	return frames[a]
}
