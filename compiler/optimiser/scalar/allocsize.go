package scalar

import (
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// declaredSize gives the size of what a call returns according to its alloc_size attribute, or none.
func (s *simplifier) declaredSize(call ir.Value, mode ir.Aux) ir.Value {
	size := ir.None
	for register := range uint32(ir.SizeRegisters) {
		if s.At(call).Aux&ir.SizedBy(register) == 0 {
			continue
		}
		factor := argumentIn(s.Graph, call, register)
		// Behind a phi, where the mode is never Dynamic, variables may be out of reach.
		if factor == ir.None || mode&ir.Dynamic == 0 && s.Op(factor) != ir.Const {
			return ir.None
		}
		if s.TypeOf(factor) == ir.I32 {
			factor = s.Emit(ir.Inst{Op: ir.Extend, Type: ir.I64, Aux: ir.Aux(ir.Unsigned32), A: factor})
		}
		if size != ir.None {
			factor = s.Binary(ir.Mul, size, factor)
		}
		size = factor
	}
	return size
}

// argumentIn gives what a call passes in an integer register, or none.
func argumentIn(g *ssa.Graph, call ir.Value, register uint32) ir.Value {
	index := slices.Index(g.LocationsOf(call)[1:], ir.Location{Kind: ir.IntRegister, Index: register})
	if index < 0 {
		return ir.None
	}
	return g.Resolve(g.Operands(call)[1+index])
}
