package ir

import "gob/linker/object"

// SymbolID indexes Unit.Symbols.
type SymbolID uint32

// Unit is what a translation unit holds besides its functions' bodies. It is
// complete only at the end of the unit, after most bodies have been compiled.
type Unit struct {
	Source  string
	Symbols []Symbol
	Asm     []string // top-level assembly, in order
	// RoundingMath says that some function follows the rounding mode, whatever the command line says.
	RoundingMath bool
}

// Definition is how a unit defines a symbol.
type Definition uint8

// Definitions.
const (
	Absent    Definition = iota // no part of the unit: it has no entry in the object
	External                    // defined elsewhere; has an entry only if something refers to it
	Code                        // by a Func
	BlockName                   // by a Block of a Func
	Data                        // by Bytes and Relocs
	Common                      // by zeros that the linker merges
	Alias                       // as Target; for an indirect function, Target is the resolver
)

// Symbol is a named or anonymous address.
type Symbol struct {
	Name       string
	Definition Definition
	Kind       object.SymbolKind
	Binding    object.Binding
	Visibility object.Visibility
	Keep       bool // must be emitted even if nothing is seen to use it
	Retain     bool // and the linker must keep it too
	Target     SymbolID
	// Group is the key of its COMDAT group, if it is link-once. Every definition of such a symbol is
	// equivalent, so any may be inlined. A group is kept or left out as a whole.
	Group string
	// Implicit marks an External that the compiler made up. It never means a static that has its name.
	Implicit bool
	// Complaint is what to say of a call of it that is marked Warned or Forbidden.
	Complaint string

	// The rest describes Data and Common.
	Rank     uint32 // data is laid out in this order, which is that of the source
	ReadOnly bool
	CharSize uint8 // if not zero, a string with no zero but its last, which may share storage
	Align    uint32
	Size     uint64
	Section  string // empty to choose by the attributes above
	Bytes    []byte // zeros follow, up to Size
	Relocs   []Reloc
}

// Reloc puts the address Target+Addend, less that of Minus if Difference is
// set, into Size bytes of a symbol's data.
type Reloc struct {
	Offset     uint64
	Addend     int64
	Target     SymbolID
	Minus      SymbolID
	Difference bool // of two blocks of one function
	Size       uint8
}
