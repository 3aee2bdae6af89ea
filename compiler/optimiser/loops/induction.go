package loops

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// inductionVariable is a header's phi that changes by the same step each time round.
type inductionVariable struct {
	phi, start, step, next ir.Value
	wide                   ir.Value // its 64-bit twin, once there is one
}

const (
	maxInductions    = 16
	deepestLinear    = 4
	maxNewInductions = 4
)

func (l *loopOptimiser) findInductions(id ssa.LoopID) {
	l.inductions = l.inductions[:0]
	shape := &l.shapes[id]
	if !shape.canonical {
		return
	}
	header := l.Loops[id].Header
	for phi := l.First(header); l.Op(phi) == ir.Phi && len(l.inductions) < maxInductions; phi = l.Next(phi) {
		next := l.Input(phi, shape.back)
		sum := l.Inst(next)
		if sum.B == phi {
			sum.A, sum.B = sum.B, sum.A
		}
		if sum.Op == ir.Add && sum.A == phi && l.IsInvariant(sum.B, id) {
			l.inductions = append(l.inductions, inductionVariable{
				phi: phi, start: l.Input(phi, shape.entry), step: sum.B, next: next,
			})
		}
	}
}

func (l *loopOptimiser) inductionAt(v ir.Value) *inductionVariable {
	for i := range l.inductions {
		if l.inductions[i].phi == v {
			return &l.inductions[i]
		}
	}
	return nil
}

// isLinear reports whether v is a sum of invariants and invariant multiples of
// induction variables. If exact, no part of it may wrap.
func (l *loopOptimiser) isLinear(v ir.Value, id ssa.LoopID, exact bool, depth int) bool {
	if l.IsInvariant(v, id) {
		return true
	}
	c := l.inductionAt(v)
	if c != nil {
		return !exact || ssa.HasNoWrap(&l.At(c.next).Inst)
	}
	inst := l.Inst(v)
	switch {
	case depth == 0 || exact && !ssa.HasNoWrap(&inst):
		return false
	case inst.Op == ir.Add || inst.Op == ir.Sub:
	case inst.Op == ir.Mul && (l.IsInvariant(inst.A, id) || l.IsInvariant(inst.B, id)):
	case inst.Op == ir.Shl && l.Op(inst.B) == ir.Const:
	default:
		return false
	}
	return l.isLinear(inst.A, id, exact, depth-1) && l.isLinear(inst.B, id, exact, depth-1)
}

// newInduction adds an induction variable to a loop, whose next value is worked out before an instruction.
func (l *loopOptimiser) newInduction(id ssa.LoopID, start, step ir.Value, aux ir.Aux, before ir.Value) ir.Value {
	phi := l.NewPhi(l.Loops[id].Header, l.TypeOf(start))
	l.SetInput(phi, l.shapes[id].entry, start)
	l.SetInput(phi, l.shapes[id].back,
		l.Insert(ir.Inst{Op: ir.Add, Type: l.TypeOf(start), Aux: aux, A: phi, B: step}, before))
	return phi
}

// WidenInductions gives a 64-bit twin to each 32-bit induction variable that is sign-extended to index memory.
// Signed arithmetic does not overflow (C17 6.5p5), so the extension of a linear expression is that expression of
// the extensions, and none is left in the loop. It must directly follow Hoist, whose loop shapes it uses.
func WidenInductions(g *ssa.Graph, space *Workspace) bool {
	l := space.optimiserFor(g)
	changed := false
	for id := ssa.LoopID(1); int(id) < len(l.Loops); id++ {
		l.findInductions(id)
		if len(l.inductions) == 0 {
			continue
		}
		l.scratch = l.scratch[:0]
		for _, b := range l.ownBlocks(id) {
			for v := l.First(b); v != ir.None; v = l.Next(v) {
				n := l.Inst(v)
				extendsSign := n.Op == ir.Extend && n.Aux.Width() == ir.Signed32 && l.TypeOf(n.A) == ir.I32
				switch {
				case n.Op == ir.Compare && l.TypeOf(n.A) == ir.I32:
					l.scratch = append(l.scratch, v)
				case extendsSign && !l.IsInvariant(n.A, id) && l.isLinear(n.A, id, true, deepestLinear):
					l.Replace(v, l.widened(n.A, id))
					changed = true
				}
			}
		}
		for _, test := range l.scratch {
			l.widenTest(test, id)
		}
		for _, c := range l.inductions {
			if c.wide != ir.None {
				l.Replace(c.next,
					l.Insert(ir.Inst{Op: ir.Truncate, Type: ir.I32, A: l.Input(c.wide, l.shapes[id].back)}, c.next))
				l.Replace(c.phi, l.Insert(ir.Inst{Op: ir.Truncate, Type: ir.I32, A: c.wide}, l.After(c.phi)))
			}
		}
	}
	return changed
}

// widened gives the sign extension of v, which is exactly linear.
func (l *loopOptimiser) widened(v ir.Value, id ssa.LoopID) ir.Value {
	if l.IsInvariant(v, id) {
		l.Cursor = l.Blocks[l.shapes[id].preheader].Last
		return l.Extend(ir.I64, ir.Signed32, v)
	}
	c := l.inductionAt(v)
	if c != nil {
		if c.wide == ir.None {
			c.wide = l.newInduction(id, l.widened(c.start, id), l.widened(c.step, id), ir.NoSignedWrap, c.next)
		}
		return c.wide
	}
	inst := l.Inst(v)
	inst.Type = ir.I64
	inst.A, inst.B = l.widened(inst.A, id), l.widened(inst.B, id)
	return l.Insert(inst, v)
}

// widenTest compares the wide twin of an induction variable instead. Sign extension keeps every order.
func (l *loopOptimiser) widenTest(test ir.Value, id ssa.LoopID) {
	isWide := func(v ir.Value) bool {
		for _, c := range l.inductions {
			if c.wide != ir.None && (v == c.phi || v == c.next) {
				return true
			}
		}
		return false
	}
	inst := l.Inst(test)
	a, b := isWide(inst.A), isWide(inst.B)
	if (a || b) && (a || l.IsInvariant(inst.A, id)) && (b || l.IsInvariant(inst.B, id)) {
		inst.A, inst.B = l.widened(inst.A, id), l.widened(inst.B, id)
		l.At(test).Inst = inst
	}
}

// ReduceStrength turns multiplications in an innermost loop into additions. A product that is linear in the
// induction variables grows by the same amount each trip, so it can be an induction variable itself. Each one takes
// a register, so only a few are made, and none for a scale that an address gives for nothing.
func ReduceStrength(g *ssa.Graph, space *Workspace) bool {
	l := space.optimiserFor(g)
	if !l.canonicalise() {
		return false
	}
	ssa.RemoveDeadCode(l.Graph)
	analysis.Predict(l.Graph)
	changed := false
	for id := ssa.LoopID(1); int(id) < len(l.Loops); id++ {
		l.findInductions(id)
		if len(l.inductions) == 0 || l.Loops[id].Count > 1 {
			continue
		}
		l.findProducts(id)
		for len(l.scratch) > 0 {
			v := reuse.Pop(&l.scratch)
			l.Cursor = l.Blocks[l.shapes[id].preheader].Last
			start, step := l.startAndStep(v, id)
			phi := l.newInduction(id, start, step, 0, l.Blocks[l.shapes[id].latch].Last)
			l.inductions = append(l.inductions, inductionVariable{phi: phi, start: start, step: step})
			l.Replace(v, phi)
			changed = true
		}
	}
	return changed
}

// findProducts lists in scratch the linear products that most trips of a loop work out. Where a product's one use
// is a sum with an invariant, it lists that instead, which does away with both.
func (l *loopOptimiser) findProducts(id ssa.LoopID) {
	l.scratch = l.scratch[:0]
	for _, b := range l.ownBlocks(id) {
		if l.Blocks[b].Frequency < l.Blocks[l.Loops[id].Header].Frequency/2 {
			continue
		}
		for v := l.First(b); v != ir.None; v = l.Next(v) {
			n := l.Inst(v)
			for i, product := range l.scratch {
				if n.Op != ir.Add || !l.UsedOnce(product) {
					continue
				}
				if n.A == product && l.IsInvariant(n.B, id) || n.B == product && l.IsInvariant(n.A, id) {
					l.scratch[i] = v
				}
			}
			isShift := n.Op == ir.Shl && l.Op(n.B) == ir.Const
			costly := n.Op == ir.Mul || isShift && (l.At(n.B).Bits() > 3 || l.Options.Lacks.ScaledIndexes)
			hasRoom := len(l.scratch) < maxNewInductions
			if costly && hasRoom && !l.IsInvariant(v, id) && l.isLinear(v, id, false, deepestLinear) {
				l.scratch = append(l.scratch, v)
			}
		}
	}
}

// startAndStep emits the first value of the linear v, and what it grows by.
func (l *loopOptimiser) startAndStep(v ir.Value, id ssa.LoopID) (start, step ir.Value) {
	if l.IsInvariant(v, id) {
		return v, l.Zero(l.TypeOf(v))
	}
	c := l.inductionAt(v)
	if c != nil {
		return c.start, c.step
	}
	inst := l.Inst(v)
	a, aStep := l.startAndStep(inst.A, id)
	b, bStep := l.startAndStep(inst.B, id)
	switch {
	case inst.Op == ir.Add || inst.Op == ir.Sub:
		step = l.Binary(inst.Op, aStep, bStep)
	case l.IsInvariant(inst.B, id):
		step = l.Binary(inst.Op, aStep, b)
	default:
		step = l.Binary(inst.Op, a, bStep)
	}
	return l.Binary(inst.Op, a, b), step
}
