package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// names makes expressions of names and of members ([expr.prim.id], [expr.ref]).
type names struct{ *analyser }

// fromLookup returns what a name that has been looked up means as an expression.
func (a names) fromLookup(result found, owner qualifier, name *syntax.Name, scope *model.Scope) *model.Expr {
	s := site{scope, name.At}
	if isFunctions(result.entity) {
		return a.functionSet(result, name, scope)
	}
	template, isTemplate := result.entity.(*model.Template)
	switch {
	case isTemplate:
		return a.ofTemplate(template, name, s)
	case result.entity == nil:
		return a.predefined(name, owner, scope)
	case name.HasArgs:
		a.failAbout(result.entity, name.At, "'%s' is not a template", name)
	}
	switch entity := result.entity.(type) {
	case *model.Variable:
		return a.variable(entity, s)
	case *model.Field:
		return a.fieldOf(a.implicitObject(result, s), result, s)
	case *model.IndirectField:
		if entity.Object != nil {
			return a.along(a.variable(entity.Object, s), entity.Path, s.at)
		}
		return a.fieldOf(a.implicitObject(result, s), result, s)
	case *model.Enumerator:
		return a.exprs.constant(integerValue(entity.Value), entity.Type, name.At)
	case *model.Binding:
		return a.lambdas.mention(entity, s)
	case *model.Pack:
		a.packs.failUnexpanded(name)
	case *model.Arg:
		if entity.Kind == model.ValueArg {
			return a.ofValue(entity, name.At)
		}
		if entity.Kind == model.PackArg {
			a.packs.failUnexpanded(name)
		}
	}
	a.failAbout(result.entity, name.At, "'%s' is not a value", name)
	return nil
}

// declaredAs records what decltype gives for a name.
func (a names) declaredAs(e *model.Expr, t *model.Type) *model.Expr {
	rare := model.Rare{}
	if e.Rare != nil {
		rare = *e.Rare
	}
	rare.Operand = t
	e.Rare = &rare
	e.Flags |= model.Named
	return e
}

var functionNames = []string{"__PRETTY_FUNCTION__", "__func__", "__FUNCTION__"}

// predefined gives the names of the current function, or fails.
func (a names) predefined(name *syntax.Name, owner qualifier, scope *model.Scope) *model.Expr {
	which := slices.Index(functionNames, a.text(name.Key))
	switch {
	case name.Qualifier != nil || which < 0:
		a.lookups.failUndeclared(name, owner, "member")
	case scope.Body == nil:
		return a.literals.array([]byte("top level"), a.common.char, name.At)
	}
	known := &scope.Body.FuncNames[min(which, 1)]
	if *known == nil {
		text := a.plainName(scope.Body.Function)
		if which == 0 {
			text = a.unit.PrettyFunction(scope.Body.Function)
		}
		*known = a.literals.array([]byte(text), a.common.char, name.At)
	}
	return *known
}

// plainName is what __func__ holds.
func (a names) plainName(f *model.Function) string {
	switch f.Kind {
	case model.Constructor:
		return a.text(f.Owner().Name)
	case model.Destructor:
		return "~" + a.text(f.Owner().Name)
	case model.ConversionFunction:
		return "operator " + a.unit.TypeString(f.Signature().Result)
	}
	return a.text(f.Name)
}

func (a names) ofTemplate(t *model.Template, name *syntax.Name, s site) *model.Expr {
	switch {
	case t.Kind != model.VariableTemplate && t.Kind != model.ConceptTemplate:
		a.failAbout(t, name.At, "'%s' is not a value", name)
	case !name.HasArgs:
		a.failAbout(t, name.At, "the template '%s' needs arguments here", name)
	}
	written := a.templates.written(name.Args, s.scope)
	if t.Kind == model.ConceptTemplate {
		return a.exprs.boolean(a.constraints.concept(t, written, s), name.At)
	}
	args, _ := a.templates.convert(t, written, s)
	return a.variable(a.templates.variable(t, args, name.At), s)
}

// ofValue returns what the name of a non-type template parameter means ([temp.param]).
func (a names) ofValue(arg *model.Arg, at syntax.Index) *model.Expr {
	t := arg.Type
	switch {
	case t.IsReference():
		e := a.exprs.constant(arg.Value, t.Elem, at)
		e.Category = model.LValue
		return a.declaredAs(e, t)
	case !t.IsClass():
		return a.exprs.constant(arg.Value, t, at)
	}
	v := a.objects[arg]
	if v == nil {
		v = &model.Variable{Declaration: model.Declaration{At: at, Parent: a.unit.Global}, ParamObject: arg}
		v.Type, v.Storage = a.table.Qualified(t, syntax.Const), model.StaticStorage
		v.Init, v.Constant = a.exprs.constant(arg.Value, t, at), arg.Value
		v.Inline, v.Constexpr, v.Usable, v.Defined, v.Initializing = true, true, true, true, model.Finished
		a.objects[arg] = v
	}
	return a.declaredAs(a.reference(v, at), t)
}

// reference designates a variable, with no checks.
func (a names) reference(v *model.Variable, at syntax.Index) *model.Expr {
	e := a.exprs.new(model.VariableRef, v.Type.Referent(), model.LValue, at)
	e.Variable = v
	return e
}

// variable is reference for a name that is written, which may need capturing.
func (a names) variable(v *model.Variable, s site) *model.Expr {
	a.variables.use(v, s.at)
	body := s.scope.Body
	if v.Storage != model.Automatic || body != nil && v.Parent == model.Entity(body.Function) {
		return a.reference(v, s.at)
	}
	switch {
	case a.unevaluated:
		e := a.reference(v, s.at)
		if body != nil && v.Parent != nil {
			e.Type = a.lambdas.typeIfCaptured(v, s)
		}
		return e
	case v.Usable:
		e := a.reference(v, s.at)
		if body != nil && !v.Type.IsReference() {
			body.Uncaptured = append(body.Uncaptured, e)
		}
		return e
	case body == nil:
		a.failAbout(v, s.at, "the local variable '%s' cannot be used here", v.Name)
	}
	return a.declaredAs(a.exprs.clone(a.lambdas.capture(v, s)), v.Type)
}

// variableArrayOf returns the variable-length array that an expression names, perhaps through a capture, or nil.
func variableArrayOf(e *model.Expr) *model.Variable {
	v := e.Variable
	if e.Kind == model.Member && e.Field.Owner().Closure != nil {
		v, _ = e.Field.Owner().Closure.Captures[e.Field.Index].Entity.(*model.Variable)
	} else if e.Kind != model.VariableRef {
		return nil
	}
	if v == nil || v.Length == nil {
		return nil
	}
	return v
}

// lengthOf returns the number of elements of a variable-length array, which a hidden variable keeps.
func (a names) lengthOf(array *model.Variable, s site) *model.Expr {
	return a.exprs.value(a.variable(array.Length.X.Variable, s))
}

func inLambda(scope *model.Scope) bool {
	if scope.Body == nil {
		return false
	}
	f := scope.Body.Function
	return f.Op == syntax.OpCall && f.Owner() != nil && f.Owner().Closure != nil
}

func (a names) this(s site) *model.Expr {
	if s.scope.This == nil {
		a.fail(s.at, "there is no 'this' here")
	}
	if !a.unevaluated && inLambda(s.scope) {
		return a.lambdas.captureThis(s)
	}
	return a.exprs.new(model.This, a.table.Pointer(s.scope.This), model.PRValue, s.at)
}

// self is *this.
func (a names) self(s site) *model.Expr { return a.exprs.dereference(a.this(s)) }

// hasObjectFor reports whether *this has the members of a class.
func hasObjectFor(scope *model.Scope, c *model.Class) bool {
	return scope.This != nil && (scope.This.Class == c.Type.Class || derivesFrom(scope.This.Class, c))
}

// outermostOf returns the class that has an anonymous union or struct as a member, or any other class itself.
func outermostOf(c *model.Class) *model.Class {
	for c.Anonymous && c.Owner() != nil {
		c = c.Owner()
	}
	return c
}

// implicitObject returns the object of a non-static data member that is named alone ([class.mfct.non.static]).
func (a names) implicitObject(result found, s site) *model.Expr {
	if hasObjectFor(s.scope, outermostOf(result.class)) {
		self := a.self(s)
		if result.class.Anonymous {
			return a.intoAnonymous(self, result.class, s.at)
		}
		return self
	}
	if !a.unevaluated {
		a.failAbout(result.entity, s.at, "'%s' is not static, and needs an object", result.entity)
	}
	return a.exprs.declval(a.table.LValueRef(result.naming.Type), s.at)
}

func (a names) intoAnonymous(object *model.Expr, c *model.Class, at syntax.Index) *model.Expr {
	field := c.AnonymousField()
	if field == nil {
		return object
	}
	return a.field(a.intoAnonymous(object, c.Owner(), at), field, at)
}

// asBase converts a glvalue to its own class or a base.
func (a names) asBase(object *model.Expr, base *model.Class, s site, checked bool) *model.Expr {
	if object.Type.Class == base.Type.Class {
		return object
	}
	a.types.requireBases(object.Type, s.at)
	return a.exprs.toBase(object, a.access.path(s, object.Type.Class, base, checked))
}

// toOwner converts an object to the class that has a member, by way of those that it was named and found in.
func (a names) toOwner(object *model.Expr, naming, found, owner *model.Class, s site) *model.Expr {
	c := object.Type.Class
	if c == owner {
		return object
	}
	if naming != nil && naming != c && derivesFrom(c, naming) {
		object = a.asBase(object, naming, s, true)
	}
	if found != nil && derivesFrom(object.Type.Class, found) {
		object = a.asBase(object, found, s, false)
	}
	return a.asBase(object, owner, s, false)
}

// fieldOf selects the data member that a lookup has found.
func (a names) fieldOf(object *model.Expr, result found, s site) *model.Expr {
	a.access.check(s, result.entity, result.access, result.class, result.naming, object.Type.Class)
	object = a.toOwner(object, result.naming, result.class, result.entity.Declared().Owner(), s)
	indirect, isIndirect := result.entity.(*model.IndirectField)
	if isIndirect {
		return a.along(object, indirect.Path, s.at)
	}
	return a.field(object, result.entity.(*model.Field), s.at)
}

func (a names) along(object *model.Expr, path []*model.Field, at syntax.Index) *model.Expr {
	for _, field := range path {
		object = a.field(object, field, at)
	}
	return object
}

// field selects a member of a glvalue's own class.
func (a names) field(object *model.Expr, field *model.Field, at syntax.Index) *model.Expr {
	if !a.unevaluated {
		a.classes.complete(field.Owner(), at)
	}
	t, category := field.Type.Referent(), object.Category
	switch {
	case field.Type.IsReference():
		category = model.LValue
	case field.Mutable:
		t = a.table.Qualified(t, object.Type.Qualifiers&^syntax.Const)
	default:
		t = a.table.Qualified(t, object.Type.Qualifiers)
	}
	e := a.exprs.new(model.Member, t, category, at)
	e.X, e.Field = object, field
	return e
}

// functionSet is for a name of functions, whose object, if they need one, is *this.
func (a names) functionSet(result found, name *syntax.Name, scope *model.Scope) *model.Expr {
	e := a.exprs.new(model.Overloads, a.common.unknown, model.LValue, name.At)
	e.Rare = &model.Rare{Set: a.setOf(result, name, scope)}
	e.Set.Implicit = result.class != nil && hasObjectFor(scope, result.class)
	if name.Qualifier != nil {
		e.Flags = model.Qualified
	}
	return e
}

func (a names) setOf(result found, name *syntax.Name, scope *model.Scope) *model.OverloadSet {
	set := &model.OverloadSet{
		Name: name.Key, Members: result.members, Naming: result.naming, Found: result.class, HasArgs: name.HasArgs,
	}
	if name.HasArgs {
		set.Args = a.templates.written(name.Args, scope)
	}
	if name.Kind == syntax.Conversion && result.naming != nil {
		a.selectConversions(set, name, scope)
	}
	return set
}

// selectConversions keeps the conversion functions that give the type that is named.
func (a names) selectConversions(set *model.OverloadSet, name *syntax.Name, scope *model.Scope) {
	var t *model.Type
	if a.attempt(func() { t = a.types.withPlaceholder(name.Type, scope) }) != nil {
		t = a.types.withPlaceholder(name.Type, set.Naming.Scope)
	}
	set.Members = nil
	for _, c := range a.conversions.functionsOf(set.Naming, name.At) {
		f, isFunction := c.Entity.(*model.Function)
		if !isFunction {
			f = a.deducer.forConversion(c.Entity.(*model.Template), t, site{scope, name.At})
		}
		if f != nil && (declaredResult(f) == t || f.Signature().Result == t) {
			c.Entity = f
			set.Members, set.Found = append(set.Members, c.Meaning), c.From
		}
	}
	if len(set.Members) == 0 {
		a.fail(name.At, "'%s' has no conversion function to '%s'", set.Naming, t)
	}
}

// lookUpMember finds the name after a dot in a class ([basic.lookup.qual]).
func (a names) lookUpMember(c *model.Class, name *syntax.Name, scope *model.Scope) found {
	owner := qualifier{typ: c.Type}
	if name.Qualifier != nil {
		owner = a.memberQualifier(c, name.Qualifier, scope)
	}
	result := a.lookups.within(owner, query{name.Key, name.At, anything})
	if result.entity == nil {
		a.lookups.failUndeclared(name, owner, "member")
	}
	if result.class == nil || result.class != c && !derivesFrom(c, result.class) {
		_, isEnumerator := result.entity.(*model.Enumerator)
		if !isEnumerator {
			a.fail(name.At, "'%s' is not a member of '%s'", name, c)
		}
	}
	a.lookups.accept(result, name, scope)
	return result
}

// memberQualifier resolves a qualifier whose first name is looked for in the object's class, and then around it.
func (a names) memberQualifier(c *model.Class, name *syntax.Name, scope *model.Scope) qualifier {
	if name.Kind != syntax.Identifier {
		return a.lookups.qualifier(name, scope)
	}
	owner := qualifier{typ: c.Type}
	if name.Qualifier != nil {
		owner = a.memberQualifier(c, name.Qualifier, scope)
	}
	result := a.lookups.within(owner, query{name.Key, name.At, typesAndNamespaces})
	_, isNamespace := result.entity.(*model.Namespace)
	if result.entity == nil || isNamespace || result.ambiguous {
		return a.lookups.qualifier(name, scope)
	}
	return qualifier{typ: a.types.fromLookup(result, owner, name, scope).Unqualified}
}

// member is "object.name", where the object is a glvalue.
func (a names) member(object *model.Expr, name *syntax.Name, scope *model.Scope) *model.Expr {
	s := site{scope, name.At}
	switch {
	case name.Kind == syntax.Destructor:
		a.fail(name.At, "a destructor can only be called")
	case !object.Type.IsClass():
		a.fail(name.At, "'%s' is not a class, and has no member '%s'", object.Type, name)
	}
	result := a.lookUpMember(object.Type.Class, name, scope)
	switch result.entity.(type) {
	case *model.Field, *model.IndirectField:
		return a.fieldOf(object, result, s)
	}
	if isFunctions(result.entity) {
		e := a.functionSet(result, name, scope)
		e.X, e.Set.Implicit = object, false
		return e
	}
	return a.after(object, a.fromLookup(result, qualifier{}, name, scope), scope)
}

// after evaluates an object that a static member does not need, if that could do anything.
func (a names) after(object, e *model.Expr, scope *model.Scope) *model.Expr {
	root := object
	for root.Kind == model.Member || root.Kind == model.ToBase || root.Kind == model.Retype ||
		root.Kind == model.Dereference || root.Kind == model.Load && !root.X.Type.IsVolatile() {
		root = root.X
	}
	if root.Kind == model.VariableRef || root.Kind == model.This {
		root.Flags |= model.Folded
		return e
	}
	both := a.exprs.pair(model.Comma, e.Type, e.Category, a.exprs.discard(object, scope), e)
	if e.Kind == model.VariableRef {
		return a.declaredAs(both, e.Variable.Type)
	}
	return both
}
