package lower

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
	"gob/compiler/source"
)

// What is here serves only a debugger. Yet no instruction may depend on whether there is debug information, so
// unoptimised code always has its places to stop, and the optimiser is given no slot for a debugger's sake.

// declareVariables describes all the variables in order.
// Even one that no code mentions hides any outer one of its name.
func (l *Lowerer) declareVariables() {
	l.described = reuse.Zeroed(l.described, len(l.tree.Locals))
	for id := 0; l.options.Variables && id < len(l.tree.Locals); id++ {
		zones, local := l.frame.zones, &l.tree.Locals[id]
		switch {
		case local.Name == 0:
		case zones != nil && zones.offsets[id] != 0:
			if !l.options.Optimize {
				l.describeLengths(local.Type)
			}
			l.describeVariable(local, l.fn.Insts[zones.base].Slot()).Within = uint32(zones.offsets[id])
			l.described[id] = len(l.fn.Variables)
		case l.options.Optimize:
			l.describeVariable(local, ir.NoSlot)
			l.described[id] = len(l.fn.Variables)
		default:
			l.localSlot(ast.LocalID(id))
		}
	}
}

// describeSlot tells a debugger of a variable's new slot.
func (l *Lowerer) describeSlot(id ast.LocalID, slot ir.SlotID) {
	local := &l.tree.Locals[id]
	if local.Name == 0 {
		return
	}
	// What must be inlined may count on its arguments' being constants.
	l.fn.Slots[slot].Kept = l.options.KeepVariables && l.fn.Inlining != ir.AlwaysInline && !l.fn.InlineOnly
	switch {
	case !l.options.Variables:
	case !l.options.Optimize:
		l.describeLengths(local.Type)
		l.describeVariable(local, slot)
		l.described[id] = len(l.fn.Variables)
	case l.described[id] != 0:
		l.fn.Variables[l.described[id]-1].Slot = slot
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
		if !l.options.Optimize {
			l.assign(n)
		}
		l.fn.Variables[l.described[l.tree.Node(n.A).A]-1].Parameter = true
	}
}

// beginBody follows the prologue.
func (l *Lowerer) beginBody() {
	if l.options.Variables {
		l.narrowOldParameters()
	}
	// The body never has the prologue's position, even on the same line.
	l.fn.Positions = append(l.fn.Positions, l.fn.Positions[0])
	l.where = ir.PositionID(len(l.fn.Positions) - 1)
	if !l.options.Optimize {
		l.fn.Exit = l.position(l.tree.End, 0)
	}
}

// expr evaluates an expression. An operator's code belongs to its own line: a breakpoint
// on a line without code moves to the next that has some, which other paths may reach.
func (l *Lowerer) expr(id ast.NodeID) value {
	n := l.tree.Node(id)
	if n.Op == ast.Const || n.Op == ast.Local || n.Op == ast.Global || n.Op == ast.Convert {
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
	if n.Pos != source.NoPos {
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
	if !l.options.Optimize {
		jump.Aux = ir.Stated
	}
	l.terminate(jump)
}
