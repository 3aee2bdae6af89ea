package parser

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/sema/builtin"
	"gob/compiler/source"
)

// An inline function that forwards its arguments with __builtin_va_arg_pack has
// no code of its own. Its calls go to variants, in which the arguments for the
// ellipsis are parameters, one variant for each list of their types.

// argumentPack is what the function being parsed knows of those arguments.
type argumentPack struct {
	used     source.Pos // where, if this is no variant
	stray    source.Pos // where __builtin_va_arg_pack() stands, until a call takes it
	standIn  ast.NodeID
	params   []ast.LocalID
	resolved bool // this is a variant
}

func (p *exprParser) vaArgPack(c *builtin.Use) ast.NodeID {
	pack := &p.argPack
	p.env.CannotDefer()
	if !pack.resolved {
		pack.used = c.Pos
	}
	n := p.tree.Integer(int64(len(pack.params)), ctype.Int, c.Pos)
	if c.Syntax() == builtin.ArgumentPackLength && pack.resolved {
		return n
	}
	n = p.tree.Add(ast.Convert, ctype.Int, c.Pos, n, 0)
	if c.Syntax() == builtin.ArgumentPack {
		p.checkPackTaken()
		pack.standIn, pack.stray = n, c.Pos
	}
	return n
}

func (p *exprParser) checkPackTaken() {
	pos := p.argPack.stray
	if pos != source.NoPos {
		p.env.Errorf(pos, "'__builtin_va_arg_pack' can only be the last argument of a call")
	}
}

// unpack replaces the pack at the end of the arguments Stack[first:], and reports whether it was there.
func (p *exprParser) unpack(first int) bool {
	pack, last := &p.argPack, len(p.tree.Stack)-1
	if pack.stray == source.NoPos || last < first || p.tree.Stack[last] != pack.standIn {
		return false
	}
	p.tree.Stack = p.tree.Stack[:last]
	for _, id := range pack.params {
		p.tree.Stack = append(p.tree.Stack, p.tree.Local(id, pack.stray))
	}
	pack.stray = source.NoPos
	return true
}
