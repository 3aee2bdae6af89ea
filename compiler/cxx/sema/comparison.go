package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// This file writes defaulted comparisons ([class.compare]).

// declareEquality adds the operator== that a defaulted operator<=> implies, if the class declares none.
func (a specials) declareEquality(spaceship *model.Function, p place) {
	c := p.class()
	if spaceship.Op != syntax.OpSpaceship || !spaceship.Is(model.Defaulted) || c.Dependent || c.Phantom {
		return
	}
	key := a.keys.Operators[syntax.OpEq]
	tokens := a.parser.Tokens
	for at := c.Syntax.Body + 1; at < a.parser.Match(c.Syntax.Body); at++ {
		if tokens[at].Kind == token.KwOperator && tokens[at+1].Kind == token.Eq {
			return
		}
		if tokens[at].Kind == token.LBrace {
			at = a.parser.Match(at)
		}
	}
	f := &model.Function{Declaration: spaceship.Declaration, Kind: model.OperatorFunction, Op: syntax.OpEq}
	f.Name, f.Flags, f.Required = key, spaceship.Flags|model.Implicit, spaceship.Required
	f.Type = a.types.changed(spaceship.Type, func(s *model.Signature) { s.Result = a.common.bool })
	if spaceship.Owner() == nil {
		a.friends.add(c, a.functions.redeclare(f, place{scope: p.scope.Namespace.Scope}, true))
	} else {
		a.scopes.declare(p.scope, f)
	}
}

// comparedClass returns the class that a defaulted comparison is for.
func comparedClass(f *model.Function) *model.Class {
	if f.Owner() != nil {
		return f.Owner()
	}
	return f.Signature().Params[0].Referent().Class
}

// examineComparison deletes a comparison whose members cannot be compared, and deduces its result.
func (a specials) examineComparison(f *model.Function) {
	params := f.Signature().Params
	if len(params) == 0 || !params[0].Referent().IsClass() {
		a.fail(f.At, "'%s' cannot be defaulted", f)
	}
	c := comparedClass(f)
	if !a.classes.complete(c, f.At) {
		return
	}
	w, redone := begin(a.analyser, f, &f.Examining)
	if redone {
		return
	}
	save(a.analyser, f, &f.Flags)
	f.Examining = model.Underway
	a.isolate(a.requestFor(f, a.functions.whereWanted(f)), func() {
		s := site{a.scopes.on(f, c.Scope), f.At}
		operand := a.exprs.declval(a.table.LValueRef(a.table.Qualified(c.Type, syntax.Const)), f.At)
		if !a.succeeds(func() { a.compare(f, operand, operand, s) }) {
			f.Flags |= model.Deleted
		}
	})
	f.Examining = model.Finished
	a.end(w)
}

func (a specials) defineComparison(f *model.Function, scope *model.Scope) {
	s := site{a.scopes.on(comparedClass(f), scope), f.At}
	right := a.names.reference(f.Params[len(f.Params)-1], f.At)
	left := a.names.reference(f.Params[0], f.At)
	if f.Is(model.Method) {
		left = a.names.self(s)
	}
	f.Body.List = a.compare(f, left, right, s)
}

// operandPairs lists the corresponding subobjects of two objects, with arrays taken element by element.
func (a specials) operandPairs(left, right *model.Expr, s site) (pairs [][2]*model.Expr) {
	var add func(x, y *model.Expr)
	add = func(x, y *model.Expr) {
		if !x.Type.IsArray() {
			pairs = append(pairs, [2]*model.Expr{x, y})
			return
		}
		for i := range x.Type.Length {
			index := a.exprs.integer(i, a.common.ptrdiff, s.at)
			add(a.operators.element(x, index, s), a.operators.element(y, index, s))
		}
	}
	c := left.Type.Class
	for _, part := range subobjects(c, false) {
		if part.typ.IsReference() || c.IsUnion() {
			a.fail(s.at, "a reference or a member of a union has no default comparison")
		}
		add(a.of(left, part), a.of(right, part))
	}
	return pairs
}

func (a specials) compare(f *model.Function, left, right *model.Expr, s site) (list []*model.Stmt) {
	switch f.Op {
	case syntax.OpSpaceship:
		return a.threeWay(f, a.operandPairs(left, right, s), s)
	case syntax.OpEq:
		for _, pair := range a.operandPairs(left, right, s) {
			equal := a.conversions.toBool(a.operators.binary(syntax.OpEq, pair[0], pair[1], s), s)
			test := a.stmts.new(model.If, s.at)
			test.Expr, test.Else = equal, a.stmts.returning(a.exprs.boolean(false, s.at))
			list = append(list, test)
		}
		return append(list, a.stmts.returning(a.exprs.boolean(true, s.at)))
	}
	// [class.compare.secondary]
	var result *model.Expr
	if f.Op == syntax.OpNotEq {
		result = a.operators.prefix(syntax.OpNot, a.operators.binary(syntax.OpEq, left, right, s), s)
	} else {
		result = a.operators.binary(f.Op, a.operators.binary(syntax.OpSpaceship, left, right, s),
			a.literals.zero(s.at), s)
	}
	return []*model.Stmt{a.stmts.returning(a.conversions.toBool(result, s))}
}

var categoryNames = []string{"partial_ordering", "weak_ordering", "strong_ordering"}

// threeWay is [class.spaceship].
func (a specials) threeWay(f *model.Function, pairs [][2]*model.Expr, s site) (list []*model.Stmt) {
	if f.Type.Undeduced {
		weakest := len(categoryNames) - 1
		for _, pair := range pairs {
			t := a.operators.binary(syntax.OpSpaceship, pair[0], pair[1], s).Type
			strength := slices.IndexFunc(categoryNames, func(name string) bool {
				return typeOf(a.lookups.inStd(name)) == t
			})
			if strength < 0 {
				a.fail(s.at, "'%s' is not a comparison category", t)
			}
			weakest = min(weakest, strength)
		}
		result := a.lookups.stdType(categoryNames[weakest], "compare", s.at)
		f.Type = a.types.changed(f.Type, func(signature *model.Signature) { signature.Result = result })
	}
	result := f.Signature().Result
	for _, pair := range pairs {
		v := a.variables.hidden(result, a.synthesisedThreeWay(result, pair[0], pair[1], s), s)
		outcome := a.names.reference(v, s.at)
		test := a.stmts.new(model.If, s.at)
		test.Expr = a.conversions.toBool(a.operators.binary(syntax.OpEq, outcome, a.literals.zero(s.at), s), s)
		test.Else = a.stmts.returning(a.inits.copy(result, outcome, s))
		list = append(list, a.stmts.declaration(v), test)
	}
	equal := a.operators.category(a.lookups.stdType("strong_ordering", "compare", s.at), "equal", s)
	return append(list, a.stmts.returning(a.inits.copy(result, equal, s)))
}

func (a specials) synthesisedThreeWay(result *model.Type, x, y *model.Expr, s site) (e *model.Expr) {
	if a.attempt(func() { e = a.operators.binary(syntax.OpSpaceship, x, y, s) }) == nil {
		return a.inits.direct(result, []*model.Expr{e}, s)
	}
	test := func(op syntax.OperatorKind, x, y *model.Expr) *model.Expr {
		return a.conversions.toBool(a.operators.binary(op, x, y, s), s)
	}
	return a.operators.ordering(result, test(syntax.OpEq, x, y), test(syntax.OpLess, x, y), test(syntax.OpLess, y, x),
		s)
}
