package flow

import "gob/compiler/ast"

// maxLoops is the depth of loops beyond which none is searched for what it changes.
const maxLoops = 6

// changes is what a loop may do.
type changes struct {
	assigned slotSet
	counter  ast.LocalID // a variable to watch
	moves    int         // how many places change it
	entered  bool        // by a jump from outside
	left     bool        // by anything but its condition
}

func (c *Checker) loop(n *ast.Node) {
	counter, last := c.finalCount(n)
	found := changes{counter: counter, entered: c.loops >= maxLoops}
	if !found.entered {
		c.f.Children(n, func(id ast.NodeID) { c.search(id, &found) })
	}
	first := c.unset & found.assigned // those that the first turn finds unset
	c.unset &^= first
	c.maybe &^= found.assigned
	c.tested = everything
	if found.entered {
		c.live = c.live || c.loops < maxLoops
		c.forget()
		first = 0
	}
	c.loops++
	var exit state
	if n.Flags&ast.PostTest == 0 && n.A != 0 {
		c.maybe, c.sure = c.maybe|first, c.sure|first
		c.test(n.A, &exit)
		exit.maybe &^= first
		first &= c.maybe
	}
	c.fork()
	c.maybe, c.sure = c.maybe|first, first
	if counter != 0 && found.moves == 1 && !found.left && !found.entered {
		c.set(counter, number(last)) // the last turn is the one that may go too far
		c.maybe, c.sure = c.maybe&^first, 0
	}
	c.run(n.B)
	c.run(n.C)
	if n.Flags&ast.PostTest != 0 && n.A != 0 {
		c.test(n.A, &exit)
	}
	c.loops--
	c.state = exit
	c.jumps++
}

// search forgets the facts that a part of a loop may change.
func (c *Checker) search(id ast.NodeID, found *changes) {
	n := c.f.Node(id)
	changed := ast.LocalID(0)
	switch n.Op {
	case ast.Const, ast.Local, ast.Global:
		return
	case ast.Assign, ast.AssignOp, ast.Addr:
		changed = c.wholeVariable(n.A)
	case ast.Init:
		changed = ast.LocalID(n.A)
	case ast.Label:
		found.entered = found.entered || c.labels[n.A].isCase || c.f.Labels[n.A].Name != 0
	case ast.Goto, ast.GotoIndirect, ast.Return, ast.Builtin, ast.Try:
		found.left = true
	case ast.Call:
		found.left = found.left || c.neverReturns(id)
	case ast.Asm:
		found.entered = true
	}
	if changed != 0 {
		c.invalidate(changed)
		if n.Op != ast.AssignOp {
			found.assigned |= c.locals[changed].bit
		}
		if changed == found.counter {
			found.moves++
		}
	}
	c.f.Children(n, func(child ast.NodeID) { c.search(child, found) })
}

// finalCount returns i and its value on the last turn, for a loop of the form for (i = a; i < b; i++).
func (c *Checker) finalCount(loop *ast.Node) (counter ast.LocalID, last int64) {
	condition, step := c.f.Node(loop.A), c.f.Node(loop.C)
	if condition.Op != ast.Lt && condition.Op != ast.Le || step.Op != ast.AssignOp || step.Sub != ast.Add {
		return 0, 0
	}
	counter = c.variable(step.A)
	start, bound, stride := c.get(counter), c.f.Node(condition.B), c.f.Node(step.B)
	if counter != c.origin(condition.A) || start.kind != integer || bound.Op != ast.Const || stride.Op != ast.Const ||
		stride.Low() != 1 || bound.Low() >= 1<<30 || c.types.Size(c.f.Locals[counter].Type) < 4 {
		return 0, 0
	}
	last = int64(bound.Low())
	if condition.Op == ast.Lt {
		last--
	}
	if start.number < 0 || start.number > last {
		return 0, 0
	}
	return counter, last
}
