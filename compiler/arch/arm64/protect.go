package arm64

import (
	"encoding/binary"

	"gob/compiler/arch/arm64/a64"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
)

// These instructions lie in the space of hints, so a processor without BTI or PAuth passes over them.
const (
	hintXPACLRI = 7
	hintPACIASP = 25
	hintAUTIASP = 29
	hintBTIC    = 34
	hintBTIJ    = 36
)

func (e *encoder) hint(number int64) { e.Emit1(a64.HINT, a64.Imm(number)) }

// BranchTarget marks a place that an indirect branch may reach.
func (e *encoder) BranchTarget(by emit.Arrival) {
	if by == emit.ByCall {
		e.hint(hintBTIC)
	} else {
		e.hint(hintBTIJ)
	}
}

// toggleSignature signs or authenticates the return address, if this function does so. sp must be the CFA.
func (e *encoder) toggleSignature(hint int64) {
	savesLink := len(e.frame.saved) > 0 && e.frame.saved[0][1] == linkRegister
	if e.f.ProtectReturns == mir.ProtectAllReturns || e.f.ProtectReturns == mir.ProtectSavedReturns && savesLink {
		e.hint(hint)
		e.b.Unwind(emit.ToggleSigned, 0, 0)
	}
}

// zeroRegisters comes just before a return.
func (e *encoder) zeroRegisters() {
	for r := range e.toZero.All {
		if r.IsFloat() {
			e.Emit2(a64.MOVI, a64.Vector(register(r), a64.D2), a64.Imm(0))
		} else {
			e.loadInt(register(r), 8, 0)
		}
	}
}

// stripSignature gives a saved return address as a plain one. The frame has saved x30, which is therefore free.
func (e *encoder) stripSignature(inst *mir.Inst) {
	e.Emit2(a64.MOV, x(linkRegister), x(inst.Src[0]))
	e.hint(hintXPACLRI)
	e.Emit2(a64.MOV, x(inst.Dst), x(linkRegister))
}

// avoidErratum835769 precedes an instruction. On early Cortex-A53s a 64-bit multiply-accumulate
// straight after a load, store or prefetch can give a wrong result.
func (e *encoder) avoidErratum835769(inst *mir.Inst, op a64.Op) {
	const groupBits, loadsAndStores = 0x0A000000, 0x08000000
	if inst.Size != 8 || inst.Src[2] == mir.None || !isMultiplyAccumulate(op) {
		return
	}
	end := len(e.Code)
	if end == e.asmEnd || end >= 4 && binary.LittleEndian.Uint32(e.Code[end-4:])&groupBits == loadsAndStores {
		e.Emit0(a64.NOP)
	}
}

func isMultiplyAccumulate(op a64.Op) bool {
	return op == a64.MADD || op == a64.MSUB ||
		op == a64.SMADDL || op == a64.SMSUBL || op == a64.UMADDL || op == a64.UMSUBL
}
