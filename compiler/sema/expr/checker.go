// Package expr applies C's conversions (6.3) and operators (6.5) to nodes of the
// typed tree. It checks their constraints, warns of what is probably a mistake,
// and has package tree make the result.
//
// An operand is a value, which has been through Value, unless it must be an lvalue
// or is said to be as written. An operand that is tree.Bad gives tree.Bad in silence.
package expr

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/sema"
	"gob/compiler/sema/record"
	"gob/compiler/sema/static"
	"gob/compiler/sema/tree"
	"gob/compiler/warn/operand"
)

// Checker checks expressions for one Builder.
type Checker struct {
	env     *sema.Env
	types   *ctype.Table
	tree    *tree.Builder
	static  *static.Evaluator
	members *record.Members
	view    view

	// Judge looks for mistakes in operands: see Judges.
	Judge operand.Checker[ast.NodeID, ctype.Type]
	// Synthetic says that the operations being built are the compiler's own, and not written in the source.
	Synthetic bool
}

// New returns a Checker, with an Evaluator and a Members of its own.
func New(tb *tree.Builder) *Checker {
	ch := &Checker{env: &tb.Env, types: &tb.Types, tree: tb, static: static.New(tb), members: record.New(&tb.Env)}
	ch.view = view{Builder: tb, sizes: map[ast.NodeID]measurement{}}
	ch.Judge.Tree = &ch.view
	return ch
}

// Begin starts a unit.
func (ch *Checker) Begin() {
	ch.static.Begin()
	ch.members.Begin()
	clear(ch.view.sizes)
	ch.view.named = enumerator{}
}

// Builder returns what ch builds with.
func (ch *Checker) Builder() *tree.Builder { return ch.tree }

// Evaluator returns what ch evaluates constants with.
func (ch *Checker) Evaluator() *static.Evaluator { return ch.static }

// Members returns what ch finds members with.
func (ch *Checker) Members() *record.Members { return ch.members }
