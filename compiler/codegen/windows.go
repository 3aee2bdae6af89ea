package codegen

import (
	"math/bits"
	"strings"

	"gob/compiler/codegen/emit"
	"gob/compiler/dwarf"
	"gob/compiler/ir"
	"gob/compiler/seh"
	"gob/linker/coff"
	"gob/linker/object"
)

// On Windows a function has a row in .pdata and a record in .xdata, which its LSDA follows. There is no global offset
// table: code reads a distant symbol's address from a pointer of the object's own, or from the import table.

// importOf gives the symbol of a DLL's entry in the import table.
func (j *joiner) importOf(id ir.SymbolID) ir.SymbolID {
	return j.addSymbol(ir.Symbol{
		Name: coff.ImportPrefix + j.Unit.Symbols[id].Name, Definition: ir.External, Binding: object.Global,
	})
}

func (j *joiner) addSEH(f *Function) {
	piece := f.Piece
	id := j.section(j.companionSection(".xdata", f))
	offset := j.place(id, 4, piece.unwind, uint64(len(piece.unwind)))
	if piece.personality != ir.NoPersonality {
		section := &j.File.Sections[id]
		seh.SetHandler(section.Data[offset:], seh.Searching|seh.Unwinding)
		seh.AppendAddress(section, seh.Address{Symbol: j.symbol(j.pointers.toPersonality[piece.personality])})
		j.placeLSDA(id, f)
	}
	record := seh.Address{Symbol: j.start(id), Offset: int64(offset)}
	table := j.section(j.companionSection(".pdata", f))
	seh.AppendRow(&j.File.Sections[table], seh.Address(f.Start), uint64(len(piece.Code)), record)
}

func (p *printer) enterCOFF(section *object.Section) {
	flags, letters := coff.FlagsOf(section), "dr"
	switch {
	case flags&coff.Execute != 0:
		letters = "x"
	case flags&coff.Uninitialised != 0:
		letters = "bw"
	case flags&coff.Write != 0:
		letters = "dw"
	}
	if flags&coff.Shared != 0 {
		letters += "s"
	}
	name := coff.NameOf(section)
	if strings.ContainsAny(name, " \t\n\",;#\\") {
		name = string(emit.AppendQuoted(nil, name))
	}
	p.printf("\t.section %s,%q\n", name, letters)
	if section.Group != "" && strings.Contains(name, "$") {
		p.printf("\t.linkonce discard\n")
	}
}

func (p *printer) attributesInCOFF(id ir.SymbolID) {
	entry, symbol := &p.File.Symbols[p.Symbols[id]], &p.Unit.Symbols[id]
	name, class := spelled(entry.Name), coff.External
	switch {
	case entry.Binding == object.Local:
		class = coff.Static
	case entry.Binding == object.Weak && symbol.Group == "":
		p.printf("\t.weak %s\n", name)
	case symbol.Definition != ir.External:
		p.printf("\t.globl %s\n", name)
	}
	if entry.Kind == object.Function {
		p.printf("\t.def %s; .scl %d; .type %d; .endef\n", name, class, coff.FunctionType)
	}
}

// directives prints what the object's writer would tell the linker.
func (p *printer) directives() {
	var text []byte
	for id := range p.Unit.Symbols {
		if p.Symbols[id] != noSymbol && p.Unit.Symbols[id].Definition != ir.External {
			text = append(text, coff.VisibilityDirective(&p.File.Symbols[p.Symbols[id]])...)
		}
	}
	if text != nil {
		p.printf("\t.section %s\n", coff.DirectiveSection)
		p.out = emit.AppendBytes(p.out, text)
	}
}

// commonAlignment is the last operand of .comm.
func (p *printer) commonAlignment(align uint32) int {
	if p.target.IsCOFF {
		return bits.TrailingZeros32(max(align, 1))
	}
	return int(max(align, 1))
}

// openProcedure starts a function's unwind entry, just after its label.
func (p *printer) openProcedure(piece *Piece, name, start, lsda string) {
	if p.target.IsCOFF {
		p.printf("\t.seh_proc %s\n", name)
	} else {
		p.printf("\t.cfi_startproc\n")
	}
	if piece.personality == ir.NoPersonality {
		return
	}
	routine := p.spell(p.pointers.toPersonality[piece.personality])
	if p.target.IsCOFF {
		p.printf("%s:\n\t.seh_handler %s, @unwind, @except\n", start, routine)
		return
	}
	p.printf("%s:\n\t.cfi_personality %#x,%s\n", start, dwarf.EncodingIndirect, routine)
	p.printf("\t.cfi_lsda %#x,%s\n", dwarf.EncodingLSDA, lsda)
}
