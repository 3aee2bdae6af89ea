// Package extension is the form in which an architecture adds to the language: its own
// types, builtins, attributes and macros. Each architecture fills in one Set, in
// compiler/arch/NAME/lang, and package compiler/arch/lang finds the one for a target.
package extension

import "gob/compiler/ctype"

// Set is what one architecture adds. It is immutable.
type Set struct {
	// Macros are predefined. They are separated by spaces, and written NAME or NAME=value.
	Macros string
	// BranchProtectionMacro, if there is one, is defined as the level of -fcf-protection.
	BranchProtectionMacro string
	// WcharSizeMacro, if there is one, is the size of wchar_t.
	WcharSizeMacro string
	// FeatureMacros gives the macros that naming an extension in #pragma GCC target defines.
	FeatureMacros func(name string) []string
	// MeetsTarget reports whether generated code obeys one option of a target attribute, given the
	// macros of the command line's extensions. Allowing more instructions asks for nothing.
	MeetsTarget func(option string, features []string) bool

	Types []NamedType
	// Attributes are those that exist on no architecture that does not list them.
	Attributes []string
	// OwnConvention is the one among them that asks for the calling convention which functions have anyway.
	OwnConvention string

	// Instruction finds a builtin by its name without "__builtin_".
	Instruction func(name string) (Instruction, bool)
	// Processors is nil if there are no __builtin_cpu_supports and its kin.
	Processors *Processors
	Jump       JumpCode
	// StackPointerColumn is the stack pointer's number in DWARF.
	StackPointerColumn int64
	// ExceptionColumns are those of the two registers in which a landing pad receives its data.
	ExceptionColumns [2]int64

	// NumberedRegister names the register that a clobber gives by gcc's own number for it, or returns "".
	NumberedRegister func(n int) string
	// MemoryConstraints are the constraint letters that allow nothing but memory.
	MemoryConstraints string
}

// NamedType is a predeclared typedef.
type NamedType struct {
	Name  string
	Type  ctype.Type // a basic type, or Invalid for a structure that stays incomplete
	Lanes int64      // if not zero, it is a vector of so many of Type
}

// Instruction is one of the few builtins for an instruction that programs use without an
// intrinsics header. It becomes an asm statement, whose operands are Result and then Params.
type Instruction struct {
	Template string
	Result   Operand // zero if there is none
	Params   []Operand
	Clobbers []string
	Pure     bool // it may be left out if its result is unused
}

// Operand is a result or parameter of an Instruction.
type Operand struct {
	Type       ctype.Type
	Constraint string
}

// JumpCode is __builtin_setjmp and __builtin_longjmp as asm templates. The buffer
// has only five words, so it holds little more than the frame pointer, the place
// to resume and the stack pointer. Every other register counts as clobbered, which
// makes the function that sets the buffer save them.
type JumpCode struct {
	Register  string // operand 0, which holds the buffer's address and then the result
	Set, Jump string
}

// Processors numbers what the runtime detects, as libgcc does. Each list is
// separated by spaces, and has "-" for a number that gob does not detect.
type Processors struct {
	Vendors, Features string
}
