package eval

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// frame is the state of one call.
type frame struct {
	function   *model.Function
	this       *object
	firstLocal int     // in machine.locals
	result     *object // what a composite result initialises
	returned   scalar
}

// binding is a local variable that is in scope.
type binding struct {
	variable *model.Variable
	object   *object
	borrowed bool // the caller destroys it
}

const usualArguments = 6

func (m *machine) evalCall(e *model.Expr, result *object) scalar {
	f := e.Function
	var this scalar
	var buffer [usualArguments]*object
	var arguments []*object
	m.at = e.At
	switch {
	case e.Kind == model.CallIndirect:
		p := m.eval(e.X)
		m.at = e.At
		f = m.resolve(p).storage.function
		if f == nil {
			m.fail("it calls a function that is not known until run time")
		}
	case e.Kind == model.CallByPointer:
		x, y := m.eval(e.X), m.eval(e.Y)
		m.at = e.At
		var member model.Entity
		this, member = m.memberObject(x, y)
		f = member.(*model.Function)
	case f.Is(model.CLinkage) && !f.Is(model.Constexpr|model.Consteval):
		return m.builtin(e, m.unit.Names.Text(f.Name))
	case isGlobalAllocator(f):
		return m.callAllocator(e, f.Op)
	case !e.Is(model.Dispatch):
		// Most attempts to fold a call end here, before any work is done.
		m.requireConstexpr(f)
	}
	hasObject := e.Kind == model.Call && e.X != nil
	if hasObject && !e.Is(model.Reverse) {
		this = m.eval(e.X)
	}
	arguments = m.arguments(e, f.Signature(), buffer[:0])
	if hasObject && e.Is(model.Reverse) {
		this = m.eval(e.X)
	}
	m.at = e.At
	if !f.Is(model.Method) {
		m.requireConstexpr(f)
		return m.callFunction(f, e.At, arguments, result)
	}
	o := m.resolve(this)
	isVirtual := e.Is(model.Dispatch) || e.Kind == model.CallByPointer && f.Is(model.Virtual)
	switch {
	case f.Kind == model.Destructor:
		if isVirtual {
			o = m.mostDerived(o)
		}
		m.requireOwn(o)
		m.destroy(o)
		return scalar{}
	case isVirtual:
		return m.callVirtual(f, e.At, o, arguments, result)
	}
	m.requireConstexpr(f)
	return m.invoke(f, e.At, o, arguments, result)
}

// arguments appends to list the objects of a call's parameters.
func (m *machine) arguments(e *model.Expr, s *model.Signature, list []*object) []*object {
	count := len(e.List)
	list = append(list, make([]*object, count)...)
	for n := range count {
		i := n
		if e.Is(model.Reverse) {
			i = count - 1 - n
		}
		t := e.List[i].Type
		if i < len(s.Params) {
			t = s.Params[i]
		}
		if isComposite(t) && e.List[i].IsGLValue() {
			list[i] = m.operand(e.List[i])
			continue
		}
		list[i] = m.newObject(t)
		m.initialise(list[i], e.List[i])
		if isComposite(t) {
			m.temporaries = append(m.temporaries, list[i])
		}
	}
	return list
}

// requireConstexpr lets through what is constexpr whenever it can be, since evaluating it will tell.
func (m *machine) requireConstexpr(f *model.Function) {
	if f.Is(model.Constexpr | model.Consteval) {
		return
	}
	owner := f.Owner()
	isLambda := owner != nil && owner.Closure != nil && m.unit.Dialect.Std() >= token.CXX17
	if !isLambda && !f.Is(model.Defaulted|model.Implicit) {
		m.failAbout("it calls %s, which is not constexpr", f)
	}
}

func (m *machine) callVirtual(f *model.Function, at syntax.Index, o *object, arguments []*object,
	into *object) scalar {
	top := m.mostDerived(o)
	overrider, path := m.abi.FinalOverrider(top.t.Class, pathFrom(top, o), f)
	if overrider.Is(model.Pure) {
		m.failAbout("it calls the pure virtual function %s", overrider)
	}
	m.requireConstexpr(overrider)
	returned := m.invoke(overrider, at, m.toBase(scalar{ref: top}, path).ref, arguments, into)
	wanted := f.Signature().Result
	if overrider.Signature().Result == wanted || returned.ref == nil {
		return returned
	}
	return pointerTo(m.appendBases(nil, m.resolve(returned), wanted.Elem.Class)[0])
}

// callKey is a call whose result can depend on nothing else.
type callKey struct {
	function  *model.Function
	arguments [4]uint64
	lenient   bool
}

// worthRemembering is the least number of steps for which a call's result is kept.
const worthRemembering = 16

// isSmallNumber reports whether the low 64 bits of a value of type t say all.
func (m *machine) isSmallNumber(t *model.Type) bool {
	return (t.IsIntegralOrEnum() || t.IsFloating()) && m.abi.Size(t) <= 8
}

// callFunction calls one that has no object. It remembers results, which makes naive recursion cheap.
func (m *machine) callFunction(f *model.Function, at syntax.Index, arguments []*object, into *object) scalar {
	key := callKey{function: f, lenient: m.lenient}
	result := f.Signature().Result
	isPure := m.mode == Required && len(arguments) <= len(key.arguments) && !f.Signature().Variadic &&
		(result.IsArithmetic() || result.Kind == model.EnumType)
	for i := 0; isPure && i < len(arguments); i++ {
		isPure = m.isSmallNumber(arguments[i].t)
		key.arguments[i] = arguments[i].value.bits.Low
	}
	if !isPure {
		return m.invoke(f, at, nil, arguments, into)
	}
	bits, found := m.results[key]
	if found {
		m.Swayed++
		for _, argument := range arguments {
			m.release(argument)
		}
		return scalar{bits: bits}
	}
	steps, allocations, named := m.stepsLeft, len(m.allocations), m.staticsNamed
	returned := m.invoke(f, at, nil, arguments, into)
	if steps-m.stepsLeft >= worthRemembering && allocations == len(m.allocations) && named == m.staticsNamed {
		m.results[key] = returned.bits
	}
	return returned
}

// invoke runs a function whose arguments have been evaluated.
func (m *machine) invoke(f *model.Function, at syntax.Index, this *object, arguments []*object, into *object) scalar {
	m.at = at
	m.step()
	if !m.unit.Analyser.Define(f) {
		m.failAbout("it calls %s, which is not defined yet", f)
	}
	if f.Coroutine != nil {
		m.failAbout("it calls the coroutine %s", f)
	}
	if len(m.calls) >= m.limits.Depth {
		m.failLimit("its calls nest more than %d deep; -fconstexpr-depth=N allows more", int64(m.limits.Depth))
	}
	caller := m.frame
	m.calls = append(m.calls, Call{f, at})
	m.frame = frame{function: f, this: this, firstLocal: len(m.locals), result: into}
	for i, param := range f.Params {
		m.locals = append(m.locals, binding{param, arguments[i], isComposite(param.Type)})
	}
	switch f.Kind {
	case model.Constructor:
		outer := this.phase
		m.initialiseMembers(f, this)
		m.execute(f.Body)
		this.phase = outer
	case model.Destructor:
		if this.phase != settled {
			m.fail("it destroys an object that is being constructed or destroyed")
		}
		this.phase = inBody
		m.execute(f.Body)
		m.destroyMembers(this)
	default:
		if m.execute(f.Body) != returning && !f.Signature().Result.IsVoid() {
			m.at = f.End
			m.failAbout("%s ends without returning a value", f)
		}
	}
	returned := m.returned
	m.endLocals(m.firstLocal)
	m.calls, m.frame, m.at = m.calls[:len(m.calls)-1], caller, at
	return returned
}
