package elflink

import (
	"cmp"
	"slices"

	"gob/linker/elf"
	"gob/linker/options"
	"gob/linker/script"
)

// Here addresses come first, and the file follows from them. Segments are those of PHDRS, or else as few as can hold
// the sections. Each lies in the file at the offset within a page that it has in memory (gABI, "Program Loading"),
// and its sections lie within it as their load addresses say.

// maxScriptedFile bounds what a stray address can make of the file.
const maxScriptedFile = 16 << 30

// segmentPlan is a segment and the sections that it holds, in order.
type segmentPlan struct {
	script.Segment
	sections []*statement
}

func (p *segmentPlan) is(kind elf.SegmentType) bool { return elf.SegmentType(p.Type) == kind }

func planOf(kind elf.SegmentType, sections ...*statement) segmentPlan {
	return segmentPlan{script.Segment{Type: uint32(kind)}, sections}
}

// planSegments makes the program headers, and gives the allocated sections their offsets in the file.
func (sr *scriptRunner) planSegments() {
	lay, sections := sr.layout, sr.allocated()
	plans := sr.declaredSegments(sections)
	if plans == nil {
		plans = sr.impliedSegments(sections)
	}
	// After some passes the room for headers only grows, so that it cannot swing between two sizes.
	size := elf.HeaderSize + elf.SegmentSize*uint64(len(plans))
	if size > sr.headerSize || sr.number < maxPasses/4 {
		sr.update(&sr.headerSize, size)
	}
	sr.segments, sr.headerAddr, lay.loadedSize = make([]elf.Segment, len(plans)), nil, size
	isStored := map[*statement]bool{}
	for i := range plans {
		if plans[i].is(elf.SegmentLoad) {
			sr.segments[i] = sr.store(&plans[i], isStored)
		}
	}
	for _, st := range sections {
		if !isStored[st] {
			st.out.Offset = elf.AlignUp(lay.loadedSize, min(st.out.Align, 4096))
			lay.loadedSize = st.out.Offset + st.storedSize()
		}
	}
	for i := range plans {
		p, s := &plans[i], &sr.segments[i]
		if !p.is(elf.SegmentLoad) {
			*s = sr.describeSegment(p, size)
		}
		if p.Flags != nil {
			s.Flags = uint32(sr.evaluateAt(p.Position, p.Flags))
		}
		if p.LoadAddress != nil {
			s.PhysAddr = sr.evaluateAt(p.Position, p.LoadAddress)
		}
	}
	threadLocal := planOf(elf.SegmentTLS, sr.threadLocal()...)
	lay.tls = sr.describeSegment(&threadLocal, size)
	if lay.loadedSize > maxScriptedFile {
		sr.failf(script.Position{}, "the linker script spreads a segment over more than 16 GiB of the file")
	}
}

func (st *statement) storedSize() uint64 {
	if st.out.Type == elf.Nobits {
		return 0
	}
	return st.out.Size
}

func (sr *scriptRunner) threadLocal() (sections []*statement) {
	var gap *statement
	for st := range sr.eachStatement {
		switch {
		case st.out.Size == 0 || !st.has(attrAlloc):
		case st.has(attrTLS) && gap != nil:
			sr.failf(st.Position, "section %s lies between the thread-local sections %s and %s",
				gap.Name, sections[0].Name, st.Name)
		case st.has(attrTLS):
			sections = append(sections, st)
		case len(sections) > 0:
			gap = st
		}
	}
	return sections
}

// declaredSegments follows PHDRS. A section that names no segment is in those of the last that did.
func (sr *scriptRunner) declaredSegments(sections []*statement) (plans []segmentPlan) {
	if len(sr.inputs.script.Segments) == 0 {
		return nil
	}
	var last []string
	for st := range sr.eachStatement {
		if last == nil {
			last = st.segments
		}
	}
	names := map[*statement][]string{}
	for st := range sr.eachStatement {
		if st.segments != nil {
			last = st.segments
		}
		if st.segments != nil || !st.NoLoad {
			names[st] = last
		}
	}
	for _, declared := range sr.inputs.script.Segments {
		p := segmentPlan{Segment: declared}
		for _, st := range sections {
			if slices.Contains(names[st], p.Name) && (st.segments != nil || !p.is(elf.SegmentInterp)) {
				p.sections = append(p.sections, st)
			}
		}
		plans = append(plans, p)
	}
	return plans
}

func (sr *scriptRunner) impliedSegments(sections []*statement) (plans []segmentPlan) {
	single := func(kind elf.SegmentType, name string) {
		st := sr.sectionNamed(name)
		if st != nil && st.has(attrLoad) && st.out.Size > 0 {
			plans = append(plans, planOf(kind, st))
		}
	}
	single(elf.SegmentInterp, ".interp")
	isInterpreted := len(plans) > 0
	if isInterpreted {
		plans = slices.Insert(plans, 0, planOf(elf.SegmentHeaders))
	}
	plans = append(plans, sr.impliedLoads(sections, isInterpreted || sr.wantsHeaders)...)
	single(elf.SegmentDynamic, ".dynamic")
	for i, st := range sections {
		last := &plans[len(plans)-1]
		switch {
		case st.out.Type != elf.Note:
		case last.is(elf.SegmentNote) && sections[i-1].out.Type == elf.Note &&
			sections[i-1].out.Align == st.out.Align &&
			elf.AlignUp(sections[i-1].loadAddr+sections[i-1].out.Size, st.out.Align) == st.loadAddr:
			last.sections = append(last.sections, st)
		default:
			plans = append(plans, planOf(elf.SegmentNote, st))
		}
	}
	threadLocal := sr.threadLocal()
	if len(threadLocal) > 0 {
		plans = append(plans, planOf(elf.SegmentTLS, threadLocal...))
	}
	single(elf.SegmentProperty, ".note.gnu.property")
	single(elf.SegmentEHFrame, ".eh_frame_hdr")
	plans = append(plans, planOf(elf.SegmentStack))
	protected := slices.DeleteFunc(slices.Clone(sections), func(st *statement) bool {
		return st.out.Addr < sr.data.start || st.out.Addr >= sr.data.relroEnd || st.extent() == 0
	})
	if sr.data.hasRelro && !sr.NoRelro && len(protected) > 0 {
		plans = append(plans, planOf(elf.SegmentRelro, protected...))
	}
	return plans
}

// separatesCode says whether code gets pages of its own. By default it does where pages are small.
func (sn *session) separatesCode() bool {
	return sn.CodePages == options.CodeAlone || sn.CodePages == options.CodeAligned && sn.Target().PageSize <= 4096
}

func (sr *scriptRunner) impliedLoads(sections []*statement, wantsHeaders bool) (plans []segmentPlan) {
	var flags uint32
	for i, st := range sections {
		if i == 0 || sr.opensSegment(sections[i-1], st, flags) {
			plans, flags = append(plans, planOf(elf.SegmentLoad)), 0
		}
		last := &plans[len(plans)-1]
		last.sections, flags = append(last.sections, st), flags|st.segmentFlags()
	}
	if len(plans) == 0 || sr.Unpaged {
		return plans
	}
	// The headers are loaded too if the script asks about them, or leaves room for them on the first page.
	first, page := sections[0], sr.maxPageSize()
	hasRoom := first.loadAddr%page >= sr.headerSize
	if hasRoom || wantsHeaders && min(first.loadAddr, first.out.Addr) >= sr.headerSize {
		plans[0].FileHeader, plans[0].ProgramHeaders = true, true
	}
	return plans
}

// opensSegment reports whether a section cannot share the segment of the one before it, which has some flags so far.
func (sr *scriptRunner) opensSegment(last, st *statement, flags uint32) bool {
	page, end := sr.maxPageSize(), last.loadAddr+last.extent()
	switch {
	case last.loadAddr-last.out.Addr != st.loadAddr-st.out.Addr || st.loadAddr < end:
		return true
	case !sr.Unpaged && (end-1)/page == st.loadAddr/page:
		return false // a page is mapped only once
	case st.loadAddr/page > (end-1)/page+1:
		return true
	case !last.has(attrLoad|attrTLS) && st.has(attrLoad|attrTLS):
		return true
	case sr.Unpaged:
		return false
	}
	differences := flags ^ st.segmentFlags()
	return differences&^flags&elf.MayWrite != 0 || differences&elf.MayExec != 0 && sr.separatesCode()
}

func (st *statement) segmentFlags() uint32 {
	flags := uint32(elf.MayRead)
	if st.out.Flags&elf.Write != 0 {
		flags |= elf.MayWrite
	}
	if st.out.Flags&elf.Exec != 0 {
		flags |= elf.MayExec
	}
	return flags
}

// store finds a loaded segment its place in the file.
func (sr *scriptRunner) store(p *segmentPlan, isStored map[*statement]bool) elf.Segment {
	lay := sr.layout
	s := elf.Segment{Type: elf.SegmentLoad, Flags: elf.MayRead, Align: sr.maxPageSize()}
	if sr.Unpaged {
		s.Align = 1
	}
	if len(p.sections) == 0 {
		return s
	}
	for _, st := range p.sections {
		if sr.Unpaged || sr.positionIndependent() {
			s.Align = max(s.Align, st.out.Align)
		}
		s.Flags |= st.segmentFlags()
	}
	first := p.sections[0]
	s.Offset = lay.loadedSize + (first.out.Addr-lay.loadedSize)%s.Align
	if isStored[first] {
		s.Offset = first.out.Offset
	}
	s.Addr, s.PhysAddr = first.out.Addr, first.loadAddr
	if p.FileHeader || p.ProgramHeaders {
		lead := s.Offset
		if !p.FileHeader {
			lead -= elf.HeaderSize
		}
		if lead > s.Addr {
			sr.failf(p.Position, "there is no room for the headers before section %s", first.Name)
		}
		s.Offset, s.Addr, s.PhysAddr, s.FileSize = s.Offset-lead, s.Addr-lead, s.PhysAddr-lead, lead
		sr.headerAddr = new(s.Addr - s.Offset)
	}
	for _, st := range p.sections {
		distance := st.loadAddr - s.PhysAddr
		s.MemSize = max(s.MemSize, distance+st.extent())
		st.out.Offset, isStored[st] = s.Offset+s.FileSize, true
		if st.storedSize() > 0 {
			st.out.Offset = s.Offset + min(distance, maxScriptedFile)
			s.FileSize = max(s.FileSize, st.out.Offset-s.Offset+st.out.Size)
		}
	}
	if s.FileSize > 0 {
		lay.loadedSize = max(lay.loadedSize, s.Offset+s.FileSize)
	}
	return s
}

// describeSegment makes a header that points into the loaded segments.
func (sr *scriptRunner) describeSegment(p *segmentPlan, headerSize uint64) elf.Segment {
	s := elf.Segment{Type: elf.SegmentType(p.Type), Flags: elf.MayRead}
	switch {
	case p.is(elf.SegmentStack):
		s.Flags, s.MemSize, s.Align = elf.MayRead|elf.MayWrite, sr.StackSize, 16
		if sr.notes.execStack {
			s.Flags |= elf.MayExec
		}
		return s
	case p.is(elf.SegmentHeaders) && sr.headerAddr == nil:
		sr.failf(p.Position, "the program headers must be loaded, but no segment holds them; "+
			"leave SIZEOF_HEADERS before the first section")
		return s
	case p.is(elf.SegmentHeaders):
		s.Offset, s.Addr, s.Align = elf.HeaderSize, *sr.headerAddr+elf.HeaderSize, 8
		s.PhysAddr, s.FileSize, s.MemSize = s.Addr, headerSize-elf.HeaderSize, headerSize-elf.HeaderSize
		return s
	case len(p.sections) == 0:
		return s
	}
	first := slices.MinFunc(p.sections, func(a, b *statement) int { return cmp.Compare(a.out.Addr, b.out.Addr) })
	s.Offset, s.Addr, s.PhysAddr = first.out.Offset, first.out.Addr, first.loadAddr
	for _, st := range p.sections {
		end := st.out.Addr + st.out.Size - s.Addr
		s.MemSize, s.Align = max(s.MemSize, end), max(s.Align, st.out.Align)
		if st.storedSize() > 0 {
			s.FileSize = max(s.FileSize, end)
		}
		if !p.is(elf.SegmentTLS) && !p.is(elf.SegmentRelro) {
			s.Flags |= st.segmentFlags()
		}
	}
	if p.is(elf.SegmentRelro) && p.Name == "" {
		s.MemSize, s.FileSize, s.Align = sr.data.relroEnd-s.Addr, sr.data.relroEnd-s.Addr, 1
	}
	return s
}

// checkLayout reports what is wrong with the final addresses.
func (sr *scriptRunner) checkLayout() {
	if sr.laysOut && sr.Kind != options.Relocatable {
		sr.checkRegions()
		if len(sr.faults) == 0 {
			sr.checkSectionOverlaps()
		}
		for _, s := range sr.segments {
			if s.Type == elf.SegmentLoad && s.Flags&(elf.MayWrite|elf.MayExec) == elf.MayWrite|elf.MayExec {
				sr.log.Notef(cmp.Or(sr.WritableCode, options.Allow),
					"the segment at %#x is both writable and executable", s.Addr)
			}
		}
		header := sr.symbols.lookup("__ehdr_start")
		if header != nil && header.is(wantedByObject) && header.origin == fromLinker && sr.headerAddr == nil &&
			sr.assigned.variables[header] == nil {
			sr.log.Errorf("undefined symbol: __ehdr_start\n  the linker script does not load the file's header")
		}
	}
	sr.reportFaults()
}
