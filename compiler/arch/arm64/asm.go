package arm64

import (
	"slices"
	"strconv"
	"strings"

	"gob/compiler/arch/arm64/a64"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
	"gob/linker/object"
)

// flagOutput finds the condition of a constraint such as "@cceq".
func flagOutput(constraint string) (cond a64.Cond, ok bool) {
	name, ok := strings.CutPrefix(constraint, "@cc")
	if !ok {
		return 0, false
	}
	op := a64.Lookup("b." + name)
	return a64.Cond(op - a64.BEQ), op >= a64.BEQ && op <= a64.LE.Branch()
}

// AsmRegisters gives the registers that a constraint accepts.
func (s *selector) AsmRegisters(operand *ir.AsmOperand) (registers mir.RegSet, inSlot bool) {
	_, isFlag := flagOutput(operand.Constraint)
	if isFlag {
		return generalRegisters, false
	}
	_, own := encodersRegister(operand.Register)
	if own {
		return 0, true
	}
	for _, letter := range []byte(operand.Constraint) {
		switch letter {
		case '@':
			return 0, false
		case 'r':
			registers |= generalRegisters
		case 'w':
			registers |= vectorRegisters
		case 'x':
			registers |= 0xFFFF << mir.FirstFloat
		case 'y':
			registers |= 0xFF << mir.FirstFloat
		}
	}
	return registers, false
}

// RegisterNamed finds a register. The encoder's own are as good as never allocated.
func (s *selector) RegisterNamed(name string) (mir.Reg, bool) { return registerNamed(name) }

func registerNamed(name string) (r mir.Reg, known bool) {
	cutPrefix, old := strings.CutPrefix(name, "r")
	if old {
		name = "x" + cutPrefix
	}
	number, err := strconv.ParseUint(strings.TrimLeft(name, "zp"), 10, 5)
	switch {
	case name == "ffr", err == nil && name[0] == 'p':
		return mir.None, true
	case err == nil && name[0] == 'z':
		return v0 + mir.Reg(number), true
	case err == nil:
		name = "x" + name
	}
	operand, known := a64.LookupReg(name)
	r = mir.Physical + mir.Reg(operand.Reg())
	if !known || operand.Reg() == a64.ZR || operand.Reg() == addressScratch || r == intScratch {
		return mir.None, known
	}
	return r, true
}

// encodersRegister finds x16, x17 or x30 by name. A variable in one of those reaches the encoder in a slot.
func encodersRegister(name string) (r mir.Reg, is bool) {
	if name == "" {
		return mir.None, false
	}
	operand, known := a64.LookupReg(strings.Replace(name, "r", "x", 1))
	if name == "lr" {
		return linkRegister, true
	}
	r = mir.Physical + mir.Reg(operand.Reg())
	return r, known && (operand.Reg() == addressScratch || r == intScratch || r == linkRegister)
}

// transferOwnRegisters loads such variables before a statement, or stores them after it.
// A far slot would need x16 for its address.
func (e *encoder) transferOwnRegisters(inst *mir.Inst, op a64.Op) {
	for i, operand := range e.b.AsmSource(inst).Operands {
		r, own := encodersRegister(operand.Register)
		writes := operand.Role == ir.AsmOutput || operand.Role == ir.AsmInOut
		if !own || op == a64.STR && !writes || op == a64.LDR && operand.Role == ir.AsmOutput {
			continue
		}
		slot := e.b.AsmPlace(inst, i)
		if !a64.IsOffset(e.f.Slots[slot.Slot()].Offset, 8) {
			e.f.Fail(inst.Where, "this function's frame is too large for a variable in '%s'", operand.Register)
		}
		e.Emit2(op, x(r), e.slot(slot, 8))
	}
}

// clobbersLink reports whether an assembly statement overwrites the return address.
func clobbersLink(f *mir.Func) bool {
	return slices.ContainsFunc(f.Asms, func(asm mir.InlineAsm) bool {
		source := &f.Source.Asms[asm.Source]
		return slices.ContainsFunc(source.Operands, func(operand ir.AsmOperand) bool {
			r, _ := encodersRegister(operand.Register)
			return r == linkRegister
		}) || slices.ContainsFunc(source.Clobbers, func(name string) bool {
			r, _ := registerNamed(name)
			return r == linkRegister
		})
	})
}

func (e *encoder) inlineAsm(inst *mir.Inst) {
	e.transferOwnRegisters(inst, a64.LDR)
	e.b.InlineAsm(inst, false)
	e.transferOwnRegisters(inst, a64.STR)
	for i, operand := range e.b.AsmSource(inst).Operands {
		cond, ok := flagOutput(operand.Constraint)
		if ok {
			e.Emit2(a64.CSET, sized(e.b.AsmPlace(inst, i), 4), a64.If(cond))
		}
	}
}

// AppendAsmOperand spells an operand of inline assembly.
func (e *encoder) AppendAsmOperand(text []byte, place mir.Reg, operand *ir.AsmOperand, modifier byte) ([]byte, bool) {
	if place.IsLeaf() {
		return e.appendAsmConstant(text, &e.f.Source.Insts[place.Value()], operand.Addend, modifier)
	}
	if place.IsMemory() {
		place, _ = encodersRegister(operand.Register)
	}
	r, letters := register(place), "\x00\x00wx" // by the log of the size
	if place.IsFloat() {
		letters = "bhsdq"
	}
	log := strings.IndexByte(letters, modifier)
	switch {
	case operand.Role == ir.AsmMemory || modifier == 'a':
		return a64.Mem(r, 0).AppendText(text, nil), !place.IsFloat()
	case modifier == 0 && place.IsFloat():
		return strconv.AppendInt(append(text, 'v'), int64(r-a64.V0), 10), true
	case modifier >= 'S' && modifier <= 'V' && place.IsFloat():
		return strconv.AppendInt(append(text, 'v'), int64(r-a64.V0)+int64(modifier-'S'), 10), true
	case modifier == 0:
		return a64.X(r).AppendText(text, nil), true
	case log >= 0:
		return a64.R(r, 1<<log).AppendText(text, nil), true
	}
	return text, false
}

func (e *encoder) appendAsmConstant(text []byte, leaf *ir.Inst, addend int64, modifier byte) ([]byte, bool) {
	if leaf.Op == ir.SymbolAddr {
		if modifier == 'L' {
			text = append(text, ":lo12:"...)
		}
		text = append(text, emit.SymbolText(object.SymbolID(leaf.Ref()))...)
		if addend != 0 {
			text = strconv.AppendInt(append(text, '+'), addend, 10)
		}
		return text, strings.IndexByte("\x00cAL", modifier) >= 0
	}
	value := leaf.Bits()
	switch {
	case value == 0 && (modifier == 'w' || modifier == 'x'):
		return append(text, modifier, 'z', 'r'), true
	case modifier == 'n':
		return strconv.AppendInt(text, -value, 10), true
	default:
		return strconv.AppendInt(text, value, 10), strings.IndexByte("\x00cwx", modifier) >= 0
	}
}
