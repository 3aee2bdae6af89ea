package codegen

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"

	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/compiler/dwarf"
	"gob/compiler/ir"
	"gob/linker/object"
)

// Input is what Join makes an object of.
type Input struct {
	Unit      *ir.Unit
	Functions []Function // in output order; Join sets their Start
	Options   Options
	Reader    interface {
		ReadFile(path string) ([]byte, error)
	} // for .incbin and .include in assembly
	IncludeDirs []string // where those look
	Defines     []string // for the assembler, as NAME=VALUE
}

// Object is a finished unit.
type Object struct {
	File    *object.File
	Symbols []object.SymbolID // by ir.SymbolID, for those that are defined or used
	Text    []byte            // under Options.Text
	Debug   *dwarf.Unit       // under Options.Lines: its files, code and lines, for the caller to finish
}

const noSymbol = ^object.SymbolID(0)

// reused is the memory of one object, which the next takes over.
type reused struct {
	file  object.File
	debug dwarf.Unit
}

// joiner builds one object.
type joiner struct {
	Input
	Object
	target *Target

	byName   map[string]object.SymbolID
	defined  int             // how many of the object's symbols, from the first, the unit defines
	shadowed map[string]bool // the names that no static may keep
	sections map[sectionKey]object.SectionID
	pointers pointers
	starts   []object.SymbolID // by section, once something refers to it
	unwind   dwarf.Unwind
	lines    dwarf.Sequence
	labels   rowLabels
	files    []dwarf.File // of the current function

	// leftOver are the symbols that only the assembler can define.
	leftOver []ir.SymbolID
	err      error
}

// Join lays out a unit's functions, data, aliases and top-level assembly. The object holds until the next call.
func (g *Generator) Join(in Input) (Object, error) {
	arch := g.target.Arch
	file := &g.joined.file
	*file = object.File{Arch: arch, Source: in.Unit.Source, Sections: file.Sections[:0], Symbols: file.Symbols[:0]}
	j := joiner{
		Input:    in,
		target:   &g.target,
		unwind:   dwarf.Unwind{Arch: arch},
		Object:   Object{File: file},
		byName:   make(map[string]object.SymbolID, len(in.Functions)),
		sections: map[sectionKey]object.SectionID{},
	}
	if in.Options.Lines {
		j.Debug = &g.joined.debug
		g.StartDebug(j.Debug, in.Unit.Source)
	}
	j.addPointers()
	j.findShadowed()
	j.declareSymbols()
	j.defined = len(j.File.Symbols)
	for id := range j.Unit.Symbols {
		symbol := &j.Unit.Symbols[id]
		if symbol.Definition == ir.External && symbol.Keep {
			j.symbol(ir.SymbolID(id))
		}
	}
	j.addFunctions()
	j.checkDataSize()
	if j.err != nil {
		return j.Object, j.err
	}
	for _, id := range j.dataInOrder() {
		j.addData(id)
	}
	for id := range j.Unit.Symbols {
		if j.Unit.Symbols[id].Definition == ir.Alias {
			j.addAlias(ir.SymbolID(id))
		}
	}
	note := j.propertyNote()
	if note.Data != nil {
		j.File.Sections = append(j.File.Sections, note)
	}
	if !j.unwind.Empty() && !in.Options.NoUnwindTable {
		j.File.Sections = append(j.File.Sections, j.unwind.Section())
	}
	if in.Options.Text {
		j.Text = j.wholeText()
	}
	if j.err == nil {
		j.assembleRest()
	}
	if j.err == nil && len(j.labels.rows) > 0 {
		j.describeAssembled()
	}
	return j.Object, j.err
}

// StartDebug resets a unit's debug information. It may run on any goroutine.
func (g *Generator) StartDebug(debug *dwarf.Unit, source string) {
	debug.Reset(dwarf.C, source)
	debug.ThreadOffset = g.target.DebugThreadOffset
	debug.File(source)
}

func (j *joiner) fail(format string, args ...any) {
	if j.err == nil {
		j.err = &Error{Message: fmt.Sprintf(format, args...)}
	}
}

// name is a symbol's name in the object.
func (j *joiner) name(id ir.SymbolID) string {
	symbol := &j.Unit.Symbols[id]
	switch {
	case symbol.Name == "":
		return ".L." + strconv.Itoa(int(id))
	case symbol.Binding == object.Local && j.shadowed[symbol.Name]:
		return symbol.Name + ".local"
	}
	return symbol.Name
}

// findShadowed lists the global names that the compiler's own references need. In assembly text, and so for
// the assembler, a static of such a name would take them.
func (j *joiner) findShadowed() {
	symbols := j.Unit.Symbols
	j.shadowed = map[string]bool{}
	for _, name := range j.target.Helpers {
		j.shadowed[name] = true
	}
	note := func(id ir.SymbolID) {
		if symbols[id].Implicit {
			j.shadowed[symbols[id].Name] = true
		}
	}
	for i := range j.Functions {
		for _, id := range j.Functions[i].Symbols {
			note(id)
		}
	}
	for id := range symbols {
		for _, reloc := range symbols[id].Relocs {
			note(reloc.Target)
		}
	}
}

// declareSymbols makes the symbols that the unit defines, so that others of the same name find them.
func (j *joiner) declareSymbols() {
	symbols := j.Unit.Symbols
	j.Symbols = slices.Repeat([]object.SymbolID{noSymbol}, len(symbols))
	for id := range symbols {
		symbol := &symbols[id]
		if symbol.Definition == ir.Absent || symbol.Definition == ir.External || j.isReference(ir.SymbolID(id)) {
			continue
		}
		_, taken := j.byName[j.name(ir.SymbolID(id))]
		if taken {
			j.fail("symbol '%s' is defined twice", symbol.Name)
		}
		made := &j.File.Symbols[j.symbol(ir.SymbolID(id))]
		if symbol.Definition == ir.Common {
			made.Section = object.Common
			made.Value = uint64(max(symbol.Align, 1))
			made.Size = symbol.Size
		}
	}
}

// resolve follows aliases to what they name. Of a cycle, it gives one of the aliases.
func (j *joiner) resolve(id ir.SymbolID) ir.SymbolID {
	for steps := len(j.Unit.Symbols); j.Unit.Symbols[id].Definition == ir.Alias && steps > 0; steps-- {
		id = j.Unit.Symbols[id].Target
	}
	return id
}

// isReference reports whether a symbol is only a private name for one defined elsewhere.
func (j *joiner) isReference(id ir.SymbolID) bool {
	symbol := &j.Unit.Symbols[id]
	return symbol.Definition == ir.Alias && symbol.Binding == object.Local &&
		j.Unit.Symbols[j.resolve(id)].Definition == ir.External
}

// symbol gives a symbol's entry in the object, making it on first use.
func (j *joiner) symbol(id ir.SymbolID) object.SymbolID {
	made := j.Symbols[id]
	if made != noSymbol {
		return made
	}
	symbol := &j.Unit.Symbols[id]
	entry := object.Symbol{
		Name: j.name(id), Section: object.Undefined, Kind: symbol.Kind, Binding: symbol.Binding,
		Visibility: symbol.Visibility,
	}
	switch {
	case j.isReference(id):
		j.Symbols[id] = j.symbol(j.resolve(id))
		return j.Symbols[id]
	case symbol.Name == "":
		entry.Kind, entry.Binding = object.Untyped, object.Local
		j.Symbols[id] = j.add(entry)
		return j.Symbols[id]
	case symbol.Definition == ir.External || symbol.Definition == ir.Absent:
		if entry.Binding == object.Local {
			entry.Binding = object.Global
		}
		if entry.Kind != object.ThreadVariable {
			entry.Kind = object.Untyped
		}
	}
	made = j.named(entry)
	// Of two references to one name, a strong one prevails.
	if int(made) >= j.defined && entry.Binding == object.Global {
		j.File.Symbols[made].Binding = object.Global
	}
	j.Symbols[id] = made
	return made
}

func (j *joiner) add(entry object.Symbol) object.SymbolID {
	j.File.Symbols = append(j.File.Symbols, entry)
	return object.SymbolID(len(j.File.Symbols) - 1)
}

// named gives the symbol with entry's name, which is entry itself if there is none yet.
func (j *joiner) named(entry object.Symbol) object.SymbolID {
	id, known := j.byName[entry.Name]
	if !known {
		id = j.add(entry)
		j.byName[entry.Name] = id
	}
	return id
}

func (j *joiner) define(id ir.SymbolID, section object.SectionID, offset, size uint64) {
	entry := &j.File.Symbols[j.symbol(id)]
	entry.Section, entry.Value, entry.Size = section, offset, size
}

// section finds or makes the section that is described.
func (j *joiner) section(described object.Section) object.SectionID {
	id, known := j.sections[keyOf(&described)]
	if !known {
		id = object.SectionID(len(j.File.Sections))
		j.sections[keyOf(&described)] = id
		j.File.Sections, j.starts = append(j.File.Sections, described), append(j.starts, noSymbol)
	}
	j.File.Sections[id].Flags |= described.Flags
	return id
}

func (j *joiner) start(section object.SectionID) object.SymbolID {
	if j.starts[section] == noSymbol {
		j.starts[section] = j.add(object.Symbol{Section: section, Kind: object.SectionStart})
	}
	return j.starts[section]
}

// place adds size bytes, which start with data and go on with zeros, to a section.
func (j *joiner) place(id object.SectionID, align uint32, data []byte, size uint64) (offset uint64) {
	section := &j.File.Sections[id]
	section.Align = max(section.Align, align, 1)
	offset = mir.AlignUp(uint64(len(section.Data))+section.ZeroSize, uint64(max(align, 1)))
	padding := int(offset) - len(section.Data)
	switch {
	case section.Kind == object.Zeros:
		section.ZeroSize = offset + size
		return offset
	case section.Flags&object.Exec != 0 && padding%int(j.target.Machine.InstructionAlign) == 0:
		section.Data = j.target.Encoder.AppendPadding(section.Data, padding)
	default:
		section.Data = append(section.Data, make([]byte, padding)...)
	}
	section.Data = slices.Grow(section.Data, int(size))
	section.Data = append(append(section.Data, data...), make([]byte, size-uint64(len(data)))...)
	return offset
}

func (j *joiner) addFunctions() {
	if !j.Options.FunctionSections {
		j.reserveText()
	}
	for i := range j.Functions {
		f := &j.Functions[i]
		if f.Piece.needsText {
			for _, id := range f.Symbols {
				j.symbol(id)
			}
		} else {
			j.addFunction(f)
		}
	}
	for id := range j.File.Sections {
		section := &j.File.Sections[id]
		if j.Debug != nil && section.Flags&object.Exec != 0 && len(section.Data) > 0 {
			j.Debug.AddCode(dwarf.Address{Symbol: j.start(object.SectionID(id))}, uint64(len(section.Data)))
		}
	}
}

// reserveText sizes .text for all the code, most of which goes there.
func (j *joiner) reserveText() {
	var size, relocs int
	for i := range j.Functions {
		f := &j.Functions[i]
		if j.Unit.Symbols[f.Symbols[0]].Group == "" {
			size, relocs = size+len(f.Piece.Code)+int(f.Piece.align), relocs+len(f.Piece.relocs)
		}
	}
	text := &j.File.Sections[j.section(object.Section{Name: ".text", Flags: object.Alloc | object.Exec})]
	text.Align = 1
	text.Data = make([]byte, 0, size)
	text.Relocs = make([]object.Reloc, 0, relocs)
}

func (j *joiner) addFunction(f *Function) {
	piece := f.Piece
	size := uint64(len(piece.Code))
	codeID := j.section(j.codeSection(f))
	offset := j.place(codeID, piece.align, piece.Code, size)
	j.define(f.Symbols[0], codeID, offset, size)
	for _, block := range piece.symbols {
		j.define(f.Symbols[block.Ref], codeID, offset+uint64(block.Offset), 0)
	}
	code, data := dwarf.Address{Symbol: j.start(codeID), Offset: int64(offset)}, dwarf.Address{}
	f.Start = code
	if len(piece.data) > 0 {
		dataID := j.section(j.constantSection(f))
		dataOffset := j.place(dataID, piece.dataAlign, piece.data, uint64(len(piece.data)))
		data = dwarf.Address{Symbol: j.start(dataID), Offset: int64(dataOffset)}
		j.relocate(dataID, dataOffset, piece.dataRelocs, f, code, data)
	}
	j.relocate(codeID, offset, piece.relocs, f, code, data)
	if size == 0 {
		return
	}
	if !j.target.IsCOFF {
		j.unwind.AddWithTraits(code, uint32(size), piece.unwind, j.addLSDA(f))
	} else if len(piece.unwind) > 0 {
		j.addSEH(f)
	}
	if j.Debug != nil && len(f.Files) > 0 {
		j.addLines(f)
	}
}

func (j *joiner) relocate(id object.SectionID, offset uint64, relocs []object.Reloc, f *Function,
	code, data dwarf.Address) {
	section := &j.File.Sections[id]
	for _, r := range relocs {
		r.Offset += offset
		switch {
		case r.Symbol < emit.OwnCode:
			r.Symbol = j.symbol(f.Symbols[r.Symbol])
		case r.Symbol >= emit.FirstPointer:
			r.Symbol = j.symbol(j.pointerTo(f.Symbols[r.Symbol-emit.FirstPointer]))
		case r.Symbol == emit.OwnCode:
			r.Symbol, r.Addend = code.Symbol, r.Addend+code.Offset
		case r.Symbol == emit.OwnData:
			r.Symbol, r.Addend = data.Symbol, r.Addend+data.Offset
		default:
			r.Symbol = j.named(object.Symbol{
				Name: j.target.Helpers[r.Symbol-emit.FirstHelper], Section: object.Undefined, Binding: object.Global,
			})
		}
		section.Relocs = append(section.Relocs, r)
	}
}

func (j *joiner) isDefined(id ir.SymbolID) bool { return j.File.Symbols[j.symbol(id)].Section >= 0 }

// maxData bounds the variables that take room in an object, so that an absurd size is an error and not an allocation.
const maxData = 1 << 30

func (j *joiner) checkDataSize() {
	var total uint64
	for id := range j.Unit.Symbols {
		symbol := &j.Unit.Symbols[id]
		if symbol.Definition != ir.Data || j.dataSection(symbol, "", Options{}).Kind == object.Zeros {
			continue
		}
		total += symbol.Size + uint64(symbol.Align)
		if total > maxData {
			j.fail("'%s' brings this file's data above %d MiB, the limit for all but variables that start as zeros",
				j.name(ir.SymbolID(id)), maxData>>20)
			return
		}
	}
}

func (j *joiner) dataInOrder() (ids []ir.SymbolID) {
	symbols := j.Unit.Symbols
	for id := range symbols {
		if symbols[id].Definition == ir.Data {
			ids = append(ids, ir.SymbolID(id))
		}
	}
	slices.SortStableFunc(ids, func(a, b ir.SymbolID) int { return cmp.Compare(symbols[a].Rank, symbols[b].Rank) })
	return ids
}

func (j *joiner) addData(id ir.SymbolID) {
	symbol := &j.Unit.Symbols[id]
	if slices.ContainsFunc(symbol.Relocs, func(r ir.Reloc) bool { return r.Difference && !j.isDefined(r.Target) }) {
		j.leftOver = append(j.leftOver, id)
		return
	}
	sectionID := j.section(j.dataSection(symbol, j.File.Symbols[j.symbol(id)].Name, j.Options))
	section := &j.File.Sections[sectionID]
	if section.Kind == object.Zeros && !isZero(symbol) {
		j.fail("'%s' is in section %s, which can hold only zeros", symbol.Name, section.Name)
		return
	}
	var offset uint64
	size := len(symbol.Bytes)
	if size > 1<<20 && uint64(size) == symbol.Size && len(section.Data)+len(symbol.Relocs) == 0 &&
		section.Kind != object.Zeros {
		// Whatever is added later makes a copy, so the symbol's own bytes are never written.
		section.Data, section.Align = symbol.Bytes[:size:size], max(section.Align, symbol.Align, 1)
	} else {
		offset = j.place(sectionID, symbol.Align, symbol.Bytes, symbol.Size)
	}
	j.define(id, sectionID, offset, symbol.Size)
	for _, r := range symbol.Relocs {
		target := j.symbol(r.Target)
		if r.Difference {
			var value [8]byte
			binary.LittleEndian.PutUint64(value[:],
				j.File.Symbols[target].Value-j.File.Symbols[j.Symbols[r.Minus]].Value+uint64(r.Addend))
			copy(section.Data[offset+r.Offset:], value[:r.Size])
		} else {
			kind := object.DataReloc(int(r.Size), false)
			section.Relocs = append(section.Relocs, object.Reloc{
				Offset: offset + r.Offset, Kind: kind, Symbol: target, Addend: r.Addend,
			})
		}
	}
}

func (j *joiner) addAlias(id ir.SymbolID) {
	target := j.resolve(id)
	switch {
	case j.isReference(id):
	case j.isDefined(target):
		entry := j.File.Symbols[j.symbol(target)]
		j.define(id, entry.Section, entry.Value, entry.Size)
	case j.Unit.Symbols[target].Definition == ir.Code || j.Unit.Symbols[target].Definition == ir.Data ||
		len(j.Unit.Asm) > 0:
		j.leftOver = append(j.leftOver, id)
	default:
		j.fail("'%s' is an alias of '%s', which this file does not define", j.name(id), j.name(target))
	}
}
