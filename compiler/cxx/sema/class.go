package sema

import (
	"cmp"
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// classes declares classes and brings them to completion ([class]).
//
// A class is first opened: its bases are found and its body is outlined, after which its members can be looked up,
// each being declared on first use. Completing it declares its fields and virtual functions. A class that is
// written in the project's own files, and not instantiated, has everything declared in order.
type classes struct{ *analyser }

func (a classes) create(name token.Name, at syntax.Index, key syntax.ClassKey, scope *model.Scope) *model.Class {
	c := &model.Class{Declaration: model.Declaration{Name: name, At: at, Parent: parentFor(scope)}, Key: key}
	c.Dependent = scope.Dependent
	owner := c.Owner()
	if owner != nil && owner.Specialisation.Instantiated() {
		c.Specialisation = model.ImplicitInstantiation
	}
	c.Entry = a.namespaces.entryIfAny(scope, name)
	a.scopes.discriminate(&c.Declaration)
	a.table.DeclareClass(c)
	return c
}

// specifier handles a class definition or an elaborated type specifier ([dcl.type.elab]).
func (a classes) specifier(spec *syntax.ClassSpecifier, p place, alone bool) *model.Type {
	if spec.Body == 0 && !alone {
		return a.elaborated(spec, p.leadScope())
	}
	if p.scope.Kind == model.PrototypeScope || p.scope.Kind == model.TemplateScope {
		a.fail(spec.At, "a class cannot be defined here")
	}
	if spec.Name != nil && spec.Name.HasArgs {
		if spec.Body == 0 {
			return a.elaborated(spec, p.leadScope())
		}
		a.fail(spec.Name.At, "an explicit specialisation starts with 'template <>'")
	}
	c := a.earlier(spec, p)
	if c == nil {
		d := p.declaration(spec.Name, spec.At)
		c = a.create(d.Name, d.At, spec.Key, p.scope)
		c.Access = p.access
		a.declarations.checkShadowsParameter(p.scope, &c.Declaration)
		a.scopes.declare(p.scope, c)
	}
	if p.specialises {
		c.Specialisation, c.Syntax = model.ExplicitSpecialisation, nil
	} else if c.Specialisation == model.ExplicitSpecialisation && p.scope.Templated {
		return c.Type
	}
	if spec.Attributes != nil && c.At < spec.At {
		a.amend(spec.At)
	}
	a.attributes.apply(c, spec.Attributes, p.scope)
	if spec.Body != 0 {
		a.define(c, spec, p.scope)
	}
	return c.Type
}

// earlier returns the class that a declaration redeclares, or nil.
func (a classes) earlier(spec *syntax.ClassSpecifier, p place) *model.Class {
	name := spec.Name
	if name == nil {
		return nil
	}
	if p.lead == nil && p.class() != nil && name.Key == p.class().Name {
		a.fail(name.At, "a member cannot have the name of its class")
	}
	for _, m := range a.declarations.candidates(name, p) {
		c, isClass := m.Entity.(*model.Class)
		switch {
		case isClass:
			a.checkKey(spec, c)
			if spec.Body != 0 && !a.inSystemHeader(spec.At) {
				a.rules.sameAccess(c, p, name.At)
			}
			return c
		case typeOf(m.Entity) != nil && typeOf(m.Entity).IsClass() && typeOf(m.Entity).Class.Name == name.Key:
		case typesAndNamespaces.admits(m.Entity) && m.At < name.At:
			a.declarations.failConflict(m.Entity, name.At)
		}
	}
	if p.lead != nil {
		a.fail(name.At, "'%s' has not been declared as a class", name)
	}
	hidden, _ := a.friends.reveal(p.scope, name).(*model.Class)
	return hidden
}

func (a classes) checkKey(spec *syntax.ClassSpecifier, c *model.Class) {
	if (spec.Key == syntax.Union) != c.IsUnion() {
		a.failAbout(c, spec.At, "'%s' is declared both as a union and not", c)
	}
}

// elaborated finds the class in "struct X", or declares it in the nearest namespace or block.
func (a classes) elaborated(spec *syntax.ClassSpecifier, scope *model.Scope) *model.Type {
	name := spec.Name
	result, owner := a.lookups.name(name, scope, typesOnly)
	if result.entity != nil || name.Qualifier != nil || name.HasArgs {
		t := a.types.fromLookup(result, owner, name, scope)
		_, isTypedef := result.entity.(*model.Typedef)
		switch {
		case t.Dependent && !t.IsClass():
		case !t.IsClass():
			a.fail(name.At, "'%s' is not a class", name)
		case isTypedef && t.Class.Name != name.Key:
			a.failAbout(result.entity, name.At, "'%s' is a typedef, and cannot follow a class key", name)
		default:
			a.checkKey(spec, t.Class)
		}
		return t
	}
	if scope.Templated && scope.Body == nil {
		a.bar() // the class outlasts the instantiation
	}
	for scope.Kind != model.NamespaceScope && (scope.Kind != model.BlockScope || scope.Body == nil) {
		scope = scope.Parent
	}
	// A later declaration may have been analysed first.
	c, _ := pick(a.scopes.declared(scope, name.Key, name.At),
		query{name.Key, everywhere, typesOnly}).entity.(*model.Class)
	if c == nil {
		c, _ = a.friends.reveal(scope, name).(*model.Class)
	}
	if c == nil {
		c = a.create(name.Key, name.At, spec.Key, scope)
	}
	a.scopes.add(scope, model.Meaning{Entity: c, Name: name.Key, At: name.At})
	return c.Type
}

// define gives a class its definition, and analyses that at once unless it can wait.
func (a classes) define(c *model.Class, spec *syntax.ClassSpecifier, outer *model.Scope) {
	if c.Syntax != nil {
		a.declarations.failRedefinition(c, spec.At)
	}
	c.Syntax, c.Outer, c.Key = spec, outer, spec.Key
	c.System = a.inSystemHeader(spec.At)
	if spec.Name != nil {
		c.At = spec.Name.At
	}
	if !a.isEager(c) {
		isPlain := !c.Specialisation.Instantiated() && !c.Dependent && !c.Phantom
		if isPlain && a.mayHaveInlineVariable(spec.Body, a.parser.Match(spec.Body)) {
			a.open(c, spec.At)
		}
		return
	}
	var deferred []func()
	outermost := a.deferred == nil
	if outermost {
		a.deferred = &deferred
	}
	save(a.analyser, c, &c.Stage)
	c.Stage = model.Opening
	ok := a.recovering(func() {
		a.read(c)
		a.finish(c)
	})
	if outermost {
		a.deferred = nil
	}
	if !ok {
		c.Stage = model.Broken
		a.failQuietly()
	}
	for _, work := range deferred {
		a.recovering(work)
	}
}

// isEager reports whether all of a class is checked where it is defined, its functions' bodies included.
func (a classes) isEager(c *model.Class) bool {
	_, local := c.Parent.(*model.Function)
	return local || !c.System && !c.Specialisation.Instantiated() && !c.Dependent && !c.Phantom
}

// later runs work when the outermost class that is being defined is complete.
func (a classes) later(work func()) {
	if a.deferred == nil {
		work()
		return
	}
	*a.deferred = append(*a.deferred, work)
}

// open makes a class's members available to lookup, and reports whether it has a definition.
func (a classes) open(c *model.Class, at syntax.Index) bool {
	if c.Stage == model.Unopened {
		a.openNow(c, at)
	}
	if c.Stage == model.Broken {
		a.failQuietly()
	}
	return c.Stage >= model.Opened
}

func (a classes) openNow(c *model.Class, at syntax.Index) {
	a.namespaces.forceAll(c.Entry)
	if c.Template != nil {
		a.namespaces.forceAll(c.Template.Entry)
	}
	owner := c.Owner()
	if owner != nil && owner.Body != nil && c.Syntax == nil && c.Template == nil {
		a.written(owner, c.Name, cmp.Or(owner.Visible, everywhere)) // a later member may define it
	}
	a.outside.apply(owner, c.Name)
	if c.Stage != model.Unopened || c.Syntax == nil && !c.Specialisation.Instantiated() {
		return
	}
	w, redone := begin(a.analyser, c, &c.Stage)
	if redone {
		return
	}
	c.Request = a.request
	if c.Specialisation.Instantiated() {
		c.Request = a.requestFor(c, at)
	}
	c.Stage = model.Opening
	ok := a.isolate(c.Request, func() {
		if c.Syntax == nil && c.Template != nil {
			a.templates.chooseDefinition(c)
		}
		if c.Syntax == nil {
			c.Stage = model.Unopened
			return
		}
		a.announce(&c.Instance)
		a.read(c)
		if !c.System && !c.Dependent && !c.Phantom {
			a.finish(c)
		}
	})
	if !ok {
		c.Stage = model.Broken
	}
	a.end(w)
}

// complete reports whether a class is complete, making it so if it can.
func (a classes) complete(c *model.Class, at syntax.Index) bool {
	if c.Complete || c.Dependent || !a.open(c, at) {
		return c.Complete
	}
	if c.Stage == model.Opened && c.Visible == 0 && !a.isolate(c.Request, func() { a.finish(c) }) {
		c.Stage = model.Broken
		a.failQuietly()
	}
	return c.Complete
}

func (a classes) failIncomplete(t *model.Type, at syntax.Index) {
	if t.Innermost().IsClass() {
		a.failAbout(t.Innermost().Class, at, "the type '%s' is incomplete", t.Unqualified)
	}
	a.fail(at, "the type '%s' is incomplete", t)
}

// startWithoutSyntax opens a class that the compiler makes up.
func (a classes) startWithoutSyntax(c *model.Class, outer *model.Scope) {
	c.Outer, c.Scope = outer, a.scopes.ofClass(c, outer)
	c.Body = &model.ClassBody{}
	c.Stage, c.System = model.Completing, true
}

// read finds a class's bases and outlines its body.
func (a classes) read(c *model.Class) {
	spec := c.Syntax
	c.Final = spec.Final
	c.MaxAlign = cmp.Or(a.pragmas.packAt(spec.At), a.options.PackStruct)
	a.attributes.inheritPragma(&c.Declaration, spec.At)
	if len(spec.Bases) > 0 {
		save(a.analyser, c, &c.Bases)
		a.readBases(c)
	}
	c.Scope = a.scopes.ofClass(c, c.Outer)
	body := a.bodies[spec]
	if body == nil {
		body = &model.ClassBody{Next: spec.Body + 1, Access: defaultAccess(c)}
		a.bodies[spec] = body
	}
	c.Body, c.Stage = body, model.Opened
	inOrder := a.isEager(c) || !c.Dependent && !c.Phantom && a.options.Positions.InMainFile(a.unit.Pos(spec.At))
	end := a.parser.Match(spec.Body)
	if !inOrder {
		c.Visible = everywhere
		for body.Next < end {
			a.outlineMember(c)
		}
		for _, i := range body.Early {
			// A deduction guide may give its class arguments for which the members make no sense.
			if !c.Phantom || c.Dependent || !body.Members[i].Outline.Anonymous {
				a.declareMember(c, i)
			}
		}
		if !c.Dependent && !c.Phantom {
			for _, i := range body.Effective {
				a.declareMember(c, i)
			}
		}
		c.Visible = 0
		return
	}
	for i := 0; i < len(body.Members) || body.Next < end; {
		if i == len(body.Members) {
			c.Visible = body.Next
			a.outlineMember(c)
			continue
		}
		c.Visible = body.Members[i].Outline.End
		a.declareMember(c, int32(i))
		i++
	}
	c.Visible = 0
}

func defaultAccess(c *model.Class) syntax.Access {
	if c.Syntax.Key == syntax.Class {
		return syntax.Private
	}
	return syntax.Public
}

// readBases is [class.derived].
func (a classes) readBases(c *model.Class) {
	specs := c.Syntax.Bases
	if c.IsUnion() {
		a.fail(c.At, "a union has no bases")
	}
	scope := a.scopes.on(c, c.Outer)
	// A base may be named with the rights that the bases themselves give.
	scope.Trusted = scope.Trusted || len(specs) > 1
	for i := range specs {
		spec := &specs[i]
		at := spec.Type.Specifiers.At
		dependence := model.Independent
		if scope.Templated {
			end := c.Syntax.Body
			if i+1 < len(specs) {
				end = specs[i+1].Type.Specifiers.At
			}
			dependence = a.terms.dependenceOf(at, end, scope)
		}
		a.packs.expandOrOnce(spec.Expansion, scope, func(s *model.Scope, _ bool) {
			if c.Phantom && dependence != model.Independent {
				return
			}
			t := a.baseType(spec.Type, s)
			if !t.Dependent {
				a.addBase(c, t, spec, at)
				c.Dependences = append(c.Dependences, dependence)
			}
		})
	}
}

func (a classes) baseType(id *syntax.TypeID, scope *model.Scope) *model.Type {
	if id.Specifiers.Kind == syntax.NamedType {
		return a.types.namedAmong(id.Specifiers.Name, scope, typesOnly)
	}
	return a.types.of(id, scope)
}

func (a classes) addBase(c *model.Class, t *model.Type, spec *syntax.BaseSpecifier, at syntax.Index) {
	if !t.IsClass() || t.Class.IsUnion() {
		a.fail(at, "'%s' cannot be a base class", t)
	}
	if !a.open(t.Class, at) || t.Class.Visible != 0 {
		a.failIncomplete(t, at)
	}
	if t.Class.Final {
		a.failAbout(t.Class, at, "'%s' is final, and cannot be a base class", t)
	}
	if slices.ContainsFunc(c.Bases, func(b *model.Base) bool { return b.Class == t.Class }) {
		a.fail(at, "'%s' is a direct base twice", t)
	}
	base := &model.Base{
		Class: t.Class, Derived: c, Virtual: spec.Virtual,
		Access: cmp.Or(spec.Access, defaultAccess(c)), Index: int32(len(c.Bases)),
	}
	c.Bases = append(c.Bases, base)
	position := func(class *model.Class) int {
		return slices.IndexFunc(c.VirtualBases, func(b *model.Base) bool { return b.Class == class })
	}
	for _, inherited := range t.Class.VirtualBases {
		if position(inherited.Class) < 0 {
			indirect := model.Base{Class: inherited.Class, Derived: c, Virtual: true, Access: syntax.Public, Index: -1}
			c.VirtualBases = append(c.VirtualBases, &indirect)
		}
	}
	switch {
	case !base.Virtual:
	case position(base.Class) < 0:
		c.VirtualBases = append(c.VirtualBases, base)
	default:
		c.VirtualBases[position(base.Class)] = base
	}
}

// finish declares what the layout depends on, and checks it.
func (a classes) finish(c *model.Class) {
	w, redone := begin(a.analyser, c, &c.Stage)
	if redone {
		return
	}
	save(a.analyser, c, &c.Complete)
	c.Stage = model.Completing
	for _, base := range c.Bases {
		a.types.requireComplete(base.Class.Type, c.At)
		c.Polymorphic = c.Polymorphic || base.Class.Polymorphic
	}
	for i, m := range c.Body.Members {
		if isNeededToComplete(m.Outline, c) {
			a.declareMember(c, int32(i))
		}
	}
	slices.SortStableFunc(c.Fields, func(x, y *model.Field) int { return int(x.At - y.At) })
	for i, field := range c.Fields {
		field.Index = int32(i)
		a.checkField(c, field)
	}
	if c.Polymorphic || len(c.Virtuals) > 0 {
		save(a.analyser, c, &c.Abstract)
		a.findVirtuals(c)
	}
	c.Stage, c.Complete = model.Completed, true
	if c.Polymorphic && assignsVirtually(c, c) {
		a.findImplicitOverriders(c)
	}
	a.specials.checkClass(c)
	a.end(w)
}

func isNeededToComplete(o *syntax.Outline, c *model.Class) bool {
	switch {
	case o.Flags&syntax.Friend != 0:
		return !c.System && o.Defines
	case o.Decl == syntax.StaticAssert || o.Anonymous || o.Flags&syntax.Virtual != 0:
		return true
	case o.Decl != syntax.SimpleDecl || o.Flags&(syntax.Static|syntax.Typedef) != 0:
		return false
	}
	return slices.ContainsFunc(o.Declared, func(d syntax.Declared) bool { return d.Role == syntax.ObjectRole })
}

func (a classes) checkField(c *model.Class, field *model.Field) {
	t := field.Type
	switch {
	case t.IsReference():
		if c.IsUnion() {
			a.fail(field.At, "a union cannot have a member of reference type")
		}
	case t.IsArray() && t.Length == model.UnknownLength:
		if field != c.Fields[len(c.Fields)-1] || c.IsUnion() {
			a.fail(field.At, "an array with no size must be the last member of a struct")
		}
		a.types.requireObject(t.Elem, field.At)
	default:
		a.types.requireObject(t, field.At)
	}
}
