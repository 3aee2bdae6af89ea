package codegen

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"gob/compiler/assembler"
	"gob/compiler/codegen/emit"
	"gob/compiler/diag"
	"gob/compiler/ir"
	"gob/linker/object"
)

// printer writes parts of a unit as assembly text.
type printer struct {
	*joiner
	out       []byte
	fileNames []string // that the line table has been told of
	labelRows bool     // rather than tell the assembler's line table
}

// wholeText gives the unit as text that assembles into the same program.
func (j *joiner) wholeText() []byte {
	p := printer{joiner: j}
	p.out = append(emit.AppendQuoted([]byte("\t.file "), j.Unit.Source), '\n')
	p.out = append(p.out, j.target.TextPreamble...)
	p.topLevelAsm()
	for i := range j.Functions {
		p.function(i)
	}
	for _, id := range j.dataInOrder() {
		p.symbol(id)
	}
	for id := range j.Unit.Symbols {
		if j.Unit.Symbols[id].Definition != ir.Data {
			p.symbol(ir.SymbolID(id))
		}
	}
	note := j.propertyNote()
	if note.Data != nil {
		p.enter(note, note.Align)
		p.out = emit.AppendBytes(p.out, note.Data)
	}
	if j.target.IsCOFF {
		p.directives()
	} else {
		p.declineUnwindTable()
		p.enter(object.Section{Name: ".note.GNU-stack"}, 1)
	}
	return p.out
}

// restText gives what Join could not lay out by itself, if anything.
func (j *joiner) restText() []byte {
	p := printer{joiner: j, labelRows: j.Debug != nil}
	p.topLevelAsm()
	for i := range j.Functions {
		if j.Functions[i].Piece.needsText {
			p.function(i)
		}
	}
	for _, id := range j.leftOver {
		p.symbol(id)
	}
	p.declineUnwindTable()
	return p.out
}

// declineUnwindTable keeps the .cfi directives, to which inline assembly may add, from making a section.
func (p *printer) declineUnwindTable() {
	if p.Options.NoUnwindTable && len(p.out) > 0 {
		p.out = append([]byte("\t.cfi_sections\n"), p.out...)
	}
}

func (p *printer) printf(format string, args ...any) { p.out = fmt.Appendf(p.out, format, args...) }

// spelled gives a name as the assembler must see it.
func spelled(name string) string {
	needsQuotes := func(c rune) bool {
		isWordPart := c == '_' || c == '.' || c >= '0' && c <= '9' || c|0x20 >= 'a' && c|0x20 <= 'z' || c >= 0x80
		return !isWordPart
	}
	if name != "" && (name[0] < '0' || name[0] > '9') && !strings.ContainsFunc(name, needsQuotes) {
		return name
	}
	return string(emit.AppendQuoted(nil, name))
}

func (p *printer) spell(id ir.SymbolID) string {
	if p.isReference(id) {
		id = p.resolve(id)
	}
	return spelled(p.name(id))
}

func (p *printer) topLevelAsm() {
	if len(p.Unit.Asm) > 0 {
		p.printf("\t.text\n%s\n", strings.Join(p.Unit.Asm, "\n"))
	}
}

func (p *printer) enter(section object.Section, align uint32) {
	id, known := p.sections[keyOf(&section)]
	if known {
		section.Flags = p.File.Sections[id].Flags
	}
	if p.target.IsCOFF {
		p.enterCOFF(&section)
	} else {
		p.enterELF(&section)
	}
	if align > 1 {
		p.printf("\t.p2align %d\n", bits.TrailingZeros32(align))
	}
}

func (p *printer) enterELF(section *object.Section) {
	var flags []byte
	for i, flag := range [...]object.SectionFlags{
		object.Alloc, object.Write, object.Exec, object.ThreadLocal, object.Merge, object.Strings, object.Retain,
		object.Comdat,
	} {
		if section.Flags&flag != 0 {
			flags = append(flags, "awxTMSRG"[i])
		}
	}
	kinds := [...]string{
		object.Bytes: "progbits", object.Zeros: "nobits", object.Note: "note",
		object.InitArray: "init_array", object.FiniArray: "fini_array", object.PreinitArray: "preinit_array",
	}
	p.printf("\t.section %s,%q,@%s", spelled(section.Name), flags, kinds[section.Kind])
	if section.EntrySize != 0 {
		p.printf(",%d", section.EntrySize)
	}
	if section.Group != "" {
		p.printf(",%s,comdat", spelled(section.Group))
	}
	p.printf("\n")
}

// attributes prints what the symbol table says of a symbol, besides its place.
func (p *printer) attributes(id ir.SymbolID) {
	if p.target.IsCOFF {
		p.attributesInCOFF(id)
		return
	}
	entry := &p.File.Symbols[p.Symbols[id]]
	name, definition := spelled(entry.Name), p.Unit.Symbols[id].Definition
	if entry.Binding == object.Weak || entry.Binding == object.Unique {
		p.printf("\t.weak %s\n", name)
	} else if entry.Binding != object.Local && definition != ir.External {
		p.printf("\t.globl %s\n", name)
	}
	if entry.Visibility != object.Default {
		directives := [...]string{object.Internal: "internal", object.Hidden: "hidden", object.Protected: "protected"}
		p.printf("\t.%s %s\n", directives[entry.Visibility], name)
	}
	kinds := [...]string{
		object.Variable: "object", object.Function: "function", object.ThreadVariable: "tls_object",
		object.IndirectFunction: "gnu_indirect_function",
	}
	if entry.Binding == object.Unique {
		p.printf("\t.type %s,@gnu_unique_object\n", name)
	} else if entry.Kind != object.Untyped {
		p.printf("\t.type %s,@%s\n", name, kinds[entry.Kind])
	}
}

func (p *printer) function(index int) {
	f := &p.Functions[index]
	piece, id := f.Piece, f.Symbols[0]
	name, serial := p.spell(id), strconv.Itoa(index)
	start := ".LF" + serial
	constants := ".LD" + serial
	lsda := ".LLSDA" + serial
	fill := func(out []byte, hole emit.Hole, number uint32) []byte {
		symbol := object.SymbolID(number)
		switch {
		case hole == emit.SerialHole:
			return strconv.AppendInt(out, int64(index), 10)
		case hole == emit.LineHole && p.labelRows:
			return append(append(out, p.labelRow(index, ir.PositionID(number))...), ":\n"...)
		case hole == emit.PointerHole:
			return append(out, p.spell(p.pointerTo(f.Symbols[number]))...)
		case hole != emit.SymbolHole:
			return p.appendPosition(out, f, ir.PositionID(number), hole)
		case symbol < emit.OwnCode:
			return append(out, p.spell(f.Symbols[symbol])...)
		case symbol >= emit.FirstPointer:
			return append(out, p.spell(p.pointerTo(f.Symbols[symbol-emit.FirstPointer]))...)
		case symbol == emit.OwnCode:
			return append(out, start...)
		case symbol == emit.OwnData:
			return append(out, constants...)
		default:
			return append(out, p.target.Helpers[symbol-emit.FirstHelper]...)
		}
	}
	p.enter(p.codeSection(f), piece.align)
	p.attributes(id)
	p.printf("%s:\n", name)
	p.openProcedure(piece, name, start, lsda)
	p.out = emit.AppendFilled(p.out, piece.text, fill)
	if p.labelRows {
		p.printf("%s:\n", p.labelRow(index, 0))
	}
	hasLSDA := piece.personality != ir.NoPersonality
	if p.target.IsCOFF && hasLSDA {
		p.printf("\t.seh_handlerdata\n%s:\n", lsda)
		p.out = emit.AppendFilled(p.out, piece.lsdaText, fill)
		p.enter(p.codeSection(f), 1)
	}
	if p.target.IsCOFF {
		p.printf("\t.seh_endproc\n")
	} else {
		p.printf("\t.cfi_endproc\n\t.size %s,.-%s\n", name, name)
	}
	if len(piece.dataText) > 0 {
		p.enter(p.constantSection(f), piece.dataAlign)
		p.printf("%s:\n", constants)
		p.out = emit.AppendFilled(p.out, piece.dataText, fill)
	}
	if hasLSDA && !p.target.IsCOFF {
		p.enter(p.companionSection(".gcc_except_table", f), 1)
		p.printf("%s:\n", lsda)
		p.out = emit.AppendFilled(p.out, piece.lsdaText, fill)
	}
}

func (p *printer) appendPosition(out []byte, f *Function, where ir.PositionID, hole emit.Hole) []byte {
	file, line := f.Place(where)
	if int(file) >= len(f.Files) {
		return out
	}
	if hole == emit.OriginHole {
		return append(emit.AppendQuoted(fmt.Appendf(out, "# %d ", line), f.Files[file]), '\n')
	}
	number := 1 + slices.Index(p.fileNames, f.Files[file])
	if number == 0 {
		p.fileNames = append(p.fileNames, f.Files[file])
		number = len(p.fileNames)
		out = append(emit.AppendQuoted(fmt.Appendf(out, "\t.file %d ", number), f.Files[file]), '\n')
	}
	return fmt.Appendf(out, "\t.loc %d %d\n", number, line)
}

// symbol prints anything but a function or a block.
func (p *printer) symbol(id ir.SymbolID) {
	symbol := &p.Unit.Symbols[id]
	if p.Symbols[id] == noSymbol || p.isReference(id) {
		return
	}
	switch symbol.Definition {
	case ir.External:
		if p.File.Symbols[p.Symbols[id]].Section == object.Undefined {
			p.attributes(id)
		}
	case ir.Common:
		if symbol.Binding == object.Local {
			p.printf("\t.local %s\n", p.spell(id))
		}
		p.attributes(id)
		p.printf("\t.comm %s,%d,%d\n", p.spell(id), symbol.Size, p.commonAlignment(symbol.Align))
	case ir.Alias:
		p.attributes(id)
		p.printf("\t.set %s,%s\n", p.spell(id), p.spell(p.resolve(id)))
	case ir.Data:
		p.data(id)
	}
}

func (p *printer) data(id ir.SymbolID) {
	symbol := &p.Unit.Symbols[id]
	section := p.dataSection(symbol, p.name(id), p.Options)
	p.enter(section, symbol.Align)
	p.attributes(id)
	if symbol.Name != "" && !p.target.IsCOFF {
		p.printf("\t.size %s,%d\n", p.spell(id), symbol.Size)
	}
	p.printf("%s:\n", p.spell(id))
	contents, done := symbol.Bytes, uint64(0)
	if section.Kind == object.Zeros {
		contents = nil
	}
	fillTo := func(end uint64) {
		known := min(end, uint64(len(contents)))
		if known > done {
			p.out, done = emit.AppendBytes(p.out, contents[done:known]), known
		}
		if end > done {
			p.printf("\t.zero %d\n", end-done)
		}
	}
	byOffset := func(a, b ir.Reloc) int { return cmp.Compare(a.Offset, b.Offset) }
	for _, r := range slices.SortedFunc(slices.Values(symbol.Relocs), byOffset) {
		fillTo(r.Offset)
		p.printf("\t.%s %s", [...]string{1: "byte", 2: "short", 4: "long", 8: "quad"}[r.Size], p.spell(r.Target))
		if r.Difference {
			p.printf("-%s", p.spell(r.Minus))
		}
		if r.Addend != 0 {
			p.printf("%+d", r.Addend)
		}
		p.printf("\n")
		done = r.Offset + uint64(r.Size)
	}
	fillTo(symbol.Size)
}

// assembleRest has the assembler add what only it can.
func (j *joiner) assembleRest() {
	text := j.restText()
	if len(text) == 0 {
		return
	}
	file, diagnostics := assembler.New(j.target.Arch).Assemble(assembler.Source{
		Path: j.Unit.Source, Text: text, Base: j.File, Files: j.Reader, IncludeDirs: j.IncludeDirs, Defines: j.Defines,
		IsCOFF: j.target.IsCOFF,
	})
	if file != nil {
		j.File = file
		return
	}
	isError := func(d diag.Diagnostic) bool { return d.Severity >= diag.SeverityError }
	first := diagnostics[slices.IndexFunc(diagnostics, isError)]
	j.err = &Error{File: first.Path, Line: int32(first.Line), Message: first.Message}
}
