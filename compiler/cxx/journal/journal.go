// Package journal records the order in which a unit's lazy work was done, so that part of an analysis can be rerun.
//
// While it records, each change to shared state is a step, and the steps of one piece of work are a span. Rewind
// undoes steps, which makes their work look as if it were still to do. The analyser then runs again over edited text.
// Each change that it makes must be the next step, and work that it starts is not done but redone from its span, which
// must come next too. If it so gets through all the steps, it has asked for the same things in the same order, and the
// state is that of an analysis from scratch. If not, the journal panics with a Divergence, and the state is of no more
// use.
//
// Work that involves a function's local types belongs to that function alone. When the function is analysed again, its
// owner is dropped: the old steps are passed over, and the new work is done without any.
//
// A nil Journal records nothing.
package journal

// Divergence is the panic of a replay that does not follow the steps.
type Divergence struct{}

// Owner numbers a function whose body can be analysed again.
type Owner int32

// The owners that are no function.
const (
	Shared Owner = 0
	// Anyone owns the steps that it makes no difference to add or to leave out.
	Anyone Owner = -1
)

// Position is that of a step.
type Position int32

// Context is whatever else a span's outcome may depend on. It is redone only in an equal one.
type Context uint8

// Key names a piece of work whose result stays in place when its steps are undone.
type Key struct {
	Subject Subject
	Detail  uint64
}

// Subject is a pointer to what some work is about.
type Subject interface{}

// Change is the effect of a step. Swap undoes it if it is done, and otherwise redoes it.
type Change interface{ Swap() }

type step struct {
	change  Change   // nil if it has no effect
	end     Position // of the span that it starts, or zero
	owner   Owner
	context Context
	done    bool
	starts  bool // it only marks the start of a keyed span, which may have failed
}

// Journal serves one unit, on one goroutine at a time.
type Journal struct {
	steps   []step
	keyed   map[Key]Position
	dropped []bool // by owner

	replaying     bool
	cursor, limit Position
}

// New returns a journal that is recording, for owners up to a number.
func New(owners int) *Journal {
	return &Journal{keyed: map[Key]Position{}, dropped: make([]bool, owners+1)}
}

// Replaying reports whether Rewind has been called.
func (j *Journal) Replaying() bool { return j != nil && j.replaying }

// Position is that of the next step to be recorded.
func (j *Journal) Position() Position { return Position(len(j.steps)) }

// Drop says that an owner's work is done afresh in every replay from now on.
func (j *Journal) Drop(owner Owner) { j.dropped[owner] = true }

// IsDropped reports whether an owner's steps count for nothing.
func (j *Journal) IsDropped(owner Owner) bool { return owner == Anyone || j.dropped[owner] }

// Rewind undoes the steps from a position on. What Push has appended, the caller must take away.
func (j *Journal) Rewind(to Position) {
	for i := j.Position() - 1; i >= to; i-- {
		s := &j.steps[i]
		if s.done && s.change != nil {
			s.change.Swap()
		}
		s.done = false
	}
	j.replaying, j.cursor, j.limit = true, to, to
}

// Skip redoes the steps up to a position, of work that is not run again.
func (j *Journal) Skip(to Position) {
	for ; j.cursor < to; j.cursor++ {
		s := &j.steps[j.cursor]
		if s.change != nil {
			s.change.Swap()
		}
		s.done = true
	}
}

// Expect says that the work about to be run again must take the steps up to a position.
func (j *Journal) Expect(to Position) { j.limit = to }

// Arrive checks that it has.
func (j *Journal) Arrive() {
	if j.next(-1) != nil {
		panic(Divergence{})
	}
}

// next passes over the steps that need not be taken, unless one is wanted. It returns nil at the limit.
func (j *Journal) next(wanted Position) *step {
	for ; j.cursor < j.limit; j.cursor++ {
		s := &j.steps[j.cursor]
		failed := s.starts && s.end == 0
		if j.cursor == wanted || !failed && !j.IsDropped(s.owner) {
			return s
		}
	}
	return nil
}

func (j *Journal) add(c Change, owner Owner, context Context) {
	j.steps = append(j.steps, step{change: c, owner: owner, context: context, done: true})
}

// ignores reports whether an owner's work is neither recorded nor matched.
func (j *Journal) ignores(owner Owner) bool { return j == nil || j.replaying && j.IsDropped(owner) }

// Bar records a change that cannot be undone.
func (j *Journal) Bar(owner Owner) { j.Add(owner, nil) }

// Add records a change that a replay cannot make by itself. Only Skip, or redoing a span around it, gets past.
func (j *Journal) Add(owner Owner, change Change) {
	switch {
	case j.ignores(owner):
	case j.replaying:
		panic(Divergence{})
	default:
		j.add(change, owner, 0)
	}
}
