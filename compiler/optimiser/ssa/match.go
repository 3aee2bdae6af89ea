package ssa

import (
	"math"
	"math/bits"

	"gob/compiler/ir"
)

// Matching instructions against patterns.

// FitsOffset leaves room for adding an access's size.
func FitsOffset(offset int64) bool { return offset > -1<<30 && offset < 1<<30 }

func HasNoWrap(inst *ir.Inst) bool { return inst.Aux&ir.NoSignedWrap != 0 }

// ExactLog2 gives n if k, as an unsigned number of type t, is 1<<n.
func ExactLog2(k int64, t ir.Type) (n int64, ok bool) {
	u := uint64(k) & MaskOf(t)
	return int64(bits.TrailingZeros64(u)), bits.OnesCount64(u) == 1
}

// SplitOffset gives v as a value plus a constant, which may be zero.
func (g *Graph) SplitOffset(v ir.Value) (base ir.Value, offset int64) {
	x, k, ok := g.WithConstant(v, ir.Add)
	if ok {
		return x, k
	}
	return v, 0
}

// FloatOf gives the value of an F32 or F64 constant.
func (g *Graph) FloatOf(v ir.Value) (x float64, ok bool) {
	n := g.At(v)
	if n.Type == ir.F32 {
		return float64(math.Float32frombits(uint32(n.Bits()))), n.Op == ir.Const
	}
	return math.Float64frombits(uint64(n.Bits())), n.Op == ir.Const && n.Type == ir.F64
}

// ConstantOf gives the bits of v, if it is a Const.
func (g *Graph) ConstantOf(v ir.Value) (bits int64, ok bool) {
	n := &g.Nodes[v]
	return n.Bits(), n.Op == ir.Const
}

func (g *Graph) IsConstant(v ir.Value, bits int64) bool {
	n := &g.Nodes[v]
	return n.Op == ir.Const && n.Bits() == bits
}

// WithConstant matches v against op(x, k).
func (g *Graph) WithConstant(v ir.Value, op ir.Op) (x ir.Value, k int64, ok bool) {
	n := &g.Nodes[v]
	if n.Op != op {
		return ir.None, 0, false
	}
	k, ok = g.ConstantOf(n.B)
	return n.A, k, ok
}

// SymbolAt gives the symbol whose address v is, or nil.
func (g *Graph) SymbolAt(v ir.Value) *Symbol {
	n := &g.Nodes[v]
	if n.Op == ir.SymbolAddr {
		return &g.Symbols[n.Ref()]
	}
	return nil
}

// Callee gives the symbol that a Call names, or nil.
func (g *Graph) Callee(call ir.Value) *Symbol { return g.SymbolAt(g.Resolve(g.Lists[g.Nodes[call].B])) }

// ChunkSize gives the widest integer access that fits in size bytes.
func ChunkSize(size uint32) uint32 {
	chunk := uint32(8)
	for chunk > size {
		chunk /= 2
	}
	return chunk
}
