package sema

import (
	"maps"

	"gob/compiler/cxx/eval"
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/journal"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// This file analyses edited function bodies again, in a unit that has been analysed with Options.RevisableFrom.
// Package journal says why the outcome is that of analysing the edited unit.

// revisable is the body of a function that the rest of the unit knows only by its declaration.
type revisable struct {
	function   *model.Function // nil if the stretch has no such body
	start, end journal.Position
	following  bool
	// These are the lengths of the unit's lists at its start.
	roots, variables, queue, followed int
}

// earlyWarnings are those that come before the declarations that may change. Every replay repeats them.
type earlyWarnings struct {
	reporter   *diag.Reporter
	positions  *source.Map
	start, end int
	said       map[remark]bool
	saidAt     map[placedRemark]bool
}

func (a *analyser) repeatWarnings() {
	early := &a.history.early
	a.reporter.Repeat(early.reporter, early.start, early.end)
	a.said, a.saidAt = maps.Clone(early.said), map[placedRemark]bool{}
	for r := range early.saidAt {
		a.saidAt[placedRemark{early.positions.Moved(r.pos, a.options.Positions), r.format}] = true
	}
}

// spread starts the journal at the first declaration that may change.
func (a *analyser) spread(at syntax.Index) {
	a.parser.Spread(at)
	a.unit.Tokens = a.parser.Tokens
	a.journal = journal.New(len(a.parser.Stretches))
	a.parser.Journal = a.journal
	a.history = &history{
		from: at, bodies: make([]revisable, len(a.parser.Stretches)+1), horizon: everywhere,
		early: earlyWarnings{
			reporter: a.reporter, positions: a.options.Positions, start: a.reportsBefore, end: a.reporter.Count(),
			said: maps.Clone(a.said), saidAt: maps.Clone(a.saidAt),
		},
		ownerOf: map[*model.Function]journal.Owner{}, forced: map[*model.Entry][]model.PendingName{},
	}
}

// pastPadding returns the start of the declaration at or after a token.
func (a *analyser) pastPadding(at syntax.Index) syntax.Index {
	if a.history == nil && a.options.RevisableFrom != 0 && at >= a.options.RevisableFrom {
		a.spread(at)
	}
	if !syntax.IsPadding(a.parser.Tokens[at]) {
		return at
	}
	a.history.passed++
	return a.parser.Stretches[a.parser.OwnerOf(at)-1].Limit
}

// revisableAs returns the owner that a function which is about to be defined is, or else Shared.
func (a *analyser) revisableAs(f *model.Function) journal.Owner {
	dc := f.Definition.Declarator
	if a.journal == nil || dc == nil || dc.Body == nil || dc.Body.Handlers != nil {
		return journal.Shared
	}
	owner := a.parser.OwnerOf(dc.Body.Block.At)
	if owner == journal.Shared || a.parser.Stretches[owner-1].Open != dc.Body.Block.At ||
		f.Is(model.Constexpr) || f.Type.Undeduced || f.Request != nil || a.request != nil || a.nesting != 0 {
		return journal.Shared
	}
	return owner
}

// defineRevisably is defineBody for a function that can be revised.
func (a functions) defineRevisably(f *model.Function, owner journal.Owner) {
	h := a.history
	body := revisable{
		function: f, start: a.journal.Position(), following: a.following,
		roots: len(a.unit.Roots), variables: len(a.unit.Variables), queue: len(a.queue), followed: len(a.followed),
	}
	h.ownerOf[f] = owner
	before := a.volatile()
	a.defineBody(f)
	body.end = a.journal.Position()
	h.bodies[owner] = body
	h.last = &h.bodies[owner]
	if a.volatile() != before {
		h.explained += a.volatile() - before
		a.journal.Drop(owner)
	}
}

// noteDeclared marks the end of the declarations, after which a replay runs everything again.
func (a *analyser) noteDeclared() {
	if a.history != nil {
		a.history.declared = a.journal.Position()
		a.history.spoiled = a.history.spoiled || a.volatile() != a.history.early.end+a.history.explained
	}
}

// conclude previews the templates. A replay has got to the same state, so there is nothing new to find.
func (a *analyser) conclude() {
	switch {
	case a.replaying:
		a.journal.Arrive()
	case a.history == nil:
		a.previews.all()
	default:
		a.history.finished = a.journal.Position()
		before := a.volatile()
		a.previews.all()
		a.isPreviewing = false
		a.history.spoiled = a.history.spoiled || a.volatile() != before
	}
}

// Analysis is an analysed unit.
type Analysis struct{ a *analyser }

// Unit returns its meaning.
func (an Analysis) Unit() *model.Unit { return an.a.unit }

// ABI returns the one that goes with the unit, until it is revised.
func (an Analysis) ABI() *itanium.ABI { return an.a.abi }

// IsSound is false if room was left where no function ends, so that what was analysed is not the unit.
func (an Analysis) IsSound() bool {
	padded := 0
	for _, s := range an.a.parser.Stretches {
		if s.Limit != 0 {
			padded++
		}
	}
	return padded == 0 || padded == an.a.history.passed
}

// CanRevise reports whether Revise may be called. The unit must have been concluded without errors.
func (an Analysis) CanRevise() bool {
	h := an.a.history
	return h != nil && !h.spoiled && len(h.ownerOf) > 0 && !an.a.reporter.IsFull()
}

// Analysed returns how many functions have been analysed since Revise was last called.
func (an Analysis) Analysed() int { return an.a.history.analysed }

// Body is that of one of the parser's Stretches, in a later version of the unit.
type Body struct {
	Stretch int
	Tokens  []token.Token
}

// MustReplace reports whether a stretch's body is analysed again even if it has not been edited.
func (an Analysis) MustReplace(stretch int) bool {
	return an.a.journal.IsDropped(journal.Owner(stretch + 1))
}

// Revise takes new bodies for some stretches, in order, and leaves the unit as Analyse would. The parser's other tokens
// must have their new positions. It panics with a journal.Divergence if it cannot, and so may the unit's Analyser.
func (an Analysis) Revise(bodies []Body, positions *source.Map, reporter *diag.Reporter) {
	a, h := an.a, an.a.history
	a.options.Positions, a.reporter, a.lastFile = positions, reporter, nil
	a.abi = itanium.New(a.unit, a.options.ABI)
	a.eval = eval.New(a.unit, a.abi, a.options.Limits)
	a.repeatWarnings()
	clear(a.sizes)
	h.analysed = 0
	for _, b := range bodies {
		f := h.bodies[b.Stretch+1].function
		if f == nil || !a.parser.Replace(a.parser.Stretches[b.Stretch], f.Definition.Declarator.Body, b.Tokens) {
			panic(journal.Divergence{})
		}
		a.journal.Drop(journal.Owner(b.Stretch + 1))
	}
	first := h.last
	if len(bodies) > 0 {
		first = &h.bodies[bodies[0].Stretch+1]
	}
	a.rewind(first)
	for _, b := range bodies {
		a.redefine(&h.bodies[b.Stretch+1])
	}
	a.journal.Skip(h.declared)
	a.journal.Expect(h.finished)
	a.instantiateNeeded()
	a.warnings.unusedStatics()
}

func (a *analyser) rewind(to *revisable) {
	a.replaying = true
	a.journal.Rewind(to.start)
	a.unit.Roots, a.unit.Variables = a.unit.Roots[:to.roots], a.unit.Variables[:to.variables]
	a.queue, a.followed = a.queue[:to.queue], a.followed[:to.followed]
	a.dequeued, a.unfollowed = 0, 0
}

func (a *analyser) redefine(body *revisable) {
	f := body.function
	a.journal.Skip(body.start)
	a.journal.Expect(body.end)
	f.Params, f.Inits, f.Body, f.Throws, f.ResultVariable, f.Coroutine, f.Slots = nil, nil, nil, nil, nil, nil, 0
	maps.DeleteFunc(a.numbering, func(key numberingKey, _ int32) bool { return key.parent == model.Entity(f) })
	internals := a.internals
	a.following, a.history.horizon = body.following, f.Definition.Declarator.Body.Block.End
	a.functions.defineBody(f)
	a.following, a.history.horizon, a.internals = false, everywhere, internals
	a.journal.Arrive()
}
