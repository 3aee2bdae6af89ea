package eval

import (
	"gob/compiler/constant"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// eval returns the value of a scalar or void prvalue, or a pointer to what a glvalue designates.
func (m *machine) eval(e *model.Expr) scalar {
	switch e.Kind {
	case model.Constant:
		if e.Value.Kind == model.IntegerValue {
			return scalar{bits: e.Value.Bits}
		}
		if e.IsGLValue() && e.Value.Kind == model.AddressValue {
			return m.retyped(m.thawAddress(e.Value.Address), e.Type)
		}
		return m.thaw(e.Type, e.Value)
	case model.Load:
		return m.evalLoad(e)
	case model.VariableRef:
		return m.evalVariable(e)
	case model.Member:
		return m.evalMember(e)
	case model.Convert:
		return m.evalConvert(e)
	case model.Binary:
		x, y := m.eval(e.X), m.eval(e.Y)
		m.at = e.At
		return m.binary(e.Op, e.Type, x, y)
	case model.Compare:
		if e.X.Type.Kind == model.ComplexType {
			return truth(m.equalComplex(e) == (e.Op == syntax.OpEq))
		}
		x, y := m.eval(e.X), m.eval(e.Y)
		m.at = e.At
		return truth(m.compare(e.Op, e.X.Type, x, y))
	case model.Unary:
		x := m.eval(e.X)
		m.at = e.At
		return m.unary(e.Op, e.Type, x)
	case model.Logical:
		x := m.test(e.X)
		if x == (e.Op == syntax.OpOrOr) {
			return truth(x)
		}
		return m.eval(e.Y)
	case model.Conditional, model.Comma, model.Let:
		return m.eval(m.lead(e))
	case model.PointerAdd:
		p, n := m.eval(e.X), m.eval(e.Y)
		m.at = e.At
		return m.pointerAdd(p, e.Op, n)
	case model.Dereference:
		p := m.eval(e.X)
		if p.ref == nil && !m.lenient {
			m.at = e.At
			m.fail("it dereferences a null pointer")
		}
		return p
	case model.AddressOf:
		if e.X.Kind == model.Dereference && !e.X.Type.IsArray() {
			return m.eval(e.X.X) // even a null pointer, as g++ and clang allow
		}
		p := m.eval(e.X)
		if e.X.Type.IsArray() && p.ref != nil && !isSimilar(e.Type.Elem, e.X.Type) {
			m.at = e.At
			return elementPointer(m.resolve(p), 0)
		}
		return p
	case model.Assign:
		return m.evalAssign(e)
	case model.CompoundAssign:
		return m.evalCompoundAssign(e)
	case model.Call, model.CallIndirect, model.CallByPointer:
		return m.evalCall(e, nil)
	case model.This:
		return m.evalThis(e)
	case model.Materialize:
		return m.materialize(e)
	case model.Zero:
		return scalar{}
	}
	return m.evalRare(e)
}

func (m *machine) evalRare(e *model.Expr) scalar {
	m.at = e.At
	switch e.Kind {
	case model.String, model.LabelAddress:
		return scalar{ref: m.literalObject(e)}
	case model.FunctionRef:
		return scalar{ref: m.functionObject(e.Function)}
	case model.Real, model.Imag:
		return m.evalComplexPart(e)
	case model.Typeid:
		return m.evalTypeid(e)
	case model.BitCast:
		result := m.newObject(e.Type)
		m.bitCast(result, e)
		return m.get(result)
	case model.Builtin:
		return m.builtin(e, e.Text)
	case model.New:
		return m.evalNew(e)
	case model.Delete:
		m.evalDelete(e)
		return scalar{}
	case model.StatementExpr:
		return m.evalStatements(e, nil)
	case model.DefaultMemberInit:
		return m.eval(e.X)
	case model.Uninitialised:
		m.fail("it reads an object that has not been initialised")
	case model.Throw:
		m.fail("it throws an exception")
	case model.ToBase, model.ToDerived, model.Retype, model.DynamicCast, model.MemberPointerConvert:
		x := m.eval(e.X)
		m.at = e.At
		return m.cast(e, x)
	case model.MemberByPointer, model.Element, model.PointerDifference:
		x, y := m.eval(e.X), m.eval(e.Y)
		m.at = e.At
		return m.rareBinary(e, x, y)
	}
	m.fail("it is not a constant expression")
	return scalar{}
}

func (m *machine) cast(e *model.Expr, x scalar) scalar {
	switch {
	case e.Kind == model.MemberPointerConvert:
		return m.convertMemberPointer(x, e.Path, e.Is(model.Reverse))
	case e.Kind == model.Retype:
		return m.castPointer(x, e.Type)
	case x == scalar{} && !e.IsGLValue():
		return x
	case e.Kind == model.ToBase:
		return m.toBase(x, e.Path)
	case e.Kind == model.ToDerived:
		return m.toDerived(x, e.Path)
	}
	to := e.Type
	if !e.IsGLValue() {
		to = to.Elem
	}
	found := m.dynamicCast(m.resolve(x), to)
	if found != nil {
		return pointerTo(found)
	}
	if e.IsGLValue() {
		m.failType("the dynamic_cast to %s fails", to)
	}
	return scalar{}
}

func (m *machine) rareBinary(e *model.Expr, x, y scalar) scalar {
	switch e.Kind {
	case model.PointerDifference:
		return m.difference(x, y)
	case model.Element:
		return m.advance(elementPointer(m.resolve(x), 0), y.index())
	}
	p, member := m.memberObject(x, y)
	return scalar{ref: m.indirectField(m.resolve(p), member.(*model.Field))}
}

func (m *machine) test(e *model.Expr) bool { return m.eval(e).bits.Low != 0 }

// lead does the first part of a Conditional, a Comma or a Let, and returns the operand that gives its result.
func (m *machine) lead(e *model.Expr) *model.Expr {
	switch {
	case e.Kind == model.Let:
		o := m.newObject(e.Variable.Type)
		m.initialise(o, e.Variable.Init)
		m.locals = append(m.locals, binding{variable: e.Variable, object: o})
		return e.X
	case e.Kind == model.Comma:
		m.discard(e.X)
	case !m.test(e.X):
		return e.Z
	}
	return e.Y
}

// discard evaluates e for its effects.
func (m *machine) discard(e *model.Expr) {
	switch {
	case e.Kind == model.Convert && e.Type.IsVoid():
		m.discard(e.X)
	case e.Kind == model.Assign || e.Kind == model.CompoundAssign:
		m.update(e)
	case e.IsGLValue() || !isComposite(e.Type):
		m.eval(e)
	default:
		m.operand(e)
	}
}

// operand returns the object that a glvalue designates, or a temporary that a prvalue has initialised.
func (m *machine) operand(e *model.Expr) *object {
	if e.IsGLValue() {
		p := m.eval(e)
		m.at = e.At
		return m.resolve(p)
	}
	o := m.newObject(e.Type)
	o.escaped = true
	m.initialise(o, e)
	m.temporaries = append(m.temporaries, o)
	return o
}

// place is operand for a glvalue whose address is not kept, which lets a local's object be used again.
func (m *machine) place(e *model.Expr) *object {
	if e.Kind == model.VariableRef {
		o := m.local(e.Variable)
		if o != nil && !o.t.IsReference() {
			return o
		}
	}
	return m.operand(e)
}

func (m *machine) local(v *model.Variable) *object {
	locals := m.locals[m.firstLocal:]
	for i := len(locals) - 1; i >= 0; i-- {
		if locals[i].variable == v {
			return locals[i].object
		}
	}
	return nil
}

func (m *machine) evalLoad(e *model.Expr) scalar {
	x := e.X
	m.at = e.At
	if x.Type.IsVolatile() {
		m.fail("it reads a volatile object")
	}
	if x.Kind == model.VariableRef && !x.Variable.Type.IsReference() {
		v := x.Variable
		o := m.local(v)
		if o != nil {
			return m.get(o)
		}
		// As in g++, a static initialiser may read any constant that is known, such as a const double.
		if v.Constant != nil && (v.Usable || m.lenient && v.Type.IsConst()) {
			return m.thaw(e.Type, v.Constant)
		}
	}
	p := m.eval(x)
	m.at = e.At
	if e.Type.Is(syntax.NullptrT) {
		return scalar{}
	}
	return m.read(p)
}

func (m *machine) evalVariable(e *model.Expr) scalar {
	v := e.Variable
	m.at = e.At
	o := m.local(v)
	if o == nil {
		o = m.variableObject(v)
		m.noteOutside(o)
	}
	if !o.t.IsReference() {
		o.escaped = true
		return scalar{ref: o}
	}
	if o.state == unknown {
		m.load(o)
	}
	if o.state != unknown {
		return m.get(o)
	}
	// The object of a reference whose value is unknown keeps what stands for its referent.
	if o.value.ref == nil || !o.value.ref.storage.isReferent {
		o.value = scalar{ref: m.outsideObject(v.Type.Elem, storage{variable: v, isReferent: true})}
	}
	return o.value
}

// noteOutside is told of each variable that is named and is no local.
func (m *machine) noteOutside(o *object) {
	v := o.storage.variable
	switch {
	case o.storage.owner == &m.memory:
		m.staticsNamed++
	case v.Storage == model.ThreadStorage && !v.Usable && !v.Constexpr:
		// Naming it may initialise it.
		m.failAbout("%s is thread_local", v)
	}
}

func (m *machine) evalThis(e *model.Expr) scalar {
	if m.this == nil {
		m.this = m.outsideObject(e.Type.Elem, storage{isReferent: true})
	}
	o := m.this
	for o.t.Class != e.Type.Elem.Class && o.parent != nil {
		// It is in the initialiser of a member of an anonymous union or struct.
		o = o.parent
	}
	return pointerTo(o)
}

func (m *machine) evalMember(e *model.Expr) scalar {
	p := m.eval(e.X)
	m.at = e.At
	if p.ref == nil && m.lenient && !e.Field.Type.IsReference() && m.mode == Required {
		// This is how offsetof was once written.
		return scalar{bits: p.bits.Add(constant.Int(m.abi.FieldOffset(e.Field)))}
	}
	o := m.field(m.resolve(p), e.Field)
	if o.t.IsReference() {
		return m.get(o)
	}
	return scalar{ref: o}
}

func (m *machine) evalTypeid(e *model.Expr) scalar {
	if e.X == nil {
		return scalar{ref: m.literalObject(e)}
	}
	dynamic := *e
	dynamic.X, dynamic.Rare = nil, &model.Rare{Operand: m.mostDerived(m.operand(e.X)).t.Unqualified}
	return scalar{ref: m.literalObject(&dynamic)}
}

func (m *machine) materialize(e *model.Expr) scalar {
	v := e.Variable
	if v != nil && v.Storage != model.Automatic {
		if len(m.statics) == 0 {
			m.at = e.At
			m.fail("it makes a temporary that outlives it")
		}
		o := m.adopt(v)
		m.initialise(o, e.X)
		return scalar{ref: o}
	}
	o := m.newObject(e.Type)
	o.escaped = true
	m.initialise(o, e.X)
	if v == nil || len(m.calls) == 0 {
		m.temporaries = append(m.temporaries, o)
	} else {
		m.locals = append(m.locals, binding{variable: v, object: o})
	}
	return scalar{ref: o}
}

func (m *machine) evalAssign(e *model.Expr) scalar {
	o, _ := m.update(e)
	o.escaped = true
	return pointerTo(o)
}

func (m *machine) evalCompoundAssign(e *model.Expr) scalar {
	o, old := m.update(e)
	if e.Is(model.Postfix) {
		return old
	}
	o.escaped = true
	return pointerTo(o)
}

// update does an Assign or a CompoundAssign. It returns the object, and for the latter its old value.
func (m *machine) update(e *model.Expr) (o *object, old scalar) {
	if e.X.Type.IsVolatile() {
		m.at = e.At
		m.fail("it changes a volatile object")
	}
	if isComposite(e.X.Type) {
		return m.updateComposite(e), scalar{}
	}
	v := m.eval(e.Y)
	o = m.place(e.X)
	m.at = e.At
	if e.Kind == model.CompoundAssign {
		old = m.get(o)
		if o.t.IsPointer() {
			v = m.pointerAdd(old, binaryOperator(e.Op), v)
		} else {
			v = m.convert(m.binary(binaryOperator(e.Op), e.Operand, m.convert(old, o.t, e.Operand), v), e.Operand, o.t)
		}
	}
	if o.storage.owner != &m.memory || o.readOnly || o.state == dead {
		m.requireWritable(o)
	}
	m.set(o, v)
	return o, old
}

// binaryOperator returns + for += and so on, and any other operator itself.
func binaryOperator(op syntax.OperatorKind) syntax.OperatorKind {
	if op >= syntax.OpPlusAssign && op <= syntax.OpShrAssign {
		return op - syntax.OpPlusAssign + syntax.OpPlus
	}
	return op
}
