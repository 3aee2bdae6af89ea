package assembler

import (
	"math"

	"gob/compiler/dwarf"
	"gob/linker/object"
)

// frameTable gathers the .cfi directives. Their rules are encoded at once, and
// the steps from one address to the next are put between them after layout.
type frameTable struct {
	unwanted   bool // .cfi_sections has named none
	procedures []procedure
	rules      dwarf.Frame
	steps      []frameStep
	open       bool

	cfaOffset  int
	remembered []int
}

type procedure struct {
	start, end        place
	at                position
	endStep           int
	traits            dwarf.Traits
	personality, lsda value
}

// frameStep says that the rules up to end hold from a place on.
type frameStep struct {
	place place
	end   uint32
}

func (t *frameTable) current() *procedure { return &t.procedures[len(t.procedures)-1] }

func (a *Assembler) cfi(name string) {
	t := &a.frames
	switch {
	case name == "sections":
		a.leaveFragment()
		t.unwanted = a.atEnd()
		a.rest() // .eh_frame serves debuggers as well
	case name == "startproc":
		a.startProcedure()
	case !t.open:
		a.fail(".cfi_%s without .cfi_startproc", name)
	case a.sectionOf(t.current().start) != a.chunk.section:
		a.fail(".cfi_%s is not in the section of its .cfi_startproc", name)
	case name == "endproc":
		t.open, t.current().end, t.current().endStep = false, a.here(), len(t.steps)
	case a.frameRule(name):
		t.steps = add(t.steps, frameStep{a.here(), uint32(len(t.rules.Program))})
	default:
		a.frameTrait(name, t.current())
	}
}

func (a *Assembler) startProcedure() {
	t := &a.frames
	if t.open {
		a.fail("the previous .cfi_startproc has no .cfi_endproc")
	}
	p := procedure{start: a.here(), at: a.at}
	t.open, t.remembered, t.cfaOffset = true, t.remembered[:0], a.arch.EntryFrame().CFAOffset
	start := a.next
	if a.word() == "simple" {
		p.traits.NoInitialRules, t.cfaOffset = true, 0
	} else {
		a.next = start
	}
	t.procedures = add(t.procedures, p)
}

func (a *Assembler) frameRule(name string) bool {
	t, rules := &a.frames, &a.frames.rules
	switch name {
	case "def_cfa":
		register := a.frameRegisterAndComma()
		rules.DefineCFA(register, a.moveCFA(0))
	case "def_cfa_offset":
		rules.DefineCFAOffset(a.moveCFA(0))
	case "adjust_cfa_offset":
		rules.DefineCFAOffset(a.moveCFA(t.cfaOffset))
	case "def_cfa_register":
		rules.DefineCFARegister(a.frameRegister())
	case "offset":
		rules.Saved(a.frameRegisterAndComma(), a.slotOffset(0))
	case "rel_offset":
		rules.Saved(a.frameRegisterAndComma(), a.slotOffset(-t.cfaOffset))
	case "val_offset":
		rules.Equals(a.frameRegisterAndComma(), a.slotOffset(0))
	case "register":
		rules.Moved(a.frameRegisterAndComma(), a.frameRegister())
	case "restore":
		a.list(func() { rules.Restored(a.frameRegister()) })
	case "undefined":
		a.list(func() { rules.Undefined(a.frameRegister()) })
	case "same_value":
		a.list(func() { rules.Unchanged(a.frameRegister()) })
	case "remember_state":
		t.remembered = append(t.remembered, t.cfaOffset)
		rules.RememberState()
	case "restore_state":
		if len(t.remembered) == 0 {
			a.fail(".cfi_restore_state without .cfi_remember_state")
		}
		last := len(t.remembered) - 1
		t.cfaOffset, t.remembered = t.remembered[last], t.remembered[:last]
		rules.RestoreState()
	case "escape":
		a.list(func() { rules.Program = append(rules.Program, byte(a.constantIn("a byte", -128, 255))) })
	case "window_save", "negate_ra_state":
		rules.ToggleReturnAddressSigned()
	default:
		return false
	}
	return true
}

func (a *Assembler) frameTrait(name string, p *procedure) {
	switch name {
	case "signal_frame":
		p.traits.Signal = true
	case "b_key_frame":
		p.traits.BKey = true
	case "return_column":
		p.traits.HasReturnColumn, p.traits.ReturnColumn = true, a.frameRegister()
	case "personality":
		p.traits.Personality, p.personality = a.framePointer()
	case "lsda":
		p.traits.LSDA, p.lsda = a.framePointer()
	default:
		a.fail("unknown directive '.cfi_%s'", name)
	}
}

func (a *Assembler) framePointer() (dwarf.Pointer, value) {
	const omitted = 0xFF
	encoding := dwarf.Encoding(a.constantIn("a pointer encoding", 0, omitted))
	if encoding == omitted {
		return dwarf.Pointer{}, value{}
	}
	if encoding.Length() == 0 {
		a.fail("the pointer encoding %#x is not supported", uint8(encoding))
	}
	a.expect(',')
	return dwarf.Pointer{Present: true, Encoding: encoding}, a.expression()
}

func (a *Assembler) frameRegister() int {
	number, ok := a.machine.dwarfRegister()
	if ok {
		return number
	}
	return int(a.constantIn("a register's number", 0, 255))
}

func (a *Assembler) frameRegisterAndComma() int {
	register := a.frameRegister()
	a.expect(',')
	return register
}

func (a *Assembler) frameOffset(base int) int {
	return base + int(a.constantIn("an offset", -math.MaxUint32<<8, math.MaxUint32<<8))
}

func (a *Assembler) checkSlot(offset int) int {
	if offset%dwarf.SlotSize != 0 {
		a.fail("the offset %d is not a multiple of %d", offset, dwarf.SlotSize)
	}
	return offset
}

func (a *Assembler) slotOffset(base int) int { return a.checkSlot(a.frameOffset(base)) }

func (a *Assembler) moveCFA(base int) int {
	offset := a.frameOffset(base)
	if offset < 0 {
		a.checkSlot(offset)
	}
	a.frames.cfaOffset = offset
	return offset
}

func (a *objectBuilder) addUnwindTable() {
	t := &a.frames
	if t.unwanted {
		return
	}
	table := dwarf.Unwind{Arch: a.arch}
	var frame dwarf.Frame
	step, copied := 0, uint32(0)
	for _, p := range t.procedures {
		a.at = p.at
		frame.Reset()
		start := a.offset(p.start)
		reached := start
		advance := func(to place) uint32 {
			if a.offset(to) < reached {
				a.fail("this procedure's .cfi directives are out of order across subsections")
			}
			reached = a.offset(to)
			return uint32(reached - start)
		}
		for ; step < p.endStep; step++ {
			frame.At(advance(t.steps[step].place))
			frame.Program = append(frame.Program, t.rules.Program[copied:t.steps[step].end]...)
			copied = t.steps[step].end
		}
		a.aim(&p.traits.Personality, p.personality)
		a.aim(&p.traits.LSDA, p.lsda)
		table.AddWithTraits(a.placeAddress(p.start), advance(p.end), frame.Program, p.traits)
	}
	if !table.Empty() && !a.source.IsCOFF { // Windows and its debuggers go by .seh_ directives
		a.addToSection(table.Section())
	}
}

func (a *objectBuilder) aim(p *dwarf.Pointer, v value) {
	if !p.Present {
		return
	}
	v = a.reduce(v)
	s := &a.symbols[v.plus]
	if v.minus != 0 || s.state == equated {
		a.fail("a personality routine or its data must be an address")
	}
	p.Address = a.address(v, s.state == label && s.binding == object.Local)
}
