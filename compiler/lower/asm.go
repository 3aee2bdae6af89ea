package lower

import (
	"fmt"
	"slices"

	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
	"gob/linker/object"
)

// asmOutput is where a register output goes after the statement.
type asmOutput struct {
	operand int
	to      place
	carrier ctype.Type // the type that it has in its register
}

func (l *Lowerer) inlineAsm(s *ast.AsmStatement) {
	asm := ir.InlineAsm{Volatile: s.Volatile, Memory: s.Basic}
	for _, clobber := range s.Clobbers {
		if clobber == "memory" {
			asm.Memory = true
		} else if clobber != "cc" {
			asm.Clobbers = append(asm.Clobbers, clobber)
		}
	}
	var outputs []asmOutput
	mark := len(l.pending)
	for i, operand := range slices.Concat(s.Outputs, s.Inputs) {
		l.pos = l.tree.Node(operand.Value).Pos
		c := parseConstraint(operand.Constraint, l.arch, func(name string) int { return operandNamed(s, name) })
		if c.registers == "y" && l.arch == object.AMD64 {
			asm.Volatile = true // it must stay on its side of an emms
		}
		var placed ir.AsmOperand
		var v ir.Value
		if i < len(s.Outputs) {
			output := asmOutput{operand: i}
			if placed, v = l.asmOutput(operand, c, &output); output.carrier != ctype.Invalid {
				outputs = append(outputs, output)
			}
		} else {
			placed, v = l.asmInput(operand, c, asm.Operands[:len(s.Outputs)], outputs)
		}
		if placed.Role == ir.AsmInput && placed.Register != "" && l.namesAgain(s.Inputs[:max(i-len(s.Outputs), 0)], operand) {
			placed.Register = "" // the first mention has that register, and any other will hold the same value
		}
		asm.Operands = append(asm.Operands, placed)
		l.pending = append(l.pending, ir.Arg{Value: v, At: asmSlot(i)})
	}
	if len(s.Labels) > 0 && len(outputs) == 0 {
		l.asmGoto(s, asm, mark)
		return
	}
	// A statement that both jumps and has outputs is an ordinary one, with one more output that says where to go.
	exit := len(asm.Operands)
	if asm.Template = l.template(s, exitLabel); len(s.Labels) > 0 {
		asm.Template += exitStubs(l.arch, len(s.Labels), exit)
		asm.Operands = append(asm.Operands, ir.AsmOperand{Role: ir.AsmOutput, Type: ir.I32, Size: 4, Constraint: "r"})
		l.pending = append(l.pending, ir.Arg{At: asmSlot(exit)})
	}
	statement := l.assemble(ir.Asm, asm, mark)
	results := make([]ir.Value, len(asm.Operands))
	for i, operand := range asm.Operands {
		if operand.Role == ir.AsmOutput || operand.Role == ir.AsmInOut {
			results[i] = l.emit(ir.LocatedInst(ir.Result, operand.Type, statement, asmSlot(i)))
		}
	}
	for _, output := range outputs {
		l.store(output.to, l.recast(l.normalize(scalar(results[output.operand]), output.carrier), output.carrier, output.to.typ))
	}
	for i, label := range s.Labels {
		next := l.newBlock()
		l.branch(l.compareTo(ir.Equal, results[exit], int64(1+i)), l.labelBlock(label), next, 0)
		l.land(next)
	}
}

// namesAgain reports whether one of the earlier operands is the same variable.
func (l *Lowerer) namesAgain(earlier []ast.AsmOperand, operand ast.AsmOperand) bool {
	return slices.ContainsFunc(earlier, func(other ast.AsmOperand) bool {
		n := l.tree.Node(other.Value)
		return n.Op == ast.Local && n.A == l.tree.Node(operand.Value).A && strings.ContainsAny(other.Constraint, "rgxw")
	})
}

func asmSlot(operand int) ir.Location { return ir.Location{Kind: ir.AsmSlot, Index: uint32(operand)} }

func exitLabel(index int) string { return fmt.Sprintf(".Lexit%d_%%=", 1+index) }

// exitStubs sets an operand to 0 after a template, and to 1 and up at its labels. It leaves the flags alone.
func exitStubs(arch object.Arch, labels, operand int) (text string) {
	set, leave := "\n%s: movl $%d, %%%d", "; jmp .Lexited%="
	if arch == object.ARM64 {
		set, leave = "\n%s: mov %%w%[3]d, %[2]d", "; b .Lexited%="
	}
	for i := range 1 + labels {
		if text += fmt.Sprintf(set, exitLabel(i-1), i, operand); i < labels {
			text += leave
		}
	}
	return text + "\n.Lexited%=:"
}

// assemble emits an Asm or AsmGoto whose operands are pending from mark on.
func (l *Lowerer) assemble(op ir.Op, asm ir.InlineAsm, mark int) ir.Value {
	l.fn.Asms = append(l.fn.Asms, asm)
	return l.listed(ir.Inst{Op: op, A: ir.Value(len(l.fn.Asms) - 1)}, mark)
}

func (l *Lowerer) asmGoto(s *ast.AsmStatement, asm ir.InlineAsm, mark int) {
	asm.Template = l.template(s, func(index int) string { return fmt.Sprintf("%%l%d", len(asm.Operands)+index) })
	next := l.newBlock()
	asm.Targets = append(asm.Targets, ir.BlockID(l.enter(next)))
	for _, label := range s.Labels {
		asm.Targets = append(asm.Targets, ir.BlockID(l.enter(l.labelBlock(label))))
	}
	l.assemble(ir.AsmGoto, asm, mark)
	l.reachable = false
	l.land(next)
}

func (l *Lowerer) asmOutput(operand ast.AsmOperand, c constraint, output *asmOutput) (ir.AsmOperand, ir.Value) {
	t := l.tree.Node(operand.Value).Type
	if register := l.globalRegister(operand.Value); register != "" {
		// Naming the stack pointer only orders the statement after the frame is set up.
		return ir.AsmOperand{Role: ir.AsmInput, Type: ir.I64, Size: 8, Constraint: "r"}, l.readRegister(register, t).lo
	}
	p := l.place(operand.Value)
	carrier := l.registerCarrier(t, c)
	if carrier == ctype.Invalid {
		l.requireConstraint(c.memory && p.bits.Width == 0, operand, c)
		return ir.AsmOperand{Role: ir.AsmMemory, Size: uint8(min(l.types.Size(t), 255))}, l.address(p)
	}
	output.to, output.carrier = p, carrier
	placed := l.inRegister(ir.AsmOutput, operand, c, carrier)
	if !c.readWrite {
		return placed, ir.None
	}
	placed.Role = ir.AsmInOut
	return placed, l.recast(l.load(p), t, carrier).lo
}

func (l *Lowerer) asmInput(operand ast.AsmOperand, c constraint, placed []ir.AsmOperand, outputs []asmOutput) (ir.AsmOperand, ir.Value) {
	n := l.tree.Node(operand.Value)
	if c.tie >= 0 {
		i := slices.IndexFunc(outputs, func(output asmOutput) bool { return output.operand == c.tie })
		if l.requireConstraint(i >= 0, operand, c); i < 0 {
			return ir.AsmOperand{}, l.long(0)
		}
		tied := placed[c.tie]
		tied.Role, tied.Tie, tied.EarlyClobber, tied.Size = ir.AsmTied, uint8(c.tie), false, uint8(l.types.Size(n.Type))
		return tied, l.recast(l.expr(operand.Value), n.Type, outputs[i].carrier).lo
	}
	carrier := l.registerCarrier(n.Type, c)
	small := n.Op == ast.Const && l.machineType(n.Type).IsInt() && int64(n.Low()) == int64(int32(n.Low()))
	switch {
	case c.immediate && small, (c.immediate || c.ranged) && carrier == ctype.Invalid && !c.memory:
		return l.asmImmediate(operand.Value)
	case carrier != ctype.Invalid:
		return l.inRegister(ir.AsmInput, operand, c, carrier), l.recast(l.expr(operand.Value), n.Type, carrier).lo
	}
	l.requireConstraint(c.memory, operand, c)
	return ir.AsmOperand{Role: ir.AsmMemory, Size: uint8(min(l.types.Size(n.Type), 255))}, l.address(l.place(operand.Value))
}

// asmImmediate leaves it to code generation to check that the value is a
// constant, since it may become one only after inlining.
func (l *Lowerer) asmImmediate(id ast.NodeID) (ir.AsmOperand, ir.Value) {
	t := l.tree.Node(id).Type
	placed := ir.AsmOperand{Role: ir.AsmImmediate, Size: uint8(l.types.Size(t))}
	if l.types.Kind(t) != ctype.KindPointer {
		return placed, l.expr(id).lo
	}
	p := l.pointee(id)
	if l.fn.Insts[p.base].Op != ir.SymbolAddr {
		return placed, l.address(p)
	}
	placed.Addend = p.offset
	return placed, p.base
}

func (l *Lowerer) requireConstraint(met bool, operand ast.AsmOperand, c constraint) {
	switch {
	case met:
	case c.unknown != 0:
		l.fail(fmt.Sprintf("the asm constraint %q is not supported on %s", c.unknown, l.arch))
	default:
		l.fail(fmt.Sprintf("this operand cannot meet the asm constraint %q", operand.Constraint))
	}
}

// registerCarrier is the type that t has in a register of c, or Invalid if it fits none.
func (l *Lowerer) registerCarrier(t ctype.Type, c constraint) ctype.Type {
	machine, size := l.machineType(t), l.types.Size(t)
	switch {
	case c.registers == "":
	case c.x87:
		if l.types.Kind(t) == ctype.KindFloat {
			return ctype.LongDouble
		}
	case !c.vector && machine.IsInt(), c.vector && machine > ir.I64 && machine != ir.F80:
		return t.Unqualified()
	case !c.vector:
		return l.atomicWord(t)
	case size <= 4 && machine == ir.I32:
		return ctype.Float
	case size == 8:
		return ctype.Double
	case size == 16 && machine != ir.F80:
		return ctype.Float128
	}
	return ctype.Invalid
}

// recast moves a value into or out of its carrier: by value within integers or
// within hardware floats, and otherwise by its bits.
func (l *Lowerer) recast(v value, from, to ctype.Type) value {
	source, target := l.machineType(from), l.machineType(to)
	switch {
	case source.IsInt() && target.IsInt(), source != target && source.IsFloat() && target.IsFloat():
		return l.convert(v, from, to)
	case source == target && source != ir.Void:
		return v
	}
	return l.reinterpret(v, from, to)
}

func (l *Lowerer) inRegister(role ir.AsmRole, operand ast.AsmOperand, c constraint, carrier ctype.Type) ir.AsmOperand {
	placed := ir.AsmOperand{
		Role: role, Type: l.machineType(carrier), Size: uint8(l.types.Size(carrier)), EarlyClobber: c.earlyClobber, Constraint: c.registers,
	}
	if n := l.tree.Node(operand.Value); n.Op == ast.Local && l.tree.Locals[n.A].Register != 0 {
		placed.Register = l.unit.Names.Text(l.tree.Locals[n.A].Register)
	}
	return placed
}

// globalRegister names the register of a global register variable, if id is one.
func (l *Lowerer) globalRegister(id ast.NodeID) string {
	if n := l.tree.Node(id); n.Op == ast.Global {
		if extra := l.unit.Symbol(ast.SymbolID(n.A)).Extra; extra != nil {
			return extra.Register
		}
	}
	return ""
}

// requireStackPointer refuses other registers, which would have to be kept from the allocator.
func (l *Lowerer) requireStackPointer(register string) {
	if register = strings.TrimPrefix(register, "%"); register != "rsp" && register != "sp" {
		l.fail(fmt.Sprintf("a global register variable in %q is not supported: only the stack pointer is", register))
	}
}

func (l *Lowerer) readRegister(register string, t ctype.Type) value {
	l.requireStackPointer(register)
	return l.convert(scalar(l.emit(ir.Inst{Op: ir.StackSave, Type: ir.I64})), ctype.UnsignedLong, t)
}
