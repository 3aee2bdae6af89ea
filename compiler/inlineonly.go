package compiler

import (
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser"
)

// inlineOnly is the one optimisation of unoptimised code. Intrinsics and the C
// library's wrappers have bodies that are never emitted, so their calls must be
// replaced. The parser hands such a body over before any of its callers.
type inlineOnly struct {
	arena  ir.Arena
	bodies map[ir.SymbolID]*ir.Func
}

func (i *inlineOnly) keep(f *ir.Func) {
	if i.bodies == nil {
		i.bodies = map[ir.SymbolID]*ir.Func{}
	}
	if optimiser.CanInline(f) {
		body := i.arena.Keep(f)
		i.bodies[f.Refs[0].ID] = &body
	}
}

// expand gives f with the kept bodies in place of their calls. The result lasts until back's next use.
func (i *inlineOnly) expand(back *backEnd, f *ir.Func) *ir.Func {
	bodyOf := func(id ir.SymbolID) *ir.Func { return i.bodies[id] }
	if i.bodies == nil || !slices.ContainsFunc(f.Refs[1:], func(ref ir.Ref) bool { return bodyOf(ref.ID) != nil }) {
		return f
	}
	back.inliner.InlineAlways(f, bodyOf, &back.inlined)
	return &back.inlined.Func
}
