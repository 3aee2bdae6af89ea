package riscv64

import (
	"gob/compiler/arch/riscv64/rv"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// frame is the layout of one function's stack. From the top it holds a variadic function's argument registers, the
// saved registers with ra and s0 first, the slots, whatever alloca takes, and the outgoing arguments. The frame
// pointer is the address just above ra (the psABI's "Frame Pointer Convention").
type frame struct {
	saved []mir.Reg
	home  int64 // the room for argument registers
	// The prologue lowers sp by first, saves the registers, and lowers it by rest, which is zero if the whole frame is
	// within reach of an offset.
	first, rest int64
	base        rv.Reg // of the slots
	overAligned bool
}

// FrameSize counts the saved registers too.
func (e *encoder) FrameSize() int64 { return e.frame.first + e.frame.rest }

// homeBytes is the room in which a variadic function lays its argument registers next to its stack arguments.
func homeBytes(f *ir.Func) int64 {
	if f.Variadic && !f.Naked {
		return 8 * 8
	}
	return 0
}

func (fr *frame) layOut(f *mir.Func) {
	*fr = frame{saved: fr.saved[:0], home: homeBytes(f.Source), base: rv.SP}
	fr.overAligned = f.Align > f.Machine.StackAlign
	saved := f.Written & f.Machine.CalleeSaved
	if f.HasCalls || f.HasFramePointer || clobbersLink(f) {
		fr.saved = append(fr.saved, linkRegister)
	}
	if f.HasFramePointer {
		saved |= framePointer.Set()
	}
	for r := range saved.All {
		fr.saved = append(fr.saved, r)
	}
	savedBytes := 8 * uint64(len(fr.saved))
	fr.first = fr.home + int64(mir.AlignUp(savedBytes, 16))

	// Compressed accesses count upward from sp.
	switch {
	case fr.overAligned:
		fr.rest = int64(mir.AlignUp(f.LayOut(f.Outgoing, false), uint64(f.Align)))
		if f.Dynamic {
			fr.base = register(basePointer)
		}
		return
	case f.Dynamic:
		fr.base = register(framePointer)
		fr.rest = fr.home + int64(mir.AlignUp(f.LayOut(savedBytes, true), 16)+f.Outgoing) - fr.first
	default:
		fr.rest = fr.home + int64(mir.AlignUp(f.LayOut(f.Outgoing, false)+savedBytes, 16)) - fr.first
	}
	if rv.IsImm(fr.first + fr.rest) {
		fr.first, fr.rest = fr.first+fr.rest, 0
	}
}

// FrameBase is the DWARF number of the register that slot offsets count from.
func (e *encoder) FrameBase() uint8 { return uint8(e.frame.base) }

// DWARF is a register's number in debug information.
func (e *encoder) DWARF(r mir.Reg) uint8 { return uint8(register(r)) }

// incoming is the address of the stack arguments.
func (e *encoder) incoming() (base rv.Reg, offset int64) {
	if e.f.HasFramePointer {
		return register(framePointer), e.frame.home
	}
	return rv.SP, e.frame.first + e.frame.rest
}

// savedAt is where the i'th saved register is, from the CFA.
func (fr *frame) savedAt(i int) int64 { return -fr.home - 8*int64(i+1) }

// probeDownToScratch lowers sp to intScratch a page at a time, touching each.
func (e *encoder) probeDownToScratch() {
	again := e.b.NewLabel()
	probe := func() { e.Emit(rv.LD, rv.R(addressScratch), rv.Mem(rv.SP, 0)) }
	e.b.Bind(again)
	probe()
	e.addOffset(rv.SP, rv.SP, -mir.ProbeInterval)
	e.jump(branch{ir.UnsignedGreater, rv.SP, register(intScratch)}, again)
	e.copyRegister(rv.SP, register(intScratch))
	probe()
}

// Prologue builds the frame.
func (e *encoder) Prologue() {
	f, fr := e.f, &e.frame
	if fr.first > 0 {
		e.addOffset(rv.SP, rv.SP, -fr.first)
		e.b.Unwind(emit.CFAOffset, 0, fr.first)
	}
	for i, saved := range fr.saved {
		e.Emit(storeOf(saved.IsFloat(), 8), r(saved), rv.Mem(rv.SP, fr.first+fr.savedAt(i)))
	}
	for i, saved := range fr.saved {
		e.b.Unwind(emit.Saved, e.DWARF(saved), fr.savedAt(i))
	}
	if f.HasFramePointer {
		e.addOffset(register(framePointer), rv.SP, fr.first-fr.home)
		e.b.Unwind(emit.DefineCFA, e.DWARF(framePointer), fr.home)
	}
	if fr.overAligned {
		e.alignDown(rv.SP, rv.SP, int64(f.Align))
	}
	e.lowerStack()
	if fr.base == register(basePointer) {
		e.copyRegister(fr.base, rv.SP)
	}
}

// lowerStack takes the rest of the frame.
func (e *encoder) lowerStack() {
	fr := &e.frame
	describe := func(base mir.Reg) {
		if !e.f.HasFramePointer {
			e.b.Unwind(emit.DefineCFA, e.DWARF(base), fr.first+fr.rest)
		}
	}
	switch {
	case fr.rest == 0:
		return
	case e.f.ProbeStack && fr.first+fr.rest >= mir.ProbeInterval:
		e.addOffset(register(intScratch), rv.SP, -fr.rest)
		describe(intScratch)
		e.probeDownToScratch()
	default:
		e.addOffset(rv.SP, rv.SP, -fr.rest)
	}
	describe(stackPointer)
}

func (e *encoder) alignDown(dst, src rv.Reg, align int64) {
	if rv.IsImm(-align) {
		e.Emit(rv.ANDI, rv.R(dst), rv.R(src), rv.Imm(-align))
		return
	}
	e.LoadImm(addressScratch, -align)
	e.Emit(rv.AND, rv.R(dst), rv.R(src), rv.R(addressScratch))
}

// Epilogue takes the frame down.
func (e *encoder) Epilogue(*mir.Inst) {
	f, fr := e.f, &e.frame
	if !f.HasFramePointer {
		e.addOffset(rv.SP, rv.SP, fr.rest)
	} else if fr.rest > 0 || f.Dynamic || fr.overAligned {
		e.addOffset(rv.SP, register(framePointer), fr.home-fr.first)
	}
	if f.HasFramePointer || fr.rest > 0 {
		e.b.Unwind(emit.DefineCFA, e.DWARF(stackPointer), fr.first)
	}
	if fr.first == 0 {
		return
	}
	for i, saved := range fr.saved {
		e.Emit(loadOf(typeOfMove(saved, 8), ir.Full), r(saved), rv.Mem(rv.SP, fr.first+fr.savedAt(i)))
	}
	e.addOffset(rv.SP, rv.SP, fr.first)

	// With no red zone, a signal may now overwrite the saved copies.
	e.b.Unwind(emit.CFAOffset, 0, 0)
	for _, saved := range fr.saved {
		e.b.Unwind(emit.Restored, e.DWARF(saved), 0)
	}
}

// alloca lowers the stack pointer, and leaves the outgoing arguments below the new block.
func (e *encoder) alloca(inst *mir.Inst) {
	align, top := uint64(max(1<<inst.Mode, e.f.Align)), register(intScratch)
	below := int64(mir.AlignUp(e.f.Outgoing, align))
	e.Emit(rv.SUB, rv.R(top), rv.R(rv.SP), r(inst.Src[0]))
	e.addOffset(top, top, int64(e.f.Outgoing)-below)
	if e.f.ProbeStack {
		e.alignDown(top, top, int64(align))
		e.probeDownToScratch()
	} else {
		e.alignDown(rv.SP, top, int64(align))
	}
	e.addOffset(register(inst.Dst), rv.SP, below)
}
