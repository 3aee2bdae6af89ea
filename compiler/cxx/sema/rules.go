package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/token"
)

// rules has the checks that a valid program needs nothing from. Most are spared for system headers.
type rules struct{ *analyser }

// since is for what g++ accepts in the dialects before the one that brought it, unless it is pedantic.
func (a rules) since(std token.Std, at syntax.Index, what string) {
	if a.std < std {
		a.warn(diag.Pedantic, at, "%s needs C++%02d", what, int(std%100))
	}
}

// noDefinition refuses a class or enumeration that is defined where only a type is named ([dcl.type.general]).
func (a rules) noDefinition(spec *syntax.Specifiers, where string) {
	if spec.Class != nil && spec.Class.Body != 0 || spec.Enum != nil && spec.Enum.HasBody {
		a.permit(spec.At, "a type cannot be defined in %s", where)
	}
}

// needsNoTypename is [temp.res.general]/4 as it was before C++20, for a member of owner that is used as a type.
func (a rules) needsNoTypename(spec *syntax.Specifiers, owner *model.Type, scope *model.Scope) {
	if a.std >= 2020 || spec.Typename || a.inSystemHeader(spec.At) {
		return
	}
	for owner.Kind == model.MemberType {
		owner = owner.Owner
	}
	for s := scope; s != nil && owner.IsClass(); s = s.Parent {
		for e := s.Entity; e != nil; e = e.Declared().Parent {
			if e.Declared().Name == owner.Class.Name {
				return // it may be the current instantiation
			}
		}
	}
	a.permit(spec.At, "'typename' is needed before '%s', which is a dependent name", spec.Name)
}

// templateHead is [temp.param], and [temp.local] for the name that the template declares.
func (a rules) templateHead(p *model.Pattern) {
	d := p.Decl
	name := d.Name
	switch {
	case p.Declarator != nil:
		name = p.Declarator.Name
	case d.Specifiers.Class != nil:
		name = d.Specifiers.Class.Name
	}
	isFunction := p.Declarator != nil && functionPart(p.Declarator) != nil
	for _, param := range p.Params {
		switch {
		case name == nil:
		case param.Name == name.Key && name.Qualifier == nil:
			a.fail(name.At, "'%s' is the name of a template parameter", name)
		case param.Default != nil && name.HasArgs && !isFunction:
			a.fail(param.At, "a partial specialisation has no default template arguments")
		}
		if param.Name != 0 {
			a.declarations.checkShadowsParameter(p.Scope, &model.Declaration{Name: param.Name, At: param.At})
		}
	}
}

// trailingDefaults is [temp.param]/14, for a class template.
func (a rules) trailingDefaults(t *model.Template, p *model.Pattern) {
	for i := 1; i < len(t.Defaults); i++ {
		if t.Defaults[i-1].Arg != nil && t.Defaults[i].Arg == nil && p.Params[i].Pack == nil {
			a.fail(p.Params[i].At, "this template parameter has no default argument, but an earlier one has")
		}
	}
}

// deducible is [temp.spec.partial.match]/3.
func (a rules) deducible(p *model.Pattern) {
	mentioned := make([]bool, len(p.Params))
	note := func(place model.Placeholder) {
		if place.Depth == p.Scope.Depth && int(place.Index) < len(mentioned) {
			mentioned[place.Index] = true
		}
	}
	for _, arg := range p.Args.List {
		visitPlaceholders(arg, note)
	}
	for i, param := range slices.Backward(p.Params) {
		if !mentioned[i] {
			a.fail(param.At, "this parameter cannot be deduced from the arguments of its partial specialisation")
		}
		if param.Kind == syntax.ValueParam {
			visitType(a.templates.genericParamType(p, i), note)
		}
	}
}

func hasDefaultArguments(dc *syntax.InitDeclarator) bool {
	part := functionPart(dc)
	return part != nil && slices.ContainsFunc(part.Params, func(p *syntax.Param) bool { return p.Default != nil })
}

// outsideTemplateMember checks the definition of a class template's member, outside its class.
func (a rules) outsideTemplateMember(d *syntax.Decl, owner *model.Type, name *syntax.Name) {
	if a.inSystemHeader(d.At) {
		return
	}
	for _, param := range d.Heads[0].Params {
		if param.Default != nil {
			a.fail(param.At, "a member of a class template has no default template arguments outside its class")
		}
	}
	if len(d.Declarators) == 1 && hasDefaultArguments(d.Declarators[0]) {
		a.permit(name.At, "a member of a class template has no default arguments outside its class")
	}
	if owner.Kind != model.MemberType {
		return
	}
	enclosing := a.outside.patternClass(owner.Owner, nil, name.At)
	if enclosing == nil {
		return
	}
	member := a.lookups.member(enclosing, owner.Name, typesOnly).entity
	if member == nil || typeOf(member) != nil && typeOf(member).Kind == model.FundamentalType {
		a.fail(name.Qualifier.At, "'%s' has no class named '%s'", owner.Owner, owner.Name)
	}
}

// friendFunction is [class.friend]/6, [temp.friend] and [dcl.fct.default]/4.
func (a rules) friendFunction(d *syntax.Decl, dc *syntax.InitDeclarator) {
	switch {
	case dc.Name == nil || dc.Width != nil:
		a.fail(dc.At, "a friend must be a class or a function")
	case a.inSystemHeader(dc.At):
	case d.Specifiers.Flags&syntax.Explicit != 0:
		a.fail(dc.At, "this specifier cannot be used on a friend")
	case dc.Body != nil && (dc.Name.Qualifier != nil || dc.Name.HasArgs):
		a.fail(dc.At, "a friend that is defined in a class has no qualifier or template arguments")
	case dc.Body == nil && !dc.Deleted && hasDefaultArguments(dc):
		a.permit(dc.At, "a friend with default arguments must be defined where it is declared")
	}
}

// onlyDeclaration is [dcl.fct.default]/4, for a function that is declared again.
func (a rules) onlyDeclaration(first model.Definition, again syntax.Index) {
	d := first.Decl
	if d != nil && d.Specifiers.Flags&syntax.Friend != 0 && hasDefaultArguments(first.Declarator) &&
		first.Declarator.At < again && !a.inSystemHeader(again) {
		a.permit(again, "a friend with default arguments cannot be declared again")
	}
}

// usingConflict is [namespace.udecl]/10, for a function or template that meets another of its name in a namespace.
func (a rules) usingConflict(x, y model.Entity, at syntax.Index) {
	if x == y || !isFunctions(x) || !isFunctions(y) || a.inSystemHeader(at) {
		return
	}
	f, g := declarationOf(x), declarationOf(y)
	isBuiltIn := f.Is(model.CLinkage) && g.Is(model.CLinkage) && declaredResult(f) == declaredResult(g)
	if !isBuiltIn && a.functions.hides(x, y) {
		a.declarations.failConflict(y, at)
	}
}

// local checks a variable in a block, once it has its initialiser.
func (a rules) local(v *model.Variable, f *model.Function) {
	if v.Length != nil {
		a.warn(diag.VLA, v.At, "'%s' is an array of variable length", v.Name)
		a.warn(diag.Pedantic, v.At, "an array of variable length is a GNU extension")
	}
	if a.std >= 2023 || !f.Is(model.Constexpr) || f.Specialisation.Instantiated() || f.Is(model.Implicit) {
		return
	}
	if f.Owner() != nil && f.Owner().Closure != nil || f.Definition.Scope == nil || f.Definition.Scope.Templated {
		return
	}
	inner := v.Type.Innermost()
	switch {
	case v.Storage != model.Automatic:
		a.permit(v.At, "'%s' cannot be static or thread-local in a constexpr function before C++23", v.Name)
	case a.std < 2020 && v.Init.Kind == model.Uninitialised && (!inner.IsClass() || !a.abi.IsEmpty(inner.Class)):
		a.permit(v.At, "'%s' must be initialised in a constexpr function before C++20", v.Name)
	}
}

// threadVariable holds GNU's __thread to what needs no code for each thread.
func (a rules) threadVariable(v *model.Variable) {
	if v.Constant == nil && v.Init.Kind != model.Uninitialised && v.Storage == model.ThreadStorage && !isLocal(v) {
		a.fail(v.At, "'%s' is __thread, and needs a constant initialiser; thread_local does not", v.Name)
	}
	if a.allocations.isDestroyed(v.Type) && !isLocal(v) {
		a.fail(v.At, "'%s' is __thread, and cannot have a destructor; thread_local can", v.Name)
	}
}

func isLocal(e model.Entity) bool {
	_, local := e.Declared().Parent.(*model.Function)
	return local
}

// sameAccess is [class.access.spec]/4, for a member type that is declared again in its class.
func (a rules) sameAccess(member model.Entity, p place, at syntax.Index) {
	if p.class() != nil && p.lead == nil && member.Declared().Owner() == p.class() &&
		member.Declared().Access != p.access && member.Declared().At < at {
		a.permit(at, "'%s' is declared again with other access", member)
	}
}
