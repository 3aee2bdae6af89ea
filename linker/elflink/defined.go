package elflink

import (
	"cmp"
	"strings"

	"gob/linker/elf"
)

// linkerSymbols are the symbols that the linker defines: reserved names and sections' bounds.
type linkerSymbols struct {
	*session
	inputs  *inputSet
	symbols *symbolTable
	layout  *layout
	got     *gotAndPLT
	exports *exports
	script  *scriptRunner

	definitions []definition
}

// definition is a symbol that the linker places once the layout is known.
type definition struct {
	symbol *symbol
	place  func() (*outputSection, uint64) // a section and an offset in it
}

// reservedPlace says where a name that belongs to the linker points, or is nil.
func (ls *linkerSymbols) reservedPlace(name string) func() (*outputSection, uint64) {
	if ls.laysOut {
		return ls.scriptedPlace(name)
	}
	return ls.builtinPlace(name)
}

// scriptedPlace leaves the bounds of sections to the script, which alone knows them.
func (ls *linkerSymbols) scriptedPlace(name string) func() (*outputSection, uint64) {
	switch name {
	case "__ehdr_start":
		return func() (*outputSection, uint64) {
			if ls.script.headerAddr == nil {
				return nil, 0
			}
			first := ls.lastOutput(func(o *outputSection) bool { return true })
			return first, *ls.script.headerAddr - first.Addr
		}
	case "_GLOBAL_OFFSET_TABLE_", "_DYNAMIC", "_TLS_MODULE_BASE_":
		return ls.builtinPlace(name)
	}
	return nil
}

func (ls *linkerSymbols) builtinPlace(name string) func() (*outputSection, uint64) {
	switch name {
	case "__ehdr_start", "__executable_start":
		return func() (*outputSection, uint64) {
			first := ls.layout.outputs[0]
			return first, ls.layout.base - first.Addr
		}
	case "_GLOBAL_OFFSET_TABLE_":
		return func() (*outputSection, uint64) { return ls.got.gotBase(), 0 }
	case "__global_pointer$": // RISC-V's start code wants it, though nothing is relaxed to count from it
		return ls.startOf(".data")
	case "_DYNAMIC":
		if ls.hasDynamicSection() {
			return ls.startOf(".dynamic")
		}
	case "_PROCEDURE_LINKAGE_TABLE_":
		return ls.startOf(".plt")
	case "__GNU_EH_FRAME_HDR":
		return ls.startOf(".eh_frame_hdr")
	case "__init_array_start", "__fini_array_start", "__preinit_array_start":
		return ls.startOf("." + strings.TrimSuffix(name[2:], "_start"))
	case "__init_array_end", "__fini_array_end", "__preinit_array_end":
		return ls.endOf("." + strings.TrimSuffix(name[2:], "_end"))
	case "__rela_iplt_start":
		return ls.startOf(".rela.plt")
	case "__rela_iplt_end":
		// Wherever there is a dynamic section, these relocations are found through it.
		if ls.hasDynamicSection() {
			return ls.startOf(".rela.plt")
		}
		return ls.endOf(".rela.plt")
	case "_TLS_MODULE_BASE_":
		return func() (*outputSection, uint64) {
			o := ls.lastOutput(func(o *outputSection) bool { return o.Flags&elf.TLS != 0 })
			return o, ls.layout.tls.Addr - o.Addr
		}
	case "etext", "_etext", "__etext":
		return ls.endOfLast(func(o *outputSection) bool { return o.Flags&elf.Exec != 0 })
	case "edata", "_edata":
		return ls.endOfLast(func(o *outputSection) bool { return o.Type != elf.Nobits })
	case "__bss_start", "__bss_start__":
		return ls.startOf(".bss")
	case "end", "_end", "__end__", "__bss_end__", "_bss_end__":
		return ls.endOfLast(func(o *outputSection) bool { return o.Flags&elf.TLS == 0 })
	}
	return nil
}

// isReserved reports whether the linker would define a name, if nothing else did.
func (sn *session) isReserved(name string) bool {
	return (&linkerSymbols{session: sn}).builtinPlace(name) != nil
}

// namedOutput is the loaded section of a name. One that is absent is stood in for
// by an empty one at the end of the data, so that its start equals its end.
func (ls *linkerSymbols) namedOutput(name string) (o *outputSection, start, end uint64) {
	o = ls.layout.find(name)
	if o != nil {
		return o, 0, o.Size
	}
	o = ls.lastOutput(func(o *outputSection) bool { return o.Type != elf.Nobits })
	return o, o.Size, o.Size
}

func (ls *linkerSymbols) startOf(name string) func() (*outputSection, uint64) {
	return func() (*outputSection, uint64) {
		o, start, _ := ls.namedOutput(name)
		return o, start
	}
}

func (ls *linkerSymbols) endOf(name string) func() (*outputSection, uint64) {
	return func() (*outputSection, uint64) {
		o, _, end := ls.namedOutput(name)
		return o, end
	}
}

func (ls *linkerSymbols) endOfLast(matches func(*outputSection) bool) func() (*outputSection, uint64) {
	return func() (*outputSection, uint64) {
		o := ls.lastOutput(matches)
		return o, o.Size
	}
}

// lastOutput is the last loaded section that matches, or else the first of all.
func (ls *linkerSymbols) lastOutput(matches func(*outputSection) bool) *outputSection {
	last := ls.layout.outputs[0]
	for _, o := range ls.layout.outputs {
		if o.class != unloaded && o.Size > 0 && matches(o) {
			last = o
		}
	}
	return last
}

func (ls *linkerSymbols) defineAt(s *symbol, place func() (*outputSection, uint64)) {
	s.origin, s.file = fromLinker, nil
	s.traits &^= definitionTraits | isPreemptible | isMissing
	ls.definitions = append(ls.definitions, definition{s, place})
}

func (ls *linkerSymbols) defineReservedNames() {
	for _, s := range ls.symbols.all {
		// Names without an underscore are the program's to use: any definition wins.
		isTaken := s.origin == fromLibrary && !strings.HasPrefix(s.name, "_")
		if s.definedHere() || isTaken || !s.is(usedByObject|usedByLibrary) {
			continue
		}
		place := ls.reservedPlace(s.name)
		if place != nil {
			ls.defineAt(s, place)
			if s.name == "_TLS_MODULE_BASE_" {
				s.traits |= isTLS
			}
			if !s.is(usedByLibrary) {
				s.restrict(elf.Hidden)
			}
		}
	}
}

// boundedSection is the section whose start or stop a symbol names, or "".
func boundedSection(name string) (section string, stop bool) {
	section, ok := strings.CutPrefix(name, "__start_")
	if ok {
		return section, false
	}
	section, ok = strings.CutPrefix(name, "__stop_")
	if ok {
		return section, true
	}
	return "", false
}

// defineSectionBounds defines __start_NAME and __stop_NAME.
func (ls *linkerSymbols) defineSectionBounds() {
	for _, s := range ls.symbols.all {
		if s.definedHere() || !s.is(usedByObject|usedByLibrary) {
			continue
		}
		name, stop := boundedSection(s.name)
		if name == "" || ls.layout.find(name) == nil {
			continue
		}
		if stop {
			ls.defineAt(s, ls.endOf(name))
		} else {
			ls.defineAt(s, ls.startOf(name))
		}
		s.restrict(*cmp.Or(ls.BoundsVisibility, new(elf.Protected)))
		ls.exports.chooseExport(s)
	}
}
