package isel

import (
	"slices"

	"gob/compiler/codegen/mir"
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// survey is the one forward pass: it counts uses, finds the blocks and sees what the frame needs.
func (s *Selection) survey() {
	f, out := s.IR, s.Out
	s.values = reuse.Zeroed(s.values, len(f.Insts))
	s.labels, s.phis, s.usesSlots = s.labels[:0], s.phis[:0], false
	s.accesses = s.accesses[:0]
	s.addresses = s.addresses[:0]
	s.makesCalls = false
	s.nesting = s.nesting[:0]
	values := s.values
	use := func(operand ir.Value, user int) {
		info := &values[operand]
		info.uses++
		if int(operand) >= user {
			info.early = true
		}
	}
	for at := range f.Insts {
		inst := &f.Insts[at]
		// A field that is no operand counts as None, which is cheaper than a branch that is hard to predict.
		fields := inst.Op.Fields()
		use(inst.A&-ir.Value(fields&ir.FieldA), at)
		use(inst.B&-ir.Value(fields/ir.FieldB&1), at)
		if fields&ir.FieldC != 0 {
			use(inst.C, at)
		}
		if fields&ir.FieldList != 0 {
			for _, arg := range f.List(inst) {
				use(arg.Value, at)
				if arg.At.Kind == ir.Stack || arg.At.Kind == ir.StackBytes {
					s.reserveArg(arg)
				}
			}
		}
		values[at].stretch = uint32(len(s.labels))
		switch inst.Op {
		case ir.Label:
			s.labels = append(s.labels, ir.Value(at))
		case ir.Add:
			if s.Release && f.Insts[inst.B].Op == ir.Const {
				values[inst.A].stepped = ir.Value(at)
			}
		case ir.Load, ir.Store:
			if !s.Release {
				s.noteAccess(ir.Value(at), inst)
			}
		case ir.SlotAddr:
			s.addresses = append(s.addresses, ir.Value(at))
		case ir.Call, ir.ThreadAddr:
			s.makesCalls = true
		case ir.Phi:
			if inst.Type == ir.I32 {
				s.phis = append(s.phis, ir.Value(at))
			}
		case ir.Alloca, ir.StackRestore:
			out.Dynamic = true
		case ir.FrameAddr:
			out.HasFramePointer = true
		}
	}
	if s.Release {
		s.findDirtyPhis()
		s.findStretches()
	}
}

// findStretches lets a stretch run on into a block that only the one before leads to, and ends it at calls.
func (s *Selection) findStretches() {
	f := s.IR
	s.entries = reuse.Zeroed(s.entries, len(f.Blocks))
	for i := range s.labels {
		s.targets = f.AppendSuccessors(s.targets[:0], s.terminator(i))
		for _, target := range s.targets {
			s.entries[target] = min(s.entries[target]+1, 2)
		}
	}
	var stretch uint32
	var branch *ir.Inst
	for at := range f.Insts {
		inst := &f.Insts[at]
		switch inst.Op {
		case ir.Label:
			b := inst.Block()
			if branch == nil || branch.Then() != b && branch.Else() != b || s.entries[b] > 1 {
				stretch++
			}
			branch = nil
		case ir.Branch:
			branch = inst
		}
		s.values[at].stretch = stretch
		if f.Insts[at].Op == ir.Call {
			stretch++
		}
	}
}

// terminator gives the last instruction of a block, counted along the layout.
func (s *Selection) terminator(block int) *ir.Inst {
	end := ir.Value(len(s.IR.Insts))
	if block+1 < len(s.labels) {
		end = s.labels[block+1]
	}
	for end--; !s.IR.Insts[end].Op.IsTerminator(); end-- {
	}
	return &s.IR.Insts[end]
}

func (s *Selection) reserveArg(arg ir.Arg) {
	size := arg.At.Size
	if arg.At.Kind == ir.Stack {
		size = s.IR.Insts[arg.Value].Type.Size()
	}
	s.Out.Outgoing = max(s.Out.Outgoing, mir.AlignUp(uint64(arg.At.Index)+uint64(size), 16))
	s.Out.Align = max(s.Out.Align, 1<<arg.At.AlignLog2)
}

// hugeFrame is the size from which slots may lie beyond a 32-bit displacement.
const hugeFrame = 1 << 29

// planFrame settles which registers the frame withholds from allocation.
func (s *Selection) planFrame() {
	out, machine := s.Out, s.Out.Machine
	s.callClobbers = machine.Allocatable &^ machine.CalleeSaved
	isVector := func(inst ir.Inst) bool { return inst.Type == ir.V128 }
	if machine.HalfSaved != 0 && slices.ContainsFunc(s.IR.Insts, isVector) {
		s.callClobbers |= machine.HalfSaved
	}
	var total uint64
	needsAlignment := false
	note := func(slot *mir.Slot) {
		total += min(slot.Size, hugeFrame)
		out.Align = max(out.Align, slot.Align)
		needsAlignment = needsAlignment || slot.Align > 8
		s.usesSlots = true
	}
	if s.Release {
		for _, v := range s.addresses {
			if s.values[v].uses != 0 {
				note(&out.Slots[s.Def(v).Slot()])
			}
		}
	} else {
		for i := range out.Slots {
			out.Slots[i].Used = true
			note(&out.Slots[i])
		}
	}
	out.Huge = total >= hugeFrame
	if (out.RealignStack || out.LooseStack && needsAlignment) && !s.IR.Naked {
		out.Align = max(out.Align, 2*machine.StackAlign) // a prologue aligns what needs more than it was promised
	}
	overAligned := out.Align > machine.StackAlign
	if !s.Release || s.KeepFramePointer || out.HasFramePointer || out.Dynamic || overAligned || out.Huge {
		out.HasFramePointer = true
		out.Allocatable &^= machine.FramePointer.Set()
	}
	if overAligned && out.Dynamic {
		out.Allocatable &^= machine.BasePointer.Set()
		out.Written |= machine.BasePointer.Set()
	}
}

// findDirtyPhis marks the I32 phis that may receive a value whose upper half is not zero.
func (s *Selection) findDirtyPhis() {
	const patience = 4
	for round, changed := 0, true; changed; round++ {
		changed = false
		for _, phi := range s.phis {
			info := &s.values[phi]
			for _, arg := range s.IR.List(&s.IR.Insts[phi]) {
				if !info.dirty && (round == patience || !s.IsZeroExtended(arg.Value)) {
					info.dirty, changed = true, true
				}
			}
		}
	}
}

// IsZeroExtended reports whether the upper half of the register that holds the I32 v is zero.
func (s *Selection) IsZeroExtended(v ir.Value) bool {
	switch s.IR.Insts[v].Op {
	case ir.Truncate, ir.Param, ir.Result, ir.Undefined, ir.Selector:
		return false
	}
	return !s.values[v].dirty
}

// isFree reports whether an Extend or a Truncate leaves its operand's register as it is.
func (s *Selection) isFree(inst *ir.Inst) bool {
	switch {
	case inst.Op == ir.Truncate:
		return !s.Out.Machine.ExtendsSigns
	case s.IR.Insts[inst.A].Type != ir.I32:
		return false
	case s.Out.Machine.ExtendsSigns:
		return inst.Aux.Width() == ir.Signed32
	}
	return inst.Aux.Width() == ir.Unsigned32 && s.IsZeroExtended(inst.A)
}
