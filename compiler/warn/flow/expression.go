package flow

import (
	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/diag"
)

func isLvalue(op ast.Op) bool { return op >= ast.Local && op <= ast.Literal }

// value follows an expression, or a statement that stands for one.
func (c *Checker) value(id ast.NodeID) value {
	n := c.f.Node(id)
	if n.Op == ast.Const {
		return c.constant(n)
	}
	outer := c.enter(n)
	v := c.compute(id, n)
	c.pos = outer
	return v
}

func (c *Checker) constant(n *ast.Node) value {
	if c.isWord(n.Type) {
		return number(int64(n.Low()))
	}
	return value{}
}

// isWord reports whether t is an integer or pointer of up to 64 bits.
func (c *Checker) isWord(t ctype.Type) bool {
	kind := c.types.Kind(t)
	return kind == ctype.KindPointer || kind == ctype.KindBool || kind == ctype.KindInteger && c.types.Size(t) <= 8
}

func (c *Checker) compute(id ast.NodeID, n *ast.Node) value {
	switch n.Op {
	case ast.Bad, ast.LabelAddr:
	case ast.Local:
		return c.read(ast.LocalID(n.A))
	case ast.Global, ast.Deref, ast.Member, ast.Lane, ast.Real, ast.Imag, ast.Literal:
		c.load(id)
	case ast.Addr:
		v := c.address(n.A)
		c.initialized(c.wholeVariable(n.A))
		return v
	case ast.Convert:
		return c.convert(n)
	case ast.Not, ast.LogAnd, ast.LogOr:
		return c.truth(id)
	case ast.Cond:
		return c.choose(n)
	case ast.Comma:
		c.run(n.A)
		return c.value(n.B)
	case ast.Assign, ast.AssignOp:
		return c.store(n)
	case ast.Call:
		return c.call(id, n)
	case ast.Builtin:
		return c.builtin(n)
	case ast.FullExpr, ast.MustNotThrow:
		return c.value(n.A)
	case ast.StmtExpr:
		accesses := len(c.accesses)
		v := c.statementExpression(n)
		c.accesses = c.accesses[:accesses]
		return v
	case ast.Neg, ast.BitNot, ast.Bitcast, ast.Splat:
		c.value(n.A)
	default:
		if !n.Op.IsStatement() {
			return c.binary(n)
		}
		c.run(id)
	}
	return value{}
}

func (c *Checker) statementExpression(n *ast.Node) value {
	block := c.f.Node(n.A)
	if block.Op == ast.Block {
		return c.block(block, n.B)
	}
	c.run(n.A)
	return value{}
}

func (c *Checker) truth(id ast.NodeID) value {
	var no state
	certain, sure, jumps := c.certain, c.sure, c.jumps
	c.test(id, &no)
	var v value
	if c.live != no.live {
		v = boolean(c.live)
	}
	c.meet(&no)
	if jumps == c.jumps {
		c.certain, c.sure = certain, sure
	}
	return v
}

func boolean(truth bool) value {
	if truth {
		return number(1)
	}
	return number(0)
}

func (c *Checker) convert(n *ast.Node) value {
	kind := c.types.Kind(n.Type)
	if kind == ctype.KindVoid {
		if !isLvalue(c.f.Node(n.A).Op) || c.wholeVariable(n.A) == 0 {
			c.run(n.A)
		}
		return value{}
	}
	v := c.value(n.A)
	switch {
	case v.kind == integer:
		return c.wrap(v.number, n.Type)
	case kind == ctype.KindPointer:
		return v
	}
	return value{}
}

func (c *Checker) wrap(n int64, t ctype.Type) value {
	switch {
	case !c.isWord(t):
		return value{}
	case c.types.Kind(t) == ctype.KindBool:
		return boolean(n != 0)
	}
	return number(int64(constant.Int(n).Truncate(c.types.Width(t), c.types.IsSigned(t)).Low))
}

func (c *Checker) binary(n *ast.Node) value {
	start := len(c.accesses)
	x := c.value(n.A)
	middle := len(c.accesses)
	y := c.value(n.B)
	if !c.isCXX() || n.Op < ast.Shl {
		c.unsequenced(start, middle)
	}
	if n.Op == ast.PtrAdd {
		return x.advanced(y)
	}
	if x.kind != integer || y.kind != integer {
		return value{}
	}
	a, b := x.number, y.number
	switch n.Op {
	case ast.Add:
		return c.wrap(a+b, n.Type)
	case ast.Sub:
		return c.wrap(a-b, n.Type)
	case ast.Mul:
		return c.wrap(a*b, n.Type)
	case ast.And:
		return c.wrap(a&b, n.Type)
	case ast.Eq, ast.Ne:
		return boolean(a == b == (n.Op == ast.Eq))
	case ast.Gt, ast.Le:
		a, b = b, a
		fallthrough
	case ast.Lt, ast.Ge:
		isLess := constant.Int(a).Less(constant.Int(b), c.types.IsSigned(c.f.Node(n.A).Type))
		return boolean(isLess == (n.Op == ast.Lt || n.Op == ast.Gt))
	}
	return value{}
}

func (c *Checker) builtin(n *ast.Node) value {
	var first value
	if ast.BuiltinID(n.A) == ast.IsConstant || ast.BuiltinID(n.A) == ast.ObjectSize {
		// What these guard depends on the optimiser, and is often meant to be dead.
		c.forget()
		return value{}
	}
	for i, argument := range c.f.List(n) {
		v := c.value(argument)
		if i == 0 {
			first = v
		}
	}
	switch ast.BuiltinID(n.A) {
	case ast.Alloca:
		c.warnAt(diag.Alloca, c.env.Positions.Written(c.pos), "'alloca' is used")
	case ast.Trap, ast.Unreachable:
		c.leave()
	case ast.Expect, ast.CheckPointer, ast.CheckDynamicType, ast.CheckRange:
		return first
	}
	return value{}
}
