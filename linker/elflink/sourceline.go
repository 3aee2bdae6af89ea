package elflink

import (
	"encoding/binary"
	"slices"

	"gob/linker/elf"
	"gob/linker/elflink/psabi"
	"gob/linker/report"
)

// sourceFinder remembers objects' line tables, in an address space that gives each section 4 GiB.
type sourceFinder map[*objectFile]report.Lines

// sourceOf is a place's source line, or failing that its source file, or "".
func (ex *explainer) sourceOf(ref sectionRef, offset uint64, sources sourceFinder) string {
	f := ref.file
	lines, known := sources[f]
	if !known {
		lines = report.ReadLines(func(name string) []byte { return ex.debugSection(f, name) })
		sources[f] = lines
	}
	line := lines.Find(uint64(ref.index)<<32 + offset)
	if line != "" {
		return line
	}
	i := slices.IndexFunc(f.syms, func(sym elf.Sym) bool { return sym.Type() == elf.SymFile })
	if i >= 0 {
		return f.symName(uint32(i))
	}
	return ""
}

// debugSection is a copy of a section with its absolute relocations applied.
func (ex *explainer) debugSection(f *objectFile, name string) []byte {
	index := slices.IndexFunc(f.Sections, func(h elf.Section) bool { return f.Name(&h) == name })
	if index < 0 {
		return nil
	}
	data := slices.Clone(f.contents(uint32(index)))
	for _, rel := range f.relocs(uint32(index)) {
		h := ex.machine.Howto(rel.Kind)
		if h == nil || h.Quantity != psabi.Address || int(rel.Symbol) >= len(f.syms) ||
			!within(data, rel.Offset, uint64(h.Size)) {
			continue
		}
		value := uint64(f.sectionOf(rel.Symbol))<<32 + f.syms[rel.Symbol].Value + uint64(rel.Addend)
		copy(data[rel.Offset:], binary.LittleEndian.AppendUint64(nil, value)[:h.Size])
	}
	return data
}
