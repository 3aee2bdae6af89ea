package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// declarations sorts declarations by what they declare, and handles the simpler kinds ([dcl.dcl]).
type declarations struct{ *analyser }

// place says where a declaration stands.
type place struct {
	scope *model.Scope // what its names belong to
	// lead is set for a qualified declaration, which must match an earlier one. It is where the declaration is
	// written.
	lead    *model.Scope
	heads   []*syntax.TemplateHead // those that no qualifier has used
	access  syntax.Access
	linkage syntax.Linkage
	extern  bool // it directly follows extern "C"
	// specialises says that it replaces a member of an instantiated class.
	specialises bool
	// out takes the statements that a declaration in a block makes.
	out *[]*model.Stmt
}

func (p place) leadScope() *model.Scope {
	if p.lead != nil {
		return p.lead
	}
	return p.scope
}

// class returns the class that it declares members of, or nil.
func (p place) class() *model.Class { return p.scope.Class }

func (p place) inBlock() bool { return p.scope.Kind == model.BlockScope }

// declaration starts an entity's declaration here.
func (p place) declaration(name *syntax.Name, at syntax.Index) model.Declaration {
	d := model.Declaration{At: at, Access: p.access, Parent: parentFor(p.scope)}
	if name != nil {
		d.Name, d.At = name.Key, name.At
	}
	return d
}

// qualifierOf returns the qualifier of what a declaration declares, or nil.
func qualifierOf(d *syntax.Decl) *syntax.Name {
	spec := &d.Specifiers
	var name *syntax.Name
	switch {
	case d.Kind != syntax.SimpleDecl:
	case spec.Kind == syntax.ClassType && (spec.Class.Body != 0 || len(d.Declarators) == 0):
		name = spec.Class.Name
	case spec.Kind == syntax.EnumType && (spec.Enum.HasBody || len(d.Declarators) == 0):
		name = spec.Enum.Name
	}
	if (name == nil || name.Qualifier == nil) && d.Kind == syntax.SimpleDecl && len(d.Declarators) > 0 {
		name = d.Declarators[0].Name
	}
	if name == nil {
		return nil
	}
	return name.Qualifier
}

func definesNamedClass(spec *syntax.Specifiers) bool {
	return spec.Class != nil && spec.Class.Body != 0 && spec.Class.Name != nil
}

func isQualified(dc *syntax.InitDeclarator) bool { return dc.Name != nil && dc.Name.Qualifier != nil }

func (a declarations) declare(d *syntax.Decl, p place) {
	p.heads = d.Heads
	switch {
	case d.Specifiers.Flags&syntax.Friend != 0:
		a.friends.declare(d, p)
	case definesNamedClass(&d.Specifiers) && slices.ContainsFunc(d.Declarators, isQualified):
		// The class comes first, since the qualifier may name it.
		definition, rest, mention := *d, *d, *d.Specifiers.Class
		definition.Declarators, definition.Specifiers.Flags, definition.Specifiers.Qualifiers = nil, 0, 0
		mention.Body, mention.Bases, rest.Specifiers.Class = 0, nil, &mention
		a.declare(&definition, p)
		a.declare(&rest, p)
	case len(d.Declarators) > 1 && slices.ContainsFunc(d.Declarators, isQualified):
		for i := range d.Declarators {
			single := *d
			single.Declarators = d.Declarators[i : i+1]
			a.declare(&single, p)
		}
	case qualifierOf(d) == nil:
		a.declareHere(d, p)
	case p.scope.Kind == model.NamespaceScope || p.inBlock() && len(d.Declarators) == 0:
		a.outside.declare(d, p)
	case p.inBlock():
		a.fail(d.At, "a qualified name cannot be declared in a block")
	default:
		a.permit(d.At, "a member is declared in its class without a qualifier")
		a.declareHere(d, p)
	}
}

// declareHere handles a declaration whose qualifier, if any, has been turned into its place.
func (a declarations) declareHere(d *syntax.Decl, p place) {
	if d.Instantiation {
		a.templates.explicitInstantiation(d, p)
		return
	}
	if len(p.heads) > 0 || len(d.Declarators) == 1 && a.templates.hasAutoParams(d.Declarators[0]) {
		a.templates.declare(d, p)
		return
	}
	switch d.Kind {
	case syntax.SimpleDecl:
		a.simple(d, p)
	case syntax.AliasDecl:
		t := a.attributes.onType(a.types.of(d.Type, p.scope), d.Attributes, p.scope)
		a.typedef(d.Name, t, p, d.Attributes)
	case syntax.UsingDecl:
		for _, u := range d.Using {
			a.packs.expandOrOnce(u.Expansion, p.scope, func(s *model.Scope, _ bool) { a.using(u.Name, s, p) })
		}
	case syntax.UsingEnum:
		a.enums.using(d.Name, p)
	case syntax.UsingDirective:
		if p.class() != nil {
			a.fail(d.At, "a using-directive cannot be in a class")
		}
		a.namespaces.nominate(p.scope, a.namespaces.named(d.Name, p.scope), d.At)
	case syntax.NamespaceAlias:
		ns := a.namespaces.named(d.Target, p.scope)
		a.scopes.add(p.scope, model.Meaning{Entity: ns, Name: d.Name.Key, At: d.End})
	case syntax.StaticAssert:
		a.staticAssert(d, p.scope)
	case syntax.DeductionGuide:
		a.guides.declare(d, nil, p)
	case syntax.StructuredBinding:
		a.variables.decompose(d, a.inits.fromSyntax(d.Declarators[0].Init, p.scope), p)
	case syntax.AsmDecl:
		a.unit.Asm = append(a.unit.Asm, model.FileAsm{Text: a.literals.plainText(d.Expr), At: d.At})
	case syntax.ConceptDecl:
		a.fail(d.At, "a concept must be a template")
	}
}

// poison keeps the names of a faulty declaration from causing more errors.
func (a declarations) poison(o *syntax.Outline) {
	for _, d := range o.Declared {
		a.poisoned[d.Key] = true
	}
}

// functionPart returns the part that makes a declarator a function's, or nil.
func functionPart(dc *syntax.InitDeclarator) *syntax.FunctionPart {
	if len(dc.Parts) == 0 {
		return nil
	}
	return dc.Parts[len(dc.Parts)-1].Function
}

func (a declarations) simple(d *syntax.Decl, p place) {
	spec := &d.Specifiers
	forSpecifiers := p
	if p.scope.Kind == model.NamespaceScope && len(d.Declarators) > 0 && functionPart(d.Declarators[0]) != nil {
		// The function may be a friend, which is not known until its type is.
		forSpecifiers.lead = a.scopes.trusted(p.leadScope())
		if spec.Kind == syntax.ClassType || spec.Kind == syntax.EnumType {
			forSpecifiers = p
		}
	}
	base := a.types.specified(spec, forSpecifiers, len(d.Declarators) == 0)
	if len(d.Declarators) == 0 {
		a.withoutDeclarator(d, base, p)
		return
	}
	if p.lead != nil && !isQualified(d.Declarators[0]) {
		p.scope, p.lead = p.lead.Namespace.Scope, nil
	}
	var deduced *model.Type
	for _, dc := range d.Declarators {
		isTypedef := spec.Flags&syntax.Typedef != 0
		if functionPart(dc) != nil && !isTypedef {
			a.functions.declare(d, dc, a.functions.build(d, dc, base, p.scope, p.class()), p)
			continue
		}
		if base == nil {
			a.fail(dc.At, "this declaration has no type")
		}
		t, length := a.variables.declaredType(d, dc, base, p)
		switch {
		case isTypedef:
			a.checkTypedef(d, dc, t)
			a.typedef(dc.Name, t, p, spec.Attributes, dc.Attributes)
		case t.IsFunction():
			a.functions.declare(d, dc, a.functions.fromType(d, dc, t, p), p)
		case p.class() != nil && p.lead == nil && spec.Flags&syntax.Static == 0:
			a.classes.field(d, dc, t, p)
		default:
			v := a.variables.declare(d, dc, t, length, p)
			deduced = a.checkSameDeduction(deduced, t, v)
		}
	}
}

// checkSameDeduction holds the declarators of one auto to one type ([dcl.spec.auto]).
func (a declarations) checkSameDeduction(earlier, declared *model.Type, v *model.Variable) *model.Type {
	if declared.Unqualified != a.common.auto {
		return earlier
	}
	if earlier != nil && earlier != v.Type {
		a.fail(v.At, "'auto' is deduced as both '%s' and '%s'", earlier, v.Type)
	}
	return v.Type
}

func (a declarations) checkTypedef(d *syntax.Decl, dc *syntax.InitDeclarator, t *model.Type) {
	switch {
	case t.Undeduced:
		a.types.failUndeduced(t, dc.At)
	case d.Specifiers.Flags != syntax.Typedef:
		a.fail(dc.At, "a typedef takes no storage class or function specifier")
	case dc.Init.Expr != nil || dc.MemberInit != nil || dc.Width != nil || dc.Body != nil:
		a.fail(dc.At, "a typedef has no initialiser")
	case dc.Name == nil || dc.Name.Kind != syntax.Identifier || dc.Name.HasArgs || dc.Name.Qualifier != nil:
		a.fail(dc.At, "a typedef's name must be a plain identifier")
	}
}

func (a declarations) withoutDeclarator(d *syntax.Decl, t *model.Type, p place) {
	spec := &d.Specifiers
	switch {
	case spec.Kind == syntax.ClassType && spec.Class.Name == nil && spec.Flags&syntax.Typedef == 0:
		a.classes.anonymous(d, t.Class, p)
	case spec.Kind == syntax.ClassType && spec.Class.Name == nil:
		a.permit(d.At, "this typedef has no name")
	case spec.Kind != syntax.ClassType && spec.Kind != syntax.EnumType:
		a.permit(d.At, "this declares nothing")
	case spec.Flags&^syntax.Typedef != 0 || spec.Qualifiers != 0:
		a.permit(d.At, "these specifiers apply only to objects and functions")
	}
}

func (a declarations) typedef(name *syntax.Name, t *model.Type, p place, attributes ...[]syntax.Attribute) {
	typedef := &model.Typedef{Declaration: p.declaration(name, 0), Type: t}
	for _, list := range attributes {
		a.attributes.apply(typedef, list, p.scope)
	}
	// [dcl.typedef]: the first typedef of an unnamed type is its name for linkage.
	switch {
	case t.Qualifiers != 0:
	case t.IsClass() && t.Class.Name == 0 && t.Class.LinkageName == 0 && a.isJustBefore(t.Class.Syntax, name):
		t.Class.LinkageName = name.Key
	case t.Kind == model.EnumType && t.Enum.Name == 0 && t.Enum.LinkageName == 0 && t.Enum.Parent == typedef.Parent:
		t.Enum.LinkageName = name.Key
	}
	for _, m := range a.scopes.declared(p.scope, name.Key, name.At) {
		earlier := typeOf(m.Entity)
		if earlier != t && m.At < name.At {
			a.failConflict(m.Entity, name.At)
		}
	}
	a.checkShadowsParameter(p.scope, &typedef.Declaration)
	a.scopes.declare(p.scope, typedef)
}

// isJustBefore reports whether a class is defined by the declaration that has name.
func (a declarations) isJustBefore(class *syntax.ClassSpecifier, name *syntax.Name) bool {
	if class == nil {
		return false
	}
	from, to := a.parser.Match(class.Body), name.At
	if name.At < class.At {
		from, to = name.At, class.At
	}
	return !a.terms.hasSemicolon(from, to)
}

func (a declarations) failConflict(earlier model.Entity, at syntax.Index) {
	a.failAbout(earlier, at, "this conflicts with an earlier declaration of '%s'", earlier.Declared().Name)
}

func (a declarations) failRedefinition(earlier model.Entity, at syntax.Index) {
	a.failAbout(earlier, at, "'%s' is defined twice", earlier)
}

// checkShadowsParameter is [temp.local]/6, for the project's own code.
func (a declarations) checkShadowsParameter(scope *model.Scope, d *model.Declaration) {
	if !scope.Templated || d.Name == 0 || a.inSystemHeader(d.At) {
		return
	}
	for s := scope; s != nil; s = s.Parent {
		if s.Kind == model.TemplateScope && a.lookups.local(s, query{name: d.Name}).entity != nil {
			a.fail(d.At, "'%s' is the name of a template parameter", d.Name)
		}
	}
}

// using is [namespace.udecl], for one name, which is looked up in scope.
func (a declarations) using(name *syntax.Name, scope *model.Scope, p place) {
	if name.Qualifier == nil || name.HasArgs {
		a.fail(name.At, "a using-declaration takes a qualified name with no template arguments")
	}
	owner := a.lookups.qualifier(name.Qualifier, scope)
	if owner.isDependent() {
		return
	}
	class := p.class()
	fromClass := owner.typ != nil && owner.typ.IsClass()
	switch {
	case class != nil && fromClass && (name.Key == name.Qualifier.Key || name.Key == a.keys.Constructor):
		a.inheritConstructors(class, owner.typ.Class, name.At)
		return
	case class != nil && fromClass && !derivesFrom(class, owner.typ.Class) && !class.Phantom:
		a.fail(name.At, "'%s' is not a base of '%s'", owner.typ, class)
	case class != nil && owner.namespace != nil:
		a.fail(name.At, "a using-declaration in a class must name a member of a base")
	}
	result := a.lookups.within(owner, query{name.Key, name.At, anything})
	if result.entity == nil {
		a.lookups.failUndeclared(name, owner, "member")
	}
	a.lookups.accept(result, name, scope)
	_, isEnumerator := result.entity.(*model.Enumerator)
	_, isNamespace := result.entity.(*model.Namespace)
	switch {
	case isNamespace:
		a.fail(name.At, "'%s' is a namespace: write 'using namespace'", name)
	case class == nil && fromClass && !isEnumerator:
		a.fail(name.At, "a member of a class can be named by a using-declaration only in a derived class")
	case result.injected && class != nil && slices.ContainsFunc(class.Bases, func(b *model.Base) bool {
		return b.Class == owner.typ.Class && b.Class == result.class
	}):
		a.inheritConstructors(class, result.class, name.At)
		return
	}
	members := result.members
	if !isFunctions(result.entity) {
		members = []model.Meaning{{Entity: result.entity}}
	}
	tag := a.lookups.within(owner, query{name.Key, name.At, typesOnly})
	if typeOf(result.entity) == nil && isTag(tag.entity) && tag.class == result.class && !tag.injected {
		members = append(slices.Clip(members), model.Meaning{Entity: tag.entity})
	}
	a.introduce(name, members, result, p)
}

func (a declarations) inheritConstructors(class, base *model.Class, at syntax.Index) {
	if !slices.ContainsFunc(class.Bases, func(b *model.Base) bool { return b.Class == base }) {
		if class.Phantom {
			return // it may be one of the dependent bases
		}
		a.fail(at, "'%s' is not a direct base of '%s'", base, class)
	}
	class.Inherits = addOnce(class.Inherits, base)
}

func (a declarations) introduce(name *syntax.Name, members []model.Meaning, from found, p place) {
	earlier := a.scopes.declared(p.scope, name.Key, name.At)
	for _, m := range members {
		if from.class != nil && isFunctions(m.Entity) {
			a.access.check(site{p.scope, name.At}, m.Entity, m.Access, from.class, from.naming, nil)
		}
		known := false
		for _, old := range earlier {
			switch {
			case old.Entity == m.Entity:
				known = true
			case isFunctions(old.Entity) && isFunctions(m.Entity):
				if p.scope.Kind == model.NamespaceScope &&
					old.Entity.Declared().Parent == model.Entity(p.scope.Namespace) {
					a.rules.usingConflict(m.Entity, old.Entity, name.At)
				}
				known = known || p.class() != nil && old.Entity.Declared().Owner() == p.class() &&
					a.functions.hides(old.Entity, m.Entity)
			case isTag(old.Entity) != isTag(m.Entity) && (typeOf(old.Entity) == nil || typeOf(m.Entity) == nil):
			case typeOf(old.Entity) == nil || typeOf(old.Entity) != typeOf(m.Entity):
				a.failConflict(old.Entity, name.At)
			}
		}
		if !known {
			a.scopes.add(p.scope, model.Meaning{Entity: m.Entity, Name: name.Key, At: name.At, Access: p.access})
		}
	}
}

func (a declarations) staticAssert(d *syntax.Decl, scope *model.Scope) {
	if a.terms.isDependent(d.Expr, scope) || a.constants.condition(d.Expr, scope) {
		return
	}
	if d.Message == nil {
		a.fail(d.At, "static assertion failed")
	}
	a.fail(d.At, "static assertion failed: %s", a.literals.plainText(d.Message))
}
