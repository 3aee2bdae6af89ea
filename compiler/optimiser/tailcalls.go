package optimiser

import (
	"slices"

	"gob/compiler/ir"
)

// returnPath is a way to a Return through a few blocks that do nothing to speak of.
type returnPath struct {
	edges [4]edge
	steps int
	end   value // the Return
}

// isWidening reports whether v changes no bit of what the function's callers read, if it is returned.
// Both ABIs leave the upper bits of a narrow result unspecified.
func (g *graph) isWidening(v value) bool {
	n, read := g.at(v), uint32(g.attributes.ResultBytes)
	return n.Op == ir.Extend && read != 0 && n.Aux.Width().Bytes(n.Type) >= read && g.typeOf(g.resolve(n.A)) == n.Type
}

// pathToReturn follows jumps from an instruction.
func (g *graph) pathToReturn(at value) (path returnPath, ok bool) {
	for {
		switch {
		case g.isWidening(at):
			at = g.next(at)
		case g.op(at) == ir.Jump && path.steps < len(path.edges):
			next := g.blocks[g.at(at).block].succs[0]
			path.edges[path.steps] = next
			path.steps++
			at = g.body(next.block)
		default:
			path.end = at
			return path, g.op(at) == ir.Return
		}
	}
}

// returnedOn gives what an operand of the path's Return was at the start of the path, before any widening.
func (g *graph) returnedOn(path *returnPath, v value) value {
	for _, entry := range slices.Backward(path.edges[:path.steps]) {
		for g.isWidening(v) && g.at(v).block == entry.block {
			v = g.inst(v).A
		}
		v = g.translate(v, entry.block, entry.index)
	}
	for g.isWidening(v) {
		v = g.inst(v).A
	}
	return v
}

// exposeTailCalls puts a Return straight after each call that has nothing else left to do, so that code
// generation can make a jump of it. Programs count on that, as they do with gcc, to recurse without bound.
func (g *graph) exposeTailCalls() bool {
	g.analyse()
	changed := false
	for _, b := range g.order {
		v := g.terminator(b).prev
		for g.isWidening(v) || g.op(v) == ir.Result {
			v = g.at(v).prev
		}
		if g.op(v) == ir.Call && g.exposeTailCall(v) {
			changed = true
		}
	}
	return changed
}

func (g *graph) exposeTailCall(call value) bool {
	path, ok := g.pathToReturn(g.after(call))
	if !ok || path.end == g.after(call) {
		return false
	}
	count := g.at(path.end).C
	list := g.newList(int(count))
	copy(g.locations[list:], g.locationsOf(path.end))
	for i, returned := range g.operands(path.end) {
		result := g.returnedOn(&path, returned)
		if g.op(result) != ir.Result || g.inst(result).A != call {
			return false
		}
		g.lists[list+value(i)] = result
	}
	b := g.at(call).block
	g.endWith(b, ir.Return)
	g.terminator(b).B, g.terminator(b).C = list, count
	return true
}
