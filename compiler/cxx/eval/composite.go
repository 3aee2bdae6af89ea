package eval

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// This file has the arithmetic of GNU's complex and vector types, whose values are objects with elements.

// lanes returns the elements of a complex number or a vector. A scalar operand is taken to be of the type of shape.
func (m *machine) lanes(o *object, shape *model.Type) []scalar {
	lanes := make([]scalar, lengthOf(shape))
	for i := range lanes {
		switch {
		case isComposite(o.t):
			lanes[i] = m.get(m.part(o, int64(i)))
		case i == 0 || shape.Kind == model.VectorType:
			lanes[i] = m.get(o)
		}
	}
	return lanes
}

func (m *machine) setLanes(o *object, lanes []scalar) {
	for i, lane := range lanes {
		m.set(m.part(o, int64(i)), lane)
	}
}

func laneType(t *model.Type) *model.Type {
	if isComposite(t) {
		return t.Elem
	}
	return t
}

func (m *machine) convertLanes(lanes []scalar, from, to *model.Type) []scalar {
	for i := range lanes {
		lanes[i] = m.convert(lanes[i], laneType(from), laneType(to))
	}
	return lanes
}

// computeLanes evaluates an operator whose result is a complex number or a vector.
func (m *machine) computeLanes(o *object, e *model.Expr) {
	if e.Kind == model.Convert && e.Type.Kind == model.VectorType {
		m.bitCast(o, e)
		return
	}
	x := m.lanes(m.operand(e.X), e.Type)
	var y []scalar
	if e.Y != nil {
		y = m.lanes(m.operand(e.Y), e.Type)
	}
	m.at = e.At
	element := e.Type.Elem
	switch e.Kind {
	case model.Convert, model.Splat:
		m.convertLanes(x, e.X.Type, e.Type)
	case model.Binary:
		x = m.binaryLanes(e.Op, e.Type, x, y)
	case model.Compare:
		for i := range x {
			x[i] = m.wrap(element, truth(m.compare(e.Op, e.X.Type.Elem, x[i], y[i])).bits.Neg())
		}
	case model.Unary:
		if e.Op == syntax.OpTilde && e.Type.Kind == model.ComplexType {
			x[1] = m.unary(syntax.OpMinus, element, x[1])
			break
		}
		for i := range x {
			x[i] = m.unary(e.Op, element, x[i])
		}
	}
	m.setLanes(o, x)
}

func (m *machine) binaryLanes(op syntax.OperatorKind, t *model.Type, x, y []scalar) []scalar {
	do := func(a scalar, op syntax.OperatorKind, b scalar) scalar { return m.binary(op, t.Elem, a, b) }
	if t.Kind == model.VectorType || op == syntax.OpPlus || op == syntax.OpMinus {
		for i := range x {
			x[i] = do(x[i], op, y[i])
		}
		return x
	}
	const plus, minus, times, over = syntax.OpPlus, syntax.OpMinus, syntax.OpStar, syntax.OpSlash
	a, b, c, d := x[0], x[1], y[0], y[1]
	if op == times {
		return []scalar{do(do(a, times, c), minus, do(b, times, d)), do(do(a, times, d), plus, do(b, times, c))}
	}
	norm := do(do(c, times, c), plus, do(d, times, d))
	return []scalar{
		do(do(do(a, times, c), plus, do(b, times, d)), over, norm),
		do(do(do(b, times, c), minus, do(a, times, d)), over, norm),
	}
}

func (m *machine) equalComplex(e *model.Expr) bool {
	t := e.X.Type
	x := m.lanes(m.operand(e.X), t)
	y := m.lanes(m.operand(e.Y), t)
	return m.compare(syntax.OpEq, t.Elem, x[0], y[0]) && m.compare(syntax.OpEq, t.Elem, x[1], y[1])
}

func (m *machine) evalComplexPart(e *model.Expr) scalar {
	p := elementPointer(m.operand(e.X), int64(e.Kind-model.Real))
	if e.IsGLValue() {
		return p
	}
	return m.read(p)
}

func (m *machine) convertFromComposite(e *model.Expr) scalar {
	if e.X.Type.Kind == model.VectorType {
		result := m.newObject(e.Type)
		m.bitCast(result, e)
		return m.get(result)
	}
	lanes := m.convertLanes(m.lanes(m.operand(e.X), e.X.Type), e.X.Type, e.Type)
	if e.Type.Is(syntax.Bool) {
		return scalar{bits: lanes[0].bits.Or(lanes[1].bits)}
	}
	return lanes[0]
}

// updateComposite does an Assign or a CompoundAssign to anything that has parts.
func (m *machine) updateComposite(e *model.Expr) *object {
	from := m.operand(e.Y)
	o := m.operand(e.X)
	m.at = e.At
	if o.t.IsClass() && m.abi.IsEmpty(o.t.Class) && o.storage.owner != &m.memory {
		return o
	}
	m.requireWritable(o)
	if e.Kind == model.Assign {
		m.copyObject(o, from)
		return o
	}
	old := m.convertLanes(m.lanes(o, o.t), o.t, e.Operand)
	result := m.binaryLanes(binaryOperator(e.Op), e.Operand, old, m.lanes(from, e.Operand))
	m.setLanes(o, m.convertLanes(result, e.Operand, o.t))
	return o
}
