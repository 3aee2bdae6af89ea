package flow

import (
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
)

// maxArguments is how many of a call's have their values kept.
const maxArguments = 10

// arguments are those of a call.
type arguments struct {
	nodes     []ast.NodeID
	values    [maxArguments]value
	isIgnored bool // nothing uses the result
}

// callee returns the function that a call names, or zero.
func (c *Checker) callee(call *ast.Node) ast.SymbolID {
	n := c.f.Node(call.A)
	for n.Op == ast.Convert {
		n = c.f.Node(n.A)
	}
	if n.Op != ast.Addr || c.f.Node(n.A).Op != ast.Global {
		return 0
	}
	return ast.SymbolID(c.f.Node(n.A).A)
}

// libraryName returns the name by which a function might be the C or C++ library's.
func (c *Checker) libraryName(id ast.SymbolID) string {
	symbol := c.unit.Symbol(id)
	name := c.unit.LinkName(symbol)
	switch {
	case strings.HasPrefix(name, "_Z"), symbol.Name == 0:
		return name
	case symbol.Is(ast.Internal):
		return ""
	}
	name, isBuiltin := strings.CutPrefix(c.env.Spell(symbol.Name), "__builtin_")
	if !isBuiltin && c.env.Options.NoBuiltin {
		return ""
	}
	return name
}

// neverReturns reports whether a node is a call that does not come back.
func (c *Checker) neverReturns(id ast.NodeID) bool {
	n := c.f.Node(id)
	if n.Op != ast.Call {
		return false
	}
	callee := c.callee(n)
	switch c.libraryName(callee) {
	case "abort", "exit", "_exit", "_Exit", "__cxa_throw", "__cxa_rethrow":
		return true
	}
	t := c.types.Elem(c.f.Node(n.A).Type)
	return c.unit.Symbol(callee).Is(ast.NoReturn) ||
		c.types.Kind(t) == ctype.KindFunction && c.types.Signature(t).NoReturn
}

func (c *Checker) call(id ast.NodeID, n *ast.Node) value {
	callee := c.callee(n)
	start, isIgnored := len(c.accesses), id == c.statement
	if callee == 0 {
		c.value(n.A)
	}
	args := arguments{nodes: c.f.List(n), isIgnored: isIgnored}
	for i, argument := range args.nodes {
		middle := len(c.accesses)
		v := c.use(argument)
		if i < maxArguments {
			args.values[i] = v
		}
		if n.Flags&ast.InOrder == 0 {
			c.unsequenced(start, middle)
		}
	}
	c.accesses = c.accesses[:start]
	if callee == c.f.Symbol && c.live && !c.unit.Symbol(callee).Is(ast.InlineOnly) {
		if c.recursion == source.NoPos {
			c.recursion = c.pos
		}
		c.recursed = true
	}
	if c.f.Noexcept && len(c.f.Tries) == 0 && c.libraryName(callee) == "__cxa_throw" {
		c.warn(diag.Terminate, "this ends the program, since the function must not throw")
	}
	if c.neverReturns(id) {
		c.leave()
	}
	if len(args.nodes) == 0 {
		c.calls++
		return value{}
	}
	return c.library(c.libraryName(callee), &args)
}

// library applies what is known of a function by its name.
func (c *Checker) library(name string, args *arguments) value {
	first := args.values[0]
	switch name {
	case "free":
		c.free(args.nodes[0], first, fromMalloc)
	case "_ZdlPv", "_ZdlPvm", "_ZdlPvy":
		c.free(args.nodes[0], first, fromNew)
	case "_ZdaPv", "_ZdaPvm", "_ZdaPvy":
		c.free(args.nodes[0], first, fromNewArray)
	case "realloc":
		c.calls++
		moved := c.origin(args.nodes[0])
		if moved != 0 && c.isTracked(moved) && !first.isNull() {
			c.set(moved, value{kind: freed, maybe: true, pos: c.pos})
		}
	case "malloc":
		return c.allocated(fromMalloc, first)
	case "calloc":
		if first.kind != integer || args.values[1].kind != integer {
			return c.allocated(fromMalloc, value{})
		}
		return c.allocated(fromMalloc, number(first.number*args.values[1].number))
	case "strdup", "strndup":
		return c.allocated(fromMalloc, value{})
	case "_Znwm", "_Znwy":
		return c.allocated(fromNew, value{})
	case "_Znam", "_Znay":
		return c.allocated(fromNewArray, value{})
	default:
		c.calls++
		c.checkBuffers(name, args)
	}
	return value{}
}

func (c *Checker) allocated(from storage, size value) value {
	v := value{kind: pointer, storage: from, pos: c.pos}
	if size.kind == integer {
		v.size = max(size.number, 0)
	}
	return v
}
