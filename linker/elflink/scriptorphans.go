package elflink

import (
	"cmp"
	"container/list"
	"slices"
	"strings"

	"gob/linker/elf"
	"gob/linker/options"
	"gob/linker/script"
)

// An orphan is an input section that no rule takes. It joins the output section of its own name, or else gets a new
// one, after the last that is most like it. Later orphans of the same kind follow that one. GNU ld's manual outlines
// this under "Orphan Sections".

// orphanKey identifies an output section that was made for orphans.
type orphanKey struct {
	name       string
	attributes attributes // attrAlloc and attrLoad
}

// orphanKind names the section that orphans of a kind follow, if the script has it.
type orphanKind string

const (
	noteOrphans  orphanKind = ".interp"
	relocOrphans orphanKind = ".rela.dyn"
	debugOrphans orphanKind = ""
)

func kindOfOrphan(a attributes, kind elf.SectionType) orphanKind {
	switch {
	case a&attrDebug != 0:
		return debugOrphans
	case a&attrAlloc == 0:
		return ".comment"
	case kind == elf.Note:
		return noteOrphans
	case a&attrTLS != 0:
		return ".tdata"
	case a&attrContents == 0:
		return ".bss"
	case a&attrReadOnly == 0:
		return ".data"
	case kind == elf.Relas:
		return relocOrphans
	case a&attrCode == 0:
		return ".rodata"
	}
	return ".text"
}

// orphanage is the program while orphans are added to it.
type orphanage struct {
	*scriptRunner
	list     list.List // of instructions
	elements map[*statement]*list.Element
	models   map[orphanKind]*statement // whose regions and segments the orphans take; nil is the start
	latest   map[orphanKind]*statement
	writable map[orphanKey]bool
}

func (sr *scriptRunner) placeOrphans(orphans []item, isFinal bool) {
	og := orphanage{
		scriptRunner: sr, elements: map[*statement]*list.Element{}, models: map[orphanKind]*statement{},
		latest: map[orphanKind]*statement{}, writable: map[orphanKey]bool{},
	}
	for _, in := range sr.program {
		og.elements[in.statement] = og.list.PushBack(in)
	}
	for _, it := range orphans {
		if it.header().Flags&elf.Write != 0 {
			og.writable[og.keyOf(it)] = true
		}
	}
	for _, it := range orphans {
		key := og.keyOf(it)
		st := og.namesake(key)
		switch {
		case sr.Kind == options.Relocatable && (st == nil || it.header().Flags&elf.InGroup != 0):
			continue // it stays as it is
		case st == nil:
			st = og.newSection(key, it)
		}
		st.absorb(it)
		st.adopted = append(st.adopted, it)
		if isFinal && it.made == nil && it.header().Size > 0 {
			policy := [...]options.Policy{options.WarnOfOrphans: options.Warn, options.RefuseOrphans: options.Refuse}
			sr.log.Notef(cmp.Or(policy[sr.Orphans], options.Allow),
				"%s:(%s) is an orphan: no rule of the linker script takes it, so it goes to %s",
				it.file, it.name(), st.Name)
		}
	}
	sr.program = sr.program[:0]
	for e := og.list.Front(); e != nil; e = e.Next() {
		sr.program = append(sr.program, e.Value.(instruction))
	}
}

func (og *orphanage) keyOf(it item) orphanKey {
	name := it.name()
	switch {
	case it.made == nil && it.header().Flags&elf.Alloc == 0:
		name = outputName(it.sectionRef)
	case name == "COMMON" || name == ".dynbss":
		name = ".bss"
	}
	return orphanKey{name, attributesOf(it.header(), name) & (attrAlloc | attrLoad)}
}

// namesake is the section of an orphan's name that can take it, or nil.
func (og *orphanage) namesake(key orphanKey) *statement {
	for _, st := range og.byName[key.name] {
		if st.attributes == 0 || st.attributes&(attrAlloc|attrLoad) == st.restrict(key.attributes)&^attrReadOnly {
			return st
		}
	}
	return nil
}

func (og *orphanage) newSection(key orphanKey, it item) *statement {
	st := og.orphans[key]
	if st == nil {
		st = og.newStatement(&script.OutputSection{Name: key.name})
		if og.orphans == nil {
			og.orphans = map[orphanKey]*statement{}
		}
		og.orphans[key] = st
	}
	st.reset()
	st.region, st.loadRegion, st.segments = nil, nil, nil
	a := attributesOf(it.header(), key.name)
	if og.writable[key] {
		a &^= attrReadOnly
	}
	kind := kindOfOrphan(a, it.header().Type)
	model := og.modelFor(kind, a, it.header().Type)
	if a&attrAlloc == 0 {
		st.Address = &script.Expr{Op: script.Number}
	} else if model != nil {
		st.region, st.loadRegion, st.segments = model.region, model.loadRegion, model.segments
	}
	next := og.successor(kind, model, it)
	if next == nil {
		og.elements[st] = og.list.PushBack(instruction{statement: st})
	} else {
		og.elements[st] = og.list.InsertBefore(instruction{statement: st}, next)
	}
	og.latest[kind] = st
	og.byName[key.name] = append(og.byName[key.name], st)
	return st
}

// successor is the instruction that a new section goes before, or nil for the end.
func (og *orphanage) successor(kind orphanKind, model *statement, it item) *list.Element {
	if kind == noteOrphans {
		// Notes stay together, the most aligned first, so that few segments can describe them.
		isNote := func(st *statement) bool { return st.inputType == elf.Note && st.has(attrLoad) }
		sections := og.sections()
		first := slices.IndexFunc(sections, isNote)
		if first >= 0 {
			end := first
			for i := first; i < len(sections) && (isNote(sections[i]) || sections[i].attributes == 0); i++ {
				if isNote(sections[i]) && sections[i].inputAlign >= it.header().Align {
					end = i + 1
				}
			}
			if end == 0 {
				return og.gapAfter(nil)
			}
			return og.gapAfter(sections[end-1])
		}
	}
	switch {
	case kind == debugOrphans:
		return nil
	case og.latest[kind] != nil:
		return og.elements[og.latest[kind]].Next()
	}
	return og.gapAfter(model)
}

// gapAfter passes the assignments that follow a section, up to one that moves dot for the next section's sake.
func (og *orphanage) gapAfter(st *statement) *list.Element {
	e, setsStart := og.list.Front(), true
	if st != nil {
		e, setsStart = og.elements[st].Next(), false
	}
	var move *list.Element
	for ; e != nil; e = e.Next() {
		in := e.Value.(instruction)
		next := in.statement
		if next != nil && move != nil && (next.inputType == elf.Null || next.has(attrAlloc)) {
			return move
		} else if next != nil {
			return e
		}
		a, isAssignment := in.command.(*script.Assignment)
		if isAssignment && a.Name == "." && move == nil {
			if !setsStart {
				move = e
			}
			setsStart = false
		}
	}
	return nil
}

func (og *orphanage) sections() (sections []*statement) {
	for e := og.list.Front(); e != nil; e = e.Next() {
		st := e.Value.(instruction).statement
		if st != nil {
			sections = append(sections, st)
		}
	}
	return sections
}

func (og *orphanage) modelFor(kind orphanKind, a attributes, sectionType elf.SectionType) *statement {
	model, isKnown := og.models[kind]
	if isKnown {
		return model
	}
	model = og.sectionNamed(string(kind))
	sections := og.sections()
	if model == nil && kind == relocOrphans {
		model = lastOf(sections, func(st *statement) bool { return strings.HasPrefix(st.Name, ".rela.") })
	}
	sameType := slices.DeleteFunc(slices.Clone(sections), func(st *statement) bool {
		return st.inputType != elf.Null && st.inputType != sectionType && a&(attrTLS|attrAlloc) == attrAlloc
	})
	model = cmp.Or(model, mostAlike(sameType, a), mostAlike(sections, a))
	og.models[kind] = model
	return model
}

func lastOf(sections []*statement, matches func(*statement) bool) *statement {
	for _, st := range slices.Backward(sections) {
		if matches(st) {
			return st
		}
	}
	return nil
}

// likeness is the attributes by which orphans judge a section. One that is empty counts by its name.
func (st *statement) likeness() attributes {
	const data = attrAlloc | attrLoad | attrContents
	if st.attributes != 0 || st.movesDot || st.assignsSymbols {
		return st.attributes
	}
	return map[string]attributes{
		".text": data | attrReadOnly | attrCode, ".rodata": data | attrReadOnly, ".interp": data | attrReadOnly,
		".tdata": data | attrTLS, ".data": data, ".bss": attrAlloc, ".comment": attrContents,
	}[st.Name]
}

// mostAlike is the last section with the same attributes, or else the last that shares those which matter most.
func mostAlike(sections []*statement, a attributes) *statement {
	const presence = attrAlloc | attrLoad | attrContents
	sharing := func(a, mask attributes) *statement {
		return lastOf(sections, func(st *statement) bool { return (st.likeness()^a)&mask == 0 })
	}
	exact := sharing(a, ^attrDebug)
	switch {
	case exact != nil:
		return exact
	case a&attrAlloc == 0:
		return sharing(a, attrDebug)
	case a&attrCode != 0:
		return sharing(a, presence|attrCode|attrTLS)
	case a&attrReadOnly != 0:
		return sharing(a, presence|attrReadOnly)
	case a&attrTLS != 0:
		// Thread-local sections must be neighbours, with the zeroed ones last.
		first := slices.IndexFunc(sections, func(st *statement) bool { return st.likeness()&attrTLS != 0 })
		if first >= 0 && (a&attrLoad == 0 || sections[first].likeness()&attrLoad != 0) {
			return sharing(a, attrTLS|a&attrLoad)
		} else if first >= 0 {
			sections = sections[:first]
		}
		return sharing(presence, presence)
	case a&attrContents != 0:
		return sharing(a, presence|attrTLS)
	}
	return sharing(a, attrAlloc)
}
