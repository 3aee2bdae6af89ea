package constant

import (
	"math"
	"math/big"
)

// The elementary functions, to far more bits than rounding to a double can need.
// Those dropped at the end take the error with them, so an exact result is found exactly.
const seriesPrecision, trustedPrecision = 448, 240

// wide is a number whose operations give new ones.
type wide struct{ *big.Float }

func widen(x float64) wide { return wide{big.NewFloat(x).SetPrec(seriesPrecision)} }

func (x wide) plus(y wide) wide  { return wide{new(big.Float).Add(x.Float, y.Float)} }
func (x wide) minus(y wide) wide { return wide{new(big.Float).Sub(x.Float, y.Float)} }
func (x wide) times(y wide) wide { return wide{new(big.Float).Mul(x.Float, y.Float)} }
func (x wide) over(y wide) wide  { return wide{new(big.Float).Quo(x.Float, y.Float)} }
func (x wide) root() wide        { return wide{new(big.Float).Sqrt(x.Float)} }

// series sums terms, each of which is the last times x times the fraction that ratio gives for its number.
func series(first, x wide, ratio func(n float64) (above, below float64)) wide {
	sum := first
	for term, n := first, 1.0; term.Sign() != 0 && term.MantExp(nil) > first.MantExp(nil)-seriesPrecision; n++ {
		above, below := ratio(n)
		term = term.times(x).times(widen(above)).over(widen(below))
		sum = sum.plus(term)
	}
	return sum
}

// exp sums Taylor's series for x/2^20, where it converges fast, and squares the sum twenty times.
func (x wide) exp() wide {
	const halvings = 20
	y := series(widen(1), x.over(widen(1<<halvings)), func(n float64) (float64, float64) { return 1, n })
	for range halvings {
		y = y.times(y)
	}
	return y
}

// logarithm refines the library's by Halley's method, which triples the good bits each time.
func logarithm(x float64) wide {
	fraction, exponent := math.Frexp(x)
	y := widen(math.Log(fraction) + float64(exponent)*math.Ln2)
	for range 3 {
		power := y.exp()
		y = y.plus(widen(2).times(widen(x).minus(power)).over(widen(x).plus(power)))
	}
	return y
}

func (x wide) sin() wide {
	return series(x, x.times(x), func(n float64) (float64, float64) { return -1, 2 * n * (2*n + 1) })
}

func (x wide) cos() wide {
	return series(widen(1), x.times(x), func(n float64) (float64, float64) { return -1, 2 * n * (2*n - 1) })
}

// atan halves the angle four times, by tan(a/2) = tan(a)/(1+sqrt(1+tan(a)^2)), so that Gregory's series converges
// fast.
func (x wide) atan() wide {
	const halvings = 4
	for range halvings {
		x = x.over(widen(1).plus(widen(1).plus(x.times(x)).root()))
	}
	return series(x, x.times(x), func(n float64) (float64, float64) {
		return 1 - 2*n, 2*n + 1
	}).times(widen(1 << halvings))
}

// bySeries gives the value of a function whose result is seldom exact, or nil.
func bySeries(name string, x, y float64) *big.Float {
	const largestAngle, beyondRange = 64, 800
	v, one := widen(x), widen(1)
	angle := math.Abs(x) <= largestAngle
	switch {
	case name == "exp" && math.Abs(x) < beyondRange:
		v = v.exp()
	case name == "pow" && x > 0 && math.Abs(y*math.Log(x)) < beyondRange && math.Abs(y) < 1<<60:
		v = logarithm(x).times(widen(y)).exp()
	case name == "exp2":
		return bySeries("pow", 2, x)
	case name == "exp10":
		return bySeries("pow", 10, x)
	case name == "log" && x > 0:
		v = logarithm(x)
	case name == "log2" && x > 0:
		v = logarithm(x).over(logarithm(2))
	case name == "log10" && x > 0:
		v = logarithm(x).over(logarithm(10))
	case name == "sin" && angle:
		v = v.sin()
	case name == "cos" && angle:
		v = v.cos()
	case name == "tan" && angle:
		v = v.sin().over(v.cos())
	case name == "atan":
		v = v.atan()
	case name == "asin" && math.Abs(x) <= 1:
		v = v.over(one.plus(one.minus(v.times(v)).root())).atan().times(widen(2))
	case name == "acos" && x == -1:
		v = one.atan().times(widen(4))
	case name == "acos" && math.Abs(x) < 1:
		v = one.minus(v).over(one.plus(v)).root().atan().times(widen(2))
	default:
		return nil
	}
	return truncating().Set(v.SetPrec(trustedPrecision))
}
