package flow

import (
	"math"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
)

// address follows the operands of an lvalue, and returns a pointer to it. Nothing is read or written there.
func (c *Checker) address(id ast.NodeID) value {
	n := c.f.Node(id)
	switch n.Op {
	case ast.Local:
		return value{kind: pointer, storage: onStack, object: uint32(n.A), size: c.sizeOf(n.Type)}
	case ast.Global:
		v := value{kind: pointer, storage: static, object: uint32(n.A)}
		symbol := c.unit.Symbol(ast.SymbolID(n.A))
		if symbol.Is(ast.Defined) && !symbol.Is(ast.Weak) && symbol.Attributes().Section == "" ||
			symbol.Kind == ast.String {
			v.size = c.sizeOf(n.Type)
		}
		return v
	case ast.Deref:
		return c.value(n.A)
	case ast.Member:
		return c.member(n)
	case ast.Lane, ast.Real, ast.Imag:
		c.address(n.A)
		c.value(n.B)
	case ast.Literal:
		c.run(n.A)
	default:
		c.value(id)
	}
	return value{}
}

func (c *Checker) sizeOf(t ctype.Type) int64 {
	kind := c.types.Kind(t)
	if kind == ctype.KindFunction || kind == ctype.KindVoid || kind.IsRecord() && c.types.EndsFlexibly(t) {
		return 0
	}
	return c.types.Size(t)
}

func (c *Checker) member(n *ast.Node) value {
	v := c.address(n.A)
	field, record := c.types.Field(ctype.FieldID(n.B)), c.f.Node(n.A).Type
	if v.kind == unknown {
		v = value{kind: pointer, inexact: true}
	}
	if v.kind != pointer {
		return v
	}
	v.number += field.Offset
	v.room, v.part = 0, 0
	// A last member may be longer than it says, and so may one of a union.
	size := c.types.Size(field.Type)
	if c.types.Kind(field.Type) == ctype.KindArray && c.types.Kind(record) == ctype.KindStruct &&
		size < math.MaxInt32 {
		info := c.types.Record(record)
		if uint32(n.B) < uint32(info.First)+info.Count-1 {
			v.room, v.part = int32(size), int32(size)
		}
	}
	return v
}

func (c *Checker) load(id ast.NodeID) {
	c.touch(id, false)
	c.tested |= memory
	if c.types.Kind(c.f.Node(id).Type).IsScalar() {
		c.requireSet(c.wholeVariable(id))
	}
}

// touch follows a read or write of an lvalue.
func (c *Checker) touch(id ast.NodeID, writes bool) {
	n := c.f.Node(id)
	outer := c.enter(n)
	v := c.address(id)
	switch {
	case v.isNull():
		// A store to a volatile or literal null is how programs crash on purpose.
		if !n.Type.Has(ctype.Volatile) && !c.isLiteralAddress(n) {
			c.warn(diag.NullDereference, "this pointer is null here")
		}
	case v.kind == pointer:
		c.requireInside(n, v)
	default:
		c.requireAlive(v)
	}
	if writes && n.Op == ast.Deref && len(c.copies) > 0 {
		c.terminate(v)
	}
	c.pos = outer
}

func (c *Checker) isLiteralAddress(n *ast.Node) bool {
	for n.Op == ast.Member {
		n = c.f.Node(n.A)
	}
	return n.Op == ast.Deref && c.f.Node(n.A).Op == ast.Const
}

// requireInside checks the bounds of the lvalue n, which is at v.
func (c *Checker) requireInside(n *ast.Node, v value) {
	size := c.types.Size(n.Type)
	if n.Op == ast.Member {
		size = 1 // it may be a bit-field
	}
	switch {
	case n.Op != ast.Deref && n.Op != ast.Member, c.pos.InMacro() && !c.certain, size == 0:
	case !v.inexact && v.size > 0 && (v.number < 0 || v.number+size > v.size):
		c.warnOutside(v.number, size, v.size, n.Op == ast.Deref)
	case v.part > 0 && (v.room > v.part || int64(v.room) < size) && c.isSubscript(n):
		c.warnOutside(int64(v.part-v.room), size, int64(v.part), true)
	}
}

func (c *Checker) warnOutside(offset, size, whole int64, isElement bool) {
	if isElement && offset%size == 0 && whole%size == 0 {
		c.warn(diag.ArrayBounds, "index %d is outside an array of %d elements", offset/size, whole/size)
	} else {
		c.warn(diag.ArrayBounds, "this reaches beyond an object of %d bytes, from offset %d", whole, offset)
	}
}

// isSubscript reports whether n is an element of a member array, by that name.
func (c *Checker) isSubscript(n *ast.Node) bool {
	if n.Op != ast.Deref || c.f.Node(n.A).Op != ast.PtrAdd {
		return false
	}
	array := c.f.Node(c.f.Node(n.A).A)
	return array.Op == ast.Addr && c.f.Node(array.A).Op == ast.Member
}

// use follows an expression whose value is handed on, as an argument or a result.
func (c *Checker) use(id ast.NodeID) value {
	v := c.value(id)
	c.requireAlive(v)
	return v
}

// requireLasting looks at a result that is held in a variable. The front ends find an address returned as it is.
func (c *Checker) requireLasting(id ast.NodeID, v value) {
	if v.kind == pointer && v.storage == onStack && c.f.Locals[c.origin(id)].Name != 0 &&
		c.f.Locals[v.object].Name != 0 &&
		c.env.Wants(diag.DanglingPointer) {
		c.warn(diag.ReturnLocalAddr, "this returns the address of the local variable '%s'",
			c.nameOf(ast.LocalID(v.object)))
	}
}

func (c *Checker) requireAlive(v value) {
	switch {
	case v.kind == dangling:
		object := ast.LocalID(v.object)
		c.warn(diag.DanglingPointer, "this points to '%s', whose block has ended", c.nameOf(object)).
			Notef(c.f.Locals[object].Pos, "it is declared here")
	case v.kind == freed && v.maybe:
		c.warn(diag.UseAfterFree, "this pointer may be used after it is freed").Notef(v.pos, "it is freed here")
	case v.kind == freed:
		c.warn(diag.UseAfterFree, "this pointer is used after it is freed").Notef(v.pos, "it is freed here")
	}
}

var allocators = [...]struct{ allocates, frees string }{
	fromMalloc: {"malloc", "free"}, fromNew: {"new", "delete"}, fromNewArray: {"new[]", "delete[]"},
}

// free follows the freeing of the pointer v, which is the value of a node, by the function that goes with by.
func (c *Checker) free(id ast.NodeID, v value, by storage) {
	name := allocators[by].frees
	switch {
	case v.isNull():
		return
	case v.kind != pointer || v.storage == anywhere:
	case v.storage < fromMalloc:
		c.warn(diag.FreeNonheapObject, "'%s' is given an object that is not on the heap", name)
	case v.storage != by:
		c.warn(diag.MismatchedNewDelete, "'%s' is given memory from '%s'", name, allocators[v.storage].allocates).
			Notef(v.pos, "it is allocated here")
	case !v.inexact && v.number != 0:
		c.warn(diag.FreeNonheapObject, "'%s' is given a pointer %d bytes into an allocation", name, v.number)
	}
	variable := c.origin(id)
	if variable != 0 && c.isTracked(variable) {
		c.set(variable, value{kind: freed, pos: c.pos})
	}
}
