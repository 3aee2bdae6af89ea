// Package control has the passes that remove branches and jumps.
package control

import "gob/compiler/optimiser/ssa"

// Workspace holds the buffers that the passes reuse from one function to the next. The zero value is ready for use.
type Workspace struct {
	threader threader
}

func (w *Workspace) threaderFor(g *ssa.Graph) *threader {
	w.threader.Graph = g
	return &w.threader
}
