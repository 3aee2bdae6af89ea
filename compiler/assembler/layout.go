package assembler

import (
	"gob/compiler/dwarf"
	"gob/linker/object"
)

type spanKind uint8

const (
	spanJump   spanKind = iota // to value, in one of the dialect's jumpForms
	spanAlign                  // to value.n bytes, unless that takes more than limit
	spanFill                   // value copies of the pattern
	spanOrigin                 // up to value
	spanULEB
	spanSLEB
)

// span is a part of a section whose length depends on the layout.
type span struct {
	value  value
	length int64
	shift  int64  // what turns an offset in the chunk's data after it into one in the section
	offset uint32 // in the chunk's data
	region uint32 // how many alignments of the chunk come before its end
	at     position
	fill   pattern
	limit  uint32
	jump   jumpOp
	kind   spanKind
}

// pattern is what a gap is filled with. With no length it is no-ops in code and
// zeros elsewhere.
type pattern struct {
	bits   uint32
	length uint8
}

func (a *emitter) addSpan(s span) {
	c := a.chunk
	s.offset, s.at = uint32(len(c.data)), a.at
	n := len(c.spans)
	if n > 0 {
		s.region = c.spans[n-1].region
	}
	if s.kind == spanAlign || s.kind == spanOrigin {
		s.region++
	}
	c.spans = add(c.spans, s)
}

// Jumps only grow, so they settle; but a chain of them can take a pass for each.
// After patientPasses every jump is made long, which keeps layout linear.
const (
	patientPasses = 32
	maxPasses     = 2 * patientPasses
)

// layOut gives every span its length, by branch relaxation. Each jump that might be short starts so. A sweep walks a
// section's spans in order, lengthens the jumps that do not reach, and sizes the rest by the offsets so far; sweeps
// repeat until nothing changes. One section's fills may depend on distances in another, so the sections take turns
// until none changes.
func (a *objectBuilder) layOut() {
	for _, s := range a.sections {
		a.sweep(s, a.firstLength)
	}
	a.laidOut = true
	a.numberViews()
	for round, changed := 0, true; changed; round++ {
		changed = false
		for _, s := range a.sections {
			if a.relax(s) {
				changed = true
				if round == patientPasses {
					a.failToSettle(s)
				}
			}
		}
		a.numberViews() // they move only if a span has changed
	}
	a.epoch++
	a.settled = true
}

func (a *objectBuilder) relax(s *section) (changed bool) {
	pass := 0
	measure := func(c *chunk, i int, start, growth int64) int64 {
		return a.nextLength(c, i, start, growth, pass >= patientPasses)
	}
	for ; a.sweep(s, measure); pass++ {
		changed = true
		if pass == maxPasses {
			a.failToSettle(s)
		}
	}
	return changed
}

func (a *objectBuilder) failToSettle(s *section) {
	a.failAt(s.longestSpan(), "the size of section '%s' depends on itself and never settles", s.Name)
}

// longestSpan returns the likeliest culprit for a section's size.
func (s *section) longestSpan() position {
	longest := span{at: s.at}
	for _, c := range s.chunks {
		for _, p := range c.spans {
			if p.length >= longest.length {
				longest = p
			}
		}
	}
	return longest.at
}

// sweep sets the length of each span in order, and reports whether any changed.
// measure learns where the span starts and how far this sweep has moved it.
func (a *objectBuilder) sweep(s *section, measure func(c *chunk, i int, start, growth int64) int64) (changed bool) {
	const maxLength = 1 << 47
	end := int64(0)
	for _, c := range s.chunks {
		growth := end - c.base
		c.base = end
		shift := end
		for i := range c.spans {
			p := &c.spans[i]
			length := measure(c, i, shift+int64(p.offset), growth)
			shift += length
			if length > maxLength || shift > maxLength {
				a.failAt(p.at, "section '%s' is too large", s.Name)
			}
			changed = changed || length != p.length
			growth = shift - p.shift
			p.length, p.shift = length, shift
		}
		end = shift + int64(len(c.data))
	}
	s.length = end
	return changed
}

func (a *objectBuilder) firstLength(c *chunk, i int, start, _ int64) int64 {
	p := &c.spans[i]
	switch p.kind {
	case spanJump:
		_, near := a.jumpTarget(c, p)
		if near {
			return a.dialect.jumps.shortLength
		}
		return a.dialect.jumps.longLength(p.jump)
	case spanAlign:
		return p.padding(start)
	case spanULEB, spanSLEB:
		return 1
	}
	return 0
}

func (a *objectBuilder) nextLength(c *chunk, i int, start, growth int64, impatient bool) int64 {
	p := &c.spans[i]
	switch p.kind {
	case spanJump:
		if p.length == a.dialect.jumps.shortLength && !impatient && a.reaches(c, i, start, growth) {
			return p.length
		}
		return a.dialect.jumps.longLength(p.jump)
	case spanAlign:
		return p.padding(start)
	case spanFill:
		return min(max(a.finalConstant(p.value, p.at, "the count"), 0), 1<<50) * int64(max(p.fill.length, 1))
	case spanOrigin:
		return max(a.originOffset(c, p)-start, 0)
	}
	var buffer [10]byte
	return max(p.length, int64(len(a.appendLEB(buffer[:0], p))))
}

func (p *span) padding(start int64) int64 {
	padding := -start & (p.value.n - 1)
	if p.limit != 0 && padding > int64(p.limit) {
		return 0
	}
	return padding
}

// jumpTarget returns a jump's target, and whether that is a label in the same
// section that no other object can replace.
func (a *objectBuilder) jumpTarget(c *chunk, p *span) (value, bool) {
	a.at = p.at
	target := a.reduce(p.value)
	s := &a.symbols[target.plus]
	if s.state != label || target.minus != 0 || a.sectionOf(s.at) != c.section {
		return target, false
	}
	named := &a.symbols[a.preemptible(p.value, target).plus]
	if named.kind == object.IndirectFunction || named.binding == object.Weak {
		return target, false
	}
	return target, named.binding == object.Local || named.visibility != object.Default || target.ref == 0
}

// reaches reports whether a short jump may stay short for now. Places that the
// sweep has yet to come to will move by growth, less the part that an alignment on the
// way may absorb; the next sweep corrects a guess that was too low.
func (a *objectBuilder) reaches(c *chunk, i int, start, growth int64) bool {
	p := &c.spans[i]
	target, near := p.value, true // as firstLength found, unless layout decides which label it is
	if a.symbols[target.plus].state != label || target.minus != 0 {
		target, near = a.jumpTarget(c, p)
	}
	if !near {
		return false
	}
	at := a.symbols[target.plus].at
	offset := a.offset(at) + target.n
	ahead := at.chunk == c.id && int(at.spans) > i
	if growth != 0 && (ahead || a.chunks[at.chunk].number > c.number) {
		if !ahead || c.spans[at.spans-1].region != p.region {
			growth &= -int64(c.section.Align)
		}
		offset += growth
		if offset <= start {
			return true
		}
	}
	distance := offset - (start + a.dialect.jumps.shortLength)
	return -a.dialect.jumps.shortReach <= distance && distance < a.dialect.jumps.shortReach
}

func (a *objectBuilder) originOffset(c *chunk, p *span) int64 {
	a.at = p.at
	v := a.reduce(p.value)
	s := &a.symbols[v.plus]
	if s.state == label && v.minus == 0 && a.sectionOf(s.at) == c.section {
		return a.offset(s.at) + v.n
	}
	return a.finalConstant(v, p.at, "the new location")
}

// appendLEB appends a span's number, padded to the length that it has reached.
func (a *objectBuilder) appendLEB(out []byte, p *span) []byte {
	n, start := a.finalConstant(p.value, p.at, "a LEB128 number"), len(out)
	padding := byte(0)
	if p.kind == spanULEB {
		out = dwarf.AppendULEB(out, uint64(n))
	} else {
		out, padding = dwarf.AppendSLEB(out, n), byte(n>>63)&0x7F
	}
	for int64(len(out)-start) < p.length {
		out[len(out)-1] |= 0x80
		out = append(out, padding)
	}
	return out
}
