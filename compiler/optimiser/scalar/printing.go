package scalar

import (
	"slices"
	"strings"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// printer says where a function of the printf family takes what. A stream is always its first argument.
type printer struct {
	hasStream bool
	format    int  // its place among the arguments, after any stream and any flag for _FORTIFY_SOURCE
	takesList bool // its values are in a va_list
}

var printers = map[string]printer{
	"printf":   {},
	"vprintf":  {takesList: true},
	"fprintf":  {hasStream: true, format: 1},
	"vfprintf": {hasStream: true, format: 1, takesList: true},

	"__printf_chk":   {format: 1},
	"__vprintf_chk":  {format: 1, takesList: true},
	"__fprintf_chk":  {hasStream: true, format: 2},
	"__vfprintf_chk": {hasStream: true, format: 2, takesList: true},
}

// SimplifyPrinting turns a call of the printf family that has nothing to format into one of puts, fputs, putchar or
// fputc, or removes it if it prints nothing. Those return other values (C17 7.21.7), so the result must be unused.
// It follows inlining, which brings formats to the calls in wrappers, and the removal of dead code.
func SimplifyPrinting(g *ssa.Graph) bool {
	isPrinter := func(s ssa.Symbol) bool { return strings.Contains(s.Name, "printf") }
	if g.Options.NoBuiltin || !slices.ContainsFunc(g.Symbols, isPrinter) {
		return false
	}
	g.FindDominators()
	changed := false
	for _, b := range g.Order {
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			if g.Op(v) == ir.Call && g.Op(g.Next(v)) != ir.Result && simplifyPrinting(g, v) {
				changed = true
			}
		}
	}
	return changed
}

func simplifyPrinting(g *ssa.Graph, call ir.Value) bool {
	callee := g.Callee(call)
	if callee == nil || !callee.Library || callee.NotNull { // the last is the program's own
		return false
	}
	p, ok := printers[callee.Name]
	if !ok {
		return false
	}
	argument := func(index int, t ir.Type) ir.Value {
		v := argumentIn(g, call, uint32(index))
		if g.TypeOf(v) != t {
			return ir.None
		}
		return v
	}
	stream, text := ir.None, argument(p.format, ir.I64)
	if p.hasStream {
		stream = argument(0, ir.I64)
	}
	format, ok := literalAt(g, text)
	if !ok || p.hasStream && stream == ir.None {
		return false
	}
	switch {
	case !strings.Contains(format.Text, "%"):
		return printText(g, call, stream, text)
	case p.takesList:
	case format.Text == "%s":
		return printText(g, call, stream, argument(p.format+1, ir.I64))
	case format.Text == "%c":
		return printCharacter(g, call, stream, argument(p.format+1, ir.I32))
	case format.Text == "%s\n" && stream == ir.None:
		return callInstead(g, call, ssa.Puts, argument(p.format+1, ir.I64))
	}
	return false
}

func literalAt(g *ssa.Graph, address ir.Value) (ssa.Literal, bool) {
	symbol := g.SymbolAt(address)
	if symbol == nil || !symbol.ReadOnly {
		return ssa.Literal{}, false
	}
	return g.World.Literal(symbol.ID)
}

// printText makes a call print a string as it is, on a stream or, if that is None, on standard output.
func printText(g *ssa.Graph, call, stream, text ir.Value) bool {
	literal, known := literalAt(g, text)
	switch {
	case known && literal.Text == "":
		g.Remove(call)
		return true
	case known && len(literal.Text) == 1:
		return printCharacter(g, call, stream, g.Constant(ir.I32, int64(literal.Text[0])))
	case stream != ir.None:
		return callInstead(g, call, ssa.Fputs, text, stream)
	}
	return literal.IsLine && callInstead(g, call, ssa.Puts, g.AddressOf(literal.WithoutNewline))
}

func printCharacter(g *ssa.Graph, call, stream, character ir.Value) bool {
	if stream == ir.None {
		return callInstead(g, call, ssa.Putchar, character)
	}
	return callInstead(g, call, ssa.Fputc, character, stream)
}

// callInstead makes a call, which has at least as many arguments, call f with integers. It keeps its exception edge.
func callInstead(g *ssa.Graph, call ir.Value, f ssa.LibraryFunction, arguments ...ir.Value) bool {
	if slices.Contains(arguments, ir.None) {
		return false
	}
	ref, ok := g.World.Library(f)
	if !ok {
		return false
	}
	address := g.AddressOf(ref)
	n := g.At(call)
	n.C = ir.Value(1 + len(arguments))
	n.Aux &^= ir.Variadic
	operands, locations := g.Operands(call), g.LocationsOf(call)
	operands[0] = address
	for i, argument := range arguments {
		operands[1+i] = argument
		locations[1+i] = ir.Location{Kind: ir.IntRegister, Index: uint32(i)}
	}
	return true
}
