package parser

import (
	"gob/compiler/ast"
	"gob/compiler/c/scope"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/attribute"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
)

// name parses an identifier as an expression.
func (p *exprParser) name() ast.NodeID {
	name := p.in.Tok.Name()
	b, pos := p.scopes.Lookup(name), p.in.Take()
	if b.Standing != attribute.Current {
		p.scopes.WarnDeprecated(b, pos)
	}
	switch {
	case b.Kind == scope.Unbound:
		return p.undeclared(name, pos)
	case b.Kind == scope.Local:
		p.tree.Locals[b.ID].Mentions++
		if b.Type != ctype.Invalid {
			return p.tree.Add(ast.Local, b.Type, pos, ast.NodeID(b.ID), 0)
		}
	case b.Type == ctype.Invalid:
	case b.Kind == scope.Symbol:
		if p.tree.InBody && p.tree.Symbol(p.tree.Func.Symbol).Is(ast.Inline) {
			p.funcs.checkInlineReference(ast.SymbolID(b.ID), pos)
		}
		return p.tree.SymbolNode(ast.SymbolID(b.ID), b.Type, pos)
	case b.Kind == scope.Enumerator:
		n := p.tree.Constant(p.typing.constants[b.ID].value, b.Type, pos)
		p.check.NoteEnumerator(n, p.typing.constants[b.ID].of)
		return n
	default:
		p.env.Errorf(pos, "expected an expression, but '%s' is a type", p.env.Spell(name))
		p.in.Fail()
	}
	return tree.Bad
}

func (p *exprParser) undeclared(name token.Name, pos source.Pos) ast.NodeID {
	text := p.env.Spell(name)
	if text == "__func__" || text == "__FUNCTION__" || text == "__PRETTY_FUNCTION__" {
		if text != "__func__" {
			p.env.Extension(pos, "'"+text+"'")
		}
		return p.tree.FunctionName(pos)
	}
	p.funcs.noteBuiltin(text)
	n, ok := p.builtin(name, pos)
	if ok {
		return n
	}
	if p.in.Tok.Kind == token.LParen && p.env.Std < token.C23 {
		return p.declareImplicitly(name, pos)
	}
	p.suggestHeader(p.env.Errorf(pos, "'%s' is not declared", text), name, p.scopes.ClosestName(name, false))
	p.scopes.OwnGlobal(name).Ordinary = scope.Binding{Name: name, Kind: scope.Undeclared}
	return tree.Bad
}

// declareImplicitly declares a function by calling it, as C89 allows.
func (p *exprParser) declareImplicitly(name token.Name, pos source.Pos) ast.NodeID {
	p.env.CannotDefer()
	p.funcs.declares = true
	id := p.scopes.Global(name).Linked
	if id == 0 || p.tree.Symbol(id).Kind != ast.Function {
		sym := ast.Symbol{Name: name, Pos: pos, Kind: ast.Function}
		library := !p.env.Options.NoBuiltin && p.builtins.LibraryFunction(p.env.Spell(name), &sym)
		if !library {
			sym.Type = p.types.FunctionOf(ctype.Int, nil, ctype.Signature{})
		}
		if p.env.Std >= token.C99 && p.env.Wants(diag.ImplicitFunctionDeclaration) {
			report := p.env.Warnf(diag.ImplicitFunctionDeclaration, pos,
				"implicit declaration of function '%s'", p.env.Spell(name))
			if report != nil {
				p.suggestHeader(report, name, p.scopes.ClosestName(name, false))
			}
		}
		id = p.tree.NewSymbol(sym)
		p.funcs.state(id).implicit = true
		p.tree.Symbols[id].Predeclared = library
		p.scopes.OwnGlobal(name).Linked = id
		for _, r := range p.pragmas.requests[name] {
			p.pragmas.applyRequest(id, r)
		}
	}
	return p.tree.Reference(id, pos)
}
