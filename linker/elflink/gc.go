package elflink

import (
	"maps"
	"strings"

	"gob/linker/elf"
)

// collector is a mark-and-sweep over input sections, whose edges are relocations. The roots are the entry point,
// what is exported or named on the command line, and the sections that run without being called. A section that is
// not loaded, such as debug information, is kept but keeps nothing alive. The edges of .eh_frame are turned round: a
// function keeps its own record's targets.
type collector struct {
	*session
	inputs   *inputSet
	symbols  *symbolTable
	assigned *assignedSymbols

	stack []sectionRef
	// bounded holds, by name, the sections that only __start_NAME may reach.
	bounded map[string][]sectionRef
	// attached holds what a section keeps alive although it does not refer to it.
	attached map[sectionRef][]sectionRef
	frames   map[*objectFile][][]elf.Rela // the relocations of unwind records, by section
}

// collectGarbage implements --gc-sections.
func (c *collector) collectGarbage() {
	if !c.GCSections {
		return
	}
	c.bounded = map[string][]sectionRef{}
	c.attached = map[sectionRef][]sectionRef{}
	c.frames = map[*objectFile][][]elf.Rela{}
	for _, f := range c.inputs.objects {
		c.addFile(f)
	}
	if c.StartStopGC {
		// glibc's own sections are reached in no other way, and old versions do not mark them to be retained.
		maps.DeleteFunc(c.bounded, func(name string, _ []sectionRef) bool {
			return !strings.HasPrefix(name, "__libc_")
		})
	}
	for _, s := range c.symbols.all {
		if s.is(isExported) || c.KeepExported && !s.is(isLocalised) {
			c.markSymbol(s)
		}
	}
	for _, s := range c.assigned.roots() {
		c.markSymbol(s)
	}
	for _, name := range append(c.rootNames(), c.initName(), c.finiName()) {
		s := c.symbols.lookup(name)
		if s != nil {
			c.markSymbol(s)
		}
	}
	for len(c.stack) > 0 {
		ref := c.stack[len(c.stack)-1]
		c.stack = c.stack[:len(c.stack)-1]
		c.markTargets(ref.file, ref.file.relocs(ref.index))
		frames := c.frames[ref.file]
		if frames != nil {
			c.markTargets(ref.file, frames[ref.index])
		}
		for _, other := range c.attached[ref] {
			c.mark(other)
		}
	}
	c.sweep()
}

func (c *collector) addFile(f *objectFile) {
	for i := range uint32(len(f.sections)) {
		ref := sectionRef{f, i}
		if !ref.state().live() {
			continue
		}
		h, name := ref.header(), ref.name()
		switch {
		case ref.state().fate == ehFrame && c.laysOut && !ref.state().isKept: // a script must KEEP them, as for GNU ld
		case h.Flags&elf.Alloc == 0 || ref.state().fate == ehFrame:
			ref.state().marked = true // kept, but it keeps nothing else
		case c.isRoot(ref, name):
			c.mark(ref)
		case h.Flags&elf.LinkOrder != 0 && h.Link != 0:
			owner := sectionRef{f, h.Link}
			c.attached[owner] = append(c.attached[owner], ref)
		case !strings.HasPrefix(name, "."):
			c.bounded[name] = append(c.bounded[name], ref)
		}
	}
	// A function's unwind record names its exception table and personality routine.
	var frames [][]elf.Rela
	for _, in := range f.unwindInputs {
		for _, r := range in.records {
			if r.isCIE() || r.function == 0 {
				continue
			}
			for _, relocs := range [...][]elf.Rela{in.operandsOf(r), in.operandsOf(in.records[r.cie])} {
				if len(relocs) > 0 && frames == nil {
					frames = make([][]elf.Rela, len(f.sections))
					c.frames[f] = frames
				}
				if len(relocs) > 0 {
					frames[r.function] = append(frames[r.function], relocs...)
				}
			}
		}
	}
}

func (c *collector) isRoot(ref sectionRef, name string) bool {
	h := ref.header()
	if c.laysOut {
		return ref.state().isKept || h.Type == elf.Note || h.Flags&elf.Retain != 0
	}
	switch h.Type {
	case elf.InitArray, elf.FiniArray, elf.PreinitArray, elf.Note:
		return true
	}
	for _, stem := range [...]string{
		".init", ".fini", ".ctors", ".dtors", ".init_array", ".fini_array", ".preinit_array",
	} {
		if hasStem(name, stem) {
			return true
		}
	}
	return h.Flags&elf.Retain != 0
}

func (c *collector) mark(ref sectionRef) {
	s := ref.state()
	if !s.marked && s.live() {
		s.marked = true
		if ref.header().Flags&elf.Alloc != 0 && s.fate != ehFrame {
			c.stack = append(c.stack, ref)
		}
	}
}

func (c *collector) markSymbol(s *symbol) {
	if s.origin == fromObject {
		c.mark(sectionRef{s.file, s.file.sectionOf(s.index)})
	} else {
		name, _ := boundedSection(s.name)
		if name != "" {
			for _, ref := range c.bounded[name] {
				c.mark(ref)
			}
			delete(c.bounded, name)
		}
	}
}

func (c *collector) markTargets(f *objectFile, relocs []elf.Rela) {
	for i := range relocs {
		index := relocs[i].Symbol
		if index < f.firstGlobal {
			c.mark(sectionRef{f, f.sectionOf(index)})
		} else if int(index) < len(f.syms) {
			c.markSymbol(f.globals[index-f.firstGlobal])
		}
	}
}

func (c *collector) sweep() {
	for _, f := range c.inputs.objects {
		for i := range f.sections {
			s := &f.sections[i]
			if s.live() && !s.marked {
				s.fate = dropped
				if c.PrintGCSections && f.Sections[i].Size > 0 {
					c.log.Printf("removing unused section %s:(%s)\n", f, f.Name(&f.Sections[i]))
				}
			}
		}
	}
	c.symbols.noteDiscarded()
}

// noteDiscarded marks the symbols whose sections have been dropped.
func (st *symbolTable) noteDiscarded() {
	for _, s := range st.all {
		if s.origin == fromObject && !s.is(isAbsolute) && !s.file.sections[s.file.sectionOf(s.index)].live() {
			s.traits = s.traits&^(isExported|isPreemptible) | isDiscarded
		}
	}
}
