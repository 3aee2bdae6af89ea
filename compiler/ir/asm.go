package ir

// InlineAsm is an assembly statement whose operands' placement is decided.
type InlineAsm struct {
	// Template is in GNU syntax, with names already replaced by numbers.
	// %lN is Targets[1+N-len(Operands)].
	Template string
	Operands []AsmOperand
	Clobbers []string  // register names
	Targets  []BlockID // of an AsmGoto; the first is where it falls through
	Volatile bool      // has effects beyond its outputs
	Memory   bool      // reads and writes any memory
}

// OtherRegisters, as a clobber, is every register that the frame does not need and that no operand names.
const OtherRegisters = "all others"

// OrMemory, at the end of a register operand's Constraint, lets it stay in the frame if registers are short.
const OrMemory = "m"

// AsmRole is what an operand carries.
type AsmRole uint8

// Roles. The instruction's list has the value for each operand but an
// AsmOutput. Each output is then read by a Result.
const (
	AsmInput AsmRole = iota
	AsmOutput
	AsmInOut
	AsmTied      // an input in the register of the output Tie
	AsmMemory    // the value is the address
	AsmImmediate // the value is a Const, or a SymbolAddr to which Addend is added
)

// AsmOperand is one operand of an InlineAsm.
type AsmOperand struct {
	Role         AsmRole
	Type         Type  // of a register operand
	Size         uint8 // in bytes, which picks the register's spelling
	Tie          uint8
	EarlyClobber bool
	Constraint   string // the architecture's letters for the acceptable registers, such as "r", "a" or "@ccz"
	Register     string // if not empty, the very register, by name
	Addend       int64
}
