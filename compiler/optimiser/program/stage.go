package program

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"slices"

	"gob/compiler/internal/wire"
	"gob/compiler/ir"
	"gob/compiler/ir/irbinary"
	"gob/compiler/optimiser"
	"gob/compiler/optimiser/inline"
	"gob/compiler/optimiser/ssa"
)

// product is a function at some stage: from the front end, simplified or finished.
type product struct {
	refs    []reference
	anchors []entityID
	err     error
	fresh   bool

	// These are for a Memory.
	undisturbed bool // since it was made, its function's source is the same and all that it mentions is steady
	refsSteady  bool
	mentions    []mention

	*body
}

// body is the part of a product that names no entities.
type body struct {
	code     []byte        // its IR; of a finished one only the lines, except under KeepIR
	digest   digest        // of code, unless it is finished
	survey   inline.Survey // of a simplified one
	machine  []byte        // of a finished one
	regional []byte        // of a finished one: by anchor, whether a region names it
}

// reference is an ir.Ref without its name.
type reference struct {
	id    entityID
	reach ir.Reach
}

// mention is an entity that came up in a trace.
type mention struct {
	id    entityID
	sight sight
}

// stage says which of the optimiser's halves to run.
type stage uint8

const (
	simplifying stage = 1 << iota
	finishing
	// trying goes with the others in a trial run, whose results must not take the place of the real ones.
	trying
)

// worker is the memory for one stage of one function.
type worker struct {
	optimiser optimiser.Optimiser
	trace     trace
	f         optimiser.Func
	record    record
	buffer    []byte
	symbols   []ir.SymbolID
	seen      numbering
}

func (b *Buffers) worker() *worker {
	w, _ := b.pool.Get().(*worker)
	if w == nil {
		w = new(worker)
	}
	return w
}

// record is what the cache holds besides the product, which it names by ordinals.
type record struct {
	questions []question
	answers   digest
	ordinals  []int // of each ref, then each anchor
}

func (r *run) simplified(f *function) *product {
	f.simplifyOnce.Do(func() {
		earlier := f.earlierSimple
		f.earlierSimple = nil
		if r.stands(earlier, f, simplifying) {
			f.simple, f.sameSimple = earlier, true
			return
		}
		// Callees first, so that a long chain of them does not hold a worker for each link.
		for i, u := range f.uses {
			callee := r.entities[f.targets[i]].function
			if u.calls > 0 && callee != nil && callee.rank < f.rank {
				r.simplified(callee)
			}
		}
		f.simple = r.produce(f, simplifying, f.original())
		f.sameSimple = f.simple.repeats(earlier) && earlier.refsSteady
	})
	return f.simple
}

func (r *run) finished(f *function) *product {
	f.finishOnce.Do(func() {
		earlier := f.earlierFinal
		f.earlierFinal = nil
		switch {
		case !f.candidate && r.stands(earlier, f, simplifying|finishing):
			f.final = earlier
		case !f.candidate:
			f.final = r.produce(f, simplifying|finishing, f.original())
		case r.simplified(f).err != nil:
			f.final = f.simple
		case f.sameSimple && r.stands(earlier, f, finishing):
			f.final = earlier
		default:
			f.final = r.produce(f, finishing, f.simple)
		}
		f.sameFinal = f.final == earlier || f.final.repeats(earlier)
	})
	return f.final
}

func (f *function) original() *product {
	p := &product{body: &body{code: f.code, digest: f.digest}, refs: make([]reference, len(f.uses))}
	for i, u := range f.uses {
		p.refs[i] = reference{f.targets[i], u.reach}
	}
	return p
}

// decode puts a product's whole function in out, whose lists of refs and anchors stay its own.
func (r *run) decode(p *product, out *optimiser.Func) {
	c := wire.Coder{Data: p.code, Reading: true}
	irbinary.Func(&c, &out.Func)
	if !c.Complete() {
		panic("damaged intermediate code")
	}
	out.Refs = out.Refs[:0]
	for _, ref := range p.refs {
		out.Refs = append(out.Refs, ir.Ref{ID: ref.id, Name: r.entities[ref.id].Name, Reach: ref.reach})
	}
	out.Anchors = append(out.Anchors[:0], p.anchors...)
	out.Line = r.firstLine(p.refs[0].id)
}

func (r *run) firstLine(id entityID) int32 { return r.entities[id].function.line }

// produce takes input through a stage, or finds the result in the cache.
func (r *run) produce(f *function, s stage, input *product) (p *product) {
	if r.Context != nil && r.Context.Err() != nil {
		return &product{err: r.Context.Err()}
	}
	if r.trial {
		s |= trying
	}
	w := r.Buffers.worker()
	name := r.entities[f.id].Name
	defer func() {
		fault := recover()
		if fault != nil {
			p = &product{err: &Fault{name, fmt.Sprintf("%v\n%s", fault, debug.Stack())}}
			return // the worker may be in any state
		}
		w.trace.run, w.trace.asker = nil, nil
		r.Buffers.pool.Put(w)
	}()
	cached := r.Cache != nil && !r.KeepIR
	var key digest
	if cached {
		w.buffer = append(append(append(append(w.buffer[:0], byte(s)), r.settings[f.unit][:]...), input.digest[:]...),
			name...)
		key = digestOf(w.buffer)
		data, ok := r.Cache.Get(key)
		if ok {
			w.trace.begin(r, f, s, input)
			p = w.recall(data)
			if p != nil {
				w.noteMentions(p)
				return p
			}
		}
	}
	w.trace.begin(r, f, s, input)
	p = w.optimise(f, s, input)
	if cached && p.err == nil {
		r.Cache.Put(key, w.memorise(p))
	}
	w.noteMentions(p)
	return p
}

// noteMentions leaves in a product what a Memory needs of its trace.
func (w *worker) noteMentions(p *product) {
	t := &w.trace
	if t.Memory == nil {
		return
	}
	p.mentions = make([]mention, len(t.notes))
	for i, id := range t.mentioned.entities {
		p.mentions[i] = mention{id, t.notes[i].sight}
	}
}

func (w *worker) optimise(f *function, s stage, input *product) *product {
	r, o, out := w.trace.run, &w.optimiser, &w.f
	r.decode(input, out)
	o.Inspect = r.Inspect
	o.Load(out, r.Units[f.unit].Options, &w.trace)
	p := &product{fresh: true, body: new(body)}
	if s&simplifying != 0 {
		o.Simplify()
	}
	p.err = cmp.Or(o.Err(), w.trace.err)
	if p.err != nil {
		return p
	}
	if s&finishing != 0 {
		o.Finish(out)
	} else {
		p.survey = o.Survey()
		o.Export(out)
	}
	c := wire.Coder{Data: w.buffer[:0]}
	if s&finishing == 0 || r.KeepIR {
		irbinary.Func(&c, &out.Func)
	} else {
		irbinary.Lines(&c, &out.Debug)
	}
	w.buffer = c.Data
	p.code = slices.Clone(c.Data)
	p.refs = make([]reference, len(out.Refs))
	for i, ref := range out.Refs {
		p.refs[i] = reference{ref.ID, ref.Reach}
	}
	p.anchors = slices.Clone(out.Anchors)
	if s&finishing == 0 {
		p.digest = digestOf(p.code)
		return p
	}
	if r.trial {
		return p
	}
	p.regional = make([]byte, len(p.anchors))
	for _, region := range out.Regions {
		p.regional[region.File] = 1
	}
	out.ResolveLines(r.firstLine)
	if r.Inspect != nil {
		r.Inspect("layout", &out.Func)
	}
	p.machine, p.err = r.Generate(f.unit, &out.Func)
	return p
}

// code codes a cache entry, all but the entities in the product's refs and anchors.
func (e *record) code(c *wire.Coder, p *product) {
	wire.List(c, &e.questions, func(q *question) {
		wire.Number(c, &q.kind)
		wire.Number(c, &q.ordinal)
		wire.Number(c, &q.number)
		wire.Number(c, &q.size)
	})
	c.Array(e.answers[:])
	wire.List(c, &e.ordinals, func(ordinal *int) { wire.Number(c, ordinal) })
	wire.List(c, &p.refs, func(ref *reference) { wire.Number(c, &ref.reach) })
	c.Bytes(&p.regional)
	c.Bytes(&p.code)
	c.Bytes(&p.machine)
	c.Array(p.digest[:])
	c.Flags(&p.survey.Inlinable, &p.survey.Portable, &p.survey.Rounds, &p.survey.Quick)
	wire.Number(c, &p.survey.Frame)
	wire.Number(c, &p.survey.Cost)
	wire.Number(c, &p.survey.Effects)
}

func (w *worker) memorise(p *product) []byte {
	t, e := &w.trace, &w.record
	e.questions = append(e.questions[:0], t.questions...)
	e.answers = digestOf(t.answers.Data)
	e.ordinals = e.ordinals[:0]
	for _, ref := range p.refs {
		e.ordinals = append(e.ordinals, t.ordinal(ref.id))
	}
	for _, anchor := range p.anchors {
		e.ordinals = append(e.ordinals, t.anchorOrdinal(anchor))
	}
	c := wire.Coder{Data: w.buffer[:0]}
	e.code(&c, p)
	w.buffer = c.Data
	return c.Data
}

// recall reads a cache entry, and gives nil if it no longer holds.
func (w *worker) recall(data []byte) *product {
	t, e, p := &w.trace, &w.record, &product{body: new(body)}
	c := wire.Coder{Data: data, Reading: true}
	e.code(&c, p)
	if !c.Complete() || !t.replay(e.questions, e.answers) {
		return nil
	}
	if t.Memory != nil { // which outlasts the cache's bytes
		p.code, p.machine, p.regional = slices.Clone(p.code), slices.Clone(p.machine), slices.Clone(p.regional)
	}
	p.anchors = make([]entityID, 0, len(e.ordinals)-len(p.refs))
	for i, ordinal := range e.ordinals {
		id := ssa.NoAnchor
		if ordinal >= 0 {
			id = t.mentioned.entities[ordinal]
		}
		if i < len(p.refs) {
			p.refs[i].id = id
		} else {
			p.anchors = append(p.anchors, id)
		}
	}
	return p
}
