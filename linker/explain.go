package linker

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agext/levenshtein"
	"github.com/ianlancetaylor/demangle"

	"gob/linker/archive"
	"gob/linker/elf"
)

// shownUses bounds the places listed for one undefined symbol.
const shownUses = 3

// readable demangles a C++ name, and leaves any other alone.
func (l *link) readable(name string) string {
	if l.NoDemangle {
		return name
	}
	return demangle.Filter(name)
}

// describeReloc words a fault in a relocation. It is cheap enough to call for each of millions.
func (l *link) describeReloc(ref sectionRef, rel *elf.Rela, fault string) string {
	return fmt.Sprintf("%s:(%s+%#x): relocation %s against %s %s",
		ref.file, ref.name(), rel.Offset, elf.RelocTypesOf(l.Arch).Name(rel.Kind), l.readable(ref.file.symName(rel.Symbol)), fault)
}

func (l *link) relocError(ref sectionRef, rel *elf.Rela, fault string) {
	l.log.errorf("%s", l.describeReloc(ref, rel, fault))
}

func (l *link) reportBadReloc(ref sectionRef, rel *elf.Rela) {
	if int(rel.Symbol) >= len(ref.file.syms) {
		l.log.errorf("%s:(%s+%#x): corrupt file: a relocation names symbol %d, which does not exist", ref.file, ref.name(), rel.Offset, rel.Symbol)
	} else {
		l.relocError(ref, rel, "is not supported")
	}
}

// enclosing names the function or variable at an offset in a section, or is "".
func (l *link) enclosing(ref sectionRef, offset uint64) string {
	for i := range uint32(len(ref.file.syms)) {
		if sym := &ref.file.syms[i]; ref.file.sectionOf(i) == ref.index && offset-sym.Value < sym.Size {
			return l.readable(ref.file.symName(i))
		}
	}
	return ""
}

// place words where something is, as closely as the file allows.
func (l *link) place(ref sectionRef, offset uint64, sources sourceFinder) string {
	if source := sources.find(l, ref, offset); source != "" {
		return fmt.Sprintf("%s (%s)", source, ref.file)
	}
	return ref.file.String()
}

func (l *link) reportDuplicates() {
	sources := sourceFinder{}
	definition := func(f *objectFile, index uint32) string {
		return l.place(sectionRef{f, f.sectionOf(index)}, f.syms[index].Value, sources)
	}
	shown := min(len(l.search.duplicates), shownProblems)
	l.log.omitted += len(l.search.duplicates) - shown
	for _, d := range l.search.duplicates[:shown] {
		l.log.errorf("duplicate symbol: %s\n  defined in %s\n  defined in %s", l.readable(d.symbol.name), definition(d.symbol.file, d.symbol.index), definition(d.file, d.index))
	}
}

type use struct {
	sectionRef
	offset uint64
}

func (l *link) reportUndefined() {
	var symbols []*symbol
	uses := map[*symbol][]use{}
	for _, f := range l.inputs.objects {
		for _, r := range f.undefined {
			s := f.symbolAt(r.Symbol)
			if l.policyFor(s) == Allow {
				continue
			}
			if uses[s] == nil {
				symbols = append(symbols, s)
			}
			uses[s] = append(uses[s], use{sectionRef{f, r.section}, r.Offset})
		}
	}
	sources := sourceFinder{}
	for n, s := range symbols {
		if n >= shownProblems && l.policyFor(s) == Refuse && l.log.failed() {
			l.log.omitted++
			continue
		} else if n >= shownProblems {
			l.log.notef(l.policyFor(s), "undefined symbol: %s", s.name)
			continue
		}
		var places []string
		for _, u := range uses[s][:min(len(uses[s]), 4*shownUses)] {
			user := cmp.Or(l.enclosing(u.sectionRef, u.offset), u.name())
			places = append(places, fmt.Sprintf("\n  used by %s in %s", user, l.place(u.sectionRef, u.offset, sources)))
		}
		hidden := len(uses[s]) - len(places)
		if places = slices.Compact(places); len(places) > shownUses {
			places = append(places[:shownUses], fmt.Sprintf("\n  and in %d more places", hidden+len(places)-shownUses))
		}
		l.log.notef(l.policyFor(s), "undefined symbol: %s%s%s", l.readable(s.name), strings.Join(places, ""), l.advice(s))
	}
}

// passOnWarnings shows what objects have to say to the users of their symbols, as
// static glibc does about functions that need its shared libraries at run time.
func (l *link) passOnWarnings() {
	texts := map[*symbol]string{}
	for _, f := range l.inputs.objects {
		for _, index := range f.cautions {
			name := strings.TrimPrefix(f.Name(&f.Sections[index]), ".gnu.warning.")
			if s := l.symbols.lookup(name); s != nil && s.is(usedByObject) && !s.is(isDiscarded) {
				texts[s] = elf.String(f.contents(index), 0)
			}
		}
	}
	if len(texts) == 0 {
		return
	}
	for _, f := range l.inputs.objects {
		for i, s := range f.globals {
			if text := texts[s]; text != "" && !f.syms[int(f.firstGlobal)+i].Defined() && (s.file == nil || s.file.path != f.path) {
				l.log.warnf("%s: %s", f, text)
			}
		}
	}
}

// advice is some more lines about an undefined symbol: what would supply it, or
// what may have been meant.
func (l *link) advice(s *symbol) string {
	library := l.libraryDefining(s.name)
	if library == "" && s.visibility == elf.Default {
		if n, index := l.findInLibraries(s, isLoaded); index != 0 {
			return fmt.Sprintf("\n  %s defines it, but is only another library's dependency: link with it too", l.inputs.libraries[n])
		}
	}
	var text string
	if l.host.Advise != nil {
		text = l.host.Advise(s.name, library)
	}
	if text == "" && library != "" {
		text = fmt.Sprintf("lib%s defines it: link with -l%[1]s", library)
	}
	if text == "" {
		text = l.nearMiss(s)
	}
	if text == "" {
		return ""
	}
	return "\n  " + text
}

// libraryDefining looks for a name in the system libraries that are most often forgotten.
func (l *link) libraryDefining(name string) string {
	for _, library := range [...]string{"m", "pthread", "dl", "rt", "util", "resolv", "crypt", "z", "readline", "ncurses", "crypto", "ssl", "stdc++"} {
		var files []loaded
		if l.load(Input{Library: library}, nil, &files) != nil {
			continue
		}
		for _, file := range files {
			if file.library != nil && file.library.Lookup(name, elf.HashGNU(name), "") != 0 || file.archive != nil && indexes(file.archive, name) {
				return library
			}
		}
	}
	return ""
}

func indexes(a *archive.Archive, name string) bool {
	for indexed := range a.Index() {
		if indexed == name {
			return true
		}
	}
	return false
}

// nearMiss finds a definition that cannot be used, or one with a similar name.
func (l *link) nearMiss(s *symbol) string {
	for _, f := range l.inputs.objects {
		for i := uint32(1); i < f.firstGlobal; i++ {
			if t := f.syms[i].Type(); (t == elf.SymFunction || t == elf.SymObject) && f.symName(i) == s.name {
				return fmt.Sprintf("%s defines it as static, so no other file can use it", f)
			}
		}
	}
	if _, index := l.findInLibraries(&symbol{name: s.name}, isNeeded); index != 0 && s.visibility != elf.Default {
		return "it is declared hidden or protected, so a shared library's definition will not do"
	}
	best, limit := "", min(len(s.name)/4, 2)
	consider := func(name string, where fmt.Stringer) {
		if name == s.name {
			return
		}
		distance := limit + 1
		if strings.EqualFold(name, s.name) || isMangledFormOf(name, s.name) || isMangledFormOf(s.name, name) {
			distance = 0
		} else if max(len(name)-len(s.name), len(s.name)-len(name)) <= limit {
			distance = levenshtein.Distance(name, s.name, nil)
		}
		if distance <= limit {
			best, limit = fmt.Sprintf("did you mean %s, which %s defines?", l.readable(name), where), distance-1
		}
	}
	for _, other := range l.symbols.all {
		if other.file != nil {
			consider(other.name, other.file)
		}
	}
	for _, offer := range l.search.offerings.list {
		consider(offer.name, offer.member.archive)
	}
	for _, lib := range l.inputs.libraries {
		for i := range uint32(len(lib.Syms)) {
			if lib.IsDefault(i) {
				consider(lib.SymName(i), lib)
			}
		}
	}
	return best
}

// isMangledFormOf recognises a function that lacks extern "C" on one side.
func isMangledFormOf(mangled, name string) bool {
	return strings.HasPrefix(mangled, "_Z") && strings.HasPrefix(mangled, fmt.Sprintf("_Z%d%s", len(name), name))
}

func (a *archiveFile) String() string { return a.path }

func (lib *library) String() string { return lib.path }
