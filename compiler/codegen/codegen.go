// Package codegen turns IR into an object file, for any architecture.
package codegen

import (
	"errors"

	"gob/compiler/ir"
	"gob/linker/object"
)

// Options are the settings that change generated code. How code reaches a
// symbol is not among them: each ir.Ref says, and all code is position-independent.
type Options struct {
	Release          bool // allocate registers across the function; required if the IR has been optimised
	FunctionSections bool
	DataSections     bool
	KeepFramePointer bool
	ProtectBranches  bool // mark every target of an indirect branch, as -fcf-protection does
	Lines            bool // record line tables, slot places and scope ranges
	Text             bool // keep assembly text as well as bytes
	Check            bool // verify register allocation, and panic if it is wrong
}

// Target is an architecture's half of code generation. It holds one worker's buffers.
type Target interface{}

// Generator compiles functions one after another, reusing its buffers. It belongs to one goroutine.
type Generator struct{}

// NewGenerator makes a generator that owns target.
func NewGenerator(target Target) *Generator { return &Generator{} }

// Error is a fault in the source that only code generation can see, such as bad inline assembly.
type Error struct {
	File    string
	Line    int32
	Message string
}

func (e *Error) Error() string { return e.Message }

// Generate compiles f, which the caller may reuse afterwards. Any error is an *Error.
func (g *Generator) Generate(f *ir.Func, options Options) (*Piece, error) {
	return nil, errors.New("no code generator")
}

// Piece is one compiled function. It is immutable, and depends neither on where
// the function stands in its file nor on how its unit numbers symbols.
type Piece struct {
	Code []byte

	// The rest is recorded under Options.Lines.
	Slots  []SlotPlace  // by ir.SlotID
	Scopes []ScopeRange // in address order
}

// SlotPlace says where a slot is while its function runs.
type SlotPlace struct {
	Kind     PlaceKind
	Register uint8 // numbered as in DWARF
	Offset   int64
}

// PlaceKind is a way of keeping a slot.
type PlaceKind uint8

// Kinds of place.
const (
	Nowhere    PlaceKind = iota // nothing uses it
	InMemory                    // at Register+Offset
	InRegister                  // its contents are in Register
)

// ScopeRange says that the code from Offset to the next range, or the end, has Scope as its innermost.
type ScopeRange struct {
	Offset uint32
	Scope  ir.ScopeID
}

// Function is a Piece with what ties it to one unit.
type Function struct {
	Piece   *Piece
	Symbols []ir.SymbolID // by ir.RefID
	Files   []string      // as in ir.Debug
	Line    int32
}

// Bind ties a piece, fresh or cached, to the unit of the function that it was generated from.
func (g *Generator) Bind(piece *Piece, f *ir.Func) Function { return Function{} }

// Object is a finished unit.
type Object struct {
	File    *object.File
	Symbols []object.SymbolID // by ir.SymbolID, for those that are defined or used
	Text    []byte            // under Options.Text
}

// Input is what Join makes an object of.
type Input struct {
	Unit      *ir.Unit
	Functions []Function // in output order
	Options   Options
	Reader    interface {
		ReadFile(path string) ([]byte, error)
	} // for .incbin and .include in assembly
}

// Join lays out a unit's functions, data, aliases and top-level assembly.
func (g *Generator) Join(in Input) (Object, error) {
	return Object{}, errors.New("no code generator")
}
