// Package regalloc replaces a function's virtual registers with physical ones.
//
// Local makes one pass through each block and keeps nothing in a register
// between blocks. Global works on live ranges across the whole function. Both
// write a new instruction stream through the same writer, and Check proves
// either result against the stream that it came from.
package regalloc

import (
	"gob/compiler/codegen/mir"
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// move is one of a set of copies that happen at once.
type move struct {
	dst, src mir.Reg
	size     uint8
}

// writer builds the allocated instruction stream.
type writer struct {
	f       *mir.Func
	out     []mir.Inst
	where   ir.PositionID // given to inserted moves
	moves   []move        // gathered for flushMoves
	holding mir.Reg       // the slot that breaks cycles through memory
	readers []int32       // by location: how many gathered moves still read it
	writers []int32       // by location: one more than the index of the move that writes it
	trace   *Trace
}

func (w *writer) begin(f *mir.Func, trace *Trace) {
	w.f, w.holding, w.trace = f, mir.None, trace
	w.out = reuse.Emptied(w.out, len(f.Insts)*5/4)
	if trace != nil {
		trace.begin(f)
	}
}

// finish makes the new stream the function's, and keeps the old one as the next buffer.
func (w *writer) finish() {
	w.f.Insts, w.out = w.out, w.f.Insts
}

// note records, for the checker, that the input instruction at index has just been carried out.
func (w *writer) note(index int, kept bool) {
	if w.trace != nil {
		w.trace.note(index, len(w.out), kept)
	}
}

func (w *writer) move(dst, src mir.Reg, size uint8) {
	if dst != src {
		w.out = append(w.out, mir.Inst{Op: mir.Move, Size: size, Dst: dst, Src: [3]mir.Reg{src}, Where: w.where})
	}
}

// tie brings the first source of an allocated TwoAddress instruction into its destination.
func (w *writer) tie(inst *mir.Inst, size uint8) {
	switch {
	case inst.Dst == inst.Src[0]:
	case inst.Flags&mir.Commutative != 0 && inst.Dst == inst.Src[1]:
		inst.Src[0], inst.Src[1] = inst.Src[1], inst.Src[0]
	case inst.Flags&mir.MayUntie != 0 && inst.Src[0].IsPhysical() && !inst.Src[1].IsMemory():
	default:
		w.move(inst.Dst, inst.Src[0], size)
		inst.Src[0] = inst.Dst
	}
}

// gather adds a copy to the set that flushMoves carries out. No two may share a destination.
func (w *writer) gather(dst, src mir.Reg, size uint8) {
	if dst != src {
		w.moves = append(w.moves, move{dst, src, size})
	}
}

// location numbers registers and slots densely. Leaves, which nothing writes, share zero.
func location(r mir.Reg) int {
	switch {
	case r.IsPhysical():
		return 1 + int(r.Number())
	case r.IsMemory():
		return 65 + int(r.Slot())
	}
	return 0
}

// flushMoves orders the gathered copies so that each source is read before it is overwritten.
// Each location is written once, so the copies form trees, of which some hang from a cycle. The trees are
// done from their leaves inward. A cycle is then broken with a spare register, with swaps, or through a slot.
func (w *writer) flushMoves(spare mir.RegSet) {
	moves := w.moves
	w.moves = moves[:0]
	if len(moves) < 2 {
		for _, m := range moves {
			w.move(m.dst, m.src, m.size)
		}
		return
	}
	need := 66 + len(w.f.Slots)
	if len(w.readers) < need {
		w.readers, w.writers = make([]int32, 2*need), make([]int32, 2*need)
	}
	for i, m := range moves {
		w.readers[location(m.src)]++
		w.writers[location(m.dst)] = int32(i + 1)
	}
	for i := range moves {
		w.drain(moves, location(moves[i].dst))
	}
	for i := range moves {
		if w.writers[location(moves[i].dst)] != 0 {
			w.breakCycle(moves, i, spare)
		}
	}
}

// drain carries out the move into a location that nothing still reads, and those that this frees.
func (w *writer) drain(moves []move, at int) {
	for w.writers[at] != 0 && w.readers[at] == 0 {
		m := moves[w.writers[at]-1]
		w.move(m.dst, m.src, m.size)
		w.writers[at] = 0
		at = location(m.src)
		w.readers[at]--
	}
}

func (w *writer) breakCycle(moves []move, first int, spare mir.RegSet) {
	next := func(i int) int { return int(w.writers[location(moves[i].src)] - 1) }
	start := moves[first]
	inRegisters, size := true, uint8(0)
	for i := first; ; {
		inRegisters = inRegisters && moves[i].dst.IsPhysical() && moves[i].dst.IsFloat() == start.dst.IsFloat()
		size = max(size, moves[i].size)
		i = next(i)
		if i == first {
			break
		}
	}
	spare &= mir.Ints
	if start.src.IsPhysical() && start.src.IsFloat() || start.dst.IsPhysical() && start.dst.IsFloat() || size != 8 {
		spare = 0
	}
	if inRegisters && spare == 0 {
		for i := first; i >= 0; {
			m := moves[i]
			at := location(m.dst)
			w.writers[at], w.readers[at] = 0, 0
			i = next(i)
			if i >= 0 {
				w.out = append(w.out, mir.Inst{
					Op: mir.Swap, Size: size, Dst: m.dst, Src: [3]mir.Reg{m.src}, Where: w.where,
				})
			}
		}
		return
	}
	holding := w.holding
	if spare != 0 {
		holding = spare.First()
	} else if holding == mir.None {
		holding = w.f.NewSlot(32)
		w.holding = holding
	}
	w.move(holding, start.src, start.size)
	w.readers[location(start.src)]--
	w.readers[location(holding)]++
	moves[first].src = holding
	w.drain(moves, location(start.src))
}
