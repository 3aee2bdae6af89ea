package constant

import (
	"math"
	"math/big"
	"testing"

	"gob/compiler/ctype"

	"pgregory.net/rapid"
)

func drawBits(t *rapid.T) Bits {
	b := Bits{rapid.Uint64().Draw(t, "low"), rapid.Uint64().Draw(t, "high")}
	if rapid.Bool().Draw(t, "inverted") {
		return b.Not()
	}
	return b
}

func TestIntegersAgreeWithBig(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := drawBits(t)
		b := drawBits(t)
		signed := rapid.Bool().Draw(t, "signed")
		n := rapid.UintRange(0, 128).Draw(t, "n")
		x, y := a.Big(signed), b.Big(signed)
		check := func(op string, got Bits, want *big.Int) {
			if got != FromBig(want) {
				t.Fatalf("%s of %v and %v (%d): got %v, want %v", op, x, y, n, got.Big(signed), want)
			}
		}
		check("sum", a.Add(b), new(big.Int).Add(x, y))
		check("difference", a.Sub(b), new(big.Int).Sub(x, y))
		check("product", a.Mul(b), new(big.Int).Mul(x, y))
		check("left shift", a.Shl(n), new(big.Int).Lsh(x, n))
		check("right shift", a.Shr(n, signed), new(big.Int).Rsh(x, n))
		if n > 0 {
			check("truncation", a.Truncate(int(n), false), new(big.Int).Mod(x, new(big.Int).Lsh(big.NewInt(1), n)))
		}
		if !b.IsZero() {
			q, r := a.DivRem(b, signed)
			check("quotient", q, new(big.Int).Quo(x, y))
			check("remainder", r, new(big.Int).Rem(x, y))
		}
		var stored [16]byte
		a.Store(stored[:])
		if Load(stored[:]) != a || a.Less(b, signed) != (x.Cmp(y) < 0) {
			t.Fatalf("storing or comparing %v and %v", x, y)
		}
	})
}

// The rounding code serves every format, so the machine can check it through two.
func TestArithmeticAgreesWithTheMachine(t *testing.T) {
	special := []float64{
		0, math.Copysign(0, -1), math.Inf(1), math.Inf(-1), math.MaxFloat64, math.SmallestNonzeroFloat64,
		0x1p-1022, 0x1p-149, 0.5, 3,
	}
	value := rapid.OneOf(rapid.Float64(), rapid.SampledFrom(special))
	double := func(v float64) Float { return Float{Uint(math.Float64bits(v)), ctype.Binary64} }
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			a, b := value.Draw(t, "a"), value.Draw(t, "b")
			for op, want := range map[byte]float64{'+': a + b, '-': a - b, '*': a * b, '/': a / b} {
				got := double(a).Arithmetic(op, double(b))
				if got != double(want) && (!got.IsNaN() || !math.IsNaN(want)) {
					t.Fatalf("%g %c %g: got %v, want %g", a, op, b, got, want)
				}
			}
			got := double(a).Convert(ctype.X87).Convert(ctype.Binary128).Convert(ctype.Binary32)
			if got.Bits.Low != uint64(math.Float32bits(float32(a))) {
				t.Fatalf("%g as a float: got %v", a, got)
			}
		}
	})
}

func TestParseFloat(t *testing.T) {
	for _, c := range []struct {
		text   string
		format ctype.Format
		want   Bits
	}{
		{"1.", ctype.X87, Bits{1 << 63, 0x3fff}},
		{".1", ctype.X87, Bits{0xcccccccccccccccd, 0x3ffb}},
		{"0x1p-16445", ctype.X87, Bits{1, 0}},
		{"1e99999999999", ctype.X87, Bits{1 << 63, 0x7fff}},
		{"0e99999", ctype.X87, Bits{}},
		{"0.1", ctype.Binary128, Bits{0x999999999999999a, 0x3ffb999999999999}},
		{"1e-9999", ctype.Binary128, Bits{}},
		{"65519.99", ctype.Binary16, Uint(0x7bff)},
		{"65520", ctype.Binary16, Uint(0x7c00)},
		{"0x1.002p0", ctype.Binary16, Uint(0x3c00)},
		{"0x1.002000000000000000000000000000000000000000000001p0", ctype.Binary16, Uint(0x3c01)},
		{"0X.FFEP-14", ctype.Binary16, Uint(0x0400)},
	} {
		got := ParseFloat(c.text, c.format).Bits
		if got != c.want {
			t.Errorf("%s: got %x, want %x", c.text, got, c.want)
		}
	}
}

func TestFloatToIntegerSaturates(t *testing.T) {
	big := ParseFloat("3e9", ctype.Binary64)
	for i, c := range [][2]Bits{
		{big.Integer(32, false), Uint(3e9)},
		{big.Integer(32, true), Int(math.MaxInt32)},
		{big.WithSign(true).Integer(32, true), Int(math.MinInt32)},
		{big.WithSign(true).Integer(64, true), Int(-3e9)},
		{NaN(ctype.X87, Bits{}, true).Integer(32, true), {}},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d: got %x, want %x", i, c[0], c[1])
		}
	}
}
