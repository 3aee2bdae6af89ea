package flow

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/warn/layout"
)

// fallInto looks at the label list[at], which control reaches from the statement before it.
func (c *Checker) fallInto(list []ast.NodeID, at int) {
	id := c.f.Node(list[at]).A
	info := &c.f.Labels[id]
	if !c.labels[id].isCase || info.Announced || !c.env.Wants(diag.ImplicitFallthrough) ||
		!c.endsInCode(list[:at]) || !c.startsWithCode(list[at:]) ||
		layout.AnnouncesFallthrough(c.env.Positions, info.Pos, c.env.Reporter.Levels().Fallthrough) {
		return
	}
	mark := "__attribute__((fallthrough)); "
	if c.isCXX() {
		mark = "[[fallthrough]]; "
	}
	c.warnAt(diag.ImplicitFallthrough, info.Pos, "control falls into this case from the one before").
		Replace(info.Pos, "", mark)
}

// endsInCode reports whether something runs after the last label that is written among some statements.
func (c *Checker) endsInCode(list []ast.NodeID) bool {
	for i := len(list) - 1; i >= 0; i-- {
		n := c.f.Node(list[i])
		switch {
		case n.Op == ast.Label && (c.labels[n.A].isCase || c.f.Labels[n.A].Name != 0):
			return false
		case n.Op == ast.Block:
			if c.endsInCode(c.f.List(n)) {
				return true
			}
		case n.Op != ast.Label && !c.isIdle(n):
			return true
		}
	}
	return false
}

// isIdle reports whether n is like (void)0.
func (c *Checker) isIdle(n *ast.Node) bool {
	return n.Op == ast.Const || n.Op == ast.Local ||
		n.Op == ast.Convert && c.types.Kind(n.Type) == ctype.KindVoid && c.isIdle(c.f.Node(n.A))
}

// startsWithCode reports whether some statements do anything before they leave.
func (c *Checker) startsWithCode(list []ast.NodeID) bool {
	for _, id := range list {
		n := c.f.Node(id)
		switch {
		case n.Op == ast.Goto, n.Op == ast.Return && n.A == 0:
			return false
		case n.Op == ast.Block && n.C > 0:
			return c.startsWithCode(c.f.List(n))
		case n.Op != ast.Label && n.Op != ast.Block && !c.isIdle(n):
			return true
		}
	}
	return false
}
