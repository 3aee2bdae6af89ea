// Package analysis answers questions about values and branches, and changes no instruction: which bits may be set,
// what the branches taken so far imply, how often a block runs, and whether a call is in tail position.
package analysis

import (
	"math/bits"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// Known bits. Each question looks a few definitions deep and remembers nothing, so no edit can leave an answer out
// of date.

// PossibleBits gives the bits of the integer v that may be set.
func PossibleBits(g *ssa.Graph, v ir.Value) uint64 {
	const deepest = 4
	return bitsWithin(g, v, deepest)
}

func IsNonNegative(g *ssa.Graph, v ir.Value) bool {
	return PossibleBits(g, v) <= ssa.MaskOf(g.TypeOf(v))>>1
}

func IsBoolean(g *ssa.Graph, v ir.Value) bool { return PossibleBits(g, v) <= 1 }

// fillBelowTopBit sets every bit below the highest of x.
func fillBelowTopBit(x uint64) uint64 { return ssa.LowBits(int64(bits.Len64(x))) }

func bitsWithin(g *ssa.Graph, v ir.Value, depth int) uint64 {
	n := g.At(g.Resolve(v))
	all := ssa.MaskOf(n.Type)
	switch n.Op {
	case ir.Const:
		return uint64(n.Bits()) & all
	case ir.Compare:
		return 1
	case ir.LaneUnary:
		op, lane, _ := n.Aux.Lanes()
		if op == ir.LaneSignMask {
			return ssa.LowBits(int64(g.TypeOf(g.Resolve(n.A)).Size() / lane.Size()))
		}
		return ssa.LowBits(8 * int64(lane.Size())) // an extract
	case ir.PopCount, ir.LeadingZeros, ir.TrailingZeros:
		return 127
	case ir.Load:
		w := n.Aux.Width()
		if !w.IsSigned() {
			return ssa.LowBits(8 * int64(w.Bytes(n.Type)))
		}
		return all
	}
	if depth == 0 {
		return all
	}
	depth--
	switch n.Op {
	case ir.And:
		return bitsWithin(g, n.A, depth) & bitsWithin(g, n.B, depth)
	case ir.Or, ir.Xor:
		return unionOfBits(g, all, depth, n.A, n.B)
	case ir.Select:
		return unionOfBits(g, all, depth, n.B, n.C)
	case ir.Phi:
		const mostInputs = 4
		if n.C <= mostInputs {
			return unionOfBits(g, all, min(depth, 1), g.Lists[n.B:n.B+n.C]...)
		}
	case ir.Add, ir.Mul:
		a := bitsWithin(g, n.A, depth)
		if a == all {
			break
		}
		b := bitsWithin(g, n.B, depth)
		most, over := bits.Add64(a, b, 0)
		zeros := bits.TrailingZeros64(a | b)
		if n.Op == ir.Mul {
			over, most = bits.Mul64(a, b)
			zeros = bits.TrailingZeros64(a) + bits.TrailingZeros64(b)
		}
		if over == 0 {
			all &= fillBelowTopBit(most)
		}
		return all >> zeros << zeros
	case ir.Shl:
		k, ok := g.ConstantOf(n.B)
		if ok {
			return bitsWithin(g, n.A, depth) << (k & (ssa.BitsIn(n.Type) - 1)) & all
		}
	case ir.UnsignedShr:
		k, ok := g.ConstantOf(n.B)
		if ok {
			return bitsWithin(g, n.A, depth) >> (k & (ssa.BitsIn(n.Type) - 1))
		}
		return fillBelowTopBit(bitsWithin(g, n.A, depth))
	case ir.UnsignedDiv:
		return fillBelowTopBit(bitsWithin(g, n.A, depth))
	case ir.UnsignedRem:
		return fillBelowTopBit(bitsWithin(g, n.B, depth))
	case ir.Truncate:
		return bitsWithin(g, n.A, depth) & all
	case ir.Extend:
		return uint64(n.Aux.Width().Apply(int64(bitsWithin(g, n.A, depth)))) & all
	}
	return all
}

func unionOfBits(g *ssa.Graph, all uint64, depth int, values ...ir.Value) uint64 {
	var union uint64
	for _, v := range values {
		union |= bitsWithin(g, v, depth)
		if union == all {
			break
		}
	}
	return union
}

// DemandedBits gives the simplest value at hand that agrees with v in the wanted bits.
func DemandedBits(g *ssa.Graph, v ir.Value, wanted uint64) ir.Value {
	const deepest = 8
	for range deepest {
		n := g.At(v)
		switch {
		case n.Op == ir.Extend && g.TypeOf(n.A) == n.Type &&
			wanted&^ssa.LowBits(8*int64(n.Aux.Width().Bytes(n.Type))) == 0:
			v = n.A
		case n.Op == ir.And && g.Op(n.B) == ir.Const && wanted&^uint64(g.At(n.B).Bits()) == 0:
			v = n.A
		case (n.Op == ir.Or || n.Op == ir.Xor) && PossibleBits(g, n.B)&wanted == 0:
			v = n.A
		case (n.Op == ir.Or || n.Op == ir.Xor) && PossibleBits(g, n.A)&wanted == 0:
			v = n.B
		default:
			return v
		}
	}
	return v
}
