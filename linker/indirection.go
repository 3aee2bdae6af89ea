package linker

import (
	"cmp"
	"maps"
	"slices"

	"gob/linker/elf"
)

// indirection is the GOT and the PLT, through which code reaches what it cannot
// address directly, and the copies that an executable makes of libraries' data.
//
// An IFUNC that the output resolves itself gets a PLT entry, which serves as its
// address everywhere. Those entries come last, so that a resolver runs after
// every other relocation and may itself call through the PLT.
type indirection struct {
	got, gotPLT, plt *output
	format           pltFormat
	words            []gotWord
	modulePair       uint32
	pltSymbols       []*symbol
	copies           []*symbol
	promoted         []*symbol
	usesTPSlots      bool
}

// gotWord is a word of the GOT. With a relocation, its value is the addend.
type gotWord struct {
	symbol   *symbol
	value    quantity // nothing, address, tpOffset, moduleOffset, or moduleEntry for the module's number
	reloc    elf.RelocType
	symbolic bool // the relocation names the symbol
}

// reservedPLTWords open .got.plt: the dynamic section's address and two for the loader.
const reservedPLTWords = 3

func (t *indirection) word(index uint32) uint64 { return t.got.Addr + 8*uint64(index) }

func (t *indirection) pltEntry(s *symbol) uint64 {
	return t.plt.Addr + t.format.headerSize + t.format.entrySize*uint64(s.plt)
}

func (t *indirection) pltSlot(s *symbol) uint64 {
	return t.gotPLT.Addr + 8*uint64(reservedPLTWords+s.plt)
}

func (t *indirection) addWords(words ...gotWord) uint32 {
	t.words = append(t.words, words...)
	return uint32(len(t.words) - len(words))
}

func (l *link) gotBase() *output {
	if l.machine.gotBaseIsPLT {
		return l.tables.gotPLT
	}
	return l.tables.got
}

func (l *link) planIndirection() {
	t := &l.tables
	if !l.machine.gotBaseIsPLT {
		t.addWords(gotWord{value: gotStart})
	}
	for _, f := range l.inputs.objects {
		if f.promoted != nil {
			for _, index := range slices.Sorted(maps.Keys(f.promoted)) {
				t.promoted = append(t.promoted, f.promoted[index])
			}
		}
	}
	if slices.ContainsFunc(l.inputs.objects, func(f *objectFile) bool { return f.needsModulePair }) {
		t.modulePair = t.addWords(l.ownModule(), gotWord{value: nothing})
	}
	var resolved []*symbol
	for _, list := range [...][]*symbol{l.symbols.all, t.promoted} {
		for _, s := range list {
			if s.needs.Load() == 0 {
				continue
			}
			l.addGOTWords(s)
			switch {
			case s.needed(needCopy):
				t.copies = append(t.copies, s)
			case s.is(isIndirect):
				resolved = append(resolved, s)
			case s.needed(needPLT):
				t.pltSymbols = append(t.pltSymbols, s)
			}
		}
	}
	t.pltSymbols = append(t.pltSymbols, resolved...)
	for i, s := range t.pltSymbols {
		s.plt = uint32(i)
	}
	l.planCopies()

	t.got = l.layout.add(".got", elf.Progbits, elf.Alloc|elf.Write, 8)
	t.got.addPiece(8*uint64(len(t.words)), 8, func(out []byte) {
		for i, w := range t.words {
			elf.View[uint64](out)[i] = l.valueOf(w)
		}
	})
	t.gotPLT = l.layout.add(".got.plt", elf.Progbits, elf.Alloc|elf.Write, 8)
	t.gotPLT.addPiece(8*uint64(reservedPLTWords+len(t.pltSymbols)), 8, l.writeGOTPLT)
	t.plt, t.format = l.layout.add(".plt", elf.Progbits, elf.Alloc|elf.Exec, 16), l.machine.plt(l.notes.guarded)
	if len(t.pltSymbols) > 0 {
		t.plt.addPiece(t.format.headerSize+t.format.entrySize*uint64(len(t.pltSymbols)), 16, l.writePLT)
	}
}

// ownModule is the word that holds the output's TLS module number.
func (l *link) ownModule() gotWord {
	if l.Kind == Shared {
		return gotWord{value: nothing, reloc: l.machine.tlsModule}
	}
	return gotWord{value: moduleEntry}
}

func (l *link) addGOTWords(s *symbol) {
	t, m := &l.tables, l.machine
	s.slots = &slots{}
	// word is the loader's to fill if the symbol is imported, and otherwise local.
	word := func(imported elf.RelocType, local gotWord) gotWord {
		if s.is(isImported) {
			return gotWord{symbol: s, value: nothing, reloc: imported, symbolic: true}
		}
		local.symbol = s
		return local
	}
	if s.needed(needGOT) {
		local := gotWord{value: address}
		if l.positionIndependent() && !s.is(isAbsolute) {
			local.reloc = m.relative
		}
		s.got = t.addWords(word(m.globalData, local))
	}
	if s.needed(needTPSlot) {
		local := gotWord{value: tpOffset}
		if l.Kind == Shared {
			local, t.usesTPSlots = gotWord{value: moduleOffset, reloc: m.tpOffset}, true
		}
		s.tp = t.addWords(word(m.tpOffset, local))
	}
	if s.needed(needTLSPair) {
		s.pair = t.addWords(word(m.tlsModule, l.ownModule()), word(m.tlsOffset, gotWord{value: moduleOffset}))
	}
	if s.needed(needTLSDescriptor) {
		s.descriptor = t.addWords(word(m.tlsDescriptor, gotWord{value: moduleOffset, reloc: m.tlsDescriptor}), gotWord{value: nothing})
	}
}

func (l *link) valueOf(w gotWord) uint64 {
	switch {
	case w.value == gotStart:
		return l.dynamicAddress()
	case w.value == moduleEntry:
		return 1 // an executable is always the first module
	case w.value == nothing || w.symbol.is(isMissing):
		return 0
	case w.value == tpOffset:
		return w.symbol.addr - l.layout.threadPointer
	case w.value == moduleOffset:
		return w.symbol.addr - l.layout.tls.Addr
	}
	return w.symbol.addr
}

func (l *link) dynamicAddress() uint64 {
	if l.dynamic.section == nil {
		return 0
	}
	return l.dynamic.section.Addr
}

func (l *link) writeGOTPLT(out []byte) {
	t, words := &l.tables, elf.View[uint64](out)
	words[0] = l.dynamicAddress()
	for i, s := range t.pltSymbols {
		words[reservedPLTWords+i] = t.format.unbound(t.plt.Addr, t.pltEntry(s))
	}
}

func (l *link) writePLT(out []byte) {
	t := &l.tables
	t.format.writeHeader(out[:t.format.headerSize], t.plt.Addr, t.gotPLT.Addr)
	for _, s := range t.pltSymbols {
		entry := t.pltEntry(s)
		t.format.writeEntry(out[entry-t.plt.Addr:][:t.format.entrySize], t.plt.Addr, entry, t.pltSlot(s), s.plt)
	}
}

// planCopies makes room for libraries' variables. Every other name that a library
// has for one, as __environ is for environ, has to move with it.
func (l *link) planCopies() {
	type variable struct {
		library uint16
		addr    uint64
	}
	t := &l.tables
	placed := map[variable]placedBlock{}
	sources := map[uint16]bool{}
	t.copies = slices.DeleteFunc(t.copies, func(s *symbol) bool {
		lib, sym := l.inputs.libraries[s.library], l.record(s)
		v := variable{s.library, sym.Value}
		block, seen := placed[v]
		if !seen {
			block = l.reserveCopy(s, lib, sym)
			placed[v], sources[s.library] = block, true
		}
		s.out = block.symbol.out
		l.layout.blocks = append(l.layout.blocks, placedBlock{s, block.offset})
		return seen
	})
	for _, n := range slices.Sorted(maps.Keys(sources)) {
		lib := l.inputs.libraries[n]
		for i := range uint32(len(lib.Syms)) {
			sym := &lib.Syms[i]
			if sym.Type() != elf.SymObject || !lib.IsDefault(i) {
				continue
			}
			block, ok := placed[variable{n, sym.Value}]
			if !ok {
				continue
			}
			alias := l.symbols.intern(lib.SymName(i))
			if alias.out == nil && (alias.origin == nowhere || alias.origin == fromLibrary && alias.library == n) {
				alias.setDefinition(fromLibrary, nil, i, sym)
				alias.library, alias.out, alias.traits = n, block.symbol.out, alias.traits&^isMissing|isImported
				alias.need(needCopy)
				l.layout.blocks = append(l.layout.blocks, placedBlock{alias, block.offset})
			}
		}
	}
}

func (l *link) reserveCopy(s *symbol, lib *library, sym *elf.Sym) placedBlock {
	// A library does not record a variable's alignment; it is at most its section's and its address's.
	block := commonBlock{size: sym.Size, align: cmp.Or(sym.Value&-sym.Value, maxAlignment)}
	if int(sym.Section) < len(lib.Sections) {
		block.align = min(block.align, max(lib.Sections[sym.Section].Align, 1))
	}
	if !plausible(block.size, block.align) {
		l.log.errorf("%s: symbol %s: %v", lib.path, s.name, errImplausible)
	}
	if block.size == 0 {
		l.log.warnf("%s gives no size for %s, so the executable's copy of it is empty; recompile its users with -fPIC", lib.path, s.name)
	}
	name := ".bss"
	if lib.ReadOnly(sym.Value) {
		name = ".bss.rel.ro"
	}
	s.out = l.layout.join(name, elf.Nobits, elf.Alloc|elf.Write, 0)
	return block.reserve(s)
}
