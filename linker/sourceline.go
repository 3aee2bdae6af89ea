package linker

import (
	"debug/dwarf"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"gob/linker/elf"
)

// sourceFinder maps places in objects to source lines, for messages. Debug
// information that it cannot read only makes a message less exact.
type sourceFinder map[*objectFile][]sourceRange

// sourceRange is some code, in an address space that gives each section 4 GiB.
type sourceRange struct {
	start, end uint64
	file       string
	line       int
}

func (s sourceFinder) find(l *link, ref sectionRef, offset uint64) string {
	f := ref.file
	ranges, known := s[f]
	if !known {
		ranges = l.readLines(f)
		s[f] = ranges
	}
	addr := uint64(ref.index)<<32 + offset
	if i := slices.IndexFunc(ranges, func(r sourceRange) bool { return r.start <= addr && addr < r.end }); i >= 0 {
		return fmt.Sprintf("%s:%d", ranges[i].file, ranges[i].line)
	}
	if i := slices.IndexFunc(f.syms, func(sym elf.Sym) bool { return sym.Type() == elf.SymFile }); i >= 0 {
		return f.symName(uint32(i))
	}
	return ""
}

// debugSection is a copy of a section with its absolute relocations applied.
func (l *link) debugSection(f *objectFile, name string) []byte {
	index := slices.IndexFunc(f.Sections, func(h elf.Section) bool { return f.Name(&h) == name })
	if index < 0 {
		return nil
	}
	data := slices.Clone(f.contents(uint32(index)))
	for _, rel := range f.relocs(uint32(index)) {
		h := l.machine.howto(rel.Kind)
		if h == nil || h.quantity != address || int(rel.Symbol) >= len(f.syms) || !within(data, rel.Offset, uint64(h.size)) {
			continue
		}
		value := uint64(f.sectionOf(rel.Symbol))<<32 + f.syms[rel.Symbol].Value + uint64(rel.Addend)
		copy(data[rel.Offset:], binary.LittleEndian.AppendUint64(nil, value)[:h.size])
	}
	return data
}

func (l *link) readLines(f *objectFile) (ranges []sourceRange) {
	// debug/dwarf is not hardened against corrupt input.
	defer func() { _ = recover() }()
	section := func(name string) []byte { return l.debugSection(f, ".debug_"+name) }
	data, err := dwarf.New(section("abbrev"), nil, nil, section("info"), section("line"), nil, nil, section("str"))
	if err != nil {
		return nil
	}
	for _, name := range [...]string{"line_str", "str_offsets", "addr"} {
		if data.AddSection(".debug_"+name, section(name)) != nil {
			return nil
		}
	}
	for units := data.Reader(); ; units.SkipChildren() {
		unit, err := units.Next()
		if err != nil || unit == nil || unit.Tag == 0 {
			return ranges
		}
		lines, err := data.LineReader(unit)
		if err != nil || lines == nil {
			continue
		}
		dir, _ := unit.Val(dwarf.AttrCompDir).(string)
		var previous, row dwarf.LineEntry
		for ; lines.Next(&row) == nil; previous = row {
			if previous.File != nil && !previous.EndSequence {
				ranges = append(ranges, sourceRange{previous.Address, row.Address, strings.TrimPrefix(previous.File.Name, dir+"/"), previous.Line})
			}
		}
	}
}
