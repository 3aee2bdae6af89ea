package elf

import (
	"errors"
	"slices"
)

// Library is the dynamic symbol table of a shared library. Names are looked up
// in its own hash table, so opening one costs the same whatever its size.
type Library struct {
	File
	Soname   string
	Needed   []string
	RunPath  string // DT_RUNPATH, or else DT_RPATH
	Syms     []Sym
	IsPIE    bool
	strings  []byte
	versyms  []Version
	versions []string // the names of the versions it defines, by number

	firstHashed uint32
	bloomShift  uint32
	bloom       []uint64
	buckets     []uint32
	chains      []uint32
	byName      map[string][]uint32 // in place of the above, if it has no GNU hash table
}

// OpenLibrary reads the dynamic tables of f.
func OpenLibrary(f File) (*Library, error) {
	lib := &Library{File: f}
	for i := range f.Sections {
		s := &f.Sections[i]
		switch s.Type {
		case Dynsym:
			lib.Syms, lib.strings = View[Sym](f.Contents(s)), f.Linked(s)
		case Versyms:
			lib.versyms = View[Version](f.Contents(s))
		case Verdefs:
			lib.readVersions(f.Contents(s), f.Linked(s))
		case Dynamic:
			lib.readDynamic(View[Dyn](f.Contents(s)), f.Linked(s))
		case GNUHash:
			if !lib.readHash(f.Contents(s)) {
				return nil, errors.New("corrupt file: its symbol hash table is cut short")
			}
		}
	}
	if lib.versyms != nil && len(lib.versyms) < len(lib.Syms) {
		return nil, errors.New("corrupt file: its symbol version table is cut short")
	}
	if len(lib.buckets) == 0 || len(lib.bloom) == 0 || len(lib.chains) == 0 {
		lib.firstHashed = uint32(len(lib.Syms))
		lib.byName = make(map[string][]uint32, len(lib.Syms))
		for i := range uint32(len(lib.Syms)) {
			lib.byName[lib.SymName(i)] = append(lib.byName[lib.SymName(i)], i)
		}
	}
	return lib, nil
}

func (lib *Library) readDynamic(entries []Dyn, names []byte) {
	for _, d := range entries {
		switch d.Tag {
		case TagSoname:
			lib.Soname = String(names, uint32(d.Value))
		case TagNeeded:
			lib.Needed = append(lib.Needed, String(names, uint32(d.Value)))
		case TagRunPath, TagRPath:
			if d.Tag == TagRunPath || lib.RunPath == "" {
				lib.RunPath = String(names, uint32(d.Value))
			}
		case TagFlags1:
			lib.IsPIE = d.Value&Flag1PIE != 0
		}
	}
}

func (lib *Library) readVersions(data, names []byte) {
	for len(data) >= VerdefSize {
		def := View[Verdef](data)[0]
		aux := View[Verdaux](data[min(int(def.Aux), len(data)):])
		if len(aux) > 0 && def.Index > VersionGlobal {
			for len(lib.versions) <= int(def.Index) {
				lib.versions = append(lib.versions, "")
			}
			lib.versions[def.Index] = String(names, aux[0].Name)
		}
		if def.Next == 0 {
			return
		}
		data = data[min(int(def.Next), len(data)):]
	}
}

func (lib *Library) readHash(data []byte) bool {
	words := View[uint32](data)
	if len(words) < 4 {
		return false
	}
	bloomEnd := 4 + 2*int(words[2])
	bucketsEnd := bloomEnd + int(words[0])
	if bucketsEnd > len(words) {
		return false
	}
	lib.firstHashed, lib.bloomShift = words[1], words[3]
	lib.bloom = View[uint64](data[16 : 4*bloomEnd])
	lib.buckets = words[bloomEnd:bucketsEnd]
	lib.chains = words[bucketsEnd:]
	return true
}

// SymName is the name of a symbol.
func (lib *Library) SymName(index uint32) string { return String(lib.strings, lib.Syms[index].Name) }

// Unhashed is the start of Syms, where all the undefined symbols are.
func (lib *Library) Unhashed() []Sym { return lib.Syms[:min(int(lib.firstHashed), len(lib.Syms))] }

// Versioned reports whether a symbol defines or needs a particular version.
func (lib *Library) Versioned(index uint32) bool {
	return lib.versyms != nil && lib.versyms[index]&^VersionHidden > VersionGlobal
}

// Requires reports whether a symbol is one that the library cannot load without, and that
// may be missing: a versioned reference was satisfied when the library was linked.
func (lib *Library) Requires(index uint32) bool {
	s := &lib.Syms[index]
	return index != 0 && !s.Defined() && s.Binding() != Weak && !lib.Versioned(index)
}

// VersionName is the version of a defined symbol, or "".
func (lib *Library) VersionName(index uint32) string {
	if lib.Versioned(index) {
		v := int(lib.versyms[index] &^ VersionHidden)
		if v < len(lib.versions) {
			return lib.versions[v]
		}
	}
	return ""
}

// Versions are the names of those that the library defines, among empty strings.
func (lib *Library) Versions() []string { return lib.versions }

// Offer says how a definition can be found.
type Offer uint8

// Ways to offer a definition. AnyVersion finds even one that is withheld.
const (
	Withheld Offer = iota
	ByVersion
	ByDefault
)

// Offering returns a view of a library that has versions, in which each definition is offered as its entry says.
func (lib *Library) Offering(soname string, offers []Offer) *Library {
	view := *lib
	view.Soname, view.versyms = soname, slices.Clone(lib.versyms)
	for i := range min(len(offers), len(view.versyms)) {
		switch {
		case !lib.Syms[i].Defined():
		case offers[i] == Withheld:
			view.versyms[i] = VersionLocal
		case offers[i] == ByVersion:
			view.versyms[i] |= VersionHidden
		default:
			view.versyms[i] &^= VersionHidden
		}
	}
	return &view
}

// IsDefault reports whether a symbol is the definition that its bare name means.
func (lib *Library) IsDefault(index uint32) bool {
	s := &lib.Syms[index]
	return s.Defined() && s.Binding() != Local &&
		(lib.versyms == nil || lib.versyms[index] != VersionLocal && lib.versyms[index]&VersionHidden == 0)
}

// AnyVersion makes Lookup accept every definition. No version has this name.
const AnyVersion = "\x00"

// Lookup finds the definition of a name, whose HashGNU is hash, at a version or
// by default. It returns an index into Syms, or 0.
func (lib *Library) Lookup(name string, hash uint32, version string) uint32 {
	matches := func(i uint32) bool {
		if version == "" {
			return lib.IsDefault(i)
		}
		return lib.Syms[i].Defined() && (version == AnyVersion || lib.VersionName(i) == version)
	}
	if lib.byName != nil {
		for _, i := range lib.byName[name] {
			if matches(i) {
				return i
			}
		}
		return 0
	}
	mask := BloomMask(hash, lib.bloomShift)
	if lib.bloom[int(hash/64)&(len(lib.bloom)-1)]&mask != mask {
		return 0
	}
	for i := lib.buckets[hash%uint32(len(lib.buckets))]; i >= lib.firstHashed &&
		int(i-lib.firstHashed) < len(lib.chains) && int(i) < len(lib.Syms); i++ {
		link := lib.chains[i-lib.firstHashed]
		if link|1 == hash|1 && lib.SymName(i) == name && matches(i) {
			return i
		}
		if link&1 != 0 {
			break
		}
	}
	return 0
}

// BloomMask is the two bits that a hash sets in its word of a GNU hash table's filter.
func BloomMask(hash, shift uint32) uint64 { return 1<<(hash%64) | 1<<(hash>>shift%64) }

// ReadOnly reports whether an address cannot be written once the library is loaded.
func (lib *Library) ReadOnly(addr uint64) bool {
	segments := View[Segment](lib.Data[min(lib.Header.SegmentOffset, uint64(len(lib.Data))):])
	for _, s := range segments[:min(len(segments), int(lib.Header.SegmentCount))] {
		if (s.Type == SegmentRelro || s.Type == SegmentLoad && s.Flags&MayWrite == 0) && addr-s.Addr < s.MemSize {
			return true
		}
	}
	return false
}
