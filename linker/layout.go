package linker

import (
	"cmp"
	"slices"

	"gob/linker/elf"
)

// The image is one segment for each class of section, in the order of the
// classes. Each starts on a fresh page in memory, at the offset within a page that
// it has in the file. The file is padded only round code; see CodePages.

// class is how a section is mapped.
type class uint8

const (
	readOnly class = iota
	executable
	writableCode
	relro // written by the loader, then protected
	writable
	unloaded
)

// layout is the arrangement of the output.
type layout struct {
	created []*output // in order of creation
	byKey   map[outputKey]*output
	outputs []*output // in file order
	blocks  []placedBlock
	islands []*island
	patches *output
	detours map[sectionRef][]detour
	padding *output // carries RELRO to a page boundary

	base          uint64
	segmentAlign  [unloaded]uint64
	tls           elf.Segment
	threadPointer uint64
	loadedSize    uint64 // of the part of the file that is loaded
	head          []byte // the file header and the program headers
	fileSize      uint64
}

const (
	fixedBase = 0x400000
	// paddingSection does not start with ".rel", which tools take for relocations.
	paddingSection = ".pad.relro"
	// maxImageSize is the extent of user space on both architectures.
	maxImageSize = 1 << 47
)

func (l *link) classOf(o *output) class {
	switch {
	case o.Flags&elf.Alloc == 0:
		return unloaded
	case o.Flags&elf.TLS != 0:
		return relro
	case o.Flags&(elf.Exec|elf.Write) == elf.Exec|elf.Write:
		return writableCode
	case o.Flags&elf.Exec != 0:
		return executable
	case o.Flags&elf.Write == 0:
		return readOnly
	}
	switch o.name {
	case ".got", ".dynamic", ".data.rel.ro", ".bss.rel.ro", ".init_array", ".fini_array", ".preinit_array",
		".ctors", ".dtors", paddingSection:
		return relro
	case ".got.plt":
		if !l.LazyBinding {
			return relro
		}
	}
	return writable
}

// rank orders the sections of a class: what the loader reads comes first, and
// what takes no room in the file comes last.
func (o *output) rank() int {
	switch {
	case o.class == unloaded:
		return 0
	case o.name == ".interp":
		return -9
	case o.Type == elf.Note:
		return -4 - int(min(o.Align/4, 4))
	case o.Flags&elf.TLS != 0 && o.Type != elf.Nobits:
		return -3
	case o.Flags&elf.TLS != 0:
		return -2
	case o.name == ".lbss" || o.name == paddingSection || o.name == patchSection:
		return 3
	case o.Type == elf.Nobits:
		return 2
	case o.name == ".ldata":
		return 1
	case o.name == ".lrodata" || o.name == ".plt" || o.Type != elf.Progbits:
		return -1
	}
	return 0
}

func (l *link) orderSections() {
	t := &l.layout
	for _, o := range t.created {
		if o.class = l.classOf(o); o.Type == elf.Nobits && o.class < relro {
			o.Type = elf.Progbits // the loader zeroes only writable memory
		}
		if o.class == writableCode && o.Size > 0 {
			l.log.notef(cmp.Or(l.WritableCode, l.TextRelocs), "section %s is both writable and executable", o.name)
		}
	}
	if !l.NoRelro && slices.ContainsFunc(t.created, func(o *output) bool { return o.class == relro && o.Size > 0 }) {
		t.padding = t.add(paddingSection, elf.Nobits, elf.Alloc|elf.Write, 1)
		t.padding.class, t.padding.Size = relro, 1
	}
	t.outputs = slices.Clone(t.created)
	slices.SortStableFunc(t.outputs, func(a, b *output) int { return cmp.Or(cmp.Compare(a.class, b.class), a.rank()-b.rank()) })
	t.numberSections()
}

// numberSections gives table entries to the sections that are not empty.
func (t *layout) numberSections() {
	count := uint32(0)
	for _, o := range t.outputs {
		if o.Size > 0 {
			count++
		}
		o.index = max(count, 1)
	}
}

func (l *link) assignAddresses() {
	t := &l.layout
	l.PageSize = cmp.Or(l.PageSize, l.machine.pageSize)
	if !plausible(0, l.PageSize) {
		l.log.errorf("-z max-page-size=%d is not a power of two up to 256 MiB", l.PageSize)
		return
	}
	l.orderSections()
	for c := range t.segmentAlign {
		t.segmentAlign[c] = l.PageSize
	}
	for _, o := range t.outputs {
		if o.class != unloaded && o.Size > 0 {
			t.segmentAlign[o.class] = max(t.segmentAlign[o.class], o.Align)
		}
		if o.Flags&elf.TLS != 0 && o.Size > 0 {
			t.tls.Align = max(t.tls.Align, o.Align)
		}
	}
	if t.base = l.ImageBase; l.Kind == Fixed {
		t.base = cmp.Or(t.base, fixedBase)
	}
	t.base = elf.AlignUp(t.base, t.segmentAlign[readOnly])
	if l.pinSections(); !l.log.failed() {
		l.placeSections()
	}
}

// placeSections gives the loaded sections, their inputs and the symbols their
// addresses. It runs again whenever thunks are added.
func (l *link) placeSections() {
	t := &l.layout
	offset := l.headSize()
	floor, addr, tlsEnd, current := t.base, t.base+offset, uint64(0), readOnly
	for _, o := range t.outputs {
		if o.class == unloaded {
			break
		}
		if o.Size == 0 {
			o.Addr = addr
			continue
		}
		opens := o.class != current || o.pinned
		align := t.segmentAlign[o.class]
		// Profilers and unwinders take a mapping's address less its offset for the address of the image.
		if opens && o.class == executable && l.CodePages != CodePacked {
			offset = elf.AlignUp(offset, align)
		} else if opens && current == executable && l.CodePages == CodeAlone {
			offset = elf.AlignUp(offset, l.PageSize)
		}
		if o.pinned {
			addr, current = l.SectionStarts[o.name], o.class
			floor, offset = addr, offset+(addr-offset)%align
		} else if opens {
			addr, current = elf.AlignUp(addr, align)+offset%align, o.class
		}
		start := elf.AlignUp(addr, o.Align)
		if o.Flags&elf.TLS != 0 && tlsEnd == 0 {
			start = elf.AlignUp(addr, t.tls.Align)
			t.tls.Addr, t.tls.Offset, t.tls.FileSize, tlsEnd = start, offset+start-addr, 0, start
		}
		if o == t.padding {
			o.Size = elf.AlignUp(start+1, l.PageSize) - start
		}
		if o.Type != elf.Nobits || opens {
			addr, offset = start, offset+start-addr
		}
		o.Addr, o.Offset = start, offset
		if o.Flags&elf.TLS != 0 {
			o.Addr = elf.AlignUp(tlsEnd, o.Align)
			tlsEnd = o.Addr + o.Size
			if t.tls.MemSize = tlsEnd - t.tls.Addr; o.Type == elf.Nobits {
				continue // each thread gets its own; the image needs none
			}
			t.tls.FileSize = t.tls.MemSize
		}
		if addr = start + o.Size; o.Type != elf.Nobits {
			offset += o.Size
		}
		if addr-floor > maxImageSize || addr < floor {
			l.log.errorf("section %s does not fit in the address space", o.name)
			return
		}
	}
	t.loadedSize, t.threadPointer = offset, l.machine.threadPointer(t.tls)
	l.placeInputs()
	l.placeSymbols()
}

func (l *link) placeInputs() {
	for _, o := range l.layout.outputs {
		for i := range o.pieces {
			if p := &o.pieces[i]; p.input.file != nil {
				p.input.state().addr = o.Addr + p.offset
			}
		}
	}
	for _, m := range l.merged {
		for _, ref := range m.inputs {
			ref.state().addr, ref.state().output = m.out.Addr+m.offset, m.out.id
		}
	}
	for _, f := range l.inputs.objects {
		for _, s := range f.standIns {
			f.sections[s.index].addr, f.sections[s.index].output = s.twin.state().addr, s.twin.state().output
		}
	}
}

func (l *link) placeSymbols() {
	place := func(s *symbol) {
		if s.origin == fromObject && !s.is(isDiscarded) {
			s.addr, s.out = s.file.ownAddress(s.index, 0), l.outputOf(s.file, s.index)
		}
	}
	l.eachSymbol(place)
	for _, s := range l.tables.promoted {
		place(s)
	}
	for _, b := range l.layout.blocks {
		b.symbol.addr = b.symbol.out.Addr + b.offset
	}
	for _, s := range l.tables.pltSymbols {
		if s.is(isIndirect) || s.needed(needCanonical) {
			s.addr = l.tables.pltEntry(s)
		}
	}
	for _, d := range l.defined {
		s := d.symbol
		if s.out, s.addr = d.place(); s.out != nil {
			s.addr += s.out.Addr
		}
	}
}

// outputOf is the section that a file's symbol ends up in, or nil.
func (l *link) outputOf(f *objectFile, index uint32) *output {
	if s := &f.sections[f.sectionOf(index)]; s.fate != dropped {
		return l.layout.created[s.output]
	}
	return nil
}

// finishLayout places what is not loaded, and makes the headers.
func (l *link) finishLayout() {
	t := &l.layout
	var names elf.StringTable
	table := make([]elf.Section, 1, len(t.outputs)+2)
	offset := t.loadedSize
	place := func(o *output) {
		if o.class == unloaded {
			o.Offset = elf.AlignUp(offset, min(o.Align, 4096))
			if offset = o.Offset; o.Type != elf.Nobits {
				offset += o.Size
			}
		}
	}
	for _, o := range t.outputs {
		if o.Size == 0 && l.Kind != Relocatable {
			continue
		}
		place(o)
		if o.Name = names.Add("", o.name); o.link != nil {
			o.Link = o.link.index
		}
		if o.info != nil {
			o.Info = o.info.index
		}
		table = append(table, o.Section)
	}
	last := func(data []byte, align uint64) *output {
		o := &output{class: unloaded, Section: elf.Section{Type: elf.Strtab}}
		o.addData(data, align)
		place(o)
		t.outputs = append(t.outputs, o)
		return o
	}
	name := names.Add("", ".shstrtab")
	table = append(table, last(names, 1).Section)
	table[len(table)-1].Name = name

	header := elf.NewHeader(l.Arch, [...]elf.FileType{PIE: elf.Shared, Fixed: elf.Executable, Shared: elf.Shared, Relocatable: elf.Relocatable}[l.Kind], l.usesGNUExtensions())
	header.SetSections(last(elf.Bytes(table), 8).Offset, table, len(table)-1)
	var segments []elf.Segment
	if l.Kind != Relocatable {
		segments = l.segments()
		l.checkOverlaps(segments)
		header.Entry = l.entryAddress()
		header.SegmentOffset, header.SegmentSize, header.SegmentCount = elf.HeaderSize, elf.SegmentSize, uint16(len(segments))
	}
	t.head, t.fileSize = append(elf.Append(nil, header), elf.Bytes(segments)...), offset
}

func (l *link) usesGNUExtensions() bool {
	return slices.ContainsFunc(l.inputs.objects, func(f *objectFile) bool { return f.Header.UsesGNUExtensions() })
}

func (l *link) entryAddress() uint64 {
	name := l.entryName()
	if name == "" {
		return 0
	}
	if s := l.symbols.lookup(name); s.definedHere() {
		return s.addr
	}
	var addr uint64
	if setNumber(&addr, name) == nil {
		return addr
	}
	if text := l.layout.find(".text"); text != nil {
		addr = text.Addr
	}
	l.log.warnf("the entry symbol %s is not defined; the program starts at %#x", name, addr)
	return addr
}
