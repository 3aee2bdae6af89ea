// Package static works out the initial values of objects with static storage (6.6p7, 6.7.9p4).
//
// Building a tree has already folded arithmetic on constants. Evaluate goes further, as
// gcc does, and Store turns its result into bytes and relocations: a value must end as
// a number, or as the address of a symbol or label plus a number.
package static

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/sema"
	"gob/compiler/sema/tree"
)

// These bound the time and memory that a short text can ask for. docs/language.md lists them.
const (
	// MaxInitialized is the most bytes that a unit's static initialisers may write, or skip over.
	MaxInitialized = 1 << 30
	maxCopies      = 1 << 21 // values that a unit's initialisers repeat one by one
)

// Evaluator evaluates the nodes of one Builder.
type Evaluator struct {
	env   *sema.Env
	types *ctype.Table
	tree  *tree.Builder

	noLoads bool // read no object, not even a constant one
	spent   struct{ initialized, copies int64 }
}

// New returns an Evaluator.
func New(tb *tree.Builder) *Evaluator { return &Evaluator{env: &tb.Env, types: &tb.Types, tree: tb} }

// Begin starts a unit.
func (ev *Evaluator) Begin() {
	ev.spent.initialized = 0
	ev.spent.copies = 0
}

// EvaluateAddresses is Evaluate, except that it reads no object.
func (ev *Evaluator) EvaluateAddresses(n ast.NodeID) ast.NodeID {
	ev.noLoads = true
	n = ev.Evaluate(n)
	ev.noLoads = false
	return n
}

func (ev *Evaluator) pointerSize() int64 { return ev.types.Target.PointerSize }
