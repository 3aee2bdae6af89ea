package linker

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ianlancetaylor/demangle"

	"gob/linker/elf"
	"gob/linker/script"
)

// exports holds the rules for which symbols the dynamic loader sees.
type exports struct {
	versions  []script.Version // the named ones; the first has number 2
	byVersion matcher
	listed    matcher // by dynamic lists and --export-dynamic-symbol
}

// matcher maps names to versions. An exact name beats a glob, which beats "*";
// among globs a global one beats a local one, and a later one an earlier one.
type matcher struct {
	exact, exactCXX map[string]elf.Version
	globs           []globRule
	usesCXX         bool
}

type globRule struct {
	script.Pattern
	version elf.Version
}

func (m *matcher) add(patterns []script.Pattern, version elf.Version) {
	if m.exact == nil {
		m.exact, m.exactCXX = map[string]elf.Version{}, map[string]elf.Version{}
	}
	for _, p := range patterns {
		rule, exact := globRule{p, version}, m.exact
		if p.Local {
			rule.version = elf.VersionLocal
		}
		if p.CXX {
			m.usesCXX, exact = true, m.exactCXX
		}
		if p.Glob {
			m.globs = append(m.globs, rule)
		} else if exact[p.Text] == elf.VersionLocal {
			exact[p.Text] = rule.version
		}
	}
}

// seal puts the globs in the order in which they are tried.
func (m *matcher) seal() {
	weakness := func(r globRule) (n int) {
		if r.Text == "*" {
			n = 2
		}
		if r.Local {
			n++
		}
		return n
	}
	slices.Reverse(m.globs)
	slices.SortStableFunc(m.globs, func(a, b globRule) int { return weakness(a) - weakness(b) })
}

func (m *matcher) match(name string) (elf.Version, bool) {
	if v, ok := m.exact[name]; ok || m.exact == nil {
		return v, ok
	}
	demangled := name
	if m.usesCXX {
		demangled = demangle.Filter(name)
		if v, ok := m.exactCXX[demangled]; ok {
			return v, true
		}
	}
	for _, rule := range m.globs {
		subject := name
		if rule.CXX {
			subject = demangled
		}
		// A slash, as in operator/, is no separator here.
		if ok, _ := path.Match(strings.ReplaceAll(rule.Text, "/", "\x00"), strings.ReplaceAll(subject, "/", "\x00")); ok {
			return rule.version, true
		}
	}
	return 0, false
}

func (l *link) readVersionScripts(files []Input) (versions []script.Version) {
	for _, in := range files {
		err := l.read(&in)
		if searched := (Input{Library: ":" + in.Path}); err != nil && l.findLibrary(&searched, nil) == nil {
			in, err = searched, nil
		}
		if err != nil {
			l.log.errorf("%v", err)
			continue
		}
		l.inputs.files = append(l.inputs.files, in.Path)
		parsed, err := script.ParseVersions(string(in.Data))
		if err != nil {
			l.log.errorf("%s:%v", in.Path, err)
		}
		versions = append(versions, parsed...)
	}
	return versions
}

// versionNumber returns 0 for a name that the output does not define.
func (e *exports) versionNumber(name string) elf.Version {
	if i := slices.IndexFunc(e.versions, func(v script.Version) bool { return v.Name == name }); i >= 0 {
		return elf.Version(i + 2)
	}
	return 0
}

// baseVersionName is the name of the version that stands for the file itself.
func (l *link) baseVersionName() string { return cmp.Or(l.Soname, filepath.Base(l.Output)) }

func (l *link) readExportRules() {
	e := &l.exports
	if l.DefaultSymver {
		e.versions = append(e.versions, script.Version{Name: l.baseVersionName()})
	}
	for _, v := range slices.Concat(l.inputs.versions, l.readVersionScripts(l.VersionScripts)) {
		number := elf.VersionGlobal
		if v.Name != "" {
			if e.versionNumber(v.Name) == 0 {
				e.versions = append(e.versions, v)
			}
			number = e.versionNumber(v.Name)
		}
		e.byVersion.add(v.Patterns, number)
	}
	for _, v := range l.readVersionScripts(l.DynamicLists) {
		e.listed.add(v.Patterns, elf.VersionGlobal)
	}
	for _, text := range l.ExportSymbols {
		e.listed.add([]script.Pattern{script.NewPattern(text)}, elf.VersionGlobal)
	}
	e.byVersion.seal()
	e.listed.seal()
}

// chooseExports decides which symbols are exported, and which are bound at run time.
func (l *link) chooseExports() {
	if l.readExportRules(); l.log.failed() {
		return
	}
	l.eachSymbol(l.chooseExport)
	for _, f := range l.inputs.objects {
		if f.versioned {
			l.hideRenamedDefinitions(f)
		}
	}
	if l.NoUndefinedVersion {
		l.checkVersionedNames()
	}
	for _, name := range l.RequireDefined {
		if s := l.symbols.lookup(name); s.origin == nowhere {
			l.log.errorf("undefined symbol: %s\n  required by --require-defined%s", l.readable(name), l.advice(s))
		}
	}
}

// checkVersionedNames reports the names that a version script exports in vain.
func (l *link) checkVersionedNames() {
	defined := map[string]bool{}
	for _, s := range l.symbols.all {
		if name, _ := splitVersion(s.name); s.definedHere() {
			defined[name] = true
		}
	}
	for name, version := range l.exports.byVersion.exact {
		if version != elf.VersionLocal && !defined[name] {
			l.log.errorf("undefined symbol: %s\n  exported by the version script", name)
		}
	}
}

func (l *link) chooseExport(s *symbol) {
	switch s.origin {
	case fromLibrary:
		s.traits |= isImported
		return
	case nowhere:
		s.traits |= isMissing | isAbsolute
		if l.leavesToLoader(s) {
			s.traits = s.traits&^isAbsolute | isImported
		}
		return
	}
	if s.version = l.versionOf(s); s.hidden() || s.version == elf.VersionLocal || l.excluded(s.file) {
		s.traits |= isLocalised
		return
	}
	name, _ := splitVersion(s.name)
	v, _ := l.exports.listed.match(name)
	listed := v != elf.VersionLocal || l.ListData && !s.is(isFunction)
	if l.Kind == Shared {
		s.traits |= isExported
		symbolic := len(l.DynamicLists) > 0 || l.ListData ||
			l.Symbolic == SymbolicAll || l.Symbolic == SymbolicFunctions && s.is(isFunction)
		if s.visibility == elf.Default && !s.is(isAbsolute) && (listed || !symbolic) {
			s.traits = s.traits&^isIndirect | isImported
		}
	} else if !l.Static && (l.ExportDynamic || listed || s.is(usedByLibrary) || l.interposes(s)) {
		s.traits |= isExported
	}
}

// leavesToLoader reports whether a symbol that nothing defines is looked for at run time.
func (l *link) leavesToLoader(s *symbol) bool {
	switch {
	case l.Static || s.visibility != elf.Default:
		return false
	case !s.is(wantedByObject):
		return !l.NoDynamicWeak
	}
	// A program that is allowed undefined symbols takes them for null, unless it would export them.
	v, _ := l.exports.listed.match(s.name)
	return l.Kind == Shared || l.ExportDynamic || v != elf.VersionLocal || s.is(usedByLibrary) ||
		slices.Contains(l.IgnoreUnresolved, s.name)
}

// interposes reports whether a library defines the name too. It then has to use
// the program's definition, as libc does a program's own malloc.
func (l *link) interposes(s *symbol) bool {
	_, index := l.findInLibraries(s, isLoaded)
	return index != 0
}

func (l *link) excluded(f *objectFile) bool {
	return f != nil && f.member != "" && slices.ContainsFunc(l.ExcludeLibs, func(name string) bool {
		return name == "ALL" || strings.TrimSuffix(name, ".a") == strings.TrimSuffix(filepath.Base(f.path), ".a")
	})
}

func (l *link) versionOf(s *symbol) elf.Version {
	if s.file != nil && s.file.versioned {
		name, version, ok := strings.Cut(s.file.symName(s.index), "@")
		// An empty version is the base one, whatever a script says.
		switch {
		case ok && version == "":
			return elf.VersionGlobal | elf.VersionHidden
		case version == "@":
			return elf.VersionGlobal
		case ok:
			version, isDefault := strings.CutPrefix(version, "@")
			switch number := l.exports.versionNumber(version); {
			case number == 0 && l.Kind == Shared && !s.hidden():
				l.log.errorf("%s: symbol %s has version %s, which no version script defines", s.file, name, version)
			case number == 0:
			case isDefault:
				return number
			default:
				return number | elf.VersionHidden
			}
		}
	}
	v, ok := l.exports.byVersion.match(s.name)
	if !ok || v == elf.VersionGlobal {
		if v = elf.VersionGlobal; l.DefaultSymver {
			v++
		}
	}
	return v
}

// hideRenamedDefinitions handles `.symver foo, foo@V`, after which the assembler
// defines both names. Unless a script gives foo another version, only foo@V is seen.
func (l *link) hideRenamedDefinitions(f *objectFile) {
	for _, s := range f.globals {
		name, version := splitVersion(s.name)
		if name == s.name || s.file != f || !s.is(isExported) {
			continue
		}
		plain := l.symbols.lookup(name)
		if plain == nil || plain.origin != fromObject || plain.file != f || f.symName(plain.index) != name {
			continue
		}
		renamed := f.isSamePlace(plain.index, s.index) && (plain.version == elf.VersionGlobal || version == "")
		if renamed || version != "" && plain.version == s.version&^elf.VersionHidden {
			plain.traits = plain.traits&^(isExported|isImported) | isLocalised | typeTraits(f.syms[plain.index].Type())
		}
	}
}
