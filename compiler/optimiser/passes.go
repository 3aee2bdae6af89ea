package optimiser

import "gob/compiler/ir"

// pass is one step. It reports whether it changed anything that its followers could use.
type pass struct {
	name      string
	run       func(*Optimiser) bool
	followers []pass
	// risky passes move values about, which a second return from setjmp could see.
	risky bool
}

func promote(o *Optimiser) bool  { return o.promoter.promote() }
func simplify(o *Optimiser) bool { return o.simplifier.simplify() }
func inline(o *Optimiser) bool   { return o.inliner.inline() }
func thread(o *Optimiser) bool   { return o.threader.thread() }
func tidy(o *Optimiser) bool     { return o.tidy() }
func tails(o *Optimiser) bool    { return !o.options.NoTailCalls && o.inliner.loopTailCalls() }

var (
	cleanUp = []pass{{name: "simplify", run: simplify}, {name: "tidy", run: tidy}}

	// A slot whose address was kept in another can be promoted once that one has been.
	promoteAndCleanUp = []pass{
		{name: "promote", run: promote},
		{name: "simplify", run: simplify},
		{name: "tidy", run: tidy},
		{name: "promote", run: promote, followers: cleanUp},
	}

	simplifyPasses = []pass{
		{name: "load", run: func(*Optimiser) bool { return true }, followers: promoteAndCleanUp},
		// Later rounds see the calls that earlier ones made direct.
		{name: "inline", run: inline, followers: promoteAndCleanUp},
		{name: "inline", run: inline, followers: promoteAndCleanUp},
		{name: "inline", run: inline, followers: promoteAndCleanUp},
		{name: "inline", run: inline, followers: promoteAndCleanUp},
		{name: "thread", run: thread, risky: true, followers: cleanUp},
		{name: "combine", run: func(o *Optimiser) bool { return o.combiner.combineBytes() }, followers: cleanUp},
		{name: "deadstores", run: func(o *Optimiser) bool { return o.sweeper.removeDeadStores() }, risky: true, followers: cleanUp[1:]},
	}

	finishPasses = []pass{
		{name: "tails", run: tails, risky: true, followers: cleanUp},
		{name: "recurse", run: func(o *Optimiser) bool { return o.inliner.inlineSelf() }, followers: promoteAndCleanUp},
		// Sizes first, as code asks whether they are constant.
		{name: "queries", run: func(o *Optimiser) bool { return o.hasQueries() }, followers: []pass{
			{name: "sizes", run: func(o *Optimiser) bool { return o.giveUp(ir.ObjectSize) }, followers: promoteAndCleanUp[1:]},
			{name: "constants", run: func(o *Optimiser) bool { return o.giveUp(ir.IsConstant) }, followers: promoteAndCleanUp[1:]},
		}},
		{name: "rotate", run: func(o *Optimiser) bool { return o.looper.rotate() }, risky: true, followers: cleanUp},
		{name: "unroll", run: func(o *Optimiser) bool { return o.looper.unroll(false) }, risky: true, followers: promoteAndCleanUp[1:]},
		{name: "thread", run: thread, risky: true, followers: cleanUp},
		{name: "ranges", run: func(o *Optimiser) bool { return o.mergeRangeTests() }, followers: cleanUp[1:]},
		{name: "tables", run: func(o *Optimiser) bool { return o.formTables() }, followers: cleanUp},
		{name: "selects", run: func(o *Optimiser) bool { return o.formSelects() }, followers: cleanUp},
		{name: "hoist", run: func(o *Optimiser) bool { return o.looper.hoist() }, risky: true, followers: []pass{
			{name: "widen", run: func(o *Optimiser) bool { return o.looper.widen() }},
			{name: "simplify", run: simplify},
			{name: "hoist", run: func(o *Optimiser) bool { return o.looper.hoist() }},
			{name: "arrays", run: func(o *Optimiser) bool { return o.vectoriser.speedUpArrays() }, followers: cleanUp},
			{name: "unroll", run: func(o *Optimiser) bool { return o.looper.unroll(true) }, followers: cleanUp},
			{name: "reduce", run: func(o *Optimiser) bool { return o.looper.reduce() }, followers: cleanUp[:1]},
		}},
		{name: "tidy", run: tidy},
		{name: "sincos", run: func(o *Optimiser) bool { return o.pairWaves() }, risky: true},
		{name: "chains", run: func(o *Optimiser) bool { return o.looper.shortenChains() }, risky: true},
		{name: "stores", run: func(o *Optimiser) bool { return o.combiner.combineStores() }},
		{name: "boundaries", run: func(o *Optimiser) bool { return o.removeBoundaries() }, followers: cleanUp[1:]},
		{name: "returns", run: func(o *Optimiser) bool { return o.exposeTailCalls() }, followers: cleanUp[1:]},
		{name: "sink", run: func(o *Optimiser) bool { return o.placer.sink() }, risky: true},
	}
)

func (o *Optimiser) run(passes []pass) {
	for i := range passes {
		p := &passes[i]
		if p.risky && o.attributes.CallsSetjmp {
			continue
		}
		changed := p.run(o)
		if o.Inspect != nil {
			o.Export(&o.inspected)
			o.Inspect(p.name, &o.inspected.Func)
		}
		if changed {
			o.run(p.followers)
		}
	}
}
