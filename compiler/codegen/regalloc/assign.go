package regalloc

import (
	"cmp"
	"math"
	"slices"

	"gob/compiler/codegen/mir"
	"gob/compiler/internal/reuse"
)

// Assignment is greedy, by priority. Each interval in turn, the one that would cost most in memory first,
// takes a free register that no call clobbers. Failing that it takes the cheapest, counting the saves
// round clobbers and the push of a callee-saved one; or it evicts intervals that are used less densely,
// which try again later. One that gets nothing is split (see split.go), and its parts compete afresh. Every
// split moves to a later stage, and the last cannot be evicted, so this ends.

type intervalID uint32

const noInterval = ^intervalID(0)

// stage is how far an interval has been split, which decides how it is split next.
type stage uint8

const (
	mayHoldLoops stage = iota
	withoutLoops
	runOfUses
	singleUse // cannot be evicted, as nothing smaller would do
)

// maxEvictions is how often an interval may be evicted before it stops competing.
const maxEvictions = 3

// interval is a part of a web that stays in one register, if it gets one.
type interval struct {
	web, reg             mir.Reg
	segments, references extent
	allowed              mir.RegSet
	weight               float32 // the cost of its being in memory
	density              float32 // weight for each instruction that runs while it is live
	saves                float32 // how often the value must go from its register to its slot
	entries, exits       float32 // how often it comes from another interval, and goes to one
	// the slot is brought up to date in each block that writes it, not only at those times
	eager     bool
	region    loopID
	stage     stage
	evictions uint8
}

// clobber is an instruction that destroys registers.
type clobber struct {
	at        uint32
	frequency float32
	registers mir.RegSet
}

type assignment struct {
	occupancy
	intervals     []interval
	unplaced      []intervalID // that can only be split into runs
	waiting       []intervalID // for another try
	idle          []intervalID // that nothing reads or writes
	clobbers      []clobber
	clobbersUntil []uint32  // by instruction: how many come before it
	runsUntil     []float64 // by instruction: the summed frequencies of those before it
	callClobbers  mir.RegSet
	unopened      mir.RegSet // callee-saved, and not yet worth a place in the prologue

	cost           [64]float32 // of each register, for the interval under consideration
	queue, victims []intervalID
	bridges        []bridge
	splitting
}

// heavier orders intervals by weight, and otherwise by age.
func (a *Global) heavier(x, y intervalID) int {
	return cmp.Or(cmp.Compare(a.intervals[y].weight, a.intervals[x].weight), cmp.Compare(x, y))
}

func (a *Global) wait(id intervalID) { a.waiting = append(a.waiting, id) }

func (a *Global) assignAll() {
	a.surveyInstructions()
	a.intervals = reuse.Emptied(a.intervals, len(a.webs))
	a.queue = a.queue[:0]
	a.pressure = a.pressure[:0]
	a.framed = 1
	a.wrapped = a.findFramelessBlocks()
	hasRegions := a.findTightLoops() || a.wrapped
	for r := range a.webs {
		w := &a.webs[r]
		if w.joined == mir.Reg(r) && w.latest != 0 && !w.local {
			switch {
			case w.alwaysSpilled:
				id := a.newInterval(mir.Reg(r), extent{}, w.references, 0, withoutLoops)
				a.intervals[id].segments, a.intervals[id].evictions = w.segments, maxEvictions
				a.splitIntoRuns(id)
			case hasRegions:
				a.queueByRegion(mir.Reg(r))
			default:
				a.queue = append(a.queue, a.newInterval(mir.Reg(r), w.segments, w.references, 0, mayHoldLoops))
			}
		}
	}
	slices.SortFunc(a.queue, a.heavier)
	// Within blocks, those that want a particular register go first, and otherwise the earliest.
	for _, particular := range [...]bool{true, false} {
		for i := range a.occurrences {
			o := &a.occurrences[i]
			w := &a.webs[o.reg]
			if w.local && w.latest != 0 && (!particular || o.partner.IsPhysical()) {
				w.latest = 0
				a.queue = append(a.queue,
					a.newInterval(o.reg, w.segments, w.references, a.regionOf(a.blockAt[o.at]), withoutLoops))
			}
		}
	}
	for _, id := range a.queue {
		if a.intervals[id].references.length() == 0 || !a.place(id) {
			a.wait(id)
		}
	}
	// Runs of uses take whatever is free, so they come after the loops have chosen.
	for len(a.waiting) > 0 || len(a.unplaced) > 0 {
		inRuns := len(a.waiting) == 0
		if inRuns {
			a.queue, a.unplaced = a.unplaced, a.queue[:0]
		} else {
			a.queue, a.waiting = a.waiting, a.queue[:0]
		}
		slices.SortFunc(a.queue, a.heavier)
		for _, id := range a.queue {
			switch {
			case a.intervals[id].references.length() == 0 && a.intervals[id].region != framelessRegion:
				a.idle = append(a.idle, id)
			case a.place(id):
			case inRuns:
				a.splitIntoRuns(id)
			case !a.splitAtLoops(id):
				a.unplaced = append(a.unplaced, id)
			}
		}
	}
	a.placeIdle()
}

func (a *Global) surveyInstructions() {
	f := a.f
	a.reset(2 * len(f.Insts))
	a.callClobbers, a.unopened = f.Machine.Allocatable&^f.Machine.CalleeSaved, f.Machine.CalleeSaved
	a.clobbers = a.clobbers[:0]
	a.clobbersUntil = append(a.clobbersUntil[:0],
		0)
	a.runsUntil = append(a.runsUntil[:0], 0)
	var runs float64
	for _, id := range f.Layout {
		block := &f.Blocks[id]
		for at := block.First; at < block.End; at++ {
			fixed := f.Insts[at].Fixed
			if fixed != 0 {
				c := clobber{at, block.Frequency, f.Fixed[fixed].Clobbers}
				if at == block.End-1 { // nothing can be restored after a terminator
					c.frequency = float32(math.Inf(1))
				}
				a.clobbers = append(a.clobbers, c)
				a.unopened = a.unopened &^ c.registers
				f.Written = f.Written | c.registers
			}
			runs += float64(block.Frequency)
			a.clobbersUntil, a.runsUntil = append(a.clobbersUntil, uint32(len(a.clobbers))), append(a.runsUntil, runs)
		}
	}
}

// clobbersWithin gives the clobbers that a value live in s must survive.
func (a *Global) clobbersWithin(s segment) []clobber {
	first, end := a.clobbersUntil[(s.from+1)/2], a.clobbersUntil[s.to/2]
	return a.clobbers[first:max(first, end)]
}

// class gives the registers that a web may have in a region.
func (a *Global) class(w *web, region loopID) mir.RegSet {
	registers := a.f.Allocatable
	if region == framelessRegion {
		registers &= a.callClobbers
	}
	if w.isFloat {
		return registers & mir.Floats
	}
	return registers & mir.Ints
}

// barred gives the registers that a reference cannot use.
func (a *Global) barred(t *reference) mir.RegSet {
	if t.kind&ordinary == 0 {
		return 0
	}
	return a.f.Fixed[a.f.Insts[t.at].Fixed].Clobbers
}

func (a *Global) newInterval(r mir.Reg, segments, references extent, region loopID, s stage) intervalID {
	w := &a.webs[r]
	if region == framelessRegion {
		s = max(s, withoutLoops)
	}
	p := interval{
		web: r, segments: segments, references: references, allowed: a.class(w, region), region: region, stage: s,
	}
	for i := references.first; i < references.end; i++ {
		p.weight += a.references[i].weight
		p.allowed &^= a.barred(&a.references[i])
	}
	if w.home != mir.None { // loading a leaf is cheaper than loading from memory
		p.weight *= inMemory
	}
	var runs float64
	for _, s := range a.segmentsOf(segments) {
		runs += a.runsUntil[(s.to+1)/2] - a.runsUntil[s.from/2]
	}
	p.density = float32(float64(p.weight) / (runs + 1e-9))
	if s == singleUse {
		p.density = math.MaxFloat32
	}
	a.intervals = append(a.intervals, p)
	return intervalID(len(a.intervals) - 1)
}

// openingCost is what a callee-saved register costs in the prologue and epilogue, against a spill's load or store.
const openingCost = 0.9

// place tries to give an interval a register.
func (a *Global) place(id intervalID) bool {
	p := &a.intervals[id]
	var held, clobbered mir.RegSet
	var atCalls float32
	for _, s := range a.segmentsOf(p.segments) {
		held |= a.during(s)
		for _, c := range a.clobbersWithin(s) {
			if c.registers == a.callClobbers {
				atCalls += c.frequency
				continue
			}
			for r := range (c.registers & p.allowed).All {
				if !clobbered.Has(r) {
					a.cost[r.Number()] = 0
				}
				a.cost[r.Number()] += c.frequency
			}
			clobbered |= c.registers
		}
	}
	saves := func(r mir.Reg) (frequency float32) {
		if clobbered.Has(r) {
			frequency = a.cost[r.Number()]
		}
		if a.callClobbers.Has(r) {
			frequency += atCalls
		}
		return frequency
	}
	unharmed := p.allowed &^ clobbered
	if atCalls > 0 {
		unharmed &^= a.callClobbers
	}
	free := p.allowed &^ held
	easy := free & unharmed &^ a.unopened
	if easy != 0 {
		return a.assign(id, a.preferred(p, easy), 0)
	}
	stores := a.webs[p.web].stores
	price := func(r mir.Reg) float32 {
		if a.unopened.Has(r) {
			return openingCost*a.framed + 2*saves(r)
		}
		return saves(r) + min(saves(r), stores)
	}
	limit := a.tolerance(p)
	var cheapest mir.RegSet
	best, bestPrice := mir.None, float32(math.Inf(1))
	for r := range free.All {
		cost := price(r)
		if cost <= bestPrice && (cost <= limit || saves(r) == 0 && cost <= p.weight || p.stage == singleUse) {
			if cost < bestPrice {
				cheapest = 0
			}
			cheapest, bestPrice = cheapest|r.Set(), cost
		}
	}
	if cheapest != 0 {
		best = a.preferred(p, cheapest)
	}
	if best == mir.None || saves(best) > 0 {
		// Intervals give way to a busier one when there is no room at all, but otherwise only if that is cheaper.
		budget := min(bestPrice, p.weight)
		if free == 0 {
			budget = math.MaxFloat32
		}
		r := a.evictFor(p, held&p.allowed, budget, limit, price)
		if r != mir.None {
			best = r
		}
	}
	return best != mir.None && a.assign(id, best, saves(best))
}

// tolerance is the most that saving round clobbers may cost, before splitting is the better way.
func (a *Global) tolerance(p *interval) float32 {
	if p.stage == mayHoldLoops && len(a.loops) > 1 {
		return 0.3 * p.weight
	}
	return 0.7 * p.weight
}

// preferred picks among registers that cost the same, by the moves that each would save.
func (a *Global) preferred(p *interval, choices mir.RegSet) mir.Reg {
	var hinted mir.RegSet
	var savings [64]float32
	hint := func(r mir.Reg, weight float32) {
		if r != mir.None && choices.Has(r) {
			hinted |= r.Set()
			savings[r.Number()] += weight
		}
	}
	w := &a.webs[p.web]
	hint(w.reg, p.weight/8)
	if w.split && w.reg == mir.None { // another part of it is wanted there
		hint(w.hint, p.weight/64)
	}
	for _, t := range a.referencesOf(p.references) {
		if t.partner.IsVirtual() {
			t.partner = a.partnerRegister(&t)
		}
		if t.kind&loosely != 0 {
			t.weight /= 8
		}
		hint(t.partner, t.weight)
	}
	if hinted != 0 {
		best := hinted.First()
		for r := range hinted.All {
			if savings[r.Number()] > savings[best.Number()] {
				best = r
			}
		}
		return best
	}
	// Long lives keep to the far end, away from the registers that arguments and results use.
	scratch := choices & a.callClobbers
	switch {
	case scratch == 0:
		return choices.First()
	case w.local:
		return scratch.First()
	default:
		return scratch.Last()
	}
}

// partnerRegister is where the partner of a reference is, or is likely to be.
func (a *Global) partnerRegister(t *reference) mir.Reg {
	partner := &a.webs[t.partner]
	if partner.split && t.kind&byPhi == 0 {
		for at := 2 * t.at; at < 2*t.at+2; at++ {
			r := a.registerAt(t.partner, at)
			if r != mir.None {
				return r
			}
		}
	}
	if t.kind&loosely != 0 { // it may still be live, and want that register itself
		return partner.reg
	}
	return cmp.Or(partner.reg, partner.hint)
}

// registerAt gives the register that a web has been given at a position, if any.
func (a *Global) registerAt(web mir.Reg, at position) mir.Reg {
	for r := range a.busy[at].All {
		if a.intervals[a.owners[r.Number()][at]].web == web {
			return r
		}
	}
	return mir.None
}

// evictFor clears the register whose holders, all less busy than p, are cheapest to lose.
func (a *Global) evictFor(p *interval, candidates mir.RegSet, budget, limit float32,
	price func(mir.Reg) float32) mir.Reg {
	if p.evictions >= maxEvictions {
		return mir.None
	}
	best := mir.None
	for r := range candidates.All {
		cost := price(r)
		if cost <= limit || p.stage == singleUse {
			cost += a.findVictims(p, r, budget-cost)
			if cost < budget {
				best, budget = r, cost
			}
		}
	}
	if best != mir.None {
		a.findVictims(p, best, math.MaxFloat32)
		for _, victim := range a.victims {
			a.evict(victim)
		}
	}
	return best
}

// findVictims lists the intervals that hold reg where p wants it, and gives their
// weight. That is infinite if they are too many or too busy, or weigh over budget.
func (a *Global) findVictims(p *interval, reg mir.Reg, budget float32) (weight float32) {
	const mostVictims = 12
	a.victims = a.victims[:0]
	for _, s := range a.segmentsOf(p.segments) {
		for id, at := a.firstOwner(s, reg); id != noInterval; id, at = a.firstOwner(s, reg) {
			victim := &a.intervals[id]
			if !slices.Contains(a.victims, id) {
				a.victims, weight = append(a.victims, id), weight+victim.weight
				if victim.density >= p.density || weight > budget || len(a.victims) > mostVictims {
					return float32(math.Inf(1))
				}
			}
			held := a.segmentsOf(victim.segments)
			s.from = held[firstAfter(held, at)].to
		}
	}
	return weight
}

func (a *Global) evict(id intervalID) {
	p := &a.intervals[id]
	for _, s := range a.segmentsOf(p.segments) {
		a.release(s, p.reg)
	}
	w := &a.webs[p.web]
	if w.reg == p.reg {
		w.reg = mir.None
	}
	p.reg, p.evictions = mir.None, min(p.evictions, math.MaxUint8-1)+1
	a.wait(id)
}

func (a *Global) assign(id intervalID, reg mir.Reg, saves float32) bool {
	p := &a.intervals[id]
	p.reg, p.saves, a.unopened = reg, saves, a.unopened&^reg.Set()
	for _, s := range a.segmentsOf(p.segments) {
		a.hold(s, reg, id)
	}
	w := &a.webs[p.web]
	if w.reg == mir.None {
		w.reg = reg
	}
	return true
}
