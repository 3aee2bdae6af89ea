package loops

import (
	"math"
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// A 64-bit total of terms that fit 32 bits is gathered in two 8-byte lanes, in a loop that has four of 4 bytes.
// Each takes both of the terms that lie in its half of the vector, as unsigned numbers. A signed term is first biased
// by 2^31, which is taken off the total at the end.

// wideTotalOf gives the reduction that v is a part of, if that is such a total.
func (z *vectoriser) wideTotalOf(v ir.Value) *reduction {
	at := slices.IndexFunc(z.reductions, func(t reduction) bool { return t.phi == v || t.phi == z.notes[v].partOf })
	if at < 0 || z.size != 4 || z.TypeOf(v) != ir.I64 || z.reductions[at].op != ir.Add {
		return nil
	}
	return &z.reductions[at]
}

// addToWideTotal emits the step v of a total.
func (z *vectoriser) addToWideTotal(t *reduction, v ir.Value) ir.Value {
	inst := z.Inst(v)
	if z.wideTotalOf(inst.A) != t {
		inst.A, inst.B = inst.B, inst.A
	}
	z.require(inst.Op == ir.Add)
	if z.unsupported {
		return ir.None
	}
	terms := z.vectorOf(inst.B)
	if analysis.PossibleBits(z.Graph, inst.B) > math.MaxUint32 {
		z.require(signedBits(z.Graph, inst.B) <= 32)
		terms = z.lanes(ir.LaneXor, ir.Int32, terms, z.repeated(math.MinInt32))
		t.biases++
	}
	lowHalves := z.WideConstant(ir.V128, [32]byte{0xff, 0xff, 0xff, 0xff, 8: 0xff, 0xff, 0xff, 0xff})
	even := z.lanes(ir.LaneAnd, ir.Int64, terms, lowHalves)
	odd := z.lanes(ir.LaneUnsignedShr, ir.Int64, terms, z.Constant(ir.I32, 32))
	return z.lanes(ir.LaneAdd, ir.Int64, z.vectorOf(inst.A), z.lanes(ir.LaneAdd, ir.Int64, even, odd))
}

// signedBits gives how many bits surely hold the I64 v as a signed number.
func signedBits(g *ssa.Graph, v ir.Value) uint32 {
	inst := g.Inst(v)
	ownBits := func(operand ir.Inst) uint32 {
		w := operand.Aux.Width()
		switch {
		case operand.Op != ir.Extend && operand.Op != ir.Load || w == ir.Full:
			return 64
		case !w.IsSigned():
			return 8*w.Bytes(ir.I64) + 1
		case operand.Op == ir.Extend && w == ir.Signed32 && g.Op(g.Resolve(operand.A)) == ir.Load:
			loaded := g.Inst(g.Resolve(operand.A))
			if loaded.Aux.Width().IsSigned() {
				w = loaded.Aux.Width()
			}
		}
		return 8 * w.Bytes(ir.I64)
	}
	if inst.Op == ir.Mul {
		return ownBits(g.Inst(inst.A)) + ownBits(g.Inst(inst.B))
	}
	return ownBits(inst)
}

// wideTotalAfter emits what a total holds once the new loop has done some trips.
func (z *vectoriser) wideTotalAfter(t *reduction, done ir.Value) ir.Value {
	result := z.Binary(ir.Add, z.Input(t.phi, z.shapes[z.id].entry), z.Immediate(ir.Mul, done, t.biases*math.MinInt32))
	for index := range uint32(vectorBytes / 8) {
		result = z.Binary(ir.Add, result, z.Emit(ir.Inst{
			Op: ir.LaneUnary, Type: ir.I64, Aux: ir.LaneExtract.Aux(ir.Int64, index), A: z.notes[t.next].vector,
		}))
	}
	return result
}
