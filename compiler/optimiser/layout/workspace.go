// Package layout decides in which block each instruction finally stands, and the order of the blocks. It runs last,
// since value numbering would merge the copies that it makes for instruction selection.
package layout

import "gob/compiler/optimiser/ssa"

// Workspace holds the buffers that the passes reuse from one function to the next. The zero value is ready for use.
type Workspace struct {
	placer placer
}

func (w *Workspace) placerFor(g *ssa.Graph) *placer {
	w.placer.Graph = g
	return &w.placer
}
