package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// constraints checks and orders constraints ([temp.constr]).
type constraints struct{ *analyser }

// trailing returns a function's trailing requires-clause, or nil.
func (a constraints) trailing(f *model.Function) *syntax.Expr {
	if f.Prototype == nil {
		return nil
	}
	return f.Prototype.Prototype.Syntax.Requires
}

func trailingOf(p *model.Pattern) *syntax.Expr {
	if p.Declarator == nil || functionPart(p.Declarator) == nil {
		return nil
	}
	return functionPart(p.Declarator).Requires
}

// any reports whether a template has constraints.
func (a constraints) any(p *model.Pattern) bool {
	return p.Requires != nil || trailingOf(p) != nil || p.Also != nil && a.any(p.Also) ||
		slices.ContainsFunc(p.Params, func(param *syntax.TemplateParam) bool { return param.Constraint != nil })
}

// require fails unless arguments meet the constraints of a template that is no function's.
func (a constraints) require(t *model.Template, args *model.ArgList, at syntax.Index) {
	if args.Dependent || t.InDependentScope || !a.any(t.Pattern) {
		return
	}
	if !a.satisfied(t.Pattern, a.scopes.instantiate(t.Pattern, args.List)) {
		a.failUnsatisfied(t, at)
	}
}

func (a constraints) failUnsatisfied(t *model.Template, at syntax.Index) {
	a.failAbout(t, at, "the constraints of '%s' are not satisfied", t.Name)
}

// requireBeforeSubstitution checks what it can of a function template's constraints before its type exists
// (CWG 2369). It returns the trailing requires-clause if that needs the function's parameters.
func (a constraints) requireBeforeSubstitution(p *model.Pattern, scope *model.Scope, at syntax.Index) *syntax.Expr {
	if !a.any(p) {
		return nil
	}
	if !a.satisfied(p, scope) {
		a.failUnsatisfied(p.Template, at)
	}
	clause := trailingOf(p)
	if clause == nil || a.mentionsParameters(functionPart(p.Declarator)) {
		return clause
	}
	if !a.holds(clause, scope) {
		a.failUnsatisfied(p.Template, at)
	}
	return nil
}

func (a constraints) mentionsParameters(part *syntax.FunctionPart) bool {
	return slices.ContainsFunc(a.parser.Tokens[startOf(part.Requires):part.Requires.End], func(t token.Token) bool {
		isNamed := func(param *syntax.Param) bool { return param.Name == t.Name() }
		return t.Kind == token.KwThis || t.Kind == token.Ident && slices.ContainsFunc(part.Params, isNamed)
	})
}

// startOf returns an expression's first token.
func startOf(e *syntax.Expr) syntax.Index {
	at := e.At
	for name := e.Name; name != nil && e.Kind == syntax.ID; name = name.Qualifier {
		at = min(at, name.At)
	}
	if e.X != nil {
		at = min(at, startOf(e.X))
	}
	return at
}

// eachTypeConstraint visits the concept and the arguments of each constrained parameter, until visit says no.
func (a constraints) eachTypeConstraint(
	p *model.Pattern, scope *model.Scope, visit func(*model.Template, []model.WrittenArg, site) bool,
) bool {
	for i, param := range p.Params {
		if param.Constraint == nil || param.Kind != syntax.TypeParam {
			continue
		}
		subjects := scope.Args[i : i+1]
		if param.Pack != nil {
			subjects = scope.Args[i].Pack.List
		}
		for _, subject := range subjects {
			if isExpansion(subject) {
				subject = subject.Pattern
			}
			concept, written := a.typeConstraint(param.Constraint, subject, scope)
			if !visit(concept, written, site{scope, param.At}) {
				return false
			}
		}
	}
	return true
}

func (a constraints) typeConstraint(
	name *syntax.Name, subject *model.Arg, scope *model.Scope,
) (*model.Template, []model.WrittenArg) {
	result, _ := a.lookups.name(name, scope, anything)
	concept, _ := result.entity.(*model.Template)
	if concept == nil || concept.Kind != model.ConceptTemplate {
		a.fail(name.At, "'%s' is not a concept", name)
	}
	return concept, append([]model.WrittenArg{{Arg: subject, At: name.At}}, a.templates.written(name.Args, scope)...)
}

// satisfied checks the constraints in a template's head.
func (a constraints) satisfied(p *model.Pattern, scope *model.Scope) (ok bool) {
	if p.Also != nil && !a.satisfied(p.Also, a.scopes.instantiate(p.Also, scope.Args[:len(p.Also.Params)])) {
		return false
	}
	a.succeeds(func() { ok = a.eachTypeConstraint(p, scope, a.concept) })
	return ok && (p.Requires == nil || a.holds(p.Requires, scope))
}

// satisfiedFunction checks the trailing requires-clause of a function that is no template.
func (a constraints) satisfiedFunction(f *model.Function) bool {
	switch {
	case f.Constraints != model.NotStarted:
	case a.trailing(f) == nil || f.Prototype.Dependent:
		f.Constraints = model.Finished
	default:
		w, redone := begin(a.analyser, f, &f.Constraints)
		if redone {
			break
		}
		f.Constraints = model.Failed // which is also the answer while it is being found
		if a.holds(a.trailing(f), f.Prototype) {
			f.Constraints = model.Finished
		}
		a.end(w)
	}
	return f.Constraints == model.Finished
}

// concept returns the value of a concept-id.
func (a constraints) concept(t *model.Template, written []model.WrittenArg, s site) bool {
	args, _ := a.templates.convert(t, written, s)
	known, _ := a.instance(t, args)
	if known != nil {
		return !known.(*model.Arg).Value.Bits.IsZero()
	}
	w := a.start(t, args)
	outer := a.request
	a.request = a.requestFor(t, s.at)
	value := a.holds(t.Pattern.Decl.Expr, a.scopes.instantiate(t.Pattern, args.List))
	a.request = outer
	a.remember(t, args, a.table.ValueArg(a.common.bool, boolValue(value)), w)
	return value
}

// holds is [temp.constr.constr]: an atomic constraint that cannot be substituted into is false.
func (a constraints) holds(e *syntax.Expr, scope *model.Scope) bool {
	switch {
	case e.Kind == syntax.Paren:
		return a.holds(e.X, scope)
	case e.Kind == syntax.Binary && e.Op == syntax.OpAndAnd:
		return a.holds(e.X, scope) && a.holds(e.Y, scope)
	case e.Kind == syntax.Binary && e.Op == syntax.OpOrOr:
		return a.holds(e.X, scope) || a.holds(e.Y, scope)
	}
	var atom *model.Expr
	if !a.succeeds(func() {
		a.ranking = false
		atom = a.exprs.of(e, scope)
	}) {
		return false
	}
	if !atom.Type.Is(syntax.Bool) {
		a.fail(e.At, "a constraint must have the type 'bool', and this has '%s'", atom.Type)
	}
	return !a.constants.require(a.exprs.value(atom)).Bits.IsZero()
}

// checkPlaceholder checks the concept before an auto against the type that was deduced.
func (a constraints) checkPlaceholder(spec *syntax.Specifiers, deduced *model.Type, scope *model.Scope) {
	if spec == nil || spec.Name == nil || spec.Kind != syntax.AutoType && spec.Kind != syntax.DecltypeAuto {
		return
	}
	if !a.accepts(spec.Name, deduced, scope) {
		a.fail(spec.At, "the deduced type '%s' does not satisfy '%s'", deduced, spec.Name)
	}
}

func (a constraints) accepts(name *syntax.Name, t *model.Type, scope *model.Scope) bool {
	concept, written := a.typeConstraint(name, a.table.TypeArg(t), scope)
	return a.concept(concept, written, site{scope, name.At})
}

// requires returns the value of a requires-expression ([expr.prim.req]).
func (a constraints) requires(r *syntax.Requires, scope *model.Scope) bool {
	work := func() {
		a.ranking = false
		if len(r.Params) > 0 {
			scope = a.types.prototype(&syntax.FunctionPart{Params: r.Params}, scope)
		}
		for i := range r.Requirements {
			a.requirement(&r.Requirements[i], scope)
		}
	}
	return a.succeeds(work)
}

func (a constraints) requirement(r *syntax.Requirement, scope *model.Scope) {
	met := true
	switch r.Kind {
	case syntax.TypeRequirement:
		a.types.named(r.Name, scope)
	case syntax.NestedRequirement:
		met = a.holds(r.Expr, scope)
	default:
		e := a.exprs.of(r.Expr, scope)
		if r.Noexcept {
			met = !a.traits.canThrow(a.exprs.discard(e, scope))
		}
		if r.Name != nil && met {
			met = a.accepts(r.Name, a.types.withCategory(e), scope)
		}
	}
	if !met {
		a.fail(r.At, "this requirement is not met")
	}
}

// genericPrototype returns the scope of a pattern's trailing requires-clause.
func (a constraints) genericPrototype(p *model.Pattern) *model.Scope {
	scope := a.scopes.generic(p)
	if a.mentionsParameters(functionPart(p.Declarator)) {
		return a.types.prototype(functionPart(p.Declarator), scope)
	}
	return scope
}

// key is the same for two templates whose constraints are equivalent, and nil if there are none.
func (a constraints) key(p *model.Pattern) *model.ArgList {
	if p.Key != nil || !a.any(p) {
		return p.Key
	}
	w, redone := beginIn(a.analyser, p, &p.Key)
	if redone {
		return p.Key
	}
	var parts []*model.Arg
	scope := a.scopes.generic(p)
	a.succeeds(func() {
		a.eachTypeConstraint(p, scope, func(t *model.Template, written []model.WrittenArg, _ site) bool {
			id := model.Term{Kind: model.NameTerm, Name: t.Name, Entity: t, Args: a.templates.loose(written)}
			parts = append(parts, a.table.TermArg(id))
			return true
		})
		if p.Requires != nil {
			parts = append(parts, a.terms.of(p.Requires, scope))
		}
		if trailingOf(p) != nil {
			parts = append(parts, a.terms.of(trailingOf(p), a.genericPrototype(p)))
		}
	})
	p.Key = a.table.List(parts)
	a.end(w)
	return p.Key
}

// haveSameTrailing compares the requires-clauses of two declarations of a member that is no template.
func (a constraints) haveSameTrailing(f, g *model.Function) (same bool) {
	x, y := a.trailing(f), a.trailing(g)
	if x == nil || y == nil {
		return x == y
	}
	a.succeeds(func() { same = a.terms.of(x, f.Prototype) == a.terms.of(y, g.Prototype) })
	return same
}

func join(op syntax.OperatorKind, x, y *model.Constraint) *model.Constraint {
	if x == nil {
		return y
	}
	return &model.Constraint{Op: op, Left: x, Right: y}
}

// normalForm is [temp.constr.normal] for a template. It is nil if there are no constraints.
func (a constraints) normalForm(p *model.Pattern) *model.Constraint {
	if p.Normal != nil || !a.any(p) {
		return p.Normal
	}
	w, redone := beginIn(a.analyser, p, &p.Normal)
	if redone {
		return p.Normal
	}
	scope := a.scopes.generic(p)
	var all *model.Constraint
	a.succeeds(func() {
		a.eachTypeConstraint(p, scope, func(t *model.Template, written []model.WrittenArg, s site) bool {
			all = join(syntax.OpAndAnd, all, a.normaliseConcept(t, written, s))
			return true
		})
	})
	if p.Requires != nil {
		all = join(syntax.OpAndAnd, all, a.normalise(p.Requires, scope))
	}
	if trailingOf(p) != nil {
		all = join(syntax.OpAndAnd, all, a.normalise(trailingOf(p), scope))
	}
	p.Normal = all
	a.end(w)
	return all
}

// normalFormOf is for a function that is no template.
func (a constraints) normalFormOf(f *model.Function) *model.Constraint {
	if a.trailing(f) == nil {
		return nil
	}
	return a.normalise(a.trailing(f), f.Prototype)
}

func (a constraints) normaliseConcept(t *model.Template, written []model.WrittenArg, s site) *model.Constraint {
	args, complete := a.templates.convert(t, written, s)
	if !complete {
		return &model.Constraint{Atom: t.Pattern.Decl.Expr, Mapping: args}
	}
	return a.normalise(t.Pattern.Decl.Expr, a.scopes.instantiate(t.Pattern, args.List))
}

func (a constraints) normalise(e *syntax.Expr, scope *model.Scope) (normal *model.Constraint) {
	switch {
	case e.Kind == syntax.Paren:
		return a.normalise(e.X, scope)
	case e.Kind == syntax.Binary && (e.Op == syntax.OpAndAnd || e.Op == syntax.OpOrOr):
		return join(e.Op, a.normalise(e.X, scope), a.normalise(e.Y, scope))
	case e.Kind == syntax.ID && e.Name.HasArgs:
		a.succeeds(func() {
			result, _ := a.lookups.name(e.Name, scope, anything)
			t, _ := result.entity.(*model.Template)
			if t != nil && t.Kind == model.ConceptTemplate {
				normal = a.normaliseConcept(t, a.templates.written(e.Name.Args, scope), site{scope, e.At})
			}
		})
	}
	if normal != nil {
		return normal
	}
	var mapping []*model.Arg
	for at := startOf(e); at < e.End; at++ {
		arg := a.terms.parameterAt(at, scope)
		if arg != nil {
			mapping = append(mapping, arg)
		}
	}
	return &model.Constraint{Atom: e, Mapping: a.table.List(mapping)}
}

// compare is positive if x is more constrained than y, and negative if less ([temp.constr.order]).
func (a constraints) compare(x, y *model.Constraint) int {
	if x == nil || y == nil {
		return prefer(x != nil, y != nil)
	}
	return prefer(subsumes([]*model.Constraint{x}, y), subsumes([]*model.Constraint{y}, x))
}

// subsumes reports whether the conjunction of premises implies goal. It splits on a disjunction among the premises
// only if it must, which keeps it from going through the whole of a disjunctive normal form.
func subsumes(premises []*model.Constraint, goal *model.Constraint) bool {
	var atoms, disjunctions []*model.Constraint
	for work := slices.Clone(premises); len(work) > 0; {
		c := work[len(work)-1]
		work = work[:len(work)-1]
		switch c.Op {
		case syntax.OpAndAnd:
			work = append(work, c.Left, c.Right)
		case syntax.OpOrOr:
			disjunctions = append(disjunctions, c)
		default:
			atoms = append(atoms, c)
		}
	}
	var follows func(goal *model.Constraint) bool
	follows = func(goal *model.Constraint) bool {
		switch {
		case goal.Op == syntax.OpAndAnd:
			return follows(goal.Left) && follows(goal.Right)
		case goal.Op == syntax.OpOrOr && (follows(goal.Left) || follows(goal.Right)):
			return true
		case goal.Atom != nil && slices.ContainsFunc(atoms, func(c *model.Constraint) bool { return *c == *goal }):
			return true
		}
		return slices.ContainsFunc(disjunctions, func(c *model.Constraint) bool {
			return subsumes(append(slices.Clip(atoms), c.Left), goal) &&
				subsumes(append(slices.Clip(atoms), c.Right), goal)
		})
	}
	return follows(goal)
}
