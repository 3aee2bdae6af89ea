package lower

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ir"
	"gob/compiler/source"
)

// What is here serves only a debugger, so it is done only under Options.Variables.

// declareVariables describes all the variables in order.
// Even one that no code mentions hides any outer one of its name.
func (l *Lowerer) declareVariables() {
	for id := 0; l.options.Variables && id < len(l.tree.Locals); id++ {
		zones := l.frame.zones
		switch {
		case l.tree.Locals[id].Name == 0:
		case zones != nil && zones.offsets[id] != 0:
			l.describeVariable(&l.tree.Locals[id], zones.base).Within = uint32(zones.offsets[id])
		default:
			l.localSlot(ast.LocalID(id))
		}
	}
}

// narrowOldParameters makes it part of the prologue to convert what an old-style definition was passed.
// The body starts with those assignments, from parameters without names, and may repeat them.
func (l *Lowerer) narrowOldParameters() {
	body := l.tree.Node(l.tree.Body)
	isHidden := func(id ast.LocalID) bool { return l.tree.Locals[id].Name == 0 }
	if body.Op != ast.Block || !slices.ContainsFunc(l.tree.Params, isHidden) {
		return
	}
	for _, id := range l.tree.List(body) {
		n := l.tree.Node(id)
		if n.Op != ast.Assign || l.tree.Node(n.A).Op != ast.Local || isHidden(ast.LocalID(l.tree.Node(n.A).A)) {
			continue
		}
		passed := l.tree.Node(n.B)
		for passed.Op == ast.Convert {
			passed = l.tree.Node(passed.A)
		}
		if passed.Op != ast.Local || !isHidden(ast.LocalID(passed.A)) || !l.tree.Locals[passed.A].IsParam {
			continue
		}
		l.assign(n)
		if l.frame.zones != nil && l.frame.zones.offsets[l.tree.Node(n.A).A] != 0 {
			continue
		}
		slot := l.fn.Insts[l.place(n.A).base].Slot()
		at := slices.IndexFunc(l.fn.Variables, func(v ir.Variable) bool { return v.Slot == slot })
		l.fn.Variables[at].Parameter = true
	}
}

// beginBody follows the prologue.
func (l *Lowerer) beginBody() {
	if !l.options.Variables {
		return
	}
	l.narrowOldParameters()
	// The body never has the prologue's position, even on the same line.
	l.fn.Positions = append(l.fn.Positions, l.fn.Positions[0])
	l.where = ir.PositionID(len(l.fn.Positions) - 1)
	l.fn.Exit = l.position(l.tree.End, 0)
}

// expr evaluates an expression. An operator's code belongs to its own line: a breakpoint
// on a line without code moves to the next that has some, which other paths may reach.
func (l *Lowerer) expr(id ast.NodeID) value {
	n := l.tree.Node(id)
	if !l.options.Variables || n.Op == ast.Const || n.Op == ast.Local || n.Op == ast.Global || n.Op == ast.Convert {
		return l.evaluate(id, n)
	}
	outer := l.where
	l.onLineOf(n)
	v := l.evaluate(id, n)
	l.where = outer
	return v
}

// onLineOf attributes what is emitted next to a part of a statement.
func (l *Lowerer) onLineOf(n *ast.Node) {
	if l.options.Variables && n.Pos != source.NoPos {
		l.where = l.position(n.Pos, l.scope)
	}
}

// arm evaluates one side of a conditional expression, and stays on its line for passing the value on.
func (l *Lowerer) arm(id ast.NodeID) value {
	l.onLineOf(l.tree.Node(id))
	return l.expr(id)
}

// statedJump is a jump that the source spells out, and so a place to stop.
func (l *Lowerer) statedJump(to ir.BlockID) {
	jump := ir.Inst{Op: ir.Jump, A: l.edgeTo(to)}
	if l.options.Variables {
		jump.Aux = ir.Stated
	}
	l.terminate(jump)
}
