package elflink

import (
	"slices"
	"strings"
	"sync/atomic"

	"gob/internal/slab"
	"gob/linker/elf"
	"gob/linker/intern"
)

// origin says where a symbol's definition comes from.
type origin uint8

const (
	undefined origin = iota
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
	isIFunc // an IFUNC that this output resolves
	isTLS
	isPreemptible // the dynamic loader decides which definition is used
	isExported
	isLocalised // global in its object, local in the output

	usedByObject
	wantedByObject // used, and not only weakly
	usedByLibrary
	isQueued   // for the search of archives and libraries
	isOffered  // to Host.Supply
	isAssigned // by a script, so that no archive or library is searched for it
)

// needs are what relocations ask the linker to make for a symbol.
type needs uint32

const (
	needGOT needs = 1 << iota
	needPLT
	needCanonicalPLT // its PLT entry is its address
	needCopy
	needGOTTP
	needTLSGD
	needTLSDesc
	needDynamic // a dynamic relocation names it
)

// symbol is a global symbol, or a local one that needs a GOT or PLT entry.
type symbol struct {
	name string         // with "@VERSION" unless that is its default version
	file *objectFile    // of an object's or COMMON definition
	out  *outputSection // its section; nil if it is absolute or another module's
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
	got, gotTP, tlsGD, tlsDesc uint32 // words of the GOT
	plt                        uint32
	entry                      uint32 // in .dynsym, or with -r in .symtab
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
func (s *symbol) definedHere() bool { return s.origin != undefined && s.origin != fromLibrary }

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
	*session
	inputs *inputSet

	names  *nameTable
	byName []*symbol // by nameID, as far as there are any
	all    []*symbol
	store  slab.Slab[symbol]

	commons map[*symbol]commonBlock
}

// nameID is one more than an index into a nameTable's list.
type nameID uint32

// nameTable numbers names. It may hold those of earlier links, so no order may come from its numbers.
type nameTable struct {
	index intern.Index
	list  []string
	// outlives says that the table is kept for longer than the files that the names are read from.
	outlives bool
}

func (t *nameTable) slot(name string, hash uint32) *intern.Slot {
	return t.index.Find(hash, func(i uint32) bool { return t.list[i] == name })
}

func (t *nameTable) intern(name string, hash uint32) nameID {
	t.index.Reserve(1)
	slot := t.slot(name, hash)
	if slot.Item == 0 {
		if t.outlives {
			name = strings.Clone(name)
		}
		t.index.Fill(slot, hash, len(t.list))
		t.list = append(t.list, name)
	}
	return nameID(slot.Item)
}

// reserve makes room for about count symbols in all.
func (st *symbolTable) reserve(count int) {
	more := max(count-len(st.names.list), 0)
	st.names.index.Reserve(more + 1)
	st.names.list = slices.Grow(st.names.list, more+more/4)
	st.all = make([]*symbol, 0, count+count/4)
	st.byName = make([]*symbol, cap(st.names.list)+1)
}

// lookup returns nil for a name that nothing has mentioned.
func (st *symbolTable) lookup(name string) *symbol {
	id := st.names.slot(name, st.hasher.OfString(name)).Item
	if int(id) < len(st.byName) {
		return st.byName[id]
	}
	return nil
}

func (st *symbolTable) intern(name string) *symbol {
	return st.named(st.names.intern(name, st.hasher.OfString(name)))
}

// named gives the symbol of a name, which it makes if need be.
func (st *symbolTable) named(id nameID) *symbol {
	if int(id) >= len(st.byName) {
		st.byName = append(st.byName, make([]*symbol, int(id)+1)...)
	}
	s := st.byName[id]
	if s == nil {
		s = st.store.New()
		s.name = st.names.list[id-1]
		st.byName[id], st.all = s, append(st.all, s)
	}
	return s
}

// typeTraits are the traits that follow from a symbol's ELF type.
func typeTraits(t elf.SymType) traits {
	switch t {
	case elf.SymFunction:
		return isFunction
	case elf.SymIndirect:
		return isFunction | isIFunc
	case elf.SymTLS:
		return isTLS
	}
	return 0
}

// record is the symbol table entry that defines s, or nil.
func (st *symbolTable) record(s *symbol) *elf.Sym {
	switch {
	case s.origin == fromLibrary:
		return &st.inputs.libraries[s.library].Syms[s.index]
	case s.file != nil:
		return &s.file.syms[s.index]
	}
	return nil
}

func (st *symbolTable) eachSymbol(do func(*symbol)) {
	const batch = 2048
	all := st.all
	st.loop().Run((len(all)+batch-1)/batch, func(_, i int) {
		for _, s := range all[i*batch : min((i+1)*batch, len(all))] {
			do(s)
		}
	})
}

func (st *symbolTable) sizeOf(f *objectFile, index uint32) uint64 {
	if index < f.firstGlobal {
		return f.syms[index].Size
	}
	return st.symbolSize(f.symbolAt(index))
}

func (st *symbolTable) symbolSize(s *symbol) uint64 {
	if s.origin == fromCommon {
		return st.commons[s].size
	}
	sym := st.record(s)
	if sym != nil {
		return sym.Size
	}
	return 0
}
