package builtin

import (
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/sema/attribute"
	"gob/compiler/sema/format"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/compiler/warn/operand"
)

// Call calls the function pointer callee, with the values that it pops from Stack[first:] as the
// arguments. It checks and converts them (6.5.2.2), and replaces a call whose result it can tell.
func (ex *Expander) Call(callee ast.NodeID, first int, pos source.Pos) ast.NodeID {
	return ex.call(callee, first, pos, true)
}

// CallWith is Call for arguments that are not on the stack.
func (ex *Expander) CallWith(callee ast.NodeID, pos source.Pos, args ...ast.NodeID) ast.NodeID {
	first := len(ex.tree.Stack)
	ex.tree.Stack = append(ex.tree.Stack, args...)
	return ex.Call(callee, first, pos)
}

// CallForwarding is Call for arguments that were passed to the caller, and checked against its attributes there.
func (ex *Expander) CallForwarding(callee ast.NodeID, first int, pos source.Pos) ast.NodeID {
	return ex.call(callee, first, pos, false)
}

func (ex *Expander) call(callee ast.NodeID, first int, pos source.Pos, checksAttributes bool) ast.NodeID {
	tb := ex.tree
	t := ex.types.Elem(tb.TypeOf(callee))
	id := tb.CalledSymbol(callee)
	args := tb.Stack[first:]
	ex.check.CheckArgumentCount(t, id, len(args), pos)
	info := &tb.Symbols[id]
	if id != 0 && info.Role == unclassified {
		ex.classifyCallee(id)
	}
	if checksAttributes && (info.Format != attribute.Format{} || info.Nonnull != 0) {
		ex.check.CheckNonnull(id, args, ex.types.Params(t))
		format.Check(tb, info.Format, args, pos)
	}
	if checksAttributes && id != 0 && !tb.Symbol(id).Is(ast.Internal) && ex.check.Judges(&operand.CallWarnings) {
		ex.check.Judge.Call(ex.env.Spell(tb.Symbol(id).Name), args, pos)
	}
	synthetic := ex.check.Synthetic
	ex.check.Synthetic = synthetic || !checksAttributes
	result := ex.check.ConvertArguments(t, id, args, pos)
	ex.check.Synthetic = synthetic
	if result == ctype.Invalid {
		tb.Stack = tb.Stack[:first]
		return tree.Bad
	}
	if ex.types.Signature(t).NoReturn {
		tb.Reachable = false
	}
	if id != 0 {
		ex.check.Synthetic = true
		replacement := ex.specialCall(id, args, result, pos)
		ex.check.Synthetic = synthetic
		if replacement != tree.Bad {
			tb.Stack = tb.Stack[:first]
			tb.Node(replacement).Flags |= ast.Explicit
			return replacement
		}
	}
	return tb.PopList(ast.Call, result, pos, callee, first)
}

// OnlyPasses reports whether a call that has been made would be the same for any positive int as an argument.
func (ex *Expander) OnlyPasses(callee ast.NodeID, argument int) bool {
	id := ex.tree.CalledSymbol(callee)
	info := &ex.tree.Symbols[id]
	named := len(ex.types.Params(ex.types.Elem(ex.tree.TypeOf(callee))))
	return info.Role < allocates && ex.tree.Symbol(id).SizeParams == 0 &&
		(argument < named || info.Format == attribute.Format{})
}

// expand makes what a builtin stands for, which is not the user's to be warned of.
func (ex *Expander) expand(c *Use) ast.NodeID {
	synthetic := ex.check.Synthetic
	ex.check.Synthetic = true
	n := c.spec.expand(ex, c)
	ex.check.Synthetic = synthetic
	return n
}

// Library refers to __builtin_f, as another name for the library's f. It reports false if it knows no such function.
func (ex *Expander) Library(name token.Name, pos source.Pos) (ast.NodeID, bool) {
	id := ex.LibrarySymbol(name)
	if id == 0 {
		return tree.Bad, false
	}
	return ex.tree.Reference(id, pos), true
}

// IsLibrary reports whether LibrarySymbol has made a symbol.
func (ex *Expander) IsLibrary(id ast.SymbolID) bool { return ex.library[ex.tree.Symbol(id).Name] == id }

// LibrarySymbol gives the symbol that Library refers to, or zero.
func (ex *Expander) LibrarySymbol(name token.Name) ast.SymbolID {
	id := ex.library[name]
	if id == 0 {
		function, prefixed := strings.CutPrefix(ex.env.Spell(name), "__builtin_")
		sym := ast.Symbol{Name: name, Kind: ast.Function, Extra: &ast.Attributes{Label: function}}
		if !prefixed || !ex.LibraryFunction(function, &sym) {
			return 0
		}
		id = ex.tree.NewSymbol(sym)
		ex.library[name] = id
	}
	return id
}
