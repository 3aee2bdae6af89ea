package parser

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// extension reports, under -pedantic, something that no edition of ISO C has.
func (p *Parser) extension(pos source.Pos, what string) {
	if !p.excused && p.wants(diag.Pedantic) {
		p.warnf(diag.Pedantic, pos, "ISO C does not allow %s", what)
	}
}

// since reports, under -pedantic, something that came with a later edition than the unit's.
func (p *Parser) since(std token.Std, pos source.Pos, what string) {
	if p.std < std && !p.excused && p.wants(diag.Pedantic) {
		p.warnf(diag.Pedantic, pos, "ISO C does not allow %s before C%02d", what, std%100)
	}
}

// sinceC99 is since, for what a flag of its own can allow.
func (p *Parser) sinceC99(w diag.Warning, pos source.Pos, what string) {
	if p.std >= token.C99 || !p.wants(diag.Pedantic) {
		return
	}
	if p.cannotDefer(); !p.in.Reporter.Declined(w) {
		p.since(token.C99, pos, what)
	}
}

// acceptExtensions consumes any __extension__, which holds until the caller restores p.excused.
func (p *Parser) acceptExtensions() {
	for p.accept(token.KwExtension) {
		p.excused = true
	}
}

// checkKeyword reports the keyword at the cursor if the unit's edition lacks it.
func (p *Parser) checkKeyword() {
	var std token.Std
	switch p.tok.Kind {
	case token.KwInt128, token.KwLabel:
		p.extension(p.tok.Pos, "'"+p.spell(p.tok.Name())+"'")
		return
	case token.KwBool, token.KwComplex:
		std = token.C99
	case token.KwAlignas, token.KwAlignof, token.KwAtomic, token.KwGeneric, token.KwNoreturn, token.KwStaticAssert, token.KwThreadLocal:
		std = token.C11
	case token.KwBitInt, token.KwFloat16, token.KwFloat32, token.KwFloat64, token.KwFloat128, token.KwFloat32x, token.KwFloat64x:
		std = token.C23
	}
	if p.std < std && p.spell(p.tok.Name()) != "__thread" {
		p.since(std, p.tok.Pos, "'"+p.spell(p.tok.Name())+"'")
	}
}

// checkPointerKinds reports a conversion between pointers to a function and to an object.
func (p *Parser) checkPointerKinds(from, to ctype.Type, pos source.Pos) {
	x, y := p.types.Kind(p.types.Elem(from)), p.types.Kind(p.types.Elem(to))
	if (x == ctype.KindFunction) != (y == ctype.KindFunction) {
		p.extension(pos, "converting between a function pointer and an object pointer")
	}
}

// checkComparison reports what C17 6.5.8 and 6.5.9 forbid of pointers to compatible types, or to void.
func (p *Parser) checkComparison(op ast.Op, left, right ast.NodeID, pos source.Pos) {
	a, b := p.typeOf(left), p.typeOf(right)
	x, y := p.types.Kind(p.types.Elem(a)), p.types.Kind(p.types.Elem(b))
	null := p.isNullConstant(left) || p.isNullConstant(right)
	switch {
	case x == ctype.KindInvalid || y == ctype.KindInvalid:
	case op < ast.Lt:
		if !null {
			p.checkPointerKinds(a, b, pos)
		}
	case x != y && (x == ctype.KindVoid || y == ctype.KindVoid):
		p.warnf(diag.CompareDistinctPointerTypes, pos, "comparison of the distinct pointer types %s and %s",
			p.quote(a), p.quote(b))
	case x == ctype.KindFunction:
		p.extension(pos, "an ordered comparison of pointers to functions")
	case null:
		p.extension(pos, "an ordered comparison with a null pointer")
	}
}

// checkNumeral reports the forms of constant that the unit's edition lacks.
func (p *Parser) checkNumeral(n *token.Numeral, pos source.Pos) {
	switch {
	case n.Imaginary:
		p.extension(pos, "imaginary constants")
	case n.Base == 2:
		p.since(token.C23, pos, "binary constants")
	case n.BitInt, n.Float > token.SuffixL:
		p.since(token.C23, pos, "this suffix")
	case n.Longs == 2:
		p.sinceC99(diag.LongLong, pos, "'long long' constants")
	case n.IsFloat && n.Base == 16:
		p.since(token.C99, pos, "hexadecimal floating constants")
	}
}
