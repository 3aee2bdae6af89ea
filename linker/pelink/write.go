package pelink

import (
	"errors"
	"io"
	"math"

	"gob/linker/coff"
	"gob/linker/options"
	"gob/linker/outfile"
	"gob/linker/report"
)

// writer makes the bytes of the output once its layout is fixed.
type writer struct {
	*session
	inputs  *inputSet
	layout  *layout
	symbols *resolver
	tables  *tables

	sectionNames coff.StringTable
	headers      []byte
	tail         []blob // the symbol and string tables
	symbolCount  uint32
	size         uint64
}

// blob is bytes that are at hand, and where they go.
type blob struct {
	offset uint64
	data   []byte
}

type blobs []blob

func (b blobs) Pieces() int { return len(b) }

func (b blobs) Extent(i int) (start, end uint64) {
	return b[i].offset, b[i].offset + uint64(len(b[i].data))
}

func (b blobs) Fill(i int, padding, out []byte) {
	clear(padding)
	copy(out, b[i].data)
}

// planSymbolTable lists each object's named symbols, which debuggers and profilers read, and makes the headers.
func (wr *writer) planSymbolTable() {
	type part struct {
		symbols []byte
		names   coff.StringTable
	}
	var parts []part
	if wr.Strip != options.StripAll {
		parts = make([]part, len(wr.inputs.objects))
	}
	wr.each(len(parts), func(i int) {
		wr.eachListed(wr.inputs.objects[i], func(name string, sym coff.Symbol, at place) {
			output := at.section.output
			sym.Value, sym.Section, sym.Aux = at.address()-output.address, int32(output.number), 0
			parts[i].symbols = parts[i].names.AppendSymbol(parts[i].symbols, name, sym)
		})
	})
	wr.headers = make([]byte, wr.layout.headersSize)
	wr.writeSectionTable()
	wr.size = uint64(wr.layout.fileSize)
	add := func(data []byte) {
		wr.tail = append(wr.tail, blob{wr.size, data})
		wr.size += uint64(len(data))
	}
	const sizeField = 4 // opens each table of strings
	names := wr.sectionNames.Finish()
	namesSize := uint32(len(names))
	for _, p := range parts {
		for entry := p.symbols; len(entry) > 0; entry = entry[coff.SymbolSize:] {
			if le.Uint32(entry) == 0 {
				le.PutUint32(entry[4:], le.Uint32(entry[4:])+namesSize-sizeField)
			}
			wr.symbolCount++
		}
		namesSize += uint32(max(len(p.names)-sizeField, 0))
		add(p.symbols)
	}
	if wr.symbolCount > 0 || len(names) > sizeField {
		le.PutUint32(names, namesSize)
		add(names)
	}
	for _, p := range parts {
		add(p.names[min(len(p.names), sizeField):])
	}
	if wr.size > math.MaxUint32 {
		wr.log.Errorf("the output would be larger than 4 GiB, which the format does not allow")
	}
	wr.writeHeaders()
}

// eachListed visits the symbols that a file has given the output.
func (wr *writer) eachListed(f *objectFile, visit func(name string, sym coff.Symbol, at place)) {
	for i, sym := range f.Symbols() {
		global := f.symbolAt[i]
		switch {
		case global != nil && (global.file != f || global.index != i):
			continue
		case global != nil:
			sym.Class = coff.External
		case sym.Class != coff.Static || wr.DiscardLocals || sym.Aux > 0 && sym.Type != coff.FunctionType:
			continue
		}
		at := f.target(i)
		if at.section == nil || !at.section.isLive || at.section.isDebug || at.section.output.number == 0 {
			continue
		}
		name := f.SymbolName(i)
		if isNamed(name) {
			visit(name, sym, at)
		}
	}
}

func (wr *writer) writeMap() {
	path := wr.MapPath()
	if path == "" {
		return
	}
	type listed struct {
		name string
		at   place
	}
	inside := map[*section][]listed{}
	for _, f := range wr.inputs.objects {
		wr.eachListed(f, func(name string, _ coff.Symbol, at place) {
			inside[at.section] = append(inside[at.section], listed{name, at})
		})
	}
	var m report.Map
	base := wr.imageBase()
	m.StartSections()
	for _, o := range wr.layout.outputs {
		m.Section(o.name, base+uint64(o.address), uint64(o.size), uint64(wr.sectionAlign()))
		for _, s := range o.inputs {
			file := s.file
			if file == nil {
				file = &objectFile{path: "<internal>"}
			}
			if s.Size > 0 {
				m.Input(file, s.Name, base+uint64(s.address), uint64(s.Size), uint64(s.Flags.Align()))
			}
			for _, symbol := range inside[s] {
				m.Symbol(wr.readable(symbol.name), base+uint64(symbol.at.address()), 0)
			}
		}
	}
	if path == "-" {
		wr.log.Printf("%s", m.Bytes())
		return
	}
	err := outfile.Publish(path, m.Bytes(), 0o666)
	if err != nil {
		wr.log.Errorf("%v", err)
	}
}

// fileSection is an output section as package outfile sees it.
type fileSection struct {
	*outputSection
	writer *writer
}

func (o fileSection) Pieces() int { return len(o.inputs) }

func (o fileSection) Extent(i int) (start, end uint64) {
	start = uint64(o.inputs[i].offset())
	return start, start + uint64(o.inputs[i].Size)
}

func (o fileSection) Fill(i int, padding, out []byte) {
	clear(padding)
	s := o.inputs[i]
	clear(out[copy(out, s.Data):])
	if s.fill != nil {
		s.fill(out)
	}
	for n := range s.Relocs.Len() {
		r := s.Relocs.At(n)
		if s.isDebug && !o.writer.isValid(s, r) {
			return
		}
		o.writer.relocate(s, r, out[r.Offset:])
	}
}

// relocate adds a relocation's value to the addend in its field.
func (wr *writer) relocate(s *section, r coff.Reloc, field []byte) {
	to := s.file.target(r.Symbol)
	if to.section != nil && !to.section.isLive {
		// What describes a function that is not linked: its debug information, or one of gcc's jump tables.
		clear(field[:r.Type.Size()])
		if s.Name == ".debug_ranges" || s.Name == ".debug_loc" {
			copy(field[:r.Type.Size()], "\x01") // two zeros would end the list
		}
		return
	}
	base := int64(wr.imageBase())
	address := int64(to.value) - base
	var output outputSection
	if to.section != nil {
		address = int64(to.address())
		output.address, output.number = to.section.output.address, to.section.output.number
	}
	var value int64
	switch r.Type {
	case coff.RelocNone:
		return
	case coff.RelocAddr64:
		le.PutUint64(field, le.Uint64(field)+uint64(base+address))
		return
	case coff.RelocSection:
		le.PutUint16(field, le.Uint16(field)+uint16(output.number))
		return
	case coff.RelocAddr32:
		value = base + address
	case coff.RelocImageRel32:
		value = address
	case coff.RelocSectionRel32:
		value = address - int64(output.address)
	default:
		value = address - int64(s.address+r.Offset+4) - int64(r.Type-coff.RelocRel32)
	}
	value += int64(int32(le.Uint32(field)))
	le.PutUint32(field, uint32(value))
	// A call of a weak function that is missing is never made.
	isNull := to == place{}
	if (value < math.MinInt32 || value > math.MaxUint32) && !isNull && !s.isDebug {
		wr.log.Errorf("%s:(%s+%#x): the address of %s does not fit in 32 bits\n"+
			"  reach it relative to the instruction pointer", s.file, s.Name, r.Offset, s.file.SymbolName(r.Symbol))
	}
}

var errRelocation = errors.New("a relocation failed")

func (wr *writer) write(w io.WriterAt) error {
	sections := []outfile.Section{blobs{{0, wr.headers}}}
	for _, o := range wr.layout.outputs {
		if !o.isZeros() {
			sections = append(sections, fileSection{o, wr})
		}
	}
	sections = append(sections, append(blobs{{offset: uint64(wr.layout.fileSize)}}, wr.tail...))
	var digest outfile.Digest
	if wr.tables.buildID != nil {
		digest = outfile.FastDigest
	}
	id, err := outfile.Write(w, sections, wr.loop, digest)
	switch {
	case err != nil:
		return err
	case wr.log.Failed():
		return errRelocation
	case digest != nil:
		_, err = w.WriteAt(id[:buildIDSize], int64(wr.tables.buildID.offset()+buildIDAt))
	}
	return err
}
