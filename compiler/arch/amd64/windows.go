package amd64

import (
	"math"
	"slices"

	"gob/compiler/abi"
	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
	"gob/compiler/seh"
	"gob/linker/object"
)

// NewWindowsTarget makes the x86-64 half of one generator, for Windows.
func NewWindowsTarget() codegen.Target {
	t := NewTarget()
	t.Encoder = &encoder{isWindows: true}
	t.Selector = &selector{Selection: t.Selection, isWindows: true}
	t.Helpers, t.DebugThreadOffset, t.IsCOFF = []string{"___chkstk_ms"}, object.NoReloc, true

	// The cautious machine trusts a call to keep only what both conventions keep, and its frame saves the rest.
	cautious := newMachine()
	cautious.IntArgs = []mir.Reg{rcx, rdx, r8, r9, rdi, rsi, r10}
	cautious.HomeBytes, cautious.Demanded = abi.HomeBytes, rsi.Set()|rdi.Set()
	cautious.WholePrologue, cautious.NoTailCalls = true, true

	usual := cautious
	usual.CalleeSaved |= rsi.Set() | rdi.Set() | microsoftVectors
	usual.Allocatable = generalRegisters | allVectors&^microsoftScratch.Set()
	usual.FloatArgs, usual.NoTailCalls = usual.FloatArgs[:4], false
	t.MachineFor = func(f *ir.Func) *mir.Machine {
		if needsCaution(f) {
			return &cautious
		}
		return &usual
	}
	return t
}

const (
	allVectors       mir.RegSet = 0xFFFF << mir.FirstFloat
	microsoftVectors mir.RegSet = 0xFFC0 << mir.FirstFloat // xmm6 to xmm15
	microsoftScratch            = xmm0 + 5
	probeStack                  = emit.FirstHelper
)

// needsCaution reports whether a function uses System V's convention, the upper halves of registers, which no call
// keeps, or assembly that chooses its own vector registers.
func needsCaution(f *ir.Func) bool {
	for i := range f.Insts {
		inst := &f.Insts[i]
		if inst.Type == ir.V256 {
			return true
		}
		if inst.Op == ir.Call &&
			slices.ContainsFunc(f.List(inst), func(arg ir.Arg) bool { return arg.At == abi.SysVMark }) {
			return true
		}
	}
	for i := range f.Asms {
		for _, operand := range f.Asms[i].Operands {
			if operand.Constraint == mmxConstraint || operand.Register != "" && !operand.Type.IsInt() {
				return true
			}
		}
	}
	return !f.Microsoft
}

// On Windows, the unwinder undoes a prologue from its end, and must meet no push once it has gone by the frame
// pointer. So a frame holds, from the top: the return address, rbp, the other saved registers, the saved vectors, and
// at the frame pointer the slots. Without a frame pointer, the vectors are a slot like any other.
func layOutWindowsFrame(f *mir.Func) frame {
	kept := f.Written & f.Machine.CalleeSaved
	if f.Source.Microsoft {
		kept |= (rsi.Set() | rdi.Set() | microsoftVectors) &^ f.Machine.CalleeSaved &^ f.Reserved
	}
	if f.NoVectorRegisters {
		kept &= mir.Ints
	}
	fr := frame{saved: kept & mir.Ints, keptVectors: kept & mir.Floats, base: x86.RSP, spare: spareFor(f)}
	fr.overAligned = f.Align > f.Machine.StackAlign
	if f.HasCalls {
		f.Outgoing = max(f.Outgoing, uint64(f.Machine.HomeBytes))
	}
	vectorBytes := 16 * uint64(fr.keptVectors.Count())
	if !f.HasFramePointer {
		if vectorBytes > 0 {
			fr.vectors = f.NewSlot(uint32(vectorBytes))
		}
		pushed, end := 8*uint64(fr.saved.Count()+1), f.LayOut(f.Outgoing, false)
		if end > 0 {
			fr.size = int64(mir.AlignUp(end+pushed, 16) - pushed)
		}
		return fr
	}
	fr.saved &^= rbp.Set()
	fr.aboveFramePointer = int64(vectorBytes) + 8*int64(fr.saved.Count()%2)
	switch {
	case !fr.overAligned:
		fr.base, fr.size = x86.RBP, int64(mir.AlignUp(f.LayOut(0, true), 16)+f.Outgoing)
	case f.Dynamic:
		fr.base = x86.RBX
		fallthrough
	default:
		fr.size = int64(mir.AlignUp(f.LayOut(f.Outgoing, false), uint64(f.Align)))
	}
	return fr
}

func (e *encoder) step(op seh.Op, r mir.Reg, value int64) {
	name := ""
	if e.Listing != nil && r != mir.None {
		name = register(r).String()
	}
	e.b.Step(op, uint8(r.Number()%16), name, value)
}

// eachSavedVector visits the vector registers that the function must preserve, and their offsets from a base register.
func (e *encoder) eachSavedVector(visit func(r mir.Reg, base x86.Reg, offset int64)) {
	base, offset := x86.RBP, int64(0)
	if e.frame.vectors != mir.None {
		base, offset = x86.RSP, e.f.Slots[e.frame.vectors.Slot()].Offset
	}
	for r := range e.frame.keptVectors.All {
		visit(r, base, offset)
		offset += 16
	}
}

// vectorMove suits the alignment of the saved vectors, which a function that realigns its stack cannot count on.
func (e *encoder) vectorMove() x86.Op {
	if e.frame.overAligned {
		return x86.MOVUPS
	}
	return x86.MOVAPS
}

func (e *encoder) windowsPrologue() {
	f, fr, sp := e.f, &e.frame, x86.R(x86.RSP)
	pushes := fr.saved
	push := func(r mir.Reg) {
		e.Emit1(x86.PUSH, 8, x86.R(register(r)))
		e.step(seh.Push, r, 0)
	}
	fixed := fr.size
	if f.HasFramePointer {
		push(rbp)
		fixed = fr.aboveFramePointer
	}
	for r := range pushes.All {
		push(r)
	}
	if fixed > 0 {
		e.allocate(fixed)
		e.step(seh.Allocate, mir.None, fixed)
	}
	if f.HasFramePointer {
		e.Emit2(x86.MOV, 8, x86.R(x86.RBP), sp)
		e.step(seh.SetFrame, rbp, 0)
	}
	e.eachSavedVector(func(r mir.Reg, base x86.Reg, offset int64) {
		e.Emit2(e.vectorMove(), 0, x86.Mem(base, int32(offset)), x86.R(register(r)))
		e.step(seh.SaveVector, r, offset)
	})
	e.step(seh.EndPrologue, mir.None, 0)
	if fr.overAligned && f.Align >= mir.ProbeInterval {
		e.probe(int64(f.Align))
	}
	if fr.overAligned {
		e.Emit2(x86.AND, 8, sp, x86.Imm(-int64(f.Align)))
		e.Emit2(x86.TEST, 1, x86.Mem(x86.RSP, 0), x86.Imm(0)) // it may have reached the guard page
	}
	if f.HasFramePointer && fr.size > 0 {
		e.allocate(fr.size)
	}
	if fr.base == x86.RBX {
		e.Emit2(x86.MOV, 8, x86.R(x86.RBX), sp)
	}
}

// probe touches each page of so many bytes below the stack pointer, as Windows grows a stack only a page at a time.
// It leaves the number in rax.
func (e *encoder) probe(size int64) {
	e.loadInt(x86.R(x86.RAX), size)
	e.Emit1(x86.CALL, 0, x86.Target(probeStack, x86.Direct))
}

func (e *encoder) allocate(size int64) {
	// The next call pushes its return address below all of this.
	if size+8 >= mir.ProbeInterval {
		e.probe(size)
	}
	if size > math.MaxInt32 {
		e.Emit2(x86.SUB, 8, x86.R(x86.RSP), x86.R(x86.RAX))
	} else {
		e.Emit2(x86.SUB, 8, x86.R(x86.RSP), x86.Imm(size))
	}
}

func (e *encoder) windowsEpilogue(exit *mir.Inst) {
	fr, sp := &e.frame, x86.R(x86.RSP)
	e.leaveWideState(exit)
	e.eachSavedVector(func(r mir.Reg, base x86.Reg, offset int64) {
		e.Emit2(e.vectorMove(), 0, x86.R(register(r)), x86.Mem(base, int32(offset)))
	})
	e.b.PadCall()
	if e.f.HasFramePointer {
		e.Emit2(x86.LEA, 8, sp, x86.Mem(x86.RBP, int32(fr.aboveFramePointer)))
	} else if fr.size > 0 {
		e.Emit2(x86.ADD, 8, sp, x86.Imm(fr.size))
	}
	for saved := fr.saved; saved != 0; saved &^= saved.Last().Set() {
		e.Emit1(x86.POP, 8, x86.R(register(saved.Last())))
	}
	if e.f.HasFramePointer {
		e.Emit1(x86.POP, 8, x86.R(x86.RBP))
	}
}

// windowsCall writes a call, or after the epilogue a jump.
func (e *encoder) windowsCall(inst *mir.Inst) {
	op, callee := x86.CALL, x86.R(x86.R11)
	if inst.Flags&mir.Leaves != 0 {
		op = x86.JMP
	} else {
		e.leaveWideState(inst)
	}
	if inst.Mode == 1 && !e.f.Machine.CalleeSaved.Has(rsi) { // the callee may be System V's
		e.loadInt(x86.R(x86.RAX), int64(inst.Imm))
	}
	switch {
	case inst.Anchor != mir.SymbolAnchor && op == x86.JMP:
		e.raw("\x49\xff\xe3", "\trex.W jmp *%r11\n") // the prefix tells it from a jump within the function
		return
	case inst.Anchor != mir.SymbolAnchor:
	case e.f.Source.Refs[inst.Target].Reach == ir.Imported:
		callee = x86.Rip(e.b.PointerTo(ir.RefID(inst.Target)), x86.Direct, 0)
	default:
		callee = x86.Target(object.SymbolID(inst.Target), x86.Direct)
	}
	e.Emit1(op, 0, callee)
	if op == x86.CALL {
		e.b.EndCall()
	}
	if inst.IsResumed() {
		e.BranchTarget(emit.ByJump)
	}
}
