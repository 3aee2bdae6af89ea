// Package tree builds the typed tree of package ast: nodes, locals and symbols.
//
// It folds what is constant as it goes, in the target's formats. It checks none of
// the language's constraints: operands must already suit what is asked, as package
// expr makes them do.
//
// A constant is a Const node, or a MakeComplex of two.
package tree

import (
	"gob/compiler/ast"
	"gob/compiler/diag"
	"gob/compiler/sema"
	"gob/compiler/sema/attribute"
	"gob/compiler/source"
	"gob/compiler/token"
)

// Bad is the result of an expression with an error. Its type is Invalid, which
// every check lets through in silence.
const Bad ast.NodeID = 0

// Builder holds one unit, and the function being built in it. It belongs to one
// goroutine, and keeps its buffers from unit to unit.
type Builder struct {
	sema.Env
	Function
	Context

	Unit    ast.Unit
	Symbols []SymbolInfo // parallel to Unit.Symbols

	// Stack gathers the statements of blocks and the arguments of calls, innermost last, until PopList takes them.
	Stack []ast.NodeID
	// Refs lists what the current definition refers to, and is not yet known to be needed.
	Refs []ast.SymbolID
	// Tracing has Refs list what is needed already too, and Mentions list every symbol that gets a node.
	Tracing  bool
	Mentions []ast.SymbolID

	text []byte // what remains of the block that string literals are cut from
}

// Function is the state of the definition being built. Outside one, its tree
// serves for the expressions of the current declaration.
type Function struct {
	Func   ast.Func
	Locals []LocalInfo // parallel to Func.Locals

	Scope      ast.ScopeID   // that new locals belong to
	Cleanup    ast.CleanupID // the innermost in force
	Reachable  bool          // whether control can get to what is built next
	Loops      uint32        // counts the loops and labels so far
	NameString ast.SymbolID  // __func__, once it has been used
}

// Context says where the expression being built stands.
type Context struct {
	InBody      bool // within a function's definition
	InPrototype bool // within a parameter list whose sizes are never evaluated
	InStatic    bool // within the initialiser of a static object
	InConstant  bool // within an array's length or an integer constant expression
	InInteger   bool // within the latter
	Unevaluated int  // the depth of operands that are never run
}

// New returns a Builder for units whose names are interned in names.
func New(names *token.Table) *Builder {
	tb := &Builder{}
	tb.Names = names
	return tb
}

// Begin starts a unit, and ends the life of the last one's types, symbols and nodes.
func (tb *Builder) Begin(options sema.Options, positions *source.Map, reporter *diag.Reporter) {
	tb.Env.Begin(options, positions, reporter)
	clear(tb.Unit.Symbols)
	tb.Unit = ast.Unit{
		Types:   &tb.Types,
		Names:   tb.Names,
		Symbols: append(tb.Unit.Symbols[:0], ast.Symbol{}),
		Defined: tb.Unit.Defined[:0],
	}
	tb.Symbols = append(tb.Symbols[:0], SymbolInfo{})
	tb.Stack = tb.Stack[:0]
	tb.Refs = tb.Refs[:0]
	tb.Context = Context{}
	tb.ResetFunction()
}

// ResetFunction empties the tree for the next function, keeping its storage.
func (f *Function) ResetFunction() {
	t := &f.Func
	clear(t.Switches)
	clear(t.Asms)
	*f = Function{
		Func: ast.Func{
			Params:   t.Params[:0],
			Statics:  t.Statics[:0],
			Lists:    t.Lists[:0],
			Inits:    t.Inits[:0],
			Switches: t.Switches[:0],
			Asms:     t.Asms[:0],
			Nodes:    append(t.Nodes[:0], ast.Node{}),
			High:     append(t.High[:0], 0),
			Locals:   append(t.Locals[:0], ast.LocalVar{}),
			Labels:   append(t.Labels[:0], ast.LabelInfo{}),
			Scopes:   append(t.Scopes[:0], ast.Scope{}),
			Cleanups: append(t.Cleanups[:0], ast.Cleanup{}),
		},
		Locals:    append(f.Locals[:0], LocalInfo{}),
		Reachable: true,
	}
}

// SymbolInfo is what only a front end needs to know of a symbol.
type SymbolInfo struct {
	attribute.Facts
	Role Role

	Mentioned   bool // by any expression
	Needed      bool // by something that is emitted
	Listed      bool // in Unit.Defined
	Predeclared bool // only by a call, and given the type of the library function of that name
	Constexpr   bool
}

// Role is where package builtin remembers what a call to a function means. It is zero until the first call.
type Role uint8
