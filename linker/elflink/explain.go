package elflink

import (
	"cmp"
	"fmt"
	"strings"

	"gob/linker/archive"
	"gob/linker/elf"
	"gob/linker/options"
	"gob/linker/report"
)

// explainer words the faults that concern symbols, and looks for what would mend them.
type explainer struct {
	*session
	inputs  *inputSet
	symbols *symbolTable
}

// enclosing names the function or variable at an offset in a section, or is "".
func (ex *explainer) enclosing(ref sectionRef, offset uint64) string {
	for i := range uint32(len(ref.file.syms)) {
		sym := &ref.file.syms[i]
		if ref.file.sectionOf(i) == ref.index && offset-sym.Value < sym.Size {
			return ex.readable(ref.file.symName(i))
		}
	}
	return ""
}

// place words where something is, as closely as the file allows.
func (ex *explainer) place(ref sectionRef, offset uint64, sources sourceFinder) string {
	source := ex.sourceOf(ref, offset, sources)
	if source != "" {
		return fmt.Sprintf("%s (%s)", source, ref.file)
	}
	return ref.file.String()
}

func (ex *explainer) reportDuplicates(duplicates []duplicate) {
	sources := sourceFinder{}
	definition := func(f *objectFile, index uint32) string {
		return ex.place(sectionRef{f, f.sectionOf(index)}, f.syms[index].Value, sources)
	}
	shown := min(len(duplicates), report.ShownProblems)
	ex.log.Omit(len(duplicates) - shown)
	for _, d := range duplicates[:shown] {
		ex.log.Errorf("duplicate symbol: %s\n  defined in %s\n  defined in %s",
			ex.readable(d.symbol.name), definition(d.symbol.file, d.symbol.index), definition(d.file, d.index))
	}
}

type use struct {
	sectionRef
	offset uint64
}

func (ex *explainer) reportUndefined() {
	var symbols []*symbol
	uses := map[*symbol][]use{}
	for _, f := range ex.inputs.objects {
		for _, r := range f.undefined {
			s := f.symbolAt(r.Symbol)
			if ex.policyFor(s) == options.Allow {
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
		if n >= report.ShownProblems && ex.policyFor(s) == options.Refuse && ex.log.Failed() {
			ex.log.Omit(1)
			continue
		} else if n >= report.ShownProblems {
			ex.log.Notef(ex.policyFor(s), "undefined symbol: %s", s.name)
			continue
		}
		places := report.Uses(len(uses[s]), func(i int) string {
			u := uses[s][i]
			user := cmp.Or(ex.enclosing(u.sectionRef, u.offset), u.name())
			return user + " in " + ex.place(u.sectionRef, u.offset, sources)
		})
		ex.log.Notef(ex.policyFor(s), "undefined symbol: %s%s%s", ex.readable(s.name), places, ex.advice(s))
	}
}

// passOnWarnings shows what objects have to say to the users of their symbols, as
// static glibc does about functions that need its shared libraries at run time.
func (ex *explainer) passOnWarnings() {
	texts := map[*symbol]string{}
	for _, f := range ex.inputs.objects {
		for _, index := range f.warningSections {
			name := strings.TrimPrefix(f.Name(&f.Sections[index]), ".gnu.warning.")
			s := ex.symbols.lookup(name)
			if s != nil && s.is(usedByObject) && !s.is(isDiscarded) {
				texts[s] = elf.String(f.contents(index), 0)
			}
		}
	}
	if len(texts) == 0 {
		return
	}
	for _, f := range ex.inputs.objects {
		for i, s := range f.globals {
			isOutsider := s.file == nil || s.file.path != f.path
			if texts[s] != "" && isOutsider && !f.syms[int(f.firstGlobal)+i].Defined() {
				ex.log.Warnf("%s: %s", f, texts[s])
			}
		}
	}
}

// advice is some more lines about an undefined symbol: what would supply it, or
// what may have been meant.
func (ex *explainer) advice(s *symbol) string {
	lacking := ex.lackingInOldGlibc(s.name)
	if lacking != "" {
		return "\n  " + lacking
	}
	library := ex.libraryDefining(s.name)
	if library == "" && s.visibility == elf.Default {
		n, index := ex.inputs.findInLibraries(s, isLoaded)
		if index != 0 {
			return fmt.Sprintf("\n  %s defines it, but is only another library's dependency: link with it too",
				ex.inputs.libraries[n])
		}
	}
	var text string
	if ex.host.Advise != nil {
		text = ex.host.Advise(s.name, library)
	}
	if text == "" && library != "" {
		text = fmt.Sprintf("lib%s defines it: link with -l%[1]s", library)
	}
	if text == "" {
		text = ex.nearMiss(s)
	}
	if text == "" {
		return ""
	}
	return "\n  " + text
}

// libraryDefining looks for a name in the system libraries that are most often forgotten.
func (ex *explainer) libraryDefining(name string) string {
	for _, library := range [...]string{
		"m", "pthread", "dl", "rt", "util", "resolv", "crypt", "z", "readline", "ncurses", "crypto", "ssl", "stdc++",
	} {
		files, err := ex.inputs.load(options.Input{Library: library})
		if err != nil {
			continue
		}
		for _, file := range files {
			exports := file.library != nil && file.library.Lookup(name, elf.HashGNU(name), "") != 0
			if exports || file.Archive != nil && indexes(file.Archive, name) {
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
func (ex *explainer) nearMiss(s *symbol) string {
	for _, f := range ex.inputs.objects {
		for i := uint32(1); i < f.firstGlobal; i++ {
			t := f.syms[i].Type()
			if (t == elf.SymFunction || t == elf.SymObject) && f.symName(i) == s.name {
				return fmt.Sprintf("%s defines it as static, so no other file can use it", f)
			}
		}
	}
	_, index := ex.inputs.findInLibraries(&symbol{name: s.name}, isNeeded)
	if index != 0 && s.visibility != elf.Default {
		return "it is declared hidden or protected, so a shared library's definition will not do"
	}
	speller := report.NewSpeller(s.name)
	for _, other := range ex.symbols.all {
		if other.file != nil {
			speller.Consider(other.name, other.file)
		}
	}
	for name, member := range ex.inputs.lazy.All() {
		speller.Consider(name, member.Archive)
	}
	for _, lib := range ex.inputs.libraries {
		for i := range uint32(len(lib.Syms)) {
			if lib.IsDefault(i) {
				speller.Consider(lib.SymName(i), lib)
			}
		}
	}
	if speller.Best == "" {
		return ""
	}
	return fmt.Sprintf("did you mean %s, which %s defines?", ex.readable(speller.Best), speller.Where)
}
