package pelink

import (
	"slices"
	"strings"

	"gob/linker/archive"
	"gob/linker/coff"
	"gob/linker/options"
	"gob/linker/report"
)

// Mentions tells a whole-program optimiser what the rest of a link does with each name. Every archive member counts,
// since any might be taken. Its methods are safe for concurrent use.
type Mentions struct {
	names, rebound map[string]bool
	rebindsAll     bool
	exportsSome    bool
}

// FindMentions reads the inputs of a link whose options lack the objects being optimised.
func FindMentions(o *options.Options, host options.Host) (*Mentions, error) {
	log := report.NewLog(o)
	l := newLink(o, host, log)
	l.inputs.add(l.Inputs)
	m := &Mentions{
		names: map[string]bool{}, rebound: map[string]bool{}, rebindsAll: l.AllowDuplicates,
		exportsSome: len(l.ExportSymbols) > 0 || l.Windows.ExportAll,
	}
	note := func(name string) { m.names[strings.TrimPrefix(name, coff.ImportPrefix)] = true }
	for _, name := range slices.Concat(l.Undefined, l.RequireDefined, []string{l.entryName()}) {
		note(name)
	}
	for _, name := range [...]string{tlsDirectory, configDirectory} {
		note(name)
	}
	for _, e := range l.inputs.exports {
		note(e.Symbol)
	}
	for _, name := range l.Wrap {
		note(name)
		note("__wrap_" + name)
		m.rebound[name], m.rebound["__real_"+name] = true, true
	}
	for _, text := range l.Defsyms {
		name, value, _ := strings.Cut(strings.ReplaceAll(text, " ", ""), "=")
		note(name)
		note(value)
		m.rebound[name] = true
	}
	for _, f := range l.inputs.objects {
		for _, g := range f.globals {
			note(g.name)
		}
	}
	for _, a := range l.inputs.archives {
		members, err := a.All()
		for i := 0; i < len(members) && err == nil; i++ {
			var member archive.Member
			member, err = l.inputs.finder.ReadMember(members[i])
			for name := range coff.Globals(member.Data) {
				note(name)
			}
		}
		if err != nil {
			log.Errorf("%v", err)
		}
	}
	_, err := log.Finish()
	return m, err
}

// Has reports whether any input or option may define or use a name, or export it.
func (m *Mentions) Has(name string) bool { return m.exportsSome || m.names[name] }

// Rebinds reports whether a reference to a name may end up elsewhere than at an object's definition of it.
func (m *Mentions) Rebinds(name string) bool { return m.rebindsAll || m.rebound[name] }

// Supplies reports whether a reference to a name may bring an archive member into the link.
func (m *Mentions) Supplies(name string) bool { return m.names[name] }
