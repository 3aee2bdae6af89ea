// Package inline copies callees into their callers, turns recursion into loops, and describes a function to those
// that may inline it.
//
// It works bottom-up: the World gives callees that have been simplified already, so their cost is the true one.
package inline

import "gob/compiler/optimiser/ssa"

// Workspace holds the buffers that the passes reuse from one function to the next. The zero value is ready for use.
type Workspace struct {
	inliner inliner
}

func (w *Workspace) inlinerFor(g *ssa.Graph) *inliner {
	w.inliner.Graph = g
	return &w.inliner
}

// Reset readies the workspace for another function.
func (w *Workspace) Reset() { w.inliner.round, w.inliner.forced = 0, 0 }

// Err gives ErrTooLarge if always_inline has made the function of no use.
func (w *Workspace) Err() error {
	if w.inliner.forced > largestAlwaysInlined {
		return ErrTooLarge
	}
	return nil
}
