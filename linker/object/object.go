// Package object models a relocatable object as the compiler and the assembler
// produce it, apart from any file format.
//
// A File is built by one goroutine and is immutable once handed on. The order
// of its sections and symbols is the order in the output, so producers must
// add them deterministically.
package object

import "gob/compiler/target"

// File is one relocatable object.
type File struct {
	Arch     target.Arch
	Source   string // the name that debuggers and link errors give for it
	Sections []Section
	Symbols  []Symbol // locals and globals in any order
}

// SectionID indexes File.Sections, or is one of the negative places below.
type SectionID int32

// Where a symbol lives when it is in no section.
const (
	Undefined SectionID = -1 - iota
	Absolute
	Common // Symbol.Value holds the alignment
)

// SectionKind says what a section's bytes mean.
type SectionKind uint8

// Section kinds.
const (
	Bytes SectionKind = iota
	Zeros             // occupies memory but no file space
	Note
	InitArray
	FiniArray
	PreinitArray
	Unwind
)

// SectionFlags are a section's attributes.
type SectionFlags uint16

// Section attributes.
const (
	Alloc SectionFlags = 1 << iota
	Write
	Exec
	ThreadLocal
	Merge   // equal entries of EntrySize bytes may be folded
	Strings // entries are zero-terminated runs of EntrySize-byte characters
	Retain  // survives garbage collection
	Exclude // never copied into a linked file
	Comdat  // the linker keeps one group of each name

	BetweenProcesses // on Windows, every process that loads the file has the same copy
)

// Section is a run of bytes that the linker places as a whole.
type Section struct {
	Name      string
	Kind      SectionKind
	Flags     SectionFlags
	Align     uint32
	EntrySize uint32
	Group     string // names the symbol that identifies its group, if it has one
	Data      []byte
	ZeroSize  uint64 // the size of a Zeros section
	Relocs    []Reloc
}

// SymbolID indexes File.Symbols.
type SymbolID uint32

// SymbolKind says what a symbol names.
type SymbolKind uint8

// Symbol kinds.
const (
	Untyped SymbolKind = iota
	Variable
	Function
	ThreadVariable
	IndirectFunction // its value is a resolver that returns the function
	SectionStart     // the nameless start of Symbol.Section, for relocations
)

// Binding says which other objects see a symbol.
type Binding uint8

// Bindings.
const (
	Local Binding = iota
	Global
	Weak
	Unique // one definition a process, across shared libraries
)

// Visibility says whether other modules see, and may interpose, a symbol.
type Visibility uint8

// Visibilities.
const (
	Default Visibility = iota
	Internal
	Hidden
	Protected

	// On Windows a symbol stays within its module, unless it is one of these.
	Exported
	Imported
)

// Symbol is a named address, defined here or wanted from elsewhere.
type Symbol struct {
	Name       string
	Value      uint64
	Size       uint64
	Section    SectionID
	Kind       SymbolKind
	Binding    Binding
	Visibility Visibility
	VariantPCS bool // on arm64, it has its own calling convention, so it cannot be bound lazily
}

// Reloc asks the linker to patch Symbol+Addend in at Offset.
type Reloc struct {
	Offset uint64
	Kind   RelocKind
	Symbol SymbolID
	Addend int64
}
