package optimiser

import (
	"slices"

	"gob/compiler/ir"
)

// As the simplifier walks, it carries a short table of what memory is known to
// hold, which lets it forward stores and earlier loads to later loads.

const (
	maxKnownPlaces = 24
	maxMergedPreds = 6
)

// held says that a place holds the low bytes of a value, or zeros if that is none.
type held struct {
	typedPlace
	value value
	// loaded says that the value came from a load with this width, rather than from a store.
	loaded bool
	width  ir.Width
}

type memoryState struct {
	known  []held   // at the cursor
	saved  []held   // the tables at the ends of blocks
	tables []extent // by block, its part of saved
}

type extent struct{ start, end uint32 }

func (s *simplifier) tableOf(b blockID) []held { return s.saved[s.tables[b].start:s.tables[b].end] }

func (s *simplifier) leaveMemory(b blockID) {
	if len(s.blocks[b].succs) > 0 {
		s.tables[b] = extent{uint32(len(s.saved)), uint32(len(s.saved) + len(s.known))}
		s.saved = append(s.saved, s.known...)
	}
}

// enterMemory works out what is known at the start of b.
func (s *simplifier) enterMemory(b blockID) {
	s.known = s.known[:0]
	preds := s.blocks[b].preds
	forward, entry := 0, ir.Entry
	for _, pred := range preds {
		if !s.isRetreating(pred.block, b) {
			forward, entry = forward+1, pred.block
		} else if !s.dominates(b, pred.block) {
			return
		}
	}
	switch {
	case forward == 1 && len(preds) == 1:
		s.known = append(s.known, s.tableOf(entry)...)
	case forward == 1:
		for _, h := range s.tableOf(entry) {
			if h.survives(s.effects.aliasInLoop(s.graph, s.blocks[b].loop, &h.place)) {
				s.known = append(s.known, h)
			}
		}
	case forward == len(preds) && forward > 1 && forward <= maxMergedPreds:
		for _, h := range s.tableOf(entry) {
			s.mergeHeld(b, h)
		}
	}
}

// mergeHeld keeps h if every predecessor of b knows its place, with a phi where they differ.
func (s *simplifier) mergeHeld(b blockID, h held) {
	var inputs [maxMergedPreds]value
	preds, same, mixed := s.blocks[b].preds, true, false
	for i, pred := range preds {
		table := s.tableOf(pred.block)
		at := 0
		for at < len(table) && (table[at].base != h.base || table[at].offset != h.offset || table[at].size != h.size) {
			at++
		}
		if at == len(table) || s.typeOf(table[at].value) != s.typeOf(h.value) {
			return
		}
		other := &table[at]
		inputs[i], same = other.value, same && other.value == h.value
		h.loaded = h.loaded && other.loaded && other.width == h.width
		h.byType = h.byType || other.byType
		mixed = mixed || other.class != h.class
	}
	if mixed && h.byType {
		return
	}
	if mixed {
		h.class = 0
	}
	if !same {
		h.value = s.newPhi(b, s.typeOf(h.value))
		copy(s.operands(h.value), inputs[:len(preds)])
		if twin := s.twinPhi(h.value, s.next(h.value)); twin != none {
			s.remove(h.value)
			h.value = twin
		}
	}
	s.known = append(s.known, h)
}

func (s *simplifier) remember(h held) {
	if len(s.known) == maxKnownPlaces {
		s.known = slices.Delete(s.known, 0, maxKnownPlaces/4)
	}
	s.known = append(s.known, h)
}

// forget drops what a write to p may change.
func (s *simplifier) forget(p *place) {
	kept := s.known[:0]
	for i := range s.known {
		h := &s.known[i]
		if h.survives(s.alias(&h.place, p)) {
			kept = append(kept, *h)
		}
	}
	s.known = kept
}

// forgetShared drops what a call may change.
func (s *simplifier) forgetShared() {
	kept := s.known[:0]
	for i := range s.known {
		if h := &s.known[i]; s.isPrivate(h.root) {
			kept = append(kept, *h)
		}
	}
	s.known = kept
}

// foldOffset moves a constant part of an access's address into its offset.
func (s *simplifier) foldOffset(n *node) {
	if base, k, ok := s.withConstant(n.A, ir.Add); ok && fitsOffset(k) && fitsOffset(k+int64(n.Offset())) {
		n.A, n.C = base, value(n.Offset()+int32(k))
	}
}

func (s *simplifier) visitLoad(v value) {
	s.foldOffset(s.at(v))
	inst := s.at(v).Inst
	if inst.Aux&ir.Volatile != 0 {
		return
	}
	p, width := s.placeThrough(&inst, inst.A), inst.Aux.Width()
	contents := s.constantAt(&p, inst.Type, width)
	for i := len(s.known) - 1; i >= 0 && contents == none; i-- {
		h := &s.known[i]
		switch {
		case !h.answers(&p):
		case h.value == none:
			contents = s.zero(inst.Type)
		case s.typeOf(h.value) == inst.Type && h.size == p.size && (width == ir.Full || h.loaded && h.width == width):
			contents = h.value
		case s.typeOf(h.value) < ir.F80 && (h.size == p.size || !h.loaded):
			contents = s.reinterpret(h.value, uint32(p.offset-h.offset), inst.Type, width)
		}
		// An earlier load now stands for this one too, so it can no longer count on its own type.
		if contents != none && h.loaded && s.op(h.value) == ir.Load && !h.class.Includes(p.class) {
			s.at(h.value).Aux = ir.Aux(h.width)
		}
	}
	if contents != none {
		s.replace(v, contents)
		return
	}
	s.remember(held{typedPlace: typedPlace{place: p}, value: v, loaded: true, width: width})
}

// constantAt gives what a load from read-only data yields, or none.
func (s *simplifier) constantAt(p *place, t ir.Type, w ir.Width) value {
	symbol := s.symbolAt(p.base)
	if symbol == nil || !symbol.ReadOnly || t >= ir.F80 {
		return none
	}
	contents, ok := s.world.Contents(symbol.ID, int64(p.offset), uint32(p.size))
	switch {
	case !ok || contents.IsAddress && t != ir.I64:
		return none
	case contents.IsAddress:
		return s.immediate(ir.Add, s.addressOf(contents.Target), contents.Bits)
	}
	return s.constant(t, w.Apply(contents.Bits))
}

func (s *simplifier) visitStore(v value) {
	s.foldOffset(s.at(v))
	inst := s.at(v).Inst
	if width := inst.Aux.Width(); width != ir.Full {
		inst.B = s.forBits(inst.B, lowBits(8*int64(width.Bytes(ir.I64))))
		s.at(v).B = inst.B
	}
	p := s.placeThrough(&inst, inst.A)
	if inst.Aux&ir.Volatile != 0 {
		s.forget(&p)
		return
	}
	if s.op(inst.B) == ir.Undefined {
		s.discard(v)
		return
	}
	s.forget(&p)
	s.remember(held{typedPlace: typedPlace{place: p}, value: inst.B})
}

// discard removes a write that changes nothing. Loops that list it still can describe it.
func (s *simplifier) discard(write value) { s.unlink(write) }

// visitBulk handles a Copy or Zero.
func (s *simplifier) visitBulk(v value) {
	s.cursor = v
	inst := s.at(v).Inst
	p, size := s.placeThrough(&inst, inst.A), inst.Length()
	switch t := intOfSize(size); {
	case inst.Aux&ir.Volatile != 0:
		s.forget(&p)
	case size == 0 || inst.Op == ir.Copy && inst.A == inst.B:
		s.discard(v)
	case size <= 8 && size&(size-1) == 0:
		contents, width := s.zero(t), ir.Aux(unsignedWidth(size, t))
		if inst.Op == ir.Copy {
			contents = s.load(t, ir.Width(width), inst.B, 0)
		}
		s.at(v).Inst = ir.Inst{Op: ir.Store, Aux: width, A: inst.A, B: contents}
		s.visitStore(v)
	default:
		if s.forget(&p); inst.Op == ir.Zero {
			s.remember(held{typedPlace: typedPlace{place: p}})
		}
	}
}

// load emits a load that may alias anything, and simplifies it.
func (s *simplifier) load(t ir.Type, w ir.Width, address value, offset int32) value {
	v := s.insert(ir.Inst{Op: ir.Load, Type: t, Aux: ir.Aux(w), A: address, C: value(offset)}, s.cursor)
	s.visitLoad(v)
	return s.resolve(v)
}
