package optimiser

import (
	"slices"

	"gob/compiler/ir"
)

// tailCall is a call of the function itself whose result is returned: as it
// is, or after one addition or multiplication, which pending then names.
type tailCall struct{ call, pending value }

// selfCalls lists in chosen the calls of the function itself.
func (in *inliner) selfCalls() []value {
	in.analyse()
	in.chosen = in.chosen[:0]
	for _, b := range in.order {
		for v := in.first(b); v != none; v = in.next(v) {
			if in.callsKnownCode(v) && in.callee(v) == &in.symbols[0] {
				in.chosen = append(in.chosen, v)
			}
		}
	}
	return in.chosen
}

// asTailCall follows a call to the Return.
func (g *graph) asTailCall(call value) (tail tailCall, ok bool) {
	tail.call = call
	result, at := none, g.next(call)
	if g.op(at) == ir.Result {
		result, at = at, g.next(at)
	}
	if inst := g.inst(at); (inst.Op == ir.Add || inst.Op == ir.Mul) && (inst.A == result) != (inst.B == result) {
		tail.pending, result, at = at, at, g.next(at)
	}
	path, ok := g.pathToReturn(at)
	if !ok || len(g.operands(path.end)) > 1 {
		return tail, false
	}
	returned := none
	if len(g.operands(path.end)) == 1 {
		returned = g.returnedOn(&path, g.operands(path.end)[0])
	}
	return tail, returned == result
}

// loopTailCalls turns recursion into a loop, where nothing is left to do afterwards but add or multiply.
func (in *inliner) loopTailCalls() bool {
	const most = 16
	var buffer [most]tailCall
	tails, op, t := buffer[:0], ir.Nop, ir.Void
	for _, call := range in.selfCalls() {
		tail, ok := in.asTailCall(call)
		if !ok || len(tails) == most || tail.pending != none && op != ir.Nop && in.op(tail.pending) != op {
			continue
		}
		if tails = append(tails, tail); tail.pending != none {
			op, t = in.op(tail.pending), in.typeOf(tail.pending)
		}
	}
	if len(tails) == 0 || !in.canLoop(tails, t) {
		return false
	}
	header := in.splitBefore(in.body(ir.Entry))
	in.connect(ir.Entry, header)
	for _, tail := range tails {
		end := in.at(tail.call).block
		in.endWith(in.splitBefore(tail.call), ir.Unreachable)
		in.connect(end, header)
	}
	for param := in.first(ir.Entry); in.op(param) == ir.Param; param = in.next(param) {
		// The old node comes to mean the phi, since its uses cannot be found.
		fresh, phi := in.insert(in.inst(param), param), in.newPhi(header, in.typeOf(param))
		in.setInput(phi, 0, fresh)
		for i, tail := range tails {
			in.setInput(phi, uint32(1+i), in.passed(tail.call, in.at(fresh).Location()))
		}
		in.replace(param, phi)
	}
	if op != ir.Nop {
		in.gatherPending(header, tails, op, t)
	}
	return true
}

// canLoop reports whether the calls surely run this very code, and can reuse its frame.
// Unless t is Void, every Return must give one value of that type.
func (in *inliner) canLoop(tails []tailCall, t ir.Type) bool {
	self := in.symbols[0].ID
	if _, ok := in.world.Cost(self, unlimited); !ok {
		return false
	}
	body := in.world.Body(self)
	return len(body.Slots) == 0 && !slices.ContainsFunc(tails, func(tail tailCall) bool { return !in.fits(tail.call, body) }) &&
		!slices.ContainsFunc(body.Insts, func(inst ir.Inst) bool {
			switch inst.Op {
			case ir.Param:
				return inst.Location().Kind == ir.StackBytes
			case ir.Return:
				return t != ir.Void && (inst.C != 1 || body.Insts[body.List(&inst)[0].Value].Type != t)
			}
			return inst.Op == ir.Alloca
		})
}

// gatherPending keeps a running total of what the calls left to do, and applies it at each Return.
func (in *inliner) gatherPending(header blockID, tails []tailCall, op ir.Op, t ir.Type) {
	total, identity := in.newPhi(header, t), int64(0)
	if op == ir.Mul {
		identity = 1
	}
	in.setInput(total, 0, in.constant(t, identity))
	for i, tail := range tails {
		next := total
		if in.cursor = in.blocks[in.blocks[header].preds[1+i].block].last; tail.pending != none {
			pending := in.inst(tail.pending)
			if pending.A == in.next(tail.call) {
				pending.A = pending.B
			}
			next = in.binary(op, total, pending.A)
		}
		in.setInput(total, uint32(1+i), next)
	}
	in.analyse()
	for _, b := range in.order {
		if in.cursor = in.blocks[b].last; in.op(in.cursor) == ir.Return {
			whole := in.binary(op, total, in.operands(in.cursor)[0])
			in.operands(in.cursor)[0] = whole
		}
	}
}

// inlineSelf unrolls the recursion of a small function, twice if it is tiny.
func (in *inliner) inlineSelf() bool {
	const small, tiny, mostCalls = 48, 20, 4
	self := in.symbols[0].ID
	changed := false
	for _, limit := range [...]int{small, tiny} {
		if calls := in.selfCalls(); len(calls) == 0 || len(calls) > mostCalls || in.options.NoInline || in.options.PreferSize {
			break
		}
		// Slots would multiply the size of each frame.
		_, ok := in.world.Cost(self, Limits{Cost: limit})
		if !ok {
			break
		}
		for _, call := range slices.Backward(in.chosen) {
			if body := in.world.Body(self); in.fits(call, body) {
				in.expand(call, body)
				changed = true
			}
		}
	}
	return changed
}
