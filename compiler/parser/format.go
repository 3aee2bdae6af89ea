package parser

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/token"
)

// formatSpec is the format attribute, for the families that gob checks.
type formatSpec struct {
	text, first uint8 // parameter numbers; first is 0 for a va_list
	scans       bool
}

func (p *Parser) formatArguments() formatSpec {
	family, _ := p.identifier()
	p.expect(token.Comma)
	text, _ := p.integerConstant("a parameter's number")
	p.expect(token.Comma)
	first, _ := p.integerConstant("a parameter's number")
	switch name := bareName(p.spell(family)); name {
	case "printf", "gnu_printf", "scanf", "gnu_scanf":
		if text >= 1 && first >= 0 && max(text, first) < 256 {
			return formatSpec{uint8(text), uint8(first), name == "scanf" || name == "gnu_scanf"}
		}
	}
	return formatSpec{}
}

// checkArguments checks a call against the nonnull and format attributes of its function.
func (p *Parser) checkArguments(id ast.SymbolID, args []ast.NodeID, params []ctype.Type) {
	info := &p.symbols[id]
	for i, arg := range args[:min(len(args), len(params))] {
		if info.nonnull>>i&1 != 0 && p.isConstant(arg) && p.isNullConstant(arg) && p.types.Kind(params[i]) == ctype.KindPointer && p.unevaluated == 0 {
			p.warnf(diag.Nonnull, p.first(arg), "argument %d of '%s' must not be null", i+1, p.spell(p.symbol(id).Name))
		}
	}
}
