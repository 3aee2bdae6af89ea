package optimiser

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// removeDeadCode removes what no effect depends on. It leaves every operand up
// to date, and counts the uses of each value.
func (g *graph) removeDeadCode() bool {
	g.analyse()
	g.uses = reuse.Zeroed(g.uses, len(g.nodes))
	for _, b := range g.order {
		for v := g.first(b); v != none; v = g.next(v) {
			if g.uses[v] == 0 && g.hasEffect(&g.at(v).Inst) {
				g.markUsed(v)
			}
		}
	}
	changed := false
	for _, b := range g.order {
		for v := g.first(b); v != none; v = g.next(v) {
			if g.uses[v] == 0 && !g.mustBeRead(v) {
				g.remove(v)
				changed = true
			}
		}
	}
	return changed
}

// markUsed counts a use of root, and the uses by all that it depends on.
func (g *graph) markUsed(root value) {
	g.uses[root]++
	for g.stack = append(g.stack, root); len(g.stack) > 0; {
		operands := g.staleOperands(pop(&g.stack))
		for i, operand := range operands {
			if g.op(operand) == forwarded {
				operand = g.follow(operand)
				operands[i] = operand
			}
			if g.uses[operand]++; g.uses[operand] == 1 && g.op(operand) > ir.Param {
				g.stack = append(g.stack, operand)
			}
		}
	}
}

// mustBeRead reports whether v is a Result that code generation needs to see:
// one of live assembly, or one that has to be popped from the x87 stack.
func (g *graph) mustBeRead(v value) bool {
	n := g.at(v)
	return n.Op == ir.Result && g.uses[n.A] != 0 && (g.op(n.A) == ir.Asm || n.Type == ir.F80)
}

// usedOnce reports whether v had exactly one use at the last count.
func (g *graph) usedOnce(v value) bool { return int(v) < len(g.uses) && g.uses[v] == 1 }
