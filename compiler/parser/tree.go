package parser

import (
	"strconv"

	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/source"
)

// bad is the result of an expression with an error. Its type is Invalid, which
// every check lets through in silence.
const bad ast.NodeID = 0

// node returns a pointer that is good until the next node is made.
func (p *Parser) node(n ast.NodeID) *ast.Node    { return &p.tree.Nodes[n] }
func (p *Parser) typeOf(n ast.NodeID) ctype.Type { return p.tree.Nodes[n].Type }
func (p *Parser) kind(n ast.NodeID) ctype.Kind   { return p.types.Kind(p.tree.Nodes[n].Type) }
func (p *Parser) pos(n ast.NodeID) source.Pos    { return p.tree.Nodes[n].Pos }
func (p *Parser) isConstant(n ast.NodeID) bool   { return p.tree.Nodes[n].Op == ast.Const }

func (p *Parser) add(op ast.Op, t ctype.Type, pos source.Pos, a, b ast.NodeID) ast.NodeID {
	return p.add3(op, t, pos, a, b, 0)
}

func (p *Parser) add3(op ast.Op, t ctype.Type, pos source.Pos, a, b, c ast.NodeID) ast.NodeID {
	// Filling the node in place avoids a stall: a literal is built in pieces and copied whole.
	id := len(p.tree.Nodes)
	p.tree.Nodes = append(p.tree.Nodes, ast.Node{})
	n := &p.tree.Nodes[id]
	n.Op, n.Type, n.Pos, n.A, n.B, n.C = op, t, pos, a, b, c
	return ast.NodeID(id)
}

// constant makes a Const of v, which is already a value of type t.
func (p *Parser) constant(v constant.Bits, t ctype.Type, pos source.Pos) ast.NodeID {
	var high ast.NodeID
	if p.types.Size(t) > 8 {
		high = ast.NodeID(len(p.tree.High))
		p.tree.High = append(p.tree.High, v.High)
	}
	return p.add3(ast.Const, t, pos, ast.NodeID(v.Low), ast.NodeID(v.Low>>32), high)
}

// wrapped makes a Const of the integer or pointer type t from the low bits of v.
func (p *Parser) wrapped(v constant.Bits, t ctype.Type, pos source.Pos) ast.NodeID {
	return p.constant(v.Truncate(p.types.Width(t), p.types.IsSigned(t)), t, pos)
}

func (p *Parser) integer(v int64, t ctype.Type, pos source.Pos) ast.NodeID {
	return p.wrapped(constant.Int(v), t, pos)
}

func (p *Parser) boolean(v bool, pos source.Pos) ast.NodeID {
	if v {
		return p.add(ast.Const, ctype.Int, pos, 1, 0)
	}
	return p.add(ast.Const, ctype.Int, pos, 0, 0)
}

// bits returns the value of a Const.
func (p *Parser) bits(id ast.NodeID) constant.Bits {
	n := p.node(id)
	switch {
	case n.C != 0:
		return constant.Bits{Low: n.Low(), High: p.tree.High[n.C]}
	case int32(n.B) < 0 && p.types.IsSigned(n.Type) && p.types.Kind(n.Type) != ctype.KindFloat:
		return constant.Int(int64(n.Low()))
	}
	return constant.Uint(n.Low())
}

func (p *Parser) float(n ast.NodeID) constant.Float {
	return constant.Float{Bits: p.bits(n), Format: p.types.Format(p.typeOf(n))}
}

// truth returns the value of a condition, if it is constant.
func (p *Parser) truth(n ast.NodeID) (value, known bool) {
	switch node := p.node(n); node.Op {
	case ast.Const:
		if p.kind(n) == ctype.KindFloat {
			return !p.float(n).IsZero(), true
		}
		return !p.bits(n).IsZero(), true
	case ast.MakeComplex:
		re, reKnown := p.truth(node.A)
		im, imKnown := p.truth(node.B)
		return re || im, reKnown && imKnown
	}
	return false, false
}

func (p *Parser) newLocal(t ctype.Type, pos source.Pos) ast.LocalID {
	p.tree.Locals = append(p.tree.Locals, ast.LocalVar{Pos: pos, Type: t, Align: uint32(p.types.Align(t)), Scope: p.scope})
	p.locals = append(p.locals, localInfo{assigned: true})
	return ast.LocalID(len(p.locals) - 1)
}

func (p *Parser) local(id ast.LocalID, pos source.Pos) ast.NodeID {
	return p.add(ast.Local, p.tree.Locals[id].Type, pos, ast.NodeID(id), 0)
}

// symbolNode refers to a symbol from the definition being parsed.
func (p *Parser) symbolNode(id ast.SymbolID, t ctype.Type, pos source.Pos) ast.NodeID {
	info := &p.symbols[id]
	if info.mentioned = true; !info.needed {
		p.refs = append(p.refs, id)
	}
	if sym := p.symbol(id); p.recording && sym.Is(ast.Internal) && !sym.Is(ast.Inline) && !sym.Type.Has(ctype.Const) && sym.Name != 0 && sym.Owner == 0 {
		p.cannotDefer() // or it would seem unused
	}
	n := p.add(ast.Global, t, pos, ast.NodeID(id), 0)
	if info.constexpr {
		p.node(n).Flags = ast.Constexpr
	}
	return n
}

// beginUnevaluated starts an operand that may never run. If it does not,
// endUnevaluated drops its claim on the symbols that it names.
func (p *Parser) beginUnevaluated() (refs int) {
	p.unevaluated++
	return len(p.refs)
}

func (p *Parser) endUnevaluated(refs int, runsAfterAll bool) {
	if p.unevaluated--; !runsAfterAll {
		p.refs = p.refs[:refs]
	}
}

// sequence runs before, if there is one, and then gives n.
func (p *Parser) sequence(before, n ast.NodeID) ast.NodeID {
	if before == 0 || n == 0 {
		return before | n
	}
	return p.comma(before, n, p.pos(n))
}

func (p *Parser) comma(left, right ast.NodeID, pos source.Pos) ast.NodeID {
	t := p.typeOf(right).Unqualified()
	if p.hasExcess(right) {
		return p.withExcess(p.comma(left, p.unrounded(right), pos), t)
	}
	return p.add(ast.Comma, t, pos, left, right)
}

// after is sequence for a value, which may be bad.
func (p *Parser) after(before, n ast.NodeID) ast.NodeID {
	if n == bad {
		return bad
	}
	return p.sequence(before, n)
}

// stash adds to *before the saving of the value n in a hidden local, and returns
// a node that reads that local.
func (p *Parser) stash(before *ast.NodeID, n ast.NodeID) ast.NodeID {
	t, pos := p.typeOf(n).Unqualified(), p.pos(n)
	saved := p.local(p.newLocal(t, pos), pos)
	*before = p.sequence(*before, p.add(ast.Assign, t, pos, saved, n))
	return saved
}

// once returns a node that gives the value of n however often it is evaluated.
func (p *Parser) once(before *ast.NodeID, n ast.NodeID) ast.NodeID {
	if _, known := p.truth(n); known || n == bad {
		return n
	}
	return p.stash(before, n)
}

func (p *Parser) builtinNode(id ast.BuiltinID, t ctype.Type, pos source.Pos, args ...ast.NodeID) ast.NodeID {
	first := len(p.stack)
	p.stack = append(p.stack, args...)
	return p.popList(ast.Builtin, t, pos, ast.NodeID(id), first)
}

// first returns the position of an expression's first token, or near it.
func (p *Parser) first(id ast.NodeID) source.Pos {
	for {
		n := p.node(id)
		switch {
		case n.Flags&ast.Explicit != 0, n.A == 0:
		case n.Op == ast.Member, n.Op == ast.Lane, n.Op == ast.Convert, n.Op == ast.Splat,
			n.Op >= ast.Add && n.Op <= ast.Call, n.Op == ast.Deref && p.node(n.A).Op == ast.PtrAdd && p.pos(n.A) == n.Pos:
			id = n.A
			continue
		}
		return n.Pos
	}
}

// last returns the position of an expression's last token, or near it.
func (p *Parser) last(id ast.NodeID) source.Pos {
	for {
		switch n := p.node(id); {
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

func decimal(n int64) string { return strconv.FormatInt(n, 10) }
