package scalar

import (
	"slices"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
	"gob/compiler/optimiser/alias"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// simplifier makes one walk down the dominator tree. It folds constants, applies
// the algebraic rules, numbers values, forwards memory to loads, and takes the
// branches whose outcome is known. Each of these sees the others' results at once.
type simplifier struct {
	*ssa.Graph
	numbered ssa.ValueTable
	facts    analysis.Facts
	effects  alias.LoopEffects
	reusable []ir.Value // the latest few calls and assembly statements that depend only on their operands
	memoryState
}

// Simplify makes one walk down the dominator tree, so that each instruction is seen after all that dominate it. A
// pure one is rewritten by the rules, whose own output is simplified as it is emitted, and then looked up among the
// earlier ones (value numbering). The walk carries what the branches above imply, and what memory is known to hold.
// Doing these together lets each use the others' results at once, where separate passes would have to be repeated.
//
// It leaves dead code behind, and reports whether it changed the flow of control.
func Simplify(g *ssa.Graph, space *Workspace) bool {
	s := space.simplifierFor(g)
	s.effects.Find(s.Graph)
	alias.FindEscapes(s.Graph)
	s.numbered.Reset(len(s.Nodes) / 8)
	s.facts.Reset(s.Graph)
	s.saved = s.saved[:0]
	s.tables = reuse.Zeroed(s.tables, len(s.Blocks))
	s.Simplifier, s.reusable = s, s.reusable[:0]
	for _, b := range s.Order {
		if !s.isReached(b) {
			s.EndWith(b, ir.Unreachable)
			continue
		}
		s.facts.Enter(s.Graph, b)
		s.visitPhis(b)
		s.enterMemory(b)
		for v := s.FirstOrdinary(b); v != ir.None; v = s.Next(v) {
			s.visit(v)
		}
		s.leaveMemory(b)
	}
	s.Simplifier = nil
	changed := !s.DominatorsValid
	s.removeLoopPhis()
	return changed
}

// isReached reports whether b still has an edge from outside what it dominates.
func (s *simplifier) isReached(b ir.BlockID) bool {
	return b == ir.Entry || slices.ContainsFunc(s.Blocks[b].Preds, func(pred ssa.Edge) bool {
		return !s.Dominates(b, pred.Block)
	})
}

func (s *simplifier) visit(v ir.Value) {
	s.Cursor = v
	inst := s.Inst(v)
	switch inst.Op {
	case ir.Load:
		s.visitLoad(v)
	case ir.Store:
		s.visitStore(v)
	case ir.Copy, ir.Zero:
		s.visitBulk(v)
	case ir.Call:
		s.visitCall(v)
	case ir.Boundary:
		s.visitBoundary(v)
	case ir.Branch:
		s.visitBranch(s.At(v).Block)
	case ir.Switch:
		s.visitSwitch(s.At(v).Block)
	default:
		if !ssa.IsPure(inst.Op) {
			s.visitOther(v)
		} else {
			same := s.valueOf(inst, v)
			if same != v {
				s.Replace(v, same)
			}
		}
	}
}

// visitOther handles what is neither pure nor a plain access.
func (s *simplifier) visitOther(v ir.Value) {
	inst := &s.At(v).Inst
	if ssa.WritesAnything(s.Graph, inst) {
		s.forgetShared()
	}
	switch {
	case inst.Op != ir.Call && inst.Op != ir.Asm:
	case s.HasEffect(inst): // it may change a mode that assembly depends on
		s.reusable = slices.DeleteFunc(s.reusable, func(earlier ir.Value) bool { return s.Op(earlier) == ir.Asm })
	case inst.Op == ir.Call && ssa.ReadsNothing(s.Graph, v), inst.Op == ir.Asm && isPlainAsm(s.Graph, v):
		s.reuse(v)
	}
}

// Simplified gives the value of a pure instruction at the cursor.
func (s *simplifier) Simplified(inst ir.Inst) ir.Value { return s.valueOf(inst, ir.None) }

// valueOf gives a simpler or earlier value for inst. Failing that it is self,
// the node that holds inst, or a new one if that is none.
func (s *simplifier) valueOf(inst ir.Inst, self ir.Value) ir.Value {
	simpler := s.rewrite(&inst)
	if simpler != ir.None {
		return simpler
	}
	if self != ir.None && !s.CanMove(&inst) {
		return self
	}
	entry := s.numbered.Find(s.Nodes, inst)
	earlier := s.At(*entry)
	if *entry != ir.None && s.Dominates(earlier.Block, s.At(s.Cursor).Block) {
		earlier.Aux &= inst.Aux // it keeps only the promises that both make
		return *entry
	}
	if self == ir.None {
		self = s.Insert(inst, s.Cursor)
	}
	s.At(self).Inst, *entry = inst, self
	return self
}

// rewrite gives a simpler value for inst, or none. It may put inst into a more usual form.
func (s *simplifier) rewrite(inst *ir.Inst) ir.Value {
	arity := s.Arity[inst.Op]
	switch {
	case arity == 0:
		return ir.None
	case ssa.IsQuery(inst.Op):
		return s.answer(inst)
	case inst.Op.IsLanes():
		return s.rewriteLanes(inst)
	case inst.Op == ir.Select:
		return s.rewriteSelect(inst)
	case !inst.Type.IsInt() || !s.TypeOf(inst.A).IsInt():
		return s.rewriteFloat(inst)
	}
	// Any bits will do for an undefined operand, and zeros fold best.
	if s.Op(inst.A) == ir.Undefined {
		inst.A = s.Zero(s.TypeOf(inst.A))
	}
	if s.Op(inst.B) == ir.Undefined {
		inst.B = s.Zero(s.TypeOf(inst.B))
	}
	a, ok := s.ConstantOf(inst.A)
	if ok {
		b, ok := s.ConstantOf(inst.B)
		if ok || inst.B == ir.None {
			result, ok := ir.FoldInt(inst.Op, inst.Type, inst.Aux, a, b)
			if ok {
				return s.Constant(inst.Type, result)
			}
			return ir.None
		}
		if ssa.IsCommutative(inst.Op) {
			inst.A, inst.B = inst.B, inst.A
		}
	}
	switch inst.Op {
	case ir.Add:
		return s.rewriteAdd(inst)
	case ir.Sub:
		return s.rewriteSub(inst)
	case ir.Mul:
		return s.rewriteMul(inst)
	case ir.SignedDiv, ir.UnsignedDiv, ir.SignedRem, ir.UnsignedRem:
		return s.rewriteDivision(inst)
	case ir.And:
		return s.rewriteAnd(inst)
	case ir.Or, ir.Xor:
		return s.rewriteOr(inst)
	case ir.Shl, ir.UnsignedShr, ir.SignedShr, ir.RotateRight:
		return s.rewriteShift(inst)
	case ir.Neg, ir.Not, ir.ByteSwap:
		operand := s.At(inst.A)
		if operand.Op == inst.Op {
			return operand.A
		}
	case ir.Extend:
		return s.rewriteExtend(inst)
	case ir.Truncate:
		return s.rewriteTruncate(inst)
	case ir.Compare:
		return s.rewriteCompare(inst)
	}
	return ir.None
}

// plainCondition strips from a condition what only tests a value against zero.
func (s *simplifier) plainCondition(v ir.Value) (plain ir.Value, negated bool) {
	for {
		n := s.At(v)
		switch {
		case n.Op == ir.Compare && n.Aux.Condition() <= ir.NotEqual && s.IsConstant(n.B, 0):
			v = n.A
			negated = negated != (n.Aux.Condition() == ir.Equal)
		case n.Op == ir.Extend && n.Aux.Width() >= ir.Signed32 && s.TypeOf(n.A) == ir.I32:
			v = n.A
		case n.Op == ir.Xor && s.IsConstant(n.B, 1) && analysis.IsBoolean(s.Graph, n.A):
			v, negated = n.A, !negated
		case n.Op == ir.Undefined:
			return s.Zero(ir.I32), negated
		default:
			return v, negated
		}
	}
}

func (s *simplifier) visitBranch(b ir.BlockID) {
	condition, negated := s.plainCondition(s.Terminator(b).A)
	s.Terminator(b).A = condition
	if negated {
		s.InvertBranch(b)
	}
	holds, known := s.facts.Truth(s.Graph, condition)
	// A way that leads straight to an Unreachable is never taken.
	for i, succ := range s.Blocks[b].Succs {
		if !known && s.Op(s.FirstOrdinary(succ.Block)) == ir.Unreachable {
			holds, known = i == 1, true
		}
	}
	if known && holds {
		s.KeepSuccessor(b, 0)
	} else if known {
		s.KeepSuccessor(b, 1)
	}
}

func (s *simplifier) visitSwitch(b ir.BlockID) {
	operand := s.Terminator(b).A
	r := s.facts.Bounds(s.Graph, operand)
	if r.Low != r.High {
		ssa.DropCases(s.Graph, b, r.Excludes)
	}
	table := s.Switches[s.Terminator(b).B]
	if r.Low == r.High || table.Count == 0 {
		s.KeepSuccessor(b, ssa.CaseFor(s.Graph, b, r.Low))
		return
	}
	only := s.Cases[table.First]
	if table.Count == 1 && only.Low == only.High && len(s.Blocks[b].Succs) == 2 {
		differs := s.Compare(ir.NotEqual, operand, s.Constant(s.TypeOf(operand), only.Low))
		s.Terminator(b).Inst = ir.Inst{Op: ir.Branch, A: differs} // the default is the first successor
		s.visitBranch(b)
	}
}

// reuse takes the result of a call that reads no memory, or of assembly without effects, from an earlier one like it.
func (s *simplifier) reuse(v ir.Value) {
	result := s.Next(v)
	if s.Op(result) != ir.Result {
		return
	}
	for _, earlier := range s.reusable {
		old := s.Next(earlier)
		if s.Op(old) != ir.Result || s.TypeOf(old) != s.TypeOf(result) {
			continue
		}
		isAvailable := s.Dominates(s.At(earlier).Block, s.At(v).Block)
		if isAvailable && s.At(old).Location() == s.At(result).Location() && isRepeat(s.Graph, earlier, v) {
			s.Replace(result, old)
			return
		}
	}
	const remembered = 16
	if len(s.reusable) == remembered {
		s.reusable = slices.Delete(s.reusable, 0, 1)
	}
	s.reusable = append(s.reusable, v)
}

// isRepeat reports whether two instructions, each a Call or an Asm, do the same to the same values.
func isRepeat(g *ssa.Graph, a, b ir.Value) bool {
	if g.Op(a) != g.Op(b) || !slices.Equal(g.Operands(a), g.Operands(b)) ||
		!slices.Equal(g.LocationsOf(a), g.LocationsOf(b)) {
		return false
	}
	if g.Op(a) == ir.Call {
		return true
	}
	first, second := &g.Asms[g.At(a).A], &g.Asms[g.At(b).A]
	return first.Template == second.Template && slices.Equal(first.Operands, second.Operands)
}

// isPlainAsm reports whether an Asm without effects works out one output from its inputs.
func isPlainAsm(g *ssa.Graph, v ir.Value) bool {
	inst := &g.At(v).Inst
	hasInput := slices.ContainsFunc(g.Operands(v), func(operand ir.Value) bool { return operand != ir.None })
	isPinned := slices.ContainsFunc(g.Asms[inst.A].Operands, func(operand ir.AsmOperand) bool {
		return operand.Register != ""
	})
	return hasInput && !isPinned && g.Op(g.Next(g.Next(v))) != ir.Result
}
