package attribute

import (
	"strconv"
	"strings"

	"gob/compiler/ctype"
	"gob/compiler/source"
	"gob/compiler/token"
)

// Reshape applies, and removes from a, the mode and vector_size attributes.
func (rd *Reader) Reshape(t ctype.Type, a *Set) ctype.Type {
	if a.Mode != 0 && t != ctype.Invalid {
		t = rd.withMode(t, token.BareName(rd.env.Spell(a.Mode)), a.Pos).With(t.Qualifiers())
	}
	if a.VectorSize != 0 {
		t = rd.vectorize(t, int64(a.VectorSize), a.Pos)
	}
	a.Mode, a.VectorSize = 0, 0
	return t
}

func (rd *Reader) withMode(t ctype.Type, mode string, pos source.Pos) ctype.Type {
	kind := rd.types.Kind(t)
	size := int64(0)
	real := ctype.Invalid
	lanes := strings.TrimRight(strings.TrimPrefix(mode, "V"), "QHSDTIF")
	if strings.HasPrefix(mode, "V") {
		for n := int64(1); n <= 64; n *= 2 {
			if lanes == strconv.FormatInt(n, 10) {
				elem := rd.withMode(t, mode[1+len(lanes):], pos)
				return rd.vectorize(elem, n*rd.types.Size(elem), pos)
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
	case "DI":
		size = 8
	case "word", "pointer", "unwind_word", "libgcc_cmp_return", "libgcc_shift_count":
		size = rd.types.Target.PointerSize
	case "TI":
		size = 16
	case "HF", "HC":
		real = ctype.Float16
	case "SF", "SC":
		real = ctype.Float
	case "DF", "DC":
		real = ctype.Double
	case "XF", "XC":
		if rd.types.Format(ctype.LongDouble) == ctype.X87 {
			real = ctype.LongDouble
		}
	case "TF", "TC":
		real = ctype.LongDouble
		if rd.types.Format(real) != ctype.Binary128 {
			real = ctype.Float128
		}
	}
	switch {
	case size != 0 && kind == ctype.KindInteger:
		return rd.types.IntegerOfSize(size, rd.types.IsSigned(t))
	case size == rd.types.Target.PointerSize && kind == ctype.KindPointer:
		return t
	case real != ctype.Invalid && kind == ctype.KindFloat && mode[1] == 'F':
		return real
	case real != ctype.Invalid && kind == ctype.KindComplex && mode[1] == 'C':
		return rd.types.ComplexOf(real)
	}
	rd.env.Errorf(pos, "mode '%s' is not supported for %s", mode, rd.env.Quote(t))
	return t
}

// vectorize turns the innermost type of t into a vector of size bytes.
func (rd *Reader) vectorize(t ctype.Type, size int64, pos source.Pos) ctype.Type {
	tt := rd.types
	switch tt.Kind(t) {
	case ctype.KindInvalid:
	case ctype.KindPointer:
		return tt.PointerTo(rd.vectorize(tt.Elem(t), size, pos)).With(t.Qualifiers())
	case ctype.KindArray:
		return tt.ArrayOf(rd.vectorize(tt.Elem(t), size, pos), tt.Length(t))
	case ctype.KindFunction:
		return tt.FunctionOf(rd.vectorize(tt.Elem(t), size, pos), tt.Params(t), tt.Signature(t))
	case ctype.KindInteger, ctype.KindFloat:
		if size&(size-1) == 0 && size >= tt.Size(t) {
			return tt.VectorOf(t, size/tt.Size(t)).With(t.Qualifiers())
		}
		rd.env.Errorf(pos, "a vector must hold a power-of-two number of %s", rd.env.Quote(t))
	default:
		rd.env.Errorf(pos, "a vector cannot hold %s", rd.env.Quote(t))
	}
	return ctype.Invalid
}

// WithOtherConvention applies ms_abi or sysv_abi to a function, or to the one that pointers and arrays lead to.
func (rd *Reader) WithOtherConvention(t ctype.Type, pos source.Pos) ctype.Type {
	tt := rd.types
	switch tt.Kind(t) {
	case ctype.KindInvalid:
	case ctype.KindFunction:
		signature := tt.Signature(t)
		signature.OtherConvention = true
		return tt.FunctionOf(tt.Elem(t), tt.Params(t), signature)
	case ctype.KindPointer:
		return tt.PointerTo(rd.WithOtherConvention(tt.Elem(t), pos)).With(t.Qualifiers())
	case ctype.KindArray:
		return tt.ArrayOf(rd.WithOtherConvention(tt.Elem(t), pos), tt.Length(t))
	default:
		rd.env.Errorf(pos, "'%s' applies only to functions", tt.Target.OtherConvention.Attribute())
	}
	return t
}

// MaxAlignment is the most that ELF toolchains accept.
const MaxAlignment = 1 << 28
