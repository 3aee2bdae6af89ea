package linker

import (
	"cmp"
	"strings"

	"gob/linker/elf"
	"gob/linker/object"
	"gob/linker/script"
)

// definition is a symbol that the linker places once the layout is known.
type definition struct {
	symbol *symbol
	place  func() (*output, uint64) // a section and an offset in it
}

// reservedPlace says where a name that belongs to the linker points, or is nil.
func (l *link) reservedPlace(name string) func() (*output, uint64) {
	switch name {
	case "__ehdr_start", "__executable_start":
		return func() (*output, uint64) {
			first := l.layout.outputs[0]
			return first, l.layout.base - first.Addr
		}
	case "_GLOBAL_OFFSET_TABLE_":
		return func() (*output, uint64) { return l.gotBase(), 0 }
	case "_DYNAMIC":
		if l.hasDynamicSection() {
			return l.startOf(".dynamic")
		}
	case "_PROCEDURE_LINKAGE_TABLE_":
		return l.startOf(".plt")
	case "__GNU_EH_FRAME_HDR":
		return l.startOf(".eh_frame_hdr")
	case "__init_array_start", "__fini_array_start", "__preinit_array_start":
		return l.startOf("." + strings.TrimSuffix(name[2:], "_start"))
	case "__init_array_end", "__fini_array_end", "__preinit_array_end":
		return l.endOf("." + strings.TrimSuffix(name[2:], "_end"))
	case "__rela_iplt_start":
		return l.startOf(".rela.plt")
	case "__rela_iplt_end":
		// Wherever there is a dynamic section, these relocations are found through it.
		if l.hasDynamicSection() {
			return l.startOf(".rela.plt")
		}
		return l.endOf(".rela.plt")
	case "_TLS_MODULE_BASE_":
		return func() (*output, uint64) {
			o := l.lastOutput(func(o *output) bool { return o.Flags&elf.TLS != 0 })
			return o, l.layout.tls.Addr - o.Addr
		}
	case "etext", "_etext", "__etext":
		return l.endOfLast(func(o *output) bool { return o.Flags&elf.Exec != 0 })
	case "edata", "_edata":
		return l.endOfLast(func(o *output) bool { return o.Type != elf.Nobits })
	case "__bss_start", "__bss_start__":
		return l.startOf(".bss")
	case "end", "_end", "__end__", "__bss_end__", "_bss_end__":
		return l.endOfLast(func(o *output) bool { return o.Flags&elf.TLS == 0 })
	}
	return nil
}

// namedOutput is the loaded section of a name. One that is absent is stood in for
// by an empty one at the end of the data, so that its start equals its end.
func (l *link) namedOutput(name string) (o *output, start, end uint64) {
	if o := l.layout.find(name); o != nil {
		return o, 0, o.Size
	}
	o = l.lastOutput(func(o *output) bool { return o.Type != elf.Nobits })
	return o, o.Size, o.Size
}

func (l *link) startOf(name string) func() (*output, uint64) {
	return func() (*output, uint64) { o, start, _ := l.namedOutput(name); return o, start }
}

func (l *link) endOf(name string) func() (*output, uint64) {
	return func() (*output, uint64) { o, _, end := l.namedOutput(name); return o, end }
}

func (l *link) endOfLast(matches func(*output) bool) func() (*output, uint64) {
	return func() (*output, uint64) { o := l.lastOutput(matches); return o, o.Size }
}

// lastOutput is the last loaded section that matches, or else the first of all.
func (l *link) lastOutput(matches func(*output) bool) *output {
	last := l.layout.outputs[0]
	for _, o := range l.layout.outputs {
		if o.class != unloaded && o.Size > 0 && matches(o) {
			last = o
		}
	}
	return last
}

func (l *link) defineAt(s *symbol, place func() (*output, uint64)) {
	s.origin, s.file = fromLinker, nil
	s.traits &^= definitionTraits | isImported | isMissing
	l.defined = append(l.defined, definition{s, place})
}

func (l *link) defineReservedNames() {
	for _, s := range l.symbols.all {
		// Names without an underscore are the program's to use: any definition wins.
		if s.definedHere() || !s.is(usedByObject|usedByLibrary) || s.origin == fromLibrary && !strings.HasPrefix(s.name, "_") {
			continue
		}
		if place := l.reservedPlace(s.name); place != nil {
			l.defineAt(s, place)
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
	if section, ok := strings.CutPrefix(name, "__start_"); ok {
		return section, false
	}
	if section, ok := strings.CutPrefix(name, "__stop_"); ok {
		return section, true
	}
	return "", false
}

// defineSectionBounds defines __start_NAME and __stop_NAME.
func (l *link) defineSectionBounds() {
	for _, s := range l.symbols.all {
		if s.definedHere() || !s.is(usedByObject|usedByLibrary) {
			continue
		}
		name, stop := boundedSection(s.name)
		if name == "" || l.layout.find(name) == nil {
			continue
		}
		if stop {
			l.defineAt(s, l.endOf(name))
		} else {
			l.defineAt(s, l.startOf(name))
		}
		s.restrict(*cmp.Or(l.BoundsVisibility, new(elf.Protected)))
		l.chooseExport(s)
	}
}

// addAssignments enters --defsym and scripts' assignments, which outrank inputs.
func (l *link) addAssignments() {
	for _, a := range l.inputs.assignments {
		if s := l.symbols.intern(a.Name); !a.Provide {
			s.origin, s.file = fromLinker, nil
		}
		if a.Base != "" {
			l.want(l.symbols.intern(a.Base), usedByObject|wantedByObject)
		}
	}
}

// settleAssignments gives each assigned symbol the nature of the one it is based on.
func (l *link) settleAssignments() {
	pending := map[*symbol]script.Assignment{}
	for _, a := range l.inputs.assignments {
		if s := l.symbols.lookup(a.Name); !a.Provide || s.origin == nowhere && s.is(usedByObject|usedByLibrary) {
			pending[s] = a
		}
	}
	for _, a := range l.inputs.assignments {
		l.assign(l.symbols.lookup(a.Name), pending)
	}
}

func (l *link) assign(s *symbol, pending map[*symbol]script.Assignment) {
	a, ok := pending[s]
	if !ok {
		return
	}
	delete(pending, s)
	if s.origin = nowhere; a.Hidden {
		s.restrict(elf.Hidden)
	}
	if a.Base == "" {
		s.origin, s.addr = fromLinker, a.Offset
		s.traits = s.traits&^definitionTraits | isAbsolute
		return
	}
	base := l.symbols.lookup(a.Base)
	switch l.assign(base, pending); {
	case !base.definedHere():
		l.log.errorf("undefined symbol: %s\n  used to define %s, so the output itself must define it", a.Base, a.Name)
		return
	case base.origin == fromObject && a.Offset == 0:
		s.origin, s.file, s.index = fromObject, base.file, base.index
	case l.Kind == Relocatable:
		l.log.errorf("with -r, %s can be defined only as a number or as another name for a symbol", a.Name)
	default:
		l.defineAt(s, func() (*output, uint64) {
			if base.out == nil {
				return nil, base.addr + a.Offset
			}
			return base.out, base.addr + a.Offset - base.out.Addr
		})
	}
	if s.traits = s.traits&^definitionTraits | base.traits&definitionTraits&^isWeak; s.file == nil {
		s.traits &^= isIndirect
	}
}

const dsoHandle = "__dso_handle"

// dsoHandleObject stands in for gcc's crtbegin.o. atexit registers functions
// under the handle, and a shared library must run its own when it is unloaded.
func (l *link) dsoHandleObject() Input {
	const handle, finalize, libcFinalize = 0, 1, 2
	pointerTo := func(name string, kind object.SectionKind, target object.SymbolID) object.Section {
		return object.Section{
			Name: name, Kind: kind, Flags: object.Alloc | object.Write, Align: 8, Data: make([]byte, 8),
			Relocs: []object.Reloc{{Kind: object.Abs64, Symbol: target}},
		}
	}
	f := object.File{
		Sections: []object.Section{pointerTo(".data.rel.ro", object.Bytes, handle)},
		Symbols:  []object.Symbol{{Name: dsoHandle, Size: 8, Kind: object.Variable, Binding: object.Global, Visibility: object.Hidden}},
	}
	if l.Kind == Shared {
		code, relocs := l.machine.tailCall(libcFinalize, handle)
		f.Sections = append(f.Sections,
			object.Section{Name: ".text", Flags: object.Alloc | object.Exec, Align: 4, Data: code, Relocs: relocs},
			// At this priority it runs after the ordinary destructors.
			pointerTo(".fini_array.65535", object.FiniArray, finalize))
		f.Symbols = append(f.Symbols,
			object.Symbol{Name: "run_exit_handlers", Section: 1, Size: uint64(len(code)), Kind: object.Function},
			object.Symbol{Name: "__cxa_finalize", Section: object.Undefined, Binding: object.Global})
	}
	return Input{Path: "<" + dsoHandle + ">", Data: l.synthesise(&f)}
}
