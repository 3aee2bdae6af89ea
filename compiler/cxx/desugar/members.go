package desugar

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/target"
)

// memberPointers operates on pointers to members (ABI 2.3). Its methods emit what must precede the nodes they return.
type memberPointers struct{ *Desugarer }

// nullDataMember is the null pointer to a data member, since 0 is a valid offset.
const nullDataMember = -1

// method is a pointer to a member function, taken apart.
type method struct {
	whole, pointer, adjustment ast.NodeID
}

// marksAdjustment reports whether the bit that says "virtual" is in the second word.
func (m *memberPointers) marksAdjustment() bool {
	return m.unit.Target.CXX.MethodPointers == target.VirtualBitInAdjustment
}

// split copies a pointer to a member function.
func (m *memberPointers) split(e *model.Expr) method {
	t := m.types.methodPointer
	whole := m.newLocal(t)
	m.store(whole, m.values.of(e))
	first := ast.NodeID(m.ctypes.Record(t).First)
	return method{
		whole:      whole,
		pointer:    m.add(ast.Member, ctype.VoidPointer, whole, first),
		adjustment: m.add(ast.Member, wordType, whole, first+1),
	}
}

func (m *memberPointers) isSet(e *model.Expr) ast.NodeID {
	if isDataMemberPointer(e.Type) {
		return m.compareWith(ast.Ne, m.values.of(e), nullDataMember)
	}
	return m.methodIsSet(m.split(e))
}

func (m *memberPointers) methodIsSet(p method) ast.NodeID {
	set := m.compareWith(ast.Ne, p.pointer, 0)
	if m.marksAdjustment() {
		return m.add(ast.LogOr, ctype.Bool, set, m.operateWith(ast.And, p.adjustment, 1))
	}
	return set
}

// equality compares two pointers. Null ones to functions are equal whatever their adjustments.
func (m *memberPointers) equality(e *model.Expr) ast.NodeID {
	if isDataMemberPointer(e.X.Type) {
		return m.compare(operators[e.Op], m.values.of(e.X), m.values.of(e.Y))
	}
	x, y := m.split(e.X), m.split(e.Y)
	eitherSet := m.add(ast.LogOr, ctype.Bool, m.methodIsSet(x), m.methodIsSet(y))
	adjustments := m.add(ast.LogAnd, ctype.Bool, m.compare(ast.Ne, x.adjustment, y.adjustment), eitherSet)
	differ := m.add(ast.LogOr, ctype.Bool, m.compare(ast.Ne, x.pointer, y.pointer), adjustments)
	if e.Op == syntax.OpNotEq {
		return differ
	}
	return m.add(ast.Not, ctype.Bool, differ, 0)
}

// move converts a pointer to one to a member of a base or a derived class.
func (m *memberPointers) move(e *model.Expr) ast.NodeID {
	distance := m.abi.PathOffset(e.Path)
	if e.Is(model.Reverse) {
		distance = -distance
	}
	switch {
	case distance == 0:
		return m.values.of(e.X)
	case isDataMemberPointer(e.Type):
		offset := m.keep(m.values.of(e.X))
		return m.choose(m.compareWith(ast.Ne, offset, nullDataMember),
			m.operateWith(ast.Add, offset, distance), offset)
	case m.marksAdjustment():
		distance *= 2
	}
	p := m.split(e.X)
	m.store(p.adjustment, m.operateWith(ast.Add, p.adjustment, distance))
	return p.whole
}

// resolve returns the object and the function for a call through a pointer.
func (m *memberPointers) resolve(e *model.Expr) (this, callee ast.NodeID) {
	this = m.keep(m.places.address(e.X))
	p := m.split(e.Y)
	slot := m.convert(p.pointer, wordType)
	var isVirtual ast.NodeID
	if m.marksAdjustment() {
		this = m.keep(m.advance(this, m.operateWith(ast.Shr, p.adjustment, 1)))
		isVirtual = m.operateWith(ast.And, p.adjustment, 1)
	} else {
		this = m.keep(m.advance(this, p.adjustment))
		isVirtual = m.operateWith(ast.And, slot, 1)
		slot = m.operateWith(ast.Sub, slot, 1)
	}
	entry := m.deref(m.advance(m.places.tableOf(this), slot), ctype.VoidPointer)
	return this, m.choose(isVirtual, entry, p.pointer)
}
