package sema

import (
	"slices"

	"gob/compiler/cxx/eval"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// allocations checks new-expressions and delete-expressions ([expr.new], [expr.delete]).
type allocations struct{ *analyser }

// newAlignment is __STDCPP_DEFAULT_NEW_ALIGNMENT__.
const newAlignment = 16

// predeclare declares the global functions that need no header ([basic.stc.dynamic.general]).
func (a allocations) predeclare() {
	tails := [][]*model.Type{nil}
	if a.options.AlignedNew {
		e := &model.Enum{Declaration: model.Declaration{Name: a.intern("align_val_t"), Parent: a.common.std}}
		e.Scoped, e.Fixed, e.Underlying, e.Scope = true, true, a.common.size, a.scopes.block(a.common.std.Scope)
		a.table.DeclareEnum(e, false)
		a.scopes.declare(a.common.std.Scope, e)
		a.common.alignment = e.Type
		tails = append(tails, []*model.Type{e.Type})
	}
	for _, tail := range tails {
		for array := range syntax.OperatorKind(2) {
			a.declare(syntax.OpNew+array, a.common.voidPointer, tail, a.common.size)
			a.declare(syntax.OpDelete+array, a.common.void, tail, a.common.voidPointer)
			if a.options.SizedDeallocation {
				a.declare(syntax.OpDelete+array, a.common.void, tail, a.common.voidPointer, a.common.size)
			}
		}
	}
}

func (a allocations) declare(op syntax.OperatorKind, result *model.Type, tail []*model.Type, params ...*model.Type) {
	f := &model.Function{Declaration: model.Declaration{Name: a.keys.Operators[op]}, Kind: model.OperatorFunction,
		Op: op}
	f.Type = a.table.Function(model.Signature{Result: result, Params: append(params, tail...)})
	writable(&f.Declaration).Visibility = model.DefaultVisibility
	countRequired(f)
	a.functions.redeclare(f, place{scope: a.unit.Global.Scope}, false)
}

// isDestroying reports whether an operator delete also calls the destructor.
func (a allocations) isDestroying(f *model.Function) bool {
	params := f.Signature().Params
	return f.Op == syntax.OpDelete && len(params) > 1 && params[1].IsClass() &&
		a.text(params[1].Class.Name) == "destroying_delete_t" && namespaceOf(params[1].Class) == a.common.std
}

// functionsFor looks for an operator in the class that is allocated, and failing that in the global namespace.
func (a allocations) functionsFor(op syntax.OperatorKind, t *model.Type, global bool, s site) model.OverloadSet {
	t = t.Innermost()
	if t.IsClass() && !global {
		set := a.operators.members(t.Class, op, s)
		if set.Found != nil {
			return set
		}
	}
	q := query{a.keys.Operators[op], s.at, anything}
	if s.scope.Templated {
		q.at = everywhere
	}
	return model.OverloadSet{Name: q.name, Members: a.lookups.inNamespace(a.unit.Global, q).members}
}

func (a allocations) isOverAligned(t *model.Type, at syntax.Index) bool {
	return a.options.AlignedNew && a.types.isComplete(t, at) && a.abi.Align(t) > newAlignment
}

func (a allocations) use(f *model.Function, access syntax.Access, set model.OverloadSet, s site) {
	if set.Found != nil {
		a.access.check(s, f, access, set.Found, set.Naming, nil)
	}
	a.functions.use(f, s.at)
}

func (a allocations) allocate(e *syntax.Expr, s site) *model.Expr {
	placement := a.exprs.list(e.List, s.scope)
	n := &model.Allocation{Global: e.Global}
	init := a.allocatedType(n, e, s)
	a.types.requireObject(n.Type, s.at)
	if n.Type.IsReference() {
		a.fail(s.at, "new cannot make a reference")
	}
	op := syntax.OpNew
	if n.Array {
		op = syntax.OpNewArray
		a.initializeElements(n, init, s)
		a.specials.requireDestructor(n.Type, s)
	} else {
		n.Init = a.inits.initialize(n.Type, init, s)
	}
	a.chooseAllocate(n, op, placement, s)
	a.chooseUndo(n, op-syntax.OpNew+syntax.OpDelete, s)
	params := n.Allocate.Signature().Params
	inPlace := n.Allocate.Owner() == nil && len(params) == 2 && params[1] == a.common.voidPointer
	n.Cookie = n.Array && !inPlace && a.needsCookie(n.Type, s)
	n.MayBeNull = !inPlace && (a.options.CheckNew || a.functions.cannotThrow(n.Allocate))
	result := a.exprs.new(model.New, a.table.Pointer(n.Type), model.PRValue, s.at)
	result.Rare = &model.Rare{Allocation: n}
	return result
}

// allocatedType sets an allocation's Type, Array and Count, and returns its initialiser.
func (a allocations) allocatedType(n *model.Allocation, e *syntax.Expr, s site) initializer {
	parts := e.Type.Parts
	last := len(parts) - 1
	if last >= 0 && parts[last].Kind == syntax.ArrayPart {
		n.Type, n.Array = a.types.of(&syntax.TypeID{Specifiers: e.Type.Specifiers, Parts: parts[:last]}, s.scope), true
		a.types.checkElement(n.Type, s.at)
		if parts[last].Size != nil {
			n.Count = a.count(a.exprs.of(parts[last].Size, s.scope), s)
		}
		return a.inits.fromSyntax(syntax.Initializer{Expr: e.X}, s.scope)
	}
	n.Type = a.types.withPlaceholder(e.Type, s.scope)
	init := a.inits.fromSyntax(syntax.Initializer{Expr: e.X}, s.scope)
	if n.Type.Undeduced {
		n.Type = a.inits.deduce(n.Type, &e.Type.Specifiers, init, s)
	}
	if n.Type.IsArray() {
		if n.Type.Length >= 0 {
			n.Count = a.exprs.integer(n.Type.Length, a.common.size, s.at)
		}
		n.Type, n.Array = n.Type.Elem, true
	}
	return init
}

func (a allocations) count(e *model.Expr, s site) *model.Expr {
	e = a.conversions.promote(a.conversions.toIntegral(e, s))
	if !e.Type.IsIntegral() {
		a.fail(e.At, "an integer is needed here, and this has type '%s'", e)
	}
	value, _ := a.eval.Value(e, eval.Fold)
	if value != nil && a.abi.IsSigned(e.Type) && value.Bits.IsNegative() {
		a.fail(e.At, "the size of an array is negative")
	}
	return e
}

func (a allocations) initializeElements(n *model.Allocation, init initializer, s site) {
	switch {
	case len(init.args) == 0 && n.Count == nil:
		a.fail(s.at, "this array has no size")
	case len(init.args) == 0:
		n.Init = a.inits.initialize(n.Type, init, s)
		return
	}
	whole := a.inits.initialize(a.table.Array(n.Type, model.UnknownLength), init, s)
	given := whole.Type.Length
	if n.Count == nil {
		n.Count = a.exprs.integer(given, a.common.size, s.at)
	}
	length, _ := a.eval.Value(n.Count, eval.Fold)
	if length != nil && clampToInt64(length.Bits) < given {
		a.fail(s.at, "there are too many initialisers for this array")
	}
	if whole.Kind == model.StringInit {
		n.Init = whole
		return
	}
	n.Elements = whole.List
	if length == nil || clampToInt64(length.Bits) > given {
		rest := filler{inits: a.inits, s: s, parenthesised: !init.isList()}
		n.Init = rest.omitted(n.Type)
	}
}

func (a allocations) chooseAllocate(n *model.Allocation, op syntax.OperatorKind, placement []*model.Expr, s site) {
	set := a.functionsFor(op, n.Type, n.Global, s)
	leading := []*model.Expr{a.exprs.integer(1, a.common.size, s.at)}
	if a.isOverAligned(n.Type, s.at) {
		leading = append(leading, a.exprs.integer(1, a.common.alignment, s.at))
	}
	var r resolution
	for {
		r = a.overloads.start(s, slices.Concat(leading, placement))
		r.class = set.Found
		r.addAll(set.Members, nil)
		if len(r.viable) > 0 || len(leading) == 1 {
			break
		}
		leading = leading[:1]
	}
	best := r.choose()
	if best == nil {
		r.fail("no '%s' takes the arguments (%s)", set.Name, r.args)
	}
	n.Allocate, n.Aligned = best.function, len(leading) == 2
	a.use(n.Allocate, best.access, set, s)
	n.Placement = a.calls.arguments(n.Allocate, n.Allocate.Signature(), r.args, s)[len(leading):]
}

// chooseUndo finds the function that frees the storage if the initialiser throws ([expr.new]/27).
func (a allocations) chooseUndo(n *model.Allocation, op syntax.OperatorKind, s site) {
	set := a.functionsFor(op, n.Type, n.Global, s)
	if len(n.Placement) == 0 {
		a.chooseUsual(n, set, false, s)
		return
	}
	wanted := a.types.changed(n.Allocate.Type, func(signature *model.Signature) {
		signature.Result = a.common.void
		signature.Params = slices.Concat([]*model.Type{a.common.voidPointer}, signature.Params[1:])
	})
	for _, m := range set.Members {
		f, isFunction := m.Entity.(*model.Function)
		if !isFunction {
			f = a.deducer.forType(m.Entity.(*model.Template), nil, wanted, s)
		}
		if f != nil && f.Type == wanted {
			a.use(f, m.Access, set, s)
			n.Deallocate, n.DeallocateAligned = f, n.Aligned
			return
		}
	}
}

// usualForm describes a deallocation function that is no placement form ([basic.stc.dynamic.deallocation]).
type usualForm struct {
	member                     model.Meaning
	destroying, sized, aligned bool
}

func (a allocations) usualFormOf(m model.Meaning) (form usualForm, isUsual bool) {
	f, isFunction := m.Entity.(*model.Function)
	if !isFunction || f.Signature().Variadic {
		return form, false
	}
	rest := f.Signature().Params[1:]
	skip := func(present bool) bool {
		if present {
			rest = rest[1:]
		}
		return present
	}
	form.member = m
	form.destroying = skip(a.isDestroying(f))
	form.sized = skip(len(rest) > 0 && rest[0] == a.common.size && (f.Owner() != nil || a.options.SizedDeallocation))
	form.aligned = skip(len(rest) > 0 && rest[0] == a.common.alignment)
	return form, len(rest) == 0
}

// bestUsual is [expr.delete]/10. Its member has no entity if there is none.
func (a allocations) bestUsual(
	set model.OverloadSet, t *model.Type, wantsSize, mayDestroy bool, s site,
) (best usualForm) {
	wantsAlignment := a.isOverAligned(t, s.at)
	wantsSize = wantsSize && set.Found == nil
	highest := -1
	for _, m := range set.Members {
		form, isUsual := a.usualFormOf(m)
		score := 0
		for _, preferred := range [...]bool{form.destroying, form.aligned == wantsAlignment, form.sized == wantsSize} {
			score *= 2
			if preferred {
				score++
			}
		}
		if isUsual && score > highest && (mayDestroy || !form.destroying) {
			best, highest = form, score
		}
	}
	return best
}

func (a allocations) chooseUsual(n *model.Allocation, set model.OverloadSet, deleting bool, s site) {
	wantsSize := a.types.isComplete(n.Type, s.at) && (!n.Array || a.isDestroyed(n.Type))
	form := a.bestUsual(set, n.Type, wantsSize, deleting, s)
	if form.member.Entity == nil && deleting {
		a.fail(s.at, "'%s' has no '%s' that a delete-expression can call", n.Type, set.Name)
	}
	if form.member.Entity == nil {
		return
	}
	n.Deallocate = form.member.Entity.(*model.Function)
	n.Destroying, n.Sized, n.DeallocateAligned = form.destroying, form.sized, form.aligned
	a.use(n.Deallocate, form.member.Access, set, s)
}

func (a allocations) isDestroyed(t *model.Type) bool {
	t = t.Innermost()
	return t.IsClass() && t.Class.Complete && a.specials.nonTrivialDestructor(t.Class) != nil
}

// needsCookie is Itanium C++ ABI 2.7.
func (a allocations) needsCookie(t *model.Type, s site) bool {
	if a.isDestroyed(t) {
		return true
	}
	set := a.functionsFor(syntax.OpDeleteArray, t, false, s)
	return set.Found != nil && a.bestUsual(set, t, false, false, s).sized
}

func (a allocations) free(e *syntax.Expr, s site) *model.Expr {
	isObjectPointer := func(t *model.Type) bool { return t.IsPointer() && !t.Elem.IsFunction() }
	pointer := a.conversions.contextually(a.exprs.of(e.X, s.scope), isObjectPointer, "a pointer to an object", s)
	n := &model.Allocation{Type: pointer.Type.Elem.Unqualified, Array: e.Op == syntax.OpDeleteArray, Global: e.Global}
	result := a.exprs.over(model.Delete, a.common.void, model.PRValue, pointer)
	result.At, result.Rare = s.at, &model.Rare{Allocation: n}
	if !a.types.isComplete(n.Type, s.at) {
		a.tolerate(s.at, "this deletes '%s', which is incomplete", n.Type)
		n.Type = a.common.void
	}
	inner := n.Type.Innermost()
	if inner.IsClass() {
		destructor := a.specials.usableDestructor(inner.Class, s, false)
		if !n.Array && a.warnings.isUsers(s.scope) {
			a.warnings.deletion(inner.Class, destructor, s.at)
		}
		if destructor != nil && destructor.Is(model.Virtual) && !n.Array {
			result.Flags = model.Dispatch
			s.scope = a.scopes.trusted(s.scope)
		}
	}
	a.chooseUsual(n, a.functionsFor(e.Op, n.Type, n.Global, s), true, s)
	n.Cookie = n.Array && a.needsCookie(n.Type, s)
	return result
}

// deletingCall frees the object after its virtual destructor has run ([class.dtor]).
func (a allocations) deletingCall(destructor *model.Function) *model.Expr {
	c := destructor.Owner()
	s := site{a.scopes.on(destructor, c.Scope), destructor.At}
	n := &model.Allocation{Type: c.Type}
	a.chooseUsual(n, a.functionsFor(syntax.OpDelete, c.Type, false, s), true, s)
	args := []*model.Expr{a.exprs.new(model.This, a.table.Pointer(c.Type), model.PRValue, s.at)}
	if n.Destroying {
		args = append(args, a.inits.byValue(n.Deallocate.Signature().Params[1], construction{}, s))
	}
	if n.Sized {
		args = append(args, a.exprs.integer(a.abi.Size(c.Type), a.common.size, s.at))
	}
	if n.DeallocateAligned {
		args = append(args, a.exprs.integer(a.abi.Align(c.Type), a.common.alignment, s.at))
	}
	return a.calls.direct(n.Deallocate, nil, args, s)
}
