package assembler

import (
	"gob/compiler/target"
	"gob/linker/object"
)

// machine is the code that differs between architectures.
type machine interface {
	// instruction assembles the rest of the statement.
	instruction(mnemonic string)
	// directive handles one of the machine's own, or returns false.
	directive(name string) bool
	// assignRegister reads the register that a name is set to, if one comes next.
	assignRegister(name string) bool
	// registerValue reads a register that is being compared, if one comes next, and gives it a number.
	registerValue() (number int64, ok bool)
	// atAddress reports whether the parenthesis that comes next holds an address's registers.
	atAddress() bool
	// finish ends the text, before layout.
	finish()
	reset()
	// dwarfRegister reads a register's name, if one comes next.
	dwarfRegister() (number int, ok bool)
	// reference looks up the NAME of symbol@NAME.
	reference(name string) (reference, bool)
	dataReloc(ref reference, length int, relative bool) object.RelocKind
	// patch stores a fixup's final value in its field.
	patch(field []byte, f *fixup, n int64)
	// relocation returns the kind to leave for the linker, and whether it may be
	// restated as an offset from the start of a local symbol's section.
	relocation(f *fixup, local bool) (kind object.RelocKind, bySection bool)
	appendNops(code []byte, length int) []byte
}

// dialect is how GNU as departs from its common syntax for one architecture.
type dialect struct {
	hashComments  bool // # starts a comment anywhere, and not only at the start of a statement
	slashComments bool // one / does at the start of a line
	bracePrefixes bool // an instruction may open with a pseudo-prefix, such as {vex}
	brackets      bool // [ ] group an expression as ( ) do
	signedWords   bool // in a macro's arguments, "a -1" is two
	alignByPowers bool // .align is .p2align, not .balign

	nopFill pattern    // what an alignment in code is filled with to ask for no-ops of any length, if anything
	jumps   *jumpForms // nil if a jump has one length
}

// jumpForms describes the jumps that layout chooses a length for. The displacement ends the instruction, and counts
// from its end.
type jumpForms struct {
	shortLength int64
	shortReach  int64 // a short jump's displacement is in [-shortReach, shortReach)
	longLength  func(op jumpOp) int64
	longField   uint8 // the bytes of a long jump's displacement
	longReloc   object.RelocKind
	endsInJump  bool // the long form's field is an instruction of its own, whose distance counts from its start
	encode      func(code []byte, op jumpOp, short bool, displacement int32) []byte
}

// jumpOp is a machine's own number for a jump instruction.
type jumpOp uint16

// architecture is all that the assembler knows of one.
type architecture struct {
	dialect    *dialect
	newMachine func(*emitter) machine
}

var architectures = target.PerArch[architecture]{
	target.AMD64:   {&amd64Dialect, newAMD64},
	target.ARM64:   {&arm64Dialect, newARM64},
	target.RISCV64: {&riscv64Dialect, newRISCV64},
}
