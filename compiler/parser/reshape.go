package parser

import (
	"strings"

	"gob/compiler/ctype"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/linker/object"
)

// reshape applies, and removes from a, the mode and vector_size attributes.
func (p *Parser) reshape(t ctype.Type, a *attributes) ctype.Type {
	if a.mode != 0 && t != ctype.Invalid {
		t = p.withMode(t, token.BareName(p.spell(a.mode)), a.pos).With(t.Qualifiers())
	}
	if a.vectorSize != 0 {
		t = p.vectorize(t, int64(a.vectorSize), a.pos)
	}
	a.mode, a.vectorSize = 0, 0
	return t
}

func (p *Parser) withMode(t ctype.Type, mode string, pos source.Pos) ctype.Type {
	kind, size, real := p.types.Kind(t), int64(0), ctype.Invalid
	if lanes := strings.TrimRight(strings.TrimPrefix(mode, "V"), "QHSDTIF"); strings.HasPrefix(mode, "V") {
		for n := int64(1); n <= 64; n *= 2 {
			if lanes == decimal(n) {
				elem := p.withMode(t, mode[1+len(lanes):], pos)
				return p.vectorize(elem, n*p.types.Size(elem), pos)
			}
		}
	}
	switch mode {
	case "QI", "byte":
		size = 1
	case "HI":
		size = 2
	case "SI":
		size = 4
	case "DI", "word", "pointer", "unwind_word", "libgcc_cmp_return", "libgcc_shift_count":
		size = 8
	case "TI":
		size = 16
	case "HF", "HC":
		real = ctype.Float16
	case "SF", "SC":
		real = ctype.Float
	case "DF", "DC":
		real = ctype.Double
	case "XF", "XC":
		if p.in.Options.Arch == object.AMD64 {
			real = ctype.LongDouble
		}
	case "TF", "TC":
		if real = ctype.LongDouble; p.in.Options.Arch == object.AMD64 {
			real = ctype.Float128
		}
	}
	switch {
	case size != 0 && kind == ctype.KindInteger:
		return ctype.IntegerOfSize(size, p.types.IsSigned(t))
	case size == 8 && kind == ctype.KindPointer:
		return t
	case real != ctype.Invalid && kind == ctype.KindFloat && mode[1] == 'F':
		return real
	case real != ctype.Invalid && kind == ctype.KindComplex && mode[1] == 'C':
		return p.types.ComplexOf(real)
	}
	p.errorf(pos, "mode '%s' is not supported for %s", mode, p.quote(t))
	return t
}

// vectorize turns the innermost type of t into a vector of size bytes.
func (p *Parser) vectorize(t ctype.Type, size int64, pos source.Pos) ctype.Type {
	tt := &p.types
	switch tt.Kind(t) {
	case ctype.KindInvalid:
	case ctype.KindPointer:
		return tt.PointerTo(p.vectorize(tt.Elem(t), size, pos)).With(t.Qualifiers())
	case ctype.KindArray:
		return tt.ArrayOf(p.vectorize(tt.Elem(t), size, pos), tt.Length(t))
	case ctype.KindFunction:
		return tt.FunctionOf(p.vectorize(tt.Elem(t), size, pos), tt.Params(t), tt.Signature(t))
	case ctype.KindInteger, ctype.KindFloat:
		if size&(size-1) == 0 && size >= tt.Size(t) {
			return tt.VectorOf(t, size/tt.Size(t)).With(t.Qualifiers())
		}
		p.errorf(pos, "a vector must hold a power-of-two number of %s", p.quote(t))
	default:
		p.errorf(pos, "a vector cannot hold %s", p.quote(t))
	}
	return ctype.Invalid
}
