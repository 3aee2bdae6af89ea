// Package assembler turns GNU assembly into objects, for .s files and for the
// compiler's inline assembly.
//
// It reads the text once. Whatever has a known length goes straight into its
// section's bytes, with a fixup where a value is not known yet; whatever has
// not (a jump, an alignment, a LEB128) becomes a span between those bytes.
// Layout then sizes the spans, and the fixups become bytes or relocations.
// Only the files named after an architecture know an instruction set;
// machine.go says what they supply.
package assembler

import (
	"strings"

	"gob/compiler/diag"
	"gob/compiler/target"
	"gob/linker/object"
)

// Files gives the contents of included files.
type Files interface {
	ReadFile(path string) ([]byte, error)
}

// Source is a text to assemble, and how.
type Source struct {
	Path        string
	Text        []byte
	Files       Files    // serves .include and .incbin, which are errors without it
	IncludeDirs []string // searched after the working folder
	Defines     []string // NAME=VALUE, as for --defsym
	KeepLocals  bool     // leave .L labels in the symbol table
	IsCOFF      bool     // the text has the directives of GNU as for Windows

	// DebugLines describes the text's own lines, unless it has .loc directives.
	DebugLines bool
	Directory  string              // what that description's paths are relative to
	DebugPath  func(string) string // if not nil, rewrites those paths

	// Base, if not nil, is an object that the text continues; it is not changed.
	// The result starts with its sections and symbols, under the same ids. The text
	// can add to those sections, and use, define or qualify those symbols.
	Base *object.File
}

// Assembler assembles one text at a time and reuses its memory for the next.
//
// It is built in layers, none of which calls one above it: the reader cuts statements, the evaluator knows symbols and
// expressions, and the emitter adds to sections. Above those, the macroProcessor expands text, the machine reads
// instructions, and the objectBuilder finishes the work. The Assembler's own methods are the directives.
type Assembler struct {
	emitter
	macros  macroProcessor
	builder objectBuilder
	coff    coffState
}

// evaluator reads expressions, and reduces them as far as the symbols and places known so far allow.
type evaluator struct {
	reader
	machine machine
	// namesRegisters says that a bare name may be a register.
	namesRegisters bool
	// intel adds Intel syntax's words to expressions.
	intel bool

	symbolTable
	sectionTable
}

// emitter appends bytes, fixups and spans to the current section.
type emitter struct {
	evaluator
	arch   target.Arch
	frames frameTable
	lines  lineTable
	out    *object.File
}

// objectBuilder lays the sections out once the text has been read, and makes the object.
type objectBuilder struct{ *emitter }

// New returns an assembler for an architecture. It panics if there is none.
func New(arch target.Arch) *Assembler {
	description := architectures.Of(arch)
	a := &Assembler{}
	a.arch, a.dialect = arch, *description.dialect
	a.machine = description.newMachine(&a.emitter)
	a.builder.emitter = &a.emitter
	return a
}

// Assemble assembles a whole text. The object is nil if any diagnostic is an
// error. Names that the text never defines, .L ones too, are undefined symbols.
func (a *Assembler) Assemble(source Source) (*object.File, []diag.Diagnostic) {
	a.reset(source, false)
	a.out = &object.File{Arch: a.arch}
	if source.Base != nil {
		a.builder.adopt(source.Base)
	}
	a.push(input{text: strings.TrimPrefix(string(source.Text), byteOrderMark), at: position{a.pathID(source.Path), 1}})
	if len(source.Defines) > 0 {
		a.push(input{text: strings.Join(source.Defines, "\n"), at: position{a.pathID("--defsym"), 1}})
	}
	a.readAll()
	if a.errors == 0 {
		a.attempt(a.builder.layOut)
	}
	if a.errors == 0 {
		a.attempt(a.builder.buildObject)
	}
	if a.errors != 0 {
		return nil, a.diagnostics
	}
	return a.out, a.diagnostics
}

// Fragment appends the code of a text that stands alone: instructions, data and
// numeric labels. It returns code unchanged and false for any other text (one
// with symbols, sections, alignment, CFI or a fault), which needs Assemble.
func (a *Assembler) Fragment(code []byte, text string) ([]byte, bool) {
	a.reset(Source{}, true)
	a.push(input{text: text})
	a.readAll()
	c := a.chunk
	switch {
	case a.errors != 0:
		return code, false
	case len(c.spans) == 0 && len(c.fixups) == 0:
		return append(code, c.data...), true
	case !a.attempt(func() {
		a.builder.layOut()
		a.builder.fill(a.sections[0])
	}):
		return code, false
	}
	return append(code, a.sections[0].Data...), true
}

func (a *Assembler) reset(source Source, isFragment bool) {
	a.sectionTable.reset(a.isFragment && isFragment)
	a.source, a.isFragment = source, isFragment
	a.inputs = inputs{stack: a.stack[:0]}
	a.conditions = nil
	a.macros = macroProcessor{evaluator: &a.evaluator}
	a.symbolTable.reset(isFragment, len(source.Text))
	a.frames, a.lines = frameTable{}, lineTable{}
	a.coff = coffState{}
	a.machine.reset()
	a.out, a.diagnostics, a.errors = nil, nil, 0
}

func (a *Assembler) readAll() {
	for !a.attempt(a.readStatements) {
		if a.errors >= maxErrors || a.isFragment {
			return
		}
	}
	a.text = ""
	if a.errors == 0 {
		a.attempt(a.checkEnd)
	}
}

func (a *Assembler) readStatements() {
	for a.nextStatement() {
		if a.macros.skipping() {
			a.macros.skipStatement()
		} else {
			a.statement()
		}
	}
}

func (a *Assembler) checkEnd() {
	a.machine.finish()
	if len(a.conditions) > 0 {
		a.failAt(a.conditions[len(a.conditions)-1].at, ".if without .endif")
	}
	if a.frames.open {
		a.failAt(a.frames.current().at, ".cfi_startproc without .cfi_endproc")
	}
	if a.coff.procedure != nil {
		a.failAt(a.coff.procedure.at, ".seh_proc without .seh_endproc")
	}
	a.checkNumericLabels()
	a.defineSectionNames()
}

func (a *Assembler) statement() {
	for !a.atEnd() {
		if isDigit(a.peek()) {
			a.numericLabel()
			continue
		}
		a.mark = a.next
		if a.peek() == '{' && a.dialect.bracePrefixes {
			a.noteInstruction()
			a.machine.instruction("")
			return
		}
		name := a.symbolName()
		switch {
		case a.accept(':'):
			a.defineLabel(a.named(name))
			continue
		case a.accept('='):
			if a.accept('=') {
				a.assignLazily(name)
			} else {
				a.assign(name)
			}
		case a.macros.invoke(name):
		case name[0] == '.':
			a.directive(strings.ToLower(name))
		default:
			a.noteInstruction()
			a.machine.instruction(name)
		}
		a.expectEnd()
	}
}
