package memory

import (
	"slices"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
	"gob/compiler/optimiser/alias"
	"gob/compiler/optimiser/ssa"
)

// deadStoreRemover is the state of RemoveDeadStores.
type deadStoreRemover struct {
	*ssa.Graph
	read        []bool // by slot
	overwritten []alias.TypedPlace
}

const maxOverwritten = 16

// RemoveDeadStores removes the stores that nothing reads. One look at the whole function finds the private slots
// that are never read. Each block is then walked backward, with a short list of the places that are overwritten
// before anything may read them; before a Return, that is true of every slot.
func RemoveDeadStores(g *ssa.Graph, space *Workspace) bool {
	s := space.removerFor(g)
	if s.Options.Omit.DeadStores {
		return false
	}
	s.FindDominators()
	alias.FindEscapes(s.Graph)
	s.read = reuse.Zeroed(s.read, len(s.Slots))
	for _, b := range s.Order {
		for v := s.First(b); v != ir.None && len(s.Slots) > 0; v = s.Next(v) {
			p, reads := placeRead(s.Graph, v)
			if reads && alias.IsPrivate(s.Graph, p.Root) {
				s.read[s.At(p.Root).Slot()] = true
			}
		}
	}
	changed := false
	for _, b := range s.Order {
		changed = s.removeInBlock(b) || changed
	}
	return changed
}

// placeRead gives what a Load or Copy reads.
func placeRead(g *ssa.Graph, v ir.Value) (alias.Place, bool) {
	switch g.Op(v) {
	case ir.Load:
		return alias.PlaceOf(g, v), true
	case ir.Copy:
		inst := g.Inst(v)
		return alias.PlaceThrough(g, &inst, inst.B), true
	}
	return alias.Place{}, false
}

func (s *deadStoreRemover) removeInBlock(b ir.BlockID) (changed bool) {
	s.overwritten = s.overwritten[:0]
	leaving := s.Terminator(b).Op == ir.Return // and nothing has read memory since
	settled := s.Blocks[b].Last                // where the stores so far have all been overwritten
	for v := s.Terminator(b).Prev; s.Op(v) != ir.Label; v = s.At(v).Prev {
		n := s.At(v)
		if n.Op <= ir.Select {
			continue
		}
		if n.Op > ir.Zero || n.Aux&ir.Volatile != 0 {
			s.overwritten, leaving = s.overwritten[:0], false
			settled = v
			continue
		}
		if n.Op != ir.Load {
			p := alias.PlaceOf(s.Graph, v)
			inSlot := p.Root != alias.AnyRoot && s.Op(p.Root) == ir.SlotAddr
			neverRead := alias.IsPrivate(s.Graph, p.Root) && !s.read[s.At(p.Root).Slot()]
			covers := func(later alias.TypedPlace) bool { return later.AppliesTo(&p) }
			if inSlot && leaving || neverRead || slices.ContainsFunc(s.overwritten, covers) {
				switch {
				case neverRead:
					s.Notes.Abandon(s.At(p.Root).Slot())
				case inSlot && s.Op(settled) == ir.Return:
					s.Notes.Outdate(s.At(p.Root).Slot(), v, ir.None)
				case inSlot:
					s.Notes.Outdate(s.At(p.Root).Slot(), v, settled)
				}
				s.Remove(v)
				changed = true
				continue
			}
			if len(s.overwritten) < maxOverwritten {
				s.overwritten = append(s.overwritten, alias.TypedPlace{Place: p})
			}
		}
		if !leaving && len(s.overwritten) == 0 {
			continue
		}
		p, reads := placeRead(s.Graph, v)
		if reads {
			s.noteRead(&p)
			leaving = false
		}
	}
	return changed
}

// noteRead keeps alive the earlier stores that a read of p may see.
func (s *deadStoreRemover) noteRead(p *alias.Place) {
	kept := s.overwritten[:0]
	for _, later := range s.overwritten {
		if later.Survives(alias.Relate(s.Graph, &later.Place, p)) {
			kept = append(kept, later)
		}
	}
	s.overwritten = kept
}
