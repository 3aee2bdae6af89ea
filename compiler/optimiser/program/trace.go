package program

import (
	"errors"
	"slices"

	"gob/compiler/internal/wire"
	"gob/compiler/ir"
	"gob/compiler/optimiser"
	"gob/compiler/optimiser/ssa"
)

// trace is the World of one function. It writes down each question and answer,
// naming an entity by its ordinal: how many others had come up before it.
type trace struct {
	*run
	asker     *function
	stage     stage
	mentioned numbering
	notes     []note // by ordinal
	questions []question
	answers   wire.Coder
	body      optimiser.Func
	err       error // of a callee that must be inlined, and so the asker's too
}

// note is what has been asked about an entity.
type note struct {
	asked uint16 // a bit for each questionKind
	sight sight
}

// sight says whether a function has seen another's simplified form.
type sight uint8

const (
	unasked sight = iota
	hidden
	seen
)

type questionKind uint8

const (
	askTraits questionKind = iota
	askSummary
	askCost
	askBody
	askContents
	askLiteral
	askLibrary
	askMayThrow
)

type question struct {
	kind    questionKind
	size    uint32
	ordinal int
	number  int64 // a limit or an offset
}

// begin starts a trace for a stage of f that takes input.
func (t *trace) begin(r *run, f *function, s stage, input *product) {
	t.mentioned.reset(len(r.entities))
	t.run = r
	t.asker = f
	t.notes = t.notes[:0]
	t.questions = t.questions[:0]
	t.answers.Data = t.answers.Data[:0]
	t.stage, t.err = s, nil
	t.describe(input)
}

func (t *trace) ordinal(id entityID) int {
	ordinal, isNew := t.mentioned.number(id)
	if isNew {
		t.notes = append(t.notes, note{})
	}
	return ordinal
}

func (t *trace) ask(kind questionKind, id entityID, number int64, size uint32) {
	t.questions = append(t.questions, question{kind, size, t.ordinal(id), number})
}

// askOnce is ask for a question that has only an entity. It reports false of a repeat, which needs no record.
func (t *trace) askOnce(kind questionKind, id entityID) bool {
	ordinal := t.ordinal(id)
	if t.notes[ordinal].asked&(1<<kind) != 0 {
		return false
	}
	t.notes[ordinal].asked |= 1 << kind
	t.ask(kind, id, 0, 0)
	return true
}

func (t *trace) describeRef(id entityID, reach ir.Reach) {
	t.answers.Write(int64(t.ordinal(id)))
	t.answers.Write(int64(reach))
}

// describe writes down a function's code, and which of its symbols have come up before.
func (t *trace) describe(p *product) {
	t.answers.Array(p.digest[:])
	t.answers.Write(int64(len(p.refs)))
	for _, ref := range p.refs {
		t.describeRef(ref.id, ref.reach)
	}
	for _, anchor := range p.anchors {
		t.answers.Write(int64(t.anchorOrdinal(anchor)))
	}
}

func (t *trace) anchorOrdinal(anchor entityID) int {
	if anchor == ssa.NoAnchor {
		return -1
	}
	return t.ordinal(anchor)
}

// visibleCallee gives an entity's function, if a stage of the asker may see its simplified form.
func (r *run) visibleCallee(id entityID, asker *function, s stage) *function {
	e := &r.entities[id]
	f := e.function
	if f == nil || !f.candidate || f.rank >= asker.rank && (f != asker || s&simplifying != 0) {
		return nil
	}
	// Only its own unit may trust a definition that another can replace.
	if f.unit != asker.unit && !e.settled && !e.isLinkOnce() && e.defined {
		return nil
	}
	return f
}

// callee gives the simplified form of a function, if the asker may see it.
func (t *trace) callee(id entityID) (*function, *product) {
	f, ordinal := t.visibleCallee(id, t.asker, t.stage), t.ordinal(id)
	if f == nil {
		t.notes[ordinal].sight = hidden
		return nil, nil
	}
	t.notes[ordinal].sight = seen
	p := t.simplified(f)
	if errors.Is(p.err, optimiser.ErrTooLarge) {
		t.err = p.err
	}
	if p.err != nil {
		return nil, nil
	}
	return f, p
}

func (t *trace) Traits(id entityID) ssa.Traits {
	traits := t.traits(id, t.asker)
	if !t.askOnce(askTraits, id) {
		return traits
	}
	t.answers.String(&t.entities[id].Name)
	t.answers.Write(int64(traits.Size))
	t.answers.Flags(&traits.NotNull, &traits.Distinct, &traits.ReadOnly, &traits.Unseen, &traits.Library, &traits.Cold)
	t.answers.Flags(&traits.Foreign, &traits.Recursive)
	return traits
}

func (t *trace) Summary(id entityID) (summary ssa.Summary) {
	f, p := t.callee(id)
	if f != nil {
		// Where the call stays, it may reach another definition than this.
		summary = f.summary
		summary.Quick = p.survey.Quick
		if t.entities[id].settled {
			summary.Effects = p.survey.Effects
		} else if t.entities[id].isLinkOnce() {
			summary.Effects = p.survey.Effects & ir.NoReturn // another copy may be less optimised
		}
		if t.isForeign(id, t.asker) {
			summary.Inert = summary.Effects&^ir.NoReturn != 0
			summary.Effects &= ir.NoReturn
			if summary.Inlining == ir.AlwaysInline { // the caller's own declaration made no such demand
				summary.Inlining = ir.ShouldInline
			}
		}
	}
	if !t.askOnce(askSummary, id) {
		return summary
	}
	t.answers.Write(int64(summary.Effects))
	t.answers.Flags(&summary.OneCaller, &summary.Inert, &summary.Hot, &summary.Quick)
	t.answers.Write(int64(summary.Inlining))
	return summary
}

func (t *trace) Cost(id entityID, limits ssa.Limits) (cost int, ok bool) {
	f, p := t.callee(id)
	isSmall := f != nil && p.survey.Cost <= limits.Cost && p.survey.Frame <= limits.Frame
	if isSmall && p.survey.Inlinable && t.canTravel(f, p) {
		cost, ok = p.survey.Cost, true
	}
	t.ask(askCost, id, int64(limits.Cost), limits.Frame)
	t.answers.Write(int64(cost))
	t.answers.Flags(&ok)
	return cost, ok
}

// canTravel reports whether f's code would mean the same in the asker's unit.
func (t *trace) canTravel(f *function, p *product) bool {
	from, to := &t.Units[f.unit], &t.Units[t.asker.unit]
	if from == to {
		return true
	}
	canName := !slices.ContainsFunc(p.refs, func(ref reference) bool {
		return ref.id != f.id && !t.canName(t.asker.unit, ref.id)
	})
	if !t.isForeign(f.id, t.asker) {
		return canName // the asker's unit had the same code
	}
	sameSettings := from.Features == to.Features && !from.Options.NoInline &&
		from.Options.RoundingMath == to.Options.RoundingMath && from.Options.NoBuiltin == to.Options.NoBuiltin &&
		from.Options.Omit == to.Options.Omit && from.Options.NullIsValid == to.Options.NullIsValid
	if !sameSettings || !p.survey.Portable || f.placed || t.asker.placed {
		return false
	}
	// Floating-point operations are not ordered against boundaries.
	if p.survey.Rounds && t.floatsMatter {
		return false
	}
	return canName
}

func (t *trace) Body(id entityID) *optimiser.Func {
	t.decode(t.noteBody(id), &t.body)
	return &t.body
}

func (t *trace) noteBody(id entityID) *product {
	_, p := t.callee(id)
	if t.askOnce(askBody, id) && p != nil {
		t.describe(p)
	}
	return p
}

func (t *trace) Contents(id entityID, offset int64, size uint32) (ssa.Contents, bool) {
	contents, ok := t.contents(t.asker.unit, id, offset, size)
	t.ask(askContents, id, offset, size)
	t.answers.Flags(&ok, &contents.IsAddress)
	t.answers.Write(contents.Bits)
	if contents.IsAddress {
		t.describeRef(contents.Target.ID, contents.Target.Reach)
	}
	return contents, ok
}

func (t *trace) MayThrow(id entityID) bool {
	may := t.mayThrow(id)
	if t.askOnce(askMayThrow, id) {
		t.answers.Flags(&may)
	}
	return may
}

func (t *trace) Literal(id entityID) (ssa.Literal, bool) {
	literal, ok := t.literal(id)
	t.ask(askLiteral, id, 0, 0)
	t.answers.Flags(&ok, &literal.IsLine)
	t.answers.String(&literal.Text)
	if literal.IsLine {
		t.describeRef(literal.WithoutNewline.ID, literal.WithoutNewline.Reach)
	}
	return literal, ok
}

func (t *trace) Library(f ssa.LibraryFunction) (ir.Ref, bool) {
	id := t.library(t.asker.unit, f)
	ref := ir.Ref{ID: id, Name: f.String(), Reach: ir.Far}
	ok := !isDefined(t.entities[t.entities[id].definition].Symbol)
	t.ask(askLibrary, t.asker.id, int64(f), 0)
	t.describeRef(id, ref.Reach)
	t.answers.Flags(&ok)
	return ref, ok
}

// replay asks an earlier build's questions, and reports whether the answers are the same.
func (t *trace) replay(questions []question, answers digest) bool {
	for _, q := range questions {
		if q.ordinal >= len(t.notes) {
			return false
		}
		id := t.mentioned.entities[q.ordinal]
		switch q.kind {
		case askTraits:
			t.Traits(id)
		case askSummary:
			t.Summary(id)
		case askCost:
			t.Cost(id, ssa.Limits{Cost: int(q.number), Frame: q.size})
		case askBody:
			t.noteBody(id)
		case askLiteral:
			t.Literal(id)
		case askLibrary:
			t.Library(ssa.LibraryFunction(q.number))
		case askMayThrow:
			t.MayThrow(id)
		case askContents:
			t.Contents(id, q.number, q.size)
		}
	}
	return t.err == nil && digestOf(t.answers.Data) == answers
}
