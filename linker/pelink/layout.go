package pelink

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"gob/linker/coff"
)

// rank orders the parts of an output section.
type rank uint8

const (
	first rank = iota
	ordinary
	beforeConstructors
	constructors
	afterConstructors
	beforeDestructors
	destructors
	afterDestructors
	beforePseudoRelocations
	pseudoRelocations
	last
)

// groupKey names the inputs that lie together, in the order of their files.
type groupKey struct {
	rank   rank
	suffix string // what follows the dollar sign
}

// outputSection is a section of the image.
type outputSection struct {
	name   string
	flags  coff.SectionFlags
	groups map[groupKey][]*section
	// late adds contents that depend on the addresses of the sections before it.
	late func()

	inputs        []*section // in order
	number        int
	address, size uint32
	offset        uint32 // in the file
}

func (o *outputSection) isZeros() bool { return o.flags&(coff.Initialised|coff.Code) == 0 }

// layout says where everything goes.
type layout struct {
	*session
	inputs *inputSet

	byName   map[string]*outputSection
	outputs  []*outputSection // those with contents, once addresses are assigned
	pointees []*symbol        // of the pointers that the linker has made

	headersSize, imageSize, fileSize uint32
}

// standardSections are in the image's order. Any others come before .rsrc, and those for debuggers last.
var standardSections = [...]struct {
	name  string
	flags coff.SectionFlags
}{
	{".text", coff.Code | coff.Read | coff.Execute},
	{".data", readOnly | coff.Write},
	{".rdata", readOnly},
	{".pdata", readOnly},
	{".xdata", readOnly},
	{".bss", coff.Uninitialised | coff.Read | coff.Write},
	{".edata", readOnly},
	{".idata", readOnly | coff.Write},
	{".CRT", readOnly},
	{".tls", readOnly | coff.Write},
	{".buildid", readOnly},
	{"", 0},
	{".rsrc", readOnly},
	{".reloc", readOnly | coff.Discardable},
}

const readOnly = coff.Initialised | coff.Read

// standardIndex finds a name in standardSections, or else the place of the others.
func standardIndex(name string) (index int) {
	for i := range standardSections {
		switch standardSections[i].name {
		case name:
			return i
		case "":
			index = i
		}
	}
	return index
}

// destination is the output section for an input, and its place there.
func destination(s *section) (output string, key groupKey) {
	output, key.suffix, _ = strings.Cut(s.Name, "$")
	key.rank = ordinary
	switch {
	case hasBase(output, ".ctors"):
		return ".rdata", groupKey{constructors, output}
	case hasBase(output, ".dtors"):
		return ".rdata", groupKey{destructors, output}
	}
	for _, base := range [...]string{".text", ".rdata", ".data", ".bss", ".xdata"} {
		if !hasBase(output, base) {
			continue
		}
		if s.Flags&coff.Comdat != 0 { // the suffix is only a symbol's name
			key.suffix = ""
		}
		return base, key
	}
	return output, key
}

func (lay *layout) output(name string) *outputSection {
	o := lay.byName[name]
	if o == nil {
		o = &outputSection{
			name: name, flags: standardSections[standardIndex(name)].flags, groups: map[groupKey][]*section{},
		}
		lay.byName[name] = o
	}
	return o
}

// add makes a section of the linker's own.
func (lay *layout) add(output string, rank rank, name string, align uint32, data []byte) *section {
	return lay.addAt(output, groupKey{rank: rank}, name, align, data)
}

func (lay *layout) addAt(output string, key groupKey, name string, align uint32, data []byte) *section {
	s := &section{
		Section: &coff.Section{Name: name, Data: data, Size: uint32(len(data)), Flags: coff.AlignFlags(align)},
		output:  lay.output(output), isLive: true,
	}
	s.output.groups[key] = append(s.output.groups[key], s)
	return s
}

// addTable makes a section whose bytes are filled in once addresses are known.
func (lay *layout) addTable(output string, rank rank, name string, size int, fill func(out []byte)) *section {
	s := lay.add(output, rank, name, 4, nil)
	s.Size, s.fill = uint32(size), fill
	return s
}

func (lay *layout) addZeros(name string, size, align uint32) *section {
	s := lay.add(".bss", ordinary, name, align, nil)
	s.Size = size
	return s
}

// addPointer stands in for the import of a symbol that is in the image itself.
func (lay *layout) addPointer(to *symbol) *section {
	s := lay.add(".rdata", ordinary, coff.ImportPrefix+to.name, 8, make([]byte, 8))
	s.pointers = []uint32{0}
	s.fill = func(out []byte) { le.PutUint64(out, lay.imageBase()+uint64(to.address())) }
	lay.pointees = append(lay.pointees, to)
	return s
}

// imageBase lies above 4 GiB by default, where Windows randomises it most and a truncated pointer cannot work.
func (sn *session) imageBase() uint64 {
	if sn.isDLL() {
		return cmp.Or(sn.ImageBase, 0x1_8000_0000)
	}
	return cmp.Or(sn.ImageBase, 0x1_4000_0000)
}

func (sn *session) fileAlign() uint32 { return uint32(cmp.Or(sn.Windows.FileAlign, 512)) }

func (sn *session) sectionAlign() uint32 { return uint32(cmp.Or(sn.Windows.SectionAlign, pageSize)) }

const pageSize = 4096

func (lay *layout) gatherSections() {
	for _, f := range lay.inputs.objects {
		for i := range f.sections {
			s := &f.sections[i]
			if !s.isLive {
				continue
			}
			name, key := destination(s)
			s.output = lay.output(name)
			s.output.groups[key] = append(s.output.groups[key], s)
			if key.rank == ordinary && s.Size > 0 && name != ".CRT" {
				s.output.flags |= s.Flags & coff.ImageFlags
			}
		}
	}
	imports := lay.byName[".idata"]
	if imports == nil {
		return
	}
	for _, group := range imports.groups {
		slices.SortStableFunc(group, func(a, b *section) int {
			return cmp.Or(cmp.Compare(a.file.path, b.file.path), cmp.Compare(a.file.member, b.file.member))
		})
	}
	lay.addAt(".idata", groupKey{ordinary, "3"}, "the end of the imports", 4, make([]byte, coff.ImportDescriptorSize))
}

func (o *outputSection) order() int {
	if coff.IsDebug(o.name) {
		return len(standardSections)
	}
	return standardIndex(o.name)
}

func (o *outputSection) sortInputs() {
	keys := slices.SortedFunc(maps.Keys(o.groups), func(a, b groupKey) int {
		return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.suffix, b.suffix))
	})
	for _, key := range keys {
		o.inputs = append(o.inputs, o.groups[key]...)
	}
	if !o.isZeros() {
		o.flags &^= coff.Uninitialised
	}
}

// The headers are a DOS stub, the signature, the COFF and optional headers, and the table of sections.
const (
	signatureAt    = 0x80
	coffHeaderAt   = signatureAt + 4
	optionalAt     = coffHeaderAt + coff.HeaderSize
	sectionTableAt = optionalAt + coff.OptionalHeaderSize
)

func (lay *layout) assignAddresses() {
	all := slices.SortedFunc(maps.Values(lay.byName), func(a, b *outputSection) int {
		return cmp.Or(cmp.Compare(a.order(), b.order()), cmp.Compare(a.name, b.name))
	})
	const mostSections = 0x7fff
	switch {
	case len(all) > mostSections:
		lay.log.Errorf("the output would have %d sections, and the limit is %d", len(all), mostSections)
	case lay.imageBase()%(64<<10) != 0:
		lay.log.Errorf("--image-base %#x is not a multiple of 64 KiB", lay.imageBase())
	case lay.fileAlign() > lay.sectionAlign():
		lay.log.Errorf("--file-alignment is greater than --section-alignment")
	}
	lay.headersSize = coff.AlignUp(uint32(sectionTableAt+coff.SectionSize*len(all)), lay.fileAlign())
	address, offset := uint64(coff.AlignUp(lay.headersSize, lay.sectionAlign())), lay.headersSize
	for _, o := range all {
		o.address, o.offset = uint32(address), offset
		if o.late != nil {
			o.late()
		}
		o.sortInputs()
		for _, s := range o.inputs {
			if s.Size > 0 || s.file == nil || !s.isDebug {
				address = coff.AlignUp(address, uint64(s.Flags.Align()))
			}
			s.address = uint32(address)
			address += uint64(s.Size)
		}
		if address > math.MaxInt32 {
			lay.log.Errorf("section %s does not fit in the 2 GiB that a Windows program may take", o.name)
			return
		}
		o.size = uint32(address) - o.address
		if o.size == 0 {
			continue
		}
		lay.outputs = append(lay.outputs, o)
		o.number = len(lay.outputs)
		address = coff.AlignUp(address, uint64(lay.sectionAlign()))
		offset += lay.sizeInFile(o)
	}
	lay.imageSize, lay.fileSize = uint32(address), offset
}

func (lay *layout) sizeInFile(o *outputSection) uint32 {
	if o.isZeros() {
		return 0
	}
	return coff.AlignUp(o.size, lay.fileAlign())
}
