package builtin

import (
	"slices"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
	"gob/compiler/sema/extension"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
)

// These builtins depend on the architecture, which describes them in its extension.Set.

func findMachine(stem string, extensions *extension.Set) spec {
	in, found := extensions.Instruction(stem)
	switch {
	case found:
		return takes(len(in.Params), len(in.Params), (*Expander).instruction)
	case extensions.Processors == nil:
	case stem == "cpu_init":
		return takes(0, 0, (*Expander).cpuInit)
	case stem == "cpu_supports" || stem == "cpu_is":
		return takes(1, 1, (*Expander).cpuQuery)
	}
	return spec{}
}

// nothing returns a void expression that has no effect.
func (ex *Expander) nothing(pos source.Pos) ast.NodeID {
	return ex.tree.Convert(ex.tree.Boolean(false, pos), ctype.Void)
}

func (ex *Expander) instruction(c *Use) ast.NodeID {
	in, _ := ex.env.Extensions.Instruction(c.stem)
	s := ast.AsmStatement{Template: in.Template, Volatile: !in.Pure, Clobbers: in.Clobbers}
	result := ex.nothing(c.Pos)
	if in.Result.Constraint != "" {
		result = ex.tree.Local(ex.tree.NewLocal(in.Result.Type, c.Pos), c.Pos)
		s.Outputs = []ast.AsmOperand{{Constraint: in.Result.Constraint, Value: result}}
	}
	for i, param := range in.Params {
		s.Inputs = append(s.Inputs, ast.AsmOperand{Constraint: param.Constraint, Value: ex.argument(c, i, param.Type)})
	}
	return ex.tree.Sequence(ex.tree.Asm(s, c.Pos), result)
}

func (ex *Expander) specialRegister(c *Use) ast.NodeID {
	switch c.stem {
	case "thread_pointer":
		return ex.tree.Builtin(ast.ThreadPointer, ctype.VoidPointer, c.Pos)
	case "dwarf_cfa":
		return ex.tree.Builtin(ast.CanonicalFrame, ctype.VoidPointer, c.Pos)
	}
	return ex.tree.Integer(ex.env.Extensions.StackPointerColumn, ctype.UnsignedInt, c.Pos)
}

// saveRegisters expands __builtin_unwind_init, by which a garbage collector gets
// the registers that calls preserve stored in the frame.
func (ex *Expander) saveRegisters(c *Use) ast.NodeID {
	s := ast.AsmStatement{Volatile: true, Clobbers: []string{"memory", ir.OtherRegisters}}
	return ex.tree.Sequence(ex.tree.Asm(s, c.Pos), ex.nothing(c.Pos))
}

// exceptionRegister expands __builtin_eh_return_data_regno.
func (ex *Expander) exceptionRegister(c *Use) ast.NodeID {
	column := ex.env.Extensions.ExceptionColumns[ex.constantArgument(c, 0, 1)]
	return ex.tree.Integer(column, ctype.Int, c.Pos)
}

// nonLocalJump expands __builtin_setjmp and __builtin_longjmp.
func (ex *Expander) nonLocalJump(c *Use) ast.NodeID {
	tb := ex.tree
	code := ex.env.Extensions.Jump
	var before ast.NodeID
	word := tb.Stash(&before, tb.Convert(ex.argument(c, 0, ctype.VoidPointer), ex.types.PtrdiffT))
	tb.Func.Locals[tb.Node(word).A].Register = ex.env.Names.Intern(code.Register)
	s := ast.AsmStatement{Volatile: true, Outputs: []ast.AsmOperand{{Constraint: "+r", Value: word}}}
	if c.stem == "setjmp" {
		s.Template = code.Set
		s.Clobbers = []string{"memory", ir.OtherRegisters}
		tb.Func.CallsReturnsTwice = true
		return tb.Sequence(tb.Sequence(before, tb.Asm(s, c.Pos)), tb.Convert(word, ctype.Int))
	}
	if !tb.IsConstant(c.Args[1]) || tb.Saturated(c.Args[1]) != 1 {
		ex.env.Errorf(tb.FirstPos(c.Args[1]), "argument 2 of '%s' must be the constant 1", c.Name)
	}
	s.Template = code.Jump
	s.Clobbers = []string{"memory"}
	tb.Reachable = false
	return tb.Sequence(tb.Sequence(before, tb.Asm(s, c.Pos)), tb.Builtin(ast.Unreachable, ctype.Void, c.Pos))
}

func (ex *Expander) cpuInit(c *Use) ast.NodeID {
	t := ex.types.FunctionOf(ctype.Int, nil, ctype.Signature{Prototyped: true})
	return ex.CallWith(ex.runtimeSymbol("__cpu_indicator_init", t, c), c.Pos)
}

// cpuQuery reads what __cpu_indicator_init has found. __cpu_model has the vendor in its first word and
// the first 32 features in its fourth; __cpu_features2 has the other features.
func (ex *Expander) cpuQuery(c *Use) ast.NodeID {
	name := string(ex.tree.StringAt(c.Args[0]))
	known := ex.env.Extensions.Processors.Features
	if c.stem == "cpu_is" {
		known = ex.env.Extensions.Processors.Vendors
	}
	number := slices.Index(strings.Fields(known), name)
	if number < 0 || name == "-" {
		ex.env.Errorf(ex.tree.FirstPos(c.Args[0]), "'%s' does not support \"%s\"", c.Name, name)
		return tree.Bad
	}
	integer := func(v int) ast.NodeID { return ex.tree.Integer(int64(v), ctype.UnsignedInt, c.Pos) }
	word := func(table string, i int) ast.NodeID {
		words := ex.runtimeSymbol(table, ex.types.ArrayOf(ctype.UnsignedInt, -1), c)
		return ex.check.Subscript(words, integer(i), c.Pos)
	}
	if c.stem == "cpu_is" {
		return ex.check.Binary(ast.Eq, word("__cpu_model", 0), integer(number), c.Pos)
	}
	table, index := "__cpu_model", 3
	if number >= 32 {
		table, index = "__cpu_features2", number/32-1
	}
	bit := ex.check.Binary(ast.And, word(table, index), integer(1<<(number%32)), c.Pos)
	return ex.check.Binary(ast.Ne, bit, integer(0), c.Pos)
}
