package tree

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
)

// WithExcess gives the type t to n, a value of its evaluation type.
func (tb *Builder) WithExcess(n ast.NodeID, t ctype.Type) ast.NodeID {
	if tb.IsConstant(n) && tb.Float(n).Fits(ctype.Binary16) {
		return tb.Convert(n, t)
	}
	n = tb.Add(ast.Convert, t, tb.Pos(n), n, 0)
	tb.Node(n).Flags = ast.Excess
	return n
}

// HasExcess reports whether n has excess precision.
func (tb *Builder) HasExcess(n ast.NodeID) bool { return tb.Node(n).Flags&ast.Excess != 0 }

// Unrounded returns n in its evaluation type if it has excess precision, and otherwise as it is.
func (tb *Builder) Unrounded(n ast.NodeID) ast.NodeID {
	if tb.HasExcess(n) {
		return tb.Node(n).A
	}
	return n
}
