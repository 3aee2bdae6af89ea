package regalloc

import (
	"slices"

	"gob/compiler/codegen/mir"
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// Shrink-wrapping lets a function's quick ways out run without a frame. Their
// blocks are marked Frameless before allocation, which gives values other registers
// there and builds and drops the frame on the edges. If the allocated code of a
// Frameless block still needs the frame, the marks are taken back.

// framelessRegion stands beside the loops as the region of the Frameless blocks.
const framelessRegion = ^loopID(0)

type frameNeed uint8

const (
	needsFrame  frameNeed = 1 << iota
	afterNeed             // some path from a block that needs the frame leads here
	beforeNeed            // some path leads from here to one
	avoidsFrame           // a path from the entry leads here outside the frame
)

// usesFrame reports whether an instruction, allocated or not, needs the frame.
func usesFrame(f *mir.Func, inst *mir.Inst) bool {
	if inst.Flags&mir.Calls != 0 || inst.Op == mir.Asm ||
		inst.Anchor == mir.SlotAnchor || inst.Anchor == mir.IncomingAnchor || inst.Anchor == mir.OutgoingAnchor {
		return true
	}
	for _, r := range [...]mir.Reg{inst.Dst, inst.Src[0], inst.Src[1], inst.Src[2]} {
		if r.IsMemory() || r.IsPhysical() && (f.Machine.CalleeSaved&^f.Reserved).Has(r) ||
			r.IsLeaf() && f.Source.Insts[r.Value()].Op == ir.SlotAddr {
			return true
		}
	}
	return false
}

// findFramelessBlocks marks the blocks that can do without the frame, if enough calls would return through them alone.
func (a *Global) findFramelessBlocks() bool {
	const worthwhile, mostEdges = 0.1, 6
	f := a.f
	always := f.HasFramePointer || f.ProbeStack || f.SaveArea != mir.None || f.Source.CallsSetjmp ||
		f.Source.Microsoft || f.Machine.WholePrologue || f.ProtectReturns == mir.ProtectAllReturns
	if always || len(a.order) != len(f.Layout) || len(a.order) == 1 || !a.findNeeds() {
		return false
	}
	a.spread(needsFrame, afterNeed, true)
	a.spread(needsFrame, beforeNeed, false)
	a.needs[f.Layout[0]] |= avoidsFrame
	for _, id := range a.order {
		if a.isFrameless(id) {
			for _, edge := range f.Successors(id) {
				a.needs[edge.To] |= avoidsFrame
			}
		}
	}
	var framed float32
	edges := 0
	for _, id := range a.order {
		for e := f.Blocks[id].FirstEdge; e < f.Blocks[id].EdgeEnd; e++ {
			to := f.Edges[e].To
			if a.isFrameless(id) && !a.isFrameless(to) {
				framed, edges = framed+a.frequency[e], edges+1
			}
		}
	}
	if edges == 0 || edges > mostEdges || 1-framed < worthwhile {
		return false
	}
	for _, id := range a.order {
		f.Blocks[id].Frameless = a.isFrameless(id)
	}
	a.framed = framed
	return true
}

func (a *Global) isFrameless(b mir.BlockID) bool {
	need := a.needs[b]
	return need&avoidsFrame != 0 && need&(afterNeed|beforeNeed) != afterNeed|beforeNeed
}

// findNeeds marks the blocks that call, use slots or have too many values, and reports whether the entry is not one.
func (a *Global) findNeeds() bool {
	f := a.f
	a.needs = reuse.Zeroed(a.needs, len(f.Blocks))
	room := int32((f.Allocatable & mir.Ints &^ f.Machine.CalleeSaved).Count())
	for i, id := range f.Layout {
		block := &f.Blocks[id]
		if a.blocks[id].calls {
			a.needs[id] = needsFrame
		}
		for at := block.First; at < block.End && a.needs[id] == 0; at++ {
			if usesFrame(f, &f.Insts[at]) {
				a.needs[id] = needsFrame
			}
		}
		if i == 0 && a.needs[id] == 0 {
			a.measurePressure()
		}
		if a.needs[f.Layout[0]] != 0 {
			return false
		}
		crowded := func(live [2]int32) bool { return live[0] > room }
		if slices.ContainsFunc(a.pressure[2*block.First:2*block.End], crowded) {
			a.needs[id] = needsFrame
		}
	}
	return a.needs[f.Layout[0]] == 0
}

// spread gives a mark to the blocks that have seed, and to all that follow them or else lead to them.
func (a *Global) spread(seed, mark frameNeed, forward bool) {
	visit := func(b mir.BlockID) {
		if a.needs[b]&mark == 0 {
			a.needs[b] |= mark
			a.stack = append(a.stack, b)
		}
	}
	for _, id := range a.order {
		if a.needs[id]&seed != 0 {
			visit(id)
		}
	}
	for len(a.stack) > 0 {
		b := a.stack[len(a.stack)-1]
		a.stack = a.stack[:len(a.stack)-1]
		if forward {
			for _, edge := range a.f.Successors(b) {
				visit(edge.To)
			}
		} else {
			for _, p := range a.predsOf(b) {
				visit(p.from)
			}
		}
	}
}

// crossEdge makes the copies of an edge, with the frame built before them or dropped after them if it changes there.
func (a *Global) crossEdge(edge uint32, fromFrameless, toFrameless bool, spare mir.RegSet) {
	if fromFrameless && !toFrameless {
		a.out = append(a.out, mir.Inst{Op: mir.EnterFrame, Where: a.where})
	}
	for i := a.onEdge[edge]; i != 0; i = a.edgeMoves[i-1].next {
		a.moves = append(a.moves, a.edgeMoves[i-1].move)
	}
	a.flushMoves(spare)
	if toFrameless && !fromFrameless {
		a.out = append(a.out, mir.Inst{Op: mir.LeaveFrame, Where: a.where})
	}
}

// confirmWrapping takes shrink-wrapping back unless the allocated code bears it
// out. Unwind tables also need a prologue to come before any block that has the frame.
func (a *Global) confirmWrapping() {
	f := a.f
	holds, built := true, false
	for _, id := range f.Layout {
		block := &f.Blocks[id]
		frameless := block.Frameless
		holds = holds && (frameless || built)
		for at := block.First; at < block.End && frameless && holds; at++ {
			frameless = a.out[at].Op != mir.EnterFrame
			holds, built = !usesFrame(f, &a.out[at]), built || !frameless
		}
	}
	if holds {
		return
	}
	for i := range f.Blocks {
		f.Blocks[i].Frameless = false
	}
	for i := range a.out {
		op := &a.out[i].Op
		if *op == mir.EnterFrame || *op == mir.LeaveFrame {
			*op = mir.Nop
		}
	}
}
