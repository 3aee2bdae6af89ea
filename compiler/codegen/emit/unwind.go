package emit

import (
	"slices"
	"strconv"

	"gob/compiler/codegen/mir"
	"gob/compiler/dwarf"
)

// RuleKind is a kind of change to how the frame unwinds.
type RuleKind uint8

// Kinds of rule. The CFA is the stack pointer before the call.
const (
	DefineCFA    RuleKind = iota // as register+offset
	CFAOffset                    // changes its offset alone
	Saved                        // the caller's register is at CFA+offset
	Restored                     // the register holds the caller's value again
	ToggleSigned                 // arm64's return address has been signed, or authenticated
	remember
	recall
)

type placedRule struct {
	point
	kind     RuleKind
	register uint8
	offset   int64
}

// Unwind records a rule that holds from the end of the code so far. Registers have their DWARF numbers.
func (b *Buffer) Unwind(kind RuleKind, register uint8, offset int64) {
	b.rules = append(b.rules, placedRule{b.here(), kind, register, offset})
	if !b.Options.Text {
		return
	}
	r, n := strconv.Itoa(int(register)), strconv.FormatInt(offset, 10)
	b.Print("\t.cfi_" + [...]string{
		DefineCFA: "def_cfa " + r + ", " + n, CFAOffset: "def_cfa_offset " + n, Saved: "offset " + r + ", " + n,
		Restored: "restore " + r, ToggleSigned: "negate_ra_state", remember: "remember_state", recall: "restore_state",
	}[kind] + "\n")
}

func (b *Buffer) encodeRules(frame *dwarf.Frame) {
	frame.Reset()
	for _, rule := range b.rules {
		frame.At(b.final(rule.point))
		register, offset := int(rule.register), int(rule.offset)
		switch rule.kind {
		case DefineCFA:
			frame.DefineCFA(register, offset)
		case CFAOffset:
			frame.DefineCFAOffset(offset)
		case Saved:
			frame.Saved(register, offset)
		case Restored:
			frame.Restored(register)
		case ToggleSigned:
			frame.ToggleReturnAddressSigned()
		case remember:
			frame.RememberState()
		case recall:
			frame.RestoreState()
		}
	}
}

// frameState is what the unwind rules say at the end of the code so far.
type frameState uint8

const (
	noFrame     frameState = iota
	wholeFrame             // as after the prologue
	poppedFrame            // as after the epilogue, which leaves the rules for saved registers standing
)

// enterFrame builds the frame.
func (b *Buffer) enterFrame() {
	first := len(b.rules)
	if !b.F.Source.Naked {
		b.encoder.Prologue()
	}
	b.state, b.prologue = wholeFrame, b.rules[first:]
}

// rememberedFrame is the latest remember rule.
type rememberedFrame struct {
	pending       bool // nothing has recalled it
	rule          int
	text, textEnd int
}

// rememberFrame keeps the rules of the whole frame. Every prologue gives the same
// ones, so a single copy serves, and unwinders need no deeper stack.
func (b *Buffer) rememberFrame() {
	if b.remembered.pending {
		return
	}
	b.remembered = rememberedFrame{pending: true, rule: len(b.rules), text: len(*b.Streams.Text)}
	b.Unwind(remember, 0, 0)
	b.remembered.textEnd = len(*b.Streams.Text)
}

// forgetFrame withdraws a remember rule that nothing recalled, at the function's end.
func (b *Buffer) forgetFrame() {
	r := b.remembered
	if r.pending {
		b.rules = slices.Delete(b.rules, r.rule, r.rule+1)
		*b.Streams.Text = slices.Delete(*b.Streams.Text, r.text, r.textEnd)
	}
	b.remembered.pending = false
}

// leaveFrame takes the frame down. Unless this is the function's end, code that still has it may follow.
func (b *Buffer) leaveFrame(exit *mir.Inst, atEnd bool) {
	if len(b.prologue) > 0 && !atEnd {
		b.rememberFrame()
	}
	b.encoder.Epilogue(exit)
	b.state = poppedFrame
}

// assumeFrame makes the rules true of a block that starts with the frame, or without it.
func (b *Buffer) assumeFrame(state frameState) {
	old := b.state
	b.state = state
	if state == old || len(b.prologue) == 0 {
		return
	}
	if state == wholeFrame {
		b.Unwind(recall, 0, 0)
		b.remembered.pending = false
		return
	}
	if old == wholeFrame {
		convention := b.arch.EntryFrame()
		b.rememberFrame()
		b.Unwind(DefineCFA, uint8(convention.StackPointer), int64(convention.CFAOffset))
	}
	for _, rule := range b.prologue {
		if rule.kind == Saved {
			b.Unwind(Restored, rule.register, 0)
		} else if rule.kind == ToggleSigned && old == wholeFrame {
			b.Unwind(ToggleSigned, 0, 0)
		}
	}
}
