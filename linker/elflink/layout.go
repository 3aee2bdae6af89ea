package elflink

import (
	"cmp"
	"slices"

	"gob/linker/elf"
)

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
	*session
	inputs  *inputSet
	symbols *symbolTable

	created       []*outputSection // in order of creation
	byKey         map[outputKey]*outputSection
	byStem        [len(stems)]joined
	outputs       []*outputSection // in file order
	blocks        []placedBlock
	islands       []*island
	veneerSection *outputSection
	veneers       map[sectionRef][]veneer
	merged        []*mergedSection
	dynamic       *outputSection // .dynamic, if there is one
	padding       *outputSection // carries RELRO to a page boundary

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
	// maxImageSize is the extent of user space on every target.
	maxImageSize = 1 << 47
)

func (sn *session) classOf(o *outputSection) class {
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
		if !sn.LazyBinding {
			return relro
		}
	}
	return writable
}

// rank orders the sections of a class: what the loader reads comes first, and
// what takes no room in the file comes last.
func (o *outputSection) rank() int {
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
	case o.name == ".lbss" || o.name == paddingSection || o.name == veneerSectionName:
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

func (lay *layout) orderSections() {
	for _, o := range lay.created {
		o.class = lay.classOf(o)
		if o.Type == elf.Nobits && o.class < relro {
			o.Type = elf.Progbits // the loader zeroes only writable memory
		}
		if o.class == writableCode && o.Size > 0 {
			lay.log.Notef(cmp.Or(lay.WritableCode, lay.TextRelocs),
				"section %s is both writable and executable", o.name)
		}
	}
	if !lay.NoRelro && slices.ContainsFunc(lay.created, func(o *outputSection) bool {
		return o.class == relro && o.Size > 0
	}) {
		lay.padding = lay.add(paddingSection, elf.Nobits, elf.Alloc|elf.Write, 1)
		lay.padding.class, lay.padding.Size = relro, 1
	}
	lay.outputs = slices.Clone(lay.created)
	slices.SortStableFunc(lay.outputs, func(a, b *outputSection) int {
		return cmp.Or(cmp.Compare(a.class, b.class), a.rank()-b.rank())
	})
	lay.numberSections()
}

// numberSections gives table entries to the sections that are not empty.
func (lay *layout) numberSections() {
	count := uint32(0)
	for _, o := range lay.outputs {
		if o.Size > 0 {
			count++
		}
		o.index = max(count, 1)
	}
}

// outputOf is the section that a file's symbol ends up in, or nil.
func (lay *layout) outputOf(f *objectFile, index uint32) *outputSection {
	s := &f.sections[f.sectionOf(index)]
	if s.fate != dropped {
		return lay.created[s.output]
	}
	return nil
}
