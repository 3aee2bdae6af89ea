package elflink

import (
	"cmp"
	"iter"
	"slices"

	"gob/linker/elf"
	"gob/linker/options"
	"gob/linker/search"
)

// Resolution does not depend on where on the command line a name is used. Of several definitions, an object's strong
// one beats a COMMON one, which beats a weak one (gABI, "Symbol Table"). A name that no object defines goes to the
// first archive or shared library that offers it. Members arrive in rounds: each is parsed in parallel, entered in
// order, and wants the names that make the next.

// resolver binds each global symbol to a definition, and draws in the members and libraries that this takes.
type resolver struct {
	*session
	inputs    *inputSet
	symbols   *symbolTable
	explainer *explainer
	defined   *linkerSymbols
	assigned  *assignedSymbols

	wanted      []*symbol
	initialised map[search.Member]map[string]bool
	groups      []keptGroup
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

func (res *resolver) resolve() {
	res.initialised = map[search.Member]map[string]bool{}
	res.implied = map[string]bool{}
	res.symbols.commons = map[*symbol]commonBlock{}
	defines := 0
	for _, f := range res.inputs.objects {
		defines += f.defines
	}
	res.symbols.reserve(defines + 64)
	res.prepareWraps()
	res.addObjects(res.inputs.objects)
	res.addAssignments()
	for _, name := range res.rootNames() {
		res.want(res.symbols.intern(name), usedByObject|wantedByObject)
	}
	more := true
	for more && !res.log.Failed() {
		res.searchLibraries()
		more = res.followDependencies() || res.provideSymbols() || res.askForRuntime()
	}
	if res.log.Failed() {
		return
	}
	slices.SortStableFunc(res.inputs.objects, func(a, b *objectFile) int { return a.position.Compare(b.position) })
	if res.laysOut {
		res.orderByDemand()
	}
	size := 0
	for _, f := range res.inputs.objects {
		size += len(f.Data)
	}
	res.isSmall = size < parallelBytes
}

// finishResolution reports the conflicts that resolve has found, and settles what had to wait for the last input.
func (res *resolver) finishResolution() {
	res.explainer.reportDuplicates(res.duplicates)
	res.traceSymbols()
	if res.Kind != options.Relocatable {
		res.settleLoading()
		res.bindWeakReferences()
		res.bindDefaultVersions()
	}
	res.assigned.claimSymbols()
	if res.Kind != options.Relocatable {
		res.defined.defineReservedNames()
		res.checkLibraries()
	}
	res.assigned.settleAliases()
}

func (res *resolver) prepareWraps() {
	if len(res.Wrap) > 0 {
		res.renamed = map[*symbol]*symbol{}
	}
	for _, name := range res.Wrap {
		original := res.symbols.intern(name)
		res.renamed[original] = res.symbols.intern("__wrap_" + name)
		res.renamed[res.symbols.intern("__real_"+name)] = original
	}
}

func (res *resolver) addObjects(files []*objectFile) {
	for _, f := range files {
		f.globals = make([]*symbol, len(f.names))
		for i := range f.names {
			name := &f.names[i]
			if name.id == 0 {
				name.id = res.symbols.names.intern(f.globalName(i), name.hash)
			}
			f.globals[i] = res.symbols.named(name.id)
		}
		for _, g := range f.groups {
			res.claimGroup(f, g)
		}
		for i, s := range f.globals {
			index := f.firstGlobal + uint32(i)
			sym := &f.syms[index]
			if !sym.Defined() && res.renamed != nil {
				s = cmp.Or(res.renamed[s], s)
				f.globals[i] = s
			}
			if !sym.Defined() && res.OldestGlibc != 0 {
				s = res.symbols.intern(cmp.Or(res.privateStandIn(f, s.name), s.name))
				f.globals[i] = s
			}
			s.restrict(sym.Visibility())
			section := f.sectionOf(index)
			switch {
			case sym.Common():
				res.defineCommon(s, f, index)
			case sym.Defined() && (section == 0 || f.sections[section].live()):
				res.define(s, f, index)
			case sym.Binding() == elf.Weak:
				res.want(s, usedByObject|typeTraits(sym.Type())&isTLS)
			default:
				res.want(s, usedByObject|wantedByObject|typeTraits(sym.Type())&isTLS)
			}
		}
	}
}

// claimGroup keeps the first COMDAT group of each name and drops the rest (gABI, "Section Groups").
func (res *resolver) claimGroup(f *objectFile, g comdat) {
	var s *symbol
	if g.symbol >= f.firstGlobal {
		s = f.globals[g.symbol-f.firstGlobal]
	} else {
		s = res.symbols.intern(g.name)
	}
	if s.group == 0 {
		res.groups = append(res.groups, keptGroup{f, g.members})
		s.group = uint32(len(res.groups))
		return
	}
	kept := res.groups[s.group-1]
	for n, index := range g.members {
		member := sectionRef{f, index}
		wasCopied := member.state().fate == copied
		member.state().fate = dropped
		// Debug sections refer to one another's groups, as for macros, by local symbols.
		if wasCopied && member.header().Flags&elf.Alloc == 0 && n < len(kept.members) {
			same := (sectionRef{kept.file, kept.members[n]})
			if same.state().fate == copied && same.name() == member.name() {
				member.state().fate = replaced
				f.redirects = append(f.redirects, redirect{index, same})
			}
		}
	}
}

const definitionTraits = isWeak | isAbsolute | isFunction | isIFunc | isTLS

func (s *symbol) setDefinition(from origin, f *objectFile, index uint32, sym *elf.Sym) {
	s.origin, s.file, s.index = from, f, index
	s.traits = s.traits&^definitionTraits | typeTraits(sym.Type())
	switch {
	case from == fromLibrary:
		s.traits &^= isIFunc
		return
	case from == fromObject && f.sectionOf(index) == 0:
		s.traits |= isAbsolute
	}
	if sym.Binding() == elf.Weak {
		s.traits |= isWeak
	}
}

func (res *resolver) define(s *symbol, f *objectFile, index uint32) {
	sym := &f.syms[index]
	weak := sym.Binding() == elf.Weak
	switch {
	case f.versioned && s.origin == fromObject && s.file == f && res.defineVersion(s, f, index):
		return
	case weak && s.origin == fromObject && s.is(isWeak) && f.position.Compare(s.file.position) < 0:
		// Members do not arrive in the order of the command line, which is what decides.
	case weak && s.definedHere():
		return
	case s.origin == fromObject && !s.is(isWeak):
		old := &s.file.syms[s.index]
		same := sym.Value == old.Value && sym.Section == old.Section &&
			(sym.Section == elf.IndexAbsolute || f == s.file)
		if !same && !res.AllowDuplicates && (sym.Binding() != elf.Unique || old.Binding() != elf.Unique) {
			res.duplicates = append(res.duplicates, duplicate{s, f, index})
		}
		return
	case s.origin == fromCommon:
		res.warnCommon(s, f)
	}
	s.setDefinition(fromObject, f, index, sym)
}

func (f *objectFile) isSamePlace(a, b uint32) bool {
	return f.sectionOf(a) == f.sectionOf(b) && f.syms[a].Value == f.syms[b].Value
}

// defineVersion settles two names that f gives to one place, such as name and name@@V, or reports false.
func (res *resolver) defineVersion(s *symbol, f *objectFile, index uint32) bool {
	if !f.isSamePlace(index, s.index) {
		return false
	}
	first, second := f.symName(s.index), f.symName(index)
	switch {
	case first == second || second == s.name:
	case first == s.name:
		s.index = index
	default:
		res.log.Errorf("%s: %s has two default versions: %s and %s", f, s.name, first, second)
	}
	return true
}

func (res *resolver) defineCommon(s *symbol, f *objectFile, index uint32) {
	sym, block := &f.syms[index], res.symbols.commons[s]
	res.symbols.commons[s] = commonBlock{max(block.size, sym.Size), max(block.align, sym.Value)}
	if s.origin == fromCommon || s.origin == fromObject && !s.is(isWeak) {
		res.warnCommon(s, f)
	} else {
		s.setDefinition(fromCommon, f, index, sym)
		s.traits |= usedByObject | wantedByObject
		res.enqueue(s)
	}
}

func (res *resolver) warnCommon(s *symbol, f *objectFile) {
	if res.WarnCommon {
		res.log.Warnf("multiple common symbols: %s is defined in %s and in %s", s.name, s.file, f)
	}
}

// want notes a use of a symbol, and queues it if the use calls for a new search.
func (res *resolver) want(s *symbol, use traits) {
	if s.origin != undefined {
		use &^= isTLS
	}
	firstWanted := use&^s.traits&wantedByObject != 0
	s.traits |= use
	if s.origin == fromLibrary && s.visibility != elf.Default {
		s.origin, firstWanted = undefined, s.is(wantedByObject)
	}
	if firstWanted && !s.definedHere() {
		res.enqueue(s)
	}
}

func (res *resolver) enqueue(s *symbol) {
	if !s.is(isQueued) {
		s.traits |= isQueued
		res.wanted = append(res.wanted, s)
	}
}

// searchLibraries settles every wanted symbol that an archive or library can.
func (res *resolver) searchLibraries() {
	res.inputs.indexArchives()
	for _, lib := range res.inputs.libraries {
		if !lib.asNeeded {
			res.depend(lib)
		}
	}
	for len(res.wanted) > 0 {
		var members []search.Member
		// The queue grows meanwhile, as libraries turn out to be needed.
		for i := 0; i < len(res.wanted); i++ {
			s := res.wanted[i]
			s.traits &^= isQueued
			member := res.settle(s)
			if member != nil && member.Take() {
				members = append(members, *member)
			}
		}
		res.wanted = res.wanted[:0]
		files := res.inputs.loadMembers(members)
		for _, f := range files {
			f.isWanted = true
		}
		res.addObjects(files)
	}
}

// settle binds a symbol to the first library that defines it, unless an archive
// offers it earlier, in which case it returns that offer.
func (res *resolver) settle(s *symbol) *search.Member {
	if s.origin == fromObject || s.is(isAssigned) {
		return nil
	}
	// A COMMON symbol is settled only by initialised data.
	offer := res.inputs.lazy.First(s.name, func(m search.Member) bool {
		return s.origin != fromCommon || res.initialises(m, s.name)
	})
	n, index := res.inputs.findInLibraries(s, func(lib *library) bool {
		return !lib.indirect && (offer == nil || lib.position < offer.Archive.Position)
	})
	if index == 0 {
		return offer
	}
	lib := res.inputs.libraries[n]
	sym := &lib.Syms[index]
	if s.origin == fromCommon &&
		(sym.Type() != elf.SymObject || sym.Binding() == elf.Weak || sym.Size < res.symbols.commons[s].size) {
		return offer
	}
	s.setDefinition(fromLibrary, nil, index, sym)
	s.library = n
	if s.is(wantedByObject) || !res.implied[lib.Soname] {
		res.depend(lib)
	}
	return nil
}

// initialises reports whether a member defines a name as data that would override a COMMON symbol.
func (res *resolver) initialises(member search.Member, name string) bool {
	names, known := res.initialised[member]
	if !known {
		names = map[string]bool{}
		// A member that cannot be read is reported if it is ever taken.
		f, _ := res.inputs.parseMember(member)
		if f != nil {
			for i := f.firstGlobal; int(i) < len(f.syms); i++ {
				sym := &f.syms[i]
				isStrong := sym.Defined() && !sym.Common() && sym.Binding() != elf.Weak
				names[f.symName(i)] = isStrong && typeTraits(sym.Type())&isFunction == 0
			}
		}
		res.initialised[member] = names
	}
	return names[name]
}

// depend makes the output depend on a library, whose undefined symbols then count.
func (res *resolver) depend(lib *library) {
	if lib.needed {
		return
	}
	lib.needed = true
	for _, soname := range lib.Needed {
		res.implied[soname] = true
	}
	for s := range res.usesOf(lib) {
		res.enqueue(s)
	}
}

// usesOf marks the symbols that a library uses, and yields those that have yet to be found.
func (res *resolver) usesOf(lib *library) iter.Seq[*symbol] {
	return func(yield func(*symbol) bool) {
		for i, sym := range lib.Unhashed() {
			if i == 0 || sym.Defined() {
				continue
			}
			s := res.symbols.intern(lib.SymName(uint32(i)))
			s.traits |= usedByLibrary
			if s.origin == undefined && lib.Requires(uint32(i)) && !yield(s) {
				return
			}
		}
	}
}

// settleLoading decides whether a dynamic loader will run the output.
func (res *resolver) settleLoading() {
	switch {
	case res.Kind == options.Shared:
		res.Static = false
	case slices.ContainsFunc(res.inputs.libraries, isNeeded):
		res.Interpreter = cmp.Or(res.Interpreter, options.Glibc.Interpreter(res.Arch))
	case res.Static || res.Kind == options.Fixed || res.Interpreter == "":
		res.Static, res.Interpreter = true, ""
	}
}

// bindWeakReferences comes last, since they take only what is there anyway.
func (res *resolver) bindWeakReferences() {
	for _, s := range res.symbols.all {
		if s.origin == fromLibrary && !res.inputs.libraries[s.library].needed {
			s.origin = undefined
		}
		if s.origin == undefined && s.is(usedByObject) {
			n, index := res.inputs.findInLibraries(s, isNeeded)
			if index != 0 {
				s.setDefinition(fromLibrary, nil, index, &res.inputs.libraries[n].Syms[index])
				s.library = n
			}
		}
	}
}

// bindDefaultVersions lets a definition of name@@V satisfy uses of name@V.
func (res *resolver) bindDefaultVersions() {
	for _, f := range res.inputs.objects {
		if !f.versioned {
			continue
		}
		for i, s := range f.globals {
			name, version := splitVersion(s.name)
			if version == "" {
				continue
			}
			d := res.symbols.lookup(name)
			switch {
			case d == nil || d.origin != fromObject || d.file.symName(d.index) != name+"@@"+version:
			case !s.definedHere():
				f.globals[i] = d
				s.traits &^= usedByObject | wantedByObject
			case s.file == f && !s.is(isWeak) && !d.is(isWeak) && !res.AllowDuplicates:
				res.log.Errorf("duplicate symbol: %s\n  defined in %s\n  defined in %s as the default",
					s.name, f, d.file)
			}
		}
	}
}

func (res *resolver) traceSymbols() {
	for _, name := range res.TraceSymbols {
		s := res.symbols.lookup(name)
		for _, f := range res.inputs.objects {
			i := slices.Index(f.globals, s)
			if i < 0 {
				continue
			} else if f.syms[int(f.firstGlobal)+i].Defined() {
				res.log.Printf("trace-symbol: %s: definition of %s\n", f, name)
			} else {
				res.log.Printf("trace-symbol: %s: reference to %s\n", f, name)
			}
		}
		for _, lib := range res.inputs.libraries {
			if lib.Lookup(name, elf.HashGNU(name), "") != 0 {
				res.log.Printf("trace-symbol: %s: definition of %s\n", lib.path, name)
			}
		}
	}
}
