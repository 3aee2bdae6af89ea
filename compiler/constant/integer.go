// Package constant does the target's arithmetic at compile time: integers of up
// to 128 bits, and floating values in every format, correctly rounded.
package constant

import (
	"math/big"
	"math/bits"
)

// Bits is a 128-bit value: an integer extended by its sign, or the encoding of
// a floating value extended by zeros.
type Bits struct {
	Low, High uint64
}

// Int returns v as Bits.
func Int(v int64) Bits { return Bits{uint64(v), uint64(v >> 63)} }

// Uint returns v as Bits.
func Uint(v uint64) Bits { return Bits{Low: v} }

// IsZero reports whether no bit is set.
func (a Bits) IsZero() bool { return a.Low|a.High == 0 }

// IsNegative reports whether the top bit is set.
func (a Bits) IsNegative() bool { return int64(a.High) < 0 }

// Truncate keeps the low width bits of a, and extends them again.
func (a Bits) Truncate(width int, signed bool) Bits {
	if width <= 64 {
		spare := uint(64 - width)
		if signed {
			return Int(int64(a.Low<<spare) >> spare)
		}
		return Uint(a.Low << spare >> spare)
	}
	spare := uint(128 - width)
	return a.Shl(spare).Shr(spare, signed)
}

// Add returns a+b.
func (a Bits) Add(b Bits) Bits {
	low, carry := bits.Add64(a.Low, b.Low, 0)
	return Bits{low, a.High + b.High + carry}
}

// Sub returns a-b.
func (a Bits) Sub(b Bits) Bits {
	low, borrow := bits.Sub64(a.Low, b.Low, 0)
	return Bits{low, a.High - b.High - borrow}
}

// Neg returns -a.
func (a Bits) Neg() Bits { return Bits{}.Sub(a) }

// Not returns ^a.
func (a Bits) Not() Bits { return Bits{^a.Low, ^a.High} }

// And returns a&b.
func (a Bits) And(b Bits) Bits { return Bits{a.Low & b.Low, a.High & b.High} }

// Or returns a|b.
func (a Bits) Or(b Bits) Bits { return Bits{a.Low | b.Low, a.High | b.High} }

// Xor returns a^b.
func (a Bits) Xor(b Bits) Bits { return Bits{a.Low ^ b.Low, a.High ^ b.High} }

// Mul returns the low half of a*b.
func (a Bits) Mul(b Bits) Bits {
	high, low := bits.Mul64(a.Low, b.Low)
	return Bits{low, high + a.Low*b.High + a.High*b.Low}
}

// DivRem returns the truncated quotient and the remainder; b is not zero.
func (a Bits) DivRem(b Bits, signed bool) (quotient, remainder Bits) {
	if a.High|b.High == 0 {
		return Uint(a.Low / b.Low), Uint(a.Low % b.Low)
	}
	q, r := new(big.Int).QuoRem(a.Big(signed), b.Big(signed), new(big.Int))
	return FromBig(q), FromBig(r)
}

// Shl returns a<<n.
func (a Bits) Shl(n uint) Bits {
	if n >= 64 {
		return Bits{0, a.Low << (n - 64)}
	}
	return Bits{a.Low << n, a.High<<n | a.Low>>(64-n)}
}

// Shr returns a>>n.
func (a Bits) Shr(n uint, signed bool) Bits {
	if signed && a.IsNegative() {
		return a.Not().Shr(n, false).Not()
	}
	if n >= 64 {
		return Bits{a.High >> (n - 64), 0}
	}
	return Bits{a.Low>>n | a.High<<(64-n), a.High >> n}
}

// Less reports whether a<b.
func (a Bits) Less(b Bits, signed bool) bool {
	switch {
	case a.High == b.High:
		return a.Low < b.Low
	case signed:
		return int64(a.High) < int64(b.High)
	}
	return a.High < b.High
}

// Len returns the number of bits up to the highest that is set.
func (a Bits) Len() int {
	if a.High != 0 {
		return 64 + bits.Len64(a.High)
	}
	return bits.Len64(a.Low)
}

// Big returns a as a number.
func (a Bits) Big(signed bool) *big.Int {
	if signed && a.IsNegative() {
		n := a.Neg().Big(false)
		return n.Neg(n)
	}
	n := new(big.Int).SetUint64(a.High)
	return n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(a.Low))
}

// FromBig returns the low 128 bits of n.
func FromBig(n *big.Int) Bits {
	mask := new(big.Int).SetUint64(^uint64(0))
	low := new(big.Int).And(n, mask)
	high := new(big.Int).Rsh(n, 64)
	return Bits{low.Uint64(), high.And(high, mask).Uint64()}
}

// Store writes the low len(out) bytes of a, least significant first.
func (a Bits) Store(out []byte) {
	for i := range out {
		out[i] = byte(a.Low)
		a = Bits{a.Low>>8 | a.High<<56, a.High >> 8}
	}
}

// Load is the inverse of Store.
func Load(in []byte) Bits {
	var a Bits
	for i := len(in) - 1; i >= 0; i-- {
		a = a.Shl(8)
		a.Low |= uint64(in[i])
	}
	return a
}
