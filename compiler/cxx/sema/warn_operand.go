package sema

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/token"
	"gob/compiler/warn/layout"
	"gob/compiler/warn/operand"
)

// This file hands expressions and statements to the packages under warn, which C shares.

// isUsers is applyIn, but for templates too.
func (a warnings) isUsers(scope *model.Scope) bool {
	return scope.Body != nil && scope.Body.Scrutinised && !a.unevaluated && !a.discarded && !a.soft
}

var operatorWarnings = operand.BinaryWarnings.Union(arithmeticWarnings)

// operands looks at what a built-in operator has made of x and y.
func (a warnings) operands(written *syntax.Expr, made, x, y *model.Expr, scope *model.Scope) {
	if !a.reporter.AnyEnabled(&operatorWarnings) || !a.isUsers(scope) {
		return
	}
	op, pos := shownOperators[made.Op], a.unit.Pos(made.At)
	converts := a.reporter.AnyEnabled(&arithmeticWarnings)
	if made.Kind == model.Compare && x.Kind == model.This && y.Kind == model.Constant &&
		!scope.Body.Function.Is(model.Inline) && !scope.Templated {
		a.warn(diag.NonnullCompare, made.At, "'this' is never null")
	}
	switch made.Kind {
	case model.Binary, model.Compare, model.Logical:
		if converts && made.Kind != model.Logical {
			a.judge().Operands(op, x, y, made.X.Type, pos)
		}
		if !scope.Templated {
			judge := a.judge()
			judge.HidesCast = written.X.Kind != written.Y.Kind
			judge.Binary(op, x, y, made.X.Type, pos)
		} else if made.Kind == model.Compare {
			a.judge().Signs(op, x, y, made.X.Type, pos)
		}
	case model.CompoundAssign:
		if converts {
			a.judge().Update(op, x, y, made.Operand, pos)
		}
	case model.Assign:
		if converts && x.Kind == model.Member && x.Field.BitField {
			a.judge().BitField(x, y, pos)
		} else {
			a.conversion(y, made.Type, scope)
		}
	}
}

var arithmeticWarnings = diag.SetOf(diag.Conversion, diag.CXXSignConversion, diag.FloatConversion,
	diag.DoublePromotion, diag.ZeroAsNullPointer)

// conversion looks at an implicit one.
func (a warnings) conversion(e *model.Expr, to *model.Type, scope *model.Scope) {
	if !a.reporter.AnyEnabled(&arithmeticWarnings) || !a.isUsers(scope) || e.Type == nil {
		return
	}
	if to.IsArithmetic() && e.Type.IsScalar() {
		a.judge().Conversion(e, to, a.unit.Pos(e.At))
	}
	a.nullConstant(e, to)
}

// nullConstant looks at e, which is converted to the type to or compared with one.
func (a warnings) nullConstant(e *model.Expr, to *model.Type) {
	if (to.IsPointer() || to.Kind == model.MemberPointerType) && e.Is(model.NullConstant) &&
		a.parser.Tokens[e.At].Kind == token.Number {
		pos := a.unit.Pos(e.At)
		report := view(a).Warnf(diag.ZeroAsNullPointer, pos, "0 is used as a null pointer")
		if a.std >= 2011 && len(a.options.Names.Spelling(a.parser.Tokens[e.At])) == 1 {
			report.Replace(pos, "0", "nullptr")
		}
	}
}

// call looks at one that has been resolved, whose arguments have been converted.
func (a warnings) call(made *model.Expr) {
	if made.Kind != model.Call || !made.Function.Is(model.CLinkage) || !a.reporter.AnyEnabled(&operand.CallWarnings) {
		return
	}
	name := a.text(made.Function.Name)
	args := make([]*model.Expr, len(made.List))
	for i, e := range made.List {
		args[i] = e
		if e.Kind == model.Convert && e.Type.IsIntegral() {
			args[i] = e.X
		} else if e.Kind == model.Constant && e.Type.IsIntegral() && e.Value.Bits.IsZero() && a.isLiteral(e.At) {
			args[i] = a.exprs.integer(0, a.common.int, e.At) // as it was written
		}
	}
	a.judge().Call(name, args, a.unit.Pos(made.At))
}

// measured records the operand of a sizeof.
func (a warnings) measured(size, e *model.Expr, t *model.Type, scope *model.Scope) {
	if a.reporter.AnyEnabled(&operand.SizeofWarnings) && a.applyIn(scope) {
		if a.sizes == nil {
			a.sizes = map[*model.Expr]measurement{}
		}
		a.sizes[size] = measurement{e, t}
	}
}

// extentOf returns the tokens of an expression.
func extentOf(e *syntax.Expr) layout.Extent {
	first := e
	for first.Kind == syntax.Binary || first.Kind == syntax.Postfix || first.Kind == syntax.Conditional ||
		first.Kind == syntax.Call || first.Kind == syntax.Subscript || first.Kind == syntax.Member {
		first = first.X
	}
	return layout.Extent{First: int(first.At), End: int(e.End)}
}

func statementExtent(s *syntax.LazyStmt) layout.Extent {
	return layout.Extent{First: int(s.At), End: int(s.End)}
}

// precedence looks at a built-in binary operator as it is written.
func (a warnings) precedence(e *syntax.Expr, made *model.Expr, scope *model.Scope) {
	isBuiltin := made.Kind == model.Binary || made.Kind == model.Compare || made.Kind == model.Logical ||
		made.Kind == model.Constant
	if !isBuiltin || !a.reporter.Enabled(diag.Parentheses) || !a.isUsers(scope) || e.Op == syntax.OpShr {
		return
	}
	for _, inner := range [...]*syntax.Expr{e.X, e.Y} {
		if inner.Kind == syntax.Binary && inner.Op != syntax.OpShr {
			a.layout().Operand(int(e.At), int(inner.At), extentOf(inner))
		}
	}
}

var guardWarnings = layout.GuardWarnings.Union(diag.SetOf(diag.DanglingElse, diag.DuplicatedBranches,
	diag.DuplicatedCond))

// guards looks at the layout of a selection or iteration statement that has been analysed.
func (a warnings) guards(s *syntax.Stmt, scope *model.Scope) {
	if s.Kind == syntax.Switch || s.Kind == syntax.IfConstexpr || !a.reporter.AnyEnabled(&guardWarnings) ||
		!a.isUsers(scope) {
		return
	}
	check := a.layout()
	check.Guarded(int(s.At), statementExtent(s.Body))
	switch {
	case s.Kind != syntax.If:
	case s.Else == nil:
		if a.parser.Tokens[s.Body.At].Kind == token.KwIf && a.stmts.parse(s.Body, scope).Else != nil {
			check.DanglingElse(int(s.At))
		}
	case a.parser.Tokens[s.Else.At].Kind != token.KwIf:
		check.Guarded(int(s.Else.At)-1, statementExtent(s.Else))
		if a.reporter.Enabled(diag.DuplicatedBranches) {
			check.Branches(int(s.At), statementExtent(s.Body), statementExtent(s.Else))
		}
	case a.reporter.Enabled(diag.DuplicatedCond) && a.parser.Tokens[s.At-1].Kind != token.KwElse:
		a.conditions(s, scope)
	}
}

// conditions compares those of a chain of else-ifs.
func (a warnings) conditions(s *syntax.Stmt, scope *model.Scope) {
	var earlier []layout.Extent
	for s.Kind == syntax.If && s.Init == nil {
		earlier = a.layout().Condition(earlier, statementExtent(s.Condition))
		if s.Else == nil || !s.Else.IsParsed() {
			return
		}
		s = a.stmts.parse(s.Else, scope)
	}
}
