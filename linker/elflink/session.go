package elflink

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ianlancetaylor/demangle"

	"gob/internal/parallel"
	"gob/linker/elf"
	"gob/linker/elflink/psabi"
	"gob/linker/intern"
	"gob/linker/options"
	"gob/linker/report"
)

// session is what every part of a link is given. Only the loading of inputs and resolution complete it.
type session struct {
	options.Options // a copy, which scripts and inputs complete
	host            options.Host
	machine         *psabi.Machine
	log             *report.Log
	hasher          intern.Hasher
	memory          *Memory // may be nil

	workers parallel.Loop
	// isSmall is set while waking a thread would cost more than the work that it could take.
	isSmall bool
	// laysOut is set if a linker script takes the place of the built-in layout.
	laysOut bool
	// tooNew gives the first glibc that has each name which OldestGlibc lacks.
	tooNew map[string]options.GlibcRelease
}

// loop says who shares the parallel passes.
func (sn *session) loop() parallel.Loop {
	if sn.isSmall {
		return parallel.Loop{Workers: 1}
	}
	return sn.workers
}

// positionIndependent reports whether the output may be loaded at any address.
func (sn *session) positionIndependent() bool { return sn.Kind != options.Fixed }

// hasDynamicSection is true of all but fixed static executables: a static PIE
// relocates itself.
func (sn *session) hasDynamicSection() bool { return sn.Kind != options.Fixed || !sn.Static }

// rootNames are the symbols that the command line asks for.
func (sn *session) rootNames() []string {
	names := slices.Concat(sn.Undefined, sn.RequireDefined)
	entry := sn.entryName()
	if entry != "" {
		names = append(names, entry)
	}
	return names
}

func (sn *session) entryName() string {
	if sn.Kind == options.Shared || sn.Kind == options.Relocatable || sn.laysOut {
		return sn.Entry
	}
	return cmp.Or(sn.Entry, "_start")
}

func (sn *session) initName() string { return cmp.Or(sn.Init, "_init") }

func (sn *session) finiName() string { return cmp.Or(sn.Fini, "_fini") }

// policyFor says how to treat a symbol that is used but defined nowhere.
func (sn *session) policyFor(s *symbol) options.Policy {
	_, version := splitVersion(s.name)
	switch {
	case s.visibility != elf.Default || version != "":
		return options.Refuse
	case slices.Contains(sn.IgnoreUnresolved, s.name):
		return options.Allow
	case sn.Unresolved != options.ByDefault:
		return sn.Unresolved
	case sn.Kind == options.Shared && sn.tooNew[s.name] == 0:
		return options.Allow
	}
	return options.Refuse
}

// readable demangles a C++ name, and leaves any other alone.
func (sn *session) readable(name string) string {
	if sn.NoDemangle {
		return name
	}
	return demangle.Filter(name)
}

// describeReloc words a fault in a relocation. It is cheap enough to call for each of millions.
func (sn *session) describeReloc(ref sectionRef, rel *elf.Rela, fault string) string {
	return fmt.Sprintf("%s:(%s+%#x): relocation %s against %s %s",
		ref.file, ref.name(), rel.Offset, elf.RelocTypesOf(sn.Arch).Name(rel.Kind),
		sn.readable(ref.file.symName(rel.Symbol)), fault)
}

func (sn *session) relocError(ref sectionRef, rel *elf.Rela, fault string) {
	sn.log.Errorf("%s", sn.describeReloc(ref, rel, fault))
}

func (sn *session) reportBadReloc(ref sectionRef, rel *elf.Rela) {
	if int(rel.Symbol) >= len(ref.file.syms) {
		sn.log.Errorf("%s:(%s+%#x): corrupt file: a relocation names symbol %d, which does not exist",
			ref.file, ref.name(), rel.Offset, rel.Symbol)
	} else {
		sn.relocError(ref, rel, "is not supported")
	}
}

// howtoFor checks a relocation's kind and symbol, and returns nil if either is bad.
func (sn *session) howtoFor(ref sectionRef, rel *elf.Rela) *psabi.Howto {
	h := sn.machine.Howto(rel.Kind)
	if h == nil || int(rel.Symbol) >= len(ref.file.syms) {
		sn.reportBadReloc(ref, rel)
		return nil
	}
	return h
}

// relax asks the machine for a better form of the first of relocs.
func (sn *session) relax(ref sectionRef, relocs []elf.Rela, t traits) (psabi.Edit, bool) {
	if ref.header().Flags&elf.Exec == 0 {
		return psabi.Edit{}, false
	}
	return sn.machine.Relax(psabi.RelaxContext{
		Code:        ref.file.contents(ref.index),
		Direct:      ref.file.relaxGOT && t&(isPreemptible|isAbsolute) == 0,
		Executable:  sn.Kind != options.Shared && (!sn.NoRelax || sn.Static),
		Preemptible: t&isPreemptible != 0,
	}, relocs)
}
