package tree

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/source"
	"gob/compiler/token"
)

// Whole returns the outermost object or value of which n is a part.
func (tb *Builder) Whole(id ast.NodeID) *ast.Node {
	n := tb.Node(id)
	for n.Op >= ast.Member && n.Op <= ast.Imag {
		n = tb.Node(n.A)
	}
	return n
}

// IsLvalue reports whether n designates an object or a function.
func (tb *Builder) IsLvalue(n ast.NodeID) bool {
	op := tb.Whole(n).Op
	return op >= ast.Local && op <= ast.Literal
}

// BitField returns the bit-field that n designates, or nil.
func (tb *Builder) BitField(n ast.NodeID) *ctype.Field {
	node := tb.Node(n)
	if node.Op == ast.Member {
		f := tb.Types.Field(ctype.FieldID(node.B))
		if f.IsBitField {
			return f
		}
	}
	return nil
}

// Reinterpreted is what a pointer points to, as a t whatever it was stored as.
func (tb *Builder) Reinterpreted(pointer ast.NodeID, t ctype.Type, pos source.Pos) ast.NodeID {
	return tb.Add(ast.Deref, tb.Types.NewTypedef(ctype.Typedef{Target: t, MayAlias: true}), pos, pointer, 0)
}

// Describe names an lvalue in a message.
func (tb *Builder) Describe(id ast.NodeID) string {
	var name token.Name
	n := tb.Node(id)
	switch n.Op {
	case ast.Local:
		name = tb.Func.Locals[n.A].Name
	case ast.Global:
		name = tb.Symbol(ast.SymbolID(n.A)).Name
	case ast.Member:
		name = tb.Types.Field(ctype.FieldID(n.B)).Name
	}
	if name == 0 {
		return "this object"
	}
	return "'" + tb.Spell(name) + "'"
}
