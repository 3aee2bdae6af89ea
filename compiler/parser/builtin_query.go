package parser

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/token"
)

// query expands __builtin_constant_p and the object size builtins. What cannot
// be answered now is left to the optimiser, unless a constant is needed.
func (p *Parser) query(c *builtinCall) ast.NodeID {
	refs := p.beginUnevaluated()
	n := p.guarded(assigns, false)
	budget := 64
	canWait := p.in.Options.Optimize && p.inBody && !p.inStatic && !p.inConstant
	if canWait && p.node(n).Op == ast.Deref {
		n = p.evaluate(n) // as in "text"[0]
	}
	canWait = canWait && p.isHarmless(n, &budget)
	var answer ast.NodeID
	if c.stem == "constant_p" {
		answer = p.constantQuery(c, n, canWait)
	} else {
		answer = p.sizeQuery(c, n, canWait)
	}
	p.endUnevaluated(refs, !p.isConstant(answer))
	return answer
}

func (p *Parser) constantQuery(c *builtinCall, n ast.NodeID, canWait bool) ast.NodeID {
	_, known := p.truth(p.unrounded(n))
	if known = known || p.stringAt(n) != nil; known || !canWait {
		return p.boolean(known, c.pos)
	}
	return p.builtinNode(ast.IsConstant, ctype.Int, c.pos, n)
}

// The bits of __builtin_object_size's second argument.
const (
	ofMember   = 1
	lowerBound = 2
)

func (p *Parser) sizeQuery(c *builtinCall, n ast.NodeID, canWait bool) ast.NodeID {
	p.expect(token.Comma)
	c.args = []ast.NodeID{n, p.value(p.assignment())}
	mode := p.constantArgument(c, 1, ofMember|lowerBound)
	if size, known := p.objectSize(n, mode); known {
		return p.integer(size, ctype.SizeT, c.pos)
	}
	// The optimiser sees only whole objects, which bound a member from above but not from below.
	if canWait && p.kind(n) == ctype.KindPointer && mode != ofMember|lowerBound {
		return p.builtinNode(ast.ObjectSize, ctype.SizeT, c.pos, n, p.boolean(mode&lowerBound != 0, c.pos), p.boolean(c.stem != "object_size", c.pos))
	}
	return p.integer(mode/lowerBound-1, ctype.SizeT, c.pos)
}

// objectSize returns the bytes from where a pointer points to the end of its object.
func (p *Parser) objectSize(pointer ast.NodeID, mode int64) (size int64, known bool) {
	n, offset := p.node(pointer), int64(0)
	for ; n.Op == ast.Convert || n.Op == ast.PtrAdd && p.isConstant(n.B); n = p.node(n.A) {
		if n.Op == ast.PtrAdd {
			offset += p.saturated(n.B)
		}
	}
	if n.Op != ast.Addr {
		return 0, false
	}
	for n = p.node(n.A); n.Op == ast.Member && mode&ofMember == 0; n = p.node(n.A) {
		offset += p.types.Field(ctype.FieldID(n.B)).Offset
	}
	whole := n
	for whole.Op == ast.Member {
		whole = p.node(whole.A)
	}
	flexible := p.types.Kind(n.Type).IsRecord() && p.types.Record(n.Type).Flexible
	size = p.types.Size(n.Type)
	bounded := whole.Op == ast.Local || whole.Op == ast.Global || mode == ofMember && p.isBoundedMember(n)
	return max(size-offset, 0), bounded && size > 0 && offset >= 0 && !flexible
}

// isBoundedMember reports whether n is an array in a structure that ends where its type says,
// wherever that structure is.
func (p *Parser) isBoundedMember(n *ast.Node) bool {
	if n.Op != ast.Member || p.types.Kind(n.Type) != ctype.KindArray {
		return false
	}
	strict := p.in.Options.StrictFlexArrays
	bounded := strict > 1 || strict == 1 && p.types.Length(n.Type) > 1
	for ; n.Op == ast.Member && !bounded; n = p.node(n.A) {
		if p.kind(n.A) == ctype.KindUnion {
			return false
		}
		fields := p.types.Fields(p.typeOf(n.A))
		bounded = p.types.Field(ctype.FieldID(n.B)).Offset < fields[len(fields)-1].Offset
	}
	return bounded
}

// isHarmless reports whether a value that the source does not evaluate can be
// computed all the same: it has no effect, cannot trap, fits a register, and
// has no more nodes than the budget.
func (p *Parser) isHarmless(id ast.NodeID, budget *int) bool {
	n, kind := p.node(id), p.kind(id)
	if *budget--; *budget < 0 || !kind.IsScalar() || kind == ctype.KindComplex || p.types.Size(n.Type) > 8 {
		return false
	}
	switch op := n.Op; {
	case op == ast.Const:
		return true
	case op >= ast.Local && op <= ast.Member:
		for n.Op == ast.Member {
			n = p.node(n.A)
		}
		exists := n.Op == ast.Local || n.Op == ast.Global && !p.symbol(ast.SymbolID(n.A)).Is(ast.Weak)
		return exists && p.typeOf(id).Qualifiers()&(ctype.Volatile|ctype.Atomic) == 0
	case kind == ctype.KindFloat: // arithmetic may raise a flag
		return false
	case op == ast.Addr:
		for n = p.node(n.A); n.Op == ast.Member; {
			n = p.node(n.A)
		}
		return n.Op == ast.Local || n.Op == ast.Global || n.Op == ast.Deref && p.isHarmless(n.A, budget)
	case op == ast.Builtin:
		return ast.BuiltinID(n.A) == ast.IsConstant || ast.BuiltinID(n.A) == ast.ObjectSize
	case op == ast.Div || op == ast.Rem:
		return p.isConstant(n.B) && p.saturated(n.B) > 0 && p.isHarmless(n.A, budget)
	case op == ast.Convert, op >= ast.Neg && op <= ast.Cond:
		for _, operand := range [...]ast.NodeID{n.A, n.B, n.C} {
			if operand != 0 && (p.kind(operand) == ctype.KindFloat || !p.isHarmless(operand, budget)) {
				return false
			}
		}
		return true
	}
	return false
}
