package desugar

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// exceptions throws and catches (the ABI's chapter on exception handling, 2.4 and 2.5).
type exceptions struct{ *Desugarer }

func (x *exceptions) throw(e *model.Expr) {
	if e.X == nil {
		x.emit(x.calls.routine(rethrowException))
		return
	}
	t := e.Operand
	thrown := x.keep(x.calls.routine(allocateException, x.integer(x.abi.Size(t), x.ctypes.SizeT)))
	undo := x.cleanups.propose()
	x.objects.initialize(object{at: x.deref(thrown, x.types.value(t)), typ: t}, e.X)
	x.cleanups.settle(undo, func() { x.emit(x.calls.routine(freeException, thrown)) })
	destroy := x.null()
	destructor := x.types.destructor(t)
	if destructor != nil {
		destroy = x.symbolAddress(x.symbols.function(destructor, itanium.CompleteObject))
	}
	x.emit(x.calls.routine(throwException, thrown, x.symbolAddress(x.tables.typeInfo(t)), destroy))
}

// try emits a try block. With rethrows, a handler that reaches its end throws the exception again.
func (x *exceptions) try(body ast.NodeID, handlers []model.Handler, rethrows bool) {
	outer := x.pos
	header := x.newLocal(ctype.VoidPointer)
	table := ast.TryTable{Handlers: make([]ast.Handler, len(handlers)), Exception: ast.LocalID(x.node(header).A)}
	for i := range handlers {
		h, made := &handlers[i], &table.Handlers[i]
		x.moveTo(h.At)
		made.Kind = ast.CatchAll
		if h.Type != nil {
			made.Kind, made.Types = ast.Catch, []ast.SymbolID{x.tables.typeInfo(h.Type)}
		}
		scope := x.cleanups.beginScope(endOf(h.Body))
		x.catch(h, header)
		x.statements.inline(h.Body)
		if rethrows {
			x.emit(x.calls.routine(rethrowException))
		}
		made.Body = x.cleanups.endScope(scope)
	}
	x.pos = outer
	x.emitTry(body, table)
}

func endOf(stmt *model.Stmt) syntax.Index {
	if stmt == nil {
		return 0
	}
	return stmt.End
}

func (x *exceptions) emitTry(body ast.NodeID, table ast.TryTable) {
	x.tree.Tries = append(x.tree.Tries, table)
	x.emit(x.add(ast.Try, ctype.Void, body, ast.NodeID(len(x.tree.Tries)-1)))
}

// catch emits the start of a handler.
func (x *exceptions) catch(h *model.Handler, header ast.NodeID) {
	v := h.Variable
	switch {
	case v == nil || h.Exception == nil:
		x.emit(x.calls.routine(beginCatch, header))
		x.endCatchLater(h)
	case v.Type.IsClass():
		// The copy is made while the exception is still uncaught ([except.uncaught]).
		x.bindException(h, x.calls.routine(exceptionPointer, header))
		copied, from := x.frame.allocate(v), x.mark()
		full := x.cleanups.beginFull()
		x.objects.initialize(copied, v.Init)
		x.cleanups.endFull(full)
		x.terminateOnThrow(from)
		x.emit(x.calls.routine(beginCatch, header))
		x.endCatchLater(h)
		x.objects.destroyAtScopeEnd(copied)
	default:
		x.bindException(h, x.calls.routine(beginCatch, header))
		x.endCatchLater(h)
		x.statements.declare(v)
	}
}

// bindException takes what the library gives for an exception: its address, or for a pointer its converted value.
func (x *exceptions) bindException(h *model.Handler, given ast.NodeID) {
	t := x.types.of(h.Type)
	if !h.Type.IsPointer() {
		x.frame.bind(h.Exception, x.deref(x.keep(given), t))
		return
	}
	pointer := x.newLocal(t)
	x.store(pointer, given)
	x.frame.bind(h.Exception, pointer)
}

func (x *exceptions) terminateOnThrow(from mark) {
	if x.options.Exceptions && from != x.mark() {
		x.emit(x.add(ast.MustNotThrow, ctype.Void, x.collect(from), 0))
	}
}

// endCatchLater has the exception released, which can throw only if it is of a class.
func (x *exceptions) endCatchLater(h *model.Handler) {
	x.cleanups.atScopeEnd(ast.Always, func() {
		call := x.calls.routine(endCatch)
		if h.Type != nil && !h.Type.IsClass() {
			x.node(call).Flags |= ast.CannotThrow
		}
		x.emit(call)
	})
}

// specified emits a function's body under a dynamic exception specification.
func (x *exceptions) specified(allowed []*model.Type, body func()) {
	scope := x.cleanups.beginScope(0)
	body()
	block := x.cleanups.endScope(scope)
	if x.cleanups.throwing == 0 {
		x.emit(block)
		return
	}
	header := x.newLocal(ctype.VoidPointer)
	filter := ast.Handler{Kind: ast.Filter, Body: x.calls.routine(callUnexpected, header)}
	for _, t := range allowed {
		filter.Types = append(filter.Types, x.tables.typeInfo(t))
	}
	x.emitTry(block, ast.TryTable{Handlers: []ast.Handler{filter}, Exception: ast.LocalID(x.node(header).A)})
}
