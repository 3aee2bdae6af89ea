package optimiser

import (
	"slices"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// simplifier makes one walk down the dominator tree. It folds constants, applies
// the algebraic rules, numbers values, forwards memory to loads, and takes the
// branches whose outcome is known. Each of these sees the others' results at once.
type simplifier struct {
	*graph
	numbered valueTable
	facts    facts
	effects  loopEffects
	reusable []value // the latest few calls and assembly statements that depend only on their operands
	memoryState
}

// simplify reports whether it changed the flow of control.
func (s *simplifier) simplify() bool {
	s.effects.find(s.graph)
	s.findEscapes()
	s.numbered.reset(len(s.nodes) / 8)
	s.facts.reset(s.graph)
	s.saved, s.tables = s.saved[:0], reuse.Zeroed(s.tables, len(s.blocks))
	s.refine, s.reusable = s, s.reusable[:0]
	for _, b := range s.order {
		if !s.isReached(b) {
			s.endWith(b, ir.Unreachable)
			continue
		}
		s.facts.enter(s.graph, b)
		s.visitPhis(b)
		s.enterMemory(b)
		for v := s.body(b); v != none; v = s.next(v) {
			s.visit(v)
		}
		s.leaveMemory(b)
	}
	s.refine = nil
	changed := !s.analysed
	s.removeLoopPhis()
	return changed
}

// isReached reports whether b still has a way in from outside what it dominates.
func (s *simplifier) isReached(b blockID) bool {
	return b == ir.Entry || slices.ContainsFunc(s.blocks[b].preds, func(pred edge) bool { return !s.dominates(b, pred.block) })
}

func (s *simplifier) visit(v value) {
	s.cursor = v
	inst := s.inst(v)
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
		s.visitBranch(s.at(v).block)
	case ir.Switch:
		s.visitSwitch(s.at(v).block)
	default:
		if !isPure(inst.Op) {
			s.visitOther(v)
		} else if same := s.valueOf(inst, v); same != v {
			s.replace(v, same)
		}
	}
}

// visitOther handles what is neither pure nor a plain access.
func (s *simplifier) visitOther(v value) {
	inst := &s.at(v).Inst
	if s.writesAnything(inst) {
		s.forgetShared()
	}
	switch {
	case inst.Op != ir.Call && inst.Op != ir.Asm:
	case s.hasEffect(inst): // it may change a mode that assembly depends on
		s.reusable = slices.DeleteFunc(s.reusable, func(earlier value) bool { return s.op(earlier) == ir.Asm })
	case inst.Op == ir.Call && s.readsNothing(v), inst.Op == ir.Asm && s.isPlainAsm(v):
		s.reuse(v)
	}
}

// simplified gives the value of a pure instruction at the cursor.
func (s *simplifier) simplified(inst ir.Inst) value { return s.valueOf(inst, none) }

// valueOf gives a simpler or earlier value for inst. Failing that it is self,
// the node that holds inst, or a new one if that is none.
func (s *simplifier) valueOf(inst ir.Inst, self value) value {
	if simpler := s.rewrite(&inst); simpler != none {
		return simpler
	}
	if self != none && !s.canMove(inst.Op) {
		return self
	}
	entry := s.numbered.find(s.nodes, inst)
	if earlier := s.at(*entry); *entry != none && s.dominates(earlier.block, s.at(s.cursor).block) {
		earlier.Aux &= inst.Aux // it keeps only the promises that both make
		return *entry
	}
	if self == none {
		self = s.insert(inst, s.cursor)
	}
	s.at(self).Inst, *entry = inst, self
	return self
}

// rewrite gives a simpler value for inst, or none. It may put inst into a more usual form.
func (s *simplifier) rewrite(inst *ir.Inst) value {
	switch arity := s.arity[inst.Op]; {
	case arity == 0:
		return none
	case isQuery(inst.Op):
		return s.answer(inst)
	case inst.Op == ir.Select:
		return s.rewriteSelect(inst)
	case !inst.Type.IsInt() || !s.typeOf(inst.A).IsInt():
		return s.rewriteFloat(inst)
	}
	// Any bits will do for an undefined operand, and zeros fold best.
	if s.op(inst.A) == ir.Undefined {
		inst.A = s.zero(s.typeOf(inst.A))
	}
	if s.op(inst.B) == ir.Undefined {
		inst.B = s.zero(s.typeOf(inst.B))
	}
	if a, ok := s.constantOf(inst.A); ok {
		if b, ok := s.constantOf(inst.B); ok || inst.B == none {
			if result, ok := ir.FoldInt(inst.Op, inst.Type, inst.Aux, a, b); ok {
				return s.constant(inst.Type, result)
			}
			return none
		}
		if isCommutative(inst.Op) {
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
		if operand := s.at(inst.A); operand.Op == inst.Op {
			return operand.A
		}
	case ir.Extend:
		return s.rewriteExtend(inst)
	case ir.Truncate:
		return s.rewriteTruncate(inst)
	case ir.Compare:
		return s.rewriteCompare(inst)
	}
	return none
}

// soleInput gives the one value that a phi can have, or none.
func (g *graph) soleInput(phi value) value {
	sole := none
	for _, input := range g.operands(phi) {
		switch {
		case input == phi || input == sole || g.op(input) == ir.Undefined:
		case sole != none:
			return none
		default:
			sole = input
		}
	}
	if sole == none {
		return g.undefined(g.typeOf(phi))
	}
	// It must be defined on every way in, and earlier, lest a dead cycle come to define itself.
	home, b := g.at(sole).block, g.at(phi).block
	if g.isRetreating(home, b) || len(g.blocks[b].preds) > 1 && !g.dominatesPreds(home, b) {
		return none
	}
	return sole
}

func (g *graph) dominatesPreds(home, b blockID) bool {
	return !slices.ContainsFunc(g.blocks[b].preds, func(pred edge) bool { return !g.dominates(home, pred.block) })
}

// twinPhi gives a phi, among the few from first on, that has the same inputs as phi.
func (g *graph) twinPhi(phi, first value) value {
	const searched = 12
	for other, left := first, searched; g.op(other) == ir.Phi && left > 0; other, left = g.next(other), left-1 {
		if g.typeOf(other) == g.typeOf(phi) && slices.Equal(g.operands(other), g.operands(phi)) {
			return other
		}
	}
	return none
}

func (s *simplifier) visitPhis(b blockID) {
	for phi := s.first(b); s.op(phi) == ir.Phi; phi = s.next(phi) {
		same := s.soleInput(phi)
		if same == none {
			same = s.twinPhi(phi, s.next(phi))
		}
		if same == none {
			same = s.commonOperation(phi)
		}
		if same != none {
			s.replace(phi, same)
		}
	}
}

// commonOperation does once, after a phi, a sum that each of its inputs does alike.
func (s *simplifier) commonOperation(phi value) value {
	b, inputs := s.at(phi).block, s.operands(phi)
	common := s.inst(inputs[0])
	if len(inputs) < 2 || common.Op != ir.Add || s.op(common.B) != ir.Const || s.isRetreating(s.at(common.A).block, b) {
		return none
	}
	for _, input := range inputs[1:] {
		other := s.inst(input)
		if keyOf(other) != keyOf(common) {
			return none
		}
		common.Aux &= other.Aux
	}
	return s.insert(common, s.body(b))
}

// removeLoopPhis looks again at the phis whose inputs came later in the walk.
func (s *simplifier) removeLoopPhis() {
	if len(s.loops) == 1 {
		return
	}
	s.analyse()
	for _, b := range s.order {
		for phi := s.first(b); s.op(phi) == ir.Phi; phi = s.next(phi) {
			if same := s.soleInput(phi); same != none {
				s.replace(phi, same)
			}
		}
	}
}

// plainCondition strips from a condition what only tests a value against zero.
func (s *simplifier) plainCondition(v value) (plain value, negated bool) {
	for {
		switch n := s.at(v); {
		case n.Op == ir.Compare && n.Aux.Condition() <= ir.NotEqual && s.isConstant(n.B, 0):
			v, negated = n.A, negated != (n.Aux.Condition() == ir.Equal)
		case n.Op == ir.Extend && n.Aux.Width() >= ir.Signed32 && s.typeOf(n.A) == ir.I32:
			v = n.A
		case n.Op == ir.Xor && s.isConstant(n.B, 1) && s.isBoolean(n.A):
			v, negated = n.A, !negated
		case n.Op == ir.Undefined:
			return s.zero(ir.I32), negated
		default:
			return v, negated
		}
	}
}

func (s *simplifier) visitBranch(b blockID) {
	condition, negated := s.plainCondition(s.terminator(b).A)
	if s.terminator(b).A = condition; negated {
		s.invertBranch(b)
	}
	holds, known := s.facts.truth(s.graph, condition)
	// A way that leads straight to an Unreachable is never taken.
	for i, succ := range s.blocks[b].succs {
		if !known && s.op(s.body(succ.block)) == ir.Unreachable {
			holds, known = i == 1, true
		}
	}
	if known && holds {
		s.keepOnly(b, 0)
	} else if known {
		s.keepOnly(b, 1)
	}
}

func (s *simplifier) visitSwitch(b blockID) {
	n := s.terminator(b)
	table, operand := s.switches[n.B], n.A
	if r := s.facts.bounds(s.graph, operand); r.low == r.high || table.Count == 0 {
		s.keepOnly(b, s.caseFor(b, r.low))
		return
	}
	if only := s.cases[table.First]; table.Count == 1 && only.Low == only.High && len(s.blocks[b].succs) == 2 {
		differs := s.compare(ir.NotEqual, operand, s.constant(s.typeOf(operand), only.Low))
		s.terminator(b).Inst = ir.Inst{Op: ir.Branch, A: differs} // the default is the first way out
		s.visitBranch(b)
	}
}

// reuse takes the result of a call that reads no memory, or of assembly without effects, from an earlier one like it.
func (s *simplifier) reuse(v value) {
	result := s.next(v)
	if s.op(result) != ir.Result {
		return
	}
	for _, earlier := range s.reusable {
		old := s.next(earlier)
		if s.op(old) == ir.Result && s.typeOf(old) == s.typeOf(result) && s.at(old).Location() == s.at(result).Location() &&
			s.dominates(s.at(earlier).block, s.at(v).block) && s.isRepeat(earlier, v) {
			s.replace(result, old)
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
func (g *graph) isRepeat(a, b value) bool {
	if g.op(a) != g.op(b) || !slices.Equal(g.operands(a), g.operands(b)) || !slices.Equal(g.locationsOf(a), g.locationsOf(b)) {
		return false
	}
	if g.op(a) == ir.Call {
		return true
	}
	first, second := &g.asms[g.at(a).A], &g.asms[g.at(b).A]
	return first.Template == second.Template && slices.Equal(first.Operands, second.Operands)
}
