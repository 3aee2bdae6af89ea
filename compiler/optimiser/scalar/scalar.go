// Package scalar replaces instructions by cheaper ones with the same value: constant folding, algebraic rules,
// global value numbering, load forwarding, and calls of the C library whose outcome is known.
package scalar

import "gob/compiler/optimiser/ssa"

// Workspace holds the buffers that the passes reuse from one function to the next. The zero value is ready for use.
type Workspace struct {
	simplifier simplifier
	widener    widener
}

func (w *Workspace) simplifierFor(g *ssa.Graph) *simplifier {
	w.simplifier.Graph = g
	return &w.simplifier
}
