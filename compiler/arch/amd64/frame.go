package amd64

import (
	"math"

	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
)

// frame is the layout of one function's stack. From the top it holds the return
// address, rbp if that is the frame pointer, the other saved registers, the
// slots, whatever alloca takes, and the outgoing arguments.
type frame struct {
	saved       mir.RegSet
	size        int64   // taken from rsp after the pushes
	base        x86.Reg // of the slots
	overAligned bool
	spare       mir.Reg // see spareFor
	vectors     mir.Reg // if not None, the slot that keeps the vector registers of Microsoft's convention

	// On Windows: those registers, and the bytes between the pushes and the frame pointer.
	keptVectors       mir.RegSet
	aboveFramePointer int64
}

func layOutFrame(f *mir.Func) frame {
	fr := frame{saved: f.Written & f.Machine.CalleeSaved, base: x86.RSP, overAligned: f.Align > f.Machine.StackAlign}
	if f.HasFramePointer {
		fr.saved &^= rbp.Set()
	}
	fr.spare = spareFor(f)
	if f.Source.Microsoft {
		fr.saved |= rsi.Set() | rdi.Set()
	}
	if f.Source.Microsoft && !f.NoVectorRegisters {
		fr.vectors = f.NewSlot(16 * keptVectors)
	}
	pushed := 8 * uint64(fr.saved.Count())
	switch {
	case fr.overAligned:
		fr.size = int64(mir.AlignUp(f.LayOut(f.Outgoing, false), uint64(f.Align)))
		if f.Dynamic {
			fr.base = x86.RBX
		}
	case f.HasFramePointer:
		fr.base = x86.RBP
		fr.size = int64(mir.AlignUp(f.LayOut(pushed, true), 16) + f.Outgoing - pushed)
	default:
		end := f.LayOut(f.Outgoing, false)
		if end > 0 || f.HasCalls {
			fr.size = int64(mir.AlignUp(end+pushed+8, 16) - pushed - 8)
		}
	}
	return fr
}

// FrameBase is the DWARF number of the register that slot offsets count from.
func (e *encoder) FrameBase() uint8 { return uint8(e.frame.base.DWARF()) }

// FrameSize counts the return address too.
func (e *encoder) FrameSize() int64 {
	size := 8 + 8*int64(e.frame.saved.Count()) + e.frame.size + e.frame.aboveFramePointer
	if e.f.HasFramePointer {
		size += 8
	}
	return size
}

// DWARF is a register's number in debug information.
func (e *encoder) DWARF(r mir.Reg) uint8 { return uint8(register(r).DWARF()) }

// incoming is the address of the stack arguments, plus disp.
func (e *encoder) incoming(disp int32) x86.Operand {
	if e.f.HasFramePointer && e.isWindows {
		disp += int32(e.frame.aboveFramePointer) + 8*int32(e.frame.saved.Count())
	}
	if e.f.HasFramePointer {
		return x86.Mem(x86.RBP, 16+disp)
	}
	return x86.Mem(x86.RSP, int32(e.frame.size)+8*int32(e.frame.saved.Count())+8+disp)
}

// Prologue builds the frame.
func (e *encoder) Prologue() {
	if e.isWindows {
		e.windowsPrologue()
		return
	}
	f, fr, sp := e.f, &e.frame, x86.R(x86.RSP)
	depth := int64(8)
	push := func(r mir.Reg, movesCFA bool) {
		e.Emit1(x86.PUSH, 8, x86.R(register(r)))
		depth += 8
		if movesCFA {
			e.b.Unwind(emit.CFAOffset, 0, depth)
		}
		e.b.Unwind(emit.Saved, e.DWARF(r), -depth)
	}
	if f.HasFramePointer {
		push(rbp, true)
		e.Emit2(x86.MOV, 8, x86.R(x86.RBP), sp)
		e.b.Unwind(emit.DefineCFA, e.DWARF(rbp), depth)
	}
	for r := range fr.saved.All {
		push(r, !f.HasFramePointer)
	}
	if fr.overAligned {
		e.Emit2(x86.AND, 8, sp, x86.Imm(-int64(f.Align)))
	}
	switch {
	case fr.size > math.MaxInt32 || f.ProbeStack && fr.size >= mir.ProbeInterval:
		e.Emit2(x86.MOV, 8, x86.R(x86.R11), x86.Imm(-fr.size))
		e.Emit2(x86.ADD, 8, x86.R(x86.R11), sp)
		if !f.HasFramePointer {
			e.b.Unwind(emit.DefineCFA, e.DWARF(r11), depth+fr.size)
		}
		e.lowerStack(x86.R(x86.R11))
		if !f.HasFramePointer {
			e.b.Unwind(emit.DefineCFA, e.DWARF(rsp), depth+fr.size)
		}
	case fr.size > 0:
		e.Emit2(x86.SUB, 8, sp, x86.Imm(fr.size))
		if !f.HasFramePointer {
			e.b.Unwind(emit.CFAOffset, 0, depth+fr.size)
		}
	}
	if fr.base == x86.RBX {
		e.Emit2(x86.MOV, 8, x86.R(x86.RBX), sp)
	}
	e.eachKeptVector(func(register, place x86.Operand) { e.Emit2(x86.MOVUPS, 0, place, register) })
	if f.SaveArea != mir.None {
		area := e.operand(f.SaveArea)
		for _, r := range f.Machine.IntArgs {
			e.Emit2(x86.MOV, 8, area, x86.R(register(r)))
			area = area.Offset(8)
		}
		for _, r := range f.SavedFloatArgs() {
			e.Emit2(x86.MOVUPS, 0, area, x86.R(register(r)))
			area = area.Offset(16)
		}
	}
}

// keptVectors counts the registers from xmm6 on.
const keptVectors = 10

// eachKeptVector visits the vector registers that the function must preserve, and their places.
func (e *encoder) eachKeptVector(visit func(register, place x86.Operand)) {
	for i := mir.Reg(0); e.frame.vectors != mir.None && i < keptVectors; i++ {
		visit(x86.R(register(xmm0+6+i)), e.operand(e.frame.vectors).Offset(16*int64(i)))
	}
}

// Epilogue takes the frame down.
func (e *encoder) Epilogue(exit *mir.Inst) {
	if e.isWindows {
		e.windowsEpilogue(exit)
		return
	}
	e.eachKeptVector(func(register, place x86.Operand) { e.Emit2(x86.MOVUPS, 0, register, place) })
	f, fr, sp := e.f, &e.frame, x86.R(x86.RSP)
	depth := 8 + 8*int64(fr.saved.Count())
	isFlat := fr.size == 0 && !f.Dynamic && !fr.overAligned && len(f.Asms) == 0 && !f.HasCalls
	switch {
	case f.HasFramePointer && (fr.saved == 0 || isFlat):
	case f.HasFramePointer:
		e.Emit2(x86.LEA, 8, sp, x86.Mem(x86.RBP, int32(8-depth)))
	case fr.size > 0:
		e.Emit2(x86.ADD, 8, sp, x86.Imm(fr.size))
		e.b.Unwind(emit.CFAOffset, 0, depth)
	}
	for saved := fr.saved; saved != 0; saved &^= saved.Last().Set() {
		e.Emit1(x86.POP, 8, x86.R(register(saved.Last())))
		depth -= 8
		if !f.HasFramePointer {
			e.b.Unwind(emit.CFAOffset, 0, depth)
		}
	}
	if f.HasFramePointer {
		if fr.saved == 0 && !isFlat {
			e.Emit0(x86.LEAVE, 8)
		} else {
			e.Emit1(x86.POP, 8, x86.R(x86.RBP))
		}
		e.b.Unwind(emit.DefineCFA, e.DWARF(rsp), 8)
	}
}

// lowerStack sets the stack pointer to a register, a page at a time if the stack is probed.
func (e *encoder) lowerStack(to x86.Operand) {
	sp := x86.R(x86.RSP)
	if !e.f.ProbeStack {
		e.Emit2(x86.MOV, 8, sp, to)
		return
	}
	again := e.b.NewLabel()
	probe := func() { e.Emit2(x86.OR, 8, x86.Mem(x86.RSP, 0), x86.Imm(0)) }
	e.b.Bind(again)
	probe()
	e.Emit2(x86.SUB, 8, sp, x86.Imm(mir.ProbeInterval))
	e.Emit2(x86.CMP, 8, sp, to)
	e.jump(x86.JA, again)
	e.Emit2(x86.MOV, 8, sp, to)
	probe()
}

// alloca lowers the stack pointer, and leaves the outgoing arguments below the new block.
func (e *encoder) alloca(inst *mir.Inst) {
	top, align := e.operand(inst.Dst), uint64(max(1<<inst.Mode, e.f.Align))
	below := mir.AlignUp(e.f.Outgoing, align)
	e.Emit1(x86.NEG, 8, top)
	e.Emit2(x86.LEA, 8, top, x86.Indexed(x86.RSP, register(inst.Dst), 1, int32(e.f.Outgoing-below)))
	e.Emit2(x86.AND, 8, top, x86.Imm(-int64(align)))
	e.lowerStack(top)
	if below > 0 {
		e.Emit2(x86.ADD, 8, top, x86.Imm(int64(below)))
	}
}
