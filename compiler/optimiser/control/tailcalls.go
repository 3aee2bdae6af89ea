package control

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// ExposeTailCalls puts a Return straight after each call that has nothing else left to do, so that code
// generation can make a jump of it. Programs count on that, as they do with gcc, to recurse without bound.
func ExposeTailCalls(g *ssa.Graph) bool {
	g.FindDominators()
	changed := false
	for _, b := range g.Order {
		v := g.Terminator(b).Prev
		for analysis.IsWidening(g, v) || g.Op(v) == ir.Result {
			v = g.At(v).Prev
		}
		if g.Op(v) == ir.Call && exposeTailCall(g, v) {
			changed = true
		}
	}
	return changed
}

func exposeTailCall(g *ssa.Graph, call ir.Value) bool {
	path, ok := analysis.PathToReturn(g, g.After(call))
	if !ok || path.End == g.After(call) {
		return false
	}
	count := g.At(path.End).C
	list := g.NewList(int(count))
	copy(g.Locations[list:], g.LocationsOf(path.End))
	for i, returned := range g.Operands(path.End) {
		result := analysis.ReturnedOn(g, &path, returned)
		if g.Op(result) != ir.Result || g.Inst(result).A != call {
			return false
		}
		g.Lists[list+ir.Value(i)] = result
	}
	b := g.At(call).Block
	g.EndWith(b, ir.Return)
	g.Terminator(b).B, g.Terminator(b).C = list, count
	return true
}
