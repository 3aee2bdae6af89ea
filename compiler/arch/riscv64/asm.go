package riscv64

import (
	"slices"
	"strconv"

	"gob/compiler/arch/riscv64/rv"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
	"gob/linker/object"
)

// AsmDialect describes RISC-V's inline assembly, as gcc's manual does under "Machine Constraints".
func AsmDialect() *ir.AsmDialect {
	return &ir.AsmDialect{
		Integer: "r", Vector: "f", Memory: "moV<>A", Ranged: "IJKS",
		InRange:       inRange,
		StackPointers: []string{"sp", "x2"},
		SetExit:       "li %%%[2]d, %[1]d",
		Jump:          "j",
		NextRegister:  nextRegister,
	}
}

func inRange(letter rune, n int64) bool {
	return letter == 'I' && rv.IsImm(n) || letter == 'J' && n == 0 || letter == 'K' && n >= 0 && n < 32
}

func nextRegister(name string) string {
	r, known := rv.LookupReg(name)
	if !known || r+1 >= rv.F0 {
		return ""
	}
	return (r + 1).String()
}

// AsmRegisters gives the registers that a constraint accepts.
func (s *selector) AsmRegisters(operand *ir.AsmOperand) (registers mir.RegSet, inSlot bool) {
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
		case 'f':
			registers |= floatRegisters
		}
	}
	return registers, false
}

// RegisterNamed finds a register. The encoder's own are as good as never allocated.
func (s *selector) RegisterNamed(name string) (mir.Reg, bool) {
	r, known := rv.LookupReg(name)
	_, own := encodersRegister(name)
	if !known || own {
		return mir.None, known
	}
	return physical(r), true
}

// encodersRegister finds t0, t1 or ra by name. A variable in one of those reaches the encoder in a slot.
func encodersRegister(name string) (rv.Reg, bool) {
	r, known := rv.LookupReg(name)
	return r, known && (r == rv.T0 || r == rv.T1 || r == rv.RA)
}

// clobbersLink reports whether an assembly statement overwrites the return address.
func clobbersLink(f *mir.Func) bool {
	isLink := func(name string) bool {
		r, own := encodersRegister(name)
		return own && r == rv.RA
	}
	holdsLink := func(operand ir.AsmOperand) bool { return isLink(operand.Register) }
	return slices.ContainsFunc(f.Asms, func(asm mir.InlineAsm) bool {
		source := &f.Source.Asms[asm.Source]
		return slices.ContainsFunc(source.Clobbers, isLink) || slices.ContainsFunc(source.Operands, holdsLink)
	})
}

func (e *encoder) inlineAsm(inst *mir.Inst) {
	operands := e.b.AsmSource(inst).Operands
	for i, operand := range operands {
		if operand.Role == ir.AsmTied {
			operand.Register = operands[operand.Tie].Register
		}
		if operand.Role != ir.AsmOutput {
			e.transferOwnRegister(rv.LD, inst, i, operand.Register)
		}
	}
	e.b.InlineAsm(inst, false)
	for i, operand := range operands {
		if operand.Role != ir.AsmOutput && operand.Role != ir.AsmInOut {
			continue
		}
		// The statement may have left anything in the upper half of an int.
		place := e.operandRegister(e.b.AsmPlace(inst, i), &operand)
		if operand.Type == ir.I32 && !place.IsFloat() && (place < rv.SP || place > rv.TP) {
			e.Emit(rv.SEXTW, rv.R(place), rv.R(place))
		}
		e.transferOwnRegister(rv.SD, inst, i, operand.Register)
	}
}

// transferOwnRegister loads a variable before a statement, or stores it after, if it is in one of the encoder's
// registers. A far slot would need t0 for its address.
func (e *encoder) transferOwnRegister(op rv.Op, inst *mir.Inst, operand int, name string) {
	r, own := encodersRegister(name)
	if !own {
		return
	}
	slot := e.b.AsmPlace(inst, operand)
	if !rv.IsImm(e.f.Slots[slot.Slot()].Offset) {
		e.f.Fail(inst.Where, "this function's frame is too large for a variable in '%s'", name)
	}
	e.Emit(op, rv.R(r), e.slot(slot))
}

func (e *encoder) operandRegister(place mir.Reg, operand *ir.AsmOperand) rv.Reg {
	if place.IsMemory() {
		r, _ := encodersRegister(operand.Register)
		return r
	}
	return register(place)
}

// AppendAsmOperand spells an operand of inline assembly. The modifier z names the zero register for a zero, and i is
// the letter that turns an instruction into its form with a constant.
func (e *encoder) AppendAsmOperand(text []byte, place mir.Reg, operand *ir.AsmOperand, modifier byte) ([]byte, bool) {
	if place.IsLeaf() {
		return appendAsmConstant(text, &e.f.Source.Insts[place.Value()], operand.Addend, modifier)
	}
	r := e.operandRegister(place, operand)
	switch {
	case modifier == 'i':
		return text, true
	case modifier == 'N':
		return strconv.AppendInt(text, int64(r%rv.F0), 10), true
	case operand.Role == ir.AsmMemory || modifier == 'a':
		return append(text, "0("+r.String()+")"...), !r.IsFloat()
	}
	return append(text, r.String()...), modifier == 0 || modifier == 'z'
}

func appendAsmConstant(text []byte, leaf *ir.Inst, addend int64, modifier byte) ([]byte, bool) {
	isPlain := modifier == 0 || modifier == 'c' || modifier == 'z'
	switch {
	case modifier == 'i':
		return append(text, 'i'), true
	case leaf.Op == ir.SymbolAddr:
		text = append(text, emit.SymbolText(object.SymbolID(leaf.Ref()))...)
		if addend != 0 {
			text = strconv.AppendInt(append(text, '+'), addend, 10)
		}
		return text, isPlain
	case modifier == 'z' && leaf.Bits() == 0:
		return append(text, rv.Zero.String()...), true
	case modifier == 'n':
		return strconv.AppendInt(text, -leaf.Bits(), 10), true
	}
	return strconv.AppendInt(text, leaf.Bits(), 10), isPlain
}
