package scalar

import (
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/alias"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// As the simplifier walks, it carries a short table of what memory is known to
// hold, which lets it forward stores and earlier loads to later loads.

const (
	maxKnownPlaces = 24
	maxMergedPreds = 6
)

// available says that a place holds the low bytes of a value, or zeros if that is none.
type available struct {
	alias.TypedPlace
	value ir.Value
	// loaded says that the value came from a load with this width, rather than from a store.
	loaded bool
	width  ir.Width
}

type memoryState struct {
	known  []available // at the cursor
	saved  []available // the tables at the ends of blocks
	tables []extent    // by block, its part of saved
}

type extent struct{ start, end uint32 }

func (s *simplifier) tableOf(b ir.BlockID) []available {
	return s.saved[s.tables[b].start:s.tables[b].end]
}

func (s *simplifier) leaveMemory(b ir.BlockID) {
	if len(s.Blocks[b].Succs) > 0 {
		s.tables[b] = extent{uint32(len(s.saved)), uint32(len(s.saved) + len(s.known))}
		s.saved = append(s.saved, s.known...)
	}
}

// enterMemory works out what is known at the start of b.
func (s *simplifier) enterMemory(b ir.BlockID) {
	s.known = s.known[:0]
	preds := s.Blocks[b].Preds
	forward, entry := 0, ir.Entry
	for _, pred := range preds {
		if !s.IsRetreating(pred.Block, b) {
			forward, entry = forward+1, pred.Block
		} else if !s.Dominates(b, pred.Block) {
			return
		}
	}
	switch {
	case forward == 1 && len(preds) == 1:
		s.known = append(s.known, s.tableOf(entry)...)
	case forward == 1:
		for _, h := range s.tableOf(entry) {
			if h.Survives(s.effects.Relate(s.Graph, s.Blocks[b].Loop, &h.Place)) {
				s.known = append(s.known, h)
			}
		}
	case forward == len(preds) && forward > 1 && forward <= maxMergedPreds:
		for _, h := range s.tableOf(entry) {
			s.mergeAvailable(b, h)
		}
	}
}

// mergeAvailable keeps h if every predecessor of b knows its place, with a phi where they differ.
func (s *simplifier) mergeAvailable(b ir.BlockID, h available) {
	var inputs [maxMergedPreds]ir.Value
	preds, same, mixed := s.Blocks[b].Preds, true, false
	for i, pred := range preds {
		table := s.tableOf(pred.Block)
		at := 0
		for at < len(table) && (table[at].Base != h.Base || table[at].Offset != h.Offset || table[at].Size != h.Size) {
			at++
		}
		if at == len(table) || s.TypeOf(table[at].value) != s.TypeOf(h.value) {
			return
		}
		other := &table[at]
		inputs[i] = other.value
		same = same && other.value == h.value
		h.loaded = h.loaded && other.loaded && other.width == h.width
		h.ByType = h.ByType || other.ByType
		mixed = mixed || other.Class != h.Class
	}
	if mixed && h.ByType {
		return
	}
	if mixed {
		h.Class = 0
	}
	if !same {
		h.value = s.NewPhi(b, s.TypeOf(h.value))
		copy(s.Operands(h.value), inputs[:len(preds)])
		twin := twinPhi(s.Graph, h.value, s.Next(h.value))
		if twin != ir.None {
			s.Remove(h.value)
			h.value = twin
		}
	}
	s.known = append(s.known, h)
}

func (s *simplifier) remember(h available) {
	if len(s.known) == maxKnownPlaces {
		s.known = slices.Delete(s.known, 0, maxKnownPlaces/4)
	}
	s.known = append(s.known, h)
}

// forget drops what a write to p may change.
func (s *simplifier) forget(p *alias.Place) {
	kept := s.known[:0]
	for i := range s.known {
		h := &s.known[i]
		if h.Survives(alias.Relate(s.Graph, &h.Place, p)) {
			kept = append(kept, *h)
		}
	}
	s.known = kept
}

// forgetShared drops what a call may change.
func (s *simplifier) forgetShared() {
	kept := s.known[:0]
	for i := range s.known {
		h := &s.known[i]
		if alias.IsPrivate(s.Graph, h.Root) {
			kept = append(kept, *h)
		}
	}
	s.known = kept
}

// foldOffset moves a constant part of an access's address into its offset.
func (s *simplifier) foldOffset(n *ssa.Node) {
	base, k, ok := s.WithConstant(n.A, ir.Add)
	if ok && ssa.FitsOffset(k) && ssa.FitsOffset(k+int64(n.Offset())) {
		n.A, n.C = base, ir.Value(n.Offset()+int32(k))
	}
}

func (s *simplifier) visitLoad(v ir.Value) {
	s.foldOffset(s.At(v))
	inst := s.At(v).Inst
	if inst.Aux&ir.Volatile != 0 {
		return
	}
	p := alias.PlaceThrough(s.Graph, &inst, inst.A)
	width := inst.Aux.Width()
	contents := s.constantAt(&p, inst.Type, width)
	for i := len(s.known) - 1; i >= 0 && contents == ir.None; i-- {
		h := &s.known[i]
		switch {
		case !h.AppliesTo(&p):
		case h.value == ir.None:
			contents = s.Zero(inst.Type)
		case s.TypeOf(h.value) == inst.Type && h.Size == p.Size && (width == ir.Full || h.loaded && h.width == width):
			contents = h.value
		case s.TypeOf(h.value) < ir.F80 && (h.Size == p.Size || !h.loaded):
			contents = s.Reinterpret(h.value, uint32(p.Offset-h.Offset), inst.Type, width)
		}
		// An earlier load now stands for this one too, so it can no longer count on its own type.
		if contents != ir.None && h.loaded && s.Op(h.value) == ir.Load && !h.Class.Includes(p.Class) {
			s.At(h.value).Aux = ir.Aux(h.width)
		}
	}
	if contents != ir.None {
		s.Replace(v, contents)
		return
	}
	s.remember(available{TypedPlace: alias.TypedPlace{Place: p}, value: v, loaded: true, width: width})
}

// constantAt gives what a load from read-only data yields, or none.
func (s *simplifier) constantAt(p *alias.Place, t ir.Type, w ir.Width) ir.Value {
	symbol := s.SymbolAt(p.Base)
	if symbol == nil || !symbol.ReadOnly || t >= ir.F80 {
		return ir.None
	}
	contents, ok := s.World.Contents(symbol.ID, int64(p.Offset), uint32(p.Size))
	switch {
	case !ok || contents.IsAddress && t != ir.I64:
		return ir.None
	case contents.IsAddress:
		return s.Immediate(ir.Add, s.AddressOf(contents.Target), contents.Bits)
	}
	return s.Constant(t, w.Apply(contents.Bits))
}

func (s *simplifier) visitStore(v ir.Value) {
	s.foldOffset(s.At(v))
	inst := s.At(v).Inst
	width := inst.Aux.Width()
	if width != ir.Full {
		inst.B = analysis.DemandedBits(s.Graph, inst.B, ssa.LowBits(8*int64(width.Bytes(ir.I64))))
		s.At(v).B = inst.B
	}
	p := alias.PlaceThrough(s.Graph, &inst, inst.A)
	if inst.Aux&ir.Volatile != 0 {
		s.forget(&p)
		return
	}
	if s.Op(inst.B) == ir.Undefined {
		s.discard(v)
		return
	}
	s.forget(&p)
	s.remember(available{TypedPlace: alias.TypedPlace{Place: p}, value: inst.B})
}

// discard removes a write that changes nothing. Loops that list it still can describe it.
func (s *simplifier) discard(write ir.Value) { s.Unlink(write) }

// visitBulk handles a Copy or Zero.
func (s *simplifier) visitBulk(v ir.Value) {
	s.Cursor = v
	inst := s.At(v).Inst
	p := alias.PlaceThrough(s.Graph, &inst, inst.A)
	size := inst.Length()
	t := ssa.IntOfSize(size)
	switch {
	case inst.Aux&ir.Volatile != 0:
		s.forget(&p)
	case size == 0 || inst.Op == ir.Copy && inst.A == inst.B:
		s.discard(v)
	case size <= 8 && size&(size-1) == 0:
		contents := s.Zero(t)
		width := ir.Aux(ssa.UnsignedWidth(size, t))
		if inst.Op == ir.Copy {
			contents = s.load(t, ir.Width(width), inst.B, 0)
		}
		s.At(v).Inst = ir.Inst{Op: ir.Store, Aux: width, A: inst.A, B: contents}
		s.visitStore(v)
	default:
		s.forget(&p)
		if inst.Op == ir.Zero {
			s.remember(available{TypedPlace: alias.TypedPlace{Place: p}})
		}
	}
}

// load emits a load that may alias anything, and simplifies it.
func (s *simplifier) load(t ir.Type, w ir.Width, address ir.Value, offset int32) ir.Value {
	v := s.Insert(ir.Inst{Op: ir.Load, Type: t, Aux: ir.Aux(w), A: address, C: ir.Value(offset)}, s.Cursor)
	s.visitLoad(v)
	return s.Resolve(v)
}
