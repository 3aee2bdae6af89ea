package scalar

import (
	"math"
	"strings"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// Calls of the functions of <math.h>.

// floatResult gives the one Result of a call, if that and its count arguments are all doubles, or all floats.
func floatResult(g *ssa.Graph, call ir.Value, count int, single bool) ir.Value {
	result, arguments := g.Next(call), g.Operands(call)[1:]
	t := ir.F64
	if single {
		t = ir.F32
	}
	if len(arguments) != count || g.Op(result) != ir.Result || g.Op(g.Next(result)) == ir.Result ||
		g.TypeOf(result) != t {
		return ir.None
	}
	for i, at := range g.LocationsOf(call)[1:] {
		if at != (ir.Location{Kind: ir.FloatRegister, Index: uint32(i)}) || g.TypeOf(arguments[i]) != t {
			return ir.None
		}
	}
	return result
}

// expandMath does without a call if it can, and otherwise marks one that leaves
// errno alone. Like gcc, it takes sin and cos for such.
func (s *simplifier) expandMath(call ir.Value, name string) bool {
	name, single := strings.CutSuffix(name, "f")
	count := 1
	var exact func(float64) float64
	switch name {
	case "floor":
		exact = math.Floor
	case "ceil":
		exact = math.Ceil
	case "trunc":
		exact = math.Trunc
	case "round":
		exact = math.Round
	case "sin", "cos":
	case "pow", "fmin", "fmax":
		count = 2
	default:
		return false
	}
	result := floatResult(s.Graph, call, count, single)
	if result == ir.None {
		return false
	}
	first, answer := s.Operands(call)[1], ir.None
	last, known := s.FloatOf(s.Operands(call)[count])
	switch {
	case exact != nil && known:
		answer = s.FloatConstant(s.TypeOf(result), exact(last))
	case name != "pow" && !s.Options.RoundingMath && !s.Callee(call).NotNull: // not the program's own
		s.At(call).Aux |= ssa.ReadOnlyFlags
	case name == "pow" && known && last == 2: // one multiplication rounds correctly
		answer = s.Binary(ir.FloatMul, first, first)
	}
	if answer == ir.None {
		return false
	}
	s.Replace(result, answer)
	s.Remove(call)
	return true
}
