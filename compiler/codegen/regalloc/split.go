package regalloc

import (
	"cmp"
	"slices"

	"gob/compiler/codegen/mir"
	"gob/compiler/internal/reuse"
)

// An interval that finds no register is cut where moves are cheapest. First that is at the edges of its
// loops, so that a value can have a register in a hot loop and live in its slot elsewhere. After that it stays
// in its slot, but for runs of nearby uses that gain more than a load and a store cost, and for single
// instructions that can take it only in a register.

// part is a stretch of an interval that lies in one region.
type part struct {
	segment
	region loopID
}

type splitting struct {
	pressure [][2]int32  // by position: how many integers and floats are live; empty until measured
	needs    []frameNeed // by block
	framed   float32     // the share of calls that build the frame
	wrapped  bool        // some blocks are Frameless
	regions  []loopID    // by loop: the nearest tight one, counting itself
	parts    []part
}

func (a *Global) measurePressure() {
	if len(a.pressure) > 0 {
		return
	}
	a.pressure = reuse.Zeroed(a.pressure, 2*len(a.f.Insts)+1)
	for r := range a.webs {
		w := &a.webs[r]
		if w.joined == mir.Reg(r) {
			class := 0
			if w.isFloat {
				class = 1
			}
			for _, s := range a.segmentsOf(w.segments) {
				a.pressure[s.from][class]++
				a.pressure[s.to][class]--
			}
		}
	}
	for at := 1; at < len(a.pressure); at++ {
		a.pressure[at][0] += a.pressure[at-1][0]
		a.pressure[at][1] += a.pressure[at-1][1]
	}
}

// findTightLoops marks the long-running outermost loops that at some point have
// more values than can stay in registers, and reports whether there are any.
// At the edges of other loops, the moves would cost more than a fresh choice gains.
func (a *Global) findTightLoops() (found bool) {
	const longRunning = 11
	f := a.f
	a.regions = reuse.Zeroed(a.regions, len(a.loops))
	if len(a.loops) == 1 {
		return false
	}
	a.measurePressure()
	for class, registers := range [...]mir.RegSet{f.Allocatable & mir.Ints, f.Allocatable & mir.Floats} {
		room, roomAtCalls := int32(registers.Count()), int32((registers & f.Machine.CalleeSaved).Count())
		for at := range f.Insts {
			reading, live := a.pressure[2*at][class], a.pressure[2*at+1][class]
			b := a.blockAt[at]
			l := &a.loops[a.blocks[b].loop]
			if l.depth != 1 || l.trips < longRunning ||
				f.Blocks[b].Frequency < f.Blocks[l.header].Frequency/(8*l.trips) {
				continue
			}
			if max(reading, live) > room || f.Insts[at].Flags&mir.Calls != 0 && live > roomAtCalls+1 {
				l.tight, found = true, true
			}
		}
	}
	for id := len(a.loops) - 1; id > 0; id-- {
		a.regions[id] = a.regions[a.loops[id].parent]
		if a.loops[id].tight {
			a.regions[id] = loopID(id)
		}
	}
	return found
}

// findParts cuts an interval at the blocks where its region changes, and reports whether it has more than one.
func (a *Global) findParts(p *interval, regionOf func(mir.BlockID) loopID) (several bool) {
	a.parts = a.parts[:0]
	for _, s := range a.segmentsOf(p.segments) {
		for at := s.from; at < s.to; {
			b := a.blockAt[at/2]
			end, region := min(s.to, 2*a.f.Blocks[b].End), regionOf(b)
			n := len(a.parts)
			if at > s.from && a.parts[n-1].region == region {
				a.parts[n-1].to = end
			} else {
				a.parts = append(a.parts, part{segment{at, end}, region})
			}
			at, several = end, several || region != a.parts[0].region
		}
	}
	return several
}

// makeParts gives each region's parts a new interval, and returns the range of their numbers.
func (a *Global) makeParts(old interval, stageOf func(loopID) stage) (first, end intervalID) {
	a.webs[old.web].split = true
	slices.SortStableFunc(a.parts, func(x, y part) int { return cmp.Compare(x.region, y.region) })
	first = intervalID(len(a.intervals))
	for parts := a.parts; len(parts) > 0; {
		region := parts[0].region
		segments, references := extent{first: uint32(len(a.segments))}, extent{first: uint32(len(a.references))}
		rest := a.referencesOf(old.references)
		for ; len(parts) > 0 && parts[0].region == region; parts = parts[1:] {
			a.segments = append(a.segments, parts[0].segment)
			skipped, _ := slices.BinarySearchFunc(rest, parts[0].from/2, func(t reference, at uint32) int {
				return cmp.Compare(t.at, at)
			})
			for rest = rest[skipped:]; len(rest) > 0 && rest[0].segment().from < parts[0].to; rest = rest[1:] {
				a.references = append(a.references, rest[0])
			}
		}
		segments.end, references.end = uint32(len(a.segments)), uint32(len(a.references))
		a.newInterval(old.web, segments, references, region, stageOf(region))
	}
	return first, intervalID(len(a.intervals))
}

// regionOf gives the part of the function round b that chooses its own values: a tight loop, the Frameless blocks,
// or the rest.
func (a *Global) regionOf(b mir.BlockID) loopID {
	if a.f.Blocks[b].Frameless {
		return framelessRegion
	}
	return a.regions[a.blocks[b].loop]
}

// queueByRegion queues a web as one interval for each region that it is live in.
func (a *Global) queueByRegion(r mir.Reg) {
	w := &a.webs[r]
	whole := interval{web: r, segments: w.segments, references: w.references}
	if !a.findParts(&whole, a.regionOf) {
		a.queue = append(a.queue, a.newInterval(r, w.segments, w.references, a.parts[0].region, mayHoldLoops))
		return
	}
	for next, end := a.makeParts(whole, func(loopID) stage { return mayHoldLoops }); next < end; next++ {
		a.queue = append(a.queue, next)
	}
}

// splitAtLoops cuts an interval that found no register at the outermost loops within it, if there are any.
func (a *Global) splitAtLoops(id intervalID) bool {
	p := a.intervals[id]
	for p.stage == mayHoldLoops && p.references.length() > 0 {
		if a.findParts(&p, func(b mir.BlockID) loopID { return a.childAround(p.region, b) }) {
			a.placeParts(p)
			return true
		}
		if a.parts[0].region == p.region {
			break
		}
		p.region = a.parts[0].region
	}
	a.intervals[id].stage = max(p.stage, withoutLoops)
	return false
}

// splitIntoRuns leaves an interval in memory, but for runs of its uses.
func (a *Global) splitIntoRuns(id intervalID) {
	p := a.intervals[id]
	a.webs[p.web].split, a.webs[p.web].spills = true, true
	for i := p.references.first; i < p.references.end; {
		i = a.placeRun(&p, i)
	}
}

func (a *Global) placeParts(p interval) {
	next, end := a.makeParts(p, func(region loopID) stage {
		if region == p.region {
			return withoutLoops
		}
		return mayHoldLoops
	})
	for ; next < end; next++ {
		a.wait(next)
	}
}

// placeRun gives a register to the most profitable run of p's references that
// starts at first and finds one free, or failing that to the first alone if it
// must have one. It returns the reference after those that it dealt with.
func (a *Global) placeRun(p *interval, first uint32) (next uint32) {
	start := a.references[first]
	if start.kind&byPhi != 0 {
		return first + 1
	}
	if p.evictions < maxEvictions {
		end, choices := a.bestRun(p, first)
		if end > first {
			id := a.newRun(p, extent{first, end}, runOfUses)
			a.assign(id, a.preferred(&a.intervals[id], choices), 0)
			return end
		}
	}
	if start.kind&needsRegister != 0 && !a.place(a.newRun(p, extent{first, first + 1}, singleUse)) {
		panic("regalloc: an instruction needs more registers than there are")
	}
	return first + 1
}

func (a *Global) newRun(p *interval, references extent, s stage) intervalID {
	window := segment{a.references[references.first].segment().from, a.references[references.end-1].segment().to}
	segments := extent{first: uint32(len(a.segments))}
	a.clip(p, window, func(s segment) { a.segments = append(a.segments, s) })
	segments.end = uint32(len(a.segments))
	id := a.newInterval(p.web, segments, references, p.region, s)
	if s == runOfUses {
		a.intervals[id].evictions = p.evictions
	}
	return id
}

// clip visits the parts of p's segments that lie in a window.
func (a *Global) clip(p *interval, window segment, visit func(segment)) {
	segments := a.segmentsOf(p.segments)
	for _, s := range segments[firstAfter(segments, window.from):] {
		if s.from >= window.to {
			return
		}
		visit(segment{max(s.from, window.from), min(s.to, window.to)})
	}
}

// bestRun finds where a run from the reference first should end, and the registers that are free for it.
func (a *Global) bestRun(p *interval, first uint32) (end uint32, choices mir.RegSet) {
	const mostReferences, furthest = 48, 1024
	f, start := a.f, &a.references[first]
	from := start.segment().from
	frequency := f.Blocks[a.blockAt[start.at]].Frequency
	free, reached := a.class(&a.webs[p.web], p.region)&^a.unopened, from
	var gain, store, best float32
	if start.kind&reads != 0 {
		gain = -frequency
	}
	end, best = first, frequency/16
	for i := first; i < min(p.references.end, first+mostReferences); i++ {
		t := &a.references[i]
		if t.kind&byPhi != 0 {
			continue
		}
		to := t.segment().to
		if to-from > furthest {
			break
		}
		free &^= a.barred(t)
		a.clip(p, segment{max(reached&^1, from), to}, func(s segment) {
			free &^= a.during(s)
			for _, c := range a.clobbersWithin(s) {
				free &^= c.registers
			}
			gain -= a.entryCost(s, from)
		})
		if free == 0 {
			break
		}
		gain, reached = gain+t.weight, to
		if t.kind&writes != 0 && a.webs[p.web].home == mir.None {
			store = max(store, f.Blocks[a.blockAt[t.at]].Frequency)
		}
		if gain-store > best {
			best, end, choices = gain-store, i+1, free
		}
	}
	return end, choices
}

// entryCost is how often control comes into s from outside a run that starts at from, and needs a load.
func (a *Global) entryCost(s segment, from position) (frequency float32) {
	for at := s.from; at < s.to; {
		b := a.blockAt[at/2]
		block := &a.f.Blocks[b]
		if at/2 == block.First {
			for _, p := range a.predsOf(b) {
				exit := 2*a.f.Blocks[p.from].End - 1
				if exit < from || exit > at {
					frequency += a.frequency[p.edge]
				}
			}
		}
		at = 2 * block.End
	}
	return frequency
}
