package linker

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"gob/linker/elf"
)

type dynamicSymbol struct {
	*symbol
	nameOffset uint32
	hash       uint32
}

// findable reports whether the loader must find the symbol in this output.
func (s *symbol) findable() bool { return s.is(isExported) || s.needed(needCopy|needCanonical) }

// planDynamicSymbols lists what is imported, then what can be looked up, which
// the GNU hash table wants grouped by bucket.
func (l *link) planDynamicSymbols() {
	d := &l.dynamic
	var findable []dynamicSymbol
	for _, s := range l.symbols.all {
		if !s.is(isExported) && (!s.is(isImported) || s.needs.Load() == 0 && (l.GCSections || !s.is(usedByObject) || s.is(isMissing))) {
			continue
		}
		if name, _ := splitVersion(s.name); s.findable() {
			findable = append(findable, dynamicSymbol{symbol: s, hash: elf.HashGNU(name)})
		} else {
			d.symbols = append(d.symbols, dynamicSymbol{symbol: s})
		}
	}
	buckets := uint32(len(findable)/2 + 1)
	slices.SortStableFunc(findable, func(a, b dynamicSymbol) int { return cmp.Compare(a.hash%buckets, b.hash%buckets) })
	d.symbols = append(d.symbols, findable...)
	for i := range d.symbols {
		s := &d.symbols[i]
		name, _ := splitVersion(s.name)
		s.nameOffset = d.strings.Add("", name)
		s.setEntry(uint32(i + 1))
	}

	if l.HashStyle != HashGNU {
		d.sysvHash = l.layout.add(".hash", elf.Hash, elf.Alloc, 4)
		d.sysvHash.addData(sysvHashTable(d.symbols), 4)
		d.sysvHash.EntrySize = 4
	}
	if l.HashStyle != HashSysV {
		d.gnuHash = l.layout.add(".gnu.hash", elf.GNUHash, elf.Alloc, 8)
		d.gnuHash.addData(gnuHashTable(findable, uint32(1+len(d.symbols)-len(findable)), buckets), 8)
	}
	d.symtab = l.layout.add(".dynsym", elf.Dynsym, elf.Alloc, 8)
	d.strtab = l.layout.add(".dynstr", elf.Strtab, elf.Alloc, 1)
	d.symtab.link, d.symtab.Info, d.symtab.EntrySize = d.strtab, 1, elf.SymSize
	d.symtab.addPiece(elf.SymSize*uint64(1+len(d.symbols)), 8, l.writeDynamicSymbols)
	for _, o := range [...]*output{d.sysvHash, d.gnuHash} {
		if o != nil {
			o.link = d.symtab
		}
	}
}

func (s *symbol) setEntry(index uint32) {
	if s.slots == nil {
		s.slots = &slots{}
	}
	s.entry = index
}

func (l *link) writeDynamicSymbols(out []byte) {
	table := elf.View[elf.Sym](out)[1:]
	for i, s := range l.dynamic.symbols {
		sym, section := l.describe(s.symbol)
		if s.is(isIndirect) && s.needed(needCanonical) {
			// Other modules must see the address that this one uses.
			sym.Info, sym.Value, sym.Size, section = elf.SymInfo(sym.Binding(), elf.SymFunction), s.addr, 0, l.tables.plt
		}
		if section != nil {
			// The loader asks only whether a symbol is defined, so any ordinary index will do.
			sym.Section = uint16(min(section.index, elf.IndexReserved-1))
		}
		sym.Name = s.nameOffset
		table[i] = sym
	}
}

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
		if chains[i] = s.hash &^ 1; i+1 == len(symbols) || symbols[i+1].hash%buckets != bucket {
			chains[i] |= 1
		}
	}
	header := []uint32{buckets, first, uint32(len(bloom)), bloomShift}
	return slices.Concat(elf.Bytes(header), elf.Bytes(bloom), elf.Bytes(heads), elf.Bytes(chains))
}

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

// planVersions numbers the versions that the output defines, then those it needs.
func (l *link) planVersions(sonames []uint32) {
	d := &l.dynamic
	needed := make([][]elf.Vernaux, len(l.inputs.libraries))
	type need struct {
		library uint16
		name    string
	}
	numbers := map[need]elf.Version{}
	versyms := make([]elf.Version, 1+len(d.symbols))
	for i, s := range d.symbols {
		versyms[i+1] = max(s.version, elf.VersionGlobal)
		if s.origin != fromLibrary {
			continue
		}
		n := need{s.library, l.inputs.libraries[s.library].VersionName(s.index)}
		if n.name == "" || strings.HasSuffix(s.name, "@") {
			continue
		}
		if numbers[n] == 0 {
			number := elf.Version(2 + len(l.exports.versions) + len(numbers))
			numbers[n] = number
			needed[n.library] = append(needed[n.library], elf.Vernaux{Hash: elf.HashSysV(n.name), Index: number, Name: d.strings.Add("", n.name), Next: elf.VernauxSize})
		}
		versyms[i+1] = numbers[n]
	}
	if count := len(numbers) + len(l.exports.versions); count == 0 {
		return
	} else if count+2 > int(elf.VersionHidden) {
		l.log.errorf("the output would have %d symbol versions; the limit is %d", count, elf.VersionHidden-2)
	}
	d.versyms = l.layout.add(".gnu.version", elf.Versyms, elf.Alloc, 2)
	d.versyms.link, d.versyms.EntrySize = d.symtab, 2
	d.versyms.addData(elf.Bytes(versyms), 2)
	l.planVersionDefinitions()

	d.verneeds = l.layout.add(".gnu.version_r", elf.Verneeds, elf.Alloc, 8)
	d.verneeds.link = d.strtab
	var data []byte
	last := 0
	for library, list := range needed {
		if len(list) == 0 {
			continue
		}
		list[len(list)-1].Next, last = 0, len(data)
		size := elf.VerneedSize + elf.VernauxSize*len(list)
		data = elf.Append(data, elf.Verneed{Revision: 1, Count: uint16(len(list)), File: sonames[library], Aux: elf.VerneedSize, Next: uint32(size)})
		data = append(data, elf.Bytes(list)...)
		d.verneeds.Info++
	}
	if len(data) > 0 {
		elf.View[elf.Verneed](data[last:])[0].Next = 0
		d.verneeds.addData(data, 8)
	}
}

func (l *link) planVersionDefinitions() {
	const isBase = 1
	d, versions := &l.dynamic, l.exports.versions
	if len(versions) == 0 {
		return
	}
	var data []byte
	add := func(number int, flags uint16, names ...string) {
		def := elf.Verdef{Revision: 1, Flags: flags, Index: elf.Version(number), Count: uint16(len(names)), Hash: elf.HashSysV(names[0]), Aux: elf.VerdefSize}
		if number <= len(versions) {
			def.Next = uint32(elf.VerdefSize + elf.VerdauxSize*len(names))
		}
		data = elf.Append(data, def)
		for i, name := range names {
			aux := elf.Verdaux{Name: d.strings.Add("", name)}
			if i+1 < len(names) {
				aux.Next = elf.VerdauxSize
			}
			data = elf.Append(data, aux)
		}
	}
	add(1, isBase, l.baseVersionName())
	for i, v := range versions {
		add(i+2, 0, append([]string{v.Name}, v.Parents...)...)
	}
	d.verdefs = l.layout.add(".gnu.version_d", elf.Verdefs, elf.Alloc, 8)
	d.verdefs.link, d.verdefs.Info = d.strtab, uint32(1+len(versions))
	d.verdefs.addData(data, 8)
}
