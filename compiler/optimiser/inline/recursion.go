package inline

import (
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// tailCall is a call of the function itself whose result is returned: as it
// is, or after one addition or multiplication, which pending then names.
type tailCall struct{ call, pending ir.Value }

// selfCalls lists in chosen the calls of the function itself.
func (in *inliner) selfCalls() []ir.Value {
	in.FindDominators()
	in.chosen = in.chosen[:0]
	for _, b := range in.Order {
		for v := in.First(b); v != ir.None; v = in.Next(v) {
			if callsKnownCode(in.Graph, v) && in.Callee(v) == &in.Symbols[0] {
				in.chosen = append(in.chosen, v)
			}
		}
	}
	return in.chosen
}

// asTailCall follows a call to the Return.
func asTailCall(g *ssa.Graph, call ir.Value) (tail tailCall, ok bool) {
	tail.call = call
	if g.At(call).Aux.Unwinding() == ir.Terminates {
		return tail, false
	}
	result, at := ir.None, g.Next(call)
	if g.Op(at) == ir.Result {
		result, at = at, g.Next(at)
	}
	inst := g.Inst(at)
	if (inst.Op == ir.Add || inst.Op == ir.Mul) && (inst.A == result) != (inst.B == result) {
		tail.pending, result, at = at, at, g.Next(at)
	}
	path, ok := analysis.PathToReturn(g, at)
	if !ok || len(g.Operands(path.End)) > 1 {
		return tail, false
	}
	returned := ir.None
	if len(g.Operands(path.End)) == 1 {
		returned = analysis.ReturnedOn(g, &path, g.Operands(path.End)[0])
	}
	return tail, returned == result
}

// LoopTailCalls turns recursion into a loop. The parameters become phis in a new header, and each tail call a jump
// to it. A call whose result is added to or multiplied before it is returned counts too: integer arithmetic is
// associative, so an accumulator can gather those operands on the way down.
func LoopTailCalls(g *ssa.Graph, space *Workspace) bool {
	in := space.inlinerFor(g)
	if in.Options.NoTailCalls {
		return false
	}
	const most = 16
	var buffer [most]tailCall
	tails, op, t := buffer[:0], ir.Nop, ir.Void
	for _, call := range in.selfCalls() {
		tail, ok := asTailCall(in.Graph, call)
		if !ok || len(tails) == most || tail.pending != ir.None && op != ir.Nop && in.Op(tail.pending) != op {
			continue
		}
		tails = append(tails, tail)
		if tail.pending != ir.None {
			op, t = in.Op(tail.pending), in.TypeOf(tail.pending)
		}
	}
	if len(tails) == 0 || !in.canLoop(tails, t) {
		return false
	}
	header := in.SplitBefore(in.FirstOrdinary(ir.Entry))
	in.Connect(ir.Entry, header)
	for _, tail := range tails {
		end := in.At(tail.call).Block
		in.EndWith(in.SplitBefore(tail.call), ir.Unreachable)
		in.Notes.Pass(tail.call, in.Blocks[end].Last)
		in.Connect(end, header)
	}
	in.Notes.ForgetArguments()
	for param := in.First(ir.Entry); in.Op(param) == ir.Param; param = in.Next(param) {
		// The old node comes to mean the phi, since its uses cannot be found.
		fresh := in.Insert(in.Inst(param), param)
		phi := in.NewPhi(header, in.TypeOf(param))
		in.SetInput(phi, 0, fresh)
		for i, tail := range tails {
			in.SetInput(phi, uint32(1+i), operandAt(in.Graph, tail.call, in.At(fresh).Location()))
		}
		in.Replace(param, phi)
	}
	if op != ir.Nop {
		in.addAccumulator(header, tails, op, t)
	}
	return true
}

// canLoop reports whether the calls surely run this very code, and can reuse its frame.
// Unless t is Void, every Return must give one value of that type.
func (in *inliner) canLoop(tails []tailCall, t ir.Type) bool {
	self := in.Symbols[0].ID
	_, ok := in.World.Cost(self, unlimited)
	if !ok {
		return false
	}
	body := in.World.Body(self)
	return len(body.Slots) == 0 && !slices.ContainsFunc(tails, func(tail tailCall) bool {
		return !matchesSignature(in.Graph, tail.call, body)
	}) &&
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

// addAccumulator keeps a running total of what the calls left to do, and applies it at each Return.
func (in *inliner) addAccumulator(header ir.BlockID, tails []tailCall, op ir.Op, t ir.Type) {
	total, identity := in.NewPhi(header, t), int64(0)
	if op == ir.Mul {
		identity = 1
	}
	in.SetInput(total, 0, in.Constant(t, identity))
	for i, tail := range tails {
		next := total
		in.Cursor = in.Blocks[in.Blocks[header].Preds[1+i].Block].Last
		if tail.pending != ir.None {
			pending := in.Inst(tail.pending)
			if pending.A == in.Next(tail.call) {
				pending.A = pending.B
			}
			next = in.Binary(op, total, pending.A)
		}
		in.SetInput(total, uint32(1+i), next)
	}
	in.FindDominators()
	for _, b := range in.Order {
		in.Cursor = in.Blocks[b].Last
		if in.Op(in.Cursor) == ir.Return {
			whole := in.Binary(op, total, in.Operands(in.Cursor)[0])
			in.Operands(in.Cursor)[0] = whole
		}
	}
}

// Self unrolls the recursion of a small function, twice if it is tiny.
func Self(g *ssa.Graph, space *Workspace) bool {
	in := space.inlinerFor(g)
	const small, tiny, mostCalls = 48, 20, 4
	self := in.Symbols[0].ID
	changed := false
	for _, limit := range [...]int{small, tiny} {
		calls := in.selfCalls()
		if len(calls) == 0 || len(calls) > mostCalls || in.Options.NoInline || in.Options.PreferSize {
			break
		}
		// Slots would multiply the size of each frame.
		_, ok := in.World.Cost(self, ssa.Limits{Cost: limit})
		if !ok {
			break
		}
		for _, call := range slices.Backward(in.chosen) {
			body := in.World.Body(self)
			if matchesSignature(in.Graph, call, body) {
				in.expand(call, detachSite(in.Graph, call), body)
				changed = true
			}
		}
	}
	return changed
}
