package locate

import (
	"slices"

	"gob/compiler/codegen/mir"
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// valueID names a value: a virtual register, or after those the argument in a physical one. Zero is none.
type valueID uint32

// placeID is a physical register's number, or after those a slot's.
type placeID uint32

const firstSlot placeID = 64

// mostSlots bounds those that are known to hold something at once.
const mostSlots = 128

// holding says that a place holds a value.
type holding struct {
	place placeID
	value valueID
}

// filter is a set of values that may seem to have others too. Its last bit stands for the frame.
type filter uint64

const frameFilter filter = 1 << 63

func (id valueID) filter() filter { return 1 << (id % 63) }

type placeBlock struct {
	entry          extent // in states
	reached, stale bool
}

// placeFlow finds what the registers and spill slots hold at the start of each block of allocated code. An older
// instance of a value in a loop is never taken for the present one, since no place holds that on the way in.
type placeFlow struct {
	f      *mir.Func
	blocks []placeBlock
	states []holding

	same      []valueID // by virtual register: the value that it names
	definedAt []uint32  // by instruction: one more than the index of its first definition

	held      []valueID // by place
	registers mir.RegSet
	slots     []placeID // those that hold something
	copies    []uint16  // by value: how many places hold it
	wanted    []valueID // by place, during load
	// changed has the values that have come or gone since it was last cleared, and overwritten those that an
	// instruction has destroyed.
	changed, overwritten filter
}

func (p *placeFlow) entryOf(b mir.BlockID) []holding {
	entry := p.blocks[b].entry
	return p.states[entry.first:entry.end]
}

// argument names what a physical register holds when the function is entered.
func (p *placeFlow) argument(r mir.Reg) valueID { return valueID(len(p.f.Types)) + valueID(r.Number()) }

func (p *placeFlow) solve(f *mir.Func) {
	p.start(f)
	budget := 16*len(f.Layout) + 256
	for again := true; again; {
		again = false
		for _, id := range f.Layout {
			if p.blocks[id].stale {
				p.visit(id)
				again = true
				budget--
			}
		}
		budget -= len(f.Layout) / 16
		if budget < 0 {
			clear(p.blocks)
			return
		}
	}
}

func (p *placeFlow) start(f *mir.Func) {
	p.f = f
	p.blocks, p.states = reuse.Zeroed(p.blocks, len(f.Blocks)), p.states[:0]
	p.held = reuse.Zeroed(p.held, int(firstSlot)+len(f.Slots))
	p.wanted = reuse.Zeroed(p.wanted, len(p.held))
	p.copies = reuse.Zeroed(p.copies, len(f.Types)+int(firstSlot))
	p.registers, p.slots = 0, p.slots[:0]
	p.definedAt = reuse.Zeroed(p.definedAt, len(f.Insts))
	p.same = reuse.Zeroed(p.same, len(f.Types))
	for r := range p.same {
		p.same[r] = valueID(r)
	}
	for i, d := range slices.Backward(f.Trail.Definitions) {
		if !d.Place.IsVirtual() {
			p.definedAt[d.At] = uint32(i + 1)
		}
	}
	for _, d := range f.Trail.Definitions {
		if d.Place.IsVirtual() {
			p.same[d.Value] = p.same[d.Place]
		}
	}
	for i := range f.Source.Terms {
		term := &f.Source.Terms[i]
		if term.Op == ir.Param && f.Machine.ArgRegister(term.Location()) != mir.None {
			at := f.Machine.ArgRegister(term.Location())
			p.set(at, p.argument(at))
		}
	}
	entry := f.Layout[0]
	for at := f.Blocks[entry].First; at < f.Blocks[entry].End; at++ {
		if f.Insts[at].Op == mir.Entry {
			p.run(at)
		}
	}
	p.meet(entry)
}

func (p *placeFlow) visit(id mir.BlockID) {
	p.blocks[id].stale = false
	p.load(p.entryOf(id))
	block := &p.f.Blocks[id]
	for at := block.First; at < block.End; at++ {
		inst := &p.f.Insts[at]
		if inst.Op == mir.LeaveFrame {
			p.leaveFrame()
		} else if inst.Fixed != 0 {
			p.clobber(p.f.Fixed[inst.Fixed].Clobbers)
		}
		p.run(at)
	}
	for _, edge := range p.f.Successors(id) {
		p.meet(edge.To)
	}
}

// meet leaves at the start of a block only what holds now too.
func (p *placeFlow) meet(id mir.BlockID) {
	b := &p.blocks[id]
	if !b.reached {
		b.reached, b.stale = true, true
		b.entry.first = uint32(len(p.states))
		for r := range p.registers.All {
			p.states = append(p.states, holding{placeID(r.Number()), p.held[r.Number()]})
		}
		for _, slot := range p.slots {
			p.states = append(p.states, holding{slot, p.held[slot]})
		}
		b.entry.end = uint32(len(p.states))
		return
	}
	end := b.entry.first
	for _, h := range p.entryOf(id) {
		if p.held[h.place] == h.value {
			p.states[end] = h
			end++
		}
	}
	b.stale = b.stale || end < b.entry.end
	b.entry.end = end
}

// load makes a state the present one.
func (p *placeFlow) load(state []holding) {
	overwritten := p.overwritten
	for _, h := range state {
		p.wanted[h.place] = h.value
	}
	for r := range p.registers.All {
		if p.wanted[r.Number()] == 0 {
			p.put(placeID(r.Number()), 0)
		}
	}
	for i := len(p.slots) - 1; i >= 0; i-- {
		if p.wanted[p.slots[i]] == 0 {
			p.put(p.slots[i], 0)
		}
	}
	for _, h := range state {
		p.wanted[h.place] = 0
		if p.held[h.place] != h.value {
			p.put(h.place, h.value)
		}
	}
	p.overwritten = overwritten
}

// run follows what an instruction writes, apart from its clobbers.
func (p *placeFlow) run(at uint32) {
	inst := &p.f.Insts[at]
	switch {
	case inst.Op == mir.Swap:
		first, second := p.valueIn(inst.Dst), p.valueIn(inst.Src[0])
		p.set(inst.Dst, second)
		p.set(inst.Src[0], first)
	case inst.Op == mir.Move:
		p.set(inst.Dst, p.valueIn(inst.Src[0]))
	case p.definedAt[at] == 0:
		p.set(inst.Dst, 0)
	}
	if inst.Fixed != 0 {
		for _, out := range p.f.Outputs(&p.f.Fixed[inst.Fixed]) {
			p.set(out.At, p.same[out.Value])
		}
	}
	definitions := p.f.Trail.Definitions
	for i := int(p.definedAt[at]) - 1; i >= 0 && i < len(definitions) && definitions[i].At == at; i++ {
		p.set(definitions[i].Place, p.same[definitions[i].Value])
	}
}

func (p *placeFlow) clobber(set mir.RegSet) {
	for r := range (set & p.registers).All {
		p.put(placeID(r.Number()), 0)
	}
}

// leaveFrame follows an epilogue.
func (p *placeFlow) leaveFrame() {
	p.clobber(p.f.Machine.CalleeSaved)
	for len(p.slots) > 0 {
		p.put(p.slots[len(p.slots)-1], 0)
	}
}

func (p *placeFlow) valueIn(r mir.Reg) valueID {
	switch {
	case r.IsPhysical():
		return p.held[r.Number()]
	case r.IsMemory():
		return p.held[firstSlot+placeID(r.Slot())]
	}
	return 0
}

// set puts a value in an operand, if that is a place.
func (p *placeFlow) set(r mir.Reg, value valueID) {
	switch {
	case r.IsPhysical():
		p.put(placeID(r.Number()), value)
	case r.IsMemory():
		p.put(firstSlot+placeID(r.Slot()), value)
	}
}

func (p *placeFlow) put(place placeID, value valueID) {
	old := p.held[place]
	if old == value || place >= firstSlot && old == 0 && len(p.slots) == mostSlots {
		return
	}
	p.held[place] = value
	if old != 0 {
		p.copies[old]--
		p.changed |= old.filter()
		p.overwritten |= old.filter()
	}
	if value != 0 {
		p.copies[value]++
		p.changed |= value.filter()
	}
	switch {
	case old != 0 && value != 0:
	case place < firstSlot:
		p.registers ^= 1 << place
	case value != 0:
		p.slots = append(p.slots, place)
	default:
		p.slots[slices.Index(p.slots, place)] = p.slots[len(p.slots)-1]
		reuse.Pop(&p.slots)
	}
}

func (p *placeFlow) holds(h holding) bool { return h.value != 0 && p.held[h.place] == h.value }

// find gives the place that is likely to hold a value longest.
func (p *placeFlow) find(value valueID) (place placeID, ok bool) {
	if p.copies[value] == 0 {
		return 0, false
	}
	left := p.copies[value]
	for r := range p.registers.All {
		if p.held[r.Number()] != value {
			continue
		}
		left--
		place = placeID(r.Number())
		if left == 0 || p.f.Machine.CalleeSaved.Has(r) {
			return place, true
		}
	}
	return p.slots[slices.IndexFunc(p.slots, func(slot placeID) bool { return p.held[slot] == value })], true
}
