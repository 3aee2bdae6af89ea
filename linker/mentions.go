package linker

import (
	"slices"

	"gob/linker/elf"
)

// Mentions tells a whole-program optimiser which names matter to the rest of a
// link. Given options that lack the objects being optimised, it returns a test,
// safe for concurrent use, of whether any other input or option may define, use or
// export a name. Every archive member counts, since any might be taken. What
// Host.Supply would bring is not seen.
func Mentions(options *Options, host Host) (func(name string) bool, error) {
	if options.ExportDynamic || options.Kind == Shared || options.Kind == Relocatable {
		return func(string) bool { return true }, nil
	}
	l := newLink(options, host)
	if l.openInputs(); !l.log.failed() {
		l.readExportRules()
		l.openDependencies(anyLibrary)
		l.internAllNames()
	}
	if _, err := l.log.finish(); err != nil {
		return nil, err
	}
	return func(name string) bool {
		if _, listed := l.exports.listed.match(name); listed || l.symbols.lookup(name) != nil {
			return true
		}
		_, index := l.findInLibraries(&symbol{name: name}, anyLibrary)
		return index != 0
	}, nil
}

func (l *link) internAllNames() {
	l.prepareWraps()
	l.addAssignments()
	for _, name := range slices.Concat(l.rootNames(), []string{l.initName(), l.finiName()}) {
		l.symbols.intern(name)
	}
	for _, lib := range l.inputs.libraries {
		for i := range lib.Unhashed() {
			l.symbols.intern(lib.SymName(uint32(i)))
		}
	}
	for _, f := range l.inputs.objects {
		l.internNamesOf(f.Data)
	}
	for _, a := range l.inputs.archives {
		if a.lone != nil {
			l.internNamesOf(a.lone.Data)
			continue
		}
		for _, ref := range l.takeAll(a, nil) {
			m, err := l.readMember(ref)
			if err != nil {
				l.log.errorf("%v", err)
			}
			l.internNamesOf(m.Data)
		}
	}
}

func (l *link) internNamesOf(object []byte) {
	for name := range elf.Globals(object) {
		bare, _ := splitVersion(name)
		l.symbols.intern(bare)
	}
}
