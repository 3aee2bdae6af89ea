package linker

import (
	"slices"

	"gob/linker/elf"
)

// scanned is what a file's relocations ask of the link, besides the needs that
// they leave on global symbols.
type scanned struct {
	relative, symbolic []relocRef // those that the loader must finish
	undefined          []relocRef
	promoted           map[uint32]*symbol // local symbols with needs
	relaxGOT           bool
	needsModulePair    bool
	textRelocs         bool
}

// relocRef is a relocation and the section that it applies to.
type relocRef struct {
	section uint32
	*elf.Rela
}

// maxRelaxedSize is the size of image up to which any address is in reach of any code.
const maxRelaxedSize = 1<<31 - 1<<26

func (l *link) scanRelocations() {
	size := uint64(0)
	for _, o := range l.layout.created {
		if o.Flags&elf.Alloc != 0 {
			size += o.Size + o.Align
		}
	}
	// A static PIE runs code before it has relocated its GOT, so it must be relaxed.
	relaxGOT := (!l.NoRelax || l.Static) && size < maxRelaxedSize
	l.eachObject(func(f *objectFile) {
		f.relaxGOT = relaxGOT && l.machine.canRelaxGOT(f)
		for i := range uint32(len(f.sections)) {
			if h := &f.Sections[i]; f.sections[i].fate == copied && h.Flags&elf.Alloc != 0 && h.Type != elf.Nobits {
				l.scan(sectionRef{f, i}, f.relocs(i))
			}
		}
		for n := range f.unwindInputs {
			in := &f.unwindInputs[n]
			f.chooseRecords(in)
			for _, r := range in.records {
				if r.used {
					l.scan(sectionRef{f, in.section}, in.operandsOf(r))
				}
			}
		}
	})
}

// traitsOf describes any of the file's symbols.
func (f *objectFile) traitsOf(index uint32) traits {
	if index >= f.firstGlobal {
		return f.globals[index-f.firstGlobal].traits
	}
	t := typeTraits(f.syms[index].Type())
	switch section := f.sectionOf(index); {
	case section == 0:
		t |= isAbsolute
	case f.sections[section].fate == dropped:
		t |= isDiscarded
	case f.Sections[section].Flags&elf.TLS != 0:
		t |= isTLS
	}
	return t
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

// howtoFor checks a relocation's kind and symbol, and returns nil if either is bad.
func (l *link) howtoFor(ref sectionRef, rel *elf.Rela) *howto {
	h := l.machine.howto(rel.Kind)
	if h == nil || int(rel.Symbol) >= len(ref.file.syms) {
		l.reportBadReloc(ref, rel)
		return nil
	}
	return h
}

// relax asks the machine for a better form of the first of relocs.
func (l *link) relax(ref sectionRef, relocs []elf.Rela, t traits) (edit, bool) {
	if ref.header().Flags&elf.Exec == 0 {
		return edit{}, false
	}
	return l.machine.relax(relaxContext{
		code:     ref.file.contents(ref.index),
		direct:   ref.file.relaxGOT && t&(isImported|isAbsolute) == 0,
		program:  l.Kind != Shared && (!l.NoRelax || l.Static),
		imported: t&isImported != 0,
	}, relocs)
}

func (l *link) scan(ref sectionRef, relocs []elf.Rela) {
	f := ref.file
	for i := 0; i < len(relocs); i++ {
		rel := &relocs[i]
		h := l.howtoFor(ref, rel)
		if h == nil {
			return
		}
		t := f.traitsOf(rel.Symbol)
		if h.relaxable {
			if e, ok := l.relax(ref, relocs[i:], t); ok {
				h, i = l.machine.howto(e.reloc.Kind), i+int(e.absorbed)
			}
		}
		if h.quantity == nothing || (t&(isMissing|isDiscarded|isTLS) != 0 || h.quantity.threadLocal()) && !l.checkTarget(ref, rel, h, t) {
			continue
		}
		// In an instruction's field the addend would belong to the symbol, and need an entry of its own.
		if h.field != wholeWord && rel.Addend != 0 && h.quantity.inGOT() {
			l.relocError(ref, rel, "has an addend, which an entry of the GOT cannot")
		}
		if t&isIndirect != 0 && h.quantity != callTarget {
			f.need(rel.Symbol, needPLT|needCanonical)
		}
		switch h.quantity {
		case address:
			l.scanAddress(ref, rel, h, t)
		case callTarget:
			if t&(isImported|isIndirect) != 0 {
				f.need(rel.Symbol, needPLT)
			}
		case gotEntry:
			f.need(rel.Symbol, needGOT)
		case tpEntry:
			f.need(rel.Symbol, needTPSlot)
		case pairEntry:
			f.need(rel.Symbol, needTLSPair)
		case descriptorEntry:
			if f.need(rel.Symbol, needTLSDescriptor); l.Static {
				l.relocError(ref, rel, "is in an instruction sequence that a static link cannot rewrite")
			}
		case moduleEntry:
			f.needsModulePair = true
		case tpOffset:
			if l.Kind == Shared || t&(isImported|isMissing) == isImported {
				l.relocError(ref, rel, "works only for a variable of the executable itself; recompile with -fPIC")
			}
		}
	}
}

// checkTarget deals with the unusual symbols, and reports whether the relocation stands.
func (l *link) checkTarget(ref sectionRef, rel *elf.Rela, h *howto, t traits) bool {
	f := ref.file
	switch {
	case t&isDiscarded != 0:
		// Old compilers left a group's exception table outside the group.
		if ref.state().fate != unwound && !hasStem(ref.name(), ".gcc_except_table") {
			l.relocError(ref, rel, "refers to a section that was discarded")
		}
		return false
	case t&isMissing != 0:
		if f.syms[rel.Symbol].Binding() == elf.Weak {
			return true
		}
		f.undefined = append(f.undefined, relocRef{ref.index, rel})
		return l.policyFor(f.symbolAt(rel.Symbol)) != Refuse
	case h.quantity == symbolSize || h.quantity >= moduleEntry || h.quantity.threadLocal() == (t&isTLS != 0):
		return true
	}
	l.relocError(ref, rel, "mixes thread-local and ordinary storage: the declaration and the definition disagree")
	return false
}

// policyFor says how to treat a symbol that is used but defined nowhere.
func (l *link) policyFor(s *symbol) Policy {
	_, version := splitVersion(s.name)
	switch {
	case s.visibility != 0 || version != "":
		return Refuse
	case slices.Contains(l.IgnoreUnresolved, s.name):
		return Allow
	case l.Unresolved != ByDefault:
		return l.Unresolved
	case l.Kind == Shared:
		return Allow
	}
	return Refuse
}

// scanAddress handles a relocation that wants the symbol's own address.
func (l *link) scanAddress(ref sectionRef, rel *elf.Rela, h *howto, t traits) {
	f := ref.file
	isPointer := h.size == 8 && h.anchor == fromZero
	if t&isImported != 0 {
		switch {
		case isPointer && (l.positionIndependent() || ref.header().Flags&elf.Write != 0):
			f.need(rel.Symbol, needDynamic)
			l.leaveToLoader(ref, rel, &f.symbolic)
			return
		case l.Kind == Shared:
			l.relocError(ref, rel, "cannot be used in a shared library, where the symbol may be another module's; recompile with -fPIC")
			return
		case t&isMissing != 0:
			return
		}
		l.adopt(ref, rel, f.symbolAt(rel.Symbol))
	}
	switch {
	case !l.positionIndependent() || h.anchor == inPage || t&isMissing != 0:
	case (h.anchor == fromZero) == (t&isAbsolute != 0):
	case isPointer:
		l.leaveToLoader(ref, rel, &f.relative)
	default:
		l.relocError(ref, rel, "cannot be used in position-independent output; recompile with -fPIC")
	}
}

// adopt gives a library's symbol an address in the executable, for code that
// cannot refer to anything else.
func (l *link) adopt(ref sectionRef, rel *elf.Rela, s *symbol) {
	switch {
	case l.record(s).Visibility() != 0:
		l.relocError(ref, rel, "would need a copy of a protected symbol of "+l.inputs.libraries[s.library].path+"; recompile with -fPIC")
	case s.is(isFunction):
		s.need(needPLT | needCanonical)
	case l.NoCopyRelocs:
		l.relocError(ref, rel, "needs a copy relocation, which -z nocopyreloc forbids; recompile with -fPIC")
	default:
		s.need(needCopy)
	}
}

func (l *link) leaveToLoader(ref sectionRef, rel *elf.Rela, list *[]relocRef) {
	if ref.state().fate == unwound {
		l.relocError(ref, rel, "cannot be used in position-independent output; recompile with -fPIC")
		return
	}
	if ref.header().Flags&elf.Write == 0 && l.layout.created[ref.state().output].Flags&elf.Write == 0 && !ref.file.textRelocs {
		ref.file.textRelocs = true
		l.log.notef(l.TextRelocs, "%s", l.describeReloc(ref, rel, "makes the loader patch a read-only section; recompile with -fPIC"))
	}
	*list = append(*list, relocRef{ref.index, rel})
}
