package lower

import (
	"slices"

	"gob/compiler/abi"
	"gob/compiler/ast"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/ir"
)

func (l *Lowerer) callExpr(n *ast.Node) value {
	var site callSite
	function := l.types.Elem(l.tree.Node(n.A).Type)
	signature := l.types.Signature(function)
	site.assigner.Other = signature.OtherConvention
	args := l.tree.List(n)
	if n.Flags&ast.InPlace != 0 {
		site.result.base, args = l.expr(args[0]).lo, args[1:]
	}
	l.beginCall(&site, n.Type)
	mark := len(l.values)
	for i := range args {
		l.values = append(l.values, l.expr(args[l.evaluationOrder(n, i, len(args))]))
	}
	if l.checks.Has(sanitize.NonnullAttribute) {
		l.placeReports(n)
		l.pointers.checkArguments(n, args, l.values[mark:])
	}
	for i, arg := range args {
		site.assigner.Unnamed = signature.Variadic && i >= len(l.types.Params(function))
		v := l.values[mark+l.evaluationOrder(n, i, len(args))]
		l.passArgument(&site, v, l.tree.Node(arg).Type)
		if l.tree.Node(arg).Flags&ast.LineNumber != 0 {
			l.noteLineNumber(v.lo)
		}
	}
	l.values = l.values[:mark]
	mattered, target := l.SharedMatters, l.tree.Node(n.A)
	callee := l.expr(n.A).lo
	if target.Op == ast.Addr && l.tree.Node(target.A).Op == ast.Global && !l.options.NoPLT {
		l.SharedMatters = mattered // a direct call is the same at any reach
	}
	l.at(n.Pos)
	flags := l.callFlags(target) | l.callMarks(n, l.pending[site.mark:])
	if n.Flags&ast.CannotThrow != 0 {
		flags = flags.With(ir.NoThrow)
	}
	if flags&ir.NoReturn != 0 && l.options.Sanitize.Checks.Has(sanitize.Address) {
		l.callHook("__asan_handle_no_return", 0) // frames may be left without cleaning their shadow
	}
	if l.options.Coverage.Counts {
		l.saveCountsBefore(callee)
	}
	if flags&ir.NoReturn != 0 && l.checks.Has(sanitize.Unreachable) {
		flags &^= ir.NoReturn
		defer l.reportArrival(sanitize.Unreachable, "__ubsan_handle_builtin_unreachable")
	}
	if signature.Variadic || !signature.Prototyped {
		flags |= ir.Variadic
	}
	if site.assigner.IsMicrosoft() {
		l.finishMicrosoftArguments(&site, flags&ir.Variadic != 0)
	} else if signature.OtherConvention {
		l.pending = append(l.pending, ir.Arg{Value: l.long(0), At: abi.SysVMark})
	}
	if l.frame.options&(ast.Unoptimised|ast.NoSiblingCalls) != 0 {
		defer l.keepCall(slices.Clone(l.pending[site.mark:]))
	}
	return l.finishCall(&site, callee, l.cleanups.unwinder.route(&site, flags))
}

// noteLineNumber follows the passing of one.
func (l *Lowerer) noteLineNumber(v ir.Value) {
	if l.pending[len(l.pending)-1].Value != v {
		v = ir.None
	}
	l.LineNumbers = append(l.LineNumbers, v)
}

// evaluationOrder follows gcc, on whose order some programs have come to
// depend.
func (l *Lowerer) evaluationOrder(call *ast.Node, i, count int) int {
	if l.target.Code.LastArgumentFirst && call.Flags&ast.InOrder == 0 {
		return count - 1 - i
	}
	return i
}

func (l *Lowerer) callFlags(callee *ast.Node) (flags ir.Aux) {
	if callee.Op != ast.Addr || l.tree.Node(callee.A).Op != ast.Global {
		return flags
	}
	symbol := l.unit.Symbol(ast.SymbolID(l.tree.Node(callee.A).A))
	switch {
	case symbol.Is(ast.NoReturn):
		flags |= ir.NoReturn
	case symbol.Is(ast.ReturnsTwice):
		flags |= ir.ReturnsTwice
	case symbol.Is(ast.ConstFunction):
		flags |= ir.ReadsOnly | ir.ReadsNothing
	case symbol.Is(ast.PureFunction):
		flags |= ir.ReadsOnly
	}
	// A call that may be left out or repeated cannot be allowed an exception's effect.
	if symbol.Is(ast.NoThrow) || flags&ir.ReadsOnly != 0 {
		flags = flags.With(ir.NoThrow)
	}
	return flags
}

// callMarks carries the attributes of a direct call's callee that the optimiser's result must answer for.
func (l *Lowerer) callMarks(call *ast.Node, arguments []ir.Arg) (marks ir.Aux) {
	target := l.tree.Node(call.A)
	if target.Op != ast.Addr || l.tree.Node(target.A).Op != ast.Global {
		return 0
	}
	symbol := l.unit.Symbol(ast.SymbolID(l.tree.Node(target.A).A))
	if symbol.Extra != nil && symbol.Extra.Complains {
		marks = l.host.Objection(call.Pos, symbol.Extra.Forbidden)
	}
	// Unless each argument is one entry, a parameter's number does not lead to its register.
	written := l.tree.List(call)
	if symbol.SizeParams == 0 || !l.options.Optimize || len(arguments) != len(written) {
		return marks
	}
	var factors ir.Aux
	for i, arg := range arguments {
		switch {
		case l.machineType(l.tree.Node(written[i]).Type) == ir.Void:
			return marks
		case symbol.SizeParams>>i&1 == 0:
		case arg.At.Kind != ir.IntRegister || arg.At.Index >= ir.SizeRegisters:
			return marks
		default:
			factors |= ir.SizedBy(arg.At.Index)
		}
	}
	return marks | factors
}
