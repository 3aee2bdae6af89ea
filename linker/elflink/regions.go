package elflink

import (
	"cmp"
	"slices"
	"strings"

	"gob/linker/elf"
	"gob/linker/report"
	"gob/linker/script"
)

// region is a range of memory that a script declares.
type region struct {
	*script.Region
	origin, length uint64
	next           uint64     // the first address after what it holds
	last           *statement // whose load address later sections follow on from
	isUsed         bool
	overflows      bool
}

func (r *region) rewind() { r.next, r.last, r.isUsed, r.overflows = r.origin, nil, false, false }

func (sr *scriptRunner) declareRegions() {
	sr.byRegion = map[string]*region{}
	declare := func(where script.Position, name string, r *region) {
		if sr.byRegion[name] != nil {
			sr.log.Errorf("%s: the region %s is declared twice", where, name)
		}
		sr.byRegion[name] = r
	}
	for _, command := range sr.inputs.script.Commands {
		declared, isRegion := command.(*script.Region)
		if isRegion {
			sr.regions = append(sr.regions, &region{Region: declared})
			declare(declared.Position, declared.Name, sr.regions[len(sr.regions)-1])
		}
	}
	for _, alias := range sr.inputs.script.Aliases {
		declare(alias.Position, alias.Alias, sr.regionNamed(alias.Position, alias.Region))
	}
}

func (sr *scriptRunner) regionNamed(where script.Position, name string) *region {
	if name != "" && sr.byRegion[name] == nil {
		sr.log.Errorf("%s: MEMORY declares no region %s", where, name)
	}
	return sr.byRegion[name]
}

func (sr *scriptRunner) placeRegion(declared *script.Region) {
	r := sr.byRegion[declared.Name]
	sr.update(&r.origin, sr.evaluateAt(r.Position, r.Origin))
	sr.update(&r.length, sr.evaluateAt(r.Position, r.Length))
	if !r.isUsed {
		r.next = r.origin
	}
}

// regionFor chooses the region of a section that has no address.
func (sr *scriptRunner) regionFor(st *statement) *region {
	if st.region != nil {
		return st.region
	}
	// As in GNU ld, "w" takes all data, even that which is read-only.
	isData := !st.has(attrCode) && (st.has(attrLoad) || st.has(attrAlloc) && !st.has(attrReadOnly))
	holds := map[rune]bool{
		'r': st.has(attrReadOnly), 'w': isData, 'x': st.has(attrCode), 'a': st.has(attrAlloc), 'l': st.has(attrLoad),
	}
	hasAttribute := func(letter rune) bool { return holds[letter] }
	for _, r := range sr.regions {
		if st.has(attrAlloc) && strings.ContainsFunc(r.Takes, hasAttribute) &&
			!strings.ContainsFunc(r.Refuses, hasAttribute) {
			return r
		}
	}
	if len(sr.regions) > 0 && st.has(attrAlloc) && st.extent() > 0 && !sr.NoSectionChecks {
		sr.failf(st.Position, "section %s is in no memory region: it names none, and the attributes of none take it",
			st.Name)
	}
	return &sr.anywhere
}

// occupy moves a section's regions past it. Dot is at its end.
func (sr *scriptRunner) occupy(st *statement, isPinned bool) {
	r := st.occupies
	r.extendTo(sr.dot)
	if r.Region != nil && isPinned && st.out.Addr-r.origin > r.length {
		sr.failf(st.Position, "section %s is at %#x, outside the region %s, which is from %#x to %#x",
			st.Name, st.out.Addr, r.Name, r.origin, r.origin+r.length)
		r.overflows = false
	}
	if st.isStoredApart() {
		st.loadRegion.extendTo(st.loadAddr + st.extent())
	}
}

func (r *region) extendTo(end uint64) {
	r.next, r.isUsed = end, true
	r.overflows = r.overflows || r.Region != nil && end-r.origin > r.length
}

// isStoredApart reports whether a section takes room in a second region.
func (st *statement) isStoredApart() bool {
	return st.loadRegion != nil && st.loadRegion != st.occupies && (st.has(attrLoad) || st.AlignWithInput)
}

// checkRegions reports each region that overflows, with the largest things in it.
func (sr *scriptRunner) checkRegions() {
	for _, r := range sr.regions {
		if !r.overflows {
			continue
		}
		var contents []report.Content
		end := r.origin
		for _, st := range sr.allocated() {
			switch {
			case st.occupies == r:
				end = max(end, st.out.Addr+st.extent())
			case st.loadRegion == r && st.isStoredApart():
				end = max(end, st.loadAddr+st.extent())
			default:
				continue
			}
			contents = append(contents, sr.contentsOf(st)...)
		}
		usage := report.Region{Name: r.Name, Used: max(end, r.next) - r.origin, Size: r.length}
		sr.failf(r.Position, "%s", usage.Overflow(contents))
	}
}

// contentsOf lists a section's functions and variables, and what else each input and the script itself add to it.
func (sr *scriptRunner) contentsOf(st *statement) (contents []report.Content) {
	rest, unnamed := st.extent(), map[sectionRef]uint64{}
	var files []*objectFile
	isListed := map[*objectFile]bool{}
	for _, p := range st.out.pieces {
		if p.input.file == nil || rest == 0 {
			continue
		}
		unnamed[p.input], rest = p.size, rest-min(p.size, rest)
		if !isListed[p.input.file] {
			files, isListed[p.input.file] = append(files, p.input.file), true
		}
	}
	for _, f := range files {
		for i := range uint32(len(f.syms)) {
			ref, size := sectionRef{f, f.sectionOf(i)}, f.syms[i].Size
			if size > 0 && size <= unnamed[ref] {
				unnamed[ref] -= size
				contents = append(contents, report.Content{
					Size: size, Name: sr.readable(f.symName(i)), Section: st.Name, File: f.String(),
				})
			}
		}
	}
	for ref, size := range unnamed {
		contents = append(contents,
			report.Content{Size: size, Name: ref.name(), Section: st.Name, File: ref.file.String()})
	}
	for _, b := range sr.layout.blocks {
		s := b.symbol
		if s.out.host == st.out && s.origin == fromCommon && sr.symbols.symbolSize(s) <= rest {
			size := sr.symbols.symbolSize(s)
			rest -= size
			contents = append(contents,
				report.Content{Size: size, Name: s.name, Section: st.Name, File: s.file.String()})
		}
	}
	return append(contents, report.Content{Size: rest, Name: "gaps and tables", Section: st.Name})
}

// usage says how full each region is.
func (sr *scriptRunner) usage() (regions []report.Region) {
	for _, r := range sr.regions {
		regions = append(regions, report.Region{Name: r.Name, Used: r.next - r.origin, Size: r.length})
	}
	return regions
}

// checkSectionOverlaps looks at where sections are stored, and then at where they run. Two that start at the same
// address are taken for overlays.
func (sr *scriptRunner) checkSectionOverlaps() {
	if sr.NoSectionChecks {
		return
	}
	check := func(sections []*statement, what string, start func(*statement) uint64) {
		slices.SortStableFunc(sections, func(a, b *statement) int { return cmp.Compare(start(a), start(b)) })
		for i := 1; i < len(sections); i++ {
			a, b := sections[i-1], sections[i]
			if start(b)-start(a) < a.extent() && (what != "addresses" || start(a) != start(b)) {
				sr.failf(b.Position, "the %s of sections %s, %#x to %#x, and %s, %#x to %#x, overlap",
					what, a.Name, start(a), start(a)+a.extent(), b.Name, start(b), start(b)+b.extent())
			}
		}
	}
	sections := slices.DeleteFunc(sr.allocated(), func(st *statement) bool { return st.extent() == 0 })
	stored := slices.DeleteFunc(slices.Clone(sections), func(st *statement) bool { return st.out.Type == elf.Nobits })
	faults := len(sr.faults)
	check(stored, "load addresses", func(st *statement) uint64 { return st.loadAddr })
	if len(sr.faults) == faults {
		check(sections, "addresses", func(st *statement) uint64 { return st.out.Addr })
	}
}
