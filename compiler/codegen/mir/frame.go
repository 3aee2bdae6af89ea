package mir

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// Frame is a function's storage on the stack.
type Frame struct {
	Slots    []Slot
	Outgoing uint64 // bytes of stack arguments, at the stack pointer
	Align    uint32 // that the stack pointer needs

	HasCalls        bool
	Dynamic         bool // the stack pointer moves in the body
	HasFramePointer bool
	ProbeStack      bool // the stack pointer may fall at most ProbeInterval below the last address touched
	Huge            bool // some slots are too distant for an instruction's displacement

	// SaveArea, if not None, is the slot that the prologue fills with the argument registers.
	SaveArea Reg

	scopes []scopeArea
}

// ProbeInterval is the smallest guard that a stack can have.
const ProbeInterval = 4096

// Slot is an IR slot, a spill slot or a scratch area.
type Slot struct {
	ir.Slot
	Used   bool
	Offset int64 // from the base register, once laid out
	// Register, if not None, holds the contents throughout the function instead.
	Register Reg
}

// NewSlot adds a slot that is as aligned as it is large, up to the stack's usual alignment.
func (f *Frame) NewSlot(size uint32) Reg {
	f.Slots = append(f.Slots, Slot{Slot: ir.Slot{Size: uint64(size), Align: min(size, 16)}, Used: true})
	return InSlot(SlotID(len(f.Slots) - 1))
}

type scopeArea struct {
	start, size, align uint64
}

// smallSlot bounds the slots that go nearest the base, where displacements are short.
const smallSlot = 32

// AlignUp rounds n up to a multiple of align, a power of two.
func AlignUp(n, align uint64) uint64 { return (n + align - 1) &^ (align - 1) }

// LayOut gives each used slot its Offset, leaving the first reserved bytes from
// the base free, and returns how far from the base they reach. Slots of disjoint
// scopes overlap. Guards lie at the highest addresses.
func (f *Func) LayOut(reserved uint64, downward bool) uint64 {
	end := reserved
	if downward {
		end = f.layOutKind(end, downward, guardSlots)
	}
	end = f.layOutKind(end, downward, smallSlots)
	end = f.layOutKind(end, downward, largeSlots)
	if !downward {
		end = f.layOutKind(end, downward, guardSlots)
	}
	return end
}

type slotKind uint8

const (
	unusedSlots slotKind = iota
	guardSlots
	smallSlots
	largeSlots
)

func (s *Slot) kind() slotKind {
	switch {
	case !s.Used:
		return unusedSlots
	case s.Guard:
		return guardSlots
	case s.Size <= smallSlot:
		return smallSlots
	}
	return largeSlots
}

func (s *Slot) extent() (size, align uint64) {
	align = uint64(max(s.Align, 1))
	return AlignUp(max(s.Size, 1), align), align
}

// layOutKind packs each scope's slots of one kind into an area, and starts each area where its
// parent's ends. Sibling scopes, which are never live together, thus share their space.
func (f *Func) layOutKind(start uint64, downward bool, kind slotKind) (end uint64) {
	var areas []scopeArea
	for i := range f.Slots {
		slot := &f.Slots[i]
		if slot.kind() == kind {
			if areas == nil {
				f.scopes = reuse.Zeroed(f.scopes, max(len(f.Source.Scopes), 1))
				areas = f.scopes
			}
			area := &areas[slot.Scope]
			size, align := slot.extent()
			slot.Offset = int64(AlignUp(area.size, align))
			area.size, area.align = uint64(slot.Offset)+size, max(area.align, align)
		}
	}
	if areas == nil {
		return start
	}
	for id := range areas {
		area, from := &areas[id], start
		if id > 0 {
			parent := &areas[f.Source.Scopes[id].Parent]
			from = parent.start + parent.size
		}
		area.start = AlignUp(from, max(area.align, 1))
		end = max(end, area.start+area.size)
	}
	for i := range f.Slots {
		slot := &f.Slots[i]
		if slot.kind() == kind {
			slot.Offset += int64(areas[slot.Scope].start)
			if downward {
				size, _ := slot.extent()
				slot.Offset = -slot.Offset - int64(size)
			}
		}
	}
	return end
}
