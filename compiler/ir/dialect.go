package ir

// AsmDialect is what lowering must know of one architecture's inline assembly. The
// architecture's package supplies it, and its selector reads the constraints that come of it.
type AsmDialect struct {
	// The letters of constraints, by what they accept.
	Integer, Vector, X87, Memory string
	Ranged                       string // constants of some particular range
	// InRange reports whether a ranged letter accepts n. It is nil if whatever takes
	// either a constant or a register is spelled alike for both.
	InRange func(letter rune, n int64) bool
	// VectorNames are the constraints of several letters that name vector registers.
	VectorNames []string
	// MemoryPrefixes begin the constraints of several letters that a bare base register meets.
	MemoryPrefixes []string

	StackPointers []string // the names of the stack pointer

	// SetExit is a format for setting the operand %[2]d to %[1]d, without changing the flags.
	SetExit string
	Jump    string // the mnemonic of a jump to a label

	// An operand of 16 bytes in integer registers is two.

	// NextRegister names the register that follows one in gcc's numbering, or gives "".
	NextRegister func(name string) string
	// HighConstraints gives the constraint of the high half, where that is not the low half's.
	HighConstraints map[string]string
	// HighModifiers and LowModifiers name a half in a template, and HalfModifier then takes their place.
	HighModifiers, LowModifiers, HalfModifier string

	PairSwap PairSwap
}

// PairSwap is a compare-and-swap of 16 bytes that is a full barrier. Its operands are what
// was found (0, 1), the address (2), what is expected (3, 4) and what is desired (5, 6).
type PairSwap struct {
	Template     string
	Constraints  [7]string
	Clobbers     []string
	EarlyClobber bool // it writes what was found before it has read all its inputs
}
