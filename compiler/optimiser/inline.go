package optimiser

import (
	"fmt"
	"slices"

	"gob/compiler/ir"
)

// inliner copies callees, which have been simplified already, into the function.
type inliner struct {
	*graph
	round  int
	spent  bool   // the last round found nothing to do
	frame  uint32 // the most that a callee may bring
	forced int    // the instructions that always_inline has added
	chosen []value
	exits  []blockID
}

// What a callee may cost, in excess of the call, to be worth inlining.
const (
	plainAllowance     = 17
	hintedAllowance    = 60
	loopFactor         = 3 // for a call that runs several times for each of its caller
	constantAllowance  = 6 // more for each constant argument
	oneCallerAllowance = 140
	largestCaller      = 12000 // past this cost, only what must be inlined is
	// largestAlwaysInlined is how many instructions always_inline may add to one function.
	largestAlwaysInlined = 1 << 19
)

// How many bytes of slots a callee may bring to a caller that has fewer. They are then held for as long
// as the caller runs, and so once for each level of a recursion.
const (
	frameAllowance          = 256
	recursiveFrameAllowance = 16
)

// ErrTooLarge says that a function has met the limit on what always_inline may add to it.
var ErrTooLarge = fmt.Errorf("always_inline calls add more than %d instructions", largestAlwaysInlined)

// IsWorthAsking reports whether callers should wait for a front end's function of
// about that cost to be simplified: it may turn out small enough to inline, or never to return.
func IsWorthAsking(cost int, callee Summary) bool {
	allowance := loopFactor * (plainAllowance + 2*constantAllowance)
	switch {
	case callee.Inlining == ir.AlwaysInline:
		return true
	case callee.Inlining == ir.NeverInline:
		allowance = hintedAllowance / 2
	case callee.OneCaller:
		allowance = loopFactor * oneCallerAllowance
	case callee.Inlining == ir.ShouldInline:
		allowance = loopFactor * hintedAllowance
	}
	return cost <= allowance*3/2
}

// inline makes one round of decisions.
func (in *inliner) inline() bool {
	if in.round++; in.round > 1 && in.spent {
		return false
	}
	learned := in.learnEffects()
	in.predict()
	if in.round == 1 {
		in.frame = in.frameLimit()
	}
	in.chosen = in.chosen[:0]
	cost := 0
	for _, b := range in.order {
		cost += in.blockCost(b, largestCaller)
	}
	for _, b := range in.order {
		for v := in.first(b); v != none; v = in.next(v) {
			if !in.callsKnownCode(v) {
				continue
			}
			summary := in.world.Summary(in.callee(v).ID)
			summary.OneCaller = summary.OneCaller && !in.options.Omit.InlineOnce
			if in.options.Omit.InlineSmall && summary.Inlining == ir.MayInline && !summary.OneCaller {
				continue
			}
			limits := unlimited
			if summary.Inlining != ir.AlwaysInline {
				if in.options.NoInline || in.attributes.CallsSetjmp || in.round > 2 || cost > largestCaller {
					continue
				}
				limits = Limits{Cost: in.costOf(v) + 1 + in.allowance(v, summary), Frame: in.frame}
			}
			added, ok := in.world.Cost(in.callee(v).ID, limits)
			if ok {
				in.chosen, cost = append(in.chosen, v), cost+added
			}
		}
	}
	in.spent = true
	// The last first, so that a long block is not moved once for each of its calls.
	for _, call := range slices.Backward(in.chosen) {
		callee := *in.callee(call)
		summary, body := in.world.Summary(callee.ID), in.world.Body(callee.ID)
		if !in.fits(call, body) || summary.Inert && in.ignoresResult(call, body) {
			continue
		}
		if summary.Inlining == ir.AlwaysInline && !in.force(body) {
			break
		}
		if callee.Foreign {
			in.expandForeign(call, body)
		} else {
			in.expand(call, body)
		}
		in.spent = false
	}
	return in.forced <= largestAlwaysInlined && (!in.spent || learned)
}

// callsKnownCode reports whether v is a direct call, other than one from another file's code back into this file.
func (g *graph) callsKnownCode(v value) bool {
	return g.op(v) == ir.Call && g.callee(v) != nil && (g.at(v).Aux&ir.Foreign == 0 || g.callee(v).Foreign)
}

// force counts a body that must be inlined, and reports whether there is still room for it.
func (in *inliner) force(body *Func) bool {
	in.forced += len(body.Insts)
	return in.forced <= largestAlwaysInlined
}

// Err gives ErrTooLarge if the function that was last simplified, or given to InlineAlways, is of no use.
func (o *Optimiser) Err() error {
	if o.inliner.forced > largestAlwaysInlined {
		return ErrTooLarge
	}
	return nil
}

// frameLimit lets a callee no more than double a frame that is large already.
func (in *inliner) frameLimit() uint32 {
	if in.symbols[0].Recursive {
		return max(in.frameSize(), recursiveFrameAllowance)
	}
	return max(in.frameSize(), frameAllowance)
}

// learnEffects marks each call with what its callee is known not to do.
func (in *inliner) learnEffects() (learned bool) {
	in.analyse()
	for _, b := range in.order {
		for v := in.first(b); v != none; v = in.next(v) {
			if !in.callsKnownCode(v) {
				continue
			}
			news := in.world.Summary(in.callee(v).ID).Effects &^ in.at(v).Aux
			in.at(v).Aux |= news
			if learned = learned || news != 0; news == ir.NoReturn {
				in.splitBefore(in.after(v))
				in.endWith(b, ir.Unreachable)
				break
			}
		}
	}
	return learned
}

// allowance is how much larger inlining a call may make the function.
func (in *inliner) allowance(call value, callee Summary) int {
	b, factor := &in.blocks[in.at(call).block], 1
	if b.frequency > 1.5 {
		factor = loopFactor
	}
	switch {
	case b.cold || in.callee(call).Cold:
		return 0
	case callee.OneCaller && in.round == 1:
		return factor * oneCallerAllowance
	case in.options.PreferSize || in.attributes.Cold:
		return 0
	}
	allowance := plainAllowance
	if callee.Inlining == ir.ShouldInline {
		allowance = hintedAllowance
	}
	for _, argument := range in.operands(call)[1:] {
		if op := in.op(argument); op == ir.Const || op == ir.SlotAddr {
			allowance += constantAllowance
		}
	}
	return min(factor*allowance, loopFactor*hintedAllowance)
}

// samePlace ignores alignment, which only a call cares about.
func samePlace(a, b ir.Location) bool {
	return a.Kind == b.Kind && a.Index == b.Index && (a.Kind != ir.StackBytes || a.Size == b.Size)
}

// passed gives the entry at a location in the list of a Call or Return, or none.
func (g *graph) passed(v value, at ir.Location) value {
	operands := g.operands(v)
	for i, place := range g.locationsOf(v) {
		if samePlace(place, at) && (i > 0 || g.op(v) != ir.Call) {
			return operands[i]
		}
	}
	return none
}

// fits reports whether a call passes and expects just what body does. In old C it need not.
func (g *graph) fits(call value, body *Func) bool {
	// The source vouches for the caller of what must be inlined.
	needsMore := body.Extensions != "" && body.Extensions != g.attributes.Extensions && body.Inlining != ir.AlwaysInline
	if needsMore || g.at(call).Aux&ir.ReturnsTwice != 0 {
		return false
	}
	needsVectors := func(inst ir.Inst) bool { return !inst.Type.IsGeneral() }
	if g.attributes.GeneralRegistersOnly() && slices.ContainsFunc(body.Insts, needsVectors) {
		return false
	}
	for i := range body.Insts {
		switch inst := &body.Insts[i]; inst.Op {
		case ir.Param:
			if at := inst.Location(); g.typeOf(g.passed(call, at)) != inst.Type {
				return false
			}
		case ir.Return:
			for result := g.next(call); g.op(result) == ir.Result; result = g.next(result) {
				for _, arg := range body.List(inst) {
					if samePlace(arg.At, g.at(result).Location()) && body.Insts[arg.Value].Type != g.typeOf(result) {
						return false
					}
				}
			}
		}
	}
	return true
}

// expand replaces a call by a copy of body, without phis of its own making. It
// adds the block that continues the caller, and then the body's, in layout order.
func (in *inliner) expand(call value, body *Func) {
	head, scope := in.at(call).block, in.debug.Positions[in.at(call).where].Scope
	tail := in.splitBefore(in.after(call))
	entry := in.splice(body, scope)
	in.connect(head, entry)
	for param := in.first(entry); in.op(param) == ir.Param; param = in.next(param) {
		at := in.at(param).Location()
		argument := in.passed(call, at)
		if at.Kind == ir.StackBytes {
			own := in.newSlot(at.Size, max(16, uint32(1)<<at.AlignLog2), scope)
			in.cursor = call
			for done := uint32(0); done < at.Size; done += ir.MaxInlineCopy {
				to, from := in.immediate(ir.Add, own, int64(done)), in.immediate(ir.Add, argument, int64(done))
				in.emit(ir.Inst{Op: ir.Copy, A: to, B: from, C: value(min(at.Size-done, ir.MaxInlineCopy))})
			}
			argument = own
		}
		in.replace(param, argument)
	}
	in.exits = in.exits[:0]
	for b := entry; int(b) < len(in.blocks); b++ {
		if in.terminator(b).Op == ir.Return {
			in.exits = append(in.exits, b)
		}
	}
	for result := in.next(call); in.op(result) == ir.Result; result = in.next(result) {
		in.replace(result, in.returned(in.at(result).Inst, tail, scope))
	}
	for _, b := range in.exits {
		in.terminator(b).Inst = ir.Inst{Op: ir.Jump}
		in.connect(b, tail)
	}
	in.remove(call)
}

// returned gives what the exits leave for a Result. Several hand it over in a slot.
func (in *inliner) returned(result ir.Inst, tail blockID, scope ir.ScopeID) value {
	from := func(exit blockID) value {
		if v := in.passed(in.blocks[exit].last, result.Location()); v != none {
			return v
		}
		return in.undefined(result.Type)
	}
	if len(in.exits) == 1 {
		return from(in.exits[0])
	}
	meeting := in.newSlot(result.Type.Size(), result.Type.Size(), scope)
	for _, exit := range in.exits {
		in.insert(ir.Inst{Op: ir.Store, A: meeting, B: from(exit)}, in.blocks[exit].last)
	}
	return in.insert(ir.Inst{Op: ir.Load, Type: result.Type, A: meeting}, in.first(tail))
}

func (g *graph) newSlot(size, align uint32, scope ir.ScopeID) value {
	g.slots = append(g.slots, slot{Slot: ir.Slot{Size: uint64(size), Align: align, Scope: scope}, escapes: true})
	return g.leaf(ir.Inst{Op: ir.SlotAddr, Type: ir.I64, A: value(len(g.slots) - 1)})
}
