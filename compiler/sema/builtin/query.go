package builtin

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
)

func (ex *Expander) classifyType(c *Use) ast.NodeID {
	classes := [...]int64{
		ctype.KindBool: 1, ctype.KindInteger: 1, ctype.KindBitInteger: 18, ctype.KindPointer: 5, ctype.KindFloat: 8,
		ctype.KindComplex: 9, ctype.KindVector: -1, ctype.KindStruct: 12, ctype.KindUnion: 13,
	}
	return ex.tree.Integer(classes[ex.tree.Kind(c.Args[0])], ctype.Int, c.Pos)
}

// queried returns the operand of __builtin_constant_p or an object size builtin, and whether what
// cannot be answered now may be left to the optimiser. It may not where a constant is needed.
func (ex *Expander) queried(c *Use) (n ast.NodeID, canWait bool) {
	tb := ex.tree
	n = c.Args[0]
	if !tb.Options.Optimize || !tb.InBody || tb.InStatic || tb.InConstant {
		return n, false
	}
	if tb.Node(n).Op == ast.Deref {
		n = ex.check.Evaluator().Evaluate(n) // as in "text"[0]
	}
	budget := 64
	return n, ex.isHarmless(n, &budget)
}

func (ex *Expander) constantQuery(c *Use) ast.NodeID {
	n, canWait := ex.queried(c)
	_, known := ex.tree.Truth(ex.tree.Unrounded(n))
	known = known || ex.tree.StringAt(n) != nil
	if known || !canWait {
		return ex.tree.Boolean(known, c.Pos)
	}
	return ex.tree.Builtin(ast.IsConstant, ctype.Int, c.Pos, n)
}

// The bits of __builtin_object_size's second argument.
const (
	ofMember   = 1
	lowerBound = 2
)

func (ex *Expander) sizeQuery(c *Use) ast.NodeID {
	n, canWait := ex.queried(c)
	mode := ex.constantArgument(c, 1, ofMember|lowerBound)
	size, known := ex.objectSize(n, mode)
	if known {
		return ex.tree.Integer(size, ex.types.SizeT, c.Pos)
	}
	// The optimiser sees only whole objects, which bound a member from above but not from below.
	if canWait && ex.tree.Kind(n) == ctype.KindPointer && mode != ofMember|lowerBound {
		return ex.tree.Builtin(ast.ObjectSize, ex.types.SizeT, c.Pos, n,
			ex.tree.Boolean(mode&lowerBound != 0, c.Pos), ex.tree.Boolean(c.stem != "object_size", c.Pos))
	}
	return ex.tree.Integer(mode/lowerBound-1, ex.types.SizeT, c.Pos)
}

// objectSize returns the bytes from where a pointer points to the end of its object.
func (ex *Expander) objectSize(pointer ast.NodeID, mode int64) (size int64, known bool) {
	n, offset := ex.tree.Node(pointer), int64(0)
	for ; n.Op == ast.Convert || n.Op == ast.PtrAdd && ex.tree.IsConstant(n.B); n = ex.tree.Node(n.A) {
		if n.Op == ast.PtrAdd {
			offset += ex.tree.Saturated(n.B)
		}
	}
	if n.Op != ast.Addr {
		return 0, false
	}
	for n = ex.tree.Node(n.A); n.Op == ast.Member && mode&ofMember == 0; n = ex.tree.Node(n.A) {
		offset += ex.types.Field(ctype.FieldID(n.B)).Offset
	}
	whole := n
	for whole.Op == ast.Member {
		whole = ex.tree.Node(whole.A)
	}
	flexible := ex.types.Kind(n.Type).IsRecord() && ex.types.Record(n.Type).Flexible
	size = ex.types.Size(n.Type)
	bounded := whole.Op == ast.Local || whole.Op == ast.Global || mode == ofMember && ex.isBoundedMember(n)
	return max(size-offset, 0), bounded && size > 0 && offset >= 0 && !flexible
}

// isBoundedMember reports whether n is an array in a structure that ends where its type says,
// wherever that structure is.
func (ex *Expander) isBoundedMember(n *ast.Node) bool {
	if n.Op != ast.Member || ex.types.Kind(n.Type) != ctype.KindArray {
		return false
	}
	strict := ex.env.Options.StrictFlexArrays
	bounded := strict > 1 || strict == 1 && ex.types.Length(n.Type) > 1
	for ; n.Op == ast.Member && !bounded; n = ex.tree.Node(n.A) {
		if ex.tree.Kind(n.A) == ctype.KindUnion {
			return false
		}
		fields := ex.types.Fields(ex.tree.TypeOf(n.A))
		bounded = ex.types.Field(ctype.FieldID(n.B)).Offset < fields[len(fields)-1].Offset
	}
	return bounded
}

// isHarmless reports whether a value that the source does not evaluate can be
// computed all the same: it has no effect, cannot trap, fits a register, and
// has no more nodes than the budget.
func (ex *Expander) isHarmless(id ast.NodeID, budget *int) bool {
	n := ex.tree.Node(id)
	kind := ex.tree.Kind(id)
	*budget--
	if *budget < 0 || !kind.IsScalar() || kind == ctype.KindComplex || ex.types.Size(n.Type) > 8 {
		return false
	}
	op := n.Op
	switch {
	case op == ast.Const:
		return true
	case op >= ast.Local && op <= ast.Member:
		for n.Op == ast.Member {
			n = ex.tree.Node(n.A)
		}
		exists := n.Op == ast.Local || n.Op == ast.Global && !ex.tree.Symbol(ast.SymbolID(n.A)).Is(ast.Weak)
		return exists && ex.tree.TypeOf(id).Qualifiers()&(ctype.Volatile|ctype.Atomic) == 0
	case kind == ctype.KindFloat: // arithmetic may raise a flag
		return false
	case op == ast.Addr:
		for n = ex.tree.Node(n.A); n.Op == ast.Member; {
			n = ex.tree.Node(n.A)
		}
		return n.Op == ast.Local || n.Op == ast.Global || n.Op == ast.Deref && ex.isHarmless(n.A, budget)
	case op == ast.Builtin:
		return ast.BuiltinID(n.A) == ast.IsConstant || ast.BuiltinID(n.A) == ast.ObjectSize
	case op == ast.Div || op == ast.Rem:
		return ex.tree.IsConstant(n.B) && ex.tree.Saturated(n.B) > 0 && ex.isHarmless(n.A, budget)
	case op == ast.Convert, op >= ast.Neg && op <= ast.Cond:
		for _, operand := range [...]ast.NodeID{n.A, n.B, n.C} {
			if operand != 0 && (ex.tree.Kind(operand) == ctype.KindFloat || !ex.isHarmless(operand, budget)) {
				return false
			}
		}
		return true
	}
	return false
}
