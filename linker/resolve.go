package linker

import (
	"cmp"
	"iter"
	"slices"

	"gob/linker/elf"
)

// Resolution does not depend on where on the command line a name is used. Of
// several definitions, an object's strong one beats a COMMON one, which beats a
// weak one. A name that no object defines goes to the first archive or shared
// library that offers it. Members arrive in waves: each is parsed in parallel,
// entered in order, and wants the names that make the next.

// search is the state of resolution.
type search struct {
	wanted      []*symbol
	offerings   offerings
	initialised map[memberRef]map[string]bool
	groups      []keptGroup
	commons     map[*symbol]commonBlock
	renamed     map[*symbol]*symbol // what --wrap makes of undefined symbols
	implied     map[string]bool     // sonames that needed libraries themselves need
	duplicates  []duplicate
}

type keptGroup struct {
	file    *objectFile
	members []uint32
}

type commonBlock struct{ size, align uint64 }

type duplicate struct {
	symbol *symbol
	file   *objectFile
	index  uint32
}

func (l *link) resolve() {
	l.search = search{initialised: map[memberRef]map[string]bool{}, commons: map[*symbol]commonBlock{}, implied: map[string]bool{}}
	defines := 0
	for _, f := range l.inputs.objects {
		defines += f.defines
	}
	l.symbols.index.reserve(defines + 64)
	l.symbols.all = make([]*symbol, 0, defines+defines/4+64)
	l.prepareWraps()
	l.addObjects(l.inputs.objects)
	l.addAssignments()
	for _, name := range l.rootNames() {
		l.want(l.symbols.intern(name), usedByObject|wantedByObject)
	}
	for more := true; more && !l.log.failed(); more = l.followDependencies() || l.askForRuntime() {
		l.searchLibraries()
	}
	if l.log.failed() {
		return
	}
	slices.SortStableFunc(l.inputs.objects, func(a, b *objectFile) int { return a.position.compare(b.position) })
	size := 0
	for _, f := range l.inputs.objects {
		size += len(f.Data)
	}
	l.team.idle = size < parallelBytes
	l.reportDuplicates()
	l.traceSymbols()
	if l.Kind != Relocatable {
		l.settleLoading()
		l.bindWeakReferences()
		l.bindDefaultVersions()
		l.defineReservedNames()
		l.checkLibraries()
	}
	l.settleAssignments()
}

// rootNames are the symbols that the command line asks for.
func (l *link) rootNames() []string {
	names := slices.Concat(l.Undefined, l.RequireDefined)
	if entry := l.entryName(); entry != "" {
		names = append(names, entry)
	}
	return names
}

func (l *link) entryName() string {
	if l.Kind == Shared || l.Kind == Relocatable {
		return l.Entry
	}
	return cmp.Or(l.Entry, "_start")
}

func (l *link) prepareWraps() {
	if len(l.Wrap) > 0 {
		l.search.renamed = map[*symbol]*symbol{}
	}
	for _, name := range l.Wrap {
		original := l.symbols.intern(name)
		l.search.renamed[original] = l.symbols.intern("__wrap_" + name)
		l.search.renamed[l.symbols.intern("__real_"+name)] = original
	}
}

func (l *link) addObjects(files []*objectFile) {
	for _, f := range files {
		f.globals = make([]*symbol, len(f.names))
		for i := range f.names {
			f.globals[i] = l.symbols.internHashed(f.globalName(i), f.names[i].hash)
		}
		for _, g := range f.groups {
			l.claimGroup(f, g)
		}
		for i, s := range f.globals {
			index := f.firstGlobal + uint32(i)
			sym := &f.syms[index]
			if !sym.Defined() && l.search.renamed != nil {
				s = cmp.Or(l.search.renamed[s], s)
				f.globals[i] = s
			}
			s.restrict(sym.Visibility())
			switch section := f.sectionOf(index); {
			case sym.Common():
				l.defineCommon(s, f, index)
			case sym.Defined() && (section == 0 || f.sections[section].live()):
				l.define(s, f, index)
			case sym.Binding() == elf.Weak:
				l.want(s, usedByObject|typeTraits(sym.Type())&isTLS)
			default:
				l.want(s, usedByObject|wantedByObject|typeTraits(sym.Type())&isTLS)
			}
		}
	}
}

// claimGroup keeps the first group of each name and drops the rest.
func (l *link) claimGroup(f *objectFile, g comdat) {
	var s *symbol
	if g.symbol >= f.firstGlobal {
		s = f.globals[g.symbol-f.firstGlobal]
	} else {
		s = l.symbols.intern(g.name)
	}
	if s.group == 0 {
		l.search.groups = append(l.search.groups, keptGroup{f, g.members})
		s.group = uint32(len(l.search.groups))
		return
	}
	kept := l.search.groups[s.group-1]
	for n, index := range g.members {
		member := sectionRef{f, index}
		wasCopied := member.state().fate == copied
		member.state().fate = dropped
		// Debug sections refer to one another's groups, as for macros, by local symbols.
		if wasCopied && member.header().Flags&elf.Alloc == 0 && n < len(kept.members) {
			if twin := (sectionRef{kept.file, kept.members[n]}); twin.state().fate == copied && twin.name() == member.name() {
				member.state().fate = replaced
				f.standIns = append(f.standIns, standIn{index, twin})
			}
		}
	}
}

const definitionTraits = isWeak | isAbsolute | isFunction | isIndirect | isTLS

func (s *symbol) setDefinition(from origin, f *objectFile, index uint32, sym *elf.Sym) {
	s.origin, s.file, s.index = from, f, index
	s.traits = s.traits&^definitionTraits | typeTraits(sym.Type())
	switch {
	case from == fromLibrary:
		s.traits &^= isIndirect
		return
	case from == fromObject && f.sectionOf(index) == 0:
		s.traits |= isAbsolute
	}
	if sym.Binding() == elf.Weak {
		s.traits |= isWeak
	}
}

func (l *link) define(s *symbol, f *objectFile, index uint32) {
	sym := &f.syms[index]
	weak := sym.Binding() == elf.Weak
	switch {
	case f.versioned && s.origin == fromObject && s.file == f && l.defineVersion(s, f, index):
		return
	case weak && s.origin == fromObject && s.is(isWeak) && f.position.compare(s.file.position) < 0:
		// Members do not arrive in the order of the command line, which is what decides.
	case s.origin == fromLinker, weak && s.definedHere():
		return
	case s.origin == fromObject && !s.is(isWeak):
		old := &s.file.syms[s.index]
		same := sym.Value == old.Value && sym.Section == old.Section && (sym.Section == elf.IndexAbsolute || f == s.file)
		if !same && !l.AllowDuplicates && (sym.Binding() != elf.Unique || old.Binding() != elf.Unique) {
			l.search.duplicates = append(l.search.duplicates, duplicate{s, f, index})
		}
		return
	case s.origin == fromCommon:
		l.warnCommon(s, f)
	}
	s.setDefinition(fromObject, f, index, sym)
}

func (f *objectFile) isSamePlace(a, b uint32) bool {
	return f.sectionOf(a) == f.sectionOf(b) && f.syms[a].Value == f.syms[b].Value
}

// defineVersion settles two names that f gives to one place, such as name and name@@V, or reports false.
func (l *link) defineVersion(s *symbol, f *objectFile, index uint32) bool {
	if !f.isSamePlace(index, s.index) {
		return false
	}
	first, second := f.symName(s.index), f.symName(index)
	switch {
	case first == second || second == s.name:
	case first == s.name:
		s.index = index
	default:
		l.log.errorf("%s: %s has two default versions: %s and %s", f, s.name, first, second)
	}
	return true
}

func (l *link) defineCommon(s *symbol, f *objectFile, index uint32) {
	sym, block := &f.syms[index], l.search.commons[s]
	l.search.commons[s] = commonBlock{max(block.size, sym.Size), max(block.align, sym.Value)}
	if s.origin == fromCommon || s.origin == fromObject && !s.is(isWeak) {
		l.warnCommon(s, f)
	} else if s.origin != fromLinker {
		s.setDefinition(fromCommon, f, index, sym)
		s.traits |= usedByObject | wantedByObject
		l.enqueue(s)
	}
}

func (l *link) warnCommon(s *symbol, f *objectFile) {
	if l.WarnCommon {
		l.log.warnf("multiple common symbols: %s is defined in %s and in %s", s.name, s.file, f)
	}
}

// want notes a use of a symbol, and queues it if the use calls for a new search.
func (l *link) want(s *symbol, use traits) {
	if s.origin != nowhere {
		use &^= isTLS
	}
	firstWanted := use&^s.traits&wantedByObject != 0
	s.traits |= use
	if s.origin == fromLibrary && s.visibility != elf.Default {
		s.origin, firstWanted = nowhere, s.is(wantedByObject)
	}
	if firstWanted && !s.definedHere() {
		l.enqueue(s)
	}
}

func (l *link) enqueue(s *symbol) {
	if !s.is(isQueued) {
		s.traits |= isQueued
		l.search.wanted = append(l.search.wanted, s)
	}
}

// searchLibraries settles every wanted symbol that an archive or library can.
func (l *link) searchLibraries() {
	l.indexArchives()
	for _, lib := range l.inputs.libraries {
		if !lib.asNeeded {
			l.depend(lib)
		}
	}
	for len(l.search.wanted) > 0 {
		var members []memberRef
		// The queue grows meanwhile, as libraries turn out to be needed.
		for i := 0; i < len(l.search.wanted); i++ {
			s := l.search.wanted[i]
			s.traits &^= isQueued
			if offer := l.settle(s); offer != nil && offer.member.take() {
				members = append(members, offer.member)
			}
		}
		l.search.wanted = l.search.wanted[:0]
		l.addObjects(l.loadMembers(members))
	}
}

// settle binds a symbol to the first library that defines it, unless an archive
// offers it earlier, in which case it returns that offer.
func (l *link) settle(s *symbol) *offering {
	if s.origin == fromObject || s.origin == fromLinker {
		return nil
	}
	offer := l.offeringFor(s)
	n, index := l.findInLibraries(s, func(lib *library) bool {
		return !lib.indirect && (offer == nil || lib.position < offer.member.archive.position)
	})
	if index == 0 {
		return offer
	}
	lib := l.inputs.libraries[n]
	sym := &lib.Syms[index]
	if s.origin == fromCommon && (sym.Type() != elf.SymObject || sym.Binding() == elf.Weak || sym.Size < l.search.commons[s].size) {
		return offer
	}
	s.setDefinition(fromLibrary, nil, index, sym)
	s.library = n
	if s.is(wantedByObject) || !l.search.implied[lib.Soname] {
		l.depend(lib)
	}
	return nil
}

// findInLibraries returns index 0 if no eligible library defines the symbol.
func (l *link) findInLibraries(s *symbol, eligible func(*library) bool) (library uint16, index uint32) {
	if s.visibility != elf.Default || len(l.inputs.libraries) == 0 {
		return 0, 0
	}
	name, version := splitVersion(s.name)
	hash := elf.HashGNU(name)
	for n, lib := range l.inputs.libraries {
		if eligible(lib) {
			if index := lib.Lookup(name, hash, version); index != 0 {
				return uint16(n), index
			}
		}
	}
	return 0, 0
}

func anyLibrary(*library) bool { return true }

func isNeeded(lib *library) bool { return lib.needed }

// depend makes the output depend on a library, whose undefined symbols then count.
func (l *link) depend(lib *library) {
	if lib.needed {
		return
	}
	lib.needed = true
	for _, soname := range lib.Needed {
		l.search.implied[soname] = true
	}
	for s := range l.usesOf(lib) {
		l.enqueue(s)
	}
}

// usesOf marks the symbols that a library uses, and yields those that have yet to be found.
func (l *link) usesOf(lib *library) iter.Seq[*symbol] {
	return func(yield func(*symbol) bool) {
		for i, sym := range lib.Unhashed() {
			if i == 0 || sym.Defined() {
				continue
			}
			s := l.symbols.intern(lib.SymName(uint32(i)))
			if s.traits |= usedByLibrary; s.origin == nowhere && lib.Requires(uint32(i)) && !yield(s) {
				return
			}
		}
	}
}

// askForRuntime offers the names still undefined to the host, and reports
// whether that brought more inputs.
func (l *link) askForRuntime() bool {
	if l.Kind == Relocatable {
		return false
	}
	var names []string
	var inputs []Input
	var wanted []*symbol
	for _, s := range l.symbols.all {
		if s.origin == nowhere && s.traits&(wantedByObject|isOffered) == wantedByObject {
			wanted = append(wanted, s)
		}
	}
	// The shared unwinder comes first and alone, so that the runtime's cannot take over any of its names.
	for _, s := range wanted {
		if unwinder, ok := l.sharedUnwinder(s.name); ok {
			s.traits |= isOffered
			inputs, wanted = append(inputs, unwinder), nil
			break
		}
	}
	for _, s := range wanted {
		if s.traits |= isOffered; s.name == dsoHandle {
			inputs = append(inputs, l.dsoHandleObject())
		} else {
			names = append(names, s.name)
		}
	}
	if len(names) > 0 && l.host.Supply != nil {
		slices.Sort(names)
		supplied, err := l.host.Supply(l.Arch, names)
		if err != nil {
			l.log.errorf("%v", err)
		}
		inputs = append(inputs, supplied...)
	}
	if len(inputs) == 0 {
		return false
	}
	named := len(l.inputs.files)
	l.addObjects(l.addInputs(inputs))
	l.inputs.files = l.inputs.files[:named] // what was supplied has names, but they are no files'
	// What was supplied may be archives and libraries, which have yet to be searched.
	for _, s := range l.symbols.all {
		if s.origin == nowhere && s.is(wantedByObject) {
			l.enqueue(s)
		}
	}
	return true
}

// sharedUnwinder finds the library that shared glibc cancels threads with, for
// code that has cleanups to run then: two unwinders cannot share one stack.
func (l *link) sharedUnwinder(name string) (Input, bool) {
	in := Input{Library: ":libgcc_s.so.1", AsNeeded: true}
	wanted := (name == "__gcc_personality_v0" || name == "_Unwind_Resume" || name == "__register_frame") &&
		slices.ContainsFunc(l.inputs.libraries, func(lib *library) bool { return lib.Soname == "libc.so.6" })
	found := wanted && l.findLibrary(&in, nil) == nil
	return in, found
}

// settleLoading decides whether a dynamic loader will run the output.
func (l *link) settleLoading() {
	switch {
	case l.Kind == Shared:
		l.Static = false
	case slices.ContainsFunc(l.inputs.libraries, isNeeded):
		l.Interpreter = cmp.Or(l.Interpreter, Glibc.Interpreter(l.Arch))
	case l.Static || l.Kind == Fixed || l.Interpreter == "":
		l.Static, l.Interpreter = true, ""
	}
}

// bindWeakReferences comes last, since they take only what is there anyway.
func (l *link) bindWeakReferences() {
	for _, s := range l.symbols.all {
		if s.origin == fromLibrary && !l.inputs.libraries[s.library].needed {
			s.origin = nowhere
		}
		if s.origin == nowhere && s.is(usedByObject) {
			if n, index := l.findInLibraries(s, isNeeded); index != 0 {
				s.setDefinition(fromLibrary, nil, index, &l.inputs.libraries[n].Syms[index])
				s.library = n
			}
		}
	}
}

// bindDefaultVersions lets a definition of name@@V satisfy uses of name@V.
func (l *link) bindDefaultVersions() {
	for _, f := range l.inputs.objects {
		if !f.versioned {
			continue
		}
		for i, s := range f.globals {
			name, version := splitVersion(s.name)
			if version == "" {
				continue
			}
			d := l.symbols.lookup(name)
			switch {
			case d == nil || d.origin != fromObject || d.file.symName(d.index) != name+"@@"+version:
			case !s.definedHere():
				f.globals[i] = d
				s.traits &^= usedByObject | wantedByObject
			case s.file == f && !s.is(isWeak) && !d.is(isWeak) && !l.AllowDuplicates:
				l.log.errorf("duplicate symbol: %s\n  defined in %s\n  defined in %s as the default",
					s.name, f, d.file)
			}
		}
	}
}

func (l *link) traceSymbols() {
	for _, name := range l.TraceSymbols {
		s := l.symbols.lookup(name)
		for _, f := range l.inputs.objects {
			if i := slices.Index(f.globals, s); i < 0 {
				continue
			} else if f.syms[int(f.firstGlobal)+i].Defined() {
				l.log.printf("trace-symbol: %s: definition of %s\n", f, name)
			} else {
				l.log.printf("trace-symbol: %s: reference to %s\n", f, name)
			}
		}
		for _, lib := range l.inputs.libraries {
			if lib.Lookup(name, elf.HashGNU(name), "") != 0 {
				l.log.printf("trace-symbol: %s: definition of %s\n", lib.path, name)
			}
		}
	}
}
