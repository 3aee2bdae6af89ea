package optimiser

import (
	"slices"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// sweeper removes the stores that nothing reads: those to a slot that is never
// read or is about to go, and those that their own block overwrites.
type sweeper struct {
	*graph
	read        []bool // by slot
	overwritten []typedPlace
}

const maxOverwritten = 16

func (s *sweeper) removeDeadStores() bool {
	if s.options.Omit.DeadStores {
		return false
	}
	s.analyse()
	s.findEscapes()
	s.read = reuse.Zeroed(s.read, len(s.slots))
	for _, b := range s.order {
		for v := s.first(b); v != none && len(s.slots) > 0; v = s.next(v) {
			if p, reads := s.placeRead(v); reads && s.isPrivate(p.root) {
				s.read[s.at(p.root).Slot()] = true
			}
		}
	}
	changed := false
	for _, b := range s.order {
		changed = s.sweep(b) || changed
	}
	return changed
}

// placeRead gives what a Load or Copy reads.
func (g *graph) placeRead(v value) (place, bool) {
	switch g.op(v) {
	case ir.Load:
		return g.placeOf(v), true
	case ir.Copy:
		inst := g.inst(v)
		return g.placeThrough(&inst, inst.B), true
	}
	return place{}, false
}

func (s *sweeper) sweep(b blockID) (changed bool) {
	s.overwritten = s.overwritten[:0]
	leaving := s.terminator(b).Op == ir.Return // and nothing has read memory since
	for v := s.terminator(b).prev; s.op(v) != ir.Label; v = s.at(v).prev {
		n := s.at(v)
		if n.Op <= ir.Select {
			continue
		}
		if n.Op > ir.Zero || n.Aux&ir.Volatile != 0 {
			s.overwritten, leaving = s.overwritten[:0], false
			continue
		}
		if n.Op != ir.Load {
			p := s.placeOf(v)
			inSlot := p.root != anyRoot && s.op(p.root) == ir.SlotAddr
			if inSlot && leaving || s.isPrivate(p.root) && !s.read[s.at(p.root).Slot()] ||
				slices.ContainsFunc(s.overwritten, func(later typedPlace) bool { return later.answers(&p) }) {
				s.remove(v)
				changed = true
				continue
			}
			if len(s.overwritten) < maxOverwritten {
				s.overwritten = append(s.overwritten, typedPlace{place: p})
			}
		}
		if !leaving && len(s.overwritten) == 0 {
			continue
		}
		if p, reads := s.placeRead(v); reads {
			s.noteRead(&p)
			leaving = false
		}
	}
	return changed
}

// noteRead keeps alive the earlier stores that a read of p may see.
func (s *sweeper) noteRead(p *place) {
	kept := s.overwritten[:0]
	for _, later := range s.overwritten {
		if later.survives(s.alias(&later.place, p)) {
			kept = append(kept, later)
		}
	}
	s.overwritten = kept
}
