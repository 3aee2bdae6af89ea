package compiler

import (
	"slices"
	"sync"

	"gob/compiler/debuginfo"
	"gob/compiler/ir"
	"gob/compiler/ir/irtext"
)

// batchInsts is how much IR is worth handing to another worker: a few hundred
// microseconds' work, well above the cost of waking it.
const batchInsts = 8 << 10

// batch is a run of functions that one worker generates.
type batch struct {
	arena     ir.Arena
	functions []ir.Func
	out       []generated
}

// unoptimised generates each function as it comes. Once the unit proves large
// and another worker is idle, the front end runs ahead and that worker follows.
type unoptimised struct {
	*job
	back    *backEnd
	runs    [][]generated // in order; the last is being added to
	insts   int           // since the last batch, or the last look for a helper
	filling *batch
	queue   chan *batch // nil until another worker has been seen idle
	helpers sync.WaitGroup
	inlines inlineOnly
	// isRepeating says that the last run is of functions from a record.
	isRepeating bool
	repeated    int
	// functions has them all, once the unit is finished.
	functions []generated
}

func newUnoptimised(j *job) sink {
	return &unoptimised{job: j, back: j.session.backs.get(), runs: make([][]generated, 1)}
}

func (u *unoptimised) add(f *ir.Func) {
	f = u.inlines.take(u.back, f)
	if f == nil {
		return
	}
	if u.Emit.Has(IR) {
		u.result.Text[IR] = irtext.AppendFunc(append(u.result.Text[IR], '\n'), f)
	}
	if u.queue == nil && u.repeated > 0 && len(f.Insts) >= batchInsts {
		u.dispatch() // few others will follow
	}
	if u.queue == nil {
		u.runs[0] = append(u.runs[0], u.generate(u.back, f))
	} else {
		if u.filling == nil {
			u.filling = u.session.batches.get()
		}
		u.filling.functions = append(u.filling.functions, u.filling.arena.Keep(f))
	}
	u.insts += len(f.Insts)
	if u.insts >= batchInsts {
		u.insts = 0
		u.dispatch()
	}
}

// addGenerated takes a function that needs no more work.
func (u *unoptimised) addGenerated(f generated) {
	u.repeated++
	if u.queue == nil {
		u.runs[0] = append(u.runs[0], f)
		return
	}
	if u.filling != nil {
		u.submit()
	}
	if !u.isRepeating {
		u.runs, u.isRepeating = append(u.runs, nil), true
	}
	last := &u.runs[len(u.runs)-1]
	*last = append(*last, f)
}

func (u *unoptimised) dispatch() {
	if u.queue == nil {
		if u.Pool != nil && u.Pool.TryGo(func() {}) {
			u.queue = make(chan *batch, 4)
		}
		return
	}
	u.submit()
}

func (u *unoptimised) submit() {
	b := u.seal()
	select {
	case u.queue <- b:
	default:
		u.generateBatch(u.back, b)
	}
	u.recruit()
}

// seal gives the batch being filled its place in the output.
func (u *unoptimised) seal() *batch {
	b := u.filling
	u.filling = nil
	b.out = make([]generated, len(b.functions))
	u.runs, u.isRepeating = append(u.runs, b.out), false
	return b
}

// recruit sets an idle worker on the queue. It leaves when that is empty, since the preprocessor has work for it too.
func (u *unoptimised) recruit() {
	u.helpers.Add(1)
	started := u.Pool.TryGo(func() {
		defer u.helpers.Done()
		back := u.session.backs.get()
		u.generateQueued(back)
		u.session.backs.put(back)
	})
	if !started {
		u.helpers.Done()
	}
}

func (u *unoptimised) generateQueued(back *backEnd) {
	for {
		select {
		case b := <-u.queue:
			u.generateBatch(back, b)
		default:
			return
		}
	}
}

func (u *unoptimised) generateBatch(back *backEnd, b *batch) {
	for i := range b.functions {
		b.out[i] = u.generate(back, &b.functions[i])
	}
	b.arena.Reset()
	b.functions = b.functions[:0]
	u.session.batches.put(b)
}

// drain finishes everything submitted, and lets the helpers go.
func (u *unoptimised) drain() {
	if u.queue == nil {
		return
	}
	u.recruit()
	if u.filling != nil {
		u.generateBatch(u.back, u.seal())
	}
	u.generateQueued(u.back)
	u.helpers.Wait()
	u.queue = nil
}

func (u *unoptimised) finish(unit *ir.Unit, source *debuginfo.Source) {
	u.drain()
	if u.inlines.err != nil {
		u.report(u.inlines.err)
		return
	}
	functions := slices.Concat(u.runs...)
	for _, f := range u.inlines.stillNeeded(unit, functions) {
		functions = append(functions, u.generate(u.back, u.inlines.expand(u.back, f)))
	}
	u.functions = functions
	u.result.Functions = len(functions) - u.repeated
	u.join(u.back, unit, source, functions)
}

func (u *unoptimised) repeatable(wanted func(ir.SymbolID) bool, yield func(lowered)) {
	for i := range u.functions {
		code := &u.functions[i].code
		id := code.Symbols[0]
		if !wanted(id) || u.inlines.touched[id] || len(code.Piece.Code) == 0 || u.functions[i].complaints != nil {
			continue
		}
		kept := *code
		yield(lowered{kept.Symbols, kept.Variables, func(output sink, line int32) {
			kept.Line = line
			output.(*unoptimised).addGenerated(generated{code: kept})
		}})
	}
}

func (u *unoptimised) close() {
	u.drain()
	u.session.backs.put(u.back)
}
