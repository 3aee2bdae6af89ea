package amd64

import (
	"slices"

	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// zeroRegisters comes just before a return.
func (e *encoder) zeroRegisters() {
	for r := range e.toZero.All {
		if r.IsFloat() {
			e.clearVector(r)
		} else {
			e.Emit2(x86.XOR, 4, e.operand(r), e.operand(r))
		}
	}
	for range e.x87ToZero {
		e.Emit0(x86.FLDZ, 0)
	}
	for range e.x87ToZero {
		e.Emit1(x86.FSTP, 0, x86.R(x86.ST0))
	}
}

// chooseZeroing settles what zeroRegisters does in a function. The x87's stack is cleared by filling what the results
// leave of it.
func (e *encoder) chooseZeroing() {
	f := e.f
	e.toZero, e.x87ToZero = f.RegistersToZero(allVectors&^f.Machine.Allocatable), 0
	if f.Zeroing == 0 || f.Zeroing&(mir.OnlyGeneral|mir.OnlyArguments) != 0 || f.NoX87 {
		return
	}
	isX87 := func(inst ir.Inst) bool { return inst.Type == ir.F80 }
	if f.Zeroing&mir.OnlyUsed != 0 && !slices.ContainsFunc(f.Source.Insts, isX87) {
		return
	}
	const depth = 8
	e.x87ToZero = depth
	for i := range f.Insts {
		if f.Insts[i].Op == mir.Return {
			e.x87ToZero = min(e.x87ToZero, depth-int(f.Insts[i].Mode))
		}
	}
}
