package optimiser

import (
	"math/bits"

	"gob/compiler/ir"
)

// possibleBits gives the bits of the integer v that may be set.
func (g *graph) possibleBits(v value) uint64 {
	const deepest = 4
	return g.bitsWithin(v, deepest)
}

func (g *graph) isNonNegative(v value) bool { return g.possibleBits(v) <= maskOf(g.typeOf(v))>>1 }

func (g *graph) isBoolean(v value) bool { return g.possibleBits(v) <= 1 }

// smear sets every bit below the highest of x.
func smear(x uint64) uint64 { return lowBits(int64(bits.Len64(x))) }

func (g *graph) bitsWithin(v value, depth int) uint64 {
	n := g.at(g.resolve(v))
	all := maskOf(n.Type)
	switch n.Op {
	case ir.Const:
		return uint64(n.Bits()) & all
	case ir.Compare:
		return 1
	case ir.PopCount:
		return 127
	case ir.Load:
		if w := n.Aux.Width(); !w.IsSigned() {
			return lowBits(8 * int64(w.Bytes(n.Type)))
		}
		return all
	}
	if depth == 0 {
		return all
	}
	depth--
	switch n.Op {
	case ir.And:
		return g.bitsWithin(n.A, depth) & g.bitsWithin(n.B, depth)
	case ir.Or, ir.Xor:
		return g.unionOfBits(all, depth, n.A, n.B)
	case ir.Select:
		return g.unionOfBits(all, depth, n.B, n.C)
	case ir.Phi:
		const mostInputs = 4
		if n.C <= mostInputs {
			return g.unionOfBits(all, min(depth, 1), g.lists[n.B:n.B+n.C]...)
		}
	case ir.Add, ir.Mul:
		a := g.bitsWithin(n.A, depth)
		if a == all {
			break
		}
		b := g.bitsWithin(n.B, depth)
		most, over := bits.Add64(a, b, 0)
		zeros := bits.TrailingZeros64(a | b)
		if n.Op == ir.Mul {
			over, most = bits.Mul64(a, b)
			zeros = bits.TrailingZeros64(a) + bits.TrailingZeros64(b)
		}
		if over == 0 {
			all &= smear(most)
		}
		return all >> zeros << zeros
	case ir.Shl:
		if k, ok := g.constantOf(n.B); ok {
			return g.bitsWithin(n.A, depth) << (k & (bitsIn(n.Type) - 1)) & all
		}
	case ir.UnsignedShr:
		if k, ok := g.constantOf(n.B); ok {
			return g.bitsWithin(n.A, depth) >> (k & (bitsIn(n.Type) - 1))
		}
		return smear(g.bitsWithin(n.A, depth))
	case ir.UnsignedDiv:
		return smear(g.bitsWithin(n.A, depth))
	case ir.UnsignedRem:
		return smear(g.bitsWithin(n.B, depth))
	case ir.Truncate:
		return g.bitsWithin(n.A, depth) & all
	case ir.Extend:
		return uint64(n.Aux.Width().Apply(int64(g.bitsWithin(n.A, depth)))) & all
	}
	return all
}

func (g *graph) unionOfBits(all uint64, depth int, values ...value) uint64 {
	var union uint64
	for _, v := range values {
		if union |= g.bitsWithin(v, depth); union == all {
			break
		}
	}
	return union
}

// forBits gives the simplest value at hand that agrees with v in the wanted bits.
func (g *graph) forBits(v value, wanted uint64) value {
	const deepest = 8
	for range deepest {
		switch n := g.at(v); {
		case n.Op == ir.Extend && g.typeOf(n.A) == n.Type && wanted&^lowBits(8*int64(n.Aux.Width().Bytes(n.Type))) == 0:
			v = n.A
		case n.Op == ir.And && g.op(n.B) == ir.Const && wanted&^uint64(g.at(n.B).Bits()) == 0:
			v = n.A
		case (n.Op == ir.Or || n.Op == ir.Xor) && g.possibleBits(n.B)&wanted == 0:
			v = n.A
		case (n.Op == ir.Or || n.Op == ir.Xor) && g.possibleBits(n.A)&wanted == 0:
			v = n.B
		default:
			return v
		}
	}
	return v
}
