package desugar

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/cxx/model"
	elf "gob/linker/object"
)

// coroutines splits a coroutine into its ramp, which makes its state and starts it, and a step function, which runs
// its body up to the next suspension ([dcl.fct.def.coroutine]).
//
// A handle points into the state, at what g++ and clang also keep there: the functions that resume and destroy it,
// and then the promise. Every coroutine has the same two functions, which call the step function that lies before
// them. A step returns the handle of any coroutine to resume next, so a chain of transfers never deepens the stack.
type coroutines struct {
	*Desugarer
	parts  *model.CoroutineParts
	layout stateLayout
	handle ast.NodeID
	// These serve the step function.
	teardown ast.LabelID
	implicit *model.Expr // the await-expression being built, if it is the initial or the final one
}

// Offsets from a handle.
const (
	stateOffset      = -16 // an int: the suspension to go on from, or zero at the start
	destroyingOffset = -12
	begunOffset      = -11 // the initial await-expression has been resumed
	stepOffset       = -8
	resumeOffset     = 0 // null after the final suspension
	destroyOffset    = 8
	promiseOffset    = 16 // unless its alignment is greater
)

// stateLayout has the offsets of what both the ramp and the step function use.
type stateLayout struct {
	promise, size, this int64
	// unstarted points to a flag in the ramp, which says that an exception leaves the state for the ramp to destroy.
	unstarted int64
	copies    []int64
	end       int64
}

func (c *coroutines) layOut(parts *model.CoroutineParts) (layout stateLayout) {
	layout.end = promiseOffset
	reserve := func(t *model.Type) int64 {
		size, align := int64(wordSize), int64(wordSize)
		if t != nil && !t.IsReference() {
			size, align = c.abi.Size(t), c.abi.Align(t)
		}
		offset := roundUp(layout.end, align)
		layout.end = offset + size
		return offset
	}
	layout.promise = reserve(parts.Promise.Type)
	layout.size, layout.this, layout.unstarted = reserve(nil), reserve(nil), reserve(nil)
	for _, v := range parts.Copies {
		layout.copies = append(layout.copies, reserve(v.Type))
	}
	return layout
}

func (c *coroutines) word(offset int64, t ctype.Type) ast.NodeID {
	return c.wordAt(c.handle, offset, t)
}

// place gives a variable its storage in the state, which it returns.
func (c *coroutines) place(v *model.Variable, offset int64) object {
	stored := c.unplaced(c.word(offset, c.types.sized(v.Type)))
	c.frame.bindThrough(v, stored, v.Type.IsReference())
	return object{at: stored, typ: v.Type}
}

// defineStep builds the step function of a coroutine, which must be handed over before the ramp.
func (c *coroutines) defineStep(ramp ast.SymbolID, function *model.Function) ast.SymbolID {
	c.moveTo(function.At)
	id := c.symbols.declare(c.out.LinkName(c.symbols.get(ramp))+".step", ast.Symbol{
		Name: c.symbols.get(ramp).Name, Pos: c.pos, Kind: ast.Function, Flags: ast.Defined | ast.Internal,
		Type: c.handleFunction(ctype.VoidPointer),
	})
	c.symbols.start(id)
	c.symbols.extra(id).Target = function.Attrs().Target
	body := c.frame.begin(id)
	c.frame.slots = append(c.frame.slots, make([]binding, function.Slots)...)
	c.tree.Result, c.tree.End = ctype.VoidPointer, c.unit.Pos(function.End)
	c.parts, c.layout = function.Coroutine, c.layOut(function.Coroutine)
	c.handle = c.frame.hiddenParameter(fixedPointer)
	c.emit(c.primitive(ast.ResumeCoroutine, ctype.Void, c.long(stateOffset), c.long(c.layout.end)))
	c.frame.this = c.word(c.layout.this, fixedPointer)
	c.frame.bind(c.parts.Handle, c.handle)
	c.frame.bind(c.parts.Size, c.word(c.layout.size, c.ctypes.SizeT))
	objects := make([]object, 0, len(function.Params)+1)
	for i, param := range function.Params {
		objects = append(objects, c.place(param, c.layout.copies[i]))
	}
	objects = append(objects, c.place(c.parts.Promise, c.layout.promise))

	c.teardown = c.statements.newLabel(ast.LabelInfo{Pos: c.pos})
	c.leaveIfDestroying()
	c.guardedBody(function.Body)
	c.moveTo(function.End)
	c.statements.place(c.parts.End)
	c.awaitImplicitly(c.parts.Final)
	c.emit(c.add(ast.Label, ctype.Void, ast.NodeID(c.teardown), 0))
	c.destroyState(objects)
	c.frame.leave(c.null())
	c.frame.finish(body)
	return id
}

func (c *coroutines) handleFunction(result ctype.Type) ctype.Type {
	return c.ctypes.FunctionOf(result, []ctype.Type{ctype.VoidPointer}, ctype.Signature{Prototyped: true})
}

func (c *coroutines) awaitImplicitly(e *model.Expr) {
	c.implicit = e
	c.statements.evaluate(e)
	c.implicit = nil
}

// guardedBody emits the initial await-expression and the body, with the handler that calls unhandled_exception.
func (c *coroutines) guardedBody(body *model.Stmt) {
	scope := c.cleanups.beginScope(0)
	c.awaitImplicitly(c.parts.Initial)
	c.statements.statement(body)
	guarded := c.cleanups.endScope(scope)
	if !c.options.Exceptions {
		c.emit(guarded)
		return
	}
	header := c.newLocal(ctype.VoidPointer)
	scope = c.cleanups.beginScope(0)
	c.exceptions.catch(&model.Handler{}, header)
	from := c.mark()
	c.store(c.deref(c.word(c.layout.unstarted, ctype.VoidPointer), ctype.Bool), c.integer(1, ctype.Bool))
	c.emit(c.calls.routine(rethrowException))
	c.emit(c.add3(ast.If, ctype.Void, c.word(begunOffset, ctype.Bool), 0, c.collect(from)))
	// If this throws, the coroutine is taken to be at its final suspension, and can only be destroyed.
	c.store(c.word(resumeOffset, ctype.VoidPointer), c.null())
	c.store(c.word(stateOffset, ctype.Int), c.integer(0, ctype.Int))
	c.statements.evaluate(c.parts.Unhandled)
	handler := ast.Handler{Kind: ast.CatchAll, Body: c.cleanups.endScope(scope)}
	c.exceptions.emitTry(guarded, ast.TryTable{Handlers: []ast.Handler{handler},
		Exception: ast.LocalID(c.node(header).A)})
}

// destroyState ends the lives of objects, from the last, and frees the state.
func (c *coroutines) destroyState(objects []object) {
	scope := c.cleanups.beginScope(0)
	for i := range objects {
		last := objects[len(objects)-1-i]
		if c.types.destructor(last.typ) != nil {
			c.objects.destroy(last)
		}
	}
	c.store(c.frame.allocate(c.parts.Storage).at, c.offset(c.handle, stateOffset))
	c.statements.evaluate(c.parts.Deallocate)
	c.emit(c.cleanups.endScope(scope))
}

func (c *coroutines) leaveIfDestroying() {
	leave := c.add(ast.Goto, ctype.Void, ast.NodeID(c.teardown), ast.NodeID(c.shared.Cleanup))
	c.node(leave).Flags = ast.Abandons
	c.emit(c.add(ast.If, ctype.Void, c.word(destroyingOffset, ctype.Bool), leave))
}

// suspend emits the part of an await-expression that comes before its call of await_resume ([expr.await]).
func (c *coroutines) suspend(e *model.Expr) {
	ready, from := c.values.of(e.X), c.mark()
	if c.implicit == c.parts.Final {
		c.store(c.word(resumeOffset, ctype.VoidPointer), c.null())
	}
	c.emit(c.primitive(ast.PrepareSuspend, ctype.Void))
	var test ast.NodeID
	next := c.null()
	switch {
	case e.Y.Type.IsVoid():
		c.statements.evaluate(e.Y)
	case e.Y.Type.IsPointer():
		next = c.statements.fullValue(e.Y)
	default:
		test = c.statements.fullValue(e.Y)
	}
	suspension := c.mark()
	c.emit(c.primitive(ast.Suspend, ctype.Void, next))
	c.leaveIfDestroying()
	if test != 0 {
		c.emit(c.add(ast.If, ctype.Void, test, c.collect(suspension)))
	}
	c.emit(c.add3(ast.If, ctype.Void, ready, 0, c.collect(from)))
	if c.implicit == c.parts.Initial {
		c.store(c.word(begunOffset, ctype.Bool), c.integer(1, ctype.Bool))
	}
}

// ramp emits the body of the function that its callers see, whose parameters have been bound.
func (c *coroutines) ramp(step ast.SymbolID) {
	parts := c.frame.function.Coroutine
	c.parts, c.layout = parts, c.layOut(parts)
	size, storage := c.frame.allocate(parts.Size).at, c.frame.allocate(parts.Storage).at
	c.store(size, c.operateWith(ast.Sub, c.primitive(ast.CoroutineSize, c.ctypes.SizeT, c.long(int64(step))),
		stateOffset))
	c.store(storage, c.statements.fullValue(parts.Allocate))
	if parts.OnFailure != nil {
		c.emit(c.add3(ast.If, ctype.Void, storage, 0, c.statements.nested(parts.OnFailure)))
	}
	c.handle = c.keep(c.offset(storage, -stateOffset))
	unstarted := c.newLocal(ctype.Bool)
	c.store(unstarted, c.integer(1, ctype.Bool))
	undo := func(run func()) {
		c.cleanups.atScopeEnd(ast.OnUnwind, func() {
			from := c.mark()
			run()
			c.emit(c.add(ast.If, ctype.Void, unstarted, c.collect(from)))
		})
	}
	undo(func() { c.statements.evaluate(parts.Deallocate) })

	c.store(c.word(stateOffset, wordType), c.long(0))
	c.store(c.word(stepOffset, ctype.VoidPointer), c.symbolAddress(step))
	c.store(c.word(resumeOffset, ctype.VoidPointer), c.symbolAddress(c.resumer()))
	c.store(c.word(destroyOffset, ctype.VoidPointer), c.symbolAddress(c.destroyer()))
	c.store(c.word(c.layout.size, c.ctypes.SizeT), size)
	c.store(c.word(c.layout.unstarted, ctype.VoidPointer), c.addr(unstarted))
	if c.frame.this != 0 {
		c.store(c.word(c.layout.this, ctype.VoidPointer), c.frame.this)
	}
	build := func(v *model.Variable, offset int64) {
		made, full := c.place(v, offset), c.cleanups.beginFull()
		c.objects.initialize(made, v.Init)
		if c.types.destructor(v.Type) != nil {
			undo(func() { c.objects.destroy(made) })
		}
		c.cleanups.endFull(full)
	}
	for i, v := range parts.Copies {
		build(v, c.layout.copies[i])
	}
	build(parts.Promise, c.layout.promise)
	c.statements.statement(parts.MakeResult)
	c.store(unstarted, c.integer(0, ctype.Bool))
	c.emit(c.calls.direct(c.resumer(), ctype.Void, c.handle))
	c.statements.statement(parts.Return)
}

// common returns a function of a handle that all coroutines share, whose body is what run emits.
func (c *coroutines) common(name string, run func(self ast.SymbolID, handle ast.NodeID)) ast.SymbolID {
	id := c.symbols.named[name]
	if id != 0 {
		return id
	}
	id = c.symbols.declare(name, ast.Symbol{
		Pos: c.pos, Kind: ast.Function, Type: c.handleFunction(ctype.Void), Flags: ast.Defined | ast.LinkOnce,
		Visibility: elf.Hidden,
	})
	c.later(id, func() {
		c.pos = c.symbols.get(id).Pos
		body := c.frame.begin(id)
		run(id, c.frame.hiddenParameter(ctype.VoidPointer))
		c.frame.finish(body)
	})
	return id
}

// callAt returns the call of a function in a coroutine's state.
func (c *coroutines) callAt(handle ast.NodeID, offset int64, result ctype.Type) ast.NodeID {
	callee := c.wordAt(handle, offset, c.ctypes.PointerTo(c.handleFunction(result)))
	return c.calls.through(callee, result, false, []ast.NodeID{handle})
}

// resumer takes steps for as long as they lead to coroutines that it would resume itself.
func (c *coroutines) resumer() ast.SymbolID {
	return c.common("__gob_coroutine_resume", func(self ast.SymbolID, handle ast.NodeID) {
		isOwn := c.compare(ast.Eq, c.wordAt(handle, resumeOffset, ctype.VoidPointer), c.symbolAddress(self))
		step := c.assignment(handle, c.callAt(handle, stepOffset, ctype.VoidPointer))
		loop := c.add(ast.Loop, ctype.Void, c.add(ast.LogAnd, ctype.Bool, handle, isOwn), step)
		c.node(loop).Flags = ast.PostTest
		c.emit(loop)
		c.emit(c.add(ast.If, ctype.Void, handle, c.callAt(handle, resumeOffset, ctype.Void)))
	})
}

func (c *coroutines) destroyer() ast.SymbolID {
	return c.common("__gob_coroutine_destroy", func(_ ast.SymbolID, handle ast.NodeID) {
		c.store(c.wordAt(handle, destroyingOffset, ctype.Bool), c.integer(1, ctype.Bool))
		c.emit(c.callAt(handle, stepOffset, ctype.VoidPointer))
	})
}

// builtin returns a use of one that <coroutine> is written with.
func (c *coroutines) builtin(e *model.Expr) ast.NodeID {
	handle := func() ast.NodeID { return c.keep(c.values.of(e.List[0])) }
	switch e.Text {
	case "__builtin_coro_done":
		return c.compare(ast.Eq, c.wordAt(handle(), resumeOffset, ctype.VoidPointer), c.null())
	case "__builtin_coro_resume":
		return c.callAt(handle(), resumeOffset, ctype.Void)
	case "__builtin_coro_destroy":
		return c.callAt(handle(), destroyOffset, ctype.Void)
	case "__builtin_coro_promise":
		pointer, align := handle(), c.keep(c.convert(c.values.of(e.List[1]), wordType))
		distance := c.keep(c.choose(c.compareWith(ast.Gt, align, promiseOffset), align, c.long(promiseOffset)))
		return c.advance(pointer, c.choose(c.values.of(e.List[2]), c.add(ast.Neg, wordType, distance, 0), distance))
	}
	return c.builtins.refuse(e)
}
