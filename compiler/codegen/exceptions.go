package codegen

import (
	"slices"
	"strings"

	"gob/compiler/dwarf"
	"gob/compiler/ir"
	"gob/linker/coff"
	"gob/linker/object"
)

// Unwind tables and LSDAs are read-only, while the personality routines and
// type_info objects that they name may be in another module. So they refer to a
// pointer in data that can be relocated. Named as gcc names it, and link-once, there is
// one of each in a module.

// pointers are those that one object needs.
type pointers struct {
	toSymbol      map[ir.SymbolID]ir.SymbolID
	byName        map[string]ir.SymbolID // since a unit may declare one name twice
	toPersonality [ir.CxxPersonality + 1]ir.SymbolID
}

// addPointers adds the pointers to a copy of the unit, where they are data like any other.
func (j *joiner) addPointers() {
	for i := range j.Functions {
		f := &j.Functions[i]
		personality := f.Piece.personality
		if personality == ir.NoPersonality && len(f.Piece.pointees) == 0 {
			continue
		}
		if j.pointers.toSymbol == nil {
			unit := *j.Unit
			unit.Symbols = slices.Clip(unit.Symbols)
			j.Unit, j.pointers.toSymbol = &unit, map[ir.SymbolID]ir.SymbolID{}
			j.pointers.byName = map[string]ir.SymbolID{}
		}
		if personality != ir.NoPersonality && j.pointers.toPersonality[personality] == 0 {
			j.pointers.toPersonality[personality] = j.addPersonality(personality)
		}
		for _, ref := range f.Piece.pointees {
			j.pointerTo(f.Symbols[ref])
		}
		for _, t := range f.Piece.types {
			j.pointerTo(f.Symbols[t.Ref])
		}
	}
}

// addPersonality gives what unwind entries name: a pointer to the routine, or on Windows the routine itself.
func (j *joiner) addPersonality(personality ir.Personality) ir.SymbolID {
	routine := ir.Symbol{Name: personality.Routine(), Definition: ir.External, Binding: object.Global, Implicit: true}
	if j.target.IsCOFF {
		routine.Name = strings.TrimSuffix(routine.Name, "v0") + "seh0"
		return j.addSymbol(routine)
	}
	return j.pointerTo(j.addSymbol(routine))
}

func (j *joiner) addSymbol(symbol ir.Symbol) ir.SymbolID {
	j.Unit.Symbols = append(j.Unit.Symbols, symbol)
	return ir.SymbolID(len(j.Unit.Symbols) - 1)
}

func (j *joiner) pointerTo(id ir.SymbolID) ir.SymbolID {
	pointer, known := j.pointers.toSymbol[id]
	if known {
		return pointer
	}
	if j.Unit.Symbols[id].Visibility == object.Imported {
		j.pointers.toSymbol[id] = j.importOf(id)
		return j.pointers.toSymbol[id]
	}
	symbol := ir.Symbol{
		Definition: ir.Data, Kind: object.Variable, ReadOnly: true, Align: 8, Size: 8, Rank: ^uint32(0),
		Relocs: []ir.Reloc{{Target: id, Size: 8}},
	}
	if j.Unit.Symbols[id].Binding != object.Local {
		symbol.Name = "DW.ref." + j.Unit.Symbols[id].Name
		if j.target.IsCOFF {
			symbol.Name = coff.PointerPrefix + j.Unit.Symbols[id].Name
		}
		symbol.Group = symbol.Name
		symbol.Binding = object.Weak
		symbol.Visibility = object.Hidden
	}
	pointer, known = j.pointers.byName[symbol.Name]
	if !known || symbol.Name == "" {
		pointer = j.addSymbol(symbol)
	}
	j.pointers.toSymbol[id], j.pointers.byName[symbol.Name] = pointer, pointer
	return pointer
}

// addLSDA places a function's LSDA, if it has one, and gives what its unwind entry must say.
func (j *joiner) addLSDA(f *Function) dwarf.Traits {
	piece := f.Piece
	if piece.personality == ir.NoPersonality {
		return dwarf.Traits{}
	}
	id := j.section(j.companionSection(".gcc_except_table", f))
	offset := j.placeLSDA(id, f)
	routine := dwarf.Address{Symbol: j.symbol(j.pointers.toPersonality[piece.personality])}
	table := dwarf.Address{Symbol: j.start(id), Offset: int64(offset)}
	return dwarf.Traits{
		Personality: dwarf.Pointer{Present: true, Encoding: dwarf.EncodingIndirect, Address: routine},
		LSDA:        dwarf.Pointer{Present: true, Encoding: dwarf.EncodingLSDA, Address: table},
	}
}

func (j *joiner) placeLSDA(id object.SectionID, f *Function) uint64 {
	piece := f.Piece
	offset := j.place(id, 1, piece.lsda, uint64(len(piece.lsda)))
	for _, t := range slices.Backward(piece.types) {
		section := &j.File.Sections[id]
		section.Relocs = append(section.Relocs, object.Reloc{
			Offset: offset + uint64(t.Offset), Kind: object.DataReloc(dwarf.TypeEntrySize, true),
			Symbol: j.symbol(j.pointerTo(f.Symbols[t.Ref])),
		})
	}
	return offset
}
