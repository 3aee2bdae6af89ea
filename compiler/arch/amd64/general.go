package amd64

import (
	"slices"

	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// largestMove is how many bytes the function may copy with one instruction.
func (s *selector) largestMove() uint32 {
	if s.IR.GeneralRegistersOnly() {
		return 8
	}
	return 16
}

// checkGeneralRegisters fails a function that has given up the other registers and needs one after all.
func checkGeneralRegisters(f *mir.Func) {
	needsOther := func(t ir.Type) bool { return !t.IsGeneral() }
	if !f.Source.GeneralRegistersOnly() || !slices.ContainsFunc(f.Types, needsOther) {
		return
	}
	first := slices.IndexFunc(f.Source.Insts, func(inst ir.Inst) bool { return needsOther(inst.Type) })
	f.Fail(f.Source.Where[max(first, 0)], "a floating-point or vector value in a function whose 'target' disables SSE")
}
