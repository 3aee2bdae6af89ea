// Package initializer reads C's initialisers (6.7.9).
//
// It walks the object and the braces together, with a stack of levels that says which
// subobject comes next; a designator or a left-out brace moves within that stack. A static
// object's values go straight to bytes and their nodes are dropped, so that a table of any
// length costs no more than its data. An automatic object's become the items of an Init node.
package initializer

import (
	"gob/compiler/ast"
	"gob/compiler/c/cursor"
	"gob/compiler/ctype"
	"gob/compiler/sema"
	"gob/compiler/sema/builtin"
	"gob/compiler/sema/expr"
	"gob/compiler/sema/record"
	"gob/compiler/sema/static"
	"gob/compiler/sema/symbol"
	"gob/compiler/sema/tree"
)

// Expressions parses the expressions within an initialiser.
type Expressions interface {
	// Assignment parses an assignment expression, and returns it as written.
	Assignment() ast.NodeID
	// Skip parses an assignment expression that never runs.
	Skip()
	// IntegerConstant parses an integer constant expression, which messages call what.
	IntegerConstant(what string) (int64, bool)
}

// Reader reads initialisers, which may nest.
type Reader struct {
	env      *sema.Env
	types    *ctype.Table
	tree     *tree.Builder
	check    *expr.Checker
	static   *static.Evaluator
	members  *record.Members
	builtins *builtin.Expander
	symbols  *symbol.Table
	in       *cursor.Cursor
	exprs    Expressions

	// Stacks that nested initialisers share.
	levels []level
	items  []ast.InitItem
}

// New returns a Reader of the tokens at in.
func New(
	in *cursor.Cursor, exprs Expressions, check *expr.Checker, builtins *builtin.Expander, symbols *symbol.Table,
) *Reader {
	tb := check.Builder()
	return &Reader{
		env: &tb.Env, types: &tb.Types, tree: tb,
		check: check, static: check.Evaluator(), members: check.Members(),
		builtins: builtins, symbols: symbols, in: in, exprs: exprs,
	}
}
