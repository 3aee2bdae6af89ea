package flow

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
)

// run follows a statement, or an expression whose value is not wanted.
func (c *Checker) run(id ast.NodeID) {
	if id == 0 {
		return
	}
	n := c.f.Node(id)
	outer, accesses := c.enter(n), len(c.accesses)
	switch n.Op {
	case ast.Block:
		c.block(n, 0)
	case ast.Init:
		c.initialize(n)
	case ast.If:
		c.choose(n)
	case ast.Loop:
		c.loop(n)
	case ast.Switch:
		c.switchOn(n)
	case ast.Label:
		c.arrive(ast.LabelID(n.A))
	case ast.Goto:
		c.jump(ast.LabelID(n.A))
	case ast.GotoIndirect:
		c.value(n.A)
		c.stop()
	case ast.Return:
		c.requireLasting(n.A, c.use(n.A))
		c.leave()
	case ast.Try:
		c.try(n)
	case ast.Asm:
		c.asm(&c.f.Asms[n.A])
	case ast.EnterCleanup:
		// What follows runs, but is as good as the end: the message of a fatal log, for example.
		if c.neverReturns(c.f.Cleanups[n.A].Call) {
			c.leave()
		}
	case ast.AllocVLA, ast.LeaveCleanup, ast.Local:
	default:
		c.statement = id
		c.value(id)
	}
	if n.Op != ast.Label && n.Op != ast.Switch {
		c.missed = 0
	}
	c.pos, c.accesses = outer, c.accesses[:accesses]
}

func (c *Checker) stop() {
	c.live = false
	c.jumps++
}

// leave ends a path out of the function.
func (c *Checker) leave() {
	c.exits.plain = c.exits.plain || c.live && !c.recursed
	c.exits.recursed = c.exits.recursed || c.live && c.recursed
	c.stop()
}

// block runs a Block, and returns the value of its statement last.
func (c *Checker) block(n *ast.Node, last ast.NodeID) (result value) {
	slots, first := c.slots, ast.LocalID(0)
	if n.A != 0 {
		first = c.scopes[n.A]
	}
	for id := first; id != 0; id = c.locals[id].next {
		c.declare(id)
	}
	list, isLabelled := c.f.List(n), false
	for i, id := range list {
		if id == last {
			result = c.value(id)
			continue
		}
		// gcc does not follow control from the start of a block with variables to its first label.
		if c.f.Node(id).Op == ast.Label {
			if c.live && i > 0 && (first == 0 || isLabelled) {
				c.fallInto(list, i)
			}
			isLabelled = true
		}
		c.run(id)
		if c.missed != 0 {
			c.afterSwitch(list[i+1:])
		}
	}
	for id := first; id != 0; id = c.locals[id].next {
		c.initialized(id)
		c.locals[id].bit = 0
		if c.f.Locals[id].AddressTaken {
			c.dangle(id)
		}
	}
	c.slots = slots
	return result
}

func (c *Checker) declare(id ast.LocalID) {
	v := &c.f.Locals[id]
	c.overwrite(id)
	if c.slots < 64 && v.Register == 0 && !v.Type.Has(ctype.Volatile) && !c.f.CallsReturnsTwice {
		c.locals[id].bit = 1 << c.slots
		c.unset |= c.locals[id].bit
		c.slots++
	}
}

// dangle marks the pointers to a variable whose life has ended.
func (c *Checker) dangle(id ast.LocalID) {
	for i := range c.facts[:c.count] {
		v := &c.facts[i].value
		if v.kind == pointer && v.storage == onStack && v.object == uint32(id) {
			*v = value{kind: dangling, object: v.object}
		}
	}
}

func (c *Checker) initialize(n *ast.Node) {
	id, items := ast.LocalID(n.A), c.f.Items(n)
	var v value
	if len(items) == 1 && c.variable(items[0].Value) == id {
		// In C, int x = x is how one says that it needs no value.
		if !c.env.Wants(diag.InitSelf) {
			items = nil
		}
	}
	for _, item := range items {
		v = c.value(item.Value)
	}
	if len(items) != 1 {
		v = value{}
	}
	c.assign(id, v)
	if len(items) == 1 && c.isArbitrary(items[0].Value) {
		c.release(id)
	}
}

func (c *Checker) jump(id ast.LabelID) {
	l := &c.labels[id]
	switch {
	case !c.live:
	case l.waiting == 0:
		c.waiting = append(c.waiting, c.state)
		l.waiting = int32(len(c.waiting))
	default:
		c.waiting[l.waiting-1].meet(&c.state)
	}
	c.stop()
}

func (c *Checker) arrive(id ast.LabelID) {
	l := &c.labels[id]
	if l.waiting != 0 {
		c.meet(&c.waiting[l.waiting-1])
	}
	if l.unknown {
		c.live = true
		c.forget()
	}
	if l.isCase || c.f.Labels[id].Name != 0 {
		c.jumps++
	}
}

func (c *Checker) switchOn(n *ast.Node) {
	table := &c.f.Switches[n.C]
	isOpen := table.Default == 0 && c.isFree(n.A) && c.isPlainInt(n.A)
	v := c.value(n.A)
	c.fork()
	c.waiting = append(c.waiting, c.state)
	head, taken := int32(len(c.waiting)), table.Default
	for _, k := range table.Cases {
		c.labels[k.Label].isCase = true
		if v.kind != integer || uint64(v.number)-k.Low <= k.High-k.Low {
			c.labels[k.Label].waiting = head
			taken = k.Label
		}
	}
	c.labels[table.Default].isCase = true
	if v.kind != integer || taken == table.Default {
		c.labels[table.Default].waiting = head
	}
	c.live = false
	c.run(n.B)
	if table.Default == 0 && (v.kind != integer || taken == 0) {
		c.meet(&c.waiting[head-1])
	}
	c.missed = 0
	if isOpen && v.kind != integer && c.waiting[head-1].live {
		c.missed = c.waiting[head-1].unset
	}
}

// afterSwitch notes what is unset if no case matched, once the breaks have arrived at the first of rest.
func (c *Checker) afterSwitch(rest []ast.NodeID) {
	if len(rest) > 0 && c.f.Node(rest[0]).Op == ast.Label {
		id := c.f.Node(rest[0]).A
		if c.f.Labels[id].Name == 0 && !c.labels[id].isCase {
			return
		}
	}
	c.maybe |= c.missed
	c.sure |= c.missed
	c.missed = 0
}

// isPlainInt reports whether the operand of a switch has more values than anyone would list.
func (c *Checker) isPlainInt(id ast.NodeID) bool {
	n := c.f.Node(id)
	for n.Op == ast.Convert {
		n = c.f.Node(n.A)
	}
	return c.types.Enum(n.Type) == nil && c.types.Size(n.Type) >= 4 && n.Op != ast.Member && !n.Op.IsComparison() &&
		!c.isCXX() // whose enumerations have become integers
}

func (c *Checker) try(n *ast.Node) {
	entered := c.live
	c.run(n.A)
	after := c.state
	for _, handler := range c.f.Tries[n.B].Handlers {
		c.live = entered
		c.forget()
		c.run(handler.Body)
		after.meet(&c.state)
	}
	c.state = after
	c.jumps++
}

func (c *Checker) asm(s *ast.AsmStatement) {
	for _, operand := range slices.Concat(s.Outputs, s.Inputs) {
		if isLvalue(c.f.Node(operand.Value).Op) {
			c.address(operand.Value)
			c.overwrite(c.wholeVariable(operand.Value))
		} else {
			c.value(operand.Value)
		}
	}
	c.tested = everything
	c.calls++
}
