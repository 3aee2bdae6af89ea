// Package loops has the loop passes: rotation, unrolling, invariant code motion, induction variables, idioms and
// vectorisation.
//
// They work on loops in canonical form (canonical.go), and leave any other as it is. All but Rotate do best with a
// loop whose latch holds its test.
package loops

import "gob/compiler/optimiser/ssa"

// Workspace holds the buffers that the passes reuse from one function to the next. The zero value is ready for use.
type Workspace struct {
	optimiser  loopOptimiser
	vectoriser vectoriser
}

func (w *Workspace) optimiserFor(g *ssa.Graph) *loopOptimiser {
	w.optimiser.Graph = g
	return &w.optimiser
}

func (w *Workspace) vectoriserFor(g *ssa.Graph) *vectoriser {
	w.vectoriser.loopOptimiser = w.optimiserFor(g)
	return &w.vectoriser
}
