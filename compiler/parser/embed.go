package parser

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/token"
)

// takeEmbedded consumes up to most of the numbers that an Embed token stands
// for. If any are left, the cursor is then at the comma before them.
func (p *Parser) takeEmbedded(most int64) []byte {
	rest := p.names.Embedded(p.tok)[p.embedded:]
	if int64(len(rest)) <= most {
		p.embedded = 0
		p.next()
		return rest
	}
	p.embedded += most
	p.at, p.tok = p.at-1, token.Token{Kind: token.Comma, Pos: p.tok.Pos}
	return rest[:most]
}

// embedInArray initialises many elements at once from the Embed token at the
// cursor, and reports whether it could: they must be characters.
func (p *Parser) embedInArray(init *initializer) bool {
	l, pos := p.top(), p.tok.Pos
	if p.types.Kind(l.typ) != ctype.KindArray || init.constexpr {
		return false
	}
	if elem := p.types.Elem(l.typ); p.types.Kind(elem) != ctype.KindInteger || p.types.Size(elem) != 1 {
		return false
	}
	room := l.count - l.index
	if l.count < 0 {
		room = maxInitialized
	}
	bytes := p.takeEmbedded(room)
	size := int64(len(bytes))
	t := p.types.ArrayOf(ctype.UnsignedChar, size)
	source := p.newSymbol(ast.Symbol{
		Pos: pos, Type: t, Kind: ast.Variable, Flags: ast.Internal | ast.Defined | ast.ReadOnly, Data: &ast.Data{Size: size, Bytes: bytes},
	})
	p.store(init, subobject{offset: l.offset + l.index, typ: t}, p.symbolNode(source, t, pos))
	if l.index += size; l.count < 0 {
		p.grow(init, l.subobject, l.index, false)
	}
	return true
}
