package mir

// Policy holds the flags that forbid a usual way of generating code, or ask for an unusual one.
// The zero value is the default.
type Policy struct {
	NoJumpTables     bool
	NoTailCalls      bool
	PreferSize       bool   // no long path is copied to spare a jump
	NoSlotSharing    bool   // every variable has its own place, whatever its scope
	NoPLT            bool   // a call of a symbol that may be in another module goes through the GOT
	ShortCalls       bool   // gob will link the code, and put thunks between functions that are too far apart
	NoColdSection    bool   // cold functions stay in .text
	RealignStack     bool   // callers may leave the stack misaligned
	FixErratum835769 bool   // of the Cortex-A53
	FunctionAlign    uint32 // at least this

	NoVectorRegisters bool // nor floating-point ones, where they are the same
	NoX87             bool
	StrictAlign       bool // the processor faults on an access that is not aligned to its size
	LooseStack        bool // callers align the stack only to 8 bytes
	Model             CodeModel

	ProtectBranches bool // mark every target of an indirect branch: IBT on amd64, BTI on arm64
	ProtectReturns  ReturnProtection
	Zeroing         Zeroing
}

// ReturnProtection says which functions' return addresses are guarded. On amd64 the shadow stack
// does that unaided; on arm64 the function signs the address.
type ReturnProtection uint8

// Degrees of protection.
const (
	ProtectNoReturns    ReturnProtection = iota
	ProtectSavedReturns                  // those that are stored in the frame
	ProtectAllReturns
)

// CodeModel says how far apart a program's code and data may lie.
type CodeModel uint8

// The code models.
const (
	SmallModel CodeModel = iota
	// TinyModel is 1 MiB on arm64, where code then runs at any multiple of its alignment.
	TinyModel
	// KernelModel is the top 2 GiB of amd64's addresses. Small code suits it, being relative to the program counter.
	KernelModel
	// LargeModel is any distance. Code holds whole addresses, and a function's constants lie beside it.
	LargeModel
)
