package sema

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/token"
)

// variables declares and initialises variables ([basic.def], [dcl.stc], [class.static.data]).
type variables struct{ *analyser }

// declaredType returns the type of a declarator that is not written as a function's. For a variable-length array,
// it also returns the number of elements.
func (a variables) declaredType(
	d *syntax.Decl, dc *syntax.InitDeclarator, base *model.Type, p place,
) (*model.Type, *model.Expr) {
	base = a.attributes.onType(a.attributes.onType(base, d.Attributes, p.scope), d.Specifiers.Attributes, p.scope)
	base = a.attributes.onType(base, dc.Attributes, p.scope)
	last := len(dc.Parts) - 1
	const notAutomatic = syntax.Static | syntax.Extern | syntax.Typedef | syntax.ThreadLocal | syntax.Constexpr
	if last < 0 || dc.Parts[last].Size == nil || !p.inBlock() || d.Specifiers.Flags&notAutomatic != 0 {
		return a.types.derived(base, dc.Parts, p.scope), nil
	}
	for _, inner := range dc.Parts[:last] {
		if inner.Size == nil {
			continue
		}
		if a.constants.try(a.conversions.toIntegral(a.exprs.of(inner.Size, p.scope), site{p.scope, inner.At})) == nil {
			a.fail(inner.At, "a variable length is not supported for any dimension of an array but the first")
		}
	}
	elem := a.types.derived(base, dc.Parts[:last], p.scope)
	part := &dc.Parts[last]
	a.types.checkElement(elem, part.At)
	s := site{p.scope, part.At}
	length := a.conversions.toIntegral(a.exprs.of(part.Size, p.scope), s)
	value := a.constants.try(length)
	if value != nil {
		return a.types.arrayOf(elem, clampToInt64(value.Bits), part.At), nil
	}
	return a.table.Array(elem, model.VariableLength), a.exprs.convert(length, a.common.size)
}

// create makes a variable from its specifiers.
func (a variables) create(d *syntax.Decl, dc *syntax.InitDeclarator, t *model.Type, p place) *model.Variable {
	flags := d.Specifiers.Flags
	v := &model.Variable{Declaration: p.declaration(dc.Name, dc.At), Type: t}
	v.Constexpr, v.Constinit = flags&syntax.Constexpr != 0, flags&syntax.Constinit != 0
	v.Inline = flags&syntax.Inline != 0 || v.Constexpr && p.class() != nil && p.lead == nil && a.std >= 2017
	v.GNUThread = flags&syntax.GNUThread != 0
	if v.Constexpr {
		v.Type = a.table.Qualified(t, syntax.Const)
	}
	switch {
	case flags&syntax.ThreadLocal != 0:
		v.Storage = model.ThreadStorage
	case !p.inBlock() || flags&(syntax.Static|syntax.Extern) != 0:
		v.Storage = model.StaticStorage
	}
	switch {
	case flags&(syntax.Mutable|syntax.Virtual|syntax.Explicit|syntax.Consteval) != 0 || dc.Width != nil:
		a.fail(dc.At, "this specifier cannot be used on a variable")
	case flags&syntax.Static != 0 && p.class() != nil && p.lead != nil && !a.inSystemHeader(dc.At):
		a.permit(dc.At, "a static member is defined without 'static'")
	case flags&syntax.Inline != 0 && p.inBlock() || flags&syntax.Register != 0 && !p.inBlock():
		a.fail(dc.At, "this specifier cannot be used here")
	case t.IsVoid():
		a.fail(dc.At, "a variable cannot have the type '%s'", t)
	case dc.Name != nil && dc.Name.Kind != syntax.Identifier:
		a.fail(dc.At, "'%s' cannot be the name of a variable", dc.Name)
	}
	if p.scope.Kind == model.NamespaceScope {
		isExtern := flags&syntax.Extern != 0 || p.extern
		isConst := v.Type.Innermost().Qualifiers == syntax.Const && !isExtern && !v.Inline && len(p.heads) == 0
		v.Static = flags&syntax.Static != 0 || isConst
		v.CLinkage = p.linkage == syntax.CLinkage && !v.Static
		a.attributes.inheritPragma(&v.Declaration, v.At)
	}
	a.attributes.ofDeclarator(v, d, dc, p.scope)
	return v
}

func (a variables) declare(
	d *syntax.Decl, dc *syntax.InitDeclarator, t *model.Type, length *model.Expr, p place,
) *model.Variable {
	if dc.Name == nil || dc.Name.HasArgs {
		a.fail(dc.At, "this is not the name of a variable")
	}
	v := a.create(d, dc, t, p)
	v.Length = length
	isExtern := d.Specifiers.Flags&syntax.Extern != 0 || p.extern
	definition := model.Definition{Decl: d, Declarator: dc, Scope: p.scope}
	switch {
	case p.inBlock() && !isExtern:
		a.declareLocal(v, p)
		a.finishLocal(v, a.initializerOf(v, definition), definition, p)
		return v
	case p.inBlock():
		if dc.Init.Expr != nil {
			a.fail(dc.At, "an extern variable in a block cannot have an initialiser")
		}
		a.bar()
		v = a.redeclare(v, dc.Name, place{scope: p.scope.Namespace.Scope}, true)
		a.scopes.add(p.scope, model.Meaning{Entity: v, Name: v.Name, At: dc.At})
		return v
	case p.class() != nil && p.lead == nil:
		a.declareMember(v, definition, p)
		return v
	}
	v = a.redeclare(v, dc.Name, p, false)
	if p.specialises {
		v.Specialisation, v.Definition = model.ExplicitSpecialisation, model.Definition{}
	} else if v.Specialisation == model.ExplicitSpecialisation && p.scope.Templated {
		return v
	}
	if dc.Init.Expr == nil && (isExtern || p.specialises) {
		if v.Type.Undeduced || d.Specifiers.Flags&syntax.Constexpr != 0 {
			a.fail(dc.At, "'%s' needs an initialiser", v.Name)
		}
		return v
	}
	if v.Inline && v.Constexpr && v.Owner() != nil && dc.Init.Expr == nil {
		return v // a redundant redeclaration ([depr.static.constexpr])
	}
	if v.Definition.Decl != nil || dc.Init.Expr != nil && v.InClass.Decl != nil {
		a.declarations.failRedefinition(v, dc.At)
	}
	v.Definition, v.At = definition, dc.At
	a.noteDefinition(v)
	return v
}

// noteDefinition analyses a non-local variable's definition at once, unless it is a template's.
func (a variables) noteDefinition(v *model.Variable) {
	if v.Specialisation.Instantiated() {
		return
	}
	if !a.initialize(v) {
		a.failQuietly()
	}
	if v.Type.IsScalar() && v.Type.Qualifiers == 0 && v.Constant != nil {
		a.warnings.defined(v, diag.UnusedVariable)
	}
	if !v.Inline && !v.Static || v.Attrs().Has(model.Used) {
		a.addRoot(v)
	}
}

func (a variables) declareMember(v *model.Variable, definition model.Definition, p place) {
	c, dc := p.class(), definition.Declarator
	_, local := c.Parent.(*model.Function)
	if local || c.Name == 0 && c.LinkageName == 0 {
		a.permit(dc.At, "a local or unnamed class cannot have a static data member")
	}
	if c.Specialisation.Instantiated() {
		v.Specialisation = model.ImplicitInstantiation
	}
	a.declarations.checkNew(p.scope, &v.Declaration)
	a.scopes.declare(p.scope, v)
	switch {
	case p.scope.Dependent:
	case v.Inline:
		v.Definition = definition
		if !c.System || !v.Constexpr {
			a.noteDefinition(v)
		}
	case dc.Init.Expr != nil:
		if !v.Constexpr && !v.Type.Undeduced && (!v.Type.IsConst() || !v.Type.IsIntegralOrEnum()) {
			a.permit(dc.At,
				"a static member that is initialised in its class must be const and integral, or constexpr")
		}
		v.InClass = definition
		if a.classes.isEager(c) {
			a.initialize(v)
		}
	case v.Constexpr:
		a.fail(dc.At, "'%s' needs an initialiser", v.Name)
	}
}

// redeclare returns the variable of a namespace or class that v declares, which is v if there has been no other.
func (a variables) redeclare(v *model.Variable, name *syntax.Name, p place, hidden bool) *model.Variable {
	var old *model.Variable
	for _, m := range a.declarations.candidates(name, p) {
		earlier, isVariable := m.Entity.(*model.Variable)
		if isVariable {
			old = earlier
		} else if !isTag(m.Entity) && m.At < name.At {
			a.declarations.failConflict(m.Entity, name.At)
		}
	}
	if old != nil {
		a.merge(old, v)
		return old
	}
	if p.lead != nil {
		a.fail(name.At, "'%s' has not been declared as a static variable", name)
	}
	key := signatureKey{p.scope.Namespace, v.Name, a.common.void}
	v.Parent = p.scope.Namespace
	if len(a.signatures[key]) > 0 {
		old = a.signatures[key][0].(*model.Variable)
	} else if v.CLinkage {
		old, _ = a.cEntities[v.Name].(*model.Variable)
	}
	if old != nil {
		a.bar() // it gets this declaration's attributes
		a.merge(old, v)
		v = old
	} else {
		v.Entry = a.namespaces.entry(p.scope.Namespace, v.Name)
	}
	if v.CLinkage {
		a.cEntities[v.Name] = v
	}
	if hidden {
		a.signatures[key] = []model.Entity{v}
	} else {
		a.scopes.add(p.scope, model.Meaning{Entity: v, Name: v.Name, At: name.At})
	}
	return v
}

func (a variables) merge(v, later *model.Variable) {
	old, now := v.Type, later.Type
	if old != now || later.Constexpr && !v.Constexpr || later.Constinit && !v.Constinit {
		a.amend(later.At)
	}
	a.amendAttributes(&v.Declaration, &later.Declaration)
	bothArrays := old.IsArray() && now.IsArray() && old.Elem == now.Elem
	switch {
	case old == now || now.Undeduced || old.Undeduced || bothArrays && now.Length == model.UnknownLength:
	case bothArrays && old.Length == model.UnknownLength:
		v.Type = now
	default:
		a.failAbout(v, later.At, "'%s' is declared again with the type '%s'", v, now)
	}
	if v.Storage != later.Storage {
		a.failAbout(v, later.At, "'%s' must be thread-local in all its declarations, or in none", v)
	}
	v.Inline = v.Inline || later.Inline
	v.Constexpr = v.Constexpr || later.Constexpr
	v.Constinit = v.Constinit || later.Constinit
	a.attributes.merge(&v.Declaration, later.Attributes)
}

// adopt makes a variable one of the current function's.
func (a variables) adopt(v *model.Variable, scope *model.Scope) {
	if scope.Body == nil {
		v.Slot = -1
		return
	}
	f := scope.Body.Function
	v.Parent = f
	if v.Storage == model.Automatic {
		v.Slot = f.Slots
		f.Slots++
	} else {
		a.scopes.discriminate(&v.Declaration)
	}
}

// hidden makes an automatic variable that has no name.
func (a variables) hidden(t *model.Type, init *model.Expr, s site) *model.Variable {
	v := &model.Variable{Declaration: model.Declaration{At: s.at}, Type: t, Init: init, Defined: true}
	v.Initializing = model.Finished
	a.adopt(v, s.scope)
	return v
}

func (a variables) declareLocal(v *model.Variable, p place) {
	a.declarations.checkNew(p.scope, &v.Declaration)
	a.adopt(v, p.scope)
	a.warnings.declared(v, p.scope)
	a.scopes.declare(p.scope, v)
	v.Initializing = model.Underway
}

// initializerOf analyses the operands of a variable's initialiser.
func (a variables) initializerOf(v *model.Variable, definition model.Definition) initializer {
	scope := definition.Scope
	if v.Storage != model.Automatic && scope.Body == nil {
		scope = a.scopes.on(v, scope)
	}
	return a.inits.fromSyntax(definition.Declarator.Init, scope)
}

// finishLocal initialises a variable in a block, and adds its statement.
func (a variables) finishLocal(v *model.Variable, init initializer, definition model.Definition, p place) {
	if v.Length != nil {
		length := a.hidden(a.common.size, v.Length, site{p.scope, v.At})
		*p.out = append(*p.out, a.stmts.declaration(length))
		v.Length = a.exprs.value(a.names.reference(length, v.At))
	}
	a.evaluate(v, init, definition)
	if init.form == copyInit && a.warnings.applyIn(p.scope) {
		a.warnings.truncation(init.args[0], v.Type)
	}
	a.lambdas.finishCaptures(p.scope)
	a.rules.local(v, p.scope.Body.Function)
	v.Defined, v.Initializing = true, model.Finished
	*p.out = append(*p.out, a.stmts.declaration(v))
	inner := v.Type.Innermost()
	needsDestruction := inner.IsClass() && a.specials.nonTrivialDestructor(inner.Class) != nil
	if v.Storage == model.Automatic && (v.Init.Kind != model.Uninitialised || needsDestruction || v.Length != nil) {
		a.stmts.barrier(p.scope, v.At, initialisationBarrier)
	}
}

// evaluate gives a variable its type if that is deduced, its initialiser, and its value if that is constant.
func (a variables) evaluate(v *model.Variable, init initializer, definition model.Definition) {
	s := site{definition.Scope, v.At}
	if v.Type.Undeduced {
		var spec *syntax.Specifiers
		if definition.Decl != nil {
			spec = &definition.Decl.Specifiers
		}
		v.Type = a.inits.deduce(v.Type, spec, init, s)
		if v.Constexpr {
			v.Type = a.table.Qualified(v.Type, syntax.Const)
		}
	}
	t := v.Type
	switch {
	case t.IsReference():
	case t.IsArray() && t.Length < 0 && (t.Length == model.VariableLength || init.form != defaultInit):
		a.types.requireObject(t.Elem, v.At)
	default:
		a.types.requireObject(t, v.At)
	}
	v.Init = a.inits.initialize(t, init, s)
	if t.IsArray() && t.Length == model.UnknownLength {
		v.Type = a.table.Array(t.Elem, v.Init.Type.Length)
	}
	a.specials.requireDestructor(v.Type, s)
	a.inits.extendLifetimes(v.Init, v, s.scope, t.IsReference())
	a.constants.initialize(v)
	if v.GNUThread {
		a.rules.threadVariable(v)
	}
}

// settle finds the declarations that may define a non-local variable.
func (a variables) settle(v *model.Variable) {
	a.namespaces.forceAll(v.Entry)
	if v.Template != nil {
		a.namespaces.forceAll(v.Template.Entry)
	}
	owner := v.Owner()
	a.outside.apply(owner, v.Name)
	if v.Specialisation == model.ImplicitInstantiation && v.Template == nil && owner != nil && isExtern(owner) &&
		!v.Inline {
		save(a.analyser, v, &v.Specialisation)
		v.Specialisation = model.ExternInstantiation
	}
	if v.Template != nil && v.Definition.Decl == nil && v.Specialisation.Instantiated() {
		a.templates.findVariableDefinition(v)
	}
}

// initialize analyses what initialises a non-local variable, and reports whether this unit defines it.
func (a variables) initialize(v *model.Variable) bool {
	if v.Defined || v.Initializing == model.Underway || v.Initializing == model.Failed ||
		v.Storage == model.Automatic {
		return v.Defined
	}
	ok := a.isolate(a.request, func() {
		a.settle(v)
		if v.Specialisation.Instantiated() && v.Initializing == model.NotStarted {
			a.request = a.requestFor(v, v.At)
			if v.Request != nil {
				a.request.At = v.Request.At
			}
			a.announce(&v.Instance)
		}
		a.initializeNow(v)
	})
	if !ok {
		v.Initializing = model.Failed
	}
	return v.Defined
}

func (a variables) initializeNow(v *model.Variable) {
	source := v.InClass
	if source.Decl == nil || v.Definition.Decl != nil && v.Definition.Declarator.Init.Expr != nil {
		source = v.Definition
	}
	external := v.Specialisation == model.ExternInstantiation
	if source.Decl == nil || external && !v.Type.IsConst() && !v.Type.Undeduced {
		return
	}
	if v.Initializing == model.NotStarted {
		a.initializeFrom(v, source)
	}
	if v.Definition.Decl != nil && !external && !v.Defined && v.Initializing == model.Finished {
		save(a.analyser, v, &v.Defined)
		v.Defined = true
		push(a.analyser, &a.unit.Variables, v)
	}
}

func (a variables) initializeFrom(v *model.Variable, source model.Definition) {
	w, redone := begin(a.analyser, v, &v.Initializing)
	if redone {
		return
	}
	save(a.analyser, v, &v.Type)
	save(a.analyser, v, &v.Init)
	save(a.analyser, v, &v.Constant)
	save(a.analyser, v, &v.Usable)
	v.Initializing = model.Underway
	a.evaluateRevisably(v, source)
	v.Initializing = model.Finished
	if source == v.InClass && v.Constant == nil {
		a.fail(v.At, "the initialiser of '%s' is not a constant", v)
	}
	a.end(w)
}

// use readies a variable that an expression names.
func (a variables) use(v *model.Variable, at syntax.Index) {
	if v.Storage != model.Automatic && v.Initializing == model.NotStarted {
		if v.Request == nil && v.Specialisation.Instantiated() {
			save(a.analyser, v, &v.Request)
			v.Request = a.requestFor(v, at)
		}
		if v.Type.Undeduced || v.Type.IsArray() && v.Type.Length == model.UnknownLength {
			a.initialize(v)
		} else if !a.unevaluated && (mayRunCode(v) || !a.inSystemHeader(v.At)) && a.isFirst(v, &v.Queued) {
			a.enqueue(&a.queue, v)
		}
	}
	if v.Initializing == model.Failed {
		a.failQuietly()
	}
	if v.Type.Undeduced {
		if a.poisoned[v.Name] {
			a.failQuietly()
		}
		a.fail(at, "'%s' is used before its type is deduced", v.Name)
	}
}

// anonymousUnion makes the object of an anonymous union in a namespace or block.
func (a variables) anonymousUnion(d *syntax.Decl, c *model.Class, p place) *model.Variable {
	dc := &syntax.InitDeclarator{At: d.At}
	v := a.create(d, dc, c.Type, p)
	a.types.requireComplete(c.Type, d.At)
	v.Name = firstFieldName(c)
	definition := model.Definition{Decl: d, Declarator: dc, Scope: p.scope}
	if p.inBlock() {
		a.adopt(v, p.scope)
		a.finishLocal(v, initializer{}, definition, p)
		return v
	}
	if !v.Static && p.scope.Namespace.Name != 0 || !v.Static && p.scope.Namespace == a.unit.Global {
		a.fail(d.At, "an anonymous union in a namespace must be static")
	}
	v.Definition = definition
	a.noteDefinition(v)
	return v
}

// firstFieldName is what an anonymous union is mangled as (Itanium C++ ABI 5.1.2).
func firstFieldName(c *model.Class) token.Name {
	for _, field := range c.Fields {
		if isAnonymous(field) {
			return firstFieldName(field.Type.Class)
		}
		if field.Name != 0 {
			return field.Name
		}
	}
	return 0
}

// initialisationBarrier describes what a jump may not cross ([stmt.dcl]).
const initialisationBarrier = "the initialisation of a variable"
