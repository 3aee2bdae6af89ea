package linker

import (
	"slices"
	"strings"

	"gob/linker/elf"
)

// dynamicTables are the sections that the dynamic loader reads.
type dynamicTables struct {
	section, symtab, strtab, relocs, pltRelocs *output
	gnuHash, sysvHash                          *output
	versyms, verdefs, verneeds                 *output

	symbols       []dynamicSymbol // without the null one
	strings       elf.StringTable
	named         []elf.Dyn // the entries whose value is a string
	relativeCount uint64
}

func (l *link) planDynamicTables() {
	d := &l.dynamic
	if l.Interpreter != "" && l.Kind != Shared && !l.NoInterpreter {
		l.layout.add(".interp", elf.Progbits, elf.Alloc, 1).addData([]byte(l.Interpreter+"\x00"), 1)
	}
	if l.hasDynamicSection() {
		sonames := l.addDynamicNames()
		l.planDynamicSymbols()
		l.planVersions(sonames)
		d.strtab.addData(d.strings, 1)
	}
	l.planLoaderRelocs()
	if l.hasDynamicSection() {
		d.section = l.layout.add(".dynamic", elf.Dynamic, elf.Alloc|elf.Write, 8)
		d.section.link, d.section.EntrySize = d.strtab, elf.DynSize
		d.section.addPiece(elf.DynSize*uint64(len(l.dynamicEntries())), 8, func(out []byte) { copy(out, elf.Bytes(l.dynamicEntries())) })
	}
}

// addDynamicNames returns where each library's name is in the string table.
func (l *link) addDynamicNames() []uint32 {
	d := &l.dynamic
	d.strings.Add("", "")
	add := func(tag elf.Tag, names ...string) (offset uint32) {
		for _, name := range names {
			if name != "" {
				offset = d.strings.Add("", name)
				d.named = append(d.named, elf.Dyn{Tag: tag, Value: uint64(offset)})
			}
		}
		return offset
	}
	sonames := make([]uint32, len(l.inputs.libraries))
	for i, lib := range l.inputs.libraries {
		if lib.needed {
			sonames[i] = add(elf.TagNeeded, lib.Soname)
		}
	}
	add(elf.TagSoname, l.Soname)
	add(elf.TagAuxiliary, l.Auxiliary...)
	add(elf.TagFilter, l.Filters...)
	add(elf.TagAudit, strings.Join(l.Audit, ":"))
	add(elf.TagDependencyAudit, strings.Join(l.DependencyAudit, ":"))
	var paths []string
	for _, path := range l.RunPaths {
		// glibc refuses to start a static PIE that has a run path.
		if !l.Static && !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	if l.OldRunPath {
		add(elf.TagRPath, strings.Join(paths, ":"))
	} else {
		add(elf.TagRunPath, strings.Join(paths, ":"))
	}
	return sonames
}

func (l *link) addRelocSection(name string) *output {
	o := l.layout.add(name, elf.Relas, elf.Alloc, 8)
	o.link, o.EntrySize = l.dynamic.symtab, elf.RelaSize
	return o
}

// addRelocs appends n relocations, which are made when they are written.
func (o *output) addRelocs(n int, reloc func(i int) elf.Rela) {
	if n == 0 {
		return
	}
	o.addPiece(elf.RelaSize*uint64(n), 8, func(out []byte) {
		relocs := elf.View[elf.Rela](out)
		for i := range relocs {
			relocs[i] = reloc(i)
		}
	})
}

// planLoaderRelocs puts the relative relocations first, where the loader takes
// them in a faster loop.
func (l *link) planLoaderRelocs() {
	d, t, m := &l.dynamic, &l.tables, l.machine
	d.relocs, d.pltRelocs = l.addRelocSection(".rela.dyn"), l.addRelocSection(".rela.plt")
	addGOTRelocs := func(relative bool) {
		var words []uint32
		for i, w := range t.words {
			if w.reloc != 0 && relative == (w.reloc == m.relative) {
				words = append(words, uint32(i))
			}
		}
		d.relocs.addRelocs(len(words), func(i int) elf.Rela {
			w := t.words[words[i]]
			rel := elf.Rela{Offset: t.word(words[i]), Kind: w.reloc, Addend: int64(l.valueOf(w))}
			if w.symbolic {
				rel.Symbol = w.symbol.entry
			}
			return rel
		})
	}
	for _, f := range l.inputs.objects {
		d.relocs.addRelocs(len(f.relative), func(i int) elf.Rela {
			r := f.relative[i]
			return elf.Rela{Offset: f.sections[r.section].addr + r.Offset, Kind: m.relative, Addend: int64(f.addressOf(r.Rela))}
		})
	}
	addGOTRelocs(true)
	d.relativeCount = d.relocs.Size / elf.RelaSize
	addGOTRelocs(false)
	for _, f := range l.inputs.objects {
		d.relocs.addRelocs(len(f.symbolic), func(i int) elf.Rela {
			r := f.symbolic[i]
			return elf.Rela{Offset: f.sections[r.section].addr + r.Offset, Kind: m.absolute, Symbol: f.symbolAt(r.Symbol).entry, Addend: r.Addend}
		})
	}
	d.relocs.addRelocs(len(t.copies), func(i int) elf.Rela {
		return elf.Rela{Offset: t.copies[i].addr, Kind: m.copy, Symbol: t.copies[i].entry}
	})

	d.pltRelocs.Flags, d.pltRelocs.info = elf.Alloc|elf.InfoLink, t.gotPLT
	d.pltRelocs.addRelocs(len(t.pltSymbols), func(i int) elf.Rela {
		s := t.pltSymbols[i]
		if s.is(isIndirect) {
			return elf.Rela{Offset: t.pltSlot(s), Kind: m.indirect, Addend: int64(s.file.ownAddress(s.index, 0))}
		}
		return elf.Rela{Offset: t.pltSlot(s), Kind: m.jumpSlot, Symbol: s.entry}
	})
}

// dynamicEntries is called before addresses are known, for the count, and after.
func (l *link) dynamicEntries() []elf.Dyn {
	d := &l.dynamic
	entries := append(make([]elf.Dyn, 0, len(d.named)+32), d.named...)
	add := func(tag elf.Tag, value uint64) { entries = append(entries, elf.Dyn{Tag: tag, Value: value}) }
	addIfSet := func(tag elf.Tag, value uint64) {
		if value != 0 {
			add(tag, value)
		}
	}
	present := func(tag elf.Tag, o *output) bool {
		if o == nil || o.Size == 0 {
			return false
		}
		add(tag, o.Addr)
		return true
	}
	for i, name := range [...]string{l.initName(), l.finiName()} {
		if s := l.symbols.lookup(name); s != nil && s.definedHere() {
			add([...]elf.Tag{elf.TagInit, elf.TagFini}[i], s.addr)
		}
	}
	for _, array := range [...]struct {
		name        string
		start, size elf.Tag
	}{
		{".preinit_array", elf.TagPreinitArray, elf.TagPreinitArraySize},
		{".init_array", elf.TagInitArray, elf.TagInitArraySize},
		{".fini_array", elf.TagFiniArray, elf.TagFiniArraySize},
	} {
		if o := l.layout.find(array.name); present(array.start, o) {
			add(array.size, o.Size)
		}
	}
	present(elf.TagHash, d.sysvHash)
	present(elf.TagGNUHash, d.gnuHash)
	present(elf.TagStrtab, d.strtab)
	present(elf.TagSymtab, d.symtab)
	add(elf.TagStrSize, d.strtab.Size)
	add(elf.TagSymEntry, elf.SymSize)
	if l.Kind != Shared {
		add(elf.TagDebug, 0)
	}
	if present(elf.TagRela, d.relocs) {
		add(elf.TagRelaSize, d.relocs.Size)
		add(elf.TagRelaEntry, elf.RelaSize)
		addIfSet(elf.TagRelaCount, d.relativeCount)
	}
	present(elf.TagPLTGOT, l.tables.gotPLT)
	if present(elf.TagJumpRel, d.pltRelocs) {
		add(elf.TagPLTRelSize, d.pltRelocs.Size)
		add(elf.TagPLTRel, uint64(elf.TagRela))
	}
	present(elf.TagVersym, d.versyms)
	if present(elf.TagVerdef, d.verdefs) {
		add(elf.TagVerdefCount, uint64(d.verdefs.Info))
	}
	if present(elf.TagVerneed, d.verneeds) {
		add(elf.TagVerneedCount, uint64(d.verneeds.Info))
	}
	// The lazy resolver would not preserve the registers that such functions take.
	if slices.ContainsFunc(l.tables.pltSymbols, l.hasVariantCallingConvention) {
		add(elf.TagARM64VariantPCS, 0)
	}
	flags, flags1 := l.dynamicFlags()
	if flags&elf.FlagTextRel != 0 {
		add(elf.TagTextRel, 0)
	}
	addIfSet(elf.TagFlags, flags)
	addIfSet(elf.TagFlags1, flags1)
	return append(entries, make([]elf.Dyn, 1+l.SpareDynamicTags)...)
}

func (l *link) hasVariantCallingConvention(s *symbol) bool {
	sym := l.record(s)
	return sym != nil && sym.Other&elf.VariantPCS != 0
}

func (l *link) dynamicFlags() (flags, flags1 uint64) {
	if flags1 = l.DynamicFlags; flags1&elf.Flag1Origin != 0 {
		flags |= elf.FlagOrigin
	}
	if !l.LazyBinding {
		flags, flags1 = flags|elf.FlagBindNow, flags1|elf.Flag1Now
	}
	if l.Kind == PIE {
		flags1 |= elf.Flag1PIE
	}
	if l.Kind == Shared && l.Symbolic == SymbolicAll && l.exports.listed.exact == nil {
		flags |= elf.FlagSymbolic
	}
	if l.tables.usesTPSlots {
		flags |= elf.FlagStaticTLS
	}
	if slices.ContainsFunc(l.inputs.objects, func(f *objectFile) bool { return f.textRelocs }) {
		flags |= elf.FlagTextRel
	}
	return flags, flags1
}
