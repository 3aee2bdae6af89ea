package isel

import (
	"strings"

	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// reserveRegisters withholds the registers of global variables and of -ffixed. The frame must have claimed its own.
func (s *Selection) reserveRegisters() {
	out := s.Out
	for name := range strings.FieldsSeq(s.IR.Reserved) {
		r, known := s.selector.RegisterNamed(name)
		switch {
		case !known:
			out.Fail(0, "unknown register name '%s' for a global variable or -ffixed", name)
		case r == mir.None || !out.Machine.Reservable.Has(r):
			out.Fail(0, "the register '%s' cannot be reserved, since calls or some instructions need it", name)
		case !(out.Allocatable | out.Reserved).Has(r):
			out.Fail(0, "the register '%s' is reserved, but this function needs it for its frame", name)
		default:
			out.Reserved |= r.Set()
			out.Allocatable &^= r.Set()
		}
	}
	s.callClobbers &^= out.Reserved
}

// isRegisterAccess reports whether a statement does nothing but read or write a reserved register.
func (s *Selection) isRegisterAccess(source *ir.InlineAsm, operands []asmOperand) bool {
	return source.Template == "" && len(source.Clobbers)+len(source.Targets) == 0 &&
		len(operands) == 1 && operands[0].place.IsPhysical() && s.Out.Reserved.Has(operands[0].place)
}
