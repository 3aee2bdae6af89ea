package codegen

import (
	"slices"

	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/locate"
	"gob/compiler/codegen/mir"
	"gob/compiler/dwarf"
	"gob/compiler/ir"
	"gob/internal/slab"
	"gob/linker/object"
)

// Piece is one compiled function. It is immutable, and depends neither on where
// the function stands in its file nor on how its unit numbers symbols.
type Piece struct {
	Code []byte // empty if the function must go through the assembler

	// StackBytes is the most that it takes of the stack itself, and more than that if DynamicStack.
	StackBytes   int64
	DynamicStack bool

	// Slots and Scopes are recorded under Options.Lines.
	Slots  []SlotPlace  // by ir.SlotID
	Scopes []ScopeRange // in address order
	// Locations says where the variables of optimised code are.
	Locations []locate.List

	section                  string
	align, dataAlign         uint32
	relocs                   []object.Reloc // whose symbols are as emit numbers them
	data                     []byte
	dataRelocs               []object.Reloc
	symbols                  []emit.PlacedSymbol
	pointees                 []ir.RefID
	rows                     []emit.Row
	bodyStart                uint32
	unwind                   []byte
	personality              ir.Personality // if it has an LSDA
	lsda                     []byte
	types                    []emit.PlacedSymbol // in the LSDA
	text, dataText, lsdaText []byte
	cold, needsText          bool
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
// In a function that has regions, Scope is one of those.
type ScopeRange struct {
	Offset uint32
	Scope  ir.ScopeID
}

// Function is a Piece with what ties it to one unit.
type Function struct {
	Piece     *Piece
	Symbols   []ir.SymbolID // by ir.RefID
	Files     []string      // these three as in ir.Debug
	Line      int32
	Positions []ir.Position
	Start     dwarf.Address
}

// store is where a generator keeps what outlives a call.
type store struct {
	pieces    slab.Slab[Piece]
	bytes     slab.Slab[byte]
	relocs    slab.Slab[object.Reloc]
	refs      slab.Slab[ir.RefID]
	rows      slab.Slab[emit.Row]
	slots     slab.Slab[SlotPlace]
	scopes    slab.Slab[ScopeRange]
	lists     slab.Slab[locate.List]
	symbols   slab.Slab[ir.SymbolID]
	files     slab.Slab[string]
	positions slab.Slab[ir.Position]

	scopeScratch []ScopeRange
}

func (g *Generator) newPiece(r *emit.Result, options Options) *Piece {
	f, machine := g.f.Source, &g.target.Machine
	p := g.pieces.New()
	*p = Piece{
		section: f.Section, cold: f.Cold && options.Release, align: max(f.Align, machine.InstructionAlign, r.Align),
		dataAlign: r.DataAlign, needsText: r.NeedsText,
	}
	p.StackBytes = g.target.Encoder.FrameSize() + int64(g.f.Align-machine.StackAlign)
	p.DynamicStack = g.f.Dynamic
	p.align = max(p.align, options.FunctionAlign)
	if options.Release && !p.cold {
		p.align = max(p.align, machine.FunctionAlign)
	}
	p.text, p.dataText = g.bytes.Clone(r.Text), g.bytes.Clone(r.DataText)
	if options.Lines && !options.Release {
		p.Slots = g.slotPlaces()
	}
	if len(r.LSDA) > 0 {
		p.personality, p.lsda, p.lsdaText = f.Personality, g.bytes.Clone(r.LSDA), g.bytes.Clone(r.LSDAText)
		p.types = append(p.types, r.Types...)
	}
	p.pointees = g.refs.Clone(r.Pointees)
	if r.NeedsText {
		return p
	}
	p.Code, p.data, p.unwind = g.bytes.Clone(r.Code), g.bytes.Clone(r.Data), g.bytes.Clone(r.Unwind.Program)
	p.relocs, p.dataRelocs = g.relocs.Clone(r.Relocs), g.relocs.Clone(r.DataRelocs)
	if len(r.Symbols) > 0 {
		p.symbols = slices.Clone(r.Symbols)
	}
	if options.Lines {
		p.rows, p.bodyStart, p.Scopes = g.rows.Clone(r.Rows), r.BodyStart, g.scopeRanges(r.Rows, options)
	}
	if g.f.Trail.Wanted {
		p.Locations = g.lists.Clone(g.locator.Locate(&g.f, r, g.target.Encoder))
		for i := range p.Locations {
			p.Locations[i].Entries = g.bytes.Clone(p.Locations[i].Entries)
		}
	}
	return p
}

func (g *Generator) slotPlaces() []SlotPlace {
	places, encoder := g.slots.Make(len(g.f.Source.Slots)), g.target.Encoder
	base := encoder.FrameBase()
	for i := range places {
		slot := &g.f.Slots[i]
		switch {
		case slot.Register != mir.None:
			places[i] = SlotPlace{Kind: InRegister, Register: encoder.DWARF(slot.Register)}
		case slot.Used:
			places[i] = SlotPlace{Kind: InMemory, Register: base, Offset: slot.Offset}
		}
	}
	return places
}

func (g *Generator) scopeRanges(rows []emit.Row, options Options) []ScopeRange {
	g.scopeScratch = appendScopeRanges(g.scopeScratch[:0], rows, g.f.Source.Positions, options.Release)
	return g.scopes.Clone(g.scopeScratch)
}

// Bind ties a piece, fresh or cached, to the unit of the function that it was
// generated from. It reads only f's Refs and Debug.
func (g *Generator) Bind(piece *Piece, f *ir.Func) Function {
	bound := Function{Piece: piece, Symbols: g.symbols.Make(len(f.Refs)), Files: g.files.Clone(f.Files), Line: f.Line}
	for i := range f.Refs {
		bound.Symbols[i] = f.Refs[i].ID
	}
	if len(piece.rows) > 0 || len(piece.text) > 0 {
		bound.Positions = g.positions.Clone(f.Positions)
	}
	return bound
}

// Place gives the file and line of a position; the file is an index of Files, or past them.
func (f *Function) Place(where ir.PositionID) (file uint32, line int32) {
	position, debug := f.Positions[where], ir.Debug{Line: f.Line}
	return position.File, debug.AbsoluteLine(position)
}
