// Package memory has the passes that remove or merge accesses: promotion of slots to SSA values, dead-store
// elimination, and the combining of narrow loads and stores.
package memory

import "gob/compiler/optimiser/ssa"

// Workspace holds the buffers that the passes reuse from one function to the next. The zero value is ready for use.
type Workspace struct {
	promoter promoter
	remover  deadStoreRemover
	combiner combiner
}

func (w *Workspace) promoterFor(g *ssa.Graph) *promoter {
	w.promoter.Graph = g
	return &w.promoter
}

func (w *Workspace) removerFor(g *ssa.Graph) *deadStoreRemover {
	w.remover.Graph = g
	return &w.remover
}

func (w *Workspace) combinerFor(g *ssa.Graph) *combiner {
	w.combiner.Graph = g
	return &w.combiner
}
