package inline

import (
	"fmt"
	"math"
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// inliner copies callees, which have been simplified already, into the function.
type inliner struct {
	*ssa.Graph
	round   int
	settled bool   // the last round found nothing to do
	frame   uint32 // the most that a callee may bring
	size    int    // the function's cost at the start of the round
	forced  int    // the instructions that always_inline has added
	chosen  []ir.Value
	exits   []ir.BlockID
	added   []ir.BlockID // by the last expansion, in layout order
}

// What a callee may cost, in excess of the call, to be worth inlining.
const (
	plainAllowance     = 17
	slowAllowance      = 12 // for a call that is not busy, or whose callee is not quick
	quickAllowance     = 70 // for a busy call of a quick callee
	hintedAllowance    = 60
	loopFactor         = 3 // for a call that runs several times for each of its caller
	constantAllowance  = 6 // more for each constant argument
	oneCallerAllowance = 140
	hotAllowance       = 250   // for a call that training made often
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
func IsWorthAsking(cost int, callee ssa.Summary) bool {
	allowance := loopFactor * (plainAllowance + 2*constantAllowance)
	switch {
	case callee.Inlining == ir.AlwaysInline:
		return true
	case callee.Inlining == ir.NeverInline:
		allowance = hintedAllowance / 2
	case callee.OneCaller:
		allowance = loopFactor * oneCallerAllowance
	case callee.Hot:
		allowance = hotAllowance
	case callee.Inlining == ir.ShouldInline:
		allowance = loopFactor * hintedAllowance
	}
	return cost <= allowance*3/2
}

// Calls makes one round of inlining. It first marks each direct call with what its callee is known not to do. It
// chooses the calls whose callee costs no more than the call itself plus an allowance, which is greater in a loop,
// for constant arguments, and for a callee that is quick or has no other caller. Then it copies those in. After the
// second round only always_inline functions are taken.
func Calls(g *ssa.Graph, space *Workspace) bool {
	in := space.inlinerFor(g)
	in.round++
	if in.round > 1 && in.settled {
		return false
	}
	learned := in.learnEffects()
	in.FindDominators()
	if in.round == 1 {
		in.frame = in.frameLimit()
	}
	in.chosen = in.chosen[:0]
	cost, isWeighed := 0, false
	for _, b := range in.Order {
		for v := in.First(b); v != ir.None; v = in.Next(v) {
			if !callsKnownCode(in.Graph, v) {
				continue
			}
			if !isWeighed && in.round <= 2 {
				cost, isWeighed = in.weigh(), true
			}
			summary := in.World.Summary(in.Callee(v).ID)
			summary.OneCaller = summary.OneCaller && !in.Options.Omit.InlineOnce
			if in.Options.Omit.InlineSmall && summary.Inlining == ir.MayInline && !summary.OneCaller {
				continue
			}
			limits := unlimited
			if summary.Inlining != ir.AlwaysInline {
				if in.Options.NoInline || in.Attributes.CallsSetjmp || in.round > 2 || cost > largestCaller {
					continue
				}
				limits = ssa.Limits{Cost: ssa.CostOf(in.Graph, v) + 1 + in.allowance(v, summary), Frame: in.frame}
			}
			added, ok := in.World.Cost(in.Callee(v).ID, limits)
			if ok {
				in.chosen, cost = append(in.chosen, v), cost+added
			}
		}
	}
	in.settled = true
	// The last first, so that a long block is not moved once for each of its calls.
	for _, call := range slices.Backward(in.chosen) {
		callee := *in.Callee(call)
		summary := in.World.Summary(callee.ID)
		body := in.World.Body(callee.ID)
		if !matchesSignature(in.Graph, call, body) || summary.Inert && ignoresResult(in.Graph, call, body) {
			continue
		}
		if summary.Inlining == ir.AlwaysInline && !in.force(body) {
			break
		}
		if callee.Foreign {
			in.expandForeign(call, body)
		} else {
			in.expand(call, detachSite(in.Graph, call), body)
		}
		in.settled = false
	}
	return in.forced <= largestAlwaysInlined && (!in.settled || learned)
}

// weigh guesses how often each block runs, and gives the function's cost.
func (in *inliner) weigh() int {
	analysis.Predict(in.Graph)
	in.size = 0
	for _, b := range in.Order {
		in.size += ssa.BlockCost(in.Graph, b, largestCaller)
	}
	return in.size
}

// callsKnownCode reports whether v is a direct call, other than one from another file's code back into this file.
func callsKnownCode(g *ssa.Graph, v ir.Value) bool {
	return g.Op(v) == ir.Call && g.Callee(v) != nil && (g.At(v).Aux&ir.Foreign == 0 || g.Callee(v).Foreign)
}

// force counts a body that must be inlined, and reports whether there is still room for it.
func (in *inliner) force(body *ssa.Func) bool {
	in.forced += len(body.Insts)
	return in.forced <= largestAlwaysInlined
}

// frameLimit lets a callee no more than double a frame that is large already.
func (in *inliner) frameLimit() uint32 {
	if in.Symbols[0].Recursive {
		return max(frameSize(in.Graph), recursiveFrameAllowance)
	}
	return max(frameSize(in.Graph), frameAllowance)
}

// learnEffects marks each call with what its callee is known not to do.
func (in *inliner) learnEffects() (learned bool) {
	in.FindDominators()
	for _, b := range in.Order {
		for v := in.First(b); v != ir.None; v = in.Next(v) {
			if !callsKnownCode(in.Graph, v) {
				continue
			}
			news := in.World.Summary(in.Callee(v).ID).Effects &^ in.At(v).Aux
			in.At(v).Aux |= news
			learned = learned || news != 0
			if news&ssa.ReadOnlyFlags != 0 {
				in.SetUnwinding(v, ir.NoThrow)
			}
			if news == ir.NoReturn && in.IsInvoked(v) {
				in.EndWith(in.SplitEdge(ssa.Edge{Block: b, Index: ssa.Returned}), ir.Unreachable)
			} else if news == ir.NoReturn {
				in.SplitBefore(in.After(v))
				in.EndWith(b, ir.Unreachable)
				break
			}
		}
	}
	return learned
}

// allowance is how much larger inlining a call may make the function.
func (in *inliner) allowance(call ir.Value, callee ssa.Summary) int {
	b, factor := &in.Blocks[in.At(call).Block], 1
	if b.Frequency > 1.5 {
		factor = loopFactor
	}
	// Code that is put in a section, to be run from RAM or freed after start-up, expects its helpers there too.
	belongs := in.Attributes.Section != "" && callee.Inlining == ir.ShouldInline
	isSlot := func(argument ir.Value) bool { return in.Op(argument) == ir.SlotAddr }
	isHot := in.IsHot(in.At(call).Block) && !in.Options.PreferSize
	switch {
	case isHot && callee.OneCaller:
		return loopFactor * oneCallerAllowance
	case isHot:
		return hotAllowance
	case b.Cold && callee.Inlining == ir.ShouldInline && in.Attributes.Personality != 0 &&
		slices.ContainsFunc(in.Operands(call)[1:], isSlot):
		// A call of a destructor in a landing pad would keep its object in memory on every other path too.
		return plainAllowance
	case (b.Cold || in.Callee(call).Cold) && !belongs:
		return 0
	case callee.OneCaller && in.round == 1:
		return factor * oneCallerAllowance
	case (in.Options.PreferSize || in.Attributes.Cold) && !belongs:
		return 0
	}
	allowance := slowAllowance
	switch {
	case callee.Inlining == ir.ShouldInline:
		allowance = hintedAllowance
	case callee.Quick && in.isBusy(b):
		allowance, factor = quickAllowance, 1
	}
	for _, argument := range in.Operands(call)[1:] {
		op := in.Op(argument)
		if op == ir.Const || op == ir.SlotAddr {
			allowance += constantAllowance
		}
	}
	return min(factor*allowance, loopFactor*hintedAllowance)
}

// isBusy reports whether a call in b may be a fair part of the caller's time.
func (in *inliner) isBusy(b *ssa.Block) bool {
	const smallCaller, shareInLoop, share = 200, 0.06, 0.2
	return b.Loop != ssa.NoLoop && b.Frequency >= shareInLoop || in.size <= smallCaller && b.Frequency >= share
}

// samePlace ignores alignment, which only a call cares about.
func samePlace(a, b ir.Location) bool {
	return a.Kind == b.Kind && a.Index == b.Index && (a.Kind != ir.StackBytes || a.Size == b.Size)
}

// operandAt gives the entry at a location in the list of a Call or Return, or none.
func operandAt(g *ssa.Graph, v ir.Value, at ir.Location) ir.Value {
	operands := g.Operands(v)
	for i, place := range g.LocationsOf(v) {
		if samePlace(place, at) && (i > 0 || g.Op(v) != ir.Call) {
			return operands[i]
		}
	}
	return ir.None
}

// matchesSignature reports whether a call passes and expects just what body does. In old C it need not.
func matchesSignature(g *ssa.Graph, call ir.Value, body *ssa.Func) bool {
	// The source vouches for the caller of what must be inlined.
	needsMore := body.Extensions != "" && body.Extensions != g.Attributes.Extensions &&
		body.Inlining != ir.AlwaysInline
	if needsMore || g.At(call).Aux&ir.ReturnsTwice != 0 || !hasRoomForClauses(g, body) {
		return false
	}
	needsVectors := func(inst ir.Inst) bool { return !inst.Type.IsGeneral() }
	if g.Attributes.GeneralRegistersOnly() && slices.ContainsFunc(body.Insts, needsVectors) {
		return false
	}
	for i := range body.Insts {
		inst := &body.Insts[i]
		switch inst.Op {
		case ir.Param:
			at := inst.Location()
			if g.TypeOf(operandAt(g, call, at)) != inst.Type || at.Kind == ir.StackBytes && g.Options.StrictAlign {
				return false
			}
		case ir.Return:
			for result := g.Next(call); g.Op(result) == ir.Result; result = g.Next(result) {
				for _, arg := range body.List(inst) {
					if samePlace(arg.At, g.At(result).Location()) && body.Insts[arg.Value].Type != g.TypeOf(result) {
						return false
					}
				}
			}
		}
	}
	return true
}

// expand replaces a call by a copy of body, without phis of its own making. It
// leaves the body's blocks in added, and gives the block that continues the caller.
func (in *inliner) expand(call ir.Value, site throwSite, body *ssa.Func) (tail ir.BlockID) {
	head := in.At(call).Block
	scope := ssa.PositionOf(in.Graph, call).Scope
	tail = in.SplitBefore(in.After(call))
	entry := ssa.Splice(in.Graph, body, call)
	in.Notes.PassArguments(body, func(at ir.Location) ir.Value { return operandAt(in.Graph, call, at) })
	for b := entry; int(b) < len(in.Blocks); b++ {
		in.Blocks[b].Heat = in.Blocks[b].Heat.Scaled(body.Blocks[ir.Entry].Heat, in.Blocks[head].Heat)
	}
	in.Connect(head, entry)
	for param := in.First(entry); in.Op(param) == ir.Param; param = in.Next(param) {
		at := in.At(param).Location()
		argument := operandAt(in.Graph, call, at)
		if at.Kind == ir.StackBytes {
			own := in.NewSlot(at.Size, max(16, uint32(1)<<at.AlignLog2), scope)
			in.Cursor = call
			for done := uint32(0); done < at.Size; done += ir.MaxInlineCopy {
				to := in.Immediate(ir.Add, own, int64(done))
				from := in.Immediate(ir.Add, argument, int64(done))
				in.Emit(ir.Inst{Op: ir.Copy, A: to, B: from, C: ir.Value(min(at.Size-done, ir.MaxInlineCopy))})
			}
			argument = own
		}
		in.Replace(param, argument)
	}
	in.exits = in.exits[:0]
	for b := entry; int(b) < len(in.Blocks); b++ {
		if in.Terminator(b).Op == ir.Return {
			in.exits = append(in.exits, b)
		}
	}
	for result := in.Next(call); in.Op(result) == ir.Result; result = in.Next(result) {
		in.Replace(result, in.returned(in.At(result).Inst, tail, scope))
	}
	for _, b := range in.exits {
		in.Terminator(b).Inst = ir.Inst{Op: ir.Jump}
		in.Connect(b, tail)
	}
	in.Remove(call)
	in.added = in.added[:0]
	for b, end := entry, ir.BlockID(len(in.Blocks)); b < end; b++ {
		in.added = site.adopt(in.Graph, b, in.added)
	}
	return tail
}

// returned gives what the exits leave for a Result. Several hand it over in a slot.
func (in *inliner) returned(result ir.Inst, tail ir.BlockID, scope ir.ScopeID) ir.Value {
	from := func(exit ir.BlockID) ir.Value {
		v := operandAt(in.Graph, in.Blocks[exit].Last, result.Location())
		if v != ir.None {
			return v
		}
		return in.Undefined(result.Type)
	}
	if len(in.exits) == 1 {
		return from(in.exits[0])
	}
	meeting := in.NewSlot(result.Type.Size(), result.Type.Size(), scope)
	for _, exit := range in.exits {
		in.Insert(ir.Inst{Op: ir.Store, A: meeting, B: from(exit)}, in.Blocks[exit].Last)
	}
	return in.Insert(ir.Inst{Op: ir.Load, Type: result.Type, A: meeting}, in.First(tail))
}

// unlimited admits any function that can be inlined at all.
var unlimited = ssa.Limits{Cost: math.MaxInt32, Frame: math.MaxUint32}
