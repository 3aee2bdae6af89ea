package preprocessor

import (
	"slices"
	"sort"

	"gob/compiler/lexer"
	"gob/compiler/source"
	"gob/compiler/token"
)

// A main file that is being edited is read as a Draft. The Landmarks of one version give passages, which spare the
// next from reading the text that it still has. The caller sees to it that a passage meets the macros that it met
// before. Whatever reaches beyond the macro table lies between passages, so it is obeyed afresh.

// Draft is a version of a main file that the session does not keep.
type Draft struct{ header header }

// NewDraft takes the contents of the file at path. It gives nil for one that must be read in the usual way.
func (s *Session) NewDraft(path string, options *Options, data []byte) *Draft {
	m := s.modeFor(options)
	text, err := lexer.Normalize(data, m.trigraphs)
	file := s.files.Private(path, text)
	if err != nil || file == nil {
		return nil
	}
	return &Draft{header{key: keyOf(path, data, false), mode: m, id: s.headerCount.Add(1), file: file}}
}

// File is the text that offsets count in.
func (d *Draft) File() *source.File { return d.header.file }

// Passage is a stretch of a draft, with what preprocessing it did.
type Passage struct {
	start, end int
	moved      int  // since its tokens and marks were made
	midLine    bool // it ends at a brace, and not at a directive
	tokens     []token.Token
	marks      []landmark
}

// Moved gives the passage for a text that has so many more bytes before it.
func (p Passage) Moved(by int) Passage {
	p.start, p.end, p.moved = p.start+by, p.end+by, p.moved+by
	return p
}

// GiveTo has a unit read the draft, and must come before the first token is asked for. The passages are in order. The
// result is filled in as the unit is read.
func (d *Draft) GiveTo(u *Unit, passages []Passage) *Landmarks {
	u.main, u.landmarks = mainReader{unit: u, draft: d, passages: passages}, &Landmarks{file: d.File()}
	u.Positions.Adopt(d.File())
	return u.landmarks
}

// Passages covers what it can of the text from start to end. Each of those follows a brace that is in no macro's
// arguments, or else start is zero.
func (l *Landmarks) Passages(start, end int) (list []Passage) {
	isLive := func(m landmark) bool { return m.kind == readsLine || m.kind == reachesOut }
	for _, p := range l.cut(start, end) {
		if !slices.ContainsFunc(p.marks, isLive) {
			p.tokens = slices.Clone(l.tokens[l.tokensBefore(p.start):l.tokensBefore(p.end)])
			list = append(list, p)
		}
	}
	return list
}

// EmptiedBlock covers what follows the opening brace of a block that is not Uncontained. The passages have no token
// but the closing brace.
func (l *Landmarks) EmptiedBlock(open, close int) []Passage {
	list := l.cut(open+1, close+1)
	list[len(list)-1].tokens = []token.Token{l.tokens[l.tokensBefore(close)]}
	return list
}

// cut gives the passages between outward directives, without their tokens.
func (l *Landmarks) cut(start, end int) (list []Passage) {
	add := func(p Passage) {
		if p.start < p.end {
			p.marks = slices.Clone(l.between(p.start, p.end-1))
			list = append(list, p)
		}
	}
	for _, m := range l.between(start, end-1) {
		if m.kind >= includeDirective {
			add(Passage{start: start, end: int(m.offset)})
			start = int(m.end)
		}
	}
	add(Passage{start: start, end: end, midLine: true})
	return list
}

// Covers reports whether a passage is just the text from one offset to another.
func (p *Passage) Covers(start, end int) bool { return p.start == start && p.end == end }

// Tokens gives those of a passage, whose positions mean nothing.
func (p *Passage) Tokens() []token.Token { return p.tokens }

// ActsLike reports whether the text from start to end leaves the preprocessor as a passage and then some definitions
// did, but for macros whose names are not below fresh.
func (l *Landmarks) ActsLike(start, end int, p *Passage, then Definitions, fresh int) bool {
	marks := l.between(start, end-1)
	isFresh := func(m namedMacro) bool { return int(m.name) >= fresh }
	return !slices.ContainsFunc(marks, func(m landmark) bool { return m.kind >= reachesOut }) &&
		slices.Equal(unbalanced(marks), unbalanced(p.marks)) &&
		slices.DeleteFunc(definitionsOf(marks), isFresh).Equal(append(definitionsOf(p.marks), then...))
}

// unbalanced lists the conditional directives that are not in a conditional which both opens and closes among marks.
func unbalanced(marks []landmark) (kinds []landmarkKind) {
	for _, m := range marks {
		if m.kind > closesConditional {
			continue
		}
		kinds = append(kinds, m.kind)
		for i := len(kinds) - 2; m.kind == closesConditional && i >= 0 && kinds[i] != closesConditional; i-- {
			if kinds[i] == opensConditional {
				kinds = kinds[:i]
				break
			}
		}
	}
	return kinds
}

// tokensBefore counts the tokens before an offset that is in no invocation. Only those reorder them.
func (l *Landmarks) tokensBefore(offset int) int {
	bound := (l.file.Base + source.Pos(offset)).Expanded()
	return sort.Search(len(l.tokens), func(i int) bool { return l.tokens[i].Pos.Expanded() >= bound })
}

// mainReader gives a unit its main file.
type mainReader struct {
	unit     *Unit
	draft    *Draft    // or nil
	passages []Passage // those still to come
	replayed int       // tokens from those, since they were last counted
}

func (r *mainReader) header() *header {
	if r.draft != nil {
		return &r.draft.header
	}
	u := r.unit
	data, err := u.files.ReadFile(u.path)
	if err != nil {
		u.fatalf(source.NoPos, "%s: %s", u.path, describe(err))
	}
	return u.session.header(u.mode, u.path, data, false)
}

// readUntilPassage has the main file seem to end where the next passage starts.
func (r *mainReader) readUntilPassage(f *frame, from int, midLine bool) {
	text := f.file.Text
	if len(r.passages) > 0 {
		text = text[:r.passages[0].start]
	}
	f.lexer.Window(text, from, midLine)
	f.stop = lexer.AtLine
}

// replayPassages replays the next one, and those that follow on from it, up to about a chunk.
func (r *mainReader) replayPassages(f *frame) {
	u := r.unit
	for start := len(u.out); ; {
		p := &r.passages[0]
		r.passages = r.passages[1:]
		r.replayPassage(f, p)
		if len(r.passages) == 0 || r.passages[0].start != p.end || len(u.out)-start > chunkSize {
			r.replayed += len(u.out) - start
			r.readUntilPassage(f, p.end, p.midLine)
			return
		}
	}
}

func (r *mainReader) replayPassage(f *frame, p *Passage) {
	u := r.unit
	first := len(u.out)
	u.out = append(reserve(u.out, len(p.tokens)), p.tokens...)
	if p.moved != 0 {
		for i := first; i < len(u.out); i++ {
			u.out[i].Pos += source.Pos(p.moved)
		}
	}
	u.pending = 0
	for i := range p.marks {
		m, open := &p.marks[i], len(u.conditions)
		switch {
		case m.kind == definesMacro:
			u.macros.set(m.name, m.macro)
		case m.kind == opensConditional:
			u.conditions = append(u.conditions, condition{pos: f.file.Base + source.Pos(int(m.offset)+p.moved)})
		case open == 0: // an edit has closed it early, which the caller will find
		case m.kind == startsLastBranch:
			u.conditions[open-1].sawElse = true
		case m.kind == closesConditional:
			u.conditions = u.conditions[:open-1]
		}
	}
}
