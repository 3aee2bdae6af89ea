package desugar

import (
	"math"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
	"gob/compiler/instrument/sanitize"
)

// heap emits new-expressions and delete-expressions.
type heap struct{ *Desugarer }

// block is storage from an allocation function. Its nodes can be evaluated any number of times.
type block struct {
	start, size ast.NodeID
	placement   []ast.NodeID
}

func (h *heap) cookieSize(a *model.Allocation) int64 {
	if a.Cookie {
		return h.abi.CookieSize(a.Type.Innermost())
	}
	return 0
}

// allocate emits a new-expression, and returns its value.
func (h *heap) allocate(a *model.Allocation) ast.NodeID {
	var count ast.NodeID
	storage := block{size: h.integer(h.abi.Size(a.Type), h.ctypes.SizeT)}
	if a.Array {
		count, storage.size = h.arraySize(a)
	}
	for _, e := range a.Placement {
		storage.placement = append(storage.placement, h.keep(h.calls.argument(e)))
	}
	storage.start = h.obtain(a, storage)

	from := h.mark()
	first := h.offset(storage.start, h.cookieSize(a))
	undo := h.cleanups.propose()
	switch {
	case a.Array:
		h.buildArray(a, run{first, count, a.Type})
	case a.Init != nil:
		h.objects.initialize(h.arrays.at(first, a.Type), a.Init)
	}
	if a.Deallocate != nil && !h.isInPlace(a.Deallocate) {
		h.cleanups.settle(undo, func() { h.release(a, storage) })
	}
	if a.MayBeNull && !h.isInPlace(a.Allocate) {
		return h.choose(storage.start, h.then(from, first), h.null())
	}
	return first
}

// isInPlace reports whether f is a non-allocating form, which a program cannot replace ([new.delete.placement]).
func (h *heap) isInPlace(f *model.Function) bool {
	params := f.Signature().Params
	return f.Parent == h.unit.Global && len(params) == 2 && params[1].IsPointer() &&
		params[1].Elem == params[1].Elem.Unqualified && params[1].Elem.IsVoid() && f.Is(model.Inline) &&
		!h.in.Positions.InMainFile(h.unit.Pos(f.At))
}

func (h *heap) obtain(a *model.Allocation, storage block) ast.NodeID {
	if h.isInPlace(a.Allocate) {
		return h.keep(h.checks.pointer(storage.placement[0], a.Type, sanitize.ConstructorCall))
	}
	args := append(make([]ast.NodeID, 0, 4), storage.size)
	if a.Aligned {
		args = append(args, h.integer(h.abi.Align(a.Type), h.ctypes.SizeT))
	}
	return h.keep(h.calls.plain(a.Allocate, append(args, storage.placement...)...))
}

// arraySize emits the check of a new array's length ([expr.new]), and returns that and the bytes to ask for.
func (h *heap) arraySize(a *model.Allocation) (count, size ast.NodeID) {
	each, cookie := h.abi.Size(a.Type), h.cookieSize(a)
	least, most := int64(len(a.Elements)), (math.MaxInt64-cookie)/max(each, 1)
	given := h.values.of(a.Count)
	length, known := h.constantOf(given)
	if known && length >= least && length <= most {
		return h.long(length), h.integer(length*each+cookie, h.ctypes.SizeT)
	}
	// A negative length becomes too large.
	wide := h.ctypes.IntegerOfSize(max(h.ctypes.Size(h.typeOf(given)), wordSize), false)
	given = h.keep(h.convert(given, wide))
	invalid := h.compareWith(ast.Gt, given, most)
	if least > 0 {
		invalid = h.add(ast.LogOr, ctype.Bool, invalid, h.compareWith(ast.Lt, given, least))
	}
	size = h.operateWith(ast.Add, h.scale(h.convert(given, h.ctypes.SizeT), each), cookie)
	from := h.mark()
	if !a.MayBeNull || h.isInPlace(a.Allocate) {
		h.emit(h.calls.routine(badArrayLength))
	}
	impossible := h.then(from, h.integer(-1, h.ctypes.SizeT))
	return h.convert(given, wordType), h.keep(h.choose(invalid, impossible, size))
}

func (h *heap) buildArray(a *model.Allocation, elements run) {
	if a.Cookie {
		h.store(h.wordAt(elements.first, -wordSize, wordType), h.arrays.flattened(elements).count)
	}
	if a.Init != nil && a.Init.Kind == model.StringInit && !a.Type.IsArray() {
		h.arrays.initialize(elements, a.Init)
		return
	}
	h.arrays.build(elements, a.Elements, a.Init)
}

// release emits the call of a deallocation function.
func (h *heap) release(a *model.Allocation, storage block) {
	args := append(make([]ast.NodeID, 0, 4), storage.start)
	if a.Destroying {
		args = append(args, h.newLocal(h.types.value(a.Deallocate.Signature().Params[1])))
	}
	if a.Sized {
		args = append(args, storage.size)
	}
	if a.DeallocateAligned {
		args = append(args, h.integer(h.abi.Align(a.Type), h.ctypes.SizeT))
	}
	if len(a.Deallocate.Signature().Params) > len(args) || a.Deallocate.Signature().Variadic {
		args = append(args, storage.placement...)
	}
	h.emit(h.calls.plain(a.Deallocate, args...))
}

// free emits a delete-expression.
func (h *heap) free(e *model.Expr) {
	a := e.Allocation
	pointer := h.keep(h.values.of(e.X))
	from := h.mark()
	destructor := h.types.destructor(a.Type)
	dispatches := e.Is(model.Dispatch) && destructor != nil
	switch {
	case a.Array:
		h.freeArray(a, pointer)
	case dispatches && !a.Global:
		h.emit(h.calls.virtual(destructor, itanium.Deleting, pointer, pointer))
	case dispatches:
		whole := h.wholeBlock(a, h.keep(h.places.completeObject(pointer)))
		h.releaseAfter(a, whole, func() {
			h.emit(h.calls.virtual(destructor, itanium.CompleteObject, pointer, pointer))
		})
	case destructor != nil && !a.Destroying:
		h.releaseAfter(a, h.wholeBlock(a, pointer), func() { h.objects.destroy(h.arrays.at(pointer, a.Type)) })
	default:
		h.release(a, h.wholeBlock(a, pointer))
	}
	h.onlyIf(pointer, from)
}

func (h *heap) wholeBlock(a *model.Allocation, start ast.NodeID) block {
	storage := block{start: start}
	if a.Sized {
		storage.size = h.integer(h.abi.Size(a.Type), h.ctypes.SizeT)
	}
	return storage
}

func (h *heap) freeArray(a *model.Allocation, first ast.NodeID) {
	if !a.Cookie {
		h.release(a, h.wholeBlock(a, first))
		return
	}
	cookie := h.cookieSize(a)
	elements := run{first, h.keep(h.wordAt(first, -wordSize, wordType)), a.Type.Innermost()}
	size := h.convert(h.operateWith(ast.Add, h.arrays.bytes(elements), cookie), h.ctypes.SizeT)
	h.releaseAfter(a, block{start: h.offset(first, -cookie), size: size}, func() {
		if h.types.destructor(a.Type) != nil {
			h.arrays.destroy(elements)
		}
	})
}

// releaseAfter frees the storage even if what destroy emits throws.
func (h *heap) releaseAfter(a *model.Allocation, storage block, destroy func()) {
	undo := h.cleanups.propose()
	destroy()
	h.cleanups.settle(undo, func() { h.release(a, storage) })
	h.release(a, storage)
}
