package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/target"
	"gob/compiler/token"
)

// This file declares the members of classes, one at a time ([class.mem]).

// outlineMember adds the next member declaration to the outline of a class's body.
func (a classes) outlineMember(c *model.Class) {
	body := c.Body
	name := c.Name
	if name == 0 {
		name = a.keys.Constructor
	}
	at, doubts := body.Next, a.parser.Doubts
	o := a.parser.Outline(at, a.oracle(c.Scope), name)
	if body.Next != at {
		return // answering the parser led here again
	}
	body.Next = a.pastPadding(o.End)
	if a.parser.Doubts != doubts && !a.isEager(c) {
		a.bar() // only the first class to be read from this body has had to answer the parser
	}
	switch o.Kind {
	case syntax.AccessLabel:
		body.Access = o.Access
		return
	case syntax.NamespaceBegin, syntax.LinkageBegin:
		a.fail(o.At, "this cannot be in a class")
	}
	index := int32(len(body.Members))
	body.Members = append(body.Members, model.BodyMember{Outline: o, Access: body.Access})
	switch {
	case o.Flags&syntax.Friend != 0:
		body.Friends = append(body.Friends, index)
		return
	case o.Anonymous || o.Decl == syntax.UsingEnum:
		body.Early = append(body.Early, index)
	}
	a.noteEffects(body, index)
	for _, d := range o.Declared {
		if d.Key == 0 || d.Qualified && d.Role == syntax.MentionedRole {
			continue
		}
		a.declaring(body, d.Key, model.Declaring{Member: index, At: d.At})
		if a.isSpecialKey(d.Key) {
			body.DeclaresSpecial = true
		}
		if d.Key == a.keys.Operators[syntax.OpSpaceship] && o.Defines {
			a.declaring(body, a.keys.Operators[syntax.OpEq], model.Declaring{Member: index, At: d.At})
		}
		if d.Role == syntax.UsingRole && d.Key != a.keys.Constructor && a.isNameOfBase(c, d.Key) {
			a.declaring(body, a.keys.Constructor, model.Declaring{Member: index, At: d.At})
			body.DeclaresSpecial = true
		}
	}
}

// isNameOfBase reports whether "using Alias::name" may inherit constructors.
func (a classes) isNameOfBase(c *model.Class, name token.Name) bool {
	return slices.ContainsFunc(c.Bases, func(b *model.Base) bool { return b.Class.Name == name })
}

func (a classes) declaring(body *model.ClassBody, name token.Name, d model.Declaring) {
	slot := slotFor(body, name)
	body.Declaring[slot] = a.slabs.declarings.AppendIn(a.arena, body.Declaring[slot], d)
}

func (a classes) isSpecialKey(name token.Name) bool {
	return name == a.keys.Constructor || name == a.keys.Destructor || name == a.keys.Operators[syntax.OpAssign]
}

func slotFor(body *model.ClassBody, name token.Name) int32 {
	slot, known := body.Slots.Get(name)
	if !known {
		slot = int32(len(body.Declaring))
		body.Slots.Set(name, slot)
		body.Declaring = append(body.Declaring, nil)
	}
	return slot
}

// entry returns what a class has under a name so far. The pointer is good until more is declared.
func (a classes) entry(c *model.Class, name token.Name) *model.Entry {
	slot := slotFor(c.Body, name)
	if c.Entries == nil {
		c.Entries = a.slabs.entries.MakeIn(a.arena, len(c.Body.Declaring))
	}
	return entryAt(c, slot)
}

func entryAt(c *model.Class, slot int32) *model.Entry {
	if int(slot) >= len(c.Entries) {
		c.Entries = append(c.Entries, make([]model.Entry, len(c.Body.Declaring)-len(c.Entries))...)
	}
	return &c.Entries[slot]
}

// declared returns a class's own members of a name, having declared those that come before a place.
func (a classes) declared(c *model.Class, name token.Name, before syntax.Index) []model.Meaning {
	if before == everywhere && a.isSpecialKey(name) {
		a.specials.declareImplicit(c, name)
	}
	return a.written(c, name, before)
}

// written is declared without the implicit members, unless they have been declared already.
func (a classes) written(c *model.Class, name token.Name, before syntax.Index) []model.Meaning {
	slot, known := c.Body.Slots.Get(name)
	if !known {
		return nil
	}
	for _, d := range c.Body.Declaring[slot] {
		if d.At <= before && (int(d.Member) >= len(c.Started) || !c.Started[d.Member] || a.replaying) {
			a.declareMember(c, d.Member)
		}
	}
	return entryAt(c, slot).Members
}

// declareMember analyses one member declaration, if that has not been started.
func (a classes) declareMember(c *model.Class, index int32) {
	if int(index) >= len(c.Started) {
		c.Started = append(c.Started, make([]bool, len(c.Body.Members)-len(c.Started))...)
	}
	if c.Started[index] {
		a.recall(memberKey(c, index))
		return
	}
	w := a.start(c, nil)
	c.Started[index] = true
	m := c.Body.Members[index]
	var deferred *[]func()
	if a.isEager(c) {
		deferred = a.deferred
	}
	request := c.Request
	if request == nil {
		request = a.request
	}
	ok := a.isolate(request, func() {
		a.deferred = deferred
		a.deeper(m.Outline.At)
		d := a.parser.Declaration(m.Outline, a.oracle(c.Scope))
		if !c.Phantom {
			a.declarations.declare(d, place{scope: c.Scope, access: m.Access})
			return
		}
		// What is wrong for these arguments only takes a deduction guide out of the running.
		failed := a.attempt(func() {
			a.soft = !a.isPreviewing
			a.declarations.declare(d, place{scope: c.Scope, access: m.Access})
		})
		if a.isPreviewing && a.phantomFaults[c] == nil {
			a.phantomFaults[c] = failed
		}
	})
	if !ok {
		a.declarations.poison(m.Outline)
	}
	a.endAs(memberKey(c, index), w)
}

func (a classes) addField(
	c *model.Class, name token.Name, at syntax.Index, t *model.Type, access syntax.Access,
) *model.Field {
	field := &model.Field{Declaration: model.Declaration{Name: name, At: at, Access: access, Parent: c}, Type: t}
	field.Index = int32(len(c.Fields))
	c.Fields = append(c.Fields, field)
	return field
}

// field declares a non-static data member.
func (a classes) field(d *syntax.Decl, dc *syntax.InitDeclarator, t *model.Type, p place) {
	flags := d.Specifiers.Flags
	switch {
	case t.Undeduced:
		a.types.failUndeduced(t, dc.At)
	case flags&^syntax.Mutable != 0 || dc.Pure || dc.Override || dc.Final:
		a.fail(dc.At, "this specifier cannot be used on a non-static data member")
	case flags != 0 && (t.IsConst() || t.IsReference()):
		a.fail(dc.At, "a member that is const or a reference cannot be mutable")
	case t.IsVoid() || t.IsClass() && t.Class == p.class():
		a.failIncomplete(t, dc.At)
	case dc.Name != nil && (dc.Name.Kind != syntax.Identifier || dc.Name.HasArgs):
		a.fail(dc.At, "'%s' cannot be the name of a data member", dc.Name)
	}
	if !p.class().System && !t.Dependent && t.Innermost().IsClass() {
		a.types.requireComplete(t.Innermost(), dc.At)
	}
	declaration := p.declaration(dc.Name, dc.At)
	a.declarations.checkNew(p.scope, &declaration)
	field := a.addField(p.class(), declaration.Name, declaration.At, t, p.access)
	field.Mutable = flags != 0
	a.attributes.ofDeclarator(field, d, dc, p.scope)
	if dc.Width != nil && !p.scope.Dependent {
		a.bitField(field, dc.Width, p.scope)
	}
	if dc.MemberInit != nil {
		field.Declarator = dc
		if a.isEager(p.class()) {
			a.later(func() { a.inits.defaultMemberInit(field, dc.At) })
		}
	}
	a.scopes.declare(p.scope, field)
}

func (a classes) bitField(field *model.Field, width *syntax.Expr, scope *model.Scope) {
	if !field.Type.IsIntegralOrEnum() {
		a.fail(field.At, "a bit-field cannot have the type '%s'", field.Type)
	}
	field.BitField, field.Width = true, a.constants.integer(width, scope)
	if field.Width < 0 || field.Width > 1<<16 || field.Width == 0 && field.Name != 0 {
		a.fail(width.At, "a bit-field cannot have the width %d", field.Width)
	}
	if field.Width > 8*a.abi.Size(field.Type) && a.abi.BitFieldRules(field.Owner()) == target.MicrosoftBitFields {
		a.fail(width.At, "in Microsoft's layout a bit-field cannot be wider than its type")
	}
}

// anonymous declares the object of an anonymous union or struct, and its members around it ([class.union.anon]).
func (a classes) anonymous(d *syntax.Decl, c *model.Class, p place) {
	c.Anonymous = true
	if !a.open(c, d.At) {
		return
	}
	var object *model.Variable
	var path []*model.Field
	if p.class() != nil {
		path = []*model.Field{a.addField(p.class(), 0, d.At, c.Type, p.access)}
	} else {
		if !c.IsUnion() {
			a.fail(d.At, "an anonymous struct must be inside another class")
		}
		object = a.variables.anonymousUnion(d, c, p)
	}
	for i := range c.Body.Members {
		a.declareMember(c, int32(i))
	}
	a.expose(c, object, path, p)
}

func (a classes) expose(c *model.Class, object *model.Variable, path []*model.Field, p place) {
	for _, field := range c.Fields {
		longer := append(slices.Clip(path), field)
		if isAnonymous(field) {
			a.expose(field.Type.Class, object, longer, p)
		} else if field.Name != 0 {
			declaration := p.declaration(nil, field.At)
			declaration.Name = field.Name
			a.declarations.checkNew(p.scope, &declaration)
			a.scopes.declare(p.scope, &model.IndirectField{Declaration: declaration, Object: object, Path: longer})
		}
	}
}

func isAnonymous(field *model.Field) bool {
	return field.Name == 0 && field.Type.IsClass() && field.Type.Class.Anonymous
}

func isUnnamedBitField(field *model.Field) bool { return field.BitField && field.Name == 0 }

// checkNew fails if a name for something that cannot be redeclared is taken.
func (a declarations) checkNew(scope *model.Scope, d *model.Declaration) {
	if d.Name == 0 {
		return
	}
	a.checkShadowsParameter(scope, d)
	for _, m := range a.scopes.declared(scope, d.Name, d.At) {
		if !isTag(m.Entity) && m.At < d.At {
			a.failConflict(m.Entity, d.At)
		}
	}
	if scope.Body != nil && scope == scope.Body.Outermost {
		for s := scope.Parent; s.Kind != model.PrototypeScope; s = s.Parent {
			scope = s
		}
		param := a.lookups.local(scope.Parent, query{name: d.Name}).entity
		if param != nil {
			a.failConflict(param, d.At)
		}
	}
}

// candidates returns what a declaration of a name might redeclare.
func (a declarations) candidates(name *syntax.Name, p place) []model.Meaning {
	if p.lead == nil && !name.HasArgs {
		return a.scopes.declared(p.scope, name.Key, name.At)
	}
	if p.scope.Kind != model.NamespaceScope {
		if p.lead == nil {
			return a.scopes.declared(p.scope, name.Key, name.At)
		}
		return a.classes.written(p.class(), name.Key, everywhere)
	}
	var members []model.Meaning
	for entry := a.namespaces.entriesNamed(name.Key); entry != nil; entry = entry.Next {
		if inlineWithin(entry.Namespace, p.scope.Namespace) {
			a.namespaces.force(entry, name.At)
			members = append(members, entry.Members...)
		}
	}
	return members
}
