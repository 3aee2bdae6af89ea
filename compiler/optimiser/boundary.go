package optimiser

import "gob/compiler/ir"

// A compiler that sees one file at a time must assume the worst of a call into another, and programs count
// on that: to wipe a key, to poll a flag, to read memory as another type. So when such a call is inlined, its
// two ends stay as Boundary instructions. Each may read and write all memory that has escaped, and makes the
// value that crosses it escape. What goes is the call itself, and what is gained is that values stay in
// registers and constants fold. Boundaries make no code, and are removed once nothing more will move.
//
// For the same reason, a call that stays is never marked with what another file's function does not do.

// ignoresResult reports whether a call drops the value that body gives. If the callee writes
// nothing either, the call is made for the time that it takes or for the page that it touches.
func (g *graph) ignoresResult(call value, body *Func) bool {
	if g.op(g.next(call)) == ir.Result {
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
func (in *inliner) expandForeign(call value, body *Func) {
	end := in.after(call)
	in.cross(in.zero(ir.I32), end)
	for result := in.next(call); in.op(result) == ir.Result; result = in.next(result) {
		in.cross(result, end)
	}
	in.cross(in.zero(ir.I32), call)
	for i := 1; i < len(in.operands(call)); i++ {
		if in.locationsOf(call)[i].Kind != ir.StackBytes { // the callee sees only a copy
			in.cross(in.operands(call)[i], call)
		}
	}
	first := value(len(in.nodes))
	in.expand(call, body)
	for v := first; int(v) < len(in.nodes); v++ {
		switch {
		case isQuery(in.op(v)): // its own file knew no more
			in.answerUnknown(v)
		case in.op(v) == ir.Call:
			in.at(v).Aux |= ir.Foreign
		}
	}
}

// cross notes that a value passes from one file to another, just before an instruction.
func (g *graph) cross(v, before value) {
	if g.typeOf(v).IsInt() {
		g.insert(ir.Inst{Op: ir.Boundary, A: v}, before)
	}
}

func (s *simplifier) visitBoundary(v value) {
	crossing := s.at(v).A
	if s.repeatsBoundary(v) {
		s.remove(v)
		return
	}
	// On the other side, a sum that has overflowed is just a number.
	if mayPromiseNoWrap(s.op(crossing)) {
		s.at(crossing).Aux &^= ir.NoSignedWrap
	}
	s.forgetShared()
	s.reusable = s.reusable[:0] // even a "const" function, such as that behind errno, may answer differently
}

// repeatsBoundary reports whether the boundaries straight before v already say all that it does.
func (g *graph) repeatsBoundary(v value) bool {
	const searched = 8
	crossing := g.at(v).A
	for earlier, left := g.at(v).prev, searched; g.op(earlier) == ir.Boundary && left > 0; left-- {
		if g.op(crossing) == ir.Const || g.resolve(g.at(earlier).A) == crossing {
			return true
		}
		earlier = g.at(earlier).prev
	}
	return false
}

// removeBoundaries leaves only a fence after each load that could otherwise still sink past one.
func (g *graph) removeBoundaries() bool {
	g.analyse()
	changed := false
	for _, b := range g.order {
		loaded := false
		for v := g.first(b); v != none; v = g.next(v) {
			n := g.at(v)
			switch {
			case n.Op == ir.Boundary && loaded:
				n.Inst = ir.Inst{Op: ir.Fence, Aux: ir.Relaxed.Aux()}
				loaded, changed = false, true
			case n.Op == ir.Boundary:
				g.remove(v)
				changed = true
			case isPlainLoad(&n.Inst):
				loaded = true
			case n.Op == ir.Call && g.hasEffect(&n.Inst):
				loaded = false
			}
		}
	}
	return changed
}
