package regalloc

import (
	"slices"

	"gob/compiler/codegen/mir"
	"gob/compiler/internal/reuse"
)

// A detour (see ir.Block) does not end the block around it: registers keep their values along the main way, and the
// detour puts back any that it disturbs. Its code then moves to the end of the function.

// detours is the part of Local that deals with them.
type detours struct {
	isDetour []bool // by place in the layout; empty if the function has none
	entries  []uint8
	kept     []keptValue
}

type keptValue struct {
	id mir.Reg
	localValue
}

// findDetours checks the shape of each cold block, which inlining may have changed.
func (a *Local) findDetours() {
	f := a.f
	a.isDetour = a.isDetour[:0]
	if !slices.ContainsFunc(f.Blocks, func(b mir.Block) bool { return b.Cold }) {
		return
	}
	a.isDetour, a.entries = reuse.Zeroed(a.isDetour, len(f.Layout)), reuse.Zeroed(a.entries, len(f.Blocks))
	for _, id := range f.Layout {
		for _, edge := range f.Successors(id) {
			a.entries[edge.To] = min(a.entries[edge.To]+1, 3)
		}
	}
	for i := 1; i+1 < len(f.Layout); i++ {
		aside, onward := f.Layout[i], f.Layout[i+1]
		if !f.Blocks[aside].Cold || a.isDetour[i-1] {
			continue
		}
		fork, exits := f.Successors(f.Layout[i-1]), f.Successors(aside)
		a.isDetour[i] = len(fork) == 2 && fork[0].To == aside && fork[1].To == onward &&
			f.Terminator(f.Layout[i-1]).Flags&mir.Conditional != 0 &&
			(len(exits) == 0 || exits[0].To == onward && f.Terminator(aside).Op == mir.Jump) &&
			a.entries[aside] == 1 && int(a.entries[onward]) == 1+len(exits)
	}
}

// lastOfRun gives the place in the layout of the last block that continues the one at first.
func (a *Local) lastOfRun(first int) int {
	for first+1 < len(a.isDetour) && a.isDetour[first+1] {
		first += 2
	}
	return first
}

func (a *Local) allocateDetour(id mir.BlockID) {
	block := &a.f.Blocks[id]
	a.kept = a.kept[:0]
	for r := range (a.usable &^ a.free).All {
		v := a.holder[r.Number()]
		if a.values[v].lastUse >= block.End {
			a.kept = append(a.kept, keptValue{v, a.values[v]})
		}
	}
	a.allocateBlock(block)
	if len(a.f.Successors(id)) > 0 {
		jump, noted := a.out[len(a.out)-1], 0
		a.out = a.out[:len(a.out)-1]
		if a.trace != nil {
			noted = a.trace.steps[len(a.trace.steps)-1].input
			a.trace.steps = a.trace.steps[:len(a.trace.steps)-1]
		}
		for _, k := range a.kept {
			a.gather(k.reg, a.place(k.id), a.f.SizeOf(k.id))
		}
		a.flushMoves(0)
		a.out = append(a.out, jump)
		a.note(noted, true)
		block.End = uint32(len(a.out))
	}
	a.emptyRegisters()
	for _, k := range a.kept {
		v := &a.values[k.id]
		if v.slot != k.slot && !a.f.Source.CallsSetjmp {
			list := spareList(a.f.SizeOf(k.id))
			a.spare[list] = append(a.spare[list], v.slot)
		}
		*v = k.localValue
		a.occupy(k.reg, k.id)
	}
}

func (a *Local) moveDetoursLast() {
	if len(a.isDetour) == 0 {
		return
	}
	var main, aside []mir.BlockID
	for i, id := range a.f.Layout {
		if a.isDetour[i] {
			aside = append(aside, id)
		} else {
			main = append(main, id)
		}
	}
	a.f.Layout = append(append(a.f.Layout[:0], main...), aside...)
}
