package elflink

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"gob/linker/elf"
	"gob/linker/options"
	"gob/linker/outfile"
)

// Input sections are gathered into output sections by name, much as GNU ld's default script does: .text.f joins
// .text, and so on. Within an output section they keep the order of the command line, except that constructors and
// destructors go by priority.

// signature is what the linker adds to .comment.
const signature = "Linker: gob\x00"

// outputSection is a section of the output file.
type outputSection struct {
	elf.Section
	name       string
	id         uint32 // an index into layout.created
	index      uint32 // in the section table; an empty section has a neighbour's
	class      class
	pinned     bool           // by --section-start or a script
	host       *outputSection // the script's section that this one lies in, if any
	pieces     []piece
	link, info *outputSection
}

// piece is a run of an output section that is written in one go: an input
// section, or bytes that fill produces in zeroed memory.
type piece struct {
	offset, size uint64
	input        sectionRef
	fill         func(out []byte)
}

func (o *outputSection) addPiece(size, align uint64, fill func([]byte)) uint64 {
	return o.addInputAs(sectionRef{}, size, align, fill)
}

// addInputAs appends a piece that stands for an input section, and returns its offset.
func (o *outputSection) addInputAs(ref sectionRef, size, align uint64, fill func([]byte)) uint64 {
	offset := elf.AlignUp(o.Size, align)
	o.Size, o.Align = offset+size, max(o.Align, align)
	if len(o.pieces) == cap(o.pieces) {
		o.pieces = slices.Grow(o.pieces, len(o.pieces)+1) // append would copy a long list many times over
	}
	o.pieces = append(o.pieces, piece{offset, size, ref, fill})
	if ref.file != nil {
		ref.state().output = o.id
	}
	return offset
}

func (o *outputSection) addInput(ref sectionRef) {
	o.addInputAs(ref, ref.header().Size, ref.header().Align, nil)
}

// addData appends bytes that are ready, in pieces that workers can share.
func (o *outputSection) addData(data []byte, align uint64) uint64 {
	offset := elf.AlignUp(o.Size, align)
	for part := range slices.Chunk(data, outfile.JobSize/2) {
		o.addPiece(uint64(len(part)), align, func(out []byte) { copy(out, part) })
		align = 1
	}
	return offset
}

// addZeros reserves memory, and returns its offset.
func (o *outputSection) addZeros(size, align uint64) uint64 {
	offset := elf.AlignUp(o.Size, align)
	o.Size, o.Align = offset+size, max(o.Align, align)
	return offset
}

// outputKey identifies the output section that input sections share.
type outputKey struct {
	name  string
	flags elf.SectionFlags // Alloc and TLS
}

// add makes a section that no input contributes to.
func (lay *layout) add(name string, kind elf.SectionType, flags elf.SectionFlags, align uint64) *outputSection {
	o := lay.create(name, kind, flags, align)
	lay.register(o)
	return o
}

// create is add for a section that is not to be found by its name.
func (lay *layout) create(name string, kind elf.SectionType, flags elf.SectionFlags, align uint64) *outputSection {
	o := &outputSection{
		name: name, id: uint32(len(lay.created)), Section: elf.Section{Type: kind, Flags: flags, Align: align},
	}
	lay.created = append(lay.created, o)
	return o
}

func (lay *layout) register(o *outputSection) {
	if lay.byKey == nil {
		lay.byKey = make(map[outputKey]*outputSection, 48)
	}
	key := (outputKey{o.name, o.Flags & (elf.Alloc | elf.TLS)})
	if lay.byKey[key] == nil {
		lay.byKey[key] = o
	}
}

// join finds or makes the section for a contribution, whose attributes it takes on.
func (lay *layout) join(name string, kind elf.SectionType, flags elf.SectionFlags, entrySize uint64) *outputSection {
	const folding = elf.Merge | elf.Strings
	o := lay.byKey[outputKey{name, flags & (elf.Alloc | elf.TLS)}]
	if o == nil {
		o = lay.add(name, kind, flags&(elf.Alloc|elf.TLS|folding), 1)
		o.EntrySize = entrySize
	}
	if o.EntrySize != entrySize || o.Flags&folding != flags&folding {
		o.EntrySize, o.Flags = 0, o.Flags&^folding
	}
	o.Flags |= flags & (elf.Write | elf.Exec)
	if o.Type == elf.Nobits {
		o.Type = kind
	}
	return o
}

// find is the loaded section of a name, or nil.
func (lay *layout) find(name string) *outputSection {
	return cmp.Or(lay.byKey[outputKey{name, elf.Alloc}], lay.byKey[outputKey{name, elf.Alloc | elf.TLS}])
}

// stems are the output sections that take the input sections whose names start with theirs.
var stems = [...]string{
	".text", ".data.rel.ro", ".data", ".rodata", ".bss.rel.ro", ".bss", ".tdata", ".tbss",
	".init_array", ".fini_array", ".gcc_except_table", ".ldata", ".lrodata", ".lbss",
	".sdata", ".srodata", ".sbss",
}

// stemOf is one more than the index of a name's stem, or zero.
func stemOf(name string) uint8 {
	for i, stem := range &stems {
		if len(name) > 1 && name[1] == stem[1] && hasStem(name, stem) {
			return uint8(i + 1)
		}
	}
	return 0
}

// outputName is the name of the output section that an input section belongs in.
func outputName(ref sectionRef) string {
	stem := ref.state().stem
	if stem != 0 {
		return stems[stem-1]
	}
	name := ref.name()
	if ref.header().Flags&elf.Alloc == 0 {
		rest, ok := strings.CutPrefix(name, ".zdebug")
		if ok {
			return ".debug" + rest
		}
		return name
	}
	switch {
	case strings.HasPrefix(name, ".gnu.linkonce.t."):
		return ".text"
	case !ref.file.isOldInitList(ref.index):
		return name
	case hasStem(name, ".ctors"):
		return ".init_array"
	}
	return ".fini_array"
}

// priority orders constructors and destructors: .init_array.N by N, and those
// without a number last. The old lists count the other way.
func priority(ref sectionRef) int {
	name := ref.name()
	n, err := strconv.Atoi(name[strings.LastIndexByte(name, '.')+1:])
	switch {
	case err != nil:
		return 1 << 16
	case ref.file.isOldInitList(ref.index):
		return 65535 - n
	}
	return n
}

// joined is an output section, with the attributes of the input that last joined it.
type joined struct {
	kind      elf.SectionType
	flags     elf.SectionFlags
	entrySize uint64
	output    *outputSection
}

// outputFor is quick for a section like the last that had its stem, as most of C++'s thousands are.
func (lay *layout) outputFor(ref sectionRef) *outputSection {
	h, stem := ref.header(), ref.state().stem
	if stem == 0 || len(lay.UniqueSections) > 0 {
		return lay.findOutput(ref)
	}
	last := &lay.byStem[stem-1]
	if last.output == nil || *last != (joined{h.Type, h.Flags, h.EntrySize, last.output}) {
		*last = joined{h.Type, h.Flags, h.EntrySize, lay.findOutput(ref)}
	}
	return last.output
}

func (lay *layout) findOutput(ref sectionRef) *outputSection {
	h, name := ref.header(), outputName(ref)
	kind, flags := h.Type, h.Flags
	switch {
	case flags&elf.Alloc == 0:
		flags &^= elf.TLS
	case name == ".init_array":
		kind, flags = elf.InitArray, flags|elf.Write
	case name == ".fini_array":
		kind, flags = elf.FiniArray, flags|elf.Write
	case name == ".preinit_array":
		kind, flags = elf.PreinitArray, flags|elf.Write
	}
	for _, pattern := range lay.UniqueSections {
		matches, _ := path.Match(pattern, ref.name())
		if matches && kind != elf.InitArray && kind != elf.FiniArray {
			return lay.add(ref.name(), kind, flags&(elf.Alloc|elf.TLS|elf.Write|elf.Exec), 1)
		}
	}
	return lay.join(name, kind, flags, h.EntrySize)
}

// gatherSections gives every input section, and every COMMON symbol, its place
// within an output section.
func (lay *layout) gatherSections() {
	for _, m := range lay.merged {
		m.out = lay.outputFor(m.inputs[0])
		m.offset = m.out.addData(m.pools[0].data, m.align)
	}
	var prioritised, sorted []sectionRef
	for _, f := range lay.inputs.objects {
		for i := range uint32(len(f.sections)) {
			ref := sectionRef{f, i}
			if f.sections[i].fate != copied {
				continue
			}
			owner, isAttached := ref.linkOrder()
			if isAttached && !owner.state().live() {
				f.sections[i].fate = dropped // it describes a section that is gone
				continue
			}
			o := lay.outputFor(ref)
			switch {
			case o.Type == elf.InitArray || o.Type == elf.FiniArray:
				prioritised = append(prioritised, ref)
			case lay.SortSections != options.SortByInput && isSortable(o.name):
				sorted = append(sorted, ref)
			default:
				o.addInput(ref)
			}
		}
	}
	slices.SortStableFunc(prioritised, func(a, b sectionRef) int { return cmp.Compare(priority(a), priority(b)) })
	slices.SortStableFunc(sorted, func(a, b sectionRef) int {
		if lay.SortSections == options.SortByName {
			return strings.Compare(a.name(), b.name())
		}
		return cmp.Compare(b.header().Align, a.header().Align)
	})
	for _, ref := range append(prioritised, sorted...) {
		lay.outputFor(ref).addInput(ref)
	}
	if !lay.NoComment {
		lay.join(".comment", elf.Progbits, elf.Merge|elf.Strings, 1).addData([]byte(signature), 1)
	}
	lay.placeCommons()
}

// isSortable is true of the outputs that GNU ld's script fills by wildcard, to which alone --sort-section applies.
func isSortable(name string) bool {
	return slices.Contains([]string{".text", ".rodata", ".data.rel.ro", ".data", ".bss", ".tdata", ".tbss"}, name)
}

func (lay *layout) placeCommons() {
	if len(lay.symbols.commons) == 0 {
		return
	}
	for _, s := range lay.symbols.all {
		if s.origin != fromCommon {
			continue
		}
		name, flags, block := ".bss", elf.Alloc|elf.Write, lay.symbols.commons[s]
		if s.is(isTLS) {
			name, flags = ".tbss", flags|elf.TLS
		} else if lay.symbols.record(s).Section == elf.IndexLargeCommon {
			name = ".lbss"
		}
		s.out = lay.join(name, elf.Nobits, flags, 0)
		lay.blocks = append(lay.blocks, block.reserve(s))
	}
}

// placedBlock is a symbol in zeroed memory that the linker set aside.
type placedBlock struct {
	symbol *symbol
	offset uint64 // in symbol.out
}

func (b commonBlock) reserve(s *symbol) placedBlock {
	return placedBlock{s, s.out.addZeros(b.size, b.align)}
}
