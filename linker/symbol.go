package linker

import (
	"strings"
	"sync/atomic"

	"gob/linker/elf"
)

// origin says where a symbol's definition comes from.
type origin uint8

const (
	nowhere origin = iota
	fromObject
	fromCommon
	fromLibrary
	fromLinker
)

// traits are what resolution learns about a symbol.
type traits uint32

const (
	isWeak      traits = 1 << iota // the definition is weak
	isAbsolute                     // its address does not move with the output
	isDiscarded                    // its section is not in the output
	isMissing                      // nothing defines it
	isFunction
	isIndirect // an IFUNC that this output resolves
	isTLS
	isImported // the dynamic loader decides which definition is used
	isExported
	isLocalised // global in its object, local in the output

	usedByObject
	wantedByObject // used, and not only weakly
	usedByLibrary
	isQueued  // for the search of archives and libraries
	isOffered // to Host.Supply
)

// needs are what relocations ask the linker to make for a symbol.
type needs uint32

const (
	needGOT needs = 1 << iota
	needPLT
	needCanonical // its PLT entry is its address
	needCopy
	needTPSlot
	needTLSPair
	needTLSDescriptor
	needDynamic // a dynamic relocation names it
)

// symbol is a global symbol, or a local one that needs a GOT or PLT entry.
type symbol struct {
	name string      // with "@VERSION" unless that is its default version
	file *objectFile // of an object's or COMMON definition
	out  *output     // its section; nil if it is absolute or another module's
	*slots
	addr   uint64
	index  uint32 // in the symbol table of its file or library
	traits traits
	needs  atomic.Uint32
	group  uint32 // the COMDAT group it names, as an index into search.groups plus one

	library    uint16 // an index into inputSet.libraries
	version    elf.Version
	origin     origin
	visibility elf.Visibility
}

// slots locates a symbol's entries in the linker's tables. Few symbols have any.
type slots struct {
	got, tp, pair, descriptor uint32 // words of the GOT
	plt                       uint32
	entry                     uint32 // in .dynsym, or with -r in .symtab
}

func (s *symbol) is(t traits) bool { return s.traits&t != 0 }

func (s *symbol) needed(n needs) bool { return needs(s.needs.Load())&n != 0 }

// need reads first so that threads do not fight over a popular symbol's cache line.
func (s *symbol) need(n needs) {
	if needs(s.needs.Load())&n != n {
		s.needs.Or(uint32(n))
	}
}

// definedHere reports whether the output itself defines the symbol.
func (s *symbol) definedHere() bool { return s.origin != nowhere && s.origin != fromLibrary }

// splitVersion parts "name@VERSION".
func splitVersion(spelled string) (name, version string) {
	name, version, _ = strings.Cut(spelled, "@")
	return name, version
}

// restrict narrows the symbol's visibility, which only ever narrows.
func (s *symbol) restrict(v elf.Visibility) {
	if v != elf.Default && (s.visibility == elf.Default || v < s.visibility) {
		s.visibility = v
	}
}

func (s *symbol) hidden() bool {
	return s.visibility == elf.Hidden || s.visibility == elf.Internal
}

// symbolTable interns the global symbols. Only serial passes add to it, so
// their order is reproducible.
type symbolTable struct {
	hasher
	index hashIndex
	all   []*symbol
	spare []symbol
}

func (t *symbolTable) slot(name string, hash uint32) *hashSlot {
	return t.index.find(hash, func(i uint32) bool { return t.all[i].name == name })
}

// lookup returns nil for a name that nothing has mentioned.
func (t *symbolTable) lookup(name string) *symbol {
	if slot := t.slot(name, t.ofString(name)); slot.item != 0 {
		return t.all[slot.item-1]
	}
	return nil
}

func (t *symbolTable) intern(name string) *symbol { return t.internHashed(name, t.ofString(name)) }

func (t *symbolTable) internHashed(name string, hash uint32) *symbol {
	t.index.reserve(1)
	slot := t.slot(name, hash)
	if slot.item != 0 {
		return t.all[slot.item-1]
	}
	if len(t.spare) == 0 {
		t.spare = make([]symbol, min(max(len(t.all), 64), 1024))
	}
	s := &t.spare[0]
	s.name, t.spare = name, t.spare[1:]
	t.index.fill(slot, hash, len(t.all))
	t.all = append(t.all, s)
	return s
}

// typeTraits are the traits that follow from a symbol's ELF type.
func typeTraits(t elf.SymType) traits {
	switch t {
	case elf.SymFunction:
		return isFunction
	case elf.SymIndirect:
		return isFunction | isIndirect
	case elf.SymTLS:
		return isTLS
	}
	return 0
}

// record is the symbol table entry that defines s, or nil.
func (l *link) record(s *symbol) *elf.Sym {
	switch {
	case s.origin == fromLibrary:
		return &l.inputs.libraries[s.library].Syms[s.index]
	case s.file != nil:
		return &s.file.syms[s.index]
	}
	return nil
}
