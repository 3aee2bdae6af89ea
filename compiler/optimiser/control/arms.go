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
	t := g.TypeOf(x)
	if !t.IsInt() && g.Op(x) == ir.Const && g.Op(y) == ir.Const { // few processors can choose between floats
		bits := ssa.IntOfSize(t.Size())
		chosen := choose(g, branch, g.Constant(bits, g.At(x).Bits()), g.Constant(bits, g.At(y).Bits()))
		return g.Insert(ir.Inst{Op: ir.Bitcast, Type: t, A: chosen}, branch)
	}
	return g.Insert(ir.Inst{Op: ir.Select, Type: t, A: g.At(branch).A, B: x, C: y}, branch)
}

// factorFloats does once, after the join, a floating-point operation that ends both of b's arms, if they differ only
// in a constant or in what they convert. Rounding by x < 0 ? x - 0.5 : x + 0.5 thus comes to choose a constant.
func factorFloats(g *ssa.Graph, b ir.BlockID) {
	first, second := g.Blocks[b].Succs[0].Block, g.Blocks[b].Succs[1].Block
	if !isArm(g, first) || !isArm(g, second) || g.Options.RoundingMath {
		return
	}
	left, right := g.Blocks[first].Succs[0], g.Blocks[second].Succs[0]
	if left.Block != right.Block || len(g.Blocks[left.Block].Preds) != 2 || g.IsRetreating(b, left.Block) {
		return
	}
	for factorLast(g, g.Terminator(first).Prev, g.Terminator(second).Prev) {
	}
}

// factorLast tries for the last instructions of the arms. It works only if one phi alone uses them.
func factorLast(g *ssa.Graph, x, y ir.Value) bool {
	first, second := asSum(g, x), asSum(g, y)
	converts := first.Op == ir.FloatToSigned || first.Op == ir.FloatConvert
	differInConstant := (first.Op == ir.FloatAdd || first.Op == ir.FloatMul) && first.A == second.A &&
		g.Op(first.B) == ir.Const && g.Op(second.B) == ir.Const
	if first.Op != second.Op || first.Type != second.Type || !converts && !differInConstant ||
		g.TypeOf(first.A) != g.TypeOf(second.A) {
		return false
	}
	left, right := g.Blocks[g.At(x).Block].Succs[0], g.Blocks[g.At(y).Block].Succs[0]
	user := ir.None
	for phi := g.First(left.Block); g.Op(phi) == ir.Phi; phi = g.Next(phi) {
		takesX, takesY := g.Input(phi, left.Index) == x, g.Input(phi, right.Index) == y
		if takesX != takesY || takesX && user != ir.None {
			return false
		}
		if takesX {
			user = phi
		}
	}
	if user == ir.None {
		return false
	}
	differing, other := &first.B, second.B
	if converts {
		differing, other = &first.A, second.A
	}
	merged := g.NewPhi(left.Block, g.TypeOf(other))
	g.SetInput(merged, left.Index, *differing)
	g.SetInput(merged, right.Index, other)
	*differing = merged
	g.Replace(user, g.Insert(first, g.FirstOrdinary(left.Block)))
	for _, gone := range [...]ir.Value{x, y} {
		g.Notes.Disown(gone)
		g.Remove(gone)
	}
	return true
}

// asSum gives an instruction, but as an addition if it subtracts a finite constant.
func asSum(g *ssa.Graph, v ir.Value) ir.Inst {
	inst := g.Inst(v)
	if inst.Op != ir.FloatSub {
		return inst
	}
	k, ok := g.FloatOf(inst.B)
	if ok && g.FloatConstant(inst.Type, -k) != ir.None {
		inst.Op, inst.B = ir.FloatAdd, g.FloatConstant(inst.Type, -k)
	}
	return inst
}
