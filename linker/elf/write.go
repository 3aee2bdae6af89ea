package elf

import (
	"slices"

	"gob/linker/object"
)

// StringTable is a string section under construction.
type StringTable []byte

// Add appends prefix+name and returns its offset. The empty string is at 0.
func (t *StringTable) Add(prefix, name string) uint32 {
	if len(*t) == 0 {
		*t = append(*t, 0)
	}
	if prefix == "" && name == "" {
		return 0
	}
	at := len(*t)
	*t = append(append(append(*t, prefix...), name...), 0)
	return uint32(at)
}

// ObjectWriter holds the tables of one object at a time, and reuses their memory.
// Sections are numbered: null, groups, the model's sections, their relocations,
// then the symbol and string tables.
type ObjectWriter struct {
	file     *object.File
	names    StringTable // serves sections and symbols alike
	sections []Section
	groups   []sectionGroup
	first    int      // the index of the model's first section
	syms     []Sym    // locals first
	extended []uint32 // section indices beyond 16 bits, by symbol
	symIndex []uint32 // by object.SymbolID
	gnu      bool
}

type sectionGroup struct {
	name    string
	section object.SectionID // its first member
	words   []uint32         // flags, then members
	symbol  uint32
}

// WriteObject encodes a relocatable object. Unless the model has a
// .note.GNU-stack section of its own, it adds one that asks for no executable
// stack. An undefined local symbol is written as a global one.
func WriteObject(f *object.File) []byte { return new(ObjectWriter).Write(f) }

// Write is WriteObject.
func (w *ObjectWriter) Write(f *object.File) []byte {
	f = RelocTypesOf(f.Arch).splitPairs(f)
	*w = ObjectWriter{file: f, names: w.names[:0], sections: w.sections[:0], syms: w.syms[:0]}
	size := 256 + len(f.Source) + 32*len(f.Sections)
	for i := range f.Symbols {
		size += len(f.Symbols[i].Name) + 1
	}
	w.names = append(slices.Grow(w.names, size), 0)
	groupOf := w.findGroups()
	w.first = 1 + len(w.groups)
	locals := w.addSymbols(groupOf)
	symtab := w.addSections(groupOf)
	return w.encode(symtab, locals)
}

func (w *ObjectWriter) findGroups() map[string]int {
	var groupOf map[string]int
	for i := range w.file.Sections {
		s := &w.file.Sections[i]
		if s.Group == "" {
			continue
		}
		if groupOf == nil {
			groupOf = map[string]int{}
		}
		_, seen := groupOf[s.Group]
		if !seen {
			groupOf[s.Group] = len(w.groups)
			w.groups = append(w.groups, sectionGroup{name: s.Group, section: object.SectionID(i), words: []uint32{0}})
		}
		if s.Flags&object.Comdat != 0 {
			w.groups[groupOf[s.Group]].words[0] = GroupComdat
		}
	}
	return groupOf
}

// addSymbols fills the symbol table and returns the number of locals.
func (w *ObjectWriter) addSymbols(groupOf map[string]int) int {
	symbols := w.file.Symbols
	w.syms = append(slices.Grow(w.syms, len(symbols)+len(w.groups)+2), Sym{})
	w.symIndex = make([]uint32, len(symbols))
	if w.file.Source != "" {
		w.syms = append(w.syms, Sym{
			Name: w.names.Add("", w.file.Source), Info: SymInfo(Local, SymFile), Section: IndexAbsolute,
		})
	}
	signature := make([]*uint32, len(w.groups))
	for i := range symbols {
		s := &symbols[i]
		g, ok := groupOf[s.Name]
		if ok {
			signature[g] = &w.symIndex[i]
		}
		if isLocal(s) {
			w.symIndex[i] = w.addSymbol(s)
		}
	}
	for g := range w.groups {
		group := &w.groups[g]
		if signature[g] == nil {
			group.symbol = w.addSymbol(&object.Symbol{Name: group.name, Section: group.section})
		}
	}
	locals := len(w.syms)
	for i := range symbols {
		s := &symbols[i]
		if !isLocal(s) {
			w.symIndex[i] = w.addSymbol(s)
		}
	}
	for g, index := range signature {
		if index != nil {
			w.groups[g].symbol = *index
		}
	}
	return locals
}

func isLocal(s *object.Symbol) bool {
	return s.Binding == object.Local && s.Section != object.Undefined
}

func (w *ObjectWriter) addSymbol(s *object.Symbol) uint32 {
	binding := bindings[s.Binding]
	kind := symTypes[s.Kind]
	if binding == Local && !isLocal(s) {
		binding = Global
	}
	w.gnu = w.gnu || binding == Unique || kind == SymIndirect
	sym := Sym{Info: SymInfo(binding, kind), Other: uint8(visibilities[s.Visibility]), Value: s.Value, Size: s.Size}
	if s.VariantPCS {
		sym.Other |= VariantPCS
	}
	if kind != SymSection {
		sym.Name = w.names.Add("", s.Name)
	}
	index := w.first + int(s.Section)
	switch {
	case s.Section == object.Undefined:
	case s.Section == object.Absolute:
		sym.Section = IndexAbsolute
	case s.Section == object.Common:
		sym.Section = IndexCommon
	case index < IndexReserved:
		sym.Section = uint16(index)
	default:
		if w.extended == nil {
			w.extended = make([]uint32, cap(w.syms))
		}
		sym.Section, w.extended[len(w.syms)] = IndexExtended, uint32(index)
	}
	w.syms = append(w.syms, sym)
	return uint32(len(w.syms) - 1)
}

// addSections fills in every header that precedes the symbol table's, and
// returns that one's index.
func (w *ObjectWriter) addSections(groupOf map[string]int) uint32 {
	model := w.file.Sections
	w.sections = append(slices.Grow(w.sections, w.first+2*len(model)+4), make([]Section, w.first+len(model))...)
	for i := range model {
		s, index := &model[i], uint32(w.first+i)
		header := w.header(s)
		members := []uint32{index}
		if len(s.Relocs) == 0 {
			header.Name = w.names.Add("", s.Name)
		} else {
			name := w.names.Add(".rela", s.Name)
			header.Name = name + uint32(len(".rela"))
			members = append(members, uint32(len(w.sections)))
			w.sections = append(w.sections, Section{
				Name: name, Type: Relas, Flags: InfoLink | header.Flags&InGroup, Info: index,
				Size: uint64(len(s.Relocs)) * RelaSize, Align: 8, EntrySize: RelaSize,
			})
		}
		w.sections[index] = header
		if s.Group != "" {
			g := &w.groups[groupOf[s.Group]]
			g.words = append(g.words, members...)
		}
	}
	const stackNote = ".note.GNU-stack"
	if !slices.ContainsFunc(model, func(s object.Section) bool { return s.Name == stackNote }) {
		w.sections = append(w.sections, Section{Name: w.names.Add("", stackNote), Type: Progbits, Align: 1})
	}
	for i, g := range w.groups {
		w.sections[1+i] = Section{
			Name: w.names.Add("", ".group"), Type: Group, Info: g.symbol, Size: 4 * uint64(len(g.words)),
			Align: 4, EntrySize: 4,
		}
	}
	return uint32(len(w.sections))
}

func (w *ObjectWriter) header(s *object.Section) Section {
	h := Section{Size: uint64(len(s.Data)), Align: uint64(max(s.Align, 1)), EntrySize: uint64(s.EntrySize)}
	h.Type = sectionTypes[s.Kind]
	switch s.Kind {
	case object.Zeros:
		h.Size = s.ZeroSize
	case object.InitArray, object.FiniArray, object.PreinitArray:
		h.EntrySize = 8
	}
	for _, flag := range &sectionFlags {
		if s.Flags&flag.model != 0 {
			h.Flags |= flag.file
		}
	}
	if s.Group != "" {
		h.Flags |= InGroup
	}
	w.gnu = w.gnu || h.Flags&Retain != 0
	return h
}

func (w *ObjectWriter) encode(symtab uint32, locals int) []byte {
	w.sections = append(w.sections,
		Section{
			Name: w.names.Add("", ".symtab"), Type: Symtab, Link: symtab + 1, Info: uint32(locals),
			Size: uint64(len(w.syms)) * SymSize, Align: 8, EntrySize: SymSize,
		},
		Section{Name: w.names.Add("", ".strtab"), Type: Strtab, Align: 1})
	if w.extended != nil {
		w.sections = append(w.sections, Section{
			Name: w.names.Add("", ".symtab_shndx"), Type: SymtabIndex, Size: 4 * uint64(len(w.syms)),
			Align: 4, EntrySize: 4,
		})
	}
	w.sections[symtab+1].Size = uint64(len(w.names))

	// The section table comes first, next to the header that every reader touches.
	end := uint64(HeaderSize + SectionSize*len(w.sections))
	for i := 1; i < len(w.sections); i++ {
		s := &w.sections[i]
		s.Offset = AlignUp(end, min(s.Align, 16))
		end = s.Offset
		if s.Type != Nobits {
			end += s.Size
		}
	}
	out := make([]byte, end)
	types := RelocTypesOf(w.file.Arch)
	for i := 1; i < len(w.sections); i++ {
		s := &w.sections[i]
		room := out[s.Offset:]
		switch s.Type {
		case Group:
			s.Link = symtab
			copy(room, Bytes(w.groups[i-1].words))
		case Relas:
			s.Link = symtab
			relas := View[Rela](room[:s.Size])
			for j, r := range w.file.Sections[int(s.Info)-w.first].Relocs {
				relas[j] = Rela{
					Offset: r.Offset, Kind: types.Number(r.Kind), Symbol: w.symIndex[r.Symbol], Addend: r.Addend,
				}
			}
		case Symtab:
			copy(room, Bytes(w.syms))
		case Strtab:
			copy(room, w.names)
		case SymtabIndex:
			s.Link = symtab
			copy(room, Bytes(w.extended[:len(w.syms)]))
		case Nobits:
		default:
			if s.Size > 0 {
				copy(room, w.file.Sections[i-w.first].Data)
			}
		}
	}
	header := NewHeader(w.file.Arch, Relocatable, w.gnu)
	header.SetSections(HeaderSize, w.sections, int(symtab)+1)
	View[Header](out)[0] = header
	copy(out[HeaderSize:], Bytes(w.sections))
	return out
}
