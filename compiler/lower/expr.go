package lower

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/ir"
)

// evaluate does the work of expr for the node n.
func (l *Lowerer) evaluate(id ast.NodeID, n *ast.Node) value {
	switch n.Op {
	case ast.Const:
		low, high := l.tree.Bits(n)
		return l.literal(n.Type, low, high)
	case ast.Global:
		register := l.globalRegister(id)
		if register != "" {
			return l.readRegister(register, n.Type)
		}
		return l.read(l.used(id, sanitize.Load))
	case ast.Local, ast.Deref, ast.Member, ast.Lane, ast.Real, ast.Imag, ast.Literal:
		return l.read(l.used(id, sanitize.Load))
	case ast.Addr, ast.PtrAdd:
		return scalar(l.address(l.pointee(id)))
	case ast.LabelAddr:
		return scalar(l.refAddress(l.labelSymbol(l.tree.Symbol, ast.LabelID(n.A))))
	case ast.Convert:
		if l.isVoid(n.Type) {
			l.discard(n.A)
			return value{}
		}
		v := l.expr(n.A)
		if l.checks.Has(sanitize.FloatCastOverflow) {
			l.placeReports(n)
		}
		return l.convert(v, l.tree.Node(n.A).Type, n.Type)
	case ast.Bitcast:
		return l.reinterpret(l.expr(n.A), l.tree.Node(n.A).Type, n.Type)
	case ast.Splat:
		return l.splat(n.Type, l.expr(n.A))
	case ast.MakeComplex:
		return value{l.expr(n.A).lo, l.expr(n.B).lo}
	case ast.Neg, ast.BitNot:
		v := l.expr(n.A)
		if n.Op == ast.Neg && l.checks.Has(sanitize.SignedOverflow) {
			l.placeReports(n)
			l.checkNegation(v, n.Type)
		}
		return l.negate(n.Op, n.Type, v)
	case ast.Not:
		return scalar(l.versusZero(ast.Eq, l.expr(n.A), l.tree.Node(n.A).Type))
	case ast.Add, ast.Sub, ast.Mul, ast.Div, ast.Rem, ast.And, ast.Or, ast.Xor, ast.Shl, ast.Shr:
		a := l.expr(n.A)
		shifted := l.uniformShift(n, a)
		if shifted != ir.None {
			return scalar(shifted)
		} else if l.checks != 0 {
			return l.checkedOperation(n, a)
		}
		return l.arithmetic(n.Op, n.Flags, n.Type, a, l.expr(n.B))
	case ast.Eq, ast.Ne, ast.Lt, ast.Le, ast.Gt, ast.Ge:
		a := l.expr(n.A)
		b := l.expr(n.B)
		operands := l.tree.Node(n.A).Type
		if l.types.Kind(operands) == ctype.KindVector {
			return l.compareVectors(n.Op, operands, n.Type, a, b)
		}
		if l.checks.Has(sanitize.PointerCompare) && n.Op >= ast.Lt && l.types.Kind(operands) == ctype.KindPointer {
			l.callHook("__sanitizer_ptr_cmp", 0, a.lo, b.lo)
		}
		return scalar(l.relation(n.Op, operands, a, b))
	case ast.LogAnd, ast.LogOr:
		return l.choice(id, n.Type, func() value {
			return scalar(l.constant(ir.I32, 1))
		}, func() value { return scalar(l.constant(ir.I32, 0)) })
	case ast.Cond:
		return l.choice(n.A, n.Type, func() value { return l.arm(n.B) }, func() value { return l.arm(n.C) })
	case ast.Comma:
		l.discard(n.A)
		return l.expr(n.B)
	case ast.Assign, ast.AssignOp:
		register := l.globalRegister(n.A)
		switch {
		case register != "":
			return l.assignRegister(n, register)
		case n.Op == ast.Assign:
			return l.assign(n)
		}
		return l.modify(n)
	case ast.Call:
		return l.callExpr(n)
	case ast.Builtin:
		return l.builtin(n)
	case ast.StmtExpr:
		return l.cleanups.statementExpr(n)
	case ast.FullExpr:
		return l.cleanups.fullExpr(n, true)
	case ast.MustNotThrow:
		return l.cleanups.mustNotThrow(n, true)
	}
	panic("lower: not an expression")
}

// discard runs a statement, or an expression for its effects.
func (l *Lowerer) discard(id ast.NodeID) {
	n := l.tree.Node(id)
	switch {
	case id == 0 || n.Op == ast.Const:
	case n.Op.IsStatement():
		l.statement(id)
	case n.Op == ast.Comma:
		l.discard(n.A)
		l.discard(n.B)
	case n.Op == ast.Convert:
		l.discard(n.A)
	case n.Op == ast.FullExpr:
		l.cleanups.fullExpr(n, false)
	case n.Op == ast.MustNotThrow:
		l.cleanups.mustNotThrow(n, false)
	case n.Op == ast.Cond:
		l.ifElse(n.A, n.B, n.C, l.discardIfReached)
	case n.Op == ast.LogAnd:
		l.ifElse(n.A, n.B, 0, l.discardIfReached)
	case n.Op == ast.LogOr:
		l.ifElse(n.A, 0, n.B, l.discardIfReached)
	case n.Op == ast.Deref && !n.Type.Has(ctype.Volatile|ctype.Atomic):
		l.discard(n.A)
	case (n.Op == ast.Local || n.Op == ast.Global) && !n.Type.Has(ctype.Volatile|ctype.Atomic):
	default:
		l.expr(id)
	}
}

func (l *Lowerer) discardIfReached(id ast.NodeID) {
	if l.reachable {
		l.discard(id)
	}
}

// condition jumps to yes or no by the truth of an expression.
func (l *Lowerer) condition(id ast.NodeID, yes, no ir.BlockID, expect ir.Aux) {
	if !l.reachable {
		return
	}
	n := l.tree.Node(id)
	switch n.Op {
	case ast.Not:
		l.condition(n.A, no, yes, opposite(expect))
		return
	case ast.LogAnd, ast.LogOr:
		second := l.newBlock()
		if n.Op == ast.LogAnd {
			l.condition(n.A, second, no, expect&ir.Likely)
		} else {
			l.condition(n.A, yes, second, expect&ir.Unlikely)
		}
		l.land(second)
		l.at(l.tree.Node(n.B).Pos)
		l.condition(n.B, yes, no, expect)
		return
	case ast.Comma:
		l.discard(n.A)
		l.condition(n.B, yes, no, expect)
		return
	case ast.Convert:
		from := l.tree.Node(n.A).Type
		if l.types.Kind(n.Type) == ctype.KindBool ||
			l.types.Kind(from).IsInteger() && l.types.Kind(n.Type).IsInteger() &&
				l.types.Width(from) <= l.types.Width(n.Type) {
			l.condition(n.A, yes, no, expect)
			return
		}
	case ast.Eq, ast.Ne:
		zero := l.tree.Node(n.B)
		if zero.Op == ast.Const && zero.Low() == 0 && l.machineType(zero.Type).IsInt() {
			if n.Op == ast.Eq {
				yes, no, expect = no, yes, opposite(expect)
			}
			l.condition(n.A, yes, no, expect)
			return
		}
	case ast.Builtin:
		if ast.BuiltinID(n.A) == ast.Expect {
			args := l.tree.List(n)
			expect = ir.Likely
			if l.intConstant(args[1]) == 0 {
				expect = ir.Unlikely
			}
			l.condition(args[0], yes, no, expect)
			return
		}
	}
	v := l.expr(id)
	if !l.machineType(n.Type).IsInt() {
		v.lo = l.versusZero(ast.Ne, v, n.Type)
	}
	l.branch(v.lo, yes, no, expect)
}

func opposite(expect ir.Aux) ir.Aux {
	if expect == 0 {
		return 0
	}
	return ir.Likely + ir.Unlikely - expect
}

// fork evaluates a condition and leaves the code for its truth to come next.
// It returns the block for its falsity.
func (l *Lowerer) fork(test ast.NodeID) (no ir.BlockID) {
	yes, no := l.newBlock(), l.newBlock()
	l.condition(test, yes, no, 0)
	l.land(yes)
	return no
}

// ifElse lowers with run the two arms of a condition, of which one may be absent.
func (l *Lowerer) ifElse(test, then, otherwise ast.NodeID, run func(ast.NodeID)) {
	no := l.fork(test)
	run(then)
	if otherwise == 0 {
		l.land(no)
		return
	}
	done := l.newBlock()
	l.jump(done)
	l.land(no)
	run(otherwise)
	l.land(done)
}

// choice gives the value of one of two arms.
func (l *Lowerer) choice(test ast.NodeID, t ctype.Type, then, otherwise func() value) value {
	no := l.fork(test)
	switch {
	case !l.entered[no]:
		return then()
	case !l.reachable:
		l.land(no)
		return otherwise()
	}
	result, done, outer := l.newJoin(t), l.newBlock(), l.where
	l.put(&result, then())
	l.jump(done)
	l.land(no)
	l.put(&result, otherwise())
	l.jump(done)
	l.land(done)
	l.where = outer
	return l.take(&result)
}

// read is load for an lvalue of the source.
func (l *Lowerer) read(p place) value {
	v := l.load(p)
	if l.checks.Has(sanitize.Bool) && l.types.Kind(p.typ) == ctype.KindBool && p.bits.Width == 0 {
		l.checkRange(sanitize.Bool, v.lo, p.typ, 0, 1)
	}
	return v
}

// stored is the value that p has once v is stored there.
func (l *Lowerer) stored(p place, v value) value {
	if p.bits.Width != 0 {
		return l.keepValueBits(v, int64(p.bits.Width), l.types.IsSigned(p.typ))
	}
	return v
}

func (l *Lowerer) assign(n *ast.Node) value {
	v, p := l.expr(n.B), l.used(n.A, sanitize.Store)
	if l.checks.Has(sanitize.Thread) && l.tree.Node(n.A).Flags&ast.TablePointer != 0 {
		l.callHook("__tsan_vptr_update", 0, l.address(p), v.lo) // storing the same table again is no race
		p.checked = true
	}
	l.store(p, v)
	return l.stored(p, v)
}

// updated is the value that the compound assignment n gives to an object of type t.
func (l *Lowerer) updated(n *ast.Node, t ctype.Type, old, operand value) value {
	if n.Sub == ast.PtrAdd {
		return scalar(l.pointers.checkedAdvance(old.lo, operand.lo))
	}
	work := ctype.Type(n.C)
	if l.checks != 0 && l.types.Kind(work).IsReal() && !t.Has(ctype.Atomic) {
		return l.convert(l.checkedArithmetic(n.Sub, work, l.convert(old, t, work), argument{operand, work}), work, t)
	}
	return l.convert(l.arithmetic(n.Sub, 0, work, l.convert(old, t, work), operand), work, t)
}

// modify performs a compound assignment.
func (l *Lowerer) modify(n *ast.Node) value {
	operand, p, work := l.expr(n.B), l.used(n.A, sanitize.Load), ctype.Type(n.C)
	if l.checks != 0 {
		l.placeReports(n)
	}
	update := func(old value) value { return l.updated(n, p.typ, old, operand) }
	var before, after value
	if p.typ.Has(ctype.Atomic) {
		before, after = l.atomicModify(p, n.Sub, work, operand, update)
	} else {
		before = l.load(p)
		if n.Flags&ast.Postfix != 0 && l.inMemory(p.typ) {
			before = scalar(l.snapshot(before, p.typ).base)
		}
		after, p.checked = update(before), l.checks.Has(sanitize.Address)
		l.store(p, after)
	}
	if n.Flags&ast.Postfix != 0 {
		return before
	}
	return l.stored(p, after)
}
