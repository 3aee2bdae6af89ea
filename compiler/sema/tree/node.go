package tree

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema"
	"gob/compiler/source"
)

// Node returns a pointer that is good until the next node is made.
func (tb *Builder) Node(n ast.NodeID) *ast.Node { return &tb.Func.Nodes[n] }

// TypeOf returns the type of n.
func (tb *Builder) TypeOf(n ast.NodeID) ctype.Type { return tb.Func.Nodes[n].Type }

// Kind returns the kind of that type.
func (tb *Builder) Kind(n ast.NodeID) ctype.Kind { return tb.Types.Kind(tb.Func.Nodes[n].Type) }

// Pos returns the place of n's operator, or of its only token.
func (tb *Builder) Pos(n ast.NodeID) source.Pos { return tb.Func.Nodes[n].Pos }

// Add makes a node with two operands.
func (tb *Builder) Add(op ast.Op, t ctype.Type, pos source.Pos, a, b ast.NodeID) ast.NodeID {
	return tb.Add3(op, t, pos, a, b, 0)
}

// Add3 makes a node with three.
func (tb *Builder) Add3(op ast.Op, t ctype.Type, pos source.Pos, a, b, c ast.NodeID) ast.NodeID {
	// Filling the node in place avoids a stall: a literal is built in pieces and copied whole.
	id := len(tb.Func.Nodes)
	tb.Func.Nodes = append(tb.Func.Nodes, ast.Node{})
	n := &tb.Func.Nodes[id]
	n.Op = op
	n.Type = t
	n.Pos = pos
	n.A = a
	n.B = b
	n.C = c
	return ast.NodeID(id)
}

// PopList moves Stack[first:] into a new node's list.
func (tb *Builder) PopList(op ast.Op, t ctype.Type, pos source.Pos, a ast.NodeID, first int) ast.NodeID {
	n := tb.Add3(op, t, pos, a, ast.NodeID(len(tb.Func.Lists)), ast.NodeID(len(tb.Stack)-first))
	tb.Func.Lists = append(tb.Func.Lists, tb.Stack[first:]...)
	tb.Stack = tb.Stack[:first]
	return n
}

// Emit adds a statement, unless it is empty, to the block being parsed.
func (tb *Builder) Emit(n ast.NodeID) {
	if n != 0 {
		tb.Stack = append(tb.Stack, n)
	}
}

// Group makes one statement of those emitted since first.
func (tb *Builder) Group(first int) ast.NodeID {
	switch len(tb.Stack) - first {
	case 0:
		return 0
	case 1:
		n := tb.Stack[first]
		tb.Stack = tb.Stack[:first]
		return n
	}
	return tb.PopList(ast.Block, ctype.Void, tb.Pos(tb.Stack[first]), 0, first)
}

// Sequence runs before, if there is one, and then gives n.
func (tb *Builder) Sequence(before, n ast.NodeID) ast.NodeID {
	if before == 0 || n == 0 {
		return before | n
	}
	return tb.Comma(before, n, tb.Pos(n))
}

// Comma runs left, and then gives the value of right.
func (tb *Builder) Comma(left, right ast.NodeID, pos source.Pos) ast.NodeID {
	t := tb.TypeOf(right).Unqualified()
	if tb.HasExcess(right) {
		return tb.WithExcess(tb.Comma(left, tb.Unrounded(right), pos), t)
	}
	return tb.Add(ast.Comma, t, pos, left, right)
}

// After is Sequence for a value, which may be Bad.
func (tb *Builder) After(before, n ast.NodeID) ast.NodeID {
	if n == Bad {
		return Bad
	}
	return tb.Sequence(before, n)
}

// Stash adds to *before the saving of the value n in a hidden local, and returns
// a node that reads that local.
func (tb *Builder) Stash(before *ast.NodeID, n ast.NodeID) ast.NodeID {
	t := tb.TypeOf(n).Unqualified()
	pos := tb.Pos(n)
	saved := tb.Local(tb.NewLocal(t, pos), pos)
	*before = tb.Sequence(*before, tb.Add(ast.Assign, t, pos, saved, n))
	return saved
}

// Once returns a node that gives the value of n however often it is evaluated.
func (tb *Builder) Once(before *ast.NodeID, n ast.NodeID) ast.NodeID {
	_, known := tb.Truth(n)
	if known || n == Bad {
		return n
	}
	return tb.Stash(before, n)
}

// Builtin makes a Builtin node.
func (tb *Builder) Builtin(id ast.BuiltinID, t ctype.Type, pos source.Pos, args ...ast.NodeID) ast.NodeID {
	first := len(tb.Stack)
	tb.Stack = append(tb.Stack, args...)
	return tb.PopList(ast.Builtin, t, pos, ast.NodeID(id), first)
}

// Asm makes an asm statement.
func (tb *Builder) Asm(s ast.AsmStatement, pos source.Pos) ast.NodeID {
	tb.Func.Asms = append(tb.Func.Asms, s)
	return tb.Add(ast.Asm, ctype.Void, pos, ast.NodeID(len(tb.Func.Asms)-1), 0)
}

// FirstPos returns the position of an expression's first token, or near it.
func (tb *Builder) FirstPos(id ast.NodeID) source.Pos {
	for {
		n := tb.Node(id)
		switch {
		case n.Flags&ast.Explicit != 0, n.A == 0:
		case n.Op == ast.Member, n.Op == ast.Lane, n.Op == ast.Convert, n.Op == ast.Splat,
			n.Op >= ast.Add && n.Op <= ast.Call,
			n.Op == ast.Deref && tb.Node(n.A).Op == ast.PtrAdd && tb.Pos(n.A) == n.Pos:
			id = n.A
			continue
		}
		return n.Pos
	}
}

// LastPos returns the position of an expression's last token, or near it.
func (tb *Builder) LastPos(id ast.NodeID) source.Pos {
	for {
		n := tb.Node(id)
		switch {
		case n.Op == ast.Cond:
			id = n.C
		case n.Op >= ast.Add && n.Op <= ast.AssignOp:
			id = n.B
		case n.Op >= ast.Convert && n.Op <= ast.Not, n.Op == ast.Addr, n.Op == ast.Deref:
			id = n.A
		default:
			return n.Pos
		}
	}
}

// Span returns FirstPos and LastPos, for a report to underline.
func (tb *Builder) Span(n ast.NodeID) (first, last source.Pos) { return tb.FirstPos(n), tb.LastPos(n) }

// ErrorAt reports an error about the expression n, and underlines it.
func (tb *Builder) ErrorAt(n ast.NodeID, format string, args ...any) *diag.Report {
	return tb.Errorf(tb.FirstPos(n), format, args...).Range(tb.Span(n))
}

// QuoteTypeOf prepares the type of n for a message.
func (tb *Builder) QuoteTypeOf(n ast.NodeID) sema.QuotedType { return tb.Quote(tb.TypeOf(n)) }

// QuoteValueType is QuoteTypeOf without qualifiers, which the value of an lvalue does not have (6.3.2.1p2).
func (tb *Builder) QuoteValueType(n ast.NodeID) sema.QuotedType {
	return tb.Quote(tb.TypeOf(n).Unqualified())
}
