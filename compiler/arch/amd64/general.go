package amd64

import (
	"slices"

	"gob/compiler/codegen/mir"
)

// largestMove is how many bytes the function may copy with one instruction.
func (s *selector) largestMove() uint32 {
	if s.IR.GeneralRegistersOnly() {
		return 8
	}
	return 16
}

// spareFor gives the place that keeps rax while that carries a value to a slot.
func spareFor(f *mir.Func) mir.Reg {
	needsCarrier := func(inst mir.Inst) bool {
		return inst.Op == mir.Move && inst.Dst.IsMemory() && !inst.Src[0].IsPhysical()
	}
	if f.Source.GeneralRegistersOnly() && slices.ContainsFunc(f.Insts, needsCarrier) {
		return f.NewSlot(8)
	}
	return scratchOf(f)
}

// scratchOf gives the vector register that is never allocated, which carries copies between slots.
func scratchOf(f *mir.Func) mir.Reg { return (allVectors &^ f.Machine.Allocatable).First() }
