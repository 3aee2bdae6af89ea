package inline

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// A compiler that sees one file at a time must assume the worst of a call into another, and programs count
// on that: to wipe a key, to poll a flag, to read memory as another type. So when such a call is inlined, its
// two ends stay as Boundary instructions. Each may read and write all memory that has escaped, and makes the
// value that crosses it escape. What goes is the call itself, and what is gained is that values stay in
// registers and constants fold. Boundaries make no code, and are removed once nothing more will move.
//
// For the same reason, a call that stays is never marked with what another file's function does not do.

// ignoresResult reports whether a call drops the value that body gives. If the callee writes
// nothing either, the call is made for the time that it takes or for the page that it touches.
func ignoresResult(g *ssa.Graph, call ir.Value, body *ssa.Func) bool {
	if g.Op(g.Next(call)) == ir.Result {
		return false
	}
	for i := range body.Insts {
		if body.Insts[i].Op == ir.Return && body.Insts[i].C > 0 {
			return true
		}
	}
	return false
}

// expandForeign replaces a call by the body of another file's function, between boundaries.
func (in *inliner) expandForeign(call ir.Value, body *ssa.Func) {
	site := detachSite(in.Graph, call)
	end := in.After(call)
	cross(in.Graph, in.Zero(ir.I32), end)
	for result := in.Next(call); in.Op(result) == ir.Result; result = in.Next(result) {
		cross(in.Graph, result, end)
	}
	cross(in.Graph, in.Zero(ir.I32), call)
	for i := 1; i < len(in.Operands(call)); i++ {
		if in.LocationsOf(call)[i].Kind != ir.StackBytes { // the callee sees only a copy
			cross(in.Graph, in.Operands(call)[i], call)
		}
	}
	first := ir.Value(len(in.Nodes))
	in.expand(call, site, body)
	for v := first; int(v) < len(in.Nodes); v++ {
		switch {
		case ssa.IsQuery(in.Op(v)): // its own file knew no more
			ssa.AnswerUnknown(in.Graph, v)
		case in.Op(v) == ir.SetException: // an exception leaves the callee
			cross(in.Graph, in.Zero(ir.I32), v)
		case in.Op(v) == ir.Call:
			in.At(v).Aux |= ir.Foreign
		}
	}
}

// cross notes that a value passes from one file to another, just before an instruction.
func cross(g *ssa.Graph, v, before ir.Value) {
	if g.TypeOf(v).IsInt() {
		g.Insert(ir.Inst{Op: ir.Boundary, A: v}, before)
	}
}

// RemoveBoundaries leaves only a fence after each load that could otherwise still sink past one.
func RemoveBoundaries(g *ssa.Graph) bool {
	g.FindDominators()
	changed := false
	for _, b := range g.Order {
		loaded := false
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			n := g.At(v)
			switch {
			case n.Op == ir.Boundary && loaded:
				n.Inst = ir.Inst{Op: ir.Fence, Aux: ir.Relaxed.Aux()}
				loaded, changed = false, true
			case n.Op == ir.Boundary:
				g.Remove(v)
				changed = true
			case ssa.IsPlainLoad(&n.Inst):
				loaded = true
			case n.Op == ir.Call && g.HasEffect(&n.Inst):
				loaded = false
			}
		}
	}
	return changed
}
