package sema

import (
	"cmp"
	"slices"
	"strconv"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// templates declares templates, and makes their specialisations ([temp]).
type templates struct{ *analyser }

// placeholderIn returns the specifiers of a parameter's auto, or nil.
func placeholderIn(param *syntax.Param) *syntax.Specifiers {
	for _, part := range param.Type.Parts {
		if part.Function != nil && part.Function.Result != nil {
			return nil
		}
	}
	if param.Type.Specifiers.Kind != syntax.AutoType {
		return nil
	}
	return &param.Type.Specifiers
}

// hasAutoParams reports whether a declarator is that of an abbreviated function template ([dcl.fct]).
func (a templates) hasAutoParams(dc *syntax.InitDeclarator) bool {
	part := functionPart(dc)
	return part != nil && slices.ContainsFunc(part.Params, func(p *syntax.Param) bool {
		return placeholderIn(p) != nil
	})
}

// pattern describes one declaration of a template.
func (a templates) pattern(d *syntax.Decl, dc *syntax.InitDeclarator, p place) *model.Pattern {
	pattern := a.slabs.patterns.PutIn(a.arena, model.Pattern{Scope: p.scope, Lead: p.lead, Decl: d, Declarator: dc})
	if len(p.heads) > 0 {
		head := p.heads[len(p.heads)-1]
		pattern.Params, pattern.Requires = head.Params, head.Requires
	}
	if dc == nil || functionPart(dc) == nil {
		return pattern
	}
	for _, param := range functionPart(dc).Params {
		spec := placeholderIn(param)
		if spec == nil {
			continue
		}
		if a.invented[spec] == nil {
			name := a.intern("auto:" + strconv.Itoa(len(pattern.Params)+1))
			a.invented[spec] = &syntax.TemplateParam{At: param.At, Name: name, Pack: param.Pack, Constraint: spec.Name}
		}
		pattern.Params = append(slices.Clip(pattern.Params), a.invented[spec])
	}
	return pattern
}

func (a templates) create(
	kind model.TemplateKind, name *syntax.Name, pattern *model.Pattern, p place,
) *model.Template {
	t := a.slabs.templates.NewIn(a.arena)
	t.Declaration, t.Kind, t.InDependentScope = p.declaration(name, 0), kind, p.scope.Dependent
	t.Pattern, t.Entry = pattern, a.namespaces.entryIfAny(p.scope, name.Key)
	a.adopt(t, pattern)
	t.ParamNames = make([]token.Name, len(pattern.Params))
	for i, param := range pattern.Params {
		t.ParamNames[i] = param.Name
	}
	return t
}

// adopt makes a pattern one of a template's declarations, with the default arguments that it gives.
func (a templates) adopt(t *model.Template, pattern *model.Pattern) {
	pattern.Template = t
	if pattern.Generic != nil {
		pattern.Generic.Entity = t
	}
	for i, param := range pattern.Params {
		if param.Default == nil {
			continue
		}
		if t.Defaults == nil {
			t.Defaults = make([]model.TemplateDefault, len(pattern.Params))
		}
		if t.Defaults[i].Arg != nil && t.Defaults[i].Arg != param.Default {
			a.permit(param.At, "this default template argument has been given already")
		}
		t.Defaults[i] = model.TemplateDefault{Arg: param.Default, Pattern: pattern}
	}
}

func (a templates) declare(d *syntax.Decl, p place) {
	switch {
	case len(p.heads) > 1:
		a.fail(d.At, "this has too many template heads")
	case p.inBlock():
		a.fail(d.At, "a template cannot be declared in a block")
	case len(d.Declarators) > 1:
		a.fail(d.At, "a template declares one thing")
	case len(p.heads) == 1 && len(p.heads[0].Params) == 0:
		a.explicitSpecialisation(d, p)
		return
	}
	var dc *syntax.InitDeclarator
	if len(d.Declarators) == 1 {
		dc = d.Declarators[0]
	}
	pattern := a.pattern(d, dc, p)
	if !a.inSystemHeader(d.At) {
		a.checkParams(pattern)
		a.rules.templateHead(pattern)
		if d.Kind != syntax.DeductionGuide {
			a.previews.note(preview{pattern, d, p.scope})
		}
	}
	switch {
	case d.Kind == syntax.AliasDecl:
		a.declareUnique(model.AliasTemplate, pattern, p)
	case d.Kind == syntax.ConceptDecl:
		a.declareUnique(model.ConceptTemplate, pattern, p)
	case d.Kind == syntax.DeductionGuide:
		a.guides.declare(d, pattern, p)
	case d.Kind != syntax.SimpleDecl || d.Specifiers.Flags&syntax.Typedef != 0:
		a.fail(d.At, "this cannot be a template")
	case dc == nil && d.Specifiers.Kind == syntax.ClassType && d.Specifiers.Class.Name != nil:
		spec := d.Specifiers.Class
		a.declareWithPartials(model.ClassTemplate, spec.Name, spec.Body != 0, pattern, p)
	case dc == nil || dc.Name == nil:
		a.fail(d.At, "this cannot be a template")
	case functionPart(dc) != nil:
		a.declareFunction(pattern, p, false)
	case p.class() != nil && p.lead == nil && d.Specifiers.Flags&syntax.Static == 0:
		a.fail(dc.At, "a non-static data member cannot be a template")
	default:
		a.declareWithPartials(model.VariableTemplate, dc.Name, definesVariable(pattern), pattern, p)
	}
}

func definesVariable(p *model.Pattern) bool {
	flags := p.Decl.Specifiers.Flags
	inClass := p.Scope.Class != nil && p.Lead == nil
	return p.Declarator.Init.Expr != nil || flags&syntax.Extern == 0 && (!inClass || flags&syntax.Inline != 0)
}

// checkParams is [temp.param].
func (a templates) checkParams(p *model.Pattern) {
	isPrimary := p.Declarator == nil && (p.Decl.Specifiers.Class == nil || p.Decl.Specifiers.Class.Name == nil ||
		!p.Decl.Specifiers.Class.Name.HasArgs)
	for i, param := range p.Params {
		sameName := func(other *syntax.TemplateParam) bool { return other.Name == param.Name }
		switch {
		case param.Name != 0 && slices.ContainsFunc(p.Params[:i], sameName):
			a.fail(param.At, "there are two template parameters named '%s'", param.Name)
		case param.Pack != nil && param.Default != nil:
			a.fail(param.At, "a template parameter pack has no default")
		case param.Pack != nil && isPrimary && i < len(p.Params)-1 && len(param.Pack.Mentions) == 0:
			a.fail(param.At, "this template parameter pack must be the last parameter")
		}
		if param.Kind == syntax.ValueParam && param.Pack == nil && p.Lead == nil && !p.Scope.Templated {
			a.checkParamType(a.paramType(p, i, a.scopes.generic(p).Args[:i], 0), param.At)
		}
	}
}

func (a templates) checkParamType(t *model.Type, at syntax.Index) {
	needsCXX20 := t.IsFloating() || t.IsClass() || t.Kind == model.DeducedClassType
	if t.IsVoid() || t.Kind == model.RValueReference || needsCXX20 && a.std < 2020 && !t.Dependent {
		a.fail(at, "a template parameter cannot have the type '%s'", t)
	}
}

func (a templates) declareUnique(kind model.TemplateKind, pattern *model.Pattern, p place) {
	t := a.create(kind, pattern.Decl.Name, pattern, p)
	a.attributes.apply(t, pattern.Decl.Attributes, a.scopes.generic(pattern))
	for _, m := range a.scopes.declared(p.scope, t.Name, t.At) {
		if isTag(m.Entity) && m.At < t.At {
			a.declarations.failConflict(m.Entity, t.At)
		}
		other, isTemplate := m.Entity.(*model.Template)
		if isTemplate && other.Kind == model.AliasTemplate && kind == other.Kind {
			return
		}
	}
	a.declarations.checkNew(p.scope, &t.Declaration)
	visible := t.At
	if kind == model.AliasTemplate {
		visible = pattern.Decl.End - 1 // [basic.scope.pdecl]: its own type-id does not see it
	}
	a.scopes.add(p.scope, model.Meaning{Entity: t, Name: t.Name, At: visible, Access: t.Access})
}

// earlier returns the class or variable template that a declaration is about, or nil.
func (a templates) earlier(kind model.TemplateKind, name *syntax.Name, p place) *model.Template {
	for _, m := range a.declarations.candidates(name, p) {
		t, isTemplate := m.Entity.(*model.Template)
		if isTemplate && t.Kind == kind {
			return t
		}
		if m.At < name.At {
			a.declarations.failConflict(m.Entity, name.At)
		}
	}
	if name.HasArgs {
		// It may be visible here through a using-directive, as one in an unnamed namespace is.
		t, _ := a.lookups.unqualified(p.scope, query{name.Key, name.At, anything}).entity.(*model.Template)
		if t != nil && t.Kind == kind && p.scope.Kind == model.NamespaceScope &&
			encloses(p.scope.Namespace, namespaceOf(t)) {
			return t
		}
	}
	if name.HasArgs || p.lead != nil {
		a.fail(name.At, "'%s' has not been declared as a template here", name)
	}
	t, _ := a.friends.reveal(p.scope, name).(*model.Template)
	return t
}

// declareWithPartials declares a class or variable template, or a partial specialisation of one.
func (a templates) declareWithPartials(
	kind model.TemplateKind, name *syntax.Name, defines bool, pattern *model.Pattern, p place,
) {
	t := a.earlier(kind, name, p)
	switch {
	case name.HasArgs:
		a.declarePartial(t, name, defines, pattern)
		return
	case t == nil:
		t = a.create(kind, name, pattern, p)
		a.attributes.inheritPragma(&t.Declaration, name.At)
		a.scopes.declare(p.scope, t)
	case t.Specialised && !p.specialises:
		return
	case !haveSameKinds(t.Pattern.Params, pattern.Params):
		a.failAbout(t, name.At, "'%s' is declared again with other template parameters", name)
	default:
		a.amendTemplate(pattern, p)
		a.adopt(t, pattern)
		if t.Pattern.Decl.Specifiers.Flags&syntax.Friend != 0 {
			t.Pattern = pattern
		}
	}
	if p.specialises {
		t.Specialised, t.Definition, t.Partials = true, nil, nil
	}
	if kind == model.ClassTemplate && pattern.Decl.Specifiers.Class.Attributes != nil {
		a.attributes.apply(t, pattern.Decl.Specifiers.Class.Attributes, a.scopes.generic(pattern))
	}
	if kind == model.ClassTemplate && !a.inSystemHeader(name.At) {
		a.rules.sameAccess(t, p, name.At)
		a.rules.trailingDefaults(t, pattern)
	}
	if !defines {
		return
	}
	if t.Definition != nil && (kind == model.ClassTemplate || p.lead == nil) {
		a.declarations.failRedefinition(t, name.At)
	}
	if t.Definition == nil || kind == model.ClassTemplate || pattern.Declarator.Init.Expr != nil {
		t.Definition, t.At = pattern, name.At
	}
}

func haveSameKinds(x, y []*syntax.TemplateParam) bool {
	return slices.EqualFunc(x, y, func(p, q *syntax.TemplateParam) bool {
		return p.Kind == q.Kind && (p.Pack == nil) == (q.Pack == nil)
	})
}

// haveSameHead reports whether two declarations' template heads and constraints are equivalent ([temp.over.link]).
func (a templates) haveSameHead(p, q *model.Pattern) bool {
	if !haveSameKinds(p.Params, q.Params) {
		return false
	}
	for i, param := range p.Params {
		if param.Kind == syntax.ValueParam && a.genericParamType(p, i) != a.genericParamType(q, i) {
			return false
		}
		if param.Head != nil && !haveSameKinds(param.Head.Params, q.Params[i].Head.Params) {
			return false
		}
	}
	return a.constraints.key(p) == a.constraints.key(q)
}

// specialisationName returns the template-id that a partial specialisation declares.
func specialisationName(p *model.Pattern) *syntax.Name {
	if p.Declarator != nil {
		return p.Declarator.Name
	}
	return p.Decl.Specifiers.Class.Name
}

// argumentsOf evaluates a partial specialisation's template arguments, given the scope that binds its parameters.
func (a templates) argumentsOf(p *model.Pattern, scope *model.Scope) *model.ArgList {
	name := specialisationName(p)
	lead := a.scopes.lead(p, scope)
	args, _ := a.convert(p.Template, a.written(name.Args, lead), site{lead, name.At})
	return args
}

// declarePartial is [temp.spec.partial].
func (a templates) declarePartial(t *model.Template, name *syntax.Name, defines bool, pattern *model.Pattern) {
	pattern.Template = t
	generic := a.scopes.generic(pattern)
	pattern.Args = a.argumentsOf(pattern, generic)
	if !a.inSystemHeader(name.At) && !pattern.Scope.Templated {
		a.rules.deducible(pattern)
		isPrimary := pattern.Args == a.table.List(a.placeholders(t.Pattern.Params, pattern.Scope.Depth))
		if isPrimary && haveSameKinds(pattern.Params, t.Pattern.Params) && !a.constraints.any(pattern) &&
			!slices.ContainsFunc(name.Args, isComputed) && len(name.Args) == len(pattern.Params) {
			a.fail(name.At, "this partial specialisation specialises no argument")
		}
	}
	for i, old := range t.Partials {
		oldDefines := old.Declarator != nil || old.Decl.Specifiers.Class.Body != 0
		if old.Args != pattern.Args || oldDefines && defines || !a.haveSameHead(old, pattern) {
			continue
		}
		if defines {
			t.Partials[i] = pattern
		}
		return
	}
	t.Partials = append(t.Partials, pattern)
}

// isComputed reports whether an argument is more than a name, and so may hide a condition.
func isComputed(arg syntax.Arg) bool {
	return arg.Expr == nil || arg.Expr.Kind != syntax.ID || arg.Expr.Name.HasArgs
}

// buildFunction analyses a function template's declarator in a scope that binds its parameters.
func (a templates) buildFunction(p *model.Pattern, scope *model.Scope, owner *model.Class) *model.Function {
	if p.Build != nil {
		return p.Build(scope)
	}
	base := a.types.specified(&p.Decl.Specifiers, place{scope: a.scopes.lead(p, scope)}, false)
	return a.functions.build(p.Decl, p.Declarator, base, scope, owner)
}

// declareFunction declares a function template. A friend's pattern is in its class, and p is where it belongs.
func (a templates) declareFunction(pattern *model.Pattern, p place, isFriend bool) *model.Template {
	d, dc := pattern.Decl, pattern.Declarator
	if dc.Name.HasArgs {
		a.fail(dc.At, "a function template cannot be partially specialised")
	}
	generic := a.buildFunction(pattern, a.scopes.generic(pattern), p.class())
	generic.Parent = parentFor(p.scope)
	if !a.inSystemHeader(dc.At) && !isFriend {
		a.functions.checkDeclaration(generic, d, dc, p)
		if generic.Is(model.Virtual) || generic.Kind == model.Destructor || dc.Defaulted {
			a.fail(dc.At, "a template cannot be virtual, defaulted or a destructor")
		}
	}
	var t *model.Template
	inClass := p.class() != nil && p.lead == nil
	if !inClass {
		t = a.earlierFunction(pattern, generic, p, isFriend)
	}
	switch {
	case t == nil:
		t = a.create(model.FunctionTemplate, dc.Name, pattern, p)
		t.Generic = generic
		a.enterFunction(t, dc, p, isFriend)
	case t.Specialised && !p.specialises:
		return t
	default:
		a.redeclareFunction(t, pattern, generic, p, isFriend)
	}
	if t.Definition != nil && t.Definition.Declarator != dc {
		a.rules.onlyDeclaration(model.Definition{Decl: t.Definition.Decl, Declarator: t.Definition.Declarator}, dc.At)
	}
	if dc.Body == nil {
		return t
	}
	if t.Generic.Is(model.Deleted) && !p.specialises {
		a.declarations.failRedefinition(t, dc.At)
	}
	if t.Definition != nil && t.Definition.Declarator != dc {
		a.declarations.failRedefinition(t, dc.At)
	}
	if t.Definition == nil {
		t.Definition = pattern
	}
	return t
}

func (a templates) enterFunction(t *model.Template, dc *syntax.InitDeclarator, p place, isFriend bool) {
	if p.class() != nil {
		a.functions.addMember(t, t.Generic, dc, p)
		return
	}
	key := signatureKey{p.scope.Namespace, t.Name, a.genericKey(t.Generic)}
	a.signatures[key] = append(a.signatures[key], t)
	a.attributes.inheritPragma(&t.Declaration, dc.At)
	t.Generic.Hidden = isFriend
	if isFriend {
		return
	}
	for _, m := range t.Entry.Members {
		if m.At < t.At && m.Entity.Declared().Parent != t.Parent {
			a.rules.usingConflict(t, m.Entity, dc.At)
		}
	}
	a.scopes.add(p.scope, model.Meaning{Entity: t, Name: t.Name, At: pointOfDeclaration(t), Access: t.Access})
}

// pointOfDeclaration is [basic.scope.pdecl]: a function template's own declarator does not see it.
func pointOfDeclaration(entity model.Entity) syntax.Index {
	t, isTemplate := entity.(*model.Template)
	switch {
	case !isTemplate:
		return entity.Declared().At
	case t.Pattern.Declarator.Body != nil:
		return cmp.Or(t.Pattern.Declarator.Body.Initializers, t.Pattern.Declarator.Body.Block.At)
	}
	return t.Pattern.Decl.End - 1
}

// genericKey keeps templates' signatures apart from those of functions, which are keyed without their results.
func (a templates) genericKey(generic *model.Function) *model.Type {
	return a.table.Pointer(generic.Type)
}

func (a templates) redeclareFunction(
	t *model.Template, pattern *model.Pattern, generic *model.Function, p place, isFriend bool,
) {
	if isFriend && pattern.Declarator.Body == nil {
		return
	}
	a.amendTemplate(pattern, p)
	a.amendAttributes(&t.Declaration, &generic.Declaration)
	a.adopt(t, pattern)
	a.attributes.merge(&t.Declaration, generic.Attributes)
	if p.specialises {
		t.Specialised, t.Definition = true, nil
	}
	if t.Generic.Hidden && !isFriend {
		t.Pattern, t.Generic = pattern, generic
		a.scopes.add(p.scope, model.Meaning{Entity: t, Name: t.Name, At: generic.At})
	}
}

func (a templates) earlierFunction(
	pattern *model.Pattern, generic *model.Function, p place, isFriend bool,
) *model.Template {
	name := pattern.Declarator.Name
	if p.lead == nil {
		a.namespaces.force(a.namespaces.entry(p.scope.Namespace, name.Key), name.At)
		for _, entity := range a.signatures[signatureKey{p.scope.Namespace, name.Key, a.genericKey(generic)}] {
			t := entity.(*model.Template)
			// Friends that two classes define are two functions if their constraints depend on the class.
			separate := isFriend && t.Definition != nil && pattern.Declarator.Body != nil && a.constraints.any(pattern)
			if !separate && a.haveSameHead(t.Pattern, pattern) {
				return t
			}
		}
		return nil
	}
	// An expression can be written in more than one way, so the best match will do.
	var best *model.Template
	bestScore := -1
	members := a.declarations.candidates(name, p)
	a.functions.withdrawImplicitConst(generic, members)
	for _, m := range members {
		t, isTemplate := m.Entity.(*model.Template)
		if !isTemplate || t.Kind != model.FunctionTemplate || !haveSameKinds(t.Pattern.Params, pattern.Params) {
			continue
		}
		score := likeness(t.Generic, generic)
		if score >= 0 && a.haveSameHead(t.Pattern, pattern) {
			score++
		}
		if score > bestScore && (p.class() == nil || t.Owner() == p.class()) {
			best, bestScore = t, score
		}
	}
	if best == nil {
		a.functions.failNoMatch(generic, members, p)
	}
	return best
}

// likeness scores how well two generic declarations match, or is negative if they cannot.
func likeness(f, g *model.Function) int {
	x, y := f.Signature(), g.Signature()
	if len(x.Params) != len(y.Params) || x.Qualifiers != y.Qualifiers || x.Ref != y.Ref {
		return -1
	}
	score := 4
	for i, param := range x.Params {
		if param == y.Params[i] {
			continue
		}
		if !param.Dependent || !y.Params[i].Dependent || !isOpaque(param) && !isOpaque(y.Params[i]) {
			return -1
		}
		score = 0
	}
	if x.Result == y.Result {
		score += 2
	}
	return score
}

// isOpaque reports whether a dependent type is one that only instantiation can see into.
func isOpaque(t *model.Type) bool {
	for t.Elem != nil {
		t = t.Elem
	}
	return t.Kind == model.MemberType || t.Kind == model.DecltypeType
}
