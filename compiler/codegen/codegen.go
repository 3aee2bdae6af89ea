// Package codegen turns IR into an object file, for any architecture.
//
// A Generator takes one function through selection (isel), register allocation
// (regalloc) and encoding (emit) to a Piece, on any goroutine. Join then lays a
// unit's pieces and data out as an object. Debug and release code differ only
// in the allocator, and in what a selector dares to fold.
package codegen

import (
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/isel"
	"gob/compiler/codegen/locate"
	"gob/compiler/codegen/mir"
	"gob/compiler/codegen/regalloc"
	"gob/compiler/ir"
	"gob/compiler/target"
	"gob/linker/object"
)

// Options are the settings that change generated code. How code reaches a
// symbol is not among them: each ir.Ref says, and all but the large model's code is position-independent.
type Options struct {
	Release          bool // allocate registers across the function; required if the IR has been optimised
	FunctionSections bool
	DataSections     bool
	KeepFramePointer bool
	NoUnwindTable    bool
	FixedAddresses   bool // no loader writes addresses into constants
	// ProbeStack touches every page that a large frame or alloca takes, so that none can pass over a guard page.
	ProbeStack bool
	Lines      bool // record line tables, slot places and scope ranges
	Text       bool // keep assembly text as well as bytes
	Check      bool // verify register allocation, and panic if it is wrong

	// Extensions lists, with commas, the optional instructions that all functions may use, by their names in a
	// target attribute.
	Extensions string

	mir.Policy
}

// Target is an architecture's half of code generation. It holds one worker's buffers.
type Target struct {
	Arch      target.Arch
	Machine   mir.Machine
	Selection *isel.Selection // that Selector works through
	Selector  isel.Selector
	Encoder   emit.Encoder
	// MachineFor, if set, chooses each function's machine instead.
	MachineFor func(*ir.Func) *mir.Machine
	// IsCOFF says that the object is for Windows.
	IsCOFF bool

	// Helpers names the symbols that code refers to from emit.FirstHelper on.
	Helpers []string
	// TextPreamble opens assembly text.
	TextPreamble string
	// FeatureProperty is the type of the GNU property by which an object declares how it protects branches.
	FeatureProperty uint32
	// DebugThreadOffset is the relocation that locates thread storage for a debugger, if GNU ld accepts one.
	DebugThreadOffset object.RelocKind
}

// Generator compiles functions one after another, reusing its buffers. It belongs to one goroutine.
type Generator struct {
	target  Target
	f       mir.Func
	local   regalloc.Local
	global  regalloc.Global
	buffer  emit.Buffer
	locator locate.Locator
	joined  reused
	store
}

// NewGenerator makes a generator that owns target.
func NewGenerator(target Target) *Generator { return &Generator{target: target} }

// Error is a fault in the source that only code generation can see, such as bad inline assembly.
type Error struct {
	File    string
	Line    int32
	Message string
}

func (e *Error) Error() string { return e.Message }

// Generate compiles f, which the caller may reuse afterwards. Any error is an *Error.
func (g *Generator) Generate(f *ir.Func, options Options) (*Piece, error) {
	t := &g.target
	machine := &t.Machine
	if t.MachineFor != nil {
		machine = t.MachineFor(f)
	}
	g.f.Reset(f, machine, options.Policy)
	g.f.Trail.Wanted = options.Release && options.Lines && len(f.Parts) > 0
	g.f.ProbeStack = options.ProbeStack || t.IsCOFF
	t.Selection.Run(f, &g.f, t.Selector, isel.Options{
		Release: options.Release, KeepFramePointer: options.KeepFramePointer, Extensions: options.Extensions,
	})
	g.f.CheckRegisterClasses()
	if g.f.Error != nil {
		return nil, g.sourceError()
	}
	g.allocate(options)
	g.f.Written &^= g.f.Reserved

	wanted := emit.Options{Release: options.Release, Lines: options.Lines, Text: options.Text, Steps: g.f.Trail.Wanted}
	result := g.buffer.Function(&g.f, t.Arch, t.Encoder, wanted)
	if result.NeedsText && !wanted.Text {
		wanted.Text = true
		result = g.buffer.Function(&g.f, t.Arch, t.Encoder, wanted)
	}
	if g.f.Error != nil {
		return nil, g.sourceError()
	}
	return g.newPiece(result, options), nil
}

func (g *Generator) allocate(options Options) {
	var trace *regalloc.Trace
	if options.Check {
		trace = new(regalloc.Trace)
	}
	if options.Release {
		g.f.Stamp()
		g.global.Allocate(&g.f, trace)
		g.f.Unstamp()
	} else {
		g.local.Allocate(&g.f, trace)
	}
	if options.Check {
		err := trace.Check(&g.f)
		if err != nil {
			panic(err)
		}
	}
}

func (g *Generator) sourceError() error {
	f := g.f.Source
	err := &Error{Message: g.f.Error.Message}
	position := f.Positions[g.f.Error.Where]
	if int(position.File) < len(f.Files) {
		err.File, err.Line = f.Files[position.File], f.AbsoluteLine(position)
	}
	return err
}
