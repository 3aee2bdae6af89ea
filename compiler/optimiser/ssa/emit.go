package ssa

import (
	"math"

	"gob/compiler/ir"
)

// Making instructions. Those that go through Emit land at the cursor, and are simplified on the way if the
// simplifier is running.

func (g *Graph) Boolean(holds bool) ir.Value {
	if holds {
		return g.Constant(ir.I32, 1)
	}
	return g.Zero(ir.I32)
}

// FloatConstant rounds x to type t, and gives none if the result is not finite.
func (g *Graph) FloatConstant(t ir.Type, x float64) ir.Value {
	bits := math.Float64bits(x)
	if t == ir.F32 {
		bits = uint64(math.Float32bits(float32(x)))
		x = float64(float32(x))
	}
	if t == ir.F80 || math.IsNaN(x) || math.IsInf(x, 0) {
		return ir.None
	}
	return g.Constant(t, int64(bits))
}

// Emit gives the value of inst at the cursor.
func (g *Graph) Emit(inst ir.Inst) ir.Value {
	if g.Simplifier != nil {
		return g.Simplifier.Simplified(inst)
	}
	return g.Insert(inst, g.Cursor)
}

func (g *Graph) Unary(op ir.Op, t ir.Type, a ir.Value) ir.Value {
	return g.Emit(ir.Inst{Op: op, Type: t, A: a})
}

func (g *Graph) Binary(op ir.Op, a, b ir.Value) ir.Value {
	return g.Emit(ir.Inst{Op: op, Type: g.TypeOf(a), A: a, B: b})
}

// Immediate emits an operation on a and a constant.
func (g *Graph) Immediate(op ir.Op, a ir.Value, k int64) ir.Value {
	return g.Binary(op, a, g.Constant(g.TypeOf(a), k))
}

func (g *Graph) Extend(t ir.Type, w ir.Width, a ir.Value) ir.Value {
	return g.Emit(ir.Inst{Op: ir.Extend, Type: t, Aux: ir.Aux(w), A: a})
}

func (g *Graph) Compare(c ir.Condition, a, b ir.Value) ir.Value {
	return g.Emit(ir.Inst{Op: ir.Compare, Type: ir.I32, Aux: ir.Aux(c), A: a, B: b})
}

func (g *Graph) leaf(inst ir.Inst) ir.Value {
	entry := g.leaves.Find(g.Nodes, inst)
	if *entry == ir.None {
		*entry = g.newNode(inst)
	}
	return *entry
}

func (g *Graph) Constant(t ir.Type, bits int64) ir.Value { return g.leaf(ir.ConstInst(t, bits)) }

func (g *Graph) Undefined(t ir.Type) ir.Value { return g.leaf(ir.Inst{Op: ir.Undefined, Type: t}) }

func (g *Graph) WideConstant(t ir.Type, bits [32]byte) ir.Value {
	index, ok := g.wideIndex[bits]
	if !ok {
		index = len(g.Wides)
		g.Wides = append(g.Wides, bits)
		g.wideIndex[bits] = index
	}
	return g.leaf(ir.Inst{Op: ir.WideConst, Type: t, A: ir.Value(index)})
}

func (g *Graph) Zero(t ir.Type) ir.Value {
	if t >= ir.F80 {
		return g.WideConstant(t, [32]byte{})
	}
	return g.Constant(t, 0)
}

func (g *Graph) AddressOf(ref ir.Ref) ir.Value {
	return g.leaf(ir.Inst{Op: ir.SymbolAddr, Type: ir.I64, A: ir.Value(g.refer(ref))})
}

func (g *Graph) NewSlot(size, align uint32, scope ir.ScopeID) ir.Value {
	g.Slots = append(g.Slots, Slot{Slot: ir.Slot{Size: uint64(size), Align: align, Scope: scope}, Escapes: true})
	return g.leaf(ir.Inst{Op: ir.SlotAddr, Type: ir.I64, A: ir.Value(len(g.Slots) - 1)})
}

// EmitCall calls a function that cannot throw, with a few arguments, all in registers.
func EmitCall(g *Graph, callee ir.Ref, arguments ...ir.Value) {
	address, count := g.AddressOf(callee), 1+len(arguments)
	call := g.Emit(ir.Inst{Op: ir.Call, Aux: ir.Aux(0).With(ir.NoThrow), B: g.NewList(count), C: ir.Value(count)})
	operands := g.StaleOperands(call)
	locations := g.LocationsOf(call)
	operands[0] = address
	integer := ir.Location{Kind: ir.IntRegister}
	float := ir.Location{Kind: ir.FloatRegister}
	for i, argument := range arguments {
		next := &float
		if g.TypeOf(argument).IsInt() {
			next = &integer
		}
		if g.Options.ArgumentsByPosition {
			next.Index = uint32(i)
		}
		operands[1+i], locations[1+i] = argument, *next
		next.Index++
	}
}

// AsInteger gives the bits of a scalar.
func (g *Graph) AsInteger(v ir.Value) ir.Value {
	t := g.TypeOf(v)
	if !t.IsInt() {
		return g.Unary(ir.Bitcast, IntOfSize(t.Size()), v)
	}
	return v
}

// Reinterpret gives what a load of type t at width w would read, offset bytes
// into where v had been stored.
func (g *Graph) Reinterpret(v ir.Value, offset uint32, t ir.Type, w ir.Width) ir.Value {
	if g.TypeOf(v) == t && w == ir.Full {
		return v
	}
	v = g.AsInteger(v)
	if offset != 0 {
		v = g.Immediate(ir.UnsignedShr, v, 8*int64(offset))
	}
	if w != ir.Full {
		return g.Extend(t, w, v)
	}
	if g.TypeOf(v).Size() > t.Size() {
		v = g.Unary(ir.Truncate, ir.I32, v)
	}
	if !t.IsInt() {
		v = g.Unary(ir.Bitcast, t, v)
	}
	return v
}

// Lanes emits a vector operation on one operand or two.
func Lanes(g *Graph, aux ir.Aux, t ir.Type, a, b ir.Value) ir.Value {
	return g.Emit(ir.LaneInst(aux, t, a, b, ir.None))
}
