package elflink

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"gob/linker/elf"
	"gob/linker/options"
)

type dynamicSymbol struct {
	*symbol
	nameOffset uint32
	hash       uint32
}

// findable reports whether the loader must find the symbol in this output.
func (s *symbol) findable() bool { return s.is(isExported) || s.needed(needCopy|needCanonicalPLT) }

// planDynamicSymbols lists what is imported, then what can be looked up, which
// the GNU hash table wants grouped by bucket.
func (dyn *dynamicTables) planDynamicSymbols() {
	var findable []dynamicSymbol
	for _, s := range dyn.symbols.all {
		if !s.is(isExported) && !dyn.imports(s) {
			continue
		}
		name, _ := splitVersion(s.name)
		if s.findable() {
			findable = append(findable, dynamicSymbol{symbol: s, hash: elf.HashGNU(name)})
		} else {
			dyn.entries = append(dyn.entries, dynamicSymbol{symbol: s})
		}
	}
	buckets := uint32(len(findable)/2 + 1)
	slices.SortStableFunc(findable, func(a, b dynamicSymbol) int {
		return cmp.Compare(a.hash%buckets, b.hash%buckets)
	})
	dyn.entries = append(dyn.entries, findable...)
	for i := range dyn.entries {
		s := &dyn.entries[i]
		name, _ := splitVersion(s.name)
		s.nameOffset = dyn.strings.Add("", name)
		s.setEntry(uint32(i + 1))
	}

	if dyn.HashStyle != options.HashGNU {
		dyn.sysvHash = dyn.layout.add(".hash", elf.Hash, elf.Alloc, 4)
		dyn.sysvHash.addData(sysvHashTable(dyn.entries), 4)
		dyn.sysvHash.EntrySize = 4
	}
	if dyn.HashStyle != options.HashSysV {
		dyn.gnuHash = dyn.layout.add(".gnu.hash", elf.GNUHash, elf.Alloc, 8)
		dyn.gnuHash.addData(gnuHashTable(findable, uint32(1+len(dyn.entries)-len(findable)), buckets), 8)
	}
	dyn.dynsym = dyn.layout.add(".dynsym", elf.Dynsym, elf.Alloc, 8)
	dyn.dynstr = dyn.layout.add(".dynstr", elf.Strtab, elf.Alloc, 1)
	dyn.dynsym.link = dyn.dynstr
	dyn.dynsym.Info = 1
	dyn.dynsym.EntrySize = elf.SymSize
	dyn.dynsym.addPiece(elf.SymSize*uint64(1+len(dyn.entries)), 8, dyn.writeDynamicSymbols)
	for _, o := range [...]*outputSection{dyn.sysvHash, dyn.gnuHash} {
		if o != nil {
			o.link = dyn.dynsym
		}
	}
}

// imports reports whether the output asks the loader for a symbol: if a relocation needs it, or if a library
// defines it for an object that was linked whole.
func (dyn *dynamicTables) imports(s *symbol) bool {
	return s.is(isPreemptible) && (s.needs.Load() != 0 || !dyn.GCSections && s.is(usedByObject) && !s.is(isMissing))
}

func (s *symbol) setEntry(index uint32) {
	if s.slots == nil {
		s.slots = &slots{}
	}
	s.entry = index
}

func (dyn *dynamicTables) writeDynamicSymbols(out []byte) {
	table := elf.View[elf.Sym](out)[1:]
	for i, s := range dyn.entries {
		sym, section := dyn.symtab.describe(s.symbol)
		if s.is(isIFunc) && s.needed(needCanonicalPLT) {
			// Other modules must see the address that this one uses.
			sym.Info = elf.SymInfo(sym.Binding(), elf.SymFunction)
			sym.Value, sym.Size = s.addr, 0
			section = dyn.got.pltSection
		}
		if section != nil {
			// The loader asks only whether a symbol is defined, so any ordinary index will do.
			sym.Section = uint16(min(section.index, elf.IndexReserved-1))
		}
		sym.Name = s.nameOffset
		table[i] = sym
	}
}

// gnuHashTable makes .gnu.hash: a Bloom filter, the first symbol of each bucket, and then every symbol's hash, whose
// low bit marks the last of a bucket. The symbols come sorted by bucket, and first is the index of the first in
// .dynsym.
func gnuHashTable(symbols []dynamicSymbol, first, buckets uint32) []byte {
	const bloomShift, bloomBitsPerSymbol = 26, 12
	bloom := make([]uint64, 1<<bits.Len(uint(len(symbols)*bloomBitsPerSymbol/64)))
	heads, chains := make([]uint32, buckets), make([]uint32, len(symbols))
	for i, s := range symbols {
		bloom[int(s.hash/64)%len(bloom)] |= elf.BloomMask(s.hash, bloomShift)
		bucket := s.hash % buckets
		if heads[bucket] == 0 {
			heads[bucket] = first + uint32(i)
		}
		chains[i] = s.hash &^ 1
		if i+1 == len(symbols) || symbols[i+1].hash%buckets != bucket {
			chains[i] |= 1
		}
	}
	header := []uint32{buckets, first, uint32(len(bloom)), bloomShift}
	return slices.Concat(elf.Bytes(header), elf.Bytes(bloom), elf.Bytes(heads), elf.Bytes(chains))
}

// sysvHashTable makes .hash (gABI, "Hash Table").
func sysvHashTable(symbols []dynamicSymbol) []byte {
	n := uint32(len(symbols) + 1)
	table := make([]uint32, 2+2*n)
	table[0], table[1] = n, n
	heads, chains := table[2:2+n], table[2+n:]
	for _, s := range symbols {
		name, _ := splitVersion(s.name)
		bucket := elf.HashSysV(name) % n
		chains[s.entry], heads[bucket] = heads[bucket], s.entry
	}
	return elf.Bytes(table)
}

// planVersions numbers the versions that the output defines, then those it needs (Linux Standard Base,
// "Symbol Versioning").
func (dyn *dynamicTables) planVersions(sonames []uint32) {
	needed := make([][]elf.Vernaux, len(dyn.inputs.libraries))
	type need struct {
		library uint16
		name    string
	}
	numbers := map[need]elf.Version{}
	versyms := make([]elf.Version, 1+len(dyn.entries))
	for i, s := range dyn.entries {
		versyms[i+1] = max(s.version, elf.VersionGlobal)
		if s.origin != fromLibrary {
			continue
		}
		n := need{s.library, dyn.inputs.libraries[s.library].VersionName(s.index)}
		if n.name == "" || strings.HasSuffix(s.name, "@") {
			continue
		}
		if numbers[n] == 0 {
			number := elf.Version(2 + len(dyn.exports.versions) + len(numbers))
			numbers[n] = number
			needed[n.library] = append(needed[n.library], elf.Vernaux{
				Hash: elf.HashSysV(n.name), Index: number, Name: dyn.strings.Add("", n.name), Next: elf.VernauxSize,
			})
		}
		versyms[i+1] = numbers[n]
	}
	count := len(numbers) + len(dyn.exports.versions)
	if count == 0 {
		return
	} else if count+2 > int(elf.VersionHidden) {
		dyn.log.Errorf("the output would have %d symbol versions; the limit is %d", count, elf.VersionHidden-2)
	}
	dyn.versyms = dyn.layout.add(".gnu.version", elf.Versyms, elf.Alloc, 2)
	dyn.versyms.link, dyn.versyms.EntrySize = dyn.dynsym, 2
	dyn.versyms.addData(elf.Bytes(versyms), 2)
	dyn.planVersionDefinitions()

	dyn.verneeds = dyn.layout.add(".gnu.version_r", elf.Verneeds, elf.Alloc, 8)
	dyn.verneeds.link = dyn.dynstr
	var data []byte
	last := 0
	for library, list := range needed {
		if len(list) == 0 {
			continue
		}
		list[len(list)-1].Next, last = 0, len(data)
		size := elf.VerneedSize + elf.VernauxSize*len(list)
		data = elf.Append(data, elf.Verneed{
			Revision: 1, Count: uint16(len(list)), File: sonames[library], Aux: elf.VerneedSize, Next: uint32(size),
		})
		data = append(data, elf.Bytes(list)...)
		dyn.verneeds.Info++
	}
	if len(data) > 0 {
		elf.View[elf.Verneed](data[last:])[0].Next = 0
		dyn.verneeds.addData(data, 8)
	}
}

func (dyn *dynamicTables) planVersionDefinitions() {
	const isBase = 1
	versions := dyn.exports.versions
	if len(versions) == 0 {
		return
	}
	var data []byte
	add := func(number int, flags uint16, names ...string) {
		def := elf.Verdef{
			Revision: 1, Flags: flags, Index: elf.Version(number), Count: uint16(len(names)),
			Hash: elf.HashSysV(names[0]), Aux: elf.VerdefSize,
		}
		if number <= len(versions) {
			def.Next = uint32(elf.VerdefSize + elf.VerdauxSize*len(names))
		}
		data = elf.Append(data, def)
		for i, name := range names {
			aux := elf.Verdaux{Name: dyn.strings.Add("", name)}
			if i+1 < len(names) {
				aux.Next = elf.VerdauxSize
			}
			data = elf.Append(data, aux)
		}
	}
	add(1, isBase, dyn.baseVersionName())
	for i, v := range versions {
		add(i+2, 0, append([]string{v.Name}, v.Parents...)...)
	}
	dyn.verdefs = dyn.layout.add(".gnu.version_d", elf.Verdefs, elf.Alloc, 8)
	dyn.verdefs.link = dyn.dynstr
	dyn.verdefs.Info = uint32(1 + len(versions))
	dyn.verdefs.addData(data, 8)
}
