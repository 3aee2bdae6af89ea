package scalar

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

func (s *simplifier) visitBoundary(v ir.Value) {
	crossing := s.At(v).A
	if repeatsBoundary(s.Graph, v) {
		s.Remove(v)
		return
	}
	// On the other side, a sum that has overflowed is just a number.
	if ssa.MayPromiseNoWrap(s.Op(crossing)) {
		s.At(crossing).Aux &^= ir.NoSignedWrap
	}
	s.forgetShared()
	s.reusable = s.reusable[:0] // even a "const" function, such as that behind errno, may answer differently
}

// repeatsBoundary reports whether the boundaries straight before v already say all that it does.
func repeatsBoundary(g *ssa.Graph, v ir.Value) bool {
	const searched = 8
	crossing := g.At(v).A
	for earlier, left := g.At(v).Prev, searched; g.Op(earlier) == ir.Boundary && left > 0; left-- {
		if g.Op(crossing) == ir.Const || g.Resolve(g.At(earlier).A) == crossing {
			return true
		}
		earlier = g.At(earlier).Prev
	}
	return false
}
