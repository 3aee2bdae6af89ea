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
	partStores        int // likewise, with one member or subscript before the =
	stores            int // those that start a statement and are followed by =
}

func (a warnings) countMentions(from, to syntax.Index) map[token.Name]mentions {
	counts, tokens := map[token.Name]mentions{}, a.parser.Tokens
	for at := from; at < to; at++ {
		if tokens[at].Kind != token.Ident {
			continue
		}
		m := counts[tokens[at].Name()]
		m.all++
		if a.looksLikeStore(at) {
			m.stores++
		} else if a.looksLikePartStore(at) {
			m.partStores++
		}
		counts[tokens[at].Name()] = m
	}
	return counts
}

func (a warnings) startsStatement(at syntax.Index) bool {
	before := a.parser.Tokens[at-1].Kind
	return before == token.Semicolon || before == token.LBrace || before == token.RBrace
}

func (a warnings) looksLikeStore(at syntax.Index) bool {
	return a.startsStatement(at) && a.parser.Tokens[at+1].Kind == token.Assign
}

// looksLikePartStore finds "x.m =" and "x[i] =".
func (a warnings) looksLikePartStore(at syntax.Index) bool {
	next := a.parser.Tokens[at+1:]
	return a.startsStatement(at) && len(next) > 3 && (next[0].Kind == token.Dot && next[2].Kind == token.Assign ||
		next[0].Kind == token.LBracket && next[2].Kind == token.RBracket && next[3].Kind == token.Assign)
}

// unusedLocals looks at a function that has been defined.
func (a warnings) unusedLocals(body *model.Body) {
	f, wants := body.Function, a.reporter.Enabled
	if !wants(diag.UnusedVariable) && !wants(diag.UnusedButSetVariable) && !wants(diag.UnusedParameter) &&
		!wants(diag.UnusedButSetParameter) && !wants(diag.UnusedLabel) {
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
		m := counts[v.Name]
		switch {
		case v.Name == 0 || v.Attrs().Has(model.Unused) || f.Coroutine != nil:
		case m.all == 1:
			a.warn(diag.UnusedParameter, v.At, "unused parameter '%s'", v.Name)
		case m.all == 1+m.stores && v.Type.IsScalar():
			a.warn(diag.UnusedButSetParameter, v.At, "parameter '%s' is set but never used", v.Name)
		}
	}
	for _, v := range body.Locals {
		a.unusedLocal(v, counts[v.Name])
	}
	for _, label := range body.Unmarked {
		if counts[label.Name].all == 1 {
			a.warn(diag.UnusedLabel, label.At, "unused label '%s'", label.Name)
		}
	}
}

// isInert reports whether making and destroying a variable does nothing.
func (a warnings) isInert(v *model.Variable) bool {
	t := v.Type.Innermost()
	switch {
	case t.IsReference():
		return v.Init.Kind != model.Materialize && !t.Elem.IsClass() || v.Init.Kind == model.Dereference ||
			v.Init.Kind == model.Call
	case t.IsClass():
		return t.Class.Attributes == nil && t.Class.Closure == nil && a.traits.fact(t.Class, plainlyCopied) &&
			a.traits.fact(t.Class, triviallyMade)
	}
	return t.IsScalar() && !t.IsVolatile()
}

func (a warnings) unusedLocal(v *model.Variable, m mentions) {
	// A class may be wanted for its constructor or destructor, and a reference for its temporary.
	if v.Attributes != nil || v.IsHandler || v.Capture || v.Init == nil || !a.isInert(v) {
		return
	}
	switch {
	case m.all == m.declarations:
		a.warn(diag.UnusedVariable, v.At, "unused variable '%s'", v.Name)
	case m.all == m.declarations+m.stores && v.Type.IsScalar(),
		m.all == m.declarations+m.partStores && (v.Type.IsArray() || v.Type.IsClass()) && !a.looksLikePartStore(v.At):
		a.warn(diag.UnusedButSetVariable, v.At, "variable '%s' is set but never used", v.Name)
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
	if hides || a.hidesMember(v, body.Function) {
		a.warn(diag.Shadow, v.At, "'%s' hides an earlier declaration", v.Name)
	}
}

// hidesMember reports whether a variable of a member function has the name of a data member of its class.
func (a warnings) hidesMember(v *model.Variable, f *model.Function) bool {
	c := f.Owner()
	if c == nil || !f.Is(model.Method) || c.Closure != nil || v.Name == 0 || a.reporter.Levels().LocalShadow {
		return false
	}
	return slices.ContainsFunc(c.Fields, func(field *model.Field) bool { return field.Name == v.Name })
}

// result looks at the type that a function is declared to return.
func (a warnings) result(f *model.Function, d *syntax.Decl, p place) {
	t := f.Signature().Result
	if t != nil && t.IsScalar() && t.IsConst() && !p.scope.Templated && f.Kind == model.OrdinaryFunction &&
		(d.Specifiers.Qualifiers&syntax.Const != 0 || t.IsPointer()) {
		a.warn(diag.IgnoredQualifiers, f.At, "the qualifiers of a function's result have no effect")
	}
}

// undeclared looks at a function of a namespace whose definition is its first declaration.
func (a warnings) undeclared(f *model.Function) {
	if !a.reporter.Enabled(diag.MissingDeclarations) || f.Is(model.Inline|model.Main|model.Static|model.Constexpr) {
		return
	}
	if a.earlyABI == nil {
		a.earlyABI = itanium.New(a.unit, a.options.ABI)
	}
	if a.earlyABI.Linkage(f) != itanium.Internal {
		a.warn(diag.MissingDeclarations, f.At, "no previous declaration of '%s'", f)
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
		for _, v := range f.Params {
			if a.reporter.Enabled(diag.Shadow) && a.hidesMember(v, f) {
				a.warn(diag.Shadow, v.At, "'%s' hides an earlier declaration", v.Name)
			}
		}
		if f.Kind == model.OrdinaryFunction && !f.Is(model.Inline) {
			a.defined(f, diag.UnusedFunction)
		}
	}
}
