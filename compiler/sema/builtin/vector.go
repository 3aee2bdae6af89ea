package builtin

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/sema/tree"
)

func (ex *Expander) shuffleVector(c *Use) ast.NodeID {
	t := ex.tree.TypeOf(c.Args[0])
	count := int64(len(c.Args) - 2)
	switch {
	case ex.types.Kind(t) != ctype.KindVector:
		return ex.wrongArgument(c, 0, "a vector")
	case !ex.types.CompatibleUnqualified(t, ex.tree.TypeOf(c.Args[1])):
		return ex.wrongArgument(c, 1, "of the same type as the first")
	case count&(count-1) != 0:
		ex.env.Errorf(c.Pos, "'%s' needs a power-of-two number of indexes", c.Name)
		return tree.Bad
	}
	for i := 2; i < len(c.Args); i++ {
		index := int64(0) // any lane will do for -1
		if !ex.tree.IsConstant(c.Args[i]) || ex.tree.Saturated(c.Args[i]) != -1 {
			index = ex.constantArgument(c, i, 2*ex.types.Length(t)-1)
		}
		c.Args[i] = ex.tree.Integer(index, ctype.Int, c.Pos)
	}
	return ex.tree.Builtin(ast.Shuffle, ex.types.VectorOf(ex.types.Elem(t), count), c.Pos, c.Args...)
}

// shuffle expands __builtin_shuffle, whose mask need not be constant, lane by lane.
func (ex *Expander) shuffle(c *Use) ast.NodeID {
	tb, tt := ex.tree, ex.types
	last := len(c.Args) - 1
	t := tb.TypeOf(c.Args[0]).Unqualified()
	mask := tb.TypeOf(c.Args[last])
	switch {
	case tt.Kind(t) != ctype.KindVector:
		return ex.wrongArgument(c, 0, "a vector")
	case !tt.CompatibleUnqualified(t, tb.TypeOf(c.Args[last-1])):
		return ex.wrongArgument(c, 1, "of the same type as the first")
	case tt.Kind(mask) != ctype.KindVector || !tt.Kind(tt.Elem(mask)).IsInteger() || tt.Length(mask) != tt.Length(t):
		return ex.wrongArgument(c, last, "a vector of as many integers")
	case tt.Length(t) > ast.MaxLanes:
		ex.env.Errorf(c.Pos, "the lanes of a vector operation are limited to %d", ast.MaxLanes)
		return tree.Bad
	}
	var before ast.NodeID
	for i, arg := range c.Args {
		c.Args[i] = tb.Stash(&before, arg)
	}
	var items []ast.InitItem
	for i := range tt.Length(t) {
		items = append(items, ast.InitItem{Offset: i * tt.Size(tt.Elem(t)), Value: ex.shuffledLane(c, t, i)})
	}
	return tb.Sequence(before, tb.Literal(t, items, 0, c.Pos))
}

// shuffledLane returns lane i of a shuffle of vectors of type t. The mask counts modulo the number of their lanes.
func (ex *Expander) shuffledLane(c *Use, t ctype.Type, i int64) ast.NodeID {
	lanes := ex.types.Length(t)
	index := ex.check.Subscript(c.Args[len(c.Args)-1], ex.tree.Integer(i, ex.types.PtrdiffT, c.Pos), c.Pos)
	masked := func(bits int64) ast.NodeID {
		return ex.check.Binary(ast.And, index, ex.tree.Integer(bits, ctype.Int, c.Pos), c.Pos)
	}
	ofFirst := ex.check.Subscript(c.Args[0], masked(lanes-1), c.Pos)
	if len(c.Args) == 2 {
		return ofFirst
	}
	ofSecond := ex.check.Subscript(c.Args[1], masked(lanes-1), c.Pos)
	return ex.tree.Add3(ast.Cond, ex.types.Elem(t), c.Pos, masked(lanes), ofSecond, ofFirst)
}

func (ex *Expander) convertVector(c *Use) ast.NodeID {
	from := ex.tree.TypeOf(c.Args[0])
	to := c.Type
	if c.Args[0] == tree.Bad || to == ctype.Invalid {
		return tree.Bad
	}
	areVectors := ex.types.Kind(from) == ctype.KindVector && ex.types.Kind(to) == ctype.KindVector
	if !areVectors || ex.types.Length(to) != ex.types.Length(from) {
		ex.env.Errorf(c.Pos, "'%s' needs vectors of the same length, not %s and %s",
			c.Name, ex.env.Quote(from), ex.env.Quote(to))
		return tree.Bad
	}
	return ex.tree.Builtin(ast.ConvertVector, to.Unqualified(), c.Pos, c.Args[0])
}

// laneOperation expands __builtin_gob_lanes(type, "name", operands...). Lowering knows the names and checks the types.
func (ex *Expander) laneOperation(c *Use) ast.NodeID {
	if c.Type == ctype.Invalid || slices.Contains(c.Args, tree.Bad) {
		return tree.Bad
	}
	if len(c.Args) < 2 || ex.tree.StringAt(c.Args[0]) == nil {
		ex.env.Errorf(c.Pos, "'%s' needs a type, the name of an operation, and its operands", c.Name)
		return tree.Bad
	}
	name := ex.env.Names.Intern(string(ex.tree.StringAt(c.Args[0])))
	c.Args[0] = ex.tree.Integer(int64(name), ex.types.PtrdiffT, c.Pos)
	return ex.tree.Builtin(ast.Lanes, c.Type.Unqualified(), c.Pos, c.Args...)
}
