package parser

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/token"
)

func (p *Parser) convertVector(c *builtinCall) ast.NodeID {
	n := p.value(p.assignment())
	p.expect(token.Comma)
	t, _ := p.typeName()
	if n == bad || t == ctype.Invalid {
		return bad
	}
	if p.kind(n) != ctype.KindVector || p.types.Kind(t) != ctype.KindVector || p.types.Length(t) != p.types.Length(p.typeOf(n)) {
		p.errorf(c.pos, "'%s' needs vectors of the same length, not %s and %s", c.name, p.quote(p.typeOf(n)), p.quote(t))
		return bad
	}
	return p.builtinNode(ast.ConvertVector, t.Unqualified(), c.pos, n)
}

// laneOperation parses __builtin_gob_lanes(type, "name", operands...). Lowering knows the names and checks the types.
func (p *Parser) laneOperation(c *builtinCall) ast.NodeID {
	t, _ := p.typeName()
	var args []ast.NodeID
	valid := t != ctype.Invalid
	for p.accept(token.Comma) {
		arg := p.value(p.assignment())
		args = append(args, arg)
		valid = valid && arg != bad
	}
	if !valid {
		return bad
	}
	if len(args) < 2 || p.stringAt(args[0]) == nil {
		p.errorf(c.pos, "'%s' needs a type, the name of an operation, and its operands", c.name)
		return bad
	}
	args[0] = p.integer(int64(p.names.Intern(string(p.stringAt(args[0])))), ctype.Long, c.pos)
	return p.builtinNode(ast.Lanes, t.Unqualified(), c.pos, args...)
}

func (p *Parser) shuffleVector(c *builtinCall) ast.NodeID {
	t, count := p.typeOf(c.args[0]), int64(len(c.args)-2)
	switch {
	case p.types.Kind(t) != ctype.KindVector:
		return p.wrongArgument(c, 0, "a vector")
	case !p.types.CompatibleUnqualified(t, p.typeOf(c.args[1])):
		return p.wrongArgument(c, 1, "of the same type as the first")
	case count&(count-1) != 0:
		p.errorf(c.pos, "'%s' needs a power-of-two number of indexes", c.name)
		return bad
	}
	for i := 2; i < len(c.args); i++ {
		index := int64(0) // any lane will do for -1
		if !p.isConstant(c.args[i]) || p.saturated(c.args[i]) != -1 {
			index = p.constantArgument(c, i, 2*p.types.Length(t)-1)
		}
		c.args[i] = p.integer(index, ctype.Int, c.pos)
	}
	return p.builtinNode(ast.Shuffle, p.types.VectorOf(p.types.Elem(t), count), c.pos, c.args...)
}

// shuffle expands __builtin_shuffle, whose mask need not be constant, lane by lane.
func (p *Parser) shuffle(c *builtinCall) ast.NodeID {
	tt, pos, last := &p.types, c.pos, len(c.args)-1
	t, maskType := p.typeOf(c.args[0]).Unqualified(), p.typeOf(c.args[last])
	switch {
	case tt.Kind(t) != ctype.KindVector:
		return p.wrongArgument(c, 0, "a vector")
	case !tt.CompatibleUnqualified(t, p.typeOf(c.args[last-1])):
		return p.wrongArgument(c, 1, "of the same type as the first")
	case tt.Kind(maskType) != ctype.KindVector || !tt.Kind(tt.Elem(maskType)).IsInteger() || tt.Length(maskType) != tt.Length(t):
		return p.wrongArgument(c, last, "a vector of as many integers")
	case tt.Length(t) > ast.MaxLanes:
		p.errorf(pos, "the lanes of a vector operation are limited to %d", ast.MaxLanes)
		return bad
	}
	var before ast.NodeID
	for i, arg := range c.args {
		c.args[i] = p.stash(&before, arg)
	}
	lanes, elem, first := tt.Length(t), tt.Elem(t), len(p.tree.Inits)
	for i := range lanes {
		index := p.subscript(c.args[last], p.integer(i, ctype.Long, pos), pos)
		masked := func(bits int64) ast.NodeID { return p.binary(ast.And, index, p.integer(bits, ctype.Int, pos), pos) }
		lane := p.subscript(c.args[0], masked(lanes-1), pos)
		if last == 2 {
			lane = p.add3(ast.Cond, elem, pos, masked(lanes), p.subscript(c.args[1], masked(lanes-1), pos), lane)
		}
		p.tree.Inits = append(p.tree.Inits, ast.InitItem{Offset: i * tt.Size(elem), Value: lane})
	}
	init := p.add3(ast.Init, ctype.Void, pos, ast.NodeID(p.newLocal(t, pos)), ast.NodeID(first), ast.NodeID(lanes))
	return p.sequence(before, p.add(ast.Literal, t, pos, init, 0))
}
