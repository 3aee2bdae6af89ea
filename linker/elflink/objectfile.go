package elflink

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"gob/linker/elf"
	"gob/linker/intern"
	"gob/linker/options"
	"gob/linker/search"
)

// Limits on one input section. They keep sums of sizes far from overflowing.
const (
	maxAlignment   = 1 << 28
	maxSectionSize = 1 << 40
)

// objectFile is a relocatable object that takes part in the link.
type objectFile struct {
	elf.File
	path   string // of the file, or of its archive
	member string
	// scriptPath and scriptMember are the same two, as a linker script's patterns see them.
	scriptPath, scriptMember string
	position                 search.Position
	isWanted                 bool // it is a member that was taken for a symbol

	sections        []section         // parallel to Sections
	replaced        map[uint32][]byte // contents that are not the file's own
	syms            []elf.Sym
	strings         []byte
	extended        []uint32 // section indices beyond 16 bits
	firstGlobal     uint32
	names           []hashedName // of the globals
	globals         []*symbol
	groups          []comdat
	redirects       []redirect
	warningSections []uint32 // its .gnu.warning sections

	defines      int  // how many globals
	versioned    bool // some name has an "@"
	hasIFunc     bool // some local is an IFUNC
	execStack    bool
	properties   []property
	merges       []mergeInput
	catalogued   map[uint32]mergeInput // by section, shared with its Memory; nil unless that keeps it
	addresses    *addressTable
	unwindInputs []unwindInput
	shortenings  []*shortenedSection // by section, between planning and applying them
	scanned
}

type hashedName struct {
	hash, length uint32
	id           nameID // once it is interned, in this link or in an earlier one with its Memory
}

// fate says what becomes of an input section.
type fate uint8

const (
	dropped fate = iota
	copied
	merged   // split into pieces, of which equal ones are folded
	ehFrame  // an .eh_frame, split into records
	replaced // dropped, but references to it mean its counterpart in the group that was kept
)

// section is the link's state for one input section.
type section struct {
	addr   uint64
	output uint32 // an index into layout.created
	relocs uint32 // the index of its relocation section
	merge  uint32 // an index into its file's merges
	fate   fate
	stem   uint8 // one more than an index into stems, if it is loaded and its name has one
	marked bool  // by the garbage collector
	isKept bool  // by a script's KEEP
}

func (s *section) live() bool { return s.fate != dropped && s.fate != replaced }

// sectionRef names an input section.
type sectionRef struct {
	file  *objectFile
	index uint32
}

func (r sectionRef) header() *elf.Section { return &r.file.Sections[r.index] }

func (r sectionRef) state() *section { return &r.file.sections[r.index] }

func (r sectionRef) name() string { return r.file.Name(r.header()) }

// linkOrder returns the section that this one describes, if it has SHF_LINK_ORDER.
func (r sectionRef) linkOrder() (owner sectionRef, ok bool) {
	h := r.header()
	return sectionRef{r.file, h.Link}, h.Flags&elf.LinkOrder != 0 && h.Link != 0 && int(h.Link) < len(r.file.sections)
}

// comdat is a set of sections of which the link keeps the first of each name.
type comdat struct {
	name    string
	symbol  uint32 // the index of the symbol with that name, or 0
	members []uint32
}

type redirect struct {
	index uint32
	kept  sectionRef
}

func (f *objectFile) String() string {
	if f.member == "" {
		return f.path
	}
	return f.path + "(" + f.member + ")"
}

func (f *objectFile) contents(index uint32) []byte {
	if f.replaced != nil {
		data, ok := f.replaced[index]
		if ok {
			return data
		}
	}
	return f.Contents(&f.Sections[index])
}

// replace gives a section other contents. The first call takes a copy of the
// section table, whose entries may be changed from then on.
func (f *objectFile) replace(index uint32, data []byte) {
	if f.replaced == nil {
		f.replaced, f.Sections = map[uint32][]byte{}, slices.Clone(f.Sections)
	}
	f.replaced[index], f.Sections[index].Size = data, uint64(len(data))
}

func (f *objectFile) relocs(index uint32) []elf.Rela {
	r := f.sections[index].relocs
	if r != 0 {
		return elf.View[elf.Rela](f.contents(r))
	}
	return nil
}

// sectionOf is the section that a symbol is in, or 0.
func (f *objectFile) sectionOf(index uint32) uint32 {
	n := f.syms[index].Section
	switch {
	case n < elf.IndexReserved:
		return uint32(n)
	case n == elf.IndexExtended:
		return f.extended[index]
	}
	return 0
}

// symName is a symbol's name as the file spells it; a section's symbol has the section's.
func (f *objectFile) symName(index uint32) string {
	if f.syms[index].Type() == elf.SymSection {
		return f.Name(&f.Sections[f.sectionOf(index)])
	}
	return elf.String(f.strings, f.syms[index].Name)
}

// globalName is the name under which the i'th global is interned.
func (f *objectFile) globalName(i int) string {
	if f.names[i].length == 0 {
		return ""
	}
	return unsafe.String(&f.strings[f.syms[int(f.firstGlobal)+i].Name], f.names[i].length)
}

// parseObject checks f's tables, so that later passes can trust every index in
// them but those in relocations.
func (set *inputSet) parseObject(f *objectFile) error {
	f.sections = make([]section, len(f.Sections))
	err := f.readSymbols(set.hasher)
	if err != nil {
		return err
	}
	for i := uint32(1); int(i) < len(f.Sections); i++ {
		err := set.readSection(f, i)
		if err != nil {
			return fmt.Errorf("section %s: %w", f.Name(&f.Sections[i]), err)
		}
	}
	if set.Kind == options.Relocatable {
		return nil
	}
	for i := range uint32(len(f.sections)) {
		err := f.refine(i)
		if err != nil {
			return fmt.Errorf("section %s: %w", f.Name(&f.Sections[i]), err)
		}
	}
	return nil
}

// agreeOnConvention requires all code to have one calling convention, which becomes the output's.
func (set *inputSet) agreeOnConvention() {
	mask := set.machine.ConventionFlags
	set.headerFlags = set.Target().ELFFlags
	if mask == 0 {
		return
	}
	isCode := func(h elf.Section) bool { return h.Flags&elf.Exec != 0 && h.Size > 0 }
	var first *objectFile
	for _, f := range set.objects {
		switch {
		case !slices.ContainsFunc(f.Sections, isCode):
		case first == nil:
			first, set.headerFlags = f, set.headerFlags&^mask|f.Header.Flags&mask
		case (f.Header.Flags^set.headerFlags)&mask != 0:
			set.log.Errorf("%s and %s pass arguments in different ways; compile both with the same -mabi", first, f)
			return
		}
	}
}

func (f *objectFile) readSymbols(h intern.Hasher) error {
	f.syms, f.firstGlobal = make([]elf.Sym, 1), 1
	for i := range f.Sections {
		s := &f.Sections[i]
		switch {
		case s.Type == elf.Symtab && s.Size >= elf.SymSize:
			f.syms, f.strings, f.firstGlobal = elf.View[elf.Sym](f.Contents(s)), f.Linked(s), s.Info
		case s.Type == elf.SymtabIndex:
			f.extended = elf.View[uint32](f.Contents(s))
		}
	}
	if f.firstGlobal == 0 || int(f.firstGlobal) > len(f.syms) {
		return errors.New("corrupt file: its symbol table miscounts the local symbols")
	}
	f.names = make([]hashedName, len(f.syms)-int(f.firstGlobal))
	for i := range uint32(len(f.syms)) {
		sym := &f.syms[i]
		if sym.Section == elf.IndexExtended && int(i) >= len(f.extended) || int(f.sectionOf(i)) >= len(f.Sections) {
			return fmt.Errorf("corrupt file: symbol %d is in a section that does not exist", i)
		}
		if i < f.firstGlobal {
			f.hasIFunc = f.hasIFunc || sym.Type() == elf.SymIndirect
			continue
		}
		name := elf.String(f.strings, sym.Name)
		if strings.IndexByte(name, '@') >= 0 {
			f.versioned, name = true, withoutDefaultVersion(name)
		}
		if sym.Defined() {
			f.defines++
		}
		if sym.Common() && name == "__gnu_lto_slim" {
			return errSlimLTO
		}
		if sym.Common() && !plausible(sym.Size, sym.Value) {
			return fmt.Errorf("COMMON symbol %s: %w", name, errImplausible)
		}
		f.names[i-f.firstGlobal] = hashedName{hash: h.OfString(name), length: uint32(len(name))}
	}
	return nil
}

func withoutDefaultVersion(name string) string {
	name, _, _ = strings.Cut(name, "@@")
	return name
}

var errSlimLTO = errors.New("it holds gcc's LTO bytecode and no machine code; " +
	"compile it without -flto, or with -ffat-lto-objects")

var errImplausible = errors.New("its size is over 1 TiB, or its alignment is not a power of two up to 256 MiB")

func plausible(size, align uint64) bool {
	return size <= maxSectionSize && align <= maxAlignment && align&(align-1) == 0
}

func (set *inputSet) readSection(f *objectFile, i uint32) error {
	h := &f.Sections[i]
	switch h.Type {
	case elf.Null, elf.Symtab, elf.Strtab, elf.SymtabIndex, elf.LLVMAddrsig:
		return nil
	case elf.CompactRelocs:
		return errors.New("compact relocations (CREL) are not supported; compile without -Wa,--crel")
	case elf.Rels:
		if int(h.Info) < len(f.Sections) && f.Sections[h.Info].Flags&elf.Exclude != 0 &&
			set.Kind != options.Relocatable {
			return nil // clang's call graph profile has them
		}
		return errors.New("relocations without addends do not belong on this architecture")
	case elf.Relas:
		if h.Info == 0 || int(h.Info) >= len(f.sections) {
			return errors.New("corrupt file: it relocates a section that does not exist")
		}
		f.sections[h.Info].relocs = i
		return nil
	case elf.Group:
		return f.readGroup(h)
	}
	name := f.Name(h)
	if h.Flags&elf.Alloc != 0 {
		f.sections[i].stem = stemOf(name)
	}
	switch {
	case name == ".note.GNU-stack":
		f.execStack = f.execStack || h.Flags&elf.Exec != 0
		return nil
	case name == ".note.gnu.property":
		return f.readProperties(f.Contents(h))
	case set.Kind != options.Relocatable && hasStem(name, ".gnu.warning"):
		f.warningSections = append(f.warningSections, i)
		return nil
	case name == ".sframe", name == ".ARM.attributes", name == ".riscv.attributes", name == ".gnu.attributes":
		return nil // each has one header, so several joined would be corrupt, and nothing needs them to run
	case name == ".note.gnu.build-id", strings.HasPrefix(name, ".gnu.lto_"), strings.HasPrefix(name, ".gnu.debuglto_"),
		set.Strip != options.StripNothing && isDebug(h, name),
		set.Kind != options.Relocatable && h.Flags&(elf.Exclude|elf.Alloc) == elf.Exclude:
		return nil
	case strings.HasPrefix(name, ".gnu.linkonce."):
		f.groups = append(f.groups, comdat{name: name, members: []uint32{i}})
	case h.Flags&elf.Compressed != 0 || strings.HasPrefix(name, ".zdebug"):
		err := f.decompress(i)
		if err != nil {
			return err
		}
	}
	h = &f.Sections[i]
	if !plausible(h.Size, h.Align) {
		return errImplausible
	}
	f.sections[i].fate = copied
	return nil
}

func isDebug(h *elf.Section, name string) bool {
	return h.Flags&elf.Alloc == 0 && (strings.HasPrefix(name, ".debug") || strings.HasPrefix(name, ".zdebug"))
}

func (f *objectFile) readGroup(h *elf.Section) error {
	words := elf.View[uint32](f.Contents(h))
	isAbsent := func(i uint32) bool { return int(i) >= len(f.sections) }
	if len(words) == 0 || int(h.Info) >= len(f.syms) || slices.ContainsFunc(words[1:], isAbsent) {
		return errors.New("corrupt file: the group names a symbol or section that does not exist")
	}
	if words[0] == elf.GroupComdat {
		f.groups = append(f.groups, comdat{name: f.symName(h.Info), symbol: h.Info, members: words[1:]})
	}
	return nil
}

// refine picks out the sections that are not simply copied. It needs to know
// which have relocations.
func (f *objectFile) refine(i uint32) error {
	s, h := &f.sections[i], &f.Sections[i]
	switch {
	case s.fate != copied || h.Type == elf.Nobits:
	case h.Flags&(elf.Merge|elf.Write|elf.Exec|elf.TLS) == elf.Merge:
		if s.relocs == 0 && h.EntrySize > 0 && h.Size > 0 && h.Size%h.EntrySize == 0 && h.Size < maxMergedSize {
			s.fate = merged
		}
	case h.Flags&(elf.Alloc|elf.Exec) != elf.Alloc:
	case f.Name(h) == ".eh_frame":
		s.fate = ehFrame
		return f.readUnwind(i)
	case f.isOldInitList(i):
		f.reverseEntries(i)
	}
	return nil
}

// isOldInitList recognises .ctors and .dtors, which become part of .init_array
// and .fini_array. Those with no relocations are only an old runtime's end marks.
func (f *objectFile) isOldInitList(i uint32) bool {
	name := f.Name(&f.Sections[i])
	return f.sections[i].relocs != 0 && (hasStem(name, ".ctors") || hasStem(name, ".dtors"))
}

// reverseEntries turns a list of pointers round: the old lists run backwards.
func (f *objectFile) reverseEntries(i uint32) {
	relocs := slices.Clone(f.relocs(i))
	for j := range relocs {
		relocs[j].Offset = f.Sections[i].Size - 8 - relocs[j].Offset
	}
	f.replace(f.sections[i].relocs, elf.Bytes(relocs))
}

// hasStem reports whether name is stem, or stem and a suffix after a dot.
func hasStem(name, stem string) bool {
	return strings.HasPrefix(name, stem) && (len(name) == len(stem) || name[len(stem)] == '.')
}
