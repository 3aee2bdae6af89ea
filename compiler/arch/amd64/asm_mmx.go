package amd64

import (
	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// The allocator knows no MMX registers. An operand with the constraint "y" gets
// one of %xmm0 to %xmm7, and is copied to and from the MMX register of the same
// number around the statement.

const mmxConstraint = "y"

// mmxStandIns returns the registers that can stand in for an MMX register which holds a value of type t.
func mmxStandIns(t ir.Type) mir.RegSet {
	if t.Size() > 8 {
		return 0
	}
	return xmm0.Set() * 0xFF
}

func mmxRegister(standIn mir.Reg) x86.Operand { return x86.R(x86.MM0 + x86.Reg(standIn-xmm0)) }

func (e *encoder) loadMMXInputs(inst *mir.Inst, source *ir.InlineAsm) {
	for i := range source.Operands {
		operand := &source.Operands[i]
		if operand.Constraint == mmxConstraint && operand.Role != ir.AsmOutput {
			place := e.b.AsmPlace(inst, i)
			e.Emit2(x86.MOVDQ2Q, 0, mmxRegister(place), e.operand(place))
		}
	}
}

func (e *encoder) storeMMXOutputs(inst *mir.Inst, source *ir.InlineAsm) {
	for i := range source.Operands {
		operand := &source.Operands[i]
		if operand.Constraint == mmxConstraint && (operand.Role == ir.AsmOutput || operand.Role == ir.AsmInOut) {
			place := e.b.AsmPlace(inst, i)
			e.Emit2(x86.MOVQ2DQ, 0, e.operand(place), mmxRegister(place))
		}
	}
}
