package layout

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// localise gives each Branch and Select a Compare in its own block, and each
// access the sum that is its address, for code generation to fold into it.
func (p *placer) localise() {
	ssa.RemoveDeadCode(p.Graph)
	before := len(p.Nodes)
	p.addressUses = reuse.Zeroed(p.addressUses, len(p.Nodes))
	for _, b := range p.Order {
		for v := p.First(b); v != ir.None; v = p.Next(v) {
			n := p.At(v)
			if n.Op == ir.Load || n.Op == ir.Store {
				p.addressUses[n.A]++
			}
		}
	}
	for _, b := range p.Order {
		for v := p.First(b); v != ir.None; v = p.Next(v) {
			operand := p.At(v).A
			op := p.Op(v)
			switch {
			case op == ir.Branch && p.Op(operand) != ir.Compare:
				p.testUpdatedCounter(v)
			case (op == ir.Branch || op == ir.Select) && p.Op(operand) == ir.Compare && p.At(operand).Block != b:
				copied := p.Insert(p.Inst(operand), v)
				p.At(v).A = copied
			case (op == ir.Load || op == ir.Store) && p.wantsOwnSum(v):
				sum := p.Inst(operand)
				_, k, scaled := p.WithConstant(sum.B, ir.Shl)
				if scaled && k <= 3 && p.isNear(p.At(sum.B).Block, b) {
					sum.B = p.Insert(p.Inst(sum.B), v)
				}
				copied := p.Insert(sum, v)
				p.At(v).A = copied
			}
		}
	}
	if len(p.Nodes) > before { // what was copied may have no other use
		ssa.RemoveDeadCode(p.Graph)
	}
}

// wantsOwnSum reports whether an access's address is a sum from a block nearby that every user could absorb.
func (p *placer) wantsOwnSum(access ir.Value) bool {
	n := p.At(access)
	if p.Op(n.A) != ir.Add || !p.isNear(p.At(n.A).Block, n.Block) {
		return false
	}
	if p.Options.Lacks.ScaledIndexes && p.Op(p.At(n.A).B) != ir.Const {
		return false
	}
	return p.addressUses[n.A] == p.Uses[n.A] && (p.Options.IndexedOffsets || n.Offset() == 0)
}

// isNear reports whether from leads to b through at most a few tests, in the same loop.
func (p *placer) isNear(from, b ir.BlockID) bool {
	const steps = 3
	for at, left := b, steps; left > 0 && len(p.Blocks[at].Preds) == 1; left-- {
		at = p.Blocks[at].Preds[0].Block
		if at == from {
			return p.Blocks[from].Loop == p.Blocks[b].Loop
		}
	}
	return false
}

// testUpdatedCounter makes "while (n--)" test the counter's new value, so that the old one need not be kept.
func (p *placer) testUpdatedCounter(branch ir.Value) {
	old, b := p.At(branch).A, p.At(branch).Block
	if p.Op(old) != ir.Phi || !p.IsHeader(p.At(old).Block) {
		return
	}
	for _, next := range p.Operands(old) {
		x, step, ok := p.WithConstant(next, ir.Add)
		if ok && x == old && p.At(next).Block == b {
			p.Cursor = branch
			test := p.Compare(ir.NotEqual, next, p.Constant(p.TypeOf(old), step))
			p.At(branch).A = test
			return
		}
	}
}

// Sink moves instructions down to the blocks that use them, which spares the paths that do not. It goes backward
// through the function, so that all of a value's users have settled before it is placed in their nearest common
// dominator. Nothing sinks into a loop, nor a load past a write.
func Sink(g *ssa.Graph, space *Workspace) bool {
	p := space.placerFor(g)
	analysis.Predict(p.Graph)
	p.localise()

	// wanted is one more than the nearest block that dominates the uses seen so far.
	p.wanted = reuse.Zeroed(p.wanted, len(p.Nodes))
	p.firstUser = reuse.Zeroed(p.firstUser, len(p.Nodes))
	for _, b := range p.Order {
		for phi := p.First(b); p.Op(phi) == ir.Phi; phi = p.Next(phi) {
			for i, input := range p.Operands(phi) {
				p.noteUse(input, p.Blocks[b].Preds[i].Block)
			}
		}
	}
	for rank := len(p.Order) - 1; rank >= 0; rank-- {
		b := p.Order[rank]
		written := false // between the instruction and the end of the block
		var previous ir.Value
		for v := p.Blocks[b].Last; p.Op(v) > ir.Phi || p.Op(v) == ir.Result; v = previous {
			n := p.At(v)
			previous = n.Prev
			written = written || !n.Op.IsTerminator() && p.HasEffect(&n.Inst)
			to := p.destination(v, written)
			if to != b {
				p.Move(v, p.FirstOrdinary(to))
			} else if p.isStep(v) {
				p.delay(v)
				p.noteUse(n.A, b)
				continue
			}
			for _, operand := range p.Operands(v) {
				p.noteUse(operand, n.Block)
				if n.Block == b {
					p.firstUser[operand] = v
				}
			}
		}
	}
	return true
}

// isStep reports whether v adds a constant to a phi.
func (p *placer) isStep(v ir.Value) bool {
	x, _, ok := p.WithConstant(v, ir.Add)
	return ok && p.Op(x) == ir.Phi
}

// delay moves a step as late as its block allows, so that it can take over its phi's register.
func (p *placer) delay(v ir.Value) {
	b, user := p.At(v).Block, p.firstUser[v]
	if user == ir.None || p.At(user).Block != b {
		user = p.Blocks[b].Last
	}
	p.Move(v, user)
}

func (p *placer) noteUse(v ir.Value, in ir.BlockID) {
	const steps = 24
	if p.Op(v) <= ir.Phi {
		return
	}
	at := in
	if p.wanted[v] != 0 {
		at = p.wanted[v] - 1
	}
	for left := steps; !p.Dominates(at, in); left-- {
		at = p.Blocks[at].Idom
		if left == 0 {
			at = p.At(v).Block
		}
	}
	p.wanted[v] = at + 1
}

// destination gives the block that v should stand in.
func (p *placer) destination(v ir.Value, written bool) ir.BlockID {
	n := p.At(v)
	home, isLoad := n.Block, ssa.IsPlainLoad(&n.Inst)
	if p.wanted[v] == 0 || !p.CanMove(&n.Inst) && (!isLoad || written || p.Terminator(home).Op == ir.AsmGoto) {
		return home
	}
	to := p.wanted[v] - 1
	for !p.InLoop(home, p.Blocks[to].Loop) {
		to = p.Blocks[p.Loops[p.Blocks[to].Loop].Header].Idom
	}
	target := &p.Blocks[to]
	if isLoad && (len(target.Preds) != 1 || target.Preds[0].Block != home) {
		return home
	}
	// Moving it keeps its operands alive instead, and perhaps across a call, so it must save some work.
	if target.Frequency > 0.9*p.Blocks[home].Frequency && n.Op != ir.Truncate && !p.isStep(v) {
		return home
	}
	return to
}
