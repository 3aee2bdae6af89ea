package control

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// No access may be made that the source would not make. But if both arms of a branch make like accesses in the same
// order, each pair can be one access, of the value that the condition selects. A pair must have one address, since
// what waited for a selected one could no longer start early.

func isPlainAccess(g *ssa.Graph, v ir.Value) bool {
	n := g.At(v)
	return (n.Op == ir.Load || n.Op == ir.Store) && n.Aux&ir.Volatile == 0
}

// armStarts gives the first instruction of each of b's arms, or none for an edge straight to the join.
func armStarts(g *ssa.Graph, b, join ir.BlockID) (starts [2]ir.Value) {
	for i, succ := range g.Blocks[b].Succs {
		if succ.Block != join {
			starts[i] = g.First(succ.Block)
		}
	}
	return starts
}

// nextAccess gives the first access in a block from v on, or none.
func nextAccess(g *ssa.Graph, v ir.Value) ir.Value {
	for v != ir.None && !isPlainAccess(g, v) {
		v = g.Next(v)
	}
	return v
}

// pairAccesses reports whether the accesses of b's arms pair up, and how many selections they then need.
func pairAccesses(g *ssa.Graph, b, join ir.BlockID) (choices int, ok bool) {
	at := armStarts(g, b, join)
	for {
		x, y := nextAccess(g, at[0]), nextAccess(g, at[1])
		if x == ir.None || y == ir.None || g.Options.Lacks.Selects {
			return choices, x == y
		}
		first, second := g.Inst(x), g.Inst(y)
		if first.Op == ir.Store && second.Op == ir.Store && first.B != second.B {
			if g.TypeOf(first.B) != g.TypeOf(second.B) || !g.TypeOf(first.B).IsInt() {
				return 0, false
			}
			second.B = first.B
			choices++
		}
		if first != second {
			return 0, false
		}
		at = [2]ir.Value{g.Next(x), g.Next(y)}
	}
}

// raiseArms moves the work of both of b's arms in front of its branch.
func raiseArms(g *ssa.Graph, b, join ir.BlockID) {
	branch, at := g.Blocks[b].Last, armStarts(g, b, join)
	for {
		for i := range at {
			for at[i] != ir.None && ssa.IsSpeculatable(&g.At(at[i]).Inst) {
				v := at[i]
				at[i] = g.Next(v)
				g.Move(v, branch)
			}
		}
		x, y := at[0], at[1]
		if !isPlainAccess(g, x) {
			return
		}
		at = [2]ir.Value{g.Next(x), g.Next(y)}
		if g.Op(x) == ir.Store {
			stored := choose(g, branch, g.Inst(x).B, g.Inst(y).B)
			g.At(x).B = stored
		}
		g.At(x).Where = g.At(branch).Where // it belongs to neither arm's line
		g.Move(x, branch)
		g.Replace(y, x)
	}
}

// choose gives x if a branch would go its first way, and otherwise y.
func choose(g *ssa.Graph, branch, x, y ir.Value) ir.Value {
	if x == y {
		return x
	}
	return g.Insert(ir.Inst{Op: ir.Select, Type: g.TypeOf(x), A: g.At(branch).A, B: x, C: y}, branch)
}
