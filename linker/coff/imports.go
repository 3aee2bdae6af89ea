package coff

import (
	"errors"
	"strings"

	"gob/linker/object"
)

// An import library comes in two forms. In Microsoft's, a member is a short record. In GNU's, it is an object whose
// grouped sections are its parts of the import tables: $4 and $5 for the lookup and address tables, and $6 for its
// name. A head opens a DLL's tables and has its entry of the directory, in $2; a tail ends them and has its name, in
// $7. Linkers keep those in order by sorting the members by name. gob writes GNU's form, which every linker reads.

// Import is one symbol of a DLL.
type Import struct {
	DLL     string
	Symbol  string // as objects know it
	Name    string // as the DLL exports it, or "" if it is found by Ordinal
	Ordinal uint16 // with a Name, a hint of where to look for it
	IsData  bool   // it gets no function that jumps to it
}

// ReadShortImport decodes a member in Microsoft's form.
func ReadShortImport(data []byte) (Import, error) {
	const (
		code                                              = 0
		byOrdinal, byName, noPrefix, undecorate, exportAs = 0, 1, 2, 3, 4
	)
	if len(data) < HeaderSize {
		return Import{}, errTruncated
	}
	body, ok := window(data, HeaderSize, uint64(le.Uint32(data[12:])))
	if !ok {
		return Import{}, errTruncated
	}
	names := strings.SplitN(string(body), "\x00", 4)
	if len(names) < 3 || names[0] == "" || names[1] == "" {
		return Import{}, corrupt("an import lacks the name of its symbol or its DLL")
	}
	kinds := le.Uint16(data[18:])
	imported := Import{Symbol: names[0], DLL: names[1], Ordinal: le.Uint16(data[16:]), IsData: kinds&3 != code}
	bare := names[0]
	if strings.Contains("?@_", bare[:1]) {
		bare = bare[1:]
	}
	switch kinds >> 2 & 7 {
	case byOrdinal:
	case byName:
		imported.Name = names[0]
	case noPrefix:
		imported.Name = bare
	case undecorate:
		imported.Name, _, _ = strings.Cut(bare, "@")
	case exportAs:
		imported.Name = names[2]
	default:
		return Import{}, errors.New("it imports a name in a way that gob does not know")
	}
	return imported, checkMachine(data)
}

// ShortImportOf encodes a member in Microsoft's form, for a symbol that has the same name in its DLL.
func ShortImportOf(imported Import) []byte {
	const data, byName = 1, 1 << 2
	names := imported.Symbol + "\x00" + imported.DLL + "\x00"
	kinds := uint16(byName)
	if imported.IsData {
		kinds |= data
	}
	out := le.AppendUint16([]byte("\x00\x00\xff\xff\x00\x00"), uint16(MachineAMD64))
	out = le.AppendUint32(le.AppendUint32(out, 0), uint32(len(names)))
	return append(le.AppendUint16(le.AppendUint16(out, imported.Ordinal), kinds), names...)
}

// ImportSet makes the objects that import from one DLL.
type ImportSet struct {
	DLL string
	Tag string // sets its head and tail apart from those of any other set in a link
}

func (set ImportSet) headName() string { return "_head_" + set.Tag }

func (set ImportSet) tailName() string { return "__" + set.Tag + "_iname" }

func importSection(suffix string, align uint32, data []byte, relocs ...object.Reloc) object.Section {
	return object.Section{
		Name: ".idata$" + suffix, Flags: object.Alloc | object.Write, Align: align, Data: data, Relocs: relocs,
	}
}

func global(name string, section object.SectionID) object.Symbol {
	return object.Symbol{Name: name, Section: section, Binding: object.Global}
}

func start(section object.SectionID) object.Symbol {
	return object.Symbol{Section: section, Kind: object.SectionStart}
}

func imageRel(offset uint64, symbol object.SymbolID) object.Reloc {
	return object.Reloc{Offset: offset, Kind: object.ImageRel32, Symbol: symbol}
}

// mustWrite encodes an object that is known to fit the format.
func mustWrite(sections []object.Section, symbols ...object.Symbol) []byte {
	data, err := WriteObject(&object.File{Sections: sections, Symbols: symbols})
	if err != nil {
		panic(err)
	}
	return data
}

// ImportDescriptorSize is the size of a DLL's entry in the import directory.
const ImportDescriptorSize = 20

// Head is the object that sorts first.
func (set ImportSet) Head() []byte {
	const lookups, name, addresses = 0, 1, 2
	return mustWrite([]object.Section{
		importSection("2", 4, make([]byte, ImportDescriptorSize),
			imageRel(0, lookups), imageRel(12, name), imageRel(16, addresses)),
		importSection("4", 8, nil),
		importSection("5", 8, nil),
	}, start(1), global(set.tailName(), object.Undefined), start(2), global(set.headName(), 0))
}

// Tail is the object that sorts last.
func (set ImportSet) Tail() []byte {
	return mustWrite([]object.Section{
		importSection("4", 8, make([]byte, 8)),
		importSection("5", 8, make([]byte, 8)),
		importSection("7", 2, append([]byte(set.DLL), 0)),
	}, global(set.tailName(), 2))
}

// Member is the object for one symbol.
func (set ImportSet) Member(imported Import) []byte {
	const pointer, head, name = 0, 1, 2
	const byOrdinal = 1 << 63
	symbols := []object.Symbol{global(ImportPrefix+imported.Symbol, 1), global(set.headName(), object.Undefined)}
	sections := []object.Section{
		importSection("4", 8, le.AppendUint64(nil, byOrdinal|uint64(imported.Ordinal))),
		importSection("5", 8, le.AppendUint64(nil, byOrdinal|uint64(imported.Ordinal))),
		importSection("7", 4, make([]byte, 4), imageRel(0, head)), // only to draw the head in
	}
	if imported.Name != "" {
		symbols = append(symbols, start(3))
		sections[0] = importSection("4", 8, make([]byte, 8), imageRel(0, name))
		sections[1] = importSection("5", 8, make([]byte, 8), imageRel(0, name))
		hintAndName := append(append(le.AppendUint16(nil, imported.Ordinal), imported.Name...), 0)
		sections = append(sections, importSection("6", 2, hintAndName))
	}
	if !imported.IsData {
		thunk := global(imported.Symbol, object.SectionID(len(sections)))
		thunk.Kind = object.Function
		symbols = append(symbols, thunk)
		sections = append(sections, object.Section{
			Name: ".text", Flags: object.Alloc | object.Exec, Align: 8,
			Data:   []byte("\xff\x25\x00\x00\x00\x00\x90\x90"), // jmp *pointer(%rip)
			Relocs: []object.Reloc{{Offset: 2, Kind: object.PC32, Symbol: pointer, Addend: -4}},
		})
	}
	return mustWrite(sections, symbols...)
}
