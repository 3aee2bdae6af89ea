// Package locate works out where the variables of an optimised function are at each address, as DWARF location lists.
//
// It answers two questions apart, each by a forward data-flow analysis in which paths that meet keep only what they
// agree on. Which IR value does a variable have (values.go)? Which registers and slots hold a value (places.go)? One
// walk along the encoded instructions then puts the answers together, and recomputes a value that is nowhere from
// those that are somewhere (expression.go).
//
// So a location is given only if it is right on every path, and a value stays visible after its last use, until it is
// overwritten. The analyses and the walk have budgets, past which they know nothing.
package locate

import (
	"bytes"

	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// Numbering gives registers as DWARF numbers them.
type Numbering interface {
	FrameBase() uint8
	DWARF(r mir.Reg) uint8
}

// Locator holds buffers that serve one function after another.
type Locator struct {
	f         *mir.Func
	source    *ir.Func
	numbering Numbering

	values valueFlow
	places placeFlow
	lists  lists

	parts   []partState
	shown   []ir.PartID // the parts outside slots that have a value or a location
	inSlots []ir.PartID
	epoch   uint32 // counts the blocks entered
	budget  int    // of changes of location, whose number can grow with the square of the function
	next    int    // the first binding that has not happened
	framed  bool   // the frame's base register is valid
	// reframed says that what is in slots must be looked at again, and rebound that some part is.
	reframed, rebound bool
	// overwrittenAt is just past the start of the last instruction, from where its destination is not to be trusted.
	overwrittenAt uint32

	expression []byte
	consulted  filter // the values that the expression has asked for
}

// partState is a part at the current address.
type partState struct {
	value     ir.Operand
	epoch     uint32
	consulted filter
	// direct says where the value is, if the location is just that place.
	direct     holding
	expression extent // in lists.bytes; empty if it has no location
	since      uint32
	rebound    bool
	listed     bool // in shown
}

// Locate gives the lists of a function that has been encoded with steps. They last until the next call.
func (l *Locator) Locate(f *mir.Func, code *emit.Result, numbering Numbering) []List {
	l.f, l.source, l.numbering = f, f.Source, numbering
	l.values.solve(f.Source)
	l.places.solve(f)
	l.lists.reset()
	l.parts = reuse.Zeroed(l.parts, len(l.source.Parts))
	l.shown, l.inSlots = l.shown[:0], l.inSlots[:0]
	for id := range l.source.Parts {
		if l.source.Parts[id].Slot != ir.NoSlot {
			l.inSlots = append(l.inSlots, ir.PartID(id))
		}
	}
	l.framed, l.overwrittenAt = false, 0
	l.budget = 16*len(code.Steps) + 1<<16
	reached := uint32(len(code.Code))
	l.enter(f.Layout[0])
	l.setFramed(false)
	l.update(0)
	for i, step := range code.Steps {
		end := uint32(len(code.Code))
		if i+1 < len(code.Steps) {
			end = code.Steps[i+1].Offset
		}
		l.step(step, end)
		if l.budget < 0 {
			reached = step.Offset
			break
		}
	}
	for id := range l.parts {
		l.close(ir.PartID(id), reached)
	}
	return l.lists.finish(l.source.Parts)
}

// step follows one instruction, whose code runs to end.
func (l *Locator) step(step emit.Step, end uint32) {
	if step.Inst == emit.OutsideBlocks {
		l.places.load(nil)
		l.update(step.Offset)
		return
	}
	inst, hasCode := &l.f.Insts[step.Inst], end > step.Offset
	if inst.Op == mir.Label {
		l.enter(mir.BlockID(inst.Target))
		l.places.run(step.Inst)
		if int(inst.Target) >= len(l.source.Blocks) { // it is made of its origin's terminator
			l.bindUpTo(l.f.Trail.Sources[step.Inst+1])
		}
	} else {
		l.bindUpTo(l.f.Trail.Sources[step.Inst])
	}
	if hasCode {
		l.update(step.Offset)
		l.overwrittenAt = step.Offset + 1
	}
	leaves := inst.Op == mir.Return || inst.Flags&mir.Leaves != 0
	if inst.Op == mir.Return {
		l.places.clobber(mir.Ints | mir.Floats) // -fzero-call-used-regs may wipe any
	}
	if inst.Op == mir.LeaveFrame || leaves {
		l.places.leaveFrame()
		l.setFramed(false)
		l.updateWithin(step.Offset, end)
	}
	if inst.Fixed != 0 && inst.Op != mir.Entry && !leaves {
		// A debugger looks up a caller's variables at the last byte of its call.
		l.places.clobber(l.f.Fixed[inst.Fixed].Clobbers)
		l.updateWithin(step.Offset, end)
	}
	if inst.Op == mir.EnterFrame {
		l.setFramed(true)
	}
	if inst.Op != mir.Label {
		l.places.run(step.Inst)
	}
}

func (l *Locator) updateWithin(start, end uint32) {
	if start+1 < end {
		l.update(start + 1)
	}
}

func (l *Locator) setFramed(framed bool) {
	if framed != l.framed {
		l.framed, l.reframed = framed, true
		l.places.changed |= frameFilter
	}
}

// enter takes up what is known at the start of a block.
func (l *Locator) enter(id mir.BlockID) {
	block := &l.f.Blocks[id]
	l.places.load(l.places.entryOf(id))
	l.setFramed(!block.Frameless)
	l.epoch++
	for _, b := range l.values.entryOf(block.Origin) {
		l.parts[b.part].epoch = l.epoch
		l.bind(b.part, b.value)
	}
	for _, part := range l.shown {
		if l.parts[part].epoch != l.epoch {
			l.bind(part, ir.Unknown)
		}
	}
	l.next = int(l.values.blocks[block.Origin].within.first)
}

// bindUpTo makes the bindings that come before an IR instruction.
func (l *Locator) bindUpTo(v ir.Value) {
	for bindings := l.source.Bindings; l.next < len(bindings) && bindings[l.next].At <= v; l.next++ {
		b := &bindings[l.next]
		value := b.Value
		if value.Kind() == ir.PartOperand {
			value = l.parts[value.Index()].value
		}
		l.bind(b.Part, value)
	}
}

func (l *Locator) bind(id ir.PartID, value ir.Operand) {
	p := &l.parts[id]
	if p.value == value {
		return
	}
	if !p.listed && len(l.shown) >= 2*mostKnown && value.Kind() != ir.MarkOperand {
		l.dropFinished()
	}
	p.value, p.rebound, l.rebound = value, true, true
	if !p.listed {
		p.listed, l.shown = true, append(l.shown, id)
	}
}

// dropFinished keeps a long block from costing the square of its length. It forgets the older half of the parts.
func (l *Locator) dropFinished() {
	count := len(l.shown) / 2
	kept := l.shown[:0]
	for i, id := range l.shown {
		p := &l.parts[id]
		if i >= count || l.source.Parts[id].Slot != ir.NoSlot || l.source.Parts[id].Parameter && i < mostKnown/2 {
			kept = append(kept, id)
			continue
		}
		l.close(id, l.overwrittenAt)
		p.value, p.listed, p.direct = ir.Unknown, false, holding{}
	}
	l.shown = kept
}

// update gives new locations, from an offset on, to the parts whose own may have changed.
func (l *Locator) update(offset uint32) {
	changed := l.places.changed
	if l.reframed {
		for _, id := range l.inSlots {
			l.relocate(id, offset)
		}
	}
	if l.rebound || changed != 0 {
		kept := l.shown[:0]
		for _, id := range l.shown {
			p := &l.parts[id]
			if p.rebound || p.consulted&changed != 0 && !l.places.holds(p.direct) {
				l.relocate(id, offset)
			}
			p.listed = p.value != ir.Unknown
			if p.listed {
				kept = append(kept, id)
			}
		}
		l.shown = kept
	}
	l.reframed, l.rebound, l.places.changed, l.places.overwritten = false, false, 0, 0
}

func (l *Locator) relocate(id ir.PartID, offset uint32) {
	p, part := &l.parts[id], &l.source.Parts[id]
	p.rebound = false
	l.budget--
	if part.Variable == ir.StandIn {
		return
	}
	wasOverwritten := p.consulted&l.places.overwritten != 0
	l.expression, l.consulted = l.expression[:0], 0
	p.direct = l.describe(part, p.value, p.direct.place)
	p.consulted = l.consulted
	if bytes.Equal(l.expression, l.lists.bytes[p.expression.first:p.expression.end]) {
		return
	}
	if wasOverwritten {
		l.close(id, min(offset, l.overwrittenAt))
	} else {
		l.close(id, offset)
	}
	p.expression, p.since = l.lists.keep(l.expression), offset
}

// close ends a part's present location at an offset.
func (l *Locator) close(id ir.PartID, offset uint32) {
	p := &l.parts[id]
	if p.expression.end > p.expression.first && offset > p.since {
		l.lists.spans = append(l.lists.spans, span{id, p.since, offset, p.expression})
	}
	p.expression = extent{}
}

// extent is a run of an arena.
type extent struct{ first, end uint32 }
