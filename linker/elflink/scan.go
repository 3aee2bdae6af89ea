package elflink

import (
	"gob/linker/elf"
	"gob/linker/elflink/psabi"
	"gob/linker/options"
)

// scanner reads every relocation of the loaded sections before the layout, to learn what the linker must make:
// entries in the GOT and the PLT, copy relocations, and relocations for the dynamic loader. A sequence that will be
// relaxed needs only what its new form does. Files are scanned in parallel; each writes to its own lists, and sets
// bits in the needs of symbols, so the order cannot matter.
type scanner struct {
	*session
	inputs  *inputSet
	symbols *symbolTable
	layout  *layout
}

// scanned is what a file's relocations ask of the link, besides the needs that
// they leave on global symbols.
type scanned struct {
	relative, symbolic []relocRef // those that the loader must finish
	undefined          []relocRef
	promoted           map[uint32]*symbol // local symbols with needs
	ordinary           []bool             // by symbol: it is simply a place in the output
	relaxGOT           bool
	needsTLSLD         bool
	textRelocs         bool
}

// relocRef is a relocation and the section that it applies to.
type relocRef struct {
	section uint32
	*elf.Rela
}

// maxRelaxedSize is the size of image up to which any address is in reach of any code.
const maxRelaxedSize = 1<<31 - 1<<26

func (sc *scanner) scanRelocations() {
	size := uint64(0)
	for _, o := range sc.layout.created {
		if o.Flags&elf.Alloc != 0 {
			size += o.Size + o.Align
		}
	}
	// A static PIE runs code before it has relocated its GOT, so it must be relaxed.
	relaxGOT := (!sc.NoRelax || sc.Static && (!sc.laysOut || sc.positionIndependent())) && size < maxRelaxedSize
	sc.inputs.eachObject(func(f *objectFile) {
		f.findOrdinary()
		f.relaxGOT = relaxGOT && sc.canRelaxGOT(f)
		for i := range uint32(len(f.sections)) {
			h := &f.Sections[i]
			if f.sections[i].fate == copied && h.Flags&elf.Alloc != 0 && h.Type != elf.Nobits {
				sc.scan(sectionRef{f, i}, f.relocs(i))
			}
		}
		for n := range f.unwindInputs {
			in := &f.unwindInputs[n]
			f.chooseRecords(in)
			for _, r := range in.records {
				if r.used {
					sc.scan(sectionRef{f, in.section}, in.operandsOf(r))
				}
			}
		}
	})
}

func (sc *scanner) canRelaxGOT(f *objectFile) bool {
	allows := sc.machine.CanRelaxGOT
	if allows == nil {
		return true
	}
	for i := range uint32(len(f.sections)) {
		if f.Sections[i].Flags&elf.Exec != 0 && !allows(f.contents(i), f.relocs(i)) {
			return false
		}
	}
	return true
}

// traitsOf describes any of the file's symbols.
func (f *objectFile) traitsOf(index uint32) traits {
	if index >= f.firstGlobal {
		return f.globals[index-f.firstGlobal].traits
	}
	t := typeTraits(f.syms[index].Type())
	section := f.sectionOf(index)
	switch {
	case section == 0:
		t |= isAbsolute
	case f.sections[section].fate == dropped:
		t |= isDiscarded
	case f.Sections[section].Flags&elf.TLS != 0:
		t |= isTLS
	}
	return t
}

// findOrdinary looks at each symbol once, so that its relocations need not.
func (f *objectFile) findOrdinary() {
	const unusual = isPreemptible | isIFunc | isMissing | isDiscarded | isTLS | isAbsolute
	f.ordinary, f.addresses = make([]bool, len(f.syms)), new(addressTable)
	for i := range f.firstGlobal {
		f.ordinary[i] = f.traitsOf(i)&unusual == 0
	}
	for i, s := range f.globals {
		f.ordinary[int(f.firstGlobal)+i] = s.traits&unusual == 0
	}
}

// symbolAt is a global symbol, or a local one that was promoted.
func (f *objectFile) symbolAt(index uint32) *symbol {
	if index >= f.firstGlobal {
		return f.globals[index-f.firstGlobal]
	}
	return f.promoted[index]
}

func (f *objectFile) need(index uint32, n needs) {
	s := f.symbolAt(index)
	if s == nil {
		if f.promoted == nil {
			f.promoted = map[uint32]*symbol{}
		}
		s = &symbol{name: f.symName(index), origin: fromObject, file: f, index: index, traits: f.traitsOf(index)}
		f.promoted[index] = s
	}
	s.need(n)
}

func (sc *scanner) scan(ref sectionRef, relocs []elf.Rela) {
	f := ref.file
	for i := 0; i < len(relocs); i++ {
		rel := &relocs[i]
		h := sc.machine.Howto(rel.Kind)
		if h != nil && int(rel.Symbol) < len(f.ordinary) && f.ordinary[rel.Symbol] && h.IsRelative() {
			continue
		}
		h = sc.howtoFor(ref, rel)
		if h == nil {
			return
		}
		t := f.traitsOf(rel.Symbol)
		if h.Relaxable {
			e, ok := sc.relax(ref, relocs[i:], t)
			if ok {
				h, i = sc.machine.Howto(e.Reloc.Kind), i+int(e.Absorbed)
			}
		}
		if h.Quantity == psabi.Nothing {
			continue
		}
		isUnusual := t&(isMissing|isDiscarded|isTLS) != 0 || h.Quantity.ThreadLocal()
		if isUnusual && !sc.checkTarget(ref, rel, h, t) {
			continue
		}
		// In an instruction's field the addend would belong to the symbol, and need an entry of its own.
		if h.Field != nil && rel.Addend != 0 && h.Quantity.InGOT() {
			sc.relocError(ref, rel, "has an addend, which an entry of the GOT cannot")
		}
		if t&isIFunc != 0 && h.Quantity != psabi.CallTarget {
			f.need(rel.Symbol, needPLT|needCanonicalPLT)
		}
		switch h.Quantity {
		case psabi.Address:
			sc.scanAddress(ref, rel, h, t)
		case psabi.CallTarget:
			if t&(isPreemptible|isIFunc) != 0 {
				f.need(rel.Symbol, needPLT)
			}
		case psabi.GOTEntry:
			f.need(rel.Symbol, needGOT)
		case psabi.GOTTPEntry:
			f.need(rel.Symbol, needGOTTP)
		case psabi.TLSGDEntry:
			f.need(rel.Symbol, needTLSGD)
		case psabi.TLSDescEntry:
			f.need(rel.Symbol, needTLSDesc)
			if sc.Static {
				sc.relocError(ref, rel, "is in an instruction sequence that a static link cannot rewrite")
			}
		case psabi.TLSLDEntry:
			f.needsTLSLD = true
		case psabi.TPOffset:
			if sc.Kind == options.Shared || t&(isPreemptible|isMissing) == isPreemptible {
				sc.relocError(ref, rel, "works only for a variable of the executable itself; recompile with -fPIC")
			}
		}
	}
}

// checkTarget deals with the unusual symbols, and reports whether the relocation stands.
func (sc *scanner) checkTarget(ref sectionRef, rel *elf.Rela, h *psabi.Howto, t traits) bool {
	f := ref.file
	switch {
	case t&isDiscarded != 0:
		// Old compilers left a group's exception table outside the group.
		if ref.state().fate != ehFrame && !hasStem(ref.name(), ".gcc_except_table") {
			sc.relocError(ref, rel, "refers to a section that was discarded")
		}
		return false
	case t&isMissing != 0:
		if f.syms[rel.Symbol].Binding() == elf.Weak {
			return true
		}
		f.undefined = append(f.undefined, relocRef{ref.index, rel})
		return sc.policyFor(f.symbolAt(rel.Symbol)) != options.Refuse
	case h.Quantity == psabi.SymbolSize || h.Quantity >= psabi.TLSLDEntry ||
		h.Quantity.ThreadLocal() == (t&isTLS != 0):
		return true
	}
	sc.relocError(ref, rel, "mixes thread-local and ordinary storage: the declaration and the definition disagree")
	return false
}

// scanAddress handles a relocation that wants the symbol's own address.
func (sc *scanner) scanAddress(ref sectionRef, rel *elf.Rela, h *psabi.Howto, t traits) {
	f := ref.file
	isPointer := h.Size == 8 && h.Anchor == psabi.FromZero
	if t&isPreemptible != 0 {
		switch {
		case isPointer && (sc.positionIndependent() || ref.header().Flags&elf.Write != 0):
			f.need(rel.Symbol, needDynamic)
			sc.addDynamicReloc(ref, rel, &f.symbolic)
			return
		case sc.Kind == options.Shared:
			sc.relocError(ref, rel, "cannot be used in a shared library, where the symbol may be another module's; "+
				"recompile with -fPIC")
			return
		case t&isMissing != 0:
			return
		}
		sc.bindInExecutable(ref, rel, f.symbolAt(rel.Symbol))
	}
	switch {
	case !sc.positionIndependent() || h.Anchor == psabi.InPage || t&isMissing != 0:
	case h.Anchor == psabi.FromOtherTerm:
	case (h.Anchor == psabi.FromZero) == (t&isAbsolute != 0):
	case isPointer:
		sc.addDynamicReloc(ref, rel, &f.relative)
	default:
		sc.relocError(ref, rel, "cannot be used in position-independent output; recompile with -fPIC")
	}
}

// bindInExecutable gives a library's symbol an address in the executable, for code that
// cannot refer to anything else: a function's is its PLT entry, and a variable is
// moved by a copy relocation (x86-64 psABI, "Function Addresses" and R_X86_64_COPY).
func (sc *scanner) bindInExecutable(ref sectionRef, rel *elf.Rela, s *symbol) {
	switch {
	case sc.symbols.record(s).Visibility() != elf.Default:
		sc.relocError(ref, rel,
			"would need a copy of a protected symbol of "+sc.inputs.libraries[s.library].path+"; recompile with -fPIC")
	case s.is(isFunction):
		s.need(needPLT | needCanonicalPLT)
	case sc.NoCopyRelocs:
		sc.relocError(ref, rel, "needs a copy relocation, which -z nocopyreloc forbids; recompile with -fPIC")
	default:
		s.need(needCopy)
	}
}

func (sc *scanner) addDynamicReloc(ref sectionRef, rel *elf.Rela, list *[]relocRef) {
	if ref.state().fate == ehFrame {
		sc.relocError(ref, rel, "cannot be used in position-independent output; recompile with -fPIC")
		return
	}
	isReadOnly := ref.header().Flags&elf.Write == 0 && sc.layout.created[ref.state().output].Flags&elf.Write == 0
	if isReadOnly && !ref.file.textRelocs {
		ref.file.textRelocs = true
		sc.log.Notef(sc.TextRelocs, "%s",
			sc.describeReloc(ref, rel, "makes the loader patch a read-only section; recompile with -fPIC"))
	}
	*list = append(*list, relocRef{ref.index, rel})
}
