package optimiser

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
	"gob/linker/object"
)

// localise gives each Branch and Select a Compare in its own block, and each
// access the sum that is its address, for code generation to fold into it.
func (p *placer) localise() {
	p.removeDeadCode()
	p.addressUses = reuse.Zeroed(p.addressUses, len(p.nodes))
	for _, b := range p.order {
		for v := p.first(b); v != none; v = p.next(v) {
			if n := p.at(v); n.Op == ir.Load || n.Op == ir.Store {
				p.addressUses[n.A]++
			}
		}
	}
	for _, b := range p.order {
		for v := p.first(b); v != none; v = p.next(v) {
			operand := p.at(v).A
			switch op := p.op(v); {
			case op == ir.Branch && p.op(operand) != ir.Compare:
				p.testNext(v)
			case (op == ir.Branch || op == ir.Select) && p.op(operand) == ir.Compare && p.at(operand).block != b:
				copied := p.insert(p.inst(operand), v)
				p.at(v).A = copied
			case (op == ir.Load || op == ir.Store) && p.op(operand) == ir.Add && p.isNear(p.at(operand).block, b) &&
				p.addressUses[operand] == p.uses[operand] && (p.options.Arch == object.AMD64 || p.at(v).Offset() == 0):
				sum := p.inst(operand)
				if _, k, scaled := p.withConstant(sum.B, ir.Shl); scaled && k <= 3 && p.isNear(p.at(sum.B).block, b) {
					sum.B = p.insert(p.inst(sum.B), v)
				}
				copied := p.insert(sum, v)
				p.at(v).A = copied
			}
		}
	}
}

// isNear reports whether from leads to b through at most a few tests, in the same loop.
func (p *placer) isNear(from, b blockID) bool {
	const steps = 3
	for at, left := b, steps; left > 0 && len(p.blocks[at].preds) == 1; left-- {
		if at = p.blocks[at].preds[0].block; at == from {
			return p.blocks[from].loop == p.blocks[b].loop
		}
	}
	return false
}

// testNext makes "while (n--)" test the counter's new value, so that the old one need not be kept.
func (p *placer) testNext(branch value) {
	old, b := p.at(branch).A, p.at(branch).block
	if p.op(old) != ir.Phi || !p.isHeader(p.at(old).block) {
		return
	}
	for _, next := range p.operands(old) {
		if x, step, ok := p.withConstant(next, ir.Add); ok && x == old && p.at(next).block == b {
			p.cursor = branch
			test := p.compare(ir.NotEqual, next, p.constant(p.typeOf(old), step))
			p.at(branch).A = test
			return
		}
	}
}

// sink moves instructions down to the blocks that use them, which spares the paths that do not.
func (p *placer) sink() bool {
	p.predict()
	p.localise()
	p.removeDeadCode()

	// wanted is one more than the nearest block that dominates the uses seen so far.
	p.wanted, p.firstUser = reuse.Zeroed(p.wanted, len(p.nodes)), reuse.Zeroed(p.firstUser, len(p.nodes))
	for _, b := range p.order {
		for phi := p.first(b); p.op(phi) == ir.Phi; phi = p.next(phi) {
			for i, input := range p.operands(phi) {
				p.want(input, p.blocks[b].preds[i].block)
			}
		}
	}
	for rank := len(p.order) - 1; rank >= 0; rank-- {
		b := p.order[rank]
		written := false // between the instruction and the end of the block
		var previous value
		for v := p.blocks[b].last; p.op(v) > ir.Phi || p.op(v) == ir.Result; v = previous {
			n := p.at(v)
			previous, written = n.prev, written || !n.Op.IsTerminator() && p.hasEffect(&n.Inst)
			if to := p.destination(v, written); to != b {
				p.move(v, p.body(to))
			} else if p.isStep(v) {
				p.delay(v)
				p.want(n.A, b)
				continue
			}
			for _, operand := range p.operands(v) {
				p.want(operand, n.block)
				if n.block == b {
					p.firstUser[operand] = v
				}
			}
		}
	}
	return true
}

// isStep reports whether v adds a constant to a phi.
func (p *placer) isStep(v value) bool {
	x, _, ok := p.withConstant(v, ir.Add)
	return ok && p.op(x) == ir.Phi
}

// delay moves a step as late as its block allows, so that it can take over its phi's register.
func (p *placer) delay(v value) {
	b, user := p.at(v).block, p.firstUser[v]
	if user == none || p.at(user).block != b {
		user = p.blocks[b].last
	}
	p.move(v, user)
}

func (p *placer) want(v value, in blockID) {
	const steps = 24
	if p.op(v) <= ir.Phi {
		return
	}
	at := in
	if p.wanted[v] != 0 {
		at = p.wanted[v] - 1
	}
	for left := steps; !p.dominates(at, in); left-- {
		if at = p.blocks[at].idom; left == 0 {
			at = p.at(v).block
		}
	}
	p.wanted[v] = at + 1
}

// destination gives the block that v should stand in.
func (p *placer) destination(v value, written bool) blockID {
	n := p.at(v)
	home, isLoad := n.block, isPlainLoad(&n.Inst)
	if p.wanted[v] == 0 || !p.canMove(n.Op) && (!isLoad || written || p.terminator(home).Op == ir.AsmGoto) {
		return home
	}
	to := p.wanted[v] - 1
	for !p.inLoop(home, p.blocks[to].loop) {
		to = p.blocks[p.loops[p.blocks[to].loop].Header].idom
	}
	target := &p.blocks[to]
	if isLoad && (len(target.preds) != 1 || target.preds[0].block != home) {
		return home
	}
	// Moving it keeps its operands alive instead, and perhaps across a call, so it must save some work.
	if target.frequency > 0.9*p.blocks[home].frequency && n.Op != ir.Truncate && !p.isStep(v) {
		return home
	}
	return to
}
