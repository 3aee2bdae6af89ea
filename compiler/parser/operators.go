package parser

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

func operatorText(op ast.Op) string {
	for kind, o := range &operators {
		if o.op == op && o.precedence > assigns {
			return token.Kind(kind).String()
		}
	}
	return "?"
}

// binary applies one of Add to Shr, or a comparison, to two values.
func (p *Parser) binary(op ast.Op, left, right ast.NodeID, pos source.Pos) ast.NodeID {
	l, r := p.kind(left), p.kind(right)
	switch {
	case l == ctype.KindPointer || r == ctype.KindPointer:
		if n, valid := p.pointerOperation(op, left, right, pos); valid {
			return n
		}
	default:
		t := p.operationType(op, left, right)
		if t == ctype.Invalid {
			break
		}
		if op.IsComparison() && p.types.Kind(t) == ctype.KindInteger && !p.types.IsSigned(t) {
			p.warnSignCompare(op, left, right, pos)
		} else if op >= ast.Div && op <= ast.Shr && p.isConstant(right) {
			p.warnBadOperand(op, t, right, pos)
		}
		work := p.evaluationType(t)
		left, right = p.operandAs(left, work, op), p.operandAs(right, work, op)
		if (p.inConstant || p.inStatic) && p.isConstant(left) && p.isConstant(right) {
			p.checkConstantOperation(op, work, left, right, pos)
		}
		n := p.operate(op, work, left, right, pos)
		if work != t && !op.IsComparison() {
			return p.withExcess(n, t)
		}
		return n
	}
	return p.invalidOperands(op, left, right, pos)
}

func (p *Parser) invalidOperands(op ast.Op, left, right ast.NodeID, pos source.Pos) ast.NodeID {
	if left != bad && right != bad {
		p.errorf(pos, "'%s' cannot be applied to %s and %s", operatorText(op), p.quote(p.typeOf(left).Unqualified()), p.quote(p.typeOf(right).Unqualified())).
			Range(p.first(left), p.last(left)).Range(p.first(right), p.last(right))
	}
	return bad
}

// operationType returns the type in which op combines two values that are not
// pointers, or Invalid if it cannot.
func (p *Parser) operationType(op ast.Op, left, right ast.NodeID) ctype.Type {
	tt := &p.types
	a, b := p.promotedType(left), p.promotedType(right)
	l, r := tt.Kind(a), tt.Kind(b)
	integral := op >= ast.Rem && op <= ast.Shr
	switch {
	case l.IsInteger() && r.IsInteger() && (op == ast.Shl || op == ast.Shr):
		return a
	case l.IsInteger() && r.IsInteger(), l.IsReal() && r.IsReal() && !integral:
		return tt.Common(a, b)
	case l.IsArithmetic() && r.IsArithmetic() && !integral && op < ast.Lt:
		if part := tt.Common(p.realType(a), p.realType(b)); p.canBeComplex(part) {
			return tt.ComplexOf(part)
		}
	case r == ctype.KindVector && l != ctype.KindVector:
		a, b, l, r = b, a, r, l
	}
	if l != ctype.KindVector {
		return ctype.Invalid
	}
	floating := tt.Kind(tt.Elem(a)) == ctype.KindFloat
	if (r == ctype.KindVector && p.vectorsMix(a, b) || r.IsInteger() || r == ctype.KindFloat && floating) && (!integral || !floating) {
		return a
	}
	return ctype.Invalid
}

func (p *Parser) canBeComplex(part ctype.Type) bool {
	return p.types.Kind(part) == ctype.KindFloat || p.types.Kind(part) == ctype.KindInteger && p.types.Size(part) <= 8
}

// realType returns the type of the parts of t, or t itself if it is real.
func (p *Parser) realType(t ctype.Type) ctype.Type {
	if p.types.Kind(t) == ctype.KindComplex {
		return p.types.Elem(t)
	}
	return t
}

// operandAs converts an operand of op to the operation's type t.
func (p *Parser) operandAs(n ast.NodeID, t ctype.Type, op ast.Op) ast.NodeID {
	switch kind := p.types.Kind(t); {
	case kind < ctype.KindComplex:
	case kind == ctype.KindComplex:
		if p.kind(n) != ctype.KindComplex && op <= ast.Div {
			t = p.types.Elem(t)
		}
	case p.kind(n) != ctype.KindVector:
		return p.add(ast.Splat, t, p.pos(n), p.convert(n, p.types.Elem(t)), 0)
	case p.types.Canonical(p.typeOf(n)) != p.types.Canonical(t):
		return p.add(ast.Bitcast, t, p.pos(n), n, 0)
	}
	return p.convert(n, t)
}

// operate applies op to operands that have been converted to t, folding if it can.
func (p *Parser) operate(op ast.Op, t ctype.Type, left, right ast.NodeID, pos source.Pos) ast.NodeID {
	kind := p.types.Kind(t)
	if p.isConstant(left) && p.isConstant(right) || kind == ctype.KindComplex {
		if n := p.foldBinary(op, t, left, right, pos); n != bad {
			return n
		}
	}
	if op.IsComparison() && kind == ctype.KindVector {
		t = p.types.VectorOf(ctype.IntegerOfSize(p.types.Size(p.types.Elem(t)), true), p.types.Length(t))
	} else if op.IsComparison() {
		t = ctype.Int
	}
	return p.add(op, t, pos, left, right)
}

func (p *Parser) pointerOperation(op ast.Op, left, right ast.NodeID, pos source.Pos) (n ast.NodeID, valid bool) {
	l, r := p.kind(left), p.kind(right)
	switch {
	case op.IsComparison():
		return p.comparePointers(op, left, right, pos)
	case (op == ast.Add || op == ast.Sub) && r.IsInteger():
		return p.offsetPointer(op, left, right, pos), true
	case op == ast.Add && l.IsInteger():
		return p.offsetPointer(op, right, left, pos), true
	case op != ast.Sub || l != r || !p.types.Interchangeable(p.types.Elem(p.typeOf(left)), p.types.Elem(p.typeOf(right))):
		return bad, false
	}
	size := p.stride(left, pos)
	n = p.operate(ast.Sub, ctype.PtrdiffT, p.convert(left, ctype.PtrdiffT), p.convert(right, ctype.PtrdiffT), pos)
	if size == bad {
		return bad, true
	}
	if p.isConstant(size) && p.bits(size).Low <= 1 {
		return n, true
	}
	if n = p.operate(ast.Div, ctype.PtrdiffT, n, size, pos); !p.isConstant(n) {
		p.node(n).Flags |= ast.Exact
	}
	return n, true
}

// stride returns the size of what a pointer points to, as a long.
func (p *Parser) stride(pointer ast.NodeID, pos source.Pos) ast.NodeID {
	t := p.typeOf(pointer)
	elem := p.types.Elem(t)
	switch kind := p.types.Kind(elem); {
	case kind == ctype.KindVLA:
		return p.convert(p.sizeOf(elem, pos), ctype.Long)
	case t.Unqualified() == ctype.NullPointer, kind != ctype.KindVoid && !p.isComplete(elem):
		p.errorf(pos, "arithmetic on a pointer to the incomplete type %s", p.quote(elem)).Range(p.first(pointer), p.last(pointer))
		return bad
	case (kind == ctype.KindVoid || kind == ctype.KindFunction) && !p.excused && p.wants(diag.PointerArith):
		p.warnf(diag.PointerArith, pos, "arithmetic on a pointer to %s is a GNU extension", p.quote(elem))

	}
	return p.integer(p.types.Size(elem), ctype.Long, pos)
}

// byteOffset returns how far adding or subtracting index moves pointer.
func (p *Parser) byteOffset(op ast.Op, pointer, index ast.NodeID, pos source.Pos) ast.NodeID {
	size := p.stride(pointer, pos)
	if size == bad {
		return bad
	}
	index = p.convert(index, ctype.Long)
	if !p.isConstant(size) || p.node(size).Low() != 1 {
		index = p.operate(ast.Mul, ctype.Long, index, size, p.pos(index))
	}
	if op == ast.Sub {
		return p.negate(ast.Neg, index, p.pos(index))
	}
	return index
}

func (p *Parser) offsetPointer(op ast.Op, pointer, index ast.NodeID, pos source.Pos) ast.NodeID {
	offset := p.byteOffset(op, pointer, index, pos)
	if offset == bad {
		return bad
	}
	return p.operate(ast.PtrAdd, p.typeOf(pointer).Unqualified(), pointer, offset, pos)
}

func (p *Parser) comparePointers(op ast.Op, left, right ast.NodeID, pos source.Pos) (n ast.NodeID, valid bool) {
	tt := &p.types
	pointer, other := left, right
	if p.kind(left) != ctype.KindPointer {
		pointer, other = right, left
	}
	a, b := p.typeOf(pointer), p.typeOf(other)
	switch kind := tt.Kind(b); {
	case kind == ctype.KindPointer:
		x, y := tt.Elem(a), tt.Elem(b)
		if tt.Kind(x) > ctype.KindVoid && tt.Kind(y) > ctype.KindVoid && !tt.Interchangeable(x, y) {
			p.warnf(diag.CompareDistinctPointerTypes, pos, "comparison of the distinct pointer types %s and %s", p.quote(a), p.quote(b))
		} else {
			p.checkComparison(op, pointer, other, pos)
		}
	case !kind.IsInteger():
		return bad, false
	case !p.isNullConstant(other):
		p.warnf(diag.IntConversion, pos, "comparison between a pointer and an integer")
	case op >= ast.Lt:
		p.extension(pos, "an ordered comparison of a pointer with the integer zero")
	}
	if (op == ast.Eq || op == ast.Ne) && p.stringAt(pointer) != nil != (p.stringAt(other) != nil) && !p.isNullConstant(other) && !p.isNullConstant(pointer) && !pos.InMacro() {
		p.warnf(diag.Address, pos, "this compares addresses, not the text of strings")
	}
	return p.operate(op, a.Unqualified(), p.convert(left, a), p.convert(right, a), pos), true
}

func (p *Parser) arithmeticPrefix(kind token.Kind, n ast.NodeID, pos source.Pos) ast.NodeID {
	t := p.promotedType(n)
	operand := p.types.Kind(t)
	if operand == ctype.KindVector {
		operand = p.types.Kind(p.types.Elem(t))
	}
	switch {
	case n == bad:
		return bad
	case !operand.IsArithmetic() || kind == token.Tilde && operand == ctype.KindFloat:
		p.errorf(pos, "'%s' cannot be applied to %s", kind, p.quote(t)).Range(p.first(n), p.last(n))
		return bad
	case p.hasExcess(n):
		return p.withExcess(p.arithmeticPrefix(kind, p.unrounded(n), pos), t)
	case kind == token.Plus:
		return p.rvalue(n, t)
	case kind == token.Minus:
		return p.negate(ast.Neg, p.convert(n, t), pos)
	}
	if operand == ctype.KindComplex {
		p.extension(pos, "'~' for a complex conjugate")
	}
	return p.negate(ast.BitNot, p.convert(n, t), pos)
}

func (p *Parser) not(n ast.NodeID, pos source.Pos) ast.NodeID {
	if truth, known := p.truth(n); known {
		return p.boolean(!truth, pos)
	} else if n == bad {
		return bad
	} else if p.isStringAddress(n) {
		return p.boolean(false, pos) // so that control is known to stop at assert(!"reason")
	}
	return p.add(ast.Not, ctype.Int, pos, n, 0)
}

func (p *Parser) isStringAddress(n ast.NodeID) bool {
	if p.node(n).Op != ast.Addr {
		return false
	}
	object := p.node(p.node(n).A)
	return object.Op == ast.Global && p.symbol(ast.SymbolID(object.A)).Kind == ast.String
}

// complexPart applies __real__ or __imag__.
func (p *Parser) complexPart(op ast.Op, n ast.NodeID, pos source.Pos) ast.NodeID {
	node := *p.node(n)
	_, known := p.truth(n)
	switch kind := p.kind(n); {
	case p.hasExcess(n):
		return p.withExcess(p.complexPart(op, node.A, pos), p.realType(node.Type))
	case kind == ctype.KindComplex && known && op == ast.Real:
		return node.A
	case kind == ctype.KindComplex && known:
		return node.B
	case kind == ctype.KindComplex:
		return p.add(op, p.types.Elem(node.Type).With(node.Type.Qualifiers()&^ctype.Atomic), pos, n, 0)
	case !kind.IsReal():
		if n != bad {
			p.errorf(pos, "%s has no real or imaginary part", p.quote(node.Type))
		}
		return bad
	case op == ast.Real:
		return n
	case known:
		return p.zero(node.Type, pos)
	}
	return p.sequence(n, p.zero(node.Type, pos))
}

// checkModifiable reports whether n may be assigned to, with an error if not.
func (p *Parser) checkModifiable(n ast.NodeID, pos source.Pos) bool {
	node, problem := p.node(n), ""
	switch kind := p.types.Kind(node.Type); {
	case n == bad:
		return false
	case !p.isLvalue(n):
		problem = "a value that is not an lvalue"
	case kind >= ctype.KindArray, !p.isComplete(node.Type):
		problem = "something of type " + p.quote(node.Type).String()
	case node.Type.Has(ctype.Const):
		problem = p.describe(n) + ", which is const"
	case kind.IsRecord() && p.types.Record(node.Type).HasConst:
		problem = p.describe(n) + ", which has a const member"
	default:
		return true
	}
	p.errorf(pos, "cannot assign to %s", problem).Range(p.first(n), p.last(n))
	return false
}

// describe names an lvalue in a message.
func (p *Parser) describe(id ast.NodeID) string {
	var name token.Name
	switch n := p.node(id); n.Op {
	case ast.Local:
		name = p.tree.Locals[n.A].Name
	case ast.Global:
		name = p.symbol(ast.SymbolID(n.A)).Name
	case ast.Member:
		name = p.types.Field(ctype.FieldID(n.B)).Name
	}
	if name == 0 {
		return "this object"
	}
	return "'" + p.spell(name) + "'"
}

func (p *Parser) assign(target, n ast.NodeID, pos source.Pos) ast.NodeID {
	n = p.value(n)
	p.noteAssigned(target)
	if !p.checkModifiable(target, pos) {
		return bad
	}
	t := p.typeOf(target).Unqualified()
	if n = p.assignable(n, t, use{kind: assigning}); n == bad {
		return bad
	}
	return p.add(ast.Assign, t, pos, target, n)
}

func (p *Parser) increment(kind token.Kind, target ast.NodeID, pos source.Pos, flags ast.Flags) ast.NodeID {
	op := ast.Add
	if kind == token.Dec {
		op = ast.Sub
	}
	if p.kind(target) == ctype.KindComplex {
		p.extension(pos, "'++' or '--' on a complex number")
	}
	return p.compoundAssign(op, target, p.boolean(true, pos), pos, flags)
}

func (p *Parser) compoundAssign(op ast.Op, target, n ast.NodeID, pos source.Pos, flags ast.Flags) ast.NodeID {
	n = p.value(n)
	if !p.checkModifiable(target, pos) {
		return bad
	}
	p.value(target)
	p.noteAssigned(target)
	result := p.typeOf(target).Unqualified()
	t, kind := p.evaluationType(p.operationType(op, target, n)), p.types.Kind(result)
	var before ast.NodeID
	switch {
	case kind == ctype.KindPointer && op <= ast.Sub && p.kind(n).IsInteger():
		if p.types.IsVariablyModified(result) && p.whole(target).Op != ast.Local {
			// The stride is not known until the casts and statement expressions in target have run.
			target = p.dereference(p.stash(&before, p.addressOf(target, pos)), pos)
		}
		if op, t, n = ast.PtrAdd, result, p.byteOffset(op, target, n, pos); n == bad {
			return bad
		}
	case t == ctype.Invalid || p.types.Kind(t) == ctype.KindVector && kind != ctype.KindVector:
		return p.invalidOperands(op, target, n, pos)
	default:
		if op >= ast.Div && p.isConstant(n) {
			p.warnBadOperand(op, t, n, pos)
		}
		n = p.operandAs(n, t, op)
	}
	id := p.add3(ast.AssignOp, result, pos, target, n, ast.NodeID(t))
	p.node(id).Sub, p.node(id).Flags = op, flags
	return p.sequence(before, id)
}

// choose is cond ? yes : no, for a condition and two values.
func (p *Parser) choose(cond, yes, no ast.NodeID, pos source.Pos) ast.NodeID {
	if cond == bad || yes == bad || no == bad {
		return bad
	}
	t := p.choiceType(yes, no, pos)
	if t == ctype.Invalid {
		p.errorf(pos, "the results of '?:' have the incompatible types %s and %s", p.quote(p.typeOf(yes)), p.quote(p.typeOf(no))).
			Range(p.first(yes), p.last(yes)).Range(p.first(no), p.last(no))
		return bad
	}
	work := p.evaluationType(t)
	if work != t {
		return p.withExcess(p.choose(cond, p.convert(yes, work), p.convert(no, work), pos), t)
	}
	if kind := p.types.Kind(t); kind == ctype.KindVector {
		no = p.operandAs(no, t, ast.Cond)
	} else if !kind.IsRecord() {
		yes, no = p.convert(yes, t), p.convert(no, t)
	}
	switch truth, known := p.truth(cond); {
	case known && truth:
		return p.rvalue(yes, t)
	case known:
		return p.rvalue(no, t)
	}
	return p.add3(ast.Cond, t, pos, cond, yes, no)
}

func (p *Parser) choiceType(yes, no ast.NodeID, pos source.Pos) ctype.Type {
	tt := &p.types
	a, b := p.typeOf(yes).Unqualified(), p.typeOf(no).Unqualified()
	l, r := tt.Kind(a), tt.Kind(b)
	switch {
	case l.IsArithmetic() && r.IsArithmetic():
		return p.operationType(ast.Add, yes, no)
	case l == ctype.KindVoid || r == ctype.KindVoid:
		if l != r {
			p.extension(pos, "'?:' with only one void result")
		}
		return ctype.Void
	case tt.Canonical(a) == tt.Canonical(b), l == ctype.KindPointer && a != ctype.NullPointer && p.isNullConstant(no):
		return a
	case r == ctype.KindPointer && p.isNullConstant(yes):
		return b
	case l == ctype.KindPointer && r == ctype.KindPointer:
		x, y := tt.Elem(a), tt.Elem(b)
		elem := ctype.Void
		if tt.Interchangeable(x, y) {
			elem = tt.Composite(x, y)
		} else if tt.Kind(x) != ctype.KindVoid && tt.Kind(y) != ctype.KindVoid {
			p.warnf(diag.IncompatiblePointerTypes, pos, "the results of '?:' have the incompatible types %s and %s", p.quote(a), p.quote(b))
		}
		if tt.Kind(x) == ctype.KindVoid || tt.Kind(y) == ctype.KindVoid {
			p.checkPointerKinds(a, b, pos)
		}
		return tt.PointerTo(elem.With((x.Qualifiers() | y.Qualifiers()) &^ ctype.Atomic))
	case l == ctype.KindPointer && r.IsInteger(), r == ctype.KindPointer && l.IsInteger():
		if !p.isNullConstant(no) {
			p.warnf(diag.IntConversion, pos, "the results of '?:' are a pointer and an integer")
		}
		if r == ctype.KindPointer {
			return b
		}
		return a
	case l.IsRecord() && tt.CompatibleUnqualified(a, b), l == ctype.KindVector && r == l && p.vectorsMix(a, b):
		return a
	}
	return ctype.Invalid
}
