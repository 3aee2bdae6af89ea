package config

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"gob/compiler/target"
)

// customExpr is an expression that gob evaluates its own way, because HCL's way would change a program
// or could not resolve references on demand.
type customExpr struct{ hclsyntax.Expression }

// customise rewrites an expression tree in place. A number that would not print as it was written,
// such as 0755 or 1.0, becomes that text.
func customise(expression hclsyntax.Expression, source []byte) hclsyntax.Expression {
	all := func(children ...*hclsyntax.Expression) {
		for _, child := range children {
			if *child != nil {
				*child = customise(*child, source)
			}
		}
	}
	each := func(list []hclsyntax.Expression) {
		for i := range list {
			all(&list[i])
		}
	}
	switch e := expression.(type) {
	case *hclsyntax.LiteralValueExpr:
		if e.Val.Type() == cty.Number {
			written := string(e.SrcRange.SliceBytes(source))
			if !isPlainNumber(written) {
				e.Val = cty.StringVal(written)
			}
		}
	case *hclsyntax.TupleConsExpr:
		each(e.Exprs)
	case *hclsyntax.TemplateExpr:
		each(e.Parts)
		if len(e.Parts) > 1 {
			return customExpr{e}
		}
	case *hclsyntax.TemplateWrapExpr:
		all(&e.Wrapped)
	case *hclsyntax.TemplateJoinExpr:
		all(&e.Tuple)
	case *hclsyntax.ParenthesesExpr:
		all(&e.Expression)
	case *hclsyntax.ForExpr:
		all(&e.CollExpr, &e.KeyExpr, &e.ValExpr, &e.CondExpr)
		return customExpr{e}
	case *hclsyntax.SplatExpr:
		all(&e.Source, &e.Each)
	case *hclsyntax.ObjectConsKeyExpr:
		if e.ForceNonLiteral || hcl.ExprAsKeyword(e.Wrapped) == "" {
			all(&e.Wrapped)
		}
	case *hclsyntax.ObjectConsExpr:
		for i := range e.Items {
			all(&e.Items[i].KeyExpr, &e.Items[i].ValueExpr)
		}
		return customExpr{e}
	case *hclsyntax.ScopeTraversalExpr:
		return customExpr{e}
	case *hclsyntax.RelativeTraversalExpr:
		all(&e.Source)
		return customExpr{e}
	case *hclsyntax.IndexExpr:
		all(&e.Collection, &e.Key)
		return customExpr{e}
	case *hclsyntax.ConditionalExpr:
		all(&e.Condition, &e.TrueResult, &e.FalseResult)
		return customExpr{e}
	case *hclsyntax.BinaryOpExpr:
		all(&e.LHS, &e.RHS)
		return customExpr{e}
	case *hclsyntax.UnaryOpExpr:
		all(&e.Val)
		return customExpr{e}
	case *hclsyntax.FunctionCallExpr:
		each(e.Args)
		return customExpr{e}
	}
	return expression
}

// isPlainNumber reports whether a number prints as it is written.
func isPlainNumber(written string) bool {
	whole, fraction, pointed := strings.Cut(strings.TrimPrefix(written, "-"), ".")
	digits := func(s string) bool { return s != "" && len(s) < 70 && strings.Trim(s, "0123456789") == "" }
	return digits(whole) && (whole == "0" || whole[0] != '0') &&
		(!pointed || digits(fraction) && !strings.HasSuffix(fraction, "0"))
}

// isKeptNumber reports whether a value is the text of a number that is not plain.
func isKeptNumber(v cty.Value) bool {
	if v.Type() != cty.String || v.IsNull() || isPlainNumber(v.AsString()) {
		return false
	}
	_, err := convert.Convert(v, cty.Number)
	return err == nil
}

func keptNumberError(v cty.Value, at hcl.Range) hcl.Diagnostics {
	return failure(at,
		"%s is kept as written, so it cannot take part in arithmetic: write it as a plain decimal number",
		v.AsString())
}

func literal(v cty.Value, of hclsyntax.Expression) hclsyntax.Expression {
	return &hclsyntax.LiteralValueExpr{Val: v, SrcRange: of.Range()}
}

// Value never returns an unknown value without an error.
func (t customExpr) Value(ctx *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	v, diags := t.evaluate(ctx)
	if diags.HasErrors() {
		return cty.DynamicVal, diags
	}
	return v, nil
}

func (t customExpr) evaluate(ctx *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	switch e := t.Expression.(type) {
	case *hclsyntax.ObjectConsExpr:
		return evaluateObject(e, ctx)
	case *hclsyntax.BinaryOpExpr:
		return evaluateBinary(e, ctx)
	case *hclsyntax.ForExpr:
		return scopeOf(ctx).budget.evaluateFor(e, ctx)
	case *hclsyntax.TemplateExpr:
		return scopeOf(ctx).budget.evaluateTemplate(e, ctx)
	case *hclsyntax.FunctionCallExpr:
		return scopeOf(ctx).call(e, ctx)
	case *hclsyntax.ConditionalExpr:
		// Only the chosen branch is evaluated, so the other's type cannot change it.
		chosen, diags := evaluateBool(e.Condition, ctx)
		defer scopeOf(ctx).budget.enterConditional()()
		if diags != nil {
			return cty.NilVal, diags
		}
		if chosen {
			return e.TrueResult.Value(ctx)
		}
		return e.FalseResult.Value(ctx)
	case *hclsyntax.UnaryOpExpr:
		v, diags := e.Val.Value(ctx)
		if diags.HasErrors() {
			return v, diags
		}
		if e.Op == hclsyntax.OpNegate && isKeptNumber(v) {
			positive, negative := strings.CutPrefix(v.AsString(), "-")
			if negative {
				return cty.StringVal(positive), nil
			}
			return cty.StringVal("-" + v.AsString()), nil
		}
		evaluated := *e
		evaluated.Val = literal(v, e.Val)
		return evaluated.Value(ctx)
	case *hclsyntax.ScopeTraversalExpr:
		v, ok := variableOf(ctx, e.Traversal.RootName())
		if ok {
			scopeOf(ctx).budget.loopReads++
		} else {
			var diags hcl.Diagnostics
			v, diags = scopeOf(ctx).root(e.Traversal.RootName(), e.Traversal[0].SourceRange())
			if diags != nil {
				return v, diags
			}
		}
		return scopeOf(ctx).traverse(v, e.Traversal[1:])
	case *hclsyntax.RelativeTraversalExpr:
		v, diags := e.Source.Value(ctx)
		if diags.HasErrors() {
			return v, diags
		}
		return scopeOf(ctx).traverse(v, e.Traversal)
	case *hclsyntax.IndexExpr:
		v, diags := e.Collection.Value(ctx)
		key, keyDiags := e.Key.Value(ctx)
		diags = append(diags, keyDiags...)
		if diags.HasErrors() {
			return v, diags
		}
		return scopeOf(ctx).traverse(v, hcl.Traversal{hcl.TraverseIndex{Key: key, SrcRange: e.BracketRange}})
	}
	panic("expression was not customised")
}

// variableOf finds a variable of an enclosing for expression.
func variableOf(ctx *hcl.EvalContext, name string) (cty.Value, bool) {
	for ; ctx != nil; ctx = ctx.Parent() {
		v, ok := ctx.Variables[name]
		if ok {
			return v, true
		}
	}
	return cty.NilVal, false
}

func evaluateBool(e hcl.Expression, ctx *hcl.EvalContext) (bool, hcl.Diagnostics) {
	v, diags := e.Value(ctx)
	if diags.HasErrors() {
		return false, diags
	}
	if v.Type() != cty.Bool || v.IsNull() {
		return false, failure(e.Range(), "expected true or false, not %s", describe(v))
	}
	return v.True(), nil
}

func evaluateObject(e *hclsyntax.ObjectConsExpr, ctx *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	values := make(map[string]cty.Value, len(e.Items))
	var all hcl.Diagnostics
	for _, item := range e.Items {
		key, diags := item.KeyExpr.Value(ctx)
		v, valueDiags := item.ValueExpr.Value(ctx)
		diags = append(diags, valueDiags...)
		if diags.HasErrors() {
			all = append(all, diags...)
			continue
		}
		name, ok := scalarText(key)
		_, duplicate := values[name]
		if !ok {
			all = append(all, failure(item.KeyExpr.Range(), "a key must be text, not %s", describe(key))...)
		} else if duplicate {
			all = append(all, failure(item.KeyExpr.Range(), "duplicate key %q", name)...)
		}
		values[name] = v
	}
	return cty.ObjectVal(values), all
}

func evaluateBinary(e *hclsyntax.BinaryOpExpr, ctx *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	and := e.Op == hclsyntax.OpLogicalAnd
	if and || e.Op == hclsyntax.OpLogicalOr {
		result, diags := evaluateBool(e.LHS, ctx)
		if diags == nil && result == and {
			defer scopeOf(ctx).budget.enterConditional()()
			result, diags = evaluateBool(e.RHS, ctx)
		}
		return cty.BoolVal(result), diags
	}
	left, diags := e.LHS.Value(ctx)
	right, rightDiags := e.RHS.Value(ctx)
	diags = append(diags, rightDiags...)
	if diags.HasErrors() {
		return cty.NilVal, diags
	}
	if e.Op == hclsyntax.OpEqual || e.Op == hclsyntax.OpNotEqual {
		// HCL would call values of different types unequal, whatever they are.
		if !left.IsNull() && !right.IsNull() && left.Type().IsPrimitiveType() &&
			right.Type().IsPrimitiveType() && left.Type() != right.Type() {
			return cty.NilVal, failure(e.SrcRange, "cannot compare %s with %s", describe(left), describe(right))
		}
		diags := slices.Concat(misspeltArch(e.LHS, right, e.RHS.Range()), misspeltArch(e.RHS, left, e.LHS.Range()))
		if diags != nil {
			return cty.NilVal, diags
		}
	} else if isKeptNumber(left) {
		return cty.NilVal, keptNumberError(left, e.LHS.Range())
	} else if isKeptNumber(right) {
		return cty.NilVal, keptNumberError(right, e.RHS.Range())
	}
	evaluated := *e
	evaluated.LHS = literal(left, e.LHS)
	evaluated.RHS = literal(right, e.RHS)
	v, diags := evaluated.Value(ctx)
	if !diags.HasErrors() && v.Type() == cty.Number && v.AsBigFloat().IsInf() {
		return v, failure(e.SrcRange, "division by zero")
	}
	if !diags.HasErrors() && isLongNumber(v) {
		return v, tooManyDigits(e.SrcRange)
	}
	return v, diags
}

// misspeltArch refuses to compare platform.arch with a spelling that --target accepts, but that it never has.
func misspeltArch(e hclsyntax.Expression, other cty.Value, at hcl.Range) hcl.Diagnostics {
	t, _ := e.(customExpr)
	reference, ok := t.Expression.(*hclsyntax.ScopeTraversalExpr)
	if !ok || len(reference.Traversal) != 2 || reference.Traversal.RootName() != "platform" {
		return nil
	}
	member, _ := reference.Traversal[1].(hcl.TraverseAttr)
	text, _ := scalarText(other)
	arch, known := target.ParseArch(text)
	if member.Name == "arch" && known && arch.String() != text {
		return failure(at, "platform.arch is never %q: it spells that architecture %q", text, arch)
	}
	return nil
}

// scalarText is the text of a string or a number.
func scalarText(v cty.Value) (string, bool) {
	switch {
	case v.IsNull():
		return "", false
	case v.Type() == cty.String:
		return v.AsString(), true
	case v.Type() == cty.Number:
		return numberText(v), true
	}
	return "", false
}

// numberText spares whole numbers the search for the shortest decimal, which takes tens of microseconds.
func numberText(v cty.Value) string {
	number := v.AsBigFloat()
	whole, accuracy := number.Int64()
	if accuracy == big.Exact && number.IsInt() && whole != 0 {
		return strconv.FormatInt(whole, 10)
	}
	return number.Text('f', -1)
}

func isList(v cty.Value) bool {
	return !v.IsNull() && (v.Type().IsTupleType() || v.Type().IsListType() || v.Type().IsSetType())
}

func isMap(v cty.Value) bool {
	return !v.IsNull() && (v.Type().IsObjectType() || v.Type().IsMapType())
}

// describe names a value in a message.
func describe(v cty.Value) string {
	text, _ := scalarText(v)
	switch {
	case v.IsNull():
		return "null"
	case isList(v):
		return "a list"
	case isMap(v):
		return "a map"
	case v.Type() == cty.Bool && v.True():
		return "true"
	case v.Type() == cty.Bool:
		return "false"
	case v.Type() == cty.Number:
		return "the number " + text
	case strings.Contains(text, referenceOpen):
		return "a reference"
	}
	return "the text " + QuoteC(text)
}
