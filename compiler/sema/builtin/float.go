package builtin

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

func findFloating(c *Use) spec {
	switch c.stem {
	case "complex":
		return takes(2, 2, (*Expander).makeComplex)
	case "isgreater", "isgreaterequal", "isless", "islessequal", "islessgreater", "isunordered":
		return takes(2, 2, (*Expander).compareQuietly)
	case "isinf_sign", "isfinite", "isnormal":
		return takes(1, 1, (*Expander).classify)
	case "fpclassify":
		return takes(6, 6, (*Expander).classify)
	}
	whole := c.stem
	for _, suffix := range &floatSuffixes {
		var ok bool
		c.stem, ok = strings.CutSuffix(whole, suffix.text)
		if !ok {
			continue
		}
		c.typ = suffix.typ
		switch c.stem {
		case "inf", "huge_val":
			return takes(0, 0, (*Expander).floatConstant)
		case "nan", "nans":
			return takes(1, 1, (*Expander).floatConstant)
		case "isnan", "isinf", "finite", "signbit":
			return takes(1, 1, (*Expander).classify)
		case "fabs", "creal", "cimag", "conj":
			return takes(1, 1, (*Expander).floatOperation)
		case "copysign":
			return takes(2, 2, (*Expander).floatOperation)
		case "powi":
			if len(suffix.text) <= 1 {
				return takes(2, 2, (*Expander).integerPower)
			}
		}
	}
	return spec{}
}

func (ex *Expander) floatConstant(c *Use) ast.NodeID {
	format := ex.types.Format(c.typ)
	if len(c.Args) == 0 {
		return ex.tree.Constant(constant.Infinity(format).Bits, c.typ, c.Pos)
	}
	text := ex.tree.StringAt(c.Args[0])
	if text == nil {
		return ex.wrongArgument(c, 0, "a string literal")
	}
	payload, _ := strconv.ParseUint(string(text), 0, 64) // anything else is the default NaN
	return ex.tree.Constant(constant.NaN(format, constant.Uint(payload), c.stem == "nan").Bits, c.typ, c.Pos)
}

func (ex *Expander) absolute(n ast.NodeID, pos source.Pos) ast.NodeID {
	t := ex.tree.TypeOf(n).Unqualified()
	if ex.tree.IsConstant(n) {
		return ex.tree.Constant(ex.tree.Float(n).WithSign(false).Bits, t, pos)
	}
	return ex.tree.Builtin(ast.FloatAbs, t, pos, n)
}

func (ex *Expander) floatOperation(c *Use) ast.NodeID {
	switch c.stem {
	case "fabs":
		return ex.absolute(ex.argument(c, 0, c.typ), c.Pos)
	case "copysign":
		x, y := ex.argument(c, 0, c.typ), ex.argument(c, 1, c.typ)
		if ex.tree.IsConstant(x) && ex.tree.IsConstant(y) {
			return ex.tree.Constant(ex.tree.Float(x).WithSign(ex.tree.Float(y).IsNegative()).Bits, c.typ, c.Pos)
		}
		return ex.tree.Builtin(ast.CopySign, c.typ, c.Pos, x, y)
	}
	z := ex.argument(c, 0, ex.types.ComplexOf(c.typ))
	switch c.stem {
	case "creal":
		return ex.tree.Rvalue(ex.tree.ComplexPart(ast.Real, z, c.Pos), c.typ)
	case "cimag":
		return ex.tree.Rvalue(ex.tree.ComplexPart(ast.Imag, z, c.Pos), c.typ)
	}
	return ex.tree.Negate(ast.BitNot, z, c.Pos)
}

// integerPower calls the runtime's __powi, which is named after gcc's mode for the type.
func (ex *Expander) integerPower(c *Use) ast.NodeID {
	modes := [...]string{ctype.Binary32: "sf", ctype.Binary64: "df", ctype.X87: "xf", ctype.Binary128: "tf"}
	name := "__powi" + modes[ex.types.Format(c.typ)] + "2"
	t := ex.types.FunctionOf(c.typ, []ctype.Type{c.typ, ctype.Int}, ctype.Signature{Prototyped: true})
	return ex.CallWith(ex.runtimeSymbol(name, t, c), c.Pos, c.Args...)
}

func (ex *Expander) makeComplex(c *Use) ast.NodeID {
	t := ex.tree.TypeOf(c.Args[0])
	if ex.types.Kind(t) != ctype.KindFloat {
		return ex.wrongArgument(c, 0, "a real floating value")
	} else if !ex.types.CompatibleUnqualified(t, ex.tree.TypeOf(c.Args[1])) {
		return ex.wrongArgument(c, 1, "of the same type as the first")
	}
	return ex.tree.Add(ast.MakeComplex, ex.types.ComplexOf(t), c.Pos, c.Args[0], c.Args[1])
}

// compareQuietly expands the macros of 7.12.14.
func (ex *Expander) compareQuietly(c *Use) ast.NodeID {
	t := ex.types.EvaluationType(ex.check.OperationType(ast.Lt, c.Args[0], c.Args[1]))
	if ex.types.Kind(t) != ctype.KindFloat {
		return ex.wrongArgument(c, 0, "a real floating value")
	}
	var before ast.NodeID
	x := ex.tree.Once(&before, ex.tree.Convert(c.Args[0], t))
	y := ex.tree.Once(&before, ex.tree.Convert(c.Args[1], t))
	is := func(a ast.NodeID, op ast.Op, b ast.NodeID) ast.NodeID { return ex.tree.Operate(op, t, a, b, c.Pos) }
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
		n = ex.check.Binary(ast.Or, is(x, ast.Lt, y), is(x, ast.Gt, y), c.Pos)
	default:
		n = ex.check.Binary(ast.Or, is(x, ast.Ne, x), is(y, ast.Ne, y), c.Pos)
		return ex.tree.After(before, n)
	}
	return ex.tree.After(before, ex.unlessNaN(n, c.Pos, x, y))
}

// unlessNaN makes a test of order false without running it if an operand is a NaN, where that would raise "invalid".
func (ex *Expander) unlessNaN(test ast.NodeID, pos source.Pos, operands ...ast.NodeID) ast.NodeID {
	if !ex.env.Options.Target.Code.SignallingOrders {
		return test
	}
	for _, x := range operands {
		isNumber := ex.tree.Operate(ast.Eq, ex.tree.TypeOf(x).Unqualified(), x, x, pos)
		test = ex.check.Choose(isNumber, test, ex.tree.Convert(ex.tree.Boolean(false, pos), ex.tree.TypeOf(test)), pos)
	}
	return test
}

// classify expands the macros of 7.12.3 as comparisons: only a NaN is unequal to itself, and the other classes are
// ranges of magnitude.
func (ex *Expander) classify(c *Use) ast.NodeID {
	last, pos := len(c.Args)-1, c.Pos
	x := c.Args[last]
	if !strings.HasSuffix(c.Name, c.stem) || c.stem == "finite" {
		x = ex.argument(c, last, c.typ)
	}
	if ex.tree.Kind(x) != ctype.KindFloat {
		return ex.wrongArgument(c, last, "a real floating value")
	}
	t := ex.tree.TypeOf(x).Unqualified()
	if c.stem == "signbit" && ex.tree.IsConstant(x) {
		return ex.tree.Boolean(ex.tree.Float(x).IsNegative(), pos)
	} else if c.stem == "signbit" {
		return ex.tree.Builtin(ast.SignBit, ctype.Int, pos, x)
	}
	var before, n ast.NodeID
	x = ex.tree.Once(&before, x)
	infinity := constant.Infinity(ex.types.Format(t))
	smallest := constant.SmallestNormal(ex.types.Format(t))
	magnitude := func(op ast.Op, bound constant.Float) ast.NodeID {
		return ex.tree.Operate(op, t, ex.absolute(x, pos), ex.tree.Constant(bound.Bits, t, pos), pos)
	}
	switch c.stem {
	case "isnan":
		n = ex.tree.Operate(ast.Ne, t, x, x, pos)
	case "isinf", "isinf_sign":
		equals := func(v constant.Float) ast.NodeID {
			return ex.tree.Operate(ast.Eq, t, x, ex.tree.Constant(v.Bits, t, pos), pos)
		}
		n = ex.check.Binary(ast.Sub, equals(infinity), equals(infinity.WithSign(true)), pos)
	case "isfinite", "finite":
		n = ex.unlessNaN(magnitude(ast.Lt, infinity), pos, x)
	case "isnormal":
		n = ex.check.Binary(ast.And, magnitude(ast.Lt, infinity), magnitude(ast.Ge, smallest), pos)
		n = ex.unlessNaN(n, pos, x)
	default:
		n = ex.argument(c, 4, ctype.Int)
		tests := [...]ast.NodeID{
			ex.tree.Operate(ast.Ne, t, x, x, pos), magnitude(ast.Eq, infinity), magnitude(ast.Ge, smallest), x,
		}
		for i := len(tests) - 1; i >= 0; i-- {
			n = ex.check.Choose(tests[i], ex.argument(c, i, ctype.Int), n, pos)
		}
	}
	return ex.tree.After(before, n)
}
