package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// coroutines checks co_await, co_yield and co_return, and writes what surrounds the body of a function that has any
// of them ([dcl.fct.def.coroutine]).
type coroutines struct{ *analyser }

// current returns the parts of the coroutine that a place is in. The first keyword makes the function one.
func (a coroutines) current(s site) *model.CoroutineParts {
	if s.scope.Body == nil || a.unevaluated {
		a.fail(s.at, "a coroutine can suspend or return only where its body is evaluated")
	}
	f := s.scope.Body.Function
	if f.Coroutine != nil {
		return f.Coroutine
	}
	switch {
	case f.Kind == model.Constructor || f.Kind == model.Destructor || f.Is(model.Main|model.Constexpr):
		a.fail(s.at, "a constructor, a destructor, main or a constexpr function cannot be a coroutine")
	case f.DeclaredResult != nil || f.Signature().Variadic:
		a.fail(s.at, "a coroutine cannot have a deduced return type or an ellipsis")
	}
	f.Coroutine = &model.CoroutineParts{
		Promise: a.variables.hidden(a.promiseType(f, s), nil, s),
		Handle:  a.variables.hidden(a.common.voidPointer, nil, s),
		End:     &model.Label{Declaration: model.Declaration{At: f.End}},
	}
	return f.Coroutine
}

// library returns a specialisation of one of the templates in <coroutine>.
func (a coroutines) library(name string, s site, args ...*model.Type) *model.Type {
	list := make([]*model.Arg, len(args))
	for i, t := range args {
		list[i] = a.table.TypeArg(t)
	}
	t := a.variables.ofStd(name, s, list...)
	if t == nil {
		a.fail(s.at, "this needs std::%s: include <coroutine>", name)
	}
	a.types.requireComplete(t, s.at)
	return t
}

func (a coroutines) promiseType(f *model.Function, s site) *model.Type {
	signature := f.Signature()
	args := []*model.Type{signature.Result}
	if f.Is(model.Method) {
		object := a.table.Qualified(f.Owner().Type, signature.Qualifiers)
		args = append(args, a.types.referenceTo(object, signature.Ref == syntax.RValueRef, s.at))
	}
	traits := a.library("coroutine_traits", s, append(args, signature.Params...)...)
	t := typeOf(a.lookups.member(traits.Class, a.intern("promise_type"), anything).entity)
	if t == nil || !t.IsClass() {
		a.fail(s.at, "a coroutine cannot return '%s', which has no class 'promise_type'", signature.Result)
	}
	a.types.requireObject(t, s.at)
	return t
}

func (a coroutines) promiseHas(parts *model.CoroutineParts, name string) bool {
	return a.lookups.member(parts.Promise.Type.Class, a.intern(name), anything).entity != nil
}

func (a coroutines) call(object *model.Variable, name string, s site, args ...*model.Expr) *model.Expr {
	return a.calls.member(a.names.reference(object, s.at), a.intern(name), args, s)
}

func (a coroutines) callStatic(class *model.Type, name string, s site, args ...*model.Expr) *model.Expr {
	owner, member := qualifier{typ: class}, &syntax.Name{Key: a.intern(name), At: s.at}
	result := a.lookups.within(owner, query{member.Key, s.at, anything})
	if result.entity == nil {
		a.lookups.failUndeclared(member, owner, "member")
	}
	return a.calls.call(a.names.fromLookup(result, owner, member, s.scope), args, s)
}

// expression is co_await ([expr.await]) or co_yield ([expr.yield]).
func (a coroutines) expression(e *syntax.Expr, s site) *model.Expr {
	parts := a.current(s)
	if s.scope.Body.Handlers > 0 {
		a.fail(s.at, "a coroutine cannot suspend in a handler")
	}
	operand := a.exprs.operand(e.X, s.scope)
	switch {
	case e.Kind == syntax.Yield:
		operand = a.call(parts.Promise, "yield_value", s, operand)
	case a.promiseHas(parts, "await_transform"):
		operand = a.call(parts.Promise, "await_transform", s, operand)
	}
	return a.await(parts, a.exprs.resolved(operand, s), s)
}

// awaiter applies any operator co_await.
func (a coroutines) awaiter(e *model.Expr, s site) *model.Expr {
	if isOverloadable(e) {
		args := []*model.Expr{e}
		r := a.operators.resolve(syntax.OpCoAwait, args, false, s)
		best := r.choose()
		if best != nil {
			e = a.operators.callOperator(best, args, s)
		} else if len(r.viable) > 0 {
			r.fail("no operator co_await takes '%s'", e)
		}
	}
	if !e.Type.IsClass() {
		a.fail(s.at, "'%s' cannot be awaited", e)
	}
	return a.exprs.materialize(e, s)
}

func (a coroutines) await(parts *model.CoroutineParts, awaitable *model.Expr, s site) *model.Expr {
	object := a.awaiter(awaitable, s)
	awaiter := a.variables.hidden(a.table.LValueRef(object.Type), object, s)
	ready := a.conversions.toBool(a.call(awaiter, "await_ready", s), s)
	handleType := a.library("coroutine_handle", s, parts.Promise.Type)
	handle := a.callStatic(handleType, "from_address", s, a.names.reference(parts.Handle, s.at))
	outcome := a.call(awaiter, "await_suspend", s, handle)
	t := outcome.Type
	switch {
	case t.IsClass() && t.Class.Template == handleType.Class.Template:
		outcome = a.calls.member(outcome, a.intern("address"), nil, s)
	case outcome.IsGLValue() || !t.IsVoid() && !t.Is(syntax.Bool):
		a.fail(s.at, "await_suspend must return void, bool or a std::coroutine_handle, and returns '%s'", t)
	}
	suspend := a.exprs.pair(model.Suspend, a.common.void, model.PRValue, ready, outcome)
	resume := a.call(awaiter, "await_resume", s)
	both := a.exprs.pair(model.Comma, resume.Type, resume.Category, suspend, resume)
	made := a.exprs.over(model.Let, resume.Type, resume.Category, both)
	made.Variable = awaiter
	return made
}

// coReturn is [stmt.return.coroutine].
func (a coroutines) coReturn(written *syntax.Stmt, scope *model.Scope) *model.Stmt {
	s := site{scope, written.At}
	parts := a.current(s)
	block := a.stmts.blockOf(s.at)
	var e *model.Expr
	if written.Expr != nil {
		e = a.exprs.operand(written.Expr, scope)
	}
	if e != nil && e.Type.IsVoid() {
		block.List, e = append(block.List, a.stmts.evaluate(e, scope)), nil
	}
	var call *model.Expr
	switch {
	case e == nil:
		call = a.call(parts.Promise, "return_void", s)
	case a.stmts.movable(e, scope) != nil:
		a.attempt(func() { call = a.call(parts.Promise, "return_value", s, a.exprs.moved(e)) })
	}
	if call == nil {
		call = a.call(parts.Promise, "return_value", s, e)
	}
	leave := a.stmts.new(model.Goto, s.at)
	leave.Label = parts.End
	block.List = append(block.List, a.stmts.evaluate(call, scope), leave)
	return block
}

// finish writes the rest of a coroutine whose body has been checked. scope is that of its parameters.
func (a coroutines) finish(scope *model.Scope) {
	f := scope.Body.Function
	parts, s := f.Coroutine, site{scope, f.At}
	if len(scope.Body.Returns) > 0 {
		a.fail(scope.Body.Returns[0].Stmt.At, "a coroutine returns with 'co_return'")
	}
	if a.promiseHas(parts, "return_void") {
		if a.promiseHas(parts, "return_value") {
			a.fail(s.at, "'%s' has both return_void and return_value", parts.Promise.Type)
		}
		flowingOff := a.stmts.evaluate(a.call(parts.Promise, "return_void", site{scope, f.End}), scope)
		f.Body = a.stmts.blockOf(f.Body.At, f.Body, flowingOff)
	}
	a.allocate(f, s)
	a.deallocate(parts, s)
	a.makePromise(f, s)
	a.makeResult(f, s)
	parts.Initial = a.exprs.discard(a.await(parts, a.call(parts.Promise, "initial_suspend", s), s), scope)
	s.at = f.End
	last := a.await(parts, a.call(parts.Promise, "final_suspend", s), s)
	if a.options.Exceptions && a.traits.canThrow(last) {
		a.fail(f.At, "awaiting the final_suspend of '%s' must be noexcept", parts.Promise.Type)
	}
	parts.Final = a.exprs.discard(last, scope)
	if a.options.Exceptions {
		parts.Unhandled = a.exprs.discard(a.call(parts.Promise, "unhandled_exception", s), scope)
	}
}

// lvalues returns *this, if the coroutine has an object, and then some variables.
func (a coroutines) lvalues(f *model.Function, variables []*model.Variable, at syntax.Index) (list []*model.Expr) {
	if f.Is(model.Method) {
		pointer := a.table.Pointer(a.table.Qualified(f.Owner().Type, f.Signature().Qualifiers))
		list = append(list, a.exprs.dereference(a.exprs.new(model.This, pointer, model.PRValue, at)))
	}
	for _, v := range variables {
		list = append(list, a.names.reference(v, at))
	}
	return list
}

func (a coroutines) allocate(f *model.Function, s site) {
	parts := f.Coroutine
	parts.Size = a.variables.hidden(a.common.size, nil, s)
	parts.Storage = a.variables.hidden(a.common.voidPointer, nil, s)
	const onFailure = "get_return_object_on_allocation_failure"
	mayFail := a.promiseHas(parts, onFailure)
	set := a.allocations.functionsFor(syntax.OpNew, parts.Promise.Type, false, s)
	args := []*model.Expr{a.names.reference(parts.Size, s.at)}
	switch {
	case set.Found != nil:
		all := slices.Concat(args, a.lvalues(f, f.Params, s.at))
		a.attempt(func() { parts.Allocate = a.calls.overloaded(&set, nil, false, all, s) })
	case mayFail:
		args = append(args, a.inits.byValue(a.lookups.stdType("nothrow_t", "new", s.at), construction{}, s))
	}
	if parts.Allocate == nil {
		parts.Allocate = a.calls.overloaded(&set, nil, false, args, s)
	}
	if mayFail {
		result := a.callStatic(parts.Promise.Type, onFailure, s)
		parts.OnFailure = a.stmts.returning(a.inits.copy(f.Signature().Result, result, s))
	}
}

func (a coroutines) deallocate(parts *model.CoroutineParts, s site) {
	set := a.allocations.functionsFor(syntax.OpDelete, parts.Promise.Type, false, s)
	var best usualForm
	for _, m := range set.Members {
		form, isUsual := a.allocations.usualFormOf(m)
		if isUsual && !form.aligned && !form.destroying && !best.sized {
			best = form
		}
	}
	function, found := best.member.Entity.(*model.Function)
	if !found {
		a.fail(s.at, "'%s' has no 'operator delete' that can free a coroutine", parts.Promise.Type)
	}
	args := []*model.Expr{a.names.reference(parts.Storage, s.at)}
	if best.sized {
		args = append(args, a.names.reference(parts.Size, s.at))
	}
	a.allocations.use(function, best.member.Access, set, s)
	parts.Deallocate = a.calls.direct(function, nil, args, s)
}

// makePromise copies the parameters, and offers them to the promise's constructor.
func (a coroutines) makePromise(f *model.Function, s site) {
	parts := f.Coroutine
	for _, param := range f.Params {
		init := a.names.reference(param, s.at)
		if !param.Type.IsReference() {
			init = a.inits.direct(param.Type, []*model.Expr{a.exprs.moved(init)}, s)
			a.specials.requireDestructor(param.Type, s)
		}
		parts.Copies = append(parts.Copies, a.variables.hidden(param.Type, init, s))
	}
	promise, args := parts.Promise, a.lvalues(f, parts.Copies, s.at)
	if len(args) > 0 {
		a.attempt(func() { promise.Init = a.inits.construct(promise.Type, args, construction{}, s) })
	}
	if promise.Init == nil {
		promise.Init = a.inits.byDefault(promise.Type, s, false)
	}
	a.specials.requireDestructor(promise.Type, s)
}

// makeResult builds the result in place if it has the type of get_return_object, and otherwise converts that when
// the coroutine first returns to its caller, as g++ and clang do.
func (a coroutines) makeResult(f *model.Function, s site) {
	parts, result := f.Coroutine, f.Signature().Result
	object := a.call(parts.Promise, "get_return_object", s)
	parts.Return = a.stmts.new(model.Return, f.End)
	if result.IsVoid() {
		parts.MakeResult = a.stmts.evaluate(object, s.scope)
		return
	}
	v := a.variables.hidden(a.types.withCategory(object), object, s)
	a.specials.requireDestructor(v.Type, s)
	parts.MakeResult = a.stmts.declaration(v)
	e := a.names.reference(v, s.at)
	switch {
	case result.IsClass() && v.Type.Unqualified == result.Unqualified:
		f.ResultVariable = v
	case object.Category == model.LValue:
		parts.Return.Expr = a.inits.copy(result, e, s)
	default:
		parts.Return.Expr = a.inits.copy(result, a.exprs.moved(e), s)
	}
}

// coroutine checks a call of a builtin that <coroutine> is written with.
func (a builtins) coroutine(call *syntax.Expr, s site) *model.Expr {
	name := a.text(call.X.Name.Key)
	signature := model.Signature{Result: a.common.void, Params: []*model.Type{a.common.voidPointer}}
	switch name {
	case "__builtin_coro_done":
		signature.Result = a.common.bool
	case "__builtin_coro_promise":
		signature.Result = a.common.voidPointer
		signature.Params = append(signature.Params, a.common.size, a.common.bool)
	}
	args := a.calls.arguments(nil, &signature, a.exactly(len(signature.Params), call, s), s)
	return a.node(name, signature.Result, args, s)
}
