package sema

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// types turns specifiers and declarators into types ([dcl.type], [dcl.meaning]).
type types struct{ *analyser }

// maxObjectSize keeps every size and bit offset within an int64.
const maxObjectSize = 1 << 59

// of resolves a type-id, which may have no placeholder.
func (a types) of(id *syntax.TypeID, scope *model.Scope) *model.Type {
	t := a.withPlaceholder(id, scope)
	if t.Undeduced {
		a.failUndeduced(t, id.Specifiers.At)
	}
	return t
}

func (a types) failUndeduced(t *model.Type, at syntax.Index) {
	for t.Elem != nil {
		t = t.Elem
	}
	if t.Kind == model.DeducedClassType {
		a.failAbout(t.Template, at, "the template '%s' needs arguments here", t.Template)
	}
	a.fail(at, "'auto' is not allowed here")
}

func (a types) withPlaceholder(id *syntax.TypeID, scope *model.Scope) *model.Type {
	t := a.specified(&id.Specifiers, place{scope: scope}, false)
	if id.Specifiers.Attributes != nil {
		t = a.attributes.onType(t, id.Specifiers.Attributes, scope)
	}
	return a.derived(t, id.Parts, scope)
}

// specified returns the type of a decl-specifier-seq, declaring any class or enumeration that it introduces.
// If alone, no declarator follows.
func (a types) specified(spec *syntax.Specifiers, p place, alone bool) *model.Type {
	var t *model.Type
	scope := p.leadScope()
	switch spec.Kind {
	case syntax.NoType:
		return nil
	case syntax.FundamentalType:
		t = a.table.Fundamental(spec.Fundamental)
	case syntax.NamedType:
		t = a.named(spec.Name, scope)
		if t.Kind == model.MemberType && spec.Name.Qualifier != nil && !spec.Typename &&
			t.Name == spec.Name.Key && a.lookups.qualifier(spec.Name.Qualifier, scope).isDependent() {
			a.rules.needsNoTypename(spec, t.Owner, scope)
		}
	case syntax.ClassType:
		t = a.classes.specifier(spec.Class, p, alone)
	case syntax.EnumType:
		t = a.enums.specifier(spec.Enum, p, alone)
	case syntax.AutoType:
		t = a.auto(spec, scope)
	case syntax.DecltypeAuto:
		t = a.common.decltypeAuto
	case syntax.DecltypeType:
		t = a.decltype(spec.Expr, scope)
	case syntax.TypeofType:
		t = a.typeof(spec.Operands[0], scope)
	case syntax.TraitType:
		t = a.traits.transformation(spec, scope)
	}
	if spec.Complex {
		t = a.table.Intern(model.Type{Kind: model.ComplexType, Elem: t.Unqualified})
	}
	return a.table.Qualified(t, spec.Qualifiers&^syntax.Restrict)
}

// auto is the template parameter that it invents in a function parameter, and otherwise a placeholder.
func (a types) auto(spec *syntax.Specifiers, scope *model.Scope) *model.Type {
	param := a.invented[spec]
	if param == nil {
		return a.common.auto
	}
	return typeOf(a.lookups.unqualified(scope, query{param.Name, everywhere, anything}).entity)
}

func (a types) named(name *syntax.Name, scope *model.Scope) *model.Type {
	return a.namedAmong(name, scope, anything)
}

func (a types) namedAmong(name *syntax.Name, scope *model.Scope, f filter) *model.Type {
	if name.Kind == syntax.Decltype {
		return a.decltype(name.Expr, scope)
	}
	result, owner := a.lookups.name(name, scope, f)
	return a.fromLookup(result, owner, name, scope)
}

// fromLookup returns the type that a name was found to stand for.
func (a types) fromLookup(result found, owner qualifier, name *syntax.Name, scope *model.Scope) *model.Type {
	t := a.ifType(result, owner, name, scope)
	if t != nil {
		return t
	}
	switch entity := result.entity.(type) {
	case nil:
		a.lookups.failUndeclared(name, owner, "type")
	case *model.Arg:
		if entity.Kind == model.PackArg {
			a.packs.failUnexpanded(name)
		}
	}
	a.failAbout(result.entity, name.At, "'%s' is not a type", name)
	return nil
}

// ifType is fromLookup, but returns nil for what is no type.
func (a types) ifType(result found, owner qualifier, name *syntax.Name, scope *model.Scope) *model.Type {
	if owner.isDependent() {
		shape := model.Type{Kind: model.MemberType, Owner: owner.typ, Name: name.Key}
		if name.HasArgs {
			shape.Args = a.templates.loose(a.templates.written(name.Args, scope))
		}
		return a.table.Intern(shape)
	}
	t := typeOf(result.entity)
	template := typeTemplateOf(result.entity)
	if result.injected && name.HasArgs {
		template = t.Class.Template
	}
	switch {
	case template != nil && name.HasArgs:
		return a.templates.typeFor(template, a.templates.written(name.Args, scope), site{scope, name.At})
	case template != nil:
		return a.table.Intern(model.Type{Kind: model.DeducedClassType, Template: template})
	case t != nil && name.HasArgs:
		a.fail(name.At, "'%s' is not a template", name)
	case t != nil && result.class != nil && result.class.Phantom && isTag(result.entity) && !result.injected:
		return a.guides.realMember(result.class, name)
	}
	return t
}

func (a types) decltype(e *syntax.Expr, scope *model.Scope) *model.Type {
	if a.std < 2020 && startsWithLambda(e) {
		a.fail(e.At, "a lambda cannot be in an unevaluated operand before C++20")
	}
	if scope.Dependent {
		term := a.terms.of(e, scope)
		if term.Dependent {
			return a.table.Intern(model.Type{Kind: model.DecltypeType, Term: a.terms.asTerm(term)})
		}
	}
	return a.declaredType(a.exprs.unevaluatedOf(e, scope))
}

func startsWithLambda(e *syntax.Expr) bool {
	return e.Kind == syntax.LambdaExpr || e.X != nil && startsWithLambda(e.X)
}

// declaredType is [dcl.type.decltype].
func (a types) declaredType(e *model.Expr) *model.Type {
	if !e.Is(model.Parenthesised) {
		switch {
		case e.Is(model.Named):
			return e.Operand
		case e.Kind == model.VariableRef:
			return e.Variable.Type
		case e.Kind == model.Member:
			return e.Field.Type
		case e.Kind == model.FunctionRef:
			return e.Type
		}
	}
	return a.withCategory(e)
}

// withCategory returns an expression's type, as a reference if it is a glvalue.
func (a types) withCategory(e *model.Expr) *model.Type {
	switch e.Category {
	case model.LValue:
		return a.table.LValueRef(e.Type)
	case model.XValue:
		return a.table.RValueRef(e.Type)
	}
	return e.Type
}

func (a types) typeof(operand syntax.Arg, scope *model.Scope) *model.Type {
	t := a.operand(operand.Type, operand.Expr, scope)
	if t == nil {
		t = a.decltype(operand.Expr, scope)
	}
	return t.Referent()
}

// operand returns the type in a place that takes a type or an expression, or nil if it holds an expression.
func (a types) operand(id *syntax.TypeID, e *syntax.Expr, scope *model.Scope) *model.Type {
	if id != nil {
		return a.of(id, scope)
	}
	if e.Kind == syntax.Paren {
		e = e.X
	}
	if e.Kind != syntax.ID || e.Name.Kind != syntax.Identifier {
		return nil
	}
	result, owner := a.lookups.name(e.Name, scope, anything)
	if owner.isDependent() {
		return nil
	}
	t := a.ifType(result, owner, e.Name, scope)
	if t != nil && t.Undeduced {
		a.failUndeduced(t, e.At)
	}
	return t
}

// derived applies a declarator's parts to a type.
func (a types) derived(t *model.Type, parts []syntax.Part, scope *model.Scope) *model.Type {
	for i := range parts {
		part := &parts[i]
		switch part.Kind {
		case syntax.PointerPart:
			t = a.pointerTo(t, part.At)
		case syntax.LValueReferencePart, syntax.RValueReferencePart:
			if i > 0 && t.IsReference() {
				a.fail(part.At, "there are no references to references")
			}
			t = a.referenceTo(t, part.Kind == syntax.RValueReferencePart, part.At)
		case syntax.MemberPointerPart:
			t = a.memberPointer(t, part, scope)
		case syntax.ArrayPart:
			t = a.array(t, part, scope)
		case syntax.FunctionTypePart:
			t = a.function(t, part.Function, scope)
		}
		t = a.table.Qualified(t, part.Qualifiers&^syntax.Restrict)
		if part.Attributes != nil {
			t = a.attributes.onType(t, part.Attributes, scope)
		}
	}
	return t
}

// isQualifiedFunction reports whether t is a function type that only a member can have.
func isQualifiedFunction(t *model.Type) bool {
	return t.IsFunction() && (t.Signature.Qualifiers != 0 || t.Signature.Ref != syntax.NoRef)
}

func isReferenceable(t *model.Type) bool { return !t.IsVoid() && !isQualifiedFunction(t) }

func (a types) pointerTo(t *model.Type, at syntax.Index) *model.Type {
	if t.IsReference() || isQualifiedFunction(t) {
		a.fail(at, "there is no pointer to '%s'", t)
	}
	return a.table.Pointer(t)
}

func (a types) referenceTo(t *model.Type, rvalue bool, at syntax.Index) *model.Type {
	if !isReferenceable(t) {
		a.fail(at, "there is no reference to '%s'", t)
	}
	if rvalue {
		return a.table.RValueRef(t)
	}
	return a.table.LValueRef(t)
}

func (a types) memberPointer(t *model.Type, part *syntax.Part, scope *model.Scope) *model.Type {
	owner := a.lookups.qualifier(part.Class, scope).typ
	if owner == nil || !owner.IsClass() && !owner.Dependent {
		a.fail(part.At, "a pointer to member needs a class, and '%s' is none", part.Class)
	}
	if t.IsReference() || t.IsVoid() {
		a.fail(part.At, "there is no pointer to a member of type '%s'", t)
	}
	return a.table.MemberPointer(owner, t)
}

func (a types) checkElement(t *model.Type, at syntax.Index) {
	if t.IsVoid() || t.IsReference() || t.IsFunction() || t.IsArray() && t.Length < 0 || t.Undeduced {
		a.fail(at, "there are no arrays of '%s'", t)
	}
}

func (a types) array(elem *model.Type, part *syntax.Part, scope *model.Scope) *model.Type {
	if elem.Kind != model.AutoType {
		a.checkElement(elem, part.At)
	}
	if part.Size == nil {
		return a.table.Array(elem, model.UnknownLength)
	}
	if scope.Dependent {
		term := a.terms.of(part.Size, scope)
		if term.Dependent {
			return a.table.DependentArray(elem, term)
		}
	}
	return a.arrayOf(elem, a.constants.integer(part.Size, scope), part.At)
}

func (a types) arrayOf(elem *model.Type, length int64, at syntax.Index) *model.Type {
	switch {
	case length < 0:
		a.fail(at, "the size of an array is negative or too large")
	case length == 0 && a.soft:
		a.fail(at, "the size of an array is zero")
	case length > 1<<24 && a.isComplete(elem, at) && a.abi.Size(elem) > maxObjectSize/length:
		a.fail(at, "an array of %d '%s' is too large", length, elem)
	}
	return a.table.Array(elem, length)
}

// function makes a function type that is not that of a declared function, so its noexcept is wanted now.
func (a types) function(result *model.Type, part *syntax.FunctionPart, scope *model.Scope) *model.Type {
	if hasExplicitObject(part) {
		a.fail(part.At, "only a member function can have an explicit object parameter")
	}
	proto := a.prototype(part, scope)
	signature := a.signature(result, proto)
	if a.std >= 2017 {
		signature.Noexcept, signature.NoexceptIf = a.exceptionSpec(proto)
	}
	return a.table.Function(signature)
}

// prototype resolves a parameter list, and returns the scope that has the parameters' names.
func (a types) prototype(part *syntax.FunctionPart, scope *model.Scope) *model.Scope {
	s := a.scopes.open(model.PrototypeScope, scope)
	proto := a.slabs.prototypes.PutIn(a.arena, model.Prototype{Syntax: part, Variadic: part.Variadic})
	s.Prototype = proto
	if len(part.Params) > 0 {
		proto.Params = a.slabs.parameters.MakeIn(a.arena, len(part.Params))[:0]
	}
	for i, param := range part.Params {
		if param.ExplicitObject && (i > 0 || param.Pack != nil || param.Default != nil || a.std < 2023) {
			a.fail(param.At, "an explicit object parameter needs C++23, comes first, is no pack and has no default")
		}
		add := func(in *model.Scope, open bool) {
			t := a.parameterType(param, in)
			if t.IsVoid() && (len(part.Params) > 1 || !a.isVoidList(param, t, scope)) {
				a.fail(param.At, "a parameter cannot have the type '%s'", t)
			}
			if open {
				t = a.table.Intern(model.Type{Kind: model.ExpansionType, Elem: t})
			}
			if !t.IsVoid() {
				proto.Params = append(proto.Params, model.Parameter{Type: t, Written: i})
			}
		}
		if param.Pack == nil {
			add(s, false)
		} else if !a.packs.expand(param.Pack, a.invented[&param.Type.Specifiers], s, add) {
			if param.Name != 0 {
				a.packs.failNoPacks(param.Pack)
			}
			add(s, false)
			proto.Variadic = true
		}
		proto.Visible = i + 1
	}
	return s
}

// isVoidList reports whether a lone parameter is the void that stands for none, which may not be dependent.
func (a types) isVoidList(param *syntax.Param, t *model.Type, scope *model.Scope) bool {
	spec := &param.Type.Specifiers
	if param.Name != 0 || t.Qualifiers != 0 || param.Pack != nil {
		return false
	}
	if spec.Kind == syntax.FundamentalType || !scope.Templated {
		return true
	}
	return spec.Kind == syntax.NamedType && !spec.Typename &&
		a.terms.dependenceOf(spec.At, spec.Name.At+1, scope) == model.Independent
}

// parameterType returns a parameter's type after the adjustments of [dcl.fct].
func (a types) parameterType(param *syntax.Param, scope *model.Scope) *model.Type {
	id := &param.Type
	last := len(id.Parts) - 1
	if last >= 0 && id.Parts[last].Kind == syntax.ArrayPart && !scope.Templated {
		// Its bound means nothing, and may be another parameter.
		elem := a.of(&syntax.TypeID{Specifiers: id.Specifiers, Parts: id.Parts[:last]}, scope)
		a.checkElement(elem, param.At)
		return a.table.Pointer(elem)
	}
	t := a.of(id, scope)
	if param.Attributes != nil {
		t = a.attributes.onType(t, param.Attributes, scope)
	}
	if isQualifiedFunction(t) {
		a.fail(param.At, "a parameter cannot have the type '%s'", t)
	}
	if t.IsArray() || t.IsFunction() {
		return a.decay(t)
	}
	return t
}

// signature completes a function type from its prototype's scope, leaving out its exception specification.
func (a types) signature(result *model.Type, proto *model.Scope) model.Signature {
	part := proto.Prototype.Syntax
	if part.Result != nil {
		if result != nil && result != a.common.auto {
			a.fail(part.At, "a function with a trailing return type must be declared with plain 'auto'")
		}
		result = a.withPlaceholder(part.Result, proto)
	}
	if result == nil {
		a.fail(part.At, "this function has no return type")
	}
	if result.IsArray() || result.IsFunction() {
		a.fail(part.At, "a function cannot return '%s'", result)
	}
	s := model.Signature{
		Result: result, Variadic: proto.Prototype.Variadic,
		Qualifiers: part.Qualifiers &^ syntax.Restrict, Ref: part.Ref,
	}
	if len(proto.Prototype.Params) > 0 {
		s.Params = make([]*model.Type, len(proto.Prototype.Params))
	}
	for i, param := range proto.Prototype.Params {
		s.Params[i] = param.Type.Unqualified
		if param.Type.Kind == model.ExpansionType && param.Type.Elem.Qualifiers != 0 {
			s.Params[i] = a.table.Intern(model.Type{Kind: model.ExpansionType, Elem: param.Type.Elem.Unqualified})
		}
	}
	return s
}

// exceptionSpec evaluates a written exception specification, unless it is dependent ([except.spec]).
func (a types) exceptionSpec(proto *model.Scope) (noexcept bool, dependent *model.Arg) {
	part := proto.Prototype.Syntax
	if part.Exceptions != syntax.NoexceptIf {
		return part.Exceptions == syntax.NoexceptSpec, nil
	}
	scope := a.scopes.block(proto)
	scope.CompleteClass = true
	condition := a.parser.Expression(part.Condition, a.oracle(scope))
	if scope.Dependent {
		term := a.terms.of(condition, scope)
		if term.Dependent {
			return false, term
		}
	}
	return a.constants.condition(condition, scope), nil
}

// decay is what a by-value parameter makes of a type: [conv.array], [conv.func], and no qualifiers.
func (a types) decay(t *model.Type) *model.Type {
	switch t.Kind {
	case model.ArrayType:
		return a.table.Pointer(t.Elem)
	case model.FunctionType:
		return a.table.Pointer(t)
	}
	return t.Unqualified
}

// changed returns a function type with its signature edited.
func (a types) changed(function *model.Type, edit func(*model.Signature)) *model.Type {
	s := *function.Signature
	edit(&s)
	return a.table.Function(s)
}

func (a types) withoutNoexcept(t *model.Type) *model.Type {
	if !t.IsFunction() || !t.Signature.Noexcept && t.Signature.NoexceptIf == nil {
		return t
	}
	return a.changed(t, func(s *model.Signature) { s.Noexcept, s.NoexceptIf = false, nil })
}

// isComplete reports whether a type has a size, instantiating it if that gives it one.
func (a types) isComplete(t *model.Type, at syntax.Index) bool {
	switch t.Kind {
	case model.ClassType:
		return t.Class.Complete || a.classes.complete(t.Class, at)
	case model.ArrayType:
		return t.Length != model.UnknownLength && a.isComplete(t.Elem, at)
	case model.EnumType:
		return t.Enum.Underlying != nil
	}
	return !t.IsVoid()
}

func (a types) requireComplete(t *model.Type, at syntax.Index) {
	if !a.isComplete(t, at) {
		a.classes.failIncomplete(t, at)
	}
}

// requireBases is requireComplete for a conversion to a base, which if it is not evaluated needs only the base-clause.
func (a types) requireBases(t *model.Type, at syntax.Index) {
	if !a.unevaluated || !a.classes.open(t.Class, at) {
		a.requireComplete(t, at)
	}
}

// requireObject fails unless an object of a type can be made.
func (a types) requireObject(t *model.Type, at syntax.Index) {
	a.requireComplete(t, at)
	inner := t.Innermost()
	if inner.IsClass() && inner.Class.Abstract {
		pure := a.classes.pureFunctions(inner.Class)[0]
		a.failAbout(pure, at, "'%s' is abstract, since '%s' is pure virtual", inner.Unqualified, pure)
	}
	if t.IsFunction() {
		a.fail(at, "an object cannot have the type '%s'", t)
	}
}
