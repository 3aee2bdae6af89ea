package elflink

import (
	"cmp"
	"slices"
	"strings"

	"gob/linker/elf"
	"gob/linker/options"
)

// dynamicTables are the sections that the dynamic loader reads (gABI, "Dynamic Linking"). Their sizes are needed for
// the layout, and their contents need its addresses. So each is measured when it is planned, and made by a function
// that runs as it is written.
type dynamicTables struct {
	*session
	inputs  *inputSet
	symbols *symbolTable
	layout  *layout
	got     *gotAndPLT
	exports *exports
	symtab  *symtabBuilder

	section, dynsym, dynstr, relocs, pltRelocs *outputSection
	gnuHash, sysvHash                          *outputSection
	versyms, verdefs, verneeds                 *outputSection

	entries       []dynamicSymbol // of .dynsym, without the null one
	strings       elf.StringTable
	named         []elf.Dyn // the entries whose value is a string
	relativeCount uint64
}

func (dyn *dynamicTables) planDynamicTables() {
	if dyn.Interpreter != "" && dyn.Kind != options.Shared && !dyn.NoInterpreter {
		dyn.layout.add(".interp", elf.Progbits, elf.Alloc, 1).addData([]byte(dyn.Interpreter+"\x00"), 1)
	}
	if dyn.hasDynamicSection() {
		sonames := dyn.addDynamicNames()
		dyn.planDynamicSymbols()
		dyn.planVersions(sonames)
		dyn.dynstr.addData(dyn.strings, 1)
	}
	dyn.planDynamicRelocs()
	if dyn.hasDynamicSection() {
		dyn.section = dyn.layout.add(".dynamic", elf.Dynamic, elf.Alloc|elf.Write, 8)
		dyn.section.link, dyn.section.EntrySize = dyn.dynstr, elf.DynSize
		dyn.layout.dynamic = dyn.section
		size := elf.DynSize * uint64(len(dyn.dynamicEntries()))
		dyn.section.addPiece(size, 8, func(out []byte) { copy(out, elf.Bytes(dyn.dynamicEntries())) })
	}
}

// nameSymbolTable is for a static program, which has no dynamic symbols: a relocation section has to name some table.
func (dyn *dynamicTables) nameSymbolTable() {
	dyn.pltRelocs.link = cmp.Or(dyn.pltRelocs.link, dyn.symtab.section)
}

// addDynamicNames returns where each library's name is in the string table.
func (dyn *dynamicTables) addDynamicNames() []uint32 {
	dyn.strings.Add("", "")
	add := func(tag elf.Tag, names ...string) (offset uint32) {
		for _, name := range names {
			if name != "" {
				offset = dyn.strings.Add("", name)
				dyn.named = append(dyn.named, elf.Dyn{Tag: tag, Value: uint64(offset)})
			}
		}
		return offset
	}
	sonames := make([]uint32, len(dyn.inputs.libraries))
	for i, lib := range dyn.inputs.libraries {
		if !lib.needed {
			continue
		}
		first := slices.IndexFunc(dyn.inputs.libraries[:i], func(other *library) bool {
			return other.needed && other.Soname == lib.Soname // one is a view for an old glibc
		})
		if first >= 0 {
			sonames[i] = sonames[first]
		} else {
			sonames[i] = add(elf.TagNeeded, lib.Soname)
		}
	}
	add(elf.TagSoname, dyn.Soname)
	add(elf.TagAuxiliary, dyn.Auxiliary...)
	add(elf.TagFilter, dyn.Filters...)
	add(elf.TagAudit, strings.Join(dyn.Audit, ":"))
	add(elf.TagDependencyAudit, strings.Join(dyn.DependencyAudit, ":"))
	var paths []string
	for _, path := range dyn.RunPaths {
		// glibc refuses to start a static PIE that has a run path.
		if !dyn.Static && !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	if dyn.OldRunPath {
		add(elf.TagRPath, strings.Join(paths, ":"))
	} else {
		add(elf.TagRunPath, strings.Join(paths, ":"))
	}
	return sonames
}

func (dyn *dynamicTables) addRelocSection(name string) *outputSection {
	o := dyn.layout.add(name, elf.Relas, elf.Alloc, 8)
	o.link, o.EntrySize = dyn.dynsym, elf.RelaSize
	return o
}

// addRelocs appends n relocations, which are made when they are written.
func (o *outputSection) addRelocs(n int, reloc func(i int) elf.Rela) {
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

// planDynamicRelocs puts the relative relocations first, where the loader takes
// them in a faster loop.
func (dyn *dynamicTables) planDynamicRelocs() {
	t, m := dyn.got, dyn.machine
	dyn.relocs, dyn.pltRelocs = dyn.addRelocSection(".rela.dyn"), dyn.addRelocSection(".rela.plt")
	addGOTRelocs := func(relative bool) {
		var words []uint32
		for i, w := range t.words {
			if w.reloc != 0 && relative == (w.reloc == m.Relative) {
				words = append(words, uint32(i))
			}
		}
		dyn.relocs.addRelocs(len(words), func(i int) elf.Rela {
			w := t.words[words[i]]
			rel := elf.Rela{Offset: t.word(words[i]), Kind: w.reloc, Addend: int64(dyn.got.valueOf(w))}
			if w.symbolic {
				rel.Symbol = w.symbol.entry
			}
			return rel
		})
	}
	for _, f := range dyn.inputs.objects {
		dyn.relocs.addRelocs(len(f.relative), func(i int) elf.Rela {
			r := f.relative[i]
			return elf.Rela{
				Offset: f.sections[r.section].addr + r.Offset, Kind: m.Relative, Addend: int64(f.addressOf(r.Rela)),
			}
		})
	}
	addGOTRelocs(true)
	dyn.relativeCount = dyn.relocs.Size / elf.RelaSize
	addGOTRelocs(false)
	for _, f := range dyn.inputs.objects {
		dyn.relocs.addRelocs(len(f.symbolic), func(i int) elf.Rela {
			r := f.symbolic[i]
			return elf.Rela{
				Offset: f.sections[r.section].addr + r.Offset, Kind: m.Abs64,
				Symbol: f.symbolAt(r.Symbol).entry, Addend: r.Addend,
			}
		})
	}
	dyn.relocs.addRelocs(len(t.copies), func(i int) elf.Rela {
		return elf.Rela{Offset: t.copies[i].addr, Kind: m.Copy, Symbol: t.copies[i].entry}
	})

	dyn.pltRelocs.Flags = elf.Alloc | elf.InfoLink
	dyn.pltRelocs.info = t.gotPLTSection
	dyn.pltRelocs.addRelocs(len(t.pltSymbols), func(i int) elf.Rela {
		s := t.pltSymbols[i]
		if s.is(isIFunc) {
			return elf.Rela{Offset: t.pltSlot(s), Kind: m.IRelative, Addend: int64(s.file.ownAddress(s.index, 0))}
		}
		return elf.Rela{Offset: t.pltSlot(s), Kind: m.JumpSlot, Symbol: s.entry}
	})
}

// dynamicEntries is called before addresses are known, for the count, and after.
func (dyn *dynamicTables) dynamicEntries() []elf.Dyn {
	entries := append(make([]elf.Dyn, 0, len(dyn.named)+32), dyn.named...)
	add := func(tag elf.Tag, value uint64) { entries = append(entries, elf.Dyn{Tag: tag, Value: value}) }
	addIfSet := func(tag elf.Tag, value uint64) {
		if value != 0 {
			add(tag, value)
		}
	}
	present := func(tag elf.Tag, o *outputSection) bool {
		if o == nil || o.Size == 0 {
			return false
		}
		add(tag, o.Addr)
		return true
	}
	for i, name := range [...]string{dyn.initName(), dyn.finiName()} {
		s := dyn.symbols.lookup(name)
		if s != nil && s.definedHere() {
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
		o := dyn.layout.find(array.name)
		if present(array.start, o) {
			add(array.size, o.Size)
		}
	}
	present(elf.TagHash, dyn.sysvHash)
	present(elf.TagGNUHash, dyn.gnuHash)
	present(elf.TagStrtab, dyn.dynstr)
	present(elf.TagSymtab, dyn.dynsym)
	add(elf.TagStrSize, dyn.dynstr.Size)
	add(elf.TagSymEntry, elf.SymSize)
	if dyn.Kind != options.Shared {
		add(elf.TagDebug, 0)
	}
	if present(elf.TagRela, dyn.relocs) {
		add(elf.TagRelaSize, dyn.relocs.Size)
		add(elf.TagRelaEntry, elf.RelaSize)
		addIfSet(elf.TagRelaCount, dyn.relativeCount)
	}
	present(elf.TagPLTGOT, dyn.got.gotPLTSection)
	if present(elf.TagJumpRel, dyn.pltRelocs) {
		add(elf.TagPLTRelSize, dyn.pltRelocs.Size)
		add(elf.TagPLTRel, uint64(elf.TagRela))
	}
	present(elf.TagVersym, dyn.versyms)
	if present(elf.TagVerdef, dyn.verdefs) {
		add(elf.TagVerdefCount, uint64(dyn.verdefs.Info))
	}
	if present(elf.TagVerneed, dyn.verneeds) {
		add(elf.TagVerneedCount, uint64(dyn.verneeds.Info))
	}
	// The lazy resolver would not preserve the registers that such functions take.
	if dyn.machine.VariantCallTag != 0 && slices.ContainsFunc(dyn.got.pltSymbols, dyn.hasVariantCallingConvention) {
		add(dyn.machine.VariantCallTag, 0)
	}
	flags, flags1 := dyn.dynamicFlags()
	if flags&elf.FlagTextRel != 0 {
		add(elf.TagTextRel, 0)
	}
	addIfSet(elf.TagFlags, flags)
	addIfSet(elf.TagFlags1, flags1)
	return append(entries, make([]elf.Dyn, 1+dyn.SpareDynamicTags)...)
}

func (dyn *dynamicTables) hasVariantCallingConvention(s *symbol) bool {
	sym := dyn.symbols.record(s)
	return sym != nil && sym.Other&elf.VariantPCS != 0
}

func (dyn *dynamicTables) dynamicFlags() (flags, flags1 uint64) {
	flags1 = dyn.DynamicFlags
	if flags1&elf.Flag1Origin != 0 {
		flags |= elf.FlagOrigin
	}
	if !dyn.LazyBinding {
		flags, flags1 = flags|elf.FlagBindNow, flags1|elf.Flag1Now
	}
	if dyn.Kind == options.PIE {
		flags1 |= elf.Flag1PIE
	}
	if dyn.Kind == options.Shared && dyn.Symbolic == options.SymbolicAll && dyn.exports.listed.exact == nil {
		flags |= elf.FlagSymbolic
	}
	if dyn.got.usesStaticTLS {
		flags |= elf.FlagStaticTLS
	}
	if slices.ContainsFunc(dyn.inputs.objects, func(f *objectFile) bool { return f.textRelocs }) {
		flags |= elf.FlagTextRel
	}
	return flags, flags1
}
