package desugar

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/cxx/model"
)

// arrays emits the loops that build and destroy the elements of arrays.
type arrays struct{ *Desugarer }

// run is some consecutive elements. Its nodes can be evaluated any number of times, and count is a long.
type run struct {
	first, count ast.NodeID
	element      *model.Type
}

// of returns the elements of an array, a vector or a complex number.
func (a *arrays) of(whole object) run {
	t := whole.typ
	count := max(t.Length, 0)
	if t.Kind == model.ComplexType {
		count = 2
	}
	first := a.addr(whole.at)
	if !t.IsArray() {
		first = a.add(ast.Convert, ctype.VoidPointer, first, 0) // the cast excuses these from strict aliasing
	}
	return run{first, a.long(count), t.Elem}
}

// flattened is the innermost elements of the same storage.
func (a *arrays) flattened(r run) run {
	element, each := flatten(r.element)
	return run{r.first, a.scale(r.count, each), element}
}

func (a *arrays) bytes(r run) ast.NodeID { return a.scale(r.count, a.abi.Size(r.element)) }

func (a *arrays) end(r run) ast.NodeID { return a.advance(r.first, a.bytes(r)) }

// after is the elements from an index on.
func (a *arrays) after(r run, index int64) run {
	if index == 0 {
		return r
	}
	rest := run{first: a.offset(r.first, index*a.abi.Size(r.element)), element: r.element}
	count, known := a.constantOf(r.count)
	if known {
		rest.count = a.long(count - index)
	} else {
		rest.count = a.operateWith(ast.Sub, r.count, index)
	}
	return rest
}

func (a *arrays) isEmpty(r run) bool {
	count, known := a.constantOf(r.count)
	return known && count <= 0
}

func (a *arrays) at(pointer ast.NodeID, element *model.Type) object {
	return object{at: a.deref(pointer, a.types.sized(element)), typ: element}
}

// initialize gives the elements their values from an initialiser for the whole array.
func (a *arrays) initialize(r run, e *model.Expr) {
	switch e.Kind {
	case model.Uninitialised:
	case model.Zero:
		a.zero(r)
	case model.Construct:
		a.build(a.flattened(r), nil, e)
	case model.Aggregate:
		a.build(r, e.List, e.X)
	case model.StringInit:
		a.text(r, e.Text)
	case model.ArrayLoop:
		a.mirror(r, e)
	default:
		a.objects.initialize(a.at(r.first, e.Type), e)
	}
}

func (a *arrays) text(r run, text string) {
	size := a.abi.Size(r.element)
	length := int64(len(text)) / size
	count, known := a.constantOf(r.count)
	if known {
		length = min(length, count)
	}
	a.copyBytes(r.first, a.symbolAddress(a.symbols.text(text, a.types.of(r.element))), length*size)
	a.zero(a.after(r, length))
}

func (a *arrays) zero(r run) {
	if !a.types.zeroIsBlank(r.element) {
		a.each(r, a.newLocal(ctype.VoidPointer), a.objects.zero)
		return
	}
	bytes := a.bytes(r)
	size, known := a.constantOf(bytes)
	if known {
		a.zeroBytes(r.first, size)
	} else {
		a.emit(a.calls.routine(setBytes, r.first, a.integer(0, ctype.Int), bytes))
	}
}

// progress notes how much of an array has been built, for an exception to destroy.
type progress struct {
	whole   run
	cursor  ast.NodeID // points after the last element that is complete
	guarded bool
	undo    proposal
}

func (a *arrays) begin(r run) progress {
	p := progress{whole: r, cursor: a.newLocal(ctype.VoidPointer)}
	p.guarded = a.options.Exceptions && a.types.destructor(r.element) != nil
	if p.guarded {
		a.store(p.cursor, r.first)
		p.undo = a.cleanups.propose()
	}
	return p
}

func (a *arrays) finish(p progress) {
	if p.guarded {
		a.cleanups.settle(p.undo, func() { a.destroyBack(p.whole.first, p.cursor, p.whole.element.Innermost()) })
	}
}

// build initialises the first elements from a list, and each of the others from rest.
func (a *arrays) build(r run, list []*model.Expr, rest *model.Expr) {
	p, size := a.begin(r), a.abi.Size(r.element)
	for i, init := range list {
		a.objects.initialize(a.at(a.offset(r.first, int64(i)*size), r.element), init)
		if p.guarded {
			a.store(p.cursor, a.offset(r.first, int64(i+1)*size))
		}
	}
	others := a.after(r, int64(len(list)))
	switch {
	case rest == nil || rest.Kind == model.Uninitialised || a.isEmpty(others):
	case rest.Kind == model.Zero || isZeroScalar(rest):
		a.zero(others)
	default:
		a.each(others, p.cursor, func(element object) { a.objects.initialize(element, rest) })
	}
	a.finish(p)
}

func isZeroScalar(e *model.Expr) bool {
	if e.Kind != model.Constant {
		return false
	}
	kind := e.Value.Kind
	return (kind == model.IntegerValue || kind == model.FloatValue || kind == model.NullValue) && e.Value.Bits.IsZero()
}

// mirror builds each element from the corresponding one of another array.
func (a *arrays) mirror(r run, e *model.Expr) {
	source, from := a.newLocal(ctype.VoidPointer), e.X.Type.Elem
	a.store(source, a.places.address(e.X))
	a.frame.bind(e.Variable, a.deref(source, a.types.sized(from)))
	p := a.begin(r)
	a.each(r, p.cursor, func(element object) {
		a.objects.initialize(element, e.Y)
		a.store(source, a.offset(source, a.abi.Size(from)))
	})
	a.finish(p)
}

// each runs cursor over the elements. The temporaries of one turn are destroyed before the next ([class.temporary]).
func (a *arrays) each(r run, cursor ast.NodeID, visit func(object)) {
	a.store(cursor, r.first)
	end, from := a.keep(a.end(r)), a.mark()
	full := a.cleanups.beginFull()
	visit(a.at(cursor, r.element))
	a.store(cursor, a.offset(cursor, a.abi.Size(r.element)))
	a.cleanups.endFull(full)
	a.emit(a.add(ast.Loop, ctype.Void, a.compare(ast.Ne, cursor, end), a.collect(from)))
}

// destroy goes from the last element to the first. If a destructor throws, the rest are still destroyed.
func (a *arrays) destroy(r run) {
	element, cursor := r.element.Innermost(), a.newLocal(ctype.VoidPointer)
	a.store(cursor, a.end(r))
	full := a.cleanups.beginFull()
	undo := a.cleanups.propose()
	a.destroyBack(r.first, cursor, element)
	a.cleanups.settle(undo, func() { a.destroyBack(r.first, cursor, element) })
	a.cleanups.endFull(full)
}

// destroyBack moves cursor back to first, destroying each element that it passes.
func (a *arrays) destroyBack(first, cursor ast.NodeID, element *model.Type) {
	from := a.mark()
	a.store(cursor, a.offset(cursor, -a.abi.Size(element)))
	a.objects.destroy(a.at(cursor, element))
	a.emit(a.add(ast.Loop, ctype.Void, a.compare(ast.Ne, cursor, first), a.collect(from)))
}
