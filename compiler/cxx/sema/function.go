package sema

import (
	"slices"

	"gob/compiler/cxx/journal"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// functions declares functions, and finds their definitions when they are wanted ([dcl.fct], [dcl.fct.def]).
type functions struct{ *analyser }

// signatureKey finds the earlier declarations of a namespace's function or function template, even hidden ones.
// With no type, it finds a hidden class.
type signatureKey struct {
	parent model.Entity
	name   token.Name
	typ    *model.Type
}

var functionKinds = [...]model.FunctionKind{
	syntax.Operator: model.OperatorFunction, syntax.Conversion: model.ConversionFunction,
	syntax.LiteralOperator: model.LiteralOperator, syntax.Constructor: model.Constructor,
	syntax.Destructor: model.Destructor,
}

func hasExplicitObject(part *syntax.FunctionPart) bool {
	return part != nil && len(part.Params) > 0 && part.Params[0].ExplicitObject
}

// start makes a function from what its specifiers and name say. owner is the class that it would be a member of.
func (a functions) start(d *syntax.Decl, dc *syntax.InitDeclarator, owner *model.Class) *model.Function {
	name := dc.Name
	if name == nil {
		a.fail(dc.At, "this function has no name")
	}
	f := a.slabs.functions.NewIn(a.arena)
	f.Name, f.At, f.Op = name.Key, name.At, name.Op
	f.Kind = functionKinds[name.Kind]
	if d.Kind == syntax.DeductionGuide {
		f.Kind = model.DeductionGuide
	}
	written := d.Specifiers.Flags
	set := func(flag model.FunctionFlags, condition bool) {
		if condition {
			f.Flags |= flag
		}
	}
	allocates := f.Op >= syntax.OpNew && f.Op <= syntax.OpDeleteArray
	needsObject := owner != nil && written&syntax.Static == 0 && !allocates && f.Kind != model.DeductionGuide
	set(model.ExplicitObject, hasExplicitObject(functionPart(dc)))
	set(model.Method, needsObject && !f.Is(model.ExplicitObject))
	if f.Is(model.ExplicitObject) && !needsObject {
		a.fail(dc.At, "only a non-static member function can have an explicit object parameter")
	}
	set(model.Static, owner == nil && written&syntax.Static != 0)
	set(model.Inline, written&(syntax.Inline|syntax.Constexpr|syntax.Consteval) != 0 || dc.Deleted)
	set(model.Constexpr, written&(syntax.Constexpr|syntax.Consteval) != 0)
	set(model.Consteval, written&syntax.Consteval != 0)
	set(model.Explicit, written&syntax.Explicit != 0)
	set(model.Virtual, written&syntax.Virtual != 0)
	set(model.Pure, dc.Pure)
	set(model.Final, dc.Final)
	set(model.Deleted, dc.Deleted)
	f.WrittenOverride = dc.Override
	return f
}

// build makes a function from its declarator, where base is the type of its specifiers.
func (a functions) build(
	d *syntax.Decl, dc *syntax.InitDeclarator, base *model.Type, scope *model.Scope, owner *model.Class,
) *model.Function {
	f := a.start(d, dc, owner)
	part := functionPart(dc)
	switch {
	case d.Specifiers.Class != nil && d.Specifiers.Class.Body != 0:
		a.fail(dc.At, "a type cannot be defined in a return type; is a ';' missing after it?")
	case f.Kind != model.ConversionFunction && f.Kind != model.Constructor && f.Kind != model.Destructor:
	case base != nil:
		a.fail(dc.At, "'%s' cannot have a return type", dc.Name)
	case f.Kind == model.ConversionFunction:
		base = a.types.withPlaceholder(dc.Name.Type, scope)
	default:
		base = a.common.void
	}
	if base != nil {
		base = a.attributes.onType(a.attributes.onType(base, d.Attributes, scope), d.Specifiers.Attributes, scope)
		base = a.types.derived(base, dc.Parts[:len(dc.Parts)-1], scope)
	}
	inner := scope
	if scope.Kind == model.NamespaceScope {
		inner = a.scopes.trusted(scope) // it may be a friend, which is not known until its type is
	}
	f.Prototype = a.types.prototype(part, inner)
	qualifiers := part.Qualifiers &^ syntax.Restrict
	if a.std == 2011 && f.Is(model.Method) && f.Is(model.Constexpr) && f.Kind != model.Constructor {
		qualifiers |= syntax.Const
	}
	if f.Is(model.Method) && owner.Closure == nil {
		f.Prototype.This = a.table.Qualified(owner.Type, qualifiers)
	}
	signature := a.types.signature(base, f.Prototype)
	signature.Qualifiers = qualifiers
	if signature.Result.Undeduced {
		f.DeclaredResult = signature.Result
	}
	f.Type = a.table.Function(signature)
	f.Prototype.Entity, f.Prototype.Trusted = f, scope.Trusted
	a.noteDefaults(f)
	condition := d.Specifiers.Explicit
	if condition != nil && (a.terms.isDependent(condition, scope) || !a.constants.condition(condition, scope)) {
		f.Flags &^= model.Explicit
	}
	a.attributes.ofDeclarator(f, d, dc, scope)
	return f
}

// fromType makes a function that is declared with a typedef.
func (a functions) fromType(d *syntax.Decl, dc *syntax.InitDeclarator, t *model.Type, p place) *model.Function {
	f := a.start(d, dc, p.class())
	if dc.Width != nil {
		a.fail(dc.At, "a bit-field cannot have the type '%s'", t)
	}
	spec := &d.Specifiers
	if p.scope.Templated && spec.Name != nil &&
		a.terms.dependenceOf(spec.At, dc.At, p.scope) == model.SurelyDependent {
		a.fail(dc.At, "'%s' would become a function through a template argument", dc.Name)
	}
	f.Type = a.types.withoutNoexcept(t)
	f.NoThrow, f.Exceptions = t.Signature.Noexcept, model.Finished
	f.Required = int32(len(t.Signature.Params))
	if dc.Init.Expr != nil || dc.MemberInit != nil {
		f.Flags |= model.Pure // "= 0", which the parser could not tell from an initialiser
	}
	a.attributes.ofDeclarator(f, d, dc, p.scope)
	return f
}

// noteDefaults records which parameters have default arguments ([dcl.fct.default]).
func (a functions) noteDefaults(f *model.Function) {
	proto := f.Prototype.Prototype
	for i, param := range proto.Params {
		written := proto.Syntax.Params[param.Written]
		if written.Default == nil {
			continue
		}
		if f.Defaults == nil {
			f.Defaults = make([]model.DefaultArgument, len(proto.Params))
		}
		f.Defaults[i] = model.DefaultArgument{Syntax: written.Default, Scope: f.Prototype}
	}
	countRequired(f)
}

func countRequired(f *model.Function) {
	params := f.Signature().Params
	f.Required = 0
	count := int32(0)
	for i, param := range params {
		if param.Kind == model.ExpansionType {
			continue
		}
		count++
		if f.Defaults == nil || f.Defaults[i].Syntax == nil {
			f.Required = count
		}
	}
}

// declare puts a function that is no template in its place.
func (a functions) declare(d *syntax.Decl, dc *syntax.InitDeclarator, f *model.Function, p place) {
	// Before C++20, a class template's constructor or destructor may be named with its template arguments.
	isStructor := f.Kind == model.Constructor || f.Kind == model.Destructor
	if dc.Name.HasArgs && (!isStructor || a.std >= 2020 || !p.scope.Templated) {
		a.fail(dc.At, "an explicit specialisation starts with 'template <>'")
	}
	check := !a.inSystemHeader(dc.At)
	if check {
		a.checkDeclaration(f, d, dc, p)
		a.warnings.result(f, d, p)
	}
	switch {
	case p.class() != nil && p.lead == nil:
		a.addMember(f, f, dc, p)
		a.specials.declareEquality(f, p)
	case p.class() != nil:
		f = a.matchMember(f, dc, p)
		if f == nil {
			return
		}
	case p.inBlock():
		a.bar()
		f = a.redeclare(f, place{scope: p.scope.Namespace.Scope, linkage: p.linkage}, true)
		a.scopes.add(p.scope, model.Meaning{Entity: f, Name: f.Name, At: dc.At})
	default:
		written := f
		f = a.redeclare(f, p, false)
		if f == written && dc.Body != nil {
			a.warnings.undeclared(f)
		}
	}
	if check && f.Defaults != nil {
		a.checkDefaults(f, dc)
	}
	a.noteDefinition(f, model.Definition{Decl: d, Declarator: dc, Scope: p.scope}, p)
}

// addMember adds a member function, or a template whose generic declaration it is, to its class.
func (a functions) addMember(entity model.Entity, f *model.Function, dc *syntax.InitDeclarator, p place) {
	c := p.class()
	f.Parent, f.Access = c, p.access
	a.declarations.checkShadowsParameter(p.scope, &f.Declaration)
	if c.Specialisation.Instantiated() {
		f.Specialisation = model.ImplicitInstantiation
	}
	if dc.Body != nil || dc.Defaulted {
		f.Flags |= model.Inline
	}
	if f.Is(model.Inline) {
		f.Flags |= model.InlineInClass
	}
	if entity == model.Entity(f) {
		f.Special = a.specials.kindOf(f)
		if dc.Defaulted {
			a.specials.markDefaulted(f)
		}
		if f.Is(model.Virtual) {
			c.Virtuals = append(c.Virtuals, f)
		}
	}
	earlier := a.scopes.declared(p.scope, f.Name, f.At)
	kept := a.slabs.meanings.MakeIn(a.arena, len(earlier)+1)[:0]
	for _, m := range earlier {
		switch {
		case isTag(m.Entity):
		case !isFunctions(m.Entity):
			a.declarations.failConflict(m.Entity, f.At)
		case m.Entity.Declared().Owner() != c:
			if a.hides(entity, m.Entity) {
				continue
			}
		case !c.System && !c.Dependent && !c.Phantom && a.cannotOverload(entity, m.Entity):
			a.failAbout(m.Entity, f.At, "'%s' is declared twice in its class", entity)
		}
		kept = append(kept, m)
	}
	a.classes.entry(c, f.Name).Members = append(kept,
		model.Meaning{Entity: entity, Name: f.Name, At: pointOfDeclaration(entity), Access: p.access})
}

// declarationOf returns a function itself, or a function template's generic declaration.
func declarationOf(entity model.Entity) *model.Function {
	template, isTemplate := entity.(*model.Template)
	if isTemplate {
		return template.Generic
	}
	return entity.(*model.Function)
}

// hides reports whether a member hides one that a using-declaration brings from a base ([namespace.udecl]).
func (a functions) hides(own, inherited model.Entity) bool {
	ownTemplate, _ := own.(*model.Template)
	inheritedTemplate, _ := inherited.(*model.Template)
	if (ownTemplate == nil) != (inheritedTemplate == nil) {
		return false
	}
	f, g := declarationOf(own), declarationOf(inherited)
	if ownTemplate == nil {
		return haveSameParameters(f, g)
	}
	return haveSameParameters(f, g) && declaredResult(f) == declaredResult(g) &&
		a.templates.haveSameHead(ownTemplate.Pattern, inheritedTemplate.Pattern)
}

// cannotOverload is [over.load], for two members of one class.
func (a functions) cannotOverload(x, y model.Entity) bool {
	f, isFunction := x.(*model.Function)
	g, bothFunctions := y.(*model.Function)
	if !isFunction || !bothFunctions {
		return a.hides(x, y) && !declarationOf(x).Specialisation.Instantiated()
	}
	if a.constraints.trailing(f) != nil || a.constraints.trailing(g) != nil {
		return false
	}
	s, t := f.Signature(), g.Signature()
	if f.Is(model.ExplicitObject) != g.Is(model.ExplicitObject) {
		return false
	}
	if f.Is(model.Method) != g.Is(model.Method) || (s.Ref == syntax.NoRef) != (t.Ref == syntax.NoRef) {
		return f.Kind != model.ConversionFunction && s.Variadic == t.Variadic && slices.Equal(s.Params, t.Params)
	}
	return haveSameParameters(f, g)
}

// matchMember finds the member that a declaration outside its class redeclares. It returns nil if the declaration
// is a template's, and the member has been specialised.
func (a functions) matchMember(f *model.Function, dc *syntax.InitDeclarator, p place) *model.Function {
	var match *model.Function
	members := a.declarations.candidates(dc.Name, p)
	a.withdrawImplicitConst(f, members)
	for _, m := range members {
		old, isFunction := m.Entity.(*model.Function)
		if !isFunction || old.Owner() != p.class() || !haveSameParameters(f, old) {
			continue
		}
		if match == nil || a.constraints.haveSameTrailing(f, old) {
			match = old
		}
	}
	if match == nil || match.Is(model.Implicit) {
		a.failNoMatch(f, members, p)
	}
	if p.specialises {
		if match.Defining != model.NotStarted && match.Specialisation != model.ExplicitSpecialisation {
			a.fail(f.At, "'%s' is specialised after it has been instantiated", match)
		}
		a.templates.markSpecialised(match)
	} else if match.Specialisation == model.ExplicitSpecialisation {
		return nil
	}
	if dc.Body == nil && !dc.Defaulted && !p.specialises {
		a.permit(f.At, "a member that is declared outside its class must be defined there")
	}
	a.merge(match, f)
	return match
}

// withdrawImplicitConst is for C++11, where constexpr makes a member const, unless it turns out to be static.
func (a functions) withdrawImplicitConst(f *model.Function, members []model.Meaning) {
	if a.std != 2011 || !f.Is(model.Constexpr) || f.Prototype == nil ||
		f.Prototype.Prototype.Syntax.Qualifiers&syntax.Const != 0 {
		return
	}
	for _, m := range members {
		if !isFunctions(m.Entity) {
			continue
		}
		old := declarationOf(m.Entity)
		if !old.Is(model.Method) && slices.Equal(old.Signature().Params, f.Signature().Params) {
			f.Type = a.types.changed(f.Type, func(s *model.Signature) { s.Qualifiers &^= syntax.Const })
		}
	}
}

func (a functions) failNoMatch(f *model.Function, members []model.Meaning, p place) {
	f.Parent = parentFor(p.scope)
	notes := func() (notes []note) {
		for _, m := range members[:min(len(members), shownCandidates)] {
			notes = append(notes, note{m.Entity.Declared().At, "'%s' is declared here", []any{m.Entity}})
		}
		return notes
	}
	a.failWith(notes, f.At, "'%s' matches no declaration", f)
}

func (a functions) keyFor(f *model.Function, ns *model.Namespace) signatureKey {
	parameters := a.table.Function(model.Signature{
		Result: a.common.void, Params: f.Signature().Params, Variadic: f.Signature().Variadic,
	})
	return signatureKey{ns, f.Name, parameters}
}

// redeclare returns the function of a namespace that f declares, which is f if there has been no other.
func (a functions) redeclare(f *model.Function, p place, hidden bool) *model.Function {
	ns := p.scope.Namespace
	entry := a.namespaces.entry(ns, f.Name)
	a.namespaces.force(entry, f.At)
	key := a.keyFor(f, ns)
	old := a.previous(f, key, p)
	visible := old != nil && slices.ContainsFunc(entry.Members, func(m model.Meaning) bool { return m.Entity == old })
	if old == nil {
		old = f
		f.Parent, f.Entry, f.Hidden = ns, entry, hidden
		a.signatures[key] = append(a.signatures[key], f)
		a.attributes.inheritPragma(&f.Declaration, f.At)
		if f.Name == a.words.main && ns == a.unit.Global {
			f.Flags |= model.Main | model.CLinkage
		} else if p.linkage == syntax.CLinkage && !f.Is(model.Static) && f.Kind == model.OrdinaryFunction {
			f.Flags |= model.CLinkage
			a.cEntities[f.Name] = f
		}
	} else {
		a.rules.onlyDeclaration(old.Definition, f.At)
		if p.linkage == syntax.CLinkage && p.extern && !old.Is(model.CLinkage|model.Static) && !old.Hidden {
			a.failAbout(old, f.At, "'%s' was first declared with C++ linkage", old)
		}
		if p.linkage == syntax.CLinkage && old.Hidden && old.Kind == model.OrdinaryFunction {
			old.Flags |= model.CLinkage
		}
		a.merge(old, f)
	}
	if !hidden && !visible && p.lead == nil {
		for _, m := range entry.Members {
			if m.At < f.At && m.Entity.Declared().Parent != model.Entity(ns) {
				a.rules.usingConflict(old, m.Entity, f.At)
			}
			if !isFunctions(m.Entity) && !isTag(m.Entity) && m.At < f.At {
				a.declarations.failConflict(m.Entity, f.At)
			}
		}
		old.Hidden = false
		entry.Members = append(entry.Members, model.Meaning{Entity: old, Name: f.Name, At: f.At})
	}
	return old
}

func (a functions) previous(f *model.Function, key signatureKey, p place) *model.Function {
	for _, entity := range a.signatures[key] {
		old, isFunction := entity.(*model.Function)
		// A constrained friend is one function for each class that defines it ([temp.friend]).
		if isFunction && a.constraints.trailing(old) == nil && a.constraints.trailing(f) == nil {
			return old
		}
	}
	if p.lead != nil {
		members := a.declarations.candidates(&syntax.Name{Key: f.Name, At: f.At}, p)
		for _, m := range members {
			old, isFunction := m.Entity.(*model.Function)
			if isFunction && haveSameParameters(f, old) {
				return old
			}
		}
		a.failNoMatch(f, members, p)
	}
	// [dcl.link]: functions with C linkage and one name are one function, whatever their namespaces.
	old, isFunction := a.cEntities[f.Name].(*model.Function)
	if p.linkage != syntax.CLinkage || !isFunction || f.Is(model.Static) {
		return nil
	}
	if haveSameParameters(f, old) && declaredResult(f) == declaredResult(old) {
		a.bar() // it is about to get this declaration's attributes
		a.signatures[key] = append(a.signatures[key], old)
		return old
	}
	if old.Parent == key.parent {
		a.declarations.failConflict(old, f.At)
	}
	return nil
}

// merge adds what a later declaration says to a function.
func (a functions) merge(f, later *model.Function) {
	if declaredResult(f) != declaredResult(later) && f.Template == nil {
		a.failAbout(f, later.At, "'%s' is declared again with the return type '%s'", f, declaredResult(later))
	}
	if !a.inSystemHeader(later.At) && !a.inSystemHeader(f.At) && f.Specialisation == model.NotInstantiated {
		a.checkRedeclaration(f, later)
	}
	const changesUse = model.Constexpr | model.Consteval | model.Deleted
	if later.Flags&^f.Flags&changesUse != 0 || later.Defaults != nil || f.Type.Undeduced {
		a.amend(later.At)
	}
	a.amendAttributes(&f.Declaration, &later.Declaration)
	f.Flags |= later.Flags & (model.Inline | changesUse)
	a.attributes.merge(&f.Declaration, later.Attributes)
	if f.Prototype == nil && later.Prototype != nil && f.Synthesize == nil {
		f.Prototype = later.Prototype
	}
	if later.Prototype != nil {
		later.Prototype.Entity = f
	}
	if later.Defaults == nil {
		return
	}
	if f.Defaults == nil {
		f.Defaults = make([]model.DefaultArgument, len(later.Defaults))
	}
	for i, argument := range later.Defaults {
		if argument.Syntax == nil {
			continue
		}
		if f.Defaults[i].Syntax != nil && argument.Scope.Body == nil && f.Defaults[i].Scope.Body == nil {
			a.permit(argument.Syntax.At, "this default argument has been given already")
		}
		f.Defaults[i] = argument
	}
	countRequired(f)
	if f.Owner() != nil && f.Template == nil {
		f.Special = a.specials.kindOf(f)
	}
}

// noteDefinition records a function's body, if the declaration has one, and analyses it unless it can wait.
func (a functions) noteDefinition(f *model.Function, definition model.Definition, p place) {
	dc := definition.Declarator
	if dc.Body == nil && !dc.Defaulted {
		return
	}
	inClass := p.class() != nil && p.lead == nil
	switch {
	case p.inBlock():
		a.fail(dc.At, "a function cannot be defined inside another")
	case f.Definition.Decl != nil || f.Is(model.Deleted):
		a.declarations.failRedefinition(f, dc.At)
	}
	if !inClass {
		a.saveDefinition(f)
	}
	f.Definition, f.At = definition, dc.At
	if inClass {
		f.Flags |= model.Inline
	}
	if dc.Defaulted && inClass && f.Owner() == nil {
		a.specials.markDefaulted(f)
	}
	f.DefaultedLater = dc.Defaulted && !inClass
	switch {
	case f.Is(model.Defaulted):
		return
	case inClass:
		if a.classes.isEager(p.class()) {
			a.classes.later(func() { a.define(f) })
		}
	case f.Specialisation.Instantiated():
		return
	case !f.Is(model.Inline|model.Static) || !a.inSystemHeader(dc.At):
		a.define(f)
	}
	const kept = model.Used | model.DLLExport | model.RunsAtStart | model.RunsAtExit
	if !f.Is(model.Inline|model.Static) || f.Attrs().Has(kept) && !f.Specialisation.Instantiated() {
		a.addRoot(f)
	}
}

// settle finds the declarations that may say whose job it is to define a function, and how.
func (a functions) settle(f *model.Function) {
	if a.journal != nil && !f.Settled && !isPlain(f) {
		save(a.analyser, f, &f.Settled)
		save(a.analyser, f, &f.Specialisation)
		save(a.analyser, f, &f.Attributes)
		save(a.analyser, f, &f.Flags)
	}
	f.Settled = true
	a.namespaces.forceAll(f.Entry)
	if f.Template != nil {
		a.namespaces.forceAll(f.Template.Entry)
	}
	owner := f.Owner()
	a.outside.apply(owner, f.Name)
	if f.Specialisation != model.ImplicitInstantiation {
		return
	}
	if f.Template != nil {
		definition := f.Template.Definition
		if definition != nil && definition.Decl.Specifiers.Flags&syntax.Inline != 0 {
			f.Flags |= model.Inline
		}
		a.attributes.merge(&f.Declaration, f.Template.Attributes)
	} else if owner != nil && isExtern(owner) && !f.Is(model.Defaulted|model.Implicit) {
		f.Specialisation = model.ExternInstantiation
	}
}

// isExtern reports whether another unit instantiates a class's members.
func isExtern(c *model.Class) bool {
	if c.Specialisation == model.ImplicitInstantiation && c.Template == nil && c.Owner() != nil {
		return isExtern(c.Owner())
	}
	return c.Specialisation == model.ExternInstantiation
}

// findDefinition reports whether this unit has something to make a function's body from.
func (a functions) findDefinition(f *model.Function) bool {
	a.settle(f)
	mayBeFriend := f.Owner() == nil && f.Template == nil
	if f.Definition.Decl == nil && mayBeFriend {
		// A class whose friends have not been read may define it.
		for _, param := range f.Signature().Params {
			if param.Referent().IsClass() {
				a.friends.force(param.Referent().Class, f.Name)
			}
		}
	}
	if f.Definition.Decl == nil && mayBeFriend && !f.Is(model.CLinkage) && f.Synthesize == nil {
		a.friends.findDefiner(f)
	}
	if f.Definition.Decl == nil && f.Template != nil && f.Specialisation.Instantiated() {
		pattern := f.Template.Definition
		if pattern != nil {
			scope := f.Prototype.Parent
			if pattern != f.Template.Pattern || f.Prototype.Prototype.Syntax != functionPart(pattern.Declarator) {
				scope = a.scopes.instantiate(pattern, f.Args.List)
			}
			a.saveDefinition(f)
			f.Definition = model.Definition{Decl: pattern.Decl, Declarator: pattern.Declarator, Scope: scope}
			f.At = pattern.Declarator.At
		}
	}
	return f.Definition.Decl != nil || f.Synthesize != nil || f.Is(model.Defaulted)
}

// define analyses a function's body if that has not been done, and reports whether it has a valid one.
func (a functions) define(f *model.Function) bool {
	if f.Defining != model.NotStarted {
		return f.Defining == model.Finished
	}
	wanted := false
	a.isolate(a.request, func() { wanted = a.findDefinition(f) && a.isWanted(f) })
	if !wanted || f.Defining != model.NotStarted {
		return f.Defining == model.Finished
	}
	w, redone := begin(a.analyser, f, &f.Defining)
	if redone {
		return f.Defining == model.Finished
	}
	if f.Type.Undeduced {
		save(a.analyser, f, &f.Type)
	}
	f.Defining = model.Underway
	before, following := a.reported, a.following
	a.following = following || a.mayRegister(f)
	owner := a.revisableAs(f)
	if owner != journal.Shared {
		a.defineRevisably(f, owner)
	} else {
		a.defineBody(f)
		a.end(w)
	}
	f.Defining, a.following = model.Finished, following
	if a.reported != before || a.stopped {
		f.Defining = model.Failed
	}
	return f.Defining == model.Finished
}

func (a functions) defineBody(f *model.Function) {
	if a.replaying {
		a.history.analysed++
	}
	a.isolate(a.request, func() {
		if f.Request != nil && a.request == nil {
			a.request = f.Request
		} else if f.Specialisation.Instantiated() {
			a.request = a.requestFor(f, a.whereWanted(f))
		}
		a.announce(&f.Instance)
		a.stmts.defineFunction(f)
		if f.Kind == model.Constructor {
			a.queueVirtuals(f.Owner())
		}
	})
}

func (a functions) whereWanted(f *model.Function) syntax.Index {
	if f.Request != nil {
		return f.Request.At
	}
	return f.At
}

// isWanted leaves a body to the unit that instantiates it, unless its value, type or inlining needs it here.
func (a functions) isWanted(f *model.Function) bool {
	if f.Specialisation != model.ExternInstantiation || f.Is(model.Constexpr) || f.Type.Undeduced {
		return !f.Is(model.Deleted)
	}
	return f.Is(model.Inline) && (a.options.Optimize || f.Attrs().Has(model.AlwaysInline))
}

// use checks that a chosen function may be used, and readies it for a checked tree ([basic.def.odr]).
func (a functions) use(f *model.Function, at syntax.Index) {
	if f.Is(model.Defaulted) {
		a.specials.examine(f)
	}
	if f.Is(model.Deleted) {
		a.failAbout(f, at, "'%s' is deleted", f)
	}
	if f.Attributes != nil {
		a.lookups.noteUse(f, at)
	}
	if f.Request == nil && (!a.unevaluated || f.Type.Undeduced) && f.Defining == model.NotStarted {
		if f.Specialisation.Instantiated() || f.Is(model.Defaulted) || a.request != nil {
			save(a.analyser, f, &f.Request)
			f.Request = a.requestFor(f, at)
		}
	}
	if f.Type.Undeduced {
		a.deduceResult(f, at)
	}
	if a.unevaluated || a.discarded {
		return
	}
	if a.following {
		a.settle(f)
		a.followFunction(f)
	}
	if !a.isFirst(f, &f.Queued) {
		return
	}
	a.settle(f)
	if f.Defining == model.NotStarted && !f.Is(model.Trivial) && !a.inSystemHeader(f.At) {
		a.enqueue(&a.queue, f)
	}
}

// deduceResult is [dcl.spec.auto.general]: naming such a function instantiates it.
func (a functions) deduceResult(f *model.Function, at syntax.Index) {
	a.define(f)
	if f.Defining == model.Failed {
		a.failQuietly()
	}
	if f.Type.Undeduced {
		a.failAbout(f, at, "'%s' is used before its return type is deduced", f)
	}
}

// typeOf returns a function's type as an expression has it, with its exception specification.
func (a functions) typeOf(f *model.Function) *model.Type {
	if a.std < 2017 || !a.cannotThrow(f) ||
		f.Prototype != nil && !hasExceptionSpec(f) && f.Attrs().Has(model.NoThrow) {
		return f.Type
	}
	return a.types.changed(f.Type, func(s *model.Signature) { s.Noexcept = true })
}

func hasExceptionSpec(f *model.Function) bool {
	return f.Prototype != nil && f.Prototype.Prototype.Syntax.Exceptions != syntax.NoExceptionSpec
}

// cannotThrow is [except.spec]. A specification is instantiated only when it is needed.
func (a functions) cannotThrow(f *model.Function) bool {
	switch f.Exceptions {
	case model.Finished:
		return f.NoThrow
	case model.Underway:
		a.fail(f.At, "the exception specification of '%s' depends on itself", f)
	case model.Failed:
		a.failQuietly()
	}
	inferred := f.Kind == model.Destructor && a.std >= 2011 || f.Is(model.Defaulted) || f.Inherited != nil
	switch {
	case !hasExceptionSpec(f) && !inferred:
		f.NoThrow = f.Op == syntax.OpDelete || f.Op == syntax.OpDeleteArray || f.Attrs().Has(model.NoThrow)
	case hasExceptionSpec(f) && f.Prototype.Prototype.Syntax.Exceptions != syntax.NoexceptIf:
		f.NoThrow, _ = a.types.exceptionSpec(f.Prototype)
	default:
		a.instantiateExceptions(f)
	}
	f.Exceptions = model.Finished
	return f.NoThrow
}

func (a functions) instantiateExceptions(f *model.Function) {
	w, redone := begin(a.analyser, f, &f.Exceptions)
	if redone {
		return
	}
	f.Exceptions = model.Underway
	ok := a.isolate(a.requestFor(f, a.whereWanted(f)), func() {
		if hasExceptionSpec(f) {
			f.NoThrow, _ = a.types.exceptionSpec(f.Prototype)
		} else {
			f.NoThrow = a.specials.cannotThrow(f)
		}
	})
	if !ok {
		f.Exceptions = model.Failed
		a.failQuietly()
	}
	a.end(w)
}

// defaultArgument analyses one afresh for each call, since it may ask where the call is.
func (a functions) defaultArgument(f *model.Function, i int, call site) *model.Expr {
	argument := f.Defaults[i]
	scope := a.scopes.on(f, argument.Scope)
	scope.CompleteClass, scope.This, scope.Immediate = true, nil, f.Is(model.Consteval)
	outer := a.mode
	if a.caller.at == 0 {
		a.caller = call
	}
	a.deeper(call.at)
	e := a.exprs.operand(a.parser.Expression(argument.Syntax, a.oracle(scope)), scope)
	e = a.inits.copy(f.Signature().Params[i], e, site{scope, argument.Syntax.At})
	a.caller, a.nesting = outer.caller, outer.nesting
	return e
}
