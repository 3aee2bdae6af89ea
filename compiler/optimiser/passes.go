package optimiser

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/control"
	"gob/compiler/optimiser/inline"
	"gob/compiler/optimiser/layout"
	"gob/compiler/optimiser/loops"
	"gob/compiler/optimiser/memory"
	"gob/compiler/optimiser/scalar"
	"gob/compiler/optimiser/ssa"
)

// pass is one step. run reports whether it changed anything that its followers could use.
type pass struct {
	name      string
	run       func(*Optimiser) bool
	followers []pass
	// movesValues marks a pass whose work a second return from setjmp could see.
	movesValues bool
}

func plain(name string, run func(*ssa.Graph) bool) pass {
	return pass{name: name, run: func(o *Optimiser) bool { return run(&o.graph) }}
}

// using makes a pass of a function that wants its package's workspace.
func using[W any](workspace func(*Optimiser) *W, name string, run func(*ssa.Graph, *W) bool) pass {
	return pass{name: name, run: func(o *Optimiser) bool { return run(&o.graph, workspace(o)) }}
}

func scalarSpace(o *Optimiser) *scalar.Workspace   { return &o.scalar }
func memorySpace(o *Optimiser) *memory.Workspace   { return &o.memory }
func controlSpace(o *Optimiser) *control.Workspace { return &o.control }
func loopSpace(o *Optimiser) *loops.Workspace      { return &o.loops }
func inlineSpace(o *Optimiser) *inline.Workspace   { return &o.inline }
func layoutSpace(o *Optimiser) *layout.Workspace   { return &o.layout }

// then gives p with the passes to run after it, if it changes anything.
func (p pass) then(followers ...pass) pass {
	p.followers = followers
	return p
}

// unlessSetjmp gives p such that a function that calls setjmp skips it and its followers.
func (p pass) unlessSetjmp() pass {
	p.movesValues = true
	return p
}

var (
	promote     = using(memorySpace, "promote", memory.Promote)
	simplify    = using(scalarSpace, "simplify", scalar.Simplify)
	simplifyCFG = plain("cfg", control.Simplify)
	thread      = using(controlSpace, "thread", control.ThreadJumps).unlessSetjmp().then(cleanUp...)
	hoist       = using(loopSpace, "hoist", loops.Hoist)
	inlineCalls = using(inlineSpace, "inline", inline.Calls).then(promoteAndCleanUp...)

	pruneExceptions = plain("exceptions", control.PruneExceptions).then(cleanUpAndPromote...)

	// simplify leaves dead code and empty blocks behind, for simplifyCFG.
	cleanUp = []pass{simplify, simplifyCFG}
	// A slot can be promoted once its indexes have become constants, or the slot that held its address has gone.
	cleanUpAndPromote = []pass{simplify, simplifyCFG, promote.then(cleanUp...)}
	promoteAndCleanUp = append([]pass{promote}, cleanUpAndPromote...)
)

// simplifyPasses make a function small. Its callers inline the result, and judge it by its size, so nothing here
// copies more than a few instructions, or gives up on what inlining may yet reveal.
var simplifyPasses = []pass{
	plain("load", func(*ssa.Graph) bool { return true }).then(promoteAndCleanUp...),
	// Later rounds see the calls that earlier ones made direct.
	pruneExceptions, inlineCalls, pruneExceptions, inlineCalls, inlineCalls, inlineCalls, pruneExceptions,
	thread,
	using(memorySpace, "combine", memory.CombineLoads).then(cleanUp...),
	// Last, since each load that has been forwarded may leave a store unread.
	using(memorySpace, "deadstores", memory.RemoveDeadStores).unlessSetjmp().then(simplifyCFG),
	// A cleanup that only stored is empty now.
	pruneExceptions,
}

// finishPasses make a function fast, once no more will be inlined into it.
var finishPasses = []pass{
	// Tail recursion goes first, so that it is not unrolled, and its loop gets the loop passes.
	using(inlineSpace, "tails", inline.LoopTailCalls).unlessSetjmp().then(cleanUp...),
	using(inlineSpace, "recurse", inline.Self).then(promoteAndCleanUp...),

	plain("selectors", control.DropSelectors),

	// Open queries hide branches that are dead. Sizes first, as code asks whether they are constant.
	plain("queries", scalar.HasQueries).then(
		plain("sizes", abandon(ir.ObjectSize)).then(cleanUpAndPromote...),
		plain("constants", abandon(ir.IsConstant)).then(cleanUpAndPromote...),
	),

	// After the queries, since _FORTIFY_SOURCE hides calls behind them, and before loops are copied.
	plain("printing", scalar.SimplifyPrinting).then(simplifyCFG),

	// Every later loop pass wants the test in the latch.
	using(loopSpace, "rotate", loops.Rotate).unlessSetjmp().then(cleanUp...),
	using(loopSpace, "unroll", loops.Unroll).unlessSetjmp().then(cleanUpAndPromote...),

	// Each of these uses up branches that the ones before could do more with. Selects come before the
	// vectoriser, which takes only loops of one block.
	thread,
	plain("ranges", control.MergeRangeTests).then(simplifyCFG),
	plain("tables", control.FormTables).then(cleanUp...),
	plain("selects", control.FormSelects).then(cleanUp...),

	hoist.unlessSetjmp().then(
		// Widening uses the loop shapes that hoist leaves, and makes more to hoist.
		using(loopSpace, "widen", loops.WidenInductions),
		simplify,
		hoist,
		using(loopSpace, "arrays", loops.OptimiseArrayLoops).then(cleanUp...),
		using(loopSpace, "unroll", loops.UnrollSpared).then(cleanUp...),
		// Strength reduction is last, since it hides the strides that the others look for.
		using(loopSpace, "reduce", loops.ReduceStrength).then(simplify),
	),
	simplifyCFG,

	// From here on the code takes forms that simplify would undo, or could learn less from.
	plain("sincos", scalar.PairSinCos).unlessSetjmp(),
	plain("joins", memory.ForwardAcrossJoins).unlessSetjmp(),
	using(scalarSpace, "signs", scalar.WidenSigned).unlessSetjmp(),
	using(loopSpace, "reassociate", loops.Reassociate).unlessSetjmp(),
	using(memorySpace, "stores", memory.CombineStores),
	plain("copies", memory.SplitCopies),
	// Boundaries stay until no access will be forwarded or hoisted, but would hide tail calls.
	plain("boundaries", inline.RemoveBoundaries).then(simplifyCFG),
	plain("returns", control.ExposeTailCalls).then(simplifyCFG),
	using(layoutSpace, "sink", layout.Sink).unlessSetjmp(),
}

func abandon(query ir.Op) func(*ssa.Graph) bool {
	return func(g *ssa.Graph) bool { return scalar.AbandonQueries(g, query) }
}

func (o *Optimiser) run(passes []pass) {
	for i := range passes {
		p := &passes[i]
		if p.movesValues && o.graph.Attributes.CallsSetjmp {
			continue
		}
		changed := p.run(o)
		ssa.RepairInvokes(&o.graph)
		if o.Inspect != nil {
			o.Export(&o.inspected)
			o.Inspect(p.name, &o.inspected.Func)
		}
		if changed {
			o.run(p.followers)
		}
	}
}
