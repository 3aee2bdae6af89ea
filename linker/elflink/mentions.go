package elflink

import (
	"slices"

	"gob/linker/elf"
	"gob/linker/options"
	"gob/linker/report"
)

// Mentions tells a whole-program optimiser what the rest of a link does with each name. Every
// archive member counts, since any might be taken. What Host.Supply would bring is not seen.
// Its methods are safe for concurrent use.
type Mentions struct {
	link    *link
	rebound map[string]bool
	libc    *library // it is linked whatever the program refers to
}

// FindMentions reads the inputs of a link whose options lack the objects being optimised.
func FindMentions(o *options.Options, host options.Host) (*Mentions, error) {
	log := report.NewLog(o)
	l := newLink(o, host, log)
	l.inputs.openInputs()
	if !l.log.Failed() {
		l.exports.readExportRules()
		l.inputs.openDependencies(anyLibrary)
		l.resolver.internAllNames()
	}
	_, err := l.log.Finish()
	if err != nil {
		return nil, err
	}
	m := &Mentions{link: l, rebound: map[string]bool{}}
	for _, assignment := range l.assigned.assignments {
		m.rebound[assignment.Name] = true
	}
	for _, name := range l.Wrap {
		m.rebound[name], m.rebound["__real_"+name] = true, true
	}
	library, index := l.inputs.findInLibraries(&symbol{name: "__libc_start_main"}, anyLibrary)
	if index != 0 {
		m.libc = l.inputs.libraries[library]
	}
	return m, nil
}

// Has reports whether any input or option may define or use a name, or lists it as an export.
func (m *Mentions) Has(name string) bool {
	_, listed := m.link.exports.listed.match(name)
	return listed || m.link.symbols.lookup(name) != nil || m.isInLibrary(name, anyLibrary)
}

// Rebinds reports whether a reference to a name may end up elsewhere than at an object's definition of it.
func (m *Mentions) Rebinds(name string) bool { return m.link.AllowDuplicates || m.rebound[name] }

// Supplies reports whether a reference to a name may bring an archive member or a shared library into the link.
func (m *Mentions) Supplies(name string) bool {
	isOptional := func(lib *library) bool { return lib.asNeeded && lib != m.libc }
	return m.link.symbols.lookup(name) != nil || m.isInLibrary(name, isOptional)
}

func (m *Mentions) isInLibrary(name string, eligible func(*library) bool) bool {
	_, index := m.link.inputs.findInLibraries(&symbol{name: name}, eligible)
	return index != 0
}

func (res *resolver) internAllNames() {
	res.prepareWraps()
	res.addAssignments()
	for _, name := range slices.Concat(res.rootNames(), []string{res.initName(), res.finiName()}) {
		res.symbols.intern(name)
	}
	for _, lib := range res.inputs.libraries {
		for i := range lib.Unhashed() {
			res.symbols.intern(lib.SymName(uint32(i)))
		}
	}
	for _, f := range res.inputs.objects {
		res.internNamesOf(f.Data)
	}
	for _, a := range res.inputs.archives {
		for _, ref := range res.inputs.takeAll(a, nil) {
			m, err := res.inputs.finder.ReadMember(ref)
			if err != nil {
				res.log.Errorf("%v", err)
			}
			res.internNamesOf(m.Data)
		}
	}
}

func (res *resolver) internNamesOf(object []byte) {
	for name := range elf.Globals(object) {
		bare, _ := splitVersion(name)
		res.symbols.intern(bare)
	}
}
