package pelink

import (
	"cmp"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"gob/internal/slab"
	"gob/linker/coff"
	"gob/linker/intern"
	"gob/linker/options"
	"gob/linker/search"
)

// All archives are in view at once, so their order matters only where two define one name. A name that is wanted
// goes to the first archive that has it. Failing that, mingw's conventions apply: NAME may be a DLL's variable, of
// which an import library has only __imp_NAME; and __imp_NAME may be wanted of a NAME that is in no DLL after all.

// strength orders the claims to a name.
type strength uint8

const (
	undefined strength = iota
	weakNull           // only a weak reference
	weak
	common
	linkOnce
	strong
	linkers // its own definition, which no object can replace
)

// symbol is a name that files share.
type symbol struct {
	name string
	place
	file     *objectFile // that defines it
	index    uint32      // in that file
	fallback *symbol     // another name that it stands for, if nothing defines it
	// A common symbol has its size in place.value until it is given room.
	commonAlign uint32
	strength    strength

	isWanted       bool // a reference that is not weak has been seen
	isOffered      bool // to the host
	isAutoImported bool // its place is that of its pointer, and the start code must mend each reference
}

func (s *symbol) isDefined() bool { return s.strength > weakNull }

// resolver gives each name its meaning.
type resolver struct {
	*session
	inputs *inputSet
	layout *layout

	index    intern.Index
	all      []*symbol
	storage  slab.Slab[symbol]
	queue    []*symbol
	renamed  map[string]string // by --wrap
	roots    []*symbol
	entry    *symbol
	exported []coff.Export // by objects' directives
	hidden   []string      // from automatic export, by the same
}

func (res *resolver) slot(name string, hash uint32) *intern.Slot {
	res.index.Reserve(1)
	return res.index.Find(hash, func(i uint32) bool { return res.all[i].name == name })
}

// lookup gives the definition of a name, or nil.
func (res *resolver) lookup(name string) *symbol {
	slot := res.slot(name, res.hasher.OfString(name))
	if slot.Item == 0 || !res.all[slot.Item-1].isDefined() {
		return nil
	}
	return res.all[slot.Item-1]
}

func (res *resolver) intern(name string) *symbol {
	return res.internHashed(name, res.hasher.OfString(name))
}

func (res *resolver) internHashed(name string, hash uint32) *symbol {
	slot := res.slot(name, hash)
	if slot.Item == 0 {
		res.index.Fill(slot, hash, len(res.all))
		s := res.storage.New()
		s.name = name
		res.all = append(res.all, s)
	}
	return res.all[slot.Item-1]
}

func (res *resolver) want(s *symbol) *symbol {
	if !s.isWanted {
		s.isWanted = true
		res.queue = append(res.queue, s)
	}
	return s
}

// keep makes a name a reason to link its definition.
func (res *resolver) keep(name string) *symbol {
	s := res.want(res.intern(name))
	res.roots = append(res.roots, s)
	return s
}

func (sn *session) entryName() string {
	switch {
	case sn.Entry != "":
		return sn.Entry
	case sn.isDLL():
		return "DllMainCRTStartup"
	case sn.Windows.Subsystem == options.GUISubsystem:
		return "WinMainCRTStartup"
	}
	return "mainCRTStartup"
}

func (res *resolver) resolve() {
	res.renamed = map[string]string{}
	for _, name := range res.Wrap {
		res.renamed[name], res.renamed["__real_"+name] = "__wrap_"+name, name
	}
	count := 0
	for _, f := range res.inputs.objects {
		count += len(f.globals)
	}
	res.index.Reserve(count/2 + 1024)
	res.defineLists()
	res.addObjects(res.inputs.objects)
	for _, member := range res.inputs.whole {
		res.addObjects(res.inputs.take(member))
	}
	res.entry = res.keep(res.entryName())
	for _, name := range slices.Concat(res.Undefined, res.RequireDefined) {
		res.keep(name)
	}
	for _, e := range res.inputs.exports {
		if !isForwarded(e) {
			res.keep(e.Symbol)
		}
	}
	res.addAssignments()
	for res.searchArchives(); res.askForRuntime(); {
		res.searchArchives()
	}
	slices.SortStableFunc(res.inputs.objects, func(a, b *objectFile) int { return a.position.Compare(b.position) })
	res.finish()
	res.checkRoots()
}

func (res *resolver) addObjects(files []*objectFile) {
	for _, f := range files {
		for _, g := range f.globals {
			f.symbolAt[g.index] = res.internHashed(g.name, g.hash)
		}
		res.chooseComdats(f)
		for _, g := range f.globals {
			res.addGlobal(f, g)
		}
		for _, directive := range f.directives {
			res.obey(f, directive)
		}
	}
}

// chooseComdats discards the link-once sections that an earlier file has too.
func (res *resolver) chooseComdats(f *objectFile) {
	for i := range f.sections {
		s := &f.sections[i]
		if s.leader == 0 || s.parent != nil {
			continue
		}
		leader := f.symbolAt[f.globals[s.leader-1].index]
		switch {
		case leader.strength < linkOnce || s.selection == coff.NoDuplicates:
		case s.selection == coff.Largest && leader.strength == linkOnce && s.Size > leader.section.Size:
			leader.section.discard()
			leader.strength = undefined
		default:
			s.discard()
		}
	}
}

func (s *section) discard() {
	s.isDiscarded = true
	for child := s.firstChild; child != nil; child = child.sibling {
		child.discard()
	}
}

func (res *resolver) addGlobal(f *objectFile, g global) {
	s, sym := f.symbolAt[g.index], f.Symbol(g.index)
	claim, at := strong, f.ownPlace(g.index)
	if slices.Contains(res.TraceSymbols, s.name) {
		what := map[bool]string{true: "reference to", false: "definition of"}[sym.Section == coff.Undefined]
		res.log.Printf("%s: %s %s\n", f, what, s.name)
	}
	switch {
	case sym.Class == coff.WeakExternal:
		index, _ := f.WeakDefault(g.index)
		claim, at = weak, f.ownPlace(index)
		if f.symbolAt[index] != nil {
			s.fallback = cmp.Or(s.fallback, f.symbolAt[index])
			return
		} else if at == (place{}) {
			claim = weakNull
		}
	case sym.Section == coff.Undefined && sym.Value == 0:
		other, isWrapped := res.renamed[s.name]
		if isWrapped {
			f.symbolAt[g.index] = res.intern(other)
		}
		res.want(f.symbolAt[g.index])
		return
	case sym.Section == coff.Undefined:
		claim = common
		s.commonAlign = max(s.commonAlign, min(32, uint32(1)<<(bits.Len32(sym.Value)-1)))
	case at.section != nil && at.section.Flags&coff.Comdat != 0 && at.section.selection != coff.NoDuplicates:
		claim = linkOnce
	}
	switch {
	case at.section != nil && at.section.isDiscarded:
	case claim > s.strength || claim == common && s.strength == common && at.value > s.value:
		s.place, s.file, s.index, s.strength = at, f, g.index, claim
	case claim == strong && s.strength == strong && !res.AllowDuplicates && at != s.place:
		res.log.Errorf("duplicate symbol: %s\n  defined in %s\n  defined in %s",
			res.readable(s.name), s.file.describe(s.place), f.describe(at))
	}
}

// obey applies an option from an object's .drectve section.
func (res *resolver) obey(f *objectFile, directive string) {
	name, value, _ := strings.Cut(strings.TrimLeft(directive, "-/"), ":")
	fields := strings.Split(value, ",")
	switch strings.ToLower(name) {
	case "export":
		if isSystems(f) {
			return
		}
		public, own, isRenamed := strings.Cut(fields[0], "=")
		if !isRenamed {
			own = public
		}
		isData := slices.ContainsFunc(fields[1:], func(word string) bool { return strings.EqualFold(word, "data") })
		res.exported = append(res.exported, coff.Export{Name: public, Symbol: own, IsData: isData})
		res.keep(own)
	case "aligncomm":
		power, err := strconv.ParseUint(fields[len(fields)-1], 10, 8)
		if err != nil || 1<<min(power, 31) > coff.MaxAlign {
			res.log.Errorf("%s: %.80q asks for no valid alignment", f, directive)
			return
		}
		s := res.intern(fields[0])
		s.commonAlign = max(s.commonAlign, 1<<power)
	case "exclude-symbols":
		res.hidden = append(res.hidden, fields...)
	case "include":
		res.keep(value)
	default:
		res.log.Errorf("%s: gob does not support the linker directive %.80q", f, directive)
	}
}

// addAssignments obeys --defsym NAME=NUMBER and NAME=SYMBOL.
func (res *resolver) addAssignments() {
	for _, text := range res.Defsyms {
		name, value, _ := strings.Cut(strings.ReplaceAll(text, " ", ""), "=")
		s := res.intern(name)
		number, err := strconv.ParseUint(value, 0, 64)
		switch {
		case err == nil:
			s.place, s.file, s.strength = place{value: number}, nil, linkers
		case value == "" || strings.ContainsAny(value, "+-*/()&|<>"):
			res.log.Errorf("--defsym %s: for Windows, the value must be a number or a symbol", text)
		default:
			s.fallback, s.strength = res.keep(value), undefined
		}
	}
}

func anyMember(search.Member) bool { return true }

// otherName is the pointer to a name, or what a pointer is to.
func otherName(name string) (other string, isPointer bool) {
	bare, isPointer := strings.CutPrefix(name, coff.ImportPrefix)
	if isPointer {
		return bare, true
	}
	return coff.ImportPrefix + name, false
}

func (res *resolver) searchArchives() {
	for next := 0; next < len(res.queue); next++ {
		s := res.queue[next]
		if s.isDefined() {
			continue
		}
		member := res.inputs.lazy.First(s.name, anyMember)
		other, isPointer := otherName(s.name)
		switch {
		case member != nil:
			res.addObjects(res.inputs.take(*member))
		case s.fallback != nil:
			res.want(s.fallback)
		case isPointer, !res.Windows.NoAutoImport && res.inputs.lazy.First(other, anyMember) != nil:
			res.want(res.intern(other))
		}
	}
	res.queue = res.queue[:0]
}

// askForRuntime offers the names still undefined to the host, and reports whether that brought more inputs.
func (res *resolver) askForRuntime() bool {
	var names []string
	for _, s := range res.all {
		if s.isWanted && !s.isDefined() && !s.isOffered && s.fallback == nil {
			s.isOffered = true
			names = append(names, s.name)
		}
	}
	if len(names) == 0 || res.host.Supply == nil {
		return false
	}
	slices.Sort(names)
	inputs, err := res.host.Supply(res.Arch, names)
	if err != nil {
		res.log.Errorf("%v", err)
	}
	named := len(res.inputs.paths)
	files := res.inputs.add(inputs)
	res.inputs.paths = res.inputs.paths[:named] // what was supplied has names, but they are no files'
	for _, f := range files {
		f.isSupplied = true
	}
	res.addObjects(files)
	return len(files) > 0
}

// finish settles the names that no object has given a place.
func (res *resolver) finish() {
	for _, s := range res.all {
		if s.strength == common {
			s.place = place{section: res.layout.addZeros(s.name, uint32(s.value), s.commonAlign)}
		} else if !s.isDefined() {
			res.defineOwn(s)
		}
	}
	for _, s := range res.all {
		other := s
		for steps := len(res.all); !other.isDefined() && other.fallback != nil && steps > 0; steps-- {
			other = other.fallback
		}
		if other != s && other.isDefined() {
			s.place, s.file, s.index, s.strength = other.place, other.file, other.index, weak
		}
	}
	for _, s := range res.all {
		if s.isDefined() || !s.isWanted {
			continue
		}
		name, isPointer := otherName(s.name)
		other := res.lookup(name)
		switch {
		case other == nil || other.section == nil || other.isAutoImported:
			s.strength = undefined
		case isPointer:
			s.place, s.strength = place{section: res.layout.addPointer(other)}, strong
		case !res.Windows.NoAutoImport:
			s.place, s.strength, s.isAutoImported = other.place, strong, true
		}
	}
}

func (res *resolver) checkRoots() {
	if !res.entry.isDefined() && (res.Entry != "" || !res.isDLL()) {
		res.log.Errorf("the entry point %s is not defined", res.entry.name)
	}
	for _, name := range res.RequireDefined {
		if res.lookup(name) == nil {
			res.log.Errorf("required symbol %s is not defined", name)
		}
	}
	for _, name := range [...]string{tlsDirectory, configDirectory} {
		s := res.lookup(name)
		if s != nil {
			res.roots = append(res.roots, s)
		}
	}
}
