package program

import (
	"bytes"
	"slices"

	"gob/compiler/internal/wire"
	"gob/compiler/ir"
	"gob/compiler/ir/irbinary"
	"gob/compiler/optimiser/ssa"
	"gob/internal/parallel"
)

// Replaying every function's questions costs far more than an edit does. So a run may start from the one before it.
// It resolves the program afresh, which is quick, and pairs each earlier entity with a present one. An entity is
// steady if nothing that a question could learn of it has changed. An earlier product that mentions only steady
// entities, and whose callees have come out as they did, would get the answers that it got, and stands without
// asking. All else goes the usual way, through the cache.
//
// The pairing is one to one, and otherwise a guess: a wrong one only makes entities unsteady.

// Memory carries one program's optimisation to the next. It serves one at a time. The zero value is ready for use.
type Memory struct {
	last   *run
	names  nameTable
	trials []trialMemory // by unit
}

// earlier gives the last run, if it had the same units but for their code.
func (m *Memory) earlier(units []Unit) *run {
	if m == nil {
		return nil
	}
	last := m.last
	m.last = nil // the new run takes it apart
	if last != nil && slices.EqualFunc(last.Units, units, hasSameSettings) {
		return last
	}
	*m = Memory{trials: make([]trialMemory, len(units))}
	return nil
}

func hasSameSettings(a, b Unit) bool {
	sameSource := a.Module.Unit.Source == b.Module.Unit.Source
	a.Module, b.Module = nil, nil
	return sameSource && a == b
}

// remember leaves a finished run in its memory, without what belongs to its caller.
func (r *run) remember() {
	if r.Memory == nil {
		return
	}
	r.eachUnit(r.pack)
	last := &run{Program: &Program{Units: slices.Clone(r.Units)}, resolution: r.resolution, outlines: r.outlines}
	r.Memory.last = last
}

// pack moves a unit's products next to each other, unless most are so already. The next run goes over all of them
// several times, and would otherwise spend that time waiting for memory.
func (r *run) pack(unit int) {
	var places []**product
	var loose, mentions, refs, anchors int
	for i := range r.functions[unit] {
		f := &r.functions[unit][i]
		if f.simple != nil && !f.sameSimple || f.final != nil && !f.sameFinal {
			loose++
		}
	}
	if loose <= len(r.functions[unit])/4 {
		return
	}
	for i := range r.functions[unit] {
		f := &r.functions[unit][i]
		for _, place := range [...]**product{&f.simple, &f.final} {
			p := *place
			if p != nil {
				places = append(places, place)
				mentions, refs, anchors = mentions+len(p.mentions), refs+len(p.refs), anchors+len(p.anchors)
			}
		}
	}
	products := make([]product, len(places))
	allMentions, allRefs := make([]mention, 0, mentions), make([]reference, 0, refs)
	allAnchors := make([]entityID, 0, anchors)
	for i, place := range places {
		p := &products[i]
		*p, *place = **place, p
		moveInto(&allMentions, &p.mentions)
		moveInto(&allRefs, &p.refs)
		moveInto(&allAnchors, &p.anchors)
	}
}

// moveInto appends a list to a store that has room for it, and makes it refer to there.
func moveInto[T any](store, list *[]T) {
	start := len(*store)
	*store = append(*store, *list...)
	*list = slices.Clip((*store)[start:])
}

// succession relates a run to the one before.
type succession struct {
	then, now *run
	moved     []entityID // by earlier entity, the present one or noEntity
	steady    []bool     // by earlier entity
}

// inherit hands the products of an earlier run to this one's functions.
func (r *run) inherit(then *run) {
	for unit := range r.Units {
		if !r.Units[unit].Module.assembly.equal(&then.Units[unit].Module.assembly) {
			return
		}
	}
	if r.floatsMatter != then.floatsMatter || r.unprotects != then.unprotects {
		return
	}
	count := len(then.entities)
	s := succession{then: then, now: r, moved: make([]entityID, count), steady: make([]bool, count)}
	alike := make([]bool, count)
	r.eachUnit(s.pair)
	r.eachUnit(func(unit int) { s.compare(unit, alike) })
	r.eachUnit(func(unit int) { s.findSteady(unit, alike) })
	r.eachUnit(func(unit int) {
		s.handOver(unit)
		if then.outlines != nil {
			s.handOverOutline(unit, alike)
		}
	})
	r.earlierOutlines = then.outlines
}

// poolIfLarge is nil unless a pass over the program is worth waking a worker for.
func (r *run) poolIfLarge() parallel.Pool {
	const worthSharing = 6 << 10
	if len(r.entities) < worthSharing {
		return nil
	}
	return r.Pool
}

func (r *run) eachUnit(do func(unit int)) {
	loop := parallel.Loop{Pool: r.poolIfLarge(), Batch: 1 + len(r.Units)/32}
	loop.Run(len(r.Units), func(_, unit int) { do(unit) })
}

func (s *succession) isUnedited(unit int) bool {
	return s.then.Units[unit].Module == s.now.Units[unit].Module
}

// likeness is what a symbol is recognised by after an edit.
type likeness struct {
	name     nameID
	contents digest // if it has no name
}

func likenessOf(e *entity) likeness {
	if e.name != 0 {
		return likeness{name: e.name}
	}
	return likeness{contents: digestOf(e.Bytes)}
}

// pair fills in moved for a unit. Symbols that are alike are paired in their order.
func (s *succession) pair(unit int) {
	from, fromEnd := s.then.firsts[unit], s.then.firsts[unit+1]
	to, toEnd := s.now.firsts[unit], s.now.firsts[unit+1]
	isUnedited := s.isUnedited(unit)
	match := func(from, to entityID) bool {
		return isUnedited || likenessOf(&s.then.entities[from]) == likenessOf(&s.now.entities[to])
	}
	for from < fromEnd && to < toEnd && match(from, to) {
		s.moved[from] = to
		from, to = from+1, to+1
	}
	for from < fromEnd && to < toEnd && match(fromEnd-1, toEnd-1) {
		fromEnd, toEnd = fromEnd-1, toEnd-1
		s.moved[fromEnd] = toEnd
	}
	first := make(map[likeness]entityID, toEnd-to) // one more than the first that is unpaired
	next := make([]entityID, toEnd-to)             // likewise the next after each
	for id := toEnd; id > to; id-- {
		key := likenessOf(&s.now.entities[id-1])
		next[id-1-to], first[key] = first[key], id
	}
	for ; from < fromEnd; from++ {
		key := likenessOf(&s.then.entities[from])
		s.moved[from] = noEntity
		id := first[key]
		if id != 0 {
			s.moved[from], first[key] = id-1, next[id-1-to]
		}
	}
}

// compare finds which of a unit's entities are as they were, whatever has become of those that they lead to.
func (s *succession) compare(unit int, alike []bool) {
	isUnedited := s.isUnedited(unit)
	var symbols symbolComparer
	for id := s.then.firsts[unit]; id < s.then.firsts[unit+1]; id++ {
		if s.moved[id] == noEntity {
			continue
		}
		a, b := &s.then.entities[id], &s.now.entities[s.moved[id]]
		alike[id] = a.facts == b.facts && hasSameTraits(a.function, b.function) &&
			s.moved[a.canonical] == b.canonical && s.moved[a.definition] == b.definition &&
			slices.Equal(s.then.copiers[a.copiers], s.now.copiers[b.copiers]) &&
			(isUnedited || symbols.equal(a.Symbol, b.Symbol) && s.move(s.then.twin(id)) == s.now.twin(s.moved[id]))
	}
}

func hasSameTraits(a, b *function) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.standing == b.standing && a.cold == b.cold && a.placed == b.placed
}

// symbolComparer compares symbols by their serial form, which has every field.
type symbolComparer struct{ coders [2]wire.Coder }

// equal leaves out where a symbol is laid out, and which others it names.
func (c *symbolComparer) equal(a, b *ir.Symbol) bool {
	for i, s := range [...]ir.Symbol{*a, *b} {
		s.Rank, s.Target = 0, 0
		s.Bytes, s.Relocs = nil, nil
		c.coders[i].Data = c.coders[i].Data[:0]
		irbinary.Symbol(&c.coders[i], &s)
	}
	return bytes.Equal(c.coders[0].Data, c.coders[1].Data) && bytes.Equal(a.Bytes, b.Bytes) &&
		slices.EqualFunc(a.Relocs, b.Relocs, func(a, b ir.Reloc) bool {
			a.Target, a.Minus = b.Target, b.Minus
			return a == b
		})
}

// findSteady adds what a question about one entity may learn of others: its definition, and what its data points to.
func (s *succession) findSteady(unit int, alike []bool) {
	isSteady := func(id entityID) bool { return alike[id] && alike[s.then.entities[id].definition] }
	for id := s.then.firsts[unit]; id < s.then.firsts[unit+1]; id++ {
		s.steady[id] = isSteady(id)
		a := &s.then.entities[id]
		if !s.steady[id] || !a.points {
			continue
		}
		relocs := s.now.entities[s.moved[id]].Relocs
		for i := range relocs {
			target := s.then.canonical(unit, a.Relocs[i].Target)
			if !isSteady(target) || s.moved[target] != s.now.canonical(unit, relocs[i].Target) {
				s.steady[id] = false
				break
			}
		}
	}
}

func (s *succession) move(id entityID) entityID {
	if id == noEntity || id == ssa.NoAnchor {
		return id
	}
	return s.moved[id]
}

// handOver gives each of a unit's functions its earlier products.
func (s *succession) handOver(unit int) {
	sameLibrary := true
	for f := range ssa.LibraryFunctionCount {
		sameLibrary = sameLibrary && s.moved[s.then.library(unit, f)] == s.now.library(unit, f)
	}
	for i := range s.then.functions[unit] {
		a := &s.then.functions[unit][i]
		if s.moved[a.id] == noEntity || a.simple == nil && a.final == nil {
			continue
		}
		b := s.now.entities[s.moved[a.id]].function
		if b == nil || b.candidate != a.candidate {
			continue
		}
		sameSource := sameLibrary && s.steady[a.id] && s.hasSameSource(a, b)
		b.earlierSimple, b.earlierFinal = s.renumber(a.simple, sameSource), s.renumber(a.final, sameSource)
		b.wasFinished = b.earlierFinal != nil
	}
}

// handOverOutline makes a unit's earlier outline name the present entities, and finds whether it could still serve.
func (s *succession) handOverOutline(unit int, alike []bool) {
	o := &s.then.outlines[unit]
	o.unedited = s.isUnedited(unit)
	o.undisturbed = o.unedited && !slices.Contains(alike[s.then.firsts[unit]:s.then.firsts[unit+1]], false)
	for i, id := range o.foreign {
		owner := s.then.entities[id].unit
		// A static is reached by a name that has its number.
		sameName := !s.then.entities[id].local || id-s.then.firsts[owner] == s.moved[id]-s.now.firsts[owner]
		o.foreign[i] = s.moved[id]
		if !alike[id] || !sameName {
			o.foreign[i], o.undisturbed = noEntity, false
		}
	}
	for i, id := range o.outside {
		o.outside[i], o.undisturbed = s.moved[id], o.undisturbed && s.steady[id]
	}
	for i, id := range o.anchors {
		o.anchors[i] = s.moved[id]
	}
	for i, id := range o.exported {
		o.exported[i] = s.moved[id]
	}
}

func (s *succession) hasSameSource(a, b *function) bool {
	if a.source != b.source {
		sameReach := func(a, b use) bool { return a.reach == b.reach }
		if a.digest != b.digest || !slices.EqualFunc(a.uses, b.uses, sameReach) {
			return false
		}
	}
	return slices.EqualFunc(a.targets, b.targets, func(a, b entityID) bool { return s.moved[a] == b })
}

// renumber makes a product name the present entities.
func (s *succession) renumber(p *product, sameSource bool) *product {
	if p == nil || p.err != nil {
		return nil
	}
	p.fresh, p.undisturbed, p.refsSteady = false, sameSource, true
	for i := range p.mentions {
		m := &p.mentions[i]
		p.undisturbed = p.undisturbed && s.steady[m.id]
		m.id = s.moved[m.id]
	}
	for i := range p.refs {
		ref := &p.refs[i]
		p.refsSteady = p.refsSteady && s.steady[ref.id]
		ref.id = s.moved[ref.id]
	}
	for i, anchor := range p.anchors {
		p.anchors[i] = s.move(anchor)
	}
	return p
}

// stands reports whether an earlier product of f is what its stage would give now, if the stage's input is the same.
func (r *run) stands(p *product, f *function, s stage) bool {
	if p == nil || !p.undisturbed {
		return false
	}
	for _, m := range p.mentions {
		if m.sight == unasked {
			continue
		}
		callee := r.visibleCallee(m.id, f, s)
		if (callee != nil) != (m.sight == seen) {
			return false
		}
		if callee != nil {
			r.simplified(callee)
			if !callee.sameSimple {
				return false
			}
		}
	}
	return true
}

// repeats reports whether p has come out as an earlier product did.
func (p *product) repeats(earlier *product) bool {
	return earlier != nil && p.err == nil && p.survey == earlier.survey && slices.Equal(p.refs, earlier.refs) &&
		slices.Equal(p.anchors, earlier.anchors) && bytes.Equal(p.code, earlier.code) &&
		bytes.Equal(p.machine, earlier.machine)
}
