package analysis

import (
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// returnPath is a way to a Return through a few blocks that do nothing to speak of.
type returnPath struct {
	edges [4]ssa.Edge
	steps int
	End   ir.Value // the Return
}

// IsWidening reports whether v changes no bit of what the function's callers read, if it is returned.
// Both ABIs leave the upper bits of a narrow result unspecified.
func IsWidening(g *ssa.Graph, v ir.Value) bool {
	n, read := g.At(v), uint32(g.Attributes.ResultBytes)
	return n.Op == ir.Extend && read != 0 && n.Aux.Width().Bytes(n.Type) >= read && g.TypeOf(g.Resolve(n.A)) == n.Type
}

// PathToReturn follows jumps from an instruction.
func PathToReturn(g *ssa.Graph, at ir.Value) (path returnPath, ok bool) {
	for {
		switch {
		case IsWidening(g, at):
			at = g.Next(at)
		case g.Op(at) == ir.Jump && path.steps < len(path.edges):
			next := g.Blocks[g.At(at).Block].Succs[0]
			path.edges[path.steps] = next
			path.steps++
			at = g.FirstOrdinary(next.Block)
		default:
			path.End = at
			return path, g.Op(at) == ir.Return
		}
	}
}

// ReturnedOn gives what an operand of the path's Return was at the start of the path, before any widening.
func ReturnedOn(g *ssa.Graph, path *returnPath, v ir.Value) ir.Value {
	for _, entry := range slices.Backward(path.edges[:path.steps]) {
		for IsWidening(g, v) && g.At(v).Block == entry.Block {
			v = g.Inst(v).A
		}
		v = g.PhiTranslate(v, entry.Block, entry.Index)
	}
	for IsWidening(g, v) {
		v = g.Inst(v).A
	}
	return v
}
