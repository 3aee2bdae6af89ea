package parser

import (
	"cmp"

	"gob/compiler/ast"
	"gob/compiler/c/scope"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema"
	"gob/compiler/sema/attribute"
	"gob/compiler/token"
)

// declareLinked declares a function or variable with linkage (6.2.2), merging it with any earlier declaration of
// that name.
func (p *declParser) declareLinked(s *specifiers, d *declarator, kind ast.SymbolKind) ast.SymbolID {
	old := p.scopes.LookupHere(d.name)
	if old.Kind != scope.Unbound && (old.Kind != scope.Symbol || p.tree.Symbol(ast.SymbolID(old.ID)).Owner != 0) &&
		old.Type != ctype.Invalid {
		p.scopes.Redeclared(old, scope.Symbol, d.pos)
	}
	if p.env.WantsAny(&redeclarationWarnings) {
		p.warnRedeclared(s, d, *old)
	}
	var requests []nameRequest
	id := p.scopes.Global(d.name).Linked
	if id == 0 || !p.redeclare(id, s, d, kind) {
		id = p.tree.NewSymbol(ast.Symbol{Name: d.name, Pos: d.pos, Type: d.typ, Kind: kind})
		p.scopes.OwnGlobal(d.name).Linked = id
		if s.threadLocal {
			p.tree.Symbol(id).Flags |= ast.ThreadLocal
		}
		requests = p.pragmas.requests[d.name]
	}
	sym := p.tree.Symbol(id)
	if s.storage == token.KwStatic && !d.attrs.Has(attribute.WeakRef) {
		sym.Flags |= ast.Internal
	}
	if sym.Is(ast.Internal) && !s.inline || !p.scopes.AtFileScope() {
		p.env.CannotDefer()
	}
	p.funcs.declares = p.funcs.declares || !p.scopes.AtFileScope()
	if p.pragmas.state.HasVisibility && !sym.Is(ast.HasVisibility) && d.attrs.Flags&ast.HasVisibility == 0 {
		sym.Flags = sym.Flags | ast.HasVisibility
		sym.Visibility = p.pragmas.state.Visibility
	}
	if kind == ast.Function {
		d.attrs.Target = cmp.Or(d.attrs.Target, p.pragmas.state.Target)
		d.attrs.Flags = d.attrs.Flags | p.pragmas.state.Flags
		d.attrs.Options |= p.pragmas.state.Options
		if p.pragmas.state.AccessesEnvironment {
			d.attrs.Options |= ast.RoundingMath
		}
	}
	if p.funcs.state(id).handedOver && sym.Is(ast.Defined) {
		p.checkLateAttributes(sym, d)
	}
	p.symbols.ApplyAttributes(id, &d.attrs, d.pos)
	for _, r := range requests {
		p.pragmas.applyRequest(id, r)
	}
	p.funcs.entangled = p.funcs.entangled || p.funcs.bodies != nil && p.builtins.HasOutgrownRole(id)
	p.scopes.Bind(scope.Binding{
		Name: d.name, Pos: d.pos, Kind: scope.Symbol, Type: sym.Type, ID: uint32(id),
		Standing: p.tree.Symbols[id].Traits.Standing(),
	})
	return id
}

// checkLateAttributes reports those that would have changed the code of a function, which has been made already.
func (p *declParser) checkLateAttributes(sym *ast.Symbol, d *declarator) {
	const ofCode = ast.NoInline | ast.NoStackProtector | ast.StackProtect | ast.RealignStack | ast.Naked
	name := p.env.Spell(d.name)
	switch {
	case d.attrs.Section != 0 && sym.Attributes().Section == "":
		p.env.Errorf(d.pos, "attribute 'section' is not supported after the definition of '%s'", name)
	case d.attrs.Flags&^(sym.Flags|p.pragmas.state.Flags)&ofCode != 0, d.attrs.Align > sym.Align,
		d.attrs.Options&^(sym.Options|p.pragmas.state.Options|ast.RoundingMath) != 0:
		p.env.Warnf(diag.Attributes, d.pos,
			"attributes that change the code of '%s' are ignored after its definition", name)
	}
}

// redeclare merges d into the symbol id, which takes the composite type (6.2.7p4), or reports why it cannot.
func (p *declParser) redeclare(id ast.SymbolID, s *specifiers, d *declarator, kind ast.SymbolKind) bool {
	sym := p.tree.Symbol(id)
	info := &p.tree.Symbols[id]
	name := p.env.Spell(d.name)
	state := p.funcs.state(id)
	var report *diag.Report
	switch {
	case sym.Type == ctype.Invalid || d.typ == ctype.Invalid:
	case sym.Kind != kind:
		report = p.env.Errorf(d.pos, "'%s' is redeclared as a different kind of symbol", name)
	case state.implicit && (info.Predeclared || p.types.Kind(p.types.Elem(d.typ)) == ctype.KindVoid) &&
		!p.types.Compatible(sym.Type, d.typ):
		if !info.Predeclared {
			sema.NotePrevious(p.env.Warnf(diag.General, d.pos,
				"conflicting types for '%s', which a call declared implicitly", name), sym.Pos)
		}
		sym.Type = d.typ
		state.implicit = false
		info.Role = 0
		return true
	case !p.types.Compatible(sym.Type, d.typ):
		report = p.env.Errorf(d.pos, "conflicting types for '%s': %s, but it was %s", name,
			p.env.Quote(d.typ), p.env.Quote(sym.Type))
	case s.storage == token.KwStatic && !sym.Is(ast.Internal|ast.InlineOnly) && !info.Has(attribute.WeakRef):
		report = p.env.Errorf(d.pos, "static declaration of '%s' follows a non-static one", name)
	case s.storage == 0 && kind == ast.Variable && sym.Is(ast.Internal):
		report = p.env.Errorf(d.pos, "non-static declaration of '%s' follows a static one", name)
	case s.threadLocal != sym.Is(ast.ThreadLocal):
		report = p.env.Errorf(d.pos, "'%s' is thread-local in one declaration but not in another", name)
	default:
		sym.Type = p.types.Composite(sym.Type, d.typ)
		state.implicit = false
		return true
	}
	sema.NotePrevious(report, sym.Pos)
	return false
}
