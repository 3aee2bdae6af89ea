package optimiser

import (
	"slices"

	"gob/compiler/ir"
)

// declaredSize gives the size of what a call returns according to its alloc_size attribute, or none.
func (s *simplifier) declaredSize(call value, mode ir.Aux) value {
	size := none
	for register := range uint32(ir.SizeRegisters) {
		if s.at(call).Aux&ir.SizedBy(register) == 0 {
			continue
		}
		factor := s.argumentIn(call, register)
		// Behind a phi, where the mode is never Dynamic, variables may be out of reach.
		if factor == none || mode&ir.Dynamic == 0 && s.op(factor) != ir.Const {
			return none
		}
		if s.typeOf(factor) == ir.I32 {
			factor = s.emit(ir.Inst{Op: ir.Extend, Type: ir.I64, Aux: ir.Aux(ir.Unsigned32), A: factor})
		}
		if size != none {
			factor = s.binary(ir.Mul, size, factor)
		}
		size = factor
	}
	return size
}

// argumentIn gives what a call passes in an integer register, or none.
func (g *graph) argumentIn(call value, register uint32) value {
	index := slices.Index(g.locationsOf(call)[1:], ir.Location{Kind: ir.IntRegister, Index: register})
	if index < 0 {
		return none
	}
	return g.resolve(g.operands(call)[1+index])
}
