package inline

import (
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// ExpandAlways replaces each call of a function that bodyOf gives by that body, and likewise within those,
// short of recursion. It gives all the blocks, in the order of the source.
func ExpandAlways(g *ssa.Graph, space *Workspace, bodyOf func(ir.SymbolID) *ir.Func) []ir.BlockID {
	order := make([]ir.BlockID, 0, 2*len(g.Blocks))
	blocks := make([]ir.BlockID, len(g.Blocks))
	for b := range blocks {
		blocks[b] = ir.BlockID(b)
	}
	return space.inlinerFor(g).expandAll(order, blocks, []ir.SymbolID{g.Symbols[0].ID}, bodyOf)
}

// expandAll inlines into some blocks, which are the body of the
// last of the active functions, and appends them to order with what they became.
func (in *inliner) expandAll(order, blocks []ir.BlockID, active []ir.SymbolID,
	bodyOf func(ir.SymbolID) *ir.Func) []ir.BlockID {
	for _, b := range blocks {
		order = append(order, b)
		// The last call first, as in inline. Each piece is reversed twice.
		start := len(order)
		for v := in.Blocks[b].Last; v != ir.None; v = in.At(v).Prev {
			if in.Op(v) != ir.Call || in.Callee(v) == nil {
				continue
			}
			id := in.Callee(v).ID
			body := bodyOf(id)
			if body != nil && !slices.Contains(active, id) && matchesSignature(in.Graph, v, &ssa.Func{Func: *body}) {
				if !in.force(&ssa.Func{Func: *body}) {
					break
				}
				piece := len(order)
				tail := in.expand(v, detachSite(in.Graph, v), &ssa.Func{Func: *body})
				order = append(in.expandAll(order, slices.Clone(in.added), append(active, id), bodyOf), tail)
				slices.Reverse(order[piece:])
			}
		}
		slices.Reverse(order[start:])
	}
	return order
}
