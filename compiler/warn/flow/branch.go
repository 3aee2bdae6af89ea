package flow

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
)

// test follows a condition. It leaves the state in which that holds, and sets no to the one in which it does not.
func (c *Checker) test(id ast.NodeID, no *state) {
	n := c.f.Node(id)
	outer, accesses := c.enter(n), len(c.accesses)
	switch {
	case n.Op == ast.Not:
		c.test(n.A, no)
		c.state, *no = *no, c.state
	case n.Op == ast.LogAnd:
		var second state
		c.test(n.A, no)
		c.test(n.B, &second)
		no.meet(&second)
	case n.Op == ast.LogOr:
		c.test(n.A, no)
		first := c.state
		c.state = *no
		c.test(n.B, no)
		c.meet(&first)
	case c.keepsTruth(n):
		c.test(n.A, no)
	case n.Op == ast.Builtin && ast.BuiltinID(n.A) == ast.Expect:
		c.test(c.f.List(n)[0], no)
	default:
		c.split(id, no)
	}
	c.pos, c.accesses = outer, c.accesses[:accesses]
}

// keepsTruth reports whether n is true just when its operand is.
func (c *Checker) keepsTruth(n *ast.Node) bool {
	if n.Op != ast.Convert {
		return n.Op == ast.FullExpr
	}
	to, from := c.types.Kind(n.Type), c.f.Node(n.A).Type
	return to == ctype.KindBool ||
		to != ctype.KindFloat && c.types.Kind(from) != ctype.KindFloat && c.types.Size(n.Type) >= c.types.Size(from)
}

// split is test for a condition that has no branches of its own.
func (c *Checker) split(id ast.NodeID, no *state) {
	n, tested := c.f.Node(id), c.tested
	v := c.value(id)
	if v.kind != integer {
		c.fork()
	}
	*no = c.state
	if v.kind == integer {
		c.live = c.live && v.number != 0
		no.live = no.live && v.number == 0
		return
	}
	equal, unequal, subject := no, &c.state, id
	if n.Op == ast.Eq || n.Op == ast.Ne {
		if n.Op == ast.Eq {
			equal, unequal = unequal, equal
		}
		other := c.f.Node(n.B)
		subject = n.A
		if other.Op != ast.Const {
			return
		}
		if other.Low() != 0 {
			// One value of many is ruled out, so the next of a chain of else-ifs is still free.
			if c.variable(subject) != 0 && c.isPlainInt(subject) {
				unequal.tested = tested
			}
			return
		}
	}
	variable := c.origin(subject)
	if variable != 0 && c.types.Kind(c.f.Locals[variable].Type) == ctype.KindPointer && c.isTracked(variable) {
		equal.set(variable, number(0))
	}
}

// choose follows an If or a Cond.
func (c *Checker) choose(n *ast.Node) value {
	isFree := c.isFree(n.A)
	certain, sure, jumps := c.certain, c.sure, c.jumps
	var other state
	c.test(n.A, &other)
	calls := c.calls
	first := c.arm(n, n.B)
	firstCalls := c.calls - calls
	c.state, other = other, c.state
	second := c.arm(n, n.C)
	if !other.live || !c.live {
		if other.live {
			second = first
		}
		c.meet(&other)
		return second
	}
	// A function that is called may never return, though nothing says so.
	var missed slotSet
	var released fact
	if isFree && firstCalls == 0 {
		missed = other.unset
	}
	if isFree && c.calls == calls+firstCalls {
		missed |= c.unset
	}
	if isFree && c.isChoice(n.C) {
		missed |= c.maybe & c.sure
	}
	if jumps == c.jumps && (c.calls == calls || isFree && firstCalls == 0) {
		released = other.freedBeside(&c.state, isFree)
	}
	c.meet(&other)
	if released.local != 0 {
		c.set(released.local, released.value)
	}
	if jumps == c.jumps {
		c.maybe |= missed
		c.certain, c.sure = certain, sure|missed
	}
	if first != second {
		return value{}
	}
	return first
}

// isChoice reports whether a statement is just an if.
func (c *Checker) isChoice(id ast.NodeID) bool {
	n := c.f.Node(id)
	return n.Op == ast.If || n.Op == ast.Block && n.C == 1 && c.isChoice(c.f.List(n)[0])
}

func (c *Checker) arm(parent *ast.Node, id ast.NodeID) value {
	if parent.Op == ast.Cond {
		return c.value(id)
	}
	c.run(id)
	return value{}
}

// freedBeside returns a pointer that only s has freed, if that is worth remembering where the two meet.
func (s *state) freedBeside(other *state, isFree bool) fact {
	for _, f := range s.facts[:s.count] {
		theirs := other.get(f.local)
		if f.value.kind == freed && theirs.kind != freed && (isFree || theirs.isNull()) {
			f.value.maybe = true
			return f
		}
	}
	return fact{}
}

// isFree reports whether nothing constrains a condition, so that it can go either way.
func (c *Checker) isFree(id ast.NodeID) bool {
	tested := c.tested
	return c.isUnconstrained(id, &tested, 4)
}

func (c *Checker) isUnconstrained(id ast.NodeID, tested *testSet, depth int) bool {
	n := c.f.Node(id)
	bit := memory
	switch {
	case depth == 0:
		return false
	case n.Op == ast.Convert, n.Op == ast.FullExpr:
		return c.isUnconstrained(n.A, tested, depth)
	case n.Op == ast.Not:
		return c.isUnconstrained(n.A, tested, depth-1)
	case n.Op >= ast.Eq && n.Op <= ast.LogOr:
		isBound := n.Op <= ast.Ge && c.f.Node(n.B).Op == ast.Const
		return c.isUnconstrained(n.A, tested, depth-1) && (isBound || c.isUnconstrained(n.B, tested, depth-1))
	case n.Op == ast.Local && !c.f.Locals[n.A].AddressTaken:
		bit = testBit(ast.LocalID(n.A))
	case n.Op != ast.Deref && n.Op != ast.Member, c.wholeVariable(id) != 0:
		return c.isArbitrary(id)
	}
	isNew := *tested&bit == 0
	*tested |= bit
	return isNew
}

// isArbitrary reports whether an expression is the result of a function that this unit knows nothing of.
func (c *Checker) isArbitrary(id ast.NodeID) bool {
	n := c.f.Node(id)
	if n.Op != ast.Call {
		return false
	}
	callee := c.callee(n)
	const known = ast.Defined | ast.Internal | ast.Inline | ast.LinkOnce | ast.PureFunction | ast.ConstFunction
	return callee != 0 && !c.unit.Symbol(callee).Is(known)
}

// release says that a variable may now have any value.
func (c *Checker) release(id ast.LocalID) { c.tested &^= testBit(id) &^ memory }
