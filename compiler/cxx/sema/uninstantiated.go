package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// previews finds the errors in templates that nothing has instantiated ([temp.res.general]/6).
//
// No diagnostic is required for those, and most of a header's templates go unused in any one unit, so only the main
// file's are looked at. That happens after all the unit's code is made, and so changes none of it.
//
// A template is read in its generic scope, where a class is a phantom. Its statements are parsed and their names
// looked up. A full-expression or a local declaration that is not dependent is analysed as usual, and whatever else
// a block declares stands for something dependent, as a template parameter does.
type previews struct{ *analyser }

// preview is a template's declaration in the main file.
type preview struct {
	pattern *model.Pattern // nil for the definition of a class template's member, outside its class
	decl    *syntax.Decl
	scope   *model.Scope
}

func (a previews) note(p preview) {
	if !a.isPreviewing && !p.scope.Templated && a.options.Positions.InMainFile(a.unit.Pos(p.decl.At)) {
		a.unpreviewed = append(a.unpreviewed, p)
	}
}

func (a previews) all() {
	a.isPreviewing = true
	for _, p := range a.unpreviewed {
		a.isolate(nil, func() {
			a.unevaluated, a.hasGuessed = true, false
			if p.pattern != nil {
				a.template(p.pattern)
			} else {
				a.outsideMember(p.decl, p.scope)
			}
		})
	}
}

func (a previews) template(p *model.Pattern) {
	d, scope := p.Decl, a.scopes.generic(p)
	for _, param := range p.Params {
		if param.Default != nil {
			a.templates.writtenOne(param.Default, scope)
		}
	}
	switch {
	case d.Kind == syntax.AliasDecl:
		a.types.of(d.Type, scope)
	case d.Kind == syntax.ConceptDecl:
		a.terms.of(d.Expr, scope)
	case p.Declarator != nil && functionPart(p.Declarator) != nil:
		a.function(p.Declarator, scope, p.Scope.Class)
	case p.Declarator != nil:
		a.types.specified(&d.Specifiers, place{scope: a.scopes.lead(p, scope)}, false)
		a.operand(p.Declarator.Init.Expr, scope)
	case d.Specifiers.Class.Body != 0 && p.Template != nil:
		a.class(p, scope)
	}
}

func (a previews) class(p *model.Pattern, scope *model.Scope) {
	args := p.Args
	if args == nil {
		args = a.table.List(scope.Args)
	}
	spec := p.Decl.Specifiers.Class
	for _, base := range spec.Bases {
		a.packs.expandOrOnce(base.Expansion, scope, func(s *model.Scope, _ bool) { a.classes.baseType(base.Type, s) })
	}
	c := a.guides.phantom(a.templates.class(p.Template, args, spec.At).Type, p, scope)
	for i, m := range c.Body.Members {
		if m.Outline.Decl != syntax.StaticAssert {
			a.classes.declareMember(c, int32(i))
		}
	}
	failed := a.phantomFaults[c]
	if failed != nil {
		a.raise(failed)
	}
	for _, m := range c.Body.Members {
		d := a.parser.Declaration(m.Outline, a.oracle(c.Scope))
		if len(d.Declarators) == 1 && d.Declarators[0].Body != nil {
			p := a.templates.pattern(d, d.Declarators[0], place{scope: c.Scope, heads: d.Heads})
			a.function(p.Declarator, a.scopes.generic(p), c)
		}
	}
}

func (a previews) outsideMember(d *syntax.Decl, scope *model.Scope) {
	if len(d.Declarators) != 1 || functionPart(d.Declarators[0]) == nil {
		return
	}
	dc := d.Declarators[0]
	a.types.specified(&d.Specifiers, place{scope: a.outside.bindGenerically(d.Heads, scope)}, false)
	inside := a.outside.genericScope(d.Heads, dc.Name.Qualifier, scope)
	class := enclosingClass(inside)
	if class != nil && !a.templates.hasAutoParams(dc) {
		a.function(dc, inside, class)
	}
}

func (a previews) function(dc *syntax.InitDeclarator, outer *model.Scope, class *model.Class) {
	if dc.Body == nil || dc.Body.Block.IsParsed() {
		return
	}
	part := functionPart(dc)
	scope := a.types.prototype(part, outer)
	f := &model.Function{Declaration: model.Declaration{At: dc.At, Parent: parentFor(outer)}}
	f.Type = a.table.Function(model.Signature{Result: a.common.void})
	scope.Body, scope.CompleteClass = &model.Body{Function: f}, true
	if class != nil {
		scope.This = a.table.Qualified(class.Type, part.Qualifiers&^syntax.Restrict)
	}
	for _, param := range scope.Prototype.Params {
		if param.Type.IsClass() && !param.Type.Dependent {
			a.types.requireComplete(param.Type, part.Params[param.Written].At)
		}
	}
	if dc.Body.Initializers != 0 && dc.Name.Kind != syntax.Constructor {
		a.fail(dc.Body.Initializers, "only a constructor can have member initialisers")
	}
	for _, initializer := range a.parser.MemberInitializers(dc.Body, a.oracle(scope)) {
		if initializer.Expansion == nil {
			a.operand(initializer.Init, scope)
		}
	}
	a.statement(dc.Body.Block, scope)
}

// statement adds what a statement declares to scope.
func (a previews) statement(lazy *syntax.LazyStmt, scope *model.Scope) {
	if lazy == nil {
		return
	}
	s := a.parse(lazy, scope)
	if s.Decl != nil {
		a.declaration(s.Decl, scope)
		return
	}
	a.operand(s.Expr, scope)
	inner := a.scopes.block(scope)
	a.statement(s.Init, inner)
	if s.Kind == syntax.RangeFor {
		sequence := a.parser.Expression(s.Step, a.oracle(inner))
		a.operand(sequence, inner)
		a.hasGuessed = a.hasGuessed || !a.isDependent(sequence, inner)
		a.declareUnknown(a.stmts.parse(s.Condition, inner).Decl, inner)
	} else {
		a.statement(s.Condition, inner)
	}
	if s.Kind == syntax.For && s.Step != nil {
		a.operand(a.parser.Expression(s.Step, a.oracle(inner)), inner)
	}
	for i := range s.List {
		a.statement(&s.List[i], inner)
	}
	a.statement(s.Body, a.scopes.block(inner))
	a.statement(s.Else, a.scopes.block(inner))
	for _, handler := range s.Handlers {
		handling := a.scopes.block(scope)
		param := a.parser.HandlerParam(handler, a.oracle(handling))
		if param != nil {
			a.add(param.Name, param.At, a.unknownValue(), handling)
		}
		a.statement(handler.Body, handling)
	}
}

// parse reads a statement. After a guess, a valid one may seem to lack "template" or "typename".
func (a previews) parse(lazy *syntax.LazyStmt, scope *model.Scope) *syntax.Stmt {
	if a.hasGuessed {
		defer func() {
			if recover() != nil {
				a.abandon()
			}
		}()
	}
	return a.stmts.parse(lazy, scope)
}

// operand analyses an expression, which may be nil, unless it is dependent.
func (a previews) operand(e *syntax.Expr, scope *model.Scope) {
	if !a.isDependent(e, scope) && e != nil {
		a.exprs.operand(e, scope)
	}
}

func (a previews) isDependent(e *syntax.Expr, scope *model.Scope) bool {
	return e != nil && a.terms.of(e, scope).Dependent
}

func (a previews) declaration(d *syntax.Decl, scope *model.Scope) {
	switch d.Kind {
	case syntax.StaticAssert:
		a.terms.of(d.Expr, scope)
	case syntax.UsingDirective, syntax.UsingDecl, syntax.UsingEnum, syntax.NamespaceAlias, syntax.AliasDecl:
		a.declarations.declare(d, place{scope: scope})
	case syntax.SimpleDecl, syntax.StructuredBinding:
		if a.isKnown(d, scope) {
			a.declarations.declare(d, place{scope: scope, out: new([]*model.Stmt)})
		} else {
			spec := &d.Specifiers
			a.hasGuessed = a.hasGuessed || spec.Class != nil || spec.Enum != nil || spec.Attributes != nil
			a.declareUnknown(d, scope)
		}
	}
}

// isKnown reports whether a declaration is of plain variables or typedefs, with nothing dependent about them.
func (a previews) isKnown(d *syntax.Decl, scope *model.Scope) bool {
	spec := &d.Specifiers
	if spec.Class != nil || spec.Enum != nil || spec.Kind == syntax.NoType {
		return false
	}
	known := !a.types.specified(spec, place{scope: scope}, false).Dependent && spec.Flags&syntax.Extern == 0
	if len(d.Declarators) == 0 {
		return true
	}
	// An initialiser can name the variables of its own declaration.
	inner := a.scopes.block(scope)
	a.declareUnknown(d, inner)
	isUnknown := func(part syntax.Part) bool {
		return part.Function != nil || part.Class != nil || a.isDependent(part.Size, inner)
	}
	for _, dc := range d.Declarators {
		dependent := a.isDependent(dc.Init.Expr, inner) || slices.ContainsFunc(dc.Parts, isUnknown)
		known = known && !dependent && dc.Attributes == nil && spec.Attributes == nil
	}
	return known
}

func (a previews) declareUnknown(d *syntax.Decl, scope *model.Scope) {
	spec := &d.Specifiers
	if spec.Class != nil && spec.Class.Name != nil && (spec.Class.Body != 0 || len(d.Declarators) == 0) {
		a.add(spec.Class.Name.Key, spec.Class.At, a.unknownType(), scope)
	}
	if spec.Class != nil && spec.Class.Name == nil && len(d.Declarators) == 0 {
		a.abandon() // the members of an anonymous union are not known
	}
	if spec.Enum != nil && spec.Enum.HasBody {
		if spec.Enum.Name != nil {
			a.add(spec.Enum.Name.Key, spec.Enum.At, a.unknownType(), scope)
		}
		for _, enumerator := range spec.Enum.Enumerators {
			if !spec.Enum.Scoped {
				a.add(enumerator.Name, enumerator.At, a.unknownValue(), scope)
			}
		}
	}
	for _, dc := range d.Declarators {
		for _, at := range dc.Bindings {
			a.add(a.nameAt(at), at, a.unknownValue(), scope)
		}
		switch {
		case dc.Name == nil:
		case spec.Flags&syntax.Typedef != 0:
			a.add(dc.Name.Key, dc.At, a.unknownType(), scope)
		default:
			a.declarations.checkShadowsParameter(scope, &model.Declaration{Name: dc.Name.Key, At: dc.At})
			a.add(dc.Name.Key, dc.At, a.unknownValue(), scope)
		}
	}
}

// abandon gives up on the rest of a template, in silence.
func (a previews) abandon() { panic(halt{}) }

func (a previews) add(name token.Name, at syntax.Index, meaning model.Entity, scope *model.Scope) {
	if name != 0 {
		a.scopes.add(scope, model.Meaning{Entity: meaning, Name: name, At: at})
	}
}

func (a previews) unknownValue() *model.Arg {
	return a.table.TermArg(model.Term{Kind: model.OpaqueTerm, Dependent: true, Operands: a.table.List(nil)})
}

func (a previews) unknownType() *model.Typedef {
	return &model.Typedef{Type: a.table.Intern(model.Type{Kind: model.DecltypeType, Term: a.unknownValue().Term})}
}

// inherited returns what a phantom has under a name that a using-declaration takes from a dependent base, or nil.
func (a previews) inherited(c *model.Class, q query) model.Entity {
	slot, declared := c.Body.Slots.Get(q.name)
	if !declared {
		return nil
	}
	for _, d := range c.Body.Declaring[slot] {
		o := c.Body.Members[d.Member].Outline
		switch {
		case o.Decl != syntax.UsingDecl || d.At >= q.at:
		case a.parser.Tokens[o.At+1].Kind == token.KwTypename || q.filter != anything:
			return a.unknownType()
		default:
			return a.unknownValue()
		}
	}
	return nil
}
