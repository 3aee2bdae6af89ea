package regalloc

import (
	"slices"

	"gob/compiler/codegen/mir"
	"gob/compiler/internal/reuse"
)

// Rewriting walks the instructions once, and keeps track of which web each register holds. A value whose
// register a call clobbers is saved before the call only if its slot is out of date, and restored only at its
// next use or at the end of the block, so a run of calls costs one store and one load.

type rewriting struct {
	// by instruction: one more than the index of the first span to start or finish there
	starting, finishing []uint32
	current             []mir.Reg  // by web: its register now, if it has one
	entryOf             []position // by block: where it began before rewriting
	holder              [64]*span

	held    mir.RegSet
	eager   mir.RegSet // of those held: whose intervals are eager
	dirty   mir.RegSet // newer than their slots
	missing mir.RegSet // clobbered, and not yet restored from their slots

	stubbing
}

// rewrite replaces virtual registers with their places, and adds the moves between places.
func (a *Global) rewrite() {
	f := a.f
	a.starting, a.finishing = reuse.Zeroed(a.starting, len(f.Insts)), reuse.Zeroed(a.finishing, len(f.Insts))
	for i := range a.spans {
		s := &a.spans[i]
		start, finish := &a.starting[s.from/2], &a.finishing[(s.to-1)/2]
		s.starts, s.finish = *start, *finish
		*start, *finish = uint32(i+1), uint32(i+1)
	}
	a.current, a.stubs = reuse.Zeroed(a.current, len(a.webs)), a.stubs[:0]
	a.held, a.eager, a.dirty, a.missing = 0, 0, 0, 0
	a.entryOf = reuse.Emptied(a.entryOf, len(f.Blocks))
	for i := range f.Blocks {
		a.entryOf = append(a.entryOf, 2*f.Blocks[i].First+1)
	}
	for _, id := range f.Layout {
		block, first := &f.Blocks[id], uint32(len(a.out))
		for at := block.First; at < block.End; at++ {
			a.rewriteInst(id, at)
		}
		block.First, block.End = first, uint32(len(a.out))
	}
	a.addStubs()
	a.alignLoops()
}

func (a *Global) open(at position) {
	for i := a.starting[at/2]; i != 0; i = a.spans[i-1].starts {
		s := &a.spans[i-1]
		if s.from != at {
			continue
		}
		w, set := &a.webs[s.web], s.reg.Set()
		a.current[s.web] = s.reg
		a.holder[s.reg.Number()] = s
		a.held = a.held | set
		if a.intervals[s.interval].eager {
			a.eager |= set
		}
		if s.loads {
			a.move(s.reg, w.home, w.size)
		}
	}
}

// storeLeaving stores the webs whose spans end at a position while they live on.
func (a *Global) storeLeaving(to position) {
	for i := a.finishing[(to-1)/2]; i != 0; i = a.spans[i-1].finish {
		s := &a.spans[i-1]
		if s.to == to && s.stores {
			a.save(s.reg)
		}
	}
}

func (a *Global) close(to position) {
	for i := a.finishing[(to-1)/2]; i != 0; i = a.spans[i-1].finish {
		s := &a.spans[i-1]
		if s.to == to {
			keep := ^s.reg.Set()
			a.current[s.web] = mir.None
			a.held = a.held & keep
			a.eager = a.eager & keep
			a.dirty = a.dirty & keep
			a.missing = a.missing & keep
		}
	}
}

func (a *Global) save(reg mir.Reg) {
	w := &a.webs[a.holder[reg.Number()].web]
	if a.dirty.Has(reg) && w.home.IsMemory() {
		a.move(w.home, reg, w.size)
	}
	a.dirty &^= reg.Set()
}

func (a *Global) restore(reg mir.Reg) {
	w := &a.webs[a.holder[reg.Number()].web]
	a.move(reg, w.home, w.size)
	a.missing &^= reg.Set()
}

// source gives the place from which an operand can be read now.
func (a *Global) source(r mir.Reg) mir.Reg {
	if !r.IsVirtual() {
		return r
	}
	r = a.webs[r].joined
	reg := a.current[r]
	if reg != mir.None && !a.missing.Has(reg) {
		return reg
	}
	return a.webs[r].home
}

// destination gives the place that an operand is being written to.
func (a *Global) destination(r mir.Reg) mir.Reg {
	r = a.webs[r].joined
	reg := a.current[r]
	if reg == mir.None {
		return a.webs[r].home
	}
	a.dirty, a.missing = a.dirty|reg.Set(), a.missing&^reg.Set()
	return reg
}

func (a *Global) rewriteInst(b mir.BlockID, at uint32) {
	f := a.f
	original := &f.Insts[at]
	inst, isLast := *original, at == f.Blocks[b].End-1
	a.where = inst.Where
	a.open(2 * at)
	if isLast {
		a.settle(at)
	}
	for _, r := range original.Src {
		if r.IsVirtual() && a.missing != 0 {
			reg := a.current[a.webs[r].joined]
			if reg != mir.None && a.missing.Has(reg) {
				a.restore(reg)
			}
		}
	}
	for k, r := range original.Src {
		inst.Src[k] = a.source(r)
	}
	a.storeLeaving(2*at + 1)
	fixed := &f.Fixed[inst.Fixed]
	if inst.Fixed != 0 {
		a.loadInputs(fixed, at)
	}
	a.close(2*at + 1)
	a.open(2*at + 1)
	if inst.Dst.IsVirtual() {
		inst.Dst = a.destination(inst.Dst)
	}
	switch {
	case inst.Flags&mir.TwoAddress != 0:
		a.tie(&inst, f.SizeOf(original.Dst))
	case inst.Op == mir.Label:
		a.dirty = a.held &^ a.eager
	case isLast:
		a.leave(b, &inst)
	}
	kept := inst.Op != mir.Move || inst.Dst != inst.Src[0] && !inst.Dst.IsLeaf()
	if kept {
		a.out = append(a.out, inst)
	}
	a.note(int(at), kept)
	if f.Trail.Wanted {
		a.noteDefinitions(b, original, kept)
	}
	if fixed.Outputs > 0 {
		for _, out := range f.Outputs(fixed) {
			a.gather(a.destination(out.Value), out.At, f.SizeOf(out.Value))
		}
		a.flushMoves(0)
	}
	a.storeLeaving(2*at + 2)
	a.close(2*at + 2)
}

// noteDefinitions tells the trail where the instruction that has just been rewritten leaves its values.
func (a *Global) noteDefinitions(b mir.BlockID, original *mir.Inst, kept bool) {
	f := a.f
	define := func(value, place mir.Reg) {
		f.Trail.Definitions = append(f.Trail.Definitions, mir.Definition{
			At: uint32(len(a.out) - 1), Value: value, Place: place,
		})
	}
	dst, src := original.Dst, original.Src[0]
	switch {
	case original.Op == mir.Label && len(f.Copies) > 0 && len(a.predsOf(b)) > 0:
		for _, c := range f.CopiesOn(a.predsOf(b)[0].from, b) {
			if !c.Dst.IsVirtual() {
				continue
			}
			place := a.source(c.Dst)
			define(c.Dst, place)
			if place.IsPhysical() && a.eager.Has(place) {
				define(c.Dst, a.webs[a.webs[c.Dst].joined].home)
			}
		}
	case !dst.IsVirtual():
	case original.Op == mir.Move && src.IsVirtual() && f.SizeOf(src) == f.SizeOf(dst):
		define(dst, src)
	case kept:
		define(dst, a.out[len(a.out)-1].Dst)
	}
}

// settle makes the registers and slots what the successors expect, before a block's terminator.
func (a *Global) settle(at uint32) {
	for reg := range (a.missing | a.dirty&a.eager).All {
		switch {
		case a.holder[reg.Number()].to < 2*at+2:
		case a.missing.Has(reg):
			a.restore(reg)
		default:
			a.save(reg)
		}
	}
}

// loadInputs saves what an instruction would destroy, and puts its fixed inputs in place.
func (a *Global) loadInputs(fixed *mir.Fixed, at uint32) {
	var lost mir.RegSet
	for reg := range (a.held & fixed.Clobbers).All {
		if a.holder[reg.Number()].to > 2*at+1 {
			a.save(reg)
			lost |= reg.Set()
		}
	}
	for _, in := range a.f.Inputs(fixed) {
		a.gather(in.At, a.source(in.Value), a.f.SizeOf(in.Value))
	}
	a.flushMoves(0)
	a.missing |= lost
}

// leave makes the copies on a block's edges: at once before a jump, and otherwise in stubs.
func (a *Global) leave(b mir.BlockID, terminator *mir.Inst) {
	block := &a.f.Blocks[b]
	for e := block.FirstEdge; e < block.EdgeEnd; e++ {
		spare := a.callClobbers & a.f.Allocatable &^ a.held &^ a.busy[a.entryOf[a.f.Edges[e].To]]
		toFrameless := a.f.Blocks[a.f.Edges[e].To].Frameless
		switch {
		case a.onEdge[e] == 0 && toFrameless == block.Frameless:
		case terminator.Op == mir.Jump:
			a.crossEdge(e, block.Frameless, toFrameless, spare)
		case toFrameless == block.Frameless && a.canCrossEarly(b, e, terminator):
			a.crossEdge(e, block.Frameless, toFrameless, 0)
		default:
			a.stubs = append(a.stubs, stub{from: b, edge: e, spare: spare})
		}
	}
}

// canCrossEarly reports whether the few copies of a likely edge can be made before its branch, and so need no stub.
// The other way must have no use for what they overwrite.
func (a *Global) canCrossEarly(b mir.BlockID, edge uint32, branch *mir.Inst) bool {
	const mostCopies, leastChance = 2, 0.3
	f := a.f
	other := 2*f.Blocks[b].FirstEdge + 1 - edge
	if branch.Flags&mir.Conditional == 0 || f.Edges[edge].Weight < leastChance || a.onEdge[other] != 0 ||
		f.Blocks[f.Edges[other].To].Frameless != f.Blocks[b].Frameless {
		return false
	}
	wanted, count := a.busy[a.entryOf[f.Edges[other].To]], 0
	for i := a.onEdge[edge]; i != 0; i = a.edgeMoves[i-1].next {
		m := a.edgeMoves[i-1].move
		count++
		if count > mostCopies || !m.dst.IsPhysical() || wanted.Has(m.dst) || slices.Contains(branch.Src[:], m.dst) {
			return false
		}
	}
	return true
}
