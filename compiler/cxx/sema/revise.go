package sema

import (
	"maps"
	"slices"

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

// revisable is a function's body, or a variable's dynamic initialiser, of which the rest of the unit knows nothing.
type revisable struct {
	entity     model.Entity // nil if the stretch has no such thing
	start, end journal.Position
	following  bool
	turn       int          // among those that have been analysed
	horizon    syntax.Index // how far the unit had been read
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

// spread starts the journal if a declaration in a namespace is the first that may change.
func (a *analyser) spread(at syntax.Index) {
	if a.history != nil || a.options.RevisableFrom == 0 || at < a.options.RevisableFrom {
		return
	}
	a.eval.Swayed = 0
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
	a.history.ownerOf[f] = owner
	a.record(f, owner, func() { a.defineBody(f) })
}

// evaluateRevisably is variables.evaluate for a definition that may be a stretch by itself. Test frameworks put the
// line of each test in such an initialiser.
func (a variables) evaluateRevisably(v *model.Variable, source model.Definition) {
	evaluate := func() { a.evaluate(v, a.initializerOf(v, source), source) }
	owner := journal.Shared
	if a.journal != nil && a.request == nil && a.nesting == 0 && !a.following && v.Type.IsScalar() &&
		!v.Type.Undeduced && len(source.Decl.Declarators) == 1 && source.Declarator.Init.Expr != nil {
		owner = a.parser.StretchOf(source.Decl)
	}
	if owner == journal.Shared {
		evaluate()
		return
	}
	a.record(v, owner, evaluate)
	if v.Constant != nil {
		a.history.bodies[owner].entity = nil
	}
}

func (a *analyser) record(e model.Entity, owner journal.Owner, analyse func()) {
	h := a.history
	body := revisable{
		entity: e, start: a.journal.Position(), following: a.following, turn: h.turns, horizon: h.reached,
		roots: len(a.unit.Roots), variables: len(a.unit.Variables), queue: len(a.queue), followed: len(a.followed),
	}
	before := a.volatile()
	analyse()
	body.end = a.journal.Position()
	h.bodies[owner] = body
	h.turns++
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
		if a.eval.Swayed > 0 {
			panic(journal.Divergence{})
		}
	case a.history == nil:
		a.previews.all()
	default:
		a.history.finished = a.journal.Position()
		before := a.volatile()
		a.previews.all()
		a.isPreviewing = false
		a.history.spoiled = a.history.spoiled || a.volatile() != before || a.eval.Swayed > 0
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

// HasBodies reports whether the unit has anything that could be revised.
func (an Analysis) HasBodies() bool { return an.a.history != nil && an.a.history.last != nil }

// CanRevise reports whether Revise may be called on such a unit, which must have been concluded without errors.
func (an Analysis) CanRevise() bool { return !an.a.history.spoiled && !an.a.reporter.IsFull() }

// Analysed returns how many functions have been analysed since Revise was last called.
func (an Analysis) Analysed() int { return an.a.history.analysed }

// Edit says how one of the parser's Stretches differs in a later version of the unit.
type Edit struct {
	Stretch int
	Body    []token.Token // of a function
	// Renumbered is, in another declaration, where the parser's tokens start to have other numbers.
	Renumbered syntax.Index
}

// MustRedo reports whether a stretch needs an Edit even if it has not changed.
func (an Analysis) MustRedo(stretch int) bool {
	return an.a.journal.IsDropped(journal.Owner(stretch + 1))
}

// CanTake reports whether all of some edits are to what can be revised.
func (an Analysis) CanTake(edits []Edit) bool {
	return !slices.ContainsFunc(edits, func(edit Edit) bool {
		e := an.a.history.bodies[edit.Stretch+1].entity
		v, isVariable := e.(*model.Variable)
		return e == nil || isVariable && edit.Renumbered < startOf(v.Definition.Declarator.Init.Expr)
	})
}

// Revise takes such edits, and leaves the unit as Analyse would. The parser's other tokens must have their new
// positions. It panics with a journal.Divergence if it cannot, and so may the unit's Analyser.
func (an Analysis) Revise(edits []Edit, positions *source.Map, reporter *diag.Reporter) {
	a, h := an.a, an.a.history
	a.options.Positions, a.reporter, a.lastFile = positions, reporter, nil
	a.abi = a.abi.Renewed()
	a.eval = eval.New(a.unit, a.abi, a.options.Limits)
	a.repeatWarnings()
	clear(a.sizes)
	h.analysed = 0
	var edited []*revisable
	for _, edit := range edits {
		body := &h.bodies[edit.Stretch+1]
		f, isFunction := body.entity.(*model.Function)
		if isFunction && !a.parser.Replace(a.parser.Stretches[edit.Stretch], f.Definition.Declarator.Body, edit.Body) {
			panic(journal.Divergence{})
		}
		a.journal.Drop(journal.Owner(edit.Stretch + 1))
		edited = append(edited, body)
	}
	slices.SortStableFunc(edited, func(x, y *revisable) int { return x.turn - y.turn })
	if len(edited) > 0 {
		a.rewind(edited[0])
	} else {
		a.rewind(h.last)
	}
	for _, body := range edited {
		a.redo(body)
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

func (a *analyser) redo(body *revisable) {
	a.journal.Skip(body.start)
	a.journal.Expect(body.end)
	internals := a.internals
	a.following, a.history.horizon = body.following, body.horizon
	switch e := body.entity.(type) {
	case *model.Function:
		e.Params, e.Inits, e.Body, e.Throws, e.ResultVariable, e.Coroutine, e.Slots = nil, nil, nil, nil, nil, nil, 0
		maps.DeleteFunc(a.numbering, func(key numberingKey, _ int32) bool { return key.parent == body.entity })
		a.functions.defineBody(e)
	case *model.Variable:
		e.Init, e.Initializing = nil, model.Underway
		a.isolate(nil, func() { a.variables.evaluate(e, a.variables.initializerOf(e, e.Definition), e.Definition) })
		e.Initializing = model.Finished
		if e.Constant != nil {
			panic(journal.Divergence{})
		}
	}
	a.following, a.history.horizon, a.internals = false, everywhere, internals
	a.journal.Arrive()
}
