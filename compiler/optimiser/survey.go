package optimiser

import (
	"math"
	"slices"

	"gob/compiler/ir"
)

// describe tells of the simplified function to its callers.
func (g *graph) describe() Survey {
	g.analyse()
	s := Survey{Effects: ir.ReadsNothing, Frame: g.frameSize()}
	var has [opCount]bool
	complains := false // which must be reported in its own file
	for _, b := range g.order {
		for v := g.first(b); v != none; v = g.next(v) {
			s.Cost += g.costOf(v)
			s.Effects = g.withEffectsOf(v, s.Effects)
			s.Rounds = s.Rounds || rounds(&g.at(v).Inst)
			has[g.op(v)] = true
			complains = complains || g.op(v) == ir.Call && g.at(v).Aux&(ir.Warned|ir.Forbidden) != 0
		}
	}
	hasAsm := has[ir.Asm] || has[ir.AsmGoto]
	switch {
	case !has[ir.Return] && !hasAsm:
		s.Effects = ir.NoReturn
	case !has[ir.Return], g.attributes.Inlining == ir.NeverInline:
		s.Effects = 0 // assembly may return for it, and noinline asks for real calls
	}
	possible := !g.attributes.CallsSetjmp && g.attributes.Inlining != ir.NeverInline &&
		!has[ir.SavedRegisters] && !has[ir.IncomingStack] &&
		!slices.ContainsFunc(g.blocks, func(b block) bool { return b.symbol != 0 })
	wise := has[ir.Return] && !has[ir.Alloca] && !has[ir.FrameAddr] && !has[ir.ReturnAddr] &&
		!slices.ContainsFunc(g.slots, func(s slot) bool { return s.Guard })
	s.Inlinable = possible && (wise || g.attributes.Inlining == ir.AlwaysInline)
	// Assembly may name what only its own file sees, a call works out afresh which thread it is on,
	// and a function that clears or measures the stack counts on a frame of its own.
	usesThread := has[ir.ThreadAddr] || has[ir.ThreadPointer]
	s.Portable = possible && wise && !hasAsm && !usesThread && !g.usesSlots() && !complains
	return s
}

// rounds reports whether an instruction obeys the rounding mode or may raise a floating-point flag.
func rounds(inst *ir.Inst) bool {
	return inst.Op >= ir.FloatAdd && inst.Op <= ir.LaneUnary && !isHarmless(inst) ||
		inst.Op == ir.Compare && !isHarmless(inst)
}

// markSlots sets used on the slots that the code still mentions.
func (g *graph) markSlots() {
	for i := range g.slots {
		g.slots[i].used = false
	}
	if len(g.slots) == 0 {
		return
	}
	for _, b := range g.order {
		for v := g.first(b); v != none; v = g.next(v) {
			for _, operand := range g.operands(v) {
				if g.op(operand) == ir.SlotAddr {
					g.slots[g.at(operand).Slot()].used = true
				}
			}
		}
	}
}

// usesSlots holds after frameSize.
func (g *graph) usesSlots() bool {
	return slices.ContainsFunc(g.slots, func(s slot) bool { return s.used })
}

// frameSize bounds the bytes that the function's variables take, with its arguments in memory.
func (g *graph) frameSize() uint32 {
	g.markSlots()
	var size uint64
	for i := range g.slots {
		if g.slots[i].used {
			size += min(g.slots[i].Size, math.MaxUint32)
		}
	}
	for param := g.first(ir.Entry); g.op(param) == ir.Param; param = g.next(param) {
		at := g.at(param).Location()
		if at.Kind == ir.StackBytes {
			size += uint64(at.Size)
		}
	}
	return uint32(min(size, math.MaxUint32))
}

// withEffectsOf weakens what is promised of a function by what v does.
func (g *graph) withEffectsOf(v value, promised ir.Aux) ir.Aux {
	if promised == 0 {
		return 0
	}
	inst := g.inst(v)
	isLocal := func(address value) bool {
		root := g.rootOf(address)
		return root != anyRoot && g.op(root) == ir.SlotAddr
	}
	switch inst.Op {
	case ir.Load, ir.Store, ir.Copy, ir.Zero:
		if inst.Aux&ir.Volatile != 0 || inst.Op != ir.Load && !isLocal(inst.A) {
			return 0
		}
		if !isLocal(inst.A) || inst.Op == ir.Copy && !isLocal(inst.B) {
			return ir.ReadsOnly
		}
	case ir.Call:
		if g.hasEffect(&inst) {
			return 0
		}
		if !g.readsNothing(v) {
			return ir.ReadsOnly
		}
	case ir.Param:
		if inst.Location().Kind == ir.StackBytes {
			return ir.ReadsOnly
		}
	case ir.Jump, ir.Branch, ir.Switch, ir.Return, ir.Unreachable:
	default:
		usesFrame := inst.Op >= ir.FrameAddr && inst.Op <= ir.StackSave
		if g.hasEffect(&inst) || isPure(inst.Op) && !g.canMove(inst.Op) || usesFrame {
			return 0
		}
	}
	return promised
}
