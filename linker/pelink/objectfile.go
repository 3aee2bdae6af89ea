package pelink

import (
	"encoding/binary"
	"fmt"
	"strings"

	"gob/linker/coff"
	"gob/linker/search"
)

var le = binary.LittleEndian

// objectFile is an object that takes part in the link.
type objectFile struct {
	*coff.File
	path, member string
	position     search.Position
	isSupplied   bool // the linker or its host made it

	sections   []section // as File.Sections
	globals    []global
	symbolAt   []*symbol // by index; nil for a local one
	directives []string

	// What scanning its relocations finds.
	undefined   []use
	autoImports []use
}

// global is an entry of a file's symbol table that other files see.
type global struct {
	name        string
	hash, index uint32
}

// section is a run of bytes that is placed as a whole: an object's, or one that the linker makes.
type section struct {
	*coff.Section
	file *objectFile
	fill func(out []byte) // makes its bytes, in place of Data

	selection coff.Selection
	leader    int // of a COMDAT section: its index in file.globals, plus one
	// An associative section is linked just when its parent is.
	parent, firstChild, sibling *section
	unwind                      []unwindEntry // of the functions in it
	pointers                    []uint32      // the offsets that the loader must relocate

	output  *outputSection
	address uint32

	isDiscarded bool // in favour of another file's
	isLive      bool
	isDebug     bool
}

// unwindEntry is a row of .pdata.
type unwindEntry struct {
	start, end uint32 // in its function's section
	info       *section
	infoOffset uint32
}

const unwindEntrySize = 12

func (f *objectFile) String() string {
	if f.member == "" {
		return f.path
	}
	return f.path + "(" + f.member + ")"
}

func corrupt(format string, args ...any) error { return fmt.Errorf("corrupt file: "+format, args...) }

// section is the one with a number, or nil if there is none such.
func (f *objectFile) section(number int32) *section {
	if number < 1 || int(number) > len(f.sections) {
		return nil
	}
	return &f.sections[number-1]
}

// hasBase reports whether a section's name is base, alone or with a suffix.
func hasBase(name, base string) bool {
	rest, ok := strings.CutPrefix(name, base)
	return ok && (rest == "" || rest[0] == '$' || rest[0] == '.')
}

// parse reads all that can be known of an object without the others.
func (sn *session) parse(f *objectFile, data []byte) (err error) {
	f.File, err = coff.Open(data)
	if err != nil {
		return err
	}
	f.sections = make([]section, len(f.Sections))
	for i := range f.sections {
		s := &f.Sections[i]
		f.sections[i] = section{Section: s, file: f, isDebug: coff.IsDebug(s.Name)}
		if s.Name == coff.DirectiveSection {
			f.directives = append(f.directives, coff.Directives(string(s.Data))...)
		}
	}
	err = sn.readSymbols(f)
	for i := range f.sections {
		if err == nil && hasBase(f.sections[i].Name, ".pdata") {
			err = f.readUnwindEntries(&f.sections[i])
		}
	}
	f.tieImportSections()
	return err
}

func (sn *session) readSymbols(f *objectFile) error {
	f.symbolAt = make([]*symbol, f.SymbolCount())
	for i, sym := range f.Symbols() {
		s := f.section(sym.Section)
		if s == nil && sym.Section > 0 {
			return corrupt("symbol %d is in section %d, which does not exist", i, sym.Section)
		}
		isComdat := s != nil && s.Flags&coff.Comdat != 0
		switch {
		case sym.Class == coff.External || sym.Class == coff.WeakExternal:
			name := f.SymbolName(i)
			_, hasDefault := f.WeakDefault(i)
			switch {
			case name == "" || sym.Class == coff.WeakExternal && !hasDefault:
				return corrupt("symbol %d lacks its name or its default", i)
			case name == "__gnu_lto_slim":
				return fmt.Errorf("it holds gcc's LTO code and no machine code; compile it without -flto")
			case sym.Section != coff.Undefined && strings.HasPrefix(name, coff.WeakPrefix):
				continue // only its own file refers to it
			}
			f.globals = append(f.globals, global{name, sn.hasher.OfString(name), i})
			if isComdat && s.leader == 0 {
				s.leader = len(f.globals)
			}
		case isComdat && s.selection == 0 && sym.Class == coff.Static && sym.Aux > 0:
			var parent int32
			s.selection, parent = f.SectionDefinition(i)
			if s.selection == coff.Associative && !s.tieTo(f.section(parent)) {
				return corrupt("section %s goes with section %d, which cannot be", s.Name, parent)
			}
		}
	}
	return nil
}

// tieTo makes a section associative, unless that would close a cycle.
func (s *section) tieTo(parent *section) bool {
	const deepest = 64
	for depth, above := 0, parent; above != nil; depth, above = depth+1, above.parent {
		if above == s || depth == deepest {
			return false
		}
	}
	if parent != nil {
		s.parent, s.sibling, parent.firstChild = parent, parent.firstChild, s
	}
	return parent != nil
}

// tieImportSections keeps an object's parts of the import tables together, since most have nothing that refers to
// them.
func (f *objectFile) tieImportSections() {
	var first *section
	for i := range f.sections {
		s := &f.sections[i]
		switch {
		case !strings.HasPrefix(s.Name, ".idata$") || s.parent != nil:
		case first == nil:
			first = s
		default:
			s.tieTo(first)
		}
	}
}

// readUnwindEntries hands each row of a .pdata section to the section of its function. gcc ties a link-once function's
// row to it only by name, and puts those of all other functions in one section, so the rows are the better unit.
func (f *objectFile) readUnwindEntries(table *section) error {
	type field struct {
		section *section
		offset  uint32
	}
	fields := make([]field, len(table.Data)/4)
	for i := range table.Relocs.Len() {
		r := table.Relocs.At(i)
		if r.Type != coff.RelocImageRel32 || int(r.Offset/4) >= len(fields) || r.Symbol >= f.SymbolCount() {
			return corrupt("%s has a relocation that an unwind table cannot have", table.Name)
		}
		sym := f.Symbol(r.Symbol)
		fields[r.Offset/4] = field{f.section(sym.Section), sym.Value + le.Uint32(table.Data[r.Offset&^3:])}
	}
	for ; len(fields) >= 3; fields = fields[3:] {
		start, end, info := fields[0], fields[1], fields[2]
		if start.section == nil || end.section != start.section || info.section == nil {
			return corrupt("%s describes a function that the file does not define", table.Name)
		}
		start.section.unwind = append(start.section.unwind,
			unwindEntry{start.offset, end.offset, info.section, info.offset})
	}
	return nil
}

// place is what a symbol stands for: an offset in a section, or with none an absolute value.
type place struct {
	section *section
	value   uint64
}

// address is relative to the image's base. It is of use only with a section.
func (p place) address() uint32 { return p.section.address + uint32(p.value) }

// ownPlace is where the file itself puts a symbol.
func (f *objectFile) ownPlace(index uint32) place {
	sym := f.Symbol(index)
	return place{f.section(sym.Section), uint64(sym.Value)}
}

// target is where a symbol is in the link.
func (f *objectFile) target(index uint32) place {
	s := f.symbolAt[index]
	if s != nil {
		return s.place
	}
	return f.ownPlace(index)
}
