package sema

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// lambdas makes closure types and their objects ([expr.prim.lambda]).
//
// The call operator is a member of the closure type, but is analysed in a scope just inside the lambda's own, so
// that its names mean what they do there. A mention of a local entity adds a field to the closure, which is complete
// once the body has been analysed. The body of a generic lambda must wait for its arguments, so that one captures
// whatever its tokens may name.
type lambdas struct{ *analyser }

// closureKey identifies a lambda-expression, which may be analysed more than once, as a default argument is.
type closureKey struct {
	lambda *syntax.Lambda
	scope  *model.Scope // the nearest that is no block
}

func hasCaptures(l *syntax.Lambda) bool {
	return l.Default != syntax.CaptureNothing || len(l.Captures) > 0
}

// expression returns the closure object of a lambda-expression.
func (a lambdas) expression(e *syntax.Expr, scope *model.Scope) *model.Expr {
	key := closureKey{e.Lambda, scope}
	for key.scope.Kind == model.BlockScope {
		key.scope = key.scope.Parent
	}
	object := a.closures[key]
	if object == nil {
		if e.Lambda.Head != nil {
			a.rules.since(2020, e.At, "a lambda with template parameters")
		}
		outer := a.mode
		a.unevaluated, a.ranking = false, false
		object = a.object(a.closureType(e.Lambda, scope), e.At)
		a.mode = outer
		a.closures[key] = object
	}
	return a.exprs.clone(object)
}

func (a lambdas) object(c *model.Class, at syntax.Index) *model.Expr {
	made := a.exprs.new(model.Aggregate, c.Type, model.PRValue, at)
	for _, capture := range c.Closure.Captures {
		made.List = append(made.List, capture.Init)
	}
	return made
}

func (a lambdas) closureType(l *syntax.Lambda, outer *model.Scope) *model.Class {
	if l.Default != syntax.CaptureNothing && outer.Body == nil && outer.This == nil {
		a.fail(l.At, "a lambda outside a function has nothing to capture by default")
	}
	if l.Flags&syntax.Static != 0 && (hasCaptures(l) || l.Flags&syntax.Mutable != 0) {
		a.fail(l.At, "a static lambda cannot capture, or be mutable")
	}
	c := a.newClosure(l, outer)
	closure := c.Closure
	inner := a.scopes.block(outer)
	for i := range l.Captures {
		a.listedCapture(c, &l.Captures[i], inner)
	}
	d := a.operatorDeclaration(l)
	dc := d.Declarators[0]
	member := place{scope: c.Scope, access: syntax.Public}
	if l.Head != nil || a.templates.hasAutoParams(dc) {
		pattern := a.templates.pattern(d, dc, place{scope: inner, heads: d.Heads})
		call := a.templates.declareFunction(pattern, member, false)
		a.number(c, call, call.Generic)
		a.captureMentioned(c, inner)
	} else {
		call := a.functions.build(d, dc, a.common.auto, inner, c)
		a.functions.addMember(call, call, dc, member)
		a.number(c, call, call)
		call.Definition = model.Definition{Decl: d, Declarator: dc, Scope: inner}
		if !a.functions.define(call) {
			a.failQuietly()
		}
	}
	closure.Sealed = true
	c.Stage, c.Complete = model.Completed, true
	if !hasCaptures(l) && !hasExplicitObject(l.Function) {
		a.declareConversion(c)
	}
	return c
}

func (a lambdas) newClosure(l *syntax.Lambda, outer *model.Scope) *model.Class {
	c := &model.Class{Declaration: model.Declaration{At: l.At, Parent: parentFor(outer)}, Key: syntax.Struct}
	c.Closure = &model.Closure{}
	c.Closure.Syntax, c.Closure.Outer = l, outer
	if outer.Body == nil {
		c.Closure.Context = initialisedIn(outer)
		if c.Closure.Context == nil {
			// Nothing numbers it alike in every unit, so it is this unit's own, as an unnamed type of a namespace is.
			c.Parent = outer.Namespace
		}
	}
	a.table.DeclareClass(c)
	a.classes.startWithoutSyntax(c, outer)
	return c
}

// initialisedIn returns the variable or field whose initialiser a scope is that of, or nil.
func initialisedIn(scope *model.Scope) model.Entity {
	for s := scope; s.Kind == model.BlockScope || s.Kind == model.ExpansionScope; s = s.Parent {
		switch s.Entity.(type) {
		case *model.Variable, *model.Field:
			return s.Entity
		}
	}
	return nil
}

// number tells a closure type from others of its context that have the same parameters (Itanium C++ ABI 5.1.8).
func (a lambdas) number(c *model.Class, call model.Entity, declaration *model.Function) {
	c.Closure.Call, c.Closure.Signature = call, declaration.Type
	key := numberingKey{parent: c.Parent, signature: a.functions.keyFor(declaration, nil).typ}
	if c.Closure.Context != nil {
		key.parent = c.Closure.Context
	}
	c.Discriminator = a.scopes.number(key)
}

// operatorDeclaration spells a lambda as the definition of its call operator.
func (a lambdas) operatorDeclaration(l *syntax.Lambda) *syntax.Decl {
	d := a.operatorOf[l]
	if d != nil {
		return d
	}
	part := *l.Function
	if l.Flags&(syntax.Mutable|syntax.Static) == 0 && !hasExplicitObject(&part) {
		part.Qualifiers = syntax.Const
	}
	name := &syntax.Name{Key: a.keys.Operators[syntax.OpCall], At: l.At, Kind: syntax.Operator, Op: syntax.OpCall}
	dc := &syntax.InitDeclarator{At: l.At, Name: name, Attributes: l.Attributes, Body: l.Body}
	dc.Parts = []syntax.Part{{Kind: syntax.FunctionTypePart, At: part.At, Function: &part}}
	d = &syntax.Decl{Kind: syntax.SimpleDecl, At: l.At, End: l.Body.Block.End}
	d.Specifiers = syntax.Specifiers{At: l.At, Kind: syntax.AutoType, Flags: l.Flags &^ syntax.Mutable}
	d.Declarators = []*syntax.InitDeclarator{dc}
	if l.Head != nil {
		d.Heads = []*syntax.TemplateHead{l.Head}
	}
	a.operatorOf[l] = d
	return d
}

// declareConversion adds the conversion to a function pointer ([expr.prim.lambda.closure]).
func (a lambdas) declareConversion(c *model.Class) {
	call, isTemplate := c.Closure.Call.(*model.Template)
	if !isTemplate {
		f := c.Closure.Call.(*model.Function)
		if !f.Signature().Variadic {
			a.scopes.declare(c.Scope, a.conversionTo(f))
		}
		return
	}
	from := call.Pattern
	pattern := &model.Pattern{Params: from.Params, Requires: from.Requires, Scope: from.Scope, Decl: from.Decl}
	pattern.Build = func(scope *model.Scope) *model.Function {
		f := a.templates.function(call, a.table.List(scope.Args), c.At)
		if f.Type.Undeduced {
			a.functions.deduceResult(f, c.At)
		}
		return a.conversionTo(f)
	}
	name := &syntax.Name{Key: a.keys.Conversion, At: c.At}
	t := a.templates.create(model.FunctionTemplate, name, pattern, place{scope: c.Scope, access: syntax.Public})
	target := *call.Generic.Signature()
	target.Qualifiers = 0
	if target.Result.Undeduced {
		// It stands for the type of a call, from which nothing is deduced.
		unknown := a.table.TermArg(model.Term{Kind: model.OpaqueTerm, Dependent: true, Operands: a.table.List(nil)})
		target.Result = a.table.Intern(model.Type{Kind: model.DecltypeType, Term: unknown.Term})
	}
	t.Generic = a.conversionFunction(c, a.table.Function(target))
	a.scopes.declare(c.Scope, t)
}

func (a lambdas) conversionFunction(c *model.Class, target *model.Type) *model.Function {
	f := &model.Function{Kind: model.ConversionFunction, Flags: model.Method | model.Inline | model.Constexpr}
	f.Declaration = model.Declaration{Name: a.keys.Conversion, At: c.At, Access: syntax.Public, Parent: c}
	f.Type = a.table.Function(model.Signature{Result: a.table.Pointer(target), Qualifiers: syntax.Const})
	f.NoThrow, f.Exceptions = true, model.Finished
	return f
}

// conversionTo makes the conversion function whose result has the effect of a call operator.
func (a lambdas) conversionTo(call *model.Function) *model.Function {
	target := call
	if call.Is(model.Method) {
		target = a.invoker(call)
	}
	t := a.types.changed(a.functions.typeOf(call), func(s *model.Signature) { s.Qualifiers = 0 })
	f := a.conversionFunction(call.Owner(), t)
	f.Synthesize = func(*model.Scope) {
		a.functions.use(target, f.At)
		function := a.exprs.new(model.FunctionRef, t, model.LValue, f.At)
		function.Function = target
		f.Body = a.stmts.blockOf(f.At, a.stmts.returning(a.exprs.value(function)))
	}
	return f
}

// invoker makes a function that passes its arguments to a call operator, on an object of its own.
func (a lambdas) invoker(call *model.Function) *model.Function {
	c := call.Owner()
	f := &model.Function{Flags: model.Inline | model.Constexpr}
	f.Declaration = model.Declaration{Name: a.intern("_FUN"), At: c.At, Access: syntax.Public, Parent: c}
	if call.Template != nil {
		f.Parent = call // whose arguments then tell its symbol from the others'
	}
	f.Type = a.types.changed(call.Type, func(s *model.Signature) { s.Qualifiers = 0 })
	f.NoThrow, f.Exceptions = a.functions.cannotThrow(call), model.Finished
	f.Synthesize = func(scope *model.Scope) {
		s := site{scope, f.At}
		a.functions.use(call, s.at)
		object := a.variables.hidden(c.Type, a.object(c, s.at), s)
		t, category := resultOf(call.Signature().Result)
		made := a.exprs.new(model.Call, t, category, s.at)
		made.Function, made.X = call, a.names.reference(object, s.at)
		for _, param := range f.Params {
			made.List = append(made.List, a.passOn(param, s))
		}
		f.Body = a.stmts.blockOf(s.at, a.stmts.declaration(object), a.stmts.returning(made))
	}
	return f
}

// passOn returns a parameter as an argument. One that travels by address is passed as it is, and not copied.
func (a lambdas) passOn(param *model.Variable, s site) *model.Expr {
	e := a.names.reference(param, s.at)
	if param.Type.IsReference() || param.Type.IsClass() && !a.traits.fact(param.Type.Class, trivialForCalls) {
		return e
	}
	return a.inits.load(param.Type, e)
}
