package parser

import (
	"math/big"

	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
)

func (p *exprParser) stringLiteral() ast.NodeID {
	pos := p.in.Tok.Pos
	text, encoding := p.in.AdjacentStrings(p.tree.TextRoom())
	id := p.tree.NewString(append(text, make([]byte, encoding.Size())...), p.env.CharacterType(encoding), pos)
	return p.tree.Reference(id, pos)
}

func (p *exprParser) character() ast.NodeID {
	options := &p.env.Options
	v, encoding := p.env.Names.CharValue(p.in.Tok, options.LiteralRules(), p.in.LiteralReporter())
	t := ctype.Int
	if encoding != token.Plain {
		t = p.env.CharacterType(encoding)
	}
	return p.tree.Integer(v, t, p.in.Take())
}

func (p *exprParser) number() ast.NodeID {
	numeral, err := p.env.Names.Number(p.in.Tok)
	pos := p.in.Take()
	if err != nil {
		p.env.Errorf(pos, "%s", err)
		return tree.Bad
	}
	p.checkNumeral(&numeral, pos)
	var n ast.NodeID
	switch {
	case numeral.IsFloat:
		n = p.floatingLiteral(numeral, pos)
	case numeral.BitInt:
		n = p.bitIntLiteral(numeral, pos)
	case numeral.Overflow:
		p.env.Errorf(pos, "this integer constant is too large for any integer type")
	default:
		v := constant.Uint(numeral.Value)
		n = p.tree.Constant(v, p.literalType(numeral, v, pos), pos)
	}
	t := p.tree.TypeOf(n)
	if numeral.Imaginary && n != tree.Bad {
		if !p.types.CanBeComplex(t) {
			p.env.Errorf(pos, "a constant of type %s cannot be imaginary", p.env.Quote(t))
			return tree.Bad
		}
		part := p.tree.TypeOf(p.tree.Unrounded(n))
		n = p.tree.Add(ast.MakeComplex, p.types.ComplexOf(part), pos, p.tree.Zero(part, pos), p.tree.Unrounded(n))
		if part != t {
			return p.tree.WithExcess(n, p.types.ComplexOf(t))
		}
	}
	return n
}

// literalType returns the first type that holds an integer constant, of those that its suffix and base allow
// (6.4.4.1p5).
func (p *exprParser) literalType(numeral token.Numeral, v constant.Bits, pos source.Pos) ctype.Type {
	candidates := [...]ctype.Type{ctype.Int, ctype.Long, ctype.LongLong}
	for _, t := range candidates[numeral.Longs:] {
		if !numeral.Unsigned && p.tree.Fits(v, t) {
			return t
		}
		t = p.types.Unsigned(t)
		if (numeral.Unsigned || numeral.Base != 10) && p.tree.Fits(v, t) {
			return t
		}
	}
	p.env.Warnf(diag.Nonconforming, pos, "this integer constant is so large that it is unsigned")
	return p.types.Unsigned(candidates[max(numeral.Longs, 1)])
}

func (p *exprParser) bitIntLiteral(numeral token.Numeral, pos source.Pos) ast.NodeID {
	v, _ := new(big.Int).SetString(numeral.Digits, 0)
	width := max(v.BitLen(), 1)
	if !numeral.Unsigned {
		width++
	}
	if width > ctype.MaxBitIntWidth {
		p.env.Errorf(pos, "this constant needs more than the %d bits that a _BitInt can have", ctype.MaxBitIntWidth)
		return tree.Bad
	}
	return p.tree.Constant(constant.FromBig(v), p.types.BitInt(width, !numeral.Unsigned), pos)
}

func (p *exprParser) floatingLiteral(numeral token.Numeral, pos source.Pos) ast.NodeID {
	t := [...]ctype.Type{
		token.SuffixNone: ctype.Double, token.SuffixF: ctype.Float, token.SuffixL: ctype.LongDouble,
		token.SuffixF16: ctype.Float16, token.SuffixF32: ctype.Float32, token.SuffixF64: ctype.Float64,
		token.SuffixF128: ctype.Float128, token.SuffixF32x: ctype.Float32x, token.SuffixF64x: ctype.Float64x,
	}[numeral.Float]
	work := p.types.EvaluationType(t)
	v := constant.ParseFloat(numeral.Digits, p.types.Format(work))
	if !v.Convert(p.types.Format(t)).IsFinite() {
		p.env.Warnf(diag.Overflow, pos, "this constant is too large for %s", p.env.Quote(t))
	}
	n := p.tree.Constant(v.Bits, work, pos)
	if work != t {
		return p.tree.WithExcess(n, t)
	}
	return n
}

// checkNumeral reports the forms of constant that the unit's edition lacks.
func (p *exprParser) checkNumeral(n *token.Numeral, pos source.Pos) {
	switch {
	case n.Imaginary:
		p.env.Extension(pos, "imaginary constants")
	case n.Base == 2:
		p.env.Since(token.C23, pos, "binary constants")
	case n.BitInt, n.Float > token.SuffixL:
		p.env.Since(token.C23, pos, "this suffix")
	case n.Longs == 2:
		p.env.SinceC99(diag.LongLong, pos, "'long long' constants")
	case n.IsFloat && n.Base == 16:
		p.env.Since(token.C99, pos, "hexadecimal floating constants")
	}
}
