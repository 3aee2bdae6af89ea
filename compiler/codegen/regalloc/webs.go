package regalloc

import (
	"cmp"
	"slices"

	"gob/compiler/codegen/mir"
	"gob/compiler/internal/reuse"
)

// Liveness is found a register at a time, as SSA form allows: from each use, walk back through the
// predecessors until the definition. That gives sorted segments with no sets and no iteration. Registers
// that a phi or a two-address instruction would like to share a place are then coalesced into a web,
// busiest edge first, if their segments do not overlap. Both steps have budgets, since the
// total length of all lives can grow with the square of the function.

// position orders the moments of a function: instruction i reads at 2i and writes at 2i+1.
type position = uint32

// segment is the half-open range of positions in which a value is live. Two
// that meet at a write stay apart, so a segment that spans an instruction lives through it.
type segment struct {
	from, to position
}

// extent is a run of an arena.
type extent struct {
	first, end uint32
}

func (e extent) length() uint32 { return e.end - e.first }

type referenceKind uint8

const (
	reads referenceKind = 1 << iota
	writes
	readsLate
	writesEarly
	needsRegister
	ordinary // an operand that must avoid the instruction's clobbers
	loosely  // its partner's register would only shorten the instruction
	byPhi    // read at the end of its block, or written at the start
)

// reference is what one instruction does with a value.
type reference struct {
	at      uint32
	partner mir.Reg // sharing its register would save a move
	weight  float32 // the cost of its being in memory
	kind    referenceKind
}

func (t *reference) segment() segment {
	s := segment{2*t.at + 1, 2*t.at + 1}
	if t.kind&(reads|writesEarly) != 0 {
		s.from--
	}
	if t.kind&(writes|readsLate|byPhi) != 0 {
		s.to++
	}
	return s
}

// occurrence is a reference on its virtual register's list.
type occurrence struct {
	reference
	reg      mir.Reg
	previous uint32 // one more than the index of the register's previous occurrence
}

// web is a set of virtual registers that share a location. It has the number of one of them.
type web struct {
	joined     mir.Reg // toward the one that stands for the set
	segments   extent
	room       uint32 // where the segments' storage ends
	references extent
	latest     uint32 // one more than the index of its last occurrence

	stores float32 // the cost of keeping its slot up to date at every write

	home  mir.Reg    // its slot or its leaf, where it is when in no register
	reg   mir.Reg    // of its heaviest interval that has one
	hint  mir.Reg    // a particular register that some instruction wants it in
	whole intervalID // if not split
	spans extent     // if split: those in registers, in order
	size  uint8

	isFloat, local bool
	split, spills  bool
	alwaysSpilled  bool // too long-lived to be worth analysing: taken as live everywhere, and kept in its slot
}

// affinity is a reason to join two virtual registers.
type affinity struct {
	a, b   mir.Reg
	weight float32
}

type blockLife struct {
	seen, liveIn mir.Reg // the register that these were last true of
	to           position
}

type liveness struct {
	webs        []web // by virtual register
	occurrences []occurrence
	segments    []segment
	references  []reference
	blockAt     []mir.BlockID // by instruction
	phis, ties  []affinity

	budget int // for the lives of long-lived values, whose sum can grow with the square of the function
	lives  []blockLife
	keys   []uint64
}

func (a *Global) segmentsOf(e extent) []segment     { return a.segments[e.first:e.end] }
func (a *Global) referencesOf(e extent) []reference { return a.references[e.first:e.end] }

func (a *Global) find(r mir.Reg) mir.Reg {
	for a.webs[r].joined != r {
		a.webs[r].joined = a.webs[a.webs[r].joined].joined
		r = a.webs[r].joined
	}
	return r
}

func (a *Global) findWebs() {
	f := a.f
	a.webs = reuse.Zeroed(a.webs, len(f.Types))
	for r, t := range f.Types {
		a.webs[r] = web{joined: mir.Reg(r), size: mir.MoveSize(t), isFloat: !t.IsInt()}
	}
	a.occurrences = reuse.Emptied(a.occurrences, 2*len(f.Insts)+2*len(f.Copies))
	a.segments = reuse.Emptied(a.segments, 4*len(f.Types))
	a.phis, a.ties = reuse.Emptied(a.phis, len(f.Copies)), a.ties[:0]
	a.blockAt, a.lives = reuse.Zeroed(a.blockAt, len(f.Insts)), reuse.Zeroed(a.lives, len(f.Blocks))
	for _, h := range a.hoists {
		a.webs[h.reg].home = h.leaf
	}
	for _, id := range f.Layout {
		a.scanBlock(id)
	}
	a.budget = 64*len(f.Insts) + 1<<18
	for r := range a.webs {
		if a.webs[r].latest != 0 {
			a.findSegments(mir.Reg(r))
		}
	}
	// After a longjmp, only a slot that nothing else shares still holds its value.
	if !f.Source.CallsSetjmp {
		slices.SortStableFunc(a.phis, func(x, y affinity) int { return cmp.Compare(y.weight, x.weight) })
		budget := 64*len(f.Insts) + 1<<20
		for _, list := range [...][]affinity{a.phis, a.ties} {
			for i := 0; i < len(list) && budget > 0; i++ {
				budget -= a.join(a.find(list[i].a), a.find(list[i].b))
			}
		}
	}
	a.gatherReferences()
}

func (a *Global) occur(r mir.Reg, t reference) {
	w := &a.webs[r]
	a.occurrences = append(a.occurrences, occurrence{t, r, w.latest})
	w.latest = uint32(len(a.occurrences))
}

// inMemory is what a reference that can use a slot directly pays, against one that needs a separate load or store.
const inMemory = 0.75

func (a *Global) scanBlock(id mir.BlockID) {
	f := a.f
	block := &f.Blocks[id]
	preds := a.predsOf(id)
	if len(preds) > 0 && len(f.Copies) > 0 {
		for _, c := range f.CopiesOn(preds[0].from, id) {
			if c.Dst.IsVirtual() {
				a.occur(c.Dst, reference{at: block.First, kind: writes | byPhi})
			}
		}
	}
	for at := block.First; at < block.End; at++ {
		a.blockAt[at] = id
		a.scanInst(&f.Insts[at], at, block.Frequency)
	}
	for e := block.FirstEdge; e < block.EdgeEnd && len(f.Copies) > 0; e++ {
		for _, c := range f.CopiesOn(id, f.Edges[e].To) {
			if c.Src.IsVirtual() {
				a.occur(c.Src, reference{
					at: block.End - 1, kind: reads | byPhi, partner: c.Dst, weight: inMemory * a.frequency[e],
				})
				// What is about to be returned is better moved to its register on each path.
				if c.Dst.IsVirtual() && f.Terminator(f.Edges[e].To).Op != mir.Return {
					a.phis = append(a.phis, affinity{c.Dst, c.Src, a.frequency[e]})
				}
			}
		}
	}
}

func (a *Global) scanInst(inst *mir.Inst, at uint32, frequency float32) {
	copies := inst.Op == mir.Move || inst.Flags&mir.TwoAddress != 0
	for k, r := range inst.Src {
		if !r.IsVirtual() {
			continue
		}
		t := reference{at: at, kind: reads | ordinary | needsRegister, weight: frequency}
		if inst.TakesMemory(k) && (a.webs[r].home == mir.None || inst.TakesLeaf(k) && inst.Op != mir.Move) {
			t.kind, t.weight = reads|ordinary, inMemory*frequency
		}
		if inst.ReadsLate(k) {
			t.kind |= readsLate
		}
		if inst.Flags&mir.MayUntie != 0 {
			t.kind |= loosely
		}
		if copies && (k == 0 || inst.Flags&mir.Commutative != 0) {
			t.partner = inst.Dst
			if inst.Dst.IsVirtual() && inst.Flags&mir.MayUntie == 0 {
				a.ties = append(a.ties, affinity{a: inst.Dst, b: r})
			}
		}
		a.occur(r, t)
	}
	if inst.Fixed != 0 {
		fixed := &a.f.Fixed[inst.Fixed]
		for _, in := range a.f.Inputs(fixed) {
			if in.Value.IsVirtual() {
				a.occur(in.Value, reference{at: at, kind: reads, partner: in.At, weight: inMemory * frequency})
			}
		}
		for _, out := range a.f.Outputs(fixed) {
			a.occur(out.Value, reference{at: at, kind: writes, partner: out.At, weight: inMemory * frequency})
		}
	}
	if !inst.Dst.IsVirtual() {
		return
	}
	t := reference{at: at, kind: writes | ordinary | needsRegister, weight: frequency}
	if copies {
		t.partner = inst.Src[0]
	}
	if inst.Flags&mir.MayUntie != 0 {
		t.kind |= loosely
	}
	if inst.Flags&mir.EarlyDst != 0 {
		t.kind |= writesEarly
	}
	if inst.Op == mir.Move {
		t.kind = writes | ordinary
		if inst.Src[0].IsLeaf() {
			a.webs[inst.Dst].home, t.weight = inst.Src[0], 0
		}
	}
	a.occur(inst.Dst, t)
}

// findSegments walks back from each use of r to its definition.
func (a *Global) findSegments(r mir.Reg) {
	w := &a.webs[r]
	w.segments.first, w.local = uint32(len(a.segments)), true
	home := a.blockAt[a.occurrences[w.latest-1].at]
	var defined segment
	var last position
	definedIn := noEntrance
	for i := w.latest; i != 0; i = a.occurrences[i-1].previous {
		o := &a.occurrences[i-1]
		w.local = w.local && a.blockAt[o.at] == home
		last = max(last, o.segment().to)
		if o.kind&writes != 0 {
			defined, definedIn = o.segment(), a.blockAt[o.at]
		}
	}
	var affordable bool
	w.local = w.local && definedIn == home
	if w.local {
		a.segments, affordable = append(a.segments, segment{defined.from, last}), a.spend(0, last-defined.from)
	} else {
		affordable = a.findGlobalSegments(r, defined, definedIn)
	}
	if !affordable {
		w.local, w.alwaysSpilled = false, true
		a.segments = append(a.segments[:w.segments.first], segment{0, defined.from},
			segment{defined.from, 2 * uint32(len(a.f.Insts))})
	}
	w.segments.end = uint32(len(a.segments))
	w.room = w.segments.end
}

// spend charges a life to the budget, and reports whether it is short or the budget has lasted.
func (a *Global) spend(blocks int, length position) bool {
	a.budget -= blocks + int(length/chunk)
	return a.budget > 0 || blocks+int(length/chunk) <= shortLife
}

const shortLife = 64

func (a *Global) findGlobalSegments(r mir.Reg, defined segment, definedIn mir.BlockID) (affordable bool) {
	blocks := a.f.Blocks
	a.keys = a.keys[:0]
	reach := func(b mir.BlockID, to position) {
		life := &a.lives[b]
		if life.seen != r {
			life.seen, life.to = r, 0
			a.keys = append(a.keys, uint64(blocks[b].First)<<32|uint64(b))
		}
		life.to = max(life.to, to)
		if b != definedIn && life.liveIn != r {
			life.liveIn = r
			a.stack = append(a.stack, b)
		}
	}
	for i := a.webs[r].latest; i != 0; i = a.occurrences[i-1].previous {
		o := &a.occurrences[i-1]
		reach(a.blockAt[o.at], o.segment().to)
	}
	for len(a.stack) > 0 {
		if a.budget <= 0 && len(a.keys) > shortLife {
			a.stack = a.stack[:0]
			return false
		}
		b := a.stack[len(a.stack)-1]
		a.stack = a.stack[:len(a.stack)-1]
		for _, p := range a.predsOf(b) {
			reach(p.from, 2*blocks[p.from].End)
		}
	}
	slices.Sort(a.keys)
	first, length := len(a.segments), position(0)
	for _, key := range a.keys {
		b := mir.BlockID(key)
		s := segment{2 * blocks[b].First, a.lives[b].to}
		length += s.to - s.from
		n := len(a.segments)
		if b == definedIn {
			s.from = defined.from
		} else if n > first && a.segments[n-1].to == s.from {
			a.segments[n-1].to = s.to
			continue
		}
		a.segments = append(a.segments, s)
	}
	return a.spend(len(a.keys), length)
}

// firstAfter gives the index of the first segment that ends after at.
func firstAfter(segments []segment, at position) int {
	low, high := 0, len(segments)
	for low < high {
		middle := int(uint(low+high) >> 1)
		if segments[middle].to <= at {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// join makes two webs one unless they overlap, and returns the work that this took.
func (a *Global) join(x, y mir.Reg) (work int) {
	if a.webs[x].segments.length() < a.webs[y].segments.length() {
		x, y = y, x
	}
	large, small := &a.webs[x], &a.webs[y]
	if x == y || large.home != mir.None || small.home != mir.None || large.isFloat != small.isFloat {
		return 0
	}
	kept, added := a.segmentsOf(large.segments), a.segmentsOf(small.segments)
	for _, s := range added {
		i := firstAfter(kept, s.from)
		if i < len(kept) && kept[i].from < s.to {
			return len(added)
		}
	}
	total := uint32(len(kept) + len(added))
	if large.segments.first+total > large.room {
		large.segments.first = uint32(len(a.segments))
		a.segments = append(append(a.segments, kept...), make([]segment, 2*int(total)-len(kept))...)
		large.room = uint32(len(a.segments))
	}
	large.segments.end = large.segments.first + total
	merged, i := a.segmentsOf(large.segments), len(kept)
	for j := len(added); j > 0; j-- {
		from := firstAfter(merged[:i], added[j-1].from)
		copy(merged[from+j:], merged[from:i])
		merged[from+j-1], i = added[j-1], from
	}
	blockOf := func(s segment) mir.BlockID { return a.blockAt[s.from/2] }
	small.joined, large.size = x, max(large.size, small.size)
	large.local = large.local && small.local && blockOf(merged[0]) == blockOf(merged[len(merged)-1])
	return len(added) + (len(kept)-i)/16
}

// gatherReferences lists each web's references in order, one for an instruction.
func (a *Global) gatherReferences() {
	for i := range a.occurrences {
		o := &a.occurrences[i]
		o.reg = a.find(o.reg)
		a.webs[o.reg].references.end++
	}
	total := uint32(0)
	for r := range a.webs {
		w := &a.webs[r]
		w.joined = a.find(mir.Reg(r))
		w.references, total = extent{total, total}, total+w.references.end
	}
	a.references = reuse.Zeroed(a.references, int(total))
	for i := range a.occurrences {
		o := &a.occurrences[i]
		w, t := &a.webs[o.reg], o.reference
		if t.kind&writes != 0 {
			w.stores += t.weight
		}
		if t.partner.IsVirtual() {
			t.partner = a.webs[t.partner].joined
			if t.partner == o.reg {
				t.partner = mir.None
				if t.kind&byPhi != 0 {
					continue
				}
			} else if t.kind&byPhi != 0 {
				a.webs[t.partner].stores += t.weight
			}
		} else if t.partner.IsPhysical() {
			w.hint = t.partner
		} else {
			t.partner = mir.None
		}
		if w.references.length() > 0 {
			last := &a.references[w.references.end-1]
			if last.at == t.at && (last.kind|t.kind)&byPhi == 0 {
				last.kind = last.kind | t.kind
				last.weight = last.weight + t.weight
				last.partner = cmp.Or(last.partner, t.partner)
				continue
			}
		}
		a.references[w.references.end] = t
		w.references.end++
	}
}
