package elflink

import (
	"cmp"
	"slices"

	"gob/linker/elf"
	"gob/linker/options"
	"gob/linker/script"
)

// A script's SECTIONS takes the place of the built-in layout. It is obeyed in three steps, with GNU ld's results:
//
//  1. Matching (scriptmatch.go) finds the rule for each input section, before garbage is collected.
//  2. Arranging (scriptarrange.go, scriptorphans.go) turns each output section's commands into its pieces, and finds
//     places for the sections that no rule takes. The linker's own tables stay sections of their own, which are
//     members of the script's.
//  3. Placing (scriptplace.go) runs the commands with a location counter. A command may use a value that a later one
//     decides, so it runs them again until nothing changes.
//
// The last two also run once before relocations are scanned, since scanning must know which of the script's symbols
// are absolute. Without SECTIONS, placing runs only the assignments, beside the built-in layout.

// scriptRunner obeys the link's scripts.
type scriptRunner struct {
	*session
	inputs    *inputSet
	symbols   *symbolTable
	layout    *layout
	notes     *notes
	got       *gotAndPLT
	assigned  *assignedSymbols
	relocator *relocator

	statements []*statement // those that the script spells out
	byCommand  map[*script.OutputSection]*statement
	byName     map[string][]*statement // with the orphans'
	byOutput   map[*outputSection]*statement
	regions    []*region
	byRegion   map[string]*region
	anywhere   region // where sections go that have no region

	rules   []*rule
	matches map[*objectFile][]match
	commons map[*objectFile]*outputSection
	orphans map[orphanKey]*statement
	members []member

	program []instruction
	steps   []func(*piece) // see addStep
	folded  map[sectionRef]*foldedInput
	tails   []*foldedGroup

	pass
	segments   []elf.Segment
	headerSize uint64
	headerAddr *uint64 // nil unless the file's header is loaded
}

// instruction is an assignment or a region at the outermost level, or else an output section.
type instruction struct {
	command   script.Command
	statement *statement
}

// statement is an output section of a script, or one that was made for orphans.
type statement struct {
	*script.OutputSection
	out        *outputSection
	isExcluded bool // by ONLY_IF_RO or ONLY_IF_RW

	attributes         attributes
	inputType          elf.SectionType // of the first input, or Null if there is none
	inputAlign         uint64
	adopted            []item // the orphans that share its name
	assignsSymbols     bool
	movesDot           bool
	region, loadRegion *region // as declared or inherited
	segments           []string

	loadAddr  uint64
	occupies  *region
	isIgnored bool // it is empty, and so moves nothing
}

// attributes are the properties of a section that decide where it goes.
type attributes uint8

const (
	attrAlloc attributes = 1 << iota
	attrLoad             // it is allocated, and has bytes in the file
	attrContents
	attrReadOnly
	attrCode
	attrTLS
	attrDebug
)

func attributesOf(h *elf.Section, name string) (a attributes) {
	set := func(bit attributes, on bool) {
		if on {
			a |= bit
		}
	}
	set(attrAlloc, h.Flags&elf.Alloc != 0)
	set(attrContents, h.Type != elf.Nobits)
	set(attrLoad, a == attrAlloc|attrContents)
	set(attrReadOnly, h.Flags&elf.Write == 0)
	set(attrCode, h.Flags&elf.Exec != 0)
	set(attrTLS, h.Flags&elf.TLS != 0)
	set(attrDebug, isDebug(h, name))
	return a
}

func (st *statement) has(a attributes) bool { return st.attributes&a != 0 }

// extent is the memory that the section takes. Each thread has its own .tbss, so the image needs none.
func (st *statement) extent() uint64 {
	if st.attributes&(attrTLS|attrLoad) == attrTLS {
		return 0
	}
	return st.out.Size
}

// readCommands declares the regions and the output sections.
func (sr *scriptRunner) readCommands() {
	if len(sr.inputs.script.Commands) == 0 && !sr.laysOut {
		return
	}
	sr.byCommand, sr.byName = map[*script.OutputSection]*statement{}, map[string][]*statement{}
	sr.byOutput = map[*outputSection]*statement{}
	sr.declareRegions()
	for _, command := range sr.inputs.script.Commands {
		described, isSection := command.(*script.OutputSection)
		if !isSection {
			sr.program = append(sr.program, instruction{command: command})
			continue
		}
		st := sr.newStatement(described)
		sr.statements, sr.byCommand[described] = append(sr.statements, st), st
		for _, name := range described.Segments {
			isNamed := func(s script.Segment) bool { return s.Name == name }
			if name != "NONE" && !slices.ContainsFunc(sr.inputs.script.Segments, isNamed) {
				sr.log.Errorf("%s: section %s is given to the segment %s, which PHDRS does not declare",
					st.Position, st.Name, name)
			}
		}
		sr.regionNamed(st.Position, st.Region)
		sr.regionNamed(st.Position, st.LoadRegion)
	}
}

func (sr *scriptRunner) newStatement(described *script.OutputSection) *statement {
	st := &statement{OutputSection: described, out: sr.layout.create(described.Name, elf.Progbits, 0, 1)}
	st.out.pinned = true
	sr.byOutput[st.out] = st
	return st
}

// sectionNamed is the first output section of a name, or nil.
func (sr *scriptRunner) sectionNamed(name string) *statement {
	if len(sr.byName[name]) == 0 {
		return nil
	}
	return sr.byName[name][0]
}

// gatherSections is the first arrangement, of the inputs alone.
func (sr *scriptRunner) gatherSections() {
	sr.placeCommons()
	sr.arrange(false)
	if sr.Kind != options.Relocatable {
		sr.layout.groupMergeable()
		sr.foldMergeable()
	}
}

// placeCommons makes the section that a script calls COMMON, for each file that has such symbols.
func (sr *scriptRunner) placeCommons() {
	sr.commons = map[*objectFile]*outputSection{}
	if len(sr.symbols.commons) == 0 || sr.Kind == options.Relocatable {
		return
	}
	for _, s := range sr.symbols.all {
		switch {
		case s.origin != fromCommon:
			continue
		case s.is(isTLS):
			s.out = sr.layout.join(".tcommon", elf.Nobits, elf.Alloc|elf.Write|elf.TLS, 0)
		default:
			s.out = sr.commons[s.file]
			if s.out == nil {
				s.out = sr.layout.create("COMMON", elf.Nobits, elf.Alloc|elf.Write, 1)
				sr.commons[s.file] = s.out
			}
		}
		sr.layout.blocks = append(sr.layout.blocks, sr.symbols.commons[s].reserve(s))
	}
}

// gatherTables is the second arrangement, which takes in what the linker has made.
func (sr *scriptRunner) gatherTables() {
	sr.got.dropUnusedTables()
	if !sr.NoComment {
		comment := sr.layout.create(".comment", elf.Progbits, elf.Merge|elf.Strings, 1)
		comment.EntrySize = 1
		comment.addData([]byte(signature), 1)
	}
	sr.arrange(true)
	sr.checkSeparations()
}

// orderSections lists the script's sections, and then those that no script places, such as the symbol table.
func (sr *scriptRunner) orderSections() {
	lay := sr.layout
	lay.outputs = nil
	for st := range sr.eachStatement {
		lay.outputs = append(lay.outputs, st.out)
	}
	for _, o := range lay.created {
		if o.host == nil && sr.byOutput[o] == nil && o.Flags&elf.Alloc == 0 {
			o.class = unloaded
			lay.outputs = append(lay.outputs, o)
		}
	}
}

func (sr *scriptRunner) eachStatement(yield func(*statement) bool) {
	for _, in := range sr.program {
		if in.statement != nil && !yield(in.statement) {
			return
		}
	}
}

// allocated lists the sections that take memory, by their load addresses.
func (sr *scriptRunner) allocated() (list []*statement) {
	for st := range sr.eachStatement {
		if st.has(attrAlloc) && st.out.Size > 0 {
			list = append(list, st)
		}
	}
	slices.SortStableFunc(list, func(a, b *statement) int {
		return cmp.Or(cmp.Compare(a.loadAddr, b.loadAddr), cmp.Compare(a.out.Addr, b.out.Addr),
			cmp.Compare(min(a.extent(), 1), min(b.extent(), 1)))
	})
	return list
}

// checkSeparations enforces NOCROSSREFS.
func (sr *scriptRunner) checkSeparations() {
	for _, rule := range sr.inputs.script.Separations {
		targets := rule.Sections
		if rule.OneWay {
			targets = targets[:1]
		}
		for _, name := range rule.Sections {
			for _, st := range sr.byName[name] {
				for _, p := range st.out.pieces {
					sr.checkReferences(p.input, st, targets, rule.Position)
				}
			}
		}
	}
}

func (sr *scriptRunner) checkReferences(ref sectionRef, from *statement, forbidden []string, rule script.Position) {
	if ref.file == nil {
		return
	}
	for _, rel := range ref.file.relocs(ref.index) {
		f, index := ref.file, rel.Symbol
		if int(index) >= len(f.syms) {
			continue
		}
		if index >= f.firstGlobal {
			s := f.symbolAt(index)
			if s.origin != fromObject {
				continue
			}
			f, index = s.file, s.index
		}
		to := sr.layout.outputOf(f, index)
		if to != nil && to.name != from.Name && slices.Contains(forbidden, to.name) {
			sr.relocError(ref, &rel, "leads from "+from.Name+" to "+to.name+", which "+rule.String()+" forbids")
		}
	}
}
