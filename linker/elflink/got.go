package elflink

import (
	"cmp"
	"maps"
	"slices"

	"gob/linker/elf"
	"gob/linker/elflink/psabi"
	"gob/linker/options"
)

// gotAndPLT is the global offset table and the procedure linkage table (the psABIs' sections of those names),
// through which code reaches what it cannot address directly, and the copies that an executable makes of libraries'
// data.
//
// An IFUNC that the output resolves itself gets a PLT entry, which serves as its
// address everywhere. Those entries come last, so that a resolver runs after
// every other relocation and may itself call through the PLT.
type gotAndPLT struct {
	*session
	inputs  *inputSet
	symbols *symbolTable
	layout  *layout
	notes   *notes

	gotSection, gotPLTSection, pltSection *outputSection
	format                                psabi.PLTFormat
	words                                 []gotWord
	tlsLD                                 uint32
	pltSymbols                            []*symbol
	copies                                []*symbol
	promoted                              []*symbol
	usesStaticTLS                         bool
}

// gotWord is a word of the GOT. With a relocation, its value is the addend.
type gotWord struct {
	symbol   *symbol
	value    psabi.Quantity // Nothing, Address, TPOffset, DTPOffset, or TLSLDEntry for the module's number
	reloc    elf.RelocType
	symbolic bool // the relocation names the symbol
}

// reservedPLTWords open .got.plt: the dynamic section's address and two for the loader.
const reservedPLTWords = 3

func (gp *gotAndPLT) word(index uint32) uint64 { return gp.gotSection.Addr + 8*uint64(index) }

func (gp *gotAndPLT) pltEntry(s *symbol) uint64 {
	return gp.pltSection.Addr + gp.format.HeaderSize + gp.format.EntrySize*uint64(s.plt)
}

func (gp *gotAndPLT) pltSlot(s *symbol) uint64 {
	return gp.gotPLTSection.Addr + 8*uint64(reservedPLTWords+s.plt)
}

func (gp *gotAndPLT) addWords(words ...gotWord) uint32 {
	gp.words = append(gp.words, words...)
	return uint32(len(gp.words) - len(words))
}

func (gp *gotAndPLT) gotBase() *outputSection {
	if gp.machine.GOTBaseIsPLT {
		return gp.gotPLTSection
	}
	return gp.gotSection
}

func (gp *gotAndPLT) planGOTAndPLT() {
	if !gp.machine.GOTBaseIsPLT {
		gp.addWords(gotWord{value: psabi.GOTStart})
	}
	for _, f := range gp.inputs.objects {
		if f.promoted != nil {
			for _, index := range slices.Sorted(maps.Keys(f.promoted)) {
				gp.promoted = append(gp.promoted, f.promoted[index])
			}
		}
	}
	if slices.ContainsFunc(gp.inputs.objects, func(f *objectFile) bool { return f.needsTLSLD }) {
		gp.tlsLD = gp.addWords(gp.ownModule(), gotWord{value: psabi.Nothing})
	}
	var resolved []*symbol
	for _, list := range [...][]*symbol{gp.symbols.all, gp.promoted} {
		for _, s := range list {
			if s.needs.Load() == 0 {
				continue
			}
			gp.addGOTWords(s)
			switch {
			case s.needed(needCopy):
				gp.copies = append(gp.copies, s)
			case s.is(isIFunc):
				resolved = append(resolved, s)
			case s.needed(needPLT):
				gp.pltSymbols = append(gp.pltSymbols, s)
			}
		}
	}
	gp.pltSymbols = append(gp.pltSymbols, resolved...)
	for i, s := range gp.pltSymbols {
		s.plt = uint32(i)
	}
	gp.planCopies()

	gp.gotSection = gp.layout.add(".got", elf.Progbits, elf.Alloc|elf.Write, 8)
	gp.gotSection.addPiece(8*uint64(len(gp.words)), 8, func(out []byte) {
		for i, w := range gp.words {
			elf.View[uint64](out)[i] = gp.valueOf(w)
		}
	})
	gp.gotPLTSection = gp.layout.add(".got.plt", elf.Progbits, elf.Alloc|elf.Write, 8)
	gp.gotPLTSection.addPiece(8*uint64(reservedPLTWords+len(gp.pltSymbols)), 8, gp.writeGOTPLT)
	gp.pltSection, gp.format = gp.layout.add(".plt", elf.Progbits, elf.Alloc|elf.Exec, 16),
		gp.machine.PLT(gp.notes.hasLandingPads)
	if len(gp.pltSymbols) > 0 {
		gp.pltSection.addPiece(gp.format.HeaderSize+gp.format.EntrySize*uint64(len(gp.pltSymbols)), 16, gp.writePLT)
	}
}

// hasEntries reports whether the GOT has more than its reserved word.
func (gp *gotAndPLT) hasEntries() bool {
	return len(gp.words) > 1 || len(gp.words) == 1 && gp.machine.GOTBaseIsPLT
}

// dropUnusedTables leaves out the reserved words if nothing can read them, since a script may expect no tables.
func (gp *gotAndPLT) dropUnusedTables() {
	base := gp.symbols.lookup("_GLOBAL_OFFSET_TABLE_")
	isUsed := gp.hasEntries() || len(gp.pltSymbols) > 0 || base != nil && base.origin == fromLinker ||
		gp.hasDynamicSection() && !gp.machine.GOTBaseIsPLT
	if !isUsed {
		for _, o := range [...]*outputSection{gp.gotSection, gp.gotPLTSection} {
			o.pieces, o.Size = nil, 0
		}
	}
}

// ownModule is the word that holds the output's TLS module number.
func (gp *gotAndPLT) ownModule() gotWord {
	if gp.Kind == options.Shared {
		return gotWord{value: psabi.Nothing, reloc: gp.machine.DTPMod}
	}
	return gotWord{value: psabi.TLSLDEntry}
}

func (gp *gotAndPLT) addGOTWords(s *symbol) {
	m := gp.machine
	s.slots = &slots{}
	// word is the loader's to fill if the symbol is imported, and otherwise local.
	word := func(imported elf.RelocType, local gotWord) gotWord {
		if s.is(isPreemptible) {
			return gotWord{symbol: s, value: psabi.Nothing, reloc: imported, symbolic: true}
		}
		local.symbol = s
		return local
	}
	if s.needed(needGOT) {
		local := gotWord{value: psabi.Address}
		if gp.positionIndependent() && !s.is(isAbsolute) {
			local.reloc = m.Relative
		}
		s.got = gp.addWords(word(m.GlobDat, local))
	}
	if s.needed(needGOTTP) {
		local := gotWord{value: psabi.TPOffset}
		if gp.Kind == options.Shared {
			local = gotWord{value: psabi.DTPOffset, reloc: m.TPOff}
			gp.usesStaticTLS = true
		}
		s.gotTP = gp.addWords(word(m.TPOff, local))
	}
	if s.needed(needTLSGD) {
		s.tlsGD = gp.addWords(word(m.DTPMod, gp.ownModule()), word(m.DTPOff, gotWord{value: psabi.DTPOffset}))
	}
	if s.needed(needTLSDesc) {
		s.tlsDesc = gp.addWords(word(m.TLSDesc, gotWord{value: psabi.DTPOffset, reloc: m.TLSDesc}),
			gotWord{value: psabi.Nothing})
	}
}

func (gp *gotAndPLT) valueOf(w gotWord) uint64 {
	switch {
	case w.value == psabi.GOTStart:
		return gp.dynamicAddress()
	case w.value == psabi.TLSLDEntry:
		return 1 // an executable is always the first module
	case w.value == psabi.Nothing || w.symbol.is(isMissing):
		return 0
	case w.value == psabi.TPOffset:
		return w.symbol.addr - gp.layout.threadPointer
	case w.value == psabi.DTPOffset && w.reloc == elf.NoReloc:
		return w.symbol.addr - gp.layout.tls.Addr - gp.machine.DTPBias
	case w.value == psabi.DTPOffset:
		return w.symbol.addr - gp.layout.tls.Addr
	}
	return w.symbol.addr
}

func (gp *gotAndPLT) dynamicAddress() uint64 {
	if gp.layout.dynamic == nil {
		return 0
	}
	return gp.layout.dynamic.Addr
}

func (gp *gotAndPLT) writeGOTPLT(out []byte) {
	words := elf.View[uint64](out)
	words[0] = gp.dynamicAddress()
	for i, s := range gp.pltSymbols {
		words[reservedPLTWords+i] = gp.format.Unbound(gp.pltSection.Addr, gp.pltEntry(s))
	}
}

func (gp *gotAndPLT) writePLT(out []byte) {
	gp.format.WriteHeader(out[:gp.format.HeaderSize], gp.pltSection.Addr, gp.gotPLTSection.Addr)
	for _, s := range gp.pltSymbols {
		entry := gp.pltEntry(s)
		gp.format.WriteEntry(out[entry-gp.pltSection.Addr:][:gp.format.EntrySize],
			gp.pltSection.Addr, entry, gp.pltSlot(s), s.plt)
	}
}

// planCopies makes room for libraries' variables. Every other name that a library
// has for one, as __environ is for environ, has to move with it.
func (gp *gotAndPLT) planCopies() {
	type variable struct {
		library uint16
		addr    uint64
	}
	placed := map[variable]placedBlock{}
	sources := map[uint16]bool{}
	gp.copies = slices.DeleteFunc(gp.copies, func(s *symbol) bool {
		lib, sym := gp.inputs.libraries[s.library], gp.symbols.record(s)
		v := variable{s.library, sym.Value}
		block, seen := placed[v]
		if !seen {
			block = gp.reserveCopy(s, lib, sym)
			placed[v], sources[s.library] = block, true
		}
		s.out = block.symbol.out
		gp.layout.blocks = append(gp.layout.blocks, placedBlock{s, block.offset})
		return seen
	})
	for _, n := range slices.Sorted(maps.Keys(sources)) {
		lib := gp.inputs.libraries[n]
		for i := range uint32(len(lib.Syms)) {
			sym := &lib.Syms[i]
			if sym.Type() != elf.SymObject || !lib.IsDefault(i) {
				continue
			}
			block, ok := placed[variable{n, sym.Value}]
			if !ok {
				continue
			}
			alias := gp.symbols.intern(lib.SymName(i))
			if alias.out == nil && (alias.origin == undefined || alias.origin == fromLibrary && alias.library == n) {
				alias.setDefinition(fromLibrary, nil, i, sym)
				alias.library, alias.out = n, block.symbol.out
				alias.traits = alias.traits&^isMissing | isPreemptible
				alias.need(needCopy)
				gp.layout.blocks = append(gp.layout.blocks, placedBlock{alias, block.offset})
			}
		}
	}
}

func (gp *gotAndPLT) reserveCopy(s *symbol, lib *library, sym *elf.Sym) placedBlock {
	// A library does not record a variable's alignment; it is at most its section's and its address's.
	block := commonBlock{size: sym.Size, align: cmp.Or(sym.Value&-sym.Value, maxAlignment)}
	if int(sym.Section) < len(lib.Sections) {
		block.align = min(block.align, max(lib.Sections[sym.Section].Align, 1))
	}
	if !plausible(block.size, block.align) {
		gp.log.Errorf("%s: symbol %s: %v", lib.path, s.name, errImplausible)
	}
	if block.size == 0 {
		gp.log.Warnf("%s gives no size for %s, so the executable's copy of it is empty; "+
			"recompile its users with -fPIC", lib.path, s.name)
	}
	name := ".bss"
	if lib.ReadOnly(sym.Value) {
		name = ".bss.rel.ro"
	} else if gp.laysOut {
		name = ".dynbss"
	}
	s.out = gp.layout.join(name, elf.Nobits, elf.Alloc|elf.Write, 0)
	return block.reserve(s)
}
