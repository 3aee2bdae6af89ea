package debuginfo

import (
	"slices"

	"gob/compiler/codegen"
	"gob/compiler/dwarf"
	"gob/compiler/ir"
	"gob/linker/object"
)

// A large C unit is described while another worker joins it. Its entries then name stand-ins: a variable's number in
// the IR, and for a function's start, its own number past all of those.

// CanDescribeAhead reports whether that is worth it, and possible: the assembler must have no function's code to make.
func CanDescribeAhead(functions []Function, source *Source) bool {
	const worthAWorker = 256
	return source != nil && source.Own == nil && len(functions) >= worthAWorker &&
		!slices.ContainsFunc(functions, func(f Function) bool { return len(f.Piece.Code) == 0 })
}

// DescribeAhead is the first half of Describe, which needs no object. It sets the functions' Start.
func (d *Describer) DescribeAhead(generator *codegen.Generator, unit *ir.Unit, functions []Function, source *Source) {
	standIns := codegen.Object{Debug: &d.ahead, Symbols: make([]object.SymbolID, len(unit.Symbols))}
	generator.StartDebug(standIns.Debug, unit.Source)
	for id := range standIns.Symbols {
		standIns.Symbols[id] = object.SymbolID(id)
	}
	for i := range functions {
		functions[i].Start = dwarf.Address{Symbol: object.SymbolID(len(unit.Symbols) + i)}
		for _, path := range functions[i].Files { // in the order of the line table
			standIns.Debug.File(path)
		}
	}
	d.Describe(&standIns, unit, functions, source)
}

// Settle is the second half. placed has the functions as they were joined.
func (d *Describer) Settle(joined *codegen.Object, unit *ir.Unit, placed []codegen.Function) {
	joined.Debug.TakeEntries(&d.ahead, func(standIn object.SymbolID) dwarf.Address {
		if int(standIn) < len(unit.Symbols) {
			return dwarf.Address{Symbol: joined.Symbols[standIn]}
		}
		return placed[int(standIn)-len(unit.Symbols)].Start
	})
}
