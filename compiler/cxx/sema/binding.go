package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// This file declares structured bindings ([dcl.struct.bind]).

// decomposition is a structured binding declaration whose object has been initialised.
type decomposition struct {
	decl   *syntax.Decl
	names  []syntax.Index
	object *model.Variable
	place
}

func (a variables) decompose(d *syntax.Decl, init initializer, p place) {
	dc := d.Declarators[0]
	switch {
	case p.class() != nil:
		a.fail(dc.At, "a structured binding cannot be a member")
	case d.Specifiers.Kind != syntax.AutoType || d.Specifiers.Flags&^(syntax.Static|syntax.ThreadLocal) != 0:
		a.fail(d.At, "a structured binding is declared with 'auto', and may only be static or thread_local")
	case init.form == defaultInit:
		a.fail(dc.At, "a structured binding needs an initialiser")
	}
	x := decomposition{decl: d, names: dc.Bindings, object: a.decomposedObject(d, init, p), place: p}
	t := x.object.Type.Referent()
	a.types.requireComplete(t, dc.At)
	if t.IsClass() {
		size := a.tupleSize(t, site{p.scope, dc.At})
		if size >= 0 {
			a.bindTuple(x, size)
		} else {
			a.bindMembers(x)
		}
		return
	}
	if !t.IsArray() && t.Kind != model.VectorType && t.Kind != model.ComplexType {
		a.fail(dc.At, "'%s' has no parts to bind", t)
	}
	a.bindElements(x)
}

// decomposedObject declares the variable that has no name.
func (a variables) decomposedObject(d *syntax.Decl, init initializer, p place) *model.Variable {
	dc := d.Declarators[0]
	t := a.types.derived(a.types.specified(&d.Specifiers, p, false), dc.Parts, p.scope)
	v := a.create(d, dc, t, p)
	v.Static, v.CLinkage = v.Static && d.Specifiers.Flags&syntax.Static != 0, false
	for _, at := range dc.Bindings {
		v.Bindings = append(v.Bindings, a.nameAt(at))
	}
	a.adoptIfLocal(v, p)
	args := init.args
	if init.form == directListInit {
		args = args[0].List
	}
	s := site{p.scope, dc.At}
	switch {
	case t.IsReference() || len(args) != 1 || !args[0].Type.IsArray():
		a.evaluate(v, init, model.Definition{Decl: d, Declarator: dc, Scope: p.scope})
	case args[0].IsGLValue():
		v.Type = a.table.Qualified(args[0].Type, t.Qualifiers)
		a.types.requireComplete(v.Type, s.at)
		a.specials.requireDestructor(v.Type, s)
		v.Init = a.inits.copyElements(v.Type, args[0], construction{noExplicit: init.form == copyInit}, s)
	default:
		v.Type = a.table.Qualified(args[0].Type, t.Qualifiers)
		a.evaluate(v, copying(args[0]), model.Definition{Scope: p.scope})
	}
	a.emit(v, p)
	return v
}

func (a variables) adoptIfLocal(v *model.Variable, p place) {
	v.Initializing = model.Underway
	if p.inBlock() {
		a.adopt(v, p.scope)
	}
}

// emit adds a variable that has its initialiser to its block or to the unit.
func (a variables) emit(v *model.Variable, p place) {
	v.Defined, v.Initializing = true, model.Finished
	if p.inBlock() {
		*p.out = append(*p.out, a.stmts.declaration(v))
		if v.Storage == model.Automatic {
			a.stmts.barrier(p.scope, v.At, initialisationBarrier)
		}
		return
	}
	push(a.analyser, &a.unit.Variables, v)
	if !v.Static {
		a.addRoot(v)
	}
}

func (a variables) checkCount(x decomposition, parts int64) {
	if int64(len(x.names)) != parts {
		a.fail(x.object.At, "there are %d names, but '%s' has %d parts", len(x.names), x.object.Type.Referent(),
			parts)
	}
}

// bind declares one of the names, whose type for decltype is t.
func (a variables) bind(x decomposition, at syntax.Index, t *model.Type, e *model.Expr) {
	binding := &model.Binding{Declaration: x.declaration(nil, at), Object: x.object, Type: t, Expr: e}
	binding.Name = a.nameAt(at)
	a.declarations.checkNew(x.scope, &binding.Declaration)
	a.scopes.declare(x.scope, binding)
}

func (a variables) bindElements(x decomposition) {
	t := x.object.Type.Referent()
	if t.Kind == model.ComplexType {
		a.checkCount(x, 2)
	} else {
		a.checkCount(x, t.Length)
	}
	for i, at := range x.names {
		s := site{x.scope, at}
		object := a.names.reference(x.object, at)
		var e *model.Expr
		if t.Kind == model.ComplexType {
			e = a.operators.prefix(syntax.OpReal+syntax.OperatorKind(i), object, s)
		} else {
			e = a.operators.subscript(object, []*model.Expr{a.exprs.integer(int64(i), a.common.ptrdiff, at)}, s)
		}
		a.bind(x, at, e.Type, e)
	}
}

// ofStd returns a specialisation of one of the library's class templates, or nil if that has not been declared.
func (a variables) ofStd(name string, s site, args ...*model.Arg) *model.Type {
	template := typeTemplateOf(a.lookups.inStd(name))
	if template == nil {
		return nil
	}
	return a.templates.typeFor(template, asWritten(args, s.at), s)
}

// tupleSize returns std::tuple_size<T>::value, or -1 if there is none.
func (a variables) tupleSize(t *model.Type, s site) int64 {
	size := a.ofStd("tuple_size", s, a.table.TypeArg(t))
	if size == nil || !size.IsClass() || !a.types.isComplete(size, s.at) {
		return -1
	}
	name := &syntax.Name{Key: a.intern("value"), At: s.at}
	result := a.lookups.member(size.Class, name.Key, anything)
	if result.entity == nil {
		return -1
	}
	value := a.conversions.toIntegral(a.names.fromLookup(result, qualifier{typ: size}, name, s.scope), s)
	return clampToInt64(a.constants.require(value).Bits)
}

func (a variables) bindTuple(x decomposition, size int64) {
	a.checkCount(x, size)
	for i, at := range x.names {
		s := site{x.scope, at}
		index := a.table.ValueArg(a.common.size, a.exprs.integer(int64(i), a.common.size, at).Value)
		t := a.tupleElement(index, x.object.Type.Referent(), s)
		e := a.get(index, x.object, s)
		reference := a.types.referenceTo(t, e.Category != model.LValue, at)
		v := a.create(x.decl, &syntax.InitDeclarator{At: at}, reference, x.place)
		v.Static, v.CLinkage = x.object.Static, false
		if v.Storage != model.Automatic {
			v.Name = a.nameAt(at)
		}
		a.adoptIfLocal(v, x.place)
		a.evaluate(v, copying(e), model.Definition{Scope: x.scope})
		a.emit(v, x.place)
		a.bind(x, at, t, a.names.reference(v, at))
	}
}

func (a variables) tupleElement(index *model.Arg, tuple *model.Type, s site) *model.Type {
	element := a.ofStd("tuple_element", s, index, a.table.TypeArg(tuple))
	if element == nil {
		a.fail(s.at, "this needs std::tuple_element: include <tuple>")
	}
	owner, name := qualifier{typ: element}, &syntax.Name{Key: a.intern("type"), At: s.at}
	return a.types.fromLookup(a.lookups.within(owner, query{name.Key, s.at, anything}), owner, name, s.scope)
}

// get returns e.get<i>() if the class has such a template, and otherwise get<i>(e).
func (a variables) get(index *model.Arg, tuple *model.Variable, s site) *model.Expr {
	object := a.names.reference(tuple, s.at)
	if tuple.Type.Kind != model.LValueReference {
		object = a.exprs.moved(object)
	}
	set := &model.OverloadSet{Name: a.words.get, HasArgs: true, Args: []model.WrittenArg{{Arg: index, At: s.at}}}
	result := a.lookups.member(object.Type.Class, set.Name, anything)
	for _, m := range result.members {
		t, isTemplate := m.Entity.(*model.Template)
		if isTemplate && t.Kind == model.FunctionTemplate && t.Pattern.Params[0].Kind == syntax.ValueParam {
			set.Members, set.Naming, set.Found = result.members, result.naming, result.class
			return a.calls.overloaded(set, object, false, nil, s)
		}
	}
	args := []*model.Expr{object}
	set.Members = a.lookups.byArguments(s, set.Name, args, nil)
	return a.calls.overloaded(set, nil, false, args, s)
}

func (a variables) bindMembers(x decomposition) {
	c := x.object.Type.Referent().Class
	if c.IsUnion() || c.Closure != nil {
		a.fail(x.object.At, "'%s' has no parts to bind", c.Type)
	}
	owner := a.holderOfFields(c, x.object.At)
	var fields []*model.Field
	if owner != nil {
		fields = namedFields(owner)
	}
	a.checkCount(x, int64(len(fields)))
	for i, at := range x.names {
		s, field := site{x.scope, at}, fields[i]
		if isAnonymous(field) {
			a.failAbout(field, at, "an anonymous union or struct cannot be bound")
		}
		a.access.check(s, field, field.Access, owner, c, c)
		e := a.names.field(a.names.asBase(a.names.reference(x.object, at), owner, s, true), field, at)
		t := e.Type
		if field.Type.IsReference() {
			t = field.Type
		}
		a.bind(x, at, t, e)
	}
}

func namedFields(c *model.Class) []*model.Field {
	return slices.DeleteFunc(slices.Clone(c.Fields), isUnnamedBitField)
}

// holderOfFields returns the one class among c and its bases that has data members, or nil if none has.
func (a variables) holderOfFields(c *model.Class, at syntax.Index) (holder *model.Class) {
	if len(namedFields(c)) > 0 {
		holder = c
	}
	for _, base := range c.Bases {
		other := a.holderOfFields(base.Class, at)
		if other != nil && holder != nil && other != holder {
			a.fail(at, "both '%s' and '%s' have data members, and only one class may", holder, other)
		}
		if other != nil {
			holder = other
		}
	}
	return holder
}
