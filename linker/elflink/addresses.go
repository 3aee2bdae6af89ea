package elflink

import (
	"cmp"
	"slices"
	"strconv"

	"gob/linker/elf"
	"gob/linker/options"
)

// The image is one segment for each class of section, in the order of the classes. Each starts on a fresh page in
// memory, at the offset within a page that it has in the file. The file is padded only round code; see
// options.CodePages. The gABI's "Program Loading" asks for that congruence, so that the file can be mapped.

// placer gives sections and symbols their addresses, and makes the headers.
type placer struct {
	*session
	inputs  *inputSet
	symbols *symbolTable
	layout  *layout
	notes   *notes
	got     *gotAndPLT
	defined *linkerSymbols
	script  *scriptRunner
}

func (pl *placer) assignAddresses() {
	lay := pl.layout
	pl.PageSize = cmp.Or(pl.PageSize, pl.Target().PageSize)
	if !plausible(0, pl.PageSize) {
		pl.log.Errorf("-z max-page-size=%d is not a power of two up to 256 MiB", pl.PageSize)
		return
	}
	if pl.laysOut {
		pl.script.orderSections()
		pl.placeSections()
		return
	}
	lay.orderSections()
	for c := range lay.segmentAlign {
		lay.segmentAlign[c] = pl.PageSize
	}
	for _, o := range lay.outputs {
		if o.class != unloaded && o.Size > 0 {
			lay.segmentAlign[o.class] = max(lay.segmentAlign[o.class], o.Align)
		}
		if o.Flags&elf.TLS != 0 && o.Size > 0 {
			lay.tls.Align = max(lay.tls.Align, o.Align)
		}
	}
	lay.base = pl.ImageBase
	if pl.Kind == options.Fixed {
		lay.base = cmp.Or(lay.base, fixedBase)
	}
	lay.base = elf.AlignUp(lay.base, lay.segmentAlign[readOnly])
	pl.pinSections()
	if !pl.log.Failed() {
		pl.placeSections()
	}
}

// placeSections gives the loaded sections, their inputs and the symbols their
// addresses. It runs again whenever thunks are added.
func (pl *placer) placeSections() {
	if !pl.laysOut {
		pl.placeInOrder()
	}
	pl.runScript()
}

// runScript places whatever scripts describe, if only symbols.
func (pl *placer) runScript() {
	sr := pl.script
	if sr.program == nil && !pl.laysOut {
		return
	}
	sr.settle(func() {
		sr.locateInputs()
		pl.placeSymbols()
	})
	sr.placeAssigned()
	if pl.laysOut && pl.Kind != options.Relocatable {
		sr.finishSections()
	}
}

// placeInOrder is the built-in layout.
func (pl *placer) placeInOrder() {
	lay := pl.layout
	offset := pl.headSize()
	addr := lay.base + offset
	floor := lay.base // the start of the image, or of the last pinned section
	tlsEnd := uint64(0)
	current := readOnly
	for _, o := range lay.outputs {
		if o.class == unloaded {
			break
		}
		if o.Size == 0 {
			o.Addr = addr
			continue
		}
		opens := o.class != current || o.pinned
		align := lay.segmentAlign[o.class]
		// Profilers and unwinders take a mapping's address less its offset for the address of the image.
		if opens && o.class == executable && pl.CodePages != options.CodePacked {
			offset = elf.AlignUp(offset, align)
		} else if opens && current == executable && pl.CodePages == options.CodeAlone {
			offset = elf.AlignUp(offset, pl.PageSize)
		}
		if o.pinned {
			addr, current = pl.SectionStarts[o.name], o.class
			floor, offset = addr, offset+(addr-offset)%align
		} else if opens {
			addr, current = elf.AlignUp(addr, align)+offset%align, o.class
		}
		start := elf.AlignUp(addr, o.Align)
		if o.Flags&elf.TLS != 0 && tlsEnd == 0 {
			start = elf.AlignUp(addr, lay.tls.Align)
			lay.tls.Addr, lay.tls.Offset = start, offset+start-addr
			lay.tls.FileSize = 0
			tlsEnd = start
		}
		if o == lay.padding {
			o.Size = elf.AlignUp(start+1, pl.PageSize) - start
		}
		if o.Type != elf.Nobits || opens {
			addr, offset = start, offset+start-addr
		}
		o.Addr, o.Offset = start, offset
		if o.Flags&elf.TLS != 0 {
			o.Addr = elf.AlignUp(tlsEnd, o.Align)
			tlsEnd = o.Addr + o.Size
			lay.tls.MemSize = tlsEnd - lay.tls.Addr
			if o.Type == elf.Nobits {
				continue // each thread gets its own; the image needs none
			}
			lay.tls.FileSize = lay.tls.MemSize
		}
		addr = start + o.Size
		if o.Type != elf.Nobits {
			offset += o.Size
		}
		if addr-floor > maxImageSize || addr < floor {
			pl.log.Errorf("section %s does not fit in the address space", o.name)
			return
		}
	}
	lay.loadedSize, lay.threadPointer = offset, pl.machine.ThreadPointer(lay.tls)
	pl.placeInputs()
	pl.placeSymbols()
}

func (pl *placer) placeInputs() {
	for _, o := range pl.layout.outputs {
		for i := range o.pieces {
			p := &o.pieces[i]
			if p.input.file != nil {
				p.input.state().addr = o.Addr + p.offset
			}
		}
	}
	pl.layout.placeMerged()
}

// placeMerged gives addresses to the inputs whose contents are elsewhere.
func (lay *layout) placeMerged() {
	for _, m := range lay.merged {
		for _, ref := range m.inputs {
			ref.state().addr, ref.state().output = m.out.Addr+m.offset, m.out.id
		}
	}
	for _, f := range lay.inputs.objects {
		for _, s := range f.redirects {
			f.sections[s.index].addr, f.sections[s.index].output = s.kept.state().addr, s.kept.state().output
		}
	}
}

func (pl *placer) placeSymbols() {
	place := func(s *symbol) {
		if s.origin == fromObject && !s.is(isDiscarded) {
			s.addr, s.out = s.file.ownAddress(s.index, 0), pl.layout.outputOf(s.file, s.index)
		}
	}
	pl.symbols.eachSymbol(place)
	for _, s := range pl.got.promoted {
		place(s)
	}
	for _, b := range pl.layout.blocks {
		b.symbol.addr = b.symbol.out.Addr + b.offset
	}
	for _, s := range pl.got.pltSymbols {
		if s.is(isIFunc) || s.needed(needCanonicalPLT) {
			s.addr = pl.got.pltEntry(s)
		}
	}
	for _, d := range pl.defined.definitions {
		s := d.symbol
		s.out, s.addr = d.place()
		if s.out != nil {
			s.addr += s.out.Addr
		}
	}
}

var fileTypes = [...]elf.FileType{
	options.PIE:         elf.Shared,
	options.Fixed:       elf.Executable,
	options.Shared:      elf.Shared,
	options.Relocatable: elf.Relocatable,
}

// finishLayout places what is not loaded, and makes the headers.
func (pl *placer) finishLayout() {
	lay := pl.layout
	var names elf.StringTable
	table := make([]elf.Section, 1, len(lay.outputs)+2)
	offset := lay.loadedSize
	place := func(o *outputSection) {
		if o.class == unloaded {
			o.Offset = elf.AlignUp(offset, min(o.Align, 4096))
			offset = o.Offset
			if o.Type != elf.Nobits {
				offset += o.Size
			}
		}
	}
	for _, o := range lay.outputs {
		if o.Size == 0 && pl.Kind != options.Relocatable {
			continue
		}
		place(o)
		o.Name = names.Add("", o.name)
		if o.link != nil {
			o.Link = o.link.index
		}
		if o.info != nil {
			o.Info = o.info.index
		}
		table = append(table, o.Section)
	}
	last := func(data []byte, align uint64) *outputSection {
		o := &outputSection{class: unloaded, Section: elf.Section{Type: elf.Strtab}}
		o.addData(data, align)
		place(o)
		lay.outputs = append(lay.outputs, o)
		return o
	}
	name := names.Add("", ".shstrtab")
	table = append(table, last(names, 1).Section)
	table[len(table)-1].Name = name

	header := elf.NewHeader(pl.Arch, fileTypes[pl.Kind], pl.usesGNUExtensions())
	header.Flags = pl.inputs.headerFlags
	header.SetSections(last(elf.Bytes(table), 8).Offset, table, len(table)-1)
	var segments []elf.Segment
	if pl.laysOut {
		segments = pl.script.segments
	} else if pl.Kind != options.Relocatable {
		segments = pl.segments()
		pl.checkOverlaps(segments)
	}
	if pl.Kind != options.Relocatable {
		header.Entry = pl.entryAddress()
		header.SegmentOffset = elf.HeaderSize
		header.SegmentSize = elf.SegmentSize
		header.SegmentCount = uint16(len(segments))
	}
	lay.head = append(elf.Append(nil, header), elf.Bytes(segments)...)
	lay.fileSize = offset
}

func (pl *placer) usesGNUExtensions() bool {
	return slices.ContainsFunc(pl.inputs.objects, func(f *objectFile) bool { return f.Header.UsesGNUExtensions() })
}

func (pl *placer) entryAddress() uint64 {
	name := pl.entryName()
	if name == "" && (!pl.laysOut || pl.Kind == options.Shared) {
		return 0
	}
	s := pl.symbols.lookup(cmp.Or(name, "start"))
	if s != nil && s.definedHere() {
		return s.addr
	}
	addr, err := strconv.ParseUint(name, 0, 64)
	if err == nil {
		return addr
	}
	addr = 0
	text := pl.layout.find(".text")
	if text != nil {
		addr = text.Addr
	}
	if name != "" {
		pl.log.Warnf("the entry symbol %s is not defined; the program starts at %#x", name, addr)
	}
	return addr
}
