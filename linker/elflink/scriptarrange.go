package elflink

import (
	"cmp"
	"slices"
	"strings"

	"gob/linker/elf"
	"gob/linker/options"
	"gob/linker/outfile"
	"gob/linker/script"
)

// item is what a rule takes: an input section, or else a section that the linker made.
type item struct {
	sectionRef
	made    *outputSection
	pattern *script.SectionPattern
}

func (it item) header() *elf.Section {
	if it.made != nil {
		return &it.made.Section
	}
	return it.sectionRef.header()
}

func (it item) name() string {
	if it.made != nil {
		return it.made.name
	}
	return it.sectionRef.name()
}

// member is a section that the linker made, inside one of the script's.
type member struct {
	*outputSection
	offset uint64
}

// arrange gives every section to an output section, and makes the program that places them.
func (sr *scriptRunner) arrange(withTables bool) {
	sr.steps, sr.members = nil, nil
	clear(sr.byName)
	for _, r := range sr.rules {
		r.items = nil
	}
	orphans := sr.sortIntoRules(withTables)
	for _, r := range sr.rules {
		sr.sortItems(r)
	}
	rules := map[*script.InputSections]*rule{}
	for _, r := range sr.rules {
		rules[r.InputSections] = r
	}
	sr.program = nil
	for _, command := range sr.inputs.script.Commands {
		described, isSection := command.(*script.OutputSection)
		st := sr.byCommand[described]
		switch {
		case !isSection:
			sr.program = append(sr.program, instruction{command: command})
		case !st.isExcluded:
			sr.describe(st, rules)
			sr.program = append(sr.program, instruction{statement: st})
			sr.byName[st.Name] = append(sr.byName[st.Name], st)
		}
	}
	sr.placeOrphans(orphans, withTables)
	var previous *statement
	for st := range sr.eachStatement {
		// A section is loaded into the same region as the one before it, unless something says otherwise.
		isFree := st.loadRegion == nil && st.LoadAddress == nil && st.Address == nil
		if previous != nil && isFree && st.region == previous.region {
			st.loadRegion = previous.loadRegion
		}
		previous = st
		sr.makePieces(st, rules)
	}
	sr.alignThreadLocal()
}

// alignThreadLocal gives the first thread-local section the alignment of them all, since it starts their segment.
func (sr *scriptRunner) alignThreadLocal() {
	var first *statement
	for st := range sr.eachStatement {
		if st.has(attrTLS) && sr.Kind != options.Relocatable {
			first = cmp.Or(first, st)
			first.inputAlign = max(first.inputAlign, st.inputAlign)
		}
	}
}

// sortIntoRules fills the rules' items in the order of the inputs, and returns the orphans. As in GNU ld, the
// linker's tables count as the last sections of the first file.
func (sr *scriptRunner) sortIntoRules(withTables bool) (orphans []item) {
	add := func(it item, m match) {
		it.pattern = m.pattern
		switch {
		case m.rule == nil:
			orphans = append(orphans, it)
		case m.discards():
			sr.discardTable(it.made, m.rule)
		default:
			m.rule.items = append(m.rule.items, it)
		}
	}
	addMade := func(f *objectFile, o *outputSection) {
		add(item{sectionRef: sectionRef{file: f}, made: o},
			firstMatch(sr.rulesFor(f), f, o.Flags, sr.namesOfTable(o)...))
	}
	var tables []*outputSection
	var frames *outputSection
	for _, o := range sr.layout.created {
		switch {
		case !withTables || o.Size == 0 || sr.byOutput[o] != nil || o.name == "COMMON":
		case o.name == ".eh_frame":
			frames = o
		default:
			tables = append(tables, o)
		}
	}
	for _, f := range sr.inputs.objects {
		for i := range uint32(len(f.sections)) {
			ref := sectionRef{f, i}
			owner, isAttached := ref.linkOrder()
			switch {
			case !ref.state().live() || ref.header().Type == elf.Group:
			case isAttached && !owner.state().live():
				ref.state().fate = dropped // it describes a section that is gone
			case ref.state().fate != ehFrame:
				add(item{sectionRef: ref}, sr.matches[f][i])
			case frames != nil:
				add(item{sectionRef: ref, made: frames}, sr.matches[f][i])
				frames = nil
			}
		}
		for _, o := range tables {
			addMade(f, o)
		}
		tables = nil
		if sr.commons[f] != nil {
			addMade(f, sr.commons[f])
		}
	}
	for _, o := range tables {
		addMade(&objectFile{}, o)
	}
	return orphans
}

// namesOfTable are the names by which scripts know one of the linker's tables.
func (sr *scriptRunner) namesOfTable(o *outputSection) []string {
	switch {
	case o.name == ".rela.dyn":
		return []string{o.name, ".rela.data", ".rela.got"}
	case o.name == ".rela.plt" && !sr.hasDynamicSection():
		return []string{".rela.iplt"}
	case o.name == ".plt" && !sr.hasDynamicSection():
		return []string{".iplt", o.name}
	case o.name == ".bss.rel.ro":
		return []string{".data.rel.ro"}
	}
	return []string{o.name}
}

// discardTable leaves out one of the linker's sections, unless code would then go wrong.
func (sr *scriptRunner) discardTable(o *outputSection, r *rule) {
	isNeeded := o.Type == elf.Relas || o.Type == elf.Nobits || o == sr.got.pltSection ||
		o == sr.got.gotSection && sr.got.hasEntries() || o == sr.got.gotPLTSection && len(sr.got.pltSymbols) > 0
	if isNeeded {
		sr.log.Errorf("%s: the script discards %s, which the output needs", r.Position, o.name)
	}
	o.host = r.statement.out
	if o == sr.notes.buildID {
		sr.notes.digest = nil
	}
}

// orders are the keys by which a pattern's sections are sorted.
func (sr *scriptRunner) orders(r *rule, pattern *script.SectionPattern) [2]script.Order {
	orders := pattern.Orders
	asked := [...]script.Order{options.SortByName: script.ByName, options.SortByAlignment: script.ByAlignment}
	switch {
	case orders[0] == script.Unsorted:
		return [2]script.Order{}
	case r.statement.Name == ".init" || r.statement.Name == ".fini": // --sort-section would break up their code
	case orders[0] == script.Unspecified:
		orders[0] = asked[sr.SortSections]
	case orders[1] == script.Unspecified && orders[0] != script.ByPriority:
		orders[1] = asked[sr.SortSections]
	}
	return orders
}

// sortItems sorts together the sections of the patterns that ask for the same order.
func (sr *scriptRunner) sortItems(r *rule) {
	var kinds [][2]script.Order
	for i := range r.Sections {
		orders := sr.orders(r, &r.Sections[i])
		if !slices.Contains(kinds, orders) {
			kinds = append(kinds, orders)
		}
	}
	if !r.SortFiles && len(kinds) == 1 && kinds[0][0] == script.Unspecified {
		return
	}
	slices.SortStableFunc(r.items, func(a, b item) int {
		if r.SortFiles && a.file != b.file {
			return cmp.Or(strings.Compare(a.file.path, b.file.path), strings.Compare(a.file.member, b.file.member))
		}
		orders, others := sr.orders(r, a.pattern), sr.orders(r, b.pattern)
		if orders != others {
			return slices.Index(kinds, orders) - slices.Index(kinds, others)
		}
		return cmp.Or(compareItems(orders[0], a, b), compareItems(orders[1], a, b))
	})
}

func compareItems(order script.Order, a, b item) int {
	switch order {
	case script.ByPriority:
		if a.made == nil && b.made == nil && priority(a.sectionRef) != priority(b.sectionRef) {
			return cmp.Compare(priority(a.sectionRef), priority(b.sectionRef))
		}
		return strings.Compare(a.name(), b.name())
	case script.ByName:
		return strings.Compare(a.name(), b.name())
	case script.ByAlignment:
		return cmp.Compare(max(b.header().Align, 1), max(a.header().Align, 1))
	}
	return 0
}

// reset forgets an earlier arrangement.
func (st *statement) reset() {
	st.attributes, st.inputType, st.inputAlign, st.adopted = 0, elf.Null, 1, nil
	st.out.Section = elf.Section{Type: elf.Progbits, Addr: st.out.Addr, Size: st.out.Size, Align: 1}
}

// describe works out what kind of section a statement makes, from what it holds.
func (sr *scriptRunner) describe(st *statement, rules map[*script.InputSections]*rule) {
	st.reset()
	st.region, st.loadRegion, st.segments = sr.byRegion[st.Region], sr.byRegion[st.LoadRegion], st.Segments
	if st.Region == "" && st.Address == nil {
		st.region = st.loadRegion
	}
	for _, command := range st.Commands {
		switch command := command.(type) {
		case *script.InputSections:
			for _, it := range rules[command].items {
				st.absorb(it)
			}
		case *script.Data:
			isFirst := st.attributes == 0 && !st.movesDot && !st.assignsSymbols
			st.attributes |= st.restrict(attrAlloc | attrLoad | attrContents)
			if isFirst {
				st.attributes |= attrReadOnly
			}
		case *script.Assignment:
			st.movesDot = st.movesDot || command.Name == "." && !leavesDot(command.Value)
			st.assignsSymbols = st.assignsSymbols || sr.assigned.values[command] != nil
		}
	}
}

// leavesDot recognises the idioms for an assignment to dot that is not to keep an empty section.
func leavesDot(e *script.Expr) bool {
	isZero := func(e *script.Expr) bool { return e.Op == script.Number && e.Number == 0 }
	if e.Op == "ALIGN" && len(e.Args) == 1 && e.Args[0].Op == script.Conditional {
		test := e.Args[0].Args[0]
		return test.Op == "!=" && test.Args[0].Op == script.Dot && isZero(test.Args[1])
	}
	return isZero(e) || e.Op == "+" && e.Args[0].Op == script.Dot && isZero(e.Args[1])
}

// restrict applies the type that the script gives the section.
func (st *statement) restrict(a attributes) attributes {
	switch {
	case st.NoLoad:
		return a &^ (attrLoad | attrContents)
	case st.NoAlloc:
		return a &^ (attrAlloc | attrLoad)
	case st.ReadOnly:
		return a | attrReadOnly
	}
	return a
}

// absorb takes on an input's attributes. The section is read-only, or mergeable, only if all its inputs are.
func (st *statement) absorb(it item) {
	const folding = elf.Merge | elf.Strings
	h, o := it.header(), st.out
	a := st.restrict(attributesOf(h, it.name()))
	switch {
	case st.inputType == elf.Null:
		st.attributes = st.attributes&^attrReadOnly | a
		st.inputType, o.Flags, o.EntrySize = h.Type, h.Flags&(folding|elf.InfoLink|elf.LinkOrder), h.EntrySize
	case a&attrReadOnly == 0:
		st.attributes = (st.attributes | a) &^ attrReadOnly
	default:
		st.attributes |= a &^ attrReadOnly
	}
	if o.EntrySize != h.EntrySize || o.Flags&folding != h.Flags&folding {
		o.EntrySize, o.Flags = 0, o.Flags&^folding
	}
	if st.inputType != h.Type {
		st.inputType, o.Flags = elf.Progbits, o.Flags&^elf.InfoLink
	}
	st.inputAlign = max(st.inputAlign, h.Align)
}

// settleHeader turns the attributes into ELF's.
func (sr *scriptRunner) settleHeader(st *statement) {
	o := st.out
	o.Flags &^= elf.Alloc | elf.Write | elf.Exec | elf.TLS
	if sr.Kind != options.Relocatable {
		o.Flags &^= elf.LinkOrder
	}
	if st.has(attrAlloc) {
		o.Flags |= elf.Alloc
	}
	isWritable := !st.has(attrReadOnly)
	if st.Name == ".text" {
		isWritable = sr.WritableText // whatever it holds, as in GNU ld
	}
	if st.has(attrAlloc) && isWritable {
		o.Flags |= elf.Write
	}
	if st.has(attrCode) {
		o.Flags |= elf.Exec
	}
	if st.has(attrTLS) && st.has(attrAlloc) {
		o.Flags |= elf.TLS
	}
	switch {
	case st.Type != 0:
		o.Type = elf.SectionType(st.Type)
	case !st.has(attrContents) && st.has(attrAlloc) || st.NoLoad:
		o.Type = elf.Nobits
	case st.inputType != elf.Null && st.inputType != elf.Nobits:
		o.Type = st.inputType
	default:
		o.Type = elf.Progbits
	}
	o.class = sr.classOf(o)
	if st.attributes != 0 {
		sr.layout.register(o)
	}
}

// addStep appends a piece whose offset and size a function decides, each time that the section is placed. Such a
// piece has no file, and its index counts the steps from 1.
func (sr *scriptRunner) addStep(o *outputSection, step func(*piece), fill func([]byte)) {
	sr.steps = append(sr.steps, step)
	if fill == nil {
		fill = func([]byte) {}
	}
	o.pieces = append(o.pieces, piece{input: sectionRef{index: uint32(len(sr.steps))}, fill: fill})
}

func (sr *scriptRunner) makePieces(st *statement, rules map[*script.InputSections]*rule) {
	o := st.out
	o.pieces = nil
	if st.Name == script.Discard {
		return
	}
	sr.addStep(o, func(p *piece) { sr.take(p, 0) }, nil) // what comes before this is no padding of the section's
	var pattern *[]byte
	if st.Fill != nil {
		pattern = sr.addFill(o, st.Fill)
	}
	for _, command := range st.Commands {
		switch command := command.(type) {
		case *script.InputSections:
			for _, it := range rules[command].items {
				sr.addItem(st, it, pattern)
			}
		case *script.Assignment:
			sr.addAssignment(st, command, pattern)
		case *script.Data:
			sr.addData(o, command)
		case *script.Fill:
			pattern = sr.addFill(o, command)
		}
	}
	for _, it := range st.adopted {
		sr.addItem(st, it, pattern)
	}
	sr.settleHeader(st)
}

func (sr *scriptRunner) addItem(st *statement, it item, pattern *[]byte) {
	o, folded := st.out, sr.folded[it.sectionRef]
	if it.made == nil {
		it.state().output = o.id
	}
	if folded != nil && len(folded.data) == 0 {
		return
	}
	if pattern != nil {
		sr.addStep(o, func(p *piece) { sr.skipTo(p, sr.alignFor(it.header().Align), true) }, repeat(pattern))
	}
	switch {
	case it.made != nil:
		sr.addMember(o, it.made)
	case folded != nil:
		fill := func(out []byte) { copy(out, folded.data) }
		o.pieces = append(o.pieces, piece{size: uint64(len(folded.data)), input: it.sectionRef, fill: fill})
	default:
		o.pieces = append(o.pieces, piece{size: it.header().Size, input: it.sectionRef})
		if it.header().Flags&elf.Exec != 0 && sr.layout.veneers != nil {
			sr.addVeneersAfter(o, it.sectionRef)
		}
	}
}

func (sr *scriptRunner) addMember(o, made *outputSection) {
	made.host = o
	n := len(sr.members)
	sr.members = append(sr.members, member{outputSection: made})
	place := func(p *piece) {
		sr.dot = sr.alignFor(made.Align)
		sr.update(&made.Addr, sr.dot)
		sr.take(p, made.Size)
		sr.members[n].offset = p.offset
		for _, inner := range made.pieces {
			if inner.input.file != nil {
				inner.input.state().addr = made.Addr + inner.offset
			}
		}
	}
	sr.addStep(o, place, func(out []byte) {
		if made.Type != elf.Nobits {
			alone := *made
			alone.Offset = 0
			outfile.Render(fileSection{&alone, sr.relocator}, out)
		}
	})
}
