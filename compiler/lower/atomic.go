package lower

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/ir"
)

// Atomic objects of 1, 2, 4 or 8 bytes are handled as integers of that size.
// Those of 16 are pairs of words, and the runtime handles the others, by address.

// atomicWord is the integer type that stands for t, or Invalid if there is none.
func (l *objects) atomicWord(t ctype.Type) ctype.Type {
	size := l.types.Size(t)
	if size > 0 && size <= 8 && size&(size-1) == 0 {
		return l.types.IntegerOfSize(size, false)
	}
	return ctype.Invalid
}

func (l *objects) toWord(v value, t ctype.Type) ir.Value {
	if l.machineType(t).IsInt() {
		return v.lo
	}
	return l.reinterpret(v, t, l.atomicWord(t)).lo
}

func (l *objects) fromWord(word ir.Value, t ctype.Type) value {
	if l.machineType(t).IsInt() {
		return l.normalize(scalar(word), t)
	}
	return l.reinterpret(scalar(word), l.atomicWord(t), t)
}

// atomic emits one atomic instruction on p, and gives the old value.
func (l *objects) atomic(op ir.Op, p place, b, c ir.Value, order ir.Order) value {
	t := p.typ.Unqualified()
	word := l.atomicWord(t)
	inst := ir.Inst{
		Op: op, Aux: ir.Aux(narrowWidth(l.types.Size(t), false)) | order.Aux(), A: l.address(p), B: b, C: c,
	}
	if op != ir.AtomicStore {
		inst.Type = l.machineType(word)
	}
	var old ir.Value
	if l.checks.Has(sanitize.Thread) {
		old = l.atomicThroughRuntime(inst, word)
	} else {
		l.checkAccess(p, l.types.Size(t), true, sanitize.Use(min(op-ir.AtomicLoad, 1)))
		old = l.emit(inst)
	}
	if op == ir.AtomicStore {
		return value{}
	}
	return l.fromWord(old, t)
}

// atomicCall calls the runtime with the size, the object, the buffers and the order.
func (l *objects) atomicCall(name string, p place, order ir.Order, buffers ...place) {
	args := []argument{l.sizeArgument(l.types.Size(p.typ)), pointer(l.address(p))}
	for _, buffer := range buffers {
		args = append(args, pointer(buffer.base))
	}
	l.callRuntime(name, ctype.Void, append(args, l.intArgument(int64(order)))...)
}

func (l *objects) atomicLoad(p place, order ir.Order) value {
	if l.atomicWord(p.typ) != ctype.Invalid {
		return l.atomic(ir.AtomicLoad, p, ir.None, ir.None, order)
	}
	if l.isAtomicPair(p.typ) {
		return l.loadPair(p)
	}
	result := l.temporary(p.typ)
	l.atomicCall("__atomic_load", p, order, result)
	return l.load(result)
}

func (l *objects) atomicStore(p place, v value, order ir.Order) {
	if l.atomicWord(p.typ) != ctype.Invalid {
		l.atomic(ir.AtomicStore, p, l.toWord(v, p.typ), ir.None, order)
	} else if l.isAtomicPair(p.typ) {
		l.exchangePair(p, v)
	} else {
		l.atomicCall("__atomic_store", p, order, l.materialize(v, p.typ))
	}
}

func (l *objects) atomicExchange(p place, v value, order ir.Order) value {
	if l.atomicWord(p.typ) != ctype.Invalid {
		return l.atomic(ir.AtomicSwap, p, l.toWord(v, p.typ), ir.None, order)
	}
	if l.isAtomicPair(p.typ) {
		return l.exchangePair(p, v)
	}
	result := l.temporary(p.typ)
	l.atomicCall("__atomic_exchange", p, order, l.materialize(v, p.typ), result)
	return l.load(result)
}

// compareSwap stores desired in p if p has the bytes of expected, and otherwise
// updates expected from p. It gives whether it stored.
func (l *objects) compareSwap(p, expected place, desired value, order ir.Order) ir.Value {
	if l.isAtomicPair(p.typ) {
		return l.compareSwapPair(p, expected, desired)
	}
	word := l.atomicWord(p.typ)
	if word == ctype.Invalid {
		return l.callRuntime("__atomic_compare_exchange", ctype.Bool,
			l.sizeArgument(l.types.Size(p.typ)), pointer(l.address(p)), pointer(expected.base),
			pointer(l.materialize(desired, p.typ).base),
			l.intArgument(int64(ir.Sequential)), l.intArgument(int64(ir.Sequential))).lo
	}
	bits := expected.part(0, word)
	before := l.load(bits).lo
	found := l.atomic(ir.CompareSwap, p.part(0, word), before, l.toWord(desired, p.typ), order)
	l.store(bits, found)
	return l.compare(ir.Equal, found.lo, before)
}

// atomicUpdate retries update until nothing else has changed p meanwhile.
func (l *objects) atomicUpdate(p place, order ir.Order, update func(value) value) (before, after value) {
	expected := l.snapshot(l.atomicLoad(p, ir.Relaxed), p.typ)
	retry, done := l.newBlock(), l.newBlock()
	if l.reachable {
		l.open(retry)
	}
	before = l.load(expected)
	after = update(before)
	l.branch(l.compareSwap(p, expected, after, order), done, retry, ir.Likely)
	l.land(done)
	return before, after
}

// atomicAdd adds or subtracts in one instruction if it can.
func (l *objects) atomicAdd(p place, op ast.Op, operand value, order ir.Order) (before value, ok bool) {
	machine, kind := l.machineType(p.typ), l.types.Kind(p.typ)
	if op != ast.Add && op != ast.Sub && op != ast.PtrAdd || kind != ctype.KindInteger && kind != ctype.KindPointer ||
		machine == ir.Void {
		return value{}, false
	}
	amount := operand.lo
	if op == ast.Sub {
		amount = l.unary(ir.Neg, machine, amount)
	}
	return l.atomic(ir.AtomicAdd, p, amount, ir.None, order), true
}

// atomicModify is a compound assignment to an _Atomic object, computed at type work.
func (l *objects) atomicModify(p place, op ast.Op, work ctype.Type, operand value,
	update func(value) value) (before, after value) {
	if op == ast.PtrAdd || l.types.Kind(work) == ctype.KindInteger && l.machineType(work) == l.machineType(p.typ) {
		before, ok := l.atomicAdd(p, op, operand, ir.Sequential)
		if ok {
			return before, update(before)
		}
	}
	return l.atomicUpdate(p, ir.Sequential, update)
}

var fetchOps = [...]ast.Op{
	ast.AtomicFetchAdd: ast.Add, ast.AtomicFetchSub: ast.Sub, ast.AtomicFetchAnd: ast.And,
	ast.AtomicFetchOr: ast.Or, ast.AtomicFetchXor: ast.Xor, ast.AtomicFetchNand: ast.And,
}
