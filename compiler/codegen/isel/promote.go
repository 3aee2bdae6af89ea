package isel

import (
	"cmp"
	"slices"

	"gob/compiler/codegen/mir"
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// Debug code has no use for the callee-saved registers, so its busiest integer
// variables live there for the whole of their scopes, where a debugger finds
// them as easily as in a slot. A function that makes no calls can spare some
// scratch registers too, for floats as well, and those cost nothing to save.

// access is a Load or Store of the whole of a slot.
type access struct {
	at    ir.Value
	slot  ir.SlotID
	block uint32 // counted along the layout
	class mir.RegSet
}

type slotUse struct {
	others int32 // uses of its address that are not accesses
	weight uint32
	store  access     // the latest so far
	unfit  mir.RegSet // the registers that cannot serve some access
}

type scopeRegisters struct {
	own, within mir.RegSet // taken by its variables, and by those and its descendants'
}

type promotion struct {
	accesses   []access
	addresses  []ir.Value // the SlotAddr leaves
	nesting    []int32    // by block along the layout: how many backward jumps span it
	ordinals   []uint32   // by block: one more than its place in the layout, once passed
	slotUses   []slotUse
	busiest    []ir.SlotID
	scopes     []scopeRegisters
	makesCalls bool
}

// noteAccess records a Load or Store if a register could serve instead.
func (s *Selection) noteAccess(at ir.Value, inst *ir.Inst) {
	address, t := &s.IR.Insts[inst.A], inst.Type
	if address.Op != ir.SlotAddr {
		return
	}
	if inst.Op == ir.Store {
		t = s.IR.Insts[inst.B].Type
	}
	if t < ir.F80 && inst.Offset() == 0 && inst.Aux&ir.Volatile == 0 && inst.Aux.Width() == ir.Full &&
		uint64(t.Size()) == s.IR.Slots[address.Slot()].Size {
		s.accesses = append(s.accesses, access{at, address.Slot(), uint32(len(s.labels) - 1), mir.ClassOf(t)})
	}
}

// findNesting takes each backward jump for a loop, and those to one block for the same loop.
func (s *Selection) findNesting() {
	f := s.IR
	s.nesting, s.ordinals = reuse.Zeroed(s.nesting, len(s.labels)+1), reuse.Zeroed(s.ordinals, len(f.Blocks))
	for i, label := range s.labels {
		s.ordinals[f.Insts[label].Block()] = uint32(i + 1)
	}
	for i := len(s.labels) - 1; i >= 0; i-- {
		exit := s.terminator(i)
		s.targets = f.AppendSuccessors(s.targets[:0], exit)
		if exit.Op == ir.IndirectJump && len(s.targets) > 0 {
			s.targets = append(s.targets[:0], slices.MinFunc(s.targets, func(a, b ir.BlockID) int {
				return cmp.Compare(f.Blocks[a].Start, f.Blocks[b].Start)
			}))
		}
		for _, target := range s.targets {
			first := s.ordinals[target]
			if first != 0 && int(first) <= i+1 {
				s.nesting[first-1]++
				s.nesting[i+1]--
				s.ordinals[target] = 0
			}
		}
	}
	for i := 1; i < len(s.nesting); i++ {
		s.nesting[i] += s.nesting[i-1]
	}
}

func (s *Selection) promoteVariables() {
	const deepest = 5
	f, out := s.IR, s.Out
	if len(s.accesses) == 0 || f.CallsSetjmp || len(f.Asms) > 0 {
		return
	}
	s.findNesting()
	s.slotUses, s.busiest = reuse.Zeroed(s.slotUses, len(f.Slots)), s.busiest[:0]
	for _, v := range s.addresses {
		s.slotUses[f.Insts[v].Slot()].others += int32(s.values[v].uses)
	}
	for _, a := range s.accesses {
		use := &s.slotUses[a.slot]
		use.others, use.unfit = use.others-1, use.unfit|^a.class
		use.weight += 1 << (2 * min(s.nesting[a.block], deepest))
	}
	spare := s.spareRegisters()
	for id, use := range s.slotUses {
		if use.others == 0 && use.weight > 1 && !f.Slots[id].Guard {
			s.busiest = append(s.busiest, ir.SlotID(id))
		}
	}
	slices.SortFunc(s.busiest, func(a, b ir.SlotID) int {
		return cmp.Or(cmp.Compare(s.slotUses[b].weight, s.slotUses[a].weight), cmp.Compare(a, b))
	})
	s.scopes = reuse.Zeroed(s.scopes, len(f.Scopes))
	for _, id := range s.busiest {
		choices := spare | out.Variables&out.Machine.CalleeSaved // which are saved already
		if s.slotUses[id].weight >= worthSaving {
			choices |= out.Allocatable & out.Machine.CalleeSaved & mir.Ints
		}
		s.promote(&out.Slots[id], choices&^s.slotUses[id].unfit&^out.Machine.Demanded)
	}
	// A load can stand for the register itself until the next store to it, by any variable.
	var nextStore [2 * mir.FirstFloat]ir.Value
	for _, a := range slices.Backward(s.accesses) {
		reg, info := out.Slots[a.slot].Register, &s.values[a.at]
		switch {
		case reg == mir.None:
		case f.Insts[a.at].Op == ir.Store:
			info.promoted, nextStore[reg.Number()] = true, a.at
		default:
			info.promoted, info.dirty = true, true
			info.stepped = cmp.Or(nextStore[reg.Number()], ir.Value(len(f.Insts)))
		}
	}
	s.forwardStores()
}

// forwardStores lets a load of a variable in memory take the value that was stored to it earlier in its line, where
// a debugger has no place to stop and change it. The load would wait several cycles for the store.
func (s *Selection) forwardStores() {
	f := s.IR
	for _, a := range s.accesses {
		use := &s.slotUses[a.slot]
		switch {
		case use.others != 0 || s.values[a.at].promoted:
		case f.Insts[a.at].Op == ir.Store:
			use.store = a
		case use.store.at != ir.None && use.store.block == a.block && s.isSameLine(use.store.at, a.at):
			stored := f.Insts[use.store.at].B
			if f.Insts[stored].Type == f.Insts[a.at].Type && !f.Insts[stored].Op.IsLeaf() {
				s.values[stored].uses++
				s.values[a.at].promoted, s.values[a.at].dirty, s.values[a.at].forwarded = true, true, true
				s.values[a.at].stepped = stored
			}
		}
	}
}

// isSameLine reports whether all the code from one instruction to a later one is of one line, and short.
func (s *Selection) isSameLine(from, to ir.Value) bool {
	const longest = 24
	f := s.IR
	line := f.Positions[f.Where[from]]
	for v := from; v <= to; v++ {
		at := &f.Positions[f.Where[v]]
		if to-from > longest || at.Line != line.Line || at.File != line.File || f.Insts[v].Op == ir.Call {
			return false
		}
	}
	return true
}

// worthSaving is the weight of accesses that pays for saving a register.
const worthSaving = 5

// spareRegisters gives the scratch registers that nothing in the function can need.
func (s *Selection) spareRegisters() mir.RegSet {
	const keptArgs = 4
	if s.makesCalls {
		return 0
	}
	machine := s.Out.Machine
	spare := s.Out.Allocatable &^ machine.CalleeSaved
	for _, list := range [...][]mir.Reg{machine.IntArgs[:keptArgs], machine.IntResults, machine.FloatArgs} {
		for _, r := range list {
			spare &^= r.Set()
		}
	}
	for v := s.following(s.labels[0]); s.Def(v).Op == ir.Param; v = s.following(v) {
		r := machine.ArgRegister(s.Def(v).Location())
		if r != mir.None {
			spare &^= r.Set()
		}
	}
	return spare
}

// promote gives a slot a register that no variable of an enclosing or enclosed scope has, if there is one.
func (s *Selection) promote(slot *mir.Slot, choices mir.RegSet) {
	const deepest = 64
	free := choices &^ s.scopes[slot.Scope].within
	depth := 0
	for scope := slot.Scope; scope != 0 && free != 0 && depth <= deepest; depth++ {
		scope = s.IR.Scopes[scope].Parent
		free &^= s.scopes[scope].own
	}
	if free == 0 || depth > deepest {
		return
	}
	slot.Register, slot.Used = cmp.Or(free&^s.Out.Machine.CalleeSaved, free).First(), false
	set := slot.Register.Set()
	s.Out.Written, s.Out.Variables = s.Out.Written|set, s.Out.Variables|set
	s.scopes[slot.Scope].own |= set
	for scope := slot.Scope; ; scope = s.IR.Scopes[scope].Parent {
		s.scopes[scope].within |= set
		if scope == 0 {
			return
		}
	}
}

// variable is the register that a promoted access reaches.
func (s *Selection) variable(inst *ir.Inst) mir.Reg {
	return s.Out.Slots[s.IR.Insts[inst.A].Slot()].Register
}

func (s *Selection) selectPromoted(v ir.Value, inst *ir.Inst) {
	if inst.Op == ir.Store {
		s.Move(s.variable(inst), s.Reg(inst.B), s.Def(inst.B).Type)
	} else if !s.values[v].forwarded {
		copied := s.Reg(v)
		if copied.IsVirtual() {
			s.Move(copied, s.variable(inst), inst.Type)
		}
	}
}
