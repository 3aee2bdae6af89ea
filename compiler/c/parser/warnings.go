package parser

import (
	"gob/compiler/ast"
	"gob/compiler/c/scope"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema"
	"gob/compiler/sema/attribute"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/compiler/warn/layout"
)

// This file has the warnings that need C's own grammar or scopes. Those of package warn are shared with C++.

// layout returns the checker of the tokens being parsed.
func (p *parts) layout() layout.Checker {
	return layout.Checker{Sink: p.env, Tokens: p.in.Tokens, Positions: p.env.Positions, Names: p.env.Names}
}

// since returns the tokens from first up to the cursor.
func (p *parts) since(first int) layout.Extent { return layout.Extent{First: first, End: p.in.At} }

// wantsLayout is Wants for a check of tokens, which must all be at hand.
func (p *parts) wantsLayout(w diag.Warning) bool {
	return p.env.Wants(w) && !p.env.Failed && !p.in.Continued
}

// warnPrecedence looks at the operands of the operator at the token at. The left one starts at first, and has the
// operator at the token inner, unless that is zero.
func (p *exprParser) warnPrecedence(first, inner, at int) {
	if inner != 0 {
		p.layout().Operand(at, inner, layout.Extent{First: first, End: at})
	}
	if p.lastOperator != 0 {
		p.layout().Operand(at, p.lastOperator, p.since(at+1))
	}
}

// guarded looks at the statement from the token first on, which the keyword at guard governs.
func (p *stmtParser) guarded(guard, first int) {
	if p.env.WantsAny(&layout.GuardWarnings) && !p.env.Failed && first < p.in.At {
		p.layout().Guarded(guard, p.since(first))
	}
}

func (p *stmtParser) warnOddSwitch(cond ast.NodeID, cases []pendingCase, hasDefault bool, pos source.Pos) {
	if !hasDefault {
		p.env.Warnf(diag.SwitchDefault, pos, "this switch has no default")
	}
	n := p.tree.Node(cond)
	isTruth := p.types.Kind(n.Type) == ctype.KindBool || n.Op == ast.Not || n.Op >= ast.Eq && n.Op <= ast.LogOr
	if isTruth && len(cases) > 0 && (cases[0].low.IsNegative() || cases[len(cases)-1].high.Len() > 1) {
		p.env.Warnf(diag.SwitchBool, pos, "this switch is on a truth value, but has a case that is none")
	}
}

// warnForeignCases finds those that are no constant of the enumeration t.
func (p *stmtParser) warnForeignCases(t ctype.Type, cases []pendingCase) {
	if p.types.Enum(t) == nil || p.types.Width(t) > 64 || !p.env.Wants(diag.Switch) {
		return
	}
	known := map[uint64]bool{}
	for _, e := range p.types.Enumerators(t) {
		known[constant.Int(e.Value).Truncate(p.types.Width(t), p.types.IsSigned(t)).Low] = true
	}
	for _, c := range cases {
		if !known[c.low.Low] {
			p.env.Warnf(diag.Switch, p.tree.Func.Labels[c.label].Pos, "this case is no constant of %s",
				p.env.Quote(t.Unqualified()))
		}
	}
}

// warnLateSpecifier looks at a storage class that follows a part of the type.
func (p *typeParser) warnLateSpecifier(tok token.Token) {
	if tok.Kind >= token.KwTypedef && tok.Kind <= token.KwRegister || tok.Kind == token.KwInline {
		p.env.Warnf(diag.OldStyleDeclaration, tok.Pos, "'%s' belongs at the start of the declaration", tok.Kind)
	}
}

// warnRepeatedQualifier looks at one that has just been consumed for the second time.
func (p *typeParser) warnRepeatedQualifier(tok token.Token) {
	if !tok.Pos.InMacro() && !p.in.Tokens[max(p.in.At-2, 0)].Pos.InMacro() {
		p.env.Warnf(diag.DuplicateDeclSpecifier, tok.Pos, "'%s' is written twice", tok.Kind).
			Replace(tok.Pos, p.env.Spell(tok.Name()), "")
	}
}

// warnRedeclared looks at a declaration with linkage, before it is entered.
func (p *declParser) warnRedeclared(s *specifiers, d *declarator, old scope.Binding) {
	isFunction := p.types.Kind(d.typ) == ctype.KindFunction
	if !p.scopes.AtFileScope() {
		p.env.Warnf(diag.NestedExterns, d.pos, "'%s' is declared extern inside a function", p.env.Spell(d.name))
	}
	id := p.scopes.Global(d.name).Linked
	kind := p.in.Tok.Kind
	onlyDeclares := isFunction && (kind == token.Semicolon || kind == token.Comma) ||
		s.storage == token.KwExtern && p.in.Tokens[max(p.in.At-1, 0)].Kind != token.Assign && !isFunction
	if id != 0 && onlyDeclares && (old.Kind == scope.Symbol || !p.scopes.AtFileScope()) &&
		!p.funcs.state(id).implicit && (!isFunction || !p.tree.Symbol(id).Is(ast.Defined|ast.Inline)) {
		report := p.env.Warnf(diag.RedundantDecls, d.pos, "'%s' has already been declared", p.env.Spell(d.name))
		sema.NotePrevious(report, p.tree.Symbol(id).Pos)
	}
}

var redeclarationWarnings = diag.SetOf(diag.NestedExterns, diag.RedundantDecls)

// noteTypedef records one in a block, to see whether anything names it.
func (p *declParser) noteTypedef(d *declarator) {
	if p.tree.InBody && !d.attrs.Has(attribute.Unused) && p.env.Wants(diag.UnusedLocalTypedefs) {
		p.funcs.typedefs = append(p.funcs.typedefs, token.Token{Kind: token.Ident, Value: uint32(d.name), Pos: d.pos})
	}
}

// warnUnusedTypedefs looks at the function whose tokens start at first. Any second mention of a name counts as a use.
func (p *funcParser) warnUnusedTypedefs(first int) {
	if len(p.typedefs) == 0 || p.env.Failed {
		return
	}
	mentions := map[token.Name]int{}
	for _, tok := range p.in.Tokens[first:p.in.At] {
		if tok.Kind == token.Ident {
			mentions[tok.Name()]++
		}
	}
	for _, tok := range p.typedefs {
		if mentions[tok.Name()] == 1 {
			p.env.Warnf(diag.UnusedLocalTypedefs, tok.Pos, "unused typedef '%s'", p.env.Spell(tok.Name()))
		}
	}
}
