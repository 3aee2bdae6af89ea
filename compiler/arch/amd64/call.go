package amd64

import (
	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

func (s *selector) selectStackParam(v ir.Value, inst *ir.Inst) {
	at := inst.Location()
	a := address{anchor: mir.IncomingAnchor, disp: int32(at.Index)}
	if at.Kind == ir.StackBytes {
		s.lea(s.Reg(v), 8, a)
	} else {
		s.load(s.Reg(v), inst.Type, ir.Full, a)
	}
}

func (s *selector) selectCall(v ir.Value, inst *ir.Inst) {
	out := s.NewCall(opCall, inst)
	for _, arg := range s.IR.List(inst) {
		a := address{anchor: mir.OutgoingAnchor, disp: int32(arg.At.Index)}
		switch arg.At.Kind {
		case ir.FloatRegister:
			out.Imm++
			if s.Def(arg.Value).Type == ir.V256 {
				out.Size = 32
			}
		case ir.Stack:
			s.store(a, sizeOf(s.Def(arg.Value).Type), arg.Value)
		case ir.StackBytes:
			s.copyArgument(a, arg)
		}
	}
	if inst.Aux&ir.Variadic != 0 {
		out.Mode = 1
	}
	callee := r11
	def := s.Def(inst.A)
	if def.Op == ir.SymbolAddr && s.Out.Model != mir.LargeModel {
		out.Anchor, out.Target, callee = mir.SymbolAnchor, uint32(def.Ref()), mir.None
	}
	out.Fixed = s.BindCall(inst, callee)
	s.Emit(out)
	if s.IsTailCall {
		return
	}
	var stack [2]mir.Reg
	for r := s.NextResult(v); r != ir.None; r = s.NextResult(r) {
		at := s.Def(r).Location()
		if at.Kind == ir.X87Register {
			stack[at.Index] = s.Reg(r)
		}
	}
	for _, slot := range stack {
		if slot != mir.None {
			s.popX87(slot)
		}
	}
}

func (s *selector) copyArgument(to address, arg ir.Arg) {
	if arg.At.Size <= 2*ir.MaxInlineCopy {
		s.copyBytes(to, s.address(arg.Value, 0), arg.At.Size)
		return
	}
	destination := s.Out.NewReg(ir.I64)
	s.lea(destination, 8, to)
	count := s.constant(int64(arg.At.Size))
	fixed := s.NewFixed(0)
	s.Input(destination, rdi)
	s.Input(s.Reg(arg.Value), rsi)
	s.Input(count, rcx)
	s.Emit(mir.Inst{Op: plain(x86.MOVS), Flags: repeated, Size: 1, Fixed: fixed})
}

func (s *selector) selectReturn(inst *ir.Inst) {
	out := mir.Inst{Op: mir.Return}
	var stack [2]ir.Value
	for _, arg := range s.IR.List(inst) {
		if arg.At.Kind == ir.X87Register {
			stack[1-arg.At.Index] = arg.Value
		} else if s.Def(arg.Value).Type == ir.V256 {
			out.Size = 32
		}
	}
	for _, v := range stack {
		if v != ir.None {
			s.pushX87(v)
			out.Mode++ // counts the results on the x87's stack
		}
	}
	out.Fixed = s.BindReturn(inst)
	s.Emit(out)
}
