package builtin

import (
	"strings"

	"gob/compiler/abi"
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/tree"
)

// The builtins of <stdarg.h> (7.16.1). The list of an ms_abi function is a plain
// char *, so its va_copy and va_arg are expanded here; the rest are left to lowering.

// isMicrosoft reports whether c takes such a list: it is __builtin_ms_va_start or its kin, or all lists are so.
func (ex *Expander) isMicrosoft(c *Use) bool {
	return strings.HasPrefix(c.stem, "ms_") || ex.env.VaList == ctype.CharPointer
}

func (ex *Expander) isMicrosoftList(n ast.NodeID) bool {
	return ex.env.HasMicrosoftABI() && ex.types.Canonical(ex.tree.TypeOf(n)) == ctype.CharPointer
}

// listAddress returns the address of the va_list n, or of the list of an ms_abi function.
func (ex *Expander) listAddress(n ast.NodeID, microsoft bool) ast.NodeID {
	pos := ex.tree.FirstPos(n)
	written := ex.tree.TypeOf(n)
	if microsoft && ex.isMicrosoftList(n) {
		return ex.check.AddressOf(n, pos)
	}
	if ex.env.VaListDecays() {
		n = ex.check.Value(n)
	} else {
		n = ex.check.AddressOf(n, pos)
	}
	t := ex.tree.TypeOf(n)
	isList := ex.types.Kind(t) == ctype.KindPointer && ex.types.Canonical(ex.types.Elem(t)) == ex.env.VaRecord
	if n == tree.Bad || isList && !microsoft {
		return n
	}
	wanted := "va_list"
	if microsoft && ex.env.VaList != ctype.CharPointer {
		wanted = "__builtin_ms_va_list"
	}
	ex.env.Errorf(pos, "expected a '%s', not %s", wanted, ex.env.Quote(written))
	return tree.Bad
}

// listArgument is listAddress for argument i. Where a va_list parameter is an
// ordinary pointer, a pointer is first converted as a call would convert it.
func (ex *Expander) listArgument(c *Use, i int) ast.NodeID {
	n := c.Args[i]
	isPointer := ex.tree.Kind(n) == ctype.KindPointer || ex.tree.IsNullConstant(n)
	if isPointer && ex.env.VaListDecays() && !ex.isMicrosoft(c) {
		t := ex.types.PointerTo(ex.env.VaRecord)
		pos := ex.tree.Pos(n)
		c.Args[i] = ex.check.Value(n)
		n = ex.tree.Retype(ex.argument(c, i, t), t, pos)
	}
	return ex.listAddress(n, ex.isMicrosoft(c))
}

func (ex *Expander) vaStart(c *Use) ast.NodeID {
	list := ex.listArgument(c, 0)
	function := &ex.tree.Func
	isMicrosoft := function.Variadic && ex.types.IsMicrosoft(ex.tree.Symbol(function.Symbol).Type)
	if !function.Variadic {
		ex.env.Errorf(c.Pos, "'va_start' is used in a function without '...'")
	} else if !isMicrosoft && ex.env.VaList == ctype.CharPointer {
		ex.env.Errorf(c.Pos, "on Windows, a function with 'sysv_abi' cannot read variable arguments")
	} else if ex.isMicrosoft(c) != isMicrosoft {
		ex.env.Errorf(c.Pos, "'__builtin_ms_va_start' is for functions with 'ms_abi', and 'va_start' for the others")
	}
	return ex.tree.Builtin(ast.VaStart, ctype.Void, c.Pos, list)
}

func (ex *Expander) vaEnd(c *Use) ast.NodeID {
	return ex.tree.Convert(ex.listArgument(c, 0), ctype.Void)
}

func (ex *Expander) vaCopy(c *Use) ast.NodeID {
	to := ex.listArgument(c, 0)
	from := ex.listArgument(c, 1)
	if ex.isMicrosoft(c) {
		return ex.tree.Convert(ex.check.Assign(c.Args[0], ex.check.Dereference(from, c.Pos), c.Pos), ctype.Void)
	}
	return ex.tree.Builtin(ast.VaCopy, ctype.Void, c.Pos, to, from)
}

func (ex *Expander) vaArg(c *Use) ast.NodeID {
	microsoft := ex.isMicrosoftList(c.Args[0])
	list := ex.listAddress(c.Args[0], microsoft)
	t, pos := c.Type, c.TypePos
	passed := ex.types.PromoteArgument(t)
	switch {
	case t == ctype.Invalid || list == tree.Bad:
		return tree.Bad
	case !ex.env.IsComplete(t) || ex.types.Kind(t) > ctype.KindUnion:
		ex.env.Errorf(pos, "an argument cannot have type %s", ex.env.Quote(t))
		return tree.Bad
	case ex.types.Size(passed) != ex.types.Size(t):
		ex.env.Warnf(diag.Varargs, pos, "%s is promoted to %s when passed through '...'",
			ex.env.Quote(t), ex.env.Quote(passed))
	}
	if !microsoft {
		return ex.tree.Convert(ex.tree.Builtin(ast.VaArg, passed, c.Pos, list), t)
	}
	// Each argument has one word, which holds it or its address.
	word := ex.tree.Integer(ex.env.Options.Target.PointerSize, ctype.Int, pos)
	address := ex.check.CompoundAssign(ast.Add, ex.check.Dereference(list, pos), word, pos, ast.Postfix)
	if !abi.FitsWord(ex.types.Size(passed)) {
		address = ex.tree.Reinterpreted(address, ctype.VoidPointer, pos)
	}
	return ex.tree.Rvalue(ex.tree.Reinterpreted(address, passed, pos), t.Unqualified())
}
