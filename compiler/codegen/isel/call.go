package isel

import (
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// NewFixed starts the description of an instruction's particular registers.
// Its inputs must be added before its outputs, and both before the next starts.
func (s *Selection) NewFixed(clobbers mir.RegSet) mir.FixedID {
	s.Out.Fixed = append(s.Out.Fixed, mir.Fixed{Clobbers: clobbers, First: uint32(len(s.Out.Bindings))})
	return mir.FixedID(len(s.Out.Fixed) - 1)
}

func (s *Selection) bind(value, at mir.Reg) *mir.Fixed {
	fixed := &s.Out.Fixed[len(s.Out.Fixed)-1]
	fixed.Clobbers |= at.Set()
	s.Out.Bindings = append(s.Out.Bindings, mir.Binding{Value: value, At: at})
	return fixed
}

// Input has the instruction being described take value in the register at.
func (s *Selection) Input(value, at mir.Reg) { s.bind(value, at).Inputs++ }

// Output has the instruction being described leave value in the register at.
func (s *Selection) Output(value, at mir.Reg) { s.bind(value, at).Outputs++ }

// following gives the next instruction after v that belongs to a block.
func (s *Selection) following(v ir.Value) ir.Value {
	for v++; s.IR.Insts[v].Op == ir.Nop || s.IR.Insts[v].Op.IsLeaf(); v++ {
	}
	return v
}

// NextResult steps through the Results of a Call or Asm, starting from the
// instruction itself, and gives None after the last.
func (s *Selection) NextResult(v ir.Value) ir.Value {
	v = s.following(v)
	if s.IR.Insts[v].Op != ir.Result {
		return ir.None
	}
	return v
}

func (s *Selection) bindParams(label ir.Value) {
	fixed := s.NewFixed(0)
	for v := s.following(label); s.IR.Insts[v].Op == ir.Param; v = s.following(v) {
		at := s.Out.Machine.ArgRegister(s.IR.Insts[v].Location())
		if at != mir.None && s.IsNeeded(v) {
			s.Output(s.Reg(v), at)
		}
	}
	s.Emit(mir.Inst{Op: mir.Entry, Fixed: fixed})
}

// BindCall describes the registers of the current Call: its arguments, its
// results, all that it clobbers and, unless that is None, the register that takes the callee's address.
func (s *Selection) BindCall(call *ir.Inst, callee mir.Reg) mir.FixedID {
	machine := s.Out.Machine
	fixed := s.NewFixed(s.callClobbers)
	for _, arg := range s.IR.List(call) {
		at := machine.ArgRegister(arg.At)
		if at != mir.None {
			s.Input(s.Reg(arg.Value), at)
		}
	}
	if callee != mir.None {
		s.Input(s.Reg(call.A), callee)
	}
	if s.IsTailCall {
		return fixed
	}
	s.Out.HasCalls = true
	for v := s.NextResult(s.Current); v != ir.None; v = s.NextResult(v) {
		at := machine.ResultRegister(s.IR.Insts[v].Location())
		if at != mir.None && s.IsNeeded(v) {
			s.Output(s.Reg(v), at)
		}
	}
	return fixed
}

// BindReturn describes the registers of a Return.
func (s *Selection) BindReturn(inst *ir.Inst) mir.FixedID {
	fixed := s.NewFixed(0)
	for _, arg := range s.IR.List(inst) {
		at := s.Out.Machine.ResultRegister(arg.At)
		if at != mir.None {
			s.Input(s.Reg(arg.Value), at)
		}
	}
	return fixed
}

// SaveArea gives the slot of SavedRegisters, as an instruction's Target.
func (s *Selection) SaveArea() uint32 {
	out := s.Out
	if out.SaveArea == mir.None {
		out.SaveArea = out.NewSlot(uint32(8*len(out.Machine.IntArgs) + 16*len(out.SavedFloatArgs())))
	}
	return uint32(s.Out.SaveArea.Slot())
}

// tailCall gives the Call that can take the place of the Return ret, or None.
// Nothing in the frame may be reachable from the callee.
func (s *Selection) tailCall(ret ir.Value) ir.Value {
	f := s.IR
	keepsMore := f.Microsoft && s.Out.Machine.HomeBytes == 0 || s.Out.Machine.NoTailCalls // than its callee may
	if s.usesSlots || s.Out.Dynamic || f.Variadic || f.CallsSetjmp || keepsMore || s.Out.NoTailCalls {
		return ir.None
	}
	call := ret - 1
	for ; f.Insts[call].Op != ir.Call; call-- {
		inst := &f.Insts[call]
		if inst.Op != ir.Nop && !inst.Op.IsLeaf() && (inst.Op != ir.Result || inst.Location().Kind == ir.X87Register) {
			return ir.None
		}
	}
	for _, arg := range f.List(&f.Insts[ret]) {
		result := &f.Insts[arg.Value]
		if result.Op != ir.Result || result.A != call || result.Location() != arg.At {
			return ir.None
		}
	}
	for _, arg := range f.List(&f.Insts[call]) {
		if arg.At.Kind == ir.Stack || arg.At.Kind == ir.StackBytes {
			return ir.None
		}
	}
	if s.isResumed(&f.Insts[call]) || f.Insts[call].Aux.Unwinding() == ir.Terminates {
		return ir.None
	}
	return call
}

// NewCall starts the instruction for the current Call.
func (s *Selection) NewCall(op mir.Opcode, call *ir.Inst) mir.Inst {
	if s.IsTailCall {
		return mir.Inst{Op: op, Flags: mir.Leaves}
	}
	kind := mir.NewCallKind(call.Aux.Unwinding())
	if s.isResumed(call) {
		kind |= mir.Resumed
	}
	if call.Aux.Unwinding() == ir.Terminates {
		s.Out.NeedsLSDA = true
	}
	return mir.Inst{Op: op, Flags: mir.Calls, Scale: uint8(kind)}
}

// isResumed reports whether a call needs the mark of a branch target after it. glibc's swapcontext
// comes back by a jump when there is a shadow stack.
func (s *Selection) isResumed(call *ir.Inst) bool {
	if !s.Out.ProtectBranches {
		return false
	}
	callee := s.Def(call.A)
	return call.Aux&ir.ReturnsTwice != 0 || callee.Op == ir.SymbolAddr && s.IR.Refs[callee.Ref()].Name == "swapcontext"
}
