package emit

import (
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// Debug code gives a debugger a place to stop for each jump in the source, and one for the closing brace.

// standOn sees to it that a position has some code, if only a nop.
func (b *Buffer) standOn(where ir.PositionID) {
	b.locateIfNew(where)
	if b.located == b.here() {
		*b.Code = b.encoder.AppendPadding(*b.Code, int(b.F.Machine.InstructionAlign))
		b.Print("\tnop\n")
	}
}

// exit is the epilogue that a function's Returns share.
type exit struct {
	inst  *mir.Inst // any of them, or nil
	label Label
}

// goToExit stands for a Return whose results are in place.
func (b *Buffer) goToExit(inst *mir.Inst, isLast bool) {
	if b.exit.inst == nil {
		b.exit = exit{inst, b.NewLabel()}
	}
	positions := b.F.Source.Positions
	if !isLast {
		b.locateIfNew(inst.Where)
		b.encoder.Jump(b.exit.label)
	} else if positions[inst.Where] != positions[b.F.Source.Exit] {
		b.standOn(inst.Where)
	}
}

func (b *Buffer) sharedExit() {
	if b.exit.inst == nil {
		return
	}
	b.Bind(b.exit.label)
	b.locateIfNew(b.F.Source.Exit)
	b.leaveFrame(b.exit.inst, true)
	b.encoder.Encode([]mir.Inst{*b.exit.inst}, 0)
}
