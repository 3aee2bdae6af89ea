package scalar

import (
	"slices"
	"strings"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// trigCall is a call of sin or cos.
type trigCall struct {
	call, angle ir.Value
	isSine      bool
}

// asTrigCall recognises a call that expandMath has marked.
func asTrigCall(g *ssa.Graph, v ir.Value) (w trigCall, ok bool) {
	n := g.At(v)
	if n.Op != ir.Call || n.Aux&ir.ReadsNothing == 0 {
		return w, false
	}
	callee := g.Callee(v)
	if callee == nil || !callee.Library || callee.NotNull {
		return w, false
	}
	name, single := strings.CutSuffix(callee.Name, "f")
	if name != "sin" && name != "cos" || floatResult(g, v, 1, single) == ir.None {
		return w, false
	}
	return trigCall{v, g.Operands(v)[1], name == "sin"}, true
}

// PairSinCos gets the sine and cosine of one angle from one call of sincos, which shares their range reduction. It
// looks for each call's partner among the last few that dominate it. It must follow Simplify, which marks the calls
// as free of effects and makes equal angles the same value.
func PairSinCos(g *ssa.Graph) bool {
	if g.Options.NoBuiltin {
		return false
	}
	g.FindDominators()
	var recent [8]trigCall
	next, changed := 0, false
	for _, b := range g.Order {
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			w, ok := asTrigCall(g, v)
			if !ok {
				continue
			}
			at := slices.IndexFunc(recent[:], func(other trigCall) bool {
				return other.angle == w.angle && other.isSine != w.isSine && g.Dominates(g.At(other.call).Block, b)
			})
			if at >= 0 && mergeIntoSincos(g, recent[at], w) {
				recent[at], changed = trigCall{}, true
			} else {
				recent[next%len(recent)], next = w, next+1
			}
		}
	}
	return changed
}

func mergeIntoSincos(g *ssa.Graph, earlier, later trigCall) bool {
	t, function := g.TypeOf(earlier.angle), ssa.Sincos
	if t == ir.F32 {
		function = ssa.Sincosf
	}
	ref, ok := g.World.Library(function)
	if !ok {
		return false
	}
	sine := g.NewSlot(t.Size(), t.Size(), 0)
	cosine := g.NewSlot(t.Size(), t.Size(), 0)
	g.Cursor = earlier.call
	ssa.EmitCall(g, ref, earlier.angle, sine, cosine)
	for _, w := range [...]trigCall{earlier, later} {
		answer := cosine
		if w.isSine {
			answer = sine
		}
		g.Replace(g.Next(w.call), g.Emit(ir.Inst{Op: ir.Load, Type: t, A: answer}))
	}
	g.Remove(earlier.call)
	g.Remove(later.call)
	return true
}
