package scalar

import (
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// soleInput gives the one value that a phi can have, or none.
func soleInput(g *ssa.Graph, phi ir.Value) ir.Value {
	sole, undefined := ir.None, false
	for _, input := range g.Operands(phi) {
		switch {
		case input == phi || input == sole:
		case g.Op(input) == ir.Undefined:
			undefined = true
		case sole != ir.None:
			return ir.None
		default:
			sole = input
		}
	}
	if sole == ir.None {
		return g.Undefined(g.TypeOf(phi))
	}
	if undefined && g.Op(sole) == ir.Result && g.IsInvoked(g.At(sole).A) {
		return ir.None // it does not exist on the exception edge
	}
	// It must be defined on every way in, and earlier, lest a dead cycle come to define itself.
	home, b := g.At(sole).Block, g.At(phi).Block
	if g.IsRetreating(home, b) || len(g.Blocks[b].Preds) > 1 && !dominatesPreds(g, home, b) {
		return ir.None
	}
	return sole
}

func dominatesPreds(g *ssa.Graph, home, b ir.BlockID) bool {
	return !slices.ContainsFunc(g.Blocks[b].Preds, func(pred ssa.Edge) bool { return !g.Dominates(home, pred.Block) })
}

// twinPhi gives a phi, among the few from first on, that has the same inputs as phi.
func twinPhi(g *ssa.Graph, phi, first ir.Value) ir.Value {
	const searched = 12
	for other, left := first, searched; g.Op(other) == ir.Phi && left > 0; other, left = g.Next(other), left-1 {
		if g.TypeOf(other) == g.TypeOf(phi) && slices.Equal(g.Operands(other), g.Operands(phi)) {
			return other
		}
	}
	return ir.None
}

func (s *simplifier) visitPhis(b ir.BlockID) {
	for phi := s.First(b); s.Op(phi) == ir.Phi; phi = s.Next(phi) {
		same := soleInput(s.Graph, phi)
		if same == ir.None {
			same = twinPhi(s.Graph, phi, s.Next(phi))
		}
		if same == ir.None {
			same = s.commonOperation(phi)
		}
		if same != ir.None {
			s.Replace(phi, same)
		}
	}
}

// commonOperation does once, after a phi, a sum that each of its inputs does alike.
func (s *simplifier) commonOperation(phi ir.Value) ir.Value {
	b, inputs := s.At(phi).Block, s.Operands(phi)
	common := s.Inst(inputs[0])
	if len(inputs) < 2 || common.Op != ir.Add || s.Op(common.B) != ir.Const ||
		s.IsRetreating(s.At(common.A).Block, b) {
		return ir.None
	}
	for _, input := range inputs[1:] {
		other := s.Inst(input)
		if ssa.KeyOf(other) != ssa.KeyOf(common) {
			return ir.None
		}
		common.Aux &= other.Aux
	}
	return s.Insert(common, s.FirstOrdinary(b))
}

// removeLoopPhis looks again at the phis whose inputs came later in the walk.
func (s *simplifier) removeLoopPhis() {
	if len(s.Loops) == 1 {
		return
	}
	s.FindDominators()
	for _, b := range s.Order {
		for phi := s.First(b); s.Op(phi) == ir.Phi; phi = s.Next(phi) {
			same := soleInput(s.Graph, phi)
			if same != ir.None {
				s.Replace(phi, same)
			}
		}
	}
}
