package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// This file is [expr.prim.lambda.capture]. What is captured is a variable, a structured binding, or nil for this.

// closureOf returns the closure type whose call operator a scope is in the body of, or nil.
func closureOf(scope *model.Scope) *model.Class {
	if !inLambda(scope) {
		return nil
	}
	return scope.Body.Function.Owner()
}

func captureOf(c *model.Class, entity model.Entity) *model.Capture {
	at := slices.IndexFunc(c.Closure.Captures, func(capture model.Capture) bool { return capture.Entity == entity })
	if at < 0 {
		return nil
	}
	return &c.Closure.Captures[at]
}

// isLocalEntity reports whether an entity lives in the frame of a function, or in a closure.
func isLocalEntity(entity model.Entity) bool {
	switch e := entity.(type) {
	case *model.Variable:
		return e.Storage == model.Automatic
	case *model.Binding:
		return e.Object.Storage == model.Automatic
	}
	return false
}

// isForeign reports whether a local entity belongs to some other function than that of a scope.
func isForeign(entity model.Entity, scope *model.Scope) bool {
	return scope.Body == nil || entity.Declared().Parent != model.Entity(scope.Body.Function)
}

func declaredTypeOf(entity model.Entity) *model.Type {
	binding, isBinding := entity.(*model.Binding)
	if isBinding {
		return binding.Type
	}
	return entity.(*model.Variable).Type
}

// mention returns the lvalue that the name of a variable or a structured binding stands for, capturing it if need be.
func (a lambdas) mention(entity model.Entity, s site) *model.Expr {
	foreign := isLocalEntity(entity) && isForeign(entity, s.scope)
	if foreign && !a.unevaluated {
		return a.capture(entity, s)
	}
	binding, isBinding := entity.(*model.Binding)
	if !isBinding {
		return a.names.reference(entity.(*model.Variable), s.at)
	}
	e := a.exprs.clone(binding.Expr)
	e.At = s.at
	if foreign {
		e.Type = a.typeIfCaptured(entity, s)
	}
	return a.names.declaredAs(e, binding.Type)
}

// capture returns the lvalue that stands for a local entity of an enclosing function.
func (a lambdas) capture(entity model.Entity, s site) *model.Expr {
	c := closureOf(s.scope)
	if c == nil {
		a.failAbout(entity, s.at, "'%s' belongs to an enclosing function, and cannot be used here",
			entity.Declared().Name)
	}
	if captureOf(c, entity) == nil {
		closure := c.Closure
		if closure.Sealed || closure.Syntax.Default == syntax.CaptureNothing {
			a.failAbout(entity, s.at, "'%s' is not captured by this lambda", entity.Declared().Name)
		}
		a.addCapture(c, entity, closure.Syntax.Default == syntax.CaptureByReference, s.at)
	}
	return a.names.declaredAs(a.member(captureOf(c, entity).Field, s), declaredTypeOf(entity))
}

// member returns a field of the closure whose call operator a place is in.
func (a lambdas) member(field *model.Field, s site) *model.Expr {
	object := a.closureObject(s)
	e := a.exprs.over(model.Member, a.table.Qualified(field.Type, object.Type.Qualifiers).Referent(), model.LValue,
		object)
	e.Field = field
	return e
}

func (a lambdas) closureObject(s site) *model.Expr {
	call := s.scope.Body.Function
	if !call.Is(model.ExplicitObject) {
		closure := a.table.Qualified(call.Owner().Type, call.Signature().Qualifiers)
		return a.exprs.dereference(a.exprs.new(model.This, a.table.Pointer(closure), model.PRValue, s.at))
	}
	self := a.names.reference(call.Params[0], s.at)
	if !a.inits.isOrDerives(self, call.Owner().Type, s.at) {
		a.fail(call.Params[0].At, "the object of a lambda that captures must be its closure, and is '%s'", self.Type)
	}
	return a.names.asBase(self, call.Owner(), s, true)
}

// captureThis returns the value of this in the body of a lambda.
func (a lambdas) captureThis(s site) *model.Expr {
	c := closureOf(s.scope)
	if captureOf(c, nil) == nil {
		if c.Closure.Sealed || c.Closure.Syntax.Default == syntax.CaptureNothing {
			a.fail(s.at, "'this' is not captured by this lambda")
		}
		a.addThis(c, true, s.at)
	}
	field := a.member(captureOf(c, nil).Field, s)
	if field.Type.IsPointer() {
		return a.exprs.value(field)
	}
	return a.exprs.addressOf(field)
}

// typeIfCaptured returns the type that the name of a local entity has where it is not evaluated, which is as if it
// were captured ([expr.prim.id.unqual]).
func (a lambdas) typeIfCaptured(entity model.Entity, s site) *model.Type {
	declared := declaredTypeOf(entity)
	for scope := s.scope; closureOf(scope) != nil && isForeign(entity, scope); {
		c := closureOf(scope)
		byCopy := c.Closure.Syntax.Default == syntax.CaptureByCopy
		capture := captureOf(c, entity)
		if capture != nil {
			byCopy = !capture.Field.Type.IsReference()
		}
		if byCopy {
			return a.table.Qualified(declared.Referent(), a.closureObject(site{scope, s.at}).Type.Qualifiers)
		}
		scope = c.Closure.Outer
	}
	return declared.Referent()
}

func (a lambdas) addField(c *model.Class, entity model.Entity, t *model.Type, init *model.Expr) {
	name := "this"
	if entity != nil {
		name = a.text(entity.Declared().Name)
	}
	field := a.classes.addField(c, a.intern("__"+name), c.At, t, syntax.Public)
	c.Closure.Captures = append(c.Closure.Captures, model.Capture{Entity: entity, Field: field, Init: init})
}

func (a lambdas) addCapture(c *model.Class, entity model.Entity, byReference bool, at syntax.Index) {
	s := site{c.Closure.Outer, at}
	source := a.mention(entity, s)
	t := source.Type
	switch {
	case variableArrayOf(source) != nil && byReference:
		a.addCapture(c, variableArrayOf(source).Length.X.Variable, false, at)
		t = a.table.Array(t.Elem, model.UnknownLength)
		a.addField(c, entity, a.table.LValueRef(t), a.exprs.retype(source, t, model.LValue))
	case variableArrayOf(source) != nil:
		a.fail(at, "a variable-length array cannot be captured by copy")
	case byReference || t.IsFunction():
		t = a.table.LValueRef(t)
		a.addField(c, entity, t, a.inits.copy(t, source, s))
	default:
		t = declaredTypeOf(entity).Referent()
		a.types.requireObject(t, at)
		a.addField(c, entity, t, a.inits.copyElements(t, source, construction{}, s))
	}
}

func (a lambdas) addThis(c *model.Class, byReference bool, at syntax.Index) {
	s := site{c.Closure.Outer, at}
	if s.scope.This == nil {
		a.fail(at, "there is no 'this' to capture here")
	}
	pointer := a.names.this(s)
	if byReference {
		a.addField(c, nil, pointer.Type, pointer)
		return
	}
	object := a.exprs.dereference(pointer)
	a.addField(c, nil, object.Type, a.inits.copyElements(object.Type, object, construction{}, s))
}

// listedCapture handles one entry of an introducer. inner is the scope of the lambda's own names.
func (a lambdas) listedCapture(c *model.Class, written *syntax.Capture, inner *model.Scope) {
	l := c.Closure.Syntax
	isSame := func(other syntax.Capture) bool { return other.Name == written.Name && other.At < written.At }
	isParameter := func(param *syntax.Param) bool { return param.Name == written.Name }
	switch {
	case slices.ContainsFunc(l.Captures, isSame):
		a.tolerate(written.At, "this is captured twice")
	case written.Name == 0:
		a.addThis(c, written.ByReference, written.At)
		if !written.ByReference && l.Flags&syntax.Mutable == 0 {
			inner.This = a.table.Qualified(inner.This, syntax.Const)
		}
	case slices.ContainsFunc(l.Function.Params, isParameter):
		a.fail(written.At, "'%s' is both a capture and a parameter", written.Name)
	case written.Init.Expr != nil:
		a.initCapture(c, written, inner)
	default:
		a.packs.expandOrOnce(written.Expansion, c.Closure.Outer, func(s *model.Scope, _ bool) {
			a.simpleCapture(c, written, s)
		})
	}
}

func (a lambdas) simpleCapture(c *model.Class, written *syntax.Capture, scope *model.Scope) {
	name := &syntax.Name{Key: written.Name, At: written.At}
	entity := a.lookups.unqualified(scope, query{name.Key, name.At, anything}).entity
	_, isPack := entity.(*model.Pack)
	v, isVariable := entity.(*model.Variable)
	switch {
	case entity == nil:
		a.lookups.failUndeclared(name, qualifier{}, "variable")
	case isPack:
		a.packs.failUnexpanded(name)
	case isVariable && v.Storage != model.Automatic:
		a.tolerate(name.At, "'%s' is not a local variable, and needs no capture", name)
		return
	case !isLocalEntity(entity):
		a.failAbout(entity, name.At, "'%s' is not a local variable, and cannot be captured", name)
	case isVariable:
		a.variables.use(v, name.At)
	}
	a.addCapture(c, entity, written.ByReference, name.At)
}

func (a lambdas) initCapture(c *model.Class, written *syntax.Capture, inner *model.Scope) {
	declaration := model.Declaration{Name: written.Name, At: written.At, Parent: c}
	pack := &model.Pack{Declaration: declaration}
	a.packs.expandOrOnce(written.Expansion, c.Closure.Outer, func(scope *model.Scope, _ bool) {
		s := site{scope, written.At}
		t := a.common.auto
		if written.ByReference {
			t = a.table.LValueRef(t)
		}
		init := a.inits.fromSyntax(written.Init, scope)
		v := &model.Variable{Declaration: declaration, Type: a.inits.deduce(t, nil, init, s), Slot: -1}
		v.Capture, v.Defined, v.Initializing = true, true, model.Finished
		a.addField(c, v, v.Type, a.inits.initialize(v.Type, init, s))
		pack.Elements = append(pack.Elements, v)
	})
	if written.Expansion != nil {
		a.scopes.declare(inner, pack)
	} else {
		a.scopes.declare(inner, pack.Elements[0])
	}
}

// finishCaptures captures those of the enclosing functions' constants whose mentions have turned out to need more
// than their values ([basic.def.odr]).
func (a lambdas) finishCaptures(scope *model.Scope) {
	if scope.Body == nil {
		return
	}
	mentions := scope.Body.Uncaptured
	scope.Body.Uncaptured = nil
	for _, e := range mentions {
		if e.Kind == model.VariableRef && !e.Is(model.Folded) {
			*e = *a.capture(e.Variable, site{scope, e.At})
		}
	}
}

// captureMentioned gives a generic lambda's default captures whatever its body may name.
func (a lambdas) captureMentioned(c *model.Class, inner *model.Scope) {
	l := c.Closure.Syntax
	if l.Default == syntax.CaptureNothing {
		return
	}
	hiddenUntil := map[token.Name]syntax.Index{}
	for _, param := range l.Function.Params {
		hiddenUntil[param.Name] = everywhere
	}
	tokens := a.parser.Tokens
	var open []syntax.Index
	for at := l.Body.Block.At; at < l.Body.Block.End; at++ {
		switch tokens[at].Kind {
		case token.KwSizeof, token.KwDecltype, token.KwNoexcept:
			if tokens[at+1].Kind == token.LParen {
				at = a.parser.Match(at + 1)
			}
		case token.LParen, token.LBrace:
			open = append(open, at)
		case token.RParen, token.RBrace:
			open = open[:len(open)-1]
		case token.KwThis:
			a.captureIfPossible(c, nil, at)
		case token.Ident, token.KwOperator:
			name := a.nameAt(at)
			switch {
			case tokens[at].Kind == token.KwOperator:
				a.captureIfPossible(c, nil, at)
			case hiddenUntil[name] > at || tokens[at-1].Kind == token.Dot || tokens[at-1].Kind == token.Arrow:
			case a.isPlainlyDeclared(at):
				hiddenUntil[name] = a.endOfScope(open[len(open)-1], at)
			default:
				a.captureNamed(c, at, inner)
			}
		}
	}
}

// isPlainlyDeclared reports whether the identifier at a token can only be the name in a declarator.
func (a lambdas) isPlainlyDeclared(at syntax.Index) bool {
	tokens := a.parser.Tokens
	switch tokens[at-1].Kind {
	case token.Ident, token.KwAuto, token.KwInt, token.KwChar, token.KwBool, token.KwLong, token.KwShort,
		token.KwUnsigned, token.KwFloat, token.KwDouble:
		return true
	case token.Amp, token.AndAnd, token.Star:
		return tokens[at-2].Kind == token.KwAuto
	}
	return false
}

// endOfScope returns a place up to which a name that is declared inside a bracket is surely in scope.
func (a lambdas) endOfScope(bracket, name syntax.Index) syntax.Index {
	tokens := a.parser.Tokens
	end := a.parser.Match(bracket)
	switch {
	case tokens[name+1].Kind == token.Colon:
		return name // the range of a for statement does not see its variable
	case tokens[bracket].Kind == token.LParen && tokens[end+1].Kind == token.LBrace:
		return a.parser.Match(end + 1)
	case tokens[bracket].Kind == token.LBrace && a.followsControl(name):
		return name
	}
	return end
}

// followsControl reports whether a declaration may be a substatement with no braces, and so a scope by itself.
func (a lambdas) followsControl(at syntax.Index) bool {
	for ; ; at-- {
		switch a.parser.Tokens[at].Kind {
		case token.Semicolon, token.LBrace, token.RBrace:
			return false
		case token.RParen, token.KwElse:
			return true
		}
	}
}

// captureNamed captures what an identifier would mean if the lambda's body did not declare it.
func (a lambdas) captureNamed(c *model.Class, at syntax.Index, inner *model.Scope) {
	q := query{a.nameAt(at), at, anything}
	qualified := a.parser.Tokens[at-1].Kind == token.ColonColon
	for s := inner; s.Kind != model.NamespaceScope; s = s.Parent {
		if s.Kind == model.ClassScope {
			if needsObject(a.lookups.member(s.Class, q.name, anything)) {
				a.captureIfPossible(c, nil, at)
			}
			return
		}
		entity := a.lookups.local(s, q).entity
		if entity == nil || qualified {
			continue
		}
		pack, isPack := entity.(*model.Pack)
		if isPack {
			for _, element := range pack.Elements {
				a.captureIfPossible(c, element, at)
			}
		} else if isLocalEntity(entity) && !declaredTypeOf(entity).Undeduced {
			a.captureIfPossible(c, entity, at)
		}
		return
	}
}

// needsObject reports whether a lookup in a class found a non-static member.
func needsObject(result found) bool {
	switch result.entity.(type) {
	case *model.Field, *model.IndirectField:
		return true
	}
	return slices.ContainsFunc(result.members, func(m model.Meaning) bool {
		return isFunctions(m.Entity) && declarationOf(m.Entity).Is(model.Method)
	})
}

// captureIfPossible leaves out what cannot be captured, which is an error only if the body turns out to use it.
func (a lambdas) captureIfPossible(c *model.Class, entity model.Entity, at syntax.Index) {
	if captureOf(c, entity) != nil {
		return
	}
	a.attempt(func() {
		if entity == nil {
			a.addThis(c, true, at)
		} else {
			a.addCapture(c, entity, c.Closure.Syntax.Default == syntax.CaptureByReference, at)
		}
	})
}
