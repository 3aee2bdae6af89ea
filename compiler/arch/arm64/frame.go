package arm64

import (
	"gob/compiler/arch/arm64/a64"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
)

// frame is the layout of one function's stack. From the top it holds the saved
// registers, with the record of x29 and x30 lowest, then the slots, whatever
// alloca takes, and the outgoing arguments.
type frame struct {
	saved       [][2]mir.Reg // 16 bytes each; the second may be None
	savedBytes  int64
	size        int64   // taken from sp below them
	base        a64.Reg // of the slots
	overAligned bool
}

func (fr *frame) layOut(f *mir.Func) {
	*fr = frame{saved: fr.saved[:0], base: a64.SP, overAligned: f.Align > f.Machine.StackAlign}
	saved := f.Written & f.Machine.CalleeSaved
	if f.HasCalls || f.HasFramePointer || saved.Has(framePointer) || clobbersLink(f) {
		fr.saved = append(fr.saved, [2]mir.Reg{framePointer, linkRegister})
	}
	for r := range (saved &^ framePointer.Set()).All {
		n := len(fr.saved) - 1
		if n >= 0 && fr.saved[n][1] == mir.None && fr.saved[n][0].IsFloat() == r.IsFloat() {
			fr.saved[n][1] = r
		} else {
			fr.saved = append(fr.saved, [2]mir.Reg{r})
		}
	}
	fr.savedBytes = 16 * int64(len(fr.saved))
	// Offsets upward from sp reach much further than those downward from x29.
	if f.Dynamic && !fr.overAligned {
		fr.base, fr.size = a64.FP, int64(mir.AlignUp(f.LayOut(0, true), 16)+f.Outgoing)
		return
	}
	fr.size = int64(mir.AlignUp(f.LayOut(f.Outgoing, false), uint64(f.Align)))
	if f.Dynamic {
		fr.base = register(basePointer)
	}
}

// FrameBase is the DWARF number of the register that slot offsets count from.
func (e *encoder) FrameBase() uint8 { return uint8(e.frame.base.DWARF()) }

// FrameSize counts the saved registers too.
func (e *encoder) FrameSize() int64 { return e.frame.savedBytes + e.frame.size }

// DWARF is a register's number in debug information.
func (e *encoder) DWARF(r mir.Reg) uint8 { return uint8(register(r).DWARF()) }

// incoming is the address of the stack arguments.
func (e *encoder) incoming() (base a64.Reg, offset int64) {
	if e.f.HasFramePointer {
		return a64.FP, e.frame.savedBytes
	}
	return a64.SP, e.frame.size + e.frame.savedBytes
}

func (e *encoder) transfer(single, pair a64.Op, registers [2]mir.Reg, at a64.Operand) {
	if registers[1] == mir.None {
		e.Emit2(single, sized(registers[0], 8), at)
	} else {
		e.Emit3(pair, sized(registers[0], 8), sized(registers[1], 8), at)
	}
}

// moveStack changes sp by amount, from depth bytes below the CFA, keeping the unwind rules true at each step.
func (e *encoder) moveStack(amount, depth int64) {
	const page = 1 << 12
	for _, step := range [...]int64{amount / page * page, amount % page} {
		if step == 0 {
			continue
		}
		e.addOffset(a64.SP, a64.SP, step)
		depth -= step
		if !e.f.HasFramePointer {
			e.b.Unwind(emit.CFAOffset, 0, depth)
		}
	}
}

// probeDownToScratch lowers sp to intScratch a page at a time, touching each.
func (e *encoder) probeDownToScratch() {
	again := e.b.NewLabel()
	probe := func() { e.Emit2(a64.LDR, a64.X(addressScratch), a64.Mem(a64.SP, 0)) }
	e.b.Bind(again)
	probe()
	e.addOffset(a64.SP, a64.SP, -mir.ProbeInterval)
	e.Emit2(a64.CMP, x(stackPointer), x(intScratch).With(a64.ExtendUXTX, 0))
	e.jump(branch{op: a64.HI.Branch()}, again)
	e.Emit2(a64.MOV, x(stackPointer), x(intScratch))
	probe()
}

// Prologue builds the frame.
func (e *encoder) Prologue() {
	f, fr := e.f, &e.frame
	e.toggleSignature(hintPACIASP)
	for i, registers := range fr.saved {
		if i == 0 {
			e.transfer(a64.STR, a64.STP, registers, a64.Pre(a64.SP, -fr.savedBytes))
			e.b.Unwind(emit.CFAOffset, 0, fr.savedBytes)
		} else {
			e.transfer(a64.STR, a64.STP, registers, a64.Mem(a64.SP, 16*int64(i)))
		}
		for k, r := range registers {
			if r != mir.None {
				e.b.Unwind(emit.Saved, e.DWARF(r), int64(16*i+8*k)-fr.savedBytes)
			}
		}
	}
	if f.HasFramePointer {
		e.Emit2(a64.MOV, x(framePointer), x(stackPointer))
		e.b.Unwind(emit.DefineCFA, e.DWARF(framePointer), fr.savedBytes)
	}
	if fr.overAligned {
		e.Emit3(a64.AND, x(stackPointer), x(framePointer), a64.Imm(-int64(f.Align)))
	}
	if f.ProbeStack && fr.size >= mir.ProbeInterval {
		e.addOffset(register(intScratch), a64.SP, -fr.size)
		if !f.HasFramePointer {
			e.b.Unwind(emit.DefineCFA, e.DWARF(intScratch), fr.savedBytes+fr.size)
		}
		e.probeDownToScratch()
		if !f.HasFramePointer {
			e.b.Unwind(emit.DefineCFA, e.DWARF(stackPointer), fr.savedBytes+fr.size)
		}
	} else {
		e.moveStack(-fr.size, fr.savedBytes)
	}
	if fr.base == register(basePointer) {
		e.Emit2(a64.MOV, x(basePointer), x(stackPointer))
	}
	if f.SaveArea != mir.None {
		area, ints := register(intScratch), int64(8*len(f.Machine.IntArgs))
		e.addOffset(area, fr.base, f.Slots[f.SaveArea.Slot()].Offset)
		for i := range mir.Reg(4) {
			e.Emit3(a64.STP, x(x0+2*i), x(x0+2*i+1), a64.Mem(area, 16*int64(i)))
			if f.SavedFloatArgs() != nil {
				e.Emit3(a64.STP, sized(v0+2*i, 16), sized(v0+2*i+1, 16), a64.Mem(area, ints+32*int64(i)))
			}
		}
	}
}

// Epilogue takes the frame down.
func (e *encoder) Epilogue(*mir.Inst) {
	e.popFrame()
	e.toggleSignature(hintAUTIASP)
}

func (e *encoder) popFrame() {
	f, fr := e.f, &e.frame
	if !f.HasFramePointer {
		e.moveStack(fr.size, fr.savedBytes+fr.size)
	} else if fr.size > 0 || f.Dynamic || fr.overAligned {
		e.Emit2(a64.MOV, x(stackPointer), x(framePointer))
	}
	if len(fr.saved) == 0 {
		return
	}
	for i := len(fr.saved) - 1; i > 0; i-- {
		e.transfer(a64.LDR, a64.LDP, fr.saved[i], a64.Mem(a64.SP, 16*int64(i)))
	}
	e.transfer(a64.LDR, a64.LDP, fr.saved[0], a64.Post(a64.SP, fr.savedBytes))
	// With no red zone, a signal may now overwrite the saved copies.
	e.b.Unwind(emit.DefineCFA, e.DWARF(stackPointer), 0)
	for _, registers := range fr.saved {
		for _, r := range registers {
			if r != mir.None {
				e.b.Unwind(emit.Restored, e.DWARF(r), 0)
			}
		}
	}
}

// alloca lowers the stack pointer, and leaves the outgoing arguments below the new block.
func (e *encoder) alloca(inst *mir.Inst) {
	align, top := uint64(max(1<<inst.Mode, e.f.Align)), register(intScratch)
	below := int64(mir.AlignUp(e.f.Outgoing, align))
	e.Emit3(a64.SUB, a64.X(top), x(stackPointer), x(inst.Src[0]).With(a64.ExtendUXTX, 0))
	e.addOffset(top, top, int64(e.f.Outgoing)-below)
	if e.f.ProbeStack {
		e.Emit3(a64.AND, a64.X(top), a64.X(top), a64.Imm(-int64(align)))
		e.probeDownToScratch()
	} else {
		e.Emit3(a64.AND, x(stackPointer), a64.X(top), a64.Imm(-int64(align)))
	}
	e.addOffset(register(inst.Dst), a64.SP, below)
}
