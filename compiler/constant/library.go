package constant

import (
	"math"
	"math/big"

	"gob/compiler/ctype"
)

// Call evaluates the function of <math.h> whose double form is called name, on
// finite arguments. It succeeds only if it has the correctly rounded result in
// f, which is the format of float or double, and the call would not set errno.
// Unless thorough, it leaves out the results that take long to compute.
func Call(name string, f ctype.Format, args []Float, thorough bool) (Float, bool) {
	var operands [2]float64
	if len(args) > len(operands) {
		return Float{}, false
	}
	for i, arg := range args {
		if !arg.IsFinite() {
			return Float{}, false
		}
		operands[i], _ = arg.exact().Float64()
	}
	exact := exactly(name, operands[0], operands[1])
	if exact == nil && thorough {
		exact = bySeries(name, operands[0], operands[1])
	}
	if exact == nil {
		return Float{}, false
	}
	result := round(exact, f)
	return result, exact.Sign() == 0 || result.IsFinite() && result.WithSign(false).Compare(SmallestNormal(f)) >= 0
}

// exactly gives a function's value, close enough to be rounded, or nil.
func exactly(name string, x, y float64) *big.Float {
	var result float64
	known := true
	switch name {
	case "pow":
		return power(x, y)
	case "exp2":
		return power(2, x)
	case "exp10":
		return power(10, x)
	case "ldexp", "scalbn":
		const beyondRange = 1 << 12
		return new(big.Float).SetMantExp(big.NewFloat(x), int(max(-beyondRange, min(y, beyondRange))))
	case "floor":
		result = math.Floor(x)
	case "ceil":
		result = math.Ceil(x)
	case "trunc":
		result = math.Trunc(x)
	case "round":
		result = math.Round(x)
	case "fmin":
		result = min(x, y)
	case "fmax":
		result = max(x, y)
	case "fmod":
		result, known = math.Mod(x, y), y != 0
	case "log2":
		fraction, exponent := math.Frexp(x)
		result, known = float64(exponent-1), fraction == 0.5
	case "log10":
		const lastExact = 22
		for result < lastExact && math.Pow10(int(result)) < x {
			result++
		}
		known = math.Pow10(int(result)) == x
	case "log", "acos", "acosh":
		known = x == 1
	case "exp", "cos", "cosh":
		result, known = 1, x == 0
	case "sin", "tan", "asin", "atan", "sinh", "tanh", "asinh", "atanh", "expm1", "log1p":
		result, known = x, x == 0
	default:
		known = false
	}
	if !known {
		return nil
	}
	return big.NewFloat(result)
}

// power handles whole exponents, for which the result is a rational number.
func power(x, y float64) *big.Float {
	const mostFactors, bitsEach = 1100, 53
	if y != math.Trunc(y) || math.Abs(y) > mostFactors || x == 0 && y < 0 {
		return nil
	}
	n := uint(math.Abs(y))
	product := big.NewFloat(1).SetPrec((n + 1) * bitsEach)
	square := big.NewFloat(x).SetPrec((n + 1) * bitsEach)
	for ; n > 0; n /= 2 {
		if n%2 != 0 {
			product.Mul(product, square)
		}
		square.Mul(square, square)
	}
	if y < 0 {
		return truncating().Quo(big.NewFloat(1), product)
	}
	return truncating().Set(product)
}
