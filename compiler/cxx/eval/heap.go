package eval

import (
	"slices"

	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// allocationKind says how storage was allocated, and so how it must be freed.
type allocationKind uint8

const (
	byNew allocationKind = iota + 1
	byNewArray
	byAllocator
)

// isGlobalAllocator reports whether f is an operator new or delete of the global namespace.
func isGlobalAllocator(f *model.Function) bool {
	return f.Kind == model.OperatorFunction && f.Op >= syntax.OpNew && f.Op <= syntax.OpDeleteArray && f.Owner() == nil
}

func (m *machine) isInStd(e model.Entity) bool {
	for ; e != nil; e = e.Declared().Parent {
		parent := e.Declared().Parent
		if parent == model.Entity(m.unit.Global) {
			return m.unit.Names.Text(e.Declared().Name) == "std"
		}
	}
	return false
}

func (m *machine) allocateStorage(t *model.Type, kind allocationKind) *object {
	if m.mode == Fold {
		m.fail("it allocates memory")
	}
	o := m.newObject(t)
	o.storage, o.escaped = &storage{owner: &m.memory, allocation: kind, allocatedAt: m.at}, true
	m.allocations = append(m.allocations, o)
	return o
}

// allocated returns the complete object that p points to the start of, which must have been allocated in that way.
func (m *machine) allocated(p scalar, kind allocationKind) *object {
	o := p.ref
	switch {
	case o.storage.allocation == 0 || o.storage.owner != &m.memory:
		m.fail("it frees storage that it did not allocate")
	case o.complete().expired:
		m.fail("it frees storage twice")
	case o.storage.allocation != kind:
		m.fail("it frees storage in a way that does not match how it was allocated")
	case o.parent != nil || p.index() != 0:
		m.fail("it frees a part of what was allocated")
	}
	return o
}

func (m *machine) free(o *object) {
	o.become(dead)
	o.expired = true
	for i, other := range slices.Backward(m.allocations) {
		if other == o {
			m.allocations = slices.Delete(m.allocations, i, i+1)
			return
		}
	}
}

// callAllocator evaluates the call of operator new or delete in a member of std::allocator<T> ([expr.const]).
func (m *machine) callAllocator(e *model.Expr, op syntax.OperatorKind) scalar {
	var element *model.Type
	for _, call := range slices.Backward(m.calls) {
		c := call.Function.Owner()
		if c != nil && c.Args != nil && m.unit.Names.Text(c.Name) == "allocator" && m.isInStd(c) {
			element = c.Args.List[0].Type
			break
		}
	}
	if element == nil {
		m.fail("only std::allocator may call an allocation function in a constant expression")
	}
	first := m.eval(e.List[0])
	for _, argument := range e.List[1:] {
		m.discard(argument)
	}
	m.at = e.At
	if op == syntax.OpDelete || op == syntax.OpDeleteArray {
		if first.ref != nil {
			m.free(m.allocated(first, byAllocator))
		}
		return scalar{}
	}
	first.bits.Low /= uint64(max(m.abi.Size(element), 1))
	return elementPointer(m.allocateStorage(m.arrayType(element, first), byAllocator), 0)
}

func (m *machine) arrayType(element *model.Type, count scalar) *model.Type {
	if count.bits.High != 0 || count.bits.Low > uint64(itanium.MaxSize/max(m.abi.Size(element), 1)) {
		m.fail("the length of the new array is negative or too large")
	}
	return m.unit.Types.Array(element, count.index())
}

func (m *machine) evalNew(e *model.Expr) scalar {
	a := e.Allocation
	t, kind := a.Type, byNew
	if a.Array {
		count := m.eval(a.Count)
		m.at = e.At
		t, kind = m.arrayType(a.Type, count), byNewArray
		if t.Length < int64(len(a.Elements)) {
			m.fail("the new array is shorter than its initialiser")
		}
	}
	var o *object
	isNothrow := len(a.Placement) == 1 && a.Placement[0].Type.IsClass() && m.isInStd(a.Placement[0].Type.Class)
	switch {
	case !isGlobalAllocator(a.Allocate):
		m.failAbout("it allocates with %s", a.Allocate)
	case len(a.Placement) == 0 || isNothrow:
		o = m.allocateStorage(t, kind)
	case len(a.Placement) == 1 && a.Placement[0].Type.IsPointer() && m.function != nil && m.isInStd(m.function):
		p := m.eval(a.Placement[0])
		m.at = e.At
		o = m.reuse(p, t)
	default:
		m.fail("only std::construct_at may use placement new in a constant expression")
	}
	if a.Array {
		m.initialiseArray(o, a.Elements, a.Init)
		return elementPointer(o, 0)
	}
	m.initialise(o, a.Init)
	return pointerTo(o)
}

// reuse prepares the storage that p points to for a new object of type t.
func (m *machine) reuse(p scalar, t *model.Type) *object {
	o := m.resolve(p)
	if t.IsArray() && p.isElement() && p.index() == 0 && isSimilar(p.ref.t, t) {
		o = p.ref
	}
	if !isSimilar(o.t, t) {
		m.failType("it makes an object of another type in place of a %s", o.t)
	}
	m.requireOwn(o)
	m.switchUnions(o)
	if o.expired || o.parent != nil && o.parent.state == dead {
		m.failDead(o)
	}
	m.assign(o, nil)
	return o
}

func (m *machine) evalDelete(e *model.Expr) {
	p := m.eval(e.X)
	m.at = e.At
	if m.isNull(p) {
		return
	}
	m.requireTyped(p)
	a := e.Allocation
	if a.Deallocate != nil && !isGlobalAllocator(a.Deallocate) {
		m.failAbout("it frees with %s", a.Deallocate)
	}
	kind := byNew
	if a.Array {
		kind = byNewArray
	} else if e.Is(model.Dispatch) {
		p = pointerTo(m.mostDerived(m.resolve(p)))
	}
	o := m.allocated(p, kind)
	m.destroy(o)
	m.free(o)
}
