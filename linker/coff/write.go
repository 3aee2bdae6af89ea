package coff

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"

	"gob/linker/object"
)

// A COMDAT group of the model becomes sections of two sorts. One that defines a global symbol is chosen by that
// symbol, its leader, which must follow the section's own symbol in the table. Any other is associative.

// StringTable holds the names that are longer than 8 bytes. Its first word is its size.
type StringTable []byte

// Add appends a name, and returns its offset.
func (t *StringTable) Add(name string) uint32 {
	if len(*t) == 0 {
		*t = append(*t, 0, 0, 0, 0)
	}
	at := len(*t)
	*t = append(append(*t, name...), 0)
	return uint32(at)
}

// Finish returns the table as a file holds it.
func (t *StringTable) Finish() []byte {
	if len(*t) == 0 {
		*t = append(*t, 0, 0, 0, 0)
	}
	le.PutUint32(*t, uint32(len(*t)))
	return *t
}

// PutSectionName fills in the start of a section's header.
func (t *StringTable) PutSectionName(header []byte, name string) {
	if len(name) <= 8 && !strings.HasPrefix(name, "/") {
		copy(header, name)
		return
	}
	offset := t.Add(name)
	if offset <= 9_999_999 {
		copy(header, "/"+strconv.Itoa(int(offset)))
		return
	}
	copy(header, "//")
	for i := 7; i >= 2; i-- {
		header[i] = base64Digits[offset&63]
		offset >>= 6
	}
}

// AppendSymbol adds an entry of SymbolSize bytes to a symbol table.
func (t *StringTable) AppendSymbol(table []byte, name string, s Symbol) []byte {
	table = t.appendNameAndValue(table, name, s.Value)
	table = le.AppendUint16(le.AppendUint16(table, uint16(s.Section)), s.Type)
	return append(table, byte(s.Class), s.Aux)
}

func (t *StringTable) appendNameAndValue(table []byte, name string, value uint32) []byte {
	var field [8]byte
	if len(name) <= len(field) {
		copy(field[:], name)
	} else {
		le.PutUint32(field[4:], t.Add(name))
	}
	return le.AppendUint32(append(table, field[:]...), value)
}

// writer encodes one object.
type writer struct {
	file     *object.File
	sections []object.Section // the model's, then that of directives
	comdats  []comdat         // by section
	big      bool
	names    StringTable
	symbols  []byte
	count    uint32   // of entries in symbols
	starts   []uint32 // by section: the index of its symbol
	indexOf  []uint32 // by object.SymbolID; 0 for one that is not in the table
	unique   string
}

type comdat struct {
	selection Selection
	leader    object.SymbolID
	parent    object.SectionID
}

// WriteObject encodes an object. It fails if the model holds what COFF cannot say.
func WriteObject(f *object.File) ([]byte, error) {
	const mostSections = math.MaxInt16 // GNU's tools take a section number for signed
	w := writer{file: f, sections: f.Sections}
	err := w.addDirectives()
	if err != nil {
		return nil, err
	}
	w.big = len(w.sections) > mostSections
	w.findLeaders()
	w.padSharedData()
	w.addSymbols()
	return w.encode()
}

// padSharedData rounds link-once data up as GNU as does, since gcc asks the linker to check that all copies of a
// virtual table have one size.
func (w *writer) padSharedData() {
	const leastAlign = 16
	w.sections = slices.Clone(w.sections)
	for id, c := range w.comdats {
		s := &w.sections[id]
		if c.selection != Any || FlagsOf(s)&Execute != 0 {
			continue
		}
		padding := -sizeOf(s) % uint64(max(s.Align, leastAlign))
		if len(s.Data) == 0 {
			s.ZeroSize += padding
		} else {
			s.Data = append(slices.Clip(s.Data), make([]byte, padding)...)
		}
	}
}

// addDirectives words what the symbol table has no field for, and refuses what nothing can say.
func (w *writer) addDirectives() error {
	var text []byte
	for i := range w.file.Symbols {
		s := &w.file.Symbols[i]
		switch {
		case s.Kind == object.IndirectFunction:
			return fmt.Errorf("'%s' is an indirect function, which Windows does not have", s.Name)
		case s.Section == object.Common && s.Size > math.MaxInt32, s.Section >= 0 && s.Value > math.MaxInt32:
			return fmt.Errorf("'%s' does not fit in the 2 GiB that a Windows program may take", s.Name)
		case s.Section == object.Common:
			text = fmt.Appendf(text, ` -aligncomm:"%s",%d`, s.Name, bits.Len64(max(s.Value, 1))-1)
		}
		if s.Section != object.Undefined {
			text = append(text, VisibilityDirective(s)...)
		}
	}
	if text == nil {
		return nil
	}
	w.sections = slices.Clone(w.sections)
	i := slices.IndexFunc(w.sections, func(s object.Section) bool { return s.Name == DirectiveSection })
	if i < 0 {
		w.sections = append(w.sections, object.Section{Name: DirectiveSection, Data: text})
	} else {
		w.sections[i].Data = slices.Concat(w.sections[i].Data, text)
	}
	return nil
}

func (w *writer) findLeaders() {
	w.comdats = make([]comdat, len(w.sections))
	for id := range w.file.Symbols {
		s := &w.file.Symbols[id]
		if s.Section < 0 || s.Binding == object.Local || w.sections[s.Section].Flags&object.Comdat == 0 {
			continue
		}
		if w.comdats[s.Section].selection == 0 || s.Name == w.sections[s.Section].Group {
			w.comdats[s.Section] = comdat{selection: Any, leader: object.SymbolID(id)}
		}
	}
	// A section goes with the one whose name ends as its own does, or else with the first of its group.
	type key struct{ group, suffix string }
	keyOf := func(s *object.Section) key {
		_, suffix, _ := strings.Cut(NameOf(s), "$")
		return key{s.Group, suffix}
	}
	parents := map[key]object.SectionID{}
	for id, c := range slices.Backward(w.comdats) {
		if c.selection == Any {
			parents[keyOf(&w.sections[id])] = object.SectionID(id)
			parents[key{group: w.sections[id].Group}] = object.SectionID(id)
		}
	}
	for id := range w.sections {
		s := &w.sections[id]
		if s.Flags&object.Comdat == 0 || w.comdats[id].selection != 0 {
			continue
		}
		parent, found := parents[keyOf(s)]
		if !found {
			parent, found = parents[key{group: s.Group}]
		}
		if found {
			w.comdats[id] = comdat{selection: Associative, parent: parent}
		}
	}
}

// add appends a symbol, and returns its index.
func (w *writer) add(name string, s Symbol) uint32 {
	if w.big {
		w.symbols = le.AppendUint32(w.names.appendNameAndValue(w.symbols, name, s.Value), uint32(s.Section))
		w.symbols = append(le.AppendUint16(w.symbols, s.Type), byte(s.Class), s.Aux)
	} else {
		w.symbols = w.names.AppendSymbol(w.symbols, name, s)
	}
	w.count++
	return w.count - 1
}

func (w *writer) stride() int {
	if w.big {
		return bigSymbolSize
	}
	return SymbolSize
}

// addAux appends auxiliary entries, for the caller to fill in.
func (w *writer) addAux(count int) []byte {
	start := len(w.symbols)
	w.symbols = append(w.symbols, make([]byte, count*w.stride())...)
	w.count += uint32(count)
	return w.symbols[start:]
}

func sizeOf(s *object.Section) uint64 { return uint64(len(s.Data)) + s.ZeroSize }

func (w *writer) addSymbols() {
	symbols := w.file.Symbols
	w.symbols = make([]byte, 0, w.stride()*(len(symbols)+2*len(w.sections)+4))
	w.indexOf, w.starts = make([]uint32, len(symbols)), make([]uint32, len(w.sections))
	entries := min(max(1, (len(w.file.Source)+w.stride()-1)/w.stride()), math.MaxUint8)
	w.add(".file", Symbol{Section: Debug, Class: FileName, Aux: uint8(entries)})
	copy(w.addAux(entries), cmp.Or(w.file.Source, "-"))
	for id, c := range w.comdats {
		s := &w.sections[id]
		w.starts[id] = w.add(NameOf(s), Symbol{Section: int32(id + 1), Class: Static, Aux: 1})
		aux := w.addAux(1)
		le.PutUint32(aux, uint32(sizeOf(s)))
		le.PutUint16(aux[4:], uint16(min(len(s.Relocs), math.MaxUint16)))
		aux[14] = byte(c.selection)
		switch c.selection {
		case Associative:
			le.PutUint16(aux[12:], uint16(c.parent+1))
			le.PutUint16(aux[16:], uint16((c.parent+1)>>16))
		case Any:
			w.addSymbol(c.leader)
		}
	}
	for id := range symbols {
		if w.indexOf[id] == 0 && !isLabel(&symbols[id]) {
			w.addSymbol(object.SymbolID(id))
		}
	}
}

// isLabel reports whether a symbol is only a place in a section, which relocations reach from that one's start.
func isLabel(s *object.Symbol) bool {
	return s.Binding == object.Local && s.Section >= 0 &&
		(s.Kind == object.SectionStart || strings.HasPrefix(s.Name, ".L"))
}

func (w *writer) addSymbol(id object.SymbolID) {
	s := &w.file.Symbols[id]
	entry := Symbol{Value: uint32(s.Value), Section: int32(s.Section + 1), Class: External}
	switch s.Section {
	case object.Undefined:
		entry.Value = 0
	case object.Common:
		entry.Section, entry.Value = Undefined, uint32(max(s.Size, 1))
	}
	if s.Kind == object.Function {
		entry.Type = FunctionType
	}
	if s.Binding == object.Local && entry.Section != Undefined {
		entry.Class = Static
	}
	linksOnce := s.Section >= 0 && w.comdats[s.Section].selection == Any
	if s.Binding != object.Weak || linksOnce || s.Section == object.Common {
		w.indexOf[id] = w.add(s.Name, entry)
		return
	}
	if s.Section == object.Undefined {
		entry.Section = Absolute
	}
	const searchNoLibrary = 1
	fallback := w.add(WeakPrefix+s.Name+"."+w.uniqueName(), entry)
	w.indexOf[id] = w.add(s.Name, Symbol{Type: entry.Type, Class: WeakExternal, Aux: 1})
	aux := w.addAux(1)
	le.PutUint32(aux, fallback)
	le.PutUint32(aux[4:], searchNoLibrary)
}

// uniqueName tells this object's defaults from those of others, since GNU ld needs them to be global.
func (w *writer) uniqueName() string {
	if w.unique == "" {
		hash := xxh3.New()
		_, _ = hash.WriteString(w.file.Source)
		for i := range w.file.Symbols {
			_, _ = hash.WriteString(w.file.Symbols[i].Name)
		}
		w.unique = strconv.FormatUint(hash.Sum64(), 36)
	}
	return w.unique
}

func (w *writer) encode() ([]byte, error) {
	headersAt := HeaderSize
	if w.big {
		headersAt = bigHeaderSize
	}
	headersEnd := headersAt + SectionSize*len(w.sections)
	size := headersEnd + len(w.symbols) + 2*len(w.names) + 4
	for i := range w.sections {
		size += len(w.sections[i].Data) + RelocSize*(len(w.sections[i].Relocs)+1)
	}
	if size > math.MaxInt32 {
		return nil, errors.New("the object would be larger than 2 GiB, which COFF does not allow")
	}
	out := make([]byte, headersEnd, size)
	for id := range w.sections {
		var header [SectionSize]byte
		var err error
		out, err = w.appendSection(out, header[:], id)
		if err != nil {
			return nil, err
		}
		copy(out[headersAt+SectionSize*id:], header[:])
	}
	if w.big {
		copy(out, "\x00\x00\xff\xff\x02\x00")
		le.PutUint16(out[6:], uint16(MachineAMD64))
		copy(out[12:], bigClassID)
		le.PutUint32(out[44:], uint32(len(w.sections)))
		le.PutUint32(out[48:], uint32(len(out)))
		le.PutUint32(out[52:], w.count)
	} else {
		le.PutUint16(out, uint16(MachineAMD64))
		le.PutUint16(out[2:], uint16(len(w.sections)))
		le.PutUint32(out[8:], uint32(len(out)))
		le.PutUint32(out[12:], w.count)
	}
	return append(append(out, w.symbols...), w.names.Finish()...), nil
}

// appendSection adds a section's contents and relocations, and fills in its header.
func (w *writer) appendSection(out, header []byte, id int) ([]byte, error) {
	s := &w.sections[id]
	switch {
	case s.Align > MaxAlign:
		return nil, fmt.Errorf("section %s needs an alignment of %d, and the most that COFF allows is %d",
			NameOf(s), s.Align, MaxAlign)
	case sizeOf(s) > math.MaxInt32:
		return nil, fmt.Errorf("section %s does not fit in the 2 GiB that a Windows program may take", NameOf(s))
	}
	flags := FlagsOf(s) | AlignFlags(s.Align)
	if w.comdats[id].selection != 0 {
		flags |= Comdat
	}
	w.names.PutSectionName(header, NameOf(s))
	le.PutUint32(header[16:], uint32(sizeOf(s)))
	start := len(out)
	if len(s.Data) > 0 {
		le.PutUint32(header[20:], uint32(start))
		out = append(out, s.Data...)
	}
	if len(s.Relocs) > 0 {
		le.PutUint32(header[24:], uint32(len(out)))
		le.PutUint16(header[32:], uint16(min(len(s.Relocs), math.MaxUint16)))
	}
	if len(s.Relocs) >= math.MaxUint16 {
		flags |= manyRelocs
		out = appendReloc(out, Reloc{Offset: uint32(len(s.Relocs) + 1)})
	}
	le.PutUint32(header[36:], uint32(flags))
	for _, r := range s.Relocs {
		if r.Kind == object.Abs32 && IsDebug(s.Name) && w.file.Symbols[r.Symbol].Section == object.Undefined {
			r.Kind = object.SectionRel32 // an entry of another object's debug information
		}
		converted, err := w.convert(r, out[start:start+len(s.Data)])
		if err != nil {
			return nil, fmt.Errorf("%s+%#x: %w", NameOf(s), r.Offset, err)
		}
		out = appendReloc(out, converted)
	}
	return out, nil
}

func appendReloc(out []byte, r Reloc) []byte {
	return le.AppendUint16(le.AppendUint32(le.AppendUint32(out, r.Offset), r.Symbol), uint16(r.Type))
}

// convert translates a relocation, and stores its addend in data.
func (w *writer) convert(r object.Reloc, data []byte) (Reloc, error) {
	target := &w.file.Symbols[r.Symbol]
	out := Reloc{Offset: uint32(r.Offset), Symbol: w.indexOf[r.Symbol]}
	if isLabel(target) {
		out.Symbol = w.starts[target.Section]
		r.Addend += int64(target.Value)
	}
	switch r.Kind {
	case object.NoReloc:
		return out, nil
	case object.Abs64:
		out.Type = RelocAddr64
	case object.Abs32, object.AMD64Abs32S:
		out.Type = RelocAddr32
		// Debug sections have addresses here, so an offset in one must be asked for as such.
		if target.Section >= 0 && IsDebug(w.sections[target.Section].Name) {
			out.Type = RelocSectionRel32
		}
	case object.PC32, object.AMD64PLT32:
		out.Type = RelocRel32
		r.Addend += 4
	case object.ImageRel32:
		out.Type = RelocImageRel32
	case object.SectionRel32:
		out.Type = RelocSectionRel32
	case object.SectionNumber16:
		out.Type, r.Addend = RelocSection, 0
	default:
		return out, fmt.Errorf("COFF has no relocation for this kind of reference to '%s'", target.Name)
	}
	if out.Type != RelocAddr64 && (r.Addend < math.MinInt32 || r.Addend > math.MaxUint32) {
		return out, fmt.Errorf("the offset %d from '%s' does not fit in 32 bits", r.Addend, target.Name)
	}
	var addend [8]byte
	le.PutUint64(addend[:], uint64(r.Addend))
	field, ok := window(data, uint64(out.Offset), uint64(out.Type.Size()))
	if !ok {
		return out, errors.New("a relocation lies outside the section")
	}
	copy(field, addend[:])
	return out, nil
}
