package inline

import (
	"math"
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/alias"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// Describe tells of the simplified function to its callers.
func Describe(g *ssa.Graph) Survey {
	g.FindDominators()
	s := Survey{Effects: ir.ReadsNothing, Frame: frameSize(g)}
	var has [ssa.OpCount]bool
	complains := false // which must be reported in its own file
	for _, b := range g.Order {
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			s.Cost += ssa.CostOf(g, v)
			s.Effects = withEffectsOf(g, v, s.Effects)
			s.Rounds = s.Rounds || usesFloatEnvironment(&g.At(v).Inst)
			has[g.Op(v)] = true
			complains = complains || g.Op(v) == ir.Call && g.At(v).Aux&(ir.Warned|ir.Forbidden) != 0
		}
	}
	s.Quick = s.Cost <= slowAllowance || s.Cost <= 2*quickAllowance && expectedCost(g) <= quickCost
	hasAsm := has[ir.Asm] || has[ir.AsmGoto]
	switch {
	case !has[ir.Return] && !hasAsm:
		s.Effects = ir.NoReturn
	case !has[ir.Return], g.Attributes.Inlining == ir.NeverInline:
		s.Effects = 0 // assembly may return for it, and noinline asks for real calls
	}
	isVariadic := has[ir.SavedRegisters] || has[ir.IncomingStack]
	namesBlocks := slices.ContainsFunc(g.Blocks, func(b ssa.Block) bool { return b.Symbol != 0 })
	possible := !g.Attributes.CallsSetjmp && g.Attributes.Inlining != ir.NeverInline && !isVariadic && !namesBlocks
	isGuarded := slices.ContainsFunc(g.Slots, func(s ssa.Slot) bool { return s.Guard })
	wantsOwnFrame := has[ir.Alloca] || has[ir.FrameAddr] || has[ir.ReturnAddr] || isGuarded
	wise := has[ir.Return] && !wantsOwnFrame
	s.Inlinable = possible && (wise || g.Attributes.Inlining == ir.AlwaysInline)
	// Assembly may name what only its own file sees, a call works out afresh which thread it is on,
	// and a function that clears or measures the stack counts on a frame of its own.
	usesThread := has[ir.ThreadAddr] || has[ir.ThreadPointer]
	s.Portable = possible && wise && !hasAsm && !usesThread && !usesSlots(g) && !complains
	return s
}

// quickCost bounds what a quick function is expected to run, when each call that it makes counts as callCost more.
const quickCost, callCost = 45, 16

// expectedCost guesses how many instructions one call of the function runs.
func expectedCost(g *ssa.Graph) (sum float32) {
	analysis.Predict(g)
	for _, b := range g.Order {
		var cost float32
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			cost += float32(ssa.CostOf(g, v))
			if g.Op(v) == ir.Call {
				cost += callCost
			}
		}
		sum += cost * g.Blocks[b].Frequency
	}
	return sum
}

// usesFloatEnvironment reports whether an instruction obeys the rounding mode or may raise a floating-point flag.
func usesFloatEnvironment(inst *ir.Inst) bool {
	if inst.Op.IsLanes() {
		return inst.Aux.UsesFloatEnvironment()
	}
	mayBeFloat := inst.Op >= ir.FloatAdd && inst.Op <= ir.Bitcast || inst.Op == ir.Compare
	return mayBeFloat && !ssa.IsSpeculatable(inst)
}

// markSlots sets used on the slots that the code still mentions.
func markSlots(g *ssa.Graph) {
	for i := range g.Slots {
		g.Slots[i].Used = false
	}
	if !g.HasSlots() {
		return
	}
	for _, b := range g.Order {
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			for _, operand := range g.Operands(v) {
				if g.Op(operand) == ir.SlotAddr {
					g.Slots[g.At(operand).Slot()].Used = true
				}
			}
		}
	}
}

// usesSlots holds after frameSize.
func usesSlots(g *ssa.Graph) bool {
	return slices.ContainsFunc(g.Slots, func(s ssa.Slot) bool { return s.Used })
}

// frameSize bounds the bytes that the function's variables take, with its arguments in memory.
func frameSize(g *ssa.Graph) uint32 {
	markSlots(g)
	var size uint64
	for i := range g.Slots {
		if g.Slots[i].Used {
			size += min(g.Slots[i].Size, math.MaxUint32)
		}
	}
	for param := g.First(ir.Entry); g.Op(param) == ir.Param; param = g.Next(param) {
		at := g.At(param).Location()
		if at.Kind == ir.StackBytes {
			size += uint64(at.Size)
		}
	}
	return uint32(min(size, math.MaxUint32))
}

// withEffectsOf weakens what is promised of a function by what v does.
func withEffectsOf(g *ssa.Graph, v ir.Value, promised ir.Aux) ir.Aux {
	if promised == 0 {
		return 0
	}
	inst := g.Inst(v)
	isLocal := func(address ir.Value) bool {
		root := alias.RootOf(g, address)
		return root != alias.AnyRoot && g.Op(root) == ir.SlotAddr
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
		if g.HasEffect(&inst) {
			return 0
		}
		if !ssa.ReadsNothing(g, v) {
			return ir.ReadsOnly
		}
	case ir.Param:
		if inst.Location().Kind == ir.StackBytes {
			return ir.ReadsOnly
		}
	case ir.Jump, ir.Branch, ir.Switch, ir.Return, ir.Unreachable:
	default:
		usesFrame := inst.Op >= ir.FrameAddr && inst.Op <= ir.StackSave
		if g.HasEffect(&inst) || ssa.IsPure(inst.Op) && !g.CanMove(&inst) || usesFrame {
			return 0
		}
	}
	return promised
}

// Survey is what Optimiser.Survey finds in a function.
type Survey struct {
	Inlinable bool
	Portable  bool   // it would mean the same in another file, between boundaries
	Rounds    bool   // it has operations that depend on the floating-point environment, or change it
	Quick     bool   // its likely paths are so short that the call is much of its time
	Cost      int    // about its number of machine instructions
	Frame     uint32 // the bytes of its slots, and of the arguments that are passed to it in memory
	Effects   ir.Aux
}
