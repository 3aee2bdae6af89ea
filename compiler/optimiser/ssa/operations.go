package ssa

import (
	"slices"

	"gob/compiler/ir"
)

// What the passes need to know about each operation.

func IsCommutative(op ir.Op) bool {
	const set = 1<<ir.Add | 1<<ir.Mul | 1<<ir.And | 1<<ir.Or | 1<<ir.Xor | 1<<ir.SignedMulHigh | 1<<ir.UnsignedMulHigh
	return uint64(set)>>op&1 != 0
}

func MayPromiseNoWrap(op ir.Op) bool {
	const set = 1<<ir.Add | 1<<ir.Sub | 1<<ir.Mul | 1<<ir.Neg | 1<<ir.Shl
	return uint64(set)>>op&1 != 0
}

// IsPure reports whether the result of op depends on nothing but its operands.
func IsPure(op ir.Op) bool {
	return op >= ir.Add && op <= ir.Select || op == ir.ThreadAddr || op == ir.ThreadPointer
}

// CanMove reports whether inst gives the same result wherever it is done.
func (g *Graph) CanMove(inst *ir.Inst) bool {
	op := inst.Op
	// A kept thread pointer could be spilled where an overrun reaches it, and the canary's secret is read through it.
	// After a second return from setjmp, the thread or the copy of the frame may be another.
	if op == ir.ThreadPointer || op == ir.ThreadAddr && g.Attributes.CallsSetjmp {
		return false
	}
	if g.Options.RoundingMath && op.IsLanes() {
		return !inst.Aux.UsesFloatEnvironment()
	}
	return IsPure(op) && (!g.Options.RoundingMath || op < ir.FloatAdd || op > ir.UnsignedToFloat)
}

func IsDivision(op ir.Op) bool { return op >= ir.SignedDiv && op <= ir.UnsignedRem }

// IsSpeculatable reports whether a pure instruction can run where the source would
// not have run it: it cannot trap, raise a floating-point flag, or need a
// processor feature that the program tests for first.
func IsSpeculatable(inst *ir.Inst) bool {
	switch inst.Op {
	case ir.FloatNeg, ir.FloatAbs, ir.Bitcast, ir.Select:
		return true
	case ir.Compare:
		return inst.Aux.Condition() < ir.FloatEqual
	case ir.LaneBinary, ir.LaneUnary, ir.LaneTernary:
		return inst.Type != ir.V256 && inst.Aux.Portable() && !inst.Aux.UsesFloatEnvironment()
	}
	return inst.Op >= ir.Add && inst.Op <= ir.Truncate && !IsDivision(inst.Op) && inst.Op != ir.PopCount
}

func IsPlainLoad(inst *ir.Inst) bool { return inst.Op == ir.Load && inst.Aux&ir.Volatile == 0 }

const ReadOnlyFlags = ir.ReadsOnly | ir.ReadsNothing

// HasEffect reports whether inst must run even if nothing uses its value.
func (g *Graph) HasEffect(inst *ir.Inst) bool {
	op := inst.Op
	switch {
	case op <= ir.Select, op >= ir.ThreadAddr && op <= ir.StackSave, op == GetVariable:
		return false
	case op == ir.Load:
		return inst.Aux&ir.Volatile != 0
	case op == ir.Call:
		return inst.Aux&ReadOnlyFlags == 0 || inst.Aux&(ir.NoReturn|ir.ReturnsTwice) != 0
	case op == ir.Asm:
		return g.Asms[inst.A].Volatile || touchesMemory(g, inst)
	}
	return true
}

// touchesMemory reports whether an Asm or AsmGoto may read or write memory.
func touchesMemory(g *Graph, inst *ir.Inst) bool {
	asm := &g.Asms[inst.A]
	for i := range asm.Operands {
		if asm.Operands[i].Role == ir.AsmMemory {
			return true
		}
	}
	return asm.Memory || len(asm.Operands) == 0
}

// CostOf estimates how many machine instructions v takes.
func CostOf(g *Graph, v ir.Value) int {
	n := g.At(v)
	switch n.Op {
	case ir.Param, ir.Result, ir.Phi, ir.Truncate, ir.Jump, ir.Return, ir.Unreachable, ir.Boundary,
		ir.Invoke, ir.Exception, ir.Selector, ir.SetException, GetVariable, SetVariable:
		return 0
	case ir.Extend:
		if n.Aux.Width() == ir.Unsigned32 {
			return 0
		}
	case ir.Branch:
		if g.Op(n.A) == ir.Compare {
			return 0
		}
	case ir.Call:
		return 1 + int(n.C)
	case ir.Copy, ir.Zero:
		return 1 + int(n.Length()/16)
	case ir.Switch:
		return 3 + int(g.Switches[n.B].Count)
	}
	return 1
}

// BlockCost adds up the costs in b, stopping once they pass limit.
func BlockCost(g *Graph, b ir.BlockID, limit int) int {
	cost := 0
	for v := g.First(b); v != ir.None && cost <= limit; v = g.Next(v) {
		cost += CostOf(g, v)
	}
	return cost
}

func BitsIn(t ir.Type) int64 { return 8 * int64(t.Size()) }

// LowBits has the low n bits set.
func LowBits(n int64) uint64 { return ^uint64(0) >> (64 - n) }

// MaskOf has every bit of an integer type set.
func MaskOf(t ir.Type) uint64 { return LowBits(BitsIn(t)) }

func IntOfSize(size uint32) ir.Type {
	if size > 4 {
		return ir.I64
	}
	return ir.I32
}

// UnsignedWidth is the width that covers size bytes of a value of type t.
func UnsignedWidth(size uint32, t ir.Type) ir.Width {
	switch size {
	case t.Size():
		return ir.Full
	case 1:
		return ir.Unsigned8
	case 2:
		return ir.Unsigned16
	}
	return ir.Unsigned32
}

// WritesAnything reports whether inst may change, or show another thread's
// changes to, any memory that is not private.
func WritesAnything(g *Graph, inst *ir.Inst) bool {
	op := inst.Op
	switch op {
	case ir.Call:
		return inst.Aux&ReadOnlyFlags == 0
	case ir.Asm, ir.AsmGoto:
		return touchesMemory(g, inst)
	default:
		return op >= ir.AtomicLoad && op <= ir.Fence || op == ir.StackRestore
	}
}

// ReadsNothing reports whether a call reads no memory, not even to pass its arguments.
func ReadsNothing(g *Graph, call ir.Value) bool {
	return g.At(call).Aux&ir.ReadsNothing != 0 && !slices.ContainsFunc(g.LocationsOf(call), func(at ir.Location) bool {
		return at.Kind == ir.StackBytes
	})
}

// AccessSize gives how many bytes a Load, Store, Copy or Zero covers, and the offset that it adds.
func AccessSize(g *Graph, n *ir.Inst) (size uint32, offset int32) {
	switch n.Op {
	case ir.Load:
		return n.Aux.Width().Bytes(n.Type), n.Offset()
	case ir.Store:
		return n.Aux.Width().Bytes(g.TypeOf(n.B)), n.Offset()
	}
	return n.Length(), 0
}

func IsAddressOperand(op ir.Op, index int) bool {
	return op >= ir.Load && op <= ir.Zero && (index == 0 || op == ir.Copy)
}

func IsQuery(op ir.Op) bool { return op == ir.IsConstant || op == ir.ObjectSize }

func AnswerUnknown(g *Graph, query ir.Value) {
	var unknown int64
	if g.Op(query) == ir.ObjectSize && g.At(query).Aux&ir.AtLeast == 0 {
		unknown = -1
	}
	g.Replace(query, g.Constant(g.TypeOf(query), unknown))
}
