package builtin

import (
	"slices"
	"strconv"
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

func (c *Use) isSync() bool { return strings.HasPrefix(c.Name, "__sync_") }

func findAtomic(c *Use) spec {
	if !c.isSync() && !strings.HasPrefix(c.Name, "__atomic_") {
		return spec{}
	}
	_, c.stem, _ = strings.Cut(c.Name[2:], "_")
	for size := int64(1); size <= 16; size *= 2 {
		stem, ok := strings.CutSuffix(c.stem, "_"+strconv.FormatInt(size, 10))
		if ok {
			c.stem, c.size = stem, size
			if !c.isSync() && !strings.Contains(stem, "fetch") {
				c.stem += "_n"
			}
		}
	}
	update, _ := atomicUpdate(c.stem, c.isSync())
	access := (*Expander).atomicAccess
	if c.isSync() {
		switch {
		case c.stem == "synchronize":
			return takes(0, many, (*Expander).fence)
		case c.stem == "lock_release":
			return takes(1, many, access)
		case c.stem == "lock_test_and_set", update >= 0:
			return takes(2, many, access)
		case c.stem == "bool_compare_and_swap", c.stem == "val_compare_and_swap":
			return takes(3, many, access)
		}
		return spec{}
	}
	switch c.stem {
	case "thread_fence", "signal_fence":
		return takes(1, 1, (*Expander).fence)
	case "always_lock_free", "is_lock_free":
		return takes(2, 2, (*Expander).lockFree)
	case "test_and_set", "clear":
		c.size = 1
		return takes(2, 2, access)
	case "load_n":
		return takes(2, 2, access)
	case "store_n", "exchange_n", "load", "store":
		return takes(3, 3, access)
	case "exchange":
		return takes(4, 4, access)
	case "compare_exchange", "compare_exchange_n":
		return takes(6, 6, access)
	}
	if update >= 0 {
		return takes(3, 3, access)
	}
	return spec{}
}

// memoryOrder returns a constant order at least as strong as n, whose effects it adds to *before.
func (ex *Expander) memoryOrder(n ast.NodeID, before *ast.NodeID) ast.MemoryOrder {
	if !ex.tree.IsConstant(n) {
		*before = ex.tree.Sequence(*before, n)
		return ast.SequentiallyConsistent
	}
	return ast.MemoryOrder(min(ex.tree.Bits(n).Low&0xffff, uint64(ast.SequentiallyConsistent)))
}

func (ex *Expander) fence(c *Use) ast.NodeID {
	var before ast.NodeID
	id, order := ast.ThreadFence, ast.SequentiallyConsistent
	if !c.isSync() {
		order = ex.memoryOrder(ex.argument(c, 0, ctype.Int), &before)
	}
	if c.stem == "signal_fence" {
		id = ast.SignalFence
	}
	return ex.tree.Sequence(before,
		ex.tree.Builtin(id, ctype.Void, c.Pos, ex.tree.Integer(int64(order), ctype.Int, c.Pos)))
}

func (ex *Expander) lockFree(c *Use) ast.NodeID {
	var before ast.NodeID
	size := ex.tree.Once(&before, ex.argument(c, 0, ex.types.SizeT))
	n := ex.tree.Boolean(false, c.Pos)
	for bytes := int64(1); bytes <= 8; bytes *= 2 {
		n = ex.check.Binary(ast.Or, n,
			ex.check.Binary(ast.Eq, size, ex.tree.Integer(bytes, ex.types.SizeT, c.Pos), c.Pos), c.Pos)
	}
	return ex.tree.After(before, ex.tree.Convert(n, ctype.Bool))
}

// atomicOperation is an access in the making. Whatever the object's type, it works on an
// unsigned integer of the same size.
type atomicOperation struct {
	*Expander
	call            *Use
	object, word    ctype.Type
	pointer, before ast.NodeID
	order           ast.MemoryOrder
	at              source.Pos
}

// atomicAccess expands every __atomic and __sync builtin that touches an object. An indirect one passes its values
// through pointers, and so works on any type.
func (ex *Expander) atomicAccess(c *Use) ast.NodeID {
	if ex.tree.Kind(c.Args[0]) != ctype.KindPointer {
		return ex.wrongArgument(c, 0, "a pointer")
	}
	a := atomicOperation{Expander: ex, call: c, pointer: c.Args[0], order: ast.SequentiallyConsistent, at: c.Pos}
	if c.size != 0 {
		a.object = ex.types.IntegerOfSize(c.size, false)
	} else {
		a.object = ex.types.Elem(ex.tree.TypeOf(a.pointer)).Unqualified()
	}
	size := ex.types.Size(a.object)
	kind := ex.types.Kind(a.object)
	indirect := c.stem == "load" || c.stem == "store" || c.stem == "exchange" || c.stem == "compare_exchange"
	switch {
	case !indirect && !kind.IsInteger() && kind != ctype.KindPointer:
		return ex.wrongArgument(c, 0, "a pointer to an integer or a pointer")
	case !ex.env.IsComplete(a.object) || size == 0:
		return ex.wrongArgument(c, 0, "a pointer to a complete type")
	}
	for i := 1; i < len(c.Args)-1 && i <= 2; i++ {
		if (indirect || i == 1 && c.stem == "compare_exchange_n") && ex.tree.Kind(c.Args[i]) != ctype.KindPointer {
			return ex.wrongArgument(c, i, "a pointer")
		}
	}
	mayStraddle := size == 16 && indirect && ex.types.Align(ex.types.Elem(ex.tree.TypeOf(a.pointer))) < 16
	if size > 16 || size&(size-1) != 0 || mayStraddle {
		return ex.atomicByLibrary(c, size)
	}
	a.word = ex.types.IntegerOfSize(size, false)
	last := len(c.Args) - 1
	if !c.isSync() {
		a.order = ex.memoryOrder(ex.argument(c, last, ctype.Int), &a.before)
	}
	n := a.expand()
	return ex.tree.After(a.before, n)
}

func (a *atomicOperation) run(id ast.BuiltinID, values ...ast.NodeID) ast.NodeID {
	t := a.word
	if id == ast.AtomicStore {
		t = ctype.Void
	}
	args := append(append([]ast.NodeID{a.pointer}, values...), a.tree.Integer(int64(a.order), ctype.Int, a.at))
	return a.tree.Builtin(id, t, a.at, args...)
}

// given returns argument i as the integer to store.
func (a *atomicOperation) given(i int) ast.NodeID {
	return a.tree.Convert(a.check.Cast(a.call.Args[i], a.object, a.at), a.word)
}

// pointee returns what argument i points to, as an integer lvalue.
func (a *atomicOperation) pointee(i int) ast.NodeID {
	return a.tree.Reinterpreted(a.tree.Once(&a.before, a.call.Args[i]), a.word, a.at)
}

func (a *atomicOperation) expand() ast.NodeID {
	result := func(n ast.NodeID) ast.NodeID { return a.tree.Convert(n, a.object) }
	put := func(i int, n ast.NodeID) ast.NodeID {
		return a.tree.Convert(a.check.Assign(a.pointee(i), n, a.at), ctype.Void)
	}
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
		return a.run(ast.AtomicStore, a.tree.Zero(a.word, a.at))
	case "exchange_n", "lock_test_and_set":
		return result(a.run(ast.AtomicExchange, a.given(1)))
	case "exchange":
		return put(2, a.run(ast.AtomicExchange, a.pointee(1)))
	case "test_and_set":
		return a.tree.Convert(a.run(ast.AtomicExchange, a.tree.Integer(1, a.word, a.at)), ctype.Bool)
	case "val_compare_and_swap":
		return result(a.run(ast.AtomicCompareExchange, a.given(1), a.given(2)))
	case "bool_compare_and_swap":
		expected := a.tree.Once(&a.before, a.given(1))
		return a.tree.Convert(a.check.Binary(ast.Eq, a.run(ast.AtomicCompareExchange, expected, a.given(2)),
			expected, a.at), ctype.Bool)
	case "compare_exchange", "compare_exchange_n":
		return a.compareExchange()
	}
	update, wantsNew := atomicUpdate(a.call.stem, a.call.isSync())
	operand := a.given(1)
	if !wantsNew {
		return result(a.run(ast.AtomicFetchAdd+ast.BuiltinID(update), operand))
	}
	operand = a.tree.Once(&a.before, operand)
	n := a.check.Binary(atomicUpdates[update].op, a.run(ast.AtomicFetchAdd+ast.BuiltinID(update), operand),
		operand, a.at)
	if atomicUpdates[update].name == "nand" {
		n = a.tree.Negate(ast.BitNot, n, a.at)
	}
	return result(n)
}

// compareExchange builds C's form (7.17.7.4), which says whether it succeeded and otherwise stores the value that
// it found, from the tree's, which gives the old value.
func (a *atomicOperation) compareExchange() ast.NodeID {
	// One order must serve for both success and failure.
	a.memoryOrder(a.call.Args[3], &a.before)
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
	a.pointer, desired = a.tree.Once(&a.before, a.pointer), a.tree.Once(&a.before, desired)
	place := a.pointee(1)
	expected := a.tree.Stash(&a.before, place)
	old := a.tree.Stash(&a.before, a.run(ast.AtomicCompareExchange, expected, desired))
	failed := a.tree.Sequence(a.check.Assign(place, old, a.at), a.tree.Boolean(false, a.at))
	return a.tree.Convert(a.tree.CombineConditions(ast.LogOr, a.check.Binary(ast.Eq, old, expected, a.at),
		failed, a.at), ctype.Bool)
}

// atomicByLibrary calls libatomic for an object that no instruction can access whole.
// Its functions take the size first, and its compare_exchange is always strong.
func (ex *Expander) atomicByLibrary(c *Use, size int64) ast.NodeID {
	args := append([]ast.NodeID{ex.tree.Integer(size, ex.types.SizeT, c.Pos)}, c.Args...)
	result := ctype.Void
	if c.stem == "compare_exchange" {
		const weak = 4
		args = slices.Delete(args, weak, weak+1)
		result = ctype.Bool
	}
	t := ex.types.FunctionOf(result, nil, ctype.Signature{})
	return ex.CallWith(ex.runtimeSymbol(c.Name, t, c), c.Pos, args...)
}
