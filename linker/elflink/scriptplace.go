package elflink

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math/bits"

	"gob/linker/elf"
	"gob/linker/options"
	"gob/linker/script"
)

const (
	// maxPasses bounds the runs of a script, and so the length of a chain of forward references.
	maxPasses = 64
	// maxZeros is the longest gap that is written, not left a hole in the file.
	maxZeros = 64 << 10
)

// pass is the state of one run of the script's commands.
type pass struct {
	number  int
	isTrial bool // the linker's tables are not there yet

	dot        uint64
	symbolDot  *uint64    // see assignOutermost
	current    *statement // the section in hand
	inputAlign uint64     // its SUBALIGN, or 0
	where      script.Position
	user       string // what the expression in hand is for
	isGuess    bool   // it used a symbol that has no value yet

	data         dataSegment
	wantsHeaders bool
	changed      string   // something that differs from the pass before
	faults       []string // which count only in the last pass
}

func (ps *pass) failf(where script.Position, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if where.Line > 0 {
		message = where.String() + ": " + message
	}
	ps.faults = append(ps.faults, message)
}

// update stores one of the pass's results.
func (ps *pass) update(field *uint64, n uint64) {
	if *field != n && ps.changed == "" {
		ps.changed = "an address"
		if ps.current != nil {
			ps.changed = "section " + ps.current.Name
		}
	}
	*field = n
}

func (sn *session) maxPageSize() uint64 { return cmp.Or(sn.PageSize, sn.Target().PageSize) }

func (sn *session) commonPageSize() uint64 {
	return min(cmp.Or(sn.CommonPageSize, 4096), sn.maxPageSize())
}

// settle runs the script until its results stop changing. After each pass, locate finds what follows from them.
func (sr *scriptRunner) settle(locate func()) {
	sr.data = dataSegment{}
	for range 2 {
		sr.changed = "it"
		for n := 0; sr.changed != "" && n < maxPasses; n++ {
			sr.run()
			locate()
			if n == 0 && !sr.isTrial {
				sr.changed = "it" // the symbols that the linker places were those of an earlier layout
			}
		}
		if sr.data.movedTo != 0 || sr.data.savesPage || !sr.moveDataSegment() {
			break
		}
	}
	if sr.changed != "" {
		sr.faults = []string{fmt.Sprintf(
			"the linker script gives no lasting value to %s, which still changes after %d passes",
			sr.changed, maxPasses)}
	}
}

// reportFaults comes once nothing will move again, since an ASSERT may hold only then.
func (sr *scriptRunner) reportFaults() {
	for _, fault := range sr.faults {
		sr.log.Errorf("%s", fault)
	}
}

func (sr *scriptRunner) run() {
	sr.number++
	sr.dot, sr.symbolDot, sr.changed, sr.faults = 0, nil, "", nil
	sr.anywhere.rewind()
	for _, r := range sr.regions {
		r.rewind()
	}
	for _, in := range sr.program {
		sr.user = "the linker script"
		switch command := in.command.(type) {
		case nil:
			sr.placeSection(in.statement)
		case *script.Region:
			sr.placeRegion(command)
		case *script.Assignment:
			sr.assignOutermost(command)
		}
	}
	if sr.laysOut && sr.Kind != options.Relocatable {
		sr.planSegments()
	}
}

// assignOutermost carries out an assignment between sections. In GNU ld the address of an empty section moves the
// sections that follow it, but not the symbols before the next of those, which therefore have a dot of their own.
func (sr *scriptRunner) assignOutermost(a *script.Assignment) {
	if sr.symbolDot != nil {
		dot := sr.dot
		sr.dot = *sr.symbolDot
		*sr.symbolDot = sr.assign(a)
		sr.dot = dot
	}
	if sr.symbolDot == nil || a.Name == "." {
		sr.dot = sr.assign(a)
	}
	sr.anywhere.next = sr.dot
}

// assign carries out an assignment, and returns where dot is to be.
func (sr *scriptRunner) assign(a *script.Assignment) uint64 {
	last := sr.assigned.values[a]
	if last == nil && a.Name != "" && a.Name != "." {
		return sr.dot
	}
	sr.where, sr.isGuess = a.Position, false
	if last != nil {
		sr.user = "the definition of " + a.Name
	}
	result := sr.evaluate(a.Value)
	sr.user = "the linker script"
	if result.isNumber && sr.current != nil {
		result.section, result.drift = sr.current.out, 1
	}
	result.isNumber = false
	switch a.Name {
	case ".":
		return result.address()
	case "":
		return sr.dot
	}
	v := sr.assigned.variables[sr.symbols.lookup(a.Name)]
	if *last != result || !v.isKnown && !sr.isGuess {
		sr.changed = cmp.Or(sr.changed, a.Name)
	}
	*last = result
	v.value, v.isKnown, v.pass = result, v.isKnown || !sr.isGuess, sr.number
	return sr.dot
}

// alignment evaluates an alignment, which is rounded up to a power of two. It returns 0 if there is none.
func (sr *scriptRunner) alignment(st *statement, e *script.Expr) uint64 {
	if e == nil {
		return 0
	}
	n := sr.evaluateAt(st.Position, e)
	if n > maxSectionSize {
		sr.failf(st.Position, "section %s cannot be aligned to %#x, which is over 1 TiB", st.Name, n)
		return 1
	}
	return 1 << bits.Len64(max(n, 1)-1)
}

func (sr *scriptRunner) placeSection(st *statement) {
	if st.Name == script.Discard {
		return
	}
	o := st.out
	given, isPinned := sr.SectionStarts[st.Name]
	if st.Address != nil && !isPinned {
		given, isPinned = sr.evaluateAt(st.Position, st.Address), true
	}
	if sr.Kind == options.Relocatable {
		given, isPinned = 0, true
	}
	asked := sr.alignment(st, st.Align)
	sr.inputAlign = sr.alignment(st, st.InputAlign)
	o.Align = max(st.inputAlign, asked, sr.inputAlign)
	st.occupies = cmp.Or(st.region, &sr.anywhere)
	start, align, earlier := given, asked, sr.dot
	if isPinned {
		sr.dot = given
	} else {
		st.occupies = sr.regionFor(st)
		start, align = st.occupies.next, o.Align
	}
	before := sr.dot
	sr.current = st
	sr.update(&o.Addr, elf.AlignUp(start, align))
	sr.placePieces(st)
	st.isIgnored = o.Size == 0 && !st.movesDot && !st.assignsSymbols
	if st.isIgnored {
		sr.dot = before
		if sr.symbolDot == nil && before != earlier {
			sr.symbolDot = new(earlier)
		}
	} else {
		sr.dot, sr.symbolDot = o.Addr, nil
	}
	sr.placeLoadAddress(st, align, asked, o.Addr-start)
	sr.current = nil
	if st.isIgnored {
		return
	}
	sr.dot += st.extent()
	if len(st.Overlay) > 0 && st.Overlay[len(st.Overlay)-1] == st.OutputSection {
		for _, other := range st.Overlay {
			sr.dot = max(sr.dot, o.Addr+sr.byCommand[other].extent())
		}
	}
	if st.has(attrAlloc) && sr.Kind != options.Relocatable {
		sr.occupy(st, isPinned)
	}
}

func (sr *scriptRunner) placePieces(st *statement) {
	o := st.out
	sr.dot = o.Addr
	for i := range o.pieces {
		p := &o.pieces[i]
		switch {
		case p.input.file != nil:
			sr.dot = sr.alignFor(p.input.header().Align)
			if p.input.state().fate == merged {
				sr.update(&sr.folded[p.input].offset, sr.dot-o.Addr)
			} else {
				sr.update(&p.input.state().addr, sr.dot)
			}
			sr.take(p, p.size)
		case p.input.index != 0:
			sr.steps[p.input.index-1](p)
		default: // an island of thunks
			if p.size > 0 {
				sr.dot = elf.AlignUp(sr.dot, sr.machine.Thunks.Align)
			}
			sr.take(p, p.size)
		}
	}
	sr.update(&o.Size, sr.dot-o.Addr)
	if o.Size > maxImageSize || o.Size > 0 && sr.dot-1 < o.Addr {
		sr.failf(st.Position, "section %s does not fit in the address space", st.Name)
	}
}

// alignFor is where an input that asks for an alignment would start.
func (sr *scriptRunner) alignFor(align uint64) uint64 {
	return elf.AlignUp(sr.dot, cmp.Or(sr.inputAlign, align))
}

// take puts a piece at dot.
func (sr *scriptRunner) take(p *piece, size uint64) {
	p.offset, p.size = sr.dot-sr.current.out.Addr, size
	sr.dot += size
}

// skipTo makes a piece of the gap from dot to an address.
func (sr *scriptRunner) skipTo(p *piece, addr uint64, hasPattern bool) {
	if !hasPattern && addr-sr.dot > maxZeros {
		sr.dot = addr
	}
	sr.take(p, addr-sr.dot)
}

func repeat(pattern *[]byte) func([]byte) {
	if pattern == nil {
		return nil
	}
	return func(out []byte) {
		for len(out) > 0 {
			out = out[copy(out, *pattern):]
		}
	}
}

func (sr *scriptRunner) addAssignment(st *statement, a *script.Assignment, pattern *[]byte) {
	sr.addStep(st.out, func(p *piece) {
		addr := sr.assign(a)
		switch {
		case addr < sr.dot:
			sr.failf(a.Position, "the location counter cannot move backwards in section %s, from %#x to %#x",
				st.Name, sr.dot, addr)
			addr = sr.dot
		case addr > sr.dot && !st.NoAlloc && !st.has(attrAlloc):
			st.attributes |= attrAlloc // a gap takes memory
			sr.settleHeader(st)
			sr.changed = "section " + st.Name
		}
		sr.skipTo(p, addr, pattern != nil)
	}, repeat(pattern))
}

func (sr *scriptRunner) addData(o *outputSection, d *script.Data) {
	var n uint64
	sr.addStep(o, func(p *piece) {
		n = sr.evaluateAt(d.Position, d.Value)
		sr.take(p, d.Size)
	}, func(out []byte) { copy(out, binary.LittleEndian.AppendUint64(nil, n)) })
}

// addFill returns the pattern, which an expression gives only when the section is placed.
func (sr *scriptRunner) addFill(o *outputSection, f *script.Fill) *[]byte {
	pattern := f.Bytes
	if f.Value != nil {
		sr.addStep(o, func(p *piece) {
			pattern = binary.BigEndian.AppendUint32(nil, uint32(sr.evaluateAt(f.Position, f.Value)))
			sr.take(p, 0)
		}, nil)
	}
	return &pattern
}

// placeLoadAddress decides where a section is stored (GNU ld's manual, "Output Section LMA"). It takes the alignment
// that the section's address was given, that which the script asked for, and the padding that the first took.
func (sr *scriptRunner) placeLoadAddress(st *statement, align, asked, padding uint64) {
	o, last, addr := st.out, st.occupies.last, st.out.Addr
	isOverlaid := len(st.Overlay) > 0 && st.Overlay[0] != st.OutputSection
	switch {
	case st.LoadAddress != nil:
		addr = sr.evaluateAt(st.Position, st.LoadAddress)
	case st.loadRegion != nil && st.AlignWithInput:
		addr = st.loadRegion.next + padding
	case st.loadRegion == st.occupies:
		addr = elf.AlignUp(st.loadRegion.next, align)
	case st.loadRegion != nil:
		addr = elf.AlignUp(st.loadRegion.next, asked)
	case last == nil || !st.has(attrAlloc):
	case o.Size > 0 && o.Addr < last.out.Addr && o.Addr+o.Size <= last.out.Addr:
		// Dot has moved backwards, so the last section is no guide.
	case isOverlaid:
		addr = elf.AlignUp(last.loadAddr+last.out.Size, align)
	default:
		addr = elf.AlignUp(o.Addr+last.loadAddr-last.out.Addr, align)
	}
	sr.update(&st.loadAddr, addr)
	takesMemory := st.has(attrAlloc) && st.attributes&(attrTLS|attrLoad) != attrTLS
	isGuide := o.Size > 0 || last == nil && addr != o.Addr || last != nil && sr.dot >= last.out.Addr
	if st.loadRegion == nil && (takesMemory && isGuide || len(st.Overlay) > 0 && !isOverlaid) {
		st.occupies.last = st
	}
}

// locateInputs gives the mergeable inputs their addresses. The others have theirs.
func (sr *scriptRunner) locateInputs() {
	if !sr.laysOut {
		return
	}
	sr.locateFolded()
	sr.layout.placeMerged()
}

// finishSections completes the headers once the addresses are settled.
func (sr *scriptRunner) finishSections() {
	lay := sr.layout
	for st := range sr.eachStatement {
		both := st.out.Align | st.out.Addr
		st.out.Align = both & -both
	}
	lay.numberSections()
	for _, m := range sr.members {
		m.index, m.Offset = m.host.index, m.host.Offset+m.offset
		if m.Type == m.host.Type && m.Type != elf.Progbits {
			m.host.link, m.host.info, m.host.Info = m.link, m.info, m.Info
		}
	}
	lay.threadPointer = sr.machine.ThreadPointer(lay.tls)
}
