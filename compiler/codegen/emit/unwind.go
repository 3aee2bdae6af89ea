package emit

import (
	"strconv"

	"gob/compiler/dwarf"
)

// RuleKind is a kind of change to how the frame unwinds.
type RuleKind uint8

// Kinds of rule. The CFA is the stack pointer before the call.
const (
	DefineCFA RuleKind = iota // as register+offset
	CFAOffset                 // changes its offset alone
	Saved                     // the caller's register is at CFA+offset
	Restored                  // the register holds the caller's value again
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
		Restored: "restore " + r, remember: "remember_state", recall: "restore_state",
	}[kind] + "\n")
}

func (b *Buffer) encodeRules(frame *dwarf.Frame) {
	frame.Reset()
	for _, rule := range b.rules {
		frame.At(b.final(rule.point))
		switch register, offset := int(rule.register), int(rule.offset); rule.kind {
		case DefineCFA:
			frame.DefineCFA(register, offset)
		case CFAOffset:
			frame.DefineCFAOffset(offset)
		case Saved:
			frame.Saved(register, offset)
		case Restored:
			frame.Restored(register)
		case remember:
			frame.RememberState()
		case recall:
			frame.RestoreState()
		}
	}
}

// frameState is what the unwind rules say at the end of the code so far.
type frameState struct {
	framed     bool
	remembered bool // the rules of the whole frame wait to be recalled
	prologue   []placedRule
}

// enterFrame builds the frame.
func (b *Buffer) enterFrame() {
	first := len(b.rules)
	b.encoder.Prologue()
	b.state = frameState{framed: true, prologue: b.rules[first:]}
}

// leaveFrame makes ready for rules that take the frame down, where code that still has it may follow.
func (b *Buffer) leaveFrame() {
	b.state.framed = false
	if b.state.remembered = len(b.state.prologue) > 0; b.state.remembered {
		b.Unwind(remember, 0, 0)
	}
}

// assumeFrame makes the rules true of a block that runs with the frame, or without it.
func (b *Buffer) assumeFrame(framed bool) {
	switch {
	case framed == b.state.framed:
	case framed:
		if b.state.framed = true; b.state.remembered {
			b.Unwind(recall, 0, 0)
		}
	default:
		b.leaveFrame()
		if convention := dwarf.ConventionOf(b.arch); b.state.remembered {
			b.Unwind(DefineCFA, uint8(convention.StackPointer), int64(convention.CFAOffset))
		}
		b.restoreSaved()
	}
}

// restoreSaved says that every register which the prologue saved has its old value.
func (b *Buffer) restoreSaved() {
	for _, rule := range b.state.prologue {
		if rule.kind == Saved {
			b.Unwind(Restored, rule.register, 0)
		}
	}
}
