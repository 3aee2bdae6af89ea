package constant

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"gob/compiler/ctype"
)

// Float is a floating value in one of the target's formats.
type Float struct {
	Bits   Bits
	Format ctype.Format
}

// shape gives the dimensions of a format.
type shape struct {
	precision int  // significant bits, the leading one included
	fraction  uint // stored significand bits: x87 alone stores the leading one
	exponent  uint
}

func shapeOf(f ctype.Format) shape {
	return [...]shape{
		ctype.Binary16: {11, 10, 5}, ctype.Binary32: {24, 23, 8}, ctype.Binary64: {53, 52, 11},
		ctype.X87: {64, 64, 15}, ctype.Binary128: {113, 112, 15},
	}[f]
}

func (s shape) bias() int        { return 1<<(s.exponent-1) - 1 }
func (s shape) topExponent() int { return 1<<s.exponent - 1 }
func (s shape) signBit() Bits    { return Uint(1).Shl(s.fraction + s.exponent) }
func (s shape) leadingBit() Bits { return Uint(1).Shl(uint(s.precision - 1)) }

// pack assembles a value from a significand that includes its leading bit.
func pack(f ctype.Format, negative bool, exponent int, significand Bits) Float {
	s := shapeOf(f)
	b := significand.Truncate(int(s.fraction), false).Or(Uint(uint64(exponent)).Shl(s.fraction))
	if negative {
		b = b.Or(s.signBit())
	}
	return Float{b, f}
}

// fields returns the biased exponent, and the significand below its leading bit.
func (x Float) fields() (exponent int, trailing Bits) {
	s := shapeOf(x.Format)
	return int(x.Bits.Shr(s.fraction, false).Low) & s.topExponent(), x.Bits.Truncate(s.precision-1, false)
}

// Infinity returns positive infinity.
func Infinity(f ctype.Format) Float {
	s := shapeOf(f)
	return pack(f, false, s.topExponent(), s.leadingBit())
}

// SmallestNormal returns the least positive value that is not subnormal.
func SmallestNormal(f ctype.Format) Float { return pack(f, false, 1, shapeOf(f).leadingBit()) }

// NaN returns a positive quiet or signalling NaN.
func NaN(f ctype.Format, payload Bits, quiet bool) Float {
	s := shapeOf(f)
	payload = payload.Truncate(s.precision-2, false)
	if quiet {
		payload = payload.Or(s.leadingBit().Shr(1, false))
	} else if payload.IsZero() {
		payload = s.leadingBit().Shr(2, false)
	}
	return pack(f, false, s.topExponent(), payload.Or(s.leadingBit()))
}

// IsNaN reports whether x is not a number.
func (x Float) IsNaN() bool {
	exponent, trailing := x.fields()
	return exponent == shapeOf(x.Format).topExponent() && !trailing.IsZero()
}

// IsFinite reports whether x is neither infinite nor a NaN.
func (x Float) IsFinite() bool {
	exponent, _ := x.fields()
	return exponent != shapeOf(x.Format).topExponent()
}

// IsZero reports whether x is a zero of either sign.
func (x Float) IsZero() bool { return x.WithSign(false).Bits.IsZero() }

// IsNegative reports whether the sign bit is set.
func (x Float) IsNegative() bool { return !x.Bits.And(shapeOf(x.Format).signBit()).IsZero() }

// WithSign returns x with its sign bit set or clear.
func (x Float) WithSign(negative bool) Float {
	if x.IsNegative() != negative {
		x.Bits = x.Bits.Xor(shapeOf(x.Format).signBit())
	}
	return x
}

// exact returns the value of x, which is not a NaN.
func (x Float) exact() *big.Float {
	if !x.IsFinite() {
		return new(big.Float).SetInf(x.IsNegative())
	}
	s := shapeOf(x.Format)
	exponent, significand := x.fields()
	if exponent != 0 {
		significand = significand.Or(s.leadingBit())
	}
	v := new(big.Float).SetInt(significand.Big(false))
	v.SetMantExp(v, max(exponent, 1)-s.bias()-s.precision+1)
	if x.IsNegative() {
		v.Neg(v)
	}
	return v
}

// workingPrecision leaves room below any format's last bit for rounding once.
const workingPrecision = 160

func truncating() *big.Float { return new(big.Float).SetPrec(workingPrecision).SetMode(big.ToZero) }

// round returns the value of format f nearest to v, ties to even. If v came from
// truncating(), its accuracy says whether bits were lost beyond it.
func round(v *big.Float, f ctype.Format) Float {
	s := shapeOf(f)
	if v.IsInf() {
		return Infinity(f).WithSign(v.Signbit())
	}
	exponent := max(v.MantExp(nil)-1+s.bias(), 1)
	// Scale so that the integer part is the significand and one bit more.
	scaled := new(big.Float).SetMantExp(v, s.precision-exponent+s.bias())
	whole, accuracy := scaled.Abs(scaled).Int(nil)
	sticky := accuracy != big.Exact || v.Acc() != big.Exact
	significand := FromBig(whole)
	half := significand.Low&1 != 0
	significand = significand.Shr(1, false)
	if half && (sticky || significand.Low&1 != 0) {
		significand = significand.Add(Uint(1))
	}
	length := significand.Len()
	switch {
	case length > s.precision:
		significand = significand.Shr(1, false)
		exponent = exponent + 1
	case length < s.precision:
		exponent = 0
	}
	if exponent >= s.topExponent() {
		return Infinity(f).WithSign(v.Signbit())
	}
	return pack(f, v.Signbit(), exponent, significand)
}

// Convert returns x in the format f.
func (x Float) Convert(f ctype.Format) Float {
	switch {
	case f == x.Format:
		return x
	case x.IsNaN():
		_, payload := x.fields()
		payload = payload.Shl(uint(128-shapeOf(x.Format).precision)).Shr(uint(128-shapeOf(f).precision), false)
		return NaN(f, payload, true).WithSign(x.IsNegative())
	case x.Format == ctype.Binary64 && f == ctype.Binary32:
		return Float{Uint(uint64(math.Float32bits(float32(math.Float64frombits(x.Bits.Low))))), f}
	}
	return round(x.exact(), f)
}

// Fits reports whether converting x to the format f needs no rounding.
func (x Float) Fits(f ctype.Format) bool { return x.Convert(f).Convert(x.Format) == x }

// IntegerFits reports whether converting n to the format f needs no rounding.
func IntegerFits(n Bits, signed bool, f ctype.Format) bool {
	return FromInteger(n, signed, f).exact().Cmp(new(big.Float).SetInt(n.Big(signed))) == 0
}

// FromInteger returns the value of format f nearest to n.
func FromInteger(n Bits, signed bool, f ctype.Format) Float {
	if f == ctype.Binary64 && n.High == 0 {
		return Float{Uint(math.Float64bits(float64(n.Low))), f}
	}
	return round(new(big.Float).SetInt(n.Big(signed)), f)
}

// Integer truncates x to an integer of the given width. What is out of range
// gives the nearest that is not, and a NaN gives zero, as with GCC.
func (x Float) Integer(width int, signed bool) Bits {
	if x.IsNaN() {
		return Bits{}
	}
	lowest := Bits{}
	highest := Int(-1).Truncate(width, false)
	if signed {
		highest = highest.Shr(1, false)
		lowest = highest.Not()
	}
	v := x.exact()
	if v.Cmp(new(big.Float).SetInt(lowest.Big(signed))) < 0 {
		return lowest
	}
	if v.Cmp(new(big.Float).SetInt(highest.Big(signed))) > 0 {
		return highest
	}
	n, _ := v.Int(nil)
	return FromBig(n)
}

// Compare returns -1, 0 or 1; neither operand is a NaN.
func (x Float) Compare(y Float) int { return x.exact().Cmp(y.exact()) }

// Arithmetic returns x op y, where op is one of + - * /.
func (x Float) Arithmetic(op byte, y Float) Float {
	f := x.Format
	switch {
	case x.IsNaN():
		return x
	case y.IsNaN():
		return y
	case op == '-':
		op, y = '+', y.WithSign(!y.IsNegative())
	}
	xInf, yInf := !x.IsFinite(), !y.IsFinite()
	switch {
	case op == '+' && xInf && yInf && x.IsNegative() != y.IsNegative(),
		op == '*' && (xInf && y.IsZero() || x.IsZero() && yInf),
		op == '/' && (xInf && yInf || x.IsZero() && y.IsZero()):
		return NaN(f, Bits{}, true)
	case op == '+':
		return round(truncating().Add(x.exact(), y.exact()), f)
	case op == '*':
		return round(truncating().Mul(x.exact(), y.exact()), f)
	}
	return round(truncating().Quo(x.exact(), y.exact()), f)
}

// IsExact reports whether x op y is the same in every rounding mode, and raises no exception.
func (x Float) IsExact(op byte, y Float) bool {
	result := x.Arithmetic(op, y)
	if !x.IsFinite() || !y.IsFinite() || !result.IsFinite() {
		return false
	}
	v := truncating()
	switch op {
	case '+':
		v.Add(x.exact(), y.exact())
	case '-':
		v.Sub(x.exact(), y.exact())
	case '*':
		v.Mul(x.exact(), y.exact())
	default:
		v.Quo(x.exact(), y.exact())
	}
	// A sum of zero has the sign of the rounding direction (IEEE 754, 6.3).
	signVaries := result.IsZero() && (op == '+' || op == '-')
	return v.Acc() == big.Exact && v.Cmp(result.exact()) == 0 && !signVaries
}

// ParseFloat returns the value of a well-formed decimal or hexadecimal floating
// constant without suffix or separators.
func ParseFloat(text string, f ctype.Format) Float {
	// A range error comes with the right infinity.
	switch f {
	case ctype.Binary64:
		v, _ := strconv.ParseFloat(text, 64)
		return Float{Uint(math.Float64bits(v)), f}
	case ctype.Binary32:
		v, _ := strconv.ParseFloat(text, 32)
		return Float{Uint(uint64(math.Float32bits(float32(v)))), f}
	}
	text = strings.ToLower(text)
	marker := "e"
	base := 10
	radix := int64(10)
	perDigit := int64(1)
	digits, ok := strings.CutPrefix(text, "0x")
	if ok {
		text = digits
		marker = "p"
		base = 16
		radix = 2
		perDigit = 4
	}
	mantissa, power, _ := strings.Cut(text, marker)
	whole, fraction, _ := strings.Cut(mantissa, ".")
	n, _ := new(big.Int).SetString(whole+fraction, base)
	exponent, _ := strconv.ParseInt(power, 10, 32)
	// Beyond this every format has overflowed or underflowed, whatever the digits.
	limit := 17000 + perDigit*int64(len(mantissa))
	exponent = max(-limit, min(limit, exponent)) - perDigit*int64(len(fraction))
	scale := new(big.Int).Exp(big.NewInt(radix), big.NewInt(max(exponent, -exponent)), nil)
	a, b := new(big.Float).SetInt(n), new(big.Float).SetInt(scale)
	if exponent < 0 {
		return round(truncating().Quo(a, b), f)
	}
	return round(truncating().Mul(a, b), f)
}

func (x Float) String() string {
	if x.IsNaN() {
		return "NaN"
	}
	return x.exact().SetPrec(uint(shapeOf(x.Format).precision)).Text('g', -1)
}
