package eval

import (
	"slices"

	"gob/compiler/cxx/model"
)

// initialise gives o, which is alive and has no value yet, that of a prvalue; or binds a reference to a glvalue.
func (m *machine) initialise(o *object, e *model.Expr) {
	switch {
	case e == nil || e.Kind == model.Uninitialised:
	case e.Kind == model.DefaultMemberInit && o.parent != nil:
		outer := m.this
		m.this = o.parent
		m.initialise(o, e.X)
		m.this = outer
	case isComposite(o.t):
		m.initialiseComposite(o, e)
	default:
		m.set(o, m.eval(e))
	}
}

func (m *machine) initialiseComposite(o *object, e *model.Expr) {
	switch e.Kind {
	case model.Constant:
		m.assign(o, e.Value)
	case model.Zero:
		m.assign(o, m.zero(o.t))
	case model.StringInit:
		m.assign(o, m.stringValue(o.t, e.Text))
	case model.Load:
		m.at = e.At
		if e.X.Type.IsVolatile() {
			m.fail("it reads a volatile object")
		}
		m.copyObject(o, m.operand(e.X))
	case model.Conditional, model.Comma, model.Let:
		m.initialise(o, m.lead(e))
	case model.Call, model.CallIndirect, model.CallByPointer:
		outer := o.phase
		if o.readOnly {
			o.phase = inBody // the function may build its result in steps
		}
		m.evalCall(e, o)
		o.phase = outer
	case model.Construct:
		if o.t.IsArray() {
			m.fill(o, 0, e)
		} else {
			m.construct(o, e)
		}
	case model.Aggregate:
		outer := o.phase
		o.phase = inBody
		m.initialiseAggregate(o, e)
		o.phase = outer
	case model.ArrayLoop:
		m.initialiseEach(o, e)
	case model.BitCast:
		m.bitCast(o, e)
	case model.StatementExpr:
		m.evalStatements(e, o)
	case model.Convert, model.Splat, model.Unary, model.Binary, model.Compare:
		m.computeLanes(o, e)
	case model.Builtin:
		m.compositeBuiltin(o, e)
	case model.Throw:
		m.eval(e)
	default:
		m.at = e.At
		m.fail("it is not a constant expression")
	}
}

func (m *machine) initialiseAggregate(o *object, e *model.Expr) {
	switch {
	case o.isUnion():
		if e.Field != nil {
			member := m.field(o, e.Field)
			m.activate(member)
			m.initialise(member, e.List[0])
		}
	case o.t.IsClass():
		for i, element := range e.List {
			if element != nil {
				m.initialise(m.part(o, int64(i)), element)
			}
		}
	default:
		m.initialiseArray(o, e.List, e.X)
	}
}

func isNotConstant(e *model.Expr) bool { return e == nil || e.Kind != model.Constant }

func (m *machine) initialiseArray(o *object, first []*model.Expr, rest *model.Expr) {
	isFull := int64(len(first)) >= o.length()
	if !slices.ContainsFunc(first, isNotConstant) && (isFull || rest != nil && rest.Kind == model.Zero) {
		// A table of constants needs no objects.
		v := &model.Value{Kind: model.AggregateValue, Elements: make([]*model.Value, len(first))}
		for i, element := range first {
			v.Elements[i] = element.Value
		}
		if !isFull {
			v.Filler = m.zero(o.t.Elem)
		}
		m.assign(o, v)
		return
	}
	for i, element := range first {
		m.initialise(m.part(o, int64(i)), element)
	}
	if rest != nil && rest.Kind != model.Uninitialised {
		m.fill(o, int64(len(first)), rest)
	}
}

// fill initialises each element from start on with e. That can name no local variable, so one result serves for all
// unless it depends on the element's address.
func (m *machine) fill(array *object, start int64, e *model.Expr) {
	for i := start; i < array.length(); i++ {
		m.step()
		element := m.part(array, i)
		named, temporaries := m.staticsNamed, len(m.temporaries)
		m.initialise(element, e)
		m.endTemporaries(temporaries)
		if i == start && named == m.staticsNamed && m.isShareable(element) {
			array.source = &model.Value{Kind: model.AggregateValue, Filler: m.freeze(element)}
			for _, touched := range array.parts[i+1:] {
				if touched != nil {
					m.refresh(touched)
				}
			}
			return
		}
	}
}

func (m *machine) initialiseEach(o *object, e *model.Expr) {
	from := m.operand(e.X)
	reference := m.newObject(e.Variable.Type)
	m.locals = append(m.locals, binding{variable: e.Variable, object: reference})
	for i := range o.length() {
		m.step()
		m.set(reference, elementPointer(from, i))
		m.initialise(m.part(o, i), e.Y)
	}
}

func (m *machine) construct(o *object, e *model.Expr) {
	f := e.Function
	m.at = e.At
	m.requireConstexpr(f)
	var buffer [usualArguments]*object
	arguments := m.arguments(e, f.Signature(), buffer[:0])
	if e.Is(model.ZeroFirst) {
		m.assign(o, m.zero(o.t))
	}
	m.invoke(f, e.At, o, arguments, nil)
}

// initialiseMembers does what a constructor does before its body.
func (m *machine) initialiseMembers(f *model.Function, o *object) {
	if len(o.t.Class.VirtualBases) > 0 {
		m.failType("%s has a virtual base", o.t)
	}
	for _, init := range f.Inits {
		o.phase = inBody
		target := o
		if init.Base != nil {
			o.phase = inBases
			target = m.base(o, init.Base)
		}
		for _, field := range init.Field {
			target = m.field(target, field)
			m.activate(target)
		}
		temporaries := len(m.temporaries)
		m.initialise(target, init.Init)
		m.endTemporaries(temporaries)
	}
	o.phase = inBody
}

// destroy ends the life of an object, with its destructor if it has one.
func (m *machine) destroy(o *object) {
	var destructor *model.Function
	class := o.t.Innermost().Class
	if class != nil {
		destructor = m.unit.Analyser.Destructor(class)
	}
	switch {
	case destructor == nil:
	case o.t.IsArray():
		for i := o.length() - 1; i >= 0; i-- {
			m.destroy(m.part(o, i))
		}
	default:
		m.requireAlive(o)
		m.requireConstexpr(destructor)
		m.invoke(destructor, m.at, o, nil, nil)
	}
	o.become(dead)
}

// destroyMembers does what a destructor does after its body.
func (m *machine) destroyMembers(o *object) {
	c := o.t.Class
	if c.IsUnion() {
		return
	}
	for _, f := range slices.Backward(c.Fields) {
		element := f.Type.Innermost()
		if element.IsClass() && (!element.Class.Anonymous || !element.Class.IsUnion()) {
			m.destroy(m.field(o, f))
		}
	}
	o.phase = inBases
	for _, base := range slices.Backward(c.Bases) {
		m.destroy(m.base(o, base))
	}
}

// release ends the life and the storage of a local or temporary.
func (m *machine) release(o *object) {
	switch {
	case !o.escaped:
		o.value = scalar{}
		m.spare = append(m.spare, o)
		return
	case isComposite(o.t):
		m.destroy(o)
	}
	o.state, o.expired = dead, true
}

func (m *machine) endTemporaries(mark int) {
	for len(m.temporaries) > mark {
		last := len(m.temporaries) - 1
		o := m.temporaries[last]
		m.temporaries = m.temporaries[:last]
		m.release(o)
	}
}

func (m *machine) endLocals(mark int) {
	for len(m.locals) > mark {
		last := len(m.locals) - 1
		local := m.locals[last]
		m.locals = m.locals[:last]
		if !local.borrowed {
			m.release(local.object)
		}
	}
}
