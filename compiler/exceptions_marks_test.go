package compiler_test

import (
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
)

// marks turns the calls of mark_ functions that testdata/exceptions/prelude.h
// describes into the nodes that only C++ has, and weak symbols into link-once ones.
type marks struct {
	unit *ast.Unit
	*ast.Func
	partial map[uint64]ast.NodeID // the cleanups of mark_partial, by its number
}

func applyMarks(unit *ast.Unit, tree *ast.Func) {
	m := marks{unit, tree, map[uint64]ast.NodeID{}}
	tree.Personality, tree.Noexcept, tree.Tries = ast.CxxPersonality, false, nil
	m.linkOnce(tree.Symbol)
	m.returnInMemory(tree.Result)
	for id := range ast.NodeID(len(tree.Nodes)) {
		n := tree.Node(id)
		switch n.Op {
		case ast.Global:
			m.linkOnce(ast.SymbolID(n.A))
		case ast.Call:
			m.returnInMemory(n.Type)
			m.expression(n)
		case ast.If:
			m.try(n)
		}
	}
}

func (m marks) linkOnce(id ast.SymbolID) {
	symbol := m.unit.Symbol(id)
	if !symbol.Is(ast.Weak) {
		return
	}
	symbol.Flags = symbol.Flags&^ast.Weak | ast.LinkOnce
	if symbol.Kind == ast.Variable {
		symbol.Flags |= ast.Unique
	} else {
		symbol.Flags |= ast.Inline
	}
}

func (m marks) returnInMemory(t ctype.Type) {
	types := m.unit.Types
	if types.Kind(t).IsRecord() && m.unit.Names.Text(types.Record(t).Tag) == "held" {
		types.Record(t).ReturnedInMemory = true
	}
}

// named gives the A of the Global or Local whose address an expression is.
func (m marks) named(id ast.NodeID) ast.NodeID {
	n := m.Node(id)
	for n.Op == ast.Convert || n.Op == ast.Addr {
		n = m.Node(n.A)
	}
	return n.A
}

// mark gives the rest of the name of the mark_ function that n calls, if it does.
func (m marks) mark(n *ast.Node) string {
	if n.Op != ast.Call || m.Node(n.A).Op != ast.Addr {
		return ""
	}
	name, marked := strings.CutPrefix(m.unit.LinkName(m.unit.Symbol(ast.SymbolID(m.named(n.A)))), "mark_")
	if !marked {
		return ""
	}
	return name
}

func (m marks) temporary(call ast.NodeID, when ast.Occasion) ast.NodeID {
	m.Cleanups = append(m.Cleanups, ast.Cleanup{Call: call, When: when, Temporary: true})
	return ast.NodeID(len(m.Cleanups) - 1)
}

func (m marks) expression(n *ast.Node) {
	args := m.List(n)
	become := func(op ast.Op, t ctype.Type, a ast.NodeID) { *n = ast.Node{Op: op, Type: t, Pos: n.Pos, A: a} }
	switch m.mark(n) {
	case "full":
		become(ast.FullExpr, ctype.Int, args[0])
	case "must_not_throw":
		become(ast.MustNotThrow, ctype.Int, args[0])
	case "temporary":
		become(ast.EnterCleanup, ctype.Void, m.temporary(args[0], ast.Always))
	case "partial":
		number := m.Node(args[0]).Low()
		m.partial[number] = m.temporary(args[1], ast.OnUnwind)
		become(ast.EnterCleanup, ctype.Void, m.partial[number])
	case "leave":
		become(ast.LeaveCleanup, ctype.Void, m.partial[m.Node(args[0]).Low()])
	case "result_address":
		become(ast.Builtin, n.Type, ast.NodeID(ast.ResultAddress))
	case "in_place":
		*n = *m.Node(args[1])
		list := append([]ast.NodeID{args[0]}, m.List(n)...)
		n.Flags, n.B, n.C = ast.InPlace, ast.NodeID(len(m.Lists)), ast.NodeID(len(list))
		m.Lists = append(m.Lists, list...)
	case "noexcept":
		m.Noexcept = true
		become(ast.Const, ctype.Int, 0)
	}
}

func (m marks) try(n *ast.Node) {
	test := m.Node(n.A)
	if m.mark(test) != "try" {
		return
	}
	table := ast.TryTable{Exception: ast.LocalID(m.named(m.List(test)[0]))}
	kinds := map[string]ast.HandlerKind{"catch": ast.Catch, "catch_all": ast.CatchAll, "filter": ast.Filter}
	for rest := n.C; rest != 0; {
		choice := m.Node(rest)
		if choice.Op == ast.Block {
			rest = m.List(choice)[0]
			continue
		}
		handler := ast.Handler{Kind: kinds[m.mark(m.Node(choice.A))], Body: choice.B}
		for _, info := range m.List(m.Node(choice.A)) {
			handler.Types = append(handler.Types, ast.SymbolID(m.named(info)))
		}
		table.Handlers, rest = append(table.Handlers, handler), choice.C
	}
	*n = ast.Node{Op: ast.Try, Type: ctype.Void, Pos: n.Pos, A: n.B, B: ast.NodeID(len(m.Tries))}
	m.Tries = append(m.Tries, table)
}
