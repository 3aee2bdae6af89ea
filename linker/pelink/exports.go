package pelink

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gob/linker/archive"
	"gob/linker/coff"
	"gob/linker/outfile"
	"gob/linker/script"
)

// exports decides what the image offers to others. That is what .def files and dllexport name; and if they name
// nothing, a DLL exports all that its own objects define, as a shared library would.
type exports struct {
	*session
	inputs  *inputSet
	symbols *resolver

	list     []coff.Export // in the order of their public names
	patterns []script.Pattern
}

func isForwarded(e coff.Export) bool { return e.Symbol != e.Name && strings.Contains(e.Symbol, ".") }

func publicName(e *coff.Export) string { return cmp.Or(e.Public, e.Name) }

// isSystems reports whether a file is part of the C or C++ run-time, which every module has for itself.
func isSystems(f *objectFile) bool {
	switch filepath.Base(f.path) {
	case "crt2.o", "crt2u.o", "dllcrt2.o", "crtbegin.o", "crtend.o", "libmingw32.a", "libmingwex.a", "libmoldname.a",
		"libmsvcrt.a", "libmsvcrt-os.a", "libucrt.a", "libucrtbase.a", "libkernel32.a", "libuuid.a", "libpthread.a",
		"libwinpthread.a", "libgcc.a", "libgcc_eh.a", "libstdc++.a", "libsupc++.a", "libssp.a", "libatomic.a":
		return true
	}
	return f.isSupplied
}

func (exp *exports) chooseExports() {
	for _, e := range slices.Concat(exp.inputs.exports, exp.symbols.exported) {
		s := exp.symbols.lookup(e.Symbol)
		if !isForwarded(e) && (s == nil || s.section == nil || s.isAutoImported) {
			exp.log.Errorf("cannot export %s: it is not defined", exp.readable(e.Symbol))
		}
		exp.list = append(exp.list, e)
	}
	exp.readPatterns()
	isAutomatic := exp.isDLL() && (len(exp.list) == 0 || len(exp.patterns) > 0) || exp.ExportDynamic
	if !exp.Windows.ExportNothing && (isAutomatic || exp.Windows.ExportAll || len(exp.ExportSymbols) > 0) {
		exp.addAutomatic()
	}
	slices.SortStableFunc(exp.list, func(a, b coff.Export) int { return cmp.Compare(a.Name, b.Name) })
	exp.list = slices.CompactFunc(exp.list, func(a, b coff.Export) bool { return a.Name == b.Name })
	slices.SortStableFunc(exp.list, func(a, b coff.Export) int { return cmp.Compare(publicName(&a), publicName(&b)) })
	exp.assignOrdinals()
}

func (exp *exports) readPatterns() {
	for _, in := range exp.VersionScripts {
		err := exp.inputs.finder.Read(&in)
		if err != nil {
			exp.log.Errorf("%v", err)
		}
		versions, err := script.ParseVersions(string(in.Data))
		if err != nil {
			exp.log.Errorf("%s:%v", in.Path, err)
		}
		for _, version := range versions {
			exp.patterns = append(exp.patterns, version.Patterns...)
		}
	}
	for _, text := range exp.ExportSymbols {
		exp.patterns = append(exp.patterns, script.NewPattern(text))
	}
	if len(exp.ExportSymbols) > 0 && !exp.isDLL() && !exp.ExportDynamic && !exp.Windows.ExportAll {
		exp.patterns = append(exp.patterns, script.Pattern{Text: "*", Glob: true, Local: true})
	}
}

// filter returns the test of whether version scripts let a name out. A name beats a glob, which beats "*".
func (exp *exports) filter() func(name string) bool {
	isLocal := map[string]bool{}
	var others []script.Pattern
	for _, p := range exp.patterns {
		if p.Glob || p.CXX {
			others = append(others, p)
		} else {
			isLocal[p.Text] = p.Local
		}
	}
	weakness := func(p script.Pattern) (n int) {
		for _, isWeaker := range [...]bool{p.Glob, p.Text == "*", p.Local} {
			n *= 2
			if isWeaker {
				n++
			}
		}
		return n
	}
	slices.SortStableFunc(others, func(a, b script.Pattern) int { return weakness(a) - weakness(b) })
	return func(name string) bool {
		local, isListed := isLocal[name]
		for i := 0; !isListed && i < len(others); i++ {
			subject := name
			if others[i].CXX {
				subject = exp.readable(name)
			}
			matches, _ := path.Match(others[i].Text, subject)
			if others[i].Glob && matches || others[i].Text == subject {
				return !others[i].Local
			}
		}
		return !local
	}
}

func (exp *exports) addAutomatic() {
	excluded := map[string]bool{"DllMain": true, "DllMainCRTStartup": true, "DllEntryPoint": true}
	for _, name := range slices.Concat(exp.Windows.ExcludeSymbols, exp.symbols.hidden) {
		excluded[name] = true
	}
	isPublic := exp.filter()
	for _, s := range exp.symbols.all {
		if s.file == nil || s.section == nil || !isNamed(s.name) || excluded[s.name] || exp.isExcluded(s.file) {
			continue
		}
		other, isPointer := otherName(s.name)
		pointer := exp.symbols.lookup(other)
		isImport := isPointer || pointer != nil && pointer.file == s.file || hasBase(s.section.Name, ".idata")
		if !isImport && isPublic(s.name) {
			isData := s.section.Flags&coff.Execute == 0
			exp.list = append(exp.list, coff.Export{Name: s.name, Symbol: s.name, IsData: isData})
			exp.symbols.roots = append(exp.symbols.roots, s)
		}
	}
}

func (exp *exports) isExcluded(f *objectFile) bool {
	name := filepath.Base(f.path)
	return isSystems(f) || f.member != "" && slices.ContainsFunc(exp.ExcludeLibs, func(library string) bool {
		return library == "ALL" || library == name || library+".a" == name
	})
}

func (exp *exports) assignOrdinals() {
	if len(exp.list) > math.MaxUint16 {
		exp.log.Errorf("there are %d exports, and the limit is %d", len(exp.list), math.MaxUint16)
		return
	}
	owners := map[uint16]*coff.Export{}
	for i := range exp.list {
		e := &exp.list[i]
		other := owners[e.Ordinal]
		if e.Ordinal != 0 && other != nil && other.Symbol != e.Symbol {
			exp.log.Errorf("the exports %s and %s both have ordinal %d", other.Name, e.Name, e.Ordinal)
		}
		owners[e.Ordinal] = e
	}
	next := uint16(1)
	for i := range exp.list {
		for exp.list[i].Ordinal == 0 {
			if owners[next] == nil {
				exp.list[i].Ordinal = next
			}
			next++
		}
	}
}

func (exp *exports) moduleName() string { return cmp.Or(exp.inputs.module, filepath.Base(exp.Output)) }

// planTable makes .edata: a header, the addresses by ordinal, the sorted names with their ordinals, and the text.
func (exp *exports) planTable(lay *layout) {
	if len(exp.list) == 0 {
		return
	}
	lowest, highest, named := math.MaxUint16, 0, 0
	for _, e := range exp.list {
		lowest, highest = min(lowest, int(e.Ordinal)), max(highest, int(e.Ordinal))
		if !e.NoName {
			named++
		}
	}
	output := lay.output(".edata")
	output.late = func() {
		namesAt := coff.ExportHeaderSize + 4*(highest-lowest+1)
		ordinalsAt := namesAt + 4*named
		table := make([]byte, ordinalsAt+2*named)
		addText := func(text string) uint32 {
			table = append(append(table, text...), 0)
			return output.address + uint32(len(table)-len(text)-1)
		}
		module := addText(exp.moduleName())
		for i, word := range [...]int{lowest, highest - lowest + 1, named} {
			le.PutUint32(table[16+4*i:], uint32(word))
		}
		for i, offset := range [...]int{coff.ExportHeaderSize, namesAt, ordinalsAt} {
			le.PutUint32(table[28+4*i:], output.address+uint32(offset))
		}
		le.PutUint32(table[12:], module)
		symbols := map[int]*symbol{} // by their offsets in the table
		hint := 0
		for _, e := range exp.list {
			index := int(e.Ordinal) - lowest
			if isForwarded(e) {
				text := addText(e.Symbol)
				le.PutUint32(table[coff.ExportHeaderSize+4*index:], text)
			} else {
				symbols[coff.ExportHeaderSize+4*index] = exp.symbols.lookup(e.Symbol)
			}
			if !e.NoName {
				text := addText(publicName(&e))
				le.PutUint32(table[namesAt+4*hint:], text)
				le.PutUint16(table[ordinalsAt+2*hint:], uint16(index))
				hint++
			}
		}
		lay.addTable(".edata", first, "exports", len(table), func(out []byte) {
			copy(out, table)
			for offset, s := range symbols {
				le.PutUint32(out[offset:], s.address())
			}
		})
	}
}

// ImportLibrary is the archive through which other links use the output.
func (l *Link) ImportLibrary() ([]byte, error) {
	var imports []coff.Import
	hint := uint16(0)
	for _, e := range l.exports.list {
		imported := coff.Import{Symbol: e.Name, Ordinal: e.Ordinal, IsData: e.IsData}
		if !e.NoName {
			imported.Name, imported.Ordinal = publicName(&e), hint
			hint++
		}
		if !e.Private {
			imports = append(imports, imported)
		}
	}
	return WriteImportLibrary(l.exports.moduleName(), imports)
}

// PublishCompanions writes the import library and the .def file, if they are asked for.
func (l *Link) PublishCompanions() error {
	if l.Windows.DefinitionOutput != "" {
		err := outfile.Publish(l.Windows.DefinitionOutput, coff.FormatDefinition(l.exports.list), 0o666)
		if err != nil {
			return err
		}
	}
	// Build systems ask for a program's too, and GNU ld writes none if it exports nothing.
	if l.Windows.ImportLibrary == "" || len(l.exports.list) == 0 && !l.isDLL() {
		return nil
	}
	library, err := l.ImportLibrary()
	if err != nil {
		return err
	}
	return outfile.Publish(l.Windows.ImportLibrary, library, 0o666)
}

// WriteImportLibrary makes an import library in GNU's form.
func WriteImportLibrary(dll string, imports []coff.Import) ([]byte, error) {
	tag := strings.NewReplacer(".", "_", "\n", "_").Replace(dll)
	set := coff.ImportSet{DLL: dll, Tag: tag}
	members := []archive.Member{{Name: tag + "_h.o", Data: set.Head()}, {Name: tag + "_t.o", Data: set.Tail()}}
	for i, imported := range imports {
		members = append(members, archive.Member{Name: fmt.Sprintf("%s_s%05d.o", tag, i), Data: set.Member(imported)})
	}
	return archive.Write(members)
}
