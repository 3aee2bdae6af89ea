package optimiser

import (
	"math"
	"slices"
	"strings"

	"gob/compiler/ir"
)

// Calls of the functions of <math.h>.

// floatResult gives the one Result of a call, if that and its count arguments are all doubles, or all floats.
func (g *graph) floatResult(call value, count int, single bool) value {
	result, arguments := g.next(call), g.operands(call)[1:]
	t := ir.F64
	if single {
		t = ir.F32
	}
	if len(arguments) != count || g.op(result) != ir.Result || g.op(g.next(result)) == ir.Result || g.typeOf(result) != t {
		return none
	}
	for i, at := range g.locationsOf(call)[1:] {
		if at != (ir.Location{Kind: ir.FloatRegister, Index: uint32(i)}) || g.typeOf(arguments[i]) != t {
			return none
		}
	}
	return result
}

// expandMath does without a call if it can, and otherwise marks one that leaves
// errno alone. Like gcc, it takes sin and cos for such.
func (s *simplifier) expandMath(call value, name string) bool {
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
	result := s.floatResult(call, count, single)
	if result == none {
		return false
	}
	first, answer := s.operands(call)[1], none
	last, known := s.floatOf(s.operands(call)[count])
	switch {
	case exact != nil && known:
		answer = s.floatConstant(s.typeOf(result), exact(last))
	case name != "pow" && !s.options.RoundingMath && !s.callee(call).NotNull: // not the program's own
		s.at(call).Aux |= withoutWrites
	case name == "pow" && known && last == 2: // one multiplication rounds correctly
		answer = s.binary(ir.FloatMul, first, first)
	}
	if answer == none {
		return false
	}
	s.replace(result, answer)
	s.remove(call)
	return true
}

// wave is a call of sin or cos.
type wave struct {
	call, angle value
	isSine      bool
}

// waveOf recognises a call that expandMath has marked.
func (g *graph) waveOf(v value) (w wave, ok bool) {
	if n := g.at(v); n.Op != ir.Call || n.Aux&ir.ReadsNothing == 0 || g.callee(v) == nil || !g.callee(v).Library || g.callee(v).NotNull {
		return w, false
	}
	name, single := strings.CutSuffix(g.callee(v).Name, "f")
	if name != "sin" && name != "cos" || g.floatResult(v, 1, single) == none {
		return w, false
	}
	return wave{v, g.operands(v)[1], name == "sin"}, true
}

// pairWaves gets the sine and cosine of one angle from one call of sincos.
func (g *graph) pairWaves() bool {
	if g.options.NoBuiltin {
		return false
	}
	g.analyse()
	var recent [8]wave
	next, changed := 0, false
	for _, b := range g.order {
		for v := g.first(b); v != none; v = g.next(v) {
			w, ok := g.waveOf(v)
			if !ok {
				continue
			}
			at := slices.IndexFunc(recent[:], func(other wave) bool {
				return other.angle == w.angle && other.isSine != w.isSine && g.dominates(g.at(other.call).block, b)
			})
			if at >= 0 && g.joinWaves(recent[at], w) {
				recent[at], changed = wave{}, true
			} else {
				recent[next%len(recent)], next = w, next+1
			}
		}
	}
	return changed
}

func (g *graph) joinWaves(earlier, later wave) bool {
	t, function := g.typeOf(earlier.angle), Sincos
	if t == ir.F32 {
		function = Sincosf
	}
	ref, ok := g.world.Library(function)
	if !ok {
		return false
	}
	sine, cosine := g.newSlot(t.Size(), t.Size(), 0), g.newSlot(t.Size(), t.Size(), 0)
	g.cursor = earlier.call
	g.emitCall(ref, earlier.angle, sine, cosine)
	for _, w := range [...]wave{earlier, later} {
		answer := cosine
		if w.isSine {
			answer = sine
		}
		g.replace(g.next(w.call), g.emit(ir.Inst{Op: ir.Load, Type: t, A: answer}))
	}
	g.remove(earlier.call)
	g.remove(later.call)
	return true
}
