package flow

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
)

// variable returns the one that a node is, or zero.
func (c *Checker) variable(id ast.NodeID) ast.LocalID {
	n := c.f.Node(id)
	if n.Op != ast.Local {
		return 0
	}
	return ast.LocalID(n.A)
}

// wholeVariable returns the one that a node is all or a member of, or zero.
func (c *Checker) wholeVariable(id ast.NodeID) ast.LocalID {
	for n := c.f.Node(id); n.Op >= ast.Member && n.Op <= ast.Imag; n = c.f.Node(id) {
		id = n.A
	}
	return c.variable(id)
}

// origin returns the variable whose value an expression has, through conversions and hidden copies, or zero.
func (c *Checker) origin(id ast.NodeID) ast.LocalID {
	for n := c.f.Node(id); n.Op == ast.Convert; n = c.f.Node(id) {
		id = n.A
	}
	variable := c.variable(id)
	v := c.get(variable)
	if v.kind == copied {
		return ast.LocalID(v.object)
	}
	return variable
}

// isTracked reports whether only assignments to a variable can change it.
func (c *Checker) isTracked(id ast.LocalID) bool {
	v := &c.f.Locals[id]
	return !v.AddressTaken && !v.Type.Has(ctype.Volatile) && v.Register == 0 && !c.f.CallsReturnsTwice
}

func (c *Checker) read(id ast.LocalID) value {
	v := &c.f.Locals[id]
	c.tested |= testBit(id)
	if v.Name != 0 {
		c.accesses = append(c.accesses, access{id, false})
	}
	if c.types.Kind(v.Type).IsScalar() {
		c.requireSet(id)
	}
	known := c.get(id)
	if known.kind == copied {
		return c.get(ast.LocalID(known.object))
	}
	return known
}

func (c *Checker) requireSet(id ast.LocalID) {
	bit := c.locals[id].bit
	if (c.unset|c.maybe&c.sure)&bit == 0 || !c.live {
		return
	}
	w, verb := diag.MaybeUninitialized, "may be"
	if c.unset&bit != 0 && c.certain {
		w, verb = diag.Uninitialized, "is"
	}
	c.warn(w, "'%s' %s used uninitialized", c.nameOf(id), verb).Notef(c.f.Locals[id].Pos, "it is declared here")
	c.initialized(id)
	c.locals[id].bit = 0 // once is enough
}

// initialized notes that a variable, which may be zero, has been given a value or could be.
func (c *Checker) initialized(id ast.LocalID) {
	c.unset &^= c.locals[id].bit
	c.maybe &^= c.locals[id].bit
}

// invalidate forgets a variable's value.
func (c *Checker) invalidate(id ast.LocalID) {
	c.tested |= testBit(id)
	c.keep(func(f *fact) bool { return f.local != id && (f.value.kind != copied || f.value.object != uint32(id)) })
}

func (c *Checker) overwrite(id ast.LocalID) {
	c.initialized(id)
	c.invalidate(id)
}

func (c *Checker) assign(id ast.LocalID, v value) {
	c.overwrite(id)
	if v.kind != unknown && c.isTracked(id) && c.isWord(c.f.Locals[id].Type) {
		c.set(id, v)
	}
}

// store follows an Assign or an AssignOp.
func (c *Checker) store(n *ast.Node) value {
	if c.isCXX() && n.Op == ast.Assign && c.variable(n.A) == c.variable(n.B) && !c.env.Wants(diag.CXXInitSelf) {
		c.initialized(c.variable(n.A))
	}
	start := len(c.accesses)
	v := c.value(n.B)
	middle := len(c.accesses)
	id := c.variable(n.A)
	if id == 0 {
		if n.Op == ast.AssignOp {
			c.load(n.A)
		} else {
			c.touch(n.A, true)
		}
		c.initialized(c.wholeVariable(n.A))
		c.tested |= memory
		if !c.isCXX() {
			c.unsequenced(start, middle)
		}
		return value{}
	}
	if n.Op == ast.AssignOp {
		old := c.read(id)
		if n.Sub == ast.PtrAdd && old.kind == pointer {
			c.assign(id, old.advanced(v))
		} else {
			c.overwrite(id)
		}
		v = value{}
	} else {
		c.assignFrom(id, n.B, v)
	}
	if c.f.Locals[id].Name != 0 {
		c.rewritten(id, n.B, start, middle)
	}
	return v
}

func (c *Checker) assignFrom(id ast.LocalID, from ast.NodeID, v value) {
	source := c.origin(from)
	isPointer := c.types.Kind(c.f.Locals[source].Type) == ctype.KindPointer
	if c.f.Locals[id].Name == 0 && isPointer && source != id && c.isTracked(source) &&
		c.types.Kind(c.f.Locals[id].Type) == ctype.KindPointer {
		v = value{kind: copied, object: uint32(source)}
	}
	c.assign(id, v)
	if c.isArbitrary(from) {
		c.release(id)
	}
}
