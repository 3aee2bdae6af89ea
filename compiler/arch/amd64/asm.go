package amd64

import (
	"slices"
	"strconv"
	"strings"

	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
	"gob/linker/object"
)

const flagOutput = "@cc"

// AsmRegisters gives the registers that a constraint accepts. Operands for the x87 stack come in slots.
func (s *selector) AsmRegisters(operand *ir.AsmOperand) (registers mir.RegSet, inSlot bool) {
	name, ok := strings.CutPrefix(operand.Constraint, flagOutput)
	if ok {
		_, known := conditionNamed(name)
		if known {
			return generalRegisters, false
		}
		return 0, false
	}
	if x87Depth(operand) >= 0 {
		return 0, true
	}
	if operand.Constraint == mmxConstraint {
		return mmxStandIns(operand.Type), false
	}
	const legacy = 0xFF
	for _, letter := range []byte(operand.Constraint) {
		switch letter {
		case 'r', 'q', 'l', 'g', 'p':
			registers |= generalRegisters
		case 'R':
			registers |= generalRegisters & legacy
		case 'Q':
			registers |= rax.Set() | rbx.Set() | rcx.Set() | rdx.Set()
		case 'U':
			registers |= generalRegisters &^ s.Out.Machine.CalleeSaved
		case 'a', 'A':
			registers |= rax.Set()
		case 'b':
			registers |= rbx.Set()
		case 'c':
			registers |= rcx.Set()
		case 'd':
			registers |= rdx.Set()
		case 'S':
			registers |= rsi.Set()
		case 'D':
			registers |= rdi.Set()
		case 'x', 'v':
			registers |= s.Out.Machine.Allocatable & mir.Floats
		case 'z': // of Yz
			registers |= xmm0.Set()
		case 'X':
			registers |= mir.ClassOf(operand.Type)
		}
	}
	natural := registers & mir.ClassOf(operand.Type)
	if natural != 0 || operand.Type.Size() > 8 {
		return natural, false
	}
	return registers, false
}

// x87Depth is where an operand must be on the x87 stack: 0 for the top, 1 below
// it, 2 for anywhere, and negative if it does not go there.
func x87Depth(operand *ir.AsmOperand) int {
	if !operand.Type.IsFloat() || operand.Role == ir.AsmMemory ||
		operand.Type != ir.F80 && strings.ContainsAny(operand.Constraint, "xv") {
		return -1
	}
	return slices.IndexFunc([]string{"t", "u", "f"}, func(letter string) bool {
		return strings.Contains(operand.Constraint, letter)
	})
}

func conditionNamed(name string) (cond x86.Cond, known bool) {
	rest, negated := strings.CutPrefix(name, "n")
	switch rest {
	case "c":
		rest = "b"
	case "z":
		rest = "e"
	}
	at := slices.Index([]string{
		"o", "-", "b", "ae", "e", "-", "be", "a", "s", "-", "p", "-", "l", "ge", "le", "g",
	}, rest)
	cond = x86.Cond(at)
	if negated {
		cond = cond.Not()
	}
	return cond, at >= 0 && rest != "-"
}

// RegisterNamed finds a register by any of its names.
func (s *selector) RegisterNamed(name string) (r mir.Reg, known bool) {
	name = strings.TrimLeft(name, "%#")
	if len(name) == 1 && name[0] >= '0' && name[0] <= '7' {
		name = [...]string{"ax", "dx", "cx", "bx", "si", "di", "bp", "sp"}[name[0]-'0'] // as gcc numbers them
	}
	operand, known := x86.LookupReg(name)
	reg := operand.Reg()
	switch {
	case !known:
		unallocated := []string{"cc", "memory", "flags", "fpsr", "fpcr", "dirflag", "argp", "frame"}
		return mir.None, slices.Contains(unallocated, name) || len(name) == 5 && strings.HasPrefix(name, "st(")
	case len(name) == 2 && name[1] == 'h':
		return rax + mir.Reg(reg&3), true
	case reg < x86.XMM0:
		return rax + mir.Reg(reg), true
	case reg < x86.ST0, reg >= x86.MM0 && reg < x86.ES: // for MMX, the register that stands in
		return xmm0 + mir.Reg(reg&15), true
	}
	return mir.None, true
}

// x87Stack lists the statement's x87 inputs or outputs from the top of the stack down.
func x87Stack(source *ir.InlineAsm, inputs bool) (operands []int) {
	for depth := range 3 {
		for i := range source.Operands {
			operand := &source.Operands[i]
			isOutput := operand.Role == ir.AsmOutput || operand.Role == ir.AsmInOut
			if operand.Role == ir.AsmTied {
				operand = &source.Operands[operand.Tie]
			}
			if x87Depth(operand) == depth &&
				(inputs && source.Operands[i].Role != ir.AsmOutput || !inputs && isOutput) {
				operands = append(operands, i)
			}
		}
	}
	return operands
}

func (e *encoder) inlineAsm(inst *mir.Inst) {
	source := e.b.AsmSource(inst)
	var inputs, outputs []int
	if slices.ContainsFunc(source.Operands, func(o ir.AsmOperand) bool { return x87Depth(&o) >= 0 }) {
		inputs, outputs = x87Stack(source, true), x87Stack(source, false)
	}
	e.x87Inputs = e.x87Inputs[:0]
	for _, i := range inputs {
		e.x87Inputs = append(e.x87Inputs, e.b.AsmPlace(inst, i))
	}
	for _, i := range slices.Backward(inputs) {
		e.Emit1(x87Load(source.Operands[i].Type), 0, e.operand(e.b.AsmPlace(inst, i)))
	}
	e.loadMMXInputs(inst, source)
	e.b.InlineAsm(inst, true)
	e.storeMMXOutputs(inst, source)
	for i := range source.Operands {
		name, ok := strings.CutPrefix(source.Operands[i].Constraint, flagOutput)
		if ok {
			cond, _ := conditionNamed(name)
			e.set(&mir.Inst{Dst: e.b.AsmPlace(inst, i), Mode: uint8(cond)})
		}
	}
	for _, i := range outputs {
		e.Emit1(x87Store(source.Operands[i].Type), 0, e.operand(e.b.AsmPlace(inst, i)))
	}
	// The statement pops the inputs that are tied to outputs or named as clobbered, and leaves the rest.
	for depth, i := range inputs {
		name := "st(" + strconv.Itoa(depth) + ")"
		clobbered := slices.ContainsFunc(source.Clobbers, func(c string) bool {
			c = strings.TrimPrefix(c, "%")
			return c == name || c == "st" && depth == 0
		})
		if source.Operands[i].Role == ir.AsmInput && !clobbered {
			e.Emit1(x86.FSTP, 0, x86.R(x86.ST0))
		}
	}
}

// AppendAsmOperand spells an operand of inline assembly.
func (e *encoder) AppendAsmOperand(text []byte, place mir.Reg, operand *ir.AsmOperand, modifier byte) ([]byte, bool) {
	switch {
	case strings.IndexByte("BWLQ", modifier) >= 0:
		return append(text, modifier|0x20), true
	case modifier|0x20 == 'z' && operand.Type.IsFloat():
		return append(text, "slt"[operand.Type-ir.F32]), true
	case modifier == 'Z':
		suffix, known := map[uint8]string{2: "s", 4: "l", 8: "ll"}[operand.Size]
		return append(text, suffix...), known
	case modifier == 'z':
		at := slices.Index([]uint8{1, 2, 4, 8}, operand.Size)
		return append(text, "bwlq"[max(at, 0)]), at >= 0
	case modifier == 'A':
		return e.AppendAsmOperand(append(text, '*'), place, operand, 0)
	case operand.Role == ir.AsmImmediate:
		return e.appendAsmImmediate(text, &e.f.Source.Insts[place.Value()], operand.Addend, modifier)
	case operand.Role == ir.AsmMemory, modifier == 'a' && place.IsPhysical(),
		place.IsMemory() && x87Depth(operand) < 0:
		address := e.asmAddress(place).Offset(operand.Addend)
		if modifier == 'H' {
			address = address.Offset(8)
		}
		return address.AppendText(text, 8, emit.SymbolText), strings.IndexByte("\x00aHbwkqxtP", modifier) >= 0
	case place.IsMemory():
		depth := slices.Index(e.x87Inputs, place)
		if depth < 0 {
			depth = x87Depth(operand) & 1
		}
		return x86.R(x86.ST0+x86.Reg(depth)).AppendText(text, 0, nil), modifier == 0 || modifier == 'y'
	case operand.Constraint == mmxConstraint:
		return mmxRegister(place).AppendText(text, 0, nil), modifier == 0 || modifier == 'q'
	case place.IsFloat():
		size := uint8(16)
		if modifier == 't' || modifier != 'x' && operand.Type == ir.V256 {
			size = 32
		}
		return e.sized(place, size).AppendText(text, 0, nil), strings.IndexByte("\x00xtdbwkq", modifier) >= 0
	}
	return appendAsmRegister(text, place, operand.Size, modifier)
}

// asmAddress is the memory that a register or a leaf points to, or a slot itself.
func (e *encoder) asmAddress(place mir.Reg) x86.Operand {
	switch {
	case place.IsMemory():
		return e.operand(place)
	case place.IsPhysical():
		return x86.Mem(register(place), 0)
	}
	leaf := &e.f.Source.Insts[place.Value()]
	if leaf.Op == ir.SymbolAddr {
		return x86.Rip(object.SymbolID(leaf.Ref()), x86.Direct, 0)
	}
	return e.operand(mir.InSlot(mir.SlotID(leaf.Slot())))
}

func appendAsmRegister(text []byte, r mir.Reg, size uint8, modifier byte) ([]byte, bool) {
	switch modifier {
	case 'h':
		return append(text, '%', "acdb"[r&3], 'h'), r <= rbx
	case 'b', 'w', 'k', 'q':
		size = 1 << strings.IndexByte("bwkq", modifier)
	case 'V':
		return append(text, register(r).String()[1:]...), true
	case 0, 'P':
	default:
		return text, false
	}
	if size != 1 && size != 2 && size != 4 {
		size = 8
	}
	return x86.R(register(r)).AppendText(text, x86.Size(size), nil), true
}

func (e *encoder) appendAsmImmediate(text []byte, leaf *ir.Inst, addend int64, modifier byte) ([]byte, bool) {
	bare := strings.IndexByte("cPpna", modifier) >= 0
	if !bare {
		text = append(text, '$')
	}
	suits := bare || strings.IndexByte("\x00bwkq", modifier) >= 0
	if leaf.Op == ir.Const {
		value := leaf.Bits() + addend
		if modifier == 'n' {
			value = -value
		}
		return strconv.AppendInt(text, value, 10), suits
	}
	text = append(text, emit.SymbolText(object.SymbolID(leaf.Ref()))...)
	if addend != 0 {
		text = strconv.AppendInt(append(text, '+'), addend, 10)
	}
	if modifier == 'a' {
		text = append(text, "(%rip)"...)
	}
	return text, suits && modifier != 'n'
}
