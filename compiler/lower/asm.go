package lower

import (
	"fmt"
	"slices"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// asmLowerer lowers one asm statement: it decides from each constraint whether the operand
// is in a register, in memory or a constant, and leaves the choice of registers to code generation.
type asmLowerer struct {
	*Lowerer
	reads []asmRead
}

// asmOutput is where an output goes after the statement.
type asmOutput struct {
	to       place
	register string     // instead, that of a global variable
	carrier  ctype.Type // the type that it has in its register, or Invalid if it is in none
}

// asmRead is a variable's value as some operand has taken it. Operands can share a register only if they share that.
type asmRead struct {
	variable ast.NodeID
	carrier  ctype.Type
	value    value
}

func (l *asmLowerer) inlineAsm(s *ast.AsmStatement) {
	asm := ir.InlineAsm{Volatile: s.Volatile, Memory: s.Basic}
	for _, clobber := range s.Clobbers {
		if clobber == "memory" {
			asm.Memory = true
		} else if clobber != "cc" {
			asm.Clobbers = append(asm.Clobbers, clobber)
		}
	}
	var halves []highHalf
	outputs, operands := make([]asmOutput, len(s.Outputs)), slices.Concat(s.Outputs, s.Inputs)
	mark, alternative := len(l.pending), l.chooseAlternative(operands)
	named := func(name string) int { return operandNamed(s, name) }
	for i, operand := range operands {
		l.pos = l.tree.Node(operand.Value).Pos
		c := parseConstraint(operand.Constraint, alternative, l.options.Asm, named)
		var placed ir.AsmOperand
		var v value
		if i < len(s.Outputs) {
			placed, v = l.asmOutput(operand, c, &outputs[i])
		} else if c.tie >= 0 {
			placed, v = l.asmTied(operand, c, asm.Operands, outputs)
		} else {
			placed, v = l.asmInput(operand, c)
		}
		if placed.Type == ir.I64 && placed.Size == 16 {
			halves = append(halves, highHalf{i, v.hi})
		}
		asm.Operands = append(asm.Operands, placed)
		l.pending = append(l.pending, ir.Arg{Value: v.lo, At: asmSlot(i)})
	}
	highs := l.addHighHalves(&asm, halves)
	inRegister := func(output asmOutput) bool { return output.carrier != ctype.Invalid }
	if len(s.Labels) > 0 && !slices.ContainsFunc(outputs, inRegister) {
		l.asmGoto(s, asm, highs, mark)
		return
	}
	// A statement that both jumps and has outputs is an ordinary one, with one more output that says where to go.
	exit := len(asm.Operands)
	asm.Template = l.nameHalves(l.template(s, exitLabel), highs)
	if len(s.Labels) > 0 {
		asm.Template += exitStubs(l.options.Asm, len(s.Labels), exit)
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
	for i, output := range outputs {
		if output.carrier == ctype.Invalid {
			continue
		}
		v := scalar(results[i])
		if highs[i] != 0 {
			v.hi = results[highs[i]]
		}
		v = l.recast(l.normalize(v, output.carrier), output.carrier, output.to.typ)
		if output.register != "" {
			l.writeRegister(output.register, output.to.typ, v)
		} else {
			l.store(output.to, v)
		}
	}
	for i, label := range s.Labels {
		next := l.newBlock()
		l.branch(l.compareTo(ir.Equal, results[exit], int64(1+i)), l.labelBlock(label), next, 0)
		l.land(next)
	}
}

// chooseAlternative gives the first alternative of the constraints that asks for no constant where there is none,
// and no register that an operand does not fit.
func (l *asmLowerer) chooseAlternative(operands []ast.AsmOperand) int {
	if len(operands) == 0 || !strings.Contains(operands[0].Constraint, ",") {
		return 0
	}
	for alternative := range 1 + strings.Count(operands[0].Constraint, ",") {
		unmet := func(operand ast.AsmOperand) bool {
			c := parseConstraint(operand.Constraint, alternative, l.options.Asm, func(string) int { return 0 })
			n := l.tree.Node(operand.Value)
			return l.registerCarrier(n.Type, c) == ctype.Invalid && !c.memory && c.tie < 0 && !l.suitsAsConstant(n, c)
		}
		if !slices.ContainsFunc(operands, unmet) {
			return alternative
		}
	}
	return 0
}

// suitsAsConstant reports whether n is a number that c takes, and that is small enough for any instruction.
func (l *asmLowerer) suitsAsConstant(n *ast.Node, c constraint) bool {
	if n.Op != ast.Const || !l.machineType(n.Type).IsInt() {
		return false
	}
	number := int64(n.Low())
	return c.immediate && number == int64(int32(number)) || c.inRange(number, l.options.Asm)
}

// readOperand evaluates an input as its carrier.
func (l *asmLowerer) readOperand(id ast.NodeID, carrier ctype.Type) value {
	n := l.tree.Node(id)
	if n.Op != ast.Local {
		return l.recast(l.expr(id), n.Type, carrier)
	}
	for _, read := range l.reads {
		if read.variable == n.A && read.carrier == carrier {
			return read.value
		}
	}
	v := l.recast(l.expr(id), n.Type, carrier)
	l.reads = append(l.reads, asmRead{n.A, carrier, v})
	return v
}

func exitLabel(index int) string { return fmt.Sprintf(".Lexit%d_%%=", 1+index) }

// exitStubs sets an operand to 0 after a template, and to 1 and up at its labels. It leaves the flags alone.
func exitStubs(dialect *ir.AsmDialect, labels, operand int) (text string) {
	for i := range 1 + labels {
		text += "\n" + exitLabel(i-1) + ": " + fmt.Sprintf(dialect.SetExit, i, operand)
		if i < labels {
			text += "; " + dialect.Jump + " .Lexited%="
		}
	}
	return text + "\n.Lexited%=:"
}

func (l *asmLowerer) asmGoto(s *ast.AsmStatement, asm ir.InlineAsm, highs map[int]int, mark int) {
	label := func(index int) string { return fmt.Sprintf("%%l%d", len(asm.Operands)+index) }
	asm.Template = l.nameHalves(l.template(s, label), highs)
	next := l.newBlock()
	asm.Targets = append(asm.Targets, ir.BlockID(l.edgeTo(next)))
	for _, label := range s.Labels {
		asm.Targets = append(asm.Targets, ir.BlockID(l.edgeTo(l.labelBlock(label))))
	}
	l.assemble(ir.AsmGoto, asm, mark)
	l.reachable = false
	l.land(next)
}

func (l *asmLowerer) asmOutput(operand ast.AsmOperand, c constraint, output *asmOutput) (ir.AsmOperand, value) {
	n := l.tree.Node(operand.Value)
	output.register, output.to.typ = l.globalRegister(operand.Value), n.Type
	switch {
	case l.isStackPointer(output.register):
		// Naming the stack pointer only orders the statement after the frame is set up.
		return ir.AsmOperand{
			Role: ir.AsmInput, Type: ir.I64, Size: 8, Constraint: "r",
		}, l.readRegister(output.register, n.Type)
	case output.register == "":
		output.to = l.place(operand.Value)
	}
	output.carrier = l.registerCarrier(n.Type, c)
	if output.carrier == ctype.Invalid {
		l.requireConstraint(c.memory && output.to.bits.Width == 0 && output.register == "", operand, c)
		return l.asmMemory(output.to)
	}
	placed := l.inRegister(ir.AsmOutput, operand, c, output.carrier)
	if !c.readWrite {
		return placed, value{}
	}
	placed.Role = ir.AsmInOut
	if n.Op == ast.Local || n.Op == ast.Global {
		return placed, l.readOperand(operand.Value, output.carrier)
	}
	return placed, l.recast(l.load(output.to), n.Type, output.carrier)
}

func (l *asmLowerer) asmMemory(p place) (ir.AsmOperand, value) {
	placed := ir.AsmOperand{Role: ir.AsmMemory, Size: uint8(min(l.types.Size(p.typ), 255))}
	if l.types.Kind(p.typ) == ctype.KindFloat {
		placed.Type = l.machineType(p.typ)
	}
	return placed, scalar(l.address(p))
}

func (l *asmLowerer) asmInput(operand ast.AsmOperand, c constraint) (ir.AsmOperand, value) {
	n := l.tree.Node(operand.Value)
	carrier := l.registerCarrier(n.Type, c)
	switch {
	case l.suitsAsConstant(n, c), (c.immediate || c.ranges != "") && carrier == ctype.Invalid && !c.memory:
		immediate, v := l.asmImmediate(operand.Value)
		return immediate, scalar(v)
	case carrier != ctype.Invalid:
		return l.inRegister(ir.AsmInput, operand, c, carrier), l.readOperand(operand.Value, carrier)
	}
	l.requireConstraint(c.memory, operand, c)
	return l.asmMemory(l.place(operand.Value))
}

// asmTied handles an input that must be where some output is.
func (l *asmLowerer) asmTied(
	operand ast.AsmOperand, c constraint, placed []ir.AsmOperand, outputs []asmOutput,
) (ir.AsmOperand, value) {
	t := l.tree.Node(operand.Value).Type
	if c.tie >= len(outputs) || outputs[c.tie].carrier == ctype.Invalid {
		met := c.tie < len(outputs) && placed[c.tie].Role == ir.AsmMemory &&
			l.types.Size(t) == l.types.Size(outputs[c.tie].to.typ)
		l.requireConstraint(met, operand, c)
		if !met {
			return ir.AsmOperand{}, scalar(l.long(0))
		}
		l.store(outputs[c.tie].to.part(0, t.Unqualified()), l.expr(operand.Value))
		return l.asmMemory(outputs[c.tie].to)
	}
	tied := placed[c.tie]
	tied.Role = ir.AsmTied
	tied.Tie = uint8(c.tie)
	tied.EarlyClobber = false
	if tied.Type != ir.I64 {
		tied.Size = uint8(l.types.Size(t))
	} else if tied.Size != 16 {
		tied.Size = uint8(min(l.types.Size(t), 8))
	}
	return tied, l.readOperand(operand.Value, outputs[c.tie].carrier)
}

// asmImmediate leaves it to code generation to check that the value is a
// constant, since it may become one only after inlining.
func (l *asmLowerer) asmImmediate(id ast.NodeID) (ir.AsmOperand, ir.Value) {
	t := l.tree.Node(id).Type
	placed := ir.AsmOperand{Role: ir.AsmImmediate, Size: uint8(l.types.Size(t))}
	if l.machineType(t) != ir.I64 {
		return placed, l.expr(id).lo
	}
	p := l.addressIn(id)
	if l.fn.Insts[p.base].Op != ir.SymbolAddr {
		return placed, l.address(p)
	}
	placed.Addend = p.offset
	return placed, p.base
}

// addressIn is pointee for a pointer that may have been made an integer, and added to.
func (l *asmLowerer) addressIn(id ast.NodeID) place {
	n := l.tree.Node(id)
	switch {
	case l.types.Kind(n.Type) == ctype.KindPointer:
		return l.pointee(id)
	case n.Op == ast.Convert && l.machineType(l.tree.Node(n.A).Type) == ir.I64:
		return l.addressIn(n.A)
	case n.Op == ast.Add:
		return l.advance(l.addressIn(n.A), l.expr(n.B).lo)
	}
	return place{base: l.expr(id).lo}
}

func (l *asmLowerer) requireConstraint(met bool, operand ast.AsmOperand, c constraint) {
	switch {
	case met:
	case c.unknown != 0:
		l.fail(fmt.Sprintf("the asm constraint %q is not supported on %s", c.unknown, l.target.Arch))
	default:
		l.fail(fmt.Sprintf("this operand cannot meet the asm constraint %q", operand.Constraint))
	}
}

// registerCarrier is the type that t has in a register of c, or Invalid if it fits none.
func (l *asmLowerer) registerCarrier(t ctype.Type, c constraint) ctype.Type {
	machine, size := l.machineType(t), l.types.Size(t)
	switch {
	case c.registers == "":
	case c.x87:
		if l.types.Kind(t) == ctype.KindFloat {
			return ctype.LongDouble
		}
	case !c.vector && machine.IsInt(), c.vector && machine > ir.I64 && machine != ir.F80:
		return t.Unqualified()
	case !c.vector && size == 16 && !c.memory && machine != ir.F80 && l.types.Kind(t) != ctype.KindArray:
		return pairType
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
func (l *asmLowerer) recast(v value, from, to ctype.Type) value {
	source, target := l.machineType(from), l.machineType(to)
	switch {
	case source.IsInt() && target.IsInt(), l.types.Kind(from).IsInteger() && l.types.Kind(to).IsInteger(),
		source != target && source.IsFloat() && target.IsFloat():
		return l.convert(v, from, to)
	case source == target && source != ir.Void:
		return v
	}
	return l.reinterpret(v, from, to)
}

func (l *asmLowerer) inRegister(role ir.AsmRole, operand ast.AsmOperand, c constraint,
	carrier ctype.Type) ir.AsmOperand {
	placed := ir.AsmOperand{
		Role: role, Type: l.machineType(carrier), Size: uint8(l.types.Size(carrier)),
		EarlyClobber: c.earlyClobber, Constraint: c.registers,
	}
	if carrier == pairType {
		placed.Type = ir.I64
	}
	n, global := l.tree.Node(operand.Value), l.globalRegister(operand.Value)
	switch {
	case n.Op == ast.Local && l.tree.Locals[n.A].Register != 0:
		placed.Register = l.unit.Names.Text(l.tree.Locals[n.A].Register)
	case global != "" && !l.isStackPointer(global) && (c.registers == "r" || c.vector):
		placed.Register = global
	case c.memory && !c.x87:
		placed.Constraint += ir.OrMemory
	}
	return placed
}
