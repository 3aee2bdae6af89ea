// Package image takes apart programs and shared libraries that have been linked.
package image

import (
	"errors"
	"fmt"
	"hash/crc32"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"gob/linker/coff"
	"gob/linker/elf"
)

func contents(f *elf.File, kind elf.SectionType) (data, names []byte) {
	s := f.Find(kind)
	if s != nil {
		return f.Contents(s), f.Linked(s)
	}
	return nil, nil
}

// Interface returns all that a link against a shared library can depend on. It leaves out code and
// addresses, but keeps the size, alignment and aliases of data, which copy relocations reproduce.
func Interface(library []byte) ([]byte, error) {
	f, err := elf.Open(library)
	if err != nil {
		return nil, err
	}
	symbols, names := contents(&f, elf.Dynsym)
	versions, _ := contents(&f, elf.Versyms)
	definitions, _ := contents(&f, elf.Verdefs)
	summary := slices.Concat(names, versions, definitions)
	firstAt := map[uint64]int{}
	for i, symbol := range elf.View[elf.Sym](symbols) {
		if symbol.Defined() && int(symbol.Section) < len(f.Sections) {
			section := &f.Sections[symbol.Section]
			_, aliased := firstAt[symbol.Value]
			if !aliased {
				firstAt[symbol.Value] = i
			}
			if section.Flags&elf.Exec == 0 {
				alignment := min(bits.TrailingZeros64(symbol.Value), bits.TrailingZeros64(section.Align))
				summary = fmt.Appendln(summary, f.Name(section), alignment, firstAt[symbol.Value], symbol.Size)
			}
			symbol.Section, symbol.Value, symbol.Size = 1, 0, 0
		}
		summary = elf.Append(summary, symbol)
	}
	return summary, nil
}

// GlibcNeeded returns the oldest release of glibc that has every symbol version a file asks for,
// as numbers such as [2 34], or nil if it asks for none.
func GlibcNeeded(file []byte) (newest []int) {
	f, err := elf.Open(file)
	if err != nil {
		return nil
	}
	table, names := contents(&f, elf.Verneeds)
	for len(table) >= elf.VerneedSize {
		library := elf.View[elf.Verneed](table)[0]
		for at, n := library.Aux, uint16(0); n < library.Count && int(at)+elf.VernauxSize <= len(table); n++ {
			version := elf.View[elf.Vernaux](table[at:])[0]
			release, ok := strings.CutPrefix(elf.String(names, version.Name), "GLIBC_")
			if ok {
				var numbers []int
				for part := range strings.SplitSeq(release, ".") {
					number, _ := strconv.Atoi(part)
					numbers = append(numbers, number)
				}
				if slices.Compare(numbers, newest) > 0 {
					newest = numbers
				}
			}
			at += version.Next
		}
		if library.Next == 0 || int(library.Next) > len(table) {
			break
		}
		table = table[library.Next:]
	}
	return newest
}

// SplitDebug parts a file into what runs and what debuggers read, as strip and objcopy
// --only-keep-debug do. The stripped file names the other as debugName.
func SplitDebug(file []byte, debugName string) (stripped, debug []byte, err error) {
	if coff.KindOf(file) == coff.Image {
		return splitImage(file, debugName)
	}
	f, err := elf.Open(file)
	if err != nil {
		return nil, nil, err
	}
	loaded := 1
	for loaded < len(f.Sections) && f.Sections[loaded].Flags&elf.Alloc != 0 {
		loaded++
	}
	// Dropping sections from the end leaves the indices in the rest valid.
	if slices.ContainsFunc(f.Sections[loaded:], func(s elf.Section) bool { return s.Flags&elf.Alloc != 0 }) {
		return nil, nil, errors.New("cannot strip a file whose loaded sections do not come first")
	}
	headersEnd := f.Header.SegmentOffset + uint64(f.Header.SegmentCount)*uint64(f.Header.SegmentSize)
	debug = debugFile(&f, headersEnd)

	end := headersEnd
	for _, segment := range elf.View[elf.Segment](file[f.Header.SegmentOffset:headersEnd]) {
		end = max(end, segment.Offset+segment.FileSize)
	}
	stripped = slices.Clone(file[:end])
	sections, names := slices.Clone(f.Sections[:loaded]), elf.StringTable{0}
	for i := 1; i < loaded; i++ {
		sections[i].Name = names.Add("", f.Name(&f.Sections[i]))
		if int(sections[i].Link) >= loaded {
			sections[i].Link = 0
		}
	}
	link := elf.Append(pad(append([]byte(debugName), 0), 4), crc32.ChecksumIEEE(debug))
	sections = append(sections,
		elf.Section{Name: names.Add("", ".gnu_debuglink"), Type: elf.Progbits, Align: 4},
		elf.Section{Name: names.Add("", ".shstrtab"), Type: elf.Strtab, Align: 1})
	stripped = place(place(stripped, &sections[loaded], link), &sections[loaded+1], names)
	return finish(stripped, sections, loaded+1), debug, nil
}

// splitImage is SplitDebug for Windows, where the whole image serves as the file of debug information.
func splitImage(file []byte, debugName string) (stripped, debug []byte, err error) {
	f, err := coff.OpenImage(file)
	if err != nil {
		return nil, nil, err
	}
	stripped, err = f.Strip(debugName)
	if f.HasDebug() {
		debug = file
	}
	return stripped, debug, err
}

// debugFile keeps the addresses of loaded sections, but of their contents only the notes, which hold the build id.
func debugFile(f *elf.File, headersEnd uint64) []byte {
	debug, sections := slices.Clone(f.Data[:headersEnd]), slices.Clone(f.Sections)
	segments := elf.View[elf.Segment](debug[f.Header.SegmentOffset:])
	for i := range segments {
		if segments[i].Offset+segments[i].FileSize > headersEnd {
			segments[i].FileSize = 0
		}
	}
	for i := 1; i < len(sections); i++ {
		s := &sections[i]
		if s.Flags&elf.Alloc != 0 && s.Type != elf.Note {
			s.Type, s.Offset = elf.Nobits, uint64(len(debug))
		} else {
			debug = place(debug, s, f.Contents(&f.Sections[i]))
		}
	}
	return finish(debug, sections, int(f.Header.NamesIndex))
}

func pad(data []byte, align uint64) []byte {
	return append(data, make([]byte, elf.AlignUp(uint64(len(data)), align)-uint64(len(data)))...)
}

func place(file []byte, s *elf.Section, contents []byte) []byte {
	file = pad(file, max(s.Align, 1))
	s.Offset, s.Size = uint64(len(file)), uint64(len(contents))
	return append(file, contents...)
}

func finish(file []byte, sections []elf.Section, names int) []byte {
	file = pad(file, 8)
	elf.View[elf.Header](file)[0].SetSections(uint64(len(file)), sections, names)
	return append(file, elf.Bytes(sections)...)
}
