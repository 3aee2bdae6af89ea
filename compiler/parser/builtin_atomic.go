package parser

import (
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/source"
)

var atomicUpdates = [...]struct {
	name string
	op   ast.Op
}{{"add", ast.Add}, {"sub", ast.Sub}, {"and", ast.And}, {"or", ast.Or}, {"xor", ast.Xor}, {"nand", ast.And}}

// atomicUpdate recognises fetch_add, add_fetch, fetch_and_add, add_and_fetch and
// their kin, and returns an index into atomicUpdates or -1.
func atomicUpdate(stem string, sync bool) (index int, wantsNew bool) {
	prefix, suffix := "fetch_", "_fetch"
	if sync {
		prefix, suffix = "fetch_and_", "_and_fetch"
	}
	for i, u := range &atomicUpdates {
		if stem == prefix+u.name || stem == u.name+suffix {
			return i, stem[0] != 'f'
		}
	}
	return -1, false
}

func (c *builtinCall) isSync() bool { return strings.HasPrefix(c.name, "__sync_") }

func findAtomic(c *builtinCall) builtinSpec {
	if !c.isSync() && !strings.HasPrefix(c.name, "__atomic_") {
		return builtinSpec{}
	}
	_, c.stem, _ = strings.Cut(c.name[2:], "_")
	for size := int64(1); size <= 16; size *= 2 {
		if stem, ok := strings.CutSuffix(c.stem, "_"+decimal(size)); ok {
			c.stem, c.typ = stem, ctype.IntegerOfSize(size, false)
			if !c.isSync() && !strings.Contains(stem, "fetch") {
				c.stem += "_n"
			}
		}
	}
	update, _ := atomicUpdate(c.stem, c.isSync())
	access := (*Parser).atomicAccess
	if c.isSync() {
		switch {
		case c.stem == "synchronize":
			return builtinSpec{(*Parser).fence, 0, many}
		case c.stem == "lock_release":
			return builtinSpec{access, 1, many}
		case c.stem == "lock_test_and_set", update >= 0:
			return builtinSpec{access, 2, many}
		case c.stem == "bool_compare_and_swap", c.stem == "val_compare_and_swap":
			return builtinSpec{access, 3, many}
		}
		return builtinSpec{}
	}
	switch c.stem {
	case "thread_fence", "signal_fence":
		return builtinSpec{(*Parser).fence, 1, 1}
	case "always_lock_free", "is_lock_free":
		return builtinSpec{(*Parser).lockFree, 2, 2}
	case "test_and_set", "clear":
		c.typ = ctype.UnsignedChar
		return builtinSpec{access, 2, 2}
	case "load_n":
		return builtinSpec{access, 2, 2}
	case "store_n", "exchange_n", "load", "store":
		return builtinSpec{access, 3, 3}
	case "exchange":
		return builtinSpec{access, 4, 4}
	case "compare_exchange", "compare_exchange_n":
		return builtinSpec{access, 6, 6}
	}
	if update >= 0 {
		return builtinSpec{access, 3, 3}
	}
	return builtinSpec{}
}

// memoryOrder returns a constant order at least as strong as n, whose effects it adds to *before.
func (p *Parser) memoryOrder(n ast.NodeID, before *ast.NodeID) ast.MemoryOrder {
	if !p.isConstant(n) {
		*before = p.sequence(*before, n)
		return ast.SequentiallyConsistent
	}
	return ast.MemoryOrder(min(p.bits(n).Low&0xffff, uint64(ast.SequentiallyConsistent)))
}

func (p *Parser) fence(c *builtinCall) ast.NodeID {
	var before ast.NodeID
	id, order := ast.ThreadFence, ast.SequentiallyConsistent
	if !c.isSync() {
		order = p.memoryOrder(p.argument(c, 0, ctype.Int), &before)
	}
	if c.stem == "signal_fence" {
		id = ast.SignalFence
	}
	return p.sequence(before, p.builtinNode(id, ctype.Void, c.pos, p.integer(int64(order), ctype.Int, c.pos)))
}

func (p *Parser) lockFree(c *builtinCall) ast.NodeID {
	var before ast.NodeID
	size, n := p.once(&before, p.argument(c, 0, ctype.SizeT)), p.boolean(false, c.pos)
	for bytes := int64(1); bytes <= 8; bytes *= 2 {
		n = p.binary(ast.Or, n, p.binary(ast.Eq, size, p.integer(bytes, ctype.SizeT, c.pos), c.pos), c.pos)
	}
	return p.after(before, p.convert(n, ctype.Bool))
}

// atomicOperation is an access in the making. Whatever the object's type, it works on an
// unsigned integer of the same size.
type atomicOperation struct {
	*Parser
	call            *builtinCall
	object, word    ctype.Type
	pointer, before ast.NodeID
	order           ast.MemoryOrder
	at              source.Pos
}

func (p *Parser) atomicAccess(c *builtinCall) ast.NodeID {
	if p.kind(c.args[0]) != ctype.KindPointer {
		return p.wrongArgument(c, 0, "a pointer")
	}
	a := atomicOperation{Parser: p, call: c, object: c.typ, pointer: c.args[0], order: ast.SequentiallyConsistent, at: c.pos}
	if a.object == ctype.Invalid {
		a.object = p.types.Elem(p.typeOf(a.pointer)).Unqualified()
	}
	size, kind := p.types.Size(a.object), p.types.Kind(a.object)
	indirect := c.stem == "load" || c.stem == "store" || c.stem == "exchange" || c.stem == "compare_exchange"
	switch {
	case !indirect && !kind.IsInteger() && kind != ctype.KindPointer:
		return p.wrongArgument(c, 0, "a pointer to an integer or a pointer")
	case !p.isComplete(a.object) || size == 0:
		return p.wrongArgument(c, 0, "a pointer to a complete type")
	}
	for i := 1; i < len(c.args)-1 && i <= 2; i++ {
		if (indirect || i == 1 && c.stem == "compare_exchange_n") && p.kind(c.args[i]) != ctype.KindPointer {
			return p.wrongArgument(c, i, "a pointer")
		}
	}
	mayStraddle := size == 16 && indirect && p.types.Align(p.types.Elem(p.typeOf(a.pointer))) < 16
	if size > 16 || size&(size-1) != 0 || mayStraddle {
		return p.atomicByLibrary(c, size)
	}
	a.word = ctype.IntegerOfSize(size, false)
	if last := len(c.args) - 1; !c.isSync() {
		a.order = p.memoryOrder(p.argument(c, last, ctype.Int), &a.before)
	}
	n := a.expand()
	return p.after(a.before, n)
}

func (a *atomicOperation) run(id ast.BuiltinID, values ...ast.NodeID) ast.NodeID {
	t := a.word
	if id == ast.AtomicStore {
		t = ctype.Void
	}
	args := append(append([]ast.NodeID{a.pointer}, values...), a.integer(int64(a.order), ctype.Int, a.at))
	return a.builtinNode(id, t, a.at, args...)
}

// given returns argument i as the integer to store.
func (a *atomicOperation) given(i int) ast.NodeID {
	return a.convert(a.cast(a.call.args[i], a.object, a.at), a.word)
}

// pointee returns what argument i points to, as an integer lvalue.
func (a *atomicOperation) pointee(i int) ast.NodeID {
	return a.reinterpreted(a.once(&a.before, a.call.args[i]), a.word, a.at)
}

func (a *atomicOperation) expand() ast.NodeID {
	result := func(n ast.NodeID) ast.NodeID { return a.convert(n, a.object) }
	put := func(i int, n ast.NodeID) ast.NodeID { return a.convert(a.assign(a.pointee(i), n, a.at), ctype.Void) }
	switch a.call.stem {
	case "load_n":
		return result(a.run(ast.AtomicLoad))
	case "load":
		return put(1, a.run(ast.AtomicLoad))
	case "store_n":
		return a.run(ast.AtomicStore, a.given(1))
	case "store":
		return a.run(ast.AtomicStore, a.pointee(1))
	case "lock_release":
		a.order = ast.Release
		fallthrough
	case "clear":
		return a.run(ast.AtomicStore, a.zero(a.word, a.at))
	case "exchange_n", "lock_test_and_set":
		return result(a.run(ast.AtomicExchange, a.given(1)))
	case "exchange":
		return put(2, a.run(ast.AtomicExchange, a.pointee(1)))
	case "test_and_set":
		return a.convert(a.run(ast.AtomicExchange, a.integer(1, a.word, a.at)), ctype.Bool)
	case "val_compare_and_swap":
		return result(a.run(ast.AtomicCompareExchange, a.given(1), a.given(2)))
	case "bool_compare_and_swap":
		expected := a.once(&a.before, a.given(1))
		return a.convert(a.binary(ast.Eq, a.run(ast.AtomicCompareExchange, expected, a.given(2)), expected, a.at), ctype.Bool)
	case "compare_exchange", "compare_exchange_n":
		return a.compareExchange()
	}
	update, wantsNew := atomicUpdate(a.call.stem, a.call.isSync())
	operand := a.given(1)
	if !wantsNew {
		return result(a.run(ast.AtomicFetchAdd+ast.BuiltinID(update), operand))
	}
	operand = a.once(&a.before, operand)
	n := a.binary(atomicUpdates[update].op, a.run(ast.AtomicFetchAdd+ast.BuiltinID(update), operand), operand, a.at)
	if atomicUpdates[update].name == "nand" {
		n = a.negate(ast.BitNot, n, a.at)
	}
	return result(n)
}

func (a *atomicOperation) compareExchange() ast.NodeID {
	// One order must serve for both success and failure.
	a.memoryOrder(a.call.args[3], &a.before)
	success := a.memoryOrder(a.argument(a.call, 4, ctype.Int), &a.before)
	if success == ast.Release && a.order != ast.Relaxed {
		success = ast.AcquireRelease
	}
	a.order = max(a.order, success)

	var desired ast.NodeID
	if a.call.stem == "compare_exchange" {
		desired = a.pointee(2)
	} else {
		desired = a.given(2)
	}
	a.pointer, desired = a.once(&a.before, a.pointer), a.once(&a.before, desired)
	place := a.pointee(1)
	expected := a.stash(&a.before, place)
	old := a.stash(&a.before, a.run(ast.AtomicCompareExchange, expected, desired))
	failed := a.sequence(a.assign(place, old, a.at), a.boolean(false, a.at))
	return a.convert(a.combineConditions(ast.LogOr, a.binary(ast.Eq, old, expected, a.at), failed, a.at), ctype.Bool)
}

// atomicByLibrary calls libatomic for an object that no instruction can access whole.
func (p *Parser) atomicByLibrary(c *builtinCall, size int64) ast.NodeID {
	result, first := ctype.Void, len(p.stack)
	p.stack = append(append(p.stack, p.integer(size, ctype.SizeT, c.pos)), c.args...)
	if c.stem == "compare_exchange" {
		result, p.stack = ctype.Bool, append(p.stack[:first+4], c.args[4:]...)
	}
	t := p.types.FunctionOf(result, nil, ctype.Signature{})
	return p.finishCall(p.runtimeSymbol(c.name, t, c), first, c.pos)
}
