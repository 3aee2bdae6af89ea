package elflink

import (
	"slices"

	"gob/linker/elf"
	"gob/linker/script"
)

// partialLink makes one object of several (-r). Sections that agree in name and
// attributes are concatenated, and relocations are carried over, not applied.
type partialLink struct {
	*link
	table      symbolTableSections
	contents   []*outputSection // each has a section symbol, numbered from 1 in this order
	sectionSym map[*outputSection]uint32
	relocs     map[*outputSection]*outputSection
	localIndex map[*objectFile][]uint32
}

type partialKey struct {
	name             string
	kind             elf.SectionType
	flags            elf.SectionFlags
	entrySize, align uint64
	owner            sectionRef // set in a section that must stay by itself
}

func (l *link) planRelocatable() {
	p := partialLink{
		link: l, sectionSym: map[*outputSection]uint32{}, relocs: map[*outputSection]*outputSection{},
		localIndex: map[*objectFile][]uint32{},
	}
	groups := p.addGroups()
	p.gather(p.gatherByScript())
	l.notes.planNotes()
	stack := l.layout.add(".note.GNU-stack", elf.Progbits, 0, 1)
	if l.notes.execStack {
		stack.Flags = elf.Exec
	}
	p.addRelocSections()
	p.addSymbols()
	t := l.layout
	t.loadedSize = elf.HeaderSize
	t.outputs = slices.DeleteFunc(slices.Clone(t.created), func(o *outputSection) bool {
		return l.script.byOutput[o] != nil && p.sectionSym[o] == 0
	})
	for i, o := range t.outputs {
		o.class, o.index = unloaded, uint32(i+1)
		if o.Type == elf.Relas || o.Type == elf.Group {
			o.link = p.table.symtab
		}
	}
	for _, finish := range groups {
		finish()
	}
	l.placer.placeInputs()
	l.placer.placeSymbols()
	l.placer.runScript()
}

// gatherByScript makes the sections that a script describes, and returns the inputs that they take.
func (p *partialLink) gatherByScript() map[sectionRef]bool {
	if !p.laysOut {
		return nil
	}
	p.script.gatherSections()
	p.script.classifySymbols()
	taken := map[sectionRef]bool{}
	for st := range p.script.eachStatement {
		for _, piece := range st.out.pieces {
			taken[piece.input] = true
		}
		if st.Name != script.Discard && (!st.isIgnored || st.inputType != elf.Null) {
			p.contents = append(p.contents, st.out)
			p.sectionSym[st.out] = uint32(len(p.contents))
		}
	}
	return taken
}

// addGroups comes first, since a group must precede its members. It returns the
// functions that complete the groups once everything else has its number.
func (p *partialLink) addGroups() (finishers []func()) {
	for _, f := range p.inputs.objects {
		for i := range f.Sections {
			h := &f.Sections[i]
			if h.Type != elf.Group || i == 0 {
				continue
			}
			words := elf.View[uint32](f.Contents(h))
			var members []uint32
			for _, index := range words[1:] {
				if f.sections[index].live() {
					members = append(members, index)
				}
			}
			if len(members) == 0 {
				continue
			}
			o := p.layout.add(".group", elf.Group, 0, 4)
			// The symbol that names a group may be defined in the group section itself.
			f.sections[i] = section{fate: copied, output: o.id}
			finishers = append(finishers, func() {
				list := []uint32{words[0]}
				for _, index := range members {
					member := p.layout.created[f.sections[index].output]
					list = append(list, member.index)
					if p.relocs[member] != nil {
						list = append(list, p.relocs[member].index)
					}
				}
				o.addData(elf.Bytes(list), 4)
				o.Info, o.EntrySize = p.newIndex(f, h.Info), 4
			})
		}
	}
	return finishers
}

func (p *partialLink) gather(taken map[sectionRef]bool) {
	byKey := map[partialKey]*outputSection{}
	for _, f := range p.inputs.objects {
		for i := range uint32(len(f.sections)) {
			ref := sectionRef{f, i}
			if !ref.state().live() || ref.header().Type == elf.Group || taken[ref] {
				continue
			}
			h, align := ref.header(), ref.header().Align
			key := partialKey{name: ref.name(), kind: h.Type, flags: h.Flags, entrySize: h.EntrySize}
			switch {
			case h.Flags&(elf.InGroup|elf.LinkOrder) != 0:
				key.owner = ref
			case h.Flags&elf.Merge != 0:
				key.align = align
			case key.name == ".eh_frame":
				key.kind, align = elf.Progbits, 1 // padding would read as a terminator
			case h.Flags&elf.Alloc == 0:
				key.name = outputName(ref)
			}
			o := byKey[key]
			if o == nil {
				o = p.layout.add(key.name, key.kind, h.Flags, h.Align)
				o.EntrySize = h.EntrySize
				byKey[key] = o
				p.contents = append(p.contents, o)
				p.sectionSym[o] = uint32(len(p.contents))
			}
			o.addInputAs(ref, h.Size, align, nil)
		}
	}
	for _, o := range p.contents {
		first := slices.IndexFunc(o.pieces, func(piece piece) bool { return piece.input.file != nil })
		if first < 0 {
			continue
		}
		owner, isAttached := o.pieces[first].input.linkOrder()
		if isAttached && owner.state().live() {
			o.link = p.layout.created[owner.state().output]
		}
	}
}

func (p *partialLink) addRelocSections() {
	for _, o := range p.contents {
		for _, piece := range o.pieces {
			ref := piece.input
			if ref.file == nil || ref.state().relocs == 0 {
				continue
			}
			relocs := ref.file.relocs(ref.index)
			if len(relocs) == 0 {
				continue
			}
			if p.relocs[o] == nil {
				r := p.layout.add(".rela"+o.name, elf.Relas, elf.InfoLink|o.Flags&elf.InGroup, 8)
				r.info, r.EntrySize = o, elf.RelaSize
				p.relocs[o] = r
			}
			p.relocs[o].addRelocs(len(relocs), func(i int) elf.Rela { return p.carryOver(ref, relocs[i]) })
		}
	}
}

func (p *partialLink) addSymbols() {
	p.table = p.symtab.newSymbolTable()
	p.table.addEntries(len(p.contents), func(i int) (elf.Sym, *outputSection) {
		return elf.Sym{Info: elf.SymInfo(elf.Local, elf.SymSection)}, p.contents[i]
	}, nil)
	locals, globals := p.symtab.symbolRuns()
	for i := range locals {
		r := &locals[i]
		p.localIndex[r.file] = r.localNumbers(p.table.count())
		p.symtab.addSymbolRun(p.table, r)
	}
	p.table.symtab.Info = p.table.count()
	for i := range globals {
		for n, s := range globals[i].globals {
			s.setEntry(p.table.count() + uint32(n))
		}
		p.symtab.addSymbolRun(p.table, &globals[i])
	}
}

// newIndex is the output's number for a file's symbol, or 0 if it was discarded.
func (p *partialLink) newIndex(f *objectFile, index uint32) uint32 {
	switch {
	case index >= f.firstGlobal:
		return f.symbolAt(index).entry
	case p.localIndex[f][index] != 0:
		return p.localIndex[f][index]
	}
	return p.sectionSym[p.layout.outputOf(f, index)]
}

func (p *partialLink) carryOver(ref sectionRef, rel elf.Rela) elf.Rela {
	f, index := ref.file, rel.Symbol
	if int(index) >= len(f.syms) {
		p.reportBadReloc(ref, &rel)
		return elf.Rela{}
	}
	rel.Offset, rel.Symbol = rel.Offset+ref.state().addr, p.newIndex(f, index)
	switch {
	case rel.Symbol == 0 && index != 0:
		return elf.Rela{Offset: rel.Offset}
	case int(rel.Symbol) <= len(p.contents):
		rel.Addend = int64(f.ownAddress(index, rel.Addend))
	}
	return rel
}
