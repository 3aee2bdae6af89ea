// Package eval evaluates the checked trees of C++ at compile time ([expr.const]).
package eval

import (
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// Limits bound one evaluation. Zero stands for g++'s default.
type Limits struct {
	Depth int   // -fconstexpr-depth: 512
	Loop  int64 // -fconstexpr-loop-limit: 262144
	Steps int64 // -fconstexpr-ops-limit: 33554432
}

// Mode says why a value is wanted.
type Mode uint8

// The modes.
const (
	// Required is for what is manifestly constant-evaluated.
	Required Mode = iota
	// Fold is for what could as well be left to run time. It gives up after a few steps, and at anything that asks
	// whether it is being evaluated at compile time.
	Fold
)

// Evaluator evaluates the expressions of one unit. The analyser may call it while it is calling the analyser.
type Evaluator struct{}

// New returns an evaluator.
func New(unit *model.Unit, abi *itanium.ABI, limits Limits) *Evaluator { return &Evaluator{} }

// Value returns the value of a prvalue, or the address of a glvalue. That of a void expression is Indeterminate.
func (ev *Evaluator) Value(e *model.Expr, mode Mode) (*model.Value, *Failure) {
	panic("eval: unwritten")
}

// Initialize evaluates v.Init in place, as Required, and returns what the caller should make v.Constant. On success
// it sets the Constant of each temporary whose life v extends. A constexpr variable must also have constant destruction.
func (ev *Evaluator) Initialize(v *model.Variable) (*model.Value, *Failure) { panic("eval: unwritten") }

// Failure says why an expression is not a constant.
type Failure struct {
	At syntax.Index
	// Calls are those in progress, innermost first.
	Calls []Call
	// Limit says that a limit was passed, which is an error even where the expression need not be constant.
	Limit bool
}

// Call is a call of Function at At.
type Call struct {
	Function *model.Function
	At       syntax.Index
}

// Message gives the cause.
func (f *Failure) Message() string { panic("eval: unwritten") }
