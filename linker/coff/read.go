package coff

import (
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// Kind is a sort of file.
type Kind uint8

// Kinds of file.
const (
	Other Kind = iota
	Object
	ShortImport // a member of an import library in Microsoft's form
	Image       // a program or a DLL
	Resources   // a .res file
)

// KindOf says what data claims to be.
func KindOf(data []byte) Kind {
	switch {
	case len(data) < 8:
		return Other
	case string(data[:2]) == "MZ" && imageHeader(data) != nil:
		return Image
	case string(data[:6]) == "\x00\x00\xff\xff\x00\x00":
		return ShortImport
	case string(data[:4]) == "\x00\x00\xff\xff", machineNames[Machine(le.Uint16(data))] != "":
		return Object
	case isResources(data):
		return Resources
	}
	return Other
}

// MachineOf is the processor that a file is for, or 0 if it does not say.
func MachineOf(data []byte) Machine {
	switch KindOf(data) {
	case Image:
		return Machine(le.Uint16(imageHeader(data)))
	case Object, ShortImport:
		if le.Uint16(data) == 0 {
			return Machine(le.Uint16(data[6:]))
		}
		return Machine(le.Uint16(data))
	}
	return 0
}

func checkMachine(data []byte) error {
	machine := MachineOf(data)
	name := machineNames[machine]
	switch {
	case machine == MachineAMD64:
		return nil
	case name == "":
		name = fmt.Sprintf("machine %#x", machine)
	}
	return fmt.Errorf("it is for %s, but this link is for amd64", name)
}

// File is an object.
type File struct {
	Sections []Section // the one numbered n is at n-1
	symbols  []byte
	strings  []byte
	stride   int // the size of a symbol
}

// Section is a section of an object.
type Section struct {
	Name   string
	Data   []byte // nil if it is uninitialised
	Relocs Relocs
	Size   uint32
	Flags  SectionFlags
}

// Relocs is a table of relocations.
type Relocs []byte

// Reloc is one relocation.
type Reloc struct {
	Offset, Symbol uint32
	Type           RelocType
}

// Len counts the relocations.
func (r Relocs) Len() int { return len(r) / RelocSize }

// At decodes one.
func (r Relocs) At(i int) Reloc {
	record := r[i*RelocSize:][:RelocSize]
	return Reloc{le.Uint32(record), le.Uint32(record[4:]), RelocType(le.Uint16(record[8:]))}
}

// Symbol is an entry of the symbol table, without its name.
type Symbol struct {
	Value   uint32
	Section int32
	Type    uint16
	Class   Class
	Aux     uint8 // how many of the entries after it are its own
}

func corrupt(format string, args ...any) error { return fmt.Errorf("corrupt file: "+format, args...) }

var errTruncated = errors.New("truncated file: it ends inside its own tables")

// Open reads an object's headers. Its symbols and relocations are the caller's to check.
func Open(data []byte) (*File, error) {
	f, headers, err := openTables(data)
	if err != nil {
		return nil, err
	}
	f.Sections = make([]Section, len(headers)/SectionSize)
	for i := range f.Sections {
		err := f.readSection(&f.Sections[i], headers[i*SectionSize:][:SectionSize], data)
		if err != nil {
			return nil, err
		}
	}
	return f, nil
}

// openTables finds the tables of symbols and strings, and returns that of sections.
func openTables(data []byte) (f *File, headers []byte, err error) {
	if KindOf(data) != Object {
		return nil, nil, errors.New("it is not a COFF object")
	}
	err = checkMachine(data)
	if err != nil {
		return nil, nil, err
	}
	f = &File{stride: SymbolSize}
	var headersAt, sections, symbolsAt, symbols uint64
	switch {
	case le.Uint16(data) != 0 && len(data) >= HeaderSize:
		headersAt, sections = HeaderSize+uint64(le.Uint16(data[16:])), uint64(le.Uint16(data[2:]))
		symbolsAt, symbols = uint64(le.Uint32(data[8:])), uint64(le.Uint32(data[12:]))
	case len(data) < bigHeaderSize:
		return nil, nil, errTruncated
	case string(data[12:28]) != bigClassID:
		return nil, nil,
			errors.New("it holds Microsoft's intermediate code and no machine code; compile it without /GL")
	default:
		f.stride, headersAt, sections = bigSymbolSize, bigHeaderSize, uint64(le.Uint32(data[44:]))
		symbolsAt, symbols = uint64(le.Uint32(data[48:])), uint64(le.Uint32(data[52:]))
	}
	headers, hasHeaders := window(data, headersAt, sections*SectionSize)
	table, hasSymbols := window(data, symbolsAt, symbols*uint64(f.stride))
	if !hasHeaders || !hasSymbols {
		return nil, nil, errTruncated
	}
	f.symbols = table
	rest := data[symbolsAt+uint64(len(table)):]
	if symbolsAt != 0 && len(rest) >= 4 {
		if uint64(le.Uint32(rest)) > uint64(len(rest)) {
			return nil, nil, errTruncated
		}
		f.strings = rest[:le.Uint32(rest)]
	}
	return f, headers, nil
}

func (f *File) readSection(s *Section, header, data []byte) error {
	name, ok := sectionName(header, f.strings)
	if !ok {
		return corrupt("the name of section %q is not in the string table", cString(header[:8]))
	}
	*s = Section{Name: name, Size: le.Uint32(header[16:]), Flags: SectionFlags(le.Uint32(header[36:]))}
	if s.Flags.Align() > MaxAlign {
		return corrupt("section %s has no valid alignment", name)
	}
	dataAt := uint64(le.Uint32(header[20:]))
	if dataAt != 0 && s.Flags&(Uninitialised|Initialised|Code) != Uninitialised {
		s.Data, ok = window(data, dataAt, uint64(s.Size))
		if !ok {
			return fmt.Errorf("truncated file: it ends inside section %s", name)
		}
	}
	relocsAt, count := uint64(le.Uint32(header[24:])), uint64(le.Uint16(header[32:]))
	if count == 0 {
		return nil
	}
	s.Relocs, ok = window(data, relocsAt, count*RelocSize)
	if ok && s.Flags&manyRelocs != 0 && count == 0xffff {
		// The first entry holds the true count, and is part of it.
		s.Relocs, ok = window(data, relocsAt+RelocSize, uint64(s.Relocs.At(0).Offset-1)*RelocSize)
	}
	if !ok {
		return fmt.Errorf("truncated file: it ends inside the relocations of section %s", name)
	}
	return nil
}

const base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// sectionName reads a name, or its offset in the string table: after one slash in decimal, after two in base 64.
func sectionName(header, table []byte) (string, bool) {
	name := cString(header[:8])
	if !strings.HasPrefix(name, "/") {
		return name, true
	}
	offset, err := strconv.ParseUint(name[1:], 10, 32)
	if strings.HasPrefix(name, "//") {
		offset, err = 0, nil
		for _, digit := range name[2:] {
			offset = offset<<6 | uint64(strings.IndexRune(base64Digits, digit))
		}
	}
	if err != nil || offset >= uint64(len(table)) {
		return "", false
	}
	return cString(table[offset:]), true
}

// SymbolCount counts the entries of the symbol table, auxiliary ones too.
func (f *File) SymbolCount() uint32 { return uint32(len(f.symbols) / f.stride) }

func (f *File) entry(i uint32) []byte { return f.symbols[int(i)*f.stride:][:f.stride] }

// Symbol decodes an entry.
func (f *File) Symbol(i uint32) Symbol {
	entry := f.entry(i)
	tail := entry[len(entry)-4:]
	s := Symbol{Value: le.Uint32(entry[8:]), Type: le.Uint16(tail), Class: Class(tail[2]), Aux: tail[3]}
	const mostSections = 0xfeff
	number := le.Uint16(entry[12:])
	switch {
	case f.stride == bigSymbolSize:
		s.Section = int32(le.Uint32(entry[12:]))
	case number > mostSections:
		s.Section = int32(int16(number))
	default:
		s.Section = int32(number)
	}
	return s
}

// SymbolName is an entry's name, or "" if that is not in the file.
func (f *File) SymbolName(i uint32) string {
	entry := f.entry(i)
	if le.Uint32(entry) != 0 {
		return cString(entry[:8])
	}
	offset := le.Uint32(entry[4:])
	if offset < 4 || uint64(offset) >= uint64(len(f.strings)) {
		return ""
	}
	return cString(f.strings[offset:])
}

// Symbols yields each symbol with its index. It ends before one whose auxiliary entries are missing.
func (f *File) Symbols() iter.Seq2[uint32, Symbol] {
	return func(yield func(uint32, Symbol) bool) {
		count := f.SymbolCount()
		for i := uint32(0); i < count; i++ {
			s := f.Symbol(i)
			if uint32(s.Aux) >= count-i || !yield(i, s) {
				return
			}
			i += uint32(s.Aux)
		}
	}
}

// SectionDefinition reads the auxiliary entry of a section's symbol: its selection, and the section that it goes with.
func (f *File) SectionDefinition(symbol uint32) (Selection, int32) {
	aux := f.entry(symbol + 1)
	number := uint32(le.Uint16(aux[12:]))
	if f.stride == bigSymbolSize {
		number |= uint32(le.Uint16(aux[16:])) << 16
	}
	return Selection(aux[14]), int32(number)
}

// WeakDefault reads the auxiliary entry of a weak external: the symbol that it stands for if nothing defines it.
func (f *File) WeakDefault(symbol uint32) (index uint32, ok bool) {
	if f.Symbol(symbol).Aux == 0 {
		return 0, false
	}
	index = le.Uint32(f.entry(symbol + 1))
	return index, index < f.SymbolCount()
}

// SourceName is the file that the object was made from, or "".
func (f *File) SourceName() string {
	for i, s := range f.Symbols() {
		if s.Class != FileName || s.Aux == 0 {
			continue
		}
		if le.Uint32(f.entry(i+1)) == 0 { // GNU as keeps a long name in the string table
			return f.SymbolName(i + 1)
		}
		return cString(f.symbols[int(i+1)*f.stride:][:int(s.Aux)*f.stride])
	}
	return ""
}

// Globals yields the names that an archive's member shares with other files, and whether it defines each.
func Globals(member []byte) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		if KindOf(member) == ShortImport {
			imported, err := ReadShortImport(member)
			if err == nil && yield(ImportPrefix+imported.Symbol, true) && !imported.IsData {
				yield(imported.Symbol, true)
			}
			return
		}
		f, _, err := openTables(member)
		if err != nil {
			return
		}
		for i, s := range f.Symbols() {
			defined := s.Section != Undefined || s.Value != 0
			if s.Class == WeakExternal {
				fallback, ok := f.WeakDefault(i)
				defined = ok && f.Symbol(fallback).Section != Absolute
			} else if s.Class != External {
				continue
			}
			name := f.SymbolName(i)
			if !strings.HasPrefix(name, WeakPrefix) && !yield(name, defined) {
				return
			}
		}
	}
}
