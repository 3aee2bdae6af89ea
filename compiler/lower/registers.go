package lower

import (
	"fmt"
	"slices"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// A global register variable's register is withheld from every function of its unit. Each access is an empty
// volatile asm statement with the one operand, so the optimiser keeps it in its place among calls.

// Reserved lists, as ir.Attributes does, the registers that the unit has withheld so far.
func (l *Lowerer) Reserved() string {
	if len(l.unit.Registers) == 0 {
		return l.options.Reserved
	}
	names := slices.Concat(strings.Fields(l.options.Reserved), l.unit.Registers)
	names = slices.DeleteFunc(names, l.isStackPointer)
	slices.Sort(names)
	return strings.Join(slices.Compact(names), " ")
}

// ReservedTooLate reports whether a function was lowered before the unit withheld some register.
func (l *Lowerer) ReservedTooLate() bool { return l.hasFunction && l.firstReserved != l.Reserved() }

func (l *Lowerer) reserveRegisters() {
	l.fn.Reserved = l.Reserved()
	if !l.hasFunction {
		l.hasFunction, l.firstReserved = true, l.fn.Reserved
	}
}

func (l *Lowerer) isStackPointer(register string) bool {
	return slices.Contains(l.options.Asm.StackPointers, strings.TrimPrefix(register, "%"))
}

// globalRegister names the register of a global register variable, if id is one.
func (l *Lowerer) globalRegister(id ast.NodeID) string {
	n := l.tree.Node(id)
	if n.Op != ast.Global || len(l.unit.Registers) == 0 {
		return ""
	}
	return l.unit.Symbol(ast.SymbolID(n.A)).Attributes().Register
}

// accessRegister emits the statement that reads a register, or writes v to it.
func (l *Lowerer) accessRegister(role ir.AsmRole, register string, t ctype.Type, v ir.Value) ir.Value {
	machine := l.machineType(t)
	if machine == ir.Void || machine >= ir.F80 {
		l.fail(fmt.Sprintf("the variable in %q must be an integer, a pointer, a float or a double", register))
		machine = ir.I64
	}
	size := uint8(machine.Size())
	operand := ir.AsmOperand{Role: role, Type: machine, Size: size, Constraint: "r", Register: register}
	// A function that is declared pure may read the variable.
	asm := ir.InlineAsm{Volatile: true, Memory: role == ir.AsmInput, Operands: []ir.AsmOperand{operand}}
	l.pending = append(l.pending, ir.Arg{Value: v, At: asmSlot(0)})
	statement := l.assemble(ir.Asm, asm, len(l.pending)-1)
	if role == ir.AsmInput {
		return ir.None
	}
	return l.emit(ir.LocatedInst(ir.Result, machine, statement, asmSlot(0)))
}

func (l *Lowerer) readRegister(register string, t ctype.Type) value {
	if l.isStackPointer(register) {
		return l.convert(scalar(l.emit(ir.Inst{Op: ir.StackSave, Type: ir.I64})), l.types.SizeT, t)
	}
	return l.normalize(scalar(l.accessRegister(ir.AsmOutput, register, t, ir.None)), t)
}

func (l *Lowerer) writeRegister(register string, t ctype.Type, v value) {
	if l.isStackPointer(register) {
		l.fail("a global register variable in the stack pointer can only be read")
	}
	l.accessRegister(ir.AsmInput, register, t, v.lo)
}

// assignRegister is an assignment, simple or compound, to a global register variable.
func (l *Lowerer) assignRegister(n *ast.Node, register string) value {
	t, after := l.tree.Node(n.A).Type, l.expr(n.B)
	var before value
	if n.Op == ast.AssignOp {
		before = l.readRegister(register, t)
		after = l.updated(n, t, before, after)
	}
	l.writeRegister(register, t, after)
	if n.Op == ast.AssignOp && n.Flags&ast.Postfix != 0 {
		return before
	}
	return after
}
