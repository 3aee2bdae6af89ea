package elflink

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ianlancetaylor/demangle"

	"gob/linker/elf"
	"gob/linker/options"
	"gob/linker/script"
)

// exports decides which symbols the dynamic loader sees, and which of those it may preempt. A shared library exports
// all that is visible (gABI, "Symbol Visibility") and that no version script makes local; an executable, only what a
// library uses or defines too, or what an option lists. A preemptible symbol is always reached through the GOT or
// the PLT.
type exports struct {
	*session
	inputs    *inputSet
	symbols   *symbolTable
	explainer *explainer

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
		m.exact = map[string]elf.Version{}
		m.exactCXX = map[string]elf.Version{}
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
	v, ok := m.exact[name]
	if ok || m.exact == nil {
		return v, ok
	}
	demangled := name
	if m.usesCXX {
		demangled = demangle.Filter(name)
		v, ok := m.exactCXX[demangled]
		if ok {
			return v, true
		}
	}
	for _, rule := range m.globs {
		subject := name
		if rule.CXX {
			subject = demangled
		}
		// A slash, as in operator/, is no separator here.
		pattern := strings.ReplaceAll(rule.Text, "/", "\x00")
		ok, _ := path.Match(pattern, strings.ReplaceAll(subject, "/", "\x00"))
		if ok {
			return rule.version, true
		}
	}
	return 0, false
}

func (exp *exports) readVersionScripts(files []options.Input) (versions []script.Version) {
	for _, in := range files {
		err := exp.inputs.finder.Read(&in)
		searched := (options.Input{Library: ":" + in.Path})
		if err != nil && exp.inputs.finder.FindLibrary(&searched) == nil {
			in, err = searched, nil
		}
		if err != nil {
			exp.log.Errorf("%v", err)
			continue
		}
		exp.inputs.files = append(exp.inputs.files, in.Path)
		parsed, err := script.ParseVersions(string(in.Data))
		if err != nil {
			exp.log.Errorf("%s:%v", in.Path, err)
		}
		versions = append(versions, parsed...)
	}
	return versions
}

// versionNumber returns 0 for a name that the output does not define.
func (exp *exports) versionNumber(name string) elf.Version {
	i := slices.IndexFunc(exp.versions, func(v script.Version) bool { return v.Name == name })
	if i >= 0 {
		return elf.Version(i + 2)
	}
	return 0
}

// baseVersionName is the name of the version that stands for the file itself.
func (sn *session) baseVersionName() string { return cmp.Or(sn.Soname, filepath.Base(sn.Output)) }

func (exp *exports) readExportRules() {
	if exp.DefaultSymver {
		exp.versions = append(exp.versions, script.Version{Name: exp.baseVersionName()})
	}
	for _, v := range slices.Concat(exp.inputs.versions, exp.readVersionScripts(exp.VersionScripts)) {
		number := elf.VersionGlobal
		if v.Name != "" {
			if exp.versionNumber(v.Name) == 0 {
				exp.versions = append(exp.versions, v)
			}
			number = exp.versionNumber(v.Name)
		}
		exp.byVersion.add(v.Patterns, number)
	}
	for _, v := range exp.readVersionScripts(exp.DynamicLists) {
		exp.listed.add(v.Patterns, elf.VersionGlobal)
	}
	for _, text := range exp.ExportSymbols {
		exp.listed.add([]script.Pattern{script.NewPattern(text)}, elf.VersionGlobal)
	}
	exp.byVersion.seal()
	exp.listed.seal()
}

// chooseExports decides which symbols are exported, and which are bound at run time.
func (exp *exports) chooseExports() {
	exp.readExportRules()
	if exp.log.Failed() {
		return
	}
	exp.symbols.eachSymbol(exp.chooseExport)
	for _, f := range exp.inputs.objects {
		if f.versioned {
			exp.hideRenamedDefinitions(f)
		}
	}
	if exp.NoUndefinedVersion {
		exp.checkVersionedNames()
	}
	for _, name := range exp.RequireDefined {
		s := exp.symbols.lookup(name)
		if s.origin == undefined {
			exp.log.Errorf("undefined symbol: %s\n  required by --require-defined%s",
				exp.readable(name), exp.explainer.advice(s))
		}
	}
}

// checkVersionedNames reports the names that a version script exports in vain.
func (exp *exports) checkVersionedNames() {
	defined := map[string]bool{}
	for _, s := range exp.symbols.all {
		name, _ := splitVersion(s.name)
		if s.definedHere() {
			defined[name] = true
		}
	}
	for name, version := range exp.byVersion.exact {
		if version != elf.VersionLocal && !defined[name] {
			exp.log.Errorf("undefined symbol: %s\n  exported by the version script", name)
		}
	}
}

func (exp *exports) chooseExport(s *symbol) {
	switch s.origin {
	case fromLibrary:
		s.traits |= isPreemptible
		return
	case undefined:
		s.traits |= isMissing | isAbsolute
		if exp.leavesToLoader(s) {
			s.traits = s.traits&^isAbsolute | isPreemptible
		}
		return
	}
	s.version = exp.versionOf(s)
	if s.hidden() || s.version == elf.VersionLocal || exp.excluded(s.file) {
		s.traits |= isLocalised
		return
	}
	name, _ := splitVersion(s.name)
	v, _ := exp.listed.match(name)
	listed := v != elf.VersionLocal || exp.ListData && !s.is(isFunction)
	if exp.Kind == options.Shared {
		s.traits |= isExported
		symbolic := len(exp.DynamicLists) > 0 || exp.ListData ||
			exp.Symbolic == options.SymbolicAll || exp.Symbolic == options.SymbolicFunctions && s.is(isFunction)
		if s.visibility == elf.Default && !s.is(isAbsolute) && (listed || !symbolic) {
			s.traits = s.traits&^isIFunc | isPreemptible
		}
	} else if !exp.Static && (exp.ExportDynamic || listed || s.is(usedByLibrary) || exp.interposes(s)) {
		s.traits |= isExported
	}
}

// leavesToLoader reports whether a symbol that nothing defines is looked for at run time.
func (exp *exports) leavesToLoader(s *symbol) bool {
	switch {
	case exp.Static || s.visibility != elf.Default:
		return false
	case !s.is(wantedByObject):
		return !exp.NoDynamicWeak
	}
	// A program that is allowed undefined symbols takes them for null, unless it would export them.
	v, _ := exp.listed.match(s.name)
	return exp.Kind == options.Shared || exp.ExportDynamic || v != elf.VersionLocal || s.is(usedByLibrary) ||
		slices.Contains(exp.IgnoreUnresolved, s.name)
}

// interposes reports whether a library defines the name too. It then has to use
// the program's definition, as libc does a program's own malloc.
func (exp *exports) interposes(s *symbol) bool {
	_, index := exp.inputs.findInLibraries(s, isLoaded)
	return index != 0
}

func (exp *exports) excluded(f *objectFile) bool {
	return f != nil && f.member != "" && slices.ContainsFunc(exp.ExcludeLibs, func(name string) bool {
		return name == "ALL" || strings.TrimSuffix(name, ".a") == strings.TrimSuffix(filepath.Base(f.path), ".a")
	})
}

func (exp *exports) versionOf(s *symbol) elf.Version {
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
			number := exp.versionNumber(version)
			switch {
			case number == 0 && exp.Kind == options.Shared && !s.hidden():
				exp.log.Errorf("%s: symbol %s has version %s, which no version script defines", s.file, name, version)
			case number == 0:
			case isDefault:
				return number
			default:
				return number | elf.VersionHidden
			}
		}
	}
	v, ok := exp.byVersion.match(s.name)
	if !ok || v == elf.VersionGlobal {
		v = elf.VersionGlobal
		if exp.DefaultSymver {
			v++
		}
	}
	return v
}

// hideRenamedDefinitions handles `.symver foo, foo@V`, after which the assembler
// defines both names. Unless a script gives foo another version, only foo@V is seen.
func (exp *exports) hideRenamedDefinitions(f *objectFile) {
	for _, s := range f.globals {
		name, version := splitVersion(s.name)
		if name == s.name || s.file != f || !s.is(isExported) {
			continue
		}
		plain := exp.symbols.lookup(name)
		if plain == nil || plain.origin != fromObject || plain.file != f || f.symName(plain.index) != name {
			continue
		}
		renamed := f.isSamePlace(plain.index, s.index) && (plain.version == elf.VersionGlobal || version == "")
		if renamed || version != "" && plain.version == s.version&^elf.VersionHidden {
			plain.traits = plain.traits&^(isExported|isPreemptible) | isLocalised |
				typeTraits(f.syms[plain.index].Type())
		}
	}
}
