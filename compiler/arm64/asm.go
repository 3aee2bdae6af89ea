package arm64

import (
	"slices"
	"strconv"
	"strings"

	"gob/compiler/arm64/a64"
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
	if _, isFlag := flagOutput(operand.Constraint); isFlag {
		return generalRegisters, false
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
	if number, old := strings.CutPrefix(name, "r"); old {
		name = "x" + number
	}
	operand, known := a64.LookupReg(name)
	if r = mir.Physical + mir.Reg(operand.Reg()); !known || operand.Reg() == a64.ZR || operand.Reg() == addressScratch || r == intScratch {
		return mir.None, known
	}
	return r, true
}

// clobbersLink reports whether an assembly statement overwrites the return address.
func clobbersLink(f *mir.Func) bool {
	return slices.ContainsFunc(f.Asms, func(asm mir.InlineAsm) bool {
		return slices.ContainsFunc(f.Source.Asms[asm.Source].Clobbers, func(name string) bool {
			r, _ := registerNamed(name)
			return r == linkRegister
		})
	})
}

func (e *encoder) inlineAsm(inst *mir.Inst) {
	e.b.InlineAsm(inst, false)
	for i, operand := range e.b.AsmSource(inst).Operands {
		if cond, ok := flagOutput(operand.Constraint); ok {
			e.Emit2(a64.CSET, sized(e.b.AsmPlace(inst, i), 4), a64.If(cond))
		}
	}
}

// AppendAsmOperand spells an operand of inline assembly.
func (e *encoder) AppendAsmOperand(text []byte, place mir.Reg, operand *ir.AsmOperand, modifier byte) ([]byte, bool) {
	if place.IsLeaf() {
		return e.appendAsmConstant(text, &e.f.Source.Insts[place.Value()], operand.Addend, modifier)
	}
	r, letters := register(place), "\x00\x00wx" // by the log of the size
	if place.IsFloat() {
		letters = "bhsdq"
	}
	switch log := strings.IndexByte(letters, modifier); {
	case operand.Role == ir.AsmMemory || modifier == 'a':
		return a64.Mem(r, 0).AppendText(text, nil), !place.IsFloat()
	case modifier == 0 && place.IsFloat():
		return strconv.AppendInt(append(text, 'v'), int64(r-a64.V0), 10), true
	case modifier == 0:
		return a64.X(r).AppendText(text, nil), true
	case log >= 0:
		return a64.R(r, 1<<log).AppendText(text, nil), true
	}
	return text, false
}

func (e *encoder) appendAsmConstant(text []byte, leaf *ir.Inst, addend int64, modifier byte) ([]byte, bool) {
	if leaf.Op == ir.SymbolAddr {
		if text = append(text, emit.SymbolText(object.SymbolID(leaf.Ref()))...); addend != 0 {
			text = strconv.AppendInt(append(text, '+'), addend, 10)
		}
		return text, modifier == 0 || modifier == 'c'
	}
	switch value := leaf.Bits(); {
	case value == 0 && (modifier == 'w' || modifier == 'x'):
		return append(text, modifier, 'z', 'r'), true
	case modifier == 'n':
		return strconv.AppendInt(text, -value, 10), true
	default:
		return strconv.AppendInt(text, value, 10), strings.IndexByte("\x00cwx", modifier) >= 0
	}
}
