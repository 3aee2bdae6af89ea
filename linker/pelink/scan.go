package pelink

import (
	"cmp"
	"fmt"
	"slices"

	"gob/linker/coff"
	"gob/linker/options"
	"gob/linker/report"
)

// use is a relocation of a section.
type use struct {
	section *section
	coff.Reloc
}

// scanner finds what the relocations of loaded sections need.
type scanner struct {
	*session
	inputs  *inputSet
	symbols *resolver
}

// isValid checks a relocation, and reports one that is not.
func (sn *session) isValid(s *section, r coff.Reloc) bool {
	size := r.Type.Size()
	switch {
	case size < 0:
		sn.log.Errorf("%s:(%s+%#x): relocations of type %d are not supported", s.file, s.Name, r.Offset, r.Type)
	case r.Symbol >= s.file.SymbolCount() || uint64(r.Offset)+uint64(size) > uint64(len(s.Data)):
		sn.log.Errorf("%s:(%s+%#x): corrupt file: a relocation's symbol or place does not exist", s.file, s.Name,
			r.Offset)
	default:
		return true
	}
	return false
}

func (sc *scanner) scanRelocations() {
	sc.inputs.eachObject(func(f *objectFile) {
		for i := range f.sections {
			s := &f.sections[i]
			if s.isLive && !s.isDebug {
				sc.scan(s)
			}
		}
	})
}

func (sc *scanner) scan(s *section) {
	f := s.file
	for i := range s.Relocs.Len() {
		r := s.Relocs.At(i)
		if !sc.isValid(s, r) {
			return
		}
		global := f.symbolAt[r.Symbol]
		switch {
		case r.Type == coff.RelocNone:
			continue
		case global == nil && f.Symbol(r.Symbol).Section == coff.Undefined:
			sc.log.Errorf("%s:(%s+%#x): the local symbol %s is not defined", f, s.Name, r.Offset,
				f.SymbolName(r.Symbol))
		case global == nil:
		case global.strength == undefined:
			f.undefined = append(f.undefined, use{s, r})
		case global.isAutoImported:
			f.autoImports = append(f.autoImports, use{s, r})
		}
		if r.Type == coff.RelocAddr64 || r.Type == coff.RelocAddr32 {
			to := f.target(r.Symbol).section
			if to != nil && to.isLive && r.Type == coff.RelocAddr64 {
				s.pointers = append(s.pointers, r.Offset)
			} else if to != nil && to.isLive {
				s.pointers = append(s.pointers, r.Offset|narrowPointer)
			}
		}
	}
}

// narrowPointer marks an offset among a section's pointers as that of a 32-bit one.
const narrowPointer = 1 << 31

func (sc *scanner) reportUndefined() {
	var symbols []*symbol
	uses := map[*symbol][]use{}
	for _, f := range sc.inputs.objects {
		for _, u := range f.undefined {
			s := f.symbolAt[u.Symbol]
			if uses[s] == nil {
				symbols = append(symbols, s)
			}
			uses[s] = append(uses[s], u)
		}
	}
	shown := min(len(symbols), report.ShownProblems)
	sc.log.Omit(len(symbols) - shown)
	for _, s := range symbols[:shown] {
		places := report.Uses(len(uses[s]), func(i int) string {
			u := uses[s][i]
			at := place{u.section, uint64(u.Offset)}
			return cmp.Or(sc.readable(at.enclosing()), u.section.Name) + " in " + u.section.file.describe(at)
		})
		name := s.name
		bare, isPointer := otherName(name)
		if isPointer {
			name = bare
		}
		advice := sc.advice(name)
		if advice != "" {
			advice = "\n  " + advice
		}
		sc.log.Errorf("undefined symbol: %s%s%s", sc.readable(name), places, advice)
	}
}

// advice says what would supply an undefined symbol, or what may have been meant.
func (sc *scanner) advice(name string) (text string) {
	if name == "WinMain" || name == "wWinMain" {
		return "the program defines neither main nor WinMain (wmain and wWinMain need -municode)"
	}
	library := sc.libraryDefining(name)
	if sc.host.Advise != nil {
		text = sc.host.Advise(name, library)
	}
	if text == "" && library != "" {
		text = fmt.Sprintf("lib%s defines it: link with -l%[1]s", library)
	}
	if text != "" {
		return text
	}
	speller := report.NewSpeller(name)
	for _, other := range sc.symbols.all {
		if other.file != nil {
			speller.Consider(other.name, other.file)
		}
	}
	for other, member := range sc.inputs.lazy.All() {
		speller.Consider(other, member.Archive)
	}
	switch {
	case speller.Best != "":
		return fmt.Sprintf("did you mean %s, which %s defines?", sc.readable(speller.Best), speller.Where)
	case sc.isDLL():
		return "a DLL cannot leave a symbol for the program that loads it to define"
	}
	return ""
}

// libraryDefining looks for a name in the system libraries that are most often forgotten.
func (sc *scanner) libraryDefining(name string) string {
	for _, library := range [...]string{
		"ws2_32", "gdi32", "ole32", "oleaut32", "uuid", "shlwapi", "comctl32", "comdlg32", "winmm", "bcrypt",
		"crypt32",
		"version", "iphlpapi", "userenv", "dbghelp", "opengl32", "winhttp", "imm32", "setupapi", "ntdll", "z",
		"stdc++",
	} {
		files, _ := sc.inputs.load(options.Input{Library: library})
		if len(files) == 0 || files[0].Archive == nil {
			continue
		}
		for indexed := range files[0].Archive.Index() {
			if indexed == name || indexed == coff.ImportPrefix+name {
				return library
			}
		}
	}
	return ""
}

// enclosing names the function or variable at a place in an object's section, or is "".
func (p place) enclosing() (name string) {
	f, best := p.section.file, uint32(0)
	for i, sym := range f.Symbols() {
		isCandidate := f.section(sym.Section) == p.section && uint64(sym.Value) <= p.value && sym.Value >= best
		if isCandidate && isNamed(f.SymbolName(i)) {
			name, best = f.SymbolName(i), sym.Value
		}
	}
	return name
}

// isNamed reports whether a symbol's name is the source's, and not a section's or a compiler's own.
func isNamed(name string) bool { return name != "" && name[0] != '.' }

// describe words where a place in the file is, as closely as its debug information allows.
func (f *objectFile) describe(p place) string {
	// Each section gets 4 GiB of an imaginary address space.
	bases := map[*section]uint64{}
	for i := range f.sections {
		bases[&f.sections[i]] = uint64(i+1) << 32
	}
	lines := report.ReadLines(func(name string) []byte {
		i := slices.IndexFunc(f.Sections, func(s coff.Section) bool { return s.Name == name })
		if i < 0 {
			return nil
		}
		data, relocs := slices.Clone(f.Sections[i].Data), f.Sections[i].Relocs
		for n := range relocs.Len() {
			r := relocs.At(n)
			to := f.ownPlace(r.Symbol)
			if r.Type == coff.RelocAddr64 {
				le.PutUint64(data[r.Offset:], le.Uint64(data[r.Offset:])+bases[to.section]+to.value)
			} else {
				le.PutUint32(data[r.Offset:], le.Uint32(data[r.Offset:])+uint32(to.value))
			}
		}
		return data
	})
	source := cmp.Or(lines.Find(bases[p.section]+p.value), f.SourceName())
	if source == "" || source == f.String() {
		return f.String()
	}
	return fmt.Sprintf("%s (%s)", source, f)
}
