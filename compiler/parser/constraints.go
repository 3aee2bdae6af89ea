package parser

import (
	"math/big"
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// These are constraints of ISO C whose breach leaves the meaning plain, so that it is only a warning.

func (p *Parser) nonconforming(pos source.Pos, message string) {
	p.warnf(diag.Nonconforming, pos, "%s", message)
}

// isIntegerConstantNeeded reports whether what is being evaluated must be an integer constant expression.
func (p *Parser) isIntegerConstantNeeded() bool {
	return p.unevaluated == 0 && (p.inInteger || p.inConstant && !p.inBody && !p.inPrototype)
}

// checkConstantOperation reports what C17 6.6 forbids of an operation on two constants of type t.
func (p *Parser) checkConstantOperation(op ast.Op, t ctype.Type, left, right ast.NodeID, pos source.Pos) {
	integer := p.isIntegerConstantNeeded()
	if !integer && (!p.inStatic || p.unevaluated > 0) || !p.wants(diag.Pedantic) {
		return
	}
	if p.types.Kind(t) == ctype.KindFloat && integer {
		p.extension(pos, "floating arithmetic in an integer constant expression")
	}
	if !p.types.Kind(t).IsInteger() || !p.types.IsSigned(t) {
		return
	}
	exact, operand := p.bits(left).Big(true), p.bits(right).Big(true)
	switch {
	case op == ast.Add:
		exact.Add(exact, operand)
	case op == ast.Sub:
		exact.Sub(exact, operand)
	case op == ast.Mul:
		exact.Mul(exact, operand)
	case op == ast.Div && operand.Sign() != 0:
		exact.Quo(exact, operand)
	case op == ast.Shl && integer:
		exact.Lsh(exact, uint(min(p.bits(right).Low, ctype.MaxBitIntWidth)))
	}
	if exact.Sign() < 0 {
		exact.Not(exact)
	}
	if exact.Cmp(new(big.Int).Lsh(big.NewInt(1), uint(p.types.Width(t)-1))) >= 0 {
		p.extension(pos, "overflow in a constant expression")
	}
}

// checkFunctionSpecifiers reports inline and _Noreturn on what is not a function, or is main (C17 6.7.4).
func (p *Parser) checkFunctionSpecifiers(s *specifiers, d *declarator, isFunction bool) {
	switch {
	case !s.inline && !s.noReturn:
	case !isFunction:
		p.nonconforming(d.pos, "'inline' and '_Noreturn' apply only to functions")
	case d.name == p.known.main:
		p.extension(d.pos, "'main' to be inline or _Noreturn")
	}
}

// checkMain reports a definition of main that C17 5.1.2.2.1 does not describe, and that POSIX does not either.
func (p *Parser) checkMain(s *specifiers, d *declarator) {
	count := len(p.types.Params(d.typ))
	switch {
	case p.in.Options.NoBuiltin:
	case s.storage == token.KwStatic:
		p.warnf(diag.Main, d.pos, "'main' should not be static")
	case count == 1 || count > 3:
		p.warnf(diag.Main, d.pos, "'main' should take no parameters, or two")
	}
}

// isInlineDefinition reports whether the function being parsed is one to which C17 6.7.4p3 applies.
func (p *Parser) isInlineDefinition() bool {
	sym, info := p.symbol(p.tree.Symbol), &p.symbols[p.tree.Symbol]
	gnu := info.has(isGNUInline) || p.in.Options.GNUInline || p.std < token.C99
	return p.inBody && sym.Is(ast.Inline) && !sym.Is(ast.Internal) && !info.externalByC99 && !gnu
}

// checkInlineReference reports a use of a static name from an inline definition.
func (p *Parser) checkInlineReference(id ast.SymbolID, pos source.Pos) {
	sym := p.symbol(id)
	if sym.Is(ast.Internal) && sym.Owner == 0 && p.isInlineDefinition() {
		p.extension(pos, "an inline function that is not static to use the static '"+p.spell(sym.Name)+"'")
	}
}

// endsFlexibly reports whether t is a structure with a flexible array member, or a union that holds one.
func (p *Parser) endsFlexibly(t ctype.Type) bool {
	switch p.types.Kind(t) {
	case ctype.KindStruct:
		return p.types.Record(t).Flexible
	case ctype.KindUnion:
		return slices.ContainsFunc(p.types.Fields(t), func(f ctype.Field) bool { return p.endsFlexibly(f.Type) })
	}
	return false
}

// checkCopied reports a compound literal whose value initialises a static object. #embed makes the like itself.
func (p *Parser) checkCopied(n ast.NodeID) {
	id := ast.SymbolID(p.node(n).A)
	sym := p.symbol(id)
	embedded := p.kind(n).IsArray() && sym.Is(ast.ReadOnly)
	if sym.Kind == ast.Variable && sym.Name == 0 && !embedded && !p.symbols[id].constexpr {
		p.extension(p.pos(n), "initializing a static object with a compound literal")
	}
}
