package desugar

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/instrument/sanitize"
)

// frame begins and ends functions, and knows where their variables are.
type frame struct {
	*Desugarer
	function *model.Function // nil in one that the source does not declare
	variant  itanium.Variant
	this     ast.NodeID
	vtt      ast.NodeID
	// thunk, if set, says how to adjust this and the result, since a variadic function cannot be forwarded to.
	thunk *itanium.Thunk
	// returned, if set, is a flag that says that the ResultVariable now belongs to the caller.
	returned ast.NodeID
	step     ast.SymbolID // of a coroutine

	slots  []binding                      // by Variable.Slot
	strays map[*model.Variable]ast.NodeID // those of default arguments and initialisers, which number their own
}

type binding struct {
	variable *model.Variable
	lvalue   ast.NodeID
}

func (f *frame) release() {
	clear(f.slots[:cap(f.slots)])
	*f = frame{Desugarer: f.Desugarer, slots: f.slots}
	f.statements.reset()
	f.structors.reset()
}

func (f *frame) begin(symbol ast.SymbolID) openScope {
	f.beginTree(symbol)
	*f = frame{Desugarer: f.Desugarer, slots: f.slots[:0]}
	f.cleanups.reset()
	f.statements.reset()
	f.structors.reset()
	f.symbols.mentioned = nil
	return f.cleanups.beginScope(0)
}

func (f *frame) finish(body openScope) {
	f.tree.Body = f.cleanups.endScope(body)
	if f.cleanups.throwing > 0 {
		f.tree.Personality = ast.CxxPersonality
	}
	if f.function != nil && !f.function.Is(model.Implicit|model.Defaulted) {
		f.flow.Check(&f.shared.Env, f.out, f.tree)
	}
	f.handOver()
}

// define builds a variant of a function.
func (f *frame) define(symbol ast.SymbolID, function *model.Function, variant itanium.Variant) {
	var step ast.SymbolID
	if function.Coroutine != nil {
		step = f.coroutines.defineStep(symbol, function)
	}
	body := f.beginAs(symbol, function, variant)
	f.step = step
	f.body()
	f.finish(body)
}

// beginAs starts a function that has the parameters and result of another.
func (f *frame) beginAs(symbol ast.SymbolID, function *model.Function, variant itanium.Variant) openScope {
	f.moveTo(function.At)
	body := f.begin(symbol)
	f.function, f.variant = function, variant
	if f.options.Describe {
		f.declarations.Of[symbol] = f.describer.Entity(function)
	}
	f.slots = slices.Grow(f.slots, int(function.Slots))[:function.Slots]
	clear(f.slots)
	if function.End != 0 {
		f.tree.End = f.unit.Pos(function.End)
		f.cleanups.scopeEnd = f.tree.End
	}
	signature := function.Signature()
	f.tree.Result, f.tree.Variadic = f.types.result(signature.Result), signature.Variadic
	if function.Is(model.Method) {
		object := f.unit.Types.Qualified(function.Owner().Type, signature.Qualifiers)
		f.this = f.hiddenParameter(f.ctypes.PointerTo(f.types.of(object)).With(ctype.Const))
		f.localOf(f.this).Name = f.symbols.this
		f.describe(f.this, f.unit.Types.Qualified(f.unit.Types.Pointer(object), syntax.Const))
	}
	if variant == itanium.BaseObject && hasVirtualBases(function.Owner()) {
		f.vtt = f.hiddenParameter(fixedPointer)
	}
	return body
}

func (f *frame) hiddenParameter(t ctype.Type) ast.NodeID {
	n := f.newLocal(t)
	f.localOf(n).IsParam = true
	f.tree.Params = append(f.tree.Params, ast.LocalID(f.node(n).A))
	return n
}

// parameter adds one that receives an argument of a C++ type.
func (f *frame) parameter(t *model.Type) ast.NodeID {
	if f.types.isIndirect(t) {
		return f.hiddenParameter(f.ctypes.PointerTo(f.types.of(t)).With(ctype.Const))
	}
	return f.hiddenParameter(f.types.sized(t))
}

func (f *frame) body() {
	function := f.function
	for _, param := range function.Params {
		local := f.parameter(param.Type)
		f.name(local, param)
		f.bindThrough(param, local, param.Type.IsReference() || f.types.isIndirect(param.Type))
	}
	switch {
	case f.step != 0:
		f.coroutines.ramp(f.step)
	case f.variant == itanium.Deleting:
		f.structors.deleting()
	case function.Throws != nil && f.options.Exceptions:
		f.exceptions.specified(function.Throws, f.guardedBody)
	default:
		f.guardedBody()
	}
	f.tree.Noexcept = f.cleanups.throwing > 0 && f.analyser.CannotThrow(function)
}

// guardedBody emits the body, within its function-try-block if it is a constructor's or destructor's.
func (f *frame) guardedBody() {
	if len(f.function.Handlers) == 0 {
		f.plainBody()
		return
	}
	scope := f.cleanups.beginScope(0)
	f.plainBody()
	f.exceptions.try(f.cleanups.endScope(scope), f.function.Handlers, true)
}

func (f *frame) plainBody() {
	switch f.function.Kind {
	case model.Constructor:
		f.checks.forgetClass(f.function.Owner())
		f.structors.constructor()
	case model.Destructor:
		if f.options.Sanitize.Has(sanitize.Vptr) {
			f.cleanups.atScopeEnd(ast.OnExit, func() { f.checks.forgetClass(f.function.Owner()) })
		}
		f.structors.destructor()
	default:
		f.statements.inline(f.function.Body)
	}
}

// name gives a local the name and attributes of a variable.
func (f *frame) name(local ast.NodeID, v *model.Variable) {
	l := f.localOf(local)
	l.Name, l.Pos = v.Name, f.unit.Pos(v.At)
	l.IsAddress = v.Type.IsClass() && f.ctypes.Kind(l.Type) == ctype.KindPointer
	if v.Name != 0 {
		f.describe(local, v.Type)
	}
	if v.Attributes == nil {
		return
	}
	l.Align = max(l.Align, uint32(v.Attributes.Align))
	if v.Attributes.Label != "" {
		l.Register = f.unit.Names.Intern(v.Attributes.Label)
	}
}

func (f *frame) describe(local ast.NodeID, t *model.Type) {
	if f.options.Describe {
		f.localOf(local).Described = uint32(f.describer.Type(t))
	}
}

// bind says which object an automatic variable designates from now on.
func (f *frame) bind(v *model.Variable, lvalue ast.NodeID) {
	if uint32(v.Slot) < uint32(len(f.slots)) && (f.slots[v.Slot].variable == nil || f.slots[v.Slot].variable == v) {
		f.slots[v.Slot] = binding{v, lvalue}
		return
	}
	if f.strays == nil {
		f.strays = map[*model.Variable]ast.NodeID{}
	}
	f.strays[v] = lvalue
}

// bindThrough binds a variable to a local, or if indirect to what that points to.
func (f *frame) bindThrough(v *model.Variable, local ast.NodeID, indirect bool) {
	if indirect {
		local = f.unplaced(f.deref(local, f.types.of(v.Type.Referent())))
	}
	f.bind(v, local)
}

// lookup returns zero for a variable that is not this function's.
func (f *frame) lookup(v *model.Variable) ast.NodeID {
	if uint32(v.Slot) < uint32(len(f.slots)) && f.slots[v.Slot].variable == v {
		return f.slots[v.Slot].lvalue
	}
	return f.strays[v]
}

// allocate gives an automatic variable its storage, which it returns.
func (f *frame) allocate(v *model.Variable) object {
	local := f.newLocal(f.types.sized(v.Type))
	f.name(local, v)
	f.bindThrough(v, local, v.Type.IsReference())
	return object{at: local, typ: v.Type}
}

// buildsResultInPlace reports whether the caller gives the address of the result.
func (f *frame) buildsResultInPlace() bool {
	return f.function != nil && f.types.isIndirect(f.function.Signature().Result)
}

func (f *frame) resultAddress() ast.NodeID { return f.primitive(ast.ResultAddress, ctype.VoidPointer) }

// defineThunk builds a function that adjusts this and the result of a virtual one (ABI 3.2.3).
func (f *frame) defineThunk(symbol ast.SymbolID, thunk *itanium.Thunk) {
	function := thunk.Function
	body := f.beginAs(symbol, function, thunk.Variant)
	this := f.offset(f.this, thunk.This.Fixed)
	f.this = f.keep(f.places.offsetFromTable(this, thunk.This.Virtual))
	f.thunk = thunk
	switch {
	case !function.Signature().Variadic:
		f.forward(f.symbols.function(function, thunk.Variant))
	case f.analyser.Define(function):
		f.body()
	default:
		name := f.unit.EntityString(function)
		f.errorf("the variadic function '%s' needs a thunk here, which only its definition can give", name)
	}
	f.finish(body)
}

// forward passes the function's arguments on to another, and returns its result.
func (f *frame) forward(target ast.SymbolID) {
	inPlace := f.buildsResultInPlace()
	var args []ast.NodeID
	if inPlace {
		args = append(args, f.resultAddress())
	}
	args = append(args, f.this)
	for _, param := range f.function.Signature().Params {
		args = append(args, f.parameter(param))
	}
	call := f.calls.direct(target, f.tree.Result, args...)
	if inPlace {
		f.node(call).Flags |= ast.InPlace
		f.emit(call)
		call = 0
	}
	f.leave(call)
}

// leave emits a return of value, which may be zero.
func (f *frame) leave(value ast.NodeID) {
	if f.thunk != nil && f.thunk.Result != (itanium.Adjustment{}) {
		value = f.unlessNull(value, func(result ast.NodeID) ast.NodeID {
			return f.offset(f.places.offsetFromTable(result, f.thunk.Result.Virtual), f.thunk.Result.Fixed)
		})
	}
	f.emit(f.add(ast.Return, ctype.Void, value, ast.NodeID(f.shared.Cleanup)))
}
