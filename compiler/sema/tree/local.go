package tree

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/source"
)

// LocalInfo is what the parser tracks of a local, mostly for warnings.
type LocalInfo struct {
	Mentions, Stores uint32
	Align            uint32 // what its attributes ask for, which may be less than its type has
	Changed          bool   // by an assignment so far
	Register         bool
	MayBeUnused      bool
	WasArray         bool // a parameter declared as an array
}

// NewLocal adds a hidden local to the current scope.
func (tb *Builder) NewLocal(t ctype.Type, pos source.Pos) ast.LocalID {
	tb.Func.Locals = append(tb.Func.Locals, ast.LocalVar{
		Pos: pos, Type: t, Align: uint32(tb.Types.Align(t)), Scope: tb.Scope,
	})
	tb.Locals = append(tb.Locals, LocalInfo{})
	return ast.LocalID(len(tb.Locals) - 1)
}

// Local makes an lvalue of a local.
func (tb *Builder) Local(id ast.LocalID, pos source.Pos) ast.NodeID {
	return tb.Add(ast.Local, tb.Func.Locals[id].Type, pos, ast.NodeID(id), 0)
}

// AddCleanup puts a cleanup in force. With no call, it restores the stack pointer.
func (tb *Builder) AddCleanup(call ast.NodeID) ast.CleanupID {
	tb.Func.Cleanups = append(tb.Func.Cleanups, ast.Cleanup{Parent: tb.Cleanup, Call: call})
	tb.Cleanup = ast.CleanupID(len(tb.Func.Cleanups) - 1)
	return tb.Cleanup
}

// Literal makes a hidden local of type t, initialised with items. flags are those of its Init.
func (tb *Builder) Literal(t ctype.Type, items []ast.InitItem, flags ast.Flags, pos source.Pos) ast.NodeID {
	init := tb.Init(tb.NewLocal(t, pos), items, pos)
	tb.Node(init).Flags = flags
	return tb.Add(ast.Literal, t, pos, init, 0)
}

// Init makes the statement that initialises a local with a copy of items.
func (tb *Builder) Init(id ast.LocalID, items []ast.InitItem, pos source.Pos) ast.NodeID {
	first := ast.NodeID(len(tb.Func.Inits))
	tb.Func.Inits = append(tb.Func.Inits, items...)
	return tb.Add3(ast.Init, ctype.Void, pos, ast.NodeID(id), first, ast.NodeID(len(items)))
}
