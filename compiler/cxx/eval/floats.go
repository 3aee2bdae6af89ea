package eval

import (
	"math"
	"math/big"
	"strings"

	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// floatSuffixes are those that the name of a function may have for its type.
var floatSuffixes = [...]string{"", "f", "l", "q", "f16", "f32", "f64", "f128", "f32x", "f64x"}

var floatComparisons = map[string]syntax.OperatorKind{
	"isgreater": syntax.OpGreater, "isgreaterequal": syntax.OpGreaterEq, "isless": syntax.OpLess,
	"islessequal": syntax.OpLessEq,
}

func (m *machine) floatBuiltin(e *model.Expr, name string) (result scalar, known bool) {
	classifies := len(e.List) > 0 && e.List[len(e.List)-1].Type.IsFloating() && e.Type.IsIntegral()
	if !classifies && !e.Type.IsFloating() {
		return scalar{}, false
	}
	for _, argument := range e.List {
		if isComposite(argument.Type) {
			return scalar{}, false
		}
	}
	values := m.scalars(e)
	for _, suffix := range floatSuffixes {
		stem, hasSuffix := strings.CutSuffix(name, suffix)
		switch {
		case !hasSuffix:
		case classifies:
			result, known = m.classify(e, stem, values)
		default:
			var x constant.Float
			x, known = m.floatFunction(e, stem, values)
			result = scalar{bits: x.Bits}
		}
		if known {
			break
		}
	}
	return result, known
}

// classify evaluates the functions that take floating values and give an integer.
func (m *machine) classify(e *model.Expr, name string, values []scalar) (result scalar, known bool) {
	t := e.List[len(values)-1].Type
	x := m.float(t, values[len(values)-1])
	isInfinite := !x.IsFinite() && !x.IsNaN()
	isNormal := x.IsFinite() && x.WithSign(false).Compare(constant.SmallestNormal(x.Format)) >= 0
	switch name {
	case "isnan":
		return truth(x.IsNaN()), true
	case "isinf":
		return truth(isInfinite), true
	case "isinf_sign":
		if isInfinite && x.IsNegative() {
			return integer(-1), true
		}
		return truth(isInfinite), true
	case "isfinite", "finite":
		return truth(x.IsFinite()), true
	case "isnormal":
		return truth(isNormal), true
	case "signbit":
		return truth(x.IsNegative()), true
	case "fpclassify":
		for i, holds := range [...]bool{x.IsNaN(), isInfinite, isNormal, !x.IsZero(), true} {
			if holds {
				return values[i], true
			}
		}
	}
	if len(values) != 2 || e.List[0].Type.Unqualified != t.Unqualified {
		return scalar{}, false
	}
	holds := func(op syntax.OperatorKind) bool { return m.compare(op, t, values[0], values[1]) }
	switch {
	case name == "isunordered":
		return truth(x.IsNaN() || m.float(t, values[0]).IsNaN()), true
	case name == "islessgreater":
		return truth(holds(syntax.OpLess) || holds(syntax.OpGreater)), true
	case floatComparisons[name] != syntax.NoOperator:
		return truth(holds(floatComparisons[name])), true
	}
	return scalar{}, false
}

// floatFunction evaluates the functions that give a floating value.
func (m *machine) floatFunction(e *model.Expr, name string, values []scalar) (result constant.Float, known bool) {
	format := m.abi.Format(e.Type)
	switch {
	case (name == "inf" || name == "huge_val") && len(values) == 0:
		return constant.Infinity(format), true
	case (name == "nan" || name == "nans") && len(values) == 1:
		payload, valid := m.payload(values[0])
		return constant.NaN(format, payload, name == "nan"), valid
	}
	operands := make([]constant.Float, len(values))
	for i, v := range values {
		t := e.List[i].Type
		switch {
		case t.IsFloating():
			operands[i] = m.float(t, v)
		case t.IsIntegral():
			operands[i] = constant.FromInteger(v.bits, m.abi.IsSigned(t), ctype.Binary64)
		default:
			return result, false
		}
	}
	switch {
	case name == "fabs" && len(values) == 1:
		return operands[0].WithSign(false), true
	case name == "copysign" && len(values) == 2:
		return operands[0].WithSign(operands[1].IsNegative()), true
	case len(values) == 0 || format != ctype.Binary32 && format != ctype.Binary64:
		return result, false
	case name == "sqrt" && len(values) == 1:
		// A double has enough bits beyond a float's for rounding twice to do no harm.
		root := math.Sqrt(math.Float64frombits(operands[0].Convert(ctype.Binary64).Bits.Low))
		wide := constant.Float{Bits: constant.Uint(math.Float64bits(root)), Format: ctype.Binary64}
		return wide.Convert(format), !math.IsNaN(root)
	}
	return constant.Call(name, format, operands, m.mode == Required)
}

// payload reads the argument of nan.
func (m *machine) payload(p scalar) (bits constant.Bits, valid bool) {
	var text []byte
	for m.character(p, false) != 0 {
		text = append(text, byte(m.character(p, false)))
		p = m.advance(p, 1)
	}
	if len(text) == 0 {
		return bits, true
	}
	n, valid := new(big.Int).SetString(string(text), 0)
	if !valid {
		return bits, false
	}
	return constant.FromBig(n), true
}
