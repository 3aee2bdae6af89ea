package builtin

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/sema/attribute"
)

func (ex *Expander) expectation(c *Use) ast.NodeID {
	n, expected := ex.argument(c, 0, ctype.Long), ex.argument(c, 1, ctype.Long)
	switch {
	case !ex.tree.IsConstant(expected):
		return ex.tree.After(expected, ex.tree.Rvalue(n, ctype.Long))
	case ex.tree.IsConstant(n):
		return n
	}
	return ex.tree.Builtin(ast.Expect, ctype.Long, c.Pos, n, expected)
}

func (ex *Expander) alloca(c *Use) ast.NodeID {
	for id := ex.tree.Cleanup; id != 0 &&
		!ex.tree.Func.Cleanups[id].KeepsStack; id = ex.tree.Func.Cleanups[id].Parent {
		ex.tree.Func.Cleanups[id].KeepsStack = true
	}
	align := int64(16)
	if len(c.Args) > 1 {
		align = ex.constantArgument(c, 1, attribute.MaxAlignment*8) / 8
		if align == 0 || align&(align-1) != 0 {
			ex.env.Errorf(ex.tree.FirstPos(c.Args[1]), "an alignment in bits must be a power of 2, at least 8")
		}
	}
	return ex.tree.Builtin(ast.Alloca, ctype.VoidPointer, c.Pos, ex.argument(c, 0, ex.types.SizeT),
		ex.tree.Integer(align, ex.types.SizeT, c.Pos))
}

func (ex *Expander) prefetch(c *Use) ast.NodeID {
	hints := [...]int64{0, 3}
	for i := 1; i < len(c.Args); i++ {
		hints[i-1] = ex.constantArgument(c, i, int64(2*i-1))
	}
	address := ex.argument(c, 0, ex.types.PointerTo(ctype.Void.With(ctype.Const|ctype.Volatile)))
	return ex.tree.Builtin(ast.Prefetch, ctype.Void, c.Pos, address, ex.tree.Integer(hints[0], ctype.Int, c.Pos),
		ex.tree.Integer(hints[1], ctype.Int, c.Pos))
}

func (ex *Expander) frameAddress(c *Use) ast.NodeID {
	id := ast.FrameAddress
	if c.stem == "return_address" {
		id = ast.ReturnAddress
	}
	return ex.tree.Builtin(id, ctype.VoidPointer, c.Pos,
		ex.tree.Integer(ex.constantArgument(c, 0, 1<<16), ctype.Int, c.Pos))
}

// sameValue expands __builtin_assoc_barrier. gob never reassociates floating arithmetic.
func (ex *Expander) sameValue(c *Use) ast.NodeID {
	return ex.tree.Rvalue(c.Args[0], ex.tree.TypeOf(c.Args[0]).Unqualified())
}

func (ex *Expander) samePointer(c *Use) ast.NodeID {
	n := ex.tree.Retype(ex.argument(c, 0, ctype.ConstVoidPointer), ctype.VoidPointer, c.Pos)
	for _, other := range c.Args[1:] {
		if !ex.tree.IsConstant(other) {
			n = ex.tree.After(other, n)
		}
	}
	return n
}

// stop expands __builtin_trap and __builtin_unreachable.
func (ex *Expander) stop(c *Use) ast.NodeID {
	ex.tree.Reachable = false
	if c.stem == "trap" {
		return ex.tree.Builtin(ast.Trap, ctype.Void, c.Pos)
	}
	return ex.tree.Builtin(ast.Unreachable, ctype.Void, c.Pos)
}

// sourceLocation expands __builtin_LINE, __builtin_FILE and __builtin_FUNCTION.
func (ex *Expander) sourceLocation(c *Use) ast.NodeID {
	if c.stem == "FUNCTION" {
		return ex.check.Value(ex.tree.FunctionName(c.Pos))
	}
	path, line := ex.env.Positions.Line(c.Pos)
	if c.stem == "LINE" {
		return ex.tree.Integer(int64(line), ctype.Int, c.Pos)
	}
	return ex.check.Value(ex.tree.Reference(ex.tree.ConstString(path, c.Pos), c.Pos))
}
