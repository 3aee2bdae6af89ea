package preprocessor

import (
	"slices"
	"sync/atomic"

	"gob/compiler/diag"
	"gob/compiler/lexer"
	"gob/compiler/source"
	"gob/compiler/token"
)

// A header is cut into runs at the directives that reach outside it or beyond the
// macro table: #include, #pragma, #line and their kin. Those are always obeyed
// afresh, so every unit reads its own files. What lies between depends only on the
// macros that it consults; the first unit to pass records those and the outcome,
// and a later unit whose macros agree copies the outcome and jumps ahead.
//
// Runs do not nest. A header's recording therefore holds whichever of its own
// includes came earlier, and differing include orders cost nothing.

const (
	// maxRuns bounds the recordings tried at one point, for files such as
	// X-macro lists that come out differently every time.
	maxRuns = 12
	// largeHeader is the size above which a file is recorded only once it proves to be shared.
	largeHeader = 512 << 10
)

// point is a place where runs start. Which conditionals are open there follows from the text alone.
type point struct {
	runs   atomic.Pointer[run]
	before atomic.Pointer[knownDirective]
}

// knownDirective spares units from reading a plain #pragma once or #include again.
type knownDirective struct {
	search *searchPath // of the units for which an #include holds
	query  *query      // nil for the pragma
	pos    source.Pos
	end    int
}

// run is an immutable recording.
type run struct {
	other *run // an older recording from the same point
	count int  // of this run and the older ones

	// It applies if all these hold.
	undefined []token.Name
	defined   []namedMacro
	silenced  []diag.Warning // still off

	out        []token.Token
	writes     []namedMacro
	pasted     []byte // as in Summary.mentions
	end        int    // the offset of the next directive, or the file's size
	next       *point // after that directive
	conditions []condition
	guard      guard
}

type namedMacro struct {
	name  token.Name
	macro *macro // nil for none
}

// recorder builds a run in reusable buffers.
type recorder struct {
	active   bool
	from     *point
	outStart int
	run
	// stamps[name] == epoch once the run has read or written that name.
	stamps []uint32
	epoch  uint32
}

// invalidate gives up on a run that did something which cannot be replayed.
func (r *recorder) invalidate() { r.active = false }

func (r *recorder) silence(w diag.Warning) {
	if r.active && !slices.Contains(r.silenced, w) {
		r.silenced = append(r.silenced, w)
	}
}

// touch reports whether this is the run's first use of name.
func (r *recorder) touch(name token.Name) bool {
	if int(name) >= len(r.stamps) {
		r.stamps = append(r.stamps, make([]uint32, 2*int(name)+1-len(r.stamps))...)
	}
	first := r.stamps[name] != r.epoch
	r.stamps[name] = r.epoch
	return first
}

func (r *recorder) read(name token.Name, m *macro) {
	switch {
	case !r.touch(name):
	case m == nil:
		r.undefined = append(r.undefined, name)
	default:
		r.defined = append(r.defined, namedMacro{name, m})
	}
}

// lookup returns the macro called name, or nil. All reads of the macro table that can affect a run pass here.
func (u *Unit) lookup(name token.Name) *macro {
	m := u.macros.get(name)
	if u.recorder.active {
		u.recorder.read(name, m)
	}
	return m
}

// bind defines name as m, or undefines it.
func (u *Unit) bind(name token.Name, m *macro) {
	if u.summariser.isNoting() {
		u.summariser.mentionMacro(name)
	}
	u.macros.set(name, m)
	r := &u.recorder
	if r.active {
		r.touch(name)
		r.writes = append(r.writes, namedMacro{name, m})
	}
}

func (u *Unit) mayShare(h *header) bool {
	if !u.session.share || u.options.Trace || u.printer != nil && u.printer.Definitions || u.printer.keepsComments() {
		return false
	}
	return len(h.file.Text) <= largeHeader || h.entered.Swap(true)
}

// startRun replays a run from f's point if it can, and otherwise starts recording one.
func (u *Unit) startRun(f *frame, atTopLevel bool) {
	p := f.point
	f.point = nil
	if !atTopLevel || f.unshared || u.poisoned {
		return
	}
	newest := p.runs.Load()
	u.macros.cover(u.Names.NumNames())
	for r := newest; r != nil; r = r.other {
		if u.applies(r) {
			u.replay(f, r)
			return
		}
	}
	r := &u.recorder
	if newest == nil || newest.count < maxRuns {
		r.active = true
		r.from = p
		r.outStart = len(u.out)
		r.undefined = r.undefined[:0]
		r.defined = r.defined[:0]
		r.silenced = r.silenced[:0]
		r.writes = r.writes[:0]
		r.pasted = r.pasted[:0]
		r.epoch++
	}
}

func (u *Unit) applies(r *run) bool {
	for _, d := range r.defined {
		m := u.macros.get(d.name)
		if m != d.macro && (m == nil || !m.equal(d.macro)) {
			return false
		}
	}
	state := u.macros.state
	for _, name := range r.undefined {
		if state[name] != 0 {
			return false
		}
	}
	return !slices.ContainsFunc(r.silenced, u.Reporter.Enabled)
}

func (u *Unit) replay(f *frame, r *run) {
	u.out = append(reserve(u.out, len(r.out)), r.out...)
	u.summariser.addPasted(r.pasted)
	for _, w := range r.writes {
		u.macros.set(w.name, w.macro)
	}
	u.conditions = append(u.conditions[:f.conditions], r.conditions...)
	f.guard = r.guard
	f.lexer.Seek(r.end)
	if r.next == nil {
		f.stop = lexer.AtEnd
	} else {
		known := r.next.before.Load()
		if known == nil || known.query != nil && known.search != u.finder.search {
			f.stop = lexer.AtDirective
		} else {
			f.lexer.Seek(known.end)
			f.point = r.next
			f.guard.content()
			if known.query == nil {
				u.once.mark(f)
			} else {
				u.includeFound(known.query, known.pos)
			}
		}
	}
}

// endRun publishes the run being recorded, if any, which ends at offset.
func (u *Unit) endRun(f *frame, offset int, next *point) {
	r := &u.recorder
	if !r.active {
		return
	}
	r.active = false
	if u.collecting > 0 {
		return
	}
	done := &run{
		undefined: u.nameSlab.Clone(r.undefined), defined: slices.Clone(r.defined), silenced: slices.Clone(r.silenced),
		out: u.tokenSlab.Clone(u.out[r.outStart:]), writes: slices.Clone(r.writes), pasted: slices.Clone(r.pasted),
		end: offset, next: next, conditions: slices.Clone(u.conditions[f.conditions:]), guard: f.guard,
	}
	for {
		done.other = r.from.runs.Load()
		done.count = 1
		if done.other != nil {
			done.count += done.other.count
		}
		if r.from.runs.CompareAndSwap(done.other, done) {
			return
		}
	}
}

// pointAfter returns where runs start after the directive at offset, or nil if f has none.
func (f *frame) pointAfter(offset int) *point {
	if f.unshared {
		return nil
	}
	return f.header.points.get(offset, func() *point { return &point{} })
}
