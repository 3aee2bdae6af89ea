// Package program optimises the functions of one or many units together.
//
// Work is driven by demand. A function that may be inlined is simplified once,
// when a caller first asks about it, and is finished only if some finished
// function still refers to it. Cycles are broken by a fixed ranking, so no result
// depends on which worker got there first.
//
// The units behave as they would if each were compiled alone and then linked. Symbols are
// therefore identities, whose names are matched once, as the linker would match them; what
// assembly, a section or the link gives a meaning stays within its unit; code moves to another
// unit only between boundaries; and each unit still draws in the libraries that it would have.
//
// Everything that the optimiser learns of the rest of the program goes through
// a trace. A cached result is keyed by the function's own code, and is good if
// asking its questions again gives the same answers. With a Memory, it need
// not even ask, unless something that it mentioned has changed.
package program

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"gob/compiler/ir"
	"gob/compiler/optimiser"
	"gob/internal/parallel"
	"gob/internal/slab"
)

// Program is the units that go into one link, or one unit alone.
type Program struct {
	Units []Unit
	// Link is nil if the units may go into any link.
	Link Link

	// Generate compiles a finished function of a unit, on any goroutine. The
	// code must not depend on the ids or names in f.Refs, or on its lines.
	Generate func(unit int, f *ir.Func) ([]byte, error)
	// Inspect, if set, sees each function after each pass, on any goroutine.
	Inspect func(pass string, f *ir.Func)
	// KeepIR keeps the instructions of each Function.
	KeepIR bool

	Context context.Context // these four may be nil
	Pool    parallel.Pool
	Cache   Cache
	// Memory keeps the modules, which must own their bytes. It needs the same Generate each time, and no KeepIR.
	Memory  *Memory
	Buffers *Buffers
}

// Link says what the other inputs and the options of a link do with a global name.
type Link interface {
	// Defines reports whether one of them may define it.
	Defines(name string) bool
	// Uses reports whether one of them may use or export it.
	Uses(name string) bool
	// Rebinds reports whether it may come to mean something other than its definition in the units.
	Rebinds(name string) bool
	// Supplies reports whether a reference to it may bring an archive's member or a shared library into the link.
	Supplies(name string) bool
}

// anyLink stands for a link of which nothing is known.
type anyLink struct{}

func (anyLink) Defines(string) bool  { return false }
func (anyLink) Uses(string) bool     { return true }
func (anyLink) Rebinds(string) bool  { return false }
func (anyLink) Supplies(string) bool { return false }

// Unit is a module with its settings.
type Unit struct {
	Module  *Module
	Options optimiser.Options
	// Settings is all else that Generate's result depends on. Features is the
	// part of that which must match for one unit to take in another's code.
	Settings, Features string
	// Interposable says that another module may replace its globals of default visibility.
	Interposable bool
	// Imported marks a member of a library, which is compiled elsewhere. Others may inline from it.
	Imported bool
	// Separate says that it is to be optimised as if alone: no code or knowledge comes in or goes out.
	Separate bool
	// KeepStatics keeps the static variables that nothing uses.
	KeepStatics bool
}

// Cache keeps the results of earlier builds by the same compiler. A later Put replaces an earlier one.
type Cache interface {
	Get(key [16]byte) ([]byte, bool)
	Put(key [16]byte, data []byte)
}

// Buffers lets programs share their workers' memory. The zero value is ready for use.
type Buffers struct{ pool sync.Pool }

// Function is a compiled function, or the reason that it could not be compiled.
type Function struct {
	IR    ir.Func // its Refs and lines; all of it under KeepIR; the front end's if it could not be compiled
	Code  []byte
	Err   error
	Fresh bool // it did not come from the cache
	// Origins has, for each of IR.Files that a region names, the function whose region it is.
	Origins []Origin
}

// Origin is a function of a module.
type Origin struct {
	Unit   int
	Symbol ir.SymbolID
	Line   int32
}

// Fault is a panic in the optimiser or in Generate.
type Fault struct {
	Function string
	Message  string // with the stack
}

func (f *Fault) Error() string { return f.Message }

// run is the state of one optimisation.
type run struct {
	*Program
	resolution
	link Link

	nameTable     *nameTable
	globals       []entityID // by nameID
	firstCopies   []entityID // by nameID, of link-once symbols
	droppedGroups map[groupIn]bool
	declarations  slab.Slab[ir.Symbol] // that the later copies become
	targets       slab.Slab[entityID]
	throwingOnce  sync.Once

	// trial marks a run that only finds out what one unit would refer to. It generates no code.
	trial bool

	trials          []*run    // by unit, for those that have been begun
	outlines        []outline // by unit
	earlierOutlines []outline // nil unless the run has inherited

	mutex   sync.Mutex
	queue   []func() // the largest last
	helpers sync.WaitGroup
}

func newRun(p *Program) *run {
	r := &run{Program: p, link: cmp.Or[Link](p.Link, anyLink{})}
	earlier := p.Memory.earlier(p.Units)
	r.enterUnits(earlier)
	r.resolve()
	analyses := []func(){r.findRecursion, r.rankCandidates}
	if earlier != nil && earlier.knowsThrowing {
		analyses = append(analyses, func() { r.throwingOnce.Do(r.findThrowing) })
	}
	parallel.For(r.poolIfLarge(), len(analyses), func(i int) { analyses[i]() })
	if earlier != nil {
		r.inherit(earlier)
	}
	return r
}

// Optimise gives a result for each unit.
func (p *Program) Optimise() []Result {
	r := newRun(p)
	r.trials = make([]*run, len(r.Units))
	if r.earlierOutlines == nil {
		r.queueLarge()
	} else {
		r.queueAsBefore()
		r.foreseeTrials()
	}
	r.work()
	r.helpers.Wait()
	r.mark(func(f *function, visit func(entityID)) {
		for _, ref := range r.finished(f).refs {
			visit(ref.id)
		}
	})
	results := r.results()
	for _, trial := range r.trials {
		if trial != nil {
			trial.remember()
		}
	}
	r.remember()
	return results
}

// queueLarge starts with what is too large to inline, nearly all of which will be needed.
func (r *run) queueLarge() {
	var large []*function
	r.mark(func(f *function, visit func(entityID)) {
		for _, target := range f.targets {
			visit(target)
		}
		if !f.candidate || r.isRoot(f.id) || r.entities[f.id].escapes {
			large = append(large, f)
		}
	})
	r.enqueue(sortedByCost(large), 1)
}

// queueAsBefore starts with what was needed last time. Most of that is so quickly done that it goes in batches.
func (r *run) queueAsBefore() {
	const batch = 32
	var undisturbed, disturbed []*function
	for unit := range r.functions {
		for i := range r.functions[unit] {
			f := &r.functions[unit][i]
			e := &r.entities[f.id]
			switch {
			case !e.emitted:
			case f.wasFinished && f.earlierFinal.undisturbed:
				undisturbed = append(undisturbed, f)
			case f.wasFinished || e.needed || e.escapes && e.group == 0:
				disturbed = append(disturbed, f)
			}
		}
	}
	r.enqueue(undisturbed, batch)
	r.enqueue(sortedByCost(disturbed), 1)
}

func sortedByCost(functions []*function) []*function {
	slices.SortStableFunc(functions, func(a, b *function) int { return cmp.Compare(a.cost, b.cost) })
	return functions
}

func (r *run) enqueue(functions []*function, batch int) {
	for _, f := range functions {
		f.queued = true
	}
	for some := range slices.Chunk(functions, batch) {
		r.queue = append(r.queue, func() { r.finishAll(some) })
	}
}

// work finishes functions until none is waiting, and shares them with any idle worker.
func (r *run) work() {
	for {
		r.mutex.Lock()
		left := len(r.queue) - 1
		if left < 0 {
			r.mutex.Unlock()
			return
		}
		next := r.queue[left]
		r.queue = r.queue[:left]
		r.mutex.Unlock()
		if left > 0 {
			r.tryGo(r.work)
		}
		next()
	}
}

func (r *run) finishAll(functions []*function) {
	for _, f := range functions {
		refs := r.finished(f).refs
		if !f.sameFinal {
			r.queueCallees(refs)
		}
	}
}

// tryGo starts a helper, if a worker is idle.
func (r *run) tryGo(work func()) {
	if r.Pool == nil {
		return
	}
	r.helpers.Add(1)
	started := r.Pool.TryGo(func() {
		defer r.helpers.Done()
		work()
	})
	if !started {
		r.helpers.Done()
	}
}

func (r *run) queueCallees(refs []reference) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, ref := range refs {
		callee := r.entities[r.entities[ref.id].definition].function
		if callee != nil && !callee.queued && r.isEmitted(callee.id) {
			r.enqueue([]*function{callee}, 1)
		}
	}
}

// mark sets live on what the roots lead to. It leaves it to follow to say what a function uses.
func (r *run) mark(follow func(f *function, visit func(entityID))) {
	var pending []entityID
	visit := func(id entityID) {
		id = r.entities[id].definition
		if !r.entities[id].live && r.isEmitted(id) {
			r.entities[id].live, pending = true, append(pending, id)
		}
	}
	for id := range r.entities {
		r.entities[id].live = false
	}
	for id := range r.entities {
		if r.isRoot(entityID(id)) {
			visit(entityID(id))
		}
	}
	for len(pending) > 0 {
		e := &r.entities[pending[len(pending)-1]]
		pending = pending[:len(pending)-1]
		visit(e.nextInGroup)
		switch {
		case e.function != nil:
			follow(e.function, visit)
		case !e.variable && e.Definition == ir.BlockName:
			visit(e.owner)
		default:
			r.eachMentioned(e, visit)
		}
	}
}
