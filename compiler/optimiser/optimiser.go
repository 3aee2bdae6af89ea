// Package optimiser rewrites one function's IR into faster IR.
//
// It loads the function into an editable graph, runs the passes of one table
// (passes.go) over it, and writes a compact function back in final layout
// order. All that it knows of the rest of the program it asks of an ssa.World, so
// the same function and the same answers always give the same result; symbol
// ids are only ever compared for equality. Package program supplies the World.
//
// The packages below it form three layers:
//
//	ssa                                       the graph, with dominators, loops and SSA construction
//	alias, analysis                           what is known of memory, and of values and branches
//	scalar memory control loops inline layout the passes, none of which imports another
//
// An Optimiser belongs to one goroutine and reuses its buffers, so in the
// steady state it allocates little. Every step that is not linear in the size
// of the function has a budget, past which it leaves the code as it is.
package optimiser

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/control"
	"gob/compiler/optimiser/inline"
	"gob/compiler/optimiser/layout"
	"gob/compiler/optimiser/loops"
	"gob/compiler/optimiser/memory"
	"gob/compiler/optimiser/scalar"
	"gob/compiler/optimiser/ssa"
)

// What an Optimiser is given.
type (
	Func      = ssa.Func
	Options   = ssa.Options
	Omissions = ssa.Omissions
)

// ErrTooLarge says that a function has met the limit on what always_inline may add to it.
var ErrTooLarge = inline.ErrTooLarge

// Optimiser holds the buffers of one worker. The zero value is ready for use.
type Optimiser struct {
	graph    ssa.Graph
	exporter ssa.Exporter

	scalar  scalar.Workspace
	memory  memory.Workspace
	control control.Workspace
	loops   loops.Workspace
	inline  inline.Workspace
	layout  layout.Workspace

	// Inspect, if set, sees the function after each pass.
	Inspect   func(pass string, f *ir.Func)
	inspected Func
}

// Load makes a copy of f the function that the other methods work on.
func (o *Optimiser) Load(f *Func, options Options, world ssa.World) {
	o.exporter.Graph = &o.graph
	o.inline.Reset()
	ssa.Load(&o.graph, f, options, world)
}

// Simplify inlines into the function and makes it small. It leaves out what
// would do better once the function is itself inlined.
func (o *Optimiser) Simplify() { o.run(simplifyPasses) }

// Err gives ErrTooLarge if the function that was last simplified, or given to InlineAlways, is of no use.
func (o *Optimiser) Err() error { return o.inline.Err() }

// Survey describes the simplified function to its callers.
func (o *Optimiser) Survey() inline.Survey { return inline.Describe(&o.graph) }

// Export writes the simplified function to out, for inlining or to be loaded again.
func (o *Optimiser) Export(out *Func) {
	o.graph.FindDominators()
	o.exporter.Export(out, o.graph.Order, false)
}

// Finish makes the simplified function fast, and writes it to out for code generation.
func (o *Optimiser) Finish(out *Func) {
	o.run(finishPasses)
	o.exporter.Export(out, layout.OrderBlocks(&o.graph, &o.layout), true)
}
