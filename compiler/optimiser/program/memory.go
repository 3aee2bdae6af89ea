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
	trials []Memory // by unit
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
	*m = Memory{trials: make([]Memory, len(units))}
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
	last := &run{Program: &Program{Units: slices.Clone(r.Units)}, resolution: r.resolution, outlines: r.outlines}
	r.Memory.last = last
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
	if then.knowsThrowing {
		r.throwingOnce.Do(r.findThrowing)
	}
	count := len(then.entities)
	s := succession{then: then, now: r, moved: make([]entityID, count), steady: make([]bool, count)}
	alike := make([]bool, count)
	r.eachUnit(s.pair)
	r.eachUnit(func(unit int) { s.compare(unit, alike) })
	r.eachUnit(func(unit int) { s.findSteady(unit, alike) })
	r.eachUnit(s.handOver)
	r.earlierOutlines = then.outlines
}

// eachUnit shares the units among idle workers, if there is enough work to wake them for.
func (r *run) eachUnit(do func(unit int)) {
	const worthSharing = 16 << 10
	loop := parallel.Loop{Batch: 1 + len(r.Units)/32}
	if len(r.entities) >= worthSharing {
		loop.Pool = r.Pool
	}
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
		alike[id] = a.facts == b.facts && s.moved[a.canonical] == b.canonical &&
			s.moved[a.definition] == b.definition && slices.Equal(s.then.copiers[a.copiers], s.now.copiers[b.copiers]) &&
			(a.function == nil) == (b.function == nil) && (a.function == nil || hasSameTraits(a.function, b.function)) &&
			(isUnedited || symbols.equal(a.Symbol, b.Symbol) && s.move(s.then.twin(id)) == s.now.twin(s.moved[id]))
	}
}

func hasSameTraits(a, b *function) bool {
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
