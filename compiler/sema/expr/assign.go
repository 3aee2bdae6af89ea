package expr

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
)

// CheckModifiable reports whether n is a modifiable lvalue (6.3.2.1p1), with an error if not.
func (ch *Checker) CheckModifiable(n ast.NodeID, pos source.Pos) bool {
	node, problem := ch.tree.Node(n), ""
	kind := ch.types.Kind(node.Type)
	switch {
	case n == tree.Bad:
		return false
	case !ch.tree.IsLvalue(n):
		problem = "a value that is not an lvalue"
	case kind >= ctype.KindArray, !ch.env.IsComplete(node.Type):
		problem = "something of type " + ch.env.Quote(node.Type).String()
	case node.Type.Has(ctype.Const):
		problem = ch.tree.Describe(n) + ", which is const"
	case kind.IsRecord() && ch.types.Record(node.Type).HasConst:
		problem = ch.tree.Describe(n) + ", which has a const member"
	default:
		if node.Op == ast.Local {
			ch.tree.Locals[node.A].Changed = true
		}
		return true
	}
	ch.env.Errorf(pos, "cannot assign to %s", problem).Range(ch.tree.Span(n))
	return false
}

// Assign is target = n (6.5.16.1), for both as written.
func (ch *Checker) Assign(target, n ast.NodeID, pos source.Pos) ast.NodeID {
	n = ch.Value(n)
	if !ch.CheckModifiable(target, pos) {
		return tree.Bad
	}
	t := ch.tree.TypeOf(target).Unqualified()
	use := Use{Kind: Assigning}
	if ch.Judges(&arithmeticWarnings) && ch.tree.BitField(target) != nil {
		ch.Judge.BitField(target, n, pos)
		use.Judged = true
	}
	n = ch.Assignable(n, t, use)
	if n == tree.Bad {
		return tree.Bad
	}
	return ch.tree.Add(ast.Assign, t, pos, target, n)
}

// Increment is ++ or -- (6.5.2.4, 6.5.3.1), as the flag Postfix says.
func (ch *Checker) Increment(kind token.Kind, target ast.NodeID, pos source.Pos, flags ast.Flags) ast.NodeID {
	op := ast.Add
	if kind == token.Dec {
		op = ast.Sub
	}
	if ch.tree.Kind(target) == ctype.KindComplex {
		ch.env.Extension(pos, "'++' or '--' on a complex number")
	}
	return ch.CompoundAssign(op, target, ch.tree.Boolean(true, pos), pos, flags)
}

// CompoundAssign is target op= n (6.5.16.2), for both as written.
func (ch *Checker) CompoundAssign(op ast.Op, target, n ast.NodeID, pos source.Pos, flags ast.Flags) ast.NodeID {
	n = ch.Value(n)
	if !ch.CheckModifiable(target, pos) {
		return tree.Bad
	}
	ch.Value(target)
	result := ch.tree.TypeOf(target).Unqualified()
	t := ch.types.EvaluationType(ch.OperationType(op, target, n))
	kind := ch.types.Kind(result)
	var before ast.NodeID
	switch {
	case kind == ctype.KindPointer && op <= ast.Sub && ch.tree.Kind(n).IsInteger():
		if ch.types.IsVariablyModified(result) && ch.tree.Whole(target).Op != ast.Local {
			// The stride is not known until the casts and statement expressions in target have run.
			target = ch.Dereference(ch.tree.Stash(&before, ch.AddressOf(target, pos)), pos)
		}
		n = ch.byteOffset(op, target, n, pos)
		op, t = ast.PtrAdd, result
		if n == tree.Bad {
			return tree.Bad
		}
	case t == ctype.Invalid || ch.types.Kind(t) == ctype.KindVector && kind != ctype.KindVector:
		return ch.invalidOperands(op, target, n, pos)
	default:
		if op >= ast.Div && ch.tree.IsConstant(n) {
			ch.warnBadOperand(op, t, n, pos)
		}
		if ch.Judges(&arithmeticWarnings) {
			ch.Judge.Update(op, target, n, t, pos)
		}
		n = ch.operandAs(n, t, op)
	}
	id := ch.tree.Add3(ast.AssignOp, result, pos, target, n, ast.NodeID(t))
	ch.tree.Node(id).Sub, ch.tree.Node(id).Flags = op, flags
	return ch.tree.Sequence(before, id)
}
