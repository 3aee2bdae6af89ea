package optimiser

import "gob/compiler/ir"

// sink moves instructions down to the blocks that use them, which spares the
// paths that do not, and gives each Branch and Select a Compare of its own
// block, which code generation can fuse with it.
func (p *placer) sink() bool {
	p.predict()
	for _, b := range p.order {
		for v := p.first(b); v != none; v = p.next(v) {
			if op := p.op(v); op != ir.Branch && op != ir.Select {
				continue
			}
			if test := p.inst(v).A; p.op(test) == ir.Compare && p.at(test).block != b {
				copied := p.insert(p.inst(test), v)
				p.at(v).A = copied
			}
		}
	}
	p.removeDeadCode()

	// wanted is one more than the nearest block that dominates the uses seen so far.
	p.wanted = zeroed(p.wanted, len(p.nodes))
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
		for v, previous := p.blocks[b].last, none; p.op(v) > ir.Phi || p.op(v) == ir.Result; v = previous {
			n := p.at(v)
			previous, written = n.prev, written || !n.Op.IsTerminator() && p.hasEffect(&n.Inst)
			if to := p.destination(v, written); to != b {
				p.move(v, p.body(to))
			}
			for _, operand := range p.operands(v) {
				p.want(operand, p.at(v).block)
			}
		}
	}
	return true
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
	if p.wanted[v] == 0 || !isPure(n.Op) && (!isLoad || written || p.terminator(home).Op == ir.AsmGoto) {
		return home
	}
	to := p.wanted[v] - 1
	for !p.inLoop(home, p.blocks[to].loop) {
		to = p.blocks[p.loops[p.blocks[to].loop].header].idom
	}
	target := &p.blocks[to]
	if isLoad && (len(target.preds) != 1 || target.preds[0].block != home) {
		return home
	}
	// Moving it keeps its operands alive instead, and perhaps across a call, so it must save some work.
	if target.frequency > 0.9*p.blocks[home].frequency && n.Op != ir.Truncate {
		return home
	}
	return to
}

// duplicateReturns gives a call that is followed by a bare return its own, so that it can be a tail call.
func (g *graph) duplicateReturns() bool {
	g.analyse()
	for _, b := range g.order {
		last := g.terminator(b)
		if op := g.op(last.prev); last.Op != ir.Jump || op != ir.Call && op != ir.Result {
			continue
		}
		if next := g.blocks[b].succs[0].block; g.op(g.body(next)) == ir.Return && g.blocks[next].symbol == 0 {
			g.duplicate([]blockID{next}, []edge{{b, 0}})
			if g.absorb(b); len(g.blocks[next].preds) == 1 {
				g.removeSolePhis(next)
			}
		}
	}
	return !g.analysed
}
