package parser

import (
	"fmt"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// value prepares an expression for use as an operand: arrays and functions decay.
func (p *Parser) value(id ast.NodeID) ast.NodeID {
	n := &p.tree.Nodes[id]
	if n.Op > ast.Literal || n.Op <= ast.Const {
		return id
	}
	switch kind := p.types.Kind(n.Type); {
	case kind == ctype.KindFunction:
		return p.pointerTo(id, p.types.PointerTo(n.Type), n.Pos)
	case kind > ctype.KindUnion:
		return p.pointerTo(id, p.types.PointerTo(p.types.Elem(n.Type)), n.Pos)
	case !p.isComplete(n.Type) && kind != ctype.KindVoid:
		p.errorf(n.Pos, "this value has the incomplete type %s", p.quote(n.Type))
		return bad
	case n.Op == ast.Local:
		if !p.locals[n.A].assigned && kind.IsScalar() {
			p.noteEarlyRead(n)
		}
	case n.Flags&ast.Constexpr != 0:
		return p.evaluate(id)
	}
	return id
}

// scalar checks that a value can be tested.
func (p *Parser) scalar(n ast.NodeID) ast.NodeID {
	if kind := p.kind(n); !kind.IsScalar() && n != bad {
		p.errorf(p.first(n), "a condition must be a scalar, not %s", p.quote(p.typeOf(n))).Range(p.first(n), p.last(n))
		return bad
	}
	return p.unrounded(n)
}

// condition prepares an expression whose truth is tested.
func (p *Parser) condition(n ast.NodeID) ast.NodeID {
	n = p.value(n)
	if op := p.node(n).Op; op == ast.Assign || op == ast.Addr {
		p.warnOddCondition(n)
	}
	return p.scalar(n)
}

// promotedType returns the type of n after the integer promotions.
func (p *Parser) promotedType(id ast.NodeID) ctype.Type {
	n := p.node(id)
	t := n.Type
	for n.Op == ast.Comma || n.Op == ast.StmtExpr {
		n = p.node(n.B)
	}
	if n.Op == ast.Assign || n.Op == ast.AssignOp {
		n = p.node(n.A)
	}
	if n.Op == ast.Member {
		if f := p.types.Field(ctype.FieldID(n.B)); f.IsBitField && f.Bits.Width <= 32 && p.types.Kind(t) == ctype.KindInteger {
			return ctype.IntegerOfSize(4, f.Bits.Width < 32 || p.types.IsSigned(t))
		}
	}
	return p.types.Promote(t)
}

func (p *Parser) promote(n ast.NodeID) ast.NodeID { return p.convert(n, p.promotedType(n)) }

// convert makes an implicit conversion that is known to be valid.
func (p *Parser) convert(n ast.NodeID, to ctype.Type) ast.NodeID {
	from := p.typeOf(n)
	if p.types.Canonical(from) == p.types.Canonical(to) || n == bad {
		return n
	}
	if p.types.Kind(from) == ctype.KindPointer && p.types.Kind(to) == ctype.KindPointer {
		return n
	}
	return p.retype(n, to.Unqualified(), p.pos(n))
}

// retype is convert, except that the result is always a new value of exactly the type to.
func (p *Parser) retype(n ast.NodeID, to ctype.Type, pos source.Pos) ast.NodeID {
	n = p.unrounded(n)
	op := p.node(n).Op
	if to == ctype.Invalid || n == bad {
		return bad
	}
	if op == ast.Const || op == ast.MakeComplex {
		if folded := p.foldConversion(n, to, pos); folded != bad {
			return folded
		}
	}
	return p.add(ast.Convert, to, pos, n, 0)
}

func (p *Parser) isNullConstant(n ast.NodeID) bool {
	t := p.typeOf(n)
	if p.types.Canonical(t) == ctype.NullPointer {
		return true
	}
	if !p.isConstant(n) || !p.bits(n).IsZero() {
		return false
	}
	if p.types.Kind(t) == ctype.KindPointer {
		elem := p.types.Elem(t)
		return p.types.Kind(elem) == ctype.KindVoid && elem.Qualifiers() == 0 && p.node(n).Flags&ast.Recast == 0
	}
	return p.types.Kind(t).IsInteger()
}

// cast converts the value n as (to) does.
func (p *Parser) cast(n ast.NodeID, to ctype.Type, pos source.Pos) ast.NodeID {
	tt, from := &p.types, p.typeOf(n)
	to = to.Unqualified()
	fromKind, toKind := tt.Kind(from), tt.Kind(to)
	valid := toKind == ctype.KindVoid
	switch {
	case n == bad || toKind == ctype.KindInvalid:
		return bad
	case valid, !p.isComplete(to):
	case tt.Canonical(to) == ctype.NullPointer:
		valid = p.isNullConstant(n)
	case toKind.IsArithmetic() && fromKind.IsArithmetic():
		valid = true
	case toKind == ctype.KindPointer && fromKind == ctype.KindPointer:
		if valid = true; !p.isNullConstant(n) {
			p.checkPointerKinds(from, to, pos)
		}
	case toKind == ctype.KindPointer && fromKind.IsInteger():
		if valid = true; tt.Size(from) < 8 && !p.isConstant(n) && fromKind == ctype.KindInteger && tt.Enum(from) == nil {
			p.warnf(diag.IntToPointerCast, pos, "cast to %s from the smaller integer type %s", p.quote(to), p.quote(from))
		}
	case toKind.IsInteger() && fromKind == ctype.KindPointer:
		if valid = true; tt.Size(to) < 8 && toKind == ctype.KindInteger && tt.Enum(to) == nil && !p.isConstant(n) {
			p.warnf(diag.PointerToIntCast, pos, "cast from %s to the smaller integer type %s", p.quote(from), p.quote(to))
		}
	case toKind.IsRecord() && tt.CompatibleUnqualified(from, to):
		p.extension(pos, "a cast to a structure or union")
		return p.rvalue(n, to)
	case toKind == ctype.KindUnion:
		p.extension(pos, "a cast to a structure or union")
		if union := p.castToUnion(n, to, pos); union != bad {
			return union
		}
	case toKind == ctype.KindVector && (fromKind == ctype.KindVector || fromKind == ctype.KindInteger),
		fromKind == ctype.KindVector && toKind == ctype.KindInteger:
		if tt.Size(from) == tt.Size(to) {
			return p.add(ast.Bitcast, to, pos, n, 0)
		}
	}
	if !valid {
		p.errorf(pos, "cannot cast %s to %s", p.quote(from), p.quote(to)).Range(pos, p.last(n))
		return bad
	}
	n = p.retype(n, to, pos)
	if p.node(n).Flags |= ast.Explicit; fromKind == ctype.KindPointer {
		p.node(n).Flags |= ast.Recast
	}
	return n
}

// rvalue returns n as something that is not an lvalue, with the equivalent type t.
func (p *Parser) rvalue(n ast.NodeID, t ctype.Type) ast.NodeID {
	if pos := p.pos(n); p.types.Kind(t).IsScalar() {
		return p.retype(n, t, pos)
	} else if p.isLvalue(n) {
		return p.add(ast.Comma, t, pos, p.boolean(false, pos), n)
	}
	return n
}

func (p *Parser) castToUnion(n ast.NodeID, union ctype.Type, pos source.Pos) ast.NodeID {
	for _, f := range p.types.Fields(union) {
		if p.types.CompatibleUnqualified(f.Type, p.typeOf(n)) && !f.IsBitField {
			p.tree.Inits = append(p.tree.Inits, ast.InitItem{Value: n})
			init := p.add3(ast.Init, ctype.Void, pos, ast.NodeID(p.newLocal(union, pos)), ast.NodeID(len(p.tree.Inits)-1), 1)
			p.node(init).Flags = ast.ZeroFill
			return p.rvalue(p.add(ast.Literal, union, pos, init, 0), union)
		}
	}
	return bad
}

// use says where a value is converted as if by assignment.
type use struct {
	kind     useKind
	argument int32
	callee   ast.SymbolID
}

type useKind uint8

const (
	assigning useKind = iota
	initializing
	passing
	returning
)

// conversion prints as the start of a message about a use.
type conversion struct {
	use
	from, to quotedType
}

func (c conversion) String() string {
	switch p := c.from.p; c.kind {
	case assigning:
		return fmt.Sprintf("assigning %s to %s", c.from, c.to)
	case initializing:
		return fmt.Sprintf("initializing %s with %s", c.to, c.from)
	case passing:
		of := ""
		if c.callee != 0 {
			of = " of '" + p.spell(p.symbol(c.callee).Name) + "'"
		}
		return fmt.Sprintf("passing %s as argument %d%s, which takes %s,", c.from, c.argument, of, c.to)
	}
	return fmt.Sprintf("returning %s from a function that returns %s", c.from, c.to)
}

// complain warns about converting n to the type to.
func (p *Parser) complain(w diag.Warning, n ast.NodeID, to ctype.Type, u use, problem string) {
	if p.wants(w) {
		c := conversion{u, p.quote(p.typeOf(n).Unqualified()), p.quote(to.Unqualified())}
		p.warnf(w, p.first(n), "%s %s", c, problem).Range(p.first(n), p.last(n))
	}
}

// assignable converts the value n to the type to, as if by assignment.
func (p *Parser) assignable(n ast.NodeID, to ctype.Type, u use) ast.NodeID {
	tt, from := &p.types, p.typeOf(n)
	fromKind, toKind := tt.Kind(from), tt.Kind(to)
	switch {
	case tt.Canonical(from) == tt.Canonical(to) && fromKind != ctype.KindVoid:
		return n
	case n == bad || toKind == ctype.KindInvalid:
		return bad
	case !p.isComplete(to):
	case toKind.IsArithmetic() && fromKind.IsArithmetic():
		converted := p.convert(n, to)
		if toKind == ctype.KindInteger && p.isConstant(n) && fromKind == ctype.KindInteger {
			p.warnTruncation(n, converted)
		}
		return converted
	case toKind == ctype.KindPointer && p.isNullConstant(n), toKind == ctype.KindBool && fromKind == ctype.KindPointer:
		return p.convert(n, to)
	case tt.Canonical(to) == ctype.NullPointer:
	case toKind == ctype.KindPointer && fromKind == ctype.KindPointer:
		if w, problem := p.pointerProblem(tt.Elem(from), tt.Elem(to)); problem != "" {
			p.complain(w, n, to, u, problem)
		} else {
			p.checkPointerKinds(from, to, p.pos(n))
			x, y := tt.Elem(from), tt.Elem(to)
			if x.Qualifiers() != y.Qualifiers() && tt.Kind(x).IsArray() && tt.Kind(y).IsArray() {
				p.since(token.C23, p.pos(n), "mixing pointers to arrays with different qualifiers")
			}
		}
		return n
	case toKind == ctype.KindPointer && fromKind.IsInteger():
		p.complain(diag.IntConversion, n, to, u, "makes a pointer from an integer without a cast")
		return p.convert(n, to)
	case toKind.IsInteger() && fromKind == ctype.KindPointer && tt.Canonical(from) != ctype.NullPointer:
		p.complain(diag.IntConversion, n, to, u, "makes an integer from a pointer without a cast")
		return p.convert(n, to)
	case toKind.IsRecord() && tt.CompatibleUnqualified(from, to):
		return n
	case toKind == ctype.KindVector && fromKind == ctype.KindVector && p.vectorsMix(from, to):
		return p.add(ast.Bitcast, to.Unqualified(), p.pos(n), n, 0)
	case u.kind == passing && tt.IsTransparent(to):
		for _, f := range tt.Fields(to) {
			if tt.CompatibleUnqualified(f.Type, from) || tt.Kind(f.Type) == ctype.KindPointer && p.suitsPointer(n, f.Type) {
				return p.convert(n, f.Type)
			}
		}
		return p.assignable(n, tt.Fields(to)[0].Type, u)
	}
	p.errorf(p.first(n), "%s is not possible: the types are incompatible", conversion{u, p.quote(from.Unqualified()), p.quote(to.Unqualified())}).Range(p.first(n), p.last(n))
	return bad
}

func (p *Parser) suitsPointer(n ast.NodeID, to ctype.Type) bool {
	if p.kind(n) != ctype.KindPointer {
		return p.isNullConstant(n)
	}
	_, problem := p.pointerProblem(p.types.Elem(p.typeOf(n)), p.types.Elem(to))
	return problem == ""
}

// pointerProblem says what is wrong with turning a pointer to from into a pointer to to.
func (p *Parser) pointerProblem(from, to ctype.Type) (diag.Warning, string) {
	tt := &p.types
	fromKind, toKind := tt.Kind(from), tt.Kind(to)
	related := fromKind <= ctype.KindVoid || toKind <= ctype.KindVoid || tt.Interchangeable(from, to)
	signOnly := !related && fromKind == ctype.KindInteger && toKind == ctype.KindInteger && tt.Unsigned(from) == tt.Unsigned(to) &&
		from.Has(ctype.Atomic) == to.Has(ctype.Atomic)
	switch lost := from.Qualifiers() &^ to.Qualifiers() &^ ctype.Atomic; {
	case !related && !signOnly:
		return diag.IncompatiblePointerTypes, "mixes incompatible pointer types"
	case lost != 0 && fromKind != ctype.KindFunction:
		return diag.DiscardedQualifiers, "discards '" + lost.String() + "'"
	case signOnly:
		return diag.PointerSign, "mixes pointers to integers of different signs"
	}
	return 0, ""
}

// vectorsMix reports whether two vector types differ at most in the names and
// signs of their elements.
func (p *Parser) vectorsMix(a, b ctype.Type) bool {
	tt := &p.types
	lax := p.in.Options.LaxVectors && tt.Kind(tt.Elem(a)).IsInteger()
	return tt.Size(a) == tt.Size(b) && (lax || tt.Length(a) == tt.Length(b)) &&
		tt.Kind(tt.Elem(a)) == tt.Kind(tt.Elem(b))
}
