package parser

import (
	"bytes"
	"slices"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
)

// printing is a call of the printf family, taken apart.
type printing struct {
	stream ast.NodeID // 0 for standard output
	format []byte
	values []ast.NodeID
	others []ast.NodeID // evaluated only for their effects
}

func (p *Parser) asPrinting(id ast.NodeID) (call printing, ok bool) {
	n := p.node(id)
	if n.Op != ast.Call {
		return call, false
	}
	sym, args := p.symbol(p.calledSymbol(n.A)), p.tree.List(n)
	name, prefixed := strings.CutPrefix(p.spell(sym.Name), "__builtin_")
	if !strings.Contains(name, "printf") || sym.Is(ast.Internal) || !prefixed && (p.in.Options.NoBuiltin || sym.Extra != nil && sym.Extra.Label != "") {
		return call, false
	}
	var expected ast.Symbol
	stem, checked := strings.CutSuffix(strings.TrimPrefix(name, "__"), "_chk")
	stem, listed := strings.CutPrefix(stem, "v")
	if stem != "printf" && stem != "fprintf" || !p.libraryFunction(name, &expected) || slices.Contains(args, bad) ||
		len(p.types.Params(sym.Type)) != len(p.types.Params(expected.Type)) || len(args) < len(p.types.Params(sym.Type)) {
		return call, false
	}
	if stem == "fprintf" {
		call.stream, args = args[0], args[1:]
	}
	if checked {
		call.others, args = append(call.others, args[0]), args[1:]
	}
	if call.format, call.values = p.stringAt(args[0]), args[1:]; listed {
		call.others, call.values = append(call.others, call.values...), nil
	}
	return call, call.format != nil && (call.stream == 0 || p.kind(call.stream) == ctype.KindPointer)
}

// simplifyPrinting turns a call of the printf family whose result is unused into one that reads no format, if it can.
func (p *Parser) simplifyPrinting(id ast.NodeID) ast.NodeID {
	call, ok := p.asPrinting(id)
	if !ok {
		return id
	}
	pos := p.pos(id)
	var text []byte
	var value ast.NodeID
	if len(call.values) == 1 {
		value = call.values[0]
	}
	isString := value != 0 && p.kind(value) == ctype.KindPointer && p.types.Kind(p.types.Elem(p.typeOf(value))) == p.types.Kind(ctype.Char)
	if len(call.values) == 0 && !bytes.ContainsRune(call.format, '%') {
		text = call.format
	} else if string(call.format) == "%s" && isString {
		text = p.stringAt(value)
	}
	literal := func(text []byte) ast.NodeID {
		symbol := p.newString(append(slices.Clip(text), 0), ctype.Char, pos)
		return p.value(p.symbolNode(symbol, p.symbol(symbol).Type, pos))
	}
	put := func(toStream, toOutput string, what ast.NodeID) ast.NodeID {
		if call.stream != 0 {
			return p.callLibrary(toStream, pos, what, call.stream)
		}
		return p.callLibrary(toOutput, pos, what)
	}
	var simple ast.NodeID
	switch {
	case text != nil && len(text) == 0:
		simple = p.sequence(call.stream, p.zero(ctype.Int, pos))
	case len(text) == 1:
		simple = put("fputc", "putchar", p.integer(int64(text[0]), ctype.Int, pos))
	case text != nil && call.stream != 0:
		simple = put("fputs", "", literal(text))
	case bytes.HasSuffix(text, []byte{'\n'}):
		simple = put("", "puts", literal(text[:len(text)-1]))
	case string(call.format) == "%c" && value != 0 && p.types.Canonical(p.typeOf(value)) == ctype.Int:
		simple = put("fputc", "putchar", value)
	case string(call.format) == "%s" && isString && call.stream != 0, string(call.format) == "%s\n" && isString && call.stream == 0:
		simple = put("fputs", "puts", value)
	default:
		return id
	}
	for _, other := range call.others {
		simple = p.sequence(other, simple)
	}
	return simple
}
