package parser

import (
	"math/big"

	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/linker/object"
)

// name parses an identifier as an expression.
func (p *Parser) name() ast.NodeID {
	name := p.tok.Name()
	b, pos := p.lookup(name), p.take()
	if b.standing != current {
		p.warnDeprecated(b, pos)
	}
	switch {
	case b.kind == unbound:
		return p.undeclared(name, pos)
	case b.kind == bindLocal:
		p.locals[b.id].mentions++
		if b.typ != ctype.Invalid {
			return p.add(ast.Local, b.typ, pos, ast.NodeID(b.id), 0)
		}
	case b.typ == ctype.Invalid:
	case b.kind == bindSymbol:
		if p.inBody && p.symbol(p.tree.Symbol).Is(ast.Inline) {
			p.checkInlineReference(ast.SymbolID(b.id), pos)
		}
		return p.symbolNode(ast.SymbolID(b.id), b.typ, pos)
	case b.kind == bindEnumerator:
		return p.constant(p.constants[b.id], b.typ, pos)
	default:
		p.errorf(pos, "expected an expression, but '%s' is a type", p.spell(name))
		p.fail()
	}
	return bad
}

func (p *Parser) undeclared(name token.Name, pos source.Pos) ast.NodeID {
	text := p.spell(name)
	if text == "__func__" || text == "__FUNCTION__" || text == "__PRETTY_FUNCTION__" {
		if text != "__func__" {
			p.extension(pos, "'"+text+"'")
		}
		return p.functionName(pos)
	}
	if n, ok := p.builtin(name, pos); ok {
		return n
	}
	if p.tok.Kind == token.LParen && p.std < token.C23 {
		return p.declareImplicitly(name, pos)
	}
	p.suggestHeader(p.errorf(pos, "'%s' is not declared", text), name, p.closestName(name, false))
	p.ownGlobal(name).ordinary = binding{name: name, kind: bindUndeclared}
	return bad
}

// declareImplicitly declares a function by calling it, as C89 allows.
func (p *Parser) declareImplicitly(name token.Name, pos source.Pos) ast.NodeID {
	p.cannotDefer()
	id := p.global(name).linked
	if id == 0 || p.symbol(id).Kind != ast.Function {
		sym := ast.Symbol{Name: name, Pos: pos, Kind: ast.Function}
		library := !p.in.Options.NoBuiltin && p.libraryFunction(p.spell(name), &sym)
		if !library {
			sym.Type = p.types.FunctionOf(ctype.Int, nil, ctype.Signature{})
		}
		if p.std >= token.C99 && p.wants(diag.ImplicitFunctionDeclaration) {
			report := p.warnf(diag.ImplicitFunctionDeclaration, pos, "implicit declaration of function '%s'", p.spell(name))
			if report != nil {
				p.suggestHeader(report, name, p.closestName(name, false))
			}
		}
		id = p.newSymbol(sym)
		p.symbols[id].implicit, p.symbols[id].predeclared = true, library
		p.ownGlobal(name).linked = id
		for _, r := range p.requests[name] {
			p.applyRequest(id, r)
		}
	}
	return p.symbolNode(id, p.symbol(id).Type, pos)
}

func (p *Parser) functionName(pos source.Pos) ast.NodeID {
	if p.nameString == 0 {
		if !p.inBody {
			p.warnf(diag.General, pos, "the name of the function is empty outside a function")
		}
		name := p.spell(p.symbol(p.tree.Symbol).Name)
		p.nameString = p.newString(append(append(p.textRoom(), name...), 0), ctype.Char.With(ctype.Const), pos)
	}
	return p.symbolNode(p.nameString, p.symbol(p.nameString).Type, pos)
}

// textRoom returns an empty slice in which to build a string for newString.
func (p *Parser) textRoom() []byte {
	const block, usual = 8 << 10, 128
	if cap(p.text) < usual {
		p.text = make([]byte, 0, block)
	}
	return p.text
}

func (p *Parser) newString(text []byte, elem ctype.Type, pos source.Pos) ast.SymbolID {
	size := len(text)
	if size <= cap(p.text) {
		p.text = p.text[size:size]
	}
	return p.newSymbol(ast.Symbol{
		Pos: pos, Type: p.types.ArrayOf(elem, int64(size)/p.types.Size(elem)), Kind: ast.String,
		Flags: ast.Internal | ast.Defined | ast.ReadOnly, Data: &ast.Data{Size: int64(size), Bytes: text[:size:size]},
	})
}

// literalReporter is where faults in a literal go: nowhere, the second time it is read.
func (p *Parser) literalReporter() *diag.Reporter {
	if p.noWarnings {
		return diag.NewReporter(p.in.Positions, diag.Options{Silent: true})
	}
	if p.recording {
		// Another unit may want the warnings that decoding gives.
		p.wants(diag.Pedantic)
		p.wants(diag.UnknownEscape)
	}
	return p.in.Reporter
}

func (p *Parser) adjacentStrings(dst []byte) ([]byte, token.Encoding) {
	start := p.at
	for ; p.tok.Kind == token.String; p.next() {
		if p.tok.Pos.InMacro() && !p.spendText(p.tok) {
			return dst, token.Plain
		}
	}
	return p.names.AppendString(dst, p.toks[start:p.at], p.literalReporter())
}

func (p *Parser) stringLiteral() ast.NodeID {
	pos := p.tok.Pos
	text, encoding := p.adjacentStrings(p.textRoom())
	id := p.newString(append(text, make([]byte, encoding.Size())...), p.unitType(encoding), pos)
	return p.symbolNode(id, p.symbol(id).Type, pos)
}

// plainString parses a string literal that is not an expression.
func (p *Parser) plainString() string {
	pos := p.tok.Pos
	if p.tok.Kind != token.String {
		p.expected("a string literal")
		return ""
	}
	text, encoding := p.adjacentStrings(p.textRoom())
	if encoding.Size() != 1 {
		p.errorf(pos, "a wide string is not allowed here")
	}
	return string(text)
}

func (p *Parser) unitType(e token.Encoding) ctype.Type {
	switch {
	case e == token.Plain, e == token.UTF8 && p.std < token.C23:
		return ctype.Char
	case e == token.Wide && p.in.Options.Arch == object.AMD64:
		return ctype.Int
	}
	return ctype.IntegerOfSize(int64(e.Size()), false)
}

func (p *Parser) character() ast.NodeID {
	v, encoding := p.names.CharValue(p.tok, p.in.Options.UnsignedChar(), p.literalReporter())
	t := ctype.Int
	if encoding != token.Plain {
		t = p.unitType(encoding)
	}
	return p.integer(v, t, p.take())
}

func (p *Parser) number() ast.NodeID {
	numeral, err := p.names.Number(p.tok)
	pos := p.take()
	if err != nil {
		p.errorf(pos, "%s", err)
		return bad
	}
	p.checkNumeral(&numeral, pos)
	var n ast.NodeID
	switch {
	case numeral.IsFloat:
		n = p.floatingLiteral(numeral, pos)
	case numeral.BitInt:
		n = p.bitIntLiteral(numeral, pos)
	case numeral.Overflow:
		p.errorf(pos, "this integer constant is too large for any integer type")
	default:
		v := constant.Uint(numeral.Value)
		n = p.constant(v, p.literalType(numeral, v, pos), pos)
	}
	if t := p.typeOf(n); numeral.Imaginary && n != bad {
		if !p.canBeComplex(t) {
			p.errorf(pos, "a constant of type %s cannot be imaginary", p.quote(t))
			return bad
		}
		part := p.typeOf(p.unrounded(n))
		n = p.add(ast.MakeComplex, p.types.ComplexOf(part), pos, p.zero(part, pos), p.unrounded(n))
		if part != t {
			return p.withExcess(n, p.types.ComplexOf(t))
		}
	}
	return n
}

func (p *Parser) literalType(numeral token.Numeral, v constant.Bits, pos source.Pos) ctype.Type {
	candidates := [...]ctype.Type{ctype.Int, ctype.Long, ctype.LongLong}
	for _, t := range candidates[numeral.Longs:] {
		if !numeral.Unsigned && p.fits(v, t) {
			return t
		}
		if t = p.types.Unsigned(t); (numeral.Unsigned || numeral.Base != 10) && p.fits(v, t) {
			return t
		}
	}
	p.warnf(diag.Nonconforming, pos, "this integer constant is so large that it is unsigned")
	return p.types.Unsigned(candidates[max(numeral.Longs, 1)])
}

func (p *Parser) bitIntLiteral(numeral token.Numeral, pos source.Pos) ast.NodeID {
	v, _ := new(big.Int).SetString(numeral.Digits, 0)
	width := max(v.BitLen(), 1)
	if !numeral.Unsigned {
		width++
	}
	if width > ctype.MaxBitIntWidth {
		p.errorf(pos, "this constant needs more than the %d bits that a _BitInt can have", ctype.MaxBitIntWidth)
		return bad
	}
	return p.constant(constant.FromBig(v), p.types.BitInt(width, !numeral.Unsigned), pos)
}

func (p *Parser) floatingLiteral(numeral token.Numeral, pos source.Pos) ast.NodeID {
	t := [...]ctype.Type{
		token.SuffixNone: ctype.Double, token.SuffixF: ctype.Float, token.SuffixL: ctype.LongDouble,
		token.SuffixF16: ctype.Float16, token.SuffixF32: ctype.Float32, token.SuffixF64: ctype.Float64,
		token.SuffixF128: ctype.Float128, token.SuffixF32x: ctype.Float32x, token.SuffixF64x: ctype.Float64x,
	}[numeral.Float]
	work := p.evaluationType(t)
	v := constant.ParseFloat(numeral.Digits, p.types.Format(work))
	if !v.Convert(p.types.Format(t)).IsFinite() {
		p.warnf(diag.Overflow, pos, "this constant is too large for %s", p.quote(t))
	}
	n := p.constant(v.Bits, work, pos)
	if work != t {
		return p.withExcess(n, t)
	}
	return n
}
