package parser

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
)

// With FLT_EVAL_METHOD 0, operations and constants of type _Float16 have the range and precision of float, until a
// cast or an assignment removes the excess (C23 H.3, 5.2.5.3.3). Such a value is a Convert marked Excess.

// evaluationType returns the type in which an operation of type t is carried out.
func (p *Parser) evaluationType(t ctype.Type) ctype.Type {
	switch {
	case p.types.Canonical(t) == ctype.Float16:
		return ctype.Float
	case p.types.Kind(t) == ctype.KindComplex && p.types.Elem(t) == ctype.Float16:
		return p.types.ComplexOf(ctype.Float)
	}
	return t
}

// withExcess gives the type t to n, a value of its evaluation type.
func (p *Parser) withExcess(n ast.NodeID, t ctype.Type) ast.NodeID {
	if p.isConstant(n) && p.float(n).Fits(ctype.Binary16) {
		return p.convert(n, t)
	}
	n = p.add(ast.Convert, t, p.pos(n), n, 0)
	p.node(n).Flags = ast.Excess
	return n
}

func (p *Parser) hasExcess(n ast.NodeID) bool { return p.node(n).Flags&ast.Excess != 0 }

// unrounded returns n in its evaluation type if it has excess precision, and otherwise as it is.
func (p *Parser) unrounded(n ast.NodeID) ast.NodeID {
	if p.hasExcess(n) {
		return p.node(n).A
	}
	return n
}
