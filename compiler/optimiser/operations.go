package optimiser

import (
	"slices"

	"gob/compiler/ir"
)

// What the passes need to know about each operation.

func isCommutative(op ir.Op) bool {
	const set = 1<<ir.Add | 1<<ir.Mul | 1<<ir.And | 1<<ir.Or | 1<<ir.Xor | 1<<ir.SignedMulHigh | 1<<ir.UnsignedMulHigh
	return uint64(set)>>op&1 != 0
}

func mayPromiseNoWrap(op ir.Op) bool {
	const set = 1<<ir.Add | 1<<ir.Sub | 1<<ir.Mul | 1<<ir.Neg | 1<<ir.Shl
	return uint64(set)>>op&1 != 0
}

// isPure reports whether the result of op depends on nothing but its operands.
func isPure(op ir.Op) bool {
	return op >= ir.Add && op <= ir.Select || op == ir.ThreadAddr || op == ir.ThreadPointer
}

// canMove reports whether op gives the same result wherever it is done.
func (g *graph) canMove(op ir.Op) bool {
	// A kept thread pointer could be spilled where an overrun reaches it, and the canary's secret is read through it.
	// After a second return from setjmp, the thread or the copy of the frame may be another.
	if op == ir.ThreadPointer || op == ir.ThreadAddr && g.attributes.CallsSetjmp {
		return false
	}
	return isPure(op) && (!g.options.RoundingMath || op < ir.FloatAdd || op > ir.UnsignedToFloat)
}

func isDivision(op ir.Op) bool { return op >= ir.SignedDiv && op <= ir.UnsignedRem }

// isHarmless reports whether a pure instruction can run where the source would
// not have run it: it cannot trap, raise a floating-point flag, or need a
// processor feature that the program tests for first.
func isHarmless(inst *ir.Inst) bool {
	switch inst.Op {
	case ir.FloatNeg, ir.FloatAbs, ir.Bitcast, ir.Select:
		return true
	case ir.Compare:
		return inst.Aux.Condition() < ir.FloatEqual
	}
	return inst.Op >= ir.Add && inst.Op <= ir.Truncate && !isDivision(inst.Op) && inst.Op != ir.PopCount
}

func isPlainLoad(inst *ir.Inst) bool { return inst.Op == ir.Load && inst.Aux&ir.Volatile == 0 }

const withoutWrites = ir.ReadsOnly | ir.ReadsNothing

// hasEffect reports whether inst must run even if nothing uses its value.
func (g *graph) hasEffect(inst *ir.Inst) bool {
	switch op := inst.Op; {
	case op <= ir.Select, op >= ir.ThreadAddr && op <= ir.StackSave, op == getVariable:
		return false
	case op == ir.Load:
		return inst.Aux&ir.Volatile != 0
	case op == ir.Call:
		return inst.Aux&withoutWrites == 0 || inst.Aux&(ir.NoReturn|ir.ReturnsTwice) != 0
	case op == ir.Asm:
		return g.asms[inst.A].Volatile || g.touchesMemory(inst)
	}
	return true
}

// touchesMemory reports whether an Asm or AsmGoto may read or write memory.
func (g *graph) touchesMemory(inst *ir.Inst) bool {
	asm := &g.asms[inst.A]
	for i := range asm.Operands {
		if asm.Operands[i].Role == ir.AsmMemory {
			return true
		}
	}
	return asm.Memory || len(asm.Operands) == 0
}

// isPlainAsm reports whether an Asm without effects works out one output from its inputs.
func (g *graph) isPlainAsm(v value) bool {
	inst := &g.at(v).Inst
	hasInput := slices.ContainsFunc(g.operands(v), func(operand value) bool { return operand != none })
	isPinned := slices.ContainsFunc(g.asms[inst.A].Operands, func(operand ir.AsmOperand) bool { return operand.Register != "" })
	return hasInput && !isPinned && g.op(g.next(g.next(v))) != ir.Result
}

// costOf estimates how many machine instructions v takes.
func (g *graph) costOf(v value) int {
	switch n := g.at(v); n.Op {
	case ir.Param, ir.Result, ir.Phi, ir.Truncate, ir.Jump, ir.Return, ir.Unreachable, ir.Boundary,
		getVariable, setVariable:
		return 0
	case ir.Extend:
		if n.Aux.Width() == ir.Unsigned32 {
			return 0
		}
	case ir.Branch:
		if g.op(n.A) == ir.Compare {
			return 0
		}
	case ir.Call:
		return 1 + int(n.C)
	case ir.Copy, ir.Zero:
		return 1 + int(n.Length()/16)
	case ir.Switch:
		return 3 + int(g.switches[n.B].Count)
	}
	return 1
}

// blockCost adds up the costs in b, stopping once they pass limit.
func (g *graph) blockCost(b blockID, limit int) int {
	cost := 0
	for v := g.first(b); v != none && cost <= limit; v = g.next(v) {
		cost += g.costOf(v)
	}
	return cost
}

func bitsIn(t ir.Type) int64 { return 8 * int64(t.Size()) }

// lowBits has the low n bits set.
func lowBits(n int64) uint64 { return ^uint64(0) >> (64 - n) }

// maskOf has every bit of an integer type set.
func maskOf(t ir.Type) uint64 { return lowBits(bitsIn(t)) }

func intOfSize(size uint32) ir.Type {
	if size > 4 {
		return ir.I64
	}
	return ir.I32
}

// unsignedWidth is the width that covers size bytes of a value of type t.
func unsignedWidth(size uint32, t ir.Type) ir.Width {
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

// asInteger gives the bits of a scalar.
func (g *graph) asInteger(v value) value {
	if t := g.typeOf(v); !t.IsInt() {
		return g.unary(ir.Bitcast, intOfSize(t.Size()), v)
	}
	return v
}

// reinterpret gives what a load of type t at width w would read, offset bytes
// into where v had been stored.
func (g *graph) reinterpret(v value, offset uint32, t ir.Type, w ir.Width) value {
	if g.typeOf(v) == t && w == ir.Full {
		return v
	}
	if v = g.asInteger(v); offset != 0 {
		v = g.immediate(ir.UnsignedShr, v, 8*int64(offset))
	}
	if w != ir.Full {
		return g.extend(t, w, v)
	}
	if g.typeOf(v).Size() > t.Size() {
		v = g.unary(ir.Truncate, ir.I32, v)
	}
	if !t.IsInt() {
		v = g.unary(ir.Bitcast, t, v)
	}
	return v
}
