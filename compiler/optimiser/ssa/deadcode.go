package ssa

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// RemoveDeadCode removes what no effect depends on. It leaves every operand up
// to date, and counts the uses of each value.
func RemoveDeadCode(g *Graph) bool {
	g.FindDominators()
	g.Uses = reuse.Zeroed(g.Uses, len(g.Nodes))
	for _, b := range g.Order {
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			if g.Uses[v] == 0 && g.HasEffect(&g.At(v).Inst) {
				markUsed(g, v)
			}
		}
	}
	changed := false
	for _, b := range g.Order {
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			if g.Uses[v] == 0 && !mustBeRead(g, v) {
				if g.Notes.active {
					g.Notes.bury(v)
				}
				g.Remove(v)
				changed = true
			}
		}
	}
	return changed
}

// markUsed counts a use of root, and the uses by all that it depends on.
func markUsed(g *Graph, root ir.Value) {
	g.Uses[root]++
	for g.stack = append(g.stack, root); len(g.stack) > 0; {
		operands := g.StaleOperands(reuse.Pop(&g.stack))
		for i, operand := range operands {
			if g.Op(operand) == forwarded {
				operand = g.follow(operand)
				operands[i] = operand
			}
			g.Uses[operand]++
			if g.Uses[operand] == 1 && g.Op(operand) > ir.Param {
				g.stack = append(g.stack, operand)
			}
		}
	}
}

// mustBeRead reports whether v is a Result that code generation needs to see:
// one of live assembly, or one that has to be popped from the x87 stack.
func mustBeRead(g *Graph, v ir.Value) bool {
	n := g.At(v)
	return n.Op == ir.Result && g.Uses[n.A] != 0 && (g.Op(n.A) == ir.Asm || n.Type == ir.F80)
}

// UsedOnce reports whether v had exactly one use at the last count.
func (g *Graph) UsedOnce(v ir.Value) bool { return int(v) < len(g.Uses) && g.Uses[v] == 1 }
