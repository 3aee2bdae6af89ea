package sema

import (
	"slices"

	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/token"
)

// This file has the warnings about names. Mentions are counted in the tokens, since those in a discarded statement,
// an empty pack's expansion or a generic lambda that nobody calls are never analysed.

// mentions describes the occurrences of a name in a function.
type mentions struct {
	all, declarations int
	stores            int          // those that start a statement and are followed by =
	second            syntax.Index // the one after the first
}

func (a warnings) countMentions(from, to syntax.Index) map[token.Name]mentions {
	counts, tokens := map[token.Name]mentions{}, a.parser.Tokens
	for at := from; at < to; at++ {
		if tokens[at].Kind != token.Ident {
			continue
		}
		m := counts[tokens[at].Name()]
		m.all++
		if m.all == 2 {
			m.second = at
		}
		if a.looksLikeStore(at) {
			m.stores++
		}
		counts[tokens[at].Name()] = m
	}
	return counts
}

func (a warnings) looksLikeStore(at syntax.Index) bool {
	before := a.parser.Tokens[at-1].Kind
	startsStatement := before == token.Semicolon || before == token.LBrace || before == token.RBrace
	return startsStatement && a.parser.Tokens[at+1].Kind == token.Assign
}

// unusedLocals looks at a function that has been defined.
func (a warnings) unusedLocals(body *model.Body) {
	f, wants := body.Function, a.reporter.Enabled
	if !wants(diag.UnusedVariable) && !wants(diag.UnusedButSetVariable) && !wants(diag.UnusedParameter) &&
		!wants(diag.Uninitialized) && !wants(diag.UnusedLabel) {
		return
	}
	counts := a.countMentions(functionPart(f.Definition.Declarator).At, f.End)
	for _, v := range slices.Concat(f.Params, body.Locals) {
		m := counts[v.Name]
		m.declarations++
		if a.looksLikeStore(v.At) { // it follows the definition of its type
			m.stores--
		}
		counts[v.Name] = m
	}
	for _, v := range f.Params {
		if v.Name != 0 && counts[v.Name].all == 1 && !v.Attrs().Has(model.Unused) && f.Coroutine == nil {
			a.warn(diag.UnusedParameter, v.At, "unused parameter '%s'", v.Name)
		}
	}
	for _, v := range body.Locals {
		a.unusedLocal(v, counts[v.Name], body)
	}
	for _, label := range body.Unmarked {
		if counts[label.Name].all == 1 {
			a.warn(diag.UnusedLabel, label.At, "unused label '%s'", label.Name)
		}
	}
}

func (a warnings) unusedLocal(v *model.Variable, m mentions, body *model.Body) {
	// A class may be wanted for its constructor or destructor, and a reference for its temporary.
	isPlain := v.Type.Innermost().IsScalar() && !v.Type.Innermost().IsVolatile()
	if !isPlain || v.Attributes != nil || v.IsHandler || v.Capture || v.Init == nil {
		return
	}
	switch {
	case m.all == m.declarations:
		a.warn(diag.UnusedVariable, v.At, "unused variable '%s'", v.Name)
	case m.all == m.declarations+m.stores:
		a.warn(diag.UnusedButSetVariable, v.At, "variable '%s' is set but never used", v.Name)
	case m.declarations == 1 && m.second == body.EarlyReads[v] && len(body.Labels) == 0:
		a.warn(diag.Uninitialized, m.second, "'%s' is used uninitialized", v.Name)
	}
}

// reads notes the variables that an operator or call reads.
func (a warnings) reads(e *model.Expr, body *model.Body) {
	a.read(e.X, body)
	a.read(e.Y, body)
	for _, argument := range e.List {
		a.read(argument, body)
	}
}

// read notes the first read, outside loops, of a variable that has no initialiser. e may be nil.
func (a warnings) read(e *model.Expr, body *model.Body) {
	if e != nil && e.Kind == model.Convert && !e.Type.IsVoid() {
		e = e.X
	}
	if e == nil || e.Kind != model.Load || e.X.Kind != model.VariableRef {
		return
	}
	v := e.X.Variable
	isUnset := v.Init != nil && v.Init.Kind == model.Uninitialised && v.Storage == model.Automatic
	if isUnset && v.Type.IsScalar() && body.Loops == 0 && body.EarlyReads[v] == 0 {
		if body.EarlyReads == nil {
			body.EarlyReads = map[*model.Variable]syntax.Index{}
		}
		body.EarlyReads[v] = e.At
	}
}

// declared notes a variable of a block, before it is in scope.
func (a warnings) declared(v *model.Variable, scope *model.Scope) {
	body := scope.Body
	if v.Name == 0 || !body.Scrutinised {
		return
	}
	body.Locals = append(body.Locals, v)
	if !a.reporter.Enabled(diag.Shadow) || scope.Templated {
		return
	}
	hides := slices.ContainsFunc(body.Function.Params, func(p *model.Variable) bool { return p.Name == v.Name })
	for s := scope.Parent; s.Body == body; s = s.Parent {
		hides = hides || len(localsNamed(s, v.Name)) > 0
	}
	if hides {
		a.warn(diag.Shadow, v.At, "'%s' hides an earlier declaration", v.Name)
	}
}

// unusedStatics looks at the main file's own functions and variables, at the end of the unit.
func (a warnings) unusedStatics() {
	var candidates []model.Entity
	for _, e := range a.internals {
		if a.abi.Linkage(e) == itanium.Internal && e.Declared().Attributes == nil {
			candidates = append(candidates, e)
		}
	}
	if len(candidates) == 0 || a.reported > 0 {
		return
	}
	counts := make([]uint8, a.options.Names.NumNames())
	for i := range a.parser.Tokens {
		t := &a.parser.Tokens[i]
		if t.Kind == token.Ident {
			counts[t.Name()] = min(counts[t.Name()], 1) + 1
		}
	}
	for _, e := range candidates {
		d := e.Declared()
		switch {
		case counts[d.Name] != 1:
		case isFunctions(e):
			a.warn(diag.UnusedFunction, d.At, "unused function '%s'", d.Name)
		default:
			a.warn(diag.UnusedVariable, d.At, "unused variable '%s'", d.Name)
		}
	}
}

// defined notes a function or variable of a namespace, which unusedStatics may report with warning.
func (a warnings) defined(e model.Entity, warning diag.Warning) {
	d := e.Declared()
	_, inNamespace := d.Parent.(*model.Namespace)
	if inNamespace && a.reporter.Enabled(warning) && a.options.Positions.InMainFile(a.unit.Pos(d.At)) {
		a.internals = append(a.internals, e)
	}
}

// function looks at one that has been defined without errors.
func (a warnings) function(body *model.Body, scope *model.Scope) {
	f := body.Function
	a.unusedLocals(body)
	if a.applyIn(scope) {
		a.missingReturn(f)
		if f.Kind == model.OrdinaryFunction && !f.Is(model.Inline) {
			a.defined(f, diag.UnusedFunction)
		}
	}
}
