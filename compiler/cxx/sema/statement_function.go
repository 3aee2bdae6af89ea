package sema

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// This file analyses the bodies of functions ([dcl.fct.def]).

// defineFunction gives a function its parameters and its body.
func (a stmts) defineFunction(f *model.Function) {
	switch {
	case f.Synthesize != nil:
		f.Synthesize(a.synthesisedScope(f))
	case f.Is(model.Defaulted) || f.DefaultedLater:
		a.specials.define(f, a.synthesisedScope(f))
	default:
		a.writtenBody(f, a.parameterScope(f))
	}
}

// beginBody makes a scope that of a function's definition.
func (a stmts) beginBody(f *model.Function, scope *model.Scope) {
	scope.Entity, scope.Body = f, &model.Body{Function: f}
	owner := f.Owner()
	if owner != nil && owner.Closure != nil && f.Op == syntax.OpCall {
		return // this means what it does around the lambda
	}
	scope.This, scope.CompleteClass = nil, true
	if f.Is(model.Method) {
		scope.This = a.table.Qualified(owner.Type, f.Signature().Qualifiers)
	}
}

func (a stmts) addParameter(v *model.Variable, scope *model.Scope) {
	v.Defined, v.Initializing = true, model.Finished
	a.variables.adopt(v, scope)
	scope.Body.Function.Params = append(scope.Body.Function.Params, v)
}

// synthesisedScope starts the definition of a function that has no written body.
func (a stmts) synthesisedScope(f *model.Function) *model.Scope {
	outer := namespaceOf(f).Scope
	if f.Owner() != nil {
		outer = f.Owner().Scope
	}
	scope := a.scopes.block(outer)
	a.beginBody(f, scope)
	for _, t := range f.Signature().Params {
		a.addParameter(&model.Variable{Declaration: model.Declaration{At: f.At}, Type: t, IsParam: true}, scope)
	}
	return scope
}

// parameterScope starts a definition with the parameters that it names. They are variables of their own, apart from
// those that the function's declaration mentions.
func (a stmts) parameterScope(f *model.Function) *model.Scope {
	part := functionPart(f.Definition.Declarator)
	var declared *model.Prototype
	if f.Prototype != nil && f.Prototype.Prototype.Syntax == part {
		declared = f.Prototype.Prototype
	} else {
		declared = a.types.prototype(part, a.scopes.trusted(f.Definition.Scope)).Prototype
	}
	scope := a.scopes.open(model.PrototypeScope, f.Definition.Scope)
	scope.Prototype = &model.Prototype{
		Syntax: part, Params: declared.Params, Variadic: declared.Variadic, Visible: len(part.Params),
	}
	a.beginBody(f, scope)
	for i, written := range part.Params {
		switch entity := a.scopes.parameter(scope, i).(type) {
		case *model.Variable:
			a.attributes.apply(entity, written.Attributes, scope)
			a.addParameter(entity, scope)
		case *model.Pack:
			for _, v := range entity.Elements {
				a.addParameter(v, scope)
			}
		}
	}
	return scope
}

func (a stmts) writtenBody(f *model.Function, scope *model.Scope) {
	written, body := f.Definition.Declarator.Body, scope.Body
	reported := a.reported
	body.Scrutinised = !a.isPreviewing && !a.inSystemHeader(written.Block.At)
	a.checkSignature(f, scope)
	f.End = written.Block.End - 1
	switch {
	case f.Kind == model.Constructor:
		list := a.parser.MemberInitializers(written, a.oracle(scope))
		a.types.requireComplete(f.Owner().Type, f.At)
		a.inits.constructor(f, a.inits.memberInitializers(f, list, scope), scope)
	case written.Initializers != 0:
		a.fail(written.Initializers, "only a constructor can have member initialisers")
	case f.Kind == model.Destructor:
		a.checkSubobjectDestructors(f, scope)
	}
	body.Outermost = a.scopes.block(scope)
	if len(written.Handlers) > 0 {
		a.barrier(scope, written.Block.At, "the start of a try block")
	}
	block := a.compound(a.parse(written.Block, scope), body.Outermost)
	if len(written.Handlers) > 0 {
		block = a.functionTryBlock(block, written.Handlers, scope)
	}
	if a.reported != reported {
		return
	}
	if f.Type.Undeduced {
		a.deduceResult(f, nil, site{scope, f.End})
	}
	if f.Is(model.Main) {
		block.List = append(block.List, a.returning(a.exprs.integer(0, a.common.int, f.End)))
	}
	a.checkJumps(body)
	f.Body = block
	if f.Coroutine != nil {
		a.coroutines.finish(scope)
	}
	if body.Scrutinised {
		a.warnings.function(body, scope)
	}
	a.elideResultCopy(body)
	a.lambdas.finishCaptures(scope)
}

// checkSignature requires what only a definition needs of the types in its declarator.
func (a stmts) checkSignature(f *model.Function, scope *model.Scope) {
	result := f.Signature().Result
	if result.IsClass() {
		a.types.requireObject(result, f.At)
	}
	for _, param := range f.Params {
		if !param.Type.IsReference() {
			a.types.requireObject(param.Type, param.At)
		}
	}
	if a.std < 2017 && scope.Prototype.Syntax.SaysThrow {
		f.Throws = []*model.Type{}
	}
	for _, thrown := range scope.Prototype.Syntax.Throws {
		a.packs.expandOrOnce(thrown.Expansion, scope, func(s *model.Scope, _ bool) {
			t := a.types.operand(thrown.Type, thrown.Expr, s)
			if t == nil {
				a.fail(thrown.Expr.At, "an exception specification lists types, and this is none")
			}
			f.Throws = append(f.Throws, a.types.decay(t.Referent()))
		})
	}
}

// checkSubobjectDestructors is [class.dtor]/15: a destructor potentially invokes those of its bases and members.
func (a stmts) checkSubobjectDestructors(f *model.Function, scope *model.Scope) {
	c := f.Owner()
	a.types.requireComplete(c.Type, f.At)
	if c.IsUnion() {
		return
	}
	for _, part := range subobjects(c, true) {
		t := part.typ.Innermost()
		neverConstructed := part.base != nil && part.base.Virtual && c.Abstract
		if t.IsClass() && !t.Class.Anonymous && !neverConstructed {
			a.specials.usableDestructor(t.Class, site{scope, f.At}, part.base != nil)
		}
	}
}

// functionTryBlock returns the body of a function whose block has handlers.
func (a stmts) functionTryBlock(block *model.Stmt, written []*syntax.Handler, scope *model.Scope) *model.Stmt {
	f := scope.Body.Function
	scope.Body.Barrier, scope.Body.InFunctionHandler = nil, true
	handlers := a.handlers(written, scope)
	f.End = written[len(written)-1].Body.End - 1
	if f.Kind == model.Constructor || f.Kind == model.Destructor {
		f.Handlers = handlers
		return block
	}
	try := a.new(model.Try, block.At)
	try.Body, try.Handlers = block, handlers
	whole := a.blockOf(block.At, try)
	whole.End = f.End
	return whole
}
