package parser

import (
	"strconv"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/source"
)

var floatSuffixes = [...]struct {
	text string
	typ  ctype.Type
}{
	{"", ctype.Double}, {"f", ctype.Float}, {"l", ctype.LongDouble}, {"q", ctype.Float128},
	{"f16", ctype.Float16}, {"f32", ctype.Float32}, {"f64", ctype.Float64}, {"f128", ctype.Float128},
	{"f32x", ctype.Float32x}, {"f64x", ctype.Float64x},
}

func findFloating(c *builtinCall) builtinSpec {
	switch c.stem {
	case "complex":
		return builtinSpec{(*Parser).makeComplex, 2, 2}
	case "isgreater", "isgreaterequal", "isless", "islessequal", "islessgreater", "isunordered":
		return builtinSpec{(*Parser).compareQuietly, 2, 2}
	case "isinf_sign", "isfinite", "isnormal":
		return builtinSpec{(*Parser).classify, 1, 1}
	case "fpclassify":
		return builtinSpec{(*Parser).classify, 6, 6}
	}
	whole := c.stem
	for _, suffix := range &floatSuffixes {
		var ok bool
		if c.stem, ok = strings.CutSuffix(whole, suffix.text); !ok {
			continue
		}
		switch c.typ = suffix.typ; c.stem {
		case "inf", "huge_val":
			return builtinSpec{(*Parser).floatConstant, 0, 0}
		case "nan", "nans":
			return builtinSpec{(*Parser).floatConstant, 1, 1}
		case "isnan", "isinf", "finite", "signbit":
			return builtinSpec{(*Parser).classify, 1, 1}
		case "fabs", "creal", "cimag", "conj":
			return builtinSpec{(*Parser).floatOperation, 1, 1}
		case "copysign":
			return builtinSpec{(*Parser).floatOperation, 2, 2}
		case "powi":
			if len(suffix.text) <= 1 {
				return builtinSpec{(*Parser).integerPower, 2, 2}
			}
		}
	}
	return builtinSpec{}
}

func (p *Parser) floatConstant(c *builtinCall) ast.NodeID {
	format := p.types.Format(c.typ)
	if len(c.args) == 0 {
		return p.constant(constant.Infinity(format).Bits, c.typ, c.pos)
	}
	text := p.stringAt(c.args[0])
	if text == nil {
		return p.wrongArgument(c, 0, "a string literal")
	}
	payload, _ := strconv.ParseUint(string(text), 0, 64) // anything else is the default NaN
	return p.constant(constant.NaN(format, constant.Uint(payload), c.stem == "nan").Bits, c.typ, c.pos)
}

func (p *Parser) absolute(n ast.NodeID, pos source.Pos) ast.NodeID {
	t := p.typeOf(n).Unqualified()
	if p.isConstant(n) {
		return p.constant(p.float(n).WithSign(false).Bits, t, pos)
	}
	return p.builtinNode(ast.FloatAbs, t, pos, n)
}

func (p *Parser) floatOperation(c *builtinCall) ast.NodeID {
	switch c.stem {
	case "fabs":
		return p.absolute(p.argument(c, 0, c.typ), c.pos)
	case "copysign":
		x, y := p.argument(c, 0, c.typ), p.argument(c, 1, c.typ)
		if p.isConstant(x) && p.isConstant(y) {
			return p.constant(p.float(x).WithSign(p.float(y).IsNegative()).Bits, c.typ, c.pos)
		}
		return p.builtinNode(ast.CopySign, c.typ, c.pos, x, y)
	}
	z := p.argument(c, 0, p.types.ComplexOf(c.typ))
	switch c.stem {
	case "creal":
		return p.rvalue(p.complexPart(ast.Real, z, c.pos), c.typ)
	case "cimag":
		return p.rvalue(p.complexPart(ast.Imag, z, c.pos), c.typ)
	}
	return p.negate(ast.BitNot, z, c.pos)
}

func (p *Parser) integerPower(c *builtinCall) ast.NodeID {
	mode := [...]string{ctype.Binary32: "sf", ctype.Binary64: "df", ctype.X87: "xf", ctype.Binary128: "tf"}[p.types.Format(c.typ)]
	t, first := p.types.FunctionOf(c.typ, []ctype.Type{c.typ, ctype.Int}, ctype.Signature{Prototyped: true}), len(p.stack)
	p.stack = append(p.stack, c.args...)
	return p.finishCall(p.runtimeSymbol("__powi"+mode+"2", t, c), first, c.pos)
}

func (p *Parser) makeComplex(c *builtinCall) ast.NodeID {
	t := p.typeOf(c.args[0])
	if p.types.Kind(t) != ctype.KindFloat {
		return p.wrongArgument(c, 0, "a real floating value")
	} else if !p.types.CompatibleUnqualified(t, p.typeOf(c.args[1])) {
		return p.wrongArgument(c, 1, "of the same type as the first")
	}
	return p.add(ast.MakeComplex, p.types.ComplexOf(t), c.pos, c.args[0], c.args[1])
}

func (p *Parser) compareQuietly(c *builtinCall) ast.NodeID {
	t := p.evaluationType(p.operationType(ast.Lt, c.args[0], c.args[1]))
	if p.types.Kind(t) != ctype.KindFloat {
		return p.wrongArgument(c, 0, "a real floating value")
	}
	var before ast.NodeID
	x, y := p.once(&before, p.convert(c.args[0], t)), p.once(&before, p.convert(c.args[1], t))
	is := func(a ast.NodeID, op ast.Op, b ast.NodeID) ast.NodeID { return p.operate(op, t, a, b, c.pos) }
	var n ast.NodeID
	switch c.stem {
	case "isgreater":
		n = is(x, ast.Gt, y)
	case "isgreaterequal":
		n = is(x, ast.Ge, y)
	case "isless":
		n = is(x, ast.Lt, y)
	case "islessequal":
		n = is(x, ast.Le, y)
	case "islessgreater":
		n = p.binary(ast.Or, is(x, ast.Lt, y), is(x, ast.Gt, y), c.pos)
	default:
		n = p.binary(ast.Or, is(x, ast.Ne, x), is(y, ast.Ne, y), c.pos)
	}
	return p.after(before, n)
}

func (p *Parser) classify(c *builtinCall) ast.NodeID {
	last, pos := len(c.args)-1, c.pos
	x := c.args[last]
	if !strings.HasSuffix(c.name, c.stem) || c.stem == "finite" {
		x = p.argument(c, last, c.typ)
	}
	if p.kind(x) != ctype.KindFloat {
		return p.wrongArgument(c, last, "a real floating value")
	}
	t := p.typeOf(x).Unqualified()
	if c.stem == "signbit" && p.isConstant(x) {
		return p.boolean(p.float(x).IsNegative(), pos)
	} else if c.stem == "signbit" {
		return p.builtinNode(ast.SignBit, ctype.Int, pos, x)
	}
	var before, n ast.NodeID
	x = p.once(&before, x)
	infinity, smallest := constant.Infinity(p.types.Format(t)), constant.SmallestNormal(p.types.Format(t))
	magnitude := func(op ast.Op, bound constant.Float) ast.NodeID {
		return p.operate(op, t, p.absolute(x, pos), p.constant(bound.Bits, t, pos), pos)
	}
	switch c.stem {
	case "isnan":
		n = p.operate(ast.Ne, t, x, x, pos)
	case "isinf", "isinf_sign":
		equals := func(v constant.Float) ast.NodeID { return p.operate(ast.Eq, t, x, p.constant(v.Bits, t, pos), pos) }
		n = p.binary(ast.Sub, equals(infinity), equals(infinity.WithSign(true)), pos)
	case "isfinite", "finite":
		n = magnitude(ast.Lt, infinity)
	case "isnormal":
		n = p.binary(ast.And, magnitude(ast.Lt, infinity), magnitude(ast.Ge, smallest), pos)
	default:
		n = p.argument(c, 4, ctype.Int)
		tests := [...]ast.NodeID{p.operate(ast.Ne, t, x, x, pos), magnitude(ast.Eq, infinity), magnitude(ast.Ge, smallest), x}
		for i := len(tests) - 1; i >= 0; i-- {
			n = p.choose(tests[i], p.argument(c, i, ctype.Int), n, pos)
		}
	}
	return p.after(before, n)
}

// tgmath expands __builtin_tgmath(functions..., arguments...), which <tgmath.h> uses.
func (p *Parser) tgmath(c *builtinCall) ast.NodeID {
	tt := &p.types
	signature := func(i int) ctype.Type {
		if t := p.typeOf(c.args[i]); tt.Kind(t) == ctype.KindPointer && tt.Kind(tt.Elem(t)) == ctype.KindFunction {
			return tt.Elem(t)
		}
		return ctype.Invalid
	}
	if signature(0) == ctype.Invalid {
		return p.wrongArgument(c, 0, "a function")
	}
	params := tt.Params(signature(0))
	functions := len(c.args) - len(params)
	generic := make([]bool, len(params))
	for i := 1; i < max(functions, 2); i++ {
		if signature(i) == ctype.Invalid || len(tt.Params(signature(i))) != len(params) || functions < 2 {
			return p.wrongArgument(c, i, "a function like the first")
		}
		for j, param := range tt.Params(signature(i)) {
			generic[j] = generic[j] || !tt.Compatible(param, params[j])
		}
	}
	real, isComplex, deciding := ctype.Invalid, false, 0
	for j, arg := range c.args[functions:] {
		if t := p.realType(p.typeOf(arg)); generic[j] && tt.Kind(t).IsReal() {
			if tt.Kind(t) != ctype.KindFloat {
				t = ctype.Double
			}
			if real == ctype.Invalid {
				real, deciding = t, j
			}
			real, isComplex = tt.Common(real, t), isComplex || p.kind(arg) == ctype.KindComplex
		}
	}
	// An exact match comes first; failing that, the first that loses nothing.
	for _, exact := range [...]bool{true, false} {
		for i := 0; i < functions && real != ctype.Invalid; i++ {
			param := tt.Params(signature(i))[deciding]
			part := tt.Canonical(p.realType(param))
			if isComplex && tt.Kind(param) != ctype.KindComplex || tt.Kind(part) != ctype.KindFloat {
				continue
			}
			if part == tt.Canonical(real) || !exact && tt.Format(part) >= tt.Format(real) {
				first := len(p.stack)
				p.stack = append(p.stack, c.args[functions:]...)
				return p.finishCall(c.args[i], first, c.pos)
			}
		}
	}
	p.errorf(c.pos, "no function suits the arguments of this type-generic call")
	return bad
}
